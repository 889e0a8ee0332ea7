/* The types of cusparse. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cusparse
#define GPUENUM_H_FOR_cusparse

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cusparse "12.9.8"
#define GPUENUM_UNSET_CUSPARSE_VER_MAJOR ~, -1
#define GPUENUM_UNSET_CUSPARSE_VER_MINOR ~, -1
#define GPUENUM_UNSET_CUSPARSE_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_cusparse (GPUENUM_READ_(CUSPARSE_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUSPARSE_VER_MINOR) * 1000000LL + GPUENUM_READ_(CUSPARSE_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_cusparse(X) \
    X(gpuenum_table_cusparseAction_t) \
    X(gpuenum_table_cusparseAlgMode_t) \
    X(gpuenum_table_cusparseColorAlg_t) \
    X(gpuenum_table_cusparseCsr2CscAlg_t) \
    X(gpuenum_table_cusparseDenseToSparseAlg_t) \
    X(gpuenum_table_cusparseDiagType_t) \
    X(gpuenum_table_cusparseDirection_t) \
    X(gpuenum_table_cusparseFillMode_t) \
    X(gpuenum_table_cusparseFormat_t) \
    X(gpuenum_table_cusparseIndexBase_t) \
    X(gpuenum_table_cusparseIndexType_t) \
    X(gpuenum_table_cusparseMatrixType_t) \
    X(gpuenum_table_cusparseOperation_t) \
    X(gpuenum_table_cusparseOrder_t) \
    X(gpuenum_table_cusparsePointerMode_t) \
    X(gpuenum_table_cusparseSDDMMAlg_t) \
    X(gpuenum_table_cusparseSolvePolicy_t) \
    X(gpuenum_table_cusparseSpGEAMAlg_t) \
    X(gpuenum_table_cusparseSpGEMMAlg_t) \
    X(gpuenum_table_cusparseSpMMAlg_t) \
    X(gpuenum_table_cusparseSpMMOpAlg_t) \
    X(gpuenum_table_cusparseSpMVAlg_t) \
    X(gpuenum_table_cusparseSpMatAttribute_t) \
    X(gpuenum_table_cusparseSpMatStorage_t) \
    X(gpuenum_table_cusparseSpSMAlg_t) \
    X(gpuenum_table_cusparseSpSMUpdate_t) \
    X(gpuenum_table_cusparseSpSVAlg_t) \
    X(gpuenum_table_cusparseSpSVUpdate_t) \
    X(gpuenum_table_cusparseSparseToDenseAlg_t) \
    X(gpuenum_table_cusparseStatus_t) \
    X(gpuenum_table_cusparseSymmetryType_t) \

#define GPUENUM_FORMER_TYPES_cusparse(X) \

#define GPUENUM_CHANGED_TYPES_cusparse(X) \
    X(gpuenum_table_cusparseAlgMode_t, GPUENUM_EDITIONS_cusparseAlgMode_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseCsr2CscAlg_t, GPUENUM_EDITIONS_cusparseCsr2CscAlg_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseFormat_t, GPUENUM_EDITIONS_cusparseFormat_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseSpGEMMAlg_t, GPUENUM_EDITIONS_cusparseSpGEMMAlg_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseSpMMAlg_t, GPUENUM_EDITIONS_cusparseSpMMAlg_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseSpMVAlg_t, GPUENUM_EDITIONS_cusparseSpMVAlg_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseSpMatAttribute_t, GPUENUM_EDITIONS_cusparseSpMatAttribute_t, GPUENUM_VERSION_OF_cusparse, 1) \
    X(gpuenum_table_cusparseSpSVAlg_t, GPUENUM_EDITIONS_cusparseSpSVAlg_t, GPUENUM_VERSION_OF_cusparse, 1) \

GPUENUM_TYPES_cusparse(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cusparse(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cusparseAction_t
#define GPUENUM_TYPE_cusparseAction_t ~, GPUENUM_AT_(gpuenum_table_cusparseAction_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseAlgMode_t
#define GPUENUM_EDITIONS_cusparseAlgMode_t(X_, key_) \
    X_(gpuenum_table_cusparseAlgMode_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_cusparseAlgMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseAlgMode_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseAlgMode_t) : \
    GPUENUM_EDITIONS_cusparseAlgMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseAlgMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseColorAlg_t
#define GPUENUM_TYPE_cusparseColorAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseColorAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseCsr2CscAlg_t
#define GPUENUM_EDITIONS_cusparseCsr2CscAlg_t(X_, key_) \
    X_(gpuenum_table_cusparseCsr2CscAlg_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_cusparseCsr2CscAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseCsr2CscAlg_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseCsr2CscAlg_t) : \
    GPUENUM_EDITIONS_cusparseCsr2CscAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseCsr2CscAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDenseToSparseAlg_t
#define GPUENUM_TYPE_cusparseDenseToSparseAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseDenseToSparseAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDiagType_t
#define GPUENUM_TYPE_cusparseDiagType_t ~, GPUENUM_AT_(gpuenum_table_cusparseDiagType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDirection_t
#define GPUENUM_TYPE_cusparseDirection_t ~, GPUENUM_AT_(gpuenum_table_cusparseDirection_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseFillMode_t
#define GPUENUM_TYPE_cusparseFillMode_t ~, GPUENUM_AT_(gpuenum_table_cusparseFillMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseFormat_t
#define GPUENUM_EDITIONS_cusparseFormat_t(X_, key_) \
    X_(gpuenum_table_cusparseFormat_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cusparseFormat_t_until_12_0_2, key_ < 12000001000000, key_ < 12000001000000) \

GPUENUM_EDITIONS_cusparseFormat_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseFormat_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseFormat_t) : \
    GPUENUM_EDITIONS_cusparseFormat_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseFormat_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseIndexBase_t
#define GPUENUM_TYPE_cusparseIndexBase_t ~, GPUENUM_AT_(gpuenum_table_cusparseIndexBase_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseIndexType_t
#define GPUENUM_TYPE_cusparseIndexType_t ~, GPUENUM_AT_(gpuenum_table_cusparseIndexType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseMatrixType_t
#define GPUENUM_TYPE_cusparseMatrixType_t ~, GPUENUM_AT_(gpuenum_table_cusparseMatrixType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseOperation_t
#define GPUENUM_TYPE_cusparseOperation_t ~, GPUENUM_AT_(gpuenum_table_cusparseOperation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseOrder_t
#define GPUENUM_TYPE_cusparseOrder_t ~, GPUENUM_AT_(gpuenum_table_cusparseOrder_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparsePointerMode_t
#define GPUENUM_TYPE_cusparsePointerMode_t ~, GPUENUM_AT_(gpuenum_table_cusparsePointerMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSDDMMAlg_t
#define GPUENUM_TYPE_cusparseSDDMMAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseSDDMMAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSolvePolicy_t
#define GPUENUM_TYPE_cusparseSolvePolicy_t ~, GPUENUM_AT_(gpuenum_table_cusparseSolvePolicy_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpGEAMAlg_t
#define GPUENUM_TYPE_cusparseSpGEAMAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseSpGEAMAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpGEMMAlg_t
#define GPUENUM_EDITIONS_cusparseSpGEMMAlg_t(X_, key_) \
    X_(gpuenum_table_cusparseSpGEMMAlg_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_cusparseSpGEMMAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseSpGEMMAlg_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseSpGEMMAlg_t) : \
    GPUENUM_EDITIONS_cusparseSpGEMMAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseSpGEMMAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMMAlg_t
#define GPUENUM_EDITIONS_cusparseSpMMAlg_t(X_, key_) \
    X_(gpuenum_table_cusparseSpMMAlg_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cusparseSpMMAlg_t_until_12_4_1, key_ < 12000005000000, key_ < 12000005000000) \

GPUENUM_EDITIONS_cusparseSpMMAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseSpMMAlg_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseSpMMAlg_t) : \
    GPUENUM_EDITIONS_cusparseSpMMAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseSpMMAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMMOpAlg_t
#define GPUENUM_TYPE_cusparseSpMMOpAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseSpMMOpAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMVAlg_t
#define GPUENUM_EDITIONS_cusparseSpMVAlg_t(X_, key_) \
    X_(gpuenum_table_cusparseSpMVAlg_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cusparseSpMVAlg_t_until_12_0_2, key_ < 12000001000000, key_ < 12000001000000) \
    X_(gpuenum_table_cusparseSpMVAlg_t_until_12_6_2, key_ < 12000006000003, key_ < 12000006000003) \

GPUENUM_EDITIONS_cusparseSpMVAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseSpMVAlg_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseSpMVAlg_t) : \
    GPUENUM_EDITIONS_cusparseSpMVAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseSpMVAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMatAttribute_t
#define GPUENUM_EDITIONS_cusparseSpMatAttribute_t(X_, key_) \
    X_(gpuenum_table_cusparseSpMatAttribute_t_until_12_8_6, key_ < 12000009000000, key_ < 12000009000000) \

GPUENUM_EDITIONS_cusparseSpMatAttribute_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseSpMatAttribute_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseSpMatAttribute_t) : \
    GPUENUM_EDITIONS_cusparseSpMatAttribute_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseSpMatAttribute_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMatStorage_t
#define GPUENUM_TYPE_cusparseSpMatStorage_t ~, GPUENUM_AT_(gpuenum_table_cusparseSpMatStorage_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSMAlg_t
#define GPUENUM_TYPE_cusparseSpSMAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseSpSMAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSMUpdate_t
#define GPUENUM_TYPE_cusparseSpSMUpdate_t ~, GPUENUM_AT_(gpuenum_table_cusparseSpSMUpdate_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSVAlg_t
#define GPUENUM_EDITIONS_cusparseSpSVAlg_t(X_, key_) \
    X_(gpuenum_table_cusparseSpSVAlg_t_until_12_8_6, key_ < 12000009000000, key_ < 12000009000000) \

GPUENUM_EDITIONS_cusparseSpSVAlg_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusparseSpSVAlg_t ~, ( \
    GPUENUM_VERSION_OF_cusparse < 0 ? GPUENUM_AT_(gpuenum_table_cusparseSpSVAlg_t) : \
    GPUENUM_EDITIONS_cusparseSpSVAlg_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusparse) GPUENUM_AT_(gpuenum_table_cusparseSpSVAlg_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSVUpdate_t
#define GPUENUM_TYPE_cusparseSpSVUpdate_t ~, GPUENUM_AT_(gpuenum_table_cusparseSpSVUpdate_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSparseToDenseAlg_t
#define GPUENUM_TYPE_cusparseSparseToDenseAlg_t ~, GPUENUM_AT_(gpuenum_table_cusparseSparseToDenseAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseStatus_t
#define GPUENUM_TYPE_cusparseStatus_t ~, GPUENUM_AT_(gpuenum_table_cusparseStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_cusparse_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSymmetryType_t
#define GPUENUM_TYPE_cusparseSymmetryType_t ~, GPUENUM_AT_(gpuenum_table_cusparseSymmetryType_t)
#endif

#endif
