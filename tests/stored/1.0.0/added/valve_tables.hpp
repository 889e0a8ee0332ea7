/* Ties the enums of valve to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_valve
#define GPUENUM_BINDINGS_valve

#include "gpuenum.hpp"

#include "valve_tables.h"

namespace gpuenum {
namespace detail {
#ifndef VALVE_OK /* type valve_status */
GPUENUM_BIND_BY_(valve_status, VALVE_OK) /* type valve_status */
#endif /* type valve_status */
}
}

#endif
