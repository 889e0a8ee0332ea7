/* What `check` and `diff` report, and that the command which ends a report mends it. */
#include "toy.h"

#include <jansson.h>

#define MODE "enum mode { SLOW, FAST };"

static void assert_mends(const char *report, const char *check)
{
    assert_contains(report, "To mend:\n");
    must_run("%s", strstr(report, "To mend:\n") + strlen("To mend:\n"));
    ck_assert_str_eq(must_run("%s", check), "No drift.\n");
}

/* clang-format off */
static const struct {
    const char *before, *after, *line;
    bool wrong;
} changes[] = {
    {MODE, "enum mode { SLOW, FAST, AUTO };", "added            toy mode AUTO = 2\n", false},
    {MODE, MODE "enum size { BIG };", "added            toy size BIG = 0\n", false},
    {MODE, "enum mode { SLOW };", "removed          toy mode FAST = 1\n", false},
    {MODE, "", "removed          toy mode SLOW = 0\n", false},
    {MODE, "enum mode { SLOW, QUICK };", "renamed          toy mode QUICK = 1, was FAST\n", true},
    {MODE, "enum mode { SLOW, FAST = 5 };", "renumbered       toy mode FAST: 1 -> 5\n", true},
    {"enum mode { SLOW, FAST, USUAL = SLOW };", "enum mode { SLOW, FAST, USUAL = FAST };", "renumbered       toy mode USUAL: 0 -> 1\n", true},
    {"enum mode { SLOW, MODE_COUNT };", "enum mode { SLOW, FAST, MODE_COUNT };", "renumbered       toy mode MODE_COUNT: 1 -> 2\n", false},
    {MODE, "enum mode { SLOW, FAST __attribute__((deprecated)) };", "deprecated       toy mode FAST\n", false},
    {"enum mode { SLOW /**< Deprecated. */ };", "enum mode { SLOW /**< Back. */ };", "undeprecated     toy mode SLOW\n", false},
    {"enum mode { SLOW /**< One. */ };", "enum mode { SLOW /**< Two. */ };", "comment-changed  toy mode SLOW\n", false},
    {MODE, "enum mode { SLOW, QUICK, FAST = QUICK };", "role-changed     toy mode FAST: value -> alias\n", false},
    {MODE, "enum speed { SLOW, FAST };", "type-renamed     toy speed, was mode\n", false},
    {MODE, "enum mode_flags { SLOW, FAST };", "kind-changed     toy mode_flags: enum -> flags\n", true},
    {"enum x_flags { A = 1, B = 2, ALL = 3 };", "enum x_flags { A = 1, B = 2, C = 4, ALL = 7 };", "renumbered       toy x_flags ALL: 3 -> 7\n", true},
    {"enum x_flags { A = 1, B = 2, C = 4, ALL = 7 };", "enum x_flags { A = 1, B = 2, ALL = 3 };", "renumbered       toy x_flags ALL: 7 -> 3\n", false},
    {"enum x_flags { A = 1, X_FIELD = 3 };", "enum x_flags { A = 1, X_FIELD = 7 };", "renumbered       toy x_flags X_FIELD: 3 -> 7\n", true},
    {"enum x_flags { A = 1, X_MASK = 3 };", "enum x_flags { A = 1, X_MASK = 7 };", "renumbered       toy x_flags X_MASK: 3 -> 7\n", false},
    {MODE, MODE, "release          toy: 1 -> 2\n", false},
};
/* clang-format on */

START_TEST(check_and_diff_name_each_kind_of_change)
{
    generate_toy(1, changes[_i].before);
    must_run("cp out/toy.json old.json");
    write_toy(2, changes[_i].after);
    const Result check = run(CHECK);
    assert_status(check, 1);
    assert_contains(check.out, changes[_i].line);
    assert_lacks(check.out, "out/");
    const Result lenient = run(CHECK " --fail-on wrong");
    assert_status(lenient, changes[_i].wrong);
    assert_mends(check.out, CHECK);

    must_run("\"$GEN\" dump toy -I sdk >dump.json");
    for (const char *const *file = (const char *[]){"out/toy.json", "dump.json", NULL}; *file;
         file++) {
        const Result diff = run("\"$GEN\" diff old.json %s", *file);
        assert_status(diff, 1);
        assert_contains(diff.out, changes[_i].line);
        ck_assert_str_eq(must_run("\"$GEN\" diff out/toy.json %s", *file), "No drift.\n");
    }
}
END_TEST

