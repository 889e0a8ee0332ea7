/* From any name in a table to an identifier that is safe to declare. */
#include "emit/identifier.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void append_text(Identifier *result, const char *text)
{
    const size_t length = strlen(result->text);
    snprintf(result->text + length, sizeof result->text - length, "%s", text);
}

Identifier identifier(const char *name, const char *suffix,
                      bool (*is_taken)(const gpuenum_type *, const char *),
                      const gpuenum_type *type)
{
    Identifier result = {""};
    if (!*name || isdigit((unsigned char)*name))
        append_text(&result, "_");
    for (; *name; name++) {
        const unsigned char byte = (unsigned char)*name;
        char piece[sizeof "xFF"] = {*name};
        if (byte == ':' && name[1] == ':') {
            piece[0] = '_';
            name++;
        } else if (!isalnum(byte) && byte != '_') {
            snprintf(piece, sizeof piece, "x%02X", byte);
        }
        append_text(&result, piece);
    }
    append_text(&result, suffix);
    while (is_taken(type, result.text) && strlen(result.text) + 1 < sizeof result.text)
        append_text(&result, "_");
    return result;
}

bool has_constant(const gpuenum_type *type, const char *name)
{
    gpuenum_constant constant;
    for (size_t i = 0; gpuenum_constant_at(type, i, &constant); i++)
        if (strcmp(constant.name, name) == 0)
            return true;
    return false;
}
