/* The status codes of hiprtc. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hiprtc_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcResult
#define GPUENUM_VALUES_hiprtcResult(X, T) \
    X(T, 0, HIPRTC_SUCCESS, VALUE, 0x9c60, 0) \
    X(T, 1, HIPRTC_ERROR_OUT_OF_MEMORY, VALUE, 0x836c, 0) \
    X(T, 2, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE, VALUE, 0x1c17, 0) \
    X(T, 3, HIPRTC_ERROR_INVALID_INPUT, VALUE, 0xcbd2, 0) \
    X(T, 4, HIPRTC_ERROR_INVALID_PROGRAM, VALUE, 0x0803, 0) \
    X(T, 5, HIPRTC_ERROR_INVALID_OPTION, VALUE, 0xe472, 0) \
    X(T, 6, HIPRTC_ERROR_COMPILATION, VALUE, 0x489d, 0) \
    X(T, 7, HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE, VALUE, 0xa02f, 0) \
    X(T, 8, HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, VALUE, 0x5492, 0) \
    X(T, 9, HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, VALUE, 0x8435, 0) \
    X(T, 10, HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID, VALUE, 0x652c, 0) \
    X(T, 11, HIPRTC_ERROR_INTERNAL_ERROR, VALUE, 0xf41b, 88) \
    X(T, 100, HIPRTC_ERROR_LINKING, VALUE, 0xb177, 0) \

#define GPUENUM_MEANINGS_hiprtcResult(X, T) \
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
    X(T, 100, BUILD, 0x035b01, 0) /* link-failed */ \
    X(T, 1, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \
    X(T, 3, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_hiprtcResult(X, T) \
    X(T, 0x1b1ce02, 72, "The compiler could not create the program object, or add an input to it") /* program-creation-failed */ \
    X(T, 0x2b1ce02, 137, "From hiprtcLinkAddFile or hiprtcLinkAddData, the input could not be read or is not of the type given. Check the path and the input type.") /* program-creation-failed */ \
    X(T, 0x2db783b, 90, "Look for a NULL source, name or output pointer, or a count that does not match its array.") /* invalid-value */ \
    X(T, 0x28c9a43, 183, "Comes from hiprtcLinkCreate: check that each option is one that AMD's linker takes, and has its value at the same index. A bad compiler option gives HIPRTC_ERROR_COMPILATION instead.") /* invalid-build-option */ \
    X(T, 0x2dd1bf1, 132, "Fetch the compiler's messages with hiprtcGetProgramLogSize and hiprtcGetProgramLog. A bad compiler option is reported this way too.") /* compilation-failed */ \
    X(T, 0x14b5d13, 60, "The compiler could not load or use its built-in definitions") /* compiler-builtins-failed */ \
    X(T, 0x1c15b8e, 44, "A name expression was added after compiling") /* name-expression-too-late */ \
    X(T, 0x1f17f9b, 46, "A mangled name was asked for before compiling") /* lowered-name-too-early */ \
    X(T, 0x16831d2, 54, "The name expression is not one that the program knows") /* unknown-name-expression */ \
    X(T, 0x26831d2, 105, "Ask for exactly the string that was added as a name expression, and only after the program has compiled.") /* unknown-name-expression */ \
    X(T, 0x2e611e1, 100, "The library could not set itself up for this call, so nothing was compiled. Check free host memory.") /* internal-error */ \

GPUENUM_TABLE_(gpuenum_table_hiprtcResult, "hiprtcResult", "hiprtc", STATUS, int32_t, 0, 101,
    GPUENUM_VALUES_hiprtcResult, GPUENUM_NONE_,
    GPUENUM_MEANINGS_hiprtcResult,
    GPUENUM_TEXTS_hiprtcResult);

#define GPUENUM_CHANGES_hiprtcResult_until_5_2_21153(X, T) \
    X(T, 100u, HIPRTC_ERROR_LINKING, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_hiprtcResult_until_5_2_21153, gpuenum_table_hiprtcResult, gpuenum_table_hiprtcResult,
    GPUENUM_CHANGES_hiprtcResult_until_5_2_21153);

const char *gpuenum_hiprtc_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_hiprtcResult), status);
}
#endif
