/* What the notes say of a failed job: the failures that have no status, and the part that each
 * condition plays. gen/notes/README.md says what the values mean. */
#ifndef CONDITIONS_H
#define CONDITIONS_H

#include "common/query.h"
#include "common/vocabulary.h"

/* Stands in place of an API's name for a failure with no status. */
#define JOB_API "job"

typedef enum { EACH_BLAME(AS_CONSTANT) } Blame;
typedef enum { EACH_LAYER(AS_CONSTANT) } Layer;
typedef enum { EACH_REACH(AS_CONSTANT) } Reach;
typedef enum { EACH_FAULT(AS_CONSTANT) } Fault;
typedef enum { EACH_ACTION(AS_CONSTANT) } Action;

/* A failure with no status, or one code of a note. */
typedef struct {
    Blame blame;
    Layer layer;
    Reach reach;
    Fault fault;
    Action action;
    gpuenum_category category; /* these three only if it has no status */
    const char *summary, *hint;
    const char *note;
    const char *api, *code; /* NULL if it has no status */
} Condition;

/* Ends with a NULL note. */
extern const Condition conditions[];

/* The hit's row, or else that of a plain cause. */
const Condition *condition_of(const Hit *hit);

/* A failure with no status is a hit with no type, named after its note. */
Hit condition_hit(const Condition *condition);

/* These serve both kinds of hit. The texts may be NULL. */
const char *hit_api(const Hit *hit);
const char *hit_summary(const Hit *hit);
const char *hit_hint(const Hit *hit);
gpuenum_category hit_category(const Hit *hit);

bool same_meaning(const Hit *left, const Hit *right);

/* Appends the failure of this name, in any letter case; or all, for NULL. */
void find_conditions(const char *name, Hits *hits);

#endif
