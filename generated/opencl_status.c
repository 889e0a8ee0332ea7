/* The status codes of opencl. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "opencl_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cl_status
#define GPUENUM_VALUES_cl_status(X, T) \
    X(T, -1142, CL_INVALID_SEMAPHORE_KHR, VALUE, 0xae8a, 0) \
    X(T, -1141, CL_INVALID_MUTABLE_COMMAND_KHR, VALUE, 0x1a83, 0) \
    X(T, -1140, CL_INCOMPATIBLE_COMMAND_QUEUE_KHR, VALUE, 0x0f6b, 0) \
    X(T, -1139, CL_INVALID_SYNC_POINT_WAIT_LIST_KHR, VALUE, 0x2880, 0) \
    X(T, -1138, CL_INVALID_COMMAND_BUFFER_KHR, VALUE, 0xc8f6, 7) \
    X(T, -1130, CL_ECC_UNRECOVERED_IMG, VALUE, 0x1aba, 0) \
    X(T, -1129, CL_GENERAL_FAULT_IMG, VALUE, 0x15e3, 0) \
    X(T, -1128, CL_SAFETY_FAULT_IMG, VALUE, 0xe299, 0) \
    X(T, -1127, CL_PAGE_FAULT_IMG, VALUE, 0x7339, 0) \
    X(T, -1126, CL_CANCELLED_IMG, VALUE, 0x382b, 4) \
    X(T, -1121, CL_CONTEXT_TERMINATED_KHR, VALUE, 0x51c9, 12) \
    X(T, -1108, CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM, VALUE, 0xe3d6, 6) \
    X(T, -1101, CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL, VALUE, 0x6367, 0) \
    X(T, -1100, CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL, VALUE, 0x8d7f, 0) \
    X(T, -1099, CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, VALUE, 0x6c31, 0) \
    X(T, -1098, CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL, VALUE, 0xbcbe, 0) \
    X(T, -1097, CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL, VALUE, 0x026b, 0) \
    X(T, -1096, CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, VALUE, 0xa9ed, 0) \
    X(T, -1095, CL_INVALID_ACCELERATOR_TYPE_INTEL, VALUE, 0x8470, 0) \
    X(T, -1094, CL_INVALID_ACCELERATOR_INTEL, VALUE, 0xe906, 0) \
    X(T, -1093, CL_INVALID_EGL_OBJECT_KHR, VALUE, 0x8947, 0) \
    X(T, -1092, CL_EGL_RESOURCE_NOT_ACQUIRED_KHR, VALUE, 0x3ae7, 32) \
    X(T, -1059, CL_INVALID_PARTITION_NAME_EXT, VALUE, 0x7c56, 0) \
    X(T, -1058, CL_INVALID_PARTITION_COUNT_EXT, VALUE, 0x9724, 0) \
    X(T, -1057, CL_DEVICE_PARTITION_FAILED_EXT, VALUE, 0x72d2, 43) \
    X(T, -1013, CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR, VALUE, 0x20e6, 0) \
    X(T, -1012, CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR, VALUE, 0x321f, 0) \
    X(T, -1011, CL_INVALID_DX9_MEDIA_SURFACE_KHR, VALUE, 0xbf1c, 0) \
    X(T, -1010, CL_INVALID_DX9_MEDIA_ADAPTER_KHR, VALUE, 0x2a6a, 0) \
    X(T, -1009, CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR, VALUE, 0x4a32, 0) \
    X(T, -1008, CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR, VALUE, 0xf83f, 0) \
    X(T, -1007, CL_INVALID_D3D11_RESOURCE_KHR, VALUE, 0x0c38, 0) \
    X(T, -1006, CL_INVALID_D3D11_DEVICE_KHR, VALUE, 0x4229, 0) \
    X(T, -1005, CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR, VALUE, 0x12ac, 0) \
    X(T, -1004, CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR, VALUE, 0x90d0, 0) \
    X(T, -1003, CL_INVALID_D3D10_RESOURCE_KHR, VALUE, 0xf54a, 0) \
    X(T, -1002, CL_INVALID_D3D10_DEVICE_KHR, VALUE, 0x47a3, 0) \
    X(T, -1001, CL_PLATFORM_NOT_FOUND_KHR, VALUE, 0xaa40, 0) \
    X(T, -1000, CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR, VALUE, 0x6f92, 927) \
    X(T, -72, CL_MAX_SIZE_RESTRICTION_EXCEEDED, VALUE, 0xc385, 0) \
    X(T, -71, CL_INVALID_SPEC_ID, VALUE, 0x95ef, 0) \
    X(T, -70, CL_INVALID_DEVICE_QUEUE, VALUE, 0xf5c2, 0) \
    X(T, -69, CL_INVALID_PIPE_SIZE, VALUE, 0xc30b, 0) \
    X(T, -68, CL_INVALID_DEVICE_PARTITION_COUNT, VALUE, 0x4077, 0) \
    X(T, -67, CL_INVALID_LINKER_OPTIONS, VALUE, 0xa991, 0) \
    X(T, -66, CL_INVALID_COMPILER_OPTIONS, VALUE, 0xcb1e, 0) \
    X(T, -65, CL_INVALID_IMAGE_DESCRIPTOR, VALUE, 0x59a2, 0) \
    X(T, -64, CL_INVALID_PROPERTY, VALUE, 0xa94e, 0) \
    X(T, -63, CL_INVALID_GLOBAL_WORK_SIZE, VALUE, 0xb363, 0) \
    X(T, -62, CL_INVALID_MIP_LEVEL, VALUE, 0x36d1, 0) \
    X(T, -61, CL_INVALID_BUFFER_SIZE, VALUE, 0x8bcc, 0) \
    X(T, -60, CL_INVALID_GL_OBJECT, VALUE, 0xc708, 0) \
    X(T, -59, CL_INVALID_OPERATION, VALUE, 0x2b43, 0) \
    X(T, -58, CL_INVALID_EVENT, VALUE, 0x12cf, 0) \
    X(T, -57, CL_INVALID_EVENT_WAIT_LIST, VALUE, 0xcf30, 0) \
    X(T, -56, CL_INVALID_GLOBAL_OFFSET, VALUE, 0x31fc, 0) \
    X(T, -55, CL_INVALID_WORK_ITEM_SIZE, VALUE, 0x56f0, 0) \
    X(T, -54, CL_INVALID_WORK_GROUP_SIZE, VALUE, 0xfc9f, 0) \
    X(T, -53, CL_INVALID_WORK_DIMENSION, VALUE, 0xdb2a, 0) \
    X(T, -52, CL_INVALID_KERNEL_ARGS, VALUE, 0x31ec, 0) \
    X(T, -51, CL_INVALID_ARG_SIZE, VALUE, 0x5efa, 0) \
    X(T, -50, CL_INVALID_ARG_VALUE, VALUE, 0x130f, 0) \
    X(T, -49, CL_INVALID_ARG_INDEX, VALUE, 0xd0f4, 0) \
    X(T, -48, CL_INVALID_KERNEL, VALUE, 0xc405, 0) \
    X(T, -47, CL_INVALID_KERNEL_DEFINITION, VALUE, 0x802a, 0) \
    X(T, -46, CL_INVALID_KERNEL_NAME, VALUE, 0x2c20, 0) \
    X(T, -45, CL_INVALID_PROGRAM_EXECUTABLE, VALUE, 0xf241, 0) \
    X(T, -44, CL_INVALID_PROGRAM, VALUE, 0xeacd, 0) \
    X(T, -43, CL_INVALID_BUILD_OPTIONS, VALUE, 0x1f93, 0) \
    X(T, -42, CL_INVALID_BINARY, VALUE, 0x1189, 0) \
    X(T, -41, CL_INVALID_SAMPLER, VALUE, 0xeedc, 0) \
    X(T, -40, CL_INVALID_IMAGE_SIZE, VALUE, 0xab94, 0) \
    X(T, -39, CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, VALUE, 0x8e38, 0) \
    X(T, -38, CL_INVALID_MEM_OBJECT, VALUE, 0xbada, 0) \
    X(T, -37, CL_INVALID_HOST_PTR, VALUE, 0x1cb9, 0) \
    X(T, -36, CL_INVALID_COMMAND_QUEUE, VALUE, 0x22a6, 0) \
    X(T, -35, CL_INVALID_QUEUE_PROPERTIES, VALUE, 0x97d1, 0) \
    X(T, -34, CL_INVALID_CONTEXT, VALUE, 0x2d3b, 0) \
    X(T, -33, CL_INVALID_DEVICE, VALUE, 0xf1c8, 0) \
    X(T, -32, CL_INVALID_PLATFORM, VALUE, 0x7394, 0) \
    X(T, -31, CL_INVALID_DEVICE_TYPE, VALUE, 0x464b, 0) \
    X(T, -30, CL_INVALID_VALUE, VALUE, 0x64dc, 10) \
    X(T, -19, CL_KERNEL_ARG_INFO_NOT_AVAILABLE, VALUE, 0xb942, 0) \
    X(T, -18, CL_DEVICE_PARTITION_FAILED, VALUE, 0x8c83, 0) \
    X(T, -17, CL_LINK_PROGRAM_FAILURE, VALUE, 0xd640, 0) \
    X(T, -16, CL_LINKER_NOT_AVAILABLE, VALUE, 0xe97f, 0) \
    X(T, -15, CL_COMPILE_PROGRAM_FAILURE, VALUE, 0x0f26, 0) \
    X(T, -14, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, VALUE, 0x3045, 0) \
    X(T, -13, CL_MISALIGNED_SUB_BUFFER_OFFSET, VALUE, 0xb3e3, 0) \
    X(T, -12, CL_MAP_FAILURE, VALUE, 0xcb8e, 0) \
    X(T, -11, CL_BUILD_PROGRAM_FAILURE, VALUE, 0x7924, 0) \
    X(T, -10, CL_IMAGE_FORMAT_NOT_SUPPORTED, VALUE, 0xcc0f, 0) \
    X(T, -9, CL_IMAGE_FORMAT_MISMATCH, VALUE, 0x36f8, 0) \
    X(T, -8, CL_MEM_COPY_OVERLAP, VALUE, 0x1a72, 0) \
    X(T, -7, CL_PROFILING_INFO_NOT_AVAILABLE, VALUE, 0x9da3, 0) \
    X(T, -6, CL_OUT_OF_HOST_MEMORY, VALUE, 0x049c, 0) \
    X(T, -5, CL_OUT_OF_RESOURCES, VALUE, 0xe25d, 0) \
    X(T, -4, CL_MEM_OBJECT_ALLOCATION_FAILURE, VALUE, 0x5620, 0) \
    X(T, -3, CL_COMPILER_NOT_AVAILABLE, VALUE, 0xb20c, 0) \
    X(T, -2, CL_DEVICE_NOT_AVAILABLE, VALUE, 0xbfc5, 0) \
    X(T, -1, CL_DEVICE_NOT_FOUND, VALUE, 0x0ef8, 0) \
    X(T, 0, CL_SUCCESS, VALUE, 0x0a28, 0) \
    X(T, 16596, CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG, VALUE, 0x9893, 0) \
    X(T, 16597, CL_INVALID_GRALLOC_OBJECT_IMG, VALUE, 0xb4cc, 0) \
    X(T, 16605, CL_ECC_RECOVERED_IMG, VALUE, 0x82b3, 0) \

#define GPUENUM_OTHERS_cl_status(X, T) \
    X(T, -1013, CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL, ALIAS, 0x7df6, 0) \
    X(T, -1012, CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL, ALIAS, 0xf05b, 0) \
    X(T, -1011, CL_INVALID_DX9_RESOURCE_INTEL, ALIAS, 0x51f0, 0) \
    X(T, -1010, CL_INVALID_DX9_DEVICE_INTEL, ALIAS, 0x2027, 0) \

#define GPUENUM_MEANINGS_cl_status(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, -1, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, -2, NO_DEVICE, 0x7514a8, 0) /* device-unavailable */ \
    X(T, -3, UNSUPPORTED, 0x627f7c, 0) /* compiler-unavailable */ \
    X(T, -4, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, -5, OUT_OF_RESOURCES, 0x2b7b6b, GPUENUM_GENERAL_) /* device-out-of-resources */ \
    X(T, -6, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, -7, INVALID_STATE, 0xe5a012, 0) /* profiling-info-unavailable */ \
    X(T, -8, INVALID_ARGUMENT, 0xf1a808, 0) /* copy-overlap */ \
    X(T, -9, INVALID_ARGUMENT, 0x92231b, 0) /* image-format-mismatch */ \
    X(T, -10, UNSUPPORTED, 0x505aaf, 0) /* image-format-unsupported */ \
    X(T, -11, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, -12, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, -13, INVALID_ARGUMENT, 0x24637a, 0) /* misaligned-sub-buffer */ \
    X(T, -14, DEVICE_FAULT, 0x6cb942, GPUENUM_GENERAL_) /* awaited-command-failed */ \
    X(T, -15, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, -16, UNSUPPORTED, 0xc6c2cc, 0) /* linker-unavailable */ \
    X(T, -17, BUILD, 0x035b01, 0) /* link-failed */ \
    X(T, -18, OUT_OF_RESOURCES, 0x656053, 0) /* partition-failed */ \
    X(T, -19, INVALID_STATE, 0xa88785, 0) /* kernel-argument-info-unavailable */ \
    X(T, -30, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -31, INVALID_ARGUMENT, 0x4eb4cf, 0) /* invalid-device-type */ \
    X(T, -32, INVALID_HANDLE, 0x596a66, 0) /* invalid-platform */ \
    X(T, -33, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, -34, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, -35, INVALID_ARGUMENT, 0xf35cd9, 0) /* invalid-queue-properties */ \
    X(T, -36, INVALID_HANDLE, 0x5df805, 0) /* invalid-command-queue */ \
    X(T, -37, INVALID_POINTER, 0x50dbd1, 0) /* invalid-host-pointer */ \
    X(T, -38, INVALID_HANDLE, 0x7f9e06, 0) /* invalid-memory-object */ \
    X(T, -39, INVALID_ARGUMENT, 0xdec107, 0) /* invalid-channel-format */ \
    X(T, -40, INVALID_ARGUMENT, 0xf92110, 0) /* invalid-image-size */ \
    X(T, -41, INVALID_HANDLE, 0x742ab3, 0) /* invalid-sampler */ \
    X(T, -42, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, -43, BUILD, 0x8c9a43, 0) /* invalid-build-option */ \
    X(T, -44, INVALID_HANDLE, 0x65d710, 0) /* invalid-program */ \
    X(T, -45, INVALID_STATE, 0xa7ab6c, 0) /* program-not-built */ \
    X(T, -46, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, -47, BUILD, 0x600974, 0) /* kernel-definition-differs */ \
    X(T, -48, INVALID_HANDLE, 0xee9bc2, 0) /* invalid-kernel */ \
    X(T, -49, INVALID_ARGUMENT, 0x599fd1, 0) /* invalid-kernel-argument-index */ \
    X(T, -50, INVALID_ARGUMENT, 0x0253aa, 0) /* invalid-kernel-argument-value */ \
    X(T, -51, INVALID_ARGUMENT, 0x5a5717, 0) /* invalid-kernel-argument-size */ \
    X(T, -52, INVALID_STATE, 0xebd607, 0) /* kernel-arguments-not-set */ \
    X(T, -53, INVALID_ARGUMENT, 0x573d7a, 0) /* invalid-work-dimension */ \
    X(T, -54, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, -55, INVALID_ARGUMENT, 0x2d55d1, 0) /* invalid-work-item-size */ \
    X(T, -56, INVALID_ARGUMENT, 0xcaa405, 0) /* invalid-global-offset */ \
    X(T, -57, INVALID_ARGUMENT, 0xe1cd88, 0) /* invalid-event-wait-list */ \
    X(T, -58, INVALID_HANDLE, 0x81cd09, 0) /* invalid-event */ \
    X(T, -59, INVALID_STATE, 0x7e21d5, GPUENUM_GENERAL_) /* invalid-operation */ \
    X(T, -60, INVALID_HANDLE, 0x11be79, 0) /* invalid-gl-object */ \
    X(T, -61, INVALID_ARGUMENT, 0xe0b717, 0) /* invalid-buffer-size */ \
    X(T, -62, INVALID_ARGUMENT, 0xe3252e, 0) /* invalid-mip-level */ \
    X(T, -63, INVALID_ARGUMENT, 0xfe44f0, 0) /* invalid-global-work-size */ \
    X(T, -64, INVALID_ARGUMENT, 0xb2a92b, 0) /* invalid-property */ \
    X(T, -65, INVALID_ARGUMENT, 0xd862a0, 0) /* invalid-image-descriptor */ \
    X(T, -66, BUILD, 0x8c9a43, 0) /* invalid-build-option */ \
    X(T, -67, BUILD, 0x8c9a43, 0) /* invalid-build-option */ \
    X(T, -68, INVALID_ARGUMENT, 0x0f6135, 0) /* invalid-partition-count */ \
    X(T, -69, INVALID_ARGUMENT, 0x8913b3, 0) /* invalid-pipe-size */ \
    X(T, -70, INVALID_HANDLE, 0x9b5d43, 0) /* invalid-device-queue */ \
    X(T, -71, NOT_FOUND, 0x3ab20a, 0) /* specialization-constant-not-found */ \
    X(T, -72, INVALID_ARGUMENT, 0xb19a4b, 0) /* size-restriction-exceeded */ \
    X(T, -1000, INVALID_HANDLE, 0x3f371f, GPUENUM_NOT_IN_SDK_) /* invalid-graphics-context */ \
    X(T, -1000, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* invalid-graphics-context */ \
    X(T, -1001, INSTALLATION, 0xf03389, 0) /* no-platform */ \
    X(T, -1002, INVALID_HANDLE, 0xf47296, 0) /* invalid-interop-device */ \
    X(T, -1003, INVALID_HANDLE, 0xdbf411, 0) /* invalid-interop-resource */ \
    X(T, -1004, INVALID_STATE, 0x04a137, GPUENUM_NOT_IN_SDK_) /* already-mapped */ \
    X(T, -1004, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* already-mapped */ \
    X(T, -1005, INVALID_STATE, 0xddb22b, GPUENUM_NOT_IN_SDK_) /* not-mapped */ \
    X(T, -1005, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* not-mapped */ \
    X(T, -1006, INVALID_HANDLE, 0xf47296, 0) /* invalid-interop-device */ \
    X(T, -1007, INVALID_HANDLE, 0xdbf411, 0) /* invalid-interop-resource */ \
    X(T, -1008, INVALID_STATE, 0x04a137, GPUENUM_NOT_IN_SDK_) /* already-mapped */ \
    X(T, -1008, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* already-mapped */ \
    X(T, -1009, INVALID_STATE, 0xddb22b, GPUENUM_NOT_IN_SDK_) /* not-mapped */ \
    X(T, -1009, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* not-mapped */ \
    X(T, -1010, INVALID_HANDLE, 0xf47296, 0) /* invalid-interop-device */ \
    X(T, -1011, INVALID_HANDLE, 0xdbf411, 0) /* invalid-interop-resource */ \
    X(T, -1012, INVALID_STATE, 0x04a137, GPUENUM_NOT_IN_SDK_) /* already-mapped */ \
    X(T, -1012, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* already-mapped */ \
    X(T, -1013, INVALID_STATE, 0xddb22b, GPUENUM_NOT_IN_SDK_) /* not-mapped */ \
    X(T, -1013, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* not-mapped */ \
    X(T, -1057, OUT_OF_RESOURCES, 0x656053, GPUENUM_NOT_IN_SDK_) /* partition-failed */ \
    X(T, -1057, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* partition-failed */ \
    X(T, -1058, INVALID_ARGUMENT, 0x0f6135, GPUENUM_NOT_IN_SDK_) /* invalid-partition-count */ \
    X(T, -1058, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* invalid-partition-count */ \
    X(T, -1059, INVALID_ARGUMENT, 0x915605, 0) /* invalid-partition-name */ \
    X(T, -1092, INVALID_STATE, 0xddb22b, GPUENUM_NOT_IN_SDK_) /* not-mapped */ \
    X(T, -1092, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* not-mapped */ \
    X(T, -1093, INVALID_HANDLE, 0xdbf411, 0) /* invalid-interop-resource */ \
    X(T, -1094, INVALID_HANDLE, 0xcb656c, 0) /* invalid-accelerator */ \
    X(T, -1095, INVALID_ARGUMENT, 0x6e704f, 0) /* invalid-accelerator-type */ \
    X(T, -1096, INVALID_ARGUMENT, 0xe4d8b8, 0) /* invalid-accelerator-descriptor */ \
    X(T, -1097, UNSUPPORTED, 0x9acf4e, 0) /* accelerator-type-unsupported */ \
    X(T, -1098, INVALID_HANDLE, 0xf47296, 0) /* invalid-interop-device */ \
    X(T, -1099, INVALID_HANDLE, 0xdbf411, 0) /* invalid-interop-resource */ \
    X(T, -1100, INVALID_STATE, 0x04a137, GPUENUM_NOT_IN_SDK_) /* already-mapped */ \
    X(T, -1100, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* already-mapped */ \
    X(T, -1101, INVALID_STATE, 0xddb22b, GPUENUM_NOT_IN_SDK_) /* not-mapped */ \
    X(T, -1101, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* not-mapped */ \
    X(T, -1108, DEVICE_FAULT, 0xec2f18, 0) /* kernel-reported-failure */ \
    X(T, -1121, INVALID_STATE, 0x13e237, GPUENUM_STICKY_) /* context-terminated */ \
    X(T, -1126, INVALID_STATE, 0x375d2c, 0) /* command-cancelled */ \
    X(T, -1127, DEVICE_FAULT, 0x63ffe9, 0) /* command-page-fault */ \
    X(T, -1128, DEVICE_FAULT, 0xf4d73b, 0) /* work-group-protection-fault */ \
    X(T, -1129, DEVICE_FAULT, 0x10a824, 0) /* command-general-fault */ \
    X(T, -1130, DEVICE_FAULT, 0xd4d94d, GPUENUM_NOT_IN_SDK_) /* uncorrectable-ecc */ \
    X(T, -1130, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* uncorrectable-ecc */ \
    X(T, -1138, INVALID_HANDLE, 0x6a86a3, GPUENUM_NOT_IN_SDK_) /* invalid-command-buffer */ \
    X(T, -1138, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* invalid-command-buffer */ \
    X(T, -1139, INVALID_ARGUMENT, 0xb6d2ac, GPUENUM_NOT_IN_SDK_) /* invalid-sync-point-list */ \
    X(T, -1139, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* invalid-sync-point-list */ \
    X(T, -1140, INVALID_ARGUMENT, 0x6d6b7c, 0) /* incompatible-command-queue */ \
    X(T, -1141, INVALID_HANDLE, 0xcb8a20, GPUENUM_NOT_IN_SDK_) /* invalid-mutable-command */ \
    X(T, -1141, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* invalid-mutable-command */ \
    X(T, -1142, INVALID_HANDLE, 0x023a9d, 0) /* invalid-semaphore */ \
    X(T, -9999, DEVICE_FAULT, 0x49b582, GPUENUM_NOT_IN_SDK_) /* nvidia-opencl-fault */ \
    X(T, 16596, INVALID_STATE, 0xddb22b, GPUENUM_NOT_IN_SDK_) /* not-mapped */ \
    X(T, 16596, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* not-mapped */ \
    X(T, 16597, INVALID_HANDLE, 0xdbf411, 0) /* invalid-interop-resource */ \
    X(T, 16605, INFORMATION, 0x6ad871, 0) /* ecc-corrected */ \
    X(T, -6, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \
    X(T, -11, UNKNOWN, 0x1d0d30, GPUENUM_STANDS_IN_) /* compilation-failed */ \
    X(T, -30, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -30, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -42, UNKNOWN, 0x715809, GPUENUM_STANDS_IN_) /* invalid-binary */ \
    X(T, -59, UNSUPPORTED, 0x000000, GPUENUM_GENERAL_) /* invalid-operation */ \

GPUENUM_TABLE_(gpuenum_table_cl_status, "cl_status", "opencl", STATUS, int32_t, -1142, 1143,
    GPUENUM_VALUES_cl_status,
    GPUENUM_OTHERS_cl_status,
    GPUENUM_MEANINGS_cl_status, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cl_status_until_2023_02_06(X, T) \
    X(T, 4294966170u, CL_CANCELLED_IMG, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cl_status_until_2023_02_06, gpuenum_table_cl_status, gpuenum_table_cl_status,
    GPUENUM_CHANGES_cl_status_until_2023_02_06);

const char *gpuenum_opencl_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cl_status), status);
}
#endif
