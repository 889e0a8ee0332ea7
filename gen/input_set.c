/* The inputs of one command, and what they must agree on. */
#include "input_set.h"

#include "base/message.h"
#include "emit/manifest.h"
#include "folder/folder.h"
#include "overlap.h"
#include "scan/locate.h"

#include <string.h>

void input_set_free(InputSet *set)
{
    g_clear_pointer(&set->notes, notes_free);
    g_clear_pointer(&set->neighbours, g_ptr_array_unref);
    g_ptr_array_unref(set->updates);
    g_ptr_array_unref(set->inputs);
    data_folder_free(set->data);
    g_free(set->owner);
    g_free(set->recipe);
    g_free(set);
}

static bool add_input(InputSet *set, const char *name, GError **error)
{
    Input *input = input_read(name, set->options, set->data, error);
    if (input) {
        input->is_for_copy = set->recipe != NULL;
        g_ptr_array_add(set->inputs, input);
        g_ptr_array_add(set->updates, &input->update);
    }
    return input != NULL;
}

static bool is_stored(const InputSet *set, const char *api)
{
    return set->recipe ? list_has(set->recipe->apis, api)
                       : folder_has_api(set->options->folder, api);
}

/* A copy does not record where a user's own headers are. */
static bool check_own_apis(const InputSet *set, bool must_have_all, GError **error)
{
    for (size_t i = 0; set->recipe && i < set->recipe->apis.count; i++) {
        const char *api = set->recipe->apis.items[i];
        if (g_strv_contains((const char *const *)set->data->apis, api))
            continue;
        if (must_have_all || set->recipe->apis.count == 1)
            return fail(error, set->options->folder,
                        "this copy has %s, which is not built in; name its header or profile", api);
        say("%s: passed over, as its header or profile was not named", api);
    }
    return true;
}

static bool add_default_inputs(InputSet *set, bool must_have_all, GError **error)
{
    const DataFolder *data = set->data;
    const Options *options = set->options;
    if (!check_own_apis(set, must_have_all, error))
        return false;
    bool any_stored = set->recipe != NULL;
    for (char **api = data->apis; *api; api++)
        any_stored |= is_stored(set, *api);
    for (char **api = data->apis; *api; api++) {
        if (any_stored && !is_stored(set, *api))
            continue;
        g_autoptr(Profile) profile = data_folder_profile(data, *api, error);
        if (!profile)
            return false;
        const bool has_sdk = profile->headers[0] != NULL;
        if (!any_stored && !has_sdk)
            continue;
        if (has_sdk && !(set->recipe && must_have_all) &&
            !locate_has_sdk(profile, data->path, options->includes))
            say("%s: passed over, as %s was not found", *api, profile->headers[0]);
        else if (!add_input(set, *api, error))
            return false;
    }
    return set->inputs->len > 0 ||
           fail(error, NULL, "found no SDK; name its include folder with -I DIR");
}

/* A misspelt --sdk would record changes under the wrong release. */
static bool check_releases(const InputSet *set, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    EACH (Update, update, set->updates)
        g_strv_builder_add(builder, update->api->name);
    g_auto(GStrv) apis = g_strv_builder_end(builder);
    for (char **release = set->options->releases; release && *release; release++) {
        g_autofree char *api = g_strndup(*release, strcspn(*release, "="));
        if (!check_word(api, (const char *const *)apis, "API in --sdk", NULL, error))
            return false;
    }
    return true;
}

InputSet *input_set_read(const Options *options, bool must_have_all, GError **error)
{
    DataFolder *data = data_folder_open(error);
    if (!data)
        return NULL;
    g_autoptr(InputSet) set = g_new(InputSet, 1);
    *set = (InputSet){.options = options,
                      .data = data,
                      .inputs = g_ptr_array_new_with_free_func((GDestroyNotify)input_free),
                      .updates = g_ptr_array_new()};
    Recipe recipe;
    if (recipe_of_folder(options->folder, &recipe))
        set->recipe = g_memdup2(&recipe, sizeof recipe);
    if (!options->inputs[0] && !add_default_inputs(set, must_have_all, error))
        return NULL;
    for (char **name = options->inputs; *name; name++)
        if (!add_input(set, *name, error))
            return NULL;
    overlap_remove(set->inputs);
    set->notes = notes_read(data, error);
    return set->notes && check_releases(set, error) ? g_steal_pointer(&set) : NULL;
}

bool input_set_settle(InputSet *set, const char *folder, GError **error)
{
    set->owner =
        set->options->owner || !folder ? g_strdup(set->options->owner) : folder_owner(folder);
    const char *owner = set->owner ? set->owner : "user";
    EACH (Input, input, set->inputs) {
        if (!input_settle(input, set->options, set->notes, folder, error))
            return false;
        Update *update = &input->update;
        update->api->owner = g_str_equal(owner, LIBRARY_OWNER) ? NULL : owner;
        update->api->has_editions = folder != NULL;
        if (update->stored)
            update->stored->owner = update->api->owner;
    }
    set->neighbours = neighbours_read(set->updates, folder, error);
    return set->neighbours && updates_check_names(set->updates, set->neighbours, folder, error);
}
