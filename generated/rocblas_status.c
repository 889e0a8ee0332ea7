/* The status codes of rocblas. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "rocblas_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_status
#define GPUENUM_VALUES_rocblas_status(X, T) \
    X(T, 0, rocblas_status_success, VALUE, 0x741e, 0) \
    X(T, 1, rocblas_status_invalid_handle, VALUE, 0x2702, 0) \
    X(T, 2, rocblas_status_not_implemented, VALUE, 0x6637, 0) \
    X(T, 3, rocblas_status_invalid_pointer, VALUE, 0xa41e, 0) \
    X(T, 4, rocblas_status_invalid_size, VALUE, 0x71c5, 0) \
    X(T, 5, rocblas_status_memory_error, VALUE, 0xaca1, 0) \
    X(T, 6, rocblas_status_internal_error, VALUE, 0x5c3b, 0) \
    X(T, 7, rocblas_status_perf_degraded, VALUE, 0x7569, 0) \
    X(T, 8, rocblas_status_size_query_mismatch, VALUE, 0x54f9, 0) \
    X(T, 9, rocblas_status_size_increased, VALUE, 0x18e6, 0) \
    X(T, 10, rocblas_status_size_unchanged, VALUE, 0xcb45, 0) \
    X(T, 11, rocblas_status_invalid_value, VALUE, 0x0bd9, 0) \
    X(T, 12, rocblas_status_continue, VALUE, 0x376d, 0) \
    X(T, 13, rocblas_status_check_numerics_fail, VALUE, 0x454f, 0) \
    X(T, 14, rocblas_status_excluded_from_build, VALUE, 0xcca8, 0) \
    X(T, 15, rocblas_status_arch_mismatch, VALUE, 0xea2e, 0) \

#define GPUENUM_MEANINGS_rocblas_status(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 2, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 3, INVALID_POINTER, 0xa60f7a, GPUENUM_GENERAL_) /* null-or-invalid-pointer */ \
    X(T, 4, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 5, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 6, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 7, INFORMATION, 0x06a15e, 0) /* performance-degraded */ \
    X(T, 8, INVALID_STATE, 0x7b2cd3, 0) /* size-query-mismatch */ \
    X(T, 9, INFORMATION, 0xbe5706, 0) /* workspace-size-increased */ \
    X(T, 10, INFORMATION, 0xc863c6, 0) /* workspace-size-unchanged */ \
    X(T, 11, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 12, INFORMATION, 0x141213, 0) /* checks-passed */ \
    X(T, 13, INVALID_ARGUMENT, 0x0967ff, 0) /* numerics-check-failed */ \
    X(T, 14, INSTALLATION, 0x0215ef, 0) /* excluded-from-build */ \
    X(T, 15, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 1, UNKNOWN, 0x83f9f8, GPUENUM_STANDS_IN_) /* invalid-handle */ \
    X(T, 6, UNKNOWN, 0x6a5cb6, GPUENUM_STANDS_IN_) /* internal-error */ \
    X(T, 6, UNKNOWN, 0xda6008, GPUENUM_STANDS_IN_) /* internal-error */ \
    X(T, 11, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 11, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 15, UNKNOWN, 0x715809, GPUENUM_STANDS_IN_) /* architecture-mismatch */ \

#define GPUENUM_TEXTS_rocblas_status(X, T) \
    X(T, 0x2974da3, 161, "Usually the handle is NULL: call rocblas_create_handle first, and check its status. An invalid stream or device in a HIP call inside the library gives this too.") /* invalid-handle */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x1a60f7a, 49, "A pointer argument is NULL or otherwise unusable") /* null-or-invalid-pointer */ \
    X(T, 0x2a60f7a, 93, "Check that each allocation succeeded, and that no required output or workspace was left out.") /* null-or-invalid-pointer */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 118, "Look for a negative or overflowed count, or a leading dimension less than the rows stored: matrices are column-major.") /* invalid-size */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x2e611e1, 174, "Often a HIP call inside the library failed; AMD_LOG_LEVEL=3 shows which. Rule out an earlier kernel fault, and check that this build covers the gfx name that rocminfo gives.") /* internal-error */ \
    X(T, 0x106a15e, 51, "A slower method was used for want of device memory") /* performance-degraded */ \
    X(T, 0x206a15e, 94, "The result is still valid. Give the handle a larger workspace, or let rocBLAS manage its own.") /* performance-degraded */ \
    X(T, 0x17b2cd3, 58, "A workspace size query was started or stopped out of turn") /* size-query-mismatch */ \
    X(T, 0x27b2cd3, 97, "Pair each rocblas_start_device_memory_size_query with one rocblas_stop_device_memory_size_query.") /* size-query-mismatch */ \
    X(T, 0x1be5706, 64, "Size query: this call needs more workspace than those before it") /* workspace-size-increased */ \
    X(T, 0x2be5706, 96, "Not a failure. During a size query, calls compute nothing and only record what they would need.") /* workspace-size-increased */ \
    X(T, 0x1c863c6, 67, "Size query: this call needs no more workspace than those before it") /* workspace-size-unchanged */ \
    X(T, 0x2c863c6, 96, "Not a failure. During a size query, calls compute nothing and only record what they would need.") /* workspace-size-unchanged */ \
    X(T, 0x2db783b, 155, "Usually an enum argument, such as the operation or fill mode, has a value that this routine does not take. Bad sizes and pointers have codes of their own.") /* invalid-value */ \
    X(T, 0x1141213, 45, "The checks passed and the function may go on") /* checks-passed */ \
    X(T, 0x2141213, 94, "Not a failure. The library uses this between its own steps, and callers should rarely see it.") /* checks-passed */ \
    X(T, 0x10967ff, 55, "The data holds a NaN, an infinity or a denormal number") /* numerics-check-failed */ \
    X(T, 0x20967ff, 106, "ROCBLAS_CHECK_NUMERICS turns this check on. Look for uninitialized input, or overflow in an earlier step.") /* numerics-check-failed */ \
    X(T, 0x10215ef, 46, "This build of rocBLAS leaves the function out") /* excluded-from-build */ \
    X(T, 0x20215ef, 66, "Install a full build; matrix products need one made with Tensile.") /* excluded-from-build */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 129, "Usually this build has no code for the GPU: compare with the gfx name in rocminfo. Otherwise the GPU lacks the data type in use.") /* architecture-mismatch */ \

GPUENUM_TABLE_(gpuenum_table_rocblas_status, "rocblas_status", "rocblas", STATUS, int32_t, 0, 16,
    GPUENUM_VALUES_rocblas_status, GPUENUM_NONE_,
    GPUENUM_MEANINGS_rocblas_status,
    GPUENUM_TEXTS_rocblas_status);

#define GPUENUM_CHANGES_rocblas_status_until_2_47_0(X, T) \
    X(T, 14u, rocblas_status_excluded_from_build, LATER_VALUE) \
    X(T, 15u, rocblas_status_arch_mismatch, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocblas_status_until_2_47_0, gpuenum_table_rocblas_status, gpuenum_table_rocblas_status,
    GPUENUM_CHANGES_rocblas_status_until_2_47_0);

const char *gpuenum_rocblas_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_rocblas_status), status);
}
#endif
