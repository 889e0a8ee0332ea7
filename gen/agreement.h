/* Refuses tables that would give a user's program the wrong names. */
#ifndef AGREEMENT_H
#define AGREEMENT_H

#include "classify/rules.h"

/* Fails if a constant that was kept has another value for the user's compiler, or may have. */
bool agreement_check(const Profile *profile, const Tally *tally, const Scan *scan, GError **error);

#endif
