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
    {{"enum mode { SLOW };", MODE, MODE}, "'FAST', 'value': '1', 'role': 'value', 'since': '2'}", "SINCE('mode', 'FAST', '2', '')"},
    {{MODE, "enum mode { SLOW };", "enum mode { SLOW };"}, "'FAST', 'value': '1', 'role': 'value', 'since': '1', 'removed': '2'}",
     "REMOVED('mode', 'FAST', '2', '')"},
    {{MODE, MODE, "enum mode { SLOW, FAST = 5 };", "enum mode { SLOW, FAST = 6 };"},
     "'since': '1', 'formerly': [{'value': '1', 'until': '2'}, {'value': '5', 'until': '3'}]}", "FORMERLY('mode', 'FAST', '2', '1')"},
    {{MODE, MODE, "enum mode { SLOW };", "enum mode { SLOW, FAST = 5 };"},
     "'value': '5', 'role': 'value', 'since': '1', 'formerly': [{'value': '1', 'until': '2'}], "
     "'earlier': [{'until': '2', 'role': 'value'}, {'until': '3', 'absent': true}]}", "FORMERLY('mode', 'FAST', '2', '1')"},
    {{"enum mode { SLOW };", MODE, "enum speed { SLOW, FAST };"}, "'speed', 'kind': 'enum', 'c_enum': true, 'former_names': ['mode']",
     "SINCE('speed', 'FAST', '2', '')"},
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

static const char *const unplaceable[] = {"enum mode { SLOW, FAST };",
                                          "enum mode { SLOW, NEVER_SEEN = 9 };"};

START_TEST(older_headers_that_state_no_release_are_refused_with_the_way_out)
{
    generate_toy(10, "enum mode { SLOW, FAST, AUTO };");
    const char *before = contents_of("out");
    write_toy(0, unplaceable[_i]);
    const Result result = run(GENERATE);
    assert_status(result, 2);
    assert_contains(result.err, "name their release with --sdk toy=VERSION");
    must_run("%s", strstr(result.err, "folder: ") + strlen("folder: "));
    assert_contains(read_file("my-tables/toy.json"), "SLOW");
    ck_assert_str_eq(contents_of("out"), before);
    must_run(GENERATE " --sdk toy=9 && grep -q '\"sdk\": \"10\"' out/toy.json");
}
END_TEST

START_TEST(releases_give_the_same_history_in_any_order)
{
    const char *const *headers = answers[_i].headers;
    replay(headers);
    const char *in_order =
        must_run("jq -c '.releases, .types[].constants' out/toy.json && rm -r out");
    for (int i = (int)g_strv_length((char **)headers); i-- > 0;)
        generate_toy(i + 1, headers[i]);
    ck_assert_str_eq(must_run("jq -c '.releases, .types[].constants' out/toy.json"), in_order);
}
END_TEST

START_TEST(headers_that_state_no_release_keep_the_stored_one_or_take_the_given_one)
{
    generate_toy(10, MODE);
    write_toy(0, "enum mode { SLOW, FAST, AUTO };");
    assert_contains(run(GENERATE).err, "keeping 10");
    write_toy(0, MODE);
    must_run(GENERATE " --sdk toy=11");
    assert_contains(read_file("out/toy_history.def"), "REMOVED(\"mode\", \"AUTO\", \"11\", \"\")");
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
    ADD_CASES(tests, older_headers_that_state_no_release_are_refused_with_the_way_out, unplaceable);
    ADD_CASES(tests, releases_give_the_same_history_in_any_order, answers);
    tcase_add_test(tests, headers_that_state_no_release_keep_the_stored_one_or_take_the_given_one);
    tcase_add_test(tests, a_lost_snapshot_is_pointed_out);
    ADD_CASES(tests, a_type_is_renamed_only_if_most_of_it_moved, successors);
    return result;
}
