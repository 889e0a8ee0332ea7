/* Who hears of a rule or note that matches nothing, and the manual's CI job on an older SDK. */
#include "outside.h"

/* clang-format off */
static const struct {
    const char *edit, *warning;
} stale[] = {
    {"printf '[exclude x]\\nreason = x\\nconstants = CL_NONE_SUCH\\n' >>profiles/opencl.ini", "'CL_NONE_SUCH' matches nothing"},
    {"printf '[type cl_none_such]\\nkind = flags\\n' >>profiles/opencl.ini", "no type cl_none_such"},
    {"sed -i 's/^opencl *=.*/& CL_NONE_SUCH/' notes/success.ini", "opencl lack: CL_NONE_SUCH"},
};
/* clang-format on */

START_TEST(only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing)
{
    const char *older = sdk_folder("opencl", "2024.10.24");
    must_run(MAKE "install PREFIX=\"$PWD/prefix\" && cd prefix/share/gpuenum && %s",
             stale[_i].edit);
    for (int again = 0; again < 2; again++)
        must_run("prefix/bin/gpuenum-gen generate opencl -I '%s/include' --strict -o old", older);

    const Result own = run("prefix/bin/gpuenum-gen generate prefix/share/gpuenum/profiles/"
                           "opencl.ini -I '%s/include' -o own",
                           older);
    assert_contains(own.err, stale[_i].warning);

    /* What `make drift` runs, for this API alone. */
    must_run("mkdir -p tree/gen && cp -R \"$ROOT\"/gen/sdk tree/gen && echo opencl opencl "
             ">tree/gen/sdk/apis");
    const Result drift =
        run("export GEN=$PWD/prefix/bin/gpuenum-gen GENERATED=$PWD/pinned CACHE='%s/../..' && "
            "cd tree && gen/sdk/pinned.sh generate 2>&1 && gen/sdk/pinned.sh check --strict",
            sdk_folder("opencl", NULL));
    ck_assert_int_eq(drift.status, 2);
    assert_contains(drift.err, stale[_i].warning);
}
END_TEST

START_TEST(the_manuals_ci_job_passes_on_an_older_sdk_and_fails_on_a_renumbering)
{
    must_run("cp -R '%s' sdk", sdk_folder("opencl", "2023.02.06"));
    copy_tree("gpuenum");
    must_run(
        "sed -n '/^## Checking a vendored/,$p' \"$ROOT\"/docs/drift.md >page && "
        "sed -n 's/^\\$ //p' page | sh -e && mv gpuenum \"$(sed -n 's/^ *path: //p' page)\" && "
        "sed -n 's/^[ -]*run: //p' page >job");
    assert_lacks(read_file("page"), "vars.");

    /* The SDK stands where the generator looks first, and nothing is installed. */
    write_file("bin/sudo", "#!/bin/sh\n");
    must_run("chmod +x bin/sudo && cp bin/sudo bin/apt-get");
    const char *job = "env -u BUILD PATH=\"$PWD/bin:$PATH\" CUDA_PATH=\"$PWD/sdk\" CFLAGS=-O0 "
                      "MAKEFLAGS=-j2 sh -e job 2>&1";
    const char *log = must_run("%s", job);
    assert_contains(log, "/sdk/include");
    assert_lacks(log, "warning");

    must_run("sed -i 's/\\(define CL_INVALID_VALUE  *\\)-30/\\1-300/' sdk/include/CL/cl.h");
    const Result result = run("%s", job);
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "CL_INVALID_VALUE: -30 -> -300");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside("older_sdk", &tests);
    ADD_CASES(tests, only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing, stale);
    tcase_add_test(tests, the_manuals_ci_job_passes_on_an_older_sdk_and_fails_on_a_renumbering);
    return result;
}
