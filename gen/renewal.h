/* Takes a set of inputs into the vendored copy that is their folder. The caller holds its lock. */
#ifndef RENEWAL_H
#define RENEWAL_H

#include "input_set.h"

/* Settles each input beside the copy's history, and reads the copy's other APIs. Writes nothing. */
bool renewal_settle(InputSet *set, GError **error);

/* Writes the copy again, and counts the files that changed. A failure leaves it as it was. */
bool renewal_write(const InputSet *set, unsigned *count, GError **error);

#endif
