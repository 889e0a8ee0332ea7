/* Builds whole tables while the command runs. They last as long as the program. */
#ifndef WHOLE_TABLE_H
#define WHOLE_TABLE_H

#include "gpuenum_table.h"

typedef struct {
    int64_t value;
    const char *name;
    uint32_t traits;
} DraftRow;

typedef struct {
    uint64_t key;
    const char *text;
} DraftText;

/* The parts of a table. Start with zeroes, and use the functions below to add to the lists. */
typedef struct {
    const char *name, *api;
    uint8_t kind, storage;
    DraftRow *rows; /* those that name a value come first, in rising order */
    gpuenum_meaning_ *meanings;
    DraftText *texts;
    size_t row_count, meaning_count, text_count;
} Draft;

void draft_add_row(Draft *draft, DraftRow row);
void draft_add_meaning(Draft *draft, gpuenum_meaning_ meaning);
void draft_add_text(Draft *draft, DraftText text);

/* Empties the lists. The result is NULL if they are past the limits of a table. */
gpuenum_type *table_from_draft(Draft *draft);

/* A whole table with an edition's rows, with or without those that came later. It is made only
 * once. NULL gives NULL. */
const gpuenum_type *whole_table(const gpuenum_type *edition, bool keeps_later);

#endif
