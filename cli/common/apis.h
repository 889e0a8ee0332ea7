/* The APIs that the command knows: the built-in ones, and a user's own, which take the place of any
 * of the same name. */
#ifndef APIS_H
#define APIS_H

#include "common/history.h"

/* Reads the tables that gpuenum-gen wrote in a folder, or says what is wrong with them. This comes
 * before any use of the functions below. */
bool load_tables(const char *folder);

/* Like the library's functions of these names. A type may hold only differences. */
const char *api_at(size_t index);
const char *api_sdk(const char *api);
const gpuenum_type *api_type_at(const char *api, size_t index);
const gpuenum_type *api_type_named(const char *name);

/* Like gpuenum_for_release, but it also takes a copy of a table. */
const gpuenum_type *edition_for(const gpuenum_type *type, const char *release);

/* The history of a user's own API, or NULL for a built-in one. */
const Milestone *own_history(const char *api);

/* The comment on a constant in its header, or NULL. */
const char *constant_doc(const gpuenum_type *type, const char *constant);

#endif
