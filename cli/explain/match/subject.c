/* Which API a line is speaking of at some word. */
#include "explain/match/subject.h"

#include <string.h>

/* In words. A call's arguments and a file's path can be long. */
enum { REACH = 60, NEAR_WORD = 3, NEAR_CALL = 6 };

const Word *mention_before(const Line *line, const Word *word, Apis apis, Mention least)
{
    for (const Word *other = word - 1; other >= line->begin && word - other <= REACH; other--)
        if ((other->apis & apis) && other->mention >= least)
            return other;
    return NULL;
}

const Word *mention_after(const Line *line, const Word *word, Apis apis, Mention least)
{
    for (const Word *other = word + 1; other < line->end && other - word <= REACH; other++)
        if ((other->apis & apis) && other->mention >= least)
            return other;
    return NULL;
}

/* The first word after a mention and its arguments, but none beyond `limit`. */
static const Word *after_arguments(const Word *mention, const Word *limit)
{
    const Word *word = mention + 1;
    const char *at = mention->text + mention->length;
    if (mention->mention != MENTION_CALL || *at != '(')
        return word;
    for (int depth = 1; depth > 0 && ++at < limit->text;)
        depth += (*at == '(') - (*at == ')');
    while (word->text < at)
        word++;
    return word;
}

/* As in "ibv_reg_mr failed" or "call to connect returned". */
static bool is_other_call(const Word *word)
{
    const bool has_outcome = (word[1].classes & (FAILURE | RETURN)) && gap_is(word + 1, " ()");
    return has_outcome && !word->apis && !word->classes && !word->is_path &&
           (memchr(word->text, '_', word->length) || word->text[word->length] == '(' ||
            (is_word(word - 1, "to") && is_word(word - 2, "call")));
}

bool changes_subject(const Word *mention, const Word *word)
{
    for (const Word *other = after_arguments(mention, word); other < word; other++)
        if ((other->classes & FOREIGN) || is_other_call(other))
            return true;
    return false;
}

bool speaks_for(const Word *mention, const Word *word)
{
    int substance = 0;
    for (const Word *other = after_arguments(mention, word); other < word; other++)
        substance += !other->classes && !other->is_path && !is_digit(*other->text);
    return !(mention->classes & FOREIGN) &&
           substance <= (mention->mention == MENTION_CALL ? NEAR_CALL : NEAR_WORD) &&
           !changes_subject(mention, word);
}

Apis narrowed(const Line *line, Apis apis)
{
    return apis & line->called ? apis & line->called : apis;
}
