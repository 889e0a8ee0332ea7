/* Makes a C header follow the SDK in hand, for a type whose names differ between releases. */
#ifndef EMIT_C_EDITIONS_H
#define EMIT_C_EDITIONS_H

#include "common/history.h"
#include "emit/c_code.h"

/* The type's next table other than its default one, after `previous`; or NULL. There is none if
 * --sdk has chosen a release. */
const Milestone *next_edition(const gpuenum_type *type, const Milestone *previous);

/* The names of the functions for one table. `edition` is NULL for the default one. */
Names edition_names(const Names *names, const Milestone *edition);

/* What the choosers of all types share, if any has one. It goes once before them. */
void print_choice_helpers(const Request *request);

/* Defines the macros that print_choice uses. */
void print_chooser(const gpuenum_type *type);

/* Prints the expression that is the function for the SDK whose headers are in scope there. */
void print_choice(const gpuenum_type *type, const Identifier *function, bool may_warn);

#endif
