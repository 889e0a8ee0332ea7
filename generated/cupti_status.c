/* The status codes of cupti. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cupti_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_CUptiResult
#define GPUENUM_VALUES_CUptiResult(X, T) \
    X(T, 0, CUPTI_SUCCESS, VALUE, 0x1351, 0) \
    X(T, 1, CUPTI_ERROR_INVALID_PARAMETER, VALUE, 0xe581, 0) \
    X(T, 2, CUPTI_ERROR_INVALID_DEVICE, VALUE, 0x2682, 0) \
    X(T, 3, CUPTI_ERROR_INVALID_CONTEXT, VALUE, 0xc9d3, 0) \
    X(T, 4, CUPTI_ERROR_INVALID_EVENT_DOMAIN_ID, VALUE, 0xa160, 0) \
    X(T, 5, CUPTI_ERROR_INVALID_EVENT_ID, VALUE, 0x34e9, 0) \
    X(T, 6, CUPTI_ERROR_INVALID_EVENT_NAME, VALUE, 0x9762, 0) \
    X(T, 7, CUPTI_ERROR_INVALID_OPERATION, VALUE, 0xc06c, 0) \
    X(T, 8, CUPTI_ERROR_OUT_OF_MEMORY, VALUE, 0xb373, 0) \
    X(T, 9, CUPTI_ERROR_HARDWARE, VALUE, 0x0977, 0) \
    X(T, 10, CUPTI_ERROR_PARAMETER_SIZE_NOT_SUFFICIENT, VALUE, 0x0ca7, 0) \
    X(T, 11, CUPTI_ERROR_API_NOT_IMPLEMENTED, VALUE, 0x1bf9, 0) \
    X(T, 12, CUPTI_ERROR_MAX_LIMIT_REACHED, VALUE, 0xf33b, 0) \
    X(T, 13, CUPTI_ERROR_NOT_READY, VALUE, 0x3fc9, 0) \
    X(T, 14, CUPTI_ERROR_NOT_COMPATIBLE, VALUE, 0x173e, 0) \
    X(T, 15, CUPTI_ERROR_NOT_INITIALIZED, VALUE, 0x9b4b, 0) \
    X(T, 16, CUPTI_ERROR_INVALID_METRIC_ID, VALUE, 0xc101, 0) \
    X(T, 17, CUPTI_ERROR_INVALID_METRIC_NAME, VALUE, 0x88f3, 0) \
    X(T, 18, CUPTI_ERROR_QUEUE_EMPTY, VALUE, 0x119b, 0) \
    X(T, 19, CUPTI_ERROR_INVALID_HANDLE, VALUE, 0xcfe3, 0) \
    X(T, 20, CUPTI_ERROR_INVALID_STREAM, VALUE, 0x811e, 0) \
    X(T, 21, CUPTI_ERROR_INVALID_KIND, VALUE, 0x5181, 0) \
    X(T, 22, CUPTI_ERROR_INVALID_EVENT_VALUE, VALUE, 0xbf22, 0) \
    X(T, 23, CUPTI_ERROR_DISABLED, VALUE, 0xf46b, 0) \
    X(T, 24, CUPTI_ERROR_INVALID_MODULE, VALUE, 0x2cbe, 0) \
    X(T, 25, CUPTI_ERROR_INVALID_METRIC_VALUE, VALUE, 0x21cc, 0) \
    X(T, 26, CUPTI_ERROR_HARDWARE_BUSY, VALUE, 0x5b7b, 0) \
    X(T, 27, CUPTI_ERROR_NOT_SUPPORTED, VALUE, 0x8650, 0) \
    X(T, 28, CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED, VALUE, 0xe219, 0) \
    X(T, 29, CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_DEVICE, VALUE, 0x8023, 0) \
    X(T, 30, CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_ON_NON_P2P_DEVICES, VALUE, 0xe063, 0) \
    X(T, 31, CUPTI_ERROR_UM_PROFILING_NOT_SUPPORTED_WITH_MPS, VALUE, 0x3468, 0) \
    X(T, 32, CUPTI_ERROR_CDP_TRACING_NOT_SUPPORTED, VALUE, 0x2ab5, 0) \
    X(T, 33, CUPTI_ERROR_VIRTUALIZED_DEVICE_NOT_SUPPORTED, VALUE, 0x6680, 0) \
    X(T, 34, CUPTI_ERROR_CUDA_COMPILER_NOT_COMPATIBLE, VALUE, 0xbeba, 0) \
    X(T, 35, CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, VALUE, 0x1bfc, 0) \
    X(T, 36, CUPTI_ERROR_OLD_PROFILER_API_INITIALIZED, VALUE, 0x5403, 0) \
    X(T, 37, CUPTI_ERROR_OPENACC_UNDEFINED_ROUTINE, VALUE, 0x9c53, 0) \
    X(T, 38, CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED, VALUE, 0x104e, 0) \
    X(T, 39, CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED, VALUE, 0xc97c, 0) \
    X(T, 40, CUPTI_ERROR_VIRTUALIZED_DEVICE_INSUFFICIENT_PRIVILEGES, VALUE, 0x7710, 0) \
    X(T, 41, CUPTI_ERROR_CONFIDENTIAL_COMPUTING_NOT_SUPPORTED, VALUE, 0x1015, 0) \
    X(T, 42, CUPTI_ERROR_CMP_DEVICE_NOT_SUPPORTED, VALUE, 0x1d1b, 0) \
    X(T, 43, CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED, VALUE, 0xbeb0, 0) \
    X(T, 44, CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED, VALUE, 0x9086, 0) \
    X(T, 45, CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED, VALUE, 0x405f, 0) \
    X(T, 46, CUPTI_ERROR_INVALID_CHIP_NAME, VALUE, 0x0ef5, 0) \
    X(T, 47, CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS, VALUE, 0xc81c, 951) \
    X(T, 999, CUPTI_ERROR_UNKNOWN, VALUE, 0xa4b6, 0) \

#define GPUENUM_OTHERS_CUptiResult(X, T) \
    X(T, 2147483647, CUPTI_ERROR_FORCE_INT, MARKER, 0xc91d, 0) \

#define GPUENUM_MEANINGS_CUptiResult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 3, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, 4, INVALID_ARGUMENT, 0xfbb0b4, 0) /* unknown-counter */ \
    X(T, 5, INVALID_ARGUMENT, 0xfbb0b4, 0) /* unknown-counter */ \
    X(T, 6, INVALID_ARGUMENT, 0xfbb0b4, 0) /* unknown-counter */ \
    X(T, 7, INVALID_STATE, 0x186591, 0) /* profiler-order */ \
    X(T, 8, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 9, DEVICE_FAULT, 0x4529ba, 0) /* counters-failed */ \
    X(T, 10, INVALID_ARGUMENT, 0xeaeff3, 0) /* buffer-too-small */ \
    X(T, 11, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, 12, OUT_OF_RESOURCES, 0x4f3b31, 0) /* profiler-limit-reached */ \
    X(T, 13, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 14, INVALID_STATE, 0x186591, 0) /* profiler-order */ \
    X(T, 15, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 16, INVALID_ARGUMENT, 0xfbb0b4, 0) /* unknown-counter */ \
    X(T, 17, INVALID_ARGUMENT, 0xfbb0b4, 0) /* unknown-counter */ \
    X(T, 18, NOT_FOUND, 0xdf6c5e, 0) /* profiler-queue-empty */ \
    X(T, 19, INVALID_HANDLE, 0x974da3, GPUENUM_GENERAL_) /* invalid-handle */ \
    X(T, 20, INVALID_HANDLE, 0x5a4c7b, 0) /* invalid-profiled-object */ \
    X(T, 21, INVALID_ARGUMENT, 0x11e7aa, 0) /* invalid-activity-kind */ \
    X(T, 22, INVALID_ARGUMENT, 0x15dbfd, 0) /* invalid-counter-value */ \
    X(T, 23, INVALID_STATE, 0x2c9794, 0) /* profiler-taken */ \
    X(T, 24, INVALID_HANDLE, 0x5a4c7b, 0) /* invalid-profiled-object */ \
    X(T, 25, INVALID_ARGUMENT, 0x15dbfd, 0) /* invalid-counter-value */ \
    X(T, 26, SYSTEM, 0x6c3690, 0) /* counters-busy */ \
    X(T, 27, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 28, UNSUPPORTED, 0x5954e8, 0) /* unified-memory-profiling-unsupported */ \
    X(T, 29, UNSUPPORTED, 0x5954e8, 0) /* unified-memory-profiling-unsupported */ \
    X(T, 30, UNSUPPORTED, 0x5954e8, 0) /* unified-memory-profiling-unsupported */ \
    X(T, 31, UNSUPPORTED, 0x263f64, 0) /* profiling-under-mps-unsupported */ \
    X(T, 32, UNSUPPORTED, 0x436893, 0) /* nested-launch-tracing-unsupported */ \
    X(T, 33, UNSUPPORTED, 0x1384b1, 0) /* profiling-device-unsupported */ \
    X(T, 34, INFORMATION, 0xe03b81, 0) /* profiler-compiler-too-old */ \
    X(T, 35, NOT_PERMITTED, 0xe54680, 0) /* counters-not-permitted */ \
    X(T, 36, INVALID_STATE, 0xc0bab4, 0) /* profiler-apis-mixed */ \
    X(T, 37, INSTALLATION, 0x1f054d, 0) /* openacc-routine-missing */ \
    X(T, 38, UNSUPPORTED, 0x7804de, 0) /* old-profiler-api-unsupported */ \
    X(T, 39, INVALID_STATE, 0x2c9794, 0) /* profiler-taken */ \
    X(T, 40, NOT_PERMITTED, 0x4cea1d, 0) /* virtual-counters-not-permitted */ \
    X(T, 41, UNSUPPORTED, 0x1384b1, 0) /* profiling-device-unsupported */ \
    X(T, 42, UNSUPPORTED, 0x1384b1, 0) /* profiling-device-unsupported */ \
    X(T, 43, UNSUPPORTED, 0x1384b1, 0) /* profiling-device-unsupported */ \
    X(T, 44, UNSUPPORTED, 0x1384b1, 0) /* profiling-device-unsupported */ \
    X(T, 45, UNSUPPORTED, 0x1384b1, 0) /* profiling-device-unsupported */ \
    X(T, 46, INVALID_ARGUMENT, 0xecf78c, 0) /* unknown-chip-name */ \
    X(T, 47, UNSUPPORTED, 0x263f64, 0) /* profiling-under-mps-unsupported */ \
    X(T, 999, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 1, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 1, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_CUptiResult(X, T) \
    X(T, 0x1fbb0b4, 66, "The GPU has no event, event domain or metric with this name or ID") /* unknown-counter */ \
    X(T, 0x2fbb0b4, 84, "Names and IDs differ between GPU architectures, so list those of this device first.") /* unknown-counter */ \
    X(T, 0x1186591, 74, "The profiler cannot do this now, or together with what is already enabled") /* profiler-order */ \
    X(T, 0x2186591, 127, "Check the order of the calls. Some activity kinds and counters cannot be collected together, and need separate runs or passes.") /* profiler-order */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x14529ba, 49, "The GPU's performance counters reported an error") /* counters-failed */ \
    X(T, 0x1eaeff3, 32, "A buffer passed in is too small") /* buffer-too-small */ \
    X(T, 0x2eaeff3, 58, "Query the size needed, allocate that much and call again.") /* buffer-too-small */ \
    X(T, 0x2a62660, 21, "Try a newer release.") /* not-implemented */ \
    X(T, 0x14f3b31, 53, "A limit was reached, or a buffer has no more records") /* profiler-limit-reached */ \
    X(T, 0x24f3b31, 86, "From cuptiActivityGetNextRecord this is the normal end of the buffer, and no failure.") /* profiler-limit-reached */ \
    X(T, 0x266bb9c, 125, "The object has not reached the state that the call needs. Check that it was enabled or started, and that its work has ended.") /* not-ready */ \
    X(T, 0x283f9f8, 186, "CUPTI could not connect to the driver: check that the driver is as new as this CUPTI. For the profiling calls, libnvperf_host.so and libnvperf_target.so must be on the library path too.") /* not-initialized */ \
    X(T, 0x1df6c5e, 35, "The profiler's queue holds nothing") /* profiler-queue-empty */ \
    X(T, 0x2974da3, 88, "Check that the call that created it succeeded, and that nothing has destroyed it since.") /* invalid-handle */ \
    X(T, 0x15a4c7b, 54, "The stream or module given to the profiler is invalid") /* invalid-profiled-object */ \
    X(T, 0x111e7aa, 75, "This kind of activity or record is unknown, or cannot be used in this call") /* invalid-activity-kind */ \
    X(T, 0x211e7aa, 92, "Check that the libcupti that is loaded is no older than the headers that you compiled with.") /* invalid-activity-kind */ \
    X(T, 0x115dbfd, 51, "The value of an event or metric is not a valid one") /* invalid-counter-value */ \
    X(T, 0x12c9794, 65, "Another profiler or debugger is already attached to this process") /* profiler-taken */ \
    X(T, 0x22c9794, 138, "Only one can be. Switch off the program's own profiler, such as PyTorch's, when it runs under Nsight Systems, Nsight Compute or cuda-gdb.") /* profiler-taken */ \
    X(T, 0x16c3690, 56, "Another program is using the GPU's performance counters") /* counters-busy */ \
    X(T, 0x26c3690, 104, "Look for another profiler, or a monitor such as DCGM, whose use of them dcgmi profile --pause suspends.") /* counters-busy */ \
    X(T, 0x15954e8, 71, "Unified memory cannot be profiled with this system, GPU or set of GPUs") /* unified-memory-profiling-unsupported */ \
    X(T, 0x25954e8, 140, "Switch off the unified memory counters. If the GPUs cannot reach each other's memory, show the process only one, with CUDA_VISIBLE_DEVICES.") /* unified-memory-profiling-unsupported */ \
    X(T, 0x1263f64, 58, "This kind of profiling or tracing does not work under MPS") /* profiling-under-mps-unsupported */ \
    X(T, 0x1436893, 68, "Kernels that are launched from kernels cannot be traced on this GPU") /* nested-launch-tracing-unsupported */ \
    X(T, 0x11384b1, 68, "A GPU of this kind, or in this mode, cannot be profiled in this way") /* profiling-device-unsupported */ \
    X(T, 0x1e03b81, 73, "Profiling goes on, but may be wrong for code from an nvcc older than 9.0") /* profiler-compiler-too-old */ \
    X(T, 0x2e03b81, 62, "It concerns only Pascal GPUs. Ignore it if the code is newer.") /* profiler-compiler-too-old */ \
    X(T, 0x1e54680, 54, "This user may not read the GPU's performance counters") /* counters-not-permitted */ \
    X(T, 0x2e54680, 189, "The driver keeps them for administrators. Ask for CAP_SYS_ADMIN for the process or container, or for the module option NVreg_RestrictProfilingToAdminUsers=0, which opens them to all users.") /* counters-not-permitted */ \
    X(T, 0x1c0bab4, 79, "The old event and metric API was used, which rules out the newer profiling API") /* profiler-apis-mixed */ \
    X(T, 0x2c0bab4, 82, "Use only one of the two in a process, counting any tool or library that it loads.") /* profiler-apis-mixed */ \
    X(T, 0x11f054d, 70, "The program's OpenACC library lacks a routine that the profiler needs") /* openacc-routine-missing */ \
    X(T, 0x21f054d, 93, "A static link leaves out routines that the program does not call, so use the shared library.") /* openacc-routine-missing */ \
    X(T, 0x17804de, 67, "This older profiling API is gone, or does not work on so new a GPU") /* old-profiler-api-unsupported */ \
    X(T, 0x27804de, 120, "Update the profiling tool. In your own code, move to the functions of cupti_range_profiler.h and cupti_profiler_host.h.") /* old-profiler-api-unsupported */ \
    X(T, 0x14cea1d, 57, "The hypervisor does not let this virtual GPU be profiled") /* virtual-counters-not-permitted */ \
    X(T, 0x24cea1d, 75, "The host's administrator has to enable profiling for this virtual machine.") /* virtual-counters-not-permitted */ \
    X(T, 0x1ecf78c, 58, "The profiler does not know or support a chip of this name") /* unknown-chip-name */ \
    X(T, 0x2ecf78c, 83, "Take the name from cuptiDeviceGetChipName. A new GPU needs a CUPTI that is as new.") /* unknown-chip-name */ \

