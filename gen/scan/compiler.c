/* Reads a user's headers as their own compiler does, where that is not as libclang does.
 *
 * The system's headers compile only if they are told truly that this is clang. So the user's files
 * are read again from copies in which __GNUC__ is spelt $_GNUC__, and so on for each macro that a
 * compiler defines, and those names are given the values that the user's compiler reports. */
#include "scan/compiler.h"

#include "base/message.h"
#include "base/read.h"
#include "scan/constants.h"

#include <string.h>
#include <unistd.h>

#define RESERVED "\\b_[_A-Z]\\w*"
#define QUERY "^__has_(\\w*attribute|builtin|feature|extension)$"
/* The preprocessor would reject an operator there. */
#define LONE_ARGUMENT \
    "\\(\\h*(?!(?:defined|compl|(?:bit)?(?:and|x?or|not)(?:_eq)?)\\b)([A-Za-z_]\\w*)\\h*\\)"
/* Nearly every C header has these lines, and they change no constant. */
#define LINKAGE                                                                               \
    "#\\h*if(?:def| defined)\\W{1,3}__cplusplus.*\\R\\s*(?:extern\\s*\"C\"\\s*\\{|\\};?)\\h*" \
    "(?:/[*/].*)?\\s*#\\h*endif.*"

/* The files that are the user's, and the reserved names that they mention. */
typedef struct {
    GHashTable *texts; /* path -> GString */
    GHashTable *names; /* name -> whether it is called, like a function */
    GHashTable *asked; /* the words that might be given to __has_attribute or the like */
} Mentions;

static void string_free(void *text)
{
    g_string_free(text, true);
}

static GHashTable *new_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

/* Maps each match's first group, if any, to whether the second one ever matched with it. */
static void collect(const char *pattern, const char *text, GHashTable *words)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const int groups = g_match_info_get_match_count(match);
        char *word = groups > 1 ? g_match_info_fetch(match, 1) : NULL;
        if (word)
            g_hash_table_insert(words, word, groups > 2 ? words : g_hash_table_lookup(words, word));
    }
}

/* Adds the scan's files, and says whether any was new. */
static bool add_files(Mentions *mentions, const Scan *scan)
{
    const unsigned before = g_hash_table_size(mentions->texts);
    EACH (char, path, scan->project) {
        GString *text =
            g_hash_table_contains(mentions->texts, path) ? NULL : read_bytes(path, NULL);
        if (!text)
            continue;
        g_hash_table_insert(mentions->texts, g_strdup(path), text);
        collect(LINKAGE "|(" RESERVED ")(\\()?", text->str, mentions->names);
        if (strstr(text->str, "__has_"))
            collect(LONE_ARGUMENT, text->str, mentions->asked);
    }
    return g_hash_table_size(mentions->texts) > before;
}

bool compiler_run(char **compiler, const char *const *options, const char *code, char **printed)
{
    g_autofree char *path = NULL;
    const int file = g_file_open_tmp("gpuenum-XXXXXX", &path, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)compiler);
    g_strv_builder_addv(builder, (const char **)options);
    g_strv_builder_add(builder, path);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autofree char *out = NULL;
    g_autofree char *errors = NULL;
    int status = -1;
    if (file >= 0 && write(file, code, strlen(code)) == (ssize_t)strlen(code))
        g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &errors, &status,
                     NULL);
    if (file >= 0) {
        close(file);
        unlink(path);
    }
    *printed = g_strdup(status == 0 ? out : errors ? errors : "");
    return status == 0;
}

static const char *compiler_name(bool is_cxx)
{
    const char *const names[] = {is_cxx ? g_getenv("CXX") : NULL, g_getenv("CC")};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && *names[i])
            return names[i];
    return is_cxx ? "c++" : "cc";
}

static GStrv compiler_command(const Profile *profile, const Sources *sources,
                              const GPtrArray *flags, const Scan *scan)
{
    GPtrArray *command = g_ptr_array_new();
    g_auto(GStrv) words = NULL;
    g_shell_parse_argv(compiler_name(scan->is_cxx), NULL, &words, NULL);
    for (char **word = words; word && *word; word++)
        g_ptr_array_add(command, g_strdup(*word));
    g_ptr_array_add(command, g_strdup(scan->is_cxx ? "-xc++" : "-xc"));
    g_ptr_array_add(command, g_strdup("-w"));
    for (char **define = profile->defines; *define; define++)
        g_ptr_array_add(command, g_strconcat("-D", *define, NULL));
    EACH (char, flag, flags)
        g_ptr_array_add(command, g_strdup(flag));
    Sources folders = *sources;
    folders.searched_last = scan->took_siblings ? NULL : sources->searched_last;
    sources_add_folders(&folders, command);
    g_ptr_array_add(command, NULL);
    return (GStrv)g_ptr_array_free(command, false);
}

