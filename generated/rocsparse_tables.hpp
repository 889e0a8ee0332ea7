/* Ties the enums of rocsparse to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_rocsparse
#define GPUENUM_HPP_FOR_rocsparse

#include "gpuenum.hpp"

#include "rocsparse_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_action
#if !defined(rocsparse_action_symbolic)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_action, rocsparse_action_symbolic, rocsparse_action_symbolic,
    GPUENUM_AT_(gpuenum_table_rocsparse_action))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_analysis_policy
#if !defined(rocsparse_analysis_policy_reuse)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_analysis_policy, rocsparse_analysis_policy_reuse, rocsparse_analysis_policy_reuse,
    GPUENUM_AT_(gpuenum_table_rocsparse_analysis_policy))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_check_spmat_stage
#if !defined(rocsparse_check_spmat_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_check_spmat_stage, rocsparse_check_spmat_stage_buffer_size, rocsparse_check_spmat_stage_buffer_size,
    GPUENUM_AT_(gpuenum_table_rocsparse_check_spmat_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_data_status
#if !defined(rocsparse_data_status_success)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_data_status, rocsparse_data_status_success, rocsparse_data_status_success,
    GPUENUM_AT_(gpuenum_table_rocsparse_data_status))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_datatype
GPUENUM_PROBE_(in_rocsparse_datatype_rocsparse_datatype_i8_r)
#ifndef rocsparse_datatype_i8_r
GPUENUM_PROBE_FINDS_(in_rocsparse_datatype_rocsparse_datatype_i8_r, rocsparse_datatype_i8_r)
#endif
GPUENUM_PROBE_(in_rocsparse_datatype_rocsparse_datatype_f64_c)
#ifndef rocsparse_datatype_f64_c
GPUENUM_PROBE_FINDS_(in_rocsparse_datatype_rocsparse_datatype_f64_c, rocsparse_datatype_f64_c)
#endif
GPUENUM_PROBE_(in_rocsparse_datatype_rocsparse_datatype_f16_r)
#ifndef rocsparse_datatype_f16_r
GPUENUM_PROBE_FINDS_(in_rocsparse_datatype_rocsparse_datatype_f16_r, rocsparse_datatype_f16_r)
#endif
GPUENUM_PROBE_(in_rocsparse_datatype_rocsparse_datatype_u32_r)
#ifndef rocsparse_datatype_u32_r
GPUENUM_PROBE_FINDS_(in_rocsparse_datatype_rocsparse_datatype_u32_r, rocsparse_datatype_u32_r)
#endif
#if !defined(rocsparse_datatype_f32_r)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_datatype, rocsparse_datatype_f32_r, rocsparse_datatype_f32_r,
    !GPUENUM_HAS_(in_rocsparse_datatype_rocsparse_datatype_i8_r, 160) && GPUENUM_HAS_(in_rocsparse_datatype_rocsparse_datatype_f64_c, 155) ? GPUENUM_AT_(gpuenum_table_rocsparse_datatype_until_2_3_3) :
    !GPUENUM_HAS_(in_rocsparse_datatype_rocsparse_datatype_f16_r, 150) && GPUENUM_HAS_(in_rocsparse_datatype_rocsparse_datatype_u32_r, 163) ? GPUENUM_AT_(gpuenum_table_rocsparse_datatype_until_3_4_0) :
    GPUENUM_AT_(gpuenum_table_rocsparse_datatype))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_dense_to_sparse_alg
#if !defined(rocsparse_dense_to_sparse_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_dense_to_sparse_alg, rocsparse_dense_to_sparse_alg_default, rocsparse_dense_to_sparse_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_dense_to_sparse_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_diag_type
#if !defined(rocsparse_diag_type_non_unit)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_diag_type, rocsparse_diag_type_non_unit, rocsparse_diag_type_non_unit,
    GPUENUM_AT_(gpuenum_table_rocsparse_diag_type))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_direction
#if !defined(rocsparse_direction_row)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_direction, rocsparse_direction_row, rocsparse_direction_row,
    GPUENUM_AT_(gpuenum_table_rocsparse_direction))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_extract_alg
#if !defined(rocsparse_extract_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_extract_alg, rocsparse_extract_alg_default, rocsparse_extract_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_extract_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_extract_stage
#if !defined(rocsparse_extract_stage_analysis)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_extract_stage, rocsparse_extract_stage_analysis, rocsparse_extract_stage_analysis,
    GPUENUM_AT_(gpuenum_table_rocsparse_extract_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_fill_mode
#if !defined(rocsparse_fill_mode_lower)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_fill_mode, rocsparse_fill_mode_lower, rocsparse_fill_mode_lower,
    GPUENUM_AT_(gpuenum_table_rocsparse_fill_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_format
GPUENUM_PROBE_(in_rocsparse_format_rocsparse_format_sell)
#ifndef rocsparse_format_sell
GPUENUM_PROBE_FINDS_(in_rocsparse_format_rocsparse_format_sell, rocsparse_format_sell)
#endif
GPUENUM_PROBE_(in_rocsparse_format_rocsparse_format_bsr)
#ifndef rocsparse_format_bsr
GPUENUM_PROBE_FINDS_(in_rocsparse_format_rocsparse_format_bsr, rocsparse_format_bsr)
#endif
#if !defined(rocsparse_format_coo)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_format, rocsparse_format_coo, rocsparse_format_coo,
    !GPUENUM_HAS_(in_rocsparse_format_rocsparse_format_sell, 7) && GPUENUM_HAS_(in_rocsparse_format_rocsparse_format_bsr, 6) ? GPUENUM_AT_(gpuenum_table_rocsparse_format_until_3_4_0) :
    GPUENUM_AT_(gpuenum_table_rocsparse_format))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_gpsv_interleaved_alg
#if !defined(rocsparse_gpsv_interleaved_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_gpsv_interleaved_alg, rocsparse_gpsv_interleaved_alg_default, rocsparse_gpsv_interleaved_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_gpsv_interleaved_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_gtsv_interleaved_alg
#if !defined(rocsparse_gtsv_interleaved_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_gtsv_interleaved_alg, rocsparse_gtsv_interleaved_alg_default, rocsparse_gtsv_interleaved_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_gtsv_interleaved_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_hyb_partition
#if !defined(rocsparse_hyb_partition_auto)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_hyb_partition, rocsparse_hyb_partition_auto, rocsparse_hyb_partition_auto,
    GPUENUM_AT_(gpuenum_table_rocsparse_hyb_partition))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_index_base
#if !defined(rocsparse_index_base_zero)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_index_base, rocsparse_index_base_zero, rocsparse_index_base_zero,
    GPUENUM_AT_(gpuenum_table_rocsparse_index_base))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_indextype
#if !defined(rocsparse_indextype_u16)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_indextype, rocsparse_indextype_u16, rocsparse_indextype_u16,
    GPUENUM_AT_(gpuenum_table_rocsparse_indextype))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_itilu0_alg
#if !defined(rocsparse_itilu0_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_itilu0_alg, rocsparse_itilu0_alg_default, rocsparse_itilu0_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_itilu0_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_itilu0_option
#if !defined(rocsparse_itilu0_option_verbose)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_itilu0_option, rocsparse_itilu0_option_verbose, rocsparse_itilu0_option_verbose,
    GPUENUM_AT_(gpuenum_table_rocsparse_itilu0_option))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_layer_mode
#if !defined(rocsparse_layer_mode_none)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_layer_mode, rocsparse_layer_mode_none, rocsparse_layer_mode_none,
    GPUENUM_AT_(gpuenum_table_rocsparse_layer_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_matrix_type
#if !defined(rocsparse_matrix_type_general)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_matrix_type, rocsparse_matrix_type_general, rocsparse_matrix_type_general,
    GPUENUM_AT_(gpuenum_table_rocsparse_matrix_type))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_operation
#if !defined(rocsparse_operation_none)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_operation, rocsparse_operation_none, rocsparse_operation_none,
    GPUENUM_AT_(gpuenum_table_rocsparse_operation))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_order
#if !defined(rocsparse_order_row)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_order, rocsparse_order_row, rocsparse_order_row,
    GPUENUM_AT_(gpuenum_table_rocsparse_order))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_pointer_mode
#if !defined(rocsparse_pointer_mode_host)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_pointer_mode, rocsparse_pointer_mode_host, rocsparse_pointer_mode_host,
    GPUENUM_AT_(gpuenum_table_rocsparse_pointer_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sddmm_alg
GPUENUM_PROBE_(in_rocsparse_sddmm_alg_rocsparse_sddmm_alg_dense)
#ifndef rocsparse_sddmm_alg_dense
GPUENUM_PROBE_FINDS_(in_rocsparse_sddmm_alg_rocsparse_sddmm_alg_dense, rocsparse_sddmm_alg_dense)
#endif
GPUENUM_PROBE_(in_rocsparse_sddmm_alg_rocsparse_sddmm_alg_default)
#ifndef rocsparse_sddmm_alg_default
GPUENUM_PROBE_FINDS_(in_rocsparse_sddmm_alg_rocsparse_sddmm_alg_default, rocsparse_sddmm_alg_default)
#endif
#if !defined(rocsparse_sddmm_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sddmm_alg, rocsparse_sddmm_alg_default, rocsparse_sddmm_alg_default,
    !GPUENUM_HAS_(in_rocsparse_sddmm_alg_rocsparse_sddmm_alg_dense, 1) && GPUENUM_HAS_(in_rocsparse_sddmm_alg_rocsparse_sddmm_alg_default, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_sddmm_alg_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_sddmm_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_solve_policy
#if !defined(rocsparse_solve_policy_auto)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_solve_policy, rocsparse_solve_policy_auto, rocsparse_solve_policy_auto,
    GPUENUM_AT_(gpuenum_table_rocsparse_solve_policy))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sparse_to_dense_alg
#if !defined(rocsparse_sparse_to_dense_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sparse_to_dense_alg, rocsparse_sparse_to_dense_alg_default, rocsparse_sparse_to_dense_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_sparse_to_dense_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sparse_to_sparse_alg
#if !defined(rocsparse_sparse_to_sparse_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sparse_to_sparse_alg, rocsparse_sparse_to_sparse_alg_default, rocsparse_sparse_to_sparse_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_sparse_to_sparse_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sparse_to_sparse_stage
#if !defined(rocsparse_sparse_to_sparse_stage_analysis)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sparse_to_sparse_stage, rocsparse_sparse_to_sparse_stage_analysis, rocsparse_sparse_to_sparse_stage_analysis,
    GPUENUM_AT_(gpuenum_table_rocsparse_sparse_to_sparse_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spgeam_alg
#if !defined(rocsparse_spgeam_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spgeam_alg, rocsparse_spgeam_alg_default, rocsparse_spgeam_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_spgeam_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spgeam_input
#if !defined(rocsparse_spgeam_input_alg)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spgeam_input, rocsparse_spgeam_input_alg, rocsparse_spgeam_input_alg,
    GPUENUM_AT_(gpuenum_table_rocsparse_spgeam_input))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spgeam_output
#if !defined(rocsparse_spgeam_output_nnz)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spgeam_output, rocsparse_spgeam_output_nnz, rocsparse_spgeam_output_nnz,
    GPUENUM_AT_(gpuenum_table_rocsparse_spgeam_output))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spgeam_stage
#if !defined(rocsparse_spgeam_stage_analysis)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spgeam_stage, rocsparse_spgeam_stage_analysis, rocsparse_spgeam_stage_analysis,
    GPUENUM_AT_(gpuenum_table_rocsparse_spgeam_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spgemm_alg
#if !defined(rocsparse_spgemm_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spgemm_alg, rocsparse_spgemm_alg_default, rocsparse_spgemm_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_spgemm_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spgemm_stage
GPUENUM_PROBE_(in_rocsparse_spgemm_stage_rocsparse_spgemm_stage_auto)
#ifndef rocsparse_spgemm_stage_auto
GPUENUM_PROBE_FINDS_(in_rocsparse_spgemm_stage_rocsparse_spgemm_stage_auto, rocsparse_spgemm_stage_auto)
#endif
#if !defined(rocsparse_spgemm_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spgemm_stage, rocsparse_spgemm_stage_buffer_size, rocsparse_spgemm_stage_buffer_size,
    GPUENUM_HAS_(in_rocsparse_spgemm_stage_rocsparse_spgemm_stage_auto, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_spgemm_stage_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spgemm_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spitsv_alg
#if !defined(rocsparse_spitsv_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spitsv_alg, rocsparse_spitsv_alg_default, rocsparse_spitsv_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_spitsv_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spitsv_stage
GPUENUM_PROBE_(in_rocsparse_spitsv_stage_rocsparse_spitsv_stage_auto)
#ifndef rocsparse_spitsv_stage_auto
GPUENUM_PROBE_FINDS_(in_rocsparse_spitsv_stage_rocsparse_spitsv_stage_auto, rocsparse_spitsv_stage_auto)
#endif
#if !defined(rocsparse_spitsv_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spitsv_stage, rocsparse_spitsv_stage_buffer_size, rocsparse_spitsv_stage_buffer_size,
    GPUENUM_HAS_(in_rocsparse_spitsv_stage_rocsparse_spitsv_stage_auto, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_spitsv_stage_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spitsv_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spmat_attribute
#if !defined(rocsparse_spmat_fill_mode)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spmat_attribute, rocsparse_spmat_fill_mode, rocsparse_spmat_fill_mode,
    GPUENUM_AT_(gpuenum_table_rocsparse_spmat_attribute))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spmm_alg
GPUENUM_PROBE_(in_rocsparse_spmm_alg_rocsparse_spmm_alg_csr_nnz_split)
#ifndef rocsparse_spmm_alg_csr_nnz_split
GPUENUM_PROBE_FINDS_(in_rocsparse_spmm_alg_rocsparse_spmm_alg_csr_nnz_split, rocsparse_spmm_alg_csr_nnz_split)
#endif
GPUENUM_PROBE_(in_rocsparse_spmm_alg_rocsparse_spmm_alg_bsr)
#ifndef rocsparse_spmm_alg_bsr
GPUENUM_PROBE_FINDS_(in_rocsparse_spmm_alg_rocsparse_spmm_alg_bsr, rocsparse_spmm_alg_bsr)
#endif
#if !defined(rocsparse_spmm_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spmm_alg, rocsparse_spmm_alg_default, rocsparse_spmm_alg_default,
    !GPUENUM_HAS_(in_rocsparse_spmm_alg_rocsparse_spmm_alg_csr_nnz_split, 5) && GPUENUM_HAS_(in_rocsparse_spmm_alg_rocsparse_spmm_alg_bsr, 8) ? GPUENUM_AT_(gpuenum_table_rocsparse_spmm_alg_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spmm_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spmm_stage
GPUENUM_PROBE_(in_rocsparse_spmm_stage_rocsparse_spmm_stage_auto)
#ifndef rocsparse_spmm_stage_auto
GPUENUM_PROBE_FINDS_(in_rocsparse_spmm_stage_rocsparse_spmm_stage_auto, rocsparse_spmm_stage_auto)
#endif
#if !defined(rocsparse_spmm_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spmm_stage, rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_buffer_size,
    GPUENUM_HAS_(in_rocsparse_spmm_stage_rocsparse_spmm_stage_auto, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_spmm_stage_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spmm_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spmv_alg
GPUENUM_PROBE_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_lrb)
#ifndef rocsparse_spmv_alg_csr_lrb
GPUENUM_PROBE_FINDS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_lrb, rocsparse_spmv_alg_csr_lrb)
#endif
GPUENUM_PROBE_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_bsr)
#ifndef rocsparse_spmv_alg_bsr
GPUENUM_PROBE_FINDS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_bsr, rocsparse_spmv_alg_bsr)
#endif
GPUENUM_PROBE_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_rowsplit)
#ifndef rocsparse_spmv_alg_csr_rowsplit
GPUENUM_PROBE_FINDS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_rowsplit, rocsparse_spmv_alg_csr_rowsplit)
#endif
#if !defined(rocsparse_spmv_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spmv_alg, rocsparse_spmv_alg_default, rocsparse_spmv_alg_default,
    !GPUENUM_HAS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_lrb, 7) && GPUENUM_HAS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_bsr, 6) ? GPUENUM_AT_(gpuenum_table_rocsparse_spmv_alg_until_2_5_4) :
    !GPUENUM_HAS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_rowsplit, 3) && GPUENUM_HAS_(in_rocsparse_spmv_alg_rocsparse_spmv_alg_csr_lrb, 7) ? GPUENUM_AT_(gpuenum_table_rocsparse_spmv_alg_until_3_4_0) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spmv_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spmv_input
#if !defined(rocsparse_spmv_input_alg)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spmv_input, rocsparse_spmv_input_alg, rocsparse_spmv_input_alg,
    GPUENUM_AT_(gpuenum_table_rocsparse_spmv_input))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spmv_stage
GPUENUM_PROBE_(in_rocsparse_spmv_stage_rocsparse_spmv_stage_auto)
#ifndef rocsparse_spmv_stage_auto
GPUENUM_PROBE_FINDS_(in_rocsparse_spmv_stage_rocsparse_spmv_stage_auto, rocsparse_spmv_stage_auto)
#endif
#if !defined(rocsparse_spmv_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spmv_stage, rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_buffer_size,
    GPUENUM_HAS_(in_rocsparse_spmv_stage_rocsparse_spmv_stage_auto, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_spmv_stage_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spmv_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spsm_alg
#if !defined(rocsparse_spsm_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spsm_alg, rocsparse_spsm_alg_default, rocsparse_spsm_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_spsm_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spsm_stage
GPUENUM_PROBE_(in_rocsparse_spsm_stage_rocsparse_spsm_stage_auto)
#ifndef rocsparse_spsm_stage_auto
GPUENUM_PROBE_FINDS_(in_rocsparse_spsm_stage_rocsparse_spsm_stage_auto, rocsparse_spsm_stage_auto)
#endif
#if !defined(rocsparse_spsm_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spsm_stage, rocsparse_spsm_stage_buffer_size, rocsparse_spsm_stage_buffer_size,
    GPUENUM_HAS_(in_rocsparse_spsm_stage_rocsparse_spsm_stage_auto, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_spsm_stage_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spsm_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spsv_alg
#if !defined(rocsparse_spsv_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spsv_alg, rocsparse_spsv_alg_default, rocsparse_spsv_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_spsv_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_spsv_stage
GPUENUM_PROBE_(in_rocsparse_spsv_stage_rocsparse_spsv_stage_auto)
#ifndef rocsparse_spsv_stage_auto
GPUENUM_PROBE_FINDS_(in_rocsparse_spsv_stage_rocsparse_spsv_stage_auto, rocsparse_spsv_stage_auto)
#endif
#if !defined(rocsparse_spsv_stage_buffer_size)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_spsv_stage, rocsparse_spsv_stage_buffer_size, rocsparse_spsv_stage_buffer_size,
    GPUENUM_HAS_(in_rocsparse_spsv_stage_rocsparse_spsv_stage_auto, 0) ? GPUENUM_AT_(gpuenum_table_rocsparse_spsv_stage_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_spsv_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsm_alg
#if !defined(rocsparse_sptrsm_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsm_alg, rocsparse_sptrsm_alg_default, rocsparse_sptrsm_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsm_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsm_input
#if !defined(rocsparse_sptrsm_input_alg)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsm_input, rocsparse_sptrsm_input_alg, rocsparse_sptrsm_input_alg,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsm_input))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsm_output
#if !defined(rocsparse_sptrsm_output_zero_pivot_position)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsm_output, rocsparse_sptrsm_output_zero_pivot_position, rocsparse_sptrsm_output_zero_pivot_position,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsm_output))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsm_stage
#if !defined(rocsparse_sptrsm_stage_analysis)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsm_stage, rocsparse_sptrsm_stage_analysis, rocsparse_sptrsm_stage_analysis,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsm_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsv_alg
#if !defined(rocsparse_sptrsv_alg_default)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsv_alg, rocsparse_sptrsv_alg_default, rocsparse_sptrsv_alg_default,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsv_alg))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsv_input
#if !defined(rocsparse_sptrsv_input_alg)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsv_input, rocsparse_sptrsv_input_alg, rocsparse_sptrsv_input_alg,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsv_input))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsv_output
#if !defined(rocsparse_sptrsv_output_zero_pivot_position)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsv_output, rocsparse_sptrsv_output_zero_pivot_position, rocsparse_sptrsv_output_zero_pivot_position,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsv_output))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_sptrsv_stage
#if !defined(rocsparse_sptrsv_stage_analysis)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_sptrsv_stage, rocsparse_sptrsv_stage_analysis, rocsparse_sptrsv_stage_analysis,
    GPUENUM_AT_(gpuenum_table_rocsparse_sptrsv_stage))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_status
GPUENUM_PROBE_(in_rocsparse_status_rocsparse_status_thrown_exception)
#ifndef rocsparse_status_thrown_exception
GPUENUM_PROBE_FINDS_(in_rocsparse_status_rocsparse_status_thrown_exception, rocsparse_status_thrown_exception)
#endif
GPUENUM_PROBE_(in_rocsparse_status_rocsparse_status_requires_sorted_storage)
#ifndef rocsparse_status_requires_sorted_storage
GPUENUM_PROBE_FINDS_(in_rocsparse_status_rocsparse_status_requires_sorted_storage, rocsparse_status_requires_sorted_storage)
#endif
GPUENUM_PROBE_(in_rocsparse_status_rocsparse_status_continue)
#ifndef rocsparse_status_continue
GPUENUM_PROBE_FINDS_(in_rocsparse_status_rocsparse_status_continue, rocsparse_status_continue)
#endif
#if !defined(rocsparse_status_success)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_status, rocsparse_status_success, rocsparse_status_success,
    !GPUENUM_HAS_(in_rocsparse_status_rocsparse_status_thrown_exception, 13) && GPUENUM_HAS_(in_rocsparse_status_rocsparse_status_requires_sorted_storage, 12) ? GPUENUM_AT_(gpuenum_table_rocsparse_status_until_2_3_3) :
    !GPUENUM_HAS_(in_rocsparse_status_rocsparse_status_continue, 14) && GPUENUM_HAS_(in_rocsparse_status_rocsparse_status_thrown_exception, 13) ? GPUENUM_AT_(gpuenum_table_rocsparse_status_until_2_5_4) :
    GPUENUM_AT_(gpuenum_table_rocsparse_status))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_storage_mode
#if !defined(rocsparse_storage_mode_sorted)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_storage_mode, rocsparse_storage_mode_sorted, rocsparse_storage_mode_sorted,
    GPUENUM_AT_(gpuenum_table_rocsparse_storage_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_v2_spmv_stage
#if !defined(rocsparse_v2_spmv_stage_analysis)
GPUENUM_BIND_BY_(second_tag, is_rocsparse_v2_spmv_stage, rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_analysis,
    GPUENUM_AT_(gpuenum_table_rocsparse_v2_spmv_stage))
#endif
#endif

}
}

#endif
