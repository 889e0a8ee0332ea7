/* The rules for reading a log, as gen/notes/ has them. gen/notes/README.md says what each kind
 * does. */
#ifndef RULES_H
#define RULES_H

#include "common/vocabulary.h"

typedef enum { RULE_NOTE, RULE_CAUSE, EACH_RULE_KIND(AS_CONSTANT) } RuleKind;

/* One wording or word of a rule. */
typedef struct {
    RuleKind kind;
    const char *name;
    const char *text;  /* empty for a rule that is code */
    const char *codes; /* the statuses that a note's wording shows, each as "API CODE "; or empty */
} Rule;

/* Ends with a NULL name. */
extern const Rule rules[];

#endif
