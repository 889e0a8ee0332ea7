/* The status codes of hipblas. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipblas_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipblasStatus_t
#define GPUENUM_VALUES_hipblasStatus_t(X, T) \
    X(T, 0, HIPBLAS_STATUS_SUCCESS, VALUE, 0x62d3, 0) \
    X(T, 1, HIPBLAS_STATUS_NOT_INITIALIZED, VALUE, 0x319f, 0) \
    X(T, 2, HIPBLAS_STATUS_ALLOC_FAILED, VALUE, 0x8870, 0) \
    X(T, 3, HIPBLAS_STATUS_INVALID_VALUE, VALUE, 0x3cc4, 0) \
    X(T, 4, HIPBLAS_STATUS_MAPPING_ERROR, VALUE, 0xe57e, 0) \
    X(T, 5, HIPBLAS_STATUS_EXECUTION_FAILED, VALUE, 0xeddb, 0) \
    X(T, 6, HIPBLAS_STATUS_INTERNAL_ERROR, VALUE, 0xf82f, 0) \
    X(T, 7, HIPBLAS_STATUS_NOT_SUPPORTED, VALUE, 0x13c7, 0) \
    X(T, 8, HIPBLAS_STATUS_ARCH_MISMATCH, VALUE, 0x8675, 0) \
    X(T, 9, HIPBLAS_STATUS_HANDLE_IS_NULLPTR, VALUE, 0x66cc, 0) \
    X(T, 10, HIPBLAS_STATUS_INVALID_ENUM, VALUE, 0xb16f, 0) \
    X(T, 11, HIPBLAS_STATUS_UNKNOWN, VALUE, 0x1e37, 0) \

#define GPUENUM_MEANINGS_hipblasStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, DEVICE_FAULT, 0xda6008, 0) /* texture-mapping-failed */ \
    X(T, 5, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 6, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 7, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 8, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 9, INVALID_POINTER, 0xf68d69, GPUENUM_NOT_IN_SDK_) /* null-pointer */ \
    X(T, 9, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* null-pointer */ \
    X(T, 10, INVALID_ARGUMENT, 0xc6f883, 0) /* invalid-enum */ \
    X(T, 11, INTERNAL, 0xdc7371, 0) /* unmapped-backend-status */ \
    X(T, 1, UNKNOWN, 0x974da3, GPUENUM_STANDS_IN_) /* not-initialized */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_hipblasStatus_t(X, T) \
    X(T, 0x283f9f8, 198, "On AMD GPUs the handle is usually NULL: check that its create function ran and succeeded, which can fail when device memory is full or no GPU is visible. An invalid stream or device gives this too.") /* not-initialized */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x2db783b, 119, "Look for a negative size, a NULL pointer, or a leading dimension less than the rows stored: matrices are column-major.") /* invalid-value */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 178, "Expect this only on NVIDIA GPUs. Usually an earlier kernel has crashed, or a copy was given a bad pointer or size: check the status of hipDeviceSynchronize just before the call.") /* texture-mapping-failed */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 206, "Look for an earlier kernel's fault, with hipDeviceSynchronize just before the call, and for a host pointer or too small a buffer. On AMD GPUs such failures are mostly reported as an internal error instead.") /* execution-failed */ \
    X(T, 0x2e611e1, 244, "Often this build has no kernels for the GPU, or the integrated one was picked: compare with the gfx name in rocminfo, and choose with HIP_VISIBLE_DEVICES. Otherwise an earlier kernel has crashed; AMD_LOG_LEVEL=3 shows the HIP call that failed.") /* internal-error */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x1f68d69, 38, "A pointer that the call needs is NULL") /* null-pointer */ \
    X(T, 0x2f68d69, 127, "Give the create function the address of a handle variable. A NULL handle in other calls is mostly reported as not initialized.") /* null-pointer */ \
    X(T, 0x1c6f883, 66, "An enum or flags argument has a value that the call does not know") /* invalid-enum */ \
    X(T, 0x2c6f883, 79, "Look for a field left uninitialized, or a constant of another type or library.") /* invalid-enum */ \
    X(T, 0x1dc7371, 66, "The library beneath returned a status that has no equivalent here") /* unmapped-backend-status */ \
    X(T, 0x2dc7371, 189, "On AMD GPUs that can be rocBLAS's for a NaN found by ROCBLAS_CHECK_NUMERICS, an unsupported GPU or a function left out of the build. Check that the two libraries are from one ROCm release.") /* unmapped-backend-status */ \

GPUENUM_TABLE_(gpuenum_table_hipblasStatus_t, "hipblasStatus_t", "hipblas", STATUS, int32_t, 0, 12,
    GPUENUM_VALUES_hipblasStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_hipblasStatus_t,
    GPUENUM_TEXTS_hipblasStatus_t);

const char *gpuenum_hipblas_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_hipblasStatus_t), status);
}
#endif
