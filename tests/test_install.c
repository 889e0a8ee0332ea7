/* `make install`: the files, the programs that use them, and what must stay stable in them. */
#include "outside.h"

#define PREFIX "my prefix"
#define PKG_CONFIG "PKG_CONFIG_PATH=\"$PWD/" PREFIX "/lib/pkgconfig\" pkg-config "
#define STATIC_LIBRARY "'" PREFIX "/lib/libgpuenum.a'"
#define SHARED_LIBRARY "-L '" PREFIX "/lib' -lgpuenum -Wl,-rpath,\"$PWD/" PREFIX "/lib\""

static void install(void)
{
    must_run(MAKE "install PREFIX=\"$PWD/" PREFIX "\"");
}

START_TEST(a_staged_install_has_these_files_and_no_trace_of_destdir)
{
    must_run("umask 077 && " MAKE "install PREFIX=/opt/gpu DESTDIR=\"$PWD/the stage\"");
    ck_assert_str_eq(
        must_run(
            "cd 'the stage/opt/gpu' && find * ! -type d ! -path 'share/gpuenum/*' | LC_ALL=C sort"),
        "bin/gpuenum\nbin/gpuenum-gen\n"
        "include/gpuenum.h\ninclude/gpuenum.hpp\ninclude/gpuenum_check.h\ninclude/gpuenum_table.h\n"
        "lib/cmake/gpuenum/gpuenumConfig.cmake\nlib/cmake/gpuenum/gpuenumConfigVersion.cmake\n"
        "lib/cmake/gpuenum/gpuenumGenerate.cmake\nlib/cmake/gpuenum/gpuenumTables.cmake\n"
        "lib/cmake/gpuenum/registry.c\nlib/cmake/gpuenum/type_named.c\n"
        "lib/gpuenum/libgpuenum.a\nlib/libgpuenum.a\nlib/libgpuenum.so\nlib/libgpuenum.so.1\n"
        "lib/pkgconfig/gpuenum-libdir.pc\nlib/pkgconfig/gpuenum.pc\n"
        "share/bash-completion/completions/gpuenum\nshare/bash-completion/completions/gpuenum-gen\n"
        "share/doc/gpuenum/LICENSE\n"
        "share/man/man1/gpuenum-gen.1\nshare/man/man1/gpuenum.1\nshare/man/man3/gpuenum.3\n");
    ck_assert_str_eq(run("grep -rl 'the stage' 'the stage'; find 'the stage' ! -perm -444").out,
                     "");
    assert_contains(read_file("the stage/opt/gpu/lib/pkgconfig/gpuenum.pc"), "prefix=/opt/gpu\n");
}
END_TEST

START_TEST(uninstall_removes_only_what_was_installed)
{
    write_file(PREFIX "/include/other.h", "");
    install();
    install();
    must_run(MAKE "uninstall PREFIX=\"$PWD/" PREFIX "\"");
    ck_assert_str_eq(must_run("find '" PREFIX "' ! -type d -o -name '*gpuenum*'"),
                     PREFIX "/include/other.h\n");
}
END_TEST

START_TEST(a_relative_prefix_is_refused)
{
    assert_contains(run(MAKE "install DESTDIR=\"$PWD/\" PREFIX=local").err, "must be absolute");
    ck_assert_str_eq(must_run("ls"), "");
}
END_TEST

START_TEST(a_c_compiler_is_enough_and_the_users_flags_are_used)
{
    write_file("my-cc", "#!/bin/sh\necho \"$*\" >>\"$0.log\"\nexec $REAL_CC \"$@\"\n");
    const char *out =
        must_run("chmod +x my-cc && REAL_CC=$CC make -s -j2 -C \"$ROOT\" install "
                 "BUILD=\"$PWD/build\" LLVM=/nowhere "
                 "PREFIX=\"$PWD/p\" CC=\"$PWD/my-cc\" CFLAGS='-O0 -DMINE' LDFLAGS=-Wl,-z,now");
    assert_contains(out, "gpuenum-gen is left out");
    ck_assert_str_eq(must_run("ls p/bin"), "gpuenum\n");
    assert_contains(must_run("p/bin/gpuenum -36"), "CL_INVALID_COMMAND_QUEUE");
    ck_assert_str_eq(must_run("grep -e ' -o ' my-cc.log | grep -v -e -DMINE; "
                              "grep -c -e -z,now my-cc.log"),
                     "2\n");
}
END_TEST

static const char *const libraries[] = {STATIC_LIBRARY, SHARED_LIBRARY};

START_TEST(each_library_has_the_whole_interface)
{
    install();
    assert_everything_works(PREFIX "/include", libraries[_i]);
}
END_TEST

START_TEST(the_consumers_mention_every_public_name)
{
    /* The preprocessor takes out the comments. Include guards are not for users. */
    const char *names = must_run(
        "cd \"$ROOT\" && { for header in gpuenum.h gpuenum_check.h gpuenum.hpp; do "
        "gcc -w -x c++ -fpreprocessed -dD -E -P runtime/$header | grep -v '^#include'; done; "
        "grep -v ^gpuenum_table_ packaging/exports.txt; } | grep -Eiow 'gpuenum(_\\w*)?' | "
        "grep -Ev '_$|_H(PP)?$' | sort -u && sed -n '/^} .. namespace detail/,/^} .. namespace "
        "gpuenum/"
        "s/^[a-z].*[ *&]\\([a-z_]*\\)(.*/gpuenum::\\1/p' runtime/gpuenum.hpp");
    assert_contains(names, "GPUENUM_TRY_EXCEPT\n");
    assert_contains(names, "gpuenum::error_category\n");
    write_file("names", names);
    must_run("cat " CONSUMERS "/everything.c* | gcc -w -x c++ -fpreprocessed -dD -E -P - >code");
    ck_assert_str_eq(
        must_run("for name in $(cat names); do grep -qw $name code || echo $name; done"), "");
}
END_TEST

START_TEST(the_shared_library_exports_exactly_the_listed_names)
{
    must_run("nm -D --defined-only \"$BUILD\"/libgpuenum.so | awk '{ print $3 }' | LC_ALL=C sort "
             ">exported"
             " && LC_ALL=C sort \"$ROOT\"/packaging/exports.txt >listed");
    const char *gone = must_run("LC_ALL=C comm -13 exported listed");
    const char *unlisted = must_run("LC_ALL=C comm -23 exported listed");
    ck_assert_msg(!*gone, "programs may use these names, which are no longer exported:\n%.2000s",
                  gone);
    ck_assert_msg(!*unlisted, "not in packaging/exports.txt ('make exports' adds tables):\n%.2000s",
                  unlisted);
    assert_contains(must_run("readelf -d \"$BUILD\"/libgpuenum.so"), "[libgpuenum.so.1]");
}
END_TEST

START_TEST(the_list_of_exports_gains_new_tables_and_loses_none)
{
    copy_tree("tree");
    must_run("cd tree && sed -i 's/X(cl_mem_flags)/X(cl_new_flags)/' generated/opencl_tables.h && "
             "make -s exports");
    assert_contains(read_file("tree/packaging/exports.txt"), "\ngpuenum_table_cl_new_flags\n");
    assert_contains(read_file("tree/packaging/exports.txt"), "\ngpuenum_table_cl_mem_flags\n");
    assert_contains(must_run("make -C \"$ROOT\" -n generate BUILD=\"$BUILD\""),
                    "packaging/exports.sh");
}
END_TEST

static void build_shared_library_from(const char *header)
{
    write_file("paint.h", header);
    must_run(
        "\"$GEN\" generate paint.h -o tables && rm -rf build && make -s -C \"$ROOT\" CFLAGS=-O0 "
        "BUILD=\"$PWD/build\" GENERATED=\"$PWD/tables\" \"$PWD/build/libgpuenum.so\"");
}

