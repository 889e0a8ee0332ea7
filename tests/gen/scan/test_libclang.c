/* The oldest and the newest libclang that are tested give the same bytes, and a missing one is
 * named. */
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

/* The command that runs the generator with that libclang. */
static const char *generator_with(int release)
{
    const char *folder = keep(g_strdup_printf("/usr/lib/llvm-%d/lib", release));
    if (!g_file_test(keep(g_strconcat(folder, "/libclang.so", NULL)), G_FILE_TEST_EXISTS))
        skip(keep(g_strdup_printf("libclang %d is not installed", release)));
    const char *generator = keep(g_strdup_printf("LIBCLANG_PATH=%s \"$GEN\"", folder));
    write_file("which.h", "enum e { RELEASE = __clang_major__ };\n");
    assert_contains(
        must_run("%s generate which.h --asserts -o which && cat which/which.json", generator),
        keep(g_strdup_printf("\"value\": \"%d\"", release)));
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

/* clang-format off */
static const struct {
    const char *setup, *complaint;
} unusable[] = {
    {"true", "there is none in LIBCLANG_PATH=lib\n"},
    {"echo text >lib/libclang.so", "passed over lib/libclang.so: "},
    {"echo 'int x;' | cc -shared -xc - -o lib/libclang-9.so.1", "it is too old, or is not libclang"},
};
/* clang-format on */

START_TEST(without_libclang_it_says_what_to_install_and_still_reads_snapshots)
{
    must_run("mkdir lib && echo 'enum e { A };' >e.h && %s", unusable[_i].setup);
    const Result result = run("LIBCLANG_PATH=lib \"$GEN\" generate e.h -o out");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, unusable[_i].complaint);
    assert_contains(result.err, "conda install -c conda-forge clangdev");
    must_run("LIBCLANG_PATH=lib \"$GEN\" generate \"$ROOT\"/generated/cufft.json -o out");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, output_is_the_same_with_every_libclang, inputs);
    ADD_CASES(tests, without_libclang_it_says_what_to_install_and_still_reads_snapshots, unusable);
    return result;
}
