/* Takes a set of inputs into a vendored copy: makes tables in memory from them and from the copy's
 * snapshots, and has the code of `gpuenum --vendor` write the copy from those. */
#include "renewal.h"

#include "base/message.h"
#include "check/drift.h"
#include "classify/meanings.h"
#include "folder/copy.h"
#include "folder/folder.h"
#include "vendor/copy.h"

/* An API that is new to the copy, or that it took as it was built in, starts from the built-in
 * history. That of a user's new API is NULL. */
static bool read_history(const InputSet *set, const char *name, Api **history, GError **error)
{
    const char *folder = set->options->folder;
    const Recipe *recipe = set->recipe;
    if (!list_has(recipe->apis, name) || (!recipe->snapshots && !recipe->tables)) {
        *history = data_folder_snapshot(set->data, name);
        return true;
    }
    if (recipe->snapshots && !folder_read_snapshot(folder, name, history, error))
        return false;
    return *history || fail(error, folder,
                            "the copy has no %s.json, which holds its history; restore that, or "
                            "write the copy again with 'gpuenum --vendor'",
                            name);
}

static bool has_any_name(const Api *api, const Type *type)
{
    EACH (char, name, type->former_names)
        if (api_type(api, name))
            return true;
    return api_type(api, type->name) != NULL;
}

/* A type's C depends on where else its constants have been, and on the API's other macros. So the
 * types that the copy leaves out are put back from the built-in history, to be left out again. */
static void add_other_types(const InputSet *set, Api *api)
{
    g_autoptr(Api) whole =
        api->tier == TIER_USER ? NULL : data_folder_snapshot(set->data, api->name);
    for (unsigned i = whole ? whole->types->len : 0; i-- > 0;) {
        const Type *type = whole->types->pdata[i];
        if (!has_any_name(api, type) && !copy_has_type(set->recipe, type))
            api_take_type(api, g_ptr_array_steal_index(whole->types, i));
    }
    api_sort(api);
}

static bool prepare_input(const InputSet *set, Input *input, GError **error)
{
    const char *name = input->update.api->name;
    if (input->update.api->tier == TIER_USER && !list_has(set->recipe->apis, name))
        return true;
    if (!read_history(set, name, &input->update.stored, error) ||
        !read_history(set, name, &input->history, error))
        return false;
    if (input->history)
        add_other_types(set, input->history);
    return true;
}

static bool add_neighbour(InputSet *set, const char *name, GError **error)
{
    EACH (Update, update, set->updates)
        if (g_str_equal(update->api->name, name))
            return true;
    Api *api = NULL;
    const bool is_read = read_history(set, name, &api, error);
    if (!api)
        return is_read && fail(error, name, "this API of the copy is not built in");
    g_ptr_array_add(set->neighbours, api);
    add_other_types(set, api);
    api->has_editions = true;
    api->owner = copy_owner(set->options->folder, name);
    return is_read;
}

bool renewal_settle(InputSet *set, GError **error)
{
    const char *folder = set->options->folder;
    /* Another run may have changed it before this one had the lock. */
    if (!recipe_of_folder(folder, set->recipe))
        return fail(error, folder, "this is no longer a vendored copy");
    EACH (Input, input, set->inputs)
        if (!prepare_input(set, input, error))
            return false;
    if (!input_set_settle(set, folder, error))
        return false;
    EACH (Update, update, set->updates) {
        const char *name = update->api->name;
        update->api->owner = copy_owner(folder, name);
        if (drift_is_incurable(update))
            return fail(error, name, INCURABLE_DRIFT, update->earlier->sdk,
                        api_default_release(update->api));
        if (update->is_older)
            return fail(
                error, update->input,
                "this lacks much that the copy has, and no release places it in the history\n"
                "  give headers, and name their release with --sdk %s=VERSION",
                name);
    }
    for (size_t i = 0; i < set->recipe->apis.count; i++)
        if (!add_neighbour(set, set->recipe->apis.items[i], error))
            return false;
    return updates_check_names(set->updates, set->neighbours, folder, error);
}

static bool emit_neighbour(const InputSet *set, Api *api, GPtrArray *files, GError **error)
{
    if (!meanings_recover(set->notes, api, set->options->folder, error))
        return false;
    g_autoptr(Notes) notes = notes_for_api(set->notes, api, error);
    if (!notes || !meanings_attach(notes, api, error))
        return false;
    emit_api(api, notes, DOCS_LEAVE, files);
    return true;
}

bool renewal_write(const InputSet *set, unsigned *count, GError **error)
{
    const char *folder = set->options->folder;
    Shelf tables = {0};
    Copy copy = {.recipe = *set->recipe,
                 .folder = folder,
                 .sources = find_sources(),
                 .own = &tables,
                 .leaves_deleted = true,
                 .old_docs = text_of_file(folder, "gpuenum.c")};
    g_autoptr(GPtrArray) files = files_new();
    updates_emit_shared(set->updates, set->neighbours, set->notes, folder, files);
    EACH (Api, api, set->neighbours)
        if (!emit_neighbour(set, api, files, error))
            return false;
    EACH (Update, update, set->updates) {
        emit_api(update->api, update->notes, update->docs, files);
        list_add(&copy.recipe.apis, update->api->name);
    }
    EACH (File, file, files)
        shelf_put(&tables, file->name, file->text ? file->text->str : NULL);
    /* Without them, the next update would lose this one's release. */
    copy.recipe.snapshots = true;
    const Fault fault = copy_write(&copy);
    if (fault)
        return fail(error, NULL, "%s", fault);
    for (size_t i = 0; i < copy.left_out.count; i++)
        say("%s is left out, as it has none of the copy's types", copy.left_out.items[i]);
    if (copy.recipe.docs)
        say(DOCS_WARNING);
    *count = (unsigned)copy.changed.count;
    return true;
}
