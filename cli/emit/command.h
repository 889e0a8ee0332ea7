/* `gpuenum --emit`: its options, and the checks that come before anything is written. */
#ifndef EMIT_COMMAND_H
#define EMIT_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool given;           /* any of these options */
    const char *language; /* NULL if not given, like the next two */
    const char *name;
    const char *unknown;
    bool lacks_text; /* --unknown was the last word */
    bool notes;
    bool no_std;
    bool docs;
    const char *tables; /* the folder of the last --tables, for the banner */
} EmitOptions;

/* Reads one of its options from the start of a NULL-terminated list. Returns how many words that
 * took, or 0 if the first is no such option. A missing value reads as empty. */
size_t read_emit_option(char *const *words, EmitOptions *options);

/* Writes one source file for the types on stdout, or nothing if the request is bad. Returns the
 * exit status. */
int emit(const EmitOptions *options, char *const *type_names);

#endif
