/* Built-in APIs give way to the tables that a user made of them first, and take from a user's
 * header only what they have. The tables are in stored/1.0.0/libraries. */
#include "outside.h"

/* The library's folders come first, so that a header of the same name would hide the user's. */
#define TODAY " -I \"$ROOT\"/runtime -I \"$ROOT\"/generated "
#define PROGRAM " -I own -isystem sdk " CONSUMERS "/yielding.c own/*.c "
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
    "mkdir inc && for h in gpuenum.h gpuenum_check.h gpuenum_table.h gpuenum.hpp; do "
        "(cd \"$ROOT\" && FOLDERS=$(printf 'runtime\\ngenerated') awk -f packaging/join.awk $h) >inc/$h; done && "
        "$CXX -std=c++11 -x c++ -I inc" STRICT PROGRAM STATIC,
    "\"$GEN\" generate nccl.ini gfx.ini -I sdk -o own && $CXX -std=c++11 -x c++" STRICT TODAY PROGRAM STATIC,
};
/* clang-format on */

START_TEST(a_users_own_tables_answer)
{
    unpack();
    must_run("%s", builds[_i]);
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
    must_run("\"$GEN\" check %s -o %s --fail-on wrong", folders[_i].inputs, folder);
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

/* The built-in API and the user's tables both know that release 1 had another number. */
START_TEST(a_renumbering_warns_unless_the_user_has_tables)
{
    must_run(
        "mkdir -p data/profiles && printf '[api]\\nname = toy\\nheaders = toy.h\\nversion = V\\n"
        "version-macros = V\\n[exclude v]\\nreason = v\\nconstants = V\\n' >toy.ini && "
        "sed 's/^name.*/&\\ntier = library\\nyields = true/' toy.ini >data/profiles/toy.ini");
    must_run(
        "export GPUENUM_DATA=data && for v in 1 2; do mkdir $v && "
        "printf '#define V %%s\\nenum mode { A = %%s };\\n' $v $v >$v/toy.h && "
        "\"$GEN\" generate toy -I $v -o lib || exit; done && for v in 1 2; do "
        "\"$GEN\" generate toy.ini -I $v -o own; done && \"$GEN\" generate toy.ini -I 1 -o old");
    write_file("main.cpp", "#include <gpuenum.hpp>\n#include <toy.h>\n"
                           "#ifdef OWN\n#include \"toy_tables.hpp\"\n#endif\n"
                           "const void *c = GPUENUM(mode), *cxx = gpuenum::name(A);\n");
    const char *compile = "$CXX -fsyntax-only -I \"$ROOT\"/runtime -I lib main.cpp";
    ck_assert_str_eq(must_run("%s -I 1 2>&1 | grep -c 'warning.*numbers mode diff'", compile),
                     "2\n");
    ck_assert_str_eq(must_run("%s -I 2 -DOWN -I own 2>&1", compile), "");
    ck_assert_str_eq(must_run("%s -I 1 -DOWN -I old 2>&1", compile), "");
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
    tcase_add_test(tests, a_renumbering_warns_unless_the_user_has_tables);
    return result;
}
