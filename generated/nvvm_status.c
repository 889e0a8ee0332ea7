/* The status codes of nvvm. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvvm_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvvmResult
#define GPUENUM_VALUES_nvvmResult(X, T) \
    X(T, 0, NVVM_SUCCESS, VALUE, 0x8081, 0) \
    X(T, 1, NVVM_ERROR_OUT_OF_MEMORY, VALUE, 0x8cf6, 0) \
    X(T, 2, NVVM_ERROR_PROGRAM_CREATION_FAILURE, VALUE, 0xf380, 0) \
    X(T, 3, NVVM_ERROR_IR_VERSION_MISMATCH, VALUE, 0xae83, 0) \
    X(T, 4, NVVM_ERROR_INVALID_INPUT, VALUE, 0x8e82, 0) \
    X(T, 5, NVVM_ERROR_INVALID_PROGRAM, VALUE, 0xb410, 0) \
    X(T, 6, NVVM_ERROR_INVALID_IR, VALUE, 0x0bd5, 0) \
    X(T, 7, NVVM_ERROR_INVALID_OPTION, VALUE, 0x4593, 0) \
    X(T, 8, NVVM_ERROR_NO_MODULE_IN_PROGRAM, VALUE, 0xa624, 0) \
    X(T, 9, NVVM_ERROR_COMPILATION, VALUE, 0xe8f2, 0) \
    X(T, 10, NVVM_ERROR_CANCELLED, VALUE, 0xb755, 0) \

#define GPUENUM_MEANINGS_nvvmResult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 2, INTERNAL, 0xb1ce02, 0) /* program-creation-failed */ \
    X(T, 3, INSTALLATION, 0x18dba1, 0) /* intermediate-version-mismatch */ \
    X(T, 4, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5, INVALID_HANDLE, 0x65d710, 0) /* invalid-program */ \
    X(T, 6, BUILD, 0x4025f4, 0) /* invalid-intermediate-module */ \
    X(T, 7, BUILD, 0x8c9a43, 0) /* invalid-build-option */ \
    X(T, 8, INVALID_STATE, 0x6a7cbe, 0) /* no-module-to-compile */ \
    X(T, 9, BUILD, 0xdd1bf1, 0) /* compilation-failed */ \
    X(T, 10, BUILD, 0x4ed13b, 0) /* compilation-cancelled */ \
    X(T, 1, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \
    X(T, 4, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 4, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_nvvmResult(X, T) \
    X(T, 0x1b1ce02, 72, "The compiler could not create the program object, or add an input to it") /* program-creation-failed */ \
    X(T, 0x118dba1, 65, "The module's IR is of a version that this compiler does not take") /* intermediate-version-mismatch */ \
    X(T, 0x218dba1, 159, "The front end, such as Numba, and the CUDA toolkit do not suit each other. Upgrade the older one, and check that CUDA_HOME leads to the toolkit that you mean.") /* intermediate-version-mismatch */ \
    X(T, 0x2db783b, 74, "Check the pointers and sizes that were passed, such as a module's buffer.") /* invalid-value */ \
    X(T, 0x265d710, 65, "Use a handle from nvvmCreateProgram that has not been destroyed.") /* invalid-program */ \
    X(T, 0x14025f4, 29, "The module's IR is not valid") /* invalid-intermediate-module */ \
    X(T, 0x24025f4, 59, "nvvmVerifyProgram and nvvmGetProgramLog say what is wrong.") /* invalid-intermediate-module */ \
    X(T, 0x28c9a43, 124, "Often -arch names an architecture that this libNVVM does not know, or no longer supports. Use a toolkit that suits the GPU.") /* invalid-build-option */ \
    X(T, 0x16a7cbe, 37, "The program has no module to compile") /* no-module-to-compile */ \
    X(T, 0x26a7cbe, 43, "Add one with nvvmAddModuleToProgram first.") /* no-module-to-compile */ \
    X(T, 0x2dd1bf1, 83, "nvvmGetProgramLog has the compiler's messages, which Numba prints after this code.") /* compilation-failed */ \
    X(T, 0x14ed13b, 30, "The compilation was cancelled") /* compilation-cancelled */ \
    X(T, 0x24ed13b, 34, "The program asked for it to stop.") /* compilation-cancelled */ \

GPUENUM_TABLE_(gpuenum_table_nvvmResult, "nvvmResult", "nvvm", STATUS, int32_t, 0, 11,
    GPUENUM_VALUES_nvvmResult, GPUENUM_NONE_,
    GPUENUM_MEANINGS_nvvmResult,
    GPUENUM_TEXTS_nvvmResult);

#define GPUENUM_CHANGES_nvvmResult_until_12_6_85(X, T) \
    X(T, 10u, NVVM_ERROR_CANCELLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvvmResult_until_12_6_85, gpuenum_table_nvvmResult, gpuenum_table_nvvmResult,
    GPUENUM_CHANGES_nvvmResult_until_12_6_85);

const char *gpuenum_nvvm_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_nvvmResult), status);
}
#endif
