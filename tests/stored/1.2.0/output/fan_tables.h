/* The types of fan. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_fan
#define GPUENUM_TABLES_fan

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_fan "2.0"

#define GPUENUM_TYPES_fan(X) \
    X(fan_speed) /* type fan_speed */ \
    X(fan_status) /* type fan_status */ \

#define GPUENUM_FORMER_TYPES_fan(X) \

GPUENUM_TYPES_fan(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_fan(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_fan_speed GPUENUM_KNOWN_ /* type fan_speed */
#define GPUENUM_TYPE_fan_status GPUENUM_KNOWN_ /* type fan_status */
#define GPUENUM_DIFFERS_fan_status_1_4 ~, GPUENUM_WARN_("gpuenum: fan 1.4 numbers fan_status differently from these tables, which are for fan 2.0. Generate tables from your own SDK.") /* type fan_status */
#define GPUENUM_GUARD_fan_status ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_DIFFERS_fan_status, FAN_MAJOR), FAN_MINOR)) /* type fan_status */

GPUENUM_EXTERN_ const char *gpuenum_fan_name(int status); /* type fan_status */

#endif
