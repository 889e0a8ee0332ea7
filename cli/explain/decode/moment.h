/* Where and when a log said something. */
#ifndef MOMENT_H
#define MOMENT_H

#include <stdbool.h>
#include <stdint.h>

enum { UNKNOWN = -1, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

typedef struct {
    const char *file; /* NULL for standard input or an argument */
    uint64_t line;
} Place;

typedef struct {
    const char *file;        /* the first of its log, which may have been rotated */
    uint64_t line;           /* counts the log's lines in the order in which they were printed */
    int32_t year, day, time; /* the day of a leap year and its second; each may be UNKNOWN */
    int32_t uptime;          /* the seconds since boot, in a kernel's log; or UNKNOWN */
    Place place;             /* where the user finds it */
} Moment;

/* Takes the time of day at `time`, and any date between `start` and there. */
void take_time(Moment *moment, const char *start, const char *time);

/* Positive if `left` is the later, and 0 if either has no time. */
int64_t seconds_between(const Moment *left, const Moment *right);

int compare_files(const Moment *left, const Moment *right);

/* Negative if `left` came first, positive if `right` did, and 0 if the logs do not tell. */
int order_of(const Moment *left, const Moment *right);

/* Whether more lies between them than the time zones of two logs could explain. */
bool are_days_apart(const Moment *left, const Moment *right);

#endif
