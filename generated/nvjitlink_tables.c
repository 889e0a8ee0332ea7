/* The enums and flags of nvjitlink. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvjitlink_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */
