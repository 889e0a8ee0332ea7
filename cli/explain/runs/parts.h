/* Gives each of a file's observations to its part of a run. A file may hold several launches, and a
 * kernel's lines among them. */
#ifndef PARTS_H
#define PARTS_H

#include "explain/runs/launches.h"
#include "explain/runs/logs.h"

/* One of a log's counters, such as its steps. */
typedef struct {
    int32_t last, peak; /* `peak` is where it stood when it went back, after a failure */
    enum { COUNTING, GONE_BACK, AT_PEAK } state;
} Counter;

enum { OPENING_LINES = 4 };

typedef struct {
    Logs *logs;
    Source source;
    Part *items; /* the last is being read */
    size_t count;
    Run kernel;    /* the kernel's lines of the last few minutes */
    Moment uptime; /* the last line that has one */
    size_t first_incident;

    /* Of the part being read. */
    struct {
        struct {
            uint32_t words;
            bool is_repeated;
        } opening[OPENING_LINES]; /* its first lines */
        size_t opened;
        Counter counters[COUNTERS];
        bool has_failure;
        Progress at_farewell, at_restart;
        char reason[300];
        uint64_t reason_line;
    } now;
} Parts;

void parts_start(Parts *parts, Logs *logs, const Source *source);

/* Adds to the observation what only its run can tell, such as that it ends a traceback. */
void observe(Parts *parts, Observation *seen);

/* The same for a line that shows nothing but its gist. `step` is the digits of its counter. */
void observe_gist(Parts *parts, const Record *record, const Gist *gist, const char *step);

/* Hands the file's runs to the logs. */
void parts_finish(Parts *parts);

#endif
