/* The status codes of cudss. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cudss_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cudssStatus_t
#define GPUENUM_VALUES_cudssStatus_t(X, T) \
    X(T, 0, CUDSS_STATUS_SUCCESS, VALUE, 0xb343, 0) \
    X(T, 1, CUDSS_STATUS_NOT_INITIALIZED, VALUE, 0xaab4, 0) \
    X(T, 2, CUDSS_STATUS_ALLOC_FAILED, VALUE, 0x6e31, 0) \
    X(T, 3, CUDSS_STATUS_INVALID_VALUE, VALUE, 0xd917, 0) \
    X(T, 4, CUDSS_STATUS_NOT_SUPPORTED, VALUE, 0x133e, 0) \
    X(T, 5, CUDSS_STATUS_EXECUTION_FAILED, VALUE, 0xf4be, 0) \
    X(T, 6, CUDSS_STATUS_INTERNAL_ERROR, VALUE, 0xba9a, 0) \
    X(T, 7, CUDSS_STATUS_IR_FAILED, VALUE, 0xe309, 0) \

#define GPUENUM_MEANINGS_cudssStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 3, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 5, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 6, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 7, INVALID_ARGUMENT, 0x977957, 0) /* refinement-not-converged */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_cudssStatus_t(X, T) \
    X(T, 0x283f9f8, 126, "A handle, config, data or matrix object was never created. Check the status of each create call; CUDSS_LOG_LEVEL=5 says more.") /* not-initialized */ \
    X(T, 0x2819bf7, 178, "The factors can be far larger than the matrix. Free device memory (see nvidia-smi), or turn on the hybrid memory mode before the analysis phase, which keeps them in host memory.") /* out-of-memory */ \
    X(T, 0x2db783b, 172, "Rerun with CUDSS_LOG_LEVEL=5 for the reason. Look for matrices whose sizes or types disagree, a phase run before those that it needs, or a wrong size given with a setting.") /* invalid-value */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x2e611e1, 148, "Rerun with CUDSS_LOG_LEVEL=5 for the reason. Check the matrix's offsets and indices against its index base, and rule out an earlier kernel's fault.") /* internal-error */ \
    X(T, 0x1977957, 68, "Iterative refinement did not reach the tolerance that was asked for") /* refinement-not-converged */ \
    X(T, 0x2977957, 137, "The matrix may be singular or badly conditioned. Otherwise allow more steps with CUDSS_CONFIG_IR_N_STEPS, or loosen CUDSS_CONFIG_IR_TOL.") /* refinement-not-converged */ \

GPUENUM_TABLE_(gpuenum_table_cudssStatus_t, "cudssStatus_t", "cudss", STATUS, int32_t, 0, 8,
    GPUENUM_VALUES_cudssStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_cudssStatus_t,
    GPUENUM_TEXTS_cudssStatus_t);

#define GPUENUM_CHANGES_cudssStatus_t_until_0_7_1(X, T) \
    X(T, 7u, CUDSS_STATUS_IR_FAILED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssStatus_t_until_0_7_1, gpuenum_table_cudssStatus_t, gpuenum_table_cudssStatus_t,
    GPUENUM_CHANGES_cudssStatus_t_until_0_7_1);

const char *gpuenum_cudss_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_cudssStatus_t), status);
}
#endif
