/* The status codes of hipfft. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipfft_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipfftResult
#define GPUENUM_VALUES_hipfftResult(X, T) \
    X(T, 0, HIPFFT_SUCCESS, VALUE, 0xe488, 0) \
    X(T, 1, HIPFFT_INVALID_PLAN, VALUE, 0x6786, 0) \
    X(T, 2, HIPFFT_ALLOC_FAILED, VALUE, 0xaad3, 0) \
    X(T, 3, HIPFFT_INVALID_TYPE, VALUE, 0xab89, 0) \
    X(T, 4, HIPFFT_INVALID_VALUE, VALUE, 0xa054, 0) \
    X(T, 5, HIPFFT_INTERNAL_ERROR, VALUE, 0xc9aa, 0) \
    X(T, 6, HIPFFT_EXEC_FAILED, VALUE, 0x8d88, 0) \
    X(T, 7, HIPFFT_SETUP_FAILED, VALUE, 0x4f7a, 0) \
    X(T, 8, HIPFFT_INVALID_SIZE, VALUE, 0xa7a8, 0) \
    X(T, 9, HIPFFT_UNALIGNED_DATA, VALUE, 0x969c, 0) \
    X(T, 10, HIPFFT_INCOMPLETE_PARAMETER_LIST, VALUE, 0x6616, 0) \
    X(T, 11, HIPFFT_INVALID_DEVICE, VALUE, 0xbb7d, 0) \
    X(T, 12, HIPFFT_PARSE_ERROR, VALUE, 0x283a, 0) \
    X(T, 13, HIPFFT_NO_WORKSPACE, VALUE, 0x6e78, 0) \
    X(T, 14, HIPFFT_NOT_IMPLEMENTED, VALUE, 0x9054, 1) \
    X(T, 16, HIPFFT_NOT_SUPPORTED, VALUE, 0xba55, 0) \

#define GPUENUM_MEANINGS_hipfftResult(X, T) \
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
    X(T, 12, INTERNAL, 0xc372be, 0) /* fft-plan-not-created */ \
    X(T, 13, INVALID_ARGUMENT, 0x13ca8d, 0) /* invalid-workspace */ \
    X(T, 14, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, 16, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 4, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_hipfftResult(X, T) \
    X(T, 0x2974da3, 178, "On AMD GPUs the plan is NULL or, in newer releases, was never made, was made twice on one handle, or has another precision than the call. A destroyed plan is not detected there.") /* invalid-handle */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x1ed40fd, 55, "The type of transform, callback or property is invalid") /* invalid-fft-type */ \
    X(T, 0x2ed40fd, 128, "On AMD GPUs only hipfftGetProperty gives this, in older releases. An unknown type of transform is HIPFFT_NOT_IMPLEMENTED there.") /* invalid-fft-type */ \
    X(T, 0x2db783b, 200, "Look for a NULL pointer, an unknown direction, or data or callback types that do not suit the plan. On AMD GPUs many failures inside rocFFT give this too, as when it refuses the strides or distances.") /* invalid-value */ \
    X(T, 0x2e611e1, 173, "Rule out an earlier kernel's fault and a lack of device memory: check the status of hipDeviceSynchronize just before the call. AMD_LOG_LEVEL=3 shows a HIP call that failed.") /* internal-error */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 214, "Check the status of hipDeviceSynchronize just before the call. On AMD GPUs, older releases also give this for a NULL input or output, an unknown direction, or a plan that was never made for this kind of transform.") /* execution-failed */ \
    X(T, 0x283f9f8, 181, "Expect this only on NVIDIA GPUs. The library beneath could not start: check the driver and free device memory, and the status of hipDeviceSynchronize for an earlier kernel's crash.") /* not-initialized */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 123, "On AMD GPUs a length or batch count is negative, as after an overflow. For very large transforms use hipfftMakePlanMany64.") /* invalid-size */ \
    X(T, 0x15a6ad7, 54, "A data pointer is not aligned as the library requires") /* misaligned-pointer */ \
    X(T, 0x25a6ad7, 120, "Expect this only on NVIDIA GPUs. An offset into a larger allocation is the usual cause; pad it, or allocate separately.") /* misaligned-pointer */ \
    X(T, 0x11fa752, 52, "The call lacks some of the parameters that it needs") /* fft-parameters-missing */ \
    X(T, 0x25bdaac, 134, "Expect this only on NVIDIA GPUs. Run the plan on the device that it was made for, and check the GPU numbers given to hipfftXtSetGPUs.") /* invalid-device */ \
    X(T, 0x1c372be, 40, "No plan could be made for the transform") /* fft-plan-not-created */ \
    X(T, 0x2c372be, 142, "On AMD GPUs rocFFT refused every form of it. Check the lengths, strides and distances, and that this build supports the gfx name in rocminfo.") /* fft-plan-not-created */ \
    X(T, 0x113ca8d, 39, "The work area is missing or unsuitable") /* invalid-workspace */ \
    X(T, 0x213ca8d, 144, "Expect this only on NVIDIA GPUs. With automatic allocation off, allocate what hipfftGetSize gives, and call hipfftSetWorkArea before executing.") /* invalid-workspace */ \
    X(T, 0x2a62660, 116, "On AMD GPUs, usually the transform's type is no hipfftType, or a data type is not a 16-bit, 32-bit or 64-bit float.") /* not-implemented */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \

GPUENUM_TABLE_(gpuenum_table_hipfftResult, "hipfftResult", "hipfft", STATUS, int32_t, 0, 17,
    GPUENUM_VALUES_hipfftResult, GPUENUM_NONE_,
    GPUENUM_MEANINGS_hipfftResult,
    GPUENUM_TEXTS_hipfftResult);

const char *gpuenum_hipfft_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_hipfftResult), status);
}
#endif
