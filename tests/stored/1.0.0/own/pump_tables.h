/* The types of pump. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_pump
#define GPUENUM_TABLES_pump

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_pump "2"

#define GPUENUM_TYPES_pump(X) \
    X(pump_hose_flags) /* type pump_hose_flags */ \
    X(pump_open_flags) /* type pump_open_flags */ \
    X(pump_serial) /* type pump_serial */ \
    X(pump_speed) /* type pump_speed */ \
    X(pump_status) /* type pump_status */ \

#define GPUENUM_FORMER_TYPES_pump(X) \
    X(pump_gear) /* type pump_speed */ \

GPUENUM_TYPES_pump(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_pump(GPUENUM_DECLARE_)
#define GPUENUM_DIFFERS_pump_speed_1 ~, GPUENUM_WARN_("gpuenum: pump 1 numbers pump_speed differently from these tables, which are for pump 2. Generate tables from your own SDK.") /* type pump_speed */
#define GPUENUM_GUARD_pump_speed ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_DIFFERS_pump_speed, PUMP_VERSION)) /* type pump_speed */

GPUENUM_EXTERN_ const char *gpuenum_pump_name(int status); /* type pump_status */

#endif
