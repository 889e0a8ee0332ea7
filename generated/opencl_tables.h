/* The types of opencl. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_opencl
#define GPUENUM_H_FOR_opencl

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_opencl "2025.07.22"

#define GPUENUM_TYPES_opencl(X) \
    X(gpuenum_table_cl_accelerator_info_intel) /* type cl_accelerator_info_intel */ \
    X(gpuenum_table_cl_accelerator_type_intel) /* type cl_accelerator_type_intel */ \
    X(gpuenum_table_cl_addressing_mode) /* type cl_addressing_mode */ \
    X(gpuenum_table_cl_amd_device_attribute_query) /* type cl_amd_device_attribute_query */ \
    X(gpuenum_table_cl_arm_import_memory) /* type cl_arm_import_memory */ \
    X(gpuenum_table_cl_bool) /* type cl_bool */ \
    X(gpuenum_table_cl_buffer_create_type) /* type cl_buffer_create_type */ \
    X(gpuenum_table_cl_build_status) /* type cl_build_status */ \
    X(gpuenum_table_cl_channel_order) /* type cl_channel_order */ \
    X(gpuenum_table_cl_channel_type) /* type cl_channel_type */ \
    X(gpuenum_table_cl_command_buffer_flags_khr) /* type cl_command_buffer_flags_khr */ \
    X(gpuenum_table_cl_command_buffer_info_khr) /* type cl_command_buffer_info_khr */ \
    X(gpuenum_table_cl_command_buffer_properties_khr) /* type cl_command_buffer_properties_khr */ \
    X(gpuenum_table_cl_command_buffer_state_khr) /* type cl_command_buffer_state_khr */ \
    X(gpuenum_table_cl_command_buffer_update_type_khr) /* type cl_command_buffer_update_type_khr */ \
    X(gpuenum_table_cl_command_execution_status) /* type cl_command_execution_status */ \
    X(gpuenum_table_cl_command_properties_khr) /* type cl_command_properties_khr */ \
    X(gpuenum_table_cl_command_queue_capabilities_intel) /* type cl_command_queue_capabilities_intel */ \
    X(gpuenum_table_cl_command_queue_info) /* type cl_command_queue_info */ \
    X(gpuenum_table_cl_command_queue_properties) /* type cl_command_queue_properties */ \
    X(gpuenum_table_cl_command_termination_reason_arm) /* type cl_command_termination_reason_arm */ \
    X(gpuenum_table_cl_command_type) /* type cl_command_type */ \
    X(gpuenum_table_cl_context_info) /* type cl_context_info */ \
    X(gpuenum_table_cl_context_memory_initialize_khr) /* type cl_context_memory_initialize_khr */ \
    X(gpuenum_table_cl_context_properties) /* type cl_context_properties */ \
    X(gpuenum_table_cl_context_safety_properties_img) /* type cl_context_safety_properties_img */ \
    X(gpuenum_table_cl_d3d10_device_set_khr) /* type cl_d3d10_device_set_khr */ \
    X(gpuenum_table_cl_d3d10_device_source_khr) /* type cl_d3d10_device_source_khr */ \
    X(gpuenum_table_cl_d3d11_device_set_khr) /* type cl_d3d11_device_set_khr */ \
    X(gpuenum_table_cl_d3d11_device_source_khr) /* type cl_d3d11_device_source_khr */ \
    X(gpuenum_table_cl_device_affinity_domain) /* type cl_device_affinity_domain */ \
    X(gpuenum_table_cl_device_atomic_capabilities) /* type cl_device_atomic_capabilities */ \
    X(gpuenum_table_cl_device_command_buffer_capabilities_khr) /* type cl_device_command_buffer_capabilities_khr */ \
    X(gpuenum_table_cl_device_controlled_termination_capabilities_arm) /* type cl_device_controlled_termination_capabilities_arm */ \
    X(gpuenum_table_cl_device_device_enqueue_capabilities) /* type cl_device_device_enqueue_capabilities */ \
    X(gpuenum_table_cl_device_exec_capabilities) /* type cl_device_exec_capabilities */ \
    X(gpuenum_table_cl_device_feature_capabilities_intel) /* type cl_device_feature_capabilities_intel */ \
    X(gpuenum_table_cl_device_fp_atomic_capabilities_ext) /* type cl_device_fp_atomic_capabilities_ext */ \
    X(gpuenum_table_cl_device_fp_config) /* type cl_device_fp_config */ \
    X(gpuenum_table_cl_device_info) /* type cl_device_info */ \
    X(gpuenum_table_cl_device_integer_dot_product_capabilities) /* type cl_device_integer_dot_product_capabilities */ \
    X(gpuenum_table_cl_device_integer_dot_product_capabilities_khr) /* type cl_device_integer_dot_product_capabilities_khr */ \
    X(gpuenum_table_cl_device_kernel_clock_capabilities_khr) /* type cl_device_kernel_clock_capabilities_khr */ \
    X(gpuenum_table_cl_device_local_mem_type) /* type cl_device_local_mem_type */ \
    X(gpuenum_table_cl_device_mem_cache_type) /* type cl_device_mem_cache_type */ \
    X(gpuenum_table_cl_device_partition_property) /* type cl_device_partition_property */ \
    X(gpuenum_table_cl_device_partition_property_ext) /* type cl_device_partition_property_ext */ \
    X(gpuenum_table_cl_device_scheduling_controls_capabilities_arm) /* type cl_device_scheduling_controls_capabilities_arm */ \
    X(gpuenum_table_cl_device_svm_capabilities) /* type cl_device_svm_capabilities */ \
    X(gpuenum_table_cl_device_svm_capabilities_arm) /* type cl_device_svm_capabilities_arm */ \
    X(gpuenum_table_cl_device_terminate_capability_khr) /* type cl_device_terminate_capability_khr */ \
    X(gpuenum_table_cl_device_type) /* type cl_device_type */ \
    X(gpuenum_table_cl_device_unified_shared_memory_capabilities_intel) /* type cl_device_unified_shared_memory_capabilities_intel */ \
    X(gpuenum_table_cl_diagnostic_verbose_level_intel) /* type cl_diagnostic_verbose_level_intel */ \
    X(gpuenum_table_cl_dx9_device_set_intel) /* type cl_dx9_device_set_intel */ \
    X(gpuenum_table_cl_dx9_device_source_intel) /* type cl_dx9_device_source_intel */ \
    X(gpuenum_table_cl_dx9_media_adapter_set_khr) /* type cl_dx9_media_adapter_set_khr */ \
    X(gpuenum_table_cl_dx9_media_adapter_type_khr) /* type cl_dx9_media_adapter_type_khr */ \
    X(gpuenum_table_cl_egl_image_properties_khr) /* type cl_egl_image_properties_khr */ \
    X(gpuenum_table_cl_event_info) /* type cl_event_info */ \
    X(gpuenum_table_cl_ext_device_fission) /* type cl_ext_device_fission */ \
    X(gpuenum_table_cl_external_memory_handle_type_khr) /* type cl_external_memory_handle_type_khr */ \
    X(gpuenum_table_cl_external_semaphore_handle_type_khr) /* type cl_external_semaphore_handle_type_khr */ \
    X(gpuenum_table_cl_filter_mode) /* type cl_filter_mode */ \
    X(gpuenum_table_cl_gl_context_info) /* type cl_gl_context_info */ \
    X(gpuenum_table_cl_gl_object_type) /* type cl_gl_object_type */ \
    X(gpuenum_table_cl_gl_texture_info) /* type cl_gl_texture_info */ \
    X(gpuenum_table_cl_half_rounding_mode) /* type cl_half_rounding_mode */ \
    X(gpuenum_table_cl_icdl_info) /* type cl_icdl_info */ \
    X(gpuenum_table_cl_image_info) /* type cl_image_info */ \
    X(gpuenum_table_cl_image_pitch_info_qcom) /* type cl_image_pitch_info_qcom */ \
    X(gpuenum_table_cl_image_requirements_info_ext) /* type cl_image_requirements_info_ext */ \
    X(gpuenum_table_cl_import_properties_arm) /* type cl_import_properties_arm */ \
    X(gpuenum_table_cl_intel_advanced_motion_estimation) /* type cl_intel_advanced_motion_estimation */ \
    X(gpuenum_table_cl_intel_device_side_avc_motion_estimation) /* type cl_intel_device_side_avc_motion_estimation */ \
    X(gpuenum_table_cl_intel_motion_estimation) /* type cl_intel_motion_estimation */ \
    X(gpuenum_table_cl_kernel_arg_access_qualifier) /* type cl_kernel_arg_access_qualifier */ \
    X(gpuenum_table_cl_kernel_arg_address_qualifier) /* type cl_kernel_arg_address_qualifier */ \
    X(gpuenum_table_cl_kernel_arg_info) /* type cl_kernel_arg_info */ \
    X(gpuenum_table_cl_kernel_arg_type_qualifier) /* type cl_kernel_arg_type_qualifier */ \
    X(gpuenum_table_cl_kernel_exec_info) /* type cl_kernel_exec_info */ \
    X(gpuenum_table_cl_kernel_exec_info_arm) /* type cl_kernel_exec_info_arm */ \
    X(gpuenum_table_cl_kernel_info) /* type cl_kernel_info */ \
    X(gpuenum_table_cl_kernel_sub_group_info) /* type cl_kernel_sub_group_info */ \
    X(gpuenum_table_cl_kernel_work_group_info) /* type cl_kernel_work_group_info */ \
    X(gpuenum_table_cl_khr_icd) /* type cl_khr_icd */ \
    X(gpuenum_table_cl_khronos_vendor_id) /* type cl_khronos_vendor_id */ \
    X(gpuenum_table_cl_layer_api_version) /* type cl_layer_api_version */ \
    X(gpuenum_table_cl_layer_info) /* type cl_layer_info */ \
    X(gpuenum_table_cl_layer_properties) /* type cl_layer_properties */ \
    X(gpuenum_table_cl_map_flags) /* type cl_map_flags */ \
    X(gpuenum_table_cl_mem_alloc_flags_img) /* type cl_mem_alloc_flags_img */ \
    X(gpuenum_table_cl_mem_alloc_flags_intel) /* type cl_mem_alloc_flags_intel */ \
    X(gpuenum_table_cl_mem_flags) /* type cl_mem_flags */ \
    X(gpuenum_table_cl_mem_info) /* type cl_mem_info */ \
    X(gpuenum_table_cl_mem_info_intel) /* type cl_mem_info_intel */ \
    X(gpuenum_table_cl_mem_migration_flags) /* type cl_mem_migration_flags */ \
    X(gpuenum_table_cl_mem_migration_flags_ext) /* type cl_mem_migration_flags_ext */ \
    X(gpuenum_table_cl_mem_object_type) /* type cl_mem_object_type */ \
    X(gpuenum_table_cl_mem_properties) /* type cl_mem_properties */ \
    X(gpuenum_table_cl_mem_properties_intel) /* type cl_mem_properties_intel */ \
    X(gpuenum_table_cl_mipmap_filter_mode_img) /* type cl_mipmap_filter_mode_img */ \
    X(gpuenum_table_cl_mutable_command_info_khr) /* type cl_mutable_command_info_khr */ \
    X(gpuenum_table_cl_mutable_dispatch_asserts_khr) /* type cl_mutable_dispatch_asserts_khr */ \
    X(gpuenum_table_cl_mutable_dispatch_fields_khr) /* type cl_mutable_dispatch_fields_khr */ \
    X(gpuenum_table_cl_perf_hint_qcom) /* type cl_perf_hint_qcom */ \
    X(gpuenum_table_cl_pipe_info) /* type cl_pipe_info */ \
    X(gpuenum_table_cl_platform_command_buffer_capabilities_khr) /* type cl_platform_command_buffer_capabilities_khr */ \
    X(gpuenum_table_cl_platform_info) /* type cl_platform_info */ \
    X(gpuenum_table_cl_profiling_info) /* type cl_profiling_info */ \
    X(gpuenum_table_cl_program_binary_type) /* type cl_program_binary_type */ \
    X(gpuenum_table_cl_program_build_info) /* type cl_program_build_info */ \
    X(gpuenum_table_cl_program_info) /* type cl_program_info */ \
    X(gpuenum_table_cl_qcom_android_native_buffer_host_ptr) /* type cl_qcom_android_native_buffer_host_ptr */ \
    X(gpuenum_table_cl_qcom_ext_host_ptr) /* type cl_qcom_ext_host_ptr */ \
    X(gpuenum_table_cl_qcom_ext_host_ptr_iocoherent) /* type cl_qcom_ext_host_ptr_iocoherent */ \
    X(gpuenum_table_cl_qcom_ion_host_ptr) /* type cl_qcom_ion_host_ptr */ \
    X(gpuenum_table_cl_queue_priority_khr) /* type cl_queue_priority_khr */ \
    X(gpuenum_table_cl_queue_properties) /* type cl_queue_properties */ \
    X(gpuenum_table_cl_queue_throttle_khr) /* type cl_queue_throttle_khr */ \
    X(gpuenum_table_cl_sampler_info) /* type cl_sampler_info */ \
    X(gpuenum_table_cl_sampler_properties) /* type cl_sampler_properties */ \
    X(gpuenum_table_cl_semaphore_info_khr) /* type cl_semaphore_info_khr */ \
    X(gpuenum_table_cl_semaphore_properties_khr) /* type cl_semaphore_properties_khr */ \
    X(gpuenum_table_cl_semaphore_type_khr) /* type cl_semaphore_type_khr */ \
    X(gpuenum_table_cl_status) /* type cl_status */ \
    X(gpuenum_table_cl_svm_alloc_access_flags_khr) /* type cl_svm_alloc_access_flags_khr */ \
    X(gpuenum_table_cl_svm_alloc_properties_khr) /* type cl_svm_alloc_properties_khr */ \
    X(gpuenum_table_cl_svm_capabilities_khr) /* type cl_svm_capabilities_khr */ \
    X(gpuenum_table_cl_svm_mem_flags) /* type cl_svm_mem_flags */ \
    X(gpuenum_table_cl_svm_mem_flags_arm) /* type cl_svm_mem_flags_arm */ \
    X(gpuenum_table_cl_svm_pointer_info_khr) /* type cl_svm_pointer_info_khr */ \
    X(gpuenum_table_cl_unified_shared_memory_type_intel) /* type cl_unified_shared_memory_type_intel */ \
    X(gpuenum_table_cl_va_api_device_set_intel) /* type cl_va_api_device_set_intel */ \
    X(gpuenum_table_cl_va_api_device_source_intel) /* type cl_va_api_device_source_intel */ \

