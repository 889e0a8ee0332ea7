/* The APIs in this folder. Written by gpuenum-gen; do not edit. */
#include "alarm_tables.h"
#include "gpuenum_gauge_tables.h"

#define GPUENUM_APIS_(X) \
    X(alarm) \
    X(gauge) \

