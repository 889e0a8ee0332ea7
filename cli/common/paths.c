/* The files that a path stands for. */
#include "common/paths.h"

#include "common/failure.h"
#include "common/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool path_exists(const char *path)
{
    return kind_of_path(path) != PATH_MISSING;
}

bool is_folder(const char *path)
{
    const PathKind kind = kind_of_path(path);
    return kind == PATH_FOLDER || kind == PATH_LINK_TO_FOLDER;
}

static void add_path(Paths *paths, const char *folder, const char *name)
{
    const size_t size = strlen(folder) + strlen(name) + sizeof "/";
    const bool needs_slash = *folder && *name && !strchr(slashes, folder[strlen(folder) - 1]);
    char *path = reallocate(NULL, size);
    snprintf(path, size, "%s%s%s", folder, needs_slash ? "/" : "", name);
    paths->items = room_for_one_more(paths->items, paths->count, sizeof path);
    paths->items[paths->count++] = path;
}

static void add_unless_hidden(void *entries, const char *folder, const char *name)
{
    if (*name != '.')
        add_path(entries, folder, name);
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void sort_paths(Paths *paths)
{
    if (paths->count > 0)
        qsort(paths->items, paths->count, sizeof *paths->items, by_name);
}

void add_files_in(Paths *paths, const char *folder)
{
    Paths entries = {NULL, 0};
    if (!list_folder(folder, add_unless_hidden, &entries))
        add_path(paths, folder, "");
    sort_paths(&entries);
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        const PathKind kind = kind_of_path(path);
        if (kind == PATH_FOLDER)
            add_files_in(paths, path);
        else if (kind == PATH_FILE || kind == PATH_MISSING)
            add_path(paths, path, "");
    }
    paths_free(&entries);
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
}
