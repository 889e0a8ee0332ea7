/* What a language's emitter is asked for, and what it provides. */
#ifndef EMIT_LANGUAGE_H
#define EMIT_LANGUAGE_H

#include "gpuenum.h"

#include <string.h>

typedef struct {
    const gpuenum_type **types; /* at least one, and none twice */
    size_t count;
    const char *name; /* from --name, or NULL */
    bool notes;
    const char *unknown; /* from --unknown, or NULL */
    bool no_std;
    bool docs;
    const char *tables; /* from the last --tables, or NULL */
} Request;

/* Whether a value that has no name gives the language's own "nothing", and not a text. */
static inline bool unknown_is_null(const Request *request)
{
    return request->unknown && strcmp(request->unknown, "NULL") == 0;
}

typedef struct {
    const char *name;
    const char *comment; /* what starts a line of comment */

    /* Whether this identifier already means something where the type's code will stand. */
    bool (*is_taken)(const gpuenum_type *type, const char *identifier);

    /* Prints all that follows the banner. */
    void (*print)(const Request *request);
} Language;

extern const Language c_language, rust_language, rust_without_std, python_language;

#endif
