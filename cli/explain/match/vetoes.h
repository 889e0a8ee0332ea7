/* The reasons why what looks like a status is none. */
#ifndef VETOES_H
#define VETOES_H

#include "explain/match/finding.h"
#include "explain/rules/rulebook.h"

/* Whether a veto holds for a finding that starts at this word. */
bool is_vetoed(const Rulebook *book, const Line *line, const Word *word, const Finding *finding);

#endif
