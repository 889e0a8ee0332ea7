/* The rules by which the command reads a job's log: those of notes/logs/, and the notes' own. */
#include "config/log_rules.h"

#include "base/message.h"
#include "base/text.h"
#include "common/vocabulary.h"
#include "model/model.h"

#include <string.h>

static const char *const kinds[] = {EACH_RULE_KIND(AS_WORD) NULL};
static const char *const blames[] = {EACH_BLAME(AS_WORD) NULL};
static const char *const layers[] = {EACH_LAYER(AS_WORD) NULL};
static const char *const reaches[] = {EACH_REACH(AS_WORD) NULL};
static const char *const faults[] = {EACH_FAULT(AS_WORD) NULL};
static const char *const actions[] = {EACH_ACTION(AS_WORD) NULL};

#define WORDING_FOR "wording for "

static const char *const rule_keys[] = {"wording +", "match +", "spare +", "checked +", NULL};
static const char *const words_keys[] = {"words", "match +", "spare +", NULL};

static void rule_free(void *data)
{
    LogRule *rule = data;
    g_free(rule->kind);
    g_free(rule->name);
    g_strfreev(rule->texts);
    g_strfreev(rule->codes);
    g_strfreev(rule->matches);
    g_strfreev(rule->spares);
    g_free(rule);
}

static void cause_free(void *data)
{
    LogCause *cause = data;
    char *const texts[] = {cause->apis,  cause->name,  cause->when, cause->context,
                           cause->cause, cause->check, cause->fix};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_free(cause);
}

LogRules *log_rules_new(void)
{
    const LogRules rules = {g_ptr_array_new_with_free_func(cause_free),
                            g_ptr_array_new_with_free_func(rule_free),
                            g_ptr_array_new_with_free_func(g_free)};
    return g_memdup2(&rules, sizeof rules);
}

void log_rules_free(LogRules *rules)
{
    g_ptr_array_unref(rules->causes);
    g_ptr_array_unref(rules->rules);
    g_ptr_array_unref(rules->conditions);
    g_free(rules);
}

/* Such a key may go on with "for API" or "for CODE". */
static bool is_about_blame(const char *key)
{
    static const char *const keys[] = {"blame", "layer", "reach", "fault", "action"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (g_str_has_prefix(key, keys[i]))
            return !key[strlen(keys[i])] || g_str_has_prefix(key + strlen(keys[i]), " for ");
    return false;
}

static bool is_of_rule(const char *key)
{
    return g_strv_contains(rule_keys, key) ||
           (g_str_has_prefix(key, WORDING_FOR) && g_str_has_suffix(key, " +"));
}

bool log_rules_has_key(const char *key)
{
    return is_of_rule(key) || is_about_blame(key);
}

static GList *apis_of(const Note *note)
{
    return g_list_sort(g_hash_table_get_keys(note->codes), (GCompareFunc)g_strcmp0);
}

/* Appends the note's codes that a scope takes in. It is an API, a code, or NULL for all. */
static bool append_codes(GString *codes, const Note *note, const char *scope)
{
    const size_t before = codes->len;
    g_autoptr(GList) apis = note ? apis_of(note) : NULL;
    for (const GList *api = apis; api; api = api->next)
        for (char **code = g_hash_table_lookup(note->codes, api->data); *code; code++)
            if (!scope || g_str_equal(scope, api->data) || g_str_equal(scope, *code))
                g_string_append_printf(codes, "%s %s ", (const char *)api->data, *code);
    return codes->len > before;
}

/* The statuses that the wordings under a key show. */
static char *codes_for(const Note *note, const char *key, const char *where, GError **error)
{
    g_autoptr(GString) codes = g_string_new(NULL);
    const bool is_scoped = g_str_has_prefix(key, WORDING_FOR);
    g_auto(GStrv) scopes = g_strsplit(is_scoped ? key + strlen(WORDING_FOR) : "+", " ", -1);
    if (!is_scoped)
        append_codes(codes, note, NULL);
    for (char **scope = scopes; scope[1]; scope++) {
        if (!append_codes(codes, note, *scope)) {
            fail(error, where, "this note has no code of %s", *scope);
            return NULL;
        }
    }
    return g_strdup(codes->str);
}

static bool read_texts(LogRule *rule, const Note *note, const Ini *ini, const char *section,
                       GError **error)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_autoptr(GStrvBuilder) all_codes = g_strv_builder_new();
    g_auto(GStrv) keys = ini_keys(ini, section);
    for (char **key = keys; *key; key++) {
        const bool is_words = g_str_equal(*key, "words");
        if (!is_words && !g_str_has_prefix(*key, "wording "))
            continue;
        g_auto(GStrv) lines = (is_words ? ini_words : ini_lines)(ini, section, *key);
        g_autofree char *codes = codes_for(note, *key, ini_where(ini, section, *key), error);
        if (!codes)
            return false;
        for (char **line = lines; *line; line++) {
            g_strv_builder_add(texts, *line);
            g_strv_builder_add(all_codes, codes);
        }
    }
    rule->texts = g_strv_builder_end(texts);
    rule->codes = g_strv_builder_end(all_codes);
    return true;
}

/* These are for the reader of the rule, and go into no table. */
static bool check_releases(const Ini *ini, const char *section, GError **error)
{
    static GRegex *release;
    g_auto(GStrv) lines = ini_lines(ini, section, "checked +");
    for (char **line = lines; *line; line++)
        if (!g_regex_match(text_regex(&release, "^\\S.* \\d\\S*$", 0), *line, 0, NULL))
            return fail(error, ini_where(ini, section, "checked +"),
                        "write '%s' as a program's name and its release", *line);
    return true;
}

