/* Reads files and folders. */
#include "base/read.h"

#include "base/message.h"
#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FILE_MIB = 256 };

GString *read_bytes(const char *path, GError **error)
{
    const size_t limit = (size_t)MAX_FILE_MIB << 20;
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail(error, path, "cannot read it: %s", g_strerror(errno));
        return NULL;
    }
    /* A pipe has no size, so the loop checks too. */
    struct stat status;
    const guint64 size = fstat(fileno(file), &status) == 0 ? (guint64)status.st_size : 0;
    bool too_large = size > limit;
    g_autoptr(GString) bytes = g_string_sized_new(too_large ? 0 : (size_t)size);
    char block[1 << 16];
    for (size_t got = 0; !too_large && (got = fread(block, 1, sizeof block, file)) > 0;)
        too_large = g_string_append_len(bytes, block, (gssize)got)->len > limit;
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (too_large)
        fail(error, path, "the file is larger than the limit of %d MiB", MAX_FILE_MIB);
    else if (cause)
        fail(error, path, "cannot read it: %s", g_strerror(cause));
    return too_large || cause ? NULL : g_steal_pointer(&bytes);
}

static void unify_line_ends(char *text)
{
    char *to = strchrnul(text, '\r');
    for (const char *from = to; *from; from++)
        if (from[0] != '\r' || from[1] != '\n')
            *to++ = *from == '\r' ? (char)'\n' : *from;
    *to = '\0';
}

char *decode_text(const char *path, const char *bytes, size_t length, GError **error)
{
    g_autofree char *text = text_to_utf8(bytes, length, true);
    if (!text) {
        fail(error, path, "this is a binary file, not text");
        return NULL;
    }
    unify_line_ends(text);
    if (text_has_conflict_markers(text)) {
        fail(error, path, "the file has conflict markers from an unfinished merge");
        return NULL;
    }
    return g_steal_pointer(&text);
}

char *read_text(const char *path, GError **error)
{
    g_autoptr(GString) bytes = read_bytes(path, error);
    return bytes ? decode_text(path, bytes->str, bytes->len, error) : NULL;
}

GStrv read_folder(const char *path)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, text_compare_elements);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, false);
}

const char *path_inside(const char *path, const char *folder)
{
    const size_t length = g_str_equal(folder, "/") ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}
