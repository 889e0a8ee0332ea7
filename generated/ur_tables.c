/* The enums and flags of ur. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "ur_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */
