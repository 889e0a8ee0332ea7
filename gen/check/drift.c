/* Compares a folder with what a run would put in it. */
#include "check/drift.h"

#include "base/read.h"
#include "base/text.h"
#include "check/answers.h"
#include "check/diff.h"
#include "emit/manifest.h"
#include "folder/copy.h"
#include "folder/ownership.h"

#include <string.h>

static void add_file_change(GPtrArray *changes, ChangeKind kind, const char *folder,
                            const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const bool wrong = kind == CHANGE_EDITED || kind == CHANGE_MISSING;
    changes_add(changes, (Change){.kind = kind, .wrong = wrong, .name = path});
}

/* The entries of a file's lists of types and constants, and where each table's index starts and
 * ends: all that decides a name. The rest is our wording or the C's spelling, which another release
 * of gpuenum may write differently. */
static char *answers_in(const char *text)
{
    static const char pattern[] =
        "(?|^ +(X_*\\(\\w+, [^,\\n]+, [^,\\n]+, [A-Z_]+)[^,\\n]*(, 0x\\w+, \\d+\\))"
        "|^ +(X_*\\(\\w+, \\d+u, .*\\))"
        "|^ +(X_\\(gpuenum_table_.*\\))"
        "|^ +(X_*\\([^,\\n)]+\\))"
        "|^GPUENUM_TABLE_\\((.*), \\w+_t(, -?\\d+, \\d+),)";
    static GRegex *kept;
    const GRegex *entry = text_regex(&kept, pattern, G_REGEX_MULTILINE | G_REGEX_RAW);
    GString *answers = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(entry, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        g_autofree char *joined = g_strjoinv("", parts + 1);
        g_string_append_printf(answers, "%s\n", joined);
    }
    return g_string_free(answers, false);
}

static bool answers_alike(const char *stored, const File *file)
{
    g_autofree char *theirs = answers_in(stored);
    g_autofree char *ours = file && file->text ? answers_in(file->text->str) : NULL;
    return ours && g_str_equal(theirs, ours);
}

typedef struct {
    const File *before;   /* the file as the stored snapshot gives it, or NULL */
    bool is_other_format; /* so it cannot be compared, and does not compile with today's runtime */
    bool is_explained;    /* the changes so far say why it is out of date */
} Stored;

/* A file that still answers as its snapshot says is merely out of date. */
static void check_file(const File *file, Stored known, const char *folder, GPtrArray *changes)
{
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    const bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *stored =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_text(path, NULL) : NULL;
    if (file->text ? g_strcmp0(stored, file->text->str) == 0 : !exists)
        return;
    if (whose_table(folder, file->name) == FILE_THEIRS) {
        if (file->text && !file->optional)
            add_file_change(changes, CHANGE_MISSING, folder, file->name);
        return;
    }
    if (file->optional && !(exists && file->text))
        return;
    const bool outdated =
        known.is_other_format ||
        (exists ? stored && *stored &&
                      (answers_alike(stored, known.before) || answers_alike(stored, file))
                : known.before && !known.before->text);
    if (file->optional || outdated) {
        if (!known.is_explained)
            add_file_change(changes, CHANGE_STALE, folder, file->name);
    } else {
        const ChangeKind kind = !exists      ? CHANGE_MISSING
                                : file->text ? CHANGE_EDITED
                                             : CHANGE_STRAY;
        add_file_change(changes, kind, folder, file->name);
    }
}

static bool is_other_format(const Update *update)
{
    return update->stored && !update->stored->has_editions;
}

/* Whether the changes from `first` on say why a file is out of date. */
static bool explains_files(const GPtrArray *changes, unsigned first)
{
    for (unsigned i = first; i < changes->len; i++)
        if (((const Change *)changes->pdata[i])->kind != CHANGE_NO_NOTE)
            return true;
    return false;
}

/* Compares the SDK with what the stored tables would answer in a program that is built with it. */
static void diff_answers(const Update *update, GPtrArray *changes)
{
    const Api *sdk = update->earlier ? update->earlier : update->api;
    g_autoptr(Answers) answers = update->stored->has_editions && !update->is_older
                                     ? answers_for(update->stored, sdk, update->stamp)
                                     : NULL;
    diff_apis(answers ? answers->api : update->stored, sdk,
              (DiffOptions){.is_past = update->earlier != NULL}, changes);
}