/* A program that is not position-independent holds copies of the data that it refers to. */
START_TEST(a_linked_program_still_works_after_the_tables_have_grown)
{
    build_shared_library_from("enum colour { RED, GREEN };\n");
    write_file("main.c", "#include <gpuenum.h>\n#include <stdio.h>\n"
                         "int main(void) {\n"
                         "    printf(\"%s %s %d\", gpuenum_name(GPUENUM(colour), 1), "
                         "gpuenum_name(GPUENUM(colour), 200),\n"
                         "           gpuenum_type_named(\"colour\") == GPUENUM(colour));\n}\n");
    must_run("$CC -fno-pie -no-pie -I \"$ROOT\"/runtime -I tables main.c -L build -lgpuenum");
    ck_assert_str_eq(must_run("LD_LIBRARY_PATH=build ./a.out"), "GREEN unknown colour 1");

    build_shared_library_from(must_run("echo 'enum brush { FLAT }; enum colour { RED, GREEN,' "
                                       "$(seq -f SHADE_%%g, 2 200) '};'"));
    const Result result = run("LD_LIBRARY_PATH=build ./a.out");
    ck_assert_str_eq(result.out, "GREEN SHADE_200 1");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(pkg_config_gives_flags_that_build_a_program)
{
    install();
    must_run("eval \"set -- $(" PKG_CONFIG "--cflags --libs gpuenum)\" && $CC " CONSUMERS
             "/hello.c \"$@\"");
    ck_assert_str_eq(must_run("LD_LIBRARY_PATH='" PREFIX "/lib' ./a.out"), HELLO);
    ck_assert_str_eq(must_run("echo gpuenum $(" PKG_CONFIG "--modversion gpuenum)"),
                     must_run("\"$GPUENUM\" --version"));
}
END_TEST

START_TEST(the_static_flags_of_pkg_config_leave_out_unused_tables)
{
    install();
    write_file("main.c",
               "#include <gpuenum.h>\n"
               "int main(void) { return *gpuenum_name(GPUENUM(cl_mem_flags), 1) != 'C'; }\n");
    must_run("eval \"set -- $(" PKG_CONFIG
             "--static --cflags --libs gpuenum)\" && $CC main.c \"$@\" && ./a.out");
    ck_assert_str_eq(must_run("nm a.out | grep -o 'gpuenum_table_.*'"),
                     "gpuenum_table_cl_mem_flags\n");
}
END_TEST

START_TEST(the_installed_generator_runs_anywhere_without_the_source_tree)
{
    install();
    const char *includes = include_options("opencl");
    must_run("mv '" PREFIX "' moved && mkdir elsewhere && cd elsewhere && "
             "../moved/bin/gpuenum-gen generate opencl %s",
             includes);
    assert_contains(read_file("elsewhere/generated/opencl_status.c"), "GPUENUM_MEANINGS_cl_status");
    assert_contains(read_file("elsewhere/generated/opencl_tables.c"), "CL_D3D11_DEVICE_KHR");
    /* So it was the installed data that it read. */
    assert_contains(
        run("rm -r moved/share/gpuenum && moved/bin/gpuenum-gen generate opencl %s", includes).err,
        "cannot find my profiles");
}
END_TEST

static void generate_own_tables(void)
{
    install();
    write_file("paint.h", "enum colour { RED, GREEN };\n");
    write_file("main.c", "#include \"tables/paint_tables.h\"\n#include <stdio.h>\n"
                         "int main(void) { printf(\"%s %s\", gpuenum_name(GPUENUM(colour), 1), "
                         "gpuenum_hip_name(0)); }\n");
    must_run("'" PREFIX "/bin/gpuenum-gen' generate paint.h -o tables");
}

START_TEST(a_users_own_tables_build_against_the_install)
{
    generate_own_tables();
    ck_assert_str_eq(must_run("$CC" STRICT "-I '" PREFIX
                              "/include' main.c tables/*.c %s && ./a.out",
                              libraries[_i]),
                     "GREEN hipSuccess");
}
END_TEST

static const char *const users_of_tables[] = {"main.c", "tables/paint_tables.c"};

START_TEST(tables_of_another_format_do_not_compile_and_say_what_to_do)
{
    generate_own_tables();
    must_run("sed -i 's/^\\(#if GPUENUM_TABLE_FORMAT_ != \\)/\\19/' tables/paint_tables.h");
    const Result result = run("$CC -I '" PREFIX "/include' -c %s", users_of_tables[_i]);
    ck_assert_int_ne(result.status, 0);
    assert_contains(result.err, "Regenerate the tables with this runtime's gpuenum-gen");
}
END_TEST

#define OPTIONS_OF(command) command " --help | grep -o -e '--[a-z-]*' | sort -u"

/* clang-format off */
static const struct {
    const char *page, *words;
} manuals[] = {
    {"gpuenum.1", OPTIONS_OF("\"$GPUENUM\"")},
    {"gpuenum-gen.1", OPTIONS_OF("\"$GEN\"")},
    {"gpuenum.3", "sed -n 's/^GPUENUM_API_ .*\\(gpuenum_[a-z_]*\\)(.*/\\1/p' \"$ROOT\"/runtime/gpuenum.h"},
};
/* clang-format on */

START_TEST(each_man_page_names_every_option_or_function)
{
    must_run("sed 's/Fl /-/g; s/, -/, --/' \"$ROOT\"/packaging/man/%s >page && %s >words && test "
             "-s words",
             manuals[_i].page, manuals[_i].words);
    ck_assert_str_eq(
        must_run("for word in $(cat words); do grep -qwe $word page || echo $word; done"), "");
}
END_TEST

static const struct {
    const char *line, *offered;
} completions[] = {
    {"gpuenum --l", "--list"},
    {"gpuenum --ex", "--explain"},
    {"gpuenum --explain cud", ""},
    {"gpuenum openc", "opencl"},
    {"gpuenum cl_mem_fl", "cl_mem_flags"},
    {"gpuenum CL_OUT_OF_R", "CL_OUT_OF_RESOURCES"},
    {"gpuenum opencl CL_OUT_OF_R", "CL_OUT_OF_RESOURCES"},
    {"gpuenum cl_mem_flags CL_MEM_READ_", "CL_MEM_READ_WRITE CL_MEM_READ_ONLY"},
    {"gpuenum --list hipErr", "hipError_t"},
    {"gpuenum --search hip", ""},
    {"gpuenum --emit r", "rust"},
    {"gpuenum --emit c CUresult cl_stat", "cl_status"},
    {"gpuenum --emit c cl_status --name cl", ""},
    {"gpuenum-gen d", "dump diff"},
    {"gpuenum-gen check cuda", "cuda cudart"},
    {"gpuenum-gen check --fail-on w", "wrong"},
    {"gpuenum-gen generate --no", "--no-docs"},
    {"gpuenum-gen generate -o my", PREFIX},
};

START_TEST(bash_completes_options_and_names)
{
    install();
    write_file("complete", "PATH=\"$PWD/" PREFIX "/bin:$PATH\"\n"
                           ". '" PREFIX "'/share/bash-completion/completions/$1\n"
                           "COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1))\n"
                           "_${1/-/_} \"$1\" \"${@: -1}\" \"${@: -2:1}\"\n"
                           "printf %s \"${COMPREPLY[*]}\"\n");
    ck_assert_str_eq(must_run("bash ./complete %s", completions[_i].line), completions[_i].offered);
}
END_TEST

#define DATA PREFIX "/share/gpuenum/"

START_TEST(a_users_profile_outlives_installing_and_uninstalling)
{
    install();
    write_file(DATA "profiles/mine.ini", "mine\n");
    /* A file that an earlier release installed, and this one does not have. */
    must_run("cd '" DATA "' && echo old >notes/old.ini && cksum notes/old.ini >>installed");
    install();
    must_run("test ! -e '" DATA "notes/old.ini' && echo '# edited' >>'" DATA "profiles/hip.ini'");
    const char *said = must_run(MAKE "uninstall PREFIX=\"$PWD/" PREFIX "\"");
    assert_contains(said, "profiles/hip.ini, which is yours");
    assert_contains(said, "profiles/mine.ini, which is yours");
    ck_assert_str_eq(must_run("find '" PREFIX "' ! -type d | sort"),
                     DATA "profiles/hip.ini\n" DATA "profiles/mine.ini\n");
}
END_TEST

static const char *const taken_paths[] = {DATA "profiles/hip.ini", PREFIX "/bin/gpuenum"};

START_TEST(installing_over_a_users_file_names_it_and_changes_nothing)
{
    write_file(taken_paths[_i], "mine\n");
    const Result result = run(MAKE "install PREFIX=\"$PWD/" PREFIX "\"");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, taken_paths[_i]);
    ck_assert_str_eq(must_run("find . -type f -exec cat {} +"), "mine\n");
}
END_TEST

