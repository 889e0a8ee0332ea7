/* The status codes of miopen. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "miopen_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_miopenStatus_t
#define GPUENUM_VALUES_miopenStatus_t(X, T) \
    X(T, 0, miopenStatusSuccess, VALUE, 0x1447, 0) \
    X(T, 1, miopenStatusNotInitialized, VALUE, 0x4af7, 0) \
    X(T, 2, miopenStatusInvalidValue, VALUE, 0xac41, 0) \
    X(T, 3, miopenStatusBadParm, VALUE, 0xbee1, 0) \
    X(T, 4, miopenStatusAllocFailed, VALUE, 0x9c49, 0) \
    X(T, 5, miopenStatusInternalError, VALUE, 0xf394, 0) \
    X(T, 6, miopenStatusNotImplemented, VALUE, 0x70b4, 0) \
    X(T, 7, miopenStatusUnknownError, VALUE, 0x6ed0, 0) \
    X(T, 8, miopenStatusUnsupportedOp, VALUE, 0x06c9, 0) \
    X(T, 9, miopenStatusGpuOperationsSkipped, VALUE, 0xfc81, 0) \
    X(T, 10, miopenStatusVersionMismatch, VALUE, 0x5057, 0) \

#define GPUENUM_MEANINGS_miopenStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, INVALID_ARGUMENT, 0x7e530e, 0) /* invalid-setting */ \
    X(T, 3, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 5, INTERNAL, 0xe85fe2, 0) /* miopen-internal-error */ \
    X(T, 6, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 7, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 8, UNSUPPORTED, 0xf7c637, 0) /* fusion-unsupported */ \
    X(T, 9, INFORMATION, 0x052dfc, 0) /* gpu-work-skipped */ \
    X(T, 10, INSTALLATION, 0x1ca647, 0) /* serialization-version-mismatch */ \
    X(T, 1, UNKNOWN, 0x2222e8, GPUENUM_STANDS_IN_) /* not-initialized */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 7, UNKNOWN, 0x6a5cb6, GPUENUM_STANDS_IN_) /* internal-error */ \
    X(T, 7, UNKNOWN, 0xda6008, GPUENUM_STANDS_IN_) /* internal-error */ \

#define GPUENUM_TEXTS_miopenStatus_t(X, T) \
    X(T, 0x283f9f8, 141, "Usually a descriptor or plan was used before it was fully set up or finalized. MIOPEN_ENABLE_LOGGING=1 shows the calls that were made on it.") /* not-initialized */ \
    X(T, 0x17e530e, 66, "A mode or other setting has a value that the operation cannot use") /* invalid-setting */ \
    X(T, 0x27e530e, 82, "The \"MIOpen Error\" line on stderr says which. A missing workspace gives this too.") /* invalid-setting */ \
    X(T, 0x2db783b, 209, "The \"MIOpen Error\" line on stderr names the check that failed. Look for tensor shapes or data types that do not agree, a dimension of 0, or a NULL pointer. MIOPEN_ENABLE_LOGGING=1 shows each call's arguments.") /* invalid-value */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x1e85fe2, 58, "MIOpen failed internally, often while using its databases") /* miopen-internal-error */ \
    X(T, 0x2e85fe2, 216, "If stderr mentions SQLite, MIOpen's cache is probably read-only, damaged, or shared over a network by several jobs. Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a writable local folder, one for each job.") /* miopen-internal-error */ \
    X(T, 0x21a141e, 163, "Usually this mix of data types, layout, sizes and algorithm is not offered, or not on this GPU. Compare with the function's documentation, or try a newer release.") /* not-supported */ \
    X(T, 0x2e611e1, 254, "Read the \"MIOpen Error\" line on stderr. Often it cannot compile a kernel, or load one for this GPU: check that this build covers the gfx name in rocminfo, and that ROCm's headers are installed. Any failed HIP call gives this too, as when memory is full.") /* internal-error */ \
    X(T, 0x1f7c637, 69, "The operators cannot be fused, or the graph operation is not offered") /* fusion-unsupported */ \
    X(T, 0x2f7c637, 38, "Run the operators one by one instead.") /* fusion-unsupported */ \
    X(T, 0x1052dfc, 48, "Kernels were compiled but not run, as was asked") /* gpu-work-skipped */ \
    X(T, 0x2052dfc, 95, "Not a failure, but the outputs were not computed. Unset MIOPEN_DEBUG_COMPILE_ONLY to run them.") /* gpu-work-skipped */ \
    X(T, 0x11ca647, 62, "The serialized data comes from another version of the library") /* serialization-version-mismatch */ \
    X(T, 0x21ca647, 108, "The data given to miopenLoadSolution was saved by another release. Discard it, and find the solution again.") /* serialization-version-mismatch */ \

GPUENUM_TABLE_(gpuenum_table_miopenStatus_t, "miopenStatus_t", "miopen", STATUS, int32_t, 0, 11,
    GPUENUM_VALUES_miopenStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_miopenStatus_t,
    GPUENUM_TEXTS_miopenStatus_t);

const char *gpuenum_miopen_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_miopenStatus_t), status);
}
#endif
