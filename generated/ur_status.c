/* The status codes of ur. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "ur_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_ur_result_t
#define GPUENUM_VALUES_ur_result_t(X, T) \
    X(T, 0, UR_RESULT_SUCCESS, VALUE, 0x2463, 0) \
    X(T, 1, UR_RESULT_ERROR_INVALID_OPERATION, VALUE, 0xbd7a, 0) \
    X(T, 2, UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, VALUE, 0x6def, 0) \
    X(T, 3, UR_RESULT_ERROR_INVALID_QUEUE, VALUE, 0xa6ef, 0) \
    X(T, 4, UR_RESULT_ERROR_INVALID_VALUE, VALUE, 0xffaf, 0) \
    X(T, 5, UR_RESULT_ERROR_INVALID_CONTEXT, VALUE, 0xb778, 0) \
    X(T, 6, UR_RESULT_ERROR_INVALID_PLATFORM, VALUE, 0x027c, 0) \
    X(T, 7, UR_RESULT_ERROR_INVALID_BINARY, VALUE, 0x830f, 0) \
    X(T, 8, UR_RESULT_ERROR_INVALID_PROGRAM, VALUE, 0xad15, 0) \
    X(T, 9, UR_RESULT_ERROR_INVALID_SAMPLER, VALUE, 0xe9c4, 0) \
    X(T, 10, UR_RESULT_ERROR_INVALID_BUFFER_SIZE, VALUE, 0x2760, 0) \
    X(T, 11, UR_RESULT_ERROR_INVALID_MEM_OBJECT, VALUE, 0xbde7, 0) \
    X(T, 12, UR_RESULT_ERROR_INVALID_EVENT, VALUE, 0xa210, 0) \
    X(T, 13, UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, VALUE, 0x6f22, 0) \
    X(T, 14, UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET, VALUE, 0xc42a, 0) \
    X(T, 15, UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, VALUE, 0x99bd, 0) \
    X(T, 16, UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE, VALUE, 0xef1f, 0) \
    X(T, 17, UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, VALUE, 0x5af6, 0) \
    X(T, 18, UR_RESULT_ERROR_DEVICE_NOT_FOUND, VALUE, 0xbf8a, 0) \
    X(T, 19, UR_RESULT_ERROR_INVALID_DEVICE, VALUE, 0x1659, 0) \
    X(T, 20, UR_RESULT_ERROR_DEVICE_LOST, VALUE, 0xcb70, 0) \
    X(T, 21, UR_RESULT_ERROR_DEVICE_REQUIRES_RESET, VALUE, 0xfbf6, 0) \
    X(T, 22, UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE, VALUE, 0x3eb7, 0) \
    X(T, 23, UR_RESULT_ERROR_DEVICE_PARTITION_FAILED, VALUE, 0x8064, 0) \
    X(T, 24, UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT, VALUE, 0xc6ea, 0) \
    X(T, 25, UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE, VALUE, 0xd5c6, 0) \
    X(T, 26, UR_RESULT_ERROR_INVALID_WORK_DIMENSION, VALUE, 0x7e7b, 0) \
    X(T, 27, UR_RESULT_ERROR_INVALID_KERNEL_ARGS, DEPRECATED_VALUE, 0x1d6b, 0) \
    X(T, 28, UR_RESULT_ERROR_INVALID_KERNEL, VALUE, 0x3743, 0) \
    X(T, 29, UR_RESULT_ERROR_INVALID_KERNEL_NAME, VALUE, 0xbf14, 0) \
    X(T, 30, UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, VALUE, 0xf8e4, 0) \
    X(T, 31, UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, VALUE, 0xaef6, 0) \
    X(T, 32, UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE, VALUE, 0x46af, 0) \
    X(T, 33, UR_RESULT_ERROR_INVALID_IMAGE_SIZE, VALUE, 0x382f, 0) \
    X(T, 34, UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, VALUE, 0xb787, 0) \
    X(T, 35, UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE, VALUE, 0x8ad3, 0) \
    X(T, 36, UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, VALUE, 0x65a5, 0) \
    X(T, 37, UR_RESULT_ERROR_UNINITIALIZED, VALUE, 0x6b7f, 0) \
    X(T, 38, UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, VALUE, 0xf401, 0) \
    X(T, 39, UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, VALUE, 0x4ac3, 0) \
    X(T, 40, UR_RESULT_ERROR_OUT_OF_RESOURCES, VALUE, 0x1a2e, 0) \
    X(T, 41, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, VALUE, 0x1d2b, 0) \
    X(T, 42, UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, VALUE, 0x7ef3, 0) \
    X(T, 43, UR_RESULT_ERROR_UNSUPPORTED_VERSION, VALUE, 0x6f37, 0) \
    X(T, 44, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, VALUE, 0x388e, 0) \
    X(T, 45, UR_RESULT_ERROR_INVALID_ARGUMENT, VALUE, 0xb6f8, 0) \
    X(T, 46, UR_RESULT_ERROR_INVALID_NULL_HANDLE, VALUE, 0x7478, 0) \
    X(T, 47, UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE, VALUE, 0xb5fe, 0) \
    X(T, 48, UR_RESULT_ERROR_INVALID_NULL_POINTER, VALUE, 0xdfd5, 0) \
    X(T, 49, UR_RESULT_ERROR_INVALID_SIZE, VALUE, 0x8a1e, 0) \
    X(T, 50, UR_RESULT_ERROR_UNSUPPORTED_SIZE, VALUE, 0x75b2, 0) \
    X(T, 51, UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, VALUE, 0xffe3, 0) \
    X(T, 52, UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT, VALUE, 0x0907, 0) \
    X(T, 53, UR_RESULT_ERROR_INVALID_ENUMERATION, VALUE, 0x9ca7, 0) \
    X(T, 54, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, VALUE, 0x15dc, 0) \
    X(T, 55, UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, VALUE, 0x495f, 0) \
    X(T, 56, UR_RESULT_ERROR_INVALID_NATIVE_BINARY, VALUE, 0xa0a5, 0) \
    X(T, 57, UR_RESULT_ERROR_INVALID_GLOBAL_NAME, VALUE, 0x65cb, 0) \
    X(T, 58, UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE, VALUE, 0x92d9, 0) \
    X(T, 59, UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION, VALUE, 0x971b, 0) \
    X(T, 60, UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, VALUE, 0x5bb8, 0) \
    X(T, 61, UR_RESULT_ERROR_PROGRAM_UNLINKED, VALUE, 0x94be, 0) \
    X(T, 62, UR_RESULT_ERROR_OVERLAPPING_REGIONS, VALUE, 0x0684, 0) \
    X(T, 63, UR_RESULT_ERROR_INVALID_HOST_PTR, VALUE, 0x44d8, 0) \
    X(T, 64, UR_RESULT_ERROR_INVALID_USM_SIZE, VALUE, 0xaf6e, 0) \
    X(T, 65, UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE, VALUE, 0xaf50, 0) \
    X(T, 66, UR_RESULT_ERROR_ADAPTER_SPECIFIC, VALUE, 0x2927, 0) \
    X(T, 67, UR_RESULT_ERROR_LAYER_NOT_PRESENT, VALUE, 0xcd3d, 0) \
    X(T, 68, UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS, VALUE, 0xa92f, 0) \
    X(T, 69, UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE, VALUE, 0x6b8f, 0) \
    X(T, 70, UR_RESULT_ERROR_INVALID_SPEC_ID, VALUE, 0x276e, 0) \
    X(T, 71, UR_RESULT_ERROR_INVALID_GRAPH, VALUE, 0x7888, 0) \
    X(T, 72, UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, VALUE, 0x5b8f, 0) \
    X(T, 73, UR_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED, VALUE, 0x086e, 0) \
    X(T, 74, UR_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT, VALUE, 0xf0c4, 0) \
    X(T, 75, UR_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING, VALUE, 0x4886, 0) \
    X(T, 76, UR_RESULT_ERROR_GRAPH_UNJOINED_FORKS, VALUE, 0x8b24, 0) \
    X(T, 77, UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT, VALUE, 0x5f60, 0) \
    X(T, 4096, UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, VALUE, 0x4850, 0) \
    X(T, 4097, UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP, VALUE, 0xb814, 0) \
    X(T, 4098, UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, VALUE, 0x8017, 0) \
    X(T, 4099, UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, VALUE, 0xd996, 0) \
    X(T, 2147483646, UR_RESULT_ERROR_UNKNOWN, VALUE, 0xe344, 0) \

#define GPUENUM_OTHERS_ur_result_t(X, T) \
    X(T, 2147483647, UR_RESULT_FORCE_UINT32, MARKER, 0x10f0, 0) \

#define GPUENUM_MEANINGS_ur_result_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x7e21d5, GPUENUM_GENERAL_) /* invalid-operation */ \
    X(T, 2, INVALID_ARGUMENT, 0xf35cd9, 0) /* invalid-queue-properties */ \
    X(T, 3, INVALID_HANDLE, 0x5df805, 0) /* invalid-command-queue */ \
    X(T, 4, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, 6, INVALID_HANDLE, 0x596a66, 0) /* invalid-platform */ \
    X(T, 7, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, 8, INVALID_HANDLE, 0x65d710, 0) /* invalid-program */ \
    X(T, 9, INVALID_HANDLE, 0x742ab3, 0) /* invalid-sampler */ \
    X(T, 10, INVALID_ARGUMENT, 0xe0b717, 0) /* invalid-buffer-size */ \
    X(T, 11, INVALID_HANDLE, 0x7f9e06, 0) /* invalid-memory-object */ \
    X(T, 12, INVALID_HANDLE, 0x81cd09, 0) /* invalid-event */ \
    X(T, 13, INVALID_ARGUMENT, 0xe1cd88, 0) /* invalid-event-wait-list */ \
    X(T, 14, INVALID_ARGUMENT, 0x24637a, 0) /* misaligned-sub-buffer */ \
    X(T, 15, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, 16, UNSUPPORTED, 0x627f7c, 0) /* compiler-unavailable */ \
    X(T, 17, INVALID_STATE, 0xe5a012, 0) /* profiling-info-unavailable */ \
    X(T, 18, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 19, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 20, DEVICE_FAULT, 0x6c3f23, GPUENUM_GENERAL_) /* device-lost */ \
    X(T, 21, DEVICE_FAULT, 0x8cee14, 0) /* reset-required */ \
    X(T, 22, INVALID_STATE, 0x634d01, 0) /* device-in-low-power-state */ \
    X(T, 23, OUT_OF_RESOURCES, 0x656053, 0) /* partition-failed */ \
    X(T, 24, INVALID_ARGUMENT, 0x0f6135, 0) /* invalid-partition-count */ \
    X(T, 25, INVALID_ARGUMENT, 0x2d55d1, 0) /* invalid-work-item-size */ \
    X(T, 26, INVALID_ARGUMENT, 0x573d7a, 0) /* invalid-work-dimension */ \
    X(T, 28, INVALID_HANDLE, 0xee9bc2, 0) /* invalid-kernel */ \
    X(T, 29, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 30, INVALID_ARGUMENT, 0x599fd1, 0) /* invalid-kernel-argument-index */ \
    X(T, 31, INVALID_ARGUMENT, 0x5a5717, 0) /* invalid-kernel-argument-size */ \
    X(T, 32, INVALID_ARGUMENT, 0xccbd32, 0) /* invalid-kernel-attribute */ \
    X(T, 33, INVALID_ARGUMENT, 0xf92110, 0) /* invalid-image-size */ \
    X(T, 34, INVALID_ARGUMENT, 0xdec107, 0) /* invalid-channel-format */ \
    X(T, 35, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 36, INVALID_STATE, 0xa7ab6c, 0) /* program-not-built */ \
    X(T, 37, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 38, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 39, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 40, OUT_OF_RESOURCES, 0x2b7b6b, GPUENUM_GENERAL_) /* device-out-of-resources */ \
    X(T, 41, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, 42, BUILD, 0x035b01, 0) /* link-failed */ \
    X(T, 43, UNSUPPORTED, 0x80ae01, 0) /* version-unsupported */ \
    X(T, 44, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 45, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 46, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 47, INVALID_STATE, 0xbf8133, 0) /* object-in-use */ \
    X(T, 48, INVALID_POINTER, 0xf68d69, 0) /* null-pointer */ \
    X(T, 49, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 50, INVALID_ARGUMENT, 0x2d4b22, 0) /* size-unsupported */ \
    X(T, 51, INVALID_ARGUMENT, 0x19f3e7, 0) /* alignment-unsupported */ \
    X(T, 52, INVALID_STATE, 0xf56b63, 0) /* synchronization-object-state */ \
    X(T, 53, INVALID_ARGUMENT, 0xc6f883, 0) /* invalid-enum */ \
    X(T, 54, UNSUPPORTED, 0xbab136, 0) /* enum-unsupported */ \
    X(T, 55, UNSUPPORTED, 0x505aaf, 0) /* image-format-unsupported */ \
    X(T, 56, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, 57, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 58, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 59, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, 60, INVALID_ARGUMENT, 0xfe44f0, 0) /* invalid-global-work-size */ \
    X(T, 61, INVALID_STATE, 0x0fd1a1, 0) /* module-not-linked */ \
    X(T, 62, INVALID_ARGUMENT, 0xf1a808, 0) /* copy-overlap */ \
    X(T, 63, INVALID_POINTER, 0x50dbd1, 0) /* invalid-host-pointer */ \
    X(T, 64, INVALID_ARGUMENT, 0xe0b717, 0) /* invalid-buffer-size */ \
    X(T, 65, OUT_OF_RESOURCES, 0x839b5d, GPUENUM_GENERAL_) /* insufficient-resources */ \
    X(T, 66, INTERNAL, 0xdc7371, 0) /* unmapped-backend-status */ \
    X(T, 67, INSTALLATION, 0x9ceaf3, 0) /* layer-missing */ \
    X(T, 68, DEVICE_FAULT, 0x6cb942, GPUENUM_GENERAL_) /* awaited-command-failed */ \
    X(T, 69, NO_DEVICE, 0x7514a8, 0) /* device-unavailable */ \
    X(T, 70, NOT_FOUND, 0x3ab20a, 0) /* specialization-constant-not-found */ \
    X(T, 71, INVALID_HANDLE, 0x28b829, 0) /* invalid-graph */ \
    X(T, 72, INVALID_STATE, 0x9d3b6e, 0) /* capture-unsupported-call */ \
    X(T, 73, INVALID_STATE, 0xbce193, 0) /* capture-invalidated */ \
    X(T, 74, INVALID_STATE, 0x32e239, 0) /* capture-merge */ \
    X(T, 75, INVALID_STATE, 0x3c4c89, 0) /* not-capturing */ \
    X(T, 76, INVALID_STATE, 0x42ba1b, 0) /* capture-unjoined */ \
    X(T, 77, INVALID_STATE, 0x50c44f, 0) /* graph-internal-event */ \
    X(T, 4096, INVALID_HANDLE, 0x6a86a3, 0) /* invalid-command-buffer */ \
    X(T, 4097, INVALID_ARGUMENT, 0xb6d2ac, 0) /* invalid-sync-point-list */ \
    X(T, 4098, INVALID_ARGUMENT, 0xb6d2ac, 0) /* invalid-sync-point-list */ \
    X(T, 4099, INVALID_HANDLE, 0xcb8a20, 0) /* invalid-mutable-command */ \
    X(T, 2147483646, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 27, INVALID_STATE, 0xebd607, GPUENUM_NOT_IN_SDK_) /* kernel-arguments-not-set */ \
    X(T, 1, UNSUPPORTED, 0x000000, GPUENUM_GENERAL_) /* invalid-operation */ \
    X(T, 4, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 38, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \
    X(T, 45, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 45, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_ur_result_t(X, T) \
    X(T, 0x27e21d5, 70, "Check the order of the calls, and that the device offers the feature.") /* invalid-operation */ \
    X(T, 0x2f35cd9, 63, "Check that the device offers each property, such as profiling.") /* invalid-queue-properties */ \
    X(T, 0x25df805, 61, "Check that the queue was created, and has not been released.") /* invalid-command-queue */ \
    X(T, 0x2596a66, 46, "sycl-ls shows the platforms that are visible.") /* invalid-platform */ \
    X(T, 0x2d2163b, 100, "The program was often compiled ahead of time for another GPU. Build it for this one, or for spir64.") /* invalid-binary */ \
    X(T, 0x2742ab3, 63, "Check that the sampler was created, and has not been released.") /* invalid-sampler */ \
    X(T, 0x2e0b717, 92, "Compare it with the device's max_mem_alloc_size, which is often far below its whole memory.") /* invalid-buffer-size */ \
    X(T, 0x27f9e06, 73, "Its creation failed, it was released, or it is the wrong kind of object.") /* invalid-memory-object */ \
    X(T, 0x281cd09, 81, "A call that fails sets no event, so check its status; or the event was released.") /* invalid-event */ \
    X(T, 0x2e1cd88, 86, "Look for an event that was already released, or a count that does not match the list.") /* invalid-event-wait-list */ \
    X(T, 0x224637a, 84, "Make each offset a multiple of the device's mem_base_addr_align, which counts bits.") /* misaligned-sub-buffer */ \
    X(T, 0x27352fd, 113, "The local range must divide the global one, and fit the device's max_work_group_size and the kernel's own limit.") /* invalid-launch-configuration */ \
    X(T, 0x2627f7c, 81, "Compile ahead of time for this device, or install the driver's compiler package.") /* compiler-unavailable */ \
    X(T, 0x2e5a012, 77, "Create the queue with the enable_profiling property, and wait for the event.") /* profiling-info-unavailable */ \
    X(T, 0x2fc6b36, 109, "sycl-ls shows what is visible. Check the GPU's compute runtime, the render group and ONEAPI_DEVICE_SELECTOR.") /* no-device */ \
    X(T, 0x16c3f23, 50, "The device was lost to a fault, a hang or a reset") /* device-lost */ \
    X(T, 0x26c3f23, 134, "A kernel faulted or ran too long, or the GPU's memory ran out, and the driver reset it. Read dmesg, and try a smaller batch or model.") /* device-lost */ \
    X(T, 0x18cee14, 38, "The GPU is unusable until it is reset") /* reset-required */ \
    X(T, 0x28cee14, 57, "Read dmesg for the reason, then reset the GPU or reboot.") /* reset-required */ \
    X(T, 0x1634d01, 35, "The device is in a low-power state") /* device-in-low-power-state */ \
    X(T, 0x2656053, 71, "Check the device's partition_max_sub_devices and its affinity domains.") /* partition-failed */ \
    X(T, 0x20f6135, 84, "Give each sub-device at least one compute unit, and stay within the device's total.") /* invalid-partition-count */ \
    X(T, 0x22d55d1, 70, "Each dimension has its own limit in the device's max_work_item_sizes.") /* invalid-work-item-size */ \
    X(T, 0x2573d7a, 34, "A range has 1, 2 or 3 dimensions.") /* invalid-work-dimension */ \
    X(T, 0x2ee9bc2, 75, "Check that the program was built, and that the kernel was created from it.") /* invalid-kernel */ \
    X(T, 0x27331e3, 74, "Check that the code was compiled and linked with -fsycl, for this device.") /* symbol-not-found */ \
    X(T, 0x2599fd1, 64, "The host's code may be out of step with the kernel's signature.") /* invalid-kernel-argument-index */ \
    X(T, 0x25a5717, 67, "The host's type for the argument must be as large as the kernel's.") /* invalid-kernel-argument-size */ \
    X(T, 0x1ccbd32, 61, "The attribute's value does not suit the kernel or the device") /* invalid-kernel-attribute */ \
    X(T, 0x2f92110, 89, "Look for a dimension of 0, a bad pitch, or a size beyond the device's limits for images.") /* invalid-image-size */ \
    X(T, 0x2a7ab6c, 73, "Read the build log, and check that the build was for the queue's device.") /* program-not-built */ \
    X(T, 0x283f9f8, 88, "The backend's driver could not be started. sycl-ls shows whether the device is visible.") /* not-initialized */ \
    X(T, 0x22b7b6b, 130, "The GPU's memory is often full, or a kernel wants too much local memory or too many registers. Try a smaller batch or work-group.") /* device-out-of-resources */ \
    X(T, 0x2dd1bf1, 116, "The exception's text has the build log. A kernel may use a feature that the device lacks, such as double precision.") /* compilation-failed */ \
    X(T, 0x180ae01, 57, "The version of the API, or of a struct, is not supported") /* version-unsupported */ \
    X(T, 0x280ae01, 98, "Set stype in each descriptor, and check that the loader and driver are no older than the headers.") /* version-unsupported */ \
    X(T, 0x1bf8133, 27, "The object is still in use") /* object-in-use */ \
    X(T, 0x2bf8133, 86, "Wait for the work that uses it, and destroy the objects that were made from it first.") /* object-in-use */ \
    X(T, 0x1f68d69, 38, "A pointer that the call needs is NULL") /* null-pointer */ \
    X(T, 0x2f68d69, 80, "Check that each allocation succeeded, and that no required output was left out.") /* null-pointer */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 91, "Look for a count or dimension that is negative, has overflowed, or disagrees with another.") /* invalid-size */ \
    X(T, 0x12d4b22, 45, "The size is not one that the device supports") /* size-unsupported */ \
    X(T, 0x22d4b22, 83, "Usually an allocation of 0 bytes, or one above max_mem_alloc_size: split the data.") /* size-unsupported */ \
    X(T, 0x119f3e7, 50, "The alignment is not one that the device supports") /* alignment-unsupported */ \
    X(T, 0x219f3e7, 26, "Pass 0 or a power of two.") /* alignment-unsupported */ \
    X(T, 0x1f56b63, 54, "An event or fence is in the wrong state for this call") /* synchronization-object-state */ \
    X(T, 0x2f56b63, 133, "Reset it before it is used again, once the work that signals it has finished. A fence must belong to the queue that it is used with.") /* synchronization-object-state */ \
    X(T, 0x1c6f883, 66, "An enum or flags argument has a value that the call does not know") /* invalid-enum */ \
    X(T, 0x2c6f883, 79, "Look for a field left uninitialized, or a constant of another type or library.") /* invalid-enum */ \
    X(T, 0x1bab136, 69, "The device does not support this choice of an enum or flags argument") /* enum-unsupported */ \
    X(T, 0x2505aaf, 63, "Three-channel formats are rare: pad the data to four channels.") /* image-format-unsupported */ \
    X(T, 0x2fe44f0, 67, "Skip the launch for empty input, and check the range for overflow.") /* invalid-global-work-size */ \
    X(T, 0x10fd1a1, 49, "The module has imports that have not been linked") /* module-not-linked */ \
    X(T, 0x20fd1a1, 78, "Link the program with those that define its imports before creating a kernel.") /* module-not-linked */ \
    X(T, 0x250dbd1, 65, "A host pointer must be given exactly when the flags ask for one.") /* invalid-host-pointer */ \
    X(T, 0x1839b5d, 49, "There are not enough resources for the operation") /* insufficient-resources */ \
    X(T, 0x1dc7371, 66, "The library beneath returned a status that has no equivalent here") /* unmapped-backend-status */ \
    X(T, 0x2dc7371, 64, "urAdapterGetLastError gives the backend's own message and code.") /* unmapped-backend-status */ \
    X(T, 0x19ceaf3, 68, "A layer that was asked for is not installed, or could not be loaded") /* layer-missing */ \
    X(T, 0x29ceaf3, 37, "Check the names in UR_ENABLE_LAYERS.") /* layer-missing */ \
    X(T, 0x26cb942, 80, "Find the earlier command that failed. Suspect a kernel that went out of bounds.") /* awaited-command-failed */ \
    X(T, 0x128b829, 21, "The graph is invalid") /* invalid-graph */ \
    X(T, 0x13c4c89, 42, "The command list is not capturing a graph") /* not-capturing */ \
    X(T, 0x23c4c89, 62, "Check that the capture began with success, and has not ended.") /* not-capturing */ \
    X(T, 0x150c44f, 57, "An event that is internal to a graph was used outside it") /* graph-internal-event */ \
    X(T, 0x2ebd607, 72, "Check that every argument was set, and that none of those calls failed.") /* kernel-arguments-not-set */ \

GPUENUM_TABLE_(gpuenum_table_ur_result_t, "ur_result_t", "ur", STATUS, int32_t, 0, 78,
    GPUENUM_VALUES_ur_result_t,
    GPUENUM_OTHERS_ur_result_t,
    GPUENUM_MEANINGS_ur_result_t,
    GPUENUM_TEXTS_ur_result_t);

#define GPUENUM_CHANGES_ur_result_t_until_2026_1_2(X, T) \
    X(T, 72u, UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, LATER_VALUE) \
    X(T, 73u, UR_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED, LATER_VALUE) \
    X(T, 74u, UR_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT, LATER_VALUE) \
    X(T, 75u, UR_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING, LATER_VALUE) \
    X(T, 76u, UR_RESULT_ERROR_GRAPH_UNJOINED_FORKS, LATER_VALUE) \
    X(T, 77u, UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ur_result_t_until_2026_1_2, gpuenum_table_ur_result_t, gpuenum_table_ur_result_t,
    GPUENUM_CHANGES_ur_result_t_until_2026_1_2);

#define GPUENUM_CHANGES_ur_result_t_until_2025_3_3(X, T) \
    X(T, 71u, UR_RESULT_ERROR_INVALID_GRAPH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ur_result_t_until_2025_3_3, gpuenum_table_ur_result_t, gpuenum_table_ur_result_t_until_2026_1_2,
    GPUENUM_CHANGES_ur_result_t_until_2025_3_3);

#define GPUENUM_CHANGES_ur_result_t_until_2025_1_0(X, T) \
    X(T, 27u, UR_RESULT_ERROR_INVALID_KERNEL_ARGS, VALUE) \

GPUENUM_EDITION_(gpuenum_table_ur_result_t_until_2025_1_0, gpuenum_table_ur_result_t, gpuenum_table_ur_result_t_until_2025_3_3,
    GPUENUM_CHANGES_ur_result_t_until_2025_1_0);

#define GPUENUM_CHANGES_ur_result_t_until_2025_0_5(X, T) \
    X(T, 70u, UR_RESULT_ERROR_INVALID_SPEC_ID, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ur_result_t_until_2025_0_5, gpuenum_table_ur_result_t, gpuenum_table_ur_result_t_until_2025_1_0,
    GPUENUM_CHANGES_ur_result_t_until_2025_0_5);

const char *gpuenum_ur_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_ur_result_t), status);
}
#endif
