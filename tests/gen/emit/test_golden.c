/* Every file that the generator writes for a small API, byte for byte.
 *
 * After a change that is meant, review the difference and copy the new files over the old. Their
 * names have a hyphen for the dot, as git ignores docs tables. */
#include "support.h"

#define FIXTURE "\"$ROOT/tests/fixtures/widget\""

START_TEST(a_small_api_gives_the_golden_files)
{
    must_run("\"$GEN\" generate --strict " FIXTURE "/widget.ini -o out && "
             "\"$GEN\" dump " FIXTURE "/widget.ini >out/dump.json && "
             "for file in out/*; do mv \"$file\" \"$(echo \"$file\" | tr . -)\"; done");
    const Result result = run("diff -ru " FIXTURE "/golden out");
    ck_assert_msg(result.status == 0, "%.4000s%s", result.out, result.err);
}
END_TEST

START_TEST(the_output_depends_on_neither_folder_nor_locale_nor_line_ends)
{
    must_run("\"$GEN\" generate " FIXTURE "/widget.ini -o first && mkdir 'a b' && "
             "for file in widget.h widget.ini; do sed 's/$/\\r/' " FIXTURE
             "/$file >\"a b/$file\"; done && "
             "cd 'a b' && LC_ALL=C TZ=UTC-14 \"$GEN\" generate widget.ini -o ../second");
    ck_assert_str_eq(run("diff -r first second 2>&1").out, "");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, a_small_api_gives_the_golden_files);
    tcase_add_test(tests, the_output_depends_on_neither_folder_nor_locale_nor_line_ends);
    return result;
}
