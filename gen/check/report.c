/* Prints a list of changes, those that make the old tables wrong first. */
#include "check/report.h"

#include "base/text.h"

#include <jansson.h>

/* In a detail, $0 stands for `before` and $1 for `after`. */
static const struct {
    const char *word;
    const char *detail;
} wording[] = {
    [CHANGE_RENUMBERED] = {"renumbered", ": $0 -> $1"},
    [CHANGE_RENAMED] = {"renamed", " = $1, was $0"},
    [CHANGE_REUSED] = {"reused", " = $1, the value of the retired $0"},
    [CHANGE_KIND] = {"kind-changed", ": $0 -> $1"},
    [CHANGE_EDITED] = {"edited", ": its constants are not those of its snapshot"},
    [CHANGE_MISSING] = {"missing", ""},
    [CHANGE_RELEASE] = {"release", ": $0 -> $1"},
    [CHANGE_TYPE_RENAMED] = {"type-renamed", ", was $0"},
    [CHANGE_ADDED] = {"added", " = $1"},
    [CHANGE_REMOVED] = {"removed", " = $0"},
    [CHANGE_DEPRECATED] = {"deprecated", ""},
    [CHANGE_UNDEPRECATED] = {"undeprecated", ""},
    [CHANGE_ROLE] = {"role-changed", ": $0 -> $1"},
    [CHANGE_COMMENT] = {"comment-changed", ""},
    [CHANGE_NOTE] = {"note-changed", ": $1"},
    [CHANGE_NO_NOTE] = {"no-note", " = $1: add it to a file in gen/notes"},
    [CHANGE_STALE] = {"stale", ""},
    [CHANGE_STRAY] = {"stray", ": the generator does not write this file"},
};

static unsigned count_wrong(const GPtrArray *changes)
{
    unsigned count = 0;
    EACH (Change, change, changes)
        count += change->wrong;
    return count;
}

static unsigned count_unnamed(const GPtrArray *changes)
{
    unsigned count = 0;
    EACH (Change, change, changes)
        count += change->unnamed;
    return count;
}

bool report_fails(const GPtrArray *changes, const char *fail_on)
{
    if (!fail_on || g_str_equal(fail_on, "any"))
        return changes->len > 0;
    return count_wrong(changes) > 0 ||
           (g_str_equal(fail_on, "missing") && count_unnamed(changes) > 0);
}

/* GLib's sort is stable, so types and constants stay in order. */
static int compare_changes(const void *left, const void *right)
{
    const Change *a = *(Change *const *)left;
    const Change *b = *(Change *const *)right;
    if (a->wrong != b->wrong)
        return b->wrong - a->wrong;
    if (g_strcmp0(a->api, b->api) != 0)
        return g_strcmp0(a->api, b->api);
    if ((a->kind == CHANGE_RELEASE) != (b->kind == CHANGE_RELEASE))
        return a->kind == CHANGE_RELEASE ? -1 : 1;
    return (int)a->kind - (int)b->kind;
}

static void append_change(GString *text, const Change *change)
{
    g_autofree char *subject =
        g_strjoin(" ", change->api ? change->api : "", change->type ? change->type : "", NULL);
    g_string_append_printf(text, "  %-15s  %s", wording[change->kind].word, g_strstrip(subject));
    if (change->name)
        g_string_append_printf(text, "%s%s", *subject ? " " : "", change->name);
    for (const char *at = wording[change->kind].detail; *at; at++) {
        if (*at == '$')
            g_string_append(text, *++at == '0' ? change->before : change->after);
        else
            g_string_append_c(text, *at);
    }
    g_string_append_c(text, '\n');
}

/* How many changes, from this one on, are to the comments of one type. */
static unsigned count_comments(const GPtrArray *changes, unsigned first)
{
    const Change *start = changes->pdata[first];
    unsigned end = first;
    for (; end < changes->len; end++) {
        const Change *change = changes->pdata[end];
        if (change->kind != CHANGE_COMMENT || g_strcmp0(change->api, start->api) != 0 ||
            g_strcmp0(change->type, start->type) != 0)
            break;
    }
    return end - first;
}

