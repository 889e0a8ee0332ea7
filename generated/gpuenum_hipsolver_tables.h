/* The types of hipsolver. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_gpuenum_hipsolver
#define GPUENUM_TABLES_gpuenum_hipsolver

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

/* A user's tables may define these macros too, so only the runtime gets them. */
#if (defined(GPUENUM_LISTS_) || defined(GPUENUM_VENDORED_)) && !defined(GPUENUM_TABLES_hipsolver)
#define GPUENUM_SDK_hipsolver "3.2.0"

#define GPUENUM_TYPES_hipsolver(X) \
    X(hipsolverAlgMode_t) /* type hipsolverAlgMode_t */ \
    X(hipsolverDeterministicMode_t) /* type hipsolverDeterministicMode_t */ \
    X(hipsolverDnFunction_t) /* type hipsolverDnFunction_t */ \
    X(hipsolverEigMode_t) /* type hipsolverEigMode_t */ \
    X(hipsolverEigRange_t) /* type hipsolverEigRange_t */ \
    X(hipsolverEigType_t) /* type hipsolverEigType_t */ \
    X(hipsolverFillMode_t) /* type hipsolverFillMode_t */ \
    X(hipsolverOperation_t) /* type hipsolverOperation_t */ \
    X(hipsolverRfFactorization_t) /* type hipsolverRfFactorization_t */ \
    X(hipsolverRfMatrixFormat_t) /* type hipsolverRfMatrixFormat_t */ \
    X(hipsolverRfNumericBoostReport_t) /* type hipsolverRfNumericBoostReport_t */ \
    X(hipsolverRfResetValuesFastMode_t) /* type hipsolverRfResetValuesFastMode_t */ \
    X(hipsolverRfTriangularSolve_t) /* type hipsolverRfTriangularSolve_t */ \
    X(hipsolverRfUnitDiagonal_t) /* type hipsolverRfUnitDiagonal_t */ \
    X(hipsolverSideMode_t) /* type hipsolverSideMode_t */ \
    X(hipsolverStatus_t) /* type hipsolverStatus_t */ \

#define GPUENUM_FORMER_TYPES_hipsolver(X) \

#endif

GPUENUM_DECLARE_(hipsolverAlgMode_t) /* type hipsolverAlgMode_t */
GPUENUM_DECLARE_(hipsolverDeterministicMode_t) /* type hipsolverDeterministicMode_t */
GPUENUM_DECLARE_(hipsolverDnFunction_t) /* type hipsolverDnFunction_t */
GPUENUM_DECLARE_(hipsolverEigMode_t) /* type hipsolverEigMode_t */
GPUENUM_DECLARE_(hipsolverEigRange_t) /* type hipsolverEigRange_t */
GPUENUM_DECLARE_(hipsolverEigType_t) /* type hipsolverEigType_t */
GPUENUM_DECLARE_(hipsolverFillMode_t) /* type hipsolverFillMode_t */
GPUENUM_DECLARE_(hipsolverOperation_t) /* type hipsolverOperation_t */
GPUENUM_DECLARE_(hipsolverRfFactorization_t) /* type hipsolverRfFactorization_t */
GPUENUM_DECLARE_(hipsolverRfMatrixFormat_t) /* type hipsolverRfMatrixFormat_t */
GPUENUM_DECLARE_(hipsolverRfNumericBoostReport_t) /* type hipsolverRfNumericBoostReport_t */
GPUENUM_DECLARE_(hipsolverRfResetValuesFastMode_t) /* type hipsolverRfResetValuesFastMode_t */
GPUENUM_DECLARE_(hipsolverRfTriangularSolve_t) /* type hipsolverRfTriangularSolve_t */
GPUENUM_DECLARE_(hipsolverRfUnitDiagonal_t) /* type hipsolverRfUnitDiagonal_t */
GPUENUM_DECLARE_(hipsolverSideMode_t) /* type hipsolverSideMode_t */
GPUENUM_DECLARE_(hipsolverStatus_t) /* type hipsolverStatus_t */

#define GPUENUM_TYPE_hipsolverAlgMode_t GPUENUM_KNOWN_ /* type hipsolverAlgMode_t */
#define GPUENUM_TYPE_hipsolverDeterministicMode_t GPUENUM_KNOWN_ /* type hipsolverDeterministicMode_t */
#define GPUENUM_TYPE_hipsolverDnFunction_t GPUENUM_KNOWN_ /* type hipsolverDnFunction_t */
#define GPUENUM_TYPE_hipsolverEigMode_t GPUENUM_KNOWN_ /* type hipsolverEigMode_t */
#define GPUENUM_TYPE_hipsolverEigRange_t GPUENUM_KNOWN_ /* type hipsolverEigRange_t */
#define GPUENUM_TYPE_hipsolverEigType_t GPUENUM_KNOWN_ /* type hipsolverEigType_t */
#define GPUENUM_TYPE_hipsolverFillMode_t GPUENUM_KNOWN_ /* type hipsolverFillMode_t */
#define GPUENUM_TYPE_hipsolverOperation_t GPUENUM_KNOWN_ /* type hipsolverOperation_t */
#define GPUENUM_TYPE_hipsolverRfFactorization_t GPUENUM_KNOWN_ /* type hipsolverRfFactorization_t */
#define GPUENUM_TYPE_hipsolverRfMatrixFormat_t GPUENUM_KNOWN_ /* type hipsolverRfMatrixFormat_t */
#define GPUENUM_TYPE_hipsolverRfNumericBoostReport_t GPUENUM_KNOWN_ /* type hipsolverRfNumericBoostReport_t */
#define GPUENUM_TYPE_hipsolverRfResetValuesFastMode_t GPUENUM_KNOWN_ /* type hipsolverRfResetValuesFastMode_t */
#define GPUENUM_TYPE_hipsolverRfTriangularSolve_t GPUENUM_KNOWN_ /* type hipsolverRfTriangularSolve_t */
#define GPUENUM_TYPE_hipsolverRfUnitDiagonal_t GPUENUM_KNOWN_ /* type hipsolverRfUnitDiagonal_t */
#define GPUENUM_TYPE_hipsolverSideMode_t GPUENUM_KNOWN_ /* type hipsolverSideMode_t */
#define GPUENUM_TYPE_hipsolverStatus_t GPUENUM_KNOWN_ /* type hipsolverStatus_t */

GPUENUM_EXTERN_ const char *gpuenum_hipsolver_name(int status); /* type hipsolverStatus_t */

#endif
