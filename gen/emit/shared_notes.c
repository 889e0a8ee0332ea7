/* Writes the text of the notes that the runtime holds for all tables. */
#include "emit/shared_notes.h"

#include "emit/c_text.h"
#include "emit/files.h"

#include <inttypes.h>

typedef struct {
    GString *summaries, *hints, *same_hints;
} Lists;

/* APIs that have the same hint share the text of the first. */
static void put_api_hint(const Lists *lists, const Note *note, const char *api,
                         const GPtrArray *core)
{
    const char *hint = g_hash_table_lookup(note->hints, api);
    const char *first = NULL;
    g_autoptr(GString) label = g_string_new(NULL);
    EACH (char, other, core) {
        if (g_strcmp0(hint, g_hash_table_lookup(note->hints, other)) == 0) {
            put(label, "%s%s.%s", first ? " " : "", note->name, other);
            first = first ? first : other;
        }
    }
    if (first == api) {
        c_text_line(lists->hints, c_hint_key(note, api), hint, label->str);
        return;
    }
    put(lists->same_hints, "    X(T, 0x%" PRIx64 ", 0x%" PRIx64 ") /* %s.%s */ \\\n",
        c_hint_key(note, api), c_hint_key(note, first), note->name, api);
}

static void put_note(const Lists *lists, const Note *note, const GPtrArray *core)
{
    if (!note->shared)
        return;
    c_text_line(lists->summaries, c_summary_key(note), note->summary, note->name);
    if (note->hint)
        c_text_line(lists->hints, c_hint_key(note, NULL), note->hint, note->name);
    EACH (char, api, core)
        if (g_hash_table_contains(note->hints, api))
            put_api_hint(lists, note, api, core);
}

static void put_list(GString *out, const char *name, GString *lines)
{
    put(out, "\n#define GPUENUM_%s_(X, T) \\\n%s", name, lines->str);
    g_string_free(lines, true);
}

void emit_shared_notes(const Notes *notes, GPtrArray *files)
{
    const Lists lists = {g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)};
    EACH (Note, note, notes->all)
        put_note(&lists, note, notes->core);
    GString *out = c_file("The text of the notes on status codes, which is model-written.");
    put_list(out, "SUMMARIES", lists.summaries);
    /* A vendored copy learns from the links which other APIs' hints it needs, so they come first.
     */
    put_list(out, "SAME_HINTS", lists.same_hints);
    put_list(out, "HINTS", lists.hints);
    files_add(files, g_strdup("gpuenum_notes.def"), g_string_append_c(out, '\n'));
}
