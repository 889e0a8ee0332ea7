/* A line of a log as words, each with its classes and the APIs that it mentions. */
#include "explain/match/words.h"

#include <string.h>

enum { MOST_PARTS_OF_AN_API = 3 };

static const char *gap_of(const Word *word)
{
    return word[-1].text + word[-1].length;
}

bool gap_has(const Word *word, const char *characters)
{
    for (const char *at = gap_of(word); at < word->text; at++)
        if (strchr(characters, *at))
            return true;
    return false;
}

bool gap_is(const Word *word, const char *characters)
{
    return gap_of(word) + strspn(gap_of(word), characters) >= word->text;
}

bool gap_holds(const Word *word, const char *string)
{
    for (const char *at = gap_of(word); at < word->text; at++)
        if (strncmp(at, string, strlen(string)) == 0)
            return true;
    return false;
}

bool gap_ends(const Word *word, const char *string)
{
    const size_t length = strlen(string);
    return (size_t)(word->text - gap_of(word)) >= length &&
           memcmp(word->text - length, string, length) == 0;
}

bool is_glued(const Word *word, const char *marks)
{
    return word[-1].length > 0 && word->length > 0 && gap_of(word) + 1 == word->text &&
           strchr(marks, word->text[-1]);
}

bool is_word(const Word *word, const char *lower_case)
{
    return word->digest == digest_more(EMPTY_DIGEST, lower_case, strlen(lower_case));
}

static char char_before(const Word *word)
{
    return gap_of(word) < word->text ? word->text[-1] : (char)' ';
}

static unsigned classes_of(const Term *terms)
{
    unsigned classes = 0;
    EACH_TERM (term, terms)
        classes |= term->classes;
    return classes;
}

/* RuntimeError shows a failure, and error_code is a cue, but exit_code is foreign. */
static void classify(const Lexicon *lexicon, Word *word)
{
    word->terms = terms_of(lexicon, word->digest);
    word->is_compound = part_length(word->text) < word->length;
    EACH_TERM (term, word->terms) {
        word->classes |= term->classes;
        word->kinds |= 1U << term->kind;
    }
    unsigned all = 0;
    unsigned last = 0;
    for (size_t at = 0, length = 0; word->is_compound && at < word->length; at += length) {
        length = part_length(word->text + at);
        const unsigned classes =
            classes_of(terms_of(lexicon, digest_more(EMPTY_DIGEST, word->text + at, length)));
        all |= classes;
        last = classes & FILLER ? last : classes;
    }
    word->classes |= (all & FAILURE) | (last & (CUE | COUNTED | STEP));
    if ((all & FOREIGN) && ((last & CUE) || memchr(word->text, '_', word->length)))
        word->classes |= FOREIGN;
    if (char_before(word) != '.')
        word->classes &= ~(unsigned)(EXTENSION | SOURCE);
}

static bool is_path(const Word *word)
{
    const char before = char_before(word);
    const char after = word->text[word->length];
    return before == '/' || before == '\\' || after == '/' || after == '\\' ||
           (word->classes & EXTENSION) || (after == '.' && (word[1].classes & EXTENSION));
}

/* The APIs whose calls start as `part` does up to `rest`. cudaFree and hsa_init are calls, but
 * cudaDF and cuda_utils are not. */
static Apis apis_called(const Term *terms, const char *part, const char *rest)
{
    Apis apis = 0;
    EACH_TERM (term, terms)
        if (term->kind == TERM_CALL && is_lower(*part) &&
            (term->has_underscore ? rest[-1] == '_' && is_lower(*rest)
             : term->family       ? strncmp(part, term->family, strlen(term->family)) == 0
                                  : rest[-1] != '_' && is_upper(*rest) && is_lower(rest[1])))
            apis |= term->api;
    return apis;
}

/* Takes the longest run of parts from `part` that names an API, which may go on over a space as
 * in "Level Zero". Returns its end, or NULL. With a number at its end, it is a host's name. */
