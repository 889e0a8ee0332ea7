/* Makes a file's text safe to quote. */
#ifndef PRINTABLE_H
#define PRINTABLE_H

#include <stddef.h>

/* Copies valid UTF-8 that cannot drive a terminal or reorder its text, with '?' for each other
 * byte. Writes at most `size` bytes, with the NUL. `out` may be the text itself. */
void copy_printable(char *out, size_t size, const char *text);

#endif
