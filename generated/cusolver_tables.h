/* The types of cusolver. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cusolver
#define GPUENUM_H_FOR_cusolver

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cusolver "12.4.2"
#define GPUENUM_UNSET_CUSOLVER_VER_MAJOR ~, -1
#define GPUENUM_UNSET_CUSOLVER_VER_MINOR ~, -1
#define GPUENUM_UNSET_CUSOLVER_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_cusolver (GPUENUM_READ_(CUSOLVER_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUSOLVER_VER_MINOR) * 1000000LL + GPUENUM_READ_(CUSOLVER_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_cusolver(X) \
    X(gpuenum_table_cusolverAlgMode_t) \
    X(gpuenum_table_cusolverDeterministicMode_t) \
    X(gpuenum_table_cusolverDirectMode_t) \
    X(gpuenum_table_cusolverDnFunction_t) \
    X(gpuenum_table_cusolverEigComp_t) \
    X(gpuenum_table_cusolverEigMode_t) \
    X(gpuenum_table_cusolverEigRange_t) \
    X(gpuenum_table_cusolverEigType_t) \
    X(gpuenum_table_cusolverIRSRefinement_t) \
    X(gpuenum_table_cusolverMathMode_t) \
    X(gpuenum_table_cusolverMgGridMapping_t) \
    X(gpuenum_table_cusolverNorm_t) \
    X(gpuenum_table_cusolverPrecType_t) \
    X(gpuenum_table_cusolverRfFactorization_t) \
    X(gpuenum_table_cusolverRfMatrixFormat_t) \
    X(gpuenum_table_cusolverRfNumericBoostReport_t) \
    X(gpuenum_table_cusolverRfResetValuesFastMode_t) \
    X(gpuenum_table_cusolverRfTriangularSolve_t) \
    X(gpuenum_table_cusolverRfUnitDiagonal_t) \
    X(gpuenum_table_cusolverStatus_t) \
    X(gpuenum_table_cusolverStorevMode_t) \

#define GPUENUM_FORMER_TYPES_cusolver(X) \

#define GPUENUM_CHANGED_TYPES_cusolver(X) \
    X(gpuenum_table_cusolverDnFunction_t, GPUENUM_EDITIONS_cusolverDnFunction_t, GPUENUM_VERSION_OF_cusolver, 1) \
    X(gpuenum_table_cusolverMathMode_t, GPUENUM_EDITIONS_cusolverMathMode_t, GPUENUM_VERSION_OF_cusolver, 1) \

GPUENUM_TYPES_cusolver(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cusolver(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cusolverAlgMode_t
#define GPUENUM_TYPE_cusolverAlgMode_t ~, GPUENUM_AT_(gpuenum_table_cusolverAlgMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDeterministicMode_t
#define GPUENUM_TYPE_cusolverDeterministicMode_t ~, GPUENUM_AT_(gpuenum_table_cusolverDeterministicMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDirectMode_t
#define GPUENUM_TYPE_cusolverDirectMode_t ~, GPUENUM_AT_(gpuenum_table_cusolverDirectMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDnFunction_t
#define GPUENUM_EDITIONS_cusolverDnFunction_t(X_, key_) \
    X_(gpuenum_table_cusolverDnFunction_t_until_11_7_5, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cusolverDnFunction_t_until_12_1_0, key_ < 12000002000000, key_ < 12000002000000) \
    X_(gpuenum_table_cusolverDnFunction_t_until_12_3_2, key_ < 12000003000004, key_ < 12000003000004) \
    X_(gpuenum_table_cusolverDnFunction_t_until_12_3_5, key_ < 12000004000000, key_ < 12000004000000) \

GPUENUM_EDITIONS_cusolverDnFunction_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusolverDnFunction_t ~, ( \
    GPUENUM_VERSION_OF_cusolver < 0 ? GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t) : \
    GPUENUM_EDITIONS_cusolverDnFunction_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusolver) GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigComp_t
#define GPUENUM_TYPE_cusolverEigComp_t ~, GPUENUM_AT_(gpuenum_table_cusolverEigComp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigMode_t
#define GPUENUM_TYPE_cusolverEigMode_t ~, GPUENUM_AT_(gpuenum_table_cusolverEigMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigRange_t
#define GPUENUM_TYPE_cusolverEigRange_t ~, GPUENUM_AT_(gpuenum_table_cusolverEigRange_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigType_t
#define GPUENUM_TYPE_cusolverEigType_t ~, GPUENUM_AT_(gpuenum_table_cusolverEigType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverIRSRefinement_t
#define GPUENUM_TYPE_cusolverIRSRefinement_t ~, GPUENUM_AT_(gpuenum_table_cusolverIRSRefinement_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverMathMode_t
#define GPUENUM_EDITIONS_cusolverMathMode_t(X_, key_) \
    X_(gpuenum_table_cusolverMathMode_t_until_12_0_9, key_ < 12000001000000, key_ < 12000001000000) \

GPUENUM_EDITIONS_cusolverMathMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cusolverMathMode_t ~, ( \
    GPUENUM_VERSION_OF_cusolver < 0 ? GPUENUM_AT_(gpuenum_table_cusolverMathMode_t) : \
    GPUENUM_EDITIONS_cusolverMathMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cusolver) GPUENUM_AT_(gpuenum_table_cusolverMathMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverMgGridMapping_t
#define GPUENUM_TYPE_cusolverMgGridMapping_t ~, GPUENUM_AT_(gpuenum_table_cusolverMgGridMapping_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverNorm_t
#define GPUENUM_TYPE_cusolverNorm_t ~, GPUENUM_AT_(gpuenum_table_cusolverNorm_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverPrecType_t
#define GPUENUM_TYPE_cusolverPrecType_t ~, GPUENUM_AT_(gpuenum_table_cusolverPrecType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfFactorization_t
#define GPUENUM_TYPE_cusolverRfFactorization_t ~, GPUENUM_AT_(gpuenum_table_cusolverRfFactorization_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfMatrixFormat_t
#define GPUENUM_TYPE_cusolverRfMatrixFormat_t ~, GPUENUM_AT_(gpuenum_table_cusolverRfMatrixFormat_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfNumericBoostReport_t
#define GPUENUM_TYPE_cusolverRfNumericBoostReport_t ~, GPUENUM_AT_(gpuenum_table_cusolverRfNumericBoostReport_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfResetValuesFastMode_t
#define GPUENUM_TYPE_cusolverRfResetValuesFastMode_t ~, GPUENUM_AT_(gpuenum_table_cusolverRfResetValuesFastMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfTriangularSolve_t
#define GPUENUM_TYPE_cusolverRfTriangularSolve_t ~, GPUENUM_AT_(gpuenum_table_cusolverRfTriangularSolve_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfUnitDiagonal_t
#define GPUENUM_TYPE_cusolverRfUnitDiagonal_t ~, GPUENUM_AT_(gpuenum_table_cusolverRfUnitDiagonal_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverStatus_t
#define GPUENUM_TYPE_cusolverStatus_t ~, GPUENUM_AT_(gpuenum_table_cusolverStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_cusolver_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverStorevMode_t
#define GPUENUM_TYPE_cusolverStorevMode_t ~, GPUENUM_AT_(gpuenum_table_cusolverStorevMode_t)
#endif

#endif
