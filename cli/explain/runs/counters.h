/* Follows one of a log's counters, such as its steps or its epochs. */
#ifndef COUNTERS_H
#define COUNTERS_H

#include <stdbool.h>
#include <stdint.h>

/* Start with zeroes. A round is the lines of progress that one value of the counter spans. */
typedef struct {
    int32_t first, last;
    int32_t total;      /* up to which its lines say that it counts, or 0 */
    uint32_t values;    /* that it has had */
    uint32_t lead;      /* the lines of progress before its first value */
    uint32_t at, round; /* those before its last value, and the round before that */
    bool has_gone_back; /* as that of an inner loop does */
} Counter;

/* Takes in a value. `digits` may go on with its total, and `steps` lines of progress precede it. */
void advance(Counter *counter, const char *digits, uint64_t steps);

/* Whether it is an outermost loop's, and is at its total with a last round as long as the one
 * before; or is short of that total. A loop that counts from 0 ends one short. */
bool has_run_out(const Counter *counter, uint64_t steps);
bool has_more_to_do(const Counter *counter);

/* Whether `later` goes on from where `earlier` stood. */
bool counts_on(const Counter *earlier, const Counter *later);

#endif
