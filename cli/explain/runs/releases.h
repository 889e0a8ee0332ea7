/* Reads a bare number by the release of its SDK, where the log states that. */
#ifndef RELEASES_H
#define RELEASES_H

#include "explain/runs/run.h"

/* Leaves out each reading that no release stated in the run has. --sdk comes before the log. */
void read_by_release(const Run *run, Finding *finding);

#endif
