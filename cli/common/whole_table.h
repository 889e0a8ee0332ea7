/* Makes a table of its own for an edition that shares one. */
#ifndef WHOLE_TABLE_H
#define WHOLE_TABLE_H

#include "gpuenum.h"

/* A whole table with the edition's rows, with or without those that came later. It lasts as long as
 * the program, and is made only once. NULL gives NULL. */
const gpuenum_type *whole_table(const gpuenum_type *edition, bool keeps_later);

#endif
