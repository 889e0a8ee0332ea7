/* What the Check suites share, and their main function. */
#include "support.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SKIPPED = 77 }; /* as in support.sh */

static char *scratch_root; /* removed by the parent, so also after a test that fails */
static char *scratch;
static GPtrArray *kept;

const char *keep(char *text)
{
    g_ptr_array_add(kept, text);
    return text;
}

static Result run_shell(const char *folder, const char *command)
{
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(folder, arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                           &status, NULL));
    return (Result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), keep(out),
                    keep(err)};
}

Result run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = keep(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return run_shell(scratch, command);
}

const char *must_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = keep(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    const Result result = run_shell(scratch, command);
    ck_assert_msg(result.status == 0, "exit status %d from: %.500s\n%.1000s%.2000s", result.status,
                  command, result.out, result.err);
    return result.out;
}

const char *scratch_path(const char *name)
{
    return keep(g_canonicalize_filename(name, scratch));
}

const char *source_path(const char *name)
{
    return keep(g_canonicalize_filename(name, NULL));
}

void write_file(const char *name, const char *text)
{
    g_mkdir_with_parents(keep(g_path_get_dirname(scratch_path(name))), 0777);
    g_remove(scratch_path(name)); /* GLib 2.74 does not truncate a file in this mode */
    ck_assert(g_file_set_contents_full(scratch_path(name), text, -1, G_FILE_SET_CONTENTS_NONE, 0666,
                                       NULL));
}

const char *read_file(const char *name)
{
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(scratch_path(name), &text, NULL, NULL), "cannot read %s",
                  name);
    return keep(text);
}

static G_GNUC_NORETURN void skip_even_in_ci(const char *why)
{
    printf("SKIP %s: %s\n", tcase_name(), why);
    fflush(stdout);
    _exit(0);
}

void skip(const char *why)
{
    const char *ci = getenv("CI");
    ck_assert_msg(!ci || !*ci, "cannot skip in CI: %s", why);
    skip_even_in_ci(why);
}

bool release_is_gone(const char *sdk, const char *release)
{
    return run(SHELL_SUPPORT "release_is_gone %s %s", sdk, release).status == 0;
}

static const char *folder_or_skip(Result result)
{
    if (result.status == SKIPPED)
        skip_even_in_ci(keep(g_strchomp(g_strdup(result.err))));
    ck_assert_msg(result.status == 0, "%s", result.err);
    return result.out;
}

const char *sdk_folder(const char *sdk, const char *release)
{
    return folder_or_skip(run(SHELL_SUPPORT "sdk_folder %s %s", sdk, release ? release : ""));
}

const char *pinned_folder(const char *sdk)
{
    return folder_or_skip(run(SHELL_SUPPORT "pinned_folder %s", sdk));
}

const char *include_options(const char *api)
{
    g_auto(GStrv) sdks =
        g_strsplit(must_run("cd \"$ROOT\" && . gen/sdk/common.sh && sdks_of %s", api), "\n", -1);
    const char *options = "";
    for (char **sdk = sdks; *sdk && **sdk; sdk++)
        options = keep(
            g_strdup_printf("%s -I %s/include", options, keep(g_shell_quote(pinned_folder(*sdk)))));
    return options;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    ck_assert_msg(text && (strstr(text, part) != NULL) == wanted,
                  "%s:%d: expected %s '%s' in:\n%.3000s", file, line,
                  wanted ? "to find" : "not to find", part, text ? text : "(NULL)");
}

static void set_up(void)
{
    kept = g_ptr_array_new_with_free_func(g_free);
    scratch = g_mkdtemp(g_build_filename(scratch_root, "XXXXXX", NULL));
    ck_assert_ptr_nonnull(scratch);
}

static void tear_down(void)
{
    g_clear_pointer(&kept, g_ptr_array_unref);
    g_clear_pointer(&scratch, g_free);
}

Suite *suite_with(TCase **tests)
{
    Suite *result = suite_create("suite");
    *tests = tcase_create("tests");
    tcase_add_checked_fixture(*tests, set_up, tear_down);
    tcase_set_timeout(*tests, 600);
    suite_add_tcase(result, *tests);
    return result;
}

int main(void)
{
    if (!getenv("GEN")) {
        fputs("Run the suites with tests/run.sh, or with 'make test'.\n", stderr);
        return EXIT_FAILURE;
    }
    check_set_max_msg_size(1 << 14);
    scratch_root = g_dir_make_tmp("gpuenum-test-XXXXXX", NULL);
    SRunner *runner = srunner_create(suite());
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    char *removal[] = {"rm", "-rf", scratch_root, NULL};
    g_spawn_sync(NULL, removal, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
    g_free(scratch_root);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
