/* Writes an API as JSON. Jansson writes each line; the layout around them keeps diffs small. */
#include "model/snapshot.h"

#include <jansson.h>

static int append_bytes(const char *bytes, size_t length, void *text)
{
    g_string_append_len(text, bytes, (gssize)length);
    return 0;
}

/* Takes over the value. */
static void append_json(GString *text, json_t *value)
{
    json_dump_callback(value, append_bytes, text, JSON_ENCODE_ANY);
    json_decref(value);
}

/* Writes an object without its closing brace, and opens a list in it. */
static void open_list(GString *text, json_t *object, const char *key)
{
    append_json(text, object);
    g_string_truncate(text, text->len - 1);
    g_string_append_printf(text, ", \"%s\": [", key);
}

static void start_line(GString *text, const char *indent)
{
    g_string_append(text, text->str[text->len - 1] == '[' ? "\n" : ",\n");
    g_string_append(text, indent);
}

static json_t *true_or_absent(bool flag)
{
    return flag ? json_true() : NULL;
}

static json_t *strings_or_absent(const GPtrArray *strings)
{
    json_t *list = strings->len > 0 ? json_array() : NULL;
    EACH (char, string, strings)
        json_array_append_new(list, json_string(string));
    return list;
}

/* Adds a member to the open object, unless the value is NULL. Takes over the value. */
static void append_member(GString *text, const char *key, json_t *value)
{
    if (!value)
        return;
    g_string_append(text, text->str[text->len - 1] == '{' ? "\"" : ", \"");
    append_json(g_string_append(g_string_append(text, key), "\": "), value);
}

static json_t *formerly_or_absent(const Constant *constant)
{
    json_t *list = constant->formerly->len > 0 ? json_array() : NULL;
    EACH (Former, former, constant->formerly)
        json_array_append_new(list,
                              json_pack("{ss ss ss*}", "value", value_text(former->value).text,
                                        "until", former->until, "source", former->source));
    return list;
}

static json_t *earlier_or_absent(const Constant *constant)
{
    json_t *list = constant->earlier->len > 0 ? json_array() : NULL;
    EACH (Past, past, constant->earlier) {
        const Traits *traits = &past->traits;
        json_array_append_new(list, past->is_absent
                                        ? json_pack("{ss sb}", "until", past->until, "absent", true)
                                        : json_pack("{ss ss so* so* so*}", "until", past->until,
                                                    "role", role_names[traits->role], "field",
                                                    true_or_absent(traits->field), "deprecated",
                                                    true_or_absent(traits->deprecated), "macro",
                                                    true_or_absent(traits->is_macro)));
    }
    return list;
}

/* Most lines are constants, and to build an object for each takes twice as long. */
static void append_constant(GString *text, const Constant *constant, bool docs)
{
    g_string_append_c(text, '{');
    append_member(text, "name", json_string(constant->name));
    append_member(text, "value", json_string(value_text(constant->value).text));
    append_member(text, "role", json_string(role_names[constant->role]));
    append_member(text, "field", true_or_absent(constant->field));
    append_member(text, "deprecated", true_or_absent(constant->deprecated));
    append_member(text, "macro", true_or_absent(constant->is_macro));
    append_member(text, "note", json_string(constant->note));
    append_member(text, docs ? "doc" : "doc_digest",
                  json_string(docs ? constant->doc : constant->digest));
    append_member(text, "source", json_string(constant->source));
    append_member(text, "later", true_or_absent(constant->later));
    append_member(text, "since", json_string(constant->since));
    append_member(text, "removed", json_string(constant->removed));
    append_member(text, "formerly", formerly_or_absent(constant));
    append_member(text, "earlier", earlier_or_absent(constant));
    g_string_append_c(text, '}');
}

static json_t *type_json(const Type *type)
{
    return json_pack("{ss ss so* so* so* so*}", "name", type->name, "kind", kind_names[type->kind],
                     "c_enum", true_or_absent(type->is_enum), "wide", true_or_absent(type->wide),
                     "hex", true_or_absent(type_is_hex(type)), "former_names",
                     strings_or_absent(type->former_names));
}

static json_t *flag_or_absent(int flag)
{
    return flag == NOT_GIVEN ? NULL : json_boolean(flag);
}

static json_t *note_json(const Note *note, const char *api)
{
    json_t *codes = json_array();
    for (char **code = g_hash_table_lookup(note->codes, api); code && *code; code++)
        json_array_append_new(codes, json_string(*code));
    return json_pack("{ss so ss* ss* ss* so* so* so*}", "name", note->name, "codes", codes,
                     "category",
                     note->category == NOT_GIVEN ? NULL : category_names[note->category], "summary",
                     note->summary, "hint", note->hint, "general", flag_or_absent(note->general),
                     "unofficial", flag_or_absent(note->unofficial), "sticky",
                     note->sticky ? json_boolean(note_is_sticky(note, api)) : NULL);
}

static GString *head_of(const Api *api)
{
    GString *text = g_string_new(NULL);
    open_list(text,
              json_pack("{si ss ss ss* ss so* so* ss* so*}", "format", SNAPSHOT_FORMAT, "api",
                        api->name, "sdk", api->sdk ? api->sdk : "", "default_sdk", api->default_sdk,
                        "tier", tier_names[api->tier], "editions",
                        true_or_absent(api->has_editions), "vendor_docs",
                        true_or_absent(api->has_vendor_docs), "guard", api->guard, "version_macros",
                        strings_or_absent(api->version_macros)),
              "releases");
    EACH (Release, release, api->releases) {
        start_line(text, " ");
        append_json(text, json_pack("{ss ss*}", "sdk", release->sdk, "stamp", release->stamp));
    }
    if (api->spellings->len > 0)
        g_string_append(text, "\n], \"spellings\": [");
    EACH (char, rule, api->spellings) {
        start_line(text, " ");
        append_json(text, json_string(rule));
    }
    if (api->own_notes->len > 0)
        g_string_append(text, "\n], \"notes\": [");
    EACH (Note, note, api->own_notes) {
        start_line(text, " ");
        append_json(text, note_json(note, api->name));
    }
    return g_string_append(text, "\n], \"types\": [");
}

GString *snapshot_write(const Api *api, bool docs)
{
    GString *text = head_of(api);
    EACH (Type, type, api->types) {
        start_line(text, " ");
        open_list(text, type_json(type), "constants");
        EACH (Constant, constant, type->constants) {
            start_line(text, "  ");
            append_constant(text, constant, docs);
        }
        g_string_append(text, "\n ]}");
    }
    return g_string_append(text, "\n]}\n");
}
