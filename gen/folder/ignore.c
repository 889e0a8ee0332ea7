/* Keeps the vendors' comments out of a user's repository. */
#include "folder/ignore.h"

#include "base/message.h"
#include "base/read.h"
#include "folder/ownership.h"

#include <string.h>

#define HEADING "# The vendors' comments, which may not be passed on. Added by gpuenum-gen.\n"

static bool is_vendors(const Api *api)
{
    return api->tier != TIER_USER || api->has_vendor_docs;
}

static bool has_docs(const char *folder, const Api *api)
{
    g_autofree char *name = g_strconcat(api->name, "_docs.def", NULL);
    return whose_table(folder, name) != FILE_ABSENT;
}

/* A user who wants them committed adds a later line that starts with "!". */
static void add_line(GString *lines, const GString *old, const Api *api)
{
    g_autofree char *line = g_strconcat("/", api->name, "_docs.*", NULL);
    g_auto(GStrv) present = g_strsplit_set(old->str, "\r\n", -1);
    if (!g_strv_contains((const char *const *)present, line))
        g_string_append_printf(lines, "%s\n", line);
}

bool ignore_vendor_docs(const GPtrArray *updates, const GPtrArray *neighbours, const char *folder,
                        GPtrArray *files, GError **error)
{
    g_autofree char *path = g_build_filename(folder, ".gitignore", NULL);
    const bool exists = g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    const bool is_plain =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GString) text = is_plain ? read_bytes(path, error) : g_string_new(NULL);
    g_autoptr(GString) lines = g_string_new(NULL);
    if (!text)
        return false;
    EACH (Update, update, updates)
        if (is_vendors(update->api) && (update->docs == DOCS_LEAVE ? has_docs(folder, update->api)
                                                                   : update->docs == DOCS_WRITE))
            add_line(lines, text, update->api);
    EACH (Api, api, neighbours)
        if (is_vendors(api) && has_docs(folder, api))
            add_line(lines, text, api);
    if (lines->len == 0)
        return true;
    if (exists && (!is_plain || strlen(text->str) != text->len))
        return fail(
            error, path,
            "git reads only a plain text file here, so it would commit the vendors' comments\n"
            "  choose another folder with -o, or leave them out with --no-docs");
    const bool ends_line = text->len == 0 || text->str[text->len - 1] == '\n';
    g_string_append_printf(text, "%s%s%s", ends_line ? "" : "\n",
                           strstr(text->str, HEADING) ? "" : HEADING, lines->str);
    files_add(files, g_strdup(".gitignore"), g_steal_pointer(&text))->extends = true;
    return true;
}
