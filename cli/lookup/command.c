/* Look-ups, lists and searches: what is printed for each, and what is offered on a miss. */
#include "lookup/command.h"
#include "common/types.h"

#include "common/conditions.h"
#include "common/failure.h"
#include "common/history.h"
#include "common/suggest.h"
#include "lookup/search.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool looks_like_number(const char *text)
{
    while (*text && (strchr(" \t+-", *text) || (*text & 0x80)))
        text++;
    return isdigit((unsigned char)*text) != 0;
}

bool is_known(const char *text)
{
    Hits named = {NULL, 0};
    find_name(NULL, text, &named);
    free(named.items);
    return named.count > 0 || api_lacking(text) || find_api(text) || find_type(text) ||
           gpuenum_parse(NULL, text, NULL);
}

bool is_scope(const char *word)
{
    return find_api(word) || find_type(word) || same_word(word, JOB_API);
}

static int not_found(const Printer *printer, const char *what, const char *typed)
{
    printer->lines(&(Hits){NULL, 0});
    if (api_lacking(typed)) {
        complain("the release that --sdk names has no ", typed, "; look it up without --sdk");
        return EXIT_NOT_FOUND;
    }
    complain(what, typed, "");
    if (!looks_like_number(typed))
        suggest_names(typed);
    return EXIT_NOT_FOUND;
}

int list(const Printer *printer, const char *name, Hits *hits)
{
    if (!name) {
        printer->apis();
    } else if (find_api(name)) {
        printer->types(find_api(name));
    } else if (find_type(name)) {
        list_constants(find_type(name), hits);
        printer->lines(hits);
    } else if (same_word(name, JOB_API)) {
        find_conditions(NULL, hits);
        printer->lines(hits);
    } else {
        return not_found(printer, "no API or type is called ", name);
    }
    return EXIT_FOUND;
}

int search(const Printer *printer, char *const *phrases, Hits *hits)
{
    enum { MOST_WORDS = 100 };
    char *words[MOST_WORDS + 1] = {NULL};
    for (size_t count = 0; *phrases; phrases++)
        for (char *word = strtok(*phrases, " "); word && count < MOST_WORDS;
             word = strtok(NULL, " "))
            words[count++] = word;
    find_words(words, hits);
    if (hits->count == 0 && words[0] && !words[1])
        return not_found(printer, "nothing mentions ", words[0]);
    printer->lines(hits);
    if (hits->count > 0)
        return EXIT_FOUND;
    fputs("gpuenum: nothing mentions all of those words\n", stderr);
    suggest_statuses(words);
    return EXIT_NOT_FOUND;
}

/* A core API's old number is likelier than a library's code, unless that is a common failure. */
static bool do_formers_lead(const Hits *current, const Hits *formers)
{
    for (size_t i = 0; i < current->count; i++)
        if (formers->count == 0 || is_library(hit_api(formers->items)) ||
            !is_library(hit_api(&current->items[i])) || usual_causes(&current->items[i]).count > 0)
            return false;
    return true;
}

/* Prints the codes that have the number or once had it, if there are any. Frees `formers`. */
static bool show_holders(const Printer *printer, const Hits *current, Hits *formers, int64_t number)
{
    const bool has_any = formers->count + current->count > 0;
    if (has_any)
        printer->holders(current, formers, number, do_formers_lead(current, formers));
    free(formers->items);
    return has_any;
}

static int look_up_in_type(const Printer *printer, const gpuenum_type *type, const char *text,
                           Hits *hits)
{
    Hit number = {type, {.value = 0}};
    Hits formers = {NULL, 0};
    find_value(type, text, hits);
    if (gpuenum_parse(NULL, text, &number.constant.value))
        find_former_holders(&number, &formers);
    if (hits->count > 0 && formers.count == 0) {
        printer->entries(hits);
        return EXIT_FOUND;
    }
    return show_holders(printer, hits, &formers, number.constant.value)
               ? EXIT_FOUND
               : not_found(printer, "this type has no name for ", text);
}

