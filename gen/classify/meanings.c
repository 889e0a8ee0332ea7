/* Ties notes to an API's status codes. */
#include "classify/meanings.h"

#include "base/message.h"

/* An unofficial note gives a number, and belongs to the API's first status type. */
static bool resolve(const Note *note, const char *code, const Api *api, const Type *type,
                    Value *value)
{
    if (type->kind != KIND_STATUS)
        return false;
    if (note->unofficial > 0 && value_parse(code, value))
        return type == api_status_type(api);
    const Constant *constant = type_constant(type, code);
    if (constant)
        *value = constant->value;
    return constant && constant->role <= ROLE_ALIAS;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static int compare_meanings(const void *left, const void *right)
{
    const Meaning *a = left;
    const Meaning *b = right;
    if (a->deprecated != b->deprecated)
        return a->deprecated - b->deprecated;
    if (magnitude(a->status) != magnitude(b->status))
        return magnitude(a->status) < magnitude(b->status) ? -1 : 1;
    if (a->status != b->status)
        return a->status < b->status ? -1 : 1;
    return a->is_alias - b->is_alias;
}

/* A vendor's deprecated status is one that it has stopped returning. */
static bool is_returned(const Note *note, const Api *api, const Constant *named)
{
    return named && !named->removed && !(named->deprecated && api->tier != TIER_USER) &&
           !g_strv_contains((const char *const *)note->obsolete, named->name);
}

GArray *meanings_of(const Notes *notes, const Api *api, const Type *type)
{
    GArray *meanings = g_array_new(false, false, sizeof(Meaning));
    if (type->kind != KIND_STATUS)
        return meanings;
    g_autoptr(GHashTable) names = type_names_by_value(type);
    EACH (Note, note, notes->all) {
        for (char **code = g_hash_table_lookup(note->codes, api->name); code && *code; code++) {
            Value value;
            if (!resolve(note, *code, api, type, &value))
                continue;
            const Constant *named = g_hash_table_lookup(names, &value.bits);
            const Meaning meaning = {.status = value.bits,
                                     .note = note,
                                     .sticky = note_is_sticky(note, api->name),
                                     .is_returned = is_returned(note, api, named),
                                     .is_narrow =
                                         g_strv_contains((const char *const *)note->narrow, *code),
                                     .deprecated = named && named->deprecated,
                                     .is_alias = named && !g_str_equal(named->name, *code),
                                     .code = *code};
            g_array_append_val(meanings, meaning);
        }
    }
    g_array_sort(meanings, compare_meanings);
    /* A note lists a renamed code under both names, and later headers keep one as an alias. */
    for (size_t i = meanings->len; i-- > 1;) {
        const Meaning *meaning = &g_array_index(meanings, Meaning, i);
        if (meaning[-1].status == meaning->status && meaning[-1].note == meaning->note)
            g_array_remove_index(meanings, (guint)i);
    }
    return meanings;
}

static bool attach_to_type(const Notes *notes, const Api *api, const Type *type, GError **error)
{
    EACH (Constant, constant, type->constants)
        g_clear_pointer(&constant->note, g_free);
    g_autoptr(GArray) meanings = meanings_of(notes, api, type);
    if (meanings->len == 0)
        return true;
    g_autoptr(GHashTable) names = type_names_by_value(type);
    for (size_t i = 0; i < meanings->len; i++) {
        const Meaning *meaning = &g_array_index(meanings, Meaning, i);
        const Decimal status = value_text((Value){meaning->status, false});
        if (meaning->status < INT32_MIN || meaning->status > UINT32_MAX)
            return fail(error, meaning->note->where,
                        "a code with a note must fit in 32 bits, unlike %s", status.text);
        if (i > 0 && meaning[-1].status == meaning->status)
            return fail(error, meaning->note->where, "%s %s already has the note '%s' at %s",
                        type->name, status.text, meaning[-1].note->name, meaning[-1].note->where);
        Constant *named = g_hash_table_lookup(names, &meaning->status);
        if (named)
            named->note = g_strdup(meaning->note->name);
    }
    return true;
}

/* Older releases' tables use its note, even if another code has taken its value. */
static bool was_retired_in(const Api *api, const char *code)
{
    const Constant *constant = type_constant(api_status_type(api), code);
    return constant && constant->removed;
}

static bool names_a_code(const Note *note, const char *code, const Api *api)
{
    Value value;
    EACH (Type, type, api->types)
        if (resolve(note, code, api, type, &value))
            return true;
    return was_retired_in(api, code);
}

bool meanings_lack(const Api *api, const Type *type, const Constant *constant)
{
    return api->tier != TIER_USER && type->kind == KIND_STATUS && constant->role == ROLE_VALUE &&
           !constant->note && !constant->removed;
}

bool meanings_attach(const Notes *notes, Api *api, GError **error)
{
    EACH (Type, type, api->types)
        if (!attach_to_type(notes, api, type, error))
            return false;
    return true;
}

void meanings_warn_of_lacks(const Api *api)
{
    EACH (Type, type, api->types) {
        EACH (Constant, constant, type->constants)
            if (meanings_lack(api, type, constant))
                warn(api->name, "%s has no note; add it to a file in gen/notes", constant->name);
    }
}

void meanings_list_unused(const Notes *notes, const Api *api, const Api *history,
                          GPtrArray *warnings)
{
    g_autoptr(GString) unknown = g_string_new(NULL);
    const char *where = NULL;
    EACH (Note, note, notes->all) {
        for (char **code = g_hash_table_lookup(note->codes, api->name); code && *code; code++) {
            if (!names_a_code(note, *code, api) && !was_retired_in(history, *code)) {
                g_string_append_printf(unknown, " %s", *code);
                where = where ? where : note->where;
            }
        }
    }
    if (where)
        warning_hold(warnings, where, "notes name codes that these headers of %s lack:%s",
                     api->name, unknown->str);
}

static void add_own_code(Api *api, const Constant *constant, const char *where)
{
    Note *note = NULL;
    EACH (Note, own, api->own_notes)
        note = g_str_equal(own->name, constant->note) ? own : note;
    if (!note)
        g_ptr_array_add(api->own_notes, note = note_new(constant->note, where));
    char **codes = g_hash_table_lookup(note->codes, api->name);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (codes)
        g_strv_builder_addv(builder, (const char **)codes);
    g_strv_builder_add(builder, constant->name);
    g_hash_table_insert(note->codes, g_strdup(api->name), g_strv_builder_end(builder));
}

bool meanings_recover(const Notes *built_in, Api *api, const char *where, GError **error)
{
    if (api->tier != TIER_USER || api->own_notes->len > 0)
        return true;
    EACH (Type, type, api->types) {
        EACH (Constant, constant, type->constants) {
            if (constant->note && !notes_find(built_in, constant->note))
                return fail(error, where,
                            "the text of the note '%s' is only in the profile of %s\n"
                            "  generate once from that, and the snapshot will hold it too",
                            constant->note, api->name);
            if (constant->note)
                add_own_code(api, constant, where);
        }
    }
    if (api->own_notes->len > 0)
        warn(where, "it has only the names of its notes, so they get the built-in text\n"
                    "  if its profile has text or codes of its own, generate from that");
    return true;
}
