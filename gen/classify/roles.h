/* Gives a type its kind, and each of its constants a role. */
#ifndef CLASSIFY_ROLES_H
#define CLASSIFY_ROLES_H

#include "config/profile.h"
#include "scan/found.h"

void choose_kind(const Profile *profile, const Scan *scan, Type *type);

/* For a header alone: makes a status of the enum that is plainly one. Of several, it takes the
 * largest, as that one is what gpuenum_API_name is for. */
void guess_status(const Api *api);

/* The type's constants must still be in order of declaration. */
void choose_roles(const Profile *profile, const Type *type);

#endif
