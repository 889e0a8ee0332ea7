/* The status codes of cuda. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cuda_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_CUresult
#define GPUENUM_VALUES_CUresult(X, T) \
    X(T, 0, CUDA_SUCCESS, VALUE, 0x693b, 0) \
    X(T, 1, CUDA_ERROR_INVALID_VALUE, VALUE, 0xb619, 0) \
    X(T, 2, CUDA_ERROR_OUT_OF_MEMORY, VALUE, 0xbdd6, 0) \
    X(T, 3, CUDA_ERROR_NOT_INITIALIZED, VALUE, 0xb3a1, 0) \
    X(T, 4, CUDA_ERROR_DEINITIALIZED, VALUE, 0x4e30, 0) \
    X(T, 5, CUDA_ERROR_PROFILER_DISABLED, VALUE, 0xda7d, 0) \
    X(T, 6, CUDA_ERROR_PROFILER_NOT_INITIALIZED, DEPRECATED_VALUE, 0xef5d, 0) \
    X(T, 7, CUDA_ERROR_PROFILER_ALREADY_STARTED, DEPRECATED_VALUE, 0x32eb, 0) \
    X(T, 8, CUDA_ERROR_PROFILER_ALREADY_STOPPED, DEPRECATED_VALUE, 0x6e27, 25) \
    X(T, 34, CUDA_ERROR_STUB_LIBRARY, VALUE, 0x31b1, 1) \
    X(T, 36, CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, VALUE, 0xd852, 9) \
    X(T, 46, CUDA_ERROR_DEVICE_UNAVAILABLE, VALUE, 0xd07d, 0) \
    X(T, 47, CUDA_ERROR_MULTICAST_RESOURCE_FULL, VALUE, 0x9ca3, 52) \
    X(T, 100, CUDA_ERROR_NO_DEVICE, VALUE, 0x3ec6, 0) \
    X(T, 101, CUDA_ERROR_INVALID_DEVICE, VALUE, 0x0a8b, 0) \
    X(T, 102, CUDA_ERROR_DEVICE_NOT_LICENSED, VALUE, 0x2034, 97) \
    X(T, 200, CUDA_ERROR_INVALID_IMAGE, VALUE, 0x9861, 0) \
    X(T, 201, CUDA_ERROR_INVALID_CONTEXT, VALUE, 0x19e2, 0) \
    X(T, 202, CUDA_ERROR_CONTEXT_ALREADY_CURRENT, DEPRECATED_VALUE, 0x9ee5, 2) \
    X(T, 205, CUDA_ERROR_MAP_FAILED, VALUE, 0xf508, 0) \
    X(T, 206, CUDA_ERROR_UNMAP_FAILED, VALUE, 0x534d, 0) \
    X(T, 207, CUDA_ERROR_ARRAY_IS_MAPPED, VALUE, 0x648d, 0) \
    X(T, 208, CUDA_ERROR_ALREADY_MAPPED, VALUE, 0x0b23, 0) \
    X(T, 209, CUDA_ERROR_NO_BINARY_FOR_GPU, VALUE, 0x2687, 0) \
    X(T, 210, CUDA_ERROR_ALREADY_ACQUIRED, VALUE, 0x8dc8, 0) \
    X(T, 211, CUDA_ERROR_NOT_MAPPED, VALUE, 0x2d6d, 0) \
    X(T, 212, CUDA_ERROR_NOT_MAPPED_AS_ARRAY, VALUE, 0xad31, 0) \
    X(T, 213, CUDA_ERROR_NOT_MAPPED_AS_POINTER, VALUE, 0xeef5, 0) \
    X(T, 214, CUDA_ERROR_ECC_UNCORRECTABLE, VALUE, 0xa839, 0) \
    X(T, 215, CUDA_ERROR_UNSUPPORTED_LIMIT, VALUE, 0xd3b5, 0) \
    X(T, 216, CUDA_ERROR_CONTEXT_ALREADY_IN_USE, VALUE, 0xb908, 0) \
    X(T, 217, CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, VALUE, 0x4677, 0) \
    X(T, 218, CUDA_ERROR_INVALID_PTX, VALUE, 0xc5d5, 0) \
    X(T, 219, CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, VALUE, 0x0397, 0) \
    X(T, 220, CUDA_ERROR_NVLINK_UNCORRECTABLE, VALUE, 0xe9e6, 0) \
    X(T, 221, CUDA_ERROR_JIT_COMPILER_NOT_FOUND, VALUE, 0xfdde, 0) \
    X(T, 222, CUDA_ERROR_UNSUPPORTED_PTX_VERSION, VALUE, 0xb2a7, 0) \
    X(T, 223, CUDA_ERROR_JIT_COMPILATION_DISABLED, VALUE, 0xe3d6, 0) \
    X(T, 224, CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY, VALUE, 0xf766, 0) \
    X(T, 225, CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC, VALUE, 0x4751, 0) \
    X(T, 226, CUDA_ERROR_CONTAINED, VALUE, 0x7b8f, 0) \
    X(T, 227, CUDA_ERROR_INSUFFICIENT_LOADER_VERSION, VALUE, 0x2c09, 72) \
    X(T, 300, CUDA_ERROR_INVALID_SOURCE, VALUE, 0x4856, 0) \
    X(T, 301, CUDA_ERROR_FILE_NOT_FOUND, VALUE, 0x5912, 0) \
    X(T, 302, CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, VALUE, 0x2904, 0) \
    X(T, 303, CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, VALUE, 0xdc78, 0) \
    X(T, 304, CUDA_ERROR_OPERATING_SYSTEM, VALUE, 0xbe04, 95) \
    X(T, 400, CUDA_ERROR_INVALID_HANDLE, VALUE, 0x3b97, 0) \
    X(T, 401, CUDA_ERROR_ILLEGAL_STATE, VALUE, 0x315c, 0) \
    X(T, 402, CUDA_ERROR_LOSSY_QUERY, VALUE, 0xd518, 97) \
    X(T, 500, CUDA_ERROR_NOT_FOUND, VALUE, 0x509b, 99) \
    X(T, 600, CUDA_ERROR_NOT_READY, VALUE, 0x3eac, 99) \
    X(T, 700, CUDA_ERROR_ILLEGAL_ADDRESS, VALUE, 0xbcbf, 0) \
    X(T, 701, CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, VALUE, 0x674e, 0) \
    X(T, 702, CUDA_ERROR_LAUNCH_TIMEOUT, VALUE, 0xdada, 0) \
    X(T, 703, CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, VALUE, 0xbe35, 0) \
    X(T, 704, CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, VALUE, 0xdba6, 0) \
    X(T, 705, CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, VALUE, 0x1641, 2) \
    X(T, 708, CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, VALUE, 0x2f7f, 0) \
    X(T, 709, CUDA_ERROR_CONTEXT_IS_DESTROYED, VALUE, 0x5046, 0) \
    X(T, 710, CUDA_ERROR_ASSERT, VALUE, 0x16b4, 0) \
    X(T, 711, CUDA_ERROR_TOO_MANY_PEERS, VALUE, 0x0cea, 0) \
    X(T, 712, CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, VALUE, 0x5865, 0) \
    X(T, 713, CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, VALUE, 0xcbd7, 0) \
    X(T, 714, CUDA_ERROR_HARDWARE_STACK_ERROR, VALUE, 0x8f90, 0) \
    X(T, 715, CUDA_ERROR_ILLEGAL_INSTRUCTION, VALUE, 0xf94a, 0) \
    X(T, 716, CUDA_ERROR_MISALIGNED_ADDRESS, VALUE, 0xc3a8, 0) \
    X(T, 717, CUDA_ERROR_INVALID_ADDRESS_SPACE, VALUE, 0x2f48, 0) \
    X(T, 718, CUDA_ERROR_INVALID_PC, VALUE, 0xa7dc, 0) \
    X(T, 719, CUDA_ERROR_LAUNCH_FAILED, VALUE, 0xa2f6, 0) \
    X(T, 720, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, VALUE, 0x34c4, 0) \
    X(T, 721, CUDA_ERROR_TENSOR_MEMORY_LEAK, VALUE, 0x60f2, 78) \
    X(T, 800, CUDA_ERROR_NOT_PERMITTED, VALUE, 0xebc3, 0) \
    X(T, 801, CUDA_ERROR_NOT_SUPPORTED, VALUE, 0xc77a, 0) \
    X(T, 802, CUDA_ERROR_SYSTEM_NOT_READY, VALUE, 0x231d, 0) \
    X(T, 803, CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, VALUE, 0x1611, 0) \
    X(T, 804, CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, VALUE, 0x5b79, 0) \
    X(T, 805, CUDA_ERROR_MPS_CONNECTION_FAILED, VALUE, 0xbf37, 0) \
    X(T, 806, CUDA_ERROR_MPS_RPC_FAILURE, VALUE, 0x572c, 0) \
    X(T, 807, CUDA_ERROR_MPS_SERVER_NOT_READY, VALUE, 0x1086, 0) \
    X(T, 808, CUDA_ERROR_MPS_MAX_CLIENTS_REACHED, VALUE, 0x37a4, 0) \
    X(T, 809, CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED, VALUE, 0xd761, 0) \
    X(T, 810, CUDA_ERROR_MPS_CLIENT_TERMINATED, VALUE, 0x8cbd, 0) \
    X(T, 811, CUDA_ERROR_CDP_NOT_SUPPORTED, VALUE, 0x9833, 0) \
    X(T, 812, CUDA_ERROR_CDP_VERSION_MISMATCH, VALUE, 0xf752, 87) \
    X(T, 900, CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, VALUE, 0xd3e9, 0) \
    X(T, 901, CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, VALUE, 0xefeb, 0) \
    X(T, 902, CUDA_ERROR_STREAM_CAPTURE_MERGE, VALUE, 0xdd33, 0) \
    X(T, 903, CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, VALUE, 0xcb55, 0) \
    X(T, 904, CUDA_ERROR_STREAM_CAPTURE_UNJOINED, VALUE, 0xe3c0, 0) \
    X(T, 905, CUDA_ERROR_STREAM_CAPTURE_ISOLATION, VALUE, 0xcd1e, 0) \
    X(T, 906, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, VALUE, 0x99f8, 0) \
    X(T, 907, CUDA_ERROR_CAPTURED_EVENT, VALUE, 0x6eba, 0) \
    X(T, 908, CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, VALUE, 0xf102, 0) \
    X(T, 909, CUDA_ERROR_TIMEOUT, VALUE, 0xe5d3, 0) \
    X(T, 910, CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, VALUE, 0xa5f4, 0) \
    X(T, 911, CUDA_ERROR_EXTERNAL_DEVICE, VALUE, 0x8f73, 0) \
    X(T, 912, CUDA_ERROR_INVALID_CLUSTER_SIZE, VALUE, 0x63d0, 0) \
    X(T, 913, CUDA_ERROR_FUNCTION_NOT_LOADED, VALUE, 0xd7cb, 0) \
    X(T, 914, CUDA_ERROR_INVALID_RESOURCE_TYPE, VALUE, 0x8135, 0) \
    X(T, 915, CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, VALUE, 0xe3e8, 0) \
    X(T, 916, CUDA_ERROR_KEY_ROTATION, VALUE, 0xb1bb, 0) \
    X(T, 917, CUDA_ERROR_STREAM_DETACHED, VALUE, 0x0a2b, 0) \
    X(T, 918, CUDA_ERROR_GRAPH_RECAPTURE_FAILURE, VALUE, 0xd675, 0) \
    X(T, 919, CUDA_ERROR_FABRIC_NOT_READY, VALUE, 0xe4d6, 79) \
    X(T, 999, CUDA_ERROR_UNKNOWN, VALUE, 0x271f, 0) \

#define GPUENUM_MEANINGS_CUresult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 4, INVALID_STATE, 0x58b387, 0) /* shutting-down */ \
    X(T, 5, INVALID_STATE, 0x487547, 0) /* profiler-disabled */ \
    X(T, 34, INSTALLATION, 0x4da698, 0) /* stub-library */ \
    X(T, 36, INSTALLATION, 0x884332, 0) /* call-needs-newer-driver */ \
    X(T, 46, NO_DEVICE, 0x7514a8, 0) /* device-unavailable */ \
    X(T, 47, OUT_OF_RESOURCES, 0xa59494, 0) /* multicast-resources-exhausted */ \
    X(T, 100, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 101, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 102, NOT_PERMITTED, 0x4216b9, 0) /* not-licensed */ \
    X(T, 200, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, 201, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, 205, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, 206, SYSTEM, 0x0227fe, 0) /* unmap-failed */ \
    X(T, 207, INVALID_STATE, 0xde7852, 0) /* array-is-mapped */ \
    X(T, 208, INVALID_STATE, 0x04a137, 0) /* already-mapped */ \
    X(T, 209, BUILD, 0x715809, 0) /* no-binary-for-device */ \
    X(T, 210, INVALID_STATE, 0x9a61e8, 0) /* already-acquired */ \
    X(T, 211, INVALID_STATE, 0xddb22b, 0) /* not-mapped */ \
    X(T, 212, INVALID_STATE, 0x8a4dbc, 0) /* not-mapped-as-array */ \
    X(T, 213, INVALID_STATE, 0x96454d, 0) /* not-mapped-as-pointer */ \
    X(T, 214, DEVICE_FAULT, 0xd4d94d, 0) /* uncorrectable-ecc */ \
    X(T, 215, UNSUPPORTED, 0x0c754c, 0) /* unsupported-limit */ \
    X(T, 216, INVALID_STATE, 0x87c5e8, 0) /* context-in-use */ \
    X(T, 217, UNSUPPORTED, 0x15244a, 0) /* peer-access-unsupported */ \
    X(T, 218, BUILD, 0x1d0d30, 0) /* invalid-intermediate-code */ \
    X(T, 219, INVALID_HANDLE, 0x3f371f, 0) /* invalid-graphics-context */ \
    X(T, 220, DEVICE_FAULT, 0x52226b, 0) /* uncorrectable-nvlink */ \
    X(T, 221, INSTALLATION, 0xb13bd5, 0) /* jit-compiler-missing */ \
    X(T, 222, BUILD, 0x22d432, 0) /* ptx-too-new */ \
    X(T, 223, BUILD, 0x399397, 0) /* jit-disabled */ \
    X(T, 224, UNSUPPORTED, 0xce370b, 0) /* unsupported-execution-affinity */ \
    X(T, 225, UNSUPPORTED, 0x3fd4be, 0) /* device-side-sync-unsupported */ \
    X(T, 226, DEVICE_FAULT, 0x76e85e, GPUENUM_STICKY_) /* contained-fault */ \
    X(T, 227, INSTALLATION, 0x9ba0ba, 0) /* loader-too-old */ \
    X(T, 300, BUILD, 0xcd6d63, 0) /* invalid-source */ \
    X(T, 301, SYSTEM, 0xce72b9, 0) /* file-not-found */ \
    X(T, 302, BUILD, 0x29f2ac, 0) /* unresolved-symbol */ \
    X(T, 303, BUILD, 0x864439, 0) /* shared-object-init-failed */ \
    X(T, 304, SYSTEM, 0xa57b90, 0) /* operating-system */ \
    X(T, 400, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 401, INVALID_STATE, 0x319c1c, GPUENUM_GENERAL_) /* illegal-state */ \
    X(T, 402, INVALID_ARGUMENT, 0x11dbca, 0) /* lossy-query */ \
    X(T, 500, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 600, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 700, DEVICE_FAULT, 0xae0306, GPUENUM_STICKY_) /* illegal-address */ \
    X(T, 701, OUT_OF_RESOURCES, 0xdc6d81, 0) /* launch-out-of-resources */ \
    X(T, 702, TIMEOUT, 0x938ae1, GPUENUM_STICKY_) /* kernel-timed-out */ \
    X(T, 703, INVALID_ARGUMENT, 0xd4d364, 0) /* incompatible-texturing */ \
    X(T, 704, INVALID_STATE, 0x3f6622, 0) /* peer-access-already-enabled */ \
    X(T, 705, INVALID_STATE, 0xadca4e, 0) /* peer-access-not-enabled */ \
    X(T, 708, INVALID_STATE, 0x960db0, 0) /* context-already-active */ \
    X(T, 709, INVALID_HANDLE, 0xdabdc5, 0) /* context-destroyed */ \
    X(T, 710, DEVICE_FAULT, 0x1661d4, GPUENUM_STICKY_) /* device-assert */ \
    X(T, 711, OUT_OF_RESOURCES, 0xa2d8fe, 0) /* too-many-peers */ \
    X(T, 712, INVALID_STATE, 0xb677c5, 0) /* host-memory-already-registered */ \
    X(T, 713, INVALID_STATE, 0x3435d4, 0) /* host-memory-not-registered */ \
    X(T, 714, DEVICE_FAULT, 0x9d3d1f, GPUENUM_STICKY_) /* device-stack-error */ \
    X(T, 715, DEVICE_FAULT, 0x251627, GPUENUM_STICKY_) /* illegal-instruction */ \
    X(T, 716, DEVICE_FAULT, 0x861ee3, GPUENUM_STICKY_) /* misaligned-address */ \
    X(T, 717, DEVICE_FAULT, 0xcac93c, GPUENUM_STICKY_) /* invalid-address-space */ \
    X(T, 718, DEVICE_FAULT, 0xfaa393, GPUENUM_STICKY_) /* invalid-program-counter */ \
    X(T, 719, DEVICE_FAULT, 0x7a4a5b, GPUENUM_STICKY_ | GPUENUM_GENERAL_) /* kernel-crashed */ \
    X(T, 720, INVALID_ARGUMENT, 0x8679ac, 0) /* cooperative-launch-too-large */ \
    X(T, 721, DEVICE_FAULT, 0x06b9b9, GPUENUM_STICKY_) /* tensor-memory-leak */ \
    X(T, 800, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, 801, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 802, SYSTEM, 0x613016, 0) /* system-not-ready */ \
    X(T, 803, INSTALLATION, 0xd07628, 0) /* driver-version-mismatch */ \
    X(T, 804, INSTALLATION, 0x5b62e2, 0) /* forward-compatibility-unsupported */ \
    X(T, 805, SYSTEM, 0x274c48, 0) /* mps-connection-failed */ \
    X(T, 806, SYSTEM, 0x1c129a, 0) /* mps-request-failed */ \
    X(T, 807, SYSTEM, 0x2064bd, 0) /* mps-server-not-ready */ \
    X(T, 808, OUT_OF_RESOURCES, 0x22d54c, 0) /* mps-too-many-clients */ \
    X(T, 809, OUT_OF_RESOURCES, 0x81ca00, 0) /* mps-too-many-connections */ \
    X(T, 810, SYSTEM, 0x62e0c9, GPUENUM_STICKY_) /* mps-client-terminated */ \
    X(T, 811, UNSUPPORTED, 0x84522a, 0) /* dynamic-parallelism-unsupported */ \
    X(T, 812, BUILD, 0x630a77, 0) /* dynamic-parallelism-version-mismatch */ \
    X(T, 900, INVALID_STATE, 0x9d3b6e, 0) /* capture-unsupported-call */ \
    X(T, 901, INVALID_STATE, 0xbce193, 0) /* capture-invalidated */ \
    X(T, 902, INVALID_STATE, 0x32e239, 0) /* capture-merge */ \
    X(T, 903, INVALID_STATE, 0x6d6562, 0) /* capture-unmatched */ \
    X(T, 904, INVALID_STATE, 0x42ba1b, 0) /* capture-unjoined */ \
    X(T, 905, INVALID_STATE, 0xbccdf9, 0) /* capture-isolation */ \
    X(T, 906, INVALID_STATE, 0xf02ca9, 0) /* capture-implicit-dependency */ \
    X(T, 907, INVALID_STATE, 0x8cd45a, 0) /* captured-event */ \
    X(T, 908, INVALID_STATE, 0x932455, 0) /* capture-wrong-thread */ \
    X(T, 909, TIMEOUT, 0xc3b5c5, GPUENUM_GENERAL_) /* wait-timed-out */ \
    X(T, 910, INVALID_ARGUMENT, 0xe439fa, 0) /* graph-update-rejected */ \
    X(T, 911, DEVICE_FAULT, 0x0a4879, 0) /* external-device-failed */ \
    X(T, 912, INVALID_ARGUMENT, 0x3ac6a0, 0) /* invalid-cluster-size */ \
    X(T, 913, INVALID_STATE, 0xfd5a87, 0) /* function-not-loaded */ \
    X(T, 914, INVALID_ARGUMENT, 0xf49cbb, 0) /* invalid-resource-type */ \
    X(T, 915, INVALID_ARGUMENT, 0x9629ce, 0) /* invalid-resource-configuration */ \
    X(T, 916, INTERNAL, 0x7d157f, 0) /* key-rotation-failed */ \
    X(T, 917, INVALID_STATE, 0x106d6d, 0) /* stream-detached */ \
    X(T, 918, INVALID_ARGUMENT, 0xf233d7, 0) /* graph-recapture-failed */ \
    X(T, 919, SYSTEM, 0x609513, 0) /* fabric-not-ready */ \
    X(T, 999, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 6, INVALID_STATE, 0x707c76, GPUENUM_NOT_IN_SDK_) /* profiler-not-initialized */ \
    X(T, 7, INVALID_STATE, 0xcc0a89, GPUENUM_NOT_IN_SDK_) /* profiler-already-started */ \
    X(T, 8, INVALID_STATE, 0xdbcd50, GPUENUM_NOT_IN_SDK_) /* profiler-already-stopped */ \
    X(T, 202, INVALID_STATE, 0xec6752, GPUENUM_NOT_IN_SDK_) /* context-already-current */ \
    X(T, 1, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 1, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 500, UNKNOWN, 0x011200, GPUENUM_STANDS_IN_) /* symbol-not-found */ \

