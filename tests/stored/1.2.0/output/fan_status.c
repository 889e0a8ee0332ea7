/* The status codes of fan. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "fan_tables.h"
#ifdef __has_include
#if __has_include("fan_docs.def")
#include "fan_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type fan_status */
#define GPUENUM_VALUES_fan_status(X, T) \
    X(T, 0, FAN_OK, VALUE, 0x3735, 0) \
    X(T, 1, FAN_UNPLUGGED, VALUE, 0x5c26, 0) \
    X(T, 2, FAN_STUCK, VALUE, 0xc767, 6) \
    X(T, 9, FAN_JAMMED, VALUE, 0x3f3c, 0) \

#define GPUENUM_OTHERS_fan_status(X, T) \
    X(T, 2, FAN_DUSTY, RETIRED_MARKER, 0x7e92, 0) \

#ifndef GPUENUM_DOCS_fan_status
#define GPUENUM_DOCS_fan_status(X, T)
#endif
#define GPUENUM_TEXTS_fan_status(X, T) \
    GPUENUM_DOCS_fan_status(X, T) \

GPUENUM_TABLE_(fan_status, "fan_status", "fan", STATUS, int32_t, 0, 10,
    GPUENUM_VALUES_fan_status,
    GPUENUM_OTHERS_fan_status, GPUENUM_NONE_,
    GPUENUM_TEXTS_fan_status);

const char *gpuenum_fan_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_fan_status), status);
}
