/* The macros that have the names of a C header's functions, and act where those are used.
 *
 * One kind chooses the function for the SDK in hand. The other converts the argument: the
 * SDK's own type may be unsigned, and the parameter has to stay signed for programs that pass an
 * int or take the function's address. */
#include "emit/c_wrappers.h"

#include "emit/c_editions.h"
#include "emit/cases.h"
#include "internal.h"

#include <stdio.h>

/* The "| 0L" refuses what is no integer, and spares g++ a cast from int to int. */
static const char conversion[] =
    "\n// Lets a call take the SDK's type, which may be unsigned, without a warning.\n"
    "#ifndef GPUENUM_EMITTED_AS_\n"
    "#ifdef __cplusplus\n"
    "#define GPUENUM_EMITTED_AS_(type, ...) static_cast<type>((__VA_ARGS__) | 0L)\n"
    "#else\n"
    "#define GPUENUM_EMITTED_AS_(type, ...) (type)((__VA_ARGS__) | 0L)\n"
    "#endif\n"
    "#endif\n";

/* Compilers make an enum unsigned unless it has a negative constant. */
static bool may_be_unsigned(const gpuenum_type *type)
{
    for (size_t row = 0; row < type->count; row++)
        if (value_at(type, row) < 0)
            return false;
    return integer_of(type) == INTEGER_I32 || integer_of(type) == INTEGER_I64;
}

void print_conversion(const Request *request)
{
    bool is_needed = false;
    for (size_t i = 0; i < request->count; i++)
        is_needed = is_needed || may_be_unsigned(request->types[i]);
    fputs(is_needed ? conversion : "", stdout);
}

/* A macro with arguments leaves the bare name to a function, which sees only the headers above it.
 */
void print_addressable(const Names *names, const Identifier *function)
{
    if (!next_edition(names->type, NULL) || !may_be_unsigned(names->type))
        return;
    putchar('\n');
    open_lookup(names, function);
    fputs("    return ", stdout);
    print_choice(names->type, function, false);
    print_code(names, "(@value);\n}\n");
}

static void print_definition(const Names *names, const Identifier *function, bool converts)
{
    printf("#define %s%s ", function->text, converts ? "(...)" : "");
    if (next_edition(names->type, NULL))
        print_choice(names->type, function, true);
    else
        fputs(function->text, stdout);
    print_code(names, converts ? "(GPUENUM_EMITTED_AS_(@T, __VA_ARGS__))\n" : "\n");
}

static void print_wrapper(const Names *names, const Identifier *function)
{
    const bool converts = may_be_unsigned(names->type);
    /* In C++, a name that the user chose may have overloads, whose arguments are not ours. */
    const bool only_in_c = converts && names->request->name && function == &names->name;
    printf(only_in_c ? "#if !defined(%s) && !defined(__cplusplus)\n" : "#ifndef %s\n",
           function->text);
    print_definition(names, function, converts);
    if (only_in_c && next_edition(names->type, NULL)) {
        printf("#elif !defined(%s)\n", function->text);
        print_definition(names, function, false);
    }
    puts("#endif");
}

void print_wrappers(const Names *names, bool has_summary)
{
    if (!next_edition(names->type, NULL) && !may_be_unsigned(names->type))
        return;
    print_wrapper(names, &names->name);
    if (gpuenum_type_kind(names->type) == GPUENUM_KIND_FLAGS)
        print_wrapper(names, &names->format);
    if (has_summary)
        print_wrapper(names, &names->summary);
}
