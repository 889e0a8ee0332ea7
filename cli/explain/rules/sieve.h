/* Tells in one pass what a line may hold. For most lines that is nothing. */
#ifndef SIEVE_H
#define SIEVE_H

#include "common/lexicon.h"
#include "explain/rules/pattern.h"

typedef struct Sieve Sieve;

/* A longer line is read in pieces of this many bytes. */
enum { LONGEST_PIECE = 16384 };

enum { MOST_CANDIDATES = 256 };

enum {
    SIGN_WORD = 1,          /* of failure or of an event, or how a name or a message starts */
    SIGN_ENDING = 2,        /* the last two parts of a name */
    SIGN_CALL = 4,          /* by itself, it counts only beside a negative number */
    SIGN_SHORT_MESSAGE = 8, /* one of a single word, which by itself never counts */
};

typedef struct {
    uint32_t signs;    /* of a status */
    bool needs_digits; /* other digits might make a candidate fit */
    uint32_t kinds;    /* a bit for each RuleKind among the candidates */
    size_t count;
    const Pattern *candidates[MOST_CANDIDATES]; /* the wordings of which it has the key words */
    uint32_t keys[3 * LONGEST_PIECE];           /* room to work in */
} Sifted;

Sieve *sieve_new(const Lexicon *lexicon);
void sieve_free(Sieve *sieve);

/* A wording with no whole word of plain text is never a candidate, which its samples then show. */
void sieve_add(Sieve *sieve, const Pattern *pattern);

/* The line has at most LONGEST_PIECE bytes. */
void sift(const Sieve *sieve, const char *line, Sifted *sifted);

#endif
