/* The words of gen/notes/ and of a profile's [log] that the command gives a meaning to. The
 * generator checks the data against these same lists. gen/notes/README.md explains each word. */
#ifndef VOCABULARY_H
#define VOCABULARY_H

/* clang-format off */

/* The kinds of rule that have a heading of their own, [KIND name]. */
#define EACH_RULE_KIND(X) \
    X(RULE_PREFIX, "prefix") X(RULE_PATH, "path") X(RULE_SKIP, "skip") X(RULE_PLACE, "place") \
    X(RULE_FACT, "fact") X(RULE_LEAD, "lead") X(RULE_SEQUEL, "sequel") X(RULE_MILD, "mild") \
    X(RULE_FATAL, "fatal") X(RULE_PROGRESS, "progress") X(RULE_FINISH, "finish") \
    X(RULE_VETO, "veto") X(RULE_WORDS, "words")

/* The values of a note's keys. The first of each list is the default. */
#define EACH_BLAME(X) \
    X(BLAME_CAUSE, "cause") X(BLAME_WRAPPER, "wrapper") X(BLAME_ECHO, "echo") \
    X(BLAME_HARMLESS, "harmless")
#define EACH_LAYER(X) \
    X(LAYER_GPU, "gpu") X(LAYER_HARDWARE, "hardware") X(LAYER_LAUNCHER, "launcher") \
    X(LAYER_PROGRAM, "program")
#define EACH_REACH(X) \
    X(REACH_PROCESS, "process") X(REACH_NODE, "node") X(REACH_JOB, "job")

/* The sizes that a cause's wording may take, and its conditions compare. */
#define EACH_SIZE(X) \
    X(FIELD_ASKED, "asked") X(FIELD_TOTAL, "total") X(FIELD_FREE, "free") X(FIELD_OWN, "own") \
    X(FIELD_UNUSED, "unused")

/* What is known of how logs speak of one API. */
#define EACH_FACT_KIND(X) \
    X(FACT_LIKELIEST, "likeliest") X(FACT_WORD, "word") X(FACT_CALL, "call") \
    X(FACT_EXTENSION, "extension") X(FACT_ANNOUNCER, "announcer") X(FACT_MESSAGE, "message") \
    X(FACT_OWN_MESSAGE, "own-message") X(FACT_OWN_STEM, "own-stem")

/* clang-format on */

#define AS_CONSTANT(constant, word) constant,
#define AS_WORD(constant, word) word,

#endif
