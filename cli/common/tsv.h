/* Takes apart a file of tables that gpuenum-gen wrote, and refuses one that it did not write so. */
#ifndef TSV_H
#define TSV_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_FIELDS = 6 };

typedef struct {
    char *next;
    size_t number;                       /* of the line */
    const char *fields[MOST_FIELDS + 1]; /* "" from the last on */
} Tsv;

/* Checks the first line and the checksum. `text` has a NUL after `length` bytes, and is changed as
 * it is read. Returns what is wrong with it, or NULL. */
const char *tsv_open(Tsv *tsv, char *text, size_t length);

/* Moves to the next line, if there is one. Each field is printable text, but for line feeds. */
bool tsv_next(Tsv *tsv);

#endif