/* The compiler's macros as lines of #define, or NULL if it cannot be run. Among them is one such as
 * gpuenum__has_builtin_foo for each query that it answers with yes. */
static char *ask_compiler(char **compiler, const Mentions *mentions)
{
    g_autoptr(GString) code = g_string_new(NULL);
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(mentions->names, NULL);
    g_autofree char **words = (char **)g_hash_table_get_keys_as_array(mentions->asked, NULL);
    for (char **name = names; *name; name++) {
        if (!g_regex_match_simple(QUERY, *name, 0, 0))
            continue;
        g_string_append_printf(code, "#ifdef %s\n#define gpuenum%s(x) gpuenum%s_##x\n", *name,
                               *name, *name);
        for (char **word = words; *word; word++)
            g_string_append_printf(
                code, "#ifndef %s\n#if %s(%s)\n#define gpuenum%s_%s 1\n#endif\n#endif\n", *word,
                *name, *word, *name, *word);
        g_string_append(code, "#endif\n");
    }
    g_autofree char *macros = NULL;
    return compiler_run(compiler, (const char *[]){"-E", "-dM", NULL}, code->str, &macros)
               ? g_strconcat("\n", macros, NULL)
               : NULL;
}

/* Gives the renamed macros the compiler's definitions, and adds their names to `renamed`. */
static void define_as_compiler(const char *macros, const Mentions *mentions, GHashTable *renamed,
                               GPtrArray *flags)
{
    g_auto(GStrv) lines = g_strsplit(macros, "\n#define ", -1);
    for (char **line = lines + 1; *line; line++) {
        const bool is_ours = g_str_has_prefix(*line, "gpuenum__has_");
        const char *start = *line + (is_ours ? strlen("gpuenum") : 0);
        g_autofree char *name = g_strndup(start, strcspn(start, "( "));
        (*line)[strcspn(*line, " ")] = '=';
        if (g_hash_table_contains(mentions->names, name)) {
            g_ptr_array_add(flags, g_strconcat("-D$", start + 1, NULL));
            g_hash_table_add(renamed, g_steal_pointer(&name));
        } else if (is_ours) {
            g_ptr_array_add(flags, g_strconcat("-D", *line, NULL));
        }
    }
}

/* With no compiler to ask, they get those of one that is as unlike libclang as can be: the newest
 * GCC that there will ever be, which gives the opposite answer to every query. */
static void define_as_stranger(const char *name, bool is_called, GPtrArray *flags)
{
    if (is_called)
        g_ptr_array_add(flags, g_strdup_printf("-D$%s(...)=!%s(__VA_ARGS__)", name + 1, name));
    else if (!strstr(name, "clang") && !strstr(name, "llvm"))
        g_ptr_array_add(flags, g_strdup_printf("-D$%s=999999", name + 1));
}

static gboolean rename_match(const GMatchInfo *match, GString *text, void *renamed)
{
    g_autofree char *name = g_match_info_fetch(match, 0);
    if (g_hash_table_contains(renamed, name))
        *name = '$';
    g_string_append(text, name);
    return false;
}

/* Scans the headers with the compiler's `macros`, or if that is NULL with a stranger's. Gives NULL
 * if they mention no macro that this would change. */
