/* The status codes of alarm. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "alarm_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type alarm_event */
#define GPUENUM_VALUES_alarm_event(X, T) \
    X(T, 7, ALARM_SMOKE, VALUE, 0x7d9a, 0) \

#define GPUENUM_MEANINGS_alarm_event(X, T) \
    X(T, 7, SYSTEM, 0x93a4ba, 0) /* smoke */ \

GPUENUM_TABLE_(alarm_event, "alarm_event", "alarm", STATUS, int32_t, 7, 1,
    GPUENUM_VALUES_alarm_event, GPUENUM_NONE_,
    GPUENUM_MEANINGS_alarm_event, GPUENUM_NONE_);

const char *gpuenum_alarm_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_alarm_event), status);
}
