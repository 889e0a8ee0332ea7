/* Gathers the notes on status codes. classify/meanings.c ties them to an API's constants. */
#include "config/notes.h"

#include "base/message.h"
#include "base/read.h"
#include "config/log_causes.h"
#include "config/note_section.h"

#include <string.h>

Notes *notes_new(void)
{
    Notes *notes = g_new(Notes, 1);
    *notes = (Notes){g_ptr_array_new_with_free_func((GDestroyNotify)note_free),
                     g_hash_table_new(NULL, NULL),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     g_ptr_array_new_with_free_func(g_free),
                     log_facts_new(),
                     g_ptr_array_new_with_free_func((GDestroyNotify)note_free),
                     log_rules_new()};
    return notes;
}

void notes_free(Notes *notes)
{
    log_rules_free(notes->log_rules);
    g_ptr_array_unref(notes->codeless);
    g_ptr_array_unref(notes->log_facts);
    g_ptr_array_unref(notes->core);
    g_hash_table_unref(notes->vendors);
    g_hash_table_unref(notes->by_id);
    g_ptr_array_unref(notes->all);
    g_free(notes);
}

static Note *with_id(const Notes *notes, uint32_t id)
{
    return g_hash_table_lookup(notes->by_id, GUINT_TO_POINTER(id)); /* NOLINT(performance-*) */
}

Note *notes_find(const Notes *notes, const char *name)
{
    Note *note = with_id(notes, note_id(name));
    return note && (g_str_equal(note->name, name) ||
                    g_strv_contains((const char *const *)note->formerly, name))
               ? note
               : NULL;
}

Note *notes_find_any(const Notes *notes, const char *name)
{
    EACH (Note, note, notes->codeless)
        if (g_str_equal(note->name, name))
            return note;
    return notes_find(notes, name);
}

static bool check_id(const Notes *notes, const char *name, const char *where, GError **error)
{
    const Note *rival = with_id(notes, note_id(name));
    return !rival || fail(error, where, "'%s' has the same id as '%s' at %s; rename one", name,
                          rival->name, rival->where);
}

static bool add_name(Notes *notes, const char *name, Note *note, GError **error)
{
    return check_id(notes, name, note->where, error) &&
           g_hash_table_insert(notes->by_id, GUINT_TO_POINTER(note_id(name)),
                               note); /* NOLINT(performance-*) */
}

/* Takes over the note, even if it fails. */
static bool add_note(Notes *notes, Note *note, GError **error)
{
    g_ptr_array_add(notes->all, note);
    for (char **name = note->formerly; *name; name++)
        if (!add_name(notes, *name, note, error))
            return false;
    return add_name(notes, note->name, note, error);
}

/* `api` is NULL for a note that is to have no code. */
static bool check_complete(const Note *note, const char *api, GError **error)
{
    if (note->category == NOT_GIVEN || !note->summary)
        return fail(error, note->where, "the note '%s' needs a %s", note->name,
                    note->summary ? "category" : "summary");
    return !api || g_hash_table_size(note->codes) > 0 ||
           fail(error, note->where, "the note lists no code; add a line like %s = NAME", api);
}

/* `codes` are those that the note ends up with. */
static bool check_sticky(const Note *note, GHashTable *codes, GError **error)
{
    for (char **api = note->sticky; api && *api; api++)
        if (!g_hash_table_contains(codes, *api))
            return fail(error, note->where,
                        "sticky takes APIs that have a code in this note, and '%s' is not one",
                        *api);
    return true;
}

static int compare_notes(const void *left, const void *right)
{
    return strcmp((*(Note *const *)left)->name, (*(Note *const *)right)->name);
}

bool notes_add_file(Notes *notes, const Ini *ini, char **apis, bool shared, GError **error)
{
    g_auto(GStrv) sections = ini_sections(ini);
    for (char **section = sections; *section; section++) {
        Note *note = note_from_section(ini, *section, *section, apis, notes->vendors, error);
        if (!note || !add_note(notes, note, error) || !check_complete(note, apis[0], error) ||
            !check_sticky(note, note->codes, error) ||
            !log_rules_add_note(notes->log_rules, ini, note, error))
            return false;
        note->shared = shared;
    }
    return true;
}

static bool add_codeless_file(Notes *notes, const Ini *ini, GError **error)
{
    g_auto(GStrv) sections = ini_sections(ini);
    for (char **section = sections; *section; section++) {
        Note *note =
            note_from_section(ini, *section, *section, (char *[]){NULL}, notes->vendors, error);
        if (!note)
            return false;
        const Note *rival = notes_find_any(notes, note->name);
        g_ptr_array_add(notes->codeless, note);
        if (rival)
            return fail(error, note->where, "'%s' is also a note at %s", note->name, rival->where);
        if (!check_complete(note, NULL, error) ||
            !log_rules_add_note(notes->log_rules, ini, note, error))
            return false;
    }
    return true;
}

/* Causes come last, as they name the notes. */
typedef enum { FOLDER_CORE, FOLDER_LIBRARIES, FOLDER_JOBS, FOLDER_LOGS, FOLDER_CAUSES } Folder;
static const char *const folders[] = {"", "libraries", "jobs", "logs", "causes"};

static bool add_file(Notes *notes, const Ini *ini, char **apis, Folder folder, GError **error)
{
    switch (folder) {
    case FOLDER_JOBS: return add_codeless_file(notes, ini, error);
    case FOLDER_LOGS: return log_rules_add_file(notes->log_rules, ini, error);
    case FOLDER_CAUSES: return log_causes_add_file(notes, ini, error);
    default: return notes_add_file(notes, ini, apis, folder == FOLDER_CORE, error);
    }
}

