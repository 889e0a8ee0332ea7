/* Gives headers their place in a history that already has later releases. */
#include "releases/merge.h"

#include "base/text.h"
#include "releases/history.h"
#include "releases/past.h"

static void replay(Api **history, const Api *source, const Release *release)
{
    Api *next = api_at_release(source, release);
    history_carry(*history, next, release->stamp);
    g_clear_pointer(history, api_free);
    *history = next;
}

/* Each release was replayed under its types' newest names, so the replay saw no renaming. */
static void restore_former_names(const Api *old, Api *history)
{
    EACH (Type, before, old->types) {
        Type *type = api_type(history, before->name);
        EACH (char, name, before->former_names)
            if (type && !api_type(history, name) &&
                !g_ptr_array_find_with_equal_func(type->former_names, name, g_str_equal, NULL))
                g_ptr_array_add(type->former_names, g_strdup(name));
    }
    api_sort(history);
}

/* The digests stay those of the newest release, which the drift check compares. */
static void copy_docs(const Api *headers, Api *history)
{
    g_autoptr(GHashTable) matches = history_match_types(headers, history);
    EACH (Type, type, history->types) {
        EACH (Constant, constant, type->constants) {
            const Constant *own =
                type_constant(g_hash_table_lookup(matches, type->name), constant->name);
            constant->doc = own ? g_strdup(own->doc) : NULL;
        }
    }
}

Api *merge_release(const Api *old, Api *api, const char *stamp)
{
    const Release own = {api->sdk, (char *)stamp};
    Api *history = NULL;
    bool is_placed = false;
    EACH (Release, release, old->releases) {
        const int order = text_compare_versions(own.sdk, release->sdk);
        if (order <= 0 && !is_placed)
            replay(&history, api, &own);
        is_placed |= order <= 0;
        if (order != 0)
            replay(&history, old, release);
    }
    if (!is_placed)
        replay(&history, api, &own);
    restore_former_names(old, history);
    copy_docs(api, history);

    /* What the profile gave stays in `api`. */
    const Api headers = *api;
    api->sdk = history->sdk;
    api->releases = history->releases;
    api->types = history->types;
    api->by_name = history->by_name;
    history->sdk = headers.sdk;
    history->releases = headers.releases;
    history->types = headers.types;
    history->by_name = headers.by_name;
    history->tier = headers.tier;
    return history;
}

/* The set of "NAME=VALUE" for the constants that the release's headers define, in the types that
 * `within` has too. */
static GHashTable *facts_of(const Api *api, const char *release, const Api *within)
{
    GHashTable *facts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (Type, type, api->types) {
        EACH (Constant, constant, type->constants) {
            const Standing then = standing_at(api, constant, release);
            if (then.is_defined && !constant->source && api_type(within, type->name))
                g_hash_table_add(facts,
                                 g_strjoin("=", constant->name, value_text(then.value).text, NULL));
        }
    }
    return facts;
}

static unsigned count_deprecated(const Api *api, const char *release)
{
    unsigned count = 0;
    EACH (Type, type, api->types) {
        EACH (Constant, constant, type->constants) {
            const Standing then = standing_at(api, constant, release);
            count += then.is_defined && then.traits.deprecated;
        }
    }
    return count;
}

/* Of releases with the same constants, one that deprecates as many is nearer. */
const char *merge_nearest_release(const Api *old, const Api *api, bool is_cut, bool *is_exact)
{
    g_autoptr(GHashTable) ours = facts_of(api, "", is_cut ? old : api);
    g_autofree void **facts = g_hash_table_get_keys_as_array(ours, NULL);
    const char *nearest = NULL;
    const unsigned deprecated = count_deprecated(api, "");
    unsigned fewest = G_MAXUINT;
    EACH (Release, release, old->releases) {
        g_autoptr(GHashTable) theirs = facts_of(old, release->sdk, old);
        unsigned differences = g_hash_table_size(ours) + g_hash_table_size(theirs);
        for (void **fact = facts; *fact; fact++)
            differences -= g_hash_table_contains(theirs, *fact) ? 2 : 0;
        differences = 2 * differences + (count_deprecated(old, release->sdk) != deprecated);
        nearest = differences <= fewest ? release->sdk : nearest;
        fewest = MIN(differences, fewest);
    }
    *is_exact = fewest <= 1;
    return nearest;
}
