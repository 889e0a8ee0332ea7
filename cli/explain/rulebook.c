/* Makes the rules ready for use. */
#include "explain/rulebook.h"

#include "common/failure.h"
#include "explain/vetoes.h"

#include <stdlib.h>

static void add_opening(Rulebook *book, const Pattern *pattern)
{
    for (size_t character = 1; character < 256; character++) {
        Patterns *list = &book->openings[character];
        if (!may_start_with(pattern, (char)character))
            continue;
        list->items = room_for_one_more(list->items, list->count, sizeof *list->items);
        list->items[list->count++] = pattern;
    }
}

static const Condition *condition_shown_by(const Lexicon *lexicon, const Rule *rule)
{
    Hit hit = {NULL, {.name = rule->name}};
    const char *codes = rule->codes;
    if (*codes && !read_code(lexicon, &codes, &hit))
        hit = (Hit){NULL, {.name = ""}};
    return rule->kind == RULE_NOTE ? condition_of(&hit) : NULL;
}

Rulebook *rulebook_new(const Rule *without)
{
    Rulebook *book = allocate_zeroes(sizeof *book);
    book->lexicon = lexicon_new(without);
    book->sieve = sieve_new(book->lexicon);
    for (const Rule *rule = rules; rule->name; rule++) {
        if (rule == without || rule->kind == RULE_WORDS)
            continue;
        if (!*rule->text) {
            book->vetoes |= veto_named(rule->name);
            continue;
        }
        book->patterns = room_for_one_more(book->patterns, book->count, sizeof(Pattern));
        book->patterns[book->count] = pattern_of(rule);
        book->patterns[book->count++].condition = condition_shown_by(book->lexicon, rule);
    }
    for (const Pattern *pattern = book->patterns; pattern < book->patterns + book->count;
         pattern++) {
        if (pattern->rule->kind == RULE_PREFIX || pattern->rule->kind == RULE_SKIP)
            add_opening(book, pattern);
        else if (pattern->rule->kind != RULE_PATH)
            sieve_add(book->sieve, pattern);
    }
    return book;
}

void rulebook_free(Rulebook *book)
{
    for (size_t character = 0; character < 256; character++)
        free(book->openings[character].items);
    for (size_t i = 0; i < book->count; i++)
        free(book->patterns[i].steps);
    free(book->patterns);
    sieve_free(book->sieve);
    lexicon_free(book->lexicon);
    free(book);
}
