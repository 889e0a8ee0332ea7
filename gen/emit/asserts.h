/* Writes assertions by which another compiler confirms the values that libclang found. */
#ifndef EMIT_ASSERTS_H
#define EMIT_ASSERTS_H

#include "classify/rules.h"

#define ASSERTS_NAME "gpuenum_asserts.inc"
/* The start of each assertion's message, which goes on "NAME as VALUE,". */
#define ASSERTS_CLAIM "gpuenum: the tables have "

/* The start of the file. */
GString *asserts_new(void);

/* Adds the part for one input, which is compiled if GPUENUM_INPUT_ is `number`. `as_cxx` is a scan
 * of C headers as C++, or NULL. */
void asserts_add(GString *out, unsigned number, const Profile *profile, const Tally *tally,
                 const Scan *scan, const Scan *as_cxx);

#endif
