/* Prints a C header that needs no runtime and no SDK. */
#include "common/types.h"
#include "emit/c_editions.h"
#include "emit/c_flags.h"
#include "emit/c_wrappers.h"
#include "emit/language.h"
#include "emit/quote.h"
#include "hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each function has a guard, so headers that share a type can meet in one translation unit. Two
 * types under one --name get different guards, and so an error and not a wrong answer. So do two
 * functions that differ in what they give for an unknown value, or in their release. */
static void print_guard(const Names *names, const Identifier *usual, const Identifier *function,
                        const char *unknown)
{
    const bool renamed = strcmp(usual->text, function->text) != 0;
    const char *release = chosen_release(gpuenum_type_api(names->type));
    char ending[sizeof "_OR_12345678"] = "";
    if (unknown || release)
        snprintf(ending, sizeof ending, "_OR_%08" PRIX32,
                 (uint32_t)gpuenum_doc_key_(release ? release : "", unknown ? unknown : ""));
    for (int line = 0; line < 2; line++)
        printf("%s GPUENUM_EMITTED_%s%s%s%s\n", line == 0 ? "\n#ifndef" : "#define", usual->text,
               renamed ? "_AS_" : "", renamed ? function->text : "", ending);
}

static void print_switch(const Names *names, const Cases *cases)
{
    print_code(names, names->integer == integer_of(names->type) ? "    switch (@value) {\n"
                                                                : "    switch ((@S)@value) {\n");
    for (const Case *item = cases->items; item < cases->items + cases->count; item++) {
        fputs("    case ", stdout);
        print_literal(names->type, item->value);
        fputs(": return \"", stdout);
        print_c_text(item->text);
        puts("\";");
    }
    fputs("    default: return ", stdout);
}

/* The constants are not declared here, so the function that names them has their comments. */
static void print_docs(const gpuenum_type *type)
{
    Hits hits = {NULL, 0};
    list_constants(type, &hits);
    puts("/** The name of a value.\n *");
    for (const Hit *hit = hits.items; hit < hits.items + hits.count; hit++) {
        if (!hit_doc(hit))
            continue;
        fputs(" * - ", stdout);
        print_doxygen(hit->constant.name);
        fputs(": ", stdout);
        print_doxygen(hit_doc(hit));
        putchar('\n');
    }
    puts(" */");
    free(hits.items);
}

static void print_name(const Names *names)
{
    const Cases cases = name_cases(names->type);
    if (names->request->docs && names->is_default)
        print_docs(names->type);
    open_lookup(names, &names->name);
    print_switch(names, &cases);
    print_unknown(names);
    puts(";\n    }\n}");
    free(cases.items);
}

static void print_summary(const Names *names)
{
    const Cases cases = summary_cases(names->type);
    puts("// One line on what the code means, or NULL if there is none.");
    open_lookup(names, &names->summary);
    print_switch(names, &cases);
    puts("NULL;\n    }\n}");
    free(cases.items);
}

/* Prints a function, or one for each of the type's tables, and closes its guard. */
static void print_function(const Names *names, const Identifier *function,
                           void (*print)(const Names *))
{
    const Milestone *edition = next_edition(names->type, NULL);
    const Names by_default = edition ? edition_names(names, NULL) : *names;
    print(&by_default);
    for (; edition; edition = next_edition(names->type, edition)) {
        const Names other = edition_names(names, edition);
        putchar('\n');
        print(&other);
    }
    print_addressable(names, function);
    puts("#endif");
}

static void print_type(const gpuenum_type *type, const Request *request)
{
    const bool is_flags = gpuenum_type_kind(type) == GPUENUM_KIND_FLAGS;
    const bool has_summary = request->notes && gpuenum_type_kind(type) == GPUENUM_KIND_STATUS;
    const Names usual = usual_names(type, request);
    Names names = usual;
    if (request->name)
        snprintf(is_flags ? names.format.text : names.name.text, sizeof names.name.text, "%s",
                 request->name);
    if (next_edition(type, NULL))
        print_chooser(type);

    print_guard(&names, &usual.name, &names.name, request->unknown);
    if (unknown_is_null(request) && !is_flags)
        puts("#include <stddef.h>\n");
    print_function(&names, &names.name, print_name);
    if (is_flags) {
        print_guard(&names, &usual.format, &names.format, NULL);
        print_function(&names, &names.format, print_format);
    }
    if (has_summary) {
        print_guard(&names, &usual.summary, &names.summary, NULL);
        puts("#include <stddef.h>\n");
        print_function(&names, &names.summary, print_summary);
    }
    print_wrappers(&names, has_summary);
}

static void print_header(const Request *request)
{
    bool has_flags = false;
    for (size_t i = 0; i < request->count; i++)
        has_flags = has_flags || gpuenum_type_kind(request->types[i]) == GPUENUM_KIND_FLAGS;
    if (has_flags)
        print_format_helpers();
    print_choice_helpers(request);
    for (size_t i = 0; i < request->count; i++)
        print_type(request->types[i], request);
    print_conversion(request);
}

const Language c_language = {"c", "//", is_taken_in_c, print_header};
