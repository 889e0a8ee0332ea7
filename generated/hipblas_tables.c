/* The enums and flags of hipblas. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipblas_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipblasAtomicsMode_t
#define GPUENUM_VALUES_hipblasAtomicsMode_t(X, T) \
    X(T, 0, HIPBLAS_ATOMICS_NOT_ALLOWED, VALUE, 0x5a10, 0) \
    X(T, 1, HIPBLAS_ATOMICS_ALLOWED, VALUE, 0x9d44, 0) \

#define GPUENUM_TEXTS_hipblasAtomicsMode_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasAtomicsMode_t, "hipblasAtomicsMode_t", "hipblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipblasAtomicsMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasAtomicsMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasComputeType_t
#define GPUENUM_VALUES_hipblasComputeType_t(X, T) \
    X(T, 0, HIPBLAS_COMPUTE_16F, VALUE, 0xe433, 0) \
    X(T, 1, HIPBLAS_COMPUTE_16F_PEDANTIC, VALUE, 0x419c, 0) \
    X(T, 2, HIPBLAS_COMPUTE_32F, VALUE, 0x00ca, 0) \
    X(T, 3, HIPBLAS_COMPUTE_32F_PEDANTIC, VALUE, 0x0632, 0) \
    X(T, 4, HIPBLAS_COMPUTE_32F_FAST_16F, VALUE, 0x83f6, 0) \
    X(T, 5, HIPBLAS_COMPUTE_32F_FAST_16BF, VALUE, 0x4703, 0) \
    X(T, 6, HIPBLAS_COMPUTE_32F_FAST_TF32, VALUE, 0x76e3, 0) \
    X(T, 7, HIPBLAS_COMPUTE_64F, VALUE, 0x502f, 0) \
    X(T, 8, HIPBLAS_COMPUTE_64F_PEDANTIC, VALUE, 0x676d, 0) \
    X(T, 9, HIPBLAS_COMPUTE_32I, VALUE, 0x6c48, 0) \
    X(T, 10, HIPBLAS_COMPUTE_32I_PEDANTIC, VALUE, 0x0632, 0) \
    X(T, 100, HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ, VALUE, 0x3e82, 0) \
    X(T, 101, HIPBLAS_COMPUTE_32F_FAST_8BF_FNUZ, VALUE, 0x1a59, 0) \
    X(T, 102, HIPBLAS_COMPUTE_32F_FAST_8F8BF_FNUZ, VALUE, 0xdbff, 0) \
    X(T, 103, HIPBLAS_COMPUTE_32F_FAST_8BF8F_FNUZ, VALUE, 0x020a, 0) \

#define GPUENUM_TEXTS_hipblasComputeType_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasComputeType_t, "hipblasComputeType_t", "hipblas", ENUM, int32_t, 0, 11,
    GPUENUM_VALUES_hipblasComputeType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasComputeType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasDatatype_t
#define GPUENUM_VALUES_hipblasDatatype_t(X, T) \
    X(T, 0, HIPBLAS_R_32F, VALUE, 0x9ca9, 0) \
    X(T, 1, HIPBLAS_R_64F, VALUE, 0x86c8, 0) \
    X(T, 2, HIPBLAS_R_16F, VALUE, 0xf991, 0) \
    X(T, 3, HIPBLAS_R_8I, VALUE, 0x2267, 0) \
    X(T, 4, HIPBLAS_C_32F, VALUE, 0xbeb5, 0) \
    X(T, 5, HIPBLAS_C_64F, VALUE, 0x0d3c, 0) \
    X(T, 6, HIPBLAS_C_16F, VALUE, 0x8006, 0) \
    X(T, 7, HIPBLAS_C_8I, VALUE, 0x4b97, 0) \
    X(T, 8, HIPBLAS_R_8U, VALUE, 0x386a, 0) \
    X(T, 9, HIPBLAS_C_8U, VALUE, 0x619a, 0) \
    X(T, 10, HIPBLAS_R_32I, VALUE, 0xb348, 0) \
    X(T, 11, HIPBLAS_C_32I, VALUE, 0xfe66, 0) \
    X(T, 12, HIPBLAS_R_32U, VALUE, 0xc94a, 0) \
    X(T, 13, HIPBLAS_C_32U, VALUE, 0x486f, 0) \
    X(T, 14, HIPBLAS_R_16B, VALUE, 0xbf94, 0) \
    X(T, 15, HIPBLAS_C_16B, VALUE, 0x1203, 0) \
    X(T, 255, HIPBLAS_DATATYPE_INVALID, RETIRED_VALUE, 0x329b, 0) \

#define GPUENUM_TEXTS_hipblasDatatype_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasDatatype_t, "hipblasDatatype_t", "hipblas", ENUM, int32_t, 0, 16,
    GPUENUM_VALUES_hipblasDatatype_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasDatatype_t);

#define GPUENUM_VALUES_hipblasDatatype_t_until_2_4_0(X, T) \
    X(T, 150, HIPBLAS_R_16F, VALUE, 0xf991, 0) \
    X(T, 151, HIPBLAS_R_32F, VALUE, 0x9ca9, 0) \
    X(T, 152, HIPBLAS_R_64F, VALUE, 0x86c8, 0) \
    X(T, 153, HIPBLAS_C_16F, VALUE, 0x8006, 0) \
    X(T, 154, HIPBLAS_C_32F, VALUE, 0xbeb5, 0) \
    X(T, 155, HIPBLAS_C_64F, VALUE, 0x0d3c, 0) \
    X(T, 160, HIPBLAS_R_8I, VALUE, 0x2267, 0) \
    X(T, 161, HIPBLAS_R_8U, VALUE, 0x386a, 0) \
    X(T, 162, HIPBLAS_R_32I, VALUE, 0xb348, 0) \
    X(T, 163, HIPBLAS_R_32U, VALUE, 0xc94a, 0) \
    X(T, 164, HIPBLAS_C_8I, VALUE, 0x4b97, 0) \
    X(T, 165, HIPBLAS_C_8U, VALUE, 0x619a, 0) \
    X(T, 166, HIPBLAS_C_32I, VALUE, 0xfe66, 0) \
    X(T, 167, HIPBLAS_C_32U, VALUE, 0x486f, 0) \
    X(T, 168, HIPBLAS_R_16B, VALUE, 0xbf94, 0) \
    X(T, 169, HIPBLAS_C_16B, VALUE, 0x1203, 0) \
    X(T, 255, HIPBLAS_DATATYPE_INVALID, VALUE, 0x329b, 0) \

#define GPUENUM_TEXTS_hipblasDatatype_t_until_2_4_0(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasDatatype_t_until_2_4_0, "hipblasDatatype_t", "hipblas", ENUM, int32_t, 150, 6,
    GPUENUM_VALUES_hipblasDatatype_t_until_2_4_0, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasDatatype_t_until_2_4_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasDiagType_t
#define GPUENUM_VALUES_hipblasDiagType_t(X, T) \
    X(T, 131, HIPBLAS_DIAG_NON_UNIT, VALUE, 0xde5e, 0) \
    X(T, 132, HIPBLAS_DIAG_UNIT, VALUE, 0x271a, 0) \

#define GPUENUM_TEXTS_hipblasDiagType_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasDiagType_t, "hipblasDiagType_t", "hipblas", ENUM, int32_t, 131, 2,
    GPUENUM_VALUES_hipblasDiagType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasDiagType_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasFillMode_t
#define GPUENUM_VALUES_hipblasFillMode_t(X, T) \
    X(T, 121, HIPBLAS_FILL_MODE_UPPER, VALUE, 0x61aa, 0) \
    X(T, 122, HIPBLAS_FILL_MODE_LOWER, VALUE, 0xe5c8, 0) \
    X(T, 123, HIPBLAS_FILL_MODE_FULL, VALUE, 0x9b19, 0) \

#define GPUENUM_TEXTS_hipblasFillMode_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasFillMode_t, "hipblasFillMode_t", "hipblas", ENUM, int32_t, 121, 3,
    GPUENUM_VALUES_hipblasFillMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasFillMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasGemmAlgo_t
#define GPUENUM_VALUES_hipblasGemmAlgo_t(X, T) \
    X(T, 160, HIPBLAS_GEMM_DEFAULT, VALUE, 0xee87, 0) \

#define GPUENUM_TEXTS_hipblasGemmAlgo_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasGemmAlgo_t, "hipblasGemmAlgo_t", "hipblas", ENUM, int32_t, 160, 1,
    GPUENUM_VALUES_hipblasGemmAlgo_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasGemmAlgo_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasGemmFlags_t
#define GPUENUM_VALUES_hipblasGemmFlags_t(X, T) \
    X(T, 0x0, HIPBLAS_GEMM_FLAGS_NONE, VALUE, 0x832e, 0) \
    X(T, 0x2, HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY, VALUE, 0x2e87, 0) \
    X(T, 0x4, HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL, VALUE, 0x7ecf, 0) \
    X(T, 0x8, HIPBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX, VALUE, 0xc1c7, 0) \
    X(T, 0x10, HIPBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ, VALUE, 0x843e, 0) \

#define GPUENUM_TEXTS_hipblasGemmFlags_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasGemmFlags_t, "hipblasGemmFlags_t", "hipblas", FLAGS, uint32_t, 0, 1,
    GPUENUM_VALUES_hipblasGemmFlags_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasGemmFlags_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasInt8Datatype_t
#define GPUENUM_VALUES_hipblasInt8Datatype_t(X, T) \
    X(T, 0, HIPBLAS_INT8_DATATYPE_DEFAULT, RETIRED_VALUE, 0x93b9, 0) \
    X(T, 1, HIPBLAS_INT8_DATATYPE_INT8, RETIRED_VALUE, 0x831d, 0) \
    X(T, 2, HIPBLAS_INT8_DATATYPE_PACK_INT8x4, RETIRED_VALUE, 0x5930, 0) \

#define GPUENUM_TEXTS_hipblasInt8Datatype_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasInt8Datatype_t, "hipblasInt8Datatype_t", "hipblas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipblasInt8Datatype_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasInt8Datatype_t);

#define GPUENUM_CHANGES_hipblasInt8Datatype_t_until_0_54_0(X, T) \
    X(T, 0u, HIPBLAS_INT8_DATATYPE_DEFAULT, VALUE) \
    X(T, 1u, HIPBLAS_INT8_DATATYPE_INT8, VALUE) \
    X(T, 2u, HIPBLAS_INT8_DATATYPE_PACK_INT8x4, VALUE) \

GPUENUM_EDITION_(gpuenum_table_hipblasInt8Datatype_t_until_0_54_0, gpuenum_table_hipblasInt8Datatype_t, gpuenum_table_hipblasInt8Datatype_t,
    GPUENUM_CHANGES_hipblasInt8Datatype_t_until_0_54_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasLibraryProperty_t
#define GPUENUM_VALUES_hipblasLibraryProperty_t(X, T) \
    X(T, 0, HIPBLAS_MAJOR_VERSION, LATER_VALUE, 0x9222, 0) \
    X(T, 1, HIPBLAS_MINOR_VERSION, LATER_VALUE, 0x9883, 0) \
    X(T, 2, HIPBLAS_PATCH_LEVEL, LATER_VALUE, 0xc8ad, 0) \

#define GPUENUM_TEXTS_hipblasLibraryProperty_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasLibraryProperty_t, "hipblasLibraryProperty_t", "hipblas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipblasLibraryProperty_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasLibraryProperty_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasMath_t
#define GPUENUM_VALUES_hipblasMath_t(X, T) \
    X(T, 0, HIPBLAS_DEFAULT_MATH, VALUE, 0x80ce, 0) \
    X(T, 1, HIPBLAS_XF32_XDL_MATH, VALUE, 0x9bb6, 0) \
    X(T, 2, HIPBLAS_PEDANTIC_MATH, VALUE, 0x5e1a, 0) \
    X(T, 3, HIPBLAS_TF32_TENSOR_OP_MATH, VALUE, 0xa3c3, 0) \
    X(T, 4, HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION, VALUE, 0xf8d3, 0) \
    X(T, 5, HIPBLAS_TENSOR_OP_MATH, DEPRECATED_VALUE, 0x4956, 0) \

#define GPUENUM_TEXTS_hipblasMath_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasMath_t, "hipblasMath_t", "hipblas", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_hipblasMath_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasMath_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasOperation_t
#define GPUENUM_VALUES_hipblasOperation_t(X, T) \
    X(T, 111, HIPBLAS_OP_N, VALUE, 0x77c4, 0) \
    X(T, 112, HIPBLAS_OP_T, VALUE, 0x4ec0, 0) \
    X(T, 113, HIPBLAS_OP_C, VALUE, 0xc835, 0) \

#define GPUENUM_TEXTS_hipblasOperation_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasOperation_t, "hipblasOperation_t", "hipblas", ENUM, int32_t, 111, 3,
    GPUENUM_VALUES_hipblasOperation_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasOperation_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasPointerMode_t
#define GPUENUM_VALUES_hipblasPointerMode_t(X, T) \
    X(T, 0, HIPBLAS_POINTER_MODE_HOST, VALUE, 0x2f48, 0) \
    X(T, 1, HIPBLAS_POINTER_MODE_DEVICE, VALUE, 0x8426, 0) \

#define GPUENUM_TEXTS_hipblasPointerMode_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasPointerMode_t, "hipblasPointerMode_t", "hipblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_hipblasPointerMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasPointerMode_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasSideMode_t
#define GPUENUM_VALUES_hipblasSideMode_t(X, T) \
    X(T, 141, HIPBLAS_SIDE_LEFT, VALUE, 0x0065, 0) \
    X(T, 142, HIPBLAS_SIDE_RIGHT, VALUE, 0x6b8c, 0) \
    X(T, 143, HIPBLAS_SIDE_BOTH, VALUE, 0x1368, 0) \

#define GPUENUM_TEXTS_hipblasSideMode_t(X, T) \
    X(T, 0x3000000, 15, "HIPBLAS_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipblasSideMode_t, "hipblasSideMode_t", "hipblas", ENUM, int32_t, 141, 3,
    GPUENUM_VALUES_hipblasSideMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipblasSideMode_t);
#endif
