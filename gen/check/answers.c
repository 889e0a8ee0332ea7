/* What stored tables answer in a program that is built with some SDK. */
#include "check/answers.h"

#include "release.h"
#include "releases/clues.h"
#include "releases/past.h"

/* The moment that the SDK's release is, or is nearest to. */
static size_t moment_of(const Timeline *timeline, const char *release)
{
    for (size_t i = 0; i < timeline->count; i++)
        if (g_strcmp0(timeline->moments[i].release, release) == 0)
            return i;
    return timeline_find(timeline, BY_RELEASE, release ? gpuenum_read_release_(release) : NO_KEY);
}

/* The edition that the generated header chooses in C. */
static const Edition *chosen_for(const Editions *editions, const Api *sdk, const char *stamp,
                                 const Edition *own)
{
    const Timeline *timeline = editions->timeline;
    if (timeline->oldest_sdk != NO_KEY)
        return edition_at(editions,
                          timeline_find(timeline, BY_SDK, timeline_sdk_key(editions->api, stamp)));
    /* An enum's clues are macros of other types, which a vendored snapshot may lack. */
    if (editions->type->is_enum && editions->api->tier != TIER_USER)
        return own;
    g_autoptr(GPtrArray) clues =
        clues_find(editions, editions->api->guard ? CLUES_BEHIND_GUARD : CLUES_FOR_C);
    for (size_t i = 0; i < clues->len; i++)
        if (clues_hold(clues->pdata[i], sdk))
            return editions->others->pdata[i];
    return editions->by_default;
}

static void *copy_name(const void *name, G_GNUC_UNUSED void *data)
{
    return g_strdup(name);
}

Answers *answers_for(const Api *stored, const Api *sdk, const char *stamp)
{
    Answers *answers = g_new(Answers, 1);
    *answers = (Answers){api_new(stored->name), timeline_new(stored),
                         g_ptr_array_new_with_free_func((GDestroyNotify)editions_free)};
    const size_t moment = moment_of(answers->timeline, sdk->sdk);
    const char *release = answers->timeline->moments[moment].release;
    answers->api->sdk = g_strdup(release);
    g_ptr_array_set_free_func(answers->api->types, NULL);
    EACH (Type, type, stored->types) {
        if (release && !api_type(sdk, type->name) && !type_is_defined_at(stored, type, release))
            continue;
        Editions *editions = editions_new(stored, answers->timeline, type);
        g_ptr_array_add(answers->editions, editions);
        const Edition *own = edition_at(editions, moment);
        const Edition *chosen = chosen_for(editions, sdk, stamp, own);
        /* Editions that share a table give the same names. */
        Type *answering = (Type *)(chosen->table == own->table ? own : chosen)->type;
        if (answering != type && answering->former_names->len == 0)
            g_ptr_array_extend(answering->former_names, type->former_names, copy_name, NULL);
        api_take_type(answers->api, answering);
    }
    return answers;
}

void answers_free(Answers *answers)
{
    api_free(answers->api);
    g_ptr_array_unref(answers->editions);
    timeline_free(answers->timeline);
    g_free(answers);
}
