/* What the files on notes share: finding a status code's note and its text. */
#ifndef GPUENUM_MEANINGS_H
#define GPUENUM_MEANINGS_H

#include "internal.h"

#include "gpuenum_notes.def"

#ifndef GPUENUM_WITHOUT_NOTES_
/* The code that a meaning is about. It holds only the low 32 bits, so in a table of 64 the sign
 * is that of the constant. */
static inline int64_t status_of(const gpuenum_type *table, const gpuenum_meaning_ *meaning)
{
    gpuenum_constant constant;
    if (table->storage > GPUENUM_uint32_t_ && meaning->status > INT32_MAX)
        return gpuenum_find(table, meaning->status, &constant) ? constant.value
                                                               : (int32_t)meaning->status;
    return as_stored(table, meaning->status);
}

/* The status code's entry among the table's meanings, or NULL. */
static inline const gpuenum_meaning_ *meaning_of(const gpuenum_type *table, int64_t status)
{
    if (!table || !fits_32_bits(status))
        return NULL;
    for (const gpuenum_meaning_ *meaning =
             (const gpuenum_meaning_ *)part_at(table, table->meanings);
         meaning->bits; meaning++)
        if (meaning->status == (uint32_t)status)
            return status_of(table, meaning) == as_stored(table, status) ||
                           gpuenum_find(table, status, NULL)
                       ? meaning
                       : NULL;
    return NULL;
}

static inline uint32_t note_of(const gpuenum_meaning_ *meaning)
{
    return meaning->bits >> GPUENUM_NOTE_SHIFT_;
}

/* A summary or hint that the type's own table holds, or NULL. */
static inline const char *own_text(const gpuenum_type *table, const gpuenum_meaning_ *meaning,
                                   uint32_t which)
{
    return text_in(table, table->texts, which | note_of(meaning));
}
#endif

#endif
