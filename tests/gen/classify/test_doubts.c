/* Warnings about a kind or a type that was guessed, and the profile lines that settle them. */
#include "toy.h"

#define GENERATE_OWN "\"$GEN\" generate toy.ini -o out --strict"

static const char profile[] = "[api]\nname = toy\nheaders = toy.h\nflags = ~*_options\n"
                              "[headings]\ntypes = ^(toy_\\w+)\ngroup = ^(toy_\\w+)\n"
                              "[type toy_open_flags]\nkind = flags\nconstants = TOY_OPEN_*\n"
                              "[exclude guards]\nreason = Not constants.\nconstants = ~toy_*\n";

static const char first_release[] =
    "typedef unsigned toy_work_info, toy_version;\n"
    "#define TOY_OPEN_READ 1\n#define TOY_OPEN_WRITE 2\n"
    "/* toy_work_info */\n"
    "#define TOY_WORK_A 0x1000\n#define TOY_WORK_B 0x1001\n#define TOY_WORK_C 0x1002\n";

#define ACME "/* toy_acme_one */\n#define toy_acme_one 1\n#define TOY_ACME 7\n"

/* What the next release adds; why it is in doubt, if it is; and the section and line that settle
 * it. */
/* clang-format off */
static const struct {
    const char *added, *why, *section, *line;
} cases[] = {
    {"enum toyCopyFlags { COPY_NONE, COPY_LATE };", "its name says flags", "[type toyCopyFlags]", "kind = flags"},
    {"enum copy_mask { COPY_NONE, COPY_LATE };", "its name says flags", "[type copy_mask]", "kind = enum"},
    {"enum copy { copyFlagNone, copyFlagLate };", "constants say flags", "[type copy]", "kind = flags"},
    {"enum copy { A = 1, B = 2, C = 4 };", "separate bits", "[type copy]", "kind = flags"},
    {"enum copy { A = 1, B = 2, C = 8, ALL = 11 };", "separate bits", "[type copy]", "kind = enum"},
    {"enum copy_options { A, B, C, D, E, F };", "count up", "[type copy_options]", "kind = enum"},
    {"/* toy_version */\n/* Sizes */\n#define TOY_UUID_SIZE 16", "another comment", "[type sizes]", "constants = TOY_UUID_SIZE"},
    {"#define TOY_UUID 0x1003", "name is unlike", "[type toy_work_info]", "constants = TOY_UUID"},
    {"#define TOY_WORK_SIZE 16", "far below", "[exclude sizes]\nreason = Sizes.", "constants = TOY_WORK_SIZE"},
    {"#define TOY_OPEN_LIMIT 100", "neither one bit", "[exclude sizes]\nreason = Sizes.", "constants = TOY_OPEN_LIMIT"},
    {ACME "#define TOY_BOTH (TOY_OPEN_READ \\\n| TOY_OPEN_WRITE)", "a set of flags", "[type sets]", "constants = TOY_BOTH"},
    {"/* toy_workinfo */\n#define TOY_WORK_D 0x1003", "may misspell toy_work_info", "[type toy_work_info]", "from = toy_workinfo"},
    {ACME "/* toy_job_query */\n#define TOY_JOB 1", "may misspell a type", "[type toy_work_info]", "from = toy_job_query"},
    {"enum flagship { A, B, C, D, E };", NULL, NULL, NULL},
    {"enum size { A = 1, B = 2, C = 4, D = 100 };", NULL, NULL, NULL},
    {"enum copy_options { NONE, READ, WRITE, BOTH };", NULL, NULL, NULL},
    {"/* Since 2.0 */\n#define TOY_WORK_D 0x1003", NULL, NULL, NULL},
    {"#define TOY_OPEN_BOTH 3\n#define TOY_OPEN_LATE 64\n#define TOY_OPEN_ALL 0xffffffff", NULL, NULL, NULL},
    {ACME "/* toy_acme_two */\n#define TOY_TWO 2", NULL, NULL, NULL},
};
/* clang-format on */

static void write_release(const char *added)
{
    write_file("toy.ini", profile);
    write_file("toy.h", keep(g_strconcat(first_release, added, "\n", NULL)));
}

START_TEST(a_new_guess_in_doubt_warns_until_the_line_that_it_names_is_added)
{
    write_release("");
    must_run(GENERATE_OWN);
    write_release(cases[_i].added);
    if (cases[_i].why) {
        const Result result = run(GENERATE_OWN);
        assert_status(result, 2);
        assert_contains(result.err, "toy.ini: warning: ");
        assert_contains(result.err, cases[_i].why);
        assert_contains(result.err, keep(g_strdup_printf("'%s'", cases[_i].line)));
        write_file("toy.ini",
                   keep(g_strdup_printf("%s%s\n%s\n", profile, cases[_i].section, cases[_i].line)));
    }
    must_run(GENERATE_OWN);
}
END_TEST

START_TEST(a_users_profile_is_not_doubted_on_a_first_run_nor_on_the_same_headers)
{
    write_release(cases[_i].added);
    must_run(GENERATE_OWN " && \"$GEN\" check toy.ini -o out --strict");
}
END_TEST

START_TEST(a_plain_header_is_never_doubted)
{
    must_run("echo 'enum a { A };' >toy.h && \"$GEN\" generate toy.h -o out --strict && "
             "echo 'enum b_flags { B = 1 };' >>toy.h && \"$GEN\" generate toy.h -o out --strict");
}
END_TEST

START_TEST(an_exception_to_the_flags_settles_an_enum)
{
    write_release("");
    must_run(GENERATE_OWN);
    write_release("enum copy_flags { A, B };");
    must_run("sed -i 's/^flags = /&!copy_flags /' toy.ini && " GENERATE_OWN);
}
END_TEST

/* So `make drift` goes on failing after `make update` has stored the guess. */
START_TEST(a_built_in_profile_is_doubted_on_every_run)
{
    write_file("sdk/nvrtc.h", "typedef enum { NVRTC_SUCCESS } nvrtcResult;\n"
                              "typedef enum { NVRTC_TOY } nvrtcToyFlags;\n");
    for (int i = 0; i < 2; i++)
        assert_contains(must_run("\"$GEN\" generate nvrtc -I sdk -o out 2>&1"),
                        "'kind = enum' under [type nvrtcToyFlags]");
}
END_TEST

Suite *suite(void)
{
    TCase *tests;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_new_guess_in_doubt_warns_until_the_line_that_it_names_is_added, cases);
    ADD_CASES(tests, a_users_profile_is_not_doubted_on_a_first_run_nor_on_the_same_headers, cases);
    tcase_add_test(tests, a_plain_header_is_never_doubted);
    tcase_add_test(tests, an_exception_to_the_flags_settles_an_enum);
    tcase_add_test(tests, a_built_in_profile_is_doubted_on_every_run);
    return result;
}
