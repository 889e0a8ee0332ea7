/* The status codes of nvjpeg. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvjpeg_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegStatus_t
#define GPUENUM_VALUES_nvjpegStatus_t(X, T) \
    X(T, 0, NVJPEG_STATUS_SUCCESS, VALUE, 0xf456, 0) \
    X(T, 1, NVJPEG_STATUS_NOT_INITIALIZED, VALUE, 0x68ed, 0) \
    X(T, 2, NVJPEG_STATUS_INVALID_PARAMETER, VALUE, 0xe02c, 0) \
    X(T, 3, NVJPEG_STATUS_BAD_JPEG, VALUE, 0xf4cb, 0) \
    X(T, 4, NVJPEG_STATUS_JPEG_NOT_SUPPORTED, VALUE, 0x132d, 0) \
    X(T, 5, NVJPEG_STATUS_ALLOCATOR_FAILURE, VALUE, 0x545b, 0) \
    X(T, 6, NVJPEG_STATUS_EXECUTION_FAILED, VALUE, 0xc9cb, 0) \
    X(T, 7, NVJPEG_STATUS_ARCH_MISMATCH, VALUE, 0xc6e8, 0) \
    X(T, 8, NVJPEG_STATUS_INTERNAL_ERROR, VALUE, 0xd75b, 0) \
    X(T, 9, NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED, VALUE, 0x3a8c, 0) \
    X(T, 10, NVJPEG_STATUS_INCOMPLETE_BITSTREAM, VALUE, 0x0956, 0) \

#define GPUENUM_MEANINGS_nvjpegStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_ARGUMENT, 0x959008, 0) /* bad-jpeg */ \
    X(T, 4, UNSUPPORTED, 0x3fb662, 0) /* jpeg-unsupported */ \
    X(T, 5, OUT_OF_MEMORY, 0x136941, GPUENUM_GENERAL_) /* allocator-failed */ \
    X(T, 6, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 7, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 8, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 9, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 10, INVALID_ARGUMENT, 0xf48910, 0) /* jpeg-truncated */ \
    X(T, 2, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_nvjpegStatus_t(X, T) \
    X(T, 0x283f9f8, 75, "Create the handle first, as with nvjpegCreateSimple, and check its status.") /* not-initialized */ \
    X(T, 0x2db783b, 150, "Look for a NULL data pointer, a length of 0, an output channel with no buffer or too small a pitch, or an output format that this call does not take.") /* invalid-value */ \
    X(T, 0x1959008, 45, "The data could not be parsed as a JPEG image") /* bad-jpeg */ \
    X(T, 0x2959008, 150, "Often another format under a .jpg name, or a damaged file: a JPEG starts with the bytes FF D8. The data must be in host memory, with its full length.") /* bad-jpeg */ \
    X(T, 0x13fb662, 53, "The decoder does not support this kind of JPEG image") /* jpeg-unsupported */ \
    X(T, 0x23fb662, 146, "The hardware backend takes fewer kinds than the default one. Ask nvjpegDecodeBatchedSupported first, and decode what no backend takes on the CPU.") /* jpeg-unsupported */ \
    X(T, 0x1136941, 49, "The allocator for device or pinned memory failed") /* allocator-failed */ \
    X(T, 0x2136941, 131, "Usually memory is full: use a smaller batch, and check the image's stated size. An allocator of your own must return 0 on success.") /* allocator-failed */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 130, "Usually NVJPEG_BACKEND_HARDWARE was asked for on a GPU with no JPEG decoder. Create the handle again with NVJPEG_BACKEND_DEFAULT.") /* architecture-mismatch */ \
    X(T, 0x2e611e1, 147, "Check the status of cudaDeviceSynchronize just before the call, and free device memory. If one image always causes it, decode that one on the CPU.") /* internal-error */ \
    X(T, 0x21a141e, 83, "The chosen backend does not offer this call or option. Try NVJPEG_BACKEND_DEFAULT.") /* not-supported */ \
    X(T, 0x1f48910, 29, "The JPEG data ends too early") /* jpeg-truncated */ \
    X(T, 0x2f48910, 81, "Check that the whole file was read or downloaded, and the length that is passed.") /* jpeg-truncated */ \

GPUENUM_TABLE_(gpuenum_table_nvjpegStatus_t, "nvjpegStatus_t", "nvjpeg", STATUS, int32_t, 0, 11,
    GPUENUM_VALUES_nvjpegStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_nvjpegStatus_t,
    GPUENUM_TEXTS_nvjpegStatus_t);

const char *gpuenum_nvjpeg_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_nvjpegStatus_t), status);
}
#endif
