/* The types of valve. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_valve
#define GPUENUM_TABLES_valve

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_valve "unknown"

#define GPUENUM_TYPES_valve(X) \
    X(valve_status) /* type valve_status */ \

#define GPUENUM_FORMER_TYPES_valve(X) \

GPUENUM_TYPES_valve(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_valve(GPUENUM_DECLARE_)

GPUENUM_EXTERN_ const char *gpuenum_valve_name(int status); /* type valve_status */

#endif
