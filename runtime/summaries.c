/* The summaries of status codes, in a file of their own so that only their users link them. */
#include "hash.h"
#include "meanings.h"

#ifndef GPUENUM_WITHOUT_NOTES_
GPUENUM_TEXT_TABLE_(shared_summaries, GPUENUM_SUMMARIES_);

const char *gpuenum_summary(const gpuenum_type *type, int64_t status)
{
    const gpuenum_type *table = table_of(type);
    const gpuenum_meaning_ *meaning = meaning_of(table, status);
    const char *own = meaning ? own_text(table, meaning, GPUENUM_SUMMARY_KEY_) : NULL;
    return own || !meaning ? own
                           : text_in(&shared_summaries, 0, GPUENUM_SUMMARY_KEY_ | note_of(meaning));
}
#else
/* The check macros and gpuenum.hpp still ask. */
const char *gpuenum_summary(const gpuenum_type *type, int64_t status)
{
    (void)type;
    (void)status;
    return NULL;
}
#endif
