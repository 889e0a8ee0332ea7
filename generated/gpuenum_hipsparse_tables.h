/* The types of hipsparse. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_gpuenum_hipsparse
#define GPUENUM_TABLES_gpuenum_hipsparse

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

/* A user's tables may define these macros too, so only the runtime gets them. */
#if (defined(GPUENUM_LISTS_) || defined(GPUENUM_VENDORED_)) && !defined(GPUENUM_TABLES_hipsparse)
#define GPUENUM_SDK_hipsparse "4.2.0"

#define GPUENUM_TYPES_hipsparse(X) \
    X(hipsparseAction_t) /* type hipsparseAction_t */ \
    X(hipsparseCsr2CscAlg_t) /* type hipsparseCsr2CscAlg_t */ \
    X(hipsparseDenseToSparseAlg_t) /* type hipsparseDenseToSparseAlg_t */ \
    X(hipsparseDiagType_t) /* type hipsparseDiagType_t */ \
    X(hipsparseDirection_t) /* type hipsparseDirection_t */ \
    X(hipsparseFillMode_t) /* type hipsparseFillMode_t */ \
    X(hipsparseFormat_t) /* type hipsparseFormat_t */ \
    X(hipsparseHybPartition_t) /* type hipsparseHybPartition_t */ \
    X(hipsparseIndexBase_t) /* type hipsparseIndexBase_t */ \
    X(hipsparseIndexType_t) /* type hipsparseIndexType_t */ \
    X(hipsparseMatrixType_t) /* type hipsparseMatrixType_t */ \
    X(hipsparseOperation_t) /* type hipsparseOperation_t */ \
    X(hipsparseOrder_t) /* type hipsparseOrder_t */ \
    X(hipsparsePointerMode_t) /* type hipsparsePointerMode_t */ \
    X(hipsparseSDDMMAlg_t) /* type hipsparseSDDMMAlg_t */ \
    X(hipsparseSideMode_t) /* type hipsparseSideMode_t */ \
    X(hipsparseSolvePolicy_t) /* type hipsparseSolvePolicy_t */ \
    X(hipsparseSpGEMMAlg_t) /* type hipsparseSpGEMMAlg_t */ \
    X(hipsparseSpMMAlg_t) /* type hipsparseSpMMAlg_t */ \
    X(hipsparseSpMVAlg_t) /* type hipsparseSpMVAlg_t */ \
    X(hipsparseSpMatAttribute_t) /* type hipsparseSpMatAttribute_t */ \
    X(hipsparseSpSMAlg_t) /* type hipsparseSpSMAlg_t */ \
    X(hipsparseSpSVAlg_t) /* type hipsparseSpSVAlg_t */ \
    X(hipsparseSparseToDenseAlg_t) /* type hipsparseSparseToDenseAlg_t */ \
    X(hipsparseStatus_t) /* type hipsparseStatus_t */ \

#define GPUENUM_FORMER_TYPES_hipsparse(X) \

#endif

