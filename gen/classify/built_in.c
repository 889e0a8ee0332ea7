/* Finds what a user's header only includes, and a built-in API owns. */
#include "classify/built_in.h"

#include <fnmatch.h>
#include <string.h>

typedef enum { MATCH_NONE, MATCH_LIKELY, MATCH_SURE } Match;

static Match match_patterns(char **patterns, const Profile *api, const char *path)
{
    Match best = MATCH_NONE;
    for (char **entry = patterns; entry && *entry; entry++) {
        const char *pattern = *entry + (**entry == '~');
        for (const char *slash = path; slash; slash = strchr(slash + 1, '/')) {
            if (fnmatch(pattern, slash + 1, FNM_PATHNAME) != 0)
                continue;
            /* Anyone may have a library_types.h, or a file that *_types.h matches. */
            g_autofree char *first =
                g_strdup_printf("%.*s/%s", (int)(slash - path), path, api->headers[0]);
            const bool sure = *pattern != '*' && g_file_test(first, G_FILE_TEST_EXISTS);
            best = MAX(best, sure ? MATCH_SURE : MATCH_LIKELY);
        }
    }
    return best;
}

static Match match_header(const Profile *api, const Header *header)
{
    const Match listed = match_patterns(api->headers, api, header->path);
    const Match included = match_patterns(api->files, api, header->path);
    return MAX(listed, included);
}

/* A likely header is the API's once one of its headers includes it. */
static void add_header(GHashTable *owned, const Profile *api, Header *header)
{
    if (!g_hash_table_add(owned, header))
        return;
    EACH (Header, included, header->includes)
        if (match_header(api, included) != MATCH_NONE)
            add_header(owned, api, included);
}

/* Adds the API's headers and status type to `owned`. Says whether the user asked for any of it. */
static bool find_api(const Profile *profile, const Scan *scan, const Profile *api,
                     GHashTable *owned)
{
    bool is_wanted = g_str_equal(profile->name, api->name);
    const Enum *previous = NULL;
    EACH (Found, found, scan->constants) {
        const Enum *parent = found->parent;
        if (parent && parent != previous && parent->name &&
            patterns_match(api->status, parent->name)) {
            is_wanted |= found->header->is_named || patterns_match(profile->status, parent->name);
            g_hash_table_add(owned, (void *)parent);
            if (match_header(api, found->header) != MATCH_NONE)
                add_header(owned, api, (Header *)found->header);
        }
        previous = parent;
    }
    EACH (Header, header, scan->headers) {
        if (match_header(api, header) == MATCH_SURE) {
            is_wanted |= header->is_named;
            add_header(owned, api, header);
        }
    }
    return is_wanted;
}

/* An API that has only some types of its headers owns their constants, and not the headers. */
static void narrow_to_constants(GHashTable *owned, const Profile *api, const Scan *scan)
{
    EACH (Found, found, scan->constants)
        if (g_hash_table_contains(owned, found->header) &&
            profile_keeps(api, found->name, found->parent ? found->parent->name : NULL))
            g_hash_table_add(owned, found);
    EACH (Header, header, scan->headers)
        g_hash_table_remove(owned, header);
}

bool built_in_is_wanted(const Profile *profile, const Scan *scan, const GPtrArray *built_in)
{
    EACH (Profile, api, built_in) {
        g_autoptr(GHashTable) owned = g_hash_table_new(NULL, NULL);
        if (find_api(profile, scan, api, owned))
            return true;
    }
    return false;
}

GHashTable *find_built_in(const Profile *profile, const Scan *scan, const GPtrArray *built_in)
{
    GHashTable *owners = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    EACH (Profile, api, built_in) {
        g_autoptr(GHashTable) owned = g_hash_table_new(NULL, NULL);
        GHashTable *into = find_api(profile, scan, api, owned) ? wanted : owners;
        if (!patterns_empty(api->only))
            narrow_to_constants(owned, api, scan);
        g_autofree void **parts = g_hash_table_get_keys_as_array(owned, NULL);
        for (void **part = parts; *part; part++)
            if (!g_hash_table_contains(into, *part))
                g_hash_table_insert(into, *part, api->name);
    }
    /* Two APIs may share a header. */
    EACH (Header, header, scan->headers)
        if (header->is_named || g_hash_table_contains(wanted, header))
            g_hash_table_remove(owners, header);
    return owners;
}
