/* Compares a folder with what a run would put in it. */
#ifndef CHECK_DRIFT_H
#define CHECK_DRIFT_H

#include "folder/update.h"
#include "vendor/recipe.h"

/* Appends a Change for each fact and each file that differs. `notes` are the built-in ones. */
void drift_find(const GPtrArray *updates, const GPtrArray *neighbours, const Notes *notes,
                const char *folder, GPtrArray *changes);

/* The same for a vendored copy, of which only the snapshots of the chosen types are compared. */
void drift_of_copy(const GPtrArray *updates, const Recipe *recipe, const char *folder,
                   GPtrArray *changes);

/* Whether the input is of an earlier release, and a C program that is built with its headers would
 * get wrong answers even from tables that record it, as nothing shows the program its release. */
bool drift_is_incurable(const Update *update);

/* The message for that, which takes the input's release and the tables' default one. */
#define INCURABLE_DRIFT                                                               \
    "C code could not tell release %s from the later %s, and would get wrong names\n" \
    "  give the profile version-macros that differ between them"

/* Shell commands, each followed by &&, that move stray files to names that are free. */
GString *drift_set_aside(const GPtrArray *changes);

#endif