GPUENUM_TABLE_(gpuenum_table_CUresult, "CUresult", "cuda", STATUS, int32_t, 0, 1000,
    GPUENUM_VALUES_CUresult, GPUENUM_NONE_,
    GPUENUM_MEANINGS_CUresult, GPUENUM_NONE_);

#define GPUENUM_CHANGES_CUresult_until_13_3(X, T) \
    X(T, 47u, CUDA_ERROR_MULTICAST_RESOURCE_FULL, LATER_VALUE) \
    X(T, 227u, CUDA_ERROR_INSUFFICIENT_LOADER_VERSION, LATER_VALUE) \
    X(T, 919u, CUDA_ERROR_FABRIC_NOT_READY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_13_3, gpuenum_table_CUresult, gpuenum_table_CUresult,
    GPUENUM_CHANGES_CUresult_until_13_3);

#define GPUENUM_CHANGES_CUresult_until_13_2(X, T) \
    X(T, 918u, CUDA_ERROR_GRAPH_RECAPTURE_FAILURE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_13_2, gpuenum_table_CUresult, gpuenum_table_CUresult_until_13_3,
    GPUENUM_CHANGES_CUresult_until_13_2);

#define GPUENUM_CHANGES_CUresult_until_13_0(X, T) \
    X(T, 917u, CUDA_ERROR_STREAM_DETACHED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_13_0, gpuenum_table_CUresult, gpuenum_table_CUresult_until_13_2,
    GPUENUM_CHANGES_CUresult_until_13_0);

