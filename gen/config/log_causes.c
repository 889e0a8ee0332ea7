/* The usual causes of the common failures, from notes/causes/. */
#include "config/log_causes.h"

#include "base/message.h"
#include "base/text.h"
#include "common/vocabulary.h"

#define AS_CHOICE(constant, word) word "|"
#define CONDITION "^((" EACH_SIZE(AS_CHOICE) "\\d+[KMGT]iB)(?: \\+ (?2))*) > (?1)$"

static const char *const keys[] = {"cause",   "check",   "fix",       "for",
                                   "also",    "context", "when +",    "wording +",
                                   "match +", "spare +", "checked +", NULL};

/* The APIs of a note that a cause is for, with a space on either side of each. */
static char *apis_for(const Notes *notes, const Note *note, const char *const *scopes)
{
    GString *apis = g_string_new(" ");
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_keys(note->codes), (GCompareFunc)g_strcmp0);
    for (const GList *api = all; api; api = api->next) {
        const char *vendor = g_hash_table_lookup(notes->vendors, api->data);
        if (!scopes[0] || g_strv_contains(scopes, api->data) ||
            (vendor && g_strv_contains(scopes, vendor)))
            g_string_append_printf(apis, "%s ", (const char *)api->data);
    }
    return g_string_free(apis, false);
}

static gboolean has_vendor(G_GNUC_UNUSED void *api, void *vendor, void *wanted)
{
    return g_strcmp0(vendor, wanted) == 0;
}

static bool check_scopes(const Notes *notes, const Ini *ini, const char *section, GError **error)
{
    g_auto(GStrv) scopes = ini_words(ini, section, "for");
    for (char **scope = scopes; *scope; scope++)
        if (!g_hash_table_contains(notes->vendors, *scope) &&
            !g_hash_table_find(notes->vendors, has_vendor, *scope))
            return fail(error, ini_where(ini, section, "for"), "no API or vendor is called '%s'",
                        *scope);
    return true;
}

static bool is_context(const Notes *notes, const char *name)
{
    EACH (LogRule, rule, notes->log_rules->rules)
        if (g_str_equal(rule->kind, "context") && g_str_equal(rule->name, name))
            return true;
    return g_str_equal(name, CONTEXT_OF_WORK);
}

static bool add_to_note(Notes *notes, const Ini *ini, const char *section, const char *note_name,
                        const char *name, GError **error)
{
    const Note *note = notes_find_any(notes, note_name);
    if (!note)
        return fail(error, ini_where(ini, section, NULL), "no note is called '%s'", note_name);
    g_auto(GStrv) scopes = ini_words(ini, section, "for");
    g_auto(GStrv) conditions = ini_lines(ini, section, "when +");
    g_auto(GStrv) contexts = ini_words(ini, section, "context");
    const LogCause cause = {note,
                            apis_for(notes, note, (const char *const *)scopes),
                            g_strdup(name),
                            g_strjoinv("\n", conditions),
                            g_strjoinv(" ", contexts),
                            ini_text(ini, section, "cause"),
                            ini_text(ini, section, "check"),
                            ini_text(ini, section, "fix")};
    log_rules_add_cause(notes->log_rules, &cause);
    if (!cause.cause || !cause.check || !cause.fix)
        return fail(error, ini_where(ini, section, NULL),
                    "a cause needs the keys cause, check and fix");
    if (g_hash_table_size(note->codes) > 0 && !cause.apis[1])
        return fail(error, ini_where(ini, section, "for"), "no code of '%s' would get this cause",
                    note_name);
    for (char **context = contexts; *context; context++)
        if (!is_context(notes, *context + (**context == '-')))
            return fail(error, ini_where(ini, section, "context"), "no context is called '%s'",
                        *context);
    static GRegex *regex;
    for (char **condition = conditions; *condition; condition++)
        if (!g_regex_match(text_regex(&regex, CONDITION, 0), *condition, 0, NULL))
            return fail(error, ini_where(ini, section, "when +"),
                        "write a condition as 'total > free + 2GiB', not '%s'", *condition);
    return true;
}

static bool add_section(Notes *notes, const Ini *ini, const char *section, GError **error)
{
    g_auto(GStrv) words = g_strsplit(section, " ", 2);
    if (!words[0] || !words[1] || !is_note_name(words[1]))
        return fail(error, ini_where(ini, section, NULL),
                    "write a cause's heading as [NOTE label]");
    g_autofree char *name = g_strjoinv("/", words);
    g_auto(GStrv) others = ini_words(ini, section, "also");
    if (!ini_check_keys(ini, section, keys, error) || !check_scopes(notes, ini, section, error) ||
        !add_to_note(notes, ini, section, words[0], name, error))
        return false;
    for (char **other = others; *other; other++)
        if (!add_to_note(notes, ini, section, *other, name, error))
            return false;
    return log_rules_add_wordings(notes->log_rules, name, NULL, ini, section, error);
}

bool log_causes_add_file(Notes *notes, const Ini *ini, GError **error)
{
    g_auto(GStrv) sections = ini_sections(ini);
    for (char **section = sections; *section; section++)
        if (!add_section(notes, ini, *section, error))
            return false;
    return true;
}
