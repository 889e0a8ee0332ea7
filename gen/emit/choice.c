/* The C that names a type's editions, and that chooses among them. */
#include "emit/choice.h"

#include "emit/c_text.h"
#include "releases/clues.h"

#include <inttypes.h>

char *owner_suffix(const Api *api)
{
    return api->owner ? g_strconcat("_of_", api->owner, NULL) : g_strdup("");
}

/* An older edition is named for its last release, so a new release renames none. */
char *edition_symbol(const Editions *editions, const Edition *edition, const char *name)
{
    g_autofree char *id = type_identifier(name);
    g_autofree char *owner = owner_suffix(editions->api);
    if (edition == editions->by_default)
        return g_strconcat(TABLE_PREFIX, id, owner, NULL);
    const bool is_older = edition->last < editions->by_default->first;
    g_autofree char *release =
        g_strdup(editions->timeline->moments[is_older ? edition->last : edition->first].release);
    g_strcanon(release, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z, '_');
    return g_strconcat(TABLE_PREFIX, id, is_older ? "_until_" : "_since_", release, owner, NULL);
}

/* The lowest key of a moment from `first` to `last`, or NO_KEY. */
static int64_t first_key(const Timeline *timeline, Scale scale, size_t first, size_t last)
{
    while (first <= last && timeline->moments[first].from[scale] == NO_KEY)
        first++;
    return first <= last ? timeline->moments[first].from[scale] : NO_KEY;
}

int64_t edition_first_key(const Editions *editions, const Edition *edition)
{
    return first_key(editions->timeline, BY_RELEASE, edition->first, edition->last);
}

static char *choice_by_key(const Editions *editions, const Edition *edition, Scale scale,
                           const char *key)
{
    const Timeline *timeline = editions->timeline;
    const int64_t from = first_key(timeline, scale, edition->first, edition->last);
    const int64_t next = first_key(timeline, scale, edition->last + 1, timeline->count - 1);
    const bool is_older = edition->last < editions->by_default->first;
    if (from == NO_KEY || (is_older && next == NO_KEY))
        return g_strdup("0");
    return g_strdup_printf("%s %s %" PRId64, key, is_older ? "<" : ">=", is_older ? next : from);
}

char *choice_by_release(const Editions *editions, const Edition *edition, const char *key)
{
    return choice_by_key(editions, edition, BY_RELEASE, key);
}

/* `guard` is NULL if the clues are macros. */
static char *choice_by_clues(const GArray *clues, const char *guard)
{
    GString *text = g_string_new(clues->len > 0 ? "" : "0");
    for (size_t i = 0; i < clues->len; i++) {
        const Clue *clue = &g_array_index(clues, Clue, i);
        g_string_append(text, i > 0 ? " && " : "");
        if (guard)
            put(text, "GPUENUM_READ_IF_(%s, %s)", guard, clue->name);
        else
            put(text, "GPUENUM_READ_(%s)", clue->name);
        put(text, " %s %" PRId64, clue->holds ? "==" : "!=", clue->value);
    }
    return g_string_free(text, false);
}

GPtrArray *choices_by_sdk(const Editions *editions, const char *key)
{
    const bool has_key = editions->timeline->oldest_sdk != NO_KEY;
    const char *guard = editions->api->guard;
    g_autoptr(GPtrArray) clues = guard     ? clues_find(editions, CLUES_BEHIND_GUARD)
                                 : has_key ? NULL
                                           : clues_find(editions, CLUES_FOR_C);
    GPtrArray *choices = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < editions->others->len; i++) {
        g_autofree char *by_clues = clues ? choice_by_clues(clues->pdata[i], guard) : NULL;
        g_autofree char *by_key =
            has_key ? choice_by_key(editions, editions->others->pdata[i], BY_SDK, key) : NULL;
        g_ptr_array_add(choices, by_clues && by_key
                                     ? g_strdup_printf("(%s < 0 ? %s : %s)", key, by_clues, by_key)
                                     : g_strdup(by_key ? by_key : by_clues));
    }
    return choices;
}

char *choice_of_default(const Editions *editions, const char *key)
{
    const bool is_needed = editions->timeline->oldest_sdk != NO_KEY && !editions->api->guard;
    return is_needed ? g_strconcat(key, " < 0", NULL) : NULL;
}

char *choice_of_warning(const Editions *editions, const char *key)
{
    const int64_t oldest = editions->timeline->oldest_sdk;
    return oldest == NO_KEY || !editions->moved
               ? NULL
               : g_strdup_printf("%s >= 0 && %s < %" PRId64, key, key, oldest);
}
