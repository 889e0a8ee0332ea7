/* The APIs in this folder. Written by gpuenum-gen; do not edit. */
#include "gfx_tables.h"
#include "nccl_tables.h"

#define GPUENUM_APIS_(X) \
    X(gfx) \
    X(nccl) \

