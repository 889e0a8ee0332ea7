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

/* Shell commands, each followed by &&, that move stray files to names that are free. */
GString *drift_set_aside(const GPtrArray *changes);

#endif
