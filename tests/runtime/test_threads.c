/* Look-ups from many threads, under ThreadSanitizer. */
#include "support.h"

START_TEST(look_ups_from_many_threads_do_not_race)
{
    must_run("make -s -j2 -C \"$ROOT\" BUILD=\"$PWD/b\" CC=gcc CFLAGS=-fsanitize=thread "
             "\"$PWD/b/libgpuenum.a\" && "
             "gcc -fsanitize=thread -pthread -I\"$ROOT/runtime\" -I\"$ROOT/generated\" "
             "\"$ROOT/tests/programs/threads.c\" b/libgpuenum.a -o threads");
    /* Some kernels randomise addresses more widely than this sanitizer expects. */
    const char *start = run("setarch -R true").status == 0 ? "setarch -R" : "";
    ck_assert_str_eq(must_run("%s ./threads 2>&1", start), "");
    assert_contains(run("%s ./threads race", start).err, "data race");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, look_ups_from_many_threads_do_not_race);
    return result;
}
