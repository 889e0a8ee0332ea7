/* Writes the header that ties an API's enums to their tables, for C++. */
#ifndef EMIT_CXX_HEADER_H
#define EMIT_CXX_HEADER_H

#include "model/model.h"

/* `all` has the Editions of each of the API's types. */
GString *emit_cxx_header(const Api *api, const GPtrArray *all);

#endif
