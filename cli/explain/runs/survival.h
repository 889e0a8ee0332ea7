/* Adds the sightings of one file's part of a run, and sees which of them the run got over. */
#ifndef SURVIVAL_H
#define SURVIVAL_H

#include "explain/runs/run.h"

/* The fewest lines of progress that show work. One alone may be a bar that is drawn again at exit.
 */
enum { FEW_STEPS = 2 };

/* Adds one finding of an observation, and returns its event. */
Event *add_sighting(Run *part, const Rulebook *book, const Finding *finding,
                    const Observation *seen);

/* Whether an event was last seen as more than a warning, and nothing has yet shown that the part
 * got over it. */
bool is_open_failure(const Run *part, const Rulebook *book, const Event *event);

/* Closes what is open, once the part has ended. */
void settle(Run *part, const Rulebook *book);

#endif
