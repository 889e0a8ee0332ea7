/* The oldest and the newest libclang that are tested give the same bytes. */
#include "support.h"

static const int releases[] = {14, 19};

/* clang-format off */
static const struct {
    const char *input;
    bool is_built_in;
} inputs[] = {
    {"cuda", true},
    {"cudart", true},
    {"hip", true},
    {"opencl", true},
    {"rocsparse", true},
    {"numbers.h", false},
    {"scopes.hpp", false},
    {"widget/widget.ini", false},
};
/* clang-format on */

/* Builds a generator once, beside the one under test, and returns its path for the shell. */
static const char *generator_with(int release)
{
    const char *llvm = keep(g_strdup_printf("/usr/lib/llvm-%d", release));
    if (!g_file_test(keep(g_strconcat(llvm, "/include/clang-c/Index.h", NULL)), G_FILE_TEST_EXISTS))
        skip(keep(g_strdup_printf("libclang %d is not installed", release)));
    const char *folder = keep(g_strdup_printf("\"$BUILD/llvm-%d\"", release));
    must_run("cd \"$ROOT\" && make -s gen CC=cc CFLAGS=-O0 LLVM=%s BUILD=\"$(realpath -m "
             "--relative-to=. %s)\"",
             llvm, folder);
    const char *generator = keep(g_strconcat(folder, "/gpuenum-gen", NULL));
    assert_contains(must_run("readelf -d %s", generator),
                    keep(g_strdup_printf("libclang-%d", release)));
    return generator;
}

START_TEST(output_is_the_same_with_every_libclang)
{
    const char *input = inputs[_i].input;
    const char *arguments = inputs[_i].is_built_in
                                ? keep(g_strconcat(input, include_options(input), NULL))
                                : keep(g_strconcat("\"$ROOT\"/tests/fixtures/", input, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(releases); i++)
        must_run("%s generate %s -o out%zu", generator_with(releases[i]), arguments, i);
    const Result result = run("diff -r out0 out1");
    ck_assert_msg(result.status == 0, "%s:\n%.3000s", input, result.out);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, output_is_the_same_with_every_libclang, inputs);
    return result;
}
