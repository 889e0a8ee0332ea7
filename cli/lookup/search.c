/* Finds the constants that mention some words. */
#include "lookup/search.h"

#include "common/conditions.h"
#include "common/lexicon.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    IS_MESSAGE,
    IN_MESSAGE,
    IN_NAME,
    IN_WORDING,
    WHOLE_WORDS,
    PARTS_OF_WORDS,
    NOT_FOUND
} Rank;

/* Whether it is there from the start of a word or part to the end of one: "ready" is in NOT_READY
 * and NotReady, but not in "already". */
static bool has_whole(const char *text, const char *word)
{
    const size_t size = strlen(word);
    const uint64_t digest = digest_more(EMPTY_DIGEST, word, size);
    if (digest == EMPTY_DIGEST) /* a digest passes over all but letters */
        return text && strstr(text, word);
    for (const char *at = text ? text : ""; find_word(&at) > 0; at += part_length(at)) {
        const char *end = at + part_length(at);
        while ((size_t)(end - at) < size && is_in_word(*end))
            end += part_length(end);
        if (digest_more(EMPTY_DIGEST, at, (size_t)(end - at)) == digest)
            return true;
    }
    return false;
}

static Rank rank_by_text(const Hit *hit, char *const *words)
{
    const bool has_note = hit_has_note(hit);
    Rank rank = IN_NAME;
    for (; *words; words++) {
        if (!hit_mentions(hit, *words))
            return NOT_FOUND;
        if (rank == PARTS_OF_WORDS || has_whole(hit->constant.name, *words))
            continue;
        const bool is_whole =
            has_whole(hit_doc(hit), *words) ||
            (has_note && (has_whole(hit_summary(hit), *words) || has_whole(hit_hint(hit), *words)));
        rank = is_whole ? WHOLE_WORDS : PARTS_OF_WORDS;
    }
    return rank;
}

static Rank rank_by_message(const Term *message, char *const *words)
{
    size_t count = 0;
    for (; *words; words++) {
        const char *at = *words;
        for (size_t length = 0; (length = find_word(&at)) > 0; at += length, count++) {
            const uint64_t digest = digest_more(EMPTY_DIGEST, at, length);
            size_t i = 0;
            while (i < message->length && message->words[i] != key_of(digest))
                i++;
            if (i == message->length || digest == EMPTY_DIGEST)
                return NOT_FOUND;
        }
    }
    return count == 0 ? NOT_FOUND : count == message->length ? IS_MESSAGE : IN_MESSAGE;
}

static bool has_wording_with(const Hit *hit, char *const *words)
{
    char code[256];
    snprintf(code, sizeof code, "%s %s ", hit_api(hit), hit->constant.name);
    for (const Rule *rule = rules; rule->name; rule++) {
        char *const *word = words;
        if (rule->kind != RULE_NOTE ||
            (hit->type ? !strstr(rule->codes, code) : strcmp(rule->name, hit->constant.name) != 0))
            continue;
        while (*word && has_whole(rule->text, *word))
            word++;
        if (!*word)
            return true;
    }
    return false;
}

static Rank rank_of(const Lexicon *lexicon, const Hit *hit, char *const *words)
{
    Rank rank = rank_by_text(hit, words);
    if (!hit->type)
        return rank > IN_WORDING && has_wording_with(hit, words) ? IN_WORDING : rank;
    const bool is_status = gpuenum_type_kind(hit->type) == GPUENUM_KIND_STATUS;
    if (is_status && rank > IN_MESSAGE && has_wording_with(hit, words))
        rank = IN_MESSAGE;
    for (size_t i = 0; is_status && i < lexicon->count; i++) {
        const Term *term = lexicon->terms[i];
        if (term->kind == TERM_MESSAGE && term->hit.constant.name == hit->constant.name &&
            rank_by_message(term, words) < rank)
            rank = rank_by_message(term, words);
    }
    return rank;
}

void find_words(char *const *words, Hits *hits)
{
    Hits all = {NULL, 0};
    Hits ranks[NOT_FOUND + 1] = {{NULL, 0}};
    Hit hit;
    for (TypeCursor cursor = {0, 0, 0}; (hit.type = next_type(&cursor));)
        for (size_t i = 0; gpuenum_constant_at(hit.type, i, &hit.constant); i++)
            add_hit(&all, hit);
    find_conditions(NULL, &all);
    Lexicon *lexicon = lexicon_new(NULL);
    for (size_t i = 0; i < all.count; i++)
        add_hit(&ranks[rank_of(lexicon, &all.items[i], words)], all.items[i]);
    for (size_t rank = 0; rank <= NOT_FOUND; rank++) {
        for (size_t i = 0; rank < NOT_FOUND && i < ranks[rank].count; i++)
            add_hit(hits, ranks[rank].items[i]);
        free(ranks[rank].items);
    }
    lexicon_free(lexicon);
    free(all.items);
}
