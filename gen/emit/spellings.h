/* Writes the rules by which the runtime finds a type's counterparts. */
#ifndef EMIT_SPELLINGS_H
#define EMIT_SPELLINGS_H

#include "model/model.h"

/* "OURS=COMMON " for each rule that the type can use, the longest first. */
char *spellings_of(const Api *api, const Type *type);

#endif
