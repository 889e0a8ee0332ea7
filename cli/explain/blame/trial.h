/* The questions that the rules of blame ask about a run's events. */
#ifndef TRIAL_H
#define TRIAL_H

#include "explain/blame/blame.h"
#include "explain/blame/ranks.h"

typedef struct {
    const Rulebook *book;
    Run *run;
    Ranks ranks;
} Trial;

/* It was more than a warning, and the run did not get over it. */
bool is_firm(const Event *event);

/* A rank that has lost its peer may say so in a warning, so these count those too. */
bool is_echo(const Event *event);
bool is_gpu_echo(const Event *event);

int32_t first_rank(const Trial *trial, const Event *event);
bool precedes(const Event *left, const Event *right);

/* Whether the rank or process that showed this event had failed in some other way before. */
bool follows_own_trouble(const Trial *trial, const Event *event);

/* Whether the run had been stopped from outside by then. */
bool follows_stop(const Trial *trial, const Event *event);

/* A kernel's log may be of another machine. An address cannot be compared with a name. */
bool may_share_host(const Run *run, const Event *left, const Event *right);

/* Whether the event's rank goes on to wait for the others, and so was not the one to die. */
bool waits_later(const Trial *trial, const Event *event);

/* Whether the driver announced both for one GPU, and not days apart. */
bool are_one_incident(const Event *left, const Event *right);

bool is_earlier_wrapper(const Event *failure, const Event *event);

/* A call that failed for no given reason leaves a bad handle or result, which the same library then
 * refuses as an argument, often when the process cleans up. */
bool is_refused_after(const Event *event, const Event *failure);

Ending ending_of(const Trial *trial);

/* Sets the run's cause and the rule that chose it, once its ending is known. */
void choose_cause(Trial *trial);

#endif
