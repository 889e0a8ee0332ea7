/* Reads an API from JSON. Its strings end up in C source, so each is checked against a schema. */
#include "model/snapshot.h"

#include "base/message.h"
#include "base/read.h"
#include "base/text.h"

#include <jansson.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef struct Key Key;

typedef enum {
    FORMAT,
    FLAG,
    TEXT,
    WORD,
    SDK,
    NUMBER,
    API,
    NAME,
    TYPE_NAME,
    STAMP,
    SPELLING,
    NOTE_NAME,
    PROSE,
    CHOICE,
    OBJECT
} Form;

static const char *const form_names[] = {"a whole number, such as 1",
                                         "true or false",
                                         "a string",
                                         "a string of letters, digits and .+~_-",
                                         "a version in a string",
                                         "a decimal integer in a string",
                                         "an API's name",
                                         "a C identifier",
                                         "a type's name",
                                         "a string of digits and underscores",
                                         "a rule such as \"MAXIMUM=Max\"",
                                         "a string of a-z, digits and hyphens",
                                         "one line of text",
                                         "a string",
                                         "an object"};

struct Key {
    const char *name;
    Form form;
    bool required;
    bool is_list;
    const char *const *choices;
    const Key *members;
};

static const Key former_keys[] = {{"value", NUMBER, .required = true},
                                  {"until", WORD, .required = true},
                                  {"source", PROSE, .required = false},
                                  {0}};
static const Key past_keys[] = {{"until", WORD, .required = true},
                                {"absent", FLAG, .required = false},
                                {"role", CHOICE, .choices = role_names},
                                {"field", FLAG, .required = false},
                                {"deprecated", FLAG, .required = false},
                                {"macro", FLAG, .required = false},
                                {0}};
static const Key release_keys[] = {
    {"sdk", WORD, .required = true}, {"stamp", STAMP, .required = false}, {0}};
static const Key constant_keys[] = {{"name", NAME, .required = true},
                                    {"value", NUMBER, .required = true},
                                    {"role", CHOICE, .required = true, .choices = role_names},
                                    {"field", FLAG, .required = false},
                                    {"deprecated", FLAG, .required = false},
                                    {"macro", FLAG, .required = false},
                                    {"note", WORD, .required = false},
                                    {"doc", TEXT, .required = false},
                                    {"doc_digest", WORD, .required = false},
                                    {"source", PROSE, .required = false},
                                    {"later", FLAG, .required = false},
                                    {"since", WORD, .required = false},
                                    {"removed", WORD, .required = false},
                                    {"formerly", OBJECT, .is_list = true, .members = former_keys},
                                    {"earlier", OBJECT, .is_list = true, .members = past_keys},
                                    {0}};
static const Key type_keys[] = {
    {"name", TYPE_NAME, .required = true},
    {"kind", CHOICE, .required = true, .choices = kind_names},
    {"c_enum", FLAG, .required = false},
    {"wide", FLAG, .required = false},
    {"hex", FLAG, .required = false},
    {"former_names", TYPE_NAME, .is_list = true},
    {"constants", OBJECT, .required = true, .is_list = true, .members = constant_keys},
    {0}};
static const Key note_keys[] = {{"name", NOTE_NAME, .required = true},
                                {"codes", PROSE, .is_list = true},
                                {"category", CHOICE, .choices = category_names},
                                {"summary", PROSE, .required = false},
                                {"hint", PROSE, .required = false},
                                {"general", FLAG, .required = false},
                                {"unofficial", FLAG, .required = false},
                                {"sticky", FLAG, .required = false},
                                {0}};
static const Key api_keys[] = {
    {"format", FORMAT, .required = true},
    {"api", API, .required = true},
    {"sdk", SDK, .required = true},
    {"tier", CHOICE, .choices = tier_names},
    {"default_sdk", WORD, .required = false},
    {"editions", FLAG, .required = false},
    {"vendor_docs", FLAG, .required = false},
    {"yields", FLAG, .required = false}, /* in stored snapshots; it has no effect */
    {"guard", NAME, .required = false},
    {"version_macros", NAME, .is_list = true},
    {"releases", OBJECT, .is_list = true, .members = release_keys},
    {"spellings", SPELLING, .is_list = true},
    {"notes", OBJECT, .is_list = true, .members = note_keys},
    {"types", OBJECT, .required = true, .is_list = true, .members = type_keys},
    {0}};

static bool is_prose(const char *text)
{
    g_autofree char *printable = text_printable(text);
    return *text && g_str_equal(text, printable) && !strchr(text, '\n');
}

