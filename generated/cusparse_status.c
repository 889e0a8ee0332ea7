/* The status codes of cusparse. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cusparse_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cusparseStatus_t
#define GPUENUM_VALUES_cusparseStatus_t(X, T) \
    X(T, 0, CUSPARSE_STATUS_SUCCESS, VALUE, 0xf562, 0) \
    X(T, 1, CUSPARSE_STATUS_NOT_INITIALIZED, VALUE, 0xae3b, 0) \
    X(T, 2, CUSPARSE_STATUS_ALLOC_FAILED, VALUE, 0x43ba, 0) \
    X(T, 3, CUSPARSE_STATUS_INVALID_VALUE, VALUE, 0x80c9, 0) \
    X(T, 4, CUSPARSE_STATUS_ARCH_MISMATCH, VALUE, 0xa56c, 0) \
    X(T, 5, CUSPARSE_STATUS_MAPPING_ERROR, VALUE, 0x342a, 0) \
    X(T, 6, CUSPARSE_STATUS_EXECUTION_FAILED, VALUE, 0xd22c, 0) \
    X(T, 7, CUSPARSE_STATUS_INTERNAL_ERROR, VALUE, 0x7d65, 0) \
    X(T, 8, CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, VALUE, 0x1238, 0) \
    X(T, 9, CUSPARSE_STATUS_ZERO_PIVOT, VALUE, 0x018a, 0) \
    X(T, 10, CUSPARSE_STATUS_NOT_SUPPORTED, VALUE, 0xc92f, 0) \
    X(T, 11, CUSPARSE_STATUS_INSUFFICIENT_RESOURCES, VALUE, 0x2bc2, 0) \

#define GPUENUM_MEANINGS_cusparseStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 5, DEVICE_FAULT, 0xda6008, 0) /* texture-mapping-failed */ \
    X(T, 6, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 7, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 8, UNSUPPORTED, 0xa600ac, 0) /* matrix-type-unsupported */ \
    X(T, 9, INVALID_ARGUMENT, 0x8652d8, 0) /* zero-pivot */ \
    X(T, 10, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 11, OUT_OF_RESOURCES, 0x839b5d, GPUENUM_GENERAL_) /* insufficient-resources */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_cusparseStatus_t(X, T) \
    X(T, 0x283f9f8, 191, "Check that the handle was created. If that is what fails, device memory may be full, the driver too old, or an earlier kernel may have crashed: the status of cudaDeviceSynchronize says more.") /* not-initialized */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 146, "Usually an earlier kernel has crashed, or a copy was given a bad pointer or size. Check the status of cudaDeviceSynchronize just before the call.") /* texture-mapping-failed */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x2e611e1, 184, "Often an earlier kernel's fault, or too little free device memory. Check the status of cudaDeviceSynchronize just before the call, and that no host pointer was passed for device data.") /* internal-error */ \
    X(T, 0x1a600ac, 46, "The routine does not take this type of matrix") /* matrix-type-unsupported */ \
    X(T, 0x2a600ac, 150, "Many accept only CUSPARSE_MATRIX_TYPE_GENERAL. Store a symmetric matrix in full, with both triangles, and then set that type with cusparseSetMatType.") /* matrix-type-unsupported */ \
    X(T, 0x18652d8, 40, "A pivot of the matrix is zero or absent") /* zero-pivot */ \
    X(T, 0x28652d8, 130, "The matrix is singular, or lacks a diagonal entry, or needs reordering. For a sparse routine, its zero-pivot query gives the row.") /* zero-pivot */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x1839b5d, 49, "There are not enough resources for the operation") /* insufficient-resources */ \
    X(T, 0x2839b5d, 63, "Try a smaller problem, or an algorithm that needs less memory.") /* insufficient-resources */ \

GPUENUM_TABLE_(gpuenum_table_cusparseStatus_t, "cusparseStatus_t", "cusparse", STATUS, int32_t, 0, 12,
    GPUENUM_VALUES_cusparseStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_cusparseStatus_t,
    GPUENUM_TEXTS_cusparseStatus_t);

const char *gpuenum_cusparse_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cusparseStatus_t), status);
}
#endif
