/* Ties the enums of pump to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_pump
#define GPUENUM_BINDINGS_pump

#include "gpuenum.hpp"

#include "pump_tables.h"

namespace gpuenum {
namespace detail {
#ifndef PUMP_LAST /* type pump_serial */
GPUENUM_BIND_BY_(pump_serial, PUMP_LAST) /* type pump_serial */
#endif /* type pump_serial */
#ifndef PUMP_FAST /* type pump_speed */
GPUENUM_BIND_GUARDED_(pump_speed, PUMP_FAST, 5, "gpuenum: your SDK numbers pump_speed differently from these tables, which are for pump 2. Generate tables from your own SDK.") /* type pump_speed */
#endif /* type pump_speed */
#ifndef PUMP_OK /* type pump_status */
GPUENUM_BIND_BY_(pump_status, PUMP_OK) /* type pump_status */
#endif /* type pump_status */
}
}

#endif
