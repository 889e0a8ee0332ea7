/* Generated files, held in memory until all are ready. */
#ifndef EMIT_FILES_H
#define EMIT_FILES_H

#include <glib.h>
#include <stdbool.h>

/* Each generated file other than a snapshot says this. It is how gpuenum knows its own. */
#define FILE_BANNER "Written by gpuenum-gen; do not edit."

typedef struct {
    char *name;
    GString *text; /* NULL if the file should not exist */
    bool optional; /* its absence is not drift */
    bool extends;  /* the text starts with all that the file now holds, so it may be anyone's */
} File;

/* An array of File. */
GPtrArray *files_new(void);

/* Takes over the name and the text. */
File *files_add(GPtrArray *files, char *name, GString *text);
const File *files_find(const GPtrArray *files, const char *name);

#endif
