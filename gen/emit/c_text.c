/* The pieces of C that the emitters share. */
#include "emit/c_text.h"

#include "c_syntax.h"
#include "emit/files.h"
#include "hash.h"

#include <inttypes.h>
#include <string.h>

enum { TABLE_FORMAT = 2 };

/* C99 promises no more for a string literal. */
enum { LONGEST_LITERAL = 4095 };

GString *c_file(const char *format, ...)
{
    GString *out = g_string_new("/* ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(out, format, arguments);
    va_end(arguments);
    return g_string_append(out, " " FILE_BANNER " */\n");
}

void c_format_check(GString *out)
{
    put(out,
        "#if GPUENUM_TABLE_FORMAT_ != %d\n"
        "#error \"gpuenum: tables and runtime differ in format. Regenerate the tables with this "
        "runtime's gpuenum-gen.\"\n#endif\n",
        TABLE_FORMAT);
}

void c_type_block(GString *out, const Type *type)
{
    g_autofree char *id = type_identifier(type->name);
    put(out, "\n#ifndef GPUENUM_WITHOUT_TYPE_%s\n", id);
}

void c_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (size_t i = 0; text[i]; i++) {
        const EscapedByte byte = escape_for_c(text, i, '"');
        for (const char *at = byte.text; *at; at++)
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

void c_text_line(GString *out, uint64_t key, const char *text, const char *label)
{
    const size_t length = strlen(text);
    const bool literal = length <= LONGEST_LITERAL;
    put(out, "    X(T, 0x%" PRIx64 ", %zu, %c", key, length + 1, literal ? '"' : '{');
    for (size_t i = 0; i < length; i++) {
        if (!literal)
            g_string_append(out, i % 16 == 0 ? " \\\n        '" : " '");
        g_string_append(out, escape_for_c(text, i, literal ? '"' : '\'').text);
        if (!literal)
            g_string_append(out, "',");
    }
    g_string_append(out, literal ? "\")" : " 0})");
    if (label)
        put(out, " /* %s */", label);
    g_string_append(out, " \\\n");
}

char *c_parameter(const char *base, GHashTable *names)
{
    GString *name = g_string_new(base);
    while (g_hash_table_contains(names, name->str))
        g_string_append_c(name, '_');
    return g_string_free(name, false);
}

uint64_t c_summary_key(const Note *note)
{
    return GPUENUM_SUMMARY_KEY_ | note->id;
}

uint64_t c_hint_key(const Note *note, const char *api)
{
    return (api ? gpuenum_api_key_(api) : 0) | GPUENUM_HINT_KEY_ | note->id;
}
