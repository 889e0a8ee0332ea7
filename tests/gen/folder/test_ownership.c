/* The generator replaces or removes only what it wrote, and runs on one folder take turns. */
#include "toy.h"

#define PUMP "\"$GEN\" generate src/pump.h -o src"

/* clang-format off */
static const struct {
    const char *setup, *file;
} theirs[] = {
    {"echo 'int mine;' >src/pump_status.c", "src/pump_status.c"},
    {"echo 'int mine;' >src/pump_tables.c", "src/pump_tables.c"},
    {"echo 'enum more { M };' >src/pump_tables.h && echo '#include \"pump_tables.h\"' >>src/pump.h", "src/pump_tables.h"},
    {"echo mine >src/pump_docs.def", "src/pump_docs.def"},
    {"echo '{\"mine\": 1}' >src/pump.json", "src/pump.json"},
    {"echo mine >src/gpuenum_apis.h", "src/gpuenum_apis.h"},
    {"echo mine >src/gpuenum_notes.def", "src/gpuenum_notes.def"},
    {"ln -s nowhere src/pump_tables.c", "src/pump_tables.c"},
    {PUMP " && echo 'int mine;' >src/pump_tables.c", "src/pump_tables.c"},
};
/* clang-format on */

START_TEST(a_file_that_is_not_ours_is_named_and_nothing_changes)
{
    write_file("src/pump.h", "enum mode { SLOW };\n");
    must_run("%s && echo 'enum size { BIG };' >>src/pump.h", theirs[_i].setup);
    const char *before = contents_of("src");
    for (const char *const *option = (const char *[]){"", "--no-docs", NULL}; *option; option++) {
        const Result result = run(PUMP " %s", *option);
        assert_status(result, 2);
        assert_contains(result.err, theirs[_i].file);
        ck_assert_str_eq(contents_of("src"), before);
    }
}
END_TEST

START_TEST(a_users_files_are_not_taken_for_an_api)
{
    write_file("src/pump.h", "enum mode { SLOW };\n");
    write_file("src/lookup.json", "{}");
    write_file("src/lookup_tables.h", "int mine;\n");
    must_run(PUMP);
    assert_lacks(read_file("src/gpuenum_apis.h"), "lookup");
}
END_TEST

START_TEST(clearing_up_spares_a_users_hidden_files)
{
    write_file("src/pump.h", "enum mode { SLOW };\n");
    must_run("cd src && touch .gitignore .pump.json .pump_tables.c.swp mine.gpuenum-new");
    must_run(PUMP " && cd src && ls .gitignore .pump.json .pump_tables.c.swp mine.gpuenum-new");
}
END_TEST

START_TEST(runs_on_one_folder_take_turns)
{
    must_run("for n in $(seq 12); do echo \"enum e$n { A$n };\" >h$n.h; done && "
             "\"$GEN\" generate h*.h -o together");
    /* The runs that fail take the folder away again, if they made it. */
    must_run("ls h*.h | xargs -P 12 -n 1 sh -c '\"$GEN\" generate $0 $0 -o out; "
             "exec \"$GEN\" generate $0 -o out'");
    ck_assert_str_eq(run("diff -r together out 2>&1").out, "");
}
END_TEST

static const char *const commands[] = {"generate", "check"};

START_TEST(a_run_waits_for_the_one_that_has_the_folder)
{
    write_file("api.h", "enum e { A };\n");
    must_run("mkdir out");
    const Result result = run("flock out timeout 2 \"$GEN\" %s api.h -o out", commands[_i]);
    assert_status(result, 124);
    assert_contains(result.err, "out: waiting for another process");
    ck_assert_str_eq(must_run("ls -A out"), "");
}
END_TEST

/* clang-format off */
static const struct {
    const char *second, *said;
    int strictly;
} namesakes[] = {
    {"enum shape { ROUND };", "y/types.h: warning: it replaces the tables of types in out, and has none of their constants of: colour, size", 2},
    {"enum size { BIG }; enum shape { ROUND };", "y/types.h: it replaces the tables of types in out, and has none of their constants of: colour\n", 0},
    {"enum colour { RED }; enum size { BIG };", NULL, 0},
};
/* clang-format on */

