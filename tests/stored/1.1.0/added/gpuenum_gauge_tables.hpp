/* Ties the enums of gauge to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_gpuenum_gauge
#define GPUENUM_BINDINGS_gpuenum_gauge

#include "gpuenum.hpp"

#include "gpuenum_gauge_tables.h"

namespace gpuenum {
namespace detail {
#ifndef GAUGE_SUCCESS /* type gauge_status */
GPUENUM_OFFER_BY_(gauge_status, GAUGE_SUCCESS) /* type gauge_status */
#endif /* type gauge_status */
}
}

#endif
