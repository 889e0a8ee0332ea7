/* Settles which statuses a line holds, by ranking what its words may mean and is not vetoed. */
#include "explain/match/statuses.h"

#include "explain/match/match.h"
#include "explain/match/vetoes.h"

typedef struct {
    const Line *line;
    const Word *first, *last; /* an error counts if it starts in [first, last) */
    const Rulebook *book;
    uint32_t signs;
} Search;

typedef Finding Matcher(const Line *line, const Word *word);
typedef bool Test(const Line *line, const Word *word);

void findings_add(Findings *findings, const Finding *finding)
{
    for (size_t i = 0; finding->count > 0 && i < findings->count; i++)
        if (same_status(&findings->items[i].codes[0].hit, &finding->codes[0].hit))
            return;
    if (finding->count > 0 && findings->count < MOST_FINDINGS)
        findings->items[findings->count++] = *finding;
}

static bool stands(const Search *search, const Word *word, const Finding *finding)
{
    return finding->count > 0 && !is_vetoed(search->book, search->line, word, finding);
}

/* These spare most words the matchers. */

static bool may_be_stem(const Line *line, const Word *word)
{
    (void)line;
    return word->is_compound && is_upper(*word->text);
}

static bool may_be_number(const Line *line, const Word *word)
{
    return (is_digit(*word->text) || word->length == 8) && line->mentioned &&
           ((line->classes & FAILURE) || line->called);
}

static bool may_be_spelt_out(const Line *line, const Word *word)
{
    return line->mentioned && is_letter(*word->text) && word->text[word->length] == ' ';
}

static bool may_be_event(const Line *line, const Word *word)
{
    return !word->is_compound && (word->apis & line->lexicon->announced);
}

static bool may_be_name(const Line *line, const Word *word)
{
    (void)line;
    return word->kinds >> TERM_NAME & 1;
}

static void add_each(const Search *search, Test *may_match, Matcher *match, Findings *findings)
{
    for (const Word *word = search->first; word < search->last; word++) {
        if (!may_match(search->line, word))
            continue;
        const Finding finding = match(search->line, word);
        if (stands(search, word, &finding))
            findings_add(findings, &finding);
    }
}

static Finding first_of(const Search *search, Test *may_match, Matcher *match)
{
    for (const Word *word = search->first; word < search->last; word++) {
        if (!may_match(search->line, word))
            continue;
        const Finding finding = match(search->line, word);
        if (stands(search, word, &finding))
            return finding;
    }
    return no_finding(MATCHED_NAME, NULL);
}

/* Of two as long the later wins, since a wrapper says its own piece first. */
static Finding longest_message(const Search *search)
{
    Finding best = no_finding(MATCHED_MESSAGE, NULL);
    size_t longest = 0;
    for (const Word *word = search->first; word < search->last; word++) {
        size_t length = 0;
        const Finding finding = match_message(search->line, word, &length);
        if (length >= longest && stands(search, word, &finding)) {
            best = finding;
            longest = length;
        }
    }
    return best;
}

static bool only_says_unknown(const Finding *message)
{
    return contains(message->codes[0].hit.constant.name, "unknown");
}

/* Where one message serves several codes, the number beside it tells which. */
static Finding agreeing(const Finding *message, const Finding *number)
{
    Finding both = no_finding(message->matched, message->at);
    for (size_t i = 0; i < message->count; i++)
        for (size_t j = 0; j < number->count; j++)
            if (same_status(&message->codes[i].hit, &number->codes[j].hit) &&
                !number->codes[j].until)
                finding_add(&both, message->codes[i]);
    return both.count > 0 ? both : *message;
}

static Finding best_without_name(const Search *search)
{
    const Finding stem = first_of(search, may_be_stem, match_stem);
    if (stem.count > 0)
        return stem;
    const Finding message = longest_message(search);
    const Finding number = first_of(search, may_be_number, match_number);
    if (message.count > 0 && (number.count == 0 || !only_says_unknown(&message) ||
                              could_be(&number, &message.codes[0].hit)))
        return agreeing(&message, &number);
    /* Words that merely spell a name are weaker than a number: "launch failed: 9". */
    const Finding words = search->signs & SIGN_ENDING
                              ? first_of(search, may_be_spelt_out, match_spelt_out)
                              : no_finding(MATCHED_NAME, NULL);
    return words.count > 0 && (number.count == 0 || could_be(&number, &words.codes[0].hit))
               ? agreeing(&words, &number)
               : number;
}

/* Events outrank the names in their line, and those outrank all else. */
void find_statuses(const Rulebook *book, const Record *record, uint32_t signs, Line *line,
                   Findings *findings)
{
    split_line(line, book->lexicon, record->body);
    Search search = {line, line->begin, line->end, book, signs};
    while (search.first < line->end && search.first->text < record->from)
        search.first++;
    while (search.last > search.first && search.last[-1].text >= record->to)
        search.last--;

    add_each(&search, may_be_event, match_event, findings);
    if (findings->count == 0)
        add_each(&search, may_be_name, match_name, findings);
    if (findings->count == 0) {
        const Finding finding = best_without_name(&search);
        findings_add(findings, &finding);
    }
}

bool is_wording_vetoed(const Rulebook *book, const Record *record, Line *line,
                       const Finding *finding)
{
    split_line(line, book->lexicon, record->body);
    const Word *word = line->begin;
    while (word < line->end && word->text < finding->at)
        word++;
    return is_vetoed(book, line, word, finding);
}
