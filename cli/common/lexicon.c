/* The words of a log that gpuenum knows, by digest. */
#include "common/lexicon.h"

#include "common/english.h"
#include "common/failure.h"
#include "common/history.h"
#include "common/types.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { EACH_FACT_KIND(AS_CONSTANT) FACT_END } FactKind;

typedef struct {
    FactKind kind;
    const char *api;
    const char *code; /* a status's name or number, or empty */
    const char *text;
} Fact;

#define RULE(kind, name, text, codes)
#define FACT(kind, api, code, text) {FACT_##kind, api, code, text},
static const Fact facts[] = {
#include "gpuenum_logs.def"
    {FACT_END, "", "", ""}};

enum { SHORTEST_WORD = 3 };

/* With this many words, a message is not one that other software prints. A library's are plainer.
 */
enum { LONG_MESSAGE = 5, LONG_LIBRARY_MESSAGE = 7 };

static size_t slot_of(const Lexicon *lexicon, uint64_t key)
{
    size_t slot = key_of(key) % LEXICON_SLOTS;
    while (lexicon->slots[slot] && lexicon->slots[slot]->key != key)
        slot = (slot + 1) % LEXICON_SLOTS;
    return slot;
}

const Term *terms_of(const Lexicon *lexicon, uint64_t key)
{
    return lexicon->slots[slot_of(lexicon, key)];
}

Apis apis_of(const Term *first, TermKind kind)
{
    Apis apis = 0;
    EACH_TERM (term, first)
        apis |= term->kind == kind ? term->api : 0;
    return apis;
}

const gpuenum_type *type_of(const Lexicon *lexicon, Apis apis)
{
    size_t index = 0;
    while (!(apis >> index & 1))
        index++;
    return lexicon->types[index];
}

/* One slot stays empty, to end each search. Only a user's huge status types could fill the rest. */
static void add(Lexicon *lexicon, Term term, TermKind kind, uint64_t key)
{
    if (lexicon->count == LEXICON_SLOTS - 1)
        return;
    const Term **slot = &lexicon->slots[slot_of(lexicon, key)];
    term.kind = kind;
    term.key = key;
    term.same = *slot;
    lexicon->terms = room_for_one_more(lexicon->terms, lexicon->count, sizeof(Term *));
    *slot = lexicon->terms[lexicon->count++] =
        memcpy(reallocate(NULL, sizeof term), &term, sizeof term);
}

static uint64_t digest_of(const char *text)
{
    return digest_more(EMPTY_DIGEST, text, strlen(text));
}

/* `code` may be NULL, for any. */
static const Fact *find_fact(const char *api, FactKind kind, const char *code)
{
    for (const Fact *fact = facts; fact->kind != FACT_END; fact++)
        if (fact->kind == kind && strcmp(fact->api, api) == 0 &&
            (!code || strcmp(fact->code, code) == 0))
            return fact;
    return NULL;
}

static bool is_generic(const Lexicon *lexicon, const char *part)
{
    EACH_TERM (term, terms_of(lexicon, digest_more(EMPTY_DIGEST, part, part_length(part))))
        if (term->classes & GENERIC)
            return true;
    return false;
}

/* What the name of success starts with: "NV_ENC_" of NV_ENC_SUCCESS, "cuda" of cudaSuccess. */
static size_t prefix_length(const Lexicon *lexicon, const char *success)
{
    size_t length = part_length(success);
    while (is_in_word(success[length]) && !is_generic(lexicon, success + length) &&
           is_in_word(success[length + part_length(success + length)]))
        length += part_length(success + length);
    return length;
}

static void add_names(Lexicon *lexicon, Term term)
{
    for (size_t i = 0; gpuenum_constant_at(term.hit.type, i, &term.hit.constant); i++) {
        const char *name = term.hit.constant.name;
        if (term.hit.constant.role > GPUENUM_ROLE_ALIAS || !name[part_length(name)])
            continue; /* a name of one part, such as FULL, could be any word */
        add(lexicon, term, TERM_NAME, digest_of(name));
        const size_t prefix = prefix_length(lexicon, gpuenum_name(term.hit.type, 0));
        if (term.hit.constant.value == 0 ||
            strncmp(name, gpuenum_name(term.hit.type, 0), prefix) != 0)
            continue;
        term.is_unmistakable = find_fact(gpuenum_type_api(term.hit.type), FACT_OWN_STEM, name);
        for (name += prefix; *name && is_generic(lexicon, name); name += part_length(name))
            add(lexicon, term, TERM_LONG_STEM, digest_of(name));
        if (*name)
            add(lexicon, term, TERM_STEM, digest_of(name));
    }
}

/* An API goes by its own name and by its prefix, which its calls start with too. */
static void add_usual_words(Lexicon *lexicon, Term term)
{
    const char *api = gpuenum_type_api(term.hit.type);
    gpuenum_constant success;
    add(lexicon, term, TERM_WORD, digest_of(api));
    if (!gpuenum_find(term.hit.type, 0, &success))
        return;
    const size_t length = prefix_length(lexicon, success.name);
    const uint64_t prefix = digest_more(EMPTY_DIGEST, success.name, length);
    if (length - (success.name[length - 1] == '_') >= SHORTEST_WORD)
        add(lexicon, term, TERM_WORD, prefix);
    term.has_underscore = is_lower(*success.name) && success.name[length - 1] == '_';
    if (!find_fact(api, FACT_CALL, NULL))
        add(lexicon, term, TERM_CALL, prefix);
}

