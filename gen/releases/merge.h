/* Gives headers their place in a history that already has later releases. */
#ifndef RELEASES_MERGE_H
#define RELEASES_MERGE_H

#include "model/model.h"

/* Turns `api` into the history of `old`, with its own release added or replaced. Returns the API as
 * it was before, with only what its headers have. */
Api *merge_release(const Api *old, Api *api, const char *stamp);

/* For headers that state no release: the newest of those whose constants differ least from theirs,
 * or NULL if `old` has none. Sets *is_exact to whether they are the same. If `old` is cut, only
 * its types count. */
const char *merge_nearest_release(const Api *old, const Api *api, bool is_cut, bool *is_exact);

#endif
