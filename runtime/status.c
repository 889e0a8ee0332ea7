/* Categories, stickiness and translation. */
#include "counterparts.h"
#include "meanings.h"
#include "words.h"

#ifndef GPUENUM_WITHOUT_NOTES_

gpuenum_category gpuenum_category_of(const gpuenum_type *type, int64_t status)
{
    const gpuenum_meaning_ *meaning = meaning_of(table_of(type), status);
    return meaning ? (gpuenum_category)(meaning->bits & GPUENUM_CATEGORY_BITS_)
                   : GPUENUM_CATEGORY_UNKNOWN;
}

bool gpuenum_is_sticky(const gpuenum_type *type, int64_t status)
{
    const gpuenum_meaning_ *meaning = meaning_of(table_of(type), status);
    return meaning && (meaning->bits & GPUENUM_STICKY_);
}

/* How well one code can stand for another, from worst to best. */
typedef enum { UNLIKE, SAME_CATEGORY, NAMED_AS_NEAREST, WIDER, SAME_CONDITION } likeness;

static likeness likeness_of(const gpuenum_meaning_ *meaning, const gpuenum_meaning_ *other)
{
    const uint32_t category = meaning->bits & GPUENUM_CATEGORY_BITS_;
    const uint32_t theirs = other->bits & GPUENUM_CATEGORY_BITS_;
    if (other->bits & GPUENUM_NOT_IN_SDK_)
        return UNLIKE;
    if (note_of(meaning) == note_of(other)) {
        if (theirs == GPUENUM_STANDS_IN_)
            return NAMED_AS_NEAREST;
        return meaning[1].bits == GPUENUM_NARROW_ ? WIDER : SAME_CONDITION;
    }
    /* Information is a kind of success, and all success is alike. */
    const bool is_near = theirs == GPUENUM_CATEGORY_SUCCESS
                             ? category == theirs || category == GPUENUM_CATEGORY_INFORMATION
                             : category == theirs && (other->bits & GPUENUM_GENERAL_);
    return is_near ? SAME_CATEGORY : UNLIKE;
}

static bool is_later(const gpuenum_type *type, int64_t status)
{
    gpuenum_constant constant;
    return gpuenum_find(type, status, &constant) && constant.later;
}

gpuenum_match gpuenum_translate(const gpuenum_type *from, int64_t status, const gpuenum_type *to,
                                int64_t *out)
{
    const gpuenum_type *table = table_of(to);
    const gpuenum_meaning_ *meaning = meaning_of(table_of(from), status);
#ifdef GPUENUM_COUNTERPARTS_H /* a vendored copy has it only if its tables can use it */
    if (!meaning)
        return find_counterpart(from, status, to, out);
#endif
    if (!meaning || !table)
        return GPUENUM_MATCH_NONE;

    /* Meanings are listed in order of preference, so the first of equals wins. */
    const gpuenum_meaning_ *best = from == to ? meaning : NULL;
    likeness most = best ? SAME_CONDITION : UNLIKE;
    for (const gpuenum_meaning_ *other = (const gpuenum_meaning_ *)part_at(table, table->meanings);
         other->bits; other++) {
        const likeness found = likeness_of(meaning, other);
        if (found > most && !is_later(to, status_of(table, other))) {
            best = other;
            most = found;
        }
    }
    if (!best)
        return GPUENUM_MATCH_NONE;
    if (out)
        *out = status_of(table, best);
    return most == SAME_CONDITION ? GPUENUM_MATCH_EXACT : GPUENUM_MATCH_NEAREST;
}

const char *gpuenum_category_name(gpuenum_category category)
{
    static const char names[][sizeof "invalid-argument"] = {"unknown", GPUENUM_CATEGORY_WORDS_};
    return names[(size_t)category < sizeof names / sizeof *names ? (size_t)category : 0];
}

#endif
