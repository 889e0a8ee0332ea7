/* Ties the enums of hipsparse to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hipsparse
#define GPUENUM_HPP_FOR_hipsparse

#include "gpuenum.hpp"

#include "hipsparse_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseAction_t
#if !defined(HIPSPARSE_ACTION_SYMBOLIC)
GPUENUM_BIND_BY_(second_tag, is_hipsparseAction_t, HIPSPARSE_ACTION_SYMBOLIC, HIPSPARSE_ACTION_SYMBOLIC,
    GPUENUM_AT_(gpuenum_table_hipsparseAction_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseCsr2CscAlg_t
#if !defined(HIPSPARSE_CSR2CSC_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseCsr2CscAlg_t, HIPSPARSE_CSR2CSC_ALG_DEFAULT, HIPSPARSE_CSR2CSC_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipsparseCsr2CscAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDenseToSparseAlg_t
#if !defined(HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseDenseToSparseAlg_t, HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT, HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipsparseDenseToSparseAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDiagType_t
#if !defined(HIPSPARSE_DIAG_TYPE_NON_UNIT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseDiagType_t, HIPSPARSE_DIAG_TYPE_NON_UNIT, HIPSPARSE_DIAG_TYPE_NON_UNIT,
    GPUENUM_AT_(gpuenum_table_hipsparseDiagType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDirection_t
#if !defined(HIPSPARSE_DIRECTION_ROW)
GPUENUM_BIND_BY_(second_tag, is_hipsparseDirection_t, HIPSPARSE_DIRECTION_ROW, HIPSPARSE_DIRECTION_ROW,
    GPUENUM_AT_(gpuenum_table_hipsparseDirection_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseFillMode_t
#if !defined(HIPSPARSE_FILL_MODE_LOWER)
GPUENUM_BIND_BY_(second_tag, is_hipsparseFillMode_t, HIPSPARSE_FILL_MODE_LOWER, HIPSPARSE_FILL_MODE_LOWER,
    GPUENUM_AT_(gpuenum_table_hipsparseFillMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseFormat_t
#if !defined(HIPSPARSE_FORMAT_CSR)
GPUENUM_BIND_BY_(second_tag, is_hipsparseFormat_t, HIPSPARSE_FORMAT_CSR, HIPSPARSE_FORMAT_CSR,
    GPUENUM_AT_(gpuenum_table_hipsparseFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseHybPartition_t
#if !defined(HIPSPARSE_HYB_PARTITION_AUTO)
GPUENUM_BIND_BY_(second_tag, is_hipsparseHybPartition_t, HIPSPARSE_HYB_PARTITION_AUTO, HIPSPARSE_HYB_PARTITION_AUTO,
    GPUENUM_AT_(gpuenum_table_hipsparseHybPartition_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseIndexBase_t
#if !defined(HIPSPARSE_INDEX_BASE_ZERO)
GPUENUM_BIND_BY_(second_tag, is_hipsparseIndexBase_t, HIPSPARSE_INDEX_BASE_ZERO, HIPSPARSE_INDEX_BASE_ZERO,
    GPUENUM_AT_(gpuenum_table_hipsparseIndexBase_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseIndexType_t
#if !defined(HIPSPARSE_INDEX_16U)
GPUENUM_BIND_BY_(second_tag, is_hipsparseIndexType_t, HIPSPARSE_INDEX_16U, HIPSPARSE_INDEX_16U,
    GPUENUM_AT_(gpuenum_table_hipsparseIndexType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseMatrixType_t
#if !defined(HIPSPARSE_MATRIX_TYPE_GENERAL)
GPUENUM_BIND_BY_(second_tag, is_hipsparseMatrixType_t, HIPSPARSE_MATRIX_TYPE_GENERAL, HIPSPARSE_MATRIX_TYPE_GENERAL,
    GPUENUM_AT_(gpuenum_table_hipsparseMatrixType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseOperation_t
#if !defined(HIPSPARSE_OPERATION_NON_TRANSPOSE)
GPUENUM_BIND_BY_(second_tag, is_hipsparseOperation_t, HIPSPARSE_OPERATION_NON_TRANSPOSE, HIPSPARSE_OPERATION_NON_TRANSPOSE,
    GPUENUM_AT_(gpuenum_table_hipsparseOperation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseOrder_t
GPUENUM_PROBE_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW)
#ifndef HIPSPARSE_ORDER_ROW
GPUENUM_PROBE_FINDS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW, HIPSPARSE_ORDER_ROW)
#endif
GPUENUM_PROBE_(in_hipsparseOrder_t_HIPSPARSE_ORDER_COL)
#ifndef HIPSPARSE_ORDER_COL
GPUENUM_PROBE_FINDS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_COL, HIPSPARSE_ORDER_COL)
#endif
#if !defined(HIPSPARSE_ORDER_ROW)
GPUENUM_BIND_BY_(second_tag, is_hipsparseOrder_t, HIPSPARSE_ORDER_ROW, HIPSPARSE_ORDER_ROW,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW, INT64_MIN) && !GPUENUM_HAS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW, 2) && !GPUENUM_HAS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW, 0)) ? nullptr :
    GPUENUM_HAS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW, 0) && !GPUENUM_HAS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_COL, 1) ? GPUENUM_AT_(gpuenum_table_hipsparseOrder_t_until_2_3_2) :
    GPUENUM_HAS_(in_hipsparseOrder_t_HIPSPARSE_ORDER_ROW, 0) ? GPUENUM_AT_(gpuenum_table_hipsparseOrder_t_until_2_3_8) :
    GPUENUM_AT_(gpuenum_table_hipsparseOrder_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparsePointerMode_t
#if !defined(HIPSPARSE_POINTER_MODE_HOST)
GPUENUM_BIND_BY_(second_tag, is_hipsparsePointerMode_t, HIPSPARSE_POINTER_MODE_HOST, HIPSPARSE_POINTER_MODE_HOST,
    GPUENUM_AT_(gpuenum_table_hipsparsePointerMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSDDMMAlg_t
#if !defined(HIPSPARSE_SDDMM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSDDMMAlg_t, HIPSPARSE_SDDMM_ALG_DEFAULT, HIPSPARSE_SDDMM_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipsparseSDDMMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSideMode_t
#if !defined(HIPSPARSE_SIDE_LEFT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSideMode_t, HIPSPARSE_SIDE_LEFT, HIPSPARSE_SIDE_LEFT,
    GPUENUM_AT_(gpuenum_table_hipsparseSideMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSolvePolicy_t
#if !defined(HIPSPARSE_SOLVE_POLICY_NO_LEVEL)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSolvePolicy_t, HIPSPARSE_SOLVE_POLICY_NO_LEVEL, HIPSPARSE_SOLVE_POLICY_NO_LEVEL,
    GPUENUM_AT_(gpuenum_table_hipsparseSolvePolicy_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpGEMMAlg_t
GPUENUM_PROBE_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC)
#ifndef HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC
GPUENUM_PROBE_FINDS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC)
#endif
GPUENUM_PROBE_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC)
#ifndef HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC
GPUENUM_PROBE_FINDS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC)
#endif
GPUENUM_PROBE_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_ALG1)
#ifndef HIPSPARSE_SPGEMM_ALG1
GPUENUM_PROBE_FINDS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_ALG1, HIPSPARSE_SPGEMM_ALG1)
#endif
#if !defined(HIPSPARSE_SPGEMM_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSpGEMMAlg_t, HIPSPARSE_SPGEMM_DEFAULT, HIPSPARSE_SPGEMM_DEFAULT,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, INT64_MIN) && !GPUENUM_HAS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, 2) && !GPUENUM_HAS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, 1)) ? nullptr :
    GPUENUM_HAS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, 2) && !GPUENUM_HAS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_ALG1, 3) ? GPUENUM_AT_(gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_2) :
    GPUENUM_HAS_(in_hipsparseSpGEMMAlg_t_HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, 2) ? GPUENUM_AT_(gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_8) :
    GPUENUM_AT_(gpuenum_table_hipsparseSpGEMMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMMAlg_t
GPUENUM_PROBE_(in_hipsparseSpMMAlg_t_HIPSPARSE_SPMM_ALG_DEFAULT)
#ifndef HIPSPARSE_SPMM_ALG_DEFAULT
GPUENUM_PROBE_FINDS_(in_hipsparseSpMMAlg_t_HIPSPARSE_SPMM_ALG_DEFAULT, HIPSPARSE_SPMM_ALG_DEFAULT)
#endif
#if !defined(HIPSPARSE_SPMM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSpMMAlg_t, HIPSPARSE_SPMM_ALG_DEFAULT, HIPSPARSE_SPMM_ALG_DEFAULT,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipsparseSpMMAlg_t_HIPSPARSE_SPMM_ALG_DEFAULT, INT64_MIN) && !GPUENUM_HAS_(in_hipsparseSpMMAlg_t_HIPSPARSE_SPMM_ALG_DEFAULT, 0) && !GPUENUM_HAS_(in_hipsparseSpMMAlg_t_HIPSPARSE_SPMM_ALG_DEFAULT, 5)) ? nullptr :
    GPUENUM_HAS_(in_hipsparseSpMMAlg_t_HIPSPARSE_SPMM_ALG_DEFAULT, 5) ? GPUENUM_AT_(gpuenum_table_hipsparseSpMMAlg_t_until_2_3_8) :
    GPUENUM_AT_(gpuenum_table_hipsparseSpMMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMVAlg_t
GPUENUM_PROBE_(in_hipsparseSpMVAlg_t_HIPSPARSE_SPMV_ALG_DEFAULT)
#ifndef HIPSPARSE_SPMV_ALG_DEFAULT
GPUENUM_PROBE_FINDS_(in_hipsparseSpMVAlg_t_HIPSPARSE_SPMV_ALG_DEFAULT, HIPSPARSE_SPMV_ALG_DEFAULT)
#endif
#if !defined(HIPSPARSE_SPMV_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSpMVAlg_t, HIPSPARSE_SPMV_ALG_DEFAULT, HIPSPARSE_SPMV_ALG_DEFAULT,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipsparseSpMVAlg_t_HIPSPARSE_SPMV_ALG_DEFAULT, INT64_MIN) && !GPUENUM_HAS_(in_hipsparseSpMVAlg_t_HIPSPARSE_SPMV_ALG_DEFAULT, 0) && !GPUENUM_HAS_(in_hipsparseSpMVAlg_t_HIPSPARSE_SPMV_ALG_DEFAULT, 4)) ? nullptr :
    GPUENUM_HAS_(in_hipsparseSpMVAlg_t_HIPSPARSE_SPMV_ALG_DEFAULT, 4) ? GPUENUM_AT_(gpuenum_table_hipsparseSpMVAlg_t_until_2_3_8) :
    GPUENUM_AT_(gpuenum_table_hipsparseSpMVAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMatAttribute_t
#if !defined(HIPSPARSE_SPMAT_FILL_MODE)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSpMatAttribute_t, HIPSPARSE_SPMAT_FILL_MODE, HIPSPARSE_SPMAT_FILL_MODE,
    GPUENUM_AT_(gpuenum_table_hipsparseSpMatAttribute_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpSMAlg_t
#if !defined(HIPSPARSE_SPSM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSpSMAlg_t, HIPSPARSE_SPSM_ALG_DEFAULT, HIPSPARSE_SPSM_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipsparseSpSMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpSVAlg_t
#if !defined(HIPSPARSE_SPSV_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSpSVAlg_t, HIPSPARSE_SPSV_ALG_DEFAULT, HIPSPARSE_SPSV_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipsparseSpSVAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSparseToDenseAlg_t
#if !defined(HIPSPARSE_SPARSETODENSE_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipsparseSparseToDenseAlg_t, HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, HIPSPARSE_SPARSETODENSE_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipsparseSparseToDenseAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseStatus_t
#if !defined(HIPSPARSE_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hipsparseStatus_t, HIPSPARSE_STATUS_SUCCESS, HIPSPARSE_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_hipsparseStatus_t))
#endif
#endif

}
}

#endif
