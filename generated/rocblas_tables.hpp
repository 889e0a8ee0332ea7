/* Ties the enums of rocblas to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_rocblas
#define GPUENUM_HPP_FOR_rocblas

#include "gpuenum.hpp"

#include "rocblas_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_atomics_mode
#if !defined(rocblas_atomics_not_allowed)
GPUENUM_BIND_BY_(second_tag, is_rocblas_atomics_mode, rocblas_atomics_not_allowed, rocblas_atomics_not_allowed,
    GPUENUM_AT_(gpuenum_table_rocblas_atomics_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_check_numerics_mode
GPUENUM_PROBE_(in_rocblas_check_numerics_mode_rocblas_check_numerics_mode_only_nan_inf)
#ifndef rocblas_check_numerics_mode_only_nan_inf
GPUENUM_PROBE_FINDS_(in_rocblas_check_numerics_mode_rocblas_check_numerics_mode_only_nan_inf, rocblas_check_numerics_mode_only_nan_inf)
#endif
GPUENUM_PROBE_(in_rocblas_check_numerics_mode_rocblas_check_numerics_mode_fail)
#ifndef rocblas_check_numerics_mode_fail
GPUENUM_PROBE_FINDS_(in_rocblas_check_numerics_mode_rocblas_check_numerics_mode_fail, rocblas_check_numerics_mode_fail)
#endif
#if !defined(rocblas_check_numerics_mode_no_check)
GPUENUM_BIND_BY_(second_tag, is_rocblas_check_numerics_mode, rocblas_check_numerics_mode_no_check, rocblas_check_numerics_mode_no_check,
    !GPUENUM_HAS_(in_rocblas_check_numerics_mode_rocblas_check_numerics_mode_only_nan_inf, 8) && GPUENUM_HAS_(in_rocblas_check_numerics_mode_rocblas_check_numerics_mode_fail, 4) ? GPUENUM_AT_(gpuenum_table_rocblas_check_numerics_mode_until_2_47_0) :
    GPUENUM_AT_(gpuenum_table_rocblas_check_numerics_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_computetype
GPUENUM_PROBE_(in_rocblas_computetype_rocblas_compute_type_f32)
#ifndef rocblas_compute_type_f32
GPUENUM_PROBE_FINDS_(in_rocblas_computetype_rocblas_compute_type_f32, rocblas_compute_type_f32)
#endif
#if !defined(rocblas_compute_type_f32)
GPUENUM_BIND_BY_(second_tag, is_rocblas_computetype, rocblas_compute_type_f32, rocblas_compute_type_f32,
    GPUENUM_HAS_(in_rocblas_computetype_rocblas_compute_type_f32, 300) ? GPUENUM_AT_(gpuenum_table_rocblas_computetype_until_4_4_1) :
    GPUENUM_AT_(gpuenum_table_rocblas_computetype))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_datatype
GPUENUM_PROBE_(in_rocblas_datatype_rocblas_datatype_f8_r)
#ifndef rocblas_datatype_f8_r
GPUENUM_PROBE_FINDS_(in_rocblas_datatype_rocblas_datatype_f8_r, rocblas_datatype_f8_r)
#endif
#if !defined(rocblas_datatype_f16_r)
GPUENUM_BIND_BY_(second_tag, is_rocblas_datatype, rocblas_datatype_f16_r, rocblas_datatype_f16_r,
    GPUENUM_HAS_(in_rocblas_datatype_rocblas_datatype_f8_r, 170) ? GPUENUM_AT_(gpuenum_table_rocblas_datatype_until_4_4_1) :
    GPUENUM_AT_(gpuenum_table_rocblas_datatype))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_diagonal
#if !defined(rocblas_diagonal_non_unit)
GPUENUM_BIND_BY_(second_tag, is_rocblas_diagonal, rocblas_diagonal_non_unit, rocblas_diagonal_non_unit,
    GPUENUM_AT_(gpuenum_table_rocblas_diagonal))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_fill
#if !defined(rocblas_fill_upper)
GPUENUM_BIND_BY_(second_tag, is_rocblas_fill, rocblas_fill_upper, rocblas_fill_upper,
    GPUENUM_AT_(gpuenum_table_rocblas_fill))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_geam_ex_operation
#if !defined(rocblas_geam_ex_operation_min_plus)
GPUENUM_BIND_BY_(second_tag, is_rocblas_geam_ex_operation, rocblas_geam_ex_operation_min_plus, rocblas_geam_ex_operation_min_plus,
    GPUENUM_AT_(gpuenum_table_rocblas_geam_ex_operation))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_gemm_algo
#if !defined(rocblas_gemm_algo_standard)
GPUENUM_BIND_BY_(second_tag, is_rocblas_gemm_algo, rocblas_gemm_algo_standard, rocblas_gemm_algo_standard,
    GPUENUM_AT_(gpuenum_table_rocblas_gemm_algo))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_gemm_flags
GPUENUM_PROBE_(in_rocblas_gemm_flags_rocblas_gemm_flags_pack_int8x4)
#ifndef rocblas_gemm_flags_pack_int8x4
GPUENUM_PROBE_FINDS_(in_rocblas_gemm_flags_rocblas_gemm_flags_pack_int8x4, rocblas_gemm_flags_pack_int8x4)
#endif
#if !defined(rocblas_gemm_flags_none)
GPUENUM_BIND_BY_(second_tag, is_rocblas_gemm_flags, rocblas_gemm_flags_none, rocblas_gemm_flags_none,
    GPUENUM_HAS_(in_rocblas_gemm_flags_rocblas_gemm_flags_pack_int8x4, 1) ? GPUENUM_AT_(gpuenum_table_rocblas_gemm_flags_until_2_47_0) :
    GPUENUM_AT_(gpuenum_table_rocblas_gemm_flags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_int8_type_for_hipblas
GPUENUM_PROBE_(in_rocblas_int8_type_for_hipblas_rocblas_int8_type_for_hipblas_default)
#ifndef rocblas_int8_type_for_hipblas_default
GPUENUM_PROBE_FINDS_(in_rocblas_int8_type_for_hipblas_rocblas_int8_type_for_hipblas_default, rocblas_int8_type_for_hipblas_default)
#endif
#if !defined(rocblas_int8_type_for_hipblas_default)
GPUENUM_BIND_BY_(second_tag, is_rocblas_int8_type_for_hipblas, rocblas_int8_type_for_hipblas_default, rocblas_int8_type_for_hipblas_default,
    GPUENUM_HAS_(in_rocblas_int8_type_for_hipblas_rocblas_int8_type_for_hipblas_default, 0) ? GPUENUM_AT_(gpuenum_table_rocblas_int8_type_for_hipblas_until_2_47_0) :
    GPUENUM_AT_(gpuenum_table_rocblas_int8_type_for_hipblas))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_layer_mode
GPUENUM_PROBE_(in_rocblas_layer_mode_rocblas_layer_mode_log_internal)
#ifndef rocblas_layer_mode_log_internal
GPUENUM_PROBE_FINDS_(in_rocblas_layer_mode_rocblas_layer_mode_log_internal, rocblas_layer_mode_log_internal)
#endif
GPUENUM_PROBE_(in_rocblas_layer_mode_rocblas_layer_mode_log_profile)
#ifndef rocblas_layer_mode_log_profile
GPUENUM_PROBE_FINDS_(in_rocblas_layer_mode_rocblas_layer_mode_log_profile, rocblas_layer_mode_log_profile)
#endif
#if !defined(rocblas_layer_mode_none)
GPUENUM_BIND_BY_(second_tag, is_rocblas_layer_mode, rocblas_layer_mode_none, rocblas_layer_mode_none,
    !GPUENUM_HAS_(in_rocblas_layer_mode_rocblas_layer_mode_log_internal, 8) && GPUENUM_HAS_(in_rocblas_layer_mode_rocblas_layer_mode_log_profile, 4) ? GPUENUM_AT_(gpuenum_table_rocblas_layer_mode_until_4_4_1) :
    GPUENUM_AT_(gpuenum_table_rocblas_layer_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_math_mode
#if !defined(rocblas_default_math)
GPUENUM_BIND_BY_(second_tag, is_rocblas_math_mode, rocblas_default_math, rocblas_default_math,
    GPUENUM_AT_(gpuenum_table_rocblas_math_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_operation
#if !defined(rocblas_operation_none)
GPUENUM_BIND_BY_(second_tag, is_rocblas_operation, rocblas_operation_none, rocblas_operation_none,
    GPUENUM_AT_(gpuenum_table_rocblas_operation))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_performance_metric
#if !defined(rocblas_default_performance_metric)
GPUENUM_BIND_BY_(second_tag, is_rocblas_performance_metric, rocblas_default_performance_metric, rocblas_default_performance_metric,
    GPUENUM_AT_(gpuenum_table_rocblas_performance_metric))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_pointer_mode
#if !defined(rocblas_pointer_mode_host)
GPUENUM_BIND_BY_(second_tag, is_rocblas_pointer_mode, rocblas_pointer_mode_host, rocblas_pointer_mode_host,
    GPUENUM_AT_(gpuenum_table_rocblas_pointer_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_side
#if !defined(rocblas_side_left)
GPUENUM_BIND_BY_(second_tag, is_rocblas_side, rocblas_side_left, rocblas_side_left,
    GPUENUM_AT_(gpuenum_table_rocblas_side))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_status
GPUENUM_PROBE_(in_rocblas_status_rocblas_status_excluded_from_build)
#ifndef rocblas_status_excluded_from_build
GPUENUM_PROBE_FINDS_(in_rocblas_status_rocblas_status_excluded_from_build, rocblas_status_excluded_from_build)
#endif
GPUENUM_PROBE_(in_rocblas_status_rocblas_status_check_numerics_fail)
#ifndef rocblas_status_check_numerics_fail
GPUENUM_PROBE_FINDS_(in_rocblas_status_rocblas_status_check_numerics_fail, rocblas_status_check_numerics_fail)
#endif
#if !defined(rocblas_status_success)
GPUENUM_BIND_BY_(second_tag, is_rocblas_status, rocblas_status_success, rocblas_status_success,
    !GPUENUM_HAS_(in_rocblas_status_rocblas_status_excluded_from_build, 14) && GPUENUM_HAS_(in_rocblas_status_rocblas_status_check_numerics_fail, 13) ? GPUENUM_AT_(gpuenum_table_rocblas_status_until_2_47_0) :
    GPUENUM_AT_(gpuenum_table_rocblas_status))
#endif
#endif

}
}

#endif