#define GPUENUM_CHANGES_CUresult_until_12_9(X, T) \
    X(T, 36u, CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_12_9, gpuenum_table_CUresult, gpuenum_table_CUresult_until_13_0,
    GPUENUM_CHANGES_CUresult_until_12_9);

#define GPUENUM_CHANGES_CUresult_until_12_6(X, T) \
    X(T, 226u, CUDA_ERROR_CONTAINED, LATER_VALUE) \
    X(T, 721u, CUDA_ERROR_TENSOR_MEMORY_LEAK, LATER_VALUE) \
    X(T, 916u, CUDA_ERROR_KEY_ROTATION, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_12_6, gpuenum_table_CUresult, gpuenum_table_CUresult_until_12_9,
    GPUENUM_CHANGES_CUresult_until_12_6);

#define GPUENUM_CHANGES_CUresult_until_12_3(X, T) \
    X(T, 913u, CUDA_ERROR_FUNCTION_NOT_LOADED, LATER_VALUE) \
    X(T, 914u, CUDA_ERROR_INVALID_RESOURCE_TYPE, LATER_VALUE) \
    X(T, 915u, CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_12_3, gpuenum_table_CUresult, gpuenum_table_CUresult_until_12_6,
    GPUENUM_CHANGES_CUresult_until_12_3);

#define GPUENUM_CHANGES_CUresult_until_12_2(X, T) \
    X(T, 402u, CUDA_ERROR_LOSSY_QUERY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_12_2, gpuenum_table_CUresult, gpuenum_table_CUresult_until_12_3,
    GPUENUM_CHANGES_CUresult_until_12_2);

#define GPUENUM_CHANGES_CUresult_until_12_0(X, T) \
    X(T, 225u, CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_12_0, gpuenum_table_CUresult, gpuenum_table_CUresult_until_12_2,
    GPUENUM_CHANGES_CUresult_until_12_0);

#define GPUENUM_CHANGES_CUresult_until_11_8(X, T) \
    X(T, 811u, CUDA_ERROR_CDP_NOT_SUPPORTED, LATER_VALUE) \
    X(T, 812u, CUDA_ERROR_CDP_VERSION_MISMATCH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUresult_until_11_8, gpuenum_table_CUresult, gpuenum_table_CUresult_until_12_0,
    GPUENUM_CHANGES_CUresult_until_11_8);

const char *gpuenum_cuda_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_CUresult), status);
}
#endif
