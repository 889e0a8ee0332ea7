/* What a run would put in a folder, beside what is there already. */
#ifndef FOLDER_UPDATE_H
#define FOLDER_UPDATE_H

#include "emit/api_files.h"

/* One API, ready to be emitted. */
typedef struct {
    char *input; /* as it was given */
    Api *api;
    Api *stored;   /* the folder's snapshot of it, or NULL */
    bool is_older; /* than that snapshot, and with no release by which to place it there */
    Api *earlier;  /* what its headers gave, if `api` has later releases too; or NULL */
    char *stamp;   /* the values of its version macros; may be NULL */
    Notes *notes;
    Docs docs;
    GPtrArray *read; /* the absolute paths of the files that it came from */
    GPtrArray *used; /* those of its profile or snapshot, and of every header that was included */
} Update;

/* The Apis in the folder that these Updates leave as they are. `folder` may be NULL. */
GPtrArray *neighbours_read(const GPtrArray *updates, const char *folder, GError **error);

/* The Apis that the folder will hold, by name. They stay their owners'. */
GPtrArray *updates_apis(const GPtrArray *updates, const GPtrArray *neighbours);

/* Adds the files that belong to the folder as a whole. `notes` are the built-in ones. */
void updates_emit_shared(const GPtrArray *updates, const GPtrArray *neighbours, const Notes *notes,
                         const char *folder, GPtrArray *files);

/* Refuses two APIs or two types with one name, which would not link. `folder` may be NULL. */
bool updates_check_names(const GPtrArray *updates, const GPtrArray *neighbours, const char *folder,
                         GError **error);

#endif