GPUENUM_TABLE_(gpuenum_table_CUptiResult, "CUptiResult", "cupti", STATUS, int32_t, 0, 1000,
    GPUENUM_VALUES_CUptiResult,
    GPUENUM_OTHERS_CUptiResult,
    GPUENUM_MEANINGS_CUptiResult,
    GPUENUM_TEXTS_CUptiResult);

#define GPUENUM_CHANGES_CUptiResult_until_13_0(X, T) \
    X(T, 47u, CUPTI_ERROR_HES_TRACE_NOT_SUPPORTED_ON_MPS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUptiResult_until_13_0, gpuenum_table_CUptiResult, gpuenum_table_CUptiResult,
    GPUENUM_CHANGES_CUptiResult_until_13_0);

#define GPUENUM_CHANGES_CUptiResult_until_12_9(X, T) \
    X(T, 46u, CUPTI_ERROR_INVALID_CHIP_NAME, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUptiResult_until_12_9, gpuenum_table_CUptiResult, gpuenum_table_CUptiResult_until_13_0,
    GPUENUM_CHANGES_CUptiResult_until_12_9);

#define GPUENUM_CHANGES_CUptiResult_until_12_6(X, T) \
    X(T, 43u, CUPTI_ERROR_MIG_DEVICE_NOT_SUPPORTED, LATER_VALUE) \
    X(T, 44u, CUPTI_ERROR_SLI_DEVICE_NOT_SUPPORTED, LATER_VALUE) \
    X(T, 45u, CUPTI_ERROR_WSL_DEVICE_NOT_SUPPORTED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUptiResult_until_12_6, gpuenum_table_CUptiResult, gpuenum_table_CUptiResult_until_12_9,
    GPUENUM_CHANGES_CUptiResult_until_12_6);

const char *gpuenum_cupti_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_CUptiResult), status);
}
#endif
