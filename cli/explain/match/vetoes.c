/* The reasons why what looks like a status is none. gen/notes/logs/vetoes.ini says what each is
 * for, and has its samples. */
#include "explain/match/vetoes.h"

#include "explain/match/match.h"
#include "explain/match/subject.h"

#include <string.h>

typedef struct {
    const Line *line;
    const Word *word;
    const Word *mention; /* of the API before it; may be NULL */
    int64_t number;      /* 0 unless the word is one */
} Suspect;

static bool has_comparison(const Word *word)
{
    return word[-1].length > 0 && word->length > 0 && !gap_holds(word, "===") &&
           !gap_has(word, "<>") && (gap_holds(word, "==") || gap_holds(word, "!="));
}

static bool is_compared(const Suspect *suspect)
{
    return has_comparison(suspect->word) || has_comparison(suspect->word + 1);
}

static bool is_defined(const Suspect *suspect)
{
    const Word *word = suspect->word;
    return (word[-1].length == 0 && gap_is(word, " \t") && gap_holds(word + 1, " = ")) ||
           ((word[-1].classes & KEYWORD) && gap_is(word, " ") &&
            (!(word[-1].classes & RETURN) || word->text[word->length] == ';'));
}

static bool is_in_path(const Suspect *suspect)
{
    return suspect->word->is_path;
}

static bool is_foretold(const Suspect *suspect)
{
    enum { REACH = 4 };
    for (const Word *word = suspect->word;
         word > suspect->line->begin && suspect->word - word < REACH; word--) {
        if (gap_has(word, ":;,.!") || (word->classes & DENIAL))
            return false;
        if (word[-1].classes & MODAL)
            return gap_is(word, " ");
    }
    return false;
}

static bool is_denied(const Suspect *suspect)
{
    return (suspect->word[-1].classes & DENIAL) && gap_is(suspect->word, " ");
}

static bool is_plural(const Word *word)
{
    return word->length > 0 && word->text[word->length - 1] == 's' && !word->classes && !word->apis;
}

static bool is_quantity(const Suspect *suspect)
{
    const Word *word = suspect->word;
    const Word *next = word + 1;
    const bool is_noun = is_lower(*next->text) && !next->is_path && !next->apis &&
                         !(next->classes & LINK) && !is_word(next, "vs");
    /* After "error" only a colon leaves room for a count, and a call returns few things but one. */
    const bool may_count = word[-1].classes & NOUN     ? is_plural(next) && gap_has(word, ":")
                           : word[-1].classes & RETURN ? is_plural(next) || suspect->number == 1
                                                       : true;
    const bool is_unit =
        next->length > 0 && next->length <= 3 && next->text[next->length - 1] == 'B';
    return ((is_noun && may_count) || is_unit) && gap_is(next, " ");
}

static bool is_counted(const Suspect *suspect)
{
    const Word *before = suspect->word - 1;
    return before->is_path ||
           (((before->classes & COUNTED) || is_plural(before)) && !gap_has(suspect->word, ",;!)"));
}

/* A machine has 1, 2, 4, 8 or 16 GPUs. */
static bool is_device_count(const Suspect *suspect)
{
    const Word *call = suspect->mention;
    const size_t length = strlen("Count");
    return call && !(suspect->line->classes & FAILURE) && (suspect->word[-1].classes & RETURN) &&
           call->length > length &&
           strncmp(call->text + call->length - length, "Count", length) == 0 &&
           suspect->number <= 16 && (suspect->number & (suspect->number - 1)) == 0;
}

static bool is_measured(const Suspect *suspect)
{
    const Word *error = suspect->word - 1;
    const Word *before =
        error->classes & FAILURE ? error - 1 - (error - 1 == suspect->mention) : error;
    return (before->classes & MEASURE) && gap_is(before + 1, " ");
}

static bool is_builders(const Suspect *suspect)
{
    const Line *line = suspect->line;
    for (const Word *tool = suspect->word - 1; (line->classes & BUILDER) && tool >= line->begin;
         tool--)
        if ((tool->classes & BUILDER) && (gap_has(tool + 1, ":[") || (tool[1].classes & FAILURE)))
            return true;
    return false;
}

static bool is_foreign(const Suspect *suspect)
{
    return (suspect->word[-1].classes & FOREIGN) && !gap_has(suspect->word, ",;!)");
}

