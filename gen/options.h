/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char **inputs;
    char **includes;  /* NULL if none was given */
    GPtrArray *flags; /* -DNAME, -UNAME and -includeFILE, in the order given */
    char **releases;  /* API=VERSION, for headers that do not state their release */
    char *folder;
    gboolean no_docs, strict, json, asserts, no_history;
    char *owner; /* what the symbols of a new folder end with */
    char *fail_on;
    char *mend;
    char *depfile;
} Options;

/* The first argument is the command's name. */
bool options_parse(char **arguments, Options *options, GError **error);
void options_clear(Options *options);

/* The command that generates these Updates into a folder, with the same options. With no
 * folder, the one that takes them into the vendored copy that the options name. */
char *options_as_command(const Options *options, const GPtrArray *updates, const char *folder);

#endif
