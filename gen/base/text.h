/* Strings: their encodings, and what counts as a name or a version. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* A copy in UTF-8, taking bytes that are not valid UTF-8 as Windows-1252. A whole file may also
 * start with a byte order mark, which can say UTF-16; one that is binary gives NULL. */
char *text_to_utf8(const char *bytes, size_t length, bool is_file);

bool text_has_conflict_markers(const char *text);

/* A copy in UTF-8 with a space for each control character other than the line feed. */
char *text_printable(const char *text);

/* Whether text is a C identifier, or several joined by "::" if `scoped`. */
bool text_is_name(const char *text, bool scoped);

/* The first of the nearest among the NULL-ended `words`, if within so many edits; else NULL. */
const char *text_nearest(const char *word, const char *const *words, size_t most_edits);

/* Compiles a fixed pattern on first use, and keeps it in the caller's static *kept. */
const GRegex *text_regex(GRegex **kept, const char *pattern, GRegexCompileFlags flags);

/* Orders "12.9" before "12.10", like strcmp. */
int text_compare_versions(const char *left, const char *right);
bool text_is_version(const char *text);

/* For g_ptr_array_sort on an array of strings. */
int text_compare_elements(const void *left, const void *right);

#endif
