/* The APIs in this folder. Written by gpuenum-gen; do not edit. */
#include "nccl_tables.h"
#include "vulkan_tables.h"

#define GPUENUM_APIS_(X) \
    X(nccl) \
    X(vulkan) \

