/* The types of hipblas. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_gpuenum_hipblas
#define GPUENUM_TABLES_gpuenum_hipblas

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

/* A user's tables may define these macros too, so only the runtime gets them. */
#if (defined(GPUENUM_LISTS_) || defined(GPUENUM_VENDORED_)) && !defined(GPUENUM_TABLES_hipblas)
#define GPUENUM_SDK_hipblas "3.2.0"

#define GPUENUM_TYPES_hipblas(X) \
    X(hipblasAtomicsMode_t) /* type hipblasAtomicsMode_t */ \
    X(hipblasComputeType_t) /* type hipblasComputeType_t */ \
    X(hipblasDatatype_t) /* type hipblasDatatype_t */ \
    X(hipblasDiagType_t) /* type hipblasDiagType_t */ \
    X(hipblasFillMode_t) /* type hipblasFillMode_t */ \
    X(hipblasGemmAlgo_t) /* type hipblasGemmAlgo_t */ \
    X(hipblasGemmFlags_t) /* type hipblasGemmFlags_t */ \
    X(hipblasInt8Datatype_t) /* type hipblasInt8Datatype_t */ \
    X(hipblasMath_t) /* type hipblasMath_t */ \
    X(hipblasOperation_t) /* type hipblasOperation_t */ \
    X(hipblasPointerMode_t) /* type hipblasPointerMode_t */ \
    X(hipblasSideMode_t) /* type hipblasSideMode_t */ \
    X(hipblasStatus_t) /* type hipblasStatus_t */ \

#define GPUENUM_FORMER_TYPES_hipblas(X) \

#endif

GPUENUM_DECLARE_(hipblasAtomicsMode_t) /* type hipblasAtomicsMode_t */
GPUENUM_DECLARE_(hipblasComputeType_t) /* type hipblasComputeType_t */
GPUENUM_DECLARE_(hipblasDatatype_t) /* type hipblasDatatype_t */
GPUENUM_DECLARE_(hipblasDiagType_t) /* type hipblasDiagType_t */
GPUENUM_DECLARE_(hipblasFillMode_t) /* type hipblasFillMode_t */
GPUENUM_DECLARE_(hipblasGemmAlgo_t) /* type hipblasGemmAlgo_t */
GPUENUM_DECLARE_(hipblasGemmFlags_t) /* type hipblasGemmFlags_t */
GPUENUM_DECLARE_(hipblasInt8Datatype_t) /* type hipblasInt8Datatype_t */
GPUENUM_DECLARE_(hipblasMath_t) /* type hipblasMath_t */
GPUENUM_DECLARE_(hipblasOperation_t) /* type hipblasOperation_t */
GPUENUM_DECLARE_(hipblasPointerMode_t) /* type hipblasPointerMode_t */
GPUENUM_DECLARE_(hipblasSideMode_t) /* type hipblasSideMode_t */
GPUENUM_DECLARE_(hipblasStatus_t) /* type hipblasStatus_t */

#define GPUENUM_TYPE_hipblasAtomicsMode_t GPUENUM_KNOWN_ /* type hipblasAtomicsMode_t */
#define GPUENUM_TYPE_hipblasComputeType_t GPUENUM_KNOWN_ /* type hipblasComputeType_t */
#define GPUENUM_TYPE_hipblasDatatype_t GPUENUM_KNOWN_ /* type hipblasDatatype_t */
#define GPUENUM_TYPE_hipblasDiagType_t GPUENUM_KNOWN_ /* type hipblasDiagType_t */
#define GPUENUM_TYPE_hipblasFillMode_t GPUENUM_KNOWN_ /* type hipblasFillMode_t */
#define GPUENUM_TYPE_hipblasGemmAlgo_t GPUENUM_KNOWN_ /* type hipblasGemmAlgo_t */
#define GPUENUM_TYPE_hipblasGemmFlags_t GPUENUM_KNOWN_ /* type hipblasGemmFlags_t */
#define GPUENUM_TYPE_hipblasInt8Datatype_t GPUENUM_KNOWN_ /* type hipblasInt8Datatype_t */
#define GPUENUM_TYPE_hipblasMath_t GPUENUM_KNOWN_ /* type hipblasMath_t */
#define GPUENUM_TYPE_hipblasOperation_t GPUENUM_KNOWN_ /* type hipblasOperation_t */
#define GPUENUM_TYPE_hipblasPointerMode_t GPUENUM_KNOWN_ /* type hipblasPointerMode_t */
#define GPUENUM_TYPE_hipblasSideMode_t GPUENUM_KNOWN_ /* type hipblasSideMode_t */
#define GPUENUM_TYPE_hipblasStatus_t GPUENUM_KNOWN_ /* type hipblasStatus_t */
#define GPUENUM_YIELDING_DIFFERS_hipblasDatatype_t_2_4_GPUENUM_TABLES_hipblas ~, GPUENUM_WARN_("gpuenum: hipblas 2.4.0 numbers hipblasDatatype_t differently from these tables, which are for hipblas 3.2.0. Generate tables from your own SDK.") /* type hipblasDatatype_t */
#define GPUENUM_YIELDING_DIFFERS_hipblasDatatype_t_0_54_GPUENUM_TABLES_hipblas ~, GPUENUM_WARN_("gpuenum: hipblas 0.54.0 numbers hipblasDatatype_t differently from these tables, which are for hipblas 3.2.0. Generate tables from your own SDK.") /* type hipblasDatatype_t */
#define GPUENUM_YIELDING_GUARD_hipblasDatatype_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_hipblasDatatype_t, hipblasVersionMajor), hipblasVersionMinor), GPUENUM_TABLES_hipblas)) /* type hipblasDatatype_t */

GPUENUM_EXTERN_ const char *gpuenum_hipblas_name(int status); /* type hipblasStatus_t */

#endif
