/* libclang, which is found and loaded when the generator first reads a header. */
#include "scan/libclang.h"

#include "base/message.h"
#include "scan/clang_string.h"

#include <dlfcn.h>
#include <glob.h>
#include <stddef.h>
#include <stdlib.h>

#ifndef LLVM_FOLDER /* the one that this was built with; a wheel has none */
#define LLVM_FOLDER ""
#endif

enum { OLDEST = 14 };

Libclang libclang;

#define LIBCLANG_ENTRY(name) {"clang_" #name, offsetof(Libclang, name)},
static const struct {
    const char *name;
    size_t offset;
} functions[] = {LIBCLANG_FUNCTIONS(LIBCLANG_ENTRY)};

static int newest_first(const void *left, const void *right)
{
    return strverscmp(*(char *const *)right, *(char *const *)left);
}

/* Adds the files that match, but not libclang-cpp, which is another library. */
static void add_matches(GPtrArray *paths, const char *folder_pattern)
{
    g_autofree char *pattern = g_strconcat(folder_pattern, "/libclang{,-[0-9]*}.so*", NULL);
    glob_t found = {0};
    if (glob(pattern, GLOB_BRACE, NULL, &found) == 0)
        qsort(found.gl_pathv, found.gl_pathc, sizeof(char *), newest_first);
    for (size_t i = 0; i < found.gl_pathc; i++)
        g_ptr_array_add(paths, g_strdup(found.gl_pathv[i]));
    globfree(&found);
}

static void add_folder(GPtrArray *paths, const char *prefix, const char *rest)
{
    g_autoptr(GString) pattern = g_string_new(NULL);
    for (const char *at = prefix; at && *at; at++)
        g_string_append_printf(pattern, "%s%c", *at == '/' ? "" : "\\", *at);
    if (pattern->len > 0)
        add_matches(paths, g_string_append(pattern, rest)->str);
}

/* The files to try, best first. `chosen` is a file or a folder, or NULL. */
static GPtrArray *list_candidates(const char *chosen)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (chosen && g_file_test(chosen, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add(paths, g_canonicalize_filename(chosen, NULL));
    add_folder(paths, chosen, "");
    if (chosen)
        return paths;
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *bin = program ? g_path_get_dirname(program) : NULL;
    add_folder(paths, LLVM_FOLDER, "/lib{,64}");
    add_folder(paths, g_getenv("CONDA_PREFIX"), "/lib");
    add_folder(paths, bin, "/../lib"); /* a conda environment that is not active */
    const char *loader_path = g_getenv("LD_LIBRARY_PATH");
    g_auto(GStrv) loaders = g_strsplit(loader_path ? loader_path : "", ":", -1);
    for (char **folder = loaders; *folder; folder++)
        add_folder(paths, *folder, "");
    add_matches(paths, "/usr/lib{,64}/llvm{,/}*/lib{,64}");
    add_matches(paths, "/usr{,/local}/lib{,64}");
    return paths;
}

/* The folder of the headers that come with this release of libclang, or NULL. */
static char *find_resource_folder(const char *library, const char *version)
{
    g_autofree char *real = realpath(library, NULL);
    g_autofree char *beside = g_path_get_dirname(library);
    g_autofree char *beside_real = g_path_get_dirname(real ? real : library);
    g_autofree char *debian = g_strdup_printf("/usr/lib/llvm-%ld/lib", strtol(version, NULL, 10));
    const char *const places[] = {beside, beside_real, debian};
    const size_t lengths[] = {strspn(version, G_CSET_DIGITS), strspn(version, G_CSET_DIGITS ".")};
    for (size_t i = 0; i < G_N_ELEMENTS(places) * 4; i++) {
        /* Fedora has the library in lib64, and these in lib. */
        g_autofree char *folder = g_strdup_printf(
            "%s%s/clang/%.*s", places[i / 4], i & 2 ? "/../lib" : "", (int)lengths[i & 1], version);
        g_autofree char *header = g_build_filename(folder, "include", "stddef.h", NULL);
        if (g_file_test(header, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

/* Takes the functions of a library that has been opened. Gives the reason if it will not do. */
static const char *adopt(void *library, const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        void *function = dlsym(library, functions[i].name);
        if (!function)
            return "it is too old, or is not libclang";
        memcpy((char *)&libclang + functions[i].offset, &function, sizeof function);
    }
    g_autofree char *text = take_string(libclang.getClangVersion());
    const char *version = text + strcspn(text, G_CSET_DIGITS);
    if (strtol(version, NULL, 10) < OLDEST)
        return "it is too old";
    libclang.resource_folder = find_resource_folder(path, version);
    return libclang.resource_folder ? NULL : "its own headers, such as stddef.h, are not installed";
}

bool libclang_load(GError **error)
{
    if (libclang.resource_folder)
        return true;
    const char *chosen = g_getenv("LIBCLANG_PATH");
    chosen = chosen && *chosen ? chosen : NULL;
    g_autoptr(GPtrArray) paths = list_candidates(chosen);
    g_autoptr(GString) refused = g_string_new(NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
        const char *why = library ? adopt(library, path) : dlerror();
        if (!why)
            return true;
        g_string_append_printf(refused, "\n  passed over %s: %s", path, why);
        if (library)
            dlclose(library);
    }
    return fail(error, NULL,
                "reading headers takes libclang %d or later, and there is none%s%s%s\n"
                "  install it with one of these, or set LIBCLANG_PATH to its folder:\n"
                "    conda install -c conda-forge clangdev\n"
                "    apt install libclang-dev\n"
                "    dnf install clang-libs",
                OLDEST, chosen ? " in LIBCLANG_PATH=" : "", chosen ? chosen : "", refused->str);
}
