/* The types of gauge. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_gpuenum_gauge
#define GPUENUM_TABLES_gpuenum_gauge

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

/* A user's tables may define these macros too, so only the runtime gets them. */
#if (defined(GPUENUM_LISTS_) || defined(GPUENUM_VENDORED_)) && !defined(GPUENUM_TABLES_gauge)
#define GPUENUM_SDK_gauge "unknown"

#define GPUENUM_TYPES_gauge(X) \
    X(gauge_status) /* type gauge_status */ \

#define GPUENUM_FORMER_TYPES_gauge(X) \

#endif

GPUENUM_DECLARE_(gauge_status) /* type gauge_status */

#define GPUENUM_TYPE_gauge_status GPUENUM_KNOWN_ /* type gauge_status */

GPUENUM_EXTERN_ const char *gpuenum_gauge_name(int status); /* type gauge_status */

#endif
