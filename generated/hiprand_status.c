/* The status codes of hiprand. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hiprand_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hiprandStatus_t
#define GPUENUM_VALUES_hiprandStatus_t(X, T) \
    X(T, 0, HIPRAND_STATUS_SUCCESS, VALUE, 0xc609, 99) \
    X(T, 100, HIPRAND_STATUS_VERSION_MISMATCH, VALUE, 0x954c, 0) \
    X(T, 101, HIPRAND_STATUS_NOT_INITIALIZED, VALUE, 0xe083, 0) \
    X(T, 102, HIPRAND_STATUS_ALLOCATION_FAILED, VALUE, 0xa27a, 0) \
    X(T, 103, HIPRAND_STATUS_TYPE_ERROR, VALUE, 0x7969, 0) \
    X(T, 104, HIPRAND_STATUS_OUT_OF_RANGE, VALUE, 0x8da0, 0) \
    X(T, 105, HIPRAND_STATUS_LENGTH_NOT_MULTIPLE, VALUE, 0x846a, 0) \
    X(T, 106, HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED, VALUE, 0x1e76, 94) \
    X(T, 201, HIPRAND_STATUS_LAUNCH_FAILURE, VALUE, 0xb77f, 0) \
    X(T, 202, HIPRAND_STATUS_PREEXISTING_FAILURE, VALUE, 0x5e77, 0) \
    X(T, 203, HIPRAND_STATUS_INITIALIZATION_FAILED, VALUE, 0x18d3, 0) \
    X(T, 204, HIPRAND_STATUS_ARCH_MISMATCH, VALUE, 0xedd7, 794) \
    X(T, 999, HIPRAND_STATUS_INTERNAL_ERROR, VALUE, 0xdf52, 0) \
    X(T, 1000, HIPRAND_STATUS_NOT_IMPLEMENTED, VALUE, 0x0b76, 0) \

#define GPUENUM_MEANINGS_hiprandStatus_t(X, T) \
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
    X(T, 1000, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, 104, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 104, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_hiprandStatus_t(X, T) \
    X(T, 0x13225ad, 65, "The library's parts, or its header, come from different releases") /* library-version-mismatch */ \
    X(T, 0x23225ad, 164, "Expect this only on NVIDIA GPUs. More than one copy is probably installed, such as the system's and a Python package's. LD_DEBUG=libs shows which files are loaded.") /* library-version-mismatch */ \
    X(T, 0x283f9f8, 90, "The generator was never created. Call hiprandCreateGenerator first, and check its status.") /* not-initialized */ \
    X(T, 0x2819bf7, 215, "Use a smaller batch or problem, or a GPU that other processes have not filled (see amd-smi or rocm-smi). Check the size for overflow. If memory is plainly free, AMD_LOG_LEVEL=3 shows what else could not be created.") /* out-of-memory */ \
    X(T, 0x15c0430, 50, "The call does not apply to this type of generator") /* wrong-generator-type */ \
    X(T, 0x25c0430, 117, "Seeds are for pseudorandom generators, dimensions for quasirandom ones, and hiprandGenerateLongLong for 64-bit ones.") /* wrong-generator-type */ \
    X(T, 0x2db783b, 93, "Check the number of dimensions, the ordering, and for Poisson output that lambda is above 0.") /* invalid-value */ \
    X(T, 0x17266c2, 73, "The count of random numbers is not a multiple of the dimensions, or of 2") /* length-not-multiple */ \
    X(T, 0x27266c2, 206, "Enlarge the buffer and the count together to the next multiple. Quasirandom output needs a multiple of the dimensions. Only on NVIDIA GPUs does normal and log-normal pseudorandom output need an even count.") /* length-not-multiple */ \
    X(T, 0x1f23501, 59, "The generator needs double precision, which this GPU lacks") /* double-precision-required */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 208, "Often a build that lacks this GPU, or an earlier kernel's fault. Compare with the gfx name in rocminfo, and rerun with AMD_SERIALIZE_KERNEL=3. In your own code, look for a host pointer or too small a buffer.") /* execution-failed */ \
    X(T, 0x2ba433a, 129, "Expect this only on NVIDIA GPUs. The cause lies before this call. Synchronize and check the status after each launch to find it.") /* prior-launch-failed */ \
    X(T, 0x10eaff8, 51, "The random number library could not set up the GPU") /* generator-setup-failed */ \
    X(T, 0x20eaff8, 112, "Expect this only on NVIDIA GPUs. Check that a plain HIP call such as hipFree(0) succeeds; its status says more.") /* generator-setup-failed */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 133, "Expect this only on NVIDIA GPUs. Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x2e611e1, 173, "Rule out an earlier kernel's fault and a lack of device memory: check the status of hipDeviceSynchronize just before the call. AMD_LOG_LEVEL=3 shows a HIP call that failed.") /* internal-error */ \
    X(T, 0x2a62660, 113, "On NVIDIA GPUs, 8-bit, 16-bit and half-precision output is not offered. Generate 32-bit values and convert them.") /* not-implemented */ \

GPUENUM_TABLE_(gpuenum_table_hiprandStatus_t, "hiprandStatus_t", "hiprand", STATUS, int32_t, 0, 1001,
    GPUENUM_VALUES_hiprandStatus_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_hiprandStatus_t,
    GPUENUM_TEXTS_hiprandStatus_t);

const char *gpuenum_hiprand_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_hiprandStatus_t), status);
}
#endif
