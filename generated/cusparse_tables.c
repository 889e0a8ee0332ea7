/* The enums and flags of cusparse. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cusparse_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cusparseAction_t
#define GPUENUM_VALUES_cusparseAction_t(X, T) \
    X(T, 0, CUSPARSE_ACTION_SYMBOLIC, VALUE, 0xd210, 0) \
    X(T, 1, CUSPARSE_ACTION_NUMERIC, VALUE, 0x5e7b, 0) \

#define GPUENUM_TEXTS_cusparseAction_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseAction_t, "cusparseAction_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseAction_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseAction_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseAlgMode_t
#define GPUENUM_VALUES_cusparseAlgMode_t(X, T) \
    X(T, 0, CUSPARSE_ALG_MERGE_PATH, RETIRED_VALUE, 0x9459, 0) \

#define GPUENUM_TEXTS_cusparseAlgMode_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseAlgMode_t, "cusparseAlgMode_t", "cusparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cusparseAlgMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseAlgMode_t);

#define GPUENUM_CHANGES_cusparseAlgMode_t_until_11_7_5(X, T) \
    X(T, 0u, CUSPARSE_ALG_MERGE_PATH, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseAlgMode_t_until_11_7_5, gpuenum_table_cusparseAlgMode_t, gpuenum_table_cusparseAlgMode_t,
    GPUENUM_CHANGES_cusparseAlgMode_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseColorAlg_t
#define GPUENUM_VALUES_cusparseColorAlg_t(X, T) \
    X(T, 0, CUSPARSE_COLOR_ALG0, DEPRECATED_VALUE, 0x1366, 0) \
    X(T, 1, CUSPARSE_COLOR_ALG1, DEPRECATED_VALUE, 0xe1e5, 0) \

#define GPUENUM_TEXTS_cusparseColorAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseColorAlg_t, "cusparseColorAlg_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseColorAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseColorAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseCsr2CscAlg_t
#define GPUENUM_VALUES_cusparseCsr2CscAlg_t(X, T) \
    X(T, 1, CUSPARSE_CSR2CSC_ALG_DEFAULT, VALUE, 0xf3d0, 0) \
    X(T, 2, CUSPARSE_CSR2CSC_ALG2, RETIRED_VALUE, 0xe73d, 0) \

#define GPUENUM_OTHERS_cusparseCsr2CscAlg_t(X, T) \
    X(T, 1, CUSPARSE_CSR2CSC_ALG1, ALIAS, 0x18be, 0) \

#define GPUENUM_TEXTS_cusparseCsr2CscAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseCsr2CscAlg_t, "cusparseCsr2CscAlg_t", "cusparse", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cusparseCsr2CscAlg_t,
    GPUENUM_OTHERS_cusparseCsr2CscAlg_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseCsr2CscAlg_t);

#define GPUENUM_VALUES_cusparseCsr2CscAlg_t_until_11_7_5(X, T) \
    X(T, 1, CUSPARSE_CSR2CSC_ALG1, VALUE, 0x18be, 0) \
    X(T, 2, CUSPARSE_CSR2CSC_ALG2, VALUE, 0xe73d, 0) \

#define GPUENUM_TEXTS_cusparseCsr2CscAlg_t_until_11_7_5(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseCsr2CscAlg_t_until_11_7_5, "cusparseCsr2CscAlg_t", "cusparse", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cusparseCsr2CscAlg_t_until_11_7_5, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseCsr2CscAlg_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDenseToSparseAlg_t
#define GPUENUM_VALUES_cusparseDenseToSparseAlg_t(X, T) \
    X(T, 0, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, VALUE, 0x2d53, 0) \

#define GPUENUM_TEXTS_cusparseDenseToSparseAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseDenseToSparseAlg_t, "cusparseDenseToSparseAlg_t", "cusparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cusparseDenseToSparseAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseDenseToSparseAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDiagType_t
#define GPUENUM_VALUES_cusparseDiagType_t(X, T) \
    X(T, 0, CUSPARSE_DIAG_TYPE_NON_UNIT, VALUE, 0x6360, 0) \
    X(T, 1, CUSPARSE_DIAG_TYPE_UNIT, VALUE, 0x3c9a, 0) \

#define GPUENUM_TEXTS_cusparseDiagType_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseDiagType_t, "cusparseDiagType_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseDiagType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseDiagType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseDirection_t
#define GPUENUM_VALUES_cusparseDirection_t(X, T) \
    X(T, 0, CUSPARSE_DIRECTION_ROW, VALUE, 0xf9d3, 0) \
    X(T, 1, CUSPARSE_DIRECTION_COLUMN, VALUE, 0x23fd, 0) \

#define GPUENUM_TEXTS_cusparseDirection_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseDirection_t, "cusparseDirection_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseDirection_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseDirection_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseFillMode_t
#define GPUENUM_VALUES_cusparseFillMode_t(X, T) \
    X(T, 0, CUSPARSE_FILL_MODE_LOWER, VALUE, 0x159e, 0) \
    X(T, 1, CUSPARSE_FILL_MODE_UPPER, VALUE, 0xbbed, 0) \

#define GPUENUM_TEXTS_cusparseFillMode_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseFillMode_t, "cusparseFillMode_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseFillMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseFillMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseFormat_t
#define GPUENUM_VALUES_cusparseFormat_t(X, T) \
    X(T, 1, CUSPARSE_FORMAT_CSR, VALUE, 0x3d71, 0) \
    X(T, 2, CUSPARSE_FORMAT_CSC, VALUE, 0x23fb, 0) \
    X(T, 3, CUSPARSE_FORMAT_COO, VALUE, 0xfc8b, 0) \
    X(T, 4, CUSPARSE_FORMAT_COO_AOS, RETIRED_VALUE, 0xc763, 0) \
    X(T, 5, CUSPARSE_FORMAT_BLOCKED_ELL, VALUE, 0xef85, 0) \
    X(T, 6, CUSPARSE_FORMAT_BSR, VALUE, 0xbb7b, 0) \
    X(T, 7, CUSPARSE_FORMAT_SLICED_ELLPACK, VALUE, 0x1595, 0) \

#define GPUENUM_TEXTS_cusparseFormat_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseFormat_t, "cusparseFormat_t", "cusparse", ENUM, int32_t, 1, 7,
    GPUENUM_VALUES_cusparseFormat_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseFormat_t);

#define GPUENUM_CHANGES_cusparseFormat_t_until_12_0_2(X, T) \
    X(T, 6u, CUSPARSE_FORMAT_BSR, LATER_VALUE) \
    X(T, 7u, CUSPARSE_FORMAT_SLICED_ELLPACK, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseFormat_t_until_12_0_2, gpuenum_table_cusparseFormat_t, gpuenum_table_cusparseFormat_t,
    GPUENUM_CHANGES_cusparseFormat_t_until_12_0_2);

#define GPUENUM_CHANGES_cusparseFormat_t_until_11_7_5(X, T) \
    X(T, 4u, CUSPARSE_FORMAT_COO_AOS, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseFormat_t_until_11_7_5, gpuenum_table_cusparseFormat_t, gpuenum_table_cusparseFormat_t_until_12_0_2,
    GPUENUM_CHANGES_cusparseFormat_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseIndexBase_t
#define GPUENUM_VALUES_cusparseIndexBase_t(X, T) \
    X(T, 0, CUSPARSE_INDEX_BASE_ZERO, VALUE, 0x5d3f, 0) \
    X(T, 1, CUSPARSE_INDEX_BASE_ONE, VALUE, 0x94c1, 0) \

#define GPUENUM_TEXTS_cusparseIndexBase_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseIndexBase_t, "cusparseIndexBase_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseIndexBase_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseIndexBase_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseIndexType_t
#define GPUENUM_VALUES_cusparseIndexType_t(X, T) \
    X(T, 1, CUSPARSE_INDEX_16U, VALUE, 0x7565, 0) \
    X(T, 2, CUSPARSE_INDEX_32I, VALUE, 0x5c2a, 0) \
    X(T, 3, CUSPARSE_INDEX_64I, VALUE, 0xbc01, 0) \

#define GPUENUM_TEXTS_cusparseIndexType_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseIndexType_t, "cusparseIndexType_t", "cusparse", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_cusparseIndexType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseIndexType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseMatrixType_t
#define GPUENUM_VALUES_cusparseMatrixType_t(X, T) \
    X(T, 0, CUSPARSE_MATRIX_TYPE_GENERAL, VALUE, 0xb4f3, 0) \
    X(T, 1, CUSPARSE_MATRIX_TYPE_SYMMETRIC, VALUE, 0x0448, 0) \
    X(T, 2, CUSPARSE_MATRIX_TYPE_HERMITIAN, VALUE, 0x5a72, 0) \
    X(T, 3, CUSPARSE_MATRIX_TYPE_TRIANGULAR, VALUE, 0x47fb, 0) \

#define GPUENUM_TEXTS_cusparseMatrixType_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseMatrixType_t, "cusparseMatrixType_t", "cusparse", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cusparseMatrixType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseMatrixType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseOperation_t
#define GPUENUM_VALUES_cusparseOperation_t(X, T) \
    X(T, 0, CUSPARSE_OPERATION_NON_TRANSPOSE, VALUE, 0x2720, 0) \
    X(T, 1, CUSPARSE_OPERATION_TRANSPOSE, VALUE, 0xe553, 0) \
    X(T, 2, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, VALUE, 0x8f9e, 0) \

#define GPUENUM_TEXTS_cusparseOperation_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseOperation_t, "cusparseOperation_t", "cusparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cusparseOperation_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseOperation_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseOrder_t
#define GPUENUM_VALUES_cusparseOrder_t(X, T) \
    X(T, 1, CUSPARSE_ORDER_COL, VALUE, 0xf66f, 0) \
    X(T, 2, CUSPARSE_ORDER_ROW, VALUE, 0xbc28, 0) \

#define GPUENUM_TEXTS_cusparseOrder_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseOrder_t, "cusparseOrder_t", "cusparse", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cusparseOrder_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseOrder_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparsePointerMode_t
#define GPUENUM_VALUES_cusparsePointerMode_t(X, T) \
    X(T, 0, CUSPARSE_POINTER_MODE_HOST, VALUE, 0x47ac, 0) \
    X(T, 1, CUSPARSE_POINTER_MODE_DEVICE, VALUE, 0x44ba, 0) \

#define GPUENUM_TEXTS_cusparsePointerMode_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparsePointerMode_t, "cusparsePointerMode_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparsePointerMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparsePointerMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSDDMMAlg_t
#define GPUENUM_VALUES_cusparseSDDMMAlg_t(X, T) \
    X(T, 0, CUSPARSE_SDDMM_ALG_DEFAULT, VALUE, 0x706d, 0) \

#define GPUENUM_TEXTS_cusparseSDDMMAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSDDMMAlg_t, "cusparseSDDMMAlg_t", "cusparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cusparseSDDMMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSDDMMAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSolvePolicy_t
#define GPUENUM_VALUES_cusparseSolvePolicy_t(X, T) \
    X(T, 0, CUSPARSE_SOLVE_POLICY_NO_LEVEL, DEPRECATED_VALUE, 0x5921, 0) \
    X(T, 1, CUSPARSE_SOLVE_POLICY_USE_LEVEL, DEPRECATED_VALUE, 0x6acf, 0) \

#define GPUENUM_TEXTS_cusparseSolvePolicy_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSolvePolicy_t, "cusparseSolvePolicy_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseSolvePolicy_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSolvePolicy_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpGEAMAlg_t
#define GPUENUM_VALUES_cusparseSpGEAMAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPGEAM_ALG_DEFAULT, VALUE, 0x8570, 0) \
    X(T, 1, CUSPARSE_SPGEAM_ALG1, VALUE, 0xa3ca, 0) \

#define GPUENUM_TEXTS_cusparseSpGEAMAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpGEAMAlg_t, "cusparseSpGEAMAlg_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseSpGEAMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpGEAMAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpGEMMAlg_t
#define GPUENUM_VALUES_cusparseSpGEMMAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPGEMM_DEFAULT, VALUE, 0x3882, 0) \
    X(T, 1, CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC, VALUE, 0x144c, 0) \
    X(T, 2, CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC, VALUE, 0x47e8, 0) \
    X(T, 3, CUSPARSE_SPGEMM_ALG1, VALUE, 0x1f70, 0) \
    X(T, 4, CUSPARSE_SPGEMM_ALG2, VALUE, 0xedef, 0) \
    X(T, 5, CUSPARSE_SPGEMM_ALG3, VALUE, 0xbc6f, 0) \

#define GPUENUM_TEXTS_cusparseSpGEMMAlg_t(X, T) \
    X(T, 0x3000000, 78, "NONDETERMINITIC=Nondeterministic DETERMINITIC=Deterministic CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpGEMMAlg_t, "cusparseSpGEMMAlg_t", "cusparse", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_cusparseSpGEMMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpGEMMAlg_t);

#define GPUENUM_CHANGES_cusparseSpGEMMAlg_t_until_11_7_5(X, T) \
    X(T, 3u, CUSPARSE_SPGEMM_ALG1, LATER_VALUE) \
    X(T, 4u, CUSPARSE_SPGEMM_ALG2, LATER_VALUE) \
    X(T, 5u, CUSPARSE_SPGEMM_ALG3, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpGEMMAlg_t_until_11_7_5, gpuenum_table_cusparseSpGEMMAlg_t, gpuenum_table_cusparseSpGEMMAlg_t,
    GPUENUM_CHANGES_cusparseSpGEMMAlg_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMMAlg_t
#define GPUENUM_VALUES_cusparseSpMMAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPMM_ALG_DEFAULT, VALUE, 0x09f7, 0) \
    X(T, 1, CUSPARSE_SPMM_COO_ALG1, VALUE, 0x73de, 0) \
    X(T, 2, CUSPARSE_SPMM_COO_ALG2, VALUE, 0x9b59, 0) \
    X(T, 3, CUSPARSE_SPMM_COO_ALG3, VALUE, 0xf6da, 0) \
    X(T, 4, CUSPARSE_SPMM_CSR_ALG1, VALUE, 0x3ac9, 0) \
    X(T, 5, CUSPARSE_SPMM_COO_ALG4, VALUE, 0x525a, 0) \
    X(T, 6, CUSPARSE_SPMM_CSR_ALG2, VALUE, 0x6244, 0) \
    X(T, 12, CUSPARSE_SPMM_CSR_ALG3, VALUE, 0xbdc4, 0) \
    X(T, 13, CUSPARSE_SPMM_BLOCKED_ELL_ALG1, VALUE, 0x09b5, 0) \
    X(T, 14, CUSPARSE_SPMM_BSR_ALG1, VALUE, 0xc67e, 0) \

#define GPUENUM_OTHERS_cusparseSpMMAlg_t(X, T) \
    X(T, 0, CUSPARSE_MM_ALG_DEFAULT, RETIRED_ALIAS, 0x8910, 0) \
    X(T, 1, CUSPARSE_COOMM_ALG1, RETIRED_ALIAS, 0xea17, 0) \
    X(T, 2, CUSPARSE_COOMM_ALG2, RETIRED_ALIAS, 0xb897, 0) \
    X(T, 3, CUSPARSE_COOMM_ALG3, RETIRED_ALIAS, 0x8716, 0) \
    X(T, 4, CUSPARSE_CSRMM_ALG1, RETIRED_ALIAS, 0xc5c8, 0) \

#define GPUENUM_TEXTS_cusparseSpMMAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpMMAlg_t, "cusparseSpMMAlg_t", "cusparse", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cusparseSpMMAlg_t,
    GPUENUM_OTHERS_cusparseSpMMAlg_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpMMAlg_t);

#define GPUENUM_CHANGES_cusparseSpMMAlg_t_until_12_4_1(X, T) \
    X(T, 14u, CUSPARSE_SPMM_BSR_ALG1, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpMMAlg_t_until_12_4_1, gpuenum_table_cusparseSpMMAlg_t, gpuenum_table_cusparseSpMMAlg_t,
    GPUENUM_CHANGES_cusparseSpMMAlg_t_until_12_4_1);

#define GPUENUM_CHANGES_cusparseSpMMAlg_t_until_11_7_5(X, T) \
    X(T, 0u, CUSPARSE_MM_ALG_DEFAULT, DEPRECATED_ALIAS) \
    X(T, 1u, CUSPARSE_COOMM_ALG1, DEPRECATED_ALIAS) \
    X(T, 2u, CUSPARSE_COOMM_ALG2, DEPRECATED_ALIAS) \
    X(T, 3u, CUSPARSE_COOMM_ALG3, DEPRECATED_ALIAS) \
    X(T, 4u, CUSPARSE_CSRMM_ALG1, DEPRECATED_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpMMAlg_t_until_11_7_5, gpuenum_table_cusparseSpMMAlg_t, gpuenum_table_cusparseSpMMAlg_t_until_12_4_1,
    GPUENUM_CHANGES_cusparseSpMMAlg_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMMOpAlg_t
#define GPUENUM_VALUES_cusparseSpMMOpAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPMM_OP_ALG_DEFAULT, VALUE, 0x22b7, 0) \

#define GPUENUM_TEXTS_cusparseSpMMOpAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpMMOpAlg_t, "cusparseSpMMOpAlg_t", "cusparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cusparseSpMMOpAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpMMOpAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMVAlg_t
#define GPUENUM_VALUES_cusparseSpMVAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPMV_ALG_DEFAULT, VALUE, 0x3919, 0) \
    X(T, 1, CUSPARSE_SPMV_COO_ALG1, VALUE, 0xc1f8, 0) \
    X(T, 2, CUSPARSE_SPMV_CSR_ALG1, VALUE, 0x1147, 0) \
    X(T, 3, CUSPARSE_SPMV_CSR_ALG2, VALUE, 0x38c2, 0) \
    X(T, 4, CUSPARSE_SPMV_COO_ALG2, VALUE, 0xe973, 0) \
    X(T, 5, CUSPARSE_SPMV_SELL_ALG1, VALUE, 0x0c1b, 0) \
    X(T, 6, CUSPARSE_SPMV_BSR_ALG1, VALUE, 0x9cfc, 0) \

#define GPUENUM_OTHERS_cusparseSpMVAlg_t(X, T) \
    X(T, 0, CUSPARSE_MV_ALG_DEFAULT, RETIRED_ALIAS, 0x519f, 0) \
    X(T, 1, CUSPARSE_COOMV_ALG, RETIRED_ALIAS, 0xc69f, 0) \
    X(T, 2, CUSPARSE_CSRMV_ALG1, RETIRED_ALIAS, 0xdb19, 0) \
    X(T, 3, CUSPARSE_CSRMV_ALG2, RETIRED_ALIAS, 0xa999, 0) \

#define GPUENUM_TEXTS_cusparseSpMVAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpMVAlg_t, "cusparseSpMVAlg_t", "cusparse", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cusparseSpMVAlg_t,
    GPUENUM_OTHERS_cusparseSpMVAlg_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpMVAlg_t);

#define GPUENUM_CHANGES_cusparseSpMVAlg_t_until_12_6_2(X, T) \
    X(T, 6u, CUSPARSE_SPMV_BSR_ALG1, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpMVAlg_t_until_12_6_2, gpuenum_table_cusparseSpMVAlg_t, gpuenum_table_cusparseSpMVAlg_t,
    GPUENUM_CHANGES_cusparseSpMVAlg_t_until_12_6_2);

#define GPUENUM_CHANGES_cusparseSpMVAlg_t_until_12_0_2(X, T) \
    X(T, 5u, CUSPARSE_SPMV_SELL_ALG1, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpMVAlg_t_until_12_0_2, gpuenum_table_cusparseSpMVAlg_t, gpuenum_table_cusparseSpMVAlg_t_until_12_6_2,
    GPUENUM_CHANGES_cusparseSpMVAlg_t_until_12_0_2);

#define GPUENUM_CHANGES_cusparseSpMVAlg_t_until_11_7_5(X, T) \
    X(T, 0u, CUSPARSE_MV_ALG_DEFAULT, ALIAS) \
    X(T, 1u, CUSPARSE_COOMV_ALG, DEPRECATED_ALIAS) \
    X(T, 2u, CUSPARSE_CSRMV_ALG1, DEPRECATED_ALIAS) \
    X(T, 3u, CUSPARSE_CSRMV_ALG2, DEPRECATED_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpMVAlg_t_until_11_7_5, gpuenum_table_cusparseSpMVAlg_t, gpuenum_table_cusparseSpMVAlg_t_until_12_0_2,
    GPUENUM_CHANGES_cusparseSpMVAlg_t_until_11_7_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMatAttribute_t
#define GPUENUM_VALUES_cusparseSpMatAttribute_t(X, T) \
    X(T, 0, CUSPARSE_SPMAT_FILL_MODE, VALUE, 0x043f, 0) \
    X(T, 1, CUSPARSE_SPMAT_DIAG_TYPE, VALUE, 0xcfb0, 0) \
    X(T, 2, CUSPARSE_SPMAT_STORAGE, VALUE, 0xce98, 0) \
    X(T, 3, CUSPARSE_SPMAT_SYMMETRY_TYPE, VALUE, 0xd77d, 0) \

#define GPUENUM_TEXTS_cusparseSpMatAttribute_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpMatAttribute_t, "cusparseSpMatAttribute_t", "cusparse", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cusparseSpMatAttribute_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpMatAttribute_t);

#define GPUENUM_CHANGES_cusparseSpMatAttribute_t_until_12_8_6(X, T) \
    X(T, 2u, CUSPARSE_SPMAT_STORAGE, LATER_VALUE) \
    X(T, 3u, CUSPARSE_SPMAT_SYMMETRY_TYPE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpMatAttribute_t_until_12_8_6, gpuenum_table_cusparseSpMatAttribute_t, gpuenum_table_cusparseSpMatAttribute_t,
    GPUENUM_CHANGES_cusparseSpMatAttribute_t_until_12_8_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpMatStorage_t
#define GPUENUM_VALUES_cusparseSpMatStorage_t(X, T) \
    X(T, 0, CUSPARSE_STORE_FULL, VALUE, 0x594e, 0) \
    X(T, 1, CUSPARSE_STORE_LOWER, VALUE, 0x5d87, 0) \
    X(T, 2, CUSPARSE_STORE_UPPER, VALUE, 0xbcb7, 0) \

#define GPUENUM_TEXTS_cusparseSpMatStorage_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpMatStorage_t, "cusparseSpMatStorage_t", "cusparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cusparseSpMatStorage_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpMatStorage_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSMAlg_t
#define GPUENUM_VALUES_cusparseSpSMAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPSM_ALG_DEFAULT, VALUE, 0x14ea, 0) \

#define GPUENUM_TEXTS_cusparseSpSMAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpSMAlg_t, "cusparseSpSMAlg_t", "cusparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cusparseSpSMAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpSMAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSMUpdate_t
#define GPUENUM_VALUES_cusparseSpSMUpdate_t(X, T) \
    X(T, 0, CUSPARSE_SPSM_UPDATE_GENERAL, VALUE, 0x4ecb, 0) \
    X(T, 1, CUSPARSE_SPSM_UPDATE_DIAGONAL, VALUE, 0x4e0f, 0) \

#define GPUENUM_TEXTS_cusparseSpSMUpdate_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpSMUpdate_t, "cusparseSpSMUpdate_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseSpSMUpdate_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpSMUpdate_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSVAlg_t
#define GPUENUM_VALUES_cusparseSpSVAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPSV_ALG_DEFAULT, VALUE, 0x440d, 0) \
    X(T, 1, CUSPARSE_SPSV_ALG1, VALUE, 0x0c2b, 0) \
    X(T, 2, CUSPARSE_SPSV_ALG2, VALUE, 0xdaaa, 0) \

#define GPUENUM_TEXTS_cusparseSpSVAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpSVAlg_t, "cusparseSpSVAlg_t", "cusparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cusparseSpSVAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpSVAlg_t);

#define GPUENUM_CHANGES_cusparseSpSVAlg_t_until_12_8_6(X, T) \
    X(T, 1u, CUSPARSE_SPSV_ALG1, LATER_VALUE) \
    X(T, 2u, CUSPARSE_SPSV_ALG2, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cusparseSpSVAlg_t_until_12_8_6, gpuenum_table_cusparseSpSVAlg_t, gpuenum_table_cusparseSpSVAlg_t,
    GPUENUM_CHANGES_cusparseSpSVAlg_t_until_12_8_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSpSVUpdate_t
#define GPUENUM_VALUES_cusparseSpSVUpdate_t(X, T) \
    X(T, 0, CUSPARSE_SPSV_UPDATE_GENERAL, VALUE, 0x84c8, 0) \
    X(T, 1, CUSPARSE_SPSV_UPDATE_DIAGONAL, VALUE, 0x840b, 0) \

#define GPUENUM_TEXTS_cusparseSpSVUpdate_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSpSVUpdate_t, "cusparseSpSVUpdate_t", "cusparse", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cusparseSpSVUpdate_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSpSVUpdate_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSparseToDenseAlg_t
#define GPUENUM_VALUES_cusparseSparseToDenseAlg_t(X, T) \
    X(T, 0, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, VALUE, 0x9302, 0) \

#define GPUENUM_TEXTS_cusparseSparseToDenseAlg_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSparseToDenseAlg_t, "cusparseSparseToDenseAlg_t", "cusparse", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cusparseSparseToDenseAlg_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSparseToDenseAlg_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cusparseSymmetryType_t
#define GPUENUM_VALUES_cusparseSymmetryType_t(X, T) \
    X(T, 0, CUSPARSE_GENERAL, VALUE, 0x0746, 0) \
    X(T, 1, CUSPARSE_SYMMETRIC, VALUE, 0x0a0e, 0) \
    X(T, 2, CUSPARSE_HERMITIAN, VALUE, 0x82ff, 0) \

#define GPUENUM_TEXTS_cusparseSymmetryType_t(X, T) \
    X(T, 0x3000000, 18, "CUSPARSE_=Sparse ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cusparseSymmetryType_t, "cusparseSymmetryType_t", "cusparse", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cusparseSymmetryType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cusparseSymmetryType_t);
#endif
