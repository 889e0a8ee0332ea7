/* The C for a flags type. */
#ifndef EMIT_C_FLAGS_H
#define EMIT_C_FLAGS_H

#include "emit/c_code.h"
#include "emit/cases.h"

/* What the formatters of all types share. It goes once before them. */
void print_format_helpers(void);

/* The function that writes what gpuenum_format does. */
void print_format(const Names *names);

#endif
