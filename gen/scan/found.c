/* What a scan finds, as plain data. */
#include "scan/found.h"

static void header_free(void *data)
{
    Header *header = data;
    g_free(header->path);
    comments_free(header->comments);
    g_ptr_array_unref(header->includes);
    g_free(header);
}

static void enum_free(void *data)
{
    Enum *self = data;
    g_free(self->name);
    g_free(self->fallback);
    g_free(self);
}

static void found_free(void *data)
{
    Found *found = data;
    if (found) {
        g_free(found->name);
        g_free(found->same_as);
    }
    g_free(found);
}

static void typedef_free(void *data)
{
    g_free(((Typedef *)data)->underlying);
    g_free(data);
}

GPtrArray *found_array_new(void)
{
    return g_ptr_array_new_with_free_func(found_free);
}

Scan *scan_new(void)
{
    Scan *scan = g_new0(Scan, 1);
    scan->headers = g_ptr_array_new_with_free_func(header_free);
    scan->files = g_ptr_array_new_with_free_func(g_free);
    scan->project = g_ptr_array_new_with_free_func(g_free);
    scan->outside = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    scan->roots = g_ptr_array_new_with_free_func(g_free);
    scan->variables = found_array_new();
    scan->enums = g_ptr_array_new_with_free_func(enum_free);
    scan->constants = found_array_new();
    scan->typedefs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, typedef_free);
    return scan;
}

void scan_free(Scan *scan)
{
    g_ptr_array_unref(scan->headers);
    g_ptr_array_unref(scan->files);
    g_ptr_array_unref(scan->roots);
    g_ptr_array_unref(scan->variables);
    g_ptr_array_unref(scan->enums);
    g_ptr_array_unref(scan->constants);
    g_hash_table_unref(scan->typedefs);
    g_ptr_array_unref(scan->project);
    g_hash_table_unref(scan->outside);
    g_strfreev(scan->compiler);
    g_free(scan->sdk);
    g_free(scan->stamp);
    g_free(scan);
}

typedef enum { KEY_NAME, KEY_NAME_AND_VALUE, KEY_ENUM_AND_VALUE } KeyKind;

/* C has no scopes, so they count only if `has_scopes`. */
static char *key_of(const Found *found, KeyKind kind, bool has_scopes)
{
    const char *scope = has_scopes && found->qualifier ? found->qualifier : "";
    if (kind == KEY_ENUM_AND_VALUE)
        return g_strconcat("=", found->parent && found->parent->name ? found->parent->name : "",
                           " ", value_text(found->value).text, NULL);
    return g_strconcat(found->parent ? "" : "#", scope, found->name, " ",
                       kind == KEY_NAME ? "" : value_text(found->value).text, NULL);
}

static bool has_key(GHashTable *keys, const Found *found, KeyKind kind, bool has_scopes)
{
    g_autofree char *key = key_of(found, kind, has_scopes);
    return g_hash_table_contains(keys, key);
}

static GPtrArray *all_of(const Scan *scan)
{
    GPtrArray *all = g_ptr_array_new();
    g_ptr_array_extend(all, scan->constants, NULL, NULL);
    g_ptr_array_extend(all, scan->variables, NULL, NULL);
    return all;
}

static GHashTable *keys_of(const GPtrArray *all, bool has_scopes)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (Found, found, all) {
        g_hash_table_add(keys, key_of(found, KEY_NAME, has_scopes));
        g_hash_table_add(keys, key_of(found, KEY_NAME_AND_VALUE, has_scopes));
    }
    return keys;
}

bool scan_has_same_constants(const Scan *scan, const Scan *other)
{
    g_autoptr(GPtrArray) ours = all_of(scan);
    g_autoptr(GPtrArray) theirs = all_of(other);
    g_autoptr(GHashTable) keys = keys_of(theirs, true);
    EACH (Found, found, ours)
        if (!has_key(keys, found, KEY_NAME_AND_VALUE, true))
            return false;
    return ours->len == theirs->len;
}

void scan_mark_doubts(Scan *scan, const Scan *other, ValueDoubt doubt)
{
    const bool has_scopes = scan->is_cxx;
    g_autoptr(GPtrArray) ours = all_of(scan);
    g_autoptr(GPtrArray) theirs = all_of(other);
    g_autoptr(GHashTable) our_keys = keys_of(ours, has_scopes);
    g_autoptr(GHashTable) keys = keys_of(theirs, has_scopes);
    EACH (Found, found, theirs)
        if (found->parent && !has_key(our_keys, found, KEY_NAME, has_scopes))
            g_hash_table_add(keys, key_of(found, KEY_ENUM_AND_VALUE, has_scopes));
    EACH (Found, found, ours) {
        const bool differs = has_key(keys, found, KEY_NAME, has_scopes)
                                 ? !has_key(keys, found, KEY_NAME_AND_VALUE, has_scopes)
                                 : found->parent && has_key(keys, found, KEY_ENUM_AND_VALUE, false);
        found->doubt = differs && !found->doubt ? doubt : found->doubt;
    }
}
