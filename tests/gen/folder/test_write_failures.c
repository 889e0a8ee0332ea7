/* Whatever goes wrong, the generator names the cause and leaves whole files behind. */
#include "toy.h"

#define MODE "enum mode { SLOW, FAST };"
#define SNAPSHOT(script) "sed -i '" script "' out/toy.json", "out/toy.json"
#define NOTES(script) "sed -i '" script "' data/notes/toy.ini", "notes/toy.ini"

/* clang-format off */
static const struct {
    const char *damage, *file, *cause;
} broken[] = {
    {SNAPSHOT("s/\"role\"/\"rule\"/"), "unknown key 'rule'; did you mean 'role'?"},
    {SNAPSHOT("s/\"enum\"/\"enun\"/"), "did you mean 'enum'?"},
    {SNAPSHOT("s/\"value\": \"1\"/\"value\": 1/"), "FAST: error: \"value\" must be a decimal"},
    {SNAPSHOT("s/\"value\": \"1\"/\"value\": \"18446744073709551616\"/"), "must be a decimal"},
    {SNAPSHOT("s/\"value\": \"1\"/\"value\": \"0\"/"), "both name the value 0"},
    {SNAPSHOT("s/, \"role\": \"value\"//"), "\"role\" is missing"},
    {SNAPSHOT("s/FAST/a); b(/"), "must be a C identifier"},
    {SNAPSHOT("s/FAST/SLOW/"), "SLOW is listed twice"},
    {SNAPSHOT("s/\"enum\",/& \"former_names\": [\"toy_status\"],/"), "former name of mode, is in use"},
    {SNAPSHOT("s/\"format\": 1/\"format\": 2, \"new\": 0/"), "has format 2"},
    {SNAPSHOT("s/\"format\": 1/&.0/"), "must be a whole number"},
    {SNAPSHOT("s/\"toy\"/\"other\"/"), "the snapshot of other, not of toy"},
    {SNAPSHOT("3i <<<<<<< HEAD"), "conflict markers"},
    {SNAPSHOT("$d"), "not valid JSON"},
    {SNAPSHOT("d"), "not valid JSON"},
    {SNAPSHOT("1!d; c []"), "should be a JSON object"},
    {SNAPSHOT("s/FAST/\\x00/"), "binary file"},
    {NOTES("s/summary/sumary/"), ":3: error: unknown key 'sumary'; did you mean 'summary'?"},
    {NOTES("s/^toy/toi/"), "did you mean 'toy'?"},
    {NOTES("s/success/sucess/"), "did you mean 'success'?"},
    {NOTES("2a general = 1"), ":3: error: unknown value of general"},
    {NOTES("2a sticky = true"), "sticky takes APIs"},
    {NOTES("2p"), "'category' is given twice"},
    {NOTES("s/full]/fine]/"), "given twice"},
    {NOTES("s/TOY_FULL/TOY_OK/"), "already has the note"},
    {NOTES("1d"), "under a [section]"},
    {NOTES("3i <<<<<<< HEAD"), "conflict markers"},
    {NOTES("$d"), "lists no code"},
    {NOTES("$s/=.*/=/"), "needs a code's name"},
    {NOTES("$s/ =.*//"), "expected [section] or key = value"},
    {NOTES("$s/$/ \\\\/"), "cut short"},
    {NOTES("/Full/d"), "needs a summary"},
    {NOTES("s/Full/\\x00/"), "binary file"},
};
/* clang-format on */

START_TEST(a_broken_snapshot_or_note_is_named_and_changes_nothing)
{
    generate_toy(1, MODE);
    write_toy(2, MODE);
    must_run("%s", broken[_i].damage);
    const char *before = contents_of("out");
    for (const char *const *command = (const char *[]){GENERATE, CHECK, NULL}; *command;
         command++) {
        const Result result = run("%s", *command);
        assert_status(result, 2);
        assert_contains(result.err, broken[_i].file);
        assert_contains(result.err, broken[_i].cause);
    }
    ck_assert_str_eq(contents_of("out"), before);
}
END_TEST

