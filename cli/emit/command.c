/* `gpuenum --emit`: its options, and the checks that come before anything is written. */
#include "emit/command.h"

#include "common/failure.h"
#include "common/printable.h"
#include "common/suggest.h"
#include "common/types.h"
#include "emit/banner.h"
#include "emit/identifier.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t read_emit_option(char *const *words, EmitOptions *options)
{
    const char **value = NULL;
    if (strcmp(words[0], "--emit") == 0)
        value = &options->language;
    else if (strcmp(words[0], "--name") == 0)
        value = &options->name;
    else if (strcmp(words[0], "--unknown") == 0)
        value = &options->unknown;
    else if (strcmp(words[0], "--no-std") == 0)
        options->no_std = true;
    else if (strcmp(words[0], "--docs") == 0)
        options->docs = true;
    else if (strcmp(words[0], "--notes") == 0)
        options->notes = true;
    else
        return 0;
    options->given = true;
    options->lacks_text = value == &options->unknown && !words[1];
    if (value)
        *value = words[1] ? words[1] : "";
    return value && words[1] ? 2 : 1;
}

static const Language *find_language(const char *name)
{
    static const Language *const languages[] = {&c_language, &rust_language, &python_language,
                                                NULL};
    for (const Language *const *language = languages; *language; language++)
        if (same_word(name, (*language)->name))
            return *language;
    complain("--emit knows no language called ", name, "");
    fputs("The nearest names:\n", stderr);
    for (const Language *const *language = languages; *language; language++)
        fprintf(stderr, "  %s\n", (*language)->name);
    return NULL;
}

/* A type that is given again counts once. */
static bool add_type(Request *request, const char *name)
{
    const gpuenum_type *type = find_type(name);
    if (!type) {
        complain("no type is called ", name, "");
        suggest_types(name);
        return false;
    }
    for (size_t i = 0; i < request->count; i++)
        if (request->types[i] == type)
            return true;
    request->types = room_for_one_more(request->types, request->count, sizeof *request->types);
    request->types[request->count++] = type;
    return true;
}

static bool check_name(const Language *language, const Request *request)
{
    if (request->count > 1) {
        complain("--name ", request->name, " needs exactly one type");
        return false;
    }
    const Identifier nearest = identifier(request->name, "", language->is_taken, request->types[0]);
    if (strcmp(nearest.text, request->name) == 0 &&
        !language->is_taken(request->types[0], nearest.text))
        return true;
    complain("--name ", request->name, " is no plain identifier, or is reserved or in use");
    if (!language->is_taken(request->types[0], nearest.text))
        fprintf(stderr, "The nearest names:\n  %.100s\n", nearest.text);
    return false;
}

/* The banner repeats it in a comment. */
static bool is_plain_line(const char *text)
{
    char copy[201];
    copy_printable(copy, sizeof copy, text);
    return strcmp(copy, text) == 0;
}

static bool check_options(const Language *language, const EmitOptions *options)
{
    const char *mistake = NULL;
    if (options->no_std && language != &rust_language)
        mistake = "--no-std is only for --emit rust";
    else if (options->lacks_text)
        mistake = "--unknown needs a text, or the word NULL";
    else if (options->unknown && !is_plain_line(options->unknown))
        mistake = "--unknown needs one line of UTF-8, of at most 200 bytes";
    else if (options->tables && !is_plain_line(options->tables))
        mistake = "the banner needs a --tables that is one line of UTF-8, of at most 200 bytes";
    if (mistake)
        fprintf(stderr, "gpuenum: %s\n", mistake);
    return !mistake;
}

static bool has_docs(const char *api)
{
    Hit hit;
    for (size_t i = 0; (hit.type = type_at(api, i)); i++)
        for (size_t row = 0; gpuenum_constant_at(hit.type, row, &hit.constant); row++)
            if (hit_doc(&hit))
                return true;
    return false;
}

static bool check_docs(const Request *request)
{
    bool is_vendors = false;
    for (size_t i = 0; i < request->count; i++) {
        const char *api = gpuenum_type_api(request->types[i]);
        is_vendors = is_vendors || is_built_in(api);
        if (!has_docs(api)) {
            complain(
                "--docs: these tables have no comments for ", api,
                "; run 'gpuenum-gen generate' on its headers, and give that folder to --tables");
            return false;
        }
    }
    if (is_vendors)
        fputs(
            "gpuenum: warning: the file holds a vendor's comments. Do not commit it or pass it on "
            "unless their licence allows that; NVIDIA's does not.\n",
            stderr);
    return true;
}

int emit(const EmitOptions *options, char *const *type_names)
{
    const Language *language = find_language(options->language);
    Request request = {NULL,
                       0,
                       options->name,
                       options->notes,
                       options->unknown,
                       options->no_std,
                       options->docs,
                       options->tables};
    bool good = language && check_options(language, options);
    if (options->no_std)
        language = &rust_without_std;
    for (; good && *type_names; type_names++)
        good = add_type(&request, *type_names);
    if (good && request.count == 0) {
        fputs("gpuenum: --emit needs a type; 'gpuenum --list API' shows them\n", stderr);
        good = false;
    }
    good = good && (!request.name || check_name(language, &request));
    good = good && (!request.docs || check_docs(&request));
    if (good) {
        print_banner(language, &request);
        language->print(&request);
    }
    free(request.types);
    return good ? EXIT_FOUND : EXIT_USAGE;
}
