/* The status codes of rocsparse. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "rocsparse_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_rocsparse_status
#define GPUENUM_VALUES_rocsparse_status(X, T) \
    X(T, 0, rocsparse_status_success, VALUE, 0xaed2, 0) \
    X(T, 1, rocsparse_status_invalid_handle, VALUE, 0xbe1e, 0) \
    X(T, 2, rocsparse_status_not_implemented, VALUE, 0xa624, 0) \
    X(T, 3, rocsparse_status_invalid_pointer, VALUE, 0x0e09, 0) \
    X(T, 4, rocsparse_status_invalid_size, VALUE, 0xafc5, 0) \
    X(T, 5, rocsparse_status_memory_error, VALUE, 0x92e2, 0) \
    X(T, 6, rocsparse_status_internal_error, VALUE, 0x4a89, 0) \
    X(T, 7, rocsparse_status_invalid_value, VALUE, 0x7149, 0) \
    X(T, 8, rocsparse_status_arch_mismatch, VALUE, 0x539b, 0) \
    X(T, 9, rocsparse_status_zero_pivot, VALUE, 0xc5fb, 0) \
    X(T, 10, rocsparse_status_not_initialized, VALUE, 0x4c4e, 0) \
    X(T, 11, rocsparse_status_type_mismatch, VALUE, 0x2e5b, 0) \
    X(T, 12, rocsparse_status_requires_sorted_storage, VALUE, 0xfbf2, 0) \
    X(T, 13, rocsparse_status_thrown_exception, VALUE, 0xe646, 0) \
    X(T, 14, rocsparse_status_continue, VALUE, 0x49f3, 0) \

#define GPUENUM_MEANINGS_rocsparse_status(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 2, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 3, INVALID_POINTER, 0xa60f7a, GPUENUM_GENERAL_) /* null-or-invalid-pointer */ \
    X(T, 4, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 5, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 6, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 7, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 8, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 9, INVALID_ARGUMENT, 0x8652d8, 0) /* zero-pivot */ \
    X(T, 10, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 11, INVALID_ARGUMENT, 0xbf4743, 0) /* index-type-mismatch */ \
    X(T, 12, INVALID_ARGUMENT, 0x8510cd, 0) /* unsorted-storage */ \
    X(T, 13, INTERNAL, 0x0501cb, 0) /* exception-thrown */ \
    X(T, 14, INFORMATION, 0x141213, 0) /* checks-passed */ \
    X(T, 6, UNKNOWN, 0x6a5cb6, GPUENUM_STANDS_IN_) /* internal-error */ \
    X(T, 6, UNKNOWN, 0xda6008, GPUENUM_STANDS_IN_) /* internal-error */ \
    X(T, 7, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 7, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_rocsparse_status(X, T) \
    X(T, 0x2974da3, 163, "Usually the handle is NULL: call rocsparse_create_handle first, and check its status. An invalid stream or device in a HIP call inside the library gives this too.") /* invalid-handle */ \
    X(T, 0x21a141e, 225, "Usually this mix of format, operation, data types and algorithm is not offered. On AMD GPUs many routines also take only the general matrix type: store a symmetric matrix in full, with both triangles, and then set that type.") /* not-supported */ \
    X(T, 0x1a60f7a, 49, "A pointer argument is NULL or otherwise unusable") /* null-or-invalid-pointer */ \
    X(T, 0x2a60f7a, 93, "Check that each allocation succeeded, and that no required output or workspace was left out.") /* null-or-invalid-pointer */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 91, "Look for a count or dimension that is negative, has overflowed, or disagrees with another.") /* invalid-size */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x2e611e1, 174, "Often a HIP call inside the library failed; AMD_LOG_LEVEL=3 shows which. Rule out an earlier kernel fault, and check that this build covers the gfx name that rocminfo gives.") /* internal-error */ \
    X(T, 0x2db783b, 155, "Usually an enum argument, such as the operation or fill mode, has a value that this routine does not take. Bad sizes and pointers have codes of their own.") /* invalid-value */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 122, "On AMD GPUs the routine has no kernel for this GPU, as for its wavefront size. Try another algorithm, or a newer release.") /* architecture-mismatch */ \
    X(T, 0x18652d8, 40, "A pivot of the matrix is zero or absent") /* zero-pivot */ \
    X(T, 0x28652d8, 130, "The matrix is singular, or lacks a diagonal entry, or needs reordering. For a sparse routine, its zero-pivot query gives the row.") /* zero-pivot */ \
    X(T, 0x283f9f8, 143, "A descriptor, not the handle, was used before it was set up. Check the status of the call that created it, such as rocsparse_create_csr_descr.") /* not-initialized */ \
    X(T, 0x1bf4743, 39, "The operands use different index types") /* index-type-mismatch */ \
    X(T, 0x2bf4743, 65, "Create the descriptors with matching rocsparse_indextype values.") /* index-type-mismatch */ \
    X(T, 0x18510cd, 47, "The routine needs a matrix with sorted indices") /* unsorted-storage */ \
    X(T, 0x28510cd, 167, "Sort the indices, for instance with rocsparse_csrsort, and reorder the values by the permutation that it gives. Only then set the descriptor's storage mode to sorted.") /* unsorted-storage */ \
    X(T, 0x10501cb, 46, "A C++ exception was raised inside the library") /* exception-thrown */ \
    X(T, 0x1141213, 45, "The checks passed and the function may go on") /* checks-passed */ \
    X(T, 0x2141213, 94, "Not a failure. The library uses this between its own steps, and callers should rarely see it.") /* checks-passed */ \

GPUENUM_TABLE_(gpuenum_table_rocsparse_status, "rocsparse_status", "rocsparse", STATUS, int32_t, 0, 15,
    GPUENUM_VALUES_rocsparse_status, GPUENUM_NONE_,
    GPUENUM_MEANINGS_rocsparse_status,
    GPUENUM_TEXTS_rocsparse_status);

#define GPUENUM_CHANGES_rocsparse_status_until_2_5_4(X, T) \
    X(T, 14u, rocsparse_status_continue, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocsparse_status_until_2_5_4, gpuenum_table_rocsparse_status, gpuenum_table_rocsparse_status,
    GPUENUM_CHANGES_rocsparse_status_until_2_5_4);

#define GPUENUM_CHANGES_rocsparse_status_until_2_3_3(X, T) \
    X(T, 13u, rocsparse_status_thrown_exception, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_rocsparse_status_until_2_3_3, gpuenum_table_rocsparse_status, gpuenum_table_rocsparse_status_until_2_5_4,
    GPUENUM_CHANGES_rocsparse_status_until_2_3_3);

const char *gpuenum_rocsparse_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_rocsparse_status), status);
}
#endif
