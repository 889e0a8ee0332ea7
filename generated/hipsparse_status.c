/* The status codes of hipsparse. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipsparse_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipsparseStatus_t
#define GPUENUM_VALUES_hipsparseStatus_t(X, T) \
    X(T, 0, HIPSPARSE_STATUS_SUCCESS, VALUE, 0x63af, 0) \
    X(T, 1, HIPSPARSE_STATUS_NOT_INITIALIZED, VALUE, 0xda4a, 0) \
    X(T, 2, HIPSPARSE_STATUS_ALLOC_FAILED, VALUE, 0x5676, 0) \
    X(T, 3, HIPSPARSE_STATUS_INVALID_VALUE, VALUE, 0xa1aa, 0) \
    X(T, 4, HIPSPARSE_STATUS_ARCH_MISMATCH, VALUE, 0xdb9d, 0) \
    X(T, 5, HIPSPARSE_STATUS_MAPPING_ERROR, VALUE, 0x3033, 0) \
    X(T, 6, HIPSPARSE_STATUS_EXECUTION_FAILED, VALUE, 0x03dd, 0) \
    X(T, 7, HIPSPARSE_STATUS_INTERNAL_ERROR, VALUE, 0x99ea, 0) \
    X(T, 8, HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, VALUE, 0x16aa, 0) \
    X(T, 9, HIPSPARSE_STATUS_ZERO_PIVOT, VALUE, 0xc5b9, 0) \
    X(T, 10, HIPSPARSE_STATUS_NOT_SUPPORTED, VALUE, 0x9670, 0) \
    X(T, 11, HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES, VALUE, 0xefd9, 0) \

#define GPUENUM_MEANINGS_hipsparseStatus_t(X, T) \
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

#define GPUENUM_TEXTS_hipsparseStatus_t(X, T) \
    X(T, 0x283f9f8, 154, "On AMD GPUs a descriptor was used before it was set up, or the device or stream is invalid. A NULL handle is mostly reported as an invalid value instead.") /* not-initialized */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x2db783b, 112, "Look for a NULL handle, descriptor or array, a negative size, or an enum value that this routine does not take.") /* invalid-value */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 122, "On AMD GPUs the routine has no kernel for this GPU, as for its wavefront size. Try another algorithm, or a newer release.") /* architecture-mismatch */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 178, "Expect this only on NVIDIA GPUs. Usually an earlier kernel has crashed, or a copy was given a bad pointer or size: check the status of hipDeviceSynchronize just before the call.") /* texture-mapping-failed */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 206, "Look for an earlier kernel's fault, with hipDeviceSynchronize just before the call, and for a host pointer or too small a buffer. On AMD GPUs such failures are mostly reported as an internal error instead.") /* execution-failed */ \
    X(T, 0x2e611e1, 169, "Besides real failures, this stands for operands whose index types differ and for a matrix that must be sorted. Otherwise AMD_LOG_LEVEL=3 shows the HIP call that failed.") /* internal-error */ \
    X(T, 0x1a600ac, 46, "The routine does not take this type of matrix") /* matrix-type-unsupported */ \
    X(T, 0x2a600ac, 206, "Expect this only on NVIDIA GPUs. Many routines accept only the general matrix type: store a symmetric matrix in full, and then set that type. On AMD GPUs they report HIPSPARSE_STATUS_NOT_SUPPORTED instead.") /* matrix-type-unsupported */ \
    X(T, 0x18652d8, 40, "A pivot of the matrix is zero or absent") /* zero-pivot */ \
    X(T, 0x28652d8, 130, "The matrix is singular, or lacks a diagonal entry, or needs reordering. For a sparse routine, its zero-pivot query gives the row.") /* zero-pivot */ \
    X(T, 0x21a141e, 225, "Usually this mix of format, operation, data types and algorithm is not offered. On AMD GPUs many routines also take only the general matrix type: store a symmetric matrix in full, with both triangles, and then set that type.") /* not-supported */ \
    X(T, 0x1839b5d, 49, "There are not enough resources for the operation") /* insufficient-resources */ \
    X(T, 0x2839b5d, 96, "Expect this only on NVIDIA GPUs. Try a smaller problem, or an algorithm that needs less memory.") /* insufficient-resources */ \

GPUENUM_TABLE_(gpuenum_table_hipsparseStatus_t, "hipsparseStatus_t", "hipsparse", STATUS, int32_t, 0, 12,
    GPUENUM_VALUES_hipsparseStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_hipsparseStatus_t,
    GPUENUM_TEXTS_hipsparseStatus_t);

const char *gpuenum_hipsparse_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_hipsparseStatus_t), status);
}
#endif
