/* An API's releases in order, and which of them answers for any other. */
#ifndef RELEASES_TIMELINE_H
#define RELEASES_TIMELINE_H

#include "model/model.h"

/* A release is known by two numbers: that of its name, as gpuenum_release_key_ reads it, and that
 * of the SDK's version macros. */
typedef enum { BY_RELEASE, BY_SDK, SCALES } Scale;

enum { NO_KEY = -1 };

typedef struct {
    const char *release;
    bool is_told;    /* only a supplement knows it */
    bool needs_name; /* the key of its name is an earlier release's, as with 2024a and 2024b */

    /* The lowest key for which it answers, or NO_KEY if it cannot be told from another. */
    int64_t from[SCALES];
} Moment;

typedef struct {
    Moment *moments; /* oldest first; an API without history has one */
    size_t count;
    size_t by_default; /* the one that answers where no header is in scope */
    int64_t
        oldest_sdk; /* the key of the oldest minor release that was read; NO_KEY if none has one */
} Timeline;

/* `api` must outlive it. */
Timeline *timeline_new(const Api *api);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

/* The key of the version macros' values, or NO_KEY. `stamp` may be NULL. */
int64_t timeline_sdk_key(const Api *api, const char *stamp);

/* The C expression that gives that key where the SDK's headers are in scope, and is negative
 * elsewhere. */
char *timeline_sdk_expression(const Api *api);

/* The moment that answers for a key. */
size_t timeline_find(const Timeline *timeline, Scale scale, int64_t key);

#endif
