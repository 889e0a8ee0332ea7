/* Tells editions apart by the SDK's constants, for code that cannot go by version macros. */
#ifndef RELEASES_CLUES_H
#define RELEASES_CLUES_H

#include "releases/editions.h"

/* That the SDK defines this constant with this value, or that it does not. */
typedef struct {
    const char *name;
    int64_t value;
    bool holds;
} Clue;

/* C++ can ask an enum for its constants. C can only read macros, and goes by those of a built-in
 * API whose headers state no release. Where an API's guard shows that its enums are declared, C can
 * also read the constants that every release has. */
typedef enum { CLUES_FOR_CXX, CLUES_FOR_C, CLUES_BEHIND_GUARD } ClueUse;

/* For each of editions->others, a GArray of the Clues that together show it, given that no earlier
 * one was shown. It is empty if there are none. */
GPtrArray *clues_find(const Editions *editions, ClueUse use);

/* Whether the headers of `api` bear out every one of some clues for C. */
bool clues_hold(const GArray *clues, const Api *api);

/* Whether C tells this type's editions apart by the macros of the API's other types. */
bool clues_need_other_types(const Api *api, const Type *type);

#endif
