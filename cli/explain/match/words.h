/* A line of a log as words, each with its classes and the APIs that it mentions. */
#ifndef WORDS_H
#define WORDS_H

#include "common/english.h"
#include "common/lexicon.h"
#include "explain/rules/sieve.h"

typedef enum {
    MENTION_NONE,
    MENTION_PATH, /* in the name of a file or a device, which says little about what failed */
    MENTION_WORD,
    MENTION_CALL, /* a function, or the name of success */
} Mention;

typedef struct {
    const char *text;
    size_t length;
    uint64_t digest;
    const Term *terms; /* the first with its digest */
    unsigned classes;
    unsigned kinds;   /* a bit for each TermKind that has its digest */
    bool is_compound; /* it has several parts */
    bool is_path;
    Mention mention;
    Apis apis;
} Word;

/* There is an empty word before `begin`, and `end` is one, so any word has two neighbours. */
typedef struct {
    const Lexicon *lexicon;
    const Word *begin, *end;
    unsigned classes; /* of all words */
    Apis mentioned, called, announced;
    Word words[LONGEST_PIECE / 2 + 3];
} Line;

/* The text has at most LONGEST_PIECE bytes. */
void split_line(Line *line, const Lexicon *lexicon, const char *text);

/* Whether one of `marks` glues the word to the one before: 12.8, 10:11:12, 2031-04-02. */
bool is_glued(const Word *word, const char *marks);

/* Whether the text between a word and the one before it has any of these characters; has only
 * these; has this string; ends with it. */
bool gap_has(const Word *word, const char *characters);
bool gap_is(const Word *word, const char *characters);
bool gap_holds(const Word *word, const char *string);
bool gap_ends(const Word *word, const char *string);

bool is_word(const Word *word, const char *lower_case);

#endif
