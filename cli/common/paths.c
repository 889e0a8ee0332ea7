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

void add_path(Paths *paths, const char *folder, const char *name)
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

/* The folders that have been entered, and the links that wait until the real ones have been. */
typedef struct {
    uint64_t *entered;
    size_t count;
    Paths links;
} Walk;

static bool has_entered(const Walk *walk, uint64_t identity)
{
    for (size_t i = 0; i < walk->count; i++)
        if (walk->entered[i] == identity)
            return true;
    return false;
}

/* False if it has been entered before. */
static bool enter(Walk *walk, const char *folder, bool may_be_known)
{
    const uint64_t identity = identity_of(folder);
    if (may_be_known && (!identity || has_entered(walk, identity)))
        return false;
    walk->entered = room_for_one_more(walk->entered, walk->count, sizeof identity);
    walk->entered[walk->count++] = identity;
    return true;
}

static void walk_folder(Walk *walk, Paths *paths, const char *folder, bool is_behind_link)
{
    Paths entries = {NULL, 0};
    if (!enter(walk, folder, is_behind_link))
        return;
    if (!list_folder(folder, add_unless_hidden, &entries))
        add_path(paths, folder, "");
    sort_paths(&entries);
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        const PathKind kind = kind_of_path(path);
        if (kind == PATH_FOLDER)
            walk_folder(walk, paths, path, is_behind_link);
        else if (kind != PATH_DEVICE)
            add_path(kind == PATH_LINK_TO_FOLDER ? &walk->links : paths, path, "");
    }
    paths_free(&entries);
}

static void walk_free(Walk *walk)
{
    free(walk->entered);
    paths_free(&walk->links);
}

void add_files_in(Paths *paths, const char *folder)
{
    Walk walk = {NULL, 0, {NULL, 0}};
    walk_folder(&walk, paths, folder, false);
    walk_free(&walk);
}

void add_linked_files_in(Paths *paths, const char *folder)
{
    Walk walk = {NULL, 0, {NULL, 0}};
    walk_folder(&walk, paths, folder, false);
    Paths above = {NULL, 0};
    do
        add_path(&above, above.count > 0 ? above.items[above.count - 1] : folder, "..");
    while (enter(&walk, above.items[above.count - 1], true));
    paths_free(&above);
    for (size_t i = 0; i < walk.links.count; i++)
        walk_folder(&walk, paths, walk.links.items[i], true);
    walk_free(&walk);
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
}
