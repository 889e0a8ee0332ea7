/* --explain, --runs, --annotate and the pasted line. Each returns the exit status. */
#ifndef EXPLAIN_COMMAND_H
#define EXPLAIN_COMMAND_H

#include <stdbool.h>

/* Says how the last run in these files and folders ended. `paths` ends with NULL. None, or "-", is
 * standard input. */
int explain_paths(char *const *paths, bool json);

/* The same, with a line for each run. */
int list_runs(char *const *paths, bool json);

int annotate(void);

/* Explains standard input, unless it is a terminal or empty: then returns false. */
bool explain_piped(bool json, int *status);

/* Explains the words as one line. If they hold nothing known, prints nothing and returns false. */
bool explain_pasted(char *const *words, bool json);

/* Says that no error was found. */
int explain_nothing(bool json);

#endif
