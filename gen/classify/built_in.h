/* Finds what a user's header only includes, and a built-in API owns. Tables of that would hide the
 * library's own, notes and all. */
#ifndef CLASSIFY_BUILT_IN_H
#define CLASSIFY_BUILT_IN_H

#include "config/profile.h"
#include "scan/found.h"

/* Maps each such Header, Enum or Found to the name of its API.
 * `built_in` is an array of Profile. */
GHashTable *find_built_in(const Profile *profile, const Scan *scan, const GPtrArray *built_in);

/* Whether the user asked for some of a built-in API's headers all the same. */
bool built_in_is_wanted(const Profile *profile, const Scan *scan, const GPtrArray *built_in);

#endif
