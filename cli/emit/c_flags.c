/* The C for a flags type. */
#include "emit/c_flags.h"

#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

static bool has_fields(const gpuenum_type *type, const Cases *cases)
{
    for (const Case *item = cases->items; item < cases->items + cases->count; item++)
        if (whole_fields(type, (uint64_t)item->value) != (uint64_t)item->value)
            return true;
    return false;
}

/* One row for each flag. A mask is more than the bits for one choice of a field. */
static void print_flags(const Names *names, const Cases *cases)
{
    enum { ROWS_IN_A_LINE = 4 };
    size_t count = 0;
    print_code(names, "    static const @T @flags[][2] = { // bits and mask");
    for (const Case *item = cases->items; item < cases->items + cases->count; item++) {
        if (!is_own_value(names->type, item->value))
            continue;
        fputs(count++ % ROWS_IN_A_LINE == 0 ? "\n        {" : " {", stdout);
        print_literal(names->type, item->value);
        fputs(", ", stdout);
        print_literal(names->type, (int64_t)whole_fields(names->type, (uint64_t)item->value));
        fputs("},", stdout);
    }
    puts("\n    };");
}

void print_format_helpers(void)
{
    print_code(
        &(Names){0},
        "\n#ifndef GPUENUM_EMITTED_PARTS_\n"
        "#define GPUENUM_EMITTED_PARTS_\n"
        "#include <stdio.h>\n\n"
        "// A set of flags that is being taken apart, from its highest flag down.\n"
        "struct gpuenum_emitted_parts_ {\n"
        "    unsigned long long @rest;\n"
        "    size_t @count;\n"
        "    const char *@names[64];\n"
        "};\n\n"
        "// Takes a flag if the set has it, and says so. A flag of no bits names only the empty "
        "set.\n"
        "static inline int gpuenum_emitted_take_(struct gpuenum_emitted_parts_ *@parts, const char "
        "*@name,\n"
        "                                        unsigned long long @bits, unsigned long long "
        "@mask)\n"
        "{\n"
        "    if ((@parts->@rest & @mask) != @bits || (@bits == 0 && (@parts->@rest != 0 || "
        "@parts->@count > 0)))\n"
        "        return 0;\n"
        "    @parts->@names[@parts->@count++] = @name;\n"
        "    @parts->@rest -= @bits;\n"
        "    return 1;\n"
        "}\n\n"
        "static inline size_t gpuenum_emitted_join_(char *@buf, size_t @size,\n"
        "                                           const struct gpuenum_emitted_parts_ *@parts)\n"
        "{\n"
        "    const size_t @end = @parts->@count + (@parts->@rest != 0 || @parts->@count == 0);\n"
        "    size_t @length = 0;\n"
        "    char @hex[19];\n"
        "    snprintf(@hex, sizeof @hex, \"%#llx\", @parts->@rest);\n"
        "    for (size_t @i = 0; @i < @end; @i++) {\n"
        "        const char *@name = @i < @parts->@count ? @parts->@names[@parts->@count - 1 - @i] "
        ": @hex;\n"
        "        const size_t @room = @buf && @length < @size ? @size - @length : 0;\n"
        "        @length += (size_t)snprintf(@room ? @buf + @length : NULL, @room, \"%s%s\",\n"
        "                                   @i > 0 ? \" | \" : \"\", @name);\n"
        "    }\n"
        "    return @length;\n"
        "}\n"
        "#endif\n");
}

void print_format(const Names *names)
{
    const Cases all = name_cases(names->type);
    const Cases *cases = &all;
    printf("// Writes \"A | B | 0x400\". Like snprintf, it returns the length of the whole text.\n"
           "static inline size_t %s(",
           names->format.text);
    print_code(names, "char *@buf, size_t @size, @T @value)\n{\n");
    if (cases->count > 0)
        print_flags(names, cases);
    print_code(names, "    struct gpuenum_emitted_parts_ @parts = {@value, 0, {NULL}};\n");
    if (cases->count > 0) {
        const bool starts_again = has_fields(names->type, cases);
        print_code(names, "    for (size_t @i = sizeof @flags / sizeof *@flags; @i-- > 0;)\n");
        fputs(starts_again ? "        if (" : "        ", stdout);
        print_code(names, "gpuenum_emitted_take_(&@parts, ");
        fputs(names->name.text, stdout);
        print_code(names, "(@flags[@i][0]), @flags[@i][0], @flags[@i][1])");
        print_code(names, starts_again ? ")\n            @i = sizeof @flags / sizeof *@flags; // "
                                         "again, as fields may overlap\n"
                                       : ";\n");
    }
    print_code(names, "    return gpuenum_emitted_join_(@buf, @size, &@parts);\n}\n");
    free(all.items);
}