static bool add_folder(Notes *notes, const DataFolder *data, Folder which, GError **error)
{
    g_autofree char *folder = g_build_filename(data->path, "notes", folders[which], NULL);
    g_auto(GStrv) names = read_folder(folder);
    for (char **name = names; *name; name++) {
        if (!g_str_has_suffix(*name, ".ini") || **name == '.')
            continue;
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        g_autoptr(Ini) ini = ini_read(path, error);
        if (!ini || !add_file(notes, ini, data->apis, which, error))
            return false;
    }
    return true;
}

static bool check_nearest(const Notes *notes, const Note *note, GError **error)
{
    for (char **code = note->nearest; *code; code++) {
        bool is_known = false;
        EACH (Note, other, notes->all)
            is_known = is_known || (other != note && note_has_code(other, *code));
        if (!is_known)
            return fail(error, note->where, "nearest takes codes of other notes, and %s is not one",
                        *code);
    }
    return true;
}

Notes *notes_read(const DataFolder *data, GError **error)
{
    g_autoptr(Notes) notes = notes_new();
    g_autoptr(GPtrArray) profiles = data_folder_profiles(data);
    EACH (Profile, profile, profiles) {
        g_hash_table_insert(notes->vendors, g_strdup(profile->name), g_strdup(profile->vendor));
        if (profile->tier == TIER_CORE)
            g_ptr_array_add(notes->core, g_strdup(profile->name));
        g_ptr_array_extend_and_steal(notes->log_facts, g_steal_pointer(&profile->log_facts));
        if (!log_facts_from_messages(notes->log_facts, data->path, profile->name, error))
            return NULL;
    }
    for (Folder folder = FOLDER_CORE; folder <= FOLDER_CAUSES; folder++)
        if (!add_folder(notes, data, folder, error))
            return NULL;
    EACH (Note, note, notes->all)
        if (!check_nearest(notes, note, error))
            return NULL;
    g_ptr_array_sort(notes->all, compare_notes);
    return g_steal_pointer(&notes);
}

static void replace_list(GStrv *list, GStrv given)
{
    g_strfreev(*list);
    *list = g_strdupv(given);
}

static void replace_text(char **text, const char *given)
{
    if (given) {
        g_free(*text);
        *text = g_strdup(given);
    }
}

/* Takes over what `from` gives, as far as it concerns one API. */
static void lay_over(Note *note, const Note *from, const char *api)
{
    note->shared = from->shared || (note->shared && !from->summary && !from->hint);
    note->category = from->category != NOT_GIVEN ? from->category : note->category;
    note->general = from->general != NOT_GIVEN ? from->general : note->general;
    note->unofficial = from->unofficial != NOT_GIVEN ? from->unofficial : note->unofficial;
    replace_text(&note->where, from->where);
    replace_text(&note->summary, from->summary);
    replace_text(&note->hint, from->hint);
    if (from->hint)
        g_hash_table_remove(note->hints, api);
    note->stands_for |= from->stands_for;
    if (from->sticky)
        replace_list(&note->sticky, from->sticky);
    if (g_hash_table_contains(from->codes, api))
        g_hash_table_insert(note->codes, g_strdup(api),
                            g_strdupv(g_hash_table_lookup(from->codes, api)));
}

static Note *copy_note(Notes *notes, const char *name, const Note *from, const char *api,
                       GError **error)
{
    Note *note = note_new(name, from->where);
    lay_over(note, from, api);
    return add_note(notes, note, error) ? note : NULL;
}

static bool add_built_in_note(Notes *notes, const Note *from, const char *api, GError **error)
{
    Note *note = copy_note(notes, from->name, from, api, error);
    if (!note)
        return false;
    if (g_hash_table_contains(from->hints, api))
        g_hash_table_insert(note->hints, g_strdup(api),
                            g_strdup(g_hash_table_lookup(from->hints, api)));
    replace_list(&note->obsolete, from->obsolete);
    replace_list(&note->narrow, from->narrow);
    replace_list(&note->nearest, from->nearest);
    return true;
}

static bool add_own_note(Notes *notes, const Notes *built_in, const Note *own, const char *api,
                         GError **error)
{
    const Note *base = notes_find(built_in, own->name);
    if (!base && !check_id(built_in, own->name, own->where, error))
        return false;
    Note *note = notes_find(notes, own->name);
    note = note ? note : copy_note(notes, own->name, base ? base : own, api, error);
    if (note)
        lay_over(note, own, api);
    return note && check_complete(note, api, error) && check_sticky(own, note->codes, error);
}

/* A note that a profile calls by a former name is the same condition as the one that it was merged
 * into, so it takes that id. But two notes that each have text of their own cannot share one. */
static void take_merged_ids(const Notes *notes, const Notes *built_in)
{
    EACH (Note, note, notes->all) {
        const Note *base = notes_find(built_in, note->name);
        if (!base || base->id == note->id)
            continue;
        bool is_free = true;
        EACH (Note, other, notes->all)
            is_free = is_free && (other->id != base->id || (other->shared && note->shared));
        if (is_free)
            note->id = base->id;
    }
}

Notes *notes_for_api(const Notes *built_in, const Api *api, GError **error)
{
    g_autoptr(Notes) notes = notes_new();
    /* A user's API that happens to share a built-in one's name gets none of its notes. */
    EACH (Note, note, built_in->all)
        if (api->tier != TIER_USER &&
            (g_hash_table_contains(note->codes, api->name) || note->nearest[0]) &&
            !add_built_in_note(notes, note, api->name, error))
            return NULL;
    EACH (Note, own, api->own_notes)
        if (!add_own_note(notes, built_in, own, api->name, error))
            return NULL;
    take_merged_ids(notes, built_in);
    g_ptr_array_sort(notes->all, compare_notes);
    return g_steal_pointer(&notes);
}
