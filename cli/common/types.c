/* The types that the command knows, as the releases that --sdk chose have them. */
#include "common/types.h"

#include "common/failure.h"
#include "common/history.h"
#include "common/suggest.h"
#include "common/whole_table.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *api;
    const char *release;
    const gpuenum_type **types; /* those that the release has, once they are asked for */
    size_t count;
} Choice;

enum { PATCHES = 1000000 }; /* in a key, for each minor version */

static Choice *choices;
static size_t choice_count;
static bool keeps_later;

static Choice *choice_of(const char *api)
{
    for (size_t i = choice_count; i-- > 0;)
        if (strcmp(choices[i].api, api) == 0)
            return &choices[i];
    return NULL;
}

static bool was_ever_renumbered(const char *api)
{
    const gpuenum_type *type = NULL;
    for (size_t i = 0; (type = api_type_at(api, i)); i++)
        if (next_of_type(type, HISTORY_UNKNOWN_SDK, NULL))
            return true;
    return false;
}

bool choose_release(char *argument)
{
    char *equals = strchr(argument, '=');
    const char *release = equals ? equals + 1 : "";
    const char *end = release;
    while (isalnum((unsigned char)*end) || (*end && strchr(".+~_-", *end)))
        end++;
    if (!equals || *end || gpuenum_release_key_(release) < 0) {
        complain("write --sdk API=RELEASE, such as hip=5.7, and not ", argument, "");
        return false;
    }
    *equals = '\0';
    const char *api = find_api(argument);
    if (!api) {
        complain("--sdk: no API is called ", argument, "; 'gpuenum --list' shows them");
        return false;
    }
    /* The oldest release stands for all of its own minor version. */
    if (gpuenum_release_key_(release) / PATCHES <
            gpuenum_release_key_(oldest_release(api)) / PATCHES &&
        strcmp(nearest_release(api, release), oldest_release(api)) == 0 && was_ever_renumbered(api))
        fprintf(stderr,
                "gpuenum: warning: %s has been renumbered, and the oldest release that is known is "
                "%s\n",
                api, oldest_release(api));
    choices = room_for_one_more(choices, choice_count, sizeof *choices);
    choices[choice_count++] = (Choice){api, release, NULL, 0};
    return true;
}

void keep_later_codes(void)
{
    keeps_later = true;
    for (size_t i = 0; i < choice_count; i++)
        choices[i].count = 0; /* their types are listed again */
}

const char *chosen_release(const char *api)
{
    return choice_of(api) ? choice_of(api)->release : NULL;
}

const char *api_lacking(const char *constant)
{
    const gpuenum_type *type = NULL;
    for (const Choice *choice = choices; choice && choice < choices + choice_count; choice++)
        for (size_t i = 0; (type = api_type_at(choice->api, i)); i++)
            if (gpuenum_parse(type, constant, NULL) && !gpuenum_parse(NULL, constant, NULL) &&
                !gpuenum_parse(type_named(gpuenum_type_name(type)), constant, NULL))
                return choice->api;
    return NULL;
}

const char *release_of(const char *api)
{
    return choice_of(api) ? choice_of(api)->release : api_sdk(api);
}

const gpuenum_type *table_for(const gpuenum_type *type, const char *release)
{
    return whole_table(edition_for(type, release), true);
}

/* NULL if the type came after the chosen release. */
static const gpuenum_type *as_chosen(const gpuenum_type *type)
{
    const char *api = gpuenum_type_api(type);
    const char *release = chosen_release(api);
    if (!release)
        return whole_table(type, true);
    const Milestone *arrival = next_of_type(type, HISTORY_ARRIVED, NULL);
    if (arrival && key_of_release(api, arrival->release) > key_of_release(api, release))
        return NULL;
    /* A supplement may have the constants of a release after the newest. */
    const bool is_ahead = gpuenum_release_key_(release) / PATCHES >
                          gpuenum_release_key_(newest_release(api)) / PATCHES;
    return whole_table(edition_for(type, release), keeps_later || is_ahead);
}

const gpuenum_type *type_at(const char *api, size_t index)
{
    Choice *choice = choice_of(api);
    if (!choice)
        return whole_table(api_type_at(api, index), true);
    const bool is_listed = choice->count > 0;
    for (size_t i = 0; !is_listed && api_type_at(api, i); i++) {
        choice->types = room_for_one_more(choice->types, choice->count, sizeof *choice->types);
        choice->types[choice->count] = as_chosen(api_type_at(api, i));
        choice->count += choice->types[choice->count] != NULL;
    }
    return index < choice->count ? choice->types[index] : NULL;
}

const gpuenum_type *type_named(const char *name)
{
    return as_chosen(api_type_named(name));
}
