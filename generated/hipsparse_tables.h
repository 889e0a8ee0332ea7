/* The types of hipsparse. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hipsparse
#define GPUENUM_H_FOR_hipsparse

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hipsparse "4.2.0"
#define GPUENUM_UNSET_hipsparseVersionMajor ~, -1
#define GPUENUM_UNSET_hipsparseVersionMinor ~, -1
#define GPUENUM_UNSET_hipsparseVersionPatch ~, -1
#define GPUENUM_VERSION_OF_hipsparse (GPUENUM_READ_(hipsparseVersionMajor) * 1000000000000LL + GPUENUM_READ_(hipsparseVersionMinor) * 1000000LL + GPUENUM_READ_(hipsparseVersionPatch) * 1LL)

#define GPUENUM_TYPES_hipsparse(X) \
    X(gpuenum_table_hipsparseAction_t) \
    X(gpuenum_table_hipsparseCsr2CscAlg_t) \
    X(gpuenum_table_hipsparseDenseToSparseAlg_t) \
    X(gpuenum_table_hipsparseDiagType_t) \
    X(gpuenum_table_hipsparseDirection_t) \
    X(gpuenum_table_hipsparseFillMode_t) \
    X(gpuenum_table_hipsparseFormat_t) \
    X(gpuenum_table_hipsparseHybPartition_t) \
    X(gpuenum_table_hipsparseIndexBase_t) \
    X(gpuenum_table_hipsparseIndexType_t) \
    X(gpuenum_table_hipsparseMatrixType_t) \
    X(gpuenum_table_hipsparseOperation_t) \
    X(gpuenum_table_hipsparseOrder_t) \
    X(gpuenum_table_hipsparsePointerMode_t) \
    X(gpuenum_table_hipsparseSDDMMAlg_t) \
    X(gpuenum_table_hipsparseSideMode_t) \
    X(gpuenum_table_hipsparseSolvePolicy_t) \
    X(gpuenum_table_hipsparseSpGEMMAlg_t) \
    X(gpuenum_table_hipsparseSpMMAlg_t) \
    X(gpuenum_table_hipsparseSpMVAlg_t) \
    X(gpuenum_table_hipsparseSpMatAttribute_t) \
    X(gpuenum_table_hipsparseSpSMAlg_t) \
    X(gpuenum_table_hipsparseSpSVAlg_t) \
    X(gpuenum_table_hipsparseSparseToDenseAlg_t) \
    X(gpuenum_table_hipsparseStatus_t) \

#define GPUENUM_FORMER_TYPES_hipsparse(X) \

#define GPUENUM_CHANGED_TYPES_hipsparse(X) \
    X(gpuenum_table_hipsparseOrder_t, GPUENUM_EDITIONS_hipsparseOrder_t, GPUENUM_VERSION_OF_hipsparse, 1) \
    X(gpuenum_table_hipsparseSpGEMMAlg_t, GPUENUM_EDITIONS_hipsparseSpGEMMAlg_t, GPUENUM_VERSION_OF_hipsparse, 1) \
    X(gpuenum_table_hipsparseSpMMAlg_t, GPUENUM_EDITIONS_hipsparseSpMMAlg_t, GPUENUM_VERSION_OF_hipsparse, 1) \
    X(gpuenum_table_hipsparseSpMVAlg_t, GPUENUM_EDITIONS_hipsparseSpMVAlg_t, GPUENUM_VERSION_OF_hipsparse, 1) \

GPUENUM_TYPES_hipsparse(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hipsparse(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseAction_t
#define GPUENUM_TYPE_hipsparseAction_t ~, GPUENUM_AT_(gpuenum_table_hipsparseAction_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseCsr2CscAlg_t
#define GPUENUM_TYPE_hipsparseCsr2CscAlg_t ~, GPUENUM_AT_(gpuenum_table_hipsparseCsr2CscAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDenseToSparseAlg_t
#define GPUENUM_TYPE_hipsparseDenseToSparseAlg_t ~, GPUENUM_AT_(gpuenum_table_hipsparseDenseToSparseAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDiagType_t
#define GPUENUM_TYPE_hipsparseDiagType_t ~, GPUENUM_AT_(gpuenum_table_hipsparseDiagType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDirection_t
#define GPUENUM_TYPE_hipsparseDirection_t ~, GPUENUM_AT_(gpuenum_table_hipsparseDirection_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseFillMode_t
#define GPUENUM_TYPE_hipsparseFillMode_t ~, GPUENUM_AT_(gpuenum_table_hipsparseFillMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseFormat_t
#define GPUENUM_TYPE_hipsparseFormat_t ~, GPUENUM_AT_(gpuenum_table_hipsparseFormat_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseHybPartition_t
#define GPUENUM_TYPE_hipsparseHybPartition_t ~, GPUENUM_AT_(gpuenum_table_hipsparseHybPartition_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseIndexBase_t
#define GPUENUM_TYPE_hipsparseIndexBase_t ~, GPUENUM_AT_(gpuenum_table_hipsparseIndexBase_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseIndexType_t
#define GPUENUM_TYPE_hipsparseIndexType_t ~, GPUENUM_AT_(gpuenum_table_hipsparseIndexType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseMatrixType_t
#define GPUENUM_TYPE_hipsparseMatrixType_t ~, GPUENUM_AT_(gpuenum_table_hipsparseMatrixType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseOperation_t
#define GPUENUM_TYPE_hipsparseOperation_t ~, GPUENUM_AT_(gpuenum_table_hipsparseOperation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseOrder_t
#define GPUENUM_EDITIONS_hipsparseOrder_t(X_, key_) \
    X_(gpuenum_table_hipsparseOrder_t_until_2_3_2, key_ < 2000003000006, key_ < 2000003000006) \
    X_(gpuenum_table_hipsparseOrder_t_until_2_3_8, key_ < 3000000000000, key_ < 3000000000000) \

GPUENUM_EDITIONS_hipsparseOrder_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipsparseOrder_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hipsparse >= 0 && GPUENUM_VERSION_OF_hipsparse < 2000003000000) ? GPUENUM_AT_(gpuenum_table_hipsparseOrder_t) : \
    GPUENUM_VERSION_OF_hipsparse < 0 ? GPUENUM_AT_(gpuenum_table_hipsparseOrder_t) : \
    GPUENUM_EDITIONS_hipsparseOrder_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipsparse) GPUENUM_AT_(gpuenum_table_hipsparseOrder_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparsePointerMode_t
#define GPUENUM_TYPE_hipsparsePointerMode_t ~, GPUENUM_AT_(gpuenum_table_hipsparsePointerMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSDDMMAlg_t
#define GPUENUM_TYPE_hipsparseSDDMMAlg_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSDDMMAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSideMode_t
#define GPUENUM_TYPE_hipsparseSideMode_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSideMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSolvePolicy_t
#define GPUENUM_TYPE_hipsparseSolvePolicy_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSolvePolicy_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpGEMMAlg_t
#define GPUENUM_EDITIONS_hipsparseSpGEMMAlg_t(X_, key_) \
    X_(gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_2, key_ < 2000003000006, key_ < 2000003000006) \
    X_(gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_8, key_ < 3000000000000, key_ < 3000000000000) \

GPUENUM_EDITIONS_hipsparseSpGEMMAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipsparseSpGEMMAlg_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hipsparse >= 0 && GPUENUM_VERSION_OF_hipsparse < 2000003000000) ? GPUENUM_AT_(gpuenum_table_hipsparseSpGEMMAlg_t) : \
    GPUENUM_VERSION_OF_hipsparse < 0 ? GPUENUM_AT_(gpuenum_table_hipsparseSpGEMMAlg_t) : \
    GPUENUM_EDITIONS_hipsparseSpGEMMAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipsparse) GPUENUM_AT_(gpuenum_table_hipsparseSpGEMMAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMMAlg_t
#define GPUENUM_EDITIONS_hipsparseSpMMAlg_t(X_, key_) \
    X_(gpuenum_table_hipsparseSpMMAlg_t_until_2_3_8, key_ < 3000000000000, key_ < 3000000000000) \

GPUENUM_EDITIONS_hipsparseSpMMAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipsparseSpMMAlg_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hipsparse >= 0 && GPUENUM_VERSION_OF_hipsparse < 2000003000000) ? GPUENUM_AT_(gpuenum_table_hipsparseSpMMAlg_t) : \
    GPUENUM_VERSION_OF_hipsparse < 0 ? GPUENUM_AT_(gpuenum_table_hipsparseSpMMAlg_t) : \
    GPUENUM_EDITIONS_hipsparseSpMMAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipsparse) GPUENUM_AT_(gpuenum_table_hipsparseSpMMAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMVAlg_t
#define GPUENUM_EDITIONS_hipsparseSpMVAlg_t(X_, key_) \
    X_(gpuenum_table_hipsparseSpMVAlg_t_until_2_3_8, key_ < 3000000000000, key_ < 3000000000000) \

GPUENUM_EDITIONS_hipsparseSpMVAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipsparseSpMVAlg_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hipsparse >= 0 && GPUENUM_VERSION_OF_hipsparse < 2000003000000) ? GPUENUM_AT_(gpuenum_table_hipsparseSpMVAlg_t) : \
    GPUENUM_VERSION_OF_hipsparse < 0 ? GPUENUM_AT_(gpuenum_table_hipsparseSpMVAlg_t) : \
    GPUENUM_EDITIONS_hipsparseSpMVAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipsparse) GPUENUM_AT_(gpuenum_table_hipsparseSpMVAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMatAttribute_t
#define GPUENUM_TYPE_hipsparseSpMatAttribute_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSpMatAttribute_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpSMAlg_t
#define GPUENUM_TYPE_hipsparseSpSMAlg_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSpSMAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpSVAlg_t
#define GPUENUM_TYPE_hipsparseSpSVAlg_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSpSVAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSparseToDenseAlg_t
#define GPUENUM_TYPE_hipsparseSparseToDenseAlg_t ~, GPUENUM_AT_(gpuenum_table_hipsparseSparseToDenseAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseStatus_t
#define GPUENUM_TYPE_hipsparseStatus_t ~, GPUENUM_AT_(gpuenum_table_hipsparseStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_hipsparse_name(int status);
#endif

#endif
