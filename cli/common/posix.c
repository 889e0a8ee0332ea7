/* What the command needs of every system but Windows. */
#define _POSIX_C_SOURCE 200112L
#include "common/system.h"

#ifndef _WIN32
#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#ifndef __wasi__
#include <dlfcn.h>
#endif

const char slashes[] = "/";

void open_streams(void) {}

/* SIGPIPE would have ended the command, unless its caller asked to be told. */
bool has_reader_left(void)
{
    return false;
}

PathKind kind_of_path(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return PATH_MISSING;
    if (!S_ISDIR(status.st_mode))
        return S_ISREG(status.st_mode) ? PATH_FILE : PATH_DEVICE;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? PATH_LINK_TO_FOLDER : PATH_FOLDER;
}

uint64_t identity_of(const char *folder)
{
    struct stat status;
    return stat(folder, &status) == 0 && status.st_ino
               ? (uint64_t)status.st_dev * UINT64_C(0x9e3779b97f4a7c15) + status.st_ino
               : 0;
}

Function *library_function(const char *library, int version, const char *name)
{
    Function *function = NULL;
#if defined(__wasi__)
    (void)library, (void)version, (void)name;
#else
    static void *loaded;
    char file[100];
#ifdef __APPLE__ /* the system's own has another number */
    snprintf(file, sizeof file, "lib%s.dylib", library);
    (void)version;
#else
    snprintf(file, sizeof file, "lib%s.so.%d", library, version);
#endif
    loaded = loaded ? loaded : dlopen(file, RTLD_LAZY);
    const void *found = loaded ? dlsym(loaded, name) : NULL;
    memcpy(&function, &found, sizeof function);
#endif
    return function;
}

bool list_folder(const char *folder, TakeEntry *take, void *context)
{
    DIR *stream = opendir(folder);
    for (const struct dirent *entry; stream && (entry = readdir(stream));)
        take(context, folder, entry->d_name);
    return stream && closedir(stream) == 0;
}
#endif
