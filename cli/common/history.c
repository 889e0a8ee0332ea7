/* What the generator recorded about releases, which only the command shows. */
#include "common/history.h"

#include "common/apis.h"
#include "common/types.h"

#include <stdlib.h>
#include <string.h>

/* The few lines about an API as a whole are read most, so they have an array of their own. */
#define API(...) OF_API(HISTORY_API, __VA_ARGS__)
#define RELEASE(...) OF_API(HISTORY_RELEASE, __VA_ARGS__)
#define ARRIVED(...) OF_TYPE(HISTORY_ARRIVED, __VA_ARGS__)
#define HEX(...) OF_TYPE(HISTORY_HEX, __VA_ARGS__)
#define UNKNOWN_SDK(...) OF_TYPE(HISTORY_UNKNOWN_SDK, __VA_ARGS__)
#define UNSEEN(...) OF_TYPE(HISTORY_UNSEEN, __VA_ARGS__)
#define EDITION(...) OF_TYPE(HISTORY_EDITION, __VA_ARGS__)
#define SINCE(...) OF_TYPE(HISTORY_SINCE, __VA_ARGS__)
#define REMOVED(...) OF_TYPE(HISTORY_REMOVED, __VA_ARGS__)
#define SOURCE(...) OF_TYPE(HISTORY_SOURCE, __VA_ARGS__)
#define FORMERLY(...) OF_TYPE(HISTORY_FORMERLY, __VA_ARGS__)
#define TOLD_BY(...) OF_TYPE(HISTORY_TOLD_BY, __VA_ARGS__)

/* Each array ends with a milestone that has no owner. */
#define OF_API(...) {__VA_ARGS__},
#define OF_TYPE(...)
static const Milestone of_apis[] = {
#include "gpuenum_apis_history.def"
    {HISTORY_API, NULL, "", "", ""}};

#undef OF_API
#undef OF_TYPE
#define OF_API(...)
#define OF_TYPE(...) {__VA_ARGS__},
static const Milestone of_types[] = {
#include "gpuenum_apis_history.def"
    {HISTORY_API, NULL, "", "", ""}};

HistoryKind history_kind_named(const char *word)
{
#define KIND(name) [HISTORY_##name] = #name
    static const char *const words[HISTORY_KINDS] = {
        KIND(API),         KIND(RELEASE), KIND(ARRIVED),  KIND(HEX),
        KIND(UNKNOWN_SDK), KIND(UNSEEN),  KIND(EDITION),  KIND(SINCE),
        KIND(REMOVED),     KIND(SOURCE),  KIND(FORMERLY), KIND(TOLD_BY)};
    int kind = 0;
    while (kind < HISTORY_KINDS && strcmp(words[kind], word) != 0)
        kind++;
    return (HistoryKind)kind;
}

static const Milestone *start_of(const char *api, const Milestone *built_in,
                                 const Milestone *previous)
{
    return previous ? previous + 1 : own_history(api) ? own_history(api) : built_in;
}

/* `name` may be NULL, for any. */
static const Milestone *search(const Milestone *milestone, HistoryKind kind, const char *owner,
                               const char *name)
{
    for (; milestone->owner; milestone++)
        if (milestone->kind == kind && (!name || strcmp(milestone->name, name) == 0) &&
            strcmp(milestone->owner, owner) == 0)
            return milestone;
    return NULL;
}

const Milestone *next_of_api(const char *api, HistoryKind kind, const Milestone *previous)
{
    return search(start_of(api, of_apis, previous), kind, api, NULL);
}

const Milestone *next_of_type(const gpuenum_type *type, HistoryKind kind, const Milestone *previous)
{
    return search(start_of(gpuenum_type_api(type), of_types, previous), kind,
                  gpuenum_type_name(type), NULL);
}

const Milestone *next_milestone(const Hit *hit, HistoryKind kind, const Milestone *previous)
{
    return hit->constant.name ? search(start_of(gpuenum_type_api(hit->type), of_types, previous),
                                       kind, gpuenum_type_name(hit->type), hit->constant.name)
                              : NULL;
}

const Milestone *next_former(const gpuenum_type *type, const Milestone *previous, Hit *hit)
{
    hit->type = type;
    if (chosen_release(gpuenum_type_api(type)))
        return NULL;
    for (const Milestone *milestone = previous;
         (milestone = next_of_type(type, HISTORY_FORMERLY, milestone));) {
        for (size_t i = 0; gpuenum_constant_at(type, i, &hit->constant); i++)
            if (hit->constant.role <= GPUENUM_ROLE_ALIAS &&
                strcmp(hit->constant.name, milestone->name) == 0)
                return milestone;
    }
    return NULL;
}

const char *source_of_former(const Milestone *former)
{
    return former[1].kind == HISTORY_TOLD_BY ? former[1].value : NULL;
}

bool is_written_in_hex(const gpuenum_type *type)
{
    return next_of_type(type, HISTORY_HEX, NULL) != NULL;
}

const char *last_release_as(const Hit *hit, int64_t number)
{
    const char *api = gpuenum_type_api(hit->type);
    const char *last = NULL;
    for (const Milestone *release = NULL;
         !chosen_release(api) && (release = next_of_api(api, HISTORY_RELEASE, release));) {
        const gpuenum_type *edition = edition_for(hit->type, release->release);
        gpuenum_constant then;
        for (size_t i = 0; hit->constant.name && gpuenum_constant_at(edition, i, &then); i++)
            if (then.value == number && !then.retired && !then.later &&
                strcmp(then.name, hit->constant.name) == 0)
                last = release->release;
    }
    return last;
}

const char *oldest_release(const char *api)
{
    const Milestone *milestone = next_of_api(api, HISTORY_API, NULL);
    return milestone ? milestone->release : "";
}

static const char *release_for_key(const char *api, int64_t key)
{
    const char *found = "";
    for (const Milestone *release = NULL; (release = next_of_api(api, HISTORY_RELEASE, release));) {
        const int64_t from = strtoll(release->value, NULL, 10);
        found = key == INT64_MAX || (from >= 0 && from <= key) ? release->release : found;
    }
    return found;
}

const char *newest_release(const char *api)
{
    return release_for_key(api, INT64_MAX);
}

int64_t key_of_release(const char *api, const char *release)
{
    for (const Milestone *known = NULL; (known = next_of_api(api, HISTORY_RELEASE, known));)
        if (gpuenum_is_release_(release, known->release) && *known->value != '-')
            return strtoll(known->value, NULL, 10);
    return gpuenum_release_key_(release);
}

const char *nearest_release(const char *api, const char *release)
{
    return release_for_key(api, key_of_release(api, release));
}

static const char *tier_of(const char *api)
{
    const Milestone *milestone = next_of_api(api, HISTORY_API, NULL);
    return milestone ? milestone->name : "user";
}

bool is_built_in(const char *api)
{
    return strcmp(tier_of(api), "user") != 0;
}

bool is_library(const char *api)
{
    return strcmp(tier_of(api), "library") == 0;
}
