/* From any name in a table to an identifier that is safe to declare. */
#ifndef EMIT_IDENTIFIER_H
#define EMIT_IDENTIFIER_H

#include "c_syntax.h"
#include "gpuenum.h"

/* Room for the longest name that a table can have, with every byte escaped. */
typedef struct {
    char text[4096];
} Identifier;

void append_text(Identifier *result, const char *text);

/* The name and the suffix in ASCII letters, digits and underscores: "::" becomes "_", and any other
 * byte x and its code. Underscores are then added for as long as the result is taken. */
Identifier identifier(const char *name, const char *suffix,
                      bool (*is_taken)(const gpuenum_type *, const char *),
                      const gpuenum_type *type);

/* Whether one of the type's constants has exactly this name. */
bool has_constant(const gpuenum_type *type, const char *name);

#endif
