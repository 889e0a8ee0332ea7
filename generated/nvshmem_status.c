/* The status codes of nvshmem. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvshmem_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvshmemx_status
#define GPUENUM_VALUES_nvshmemx_status(X, T) \
    X(T, 0, NVSHMEMX_SUCCESS, VALUE, 0xbe32, 0) \
    X(T, 1, NVSHMEMX_ERROR_INVALID_VALUE, VALUE, 0xb2c3, 0) \
    X(T, 2, NVSHMEMX_ERROR_OUT_OF_MEMORY, VALUE, 0x6c95, 0) \
    X(T, 3, NVSHMEMX_ERROR_NOT_SUPPORTED, VALUE, 0x53bc, 0) \
    X(T, 4, NVSHMEMX_ERROR_SYMMETRY, VALUE, 0x5fb2, 0) \
    X(T, 5, NVSHMEMX_ERROR_GPU_NOT_SELECTED, VALUE, 0xe28c, 0) \
    X(T, 6, NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED, VALUE, 0x21e7, 0) \
    X(T, 7, NVSHMEMX_ERROR_INTERNAL, VALUE, 0x1206, 0) \

#define GPUENUM_OTHERS_nvshmemx_status(X, T) \
    X(T, 2147483647, NVSHMEMX_ERROR_SENTINEL, MARKER, 0x4668, 0) \

#define GPUENUM_MEANINGS_nvshmemx_status(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 4, INVALID_ARGUMENT, 0x44876a, 0) /* allocations-not-symmetric */ \
    X(T, 5, INVALID_STATE, 0xd77f40, 0) /* no-device-selected */ \
    X(T, 6, OUT_OF_RESOURCES, 0x9138b2, 0) /* collective-launch-failed */ \
    X(T, 7, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 1, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 1, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_nvshmemx_status(X, T) \
    X(T, 0x2819bf7, 115, "If the symmetric heap is full, raise NVSHMEM_SYMMETRIC_SIZE. Otherwise leave more of the GPU's memory free for it.") /* out-of-memory */ \
    X(T, 0x144876a, 50, "The processes did not all allocate the same sizes") /* allocations-not-symmetric */ \
    X(T, 0x244876a, 74, "Every process must make the same symmetric allocations in the same order.") /* allocations-not-symmetric */ \
    X(T, 0x1d77f40, 35, "The process has not chosen its GPU") /* no-device-selected */ \
    X(T, 0x2d77f40, 62, "Call cudaSetDevice before the first allocation or collective.") /* no-device-selected */ \
    X(T, 0x19138b2, 42, "A collective kernel could not be launched") /* collective-launch-failed */ \
    X(T, 0x29138b2, 103, "All its blocks must fit on the GPU at once. nvshmemx_collective_launch_query_gridsize gives the limit.") /* collective-launch-failed */ \
    X(T, 0x2e611e1, 141, "NVSHMEM gives this for most failures at start, so read the first of its lines. NVSHMEM_DEBUG=INFO shows which transport or bootstrap failed.") /* internal-error */ \

GPUENUM_TABLE_(gpuenum_table_nvshmemx_status, "nvshmemx_status", "nvshmem", STATUS, int32_t, 0, 8,
    GPUENUM_VALUES_nvshmemx_status,
    GPUENUM_OTHERS_nvshmemx_status,
    GPUENUM_MEANINGS_nvshmemx_status,
    GPUENUM_TEXTS_nvshmemx_status);

const char *gpuenum_nvshmem_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_nvshmemx_status), status);
}
#endif