/* clang-format off */
static const struct {
    const char *header, *line;
} returns[] = {
    {"enum mode { SLOW, AUTO };", "reused           toy mode AUTO = 1, the value of the retired FAST"},
    {"enum mode { SLOW, FAST = 7 };", "renumbered       toy mode FAST: 1 -> 7"},
};
/* clang-format on */

START_TEST(a_retired_constant_can_make_the_tables_wrong)
{
    generate_toy(1, MODE);
    generate_toy(2, "enum mode { SLOW };");
    write_toy(3, returns[_i].header);
    const Result result = run(CHECK " --fail-on wrong");
    assert_status(result, 1);
    assert_contains(result.out, returns[_i].line);
}
END_TEST

START_TEST(wrong_answers_come_first_in_text_and_json)
{
    generate_toy(1, "enum a { A }; enum z { Z };");
    write_toy(2, "enum a { A, B }; enum z { Z = 3 };");
    ck_assert_str_eq(run(CHECK " --mend 'make it'").out,
                     "Changes that make the old tables wrong:\n"
                     "  renumbered       toy z Z: 0 -> 3\n\n"
                     "Other changes:\n"
                     "  release          toy: 1 -> 2\n"
                     "  added            toy a B = 1\n\n"
                     "3 changes, 1 giving wrong answers. To mend:\n  make it\n");

    const Result result = run(CHECK " --json --mend 'make it'");
    assert_status(result, 1);
    json_t *report = json_loads(result.out, 0, NULL);
    const char *flat = keep(g_strdelimit(json_dumps(report, JSON_COMPACT), "\"", '\''));
    json_decref(report);
    ck_assert_str_eq(
        flat, "{'drift':true,'wrong':1,'changes':["
              "{'change':'renumbered','wrong':true,'api':'toy','type':'z','name':'Z','before':'0','"
              "after':'3'},"
              "{'change':'release','wrong':false,'api':'toy','before':'1','after':'2'},"
              "{'change':'added','wrong':false,'api':'toy','type':'a','name':'B','after':'1'}],"
              "'mend':'make it'}");
    must_run(GENERATE);
    assert_contains(must_run(CHECK " --json"), "\"drift\": false");
}
END_TEST

START_TEST(the_mend_repeats_the_options_that_were_given)
{
    write_toy(0, "enum mode { SLOW = SPEED };");
    must_run("mv sdk \"it's here\"");
    const char *check =
        "\"$GEN\" check toy -I \"it's here\" -D 'SPEED=(1 + 1)' --sdk toy=4 --no-docs -o 'a b'";
    assert_mends(run("%s", check).out, check);
    assert_contains(read_file("a b/toy.json"), "\"sdk\": \"4\"");
    assert_lacks(contents_of("'a b'"), "_docs");
}
END_TEST

START_TEST(a_code_without_a_note_generates_but_fails_check)
{
    generate_toy(1, "");
    write_toy(2, "enum toy_status { TOY_OK, TOY_FULL, TOY_LOST };");
    const Result strict = run(GENERATE " --strict");
    assert_status(strict, 2);
    const Result generate = run(GENERATE);
    assert_status(generate, 0);
    assert_contains(generate.err, "warning: TOY_LOST has no note");
    const Result check = run(CHECK);
    assert_status(check, 1);
    assert_contains(check.out, "no-note          toy toy_status TOY_LOST = 2");
    must_run(CHECK " --fail-on wrong");

    write_file("data/notes/lost.ini",
               "[lost]\ncategory = system\nsummary = Lost\ntoy = TOY_LOST\n");
    const char *report = run(CHECK).out;
    assert_contains(report, "note-changed     toy toy_status TOY_LOST: lost");
    assert_mends(report, CHECK " --strict");
}
END_TEST

