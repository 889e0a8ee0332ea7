/* The enums and flags of cusolver. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cusolver_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cusolverAlgMode_t
#define GPUENUM_VALUES_cusolverAlgMode_t(X, T) \
    X(T, 0, CUSOLVER_ALG_0, VALUE, 0x9663, 0) \
    X(T, 1, CUSOLVER_ALG_1, VALUE, 0xf1e3, 0) \
    X(T, 2, CUSOLVER_ALG_2, VALUE, 0x4d64, 0) \

#define GPUENUM_TEXTS_cusolverAlgMode_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverAlgMode_t, "cusolverAlgMode_t", "cusolver", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cusolverAlgMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverAlgMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDeterministicMode_t
#define GPUENUM_VALUES_cusolverDeterministicMode_t(X, T) \
    X(T, 1, CUSOLVER_DETERMINISTIC_RESULTS, VALUE, 0xc516, 0) \
    X(T, 2, CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS, VALUE, 0xb7a1, 0) \

#define GPUENUM_TEXTS_cusolverDeterministicMode_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverDeterministicMode_t, "cusolverDeterministicMode_t", "cusolver", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cusolverDeterministicMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverDeterministicMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDirectMode_t
#define GPUENUM_VALUES_cusolverDirectMode_t(X, T) \
    X(T, 0, CUBLAS_DIRECT_FORWARD, VALUE, 0x5d89, 0) \
    X(T, 1, CUBLAS_DIRECT_BACKWARD, VALUE, 0x62d1, 0) \

GPUENUM_TABLE_(gpuenum_table_cusolverDirectMode_t, "cusolverDirectMode_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverDirectMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDnFunction_t
#define GPUENUM_VALUES_cusolverDnFunction_t(X, T) \
    X(T, 0, CUSOLVERDN_GETRF, VALUE, 0xf3f3, 0) \
    X(T, 1, CUSOLVERDN_POTRF, VALUE, 0x4c27, 0) \
    X(T, 2, CUSOLVERDN_SYEVBATCHED, VALUE, 0x17d3, 0) \
    X(T, 3, CUSOLVERDN_GEQRF, VALUE, 0x6e11, 0) \
    X(T, 4, CUSOLVERDN_SYEVD, VALUE, 0x9aa6, 0) \
    X(T, 5, CUSOLVERDN_GESVD, VALUE, 0xc5c2, 0) \
    X(T, 6, CUSOLVERDN_GEEV, VALUE, 0xfa40, 0) \

#define GPUENUM_TEXTS_cusolverDnFunction_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverDnFunction_t, "cusolverDnFunction_t", "cusolver", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cusolverDnFunction_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverDnFunction_t);

#define GPUENUM_CHANGES_cusolverDnFunction_t_until_12_3_5(X, T) \
    X(T, 5u, CUSOLVERDN_GESVD, LATER_VALUE) \
    X(T, 6u, CUSOLVERDN_GEEV, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusolverDnFunction_t_until_12_3_5, gpuenum_table_cusolverDnFunction_t, gpuenum_table_cusolverDnFunction_t,
    GPUENUM_CHANGES_cusolverDnFunction_t_until_12_3_5);

#define GPUENUM_CHANGES_cusolverDnFunction_t_until_12_3_2(X, T) \
    X(T, 4u, CUSOLVERDN_SYEVD, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusolverDnFunction_t_until_12_3_2, gpuenum_table_cusolverDnFunction_t, gpuenum_table_cusolverDnFunction_t_until_12_3_5,
    GPUENUM_CHANGES_cusolverDnFunction_t_until_12_3_2);

#define GPUENUM_CHANGES_cusolverDnFunction_t_until_12_1_0(X, T) \
    X(T, 3u, CUSOLVERDN_GEQRF, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusolverDnFunction_t_until_12_1_0, gpuenum_table_cusolverDnFunction_t, gpuenum_table_cusolverDnFunction_t_until_12_3_2,
    GPUENUM_CHANGES_cusolverDnFunction_t_until_12_1_0);

#define GPUENUM_CHANGES_cusolverDnFunction_t_until_11_7_5(X, T) \
    X(T, 2u, CUSOLVERDN_SYEVBATCHED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusolverDnFunction_t_until_11_7_5, gpuenum_table_cusolverDnFunction_t, gpuenum_table_cusolverDnFunction_t_until_12_1_0,
    GPUENUM_CHANGES_cusolverDnFunction_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigComp_t
#define GPUENUM_VALUES_cusolverEigComp_t(X, T) \
    X(T, 10, CUSOLVER_EIG_COMP_N, VALUE, 0x6e7e, 0) \
    X(T, 11, CUSOLVER_EIG_COMP_I, VALUE, 0x3cef, 0) \
    X(T, 12, CUSOLVER_EIG_COMP_V, VALUE, 0xe278, 0) \

#define GPUENUM_TEXTS_cusolverEigComp_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverEigComp_t, "cusolverEigComp_t", "cusolver", ENUM, int32_t, 10, 3,
    GPUENUM_VALUES_cusolverEigComp_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverEigComp_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigMode_t
#define GPUENUM_VALUES_cusolverEigMode_t(X, T) \
    X(T, 0, CUSOLVER_EIG_MODE_NOVECTOR, VALUE, 0xc03c, 0) \
    X(T, 1, CUSOLVER_EIG_MODE_VECTOR, VALUE, 0x5d2e, 0) \

#define GPUENUM_TEXTS_cusolverEigMode_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverEigMode_t, "cusolverEigMode_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverEigMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverEigMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigRange_t
#define GPUENUM_VALUES_cusolverEigRange_t(X, T) \
    X(T, 1001, CUSOLVER_EIG_RANGE_ALL, VALUE, 0xa6e7, 0) \
    X(T, 1002, CUSOLVER_EIG_RANGE_I, VALUE, 0xc2dd, 0) \
    X(T, 1003, CUSOLVER_EIG_RANGE_V, VALUE, 0x3f54, 0) \

#define GPUENUM_TEXTS_cusolverEigRange_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverEigRange_t, "cusolverEigRange_t", "cusolver", ENUM, int32_t, 1001, 3,
    GPUENUM_VALUES_cusolverEigRange_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverEigRange_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigType_t
#define GPUENUM_VALUES_cusolverEigType_t(X, T) \
    X(T, 1, CUSOLVER_EIG_TYPE_1, VALUE, 0x2efd, 0) \
    X(T, 2, CUSOLVER_EIG_TYPE_2, VALUE, 0x707b, 0) \
    X(T, 3, CUSOLVER_EIG_TYPE_3, VALUE, 0xcbfb, 0) \

#define GPUENUM_TEXTS_cusolverEigType_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverEigType_t, "cusolverEigType_t", "cusolver", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_cusolverEigType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverEigType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverIRSRefinement_t
#define GPUENUM_VALUES_cusolverIRSRefinement_t(X, T) \
    X(T, 1100, CUSOLVER_IRS_REFINE_NOT_SET, VALUE, 0xdebb, 0) \
    X(T, 1101, CUSOLVER_IRS_REFINE_NONE, VALUE, 0x2473, 0) \
    X(T, 1102, CUSOLVER_IRS_REFINE_CLASSICAL, VALUE, 0xb5be, 0) \
    X(T, 1103, CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, VALUE, 0x6d07, 0) \
    X(T, 1104, CUSOLVER_IRS_REFINE_GMRES, VALUE, 0xafdc, 0) \
    X(T, 1105, CUSOLVER_IRS_REFINE_GMRES_GMRES, VALUE, 0x6ea9, 0) \
    X(T, 1106, CUSOLVER_IRS_REFINE_GMRES_NOPCOND, VALUE, 0xa9df, 0) \
    X(T, 1150, CUSOLVER_PREC_DD, VALUE, 0x1316, 0) \
    X(T, 1151, CUSOLVER_PREC_SS, VALUE, 0x2b32, 0) \
    X(T, 1152, CUSOLVER_PREC_SHT, VALUE, 0xe6f8, 0) \

#define GPUENUM_TEXTS_cusolverIRSRefinement_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverIRSRefinement_t, "cusolverIRSRefinement_t", "cusolver", ENUM, int32_t, 1100, 7,
    GPUENUM_VALUES_cusolverIRSRefinement_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverIRSRefinement_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverMathMode_t
#define GPUENUM_VALUES_cusolverMathMode_t(X, T) \
    X(T, 0x1, CUSOLVER_DEFAULT_MATH, VALUE, 0x7b8c, 0) \
    X(T, 0x2, CUSOLVER_FP32_EMULATED_BF16X9_MATH, VALUE, 0x1b3b, 0) \
    X(T, 0x4, CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, VALUE, 0x3f2d, 0) \
    X(T, 0x6, CUSOLVER_FP32_FP64_EMULATED_MATH, VALUE, 0xe3b5, 0) \

#define GPUENUM_TEXTS_cusolverMathMode_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverMathMode_t, "cusolverMathMode_t", "cusolver", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cusolverMathMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverMathMode_t);

#define GPUENUM_CHANGES_cusolverMathMode_t_until_12_0_9(X, T) \
    X(T, 4u, CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, LATER_VALUE) \
    X(T, 6u, CUSOLVER_FP32_FP64_EMULATED_MATH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusolverMathMode_t_until_12_0_9, gpuenum_table_cusolverMathMode_t, gpuenum_table_cusolverMathMode_t,
    GPUENUM_CHANGES_cusolverMathMode_t_until_12_0_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverMgGridMapping_t
#define GPUENUM_VALUES_cusolverMgGridMapping_t(X, T) \
    X(T, 0, CUDALIBMG_GRID_MAPPING_COL_MAJOR, VALUE, 0x6cd5, 0) \
    X(T, 1, CUDALIBMG_GRID_MAPPING_ROW_MAJOR, VALUE, 0x68c5, 0) \

GPUENUM_TABLE_(gpuenum_table_cusolverMgGridMapping_t, "cusolverMgGridMapping_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverMgGridMapping_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverNorm_t
#define GPUENUM_VALUES_cusolverNorm_t(X, T) \
    X(T, 104, CUSOLVER_INF_NORM, VALUE, 0x34b2, 0) \
    X(T, 105, CUSOLVER_MAX_NORM, VALUE, 0x8af8, 0) \
    X(T, 106, CUSOLVER_ONE_NORM, VALUE, 0xbbe5, 0) \
    X(T, 107, CUSOLVER_FRO_NORM, VALUE, 0x0fef, 0) \

#define GPUENUM_TEXTS_cusolverNorm_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverNorm_t, "cusolverNorm_t", "cusolver", ENUM, int32_t, 104, 4,
    GPUENUM_VALUES_cusolverNorm_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverNorm_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverPrecType_t
#define GPUENUM_VALUES_cusolverPrecType_t(X, T) \
    X(T, 1201, CUSOLVER_R_8I, VALUE, 0x61e6, 0) \
    X(T, 1202, CUSOLVER_R_8U, VALUE, 0xdbd7, 0) \
    X(T, 1203, CUSOLVER_R_64F, VALUE, 0xf331, 0) \
    X(T, 1204, CUSOLVER_R_32F, VALUE, 0x5f9a, 0) \
    X(T, 1205, CUSOLVER_R_16F, VALUE, 0x10cf, 0) \
    X(T, 1206, CUSOLVER_R_16BF, VALUE, 0x78be, 0) \
    X(T, 1207, CUSOLVER_R_TF32, VALUE, 0x81a6, 0) \
    X(T, 1208, CUSOLVER_R_AP, VALUE, 0xec36, 0) \
    X(T, 1211, CUSOLVER_C_8I, VALUE, 0x6155, 0) \
    X(T, 1212, CUSOLVER_C_8U, VALUE, 0xbbcf, 0) \
    X(T, 1213, CUSOLVER_C_64F, VALUE, 0x39e0, 0) \
    X(T, 1214, CUSOLVER_C_32F, VALUE, 0xa648, 0) \
    X(T, 1215, CUSOLVER_C_16F, VALUE, 0x204d, 0) \
    X(T, 1216, CUSOLVER_C_16BF, VALUE, 0xa1ab, 0) \
    X(T, 1217, CUSOLVER_C_TF32, VALUE, 0xd535, 0) \
    X(T, 1218, CUSOLVER_C_AP, VALUE, 0x1fab, 0) \

#define GPUENUM_TEXTS_cusolverPrecType_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverPrecType_t, "cusolverPrecType_t", "cusolver", ENUM, int32_t, 1201, 8,
    GPUENUM_VALUES_cusolverPrecType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverPrecType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfFactorization_t
#define GPUENUM_VALUES_cusolverRfFactorization_t(X, T) \
    X(T, 0, CUSOLVERRF_FACTORIZATION_ALG0, VALUE, 0xab9c, 0) \
    X(T, 1, CUSOLVERRF_FACTORIZATION_ALG1, VALUE, 0x071c, 0) \
    X(T, 2, CUSOLVERRF_FACTORIZATION_ALG2, VALUE, 0x629d, 0) \

#define GPUENUM_TEXTS_cusolverRfFactorization_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverRfFactorization_t, "cusolverRfFactorization_t", "cusolver", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cusolverRfFactorization_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverRfFactorization_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfMatrixFormat_t
#define GPUENUM_VALUES_cusolverRfMatrixFormat_t(X, T) \
    X(T, 0, CUSOLVERRF_MATRIX_FORMAT_CSR, VALUE, 0xac3f, 0) \
    X(T, 1, CUSOLVERRF_MATRIX_FORMAT_CSC, VALUE, 0xc2b3, 0) \

#define GPUENUM_TEXTS_cusolverRfMatrixFormat_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverRfMatrixFormat_t, "cusolverRfMatrixFormat_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverRfMatrixFormat_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverRfMatrixFormat_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfNumericBoostReport_t
#define GPUENUM_VALUES_cusolverRfNumericBoostReport_t(X, T) \
    X(T, 0, CUSOLVERRF_NUMERIC_BOOST_NOT_USED, VALUE, 0xcafa, 0) \
    X(T, 1, CUSOLVERRF_NUMERIC_BOOST_USED, VALUE, 0xef43, 0) \

#define GPUENUM_TEXTS_cusolverRfNumericBoostReport_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverRfNumericBoostReport_t, "cusolverRfNumericBoostReport_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverRfNumericBoostReport_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverRfNumericBoostReport_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfResetValuesFastMode_t
#define GPUENUM_VALUES_cusolverRfResetValuesFastMode_t(X, T) \
    X(T, 0, CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF, VALUE, 0xb27b, 0) \
    X(T, 1, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON, VALUE, 0x237e, 0) \

#define GPUENUM_TEXTS_cusolverRfResetValuesFastMode_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverRfResetValuesFastMode_t, "cusolverRfResetValuesFastMode_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverRfResetValuesFastMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverRfResetValuesFastMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfTriangularSolve_t
#define GPUENUM_VALUES_cusolverRfTriangularSolve_t(X, T) \
    X(T, 1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1, VALUE, 0x74c5, 0) \
    X(T, 2, CUSOLVERRF_TRIANGULAR_SOLVE_ALG2, VALUE, 0xd046, 0) \
    X(T, 3, CUSOLVERRF_TRIANGULAR_SOLVE_ALG3, VALUE, 0x2bc6, 0) \

#define GPUENUM_TEXTS_cusolverRfTriangularSolve_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverRfTriangularSolve_t, "cusolverRfTriangularSolve_t", "cusolver", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_cusolverRfTriangularSolve_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverRfTriangularSolve_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfUnitDiagonal_t
#define GPUENUM_VALUES_cusolverRfUnitDiagonal_t(X, T) \
    X(T, 0, CUSOLVERRF_UNIT_DIAGONAL_STORED_L, VALUE, 0x18a8, 0) \
    X(T, 1, CUSOLVERRF_UNIT_DIAGONAL_STORED_U, VALUE, 0xc32d, 0) \
    X(T, 2, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L, VALUE, 0x398e, 0) \
    X(T, 3, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U, VALUE, 0x1c35, 0) \

#define GPUENUM_TEXTS_cusolverRfUnitDiagonal_t(X, T) \
    X(T, 0x3000000, 17, "CUSOLVER=Solver ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusolverRfUnitDiagonal_t, "cusolverRfUnitDiagonal_t", "cusolver", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cusolverRfUnitDiagonal_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusolverRfUnitDiagonal_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverStorevMode_t
#define GPUENUM_VALUES_cusolverStorevMode_t(X, T) \
    X(T, 0, CUBLAS_STOREV_COLUMNWISE, VALUE, 0x12be, 0) \
    X(T, 1, CUBLAS_STOREV_ROWWISE, VALUE, 0x1ccc, 0) \

GPUENUM_TABLE_(gpuenum_table_cusolverStorevMode_t, "cusolverStorevMode_t", "cusolver", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusolverStorevMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
