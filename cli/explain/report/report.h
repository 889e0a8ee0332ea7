/* Prints what was found in the logs, once their runs have been blamed. */
#ifndef REPORT_H
#define REPORT_H

#include "explain/blame/advice.h"

/* How the last run ended and why, and then the earlier runs in brief. */
void show_answer(const Logs *logs);
void show_answer_as_json(const Logs *logs);

/* Every run, the oldest first. */
void show_runs(const Logs *logs);
void show_runs_as_json(const Logs *logs);

/* The lines that --annotate adds for a new error, and at the end for the last run. */
void annotate_finding(const Finding *finding);
bool has_verdict_to_annotate(const Logs *logs);
void annotate_verdict(const Logs *logs);

#endif
