/* The pieces of C that the emitters share. */
#ifndef EMIT_C_TEXT_H
#define EMIT_C_TEXT_H

#include "config/notes.h"

/* A new file that opens with a sentence on its job and a warning not to edit it. */
GString *c_file(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Stops the build if the runtime reads another table format. */
void c_format_check(GString *out);

/* Opens the lines that are about one type, which "#endif" closes. A vendored copy goes by it. */
void c_type_block(GString *out, const Type *type);

/* A short text as a string literal. */
void c_string(GString *out, const char *text);

/* One line of a list of texts: X(T, key, size, initialiser). `label` is a comment, or NULL. */
void c_text_line(GString *out, uint64_t key, const char *text, const char *label);

/* A macro parameter's name: `base`, with underscores until it is none of `names`, whose keys are
 * the words in the macro's body. */
char *c_parameter(const char *base, GHashTable *names);

/* A text's key. `api` is given only for a hint that is not the neutral one. */
uint64_t c_summary_key(const Note *note);
uint64_t c_hint_key(const Note *note, const char *api);

#define put(out, ...) g_string_append_printf(out, __VA_ARGS__)

#endif
