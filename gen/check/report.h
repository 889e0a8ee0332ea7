/* Prints a list of changes, those that make the old tables wrong first. */
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "check/diff.h"

/* Whether the changes count as drift, by this value of --fail-on; NULL is "any". */
bool report_fails(const GPtrArray *changes, const char *fail_on);

/* Sorts the changes. `mend` is what to run about them; for the text, NULL if they are mended. */
GString *report_text(GPtrArray *changes, const char *mend, const char *fail_on);
GString *report_json(GPtrArray *changes, const char *mend);

#endif
