/* What the Check suites share. Each test_*.c defines suite(), and is a program of its own that runs
 * from the root of the source tree. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <check.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

Suite *suite(void);

/* A suite with one test case, which gives each test an empty scratch folder. */
Suite *suite_with(TCase **tests);

#define ADD_CASES(tests, test, cases) tcase_add_loop_test(tests, test, 0, G_N_ELEMENTS(cases))

typedef struct {
    int status; /* the exit status, or 128 + a signal */
    const char *out, *err;
} Result;

/* Runs a shell command in the scratch folder, with these in its environment:
 *   $ROOT     the source tree               $BUILD    the build folder
 *   $GEN      gpuenum-gen                   $GPUENUM  the gpuenum command
 *   $CC $CXX  compilers, with the build's flags and gpuenum's include folders
 *   $LIB      libgpuenum.a                  $COMMON   a folder that all suites share
 * Strings from these functions last until the test ends. */
Result run(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Starts a command that uses the functions of support.sh. */
#define SHELL_SUPPORT ". \"$ROOT/tests/support.sh\" && "

/* The same as run, but fails the test unless the command succeeds. Returns its standard output. */
const char *must_run(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Frees a string when the test ends. */
const char *keep(char *text);

/* Names are relative to the scratch folder, unless they are absolute. */
const char *scratch_path(const char *name);
void write_file(const char *name, const char *text);
const char *read_file(const char *name);

/* An absolute path in the source tree. */
const char *source_path(const char *name);

/* Ends the test as skipped. In CI a skip is a failure. */
void skip(const char *why) G_GNUC_NORETURN;

/* Whether this is a release before the pin that could not be fetched. Archives drop those. */
bool release_is_gone(const char *sdk, const char *release);

/* The absolute folder of an SDK in the cache, with include/ inside. A NULL release means the pinned
 * one or, if that is gone, the newest in reach. Skips the test if it has not been fetched; even in
 * CI, if the release is gone. */
const char *sdk_folder(const char *sdk, const char *release);

/* The same, for a test that only the tables' own release can pass. */
const char *pinned_folder(const char *sdk);

/* The -I options for an API's pinned headers, quoted for the shell. Skips likewise. */
const char *include_options(const char *api);

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

#endif
