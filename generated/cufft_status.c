/* The status codes of cufft. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cufft_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cufftResult
#define GPUENUM_VALUES_cufftResult(X, T) \
    X(T, 0, CUFFT_SUCCESS, VALUE, 0x0809, 0) \
    X(T, 1, CUFFT_INVALID_PLAN, VALUE, 0x252a, 0) \
    X(T, 2, CUFFT_ALLOC_FAILED, VALUE, 0xb659, 0) \
    X(T, 3, CUFFT_INVALID_TYPE, VALUE, 0x6de6, 0) \
    X(T, 4, CUFFT_INVALID_VALUE, VALUE, 0x9273, 0) \
    X(T, 5, CUFFT_INTERNAL_ERROR, VALUE, 0xd1f9, 0) \
    X(T, 6, CUFFT_EXEC_FAILED, VALUE, 0x5a20, 0) \
    X(T, 7, CUFFT_SETUP_FAILED, VALUE, 0x4b3d, 0) \
    X(T, 8, CUFFT_INVALID_SIZE, VALUE, 0x2f80, 0) \
    X(T, 9, CUFFT_UNALIGNED_DATA, VALUE, 0xc8e9, 0) \
    X(T, 10, CUFFT_INCOMPLETE_PARAMETER_LIST, RETIRED_VALUE, 0xa59a, 0) \
    X(T, 11, CUFFT_INVALID_DEVICE, VALUE, 0x068a, 0) \
    X(T, 12, CUFFT_PARSE_ERROR, RETIRED_VALUE, 0x6866, 0) \
    X(T, 13, CUFFT_NO_WORKSPACE, VALUE, 0x1384, 0) \
    X(T, 14, CUFFT_NOT_IMPLEMENTED, VALUE, 0x783a, 0) \
    X(T, 15, CUFFT_LICENSE_ERROR, RETIRED_VALUE, 0x9ba1, 0) \
    X(T, 16, CUFFT_NOT_SUPPORTED, VALUE, 0x66c8, 0) \
    X(T, 17, CUFFT_MISSING_DEPENDENCY, VALUE, 0x4d9f, 0) \
    X(T, 18, CUFFT_NVRTC_FAILURE, VALUE, 0x5d9e, 0) \
    X(T, 19, CUFFT_NVJITLINK_FAILURE, VALUE, 0x40cb, 0) \
    X(T, 20, CUFFT_NVSHMEM_FAILURE, VALUE, 0x1eea, 0) \

#define GPUENUM_OTHERS_cufftResult(X, T) \
    X(T, 21, MAX_CUFFT_ERROR, MARKER, 0x8550, 0) \

#define GPUENUM_MEANINGS_cufftResult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_ARGUMENT, 0xed40fd, 0) /* invalid-fft-type */ \
    X(T, 4, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 6, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 7, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 8, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 9, INVALID_POINTER, 0x5a6ad7, GPUENUM_NOT_IN_SDK_) /* misaligned-pointer */ \
    X(T, 10, INVALID_ARGUMENT, 0x1fa752, GPUENUM_NOT_IN_SDK_) /* fft-parameters-missing */ \
    X(T, 11, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 12, INTERNAL, 0xf21e5b, GPUENUM_NOT_IN_SDK_) /* fft-plan-database-failed */ \
    X(T, 13, INVALID_ARGUMENT, 0x13ca8d, 0) /* invalid-workspace */ \
    X(T, 14, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, 15, NOT_PERMITTED, 0x4216b9, GPUENUM_NOT_IN_SDK_) /* not-licensed */ \
    X(T, 16, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 17, INSTALLATION, 0xfddc87, 0) /* dependency-missing */ \
    X(T, 18, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, 19, BUILD, 0x035b01, 0) /* link-failed */ \
    X(T, 20, SYSTEM, 0x809283, 0) /* fft-nvshmem-failed */ \
    X(T, 4, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_cufftResult(X, T) \
    X(T, 0x2974da3, 116, "Check that planning succeeded, and that cufftDestroy has not been called on it, perhaps by a copied wrapper object.") /* invalid-handle */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x1ed40fd, 55, "The type of transform, callback or property is invalid") /* invalid-fft-type */ \
    X(T, 0x2e611e1, 214, "Often a cuFFT too old for the GPU, such as CUDA 11.7's on an RTX 40 card: move to 11.8 or later. Otherwise device memory is nearly full, or an earlier kernel has crashed; CUDA_LAUNCH_BLOCKING=1 shows which kernel.") /* internal-error */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x283f9f8, 151, "cuFFT could not start. Check the driver and free device memory, and that no earlier kernel has crashed: the status of cudaDeviceSynchronize says more.") /* not-initialized */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 138, "Look for a length or batch count that is 0, as from an empty input, or has overflowed. For very large transforms use cufftMakePlanMany64.") /* invalid-size */ \
    X(T, 0x15a6ad7, 54, "A data pointer is not aligned as the library requires") /* misaligned-pointer */ \
    X(T, 0x25a6ad7, 87, "An offset into a larger allocation is the usual cause; pad it, or allocate separately.") /* misaligned-pointer */ \
    X(T, 0x11fa752, 52, "The call lacks some of the parameters that it needs") /* fft-parameters-missing */ \
    X(T, 0x25bdaac, 106, "Check the GPU numbers given to cufftXtSetGPUs, and that the plan runs on the device that it was made for.") /* invalid-device */ \
    X(T, 0x1f21e5b, 53, "The library could not read its own database of plans") /* fft-plan-database-failed */ \
    X(T, 0x113ca8d, 39, "The work area is missing or unsuitable") /* invalid-workspace */ \
    X(T, 0x213ca8d, 109, "With automatic allocation off, allocate what cufftGetSize gives, and call cufftSetWorkArea before executing.") /* invalid-workspace */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x1fddc87, 63, "Another library that is needed at run time could not be loaded") /* dependency-missing */ \
    X(T, 0x2fddc87, 125, "Often NVRTC or nvJitLink. Put the matching toolkit's libraries on the search path; LD_DEBUG=libs shows what is being sought.") /* dependency-missing */ \
    X(T, 0x2dd1bf1, 131, "The source is cuFFT's own. Check that the NVRTC library loaded is from the same toolkit as cuFFT; LD_DEBUG=libs shows which it is.") /* compilation-failed */ \
    X(T, 0x2035b01, 133, "Check the name and signature of any LTO callback, and that the nvJitLink library loaded is no older than the compiler that built it.") /* link-failed */ \
    X(T, 0x1809283, 48, "NVSHMEM failed during a multi-process transform") /* fft-nvshmem-failed */ \
    X(T, 0x2809283, 40, "Run with NVSHMEM_DEBUG=INFO to see why.") /* fft-nvshmem-failed */ \

