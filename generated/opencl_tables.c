/* The enums and flags of opencl. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "opencl_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cl_accelerator_info_intel
#define GPUENUM_VALUES_cl_accelerator_info_intel(X, T) \
    X(T, 16528, CL_ACCELERATOR_DESCRIPTOR_INTEL, VALUE, 0xbc36, 0) \
    X(T, 16529, CL_ACCELERATOR_REFERENCE_COUNT_INTEL, VALUE, 0x4a1f, 0) \
    X(T, 16530, CL_ACCELERATOR_CONTEXT_INTEL, VALUE, 0xf9b7, 0) \
    X(T, 16531, CL_ACCELERATOR_TYPE_INTEL, VALUE, 0xf876, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_accelerator_info_intel, "cl_accelerator_info_intel", "opencl", ENUM, int32_t, 16528, 4,
    GPUENUM_VALUES_cl_accelerator_info_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_accelerator_type_intel
#define GPUENUM_VALUES_cl_accelerator_type_intel(X, T) \
    X(T, 0, CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL, VALUE, 0x720a, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_accelerator_type_intel, "cl_accelerator_type_intel", "opencl", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cl_accelerator_type_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_addressing_mode
#define GPUENUM_VALUES_cl_addressing_mode(X, T) \
    X(T, 4400, CL_ADDRESS_NONE, VALUE, 0x8a0b, 0) \
    X(T, 4401, CL_ADDRESS_CLAMP_TO_EDGE, VALUE, 0xb43b, 0) \
    X(T, 4402, CL_ADDRESS_CLAMP, VALUE, 0x0766, 0) \
    X(T, 4403, CL_ADDRESS_REPEAT, VALUE, 0x26f4, 0) \
    X(T, 4404, CL_ADDRESS_MIRRORED_REPEAT, VALUE, 0x78e7, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_addressing_mode, "cl_addressing_mode", "opencl", ENUM, int32_t, 4400, 5,
    GPUENUM_VALUES_cl_addressing_mode, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_amd_device_attribute_query
#define GPUENUM_VALUES_cl_amd_device_attribute_query(X, T) \
    X(T, 1, CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD, VALUE, 0x68fa, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_amd_device_attribute_query, "cl_amd_device_attribute_query", "opencl", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_cl_amd_device_attribute_query, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_arm_import_memory
#define GPUENUM_VALUES_cl_arm_import_memory(X, T) \
    X(T, 18446744073709551615u, CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM, VALUE, 0x83ee, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_arm_import_memory, "cl_arm_import_memory", "opencl", ENUM, uint64_t, -1, 1,
    GPUENUM_VALUES_cl_arm_import_memory, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_bool
#define GPUENUM_VALUES_cl_bool(X, T) \
    X(T, 0, CL_FALSE, VALUE, 0x8037, 0) \
    X(T, 1, CL_TRUE, VALUE, 0x9618, 0) \

#define GPUENUM_OTHERS_cl_bool(X, T) \
    X(T, 0, CL_NON_BLOCKING, ALIAS, 0x2992, 0) \
    X(T, 1, CL_BLOCKING, ALIAS, 0x616a, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_bool, "cl_bool", "opencl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cl_bool,
    GPUENUM_OTHERS_cl_bool, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_buffer_create_type
#define GPUENUM_VALUES_cl_buffer_create_type(X, T) \
    X(T, 4640, CL_BUFFER_CREATE_TYPE_REGION, VALUE, 0xc5c4, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_buffer_create_type, "cl_buffer_create_type", "opencl", ENUM, int32_t, 4640, 1,
    GPUENUM_VALUES_cl_buffer_create_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_build_status
#define GPUENUM_VALUES_cl_build_status(X, T) \
    X(T, -3, CL_BUILD_IN_PROGRESS, VALUE, 0xa2db, 0) \
    X(T, -2, CL_BUILD_ERROR, VALUE, 0xd420, 0) \
    X(T, -1, CL_BUILD_NONE, VALUE, 0x067e, 0) \
    X(T, 0, CL_BUILD_SUCCESS, VALUE, 0xee19, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_build_status, "cl_build_status", "opencl", ENUM, int32_t, -3, 4,
    GPUENUM_VALUES_cl_build_status, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_channel_order
#define GPUENUM_VALUES_cl_channel_order(X, T) \
    X(T, 4272, CL_R, VALUE, 0x6c31, 0) \
    X(T, 4273, CL_A, VALUE, 0xea81, 0) \
    X(T, 4274, CL_RG, VALUE, 0xe30f, 0) \
    X(T, 4275, CL_RA, VALUE, 0xa6a0, 0) \
    X(T, 4276, CL_RGB, VALUE, 0x567a, 0) \
    X(T, 4277, CL_RGBA, VALUE, 0x0b51, 0) \
    X(T, 4278, CL_BGRA, VALUE, 0xeaf8, 0) \
    X(T, 4279, CL_ARGB, VALUE, 0xa3a4, 0) \
    X(T, 4280, CL_INTENSITY, VALUE, 0x065d, 0) \
    X(T, 4281, CL_LUMINANCE, VALUE, 0x7c95, 0) \
    X(T, 4282, CL_Rx, VALUE, 0xe0fa, 0) \
    X(T, 4283, CL_RGx, VALUE, 0xd2b6, 0) \
    X(T, 4284, CL_RGBx, VALUE, 0x9b45, 0) \
    X(T, 4285, CL_DEPTH, VALUE, 0x5b58, 0) \
    X(T, 4286, CL_DEPTH_STENCIL, VALUE, 0x59d9, 0) \
    X(T, 4287, CL_sRGB, VALUE, 0xde81, 0) \
    X(T, 4288, CL_sRGBx, VALUE, 0x7353, 0) \
    X(T, 4289, CL_sRGBA, VALUE, 0x64f8, 0) \
    X(T, 4290, CL_sBGRA, VALUE, 0xa52e, 0) \
    X(T, 4291, CL_ABGR, VALUE, 0x2495, 0) \
    X(T, 16502, CL_YUYV_INTEL, VALUE, 0x5adc, 0) \
    X(T, 16503, CL_UYVY_INTEL, VALUE, 0x747d, 0) \
    X(T, 16504, CL_YVYU_INTEL, VALUE, 0x8e72, 0) \
    X(T, 16505, CL_VYUY_INTEL, VALUE, 0xfbf3, 0) \
    X(T, 16592, CL_NV21_IMG, VALUE, 0xc41a, 0) \
    X(T, 16593, CL_YV12_IMG, VALUE, 0x55b0, 0) \
    X(T, 16654, CL_NV12_INTEL, VALUE, 0x9408, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_channel_order, "cl_channel_order", "opencl", ENUM, int32_t, 4272, 20,
    GPUENUM_VALUES_cl_channel_order, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_channel_type
#define GPUENUM_VALUES_cl_channel_type(X, T) \
    X(T, 4304, CL_SNORM_INT8, VALUE, 0x1a4f, 0) \
    X(T, 4305, CL_SNORM_INT16, VALUE, 0xcb2b, 0) \
    X(T, 4306, CL_UNORM_INT8, VALUE, 0xf30a, 0) \
    X(T, 4307, CL_UNORM_INT16, VALUE, 0xdc98, 0) \
    X(T, 4308, CL_UNORM_SHORT_565, VALUE, 0xb18a, 0) \
    X(T, 4309, CL_UNORM_SHORT_555, VALUE, 0xe162, 0) \
    X(T, 4310, CL_UNORM_INT_101010, VALUE, 0x3d68, 0) \
    X(T, 4311, CL_SIGNED_INT8, VALUE, 0x8360, 0) \
    X(T, 4312, CL_SIGNED_INT16, VALUE, 0x197e, 0) \
    X(T, 4313, CL_SIGNED_INT32, VALUE, 0xbb95, 0) \
    X(T, 4314, CL_UNSIGNED_INT8, VALUE, 0xea96, 0) \
    X(T, 4315, CL_UNSIGNED_INT16, VALUE, 0x43fe, 0) \
    X(T, 4316, CL_UNSIGNED_INT32, VALUE, 0xf3cd, 0) \
    X(T, 4317, CL_HALF_FLOAT, VALUE, 0x814c, 0) \
    X(T, 4318, CL_FLOAT, VALUE, 0xedf4, 0) \
    X(T, 4319, CL_UNORM_INT24, VALUE, 0x3568, 0) \
    X(T, 4320, CL_UNORM_INT_101010_2, VALUE, 0x15c8, 0) \
    X(T, 4321, CL_UNORM_INT10X6_EXT, VALUE, 0x0593, 0) \
    X(T, 4323, CL_UNSIGNED_INT_RAW10_EXT, VALUE, 0x1717, 0) \
    X(T, 4324, CL_UNSIGNED_INT_RAW12_EXT, VALUE, 0x402a, 0) \
    X(T, 4325, CL_UNORM_INT_2_101010_EXT, VALUE, 0x3b80, 0) \
    X(T, 4326, CL_UNSIGNED_INT10X6_EXT, VALUE, 0xcbe6, 0) \
    X(T, 4327, CL_UNSIGNED_INT12X4_EXT, VALUE, 0xcff1, 0) \
    X(T, 4328, CL_UNSIGNED_INT14X2_EXT, VALUE, 0xbe82, 0) \
    X(T, 4329, CL_UNORM_INT12X4_EXT, VALUE, 0x4c9f, 0) \
    X(T, 4330, CL_UNORM_INT14X2_EXT, VALUE, 0x879b, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_channel_type, "cl_channel_type", "opencl", ENUM, int32_t, 4304, 18,
    GPUENUM_VALUES_cl_channel_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_channel_type_until_2024_10_24(X, T) \
    X(T, 4321u, CL_UNORM_INT10X6_EXT, LATER_VALUE) \
    X(T, 4326u, CL_UNSIGNED_INT10X6_EXT, LATER_VALUE) \
    X(T, 4327u, CL_UNSIGNED_INT12X4_EXT, LATER_VALUE) \
    X(T, 4328u, CL_UNSIGNED_INT14X2_EXT, LATER_VALUE) \
    X(T, 4329u, CL_UNORM_INT12X4_EXT, LATER_VALUE) \
    X(T, 4330u, CL_UNORM_INT14X2_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_channel_type_until_2024_10_24, gpuenum_table_cl_channel_type, gpuenum_table_cl_channel_type,
    GPUENUM_CHANGES_cl_channel_type_until_2024_10_24);

#define GPUENUM_CHANGES_cl_channel_type_until_2023_02_06(X, T) \
    X(T, 4323u, CL_UNSIGNED_INT_RAW10_EXT, LATER_VALUE) \
    X(T, 4324u, CL_UNSIGNED_INT_RAW12_EXT, LATER_VALUE) \
    X(T, 4325u, CL_UNORM_INT_2_101010_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_channel_type_until_2023_02_06, gpuenum_table_cl_channel_type, gpuenum_table_cl_channel_type_until_2024_10_24,
    GPUENUM_CHANGES_cl_channel_type_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_flags_khr
#define GPUENUM_VALUES_cl_command_buffer_flags_khr(X, T) \
    X(T, 0x1, CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, VALUE, 0x99ad, 0) \
    X(T, 0x2, CL_COMMAND_BUFFER_MUTABLE_KHR, VALUE, 0x16ae, 0) \
    X(T, 0x4, CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR, VALUE, 0x559e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_buffer_flags_khr, "cl_command_buffer_flags_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_command_buffer_flags_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_command_buffer_flags_khr_until_2023_02_06(X, T) \
    X(T, 4u, CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_command_buffer_flags_khr_until_2023_02_06, gpuenum_table_cl_command_buffer_flags_khr, gpuenum_table_cl_command_buffer_flags_khr,
    GPUENUM_CHANGES_cl_command_buffer_flags_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_info_khr
#define GPUENUM_VALUES_cl_command_buffer_info_khr(X, T) \
    X(T, 4756, CL_COMMAND_BUFFER_QUEUES_KHR, VALUE, 0x5953, 0) \
    X(T, 4757, CL_COMMAND_BUFFER_NUM_QUEUES_KHR, VALUE, 0xb8eb, 0) \
    X(T, 4758, CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR, VALUE, 0xac08, 0) \
    X(T, 4759, CL_COMMAND_BUFFER_STATE_KHR, VALUE, 0x25aa, 0) \
    X(T, 4760, CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR, VALUE, 0xc12f, 0) \
    X(T, 4761, CL_COMMAND_BUFFER_CONTEXT_KHR, VALUE, 0x9dec, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_buffer_info_khr, "cl_command_buffer_info_khr", "opencl", ENUM, int32_t, 4756, 6,
    GPUENUM_VALUES_cl_command_buffer_info_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_command_buffer_info_khr_until_2023_02_06(X, T) \
    X(T, 4761u, CL_COMMAND_BUFFER_CONTEXT_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_command_buffer_info_khr_until_2023_02_06, gpuenum_table_cl_command_buffer_info_khr, gpuenum_table_cl_command_buffer_info_khr,
    GPUENUM_CHANGES_cl_command_buffer_info_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_properties_khr
#define GPUENUM_VALUES_cl_command_buffer_properties_khr(X, T) \
    X(T, 4755, CL_COMMAND_BUFFER_FLAGS_KHR, VALUE, 0x03ae, 0) \
    X(T, 4791, CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR, VALUE, 0x709d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_buffer_properties_khr, "cl_command_buffer_properties_khr", "opencl", ENUM, int64_t, 4755, 1,
    GPUENUM_VALUES_cl_command_buffer_properties_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_command_buffer_properties_khr_until_2023_02_06(X, T) \
    X(T, 4791u, CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_command_buffer_properties_khr_until_2023_02_06, gpuenum_table_cl_command_buffer_properties_khr, gpuenum_table_cl_command_buffer_properties_khr,
    GPUENUM_CHANGES_cl_command_buffer_properties_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_state_khr
#define GPUENUM_VALUES_cl_command_buffer_state_khr(X, T) \
    X(T, 0, CL_COMMAND_BUFFER_STATE_RECORDING_KHR, VALUE, 0x1c10, 0) \
    X(T, 1, CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR, VALUE, 0xde3a, 0) \
    X(T, 2, CL_COMMAND_BUFFER_STATE_PENDING_KHR, VALUE, 0x79d7, 0) \
    X(T, 3, CL_COMMAND_BUFFER_STATE_INVALID_KHR, RETIRED_VALUE, 0x7df2, 0) \

#define GPUENUM_OTHERS_cl_command_buffer_state_khr(X, T) \
    X(T, 2, CL_COMMAND_BUFFER_STATE_FINALIZED_KHR, ALIAS, 0xdb56, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_buffer_state_khr, "cl_command_buffer_state_khr", "opencl", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cl_command_buffer_state_khr,
    GPUENUM_OTHERS_cl_command_buffer_state_khr, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_command_buffer_state_khr_until_2023_02_06(X, T) \
    X(T, 3u, CL_COMMAND_BUFFER_STATE_INVALID_KHR, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_command_buffer_state_khr_until_2023_02_06, gpuenum_table_cl_command_buffer_state_khr, gpuenum_table_cl_command_buffer_state_khr,
    GPUENUM_CHANGES_cl_command_buffer_state_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_buffer_update_type_khr
#define GPUENUM_VALUES_cl_command_buffer_update_type_khr(X, T) \
    X(T, 0, CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR, VALUE, 0xb389, 0) \

#define GPUENUM_OTHERS_cl_command_buffer_update_type_khr(X, T) \
    X(T, 0, CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR, RETIRED_MARKER, 0x340e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_buffer_update_type_khr, "cl_command_buffer_update_type_khr", "opencl", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cl_command_buffer_update_type_khr,
    GPUENUM_OTHERS_cl_command_buffer_update_type_khr, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cl_command_buffer_update_type_khr_until_2023_02_06(X, T) \
    X(T, 0, CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR, VALUE, 0x340e, 0) \
    X(T, 1, CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR, VALUE, 0xb389, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_buffer_update_type_khr_until_2023_02_06, "cl_command_buffer_update_type_khr", "opencl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cl_command_buffer_update_type_khr_until_2023_02_06, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_execution_status
#define GPUENUM_VALUES_cl_command_execution_status(X, T) \
    X(T, 0, CL_COMPLETE, VALUE, 0x896b, 0) \
    X(T, 1, CL_RUNNING, VALUE, 0xe903, 0) \
    X(T, 2, CL_SUBMITTED, VALUE, 0x3977, 0) \
    X(T, 3, CL_QUEUED, VALUE, 0x50c8, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_execution_status, "cl_command_execution_status", "opencl", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cl_command_execution_status, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_properties_khr
#define GPUENUM_VALUES_cl_command_properties_khr(X, T) \
    X(T, 4785, CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR, VALUE, 0x08aa, 0) \
    X(T, 4792, CL_MUTABLE_DISPATCH_ASSERTS_KHR, VALUE, 0x1741, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_properties_khr, "cl_command_properties_khr", "opencl", ENUM, int64_t, 4785, 1,
    GPUENUM_VALUES_cl_command_properties_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
GPUENUM_TABLE_(gpuenum_table_cl_ndrange_kernel_command_properties_khr, "cl_ndrange_kernel_command_properties_khr", "opencl", ENUM, int64_t, 4785, 1,
    GPUENUM_VALUES_cl_command_properties_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_command_properties_khr_until_2023_02_06(X, T) \
    X(T, 4792u, CL_MUTABLE_DISPATCH_ASSERTS_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_command_properties_khr_until_2023_02_06, gpuenum_table_cl_command_properties_khr, gpuenum_table_cl_command_properties_khr,
    GPUENUM_CHANGES_cl_command_properties_khr_until_2023_02_06);
GPUENUM_EDITION_(gpuenum_table_cl_ndrange_kernel_command_properties_khr_until_2023_02_06, gpuenum_table_cl_ndrange_kernel_command_properties_khr, gpuenum_table_cl_ndrange_kernel_command_properties_khr,
    GPUENUM_CHANGES_cl_command_properties_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_queue_capabilities_intel
#define GPUENUM_VALUES_cl_command_queue_capabilities_intel(X, T) \
    X(T, 0x0, CL_QUEUE_DEFAULT_CAPABILITIES_INTEL, VALUE, 0xc119, 0) \
    X(T, 0x1, CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL, VALUE, 0xbae4, 0) \
    X(T, 0x2, CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL, VALUE, 0x8ef2, 0) \
    X(T, 0x4, CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL, VALUE, 0x25d7, 0) \
    X(T, 0x8, CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL, VALUE, 0xab0e, 0) \
    X(T, 0x100, CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL, VALUE, 0xa8df, 0) \
    X(T, 0x200, CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL, VALUE, 0xe914, 0) \
    X(T, 0x400, CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL, VALUE, 0x5e7e, 0) \
    X(T, 0x800, CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL, VALUE, 0xf784, 0) \
    X(T, 0x1000, CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL, VALUE, 0xd555, 0) \
    X(T, 0x2000, CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL, VALUE, 0x8d66, 0) \
    X(T, 0x4000, CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL, VALUE, 0x1bda, 0) \
    X(T, 0x8000, CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL, VALUE, 0xd158, 0) \
    X(T, 0x10000, CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL, VALUE, 0x32ae, 0) \
    X(T, 0x1000000, CL_QUEUE_CAPABILITY_MARKER_INTEL, VALUE, 0xcd61, 0) \
    X(T, 0x2000000, CL_QUEUE_CAPABILITY_BARRIER_INTEL, VALUE, 0x6b98, 0) \
    X(T, 0x4000000, CL_QUEUE_CAPABILITY_KERNEL_INTEL, VALUE, 0x8087, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_queue_capabilities_intel, "cl_command_queue_capabilities_intel", "opencl", FLAGS, int64_t, 0, 3,
    GPUENUM_VALUES_cl_command_queue_capabilities_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_queue_info
#define GPUENUM_VALUES_cl_command_queue_info(X, T) \
    X(T, 4240, CL_QUEUE_CONTEXT, VALUE, 0xe33d, 0) \
    X(T, 4241, CL_QUEUE_DEVICE, VALUE, 0xf675, 0) \
    X(T, 4242, CL_QUEUE_REFERENCE_COUNT, VALUE, 0xb549, 0) \
    X(T, 4243, CL_QUEUE_PROPERTIES, VALUE, 0xb0aa, 0) \
    X(T, 4244, CL_QUEUE_SIZE, VALUE, 0x37fe, 0) \
    X(T, 4245, CL_QUEUE_DEVICE_DEFAULT, VALUE, 0x5590, 0) \
    X(T, 4248, CL_QUEUE_PROPERTIES_ARRAY, VALUE, 0xbef2, 0) \
    X(T, 16780, CL_QUEUE_FAMILY_INTEL, VALUE, 0x6822, 0) \
    X(T, 16781, CL_QUEUE_INDEX_INTEL, VALUE, 0xfd99, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_queue_info, "cl_command_queue_info", "opencl", ENUM, int32_t, 4240, 6,
    GPUENUM_VALUES_cl_command_queue_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_queue_properties
#define GPUENUM_VALUES_cl_command_queue_properties(X, T) \
    X(T, 0x1, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, VALUE, 0x882d, 0) \
    X(T, 0x2, CL_QUEUE_PROFILING_ENABLE, VALUE, 0x8cfd, 0) \
    X(T, 0x4, CL_QUEUE_ON_DEVICE, VALUE, 0x2887, 0) \
    X(T, 0x8, CL_QUEUE_ON_DEVICE_DEFAULT, VALUE, 0x679d, 0) \
    X(T, 0x20000000, CL_QUEUE_NO_SYNC_OPERATIONS_INTEL, VALUE, 0xdb93, 0) \
    X(T, 0x80000000, CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL, VALUE | GPUENUM_WIDE_, 0xc57c, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_queue_properties, "cl_command_queue_properties", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_command_queue_properties, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_termination_reason_arm
#define GPUENUM_VALUES_cl_command_termination_reason_arm(X, T) \
    X(T, 0, CL_COMMAND_TERMINATION_COMPLETION_ARM, VALUE, 0x4236, 0) \
    X(T, 1, CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM, VALUE, 0xadab, 0) \
    X(T, 2, CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM, VALUE, 0x2400, 0) \
    X(T, 3, CL_COMMAND_TERMINATION_ERROR_ARM, VALUE, 0x1b4d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_termination_reason_arm, "cl_command_termination_reason_arm", "opencl", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cl_command_termination_reason_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_command_type
#define GPUENUM_VALUES_cl_command_type(X, T) \
    X(T, 4592, CL_COMMAND_NDRANGE_KERNEL, VALUE, 0x4d88, 0) \
    X(T, 4593, CL_COMMAND_TASK, VALUE, 0x0221, 0) \
    X(T, 4594, CL_COMMAND_NATIVE_KERNEL, VALUE, 0xc77c, 0) \
    X(T, 4595, CL_COMMAND_READ_BUFFER, VALUE, 0x292b, 0) \
    X(T, 4596, CL_COMMAND_WRITE_BUFFER, VALUE, 0x0b23, 0) \
    X(T, 4597, CL_COMMAND_COPY_BUFFER, VALUE, 0x7407, 0) \
    X(T, 4598, CL_COMMAND_READ_IMAGE, VALUE, 0xafbd, 0) \
    X(T, 4599, CL_COMMAND_WRITE_IMAGE, VALUE, 0xdf78, 0) \
    X(T, 4600, CL_COMMAND_COPY_IMAGE, VALUE, 0xf565, 0) \
    X(T, 4601, CL_COMMAND_COPY_IMAGE_TO_BUFFER, VALUE, 0xfcfb, 0) \
    X(T, 4602, CL_COMMAND_COPY_BUFFER_TO_IMAGE, VALUE, 0x7c1f, 0) \
    X(T, 4603, CL_COMMAND_MAP_BUFFER, VALUE, 0x6019, 0) \
    X(T, 4604, CL_COMMAND_MAP_IMAGE, VALUE, 0xa0d7, 0) \
    X(T, 4605, CL_COMMAND_UNMAP_MEM_OBJECT, VALUE, 0x939f, 0) \
    X(T, 4606, CL_COMMAND_MARKER, VALUE, 0x36fb, 0) \
    X(T, 4607, CL_COMMAND_ACQUIRE_GL_OBJECTS, VALUE, 0x72ad, 0) \
    X(T, 4608, CL_COMMAND_RELEASE_GL_OBJECTS, VALUE, 0xc798, 0) \
    X(T, 4609, CL_COMMAND_READ_BUFFER_RECT, VALUE, 0x6c41, 0) \
    X(T, 4610, CL_COMMAND_WRITE_BUFFER_RECT, VALUE, 0x5126, 0) \
    X(T, 4611, CL_COMMAND_COPY_BUFFER_RECT, VALUE, 0x960d, 0) \
    X(T, 4612, CL_COMMAND_USER, VALUE, 0xb839, 0) \
    X(T, 4613, CL_COMMAND_BARRIER, VALUE, 0x90e1, 0) \
    X(T, 4614, CL_COMMAND_MIGRATE_MEM_OBJECTS, VALUE, 0xa1aa, 0) \
    X(T, 4615, CL_COMMAND_FILL_BUFFER, VALUE, 0x50dc, 0) \
    X(T, 4616, CL_COMMAND_FILL_IMAGE, VALUE, 0x5e20, 0) \
    X(T, 4617, CL_COMMAND_SVM_FREE, VALUE, 0xc4bb, 0) \
    X(T, 4618, CL_COMMAND_SVM_MEMCPY, VALUE, 0xee00, 0) \
    X(T, 4619, CL_COMMAND_SVM_MEMFILL, VALUE, 0x2dc2, 0) \
    X(T, 4620, CL_COMMAND_SVM_MAP, VALUE, 0x250d, 0) \
    X(T, 4621, CL_COMMAND_SVM_UNMAP, VALUE, 0x1e1e, 0) \
    X(T, 4622, CL_COMMAND_SVM_MIGRATE_MEM, VALUE, 0x5be0, 0) \
    X(T, 4776, CL_COMMAND_COMMAND_BUFFER_KHR, VALUE, 0x8111, 0) \
    X(T, 8205, CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR, VALUE, 0xf070, 0) \
    X(T, 8235, CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR, VALUE, 0x7ff1, 0) \
    X(T, 8236, CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR, VALUE, 0x1e28, 0) \
    X(T, 8237, CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR, VALUE, 0x500b, 0) \
    X(T, 8238, CL_COMMAND_RELEASE_EGL_OBJECTS_KHR, VALUE, 0x5903, 0) \
    X(T, 8239, CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR, VALUE, 0x8ea7, 0) \
    X(T, 8258, CL_COMMAND_SEMAPHORE_WAIT_KHR, VALUE, 0x7c08, 0) \
    X(T, 8259, CL_COMMAND_SEMAPHORE_SIGNAL_KHR, VALUE, 0x5a95, 0) \
    X(T, 8263, CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR, VALUE, 0x0f95, 0) \
    X(T, 8264, CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR, VALUE, 0x0f95, 0) \
    X(T, 16407, CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR, VALUE, 0x1c66, 0) \
    X(T, 16408, CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR, VALUE, 0x6a37, 0) \
    X(T, 16416, CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR, VALUE, 0x1c66, 0) \
    X(T, 16417, CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR, VALUE, 0x6a37, 0) \
    X(T, 16426, CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL, VALUE, 0x30d7, 0) \
    X(T, 16427, CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL, VALUE, 0x2156, 0) \
    X(T, 16448, CL_COMMAND_MIGRATE_MEM_OBJECT_EXT, VALUE, 0xa399, 0) \
    X(T, 16512, CL_COMMAND_WAIT_SIGNAL_AMD, VALUE, 0x954c, 0) \
    X(T, 16513, CL_COMMAND_WRITE_SIGNAL_AMD, VALUE, 0x2d92, 0) \
    X(T, 16514, CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD, VALUE, 0xc9ea, 0) \
    X(T, 16538, CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL, VALUE, 0x1bc8, 0) \
    X(T, 16539, CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL, VALUE, 0x1bc8, 0) \
    X(T, 16570, CL_COMMAND_SVM_FREE_ARM, VALUE, 0xe1a7, 0) \
    X(T, 16571, CL_COMMAND_SVM_MEMCPY_ARM, VALUE, 0xfe9f, 0) \
    X(T, 16572, CL_COMMAND_SVM_MEMFILL_ARM, VALUE, 0xf7b2, 0) \
    X(T, 16573, CL_COMMAND_SVM_MAP_ARM, VALUE, 0xa2df, 0) \
    X(T, 16574, CL_COMMAND_SVM_UNMAP_ARM, VALUE, 0xd7e9, 0) \
    X(T, 16594, CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG, VALUE, 0xa777, 0) \
    X(T, 16595, CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG, VALUE, 0xd63d, 0) \
    X(T, 16598, CL_COMMAND_GENERATE_MIPMAP_IMG, VALUE, 0xf544, 0) \
    X(T, 16900, CL_COMMAND_MEMFILL_INTEL, VALUE, 0xd7e2, 0) \
    X(T, 16901, CL_COMMAND_MEMCPY_INTEL, VALUE, 0xa6c7, 0) \
    X(T, 16902, CL_COMMAND_MIGRATEMEM_INTEL, VALUE, 0xb066, 0) \
    X(T, 16903, CL_COMMAND_MEMADVISE_INTEL, VALUE, 0xa23a, 0) \
    X(T, 16916, CL_COMMAND_READ_HOST_PIPE_INTEL, VALUE, 0x6a06, 0) \
    X(T, 16917, CL_COMMAND_WRITE_HOST_PIPE_INTEL, VALUE, 0x78c9, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_command_type, "cl_command_type", "opencl", ENUM, int32_t, 4592, 31,
    GPUENUM_VALUES_cl_command_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_command_type_until_2023_02_06(X, T) \
    X(T, 16916u, CL_COMMAND_READ_HOST_PIPE_INTEL, LATER_VALUE) \
    X(T, 16917u, CL_COMMAND_WRITE_HOST_PIPE_INTEL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_command_type_until_2023_02_06, gpuenum_table_cl_command_type, gpuenum_table_cl_command_type,
    GPUENUM_CHANGES_cl_command_type_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_info
#define GPUENUM_VALUES_cl_context_info(X, T) \
    X(T, 4224, CL_CONTEXT_REFERENCE_COUNT, VALUE, 0x05ef, 0) \
    X(T, 4225, CL_CONTEXT_DEVICES, VALUE, 0x4f85, 0) \
    X(T, 4226, CL_CONTEXT_PROPERTIES, VALUE, 0xc096, 0) \
    X(T, 4227, CL_CONTEXT_NUM_DEVICES, VALUE, 0x619a, 0) \
    X(T, 8229, CL_CONTEXT_ADAPTER_D3D9_KHR, VALUE, 0x2b3e, 0) \
    X(T, 8230, CL_CONTEXT_ADAPTER_D3D9EX_KHR, VALUE, 0x585a, 0) \
    X(T, 8231, CL_CONTEXT_ADAPTER_DXVA_KHR, VALUE, 0xe488, 0) \
    X(T, 16404, CL_CONTEXT_D3D10_DEVICE_KHR, VALUE, 0xe6cd, 0) \
    X(T, 16413, CL_CONTEXT_D3D11_DEVICE_KHR, VALUE, 0x63d0, 0) \
    X(T, 16422, CL_CONTEXT_D3D9_DEVICE_INTEL, VALUE, 0x3c19, 0) \
    X(T, 16428, CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR, VALUE, 0x5c2a, 0) \
    X(T, 16429, CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR, VALUE, 0x5c2a, 0) \
    X(T, 16498, CL_CONTEXT_D3D9EX_DEVICE_INTEL, VALUE, 0x0b28, 0) \
    X(T, 16499, CL_CONTEXT_DXVA_DEVICE_INTEL, VALUE, 0xff72, 0) \
    X(T, 16535, CL_CONTEXT_VA_API_DISPLAY_INTEL, VALUE, 0xa93b, 0) \
    X(T, 16578, CL_CONTEXT_PERF_HINT_QCOM, VALUE, 0x284e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_context_info, "cl_context_info", "opencl", ENUM, int32_t, 4224, 4,
    GPUENUM_VALUES_cl_context_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_context_info_until_2024_10_24(X, T) \
    X(T, 16578u, CL_CONTEXT_PERF_HINT_QCOM, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_context_info_until_2024_10_24, gpuenum_table_cl_context_info, gpuenum_table_cl_context_info,
    GPUENUM_CHANGES_cl_context_info_until_2024_10_24);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_memory_initialize_khr
#define GPUENUM_VALUES_cl_context_memory_initialize_khr(X, T) \
    X(T, 0x1, CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR, VALUE, 0xd9ae, 0) \
    X(T, 0x2, CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR, VALUE, 0xbc3a, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_context_memory_initialize_khr, "cl_context_memory_initialize_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_context_memory_initialize_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_properties
#define GPUENUM_VALUES_cl_context_properties(X, T) \
    X(T, 4228, CL_CONTEXT_PLATFORM, VALUE, 0x3b65, 0) \
    X(T, 4229, CL_CONTEXT_INTEROP_USER_SYNC, VALUE, 0x19a1, 0) \
    X(T, 8200, CL_GL_CONTEXT_KHR, VALUE, 0x250e, 0) \
    X(T, 8201, CL_EGL_DISPLAY_KHR, VALUE, 0x7615, 0) \
    X(T, 8202, CL_GLX_DISPLAY_KHR, VALUE, 0xfb5e, 0) \
    X(T, 8203, CL_WGL_HDC_KHR, VALUE, 0xca31, 0) \
    X(T, 8204, CL_CGL_SHAREGROUP_KHR, VALUE, 0x0744, 0) \
    X(T, 8229, CL_CONTEXT_ADAPTER_D3D9_KHR, VALUE, 0x2b3e, 0) \
    X(T, 8230, CL_CONTEXT_ADAPTER_D3D9EX_KHR, VALUE, 0x585a, 0) \
    X(T, 8231, CL_CONTEXT_ADAPTER_DXVA_KHR, VALUE, 0xe488, 0) \
    X(T, 8240, CL_CONTEXT_MEMORY_INITIALIZE_KHR, VALUE, 0x4e8e, 0) \
    X(T, 8242, CL_CONTEXT_TERMINATE_KHR, VALUE, 0x6c58, 0) \
    X(T, 16404, CL_CONTEXT_D3D10_DEVICE_KHR, VALUE, 0xe6cd, 0) \
    X(T, 16413, CL_CONTEXT_D3D11_DEVICE_KHR, VALUE, 0x63d0, 0) \
    X(T, 16422, CL_CONTEXT_D3D9_DEVICE_INTEL, VALUE, 0x3c19, 0) \
    X(T, 16447, CL_CONTEXT_OFFLINE_DEVICES_AMD, VALUE, 0xc3b3, 0) \
    X(T, 16498, CL_CONTEXT_D3D9EX_DEVICE_INTEL, VALUE, 0x0b28, 0) \
    X(T, 16499, CL_CONTEXT_DXVA_DEVICE_INTEL, VALUE, 0xff72, 0) \
    X(T, 16535, CL_CONTEXT_VA_API_DISPLAY_INTEL, VALUE, 0xa93b, 0) \
    X(T, 16560, CL_PRINTF_CALLBACK_ARM, VALUE, 0xc2af, 0) \
    X(T, 16561, CL_PRINTF_BUFFERSIZE_ARM, VALUE, 0x1d38, 0) \
    X(T, 16578, CL_CONTEXT_PERF_HINT_QCOM, VALUE, 0x284e, 0) \
    X(T, 16601, CL_CONTEXT_SAFETY_PROPERTIES_IMG, VALUE, 0xbd5d, 0) \
    X(T, 16624, CL_CONTEXT_COMPILER_MODE_ALTERA, VALUE, 0x53c9, 0) \
    X(T, 16625, CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA, VALUE, 0x5514, 0) \
    X(T, 16626, CL_CONTEXT_OFFLINE_DEVICE_ALTERA, VALUE, 0x7be5, 0) \
    X(T, 16646, CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL, VALUE, 0xcefa, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_context_properties, "cl_context_properties", "opencl", ENUM, int64_t, 4228, 2,
    GPUENUM_VALUES_cl_context_properties, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_context_properties_until_2024_10_24(X, T) \
    X(T, 16578u, CL_CONTEXT_PERF_HINT_QCOM, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_context_properties_until_2024_10_24, gpuenum_table_cl_context_properties, gpuenum_table_cl_context_properties,
    GPUENUM_CHANGES_cl_context_properties_until_2024_10_24);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_safety_properties_img
#define GPUENUM_VALUES_cl_context_safety_properties_img(X, T) \
    X(T, 0x1, CL_CONTEXT_WORKGROUP_PROTECTION_IMG, VALUE, 0x2850, 0) \
    X(T, 0x2, CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG, VALUE, 0x62eb, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_context_safety_properties_img, "cl_context_safety_properties_img", "opencl", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cl_context_safety_properties_img, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d10_device_set_khr
#define GPUENUM_VALUES_cl_d3d10_device_set_khr(X, T) \
    X(T, 16402, CL_PREFERRED_DEVICES_FOR_D3D10_KHR, VALUE, 0x1b32, 0) \
    X(T, 16403, CL_ALL_DEVICES_FOR_D3D10_KHR, VALUE, 0x1b7e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_d3d10_device_set_khr, "cl_d3d10_device_set_khr", "opencl", ENUM, int32_t, 16402, 2,
    GPUENUM_VALUES_cl_d3d10_device_set_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d10_device_source_khr
#define GPUENUM_VALUES_cl_d3d10_device_source_khr(X, T) \
    X(T, 16400, CL_D3D10_DEVICE_KHR, VALUE, 0xebf9, 0) \
    X(T, 16401, CL_D3D10_DXGI_ADAPTER_KHR, VALUE, 0x51ce, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_d3d10_device_source_khr, "cl_d3d10_device_source_khr", "opencl", ENUM, int32_t, 16400, 2,
    GPUENUM_VALUES_cl_d3d10_device_source_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d11_device_set_khr
#define GPUENUM_VALUES_cl_d3d11_device_set_khr(X, T) \
    X(T, 16411, CL_PREFERRED_DEVICES_FOR_D3D11_KHR, VALUE, 0xc185, 0) \
    X(T, 16412, CL_ALL_DEVICES_FOR_D3D11_KHR, VALUE, 0xd4fe, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_d3d11_device_set_khr, "cl_d3d11_device_set_khr", "opencl", ENUM, int32_t, 16411, 2,
    GPUENUM_VALUES_cl_d3d11_device_set_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_d3d11_device_source_khr
#define GPUENUM_VALUES_cl_d3d11_device_source_khr(X, T) \
    X(T, 16409, CL_D3D11_DEVICE_KHR, VALUE, 0xd176, 0) \
    X(T, 16410, CL_D3D11_DXGI_ADAPTER_KHR, VALUE, 0x8954, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_d3d11_device_source_khr, "cl_d3d11_device_source_khr", "opencl", ENUM, int32_t, 16409, 2,
    GPUENUM_VALUES_cl_d3d11_device_source_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_affinity_domain
#define GPUENUM_VALUES_cl_device_affinity_domain(X, T) \
    X(T, 0x1, CL_DEVICE_AFFINITY_DOMAIN_NUMA, VALUE, 0xae3f, 0) \
    X(T, 0x2, CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE, VALUE, 0x7bc9, 0) \
    X(T, 0x4, CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE, VALUE, 0xb343, 0) \
    X(T, 0x8, CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE, VALUE, 0x0cd6, 0) \
    X(T, 0x10, CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE, VALUE, 0x444f, 0) \
    X(T, 0x20, CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE, VALUE, 0x5f51, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_affinity_domain, "cl_device_affinity_domain", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_affinity_domain, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_atomic_capabilities
#define GPUENUM_VALUES_cl_device_atomic_capabilities(X, T) \
    X(T, 0x1, CL_DEVICE_ATOMIC_ORDER_RELAXED, VALUE, 0xa49b, 0) \
    X(T, 0x2, CL_DEVICE_ATOMIC_ORDER_ACQ_REL, VALUE, 0x560a, 0) \
    X(T, 0x4, CL_DEVICE_ATOMIC_ORDER_SEQ_CST, VALUE, 0x19c0, 0) \
    X(T, 0x8, CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM, VALUE, 0x7705, 0) \
    X(T, 0x10, CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP, VALUE, 0x21bf, 0) \
    X(T, 0x20, CL_DEVICE_ATOMIC_SCOPE_DEVICE, VALUE, 0x4b17, 0) \
    X(T, 0x40, CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES, VALUE, 0x1a60, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_atomic_capabilities, "cl_device_atomic_capabilities", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_atomic_capabilities, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_command_buffer_capabilities_khr
#define GPUENUM_VALUES_cl_device_command_buffer_capabilities_khr(X, T) \
    X(T, 0x1, CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR, VALUE, 0x6e64, 0) \
    X(T, 0x2, CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR, VALUE, 0xa828, 0) \
    X(T, 0x4, CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR, VALUE, 0x1bc9, 0) \
    X(T, 0x8, CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR, RETIRED_VALUE, 0x1232, 0) \
    X(T, 0x10, CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR, VALUE, 0xba0c, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_command_buffer_capabilities_khr, "cl_device_command_buffer_capabilities_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_command_buffer_capabilities_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_device_command_buffer_capabilities_khr_until_2024_10_24(X, T) \
    X(T, 8u, CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2024_10_24, gpuenum_table_cl_device_command_buffer_capabilities_khr, gpuenum_table_cl_device_command_buffer_capabilities_khr,
    GPUENUM_CHANGES_cl_device_command_buffer_capabilities_khr_until_2024_10_24);

#define GPUENUM_CHANGES_cl_device_command_buffer_capabilities_khr_until_2023_02_06(X, T) \
    X(T, 16u, CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2023_02_06, gpuenum_table_cl_device_command_buffer_capabilities_khr, gpuenum_table_cl_device_command_buffer_capabilities_khr_until_2024_10_24,
    GPUENUM_CHANGES_cl_device_command_buffer_capabilities_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_controlled_termination_capabilities_arm
#define GPUENUM_VALUES_cl_device_controlled_termination_capabilities_arm(X, T) \
    X(T, 0x1, CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM, VALUE, 0x8b35, 0) \
    X(T, 0x2, CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM, VALUE, 0x309c, 0) \
    X(T, 0x4, CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM, VALUE, 0xbe00, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_controlled_termination_capabilities_arm, "cl_device_controlled_termination_capabilities_arm", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_controlled_termination_capabilities_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_device_enqueue_capabilities
#define GPUENUM_VALUES_cl_device_device_enqueue_capabilities(X, T) \
    X(T, 0x1, CL_DEVICE_QUEUE_SUPPORTED, VALUE, 0x8865, 0) \
    X(T, 0x2, CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT, VALUE, 0x984f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_device_enqueue_capabilities, "cl_device_device_enqueue_capabilities", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_device_enqueue_capabilities, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_exec_capabilities
#define GPUENUM_VALUES_cl_device_exec_capabilities(X, T) \
    X(T, 0x1, CL_EXEC_KERNEL, VALUE, 0xe4a0, 0) \
    X(T, 0x2, CL_EXEC_NATIVE_KERNEL, VALUE, 0xd1cf, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_exec_capabilities, "cl_device_exec_capabilities", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_exec_capabilities, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_feature_capabilities_intel
#define GPUENUM_VALUES_cl_device_feature_capabilities_intel(X, T) \
    X(T, 0x1, CL_DEVICE_FEATURE_FLAG_DP4A_INTEL, VALUE, 0x8ff1, 0) \
    X(T, 0x2, CL_DEVICE_FEATURE_FLAG_DPAS_INTEL, VALUE, 0xa091, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_feature_capabilities_intel, "cl_device_feature_capabilities_intel", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_feature_capabilities_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_fp_atomic_capabilities_ext
#define GPUENUM_VALUES_cl_device_fp_atomic_capabilities_ext(X, T) \
    X(T, 0x1, CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT, VALUE, 0x92b3, 0) \
    X(T, 0x2, CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT, VALUE, 0xa5cb, 0) \
    X(T, 0x4, CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT, VALUE, 0x30f3, 0) \
    X(T, 0x10000, CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT, VALUE, 0x26d8, 0) \
    X(T, 0x20000, CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT, VALUE, 0xa5cb, 0) \
    X(T, 0x40000, CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT, VALUE, 0x92bc, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_fp_atomic_capabilities_ext, "cl_device_fp_atomic_capabilities_ext", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_fp_atomic_capabilities_ext, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_fp_config
#define GPUENUM_VALUES_cl_device_fp_config(X, T) \
    X(T, 0x1, CL_FP_DENORM, VALUE, 0xe392, 0) \
    X(T, 0x2, CL_FP_INF_NAN, VALUE, 0xc6cd, 0) \
    X(T, 0x4, CL_FP_ROUND_TO_NEAREST, VALUE, 0x2fc2, 0) \
    X(T, 0x8, CL_FP_ROUND_TO_ZERO, VALUE, 0x8b4f, 0) \
    X(T, 0x10, CL_FP_ROUND_TO_INF, VALUE, 0x344d, 0) \
    X(T, 0x20, CL_FP_FMA, VALUE, 0x6622, 0) \
    X(T, 0x40, CL_FP_SOFT_FLOAT, VALUE, 0x68b7, 0) \
    X(T, 0x80, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, VALUE, 0xb95f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_fp_config, "cl_device_fp_config", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_fp_config, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_info
#define GPUENUM_VALUES_cl_device_info(X, T) \
    X(T, 4096, CL_DEVICE_TYPE, VALUE, 0x7004, 0) \
    X(T, 4097, CL_DEVICE_VENDOR_ID, VALUE, 0xeca2, 0) \
    X(T, 4098, CL_DEVICE_MAX_COMPUTE_UNITS, VALUE, 0xabe9, 0) \
    X(T, 4099, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, VALUE, 0xb2b4, 0) \
    X(T, 4100, CL_DEVICE_MAX_WORK_GROUP_SIZE, VALUE, 0x32c7, 0) \
    X(T, 4101, CL_DEVICE_MAX_WORK_ITEM_SIZES, VALUE, 0x3082, 0) \
    X(T, 4102, CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, VALUE, 0x9fb7, 0) \
    X(T, 4103, CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT, VALUE, 0xd745, 0) \
    X(T, 4104, CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT, VALUE, 0x91de, 0) \
    X(T, 4105, CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG, VALUE, 0xb970, 0) \
    X(T, 4106, CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, VALUE, 0x0c84, 0) \
    X(T, 4107, CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE, VALUE, 0x9f07, 0) \
    X(T, 4108, CL_DEVICE_MAX_CLOCK_FREQUENCY, VALUE, 0x013b, 0) \
    X(T, 4109, CL_DEVICE_ADDRESS_BITS, VALUE, 0xdddc, 0) \
    X(T, 4110, CL_DEVICE_MAX_READ_IMAGE_ARGS, VALUE, 0x18a0, 0) \
    X(T, 4111, CL_DEVICE_MAX_WRITE_IMAGE_ARGS, VALUE, 0xb712, 0) \
    X(T, 4112, CL_DEVICE_MAX_MEM_ALLOC_SIZE, VALUE, 0x779e, 0) \
    X(T, 4113, CL_DEVICE_IMAGE2D_MAX_WIDTH, VALUE, 0x51c4, 0) \
    X(T, 4114, CL_DEVICE_IMAGE2D_MAX_HEIGHT, VALUE, 0x5a10, 0) \
    X(T, 4115, CL_DEVICE_IMAGE3D_MAX_WIDTH, VALUE, 0xe810, 0) \
    X(T, 4116, CL_DEVICE_IMAGE3D_MAX_HEIGHT, VALUE, 0x2ccb, 0) \
    X(T, 4117, CL_DEVICE_IMAGE3D_MAX_DEPTH, VALUE, 0xc735, 0) \
    X(T, 4118, CL_DEVICE_IMAGE_SUPPORT, VALUE, 0x2209, 0) \
    X(T, 4119, CL_DEVICE_MAX_PARAMETER_SIZE, VALUE, 0x777d, 0) \
    X(T, 4120, CL_DEVICE_MAX_SAMPLERS, VALUE, 0x243b, 0) \
    X(T, 4121, CL_DEVICE_MEM_BASE_ADDR_ALIGN, VALUE, 0xbf0d, 0) \
    X(T, 4122, CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, VALUE, 0x5406, 0) \
    X(T, 4123, CL_DEVICE_SINGLE_FP_CONFIG, VALUE, 0xd099, 0) \
    X(T, 4124, CL_DEVICE_GLOBAL_MEM_CACHE_TYPE, VALUE, 0x7a76, 0) \
    X(T, 4125, CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, VALUE, 0x28ad, 0) \
    X(T, 4126, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, VALUE, 0x5eca, 0) \
    X(T, 4127, CL_DEVICE_GLOBAL_MEM_SIZE, VALUE, 0x8b22, 0) \
    X(T, 4128, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, VALUE, 0xd871, 0) \
    X(T, 4129, CL_DEVICE_MAX_CONSTANT_ARGS, VALUE, 0x3ce6, 0) \
    X(T, 4130, CL_DEVICE_LOCAL_MEM_TYPE, VALUE, 0x8539, 0) \
    X(T, 4131, CL_DEVICE_LOCAL_MEM_SIZE, VALUE, 0xcb3b, 0) \
    X(T, 4132, CL_DEVICE_ERROR_CORRECTION_SUPPORT, VALUE, 0x21a9, 0) \
    X(T, 4133, CL_DEVICE_PROFILING_TIMER_RESOLUTION, VALUE, 0x0533, 0) \
    X(T, 4134, CL_DEVICE_ENDIAN_LITTLE, VALUE, 0x09fc, 0) \
    X(T, 4135, CL_DEVICE_AVAILABLE, VALUE, 0x82b3, 0) \
    X(T, 4136, CL_DEVICE_COMPILER_AVAILABLE, VALUE, 0xb4c0, 0) \
    X(T, 4137, CL_DEVICE_EXECUTION_CAPABILITIES, VALUE, 0x25c1, 0) \
    X(T, 4138, CL_DEVICE_QUEUE_ON_HOST_PROPERTIES, VALUE, 0x3cf4, 0) \
    X(T, 4139, CL_DEVICE_NAME, VALUE, 0x6e0f, 0) \
    X(T, 4140, CL_DEVICE_VENDOR, VALUE, 0xc600, 0) \
    X(T, 4141, CL_DRIVER_VERSION, VALUE, 0x998a, 0) \
    X(T, 4142, CL_DEVICE_PROFILE, VALUE, 0x7926, 0) \
    X(T, 4143, CL_DEVICE_VERSION, VALUE, 0x8b35, 0) \
    X(T, 4144, CL_DEVICE_EXTENSIONS, VALUE, 0x46bb, 0) \
    X(T, 4145, CL_DEVICE_PLATFORM, VALUE, 0xa8f1, 0) \
    X(T, 4146, CL_DEVICE_DOUBLE_FP_CONFIG, VALUE, 0x5e25, 0) \
    X(T, 4147, CL_DEVICE_HALF_FP_CONFIG, VALUE, 0x881d, 0) \
    X(T, 4148, CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, VALUE, 0x34cb, 0) \
    X(T, 4149, CL_DEVICE_HOST_UNIFIED_MEMORY, DEPRECATED_VALUE, 0x9583, 0) \
    X(T, 4150, CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR, VALUE, 0x4f90, 0) \
    X(T, 4151, CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT, VALUE, 0xf240, 0) \
    X(T, 4152, CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, VALUE, 0xbd43, 0) \
    X(T, 4153, CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, VALUE, 0x7778, 0) \
    X(T, 4154, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, VALUE, 0x2886, 0) \
    X(T, 4155, CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, VALUE, 0xa32c, 0) \
    X(T, 4156, CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF, VALUE, 0x00cb, 0) \
    X(T, 4157, CL_DEVICE_OPENCL_C_VERSION, VALUE, 0x65f5, 0) \
    X(T, 4158, CL_DEVICE_LINKER_AVAILABLE, VALUE, 0x286f, 0) \
    X(T, 4159, CL_DEVICE_BUILT_IN_KERNELS, VALUE, 0xb96f, 0) \
    X(T, 4160, CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, VALUE, 0xec76, 0) \
    X(T, 4161, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, VALUE, 0x2f04, 0) \
    X(T, 4162, CL_DEVICE_PARENT_DEVICE, VALUE, 0xefc2, 0) \
    X(T, 4163, CL_DEVICE_PARTITION_MAX_SUB_DEVICES, VALUE, 0xc775, 0) \
    X(T, 4164, CL_DEVICE_PARTITION_PROPERTIES, VALUE, 0xe351, 0) \
    X(T, 4165, CL_DEVICE_PARTITION_AFFINITY_DOMAIN, VALUE, 0x75a4, 0) \
    X(T, 4166, CL_DEVICE_PARTITION_TYPE, VALUE, 0x7bed, 0) \
    X(T, 4167, CL_DEVICE_REFERENCE_COUNT, VALUE, 0xf33e, 0) \
    X(T, 4168, CL_DEVICE_PREFERRED_INTEROP_USER_SYNC, VALUE, 0x98c3, 0) \
    X(T, 4169, CL_DEVICE_PRINTF_BUFFER_SIZE, VALUE, 0x1c9a, 0) \
    X(T, 4170, CL_DEVICE_IMAGE_PITCH_ALIGNMENT, VALUE, 0xf386, 0) \
    X(T, 4171, CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT, VALUE, 0x5dd2, 0) \
    X(T, 4172, CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, VALUE, 0x4369, 0) \
    X(T, 4173, CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, VALUE, 0x9115, 0) \
    X(T, 4174, CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES, VALUE, 0x9c14, 0) \
    X(T, 4175, CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE, VALUE, 0xe074, 0) \
    X(T, 4176, CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE, VALUE, 0x336a, 0) \
    X(T, 4177, CL_DEVICE_MAX_ON_DEVICE_QUEUES, VALUE, 0xecbf, 0) \
    X(T, 4178, CL_DEVICE_MAX_ON_DEVICE_EVENTS, VALUE, 0x8638, 0) \
    X(T, 4179, CL_DEVICE_SVM_CAPABILITIES, VALUE, 0x8ecb, 0) \
    X(T, 4180, CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, VALUE, 0x1bd9, 0) \
    X(T, 4181, CL_DEVICE_MAX_PIPE_ARGS, VALUE, 0x3647, 0) \
    X(T, 4182, CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS, VALUE, 0xbdc7, 0) \
    X(T, 4183, CL_DEVICE_PIPE_MAX_PACKET_SIZE, VALUE, 0x2735, 0) \
    X(T, 4184, CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT, VALUE, 0xb248, 0) \
    X(T, 4185, CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT, VALUE, 0x6d6c, 0) \
    X(T, 4186, CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT, VALUE, 0xbdb0, 0) \
    X(T, 4187, CL_DEVICE_IL_VERSION, VALUE, 0xbef6, 0) \
    X(T, 4188, CL_DEVICE_MAX_NUM_SUB_GROUPS, VALUE, 0x75fc, 0) \
    X(T, 4189, CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, VALUE, 0xad36, 0) \
    X(T, 4190, CL_DEVICE_NUMERIC_VERSION, VALUE, 0x9090, 0) \
    X(T, 4191, CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR, VALUE, 0x6e18, 0) \
    X(T, 4192, CL_DEVICE_EXTENSIONS_WITH_VERSION, VALUE, 0x0459, 0) \
    X(T, 4193, CL_DEVICE_ILS_WITH_VERSION, VALUE, 0xdc7a, 0) \
    X(T, 4194, CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION, VALUE, 0xae32, 0) \
    X(T, 4195, CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES, VALUE, 0x9c97, 0) \
    X(T, 4196, CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, VALUE, 0x20ad, 0) \
    X(T, 4197, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, VALUE, 0xc83b, 0) \
    X(T, 4198, CL_DEVICE_OPENCL_C_ALL_VERSIONS, VALUE, 0x4094, 0) \
    X(T, 4199, CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, VALUE, 0xac08, 0) \
    X(T, 4200, CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, VALUE, 0x1f8e, 0) \
    X(T, 4201, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, VALUE, 0x5d72, 0) \
    X(T, 4202, CL_DEVICE_UUID_KHR, VALUE, 0xada5, 0) \
    X(T, 4203, CL_DRIVER_UUID_KHR, VALUE, 0xbcdb, 0) \
    X(T, 4204, CL_DEVICE_LUID_VALID_KHR, VALUE, 0x2f2a, 0) \
    X(T, 4205, CL_DEVICE_LUID_KHR, VALUE, 0x1769, 0) \
    X(T, 4206, CL_DEVICE_NODE_MASK_KHR, VALUE, 0xcf04, 0) \
    X(T, 4207, CL_DEVICE_OPENCL_C_FEATURES, VALUE, 0x8fde, 0) \
    X(T, 4208, CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, VALUE, 0x47e1, 0) \
    X(T, 4209, CL_DEVICE_PIPE_SUPPORT, VALUE, 0x7142, 0) \
    X(T, 4210, CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED, VALUE, 0x7402, 0) \
    X(T, 4211, CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR, VALUE, 0xad35, 0) \
    X(T, 4212, CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR, VALUE, 0x9e85, 0) \
    X(T, 4213, CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR, VALUE, 0xa38c, 0) \
    X(T, 4214, CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, VALUE, 0x5b57, 0) \
    X(T, 4215, CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR, VALUE, 0xaf0c, 0) \
    X(T, 4762, CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR, VALUE, 0xa63b, 0) \
    X(T, 4777, CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR, VALUE, 0x8e09, 0) \
    X(T, 4778, CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, VALUE, 0x5e48, 0) \
    X(T, 4779, CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR, VALUE, 0xcb0b, 0) \
    X(T, 4780, CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR, VALUE, 0xd355, 0) \
    X(T, 4784, CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR, VALUE, 0x3021, 0) \
    X(T, 4793, CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR, VALUE, 0xe1ec, 0) \
    X(T, 4794, CL_DEVICE_SPIRV_EXTENSIONS_KHR, VALUE, 0x515e, 0) \
    X(T, 4795, CL_DEVICE_SPIRV_CAPABILITIES_KHR, VALUE, 0x2fb4, 0) \
    X(T, 8241, CL_DEVICE_TERMINATE_CAPABILITY_KHR, VALUE, 0xcec8, 0) \
    X(T, 8245, CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR, VALUE, 0x963e, 0) \
    X(T, 8268, CL_DEVICE_SEMAPHORE_TYPES_KHR, VALUE, 0xf895, 0) \
    X(T, 8269, CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, VALUE, 0x7adb, 0) \
    X(T, 8270, CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, VALUE, 0xf07d, 0) \
    X(T, 8271, CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, VALUE, 0x1d91, 0) \
    X(T, 8274, CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR, VALUE, 0x0f2e, 0) \
    X(T, 16384, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, VALUE, 0x07c0, 0) \
    X(T, 16385, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, VALUE, 0x220f, 0) \
    X(T, 16386, CL_DEVICE_REGISTERS_PER_BLOCK_NV, VALUE, 0xae13, 0) \
    X(T, 16387, CL_DEVICE_WARP_SIZE_NV, VALUE, 0x1ea5, 0) \
    X(T, 16388, CL_DEVICE_GPU_OVERLAP_NV, VALUE, 0x3a13, 0) \
    X(T, 16389, CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV, VALUE, 0xd210, 0) \
    X(T, 16390, CL_DEVICE_INTEGRATED_MEMORY_NV, VALUE, 0x6ffe, 0) \
    X(T, 16391, CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV, VALUE, 0xedaa, 0) \
    X(T, 16392, CL_DEVICE_PCI_BUS_ID_NV, VALUE, 0xc793, 0) \
    X(T, 16393, CL_DEVICE_PCI_SLOT_ID_NV, VALUE, 0x64f5, 0) \
    X(T, 16394, CL_DEVICE_PCI_DOMAIN_ID_NV, VALUE, 0x3836, 0) \
    X(T, 16432, CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD, VALUE, 0xcb7d, 0) \
    X(T, 16433, CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD, VALUE, 0x4478, 0) \
    X(T, 16434, CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT, VALUE, 0x3b35, 0) \
    X(T, 16435, CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD, VALUE, 0x90ec, 0) \
    X(T, 16436, CL_DEVICE_PCIE_ID_AMD, VALUE, 0xb6fc, 0) \
    X(T, 16438, CL_DEVICE_PROFILING_TIMER_OFFSET_AMD, VALUE, 0xbc86, 0) \
    X(T, 16439, CL_DEVICE_TOPOLOGY_AMD, VALUE, 0x5c6d, 0) \
    X(T, 16440, CL_DEVICE_BOARD_NAME_AMD, VALUE, 0x76d0, 0) \
    X(T, 16441, CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, VALUE, 0x73d4, 0) \
    X(T, 16448, CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD, VALUE, 0x7204, 0) \
    X(T, 16449, CL_DEVICE_SIMD_WIDTH_AMD, VALUE, 0x5432, 0) \
    X(T, 16450, CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD, VALUE, 0xb32b, 0) \
    X(T, 16451, CL_DEVICE_WAVEFRONT_WIDTH_AMD, VALUE, 0x21ae, 0) \
    X(T, 16452, CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD, VALUE, 0x3211, 0) \
    X(T, 16453, CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD, VALUE, 0x4625, 0) \
    X(T, 16454, CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD, VALUE, 0xb649, 0) \
    X(T, 16455, CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD, VALUE, 0x270c, 0) \
    X(T, 16456, CL_DEVICE_LOCAL_MEM_BANKS_AMD, VALUE, 0xf056, 0) \
    X(T, 16457, CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD, VALUE, 0x377a, 0) \
    X(T, 16458, CL_DEVICE_GFXIP_MAJOR_AMD, VALUE, 0x07d6, 0) \
    X(T, 16459, CL_DEVICE_GFXIP_MINOR_AMD, VALUE, 0xcc57, 0) \
    X(T, 16460, CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD, VALUE, 0x670e, 0) \
    X(T, 16468, CL_DEVICE_PARENT_DEVICE_EXT, VALUE, 0x5f49, 0) \
    X(T, 16469, CL_DEVICE_PARTITION_TYPES_EXT, VALUE, 0x4aff, 0) \
    X(T, 16470, CL_DEVICE_AFFINITY_DOMAINS_EXT, VALUE, 0xf357, 0) \
    X(T, 16471, CL_DEVICE_REFERENCE_COUNT_EXT, VALUE, 0xd6d2, 0) \
    X(T, 16472, CL_DEVICE_PARTITION_STYLE_EXT, VALUE, 0xbe8f, 0) \
    X(T, 16510, CL_DEVICE_ME_VERSION_INTEL, VALUE, 0x0476, 0) \
    X(T, 16544, CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM, VALUE, 0x4c96, 0) \
    X(T, 16545, CL_DEVICE_PAGE_SIZE_QCOM, VALUE, 0x0b14, 0) \
    X(T, 16566, CL_DEVICE_SVM_CAPABILITIES_ARM, VALUE, 0xec45, 0) \
    X(T, 16575, CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM, VALUE, 0x18f8, 0) \
    X(T, 16600, CL_DEVICE_MEMORY_CAPABILITIES_IMG, VALUE, 0x33b3, 0) \
    X(T, 16602, CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG, VALUE, 0x9795, 0) \
    X(T, 16603, CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG, VALUE, 0x92d9, 0) \
    X(T, 16604, CL_DEVICE_SAFETY_MEM_SIZE_IMG, VALUE, 0x071e, 0) \
    X(T, 16608, CL_DEVICE_SPIR_VERSIONS, VALUE, 0x95c5, 0) \
    X(T, 16627, CL_DEVICE_CORE_TEMPERATURE_ALTERA, VALUE, 0x2575, 0) \
    X(T, 16644, CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL, VALUE, 0x5522, 0) \
    X(T, 16645, CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL, VALUE, 0x87c9, 0) \
    X(T, 16648, CL_DEVICE_SUB_GROUP_SIZES_INTEL, VALUE, 0x2bae, 0) \
    X(T, 16651, CL_DEVICE_AVC_ME_VERSION_INTEL, VALUE, 0xa15e, 0) \
    X(T, 16652, CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL, VALUE, 0xdef9, 0) \
    X(T, 16653, CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL, VALUE, 0xee9a, 0) \
    X(T, 16655, CL_DEVICE_PCI_BUS_INFO_KHR, VALUE, 0xa0a2, 0) \
    X(T, 16766, CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL, VALUE, 0x48e1, 0) \
    X(T, 16767, CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL, VALUE, 0xb7fd, 0) \
    X(T, 16779, CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL, VALUE, 0x8901, 0) \
    X(T, 16784, CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, VALUE, 0xe0c6, 0) \
    X(T, 16785, CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL, VALUE, 0x000d, 0) \
    X(T, 16786, CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, VALUE, 0x5674, 0) \
    X(T, 16787, CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, VALUE, 0x3b9f, 0) \
    X(T, 16788, CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, VALUE, 0x39a3, 0) \
    X(T, 16864, CL_DEVICE_JOB_SLOTS_ARM, VALUE, 0xb1e1, 0) \
    X(T, 16868, CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM, VALUE, 0x6cd4, 0) \
    X(T, 16874, CL_DEVICE_MAX_WARP_COUNT_ARM, VALUE, 0x66fa, 0) \
    X(T, 16875, CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM, VALUE, 0x3a61, 0) \
    X(T, 16878, CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM, VALUE, 0xf6be, 0) \
    X(T, 16944, CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT, VALUE, 0x8c0e, 0) \
    X(T, 16945, CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, VALUE, 0xfceb, 0) \
    X(T, 16946, CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, VALUE, 0xfceb, 0) \
    X(T, 16947, CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, VALUE, 0xf5d2, 0) \
    X(T, 16976, CL_DEVICE_IP_VERSION_INTEL, VALUE, 0x3e4c, 0) \
    X(T, 16977, CL_DEVICE_ID_INTEL, VALUE, 0x38d3, 0) \
    X(T, 16978, CL_DEVICE_NUM_SLICES_INTEL, VALUE, 0x32ef, 0) \
    X(T, 16979, CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL, VALUE, 0xe922, 0) \
    X(T, 16980, CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL, VALUE, 0x49cf, 0) \
    X(T, 16981, CL_DEVICE_NUM_THREADS_PER_EU_INTEL, VALUE, 0x7cce, 0) \
    X(T, 16982, CL_DEVICE_FEATURE_CAPABILITIES_INTEL, VALUE, 0xaaf0, 0) \

#define GPUENUM_OTHERS_cl_device_info(X, T) \
    X(T, 4101, CL_DEVICE_MAX_WORK_GROUP_SIZES, ALIAS, 0x0559, 0) \
    X(T, 4138, CL_DEVICE_QUEUE_PROPERTIES, DEPRECATED_ALIAS, 0xa9cb, 0) \
    X(T, 4170, CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR, ALIAS, 0xf190, 0) \
    X(T, 4171, CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR, ALIAS, 0x4a65, 0) \
    X(T, 4187, CL_DEVICE_IL_VERSION_KHR, ALIAS, 0x4a7b, 0) \
    X(T, 4190, CL_DEVICE_NUMERIC_VERSION_KHR, ALIAS, 0xf5c9, 0) \
    X(T, 4192, CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR, ALIAS, 0x4474, 0) \
    X(T, 4193, CL_DEVICE_ILS_WITH_VERSION_KHR, ALIAS, 0x9347, 0) \
    X(T, 4194, CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR, ALIAS, 0xbc1b, 0) \
    X(T, 4202, CL_DEVICE_UUID, ALIAS, 0x4eb6, 0) \
    X(T, 4203, CL_DRIVER_UUID, ALIAS, 0x9d7b, 0) \
    X(T, 4204, CL_DEVICE_LUID_VALID, ALIAS, 0xed1a, 0) \
    X(T, 4205, CL_DEVICE_LUID, ALIAS, 0xf78d, 0) \
    X(T, 4206, CL_DEVICE_NODE_MASK, ALIAS, 0x8f7c, 0) \
    X(T, 4211, CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES, ALIAS, 0xe7f5, 0) \
    X(T, 4212, CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT, ALIAS, 0x4cd3, 0) \
    X(T, 4213, CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED, ALIAS, 0xa25a, 0) \
    X(T, 4793, CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS, ALIAS, 0xb433, 0) \
    X(T, 4794, CL_DEVICE_SPIRV_EXTENSIONS, ALIAS, 0xa237, 0) \
    X(T, 4795, CL_DEVICE_SPIRV_CAPABILITIES, ALIAS, 0x53ed, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_info, "cl_device_info", "opencl", ENUM, int32_t, 4096, 120,
    GPUENUM_VALUES_cl_device_info,
    GPUENUM_OTHERS_cl_device_info, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_device_info_until_2024_10_24(X, T) \
    X(T, 4762u, CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR, LATER_VALUE) \
    X(T, 4793u, CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR, LATER_VALUE) \
    X(T, 4794u, CL_DEVICE_SPIRV_EXTENSIONS_KHR, LATER_VALUE) \
    X(T, 4795u, CL_DEVICE_SPIRV_CAPABILITIES_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_device_info_until_2024_10_24, gpuenum_table_cl_device_info, gpuenum_table_cl_device_info,
    GPUENUM_CHANGES_cl_device_info_until_2024_10_24);

#define GPUENUM_CHANGES_cl_device_info_until_2023_02_06(X, T) \
    X(T, 4214u, CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, LATER_VALUE) \
    X(T, 4779u, CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR, LATER_VALUE) \
    X(T, 4780u, CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR, LATER_VALUE) \
    X(T, 8274u, CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR, LATER_VALUE) \
    X(T, 16600u, CL_DEVICE_MEMORY_CAPABILITIES_IMG, LATER_VALUE) \
    X(T, 16945u, CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, LATER_VALUE) \
    X(T, 16946u, CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, LATER_VALUE) \
    X(T, 16947u, CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_device_info_until_2023_02_06, gpuenum_table_cl_device_info, gpuenum_table_cl_device_info_until_2024_10_24,
    GPUENUM_CHANGES_cl_device_info_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_integer_dot_product_capabilities
#define GPUENUM_VALUES_cl_device_integer_dot_product_capabilities(X, T) \
    X(T, 0x1, CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED, VALUE, 0x793e, 0) \
    X(T, 0x2, CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT, VALUE, 0xf476, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_integer_dot_product_capabilities, "cl_device_integer_dot_product_capabilities", "opencl", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cl_device_integer_dot_product_capabilities, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_integer_dot_product_capabilities_khr
#define GPUENUM_VALUES_cl_device_integer_dot_product_capabilities_khr(X, T) \
    X(T, 0x1, CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR, VALUE, 0x196d, 0) \
    X(T, 0x2, CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR, VALUE, 0x94f7, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_integer_dot_product_capabilities_khr, "cl_device_integer_dot_product_capabilities_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_integer_dot_product_capabilities_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_kernel_clock_capabilities_khr
#define GPUENUM_VALUES_cl_device_kernel_clock_capabilities_khr(X, T) \
    X(T, 0x1, CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR, VALUE, 0xd877, 0) \
    X(T, 0x2, CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR, VALUE, 0xba96, 0) \
    X(T, 0x4, CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR, VALUE, 0x1c5f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_kernel_clock_capabilities_khr, "cl_device_kernel_clock_capabilities_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_kernel_clock_capabilities_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_local_mem_type
#define GPUENUM_VALUES_cl_device_local_mem_type(X, T) \
    X(T, 1, CL_LOCAL, VALUE, 0x72ee, 0) \
    X(T, 2, CL_GLOBAL, VALUE, 0x4a5d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_local_mem_type, "cl_device_local_mem_type", "opencl", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cl_device_local_mem_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_mem_cache_type
#define GPUENUM_VALUES_cl_device_mem_cache_type(X, T) \
    X(T, 0, CL_NONE, VALUE, 0xe08e, 0) \
    X(T, 1, CL_READ_ONLY_CACHE, VALUE, 0x7cc9, 0) \
    X(T, 2, CL_READ_WRITE_CACHE, VALUE, 0x67df, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_mem_cache_type, "cl_device_mem_cache_type", "opencl", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cl_device_mem_cache_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_partition_property
#define GPUENUM_VALUES_cl_device_partition_property(X, T) \
    X(T, 4230, CL_DEVICE_PARTITION_EQUALLY, VALUE, 0x21ee, 0) \
    X(T, 4231, CL_DEVICE_PARTITION_BY_COUNTS, VALUE, 0x353d, 0) \
    X(T, 4232, CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, VALUE, 0x629e, 0) \
    X(T, 16466, CL_DEVICE_PARTITION_BY_NAMES_INTEL, VALUE, 0xf310, 0) \

#define GPUENUM_OTHERS_cl_device_partition_property(X, T) \
    X(T, -1, CL_PARTITION_BY_NAMES_LIST_END_INTEL, MARKER | GPUENUM_WIDE_, 0xd83f, 0) \
    X(T, 0, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, MARKER, 0xe557, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_partition_property, "cl_device_partition_property", "opencl", ENUM, int64_t, 4230, 3,
    GPUENUM_VALUES_cl_device_partition_property,
    GPUENUM_OTHERS_cl_device_partition_property, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_partition_property_ext
#define GPUENUM_VALUES_cl_device_partition_property_ext(X, T) \
    X(T, 16464u, CL_DEVICE_PARTITION_EQUALLY_EXT, VALUE, 0xd244, 0) \
    X(T, 16465u, CL_DEVICE_PARTITION_BY_COUNTS_EXT, VALUE, 0x6278, 0) \
    X(T, 16466u, CL_DEVICE_PARTITION_BY_NAMES_EXT, VALUE, 0xbd82, 0) \
    X(T, 16467u, CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT, VALUE, 0xc194, 0) \

#define GPUENUM_OTHERS_cl_device_partition_property_ext(X, T) \
    X(T, 18446744073709551615u, CL_PARTITION_BY_NAMES_LIST_END_EXT, MARKER, 0xf7bf, 0) \
    X(T, 0u, CL_PARTITION_BY_COUNTS_LIST_END_EXT, MARKER, 0x6428, 0) \
    X(T, 0u, CL_PROPERTIES_LIST_END_EXT, MARKER, 0xa0cb, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_partition_property_ext, "cl_device_partition_property_ext", "opencl", ENUM, uint64_t, 16464, 4,
    GPUENUM_VALUES_cl_device_partition_property_ext,
    GPUENUM_OTHERS_cl_device_partition_property_ext, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_scheduling_controls_capabilities_arm
#define GPUENUM_VALUES_cl_device_scheduling_controls_capabilities_arm(X, T) \
    X(T, 0x1, CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM, VALUE, 0xccb2, 0) \
    X(T, 0x2, CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM, VALUE, 0x45b3, 0) \
    X(T, 0x4, CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, VALUE, 0xf1fc, 0) \
    X(T, 0x8, CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM, VALUE, 0xf955, 0) \
    X(T, 0x10, CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM, VALUE, 0xcab0, 0) \
    X(T, 0x20, CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM, VALUE, 0x8f0a, 0) \
    X(T, 0x40, CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM, VALUE, 0x4944, 0) \
    X(T, 0x80, CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM, VALUE, 0x233a, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_scheduling_controls_capabilities_arm, "cl_device_scheduling_controls_capabilities_arm", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_scheduling_controls_capabilities_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_device_scheduling_controls_capabilities_arm_until_2023_02_06(X, T) \
    X(T, 128u, CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_device_scheduling_controls_capabilities_arm_until_2023_02_06, gpuenum_table_cl_device_scheduling_controls_capabilities_arm, gpuenum_table_cl_device_scheduling_controls_capabilities_arm,
    GPUENUM_CHANGES_cl_device_scheduling_controls_capabilities_arm_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_svm_capabilities
#define GPUENUM_VALUES_cl_device_svm_capabilities(X, T) \
    X(T, 0x1, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, VALUE, 0x90f7, 0) \
    X(T, 0x2, CL_DEVICE_SVM_FINE_GRAIN_BUFFER, VALUE, 0x0e60, 0) \
    X(T, 0x4, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM, VALUE, 0x0a12, 0) \
    X(T, 0x8, CL_DEVICE_SVM_ATOMICS, VALUE, 0x76a9, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_svm_capabilities, "cl_device_svm_capabilities", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_svm_capabilities, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_svm_capabilities_arm
#define GPUENUM_VALUES_cl_device_svm_capabilities_arm(X, T) \
    X(T, 0x1, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM, VALUE, 0xa061, 0) \
    X(T, 0x2, CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM, VALUE, 0xb5de, 0) \
    X(T, 0x4, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM, VALUE, 0xab41, 0) \
    X(T, 0x8, CL_DEVICE_SVM_ATOMICS_ARM, VALUE, 0xd765, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_svm_capabilities_arm, "cl_device_svm_capabilities_arm", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_svm_capabilities_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_terminate_capability_khr
#define GPUENUM_VALUES_cl_device_terminate_capability_khr(X, T) \
    X(T, 0x1, CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR, VALUE, 0xe877, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_terminate_capability_khr, "cl_device_terminate_capability_khr", "opencl", FLAGS, int64_t, 1, 1,
    GPUENUM_VALUES_cl_device_terminate_capability_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_type
#define GPUENUM_VALUES_cl_device_type(X, T) \
    X(T, 0x1, CL_DEVICE_TYPE_DEFAULT, VALUE, 0x38d8, 0) \
    X(T, 0x2, CL_DEVICE_TYPE_CPU, VALUE, 0x866b, 0) \
    X(T, 0x4, CL_DEVICE_TYPE_GPU, VALUE, 0x8e42, 0) \
    X(T, 0x8, CL_DEVICE_TYPE_ACCELERATOR, VALUE, 0x684e, 0) \
    X(T, 0x10, CL_DEVICE_TYPE_CUSTOM, VALUE, 0xec18, 0) \
    X(T, 0xffffffff, CL_DEVICE_TYPE_ALL, VALUE | GPUENUM_WIDE_, 0x5a09, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_type, "cl_device_type", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_device_unified_shared_memory_capabilities_intel
#define GPUENUM_VALUES_cl_device_unified_shared_memory_capabilities_intel(X, T) \
    X(T, 0x1, CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL, VALUE, 0x8452, 0) \
    X(T, 0x2, CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL, VALUE, 0x48ac, 0) \
    X(T, 0x4, CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL, VALUE, 0x44d9, 0) \
    X(T, 0x8, CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL, VALUE, 0x9702, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_device_unified_shared_memory_capabilities_intel, "cl_device_unified_shared_memory_capabilities_intel", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_device_unified_shared_memory_capabilities_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_diagnostic_verbose_level_intel
#define GPUENUM_VALUES_cl_diagnostic_verbose_level_intel(X, T) \
    X(T, 0x1, CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL, VALUE, 0xad60, 0) \
    X(T, 0x2, CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL, VALUE, 0xb631, 0) \
    X(T, 0x4, CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL, VALUE, 0x2b39, 0) \
    X(T, 0xff, CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL, VALUE, 0x3c45, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_diagnostic_verbose_level_intel, "cl_diagnostic_verbose_level_intel", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_diagnostic_verbose_level_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_device_set_intel
#define GPUENUM_VALUES_cl_dx9_device_set_intel(X, T) \
    X(T, 16420, CL_PREFERRED_DEVICES_FOR_DX9_INTEL, VALUE, 0xf78f, 0) \
    X(T, 16421, CL_ALL_DEVICES_FOR_DX9_INTEL, VALUE, 0xcd2f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_dx9_device_set_intel, "cl_dx9_device_set_intel", "opencl", ENUM, int32_t, 16420, 2,
    GPUENUM_VALUES_cl_dx9_device_set_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_device_source_intel
#define GPUENUM_VALUES_cl_dx9_device_source_intel(X, T) \
    X(T, 16418, CL_D3D9_DEVICE_INTEL, VALUE, 0x2a59, 0) \
    X(T, 16496, CL_D3D9EX_DEVICE_INTEL, VALUE, 0xf55a, 0) \
    X(T, 16497, CL_DXVA_DEVICE_INTEL, VALUE, 0x4fb3, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_dx9_device_source_intel, "cl_dx9_device_source_intel", "opencl", ENUM, int32_t, 16418, 1,
    GPUENUM_VALUES_cl_dx9_device_source_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_media_adapter_set_khr
#define GPUENUM_VALUES_cl_dx9_media_adapter_set_khr(X, T) \
    X(T, 8227, CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, VALUE, 0x8767, 0) \
    X(T, 8228, CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, VALUE, 0xe2c0, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_dx9_media_adapter_set_khr, "cl_dx9_media_adapter_set_khr", "opencl", ENUM, int32_t, 8227, 2,
    GPUENUM_VALUES_cl_dx9_media_adapter_set_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_dx9_media_adapter_type_khr
#define GPUENUM_VALUES_cl_dx9_media_adapter_type_khr(X, T) \
    X(T, 8224, CL_ADAPTER_D3D9_KHR, VALUE, 0x712f, 0) \
    X(T, 8225, CL_ADAPTER_D3D9EX_KHR, VALUE, 0x2c83, 0) \
    X(T, 8226, CL_ADAPTER_DXVA_KHR, VALUE, 0x4849, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_dx9_media_adapter_type_khr, "cl_dx9_media_adapter_type_khr", "opencl", ENUM, int32_t, 8224, 3,
    GPUENUM_VALUES_cl_dx9_media_adapter_type_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_egl_image_properties_khr
#define GPUENUM_VALUES_cl_egl_image_properties_khr(X, T) \
    X(T, 16647, CL_EGL_YUV_PLANE_INTEL, VALUE, 0xe421, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_egl_image_properties_khr, "cl_egl_image_properties_khr", "opencl", ENUM, int64_t, 16647, 1,
    GPUENUM_VALUES_cl_egl_image_properties_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_event_info
#define GPUENUM_VALUES_cl_event_info(X, T) \
    X(T, 4560, CL_EVENT_COMMAND_QUEUE, VALUE, 0xf0a9, 0) \
    X(T, 4561, CL_EVENT_COMMAND_TYPE, VALUE, 0xd7ec, 0) \
    X(T, 4562, CL_EVENT_REFERENCE_COUNT, VALUE, 0x84e6, 0) \
    X(T, 4563, CL_EVENT_COMMAND_EXECUTION_STATUS, VALUE, 0xd008, 0) \
    X(T, 4564, CL_EVENT_CONTEXT, VALUE, 0x6656, 0) \
    X(T, 16877, CL_EVENT_COMMAND_TERMINATION_REASON_ARM, VALUE, 0x12a0, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_event_info, "cl_event_info", "opencl", ENUM, int32_t, 4560, 5,
    GPUENUM_VALUES_cl_event_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_ext_device_fission
#define GPUENUM_VALUES_cl_ext_device_fission(X, T) \
    X(T, 1, CL_AFFINITY_DOMAIN_L1_CACHE_EXT, VALUE, 0xb338, 0) \
    X(T, 2, CL_AFFINITY_DOMAIN_L2_CACHE_EXT, VALUE, 0xb338, 0) \
    X(T, 3, CL_AFFINITY_DOMAIN_L3_CACHE_EXT, VALUE, 0xb338, 0) \
    X(T, 4, CL_AFFINITY_DOMAIN_L4_CACHE_EXT, VALUE, 0xb338, 0) \
    X(T, 16, CL_AFFINITY_DOMAIN_NUMA_EXT, VALUE, 0xe978, 0) \
    X(T, 256, CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT, VALUE, 0x971d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_ext_device_fission, "cl_ext_device_fission", "opencl", ENUM, int32_t, 1, 4,
    GPUENUM_VALUES_cl_ext_device_fission, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_external_memory_handle_type_khr
#define GPUENUM_VALUES_cl_external_memory_handle_type_khr(X, T) \
    X(T, 8288, CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR, VALUE, 0xb3a7, 0) \
    X(T, 8289, CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR, VALUE, 0x8dee, 0) \
    X(T, 8290, CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR, VALUE, 0xff75, 0) \
    X(T, 8291, CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR, RETIRED_VALUE, 0xdc14, 0) \
    X(T, 8292, CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR, RETIRED_VALUE, 0x8c45, 0) \
    X(T, 8293, CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR, RETIRED_VALUE, 0xe45e, 0) \
    X(T, 8294, CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR, RETIRED_VALUE, 0x3849, 0) \
    X(T, 8295, CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, VALUE, 0x57b1, 0) \
    X(T, 8297, CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR, VALUE, 0x74ad, 0) \
    X(T, 8304, CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR, VALUE, 0xef85, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_external_memory_handle_type_khr, "cl_external_memory_handle_type_khr", "opencl", ENUM, int32_t, 8288, 8,
    GPUENUM_VALUES_cl_external_memory_handle_type_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_external_memory_handle_type_khr_until_2024_10_24(X, T) \
    X(T, 8304u, CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_external_memory_handle_type_khr_until_2024_10_24, gpuenum_table_cl_external_memory_handle_type_khr, gpuenum_table_cl_external_memory_handle_type_khr,
    GPUENUM_CHANGES_cl_external_memory_handle_type_khr_until_2024_10_24);

#define GPUENUM_CHANGES_cl_external_memory_handle_type_khr_until_2023_02_06(X, T) \
    X(T, 8291u, CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR, VALUE) \
    X(T, 8292u, CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR, VALUE) \
    X(T, 8293u, CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR, VALUE) \
    X(T, 8294u, CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR, VALUE) \
    X(T, 8297u, CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_external_memory_handle_type_khr_until_2023_02_06, gpuenum_table_cl_external_memory_handle_type_khr, gpuenum_table_cl_external_memory_handle_type_khr_until_2024_10_24,
    GPUENUM_CHANGES_cl_external_memory_handle_type_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_external_semaphore_handle_type_khr
#define GPUENUM_VALUES_cl_external_semaphore_handle_type_khr(X, T) \
    X(T, 8277, CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR, VALUE, 0x057d, 0) \
    X(T, 8278, CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR, VALUE, 0x793e, 0) \
    X(T, 8279, CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR, VALUE, 0x6556, 0) \
    X(T, 8280, CL_SEMAPHORE_HANDLE_SYNC_FD_KHR, VALUE, 0xe8ca, 0) \
    X(T, 8281, CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR, VALUE, 0x13fd, 0) \
    X(T, 8296, CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR, VALUE, 0xcce3, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_external_semaphore_handle_type_khr, "cl_external_semaphore_handle_type_khr", "opencl", ENUM, int32_t, 8277, 5,
    GPUENUM_VALUES_cl_external_semaphore_handle_type_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_external_semaphore_handle_type_khr_until_2024_10_24(X, T) \
    X(T, 8281u, CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR, RETIRED_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_external_semaphore_handle_type_khr_until_2024_10_24, gpuenum_table_cl_external_semaphore_handle_type_khr, gpuenum_table_cl_external_semaphore_handle_type_khr,
    GPUENUM_CHANGES_cl_external_semaphore_handle_type_khr_until_2024_10_24);

#define GPUENUM_CHANGES_cl_external_semaphore_handle_type_khr_until_2023_02_06(X, T) \
    X(T, 8281u, CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR, VALUE) \
    X(T, 8296u, CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_external_semaphore_handle_type_khr_until_2023_02_06, gpuenum_table_cl_external_semaphore_handle_type_khr, gpuenum_table_cl_external_semaphore_handle_type_khr_until_2024_10_24,
    GPUENUM_CHANGES_cl_external_semaphore_handle_type_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_filter_mode
#define GPUENUM_VALUES_cl_filter_mode(X, T) \
    X(T, 4416, CL_FILTER_NEAREST, VALUE, 0x4536, 0) \
    X(T, 4417, CL_FILTER_LINEAR, VALUE, 0x6691, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_filter_mode, "cl_filter_mode", "opencl", ENUM, int32_t, 4416, 2,
    GPUENUM_VALUES_cl_filter_mode, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_gl_context_info
#define GPUENUM_VALUES_cl_gl_context_info(X, T) \
    X(T, 8198, CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, VALUE, 0x4c01, 0) \
    X(T, 8199, CL_DEVICES_FOR_GL_CONTEXT_KHR, VALUE, 0xd97d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_gl_context_info, "cl_gl_context_info", "opencl", ENUM, int32_t, 8198, 2,
    GPUENUM_VALUES_cl_gl_context_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_gl_object_type
#define GPUENUM_VALUES_cl_gl_object_type(X, T) \
    X(T, 8192, CL_GL_OBJECT_BUFFER, VALUE, 0xf110, 0) \
    X(T, 8193, CL_GL_OBJECT_TEXTURE2D, VALUE, 0xce6c, 0) \
    X(T, 8194, CL_GL_OBJECT_TEXTURE3D, VALUE, 0xb7ae, 0) \
    X(T, 8195, CL_GL_OBJECT_RENDERBUFFER, VALUE, 0xe362, 0) \
    X(T, 8206, CL_GL_OBJECT_TEXTURE2D_ARRAY, VALUE, 0x0d59, 0) \
    X(T, 8207, CL_GL_OBJECT_TEXTURE1D, VALUE, 0xcc11, 0) \
    X(T, 8208, CL_GL_OBJECT_TEXTURE1D_ARRAY, VALUE, 0x6f22, 0) \
    X(T, 8209, CL_GL_OBJECT_TEXTURE_BUFFER, VALUE, 0xfa7e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_gl_object_type, "cl_gl_object_type", "opencl", ENUM, int32_t, 8192, 4,
    GPUENUM_VALUES_cl_gl_object_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_gl_texture_info
#define GPUENUM_VALUES_cl_gl_texture_info(X, T) \
    X(T, 8196, CL_GL_TEXTURE_TARGET, VALUE, 0x6249, 0) \
    X(T, 8197, CL_GL_MIPMAP_LEVEL, VALUE, 0x472f, 0) \
    X(T, 8210, CL_GL_NUM_SAMPLES, VALUE, 0x8f3a, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_gl_texture_info, "cl_gl_texture_info", "opencl", ENUM, int32_t, 8196, 2,
    GPUENUM_VALUES_cl_gl_texture_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_half_rounding_mode
#define GPUENUM_VALUES_cl_half_rounding_mode(X, T) \
    X(T, 0, CL_HALF_RTE, VALUE, 0xd5b6, 0) \
    X(T, 1, CL_HALF_RTZ, VALUE, 0x3509, 0) \
    X(T, 2, CL_HALF_RTP, VALUE, 0x2411, 0) \
    X(T, 3, CL_HALF_RTN, VALUE, 0x8b2e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_half_rounding_mode, "cl_half_rounding_mode", "opencl", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cl_half_rounding_mode, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_icdl_info
#define GPUENUM_VALUES_cl_icdl_info(X, T) \
    X(T, 1, CL_ICDL_OCL_VERSION, VALUE, 0xd7c3, 0) \
    X(T, 2, CL_ICDL_VERSION, VALUE, 0x7281, 0) \
    X(T, 3, CL_ICDL_NAME, VALUE, 0x5738, 0) \
    X(T, 4, CL_ICDL_VENDOR, VALUE, 0x8896, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_icdl_info, "cl_icdl_info", "opencl", ENUM, int32_t, 1, 4,
    GPUENUM_VALUES_cl_icdl_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_image_info
#define GPUENUM_VALUES_cl_image_info(X, T) \
    X(T, 4368, CL_IMAGE_FORMAT, VALUE, 0x4504, 0) \
    X(T, 4369, CL_IMAGE_ELEMENT_SIZE, VALUE, 0x16e8, 0) \
    X(T, 4370, CL_IMAGE_ROW_PITCH, VALUE, 0xbce0, 0) \
    X(T, 4371, CL_IMAGE_SLICE_PITCH, VALUE, 0xd33d, 0) \
    X(T, 4372, CL_IMAGE_WIDTH, VALUE, 0xeebf, 0) \
    X(T, 4373, CL_IMAGE_HEIGHT, VALUE, 0x3742, 0) \
    X(T, 4374, CL_IMAGE_DEPTH, VALUE, 0x678c, 0) \
    X(T, 4375, CL_IMAGE_ARRAY_SIZE, VALUE, 0xcf99, 0) \
    X(T, 4376, CL_IMAGE_BUFFER, VALUE, 0x6e55, 0) \
    X(T, 4377, CL_IMAGE_NUM_MIP_LEVELS, VALUE, 0x1e11, 0) \
    X(T, 4378, CL_IMAGE_NUM_SAMPLES, VALUE, 0x8574, 0) \
    X(T, 8234, CL_IMAGE_DX9_MEDIA_PLANE_KHR, VALUE, 0x229e, 0) \
    X(T, 16406, CL_IMAGE_D3D10_SUBRESOURCE_KHR, VALUE, 0xd437, 0) \
    X(T, 16415, CL_IMAGE_D3D11_SUBRESOURCE_KHR, VALUE, 0x0a34, 0) \
    X(T, 16501, CL_IMAGE_DX9_PLANE_INTEL, VALUE, 0x75f5, 0) \
    X(T, 16537, CL_IMAGE_VA_API_PLANE_INTEL, VALUE, 0x4a97, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_image_info, "cl_image_info", "opencl", ENUM, int32_t, 4368, 11,
    GPUENUM_VALUES_cl_image_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_image_pitch_info_qcom
#define GPUENUM_VALUES_cl_image_pitch_info_qcom(X, T) \
    X(T, 16546, CL_IMAGE_ROW_ALIGNMENT_QCOM, VALUE, 0x7b6a, 0) \
    X(T, 16547, CL_IMAGE_SLICE_ALIGNMENT_QCOM, VALUE, 0x976f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_image_pitch_info_qcom, "cl_image_pitch_info_qcom", "opencl", ENUM, int32_t, 16546, 2,
    GPUENUM_VALUES_cl_image_pitch_info_qcom, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_image_requirements_info_ext
#define GPUENUM_VALUES_cl_image_requirements_info_ext(X, T) \
    X(T, 4752, CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT, VALUE, 0xf6a2, 0) \
    X(T, 4753, CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT, VALUE, 0x62f4, 0) \
    X(T, 4754, CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT, VALUE, 0xbb76, 0) \
    X(T, 4786, CL_IMAGE_REQUIREMENTS_SIZE_EXT, VALUE, 0x3e03, 0) \
    X(T, 4787, CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT, VALUE, 0x3152, 0) \
    X(T, 4788, CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT, VALUE, 0x1ef1, 0) \
    X(T, 4789, CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT, VALUE, 0xcc49, 0) \
    X(T, 4790, CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT, VALUE, 0xd05c, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_image_requirements_info_ext, "cl_image_requirements_info_ext", "opencl", ENUM, int32_t, 4752, 3,
    GPUENUM_VALUES_cl_image_requirements_info_ext, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_import_properties_arm
#define GPUENUM_VALUES_cl_import_properties_arm(X, T) \
    X(T, 16562, CL_IMPORT_TYPE_ARM, VALUE, 0x7862, 0) \
    X(T, 16563, CL_IMPORT_TYPE_HOST_ARM, VALUE, 0x867e, 0) \
    X(T, 16564, CL_IMPORT_TYPE_DMA_BUF_ARM, VALUE, 0x4333, 0) \
    X(T, 16565, CL_IMPORT_TYPE_PROTECTED_ARM, VALUE, 0x34a9, 0) \
    X(T, 16866, CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM, VALUE, 0x5272, 0) \
    X(T, 16867, CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM, VALUE, 0xaa04, 0) \
    X(T, 16879, CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM, VALUE, 0xa38d, 0) \
    X(T, 16880, CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM, VALUE, 0xa38d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_import_properties_arm, "cl_import_properties_arm", "opencl", ENUM, int64_t, 16562, 4,
    GPUENUM_VALUES_cl_import_properties_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_intel_advanced_motion_estimation
#define GPUENUM_VALUES_cl_intel_advanced_motion_estimation(X, T) \
    X(T, 0, CL_ME_VERSION_LEGACY_INTEL, VALUE, 0x34c1, 0) \
    X(T, 1, CL_ME_VERSION_ADVANCED_VER_1_INTEL, VALUE, 0x82b1, 0) \
    X(T, 2, CL_ME_VERSION_ADVANCED_VER_2_INTEL, VALUE, 0xba2b, 0) \
    X(T, 3, CL_ME_COST_PENALTY_HIGH_INTEL, VALUE, 0x09b1, 0) \
    X(T, 4, CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL, VALUE, 0xd1a7, 0) \
    X(T, 5, CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, VALUE, 0x90c7, 0) \
    X(T, 6, CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, VALUE, 0x9be3, 0) \
    X(T, 7, CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, VALUE, 0x82b5, 0) \
    X(T, 8, CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, VALUE, 0x9e19, 0) \
    X(T, 16, CL_ME_BIDIR_WEIGHT_QUARTER_INTEL, VALUE, 0x1800, 0) \
    X(T, 21, CL_ME_BIDIR_WEIGHT_THIRD_INTEL, VALUE, 0xcd2d, 0) \
    X(T, 32, CL_ME_BIDIR_WEIGHT_HALF_INTEL, VALUE, 0x36d2, 0) \
    X(T, 43, CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, VALUE, 0x86fd, 0) \
    X(T, 48, CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, VALUE, 0xa3e5, 0) \

#define GPUENUM_OTHERS_cl_intel_advanced_motion_estimation(X, T) \
    X(T, 0, CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, ALIAS, 0x5999, 0) \
    X(T, 0, CL_ME_COST_PENALTY_NONE_INTEL, ALIAS, 0xd11e, 0) \
    X(T, 0, CL_ME_COST_PRECISION_QPEL_INTEL, ALIAS, 0x30dc, 0) \
    X(T, 0, CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, ALIAS, 0xc891, 0) \
    X(T, 0, CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL, ALIAS, 0x7680, 0) \
    X(T, 1, CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL, ALIAS, 0xc9cf, 0) \
    X(T, 1, CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, ALIAS, 0xd83d, 0) \
    X(T, 1, CL_ME_COST_PENALTY_LOW_INTEL, ALIAS, 0xae20, 0) \
    X(T, 1, CL_ME_COST_PRECISION_HPEL_INTEL, ALIAS, 0x30dc, 0) \
    X(T, 1, CL_ME_FORWARD_INPUT_MODE_INTEL, ALIAS, 0x20bf, 0) \
    X(T, 1, CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, ALIAS, 0xcc2b, 0) \
    X(T, 2, CL_ME_BACKWARD_INPUT_MODE_INTEL, ALIAS, 0xe550, 0) \
    X(T, 2, CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, ALIAS, 0x60f6, 0) \
    X(T, 2, CL_ME_COST_PENALTY_NORMAL_INTEL, ALIAS, 0x5e3c, 0) \
    X(T, 2, CL_ME_COST_PRECISION_PEL_INTEL, ALIAS, 0x92a4, 0) \
    X(T, 2, CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL, ALIAS, 0x6ead, 0) \
    X(T, 2, CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL, ALIAS, 0xecff, 0) \
    X(T, 3, CL_ME_BIDIRECTION_INPUT_MODE_INTEL, ALIAS, 0x22bf, 0) \
    X(T, 3, CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, ALIAS, 0x451b, 0) \
    X(T, 3, CL_ME_COST_PRECISION_DPEL_INTEL, ALIAS, 0x30dc, 0) \
    X(T, 3, CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, ALIAS, 0xd154, 0) \
    X(T, 4, CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, ALIAS, 0x331c, 0) \
    X(T, 4, CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, ALIAS, 0xd481, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_intel_advanced_motion_estimation, "cl_intel_advanced_motion_estimation", "opencl", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_cl_intel_advanced_motion_estimation,
    GPUENUM_OTHERS_cl_intel_advanced_motion_estimation, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_intel_device_side_avc_motion_estimation
#define GPUENUM_VALUES_cl_intel_device_side_avc_motion_estimation(X, T) \
    X(T, -2147483647 - 1, CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL, VALUE, 0x8889, 0) \
    X(T, -1442840576, CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL, VALUE, 0xec0c, 0) \
    X(T, -16777216, CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL, VALUE, 0x3da9, 0) \
    X(T, 0, CL_AVC_ME_VERSION_0_INTEL, VALUE, 0x6ba3, 0) \
    X(T, 1, CL_AVC_ME_VERSION_1_INTEL, VALUE, 0xa31d, 0) \
    X(T, 2, CL_AVC_ME_MAJOR_8x16_INTEL, VALUE, 0x4228, 0) \
    X(T, 3, CL_AVC_ME_MAJOR_8x8_INTEL, VALUE, 0x1426, 0) \
    X(T, 4, CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL, VALUE, 0x435b, 0) \
    X(T, 5, CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL, VALUE, 0xcf1a, 0) \
    X(T, 6, CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL, VALUE, 0xdb95, 0) \
    X(T, 7, CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, VALUE, 0x8eb2, 0) \
    X(T, 8, CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL, VALUE, 0x722d, 0) \
    X(T, 9, CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL, VALUE, 0x9e82, 0) \
    X(T, 10, CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL, VALUE, 0xebe4, 0) \
    X(T, 16, CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL, VALUE, 0xdc88, 0) \
    X(T, 21, CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL, VALUE, 0x2fa3, 0) \
    X(T, 32, CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL, VALUE, 0x28a9, 0) \
    X(T, 43, CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, VALUE, 0xf7af, 0) \
    X(T, 48, CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, VALUE, 0x5fb6, 0) \
    X(T, 63, CL_AVC_ME_PARTITION_MASK_4x4_INTEL, VALUE, 0x8505, 0) \
    X(T, 95, CL_AVC_ME_PARTITION_MASK_4x8_INTEL, VALUE, 0x858d, 0) \
    X(T, 96, CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL, VALUE, 0xf3f0, 0) \
    X(T, 111, CL_AVC_ME_PARTITION_MASK_8x4_INTEL, VALUE, 0x8505, 0) \
    X(T, 119, CL_AVC_ME_PARTITION_MASK_8x8_INTEL, VALUE, 0x858d, 0) \
    X(T, 123, CL_AVC_ME_PARTITION_MASK_8x16_INTEL, VALUE, 0xe0e7, 0) \
    X(T, 125, CL_AVC_ME_PARTITION_MASK_16x8_INTEL, VALUE, 0x23c4, 0) \
    X(T, 126, CL_AVC_ME_PARTITION_MASK_16x16_INTEL, VALUE, 0x7364, 0) \
    X(T, 128, CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL, VALUE, 0x516d, 0) \
    X(T, 16384, CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL, VALUE, 0x2c39, 0) \
    X(T, 16777216, CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL, VALUE, 0x11ed, 0) \
    X(T, 33554432, CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL, VALUE, 0xa0a7, 0) \
    X(T, 50331648, CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL, VALUE, 0x4b6c, 0) \
    X(T, 67108864, CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL, VALUE, 0x3284, 0) \
    X(T, 134217728, CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL, VALUE, 0xf462, 0) \
    X(T, 268435456, CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL, VALUE, 0xfad5, 0) \
    X(T, 536870912, CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL, VALUE, 0xbe76, 0) \
    X(T, 1073741824, CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL, VALUE, 0xdc41, 0) \
    X(T, 1426063360, CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL, VALUE, 0xf4e4, 0) \

#define GPUENUM_OTHERS_cl_intel_device_side_avc_motion_estimation(X, T) \
    X(T, 0, CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL, ALIAS, 0x7386, 0) \
    X(T, 0, CL_AVC_ME_BORDER_REACHED_LEFT_INTEL, ALIAS, 0x4db5, 0) \
    X(T, 0, CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, ALIAS, 0xaeef, 0) \
    X(T, 0, CL_AVC_ME_COST_PRECISION_QPEL_INTEL, ALIAS, 0xb401, 0) \
    X(T, 0, CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL, ALIAS, 0x937b, 0) \
    X(T, 0, CL_AVC_ME_INTRA_16x16_INTEL, ALIAS, 0x3c40, 0) \
    X(T, 0, CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, ALIAS, 0x2727, 0) \
    X(T, 0, CL_AVC_ME_MAJOR_16x16_INTEL, ALIAS, 0xebd2, 0) \
    X(T, 0, CL_AVC_ME_MAJOR_FORWARD_INTEL, ALIAS, 0xcf24, 0) \
    X(T, 0, CL_AVC_ME_MINOR_8x8_INTEL, ALIAS, 0x0839, 0) \
    X(T, 0, CL_AVC_ME_PARTITION_MASK_ALL_INTEL, ALIAS, 0x0bfa, 0) \
    X(T, 0, CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL, ALIAS, 0xaf6c, 0) \
    X(T, 0, CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL, ALIAS, 0xecdd, 0) \
    X(T, 0, CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL, ALIAS, 0x21b1, 0) \
    X(T, 0, CL_AVC_ME_SLICE_TYPE_PRED_INTEL, ALIAS, 0xf5f3, 0) \
    X(T, 0, CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL, ALIAS, 0xc3b1, 0) \
    X(T, 1, CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, ALIAS, 0xa005, 0) \
    X(T, 1, CL_AVC_ME_COST_PRECISION_HPEL_INTEL, ALIAS, 0xb401, 0) \
    X(T, 1, CL_AVC_ME_FRAME_FORWARD_INTEL, ALIAS, 0x1d56, 0) \
    X(T, 1, CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL, ALIAS, 0xdd58, 0) \
    X(T, 1, CL_AVC_ME_INTRA_8x8_INTEL, ALIAS, 0x7287, 0) \
    X(T, 1, CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, ALIAS, 0x5866, 0) \
    X(T, 1, CL_AVC_ME_MAJOR_16x8_INTEL, ALIAS, 0x8234, 0) \
    X(T, 1, CL_AVC_ME_MAJOR_BACKWARD_INTEL, ALIAS, 0xb886, 0) \
    X(T, 1, CL_AVC_ME_MINOR_8x4_INTEL, ALIAS, 0x2a52, 0) \
    X(T, 1, CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL, ALIAS, 0xfa8b, 0) \
    X(T, 1, CL_AVC_ME_SLICE_TYPE_BPRED_INTEL, ALIAS, 0x25cf, 0) \
    X(T, 1, CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL, ALIAS, 0xd3c7, 0) \
    X(T, 2, CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL, ALIAS, 0xf3ba, 0) \
    X(T, 2, CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, ALIAS, 0x3de1, 0) \
    X(T, 2, CL_AVC_ME_COST_PRECISION_PEL_INTEL, ALIAS, 0x15ca, 0) \
    X(T, 2, CL_AVC_ME_FRAME_BACKWARD_INTEL, ALIAS, 0xb58d, 0) \
    X(T, 2, CL_AVC_ME_INTRA_4x4_INTEL, ALIAS, 0x94a0, 0) \
    X(T, 2, CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL, ALIAS, 0xa94b, 0) \
    X(T, 2, CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL, ALIAS, 0x4d68, 0) \
    X(T, 2, CL_AVC_ME_MINOR_4x8_INTEL, ALIAS, 0x0839, 0) \
    X(T, 2, CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL, ALIAS, 0x0e7d, 0) \
    X(T, 2, CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL, ALIAS, 0xebe4, 0) \
    X(T, 2, CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL, ALIAS, 0x25bf, 0) \
    X(T, 2, CL_AVC_ME_SLICE_TYPE_INTRA_INTEL, ALIAS, 0xdbfa, 0) \
    X(T, 3, CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, ALIAS, 0x0f6e, 0) \
    X(T, 3, CL_AVC_ME_COST_PRECISION_DPEL_INTEL, ALIAS, 0xb401, 0) \
    X(T, 3, CL_AVC_ME_FRAME_DUAL_INTEL, ALIAS, 0x1f50, 0) \
    X(T, 3, CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL, ALIAS, 0x1242, 0) \
    X(T, 3, CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, ALIAS, 0x6d23, 0) \
    X(T, 3, CL_AVC_ME_MINOR_4x4_INTEL, ALIAS, 0x2a52, 0) \
    X(T, 3, CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL, ALIAS, 0xa8cb, 0) \
    X(T, 3, CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL, ALIAS, 0xd3c7, 0) \
    X(T, 4, CL_AVC_ME_BORDER_REACHED_TOP_INTEL, ALIAS, 0x8170, 0) \
    X(T, 4, CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL, ALIAS, 0xcfa0, 0) \
    X(T, 4, CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, ALIAS, 0xc0a7, 0) \
    X(T, 4, CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, ALIAS, 0x5662, 0) \
    X(T, 5, CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL, ALIAS, 0x788e, 0) \
    X(T, 5, CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, ALIAS, 0x345d, 0) \
    X(T, 6, CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, ALIAS, 0x040b, 0) \
    X(T, 6, CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL, MARKER, 0xb6c8, 0) \
    X(T, 7, CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL, MARKER, 0x7f4e, 0) \
    X(T, 8, CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL, ALIAS, 0xfc19, 0) \
    X(T, 8, CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL, ALIAS, 0xda28, 0) \
    X(T, 8, CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, ALIAS, 0x2f1c, 0) \
    X(T, 16, CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL, ALIAS, 0x3f38, 0) \
    X(T, 16777216, CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL, ALIAS, 0x5118, 0) \
    X(T, 33554432, CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL, ALIAS, 0x2a4e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_intel_device_side_avc_motion_estimation, "cl_intel_device_side_avc_motion_estimation", "opencl", ENUM, int32_t, 0, 0,
    GPUENUM_VALUES_cl_intel_device_side_avc_motion_estimation,
    GPUENUM_OTHERS_cl_intel_device_side_avc_motion_estimation, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_intel_motion_estimation
#define GPUENUM_VALUES_cl_intel_motion_estimation(X, T) \
    X(T, 0, CL_ME_MB_TYPE_16x16_INTEL, VALUE, 0x6c1a, 0) \
    X(T, 1, CL_ME_MB_TYPE_8x8_INTEL, VALUE, 0x0e99, 0) \
    X(T, 2, CL_ME_MB_TYPE_4x4_INTEL, VALUE, 0x728e, 0) \
    X(T, 5, CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL, VALUE, 0x2462, 0) \

#define GPUENUM_OTHERS_cl_intel_motion_estimation(X, T) \
    X(T, 0, CL_ME_SAD_ADJUST_MODE_NONE_INTEL, ALIAS, 0x799a, 0) \
    X(T, 0, CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL, ALIAS, 0x22ec, 0) \
    X(T, 0, CL_ME_SUBPIXEL_MODE_INTEGER_INTEL, ALIAS, 0xdbd6, 0) \
    X(T, 1, CL_ME_SAD_ADJUST_MODE_HAAR_INTEL, ALIAS, 0xd42d, 0) \
    X(T, 1, CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL, ALIAS, 0x91df, 0) \
    X(T, 1, CL_ME_SUBPIXEL_MODE_HPEL_INTEL, ALIAS, 0x81ba, 0) \
    X(T, 2, CL_ME_SUBPIXEL_MODE_QPEL_INTEL, ALIAS, 0x81ba, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_intel_motion_estimation, "cl_intel_motion_estimation", "opencl", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cl_intel_motion_estimation,
    GPUENUM_OTHERS_cl_intel_motion_estimation, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_access_qualifier
#define GPUENUM_VALUES_cl_kernel_arg_access_qualifier(X, T) \
    X(T, 4512, CL_KERNEL_ARG_ACCESS_READ_ONLY, VALUE, 0xdef7, 0) \
    X(T, 4513, CL_KERNEL_ARG_ACCESS_WRITE_ONLY, VALUE, 0x3186, 0) \
    X(T, 4514, CL_KERNEL_ARG_ACCESS_READ_WRITE, VALUE, 0x3b61, 0) \
    X(T, 4515, CL_KERNEL_ARG_ACCESS_NONE, VALUE, 0x0fda, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_arg_access_qualifier, "cl_kernel_arg_access_qualifier", "opencl", ENUM, int32_t, 4512, 4,
    GPUENUM_VALUES_cl_kernel_arg_access_qualifier, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_address_qualifier
#define GPUENUM_VALUES_cl_kernel_arg_address_qualifier(X, T) \
    X(T, 4507, CL_KERNEL_ARG_ADDRESS_GLOBAL, VALUE, 0x0859, 0) \
    X(T, 4508, CL_KERNEL_ARG_ADDRESS_LOCAL, VALUE, 0x22a0, 0) \
    X(T, 4509, CL_KERNEL_ARG_ADDRESS_CONSTANT, VALUE, 0xbe2c, 0) \
    X(T, 4510, CL_KERNEL_ARG_ADDRESS_PRIVATE, VALUE, 0x2325, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_arg_address_qualifier, "cl_kernel_arg_address_qualifier", "opencl", ENUM, int32_t, 4507, 4,
    GPUENUM_VALUES_cl_kernel_arg_address_qualifier, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_info
#define GPUENUM_VALUES_cl_kernel_arg_info(X, T) \
    X(T, 4502, CL_KERNEL_ARG_ADDRESS_QUALIFIER, VALUE, 0x11b3, 0) \
    X(T, 4503, CL_KERNEL_ARG_ACCESS_QUALIFIER, VALUE, 0x575c, 0) \
    X(T, 4504, CL_KERNEL_ARG_TYPE_NAME, VALUE, 0x4e72, 0) \
    X(T, 4505, CL_KERNEL_ARG_TYPE_QUALIFIER, VALUE, 0x19b0, 0) \
    X(T, 4506, CL_KERNEL_ARG_NAME, VALUE, 0x24ef, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_arg_info, "cl_kernel_arg_info", "opencl", ENUM, int32_t, 4502, 5,
    GPUENUM_VALUES_cl_kernel_arg_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_arg_type_qualifier
#define GPUENUM_VALUES_cl_kernel_arg_type_qualifier(X, T) \
    X(T, 0x0, CL_KERNEL_ARG_TYPE_NONE, VALUE, 0x84d1, 0) \
    X(T, 0x1, CL_KERNEL_ARG_TYPE_CONST, VALUE, 0xe850, 0) \
    X(T, 0x2, CL_KERNEL_ARG_TYPE_RESTRICT, VALUE, 0xb087, 0) \
    X(T, 0x4, CL_KERNEL_ARG_TYPE_VOLATILE, VALUE, 0x4b71, 0) \
    X(T, 0x8, CL_KERNEL_ARG_TYPE_PIPE, VALUE, 0x48ea, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_arg_type_qualifier, "cl_kernel_arg_type_qualifier", "opencl", FLAGS, int64_t, 0, 3,
    GPUENUM_VALUES_cl_kernel_arg_type_qualifier, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_exec_info
#define GPUENUM_VALUES_cl_kernel_exec_info(X, T) \
    X(T, 4534, CL_KERNEL_EXEC_INFO_SVM_PTRS, VALUE, 0x017a, 0) \
    X(T, 4535, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, VALUE, 0xf619, 0) \
    X(T, 4539, CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR, VALUE, 0x8942, 0) \
    X(T, 16869, CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM, VALUE, 0x1222, 0) \
    X(T, 16870, CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, VALUE, 0x0599, 0) \
    X(T, 16872, CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM, VALUE, 0x60ef, 0) \
    X(T, 16881, CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM, VALUE, 0xb160, 0) \
    X(T, 16896, CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, VALUE, 0xdec6, 0) \
    X(T, 16897, CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, VALUE, 0x421d, 0) \
    X(T, 16898, CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL, VALUE, 0x421d, 0) \
    X(T, 16899, CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL, VALUE, 0x1c8d, 0) \
    X(T, 20482, CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT, VALUE, 0x15f8, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_exec_info, "cl_kernel_exec_info", "opencl", ENUM, int32_t, 4534, 2,
    GPUENUM_VALUES_cl_kernel_exec_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_kernel_exec_info_until_2024_10_24(X, T) \
    X(T, 20482u, CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_kernel_exec_info_until_2024_10_24, gpuenum_table_cl_kernel_exec_info, gpuenum_table_cl_kernel_exec_info,
    GPUENUM_CHANGES_cl_kernel_exec_info_until_2024_10_24);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_exec_info_arm
#define GPUENUM_VALUES_cl_kernel_exec_info_arm(X, T) \
    X(T, 16568, CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM, VALUE, 0x638d, 0) \
    X(T, 16569, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM, VALUE, 0x1b97, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_exec_info_arm, "cl_kernel_exec_info_arm", "opencl", ENUM, int32_t, 16568, 2,
    GPUENUM_VALUES_cl_kernel_exec_info_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_info
#define GPUENUM_VALUES_cl_kernel_info(X, T) \
    X(T, 4496, CL_KERNEL_FUNCTION_NAME, VALUE, 0xb061, 0) \
    X(T, 4497, CL_KERNEL_NUM_ARGS, VALUE, 0xfd16, 0) \
    X(T, 4498, CL_KERNEL_REFERENCE_COUNT, VALUE, 0x4e3d, 0) \
    X(T, 4499, CL_KERNEL_CONTEXT, VALUE, 0x984a, 0) \
    X(T, 4500, CL_KERNEL_PROGRAM, VALUE, 0x05bd, 0) \
    X(T, 4501, CL_KERNEL_ATTRIBUTES, VALUE, 0x1d9c, 0) \
    X(T, 16873, CL_KERNEL_MAX_WARP_COUNT_ARM, VALUE, 0x7ade, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_info, "cl_kernel_info", "opencl", ENUM, int32_t, 4496, 6,
    GPUENUM_VALUES_cl_kernel_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_sub_group_info
#define GPUENUM_VALUES_cl_kernel_sub_group_info(X, T) \
    X(T, 4536, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, VALUE, 0xece0, 0) \
    X(T, 4537, CL_KERNEL_MAX_NUM_SUB_GROUPS, VALUE, 0x7a26, 0) \
    X(T, 4538, CL_KERNEL_COMPILE_NUM_SUB_GROUPS, VALUE, 0xe1c7, 0) \
    X(T, 8243, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, VALUE, 0x3351, 0) \
    X(T, 8244, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, VALUE, 0x8e93, 0) \
    X(T, 16650, CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL, VALUE, 0x77b5, 0) \

#define GPUENUM_OTHERS_cl_kernel_sub_group_info(X, T) \
    X(T, 8243, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR, ALIAS, 0x4b00, 0) \
    X(T, 8244, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR, ALIAS, 0x2954, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_sub_group_info, "cl_kernel_sub_group_info", "opencl", ENUM, int32_t, 4536, 3,
    GPUENUM_VALUES_cl_kernel_sub_group_info,
    GPUENUM_OTHERS_cl_kernel_sub_group_info, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_kernel_work_group_info
#define GPUENUM_VALUES_cl_kernel_work_group_info(X, T) \
    X(T, 4528, CL_KERNEL_WORK_GROUP_SIZE, VALUE, 0xe2eb, 0) \
    X(T, 4529, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, VALUE, 0x4c4a, 0) \
    X(T, 4530, CL_KERNEL_LOCAL_MEM_SIZE, VALUE, 0x85e9, 0) \
    X(T, 4531, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, VALUE, 0x0c4c, 0) \
    X(T, 4532, CL_KERNEL_PRIVATE_MEM_SIZE, VALUE, 0xd45a, 0) \
    X(T, 4533, CL_KERNEL_GLOBAL_WORK_SIZE, VALUE, 0xcf95, 0) \
    X(T, 16649, CL_KERNEL_SPILL_MEM_SIZE_INTEL, VALUE, 0x64bf, 0) \
    X(T, 16986, CL_KERNEL_ALLOCATIONS_INFO_INTEL, VALUE, 0x7b9b, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_kernel_work_group_info, "cl_kernel_work_group_info", "opencl", ENUM, int32_t, 4528, 6,
    GPUENUM_VALUES_cl_kernel_work_group_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_khr_icd
#define GPUENUM_VALUES_cl_khr_icd(X, T) \
    X(T, 5715144129571992369, CL_ICD2_TAG_KHR, VALUE, 0x09ba, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_khr_icd, "cl_khr_icd", "opencl", ENUM, int64_t, 0, 0,
    GPUENUM_VALUES_cl_khr_icd, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_khronos_vendor_id
#define GPUENUM_VALUES_cl_khronos_vendor_id(X, T) \
    X(T, 65540, CL_KHRONOS_VENDOR_ID_CODEPLAY, VALUE, 0xdd82, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_khronos_vendor_id, "cl_khronos_vendor_id", "opencl", ENUM, int32_t, 65540, 1,
    GPUENUM_VALUES_cl_khronos_vendor_id, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_layer_api_version
#define GPUENUM_VALUES_cl_layer_api_version(X, T) \
    X(T, 100, CL_LAYER_API_VERSION_100, VALUE, 0xbadc, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_layer_api_version, "cl_layer_api_version", "opencl", ENUM, int32_t, 100, 1,
    GPUENUM_VALUES_cl_layer_api_version, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_layer_info
#define GPUENUM_VALUES_cl_layer_info(X, T) \
    X(T, 16960, CL_LAYER_API_VERSION, VALUE, 0x6700, 0) \
    X(T, 16961, CL_LAYER_NAME, VALUE, 0xb2ee, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_layer_info, "cl_layer_info", "opencl", ENUM, int32_t, 16960, 2,
    GPUENUM_VALUES_cl_layer_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_layer_properties
#define GPUENUM_OTHERS_cl_layer_properties(X, T) \
    X(T, 0, CL_LAYER_PROPERTIES_LIST_END, MARKER, 0x09d0, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_layer_properties, "cl_layer_properties", "opencl", ENUM, int32_t, 0, 0, GPUENUM_NONE_,
    GPUENUM_OTHERS_cl_layer_properties, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_map_flags
#define GPUENUM_VALUES_cl_map_flags(X, T) \
    X(T, 0x1, CL_MAP_READ, VALUE, 0x0654, 0) \
    X(T, 0x2, CL_MAP_WRITE, VALUE, 0x0121, 0) \
    X(T, 0x4, CL_MAP_WRITE_INVALIDATE_REGION, VALUE, 0x26bc, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_map_flags, "cl_map_flags", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_map_flags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_alloc_flags_img
#define GPUENUM_VALUES_cl_mem_alloc_flags_img(X, T) \
    X(T, 0x1, CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG, VALUE, 0xfbcc, 0) \
    X(T, 0x2, CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG, VALUE, 0xda94, 0) \
    X(T, 0x4, CL_MEM_ALLOC_GPU_CACHED_IMG, VALUE, 0x5704, 0) \
    X(T, 0x8, CL_MEM_ALLOC_CPU_LOCAL_IMG, VALUE, 0x3019, 0) \
    X(T, 0x10, CL_MEM_ALLOC_GPU_LOCAL_IMG, VALUE, 0x83ed, 0) \
    X(T, 0x20, CL_MEM_ALLOC_GPU_PRIVATE_IMG, VALUE, 0xc551, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_alloc_flags_img, "cl_mem_alloc_flags_img", "opencl", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cl_mem_alloc_flags_img, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_mem_alloc_flags_img_until_2023_02_06(X, T) \
    X(T, 2u, CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG, LATER_VALUE) \
    X(T, 4u, CL_MEM_ALLOC_GPU_CACHED_IMG, LATER_VALUE) \
    X(T, 8u, CL_MEM_ALLOC_CPU_LOCAL_IMG, LATER_VALUE) \
    X(T, 16u, CL_MEM_ALLOC_GPU_LOCAL_IMG, LATER_VALUE) \
    X(T, 32u, CL_MEM_ALLOC_GPU_PRIVATE_IMG, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_mem_alloc_flags_img_until_2023_02_06, gpuenum_table_cl_mem_alloc_flags_img, gpuenum_table_cl_mem_alloc_flags_img,
    GPUENUM_CHANGES_cl_mem_alloc_flags_img_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_alloc_flags_intel
#define GPUENUM_VALUES_cl_mem_alloc_flags_intel(X, T) \
    X(T, 0x1, CL_MEM_ALLOC_WRITE_COMBINED_INTEL, VALUE, 0x1abc, 0) \
    X(T, 0x2, CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL, VALUE, 0x6da9, 0) \
    X(T, 0x4, CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL, VALUE, 0xd367, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_alloc_flags_intel, "cl_mem_alloc_flags_intel", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_mem_alloc_flags_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_flags
#define GPUENUM_VALUES_cl_mem_flags(X, T) \
    X(T, 0x1, CL_MEM_READ_WRITE, VALUE, 0xdccf, 0) \
    X(T, 0x2, CL_MEM_WRITE_ONLY, VALUE, 0xc389, 0) \
    X(T, 0x4, CL_MEM_READ_ONLY, VALUE, 0x3512, 0) \
    X(T, 0x8, CL_MEM_USE_HOST_PTR, VALUE, 0x5ba8, 0) \
    X(T, 0x10, CL_MEM_ALLOC_HOST_PTR, VALUE, 0x6a86, 0) \
    X(T, 0x20, CL_MEM_COPY_HOST_PTR, VALUE, 0x7c1a, 0) \
    X(T, 0x40, CL_MEM_IMMUTABLE_EXT, VALUE, 0xe00a, 0) \
    X(T, 0x80, CL_MEM_HOST_WRITE_ONLY, VALUE, 0x6b8d, 0) \
    X(T, 0x100, CL_MEM_HOST_READ_ONLY, VALUE, 0x1108, 0) \
    X(T, 0x200, CL_MEM_HOST_NO_ACCESS, VALUE, 0xc2d5, 0) \
    X(T, 0x400, CL_MEM_SVM_FINE_GRAIN_BUFFER, VALUE, 0x41b0, 0) \
    X(T, 0x800, CL_MEM_SVM_ATOMICS, VALUE, 0xd6ce, 0) \
    X(T, 0x1000, CL_MEM_KERNEL_READ_AND_WRITE, VALUE, 0xb6bb, 0) \
    X(T, 0x100000, CL_MEM_FORCE_HOST_MEMORY_INTEL, VALUE, 0x0b63, 0) \
    X(T, 0x1000000, CL_MEM_NO_ACCESS_INTEL, VALUE, 0x6065, 0) \
    X(T, 0x2000000, CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL, VALUE, 0xd2a2, 0) \
    X(T, 0x4000000, CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG, VALUE, 0xf655, 0) \
    X(T, 0x8000000, CL_MEM_USE_CACHED_CPU_MEMORY_IMG, VALUE, 0x0675, 0) \
    X(T, 0x10000000, CL_MEM_USE_GRALLOC_PTR_IMG, VALUE, 0x598e, 0) \
    X(T, 0x20000000, CL_MEM_EXT_HOST_PTR_QCOM, VALUE, 0x19c7, 0) \
    X(T, 0x40000000, CL_MEM_BUS_ADDRESSABLE_AMD, VALUE, 0x24d0, 0) \
    X(T, 0x80000000, CL_MEM_EXTERNAL_PHYSICAL_AMD, VALUE | GPUENUM_WIDE_, 0x70fb, 0) \
    X(T, 0x1000000000, CL_MEM_PROTECTED_ALLOC_ARM, VALUE, 0xafd4, 0) \

#define GPUENUM_OTHERS_cl_mem_flags(X, T) \
    X(T, 0x40, CL_MEM_USE_PERSISTENT_MEM_AMD, ALIAS, 0x20f1, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_flags, "cl_mem_flags", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_mem_flags,
    GPUENUM_OTHERS_cl_mem_flags, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cl_mem_flags_until_2024_10_24(X, T) \
    X(T, 0x1, CL_MEM_READ_WRITE, VALUE, 0xdccf, 0) \
    X(T, 0x2, CL_MEM_WRITE_ONLY, VALUE, 0xc389, 0) \
    X(T, 0x4, CL_MEM_READ_ONLY, VALUE, 0x3512, 0) \
    X(T, 0x8, CL_MEM_USE_HOST_PTR, VALUE, 0x5ba8, 0) \
    X(T, 0x10, CL_MEM_ALLOC_HOST_PTR, VALUE, 0x6a86, 0) \
    X(T, 0x20, CL_MEM_COPY_HOST_PTR, VALUE, 0x7c1a, 0) \
    X(T, 0x40, CL_MEM_USE_PERSISTENT_MEM_AMD, VALUE, 0x20f1, 0) \
    X(T, 0x80, CL_MEM_HOST_WRITE_ONLY, VALUE, 0x6b8d, 0) \
    X(T, 0x100, CL_MEM_HOST_READ_ONLY, VALUE, 0x1108, 0) \
    X(T, 0x200, CL_MEM_HOST_NO_ACCESS, VALUE, 0xc2d5, 0) \
    X(T, 0x400, CL_MEM_SVM_FINE_GRAIN_BUFFER, VALUE, 0x41b0, 0) \
    X(T, 0x800, CL_MEM_SVM_ATOMICS, VALUE, 0xd6ce, 0) \
    X(T, 0x1000, CL_MEM_KERNEL_READ_AND_WRITE, VALUE, 0xb6bb, 0) \
    X(T, 0x100000, CL_MEM_FORCE_HOST_MEMORY_INTEL, VALUE, 0x0b63, 0) \
    X(T, 0x1000000, CL_MEM_NO_ACCESS_INTEL, VALUE, 0x6065, 0) \
    X(T, 0x2000000, CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL, VALUE, 0xd2a2, 0) \
    X(T, 0x4000000, CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG, VALUE, 0xf655, 0) \
    X(T, 0x8000000, CL_MEM_USE_CACHED_CPU_MEMORY_IMG, VALUE, 0x0675, 0) \
    X(T, 0x10000000, CL_MEM_USE_GRALLOC_PTR_IMG, VALUE, 0x598e, 0) \
    X(T, 0x20000000, CL_MEM_EXT_HOST_PTR_QCOM, VALUE, 0x19c7, 0) \
    X(T, 0x40000000, CL_MEM_BUS_ADDRESSABLE_AMD, VALUE, 0x24d0, 0) \
    X(T, 0x80000000, CL_MEM_EXTERNAL_PHYSICAL_AMD, VALUE | GPUENUM_WIDE_, 0x70fb, 0) \
    X(T, 0x1000000000, CL_MEM_PROTECTED_ALLOC_ARM, VALUE, 0xafd4, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_flags_until_2024_10_24, "cl_mem_flags", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_mem_flags_until_2024_10_24, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_info
#define GPUENUM_VALUES_cl_mem_info(X, T) \
    X(T, 4352, CL_MEM_TYPE, VALUE, 0xa389, 0) \
    X(T, 4353, CL_MEM_FLAGS, VALUE, 0xcfd2, 0) \
    X(T, 4354, CL_MEM_SIZE, VALUE, 0x284b, 0) \
    X(T, 4355, CL_MEM_HOST_PTR, VALUE, 0x37dd, 0) \
    X(T, 4356, CL_MEM_MAP_COUNT, VALUE, 0x7887, 0) \
    X(T, 4357, CL_MEM_REFERENCE_COUNT, VALUE, 0x897e, 0) \
    X(T, 4358, CL_MEM_CONTEXT, VALUE, 0x1a01, 0) \
    X(T, 4359, CL_MEM_ASSOCIATED_MEMOBJECT, VALUE, 0xb881, 0) \
    X(T, 4360, CL_MEM_OFFSET, VALUE, 0x0196, 0) \
    X(T, 4361, CL_MEM_USES_SVM_POINTER, VALUE, 0xbce0, 0) \
    X(T, 4362, CL_MEM_PROPERTIES, VALUE, 0xa65e, 0) \
    X(T, 8232, CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR, VALUE, 0x04c4, 0) \
    X(T, 8233, CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR, VALUE, 0x11f1, 0) \
    X(T, 16405, CL_MEM_D3D10_RESOURCE_KHR, VALUE, 0x0cf3, 0) \
    X(T, 16414, CL_MEM_D3D11_RESOURCE_KHR, VALUE, 0x7c87, 0) \
    X(T, 16423, CL_MEM_DX9_RESOURCE_INTEL, VALUE, 0x9a34, 0) \
    X(T, 16500, CL_MEM_DX9_SHARED_HANDLE_INTEL, VALUE, 0x98b4, 0) \
    X(T, 16536, CL_MEM_VA_API_MEDIA_SURFACE_INTEL, VALUE, 0xc0c8, 0) \
    X(T, 16567, CL_MEM_USES_SVM_POINTER_ARM, VALUE, 0x94c8, 0) \
    X(T, 20481, CL_MEM_DEVICE_ADDRESS_EXT, VALUE, 0xe826, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_info, "cl_mem_info", "opencl", ENUM, int32_t, 4352, 11,
    GPUENUM_VALUES_cl_mem_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_mem_info_until_2024_10_24(X, T) \
    X(T, 20481u, CL_MEM_DEVICE_ADDRESS_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_mem_info_until_2024_10_24, gpuenum_table_cl_mem_info, gpuenum_table_cl_mem_info,
    GPUENUM_CHANGES_cl_mem_info_until_2024_10_24);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_info_intel
#define GPUENUM_VALUES_cl_mem_info_intel(X, T) \
    X(T, 16794, CL_MEM_ALLOC_TYPE_INTEL, VALUE, 0x6208, 0) \
    X(T, 16795, CL_MEM_ALLOC_BASE_PTR_INTEL, VALUE, 0x96d1, 0) \
    X(T, 16796, CL_MEM_ALLOC_SIZE_INTEL, VALUE, 0xfb81, 0) \
    X(T, 16797, CL_MEM_ALLOC_DEVICE_INTEL, VALUE, 0x4ad6, 0) \
    X(T, 16798, CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, VALUE, 0x1aa0, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_info_intel, "cl_mem_info_intel", "opencl", ENUM, int32_t, 16794, 5,
    GPUENUM_VALUES_cl_mem_info_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_migration_flags
#define GPUENUM_VALUES_cl_mem_migration_flags(X, T) \
    X(T, 0x1, CL_MIGRATE_MEM_OBJECT_HOST, VALUE, 0x945e, 0) \
    X(T, 0x2, CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, VALUE, 0xa21a, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_migration_flags, "cl_mem_migration_flags", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_mem_migration_flags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_migration_flags_ext
#define GPUENUM_VALUES_cl_mem_migration_flags_ext(X, T) \
    X(T, 0x1, CL_MIGRATE_MEM_OBJECT_HOST_EXT, VALUE, 0xec82, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_migration_flags_ext, "cl_mem_migration_flags_ext", "opencl", FLAGS, int64_t, 1, 1,
    GPUENUM_VALUES_cl_mem_migration_flags_ext, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_object_type
#define GPUENUM_VALUES_cl_mem_object_type(X, T) \
    X(T, 4336, CL_MEM_OBJECT_BUFFER, VALUE, 0xdb61, 0) \
    X(T, 4337, CL_MEM_OBJECT_IMAGE2D, VALUE, 0x141d, 0) \
    X(T, 4338, CL_MEM_OBJECT_IMAGE3D, VALUE, 0x1679, 0) \
    X(T, 4339, CL_MEM_OBJECT_IMAGE2D_ARRAY, VALUE, 0x2c65, 0) \
    X(T, 4340, CL_MEM_OBJECT_IMAGE1D, VALUE, 0xf8a8, 0) \
    X(T, 4341, CL_MEM_OBJECT_IMAGE1D_ARRAY, VALUE, 0xca9c, 0) \
    X(T, 4342, CL_MEM_OBJECT_IMAGE1D_BUFFER, VALUE, 0x9203, 0) \
    X(T, 4343, CL_MEM_OBJECT_PIPE, VALUE, 0x832b, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_object_type, "cl_mem_object_type", "opencl", ENUM, int32_t, 4336, 8,
    GPUENUM_VALUES_cl_mem_object_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_properties
#define GPUENUM_VALUES_cl_mem_properties(X, T) \
    X(T, 8273, CL_MEM_DEVICE_HANDLE_LIST_KHR, VALUE, 0x2379, 0) \
    X(T, 16599, CL_MEM_ALLOC_FLAGS_IMG, VALUE, 0xf0f2, 0) \
    X(T, 16920, CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL, VALUE, 0xf1ba, 0) \
    X(T, 16921, CL_MEM_DEVICE_ID_INTEL, VALUE, 0x1cdf, 0) \
    X(T, 20480, CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, VALUE, 0x629f, 0) \

#define GPUENUM_OTHERS_cl_mem_properties(X, T) \
    X(T, 0, CL_DEVICE_HANDLE_LIST_END_KHR, RETIRED_MARKER, 0x5910, 0) \
    X(T, 0, CL_MEM_DEVICE_HANDLE_LIST_END_KHR, MARKER, 0xcba1, 0) \
    X(T, 8273, CL_DEVICE_HANDLE_LIST_KHR, RETIRED_MARKER, 0xe417, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_properties, "cl_mem_properties", "opencl", ENUM, int64_t, 8273, 1,
    GPUENUM_VALUES_cl_mem_properties,
    GPUENUM_OTHERS_cl_mem_properties, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_mem_properties_until_2024_10_24(X, T) \
    X(T, 20480u, CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_mem_properties_until_2024_10_24, gpuenum_table_cl_mem_properties, gpuenum_table_cl_mem_properties,
    GPUENUM_CHANGES_cl_mem_properties_until_2024_10_24);

#define GPUENUM_VALUES_cl_mem_properties_until_2023_02_06(X, T) \
    X(T, 8273, CL_DEVICE_HANDLE_LIST_KHR, VALUE, 0xe417, 0) \
    X(T, 16599, CL_MEM_ALLOC_FLAGS_IMG, VALUE, 0xf0f2, 0) \

#define GPUENUM_OTHERS_cl_mem_properties_until_2023_02_06(X, T) \
    X(T, 0, CL_DEVICE_HANDLE_LIST_END_KHR, MARKER, 0x5910, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_properties_until_2023_02_06, "cl_mem_properties", "opencl", ENUM, int64_t, 8273, 1,
    GPUENUM_VALUES_cl_mem_properties_until_2023_02_06,
    GPUENUM_OTHERS_cl_mem_properties_until_2023_02_06, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mem_properties_intel
#define GPUENUM_VALUES_cl_mem_properties_intel(X, T) \
    X(T, 16789, CL_MEM_ALLOC_FLAGS_INTEL, VALUE, 0xfaf0, 0) \
    X(T, 16798, CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, VALUE, 0x1aa0, 0) \
    X(T, 16915, CL_MEM_CHANNEL_INTEL, VALUE, 0x335d, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mem_properties_intel, "cl_mem_properties_intel", "opencl", ENUM, int64_t, 16789, 1,
    GPUENUM_VALUES_cl_mem_properties_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mipmap_filter_mode_img
#define GPUENUM_VALUES_cl_mipmap_filter_mode_img(X, T) \
    X(T, 0, CL_MIPMAP_FILTER_ANY_IMG, VALUE, 0x32bc, 0) \
    X(T, 1, CL_MIPMAP_FILTER_BOX_IMG, VALUE, 0xc316, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mipmap_filter_mode_img, "cl_mipmap_filter_mode_img", "opencl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cl_mipmap_filter_mode_img, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mutable_command_info_khr
#define GPUENUM_VALUES_cl_mutable_command_info_khr(X, T) \
    X(T, 4768, CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR, VALUE, 0xed93, 0) \
    X(T, 4769, CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR, VALUE, 0x3343, 0) \
    X(T, 4770, CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR, VALUE, 0x5c3a, 0) \
    X(T, 4771, CL_MUTABLE_DISPATCH_KERNEL_KHR, VALUE, 0x3249, 0) \
    X(T, 4772, CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, VALUE, 0x9be2, 0) \
    X(T, 4773, CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR, VALUE, 0x787a, 0) \
    X(T, 4774, CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR, VALUE, 0xa44a, 0) \
    X(T, 4775, CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR, VALUE, 0x988e, 0) \
    X(T, 4781, CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR, VALUE, 0x8ae6, 0) \

#define GPUENUM_OTHERS_cl_mutable_command_info_khr(X, T) \
    X(T, 4770, CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR, RETIRED_MARKER, 0xf2db, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mutable_command_info_khr, "cl_mutable_command_info_khr", "opencl", ENUM, int32_t, 4768, 8,
    GPUENUM_VALUES_cl_mutable_command_info_khr,
    GPUENUM_OTHERS_cl_mutable_command_info_khr, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cl_mutable_command_info_khr_until_2023_02_06(X, T) \
    X(T, 4768, CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR, VALUE, 0xed93, 0) \
    X(T, 4769, CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR, VALUE, 0x3343, 0) \
    X(T, 4770, CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR, VALUE, 0xf2db, 0) \
    X(T, 4771, CL_MUTABLE_DISPATCH_KERNEL_KHR, VALUE, 0x3249, 0) \
    X(T, 4772, CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, VALUE, 0x9be2, 0) \
    X(T, 4773, CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR, VALUE, 0x787a, 0) \
    X(T, 4774, CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR, VALUE, 0xa44a, 0) \
    X(T, 4775, CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR, VALUE, 0x988e, 0) \
    X(T, 4781, CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR, VALUE, 0x8ae6, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mutable_command_info_khr_until_2023_02_06, "cl_mutable_command_info_khr", "opencl", ENUM, int32_t, 4768, 8,
    GPUENUM_VALUES_cl_mutable_command_info_khr_until_2023_02_06, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mutable_dispatch_asserts_khr
#define GPUENUM_VALUES_cl_mutable_dispatch_asserts_khr(X, T) \
    X(T, 0x1, CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR, VALUE, 0xeb42, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mutable_dispatch_asserts_khr, "cl_mutable_dispatch_asserts_khr", "opencl", FLAGS, int64_t, 1, 1,
    GPUENUM_VALUES_cl_mutable_dispatch_asserts_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_mutable_dispatch_fields_khr
#define GPUENUM_VALUES_cl_mutable_dispatch_fields_khr(X, T) \
    X(T, 0x1, CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR, VALUE, 0x418b, 0) \
    X(T, 0x2, CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR, VALUE, 0xa0d1, 0) \
    X(T, 0x4, CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR, VALUE, 0x0628, 0) \
    X(T, 0x8, CL_MUTABLE_DISPATCH_ARGUMENTS_KHR, VALUE, 0x82bd, 0) \
    X(T, 0x10, CL_MUTABLE_DISPATCH_EXEC_INFO_KHR, VALUE, 0xa2d7, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_mutable_dispatch_fields_khr, "cl_mutable_dispatch_fields_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_mutable_dispatch_fields_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_perf_hint_qcom
#define GPUENUM_VALUES_cl_perf_hint_qcom(X, T) \
    X(T, 16579, CL_PERF_HINT_HIGH_QCOM, VALUE, 0x46c8, 0) \
    X(T, 16580, CL_PERF_HINT_NORMAL_QCOM, VALUE, 0xd48c, 0) \
    X(T, 16581, CL_PERF_HINT_LOW_QCOM, VALUE, 0xe069, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_perf_hint_qcom, "cl_perf_hint_qcom", "opencl", ENUM, int32_t, 16579, 3,
    GPUENUM_VALUES_cl_perf_hint_qcom, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_pipe_info
#define GPUENUM_VALUES_cl_pipe_info(X, T) \
    X(T, 4384, CL_PIPE_PACKET_SIZE, VALUE, 0xae07, 0) \
    X(T, 4385, CL_PIPE_MAX_PACKETS, VALUE, 0x12a3, 0) \
    X(T, 4386, CL_PIPE_PROPERTIES, VALUE, 0x31e2, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_pipe_info, "cl_pipe_info", "opencl", ENUM, int32_t, 4384, 3,
    GPUENUM_VALUES_cl_pipe_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_platform_command_buffer_capabilities_khr
#define GPUENUM_VALUES_cl_platform_command_buffer_capabilities_khr(X, T) \
    X(T, 0x1, CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR, VALUE, 0x4bac, 0) \
    X(T, 0x2, CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR, VALUE, 0xe5f0, 0) \
    X(T, 0x4, CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR, VALUE, 0xe0ef, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_platform_command_buffer_capabilities_khr, "cl_platform_command_buffer_capabilities_khr", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_platform_command_buffer_capabilities_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_platform_info
#define GPUENUM_VALUES_cl_platform_info(X, T) \
    X(T, 2304, CL_PLATFORM_PROFILE, VALUE, 0x9614, 0) \
    X(T, 2305, CL_PLATFORM_VERSION, VALUE, 0x2d0b, 0) \
    X(T, 2306, CL_PLATFORM_NAME, VALUE, 0x73f4, 0) \
    X(T, 2307, CL_PLATFORM_VENDOR, VALUE, 0xbd57, 0) \
    X(T, 2308, CL_PLATFORM_EXTENSIONS, VALUE, 0x3a86, 0) \
    X(T, 2309, CL_PLATFORM_HOST_TIMER_RESOLUTION, VALUE, 0x673d, 0) \
    X(T, 2310, CL_PLATFORM_NUMERIC_VERSION, VALUE, 0xaf3c, 0) \
    X(T, 2311, CL_PLATFORM_EXTENSIONS_WITH_VERSION, VALUE, 0xc6c1, 0) \
    X(T, 2312, CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR, VALUE, 0xc5b5, 0) \
    X(T, 2313, CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR, VALUE, 0x44ca, 0) \
    X(T, 2336, CL_PLATFORM_ICD_SUFFIX_KHR, VALUE, 0xfd73, 0) \
    X(T, 2337, CL_PLATFORM_UNLOADABLE_KHR, VALUE, 0x3b42, 0) \
    X(T, 8246, CL_PLATFORM_SEMAPHORE_TYPES_KHR, VALUE, 0xb0d8, 0) \
    X(T, 8247, CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, VALUE, 0x7c01, 0) \
    X(T, 8248, CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, VALUE, 0x1b16, 0) \
    X(T, 8260, CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, VALUE, 0x5a17, 0) \

#define GPUENUM_OTHERS_cl_platform_info(X, T) \
    X(T, 2310, CL_PLATFORM_NUMERIC_VERSION_KHR, ALIAS, 0x19a9, 0) \
    X(T, 2311, CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR, ALIAS, 0xaf3e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_platform_info, "cl_platform_info", "opencl", ENUM, int32_t, 2304, 10,
    GPUENUM_VALUES_cl_platform_info,
    GPUENUM_OTHERS_cl_platform_info, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_platform_info_until_2023_02_06(X, T) \
    X(T, 2312u, CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_platform_info_until_2023_02_06, gpuenum_table_cl_platform_info, gpuenum_table_cl_platform_info,
    GPUENUM_CHANGES_cl_platform_info_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_profiling_info
#define GPUENUM_VALUES_cl_profiling_info(X, T) \
    X(T, 4736, CL_PROFILING_COMMAND_QUEUED, VALUE, 0xc269, 0) \
    X(T, 4737, CL_PROFILING_COMMAND_SUBMIT, VALUE, 0xdde7, 0) \
    X(T, 4738, CL_PROFILING_COMMAND_START, VALUE, 0xbfc2, 0) \
    X(T, 4739, CL_PROFILING_COMMAND_END, VALUE, 0xf997, 0) \
    X(T, 4740, CL_PROFILING_COMMAND_COMPLETE, VALUE, 0x6376, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_profiling_info, "cl_profiling_info", "opencl", ENUM, int32_t, 4736, 5,
    GPUENUM_VALUES_cl_profiling_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_program_binary_type
#define GPUENUM_VALUES_cl_program_binary_type(X, T) \
    X(T, 0, CL_PROGRAM_BINARY_TYPE_NONE, VALUE, 0x12cd, 0) \
    X(T, 1, CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, VALUE, 0x5072, 0) \
    X(T, 2, CL_PROGRAM_BINARY_TYPE_LIBRARY, VALUE, 0x46bf, 0) \
    X(T, 4, CL_PROGRAM_BINARY_TYPE_EXECUTABLE, VALUE, 0xc3ed, 0) \
    X(T, 16609, CL_PROGRAM_BINARY_TYPE_INTERMEDIATE, VALUE, 0x5027, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_program_binary_type, "cl_program_binary_type", "opencl", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cl_program_binary_type, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_program_build_info
#define GPUENUM_VALUES_cl_program_build_info(X, T) \
    X(T, 4481, CL_PROGRAM_BUILD_STATUS, VALUE, 0xf532, 0) \
    X(T, 4482, CL_PROGRAM_BUILD_OPTIONS, VALUE, 0x366f, 0) \
    X(T, 4483, CL_PROGRAM_BUILD_LOG, VALUE, 0xe9c2, 0) \
    X(T, 4484, CL_PROGRAM_BINARY_TYPE, VALUE, 0x63fd, 0) \
    X(T, 4485, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, VALUE, 0x5c5f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_program_build_info, "cl_program_build_info", "opencl", ENUM, int32_t, 4481, 5,
    GPUENUM_VALUES_cl_program_build_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_program_info
#define GPUENUM_VALUES_cl_program_info(X, T) \
    X(T, 4448, CL_PROGRAM_REFERENCE_COUNT, VALUE, 0xc878, 0) \
    X(T, 4449, CL_PROGRAM_CONTEXT, VALUE, 0x3ab4, 0) \
    X(T, 4450, CL_PROGRAM_NUM_DEVICES, VALUE, 0x1ce5, 0) \
    X(T, 4451, CL_PROGRAM_DEVICES, VALUE, 0x9e93, 0) \
    X(T, 4452, CL_PROGRAM_SOURCE, VALUE, 0xcb82, 0) \
    X(T, 4453, CL_PROGRAM_BINARY_SIZES, VALUE, 0x8309, 0) \
    X(T, 4454, CL_PROGRAM_BINARIES, VALUE, 0x14ab, 0) \
    X(T, 4455, CL_PROGRAM_NUM_KERNELS, VALUE, 0xf0c2, 0) \
    X(T, 4456, CL_PROGRAM_KERNEL_NAMES, VALUE, 0x89c5, 0) \
    X(T, 4457, CL_PROGRAM_IL, VALUE, 0xadec, 0) \
    X(T, 4458, CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, VALUE, 0x8692, 0) \
    X(T, 4459, CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT, VALUE, 0x8692, 0) \
    X(T, 16918, CL_PROGRAM_NUM_HOST_PIPES_INTEL, VALUE, 0xcd13, 0) \
    X(T, 16919, CL_PROGRAM_HOST_PIPE_NAMES_INTEL, VALUE, 0xc1fb, 0) \

#define GPUENUM_OTHERS_cl_program_info(X, T) \
    X(T, 4457, CL_PROGRAM_IL_KHR, ALIAS, 0x0b25, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_program_info, "cl_program_info", "opencl", ENUM, int32_t, 4448, 12,
    GPUENUM_VALUES_cl_program_info,
    GPUENUM_OTHERS_cl_program_info, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_program_info_until_2023_02_06(X, T) \
    X(T, 16918u, CL_PROGRAM_NUM_HOST_PIPES_INTEL, LATER_VALUE) \
    X(T, 16919u, CL_PROGRAM_HOST_PIPE_NAMES_INTEL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_program_info_until_2023_02_06, gpuenum_table_cl_program_info, gpuenum_table_cl_program_info,
    GPUENUM_CHANGES_cl_program_info_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_android_native_buffer_host_ptr
#define GPUENUM_VALUES_cl_qcom_android_native_buffer_host_ptr(X, T) \
    X(T, 16582, CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM, VALUE, 0xdb71, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_qcom_android_native_buffer_host_ptr, "cl_qcom_android_native_buffer_host_ptr", "opencl", ENUM, int32_t, 16582, 1,
    GPUENUM_VALUES_cl_qcom_android_native_buffer_host_ptr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_ext_host_ptr
#define GPUENUM_VALUES_cl_qcom_ext_host_ptr(X, T) \
    X(T, 16548, CL_MEM_HOST_UNCACHED_QCOM, VALUE, 0xa96a, 0) \
    X(T, 16549, CL_MEM_HOST_WRITEBACK_QCOM, VALUE, 0xa770, 0) \
    X(T, 16550, CL_MEM_HOST_WRITETHROUGH_QCOM, VALUE, 0xc52a, 0) \
    X(T, 16551, CL_MEM_HOST_WRITE_COMBINING_QCOM, VALUE, 0xac59, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_qcom_ext_host_ptr, "cl_qcom_ext_host_ptr", "opencl", ENUM, int32_t, 16548, 4,
    GPUENUM_VALUES_cl_qcom_ext_host_ptr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_ext_host_ptr_iocoherent
#define GPUENUM_VALUES_cl_qcom_ext_host_ptr_iocoherent(X, T) \
    X(T, 16553, CL_MEM_HOST_IOCOHERENT_QCOM, VALUE, 0xb5e9, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_qcom_ext_host_ptr_iocoherent, "cl_qcom_ext_host_ptr_iocoherent", "opencl", ENUM, int32_t, 16553, 1,
    GPUENUM_VALUES_cl_qcom_ext_host_ptr_iocoherent, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_qcom_ion_host_ptr
#define GPUENUM_VALUES_cl_qcom_ion_host_ptr(X, T) \
    X(T, 16552, CL_MEM_ION_HOST_PTR_QCOM, VALUE, 0x3fee, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_qcom_ion_host_ptr, "cl_qcom_ion_host_ptr", "opencl", ENUM, int32_t, 16552, 1,
    GPUENUM_VALUES_cl_qcom_ion_host_ptr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_queue_priority_khr
#define GPUENUM_VALUES_cl_queue_priority_khr(X, T) \
    X(T, 1, CL_QUEUE_PRIORITY_HIGH_KHR, VALUE, 0xa29d, 0) \
    X(T, 2, CL_QUEUE_PRIORITY_MED_KHR, VALUE, 0xea27, 0) \
    X(T, 4, CL_QUEUE_PRIORITY_LOW_KHR, VALUE, 0x8b65, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_queue_priority_khr, "cl_queue_priority_khr", "opencl", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cl_queue_priority_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_queue_properties
#define GPUENUM_VALUES_cl_queue_properties(X, T) \
    X(T, 4243, CL_QUEUE_PROPERTIES, VALUE, 0xb0aa, 0) \
    X(T, 4244, CL_QUEUE_SIZE, VALUE, 0x37fe, 0) \
    X(T, 4246, CL_QUEUE_PRIORITY_KHR, VALUE, 0x5e6e, 0) \
    X(T, 4247, CL_QUEUE_THROTTLE_KHR, VALUE, 0x1bec, 0) \
    X(T, 16780, CL_QUEUE_FAMILY_INTEL, VALUE, 0x6822, 0) \
    X(T, 16781, CL_QUEUE_INDEX_INTEL, VALUE, 0xfd99, 0) \
    X(T, 16865, CL_QUEUE_JOB_SLOT_ARM, VALUE, 0xb059, 0) \
    X(T, 16871, CL_QUEUE_KERNEL_BATCHING_ARM, VALUE, 0xb7d9, 0) \
    X(T, 16876, CL_QUEUE_DEFERRED_FLUSH_ARM, VALUE, 0x4833, 0) \
    X(T, 16883, CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM, VALUE, 0xa7c2, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_queue_properties, "cl_queue_properties", "opencl", ENUM, int64_t, 4243, 2,
    GPUENUM_VALUES_cl_queue_properties, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_queue_properties_until_2023_02_06(X, T) \
    X(T, 16883u, CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_queue_properties_until_2023_02_06, gpuenum_table_cl_queue_properties, gpuenum_table_cl_queue_properties,
    GPUENUM_CHANGES_cl_queue_properties_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_queue_throttle_khr
#define GPUENUM_VALUES_cl_queue_throttle_khr(X, T) \
    X(T, 1, CL_QUEUE_THROTTLE_HIGH_KHR, VALUE, 0x5f0c, 0) \
    X(T, 2, CL_QUEUE_THROTTLE_MED_KHR, VALUE, 0xc1da, 0) \
    X(T, 4, CL_QUEUE_THROTTLE_LOW_KHR, VALUE, 0x115f, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_queue_throttle_khr, "cl_queue_throttle_khr", "opencl", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cl_queue_throttle_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_sampler_info
#define GPUENUM_VALUES_cl_sampler_info(X, T) \
    X(T, 4432, CL_SAMPLER_REFERENCE_COUNT, VALUE, 0xbc3c, 0) \
    X(T, 4433, CL_SAMPLER_CONTEXT, VALUE, 0xfb69, 0) \
    X(T, 4434, CL_SAMPLER_NORMALIZED_COORDS, VALUE, 0xdbb8, 0) \
    X(T, 4435, CL_SAMPLER_ADDRESSING_MODE, VALUE, 0x62fd, 0) \
    X(T, 4436, CL_SAMPLER_FILTER_MODE, VALUE, 0xc7d4, 0) \
    X(T, 4437, CL_SAMPLER_MIP_FILTER_MODE, VALUE, 0xa97a, 0) \
    X(T, 4438, CL_SAMPLER_LOD_MIN, VALUE, 0x241e, 0) \
    X(T, 4439, CL_SAMPLER_LOD_MAX, VALUE, 0x1789, 0) \
    X(T, 4440, CL_SAMPLER_PROPERTIES, VALUE, 0x09a9, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_sampler_info, "cl_sampler_info", "opencl", ENUM, int32_t, 4432, 9,
    GPUENUM_VALUES_cl_sampler_info, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_sampler_properties
#define GPUENUM_VALUES_cl_sampler_properties(X, T) \
    X(T, 4434, CL_SAMPLER_NORMALIZED_COORDS, VALUE, 0xdbb8, 0) \
    X(T, 4435, CL_SAMPLER_ADDRESSING_MODE, VALUE, 0x62fd, 0) \
    X(T, 4436, CL_SAMPLER_FILTER_MODE, VALUE, 0xc7d4, 0) \
    X(T, 4437, CL_SAMPLER_MIP_FILTER_MODE_KHR, VALUE, 0xf5a3, 0) \
    X(T, 4438, CL_SAMPLER_LOD_MIN_KHR, VALUE, 0x1323, 0) \
    X(T, 4439, CL_SAMPLER_LOD_MAX_KHR, VALUE, 0x6631, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_sampler_properties, "cl_sampler_properties", "opencl", ENUM, int64_t, 4434, 6,
    GPUENUM_VALUES_cl_sampler_properties, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_semaphore_info_khr
#define GPUENUM_VALUES_cl_semaphore_info_khr(X, T) \
    X(T, 8249, CL_SEMAPHORE_CONTEXT_KHR, VALUE, 0x8f1c, 0) \
    X(T, 8250, CL_SEMAPHORE_REFERENCE_COUNT_KHR, VALUE, 0xe2ec, 0) \
    X(T, 8251, CL_SEMAPHORE_PROPERTIES_KHR, VALUE, 0xf4d5, 0) \
    X(T, 8252, CL_SEMAPHORE_PAYLOAD_KHR, VALUE, 0x4b75, 0) \
    X(T, 8253, CL_SEMAPHORE_TYPE_KHR, VALUE, 0xa065, 0) \
    X(T, 8255, CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, VALUE, 0xa2c3, 0) \
    X(T, 8275, CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, VALUE, 0x45b5, 0) \
    X(T, 8276, CL_SEMAPHORE_EXPORTABLE_KHR, VALUE, 0x4a8e, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_semaphore_info_khr, "cl_semaphore_info_khr", "opencl", ENUM, int32_t, 8249, 5,
    GPUENUM_VALUES_cl_semaphore_info_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_semaphore_info_khr_until_2023_02_06(X, T) \
    X(T, 8275u, CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, LATER_VALUE) \
    X(T, 8276u, CL_SEMAPHORE_EXPORTABLE_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_semaphore_info_khr_until_2023_02_06, gpuenum_table_cl_semaphore_info_khr, gpuenum_table_cl_semaphore_info_khr,
    GPUENUM_CHANGES_cl_semaphore_info_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_semaphore_properties_khr
#define GPUENUM_VALUES_cl_semaphore_properties_khr(X, T) \
    X(T, 8253, CL_SEMAPHORE_TYPE_KHR, VALUE, 0xa065, 0) \
    X(T, 8255, CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, VALUE, 0xa2c3, 0) \
    X(T, 8275, CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, VALUE, 0x45b5, 0) \

#define GPUENUM_OTHERS_cl_semaphore_properties_khr(X, T) \
    X(T, 0, CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR, MARKER, 0xf2c1, 0) \
    X(T, 0, CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR, MARKER, 0x6dfb, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_semaphore_properties_khr, "cl_semaphore_properties_khr", "opencl", ENUM, int64_t, 8253, 1,
    GPUENUM_VALUES_cl_semaphore_properties_khr,
    GPUENUM_OTHERS_cl_semaphore_properties_khr, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_semaphore_properties_khr_until_2023_02_06(X, T) \
    X(T, 0u, CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR, LATER_MARKER) \
    X(T, 8275u, CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_semaphore_properties_khr_until_2023_02_06, gpuenum_table_cl_semaphore_properties_khr, gpuenum_table_cl_semaphore_properties_khr,
    GPUENUM_CHANGES_cl_semaphore_properties_khr_until_2023_02_06);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_semaphore_type_khr
#define GPUENUM_VALUES_cl_semaphore_type_khr(X, T) \
    X(T, 1, CL_SEMAPHORE_TYPE_BINARY_KHR, VALUE, 0xf9ba, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_semaphore_type_khr, "cl_semaphore_type_khr", "opencl", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_cl_semaphore_type_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_alloc_access_flags_khr
#define GPUENUM_VALUES_cl_svm_alloc_access_flags_khr(X, T) \
    X(T, 0x1, CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR, VALUE, 0x3696, 0) \
    X(T, 0x2, CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR, VALUE, 0x18a4, 0) \
    X(T, 0x100, CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR, VALUE, 0x6395, 0) \
    X(T, 0x200, CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR, VALUE, 0x1eee, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_svm_alloc_access_flags_khr, "cl_svm_alloc_access_flags_khr", "opencl", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cl_svm_alloc_access_flags_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_alloc_properties_khr
#define GPUENUM_VALUES_cl_svm_alloc_properties_khr(X, T) \
    X(T, 8312, CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR, VALUE, 0xcbf7, 0) \
    X(T, 8313, CL_SVM_ALLOC_ACCESS_FLAGS_KHR, VALUE, 0x96a6, 0) \
    X(T, 8314, CL_SVM_ALLOC_ALIGNMENT_KHR, VALUE, 0x95bb, 0) \
    X(T, 16928, CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG, VALUE, 0xaf67, 0) \
    X(T, 16929, CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG, VALUE, 0x3b28, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_svm_alloc_properties_khr, "cl_svm_alloc_properties_khr", "opencl", ENUM, int32_t, 8312, 3,
    GPUENUM_VALUES_cl_svm_alloc_properties_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_capabilities_khr
#define GPUENUM_VALUES_cl_svm_capabilities_khr(X, T) \
    X(T, 0x1, CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR, VALUE, 0x3496, 0) \
    X(T, 0x2, CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR, VALUE, 0xa524, 0) \
    X(T, 0x4, CL_SVM_CAPABILITY_DEVICE_OWNED_KHR, VALUE, 0xab60, 0) \
    X(T, 0x8, CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR, VALUE, 0xa70c, 0) \
    X(T, 0x10, CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR, VALUE, 0xed61, 0) \
    X(T, 0x20, CL_SVM_CAPABILITY_HOST_OWNED_KHR, VALUE, 0xdcc1, 0) \
    X(T, 0x40, CL_SVM_CAPABILITY_HOST_READ_KHR, VALUE, 0xe2b5, 0) \
    X(T, 0x80, CL_SVM_CAPABILITY_HOST_WRITE_KHR, VALUE, 0x5a8c, 0) \
    X(T, 0x100, CL_SVM_CAPABILITY_HOST_MAP_KHR, VALUE, 0x18ba, 0) \
    X(T, 0x200, CL_SVM_CAPABILITY_DEVICE_READ_KHR, VALUE, 0x5f23, 0) \
    X(T, 0x400, CL_SVM_CAPABILITY_DEVICE_WRITE_KHR, VALUE, 0x0e26, 0) \
    X(T, 0x800, CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR, VALUE, 0xacff, 0) \
    X(T, 0xf19, CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR, VALUE, 0x73b1, 0) \
    X(T, 0x1000, CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR, VALUE, 0x3a8a, 0) \
    X(T, 0x1fd9, CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR, VALUE, 0xea83, 0) \
    X(T, 0x2000, CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR, VALUE, 0x0194, 0) \
    X(T, 0x4000, CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR, VALUE, 0x92a5, 0) \
    X(T, 0x46c1, CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR, VALUE, 0x794e, 0) \
    X(T, 0x46f9, CL_SVM_TYPE_MACRO_HOST_KHR, VALUE, 0xd37e, 0) \
    X(T, 0x4e05, CL_SVM_TYPE_MACRO_DEVICE_KHR, VALUE, 0x7312, 0) \
    X(T, 0x7fdb, CL_SVM_TYPE_MACRO_SYSTEM_KHR, VALUE, 0x52ba, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_svm_capabilities_khr, "cl_svm_capabilities_khr", "opencl", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cl_svm_capabilities_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_mem_flags
#define GPUENUM_VALUES_cl_svm_mem_flags(X, T) \
    X(T, 0x1, CL_MEM_READ_WRITE, VALUE, 0xdccf, 0) \
    X(T, 0x2, CL_MEM_WRITE_ONLY, VALUE, 0xc389, 0) \
    X(T, 0x4, CL_MEM_READ_ONLY, VALUE, 0x3512, 0) \
    X(T, 0x8, CL_MEM_USE_HOST_PTR, VALUE, 0x5ba8, 0) \
    X(T, 0x10, CL_MEM_ALLOC_HOST_PTR, VALUE, 0x6a86, 0) \
    X(T, 0x20, CL_MEM_COPY_HOST_PTR, VALUE, 0x7c1a, 0) \
    X(T, 0x80, CL_MEM_HOST_WRITE_ONLY, VALUE, 0x6b8d, 0) \
    X(T, 0x100, CL_MEM_HOST_READ_ONLY, VALUE, 0x1108, 0) \
    X(T, 0x200, CL_MEM_HOST_NO_ACCESS, VALUE, 0xc2d5, 0) \
    X(T, 0x400, CL_MEM_SVM_FINE_GRAIN_BUFFER, VALUE, 0x41b0, 0) \
    X(T, 0x800, CL_MEM_SVM_ATOMICS, VALUE, 0xd6ce, 0) \
    X(T, 0x1000, CL_MEM_KERNEL_READ_AND_WRITE, VALUE, 0xb6bb, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_svm_mem_flags, "cl_svm_mem_flags", "opencl", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_cl_svm_mem_flags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_mem_flags_arm
#define GPUENUM_VALUES_cl_svm_mem_flags_arm(X, T) \
    X(T, 0x400, CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM, VALUE, 0xafc9, 0) \
    X(T, 0x800, CL_MEM_SVM_ATOMICS_ARM, VALUE, 0x30ca, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_svm_mem_flags_arm, "cl_svm_mem_flags_arm", "opencl", FLAGS, int64_t, 1024, 1,
    GPUENUM_VALUES_cl_svm_mem_flags_arm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_svm_pointer_info_khr
#define GPUENUM_VALUES_cl_svm_pointer_info_khr(X, T) \
    X(T, 8328, CL_SVM_INFO_TYPE_INDEX_KHR, VALUE, 0x5d86, 0) \
    X(T, 8329, CL_SVM_INFO_CAPABILITIES_KHR, VALUE, 0xb62a, 0) \
    X(T, 8330, CL_SVM_INFO_PROPERTIES_KHR, VALUE, 0x2da5, 0) \
    X(T, 8331, CL_SVM_INFO_ACCESS_FLAGS_KHR, VALUE, 0xd107, 0) \
    X(T, 16795, CL_SVM_INFO_BASE_PTR_KHR, VALUE, 0xf0fc, 0) \
    X(T, 16796, CL_SVM_INFO_SIZE_KHR, VALUE, 0xb224, 0) \
    X(T, 16797, CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR, VALUE, 0x41f2, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_svm_pointer_info_khr, "cl_svm_pointer_info_khr", "opencl", ENUM, int32_t, 8328, 4,
    GPUENUM_VALUES_cl_svm_pointer_info_khr, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_unified_shared_memory_type_intel
#define GPUENUM_VALUES_cl_unified_shared_memory_type_intel(X, T) \
    X(T, 16790, CL_MEM_TYPE_UNKNOWN_INTEL, VALUE, 0x5415, 0) \
    X(T, 16791, CL_MEM_TYPE_HOST_INTEL, VALUE, 0x4f1d, 0) \
    X(T, 16792, CL_MEM_TYPE_DEVICE_INTEL, VALUE, 0x6807, 0) \
    X(T, 16793, CL_MEM_TYPE_SHARED_INTEL, VALUE, 0x40af, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_unified_shared_memory_type_intel, "cl_unified_shared_memory_type_intel", "opencl", ENUM, int32_t, 16790, 4,
    GPUENUM_VALUES_cl_unified_shared_memory_type_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_va_api_device_set_intel
#define GPUENUM_VALUES_cl_va_api_device_set_intel(X, T) \
    X(T, 16533, CL_PREFERRED_DEVICES_FOR_VA_API_INTEL, VALUE, 0xc2f3, 0) \
    X(T, 16534, CL_ALL_DEVICES_FOR_VA_API_INTEL, VALUE, 0x5328, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_va_api_device_set_intel, "cl_va_api_device_set_intel", "opencl", ENUM, int32_t, 16533, 2,
    GPUENUM_VALUES_cl_va_api_device_set_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_va_api_device_source_intel
#define GPUENUM_VALUES_cl_va_api_device_source_intel(X, T) \
    X(T, 16532, CL_VA_API_DISPLAY_INTEL, VALUE, 0x3538, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_va_api_device_source_intel, "cl_va_api_device_source_intel", "opencl", ENUM, int32_t, 16532, 1,
    GPUENUM_VALUES_cl_va_api_device_source_intel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
