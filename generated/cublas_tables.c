/* The enums and flags of cublas. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cublas_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cublasAtomicsMode_t
#define GPUENUM_VALUES_cublasAtomicsMode_t(X, T) \
    X(T, 0, CUBLAS_ATOMICS_NOT_ALLOWED, VALUE, 0x2c36, 0) \
    X(T, 1, CUBLAS_ATOMICS_ALLOWED, VALUE, 0x27cd, 0) \

#define GPUENUM_TEXTS_cublasAtomicsMode_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasAtomicsMode_t, "cublasAtomicsMode_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasAtomicsMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasAtomicsMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasComputeType_t
#define GPUENUM_VALUES_cublasComputeType_t(X, T) \
    X(T, 64, CUBLAS_COMPUTE_16F, VALUE, 0xdbe8, 0) \
    X(T, 65, CUBLAS_COMPUTE_16F_PEDANTIC, VALUE, 0x565e, 0) \
    X(T, 68, CUBLAS_COMPUTE_32F, VALUE, 0x2e79, 0) \
    X(T, 69, CUBLAS_COMPUTE_32F_PEDANTIC, VALUE, 0x637d, 0) \
    X(T, 70, CUBLAS_COMPUTE_64F, VALUE, 0xb911, 0) \
    X(T, 71, CUBLAS_COMPUTE_64F_PEDANTIC, VALUE, 0xd8fc, 0) \
    X(T, 72, CUBLAS_COMPUTE_32I, VALUE, 0x0cf6, 0) \
    X(T, 73, CUBLAS_COMPUTE_32I_PEDANTIC, VALUE, 0x637d, 0) \
    X(T, 74, CUBLAS_COMPUTE_32F_FAST_16F, VALUE, 0x3827, 0) \
    X(T, 75, CUBLAS_COMPUTE_32F_FAST_16BF, VALUE, 0xcec3, 0) \
    X(T, 77, CUBLAS_COMPUTE_32F_FAST_TF32, VALUE, 0xaa5b, 0) \
    X(T, 78, CUBLAS_COMPUTE_32F_EMULATED_16BFX9, VALUE, 0x1307, 0) \
    X(T, 79, CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT, VALUE, 0x3fc9, 0) \

#define GPUENUM_TEXTS_cublasComputeType_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasComputeType_t, "cublasComputeType_t", "cublas", ENUM, int32_t, 64, 2,
    GPUENUM_VALUES_cublasComputeType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasComputeType_t);

#define GPUENUM_CHANGES_cublasComputeType_t_until_13_0_2(X, T) \
    X(T, 79u, CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasComputeType_t_until_13_0_2, gpuenum_table_cublasComputeType_t, gpuenum_table_cublasComputeType_t,
    GPUENUM_CHANGES_cublasComputeType_t_until_13_0_2);

#define GPUENUM_CHANGES_cublasComputeType_t_until_12_8_5(X, T) \
    X(T, 78u, CUBLAS_COMPUTE_32F_EMULATED_16BFX9, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasComputeType_t_until_12_8_5, gpuenum_table_cublasComputeType_t, gpuenum_table_cublasComputeType_t_until_13_0_2,
    GPUENUM_CHANGES_cublasComputeType_t_until_12_8_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasDiagType_t
#define GPUENUM_VALUES_cublasDiagType_t(X, T) \
    X(T, 0, CUBLAS_DIAG_NON_UNIT, VALUE, 0x3d45, 0) \
    X(T, 1, CUBLAS_DIAG_UNIT, VALUE, 0x7f92, 0) \

#define GPUENUM_TEXTS_cublasDiagType_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasDiagType_t, "cublasDiagType_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasDiagType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasDiagType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasEmulationStrategy_t
#define GPUENUM_VALUES_cublasEmulationStrategy_t(X, T) \
    X(T, 0, CUBLAS_EMULATION_STRATEGY_DEFAULT, VALUE, 0x85a8, 0) \
    X(T, 1, CUBLAS_EMULATION_STRATEGY_PERFORMANT, VALUE, 0x9699, 0) \
    X(T, 2, CUBLAS_EMULATION_STRATEGY_EAGER, VALUE, 0x0c20, 0) \

#define GPUENUM_TEXTS_cublasEmulationStrategy_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasEmulationStrategy_t, "cublasEmulationStrategy_t", "cublas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cublasEmulationStrategy_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasEmulationStrategy_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasFillMode_t
#define GPUENUM_VALUES_cublasFillMode_t(X, T) \
    X(T, 0, CUBLAS_FILL_MODE_LOWER, VALUE, 0x7b41, 0) \
    X(T, 1, CUBLAS_FILL_MODE_UPPER, VALUE, 0x83fe, 0) \
    X(T, 2, CUBLAS_FILL_MODE_FULL, VALUE, 0x138b, 0) \

#define GPUENUM_TEXTS_cublasFillMode_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasFillMode_t, "cublasFillMode_t", "cublas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cublasFillMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasFillMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasGemmAlgo_t
#define GPUENUM_VALUES_cublasGemmAlgo_t(X, T) \
    X(T, -1, CUBLAS_GEMM_DEFAULT, VALUE, 0x79bb, 0) \
    X(T, 0, CUBLAS_GEMM_ALGO0, VALUE, 0x3480, 0) \
    X(T, 1, CUBLAS_GEMM_ALGO1, VALUE, 0x9001, 0) \
    X(T, 2, CUBLAS_GEMM_ALGO2, VALUE, 0xd17f, 0) \
    X(T, 3, CUBLAS_GEMM_ALGO3, VALUE, 0x2cff, 0) \
    X(T, 4, CUBLAS_GEMM_ALGO4, VALUE, 0xa283, 0) \
    X(T, 5, CUBLAS_GEMM_ALGO5, VALUE, 0xfe04, 0) \
    X(T, 6, CUBLAS_GEMM_ALGO6, VALUE, 0x3f82, 0) \
    X(T, 7, CUBLAS_GEMM_ALGO7, VALUE, 0x9b02, 0) \
    X(T, 8, CUBLAS_GEMM_ALGO8, VALUE, 0xa87a, 0) \
    X(T, 9, CUBLAS_GEMM_ALGO9, VALUE, 0x03fb, 0) \
    X(T, 10, CUBLAS_GEMM_ALGO10, VALUE, 0x2b3c, 0) \
    X(T, 11, CUBLAS_GEMM_ALGO11, VALUE, 0xf9bb, 0) \
    X(T, 12, CUBLAS_GEMM_ALGO12, VALUE, 0x1643, 0) \
    X(T, 13, CUBLAS_GEMM_ALGO13, VALUE, 0xe4c2, 0) \
    X(T, 14, CUBLAS_GEMM_ALGO14, VALUE, 0xcd44, 0) \
    X(T, 15, CUBLAS_GEMM_ALGO15, VALUE, 0x9bc3, 0) \
    X(T, 16, CUBLAS_GEMM_ALGO16, VALUE, 0x5040, 0) \
    X(T, 17, CUBLAS_GEMM_ALGO17, VALUE, 0x1ebf, 0) \
    X(T, 18, CUBLAS_GEMM_ALGO18, VALUE, 0x0741, 0) \
    X(T, 19, CUBLAS_GEMM_ALGO19, VALUE, 0xd5c1, 0) \
    X(T, 20, CUBLAS_GEMM_ALGO20, VALUE, 0x210a, 0) \
    X(T, 21, CUBLAS_GEMM_ALGO21, VALUE, 0xef89, 0) \
    X(T, 22, CUBLAS_GEMM_ALGO22, VALUE, 0x0c11, 0) \
    X(T, 23, CUBLAS_GEMM_ALGO23, VALUE, 0xda91, 0) \
    X(T, 99, CUBLAS_GEMM_DEFAULT_TENSOR_OP, VALUE, 0x8292, 0) \
    X(T, 100, CUBLAS_GEMM_ALGO0_TENSOR_OP, VALUE, 0x80ce, 0) \
    X(T, 101, CUBLAS_GEMM_ALGO1_TENSOR_OP, VALUE, 0x5f4a, 0) \
    X(T, 102, CUBLAS_GEMM_ALGO2_TENSOR_OP, VALUE, 0x57c9, 0) \
    X(T, 103, CUBLAS_GEMM_ALGO3_TENSOR_OP, VALUE, 0x3646, 0) \
    X(T, 104, CUBLAS_GEMM_ALGO4_TENSOR_OP, VALUE, 0x2ec5, 0) \
    X(T, 105, CUBLAS_GEMM_ALGO5_TENSOR_OP, VALUE, 0x0d42, 0) \
    X(T, 106, CUBLAS_GEMM_ALGO6_TENSOR_OP, VALUE, 0x05c1, 0) \
    X(T, 107, CUBLAS_GEMM_ALGO7_TENSOR_OP, VALUE, 0xe43d, 0) \
    X(T, 108, CUBLAS_GEMM_ALGO8_TENSOR_OP, VALUE, 0xdcbd, 0) \
    X(T, 109, CUBLAS_GEMM_ALGO9_TENSOR_OP, VALUE, 0xbb39, 0) \
    X(T, 110, CUBLAS_GEMM_ALGO10_TENSOR_OP, VALUE, 0x63de, 0) \
    X(T, 111, CUBLAS_GEMM_ALGO11_TENSOR_OP, VALUE, 0xcf5c, 0) \
    X(T, 112, CUBLAS_GEMM_ALGO12_TENSOR_OP, VALUE, 0x20d7, 0) \
    X(T, 113, CUBLAS_GEMM_ALGO13_TENSOR_OP, VALUE, 0x8c55, 0) \
    X(T, 114, CUBLAS_GEMM_ALGO14_TENSOR_OP, VALUE, 0x11d5, 0) \
    X(T, 115, CUBLAS_GEMM_ALGO15_TENSOR_OP, VALUE, 0x7d53, 0) \
    X(T, 999, CUBLAS_GEMM_AUTOTUNE, VALUE, 0x10bf, 0) \

#define GPUENUM_OTHERS_cublasGemmAlgo_t(X, T) \
    X(T, -1, CUBLAS_GEMM_DFALT, ALIAS, 0xb7eb, 0) \
    X(T, 99, CUBLAS_GEMM_DFALT_TENSOR_OP, ALIAS, 0x5e9d, 0) \

#define GPUENUM_TEXTS_cublasGemmAlgo_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasGemmAlgo_t, "cublasGemmAlgo_t", "cublas", ENUM, int32_t, -1, 25,
    GPUENUM_VALUES_cublasGemmAlgo_t,
    GPUENUM_OTHERS_cublasGemmAlgo_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasGemmAlgo_t);

#define GPUENUM_CHANGES_cublasGemmAlgo_t_until_12_9_3(X, T) \
    X(T, 999u, CUBLAS_GEMM_AUTOTUNE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasGemmAlgo_t_until_12_9_3, gpuenum_table_cublasGemmAlgo_t, gpuenum_table_cublasGemmAlgo_t,
    GPUENUM_CHANGES_cublasGemmAlgo_t_until_12_9_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLt3mMode_t
#define GPUENUM_VALUES_cublasLt3mMode_t(X, T) \
    X(T, 0, CUBLASLT_3M_MODE_DISALLOWED, RETIRED_VALUE, 0x054f, 0) \
    X(T, 1, CUBLASLT_3M_MODE_ALLOWED, RETIRED_VALUE, 0xd3be, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLt3mMode_t, "cublasLt3mMode_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasLt3mMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLt3mMode_t_until_11_11_3(X, T) \
    X(T, 0u, CUBLASLT_3M_MODE_DISALLOWED, VALUE) \
    X(T, 1u, CUBLASLT_3M_MODE_ALLOWED, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLt3mMode_t_until_11_11_3, gpuenum_table_cublasLt3mMode_t, gpuenum_table_cublasLt3mMode_t,
    GPUENUM_CHANGES_cublasLt3mMode_t_until_11_11_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtBatchMode_t
#define GPUENUM_VALUES_cublasLtBatchMode_t(X, T) \
    X(T, 0, CUBLASLT_BATCH_MODE_STRIDED, VALUE, 0x505a, 0) \
    X(T, 1, CUBLASLT_BATCH_MODE_POINTER_ARRAY, VALUE, 0x3fbb, 0) \
    X(T, 2, CUBLASLT_BATCH_MODE_GROUPED, VALUE, 0xec79, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtBatchMode_t, "cublasLtBatchMode_t", "cublas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cublasLtBatchMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtBatchMode_t_until_13_1_2(X, T) \
    X(T, 2u, CUBLASLT_BATCH_MODE_GROUPED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtBatchMode_t_until_13_1_2, gpuenum_table_cublasLtBatchMode_t, gpuenum_table_cublasLtBatchMode_t,
    GPUENUM_CHANGES_cublasLtBatchMode_t_until_13_1_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtClusterShape_t
#define GPUENUM_VALUES_cublasLtClusterShape_t(X, T) \
    X(T, 0, CUBLASLT_CLUSTER_SHAPE_AUTO, VALUE, 0xe361, 0) \
    X(T, 2, CUBLASLT_CLUSTER_SHAPE_1x1x1, VALUE, 0x62d6, 0) \
    X(T, 3, CUBLASLT_CLUSTER_SHAPE_2x1x1, VALUE, 0x1c55, 0) \
    X(T, 4, CUBLASLT_CLUSTER_SHAPE_4x1x1, VALUE, 0xa956, 0) \
    X(T, 5, CUBLASLT_CLUSTER_SHAPE_1x2x1, VALUE, 0xe4cb, 0) \
    X(T, 6, CUBLASLT_CLUSTER_SHAPE_2x2x1, VALUE, 0x9e4b, 0) \
    X(T, 7, CUBLASLT_CLUSTER_SHAPE_4x2x1, VALUE, 0x2b4c, 0) \
    X(T, 8, CUBLASLT_CLUSTER_SHAPE_1x4x1, VALUE, 0xa485, 0) \
    X(T, 9, CUBLASLT_CLUSTER_SHAPE_2x4x1, VALUE, 0x5e04, 0) \
    X(T, 10, CUBLASLT_CLUSTER_SHAPE_4x4x1, VALUE, 0xeb05, 0) \
    X(T, 11, CUBLASLT_CLUSTER_SHAPE_8x1x1, VALUE, 0x2f81, 0) \
    X(T, 12, CUBLASLT_CLUSTER_SHAPE_1x8x1, VALUE, 0xf08e, 0) \
    X(T, 13, CUBLASLT_CLUSTER_SHAPE_8x2x1, VALUE, 0xb177, 0) \
    X(T, 14, CUBLASLT_CLUSTER_SHAPE_2x8x1, VALUE, 0xaa0d, 0) \
    X(T, 15, CUBLASLT_CLUSTER_SHAPE_16x1x1, VALUE, 0xcb3e, 0) \
    X(T, 16, CUBLASLT_CLUSTER_SHAPE_1x16x1, VALUE, 0x5d15, 0) \
    X(T, 17, CUBLASLT_CLUSTER_SHAPE_3x1x1, VALUE, 0xefd7, 0) \
    X(T, 18, CUBLASLT_CLUSTER_SHAPE_5x1x1, VALUE, 0xe900, 0) \
    X(T, 19, CUBLASLT_CLUSTER_SHAPE_6x1x1, VALUE, 0xa27f, 0) \
    X(T, 20, CUBLASLT_CLUSTER_SHAPE_7x1x1, VALUE, 0x7602, 0) \
    X(T, 21, CUBLASLT_CLUSTER_SHAPE_9x1x1, VALUE, 0xcefd, 0) \
    X(T, 22, CUBLASLT_CLUSTER_SHAPE_10x1x1, VALUE, 0xec18, 0) \
    X(T, 23, CUBLASLT_CLUSTER_SHAPE_11x1x1, VALUE, 0x8b94, 0) \
    X(T, 24, CUBLASLT_CLUSTER_SHAPE_12x1x1, VALUE, 0x4514, 0) \
    X(T, 25, CUBLASLT_CLUSTER_SHAPE_13x1x1, VALUE, 0x1896, 0) \
    X(T, 26, CUBLASLT_CLUSTER_SHAPE_14x1x1, VALUE, 0xd215, 0) \
    X(T, 27, CUBLASLT_CLUSTER_SHAPE_15x1x1, VALUE, 0x11bf, 0) \
    X(T, 28, CUBLASLT_CLUSTER_SHAPE_3x2x1, VALUE, 0x71cd, 0) \
    X(T, 29, CUBLASLT_CLUSTER_SHAPE_5x2x1, VALUE, 0x6af6, 0) \
    X(T, 30, CUBLASLT_CLUSTER_SHAPE_6x2x1, VALUE, 0x2475, 0) \
    X(T, 31, CUBLASLT_CLUSTER_SHAPE_7x2x1, VALUE, 0xf7f7, 0) \
    X(T, 32, CUBLASLT_CLUSTER_SHAPE_1x3x1, VALUE, 0x66c1, 0) \
    X(T, 33, CUBLASLT_CLUSTER_SHAPE_2x3x1, VALUE, 0x2040, 0) \
    X(T, 34, CUBLASLT_CLUSTER_SHAPE_3x3x1, VALUE, 0xf3c3, 0) \
    X(T, 35, CUBLASLT_CLUSTER_SHAPE_4x3x1, VALUE, 0xad42, 0) \
    X(T, 36, CUBLASLT_CLUSTER_SHAPE_5x3x1, VALUE, 0xecec, 0) \
    X(T, 37, CUBLASLT_CLUSTER_SHAPE_3x4x1, VALUE, 0x3186, 0) \
    X(T, 38, CUBLASLT_CLUSTER_SHAPE_1x5x1, VALUE, 0x267b, 0) \
    X(T, 39, CUBLASLT_CLUSTER_SHAPE_2x5x1, VALUE, 0xdffa, 0) \
    X(T, 40, CUBLASLT_CLUSTER_SHAPE_3x5x1, VALUE, 0xb37c, 0) \
    X(T, 41, CUBLASLT_CLUSTER_SHAPE_1x6x1, VALUE, 0xa870, 0) \
    X(T, 42, CUBLASLT_CLUSTER_SHAPE_2x6x1, VALUE, 0x61f0, 0) \
    X(T, 43, CUBLASLT_CLUSTER_SHAPE_1x7x1, VALUE, 0x2a66, 0) \
    X(T, 44, CUBLASLT_CLUSTER_SHAPE_2x7x1, VALUE, 0xe3e5, 0) \
    X(T, 45, CUBLASLT_CLUSTER_SHAPE_1x9x1, VALUE, 0x7284, 0) \
    X(T, 46, CUBLASLT_CLUSTER_SHAPE_1x10x1, VALUE, 0xeb07, 0) \
    X(T, 47, CUBLASLT_CLUSTER_SHAPE_1x11x1, VALUE, 0x6cfc, 0) \
    X(T, 48, CUBLASLT_CLUSTER_SHAPE_1x12x1, VALUE, 0x110b, 0) \
    X(T, 49, CUBLASLT_CLUSTER_SHAPE_1x13x1, VALUE, 0x9301, 0) \
    X(T, 50, CUBLASLT_CLUSTER_SHAPE_1x14x1, VALUE, 0x3710, 0) \
    X(T, 51, CUBLASLT_CLUSTER_SHAPE_1x15x1, VALUE, 0xb906, 0) \

#define GPUENUM_OTHERS_cublasLtClusterShape_t(X, T) \
    X(T, 52, CUBLASLT_CLUSTER_SHAPE_END, MARKER, 0xc06f, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtClusterShape_t, "cublasLtClusterShape_t", "cublas", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cublasLtClusterShape_t,
    GPUENUM_OTHERS_cublasLtClusterShape_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtEmulationDescAttributes_t
#define GPUENUM_VALUES_cublasLtEmulationDescAttributes_t(X, T) \
    X(T, 0, CUBLASLT_EMULATION_DESC_STRATEGY, VALUE, 0x7910, 0) \
    X(T, 1, CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT, VALUE, 0xe2b7, 0) \
    X(T, 2, CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL, VALUE, 0xe078, 0) \
    X(T, 3, CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT, VALUE, 0x267d, 0) \
    X(T, 4, CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET, VALUE, 0xab2b, 0) \
    X(T, 5, CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER, VALUE, 0x2dd9, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtEmulationDescAttributes_t, "cublasLtEmulationDescAttributes_t", "cublas", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_cublasLtEmulationDescAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtEpilogue_t
#define GPUENUM_VALUES_cublasLtEpilogue_t(X, T) \
    X(T, 1, CUBLASLT_EPILOGUE_DEFAULT, VALUE, 0x891b, 0) \
    X(T, 2, CUBLASLT_EPILOGUE_RELU, VALUE, 0x9f1f, 0) \
    X(T, 4, CUBLASLT_EPILOGUE_BIAS, VALUE, 0xd65f, 0) \
    X(T, 6, CUBLASLT_EPILOGUE_RELU_BIAS, VALUE, 0xdda6, 0) \
    X(T, 32, CUBLASLT_EPILOGUE_GELU, VALUE, 0xb6de, 0) \
    X(T, 36, CUBLASLT_EPILOGUE_GELU_BIAS, VALUE, 0xdda6, 0) \
    X(T, 130, CUBLASLT_EPILOGUE_RELU_AUX, VALUE, 0x5553, 0) \
    X(T, 134, CUBLASLT_EPILOGUE_RELU_AUX_BIAS, VALUE, 0x8672, 0) \
    X(T, 136, CUBLASLT_EPILOGUE_DRELU, VALUE, 0x1baf, 0) \
    X(T, 152, CUBLASLT_EPILOGUE_DRELU_BGRAD, VALUE, 0x8256, 0) \
    X(T, 160, CUBLASLT_EPILOGUE_GELU_AUX, VALUE, 0x6c68, 0) \
    X(T, 164, CUBLASLT_EPILOGUE_GELU_AUX_BIAS, VALUE, 0xbada, 0) \
    X(T, 192, CUBLASLT_EPILOGUE_DGELU, VALUE, 0xe55d, 0) \
    X(T, 208, CUBLASLT_EPILOGUE_DGELU_BGRAD, VALUE, 0x8256, 0) \
    X(T, 256, CUBLASLT_EPILOGUE_BGRADA, VALUE, 0xe3f9, 0) \
    X(T, 512, CUBLASLT_EPILOGUE_BGRADB, VALUE, 0x2577, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtEpilogue_t, "cublasLtEpilogue_t", "cublas", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cublasLtEpilogue_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtIntegerWidth_t
#define GPUENUM_VALUES_cublasLtIntegerWidth_t(X, T) \
    X(T, 0, CUBLASLT_INTEGER_WIDTH_32, VALUE, 0xf9ef, 0) \
    X(T, 1, CUBLASLT_INTEGER_WIDTH_64, VALUE, 0xc490, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtIntegerWidth_t, "cublasLtIntegerWidth_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasLtIntegerWidth_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulAlgoCapAttributes_t
#define GPUENUM_VALUES_cublasLtMatmulAlgoCapAttributes_t(X, T) \
    X(T, 0, CUBLASLT_ALGO_CAP_SPLITK_SUPPORT, VALUE, 0x2b98, 0) \
    X(T, 1, CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK, VALUE, 0xa915, 0) \
    X(T, 2, CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT, VALUE, 0xd099, 0) \
    X(T, 3, CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT, VALUE, 0x7d75, 0) \
    X(T, 4, CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT, VALUE, 0x61ed, 0) \
    X(T, 5, CUBLASLT_ALGO_CAP_UPLO_SUPPORT, VALUE, 0x5f52, 0) \
    X(T, 6, CUBLASLT_ALGO_CAP_TILE_IDS, VALUE, 0xa88e, 0) \
    X(T, 7, CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX, VALUE, 0x8be9, 0) \
    X(T, 8, CUBLASLT_ALGO_CAP_MATHMODE_IMPL, RETIRED_VALUE, 0xcd37, 0) \
    X(T, 9, CUBLASLT_ALGO_CAP_GAUSSIAN_IMPL, RETIRED_VALUE, 0xe2e9, 0) \
    X(T, 10, CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER, VALUE, 0xeb88, 0) \
    X(T, 11, CUBLASLT_ALGO_CAP_POINTER_MODE_MASK, VALUE, 0xcf3f, 0) \
    X(T, 12, CUBLASLT_ALGO_CAP_EPILOGUE_MASK, VALUE, 0xa8c4, 0) \
    X(T, 13, CUBLASLT_ALGO_CAP_STAGES_IDS, VALUE, 0xc88e, 0) \
    X(T, 14, CUBLASLT_ALGO_CAP_LD_NEGATIVE, VALUE, 0xfac1, 0) \
    X(T, 15, CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS, VALUE, 0xe68e, 0) \
    X(T, 16, CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES, VALUE, 0x6da4, 0) \
    X(T, 17, CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, VALUE, 0xa51d, 0) \
    X(T, 18, CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES, VALUE, 0xdc97, 0) \
    X(T, 19, CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, VALUE, 0x5843, 0) \
    X(T, 20, CUBLASLT_ALGO_CAP_ATOMIC_SYNC, RETIRED_VALUE, 0xb35a, 0) \
    X(T, 21, CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT, VALUE, 0x5f8d, 0) \
    X(T, 22, CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT, VALUE, 0xbabf, 0) \
    X(T, 23, CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT, VALUE, 0x20e5, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, "cublasLtMatmulAlgoCapAttributes_t", "cublas", ENUM, int32_t, 0, 24,
    GPUENUM_VALUES_cublasLtMatmulAlgoCapAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_13_1_2(X, T) \
    X(T, 23u, CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_13_1_2, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t,
    GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_13_1_2);

#define GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_12_9_3(X, T) \
    X(T, 20u, CUBLASLT_ALGO_CAP_ATOMIC_SYNC, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_9_3, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_13_1_2,
    GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_12_9_3);

#define GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_12_8_5(X, T) \
    X(T, 21u, CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT, LATER_VALUE) \
    X(T, 22u, CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_8_5, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_9_3,
    GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_12_8_5);

#define GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_12_2_4(X, T) \
    X(T, 20u, CUBLASLT_ALGO_CAP_ATOMIC_SYNC, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_2_4, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_8_5,
    GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_12_2_4);

#define GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_11_11_3(X, T) \
    X(T, 8u, CUBLASLT_ALGO_CAP_MATHMODE_IMPL, DEPRECATED_VALUE) \
    X(T, 9u, CUBLASLT_ALGO_CAP_GAUSSIAN_IMPL, DEPRECATED_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_11_11_3, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_2_4,
    GPUENUM_CHANGES_cublasLtMatmulAlgoCapAttributes_t_until_11_11_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulAlgoConfigAttributes_t
#define GPUENUM_VALUES_cublasLtMatmulAlgoConfigAttributes_t(X, T) \
    X(T, 0, CUBLASLT_ALGO_CONFIG_ID, VALUE, 0xb11c, 0) \
    X(T, 1, CUBLASLT_ALGO_CONFIG_TILE_ID, VALUE, 0x62df, 0) \
    X(T, 2, CUBLASLT_ALGO_CONFIG_SPLITK_NUM, VALUE, 0xf1ff, 0) \
    X(T, 3, CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, VALUE, 0xf307, 0) \
    X(T, 4, CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING, VALUE, 0x7d0d, 0) \
    X(T, 5, CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION, VALUE, 0x66b9, 0) \
    X(T, 6, CUBLASLT_ALGO_CONFIG_STAGES_ID, VALUE, 0x5a12, 0) \
    X(T, 7, CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID, VALUE, 0x2ed0, 0) \
    X(T, 8, CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID, VALUE, 0x9e56, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulAlgoConfigAttributes_t, "cublasLtMatmulAlgoConfigAttributes_t", "cublas", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_cublasLtMatmulAlgoConfigAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulBatchInvarianceFlags_t
#define GPUENUM_VALUES_cublasLtMatmulBatchInvarianceFlags_t(X, T) \
    X(T, 0, CUBLASLT_BATCH_INVARIANCE_DISABLED, VALUE, 0xecfc, 0) \
    X(T, 1, CUBLASLT_BATCH_INVARIANCE_ALIGN_2B, VALUE, 0x01bf, 0) \
    X(T, 2, CUBLASLT_BATCH_INVARIANCE_ALIGN_4B, VALUE, 0x0676, 0) \
    X(T, 3, CUBLASLT_BATCH_INVARIANCE_ALIGN_8B, VALUE, 0xddb0, 0) \
    X(T, 4, CUBLASLT_BATCH_INVARIANCE_ALIGN_16B, VALUE, 0x2ba2, 0) \
    X(T, 8, CUBLASLT_BATCH_INVARIANCE_AUTO, VALUE, 0x5870, 0) \
    X(T, 32768, CUBLASLT_BATCH_INVARIANCE_UNSET, VALUE, 0x26a8, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulBatchInvarianceFlags_t, "cublasLtMatmulBatchInvarianceFlags_t", "cublas", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cublasLtMatmulBatchInvarianceFlags_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulDescAttributes_t
#define GPUENUM_VALUES_cublasLtMatmulDescAttributes_t(X, T) \
    X(T, 0, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, VALUE, 0x99e8, 0) \
    X(T, 1, CUBLASLT_MATMUL_DESC_SCALE_TYPE, VALUE, 0xc1ab, 0) \
    X(T, 2, CUBLASLT_MATMUL_DESC_POINTER_MODE, VALUE, 0x457d, 0) \
    X(T, 3, CUBLASLT_MATMUL_DESC_TRANSA, VALUE, 0xf88f, 0) \
    X(T, 4, CUBLASLT_MATMUL_DESC_TRANSB, VALUE, 0xc70e, 0) \
    X(T, 5, CUBLASLT_MATMUL_DESC_TRANSC, VALUE, 0x958e, 0) \
    X(T, 6, CUBLASLT_MATMUL_DESC_FILL_MODE, VALUE, 0x7a1e, 0) \
    X(T, 7, CUBLASLT_MATMUL_DESC_EPILOGUE, VALUE, 0xef54, 0) \
    X(T, 8, CUBLASLT_MATMUL_DESC_BIAS_POINTER, VALUE, 0x2d99, 0) \
    X(T, 10, CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, VALUE, 0x702c, 0) \
    X(T, 11, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, VALUE, 0xf66b, 0) \
    X(T, 12, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, VALUE, 0xadd1, 0) \
    X(T, 13, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, VALUE, 0xb57b, 0) \
    X(T, 14, CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, VALUE, 0xcd61, 0) \
    X(T, 15, CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, VALUE, 0xe6dd, 0) \
    X(T, 17, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, VALUE, 0xe9df, 0) \
    X(T, 18, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, VALUE, 0x9456, 0) \
    X(T, 19, CUBLASLT_MATMUL_DESC_C_SCALE_POINTER, VALUE, 0xa6d8, 0) \
    X(T, 20, CUBLASLT_MATMUL_DESC_D_SCALE_POINTER, VALUE, 0xb95a, 0) \
    X(T, 21, CUBLASLT_MATMUL_DESC_AMAX_D_POINTER, VALUE, 0x9cec, 0) \
    X(T, 22, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, VALUE, 0x0d5b, 0) \
    X(T, 23, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, VALUE, 0x2529, 0) \
    X(T, 24, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER, VALUE, 0x86f2, 0) \
    X(T, 25, CUBLASLT_MATMUL_DESC_FAST_ACCUM, VALUE, 0xfda2, 0) \
    X(T, 26, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, VALUE, 0x5508, 0) \
    X(T, 27, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS, RETIRED_VALUE, 0xb1f9, 0) \
    X(T, 28, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS, RETIRED_VALUE, 0x4533, 0) \
    X(T, 29, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER, RETIRED_VALUE, 0x8c88, 0) \
    X(T, 30, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER, RETIRED_VALUE, 0x2ac0, 0) \
    X(T, 31, CUBLASLT_MATMUL_DESC_A_SCALE_MODE, VALUE, 0x8e22, 0) \
    X(T, 32, CUBLASLT_MATMUL_DESC_B_SCALE_MODE, VALUE, 0x8e22, 0) \
    X(T, 33, CUBLASLT_MATMUL_DESC_C_SCALE_MODE, VALUE, 0x8e22, 0) \
    X(T, 34, CUBLASLT_MATMUL_DESC_D_SCALE_MODE, VALUE, 0x8e22, 0) \
    X(T, 35, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE, VALUE, 0xece1, 0) \
    X(T, 36, CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER, VALUE, 0xcfa3, 0) \
    X(T, 37, CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE, VALUE, 0x1665, 0) \
    X(T, 38, CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR, VALUE, 0xdb11, 0) \
    X(T, 39, CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE, VALUE, 0xa71a, 0) \
    X(T, 40, CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE, VALUE, 0x2623, 0) \
    X(T, 41, CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS, VALUE, 0x7ae1, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulDescAttributes_t, "cublasLtMatmulDescAttributes_t", "cublas", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_cublasLtMatmulDescAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_13_7_0(X, T) \
    X(T, 41u, CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_7_0, gpuenum_table_cublasLtMatmulDescAttributes_t, gpuenum_table_cublasLtMatmulDescAttributes_t,
    GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_13_7_0);

#define GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_13_1_2(X, T) \
    X(T, 39u, CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE, LATER_VALUE) \
    X(T, 40u, CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_1_2, gpuenum_table_cublasLtMatmulDescAttributes_t, gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_7_0,
    GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_13_1_2);

#define GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_13_0_2(X, T) \
    X(T, 38u, CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_0_2, gpuenum_table_cublasLtMatmulDescAttributes_t, gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_1_2,
    GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_13_0_2);

#define GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_12_9_3(X, T) \
    X(T, 27u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS, DEPRECATED_VALUE) \
    X(T, 28u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS, DEPRECATED_VALUE) \
    X(T, 29u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER, VALUE) \
    X(T, 30u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_9_3, gpuenum_table_cublasLtMatmulDescAttributes_t, gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_0_2,
    GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_12_9_3);

#define GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_12_6_4(X, T) \
    X(T, 27u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS, VALUE) \
    X(T, 28u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS, VALUE) \
    X(T, 31u, CUBLASLT_MATMUL_DESC_A_SCALE_MODE, LATER_VALUE) \
    X(T, 32u, CUBLASLT_MATMUL_DESC_B_SCALE_MODE, LATER_VALUE) \
    X(T, 33u, CUBLASLT_MATMUL_DESC_C_SCALE_MODE, LATER_VALUE) \
    X(T, 34u, CUBLASLT_MATMUL_DESC_D_SCALE_MODE, LATER_VALUE) \
    X(T, 35u, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE, LATER_VALUE) \
    X(T, 36u, CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER, LATER_VALUE) \
    X(T, 37u, CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_6_4, gpuenum_table_cublasLtMatmulDescAttributes_t, gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_9_3,
    GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_12_6_4);

#define GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_12_2_4(X, T) \
    X(T, 27u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS, LATER_VALUE) \
    X(T, 28u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS, LATER_VALUE) \
    X(T, 29u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER, LATER_VALUE) \
    X(T, 30u, CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_2_4, gpuenum_table_cublasLtMatmulDescAttributes_t, gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_6_4,
    GPUENUM_CHANGES_cublasLtMatmulDescAttributes_t_until_12_2_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulInnerShape_t
#define GPUENUM_VALUES_cublasLtMatmulInnerShape_t(X, T) \
    X(T, 0, CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED, VALUE, 0x584f, 0) \
    X(T, 1, CUBLASLT_MATMUL_INNER_SHAPE_MMA884, VALUE, 0x730b, 0) \
    X(T, 2, CUBLASLT_MATMUL_INNER_SHAPE_MMA1684, VALUE, 0x51fe, 0) \
    X(T, 3, CUBLASLT_MATMUL_INNER_SHAPE_MMA1688, VALUE, 0x8bfb, 0) \
    X(T, 4, CUBLASLT_MATMUL_INNER_SHAPE_MMA16816, VALUE, 0xa727, 0) \

#define GPUENUM_OTHERS_cublasLtMatmulInnerShape_t(X, T) \
    X(T, 5, CUBLASLT_MATMUL_INNER_SHAPE_END, MARKER, 0x1a3d, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulInnerShape_t, "cublasLtMatmulInnerShape_t", "cublas", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cublasLtMatmulInnerShape_t,
    GPUENUM_OTHERS_cublasLtMatmulInnerShape_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulMatrixScale_t
#define GPUENUM_VALUES_cublasLtMatmulMatrixScale_t(X, T) \
    X(T, 0, CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, VALUE, 0x9aeb, 0) \
    X(T, 1, CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3, VALUE, 0xc631, 0) \
    X(T, 2, CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0, VALUE, 0x8b24, 0) \
    X(T, 3, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, VALUE, 0xa3bf, 0) \
    X(T, 4, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, VALUE, 0x59f8, 0) \
    X(T, 5, CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, VALUE, 0xb87b, 0) \
    X(T, 6, CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F, VALUE, 0xbe92, 0) \
    X(T, 8, CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3, VALUE, 0xd933, 0) \
    X(T, 12, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_MN_K4_UE8M0, VALUE, 0x51f6, 0) \
    X(T, 13, CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_MN_K4_UE8M0, VALUE, 0xb3bf, 0) \

#define GPUENUM_OTHERS_cublasLtMatmulMatrixScale_t(X, T) \
    X(T, 14, CUBLASLT_MATMUL_MATRIX_SCALE_END, MARKER, 0xc39b, 0) \
    X(T, 127, CUBLASLT_MATMUL_MATRIX_SCALE_RESERVED, MARKER, 0xbaec, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulMatrixScale_t, "cublasLtMatmulMatrixScale_t", "cublas", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cublasLtMatmulMatrixScale_t,
    GPUENUM_OTHERS_cublasLtMatmulMatrixScale_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_13_10_1(X, T) \
    X(T, 8u, CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_10_1, gpuenum_table_cublasLtMatmulMatrixScale_t, gpuenum_table_cublasLtMatmulMatrixScale_t,
    GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_13_10_1);

#define GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_13_6_2(X, T) \
    X(T, 12u, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_MN_K4_UE8M0, LATER_VALUE) \
    X(T, 13u, CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_MN_K4_UE8M0, LATER_VALUE) \
    X(T, 7u, CUBLASLT_MATMUL_MATRIX_SCALE_END, MARKER) \
    X(T, 127u, CUBLASLT_MATMUL_MATRIX_SCALE_RESERVED, LATER_MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_6_2, gpuenum_table_cublasLtMatmulMatrixScale_t, gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_10_1,
    GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_13_6_2);

#define GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_13_1_2(X, T) \
    X(T, 6u, CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F, LATER_VALUE) \
    X(T, 6u, CUBLASLT_MATMUL_MATRIX_SCALE_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_1_2, gpuenum_table_cublasLtMatmulMatrixScale_t, gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_6_2,
    GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_13_1_2);

#define GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_12_8_5(X, T) \
    X(T, 3u, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F, LATER_VALUE) \
    X(T, 4u, CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, LATER_VALUE) \
    X(T, 5u, CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F, LATER_VALUE) \
    X(T, 3u, CUBLASLT_MATMUL_MATRIX_SCALE_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_12_8_5, gpuenum_table_cublasLtMatmulMatrixScale_t, gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_1_2,
    GPUENUM_CHANGES_cublasLtMatmulMatrixScale_t_until_12_8_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulPreferenceAttributes_t
#define GPUENUM_VALUES_cublasLtMatmulPreferenceAttributes_t(X, T) \
    X(T, 0, CUBLASLT_MATMUL_PREF_SEARCH_MODE, VALUE, 0xa487, 0) \
    X(T, 1, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, VALUE, 0x7dae, 0) \
    X(T, 2, CUBLASLT_MATMUL_PREF_MATH_MODE_MASK, RETIRED_VALUE, 0x0efe, 0) \
    X(T, 3, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, VALUE, 0xa296, 0) \
    X(T, 4, CUBLASLT_MATMUL_PREF_GAUSSIAN_MODE_MASK, RETIRED_VALUE, 0x0dc4, 0) \
    X(T, 5, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, VALUE, 0x7bd9, 0) \
    X(T, 6, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, VALUE, 0x445f, 0) \
    X(T, 7, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, VALUE, 0xeacc, 0) \
    X(T, 8, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, VALUE, 0xb353, 0) \
    X(T, 9, CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, VALUE, 0x5833, 0) \
    X(T, 10, CUBLASLT_MATMUL_PREF_POINTER_MODE_MASK, RETIRED_VALUE, 0xb1cf, 0) \
    X(T, 11, CUBLASLT_MATMUL_PREF_EPILOGUE_MASK, RETIRED_VALUE, 0x2260, 0) \
    X(T, 12, CUBLASLT_MATMUL_PREF_IMPL_MASK, VALUE, 0x4276, 0) \
    X(T, 13, CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM, VALUE, 0x6de1, 0) \
    X(T, 14, CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS, VALUE, 0xb5d6, 0) \
    X(T, 15, CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS, VALUE, 0xb274, 0) \
    X(T, 16, CUBLASLT_MATMUL_PREF_A_EQUALS_B, VALUE, 0x3665, 0) \

#define GPUENUM_OTHERS_cublasLtMatmulPreferenceAttributes_t(X, T) \
    X(T, 13, CUBLASLT_MATMUL_PREF_SM_COUNT_TARGET, RETIRED_MARKER, 0x4781, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t, "cublasLtMatmulPreferenceAttributes_t", "cublas", ENUM, int32_t, 0, 17,
    GPUENUM_VALUES_cublasLtMatmulPreferenceAttributes_t,
    GPUENUM_OTHERS_cublasLtMatmulPreferenceAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulPreferenceAttributes_t_until_13_10_1(X, T) \
    X(T, 16u, CUBLASLT_MATMUL_PREF_A_EQUALS_B, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_13_10_1, gpuenum_table_cublasLtMatmulPreferenceAttributes_t, gpuenum_table_cublasLtMatmulPreferenceAttributes_t,
    GPUENUM_CHANGES_cublasLtMatmulPreferenceAttributes_t_until_13_10_1);

#define GPUENUM_CHANGES_cublasLtMatmulPreferenceAttributes_t_until_13_1_2(X, T) \
    X(T, 13u, CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM, LATER_VALUE) \
    X(T, 14u, CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS, LATER_VALUE) \
    X(T, 15u, CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_13_1_2, gpuenum_table_cublasLtMatmulPreferenceAttributes_t, gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_13_10_1,
    GPUENUM_CHANGES_cublasLtMatmulPreferenceAttributes_t_until_13_1_2);

#define GPUENUM_VALUES_cublasLtMatmulPreferenceAttributes_t_until_11_11_3(X, T) \
    X(T, 0, CUBLASLT_MATMUL_PREF_SEARCH_MODE, VALUE, 0xa487, 0) \
    X(T, 1, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, VALUE, 0x7dae, 0) \
    X(T, 2, CUBLASLT_MATMUL_PREF_MATH_MODE_MASK, VALUE, 0x0efe, 0) \
    X(T, 3, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, VALUE, 0xa296, 0) \
    X(T, 4, CUBLASLT_MATMUL_PREF_GAUSSIAN_MODE_MASK, VALUE, 0x0dc4, 0) \
    X(T, 5, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, VALUE, 0x7bd9, 0) \
    X(T, 6, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, VALUE, 0x445f, 0) \
    X(T, 7, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, VALUE, 0xeacc, 0) \
    X(T, 8, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, VALUE, 0xb353, 0) \
    X(T, 9, CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT, VALUE, 0x5833, 0) \
    X(T, 10, CUBLASLT_MATMUL_PREF_POINTER_MODE_MASK, VALUE, 0xb1cf, 0) \
    X(T, 11, CUBLASLT_MATMUL_PREF_EPILOGUE_MASK, VALUE, 0x2260, 0) \
    X(T, 12, CUBLASLT_MATMUL_PREF_IMPL_MASK, VALUE, 0x4276, 0) \
    X(T, 13, CUBLASLT_MATMUL_PREF_SM_COUNT_TARGET, DEPRECATED_VALUE, 0x4781, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_11_11_3, "cublasLtMatmulPreferenceAttributes_t", "cublas", ENUM, int32_t, 0, 14,
    GPUENUM_VALUES_cublasLtMatmulPreferenceAttributes_t_until_11_11_3, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulSearch_t
#define GPUENUM_VALUES_cublasLtMatmulSearch_t(X, T) \
    X(T, 0, CUBLASLT_SEARCH_BEST_FIT, VALUE, 0xc08e, 0) \
    X(T, 1, CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID, VALUE, 0xdc28, 0) \

#define GPUENUM_OTHERS_cublasLtMatmulSearch_t(X, T) \
    X(T, 2, CUBLASLT_SEARCH_RESERVED_02, MARKER, 0x5a8e, 0) \
    X(T, 3, CUBLASLT_SEARCH_RESERVED_03, MARKER, 0x472c, 0) \
    X(T, 4, CUBLASLT_SEARCH_RESERVED_04, MARKER, 0x15ab, 0) \
    X(T, 5, CUBLASLT_SEARCH_RESERVED_05, MARKER, 0xfe2d, 0) \
    X(T, 6, CUBLASLT_SEARCH_RESERVED_06, MARKER, 0xccad, 0) \
    X(T, 7, CUBLASLT_SEARCH_RESERVED_07, MARKER, 0x8129, 0) \
    X(T, 8, CUBLASLT_SEARCH_RESERVED_08, MARKER, 0x4fa9, 0) \
    X(T, 9, CUBLASLT_SEARCH_RESERVED_09, MARKER, 0x382b, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulSearch_t, "cublasLtMatmulSearch_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasLtMatmulSearch_t,
    GPUENUM_OTHERS_cublasLtMatmulSearch_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulSearch_t_until_12_6_1(X, T) \
    X(T, 6u, CUBLASLT_SEARCH_RESERVED_06, LATER_MARKER) \
    X(T, 7u, CUBLASLT_SEARCH_RESERVED_07, LATER_MARKER) \
    X(T, 8u, CUBLASLT_SEARCH_RESERVED_08, LATER_MARKER) \
    X(T, 9u, CUBLASLT_SEARCH_RESERVED_09, LATER_MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulSearch_t_until_12_6_1, gpuenum_table_cublasLtMatmulSearch_t, gpuenum_table_cublasLtMatmulSearch_t,
    GPUENUM_CHANGES_cublasLtMatmulSearch_t_until_12_6_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulStages_t
#define GPUENUM_VALUES_cublasLtMatmulStages_t(X, T) \
    X(T, 0, CUBLASLT_MATMUL_STAGES_UNDEFINED, VALUE, 0x8e2b, 0) \
    X(T, 1, CUBLASLT_MATMUL_STAGES_16x1, VALUE, 0x9ec6, 0) \
    X(T, 2, CUBLASLT_MATMUL_STAGES_16x2, VALUE, 0xfa46, 0) \
    X(T, 3, CUBLASLT_MATMUL_STAGES_16x3, VALUE, 0x6fca, 0) \
    X(T, 4, CUBLASLT_MATMUL_STAGES_16x4, VALUE, 0xcb4a, 0) \
    X(T, 5, CUBLASLT_MATMUL_STAGES_16x5, VALUE, 0x0cc8, 0) \
    X(T, 6, CUBLASLT_MATMUL_STAGES_16x6, VALUE, 0x6849, 0) \
    X(T, 7, CUBLASLT_MATMUL_STAGES_32x1, VALUE, 0x498e, 0) \
    X(T, 8, CUBLASLT_MATMUL_STAGES_32x2, VALUE, 0xa50f, 0) \
    X(T, 9, CUBLASLT_MATMUL_STAGES_32x3, VALUE, 0x1a92, 0) \
    X(T, 10, CUBLASLT_MATMUL_STAGES_32x4, VALUE, 0x7613, 0) \
    X(T, 11, CUBLASLT_MATMUL_STAGES_32x5, VALUE, 0xb791, 0) \
    X(T, 12, CUBLASLT_MATMUL_STAGES_32x6, VALUE, 0x1311, 0) \
    X(T, 13, CUBLASLT_MATMUL_STAGES_64x1, VALUE, 0x158e, 0) \
    X(T, 14, CUBLASLT_MATMUL_STAGES_64x2, VALUE, 0x710f, 0) \
    X(T, 15, CUBLASLT_MATMUL_STAGES_64x3, VALUE, 0xe692, 0) \
    X(T, 16, CUBLASLT_MATMUL_STAGES_64x4, VALUE, 0x4213, 0) \
    X(T, 17, CUBLASLT_MATMUL_STAGES_64x5, VALUE, 0x8391, 0) \
    X(T, 18, CUBLASLT_MATMUL_STAGES_64x6, VALUE, 0xdf12, 0) \
    X(T, 19, CUBLASLT_MATMUL_STAGES_128x1, VALUE, 0xcaf1, 0) \
    X(T, 20, CUBLASLT_MATMUL_STAGES_128x2, VALUE, 0x2671, 0) \
    X(T, 21, CUBLASLT_MATMUL_STAGES_128x3, VALUE, 0x81f2, 0) \
    X(T, 22, CUBLASLT_MATMUL_STAGES_128x4, VALUE, 0xdd73, 0) \
    X(T, 23, CUBLASLT_MATMUL_STAGES_128x5, VALUE, 0x38f4, 0) \
    X(T, 24, CUBLASLT_MATMUL_STAGES_128x6, VALUE, 0x9474, 0) \
    X(T, 25, CUBLASLT_MATMUL_STAGES_32x10, VALUE, 0x5d5c, 0) \
    X(T, 26, CUBLASLT_MATMUL_STAGES_8x4, VALUE, 0xff16, 0) \
    X(T, 27, CUBLASLT_MATMUL_STAGES_16x10, VALUE, 0xda3a, 0) \
    X(T, 28, CUBLASLT_MATMUL_STAGES_8x5, VALUE, 0x4094, 0) \
    X(T, 29, CUBLASLT_MATMUL_STAGES_16x80, RETIRED_VALUE, 0x65a8, 0) \
    X(T, 30, CUBLASLT_MATMUL_STAGES_64x80, RETIRED_VALUE, 0x3c27, 0) \
    X(T, 31, CUBLASLT_MATMUL_STAGES_8x3, VALUE, 0xa396, 0) \
    X(T, 32, CUBLASLT_MATMUL_STAGES_8xAUTO, VALUE, 0x58b5, 0) \
    X(T, 33, CUBLASLT_MATMUL_STAGES_16xAUTO, VALUE, 0x62f4, 0) \
    X(T, 34, CUBLASLT_MATMUL_STAGES_32xAUTO, VALUE, 0xeb01, 0) \
    X(T, 35, CUBLASLT_MATMUL_STAGES_64xAUTO, VALUE, 0xc914, 0) \
    X(T, 36, CUBLASLT_MATMUL_STAGES_128xAUTO, VALUE, 0xe165, 0) \
    X(T, 37, CUBLASLT_MATMUL_STAGES_256xAUTO, VALUE, 0x3a5a, 0) \
    X(T, 38, CUBLASLT_MATMUL_STAGES_768xAUTO, VALUE, 0x3fed, 0) \

#define GPUENUM_OTHERS_cublasLtMatmulStages_t(X, T) \
    X(T, 39, CUBLASLT_MATMUL_STAGES_END, MARKER, 0x53f7, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulStages_t, "cublasLtMatmulStages_t", "cublas", ENUM, int32_t, 0, 39,
    GPUENUM_VALUES_cublasLtMatmulStages_t,
    GPUENUM_OTHERS_cublasLtMatmulStages_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulStages_t_until_13_0_0(X, T) \
    X(T, 38u, CUBLASLT_MATMUL_STAGES_768xAUTO, LATER_VALUE) \
    X(T, 38u, CUBLASLT_MATMUL_STAGES_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulStages_t_until_13_0_0, gpuenum_table_cublasLtMatmulStages_t, gpuenum_table_cublasLtMatmulStages_t,
    GPUENUM_CHANGES_cublasLtMatmulStages_t_until_13_0_0);

#define GPUENUM_CHANGES_cublasLtMatmulStages_t_until_12_6_4(X, T) \
    X(T, 37u, CUBLASLT_MATMUL_STAGES_256xAUTO, LATER_VALUE) \
    X(T, 37u, CUBLASLT_MATMUL_STAGES_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulStages_t_until_12_6_4, gpuenum_table_cublasLtMatmulStages_t, gpuenum_table_cublasLtMatmulStages_t_until_13_0_0,
    GPUENUM_CHANGES_cublasLtMatmulStages_t_until_12_6_4);

#define GPUENUM_CHANGES_cublasLtMatmulStages_t_until_11_11_3(X, T) \
    X(T, 29u, CUBLASLT_MATMUL_STAGES_16x80, VALUE) \
    X(T, 30u, CUBLASLT_MATMUL_STAGES_64x80, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulStages_t_until_11_11_3, gpuenum_table_cublasLtMatmulStages_t, gpuenum_table_cublasLtMatmulStages_t_until_12_6_4,
    GPUENUM_CHANGES_cublasLtMatmulStages_t_until_11_11_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulTile_t
#define GPUENUM_VALUES_cublasLtMatmulTile_t(X, T) \
    X(T, 0, CUBLASLT_MATMUL_TILE_UNDEFINED, VALUE, 0xb096, 0) \
    X(T, 1, CUBLASLT_MATMUL_TILE_8x8, VALUE, 0xd903, 0) \
    X(T, 2, CUBLASLT_MATMUL_TILE_8x16, VALUE, 0xb978, 0) \
    X(T, 3, CUBLASLT_MATMUL_TILE_16x8, VALUE, 0x3f9e, 0) \
    X(T, 4, CUBLASLT_MATMUL_TILE_8x32, VALUE, 0x1c27, 0) \
    X(T, 5, CUBLASLT_MATMUL_TILE_16x16, VALUE, 0xcf16, 0) \
    X(T, 6, CUBLASLT_MATMUL_TILE_32x8, VALUE, 0x6202, 0) \
    X(T, 7, CUBLASLT_MATMUL_TILE_8x64, VALUE, 0x1acd, 0) \
    X(T, 8, CUBLASLT_MATMUL_TILE_16x32, VALUE, 0xa0cc, 0) \
    X(T, 9, CUBLASLT_MATMUL_TILE_32x16, VALUE, 0x965e, 0) \
    X(T, 10, CUBLASLT_MATMUL_TILE_64x8, VALUE, 0xe992, 0) \
    X(T, 11, CUBLASLT_MATMUL_TILE_32x32, VALUE, 0xb200, 0) \
    X(T, 12, CUBLASLT_MATMUL_TILE_32x64, VALUE, 0xa503, 0) \
    X(T, 13, CUBLASLT_MATMUL_TILE_64x32, VALUE, 0xd4aa, 0) \
    X(T, 14, CUBLASLT_MATMUL_TILE_32x128, VALUE, 0x50a8, 0) \
    X(T, 15, CUBLASLT_MATMUL_TILE_64x64, VALUE, 0x93a7, 0) \
    X(T, 16, CUBLASLT_MATMUL_TILE_128x32, VALUE, 0x396a, 0) \
    X(T, 17, CUBLASLT_MATMUL_TILE_64x128, VALUE, 0x707d, 0) \
    X(T, 18, CUBLASLT_MATMUL_TILE_128x64, VALUE, 0x4586, 0) \
    X(T, 19, CUBLASLT_MATMUL_TILE_64x256, VALUE, 0x69de, 0) \
    X(T, 20, CUBLASLT_MATMUL_TILE_128x128, VALUE, 0x3614, 0) \
    X(T, 21, CUBLASLT_MATMUL_TILE_256x64, VALUE, 0x03f0, 0) \
    X(T, 22, CUBLASLT_MATMUL_TILE_64x512, VALUE, 0x297c, 0) \
    X(T, 23, CUBLASLT_MATMUL_TILE_128x256, VALUE, 0x61f8, 0) \
    X(T, 24, CUBLASLT_MATMUL_TILE_256x128, VALUE, 0x7fed, 0) \
    X(T, 25, CUBLASLT_MATMUL_TILE_512x64, VALUE, 0x1871, 0) \
    X(T, 26, CUBLASLT_MATMUL_TILE_64x96, VALUE, 0x0584, 0) \
    X(T, 27, CUBLASLT_MATMUL_TILE_96x64, VALUE, 0x11c0, 0) \
    X(T, 28, CUBLASLT_MATMUL_TILE_96x128, VALUE, 0x5c4c, 0) \
    X(T, 29, CUBLASLT_MATMUL_TILE_128x160, VALUE, 0x9458, 0) \
    X(T, 30, CUBLASLT_MATMUL_TILE_160x128, VALUE, 0xeb3f, 0) \
    X(T, 31, CUBLASLT_MATMUL_TILE_192x128, VALUE, 0x7b90, 0) \
    X(T, 32, CUBLASLT_MATMUL_TILE_128x192, VALUE, 0x526c, 0) \
    X(T, 33, CUBLASLT_MATMUL_TILE_128x96, VALUE, 0xb763, 0) \
    X(T, 34, CUBLASLT_MATMUL_TILE_32x256, VALUE, 0x6fb0, 0) \
    X(T, 35, CUBLASLT_MATMUL_TILE_256x32, VALUE, 0x377e, 0) \
    X(T, 36, CUBLASLT_MATMUL_TILE_8x128, VALUE, 0x050b, 0) \
    X(T, 37, CUBLASLT_MATMUL_TILE_8x192, VALUE, 0x0531, 0) \
    X(T, 38, CUBLASLT_MATMUL_TILE_8x256, VALUE, 0x1def, 0) \
    X(T, 39, CUBLASLT_MATMUL_TILE_8x320, VALUE, 0x2cf1, 0) \
    X(T, 40, CUBLASLT_MATMUL_TILE_8x384, VALUE, 0xd6dc, 0) \
    X(T, 41, CUBLASLT_MATMUL_TILE_8x448, VALUE, 0xef9b, 0) \
    X(T, 42, CUBLASLT_MATMUL_TILE_8x512, VALUE, 0xe582, 0) \
    X(T, 43, CUBLASLT_MATMUL_TILE_8x576, VALUE, 0x8f6e, 0) \
    X(T, 44, CUBLASLT_MATMUL_TILE_8x640, VALUE, 0x9fe5, 0) \
    X(T, 45, CUBLASLT_MATMUL_TILE_8x704, VALUE, 0x3f92, 0) \
    X(T, 46, CUBLASLT_MATMUL_TILE_8x768, VALUE, 0xe97e, 0) \
    X(T, 47, CUBLASLT_MATMUL_TILE_16x64, VALUE, 0xddba, 0) \
    X(T, 48, CUBLASLT_MATMUL_TILE_16x128, VALUE, 0x2a18, 0) \
    X(T, 49, CUBLASLT_MATMUL_TILE_16x192, VALUE, 0x84af, 0) \
    X(T, 50, CUBLASLT_MATMUL_TILE_16x256, VALUE, 0x7b54, 0) \
    X(T, 51, CUBLASLT_MATMUL_TILE_16x320, VALUE, 0x2fe5, 0) \
    X(T, 52, CUBLASLT_MATMUL_TILE_16x384, VALUE, 0x352a, 0) \
    X(T, 53, CUBLASLT_MATMUL_TILE_16x448, VALUE, 0x7002, 0) \
    X(T, 54, CUBLASLT_MATMUL_TILE_16x512, VALUE, 0x2493, 0) \
    X(T, 55, CUBLASLT_MATMUL_TILE_16x576, VALUE, 0xf5d2, 0) \
    X(T, 56, CUBLASLT_MATMUL_TILE_16x640, VALUE, 0x75ce, 0) \
    X(T, 57, CUBLASLT_MATMUL_TILE_16x704, VALUE, 0xa108, 0) \
    X(T, 58, CUBLASLT_MATMUL_TILE_16x768, VALUE, 0xd881, 0) \
    X(T, 59, CUBLASLT_MATMUL_TILE_24x64, VALUE, 0xadaa, 0) \
    X(T, 60, CUBLASLT_MATMUL_TILE_24x128, VALUE, 0x5763, 0) \
    X(T, 61, CUBLASLT_MATMUL_TILE_24x192, VALUE, 0x8a81, 0) \
    X(T, 62, CUBLASLT_MATMUL_TILE_24x256, VALUE, 0x82f8, 0) \
    X(T, 63, CUBLASLT_MATMUL_TILE_24x320, VALUE, 0x5d30, 0) \
    X(T, 64, CUBLASLT_MATMUL_TILE_24x384, VALUE, 0x618c, 0) \
    X(T, 65, CUBLASLT_MATMUL_TILE_24x448, VALUE, 0x362a, 0) \
    X(T, 66, CUBLASLT_MATMUL_TILE_24x512, VALUE, 0x1062, 0) \
    X(T, 67, CUBLASLT_MATMUL_TILE_24x576, VALUE, 0x48c3, 0) \
    X(T, 68, CUBLASLT_MATMUL_TILE_24x640, VALUE, 0x3bf7, 0) \
    X(T, 69, CUBLASLT_MATMUL_TILE_24x704, VALUE, 0xb367, 0) \
    X(T, 70, CUBLASLT_MATMUL_TILE_24x768, VALUE, 0x858f, 0) \
    X(T, 71, CUBLASLT_MATMUL_TILE_32x192, VALUE, 0x7739, 0) \
    X(T, 72, CUBLASLT_MATMUL_TILE_32x320, VALUE, 0x5675, 0) \
    X(T, 73, CUBLASLT_MATMUL_TILE_32x384, VALUE, 0x74d4, 0) \
    X(T, 74, CUBLASLT_MATMUL_TILE_32x448, VALUE, 0x4972, 0) \
    X(T, 75, CUBLASLT_MATMUL_TILE_32x512, VALUE, 0x171d, 0) \
    X(T, 76, CUBLASLT_MATMUL_TILE_32x576, VALUE, 0x357b, 0) \
    X(T, 77, CUBLASLT_MATMUL_TILE_32x640, VALUE, 0x4f3f, 0) \
    X(T, 78, CUBLASLT_MATMUL_TILE_32x704, VALUE, 0xacac, 0) \
    X(T, 79, CUBLASLT_MATMUL_TILE_32x768, VALUE, 0x98d7, 0) \
    X(T, 80, CUBLASLT_MATMUL_TILE_40x64, VALUE, 0x9c5c, 0) \
    X(T, 81, CUBLASLT_MATMUL_TILE_40x128, VALUE, 0x15e7, 0) \
    X(T, 82, CUBLASLT_MATMUL_TILE_40x192, VALUE, 0xe516, 0) \
    X(T, 83, CUBLASLT_MATMUL_TILE_40x256, VALUE, 0x417c, 0) \
    X(T, 84, CUBLASLT_MATMUL_TILE_40x320, VALUE, 0x83c0, 0) \
    X(T, 85, CUBLASLT_MATMUL_TILE_40x384, VALUE, 0x06f6, 0) \
    X(T, 86, CUBLASLT_MATMUL_TILE_40x448, VALUE, 0x0f9a, 0) \
    X(T, 87, CUBLASLT_MATMUL_TILE_40x512, VALUE, 0x6af7, 0) \
    X(T, 88, CUBLASLT_MATMUL_TILE_40x576, VALUE, 0xee2e, 0) \
    X(T, 89, CUBLASLT_MATMUL_TILE_40x640, VALUE, 0x7d72, 0) \
    X(T, 90, CUBLASLT_MATMUL_TILE_40x704, VALUE, 0xf4e3, 0) \
    X(T, 91, CUBLASLT_MATMUL_TILE_40x768, VALUE, 0x7819, 0) \
    X(T, 92, CUBLASLT_MATMUL_TILE_48x64, VALUE, 0x346a, 0) \
    X(T, 93, CUBLASLT_MATMUL_TILE_48x128, VALUE, 0x49ed, 0) \
    X(T, 94, CUBLASLT_MATMUL_TILE_48x192, VALUE, 0xb110, 0) \
    X(T, 95, CUBLASLT_MATMUL_TILE_48x256, VALUE, 0x7582, 0) \
    X(T, 96, CUBLASLT_MATMUL_TILE_48x320, VALUE, 0x4fba, 0) \
    X(T, 97, CUBLASLT_MATMUL_TILE_48x384, VALUE, 0x3afc, 0) \
    X(T, 98, CUBLASLT_MATMUL_TILE_48x448, VALUE, 0x43a0, 0) \
    X(T, 99, CUBLASLT_MATMUL_TILE_48x512, VALUE, 0x36f2, 0) \
    X(T, 100, CUBLASLT_MATMUL_TILE_48x576, VALUE, 0x2234, 0) \
    X(T, 101, CUBLASLT_MATMUL_TILE_48x640, VALUE, 0x496c, 0) \
    X(T, 102, CUBLASLT_MATMUL_TILE_48x704, VALUE, 0xc0dd, 0) \
    X(T, 103, CUBLASLT_MATMUL_TILE_48x768, VALUE, 0xac1f, 0) \
    X(T, 104, CUBLASLT_MATMUL_TILE_56x64, VALUE, 0x2bc3, 0) \
    X(T, 105, CUBLASLT_MATMUL_TILE_56x128, VALUE, 0x4332, 0) \
    X(T, 106, CUBLASLT_MATMUL_TILE_56x192, VALUE, 0x9dc9, 0) \
    X(T, 107, CUBLASLT_MATMUL_TILE_56x256, VALUE, 0x623a, 0) \
    X(T, 108, CUBLASLT_MATMUL_TILE_56x320, VALUE, 0x48ff, 0) \
    X(T, 109, CUBLASLT_MATMUL_TILE_56x384, VALUE, 0x4e44, 0) \
    X(T, 110, CUBLASLT_MATMUL_TILE_56x448, VALUE, 0x56e8, 0) \
    X(T, 111, CUBLASLT_MATMUL_TILE_56x512, VALUE, 0x3dad, 0) \
    X(T, 112, CUBLASLT_MATMUL_TILE_56x576, VALUE, 0x0eec, 0) \
    X(T, 113, CUBLASLT_MATMUL_TILE_56x640, VALUE, 0x5cb4, 0) \
    X(T, 114, CUBLASLT_MATMUL_TILE_56x704, VALUE, 0xba22, 0) \
    X(T, 115, CUBLASLT_MATMUL_TILE_56x768, VALUE, 0xbf67, 0) \
    X(T, 116, CUBLASLT_MATMUL_TILE_64x192, VALUE, 0x3f33, 0) \
    X(T, 117, CUBLASLT_MATMUL_TILE_64x320, VALUE, 0x764a, 0) \
    X(T, 118, CUBLASLT_MATMUL_TILE_64x384, VALUE, 0x163e, 0) \
    X(T, 119, CUBLASLT_MATMUL_TILE_64x448, VALUE, 0x1d10, 0) \
    X(T, 120, CUBLASLT_MATMUL_TILE_64x576, VALUE, 0xfd75, 0) \
    X(T, 121, CUBLASLT_MATMUL_TILE_64x640, VALUE, 0x22dd, 0) \
    X(T, 122, CUBLASLT_MATMUL_TILE_64x704, VALUE, 0xcc81, 0) \
    X(T, 123, CUBLASLT_MATMUL_TILE_64x768, VALUE, 0x6c75, 0) \
    X(T, 124, CUBLASLT_MATMUL_TILE_72x64, VALUE, 0x8b00, 0) \
    X(T, 125, CUBLASLT_MATMUL_TILE_72x128, VALUE, 0x69c2, 0) \
    X(T, 126, CUBLASLT_MATMUL_TILE_72x192, VALUE, 0x2beb, 0) \
    X(T, 127, CUBLASLT_MATMUL_TILE_72x256, VALUE, 0x5696, 0) \
    X(T, 128, CUBLASLT_MATMUL_TILE_72x320, VALUE, 0x6f8f, 0) \
    X(T, 129, CUBLASLT_MATMUL_TILE_72x384, VALUE, 0x2986, 0) \
    X(T, 130, CUBLASLT_MATMUL_TILE_72x448, VALUE, 0x3058, 0) \
    X(T, 131, CUBLASLT_MATMUL_TILE_72x512, VALUE, 0x3037, 0) \
    X(T, 132, CUBLASLT_MATMUL_TILE_72x576, VALUE, 0xea2d, 0) \
    X(T, 133, CUBLASLT_MATMUL_TILE_72x640, VALUE, 0x3625, 0) \
    X(T, 134, CUBLASLT_MATMUL_TILE_80x64, VALUE, 0x8259, 0) \
    X(T, 135, CUBLASLT_MATMUL_TILE_80x128, VALUE, 0x2f01, 0) \
    X(T, 136, CUBLASLT_MATMUL_TILE_80x192, VALUE, 0x99c8, 0) \
    X(T, 137, CUBLASLT_MATMUL_TILE_80x256, VALUE, 0x2862, 0) \
    X(T, 138, CUBLASLT_MATMUL_TILE_80x320, VALUE, 0x9cda, 0) \
    X(T, 139, CUBLASLT_MATMUL_TILE_80x384, VALUE, 0xbba8, 0) \
    X(T, 140, CUBLASLT_MATMUL_TILE_80x448, VALUE, 0xf680, 0) \
    X(T, 141, CUBLASLT_MATMUL_TILE_80x512, VALUE, 0x8411, 0) \
    X(T, 142, CUBLASLT_MATMUL_TILE_80x576, VALUE, 0xa2e0, 0) \
    X(T, 143, CUBLASLT_MATMUL_TILE_88x64, VALUE, 0x1a67, 0) \
    X(T, 144, CUBLASLT_MATMUL_TILE_88x128, VALUE, 0x6307, 0) \
    X(T, 145, CUBLASLT_MATMUL_TILE_88x192, VALUE, 0x65c2, 0) \
    X(T, 146, CUBLASLT_MATMUL_TILE_88x256, VALUE, 0x5c68, 0) \
    X(T, 147, CUBLASLT_MATMUL_TILE_88x320, VALUE, 0x68d4, 0) \
    X(T, 148, CUBLASLT_MATMUL_TILE_88x384, VALUE, 0xefae, 0) \
    X(T, 149, CUBLASLT_MATMUL_TILE_88x448, VALUE, 0x2a86, 0) \
    X(T, 150, CUBLASLT_MATMUL_TILE_88x512, VALUE, 0x500c, 0) \
    X(T, 151, CUBLASLT_MATMUL_TILE_96x192, VALUE, 0x527b, 0) \
    X(T, 152, CUBLASLT_MATMUL_TILE_96x256, VALUE, 0x4920, 0) \
    X(T, 153, CUBLASLT_MATMUL_TILE_96x320, VALUE, 0x6219, 0) \
    X(T, 154, CUBLASLT_MATMUL_TILE_96x384, VALUE, 0x02f6, 0) \
    X(T, 155, CUBLASLT_MATMUL_TILE_96x448, VALUE, 0x3dce, 0) \
    X(T, 156, CUBLASLT_MATMUL_TILE_96x512, VALUE, 0x56c7, 0) \
    X(T, 157, CUBLASLT_MATMUL_TILE_104x64, VALUE, 0x3a32, 0) \
    X(T, 158, CUBLASLT_MATMUL_TILE_104x128, VALUE, 0x438a, 0) \
    X(T, 159, CUBLASLT_MATMUL_TILE_104x192, VALUE, 0x44f6, 0) \
    X(T, 160, CUBLASLT_MATMUL_TILE_104x256, VALUE, 0x8888, 0) \
    X(T, 161, CUBLASLT_MATMUL_TILE_104x320, VALUE, 0xd37c, 0) \
    X(T, 162, CUBLASLT_MATMUL_TILE_104x384, VALUE, 0xfd88, 0) \
    X(T, 163, CUBLASLT_MATMUL_TILE_104x448, VALUE, 0x4119, 0) \
    X(T, 164, CUBLASLT_MATMUL_TILE_112x64, VALUE, 0x318b, 0) \
    X(T, 165, CUBLASLT_MATMUL_TILE_112x128, VALUE, 0x495c, 0) \
    X(T, 166, CUBLASLT_MATMUL_TILE_112x192, VALUE, 0x3f24, 0) \
    X(T, 167, CUBLASLT_MATMUL_TILE_112x256, VALUE, 0x82b6, 0) \
    X(T, 168, CUBLASLT_MATMUL_TILE_112x320, VALUE, 0xd94e, 0) \
    X(T, 169, CUBLASLT_MATMUL_TILE_112x384, VALUE, 0xea40, 0) \
    X(T, 170, CUBLASLT_MATMUL_TILE_120x64, VALUE, 0x90f0, 0) \
    X(T, 171, CUBLASLT_MATMUL_TILE_120x128, VALUE, 0xd225, 0) \
    X(T, 172, CUBLASLT_MATMUL_TILE_120x192, VALUE, 0x8672, 0) \
    X(T, 173, CUBLASLT_MATMUL_TILE_120x256, VALUE, 0xfe09, 0) \
    X(T, 174, CUBLASLT_MATMUL_TILE_120x320, VALUE, 0xfa0b, 0) \
    X(T, 175, CUBLASLT_MATMUL_TILE_120x384, VALUE, 0x3f03, 0) \
    X(T, 176, CUBLASLT_MATMUL_TILE_128x320, VALUE, 0xc606, 0) \
    X(T, 177, CUBLASLT_MATMUL_TILE_128x384, VALUE, 0x0afe, 0) \
    X(T, 178, CUBLASLT_MATMUL_TILE_136x64, VALUE, 0x3cdf, 0) \
    X(T, 179, CUBLASLT_MATMUL_TILE_136x128, VALUE, 0x3be7, 0) \
    X(T, 180, CUBLASLT_MATMUL_TILE_136x192, VALUE, 0x1a66, 0) \
    X(T, 181, CUBLASLT_MATMUL_TILE_136x256, VALUE, 0x5c26, 0) \
    X(T, 182, CUBLASLT_MATMUL_TILE_136x320, VALUE, 0xcbd8, 0) \
    X(T, 183, CUBLASLT_MATMUL_TILE_144x64, VALUE, 0x883b, 0) \
    X(T, 184, CUBLASLT_MATMUL_TILE_144x128, VALUE, 0x5ca4, 0) \
    X(T, 185, CUBLASLT_MATMUL_TILE_144x192, VALUE, 0xf9a8, 0) \
    X(T, 186, CUBLASLT_MATMUL_TILE_144x256, VALUE, 0x6f6e, 0) \
    X(T, 187, CUBLASLT_MATMUL_TILE_144x320, VALUE, 0xec96, 0) \
    X(T, 188, CUBLASLT_MATMUL_TILE_152x64, VALUE, 0x7f94, 0) \
    X(T, 189, CUBLASLT_MATMUL_TILE_152x128, VALUE, 0x6276, 0) \
    X(T, 190, CUBLASLT_MATMUL_TILE_152x192, VALUE, 0xf3d6, 0) \
    X(T, 191, CUBLASLT_MATMUL_TILE_152x256, VALUE, 0x699c, 0) \
    X(T, 192, CUBLASLT_MATMUL_TILE_152x320, VALUE, 0xf268, 0) \
    X(T, 193, CUBLASLT_MATMUL_TILE_160x64, VALUE, 0x76ed, 0) \
    X(T, 194, CUBLASLT_MATMUL_TILE_160x192, VALUE, 0x3b24, 0) \
    X(T, 195, CUBLASLT_MATMUL_TILE_160x256, VALUE, 0xe4ef, 0) \
    X(T, 196, CUBLASLT_MATMUL_TILE_168x64, VALUE, 0x2b83, 0) \
    X(T, 197, CUBLASLT_MATMUL_TILE_168x128, VALUE, 0x4f2e, 0) \
    X(T, 198, CUBLASLT_MATMUL_TILE_168x192, VALUE, 0x071e, 0) \
    X(T, 199, CUBLASLT_MATMUL_TILE_168x256, VALUE, 0x48de, 0) \
    X(T, 200, CUBLASLT_MATMUL_TILE_176x64, VALUE, 0x22dc, 0) \
    X(T, 201, CUBLASLT_MATMUL_TILE_176x128, VALUE, 0x5501, 0) \
    X(T, 202, CUBLASLT_MATMUL_TILE_176x192, VALUE, 0x3380, 0) \
    X(T, 203, CUBLASLT_MATMUL_TILE_176x256, VALUE, 0x430c, 0) \
    X(T, 204, CUBLASLT_MATMUL_TILE_184x64, VALUE, 0x6e38, 0) \
    X(T, 205, CUBLASLT_MATMUL_TILE_184x128, VALUE, 0x75be, 0) \
    X(T, 206, CUBLASLT_MATMUL_TILE_184x192, VALUE, 0x12c2, 0) \
    X(T, 207, CUBLASLT_MATMUL_TILE_184x256, VALUE, 0x5654, 0) \
    X(T, 208, CUBLASLT_MATMUL_TILE_192x64, VALUE, 0x6591, 0) \
    X(T, 209, CUBLASLT_MATMUL_TILE_192x192, VALUE, 0x0cf0, 0) \
    X(T, 210, CUBLASLT_MATMUL_TILE_192x256, VALUE, 0x5082, 0) \
    X(T, 211, CUBLASLT_MATMUL_TILE_200x64, VALUE, 0x09f9, 0) \
    X(T, 212, CUBLASLT_MATMUL_TILE_200x128, VALUE, 0xfd12, 0) \
    X(T, 213, CUBLASLT_MATMUL_TILE_200x192, VALUE, 0xca79, 0) \
    X(T, 214, CUBLASLT_MATMUL_TILE_208x64, VALUE, 0xbe8f, 0) \
    X(T, 215, CUBLASLT_MATMUL_TILE_208x128, VALUE, 0x6101, 0) \
    X(T, 216, CUBLASLT_MATMUL_TILE_208x192, VALUE, 0x9673, 0) \
    X(T, 217, CUBLASLT_MATMUL_TILE_216x64, VALUE, 0xb5e8, 0) \
    X(T, 218, CUBLASLT_MATMUL_TILE_216x128, VALUE, 0x66d3, 0) \
    X(T, 219, CUBLASLT_MATMUL_TILE_216x192, VALUE, 0x90a1, 0) \
    X(T, 220, CUBLASLT_MATMUL_TILE_224x64, VALUE, 0x694f, 0) \
    X(T, 221, CUBLASLT_MATMUL_TILE_224x128, VALUE, 0x8791, 0) \
    X(T, 222, CUBLASLT_MATMUL_TILE_224x192, VALUE, 0x6fe3, 0) \
    X(T, 223, CUBLASLT_MATMUL_TILE_232x64, VALUE, 0x60a8, 0) \
    X(T, 224, CUBLASLT_MATMUL_TILE_232x128, VALUE, 0x8d63, 0) \
    X(T, 225, CUBLASLT_MATMUL_TILE_232x192, VALUE, 0x37dd, 0) \
    X(T, 226, CUBLASLT_MATMUL_TILE_240x64, VALUE, 0x5801, 0) \
    X(T, 227, CUBLASLT_MATMUL_TILE_240x128, VALUE, 0x162c, 0) \
    X(T, 228, CUBLASLT_MATMUL_TILE_240x192, VALUE, 0x7f2b, 0) \
    X(T, 229, CUBLASLT_MATMUL_TILE_248x64, VALUE, 0x0c97, 0) \
    X(T, 230, CUBLASLT_MATMUL_TILE_248x128, VALUE, 0x7a1b, 0) \
    X(T, 231, CUBLASLT_MATMUL_TILE_248x192, VALUE, 0x4b25, 0) \
    X(T, 232, CUBLASLT_MATMUL_TILE_256x192, VALUE, 0x4553, 0) \
    X(T, 233, CUBLASLT_MATMUL_TILE_264x64, VALUE, 0x4f4c, 0) \
    X(T, 234, CUBLASLT_MATMUL_TILE_264x128, VALUE, 0xa0ab, 0) \
    X(T, 235, CUBLASLT_MATMUL_TILE_272x64, VALUE, 0x46a5, 0) \
    X(T, 236, CUBLASLT_MATMUL_TILE_272x128, VALUE, 0xa67d, 0) \
    X(T, 237, CUBLASLT_MATMUL_TILE_280x64, VALUE, 0x3dfe, 0) \
    X(T, 238, CUBLASLT_MATMUL_TILE_280x128, VALUE, 0x2f46, 0) \
    X(T, 239, CUBLASLT_MATMUL_TILE_288x64, VALUE, 0xf294, 0) \
    X(T, 240, CUBLASLT_MATMUL_TILE_288x128, VALUE, 0x9335, 0) \
    X(T, 241, CUBLASLT_MATMUL_TILE_296x64, VALUE, 0xe9ed, 0) \
    X(T, 242, CUBLASLT_MATMUL_TILE_296x128, VALUE, 0x9907, 0) \
    X(T, 243, CUBLASLT_MATMUL_TILE_304x64, VALUE, 0x148b, 0) \
    X(T, 244, CUBLASLT_MATMUL_TILE_304x128, VALUE, 0xb27e, 0) \
    X(T, 245, CUBLASLT_MATMUL_TILE_312x64, VALUE, 0x0be4, 0) \
    X(T, 246, CUBLASLT_MATMUL_TILE_312x128, VALUE, 0xb850, 0) \
    X(T, 247, CUBLASLT_MATMUL_TILE_320x64, VALUE, 0x6b49, 0) \
    X(T, 248, CUBLASLT_MATMUL_TILE_320x128, VALUE, 0x4119, 0) \
    X(T, 249, CUBLASLT_MATMUL_TILE_328x64, VALUE, 0x1fdf, 0) \
    X(T, 250, CUBLASLT_MATMUL_TILE_328x128, VALUE, 0xa508, 0) \
    X(T, 251, CUBLASLT_MATMUL_TILE_336x64, VALUE, 0x1738, 0) \
    X(T, 252, CUBLASLT_MATMUL_TILE_336x128, VALUE, 0xaada, 0) \
    X(T, 253, CUBLASLT_MATMUL_TILE_344x64, VALUE, 0x6294, 0) \
    X(T, 254, CUBLASLT_MATMUL_TILE_344x128, VALUE, 0xcb98, 0) \
    X(T, 255, CUBLASLT_MATMUL_TILE_352x64, VALUE, 0x59ed, 0) \
    X(T, 256, CUBLASLT_MATMUL_TILE_352x128, VALUE, 0xd16a, 0) \
    X(T, 257, CUBLASLT_MATMUL_TILE_360x64, VALUE, 0x5146, 0) \
    X(T, 258, CUBLASLT_MATMUL_TILE_360x128, VALUE, 0x5a33, 0) \
    X(T, 259, CUBLASLT_MATMUL_TILE_368x64, VALUE, 0x05dc, 0) \
    X(T, 260, CUBLASLT_MATMUL_TILE_368x128, VALUE, 0xbe22, 0) \
    X(T, 261, CUBLASLT_MATMUL_TILE_376x64, VALUE, 0xfd35, 0) \
    X(T, 262, CUBLASLT_MATMUL_TILE_376x128, VALUE, 0xc3f4, 0) \
    X(T, 263, CUBLASLT_MATMUL_TILE_384x64, VALUE, 0x4891, 0) \
    X(T, 264, CUBLASLT_MATMUL_TILE_384x128, VALUE, 0xe4b2, 0) \
    X(T, 265, CUBLASLT_MATMUL_TILE_392x64, VALUE, 0x3fea, 0) \
    X(T, 266, CUBLASLT_MATMUL_TILE_400x64, VALUE, 0x1686, 0) \
    X(T, 267, CUBLASLT_MATMUL_TILE_408x64, VALUE, 0xcb1c, 0) \
    X(T, 268, CUBLASLT_MATMUL_TILE_416x64, VALUE, 0xc275, 0) \
    X(T, 269, CUBLASLT_MATMUL_TILE_424x64, VALUE, 0x75dc, 0) \
    X(T, 270, CUBLASLT_MATMUL_TILE_432x64, VALUE, 0x6d35, 0) \
    X(T, 271, CUBLASLT_MATMUL_TILE_440x64, VALUE, 0x648e, 0) \
    X(T, 272, CUBLASLT_MATMUL_TILE_448x64, VALUE, 0x1924, 0) \
    X(T, 273, CUBLASLT_MATMUL_TILE_456x64, VALUE, 0x107d, 0) \
    X(T, 274, CUBLASLT_MATMUL_TILE_464x64, VALUE, 0x5bd9, 0) \
    X(T, 275, CUBLASLT_MATMUL_TILE_472x64, VALUE, 0x5332, 0) \
    X(T, 276, CUBLASLT_MATMUL_TILE_480x64, VALUE, 0x4a8b, 0) \
    X(T, 277, CUBLASLT_MATMUL_TILE_488x64, VALUE, 0xff21, 0) \
    X(T, 278, CUBLASLT_MATMUL_TILE_496x64, VALUE, 0xf67a, 0) \
    X(T, 279, CUBLASLT_MATMUL_TILE_504x64, VALUE, 0x2118, 0) \
    X(T, 280, CUBLASLT_MATMUL_TILE_520x64, VALUE, 0x77d6, 0) \
    X(T, 281, CUBLASLT_MATMUL_TILE_528x64, VALUE, 0x2c6c, 0) \
    X(T, 282, CUBLASLT_MATMUL_TILE_536x64, VALUE, 0x23c5, 0) \
    X(T, 283, CUBLASLT_MATMUL_TILE_544x64, VALUE, 0x6f21, 0) \
    X(T, 284, CUBLASLT_MATMUL_TILE_552x64, VALUE, 0x667a, 0) \
    X(T, 285, CUBLASLT_MATMUL_TILE_560x64, VALUE, 0x5dd3, 0) \
    X(T, 286, CUBLASLT_MATMUL_TILE_568x64, VALUE, 0x1269, 0) \
    X(T, 287, CUBLASLT_MATMUL_TILE_576x64, VALUE, 0x09c2, 0) \
    X(T, 288, CUBLASLT_MATMUL_TILE_584x64, VALUE, 0x551e, 0) \
    X(T, 289, CUBLASLT_MATMUL_TILE_592x64, VALUE, 0x4c77, 0) \
    X(T, 290, CUBLASLT_MATMUL_TILE_600x64, VALUE, 0xf0df, 0) \
    X(T, 291, CUBLASLT_MATMUL_TILE_608x64, VALUE, 0xa575, 0) \
    X(T, 292, CUBLASLT_MATMUL_TILE_616x64, VALUE, 0x9cce, 0) \
    X(T, 293, CUBLASLT_MATMUL_TILE_624x64, VALUE, 0x5035, 0) \
    X(T, 294, CUBLASLT_MATMUL_TILE_632x64, VALUE, 0x478e, 0) \
    X(T, 295, CUBLASLT_MATMUL_TILE_640x64, VALUE, 0x3ee7, 0) \
    X(T, 296, CUBLASLT_MATMUL_TILE_648x64, VALUE, 0xf37d, 0) \
    X(T, 297, CUBLASLT_MATMUL_TILE_656x64, VALUE, 0xead6, 0) \
    X(T, 298, CUBLASLT_MATMUL_TILE_664x64, VALUE, 0x3632, 0) \
    X(T, 299, CUBLASLT_MATMUL_TILE_672x64, VALUE, 0x2d8b, 0) \
    X(T, 300, CUBLASLT_MATMUL_TILE_680x64, VALUE, 0x24e4, 0) \
    X(T, 301, CUBLASLT_MATMUL_TILE_688x64, VALUE, 0xd97a, 0) \
    X(T, 302, CUBLASLT_MATMUL_TILE_696x64, VALUE, 0xd0d3, 0) \
    X(T, 303, CUBLASLT_MATMUL_TILE_704x64, VALUE, 0xfb71, 0) \
    X(T, 304, CUBLASLT_MATMUL_TILE_712x64, VALUE, 0xf2ca, 0) \
    X(T, 305, CUBLASLT_MATMUL_TILE_720x64, VALUE, 0x522f, 0) \
    X(T, 306, CUBLASLT_MATMUL_TILE_728x64, VALUE, 0x06c5, 0) \
    X(T, 307, CUBLASLT_MATMUL_TILE_736x64, VALUE, 0xfe1e, 0) \
    X(T, 308, CUBLASLT_MATMUL_TILE_744x64, VALUE, 0x497a, 0) \
    X(T, 309, CUBLASLT_MATMUL_TILE_752x64, VALUE, 0x40d3, 0) \
    X(T, 310, CUBLASLT_MATMUL_TILE_760x64, VALUE, 0x382c, 0) \
    X(T, 311, CUBLASLT_MATMUL_TILE_768x64, VALUE, 0xecc2, 0) \
    X(T, 312, CUBLASLT_MATMUL_TILE_64x16, VALUE, 0xf801, 0) \
    X(T, 313, CUBLASLT_MATMUL_TILE_64x24, VALUE, 0x2958, 0) \
    X(T, 314, CUBLASLT_MATMUL_TILE_64x40, VALUE, 0x3a07, 0) \
    X(T, 315, CUBLASLT_MATMUL_TILE_64x48, VALUE, 0x160d, 0) \
    X(T, 316, CUBLASLT_MATMUL_TILE_64x56, VALUE, 0x2e4a, 0) \
    X(T, 317, CUBLASLT_MATMUL_TILE_64x72, VALUE, 0xabe4, 0) \
    X(T, 318, CUBLASLT_MATMUL_TILE_64x80, VALUE, 0x1141, 0) \
    X(T, 319, CUBLASLT_MATMUL_TILE_64x88, VALUE, 0xed47, 0) \
    X(T, 320, CUBLASLT_MATMUL_TILE_64x104, VALUE, 0xe2d7, 0) \
    X(T, 321, CUBLASLT_MATMUL_TILE_64x112, VALUE, 0x21a5, 0) \
    X(T, 322, CUBLASLT_MATMUL_TILE_64x120, VALUE, 0x9477, 0) \
    X(T, 323, CUBLASLT_MATMUL_TILE_64x136, VALUE, 0x1e64, 0) \
    X(T, 324, CUBLASLT_MATMUL_TILE_64x144, VALUE, 0x5d31, 0) \
    X(T, 325, CUBLASLT_MATMUL_TILE_64x152, VALUE, 0x67f9, 0) \
    X(T, 326, CUBLASLT_MATMUL_TILE_64x160, VALUE, 0xa6c6, 0) \
    X(T, 327, CUBLASLT_MATMUL_TILE_64x168, VALUE, 0x82cb, 0) \
    X(T, 328, CUBLASLT_MATMUL_TILE_64x176, VALUE, 0xf59e, 0) \
    X(T, 329, CUBLASLT_MATMUL_TILE_64x184, VALUE, 0x346b, 0) \
    X(T, 330, CUBLASLT_MATMUL_TILE_64x200, VALUE, 0x08b7, 0) \
    X(T, 331, CUBLASLT_MATMUL_TILE_64x208, VALUE, 0xe4bd, 0) \
    X(T, 332, CUBLASLT_MATMUL_TILE_64x216, VALUE, 0x238a, 0) \
    X(T, 333, CUBLASLT_MATMUL_TILE_64x224, VALUE, 0x2e51, 0) \
    X(T, 334, CUBLASLT_MATMUL_TILE_64x232, VALUE, 0xdc38, 0) \
    X(T, 335, CUBLASLT_MATMUL_TILE_64x240, VALUE, 0x1b05, 0) \
    X(T, 336, CUBLASLT_MATMUL_TILE_64x248, VALUE, 0xf70b, 0) \
    X(T, 337, CUBLASLT_MATMUL_TILE_64x264, VALUE, 0xa8ab, 0) \
    X(T, 338, CUBLASLT_MATMUL_TILE_64x272, VALUE, 0xb372, 0) \
    X(T, 339, CUBLASLT_MATMUL_TILE_64x280, VALUE, 0xf23f, 0) \
    X(T, 340, CUBLASLT_MATMUL_TILE_64x288, VALUE, 0xce45, 0) \
    X(T, 341, CUBLASLT_MATMUL_TILE_64x296, VALUE, 0x4118, 0) \
    X(T, 342, CUBLASLT_MATMUL_TILE_64x304, VALUE, 0xc4aa, 0) \
    X(T, 343, CUBLASLT_MATMUL_TILE_64x312, VALUE, 0x0377, 0) \
    X(T, 344, CUBLASLT_MATMUL_TILE_64x328, VALUE, 0x524f, 0) \
    X(T, 345, CUBLASLT_MATMUL_TILE_64x336, VALUE, 0x0037, 0) \
    X(T, 346, CUBLASLT_MATMUL_TILE_64x344, VALUE, 0x3f04, 0) \
    X(T, 347, CUBLASLT_MATMUL_TILE_64x352, VALUE, 0x49cb, 0) \
    X(T, 348, CUBLASLT_MATMUL_TILE_64x360, VALUE, 0x8898, 0) \
    X(T, 349, CUBLASLT_MATMUL_TILE_64x368, VALUE, 0x649e, 0) \
    X(T, 350, CUBLASLT_MATMUL_TILE_64x376, VALUE, 0xd771, 0) \
    X(T, 351, CUBLASLT_MATMUL_TILE_64x392, VALUE, 0x2105, 0) \
    X(T, 352, CUBLASLT_MATMUL_TILE_64x400, VALUE, 0x2ebc, 0) \
    X(T, 353, CUBLASLT_MATMUL_TILE_64x408, VALUE, 0x0ac1, 0) \
    X(T, 354, CUBLASLT_MATMUL_TILE_64x416, VALUE, 0x498e, 0) \
    X(T, 355, CUBLASLT_MATMUL_TILE_64x424, VALUE, 0x5456, 0) \
    X(T, 356, CUBLASLT_MATMUL_TILE_64x432, VALUE, 0x023d, 0) \
    X(T, 357, CUBLASLT_MATMUL_TILE_64x440, VALUE, 0x410a, 0) \
    X(T, 358, CUBLASLT_MATMUL_TILE_64x456, VALUE, 0x8fe3, 0) \
    X(T, 359, CUBLASLT_MATMUL_TILE_64x464, VALUE, 0xceb0, 0) \
    X(T, 360, CUBLASLT_MATMUL_TILE_64x472, VALUE, 0xd977, 0) \
    X(T, 361, CUBLASLT_MATMUL_TILE_64x480, VALUE, 0x1844, 0) \
    X(T, 362, CUBLASLT_MATMUL_TILE_64x488, VALUE, 0xf44a, 0) \
    X(T, 363, CUBLASLT_MATMUL_TILE_64x496, VALUE, 0x671d, 0) \
    X(T, 364, CUBLASLT_MATMUL_TILE_64x504, VALUE, 0xeaaf, 0) \
    X(T, 365, CUBLASLT_MATMUL_TILE_64x520, VALUE, 0x9c4f, 0) \
    X(T, 366, CUBLASLT_MATMUL_TILE_64x528, VALUE, 0x7854, 0) \
    X(T, 367, CUBLASLT_MATMUL_TILE_64x536, VALUE, 0x263b, 0) \
    X(T, 368, CUBLASLT_MATMUL_TILE_64x544, VALUE, 0x6508, 0) \
    X(T, 369, CUBLASLT_MATMUL_TILE_64x552, VALUE, 0x6fd0, 0) \
    X(T, 370, CUBLASLT_MATMUL_TILE_64x560, VALUE, 0xae9d, 0) \
    X(T, 371, CUBLASLT_MATMUL_TILE_64x568, VALUE, 0x8aa3, 0) \
    X(T, 372, CUBLASLT_MATMUL_TILE_64x584, VALUE, 0x3c42, 0) \
    X(T, 373, CUBLASLT_MATMUL_TILE_64x592, VALUE, 0x470a, 0) \
    X(T, 374, CUBLASLT_MATMUL_TILE_64x600, VALUE, 0x108e, 0) \
    X(T, 375, CUBLASLT_MATMUL_TILE_64x608, VALUE, 0xec94, 0) \
    X(T, 376, CUBLASLT_MATMUL_TILE_64x616, VALUE, 0x2b61, 0) \
    X(T, 377, CUBLASLT_MATMUL_TILE_64x624, VALUE, 0x3628, 0) \
    X(T, 378, CUBLASLT_MATMUL_TILE_64x632, VALUE, 0xe410, 0) \
    X(T, 379, CUBLASLT_MATMUL_TILE_64x648, VALUE, 0xfee2, 0) \
    X(T, 380, CUBLASLT_MATMUL_TILE_64x656, VALUE, 0x71b5, 0) \
    X(T, 381, CUBLASLT_MATMUL_TILE_64x664, VALUE, 0xb082, 0) \
    X(T, 382, CUBLASLT_MATMUL_TILE_64x672, VALUE, 0xbb4a, 0) \
    X(T, 383, CUBLASLT_MATMUL_TILE_64x680, VALUE, 0xfa17, 0) \
    X(T, 384, CUBLASLT_MATMUL_TILE_64x688, VALUE, 0xd61c, 0) \
    X(T, 385, CUBLASLT_MATMUL_TILE_64x696, VALUE, 0x48ef, 0) \
    X(T, 386, CUBLASLT_MATMUL_TILE_64x712, VALUE, 0x0b4e, 0) \
    X(T, 387, CUBLASLT_MATMUL_TILE_64x720, VALUE, 0x7e21, 0) \
    X(T, 388, CUBLASLT_MATMUL_TILE_64x728, VALUE, 0x5a27, 0) \
    X(T, 389, CUBLASLT_MATMUL_TILE_64x736, VALUE, 0x080e, 0) \
    X(T, 390, CUBLASLT_MATMUL_TILE_64x744, VALUE, 0x46db, 0) \
    X(T, 391, CUBLASLT_MATMUL_TILE_64x752, VALUE, 0x51a2, 0) \
    X(T, 392, CUBLASLT_MATMUL_TILE_64x760, VALUE, 0x906f, 0) \
    X(T, 393, CUBLASLT_MATMUL_TILE_128x8, VALUE, 0x19c5, 0) \
    X(T, 394, CUBLASLT_MATMUL_TILE_128x16, VALUE, 0x4f70, 0) \
    X(T, 395, CUBLASLT_MATMUL_TILE_128x24, VALUE, 0x4cc1, 0) \
    X(T, 396, CUBLASLT_MATMUL_TILE_128x40, VALUE, 0x9ec6, 0) \
    X(T, 397, CUBLASLT_MATMUL_TILE_128x48, VALUE, 0x7acc, 0) \
    X(T, 398, CUBLASLT_MATMUL_TILE_128x56, VALUE, 0xe029, 0) \
    X(T, 399, CUBLASLT_MATMUL_TILE_128x72, VALUE, 0x10a4, 0) \
    X(T, 400, CUBLASLT_MATMUL_TILE_128x80, VALUE, 0x7600, 0) \
    X(T, 401, CUBLASLT_MATMUL_TILE_128x88, VALUE, 0x5206, 0) \
    X(T, 402, CUBLASLT_MATMUL_TILE_128x104, VALUE, 0x2b66, 0) \
    X(T, 403, CUBLASLT_MATMUL_TILE_128x112, VALUE, 0x76c0, 0) \
    X(T, 404, CUBLASLT_MATMUL_TILE_128x120, VALUE, 0xc21a, 0) \
    X(T, 405, CUBLASLT_MATMUL_TILE_128x136, VALUE, 0x816f, 0) \
    X(T, 406, CUBLASLT_MATMUL_TILE_128x144, VALUE, 0xfda4, 0) \
    X(T, 407, CUBLASLT_MATMUL_TILE_128x152, VALUE, 0x48fe, 0) \
    X(T, 408, CUBLASLT_MATMUL_TILE_128x168, VALUE, 0x0853, 0) \
    X(T, 409, CUBLASLT_MATMUL_TILE_128x176, VALUE, 0x53ad, 0) \
    X(T, 410, CUBLASLT_MATMUL_TILE_128x184, VALUE, 0x0712, 0) \
    X(T, 411, CUBLASLT_MATMUL_TILE_128x200, VALUE, 0xd065, 0) \
    X(T, 412, CUBLASLT_MATMUL_TILE_128x208, VALUE, 0x4460, 0) \
    X(T, 413, CUBLASLT_MATMUL_TILE_128x216, VALUE, 0x8fba, 0) \
    X(T, 414, CUBLASLT_MATMUL_TILE_128x224, VALUE, 0x431f, 0) \
    X(T, 415, CUBLASLT_MATMUL_TILE_128x232, VALUE, 0x8e79, 0) \
    X(T, 416, CUBLASLT_MATMUL_TILE_128x240, VALUE, 0xa2a4, 0) \
    X(T, 417, CUBLASLT_MATMUL_TILE_128x248, VALUE, 0x169e, 0) \
    X(T, 418, CUBLASLT_MATMUL_TILE_128x264, VALUE, 0x155d, 0) \
    X(T, 419, CUBLASLT_MATMUL_TILE_128x272, VALUE, 0x60b7, 0) \
    X(T, 420, CUBLASLT_MATMUL_TILE_128x280, VALUE, 0xac12, 0) \
    X(T, 421, CUBLASLT_MATMUL_TILE_128x288, VALUE, 0x200c, 0) \
    X(T, 422, CUBLASLT_MATMUL_TILE_128x296, VALUE, 0x6b66, 0) \
    X(T, 423, CUBLASLT_MATMUL_TILE_128x304, VALUE, 0x2f52, 0) \
    X(T, 424, CUBLASLT_MATMUL_TILE_128x312, VALUE, 0x7aac, 0) \
    X(T, 425, CUBLASLT_MATMUL_TILE_128x328, VALUE, 0x3a00, 0) \
    X(T, 426, CUBLASLT_MATMUL_TILE_128x336, VALUE, 0x855a, 0) \
    X(T, 427, CUBLASLT_MATMUL_TILE_128x344, VALUE, 0x0190, 0) \
    X(T, 428, CUBLASLT_MATMUL_TILE_128x352, VALUE, 0x4cea, 0) \
    X(T, 429, CUBLASLT_MATMUL_TILE_128x360, VALUE, 0x9844, 0) \
    X(T, 430, CUBLASLT_MATMUL_TILE_128x368, VALUE, 0x0c3e, 0) \
    X(T, 431, CUBLASLT_MATMUL_TILE_128x376, VALUE, 0x5798, 0) \
    X(T, 432, CUBLASLT_MATMUL_TILE_128x392, VALUE, 0x5658, 0) \
    X(T, 433, CUBLASLT_MATMUL_TILE_128x400, VALUE, 0xd451, 0) \
    X(T, 434, CUBLASLT_MATMUL_TILE_128x408, VALUE, 0x484b, 0) \
    X(T, 435, CUBLASLT_MATMUL_TILE_128x416, VALUE, 0x93a5, 0) \
    X(T, 436, CUBLASLT_MATMUL_TILE_128x424, VALUE, 0x470b, 0) \
    X(T, 437, CUBLASLT_MATMUL_TILE_128x432, VALUE, 0x9265, 0) \
    X(T, 438, CUBLASLT_MATMUL_TILE_128x440, VALUE, 0xa68f, 0) \
    X(T, 439, CUBLASLT_MATMUL_TILE_128x448, VALUE, 0x1a8a, 0) \
    X(T, 440, CUBLASLT_MATMUL_TILE_128x456, VALUE, 0x65e4, 0) \
    X(T, 441, CUBLASLT_MATMUL_TILE_128x464, VALUE, 0x1949, 0) \
    X(T, 442, CUBLASLT_MATMUL_TILE_128x472, VALUE, 0x64a3, 0) \
    X(T, 443, CUBLASLT_MATMUL_TILE_128x480, VALUE, 0xaffd, 0) \
    X(T, 444, CUBLASLT_MATMUL_TILE_128x488, VALUE, 0x23f8, 0) \
    X(T, 445, CUBLASLT_MATMUL_TILE_128x496, VALUE, 0x6f52, 0) \
    X(T, 446, CUBLASLT_MATMUL_TILE_128x504, VALUE, 0x4515, 0) \
    X(T, 447, CUBLASLT_MATMUL_TILE_128x512, VALUE, 0x906f, 0) \
    X(T, 448, CUBLASLT_MATMUL_TILE_192x8, VALUE, 0x0029, 0) \
    X(T, 449, CUBLASLT_MATMUL_TILE_192x16, VALUE, 0xfc7c, 0) \
    X(T, 450, CUBLASLT_MATMUL_TILE_192x24, VALUE, 0x47d6, 0) \
    X(T, 451, CUBLASLT_MATMUL_TILE_192x32, VALUE, 0xa77d, 0) \
    X(T, 452, CUBLASLT_MATMUL_TILE_192x40, VALUE, 0xf2d7, 0) \
    X(T, 453, CUBLASLT_MATMUL_TILE_192x48, VALUE, 0xcedd, 0) \
    X(T, 454, CUBLASLT_MATMUL_TILE_192x56, VALUE, 0x1a37, 0) \
    X(T, 455, CUBLASLT_MATMUL_TILE_192x72, VALUE, 0x7eb7, 0) \
    X(T, 456, CUBLASLT_MATMUL_TILE_192x80, VALUE, 0xca11, 0) \
    X(T, 457, CUBLASLT_MATMUL_TILE_192x88, VALUE, 0xa617, 0) \
    X(T, 458, CUBLASLT_MATMUL_TILE_192x96, VALUE, 0xf171, 0) \
    X(T, 459, CUBLASLT_MATMUL_TILE_192x104, VALUE, 0x3cdc, 0) \
    X(T, 460, CUBLASLT_MATMUL_TILE_192x112, VALUE, 0x95ac, 0) \
    X(T, 461, CUBLASLT_MATMUL_TILE_192x120, VALUE, 0x0796, 0) \
    X(T, 462, CUBLASLT_MATMUL_TILE_192x136, VALUE, 0xd460, 0) \
    X(T, 463, CUBLASLT_MATMUL_TILE_192x144, VALUE, 0xaab2, 0) \
    X(T, 464, CUBLASLT_MATMUL_TILE_192x152, VALUE, 0x0382, 0) \
    X(T, 465, CUBLASLT_MATMUL_TILE_192x160, VALUE, 0x756c, 0) \
    X(T, 466, CUBLASLT_MATMUL_TILE_192x168, VALUE, 0xe966, 0) \
    X(T, 467, CUBLASLT_MATMUL_TILE_192x176, VALUE, 0x4236, 0) \
    X(T, 468, CUBLASLT_MATMUL_TILE_192x184, VALUE, 0xb420, 0) \
    X(T, 469, CUBLASLT_MATMUL_TILE_192x200, VALUE, 0x15e1, 0) \
    X(T, 470, CUBLASLT_MATMUL_TILE_192x208, VALUE, 0x89dc, 0) \
    X(T, 471, CUBLASLT_MATMUL_TILE_192x216, VALUE, 0xe2ac, 0) \
    X(T, 472, CUBLASLT_MATMUL_TILE_192x224, VALUE, 0x5496, 0) \
    X(T, 473, CUBLASLT_MATMUL_TILE_192x232, VALUE, 0xad65, 0) \
    X(T, 474, CUBLASLT_MATMUL_TILE_192x240, VALUE, 0x83b7, 0) \
    X(T, 475, CUBLASLT_MATMUL_TILE_192x248, VALUE, 0xf7b2, 0) \
    X(T, 476, CUBLASLT_MATMUL_TILE_192x264, VALUE, 0xc26c, 0) \
    X(T, 477, CUBLASLT_MATMUL_TILE_192x272, VALUE, 0x1b3c, 0) \
    X(T, 478, CUBLASLT_MATMUL_TILE_192x280, VALUE, 0x8d25, 0) \
    X(T, 479, CUBLASLT_MATMUL_TILE_192x288, VALUE, 0x0120, 0) \
    X(T, 480, CUBLASLT_MATMUL_TILE_192x296, VALUE, 0x59f0, 0) \
    X(T, 481, CUBLASLT_MATMUL_TILE_192x304, VALUE, 0x40c8, 0) \
    X(T, 482, CUBLASLT_MATMUL_TILE_192x312, VALUE, 0x9998, 0) \
    X(T, 483, CUBLASLT_MATMUL_TILE_192x320, VALUE, 0x0b82, 0) \
    X(T, 484, CUBLASLT_MATMUL_TILE_192x328, VALUE, 0x7f7c, 0) \
    X(T, 485, CUBLASLT_MATMUL_TILE_192x336, VALUE, 0xd84c, 0) \
    X(T, 486, CUBLASLT_MATMUL_TILE_256x8, VALUE, 0xf99e, 0) \
    X(T, 487, CUBLASLT_MATMUL_TILE_256x16, VALUE, 0xd99d, 0) \
    X(T, 488, CUBLASLT_MATMUL_TILE_256x24, VALUE, 0xe464, 0) \
    X(T, 489, CUBLASLT_MATMUL_TILE_256x40, VALUE, 0x764b, 0) \
    X(T, 490, CUBLASLT_MATMUL_TILE_256x48, VALUE, 0x5250, 0) \
    X(T, 491, CUBLASLT_MATMUL_TILE_256x56, VALUE, 0xc523, 0) \
    X(T, 492, CUBLASLT_MATMUL_TILE_256x72, VALUE, 0x40ec, 0) \
    X(T, 493, CUBLASLT_MATMUL_TILE_256x80, VALUE, 0x7fb9, 0) \
    X(T, 494, CUBLASLT_MATMUL_TILE_256x88, VALUE, 0x5bbe, 0) \
    X(T, 495, CUBLASLT_MATMUL_TILE_256x96, VALUE, 0xce91, 0) \
    X(T, 496, CUBLASLT_MATMUL_TILE_256x104, VALUE, 0x753f, 0) \
    X(T, 497, CUBLASLT_MATMUL_TILE_256x112, VALUE, 0xce0f, 0) \
    X(T, 498, CUBLASLT_MATMUL_TILE_256x120, VALUE, 0x0bf3, 0) \
    X(T, 499, CUBLASLT_MATMUL_TILE_256x136, VALUE, 0xd8bd, 0) \
    X(T, 500, CUBLASLT_MATMUL_TILE_256x144, VALUE, 0x1549, 0) \
    X(T, 501, CUBLASLT_MATMUL_TILE_256x152, VALUE, 0x6e19, 0) \
    X(T, 502, CUBLASLT_MATMUL_TILE_256x160, VALUE, 0xabfd, 0) \
    X(T, 503, CUBLASLT_MATMUL_TILE_256x168, VALUE, 0x1ff7, 0) \
    X(T, 504, CUBLASLT_MATMUL_TILE_256x176, VALUE, 0x78c7, 0) \
    X(T, 505, CUBLASLT_MATMUL_TILE_256x184, VALUE, 0xec83, 0) \
    X(T, 506, CUBLASLT_MATMUL_TILE_256x200, VALUE, 0x8932, 0) \
    X(T, 507, CUBLASLT_MATMUL_TILE_256x208, VALUE, 0xfd2c, 0) \
    X(T, 508, CUBLASLT_MATMUL_TILE_256x216, VALUE, 0x55fc, 0) \
    X(T, 509, CUBLASLT_MATMUL_TILE_256x224, VALUE, 0xfbec, 0) \
    X(T, 510, CUBLASLT_MATMUL_TILE_256x232, VALUE, 0x54bb, 0) \
    X(T, 511, CUBLASLT_MATMUL_TILE_256x240, VALUE, 0x293c, 0) \
    X(T, 512, CUBLASLT_MATMUL_TILE_256x248, VALUE, 0x9d36, 0) \
    X(T, 513, CUBLASLT_MATMUL_TILE_256x256, VALUE, 0xf606, 0) \
    X(T, 514, CUBLASLT_MATMUL_TILE_320x8, VALUE, 0x28b6, 0) \
    X(T, 515, CUBLASLT_MATMUL_TILE_320x16, VALUE, 0xa767, 0) \
    X(T, 516, CUBLASLT_MATMUL_TILE_320x24, VALUE, 0xa4b8, 0) \
    X(T, 517, CUBLASLT_MATMUL_TILE_320x32, VALUE, 0x7847, 0) \
    X(T, 518, CUBLASLT_MATMUL_TILE_320x40, VALUE, 0xdda4, 0) \
    X(T, 519, CUBLASLT_MATMUL_TILE_320x48, VALUE, 0xb9a9, 0) \
    X(T, 520, CUBLASLT_MATMUL_TILE_320x56, VALUE, 0x05ec, 0) \
    X(T, 521, CUBLASLT_MATMUL_TILE_320x72, VALUE, 0x81b5, 0) \
    X(T, 522, CUBLASLT_MATMUL_TILE_320x80, VALUE, 0xe712, 0) \
    X(T, 523, CUBLASLT_MATMUL_TILE_320x88, VALUE, 0xc317, 0) \
    X(T, 524, CUBLASLT_MATMUL_TILE_320x96, VALUE, 0x0f5a, 0) \
    X(T, 525, CUBLASLT_MATMUL_TILE_320x104, VALUE, 0xce5f, 0) \
    X(T, 526, CUBLASLT_MATMUL_TILE_320x112, VALUE, 0x19b9, 0) \
    X(T, 527, CUBLASLT_MATMUL_TILE_320x120, VALUE, 0x6513, 0) \
    X(T, 528, CUBLASLT_MATMUL_TILE_320x136, VALUE, 0x8c73, 0) \
    X(T, 529, CUBLASLT_MATMUL_TILE_320x144, VALUE, 0xa09d, 0) \
    X(T, 530, CUBLASLT_MATMUL_TILE_320x152, VALUE, 0xebf7, 0) \
    X(T, 531, CUBLASLT_MATMUL_TILE_320x160, VALUE, 0x3751, 0) \
    X(T, 532, CUBLASLT_MATMUL_TILE_320x168, VALUE, 0x1357, 0) \
    X(T, 533, CUBLASLT_MATMUL_TILE_320x176, VALUE, 0x5eb1, 0) \
    X(T, 534, CUBLASLT_MATMUL_TILE_320x184, VALUE, 0xaa0b, 0) \
    X(T, 535, CUBLASLT_MATMUL_TILE_320x192, VALUE, 0xf565, 0) \
    X(T, 536, CUBLASLT_MATMUL_TILE_320x200, VALUE, 0x735f, 0) \
    X(T, 537, CUBLASLT_MATMUL_TILE_384x8, VALUE, 0x0675, 0) \
    X(T, 538, CUBLASLT_MATMUL_TILE_384x16, VALUE, 0x84af, 0) \
    X(T, 539, CUBLASLT_MATMUL_TILE_384x24, VALUE, 0xd009, 0) \
    X(T, 540, CUBLASLT_MATMUL_TILE_384x32, VALUE, 0xa397, 0) \
    X(T, 541, CUBLASLT_MATMUL_TILE_384x40, VALUE, 0xeef1, 0) \
    X(T, 542, CUBLASLT_MATMUL_TILE_384x48, VALUE, 0xcaf7, 0) \
    X(T, 543, CUBLASLT_MATMUL_TILE_384x56, VALUE, 0xfd37, 0) \
    X(T, 544, CUBLASLT_MATMUL_TILE_384x72, VALUE, 0xad05, 0) \
    X(T, 545, CUBLASLT_MATMUL_TILE_384x80, VALUE, 0xf85f, 0) \
    X(T, 546, CUBLASLT_MATMUL_TILE_384x88, VALUE, 0xd465, 0) \
    X(T, 547, CUBLASLT_MATMUL_TILE_384x96, VALUE, 0x06a5, 0) \
    X(T, 548, CUBLASLT_MATMUL_TILE_384x104, VALUE, 0xbf18, 0) \
    X(T, 549, CUBLASLT_MATMUL_TILE_384x112, VALUE, 0x0a72, 0) \
    X(T, 550, CUBLASLT_MATMUL_TILE_384x120, VALUE, 0x70b7, 0) \
    X(T, 551, CUBLASLT_MATMUL_TILE_384x136, VALUE, 0x300c, 0) \
    X(T, 552, CUBLASLT_MATMUL_TILE_384x144, VALUE, 0x2cee, 0) \
    X(T, 553, CUBLASLT_MATMUL_TILE_384x152, VALUE, 0x7848, 0) \
    X(T, 554, CUBLASLT_MATMUL_TILE_384x160, VALUE, 0xde8d, 0) \
    X(T, 555, CUBLASLT_MATMUL_TILE_384x168, VALUE, 0x5288, 0) \
    X(T, 556, CUBLASLT_MATMUL_TILE_448x8, VALUE, 0x3c6f, 0) \
    X(T, 557, CUBLASLT_MATMUL_TILE_448x16, VALUE, 0x61cf, 0) \
    X(T, 558, CUBLASLT_MATMUL_TILE_448x24, VALUE, 0x6c96, 0) \
    X(T, 559, CUBLASLT_MATMUL_TILE_448x32, VALUE, 0x3397, 0) \
    X(T, 560, CUBLASLT_MATMUL_TILE_448x40, VALUE, 0x7265, 0) \
    X(T, 561, CUBLASLT_MATMUL_TILE_448x48, VALUE, 0x4e6a, 0) \
    X(T, 562, CUBLASLT_MATMUL_TILE_448x56, VALUE, 0xda57, 0) \
    X(T, 563, CUBLASLT_MATMUL_TILE_448x72, VALUE, 0x3d05, 0) \
    X(T, 564, CUBLASLT_MATMUL_TILE_448x80, VALUE, 0x7bd3, 0) \
    X(T, 565, CUBLASLT_MATMUL_TILE_448x88, VALUE, 0x57d8, 0) \
    X(T, 566, CUBLASLT_MATMUL_TILE_448x96, VALUE, 0xe3c5, 0) \
    X(T, 567, CUBLASLT_MATMUL_TILE_448x104, VALUE, 0x3bac, 0) \
    X(T, 568, CUBLASLT_MATMUL_TILE_448x112, VALUE, 0x8706, 0) \
    X(T, 569, CUBLASLT_MATMUL_TILE_448x120, VALUE, 0xb946, 0) \
    X(T, 570, CUBLASLT_MATMUL_TILE_448x128, VALUE, 0x2d41, 0) \
    X(T, 571, CUBLASLT_MATMUL_TILE_448x136, VALUE, 0x789b, 0) \
    X(T, 572, CUBLASLT_MATMUL_TILE_448x144, VALUE, 0xdbb6, 0) \
    X(T, 573, CUBLASLT_MATMUL_TILE_512x8, VALUE, 0x821f, 0) \
    X(T, 574, CUBLASLT_MATMUL_TILE_512x16, VALUE, 0xe191, 0) \
    X(T, 575, CUBLASLT_MATMUL_TILE_512x24, VALUE, 0x94f6, 0) \
    X(T, 576, CUBLASLT_MATMUL_TILE_512x32, VALUE, 0xc269, 0) \
    X(T, 577, CUBLASLT_MATMUL_TILE_512x40, VALUE, 0x0dc3, 0) \
    X(T, 578, CUBLASLT_MATMUL_TILE_512x48, VALUE, 0x81bd, 0) \
    X(T, 579, CUBLASLT_MATMUL_TILE_512x56, VALUE, 0xcd17, 0) \
    X(T, 580, CUBLASLT_MATMUL_TILE_512x72, VALUE, 0xcbd7, 0) \
    X(T, 581, CUBLASLT_MATMUL_TILE_512x80, VALUE, 0x1731, 0) \
    X(T, 582, CUBLASLT_MATMUL_TILE_512x88, VALUE, 0x8b2b, 0) \
    X(T, 583, CUBLASLT_MATMUL_TILE_512x96, VALUE, 0xd685, 0) \
    X(T, 584, CUBLASLT_MATMUL_TILE_512x104, VALUE, 0x2cc1, 0) \
    X(T, 585, CUBLASLT_MATMUL_TILE_512x112, VALUE, 0x8591, 0) \
    X(T, 586, CUBLASLT_MATMUL_TILE_512x120, VALUE, 0xf77b, 0) \
    X(T, 587, CUBLASLT_MATMUL_TILE_512x128, VALUE, 0x6b75, 0) \
    X(T, 588, CUBLASLT_MATMUL_TILE_576x8, VALUE, 0xe842, 0) \
    X(T, 589, CUBLASLT_MATMUL_TILE_576x16, VALUE, 0xd2e2, 0) \
    X(T, 590, CUBLASLT_MATMUL_TILE_576x24, VALUE, 0x0439, 0) \
    X(T, 591, CUBLASLT_MATMUL_TILE_576x32, VALUE, 0x31ac, 0) \
    X(T, 592, CUBLASLT_MATMUL_TILE_576x40, VALUE, 0x9709, 0) \
    X(T, 593, CUBLASLT_MATMUL_TILE_576x48, VALUE, 0x730e, 0) \
    X(T, 594, CUBLASLT_MATMUL_TILE_576x56, VALUE, 0xa465, 0) \
    X(T, 595, CUBLASLT_MATMUL_TILE_576x72, VALUE, 0x3b1a, 0) \
    X(T, 596, CUBLASLT_MATMUL_TILE_576x80, VALUE, 0xa077, 0) \
    X(T, 597, CUBLASLT_MATMUL_TILE_576x88, VALUE, 0x7c7c, 0) \
    X(T, 598, CUBLASLT_MATMUL_TILE_576x96, VALUE, 0xadd3, 0) \
    X(T, 599, CUBLASLT_MATMUL_TILE_576x104, VALUE, 0x8585, 0) \
    X(T, 600, CUBLASLT_MATMUL_TILE_576x112, VALUE, 0xde55, 0) \
    X(T, 601, CUBLASLT_MATMUL_TILE_640x8, VALUE, 0x4b60, 0) \
    X(T, 602, CUBLASLT_MATMUL_TILE_640x16, VALUE, 0xb9c6, 0) \
    X(T, 603, CUBLASLT_MATMUL_TILE_640x24, VALUE, 0xc48d, 0) \
    X(T, 604, CUBLASLT_MATMUL_TILE_640x32, VALUE, 0x7274, 0) \
    X(T, 605, CUBLASLT_MATMUL_TILE_640x40, VALUE, 0xb142, 0) \
    X(T, 606, CUBLASLT_MATMUL_TILE_640x48, VALUE, 0x8d47, 0) \
    X(T, 607, CUBLASLT_MATMUL_TILE_640x56, VALUE, 0x001a, 0) \
    X(T, 608, CUBLASLT_MATMUL_TILE_640x72, VALUE, 0x49ae, 0) \
    X(T, 609, CUBLASLT_MATMUL_TILE_640x80, VALUE, 0x887c, 0) \
    X(T, 610, CUBLASLT_MATMUL_TILE_640x88, VALUE, 0x6481, 0) \
    X(T, 611, CUBLASLT_MATMUL_TILE_640x96, VALUE, 0xd754, 0) \
    X(T, 612, CUBLASLT_MATMUL_TILE_704x8, VALUE, 0x886a, 0) \
    X(T, 613, CUBLASLT_MATMUL_TILE_704x16, VALUE, 0x69c3, 0) \
    X(T, 614, CUBLASLT_MATMUL_TILE_704x24, VALUE, 0x1d28, 0) \
    X(T, 615, CUBLASLT_MATMUL_TILE_704x32, VALUE, 0xbe83, 0) \
    X(T, 616, CUBLASLT_MATMUL_TILE_704x40, VALUE, 0x09dd, 0) \
    X(T, 617, CUBLASLT_MATMUL_TILE_704x48, VALUE, 0x7dd7, 0) \
    X(T, 618, CUBLASLT_MATMUL_TILE_704x56, VALUE, 0xb017, 0) \
    X(T, 619, CUBLASLT_MATMUL_TILE_704x72, VALUE, 0x95bd, 0) \
    X(T, 620, CUBLASLT_MATMUL_TILE_704x80, VALUE, 0xe117, 0) \
    X(T, 621, CUBLASLT_MATMUL_TILE_704x88, VALUE, 0x5511, 0) \
    X(T, 622, CUBLASLT_MATMUL_TILE_768x8, VALUE, 0xee8e, 0) \
    X(T, 623, CUBLASLT_MATMUL_TILE_768x16, VALUE, 0x5b14, 0) \
    X(T, 624, CUBLASLT_MATMUL_TILE_768x24, VALUE, 0x8c6b, 0) \
    X(T, 625, CUBLASLT_MATMUL_TILE_768x32, VALUE, 0x2dc5, 0) \
    X(T, 626, CUBLASLT_MATMUL_TILE_768x40, VALUE, 0x9322, 0) \
    X(T, 627, CUBLASLT_MATMUL_TILE_768x48, VALUE, 0x6f28, 0) \
    X(T, 628, CUBLASLT_MATMUL_TILE_768x56, VALUE, 0x8765, 0) \
    X(T, 629, CUBLASLT_MATMUL_TILE_768x72, VALUE, 0x04ff, 0) \
    X(T, 630, CUBLASLT_MATMUL_TILE_768x80, VALUE, 0x6a5c, 0) \
    X(T, 631, CUBLASLT_MATMUL_TILE_256x512, VALUE, 0xe7be, 0) \
    X(T, 632, CUBLASLT_MATMUL_TILE_256x1024, VALUE, 0x6d76, 0) \
    X(T, 633, CUBLASLT_MATMUL_TILE_512x512, VALUE, 0x5b0e, 0) \
    X(T, 634, CUBLASLT_MATMUL_TILE_512x1024, VALUE, 0x4fd9, 0) \
    X(T, 635, CUBLASLT_MATMUL_TILE_4x1, VALUE, 0x2bb1, 0) \
    X(T, 636, CUBLASLT_MATMUL_TILE_8x1, VALUE, 0x3388, 0) \
    X(T, 637, CUBLASLT_MATMUL_TILE_16x1, VALUE, 0x4c1b, 0) \
    X(T, 638, CUBLASLT_MATMUL_TILE_24x1, VALUE, 0x8007, 0) \
    X(T, 639, CUBLASLT_MATMUL_TILE_32x1, VALUE, 0x6e7f, 0) \
    X(T, 640, CUBLASLT_MATMUL_TILE_40x1, VALUE, 0xa26b, 0) \
    X(T, 641, CUBLASLT_MATMUL_TILE_48x1, VALUE, 0xc2e2, 0) \
    X(T, 642, CUBLASLT_MATMUL_TILE_64x1, VALUE, 0xf60f, 0) \
    X(T, 643, CUBLASLT_MATMUL_TILE_128x1, VALUE, 0x014b, 0) \
    X(T, 644, CUBLASLT_MATMUL_TILE_192x1, VALUE, 0xe7b0, 0) \
    X(T, 645, CUBLASLT_MATMUL_TILE_256x1, VALUE, 0xec17, 0) \

#define GPUENUM_OTHERS_cublasLtMatmulTile_t(X, T) \
    X(T, 646, CUBLASLT_MATMUL_TILE_END, MARKER, 0x3021, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatmulTile_t, "cublasLtMatmulTile_t", "cublas", ENUM, int32_t, 0, 255,
    GPUENUM_VALUES_cublasLtMatmulTile_t,
    GPUENUM_OTHERS_cublasLtMatmulTile_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatmulTile_t_until_13_5_1(X, T) \
    X(T, 635u, CUBLASLT_MATMUL_TILE_4x1, LATER_VALUE) \
    X(T, 636u, CUBLASLT_MATMUL_TILE_8x1, LATER_VALUE) \
    X(T, 637u, CUBLASLT_MATMUL_TILE_16x1, LATER_VALUE) \
    X(T, 638u, CUBLASLT_MATMUL_TILE_24x1, LATER_VALUE) \
    X(T, 639u, CUBLASLT_MATMUL_TILE_32x1, LATER_VALUE) \
    X(T, 640u, CUBLASLT_MATMUL_TILE_40x1, LATER_VALUE) \
    X(T, 641u, CUBLASLT_MATMUL_TILE_48x1, LATER_VALUE) \
    X(T, 642u, CUBLASLT_MATMUL_TILE_64x1, LATER_VALUE) \
    X(T, 643u, CUBLASLT_MATMUL_TILE_128x1, LATER_VALUE) \
    X(T, 644u, CUBLASLT_MATMUL_TILE_192x1, LATER_VALUE) \
    X(T, 645u, CUBLASLT_MATMUL_TILE_256x1, LATER_VALUE) \
    X(T, 635u, CUBLASLT_MATMUL_TILE_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulTile_t_until_13_5_1, gpuenum_table_cublasLtMatmulTile_t, gpuenum_table_cublasLtMatmulTile_t,
    GPUENUM_CHANGES_cublasLtMatmulTile_t_until_13_5_1);

#define GPUENUM_CHANGES_cublasLtMatmulTile_t_until_12_6_4(X, T) \
    X(T, 631u, CUBLASLT_MATMUL_TILE_256x512, LATER_VALUE) \
    X(T, 632u, CUBLASLT_MATMUL_TILE_256x1024, LATER_VALUE) \
    X(T, 633u, CUBLASLT_MATMUL_TILE_512x512, LATER_VALUE) \
    X(T, 634u, CUBLASLT_MATMUL_TILE_512x1024, LATER_VALUE) \
    X(T, 631u, CUBLASLT_MATMUL_TILE_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulTile_t_until_12_6_4, gpuenum_table_cublasLtMatmulTile_t, gpuenum_table_cublasLtMatmulTile_t_until_13_5_1,
    GPUENUM_CHANGES_cublasLtMatmulTile_t_until_12_6_4);

#define GPUENUM_CHANGES_cublasLtMatmulTile_t_until_12_6_1(X, T) \
    X(T, 36u, CUBLASLT_MATMUL_TILE_8x128, LATER_VALUE) \
    X(T, 37u, CUBLASLT_MATMUL_TILE_8x192, LATER_VALUE) \
    X(T, 38u, CUBLASLT_MATMUL_TILE_8x256, LATER_VALUE) \
    X(T, 39u, CUBLASLT_MATMUL_TILE_8x320, LATER_VALUE) \
    X(T, 40u, CUBLASLT_MATMUL_TILE_8x384, LATER_VALUE) \
    X(T, 41u, CUBLASLT_MATMUL_TILE_8x448, LATER_VALUE) \
    X(T, 42u, CUBLASLT_MATMUL_TILE_8x512, LATER_VALUE) \
    X(T, 43u, CUBLASLT_MATMUL_TILE_8x576, LATER_VALUE) \
    X(T, 44u, CUBLASLT_MATMUL_TILE_8x640, LATER_VALUE) \
    X(T, 45u, CUBLASLT_MATMUL_TILE_8x704, LATER_VALUE) \
    X(T, 46u, CUBLASLT_MATMUL_TILE_8x768, LATER_VALUE) \
    X(T, 47u, CUBLASLT_MATMUL_TILE_16x64, LATER_VALUE) \
    X(T, 48u, CUBLASLT_MATMUL_TILE_16x128, LATER_VALUE) \
    X(T, 49u, CUBLASLT_MATMUL_TILE_16x192, LATER_VALUE) \
    X(T, 50u, CUBLASLT_MATMUL_TILE_16x256, LATER_VALUE) \
    X(T, 51u, CUBLASLT_MATMUL_TILE_16x320, LATER_VALUE) \
    X(T, 52u, CUBLASLT_MATMUL_TILE_16x384, LATER_VALUE) \
    X(T, 53u, CUBLASLT_MATMUL_TILE_16x448, LATER_VALUE) \
    X(T, 54u, CUBLASLT_MATMUL_TILE_16x512, LATER_VALUE) \
    X(T, 55u, CUBLASLT_MATMUL_TILE_16x576, LATER_VALUE) \
    X(T, 56u, CUBLASLT_MATMUL_TILE_16x640, LATER_VALUE) \
    X(T, 57u, CUBLASLT_MATMUL_TILE_16x704, LATER_VALUE) \
    X(T, 58u, CUBLASLT_MATMUL_TILE_16x768, LATER_VALUE) \
    X(T, 59u, CUBLASLT_MATMUL_TILE_24x64, LATER_VALUE) \
    X(T, 60u, CUBLASLT_MATMUL_TILE_24x128, LATER_VALUE) \
    X(T, 61u, CUBLASLT_MATMUL_TILE_24x192, LATER_VALUE) \
    X(T, 62u, CUBLASLT_MATMUL_TILE_24x256, LATER_VALUE) \
    X(T, 63u, CUBLASLT_MATMUL_TILE_24x320, LATER_VALUE) \
    X(T, 64u, CUBLASLT_MATMUL_TILE_24x384, LATER_VALUE) \
    X(T, 65u, CUBLASLT_MATMUL_TILE_24x448, LATER_VALUE) \
    X(T, 66u, CUBLASLT_MATMUL_TILE_24x512, LATER_VALUE) \
    X(T, 67u, CUBLASLT_MATMUL_TILE_24x576, LATER_VALUE) \
    X(T, 68u, CUBLASLT_MATMUL_TILE_24x640, LATER_VALUE) \
    X(T, 69u, CUBLASLT_MATMUL_TILE_24x704, LATER_VALUE) \
    X(T, 70u, CUBLASLT_MATMUL_TILE_24x768, LATER_VALUE) \
    X(T, 71u, CUBLASLT_MATMUL_TILE_32x192, LATER_VALUE) \
    X(T, 72u, CUBLASLT_MATMUL_TILE_32x320, LATER_VALUE) \
    X(T, 73u, CUBLASLT_MATMUL_TILE_32x384, LATER_VALUE) \
    X(T, 74u, CUBLASLT_MATMUL_TILE_32x448, LATER_VALUE) \
    X(T, 75u, CUBLASLT_MATMUL_TILE_32x512, LATER_VALUE) \
    X(T, 76u, CUBLASLT_MATMUL_TILE_32x576, LATER_VALUE) \
    X(T, 77u, CUBLASLT_MATMUL_TILE_32x640, LATER_VALUE) \
    X(T, 78u, CUBLASLT_MATMUL_TILE_32x704, LATER_VALUE) \
    X(T, 79u, CUBLASLT_MATMUL_TILE_32x768, LATER_VALUE) \
    X(T, 80u, CUBLASLT_MATMUL_TILE_40x64, LATER_VALUE) \
    X(T, 81u, CUBLASLT_MATMUL_TILE_40x128, LATER_VALUE) \
    X(T, 82u, CUBLASLT_MATMUL_TILE_40x192, LATER_VALUE) \
    X(T, 83u, CUBLASLT_MATMUL_TILE_40x256, LATER_VALUE) \
    X(T, 84u, CUBLASLT_MATMUL_TILE_40x320, LATER_VALUE) \
    X(T, 85u, CUBLASLT_MATMUL_TILE_40x384, LATER_VALUE) \
    X(T, 86u, CUBLASLT_MATMUL_TILE_40x448, LATER_VALUE) \
    X(T, 87u, CUBLASLT_MATMUL_TILE_40x512, LATER_VALUE) \
    X(T, 88u, CUBLASLT_MATMUL_TILE_40x576, LATER_VALUE) \
    X(T, 89u, CUBLASLT_MATMUL_TILE_40x640, LATER_VALUE) \
    X(T, 90u, CUBLASLT_MATMUL_TILE_40x704, LATER_VALUE) \
    X(T, 91u, CUBLASLT_MATMUL_TILE_40x768, LATER_VALUE) \
    X(T, 92u, CUBLASLT_MATMUL_TILE_48x64, LATER_VALUE) \
    X(T, 93u, CUBLASLT_MATMUL_TILE_48x128, LATER_VALUE) \
    X(T, 94u, CUBLASLT_MATMUL_TILE_48x192, LATER_VALUE) \
    X(T, 95u, CUBLASLT_MATMUL_TILE_48x256, LATER_VALUE) \
    X(T, 96u, CUBLASLT_MATMUL_TILE_48x320, LATER_VALUE) \
    X(T, 97u, CUBLASLT_MATMUL_TILE_48x384, LATER_VALUE) \
    X(T, 98u, CUBLASLT_MATMUL_TILE_48x448, LATER_VALUE) \
    X(T, 99u, CUBLASLT_MATMUL_TILE_48x512, LATER_VALUE) \
    X(T, 100u, CUBLASLT_MATMUL_TILE_48x576, LATER_VALUE) \
    X(T, 101u, CUBLASLT_MATMUL_TILE_48x640, LATER_VALUE) \
    X(T, 102u, CUBLASLT_MATMUL_TILE_48x704, LATER_VALUE) \
    X(T, 103u, CUBLASLT_MATMUL_TILE_48x768, LATER_VALUE) \
    X(T, 104u, CUBLASLT_MATMUL_TILE_56x64, LATER_VALUE) \
    X(T, 105u, CUBLASLT_MATMUL_TILE_56x128, LATER_VALUE) \
    X(T, 106u, CUBLASLT_MATMUL_TILE_56x192, LATER_VALUE) \
    X(T, 107u, CUBLASLT_MATMUL_TILE_56x256, LATER_VALUE) \
    X(T, 108u, CUBLASLT_MATMUL_TILE_56x320, LATER_VALUE) \
    X(T, 109u, CUBLASLT_MATMUL_TILE_56x384, LATER_VALUE) \
    X(T, 110u, CUBLASLT_MATMUL_TILE_56x448, LATER_VALUE) \
    X(T, 111u, CUBLASLT_MATMUL_TILE_56x512, LATER_VALUE) \
    X(T, 112u, CUBLASLT_MATMUL_TILE_56x576, LATER_VALUE) \
    X(T, 113u, CUBLASLT_MATMUL_TILE_56x640, LATER_VALUE) \
    X(T, 114u, CUBLASLT_MATMUL_TILE_56x704, LATER_VALUE) \
    X(T, 115u, CUBLASLT_MATMUL_TILE_56x768, LATER_VALUE) \
    X(T, 116u, CUBLASLT_MATMUL_TILE_64x192, LATER_VALUE) \
    X(T, 117u, CUBLASLT_MATMUL_TILE_64x320, LATER_VALUE) \
    X(T, 118u, CUBLASLT_MATMUL_TILE_64x384, LATER_VALUE) \
    X(T, 119u, CUBLASLT_MATMUL_TILE_64x448, LATER_VALUE) \
    X(T, 120u, CUBLASLT_MATMUL_TILE_64x576, LATER_VALUE) \
    X(T, 121u, CUBLASLT_MATMUL_TILE_64x640, LATER_VALUE) \
    X(T, 122u, CUBLASLT_MATMUL_TILE_64x704, LATER_VALUE) \
    X(T, 123u, CUBLASLT_MATMUL_TILE_64x768, LATER_VALUE) \
    X(T, 124u, CUBLASLT_MATMUL_TILE_72x64, LATER_VALUE) \
    X(T, 125u, CUBLASLT_MATMUL_TILE_72x128, LATER_VALUE) \
    X(T, 126u, CUBLASLT_MATMUL_TILE_72x192, LATER_VALUE) \
    X(T, 127u, CUBLASLT_MATMUL_TILE_72x256, LATER_VALUE) \
    X(T, 128u, CUBLASLT_MATMUL_TILE_72x320, LATER_VALUE) \
    X(T, 129u, CUBLASLT_MATMUL_TILE_72x384, LATER_VALUE) \
    X(T, 130u, CUBLASLT_MATMUL_TILE_72x448, LATER_VALUE) \
    X(T, 131u, CUBLASLT_MATMUL_TILE_72x512, LATER_VALUE) \
    X(T, 132u, CUBLASLT_MATMUL_TILE_72x576, LATER_VALUE) \
    X(T, 133u, CUBLASLT_MATMUL_TILE_72x640, LATER_VALUE) \
    X(T, 134u, CUBLASLT_MATMUL_TILE_80x64, LATER_VALUE) \
    X(T, 135u, CUBLASLT_MATMUL_TILE_80x128, LATER_VALUE) \
    X(T, 136u, CUBLASLT_MATMUL_TILE_80x192, LATER_VALUE) \
    X(T, 137u, CUBLASLT_MATMUL_TILE_80x256, LATER_VALUE) \
    X(T, 138u, CUBLASLT_MATMUL_TILE_80x320, LATER_VALUE) \
    X(T, 139u, CUBLASLT_MATMUL_TILE_80x384, LATER_VALUE) \
    X(T, 140u, CUBLASLT_MATMUL_TILE_80x448, LATER_VALUE) \
    X(T, 141u, CUBLASLT_MATMUL_TILE_80x512, LATER_VALUE) \
    X(T, 142u, CUBLASLT_MATMUL_TILE_80x576, LATER_VALUE) \
    X(T, 143u, CUBLASLT_MATMUL_TILE_88x64, LATER_VALUE) \
    X(T, 144u, CUBLASLT_MATMUL_TILE_88x128, LATER_VALUE) \
    X(T, 145u, CUBLASLT_MATMUL_TILE_88x192, LATER_VALUE) \
    X(T, 146u, CUBLASLT_MATMUL_TILE_88x256, LATER_VALUE) \
    X(T, 147u, CUBLASLT_MATMUL_TILE_88x320, LATER_VALUE) \
    X(T, 148u, CUBLASLT_MATMUL_TILE_88x384, LATER_VALUE) \
    X(T, 149u, CUBLASLT_MATMUL_TILE_88x448, LATER_VALUE) \
    X(T, 150u, CUBLASLT_MATMUL_TILE_88x512, LATER_VALUE) \
    X(T, 151u, CUBLASLT_MATMUL_TILE_96x192, LATER_VALUE) \
    X(T, 152u, CUBLASLT_MATMUL_TILE_96x256, LATER_VALUE) \
    X(T, 153u, CUBLASLT_MATMUL_TILE_96x320, LATER_VALUE) \
    X(T, 154u, CUBLASLT_MATMUL_TILE_96x384, LATER_VALUE) \
    X(T, 155u, CUBLASLT_MATMUL_TILE_96x448, LATER_VALUE) \
    X(T, 156u, CUBLASLT_MATMUL_TILE_96x512, LATER_VALUE) \
    X(T, 157u, CUBLASLT_MATMUL_TILE_104x64, LATER_VALUE) \
    X(T, 158u, CUBLASLT_MATMUL_TILE_104x128, LATER_VALUE) \
    X(T, 159u, CUBLASLT_MATMUL_TILE_104x192, LATER_VALUE) \
    X(T, 160u, CUBLASLT_MATMUL_TILE_104x256, LATER_VALUE) \
    X(T, 161u, CUBLASLT_MATMUL_TILE_104x320, LATER_VALUE) \
    X(T, 162u, CUBLASLT_MATMUL_TILE_104x384, LATER_VALUE) \
    X(T, 163u, CUBLASLT_MATMUL_TILE_104x448, LATER_VALUE) \
    X(T, 164u, CUBLASLT_MATMUL_TILE_112x64, LATER_VALUE) \
    X(T, 165u, CUBLASLT_MATMUL_TILE_112x128, LATER_VALUE) \
    X(T, 166u, CUBLASLT_MATMUL_TILE_112x192, LATER_VALUE) \
    X(T, 167u, CUBLASLT_MATMUL_TILE_112x256, LATER_VALUE) \
    X(T, 168u, CUBLASLT_MATMUL_TILE_112x320, LATER_VALUE) \
    X(T, 169u, CUBLASLT_MATMUL_TILE_112x384, LATER_VALUE) \
    X(T, 170u, CUBLASLT_MATMUL_TILE_120x64, LATER_VALUE) \
    X(T, 171u, CUBLASLT_MATMUL_TILE_120x128, LATER_VALUE) \
    X(T, 172u, CUBLASLT_MATMUL_TILE_120x192, LATER_VALUE) \
    X(T, 173u, CUBLASLT_MATMUL_TILE_120x256, LATER_VALUE) \
    X(T, 174u, CUBLASLT_MATMUL_TILE_120x320, LATER_VALUE) \
    X(T, 175u, CUBLASLT_MATMUL_TILE_120x384, LATER_VALUE) \
    X(T, 176u, CUBLASLT_MATMUL_TILE_128x320, LATER_VALUE) \
    X(T, 177u, CUBLASLT_MATMUL_TILE_128x384, LATER_VALUE) \
    X(T, 178u, CUBLASLT_MATMUL_TILE_136x64, LATER_VALUE) \
    X(T, 179u, CUBLASLT_MATMUL_TILE_136x128, LATER_VALUE) \
    X(T, 180u, CUBLASLT_MATMUL_TILE_136x192, LATER_VALUE) \
    X(T, 181u, CUBLASLT_MATMUL_TILE_136x256, LATER_VALUE) \
    X(T, 182u, CUBLASLT_MATMUL_TILE_136x320, LATER_VALUE) \
    X(T, 183u, CUBLASLT_MATMUL_TILE_144x64, LATER_VALUE) \
    X(T, 184u, CUBLASLT_MATMUL_TILE_144x128, LATER_VALUE) \
    X(T, 185u, CUBLASLT_MATMUL_TILE_144x192, LATER_VALUE) \
    X(T, 186u, CUBLASLT_MATMUL_TILE_144x256, LATER_VALUE) \
    X(T, 187u, CUBLASLT_MATMUL_TILE_144x320, LATER_VALUE) \
    X(T, 188u, CUBLASLT_MATMUL_TILE_152x64, LATER_VALUE) \
    X(T, 189u, CUBLASLT_MATMUL_TILE_152x128, LATER_VALUE) \
    X(T, 190u, CUBLASLT_MATMUL_TILE_152x192, LATER_VALUE) \
    X(T, 191u, CUBLASLT_MATMUL_TILE_152x256, LATER_VALUE) \
    X(T, 192u, CUBLASLT_MATMUL_TILE_152x320, LATER_VALUE) \
    X(T, 193u, CUBLASLT_MATMUL_TILE_160x64, LATER_VALUE) \
    X(T, 194u, CUBLASLT_MATMUL_TILE_160x192, LATER_VALUE) \
    X(T, 195u, CUBLASLT_MATMUL_TILE_160x256, LATER_VALUE) \
    X(T, 196u, CUBLASLT_MATMUL_TILE_168x64, LATER_VALUE) \
    X(T, 197u, CUBLASLT_MATMUL_TILE_168x128, LATER_VALUE) \
    X(T, 198u, CUBLASLT_MATMUL_TILE_168x192, LATER_VALUE) \
    X(T, 199u, CUBLASLT_MATMUL_TILE_168x256, LATER_VALUE) \
    X(T, 200u, CUBLASLT_MATMUL_TILE_176x64, LATER_VALUE) \
    X(T, 201u, CUBLASLT_MATMUL_TILE_176x128, LATER_VALUE) \
    X(T, 202u, CUBLASLT_MATMUL_TILE_176x192, LATER_VALUE) \
    X(T, 203u, CUBLASLT_MATMUL_TILE_176x256, LATER_VALUE) \
    X(T, 204u, CUBLASLT_MATMUL_TILE_184x64, LATER_VALUE) \
    X(T, 205u, CUBLASLT_MATMUL_TILE_184x128, LATER_VALUE) \
    X(T, 206u, CUBLASLT_MATMUL_TILE_184x192, LATER_VALUE) \
    X(T, 207u, CUBLASLT_MATMUL_TILE_184x256, LATER_VALUE) \
    X(T, 208u, CUBLASLT_MATMUL_TILE_192x64, LATER_VALUE) \
    X(T, 209u, CUBLASLT_MATMUL_TILE_192x192, LATER_VALUE) \
    X(T, 210u, CUBLASLT_MATMUL_TILE_192x256, LATER_VALUE) \
    X(T, 211u, CUBLASLT_MATMUL_TILE_200x64, LATER_VALUE) \
    X(T, 212u, CUBLASLT_MATMUL_TILE_200x128, LATER_VALUE) \
    X(T, 213u, CUBLASLT_MATMUL_TILE_200x192, LATER_VALUE) \
    X(T, 214u, CUBLASLT_MATMUL_TILE_208x64, LATER_VALUE) \
    X(T, 215u, CUBLASLT_MATMUL_TILE_208x128, LATER_VALUE) \
    X(T, 216u, CUBLASLT_MATMUL_TILE_208x192, LATER_VALUE) \
    X(T, 217u, CUBLASLT_MATMUL_TILE_216x64, LATER_VALUE) \
    X(T, 218u, CUBLASLT_MATMUL_TILE_216x128, LATER_VALUE) \
    X(T, 219u, CUBLASLT_MATMUL_TILE_216x192, LATER_VALUE) \
    X(T, 220u, CUBLASLT_MATMUL_TILE_224x64, LATER_VALUE) \
    X(T, 221u, CUBLASLT_MATMUL_TILE_224x128, LATER_VALUE) \
    X(T, 222u, CUBLASLT_MATMUL_TILE_224x192, LATER_VALUE) \
    X(T, 223u, CUBLASLT_MATMUL_TILE_232x64, LATER_VALUE) \
    X(T, 224u, CUBLASLT_MATMUL_TILE_232x128, LATER_VALUE) \
    X(T, 225u, CUBLASLT_MATMUL_TILE_232x192, LATER_VALUE) \
    X(T, 226u, CUBLASLT_MATMUL_TILE_240x64, LATER_VALUE) \
    X(T, 227u, CUBLASLT_MATMUL_TILE_240x128, LATER_VALUE) \
    X(T, 228u, CUBLASLT_MATMUL_TILE_240x192, LATER_VALUE) \
    X(T, 229u, CUBLASLT_MATMUL_TILE_248x64, LATER_VALUE) \
    X(T, 230u, CUBLASLT_MATMUL_TILE_248x128, LATER_VALUE) \
    X(T, 231u, CUBLASLT_MATMUL_TILE_248x192, LATER_VALUE) \
    X(T, 232u, CUBLASLT_MATMUL_TILE_256x192, LATER_VALUE) \
    X(T, 233u, CUBLASLT_MATMUL_TILE_264x64, LATER_VALUE) \
    X(T, 234u, CUBLASLT_MATMUL_TILE_264x128, LATER_VALUE) \
    X(T, 235u, CUBLASLT_MATMUL_TILE_272x64, LATER_VALUE) \
    X(T, 236u, CUBLASLT_MATMUL_TILE_272x128, LATER_VALUE) \
    X(T, 237u, CUBLASLT_MATMUL_TILE_280x64, LATER_VALUE) \
    X(T, 238u, CUBLASLT_MATMUL_TILE_280x128, LATER_VALUE) \
    X(T, 239u, CUBLASLT_MATMUL_TILE_288x64, LATER_VALUE) \
    X(T, 240u, CUBLASLT_MATMUL_TILE_288x128, LATER_VALUE) \
    X(T, 241u, CUBLASLT_MATMUL_TILE_296x64, LATER_VALUE) \
    X(T, 242u, CUBLASLT_MATMUL_TILE_296x128, LATER_VALUE) \
    X(T, 243u, CUBLASLT_MATMUL_TILE_304x64, LATER_VALUE) \
    X(T, 244u, CUBLASLT_MATMUL_TILE_304x128, LATER_VALUE) \
    X(T, 245u, CUBLASLT_MATMUL_TILE_312x64, LATER_VALUE) \
    X(T, 246u, CUBLASLT_MATMUL_TILE_312x128, LATER_VALUE) \
    X(T, 247u, CUBLASLT_MATMUL_TILE_320x64, LATER_VALUE) \
    X(T, 248u, CUBLASLT_MATMUL_TILE_320x128, LATER_VALUE) \
    X(T, 249u, CUBLASLT_MATMUL_TILE_328x64, LATER_VALUE) \
    X(T, 250u, CUBLASLT_MATMUL_TILE_328x128, LATER_VALUE) \
    X(T, 251u, CUBLASLT_MATMUL_TILE_336x64, LATER_VALUE) \
    X(T, 252u, CUBLASLT_MATMUL_TILE_336x128, LATER_VALUE) \
    X(T, 253u, CUBLASLT_MATMUL_TILE_344x64, LATER_VALUE) \
    X(T, 254u, CUBLASLT_MATMUL_TILE_344x128, LATER_VALUE) \
    X(T, 255u, CUBLASLT_MATMUL_TILE_352x64, LATER_VALUE) \
    X(T, 256u, CUBLASLT_MATMUL_TILE_352x128, LATER_VALUE) \
    X(T, 257u, CUBLASLT_MATMUL_TILE_360x64, LATER_VALUE) \
    X(T, 258u, CUBLASLT_MATMUL_TILE_360x128, LATER_VALUE) \
    X(T, 259u, CUBLASLT_MATMUL_TILE_368x64, LATER_VALUE) \
    X(T, 260u, CUBLASLT_MATMUL_TILE_368x128, LATER_VALUE) \
    X(T, 261u, CUBLASLT_MATMUL_TILE_376x64, LATER_VALUE) \
    X(T, 262u, CUBLASLT_MATMUL_TILE_376x128, LATER_VALUE) \
    X(T, 263u, CUBLASLT_MATMUL_TILE_384x64, LATER_VALUE) \
    X(T, 264u, CUBLASLT_MATMUL_TILE_384x128, LATER_VALUE) \
    X(T, 265u, CUBLASLT_MATMUL_TILE_392x64, LATER_VALUE) \
    X(T, 266u, CUBLASLT_MATMUL_TILE_400x64, LATER_VALUE) \
    X(T, 267u, CUBLASLT_MATMUL_TILE_408x64, LATER_VALUE) \
    X(T, 268u, CUBLASLT_MATMUL_TILE_416x64, LATER_VALUE) \
    X(T, 269u, CUBLASLT_MATMUL_TILE_424x64, LATER_VALUE) \
    X(T, 270u, CUBLASLT_MATMUL_TILE_432x64, LATER_VALUE) \
    X(T, 271u, CUBLASLT_MATMUL_TILE_440x64, LATER_VALUE) \
    X(T, 272u, CUBLASLT_MATMUL_TILE_448x64, LATER_VALUE) \
    X(T, 273u, CUBLASLT_MATMUL_TILE_456x64, LATER_VALUE) \
    X(T, 274u, CUBLASLT_MATMUL_TILE_464x64, LATER_VALUE) \
    X(T, 275u, CUBLASLT_MATMUL_TILE_472x64, LATER_VALUE) \
    X(T, 276u, CUBLASLT_MATMUL_TILE_480x64, LATER_VALUE) \
    X(T, 277u, CUBLASLT_MATMUL_TILE_488x64, LATER_VALUE) \
    X(T, 278u, CUBLASLT_MATMUL_TILE_496x64, LATER_VALUE) \
    X(T, 279u, CUBLASLT_MATMUL_TILE_504x64, LATER_VALUE) \
    X(T, 280u, CUBLASLT_MATMUL_TILE_520x64, LATER_VALUE) \
    X(T, 281u, CUBLASLT_MATMUL_TILE_528x64, LATER_VALUE) \
    X(T, 282u, CUBLASLT_MATMUL_TILE_536x64, LATER_VALUE) \
    X(T, 283u, CUBLASLT_MATMUL_TILE_544x64, LATER_VALUE) \
    X(T, 284u, CUBLASLT_MATMUL_TILE_552x64, LATER_VALUE) \
    X(T, 285u, CUBLASLT_MATMUL_TILE_560x64, LATER_VALUE) \
    X(T, 286u, CUBLASLT_MATMUL_TILE_568x64, LATER_VALUE) \
    X(T, 287u, CUBLASLT_MATMUL_TILE_576x64, LATER_VALUE) \
    X(T, 288u, CUBLASLT_MATMUL_TILE_584x64, LATER_VALUE) \
    X(T, 289u, CUBLASLT_MATMUL_TILE_592x64, LATER_VALUE) \
    X(T, 290u, CUBLASLT_MATMUL_TILE_600x64, LATER_VALUE) \
    X(T, 291u, CUBLASLT_MATMUL_TILE_608x64, LATER_VALUE) \
    X(T, 292u, CUBLASLT_MATMUL_TILE_616x64, LATER_VALUE) \
    X(T, 293u, CUBLASLT_MATMUL_TILE_624x64, LATER_VALUE) \
    X(T, 294u, CUBLASLT_MATMUL_TILE_632x64, LATER_VALUE) \
    X(T, 295u, CUBLASLT_MATMUL_TILE_640x64, LATER_VALUE) \
    X(T, 296u, CUBLASLT_MATMUL_TILE_648x64, LATER_VALUE) \
    X(T, 297u, CUBLASLT_MATMUL_TILE_656x64, LATER_VALUE) \
    X(T, 298u, CUBLASLT_MATMUL_TILE_664x64, LATER_VALUE) \
    X(T, 299u, CUBLASLT_MATMUL_TILE_672x64, LATER_VALUE) \
    X(T, 300u, CUBLASLT_MATMUL_TILE_680x64, LATER_VALUE) \
    X(T, 301u, CUBLASLT_MATMUL_TILE_688x64, LATER_VALUE) \
    X(T, 302u, CUBLASLT_MATMUL_TILE_696x64, LATER_VALUE) \
    X(T, 303u, CUBLASLT_MATMUL_TILE_704x64, LATER_VALUE) \
    X(T, 304u, CUBLASLT_MATMUL_TILE_712x64, LATER_VALUE) \
    X(T, 305u, CUBLASLT_MATMUL_TILE_720x64, LATER_VALUE) \
    X(T, 306u, CUBLASLT_MATMUL_TILE_728x64, LATER_VALUE) \
    X(T, 307u, CUBLASLT_MATMUL_TILE_736x64, LATER_VALUE) \
    X(T, 308u, CUBLASLT_MATMUL_TILE_744x64, LATER_VALUE) \
    X(T, 309u, CUBLASLT_MATMUL_TILE_752x64, LATER_VALUE) \
    X(T, 310u, CUBLASLT_MATMUL_TILE_760x64, LATER_VALUE) \
    X(T, 311u, CUBLASLT_MATMUL_TILE_768x64, LATER_VALUE) \
    X(T, 312u, CUBLASLT_MATMUL_TILE_64x16, LATER_VALUE) \
    X(T, 313u, CUBLASLT_MATMUL_TILE_64x24, LATER_VALUE) \
    X(T, 314u, CUBLASLT_MATMUL_TILE_64x40, LATER_VALUE) \
    X(T, 315u, CUBLASLT_MATMUL_TILE_64x48, LATER_VALUE) \
    X(T, 316u, CUBLASLT_MATMUL_TILE_64x56, LATER_VALUE) \
    X(T, 317u, CUBLASLT_MATMUL_TILE_64x72, LATER_VALUE) \
    X(T, 318u, CUBLASLT_MATMUL_TILE_64x80, LATER_VALUE) \
    X(T, 319u, CUBLASLT_MATMUL_TILE_64x88, LATER_VALUE) \
    X(T, 320u, CUBLASLT_MATMUL_TILE_64x104, LATER_VALUE) \
    X(T, 321u, CUBLASLT_MATMUL_TILE_64x112, LATER_VALUE) \
    X(T, 322u, CUBLASLT_MATMUL_TILE_64x120, LATER_VALUE) \
    X(T, 323u, CUBLASLT_MATMUL_TILE_64x136, LATER_VALUE) \
    X(T, 324u, CUBLASLT_MATMUL_TILE_64x144, LATER_VALUE) \
    X(T, 325u, CUBLASLT_MATMUL_TILE_64x152, LATER_VALUE) \
    X(T, 326u, CUBLASLT_MATMUL_TILE_64x160, LATER_VALUE) \
    X(T, 327u, CUBLASLT_MATMUL_TILE_64x168, LATER_VALUE) \
    X(T, 328u, CUBLASLT_MATMUL_TILE_64x176, LATER_VALUE) \
    X(T, 329u, CUBLASLT_MATMUL_TILE_64x184, LATER_VALUE) \
    X(T, 330u, CUBLASLT_MATMUL_TILE_64x200, LATER_VALUE) \
    X(T, 331u, CUBLASLT_MATMUL_TILE_64x208, LATER_VALUE) \
    X(T, 332u, CUBLASLT_MATMUL_TILE_64x216, LATER_VALUE) \
    X(T, 333u, CUBLASLT_MATMUL_TILE_64x224, LATER_VALUE) \
    X(T, 334u, CUBLASLT_MATMUL_TILE_64x232, LATER_VALUE) \
    X(T, 335u, CUBLASLT_MATMUL_TILE_64x240, LATER_VALUE) \
    X(T, 336u, CUBLASLT_MATMUL_TILE_64x248, LATER_VALUE) \
    X(T, 337u, CUBLASLT_MATMUL_TILE_64x264, LATER_VALUE) \
    X(T, 338u, CUBLASLT_MATMUL_TILE_64x272, LATER_VALUE) \
    X(T, 339u, CUBLASLT_MATMUL_TILE_64x280, LATER_VALUE) \
    X(T, 340u, CUBLASLT_MATMUL_TILE_64x288, LATER_VALUE) \
    X(T, 341u, CUBLASLT_MATMUL_TILE_64x296, LATER_VALUE) \
    X(T, 342u, CUBLASLT_MATMUL_TILE_64x304, LATER_VALUE) \
    X(T, 343u, CUBLASLT_MATMUL_TILE_64x312, LATER_VALUE) \
    X(T, 344u, CUBLASLT_MATMUL_TILE_64x328, LATER_VALUE) \
    X(T, 345u, CUBLASLT_MATMUL_TILE_64x336, LATER_VALUE) \
    X(T, 346u, CUBLASLT_MATMUL_TILE_64x344, LATER_VALUE) \
    X(T, 347u, CUBLASLT_MATMUL_TILE_64x352, LATER_VALUE) \
    X(T, 348u, CUBLASLT_MATMUL_TILE_64x360, LATER_VALUE) \
    X(T, 349u, CUBLASLT_MATMUL_TILE_64x368, LATER_VALUE) \
    X(T, 350u, CUBLASLT_MATMUL_TILE_64x376, LATER_VALUE) \
    X(T, 351u, CUBLASLT_MATMUL_TILE_64x392, LATER_VALUE) \
    X(T, 352u, CUBLASLT_MATMUL_TILE_64x400, LATER_VALUE) \
    X(T, 353u, CUBLASLT_MATMUL_TILE_64x408, LATER_VALUE) \
    X(T, 354u, CUBLASLT_MATMUL_TILE_64x416, LATER_VALUE) \
    X(T, 355u, CUBLASLT_MATMUL_TILE_64x424, LATER_VALUE) \
    X(T, 356u, CUBLASLT_MATMUL_TILE_64x432, LATER_VALUE) \
    X(T, 357u, CUBLASLT_MATMUL_TILE_64x440, LATER_VALUE) \
    X(T, 358u, CUBLASLT_MATMUL_TILE_64x456, LATER_VALUE) \
    X(T, 359u, CUBLASLT_MATMUL_TILE_64x464, LATER_VALUE) \
    X(T, 360u, CUBLASLT_MATMUL_TILE_64x472, LATER_VALUE) \
    X(T, 361u, CUBLASLT_MATMUL_TILE_64x480, LATER_VALUE) \
    X(T, 362u, CUBLASLT_MATMUL_TILE_64x488, LATER_VALUE) \
    X(T, 363u, CUBLASLT_MATMUL_TILE_64x496, LATER_VALUE) \
    X(T, 364u, CUBLASLT_MATMUL_TILE_64x504, LATER_VALUE) \
    X(T, 365u, CUBLASLT_MATMUL_TILE_64x520, LATER_VALUE) \
    X(T, 366u, CUBLASLT_MATMUL_TILE_64x528, LATER_VALUE) \
    X(T, 367u, CUBLASLT_MATMUL_TILE_64x536, LATER_VALUE) \
    X(T, 368u, CUBLASLT_MATMUL_TILE_64x544, LATER_VALUE) \
    X(T, 369u, CUBLASLT_MATMUL_TILE_64x552, LATER_VALUE) \
    X(T, 370u, CUBLASLT_MATMUL_TILE_64x560, LATER_VALUE) \
    X(T, 371u, CUBLASLT_MATMUL_TILE_64x568, LATER_VALUE) \
    X(T, 372u, CUBLASLT_MATMUL_TILE_64x584, LATER_VALUE) \
    X(T, 373u, CUBLASLT_MATMUL_TILE_64x592, LATER_VALUE) \
    X(T, 374u, CUBLASLT_MATMUL_TILE_64x600, LATER_VALUE) \
    X(T, 375u, CUBLASLT_MATMUL_TILE_64x608, LATER_VALUE) \
    X(T, 376u, CUBLASLT_MATMUL_TILE_64x616, LATER_VALUE) \
    X(T, 377u, CUBLASLT_MATMUL_TILE_64x624, LATER_VALUE) \
    X(T, 378u, CUBLASLT_MATMUL_TILE_64x632, LATER_VALUE) \
    X(T, 379u, CUBLASLT_MATMUL_TILE_64x648, LATER_VALUE) \
    X(T, 380u, CUBLASLT_MATMUL_TILE_64x656, LATER_VALUE) \
    X(T, 381u, CUBLASLT_MATMUL_TILE_64x664, LATER_VALUE) \
    X(T, 382u, CUBLASLT_MATMUL_TILE_64x672, LATER_VALUE) \
    X(T, 383u, CUBLASLT_MATMUL_TILE_64x680, LATER_VALUE) \
    X(T, 384u, CUBLASLT_MATMUL_TILE_64x688, LATER_VALUE) \
    X(T, 385u, CUBLASLT_MATMUL_TILE_64x696, LATER_VALUE) \
    X(T, 386u, CUBLASLT_MATMUL_TILE_64x712, LATER_VALUE) \
    X(T, 387u, CUBLASLT_MATMUL_TILE_64x720, LATER_VALUE) \
    X(T, 388u, CUBLASLT_MATMUL_TILE_64x728, LATER_VALUE) \
    X(T, 389u, CUBLASLT_MATMUL_TILE_64x736, LATER_VALUE) \
    X(T, 390u, CUBLASLT_MATMUL_TILE_64x744, LATER_VALUE) \
    X(T, 391u, CUBLASLT_MATMUL_TILE_64x752, LATER_VALUE) \
    X(T, 392u, CUBLASLT_MATMUL_TILE_64x760, LATER_VALUE) \
    X(T, 393u, CUBLASLT_MATMUL_TILE_128x8, LATER_VALUE) \
    X(T, 394u, CUBLASLT_MATMUL_TILE_128x16, LATER_VALUE) \
    X(T, 395u, CUBLASLT_MATMUL_TILE_128x24, LATER_VALUE) \
    X(T, 396u, CUBLASLT_MATMUL_TILE_128x40, LATER_VALUE) \
    X(T, 397u, CUBLASLT_MATMUL_TILE_128x48, LATER_VALUE) \
    X(T, 398u, CUBLASLT_MATMUL_TILE_128x56, LATER_VALUE) \
    X(T, 399u, CUBLASLT_MATMUL_TILE_128x72, LATER_VALUE) \
    X(T, 400u, CUBLASLT_MATMUL_TILE_128x80, LATER_VALUE) \
    X(T, 401u, CUBLASLT_MATMUL_TILE_128x88, LATER_VALUE) \
    X(T, 402u, CUBLASLT_MATMUL_TILE_128x104, LATER_VALUE) \
    X(T, 403u, CUBLASLT_MATMUL_TILE_128x112, LATER_VALUE) \
    X(T, 404u, CUBLASLT_MATMUL_TILE_128x120, LATER_VALUE) \
    X(T, 405u, CUBLASLT_MATMUL_TILE_128x136, LATER_VALUE) \
    X(T, 406u, CUBLASLT_MATMUL_TILE_128x144, LATER_VALUE) \
    X(T, 407u, CUBLASLT_MATMUL_TILE_128x152, LATER_VALUE) \
    X(T, 408u, CUBLASLT_MATMUL_TILE_128x168, LATER_VALUE) \
    X(T, 409u, CUBLASLT_MATMUL_TILE_128x176, LATER_VALUE) \
    X(T, 410u, CUBLASLT_MATMUL_TILE_128x184, LATER_VALUE) \
    X(T, 411u, CUBLASLT_MATMUL_TILE_128x200, LATER_VALUE) \
    X(T, 412u, CUBLASLT_MATMUL_TILE_128x208, LATER_VALUE) \
    X(T, 413u, CUBLASLT_MATMUL_TILE_128x216, LATER_VALUE) \
    X(T, 414u, CUBLASLT_MATMUL_TILE_128x224, LATER_VALUE) \
    X(T, 415u, CUBLASLT_MATMUL_TILE_128x232, LATER_VALUE) \
    X(T, 416u, CUBLASLT_MATMUL_TILE_128x240, LATER_VALUE) \
    X(T, 417u, CUBLASLT_MATMUL_TILE_128x248, LATER_VALUE) \
    X(T, 418u, CUBLASLT_MATMUL_TILE_128x264, LATER_VALUE) \
    X(T, 419u, CUBLASLT_MATMUL_TILE_128x272, LATER_VALUE) \
    X(T, 420u, CUBLASLT_MATMUL_TILE_128x280, LATER_VALUE) \
    X(T, 421u, CUBLASLT_MATMUL_TILE_128x288, LATER_VALUE) \
    X(T, 422u, CUBLASLT_MATMUL_TILE_128x296, LATER_VALUE) \
    X(T, 423u, CUBLASLT_MATMUL_TILE_128x304, LATER_VALUE) \
    X(T, 424u, CUBLASLT_MATMUL_TILE_128x312, LATER_VALUE) \
    X(T, 425u, CUBLASLT_MATMUL_TILE_128x328, LATER_VALUE) \
    X(T, 426u, CUBLASLT_MATMUL_TILE_128x336, LATER_VALUE) \
    X(T, 427u, CUBLASLT_MATMUL_TILE_128x344, LATER_VALUE) \
    X(T, 428u, CUBLASLT_MATMUL_TILE_128x352, LATER_VALUE) \
    X(T, 429u, CUBLASLT_MATMUL_TILE_128x360, LATER_VALUE) \
    X(T, 430u, CUBLASLT_MATMUL_TILE_128x368, LATER_VALUE) \
    X(T, 431u, CUBLASLT_MATMUL_TILE_128x376, LATER_VALUE) \
    X(T, 432u, CUBLASLT_MATMUL_TILE_128x392, LATER_VALUE) \
    X(T, 433u, CUBLASLT_MATMUL_TILE_128x400, LATER_VALUE) \
    X(T, 434u, CUBLASLT_MATMUL_TILE_128x408, LATER_VALUE) \
    X(T, 435u, CUBLASLT_MATMUL_TILE_128x416, LATER_VALUE) \
    X(T, 436u, CUBLASLT_MATMUL_TILE_128x424, LATER_VALUE) \
    X(T, 437u, CUBLASLT_MATMUL_TILE_128x432, LATER_VALUE) \
    X(T, 438u, CUBLASLT_MATMUL_TILE_128x440, LATER_VALUE) \
    X(T, 439u, CUBLASLT_MATMUL_TILE_128x448, LATER_VALUE) \
    X(T, 440u, CUBLASLT_MATMUL_TILE_128x456, LATER_VALUE) \
    X(T, 441u, CUBLASLT_MATMUL_TILE_128x464, LATER_VALUE) \
    X(T, 442u, CUBLASLT_MATMUL_TILE_128x472, LATER_VALUE) \
    X(T, 443u, CUBLASLT_MATMUL_TILE_128x480, LATER_VALUE) \
    X(T, 444u, CUBLASLT_MATMUL_TILE_128x488, LATER_VALUE) \
    X(T, 445u, CUBLASLT_MATMUL_TILE_128x496, LATER_VALUE) \
    X(T, 446u, CUBLASLT_MATMUL_TILE_128x504, LATER_VALUE) \
    X(T, 447u, CUBLASLT_MATMUL_TILE_128x512, LATER_VALUE) \
    X(T, 448u, CUBLASLT_MATMUL_TILE_192x8, LATER_VALUE) \
    X(T, 449u, CUBLASLT_MATMUL_TILE_192x16, LATER_VALUE) \
    X(T, 450u, CUBLASLT_MATMUL_TILE_192x24, LATER_VALUE) \
    X(T, 451u, CUBLASLT_MATMUL_TILE_192x32, LATER_VALUE) \
    X(T, 452u, CUBLASLT_MATMUL_TILE_192x40, LATER_VALUE) \
    X(T, 453u, CUBLASLT_MATMUL_TILE_192x48, LATER_VALUE) \
    X(T, 454u, CUBLASLT_MATMUL_TILE_192x56, LATER_VALUE) \
    X(T, 455u, CUBLASLT_MATMUL_TILE_192x72, LATER_VALUE) \
    X(T, 456u, CUBLASLT_MATMUL_TILE_192x80, LATER_VALUE) \
    X(T, 457u, CUBLASLT_MATMUL_TILE_192x88, LATER_VALUE) \
    X(T, 458u, CUBLASLT_MATMUL_TILE_192x96, LATER_VALUE) \
    X(T, 459u, CUBLASLT_MATMUL_TILE_192x104, LATER_VALUE) \
    X(T, 460u, CUBLASLT_MATMUL_TILE_192x112, LATER_VALUE) \
    X(T, 461u, CUBLASLT_MATMUL_TILE_192x120, LATER_VALUE) \
    X(T, 462u, CUBLASLT_MATMUL_TILE_192x136, LATER_VALUE) \
    X(T, 463u, CUBLASLT_MATMUL_TILE_192x144, LATER_VALUE) \
    X(T, 464u, CUBLASLT_MATMUL_TILE_192x152, LATER_VALUE) \
    X(T, 465u, CUBLASLT_MATMUL_TILE_192x160, LATER_VALUE) \
    X(T, 466u, CUBLASLT_MATMUL_TILE_192x168, LATER_VALUE) \
    X(T, 467u, CUBLASLT_MATMUL_TILE_192x176, LATER_VALUE) \
    X(T, 468u, CUBLASLT_MATMUL_TILE_192x184, LATER_VALUE) \
    X(T, 469u, CUBLASLT_MATMUL_TILE_192x200, LATER_VALUE) \
    X(T, 470u, CUBLASLT_MATMUL_TILE_192x208, LATER_VALUE) \
    X(T, 471u, CUBLASLT_MATMUL_TILE_192x216, LATER_VALUE) \
    X(T, 472u, CUBLASLT_MATMUL_TILE_192x224, LATER_VALUE) \
    X(T, 473u, CUBLASLT_MATMUL_TILE_192x232, LATER_VALUE) \
    X(T, 474u, CUBLASLT_MATMUL_TILE_192x240, LATER_VALUE) \
    X(T, 475u, CUBLASLT_MATMUL_TILE_192x248, LATER_VALUE) \
    X(T, 476u, CUBLASLT_MATMUL_TILE_192x264, LATER_VALUE) \
    X(T, 477u, CUBLASLT_MATMUL_TILE_192x272, LATER_VALUE) \
    X(T, 478u, CUBLASLT_MATMUL_TILE_192x280, LATER_VALUE) \
    X(T, 479u, CUBLASLT_MATMUL_TILE_192x288, LATER_VALUE) \
    X(T, 480u, CUBLASLT_MATMUL_TILE_192x296, LATER_VALUE) \
    X(T, 481u, CUBLASLT_MATMUL_TILE_192x304, LATER_VALUE) \
    X(T, 482u, CUBLASLT_MATMUL_TILE_192x312, LATER_VALUE) \
    X(T, 483u, CUBLASLT_MATMUL_TILE_192x320, LATER_VALUE) \
    X(T, 484u, CUBLASLT_MATMUL_TILE_192x328, LATER_VALUE) \
    X(T, 485u, CUBLASLT_MATMUL_TILE_192x336, LATER_VALUE) \
    X(T, 486u, CUBLASLT_MATMUL_TILE_256x8, LATER_VALUE) \
    X(T, 487u, CUBLASLT_MATMUL_TILE_256x16, LATER_VALUE) \
    X(T, 488u, CUBLASLT_MATMUL_TILE_256x24, LATER_VALUE) \
    X(T, 489u, CUBLASLT_MATMUL_TILE_256x40, LATER_VALUE) \
    X(T, 490u, CUBLASLT_MATMUL_TILE_256x48, LATER_VALUE) \
    X(T, 491u, CUBLASLT_MATMUL_TILE_256x56, LATER_VALUE) \
    X(T, 492u, CUBLASLT_MATMUL_TILE_256x72, LATER_VALUE) \
    X(T, 493u, CUBLASLT_MATMUL_TILE_256x80, LATER_VALUE) \
    X(T, 494u, CUBLASLT_MATMUL_TILE_256x88, LATER_VALUE) \
    X(T, 495u, CUBLASLT_MATMUL_TILE_256x96, LATER_VALUE) \
    X(T, 496u, CUBLASLT_MATMUL_TILE_256x104, LATER_VALUE) \
    X(T, 497u, CUBLASLT_MATMUL_TILE_256x112, LATER_VALUE) \
    X(T, 498u, CUBLASLT_MATMUL_TILE_256x120, LATER_VALUE) \
    X(T, 499u, CUBLASLT_MATMUL_TILE_256x136, LATER_VALUE) \
    X(T, 500u, CUBLASLT_MATMUL_TILE_256x144, LATER_VALUE) \
    X(T, 501u, CUBLASLT_MATMUL_TILE_256x152, LATER_VALUE) \
    X(T, 502u, CUBLASLT_MATMUL_TILE_256x160, LATER_VALUE) \
    X(T, 503u, CUBLASLT_MATMUL_TILE_256x168, LATER_VALUE) \
    X(T, 504u, CUBLASLT_MATMUL_TILE_256x176, LATER_VALUE) \
    X(T, 505u, CUBLASLT_MATMUL_TILE_256x184, LATER_VALUE) \
    X(T, 506u, CUBLASLT_MATMUL_TILE_256x200, LATER_VALUE) \
    X(T, 507u, CUBLASLT_MATMUL_TILE_256x208, LATER_VALUE) \
    X(T, 508u, CUBLASLT_MATMUL_TILE_256x216, LATER_VALUE) \
    X(T, 509u, CUBLASLT_MATMUL_TILE_256x224, LATER_VALUE) \
    X(T, 510u, CUBLASLT_MATMUL_TILE_256x232, LATER_VALUE) \
    X(T, 511u, CUBLASLT_MATMUL_TILE_256x240, LATER_VALUE) \
    X(T, 512u, CUBLASLT_MATMUL_TILE_256x248, LATER_VALUE) \
    X(T, 513u, CUBLASLT_MATMUL_TILE_256x256, LATER_VALUE) \
    X(T, 514u, CUBLASLT_MATMUL_TILE_320x8, LATER_VALUE) \
    X(T, 515u, CUBLASLT_MATMUL_TILE_320x16, LATER_VALUE) \
    X(T, 516u, CUBLASLT_MATMUL_TILE_320x24, LATER_VALUE) \
    X(T, 517u, CUBLASLT_MATMUL_TILE_320x32, LATER_VALUE) \
    X(T, 518u, CUBLASLT_MATMUL_TILE_320x40, LATER_VALUE) \
    X(T, 519u, CUBLASLT_MATMUL_TILE_320x48, LATER_VALUE) \
    X(T, 520u, CUBLASLT_MATMUL_TILE_320x56, LATER_VALUE) \
    X(T, 521u, CUBLASLT_MATMUL_TILE_320x72, LATER_VALUE) \
    X(T, 522u, CUBLASLT_MATMUL_TILE_320x80, LATER_VALUE) \
    X(T, 523u, CUBLASLT_MATMUL_TILE_320x88, LATER_VALUE) \
    X(T, 524u, CUBLASLT_MATMUL_TILE_320x96, LATER_VALUE) \
    X(T, 525u, CUBLASLT_MATMUL_TILE_320x104, LATER_VALUE) \
    X(T, 526u, CUBLASLT_MATMUL_TILE_320x112, LATER_VALUE) \
    X(T, 527u, CUBLASLT_MATMUL_TILE_320x120, LATER_VALUE) \
    X(T, 528u, CUBLASLT_MATMUL_TILE_320x136, LATER_VALUE) \
    X(T, 529u, CUBLASLT_MATMUL_TILE_320x144, LATER_VALUE) \
    X(T, 530u, CUBLASLT_MATMUL_TILE_320x152, LATER_VALUE) \
    X(T, 531u, CUBLASLT_MATMUL_TILE_320x160, LATER_VALUE) \
    X(T, 532u, CUBLASLT_MATMUL_TILE_320x168, LATER_VALUE) \
    X(T, 533u, CUBLASLT_MATMUL_TILE_320x176, LATER_VALUE) \
    X(T, 534u, CUBLASLT_MATMUL_TILE_320x184, LATER_VALUE) \
    X(T, 535u, CUBLASLT_MATMUL_TILE_320x192, LATER_VALUE) \
    X(T, 536u, CUBLASLT_MATMUL_TILE_320x200, LATER_VALUE) \
    X(T, 537u, CUBLASLT_MATMUL_TILE_384x8, LATER_VALUE) \
    X(T, 538u, CUBLASLT_MATMUL_TILE_384x16, LATER_VALUE) \
    X(T, 539u, CUBLASLT_MATMUL_TILE_384x24, LATER_VALUE) \
    X(T, 540u, CUBLASLT_MATMUL_TILE_384x32, LATER_VALUE) \
    X(T, 541u, CUBLASLT_MATMUL_TILE_384x40, LATER_VALUE) \
    X(T, 542u, CUBLASLT_MATMUL_TILE_384x48, LATER_VALUE) \
    X(T, 543u, CUBLASLT_MATMUL_TILE_384x56, LATER_VALUE) \
    X(T, 544u, CUBLASLT_MATMUL_TILE_384x72, LATER_VALUE) \
    X(T, 545u, CUBLASLT_MATMUL_TILE_384x80, LATER_VALUE) \
    X(T, 546u, CUBLASLT_MATMUL_TILE_384x88, LATER_VALUE) \
    X(T, 547u, CUBLASLT_MATMUL_TILE_384x96, LATER_VALUE) \
    X(T, 548u, CUBLASLT_MATMUL_TILE_384x104, LATER_VALUE) \
    X(T, 549u, CUBLASLT_MATMUL_TILE_384x112, LATER_VALUE) \
    X(T, 550u, CUBLASLT_MATMUL_TILE_384x120, LATER_VALUE) \
    X(T, 551u, CUBLASLT_MATMUL_TILE_384x136, LATER_VALUE) \
    X(T, 552u, CUBLASLT_MATMUL_TILE_384x144, LATER_VALUE) \
    X(T, 553u, CUBLASLT_MATMUL_TILE_384x152, LATER_VALUE) \
    X(T, 554u, CUBLASLT_MATMUL_TILE_384x160, LATER_VALUE) \
    X(T, 555u, CUBLASLT_MATMUL_TILE_384x168, LATER_VALUE) \
    X(T, 556u, CUBLASLT_MATMUL_TILE_448x8, LATER_VALUE) \
    X(T, 557u, CUBLASLT_MATMUL_TILE_448x16, LATER_VALUE) \
    X(T, 558u, CUBLASLT_MATMUL_TILE_448x24, LATER_VALUE) \
    X(T, 559u, CUBLASLT_MATMUL_TILE_448x32, LATER_VALUE) \
    X(T, 560u, CUBLASLT_MATMUL_TILE_448x40, LATER_VALUE) \
    X(T, 561u, CUBLASLT_MATMUL_TILE_448x48, LATER_VALUE) \
    X(T, 562u, CUBLASLT_MATMUL_TILE_448x56, LATER_VALUE) \
    X(T, 563u, CUBLASLT_MATMUL_TILE_448x72, LATER_VALUE) \
    X(T, 564u, CUBLASLT_MATMUL_TILE_448x80, LATER_VALUE) \
    X(T, 565u, CUBLASLT_MATMUL_TILE_448x88, LATER_VALUE) \
    X(T, 566u, CUBLASLT_MATMUL_TILE_448x96, LATER_VALUE) \
    X(T, 567u, CUBLASLT_MATMUL_TILE_448x104, LATER_VALUE) \
    X(T, 568u, CUBLASLT_MATMUL_TILE_448x112, LATER_VALUE) \
    X(T, 569u, CUBLASLT_MATMUL_TILE_448x120, LATER_VALUE) \
    X(T, 570u, CUBLASLT_MATMUL_TILE_448x128, LATER_VALUE) \
    X(T, 571u, CUBLASLT_MATMUL_TILE_448x136, LATER_VALUE) \
    X(T, 572u, CUBLASLT_MATMUL_TILE_448x144, LATER_VALUE) \
    X(T, 573u, CUBLASLT_MATMUL_TILE_512x8, LATER_VALUE) \
    X(T, 574u, CUBLASLT_MATMUL_TILE_512x16, LATER_VALUE) \
    X(T, 575u, CUBLASLT_MATMUL_TILE_512x24, LATER_VALUE) \
    X(T, 576u, CUBLASLT_MATMUL_TILE_512x32, LATER_VALUE) \
    X(T, 577u, CUBLASLT_MATMUL_TILE_512x40, LATER_VALUE) \
    X(T, 578u, CUBLASLT_MATMUL_TILE_512x48, LATER_VALUE) \
    X(T, 579u, CUBLASLT_MATMUL_TILE_512x56, LATER_VALUE) \
    X(T, 580u, CUBLASLT_MATMUL_TILE_512x72, LATER_VALUE) \
    X(T, 581u, CUBLASLT_MATMUL_TILE_512x80, LATER_VALUE) \
    X(T, 582u, CUBLASLT_MATMUL_TILE_512x88, LATER_VALUE) \
    X(T, 583u, CUBLASLT_MATMUL_TILE_512x96, LATER_VALUE) \
    X(T, 584u, CUBLASLT_MATMUL_TILE_512x104, LATER_VALUE) \
    X(T, 585u, CUBLASLT_MATMUL_TILE_512x112, LATER_VALUE) \
    X(T, 586u, CUBLASLT_MATMUL_TILE_512x120, LATER_VALUE) \
    X(T, 587u, CUBLASLT_MATMUL_TILE_512x128, LATER_VALUE) \
    X(T, 588u, CUBLASLT_MATMUL_TILE_576x8, LATER_VALUE) \
    X(T, 589u, CUBLASLT_MATMUL_TILE_576x16, LATER_VALUE) \
    X(T, 590u, CUBLASLT_MATMUL_TILE_576x24, LATER_VALUE) \
    X(T, 591u, CUBLASLT_MATMUL_TILE_576x32, LATER_VALUE) \
    X(T, 592u, CUBLASLT_MATMUL_TILE_576x40, LATER_VALUE) \
    X(T, 593u, CUBLASLT_MATMUL_TILE_576x48, LATER_VALUE) \
    X(T, 594u, CUBLASLT_MATMUL_TILE_576x56, LATER_VALUE) \
    X(T, 595u, CUBLASLT_MATMUL_TILE_576x72, LATER_VALUE) \
    X(T, 596u, CUBLASLT_MATMUL_TILE_576x80, LATER_VALUE) \
    X(T, 597u, CUBLASLT_MATMUL_TILE_576x88, LATER_VALUE) \
    X(T, 598u, CUBLASLT_MATMUL_TILE_576x96, LATER_VALUE) \
    X(T, 599u, CUBLASLT_MATMUL_TILE_576x104, LATER_VALUE) \
    X(T, 600u, CUBLASLT_MATMUL_TILE_576x112, LATER_VALUE) \
    X(T, 601u, CUBLASLT_MATMUL_TILE_640x8, LATER_VALUE) \
    X(T, 602u, CUBLASLT_MATMUL_TILE_640x16, LATER_VALUE) \
    X(T, 603u, CUBLASLT_MATMUL_TILE_640x24, LATER_VALUE) \
    X(T, 604u, CUBLASLT_MATMUL_TILE_640x32, LATER_VALUE) \
    X(T, 605u, CUBLASLT_MATMUL_TILE_640x40, LATER_VALUE) \
    X(T, 606u, CUBLASLT_MATMUL_TILE_640x48, LATER_VALUE) \
    X(T, 607u, CUBLASLT_MATMUL_TILE_640x56, LATER_VALUE) \
    X(T, 608u, CUBLASLT_MATMUL_TILE_640x72, LATER_VALUE) \
    X(T, 609u, CUBLASLT_MATMUL_TILE_640x80, LATER_VALUE) \
    X(T, 610u, CUBLASLT_MATMUL_TILE_640x88, LATER_VALUE) \
    X(T, 611u, CUBLASLT_MATMUL_TILE_640x96, LATER_VALUE) \
    X(T, 612u, CUBLASLT_MATMUL_TILE_704x8, LATER_VALUE) \
    X(T, 613u, CUBLASLT_MATMUL_TILE_704x16, LATER_VALUE) \
    X(T, 614u, CUBLASLT_MATMUL_TILE_704x24, LATER_VALUE) \
    X(T, 615u, CUBLASLT_MATMUL_TILE_704x32, LATER_VALUE) \
    X(T, 616u, CUBLASLT_MATMUL_TILE_704x40, LATER_VALUE) \
    X(T, 617u, CUBLASLT_MATMUL_TILE_704x48, LATER_VALUE) \
    X(T, 618u, CUBLASLT_MATMUL_TILE_704x56, LATER_VALUE) \
    X(T, 619u, CUBLASLT_MATMUL_TILE_704x72, LATER_VALUE) \
    X(T, 620u, CUBLASLT_MATMUL_TILE_704x80, LATER_VALUE) \
    X(T, 621u, CUBLASLT_MATMUL_TILE_704x88, LATER_VALUE) \
    X(T, 622u, CUBLASLT_MATMUL_TILE_768x8, LATER_VALUE) \
    X(T, 623u, CUBLASLT_MATMUL_TILE_768x16, LATER_VALUE) \
    X(T, 624u, CUBLASLT_MATMUL_TILE_768x24, LATER_VALUE) \
    X(T, 625u, CUBLASLT_MATMUL_TILE_768x32, LATER_VALUE) \
    X(T, 626u, CUBLASLT_MATMUL_TILE_768x40, LATER_VALUE) \
    X(T, 627u, CUBLASLT_MATMUL_TILE_768x48, LATER_VALUE) \
    X(T, 628u, CUBLASLT_MATMUL_TILE_768x56, LATER_VALUE) \
    X(T, 629u, CUBLASLT_MATMUL_TILE_768x72, LATER_VALUE) \
    X(T, 630u, CUBLASLT_MATMUL_TILE_768x80, LATER_VALUE) \
    X(T, 36u, CUBLASLT_MATMUL_TILE_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulTile_t_until_12_6_1, gpuenum_table_cublasLtMatmulTile_t, gpuenum_table_cublasLtMatmulTile_t_until_12_6_4,
    GPUENUM_CHANGES_cublasLtMatmulTile_t_until_12_6_1);

#define GPUENUM_CHANGES_cublasLtMatmulTile_t_until_12_1_0(X, T) \
    X(T, 34u, CUBLASLT_MATMUL_TILE_32x256, LATER_VALUE) \
    X(T, 35u, CUBLASLT_MATMUL_TILE_256x32, LATER_VALUE) \
    X(T, 34u, CUBLASLT_MATMUL_TILE_END, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatmulTile_t_until_12_1_0, gpuenum_table_cublasLtMatmulTile_t, gpuenum_table_cublasLtMatmulTile_t_until_12_6_1,
    GPUENUM_CHANGES_cublasLtMatmulTile_t_until_12_1_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatrixLayoutAttribute_t
#define GPUENUM_VALUES_cublasLtMatrixLayoutAttribute_t(X, T) \
    X(T, 0, CUBLASLT_MATRIX_LAYOUT_TYPE, VALUE, 0x2538, 0) \
    X(T, 1, CUBLASLT_MATRIX_LAYOUT_ORDER, VALUE, 0xe5de, 0) \
    X(T, 2, CUBLASLT_MATRIX_LAYOUT_ROWS, VALUE, 0x1777, 0) \
    X(T, 3, CUBLASLT_MATRIX_LAYOUT_COLS, VALUE, 0x93a7, 0) \
    X(T, 4, CUBLASLT_MATRIX_LAYOUT_LD, VALUE, 0x37ff, 0) \
    X(T, 5, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, VALUE, 0x2a63, 0) \
    X(T, 6, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, VALUE, 0x0792, 0) \
    X(T, 7, CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET, VALUE, 0x1962, 0) \
    X(T, 8, CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, VALUE, 0x9fef, 0) \
    X(T, 9, CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY, VALUE, 0x9e7c, 0) \
    X(T, 10, CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY, VALUE, 0xd21a, 0) \
    X(T, 11, CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY, VALUE, 0xa8d7, 0) \
    X(T, 12, CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH, VALUE, 0x762e, 0) \
    X(T, 13, CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH, VALUE, 0xacb5, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatrixLayoutAttribute_t, "cublasLtMatrixLayoutAttribute_t", "cublas", ENUM, int32_t, 0, 14,
    GPUENUM_VALUES_cublasLtMatrixLayoutAttribute_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtMatrixLayoutAttribute_t_until_13_1_2(X, T) \
    X(T, 9u, CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY, LATER_VALUE) \
    X(T, 10u, CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY, LATER_VALUE) \
    X(T, 11u, CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY, LATER_VALUE) \
    X(T, 12u, CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH, LATER_VALUE) \
    X(T, 13u, CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatrixLayoutAttribute_t_until_13_1_2, gpuenum_table_cublasLtMatrixLayoutAttribute_t, gpuenum_table_cublasLtMatrixLayoutAttribute_t,
    GPUENUM_CHANGES_cublasLtMatrixLayoutAttribute_t_until_13_1_2);

#define GPUENUM_CHANGES_cublasLtMatrixLayoutAttribute_t_until_12_8_5(X, T) \
    X(T, 8u, CUBLASLT_MATRIX_LAYOUT_BATCH_MODE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtMatrixLayoutAttribute_t_until_12_8_5, gpuenum_table_cublasLtMatrixLayoutAttribute_t, gpuenum_table_cublasLtMatrixLayoutAttribute_t_until_13_1_2,
    GPUENUM_CHANGES_cublasLtMatrixLayoutAttribute_t_until_12_8_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatrixTransformDescAttributes_t
#define GPUENUM_VALUES_cublasLtMatrixTransformDescAttributes_t(X, T) \
    X(T, 0, CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, VALUE, 0x7b96, 0) \
    X(T, 1, CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, VALUE, 0x85de, 0) \
    X(T, 2, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, VALUE, 0x5280, 0) \
    X(T, 3, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, VALUE, 0xae00, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtMatrixTransformDescAttributes_t, "cublasLtMatrixTransformDescAttributes_t", "cublas", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cublasLtMatrixTransformDescAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtNumericalImplFlags_t
#define GPUENUM_VALUES_cublasLtNumericalImplFlags_t(X, T) \
    X(T, 0x1, CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA, VALUE, 0x845d, 0) \
    X(T, 0x2, CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA, VALUE, 0xadfb, 0) \
    X(T, 0x4, CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA, VALUE, 0xcb7d, 0) \
    X(T, 0x8, CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA, VALUE, 0x37f3, 0) \
    X(T, 0x100, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F, VALUE, 0x325f, 0) \
    X(T, 0x200, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F, VALUE, 0x4ef6, 0) \
    X(T, 0x400, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F, VALUE, 0x413f, 0) \
    X(T, 0x800, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I, VALUE, 0x2d72, 0) \
    X(T, 0x10000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F, VALUE, 0x6b41, 0) \
    X(T, 0x20000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF, VALUE, 0x16e6, 0) \
    X(T, 0x40000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32, VALUE, 0x9c04, 0) \
    X(T, 0x80000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F, VALUE, 0x43a6, 0) \
    X(T, 0x100000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F, VALUE, 0x8164, 0) \
    X(T, 0x200000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I, VALUE, 0x0e6a, 0) \
    X(T, 0x400000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3, VALUE, 0x9708, 0) \
    X(T, 0x800000, CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2, VALUE, 0x4e8a, 0) \
    X(T, 0x100000000, CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN, VALUE, 0xbf68, 0) \

#define GPUENUM_OTHERS_cublasLtNumericalImplFlags_t(X, T) \
    X(T, 0xfe, CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK, MASK, 0x57b8, 0) \
    X(T, 0xff, CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK, MASK, 0xda16, 0) \
    X(T, 0xff00, CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK, MASK, 0x9ed9, 0) \
    X(T, 0xff0000, CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK, MASK, 0xd526, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtNumericalImplFlags_t, "cublasLtNumericalImplFlags_t", "cublas", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cublasLtNumericalImplFlags_t,
    GPUENUM_OTHERS_cublasLtNumericalImplFlags_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtOrder_t
#define GPUENUM_VALUES_cublasLtOrder_t(X, T) \
    X(T, 0, CUBLASLT_ORDER_COL, VALUE, 0x0b62, 0) \
    X(T, 1, CUBLASLT_ORDER_ROW, VALUE, 0x0a50, 0) \
    X(T, 2, CUBLASLT_ORDER_COL32, VALUE, 0x5fd9, 0) \
    X(T, 3, CUBLASLT_ORDER_COL4_4R2_8C, VALUE, 0xfd2b, 0) \
    X(T, 4, CUBLASLT_ORDER_COL32_2R_4R4, VALUE, 0x4666, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtOrder_t, "cublasLtOrder_t", "cublas", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cublasLtOrder_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtPointerModeMask_t
#define GPUENUM_VALUES_cublasLtPointerModeMask_t(X, T) \
    X(T, 0x0, CUBLASLT_POINTER_MODE_MASK_NO_FILTERING, RETIRED_VALUE, 0xf425, 0) \
    X(T, 0x1, CUBLASLT_POINTER_MODE_MASK_HOST, VALUE, 0x2c94, 0) \
    X(T, 0x2, CUBLASLT_POINTER_MODE_MASK_DEVICE, VALUE, 0x3946, 0) \
    X(T, 0x4, CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR, VALUE, 0x7b77, 0) \
    X(T, 0x8, CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO, VALUE, 0x23d1, 0) \
    X(T, 0x10, CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST, VALUE, 0x4a4e, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtPointerModeMask_t, "cublasLtPointerModeMask_t", "cublas", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cublasLtPointerModeMask_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cublasLtPointerModeMask_t_until_11_11_3(X, T) \
    X(T, 0u, CUBLASLT_POINTER_MODE_MASK_NO_FILTERING, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasLtPointerModeMask_t_until_11_11_3, gpuenum_table_cublasLtPointerModeMask_t, gpuenum_table_cublasLtPointerModeMask_t,
    GPUENUM_CHANGES_cublasLtPointerModeMask_t_until_11_11_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtPointerMode_t
#define GPUENUM_VALUES_cublasLtPointerMode_t(X, T) \
    X(T, 0, CUBLASLT_POINTER_MODE_HOST, VALUE, 0x1e2a, 0) \
    X(T, 1, CUBLASLT_POINTER_MODE_DEVICE, VALUE, 0x0244, 0) \
    X(T, 2, CUBLASLT_POINTER_MODE_DEVICE_VECTOR, VALUE, 0xbd99, 0) \
    X(T, 3, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO, VALUE, 0xdfad, 0) \
    X(T, 4, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, VALUE, 0xc7a0, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtPointerMode_t, "cublasLtPointerMode_t", "cublas", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cublasLtPointerMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtReductionScheme_t
#define GPUENUM_VALUES_cublasLtReductionScheme_t(X, T) \
    X(T, 0x0, CUBLASLT_REDUCTION_SCHEME_NONE, VALUE, 0x1111, 0) \
    X(T, 0x1, CUBLASLT_REDUCTION_SCHEME_INPLACE, VALUE, 0x2462, 0) \
    X(T, 0x2, CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE, VALUE, 0xc703, 0) \
    X(T, 0x4, CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE, VALUE, 0x91dd, 0) \

#define GPUENUM_OTHERS_cublasLtReductionScheme_t(X, T) \
    X(T, 0x7, CUBLASLT_REDUCTION_SCHEME_MASK, MASK, 0x0c8b, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasLtReductionScheme_t, "cublasLtReductionScheme_t", "cublas", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cublasLtReductionScheme_t,
    GPUENUM_OTHERS_cublasLtReductionScheme_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasMath_t
#define GPUENUM_VALUES_cublasMath_t(X, T) \
    X(T, 0x0, CUBLAS_DEFAULT_MATH, VALUE, 0xdd76, 0) \
    X(T, 0x1, CUBLAS_TENSOR_OP_MATH, DEPRECATED_VALUE, 0x4837, 0) \
    X(T, 0x2, CUBLAS_PEDANTIC_MATH, VALUE, 0xc856, 0) \
    X(T, 0x3, CUBLAS_TF32_TENSOR_OP_MATH, VALUE, 0xc9ac, 0) \
    X(T, 0x4, CUBLAS_FP32_EMULATED_BF16X9_MATH, VALUE, 0x22f3, 0) \
    X(T, 0x8, CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH, VALUE, 0xd6da, 0) \
    X(T, 0x10, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION, VALUE, 0xabe8, 0) \

#define GPUENUM_TEXTS_cublasMath_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasMath_t, "cublasMath_t", "cublas", FLAGS, uint32_t, 0, 5,
    GPUENUM_VALUES_cublasMath_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasMath_t);

#define GPUENUM_CHANGES_cublasMath_t_until_13_0_2(X, T) \
    X(T, 8u, CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasMath_t_until_13_0_2, gpuenum_table_cublasMath_t, gpuenum_table_cublasMath_t,
    GPUENUM_CHANGES_cublasMath_t_until_13_0_2);

#define GPUENUM_CHANGES_cublasMath_t_until_12_8_5(X, T) \
    X(T, 4u, CUBLAS_FP32_EMULATED_BF16X9_MATH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cublasMath_t_until_12_8_5, gpuenum_table_cublasMath_t, gpuenum_table_cublasMath_t_until_13_0_2,
    GPUENUM_CHANGES_cublasMath_t_until_12_8_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasOperation_t
#define GPUENUM_VALUES_cublasOperation_t(X, T) \
    X(T, 0, CUBLAS_OP_N, VALUE, 0xdeaa, 0) \
    X(T, 1, CUBLAS_OP_T, VALUE, 0xb5a6, 0) \
    X(T, 2, CUBLAS_OP_C, VALUE, 0x82a2, 0) \
    X(T, 3, CUBLAS_OP_CONJG, VALUE, 0x227e, 0) \

#define GPUENUM_OTHERS_cublasOperation_t(X, T) \
    X(T, 2, CUBLAS_OP_HERMITAN, ALIAS, 0xfb04, 0) \

#define GPUENUM_TEXTS_cublasOperation_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasOperation_t, "cublasOperation_t", "cublas", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cublasOperation_t,
    GPUENUM_OTHERS_cublasOperation_t, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasOperation_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasPointerMode_t
#define GPUENUM_VALUES_cublasPointerMode_t(X, T) \
    X(T, 0, CUBLAS_POINTER_MODE_HOST, VALUE, 0x7240, 0) \
    X(T, 1, CUBLAS_POINTER_MODE_DEVICE, VALUE, 0x672f, 0) \

#define GPUENUM_TEXTS_cublasPointerMode_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasPointerMode_t, "cublasPointerMode_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasPointerMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasPointerMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasSideMode_t
#define GPUENUM_VALUES_cublasSideMode_t(X, T) \
    X(T, 0, CUBLAS_SIDE_LEFT, VALUE, 0x1549, 0) \
    X(T, 1, CUBLAS_SIDE_RIGHT, VALUE, 0x0f79, 0) \

#define GPUENUM_TEXTS_cublasSideMode_t(X, T) \
    X(T, 0x3000000, 14, "CUBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cublasSideMode_t, "cublasSideMode_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasSideMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cublasSideMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasXtBlasOp_t
#define GPUENUM_VALUES_cublasXtBlasOp_t(X, T) \
    X(T, 0, CUBLASXT_GEMM, VALUE, 0x9cfd, 0) \
    X(T, 1, CUBLASXT_SYRK, VALUE, 0xf5a1, 0) \
    X(T, 2, CUBLASXT_HERK, VALUE, 0x21c9, 0) \
    X(T, 3, CUBLASXT_SYMM, VALUE, 0xa0d9, 0) \
    X(T, 4, CUBLASXT_HEMM, VALUE, 0xcd01, 0) \
    X(T, 5, CUBLASXT_TRSM, VALUE, 0x0149, 0) \
    X(T, 6, CUBLASXT_SYR2K, VALUE, 0xed62, 0) \
    X(T, 7, CUBLASXT_HER2K, VALUE, 0x3776, 0) \
    X(T, 8, CUBLASXT_SPMM, VALUE, 0xc9f3, 0) \
    X(T, 9, CUBLASXT_SYRKX, VALUE, 0xb155, 0) \
    X(T, 10, CUBLASXT_HERKX, VALUE, 0x4291, 0) \
    X(T, 11, CUBLASXT_TRMM, VALUE, 0xda0a, 0) \

#define GPUENUM_OTHERS_cublasXtBlasOp_t(X, T) \
    X(T, 12, CUBLASXT_ROUTINE_MAX, MARKER, 0x2ba6, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasXtBlasOp_t, "cublasXtBlasOp_t", "cublas", ENUM, int32_t, 0, 12,
    GPUENUM_VALUES_cublasXtBlasOp_t,
    GPUENUM_OTHERS_cublasXtBlasOp_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasXtOpType_t
#define GPUENUM_VALUES_cublasXtOpType_t(X, T) \
    X(T, 0, CUBLASXT_FLOAT, VALUE, 0x913d, 0) \
    X(T, 1, CUBLASXT_DOUBLE, VALUE, 0x434a, 0) \
    X(T, 2, CUBLASXT_COMPLEX, VALUE, 0xc7fc, 0) \
    X(T, 3, CUBLASXT_DOUBLECOMPLEX, VALUE, 0xc2af, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasXtOpType_t, "cublasXtOpType_t", "cublas", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cublasXtOpType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasXtPinnedMemMode_t
#define GPUENUM_VALUES_cublasXtPinnedMemMode_t(X, T) \
    X(T, 0, CUBLASXT_PINNING_DISABLED, VALUE, 0x29fc, 0) \
    X(T, 1, CUBLASXT_PINNING_ENABLED, VALUE, 0x4433, 0) \

GPUENUM_TABLE_(gpuenum_table_cublasXtPinnedMemMode_t, "cublasXtPinnedMemMode_t", "cublas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cublasXtPinnedMemMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
