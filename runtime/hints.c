/* The hints of status codes, in a file of their own so that only their users link them. */
#include "hash.h"
#include "meanings.h"

#ifndef GPUENUM_WITHOUT_NOTES_
GPUENUM_TEXT_TABLE_(shared_hints, GPUENUM_HINTS_);

#define RETURN_IF_SAME(given, from, to) \
    if ((given) == (from))              \
        return (to);

/* APIs that have the same hint share its text. */
static uint64_t key_of_text(uint64_t key)
{
    GPUENUM_SAME_HINTS_(RETURN_IF_SAME, key)
    return key;
}

const char *gpuenum_hint(const gpuenum_type *type, int64_t status)
{
    const gpuenum_type *table = table_of(type);
    const gpuenum_meaning_ *meaning = meaning_of(table, status);
    if (!meaning)
        return NULL;
    const uint64_t neutral = GPUENUM_HINT_KEY_ | note_of(meaning);
    const char *hint = own_text(table, meaning, GPUENUM_HINT_KEY_);
    if (!hint)
        hint = text_in(&shared_hints, 0,
                       key_of_text(gpuenum_api_key_(gpuenum_type_api(table)) | neutral));
    return hint ? hint : text_in(&shared_hints, 0, neutral);
}
#endif