/* Filters that change how a file is saved, and not what it says. */
/* clang-format off */
static const char *const savings[] = {
    "sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "sed '1s/^/\\xef\\xbb\\xbf/'",
    "iconv -t UTF-16",
    "sed 's/.*/\\t& /'",
    "head -c -1",
    "sed 's/= success/= Success/'",
};
/* clang-format on */

START_TEST(snapshots_and_notes_are_read_however_they_were_saved)
{
    generate_toy(1, MODE);
    const char *before = contents_of("out");
    must_run(
        "for file in out/toy.json data/notes/toy.ini; do %s <$file >saved && mv saved $file; done",
        savings[_i]);
    must_run(GENERATE " --strict");
    ck_assert_str_eq(contents_of("out"), before);
}
END_TEST

/* clang-format off */
static const struct {
    const char *command, *cause;
} failures[] = {
    {"echo 'enum {' >other.h && " GENERATE " other.h", "other.h"},
    {"echo 'enum mode { M };' >other.h && " GENERATE " other.h", "also has a type named mode"},
    {"echo 'enum other { M };' >other.h && mkdir out/other.json && " GENERATE " other.h", "out/other.json"},
    {"echo 'enum other { M };' >other.h && mkdir out/other_tables.h && " GENERATE " other.h", "no file was changed"},
    {"echo 'enum mode { M };' >other.h && \"$GEN\" generate other.h -o out", "out/toy.json also has a type named mode"},
    {"ulimit -f 0 && " GENERATE, "no file was changed"},
    {"ulimit -f 2 && " GENERATE, "no file was changed"},
    {"\"$GEN\" generate toy -I sdk -o out/toy.json/tables", "cannot make this folder"},
};
/* clang-format on */

START_TEST(a_failure_anywhere_writes_nothing_for_any_api)
{
    generate_toy(1, MODE);
    const char *before = contents_of("out");
    write_toy(2,
              MODE "enum more { A, B, C, D, E, F, G, H, I, J, K, L, M2, N, O, P, Q, R, S, T2 };");
    const Result result = run("%s", failures[_i].command);
    assert_status(result, 2);
    assert_contains(result.err, failures[_i].cause);
    ck_assert_str_eq(contents_of("out"), before);
}
END_TEST

/* Kills its process at the KILL_AT-th call that changes a file, and halfway through a write. */
static const char killer[] =
    "#define _GNU_SOURCE\n#include <dlfcn.h>\n#include <signal.h>\n#include <stdlib.h>\n"
    "static int due(void) { static int calls; return ++calls == atoi(getenv(\"KILL_AT\")); }\n"
    "#define REAL(name) ((long (*)())dlsym(RTLD_NEXT, #name))\n"
    "long write(int file, const void *bytes, size_t size) {\n"
    "    if (due()) { REAL(write)(file, bytes, size / 2); raise(SIGKILL); }\n"
    "    return REAL(write)(file, bytes, size);\n}\n"
    "int rename(const char *from, const char *to) {\n"
    "    if (due()) raise(SIGKILL);\n"
    "    return REAL(rename)(from, to);\n}\n";

/* The second changes only what the report of facts does not list. */
static const char *const updates[] = {
    "sed -i 's/VERSION 1/VERSION 2/; s/FAST/QUICK, FAST/' sdk/toy.h",
    "sed -i 's/Fine/Good/; s/out-of-memory/system/' data/notes/toy.ini",
};

