/* Ties the enums of hipsolver to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hipsolver
#define GPUENUM_HPP_FOR_hipsolver

#include "gpuenum.hpp"

#include "hipsolver_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverAlgMode_t
#if !defined(HIPSOLVER_ALG_0)
GPUENUM_BIND_BY_(second_tag, is_hipsolverAlgMode_t, HIPSOLVER_ALG_0, HIPSOLVER_ALG_0,
    GPUENUM_AT_(gpuenum_table_hipsolverAlgMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverDeterministicMode_t
#if !defined(HIPSOLVER_DETERMINISTIC_RESULTS)
GPUENUM_BIND_BY_(second_tag, is_hipsolverDeterministicMode_t, HIPSOLVER_DETERMINISTIC_RESULTS, HIPSOLVER_DETERMINISTIC_RESULTS,
    GPUENUM_AT_(gpuenum_table_hipsolverDeterministicMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverDnFunction_t
#if !defined(HIPSOLVERDN_GETRF)
GPUENUM_BIND_BY_(second_tag, is_hipsolverDnFunction_t, HIPSOLVERDN_GETRF, HIPSOLVERDN_GETRF,
    GPUENUM_AT_(gpuenum_table_hipsolverDnFunction_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigMode_t
#if !defined(HIPSOLVER_EIG_MODE_NOVECTOR)
GPUENUM_BIND_BY_(second_tag, is_hipsolverEigMode_t, HIPSOLVER_EIG_MODE_NOVECTOR, HIPSOLVER_EIG_MODE_NOVECTOR,
    GPUENUM_AT_(gpuenum_table_hipsolverEigMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigRange_t
#if !defined(HIPSOLVER_EIG_RANGE_ALL)
GPUENUM_BIND_BY_(second_tag, is_hipsolverEigRange_t, HIPSOLVER_EIG_RANGE_ALL, HIPSOLVER_EIG_RANGE_ALL,
    GPUENUM_AT_(gpuenum_table_hipsolverEigRange_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverEigType_t
#if !defined(HIPSOLVER_EIG_TYPE_1)
GPUENUM_BIND_BY_(second_tag, is_hipsolverEigType_t, HIPSOLVER_EIG_TYPE_1, HIPSOLVER_EIG_TYPE_1,
    GPUENUM_AT_(gpuenum_table_hipsolverEigType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverFillMode_t
#if !defined(HIPSOLVER_FILL_MODE_UPPER)
GPUENUM_BIND_BY_(second_tag, is_hipsolverFillMode_t, HIPSOLVER_FILL_MODE_UPPER, HIPSOLVER_FILL_MODE_UPPER,
    GPUENUM_AT_(gpuenum_table_hipsolverFillMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverOperation_t
#if !defined(HIPSOLVER_OP_N)
GPUENUM_BIND_BY_(second_tag, is_hipsolverOperation_t, HIPSOLVER_OP_N, HIPSOLVER_OP_N,
    GPUENUM_AT_(gpuenum_table_hipsolverOperation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfFactorization_t
#if !defined(HIPSOLVERRF_FACTORIZATION_ALG0)
GPUENUM_BIND_BY_(second_tag, is_hipsolverRfFactorization_t, HIPSOLVERRF_FACTORIZATION_ALG0, HIPSOLVERRF_FACTORIZATION_ALG0,
    GPUENUM_AT_(gpuenum_table_hipsolverRfFactorization_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfMatrixFormat_t
#if !defined(HIPSOLVERRF_MATRIX_FORMAT_CSR)
GPUENUM_BIND_BY_(second_tag, is_hipsolverRfMatrixFormat_t, HIPSOLVERRF_MATRIX_FORMAT_CSR, HIPSOLVERRF_MATRIX_FORMAT_CSR,
    GPUENUM_AT_(gpuenum_table_hipsolverRfMatrixFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfNumericBoostReport_t
#if !defined(HIPSOLVERRF_NUMERIC_BOOST_NOT_USED)
GPUENUM_BIND_BY_(second_tag, is_hipsolverRfNumericBoostReport_t, HIPSOLVERRF_NUMERIC_BOOST_NOT_USED, HIPSOLVERRF_NUMERIC_BOOST_NOT_USED,
    GPUENUM_AT_(gpuenum_table_hipsolverRfNumericBoostReport_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfResetValuesFastMode_t
#if !defined(HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF)
GPUENUM_BIND_BY_(second_tag, is_hipsolverRfResetValuesFastMode_t, HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF, HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF,
    GPUENUM_AT_(gpuenum_table_hipsolverRfResetValuesFastMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfTriangularSolve_t
#if !defined(HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1)
GPUENUM_BIND_BY_(second_tag, is_hipsolverRfTriangularSolve_t, HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1, HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1,
    GPUENUM_AT_(gpuenum_table_hipsolverRfTriangularSolve_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverRfUnitDiagonal_t
#if !defined(HIPSOLVERRF_UNIT_DIAGONAL_STORED_L)
GPUENUM_BIND_BY_(second_tag, is_hipsolverRfUnitDiagonal_t, HIPSOLVERRF_UNIT_DIAGONAL_STORED_L, HIPSOLVERRF_UNIT_DIAGONAL_STORED_L,
    GPUENUM_AT_(gpuenum_table_hipsolverRfUnitDiagonal_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverSideMode_t
#if !defined(HIPSOLVER_SIDE_LEFT)
GPUENUM_BIND_BY_(second_tag, is_hipsolverSideMode_t, HIPSOLVER_SIDE_LEFT, HIPSOLVER_SIDE_LEFT,
    GPUENUM_AT_(gpuenum_table_hipsolverSideMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsolverStatus_t
GPUENUM_PROBE_(in_hipsolverStatus_t_HIPSOLVER_STATUS_ZERO_PIVOT)
#ifndef HIPSOLVER_STATUS_ZERO_PIVOT
GPUENUM_PROBE_FINDS_(in_hipsolverStatus_t_HIPSOLVER_STATUS_ZERO_PIVOT, HIPSOLVER_STATUS_ZERO_PIVOT)
#endif
GPUENUM_PROBE_(in_hipsolverStatus_t_HIPSOLVER_STATUS_UNKNOWN)
#ifndef HIPSOLVER_STATUS_UNKNOWN
GPUENUM_PROBE_FINDS_(in_hipsolverStatus_t_HIPSOLVER_STATUS_UNKNOWN, HIPSOLVER_STATUS_UNKNOWN)
#endif
#if !defined(HIPSOLVER_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hipsolverStatus_t, HIPSOLVER_STATUS_SUCCESS, HIPSOLVER_STATUS_SUCCESS,
    !GPUENUM_HAS_(in_hipsolverStatus_t_HIPSOLVER_STATUS_ZERO_PIVOT, 12) && GPUENUM_HAS_(in_hipsolverStatus_t_HIPSOLVER_STATUS_UNKNOWN, 11) ? GPUENUM_AT_(gpuenum_table_hipsolverStatus_t_until_1_7_0) :
    GPUENUM_AT_(gpuenum_table_hipsolverStatus_t))
#endif
#endif

}
}

#endif
