/* An API as plain data: what a snapshot stores and what the tables are made from. */
#include "model/model.h"

#include "base/message.h"
#include "base/text.h"
#include "words.h"

#include <inttypes.h>
#include <string.h>

const char *const kind_names[] = {GPUENUM_KIND_WORDS_, NULL};
const char *const role_names[] = {GPUENUM_ROLE_WORDS_, NULL};
const char *const tier_names[] = {"user", "core", "library", NULL};

Decimal value_text(Value value)
{
    Decimal decimal;
    if (value.above_int64)
        g_snprintf(decimal.text, sizeof decimal.text, "%" PRIu64, (uint64_t)value.bits);
    else
        g_snprintf(decimal.text, sizeof decimal.text, "%" PRId64, value.bits);
    return decimal;
}

bool value_parse(const char *text, Value *value)
{
    gint64 small = 0;
    guint64 large = 0;
    if (g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, &small, NULL))
        *value = (Value){small, false};
    else if (g_ascii_string_to_unsigned(text, 10, 0, UINT64_MAX, &large, NULL))
        *value = (Value){(int64_t)large, true};
    else
        return false;
    return true;
}

bool value_equal(Value left, Value right)
{
    return left.bits == right.bits && left.above_int64 == right.above_int64;
}

static void former_free(void *data)
{
    Former *former = data;
    g_free(former->until);
    g_free(former->source);
    g_free(former);
}

static void past_free(void *data)
{
    g_free(((Past *)data)->until);
    g_free(data);
}

static void constant_free(void *data)
{
    Constant *constant = data;
    g_free(constant->name);
    g_free(constant->doc);
    g_free(constant->digest);
    g_free(constant->note);
    g_free(constant->source);
    g_free(constant->since);
    g_free(constant->removed);
    g_ptr_array_unref(constant->formerly);
    g_ptr_array_unref(constant->earlier);
    g_free(constant);
}

void type_free(Type *type)
{
    g_free(type->name);
    g_hash_table_unref(type->by_name);
    g_ptr_array_unref(type->constants);
    g_ptr_array_unref(type->former_names);
    g_free(type);
}

static void release_free(void *data)
{
    Release *release = data;
    g_free(release->sdk);
    g_free(release->stamp);
    g_free(release);
}

bool is_api_name(const char *name)
{
    /* gpuenum_type_name and gpuenum_category_name would clash with their drop-in functions, and
     * gpuenum_apis with the folder's own files. */
    static const char *const taken[] = {"type", "category", "gpuenum_apis", NULL};
    return text_is_name(name, false) && g_str_is_ascii(name) && !strchr(name, '$') &&
           strlen(name) <= 100 && !g_strv_contains(taken, name);
}

bool is_spelling(const char *rule)
{
    static const char pattern[] = "^[A-Za-z0-9_]{1,100}=[A-Za-z0-9_]{0,100}\\z";
    static GRegex *kept;
    return g_regex_match(text_regex(&kept, pattern, G_REGEX_RAW), rule, 0, NULL);
}

Api *api_new(const char *name)
{
    Api *api = g_new0(Api, 1);
    api->name = g_strdup(name);
    api->version_macros = g_ptr_array_new_with_free_func(g_free);
    api->spellings = g_ptr_array_new_with_free_func(g_free);
    api->releases = g_ptr_array_new_with_free_func(release_free);
    api->types = g_ptr_array_new_with_free_func((GDestroyNotify)type_free);
    api->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    api->own_notes = g_ptr_array_new_with_free_func((GDestroyNotify)note_free);
    return api;
}

void api_free(Api *api)
{
    g_free(api->name);
    g_free(api->sdk);
    g_free(api->default_sdk);
    g_free(api->guard);
    g_ptr_array_unref(api->version_macros);
    g_ptr_array_unref(api->spellings);
    g_ptr_array_unref(api->releases);
    g_hash_table_unref(api->by_name);
    g_ptr_array_unref(api->types);
    g_ptr_array_unref(api->own_notes);
    g_free(api);
}