static Scan *scan_renamed(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                          const Scan *plain, const Mentions *mentions, const char *macros)
{
    g_autoptr(GHashTable) renamed = new_table(NULL);
    g_autoptr(GPtrArray) all_flags = g_ptr_array_new_with_free_func(g_free);
    EACH (char, flag, flags)
        g_ptr_array_add(all_flags, g_strdup(flag));
    if (macros)
        define_as_compiler(macros, mentions, renamed, all_flags);
    GHashTableIter each;
    g_hash_table_iter_init(&each, mentions->names);
    for (void *name, *is_called; g_hash_table_iter_next(&each, &name, &is_called);) {
        void *is_predefined = NULL;
        const bool is_query = g_regex_match_simple(QUERY, name, 0, 0);
        const bool is_defined =
            g_hash_table_lookup_extended(plain->outside, name, NULL, &is_predefined) || is_query;
        const bool names_compiler = g_regex_match_simple(
            "^__(GNU[CG]|has_|STDC_VERSION|cplusplus|cpp_)|clang|llvm", name, 0, 0);
        if (macros ? is_predefined || is_query : is_defined && names_compiler)
            g_hash_table_add(renamed, g_strdup(name));
        if (!macros && is_defined && names_compiler)
            define_as_stranger(name, is_called || is_query, all_flags);
    }
    if (g_hash_table_size(renamed) == 0)
        return NULL;

    g_autoptr(GHashTable) copies = new_table(g_free);
    g_autoptr(GRegex) reserved = g_regex_new(RESERVED, G_REGEX_RAW, 0, NULL);
    g_hash_table_iter_init(&each, mentions->texts);
    for (void *path, *text; g_hash_table_iter_next(&each, &path, &text);)
        g_hash_table_insert(copies, g_strdup(path),
                            g_regex_replace_eval(reserved, ((GString *)text)->str, -1, 0, 0,
                                                 rename_match, renamed, NULL));
    Sources copied = *sources;
    copied.copies = copies;
    Profile alike = *profile;
    alike.language = plain->is_cxx ? LANGUAGE_CXX : LANGUAGE_C;
    Scan *scan = scan_headers(&alike, &copied, all_flags, NULL);
    for (unsigned i = 0; scan && i < scan->constants->len; i++) {
        char *name = ((Found *)scan->constants->pdata[i])->name;
        *name = g_str_has_prefix(name, "$_") ? '_' : *name;
    }
    return scan;
}

static bool mentions_outside_macro(const Mentions *mentions, const Scan *scan)
{
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(mentions->names, NULL);
    for (char **name = names; *name; name++)
        if (g_hash_table_contains(scan->outside, *name) || g_str_has_prefix(*name, "__has_"))
            return true;
    return false;
}

/* The headers in one language. Sets *tests_language if they mention __cplusplus. */
static Scan *scan_language(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                           bool *tests_language, GError **error)
{
    Scan *scan = scan_headers(profile, sources, flags, error);
    if (!scan)
        return NULL;
    g_autoptr(GHashTable) texts = new_table(string_free);
    g_autoptr(GHashTable) names = new_table(NULL);
    g_autoptr(GHashTable) asked = new_table(NULL);
    Mentions mentions = {texts, names, asked};
    add_files(&mentions, scan);
    if (g_hash_table_size(names) == 0 && !g_getenv("CC") && !g_getenv("CXX"))
        return scan;

    g_auto(GStrv) compiler = compiler_command(profile, sources, flags, scan);
    g_autofree char *macros = NULL;
    g_autoptr(Scan) other = NULL;
    do { /* the compiler's branches may include more files */
        g_clear_pointer(&other, scan_free);
        g_free(macros);
        macros = ask_compiler(compiler, &mentions);
        other = scan_renamed(profile, sources, flags, scan, &mentions, macros);
    } while (other && add_files(&mentions, other));
    *tests_language = g_hash_table_contains(names, "__cplusplus");
    if (!macros) {
        if (other)
            scan_mark_doubts(scan, other, DOUBT_COMPILER);
        return scan;
    }
    const bool has_other_target = !strstr(macros, " __x86_64__ ") || !strstr(macros, " __LP64__ ");
    const bool needs_confirming =
        other || has_other_target || mentions_outside_macro(&mentions, scan);
    if (other && !scan_has_same_constants(scan, other)) {
        scan_free(scan);
        scan = g_steal_pointer(&other);
        scan->follows_compiler = true;
    }
    scan->compiler = needs_confirming ? g_steal_pointer(&compiler) : NULL;
    return scan;
}

Scan *scan_as_compiler(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                       GError **error)
{
    bool tests_language = false;
    Scan *scan = scan_language(profile, sources, flags, &tests_language, error);
    if (!scan)
        return NULL;
    if (scan->follows_compiler)
        say("%s: its constants depend on the compiler, and are those of '%s'; %s names another, "
            "with any options",
            profile->name, compiler_name(scan->is_cxx), scan->is_cxx ? "CXX" : "CC");
    if (tests_language && !scan->is_cxx && profile->language == LANGUAGE_EITHER) {
        Profile cxx = *profile;
        cxx.language = LANGUAGE_CXX;
        g_autoptr(Scan) as_cxx = scan_language(&cxx, sources, flags, &tests_language, NULL);
        if (as_cxx)
            scan_mark_doubts(scan, as_cxx, DOUBT_LANGUAGE);
    }
    /* A header alone has many macros that are only facts about the compiler. */
    for (unsigned i = scan->constants->len; profile->is_plain && i-- > 0;) {
        const Found *found = scan->constants->pdata[i];
        if (found->doubt && !found->parent) {
            say("%s: left out %s, whose value depends on the compiler or the language",
                profile->name, found->name);
            g_ptr_array_remove_index(scan->constants, i);
        }
    }
    return scan;
}
