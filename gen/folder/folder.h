/* The output folder: what is in it. */
#ifndef FOLDER_FOLDER_H
#define FOLDER_FOLDER_H

#include "model/model.h"

/* No one file decides this, or the rest would be taken for strays when that one goes missing. */
bool folder_has_tables(const char *folder, const char *api);

/* Whether it has the API's tables, or a file with the name of its snapshot. */
bool folder_has_api(const char *folder, const char *api);

/* Whose tables the folder's manifest says that they are, or NULL. */
char *folder_owner(const char *folder);

/* The names of the APIs that have both tables and a snapshot there. */
GPtrArray *folder_apis(const char *folder);

/* Sets *snapshot to the API's stored snapshot, or to NULL if there is none. */
bool folder_read_snapshot(const char *folder, const char *api, Api **snapshot, GError **error);

#endif
