/* Writes what only the gpuenum command knows of an API's releases. */
#include "emit/milestones.h"

#include "emit/c_text.h"
#include "emit/choice.h"
#include "emit/table_file.h"
#include "releases/past.h"

typedef struct {
    GString *c;
    GString *data; /* may be NULL */
} Output;

/* KIND("text", ...), with "" for a text that is NULL. */
static void put_line(const Output *out, const char *kind, const char *owner, const char *name,
                     const char *release, const char *value)
{
    const char *const texts[] = {owner, name ? name : "", release ? release : "",
                                 value ? value : ""};
    g_string_append(out->c, kind);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        c_string(g_string_append(out->c, i == 0 ? "(" : ", "), texts[i]);
    g_string_append(out->c, ")\n");
    table_file_add(out->data, "history", kind, texts[0], texts[1], texts[2], texts[3], NULL);
}

static void put_constant(const Output *out, const Api *api, const char *type,
                         const Constant *constant)
{
    /* A supplement does not say when a constant came. */
    if (constant->since && !constant->source &&
        g_strcmp0(constant->since, api_oldest_release(api)) != 0)
        put_line(out, "SINCE", type, constant->name, constant->since, NULL);
    if (constant->source)
        put_line(out, "SOURCE", type, constant->name, NULL, constant->source);
    EACH (Former, former, constant->formerly) {
        put_line(out, "FORMERLY", type, constant->name, former->until,
                 value_text(former->value).text);
        if (former->source)
            put_line(out, "TOLD_BY", type, constant->name, former->until, former->source);
    }
    if (constant->removed)
        put_line(out, "REMOVED", type, constant->name, constant->removed, NULL);
}

/* An emitted C header holds only names, so it needs one choice for each whole table. */
static void put_choices(const Output *out, const Editions *editions, const char *type,
                        const char *key)
{
    const GPtrArray *others = editions->others;
    g_autoptr(GPtrArray) by_sdk = choices_by_sdk(editions, key);
    g_autofree char *unseen = choice_of_default(editions, key);
    g_autofree char *warning = choice_of_warning(editions, key);
    if (warning)
        put_line(out, "UNKNOWN_SDK", type, NULL, NULL, warning);
    for (size_t i = 0; i < others->len; i++) {
        const Edition *edition = others->pdata[i];
        const Edition *next = i + 1 < others->len ? others->pdata[i + 1] : editions->by_default;
        const bool is_older = edition->last < editions->by_default->first;
        if (is_older != (next->last < editions->by_default->first))
            next = editions->by_default;
        if (edition->table == next->table)
            continue;
        if (unseen)
            put_line(out, "UNSEEN", type, NULL, NULL, unseen);
        g_clear_pointer(&unseen, g_free);
        put_line(out, "EDITION", type, editions->timeline->moments[edition->table->last].release,
                 NULL, by_sdk->pdata[i]);
    }
}

/* The type's first release, if that is not the API's. */
static void put_arrival(const Output *out, const Api *api, const Type *type)
{
    EACH (Release, release, api->releases) {
        if (type_is_defined_at(api, type, release->sdk)) {
            if (release != api->releases->pdata[0])
                put_line(out, "ARRIVED", type->name, NULL, release->sdk, NULL);
            return;
        }
    }
}

GString *emit_milestones(const Api *api, const GPtrArray *all, GString *data)
{
    const Output *out =
        &(Output){c_file("When the constants of %s came, went or moved.", api->name), data};
    g_autofree char *key = g_strconcat("GPUENUM_VERSION_OF_", api->name, NULL);
    g_autofree char *expression = timeline_sdk_expression(api);
    put_line(out, "API", api->name, tier_names[api->tier], api_oldest_release(api),
             api->version_macros->len > 0 ? expression : NULL);
    g_autoptr(Timeline) timeline = timeline_new(api);
    for (size_t i = 0; i < timeline->count; i++) {
        const Moment *moment = &timeline->moments[i];
        const Decimal from = value_text((Value){moment->from[BY_RELEASE], false});
        const Decimal from_sdk = value_text((Value){moment->from[BY_SDK], false});
        if (moment->release)
            put_line(out, "RELEASE", api->name, from_sdk.text, moment->release, from.text);
    }
    EACH (Editions, editions, all) {
        const Type *type = editions->type;
        put_arrival(out, api, type);
        put_choices(out, editions, type->name, key);
        EACH (char, name, type->former_names)
            put_choices(out, editions, name, key);
        if (type_is_hex(type))
            put_line(out, "HEX", type->name, NULL, NULL, NULL);
        EACH (Constant, constant, type->constants)
            put_constant(out, api, type->name, constant);
    }
    return out->c;
}
