/* The macros that have the names of a C header's functions, and act where those are used. */
#ifndef EMIT_C_WRAPPERS_H
#define EMIT_C_WRAPPERS_H

#include "emit/c_code.h"

/* What the macros of all types share, if any needs it. */
void print_conversion(const Request *request);

/* Prints the function whose address a program gets, where a macro hides those of the editions. */
void print_addressable(const Names *names, const Identifier *function);

/* Prints nothing for a type that needs none. They go after all of the type's functions. */
void print_wrappers(const Names *names, bool has_summary);

#endif
