/* What a file's name says of how its log was kept. */
#ifndef ROTATION_H
#define ROTATION_H

#include <stdbool.h>
#include <stddef.h>

/* The length of a path without an ending such as ".gz". */
size_t unpacked_length(const char *path);

/* Puts paths in order of name, but the files of a rotated log together, and its oldest first. */
void sort_logs(char **paths, size_t count);

/* Counts the sorted paths, from the first on, that differ only as a rotated log's do. If they are
 * no such log, it puts them back in order of name. */
size_t next_logs(char **paths, size_t count, bool *is_one_log);

#endif
