/* The status codes of curand. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "curand_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_curandStatus_t
#define GPUENUM_VALUES_curandStatus_t(X, T) \
    X(T, 0, CURAND_STATUS_SUCCESS, VALUE, 0x55ab, 99) \
    X(T, 100, CURAND_STATUS_VERSION_MISMATCH, VALUE, 0xea40, 0) \
    X(T, 101, CURAND_STATUS_NOT_INITIALIZED, VALUE, 0xb124, 0) \
    X(T, 102, CURAND_STATUS_ALLOCATION_FAILED, VALUE, 0x1c00, 0) \
    X(T, 103, CURAND_STATUS_TYPE_ERROR, VALUE, 0x1e9f, 0) \
    X(T, 104, CURAND_STATUS_OUT_OF_RANGE, VALUE, 0xc137, 0) \
    X(T, 105, CURAND_STATUS_LENGTH_NOT_MULTIPLE, VALUE, 0xf891, 0) \
    X(T, 106, CURAND_STATUS_DOUBLE_PRECISION_REQUIRED, VALUE, 0xd31c, 94) \
    X(T, 201, CURAND_STATUS_LAUNCH_FAILURE, VALUE, 0x5479, 0) \
    X(T, 202, CURAND_STATUS_PREEXISTING_FAILURE, VALUE, 0x01e9, 0) \
    X(T, 203, CURAND_STATUS_INITIALIZATION_FAILED, VALUE, 0xf30e, 0) \
    X(T, 204, CURAND_STATUS_ARCH_MISMATCH, VALUE, 0x6333, 794) \
    X(T, 999, CURAND_STATUS_INTERNAL_ERROR, VALUE, 0xa905, 0) \

#define GPUENUM_MEANINGS_curandStatus_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 100, INSTALLATION, 0x3225ad, 0) /* library-version-mismatch */ \
    X(T, 101, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 102, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 103, INVALID_ARGUMENT, 0x5c0430, 0) /* wrong-generator-type */ \
    X(T, 104, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 105, INVALID_ARGUMENT, 0x7266c2, 0) /* length-not-multiple */ \
    X(T, 106, UNSUPPORTED, 0xf23501, 0) /* double-precision-required */ \
    X(T, 201, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, 202, DEVICE_FAULT, 0xba433a, 0) /* prior-launch-failed */ \
    X(T, 203, SYSTEM, 0x0eaff8, 0) /* generator-setup-failed */ \
    X(T, 204, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, 999, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 104, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 104, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_curandStatus_t(X, T) \
    X(T, 0x13225ad, 65, "The library's parts, or its header, come from different releases") /* library-version-mismatch */ \
    X(T, 0x23225ad, 131, "More than one copy is probably installed, such as the system's and a Python package's. LD_DEBUG=libs shows which files are loaded.") /* library-version-mismatch */ \
    X(T, 0x283f9f8, 105, "The generator or distribution was never created. Call curandCreateGenerator first, and check its status.") /* not-initialized */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x15c0430, 50, "The call does not apply to this type of generator") /* wrong-generator-type */ \
    X(T, 0x25c0430, 128, "Seeds are for pseudorandom generators, dimensions for quasirandom ones, and curandGenerateLongLong for 64-bit quasirandom ones.") /* wrong-generator-type */ \
    X(T, 0x2db783b, 113, "Check the number of dimensions, the ordering, and for Poisson output that lambda is above 0 and at most 400,000.") /* invalid-value */ \
    X(T, 0x17266c2, 73, "The count of random numbers is not a multiple of the dimensions, or of 2") /* length-not-multiple */ \
    X(T, 0x27266c2, 182, "Enlarge the buffer and the count together to the next multiple. Quasirandom output needs a multiple of the dimensions; normal and log-normal pseudorandom output needs an even count.") /* length-not-multiple */ \
    X(T, 0x1f23501, 59, "The generator needs double precision, which this GPU lacks") /* double-precision-required */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 220, "Often a library too old for this GPU, device memory nearly full, or an earlier kernel's fault (rerun with CUDA_LAUNCH_BLOCKING=1). In your own code, look for a host pointer or too small a buffer, with compute-sanitizer.") /* execution-failed */ \
    X(T, 0x10eaff8, 51, "The random number library could not set up the GPU") /* generator-setup-failed */ \
    X(T, 0x20eaff8, 81, "Check that a plain CUDA call such as cudaFree(0) succeeds; its status says more.") /* generator-setup-failed */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x2e611e1, 184, "Often an earlier kernel's fault, or too little free device memory. Check the status of cudaDeviceSynchronize just before the call, and that no host pointer was passed for device data.") /* internal-error */ \

GPUENUM_TABLE_(gpuenum_table_curandStatus_t, "curandStatus_t", "curand", STATUS, int32_t, 0, 1000,
    GPUENUM_VALUES_curandStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_curandStatus_t,
    GPUENUM_TEXTS_curandStatus_t);

const char *gpuenum_curand_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_curandStatus_t), status);
}
#endif
