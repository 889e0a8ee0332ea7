/* Carries what earlier releases had from one snapshot to the next. */
#ifndef CLASSIFY_HISTORY_H
#define CLASSIFY_HISTORY_H

#include "model/model.h"

/* Whether `api` is from an older SDK than `old`. Headers that state no release are taken for older
 * if they lack more of its constants than they bring new ones. */
bool history_is_older(const Api *old, const Api *api);

/* Gives each constant its first release and former values, and adds those that are gone as
 * retired. `old` and `stamp` may be NULL. An API whose release is unknown has no history. */
void history_carry(const Api *old, Api *api, const char *stamp);

/* The names of the types in `old` that have no constant left anywhere in `api`, even retired. */
GPtrArray *history_lost_types(const Api *old, const Api *api);

/* Whether `api` lacks a release that `old` records. */
bool history_lacks_release(const Api *old, const Api *api);

/* Maps the name of each type in `api` to the same type in `old`, even if it was renamed. */
GHashTable *history_match_types(const Api *old, const Api *api);

/* Whether tables misname values when a constant differs so between them and an SDK. A composite
 * flag that has only gained bits since that SDK does not: its old value is named by its parts. */
bool history_misleads(const Type *type, Value in_sdk, Value in_tables);

#endif