/* Lists on stderr what may have been meant, each after its API or its type. */
static void offer(const Hits *hits, const char *(*owner)(const gpuenum_type *))
{
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        fprintf(stderr, "  %-9s  %s\n", hit->type ? owner(hit->type) : JOB_API,
                hit->constant.name ? hit->constant.name : "");
    }
}

/* A number that is no status of the API. People say "cuda" for the runtime too, so another API's
 * status is a likelier meaning than a value of some enum. */
static int look_up_number(const Printer *printer, const char *api, const char *text, int64_t number,
                          Hits *hits)
{
    Hits statuses = {NULL, 0};
    find_status(NULL, number, &statuses);
    find_number(api, number, hits);
    if (statuses.count == 0 && hits->count == 0)
        return not_found(printer, "no status code has the value ", text);
    if (statuses.count == 0) {
        (hits->count == 1 ? printer->entries : printer->lines)(hits);
        return EXIT_FOUND;
    }
    printer->lines(&(Hits){NULL, 0});
    complain("that API has no ", text, ", but these do:");
    offer(&statuses, gpuenum_type_api);
    Hits formers = {NULL, 0};
    find_former_status(NULL, number, &formers);
    fputs(formers.count > 0 ? "And these once did:\n" : "", stderr);
    offer(&formers, gpuenum_type_api);
    free(formers.items);
    fputs(hits->count > 0 ? "If it is no status code, it may be:\n" : "", stderr);
    offer(hits, gpuenum_type_name);
    free(statuses.items);
    return EXIT_NOT_FOUND;
}

/* `api` may be NULL, for all. */
static int look_up_in_api(const Printer *printer, const char *api, const char *text, Hits *hits)
{
    int64_t number = 0;
    Hits formers = {NULL, 0};
    const bool is_number = gpuenum_parse(NULL, text, &number);
    if (is_number) {
        find_status(api, number, hits);
        find_former_status(api, number, &formers);
    } else if (api || !type_named(text)) { /* cl_mem_flags is a type; CL_MEM_FLAGS is not */
        find_name(api, text, hits);
    }
    if (hits->count > 0 && !is_number)
        printer->entries(hits);
    if (is_number ? show_holders(printer, hits, &formers, number) : hits->count > 0)
        return EXIT_FOUND;
    if (!api && is_scope(text))
        return list(printer, text, hits);

    if (api && is_number)
        return look_up_number(printer, api, text, number, hits);
    if (api)
        find_name(NULL, text, hits);
    if (hits->count == 0)
        return not_found(
            printer, is_number ? "no status code has the value " : "no constant is called ", text);
    printer->lines(&(Hits){NULL, 0});
    complain("that API has no ", text, ", but these do:");
    offer(hits, gpuenum_type_api);
    return EXIT_NOT_FOUND;
}

static bool has_statuses(const char *api)
{
    const gpuenum_type *type = NULL;
    for (size_t i = 0; (type = type_at(api, i)); i++)
        if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS)
            return true;
    return false;
}

int look_up(const Printer *printer, const char *scope, const char *text, Hits *hits)
{
    if (scope && same_word(scope, JOB_API)) {
        find_conditions(text, hits);
        if (hits->count == 0)
            return not_found(printer, "no failure of a job is called ", text);
        hits->count = 0;
        scope = NULL;
    }
    const char *api = scope ? find_api(scope) : NULL;
    /* lamp.h gives the API lamp, and may have a type of that name too. */
    const bool means_api = api && (has_statuses(api) || !looks_like_number(text));
    const gpuenum_type *type = scope && !means_api ? find_type(scope) : NULL;
    if (scope && !api && !type)
        return not_found(printer, "no API or type is called ", scope);
    if (looks_like_number(text) && !gpuenum_parse(type, text, NULL) && !strchr(text, '|')) {
        complain("", text, " is not a decimal or hexadecimal number that fits in 64 bits");
        return EXIT_USAGE;
    }
    return type ? look_up_in_type(printer, type, text, hits)
                : look_up_in_api(printer, api, text, hits);
}
