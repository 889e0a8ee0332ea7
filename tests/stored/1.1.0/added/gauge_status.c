/* The status codes of gauge. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "gpuenum_gauge_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type gauge_status */
#define GPUENUM_VALUES_gauge_status(X, T) \
    X(T, 0, GAUGE_SUCCESS, VALUE, 0x2e73, 0) \
    X(T, 1, GAUGE_ERROR_NEEDLE_BENT, VALUE, 0x09cf, 0) \
    X(T, 2, GAUGE_ERROR_GLASS_BROKEN, VALUE, 0xda18, 0) \
    X(T, 3, GAUGE_ERROR_OLD, VALUE, 0xb38d, 0) \

#define GPUENUM_MEANINGS_gauge_status(X, T) \
    X(T, 0, SUCCESS, 0x251f30, 0) /* gauge-fine */ \
    X(T, 1, DEVICE_FAULT, 0x1397c7, 0) /* needle-bent */ \
    X(T, 2, SYSTEM, 0x4166d3, 0) /* glass-broken */ \
    X(T, 3, DEVICE_FAULT, 0x1397c7, GPUENUM_NOT_IN_SDK_) /* needle-bent */ \
    X(T, 1, INTERNAL, 0x000000, GPUENUM_GENERAL_) /* needle-bent */ \

#define GPUENUM_TEXTS_gauge_status(X, T) \
    X(T, 0x21397c7, 23, "Straighten the needle.") /* needle-bent */ \

GPUENUM_YIELD_TABLE_(gauge_status)
GPUENUM_TABLE_(gauge_status, "gauge_status", "gauge", STATUS, int32_t, 0, 4,
    GPUENUM_VALUES_gauge_status, GPUENUM_NONE_,
    GPUENUM_MEANINGS_gauge_status,
    GPUENUM_TEXTS_gauge_status);

GPUENUM_WEAK_ const char *gpuenum_gauge_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_gauge_status), status);
}
