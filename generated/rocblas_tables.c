/* The enums and flags of rocblas. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "rocblas_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_atomics_mode
#define GPUENUM_VALUES_rocblas_atomics_mode(X, T) \
    X(T, 0, rocblas_atomics_not_allowed, VALUE, 0x20f4, 0) \
    X(T, 1, rocblas_atomics_allowed, VALUE, 0xf92e, 0) \

#define GPUENUM_TEXTS_rocblas_atomics_mode(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_atomics_mode, "rocblas_atomics_mode", "rocblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_rocblas_atomics_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_atomics_mode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_check_numerics_mode
#define GPUENUM_VALUES_rocblas_check_numerics_mode(X, T) \
    X(T, 0x0, rocblas_check_numerics_mode_no_check, VALUE, 0x9339, 0) \
    X(T, 0x1, rocblas_check_numerics_mode_info, VALUE, 0x00ed, 0) \
    X(T, 0x2, rocblas_check_numerics_mode_warn, VALUE, 0xa8f9, 0) \
    X(T, 0x4, rocblas_check_numerics_mode_fail, VALUE, 0x7898, 0) \
    X(T, 0x8, rocblas_check_numerics_mode_only_nan_inf, VALUE, 0x55c0, 0) \

#define GPUENUM_TEXTS_rocblas_check_numerics_mode(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_check_numerics_mode, "rocblas_check_numerics_mode", "rocblas", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_rocblas_check_numerics_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_check_numerics_mode);

#define GPUENUM_CHANGES_rocblas_check_numerics_mode_until_2_47_0(X, T) \
    X(T, 8u, rocblas_check_numerics_mode_only_nan_inf, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_check_numerics_mode_until_2_47_0, gpuenum_table_rocblas_check_numerics_mode, gpuenum_table_rocblas_check_numerics_mode,
    GPUENUM_CHANGES_rocblas_check_numerics_mode_until_2_47_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_computetype
#define GPUENUM_VALUES_rocblas_computetype(X, T) \
    X(T, 300, rocblas_compute_type_f32, RETIRED_VALUE, 0xdfd4, 0) \
    X(T, 301, rocblas_compute_type_f8_f8_f32, RETIRED_VALUE, 0xcd4a, 0) \
    X(T, 302, rocblas_compute_type_f8_bf8_f32, RETIRED_VALUE, 0x0fd9, 0) \
    X(T, 303, rocblas_compute_type_bf8_f8_f32, RETIRED_VALUE, 0x6b81, 0) \
    X(T, 304, rocblas_compute_type_bf8_bf8_f32, RETIRED_VALUE, 0x365a, 0) \
    X(T, 455, rocblas_compute_type_invalid, RETIRED_VALUE, 0x708a, 0) \

#define GPUENUM_TEXTS_rocblas_computetype(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_computetype, "rocblas_computetype", "rocblas", ENUM, int32_t, 300, 5,
    GPUENUM_VALUES_rocblas_computetype, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_computetype);

#define GPUENUM_CHANGES_rocblas_computetype_until_4_4_1(X, T) \
    X(T, 300u, rocblas_compute_type_f32, VALUE) \
    X(T, 301u, rocblas_compute_type_f8_f8_f32, VALUE) \
    X(T, 302u, rocblas_compute_type_f8_bf8_f32, VALUE) \
    X(T, 303u, rocblas_compute_type_bf8_f8_f32, VALUE) \
    X(T, 304u, rocblas_compute_type_bf8_bf8_f32, VALUE) \
    X(T, 455u, rocblas_compute_type_invalid, VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_computetype_until_4_4_1, gpuenum_table_rocblas_computetype, gpuenum_table_rocblas_computetype,
    GPUENUM_CHANGES_rocblas_computetype_until_4_4_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_datatype
#define GPUENUM_VALUES_rocblas_datatype(X, T) \
    X(T, 150, rocblas_datatype_f16_r, VALUE, 0x3c98, 0) \
    X(T, 151, rocblas_datatype_f32_r, VALUE, 0x1fe1, 0) \
    X(T, 152, rocblas_datatype_f64_r, VALUE, 0xc706, 0) \
    X(T, 153, rocblas_datatype_f16_c, VALUE, 0xe00d, 0) \
    X(T, 154, rocblas_datatype_f32_c, VALUE, 0xc356, 0) \
    X(T, 155, rocblas_datatype_f64_c, VALUE, 0x6a7b, 0) \
    X(T, 160, rocblas_datatype_i8_r, VALUE, 0xb2d2, 0) \
    X(T, 161, rocblas_datatype_u8_r, VALUE, 0xcd95, 0) \
    X(T, 162, rocblas_datatype_i32_r, VALUE, 0x8065, 0) \
    X(T, 163, rocblas_datatype_u32_r, VALUE, 0x2e40, 0) \
    X(T, 164, rocblas_datatype_i8_c, VALUE, 0x3c45, 0) \
    X(T, 165, rocblas_datatype_u8_c, VALUE, 0x5707, 0) \
    X(T, 166, rocblas_datatype_i32_c, VALUE, 0x96d9, 0) \
    X(T, 167, rocblas_datatype_u32_c, VALUE, 0x14ca, 0) \
    X(T, 168, rocblas_datatype_bf16_r, VALUE, 0x5214, 0) \
    X(T, 169, rocblas_datatype_bf16_c, VALUE, 0xf58a, 0) \
    X(T, 170, rocblas_datatype_f8_r, RETIRED_VALUE, 0x4c08, 0) \
    X(T, 171, rocblas_datatype_bf8_r, RETIRED_VALUE, 0x143e, 0) \
    X(T, 255, rocblas_datatype_invalid, VALUE, 0xadd1, 0) \

#define GPUENUM_TEXTS_rocblas_datatype(X, T) \
    X(T, 0x3000000, 475, "rocblas_datatype_bf16_c=C_16BF rocblas_datatype_bf16_r=R_16BF rocblas_datatype_f16_c=C_16F rocblas_datatype_f16_r=R_16F rocblas_datatype_f32_c=C_32F rocblas_datatype_f32_r=R_32F rocblas_datatype_f64_c=C_64F rocblas_datatype_f64_r=R_64F rocblas_datatype_i32_c=C_32I rocblas_datatype_i32_r=R_32I rocblas_datatype_u32_c=C_32U rocblas_datatype_u32_r=R_32U rocblas_datatype_i8_c=C_8I rocblas_datatype_i8_r=R_8I rocblas_datatype_u8_c=C_8U rocblas_datatype_u8_r=R_8U rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_datatype, "rocblas_datatype", "rocblas", ENUM, int32_t, 150, 6,
    GPUENUM_VALUES_rocblas_datatype, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_datatype);

#define GPUENUM_CHANGES_rocblas_datatype_until_4_4_1(X, T) \
    X(T, 170u, rocblas_datatype_f8_r, VALUE) \
    X(T, 171u, rocblas_datatype_bf8_r, VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_datatype_until_4_4_1, gpuenum_table_rocblas_datatype, gpuenum_table_rocblas_datatype,
    GPUENUM_CHANGES_rocblas_datatype_until_4_4_1);

#define GPUENUM_CHANGES_rocblas_datatype_until_2_47_0(X, T) \
    X(T, 170u, rocblas_datatype_f8_r, LATER_VALUE) \
    X(T, 171u, rocblas_datatype_bf8_r, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_datatype_until_2_47_0, gpuenum_table_rocblas_datatype, gpuenum_table_rocblas_datatype_until_4_4_1,
    GPUENUM_CHANGES_rocblas_datatype_until_2_47_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_diagonal
#define GPUENUM_VALUES_rocblas_diagonal(X, T) \
    X(T, 131, rocblas_diagonal_non_unit, VALUE, 0xc4ec, 0) \
    X(T, 132, rocblas_diagonal_unit, VALUE, 0x4e12, 0) \

#define GPUENUM_TEXTS_rocblas_diagonal(X, T) \
    X(T, 0x3000000, 30, "diagonal_=Diag rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_diagonal, "rocblas_diagonal", "rocblas", ENUM, int32_t, 131, 2,
    GPUENUM_VALUES_rocblas_diagonal, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_diagonal);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_fill
#define GPUENUM_VALUES_rocblas_fill(X, T) \
    X(T, 121, rocblas_fill_upper, VALUE, 0x0234, 0) \
    X(T, 122, rocblas_fill_lower, VALUE, 0x4c82, 0) \
    X(T, 123, rocblas_fill_full, VALUE, 0xe18c, 0) \

#define GPUENUM_TEXTS_rocblas_fill(X, T) \
    X(T, 0x3000000, 30, "rocblas_=Blas fill_=FillMode ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_fill, "rocblas_fill", "rocblas", ENUM, int32_t, 121, 3,
    GPUENUM_VALUES_rocblas_fill, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_fill);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_geam_ex_operation
#define GPUENUM_VALUES_rocblas_geam_ex_operation(X, T) \
    X(T, 0, rocblas_geam_ex_operation_min_plus, VALUE, 0x595b, 0) \
    X(T, 1, rocblas_geam_ex_operation_plus_min, VALUE, 0x8e2b, 0) \

#define GPUENUM_TEXTS_rocblas_geam_ex_operation(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_geam_ex_operation, "rocblas_geam_ex_operation", "rocblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_rocblas_geam_ex_operation, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_geam_ex_operation);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_gemm_algo
#define GPUENUM_VALUES_rocblas_gemm_algo(X, T) \
    X(T, 0, rocblas_gemm_algo_standard, VALUE, 0x5753, 0) \
    X(T, 1, rocblas_gemm_algo_solution_index, VALUE, 0xb77d, 0) \

#define GPUENUM_TEXTS_rocblas_gemm_algo(X, T) \
    X(T, 0x3000000, 46, "gemm_algo_standard=GemmDefault rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_gemm_algo, "rocblas_gemm_algo", "rocblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_rocblas_gemm_algo, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_gemm_algo);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_gemm_flags
#define GPUENUM_VALUES_rocblas_gemm_flags(X, T) \
    X(T, 0x0, rocblas_gemm_flags_none, VALUE, 0xa91b, 0) \
    X(T, 0x1, rocblas_gemm_flags_pack_int8x4, RETIRED_VALUE, 0x7c94, 0) \
    X(T, 0x2, rocblas_gemm_flags_use_cu_efficiency, VALUE, 0x0358, 0) \
    X(T, 0x4, rocblas_gemm_flags_fp16_alt_impl, VALUE, 0x19fd, 0) \
    X(T, 0x8, rocblas_gemm_flags_check_solution_index, VALUE, 0xa6a7, 0) \
    X(T, 0x10, rocblas_gemm_flags_fp16_alt_impl_rnz, VALUE, 0x13a6, 0) \
    X(T, 0x20, rocblas_gemm_flags_stochastic_rounding, VALUE, 0x268e, 0) \

#define GPUENUM_TEXTS_rocblas_gemm_flags(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_gemm_flags, "rocblas_gemm_flags", "rocblas", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_rocblas_gemm_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_gemm_flags);

#define GPUENUM_CHANGES_rocblas_gemm_flags_until_2_47_0(X, T) \
    X(T, 1u, rocblas_gemm_flags_pack_int8x4, VALUE) \
    X(T, 16u, rocblas_gemm_flags_fp16_alt_impl_rnz, LATER_VALUE) \
    X(T, 32u, rocblas_gemm_flags_stochastic_rounding, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_gemm_flags_until_2_47_0, gpuenum_table_rocblas_gemm_flags, gpuenum_table_rocblas_gemm_flags,
    GPUENUM_CHANGES_rocblas_gemm_flags_until_2_47_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_int8_type_for_hipblas
#define GPUENUM_VALUES_rocblas_int8_type_for_hipblas(X, T) \
    X(T, 0, rocblas_int8_type_for_hipblas_default, RETIRED_VALUE, 0x759d, 0) \
    X(T, 1, rocblas_int8_type_for_hipblas_int8, RETIRED_VALUE, 0xe9cd, 0) \
    X(T, 2, rocblas_int8_type_for_hipblas_pack_int8x4, RETIRED_VALUE, 0x29a2, 0) \

#define GPUENUM_TEXTS_rocblas_int8_type_for_hipblas(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_int8_type_for_hipblas, "rocblas_int8_type_for_hipblas", "rocblas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_rocblas_int8_type_for_hipblas, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_int8_type_for_hipblas);

#define GPUENUM_CHANGES_rocblas_int8_type_for_hipblas_until_2_47_0(X, T) \
    X(T, 0u, rocblas_int8_type_for_hipblas_default, VALUE) \
    X(T, 1u, rocblas_int8_type_for_hipblas_int8, VALUE) \
    X(T, 2u, rocblas_int8_type_for_hipblas_pack_int8x4, VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_int8_type_for_hipblas_until_2_47_0, gpuenum_table_rocblas_int8_type_for_hipblas, gpuenum_table_rocblas_int8_type_for_hipblas,
    GPUENUM_CHANGES_rocblas_int8_type_for_hipblas_until_2_47_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_layer_mode
#define GPUENUM_VALUES_rocblas_layer_mode(X, T) \
    X(T, 0x0, rocblas_layer_mode_none, VALUE, 0xf42f, 0) \
    X(T, 0x1, rocblas_layer_mode_log_trace, VALUE, 0xbf17, 0) \
    X(T, 0x2, rocblas_layer_mode_log_bench, VALUE, 0x49b5, 0) \
    X(T, 0x4, rocblas_layer_mode_log_profile, VALUE, 0xea8b, 0) \
    X(T, 0x8, rocblas_layer_mode_log_internal, VALUE, 0x1bfa, 0) \

#define GPUENUM_TEXTS_rocblas_layer_mode(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_layer_mode, "rocblas_layer_mode", "rocblas", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_rocblas_layer_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_layer_mode);

#define GPUENUM_CHANGES_rocblas_layer_mode_until_4_4_1(X, T) \
    X(T, 8u, rocblas_layer_mode_log_internal, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_layer_mode_until_4_4_1, gpuenum_table_rocblas_layer_mode, gpuenum_table_rocblas_layer_mode,
    GPUENUM_CHANGES_rocblas_layer_mode_until_4_4_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_math_mode
#define GPUENUM_VALUES_rocblas_math_mode(X, T) \
    X(T, 0, rocblas_default_math, VALUE, 0x76a7, 0) \
    X(T, 1, rocblas_xf32_xdl_math_op, VALUE, 0x04d6, 0) \

#define GPUENUM_TEXTS_rocblas_math_mode(X, T) \
    X(T, 0x3000000, 28, "rocblas_=Blas math_op=Math ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_math_mode, "rocblas_math_mode", "rocblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_rocblas_math_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_math_mode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_operation
#define GPUENUM_VALUES_rocblas_operation(X, T) \
    X(T, 111, rocblas_operation_none, VALUE, 0x2f30, 0) \
    X(T, 112, rocblas_operation_transpose, VALUE, 0xd949, 0) \
    X(T, 113, rocblas_operation_conjugate_transpose, VALUE, 0x293f, 0) \

#define GPUENUM_TEXTS_rocblas_operation(X, T) \
    X(T, 0x3000000, 92, "operation_conjugate_transpose=OpC operation_transpose=OpT operation_none=OpN rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_operation, "rocblas_operation", "rocblas", ENUM, int32_t, 111, 3,
    GPUENUM_VALUES_rocblas_operation, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_operation);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_performance_metric
#define GPUENUM_VALUES_rocblas_performance_metric(X, T) \
    X(T, 0, rocblas_default_performance_metric, VALUE, 0x4129, 0) \
    X(T, 1, rocblas_device_efficiency_performance_metric, VALUE, 0x291d, 0) \
    X(T, 2, rocblas_cu_efficiency_performance_metric, VALUE, 0x379f, 0) \

#define GPUENUM_TEXTS_rocblas_performance_metric(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_performance_metric, "rocblas_performance_metric", "rocblas", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_rocblas_performance_metric, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_performance_metric);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_pointer_mode
#define GPUENUM_VALUES_rocblas_pointer_mode(X, T) \
    X(T, 0, rocblas_pointer_mode_host, VALUE, 0xece4, 0) \
    X(T, 1, rocblas_pointer_mode_device, VALUE, 0xfbb2, 0) \

#define GPUENUM_TEXTS_rocblas_pointer_mode(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_pointer_mode, "rocblas_pointer_mode", "rocblas", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_rocblas_pointer_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_pointer_mode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_side
#define GPUENUM_VALUES_rocblas_side(X, T) \
    X(T, 141, rocblas_side_left, VALUE, 0xe91e, 0) \
    X(T, 142, rocblas_side_right, VALUE, 0xad81, 0) \
    X(T, 143, rocblas_side_both, VALUE, 0xccc4, 0) \

#define GPUENUM_TEXTS_rocblas_side(X, T) \
    X(T, 0x3000000, 15, "rocblas_=Blas ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_side, "rocblas_side", "rocblas", ENUM, int32_t, 141, 3,
    GPUENUM_VALUES_rocblas_side, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_rocblas_side);
#endif