/* Exit statuses, errno and most counts are this small, and only a call ties them to an API firmly.
 */
static bool is_loosely_tied(const Suspect *suspect)
{
    return suspect->mention && suspect->mention->mention == MENTION_WORD &&
           suspect->number <= UINT8_MAX;
}

static bool is_capitals(const Word *word)
{
    return word->is_compound && memchr(word->text, '_', word->length) &&
           strspn(word->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == word->length;
}

static bool is_other_name(const Word *word)
{
    return is_capitals(word) && !word->apis && !(word->classes & CUE);
}

static bool has_other_name(const Suspect *suspect)
{
    const Word *word = suspect->word;
    /* A name of failure that the tables lack is a wrapper's own, though it starts as the API's do.
     */
    const bool is_wrappers = suspect->number > 0 && is_loosely_tied(suspect) &&
                             is_capitals(word + 1) && (word[1].classes & FAILURE) &&
                             !(word[1].kinds >> TERM_NAME & 1) && gap_is(word + 1, ": ");
    return is_wrappers || (is_other_name(word + 1) && gap_has(word + 1, "(:")) ||
           (is_other_name(word - 1) && gap_has(word, "(="));
}

static bool is_only_setting(const Suspect *suspect)
{
    const Word *mention = suspect->mention;
    if (!is_loosely_tied(suspect) || !(mention[-1].classes & LINK) || (mention[1].classes & CUE))
        return false;
    for (const Word *subject = mention - 1;
         subject >= suspect->line->begin && mention - subject <= 5; subject--)
        if ((subject->classes & FOREIGN) && (subject[1].classes & FAILURE))
            return true;
    return false;
}

static bool has_other_subject(const Suspect *suspect)
{
    if (!is_loosely_tied(suspect))
        return false;
    for (const Word *outcome = suspect->mention; outcome < suspect->word; outcome++) {
        const Word *subject = outcome - 1;
        if (outcome->classes & (FAILURE | RETURN))
            return outcome != suspect->mention && !subject->apis &&
                   !(subject[-1].classes & SOURCE) &&
                   (!(subject->classes & (STEP | FILLER)) || is_glued(subject, "-"));
    }
    return false;
}

static bool is_far_minus_one(const Suspect *suspect)
{
    return suspect->number == -1 && suspect->mention && suspect->mention->mention != MENTION_CALL &&
           suspect->word - suspect->mention > 3;
}

enum {
    NAMES = 1,
    MESSAGES = 2,
    EVENTS = 4,
    POSITIVES = 8,
    NEGATIVES = 16,
    NUMBERS = POSITIVES | NEGATIVES
};

static const struct {
    const char *name;
    uint32_t scope;
    bool (*holds)(const Suspect *suspect);
} all[] = {
    {"compared", NAMES, is_compared},
    {"defined", NAMES, is_defined},
    {"in-a-path", NAMES, is_in_path},
    {"foretold", NAMES | MESSAGES | EVENTS, is_foretold},
    {"denied", EVENTS, is_denied},
    {"quantity", POSITIVES, is_quantity},
    {"counted", POSITIVES, is_counted},
    {"device-count", POSITIVES, is_device_count},
    {"measured", POSITIVES, is_measured},
    {"build-tool", NUMBERS, is_builders},
    {"foreign-code", NUMBERS, is_foreign},
    {"other-name", NUMBERS, has_other_name},
    {"only-the-setting", POSITIVES, is_only_setting},
    {"other-subject", POSITIVES, has_other_subject},
    {"far-minus-one", NUMBERS, is_far_minus_one},
};

bool is_vetoed(const Rulebook *book, const Line *line, const Word *word, const Finding *finding)
{
    Suspect suspect = {line, word, NULL, 0};
    uint32_t scope = finding->matched == MATCHED_NAME && word->is_compound ? NAMES : MESSAGES;
    if (finding->matched == MATCHED_NUMBER && (finding->codes[0].api & line->lexicon->announced)) {
        scope = EVENTS;
    } else if (finding->matched == MATCHED_NUMBER) {
        suspect.mention = mention_before(line, word, ANY_API, MENTION_WORD);
        read_number(word, &suspect.number);
        scope = is_negative_code(suspect.mention, word, suspect.number) ? NEGATIVES : POSITIVES;
    }
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if ((all[i].scope & scope) && applies(book, all[i].name) && all[i].holds(&suspect))
            return true;
    return false;
}
