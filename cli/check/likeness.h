/* Finds the constant that a loosely spelt row of a table was meant for. */
#ifndef LIKENESS_H
#define LIKENESS_H

#include "check/match.h"

/* `first` to `end` are the matches of a table, and `item` is a row that has none. `near` is the
 * first match after it, or `end`. Gives the constant and sets *label, or gives NULL. */
const Entry *find_likeness(const Item *item, const Match *first, const Match *near,
                           const Match *end, const Label **label);

#endif
