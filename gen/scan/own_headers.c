/* Tells an API's own headers from the others that they include. */
#include "scan/own_headers.h"

#include "base/message.h"
#include "base/read.h"

#include <fnmatch.h>
#include <string.h>

typedef struct {
    CXFile file;
    CXSourceLocation directive; /* the #include that reached it */
} Inclusion;

static void list_file(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData inclusions)
{
    if (depth > 0)
        g_array_append_vals(inclusions, &(Inclusion){file, stack[0]}, 1);
}

/* A pattern such as "*.h" says nothing about whose a header is, and counts only if `vague`. */
static bool matches_any(char **patterns, const char *name, bool vague)
{
    for (char **entry = patterns; entry && *entry; entry++) {
        const char *pattern = *entry + (**entry == '~');
        if ((vague || strspn(pattern, "*?/") < strcspn(pattern, ".")) &&
            fnmatch(pattern, name, FNM_PATHNAME) == 0)
            return true;
    }
    return false;
}

static bool is_listed(const Profile *profile, const char *name, bool vague)
{
    return matches_any(profile->headers, name, vague) || matches_any(profile->files, name, vague);
}

/* The name by which an own file would be included, or NULL for any other file. */
static const char *own_name(const Profile *profile, const Sources *sources, const char *path,
                            bool is_system)
{
    EACH (char, folder, sources->folders)
        if (path_inside(path, folder) && is_listed(profile, path_inside(path, folder), true))
            return path_inside(path, folder);
    EACH (char, header, sources->headers) {
        g_autofree char *folder = g_path_get_dirname(header);
        const bool is_neighbour = is_system && g_ptr_array_find_with_equal_func(
                                                   sources->shared, folder, g_str_equal, NULL);
        if (g_str_equal(path, header) ||
            (!profile->files && !is_neighbour && path_inside(path, folder)))
            return path_inside(path, folder);
    }
    return NULL;
}

/* Fails if an own header asked for another of the API's files, and got one from elsewhere. */
static bool check_no_stand_in(const Unit *unit, const Profile *profile, const Sources *sources,
                              GHashTable *own, const Inclusion *inclusion, const char *path,
                              GError **error)
{
    CXFile file = NULL;
    libclang.getExpansionLocation(inclusion->directive, &file, NULL, NULL, NULL);
    const Header *includer = g_hash_table_lookup(own, file);
    if (!includer || g_hash_table_contains(unit->redirects, path))
        return true;
    EACH (char, folder, sources->folders)
        if (path_inside(path, folder))
            return true;
    g_autofree char *name = take_string(
        libclang.getCursorSpelling(libclang.getCursor(unit->tree, inclusion->directive)));
    return !is_listed(profile, name, false) ||
           fail(error, includer->path,
                "it includes %s, which is missing from the SDK's folder\n"
                "  %s is not taken in its place, as it may be from another release",
                name, path);
}

typedef struct {
    const Unit *unit;
    GHashTable *paths; /* since one file has a CXFile for each spelling of its name */
} Reach;

static void reach_from(Reach *reach, CXFile file);

static enum CXVisitorResult reach_included(void *reach, CXCursor directive, CXSourceRange range)
{
    (void)range;
    reach_from(reach, libclang.getIncludedFile(directive));
    return CXVisit_Continue;
}

static void reach_from(Reach *reach, CXFile file)
{
    if (file && g_hash_table_add(reach->paths, path_of(file)))
        libclang.findIncludesInFile(reach->unit->tree, file,
                                    (CXCursorAndRangeVisitor){reach, reach_included});
}

/* The paths of the headers and all that they include, even if a prelude came to it first. */
static GHashTable *files_reached(const Unit *unit, const Sources *sources)
{
    Reach reach = {unit, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    EACH (char, header, sources->headers)
        reach_from(&reach, libclang.getFile(unit->tree, header));
    return reach.paths;
}

GHashTable *find_own_headers(const Unit *unit, const Profile *profile, const Sources *sources,
                             GPtrArray *headers, GError **error)
{
    g_autoptr(GArray) inclusions = g_array_new(false, false, sizeof(Inclusion));
    libclang.getInclusions(unit->tree, list_file, inclusions);
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) reached = unit->has_prelude ? files_reached(unit, sources) : NULL;
    for (size_t i = 0; i < inclusions->len; i++) {
        const Inclusion *inclusion = &g_array_index(inclusions, Inclusion, i);
        CXFile file = inclusion->file;
        g_autofree char *path = path_of(file);
        if (g_hash_table_contains(own, file) || (reached && !g_hash_table_contains(reached, path)))
            continue;
        const bool is_system =
            libclang.Location_isInSystemHeader(libclang.getLocationForOffset(unit->tree, file, 0));
        const char *name = own_name(profile, sources, path, is_system);
        if (!name && !check_no_stand_in(unit, profile, sources, own, inclusion, path, error))
            return NULL;
        if (!name)
            continue;
        size_t length = 0;
        const char *text = libclang.getFileContents(unit->tree, file, &length);
        g_autoptr(GString) original = unit->copies ? read_bytes(path, NULL) : NULL;
        text = original && original->len == length ? original->str : text;
        Header *header = g_new(Header, 1);
        const bool is_named =
            g_ptr_array_find_with_equal_func(sources->headers, path, g_str_equal, NULL) ||
            matches_any(profile->files, name, false);
        *header = (Header){g_steal_pointer(&path), name, is_named,
                           comments_new(text, text ? length : 0), g_ptr_array_new()};
        g_ptr_array_add(headers, header);
        g_hash_table_insert(own, file, header);
    }
    return g_steal_pointer(&own);
}
