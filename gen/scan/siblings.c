/* Finds the files that a header means from its own folder, but would get from another SDK's.
 *
 * The folder cannot simply be searched first: linux/ has a stddef.h and a time.h, and its headers
 * mean the C library's by those names. */
#include "scan/siblings.h"

#include "base/message.h"
#include "base/read.h"
#include "scan/clang_string.h"

#include <string.h>

/* The headers of C and POSIX, and the others at the top of glibc. One that ends in a slash is a
 * folder. */
static const char c_library[] =
    " a.out aio aliases alloca ar argp argz assert byteswap complex cpio crypt ctype dirent dlfcn "
    "elf endian envz err errno error execinfo fcntl features fenv float fmtmsg fnmatch fstab fts "
    "ftw getopt glob grp gshadow iconv ifaddrs inttypes iso646 langinfo lastlog libgen libintl "
    "limits link locale malloc math mcheck memory mntent monetary mqueue netdb nl_types nss "
    "obstack "
    "paths poll printf pthread pty pwd re_comp regex regexp resolv sched search semaphore setjmp "
    "sgtty shadow signal spawn stab stdalign stdarg stdatomic stdbit stdbool stdckdint stddef "
    "stdint stdio stdio_ext stdlib stdnoreturn string strings syscall sysexits syslog tar termio "
    "termios tgmath threads time ttyent uchar ucontext ulimit unistd utime utmp utmpx values wait "
    "wchar wctype wordexp arpa/ asm/ asm-generic/ bits/ gnu/ linux/ net/ netinet/ sys/ ";

/* C++'s own headers have no extension, and a compiler's lie in a folder named after it. */
static bool is_of_the_language(const char *name, const char *path)
{
    const char *end = strchr(name, '/') ? strchr(name, '/') + 1 : g_strrstr(name, ".h");
    g_autofree char *word = g_strdup_printf(" %.*s ", end ? (int)(end - name) : 0, name);
    return !strchr(name, '.') || strstr(c_library, word) || strstr(path, "/clang/") ||
           strstr(path, "/c++/");
}

/* A header may include its siblings as <types.h>, or as <lib/types.h> from the folder lib. */
static char *own_copy(const char *folder, const char *name, const char *taken)
{
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        g_autofree char *start = g_strdup_printf("/%.*s", (int)(slash - name), name);
        if (g_str_has_suffix(folder, start))
            return g_canonicalize_filename(slash + 1, folder);
    }
    return is_of_the_language(name, taken) ? NULL : g_canonicalize_filename(name, folder);
}

/* Whether the copy is no stand-in for the other file, but includes it. */
static bool is_wrapper(const GString *text, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern =
        g_strdup_printf("^\\s*#\\s*include(_next\\s*\"|\\w*\\s*<)%s[>\"]", escaped);
    return g_regex_match_simple(pattern, text->str, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

typedef struct {
    const Sources *sources;
    const char *folder;
    GHashTable *redirects;
} Search;

static void consider(const Search *search, const char *name, const char *taken)
{
    g_autofree char *copy = own_copy(search->folder, name, taken);
    g_autofree char *real_copy = copy ? realpath(copy, NULL) : NULL;
    g_autofree char *real_taken = realpath(taken, NULL);
    if (!real_copy || g_strcmp0(real_copy, real_taken) == 0 || strpbrk(copy, "\"\n") ||
        !g_file_test(copy, G_FILE_TEST_IS_REGULAR))
        return;
    g_autoptr(GString) text = read_bytes(copy, NULL);
    if (!text || is_wrapper(text, name))
        return;
    EACH (char, folder, search->sources->folders) {
        if (folder != search->sources->searched_last && path_inside(taken, folder)) {
            say("%s is read in place of %s, as -I asks", taken, copy);
            return;
        }
    }
    g_hash_table_insert(search->redirects, g_strdup(taken), g_steal_pointer(&copy));
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data)
{
    (void)parent;
    const Search *search = data;
    if (cursor.kind != CXCursor_InclusionDirective || !libclang.getIncludedFile(cursor))
        return CXChildVisit_Continue;
    CXFile file = NULL;
    libclang.getExpansionLocation(libclang.getCursorLocation(cursor), &file, NULL, NULL, NULL);
    g_autofree char *includer = file ? path_of(file) : NULL;
    g_autofree char *taken = path_of(libclang.getIncludedFile(cursor));
    g_autofree char *name = take_string(libclang.getCursorSpelling(cursor));
    if (includer && path_inside(includer, search->folder) && !path_inside(taken, search->folder) &&
        name[0] != '.' && name[0] != '/' && !g_hash_table_contains(search->redirects, taken))
        consider(search, name, taken);
    return CXChildVisit_Continue;
}

bool find_siblings(CXTranslationUnit tree, const Sources *sources, GHashTable *redirects)
{
    const unsigned before = g_hash_table_size(redirects);
    g_autofree char *folder = g_path_get_dirname(sources->headers->pdata[0]);
    Search search = {sources, folder, redirects};
    libclang.visitChildren(libclang.getTranslationUnitCursor(tree), visit, &search);
    return g_hash_table_size(redirects) > before;
}
