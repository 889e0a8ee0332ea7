/* Which API a line is speaking of at some word. */
#ifndef SUBJECT_H
#define SUBJECT_H

#include "explain/match/words.h"

#define ANY_API (~(Apis)0)

/* The nearest word before or after `word` that mentions one of `apis` at least this plainly; or
 * NULL. */
const Word *mention_before(const Line *line, const Word *word, Apis apis, Mention least);
const Word *mention_after(const Line *line, const Word *word, Apis apis, Mention least);

/* Whether a process, the system or another library's call has become the subject in between. */
bool changes_subject(const Word *mention, const Word *word);

/* Whether the subject is the same, and few words of substance lie in between. */
bool speaks_for(const Word *mention, const Word *word);

/* Those of `apis` that the line calls, or else all of them: CUDA is both driver and runtime. */
Apis narrowed(const Line *line, Apis apis);

#endif