/* Gives one line, and returns how many changes it stands for. A vendor that rewrites its comments
 * would otherwise bury all else. */
static unsigned append_line(GString *text, const GPtrArray *changes, unsigned first)
{
    const Change *change = changes->pdata[first];
    const unsigned comments = count_comments(changes, first);
    if (comments > 1)
        g_string_append_printf(text, "  %-15s  %s %s: %u constants\n", wording[change->kind].word,
                               change->api, change->type, comments);
    else
        append_change(text, change);
    return MAX(comments, 1);
}

/* A run that passes would bury the rest of a CI log in changes that it was told to allow. */
static void append_counts(GString *text, const GPtrArray *changes)
{
    unsigned counts[G_N_ELEMENTS(wording)] = {0};
    g_string_append(text, "Changes, which --fail-on any would list:\n");
    for (unsigned i = 0; i < changes->len; i++) {
        const Change *change = changes->pdata[i];
        if (change->kind == CHANGE_RELEASE || change->unnamed)
            append_change(text, change);
        else
            counts[change->kind]++;
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(counts); kind++)
        if (counts[kind] > 0)
            g_string_append_printf(text, "  %-15s  %u\n", wording[kind].word, counts[kind]);
}

GString *report_text(GPtrArray *changes, const char *mend, const char *fail_on)
{
    enum { MOST_LISTED = 10 };
    if (changes->len == 0)
        return g_string_new("No drift.\n");
    g_ptr_array_sort(changes, compare_changes);
    const unsigned wrong = count_wrong(changes);
    g_autoptr(GString) text =
        g_string_new(wrong ? "Changes that make the old tables wrong:\n" : "");
    const bool is_brief = changes->len > MOST_LISTED && !report_fails(changes, fail_on);
    if (is_brief)
        append_counts(text, changes);
    for (unsigned i = 0; i < changes->len && !is_brief;) {
        if (i == wrong)
            g_string_append(text, wrong ? "\nOther changes:\n" : "Changes:\n");
        i += append_line(text, changes, i);
    }
    const unsigned unnamed = count_unnamed(changes);
    if (unnamed > 0)
        g_string_append_printf(text, "\nThe old tables have no name for %u status code%s.", unnamed,
                               unnamed == 1 ? "" : "s");
    g_string_append_printf(text, "\n%u change%s, %u giving wrong answers", changes->len,
                           changes->len == 1 ? "" : "s", wrong);
    if (mend)
        g_string_append_printf(text, ". To mend:\n  %s\n", mend);
    else
        g_string_append(text, " until now.\n");
    g_autofree char *printable = text_printable(text->str);
    return g_string_new(printable);
}

GString *report_json(GPtrArray *changes, const char *mend)
{
    g_ptr_array_sort(changes, compare_changes);
    json_t *list = json_array();
    EACH (Change, change, changes) {
        g_autofree char *name = change->name ? text_printable(change->name) : NULL;
        json_array_append_new(
            list, json_pack("{ss sb ss* ss* ss* ss* ss* so*}", "change", wording[change->kind].word,
                            "wrong", change->wrong, "api", change->api, "type", change->type,
                            "name", name, "before", change->before, "after", change->after,
                            "unnamed", change->unnamed ? json_true() : NULL));
    }
    g_autofree char *command = changes->len > 0 ? text_printable(mend) : NULL;
    json_t *report = json_pack("{sb si so ss*}", "drift", changes->len > 0, "wrong",
                               (int)count_wrong(changes), "changes", list, "mend", command);
    g_autofree char *text = json_dumps(report, JSON_INDENT(2));
    json_decref(report);
    return g_string_append_c(g_string_new(text), '\n');
}