START_TEST(a_note_that_names_no_code_fails_only_when_strict)
{
    write_toy(1, "");
    write_file("data/notes/lost.ini",
               "[lost]\ncategory = system\nsummary = Lost\ntoy = TOY_LOST\n");
    must_run(GENERATE " && " CHECK);
    const Result result = run(CHECK " --strict");
    assert_status(result, 2);
    assert_contains(result.err, "lost.ini:1: warning: notes name codes");
    assert_contains(result.err, "TOY_LOST");
}
END_TEST

/* clang-format off */
static const struct {
    const char *damage, *line;
} damages[] = {
    {"sed -i s/FAST/FIST/ out/toy_tables.c", "edited           out/toy_tables.c"},
    {"sed -i 's/T, 1, FAST/T, 2, FAST/' out/toy_tables.c", "edited           out/toy_tables.c"},
    {"sed -i 's/int32_t, 0, 2/int32_t, 1, 2/' out/toy_tables.c", "edited           out/toy_tables.c"},
    {"echo >>out/toy.json", "stale            out/toy.json"},
    {"sed -i 's/\"1\", \"role/\"9\", \"role/' out/toy.json", "renumbered       toy mode FAST: 9 -> 1"},
    {"sed -i s/X.toy/X\\(toi/ out/gpuenum_apis.h", "edited           out/gpuenum_apis.h"},
    {"sed -i s/Fine/Good/ out/gpuenum_notes.def", "stale            out/gpuenum_notes.def"},
    {": >out/toy_status.c", "edited           out/toy_status.c"},
    {"echo >>out/toy_docs.def", "stale            out/toy_docs.def"},
    {"rm out/toy_tables.h", "missing          out/toy_tables.h"},
    {"rm out/toy.json", "missing          out/toy.json"},
    {"rm out/gpuenum_notes.def", "missing          out/gpuenum_notes.def"},
    {"rm out/*", "missing          out/toy_tables.c"},
    {"cp out/toy_tables.c out/old_tables.c", "stray            out/old_tables.c"},
    {"cp out/toy_tables.h \"out/it's old.h\"", "stray            out/it's old.h"},
};
/* clang-format on */

START_TEST(check_finds_damaged_files_and_writes_nothing)
{
    generate_toy(1, MODE);
    const char *whole = contents_of("out");
    must_run("%s", damages[_i].damage);
    const char *damaged = contents_of(".");
    const Result result = run("\"$GEN\" check -I sdk -o out");
    assert_status(result, 1);
    assert_contains(result.out, damages[_i].line);
    ck_assert_str_eq(contents_of("."), damaged);
    assert_mends(result.out, CHECK);
    if (g_str_has_prefix(damages[_i].line, "stray"))
        must_run("rm out/*.stray"); /* it was set aside, not deleted */
    ck_assert_str_eq(contents_of("out"), whole);
}
END_TEST

START_TEST(a_users_file_in_the_place_of_a_table_is_not_told_to_move)
{
    generate_toy(1, MODE);
    const Result result = run("echo mine >out/toy_tables.c && " CHECK);
    assert_status(result, 1);
    assert_contains(result.out, "missing          out/toy_tables.c");
    assert_lacks(result.out, "stray");
}
END_TEST

START_TEST(check_does_not_make_the_folder)
{
    write_toy(1, MODE);
    const Result result = run(CHECK);
    assert_status(result, 1);
    must_run("test ! -e out");
}
END_TEST

/* clang-format off */
static const char *const harmless[] = {
    "rm out/toy_docs.def",
    "touch out/README out/.gitignore",
    "rm out/other_tables.h",
    "echo 'int main(void) { return 0; }' >out/main.c && touch out/empty.h && echo {} >out/package.json",
    "cp out/toy.json out/before.json",
    "echo 'const char *text = \"Written by gpuenum-gen; do not edit.\";' >out/quote.c",
    "echo mine >out/toy_docs.def",
};
/* clang-format on */

START_TEST(files_that_are_not_the_apis_own_tables_are_not_drift)
{
    generate_toy(1, "enum mode { SLOW /**< Slow. */ };");
    write_file("other.h", "enum other { OTHER };");
    must_run("\"$GEN\" generate other.h -o out && %s", harmless[_i]);
    ck_assert_str_eq(must_run(CHECK), "No drift.\n");
}
END_TEST

