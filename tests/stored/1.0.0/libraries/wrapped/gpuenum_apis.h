/* The APIs in this folder. Written by gpuenum-gen; do not edit. */
#include "app_tables.h"

#define GPUENUM_APIS_(X) \
    X(app) \

