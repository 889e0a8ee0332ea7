/* Adds a profile's supplements to what the headers gave. */
#ifndef CLASSIFY_SUPPLEMENTS_H
#define CLASSIFY_SUPPLEMENTS_H

#include "config/profile.h"

/* The headers win over a supplement. Returns how many constants it added. */
unsigned supplements_apply(const Profile *profile, Api *api);

/* Holds a warning for each old value whose constant is unknown. */
void supplements_list_unused(const GPtrArray *supplements, const Api *api, GPtrArray *warnings);

#endif
