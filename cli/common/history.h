/* What the generator recorded about releases, which only the command shows. */
#ifndef HISTORY_H
#define HISTORY_H

#include "common/query.h"

/* Each kind's comment says what its milestone's owner, name, release and value are. */
typedef enum {
    HISTORY_API, /* an API, its tier, its oldest release, and the C that gives the SDK's version */
    /* An API, the lowest value of that C that a release answers for, the release, and the lowest
     * key that it answers for; oldest first. */
    HISTORY_RELEASE,

    HISTORY_ARRIVED, /* a type, -, and its first release, if that is not the API's */
    HISTORY_HEX,     /* a type whose numbers the headers write in hexadecimal */

    /* What a C header tests, in this order, to choose among a type's tables. */
    HISTORY_UNKNOWN_SDK, /* a type, -, -, and the condition that the SDK is older than any known */
    HISTORY_UNSEEN,      /* a type, -, -, and the condition that no header is in scope */
    HISTORY_EDITION,     /* a type, a release that has the table, -, and the condition for it */

    /* These have a type and one of its constants. */
    HISTORY_SINCE,    /* and its first release, if that is not the API's */
    HISTORY_REMOVED,  /* and the first release without it */
    HISTORY_SOURCE,   /* and, as the value, the source of the supplement that gives it */
    HISTORY_FORMERLY, /* and the last release with a value, and that value */
    HISTORY_TOLD_BY,  /* the source of the value before it, if that is from a supplement */

    HISTORY_KINDS
} HistoryKind;

/* The kind that the generator calls so, or HISTORY_KINDS. */
HistoryKind history_kind_named(const char *word);

/* One line of an API's history. A text that does not apply is empty. */
typedef struct {
    HistoryKind kind;
    const char *owner, *name, *release, *value;
} Milestone;

/* The next milestone of this kind after `previous`, which is NULL at first; or NULL. */
const Milestone *next_of_api(const char *api, HistoryKind kind, const Milestone *previous);
const Milestone *next_of_type(const gpuenum_type *type, HistoryKind kind,
                              const Milestone *previous);
const Milestone *next_milestone(const Hit *hit, HistoryKind kind, const Milestone *previous);

/* The same among the former values of a type's constants; `hit` is set to that constant. There are
 * none if --sdk has chosen a release. */
const Milestone *next_former(const gpuenum_type *type, const Milestone *previous, Hit *hit);

/* The source of a former value, or NULL if a header had it. */
const char *source_of_former(const Milestone *former);

/* Whether the headers write the numbers of this enum or status in hexadecimal. */
bool is_written_in_hex(const gpuenum_type *type);

/* The last release in which the hit had this number, if it has not in the newest; or NULL. */
const char *last_release_as(const Hit *hit, int64_t number);

/* The first and last release whose headers were read for this API; empty if none is known. */
const char *oldest_release(const char *api);
const char *newest_release(const char *api);

/* A key for which that release answers, even if its numbers are those of an earlier one; or -1. */
int64_t key_of_release(const char *api, const char *release);

/* The recorded release that answers for this one; empty if there is none. */
const char *nearest_release(const char *api, const char *release);

/* Whether its tables come from a built-in profile, and whether that is of a library. */
bool is_built_in(const char *api);
bool is_library(const char *api);

#endif
