/* Ties the enums of cusolver to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_cusolver
#define GPUENUM_HPP_FOR_cusolver

#include "gpuenum.hpp"

#include "cusolver_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_cusolverAlgMode_t
#if !defined(CUSOLVER_ALG_0)
GPUENUM_BIND_BY_(second_tag, is_cusolverAlgMode_t, CUSOLVER_ALG_0, CUSOLVER_ALG_0,
    GPUENUM_AT_(gpuenum_table_cusolverAlgMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDeterministicMode_t
#if !defined(CUSOLVER_DETERMINISTIC_RESULTS)
GPUENUM_BIND_BY_(second_tag, is_cusolverDeterministicMode_t, CUSOLVER_DETERMINISTIC_RESULTS, CUSOLVER_DETERMINISTIC_RESULTS,
    GPUENUM_AT_(gpuenum_table_cusolverDeterministicMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDirectMode_t
#if !defined(CUBLAS_DIRECT_FORWARD)
GPUENUM_BIND_BY_(second_tag, is_cusolverDirectMode_t, CUBLAS_DIRECT_FORWARD, CUBLAS_DIRECT_FORWARD,
    GPUENUM_AT_(gpuenum_table_cusolverDirectMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverDnFunction_t
GPUENUM_PROBE_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVBATCHED)
#ifndef CUSOLVERDN_SYEVBATCHED
GPUENUM_PROBE_FINDS_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVBATCHED, CUSOLVERDN_SYEVBATCHED)
#endif
GPUENUM_PROBE_(in_cusolverDnFunction_t_CUSOLVERDN_POTRF)
#ifndef CUSOLVERDN_POTRF
GPUENUM_PROBE_FINDS_(in_cusolverDnFunction_t_CUSOLVERDN_POTRF, CUSOLVERDN_POTRF)
#endif
GPUENUM_PROBE_(in_cusolverDnFunction_t_CUSOLVERDN_GEQRF)
#ifndef CUSOLVERDN_GEQRF
GPUENUM_PROBE_FINDS_(in_cusolverDnFunction_t_CUSOLVERDN_GEQRF, CUSOLVERDN_GEQRF)
#endif
GPUENUM_PROBE_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVD)
#ifndef CUSOLVERDN_SYEVD
GPUENUM_PROBE_FINDS_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVD, CUSOLVERDN_SYEVD)
#endif
GPUENUM_PROBE_(in_cusolverDnFunction_t_CUSOLVERDN_GESVD)
#ifndef CUSOLVERDN_GESVD
GPUENUM_PROBE_FINDS_(in_cusolverDnFunction_t_CUSOLVERDN_GESVD, CUSOLVERDN_GESVD)
#endif
#if !defined(CUSOLVERDN_GETRF)
GPUENUM_BIND_BY_(second_tag, is_cusolverDnFunction_t, CUSOLVERDN_GETRF, CUSOLVERDN_GETRF,
    !GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVBATCHED, 2) && GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_POTRF, 1) ? GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t_until_11_7_5) :
    !GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_GEQRF, 3) && GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVBATCHED, 2) ? GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t_until_12_1_0) :
    !GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVD, 4) && GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_GEQRF, 3) ? GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t_until_12_3_2) :
    !GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_GESVD, 5) && GPUENUM_HAS_(in_cusolverDnFunction_t_CUSOLVERDN_SYEVD, 4) ? GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t_until_12_3_5) :
    GPUENUM_AT_(gpuenum_table_cusolverDnFunction_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigComp_t
#if !defined(CUSOLVER_EIG_COMP_N)
GPUENUM_BIND_BY_(second_tag, is_cusolverEigComp_t, CUSOLVER_EIG_COMP_N, CUSOLVER_EIG_COMP_N,
    GPUENUM_AT_(gpuenum_table_cusolverEigComp_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigMode_t
#if !defined(CUSOLVER_EIG_MODE_NOVECTOR)
GPUENUM_BIND_BY_(second_tag, is_cusolverEigMode_t, CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_NOVECTOR,
    GPUENUM_AT_(gpuenum_table_cusolverEigMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigRange_t
#if !defined(CUSOLVER_EIG_RANGE_ALL)
GPUENUM_BIND_BY_(second_tag, is_cusolverEigRange_t, CUSOLVER_EIG_RANGE_ALL, CUSOLVER_EIG_RANGE_ALL,
    GPUENUM_AT_(gpuenum_table_cusolverEigRange_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverEigType_t
#if !defined(CUSOLVER_EIG_TYPE_1)
GPUENUM_BIND_BY_(second_tag, is_cusolverEigType_t, CUSOLVER_EIG_TYPE_1, CUSOLVER_EIG_TYPE_1,
    GPUENUM_AT_(gpuenum_table_cusolverEigType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverIRSRefinement_t
#if !defined(CUSOLVER_IRS_REFINE_NOT_SET)
GPUENUM_BIND_BY_(second_tag, is_cusolverIRSRefinement_t, CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_IRS_REFINE_NOT_SET,
    GPUENUM_AT_(gpuenum_table_cusolverIRSRefinement_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverMathMode_t
GPUENUM_PROBE_(in_cusolverMathMode_t_CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH)
#ifndef CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH
GPUENUM_PROBE_FINDS_(in_cusolverMathMode_t_CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH)
#endif
GPUENUM_PROBE_(in_cusolverMathMode_t_CUSOLVER_FP32_EMULATED_BF16X9_MATH)
#ifndef CUSOLVER_FP32_EMULATED_BF16X9_MATH
GPUENUM_PROBE_FINDS_(in_cusolverMathMode_t_CUSOLVER_FP32_EMULATED_BF16X9_MATH, CUSOLVER_FP32_EMULATED_BF16X9_MATH)
#endif
#if !defined(CUSOLVER_DEFAULT_MATH)
GPUENUM_BIND_BY_(second_tag, is_cusolverMathMode_t, CUSOLVER_DEFAULT_MATH, CUSOLVER_DEFAULT_MATH,
    !GPUENUM_HAS_(in_cusolverMathMode_t_CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, 4) && GPUENUM_HAS_(in_cusolverMathMode_t_CUSOLVER_FP32_EMULATED_BF16X9_MATH, 2) ? GPUENUM_AT_(gpuenum_table_cusolverMathMode_t_until_12_0_9) :
    GPUENUM_AT_(gpuenum_table_cusolverMathMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverMgGridMapping_t
#if !defined(CUDALIBMG_GRID_MAPPING_COL_MAJOR)
GPUENUM_BIND_BY_(second_tag, is_cusolverMgGridMapping_t, CUDALIBMG_GRID_MAPPING_COL_MAJOR, CUDALIBMG_GRID_MAPPING_COL_MAJOR,
    GPUENUM_AT_(gpuenum_table_cusolverMgGridMapping_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverNorm_t
#if !defined(CUSOLVER_INF_NORM)
GPUENUM_BIND_BY_(second_tag, is_cusolverNorm_t, CUSOLVER_INF_NORM, CUSOLVER_INF_NORM,
    GPUENUM_AT_(gpuenum_table_cusolverNorm_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverPrecType_t
#if !defined(CUSOLVER_R_8I)
GPUENUM_BIND_BY_(second_tag, is_cusolverPrecType_t, CUSOLVER_R_8I, CUSOLVER_R_8I,
    GPUENUM_AT_(gpuenum_table_cusolverPrecType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfFactorization_t
#if !defined(CUSOLVERRF_FACTORIZATION_ALG0)
GPUENUM_BIND_BY_(second_tag, is_cusolverRfFactorization_t, CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_FACTORIZATION_ALG0,
    GPUENUM_AT_(gpuenum_table_cusolverRfFactorization_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfMatrixFormat_t
#if !defined(CUSOLVERRF_MATRIX_FORMAT_CSR)
GPUENUM_BIND_BY_(second_tag, is_cusolverRfMatrixFormat_t, CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_MATRIX_FORMAT_CSR,
    GPUENUM_AT_(gpuenum_table_cusolverRfMatrixFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfNumericBoostReport_t
#if !defined(CUSOLVERRF_NUMERIC_BOOST_NOT_USED)
GPUENUM_BIND_BY_(second_tag, is_cusolverRfNumericBoostReport_t, CUSOLVERRF_NUMERIC_BOOST_NOT_USED, CUSOLVERRF_NUMERIC_BOOST_NOT_USED,
    GPUENUM_AT_(gpuenum_table_cusolverRfNumericBoostReport_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfResetValuesFastMode_t
#if !defined(CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF)
GPUENUM_BIND_BY_(second_tag, is_cusolverRfResetValuesFastMode_t, CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF, CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF,
    GPUENUM_AT_(gpuenum_table_cusolverRfResetValuesFastMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfTriangularSolve_t
#if !defined(CUSOLVERRF_TRIANGULAR_SOLVE_ALG1)
GPUENUM_BIND_BY_(second_tag, is_cusolverRfTriangularSolve_t, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1,
    GPUENUM_AT_(gpuenum_table_cusolverRfTriangularSolve_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverRfUnitDiagonal_t
#if !defined(CUSOLVERRF_UNIT_DIAGONAL_STORED_L)
GPUENUM_BIND_BY_(second_tag, is_cusolverRfUnitDiagonal_t, CUSOLVERRF_UNIT_DIAGONAL_STORED_L, CUSOLVERRF_UNIT_DIAGONAL_STORED_L,
    GPUENUM_AT_(gpuenum_table_cusolverRfUnitDiagonal_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverStatus_t
#if !defined(CUSOLVER_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_cusolverStatus_t, CUSOLVER_STATUS_SUCCESS, CUSOLVER_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_cusolverStatus_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusolverStorevMode_t
#if !defined(CUBLAS_STOREV_COLUMNWISE)
GPUENUM_BIND_BY_(second_tag, is_cusolverStorevMode_t, CUBLAS_STOREV_COLUMNWISE, CUBLAS_STOREV_COLUMNWISE,
    GPUENUM_AT_(gpuenum_table_cusolverStorevMode_t))
#endif
#endif

}
}

#endif
