/* An API whose tables are read from the files that gpuenum-gen wrote for it. */
#ifndef OWN_API_H
#define OWN_API_H

#include "common/history.h"
#include "common/tsv.h"
#include "common/whole_table.h"

typedef struct {
    gpuenum_type *type; /* a whole table, or differences */
    int64_t from;       /* the lowest key of a release that it answers for; negative if none */
} OwnEdition;

typedef struct {
    const char *name;
    const char **former_names;
    OwnEdition *editions; /* newest first */
    size_t former_count, edition_count;
    const gpuenum_type *by_default;
} OwnType;

/* Its strings point into the files' texts. Start with zeroes. */
typedef struct {
    const char *name, *sdk;
    OwnType *types;        /* by name */
    Milestone *milestones; /* up to one with no owner */
    DraftText *docs;       /* by key */
    size_t type_count, milestone_count, doc_count;
} OwnApi;

/* These say whether the file's lines make sense. If not, `tsv` is at the one that does not. */
bool own_api_read(OwnApi *api, Tsv *tsv);
bool own_api_read_docs(OwnApi *api, Tsv *tsv);

void own_api_free(OwnApi *api);

/* The type with this name, today or formerly; or NULL. */
const OwnType *own_type_named(const OwnApi *api, const char *name);

/* A constant's comment, or NULL. */
const char *own_doc(const OwnApi *api, const char *type, const char *constant);

#endif
