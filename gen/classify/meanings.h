/* Ties notes to an API's status codes. */
#ifndef CLASSIFY_MEANINGS_H
#define CLASSIFY_MEANINGS_H

#include "config/notes.h"

/* One status code and its note. */
typedef struct {
    int64_t status;
    const Note *note;
    bool sticky;
    bool is_returned; /* not retired, unofficial or obsolete, so it can be a translation */
    bool is_narrow;   /* it covers only a part of the condition, so it cannot be one either */
    bool deprecated;
    bool is_alias;    /* another constant names its value, and the note of that one comes first */
    const char *code; /* as the note writes it */
} Meaning;

/* Sets each status code's `note`. */
bool meanings_attach(const Notes *notes, Api *api, GError **error);

/* Warns of each status code of a built-in API that was given no note. */
void meanings_warn_of_lacks(const Api *api);

/* Holds one warning for all the codes that notes name and the API lacks, other than those that
 * it or `history` has retired. `history` may be NULL. */
void meanings_list_unused(const Notes *notes, const Api *api, const Api *history,
                          GPtrArray *warnings);

/* A user's snapshot from 1.0.0 has only the names of its notes. Takes those for built-in ones, and
 * fails if one is not. */
bool meanings_recover(const Notes *built_in, Api *api, const char *where, GError **error);

/* An array of Meaning, with the best result of a translation first. */
GArray *meanings_of(const Notes *notes, const Api *api, const Type *type);

/* Whether this is a current status code that lacks a note, in an API that is meant to have them. */
bool meanings_lack(const Api *api, const Type *type, const Constant *constant);

#endif
