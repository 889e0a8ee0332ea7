/* Takes apart a file of tables that gpuenum-gen wrote, and refuses one that it did not write so. */
#include "common/tsv.h"

#include "common/bytes.h"
#include "common/printable.h"
#include "tsv_format.h"

#include <stdlib.h>
#include <string.h>

const char *tsv_open(Tsv *tsv, char *text, size_t length)
{
    static const char magic[] = TABLE_FILE_MAGIC "\t";
    static const char start[] = TABLE_FILE_MAGIC "\t" TABLE_FILE_FORMAT "\t";
    char *end = text + length;
    text += byte_order_mark_length(text);
    if (strncmp(text, magic, strlen(magic)) != 0)
        return "gpuenum-gen did not write it";
    if (strncmp(text, start, strlen(start)) != 0)
        return "another release of gpuenum-gen wrote it; generate the tables again";
    while (end[-1] == '\n' || end[-1] == '\r')
        end--;
    while (end > text && end[-1] != '\n')
        end--;
    if (strncmp(end, "end\t", 4) != 0 || strlen(text) < (size_t)(end - text) ||
        strtoul(end + 4, NULL, 16) != table_file_checksum(text, (size_t)(end - text)))
        return "it was cut short or changed; generate the tables again";
    *end = '\0';
    *tsv = (Tsv){.next = text};
    tsv_next(tsv);
    return NULL;
}

/* In place, as no byte grows. */
static const char *plain_field(char *field)
{
    copy_printable(field, strlen(field) + 1, field);
    char *out = field;
    for (const char *at = field; *at; at++) {
        const bool is_escape = *at == '\\' && at[1];
        at += is_escape;
        *out++ = !is_escape ? *at : *at == 'n' ? '\n' : *at == 's' ? ' ' : *at;
    }
    *out = '\0';
    return field;
}

bool tsv_next(Tsv *tsv)
{
    char *line = tsv->next;
    if (!*line)
        return false;
    char *end = line + strcspn(line, "\n");
    tsv->next = end + (*end != '\0');
    tsv->number++;
    end -= end > line && end[-1] == '\r';
    *end = '\0';
    for (size_t i = 0; i <= MOST_FIELDS; i++) {
        char *field = line;
        line += strcspn(line, "\t");
        if (*line)
            *line++ = '\0';
        tsv->fields[i] = plain_field(field);
    }
    return true;
}
