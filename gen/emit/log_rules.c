/* Writes the rules by which the gpuenum command reads a job's log. Each list is for the file that
 * defines its macro. */
#include "emit/log_rules.h"

#include "emit/c_text.h"
#include "emit/files.h"

/* PREFIX_WORD, as the command names the word. */
static void put_constant(GString *out, const char *prefix, const char *word)
{
    g_autofree char *name = g_strdelimit(g_ascii_strup(word, -1), "-", '_');
    put(out, "%s_%s, ", prefix, name);
}

static void put_text(GString *out, const char *text, const char *after)
{
    if (text)
        c_string(out, text);
    else
        g_string_append(out, "NULL");
    g_string_append(out, after);
}

static void put_condition(GString *out, const LogCondition *condition)
{
    const Note *note = condition->note;
    g_string_append(out, condition->api ? "CODE(" : "CONDITION(");
    put_constant(out, "BLAME", condition->blame);
    put_constant(out, "LAYER", condition->layer);
    put_constant(out, "REACH", condition->reach);
    put_constant(out, "FAULT", condition->fault);
    put_constant(out, "ACTION", condition->action);
    put_text(out, note->name, ", ");
    if (!condition->api)
        put_constant(out, "GPUENUM_CATEGORY", category_names[note->category]);
    put_text(out, condition->api ? condition->api : note->summary, ", ");
    put_text(out, condition->api ? condition->code : note->hint, ")\n");
}

static void put_cause(GString *out, const LogCause *cause)
{
    const char *const texts[] = {cause->note->name, cause->apis,  cause->name,  cause->when,
                                 cause->context,    cause->cause, cause->check, cause->fix};
    g_string_append(out, "CAUSE(");
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        put_text(out, texts[i], i + 1 < G_N_ELEMENTS(texts) ? ", " : ")\n");
}

/* `codes` has an entry for each text, or is NULL. */
static void put_rows(GString *out, const char *macro, const LogRule *rule, char *const *texts,
                     char *const *codes)
{
    for (size_t i = 0; texts[i]; i++) {
        put(out, "%s(", macro);
        put_constant(out, "RULE", rule->kind);
        put_text(out, rule->name, ", ");
        put_text(out, texts[i], codes ? ", " : ")\n");
        if (codes)
            put_text(out, codes[i], ")\n");
    }
}

void emit_log_rules(const LogRules *rules, GPtrArray *files)
{
    static char *const empty[] = {"", NULL};
    bool has_words = false;
    EACH (LogRule, rule, rules->rules)
        has_words |= g_str_equal(rule->kind, "words");
    if (!has_words)
        return;
    GString *out = c_file("How the gpuenum command reads a job's log.");
    g_string_append(out, "#ifdef CONDITION\n");
    EACH (LogCondition, condition, rules->conditions)
        put_condition(out, condition);
    g_string_append(out, "#endif\n#ifdef CAUSE\n");
    EACH (LogCause, cause, rules->causes)
        put_cause(out, cause);
    g_string_append(out, "#endif\n#ifdef RULE\n");
    EACH (LogRule, rule, rules->rules)
        put_rows(out, "RULE", rule, rule->texts[0] ? rule->texts : empty,
                 rule->texts[0] ? rule->codes : empty);
    g_string_append(out, "#endif\n#ifdef MATCH\n");
    EACH (LogRule, rule, rules->rules) {
        put_rows(out, "MATCH", rule, rule->matches, NULL);
        put_rows(out, "SPARE", rule, rule->spares, NULL);
    }
    g_string_append(out, "#endif\n");
    /* For a folder without it, the build takes the one in gpuenum's own generated/. */
    files_add(files, g_strdup("gpuenum_rules.def"), out)->optional = true;
}