START_TEST(a_dollar_in_a_path_is_a_dollar)
{
    must_run(MAKE
             "install DESTDIR=\"$PWD/a\\$b\" PREFIX='/c$d' && test -f 'a$b/c$d/lib/libgpuenum.a'");
    must_run(MAKE "vendor DEST=\"$PWD/e\\$f\" APIS=nvrtc && test -f 'e$f/gpuenum.c'");
    must_run(MAKE "vendor HERE=\"$PWD\" DEST='$(HERE)/g$$h' APIS=nvrtc && test -f 'g$h/gpuenum.c'");
}
END_TEST

START_TEST(the_build_prints_a_short_line_for_each_file)
{
    static const char build[] = "rm -rf b && make --no-print-directory -C \"$ROOT\" "
                                "BUILD=\"$PWD/b\" \"$PWD/b/static/format.o\" %s";
    ck_assert_str_eq(must_run(build, ""), must_run("echo \"  CC   $PWD/b/static/format.o\""));
    assert_contains(must_run(build, "V=1"), " -c -o ");
    ck_assert_str_eq(must_run(build, "-s"), "");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside("install", &tests);
    tcase_add_test(tests, a_staged_install_has_these_files_and_no_trace_of_destdir);
    tcase_add_test(tests, uninstall_removes_only_what_was_installed);
    tcase_add_test(tests, a_relative_prefix_is_refused);
    tcase_add_test(tests, a_c_compiler_is_enough_and_the_users_flags_are_used);
    ADD_CASES(tests, each_library_has_the_whole_interface, libraries);
    tcase_add_test(tests, the_consumers_mention_every_public_name);
    tcase_add_test(tests, the_shared_library_exports_exactly_the_listed_names);
    tcase_add_test(tests, the_list_of_exports_gains_new_tables_and_loses_none);
    tcase_add_test(tests, a_linked_program_still_works_after_the_tables_have_grown);
    tcase_add_test(tests, pkg_config_gives_flags_that_build_a_program);
    tcase_add_test(tests, the_static_flags_of_pkg_config_leave_out_unused_tables);
    tcase_add_test(tests, the_installed_generator_runs_anywhere_without_the_source_tree);
    ADD_CASES(tests, a_users_own_tables_build_against_the_install, libraries);
    ADD_CASES(tests, tables_of_another_format_do_not_compile_and_say_what_to_do, users_of_tables);
    ADD_CASES(tests, each_man_page_names_every_option_or_function, manuals);
    ADD_CASES(tests, bash_completes_options_and_names, completions);
    tcase_add_test(tests, a_users_profile_outlives_installing_and_uninstalling);
    ADD_CASES(tests, installing_over_a_users_file_names_it_and_changes_nothing, taken_paths);
    tcase_add_test(tests, a_dollar_in_a_path_is_a_dollar);
    tcase_add_test(tests, the_build_prints_a_short_line_for_each_file);
    return result;
}
