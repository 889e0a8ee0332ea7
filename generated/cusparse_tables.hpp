/* Ties the enums of cusparse to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_cusparse
#define GPUENUM_HPP_FOR_cusparse

#include "gpuenum.hpp"

#include "cusparse_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_cusparseAction_t
#if !defined(CUSPARSE_ACTION_SYMBOLIC)
GPUENUM_BIND_BY_(second_tag, is_cusparseAction_t, CUSPARSE_ACTION_SYMBOLIC, CUSPARSE_ACTION_SYMBOLIC,
    GPUENUM_AT_(gpuenum_table_cusparseAction_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseAlgMode_t
GPUENUM_PROBE_(in_cusparseAlgMode_t_CUSPARSE_ALG_MERGE_PATH)
#ifndef CUSPARSE_ALG_MERGE_PATH
GPUENUM_PROBE_FINDS_(in_cusparseAlgMode_t_CUSPARSE_ALG_MERGE_PATH, CUSPARSE_ALG_MERGE_PATH)
#endif
#if !defined(CUSPARSE_ALG_MERGE_PATH)
GPUENUM_BIND_BY_(second_tag, is_cusparseAlgMode_t, CUSPARSE_ALG_MERGE_PATH, CUSPARSE_ALG_MERGE_PATH,
    GPUENUM_HAS_(in_cusparseAlgMode_t_CUSPARSE_ALG_MERGE_PATH, 0) ? GPUENUM_AT_(gpuenum_table_cusparseAlgMode_t_until_11_7_5) :
    GPUENUM_AT_(gpuenum_table_cusparseAlgMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseColorAlg_t
#if !defined(CUSPARSE_COLOR_ALG0)
GPUENUM_BIND_BY_(second_tag, is_cusparseColorAlg_t, CUSPARSE_COLOR_ALG0, CUSPARSE_COLOR_ALG0,
    GPUENUM_AT_(gpuenum_table_cusparseColorAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseCsr2CscAlg_t
GPUENUM_PROBE_(in_cusparseCsr2CscAlg_t_CUSPARSE_CSR2CSC_ALG2)
#ifndef CUSPARSE_CSR2CSC_ALG2
GPUENUM_PROBE_FINDS_(in_cusparseCsr2CscAlg_t_CUSPARSE_CSR2CSC_ALG2, CUSPARSE_CSR2CSC_ALG2)
#endif
#if !defined(CUSPARSE_CSR2CSC_ALG1)
GPUENUM_BIND_BY_(second_tag, is_cusparseCsr2CscAlg_t, CUSPARSE_CSR2CSC_ALG1, CUSPARSE_CSR2CSC_ALG1,
    GPUENUM_HAS_(in_cusparseCsr2CscAlg_t_CUSPARSE_CSR2CSC_ALG2, 2) ? GPUENUM_AT_(gpuenum_table_cusparseCsr2CscAlg_t_until_11_7_5) :
    GPUENUM_AT_(gpuenum_table_cusparseCsr2CscAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDenseToSparseAlg_t
#if !defined(CUSPARSE_DENSETOSPARSE_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseDenseToSparseAlg_t, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cusparseDenseToSparseAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDiagType_t
#if !defined(CUSPARSE_DIAG_TYPE_NON_UNIT)
GPUENUM_BIND_BY_(second_tag, is_cusparseDiagType_t, CUSPARSE_DIAG_TYPE_NON_UNIT, CUSPARSE_DIAG_TYPE_NON_UNIT,
    GPUENUM_AT_(gpuenum_table_cusparseDiagType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDirection_t
#if !defined(CUSPARSE_DIRECTION_ROW)
GPUENUM_BIND_BY_(second_tag, is_cusparseDirection_t, CUSPARSE_DIRECTION_ROW, CUSPARSE_DIRECTION_ROW,
    GPUENUM_AT_(gpuenum_table_cusparseDirection_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseFillMode_t
#if !defined(CUSPARSE_FILL_MODE_LOWER)
GPUENUM_BIND_BY_(second_tag, is_cusparseFillMode_t, CUSPARSE_FILL_MODE_LOWER, CUSPARSE_FILL_MODE_LOWER,
    GPUENUM_AT_(gpuenum_table_cusparseFillMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseFormat_t
GPUENUM_PROBE_(in_cusparseFormat_t_CUSPARSE_FORMAT_COO_AOS)
#ifndef CUSPARSE_FORMAT_COO_AOS
GPUENUM_PROBE_FINDS_(in_cusparseFormat_t_CUSPARSE_FORMAT_COO_AOS, CUSPARSE_FORMAT_COO_AOS)
#endif
GPUENUM_PROBE_(in_cusparseFormat_t_CUSPARSE_FORMAT_BSR)
#ifndef CUSPARSE_FORMAT_BSR
GPUENUM_PROBE_FINDS_(in_cusparseFormat_t_CUSPARSE_FORMAT_BSR, CUSPARSE_FORMAT_BSR)
#endif
GPUENUM_PROBE_(in_cusparseFormat_t_CUSPARSE_FORMAT_BLOCKED_ELL)
#ifndef CUSPARSE_FORMAT_BLOCKED_ELL
GPUENUM_PROBE_FINDS_(in_cusparseFormat_t_CUSPARSE_FORMAT_BLOCKED_ELL, CUSPARSE_FORMAT_BLOCKED_ELL)
#endif
#if !defined(CUSPARSE_FORMAT_CSR)
GPUENUM_BIND_BY_(second_tag, is_cusparseFormat_t, CUSPARSE_FORMAT_CSR, CUSPARSE_FORMAT_CSR,
    GPUENUM_HAS_(in_cusparseFormat_t_CUSPARSE_FORMAT_COO_AOS, 4) ? GPUENUM_AT_(gpuenum_table_cusparseFormat_t_until_11_7_5) :
    !GPUENUM_HAS_(in_cusparseFormat_t_CUSPARSE_FORMAT_BSR, 6) && GPUENUM_HAS_(in_cusparseFormat_t_CUSPARSE_FORMAT_BLOCKED_ELL, 5) ? GPUENUM_AT_(gpuenum_table_cusparseFormat_t_until_12_0_2) :
    GPUENUM_AT_(gpuenum_table_cusparseFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseIndexBase_t
#if !defined(CUSPARSE_INDEX_BASE_ZERO)
GPUENUM_BIND_BY_(second_tag, is_cusparseIndexBase_t, CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ZERO,
    GPUENUM_AT_(gpuenum_table_cusparseIndexBase_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseIndexType_t
#if !defined(CUSPARSE_INDEX_16U)
GPUENUM_BIND_BY_(second_tag, is_cusparseIndexType_t, CUSPARSE_INDEX_16U, CUSPARSE_INDEX_16U,
    GPUENUM_AT_(gpuenum_table_cusparseIndexType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseMatrixType_t
#if !defined(CUSPARSE_MATRIX_TYPE_GENERAL)
GPUENUM_BIND_BY_(second_tag, is_cusparseMatrixType_t, CUSPARSE_MATRIX_TYPE_GENERAL, CUSPARSE_MATRIX_TYPE_GENERAL,
    GPUENUM_AT_(gpuenum_table_cusparseMatrixType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseOperation_t
#if !defined(CUSPARSE_OPERATION_NON_TRANSPOSE)
GPUENUM_BIND_BY_(second_tag, is_cusparseOperation_t, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE,
    GPUENUM_AT_(gpuenum_table_cusparseOperation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseOrder_t
#if !defined(CUSPARSE_ORDER_COL)
GPUENUM_BIND_BY_(second_tag, is_cusparseOrder_t, CUSPARSE_ORDER_COL, CUSPARSE_ORDER_COL,
    GPUENUM_AT_(gpuenum_table_cusparseOrder_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparsePointerMode_t
#if !defined(CUSPARSE_POINTER_MODE_HOST)
GPUENUM_BIND_BY_(second_tag, is_cusparsePointerMode_t, CUSPARSE_POINTER_MODE_HOST, CUSPARSE_POINTER_MODE_HOST,
    GPUENUM_AT_(gpuenum_table_cusparsePointerMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSDDMMAlg_t
#if !defined(CUSPARSE_SDDMM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSDDMMAlg_t, CUSPARSE_SDDMM_ALG_DEFAULT, CUSPARSE_SDDMM_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cusparseSDDMMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSolvePolicy_t
#if !defined(CUSPARSE_SOLVE_POLICY_NO_LEVEL)
GPUENUM_BIND_BY_(second_tag, is_cusparseSolvePolicy_t, CUSPARSE_SOLVE_POLICY_NO_LEVEL, CUSPARSE_SOLVE_POLICY_NO_LEVEL,
    GPUENUM_AT_(gpuenum_table_cusparseSolvePolicy_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpGEAMAlg_t
#if !defined(CUSPARSE_SPGEAM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpGEAMAlg_t, CUSPARSE_SPGEAM_ALG_DEFAULT, CUSPARSE_SPGEAM_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cusparseSpGEAMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpGEMMAlg_t
GPUENUM_PROBE_(in_cusparseSpGEMMAlg_t_CUSPARSE_SPGEMM_ALG1)
#ifndef CUSPARSE_SPGEMM_ALG1
GPUENUM_PROBE_FINDS_(in_cusparseSpGEMMAlg_t_CUSPARSE_SPGEMM_ALG1, CUSPARSE_SPGEMM_ALG1)
#endif
GPUENUM_PROBE_(in_cusparseSpGEMMAlg_t_CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC)
#ifndef CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC
GPUENUM_PROBE_FINDS_(in_cusparseSpGEMMAlg_t_CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC, CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC)
#endif
#if !defined(CUSPARSE_SPGEMM_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpGEMMAlg_t, CUSPARSE_SPGEMM_DEFAULT, CUSPARSE_SPGEMM_DEFAULT,
    !GPUENUM_HAS_(in_cusparseSpGEMMAlg_t_CUSPARSE_SPGEMM_ALG1, 3) && GPUENUM_HAS_(in_cusparseSpGEMMAlg_t_CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC, 2) ? GPUENUM_AT_(gpuenum_table_cusparseSpGEMMAlg_t_until_11_7_5) :
    GPUENUM_AT_(gpuenum_table_cusparseSpGEMMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMMAlg_t
GPUENUM_PROBE_(in_cusparseSpMMAlg_t_CUSPARSE_MM_ALG_DEFAULT)
#ifndef CUSPARSE_MM_ALG_DEFAULT
GPUENUM_PROBE_FINDS_(in_cusparseSpMMAlg_t_CUSPARSE_MM_ALG_DEFAULT, CUSPARSE_MM_ALG_DEFAULT)
#endif
GPUENUM_PROBE_(in_cusparseSpMMAlg_t_CUSPARSE_SPMM_BSR_ALG1)
#ifndef CUSPARSE_SPMM_BSR_ALG1
GPUENUM_PROBE_FINDS_(in_cusparseSpMMAlg_t_CUSPARSE_SPMM_BSR_ALG1, CUSPARSE_SPMM_BSR_ALG1)
#endif
GPUENUM_PROBE_(in_cusparseSpMMAlg_t_CUSPARSE_SPMM_BLOCKED_ELL_ALG1)
#ifndef CUSPARSE_SPMM_BLOCKED_ELL_ALG1
GPUENUM_PROBE_FINDS_(in_cusparseSpMMAlg_t_CUSPARSE_SPMM_BLOCKED_ELL_ALG1, CUSPARSE_SPMM_BLOCKED_ELL_ALG1)
#endif
#if !defined(CUSPARSE_SPMM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpMMAlg_t, CUSPARSE_SPMM_ALG_DEFAULT, CUSPARSE_SPMM_ALG_DEFAULT,
    GPUENUM_HAS_(in_cusparseSpMMAlg_t_CUSPARSE_MM_ALG_DEFAULT, 0) ? GPUENUM_AT_(gpuenum_table_cusparseSpMMAlg_t_until_11_7_5) :
    !GPUENUM_HAS_(in_cusparseSpMMAlg_t_CUSPARSE_SPMM_BSR_ALG1, 14) && GPUENUM_HAS_(in_cusparseSpMMAlg_t_CUSPARSE_SPMM_BLOCKED_ELL_ALG1, 13) ? GPUENUM_AT_(gpuenum_table_cusparseSpMMAlg_t_until_12_4_1) :
    GPUENUM_AT_(gpuenum_table_cusparseSpMMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMMOpAlg_t
#if !defined(CUSPARSE_SPMM_OP_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpMMOpAlg_t, CUSPARSE_SPMM_OP_ALG_DEFAULT, CUSPARSE_SPMM_OP_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cusparseSpMMOpAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMVAlg_t
GPUENUM_PROBE_(in_cusparseSpMVAlg_t_CUSPARSE_MV_ALG_DEFAULT)
#ifndef CUSPARSE_MV_ALG_DEFAULT
GPUENUM_PROBE_FINDS_(in_cusparseSpMVAlg_t_CUSPARSE_MV_ALG_DEFAULT, CUSPARSE_MV_ALG_DEFAULT)
#endif
GPUENUM_PROBE_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_SELL_ALG1)
#ifndef CUSPARSE_SPMV_SELL_ALG1
GPUENUM_PROBE_FINDS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_SELL_ALG1, CUSPARSE_SPMV_SELL_ALG1)
#endif
GPUENUM_PROBE_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_COO_ALG2)
#ifndef CUSPARSE_SPMV_COO_ALG2
GPUENUM_PROBE_FINDS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_COO_ALG2, CUSPARSE_SPMV_COO_ALG2)
#endif
GPUENUM_PROBE_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_BSR_ALG1)
#ifndef CUSPARSE_SPMV_BSR_ALG1
GPUENUM_PROBE_FINDS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_BSR_ALG1, CUSPARSE_SPMV_BSR_ALG1)
#endif
#if !defined(CUSPARSE_SPMV_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpMVAlg_t, CUSPARSE_SPMV_ALG_DEFAULT, CUSPARSE_SPMV_ALG_DEFAULT,
    GPUENUM_HAS_(in_cusparseSpMVAlg_t_CUSPARSE_MV_ALG_DEFAULT, 0) ? GPUENUM_AT_(gpuenum_table_cusparseSpMVAlg_t_until_11_7_5) :
    !GPUENUM_HAS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_SELL_ALG1, 5) && GPUENUM_HAS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_COO_ALG2, 4) ? GPUENUM_AT_(gpuenum_table_cusparseSpMVAlg_t_until_12_0_2) :
    !GPUENUM_HAS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_BSR_ALG1, 6) && GPUENUM_HAS_(in_cusparseSpMVAlg_t_CUSPARSE_SPMV_SELL_ALG1, 5) ? GPUENUM_AT_(gpuenum_table_cusparseSpMVAlg_t_until_12_6_2) :
    GPUENUM_AT_(gpuenum_table_cusparseSpMVAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMatAttribute_t
GPUENUM_PROBE_(in_cusparseSpMatAttribute_t_CUSPARSE_SPMAT_STORAGE)
#ifndef CUSPARSE_SPMAT_STORAGE
GPUENUM_PROBE_FINDS_(in_cusparseSpMatAttribute_t_CUSPARSE_SPMAT_STORAGE, CUSPARSE_SPMAT_STORAGE)
#endif
GPUENUM_PROBE_(in_cusparseSpMatAttribute_t_CUSPARSE_SPMAT_DIAG_TYPE)
#ifndef CUSPARSE_SPMAT_DIAG_TYPE
GPUENUM_PROBE_FINDS_(in_cusparseSpMatAttribute_t_CUSPARSE_SPMAT_DIAG_TYPE, CUSPARSE_SPMAT_DIAG_TYPE)
#endif
#if !defined(CUSPARSE_SPMAT_FILL_MODE)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpMatAttribute_t, CUSPARSE_SPMAT_FILL_MODE, CUSPARSE_SPMAT_FILL_MODE,
    !GPUENUM_HAS_(in_cusparseSpMatAttribute_t_CUSPARSE_SPMAT_STORAGE, 2) && GPUENUM_HAS_(in_cusparseSpMatAttribute_t_CUSPARSE_SPMAT_DIAG_TYPE, 1) ? GPUENUM_AT_(gpuenum_table_cusparseSpMatAttribute_t_until_12_8_6) :
    GPUENUM_AT_(gpuenum_table_cusparseSpMatAttribute_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMatStorage_t
#if !defined(CUSPARSE_STORE_FULL)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpMatStorage_t, CUSPARSE_STORE_FULL, CUSPARSE_STORE_FULL,
    GPUENUM_AT_(gpuenum_table_cusparseSpMatStorage_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSMAlg_t
#if !defined(CUSPARSE_SPSM_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpSMAlg_t, CUSPARSE_SPSM_ALG_DEFAULT, CUSPARSE_SPSM_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cusparseSpSMAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSMUpdate_t
#if !defined(CUSPARSE_SPSM_UPDATE_GENERAL)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpSMUpdate_t, CUSPARSE_SPSM_UPDATE_GENERAL, CUSPARSE_SPSM_UPDATE_GENERAL,
    GPUENUM_AT_(gpuenum_table_cusparseSpSMUpdate_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSVAlg_t
GPUENUM_PROBE_(in_cusparseSpSVAlg_t_CUSPARSE_SPSV_ALG1)
#ifndef CUSPARSE_SPSV_ALG1
GPUENUM_PROBE_FINDS_(in_cusparseSpSVAlg_t_CUSPARSE_SPSV_ALG1, CUSPARSE_SPSV_ALG1)
#endif
GPUENUM_PROBE_(in_cusparseSpSVAlg_t_CUSPARSE_SPSV_ALG_DEFAULT)
#ifndef CUSPARSE_SPSV_ALG_DEFAULT
GPUENUM_PROBE_FINDS_(in_cusparseSpSVAlg_t_CUSPARSE_SPSV_ALG_DEFAULT, CUSPARSE_SPSV_ALG_DEFAULT)
#endif
#if !defined(CUSPARSE_SPSV_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpSVAlg_t, CUSPARSE_SPSV_ALG_DEFAULT, CUSPARSE_SPSV_ALG_DEFAULT,
    !GPUENUM_HAS_(in_cusparseSpSVAlg_t_CUSPARSE_SPSV_ALG1, 1) && GPUENUM_HAS_(in_cusparseSpSVAlg_t_CUSPARSE_SPSV_ALG_DEFAULT, 0) ? GPUENUM_AT_(gpuenum_table_cusparseSpSVAlg_t_until_12_8_6) :
    GPUENUM_AT_(gpuenum_table_cusparseSpSVAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSVUpdate_t
#if !defined(CUSPARSE_SPSV_UPDATE_GENERAL)
GPUENUM_BIND_BY_(second_tag, is_cusparseSpSVUpdate_t, CUSPARSE_SPSV_UPDATE_GENERAL, CUSPARSE_SPSV_UPDATE_GENERAL,
    GPUENUM_AT_(gpuenum_table_cusparseSpSVUpdate_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSparseToDenseAlg_t
#if !defined(CUSPARSE_SPARSETODENSE_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cusparseSparseToDenseAlg_t, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, CUSPARSE_SPARSETODENSE_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cusparseSparseToDenseAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseStatus_t
#if !defined(CUSPARSE_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_cusparseStatus_t, CUSPARSE_STATUS_SUCCESS, CUSPARSE_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_cusparseStatus_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSymmetryType_t
#if !defined(CUSPARSE_GENERAL)
GPUENUM_BIND_BY_(second_tag, is_cusparseSymmetryType_t, CUSPARSE_GENERAL, CUSPARSE_GENERAL,
    GPUENUM_AT_(gpuenum_table_cusparseSymmetryType_t))
#endif
#endif

}
}

#endif