static const struct {
    int release;
    const char *header;
    int any, wrong;
} vendored[] = {
    {2, MODE, 0, 0},
    {2, MODE "enum unvendored { U };", 0, 0},
    {3, "enum mode { SLOW, FAST, AUTO };", 1, 0},
    {1, "enum mode { SLOW };", 1, 0},
    {3, "enum mode { FAST, SLOW };", 1, 1},
    {1, "enum mode { FAST, SLOW };", 1, 1},
};

START_TEST(a_vendored_copy_is_checked_by_its_snapshot)
{
    generate_toy(2, MODE);
    must_run("mv out all && \"$GPUENUM\" --vendor out --tables all --types status,mode");
    write_toy(vendored[_i].release, vendored[_i].header);
    const Result any = run(CHECK);
    const Result wrong = run(CHECK " --fail-on wrong");
    assert_status(any, vendored[_i].any);
    assert_status(wrong, vendored[_i].wrong);
    assert_contains(any.out, any.status ? " update out toy -I sdk\n" : "No drift");
    if (any.status)
        assert_mends(any.out, "\"$GEN\" check -I sdk -o out");
}
END_TEST

START_TEST(a_vendored_copy_needs_its_snapshot_and_is_never_overwritten)
{
    generate_toy(1, MODE);
    must_run("mv out all && \"$GPUENUM\" --vendor out --tables all && rm out/toy.json");
    const char *before = contents_of("out");
    const Result check = run(CHECK " --fail-on wrong");
    assert_status(check, 1);
    assert_contains(check.out, "missing          out/toy.json");
    const Result generate = run(GENERATE);
    assert_status(generate, 2);
    assert_contains(generate.err, " update out toy -I sdk");
    ck_assert_str_eq(contents_of("out"), before);
}
END_TEST

START_TEST(no_api_of_a_vendored_copy_is_passed_over)
{
    must_run("\"$GPUENUM\" --vendor out hip opencl");
    const Result result =
        run("\"$GEN\" check --fail-on wrong -o out %s", include_options("opencl"));
    assert_status(result, 2);
    assert_contains(result.err, "cannot find hip/hip_runtime_api.h");
}
END_TEST

/* Each puts a line before the one that defines an existing constant in cuda.h. */
static const struct {
    const char *before, *name;
    int value;
} additions[] = {
    {"CU_LIMIT_STACK_SIZE", "CU_LIMIT_NEW", -1},
    {"CU_TARGET_COMPUTE_60", "CU_TARGET_COMPUTE_NEW", 59},
    {"CU_FUNC_CACHE_PREFER_EQUAL", "CU_FUNC_CACHE_NEW", 4},
    {"CUDA_SUCCESS", "CUDA_ERROR_NEW", -1},
    {"CUDA_ERROR_NOT_READY", "CUDA_ERROR_NEW", 599},
    {"CUDA_ERROR_UNKNOWN", "CUDA_ERROR_NEW", 1000},
};

START_TEST(one_new_constant_changes_at_most_40_lines)
{
    const char *name = additions[_i].name;
    must_run(
        "mkdir sdk data && cp -R \"$ROOT/generated\" old && rm -f old/*_docs.* && cp -R old new && "
        "cd \"$ROOT/gen\" && cp -R profiles notes \"$OLDPWD/data\"");
    must_run("sed '/^ *%s *= /i %s = %d, /**< New. */' %s/include/cuda.h >sdk/cuda.h",
             additions[_i].before, name, additions[_i].value,
             keep(g_shell_quote(pinned_folder("cuda"))));
    if (g_str_has_prefix(name, "CUDA_ERROR"))
        write_file(
            "data/notes/new.ini",
            "[new]\ncategory = system\nsummary = New\nhint = Wait.\ncuda = CUDA_ERROR_NEW\n");
    must_run("GPUENUM_DATA=data \"$GEN\" generate cuda -I sdk -o new --no-docs --strict");
    const char *diff = must_run("diff -r old new | grep '^[<>]'");
    assert_contains(diff, name);
    g_auto(GStrv) lines = g_strsplit(diff, "\n", -1);
    ck_assert_msg(g_strv_length(lines) - 1 <= 40, "too many lines:\n%s", diff);
}
END_TEST