GPUENUM_DECLARE_(hipsparseAction_t) /* type hipsparseAction_t */
GPUENUM_DECLARE_(hipsparseCsr2CscAlg_t) /* type hipsparseCsr2CscAlg_t */
GPUENUM_DECLARE_(hipsparseDenseToSparseAlg_t) /* type hipsparseDenseToSparseAlg_t */
GPUENUM_DECLARE_(hipsparseDiagType_t) /* type hipsparseDiagType_t */
GPUENUM_DECLARE_(hipsparseDirection_t) /* type hipsparseDirection_t */
GPUENUM_DECLARE_(hipsparseFillMode_t) /* type hipsparseFillMode_t */
GPUENUM_DECLARE_(hipsparseFormat_t) /* type hipsparseFormat_t */
GPUENUM_DECLARE_(hipsparseHybPartition_t) /* type hipsparseHybPartition_t */
GPUENUM_DECLARE_(hipsparseIndexBase_t) /* type hipsparseIndexBase_t */
GPUENUM_DECLARE_(hipsparseIndexType_t) /* type hipsparseIndexType_t */
GPUENUM_DECLARE_(hipsparseMatrixType_t) /* type hipsparseMatrixType_t */
GPUENUM_DECLARE_(hipsparseOperation_t) /* type hipsparseOperation_t */
GPUENUM_DECLARE_(hipsparseOrder_t) /* type hipsparseOrder_t */
GPUENUM_DECLARE_(hipsparsePointerMode_t) /* type hipsparsePointerMode_t */
GPUENUM_DECLARE_(hipsparseSDDMMAlg_t) /* type hipsparseSDDMMAlg_t */
GPUENUM_DECLARE_(hipsparseSideMode_t) /* type hipsparseSideMode_t */
GPUENUM_DECLARE_(hipsparseSolvePolicy_t) /* type hipsparseSolvePolicy_t */
GPUENUM_DECLARE_(hipsparseSpGEMMAlg_t) /* type hipsparseSpGEMMAlg_t */
GPUENUM_DECLARE_(hipsparseSpMMAlg_t) /* type hipsparseSpMMAlg_t */
GPUENUM_DECLARE_(hipsparseSpMVAlg_t) /* type hipsparseSpMVAlg_t */
GPUENUM_DECLARE_(hipsparseSpMatAttribute_t) /* type hipsparseSpMatAttribute_t */
GPUENUM_DECLARE_(hipsparseSpSMAlg_t) /* type hipsparseSpSMAlg_t */
GPUENUM_DECLARE_(hipsparseSpSVAlg_t) /* type hipsparseSpSVAlg_t */
GPUENUM_DECLARE_(hipsparseSparseToDenseAlg_t) /* type hipsparseSparseToDenseAlg_t */
GPUENUM_DECLARE_(hipsparseStatus_t) /* type hipsparseStatus_t */

