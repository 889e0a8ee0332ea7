/* Settles which statuses a line holds, from all that its words may mean. */
#ifndef STATUSES_H
#define STATUSES_H

#include "explain/decode/record.h"
#include "explain/match/finding.h"

/* A line gives no more than this many distinct errors. */
enum { MOST_FINDINGS = 32 };

typedef struct {
    Finding items[MOST_FINDINGS];
    size_t count;
} Findings;

/* Adds a finding, unless it is empty or is there. */
void findings_add(Findings *findings, const Finding *finding);

/* Adds the statuses of a record. `signs` are the sieve's, and `line` is room to work in. */
void find_statuses(const Rulebook *book, const Record *record, uint32_t signs, Line *line,
                   Findings *findings);

/* Whether a veto holds for a status that a note's wording has found. */
bool is_wording_vetoed(const Rulebook *book, const Record *record, Line *line,
                       const Finding *finding);

#endif
