/* What a snapshot carries from one release to the next, and what programs see of it. */
#include "toy.h"

#define MODE "enum mode { SLOW, FAST };"

/* Generates releases 1, 2 and so on. Doing each a second time must change nothing. */
static void replay(const char *const *headers)
{
    for (int i = 0; headers[i]; i++) {
        generate_toy(i + 1, headers[i]);
        assert_contains(must_run(GENERATE), "out: 0 files changed");
    }
}

/* clang-format off */
static const struct {
    const char *headers[5];
    const char *snapshot, *history;
} pasts[] = {
    {{"enum mode { SLOW };", MODE, MODE}, "'FAST', 'value': '1', 'role': 'value', 'since': '2'}", "SINCE('mode', 'FAST', '2')"},
    {{MODE, "enum mode { SLOW };", "enum mode { SLOW };"}, "'FAST', 'value': '1', 'role': 'value', 'since': '1', 'removed': '2'}",
     "REMOVED('mode', 'FAST', '2')"},
    {{MODE, MODE, "enum mode { SLOW, FAST = 5 };", "enum mode { SLOW, FAST = 6 };"},
     "'since': '1', 'formerly': [{'value': '1', 'until': '2'}, {'value': '5', 'until': '3'}]}", "FORMERLY('mode', 'FAST', '2', '1')"},
    {{MODE, MODE, "enum mode { SLOW };", "enum mode { SLOW, FAST = 5 };"},
     "'value': '5', 'role': 'value', 'since': '1', 'formerly': [{'value': '1', 'until': '2'}]}", "FORMERLY('mode', 'FAST', '2', '1')"},
    {{"enum mode { SLOW };", MODE, "enum speed { SLOW, FAST };"}, "'speed', 'kind': 'enum', 'c_enum': true, 'former_names': ['mode']",
     "SINCE('speed', 'FAST', '2')"},
};
/* clang-format on */

static const char *with_double_quotes(const char *text)
{
    return keep(g_strdelimit(g_strdup(text), "'", '"'));
}

START_TEST(the_snapshot_carries_since_removed_and_formerly)
{
    replay(pasts[_i].headers);
    assert_contains(read_file("out/toy.json"), with_double_quotes(pasts[_i].snapshot));
    assert_contains(read_file("out/toy_history.def"), with_double_quotes(pasts[_i].history));
}
END_TEST

START_TEST(what_came_and_went_within_one_release_leaves_no_trace)
{
    generate_toy(1, MODE);
    generate_toy(2, MODE);
    const char *plain = contents_of("out");
    generate_toy(2, "enum mode { SLOW, FAST, TYPO }; enum typo { T };");
    generate_toy(2, MODE);
    ck_assert_str_eq(contents_of("out"), plain);
}
END_TEST

/* What GPUENUM(mode) says of the value 1 and of the name FAST. */
static const struct {
    const char *headers[5];
    const char *answer;
} answers[] = {
    {{MODE, "enum mode { SLOW };"}, "FAST retired, 1"},
    {{MODE, "enum mode { SLOW };", MODE}, "FAST current, 1"},
    {{MODE, "enum mode { SLOW, AUTO };"}, "AUTO current, 1"},
    {{MODE, "enum mode { SLOW };", "enum mode { SLOW = 1 };"}, "SLOW current, 1"},
    {{MODE, "enum mode { SLOW, AUTO };", "enum mode { SLOW };"}, "AUTO retired, 1"},
    {{"enum mode { QUICK = 1, FAST = 1 };", "enum mode { QUICK = 1 };"}, "QUICK current, 1"},
    {{"enum mode { QUICK = 1, FAST = 1 };", "enum mode { QUICK = 2 };"}, "FAST retired, 1"},
    {{"enum mode { SLOW, QUICK, FAST = 1 };", "enum mode { SLOW };"}, "QUICK retired, 1"},
    {{MODE, "enum speed { SLOW, FAST };"}, "FAST current, 1"},
    {{MODE, "enum speed { SLOW, FAST };", "enum pace { SLOW, FAST };"}, "FAST current, 1"},
    {{MODE, "enum speed { SLOW, FAST };", MODE}, "FAST current, 1"},
    {{MODE, "", ""}, "FAST retired, 1"},
    {{MODE, "enum speed { SLOW, FAST };", ""}, "FAST retired, 1"},
    {{"enum mode { A };", "enum speed { A };", "enum mode { FAST = 1 };"}, "FAST current, 1"},
};

