/* The enums and flags of hipsparse. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipsparse_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseAction_t
#define GPUENUM_VALUES_hipsparseAction_t(X, T) \
    X(T, 0, HIPSPARSE_ACTION_SYMBOLIC, VALUE, 0x3c24, 0) \
    X(T, 1, HIPSPARSE_ACTION_NUMERIC, VALUE, 0x390e, 0) \

#define GPUENUM_TEXTS_hipsparseAction_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseAction_t, "hipsparseAction_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseAction_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseAction_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseCsr2CscAlg_t
#define GPUENUM_VALUES_hipsparseCsr2CscAlg_t(X, T) \
    X(T, 0, HIPSPARSE_CSR2CSC_ALG_DEFAULT, VALUE, 0x7669, 0) \
    X(T, 1, HIPSPARSE_CSR2CSC_ALG1, VALUE, 0xc95d, 0) \
    X(T, 2, HIPSPARSE_CSR2CSC_ALG2, VALUE, 0x24de, 0) \

#define GPUENUM_TEXTS_hipsparseCsr2CscAlg_t(X, T) \
    X(T, 0x3000000, 57, "CSR2CSC_ALG_DEFAULT=Csr2cscOwnDefault HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseCsr2CscAlg_t, "hipsparseCsr2CscAlg_t", "hipsparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipsparseCsr2CscAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseCsr2CscAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDenseToSparseAlg_t
#define GPUENUM_VALUES_hipsparseDenseToSparseAlg_t(X, T) \
    X(T, 0, HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT, VALUE, 0xdb73, 0) \

#define GPUENUM_TEXTS_hipsparseDenseToSparseAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseDenseToSparseAlg_t, "hipsparseDenseToSparseAlg_t", "hipsparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hipsparseDenseToSparseAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseDenseToSparseAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDiagType_t
#define GPUENUM_VALUES_hipsparseDiagType_t(X, T) \
    X(T, 0, HIPSPARSE_DIAG_TYPE_NON_UNIT, VALUE, 0x0dca, 0) \
    X(T, 1, HIPSPARSE_DIAG_TYPE_UNIT, VALUE, 0x1793, 0) \

#define GPUENUM_TEXTS_hipsparseDiagType_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseDiagType_t, "hipsparseDiagType_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseDiagType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseDiagType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseDirection_t
#define GPUENUM_VALUES_hipsparseDirection_t(X, T) \
    X(T, 0, HIPSPARSE_DIRECTION_ROW, VALUE, 0xca8a, 0) \
    X(T, 1, HIPSPARSE_DIRECTION_COLUMN, VALUE, 0xaaa2, 0) \

#define GPUENUM_TEXTS_hipsparseDirection_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseDirection_t, "hipsparseDirection_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseDirection_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseDirection_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseFillMode_t
#define GPUENUM_VALUES_hipsparseFillMode_t(X, T) \
    X(T, 0, HIPSPARSE_FILL_MODE_LOWER, VALUE, 0xb24a, 0) \
    X(T, 1, HIPSPARSE_FILL_MODE_UPPER, VALUE, 0x016d, 0) \

#define GPUENUM_TEXTS_hipsparseFillMode_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseFillMode_t, "hipsparseFillMode_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseFillMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseFillMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseFormat_t
#define GPUENUM_VALUES_hipsparseFormat_t(X, T) \
    X(T, 1, HIPSPARSE_FORMAT_CSR, VALUE, 0x536d, 0) \
    X(T, 2, HIPSPARSE_FORMAT_CSC, VALUE, 0x970f, 0) \
    X(T, 3, HIPSPARSE_FORMAT_COO, VALUE, 0x69b0, 0) \
    X(T, 4, HIPSPARSE_FORMAT_COO_AOS, VALUE, 0x4c81, 0) \
    X(T, 5, HIPSPARSE_FORMAT_BLOCKED_ELL, VALUE, 0xbf46, 0) \
    X(T, 6, HIPSPARSE_FORMAT_SLICED_ELL, LATER_VALUE, 0xaf2c, 0) \
    X(T, 7, HIPSPARSE_FORMAT_BSR, LATER_VALUE, 0xd177, 0) \

#define GPUENUM_TEXTS_hipsparseFormat_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseFormat_t, "hipsparseFormat_t", "hipsparse", ENUM, int32_t, 1, 7,
    GPUENUM_VALUES_hipsparseFormat_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseFormat_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseHybPartition_t
#define GPUENUM_VALUES_hipsparseHybPartition_t(X, T) \
    X(T, 0, HIPSPARSE_HYB_PARTITION_AUTO, VALUE, 0x3465, 0) \
    X(T, 1, HIPSPARSE_HYB_PARTITION_USER, VALUE, 0x0b96, 0) \
    X(T, 2, HIPSPARSE_HYB_PARTITION_MAX, VALUE, 0x6b0d, 0) \

#define GPUENUM_TEXTS_hipsparseHybPartition_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseHybPartition_t, "hipsparseHybPartition_t", "hipsparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipsparseHybPartition_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseHybPartition_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseIndexBase_t
#define GPUENUM_VALUES_hipsparseIndexBase_t(X, T) \
    X(T, 0, HIPSPARSE_INDEX_BASE_ZERO, VALUE, 0xb56f, 0) \
    X(T, 1, HIPSPARSE_INDEX_BASE_ONE, VALUE, 0x824c, 0) \

#define GPUENUM_TEXTS_hipsparseIndexBase_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseIndexBase_t, "hipsparseIndexBase_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseIndexBase_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseIndexBase_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseIndexType_t
#define GPUENUM_VALUES_hipsparseIndexType_t(X, T) \
    X(T, 1, HIPSPARSE_INDEX_16U, VALUE, 0xf4c5, 0) \
    X(T, 2, HIPSPARSE_INDEX_32I, VALUE, 0xf988, 0) \
    X(T, 3, HIPSPARSE_INDEX_64I, VALUE, 0xaf38, 0) \

#define GPUENUM_TEXTS_hipsparseIndexType_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseIndexType_t, "hipsparseIndexType_t", "hipsparse", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_hipsparseIndexType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseIndexType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseMatrixType_t
#define GPUENUM_VALUES_hipsparseMatrixType_t(X, T) \
    X(T, 0, HIPSPARSE_MATRIX_TYPE_GENERAL, VALUE, 0xc775, 0) \
    X(T, 1, HIPSPARSE_MATRIX_TYPE_SYMMETRIC, VALUE, 0x55c8, 0) \
    X(T, 2, HIPSPARSE_MATRIX_TYPE_HERMITIAN, VALUE, 0x9858, 0) \
    X(T, 3, HIPSPARSE_MATRIX_TYPE_TRIANGULAR, VALUE, 0x26dd, 0) \

#define GPUENUM_TEXTS_hipsparseMatrixType_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseMatrixType_t, "hipsparseMatrixType_t", "hipsparse", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_hipsparseMatrixType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseMatrixType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseOperation_t
#define GPUENUM_VALUES_hipsparseOperation_t(X, T) \
    X(T, 0, HIPSPARSE_OPERATION_NON_TRANSPOSE, VALUE, 0xf4b7, 0) \
    X(T, 1, HIPSPARSE_OPERATION_TRANSPOSE, VALUE, 0x0e97, 0) \
    X(T, 2, HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, VALUE, 0x5c5f, 0) \

#define GPUENUM_TEXTS_hipsparseOperation_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseOperation_t, "hipsparseOperation_t", "hipsparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipsparseOperation_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseOperation_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseOrder_t
#define GPUENUM_VALUES_hipsparseOrder_t(X, T) \
    X(T, 1, HIPSPARSE_ORDER_COL, VALUE, 0x0726, 0) \
    X(T, 2, HIPSPARSE_ORDER_ROW, VALUE, 0x973f, 0) \

#define GPUENUM_OTHERS_hipsparseOrder_t(X, T) \
    X(T, 1, HIPSPARSE_ORDER_COLUMN, DEPRECATED_ALIAS, 0x6634, 0) \

#define GPUENUM_TEXTS_hipsparseOrder_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseOrder_t, "hipsparseOrder_t", "hipsparse", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_hipsparseOrder_t,
    GPUENUM_OTHERS_hipsparseOrder_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseOrder_t);

#define GPUENUM_VALUES_hipsparseOrder_t_until_2_3_8(X, T) \
    X(T, 0, HIPSPARSE_ORDER_ROW, VALUE, 0x973f, 0) \
    X(T, 1, HIPSPARSE_ORDER_COL, VALUE, 0x0726, 0) \

#define GPUENUM_OTHERS_hipsparseOrder_t_until_2_3_8(X, T) \
    X(T, 1, HIPSPARSE_ORDER_COLUMN, DEPRECATED_ALIAS, 0x6634, 0) \

#define GPUENUM_TEXTS_hipsparseOrder_t_until_2_3_8(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseOrder_t_until_2_3_8, "hipsparseOrder_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseOrder_t_until_2_3_8,
    GPUENUM_OTHERS_hipsparseOrder_t_until_2_3_8, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseOrder_t_until_2_3_8);

#define GPUENUM_VALUES_hipsparseOrder_t_until_2_3_2(X, T) \
    X(T, 0, HIPSPARSE_ORDER_ROW, VALUE, 0x973f, 0) \
    X(T, 1, HIPSPARSE_ORDER_COLUMN, VALUE, 0x6634, 0) \

#define GPUENUM_TEXTS_hipsparseOrder_t_until_2_3_2(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseOrder_t_until_2_3_2, "hipsparseOrder_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseOrder_t_until_2_3_2, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseOrder_t_until_2_3_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparsePointerMode_t
#define GPUENUM_VALUES_hipsparsePointerMode_t(X, T) \
    X(T, 0, HIPSPARSE_POINTER_MODE_HOST, VALUE, 0x68ba, 0) \
    X(T, 1, HIPSPARSE_POINTER_MODE_DEVICE, VALUE, 0x4a61, 0) \

#define GPUENUM_TEXTS_hipsparsePointerMode_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparsePointerMode_t, "hipsparsePointerMode_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparsePointerMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparsePointerMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSDDMMAlg_t
#define GPUENUM_VALUES_hipsparseSDDMMAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SDDMM_ALG_DEFAULT, VALUE, 0xd030, 0) \

#define GPUENUM_TEXTS_hipsparseSDDMMAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSDDMMAlg_t, "hipsparseSDDMMAlg_t", "hipsparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hipsparseSDDMMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSDDMMAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSideMode_t
#define GPUENUM_VALUES_hipsparseSideMode_t(X, T) \
    X(T, 0, HIPSPARSE_SIDE_LEFT, VALUE, 0x08c7, 0) \
    X(T, 1, HIPSPARSE_SIDE_RIGHT, VALUE, 0xd2c0, 0) \

#define GPUENUM_TEXTS_hipsparseSideMode_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSideMode_t, "hipsparseSideMode_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseSideMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSideMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSolvePolicy_t
#define GPUENUM_VALUES_hipsparseSolvePolicy_t(X, T) \
    X(T, 0, HIPSPARSE_SOLVE_POLICY_NO_LEVEL, VALUE, 0xf366, 0) \
    X(T, 1, HIPSPARSE_SOLVE_POLICY_USE_LEVEL, VALUE, 0x2040, 0) \

#define GPUENUM_TEXTS_hipsparseSolvePolicy_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSolvePolicy_t, "hipsparseSolvePolicy_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseSolvePolicy_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSolvePolicy_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpGEMMAlg_t
#define GPUENUM_VALUES_hipsparseSpGEMMAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SPGEMM_DEFAULT, VALUE, 0xadb1, 0) \
    X(T, 1, HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, VALUE, 0x9bb7, 0) \
    X(T, 2, HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, VALUE, 0x947b, 0) \
    X(T, 3, HIPSPARSE_SPGEMM_ALG1, VALUE, 0x1c95, 0) \
    X(T, 4, HIPSPARSE_SPGEMM_ALG2, VALUE, 0x6906, 0) \
    X(T, 5, HIPSPARSE_SPGEMM_ALG3, VALUE, 0x3786, 0) \

#define GPUENUM_TEXTS_hipsparseSpGEMMAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpGEMMAlg_t, "hipsparseSpGEMMAlg_t", "hipsparse", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_hipsparseSpGEMMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpGEMMAlg_t);

#define GPUENUM_VALUES_hipsparseSpGEMMAlg_t_until_2_3_8(X, T) \
    X(T, 0, HIPSPARSE_SPGEMM_DEFAULT, VALUE, 0xadb1, 0) \
    X(T, 1, HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC, VALUE, 0x947b, 0) \
    X(T, 2, HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, VALUE, 0x9bb7, 0) \
    X(T, 3, HIPSPARSE_SPGEMM_ALG1, VALUE, 0x1c95, 0) \
    X(T, 4, HIPSPARSE_SPGEMM_ALG2, VALUE, 0x6906, 0) \
    X(T, 5, HIPSPARSE_SPGEMM_ALG3, VALUE, 0x3786, 0) \

#define GPUENUM_TEXTS_hipsparseSpGEMMAlg_t_until_2_3_8(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_8, "hipsparseSpGEMMAlg_t", "hipsparse", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_hipsparseSpGEMMAlg_t_until_2_3_8, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpGEMMAlg_t_until_2_3_8);

#define GPUENUM_CHANGES_hipsparseSpGEMMAlg_t_until_2_3_2(X, T) \
    X(T, 3u, HIPSPARSE_SPGEMM_ALG1, LATER_VALUE) \
    X(T, 4u, HIPSPARSE_SPGEMM_ALG2, LATER_VALUE) \
    X(T, 5u, HIPSPARSE_SPGEMM_ALG3, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_2, gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_8, gpuenum_table_hipsparseSpGEMMAlg_t_until_2_3_8,
    GPUENUM_CHANGES_hipsparseSpGEMMAlg_t_until_2_3_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMMAlg_t
#define GPUENUM_VALUES_hipsparseSpMMAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SPMM_ALG_DEFAULT, VALUE, 0x8f98, 0) \
    X(T, 1, HIPSPARSE_SPMM_COO_ALG1, VALUE, 0x982e, 0) \
    X(T, 2, HIPSPARSE_SPMM_COO_ALG2, VALUE, 0xf3ae, 0) \
    X(T, 3, HIPSPARSE_SPMM_COO_ALG3, VALUE, 0x4f2f, 0) \
    X(T, 4, HIPSPARSE_SPMM_CSR_ALG1, VALUE, 0x0de4, 0) \
    X(T, 5, HIPSPARSE_SPMM_COO_ALG4, VALUE, 0x82ff, 0) \
    X(T, 6, HIPSPARSE_SPMM_CSR_ALG2, VALUE, 0x6965, 0) \
    X(T, 12, HIPSPARSE_SPMM_CSR_ALG3, VALUE, 0xc4e5, 0) \
    X(T, 13, HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, VALUE, 0xdcb6, 0) \
    X(T, 14, HIPSPARSE_SPMM_BSR_ALG1, LATER_VALUE, 0x24f9, 0) \

#define GPUENUM_OTHERS_hipsparseSpMMAlg_t(X, T) \
    X(T, 0, HIPSPARSE_MM_ALG_DEFAULT, ALIAS, 0x738c, 0) \
    X(T, 1, HIPSPARSE_COOMM_ALG1, ALIAS, 0x6a2d, 0) \
    X(T, 2, HIPSPARSE_COOMM_ALG2, ALIAS, 0x86b5, 0) \
    X(T, 3, HIPSPARSE_COOMM_ALG3, ALIAS, 0x5535, 0) \
    X(T, 4, HIPSPARSE_CSRMM_ALG1, ALIAS, 0x596e, 0) \

#define GPUENUM_TEXTS_hipsparseSpMMAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpMMAlg_t, "hipsparseSpMMAlg_t", "hipsparse", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_hipsparseSpMMAlg_t,
    GPUENUM_OTHERS_hipsparseSpMMAlg_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpMMAlg_t);

#define GPUENUM_VALUES_hipsparseSpMMAlg_t_until_2_3_8(X, T) \
    X(T, 0, HIPSPARSE_MM_ALG_DEFAULT, VALUE, 0x738c, 0) \
    X(T, 1, HIPSPARSE_COOMM_ALG1, VALUE, 0x6a2d, 0) \
    X(T, 2, HIPSPARSE_COOMM_ALG2, VALUE, 0x86b5, 0) \
    X(T, 3, HIPSPARSE_COOMM_ALG3, VALUE, 0x5535, 0) \
    X(T, 4, HIPSPARSE_CSRMM_ALG1, VALUE, 0x596e, 0) \
    X(T, 5, HIPSPARSE_SPMM_ALG_DEFAULT, VALUE, 0x8f98, 0) \
    X(T, 6, HIPSPARSE_SPMM_COO_ALG1, VALUE, 0x982e, 0) \
    X(T, 7, HIPSPARSE_SPMM_COO_ALG2, VALUE, 0xf3ae, 0) \
    X(T, 8, HIPSPARSE_SPMM_COO_ALG3, VALUE, 0x4f2f, 0) \
    X(T, 9, HIPSPARSE_SPMM_COO_ALG4, VALUE, 0x82ff, 0) \
    X(T, 10, HIPSPARSE_SPMM_CSR_ALG1, VALUE, 0x0de4, 0) \
    X(T, 11, HIPSPARSE_SPMM_CSR_ALG2, VALUE, 0x6965, 0) \
    X(T, 12, HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, VALUE, 0xdcb6, 0) \
    X(T, 13, HIPSPARSE_SPMM_CSR_ALG3, VALUE, 0xc4e5, 0) \

#define GPUENUM_TEXTS_hipsparseSpMMAlg_t_until_2_3_8(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpMMAlg_t_until_2_3_8, "hipsparseSpMMAlg_t", "hipsparse", ENUM, int32_t, 0, 14,
    GPUENUM_VALUES_hipsparseSpMMAlg_t_until_2_3_8, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpMMAlg_t_until_2_3_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMVAlg_t
#define GPUENUM_VALUES_hipsparseSpMVAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SPMV_ALG_DEFAULT, VALUE, 0xac4d, 0) \
    X(T, 1, HIPSPARSE_SPMV_COO_ALG1, VALUE, 0xd7d4, 0) \
    X(T, 2, HIPSPARSE_SPMV_CSR_ALG1, VALUE, 0xfaab, 0) \
    X(T, 3, HIPSPARSE_SPMV_CSR_ALG2, VALUE, 0x562c, 0) \
    X(T, 4, HIPSPARSE_SPMV_COO_ALG2, VALUE, 0x3355, 0) \
    X(T, 5, HIPSPARSE_SPMV_SELL_ALG1, LATER_VALUE, 0xcd04, 0) \
    X(T, 6, HIPSPARSE_SPMV_BSR_ALG1, LATER_VALUE, 0x11c1, 0) \
    X(T, 7, HIPSPARSE_SPMV_CSR_ALG3, LATER_VALUE, 0xb1ad, 0) \

#define GPUENUM_OTHERS_hipsparseSpMVAlg_t(X, T) \
    X(T, 0, HIPSPARSE_MV_ALG_DEFAULT, ALIAS, 0x9bed, 0) \
    X(T, 1, HIPSPARSE_COOMV_ALG, ALIAS, 0x0abc, 0) \
    X(T, 2, HIPSPARSE_CSRMV_ALG1, ALIAS, 0x87da, 0) \
    X(T, 3, HIPSPARSE_CSRMV_ALG2, ALIAS, 0xa461, 0) \

#define GPUENUM_TEXTS_hipsparseSpMVAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpMVAlg_t, "hipsparseSpMVAlg_t", "hipsparse", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_hipsparseSpMVAlg_t,
    GPUENUM_OTHERS_hipsparseSpMVAlg_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpMVAlg_t);

#define GPUENUM_VALUES_hipsparseSpMVAlg_t_until_2_3_8(X, T) \
    X(T, 0, HIPSPARSE_MV_ALG_DEFAULT, VALUE, 0x9bed, 0) \
    X(T, 1, HIPSPARSE_COOMV_ALG, VALUE, 0x0abc, 0) \
    X(T, 2, HIPSPARSE_CSRMV_ALG1, VALUE, 0x87da, 0) \
    X(T, 3, HIPSPARSE_CSRMV_ALG2, VALUE, 0xa461, 0) \
    X(T, 4, HIPSPARSE_SPMV_ALG_DEFAULT, VALUE, 0xac4d, 0) \
    X(T, 5, HIPSPARSE_SPMV_COO_ALG1, VALUE, 0xd7d4, 0) \
    X(T, 6, HIPSPARSE_SPMV_COO_ALG2, VALUE, 0x3355, 0) \
    X(T, 7, HIPSPARSE_SPMV_CSR_ALG1, VALUE, 0xfaab, 0) \
    X(T, 8, HIPSPARSE_SPMV_CSR_ALG2, VALUE, 0x562c, 0) \

#define GPUENUM_TEXTS_hipsparseSpMVAlg_t_until_2_3_8(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpMVAlg_t_until_2_3_8, "hipsparseSpMVAlg_t", "hipsparse", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_hipsparseSpMVAlg_t_until_2_3_8, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpMVAlg_t_until_2_3_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpMatAttribute_t
#define GPUENUM_VALUES_hipsparseSpMatAttribute_t(X, T) \
    X(T, 0, HIPSPARSE_SPMAT_FILL_MODE, VALUE, 0x04a7, 0) \
    X(T, 1, HIPSPARSE_SPMAT_DIAG_TYPE, VALUE, 0x3225, 0) \

#define GPUENUM_TEXTS_hipsparseSpMatAttribute_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpMatAttribute_t, "hipsparseSpMatAttribute_t", "hipsparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipsparseSpMatAttribute_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpMatAttribute_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpSMAlg_t
#define GPUENUM_VALUES_hipsparseSpSMAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SPSM_ALG_DEFAULT, VALUE, 0x54bb, 0) \

#define GPUENUM_TEXTS_hipsparseSpSMAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpSMAlg_t, "hipsparseSpSMAlg_t", "hipsparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hipsparseSpSMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpSMAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSpSVAlg_t
#define GPUENUM_VALUES_hipsparseSpSVAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SPSV_ALG_DEFAULT, VALUE, 0x7170, 0) \

#define GPUENUM_TEXTS_hipsparseSpSVAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSpSVAlg_t, "hipsparseSpSVAlg_t", "hipsparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hipsparseSpSVAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSpSVAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseSparseToDenseAlg_t
#define GPUENUM_VALUES_hipsparseSparseToDenseAlg_t(X, T) \
    X(T, 0, HIPSPARSE_SPARSETODENSE_ALG_DEFAULT, VALUE, 0x626d, 0) \

#define GPUENUM_TEXTS_hipsparseSparseToDenseAlg_t(X, T) \
    X(T, 0x3000000, 19, "HIPSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseSparseToDenseAlg_t, "hipsparseSparseToDenseAlg_t", "hipsparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hipsparseSparseToDenseAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipsparseSparseToDenseAlg_t);
#endif