/* clang-format off */
static const struct {
    const char *change;
    int status;
} rewordings[] = {
    {"sed -i s/Fine/Good/ data/notes/toy.ini", 1},
    {"sed -i s/out-of-memory/system/ data/notes/toy.ini", 1},
    {"mkdir data/notes/libraries && mv data/notes/toy.ini data/notes/libraries", 1},
    {"sed -i '1a /* Spelt as another release would. */' out/*.c out/*.h* out/*.def", 1},
    {"sed -i 's/$/\\r/' out/*", 0},
};
/* clang-format on */

START_TEST(other_wording_or_spelling_is_not_a_wrong_answer)
{
    generate_toy(1, MODE);
    must_run("%s", rewordings[_i].change);
    const Result result = run(CHECK);
    assert_status(result, rewordings[_i].status);
    must_run(CHECK " --fail-on wrong");
}
END_TEST

START_TEST(the_mend_replaces_no_file_that_was_set_aside_before)
{
    generate_toy(1, MODE);
    must_run("cp out/toy_tables.c out/old.c && echo first >out/old.c.stray");
    assert_mends(run(CHECK).out, CHECK);
    ck_assert_str_eq(must_run("cmp out/toy_tables.c out/old.c.stray.stray && cat out/old.c.stray"),
                     "first\n");
}
END_TEST

START_TEST(changed_comments_are_counted_by_type_in_text_and_listed_in_json)
{
    generate_toy(1, "enum a { A, B, C }; enum d { D, E }; enum f { F };");
    write_toy(1, "enum a {\nA, // a\nB, // b\nC // c\n};\nenum d {\nD, // d\nE // e\n};\n"
                 "enum f {\nF // f\n};");
    const char *report = run(CHECK " --no-docs").out;
    assert_contains(report, "  comment-changed  toy a: 3 constants\n"
                            "  comment-changed  toy d: 2 constants\n"
                            "  comment-changed  toy f F\n");
    ck_assert_str_eq(
        run(CHECK " --json | jq -j '.changes[] | select(.change == \"comment-changed\").name'").out,
        "ABCDEF");
}
END_TEST

/* clang-format off */
static const struct {
    const char *codes, *other;
    int on_wrong, on_missing;
    const char *unnamed;
} shortfalls[] = {
    {"TOY_OK, TOY_FULL, TOY_LOST", "A", 0, 1, "TOY_LOST\n"},
    {"TOY_OK, TOY_FULL /**< No room. */", "A", 0, 0, ""},
    {"TOY_OK, TOY_FULL, TOY_BRIMMING = TOY_FULL", "A", 0, 0, ""},
    {"TOY_OK, TOY_FULL, TOY_STATUS_COUNT", "A", 0, 0, ""},
    {"TOY_OK, TOY_FULL", "A, B", 0, 0, ""},
    {"TOY_OK", "A", 0, 0, ""},
    {"TOY_OK, TOY_FULL", "A = 4", 1, 1, ""},
};
/* clang-format on */

START_TEST(fail_on_missing_adds_status_codes_without_a_name_to_the_wrong_answers)
{
    generate_toy(1, "enum other { A };");
    write_toy(2, keep(g_strdup_printf("enum toy_status { %s }; enum other { %s };",
                                      shortfalls[_i].codes, shortfalls[_i].other)));
    assert_status(run(CHECK " --fail-on wrong"), shortfalls[_i].on_wrong);
    const Result result = run(CHECK " --fail-on missing");
    ck_assert_int_eq(result.status, shortfalls[_i].on_missing);
    ck_assert_int_eq(strstr(result.out, "no name for 1 status code.") != NULL,
                     *shortfalls[_i].unnamed != '\0');
    ck_assert_str_eq(must_run(CHECK " --json | jq -r '.changes[] | select(.unnamed).name'"),
                     shortfalls[_i].unnamed);
    ck_assert_int_eq(run("\"$GEN\" dump toy -I sdk >new.json && \"$GEN\" diff out/toy.json "
                         "new.json --fail-on missing")
                         .status,
                     shortfalls[_i].on_missing);
}
END_TEST