START_TEST(old_constants_and_types_still_answer_unless_replaced)
{
    replay(answers[_i].headers);
    write_file("main.c",
               "#include \"out/toy_tables.c\"\n#include <stdio.h>\n"
               "int main(void) {\n"
               "    gpuenum_constant c; int64_t v;\n"
               "    if (!gpuenum_find(GPUENUM(mode), 1, &c)) return 1;\n"
               "    if (!gpuenum_parse(GPUENUM(mode), \"FAST\", &v)) return 2;\n"
               "    printf(\"%s %s, %d\", c.name, c.retired ? \"retired\" : \"current\", (int)v);\n"
               "}\n");
    ck_assert_str_eq(must_run("$CC -Wall -Werror main.c \"$LIB\" && ./a.out"), answers[_i].answer);
}
END_TEST

static const struct {
    int release;
    const char *header, *option, *cause;
} older[] = {
    {9, "enum mode { SLOW };", "", "these headers (9) are older than the tables in out (10)"},
    {0, "enum mode { SLOW, FAST, AUTO };", "--sdk toy=9", "these headers (9) are older"},
    {0, "enum mode { SLOW, FAST };", "", "say so with --sdk toy=VERSION"},
    {0, "enum mode { SLOW, NEVER_SEEN = 9 };", "", "to judge by the constants they lack"},
};

START_TEST(an_older_sdk_is_refused_with_the_way_out)
{
    generate_toy(10, "enum mode { SLOW, FAST, AUTO };");
    const char *before = contents_of("out");
    write_toy(older[_i].release, older[_i].header);
    const Result result = run(GENERATE " %s", older[_i].option);
    assert_status(result, 2);
    assert_contains(result.err, older[_i].cause);
    must_run("%s", keep(g_strdelimit(g_strdup(strstr(result.err, "folder: ") + strlen("folder: ")),
                                     "\n", '\0')));
    assert_contains(read_file("my-tables/toy.json"), "SLOW");
    ck_assert_str_eq(contents_of("out"), before);
}
END_TEST

START_TEST(headers_that_state_no_release_keep_the_stored_one_or_take_the_given_one)
{
    generate_toy(10, MODE);
    write_toy(0, "enum mode { SLOW, FAST, AUTO };");
    assert_contains(run(GENERATE).err, "keeping 10");
    write_toy(0, MODE);
    must_run(GENERATE " --sdk toy=11");
    assert_contains(read_file("out/toy_history.def"), "REMOVED(\"mode\", \"AUTO\", \"11\")");
}
END_TEST

START_TEST(a_lost_snapshot_is_pointed_out)
{
    generate_toy(1, MODE);
    assert_contains(run("rm out/toy.json && " CHECK).err, "restore it");
}
END_TEST

/* clang-format off */
static const struct {
    const char *command, *header, *renumbered, *others;
} compilers[] = {
#define IN_C                                                        \
    "gpuenum.h", "const gpuenum_type *a = GPUENUM(hipMemoryType);", \
        "const gpuenum_type *b = GPUENUM(hipError_t), *c = GPUENUM(hipGraphNodeType);"
#define IN_CXX                                                            \
    "gpuenum.hpp", "const char *a = gpuenum::name(hipMemoryTypeDevice);", \
        "const char *b = gpuenum::name(hipSuccess), *c = gpuenum::name(hipGraphNodeTypeHost);"
    {"gcc -x c", IN_C},
    {"clang -x c", IN_C},
    {"g++ -x c++", IN_C},
    {"clang++ -x c++", IN_C},
    {"g++ -x c++", IN_CXX},
    {"clang++ -x c++", IN_CXX},
};
/* clang-format on */

/* What the compiler says of a program that includes HIP's header and gpuenum's, in either order. */
static const char *warnings_for(int compiler, const char *release, bool hip_first, const char *code)
{
    const char *hip = "#include <hip/hip_runtime_api.h>\n";
    write_file("main.c",
               keep(g_strdup_printf("%s#include <%s>\n%s%s\n", hip_first ? hip : "",
                                    compilers[compiler].header, hip_first ? "" : hip, code)));
    return must_run(
        "%s -fsyntax-only -Wall -Wextra -D__HIP_PLATFORM_AMD__ -isystem %s/include "
        "-I \"$ROOT/runtime\" -I \"$ROOT/generated\" main.c 2>&1",
        compilers[compiler].command,
        keep(g_shell_quote(release ? sdk_folder("hip", release) : pinned_folder("hip"))));
}

