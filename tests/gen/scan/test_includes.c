/* Which copy of an included header is read, and whose its constants are. */
#include "toy.h"

static const char *types_of(const char *arguments)
{
    return must_run("\"$GEN\" dump --strict %s >dump.json 2>said || { cat said >&2; exit 1; }; "
                    "jq -rf \"$ROOT/tests/fixtures/outline.jq\" dump.json",
                    arguments);
}

/* clang-format off */
static const struct {
    const char *variable, *name, *options, *types;
} siblings[] = {
    {"C_INCLUDE_PATH", "types.h", "", "enum e: OWN=0\n"},
    {"CPATH", "types.h", "", "enum e: OWN=0\n"},
    {"C_INCLUDE_PATH", "lib/types.h", "", "enum e: OWN=0\n"},
    {"UNUSED", "types.h", "-I other", ""},
};
/* clang-format on */

START_TEST(a_header_gets_its_own_sibling_unless_told_otherwise)
{
    write_file("sdk/lib/api.h",
               keep(g_strdup_printf("#include <%s>\nenum a { A };\n", siblings[_i].name)));
    write_file("sdk/lib/types.h", "#include <stddef.h>\nenum e { OWN };\n");
    write_file("sdk/lib/stddef.h", "#error not the C library's\n");
    write_file(keep(g_strconcat("other/", siblings[_i].name, NULL)), "enum e { OTHER };\n");
    g_setenv(siblings[_i].variable, scratch_path("other"), true);
    ck_assert_str_eq(types_of(keep(g_strconcat("sdk/lib/api.h ", siblings[_i].options, NULL))),
                     keep(g_strconcat("enum a: A=0\n", siblings[_i].types, NULL)));
    assert_contains(read_file("said"), *siblings[_i].options ? "as -I asks" : "");
}
END_TEST

START_TEST(a_sibling_that_wraps_another_librarys_header_does_not_replace_it)
{
    write_file("lib/api.h", "#include <zip.h>\nenum a { A = ZIP };\n");
    write_file("lib/zip.h", "#pragma once\n#include <zip.h>\n");
    write_file("other/zip.h", "#define ZIP 7\n");
    g_setenv("C_INCLUDE_PATH", scratch_path("other"), true);
    ck_assert_str_eq(types_of("lib/api.h"), "enum a: A=7\n");
}
END_TEST

static void lay_beside(const char *sdk, const char *header)
{
    must_run("mkdir include && cp -Rs '%s'/include/* include", sdk_folder(sdk, NULL));
    write_file("include/mine.h",
               keep(g_strdup_printf("#include %s\n#include \"my_types.h\"\n", header)));
    write_file("include/my_types.h", "enum mine { MINE };\n");
}

/* clang-format off */
static const struct {
    const char *sdk, *header, *api, *type;
} included[] = {
    {"cuda", "\"cuda_runtime.h\"", "cudart", "cudaError_t"},
    {"cuda", "<driver_types.h>", "cudart", "cudaMemcpyKind"},
    {"cuda", "<library_types.h>", "cudart", "cudaDataType"},
    {"cuda", "<cuda.h>", "cuda", "CU_MEMHOSTALLOC_PORTABLE"},
    {"hip", "<hip/hip_runtime_api.h>", "hip", "hipError_t"},
    {"opencl", "<CL/opencl.h>", "opencl", "CL_SUCCESS"},
};
/* clang-format on */

START_TEST(what_a_built_in_api_owns_is_left_out)
{
    lay_beside(included[_i].sdk, included[_i].header);
    const char *types = types_of("include/mine.h -I include -D __HIP_PLATFORM_AMD__");
    assert_contains(types, "enum mine: MINE=0\n");
    assert_lacks(types, included[_i].type);
    assert_contains(read_file("said"),
                    keep(g_strdup_printf("of the built-in %s, whose", included[_i].api)));
}
END_TEST

START_TEST(a_built_in_apis_header_is_kept_if_it_is_asked_for)
{
    lay_beside("cuda", "<cuda_runtime_api.h>");
    assert_contains(types_of("include/cuda_runtime_api.h"), "status cudaError_t:");
    write_file("include/mine.ini", "[api]\nname = mine\nheaders = mine.h\nstatus = cudaError_t\n");
    assert_contains(must_run("\"$GEN\" dump include/mine.ini"), "cudaMemcpyKind");
}
END_TEST

START_TEST(a_copy_of_a_built_in_status_is_left_out_and_history_forgets_it)
{
    write_file("api.h", "#include \"loader.h\"\nenum mine { MINE };\n");
    write_file("loader.h", "typedef enum { CUDA_SUCCESS } CUresult;\nenum loader { LAZY };\n");
    must_run(
        "mkdir -p bare/profiles && GPUENUM_DATA=bare \"$GEN\" generate api.h --sdk api=1 -o out");
    assert_contains(read_file("out/api.json"), "CUresult");
    must_run("\"$GEN\" generate api.h --sdk api=2 -o out");
    assert_lacks(read_file("out/api.json"), "CUresult");
    assert_contains(read_file("out/api.json"), "LAZY");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_header_gets_its_own_sibling_unless_told_otherwise, siblings);
    tcase_add_test(tests, a_sibling_that_wraps_another_librarys_header_does_not_replace_it);
    ADD_CASES(tests, what_a_built_in_api_owns_is_left_out, included);
    tcase_add_test(tests, a_built_in_apis_header_is_kept_if_it_is_asked_for);
    tcase_add_test(tests, a_copy_of_a_built_in_status_is_left_out_and_history_forgets_it);
    return result;
}
