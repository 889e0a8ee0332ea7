/* The status codes of hip. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hip_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipError_t
#define GPUENUM_VALUES_hipError_t(X, T) \
    X(T, 0, hipSuccess, VALUE, 0x35ee, 0) \
    X(T, 1, hipErrorInvalidValue, VALUE, 0xbd76, 0) \
    X(T, 2, hipErrorOutOfMemory, VALUE, 0x7c26, 0) \
    X(T, 3, hipErrorNotInitialized, VALUE, 0xf569, 0) \
    X(T, 4, hipErrorDeinitialized, VALUE, 0x8c02, 0) \
    X(T, 5, hipErrorProfilerDisabled, VALUE, 0xf7ed, 0) \
    X(T, 6, hipErrorProfilerNotInitialized, VALUE, 0x5466, 0) \
    X(T, 7, hipErrorProfilerAlreadyStarted, VALUE, 0x7447, 0) \
    X(T, 8, hipErrorProfilerAlreadyStopped, VALUE, 0x8b0e, 0) \
    X(T, 9, hipErrorInvalidConfiguration, VALUE, 0xdf21, 2) \
    X(T, 12, hipErrorInvalidPitchValue, VALUE, 0x8e28, 0) \
    X(T, 13, hipErrorInvalidSymbol, VALUE, 0x2ea9, 3) \
    X(T, 17, hipErrorInvalidDevicePointer, VALUE, 0xdb9c, 3) \
    X(T, 21, hipErrorInvalidMemcpyDirection, VALUE, 0x11f4, 13) \
    X(T, 35, hipErrorInsufficientDriver, VALUE, 0x77db, 16) \
    X(T, 52, hipErrorMissingConfiguration, VALUE, 0x162e, 0) \
    X(T, 53, hipErrorPriorLaunchFailure, VALUE, 0xc95f, 44) \
    X(T, 98, hipErrorInvalidDeviceFunction, VALUE, 0xc70e, 1) \
    X(T, 100, hipErrorNoDevice, VALUE, 0xca79, 0) \
    X(T, 101, hipErrorInvalidDevice, VALUE, 0xab93, 98) \
    X(T, 200, hipErrorInvalidImage, VALUE, 0xc781, 0) \
    X(T, 201, hipErrorInvalidContext, VALUE, 0x9cb3, 0) \
    X(T, 202, hipErrorContextAlreadyCurrent, VALUE, 0x4f3e, 2) \
    X(T, 205, hipErrorMapFailed, VALUE, 0x357c, 0) \
    X(T, 206, hipErrorUnmapFailed, VALUE, 0x3518, 0) \
    X(T, 207, hipErrorArrayIsMapped, VALUE, 0xab8a, 0) \
    X(T, 208, hipErrorAlreadyMapped, VALUE, 0x7956, 0) \
    X(T, 209, hipErrorNoBinaryForGpu, VALUE, 0x302d, 0) \
    X(T, 210, hipErrorAlreadyAcquired, VALUE, 0xc39b, 0) \
    X(T, 211, hipErrorNotMapped, VALUE, 0xe8c0, 0) \
    X(T, 212, hipErrorNotMappedAsArray, VALUE, 0xb72c, 0) \
    X(T, 213, hipErrorNotMappedAsPointer, VALUE, 0x7004, 0) \
    X(T, 214, hipErrorECCNotCorrectable, VALUE, 0x5c32, 0) \
    X(T, 215, hipErrorUnsupportedLimit, VALUE, 0x2b2f, 0) \
    X(T, 216, hipErrorContextAlreadyInUse, VALUE, 0x6090, 0) \
    X(T, 217, hipErrorPeerAccessUnsupported, VALUE, 0xd836, 0) \
    X(T, 218, hipErrorInvalidKernelFile, VALUE, 0x206d, 0) \
    X(T, 219, hipErrorInvalidGraphicsContext, VALUE, 0x0eaa, 80) \
    X(T, 300, hipErrorInvalidSource, VALUE, 0x7044, 0) \
    X(T, 301, hipErrorFileNotFound, VALUE, 0x96f0, 0) \
    X(T, 302, hipErrorSharedObjectSymbolNotFound, VALUE, 0xc390, 0) \
    X(T, 303, hipErrorSharedObjectInitFailed, VALUE, 0xf8f9, 0) \
    X(T, 304, hipErrorOperatingSystem, VALUE, 0x7c14, 95) \
    X(T, 400, hipErrorInvalidHandle, VALUE, 0xa5d0, 0) \
    X(T, 401, hipErrorIllegalState, VALUE, 0x05f5, 98) \
    X(T, 500, hipErrorNotFound, VALUE, 0x1892, 99) \
    X(T, 600, hipErrorNotReady, VALUE, 0x92f2, 99) \
    X(T, 700, hipErrorIllegalAddress, VALUE, 0xca72, 0) \
    X(T, 701, hipErrorLaunchOutOfResources, VALUE, 0x5850, 0) \
    X(T, 702, hipErrorLaunchTimeOut, VALUE, 0xd323, 1) \
    X(T, 704, hipErrorPeerAccessAlreadyEnabled, VALUE, 0x6f6d, 0) \
    X(T, 705, hipErrorPeerAccessNotEnabled, VALUE, 0xabb8, 2) \
    X(T, 708, hipErrorSetOnActiveProcess, VALUE, 0x53a6, 0) \
    X(T, 709, hipErrorContextIsDestroyed, VALUE, 0x4e60, 0) \
    X(T, 710, hipErrorAssert, VALUE, 0x2a0b, 1) \
    X(T, 712, hipErrorHostMemoryAlreadyRegistered, VALUE, 0xf935, 0) \
    X(T, 713, hipErrorHostMemoryNotRegistered, VALUE, 0x5521, 5) \
    X(T, 719, hipErrorLaunchFailure, VALUE, 0x31bd, 0) \
    X(T, 720, hipErrorCooperativeLaunchTooLarge, VALUE, 0x9448, 80) \
    X(T, 801, hipErrorNotSupported, VALUE, 0x8b84, 98) \
    X(T, 900, hipErrorStreamCaptureUnsupported, VALUE, 0x2620, 0) \
    X(T, 901, hipErrorStreamCaptureInvalidated, VALUE, 0xb182, 0) \
    X(T, 902, hipErrorStreamCaptureMerge, VALUE, 0xde2f, 0) \
    X(T, 903, hipErrorStreamCaptureUnmatched, VALUE, 0xeebf, 0) \
    X(T, 904, hipErrorStreamCaptureUnjoined, VALUE, 0x4b5e, 0) \
    X(T, 905, hipErrorStreamCaptureIsolation, VALUE, 0xb444, 0) \
    X(T, 906, hipErrorStreamCaptureImplicit, VALUE, 0xf7f2, 0) \
    X(T, 907, hipErrorCapturedEvent, VALUE, 0xfbbf, 0) \
    X(T, 908, hipErrorStreamCaptureWrongThread, VALUE, 0x3037, 1) \
    X(T, 910, hipErrorGraphExecUpdateFailure, VALUE, 0x193f, 0) \
    X(T, 911, hipErrorInvalidChannelDescriptor, VALUE, 0x6338, 0) \
    X(T, 912, hipErrorInvalidTexture, VALUE, 0xf659, 1) \
    X(T, 914, hipErrorInvalidResourceType, LATER_VALUE, 0x5229, 0) \
    X(T, 915, hipErrorInvalidResourceConfiguration, LATER_VALUE, 0x0518, 0) \
    X(T, 916, hipErrorStreamDetached, LATER_VALUE, 0x917c, 82) \
    X(T, 999, hipErrorUnknown, VALUE, 0x438d, 52) \
    X(T, 1052, hipErrorRuntimeMemory, VALUE, 0xdd33, 0) \
    X(T, 1053, hipErrorRuntimeOther, VALUE, 0x2809, 0) \
    X(T, 1054, hipErrorInvalidClusterSize, LATER_VALUE, 0xcefe, 0) \

#define GPUENUM_OTHERS_hipError_t(X, T) \
    X(T, 2, hipErrorMemoryAllocation, DEPRECATED_ALIAS, 0xf0dc, 0) \
    X(T, 3, hipErrorInitializationError, DEPRECATED_ALIAS, 0xc9a0, 0) \
    X(T, 205, hipErrorMapBufferObjectFailed, DEPRECATED_ALIAS, 0x6bae, 0) \
    X(T, 400, hipErrorInvalidResourceHandle, DEPRECATED_ALIAS, 0x86ce, 0) \
    X(T, 1054, hipErrorTbd, MARKER, 0xa883, 0) \

#define GPUENUM_MEANINGS_hipError_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 4, INVALID_STATE, 0x58b387, 0) /* shutting-down */ \
    X(T, 5, INVALID_STATE, 0x487547, 0) /* profiler-disabled */ \
    X(T, 6, INVALID_STATE, 0x707c76, GPUENUM_NOT_IN_SDK_) /* profiler-not-initialized */ \
    X(T, 7, INVALID_STATE, 0xcc0a89, GPUENUM_NOT_IN_SDK_) /* profiler-already-started */ \
    X(T, 8, INVALID_STATE, 0xdbcd50, GPUENUM_NOT_IN_SDK_) /* profiler-already-stopped */ \
    X(T, 9, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, 12, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, 13, NOT_FOUND, 0x011200, 0) /* invalid-symbol */ \
    X(T, 17, INVALID_POINTER, 0xc56e6f, 0) /* invalid-device-pointer */ \
    X(T, 21, INVALID_ARGUMENT, 0x40b746, 0) /* invalid-copy-direction */ \
    X(T, 35, INSTALLATION, 0x89504e, 0) /* driver-too-old */ \
    X(T, 52, INVALID_STATE, 0x7d3928, 0) /* missing-launch-configuration */ \
    X(T, 53, DEVICE_FAULT, 0xba433a, GPUENUM_NOT_IN_SDK_) /* prior-launch-failed */ \
    X(T, 98, BUILD, 0x45ad10, 0) /* invalid-device-function */ \
    X(T, 100, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 101, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 200, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, 201, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, 202, INVALID_STATE, 0xec6752, GPUENUM_NOT_IN_SDK_) /* context-already-current */ \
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
    X(T, 300, BUILD, 0xcd6d63, 0) /* invalid-source */ \
    X(T, 301, SYSTEM, 0xce72b9, 0) /* file-not-found */ \
    X(T, 302, BUILD, 0x29f2ac, 0) /* unresolved-symbol */ \
    X(T, 303, BUILD, 0x864439, 0) /* shared-object-init-failed */ \
    X(T, 304, SYSTEM, 0xa57b90, 0) /* operating-system */ \
    X(T, 400, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 401, INVALID_STATE, 0x319c1c, GPUENUM_GENERAL_) /* illegal-state */ \
    X(T, 500, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 600, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 700, DEVICE_FAULT, 0xae0306, GPUENUM_STICKY_) /* illegal-address */ \
    X(T, 701, OUT_OF_RESOURCES, 0xdc6d81, 0) /* launch-out-of-resources */ \
    X(T, 702, TIMEOUT, 0x938ae1, 0) /* kernel-timed-out */ \
    X(T, 704, INVALID_STATE, 0x3f6622, 0) /* peer-access-already-enabled */ \
    X(T, 705, INVALID_STATE, 0xadca4e, 0) /* peer-access-not-enabled */ \
    X(T, 708, INVALID_STATE, 0x960db0, 0) /* context-already-active */ \
    X(T, 709, INVALID_HANDLE, 0xdabdc5, 0) /* context-destroyed */ \
    X(T, 710, DEVICE_FAULT, 0x1661d4, 0) /* device-assert */ \
    X(T, 712, INVALID_STATE, 0xb677c5, 0) /* host-memory-already-registered */ \
    X(T, 713, INVALID_STATE, 0x3435d4, 0) /* host-memory-not-registered */ \
    X(T, 719, DEVICE_FAULT, 0x7a4a5b, GPUENUM_GENERAL_) /* kernel-crashed */ \
    X(T, 720, INVALID_ARGUMENT, 0x8679ac, 0) /* cooperative-launch-too-large */ \
    X(T, 801, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 900, INVALID_STATE, 0x9d3b6e, 0) /* capture-unsupported-call */ \
    X(T, 901, INVALID_STATE, 0xbce193, 0) /* capture-invalidated */ \
    X(T, 902, INVALID_STATE, 0x32e239, 0) /* capture-merge */ \
    X(T, 903, INVALID_STATE, 0x6d6562, 0) /* capture-unmatched */ \
    X(T, 904, INVALID_STATE, 0x42ba1b, 0) /* capture-unjoined */ \
    X(T, 905, INVALID_STATE, 0xbccdf9, 0) /* capture-isolation */ \
    X(T, 906, INVALID_STATE, 0xf02ca9, 0) /* capture-implicit-dependency */ \
    X(T, 907, INVALID_STATE, 0x8cd45a, 0) /* captured-event */ \
    X(T, 908, INVALID_STATE, 0x932455, 0) /* capture-wrong-thread */ \
    X(T, 910, INVALID_ARGUMENT, 0xe439fa, 0) /* graph-update-rejected */ \
    X(T, 911, INVALID_ARGUMENT, 0xdec107, 0) /* invalid-channel-format */ \
    X(T, 912, INVALID_HANDLE, 0xb761b2, 0) /* invalid-texture */ \
    X(T, 914, INVALID_ARGUMENT, 0xf49cbb, 0) /* invalid-resource-type */ \
    X(T, 915, INVALID_ARGUMENT, 0x9629ce, 0) /* invalid-resource-configuration */ \
    X(T, 916, INVALID_STATE, 0x106d6d, 0) /* stream-detached */ \
    X(T, 999, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 1052, INTERNAL, 0x2df18f, 0) /* hsa-memory-call-failed */ \
    X(T, 1053, INTERNAL, 0x53006e, 0) /* hsa-call-failed */ \
    X(T, 1054, INVALID_ARGUMENT, 0x3ac6a0, 0) /* invalid-cluster-size */ \
    X(T, 1, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 1, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 35, UNKNOWN, 0x884332, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 35, UNKNOWN, 0xd07628, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 35, UNKNOWN, 0x5b62e2, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 35, UNKNOWN, 0xb13bd5, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 35, UNKNOWN, 0x9ba0ba, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 35, UNKNOWN, 0x22d432, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 35, UNKNOWN, 0x4da698, GPUENUM_STANDS_IN_) /* driver-too-old */ \
    X(T, 209, UNKNOWN, 0x399397, GPUENUM_STANDS_IN_) /* no-binary-for-device */ \

GPUENUM_TABLE_(gpuenum_table_hipError_t, "hipError_t", "hip", STATUS, int32_t, 0, 1055,
    GPUENUM_VALUES_hipError_t,
    GPUENUM_OTHERS_hipError_t,
    GPUENUM_MEANINGS_hipError_t, GPUENUM_NONE_);

#define GPUENUM_CHANGES_hipError_t_until_6_2_41134(X, T) \
    X(T, 911u, hipErrorInvalidChannelDescriptor, LATER_VALUE) \
    X(T, 912u, hipErrorInvalidTexture, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_hipError_t_until_6_2_41134, gpuenum_table_hipError_t, gpuenum_table_hipError_t,
    GPUENUM_CHANGES_hipError_t_until_6_2_41134);

const char *gpuenum_hip_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_hipError_t), status);
}
#endif
