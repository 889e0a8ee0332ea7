/* Writes the header that declares an API's tables, and chooses among each type's editions. */
#ifndef EMIT_C_HEADER_H
#define EMIT_C_HEADER_H

#include "releases/editions.h"

/* The release that the header names. */
const char *header_sdk(const Api *api);

/* Whether the API's drop-in function is a macro, because it has to follow the SDK in hand.
 * `editions` are those of its status type. */
bool header_chooses_namer(const Editions *editions);

/* `all` has the Editions of each of the API's types, as it does for the other emitters. */
GString *emit_c_header(const Api *api, const GPtrArray *all);

#endif