#define GPUENUM_TYPE_hipsparseAction_t GPUENUM_KNOWN_ /* type hipsparseAction_t */
#define GPUENUM_TYPE_hipsparseCsr2CscAlg_t GPUENUM_KNOWN_ /* type hipsparseCsr2CscAlg_t */
#define GPUENUM_TYPE_hipsparseDenseToSparseAlg_t GPUENUM_KNOWN_ /* type hipsparseDenseToSparseAlg_t */
#define GPUENUM_TYPE_hipsparseDiagType_t GPUENUM_KNOWN_ /* type hipsparseDiagType_t */
#define GPUENUM_TYPE_hipsparseDirection_t GPUENUM_KNOWN_ /* type hipsparseDirection_t */
#define GPUENUM_TYPE_hipsparseFillMode_t GPUENUM_KNOWN_ /* type hipsparseFillMode_t */
#define GPUENUM_TYPE_hipsparseFormat_t GPUENUM_KNOWN_ /* type hipsparseFormat_t */
#define GPUENUM_TYPE_hipsparseHybPartition_t GPUENUM_KNOWN_ /* type hipsparseHybPartition_t */
#define GPUENUM_TYPE_hipsparseIndexBase_t GPUENUM_KNOWN_ /* type hipsparseIndexBase_t */
#define GPUENUM_TYPE_hipsparseIndexType_t GPUENUM_KNOWN_ /* type hipsparseIndexType_t */
#define GPUENUM_TYPE_hipsparseMatrixType_t GPUENUM_KNOWN_ /* type hipsparseMatrixType_t */
#define GPUENUM_TYPE_hipsparseOperation_t GPUENUM_KNOWN_ /* type hipsparseOperation_t */
#define GPUENUM_TYPE_hipsparseOrder_t GPUENUM_KNOWN_ /* type hipsparseOrder_t */
#define GPUENUM_TYPE_hipsparsePointerMode_t GPUENUM_KNOWN_ /* type hipsparsePointerMode_t */
#define GPUENUM_TYPE_hipsparseSDDMMAlg_t GPUENUM_KNOWN_ /* type hipsparseSDDMMAlg_t */
#define GPUENUM_TYPE_hipsparseSideMode_t GPUENUM_KNOWN_ /* type hipsparseSideMode_t */
#define GPUENUM_TYPE_hipsparseSolvePolicy_t GPUENUM_KNOWN_ /* type hipsparseSolvePolicy_t */
#define GPUENUM_TYPE_hipsparseSpGEMMAlg_t GPUENUM_KNOWN_ /* type hipsparseSpGEMMAlg_t */
#define GPUENUM_TYPE_hipsparseSpMMAlg_t GPUENUM_KNOWN_ /* type hipsparseSpMMAlg_t */
#define GPUENUM_TYPE_hipsparseSpMVAlg_t GPUENUM_KNOWN_ /* type hipsparseSpMVAlg_t */
#define GPUENUM_TYPE_hipsparseSpMatAttribute_t GPUENUM_KNOWN_ /* type hipsparseSpMatAttribute_t */
#define GPUENUM_TYPE_hipsparseSpSMAlg_t GPUENUM_KNOWN_ /* type hipsparseSpSMAlg_t */
#define GPUENUM_TYPE_hipsparseSpSVAlg_t GPUENUM_KNOWN_ /* type hipsparseSpSVAlg_t */
#define GPUENUM_TYPE_hipsparseSparseToDenseAlg_t GPUENUM_KNOWN_ /* type hipsparseSparseToDenseAlg_t */
#define GPUENUM_TYPE_hipsparseStatus_t GPUENUM_KNOWN_ /* type hipsparseStatus_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseOrder_t_2_3_8_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.8 numbers hipsparseOrder_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseOrder_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseOrder_t_2_3_2_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.2 numbers hipsparseOrder_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseOrder_t */
#define GPUENUM_YIELDING_GUARD_hipsparseOrder_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_hipsparseOrder_t, hipsparseVersionMajor), hipsparseVersionMinor), hipsparseVersionPatch), GPUENUM_TABLES_hipsparse)) /* type hipsparseOrder_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseSpGEMMAlg_t_2_3_8_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.8 numbers hipsparseSpGEMMAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpGEMMAlg_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseSpGEMMAlg_t_2_3_2_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.2 numbers hipsparseSpGEMMAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpGEMMAlg_t */
#define GPUENUM_YIELDING_GUARD_hipsparseSpGEMMAlg_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_hipsparseSpGEMMAlg_t, hipsparseVersionMajor), hipsparseVersionMinor), hipsparseVersionPatch), GPUENUM_TABLES_hipsparse)) /* type hipsparseSpGEMMAlg_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseSpMMAlg_t_2_3_8_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.8 numbers hipsparseSpMMAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpMMAlg_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseSpMMAlg_t_2_3_2_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.2 numbers hipsparseSpMMAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpMMAlg_t */
#define GPUENUM_YIELDING_GUARD_hipsparseSpMMAlg_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_hipsparseSpMMAlg_t, hipsparseVersionMajor), hipsparseVersionMinor), hipsparseVersionPatch), GPUENUM_TABLES_hipsparse)) /* type hipsparseSpMMAlg_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseSpMVAlg_t_2_3_8_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.8 numbers hipsparseSpMVAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpMVAlg_t */
#define GPUENUM_YIELDING_DIFFERS_hipsparseSpMVAlg_t_2_3_2_GPUENUM_TABLES_hipsparse ~, GPUENUM_WARN_("gpuenum: hipsparse 2.3.2 numbers hipsparseSpMVAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpMVAlg_t */
#define GPUENUM_YIELDING_GUARD_hipsparseSpMVAlg_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_hipsparseSpMVAlg_t, hipsparseVersionMajor), hipsparseVersionMinor), hipsparseVersionPatch), GPUENUM_TABLES_hipsparse)) /* type hipsparseSpMVAlg_t */

GPUENUM_EXTERN_ const char *gpuenum_hipsparse_name(int status); /* type hipsparseStatus_t */

#endif
