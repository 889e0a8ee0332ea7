/* Releases as numbers. The generator writes these into the tables, and the runtime compares them.
 */
#ifndef GPUENUM_RELEASE_H
#define GPUENUM_RELEASE_H

#include <stdint.h>

enum { GPUENUM_RELEASE_PARTS_ = 3, GPUENUM_RELEASE_RADIX_ = 1000000 };

/* The first three numbers of "12.4.1" or "v12.4.1" as the digits of one, or -1 if the text starts
 * with none. A missing number is 0, and one that is too large for a digit counts as the largest. */
static inline int64_t gpuenum_read_release_(const char *text)
{
    text += *text == 'v' || *text == 'V';
    if (*text < '0' || *text > '9')
        return -1;
    int64_t key = 0;
    for (int part = 0; part < GPUENUM_RELEASE_PARTS_; part++) {
        int64_t number = 0;
        for (; *text >= '0' && *text <= '9'; text++)
            if ((number = number * 10 + (*text - '0')) >= GPUENUM_RELEASE_RADIX_)
                number = GPUENUM_RELEASE_RADIX_ - 1;
        key = key * GPUENUM_RELEASE_RADIX_ + number;
        text += *text == '.' || *text == '_';
    }
    return key;
}

#endif
