/* The APIs in this folder. Written by gpuenum-gen; do not edit. */
#include "cuda_tables.h"

#define GPUENUM_APIS_(X) \
    X(cuda) \

