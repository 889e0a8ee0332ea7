/* The words of a log that gpuenum knows, by digest: from the tables, gpuenum_logs.def and the
 * rules.
 */
#ifndef LEXICON_H
#define LEXICON_H

#include "common/digest.h"
#include "common/query.h"
#include "common/rules.h"

/* A set of status types, with a bit for each. Lower bits are the likelier APIs. */
typedef uint64_t Apis;

typedef enum {
    TERM_ENGLISH,    /* a word with a part to play in any log */
    TERM_WORD,       /* names an API */
    TERM_CALL,       /* starts its functions' names */
    TERM_EXTENSION,  /* ends its source files' names */
    TERM_ANNOUNCER,  /* shows that the number after the API's word is an event */
    TERM_NAME,       /* of a status: VK_ERROR_DEVICE_LOST */
    TERM_LONG_STEM,  /* ERROR_DEVICE_LOST */
    TERM_STEM,       /* DEVICE_LOST */
    TERM_MESSAGE,    /* keyed by the key_of its first word */
    TERM_OLD_NUMBER, /* keyed by that number */
} TermKind;

typedef struct Term {
    uint64_t key;
    TermKind kind;
    uint32_t classes;        /* of an English word */
    const struct Term *same; /* the next with this key */
    Apis api;
    Hit hit;              /* the status; for a word of an API, only its type */
    const char *until;    /* the last release with an old number */
    uint32_t *words;      /* the keys of a message's words */
    size_t length;        /* their count */
    bool is_unmistakable; /* no other software prints this message or stem */
    bool has_underscore;  /* a call's prefix ends with one */
    const char *family; /* a call's prefix, if it has several parts and so may be the whole name */
} Term;

enum { MOST_TYPES = 64, LEXICON_SLOTS = 1 << 15 };

typedef struct {
    const gpuenum_type *types[MOST_TYPES]; /* by their bits */
    size_t type_count;
    Apis announced; /* those that have an announcer */
    Term **terms;   /* all, in no order */
    size_t count;
    const Term *slots[LEXICON_SLOTS];
} Lexicon;

/* `without` is a rule's word to leave out, by which the tests see that it is needed; or NULL. */
Lexicon *lexicon_new(const Rule *without);
void lexicon_free(Lexicon *lexicon);

/* The first term with this key, or NULL. */
const Term *terms_of(const Lexicon *lexicon, uint64_t key);

#define EACH_TERM(term, first) for (const Term *term = (first); term; term = term->same)

/* The APIs of the terms of one kind, from `first` on. */
Apis apis_of(const Term *first, TermKind kind);

/* The status type of the lowest bit. */
const gpuenum_type *type_of(const Lexicon *lexicon, Apis apis);

/* The APIs that go by this type's API's name: the CUDA runtime is "cuda" too. */
Apis namesakes_of(const Lexicon *lexicon, const gpuenum_type *type);

/* Reads the first of a rule's `codes`, and moves past it. Returns its API, or 0 if the tables lack
 * it. */
Apis read_code(const Lexicon *lexicon, const char **codes, Hit *hit);

#endif
