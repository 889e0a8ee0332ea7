/* The types of alarm. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_alarm
#define GPUENUM_TABLES_alarm

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_alarm "1"

#define GPUENUM_TYPES_alarm(X) \
    X(alarm_event) /* type alarm_event */ \

#define GPUENUM_FORMER_TYPES_alarm(X) \

GPUENUM_TYPES_alarm(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_alarm(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_alarm_event GPUENUM_KNOWN_ /* type alarm_event */

GPUENUM_EXTERN_ const char *gpuenum_alarm_name(int status); /* type alarm_event */

#endif
