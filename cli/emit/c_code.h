/* The names that a C header declares for a type, and the pieces of code that use them. */
#ifndef EMIT_C_CODE_H
#define EMIT_C_CODE_H

#include "emit/cases.h"
#include "emit/identifier.h"
#include "emit/language.h"

/* What is declared for one type. */
typedef struct {
    const gpuenum_type *type;
    const Request *request;
    Integer integer; /* of the functions' parameter, which is the same for each of its editions */
    bool is_default; /* `type` is the edition for code that sees no SDK */
    Identifier name, format, summary;
} Names;

/* The names without --name: the type's own with a suffix. */
Names usual_names(const gpuenum_type *type, const Request *request);

/* Whether the type's main function cannot have this name. */
bool is_taken_in_c(const gpuenum_type *type, const char *word);

/* Prints code in which @T stands for the parameter's type, @S for the table's, and @word for a
 * local name that the SDK does not have. Code that all types share has no type in `names`, and its
 * locals avoid every SDK's names. */
void print_code(const Names *names, const char *code);

void print_literal(const gpuenum_type *type, int64_t value);

/* The start of a function from a value to a string, up to its body. */
void open_lookup(const Names *names, const Identifier *function);

/* The expression that stands for a value with no name. */
void print_unknown(const Names *names);

#endif