static bool has_form(const json_t *json, Form form)
{
    const char *text = json_string_value(json);
    Value value;
    switch (form) {
    case FORMAT: return json_integer_value(json) > 0;
    case FLAG: return json_is_boolean(json);
    case OBJECT: return json_is_object(json);
    case WORD: return text && text_is_version(text);
    case SDK: return text && (!*text || text_is_version(text));
    case NUMBER: return text && value_parse(text, &value);
    case API: return text && is_api_name(text);
    case NAME: return text && text_is_name(text, false);
    case TYPE_NAME: return text && text_is_name(text, true);
    case STAMP: return text && *text && text[strspn(text, G_CSET_DIGITS "_")] == '\0';
    case SPELLING: return text && is_spelling(text);
    case NOTE_NAME: return text && is_note_name(text);
    case PROSE: return text && is_prose(text);
    default: return text != NULL;
    }
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static bool check_object(json_t *object, const Key *keys, const char *where, GError **error);

static bool check_element(json_t *json, const Key *key, const char *where, GError **error)
{
    if (!has_form(json, key->form))
        return fail(error, where, "%s\"%s\" must be %s", key->is_list ? "each element of " : "",
                    key->name, form_names[key->form]);
    if (key->choices)
        return check_word(json_string_value(json), key->choices, key->name, where, error);
    if (!key->members)
        return true;
    const char *name = text_of(json, "name");
    g_autofree char *inner = g_strdup_printf("%s: %.100s", where, name ? name : key->name);
    return check_object(json, key->members, inner, error);
}

static bool fail_unknown_key(const char *name, const Key *keys, const char *where, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Key *key = keys; key->name; key++)
        g_strv_builder_add(builder, key->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return check_word(name, (const char *const *)names, "key", where, error);
}

static bool check_member(const char *name, json_t *member, const Key *keys, const char *where,
                         GError **error)
{
    const Key *key = keys;
    while (key->name && strcmp(key->name, name) != 0)
        key++;
    if (!key->name)
        return fail_unknown_key(name, keys, where, error);
    if (!key->is_list)
        return check_element(member, key, where, error);
    if (!json_is_array(member))
        return fail(error, where, "\"%s\" must be a list", name);
    for (size_t i = 0; i < json_array_size(member); i++)
        if (!check_element(json_array_get(member, i), key, where, error))
            return false;
    return true;
}

static bool check_object(json_t *object, const Key *keys, const char *where, GError **error)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!check_member(json_object_iter_key(at), json_object_iter_value(at), keys, where, error))
            return false;
    for (const Key *key = keys; key->name; key++)
        if (key->required && !json_object_get(object, key->name))
            return fail(error, where, "\"%s\" is missing", key->name);
    return true;
}

/* From here on the JSON is known to fit the schema. */

static Value value_of(const json_t *object)
{
    Value value = {0, false};
    value_parse(text_of(object, "value"), &value);
    return value;
}

static void read_strings(GPtrArray *strings, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        g_ptr_array_add(strings, g_strdup(json_string_value(json_array_get(list, i))));
}

static Traits traits_of(const json_t *json)
{
    const Role role =
        text_of(json, "role") ? (Role)word_index(text_of(json, "role"), role_names) : ROLE_VALUE;
    return (Traits){role, role == ROLE_MASK && json_is_true(json_object_get(json, "field")),
                    json_is_true(json_object_get(json, "deprecated")),
                    json_is_true(json_object_get(json, "macro"))};
}

static void read_constant(Constant *constant, const json_t *json)
{
    constant->value = value_of(json);
    constant_set_traits(constant, traits_of(json));
    constant->note = g_strdup(text_of(json, "note"));
    constant->source = g_strdup(text_of(json, "source"));
    constant->later = json_is_true(json_object_get(json, "later"));
    constant->since = g_strdup(text_of(json, "since"));
    constant->removed = g_strdup(text_of(json, "removed"));
    constant->digest = g_strdup(text_of(json, "doc_digest"));
    if (text_of(json, "doc"))
        constant_set_doc(constant, text_of(json, "doc"));
    const json_t *formerly = json_object_get(json, "formerly");
    for (size_t i = 0; i < json_array_size(formerly); i++) {
        const json_t *former = json_array_get(formerly, i);
        constant_add_former(constant, value_of(former), text_of(former, "until"),
                            text_of(former, "source"));
    }
    const json_t *earlier = json_object_get(json, "earlier");
    for (size_t i = 0; i < json_array_size(earlier); i++) {
        const json_t *past = json_array_get(earlier, i);
        constant_add_past(constant,
                          (Past){(char *)text_of(past, "until"),
                                 json_is_true(json_object_get(past, "absent")), traits_of(past)});
    }
}

