/* Whether the generator wrote a file, and so may replace it. */
#include "folder/ownership.h"

#include "base/read.h"
#include "emit/files.h"
#include "model/snapshot.h"
#include "vendor/text.h"

#include <string.h>

typedef bool Recogniser(const char *path, const char *text);

static Ownership whose(const char *path, Recogniser *is_ours)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) ? FILE_THEIRS
                                                                              : FILE_ABSENT;
    g_autoptr(GString) bytes = read_bytes(path, NULL);
    return bytes && (bytes->len == 0 || is_ours(path, bytes->str)) ? FILE_OURS : FILE_THEIRS;
}

static bool has_banner(G_GNUC_UNUSED const char *path, const char *text)
{
    return strstr(text, FILE_BANNER) != NULL;
}

static bool is_snapshot(const char *path, G_GNUC_UNUSED const char *text)
{
    g_autoptr(Api) snapshot = snapshot_read(path, NULL);
    return snapshot != NULL;
}

Ownership whose_table(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return whose(path, g_str_has_suffix(name, ".json") ? is_snapshot : has_banner);
}

bool has_our_banner(const char *folder, const char *name)
{
    const char *text = text_of_file(folder, name);
    const char *end = text ? strstr(text, "*/") : NULL;
    return end && g_str_has_prefix(text, "/*") && g_strstr_len(text, end - text, FILE_BANNER);
}

/* The target may have been spelt from another working folder, so only its last part counts. */
static bool is_own_rule(const char *path, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, " \\\n  /", -1);
    g_autoptr(GString) target = g_string_new(parts[0]);
    g_string_replace(target, "\\ ", " ", 0);
    g_string_replace(target, "\\#", "#", 0);
    g_string_replace(target, "$$", "$", 0);
    g_autofree char *named = g_path_get_basename(target->str);
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *expected = g_strconcat(base, ":", NULL);
    g_autofree char *line = g_strjoinv("", parts);
    return g_str_equal(named, expected) && strcspn(line, "\n") + 1 == strlen(line);
}

Ownership whose_depfile(const char *path)
{
    return whose(path, is_own_rule);
}
