/* A note: what one condition means, and its status codes in each API. */
#ifndef MODEL_NOTE_H
#define MODEL_NOTE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

extern const char *const category_names[];

/* A profile's note leaves out what it takes from the built-in note of the same name. */
enum { NOT_GIVEN = -1 };

typedef struct {
    char *name;
    char *where;
    uint32_t id;             /* 24 bits made from the name, so tables from different runs agree */
    int category;            /* a place in category_names, or NOT_GIVEN */
    char *summary, *hint;    /* may be NULL */
    int general, unofficial; /* 0, 1 or NOT_GIVEN */
    bool shared;             /* its text is in the runtime's table, and not in that of each type */
    GStrv sticky;            /* APIs; NULL if not given */
    GHashTable *codes;       /* API -> GStrv */

    /* Only built-in notes give these. */
    GHashTable *hints; /* API -> the hint that it has in place of the neutral one */
    uint32_t
        stands_for; /* a bit for each category in which it is the nearest match of last resort */
    GStrv obsolete; /* codes that their vendor no longer returns */
    GStrv narrow;   /* codes that cover only a part of the condition */
    GStrv nearest;  /* codes of other notes that stand for it, in APIs that have none here */
    GStrv formerly; /* the names of notes that were merged into it */
} Note;

uint32_t note_id(const char *name);
bool is_note_name(const char *name);

/* A note with nothing given. */
Note *note_new(const char *name, const char *where);
void note_free(Note *note);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Note, note_free)

bool note_has_code(const Note *note, const char *code);
bool note_is_sticky(const Note *note, const char *api);

#endif
