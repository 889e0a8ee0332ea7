/* Facts that no header has, from a profile's [supplement] sections. */
#include "config/supplement.h"

#include "base/message.h"
#include "base/text.h"

#include <string.h>

static const char *const keys[] = {"type", "source", "until", "after", "constants", NULL};

static void supplement_free(void *data)
{
    Supplement *supplement = data;
    g_free(supplement->type);
    g_free(supplement->name);
    g_free(supplement->until);
    g_free(supplement->after);
    g_free(supplement->source);
    g_free(supplement);
}

GPtrArray *supplements_new(void)
{
    return g_ptr_array_new_with_free_func(supplement_free);
}

static bool parse_number(const char *text, Value *value)
{
    static GRegex *octal; /* as C would read it */
    guint64 bits = 0;
    if (!g_str_has_prefix(text, "0x"))
        return !g_regex_match(text_regex(&octal, "^[-+]?0.", 0), text, 0, NULL) &&
               value_parse(text, value);
    if (!g_ascii_string_to_unsigned(text + strlen("0x"), 16, 0, UINT64_MAX, &bits, NULL))
        return false;
    *value = (Value){(int64_t)bits, bits > INT64_MAX};
    return true;
}

bool supplements_read(GPtrArray *supplements, const Ini *ini, const char *section, GError **error)
{
    g_autofree char *type = ini_text(ini, section, "type");
    g_autofree char *source = ini_text(ini, section, "source");
    g_autofree char *until = ini_text(ini, section, "until");
    g_autofree char *after = ini_text(ini, section, "after");
    g_auto(GStrv) entries = ini_words(ini, section, "constants");
    if (!ini_check_keys(ini, section, keys, error))
        return false;
    if (!type || !source || !entries[0])
        return fail(error, ini_where(ini, section, NULL),
                    "a supplement needs a 'type', a 'source' and 'constants'");
    if (!text_is_name(type, true))
        return fail(error, ini_where(ini, section, "type"), "'%s' is not a type's name", type);
    if (until && !text_is_version(until))
        return fail(error, ini_where(ini, section, "until"), "'%s' is not a release", until);
    if (after && !text_is_version(after))
        return fail(error, ini_where(ini, section, "after"), "'%s' is not a release", after);

    const char *where = ini_where(ini, section, "constants");
    for (char **entry = entries; *entry; entry++) {
        g_auto(GStrv) sides = g_strsplit(*entry, "=", 2);
        Value value;
        if (!sides[0] || !sides[1] || !text_is_name(sides[0], false) ||
            !parse_number(sides[1], &value))
            return fail(error, where,
                        "write a constant as NAME=NUMBER, with no spaces or leading zero, not '%s'",
                        *entry);
        const Supplement supplement = {
            g_strdup(type),  g_strdup(sides[0]),     value, g_strdup(until),
            g_strdup(after), text_printable(source), where};
        g_ptr_array_add(supplements, g_memdup2(&supplement, sizeof supplement));
    }
    return true;
}