/* `note` is that of the section, or NULL. */
static bool add_rule(LogRules *rules, const char *kind, const char *name, const Note *note,
                     const Ini *ini, const char *section, GError **error)
{
    static GRegex *balanced;
    const char *where = ini_where(ini, section, NULL);
    const bool is_words = g_str_equal(kind, "words");
    LogRule rule = {g_strdup(kind),
                    g_strdup(name),
                    NULL,
                    NULL,
                    ini_lines(ini, section, "match +"),
                    ini_lines(ini, section, "spare +")};
    const bool is_read = read_texts(&rule, note, ini, section, error);
    g_ptr_array_add(rules->rules, g_memdup2(&rule, sizeof rule));
    if (!is_read || !check_releases(ini, section, error))
        return false;
    if (!rule.texts[0] && !g_str_equal(kind, "veto") && !g_str_equal(kind, "logic"))
        return fail(error, where, "'%s' needs %s", name, is_words ? "words" : "a wording");
    if (!rule.matches[0] || !rule.spares[0])
        return fail(error, where, "'%s' needs a line to match and a line to spare", name);
    for (char **text = rule.texts; *text; text++)
        if (!g_regex_match(text_regex(&balanced, "^([^{}]|\\{[^{}]+\\})++$", 0), *text, 0, NULL))
            return fail(error, where, "the braces do not pair up in '%s'", *text);
    return true;
}

bool log_rules_add_file(LogRules *rules, const Ini *ini, GError **error)
{
    g_auto(GStrv) sections = ini_sections(ini);
    for (char **section = sections; *section; section++) {
        const char *where = ini_where(ini, *section, NULL);
        g_auto(GStrv) words = g_strsplit(*section, " ", 2);
        if (!words[0] || !words[1] || !is_note_name(words[1]))
            return fail(error, where, "write a rule's heading as [KIND name]");
        if (!check_word(words[0], kinds, "kind of rule", where, error) ||
            (g_str_equal(words[0], "action") &&
             !check_word(words[1], actions, "action", where, error)) ||
            !ini_check_keys(ini, *section, g_str_equal(words[0], "words") ? words_keys : rule_keys,
                            error) ||
            !add_rule(rules, words[0], words[1], NULL, ini, *section, error))
            return false;
    }
    return true;
}

bool log_rules_add_wordings(LogRules *rules, const char *name, const Note *note, const Ini *ini,
                            const char *section, GError **error)
{
    g_auto(GStrv) keys = ini_keys(ini, section);
    for (char **key = keys; *key; key++)
        if (is_of_rule(*key))
            return add_rule(rules, note ? "note" : "cause", name, note, ini, section, error);
    return true;
}

/* Gives the note a row for each code, or one if it has none. Each is that of a plain cause. */
static void add_conditions(LogRules *rules, const Note *note)
{
    LogCondition row = {note, NULL, NULL, blames[0], layers[0], reaches[0], faults[0], actions[0]};
    g_autoptr(GList) apis = apis_of(note);
    if (!apis)
        g_ptr_array_add(rules->conditions, g_memdup2(&row, sizeof row));
    for (const GList *api = apis; api; api = api->next) {
        row.api = api->data;
        for (char **code = g_hash_table_lookup(note->codes, row.api); (row.code = *code); code++)
            g_ptr_array_add(rules->conditions, g_memdup2(&row, sizeof row));
    }
}

/* A code's own value comes before its API's, and that before the note's. */
static bool choose(const Ini *ini, const LogCondition *row, const char *key,
                   const char *const *values, const char **value, GError **error)
{
    const char *section = row->note->name;
    g_autofree char *of_code = g_strconcat(key, " for ", row->code, NULL);
    g_autofree char *of_api = g_strconcat(key, " for ", row->api, NULL);
    key = ini_has(ini, section, of_code) ? of_code : ini_has(ini, section, of_api) ? of_api : key;
    int index = 0;
    const bool is_read = ini_choice(ini, section, key, values, &index, error);
    *value = values[index];
    return is_read;
}

/* Most statuses need no row. */
bool log_rules_add_note(LogRules *rules, const Ini *ini, const Note *note, GError **error)
{
    const char *section = note->name;
    g_auto(GStrv) keys = ini_keys(ini, section);
    bool needs_rows = g_hash_table_size(note->codes) == 0;
    for (char **key = keys; *key; key++) {
        const char *api = is_about_blame(*key) ? strrchr(*key, ' ') : NULL;
        if (api && !g_hash_table_contains(note->codes, api + 1) && !note_has_code(note, api + 1))
            return fail(error, ini_where(ini, section, *key), "this note has no code of%s", api);
        needs_rows |= log_rules_has_key(*key);
    }
    const size_t first = rules->conditions->len;
    if (needs_rows)
        add_conditions(rules, note);
    for (size_t i = first; i < rules->conditions->len; i++) {
        LogCondition *row = rules->conditions->pdata[i];
        if (!choose(ini, row, "blame", blames, &row->blame, error) ||
            !choose(ini, row, "layer", layers, &row->layer, error) ||
            !choose(ini, row, "reach", reaches, &row->reach, error) ||
            !choose(ini, row, "fault", faults, &row->fault, error) ||
            !choose(ini, row, "action", actions, &row->action, error))
            return false;
    }
    return log_rules_add_wordings(rules, section, note, ini, section, error);
}

void log_rules_add_cause(LogRules *rules, const LogCause *cause)
{
    g_ptr_array_add(rules->causes, g_memdup2(cause, sizeof *cause));
    EACH (LogCondition, row, rules->conditions)
        if (row->note == cause->note)
            return;
    add_conditions(rules, cause->note);
}