#define GPUENUM_FORMER_TYPES_opencl(X) \
    X(gpuenum_table_cl_ndrange_kernel_command_properties_khr) /* type cl_command_properties_khr */ \

#define GPUENUM_CHANGED_TYPES_opencl(X) \
    X(gpuenum_table_cl_channel_type, GPUENUM_EDITIONS_cl_channel_type) /* type cl_channel_type */ \
    X(gpuenum_table_cl_command_buffer_flags_khr, GPUENUM_EDITIONS_cl_command_buffer_flags_khr) /* type cl_command_buffer_flags_khr */ \
    X(gpuenum_table_cl_command_buffer_info_khr, GPUENUM_EDITIONS_cl_command_buffer_info_khr) /* type cl_command_buffer_info_khr */ \
    X(gpuenum_table_cl_command_buffer_properties_khr, GPUENUM_EDITIONS_cl_command_buffer_properties_khr) /* type cl_command_buffer_properties_khr */ \
    X(gpuenum_table_cl_command_buffer_state_khr, GPUENUM_EDITIONS_cl_command_buffer_state_khr) /* type cl_command_buffer_state_khr */ \
    X(gpuenum_table_cl_command_buffer_update_type_khr, GPUENUM_EDITIONS_cl_command_buffer_update_type_khr) /* type cl_command_buffer_update_type_khr */ \
    X(gpuenum_table_cl_command_properties_khr, GPUENUM_EDITIONS_cl_command_properties_khr) /* type cl_command_properties_khr */ \
    X(gpuenum_table_cl_ndrange_kernel_command_properties_khr, GPUENUM_EDITIONS_cl_ndrange_kernel_command_properties_khr) /* type cl_command_properties_khr */ \
    X(gpuenum_table_cl_command_type, GPUENUM_EDITIONS_cl_command_type) /* type cl_command_type */ \
    X(gpuenum_table_cl_context_info, GPUENUM_EDITIONS_cl_context_info) /* type cl_context_info */ \
    X(gpuenum_table_cl_context_properties, GPUENUM_EDITIONS_cl_context_properties) /* type cl_context_properties */ \
    X(gpuenum_table_cl_device_command_buffer_capabilities_khr, GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr) /* type cl_device_command_buffer_capabilities_khr */ \
    X(gpuenum_table_cl_device_info, GPUENUM_EDITIONS_cl_device_info) /* type cl_device_info */ \
    X(gpuenum_table_cl_device_scheduling_controls_capabilities_arm, GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm) /* type cl_device_scheduling_controls_capabilities_arm */ \
    X(gpuenum_table_cl_external_memory_handle_type_khr, GPUENUM_EDITIONS_cl_external_memory_handle_type_khr) /* type cl_external_memory_handle_type_khr */ \
    X(gpuenum_table_cl_external_semaphore_handle_type_khr, GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr) /* type cl_external_semaphore_handle_type_khr */ \
    X(gpuenum_table_cl_kernel_exec_info, GPUENUM_EDITIONS_cl_kernel_exec_info) /* type cl_kernel_exec_info */ \
    X(gpuenum_table_cl_mem_alloc_flags_img, GPUENUM_EDITIONS_cl_mem_alloc_flags_img) /* type cl_mem_alloc_flags_img */ \
    X(gpuenum_table_cl_mem_flags, GPUENUM_EDITIONS_cl_mem_flags) /* type cl_mem_flags */ \
    X(gpuenum_table_cl_mem_info, GPUENUM_EDITIONS_cl_mem_info) /* type cl_mem_info */ \
    X(gpuenum_table_cl_mem_properties, GPUENUM_EDITIONS_cl_mem_properties) /* type cl_mem_properties */ \
    X(gpuenum_table_cl_mutable_command_info_khr, GPUENUM_EDITIONS_cl_mutable_command_info_khr) /* type cl_mutable_command_info_khr */ \
    X(gpuenum_table_cl_platform_info, GPUENUM_EDITIONS_cl_platform_info) /* type cl_platform_info */ \
    X(gpuenum_table_cl_program_info, GPUENUM_EDITIONS_cl_program_info) /* type cl_program_info */ \
    X(gpuenum_table_cl_queue_properties, GPUENUM_EDITIONS_cl_queue_properties) /* type cl_queue_properties */ \
    X(gpuenum_table_cl_semaphore_info_khr, GPUENUM_EDITIONS_cl_semaphore_info_khr) /* type cl_semaphore_info_khr */ \
    X(gpuenum_table_cl_semaphore_properties_khr, GPUENUM_EDITIONS_cl_semaphore_properties_khr) /* type cl_semaphore_properties_khr */ \
    X(gpuenum_table_cl_status, GPUENUM_EDITIONS_cl_status) /* type cl_status */ \