Type *api_type(const Api *api, const char *name)
{
    return api ? g_hash_table_lookup(api->by_name, name) : NULL;
}

Type *api_status_type(const Api *api)
{
    for (size_t i = 0; api && i < api->types->len; i++)
        if (((Type *)api->types->pdata[i])->kind == KIND_STATUS)
            return api->types->pdata[i];
    return NULL;
}

Constant *type_constant(const Type *type, const char *name)
{
    return type ? g_hash_table_lookup(type->by_name, name) : NULL;
}

Constant *type_live_constant(const Type *type, const char *name)
{
    Constant *constant = type_constant(type, name);
    return constant && !constant->removed && !constant->later ? constant : NULL;
}

bool type_is_live(const Type *type)
{
    EACH (Constant, constant, type->constants)
        if (!constant->removed)
            return true;
    return false;
}

Type *type_new_like(const Type *type)
{
    Type *copy = g_memdup2(type, sizeof *type);
    copy->name = g_strdup(type->name);
    copy->constants = g_ptr_array_new_with_free_func(constant_free);
    copy->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    copy->former_names = g_ptr_array_new_with_free_func(g_free);
    return copy;
}

void api_take_type(Api *api, Type *type)
{
    g_ptr_array_add(api->types, type);
    g_hash_table_insert(api->by_name, type->name, type);
}

Type *api_add_type(Api *api, const char *name)
{
    Type *type = api_type(api, name);
    if (!type)
        api_take_type(api, type = type_new_like(&(Type){.name = (char *)name}));
    return type;
}

Constant *type_add_constant(Type *type, const char *name)
{
    Constant *constant = type_constant(type, name);
    if (constant)
        return constant;
    constant = g_new0(Constant, 1);
    constant->name = g_strdup(name);
    constant->formerly = g_ptr_array_new_with_free_func(former_free);
    constant->earlier = g_ptr_array_new_with_free_func(past_free);
    g_ptr_array_add(type->constants, constant);
    g_hash_table_insert(type->by_name, constant->name, constant);
    return constant;
}

void api_remove_type(Api *api, Type *type)
{
    g_hash_table_remove(api->by_name, type->name);
    g_ptr_array_remove(api->types, type);
}

void api_add_release(Api *api, const char *sdk, const char *stamp)
{
    Release *release = g_new(Release, 1);
    *release = (Release){g_strdup(sdk), g_strdup(stamp)};
    g_ptr_array_add(api->releases, release);
}

void constant_add_former(Constant *constant, Value value, const char *until, const char *source)
{
    Former *former = g_new(Former, 1);
    *former = (Former){value, g_strdup(until), g_strdup(source)};
    g_ptr_array_add(constant->formerly, former);
}

void constant_add_past(Constant *constant, Past past)
{
    past.until = g_strdup(past.until);
    g_ptr_array_add(constant->earlier, g_memdup2(&past, sizeof past));
}

Traits constant_traits(const Constant *constant)
{
    return (Traits){constant->role, constant->field, constant->deprecated, constant->is_macro};
}

void constant_set_traits(Constant *constant, Traits traits)
{
    constant->role = traits.role;
    constant->field = traits.field;
    constant->deprecated = traits.deprecated;
    constant->is_macro = traits.is_macro;
}

bool traits_equal(Traits left, Traits right)
{
    return left.role == right.role && left.field == right.field &&
           left.deprecated == right.deprecated && left.is_macro == right.is_macro;
}

const char *api_oldest_release(const Api *api)
{
    return api->releases->len > 0 ? ((const Release *)api->releases->pdata[0])->sdk : NULL;
}

const char *api_default_release(const Api *api)
{
    return api->default_sdk ? api->default_sdk : api->sdk;
}

