/* The C that names a type's editions, and that chooses among them. */
#ifndef EMIT_CHOICE_H
#define EMIT_CHOICE_H

#include "releases/editions.h"

#define TABLE_PREFIX "gpuenum_table_"

/* "_of_OWNER", which keeps a user's symbols apart from the library's; or nothing. */
char *owner_suffix(const Api *api);

/* The symbol of an edition. `name` is the type's, or a former one. */
char *edition_symbol(const Editions *editions, const Edition *edition, const char *name);

/* The lowest gpuenum_release_key_ that it answers for, or NO_KEY. */
int64_t edition_first_key(const Editions *editions, const Edition *edition);

/* The condition for one of editions->others, where `key` is a gpuenum_release_key_. */
char *choice_by_release(const Editions *editions, const Edition *edition, const char *key);

/* For each of editions->others, its condition where the SDK's headers are in scope; "0" if they
 * cannot show it. `key` stands for timeline_sdk_expression. */
GPtrArray *choices_by_sdk(const Editions *editions, const char *key);

/* The condition that no header is in scope, which comes before those; NULL if they need no such
 * test. */
char *choice_of_default(const Editions *editions, const char *key);

/* The condition for the warning that the SDK is older than any known; NULL if the type was never
 * renumbered. */
char *choice_of_warning(const Editions *editions, const char *key);

#endif
