/* The status codes of cudart. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cudart_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cudaError_t
#define GPUENUM_VALUES_cudaError_t(X, T) \
    X(T, 0, cudaSuccess, VALUE, 0x851e, 0) \
    X(T, 1, cudaErrorInvalidValue, VALUE, 0xb8bc, 0) \
    X(T, 2, cudaErrorMemoryAllocation, VALUE, 0x03b7, 0) \
    X(T, 3, cudaErrorInitializationError, VALUE, 0x9a0b, 0) \
    X(T, 4, cudaErrorCudartUnloading, VALUE, 0x37a6, 0) \
    X(T, 5, cudaErrorProfilerDisabled, VALUE, 0xce4f, 0) \
    X(T, 6, cudaErrorProfilerNotInitialized, DEPRECATED_VALUE, 0x1f73, 0) \
    X(T, 7, cudaErrorProfilerAlreadyStarted, DEPRECATED_VALUE, 0x450f, 0) \
    X(T, 8, cudaErrorProfilerAlreadyStopped, DEPRECATED_VALUE, 0x9b46, 0) \
    X(T, 9, cudaErrorInvalidConfiguration, VALUE, 0x0e02, 0) \
    X(T, 10, cudaErrorVersionTranslation, VALUE, 0xaadb, 1) \
    X(T, 12, cudaErrorInvalidPitchValue, VALUE, 0x27d4, 0) \
    X(T, 13, cudaErrorInvalidSymbol, VALUE, 0xef6a, 2) \
    X(T, 16, cudaErrorInvalidHostPointer, DEPRECATED_VALUE, 0xf463, 0) \
    X(T, 17, cudaErrorInvalidDevicePointer, DEPRECATED_VALUE, 0xacf6, 0) \
    X(T, 18, cudaErrorInvalidTexture, VALUE, 0xeac7, 0) \
    X(T, 19, cudaErrorInvalidTextureBinding, VALUE, 0x3ecc, 0) \
    X(T, 20, cudaErrorInvalidChannelDescriptor, VALUE, 0xef71, 0) \
    X(T, 21, cudaErrorInvalidMemcpyDirection, VALUE, 0x23cb, 0) \
    X(T, 22, cudaErrorAddressOfConstant, DEPRECATED_VALUE, 0xf820, 0) \
    X(T, 23, cudaErrorTextureFetchFailed, DEPRECATED_VALUE, 0xa648, 0) \
    X(T, 24, cudaErrorTextureNotBound, DEPRECATED_VALUE, 0xbd98, 0) \
    X(T, 25, cudaErrorSynchronizationError, DEPRECATED_VALUE, 0xbcee, 0) \
    X(T, 26, cudaErrorInvalidFilterSetting, VALUE, 0x2e97, 0) \
    X(T, 27, cudaErrorInvalidNormSetting, VALUE, 0x9426, 0) \
    X(T, 28, cudaErrorMixedDeviceExecution, DEPRECATED_VALUE, 0x73c5, 2) \
    X(T, 31, cudaErrorNotYetImplemented, DEPRECATED_VALUE, 0xe179, 0) \
    X(T, 32, cudaErrorMemoryValueTooLarge, DEPRECATED_VALUE, 0x75bf, 1) \
    X(T, 34, cudaErrorStubLibrary, VALUE, 0xd525, 0) \
    X(T, 35, cudaErrorInsufficientDriver, VALUE, 0x2beb, 0) \
    X(T, 36, cudaErrorCallRequiresNewerDriver, VALUE, 0x18d3, 0) \
    X(T, 37, cudaErrorInvalidSurface, VALUE, 0xd9f7, 5) \
    X(T, 43, cudaErrorDuplicateVariableName, VALUE, 0x5b95, 0) \
    X(T, 44, cudaErrorDuplicateTextureName, VALUE, 0x89d2, 0) \
    X(T, 45, cudaErrorDuplicateSurfaceName, VALUE, 0x4ee0, 0) \
    X(T, 46, cudaErrorDevicesUnavailable, VALUE, 0xf7b0, 2) \
    X(T, 49, cudaErrorIncompatibleDriverContext, VALUE, 0xf16b, 2) \
    X(T, 52, cudaErrorMissingConfiguration, VALUE, 0xfd27, 0) \
    X(T, 53, cudaErrorPriorLaunchFailure, DEPRECATED_VALUE, 0x2dfb, 11) \
    X(T, 65, cudaErrorLaunchMaxDepthExceeded, VALUE, 0xe4de, 0) \
    X(T, 66, cudaErrorLaunchFileScopedTex, VALUE, 0xaa0f, 0) \
    X(T, 67, cudaErrorLaunchFileScopedSurf, VALUE, 0x56f1, 0) \
    X(T, 68, cudaErrorSyncDepthExceeded, VALUE, 0xa163, 0) \
    X(T, 69, cudaErrorLaunchPendingCountExceeded, VALUE, 0x0ce2, 28) \
    X(T, 98, cudaErrorInvalidDeviceFunction, VALUE, 0xf2d3, 1) \
    X(T, 100, cudaErrorNoDevice, VALUE, 0xdd3c, 0) \
    X(T, 101, cudaErrorInvalidDevice, VALUE, 0xcf07, 0) \
    X(T, 102, cudaErrorDeviceNotLicensed, VALUE, 0xc6ac, 0) \
    X(T, 103, cudaErrorSoftwareValidityNotEstablished, VALUE, 0x5395, 23) \
    X(T, 127, cudaErrorStartupFailure, VALUE, 0x5af2, 72) \
    X(T, 200, cudaErrorInvalidKernelImage, VALUE, 0xe7d8, 0) \
    X(T, 201, cudaErrorDeviceUninitialized, VALUE, 0x495b, 3) \
    X(T, 205, cudaErrorMapBufferObjectFailed, VALUE, 0x07f4, 0) \
    X(T, 206, cudaErrorUnmapBufferObjectFailed, VALUE, 0xcc29, 0) \
    X(T, 207, cudaErrorArrayIsMapped, VALUE, 0xb1ec, 0) \
    X(T, 208, cudaErrorAlreadyMapped, VALUE, 0xa9ad, 0) \
    X(T, 209, cudaErrorNoKernelImageForDevice, VALUE, 0xea46, 0) \
    X(T, 210, cudaErrorAlreadyAcquired, VALUE, 0x9a28, 0) \
    X(T, 211, cudaErrorNotMapped, VALUE, 0xbb22, 0) \
    X(T, 212, cudaErrorNotMappedAsArray, VALUE, 0x1097, 0) \
    X(T, 213, cudaErrorNotMappedAsPointer, VALUE, 0x47a0, 0) \
    X(T, 214, cudaErrorECCUncorrectable, VALUE, 0xe8db, 0) \
    X(T, 215, cudaErrorUnsupportedLimit, VALUE, 0xd756, 0) \
    X(T, 216, cudaErrorDeviceAlreadyInUse, VALUE, 0xe0ed, 0) \
    X(T, 217, cudaErrorPeerAccessUnsupported, VALUE, 0xe65d, 0) \
    X(T, 218, cudaErrorInvalidPtx, VALUE, 0x3225, 0) \
    X(T, 219, cudaErrorInvalidGraphicsContext, VALUE, 0xe044, 0) \
    X(T, 220, cudaErrorNvlinkUncorrectable, VALUE, 0xe32a, 0) \
    X(T, 221, cudaErrorJitCompilerNotFound, VALUE, 0x7b3b, 0) \
    X(T, 222, cudaErrorUnsupportedPtxVersion, VALUE, 0xc89d, 0) \
    X(T, 223, cudaErrorJitCompilationDisabled, VALUE, 0x9c2c, 0) \
    X(T, 224, cudaErrorUnsupportedExecAffinity, VALUE, 0xe9bb, 0) \
    X(T, 225, cudaErrorUnsupportedDevSideSync, VALUE, 0xbb07, 0) \
    X(T, 226, cudaErrorContained, VALUE, 0x18cd, 0) \
    X(T, 227, cudaErrorInsufficientLoaderVersion, VALUE, 0x4730, 72) \
    X(T, 300, cudaErrorInvalidSource, VALUE, 0x6ed0, 0) \
    X(T, 301, cudaErrorFileNotFound, VALUE, 0x62e1, 0) \
    X(T, 302, cudaErrorSharedObjectSymbolNotFound, VALUE, 0x8d34, 0) \
    X(T, 303, cudaErrorSharedObjectInitFailed, VALUE, 0x7cd7, 0) \
    X(T, 304, cudaErrorOperatingSystem, VALUE, 0xef53, 95) \
    X(T, 400, cudaErrorInvalidResourceHandle, VALUE, 0x997d, 0) \
    X(T, 401, cudaErrorIllegalState, VALUE, 0x7e70, 0) \
    X(T, 402, cudaErrorLossyQuery, VALUE, 0x2ba0, 97) \
    X(T, 500, cudaErrorSymbolNotFound, VALUE, 0x5396, 99) \
    X(T, 600, cudaErrorNotReady, VALUE, 0x8b15, 99) \
    X(T, 700, cudaErrorIllegalAddress, VALUE, 0xad0b, 0) \
    X(T, 701, cudaErrorLaunchOutOfResources, VALUE, 0x9bc6, 0) \
    X(T, 702, cudaErrorLaunchTimeout, VALUE, 0xd79d, 0) \
    X(T, 703, cudaErrorLaunchIncompatibleTexturing, VALUE, 0x8ae5, 0) \
    X(T, 704, cudaErrorPeerAccessAlreadyEnabled, VALUE, 0xeba7, 0) \
    X(T, 705, cudaErrorPeerAccessNotEnabled, VALUE, 0xce0b, 2) \
    X(T, 708, cudaErrorSetOnActiveProcess, VALUE, 0xfde0, 0) \
    X(T, 709, cudaErrorContextIsDestroyed, VALUE, 0x9ddf, 0) \
    X(T, 710, cudaErrorAssert, VALUE, 0xcad7, 0) \
    X(T, 711, cudaErrorTooManyPeers, VALUE, 0xb5ec, 0) \
    X(T, 712, cudaErrorHostMemoryAlreadyRegistered, VALUE, 0xd3cd, 0) \
    X(T, 713, cudaErrorHostMemoryNotRegistered, VALUE, 0xfaf6, 0) \
    X(T, 714, cudaErrorHardwareStackError, VALUE, 0xe8ab, 0) \
    X(T, 715, cudaErrorIllegalInstruction, VALUE, 0x89e2, 0) \
    X(T, 716, cudaErrorMisalignedAddress, VALUE, 0xbd2f, 0) \
    X(T, 717, cudaErrorInvalidAddressSpace, VALUE, 0xf2cf, 0) \
    X(T, 718, cudaErrorInvalidPc, VALUE, 0xe368, 0) \
    X(T, 719, cudaErrorLaunchFailure, VALUE, 0x1607, 0) \
    X(T, 720, cudaErrorCooperativeLaunchTooLarge, VALUE, 0x4105, 0) \
    X(T, 721, cudaErrorTensorMemoryLeak, VALUE, 0xaaa9, 78) \
    X(T, 800, cudaErrorNotPermitted, VALUE, 0xc974, 0) \
    X(T, 801, cudaErrorNotSupported, VALUE, 0xa085, 0) \
    X(T, 802, cudaErrorSystemNotReady, VALUE, 0x4e56, 0) \
    X(T, 803, cudaErrorSystemDriverMismatch, VALUE, 0x19b6, 0) \
    X(T, 804, cudaErrorCompatNotSupportedOnDevice, VALUE, 0xc0f3, 0) \
    X(T, 805, cudaErrorMpsConnectionFailed, VALUE, 0x78b5, 0) \
    X(T, 806, cudaErrorMpsRpcFailure, VALUE, 0x7da8, 0) \
    X(T, 807, cudaErrorMpsServerNotReady, VALUE, 0x5fa4, 0) \
    X(T, 808, cudaErrorMpsMaxClientsReached, VALUE, 0x4dfd, 0) \
    X(T, 809, cudaErrorMpsMaxConnectionsReached, VALUE, 0xa1c8, 0) \
    X(T, 810, cudaErrorMpsClientTerminated, VALUE, 0x405d, 0) \
    X(T, 811, cudaErrorCdpNotSupported, VALUE, 0x0616, 0) \
    X(T, 812, cudaErrorCdpVersionMismatch, VALUE, 0x760c, 87) \
    X(T, 900, cudaErrorStreamCaptureUnsupported, VALUE, 0x9b09, 0) \
    X(T, 901, cudaErrorStreamCaptureInvalidated, VALUE, 0x3fd9, 0) \
    X(T, 902, cudaErrorStreamCaptureMerge, VALUE, 0x8fc6, 0) \
    X(T, 903, cudaErrorStreamCaptureUnmatched, VALUE, 0xdb0d, 0) \
    X(T, 904, cudaErrorStreamCaptureUnjoined, VALUE, 0x91d0, 0) \
    X(T, 905, cudaErrorStreamCaptureIsolation, VALUE, 0x8c03, 0) \
    X(T, 906, cudaErrorStreamCaptureImplicit, VALUE, 0x4b30, 0) \
    X(T, 907, cudaErrorCapturedEvent, VALUE, 0x8807, 0) \
    X(T, 908, cudaErrorStreamCaptureWrongThread, VALUE, 0xf53a, 0) \
    X(T, 909, cudaErrorTimeout, VALUE, 0x5414, 0) \
    X(T, 910, cudaErrorGraphExecUpdateFailure, VALUE, 0x4a46, 0) \
    X(T, 911, cudaErrorExternalDevice, VALUE, 0xfb72, 0) \
    X(T, 912, cudaErrorInvalidClusterSize, VALUE, 0x0a0d, 0) \
    X(T, 913, cudaErrorFunctionNotLoaded, VALUE, 0x1eae, 0) \
    X(T, 914, cudaErrorInvalidResourceType, VALUE, 0x8447, 0) \
    X(T, 915, cudaErrorInvalidResourceConfiguration, VALUE, 0x22ff, 1) \
    X(T, 917, cudaErrorStreamDetached, VALUE, 0x6ddb, 0) \
    X(T, 918, cudaErrorGraphRecaptureFailure, VALUE, 0xfb37, 0) \
    X(T, 919, cudaErrorFabricNotReady, VALUE, 0xd8ce, 79) \
    X(T, 999, cudaErrorUnknown, VALUE, 0x7e8d, 0) \
    X(T, 10000, cudaErrorApiFailureBase, DEPRECATED_VALUE, 0x2828, 0) \

#define GPUENUM_MEANINGS_cudaError_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 4, INVALID_STATE, 0x58b387, 0) /* shutting-down */ \
    X(T, 5, INVALID_STATE, 0x487547, 0) /* profiler-disabled */ \
    X(T, 9, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, 10, INSTALLATION, 0x65620e, 0) /* driver-newer-than-runtime */ \
    X(T, 12, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, 13, NOT_FOUND, 0x011200, 0) /* invalid-symbol */ \
    X(T, 18, INVALID_HANDLE, 0xb761b2, 0) /* invalid-texture */ \
    X(T, 19, INVALID_STATE, 0x2b6152, 0) /* invalid-texture-binding */ \
    X(T, 20, INVALID_ARGUMENT, 0xdec107, 0) /* invalid-channel-format */ \
    X(T, 21, INVALID_ARGUMENT, 0x40b746, 0) /* invalid-copy-direction */ \
    X(T, 26, INVALID_ARGUMENT, 0x6dc912, 0) /* invalid-texture-filter */ \
    X(T, 27, INVALID_ARGUMENT, 0xbcaa21, 0) /* invalid-texture-normalization */ \
    X(T, 34, INSTALLATION, 0x4da698, 0) /* stub-library */ \
    X(T, 35, INSTALLATION, 0x89504e, 0) /* driver-too-old */ \
    X(T, 36, INSTALLATION, 0x884332, 0) /* call-needs-newer-driver */ \
    X(T, 37, INVALID_HANDLE, 0xfb2532, 0) /* invalid-surface */ \
    X(T, 43, BUILD, 0x26c9ac, 0) /* duplicate-variable-name */ \
    X(T, 44, BUILD, 0xc8feb8, 0) /* duplicate-texture-name */ \
    X(T, 45, BUILD, 0x8b7908, 0) /* duplicate-surface-name */ \
    X(T, 46, NO_DEVICE, 0x7514a8, 0) /* device-unavailable */ \
    X(T, 49, INVALID_HANDLE, 0xbbb210, 0) /* incompatible-driver-context */ \
    X(T, 52, INVALID_STATE, 0x7d3928, 0) /* missing-launch-configuration */ \
    X(T, 65, OUT_OF_RESOURCES, 0x3a968a, 0) /* launch-depth-exceeded */ \
    X(T, 66, UNSUPPORTED, 0x171ae2, 0) /* device-launch-file-scoped-texture */ \
    X(T, 67, UNSUPPORTED, 0x253607, 0) /* device-launch-file-scoped-surface */ \
    X(T, 68, OUT_OF_RESOURCES, 0xaf7332, 0) /* sync-depth-exceeded */ \
    X(T, 69, OUT_OF_RESOURCES, 0x17f9fb, 0) /* pending-launches-exceeded */ \
    X(T, 98, BUILD, 0x45ad10, 0) /* invalid-device-function */ \
    X(T, 100, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 101, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 102, NOT_PERMITTED, 0x4216b9, 0) /* not-licensed */ \
    X(T, 103, INSTALLATION, 0x85432a, 0) /* self-test-failed */ \
    X(T, 127, INTERNAL, 0x5822e8, 0) /* runtime-startup-failed */ \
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
    X(T, 917, INVALID_STATE, 0x106d6d, 0) /* stream-detached */ \
    X(T, 918, INVALID_ARGUMENT, 0xf233d7, 0) /* graph-recapture-failed */ \
    X(T, 919, SYSTEM, 0x609513, 0) /* fabric-not-ready */ \
    X(T, 999, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 6, INVALID_STATE, 0x707c76, GPUENUM_NOT_IN_SDK_) /* profiler-not-initialized */ \
    X(T, 7, INVALID_STATE, 0xcc0a89, GPUENUM_NOT_IN_SDK_) /* profiler-already-started */ \
    X(T, 8, INVALID_STATE, 0xdbcd50, GPUENUM_NOT_IN_SDK_) /* profiler-already-stopped */ \
    X(T, 16, INVALID_POINTER, 0xb7412e, GPUENUM_NOT_IN_SDK_) /* unusable-host-pointer */ \
    X(T, 17, INVALID_POINTER, 0xc56e6f, GPUENUM_NOT_IN_SDK_) /* invalid-device-pointer */ \
    X(T, 22, UNSUPPORTED, 0x8cd4eb, GPUENUM_NOT_IN_SDK_) /* address-of-constant */ \
    X(T, 23, INTERNAL, 0x5f5027, GPUENUM_NOT_IN_SDK_) /* emulated-texture-fetch-failed */ \
    X(T, 24, INVALID_STATE, 0xde78c6, GPUENUM_NOT_IN_SDK_) /* emulated-texture-not-bound */ \
    X(T, 25, INTERNAL, 0xd9e2cb, GPUENUM_NOT_IN_SDK_) /* emulated-synchronization-failed */ \
    X(T, 28, UNSUPPORTED, 0x049fad, GPUENUM_NOT_IN_SDK_) /* mixed-device-emulation */ \
    X(T, 31, UNSUPPORTED, 0xa62660, GPUENUM_NOT_IN_SDK_) /* not-implemented */ \
    X(T, 32, INVALID_POINTER, 0xfff4ed, GPUENUM_NOT_IN_SDK_) /* emulated-pointer-too-large */ \
    X(T, 53, DEVICE_FAULT, 0xba433a, GPUENUM_NOT_IN_SDK_) /* prior-launch-failed */ \
    X(T, 10000, INTERNAL, 0x00e1d8, GPUENUM_NOT_IN_SDK_) /* unhandled-driver-error */ \
    X(T, 1, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 1, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

GPUENUM_TABLE_(gpuenum_table_cudaError_t, "cudaError_t", "cudart", STATUS, int32_t, 0, 1000,
    GPUENUM_VALUES_cudaError_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_cudaError_t, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudaError_t_until_13_3(X, T) \
    X(T, 227u, cudaErrorInsufficientLoaderVersion, LATER_VALUE) \
    X(T, 919u, cudaErrorFabricNotReady, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_13_3, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t,
    GPUENUM_CHANGES_cudaError_t_until_13_3);

#define GPUENUM_CHANGES_cudaError_t_until_13_2(X, T) \
    X(T, 918u, cudaErrorGraphRecaptureFailure, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_13_2, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_13_3,
    GPUENUM_CHANGES_cudaError_t_until_13_2);

#define GPUENUM_CHANGES_cudaError_t_until_13_1(X, T) \
    X(T, 10u, cudaErrorVersionTranslation, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_13_1, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_13_2,
    GPUENUM_CHANGES_cudaError_t_until_13_1);

#define GPUENUM_CHANGES_cudaError_t_until_13_0(X, T) \
    X(T, 917u, cudaErrorStreamDetached, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_13_0, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_13_1,
    GPUENUM_CHANGES_cudaError_t_until_13_0);

#define GPUENUM_CHANGES_cudaError_t_until_12_6(X, T) \
    X(T, 226u, cudaErrorContained, LATER_VALUE) \
    X(T, 721u, cudaErrorTensorMemoryLeak, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_12_6, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_13_0,
    GPUENUM_CHANGES_cudaError_t_until_12_6);

#define GPUENUM_CHANGES_cudaError_t_until_12_5(X, T) \
    X(T, 913u, cudaErrorFunctionNotLoaded, LATER_VALUE) \
    X(T, 914u, cudaErrorInvalidResourceType, LATER_VALUE) \
    X(T, 915u, cudaErrorInvalidResourceConfiguration, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_12_5, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_12_6,
    GPUENUM_CHANGES_cudaError_t_until_12_5);

#define GPUENUM_CHANGES_cudaError_t_until_12_2(X, T) \
    X(T, 402u, cudaErrorLossyQuery, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_12_2, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_12_5,
    GPUENUM_CHANGES_cudaError_t_until_12_2);

#define GPUENUM_CHANGES_cudaError_t_until_12_0(X, T) \
    X(T, 225u, cudaErrorUnsupportedDevSideSync, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_12_0, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_12_2,
    GPUENUM_CHANGES_cudaError_t_until_12_0);

#define GPUENUM_CHANGES_cudaError_t_until_11_8(X, T) \
    X(T, 811u, cudaErrorCdpNotSupported, LATER_VALUE) \
    X(T, 812u, cudaErrorCdpVersionMismatch, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaError_t_until_11_8, gpuenum_table_cudaError_t, gpuenum_table_cudaError_t_until_12_0,
    GPUENUM_CHANGES_cudaError_t_until_11_8);

#define GPUENUM_VALUES_cudaError_t_until_10_0(X, T) \
    X(T, 0, cudaSuccess, VALUE, 0x851e, 0) \
    X(T, 1, cudaErrorMissingConfiguration, VALUE, 0xfd27, 0) \
    X(T, 2, cudaErrorMemoryAllocation, VALUE, 0x03b7, 0) \
    X(T, 3, cudaErrorInitializationError, VALUE, 0x9a0b, 0) \
    X(T, 4, cudaErrorLaunchFailure, VALUE, 0x1607, 0) \
    X(T, 5, cudaErrorPriorLaunchFailure, DEPRECATED_VALUE, 0x2dfb, 0) \
    X(T, 6, cudaErrorLaunchTimeout, VALUE, 0xd79d, 0) \
    X(T, 7, cudaErrorLaunchOutOfResources, VALUE, 0x9bc6, 0) \
    X(T, 8, cudaErrorInvalidDeviceFunction, VALUE, 0xf2d3, 0) \
    X(T, 9, cudaErrorInvalidConfiguration, VALUE, 0x0e02, 0) \
    X(T, 10, cudaErrorInvalidDevice, VALUE, 0xcf07, 0) \
    X(T, 11, cudaErrorInvalidValue, VALUE, 0xb8bc, 0) \
    X(T, 12, cudaErrorInvalidPitchValue, VALUE, 0x27d4, 0) \
    X(T, 13, cudaErrorInvalidSymbol, VALUE, 0xef6a, 0) \
    X(T, 14, cudaErrorMapBufferObjectFailed, VALUE, 0x07f4, 0) \
    X(T, 15, cudaErrorUnmapBufferObjectFailed, VALUE, 0xcc29, 0) \
    X(T, 16, cudaErrorInvalidHostPointer, DEPRECATED_VALUE, 0xf463, 0) \
    X(T, 17, cudaErrorInvalidDevicePointer, DEPRECATED_VALUE, 0xacf6, 0) \
    X(T, 18, cudaErrorInvalidTexture, VALUE, 0xeac7, 0) \
    X(T, 19, cudaErrorInvalidTextureBinding, VALUE, 0x3ecc, 0) \
    X(T, 20, cudaErrorInvalidChannelDescriptor, VALUE, 0xef71, 0) \
    X(T, 21, cudaErrorInvalidMemcpyDirection, VALUE, 0x23cb, 0) \
    X(T, 22, cudaErrorAddressOfConstant, DEPRECATED_VALUE, 0xf820, 0) \
    X(T, 23, cudaErrorTextureFetchFailed, DEPRECATED_VALUE, 0xa648, 0) \
    X(T, 24, cudaErrorTextureNotBound, DEPRECATED_VALUE, 0xbd98, 0) \
    X(T, 25, cudaErrorSynchronizationError, DEPRECATED_VALUE, 0xbcee, 0) \
    X(T, 26, cudaErrorInvalidFilterSetting, VALUE, 0x2e97, 0) \
    X(T, 27, cudaErrorInvalidNormSetting, VALUE, 0x9426, 0) \
    X(T, 28, cudaErrorMixedDeviceExecution, DEPRECATED_VALUE, 0x73c5, 0) \
    X(T, 29, cudaErrorCudartUnloading, VALUE, 0x37a6, 0) \
    X(T, 30, cudaErrorUnknown, VALUE, 0x7e8d, 0) \
    X(T, 31, cudaErrorNotYetImplemented, DEPRECATED_VALUE, 0xe179, 0) \
    X(T, 32, cudaErrorMemoryValueTooLarge, DEPRECATED_VALUE, 0x75bf, 0) \
    X(T, 33, cudaErrorInvalidResourceHandle, VALUE, 0x997d, 0) \
    X(T, 34, cudaErrorNotReady, VALUE, 0x8b15, 0) \
    X(T, 35, cudaErrorInsufficientDriver, VALUE, 0x2beb, 0) \
    X(T, 36, cudaErrorSetOnActiveProcess, VALUE, 0xfde0, 0) \
    X(T, 37, cudaErrorInvalidSurface, VALUE, 0xd9f7, 0) \
    X(T, 38, cudaErrorNoDevice, VALUE, 0xdd3c, 0) \
    X(T, 39, cudaErrorECCUncorrectable, VALUE, 0xe8db, 0) \
    X(T, 40, cudaErrorSharedObjectSymbolNotFound, VALUE, 0x8d34, 0) \
    X(T, 41, cudaErrorSharedObjectInitFailed, VALUE, 0x7cd7, 0) \
    X(T, 42, cudaErrorUnsupportedLimit, VALUE, 0xd756, 0) \
    X(T, 43, cudaErrorDuplicateVariableName, VALUE, 0x5b95, 0) \
    X(T, 44, cudaErrorDuplicateTextureName, VALUE, 0x89d2, 0) \
    X(T, 45, cudaErrorDuplicateSurfaceName, VALUE, 0x4ee0, 0) \
    X(T, 46, cudaErrorDevicesUnavailable, VALUE, 0xf7b0, 0) \
    X(T, 47, cudaErrorInvalidKernelImage, VALUE, 0xe7d8, 0) \
    X(T, 48, cudaErrorNoKernelImageForDevice, VALUE, 0xea46, 0) \
    X(T, 49, cudaErrorIncompatibleDriverContext, VALUE, 0xf16b, 0) \
    X(T, 50, cudaErrorPeerAccessAlreadyEnabled, VALUE, 0xeba7, 0) \
    X(T, 51, cudaErrorPeerAccessNotEnabled, VALUE, 0xce0b, 2) \
    X(T, 54, cudaErrorDeviceAlreadyInUse, VALUE, 0xe0ed, 0) \
    X(T, 55, cudaErrorProfilerDisabled, VALUE, 0xce4f, 0) \
    X(T, 56, cudaErrorProfilerNotInitialized, DEPRECATED_VALUE, 0x1f73, 0) \
    X(T, 57, cudaErrorProfilerAlreadyStarted, DEPRECATED_VALUE, 0x450f, 0) \
    X(T, 58, cudaErrorProfilerAlreadyStopped, DEPRECATED_VALUE, 0x9b46, 0) \
    X(T, 59, cudaErrorAssert, VALUE, 0xcad7, 0) \
    X(T, 60, cudaErrorTooManyPeers, VALUE, 0xb5ec, 0) \
    X(T, 61, cudaErrorHostMemoryAlreadyRegistered, VALUE, 0xd3cd, 0) \
    X(T, 62, cudaErrorHostMemoryNotRegistered, VALUE, 0xfaf6, 0) \
    X(T, 63, cudaErrorOperatingSystem, VALUE, 0xef53, 0) \
    X(T, 64, cudaErrorPeerAccessUnsupported, VALUE, 0xe65d, 0) \
    X(T, 65, cudaErrorLaunchMaxDepthExceeded, VALUE, 0xe4de, 0) \
    X(T, 66, cudaErrorLaunchFileScopedTex, VALUE, 0xaa0f, 0) \
    X(T, 67, cudaErrorLaunchFileScopedSurf, VALUE, 0x56f1, 0) \
    X(T, 68, cudaErrorSyncDepthExceeded, VALUE, 0xa163, 0) \
    X(T, 69, cudaErrorLaunchPendingCountExceeded, VALUE, 0x0ce2, 0) \
    X(T, 70, cudaErrorNotPermitted, VALUE, 0xc974, 0) \
    X(T, 71, cudaErrorNotSupported, VALUE, 0xa085, 0) \
    X(T, 72, cudaErrorHardwareStackError, VALUE, 0xe8ab, 0) \
    X(T, 73, cudaErrorIllegalInstruction, VALUE, 0x89e2, 0) \
    X(T, 74, cudaErrorMisalignedAddress, VALUE, 0xbd2f, 0) \
    X(T, 75, cudaErrorInvalidAddressSpace, VALUE, 0xf2cf, 0) \
    X(T, 76, cudaErrorInvalidPc, VALUE, 0xe368, 0) \
    X(T, 77, cudaErrorIllegalAddress, VALUE, 0xad0b, 0) \
    X(T, 78, cudaErrorInvalidPtx, VALUE, 0x3225, 0) \
    X(T, 79, cudaErrorInvalidGraphicsContext, VALUE, 0xe044, 0) \
    X(T, 80, cudaErrorNvlinkUncorrectable, VALUE, 0xe32a, 0) \
    X(T, 81, cudaErrorJitCompilerNotFound, VALUE, 0x7b3b, 0) \
    X(T, 82, cudaErrorCooperativeLaunchTooLarge, VALUE, 0x4105, 0) \
    X(T, 83, cudaErrorSystemNotReady, VALUE, 0x4e56, 0) \
    X(T, 84, cudaErrorIllegalState, VALUE, 0x7e70, 17) \
    X(T, 102, cudaErrorDeviceNotLicensed, VALUE, 0xc6ac, 0) \
    X(T, 103, cudaErrorSoftwareValidityNotEstablished, VALUE, 0x5395, 23) \
    X(T, 127, cudaErrorStartupFailure, VALUE, 0x5af2, 73) \
    X(T, 201, cudaErrorDeviceUninitialized, VALUE, 0x495b, 5) \
    X(T, 207, cudaErrorArrayIsMapped, VALUE, 0xb1ec, 0) \
    X(T, 208, cudaErrorAlreadyMapped, VALUE, 0xa9ad, 1) \
    X(T, 210, cudaErrorAlreadyAcquired, VALUE, 0x9a28, 0) \
    X(T, 211, cudaErrorNotMapped, VALUE, 0xbb22, 0) \
    X(T, 212, cudaErrorNotMappedAsArray, VALUE, 0x1097, 0) \
    X(T, 213, cudaErrorNotMappedAsPointer, VALUE, 0x47a0, 8) \
    X(T, 222, cudaErrorUnsupportedPtxVersion, VALUE, 0xc89d, 0) \
    X(T, 223, cudaErrorJitCompilationDisabled, VALUE, 0x9c2c, 0) \
    X(T, 224, cudaErrorUnsupportedExecAffinity, VALUE, 0xe9bb, 75) \
    X(T, 300, cudaErrorInvalidSource, VALUE, 0x6ed0, 0) \
    X(T, 301, cudaErrorFileNotFound, VALUE, 0x62e1, 198) \
    X(T, 500, cudaErrorSymbolNotFound, VALUE, 0x5396, 202) \
    X(T, 703, cudaErrorLaunchIncompatibleTexturing, VALUE, 0x8ae5, 5) \
    X(T, 709, cudaErrorContextIsDestroyed, VALUE, 0x9ddf, 93) \
    X(T, 803, cudaErrorSystemDriverMismatch, VALUE, 0x19b6, 0) \
    X(T, 804, cudaErrorCompatNotSupportedOnDevice, VALUE, 0xc0f3, 0) \
    X(T, 805, cudaErrorMpsConnectionFailed, VALUE, 0x78b5, 0) \
    X(T, 806, cudaErrorMpsRpcFailure, VALUE, 0x7da8, 0) \
    X(T, 807, cudaErrorMpsServerNotReady, VALUE, 0x5fa4, 0) \
    X(T, 808, cudaErrorMpsMaxClientsReached, VALUE, 0x4dfd, 0) \
    X(T, 809, cudaErrorMpsMaxConnectionsReached, VALUE, 0xa1c8, 0) \
    X(T, 810, cudaErrorMpsClientTerminated, VALUE, 0x405d, 89) \
    X(T, 900, cudaErrorStreamCaptureUnsupported, VALUE, 0x9b09, 0) \
    X(T, 901, cudaErrorStreamCaptureInvalidated, VALUE, 0x3fd9, 0) \
    X(T, 902, cudaErrorStreamCaptureMerge, VALUE, 0x8fc6, 0) \
    X(T, 903, cudaErrorStreamCaptureUnmatched, VALUE, 0xdb0d, 0) \
    X(T, 904, cudaErrorStreamCaptureUnjoined, VALUE, 0x91d0, 0) \
    X(T, 905, cudaErrorStreamCaptureIsolation, VALUE, 0x8c03, 0) \
    X(T, 906, cudaErrorStreamCaptureImplicit, VALUE, 0x4b30, 0) \
    X(T, 907, cudaErrorCapturedEvent, VALUE, 0x8807, 0) \
    X(T, 908, cudaErrorStreamCaptureWrongThread, VALUE, 0xf53a, 0) \
    X(T, 909, cudaErrorTimeout, VALUE, 0x5414, 0) \
    X(T, 910, cudaErrorGraphExecUpdateFailure, VALUE, 0x4a46, 0) \
    X(T, 911, cudaErrorExternalDevice, VALUE, 0xfb72, 0) \
    X(T, 912, cudaErrorInvalidClusterSize, VALUE, 0x0a0d, 0) \
    X(T, 10000, cudaErrorApiFailureBase, DEPRECATED_VALUE, 0x2828, 0) \

#define GPUENUM_MEANINGS_cudaError_t_until_10_0(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x7d3928, 0) /* missing-launch-configuration */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 4, DEVICE_FAULT, 0x7a4a5b, GPUENUM_STICKY_ | GPUENUM_GENERAL_) /* kernel-crashed */ \
    X(T, 6, TIMEOUT, 0x938ae1, GPUENUM_STICKY_) /* kernel-timed-out */ \
    X(T, 7, OUT_OF_RESOURCES, 0xdc6d81, 0) /* launch-out-of-resources */ \
    X(T, 8, BUILD, 0x45ad10, 0) /* invalid-device-function */ \
    X(T, 9, INVALID_ARGUMENT, 0x7352fd, 0) /* invalid-launch-configuration */ \
    X(T, 10, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 11, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 12, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, 13, NOT_FOUND, 0x011200, 0) /* invalid-symbol */ \
    X(T, 14, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, 15, SYSTEM, 0x0227fe, 0) /* unmap-failed */ \
    X(T, 18, INVALID_HANDLE, 0xb761b2, 0) /* invalid-texture */ \
    X(T, 19, INVALID_STATE, 0x2b6152, 0) /* invalid-texture-binding */ \
    X(T, 20, INVALID_ARGUMENT, 0xdec107, 0) /* invalid-channel-format */ \
    X(T, 21, INVALID_ARGUMENT, 0x40b746, 0) /* invalid-copy-direction */ \
    X(T, 26, INVALID_ARGUMENT, 0x6dc912, 0) /* invalid-texture-filter */ \
    X(T, 27, INVALID_ARGUMENT, 0xbcaa21, 0) /* invalid-texture-normalization */ \
    X(T, 29, INVALID_STATE, 0x58b387, 0) /* shutting-down */ \
    X(T, 30, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 33, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 34, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 35, INSTALLATION, 0x89504e, 0) /* driver-too-old */ \
    X(T, 36, INVALID_STATE, 0x960db0, 0) /* context-already-active */ \
    X(T, 37, INVALID_HANDLE, 0xfb2532, 0) /* invalid-surface */ \
    X(T, 38, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 39, DEVICE_FAULT, 0xd4d94d, 0) /* uncorrectable-ecc */ \
    X(T, 40, BUILD, 0x29f2ac, 0) /* unresolved-symbol */ \
    X(T, 41, BUILD, 0x864439, 0) /* shared-object-init-failed */ \
    X(T, 42, UNSUPPORTED, 0x0c754c, 0) /* unsupported-limit */ \
    X(T, 43, BUILD, 0x26c9ac, 0) /* duplicate-variable-name */ \
    X(T, 44, BUILD, 0xc8feb8, 0) /* duplicate-texture-name */ \
    X(T, 45, BUILD, 0x8b7908, 0) /* duplicate-surface-name */ \
    X(T, 46, NO_DEVICE, 0x7514a8, 0) /* device-unavailable */ \
    X(T, 47, BUILD, 0xd2163b, 0) /* invalid-binary */ \
    X(T, 48, BUILD, 0x715809, 0) /* no-binary-for-device */ \
    X(T, 49, INVALID_HANDLE, 0xbbb210, 0) /* incompatible-driver-context */ \
    X(T, 50, INVALID_STATE, 0x3f6622, 0) /* peer-access-already-enabled */ \
    X(T, 51, INVALID_STATE, 0xadca4e, 0) /* peer-access-not-enabled */ \
    X(T, 54, INVALID_STATE, 0x87c5e8, 0) /* context-in-use */ \
    X(T, 55, INVALID_STATE, 0x487547, 0) /* profiler-disabled */ \
    X(T, 59, DEVICE_FAULT, 0x1661d4, GPUENUM_STICKY_) /* device-assert */ \
    X(T, 60, OUT_OF_RESOURCES, 0xa2d8fe, 0) /* too-many-peers */ \
    X(T, 61, INVALID_STATE, 0xb677c5, 0) /* host-memory-already-registered */ \
    X(T, 62, INVALID_STATE, 0x3435d4, 0) /* host-memory-not-registered */ \
    X(T, 63, SYSTEM, 0xa57b90, 0) /* operating-system */ \
    X(T, 64, UNSUPPORTED, 0x15244a, 0) /* peer-access-unsupported */ \
    X(T, 65, OUT_OF_RESOURCES, 0x3a968a, 0) /* launch-depth-exceeded */ \
    X(T, 66, UNSUPPORTED, 0x171ae2, 0) /* device-launch-file-scoped-texture */ \
    X(T, 67, UNSUPPORTED, 0x253607, 0) /* device-launch-file-scoped-surface */ \
    X(T, 68, OUT_OF_RESOURCES, 0xaf7332, 0) /* sync-depth-exceeded */ \
    X(T, 69, OUT_OF_RESOURCES, 0x17f9fb, 0) /* pending-launches-exceeded */ \
    X(T, 70, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, 71, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 72, DEVICE_FAULT, 0x9d3d1f, GPUENUM_STICKY_) /* device-stack-error */ \
    X(T, 73, DEVICE_FAULT, 0x251627, GPUENUM_STICKY_) /* illegal-instruction */ \
    X(T, 74, DEVICE_FAULT, 0x861ee3, GPUENUM_STICKY_) /* misaligned-address */ \
    X(T, 75, DEVICE_FAULT, 0xcac93c, GPUENUM_STICKY_) /* invalid-address-space */ \
    X(T, 76, DEVICE_FAULT, 0xfaa393, GPUENUM_STICKY_) /* invalid-program-counter */ \
    X(T, 77, DEVICE_FAULT, 0xae0306, GPUENUM_STICKY_) /* illegal-address */ \
    X(T, 78, BUILD, 0x1d0d30, 0) /* invalid-intermediate-code */ \
    X(T, 79, INVALID_HANDLE, 0x3f371f, 0) /* invalid-graphics-context */ \
    X(T, 80, DEVICE_FAULT, 0x52226b, 0) /* uncorrectable-nvlink */ \
    X(T, 81, INSTALLATION, 0xb13bd5, 0) /* jit-compiler-missing */ \
    X(T, 82, INVALID_ARGUMENT, 0x8679ac, 0) /* cooperative-launch-too-large */ \
    X(T, 83, SYSTEM, 0x613016, 0) /* system-not-ready */ \
    X(T, 84, INVALID_STATE, 0x319c1c, GPUENUM_GENERAL_) /* illegal-state */ \
    X(T, 102, NOT_PERMITTED, 0x4216b9, 0) /* not-licensed */ \
    X(T, 103, INSTALLATION, 0x85432a, 0) /* self-test-failed */ \
    X(T, 127, INTERNAL, 0x5822e8, 0) /* runtime-startup-failed */ \
    X(T, 201, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, 207, INVALID_STATE, 0xde7852, 0) /* array-is-mapped */ \
    X(T, 208, INVALID_STATE, 0x04a137, 0) /* already-mapped */ \
    X(T, 210, INVALID_STATE, 0x9a61e8, 0) /* already-acquired */ \
    X(T, 211, INVALID_STATE, 0xddb22b, 0) /* not-mapped */ \
    X(T, 212, INVALID_STATE, 0x8a4dbc, 0) /* not-mapped-as-array */ \
    X(T, 213, INVALID_STATE, 0x96454d, 0) /* not-mapped-as-pointer */ \
    X(T, 222, BUILD, 0x22d432, 0) /* ptx-too-new */ \
    X(T, 223, BUILD, 0x399397, 0) /* jit-disabled */ \
    X(T, 224, UNSUPPORTED, 0xce370b, 0) /* unsupported-execution-affinity */ \
    X(T, 300, BUILD, 0xcd6d63, 0) /* invalid-source */ \
    X(T, 301, SYSTEM, 0xce72b9, 0) /* file-not-found */ \
    X(T, 500, NOT_FOUND, 0x7331e3, 0) /* symbol-not-found */ \
    X(T, 703, INVALID_ARGUMENT, 0xd4d364, 0) /* incompatible-texturing */ \
    X(T, 709, INVALID_HANDLE, 0xdabdc5, 0) /* context-destroyed */ \
    X(T, 803, INSTALLATION, 0xd07628, 0) /* driver-version-mismatch */ \
    X(T, 804, INSTALLATION, 0x5b62e2, 0) /* forward-compatibility-unsupported */ \
    X(T, 805, SYSTEM, 0x274c48, 0) /* mps-connection-failed */ \
    X(T, 806, SYSTEM, 0x1c129a, 0) /* mps-request-failed */ \
    X(T, 807, SYSTEM, 0x2064bd, 0) /* mps-server-not-ready */ \
    X(T, 808, OUT_OF_RESOURCES, 0x22d54c, 0) /* mps-too-many-clients */ \
    X(T, 809, OUT_OF_RESOURCES, 0x81ca00, 0) /* mps-too-many-connections */ \
    X(T, 810, SYSTEM, 0x62e0c9, GPUENUM_STICKY_) /* mps-client-terminated */ \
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
    X(T, 5, DEVICE_FAULT, 0xba433a, GPUENUM_NOT_IN_SDK_) /* prior-launch-failed */ \
    X(T, 16, INVALID_POINTER, 0xb7412e, GPUENUM_NOT_IN_SDK_) /* unusable-host-pointer */ \
    X(T, 17, INVALID_POINTER, 0xc56e6f, GPUENUM_NOT_IN_SDK_) /* invalid-device-pointer */ \
    X(T, 22, UNSUPPORTED, 0x8cd4eb, GPUENUM_NOT_IN_SDK_) /* address-of-constant */ \
    X(T, 23, INTERNAL, 0x5f5027, GPUENUM_NOT_IN_SDK_) /* emulated-texture-fetch-failed */ \
    X(T, 24, INVALID_STATE, 0xde78c6, GPUENUM_NOT_IN_SDK_) /* emulated-texture-not-bound */ \
    X(T, 25, INTERNAL, 0xd9e2cb, GPUENUM_NOT_IN_SDK_) /* emulated-synchronization-failed */ \
    X(T, 28, UNSUPPORTED, 0x049fad, GPUENUM_NOT_IN_SDK_) /* mixed-device-emulation */ \
    X(T, 31, UNSUPPORTED, 0xa62660, GPUENUM_NOT_IN_SDK_) /* not-implemented */ \
    X(T, 32, INVALID_POINTER, 0xfff4ed, GPUENUM_NOT_IN_SDK_) /* emulated-pointer-too-large */ \
    X(T, 56, INVALID_STATE, 0x707c76, GPUENUM_NOT_IN_SDK_) /* profiler-not-initialized */ \
    X(T, 57, INVALID_STATE, 0xcc0a89, GPUENUM_NOT_IN_SDK_) /* profiler-already-started */ \
    X(T, 58, INVALID_STATE, 0xdbcd50, GPUENUM_NOT_IN_SDK_) /* profiler-already-stopped */ \
    X(T, 10000, INTERNAL, 0x00e1d8, GPUENUM_NOT_IN_SDK_) /* unhandled-driver-error */ \
    X(T, 11, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 11, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

GPUENUM_TABLE_(gpuenum_table_cudaError_t_until_10_0, "cudaError_t", "cudart", STATUS, int32_t, 0, 913,
    GPUENUM_VALUES_cudaError_t_until_10_0, GPUENUM_NONE_,
    GPUENUM_MEANINGS_cudaError_t_until_10_0, GPUENUM_NONE_);

#ifndef GPUENUM_NAMESPACED_
#undef gpuenum_cudart_name
const char *gpuenum_cudart_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cudaError_t), status);
}
#define gpuenum_cudart_name GPUENUM_NAMER_OF_cudart
#endif
#endif