START_TEST(a_header_that_replaces_its_namesake_says_so)
{
    write_file("x/types.h", "enum colour { RED, GREEN }; enum size { BIG };");
    write_file("y/types.h", namesakes[_i].second);
    must_run("\"$GEN\" generate x/types.h -o out && cp -R out strict");
    const char *said = must_run("\"$GEN\" generate y/types.h -o out 2>&1 >/dev/null");
    if (namesakes[_i].said)
        assert_contains(said, namesakes[_i].said);
    else
        ck_assert_str_eq(said, "");
    ck_assert_int_eq(run("\"$GEN\" generate y/types.h -o strict --strict").status,
                     namesakes[_i].strictly);
}
END_TEST

static const char *const not_depfiles[] = {
    "enum e { A };\n",
    "all: \\\n  /bin/sh\n",
    "Makefile: \\\n  /bin/sh\n\techo mine\n",
    "Makefile: \\\n  /bin/sh\nall: Makefile\n",
    "CC = gcc\nMakefile: \\\n  /bin/sh\n",
};

START_TEST(a_depfile_replaces_only_a_depfile)
{
    write_file("api.h", "enum e { A };\n");
    write_file("Makefile", not_depfiles[_i]);
    const Result result = run("\"$GEN\" generate api.h -o out --depfile Makefile");
    assert_status(result, 2);
    assert_contains(result.err, "Makefile: error: this is not a depfile");
    ck_assert_str_eq(read_file("Makefile"), not_depfiles[_i]);
    must_run("test ! -e out && for path in 'a $b#.d' \"$PWD\"/'a $b#.d' 'a $b#.d'; do "
             "\"$GEN\" generate api.h -o out --depfile \"$path\" || exit; done");
}
END_TEST

/* As on NFS, the lock is not seen. The process is on HOST, and runs MEANWHILE once it has staged.
 */
static const char other_host[] =
    "#define _GNU_SOURCE\n#include <dlfcn.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "int flock(int file, int operation) { return 0; }\n"
    "int gethostname(char *name, size_t size) { strcpy(name, getenv(\"HOST\")); return 0; }\n"
    "int rename(const char *from, const char *to) {\n"
    "    const char *command = getenv(\"MEANWHILE\");\n"
    "    if (command && (unsetenv(\"MEANWHILE\") || system(command))) exit(9);\n"
    "    return ((int (*)())dlsym(RTLD_NEXT, \"rename\"))(from, to);\n}\n";

#define ON_HOST "LD_PRELOAD=./host.so ASAN_OPTIONS=verify_asan_link_order=0 HOST="

static void prepare_hosts(void)
{
    write_file("api.h", "enum e { A };\n");
    write_file("host.c", other_host);
    must_run("cc -shared -fPIC -o host.so host.c -ldl && \"$GEN\" generate api.h -o alone");
}

static const char *const hosts[] = {"first", "second"};

START_TEST(a_run_that_the_lock_does_not_reach_keeps_its_staged_files)
{
    prepare_hosts();
    must_run("MEANWHILE='HOST=%s \"$GEN\" generate api.h -o out' " ON_HOST
             "first \"$GEN\" generate api.h -o out",
             hosts[_i]);
    must_run("diff -r alone out");
}
END_TEST

START_TEST(what_a_killed_run_left_on_another_host_goes_after_a_day)
{
    prepare_hosts();
    assert_status(run("MEANWHILE=false " ON_HOST "first \"$GEN\" generate api.h -o out"), 9);
    must_run("touch out/.api.json.gpuenum-new && " ON_HOST
             "second \"$GEN\" generate api.h -o out && "
             "ls out/.api.json.gpuenum-new out/.api.json.gpuenum-new.*");
    must_run("touch -d '25 hours ago' out/.*.gpuenum-new* && " ON_HOST
             "second \"$GEN\" generate api.h -o out && diff -r alone out");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_file_that_is_not_ours_is_named_and_nothing_changes, theirs);
    tcase_add_test(tests, a_users_files_are_not_taken_for_an_api);
    tcase_add_test(tests, clearing_up_spares_a_users_hidden_files);
    tcase_add_test(tests, runs_on_one_folder_take_turns);
    ADD_CASES(tests, a_run_waits_for_the_one_that_has_the_folder, commands);
    ADD_CASES(tests, a_header_that_replaces_its_namesake_says_so, namesakes);
    ADD_CASES(tests, a_depfile_replaces_only_a_depfile, not_depfiles);
    ADD_CASES(tests, a_run_that_the_lock_does_not_reach_keeps_its_staged_files, hosts);
    tcase_add_test(tests, what_a_killed_run_left_on_another_host_goes_after_a_day);
    return result;
}
