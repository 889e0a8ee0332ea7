/* Finds the codes that a file's table of statuses lacks. */
#ifndef GAPS_H
#define GAPS_H

#include "check/claim.h"

/* What a file does with a constant, as bits. */
typedef enum { USE_MENTIONED = 1, USE_DEFINED = 2, USE_LISTED = 4, USE_NAMED = 8 } Use;

Use use_in(const Row *row);

/* Appends what is lacking of the status type that starts with `first`, if the file has a table of
 * it. `uses` has the Uses of each of that type's constants, and `release` may be NULL. Says whether
 * that table is one of definitions. */
bool find_gaps(const Entry *first, const uint8_t *uses, const char *release, Hits *missing);

#endif