bool drift_is_incurable(const Update *update)
{
    if (!update->earlier)
        return false;
    g_autoptr(Answers) answers = answers_for(update->api, update->earlier, update->stamp);
    g_autoptr(GPtrArray) changes = changes_new();
    diff_apis(answers->api, update->earlier, (DiffOptions){.is_past = true}, changes);
    EACH (Change, change, changes)
        if (change->wrong)
            return true;
    return false;
}

/* `name` may be one that the type once had. */
static bool is_in_copy(const Recipe *recipe, const Api *api, const char *name)
{
    EACH (Type, type, api->types)
        if (g_str_equal(type->name, name) ||
            g_ptr_array_find_with_equal_func(type->former_names, name, g_str_equal, NULL))
            return copy_has_type(recipe, type);
    return false;
}

void drift_of_copy(const GPtrArray *updates, const Recipe *recipe, const char *folder,
                   GPtrArray *changes)
{
    EACH (Update, update, updates) {
        g_autoptr(GPtrArray) found = changes_new();
        g_autofree char *snapshot = g_strconcat(update->api->name, ".json", NULL);
        if (!update->stored) {
            add_file_change(changes, CHANGE_MISSING, folder, snapshot);
            continue;
        }
        diff_answers(update, found);
        /* Only gpuenum's maintainers can add a note. */
        EACH (Change, change, found)
            if (change->kind != CHANGE_NO_NOTE &&
                (!change->type || is_in_copy(recipe, update->api, change->type) ||
                 is_in_copy(recipe, update->stored, change->type)))
                changes_add(changes, *change);
    }
}

static void check_api(const Update *update, const char *folder, GPtrArray *changes)
{
    const unsigned earlier = changes->len;
    if (update->stored)
        diff_answers(update, changes);
    const bool explained = explains_files(changes, earlier);
    g_autoptr(GPtrArray) files = files_new();
    g_autoptr(GPtrArray) before = files_new();
    emit_api(update->api, update->notes, update->docs, files);
    if (update->stored)
        emit_api(update->stored, update->notes, DOCS_LEAVE, before);
    EACH (File, file, files)
        check_file(file,
                   (Stored){files_find(before, file->name), is_other_format(update), explained},
                   folder, changes);
}

/* Whether the generator wrote it for an API that the folder no longer has. */
static bool is_stray(const GPtrArray *apis, const char *folder, const char *name)
{
    EACH (Api, api, apis)
        if (is_file_of_api(name, api->name))
            return false;
    return has_our_banner(folder, name);
}

void drift_find(const GPtrArray *updates, const GPtrArray *neighbours, const Notes *notes,
                const char *folder, GPtrArray *changes)
{
    EACH (Update, update, updates)
        check_api(update, folder, changes);

    g_autoptr(GPtrArray) shared = files_new();
    updates_emit_shared(updates, neighbours, notes, folder, shared);
    EACH (File, file, shared) {
        const bool is_manifest = g_str_equal(file->name, MANIFEST_NAME);
        check_file(file,
                   (Stored){NULL, is_other_format(updates->pdata[0]),
                            is_manifest && explains_files(changes, 0)},
                   folder, changes);
    }

    static const char *const extensions[] = {".c", ".h", ".hpp", ".def", NULL};
    g_autoptr(GPtrArray) apis = updates_apis(updates, neighbours);
    g_auto(GStrv) names = read_folder(folder);
    for (char **name = names; *name; name++) {
        const char *extension = strrchr(*name, '.');
        if (**name != '.' && extension && g_strv_contains(extensions, extension) &&
            !files_find(shared, *name) && is_stray(apis, folder, *name))
            add_file_change(changes, CHANGE_STRAY, folder, *name);
    }
}

GString *drift_set_aside(const GPtrArray *changes)
{
    GString *commands = g_string_new(NULL);
    EACH (Change, change, changes) {
        if (change->kind != CHANGE_STRAY)
            continue;
        g_autoptr(GString) aside = g_string_new(change->name);
        do
            g_string_append(aside, ".stray");
        while (g_file_test(aside->str, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK));
        g_autofree char *from = g_shell_quote(change->name);
        g_autofree char *to = g_shell_quote(aside->str);
        g_string_append_printf(commands, "mv -n -- %s %s && ", from, to);
    }
    return commands;
}
