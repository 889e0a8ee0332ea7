/* The status codes of nccl. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nccl_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_ncclResult_t
#define GPUENUM_VALUES_ncclResult_t(X, T) \
    X(T, 0, ncclSuccess, VALUE, 0xd620, 0) \
    X(T, 1, ncclUnhandledCudaError, VALUE, 0x16bd, 0) \
    X(T, 2, ncclSystemError, VALUE, 0x38f8, 0) \
    X(T, 3, ncclInternalError, VALUE, 0x5ddf, 0) \
    X(T, 4, ncclInvalidArgument, VALUE, 0x4ea9, 0) \
    X(T, 5, ncclInvalidUsage, VALUE, 0x5972, 0) \
    X(T, 6, ncclRemoteError, VALUE, 0x8da4, 0) \
    X(T, 7, ncclInProgress, VALUE, 0xb115, 0) \
    X(T, 8, ncclTimeout, VALUE, 0x15c1, 0) \

#define GPUENUM_OTHERS_ncclResult_t(X, T) \
    X(T, 9, ncclNumResults, MARKER, 0x7d32, 0) \

#define GPUENUM_MEANINGS_ncclResult_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INTERNAL, 0xb70d79, 0) /* collective-runtime-call-failed */ \
    X(T, 2, SYSTEM, 0xa57b90, 0) /* operating-system */ \
    X(T, 3, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 4, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5, INVALID_STATE, 0x46ac4a, 0) /* collective-misuse */ \
    X(T, 6, SYSTEM, 0xfdd275, 0) /* remote-rank-failed */ \
    X(T, 7, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 8, TIMEOUT, 0xc3b5c5, GPUENUM_GENERAL_) /* wait-timed-out */ \
    X(T, 4, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_ncclResult_t(X, T) \
    X(T, 0x1b70d79, 66, "A call that the collective library made to the GPU runtime failed") /* collective-runtime-call-failed */ \
    X(T, 0x2b70d79, 255, "Rerun with NCCL_DEBUG=INFO: the first WARN line gives the real error. Usually device memory is full, the driver is too old for this build, or an earlier kernel has crashed. If it is about peer access or IPC, test with NCCL_P2P_DISABLE=1, which is slower.") /* collective-runtime-call-failed */ \
    X(T, 0x2a57b90, 242, "Rerun with NCCL_DEBUG=INFO and read the first WARN line. Usually a container's /dev/shm is too small (docker run --shm-size=1g), the wrong network was picked (set NCCL_SOCKET_IFNAME), or InfiniBand hit the limit on locked memory (ulimit -l).") /* operating-system */ \
    X(T, 0x2e611e1, 219, "Rerun with NCCL_DEBUG=INFO and read the first WARN line. Check that all ranks have the same release and NCCL_ settings and, before 2.24, that NCCL_SOCKET_IFNAME names an interface that exists; then try a newer release.") /* internal-error */ \
    X(T, 0x2db783b, 170, "NCCL_DEBUG=WARN prints which. Look for a rank, root or peer outside the communicator, a NULL communicator or buffer, or a config not set up with NCCL_CONFIG_INITIALIZER.") /* invalid-value */ \
    X(T, 0x146ac4a, 68, "The ranks' calls or settings break a rule of the collective library") /* collective-misuse */ \
    X(T, 0x246ac4a, 261, "Usually two ranks use one GPU: give each process the device of its local rank, and start no more ranks than GPUs. NCCL_DEBUG=WARN prints the reason, which may be an NCCL_SOCKET_IFNAME that matches nothing (from 2.24), a failed network plugin or mixed releases.") /* collective-misuse */ \
    X(T, 0x1fdd275, 53, "Another rank has exited, or the network to it failed") /* remote-rank-failed */ \
    X(T, 0x2fdd275, 249, "Usually another rank died first, as from lack of memory: find the earliest error in all the ranks' logs. NCCL_DEBUG=WARN names the peer. If none did, check firewalls, NCCL_SOCKET_IFNAME and the links. Abort the communicator before making a new one.") /* remote-rank-failed */ \
    X(T, 0x266bb9c, 182, "Not a failure: the communicator is non-blocking. Poll ncclCommGetAsyncError until its state is no longer this, before any other call on it but ncclCommAbort. Do not repeat the call.") /* not-ready */ \
    X(T, 0x2c3b5c5, 163, "A rank did not arrive in time, as at a barrier with a time limit. Check that every rank is alive and makes the same calls in the same order, then allow more time.") /* wait-timed-out */ \

GPUENUM_TABLE_(gpuenum_table_ncclResult_t, "ncclResult_t", "nccl", STATUS, int32_t, 0, 9,
    GPUENUM_VALUES_ncclResult_t,
    GPUENUM_OTHERS_ncclResult_t,
    GPUENUM_MEANINGS_ncclResult_t,
    GPUENUM_TEXTS_ncclResult_t);

#define GPUENUM_CHANGES_ncclResult_t_until_2_29_7(X, T) \
    X(T, 8u, ncclTimeout, LATER_VALUE) \
    X(T, 8u, ncclNumResults, MARKER) \

GPUENUM_EDITION_(gpuenum_table_ncclResult_t_until_2_29_7, gpuenum_table_ncclResult_t, gpuenum_table_ncclResult_t,
    GPUENUM_CHANGES_ncclResult_t_until_2_29_7);

const char *gpuenum_nccl_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_ncclResult_t), status);
}
#endif