static void add_message(Lexicon *lexicon, Term term, const Fact *fact, size_t long_length)
{
    const char *text = fact->text;
    term.words = reallocate(NULL, (strlen(text) + 1) * sizeof *term.words);
    for (size_t length = 0; (length = find_word(&text)) > 0; text += length)
        term.words[term.length++] = (uint32_t)strtoul(text, NULL, 16);
    term.is_unmistakable = term.length >= long_length ||
                           find_fact(fact->api, FACT_OWN_MESSAGE, term.hit.constant.name);
    add(lexicon, term, TERM_MESSAGE, term.words[0]);
}

/* Gives a hit that has its type the code of this name or number. An older SDK may lack it. */
static bool find_code(const char *code, Hit *hit)
{
    int64_t value = 0;
    if (!gpuenum_parse(hit->type, code, &value) || !gpuenum_find(hit->type, value, &hit->constant))
        return false;
    gpuenum_constant alias;
    for (size_t i = 0; is_letter(*code) && gpuenum_constant_at(hit->type, i, &alias); i++)
        if (alias.value == value && strcmp(alias.name, code) == 0)
            hit->constant = alias;
    return true;
}

Apis read_code(const Lexicon *lexicon, const char **codes, Hit *hit)
{
    char api[64] = "";
    char code[256] = "";
    int length = 1;
    sscanf(*codes, "%63s %255s %n", api, code, &length);
    *codes += length;
    for (size_t i = 0; i < lexicon->type_count; i++) {
        hit->type = lexicon->types[i];
        if (strcmp(gpuenum_type_api(hit->type), api) == 0 && find_code(code, hit))
            return (Apis)1 << i;
    }
    return 0;
}

static void add_fact(Lexicon *lexicon, Term term, const Fact *fact, size_t long_length)
{
    if (*fact->code && !find_code(fact->code, &term.hit))
        return;
    if (fact->kind == FACT_WORD) {
        add(lexicon, term, TERM_WORD, digest_of(fact->text));
    } else if (fact->kind == FACT_CALL) {
        term.has_underscore = strchr(fact->text, '_') != NULL;
        term.family = fact->text[part_length(fact->text)] ? fact->text : NULL;
        add(lexicon, term, TERM_CALL, digest_of(fact->text));
    } else if (fact->kind == FACT_EXTENSION) {
        add(lexicon, term, TERM_EXTENSION, digest_of(fact->text));
    } else if (fact->kind == FACT_ANNOUNCER) {
        add(lexicon, term, TERM_ANNOUNCER, digest_of(fact->text));
        lexicon->announced |= term.api;
    } else if (fact->kind == FACT_MESSAGE) {
        add_message(lexicon, term, fact, long_length);
    }
}

static void add_old_numbers(Lexicon *lexicon, Term term)
{
    for (const Milestone *milestone = NULL;
         (milestone = next_former(term.hit.type, milestone, &term.hit));) {
        term.until = milestone->release;
        add(lexicon, term, TERM_OLD_NUMBER, (uint64_t)strtoll(milestone->value, NULL, 10));
    }
}

static void add_type(Lexicon *lexicon, const gpuenum_type *type)
{
    const Term term = {.api = (Apis)1 << lexicon->type_count, .hit.type = type};
    lexicon->types[lexicon->type_count++] = type;
    const size_t long_length =
        is_library(gpuenum_type_api(type)) ? LONG_LIBRARY_MESSAGE : LONG_MESSAGE;
    add_usual_words(lexicon, term);
    add_names(lexicon, term);
    add_old_numbers(lexicon, term);
    for (const Fact *fact = facts; fact->kind != FACT_END; fact++)
        if (strcmp(fact->api, gpuenum_type_api(type)) == 0)
            add_fact(lexicon, term, fact, long_length);
}

static void add_api(Lexicon *lexicon, const char *api)
{
    const gpuenum_type *type = NULL;
    for (size_t i = 0; lexicon->type_count < MOST_TYPES && (type = type_at(api, i)); i++)
        if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS)
            add_type(lexicon, type);
}

enum { LIKELIEST, CORE, LIBRARY };

static int rank_of(const char *api)
{
    return find_fact(api, FACT_LIKELIEST, NULL) ? LIKELIEST : is_library(api) ? LIBRARY : CORE;
}

static uint32_t class_named(const char *name)
{
#define CLASS_NAME(name) #name,
    static const char *const names[] = {EACH_CLASS(CLASS_NAME)};
    for (uint32_t place = 0; place < CLASS_COUNT; place++)
        if (same_word(name, names[place]))
            return UINT32_C(1) << place;
    return 0;
}

Lexicon *lexicon_new(const Rule *without)
{
    Lexicon *lexicon = allocate_zeroes(sizeof *lexicon);
    for (const Rule *rule = rules; rule->name; rule++)
        if (rule->kind == RULE_WORDS && rule != without)
            add(lexicon, (Term){.classes = class_named(rule->name)}, TERM_ENGLISH,
                digest_of(rule->text));
    for (int rank = 0; rank <= LIBRARY; rank++)
        for (size_t i = 0; api_at(i); i++)
            if (rank_of(api_at(i)) == rank)
                add_api(lexicon, api_at(i));
    return lexicon;
}

void lexicon_free(Lexicon *lexicon)
{
    for (size_t i = 0; i < lexicon->count; i++) {
        free(lexicon->terms[i]->words);
        free(lexicon->terms[i]);
    }
    free(lexicon->terms);
    free(lexicon);
}

Apis namesakes_of(const Lexicon *lexicon, const gpuenum_type *type)
{
    return apis_of(terms_of(lexicon, digest_of(gpuenum_type_api(type))), TERM_WORD);
}
