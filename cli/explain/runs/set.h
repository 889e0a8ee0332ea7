/* A set of small numbers. Start with zeroes, and free `words`. */
#ifndef SET_H
#define SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t *words;
    size_t count;
} Set;

/* Adds nothing for a negative number. */
void set_add(Set *set, int32_t number);

bool set_has(const Set *set, int32_t number);
bool sets_meet(const Set *left, const Set *right);
size_t set_size(const Set *set);

/* The least member above `number`, or -1. */
int32_t set_next(const Set *set, int32_t number);

#define EACH_MEMBER(member, set) for (int32_t member = -1; (member = set_next(set, member)) >= 0;)

#endif
