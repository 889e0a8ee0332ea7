/* Runs libclang over a profile's headers. */
#include "scan/parse.h"

#include "base/message.h"
#include "scan/limits.h"
#include "scan/siblings.h"

#include <string.h>
#include <sys/utsname.h>

enum { ERRORS_SHOWN = 3 };

void unit_free(Unit *unit)
{
    libclang.disposeTranslationUnit(unit->tree);
    libclang.disposeIndex(unit->index);
    g_ptr_array_unref(unit->arguments);
    g_hash_table_unref(unit->redirects);
    g_free(unit);
}

static void add(Unit *unit, const char *flag, const char *value)
{
    g_ptr_array_add(unit->arguments, g_strconcat(flag, value, NULL));
}

/* Some values depend on the target, and the output must not depend on this machine. On another,
 * the C library's headers for the target are used if they are installed, and else its own. Arm's
 * math.h then declares functions on vector types that the target lacks, and no constant uses. */
static void add_target(Unit *unit)
{
    static const char *const arm_vectors[] = {"__SVFloat32_t=int", "__SVFloat64_t=int",
                                              "__SVBool_t=int", "__neon_vector_type__(n)="};
    add(unit, "--target=", "x86_64-linux-gnu");
    add(unit, "-idirafter", "/usr/x86_64-linux-gnu/include");
    struct utsname host;
    uname(&host);
    g_ptr_array_add(unit->arguments,
                    g_strdup_printf("-idirafter/usr/include/%s-linux-gnu", host.machine));
    /* Conda brings a C library's headers with its clang, for a machine that has none. */
    g_ptr_array_add(unit->arguments,
                    g_strdup_printf("-idirafter%s/../../../%s-conda-linux-gnu/sysroot/usr/include",
                                    libclang.resource_folder, host.machine));
    for (size_t i = 0; i < G_N_ELEMENTS(arm_vectors); i++)
        add(unit, "-D", arm_vectors[i]);
}

static Unit *unit_new(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                      bool is_cxx)
{
    Unit *unit = g_new(Unit, 1);
    *unit = (Unit){libclang.createIndex(0, 0),
                   NULL,
                   g_ptr_array_new_with_free_func(g_free),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   sources->copies,
                   is_cxx,
                   false};
    add(unit, "-x", is_cxx ? "c++" : "c");
    add(unit, "-std=", is_cxx ? "gnu++20" : "gnu11");
    add(unit, "-resource-dir=", libclang.resource_folder);
    add(unit, "-fbracket-depth=", G_STRINGIFY(MAX_NESTING));
    add(unit, "-Wno-everything", NULL);
    add(unit, "-ferror-limit=0", NULL);
    add(unit, "-fno-spell-checking", NULL);
    for (char **define = profile->defines; *define; define++)
        add(unit, "-D", *define);
    EACH (char, flag, flags) {
        if (g_str_has_prefix(flag, "-include")) {
            add(unit, "-Xclang", NULL); /* as for the headers, below */
            unit->has_prelude = true;
        }
        add(unit, flag, NULL);
    }
    sources_add_folders(sources, unit->arguments);
    add_target(unit);
    /* Straight to the front end, as the driver would prefer a precompiled header. */
    EACH (char, header, sources->headers) {
        add(unit, "-Xclang", NULL);
        add(unit, "-include", header);
    }
    return unit;
}

