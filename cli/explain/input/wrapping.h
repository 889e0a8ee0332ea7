/* Joins the rows into which a terminal has broken a line. */
#ifndef WRAPPING_H
#define WRAPPING_H

#include "explain/input/cutter.h"
#include "explain/rules/rulebook.h"

/* Start with zeroes up to `text`. */
typedef struct {
    size_t width;         /* of the widest row so far */
    uint64_t witness;     /* the shape of a row of that width which the next may continue, or 0 */
    bool has_break;       /* one such row ends in a word */
    bool is_proven;       /* by that, and by a second such row or a width that is usual */
    Piece held;           /* rows that the next may continue; or empty */
    size_t last, columns; /* where the last of them starts, and how wide it is */
    char text[LONGEST_PIECE];
} Wrapping;

/* Hands on whole lines, perhaps only at a later call. A NULL row is the end. */
void unwrap_row(Wrapping *wrapping, const Rulebook *book, const Piece *row, TakePiece *take,
                void *context);

#endif
