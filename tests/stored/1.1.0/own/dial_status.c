/* The status codes of dial. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "dial_tables.h"
#ifdef __has_include
#if __has_include("dial_docs.def")
#include "dial_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type dial_status */
#define GPUENUM_VALUES_dial_status(X, T) \
    X(T, 0, DIAL_OK, VALUE, 0x3bc3, 19) \
    X(T, 20, DIAL_STUCK, VALUE, 0x648d, 0) \
    X(T, 21, DIAL_NO_MEMORY, VALUE, 0x476e, 77) \
    X(T, 99, DIAL_UNLISTED, VALUE, 0x078e, 0) \

#ifndef GPUENUM_DOCS_dial_status
#define GPUENUM_DOCS_dial_status(X, T)
#endif
#define GPUENUM_MEANINGS_dial_status(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 20, INVALID_STATE, 0x5c32ca, 0) /* stuck */ \
    X(T, 21, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 99, INVALID_STATE, 0x5c32ca, 0) /* stuck */ \

#define GPUENUM_TEXTS_dial_status(X, T) \
    X(T, 0x15c32ca, 23, "The dial does not turn") /* stuck */ \
    GPUENUM_DOCS_dial_status(X, T) \

GPUENUM_TABLE_(dial_status, "dial_status", "dial", STATUS, int32_t, 0, 100,
    GPUENUM_VALUES_dial_status, GPUENUM_NONE_,
    GPUENUM_MEANINGS_dial_status,
    GPUENUM_TEXTS_dial_status);

const char *gpuenum_dial_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_dial_status), status);
}
