/* The files that a path stands for. */
#ifndef PATHS_H
#define PATHS_H

#include <stdbool.h>
#include <stddef.h>

/* Start with zeroes. */
typedef struct {
    char **items;
    size_t count;
} Paths;

bool path_exists(const char *path);
bool is_folder(const char *path);

/* Appends the ordinary files in a folder and those below it, in order of name. Hidden ones are left
 * out, and so are links to folders. A folder that cannot be read is appended itself. */
void add_files_in(Paths *paths, const char *folder);

/* The same with the folders that links lead to, each once, unless they hold this one. */
void add_linked_files_in(Paths *paths, const char *folder);

/* Appends a copy of the two, joined. Either may be empty. */
void add_path(Paths *paths, const char *folder, const char *name);

void sort_paths(Paths *paths);
void paths_free(Paths *paths);

#endif
