/* Nothing is left out of a user's tables, or taken for what it is not, without a word. */
#include "toy.h"

#define GENERATE_OWN "\"$GEN\" generate toy.ini -o out --strict"
#define API "[api]\nname = toy\nheaders = toy.h\n"
#define STATUS API "status = toy_status\n"
#define EXCLUDE "[exclude e]\nreason = r\nconstants = "
#define VERSION_MACRO "#define TOY_VERSION 3\n"

/* clang-format off */
static const struct {
    const char *header, *profile;
    int strictly;
    const char *said;
} wildcards[] = {
    {VERSION_MACRO "enum toy_status { OK, BAD_VERSION };", STATUS EXCLUDE "*_VERSION", 2,
     "warning: '*_VERSION' excludes BAD_VERSION, so toy_status has no name for 1"},
    {"enum toy_status { OK, BAD_VERSION, FULL };", STATUS EXCLUDE "*_VERSION", 2, "warning: '*_VERSION' excludes BAD_VERSION"},
    {VERSION_MACRO "#define E_OK 0\n#define E_BAD_VERSION 1", STATUS "[type toy_status]\nconstants = E_*\n" EXCLUDE "*_VERSION", 2, "excludes E_BAD_VERSION"},
    {VERSION_MACRO "/* Codes */\n#define E_OK 0\n#define E_BAD_VERSION 1", STATUS "[type toy_status]\nheading = Codes\n" EXCLUDE "*_VERSION", 2, "excludes E_BAD_VERSION"},
    {"enum toy_status { OK, STATUS_COUNT };", STATUS EXCLUDE "*_COUNT", 0, "toy.ini: '*_COUNT' excludes STATUS_COUNT"},
    {VERSION_MACRO "enum info { NAME, INFO_VERSION };", API EXCLUDE "*_VERSION", 0, "toy.ini: '*_VERSION' excludes INFO_VERSION"},
    {VERSION_MACRO "enum toy_status { OK, BAD_VERSION };", STATUS EXCLUDE "*_VERSION !BAD_VERSION", 0, NULL},
    {VERSION_MACRO "enum toy_status { OK, BAD_VERSION };", STATUS EXCLUDE "*_VERSION BAD_VERSION", 0, NULL},
    {VERSION_MACRO "enum toy_status { OK, OLD, BAD_VERSION = OLD };", STATUS EXCLUDE "*_VERSION", 0, NULL},
    {"#define toy_one 1\n/* Codes */\n#define toy_two 1\n#define TOY_OK 0", STATUS "[type toy_status]\nheading = Codes\n" EXCLUDE "toy_*", 0, NULL},
    {"enum info { NAME, INFO_COUNT };", API EXCLUDE "*_COUNT", 0, NULL},
};
/* clang-format on */

START_TEST(a_wildcard_that_takes_a_values_only_name_says_so)
{
    write_file("toy.h", keep(g_strconcat(wildcards[_i].header, "\n", NULL)));
    write_file("toy.ini", wildcards[_i].profile);
    const Result result = run(GENERATE_OWN);
    assert_status(result, wildcards[_i].strictly);
    if (wildcards[_i].said)
        assert_contains(result.err, wildcards[_i].said);
    else
        ck_assert_str_eq(result.err, "");
}
END_TEST

static const char variables[] = "enum mode { SLOW };\n"
                                "typedef unsigned long long ToyFlags64;\n"
                                "typedef ToyFlags64 ToyStageBits;\n"
                                "static const int TOY_LIMIT = 9;\n"
                                "static const ToyStageBits TOY_STAGE_TOP = 1;\n"
                                "static const ToyStageBits TOY_STAGE_COPY = 0x100000000ULL;\n"
                                "static int counter = 1;\n"
                                "extern const int elsewhere;\n"
                                "static const float ratio = 2;\n";

#define STAGES "TOY_STAGE_TOP=1,TOY_STAGE_COPY=4294967296"

