/* Lets a log choose among the usual causes of its error. */
#ifndef ADVICE_H
#define ADVICE_H

#include "common/causes.h"
#include "explain/blame/blame.h"

/* The event's usual causes. One that the log shows comes first, with its evidence. */
Advice advice_on(const Rulebook *book, const Run *run, const Event *event);

#endif
