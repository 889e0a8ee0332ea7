/* What stored tables answer in a program that is built with some SDK. */
#ifndef CHECK_ANSWERS_H
#define CHECK_ANSWERS_H

#include "releases/editions.h"

typedef struct {
    Api *api; /* each type as the edition that the program gets */
    Timeline *timeline;
    GPtrArray *editions; /* Editions, which own those types */
} Answers;

/* `sdk` is what the SDK's headers give, and `stamp` the values of their version macros or NULL.
 * `stored` must outlive the result. */
Answers *answers_for(const Api *stored, const Api *sdk, const char *stamp);
void answers_free(Answers *answers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answers, answers_free)

#endif
