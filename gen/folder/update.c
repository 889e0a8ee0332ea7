/* What a run would put in a folder, beside what is there already. */
#include "folder/update.h"

#include "base/message.h"
#include "emit/log_facts.h"
#include "emit/log_rules.h"
#include "emit/manifest.h"
#include "emit/shared_notes.h"
#include "folder/folder.h"
#include "folder/ownership.h"

#include <string.h>

static bool is_updated(const GPtrArray *updates, const char *name)
{
    EACH (Update, update, updates)
        if (g_str_equal(update->api->name, name))
            return true;
    return false;
}

GPtrArray *neighbours_read(const GPtrArray *updates, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) neighbours = g_ptr_array_new_with_free_func((GDestroyNotify)api_free);
    g_autoptr(GPtrArray) names = folder ? folder_apis(folder) : g_ptr_array_new();
    EACH (char, name, names) {
        if (is_updated(updates, name))
            continue;
        Api *api = NULL;
        const bool is_read = folder_read_snapshot(folder, name, &api, error);
        g_ptr_array_add(neighbours, api ? api : api_new(name));
        if (!is_read)
            return NULL;
    }
    return g_steal_pointer(&neighbours);
}

static int compare_apis(const void *left, const void *right)
{
    return strcmp((*(const Api *const *)left)->name, (*(const Api *const *)right)->name);
}

GPtrArray *updates_apis(const GPtrArray *updates, const GPtrArray *neighbours)
{
    GPtrArray *apis = g_ptr_array_new();
    EACH (Api, api, neighbours)
        g_ptr_array_add(apis, api);
    EACH (Update, update, updates)
        g_ptr_array_add(apis, update->api);
    g_ptr_array_sort(apis, compare_apis);
    return apis;
}

void updates_emit_shared(const GPtrArray *updates, const GPtrArray *neighbours, const Notes *notes,
                         const char *folder, GPtrArray *files)
{
    g_autoptr(GPtrArray) apis = updates_apis(updates, neighbours);
    const char *owner = ((const Update *)updates->pdata[0])->api->owner;
    emit_registry(apis, owner, files);
    emit_manifest(apis, owner, files);
    bool has_notes = whose_table(folder, "gpuenum_notes.def") != FILE_ABSENT;
    EACH (Update, update, updates)
        has_notes |= update->api->tier != TIER_USER;
    if (has_notes) {
        emit_shared_notes(notes, files);
        emit_log_facts(notes->log_facts, files);
        emit_log_rules(notes->log_rules, files);
    }
}

/* `owners` maps a type's identifier to the input that has it. */
static bool claim_name(GHashTable *owners, const char *name, const char *owner, GError **error)
{
    g_autofree char *id = type_identifier(name);
    const char *rival = g_hash_table_lookup(owners, id);
    if (rival)
        return fail(error, owner,
                    "%s also has a type named %s\n  rename or exclude one in a profile", rival,
                    name);
    g_hash_table_insert(owners, g_steal_pointer(&id), g_strdup(owner));
    return true;
}

static bool claim_types(GHashTable *owners, const Api *api, const char *owner, GError **error)
{
    EACH (Type, type, api->types) {
        if (!claim_name(owners, type->name, owner, error))
            return false;
        EACH (char, name, type->former_names)
            if (!claim_name(owners, name, owner, error))
                return false;
    }
    return true;
}

bool updates_check_names(const GPtrArray *updates, const GPtrArray *neighbours, const char *folder,
                         GError **error)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    EACH (Api, api, neighbours) {
        g_autofree char *path = g_strconcat(folder, "/", api->name, ".json", NULL);
        if (!claim_types(owners, api, path, error))
            return false;
    }
    g_autoptr(GHashTable) inputs = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (Update, update, updates) {
        const char *rival = g_hash_table_lookup(inputs, update->api->name);
        if (rival)
            return fail(
                error, update->input,
                "%s also gives an API named %s\n  give one of them a profile with its own name",
                rival, update->api->name);
        g_hash_table_insert(inputs, update->api->name, update->input);
        if (!claim_types(owners, update->api, update->input, error))
            return false;
    }
    return true;
}