void constant_set_doc(Constant *constant, const char *doc)
{
    g_free(constant->doc);
    g_free(constant->digest);
    constant->doc = g_strdup(doc);
    constant->digest = doc ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, doc, -1) : NULL;
    if (constant->digest)
        constant->digest[8] = '\0';
}

/* In older releases of GLib, g_int64_hash ignores the high half. */
static guint hash_bits(const void *bits)
{
    return (guint)((uint64_t)(*(const int64_t *)bits) * 0x9e3779b97f4a7c15 >> 32);
}

bool type_is_hex(const Type *type)
{
    return type->hex_lead > 0 && type->kind != KIND_FLAGS;
}

GHashTable *value_table_new(void)
{
    return g_hash_table_new(hash_bits, g_int64_equal);
}

GHashTable *type_names_by_value(const Type *type)
{
    GHashTable *names = value_table_new();
    EACH (Constant, constant, type->constants)
        if (constant->role == ROLE_VALUE)
            g_hash_table_insert(names, &constant->value.bits, constant);
    return names;
}

char *type_identifier(const char *name)
{
    GString *identifier = g_string_new(name);
    g_string_replace(identifier, "::", "_", 0);
    return g_string_free(identifier, false);
}

static int compare_types(const void *left, const void *right)
{
    return strcmp((*(Type *const *)left)->name, (*(Type *const *)right)->name);
}

static int compare_constants(const void *left, const void *right)
{
    const Constant *a = *(Constant *const *)left;
    const Constant *b = *(Constant *const *)right;
    if (a->value.bits != b->value.bits)
        return a->value.bits < b->value.bits ? -1 : 1;
    return a->role != b->role ? (int)a->role - (int)b->role : strcmp(a->name, b->name);
}

void type_sort(Type *type)
{
    g_ptr_array_sort(type->constants, compare_constants);
    g_ptr_array_sort(type->former_names, text_compare_elements);
}

void api_sort(Api *api)
{
    g_ptr_array_sort(api->types, compare_types);
    EACH (Type, type, api->types)
        type_sort(type);
}

static bool type_check(const Type *type, const char *where, GError **error)
{
    const Constant *named = NULL;
    EACH (Constant, constant, type->constants) {
        if (constant->role == ROLE_VALUE && named && named->value.bits == constant->value.bits)
            return fail(error, where, "%s and %s both name the value %s; one must be an alias",
                        named->name, constant->name, value_text(named->value).text);
        named = constant->role == ROLE_VALUE ? constant : named;
    }
    if (type->constants->len == 0)
        return fail(error, where, "%s has no constants", type->name);
    return true;
}

static bool releases_check(const Api *api, const char *where, GError **error)
{
    const char *last = NULL;
    bool has_default = !api->default_sdk;
    EACH (Release, release, api->releases) {
        if (last && text_compare_versions(last, release->sdk) >= 0)
            return fail(error, where, "the release %s is listed after %s", release->sdk, last);
        has_default |= g_strcmp0(release->sdk, api->default_sdk) == 0;
        last = release->sdk;
    }
    if (last && g_strcmp0(last, api->sdk) != 0)
        return fail(error, where, "\"sdk\" must be the last of the releases, %s", last);
    return has_default || fail(error, where, "%s is not among the releases", api->default_sdk);
}

bool api_check(const Api *api, const char *where, GError **error)
{
    if (!releases_check(api, where, error))
        return false;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (Type, type, api->types) {
        if (!type_check(type, where, error))
            return false;
        if (!g_hash_table_add(taken, type_identifier(type->name)))
            return fail(error, where,
                        "%s and another type have the same name once '::' becomes '_'\n"
                        "  rename one in a profile: [type NEW_NAME] from = %s",
                        type->name, type->name);
    }
    EACH (Type, type, api->types)
        EACH (char, name, type->former_names)
            if (!g_hash_table_add(taken, type_identifier(name)))
                return fail(error, where, "%s, a former name of %s, is in use", name, type->name);
    return true;
}
