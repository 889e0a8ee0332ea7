/* libclang's strings as GLib's. */
#ifndef SCAN_CLANG_STRING_H
#define SCAN_CLANG_STRING_H

#include "scan/libclang.h"

#include <string.h>

/* Copies a string of libclang's and disposes of it. */
static inline char *take_string(CXString string)
{
    const char *text = libclang.getCString(string);
    char *copy = g_strdup(text ? text : "");
    libclang.disposeString(string);
    return copy;
}

/* The file's absolute path. Links are kept, unless a ".." follows one, as in clang's way to the C++
 * library. */
static inline char *path_of(CXFile file)
{
    g_autofree char *spelt = take_string(libclang.getFileName(file));
    g_autofree char *plain = g_canonicalize_filename(spelt, NULL);
    if (!strstr(spelt, "/../") || g_file_test(plain, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&plain);
    return take_string(libclang.File_tryGetRealPathName(file));
}

#endif
