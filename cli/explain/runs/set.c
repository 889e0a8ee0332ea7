/* A set of small numbers, with a bit for each. */
#include "explain/runs/set.h"

#include "common/failure.h"

void set_add(Set *set, int32_t number)
{
    if (number < 0)
        return;
    while (set->count <= (size_t)number / 64) {
        set->words = room_for_one_more(set->words, set->count, sizeof *set->words);
        set->words[set->count++] = 0;
    }
    set->words[number / 64] |= UINT64_C(1) << number % 64;
}

bool set_has(const Set *set, int32_t number)
{
    return number >= 0 && (size_t)number / 64 < set->count &&
           (set->words[number / 64] >> number % 64 & 1);
}

bool sets_meet(const Set *left, const Set *right)
{
    for (size_t i = 0; i < left->count && i < right->count; i++)
        if (left->words[i] & right->words[i])
            return true;
    return false;
}

size_t set_size(const Set *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        for (uint64_t word = set->words[i]; word; word &= word - 1)
            size++;
    return size;
}

int32_t set_next(const Set *set, int32_t number)
{
    while ((size_t)++number / 64 < set->count) {
        const uint64_t rest = set->words[number / 64] >> number % 64;
        if (rest & 1)
            return number;
        number |= rest ? 0 : 63;
    }
    return -1;
}