GPUENUM_TYPES_opencl(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_opencl(GPUENUM_DECLARE_)

/* type cl_accelerator_info_intel */
#define GPUENUM_TYPE_cl_accelerator_info_intel ~, GPUENUM_AT_(gpuenum_table_cl_accelerator_info_intel)

/* type cl_accelerator_type_intel */
#define GPUENUM_TYPE_cl_accelerator_type_intel ~, GPUENUM_AT_(gpuenum_table_cl_accelerator_type_intel)

/* type cl_addressing_mode */
#define GPUENUM_TYPE_cl_addressing_mode ~, GPUENUM_AT_(gpuenum_table_cl_addressing_mode)

/* type cl_amd_device_attribute_query */
#define GPUENUM_TYPE_cl_amd_device_attribute_query ~, GPUENUM_AT_(gpuenum_table_cl_amd_device_attribute_query)

/* type cl_arm_import_memory */
#define GPUENUM_TYPE_cl_arm_import_memory ~, GPUENUM_AT_(gpuenum_table_cl_arm_import_memory)

/* type cl_bool */
#define GPUENUM_TYPE_cl_bool ~, GPUENUM_AT_(gpuenum_table_cl_bool)

/* type cl_buffer_create_type */
#define GPUENUM_TYPE_cl_buffer_create_type ~, GPUENUM_AT_(gpuenum_table_cl_buffer_create_type)

/* type cl_build_status */
#define GPUENUM_TYPE_cl_build_status ~, GPUENUM_AT_(gpuenum_table_cl_build_status)

/* type cl_channel_order */
#define GPUENUM_TYPE_cl_channel_order ~, GPUENUM_AT_(gpuenum_table_cl_channel_order)

/* type cl_channel_type */
#define GPUENUM_EDITIONS_cl_channel_type(X_, key_) \
    X_(gpuenum_table_cl_channel_type_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_channel_type_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_channel_type(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_channel_type ~, ( \
    GPUENUM_EDITIONS_cl_channel_type(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_channel_type))

/* type cl_command_buffer_flags_khr */
#define GPUENUM_EDITIONS_cl_command_buffer_flags_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_flags_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_buffer_flags_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_flags_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_flags_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_flags_khr))

/* type cl_command_buffer_info_khr */
#define GPUENUM_EDITIONS_cl_command_buffer_info_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_info_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_buffer_info_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_info_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_info_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_info_khr))

/* type cl_command_buffer_properties_khr */
#define GPUENUM_EDITIONS_cl_command_buffer_properties_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_properties_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_buffer_properties_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_properties_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_properties_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_properties_khr))

/* type cl_command_buffer_state_khr */
#define GPUENUM_UNSET_CL_COMMAND_BUFFER_STATE_INVALID_KHR ~, -1
#define GPUENUM_EDITIONS_cl_command_buffer_state_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_state_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_COMMAND_BUFFER_STATE_INVALID_KHR) == 3) \

GPUENUM_EDITIONS_cl_command_buffer_state_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_state_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_state_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_state_khr))

/* type cl_command_buffer_update_type_khr */
#define GPUENUM_UNSET_CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR ~, -1
#define GPUENUM_EDITIONS_cl_command_buffer_update_type_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_update_type_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR) == 1) \

GPUENUM_EDITIONS_cl_command_buffer_update_type_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_update_type_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_update_type_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_update_type_khr))

