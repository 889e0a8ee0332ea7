/* Finds the headers that a profile names. */
#include "scan/locate.h"

#include "base/message.h"
#include "base/read.h"
#include "base/text.h"

#include <fnmatch.h>
#include <string.h>

static GPtrArray *new_paths(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void sources_free(Sources *sources)
{
    g_ptr_array_unref(sources->headers);
    g_ptr_array_unref(sources->folders);
    g_ptr_array_unref(sources->fallbacks);
    g_ptr_array_unref(sources->shared);
    g_ptr_array_unref(sources->stubs);
    g_free(sources);
}

static void add_option(GPtrArray *options, const char *flag, const char *folder)
{
    g_ptr_array_add(options, g_strconcat(flag, folder, NULL));
}

void sources_add_folders(const Sources *sources, GPtrArray *options)
{
    EACH (char, folder, sources->folders)
        add_option(options, folder == sources->searched_last ? "-idirafter" : "-I", folder);
    EACH (char, folder, sources->stubs)
        add_option(options, "-isystem", folder);
    /* As a fallback too, the SDK would come after the system's copy of it. The C library's folder
     * has to stay behind those of C++. */
    if (sources->guessed && !g_str_has_prefix(sources->guessed, "/usr/include"))
        add_option(options, "-isystem", sources->guessed);
    EACH (char, folder, sources->fallbacks)
        add_option(options, "-idirafter", folder);
}

/* Returns the array's own copy, whether or not it was there before. */
static const char *add_path(GPtrArray *paths, const char *path, const char *relative_to)
{
    g_autofree char *absolute = g_canonicalize_filename(path, relative_to);
    unsigned index = 0;
    if (g_ptr_array_find_with_equal_func(paths, absolute, g_str_equal, &index))
        return paths->pdata[index];
    g_ptr_array_add(paths, g_steal_pointer(&absolute));
    return paths->pdata[paths->len - 1];
}

static void add_usual_folders(GPtrArray *folders, const char *data)
{
    g_autofree char *path = g_build_filename(data, "folders.txt", NULL);
    g_autofree char *text = read_text(path, NULL);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *rest = *line + strcspn(*line, "/");
        g_autofree char *variable = g_strndup(*line, (size_t)(rest - *line));
        const char *root = *variable == '$' ? g_getenv(variable + 1) : NULL;
        g_autofree char *folder = root && *root ? g_strconcat(root, rest, NULL) : g_strdup(*line);
        if (((root && *root) || **line == '/') && g_file_test(folder, G_FILE_TEST_IS_DIR))
            add_path(folders, folder, NULL);
    }
}

/* Adds the files in `folder` that `header` names, and says whether there were any. */
static bool add_headers(GPtrArray *headers, const char *folder, const char *header)
{
    g_autofree char *path = g_canonicalize_filename(header, folder);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        add_path(headers, path, NULL);
        return true;
    }
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *pattern = g_path_get_basename(path);
    g_auto(GStrv) names = strpbrk(pattern, "*?[") ? read_folder(parent) : NULL;
    bool found = false;
    for (char **name = names; name && *name; name++) {
        if (fnmatch(pattern, *name, FNM_PERIOD) == 0) {
            add_path(headers, *name, parent);
            found = true;
        }
    }
    return found;
}

static const char *first_folder_with(const GPtrArray *folders, const char *header,
                                     GPtrArray *headers)
{
    EACH (char, folder, folders)
        if (add_headers(headers, folder, header))
            return folder;
    return NULL;
}

/* An entry of `headers`, without the sign that makes it optional. */
static const char *header_name(const Profile *profile, const char *entry)
{
    return entry + (*entry == '~' && !profile->is_plain);
}

static Sources *choose_folders(const Profile *profile, const char *data, char **includes)
{
    Sources *sources = g_new(Sources, 1);
    *sources = (Sources){new_paths(), new_paths(), new_paths(), new_paths(),
                         new_paths(), NULL,        NULL,        NULL};
    g_autofree char *path = g_canonicalize_filename(ini_path(profile->ini), NULL);
    g_autofree char *beside = g_path_get_dirname(path);
    const char *first = header_name(profile, profile->headers[0]);
    if (profile->tier == TIER_USER) {
        add_path(sources->folders, beside, NULL);
        /* A folder that holds the headers themselves may hold a string.h too. One that is above
         * them is an include folder, and has to win over an installed copy of the library. */
        sources->searched_last = strchr(first, '/') ? NULL : sources->folders->pdata[0];
    }
    for (char **stub = profile->stubs; *stub; stub++)
        add_path(sources->stubs, *stub, beside);
    for (char **include = includes; include && *include; include++)
        if (add_path(sources->folders, *include, NULL) == sources->searched_last)
            sources->searched_last = NULL;
    add_usual_folders(sources->shared, data);
    if (includes)
        return sources;

    EACH (char, folder, sources->shared)
        add_path(sources->fallbacks, folder, NULL);
    if (!profile->is_plain && !first_folder_with(sources->folders, first, sources->headers))
        sources->guessed = first_folder_with(sources->fallbacks, first, sources->headers);
    if (sources->guessed)
        add_path(sources->folders, sources->guessed, NULL);
    return sources;
}

bool locate_has_sdk(const Profile *profile, const char *data, char **includes)
{
    g_autoptr(Sources) sources = choose_folders(profile, data, includes);
    const char *first = header_name(profile, profile->headers[0]);
    return first_folder_with(sources->folders, first, sources->headers) != NULL;
}

/* Catches what clang would answer with pages of errors, or would wait on for ever. */
static bool check_header(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, path, "this is not a regular file");
    g_autoptr(GString) bytes = read_bytes(path, error);
    if (!bytes)
        return false;
    if (g_str_has_prefix(bytes->str, "\xff\xfe") || g_str_has_prefix(bytes->str, "\xfe\xff"))
        return fail(error, path,
                    "the header is in UTF-16, which clang cannot read; save it as UTF-8");
    if (strlen(bytes->str) != bytes->len)
        return fail(error, path, "this is a binary file, not a header");
    if (text_has_conflict_markers(bytes->str))
        return fail(error, path, "the header has conflict markers from an unfinished merge");
    if (bytes->str[strspn(bytes->str, " \t\r\n\xef\xbb\xbf")] == '\0')
        return fail(error, path, "the header is empty");
    return true;
}

static bool fail_not_found(const Profile *profile, const Sources *sources, const char *header,
                           GError **error)
{
    g_autoptr(GString) places = g_string_new(NULL);
    EACH (char, folder, sources->folders)
        g_string_append_printf(places, " %s", folder);
    EACH (char, folder, sources->fallbacks)
        if (!sources->guessed)
            g_string_append_printf(places, " %s", folder);
    return fail(error,
                profile->tier == TIER_USER ? ini_where(profile->ini, "api", "headers")
                                           : profile->name,
                "cannot find %s\n  looked in:%s\n  give -I DIR such that DIR/%s exists", header,
                places->str, header);
}

Sources *locate_sources(const Profile *profile, const char *data, char **includes, GError **error)
{
    g_autoptr(Sources) sources = choose_folders(profile, data, includes);
    for (char **header = profile->headers; *header; header++) {
        const char *name = header_name(profile, *header);
        if (!first_folder_with(sources->folders, name, sources->headers) && name == *header) {
            fail_not_found(profile, sources, *header, error);
            return NULL;
        }
    }
    if (sources->headers->len == 0) {
        fail_not_found(profile, sources, profile->headers[0], error);
        return NULL;
    }
    EACH (char, header, sources->headers)
        if (!check_header(header, error))
            return NULL;
    return g_steal_pointer(&sources);
}
