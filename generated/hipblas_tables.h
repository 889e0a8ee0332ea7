/* The types of hipblas. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hipblas
#define GPUENUM_H_FOR_hipblas

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hipblas "3.2.0"
#define GPUENUM_UNSET_hipblasVersionMajor ~, -1
#define GPUENUM_UNSET_hipblasVersionMinor ~, -1
#define GPUENUM_VERSION_OF_hipblas (GPUENUM_READ_(hipblasVersionMajor) * 1000000000000LL + GPUENUM_READ_(hipblasVersionMinor) * 1000000LL)

#define GPUENUM_TYPES_hipblas(X) \
    X(gpuenum_table_hipblasAtomicsMode_t) \
    X(gpuenum_table_hipblasComputeType_t) \
    X(gpuenum_table_hipblasDatatype_t) \
    X(gpuenum_table_hipblasDiagType_t) \
    X(gpuenum_table_hipblasFillMode_t) \
    X(gpuenum_table_hipblasGemmAlgo_t) \
    X(gpuenum_table_hipblasGemmFlags_t) \
    X(gpuenum_table_hipblasInt8Datatype_t) \
    X(gpuenum_table_hipblasLibraryProperty_t) \
    X(gpuenum_table_hipblasMath_t) \
    X(gpuenum_table_hipblasOperation_t) \
    X(gpuenum_table_hipblasPointerMode_t) \
    X(gpuenum_table_hipblasSideMode_t) \
    X(gpuenum_table_hipblasStatus_t) \

#define GPUENUM_FORMER_TYPES_hipblas(X) \

#define GPUENUM_CHANGED_TYPES_hipblas(X) \
    X(gpuenum_table_hipblasDatatype_t, GPUENUM_EDITIONS_hipblasDatatype_t, GPUENUM_VERSION_OF_hipblas, 1) \
    X(gpuenum_table_hipblasInt8Datatype_t, GPUENUM_EDITIONS_hipblasInt8Datatype_t, GPUENUM_VERSION_OF_hipblas, 1) \

GPUENUM_TYPES_hipblas(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hipblas(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hipblasAtomicsMode_t
#define GPUENUM_TYPE_hipblasAtomicsMode_t ~, GPUENUM_AT_(gpuenum_table_hipblasAtomicsMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasComputeType_t
#define GPUENUM_TYPE_hipblasComputeType_t ~, GPUENUM_AT_(gpuenum_table_hipblasComputeType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasDatatype_t
#define GPUENUM_EDITIONS_hipblasDatatype_t(X_, key_) \
    X_(gpuenum_table_hipblasDatatype_t_until_2_4_0, key_ < 3000000000000, key_ < 3000000000000) \

GPUENUM_EDITIONS_hipblasDatatype_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipblasDatatype_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hipblas >= 0 && GPUENUM_VERSION_OF_hipblas < 54000000) ? GPUENUM_AT_(gpuenum_table_hipblasDatatype_t) : \
    GPUENUM_VERSION_OF_hipblas < 0 ? GPUENUM_AT_(gpuenum_table_hipblasDatatype_t) : \
    GPUENUM_EDITIONS_hipblasDatatype_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipblas) GPUENUM_AT_(gpuenum_table_hipblasDatatype_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasDiagType_t
#define GPUENUM_TYPE_hipblasDiagType_t ~, GPUENUM_AT_(gpuenum_table_hipblasDiagType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasFillMode_t
#define GPUENUM_TYPE_hipblasFillMode_t ~, GPUENUM_AT_(gpuenum_table_hipblasFillMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasGemmAlgo_t
#define GPUENUM_TYPE_hipblasGemmAlgo_t ~, GPUENUM_AT_(gpuenum_table_hipblasGemmAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasGemmFlags_t
#define GPUENUM_TYPE_hipblasGemmFlags_t ~, GPUENUM_AT_(gpuenum_table_hipblasGemmFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasInt8Datatype_t
#define GPUENUM_EDITIONS_hipblasInt8Datatype_t(X_, key_) \
    X_(gpuenum_table_hipblasInt8Datatype_t_until_0_54_0, key_ < 2000000000000, key_ < 2000000000000) \

GPUENUM_EDITIONS_hipblasInt8Datatype_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipblasInt8Datatype_t ~, ( \
    GPUENUM_VERSION_OF_hipblas < 0 ? GPUENUM_AT_(gpuenum_table_hipblasInt8Datatype_t) : \
    GPUENUM_EDITIONS_hipblasInt8Datatype_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipblas) GPUENUM_AT_(gpuenum_table_hipblasInt8Datatype_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasLibraryProperty_t
#define GPUENUM_TYPE_hipblasLibraryProperty_t ~, GPUENUM_AT_(gpuenum_table_hipblasLibraryProperty_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasMath_t
#define GPUENUM_TYPE_hipblasMath_t ~, GPUENUM_AT_(gpuenum_table_hipblasMath_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasOperation_t
#define GPUENUM_TYPE_hipblasOperation_t ~, GPUENUM_AT_(gpuenum_table_hipblasOperation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasPointerMode_t
#define GPUENUM_TYPE_hipblasPointerMode_t ~, GPUENUM_AT_(gpuenum_table_hipblasPointerMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasSideMode_t
#define GPUENUM_TYPE_hipblasSideMode_t ~, GPUENUM_AT_(gpuenum_table_hipblasSideMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasStatus_t
#define GPUENUM_TYPE_hipblasStatus_t ~, GPUENUM_AT_(gpuenum_table_hipblasStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_hipblas_name(int status);
#endif

#endif