START_TEST(only_a_type_that_the_programs_sdk_numbers_differently_warns)
{
    const char *renumbered = compilers[_i].renumbered;
    const char *warning = "numbers hipMemoryType differently";
    assert_contains(warnings_for(_i, "5.7.1", true, renumbered), warning);
    assert_contains(warnings_for(_i, "5.7.1", false, renumbered), warning);
    ck_assert_str_eq(warnings_for(_i, "5.7.1", true, compilers[_i].others), "");
    ck_assert_str_eq(warnings_for(_i, NULL, true, renumbered), "");
}
END_TEST

/* clang-format off */
static const struct {
    const char *sdk, *release, *type;
    bool differs;
} libraries[] = {
    {"cudss", "0.7.1",  "cudssConfigParam_t", true},
    {"cudss", "0.7.1",  "cudssStatus_t",      false},
    {"cudss", "0.8.0",  "cudssConfigParam_t", false},
    {"cudss", "0.8.0",  "cudssDataType_t",    true},
    {"npp",   "12.3.3", "NppStatus",          true},
    {"npp",   "13.1.2", "NppStatus",          true},
    {"npp",   "13.2.0", "NppStatus",          false},
};
/* clang-format on */

START_TEST(a_library_that_has_renumbered_warns_in_its_older_releases)
{
    const char *sdk = libraries[_i].sdk;
    write_file("main.c", keep(g_strdup_printf("#include <%s.h>\n#include <gpuenum.h>\n"
                                              "const gpuenum_type *a = GPUENUM(%s);\n",
                                              sdk, libraries[_i].type)));
    const char *said =
        must_run("$CC -fsyntax-only -isystem '%s/include' -isystem '%s/include' main.c 2>&1",
                 sdk_folder(sdk, libraries[_i].release), sdk_folder("cuda", NULL));
    check_contains(said, "differently from these tables", libraries[_i].differs, __FILE__,
                   __LINE__);
}
END_TEST

START_TEST(nothing_warns_without_an_sdk)
{
    write_file("main.c", "#include <gpuenum.h>\nconst gpuenum_type *a = GPUENUM(hipMemoryType);\n");
    ck_assert_str_eq(
        must_run("%s -fsyntax-only -Wall -Wextra -Wpedantic -Wundef -I \"$ROOT/runtime\" "
                 "-I \"$ROOT/generated\" main.c 2>&1",
                 compilers[_i].command),
        "");
}
END_TEST

/* clang-format off */
static const struct {
    const char *after;
    bool renamed;
} successors[] = {
    {"enum other { A, B, C };", true},
    {"enum other { A, B };", false},
    {"enum other { A, NEW };", false},
};
/* clang-format on */

START_TEST(a_type_is_renamed_only_if_most_of_it_moved)
{
    generate_toy(1, "enum mode { A, B, C, D };");
    generate_toy(2, successors[_i].after);
    check_contains(read_file("out/toy.json"), "former_names", successors[_i].renamed, __FILE__,
                   __LINE__);
}
END_TEST

Suite *suite(void)
{
    TCase *tests;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, the_snapshot_carries_since_removed_and_formerly, pasts);
    tcase_add_test(tests, what_came_and_went_within_one_release_leaves_no_trace);
    ADD_CASES(tests, old_constants_and_types_still_answer_unless_replaced, answers);
    ADD_CASES(tests, an_older_sdk_is_refused_with_the_way_out, older);
    tcase_add_test(tests, headers_that_state_no_release_keep_the_stored_one_or_take_the_given_one);
    tcase_add_test(tests, a_lost_snapshot_is_pointed_out);
    ADD_CASES(tests, only_a_type_that_the_programs_sdk_numbers_differently_warns, compilers);
    ADD_CASES(tests, a_library_that_has_renumbered_warns_in_its_older_releases, libraries);
    ADD_CASES(tests, nothing_warns_without_an_sdk, compilers);
    ADD_CASES(tests, a_type_is_renamed_only_if_most_of_it_moved, successors);
    return result;
}
