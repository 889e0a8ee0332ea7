/* Writes the text of the notes that the runtime holds for all tables. A line ends with the names by
 * which `make vendor` keeps it: those of its note, or NOTE.API if it is for some APIs only. Tables
 * from an earlier release may know a note by a former name, so those are among them. */
#include "emit/shared_notes.h"

#include "emit/c_text.h"
#include "emit/files.h"

#include <inttypes.h>

typedef struct {
    GString *summaries, *hints, *same_hints, *former_notes;
} Lists;

/* Adds the names by which an API's tables may ask for its own hint. */
static void put_api_names(GString *label, const Note *note, const char *api)
{
    put(label, "%s%s.%s", label->len > 0 ? " " : "", note->name, api);
    for (char **name = note->formerly; *name; name++)
        put(label, " %s.%s", *name, api);
}

/* APIs that have the same hint share the text of the first. */
static void put_api_hint(const Lists *lists, const Note *note, const char *api,
                         const GPtrArray *core)
{
    const char *hint = g_hash_table_lookup(note->hints, api);
    const char *first = NULL;
    g_autoptr(GString) label = g_string_new(NULL);
    EACH (char, other, core) {
        if (g_strcmp0(hint, g_hash_table_lookup(note->hints, other)) == 0) {
            put_api_names(label, note, other);
            first = first ? first : other;
        }
    }
    if (first == api) {
        c_text_line(lists->hints, c_hint_key(note, api), hint, label->str);
        return;
    }
    put_api_names(g_string_truncate(label, 0), note, api);
    put(lists->same_hints, "    X(T, 0x%" PRIx64 ", 0x%" PRIx64 ") /* %s */ \\\n",
        c_hint_key(note, api), c_hint_key(note, first), label->str);
}

static void put_note(const Lists *lists, const Note *note, const GPtrArray *core)
{
    g_autoptr(GString) label = g_string_new(note->name);
    for (char **name = note->formerly; *name; name++) {
        put(label, " %s", *name);
        put(lists->former_notes, "    X(T, 0x%06" PRIx32 ", 0x%06" PRIx32 ") /* %s */ \\\n",
            note_id(*name), note->id, *name);
    }
    if (!note->shared)
        return;
    c_text_line(lists->summaries, c_summary_key(note), note->summary, label->str);
    if (note->hint)
        c_text_line(lists->hints, c_hint_key(note, NULL), note->hint, label->str);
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
    const Lists lists = {g_string_new(NULL), g_string_new(NULL), g_string_new(NULL),
                         g_string_new(NULL)};
    EACH (Note, note, notes->all)
        put_note(&lists, note, notes->core);
    GString *out = c_file("The text of the notes on status codes, which is model-written.");
    put_list(out, "SUMMARIES", lists.summaries);
    put_list(out, "HINTS", lists.hints);
    put_list(out, "SAME_HINTS", lists.same_hints);
    put_list(out, "FORMER_NOTES", lists.former_notes);
    files_add(files, g_strdup("gpuenum_notes.def"), g_string_append_c(out, '\n'));
}
