/* What the command needs of Windows. Its arguments and paths are UTF-8 because of the manifest in
 * packaging/windows/, and CMakeLists.txt has the C library expand *.log, as no shell does here. */
#include "common/system.h"

#ifdef _WIN32
#include "common/failure.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char slashes[] = "/\\";

static UINT console_code_page;

/* The console outlives the command. */
static void restore_console(void)
{
    SetConsoleOutputCP(console_code_page);
}

void open_streams(void)
{
    _fmode = _O_BINARY;
    (void)_setmode(_fileno(stdin), _O_BINARY);
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

/* There is no SIGPIPE, and errno is EINVAL or EPIPE depending on the C library. */
bool has_reader_left(void)
{
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

/* Some reparse points, such as OneDrive's, are real folders, as their tag says. Wine has no tag. */
static bool is_link(const char *reparse_point)
{
    WIN32_FIND_DATAA entry;
    const HANDLE search = FindFirstFileA(reparse_point, &entry);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           (entry.dwReserved0 == 0 || IsReparseTagNameSurrogate(entry.dwReserved0));
}

/* stat() fails for a file of over 2 GB, and does not tell a junction from a folder. */
PathKind kind_of_path(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return PATH_MISSING;
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY))
        return PATH_FILE;
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) && is_link(path) ? PATH_LINK_TO_FOLDER
                                                                        : PATH_FOLDER;
}

uint64_t identity_of(const char *folder)
{
    BY_HANDLE_FILE_INFORMATION facts;
    const HANDLE handle = CreateFileA(folder, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return 0;
    const bool is_told = GetFileInformationByHandle(handle, &facts);
    CloseHandle(handle);
    return is_told ? (uint64_t)(facts.dwVolumeSerialNumber ^ facts.nFileIndexHigh) << 32 |
                         facts.nFileIndexLow
                   : 0;
}

/* One beside the command, or else Windows' own, which has "int" after its name. The working folder
 * is not searched, as it may be a stranger's. */
Function *library_function(const char *library, int version, const char *name)
{
    static HMODULE loaded;
    (void)version;
    for (int is_own = 0; !loaded && is_own <= 1; is_own++) {
        char file[100];
        snprintf(file, sizeof file, "%s%s.dll", library, is_own ? "int" : "");
        loaded = LoadLibraryExA(file, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    }
    return loaded ? (Function *)GetProcAddress(loaded, name) : NULL;
}

bool list_folder(const char *folder, TakeEntry *take, void *context)
{
    WIN32_FIND_DATAA entry;
    const size_t size = strlen(folder) + sizeof "/*";
    char *pattern = reallocate(NULL, size);
    snprintf(pattern, size, "%s/*", folder);
    const HANDLE search = FindFirstFileA(pattern, &entry);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    do
        take(context, folder, entry.cFileName);
    while (FindNextFileA(search, &entry));
    const bool is_whole = GetLastError() == ERROR_NO_MORE_FILES;
    return FindClose(search) && is_whole;
}
#endif
