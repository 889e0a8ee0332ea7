/* The types of opencl. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_opencl
#define GPUENUM_H_FOR_opencl

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_opencl "2025.07.22"

#define GPUENUM_TYPES_opencl(X) \
    X(gpuenum_table_cl_accelerator_info_intel) \
    X(gpuenum_table_cl_accelerator_type_intel) \
    X(gpuenum_table_cl_addressing_mode) \
    X(gpuenum_table_cl_amd_device_attribute_query) \
    X(gpuenum_table_cl_arm_import_memory) \
    X(gpuenum_table_cl_bool) \
    X(gpuenum_table_cl_buffer_create_type) \
    X(gpuenum_table_cl_build_status) \
    X(gpuenum_table_cl_channel_order) \
    X(gpuenum_table_cl_channel_type) \
    X(gpuenum_table_cl_command_buffer_flags_khr) \
    X(gpuenum_table_cl_command_buffer_info_khr) \
    X(gpuenum_table_cl_command_buffer_properties_khr) \
    X(gpuenum_table_cl_command_buffer_state_khr) \
    X(gpuenum_table_cl_command_buffer_update_type_khr) \
    X(gpuenum_table_cl_command_execution_status) \
    X(gpuenum_table_cl_command_properties_khr) \
    X(gpuenum_table_cl_command_queue_capabilities_intel) \
    X(gpuenum_table_cl_command_queue_info) \
    X(gpuenum_table_cl_command_queue_properties) \
    X(gpuenum_table_cl_command_termination_reason_arm) \
    X(gpuenum_table_cl_command_type) \
    X(gpuenum_table_cl_context_info) \
    X(gpuenum_table_cl_context_memory_initialize_khr) \
    X(gpuenum_table_cl_context_properties) \
    X(gpuenum_table_cl_context_safety_properties_img) \
    X(gpuenum_table_cl_d3d10_device_set_khr) \
    X(gpuenum_table_cl_d3d10_device_source_khr) \
    X(gpuenum_table_cl_d3d11_device_set_khr) \
    X(gpuenum_table_cl_d3d11_device_source_khr) \
    X(gpuenum_table_cl_device_affinity_domain) \
    X(gpuenum_table_cl_device_atomic_capabilities) \
    X(gpuenum_table_cl_device_command_buffer_capabilities_khr) \
    X(gpuenum_table_cl_device_controlled_termination_capabilities_arm) \
    X(gpuenum_table_cl_device_device_enqueue_capabilities) \
    X(gpuenum_table_cl_device_exec_capabilities) \
    X(gpuenum_table_cl_device_feature_capabilities_intel) \
    X(gpuenum_table_cl_device_fp_atomic_capabilities_ext) \
    X(gpuenum_table_cl_device_fp_config) \
    X(gpuenum_table_cl_device_info) \
    X(gpuenum_table_cl_device_integer_dot_product_capabilities) \
    X(gpuenum_table_cl_device_integer_dot_product_capabilities_khr) \
    X(gpuenum_table_cl_device_kernel_clock_capabilities_khr) \
    X(gpuenum_table_cl_device_local_mem_type) \
    X(gpuenum_table_cl_device_mem_cache_type) \
    X(gpuenum_table_cl_device_partition_property) \
    X(gpuenum_table_cl_device_partition_property_ext) \
    X(gpuenum_table_cl_device_scheduling_controls_capabilities_arm) \
    X(gpuenum_table_cl_device_svm_capabilities) \
    X(gpuenum_table_cl_device_svm_capabilities_arm) \
    X(gpuenum_table_cl_device_terminate_capability_khr) \
    X(gpuenum_table_cl_device_type) \
    X(gpuenum_table_cl_device_unified_shared_memory_capabilities_intel) \
    X(gpuenum_table_cl_diagnostic_verbose_level_intel) \
    X(gpuenum_table_cl_dx9_device_set_intel) \
    X(gpuenum_table_cl_dx9_device_source_intel) \
    X(gpuenum_table_cl_dx9_media_adapter_set_khr) \
    X(gpuenum_table_cl_dx9_media_adapter_type_khr) \
    X(gpuenum_table_cl_egl_image_properties_khr) \
    X(gpuenum_table_cl_event_info) \
    X(gpuenum_table_cl_ext_device_fission) \
    X(gpuenum_table_cl_external_memory_handle_type_khr) \
    X(gpuenum_table_cl_external_semaphore_handle_type_khr) \
    X(gpuenum_table_cl_filter_mode) \
    X(gpuenum_table_cl_gl_context_info) \
    X(gpuenum_table_cl_gl_object_type) \
    X(gpuenum_table_cl_gl_texture_info) \
    X(gpuenum_table_cl_half_rounding_mode) \
    X(gpuenum_table_cl_icdl_info) \
    X(gpuenum_table_cl_image_info) \
    X(gpuenum_table_cl_image_pitch_info_qcom) \
    X(gpuenum_table_cl_image_requirements_info_ext) \
    X(gpuenum_table_cl_import_properties_arm) \
    X(gpuenum_table_cl_intel_advanced_motion_estimation) \
    X(gpuenum_table_cl_intel_device_side_avc_motion_estimation) \
    X(gpuenum_table_cl_intel_motion_estimation) \
    X(gpuenum_table_cl_kernel_arg_access_qualifier) \
    X(gpuenum_table_cl_kernel_arg_address_qualifier) \
    X(gpuenum_table_cl_kernel_arg_info) \
    X(gpuenum_table_cl_kernel_arg_type_qualifier) \
    X(gpuenum_table_cl_kernel_exec_info) \
    X(gpuenum_table_cl_kernel_exec_info_arm) \
    X(gpuenum_table_cl_kernel_info) \
    X(gpuenum_table_cl_kernel_sub_group_info) \
    X(gpuenum_table_cl_kernel_work_group_info) \
    X(gpuenum_table_cl_khr_icd) \
    X(gpuenum_table_cl_khronos_vendor_id) \
    X(gpuenum_table_cl_layer_api_version) \
    X(gpuenum_table_cl_layer_info) \
    X(gpuenum_table_cl_layer_properties) \
    X(gpuenum_table_cl_map_flags) \
    X(gpuenum_table_cl_mem_alloc_flags_img) \
    X(gpuenum_table_cl_mem_alloc_flags_intel) \
    X(gpuenum_table_cl_mem_flags) \
    X(gpuenum_table_cl_mem_info) \
    X(gpuenum_table_cl_mem_info_intel) \
    X(gpuenum_table_cl_mem_migration_flags) \
    X(gpuenum_table_cl_mem_migration_flags_ext) \
    X(gpuenum_table_cl_mem_object_type) \
    X(gpuenum_table_cl_mem_properties) \
    X(gpuenum_table_cl_mem_properties_intel) \
    X(gpuenum_table_cl_mipmap_filter_mode_img) \
    X(gpuenum_table_cl_mutable_command_info_khr) \
    X(gpuenum_table_cl_mutable_dispatch_asserts_khr) \
    X(gpuenum_table_cl_mutable_dispatch_fields_khr) \
    X(gpuenum_table_cl_perf_hint_qcom) \
    X(gpuenum_table_cl_pipe_info) \
    X(gpuenum_table_cl_platform_command_buffer_capabilities_khr) \
    X(gpuenum_table_cl_platform_info) \
    X(gpuenum_table_cl_profiling_info) \
    X(gpuenum_table_cl_program_binary_type) \
    X(gpuenum_table_cl_program_build_info) \
    X(gpuenum_table_cl_program_info) \
    X(gpuenum_table_cl_qcom_android_native_buffer_host_ptr) \
    X(gpuenum_table_cl_qcom_ext_host_ptr) \
    X(gpuenum_table_cl_qcom_ext_host_ptr_iocoherent) \
    X(gpuenum_table_cl_qcom_ion_host_ptr) \
    X(gpuenum_table_cl_queue_priority_khr) \
    X(gpuenum_table_cl_queue_properties) \
    X(gpuenum_table_cl_queue_throttle_khr) \
    X(gpuenum_table_cl_sampler_info) \
    X(gpuenum_table_cl_sampler_properties) \
    X(gpuenum_table_cl_semaphore_info_khr) \
    X(gpuenum_table_cl_semaphore_properties_khr) \
    X(gpuenum_table_cl_semaphore_type_khr) \
    X(gpuenum_table_cl_status) \
    X(gpuenum_table_cl_svm_alloc_access_flags_khr) \
    X(gpuenum_table_cl_svm_alloc_properties_khr) \
    X(gpuenum_table_cl_svm_capabilities_khr) \
    X(gpuenum_table_cl_svm_mem_flags) \
    X(gpuenum_table_cl_svm_mem_flags_arm) \
    X(gpuenum_table_cl_svm_pointer_info_khr) \
    X(gpuenum_table_cl_unified_shared_memory_type_intel) \
    X(gpuenum_table_cl_va_api_device_set_intel) \
    X(gpuenum_table_cl_va_api_device_source_intel) \

#define GPUENUM_FORMER_TYPES_opencl(X) \
    X(gpuenum_table_cl_ndrange_kernel_command_properties_khr) \

#define GPUENUM_CHANGED_TYPES_opencl(X) \
    X(gpuenum_table_cl_channel_type, GPUENUM_EDITIONS_cl_channel_type, 0, 0) \
    X(gpuenum_table_cl_command_buffer_flags_khr, GPUENUM_EDITIONS_cl_command_buffer_flags_khr, 0, 0) \
    X(gpuenum_table_cl_command_buffer_info_khr, GPUENUM_EDITIONS_cl_command_buffer_info_khr, 0, 0) \
    X(gpuenum_table_cl_command_buffer_properties_khr, GPUENUM_EDITIONS_cl_command_buffer_properties_khr, 0, 0) \
    X(gpuenum_table_cl_command_buffer_state_khr, GPUENUM_EDITIONS_cl_command_buffer_state_khr, 0, 0) \
    X(gpuenum_table_cl_command_buffer_update_type_khr, GPUENUM_EDITIONS_cl_command_buffer_update_type_khr, 0, 0) \
    X(gpuenum_table_cl_command_properties_khr, GPUENUM_EDITIONS_cl_command_properties_khr, 0, 0) \
    X(gpuenum_table_cl_ndrange_kernel_command_properties_khr, GPUENUM_EDITIONS_cl_ndrange_kernel_command_properties_khr, 0, 0) \
    X(gpuenum_table_cl_command_type, GPUENUM_EDITIONS_cl_command_type, 0, 0) \
    X(gpuenum_table_cl_context_info, GPUENUM_EDITIONS_cl_context_info, 0, 0) \
    X(gpuenum_table_cl_context_properties, GPUENUM_EDITIONS_cl_context_properties, 0, 0) \
    X(gpuenum_table_cl_device_command_buffer_capabilities_khr, GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr, 0, 0) \
    X(gpuenum_table_cl_device_info, GPUENUM_EDITIONS_cl_device_info, 0, 0) \
    X(gpuenum_table_cl_device_scheduling_controls_capabilities_arm, GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm, 0, 0) \
    X(gpuenum_table_cl_external_memory_handle_type_khr, GPUENUM_EDITIONS_cl_external_memory_handle_type_khr, 0, 0) \
    X(gpuenum_table_cl_external_semaphore_handle_type_khr, GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr, 0, 0) \
    X(gpuenum_table_cl_kernel_exec_info, GPUENUM_EDITIONS_cl_kernel_exec_info, 0, 0) \
    X(gpuenum_table_cl_mem_alloc_flags_img, GPUENUM_EDITIONS_cl_mem_alloc_flags_img, 0, 0) \
    X(gpuenum_table_cl_mem_flags, GPUENUM_EDITIONS_cl_mem_flags, 0, 0) \
    X(gpuenum_table_cl_mem_info, GPUENUM_EDITIONS_cl_mem_info, 0, 0) \
    X(gpuenum_table_cl_mem_properties, GPUENUM_EDITIONS_cl_mem_properties, 0, 0) \
    X(gpuenum_table_cl_mutable_command_info_khr, GPUENUM_EDITIONS_cl_mutable_command_info_khr, 0, 0) \
    X(gpuenum_table_cl_platform_info, GPUENUM_EDITIONS_cl_platform_info, 0, 0) \
    X(gpuenum_table_cl_program_info, GPUENUM_EDITIONS_cl_program_info, 0, 0) \
    X(gpuenum_table_cl_queue_properties, GPUENUM_EDITIONS_cl_queue_properties, 0, 0) \
    X(gpuenum_table_cl_semaphore_info_khr, GPUENUM_EDITIONS_cl_semaphore_info_khr, 0, 0) \
    X(gpuenum_table_cl_semaphore_properties_khr, GPUENUM_EDITIONS_cl_semaphore_properties_khr, 0, 0) \
    X(gpuenum_table_cl_status, GPUENUM_EDITIONS_cl_status, 0, 0) \

GPUENUM_TYPES_opencl(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_opencl(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cl_accelerator_info_intel
#define GPUENUM_TYPE_cl_accelerator_info_intel ~, GPUENUM_AT_(gpuenum_table_cl_accelerator_info_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_accelerator_type_intel
#define GPUENUM_TYPE_cl_accelerator_type_intel ~, GPUENUM_AT_(gpuenum_table_cl_accelerator_type_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_addressing_mode
#define GPUENUM_TYPE_cl_addressing_mode ~, GPUENUM_AT_(gpuenum_table_cl_addressing_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_amd_device_attribute_query
#define GPUENUM_TYPE_cl_amd_device_attribute_query ~, GPUENUM_AT_(gpuenum_table_cl_amd_device_attribute_query)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_arm_import_memory
#define GPUENUM_TYPE_cl_arm_import_memory ~, GPUENUM_AT_(gpuenum_table_cl_arm_import_memory)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_bool
#define GPUENUM_TYPE_cl_bool ~, GPUENUM_AT_(gpuenum_table_cl_bool)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_buffer_create_type
#define GPUENUM_TYPE_cl_buffer_create_type ~, GPUENUM_AT_(gpuenum_table_cl_buffer_create_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_build_status
#define GPUENUM_TYPE_cl_build_status ~, GPUENUM_AT_(gpuenum_table_cl_build_status)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_channel_order
#define GPUENUM_TYPE_cl_channel_order ~, GPUENUM_AT_(gpuenum_table_cl_channel_order)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_channel_type
#define GPUENUM_EDITIONS_cl_channel_type(X_, key_) \
    X_(gpuenum_table_cl_channel_type_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_channel_type_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_channel_type(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_channel_type ~, ( \
    GPUENUM_EDITIONS_cl_channel_type(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_channel_type))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_flags_khr
#define GPUENUM_EDITIONS_cl_command_buffer_flags_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_flags_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_buffer_flags_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_flags_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_flags_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_flags_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_info_khr
#define GPUENUM_EDITIONS_cl_command_buffer_info_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_info_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_buffer_info_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_info_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_info_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_info_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_properties_khr
#define GPUENUM_EDITIONS_cl_command_buffer_properties_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_properties_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_buffer_properties_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_properties_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_properties_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_properties_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_state_khr
#define GPUENUM_UNSET_CL_COMMAND_BUFFER_STATE_INVALID_KHR ~, -1
#define GPUENUM_EDITIONS_cl_command_buffer_state_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_state_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_COMMAND_BUFFER_STATE_INVALID_KHR) == 3) \

GPUENUM_EDITIONS_cl_command_buffer_state_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_state_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_state_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_state_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_update_type_khr
#define GPUENUM_UNSET_CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR ~, -1
#define GPUENUM_EDITIONS_cl_command_buffer_update_type_khr(X_, key_) \
    X_(gpuenum_table_cl_command_buffer_update_type_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR) == 1) \

GPUENUM_EDITIONS_cl_command_buffer_update_type_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_buffer_update_type_khr ~, ( \
    GPUENUM_EDITIONS_cl_command_buffer_update_type_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_buffer_update_type_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_execution_status
#define GPUENUM_TYPE_cl_command_execution_status ~, GPUENUM_AT_(gpuenum_table_cl_command_execution_status)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_properties_khr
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
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_queue_capabilities_intel
#define GPUENUM_TYPE_cl_command_queue_capabilities_intel ~, GPUENUM_AT_(gpuenum_table_cl_command_queue_capabilities_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_queue_info
#define GPUENUM_TYPE_cl_command_queue_info ~, GPUENUM_AT_(gpuenum_table_cl_command_queue_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_queue_properties
#define GPUENUM_TYPE_cl_command_queue_properties ~, GPUENUM_AT_(gpuenum_table_cl_command_queue_properties)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_termination_reason_arm
#define GPUENUM_TYPE_cl_command_termination_reason_arm ~, GPUENUM_AT_(gpuenum_table_cl_command_termination_reason_arm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_type
#define GPUENUM_EDITIONS_cl_command_type(X_, key_) \
    X_(gpuenum_table_cl_command_type_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_command_type(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_command_type ~, ( \
    GPUENUM_EDITIONS_cl_command_type(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_command_type))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_info
#define GPUENUM_EDITIONS_cl_context_info(X_, key_) \
    X_(gpuenum_table_cl_context_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_context_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_context_info ~, ( \
    GPUENUM_EDITIONS_cl_context_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_context_info))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_memory_initialize_khr
#define GPUENUM_TYPE_cl_context_memory_initialize_khr ~, GPUENUM_AT_(gpuenum_table_cl_context_memory_initialize_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_properties
#define GPUENUM_EDITIONS_cl_context_properties(X_, key_) \
    X_(gpuenum_table_cl_context_properties_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_context_properties(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_context_properties ~, ( \
    GPUENUM_EDITIONS_cl_context_properties(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_context_properties))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_safety_properties_img
#define GPUENUM_TYPE_cl_context_safety_properties_img ~, GPUENUM_AT_(gpuenum_table_cl_context_safety_properties_img)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d10_device_set_khr
#define GPUENUM_TYPE_cl_d3d10_device_set_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d10_device_set_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d10_device_source_khr
#define GPUENUM_TYPE_cl_d3d10_device_source_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d10_device_source_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d11_device_set_khr
#define GPUENUM_TYPE_cl_d3d11_device_set_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d11_device_set_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d11_device_source_khr
#define GPUENUM_TYPE_cl_d3d11_device_source_khr ~, GPUENUM_AT_(gpuenum_table_cl_d3d11_device_source_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_affinity_domain
#define GPUENUM_TYPE_cl_device_affinity_domain ~, GPUENUM_AT_(gpuenum_table_cl_device_affinity_domain)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_atomic_capabilities
#define GPUENUM_TYPE_cl_device_atomic_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_atomic_capabilities)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_command_buffer_capabilities_khr
#define GPUENUM_UNSET_CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR ~, -1
#define GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr(X_, key_) \
    X_(gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2024_10_24, key_ < 2025000000000000, GPUENUM_READ_(CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR) == 8) \

GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_device_command_buffer_capabilities_khr ~, ( \
    GPUENUM_EDITIONS_cl_device_command_buffer_capabilities_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_device_command_buffer_capabilities_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_controlled_termination_capabilities_arm
#define GPUENUM_TYPE_cl_device_controlled_termination_capabilities_arm ~, GPUENUM_AT_(gpuenum_table_cl_device_controlled_termination_capabilities_arm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_device_enqueue_capabilities
#define GPUENUM_TYPE_cl_device_device_enqueue_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_device_enqueue_capabilities)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_exec_capabilities
#define GPUENUM_TYPE_cl_device_exec_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_exec_capabilities)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_feature_capabilities_intel
#define GPUENUM_TYPE_cl_device_feature_capabilities_intel ~, GPUENUM_AT_(gpuenum_table_cl_device_feature_capabilities_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_fp_atomic_capabilities_ext
#define GPUENUM_TYPE_cl_device_fp_atomic_capabilities_ext ~, GPUENUM_AT_(gpuenum_table_cl_device_fp_atomic_capabilities_ext)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_fp_config
#define GPUENUM_TYPE_cl_device_fp_config ~, GPUENUM_AT_(gpuenum_table_cl_device_fp_config)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_info
#define GPUENUM_EDITIONS_cl_device_info(X_, key_) \
    X_(gpuenum_table_cl_device_info_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_device_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_device_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_device_info ~, ( \
    GPUENUM_EDITIONS_cl_device_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_device_info))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_integer_dot_product_capabilities
#define GPUENUM_TYPE_cl_device_integer_dot_product_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_integer_dot_product_capabilities)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_integer_dot_product_capabilities_khr
#define GPUENUM_TYPE_cl_device_integer_dot_product_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_device_integer_dot_product_capabilities_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_kernel_clock_capabilities_khr
#define GPUENUM_TYPE_cl_device_kernel_clock_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_device_kernel_clock_capabilities_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_local_mem_type
#define GPUENUM_TYPE_cl_device_local_mem_type ~, GPUENUM_AT_(gpuenum_table_cl_device_local_mem_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_mem_cache_type
#define GPUENUM_TYPE_cl_device_mem_cache_type ~, GPUENUM_AT_(gpuenum_table_cl_device_mem_cache_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_partition_property
#define GPUENUM_TYPE_cl_device_partition_property ~, GPUENUM_AT_(gpuenum_table_cl_device_partition_property)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_partition_property_ext
#define GPUENUM_TYPE_cl_device_partition_property_ext ~, GPUENUM_AT_(gpuenum_table_cl_device_partition_property_ext)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_scheduling_controls_capabilities_arm
#define GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm(X_, key_) \
    X_(gpuenum_table_cl_device_scheduling_controls_capabilities_arm_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_device_scheduling_controls_capabilities_arm ~, ( \
    GPUENUM_EDITIONS_cl_device_scheduling_controls_capabilities_arm(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_device_scheduling_controls_capabilities_arm))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_svm_capabilities
#define GPUENUM_TYPE_cl_device_svm_capabilities ~, GPUENUM_AT_(gpuenum_table_cl_device_svm_capabilities)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_svm_capabilities_arm
#define GPUENUM_TYPE_cl_device_svm_capabilities_arm ~, GPUENUM_AT_(gpuenum_table_cl_device_svm_capabilities_arm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_terminate_capability_khr
#define GPUENUM_TYPE_cl_device_terminate_capability_khr ~, GPUENUM_AT_(gpuenum_table_cl_device_terminate_capability_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_type
#define GPUENUM_TYPE_cl_device_type ~, GPUENUM_AT_(gpuenum_table_cl_device_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_unified_shared_memory_capabilities_intel
#define GPUENUM_TYPE_cl_device_unified_shared_memory_capabilities_intel ~, GPUENUM_AT_(gpuenum_table_cl_device_unified_shared_memory_capabilities_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_diagnostic_verbose_level_intel
#define GPUENUM_TYPE_cl_diagnostic_verbose_level_intel ~, GPUENUM_AT_(gpuenum_table_cl_diagnostic_verbose_level_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_device_set_intel
#define GPUENUM_TYPE_cl_dx9_device_set_intel ~, GPUENUM_AT_(gpuenum_table_cl_dx9_device_set_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_device_source_intel
#define GPUENUM_TYPE_cl_dx9_device_source_intel ~, GPUENUM_AT_(gpuenum_table_cl_dx9_device_source_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_media_adapter_set_khr
#define GPUENUM_TYPE_cl_dx9_media_adapter_set_khr ~, GPUENUM_AT_(gpuenum_table_cl_dx9_media_adapter_set_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_media_adapter_type_khr
#define GPUENUM_TYPE_cl_dx9_media_adapter_type_khr ~, GPUENUM_AT_(gpuenum_table_cl_dx9_media_adapter_type_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_egl_image_properties_khr
#define GPUENUM_TYPE_cl_egl_image_properties_khr ~, GPUENUM_AT_(gpuenum_table_cl_egl_image_properties_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_event_info
#define GPUENUM_TYPE_cl_event_info ~, GPUENUM_AT_(gpuenum_table_cl_event_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_ext_device_fission
#define GPUENUM_TYPE_cl_ext_device_fission ~, GPUENUM_AT_(gpuenum_table_cl_ext_device_fission)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_external_memory_handle_type_khr
#define GPUENUM_UNSET_CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR ~, -1
#define GPUENUM_EDITIONS_cl_external_memory_handle_type_khr(X_, key_) \
    X_(gpuenum_table_cl_external_memory_handle_type_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR) == 8291) \
    X_(gpuenum_table_cl_external_memory_handle_type_khr_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_external_memory_handle_type_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_external_memory_handle_type_khr ~, ( \
    GPUENUM_EDITIONS_cl_external_memory_handle_type_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_external_memory_handle_type_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_external_semaphore_handle_type_khr
#define GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr(X_, key_) \
    X_(gpuenum_table_cl_external_semaphore_handle_type_khr_until_2023_02_06, key_ < 2024000000000000, 0) \
    X_(gpuenum_table_cl_external_semaphore_handle_type_khr_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_external_semaphore_handle_type_khr ~, ( \
    GPUENUM_EDITIONS_cl_external_semaphore_handle_type_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_external_semaphore_handle_type_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_filter_mode
#define GPUENUM_TYPE_cl_filter_mode ~, GPUENUM_AT_(gpuenum_table_cl_filter_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_gl_context_info
#define GPUENUM_TYPE_cl_gl_context_info ~, GPUENUM_AT_(gpuenum_table_cl_gl_context_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_gl_object_type
#define GPUENUM_TYPE_cl_gl_object_type ~, GPUENUM_AT_(gpuenum_table_cl_gl_object_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_gl_texture_info
#define GPUENUM_TYPE_cl_gl_texture_info ~, GPUENUM_AT_(gpuenum_table_cl_gl_texture_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_half_rounding_mode
#define GPUENUM_TYPE_cl_half_rounding_mode ~, GPUENUM_AT_(gpuenum_table_cl_half_rounding_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_icdl_info
#define GPUENUM_TYPE_cl_icdl_info ~, GPUENUM_AT_(gpuenum_table_cl_icdl_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_image_info
#define GPUENUM_TYPE_cl_image_info ~, GPUENUM_AT_(gpuenum_table_cl_image_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_image_pitch_info_qcom
#define GPUENUM_TYPE_cl_image_pitch_info_qcom ~, GPUENUM_AT_(gpuenum_table_cl_image_pitch_info_qcom)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_image_requirements_info_ext
#define GPUENUM_TYPE_cl_image_requirements_info_ext ~, GPUENUM_AT_(gpuenum_table_cl_image_requirements_info_ext)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_import_properties_arm
#define GPUENUM_TYPE_cl_import_properties_arm ~, GPUENUM_AT_(gpuenum_table_cl_import_properties_arm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_intel_advanced_motion_estimation
#define GPUENUM_TYPE_cl_intel_advanced_motion_estimation ~, GPUENUM_AT_(gpuenum_table_cl_intel_advanced_motion_estimation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_intel_device_side_avc_motion_estimation
#define GPUENUM_TYPE_cl_intel_device_side_avc_motion_estimation ~, GPUENUM_AT_(gpuenum_table_cl_intel_device_side_avc_motion_estimation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_intel_motion_estimation
#define GPUENUM_TYPE_cl_intel_motion_estimation ~, GPUENUM_AT_(gpuenum_table_cl_intel_motion_estimation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_access_qualifier
#define GPUENUM_TYPE_cl_kernel_arg_access_qualifier ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_access_qualifier)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_address_qualifier
#define GPUENUM_TYPE_cl_kernel_arg_address_qualifier ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_address_qualifier)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_info
#define GPUENUM_TYPE_cl_kernel_arg_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_type_qualifier
#define GPUENUM_TYPE_cl_kernel_arg_type_qualifier ~, GPUENUM_AT_(gpuenum_table_cl_kernel_arg_type_qualifier)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_exec_info
#define GPUENUM_EDITIONS_cl_kernel_exec_info(X_, key_) \
    X_(gpuenum_table_cl_kernel_exec_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_kernel_exec_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_kernel_exec_info ~, ( \
    GPUENUM_EDITIONS_cl_kernel_exec_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_kernel_exec_info))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_exec_info_arm
#define GPUENUM_TYPE_cl_kernel_exec_info_arm ~, GPUENUM_AT_(gpuenum_table_cl_kernel_exec_info_arm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_info
#define GPUENUM_TYPE_cl_kernel_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_sub_group_info
#define GPUENUM_TYPE_cl_kernel_sub_group_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_sub_group_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_work_group_info
#define GPUENUM_TYPE_cl_kernel_work_group_info ~, GPUENUM_AT_(gpuenum_table_cl_kernel_work_group_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_khr_icd
#define GPUENUM_TYPE_cl_khr_icd ~, GPUENUM_AT_(gpuenum_table_cl_khr_icd)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_khronos_vendor_id
#define GPUENUM_TYPE_cl_khronos_vendor_id ~, GPUENUM_AT_(gpuenum_table_cl_khronos_vendor_id)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_layer_api_version
#define GPUENUM_TYPE_cl_layer_api_version ~, GPUENUM_AT_(gpuenum_table_cl_layer_api_version)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_layer_info
#define GPUENUM_TYPE_cl_layer_info ~, GPUENUM_AT_(gpuenum_table_cl_layer_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_layer_properties
#define GPUENUM_TYPE_cl_layer_properties ~, GPUENUM_AT_(gpuenum_table_cl_layer_properties)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_map_flags
#define GPUENUM_TYPE_cl_map_flags ~, GPUENUM_AT_(gpuenum_table_cl_map_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_alloc_flags_img
#define GPUENUM_EDITIONS_cl_mem_alloc_flags_img(X_, key_) \
    X_(gpuenum_table_cl_mem_alloc_flags_img_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_mem_alloc_flags_img(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_alloc_flags_img ~, ( \
    GPUENUM_EDITIONS_cl_mem_alloc_flags_img(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_alloc_flags_img))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_alloc_flags_intel
#define GPUENUM_TYPE_cl_mem_alloc_flags_intel ~, GPUENUM_AT_(gpuenum_table_cl_mem_alloc_flags_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_flags
#define GPUENUM_UNSET_CL_MEM_USE_PERSISTENT_MEM_AMD ~, -1
#define GPUENUM_UNSET_CL_MEM_IMMUTABLE_EXT ~, -1
#define GPUENUM_EDITIONS_cl_mem_flags(X_, key_) \
    X_(gpuenum_table_cl_mem_flags_until_2024_10_24, key_ < 2025000000000000, GPUENUM_READ_(CL_MEM_USE_PERSISTENT_MEM_AMD) == 64 && GPUENUM_READ_(CL_MEM_IMMUTABLE_EXT) != 64) \

GPUENUM_EDITIONS_cl_mem_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_flags ~, ( \
    GPUENUM_EDITIONS_cl_mem_flags(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_info
#define GPUENUM_EDITIONS_cl_mem_info(X_, key_) \
    X_(gpuenum_table_cl_mem_info_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_mem_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_info ~, ( \
    GPUENUM_EDITIONS_cl_mem_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_info))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_info_intel
#define GPUENUM_TYPE_cl_mem_info_intel ~, GPUENUM_AT_(gpuenum_table_cl_mem_info_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_migration_flags
#define GPUENUM_TYPE_cl_mem_migration_flags ~, GPUENUM_AT_(gpuenum_table_cl_mem_migration_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_migration_flags_ext
#define GPUENUM_TYPE_cl_mem_migration_flags_ext ~, GPUENUM_AT_(gpuenum_table_cl_mem_migration_flags_ext)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_object_type
#define GPUENUM_TYPE_cl_mem_object_type ~, GPUENUM_AT_(gpuenum_table_cl_mem_object_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_properties
#define GPUENUM_UNSET_CL_DEVICE_HANDLE_LIST_KHR ~, -1
#define GPUENUM_EDITIONS_cl_mem_properties(X_, key_) \
    X_(gpuenum_table_cl_mem_properties_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_DEVICE_HANDLE_LIST_KHR) == 8273) \
    X_(gpuenum_table_cl_mem_properties_until_2024_10_24, key_ < 2025000000000000, 0) \

GPUENUM_EDITIONS_cl_mem_properties(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mem_properties ~, ( \
    GPUENUM_EDITIONS_cl_mem_properties(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mem_properties))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_properties_intel
#define GPUENUM_TYPE_cl_mem_properties_intel ~, GPUENUM_AT_(gpuenum_table_cl_mem_properties_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mipmap_filter_mode_img
#define GPUENUM_TYPE_cl_mipmap_filter_mode_img ~, GPUENUM_AT_(gpuenum_table_cl_mipmap_filter_mode_img)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mutable_command_info_khr
#define GPUENUM_UNSET_CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR ~, -1
#define GPUENUM_EDITIONS_cl_mutable_command_info_khr(X_, key_) \
    X_(gpuenum_table_cl_mutable_command_info_khr_until_2023_02_06, key_ < 2024000000000000, GPUENUM_READ_(CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR) == 4770) \

GPUENUM_EDITIONS_cl_mutable_command_info_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_mutable_command_info_khr ~, ( \
    GPUENUM_EDITIONS_cl_mutable_command_info_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_mutable_command_info_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mutable_dispatch_asserts_khr
#define GPUENUM_TYPE_cl_mutable_dispatch_asserts_khr ~, GPUENUM_AT_(gpuenum_table_cl_mutable_dispatch_asserts_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mutable_dispatch_fields_khr
#define GPUENUM_TYPE_cl_mutable_dispatch_fields_khr ~, GPUENUM_AT_(gpuenum_table_cl_mutable_dispatch_fields_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_perf_hint_qcom
#define GPUENUM_TYPE_cl_perf_hint_qcom ~, GPUENUM_AT_(gpuenum_table_cl_perf_hint_qcom)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_pipe_info
#define GPUENUM_TYPE_cl_pipe_info ~, GPUENUM_AT_(gpuenum_table_cl_pipe_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_platform_command_buffer_capabilities_khr
#define GPUENUM_TYPE_cl_platform_command_buffer_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_platform_command_buffer_capabilities_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_platform_info
#define GPUENUM_EDITIONS_cl_platform_info(X_, key_) \
    X_(gpuenum_table_cl_platform_info_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_platform_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_platform_info ~, ( \
    GPUENUM_EDITIONS_cl_platform_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_platform_info))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_profiling_info
#define GPUENUM_TYPE_cl_profiling_info ~, GPUENUM_AT_(gpuenum_table_cl_profiling_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_program_binary_type
#define GPUENUM_TYPE_cl_program_binary_type ~, GPUENUM_AT_(gpuenum_table_cl_program_binary_type)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_program_build_info
#define GPUENUM_TYPE_cl_program_build_info ~, GPUENUM_AT_(gpuenum_table_cl_program_build_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_program_info
#define GPUENUM_EDITIONS_cl_program_info(X_, key_) \
    X_(gpuenum_table_cl_program_info_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_program_info(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_program_info ~, ( \
    GPUENUM_EDITIONS_cl_program_info(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_program_info))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_android_native_buffer_host_ptr
#define GPUENUM_TYPE_cl_qcom_android_native_buffer_host_ptr ~, GPUENUM_AT_(gpuenum_table_cl_qcom_android_native_buffer_host_ptr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_ext_host_ptr
#define GPUENUM_TYPE_cl_qcom_ext_host_ptr ~, GPUENUM_AT_(gpuenum_table_cl_qcom_ext_host_ptr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_ext_host_ptr_iocoherent
#define GPUENUM_TYPE_cl_qcom_ext_host_ptr_iocoherent ~, GPUENUM_AT_(gpuenum_table_cl_qcom_ext_host_ptr_iocoherent)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_ion_host_ptr
#define GPUENUM_TYPE_cl_qcom_ion_host_ptr ~, GPUENUM_AT_(gpuenum_table_cl_qcom_ion_host_ptr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_queue_priority_khr
#define GPUENUM_TYPE_cl_queue_priority_khr ~, GPUENUM_AT_(gpuenum_table_cl_queue_priority_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_queue_properties
#define GPUENUM_EDITIONS_cl_queue_properties(X_, key_) \
    X_(gpuenum_table_cl_queue_properties_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_queue_properties(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_queue_properties ~, ( \
    GPUENUM_EDITIONS_cl_queue_properties(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_queue_properties))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_queue_throttle_khr
#define GPUENUM_TYPE_cl_queue_throttle_khr ~, GPUENUM_AT_(gpuenum_table_cl_queue_throttle_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_sampler_info
#define GPUENUM_TYPE_cl_sampler_info ~, GPUENUM_AT_(gpuenum_table_cl_sampler_info)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_sampler_properties
#define GPUENUM_TYPE_cl_sampler_properties ~, GPUENUM_AT_(gpuenum_table_cl_sampler_properties)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_semaphore_info_khr
#define GPUENUM_EDITIONS_cl_semaphore_info_khr(X_, key_) \
    X_(gpuenum_table_cl_semaphore_info_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_semaphore_info_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_semaphore_info_khr ~, ( \
    GPUENUM_EDITIONS_cl_semaphore_info_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_semaphore_info_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_semaphore_properties_khr
#define GPUENUM_EDITIONS_cl_semaphore_properties_khr(X_, key_) \
    X_(gpuenum_table_cl_semaphore_properties_khr_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_semaphore_properties_khr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_semaphore_properties_khr ~, ( \
    GPUENUM_EDITIONS_cl_semaphore_properties_khr(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_semaphore_properties_khr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_semaphore_type_khr
#define GPUENUM_TYPE_cl_semaphore_type_khr ~, GPUENUM_AT_(gpuenum_table_cl_semaphore_type_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_status
#define GPUENUM_EDITIONS_cl_status(X_, key_) \
    X_(gpuenum_table_cl_status_until_2023_02_06, key_ < 2024000000000000, 0) \

GPUENUM_EDITIONS_cl_status(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cl_status ~, ( \
    GPUENUM_EDITIONS_cl_status(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_cl_status))
GPUENUM_EXTERN_ const char *gpuenum_opencl_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_alloc_access_flags_khr
#define GPUENUM_TYPE_cl_svm_alloc_access_flags_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_alloc_access_flags_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_alloc_properties_khr
#define GPUENUM_TYPE_cl_svm_alloc_properties_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_alloc_properties_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_capabilities_khr
#define GPUENUM_TYPE_cl_svm_capabilities_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_capabilities_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_mem_flags
#define GPUENUM_TYPE_cl_svm_mem_flags ~, GPUENUM_AT_(gpuenum_table_cl_svm_mem_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_mem_flags_arm
#define GPUENUM_TYPE_cl_svm_mem_flags_arm ~, GPUENUM_AT_(gpuenum_table_cl_svm_mem_flags_arm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_pointer_info_khr
#define GPUENUM_TYPE_cl_svm_pointer_info_khr ~, GPUENUM_AT_(gpuenum_table_cl_svm_pointer_info_khr)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_unified_shared_memory_type_intel
#define GPUENUM_TYPE_cl_unified_shared_memory_type_intel ~, GPUENUM_AT_(gpuenum_table_cl_unified_shared_memory_type_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_va_api_device_set_intel
#define GPUENUM_TYPE_cl_va_api_device_set_intel ~, GPUENUM_AT_(gpuenum_table_cl_va_api_device_set_intel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_va_api_device_source_intel
#define GPUENUM_TYPE_cl_va_api_device_source_intel ~, GPUENUM_AT_(gpuenum_table_cl_va_api_device_source_intel)
#endif

#endif
