/* The status codes of cublas. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cublas_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cublasStatus_t
#define GPUENUM_VALUES_cublasStatus_t(X, T) \
    X(T, 0, CUBLAS_STATUS_SUCCESS, VALUE, 0x1920, 0) \
    X(T, 1, CUBLAS_STATUS_NOT_INITIALIZED, VALUE, 0xb443, 1) \
    X(T, 3, CUBLAS_STATUS_ALLOC_FAILED, VALUE, 0x6823, 3) \
    X(T, 7, CUBLAS_STATUS_INVALID_VALUE, VALUE, 0x4ebe, 0) \
    X(T, 8, CUBLAS_STATUS_ARCH_MISMATCH, VALUE, 0x9c6d, 2) \
    X(T, 11, CUBLAS_STATUS_MAPPING_ERROR, VALUE, 0x01df, 1) \
    X(T, 13, CUBLAS_STATUS_EXECUTION_FAILED, VALUE, 0x98fb, 0) \
    X(T, 14, CUBLAS_STATUS_INTERNAL_ERROR, VALUE, 0x2eed, 0) \
    X(T, 15, CUBLAS_STATUS_NOT_SUPPORTED, VALUE, 0x9c86, 0) \
    X(T, 16, CUBLAS_STATUS_LICENSE_ERROR, VALUE, 0xd6c8, 0) \

#define GPUENUM_MEANINGS_cublasStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 3, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 7, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 8, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 11, DEVICE_FAULT, 0xda6008, 0) /* texture-mapping-failed */ \
    X(T, 13, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 14, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 15, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 16, NOT_PERMITTED, 0x4216b9, 0) /* not-licensed */ \
    X(T, 1, UNKNOWN, 0x974da3, GPUENUM_STANDS_IN_) /* not-initialized */ \
    X(T, 7, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 7, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_cublasStatus_t(X, T) \
    X(T, 0x283f9f8, 212, "Usually device memory is full, or an earlier kernel has crashed, as on an index out of range: check nvidia-smi, and rerun with CUDA_LAUNCH_BLOCKING=1. In your own code, check that cublasCreate ran and succeeded.") /* not-initialized */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x2db783b, 230, "Check the sizes and leading dimensions; matrices are column-major. Under a framework, libcublas and libcublasLt often come from different releases: take the other toolkit off LD_LIBRARY_PATH. LD_DEBUG=libs shows which are loaded.") /* invalid-value */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 146, "Usually an earlier kernel has crashed, or a copy was given a bad pointer or size. Check the status of cudaDeviceSynchronize just before the call.") /* texture-mapping-failed */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x2e611e1, 184, "Often an earlier kernel's fault, or too little free device memory. Check the status of cudaDeviceSynchronize just before the call, and that no host pointer was passed for device data.") /* internal-error */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \

GPUENUM_TABLE_(gpuenum_table_cublasStatus_t, "cublasStatus_t", "cublas", STATUS, int32_t, 0, 17,
    GPUENUM_VALUES_cublasStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_cublasStatus_t,
    GPUENUM_TEXTS_cublasStatus_t);

const char *gpuenum_cublas_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cublasStatus_t), status);
}
#endif
