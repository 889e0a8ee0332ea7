/* Writes what only the gpuenum command knows of an API's releases. cli/common/history.h describes
 * each kind of line. */
#ifndef EMIT_MILESTONES_H
#define EMIT_MILESTONES_H

#include "model/model.h"

/* `all` has the Editions of each of the API's types. The same lines are added to `data`, a table
 * file or NULL. */
GString *emit_milestones(const Api *api, const GPtrArray *all, GString *data);

#endif
