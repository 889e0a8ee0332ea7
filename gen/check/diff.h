/* What changed between two snapshots of an API, or between the files that are and should be. */
#ifndef CHECK_DIFF_H
#define CHECK_DIFF_H

#include "model/model.h"

/* In the order of the report. */
typedef enum {
    CHANGE_RENUMBERED,
    CHANGE_RENAMED,
    CHANGE_REUSED,
    CHANGE_KIND,
    CHANGE_EDITED,
    CHANGE_MISSING,
    CHANGE_RELEASE,
    CHANGE_TYPE_RENAMED,
    CHANGE_ADDED,
    CHANGE_REMOVED,
    CHANGE_DEPRECATED,
    CHANGE_UNDEPRECATED,
    CHANGE_ROLE,
    CHANGE_COMMENT,
    CHANGE_NOTE,
    CHANGE_NO_NOTE,
    CHANGE_STALE,
    CHANGE_STRAY,
} ChangeKind;

/* Any string may be NULL. For a file, `name` is its path. */
typedef struct {
    ChangeKind kind;
    bool wrong; /* it makes the old tables give a wrong answer */
    char *api, *type, *name, *before, *after;
    bool unnamed; /* it brings a status code for which the old tables have no name */
} Change;

/* An array of Change. */
GPtrArray *changes_new(void);

/* Copies the change and its strings. */
void changes_add(GPtrArray *changes, Change change);

typedef struct {
    bool is_past; /* `api` is an older release, so it may lack things, or have other comments */
} DiffOptions;

void diff_apis(const Api *old, const Api *api, DiffOptions options, GPtrArray *changes);

#endif
