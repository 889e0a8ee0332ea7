/* Recognises a status by its number, where the line shows both a failure and the API. */
#include "explain/match/match.h"
#include "explain/match/subject.h"

#include <string.h>

#define MINUS_SIGN "\xe2\x88\x92"

/* "1,024" is one number, but "100,3" is two fields. */
static bool continues_number(const Word *word)
{
    return is_digit(*word[-1].text) && is_digit(*word->text) &&
           (is_glued(word, ".:") || (is_glued(word, ",") && word->length == 3));
}

static bool read_digits(const Word *word, bool as_hex, int64_t *number)
{
    char text[sizeof "-0x0x0000000000000000"] = "-0x";
    char *digits = text + (as_hex ? strlen("-0x") : strlen("-"));
    if (word->length > strlen("0x0000000000000000"))
        return false;
    memcpy(digits, word->text, word->length);
    digits[word->length] = '\0';
    const bool is_negative = gap_ends(word, "-") || gap_ends(word, MINUS_SIGN);
    return gpuenum_parse(NULL, text + !is_negative, number) && *number != 0;
}

bool read_number(const Word *word, int64_t *number)
{
    /* No API's codes have eight decimal digits, so that is what %x printed. */
    const bool is_hex = word->length == 8 && (word->text[1] | 0x20) != 'x';
    return (is_digit(*word->text) || is_hex) && !word->is_path && !is_glued(word, ".-+") &&
           !is_glued(word + 1, "-") && word->text[word->length] != '%' && !continues_number(word) &&
           !continues_number(word + 1) && read_digits(word, is_hex, number);
}

bool is_negative_code(const Word *mention, const Word *word, int64_t number)
{
    /* Any program may give -1 for "none" or "failed". */
    return number < -1 || (number > INT32_MAX && number < UINT32_MAX) ||
           (number == -1 && mention == word - 1);
}

/* The word that introduces it as a code, as in "failed with 2" or "status=2"; or NULL. */
static const Word *cue_of(const Word *word)
{
    const Word *cue = word - 1;
    while ((cue->classes & FILLER) && word - cue < 3)
        cue--;
    const bool is_argument = cue->is_compound && cue->text[cue->length] == '(' &&
                             is_lower(*cue->text) && cue->mention != MENTION_CALL;
    return (cue->classes & CUE) && !(cue->classes & FOREIGN) && !(cue[-1].classes & FOREIGN) &&
                   !is_argument && !gap_has(word, ",;.")
               ? cue
               : NULL;
}

/* "(2 vs. 0)", as assertion macros print the two sides. */
static bool is_compared_with_zero(const Word *word)
{
    const Word *zero = is_word(word + 1, "vs")   ? word + 2
                       : is_word(word - 1, "vs") ? word - 2
                                                 : NULL;
    return zero && zero->length == 1 && *zero->text == '0';
}

/* "cuInit: 100" or "cuInit(0) = 100", but not the argument of "cudaSetDevice(1)". */
static bool is_result_of(const Word *call, const Word *word)
{
    return call->mention == MENTION_CALL && gap_has(word, ":=>") &&
           (call == word - 1 || (call->text[call->length] == '(' && gap_has(word, ")")));
}

/* "failed to make a plan: 2" */
static bool ends_report(const Word *word)
{
    return gap_has(word, ":") && (!word[-1].apis || gap_has(word, ")")) &&
           (word[1].length == 0 || gap_has(word + 1, "("));
}

/* "failed, batch: 2", where a comma parts the number from the failure. */
static bool ends_list(const Line *line, const Word *word)
{
    for (const Word *other = word - 1; other > line->begin && !(other->classes & FAILURE); other--)
        if (gap_has(other, ","))
            return !gap_has(word, ")");
    return false;
}

static bool is_code_after(const Line *line, const Word *mention, const Word *word, bool is_negative)
{
    const Word *cue = cue_of(word);
    const bool is_call = mention->mention == MENTION_CALL;
    if (is_compared_with_zero(word))
        return is_call && speaks_for(mention, word);
    if (!(line->classes & FAILURE))
        return is_call && speaks_for(mention, word) &&
               ((cue && ((cue->classes | cue[-1].classes) & RETURN)) ||
                (is_negative && (cue || mention == word - 1 || is_result_of(mention, word))));
    if (is_negative)
        return (cue || !gap_has(word, "=") || word[-1].apis) && !is_glued(word + 1, ":") &&
               !(cue && (cue[-1].classes & FOREIGN));
    return speaks_for(mention, word) &&
           (cue || is_result_of(mention, word) ||
            (ends_report(word) && (is_call || !ends_list(line, word))));
}

