/* The status codes of levelzero. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "levelzero_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_ze_result_t
#define GPUENUM_VALUES_ze_result_t(X, T) \
    X(T, 0, ZE_RESULT_SUCCESS, VALUE, 0x53e4, 0) \
    X(T, 1, ZE_RESULT_NOT_READY, VALUE, 0xafde, 0) \
    X(T, 1879048193, ZE_RESULT_ERROR_DEVICE_LOST, VALUE, 0x909d, 0) \
    X(T, 1879048194, ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, VALUE, 0x9990, 0) \
    X(T, 1879048195, ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, VALUE, 0xd093, 0) \
    X(T, 1879048196, ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, VALUE, 0x6d59, 0) \
    X(T, 1879048197, ZE_RESULT_ERROR_MODULE_LINK_FAILURE, VALUE, 0x663a, 0) \
    X(T, 1879048198, ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET, VALUE, 0xb9f3, 0) \
    X(T, 1879048199, ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE, VALUE, 0x04fb, 0) \
    X(T, 1879113728, ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS, VALUE, 0x6b4d, 0) \
    X(T, 1879113729, ZE_RESULT_ERROR_NOT_AVAILABLE, VALUE, 0x81d2, 0) \
    X(T, 1879179264, ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE, VALUE, 0xe5ee, 0) \
    X(T, 1879179265, ZE_RESULT_WARNING_DROPPED_DATA, VALUE, 0xaf41, 0) \
    X(T, 2013265921, ZE_RESULT_ERROR_UNINITIALIZED, VALUE, 0xa5ca, 0) \
    X(T, 2013265922, ZE_RESULT_ERROR_UNSUPPORTED_VERSION, VALUE, 0xc2c8, 0) \
    X(T, 2013265923, ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, VALUE, 0xa1b1, 0) \
    X(T, 2013265924, ZE_RESULT_ERROR_INVALID_ARGUMENT, VALUE, 0xfeae, 0) \
    X(T, 2013265925, ZE_RESULT_ERROR_INVALID_NULL_HANDLE, VALUE, 0x87cf, 0) \
    X(T, 2013265926, ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE, VALUE, 0x4e48, 0) \
    X(T, 2013265927, ZE_RESULT_ERROR_INVALID_NULL_POINTER, VALUE, 0xcbaa, 0) \
    X(T, 2013265928, ZE_RESULT_ERROR_INVALID_SIZE, VALUE, 0x763a, 0) \
    X(T, 2013265929, ZE_RESULT_ERROR_UNSUPPORTED_SIZE, VALUE, 0x52bb, 0) \
    X(T, 2013265930, ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, VALUE, 0x1792, 0) \
    X(T, 2013265931, ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT, VALUE, 0x1bc4, 0) \
    X(T, 2013265932, ZE_RESULT_ERROR_INVALID_ENUMERATION, VALUE, 0xb1de, 0) \
    X(T, 2013265933, ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION, VALUE, 0x2264, 0) \
    X(T, 2013265934, ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, VALUE, 0x5696, 0) \
    X(T, 2013265935, ZE_RESULT_ERROR_INVALID_NATIVE_BINARY, VALUE, 0x6d13, 0) \
    X(T, 2013265936, ZE_RESULT_ERROR_INVALID_GLOBAL_NAME, VALUE, 0xb8a2, 0) \
    X(T, 2013265937, ZE_RESULT_ERROR_INVALID_KERNEL_NAME, VALUE, 0x56bc, 0) \
    X(T, 2013265938, ZE_RESULT_ERROR_INVALID_FUNCTION_NAME, VALUE, 0x7b03, 0) \
    X(T, 2013265939, ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION, VALUE, 0xad2c, 0) \
    X(T, 2013265940, ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, VALUE, 0x3b35, 0) \
    X(T, 2013265941, ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, VALUE, 0x1931, 0) \
    X(T, 2013265942, ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, VALUE, 0xc507, 0) \
    X(T, 2013265943, ZE_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE, VALUE, 0xc88d, 0) \
    X(T, 2013265944, ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED, VALUE, 0x82d1, 0) \
    X(T, 2013265945, ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE, VALUE, 0xffd3, 0) \
    X(T, 2013265946, ZE_RESULT_ERROR_OVERLAPPING_REGIONS, VALUE, 0xc7d2, 0) \
    X(T, 2013265947, ZE_RESULT_WARNING_ACTION_REQUIRED, VALUE, 0xbee4, 0) \
    X(T, 2013265948, ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE, VALUE, 0x0685, 0) \
    X(T, 2013265949, ZE_RESULT_EXT_RTAS_BUILD_RETRY, VALUE, 0x904f, 0) \
    X(T, 2013265950, ZE_RESULT_EXT_RTAS_BUILD_DEFERRED, VALUE, 0xabe2, 0) \
    X(T, 2013265951, ZE_RESULT_EXT_ERROR_OPERANDS_INCOMPATIBLE, VALUE, 0x6b38, 0) \
    X(T, 2013265952, ZE_RESULT_ERROR_SURVIVABILITY_MODE_DETECTED, VALUE, 0x54a9, 0) \
    X(T, 2013265953, ZE_RESULT_ERROR_ADDRESS_NOT_FOUND, VALUE, 0xb03c, 0) \
    X(T, 2013265954, ZE_RESULT_QUERY_TRUE, VALUE, 0x7a34, 0) \
    X(T, 2013265955, ZE_RESULT_QUERY_FALSE, VALUE, 0x7b34, 0) \
    X(T, 2013265956, ZE_RESULT_ERROR_INVALID_GRAPH, VALUE, 0x1005, 0) \
    X(T, 2013265957, ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, VALUE, 0xee09, 0) \
    X(T, 2013265958, ZE_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED, VALUE, 0x2567, 0) \
    X(T, 2013265959, ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT, VALUE, 0x6da6, 0) \
    X(T, 2013265960, ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING, VALUE, 0xba77, 0) \
    X(T, 2013265961, ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS, VALUE, 0xd49c, 0) \
    X(T, 2013265962, ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT, VALUE, 0x36e5, 0) \
    X(T, 2146435073, ZE_RESULT_EXP_ERROR_DEVICE_IS_NOT_VERTEX, VALUE, 0xc313, 0) \
    X(T, 2146435074, ZE_RESULT_EXP_ERROR_VERTEX_IS_NOT_DEVICE, VALUE, 0x68c1, 0) \
    X(T, 2146435075, ZE_RESULT_EXP_ERROR_REMOTE_DEVICE, VALUE, 0xfd4b, 0) \
    X(T, 2146435076, ZE_RESULT_EXP_ERROR_OPERANDS_INCOMPATIBLE, VALUE, 0x6b38, 0) \
    X(T, 2146435077, ZE_RESULT_EXP_RTAS_BUILD_RETRY, VALUE, 0x3acc, 0) \
    X(T, 2146435078, ZE_RESULT_EXP_RTAS_BUILD_DEFERRED, VALUE, 0x4f8d, 0) \
    X(T, 2147483646, ZE_RESULT_ERROR_UNKNOWN, VALUE, 0xe57f, 0) \

#define GPUENUM_OTHERS_ze_result_t(X, T) \
    X(T, 2147483647, ZE_RESULT_FORCE_UINT32, MARKER, 0x8180, 0) \

#define GPUENUM_MEANINGS_ze_result_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 1879048193, DEVICE_FAULT, 0x6c3f23, GPUENUM_GENERAL_) /* device-lost */ \
    X(T, 1879048194, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 1879048195, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 1879048196, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, 1879048197, BUILD, 0x035b01, 0) /* link-failed */ \
    X(T, 1879048198, DEVICE_FAULT, 0x8cee14, 0) /* reset-required */ \
    X(T, 1879048199, INVALID_STATE, 0x634d01, 0) /* device-in-low-power-state */ \
    X(T, 1879113728, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, 1879113729, INVALID_STATE, 0xaaca7e, 0) /* resource-busy */ \
    X(T, 1879179264, INSTALLATION, 0xfddc87, 0) /* dependency-missing */ \
    X(T, 1879179265, INFORMATION, 0x988350, 0) /* data-dropped */ \
    X(T, 2013265921, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2013265922, UNSUPPORTED, 0x80ae01, 0) /* version-unsupported */ \
    X(T, 2013265923, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 2013265924, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2013265925, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 2013265926, INVALID_STATE, 0xbf8133, 0) /* object-in-use */ \
    X(T, 2013265927, INVALID_POINTER, 0xf68d69, 0) /* null-pointer */ \
    X(T, 2013265928, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 2013265929, INVALID_ARGUMENT, 0x2d4b22, 0) /* size-unsupported */ \
    X(T, 2013265930, INVALID_ARGUMENT, 0x19f3e7, 0) /* alignment-unsupported */ \
    X(T, 2013265931, INVALID_STATE, 0xf56b63, 0) /* synchronization-object-state */ \
    X(T, 2013265932, INVALID_ARGUMENT, 0xc6f883, 0) /* invalid-enum */ \
    X(T, 2013265933, UNSUPPORTED, 0xbab136, 0) /* enum-unsupported */ \
    X(T, 2013265934, UNSUPPORTED, 0x505aaf, 0) /* image-format-unsupported */ \
    X(T, 2013265935, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, 2013265936, NOT_FOUND, 0x011200, 0) /* invalid-symbol */ \
    X(T, 2013265937, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 2013265938, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 2013265939, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, 2013265940, INVALID_ARGUMENT, 0xfe44f0, 0) /* invalid-global-work-size */ \
    X(T, 2013265941, INVALID_ARGUMENT, 0x599fd1, 0) /* invalid-kernel-argument-index */ \
    X(T, 2013265942, INVALID_ARGUMENT, 0x5a5717, 0) /* invalid-kernel-argument-size */ \
    X(T, 2013265943, INVALID_ARGUMENT, 0xccbd32, 0) /* invalid-kernel-attribute */ \
    X(T, 2013265944, INVALID_STATE, 0x0fd1a1, 0) /* module-not-linked */ \
    X(T, 2013265945, INVALID_ARGUMENT, 0x1345c6, 0) /* command-list-type-mismatch */ \
    X(T, 2013265946, INVALID_ARGUMENT, 0xf1a808, 0) /* copy-overlap */ \
    X(T, 2013265947, INFORMATION, 0x0e78ba, 0) /* action-required */ \
    X(T, 2013265948, INVALID_HANDLE, 0xee9bc2, 0) /* invalid-kernel */ \
    X(T, 2013265949, OUT_OF_RESOURCES, 0xec05d4, 0) /* acceleration-buffer-too-small */ \
    X(T, 2013265950, NOT_READY, 0x3703f3, 0) /* operation-deferred */ \
    X(T, 2013265951, UNSUPPORTED, 0x6a98e0, 0) /* operands-incompatible */ \
    X(T, 2013265952, SYSTEM, 0xe28002, 0) /* firmware-recovery-mode */ \
    X(T, 2013265953, INVALID_POINTER, 0x78cb71, 0) /* address-not-found */ \
    X(T, 2013265954, INFORMATION, 0xa1bd09, 0) /* query-true */ \
    X(T, 2013265955, INFORMATION, 0x8b37d8, 0) /* query-false */ \
    X(T, 2013265956, INVALID_HANDLE, 0x28b829, 0) /* invalid-graph */ \
    X(T, 2013265957, INVALID_STATE, 0x9d3b6e, 0) /* capture-unsupported-call */ \
    X(T, 2013265958, INVALID_STATE, 0xbce193, 0) /* capture-invalidated */ \
    X(T, 2013265959, INVALID_STATE, 0x32e239, 0) /* capture-merge */ \
    X(T, 2013265960, INVALID_STATE, 0x3c4c89, 0) /* not-capturing */ \
    X(T, 2013265961, INVALID_STATE, 0x42ba1b, 0) /* capture-unjoined */ \
    X(T, 2013265962, INVALID_STATE, 0x50c44f, 0) /* graph-internal-event */ \
    X(T, 2146435073, NOT_FOUND, 0x48f7e2, 0) /* device-not-in-fabric */ \
    X(T, 2146435074, INVALID_ARGUMENT, 0xbb3934, 0) /* vertex-not-a-device */ \
    X(T, 2146435075, INVALID_ARGUMENT, 0x68867d, 0) /* vertex-is-remote */ \
    X(T, 2146435076, UNSUPPORTED, 0x6a98e0, 0) /* operands-incompatible */ \
    X(T, 2146435077, OUT_OF_RESOURCES, 0xec05d4, 0) /* acceleration-buffer-too-small */ \
    X(T, 2146435078, NOT_READY, 0x3703f3, 0) /* operation-deferred */ \
    X(T, 2147483646, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 1879048194, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \
    X(T, 2013265924, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2013265924, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_ze_result_t(X, T) \
    X(T, 0x16c3f23, 50, "The device was lost to a fault, a hang or a reset") /* device-lost */ \
    X(T, 0x26c3f23, 201, "Usually a kernel went out of bounds, or ran so long that the driver reset the GPU: look for i915 or xe messages in dmesg, and split long work. Destroy the context and its objects, and make them again.") /* device-lost */ \
    X(T, 0x2819bf7, 178, "Use a smaller batch or problem, or a GPU that other processes have not filled. Memory may be committed only at first use, so a launch or copy can fail for an earlier allocation.") /* out-of-memory */ \
    X(T, 0x2dd1bf1, 138, "Pass phBuildLog to zeModuleCreate, and read it with zeModuleBuildLogGetString. A common cause is double precision on a GPU that lacks it.") /* compilation-failed */ \
    X(T, 0x2035b01, 136, "Pass phLinkLog to zeModuleDynamicLink, and read it with zeModuleBuildLogGetString. Look for an import that none of the modules exports.") /* link-failed */ \
    X(T, 0x18cee14, 38, "The GPU is unusable until it is reset") /* reset-required */ \
    X(T, 0x28cee14, 92, "Stop every process that uses the GPU, then reset it with zesDeviceReset as root, or reboot.") /* reset-required */ \
    X(T, 0x1634d01, 35, "The device is in a low-power state") /* device-in-low-power-state */ \
    X(T, 0x224a924, 119, "Changing a device's settings through Sysman usually needs root or administrator rights, and so do some of its queries.") /* not-permitted */ \
    X(T, 0x1aaca7e, 49, "The resource is in use elsewhere, or unavailable") /* resource-busy */ \
    X(T, 0x2aaca7e, 103, "Another process or tool may hold it, or the device no longer has it. Try again once that has finished.") /* resource-busy */ \
    X(T, 0x1fddc87, 63, "Another library that is needed at run time could not be loaded") /* dependency-missing */ \
    X(T, 0x2fddc87, 155, "Often the GPU's compiler (IGC) or, for profiling, the metrics libraries. Install those that go with this driver; LD_DEBUG=libs shows what is being sought.") /* dependency-missing */ \
    X(T, 0x1988350, 49, "Some of the collected data may have been dropped") /* data-dropped */ \
    X(T, 0x2988350, 51, "Read the metrics more often, or sample less often.") /* data-dropped */ \
    X(T, 0x283f9f8, 225, "From zeInit or zeInitDrivers, no driver found a device: install the GPU's Level Zero driver, not only the loader, and get access to /dev/dri (the render group; a container must be given it). Otherwise call one of them first.") /* not-initialized */ \
    X(T, 0x180ae01, 57, "The version of the API, or of a struct, is not supported") /* version-unsupported */ \
    X(T, 0x280ae01, 98, "Set stype in each descriptor, and check that the loader and driver are no older than the headers.") /* version-unsupported */ \
    X(T, 0x21a141e, 138, "Query the device's properties first, and keep a fallback; a newer driver may have it. Many Sysman queries are missing on integrated GPUs.") /* not-supported */ \
    X(T, 0x2db783b, 158, "Look for a pointer that the driver did not allocate, a range out of bounds, or a descriptor left uninitialized. zeDriverGetLastErrorDescription may say more.") /* invalid-value */ \
    X(T, 0x1bf8133, 27, "The object is still in use") /* object-in-use */ \
    X(T, 0x2bf8133, 86, "Wait for the work that uses it, and destroy the objects that were made from it first.") /* object-in-use */ \
    X(T, 0x1f68d69, 38, "A pointer that the call needs is NULL") /* null-pointer */ \
    X(T, 0x2f68d69, 110, "Check that each allocation succeeded, and that no required output, descriptor or scratch buffer was left out.") /* null-pointer */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 74, "Look for a size of 0, as from an empty input, or one that has overflowed.") /* invalid-size */ \
    X(T, 0x12d4b22, 45, "The size is not one that the device supports") /* size-unsupported */ \
    X(T, 0x22d4b22, 187, "Usually an allocation of 0 bytes, or above maxMemAllocSize, on many GPUs about 4 GB: split the data, or use the relaxed allocation limits extension, with kernels built for large buffers.") /* size-unsupported */ \
    X(T, 0x119f3e7, 50, "The alignment is not one that the device supports") /* alignment-unsupported */ \
    X(T, 0x219f3e7, 117, "For an allocation, pass 0 or a power of two. Virtual memory needs multiples of what zeVirtualMemQueryPageSize gives.") /* alignment-unsupported */ \
    X(T, 0x1f56b63, 54, "An event or fence is in the wrong state for this call") /* synchronization-object-state */ \
    X(T, 0x2f56b63, 133, "Reset it before it is used again, once the work that signals it has finished. A fence must belong to the queue that it is used with.") /* synchronization-object-state */ \
    X(T, 0x1c6f883, 66, "An enum or flags argument has a value that the call does not know") /* invalid-enum */ \
    X(T, 0x2c6f883, 79, "Look for a field left uninitialized, or a constant of another type or library.") /* invalid-enum */ \
    X(T, 0x1bab136, 69, "The device does not support this choice of an enum or flags argument") /* enum-unsupported */ \
    X(T, 0x2505aaf, 97, "Choose another layout or type; three-channel formats are often missing, so pad the data to four.") /* image-format-unsupported */ \
    X(T, 0x2d2163b, 117, "A native binary suits one kind of GPU, and can go stale when the driver changes. Build the module from SPIR-V again.") /* invalid-binary */ \
    X(T, 0x2011200, 143, "The module has no global variable of this name. Check the spelling and any C++ name mangling, and that the compiler did not drop it as unused.") /* invalid-symbol */ \
    X(T, 0x27331e3, 133, "Check the spelling and any C++ name mangling, and that this is the module that defines it. zeModuleGetKernelNames lists its kernels.") /* symbol-not-found */ \
    X(T, 0x27352fd, 161, "The group's sizes must not exceed maxTotalGroupSize when multiplied, and must match any that the kernel requires. zeKernelSuggestGroupSize gives some that work.") /* invalid-launch-configuration */ \
    X(T, 0x2fe44f0, 109, "Skip the launch for an empty input, and check the global size in each dimension against the device's limits.") /* invalid-global-work-size */ \
    X(T, 0x2599fd1, 138, "Indices start at 0 and stay below numKernelArgs from zeKernelGetProperties. The host code may be out of step with the kernel's signature.") /* invalid-kernel-argument-index */ \
    X(T, 0x25a5717, 122, "For a buffer give the size of a pointer, not its length. For a scalar, use a host type of the same width as the kernel's.") /* invalid-kernel-argument-size */ \
    X(T, 0x1ccbd32, 61, "The attribute's value does not suit the kernel or the device") /* invalid-kernel-attribute */ \
    X(T, 0x10fd1a1, 49, "The module has imports that have not been linked") /* module-not-linked */ \
    X(T, 0x20fd1a1, 83, "Call zeModuleDynamicLink with the modules that export them, before zeKernelCreate.") /* module-not-linked */ \
    X(T, 0x11345c6, 52, "The command list is of the wrong type for the queue") /* command-list-type-mismatch */ \
    X(T, 0x21345c6, 64, "Create the list with the same queue group ordinal as the queue.") /* command-list-type-mismatch */ \
    X(T, 0x2f1a808, 39, "Copy by way of a temporary allocation.") /* copy-overlap */ \
    X(T, 0x10e78ba, 50, "The change takes effect only after a further step") /* action-required */ \
    X(T, 0x20e78ba, 95, "For a change of ECC, pendingAction in the state returned says which reset or reboot is needed.") /* action-required */ \
    X(T, 0x2ee9bc2, 174, "Check that zeKernelCreate succeeded, and that the kernel is still alive. To change the kernel of a mutable command, it must be one of those listed when the command was made.") /* invalid-kernel */ \
    X(T, 0x1ec05d4, 53, "The acceleration structure did not fit in its buffer") /* acceleration-buffer-too-small */ \
    X(T, 0x2ec05d4, 74, "Build again with a larger one: pRtasBufferSizeBytes gives a new estimate.") /* acceleration-buffer-too-small */ \
    X(T, 0x13703f3, 63, "The work was deferred, and is done by the threads that join it") /* operation-deferred */ \
    X(T, 0x23703f3, 133, "Call zeRTASParallelOperationJoinExt, or its Exp form, from one or more threads. Keep the build's inputs alive until it has finished.") /* operation-deferred */ \
    X(T, 0x16a98e0, 73, "The two things compared, such as ray tracing formats, are not compatible") /* operands-incompatible */ \
    X(T, 0x26a98e0, 80, "Build the acceleration structure again, in the format that this device reports.") /* operands-incompatible */ \
    X(T, 0x1e28002, 74, "The device has started in survivability mode, and needs a firmware update") /* firmware-recovery-mode */ \
    X(T, 0x2e28002, 79, "It cannot run work until its firmware has been updated with the vendor's tool.") /* firmware-recovery-mode */ \
    X(T, 0x178cb71, 48, "The address is in no allocation of this context") /* address-not-found */ \
    X(T, 0x1a1bd09, 31, "The answer to the query is yes") /* query-true */ \
    X(T, 0x18b37d8, 30, "The answer to the query is no") /* query-false */ \
    X(T, 0x128b829, 21, "The graph is invalid") /* invalid-graph */ \
    X(T, 0x29d3b6e, 88, "Move the call before zeCommandListBeginGraphCaptureExt, or after the capture has ended.") /* capture-unsupported-call */ \
    X(T, 0x2bce193, 91, "Find the first call that failed after the capture began. End the capture, then start over.") /* capture-invalidated */ \
    X(T, 0x232e239, 113, "Begin capture on one command list only, and bring the others in by making them wait on an event that it signals.") /* capture-merge */ \
    X(T, 0x13c4c89, 42, "The command list is not capturing a graph") /* not-capturing */ \
    X(T, 0x23c4c89, 105, "Check that zeCommandListBeginGraphCaptureExt succeeded on this list, and that the capture has not ended.") /* not-capturing */ \
    X(T, 0x242ba1b, 112, "Before ending the capture, signal an event from each forked command list, and make the original one wait on it.") /* capture-unjoined */ \
    X(T, 0x150c44f, 57, "An event that is internal to a graph was used outside it") /* graph-internal-event */ \
    X(T, 0x148f7e2, 39, "The device has no vertex in the fabric") /* device-not-in-fabric */ \
    X(T, 0x1bb3934, 34, "The fabric vertex is not a device") /* vertex-not-a-device */ \
    X(T, 0x2bb3934, 72, "It may be a switch: check its type with zeFabricVertexGetPropertiesExp.") /* vertex-not-a-device */ \
    X(T, 0x168867d, 63, "The fabric vertex is a remote device, which has no handle here") /* vertex-is-remote */ \
    X(T, 0x2e611e1, 150, "zeDriverGetLastErrorDescription may say more. Rule out an earlier kernel fault and a lack of memory, then look for messages from i915 or xe in dmesg.") /* internal-error */ \

GPUENUM_TABLE_(gpuenum_table_ze_result_t, "ze_result_t", "levelzero", STATUS, int32_t, 0, 2,
    GPUENUM_VALUES_ze_result_t,
    GPUENUM_OTHERS_ze_result_t,
    GPUENUM_MEANINGS_ze_result_t,
    GPUENUM_TEXTS_ze_result_t);

#define GPUENUM_CHANGES_ze_result_t_until_1_20_6(X, T) \
    X(T, 2013265949u, ZE_RESULT_EXT_RTAS_BUILD_RETRY, LATER_VALUE) \
    X(T, 2013265950u, ZE_RESULT_EXT_RTAS_BUILD_DEFERRED, LATER_VALUE) \
    X(T, 2013265951u, ZE_RESULT_EXT_ERROR_OPERANDS_INCOMPATIBLE, LATER_VALUE) \
    X(T, 2013265952u, ZE_RESULT_ERROR_SURVIVABILITY_MODE_DETECTED, LATER_VALUE) \
    X(T, 2013265953u, ZE_RESULT_ERROR_ADDRESS_NOT_FOUND, LATER_VALUE) \
    X(T, 2013265954u, ZE_RESULT_QUERY_TRUE, LATER_VALUE) \
    X(T, 2013265955u, ZE_RESULT_QUERY_FALSE, LATER_VALUE) \
    X(T, 2013265956u, ZE_RESULT_ERROR_INVALID_GRAPH, LATER_VALUE) \
    X(T, 2013265957u, ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, LATER_VALUE) \
    X(T, 2013265958u, ZE_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED, LATER_VALUE) \
    X(T, 2013265959u, ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT, LATER_VALUE) \
    X(T, 2013265960u, ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING, LATER_VALUE) \
    X(T, 2013265961u, ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS, LATER_VALUE) \
    X(T, 2013265962u, ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ze_result_t_until_1_20_6, gpuenum_table_ze_result_t, gpuenum_table_ze_result_t,
    GPUENUM_CHANGES_ze_result_t_until_1_20_6);

#define GPUENUM_CHANGES_ze_result_t_until_1_8_12(X, T) \
    X(T, 2013265948u, ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE, LATER_VALUE) \
    X(T, 2146435076u, ZE_RESULT_EXP_ERROR_OPERANDS_INCOMPATIBLE, LATER_VALUE) \
    X(T, 2146435077u, ZE_RESULT_EXP_RTAS_BUILD_RETRY, LATER_VALUE) \
    X(T, 2146435078u, ZE_RESULT_EXP_RTAS_BUILD_DEFERRED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ze_result_t_until_1_8_12, gpuenum_table_ze_result_t, gpuenum_table_ze_result_t_until_1_20_6,
    GPUENUM_CHANGES_ze_result_t_until_1_8_12);

const char *gpuenum_levelzero_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_ze_result_t), status);
}
#endif
