/* The status codes of valve. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "valve_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type valve_status */
#define GPUENUM_VALUES_valve_status(X, T) \
    X(T, 0, VALVE_OK, VALUE, 0x5465, 0) \
    X(T, 1, VALVE_STUCK, VALUE, 0x6b58, 0) \

#define GPUENUM_MEANINGS_valve_status(X, T) \
    X(T, 0, SUCCESS, 0xeccf3d, 0) /* valve-fine */ \
    X(T, 1, DEVICE_FAULT, 0x01b272, GPUENUM_STICKY_ | GPUENUM_GENERAL_) /* valve-stuck */ \

GPUENUM_TABLE_(valve_status, "valve_status", "valve", STATUS, int32_t, 0, 2,
    GPUENUM_VALUES_valve_status, GPUENUM_NONE_,
    GPUENUM_MEANINGS_valve_status, GPUENUM_NONE_);

const char *gpuenum_valve_name(int status)
{
    return gpuenum_name_inline_(GPUENUM_AT_(gpuenum_table_valve_status), status);
}
