/* `pip install`, each way into a fresh virtual environment outside the checkout. */
#include "outside.h"

#define PIP "CFLAGS=-O0 SKBUILD_CMAKE_BUILD_TYPE=None venv/bin/pip -q "
#define LIST_CHECKOUT "cd 'the checkout' && find . -path ./.git -prune -o -print | sort"

/* A checkout as `make generate` leaves it, with a version of its own and a user's file. It has one
 * API, to build quickly. */
static void furnish(void)
{
    must_run("python3 -m venv venv");
    if (run(PIP "download scikit-build-core -d backend").status != 0)
        skip("pip cannot reach scikit-build-core");
    copy_tree("the checkout");
    must_run(
        "sed -i '/define GPUENUM_VERSION /s/\".*\"/\"1.98.7\"/' 'the checkout'/runtime/gpuenum.h");
    must_run(
        "rm -r 'the checkout'/generated && \"$GEN\" generate cuda %s -o 'the checkout'/generated",
        include_options("cuda"));
    commit_tree("the checkout");
    must_run(
        "sed -n 's/^    X(T, [^\"]*\"\\([^\"\\\\]\\{60\\}\\).*/\\1/p' */generated/cuda_docs.def | "
        "grep ' .* .* .* ' >sentences && test $(wc -l <sentences) -gt 100 && "
        "cp sentences 'the checkout'/dump.json");
}

/* clang-format off */
static const char *const ways[] = {
    PIP "install './the checkout'",
    PIP "install \"git+file://$PWD/the%20checkout\"",
    PIP "wheel './the checkout' && " PIP "install --no-index gpuenum-1.98.7-py3-none-*.whl",
};
/* clang-format on */

START_TEST(pip_installs_the_command_and_nothing_of_the_vendors)
{
    furnish();
    const char *before = must_run(LIST_CHECKOUT);
    must_run("%s", ways[_i]);
    ck_assert_str_eq(must_run(LIST_CHECKOUT), before);
    must_run("rm -rf 'the checkout'");
    assert_contains(must_run("venv/bin/gpuenum 700"), "CUDA_ERROR_ILLEGAL_ADDRESS");
    ck_assert_str_eq(must_run("venv/bin/gpuenum --version"), "gpuenum 1.98.7\n");
    assert_contains(must_run("ls venv/lib/*/site-packages"), "gpuenum-1.98.7.dist-info");
    ck_assert_str_eq(must_run("find venv -name '*gpuenum*' ! -name '*.dist-info'"),
                     "venv/bin/gpuenum\n");
    ck_assert_int_eq(run("grep -qFf sentences venv/bin/gpuenum").status, 1);
}
END_TEST

START_TEST(the_sdist_builds_and_holds_nothing_of_the_vendors)
{
    furnish();
    must_run(PIP "install --no-index -f backend scikit-build-core && cd 'the checkout' && rm "
                 ".gitignore && ../venv/bin/python -c 'import scikit_build_core.build as backend; "
                 "backend.build_sdist(\"..\")'");
    must_run("tar -xzf gpuenum-1.98.7.tar.gz");
    ck_assert_int_eq(run("grep -rqFf sentences gpuenum-1.98.7").status, 1);
    must_run(PIP "install gpuenum-1.98.7.tar.gz");
    assert_contains(must_run("venv/bin/gpuenum 700"), "CUDA_ERROR_ILLEGAL_ADDRESS");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside("pip", &tests);
    ADD_CASES(tests, pip_installs_the_command_and_nothing_of_the_vendors, ways);
    tcase_add_test(tests, the_sdist_builds_and_holds_nothing_of_the_vendors);
    return result;
}