static const char *read_mention(const Lexicon *lexicon, Word *word, const char *part)
{
    const char *found = NULL;
    const char *end = part;
    uint64_t digest = EMPTY_DIGEST;
    for (int parts = 0; parts < MOST_PARTS_OF_AN_API && is_in_word(*end); parts++) {
        const size_t length = part_length(end);
        digest = digest_more(digest, end, length);
        end += length;
        const Term *terms = terms_of(lexicon, digest);
        if (terms) {
            const Apis called = apis_called(terms, part, end);
            /* cudaDriverGetVersion is still a call of the runtime. */
            const bool stays_call = word->mention == MENTION_CALL && !apis_of(terms, TERM_CALL);
            const Apis apis =
                called || stays_call || is_digit(end[-1]) ? called : apis_of(terms, TERM_WORD);
            if (apis) {
                word->apis = apis;
                word->mention = called ? MENTION_CALL : MENTION_WORD;
                found = end;
            }
        }
        end += *end == ' ' || *end == '-';
    }
    return found;
}

static const Term *status_named(const Word *word)
{
    EACH_TERM (term, word->terms)
        if (term->kind == TERM_NAME &&
            strncmp(term->hit.constant.name, word->text, word->length) == 0)
            return term;
    return NULL;
}

/* Returns where the mention ends, which may be in a later word. */
static const char *find_mention(const Lexicon *lexicon, Word *word)
{
    const char *after = word->text + word->length;
    const Term *status = word->kinds & 1U << TERM_NAME ? status_named(word) : NULL;
    const char *end = status ? after : NULL;
    const bool may_mention =
        word->is_compound || word->kinds > 1U << TERM_ENGLISH || is_upper(*word->text);
    for (const char *part = word->text; may_mention && !end && part < after;
         part += part_length(part))
        end = read_mention(lexicon, word, part);
    if (status) {
        word->apis = status->api;
        word->mention = status->hit.constant.value == 0 ? MENTION_CALL : MENTION_WORD;
        word->classes = 0; /* the "error" in a name that is only being spoken of is no failure */
    } else if (word->classes & EXTENSION) {
        word->apis = apis_of(word->terms, TERM_EXTENSION);
    }
    const bool is_device = !word->is_compound && *after == ':' && is_digit(after[1]);
    if (word->apis && (word->is_path || is_device))
        word->mention = MENTION_PATH;
    if (word->mention == MENTION_CALL) /* cudaSetDevice counts no devices */
        word->classes &= ~(unsigned)(FOREIGN | COUNTED);
    return end ? end : after;
}

/* gpuId announces an event as GPU does. */
static Apis announced_by(const Lexicon *lexicon, const Word *word)
{
    const uint64_t digest =
        word->is_compound ? digest_more(EMPTY_DIGEST, word->text, part_length(word->text)) : 0;
    return apis_of(word->is_compound ? terms_of(lexicon, digest) : word->terms, TERM_ANNOUNCER);
}

void split_line(Line *line, const Lexicon *lexicon, const char *text)
{
    Word *word = line->words;
    *word = (Word){.text = text};
    const char *at = text;
    do {
        const size_t length = find_word(&at);
        *++word = (Word){.text = at, .length = length};
        word->digest = digest_more(EMPTY_DIGEST, at, length);
        if (word->digest != EMPTY_DIGEST)
            classify(lexicon, word);
        at += length;
    } while (word->length > 0);

    line->lexicon = lexicon;
    line->begin = line->words + 1;
    line->end = word;
    line->classes = 0;
    line->mentioned = line->called = line->announced = 0;
    const char *mentioned = text;
    for (word = line->words + 1; word < line->end; word++) {
        word->is_path = is_path(word);
        if (word->is_path)
            word->classes &= EXTENSION | SOURCE;
        if (word->digest != EMPTY_DIGEST && word->text >= mentioned)
            mentioned = find_mention(lexicon, word);
        line->classes |= word->classes;
        line->called |= word->mention == MENTION_CALL ? word->apis : 0;
        line->mentioned |= word->apis;
    }
    for (word = line->words + 1; (line->mentioned & lexicon->announced) && word < line->end; word++)
        line->announced |= announced_by(lexicon, word);
}