GPUENUM_TABLE_(gpuenum_table_cufftResult, "cufftResult", "cufft", STATUS, int32_t, 0, 21,
    GPUENUM_VALUES_cufftResult,
    GPUENUM_OTHERS_cufftResult,
    GPUENUM_MEANINGS_cufftResult,
    GPUENUM_TEXTS_cufftResult);

#define GPUENUM_VALUES_cufftResult_until_11_4_1(X, T) \
    X(T, 0, CUFFT_SUCCESS, VALUE, 0x0809, 0) \
    X(T, 1, CUFFT_INVALID_PLAN, VALUE, 0x252a, 0) \
    X(T, 2, CUFFT_ALLOC_FAILED, VALUE, 0xb659, 0) \
    X(T, 3, CUFFT_INVALID_TYPE, VALUE, 0x6de6, 0) \
    X(T, 4, CUFFT_INVALID_VALUE, VALUE, 0x9273, 0) \
    X(T, 5, CUFFT_INTERNAL_ERROR, VALUE, 0xd1f9, 0) \
    X(T, 6, CUFFT_EXEC_FAILED, VALUE, 0x5a20, 0) \
    X(T, 7, CUFFT_SETUP_FAILED, VALUE, 0x4b3d, 0) \
    X(T, 8, CUFFT_INVALID_SIZE, VALUE, 0x2f80, 0) \
    X(T, 9, CUFFT_UNALIGNED_DATA, VALUE, 0xc8e9, 0) \
    X(T, 10, CUFFT_INCOMPLETE_PARAMETER_LIST, VALUE, 0xa59a, 0) \
    X(T, 11, CUFFT_INVALID_DEVICE, VALUE, 0x068a, 0) \
    X(T, 12, CUFFT_PARSE_ERROR, VALUE, 0x6866, 0) \
    X(T, 13, CUFFT_NO_WORKSPACE, VALUE, 0x1384, 0) \
    X(T, 14, CUFFT_NOT_IMPLEMENTED, VALUE, 0x783a, 0) \
    X(T, 15, CUFFT_LICENSE_ERROR, VALUE, 0x9ba1, 0) \
    X(T, 16, CUFFT_NOT_SUPPORTED, VALUE, 0x66c8, 0) \
    X(T, 17, CUFFT_MISSING_DEPENDENCY, LATER_VALUE, 0x4d9f, 0) \
    X(T, 18, CUFFT_NVRTC_FAILURE, LATER_VALUE, 0x5d9e, 0) \
    X(T, 19, CUFFT_NVJITLINK_FAILURE, LATER_VALUE, 0x40cb, 0) \
    X(T, 20, CUFFT_NVSHMEM_FAILURE, LATER_VALUE, 0x1eea, 0) \

#define GPUENUM_OTHERS_cufftResult_until_11_4_1(X, T) \
    X(T, 17, MAX_CUFFT_ERROR, MARKER, 0x8550, 0) \

