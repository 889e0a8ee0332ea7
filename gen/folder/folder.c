/* The output folder: what is in it. */
#include "folder/folder.h"

#include "base/message.h"
#include "base/read.h"
#include "emit/manifest.h"
#include "folder/ownership.h"
#include "model/snapshot.h"

#include <string.h>

static bool exists(const char *folder, const char *stem, const char *suffix)
{
    g_autofree char *path = g_strconcat(folder, "/", stem, suffix, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool folder_has_tables(const char *folder, const char *api)
{
    g_autofree char *header = g_strconcat(api, "_tables.h", NULL);
    g_autofree char *history = g_strconcat(api, "_history.def", NULL);
    return whose_table(folder, header) == FILE_OURS || whose_table(folder, history) == FILE_OURS;
}

bool folder_has_api(const char *folder, const char *api)
{
    return exists(folder, api, ".json") || folder_has_tables(folder, api);
}

char *folder_owner(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, MANIFEST_NAME, NULL);
    g_autofree char *text = read_text(path, NULL);
    g_autofree char *owner = text ? manifest_owner(text) : NULL;
    return owner && is_api_name(owner) ? g_steal_pointer(&owner) : NULL;
}

GPtrArray *folder_apis(const char *folder)
{
    GPtrArray *apis = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) names = read_folder(folder);
    for (char **name = names; *name; name++) {
        g_autofree char *api = g_strndup(*name, strcspn(*name, "."));
        if (g_str_equal(*name + strlen(api), ".json") && is_api_name(api) &&
            folder_has_tables(folder, api))
            g_ptr_array_add(apis, g_steal_pointer(&api));
    }
    return apis;
}

bool folder_read_snapshot(const char *folder, const char *api, Api **snapshot, GError **error)
{
    g_autofree char *path = g_strconcat(folder, "/", api, ".json", NULL);
    *snapshot = NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        if (folder_has_tables(folder, api))
            say("%s is missing; restore it, or the history of %s starts afresh", path, api);
        return true;
    }
    *snapshot = snapshot_read(path, error);
    return *snapshot &&
           (g_str_equal((*snapshot)->name, api) ||
            fail(error, path, "this is the snapshot of %s, not of %s", (*snapshot)->name, api));
}