static bool read_type(Api *api, const json_t *json, const char *path, GError **error)
{
    if (api_type(api, text_of(json, "name")))
        return fail(error, path, "the type %s is listed twice", text_of(json, "name"));
    Type *type = api_add_type(api, text_of(json, "name"));
    type->kind = (Kind)word_index(text_of(json, "kind"), kind_names);
    type->is_enum = json_is_true(json_object_get(json, "c_enum"));
    type->wide = json_is_true(json_object_get(json, "wide"));
    type->hex_lead = json_is_true(json_object_get(json, "hex"));
    read_strings(type->former_names, json_object_get(json, "former_names"));
    const json_t *constants = json_object_get(json, "constants");
    for (size_t i = 0; i < json_array_size(constants); i++) {
        const char *name = text_of(json_array_get(constants, i), "name");
        if (type_constant(type, name))
            return fail(error, path, "%s is listed twice in %s", name, type->name);
        read_constant(type_add_constant(type, name), json_array_get(constants, i));
    }
    return true;
}

static int flag_of(const json_t *object, const char *key)
{
    return json_object_get(object, key) ? json_is_true(json_object_get(object, key)) : NOT_GIVEN;
}

static Note *read_note(const json_t *json, const char *api, const char *path)
{
    Note *note = note_new(text_of(json, "name"), path);
    if (text_of(json, "category"))
        note->category = word_index(text_of(json, "category"), category_names);
    note->summary = g_strdup(text_of(json, "summary"));
    note->hint = g_strdup(text_of(json, "hint"));
    note->general = flag_of(json, "general");
    note->unofficial = flag_of(json, "unofficial");
    if (flag_of(json, "sticky") != NOT_GIVEN)
        note->sticky = g_strsplit(flag_of(json, "sticky") ? api : "", " ", -1);
    if (json_array_size(json_object_get(json, "codes")) > 0) {
        GPtrArray *codes = g_ptr_array_new();
        read_strings(codes, json_object_get(json, "codes"));
        g_ptr_array_add(codes, NULL);
        g_hash_table_insert(note->codes, g_strdup(api), g_ptr_array_free(codes, false));
    }
    return note;
}

static Api *read_api(const json_t *json, const char *path, GError **error)
{
    g_autoptr(Api) api = api_new(text_of(json, "api"));
    api->sdk = *text_of(json, "sdk") ? g_strdup(text_of(json, "sdk")) : NULL;
    api->tier =
        text_of(json, "tier") ? (Tier)word_index(text_of(json, "tier"), tier_names) : TIER_USER;
    api->default_sdk = g_strdup(text_of(json, "default_sdk"));
    api->guard = g_strdup(text_of(json, "guard"));
    api->has_editions = json_is_true(json_object_get(json, "editions"));
    api->has_vendor_docs = json_is_true(json_object_get(json, "vendor_docs"));
    read_strings(api->version_macros, json_object_get(json, "version_macros"));
    read_strings(api->spellings, json_object_get(json, "spellings"));
    const json_t *releases = json_object_get(json, "releases");
    for (size_t i = 0; i < json_array_size(releases); i++) {
        const json_t *release = json_array_get(releases, i);
        api_add_release(api, text_of(release, "sdk"), text_of(release, "stamp"));
    }
    const json_t *notes = json_object_get(json, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        g_ptr_array_add(api->own_notes, read_note(json_array_get(notes, i), api->name, path));
    const json_t *types = json_object_get(json, "types");
    for (size_t i = 0; i < json_array_size(types); i++)
        if (!read_type(api, json_array_get(types, i), path, error))
            return NULL;
    api_sort(api);
    return api_check(api, path, error) ? g_steal_pointer(&api) : NULL;
}

Api *snapshot_parse(const char *path, const char *text, GError **error)
{
    json_error_t cause;
    g_autoptr(json_t) json = json_loads(text, JSON_REJECT_DUPLICATES, &cause);
    const json_int_t format = json_integer_value(json_object_get(json, "format"));
    if (!json) {
        g_autofree char *where = g_strdup_printf("%s:%d", path, cause.line);
        fail(error, where, "this is not valid JSON: %s", cause.text);
    } else if (format > SNAPSHOT_FORMAT) {
        fail(error, path,
             "the snapshot has format %lld, and this gpuenum-gen reads up to %d; upgrade it",
             format, SNAPSHOT_FORMAT);
    } else if (!json_is_object(json)) {
        fail(error, path, "this is not a snapshot: it should be a JSON object");
    } else if (check_object(json, api_keys, path, error)) {
        return read_api(json, path, error);
    }
    return NULL;
}

Api *snapshot_read(const char *path, GError **error)
{
    g_autofree char *text = read_text(path, error);
    return text ? snapshot_parse(path, text, error) : NULL;
}