/* clang-format off */
static const struct {
    const char *rules, *taken, *said;
} claims[] = {
    {"", "", "toy: left out 3 const variables, such as TOY_STAGE_TOP; a [type ToyStageBits] in toy.ini"},
    {"[type ToyStageBits]\nkind = flags\n", "ToyStageBits " STAGES, "left out 1 const variable, such as TOY_LIMIT; 'constants = TOY_LIMIT'"},
    {"flags = *Bits\n" EXCLUDE "TOY_LIMIT", "ToyStageBits " STAGES, NULL},
    {"[type stage]\nfrom = ToyStageBits\n" EXCLUDE "TOY_LIMIT", "stage " STAGES, NULL},
    {"[type stage]\nconstants = TOY_STAGE_*\n" EXCLUDE "TOY_LIMIT", "stage " STAGES, NULL},
    {"only = mode", "", NULL},
};
/* clang-format on */

START_TEST(a_const_variable_is_taken_if_a_rule_asks_and_else_is_counted)
{
    write_file("toy.h", variables);
    write_file("toy.ini", keep(g_strconcat(API, claims[_i].rules, NULL)));
    const Result result = run("\"$GEN\" dump toy.ini --strict >dump.json");
    assert_status(result, 0);
    if (claims[_i].said)
        assert_contains(result.err, claims[_i].said);
    else
        ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(
        must_run("jq -j '.types[] | select(.name != \"mode\") | .name + \" \" + "
                 "(.constants | map(.name + \"=\" + .value) | join(\",\"))' dump.json"),
        claims[_i].taken);
}
END_TEST

START_TEST(cxx_constants_count_too_even_with_no_profile)
{
    write_file("toy.hpp", "enum mode { SLOW };\nnamespace a { inline constexpr auto kOne = 1u; }\n"
                          "struct b { static constexpr int kTwo = 2; const int member = 3; };\n"
                          "template <class T> constexpr int kSize = sizeof(T);\n");
    assert_contains(must_run("\"$GEN\" generate toy.hpp -o out --strict 2>&1"),
                    "toy: left out 2 const variables, such as kOne");
}
END_TEST

static const char *const inputs[] = {"toy.h", "toy.ini"};

START_TEST(a_first_run_says_once_which_enums_look_like_flags)
{
    write_file("toy.h", "enum open { R = 1, W = 2, X = 4 };\nenum copy_flags { LATE = 1 };\n"
                        "enum size { S, M, L };\n#define B1 1\n#define B2 2\n#define B4 4\n");
    write_file("toy.ini", API EXCLUDE "B?");
    const Result first = run("\"$GEN\" generate %s -o out --strict", inputs[_i]);
    assert_status(first, 0);
    assert_contains(first.err, "look like flags, but are taken for enums, so a set of them has no "
                               "name: copy_flags open\n");
    ck_assert_str_eq(run("\"$GEN\" generate %s -o out", inputs[_i]).err, "");
}
END_TEST

static const struct {
    const char *until, *value, *said;
} untils[] = {
    {"banana", "7", "'until = banana' is not a release"},
    {"banana", "0", "'until = banana' is not a release"},
    {"3", "7", "'until = 3' is not a release before that of these headers, 3"},
    {"10.1", "7", "is not a release before"},
    {"2.9", "7", NULL},
};

START_TEST(an_old_value_must_be_from_an_earlier_release)
{
    write_file("toy.h", VERSION_MACRO "enum mode { SLOW };\n");
    write_file(
        "toy.ini",
        keep(g_strdup_printf(
            API "version = TOY_VERSION\n" EXCLUDE "TOY_VERSION\n"
                "[supplement old]\ntype = mode\nsource = s\nuntil = %s\nconstants = SLOW=%s\n",
            untils[_i].until, untils[_i].value)));
    const Result result = run(GENERATE_OWN);
    assert_status(result, untils[_i].said ? 2 : 0);
    if (untils[_i].said)
        assert_contains(result.err, untils[_i].said);
    must_run("\"$GEN\" generate toy.ini -o out");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_wildcard_that_takes_a_values_only_name_says_so, wildcards);
    ADD_CASES(tests, a_const_variable_is_taken_if_a_rule_asks_and_else_is_counted, claims);
    tcase_add_test(tests, cxx_constants_count_too_even_with_no_profile);
    ADD_CASES(tests, a_first_run_says_once_which_enums_look_like_flags, inputs);
    ADD_CASES(tests, an_old_value_must_be_from_an_earlier_release, untils);
    return result;
}
