/* The enums and flags of hipsolver. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipsolver_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverAlgMode_t
#define GPUENUM_VALUES_hipsolverAlgMode_t(X, T) \
    X(T, 231, HIPSOLVER_ALG_0, VALUE, 0x9ba2, 0) \
    X(T, 232, HIPSOLVER_ALG_1, VALUE, 0x6a22, 0) \

#define GPUENUM_TEXTS_hipsolverAlgMode_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverAlgMode_t, "hipsolverAlgMode_t", "hipsolver", ENUM, int32_t, 231, 2,
    GPUENUM_VALUES_hipsolverAlgMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverAlgMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverDeterministicMode_t
#define GPUENUM_VALUES_hipsolverDeterministicMode_t(X, T) \
    X(T, 241, HIPSOLVER_DETERMINISTIC_RESULTS, VALUE, 0x56d0, 0) \
    X(T, 242, HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS, VALUE, 0xdc3d, 0) \

#define GPUENUM_TEXTS_hipsolverDeterministicMode_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverDeterministicMode_t, "hipsolverDeterministicMode_t", "hipsolver", ENUM, int32_t, 241, 2,
    GPUENUM_VALUES_hipsolverDeterministicMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverDeterministicMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverDnFunction_t
#define GPUENUM_VALUES_hipsolverDnFunction_t(X, T) \
    X(T, 0, HIPSOLVERDN_GETRF, VALUE, 0xd38e, 0) \

#define GPUENUM_TEXTS_hipsolverDnFunction_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverDnFunction_t, "hipsolverDnFunction_t", "hipsolver", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hipsolverDnFunction_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverDnFunction_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigMode_t
#define GPUENUM_VALUES_hipsolverEigMode_t(X, T) \
    X(T, 201, HIPSOLVER_EIG_MODE_NOVECTOR, VALUE, 0x66c7, 0) \
    X(T, 202, HIPSOLVER_EIG_MODE_VECTOR, VALUE, 0xe881, 0) \

#define GPUENUM_TEXTS_hipsolverEigMode_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverEigMode_t, "hipsolverEigMode_t", "hipsolver", ENUM, int32_t, 201, 2,
    GPUENUM_VALUES_hipsolverEigMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverEigMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigRange_t
#define GPUENUM_VALUES_hipsolverEigRange_t(X, T) \
    X(T, 221, HIPSOLVER_EIG_RANGE_ALL, VALUE, 0x1e8e, 0) \
    X(T, 222, HIPSOLVER_EIG_RANGE_V, VALUE, 0x8f6b, 0) \
    X(T, 223, HIPSOLVER_EIG_RANGE_I, VALUE, 0xfd0e, 0) \

#define GPUENUM_TEXTS_hipsolverEigRange_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverEigRange_t, "hipsolverEigRange_t", "hipsolver", ENUM, int32_t, 221, 3,
    GPUENUM_VALUES_hipsolverEigRange_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverEigRange_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigType_t
#define GPUENUM_VALUES_hipsolverEigType_t(X, T) \
    X(T, 211, HIPSOLVER_EIG_TYPE_1, VALUE, 0xa24d, 0) \
    X(T, 212, HIPSOLVER_EIG_TYPE_2, VALUE, 0x4ff3, 0) \
    X(T, 213, HIPSOLVER_EIG_TYPE_3, VALUE, 0xab74, 0) \

#define GPUENUM_TEXTS_hipsolverEigType_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverEigType_t, "hipsolverEigType_t", "hipsolver", ENUM, int32_t, 211, 3,
    GPUENUM_VALUES_hipsolverEigType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverEigType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverFillMode_t
#define GPUENUM_VALUES_hipsolverFillMode_t(X, T) \
    X(T, 121, HIPSOLVER_FILL_MODE_UPPER, VALUE, 0x480c, 0) \
    X(T, 122, HIPSOLVER_FILL_MODE_LOWER, VALUE, 0xcabd, 0) \

#define GPUENUM_TEXTS_hipsolverFillMode_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverFillMode_t, "hipsolverFillMode_t", "hipsolver", ENUM, int32_t, 121, 2,
    GPUENUM_VALUES_hipsolverFillMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverFillMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverOperation_t
#define GPUENUM_VALUES_hipsolverOperation_t(X, T) \
    X(T, 111, HIPSOLVER_OP_N, VALUE, 0xe6eb, 0) \
    X(T, 112, HIPSOLVER_OP_T, VALUE, 0x8dfd, 0) \
    X(T, 113, HIPSOLVER_OP_C, VALUE, 0x0772, 0) \

#define GPUENUM_TEXTS_hipsolverOperation_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverOperation_t, "hipsolverOperation_t", "hipsolver", ENUM, int32_t, 111, 3,
    GPUENUM_VALUES_hipsolverOperation_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverOperation_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfFactorization_t
#define GPUENUM_VALUES_hipsolverRfFactorization_t(X, T) \
    X(T, 0, HIPSOLVERRF_FACTORIZATION_ALG0, VALUE, 0x552e, 0) \
    X(T, 1, HIPSOLVERRF_FACTORIZATION_ALG1, VALUE, 0x23ad, 0) \
    X(T, 2, HIPSOLVERRF_FACTORIZATION_ALG2, VALUE, 0x0c30, 0) \

#define GPUENUM_TEXTS_hipsolverRfFactorization_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverRfFactorization_t, "hipsolverRfFactorization_t", "hipsolver", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipsolverRfFactorization_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverRfFactorization_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfMatrixFormat_t
#define GPUENUM_VALUES_hipsolverRfMatrixFormat_t(X, T) \
    X(T, 0, HIPSOLVERRF_MATRIX_FORMAT_CSR, VALUE, 0x75df, 0) \
    X(T, 1, HIPSOLVERRF_MATRIX_FORMAT_CSC, VALUE, 0x036e, 0) \

#define GPUENUM_TEXTS_hipsolverRfMatrixFormat_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverRfMatrixFormat_t, "hipsolverRfMatrixFormat_t", "hipsolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsolverRfMatrixFormat_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverRfMatrixFormat_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfNumericBoostReport_t
#define GPUENUM_VALUES_hipsolverRfNumericBoostReport_t(X, T) \
    X(T, 0, HIPSOLVERRF_NUMERIC_BOOST_NOT_USED, VALUE, 0xb59e, 0) \
    X(T, 1, HIPSOLVERRF_NUMERIC_BOOST_USED, VALUE, 0xcb1d, 0) \

#define GPUENUM_TEXTS_hipsolverRfNumericBoostReport_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverRfNumericBoostReport_t, "hipsolverRfNumericBoostReport_t", "hipsolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsolverRfNumericBoostReport_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverRfNumericBoostReport_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfResetValuesFastMode_t
#define GPUENUM_VALUES_hipsolverRfResetValuesFastMode_t(X, T) \
    X(T, 0, HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF, VALUE, 0xc1de, 0) \
    X(T, 1, HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON, VALUE, 0x01fa, 0) \

#define GPUENUM_TEXTS_hipsolverRfResetValuesFastMode_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverRfResetValuesFastMode_t, "hipsolverRfResetValuesFastMode_t", "hipsolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsolverRfResetValuesFastMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverRfResetValuesFastMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfTriangularSolve_t
#define GPUENUM_VALUES_hipsolverRfTriangularSolve_t(X, T) \
    X(T, 1, HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1, VALUE, 0x7be3, 0) \
    X(T, 2, HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2, VALUE, 0x4a63, 0) \
    X(T, 3, HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3, VALUE, 0x18e2, 0) \

#define GPUENUM_TEXTS_hipsolverRfTriangularSolve_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverRfTriangularSolve_t, "hipsolverRfTriangularSolve_t", "hipsolver", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_hipsolverRfTriangularSolve_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverRfTriangularSolve_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfUnitDiagonal_t
#define GPUENUM_VALUES_hipsolverRfUnitDiagonal_t(X, T) \
    X(T, 0, HIPSOLVERRF_UNIT_DIAGONAL_STORED_L, VALUE, 0x7230, 0) \
    X(T, 1, HIPSOLVERRF_UNIT_DIAGONAL_STORED_U, VALUE, 0x1cb5, 0) \
    X(T, 2, HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, VALUE, 0x0de6, 0) \
    X(T, 3, HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U, VALUE, 0x456c, 0) \

#define GPUENUM_TEXTS_hipsolverRfUnitDiagonal_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverRfUnitDiagonal_t, "hipsolverRfUnitDiagonal_t", "hipsolver", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_hipsolverRfUnitDiagonal_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverRfUnitDiagonal_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverSideMode_t
#define GPUENUM_VALUES_hipsolverSideMode_t(X, T) \
    X(T, 141, HIPSOLVER_SIDE_LEFT, VALUE, 0xbbb0, 0) \
    X(T, 142, HIPSOLVER_SIDE_RIGHT, VALUE, 0xa564, 0) \

#define GPUENUM_TEXTS_hipsolverSideMode_t(X, T) \
    X(T, 0x3000000, 18, "HIPSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsolverSideMode_t, "hipsolverSideMode_t", "hipsolver", ENUM, int32_t, 141, 2,
    GPUENUM_VALUES_hipsolverSideMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsolverSideMode_t);
#endif
