/* Writes each type's lists, which GPUENUM_TABLE_ in gpuenum_table.h turns into its table. */
#ifndef EMIT_TABLES_H
#define EMIT_TABLES_H

#include "config/notes.h"

/* The source that defines the tables of an API's status types, or of its other types. `all`
 * has the Editions of each of its types. The same tables are added to `data`, a table file or NULL.
 */
GString *emit_tables(const Api *api, const GPtrArray *all, const Notes *notes, bool statuses,
                     GString *data);

#endif
