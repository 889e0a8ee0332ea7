/* The status codes of nvrtc. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvrtc_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvrtcResult
#define GPUENUM_VALUES_nvrtcResult(X, T) \
    X(T, 0, NVRTC_SUCCESS, VALUE, 0x17ab, 0) \
    X(T, 1, NVRTC_ERROR_OUT_OF_MEMORY, VALUE, 0x81f8, 0) \
    X(T, 2, NVRTC_ERROR_PROGRAM_CREATION_FAILURE, VALUE, 0x2556, 0) \
    X(T, 3, NVRTC_ERROR_INVALID_INPUT, VALUE, 0xb0d8, 0) \
    X(T, 4, NVRTC_ERROR_INVALID_PROGRAM, VALUE, 0x8adf, 0) \
    X(T, 5, NVRTC_ERROR_INVALID_OPTION, VALUE, 0x6d62, 0) \
    X(T, 6, NVRTC_ERROR_COMPILATION, VALUE, 0x20e8, 0) \
    X(T, 7, NVRTC_ERROR_BUILTIN_OPERATION_FAILURE, VALUE, 0x9e0d, 0) \
    X(T, 8, NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, VALUE, 0x5caf, 0) \
    X(T, 9, NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, VALUE, 0x8d3d, 0) \
    X(T, 10, NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID, VALUE, 0xa572, 0) \
    X(T, 11, NVRTC_ERROR_INTERNAL_ERROR, VALUE, 0xdab2, 0) \
    X(T, 12, NVRTC_ERROR_TIME_FILE_WRITE_FAILED, VALUE, 0xabd1, 0) \
    X(T, 13, NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, VALUE, 0x4ec0, 0) \
    X(T, 14, NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, VALUE, 0xfc06, 0) \
    X(T, 15, NVRTC_ERROR_PCH_CREATE, VALUE, 0xf365, 0) \
    X(T, 16, NVRTC_ERROR_CANCELLED, VALUE, 0x2cea, 0) \
    X(T, 17, NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED, VALUE, 0xe353, 0) \
    X(T, 18, NVRTC_ERROR_BUSY, VALUE, 0x7bd9, 0) \

#define GPUENUM_MEANINGS_nvrtcResult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 2, INTERNAL, 0xb1ce02, 0) /* program-creation-failed */ \
    X(T, 3, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x65d710, 0) /* invalid-program */ \
    X(T, 5, BUILD, 0x8c9a43, 0) /* invalid-build-option */ \
    X(T, 6, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, 7, INSTALLATION, 0x4b5d13, 0) /* compiler-builtins-failed */ \
    X(T, 8, INVALID_STATE, 0xc15b8e, 0) /* name-expression-too-late */ \
    X(T, 9, INVALID_STATE, 0xf17f9b, 0) /* lowered-name-too-early */ \
    X(T, 10, NOT_FOUND, 0x6831d2, 0) /* unknown-name-expression */ \
    X(T, 11, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 12, SYSTEM, 0x495962, 0) /* timing-file-failed */ \
    X(T, 13, INFORMATION, 0x62f27c, 0) /* no-precompiled-header-attempted */ \
    X(T, 14, OUT_OF_RESOURCES, 0xab97a6, 0) /* precompiled-header-heap-full */ \
    X(T, 15, BUILD, 0x9104cf, 0) /* precompiled-header-failed */ \
    X(T, 16, BUILD, 0x4ed13b, 0) /* compilation-cancelled */ \
    X(T, 17, SYSTEM, 0x6291e9, 0) /* time-trace-file-failed */ \
    X(T, 18, NOT_READY, 0x30c578, 0) /* header-installation-busy */ \
    X(T, 1, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_nvrtcResult(X, T) \
    X(T, 0x1b1ce02, 72, "The compiler could not create the program object, or add an input to it") /* program-creation-failed */ \
    X(T, 0x2db783b, 90, "Look for a NULL source, name or output pointer, or a count that does not match its array.") /* invalid-value */ \
    X(T, 0x28c9a43, 185, "Usually --gpu-architecture names a GPU that this NVRTC does not know: update it for a new GPU. nvrtcGetSupportedArchs lists those that it does, and nvrtcGetProgramLog names the option.") /* invalid-build-option */ \
    X(T, 0x2dd1bf1, 169, "Fetch the compiler's messages with nvrtcGetProgramLogSize and nvrtcGetProgramLog. If a header is not found, pass its folder with -I: NVRTC does not search the system's.") /* compilation-failed */ \
    X(T, 0x14b5d13, 60, "The compiler could not load or use its built-in definitions") /* compiler-builtins-failed */ \
    X(T, 0x24b5d13, 121, "The nvrtc-builtins library of the same version must be on the library search path. nvrtcGetProgramLog may name the file.") /* compiler-builtins-failed */ \
    X(T, 0x1c15b8e, 44, "A name expression was added after compiling") /* name-expression-too-late */ \
    X(T, 0x1f17f9b, 46, "A mangled name was asked for before compiling") /* lowered-name-too-early */ \
    X(T, 0x16831d2, 54, "The name expression is not one that the program knows") /* unknown-name-expression */ \
    X(T, 0x26831d2, 105, "Ask for exactly the string that was added as a name expression, and only after the program has compiled.") /* unknown-name-expression */ \
    X(T, 0x2e611e1, 77, "The compiler itself failed. Read the program's log, and try another release.") /* internal-error */ \
    X(T, 0x1495962, 45, "The compiler could not write its timing file") /* timing-file-failed */ \
    X(T, 0x2495962, 51, "Check that the path given with --time is writable.") /* timing-file-failed */ \
    X(T, 0x162f27c, 56, "The compiler did not try to create a precompiled header") /* no-precompiled-header-attempted */ \
    X(T, 0x262f27c, 74, "Not a failure: none was requested, or automatic mode saw no need for one.") /* no-precompiled-header-attempted */ \
    X(T, 0x1ab97a6, 46, "The heap for precompiled headers is too small") /* precompiled-header-heap-full */ \
    X(T, 0x2ab97a6, 106, "Pass the result of nvrtcGetPCHHeapSizeRequired to nvrtcSetPCHHeapSize, then compile a new program object.") /* precompiled-header-heap-full */ \
    X(T, 0x19104cf, 44, "The precompiled header could not be created") /* precompiled-header-failed */ \
    X(T, 0x29104cf, 68, "Read the program log, and check that the folder for it is writable.") /* precompiled-header-failed */ \
    X(T, 0x14ed13b, 30, "The compilation was cancelled") /* compilation-cancelled */ \
    X(T, 0x24ed13b, 65, "The callback set with nvrtcSetFlowCallback asked for it to stop.") /* compilation-cancelled */ \
    X(T, 0x16291e9, 44, "The compiler could not write its time trace") /* time-trace-file-failed */ \
    X(T, 0x26291e9, 65, "Check that the path given with --fdevice-time-trace is writable.") /* time-trace-file-failed */ \
    X(T, 0x130c578, 61, "Another process is installing the compiler's bundled headers") /* header-installation-busy */ \
    X(T, 0x230c578, 76, "Try again later, or leave out NVRTC_INSTALL_HEADERS_NO_WAIT to wait for it.") /* header-installation-busy */ \

GPUENUM_TABLE_(gpuenum_table_nvrtcResult, "nvrtcResult", "nvrtc", STATUS, int32_t, 0, 19,
    GPUENUM_VALUES_nvrtcResult, GPUENUM_NONE_,
    GPUENUM_MEANINGS_nvrtcResult,
    GPUENUM_TEXTS_nvrtcResult);

#define GPUENUM_CHANGES_nvrtcResult_until_13_2_86(X, T) \
    X(T, 18u, NVRTC_ERROR_BUSY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvrtcResult_until_13_2_86, gpuenum_table_nvrtcResult, gpuenum_table_nvrtcResult,
    GPUENUM_CHANGES_nvrtcResult_until_13_2_86);

#define GPUENUM_CHANGES_nvrtcResult_until_12_9_86(X, T) \
    X(T, 17u, NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvrtcResult_until_12_9_86, gpuenum_table_nvrtcResult, gpuenum_table_nvrtcResult_until_13_2_86,
    GPUENUM_CHANGES_nvrtcResult_until_12_9_86);

#define GPUENUM_CHANGES_nvrtcResult_until_12_6_85(X, T) \
    X(T, 13u, NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED, LATER_VALUE) \
    X(T, 14u, NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED, LATER_VALUE) \
    X(T, 15u, NVRTC_ERROR_PCH_CREATE, LATER_VALUE) \
    X(T, 16u, NVRTC_ERROR_CANCELLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvrtcResult_until_12_6_85, gpuenum_table_nvrtcResult, gpuenum_table_nvrtcResult_until_12_9_86,
    GPUENUM_CHANGES_nvrtcResult_until_12_6_85);

#define GPUENUM_CHANGES_nvrtcResult_until_12_0_140(X, T) \
    X(T, 12u, NVRTC_ERROR_TIME_FILE_WRITE_FAILED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvrtcResult_until_12_0_140, gpuenum_table_nvrtcResult, gpuenum_table_nvrtcResult_until_12_6_85,
    GPUENUM_CHANGES_nvrtcResult_until_12_0_140);

const char *gpuenum_nvrtc_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_nvrtcResult), status);
}
#endif
