/* Errors and warnings: how they are worded, and how they reach a terminal safely. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include <glib.h>
#include <stdbool.h>

/* Sets *error to "where: error: what" and returns false. `where` may be NULL. */
bool fail(GError **error, const char *where, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Prints "where: warning: what" on stderr. */
void warn(const char *where, const char *format, ...) G_GNUC_PRINTF(2, 3);
unsigned warning_count(void);

/* For warnings that may prove needless: adds one to an array that frees its strings, and prints
 * those of such an array. */
void warning_hold(GPtrArray *held, const char *where, const char *format, ...) G_GNUC_PRINTF(3, 4);
void warnings_release(const GPtrArray *held);

/* Prints a line on stderr, with any control character replaced. */
void say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Fails with "unknown key 'x'; did you mean 'y'?" unless `word` is in the NULL-ended `valid`. */
bool check_word(const char *word, const char *const *valid, const char *what, const char *where,
                GError **error);

/* The place of `word` in the NULL-ended `words`, or -1. */
int word_index(const char *word, const char *const *words);

#endif