/* type cl_command_execution_status */
#define GPUENUM_TYPE_cl_command_execution_status ~, GPUENUM_AT_(gpuenum_table_cl_command_execution_status)

/* type cl_command_properties_khr */
#define GPUENUM_EDITIONS_cl_command_properties_khr(X_, key_) \
    X_(gpuenum_table_cl_command_properties_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_properties_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_properties_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_properties_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_properties_khr))
#define GPUENUM_EDITIONS_cl_ndrange_kernel_command_properties_khr(X_, key_) \
    X_(gpuenum_table_cl_ndrange_kernel_command_properties_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_ndrange_kernel_command_properties_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_ndrange_kernel_command_properties_khr ~, ( \
    GPUENUM_EDITIONS_cl_ndrange_kernel_command_properties_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_ndrange_kernel_command_properties_khr))

/* type cl_command_queue_capabilities_intel */
#define GPUENUM_TYPE_cl_command_queue_capabilities_intel ~, GPUENUM_AT_(gpuenum_table_cl_command_queue_capabilities_intel)

/* type cl_command_queue_info */
#define GPUENUM_TYPE_cl_command_queue_info ~, GPUENUM_AT_(gpuenum_table_cl_command_queue_info)

/* type cl_command_queue_properties */
#define GPUENUM_TYPE_cl_command_queue_properties ~, GPUENUM_AT_(gpuenum_table_cl_command_queue_properties)

/* type cl_command_termination_reason_arm */
#define GPUENUM_TYPE_cl_command_termination_reason_arm ~, GPUENUM_AT_(gpuenum_table_cl_command_termination_reason_arm)