static bool parse(Unit *unit, const char *code, size_t length, unsigned options, GError **error)
{
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(struct CXUnsavedFile));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_array_append_vals(files, &(struct CXUnsavedFile){UNIT_CODE_FILE, code, length}, 1);
    GHashTableIter each;
    if (unit->copies) {
        options |= CXTranslationUnit_KeepGoing;
        g_hash_table_iter_init(&each, unit->copies);
        for (void *path, *text; g_hash_table_iter_next(&each, &path, &text);)
            if (!g_hash_table_contains(unit->redirects, path))
                g_array_append_vals(files, &(struct CXUnsavedFile){path, text, strlen(text)}, 1);
    }
    g_hash_table_iter_init(&each, unit->redirects);
    for (void *from, *to; g_hash_table_iter_next(&each, &from, &to);) {
        char *text = g_strdup_printf("#include \"%s\"\n", (char *)to);
        g_ptr_array_add(texts, text);
        g_array_append_vals(files, &(struct CXUnsavedFile){from, text, strlen(text)}, 1);
    }
    g_clear_pointer(&unit->tree, libclang.disposeTranslationUnit);
    const enum CXErrorCode status = libclang.parseTranslationUnit2(
        unit->index, UNIT_CODE_FILE, (const char *const *)unit->arguments->pdata,
        (int)unit->arguments->len, (struct CXUnsavedFile *)(void *)files->data, files->len,
        options | CXTranslationUnit_SkipFunctionBodies, &unit->tree);
    return status == CXError_Success ||
           fail(error, NULL, "libclang failed with code %d on the headers and -D options", status);
}

bool unit_parse_with(Unit *unit, const GString *code, GError **error)
{
    return parse(unit, code->str, code->len, 0, error);
}

/* Counts the errors, and lists the first few. */
static unsigned list_errors(const Unit *unit, const char *header, GString *list)
{
    unsigned errors = 0;
    const unsigned count = libclang.getNumDiagnostics(unit->tree);
    for (unsigned i = 0; i < count; i++) {
        CXDiagnostic diagnostic = libclang.getDiagnostic(unit->tree, i);
        if (libclang.getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error &&
            errors++ < ERRORS_SHOWN) {
            const CXSourceLocation location = libclang.getDiagnosticLocation(diagnostic);
            CXFile file = NULL;
            unsigned line = 0;
            libclang.getExpansionLocation(location, &file, &line, NULL, NULL);
            g_autofree char *path = take_string(libclang.getFileName(file));
            g_autofree char *what = take_string(libclang.getDiagnosticSpelling(diagnostic));
            if (libclang.Location_isFromMainFile(location))
                g_string_append_printf(list, "\n  %s: at the end (is it cut short?): %s", header,
                                       what);
            else if (file)
                g_string_append_printf(list, "\n  %s:%u: %s", path, line, what);
            else
                g_string_append_printf(list, "\n  %s", what);
        }
        libclang.disposeDiagnostic(diagnostic);
    }
    if (errors > ERRORS_SHOWN)
        g_string_append_printf(list, "\n  and %u more", errors - ERRORS_SHOWN);
    return errors;
}

Unit *unit_parse(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                 GError **error)
{
    /* With no language given, try C and then C++; the nearer miss explains a failure. */
    const char *header = sources->headers->pdata[0];
    const bool c_name = g_str_has_suffix(header, ".h");
    const bool try[] = {profile->language == LANGUAGE_C ||
                            (profile->language == LANGUAGE_EITHER && c_name),
                        profile->language != LANGUAGE_C};
    g_autofree char *cause = NULL;
    unsigned fewest = G_MAXUINT;
    for (size_t i = 0; i < G_N_ELEMENTS(try); i++) {
        if (!try[i])
            continue;
        g_autoptr(Unit) unit = unit_new(profile, sources, flags, i == 1);
        do {
            if (!parse(unit, "\n", 1, CXTranslationUnit_DetailedPreprocessingRecord, error))
                return NULL;
        } while (profile->tier == TIER_USER && find_siblings(unit->tree, sources, unit->redirects));
        g_autoptr(GString) list = g_string_new(NULL);
        const unsigned errors = list_errors(unit, header, list);
        if (errors == 0 || sources->copies)
            return g_steal_pointer(&unit);
        if (errors < fewest) {
            fewest = errors;
            g_free(cause);
            cause = g_strdup(list->str);
        }
    }
    fail(error, header, "the header does not compile%s%s", cause,
         cause && strstr(cause, "file not found") ? "\n  name the folder that has it with -I DIR"
                                                  : "");
    return NULL;
}
