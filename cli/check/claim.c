/* Compares what one row says with the headers. */
#include "check/claim.h"

#include "check/eras.h"
#include "common/types.h"

#include <stdlib.h>
#include <string.h>

/* Counts, masks and named sets of flags grow with each release. */
static bool is_movable(const Hit *hit)
{
    Hits parts = {NULL, 0};
    find_parts(hit, &parts);
    free(parts.items);
    return hit->constant.role > GPUENUM_ROLE_ALIAS || parts.count > 1;
}

/* A port defines as 0 the flags and options that it cannot honour. */
static bool is_placeholder(const Row *row)
{
    const gpuenum_kind kind = gpuenum_type_kind(row->entry->hit.type);
    return row->form == FORM_DEFINITION && row->number == 0 &&
           (row->is_macro ? kind != GPUENUM_KIND_STATUS : kind == GPUENUM_KIND_FLAGS);
}

static int64_t value_in(const Entry *entry, const char *release)
{
    gpuenum_constant then;
    return release && era_of(entry, entry->hit.constant.value) && constant_in(entry, release, &then)
               ? then.value
               : entry->hit.constant.value;
}

void judge_claim(Claim *claim, const Stated *stated)
{
    const Row *row = &claim->row;
    const char *api = gpuenum_type_api(row->entry->hit.type);
    const Hit *other = row->other ? &row->other->hit : NULL;
    const int64_t number = other ? other->constant.value : row->number;
    /* A name from another API is a translation. */
    if (row->form == FORM_ITEM || row->is_ignored ||
        (other && strcmp(gpuenum_type_api(other->type), api) != 0))
        return;
    const char *release = other ? NULL : stated_release(stated, row->entry->hit.type);
    claim->value = value_in(row->entry, release);
    EACH_NAMESAKE (entry, row->entry)
        if (is_same_number(value_in(entry, release), number))
            claim->truth = TRUTH_RIGHT;
    if (claim->truth == TRUTH_RIGHT || is_movable(&row->entry->hit) || (other && is_movable(other)))
        return;
    const Era *era = other ? NULL : era_of(row->entry, number);
    claim->truth = era ? TRUTH_FORMER : is_placeholder(row) ? TRUTH_NONE : TRUTH_WRONG;
    if (era && gpuenum_release_key_(era->first) >
                   gpuenum_release_key_(nearest_release(api, release ? release : release_of(api))))
        claim->since = era->first;
    else if (era)
        claim->until = era->last;
}