#define GPUENUM_MEANINGS_cufftResult_until_11_4_1(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_ARGUMENT, 0xed40fd, 0) /* invalid-fft-type */ \
    X(T, 4, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 6, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 7, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 8, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 9, INVALID_POINTER, 0x5a6ad7, GPUENUM_NOT_IN_SDK_) /* misaligned-pointer */ \
    X(T, 10, INVALID_ARGUMENT, 0x1fa752, 0) /* fft-parameters-missing */ \
    X(T, 11, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 12, INTERNAL, 0xf21e5b, 0) /* fft-plan-database-failed */ \
    X(T, 13, INVALID_ARGUMENT, 0x13ca8d, 0) /* invalid-workspace */ \
    X(T, 14, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, 15, NOT_PERMITTED, 0x4216b9, 0) /* not-licensed */ \
    X(T, 16, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 17, INSTALLATION, 0xfddc87, 0) /* dependency-missing */ \
    X(T, 18, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, 19, BUILD, 0x035b01, 0) /* link-failed */ \
    X(T, 20, SYSTEM, 0x809283, 0) /* fft-nvshmem-failed */ \
    X(T, 4, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_cufftResult_until_11_4_1(X, T) \
    X(T, 0x2974da3, 116, "Check that planning succeeded, and that cufftDestroy has not been called on it, perhaps by a copied wrapper object.") /* invalid-handle */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x1ed40fd, 55, "The type of transform, callback or property is invalid") /* invalid-fft-type */ \
    X(T, 0x2e611e1, 214, "Often a cuFFT too old for the GPU, such as CUDA 11.7's on an RTX 40 card: move to 11.8 or later. Otherwise device memory is nearly full, or an earlier kernel has crashed; CUDA_LAUNCH_BLOCKING=1 shows which kernel.") /* internal-error */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x283f9f8, 151, "cuFFT could not start. Check the driver and free device memory, and that no earlier kernel has crashed: the status of cudaDeviceSynchronize says more.") /* not-initialized */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 138, "Look for a length or batch count that is 0, as from an empty input, or has overflowed. For very large transforms use cufftMakePlanMany64.") /* invalid-size */ \
    X(T, 0x15a6ad7, 54, "A data pointer is not aligned as the library requires") /* misaligned-pointer */ \
    X(T, 0x25a6ad7, 87, "An offset into a larger allocation is the usual cause; pad it, or allocate separately.") /* misaligned-pointer */ \
    X(T, 0x11fa752, 52, "The call lacks some of the parameters that it needs") /* fft-parameters-missing */ \
    X(T, 0x25bdaac, 106, "Check the GPU numbers given to cufftXtSetGPUs, and that the plan runs on the device that it was made for.") /* invalid-device */ \
    X(T, 0x1f21e5b, 53, "The library could not read its own database of plans") /* fft-plan-database-failed */ \
    X(T, 0x113ca8d, 39, "The work area is missing or unsuitable") /* invalid-workspace */ \
    X(T, 0x213ca8d, 109, "With automatic allocation off, allocate what cufftGetSize gives, and call cufftSetWorkArea before executing.") /* invalid-workspace */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x1fddc87, 63, "Another library that is needed at run time could not be loaded") /* dependency-missing */ \
    X(T, 0x2fddc87, 125, "Often NVRTC or nvJitLink. Put the matching toolkit's libraries on the search path; LD_DEBUG=libs shows what is being sought.") /* dependency-missing */ \
    X(T, 0x2dd1bf1, 131, "The source is cuFFT's own. Check that the NVRTC library loaded is from the same toolkit as cuFFT; LD_DEBUG=libs shows which it is.") /* compilation-failed */ \
    X(T, 0x2035b01, 133, "Check the name and signature of any LTO callback, and that the nvJitLink library loaded is no older than the compiler that built it.") /* link-failed */ \
    X(T, 0x1809283, 48, "NVSHMEM failed during a multi-process transform") /* fft-nvshmem-failed */ \
    X(T, 0x2809283, 40, "Run with NVSHMEM_DEBUG=INFO to see why.") /* fft-nvshmem-failed */ \

GPUENUM_TABLE_(gpuenum_table_cufftResult_until_11_4_1, "cufftResult", "cufft", STATUS, int32_t, 0, 21,
    GPUENUM_VALUES_cufftResult_until_11_4_1,
    GPUENUM_OTHERS_cufftResult_until_11_4_1,
    GPUENUM_MEANINGS_cufftResult_until_11_4_1,
    GPUENUM_TEXTS_cufftResult_until_11_4_1);

#ifndef GPUENUM_NAMESPACED_
#undef gpuenum_cufft_name
const char *gpuenum_cufft_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cufftResult), status);
}
#define gpuenum_cufft_name GPUENUM_NAMER_OF_cufft
#endif
#endif