/* "error -5 in clFinish" or "[719] call to cuCtxSynchronize failed". */
static bool is_code_before(const Line *line, const Word *call, const Word *word, bool is_negative)
{
    const int reach = is_negative && call->mention == MENTION_CALL ? 10 : 5;
    const bool is_tag = word == line->begin && gap_has(word, "[") && is_word(word + 1, "call");
    return (line->classes & FAILURE) && call - word <= reach && (cue_of(word) || is_tag) &&
           !is_glued(word + 1, ":") && !call->is_path;
}

static void add_codes(Finding *finding, const Line *line, Apis apis, int64_t number)
{
    finding->number = number;
    for (Apis rest = apis; rest; rest &= rest - 1) {
        Code code = {{type_of(line->lexicon, rest), {.value = number}}, rest & (0 - rest), NULL};
        const bool is_known =
            gpuenum_find(code.hit.type, number, &code.hit.constant) || hit_has_note(&code.hit);
        if ((is_known && is_failure(&code.hit)) || (code.api & line->lexicon->announced))
            finding_add(finding, code);
    }
    EACH_TERM (term, terms_of(line->lexicon, (uint64_t)number))
        if (term->kind == TERM_OLD_NUMBER && (term->api & apis) && is_failure(&term->hit))
            finding_add(finding, (Code){term->hit, term->api, term->until});
}

/* In "cuFFT plan with CUDA stream: 1", CUDA only says which stream. */
static Apis apis_of_subject(const Line *line, const Word *mention)
{
    const bool is_attribute = mention->mention == MENTION_WORD &&
                              (mention[-1].classes & (FILLER | LINK)) &&
                              is_lower(*mention[1].text) && !mention[1].classes;
    const Word *subject =
        is_attribute ? mention_before(line, mention, ANY_API, MENTION_WORD) : NULL;
    return narrowed(line, (subject ? subject : mention)->apis);
}

static Apis apis_of_number(const Line *line, const Word *word, int64_t number)
{
    const Word *before = mention_before(line, word, ANY_API, MENTION_WORD);
    const bool is_negative = is_negative_code(before, word, number);
    const Word *call =
        mention_after(line, word, ANY_API, is_negative ? MENTION_WORD : MENTION_CALL);
    const bool before_call = call && is_code_before(line, call, word, is_negative);
    if (before && is_code_after(line, before, word, is_negative)) {
        /* "CUDA error 13 in cublasSgemm" could be the code of either. */
        const bool disagree =
            before_call && before->mention != MENTION_CALL && !(call->apis & before->apis);
        return apis_of_subject(line, before) | (disagree ? call->apis : 0);
    }
    return before_call ? call->apis : 0;
}

Finding match_number(const Line *line, const Word *word)
{
    Finding finding = no_finding(MATCHED_NUMBER, word->text);
    int64_t number = 0;
    const bool is_number = read_number(word, &number);
    const Apis events = line->lexicon->announced;
    if (is_number)
        add_codes(&finding, line, apis_of_number(line, word, number) & ~events, number);
    /* An API that counts from 0x1000 has its codes printed by %x too. */
    if (finding.count == 0 && word->length == 4 && *word->text == '1' &&
        (is_number || word->digest != EMPTY_DIGEST) && read_digits(word, true, &number))
        add_codes(&finding, line, apis_of_number(line, word, number) & line->called & ~events,
                  number);
    return finding;
}

/* The number follows the API's word, after any remark in brackets: "Xid (PCI:0000:41:00): 48". It
 * counts even if the table lacks it. */
Finding match_event(const Line *line, const Word *word)
{
    Finding finding = no_finding(MATCHED_NUMBER, word->text);
    const Apis apis =
        word->apis & (word[1].classes & FAILURE ? line->lexicon->announced : line->announced);
    if (!apis || !is_upper(*word->text))
        return finding;
    const Word *code = word + 1;
    if (gap_has(code, "("))
        while (code < line->end && code - word < 16 && !gap_has(code, ")"))
            code++;
    while ((code->classes & CUE) && code - word < 3)
        code++;
    int64_t number = 0;
    if (code < line->end && code->digest == EMPTY_DIGEST && code->length <= 3 &&
        read_number(code, &number) && number > 0)
        add_codes(&finding, line, apis, number);
    return finding;
}
