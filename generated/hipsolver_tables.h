/* The types of hipsolver. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hipsolver
#define GPUENUM_H_FOR_hipsolver

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hipsolver "3.2.0"
#define GPUENUM_UNSET_hipsolverVersionMajor ~, -1
#define GPUENUM_UNSET_hipsolverVersionMinor ~, -1
#define GPUENUM_VERSION_OF_hipsolver (GPUENUM_READ_(hipsolverVersionMajor) * 1000000000000LL + GPUENUM_READ_(hipsolverVersionMinor) * 1000000LL)

#define GPUENUM_TYPES_hipsolver(X) \
    X(gpuenum_table_hipsolverAlgMode_t) /* type hipsolverAlgMode_t */ \
    X(gpuenum_table_hipsolverDeterministicMode_t) /* type hipsolverDeterministicMode_t */ \
    X(gpuenum_table_hipsolverDnFunction_t) /* type hipsolverDnFunction_t */ \
    X(gpuenum_table_hipsolverEigMode_t) /* type hipsolverEigMode_t */ \
    X(gpuenum_table_hipsolverEigRange_t) /* type hipsolverEigRange_t */ \
    X(gpuenum_table_hipsolverEigType_t) /* type hipsolverEigType_t */ \
    X(gpuenum_table_hipsolverFillMode_t) /* type hipsolverFillMode_t */ \
    X(gpuenum_table_hipsolverOperation_t) /* type hipsolverOperation_t */ \
    X(gpuenum_table_hipsolverRfFactorization_t) /* type hipsolverRfFactorization_t */ \
    X(gpuenum_table_hipsolverRfMatrixFormat_t) /* type hipsolverRfMatrixFormat_t */ \
    X(gpuenum_table_hipsolverRfNumericBoostReport_t) /* type hipsolverRfNumericBoostReport_t */ \
    X(gpuenum_table_hipsolverRfResetValuesFastMode_t) /* type hipsolverRfResetValuesFastMode_t */ \
    X(gpuenum_table_hipsolverRfTriangularSolve_t) /* type hipsolverRfTriangularSolve_t */ \
    X(gpuenum_table_hipsolverRfUnitDiagonal_t) /* type hipsolverRfUnitDiagonal_t */ \
    X(gpuenum_table_hipsolverSideMode_t) /* type hipsolverSideMode_t */ \
    X(gpuenum_table_hipsolverStatus_t) /* type hipsolverStatus_t */ \

#define GPUENUM_FORMER_TYPES_hipsolver(X) \

#define GPUENUM_CHANGED_TYPES_hipsolver(X) \
    X(gpuenum_table_hipsolverStatus_t, GPUENUM_EDITIONS_hipsolverStatus_t) /* type hipsolverStatus_t */ \

GPUENUM_TYPES_hipsolver(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hipsolver(GPUENUM_DECLARE_)

/* type hipsolverAlgMode_t */
#define GPUENUM_TYPE_hipsolverAlgMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverAlgMode_t)

/* type hipsolverDeterministicMode_t */
#define GPUENUM_TYPE_hipsolverDeterministicMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverDeterministicMode_t)

/* type hipsolverDnFunction_t */
#define GPUENUM_TYPE_hipsolverDnFunction_t ~, GPUENUM_AT_(gpuenum_table_hipsolverDnFunction_t)

/* type hipsolverEigMode_t */
#define GPUENUM_TYPE_hipsolverEigMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverEigMode_t)

/* type hipsolverEigRange_t */
#define GPUENUM_TYPE_hipsolverEigRange_t ~, GPUENUM_AT_(gpuenum_table_hipsolverEigRange_t)

/* type hipsolverEigType_t */
#define GPUENUM_TYPE_hipsolverEigType_t ~, GPUENUM_AT_(gpuenum_table_hipsolverEigType_t)

/* type hipsolverFillMode_t */
#define GPUENUM_TYPE_hipsolverFillMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverFillMode_t)

/* type hipsolverOperation_t */
#define GPUENUM_TYPE_hipsolverOperation_t ~, GPUENUM_AT_(gpuenum_table_hipsolverOperation_t)

/* type hipsolverRfFactorization_t */
#define GPUENUM_TYPE_hipsolverRfFactorization_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfFactorization_t)

/* type hipsolverRfMatrixFormat_t */
#define GPUENUM_TYPE_hipsolverRfMatrixFormat_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfMatrixFormat_t)

/* type hipsolverRfNumericBoostReport_t */
#define GPUENUM_TYPE_hipsolverRfNumericBoostReport_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfNumericBoostReport_t)

/* type hipsolverRfResetValuesFastMode_t */
#define GPUENUM_TYPE_hipsolverRfResetValuesFastMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfResetValuesFastMode_t)

/* type hipsolverRfTriangularSolve_t */
#define GPUENUM_TYPE_hipsolverRfTriangularSolve_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfTriangularSolve_t)

/* type hipsolverRfUnitDiagonal_t */
#define GPUENUM_TYPE_hipsolverRfUnitDiagonal_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfUnitDiagonal_t)

/* type hipsolverSideMode_t */
#define GPUENUM_TYPE_hipsolverSideMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverSideMode_t)

/* type hipsolverStatus_t */
#define GPUENUM_EDITIONS_hipsolverStatus_t(X_, key_) \
    X_(gpuenum_table_hipsolverStatus_t_until_1_7_0, key_ < 2000000000000, key_ < 2000000000000) \

GPUENUM_EDITIONS_hipsolverStatus_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipsolverStatus_t ~, ( \
    GPUENUM_VERSION_OF_hipsolver < 0 ? GPUENUM_AT_(gpuenum_table_hipsolverStatus_t) : \
    GPUENUM_EDITIONS_hipsolverStatus_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipsolver) GPUENUM_AT_(gpuenum_table_hipsolverStatus_t))
GPUENUM_EXTERN_ const char *gpuenum_hipsolver_name(int status);

/* all types */
#endif
