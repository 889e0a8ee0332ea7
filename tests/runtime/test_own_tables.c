/* A user's own tables of a built-in API come before the library's, and take from a user's header
 * only what that API lacks. The inputs are in stored/1.0.0/libraries. */
#include "outside.h"

/* The library's folders come first, so that a header of the same name would hide the user's. */
#define TODAY " -I \"$ROOT\"/runtime -I \"$ROOT\"/generated "
#define PROGRAM " -I own -isystem sdk " CONSUMERS "/own_tables.c own/*.c "
#define STATIC " -x none \"$LIB\""
#define SHARED " -x none \"$BUILD\"/libgpuenum.so -Wl,-rpath,\"$BUILD\""

static void unpack(void)
{
    must_run("cp -R \"$ROOT\"/tests/stored/1.0.0/libraries/. . && chmod -R u+w .");
}

/* clang-format off */
static const char *const builds[] = {
    "$CC -std=c99" STRICT TODAY PROGRAM STATIC,
    "$CC -std=c99 -DLIBRARY_FIRST" STRICT TODAY PROGRAM SHARED,
    "clang -std=c99 -DLIBRARY_FIRST" STRICT TODAY PROGRAM "-Wl,--whole-archive \"$LIB\" -Wl,--no-whole-archive",
    "$CXX -std=c++11 -x c++ -DLIBRARY_FIRST" STRICT TODAY PROGRAM STATIC,
    "clang++ -std=c++11 -x c++" STRICT TODAY PROGRAM SHARED,
    /* An install has all the built-in declarations inside gpuenum.h. */
    SHELL_SUPPORT "once install_once && $CXX -std=c++11 -x c++ -I \"$INSTALLED/include\"" STRICT PROGRAM STATIC,
    /* The folder on the include path is enough, and the order of linking does not matter. */
    "$CC -std=c99 -DLIBRARY_ALONE" STRICT TODAY "-Wl,--whole-archive \"$LIB\" -Wl,--no-whole-archive" PROGRAM,
    "$CXX -std=c++11 -x c++ -DLIBRARY_ALONE" STRICT TODAY PROGRAM STATIC,
};
/* clang-format on */

START_TEST(a_users_own_tables_answer)
{
    unpack();
    must_run("\"$GEN\" generate nccl.ini gfx.ini -I sdk -o own && %s", builds[_i]);
    ck_assert_str_eq(must_run("./a.out"), "ok\n");
}
END_TEST

START_TEST(a_users_tie_to_a_table_of_another_name_comes_first)
{
    unpack();
    write_file("main.cpp", "#include <gpuenum.hpp>\n#include <vulkan/vulkan.h>\n#include <cstdio>\n"
                           "#ifdef OWN\nGPUENUM_BIND(VkResult, cl_status)\n#endif\n"
                           "int main() { std::puts(gpuenum::name(VK_OWN_ERROR)); }\n");
    ck_assert_str_eq(must_run("for own in -DOWN -UOWN; do $CXX $own -I sdk" TODAY "main.cpp" STATIC
                              " && ./a.out; done"),
                     "CL_MEM_OBJECT_ALLOCATION_FAILURE\nVK_ERROR_DEVICE_LOST\n");
}
END_TEST

/* clang-format off */
static const struct {
    const char *inputs, *folder, *lost;
} folders[] = {
    {"nccl.ini gfx.ini -I sdk", "own", ""},
    {"sdk/nccl.h sdk/vulkan/vulkan.h", "plain", ""},
    {"sdk/app.h", "wrapped", "HSA_STATUS_OWN_FAULT HSA_STATUS_SUCCESS VK_OWN_ERROR VK_SUCCESS "},
};
/* clang-format on */

#define NAMES "jq -r '.types[].constants[] | select(.removed | not).name' %s/*.json | sort"

START_TEST(regenerating_loses_only_what_is_just_included_and_built_in)
{
    unpack();
    const char *folder = folders[_i].folder;
    must_run(NAMES " >before", folder);
    must_run("for verb in generate check; do \"$GEN\" $verb %s -o %s || exit; done",
             folders[_i].inputs, folder);
    ck_assert_str_eq(must_run(NAMES " | comm -3 before - | tr '\\n' ' '", folder),
                     folders[_i].lost);
}
END_TEST

START_TEST(only_keeps_the_named_types_with_all_that_joins_them)
{
    write_file("big.h",
               "enum result { FINE, ODDLY_NAMED };\nenum { LATE = 7 };\nenum { SIZE = 8 };\n"
               "enum old { OLD };\nenum other { OTHER };\n#define LIMIT 3\n");
    write_file("big.ini", "[api]\nname = big\nheaders = big.h\nonly = result new\n"
                          "[type result]\nconstants = LATE\n[type new]\nfrom = old\n");
    ck_assert_str_eq(
        must_run("\"$GEN\" dump big.ini --strict | jq -c '[.types[] | .name, .constants[].name]'"),
        "[\"new\",\"OLD\",\"result\",\"FINE\",\"ODDLY_NAMED\",\"LATE\"]\n");
}
END_TEST

/* The rule is the same for a core API. */
START_TEST(tables_from_a_newer_sdk_come_before_those_of_a_core_api)
{
    write_file("sdk/cuda.h", "#define CUDA_VERSION 99000\ntypedef enum cudaError_enum "
                             "{ CUDA_SUCCESS, CUDA_ERROR_INVALID_VALUE = 5555 } CUresult;\n");
    write_file("main.c", "#include <gpuenum.h>\n#include <stdio.h>\nint main(void) {\n"
                         "printf(\"%s %s\", gpuenum_cuda_name(5555), gpuenum_name("
                         "gpuenum_for_release(GPUENUM(CUresult), \"12.4\"), 1)); }\n");
    ck_assert_str_eq(must_run("\"$GEN\" generate cuda -I sdk -o own >&2 && $CC" TODAY
                              "-I own main.c own/*.c" STATIC " && ./a.out"),
                     "CUDA_ERROR_INVALID_VALUE CUDA_ERROR_INVALID_VALUE");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside(&tests);
    ADD_CASES(tests, a_users_own_tables_answer, builds);
    tcase_add_test(tests, a_users_tie_to_a_table_of_another_name_comes_first);
    ADD_CASES(tests, regenerating_loses_only_what_is_just_included_and_built_in, folders);
    tcase_add_test(tests, only_keeps_the_named_types_with_all_that_joins_them);
    tcase_add_test(tests, tables_from_a_newer_sdk_come_before_those_of_a_core_api);
    return result;
}
