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
    X(gpuenum_table_hipsolverAlgMode_t) \
    X(gpuenum_table_hipsolverDeterministicMode_t) \
    X(gpuenum_table_hipsolverDnFunction_t) \
    X(gpuenum_table_hipsolverEigMode_t) \
    X(gpuenum_table_hipsolverEigRange_t) \
    X(gpuenum_table_hipsolverEigType_t) \
    X(gpuenum_table_hipsolverFillMode_t) \
    X(gpuenum_table_hipsolverOperation_t) \
    X(gpuenum_table_hipsolverRfFactorization_t) \
    X(gpuenum_table_hipsolverRfMatrixFormat_t) \
    X(gpuenum_table_hipsolverRfNumericBoostReport_t) \
    X(gpuenum_table_hipsolverRfResetValuesFastMode_t) \
    X(gpuenum_table_hipsolverRfTriangularSolve_t) \
    X(gpuenum_table_hipsolverRfUnitDiagonal_t) \
    X(gpuenum_table_hipsolverSideMode_t) \
    X(gpuenum_table_hipsolverStatus_t) \

#define GPUENUM_FORMER_TYPES_hipsolver(X) \

#define GPUENUM_CHANGED_TYPES_hipsolver(X) \
    X(gpuenum_table_hipsolverStatus_t, GPUENUM_EDITIONS_hipsolverStatus_t, GPUENUM_VERSION_OF_hipsolver, 1) \

GPUENUM_TYPES_hipsolver(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hipsolver(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverAlgMode_t
#define GPUENUM_TYPE_hipsolverAlgMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverAlgMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverDeterministicMode_t
#define GPUENUM_TYPE_hipsolverDeterministicMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverDeterministicMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverDnFunction_t
#define GPUENUM_TYPE_hipsolverDnFunction_t ~, GPUENUM_AT_(gpuenum_table_hipsolverDnFunction_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigMode_t
#define GPUENUM_TYPE_hipsolverEigMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverEigMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigRange_t
#define GPUENUM_TYPE_hipsolverEigRange_t ~, GPUENUM_AT_(gpuenum_table_hipsolverEigRange_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigType_t
#define GPUENUM_TYPE_hipsolverEigType_t ~, GPUENUM_AT_(gpuenum_table_hipsolverEigType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverFillMode_t
#define GPUENUM_TYPE_hipsolverFillMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverFillMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverOperation_t
#define GPUENUM_TYPE_hipsolverOperation_t ~, GPUENUM_AT_(gpuenum_table_hipsolverOperation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfFactorization_t
#define GPUENUM_TYPE_hipsolverRfFactorization_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfFactorization_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfMatrixFormat_t
#define GPUENUM_TYPE_hipsolverRfMatrixFormat_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfMatrixFormat_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfNumericBoostReport_t
#define GPUENUM_TYPE_hipsolverRfNumericBoostReport_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfNumericBoostReport_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfResetValuesFastMode_t
#define GPUENUM_TYPE_hipsolverRfResetValuesFastMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfResetValuesFastMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfTriangularSolve_t
#define GPUENUM_TYPE_hipsolverRfTriangularSolve_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfTriangularSolve_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfUnitDiagonal_t
#define GPUENUM_TYPE_hipsolverRfUnitDiagonal_t ~, GPUENUM_AT_(gpuenum_table_hipsolverRfUnitDiagonal_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverSideMode_t
#define GPUENUM_TYPE_hipsolverSideMode_t ~, GPUENUM_AT_(gpuenum_table_hipsolverSideMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverStatus_t
#define GPUENUM_EDITIONS_hipsolverStatus_t(X_, key_) \
    X_(gpuenum_table_hipsolverStatus_t_until_1_7_0, key_ < 2000000000000, key_ < 2000000000000) \

GPUENUM_EDITIONS_hipsolverStatus_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipsolverStatus_t ~, ( \
    GPUENUM_VERSION_OF_hipsolver < 0 ? GPUENUM_AT_(gpuenum_table_hipsolverStatus_t) : \
    GPUENUM_EDITIONS_hipsolverStatus_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hipsolver) GPUENUM_AT_(gpuenum_table_hipsolverStatus_t))
GPUENUM_EXTERN_ const char *gpuenum_hipsolver_name(int status);
#endif

#endif
