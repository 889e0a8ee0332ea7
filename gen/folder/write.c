/* Writes generated files into a folder, all or none. */
#include "folder/write.h"

#include "base/message.h"
#include "base/read.h"
#include "folder/ownership.h"
#include "folder/staged.h"
#include "model/model.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static bool is_current(const File *file, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    if (!file->text)
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GString) stored =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_bytes(path, NULL) : NULL;
    return stored && g_string_equal(stored, file->text);
}

static bool stage(const File *file, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    g_autofree char *staged = staged_path(folder, file->name);
    g_autoptr(GError) cause = NULL;
    if (!file->extends && whose_table(folder, file->name) == FILE_THEIRS)
        return fail(error, path,
                    "gpuenum-gen did not write this, and needs its name; no file was changed\n"
                    "  give the tables a folder of their own with -o, or move the file");
    return !file->text ||
           g_file_set_contents_full(staged, file->text->str, (gssize)file->text->len,
                                    G_FILE_SET_CONTENTS_NONE, 0666, &cause) ||
           fail(error, path, "%s; no file was changed", cause->message);
}

static bool commit(const File *file, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    g_autofree char *staged = staged_path(folder, file->name);
    return (file->text ? rename(staged, path) : unlink(path)) == 0 ||
           fail(error, path, "cannot replace it: %s", g_strerror(errno));
}

bool files_write(const GPtrArray *files, const char *folder, unsigned *count, GError **error)
{
    staged_clear(folder);
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    EACH (File, file, files)
        if (!is_current(file, folder))
            g_ptr_array_add(changed, file);

    bool done = true;
    EACH (File, file, changed)
        done = done && stage(file, folder, error);
    EACH (File, file, changed)
        done = done && commit(file, folder, error);
    staged_clear(folder);
    *count = changed->len;
    return done;
}
