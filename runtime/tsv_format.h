/* What the generator and the command agree on about the files that `gpuenum --tables` reads.
 * gen/README.md describes their lines. */
#ifndef GPUENUM_TSV_FORMAT_H
#define GPUENUM_TSV_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#define TABLE_FILE_SUFFIX "_rows.tsv"
#define DOCS_FILE_SUFFIX "_docs.tsv"

/* The first line starts with these two fields. */
#define TABLE_FILE_MAGIC "gpuenum-tables"
#define TABLE_FILE_FORMAT "1"

/* FNV-1a of all that comes before the last line, whichever line ends the file was saved with. */
static inline uint32_t table_file_checksum(const char *text, size_t length)
{
    uint32_t sum = 0x811c9dc5;
    for (size_t i = 0; i < length; i++)
        if (text[i] != '\r')
            sum = (sum ^ (unsigned char)text[i]) * 0x01000193;
    return sum;
}

#endif
