/* The usual causes of a failure, each with a check and a fix. */
#ifndef CAUSES_H
#define CAUSES_H

#include "common/query.h"

typedef struct {
    const char *note;
    const char *apis;    /* with a space on either side of each */
    const char *name;    /* that of its rule, if it has wordings */
    const char *when;    /* conditions on the sizes in a log, a line each */
    const char *context; /* what the log must show, or with a minus must not, a word each */
    const char *cause, *check, *fix;
} Cause;

/* Ends with a NULL note. */
extern const Cause causes[];

enum { MOST_CAUSES = 5 };

typedef struct {
    const Cause *items[MOST_CAUSES]; /* the likeliest first */
    size_t count;
    char evidence[1024]; /* what shows the first in a log; else empty */
} Advice;

bool is_cause_of(const Cause *cause, const Hit *hit);

/* Whether it needs a context that only a log can show. */
bool needs_log(const Cause *cause);

/* Those that hold with no log. */
Advice usual_causes(const Hit *hit);

#endif
