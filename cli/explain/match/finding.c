/* One error in one line: the codes that it could be. */
#include "explain/match/finding.h"

#include <string.h>

bool same_status(const Hit *left, const Hit *right)
{
    return left->type == right->type && left->constant.value == right->constant.value &&
           (left->type || strcmp(left->constant.name, right->constant.name) == 0);
}

bool could_be(const Finding *finding, const Hit *hit)
{
    for (size_t i = 0; i < finding->count; i++)
        if (same_status(&finding->codes[i].hit, hit))
            return true;
    return false;
}

bool is_failure(const Hit *hit)
{
    const gpuenum_category category = gpuenum_category_of(hit->type, hit->constant.value);
    return hit->constant.value != 0 && category != GPUENUM_CATEGORY_SUCCESS &&
           category != GPUENUM_CATEGORY_NOT_READY && category != GPUENUM_CATEGORY_INFORMATION;
}

static bool is_outdated(const Code *code)
{
    return !code->until && (code->hit.constant.deprecated || code->hit.constant.retired);
}

static bool is_likelier(const Code *left, const Code *right)
{
    if (is_outdated(left) != is_outdated(right))
        return is_outdated(right);
    if (!left->until != !right->until)
        return !left->until;
    if (left->api != right->api)
        return left->api < right->api;
    if (left->until && strcmp(left->until, right->until) != 0)
        return gpuenum_release_key_(left->until) > gpuenum_release_key_(right->until);
    return hit_bits(&left->hit) < hit_bits(&right->hit);
}

void finding_add(Finding *finding, Code code)
{
    if (finding->count == MOST_CODES || could_be(finding, &code.hit))
        return;
    size_t at = finding->count++;
    for (; at > 0 && is_likelier(&code, &finding->codes[at - 1]); at--)
        finding->codes[at] = finding->codes[at - 1];
    finding->codes[at] = code;
}
