/* Recognises a status by several words: its vendor's message, or its name spelt out. */
#include "explain/match/match.h"
#include "explain/match/subject.h"

enum { LONGEST_SPELLING = 8 };

typedef struct {
    const Word *first, *last;
    Apis owners; /* the APIs that have it */
    bool is_message;
    bool is_grave; /* no program says it of a mere lack, as it does "not found" */
} Phrase;

static void add_owner(Phrase *phrase, const Term *term)
{
    const gpuenum_category category = gpuenum_category_of(term->hit.type, term->hit.constant.value);
    phrase->owners |= term->api;
    phrase->is_grave |=
        category == GPUENUM_CATEGORY_DEVICE_FAULT || category == GPUENUM_CATEGORY_OUT_OF_MEMORY;
}

/* Whether it is set off from the words around it, and so is no part of a longer sentence. */
static bool stands_alone(const Phrase *phrase)
{
    const Word *before = phrase->first - 1;
    const Word *after = phrase->last + 1;
    const bool starts = before->length == 0 || !gap_is(phrase->first, " ") || before->is_path ||
                        is_digit(*before->text) || (before->classes & CUE) ||
                        (phrase->is_message && is_word(before, "with")) ||
                        (before->apis && (phrase->is_grave || is_word(phrase->last, "error")));
    const bool ends = after->length == 0 || !gap_is(after, " ") || after->is_path ||
                      is_digit(*after->text) || (after->classes & LINK) || after->apis;
    return starts && ends;
}

static bool shows_failure(const Line *line, const Phrase *phrase)
{
    if (is_word(phrase->last, "error"))
        return true;
    for (const Word *word = line->begin; (line->classes & FAILURE) && word < line->end; word++)
        if ((word->classes & FAILURE) && (word < phrase->first || word > phrase->last))
            return true;
    return false;
}

/* The system's own messages start with a capital, and so need a closer tie than a vendor's. */
static bool follows_closely(const Word *mention, const Phrase *phrase)
{
    const bool is_adjacent = phrase->first - mention <= (mention[1].classes & FAILURE ? 4 : 2);
    return speaks_for(mention, phrase->first) &&
           (!phrase->is_message || mention->mention == MENTION_CALL || is_adjacent);
}

/* The APIs to which the line ties words that any software might print. */
static Apis tied_apis(const Line *line, const Phrase *phrase)
{
    if (!stands_alone(phrase))
        return 0;
    const bool is_verbatim =
        phrase->is_message && is_lower(*phrase->first->text) && phrase->last > phrase->first;
    /* "CUDA error: ... when calling cusparseCreate" has the words of the library that was called.
     */
    const Word *call = mention_after(line, phrase->last, phrase->owners, MENTION_CALL);
    if (call && call - phrase->last == 3 && (phrase->last[1].classes & LINK) && is_verbatim &&
        shows_failure(line, phrase))
        return call->apis;

    const Word *nearest = mention_before(line, phrase->first, ANY_API, MENTION_WORD);
    const Word *before =
        is_verbatim ? mention_before(line, phrase->first, phrase->owners, MENTION_WORD) : nearest;
    if (before && (before->apis & phrase->owners) &&
        (is_verbatim ? !changes_subject(before, phrase->first) : follows_closely(before, phrase)) &&
        (before->mention == MENTION_CALL || shows_failure(line, phrase)))
        return before->apis;

    /* Programs say "CUDA error" for its libraries too. */
    if (nearest && is_verbatim && phrase->last - phrase->first >= 3 &&
        follows_closely(nearest, phrase) && shows_failure(line, phrase))
        return phrase->owners;

    const Word *after = mention_after(line, phrase->last, ANY_API, MENTION_WORD);
    if (after == phrase->last + 2 && (phrase->last[1].classes & LINK) &&
        (after->mention == MENTION_CALL || phrase->is_grave))
        return after->apis;

    if (before || !is_verbatim || !(line->classes & SOURCE) || (line->classes & FOREIGN))
        return 0;
    const Word *file = mention_before(line, phrase->first, phrase->owners, MENTION_PATH);
    file = file ? file : mention_after(line, phrase->last, phrase->owners, MENTION_PATH);
    return file && (file->is_path || file->mention == MENTION_CALL) ? file->apis : 0;
}

/* For a message that needs no tie: the APIs that the line suggests, or else all that have it. */
static Apis suggested_apis(const Line *line, const Phrase *phrase)
{
    for (int least = MENTION_WORD; least >= MENTION_PATH; least--) {
        const Word *word = mention_before(line, phrase->first, phrase->owners, (Mention)least);
        word = word ? word : mention_after(line, phrase->last, phrase->owners, (Mention)least);
        if (word)
            return word->apis;
    }
    return phrase->owners;
}

static bool is_message_at(const Line *line, const Word *word, const Term *term)
{
    if (term->kind != TERM_MESSAGE || term->length > (size_t)(line->end - word) ||
        term->hit.constant.value == 0)
        return false;
    for (size_t i = 1; i < term->length; i++)
        if (term->words[i] != key_of(word[i].digest))
            return false;
    return true;
}

Finding match_message(const Line *line, const Word *word, size_t *length)
{
    Finding finding = no_finding(MATCHED_MESSAGE, word->text);
    const Term *const terms = terms_of(line->lexicon, key_of(word->digest));
    EACH_TERM (term, terms)
        if (term->length > *length && is_message_at(line, word, term))
            *length = term->length;
    if (*length == 0)
        return finding;

    Phrase phrase = {word, word + *length - 1, .is_message = true};
    bool is_unmistakable = false;
    EACH_TERM (term, terms) {
        if (term->length == *length && is_message_at(line, word, term)) {
            add_owner(&phrase, term);
            is_unmistakable |= term->is_unmistakable;
        }
    }
    const Apis told = is_unmistakable ? suggested_apis(line, &phrase) : tied_apis(line, &phrase);
    const Apis apis = narrowed(line, told & phrase.owners);
    EACH_TERM (term, terms)
        if (term->length == *length && (term->api & apis) && is_message_at(line, word, term) &&
            (is_failure(&term->hit) || (line->classes & FAILURE)))
            finding_add(&finding, (Code){term->hit, term->api, NULL});
    return finding;
}

static Finding match_stems(const Line *line, Phrase phrase, const Term *terms)
{
    Finding finding = no_finding(MATCHED_NAME, phrase.first->text);
    EACH_TERM (term, terms)
        if (term->kind == TERM_STEM && is_failure(&term->hit))
            add_owner(&phrase, term);
    const Apis apis = phrase.owners ? narrowed(line, tied_apis(line, &phrase) & phrase.owners) : 0;
    EACH_TERM (term, terms)
        if (term->kind == TERM_STEM && is_failure(&term->hit) && (term->api & apis))
            finding_add(&finding, (Code){term->hit, term->api, NULL});
    return finding;
}

Finding match_spelt_out(const Line *line, const Word *word)
{
    Finding longest = no_finding(MATCHED_NAME, word->text);
    uint64_t digest = word->digest;
    for (const Word *last = word + 1; is_letter(*last->text) && last - word < LONGEST_SPELLING &&
                                      last->text[-1] == ' ' && is_in_word(last->text[-2]);
         last++) {
        digest = digest_more(digest, last->text, last->length);
        const Term *terms = terms_of(line->lexicon, digest);
        if (!terms)
            continue;
        const Finding finding = match_stems(line, (Phrase){word, last, .owners = 0}, terms);
        longest = finding.count > 0 ? finding : longest;
    }
    return longest;
}