/* Editors and file managers leave these. */
START_TEST(a_hidden_file_is_not_stray)
{
    generate_toy(1, MODE);
    ck_assert_str_eq(must_run("cp out/toy_tables.c out/.toy_tables.c && " CHECK), "No drift.\n");
}
END_TEST

START_TEST(tables_pass_against_each_release_that_they_know)
{
    static const char *const releases[] = {"enum mode { SLOW, FAST, OLD };",
                                           "enum mode { FAST, SLOW };",
                                           "enum speed { FAST, SLOW, NEW /**< New. */ };"};
    for (int i = 0; i < 3; i++)
        generate_toy(i + 1, releases[i]);
    for (int i = 0; i < 3; i++) {
        write_toy(i + 1, releases[i]);
        ck_assert_str_eq(must_run(CHECK), "No drift.\n");
    }
    write_toy(1, releases[1]);
    assert_status(run(CHECK " --fail-on wrong"), 1);

    /* Without version macros, a program gets the newest names whatever its SDK. */
    must_run("rm -r out");
    for (int i = 0; i < 2; i++) {
        write_toy(0, releases[i]);
        must_run(GENERATE " --sdk toy=%d", i + 1);
    }
    write_toy(0, releases[0]);
    must_run("sed /^tier/d data/profiles/toy.ini >toy.ini && sed -i s/core/user/ out/toy.json");
    assert_contains(run("\"$GEN\" check toy.ini -I sdk -o out").out,
                    "renumbered       toy mode FAST: 0 -> 1");
}
END_TEST

START_TEST(a_run_that_passes_counts_its_many_changes)
{
    generate_toy(1, MODE);
    write_toy(2, "enum mode { SLOW, FAST, A, B, C, D, E, F, G, H, I, J, K };");
    const char *report = must_run(CHECK " --fail-on missing");
    assert_contains(report, "  release          toy: 1 -> 2\n  added            11\n");
    assert_contains(run(CHECK).out, "toy mode K = 12");
}
END_TEST

Suite *suite(void)
{
    TCase *tests;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, check_and_diff_name_each_kind_of_change, changes);
    ADD_CASES(tests, a_retired_constant_can_make_the_tables_wrong, returns);
    tcase_add_test(tests, wrong_answers_come_first_in_text_and_json);
    tcase_add_test(tests, the_mend_repeats_the_options_that_were_given);
    tcase_add_test(tests, a_code_without_a_note_generates_but_fails_check);
    tcase_add_test(tests, a_note_that_names_no_code_fails_only_when_strict);
    ADD_CASES(tests, check_finds_damaged_files_and_writes_nothing, damages);
    tcase_add_test(tests, check_does_not_make_the_folder);
    ADD_CASES(tests, files_that_are_not_the_apis_own_tables_are_not_drift, harmless);
    ADD_CASES(tests, a_vendored_copy_is_checked_by_its_snapshot, vendored);
    tcase_add_test(tests, no_api_of_a_vendored_copy_is_passed_over);
    tcase_add_test(tests, a_vendored_copy_needs_its_snapshot_and_is_never_overwritten);
    ADD_CASES(tests, one_new_constant_changes_at_most_40_lines, additions);
    ADD_CASES(tests, other_wording_or_spelling_is_not_a_wrong_answer, rewordings);
    tcase_add_test(tests, the_mend_replaces_no_file_that_was_set_aside_before);
    tcase_add_test(tests, changed_comments_are_counted_by_type_in_text_and_listed_in_json);
    ADD_CASES(tests, fail_on_missing_adds_status_codes_without_a_name_to_the_wrong_answers,
              shortfalls);
    tcase_add_test(tests, a_hidden_file_is_not_stray);
    tcase_add_test(tests, a_users_file_in_the_place_of_a_table_is_not_told_to_move);
    tcase_add_test(tests, tables_pass_against_each_release_that_they_know);
    tcase_add_test(tests, a_run_that_passes_counts_its_many_changes);
    return result;
}
