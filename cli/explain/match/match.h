/* The ways in which a status may start at a word. cli/README.md gives an example of each. */
#ifndef MATCH_H
#define MATCH_H

#include "explain/match/finding.h"

Finding match_name(const Line *line, const Word *word);
Finding match_stem(const Line *line, const Word *word);
Finding match_spelt_out(const Line *line, const Word *word);
Finding match_number(const Line *line, const Word *word);
Finding match_event(const Line *line, const Word *word);

/* The longest message that starts at the word. *length is in words. */
Finding match_message(const Line *line, const Word *word, size_t *length);

/* Whether the word is a number other than 0, and no part of a version, a time or a path. */
bool read_number(const Word *word, int64_t *number);

/* Few things but codes are negative, so such a number needs less to show that it is one. `mention`
 * is that of an API before it, or NULL. */
bool is_negative_code(const Word *mention, const Word *word, int64_t number);

#endif
