/* Recognises a status by its name: whole, in a binding's spelling, or without its prefix. */
#include "explain/match/match.h"
#include "explain/match/subject.h"

#include <string.h>

static bool is_exactly(const Word *word, const char *name)
{
    return strlen(name) == word->length && memcmp(name, word->text, word->length) == 0;
}

/* Digests pass over digits, but D3D10 is not D3D11. */
static bool has_digits_of(const Word *word, const char *name)
{
    for (size_t i = 0; i < word->length; i++) {
        name += is_digit(word->text[i]) ? strcspn(name, "0123456789") : 0;
        if (is_digit(word->text[i]) && *name++ != word->text[i])
            return false;
    }
    return !strpbrk(name, "0123456789");
}

/* "Not ready" is an error only to a program that says so. */
static bool counts(const Line *line, const Word *word, const Hit *hit)
{
    if (is_failure(hit) || hit->constant.value == 0)
        return is_failure(hit);
    for (const Word *other = word - 1; other >= line->begin && word - other < 16; other--)
        if (other->classes & FAILURE)
            return true;
    return false;
}

/* In small letters it is a variable or a function, such as cl_invalid_value. In capitals it may be
 * a setting, such as NCCL_TIMEOUT. */
static bool may_be_respelt(const Line *line, const Word *word)
{
    const bool is_small = strspn(word->text, "abcdefghijklmnopqrstuvwxyz_") >= word->length;
    const bool is_capital = strspn(word->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") >= word->length;
    const bool is_reported = (word->classes & FAILURE) ||
                             ((line->classes & FAILURE) && word->text[word->length] != '=' &&
                              (gap_has(word, ":=(") || (word[-1].classes & (CUE | FILLER))));
    return word->is_compound && !is_small && (!is_capital || is_reported);
}

Finding match_name(const Line *line, const Word *word)
{
    Finding exact = no_finding(MATCHED_NAME, word->text);
    Finding alike = exact;
    bool is_known = false;
    EACH_TERM (term, word->terms) {
        if (term->kind != TERM_NAME || !has_digits_of(word, term->hit.constant.name))
            continue;
        const bool is_exact = is_exactly(word, term->hit.constant.name);
        is_known |= is_exact;
        if ((is_exact || may_be_respelt(line, word)) && counts(line, word, &term->hit))
            finding_add(is_exact ? &exact : &alike, (Code){term->hit, term->api, NULL});
    }
    return is_known ? exact : alike;
}

static Finding stems_in(const Word *word, const Term *terms, Apis apis, bool only_long)
{
    Finding finding = no_finding(MATCHED_NAME, word->text);
    EACH_TERM (term, terms)
        if ((term->kind == TERM_LONG_STEM || (term->kind == TERM_STEM && !only_long)) &&
            (term->api & apis) && is_failure(&term->hit) &&
            has_digits_of(word, term->hit.constant.name))
            finding_add(&finding, (Code){term->hit, term->api, NULL});
    return finding;
}

static bool is_unmistakable(const Word *word)
{
    EACH_TERM (term, word->terms)
        if (term->kind == TERM_LONG_STEM && term->is_unmistakable)
            return true;
    return false;
}

/* A binding's exception, in the API's namespace, ends with a word of failure: vk::DeviceLostError.
 */
static const Term *stems_of_exception(const Line *line, const Word *word)
{
    size_t length = 0;
    while (length + part_length(word->text + length) < word->length)
        length += part_length(word->text + length);
    const bool is_exception = (word->classes & FAILURE) && word[-1].apis && gap_is(word, ":.");
    return is_exception ? terms_of(line->lexicon, digest_more(EMPTY_DIGEST, word->text, length))
                        : NULL;
}

Finding match_stem(const Line *line, const Word *word)
{
    const bool is_stem = word->kinds & (1U << TERM_STEM | 1U << TERM_LONG_STEM);
    const Term *terms = is_stem ? word->terms : stems_of_exception(line, word);
    if (!terms)
        return no_finding(MATCHED_NAME, word->text);
    const Word *mention = mention_before(line, word, ANY_API, MENTION_WORD);
    /* "NOT_FOUND: no such platform" and "InternalError: ..." are a wrapper's own. */
    const bool is_label = word->text[word->length] == ':' && word[1].length > 0;
    const char *second = word->text + part_length(word->text);
    const bool has_three_parts = is_in_word(second[part_length(second)]);
    const bool is_tied = mention && (has_three_parts || speaks_for(mention, word)) &&
                         ((line->classes & FAILURE) || mention->mention == MENTION_CALL);
    const Finding tied =
        stems_in(word, terms, is_tied ? narrowed(line, mention->apis) : 0, is_label);
    return tied.count == 0 && is_unmistakable(word) ? stems_in(word, terms, ANY_API, true) : tied;
}
