/* The prefixes that no rule knows, as a file's own lines show them. */
#ifndef MARGIN_H
#define MARGIN_H

#include "explain/decode/record.h"

enum { LONGEST_MARGIN = 160, MOST_MARGINS = 8, WITNESSES = 2 };

typedef struct {
    char text[LONGEST_MARGIN + 1]; /* as one line had it, without the blanks after it */
    size_t blanks;
} Margin;

/* Start with zeroes. */
typedef struct {
    Margin items[MOST_MARGINS]; /* the last that were learnt, in a ring */
    size_t count;
    uint64_t digest;                                 /* of all of them */
    char earlier[WITNESSES + 1][2 * LONGEST_MARGIN]; /* how the last lines start, in a ring */
    size_t line_count;
} Margins;

/* Call it for each line, before it is read. */
void note_line(Margins *margins, const char *bytes, size_t length);

/* If a margin starts the body, it goes past that and any further prefixes, gives
 * in *kind what take_prefixes() does, and returns true. */
bool take_margin(const Margins *margins, const Rulebook *book, Record *record, RuleKind *kind);

/* The first words in the midst of a text that a program prints only at the start of a line; or
 * NULL.
 */
const char *landmark_within(const Rulebook *book, const char *text);
bool is_landmark(const Rulebook *book, const char *text);

/* Whether the lines before this one have the same margin as it has from `body` to `landmark`. */
bool find_margin(const Margins *margins, const Rulebook *book, const char *body,
                 const char *landmark, Margin *margin);

void add_margin(Margins *margins, const Margin *margin);

#endif