/* type cl_command_type */
#define GPUENUM_EDITIONS_cl_command_type(X_, key_) \
    X_(gpuenum_table_cl_command_type_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_type(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_type ~, ( \
    GPUENUM_EDITIONS_cl_command_type(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_type))

/* type cl_context_info */
#define GPUENUM_EDITIONS_cl_context_info(X_, key_) \
    X_(gpuenum_table_cl_context_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_context_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_context_info ~, ( \
    GPUENUM_EDITIONS_cl_context_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_context_info))

/* type cl_context_memory_initialize_khr */
#define GPUENUM_TYPE_cl_context_memory_initialize_khr ~, GPUENUM_AT_(gpuenum_table_cl_context_memory_initialize_khr)

/* type cl_context_properties */
#define GPUENUM_EDITIONS_cl_context_properties(X_, key_) \
    X_(gpuenum_table_cl_context_properties_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_context_properties(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_context_properties ~, ( \
    GPUENUM_EDITIONS_cl_context_properties(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_context_properties))

/* type cl_context_safety_properties_img */
#define GPUENUM_TYPE_cl_context_safety_properties_img ~, GPUENUM_AT_(gpuenum_table_cl_context_safety_properties_img)

/* type cl_d3d10_device_set_khr */
#define GPUENUM_TYPE_cl_d3d10_device_set_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d10_device_set_khr)

/* type cl_d3d10_device_source_khr */
#define GPUENUM_TYPE_cl_d3d10_device_source_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d10_device_source_khr)

/* type cl_d3d11_device_set_khr */
#define GPUENUM_TYPE_cl_d3d11_device_set_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d11_device_set_khr)

/* type cl_d3d11_device_source_khr */
#define GPUENUM_TYPE_cl_d3d11_device_source_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d11_device_source_khr)

/* type cl_device_affinity_domain */
#define GPUENUM_TYPE_cl_device_affinity_domain ~, GPUENUM_AT_(gpuenum_table_cl_device_affinity_domain)

/* type cl_device_atomic_capabilities */
#define GPUENUM_TYPE_cl_device_atomic_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_atomic_capabilities)

/* type cl_device_command_buffer_capabilities_khr */
#define GPUENUM_UNSET_CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR ~, -1
#define GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr(X_, key_) \
    X_(gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2024_10_24, key_ < 2025000000000000, GPUENUM_READ_(CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR) == 8) \

GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_device_command_buffer_capabilities_khr ~, ( \
    GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_device_command_buffer_capabilities_khr))

/* type cl_device_controlled_termination_capabilities_arm */
#define GPUENUM_TYPE_cl_device_controlled_termination_capabilities_arm ~, GPUENUM_AT_(gpuenum_table_cl_device_controlled_termination_capabilities_arm)

/* type cl_device_device_enqueue_capabilities */
#define GPUENUM_TYPE_cl_device_device_enqueue_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_device_enqueue_capabilities)

/* type cl_device_exec_capabilities */
#define GPUENUM_TYPE_cl_device_exec_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_exec_capabilities)

/* type cl_device_feature_capabilities_intel */
#define GPUENUM_TYPE_cl_device_feature_capabilities_intel ~, GPUENUM_AT_(gpuenum_table_cl_device_feature_capabilities_intel)

/* type cl_device_fp_atomic_capabilities_ext */
#define GPUENUM_TYPE_cl_device_fp_atomic_capabilities_ext ~, GPUENUM_AT_(gpuenum_table_cl_device_fp_atomic_capabilities_ext)

/* type cl_device_fp_config */
#define GPUENUM_TYPE_cl_device_fp_config ~, GPUENUM_AT_(gpuenum_table_cl_device_fp_config)

/* type cl_device_info */
#define GPUENUM_EDITIONS_cl_device_info(X_, key_) \
    X_(gpuenum_table_cl_device_info_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_device_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_device_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_device_info ~, ( \
    GPUENUM_EDITIONS_cl_device_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_device_info))

/* type cl_device_integer_dot_product_capabilities */
#define GPUENUM_TYPE_cl_device_integer_dot_product_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_integer_dot_product_capabilities)

/* type cl_device_integer_dot_product_capabilities_khr */
#define GPUENUM_TYPE_cl_device_integer_dot_product_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_device_integer_dot_product_capabilities_khr)

/* type cl_device_kernel_clock_capabilities_khr */
#define GPUENUM_TYPE_cl_device_kernel_clock_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_device_kernel_clock_capabilities_khr)

/* type cl_device_local_mem_type */
#define GPUENUM_TYPE_cl_device_local_mem_type ~, GPUENUM_AT_(gpuenum_table_cl_device_local_mem_type)

/* type cl_device_mem_cache_type */
#define GPUENUM_TYPE_cl_device_mem_cache_type ~, GPUENUM_AT_(gpuenum_table_cl_device_mem_cache_type)

/* type cl_device_partition_property */
#define GPUENUM_TYPE_cl_device_partition_property ~, GPUENUM_AT_(gpuenum_table_cl_device_partition_property)

/* type cl_device_partition_property_ext */
#define GPUENUM_TYPE_cl_device_partition_property_ext ~, GPUENUM_AT_(gpuenum_table_cl_device_partition_property_ext)

/* type cl_device_scheduling_controls_capabilities_arm */
#define GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm(X_, key_) \
    X_(gpuenum_table_cl_device_scheduling_controls_capabilities_arm_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_device_scheduling_controls_capabilities_arm ~, ( \
    GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_device_scheduling_controls_capabilities_arm))

/* type cl_device_svm_capabilities */
#define GPUENUM_TYPE_cl_device_svm_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_svm_capabilities)

/* type cl_device_svm_capabilities_arm */
#define GPUENUM_TYPE_cl_device_svm_capabilities_arm ~, GPUENUM_AT_(gpuenum_table_cl_device_svm_capabilities_arm)

/* type cl_device_terminate_capability_khr */
#define GPUENUM_TYPE_cl_device_terminate_capability_khr ~, GPUENUM_AT_(gpuenum_table_cl_device_terminate_capability_khr)

/* type cl_device_type */
#define GPUENUM_TYPE_cl_device_type ~, GPUENUM_AT_(gpuenum_table_cl_device_type)

/* type cl_device_unified_shared_memory_capabilities_intel */
#define GPUENUM_TYPE_cl_device_unified_shared_memory_capabilities_intel ~, GPUENUM_AT_(gpuenum_table_cl_device_unified_shared_memory_capabilities_intel)

/* type cl_diagnostic_verbose_level_intel */
#define GPUENUM_TYPE_cl_diagnostic_verbose_level_intel ~, GPUENUM_AT_(gpuenum_table_cl_diagnostic_verbose_level_intel)

/* type cl_dx9_device_set_intel */
#define GPUENUM_TYPE_cl_dx9_device_set_intel ~, GPUENUM_AT_(gpuenum_table_cl_dx9_device_set_intel)

/* type cl_dx9_device_source_intel */
#define GPUENUM_TYPE_cl_dx9_device_source_intel ~, GPUENUM_AT_(gpuenum_table_cl_dx9_device_source_intel)

/* type cl_dx9_media_adapter_set_khr */
#define GPUENUM_TYPE_cl_dx9_media_adapter_set_khr ~, GPUENUM_AT_(gpuenum_table_cl_dx9_media_adapter_set_khr)

/* type cl_dx9_media_adapter_type_khr */
#define GPUENUM_TYPE_cl_dx9_media_adapter_type_khr ~, GPUENUM_AT_(gpuenum_table_cl_dx9_media_adapter_type_khr)

/* type cl_egl_image_properties_khr */
#define GPUENUM_TYPE_cl_egl_image_properties_khr ~, GPUENUM_AT_(gpuenum_table_cl_egl_image_properties_khr)

/* type cl_event_info */
#define GPUENUM_TYPE_cl_event_info ~, GPUENUM_AT_(gpuenum_table_cl_event_info)

/* type cl_ext_device_fission */
#define GPUENUM_TYPE_cl_ext_device_fission ~, GPUENUM_AT_(gpuenum_table_cl_ext_device_fission)

/* type cl_external_memory_handle_type_khr */
#define GPUENUM_UNSET_CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR ~, -1
#define GPUENUM_EDITIONS_cl_external_memory_handle_type_khr(X_, key_) \
    X_(gpuenum_table_cl_external_memory_handle_type_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR) == 8291) \
    X_(gpuenum_table_cl_external_memory_handle_type_khr_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_external_memory_handle_type_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_external_memory_handle_type_khr ~, ( \
    GPUENUM_EDITIONS_cl_external_memory_handle_type_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_external_memory_handle_type_khr))

/* type cl_external_semaphore_handle_type_khr */
#define GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr(X_, key_) \
    X_(gpuenum_table_cl_external_semaphore_handle_type_khr_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_external_semaphore_handle_type_khr_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_external_semaphore_handle_type_khr ~, ( \
    GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_external_semaphore_handle_type_khr))

/* type cl_filter_mode */
#define GPUENUM_TYPE_cl_filter_mode ~, GPUENUM_AT_(gpuenum_table_cl_filter_mode)

/* type cl_gl_context_info */
#define GPUENUM_TYPE_cl_gl_context_info ~, GPUENUM_AT_(gpuenum_table_cl_gl_context_info)

/* type cl_gl_object_type */
#define GPUENUM_TYPE_cl_gl_object_type ~, GPUENUM_AT_(gpuenum_table_cl_gl_object_type)

/* type cl_gl_texture_info */
#define GPUENUM_TYPE_cl_gl_texture_info ~, GPUENUM_AT_(gpuenum_table_cl_gl_texture_info)

/* type cl_half_rounding_mode */
#define GPUENUM_TYPE_cl_half_rounding_mode ~, GPUENUM_AT_(gpuenum_table_cl_half_rounding_mode)

/* type cl_icdl_info */
#define GPUENUM_TYPE_cl_icdl_info ~, GPUENUM_AT_(gpuenum_table_cl_icdl_info)

/* type cl_image_info */
#define GPUENUM_TYPE_cl_image_info ~, GPUENUM_AT_(gpuenum_table_cl_image_info)

/* type cl_image_pitch_info_qcom */
#define GPUENUM_TYPE_cl_image_pitch_info_qcom ~, GPUENUM_AT_(gpuenum_table_cl_image_pitch_info_qcom)

/* type cl_image_requirements_info_ext */
#define GPUENUM_TYPE_cl_image_requirements_info_ext ~, GPUENUM_AT_(gpuenum_table_cl_image_requirements_info_ext)

/* type cl_import_properties_arm */
#define GPUENUM_TYPE_cl_import_properties_arm ~, GPUENUM_AT_(gpuenum_table_cl_import_properties_arm)

/* type cl_intel_advanced_motion_estimation */
#define GPUENUM_TYPE_cl_intel_advanced_motion_estimation ~, GPUENUM_AT_(gpuenum_table_cl_intel_advanced_motion_estimation)

/* type cl_intel_device_side_avc_motion_estimation */
#define GPUENUM_TYPE_cl_intel_device_side_avc_motion_estimation ~, GPUENUM_AT_(gpuenum_table_cl_intel_device_side_avc_motion_estimation)

/* type cl_intel_motion_estimation */
#define GPUENUM_TYPE_cl_intel_motion_estimation ~, GPUENUM_AT_(gpuenum_table_cl_intel_motion_estimation)

/* type cl_kernel_arg_access_qualifier */
#define GPUENUM_TYPE_cl_kernel_arg_access_qualifier ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_access_qualifier)

/* type cl_kernel_arg_address_qualifier */
#define GPUENUM_TYPE_cl_kernel_arg_address_qualifier ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_address_qualifier)

/* type cl_kernel_arg_info */
#define GPUENUM_TYPE_cl_kernel_arg_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_info)

/* type cl_kernel_arg_type_qualifier */
#define GPUENUM_TYPE_cl_kernel_arg_type_qualifier ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_type_qualifier)

/* type cl_kernel_exec_info */
#define GPUENUM_EDITIONS_cl_kernel_exec_info(X_, key_) \
    X_(gpuenum_table_cl_kernel_exec_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_kernel_exec_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_kernel_exec_info ~, ( \
    GPUENUM_EDITIONS_cl_kernel_exec_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_kernel_exec_info))

/* type cl_kernel_exec_info_arm */
#define GPUENUM_TYPE_cl_kernel_exec_info_arm ~, GPUENUM_AT_(gpuenum_table_cl_kernel_exec_info_arm)

/* type cl_kernel_info */
#define GPUENUM_TYPE_cl_kernel_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_info)

/* type cl_kernel_sub_group_info */
#define GPUENUM_TYPE_cl_kernel_sub_group_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_sub_group_info)

/* type cl_kernel_work_group_info */
#define GPUENUM_TYPE_cl_kernel_work_group_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_work_group_info)

/* type cl_khr_icd */
#define GPUENUM_TYPE_cl_khr_icd ~, GPUENUM_AT_(gpuenum_table_cl_khr_icd)

/* type cl_khronos_vendor_id */
#define GPUENUM_TYPE_cl_khronos_vendor_id ~, GPUENUM_AT_(gpuenum_table_cl_khronos_vendor_id)

/* type cl_layer_api_version */
#define GPUENUM_TYPE_cl_layer_api_version ~, GPUENUM_AT_(gpuenum_table_cl_layer_api_version)

/* type cl_layer_info */
#define GPUENUM_TYPE_cl_layer_info ~, GPUENUM_AT_(gpuenum_table_cl_layer_info)

/* type cl_layer_properties */
#define GPUENUM_TYPE_cl_layer_properties ~, GPUENUM_AT_(gpuenum_table_cl_layer_properties)

/* type cl_map_flags */
#define GPUENUM_TYPE_cl_map_flags ~, GPUENUM_AT_(gpuenum_table_cl_map_flags)

/* type cl_mem_alloc_flags_img */
#define GPUENUM_EDITIONS_cl_mem_alloc_flags_img(X_, key_) \
    X_(gpuenum_table_cl_mem_alloc_flags_img_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_mem_alloc_flags_img(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_alloc_flags_img ~, ( \
    GPUENUM_EDITIONS_cl_mem_alloc_flags_img(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_alloc_flags_img))

/* type cl_mem_alloc_flags_intel */
#define GPUENUM_TYPE_cl_mem_alloc_flags_intel ~, GPUENUM_AT_(gpuenum_table_cl_mem_alloc_flags_intel)

/* type cl_mem_flags */
#define GPUENUM_UNSET_CL_MEM_USE_PERSISTENT_MEM_AMD ~, -1
#define GPUENUM_UNSET_CL_MEM_IMMUTABLE_EXT ~, -1
#define GPUENUM_EDITIONS_cl_mem_flags(X_, key_) \
    X_(gpuenum_table_cl_mem_flags_until_2024_10_24, key_ < 2025000000000000, GPUENUM_READ_(CL_MEM_USE_PERSISTENT_MEM_AMD) == 64 && GPUENUM_READ_(CL_MEM_IMMUTABLE_EXT) != 64) \

GPUENUM_EDITIONS_cl_mem_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_flags ~, ( \
    GPUENUM_EDITIONS_cl_mem_flags(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_flags))

/* type cl_mem_info */
#define GPUENUM_EDITIONS_cl_mem_info(X_, key_) \
    X_(gpuenum_table_cl_mem_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_mem_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_info ~, ( \
    GPUENUM_EDITIONS_cl_mem_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_info))

/* type cl_mem_info_intel */
#define GPUENUM_TYPE_cl_mem_info_intel ~, GPUENUM_AT_(gpuenum_table_cl_mem_info_intel)

/* type cl_mem_migration_flags */
#define GPUENUM_TYPE_cl_mem_migration_flags ~, GPUENUM_AT_(gpuenum_table_cl_mem_migration_flags)

/* type cl_mem_migration_flags_ext */
#define GPUENUM_TYPE_cl_mem_migration_flags_ext ~, GPUENUM_AT_(gpuenum_table_cl_mem_migration_flags_ext)

/* type cl_mem_object_type */
#define GPUENUM_TYPE_cl_mem_object_type ~, GPUENUM_AT_(gpuenum_table_cl_mem_object_type)

/* type cl_mem_properties */
#define GPUENUM_UNSET_CL_DEVICE_HANDLE_LIST_KHR ~, -1
#define GPUENUM_EDITIONS_cl_mem_properties(X_, key_) \
    X_(gpuenum_table_cl_mem_properties_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_DEVICE_HANDLE_LIST_KHR) == 8273) \
    X_(gpuenum_table_cl_mem_properties_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_mem_properties(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_properties ~, ( \
    GPUENUM_EDITIONS_cl_mem_properties(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_properties))

/* type cl_mem_properties_intel */
#define GPUENUM_TYPE_cl_mem_properties_intel ~, GPUENUM_AT_(gpuenum_table_cl_mem_properties_intel)

/* type cl_mipmap_filter_mode_img */
#define GPUENUM_TYPE_cl_mipmap_filter_mode_img ~, GPUENUM_AT_(gpuenum_table_cl_mipmap_filter_mode_img)

/* type cl_mutable_command_info_khr */
#define GPUENUM_UNSET_CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR ~, -1
#define GPUENUM_EDITIONS_cl_mutable_command_info_khr(X_, key_) \
    X_(gpuenum_table_cl_mutable_command_info_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR) == 4770) \

GPUENUM_EDITIONS_cl_mutable_command_info_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mutable_command_info_khr ~, ( \
    GPUENUM_EDITIONS_cl_mutable_command_info_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mutable_command_info_khr))

/* type cl_mutable_dispatch_asserts_khr */
#define GPUENUM_TYPE_cl_mutable_dispatch_asserts_khr ~, GPUENUM_AT_(gpuenum_table_cl_mutable_dispatch_asserts_khr)

/* type cl_mutable_dispatch_fields_khr */
#define GPUENUM_TYPE_cl_mutable_dispatch_fields_khr ~, GPUENUM_AT_(gpuenum_table_cl_mutable_dispatch_fields_khr)

/* type cl_perf_hint_qcom */
#define GPUENUM_TYPE_cl_perf_hint_qcom ~, GPUENUM_AT_(gpuenum_table_cl_perf_hint_qcom)

/* type cl_pipe_info */
#define GPUENUM_TYPE_cl_pipe_info ~, GPUENUM_AT_(gpuenum_table_cl_pipe_info)

/* type cl_platform_command_buffer_capabilities_khr */
#define GPUENUM_TYPE_cl_platform_command_buffer_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_platform_command_buffer_capabilities_khr)

/* type cl_platform_info */
#define GPUENUM_EDITIONS_cl_platform_info(X_, key_) \
    X_(gpuenum_table_cl_platform_info_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_platform_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_platform_info ~, ( \
    GPUENUM_EDITIONS_cl_platform_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_platform_info))

/* type cl_profiling_info */
#define GPUENUM_TYPE_cl_profiling_info ~, GPUENUM_AT_(gpuenum_table_cl_profiling_info)

/* type cl_program_binary_type */
#define GPUENUM_TYPE_cl_program_binary_type ~, GPUENUM_AT_(gpuenum_table_cl_program_binary_type)

/* type cl_program_build_info */
#define GPUENUM_TYPE_cl_program_build_info ~, GPUENUM_AT_(gpuenum_table_cl_program_build_info)

/* type cl_program_info */
#define GPUENUM_EDITIONS_cl_program_info(X_, key_) \
    X_(gpuenum_table_cl_program_info_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_program_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_program_info ~, ( \
    GPUENUM_EDITIONS_cl_program_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_program_info))

/* type cl_qcom_android_native_buffer_host_ptr */
#define GPUENUM_TYPE_cl_qcom_android_native_buffer_host_ptr ~, GPUENUM_AT_(gpuenum_table_cl_qcom_android_native_buffer_host_ptr)

/* type cl_qcom_ext_host_ptr */
#define GPUENUM_TYPE_cl_qcom_ext_host_ptr ~, GPUENUM_AT_(gpuenum_table_cl_qcom_ext_host_ptr)

/* type cl_qcom_ext_host_ptr_iocoherent */
#define GPUENUM_TYPE_cl_qcom_ext_host_ptr_iocoherent ~, GPUENUM_AT_(gpuenum_table_cl_qcom_ext_host_ptr_iocoherent)

/* type cl_qcom_ion_host_ptr */
#define GPUENUM_TYPE_cl_qcom_ion_host_ptr ~, GPUENUM_AT_(gpuenum_table_cl_qcom_ion_host_ptr)

/* type cl_queue_priority_khr */
#define GPUENUM_TYPE_cl_queue_priority_khr ~, GPUENUM_AT_(gpuenum_table_cl_queue_priority_khr)

/* type cl_queue_properties */
#define GPUENUM_EDITIONS_cl_queue_properties(X_, key_) \
    X_(gpuenum_table_cl_queue_properties_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_queue_properties(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_queue_properties ~, ( \
    GPUENUM_EDITIONS_cl_queue_properties(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_queue_properties))

/* type cl_queue_throttle_khr */
#define GPUENUM_TYPE_cl_queue_throttle_khr ~, GPUENUM_AT_(gpuenum_table_cl_queue_throttle_khr)

/* type cl_sampler_info */
#define GPUENUM_TYPE_cl_sampler_info ~, GPUENUM_AT_(gpuenum_table_cl_sampler_info)

/* type cl_sampler_properties */
#define GPUENUM_TYPE_cl_sampler_properties ~, GPUENUM_AT_(gpuenum_table_cl_sampler_properties)

/* type cl_semaphore_info_khr */
#define GPUENUM_EDITIONS_cl_semaphore_info_khr(X_, key_) \
    X_(gpuenum_table_cl_semaphore_info_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_semaphore_info_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_semaphore_info_khr ~, ( \
    GPUENUM_EDITIONS_cl_semaphore_info_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_semaphore_info_khr))

/* type cl_semaphore_properties_khr */
#define GPUENUM_EDITIONS_cl_semaphore_properties_khr(X_, key_) \
    X_(gpuenum_table_cl_semaphore_properties_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_semaphore_properties_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_semaphore_properties_khr ~, ( \
    GPUENUM_EDITIONS_cl_semaphore_properties_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_semaphore_properties_khr))

/* type cl_semaphore_type_khr */
#define GPUENUM_TYPE_cl_semaphore_type_khr ~, GPUENUM_AT_(gpuenum_table_cl_semaphore_type_khr)

/* type cl_status */
#define GPUENUM_EDITIONS_cl_status(X_, key_) \
    X_(gpuenum_table_cl_status_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_status(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_status ~, ( \
    GPUENUM_EDITIONS_cl_status(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_status))
GPUENUM_EXTERN_ const char *gpuenum_opencl_name(int status);

/* type cl_svm_alloc_access_flags_khr */
#define GPUENUM_TYPE_cl_svm_alloc_access_flags_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_alloc_access_flags_khr)

/* type cl_svm_alloc_properties_khr */
#define GPUENUM_TYPE_cl_svm_alloc_properties_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_alloc_properties_khr)

/* type cl_svm_capabilities_khr */
#define GPUENUM_TYPE_cl_svm_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_capabilities_khr)

/* type cl_svm_mem_flags */
#define GPUENUM_TYPE_cl_svm_mem_flags ~, GPUENUM_AT_(gpuenum_table_cl_svm_mem_flags)

/* type cl_svm_mem_flags_arm */
#define GPUENUM_TYPE_cl_svm_mem_flags_arm ~, GPUENUM_AT_(gpuenum_table_cl_svm_mem_flags_arm)

/* type cl_svm_pointer_info_khr */
#define GPUENUM_TYPE_cl_svm_pointer_info_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_pointer_info_khr)

/* type cl_unified_shared_memory_type_intel */
#define GPUENUM_TYPE_cl_unified_shared_memory_type_intel ~, GPUENUM_AT_(gpuenum_table_cl_unified_shared_memory_type_intel)

/* type cl_va_api_device_set_intel */
#define GPUENUM_TYPE_cl_va_api_device_set_intel ~, GPUENUM_AT_(gpuenum_table_cl_va_api_device_set_intel)

/* type cl_va_api_device_source_intel */
#define GPUENUM_TYPE_cl_va_api_device_source_intel ~, GPUENUM_AT_(gpuenum_table_cl_va_api_device_source_intel)

/* all types */
#endif
