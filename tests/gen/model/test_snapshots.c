/* A snapshot is an input: with the notes, it gives the same files as the headers did. */
#include "toy.h"

#define RELEASED "\"$ROOT\"/tests/stored/1.0.0"

START_TEST(the_snapshots_give_every_committed_file)
{
    must_run("\"$GEN\" generate --strict \"$ROOT\"/generated/*.json --owner library -o out");
    ck_assert_str_eq(
        run("diff -r -x '*_docs.def' -x .gitignore \"$ROOT\"/generated out 2>&1 | head").out, "");
}
END_TEST

START_TEST(a_users_snapshot_carries_its_own_notes)
{
    must_run("\"$GEN\" generate " RELEASED "/pump.ini -I " RELEASED "/sdk2 -o first && "
             "\"$GEN\" dump " RELEASED "/pump.ini -I " RELEASED "/sdk2 >dump.json");
    must_run("\"$GEN\" generate --strict first/pump.json -o second && "
             "\"$GEN\" generate --strict dump.json -o third");
    ck_assert_str_eq(run("diff -r first second 2>&1").out,
                     "Only in first: pump_docs.def\nOnly in first: pump_docs.tsv\n");
    /* A dump does not record the values of the version macros. */
    ck_assert_str_eq(run("diff -r -x pump.json -I RELEASE -I '^end' first third 2>&1").out, "");
}
END_TEST

START_TEST(a_mended_note_reaches_the_tables_and_the_docs_table_stays)
{
    generate_toy(1, "enum mode { SLOW /**< Slow. */ };");
    must_run("rm -r sdk && sed -i s/out-of-memory/system/ data/notes/toy.ini");
    ck_assert_int_eq(run("\"$GEN\" check out/toy.json -o out").status, 1);
    must_run("\"$GEN\" generate out/toy.json -o out && \"$GEN\" check out/toy.json -o out");
    assert_contains(read_file("out/toy_status.c"), "SYSTEM");
    assert_contains(read_file("out/toy_docs.def"), "Slow.");
}
END_TEST

START_TEST(a_snapshot_does_not_replace_one_with_more_history)
{
    generate_toy(1, "");
    must_run("cp out/toy.json old.json");
    generate_toy(2, "");
    const char *before = contents_of("out");
    const Result result = run("\"$GEN\" generate old.json -o out");
    assert_status(result, 2);
    assert_contains(result.err, "lacks history");
    ck_assert_str_eq(contents_of("out"), before);
}
END_TEST

START_TEST(a_snapshot_with_only_the_names_of_its_notes_says_what_it_lacks)
{
    const Result own = run("\"$GEN\" generate " RELEASED "/own/pump.json -o out");
    assert_status(own, 2);
    assert_contains(own.err, "the text of the note 'dry' is only in the profile");
    const Result borrowed =
        run("sed 's/, \"note\": \"dry\"//' " RELEASED "/own/pump.json >pump.json && "
            "\"$GEN\" generate pump.json -o out");
    assert_status(borrowed, 0);
    assert_contains(borrowed.err, "get the built-in text");
    assert_contains(read_file("out/pump_status.c"), "/* out-of-memory */");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, the_snapshots_give_every_committed_file);
    tcase_add_test(tests, a_users_snapshot_carries_its_own_notes);
    tcase_add_test(tests, a_mended_note_reaches_the_tables_and_the_docs_table_stays);
    tcase_add_test(tests, a_snapshot_does_not_replace_one_with_more_history);
    tcase_add_test(tests, a_snapshot_with_only_the_names_of_its_notes_says_what_it_lacks);
    return result;
}
