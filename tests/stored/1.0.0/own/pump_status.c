/* The status codes of pump. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "pump_tables.h"
#ifdef __has_include
#if __has_include("pump_docs.def")
#include "pump_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type pump_status */
#define GPUENUM_VALUES_pump_status(X, T) \
    X(T, -1, PUMP_BAD_CALL, VALUE, 0x62a9, 0) \
    X(T, 0, PUMP_OK, VALUE, 0x8ffe, 0) \
    X(T, 1, PUMP_NO_MEMORY, VALUE, 0x0378, 0) \
    X(T, 2, PUMP_DRY, VALUE, 0x6f5c, 0) \
    X(T, 3, PUMP_LEAKS, RETIRED_VALUE, 0xfd4f, 0) \

#define GPUENUM_OTHERS_pump_status(X, T) \
    X(T, 1, PUMP_FULL, DEPRECATED_ALIAS, 0xeba7, 0) \
    X(T, 2147483647, PUMP_STATUS_MAX, MARKER, 0x660a, 0) \

#ifndef GPUENUM_DOCS_pump_status
#define GPUENUM_DOCS_pump_status(X, T)
#endif
#define GPUENUM_MEANINGS_pump_status(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, -1, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 1, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 2, DEVICE_FAULT, 0x291397, GPUENUM_STICKY_ | GPUENUM_GENERAL_) /* dry */ \
    X(T, 99, SYSTEM, 0x3f7bba, GPUENUM_NOT_IN_SDK_) /* overheated */ \

#define GPUENUM_TEXTS_pump_status(X, T) \
    X(T, 0x1db783b, 26, "The pump refused the call") /* invalid-value */ \
    X(T, 0x2db783b, 253, "Look for a NULL pointer, a range past the end of a buffer, clashing flags or a struct left uninitialized; after a launch, for too large a block or too much shared memory. Recent CUDA drivers say more with CUDA_LOG_FILE=stderr, HIP with AMD_LOG_LEVEL=3.") /* invalid-value */ \
    X(T, 0x1291397, 17, "The pump ran dry") /* dry */ \
    X(T, 0x2291397, 40, "Open the inlet valve, then start again.") /* dry */ \
    X(T, 0x13f7bba, 21, "The motor is too hot") /* overheated */ \
    GPUENUM_DOCS_pump_status(X, T) \

GPUENUM_TABLE_(pump_status, "pump_status", "pump", STATUS, int32_t, -1, 5,
    GPUENUM_VALUES_pump_status,
    GPUENUM_OTHERS_pump_status,
    GPUENUM_MEANINGS_pump_status,
    GPUENUM_TEXTS_pump_status);

const char *gpuenum_pump_name(int status)
{
    return gpuenum_name_inline_(GPUENUM_AT_(gpuenum_table_pump_status), status);
}
