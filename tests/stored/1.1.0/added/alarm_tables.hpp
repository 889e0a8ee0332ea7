/* Ties the enums of alarm to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_alarm
#define GPUENUM_BINDINGS_alarm

#include "gpuenum.hpp"

#include "alarm_tables.h"

namespace gpuenum {
namespace detail {
}
}

namespace gpuenum { enum class alarm_event : int32_t {}; } /* type alarm_event */
GPUENUM_BIND(alarm_event, alarm_event) /* type alarm_event */

#endif
