/* Writes the lines of the files that `gpuenum --tables` reads. */
#ifndef EMIT_TABLE_FILE_H
#define EMIT_TABLE_FILE_H

#include <glib.h>

/* A file with its first line. */
GString *table_file_new(void);

/* Adds a line of these fields, up to a NULL. It does nothing if the file is NULL. */
void table_file_add(GString *file, ...) G_GNUC_NULL_TERMINATED;

/* Adds a line with a text and its key. */
void table_file_add_text(GString *file, guint64 key, const char *text);

/* Adds the last line, and returns the file. */
GString *table_file_end(GString *file);

#endif
