/* A run's ranks, once its logs are read, and which of them the others were waiting for. */
#ifndef RANKS_H
#define RANKS_H

#include "explain/runs/run.h"

/* A process that has all that the log said under any of a rank's names. */
typedef struct {
    Process *items; /* by rank; that of a rank which said nothing has a `rank` of UNKNOWN */
    int32_t count;
    bool has_labels; /* the launcher's labels are ranks */
} Ranks;

/* Also gives each event its ranks, and their hosts and GPUs. The caller frees `items`. */
Ranks gather_ranks(Run *run);

/* Global where the log tells, or else local; or UNKNOWN. */
int32_t rank_of(const Ranks *ranks, const Process *process);

/* Each of these adds to `found` the few ranks that it finds, or none. */

/* Those that had not entered the collective in which others were waiting. */
void find_ranks_behind(const Ranks *ranks, Set *found);

/* Those that reported nothing, while all others are in a collective or among the `waiting`. */
void find_silent_ranks(const Run *run, const Ranks *ranks, const Set *waiting, Set *found);

#endif
