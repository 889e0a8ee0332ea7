/* An API as it was at a release. All that answers for an older SDK takes its facts from here. */
#ifndef RELEASES_PAST_H
#define RELEASES_PAST_H

#include "model/model.h"

typedef struct {
    bool is_defined;
    Value value;
    Traits traits;
} Standing;

/* What a release had of a constant. One that was not read had what the next one has, but with
 * the values that a supplement gives for it. */
Standing standing_at(const Api *api, const Constant *constant, const char *release);

bool type_is_defined_at(const Api *api, const Type *type, const char *release);

/* What standing_at takes a constant's traits to have been, where its history is silent. */
Traits traits_by_default(const Constant *constant);

/* The type as it was, sorted, with what had been retired by then. It has no constants if it came
 * later, and no comments or notes. */
Type *type_at_release(const Api *api, const Type *type, const char *release);

/* The API as that release's headers alone would give it, but with its types' newest names. Only at
 * the newest release does it have the comments' digests. */
Api *api_at_release(const Api *api, const Release *release);

#endif
