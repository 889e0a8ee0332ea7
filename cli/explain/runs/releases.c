/* Reads a bare number by the release of its SDK, where the log states that. */
#include "explain/runs/releases.h"

#include "common/types.h"

#include <stdio.h>

/* A release with no dots is packed: 8907 is 8.9.7, and 90100 is 9.1.0. */
static const gpuenum_type *edition_in(const Clue *clue, const gpuenum_type *type)
{
    const int packed = strchr(clue->quote, '.') ? 0 : number_in(clue->quote);
    const int major = packed < 10000 ? 1000 : 10000;
    char release[64];
    snprintf(release, sizeof release, "%d.%d.%d", packed / major, packed % major / 100,
             packed % 100);
    return edition_for(type, packed >= 1000 ? release : clue->quote);
}

static bool is_stated_reading(const Run *run, const Code *code, int64_t number)
{
    const Hit *hit = &code->hit;
    bool is_stated = false;
    for (size_t i = 0; i < run->clue_count; i++) {
        const Rule *rule = run->clues[i].pattern->rule;
        if (rule->kind != RULE_RELEASE || strcmp(rule->name, hit_api(hit)) != 0 ||
            chosen_release(rule->name))
            continue;
        const char *name = gpuenum_name(edition_in(&run->clues[i], hit->type), number);
        int64_t value = 0;
        if (name && gpuenum_parse(hit->type, name, &value) && value == hit->constant.value)
            return true;
        is_stated = true;
    }
    return !is_stated;
}

/* If no reading is left, the statement was of some other copy of the library. */
void read_by_release(const Run *run, Finding *finding)
{
    size_t kept = 0;
    for (size_t i = 0; finding->matched == MATCHED_NUMBER && i < finding->count; i++)
        if (is_stated_reading(run, &finding->codes[i], finding->number))
            finding->codes[kept++] = finding->codes[i];
    finding->count = kept > 0 ? kept : finding->count;
}
