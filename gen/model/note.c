/* A note: what one condition means, and its status codes in each API. */
#include "model/note.h"

#include "hash.h"
#include "words.h"

#include <string.h>

const char *const category_names[] = {GPUENUM_CATEGORY_WORDS_, NULL};

uint32_t note_id(const char *name)
{
    return (uint32_t)(gpuenum_doc_key_("note", name) % 0xffffff) + 1;
}

bool is_note_name(const char *name)
{
    return *name && name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0';
}

Note *note_new(const char *name, const char *where)
{
    Note *note = g_new(Note, 1);
    *note = (Note){
        .name = g_strdup(name),
        .where = g_strdup(where),
        .id = note_id(name),
        .category = NOT_GIVEN,
        .general = NOT_GIVEN,
        .unofficial = NOT_GIVEN,
        .codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev),
        .hints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .obsolete = g_new0(char *, 1),
        .narrow = g_new0(char *, 1),
        .nearest = g_new0(char *, 1),
        .formerly = g_new0(char *, 1)};
    return note;
}

void note_free(Note *note)
{
    g_free(note->name);
    g_free(note->where);
    g_free(note->summary);
    g_free(note->hint);
    g_strfreev(note->sticky);
    g_hash_table_unref(note->codes);
    g_hash_table_unref(note->hints);
    g_strfreev(note->obsolete);
    g_strfreev(note->narrow);
    g_strfreev(note->nearest);
    g_strfreev(note->formerly);
    g_free(note);
}

bool note_has_code(const Note *note, const char *code)
{
    GHashTableIter apis;
    g_hash_table_iter_init(&apis, note->codes);
    for (void *codes = NULL; g_hash_table_iter_next(&apis, NULL, &codes);)
        if (g_strv_contains(codes, code))
            return true;
    return false;
}

bool note_is_sticky(const Note *note, const char *api)
{
    return note->sticky && g_strv_contains((const char *const *)note->sticky, api);
}
