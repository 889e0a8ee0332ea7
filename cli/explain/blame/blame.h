/* For each run: how it ended, which event is the cause, and which are its echoes. */
#ifndef BLAME_H
#define BLAME_H

#include "explain/runs/logs.h"

/* Gathers the runs once all files are read, and gives each its ending and each event its verdict.
 * It may add an event for a missing rank. With `shows_all`, as for a line that someone has pasted,
 * a harmless wording is shown by itself too. */
void blame(Logs *logs, bool shows_all);

/* Whether some run has an event to show that is not harmless. */
bool has_error(const Logs *logs);

/* Whether no line that shows the event can have ended the run. */
static inline bool was_survived(const Event *event)
{
    return event->decisive.moment.line == 0;
}

static inline const Sighting *shown_sighting(const Event *event)
{
    return was_survived(event) ? &event->first : &event->decisive;
}

Fault fault_of(const Event *event);

/* Whether the machine needs attention. */
bool needs_attention(const Event *event);

#endif
