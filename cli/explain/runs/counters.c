/* Follows one of a log's counters, such as its steps or its epochs. */
#include "explain/runs/counters.h"

#include "common/digest.h"
#include "explain/rules/pattern.h"

void advance(Counter *counter, const char *digits, uint64_t steps)
{
    const int32_t value = number_in(digits);
    if (counter->values > 0 && value == counter->last)
        return;
    while (is_digit(*digits))
        digits++;
    if (counter->values++ == 0) {
        counter->first = counter->last = value;
        counter->lead = counter->at = (uint32_t)steps;
    }
    counter->has_gone_back |= value < counter->last;
    counter->last = value;
    counter->total = *digits == '/' ? number_in(digits + 1) : 0;
    counter->round = (uint32_t)steps - counter->at;
    counter->at = (uint32_t)steps;
}

static int32_t values_left(const Counter *counter)
{
    return counter->total - counter->last - (counter->first == 0);
}

/* A value may be printed before its round or after it. */
bool has_run_out(const Counter *counter, uint64_t steps)
{
    const uint32_t last_round = counter->lead + ((uint32_t)steps - counter->at);
    return !counter->has_gone_back && counter->values > 1 && counter->total > 0 &&
           values_left(counter) <= 0 && last_round >= counter->round - counter->round / 10;
}

bool has_more_to_do(const Counter *counter)
{
    return !counter->has_gone_back && counter->total > 0 && values_left(counter) > 0;
}

bool counts_on(const Counter *earlier, const Counter *later)
{
    return earlier->values > 0 && later->values > 0 && !earlier->has_gone_back &&
           later->first > earlier->last;
}