START_TEST(a_kill_leaves_whole_files_and_check_sees_the_mix)
{
    generate_toy(1, MODE);
    write_file("killer.c", killer);
    must_run("cc -shared -fPIC -o killer.so killer.c -ldl && cp -R out old && %s", updates[_i]);
    must_run(GENERATE " && mv out new");
    int kills = 0;
    for (;; kills++) {
        const Result result =
            run("rm -rf out && cp -R old out && KILL_AT=%d LD_PRELOAD=./killer.so "
                "ASAN_OPTIONS=verify_asan_link_order=0 " GENERATE,
                kills + 1);
        if (result.status == 0)
            break;
        assert_status(result, 128 + 9);
        must_run(
            "cd new && for f in *; do cmp ../out/$f $f || cmp ../out/$f ../old/$f || exit; done");
        const Result check = run(CHECK);
        assert_status(check, 1);
        must_run(GENERATE " && diff -r out new");
    }
    ck_assert_int_ge(kills, 4);
}
END_TEST

START_TEST(a_file_that_is_current_is_not_touched)
{
    generate_toy(1, MODE);
    must_run("touch -t 200001010000 out/* mark");
    generate_toy(1, "enum mode { SLOW, FAST /**< Fast. */ };");
    ck_assert_str_eq(must_run("find out/* -newer mark | sort"),
                     "out/toy.json\nout/toy_docs.def\nout/toy_docs.tsv\n");
}
END_TEST

static const char *const printing[] = {
    "generate toy -I sdk -o out",
    "check toy -I sdk -o out",
    "check toy -I sdk -o none --json",
    "dump toy -I sdk",
    "diff out/toy.json out/toy.json",
    "--help",
    "--version",
};

START_TEST(a_write_error_on_stdout_fails)
{
    generate_toy(1, MODE);
    const Result result = run("\"$GEN\" %s >/dev/full", printing[_i]);
    assert_status(result, 2);
    assert_contains(result.err, "cannot write to standard output: No space left");
}
END_TEST

static const struct {
    const char *arguments, *cause;
} misuses[] = {
    {"", "usage:"},
    {"genrate", "did you mean 'generate'?"},
    {"generate toi", "did you mean 'toy'?"},
    {"generate toy --frob", "--frob"},
    {"generate toy -o", "-o"},
    {"generate toy -o ''", "-o needs a folder"},
    {"generate toy -I nowhere", "nowhere"},
    {"generate toy toy -I sdk", "also gives an API named toy"},
    {"generate toy -I sdk --sdk 4", "API=VERSION"},
    {"generate toy -I sdk --sdk toi=4", "did you mean 'toy'?"},
    {"generate toy -I sdk --fail-on wrong", "for check and diff"},
    {"check toy -I sdk --fail-on rong", "did you mean 'wrong'?"},
    {"dump", "one input"},
    {"diff a.json", "two files"},
    {"diff a.json b.json", "a.json: error: cannot read it"},
    {"diff sdk sdk", "sdk: error: cannot read it"},
    {"diff \"$ROOT/generated/cuda.json\" \"$ROOT/generated/hip.json\"", "the other is of cuda"},
};

START_TEST(a_usage_error_exits_2_and_writes_nothing)
{
    write_toy(1, MODE);
    const Result result = run("\"$GEN\" %s", misuses[_i].arguments);
    assert_status(result, 2);
    assert_contains(result.err, misuses[_i].cause);
    ck_assert_str_eq(result.out, "");
    ck_assert_str_eq(must_run("ls -A"), "data\nsdk\n");
}
END_TEST

Suite *suite(void)
{
    TCase *tests;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_broken_snapshot_or_note_is_named_and_changes_nothing, broken);
    ADD_CASES(tests, snapshots_and_notes_are_read_however_they_were_saved, savings);
    ADD_CASES(tests, a_failure_anywhere_writes_nothing_for_any_api, failures);
    ADD_CASES(tests, a_kill_leaves_whole_files_and_check_sees_the_mix, updates);
    tcase_add_test(tests, a_file_that_is_current_is_not_touched);
    ADD_CASES(tests, a_write_error_on_stdout_fails, printing);
    ADD_CASES(tests, a_usage_error_exits_2_and_writes_nothing, misuses);
    return result;
}
