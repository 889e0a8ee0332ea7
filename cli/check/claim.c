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
    return row->form == FORM_DEFINITION && row->number == 0 &&
           gpuenum_type_kind(row->entry->hit.type) != GPUENUM_KIND_STATUS;
}

Claim claim_of(const Row *row)
{
    Claim claim = {.row = *row, .truth = TRUTH_NONE};
    if (row->form == FORM_ITEM)
        return claim;
    const Hit *other = row->other ? &row->other->hit : NULL;
    const int64_t number = other ? other->constant.value : row->number;
    /* A name from another API is a translation. */
    if (other && strcmp(gpuenum_type_api(other->type), gpuenum_type_api(row->entry->hit.type)) != 0)
        return claim;
    EACH_NAMESAKE (entry, row->entry)
        if (is_same_number(entry->hit.constant.value, number))
            claim.truth = TRUTH_RIGHT;
    if (claim.truth == TRUTH_RIGHT || is_movable(&row->entry->hit) || (other && is_movable(other)))
        return claim;
    const Era *era = other ? NULL : era_of(row->entry, number);
    if (!era) {
        claim.truth = is_placeholder(row) ? TRUTH_NONE : TRUTH_WRONG;
        return claim;
    }
    const char *release = release_of(gpuenum_type_api(row->entry->hit.type));
    claim.truth = TRUTH_FORMER;
    if (gpuenum_release_key_(era->first) > gpuenum_release_key_(release))
        claim.since = era->first;
    else
        claim.until = era->last;
    return claim;
}
