/* `gpuenum --vendor`, by way of `make vendor`: what it writes, and that a program can be built from
 * that alone. */
#include "outside.h"

#define VENDOR_INTO(folder) MAKE "vendor DEST=\"$PWD\"/" folder " "
#define VENDOR VENDOR_INTO("copy")
#define SMALLEST "APIS=opencl TYPES=status NOTES=no"

/* Prints the expressions, which are strings, from a program built with the copy. */
static const char *evaluate(const char *expressions)
{
    write_file("main.c", keep(g_strdup_printf(
                             "#include \"copy/gpuenum_check.h\"\n"
                             "int main(void) {\n"
                             "    const char *texts[] = {%s};\n"
                             "    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)\n"
                             "        puts(texts[i] ? texts[i] : \"NULL\");\n"
                             "}\n",
                             expressions)));
    return must_run("$CC main.c copy/gpuenum.c -o main && ./main");
}

static void generate_own_tables(void)
{
    write_file("paint.h", "typedef enum { RED, /**< The colour of rust. */ GREEN } colour;\n"
                          "typedef enum { MATT, /**< Without any shine. */ GLOSS } finish;\n");
    must_run("\"$GEN\" generate paint.h -o 'my tables'");
}

static const char *const selections[] = {
    "",
    SMALLEST,
    "APIS='nvrtc hip' TYPES=status",
    "APIS=nvrtc NOTES=no",
    "TYPES=cl_mem_flags",
    "APIS=opencl TYPES=status NOTES=no NAMESPACE=mylib",
};

/* Clang reports a static function that nothing calls, so this also finds leftovers. */
START_TEST(a_copy_compiles_alone_as_c99_and_cxx11_without_a_warning)
{
    must_run(VENDOR "%s", selections[_i]);
    ck_assert_str_eq(must_run("LC_ALL=C ls -A copy | grep -v json$"),
                     "gpuenum.c\ngpuenum.h\ngpuenum.hpp\ngpuenum_check.h\n");
    write_file("headers.cpp", "#include \"copy/gpuenum.hpp\"\n#include \"copy/gpuenum_check.h\"\n");
    must_run("$CC -std=c99" STRICT "-c copy/gpuenum.c");
    must_run("clang++ -std=c++11" STRICT "-fsyntax-only -x c++ copy/gpuenum.c headers.cpp");
}
END_TEST

static const struct {
    const char *options, *compile;
} whole_copies[] = {{"", "$CC"}, {"NAMESPACE=mylib", "$CC"}, {"", "$CXX -x c++"}};

START_TEST(a_whole_copy_has_the_whole_interface)
{
    if (*whole_copies[_i].options)
        must_run(VENDOR "APIS=all %s", whole_copies[_i].options);
    else
        link_whole_copy();
    must_run("%s -c copy/gpuenum.c", whole_copies[_i].compile);
    assert_everything_works("copy", "gpuenum.o");
}
END_TEST

START_TEST(a_whole_copy_answers_as_the_library_does)
{
    copy_tree("tree");
    must_run("make -s -C tree vendor BUILD=b CFLAGS=-O0 DEST=../copy APIS=all");
    ck_assert_str_eq(must_run("$CC -I copy " CONSUMERS "/selftest.c copy/gpuenum.c && ./a.out"),
                     must_run("$CC -I tree/runtime -I tree/generated " CONSUMERS "/selftest.c "
                              "tree/runtime/docs.c \"$LIB\" && ./a.out"));
}
END_TEST

#define LISTED(api, index) "gpuenum_type_name(gpuenum_type_at(\"" api "\", " #index "))"

/* clang-format off */
static const struct {
    const char *options, *expressions, *expected;
} contents[] = {
    {"", "gpuenum_api_at(0), gpuenum_api_at(1), gpuenum_api_at(2), gpuenum_api_at(3), gpuenum_api_at(4)", "cuda\ncudart\nhip\nopencl\nNULL\n"},
    {"APIS=hip,opencl TYPES=status", LISTED("hip", 0) "," LISTED("hip", 1) ", gpuenum_hip_name(1)", "hipError_t\n\nhipErrorInvalidValue\n"},
    {"TYPES=cl_mem_flags", "gpuenum_api_at(1), gpuenum_name(GPUENUM(cl_mem_flags), 1)", "NULL\nCL_MEM_READ_WRITE\n"},
    {"APIS=opencl TYPES='status cl_mem_flags'", LISTED("opencl", 0) "," LISTED("opencl", 1), "cl_mem_flags\ncl_status\n"},
    {"TYPES=hipKernelNodeAttrID", LISTED("hip", 0) ", gpuenum_type_api(GPUENUM(hipKernelNodeAttrID))", "hipLaunchAttributeID\nhip\n"},
    {"APIS=nvrtc NOTES=no", "gpuenum_summary(GPUENUM(nvrtcResult), 2), gpuenum_nvrtc_name(0)", "NULL\nNVRTC_SUCCESS\n"},
};
/* clang-format on */

START_TEST(a_copy_holds_what_was_asked_for)
{
    must_run(VENDOR "%s", contents[_i].options);
    ck_assert_str_eq(evaluate(contents[_i].expressions), contents[_i].expected);
}
END_TEST

START_TEST(only_the_notes_of_the_chosen_types_are_kept)
{
    must_run(VENDOR "APIS=opencl TYPES=status");
    assert_contains(read_file("copy/gpuenum.c"), "/* compiler-unavailable */");
    assert_lacks(read_file("copy/gpuenum.c"), "/* capture-merge */");
    assert_lacks(read_file("copy/gpuenum.c"), "CUDA_LAUNCH_BLOCKING");
    assert_lacks(evaluate("gpuenum_summary(GPUENUM(cl_status), -11), "
                          "gpuenum_hint(GPUENUM(cl_status), -11)"),
                 "NULL");
}
END_TEST

START_TEST(a_copy_without_notes_has_none_and_declares_none)
{
    assert_contains(must_run(VENDOR SMALLEST), " lines  gpuenum.c\n");
    const char *text = must_run("cat copy/gpuenum.h copy/gpuenum.c");
    assert_lacks(text, "cl_mem_flags");
    assert_lacks(text, "/* compiler-unavailable */");
    assert_contains(text, "/* ======== lookup.c ======== */");
    assert_lacks(must_run("$CC -E copy/gpuenum.c"), "gpuenum_hint");
    must_run("test $(cat copy/gpuenum.h copy/gpuenum.c | wc -l) -lt 1800");
}
END_TEST

START_TEST(a_macro_for_a_type_that_was_left_out_does_not_compile)
{
    must_run(VENDOR "APIS=cudart TYPES=status");
    write_file("main.c",
               "#include \"copy/gpuenum.h\"\nconst gpuenum_type *type = GPUENUM(cudaError_t);\n");
    must_run("$CC -c main.c");
    assert_contains(run("$CC -DcudaError_t=hipError_t -c main.c").err, "gpuenum_table_hipError_t");
}
END_TEST

START_TEST(the_check_macros_work_without_notes)
{
    must_run(VENDOR SMALLEST);
    evaluate("GPUENUM_CHECK(cl_status, -5) ? \"\" : NULL");
    assert_contains(run("./main").err, "main.c:3: -5 failed: CL_OUT_OF_RESOURCES (-5)\n");
}
END_TEST

/* clang-format off */
static const struct {
    const char *edit, *options;
} edits[] = {
    {"sed -i 's/^#ifdef GPUENUM_BUILD_SHARED_$/&\\n#ifdef OTHER\\n#else\\n#endif/' runtime/internal.h", ""},
    {"sed -i 's/^\\(GPUENUM_API_ const char .\\)\\(gpuenum_name(\\)/\\1\\n\\2/' runtime/gpuenum.h", "--namespace mylib"},
    {"sed -i 's/^bool gpuenum_is_sticky/gpuenum_match gpuenum_new(void) { return 0; }\\n&/' runtime/status.c && "
     "sed -i 's/^.. Whether the context is/GPUENUM_API_ gpuenum_match gpuenum_new(void);\\n&/' runtime/gpuenum.h", "--no-notes"},
    {"sed -i 's/$/\\r/' generated/*", ""},
    {"sed -i '1a /* type facts */' runtime/lookup.c && sed -i 's,^{$,& /* type unknown */,' runtime/*.c", ""},
    {"sed -i 's,/[*] [a-z.-]* [*]/,,' generated/*.[ch] generated/*.def", ""},
    {"sed -i 's/^#include \"/#  include \"/' runtime/*.[ch]", ""},
};
/* clang-format on */

START_TEST(an_ordinary_edit_gives_a_sound_copy)
{
    copy_tree("tree");
    must_run("mkdir tree/build && cp \"$GPUENUM\" tree/build && cd tree && %s && "
             "build/gpuenum --vendor ../copy opencl --types status %s",
             edits[_i].edit, edits[_i].options);
    ck_assert_str_eq(evaluate("gpuenum_name(GPUENUM(cl_status), -5)"), "CL_OUT_OF_RESOURCES\n");
    assert_lacks(must_run("cat copy/*"), "cl_mem_flags");
    if (strstr(edits[_i].options, "--namespace"))
        assert_lacks(must_run("nm -g main"), " gpuenum_");
}
END_TEST

START_TEST(the_stamp_has_the_licence_and_versions_and_no_path)
{
    static const char *const files[] = {"gpuenum.h", "gpuenum.c", "gpuenum_check.h", "gpuenum.hpp"};
    must_run(VENDOR "APIS='opencl hip'");
    const char *sdks = must_run("for api in hip opencl; do \"$GPUENUM\" --list | awk -v api=$api "
                                "'$1 == api { print $1, $4 }'; done | paste -sd , | sed 's/,/, /'");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *text = must_run("cat copy/%s", files[i]);
        assert_contains(text, keep(g_strchomp(g_strdup(must_run("\"$GPUENUM\" --version")))));
        assert_contains(text, keep(g_strchomp(g_strdup(sdks))));
        assert_contains(text, "SPDX-License-Identifier: MIT");
        assert_lacks(text, scratch_path("."));
        assert_lacks(text, source_path("runtime"));
    }
    assert_contains(read_file("copy/gpuenum.c"), "Permission is hereby granted");
}
END_TEST

START_TEST(the_stamped_options_write_the_same_bytes_again)
{
    must_run(VENDOR "TYPES='cl_mem_flags hipError_t' NOTES=no NAMESPACE=mylib SNAPSHOTS=yes");
    must_run("\"$GPUENUM\" --vendor \"it's again\" $(sed -n 's/.* gpuenum --vendor DIR //p' "
             "copy/gpuenum.h)");
    ck_assert_int_eq(run("diff -r copy \"it's again\"").status, 0);
}
END_TEST

START_TEST(variables_in_the_environment_change_nothing)
{
    must_run(VENDOR_INTO("plain"));
    must_run("APIS=hip TYPES=status NOTES=no DOCS=yes NAMESPACE=prod SNAPSHOTS=no " VENDOR);
    ck_assert_int_eq(run("diff -r plain copy").status, 0);
    assert_contains(run("DEST=\"$PWD\"/stray " MAKE "vendor").err, "name a folder");
}
END_TEST

START_TEST(the_command_needs_no_other_program)
{
    const Result result = run("PATH=/nowhere \"$GPUENUM\" --vendor deep/in/copy");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "cuda cudart hip opencl into deep/in/copy");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(make_needs_only_a_compiler_and_takes_any_path)
{
    copy_tree("tree");
    must_run("HOME=$PWD make -s -C tree vendor BUILD=b LLVM=/nowhere CFLAGS=-O0 DEST='~/my copy' "
             "SNAPSHOTS=no");
    must_run("test -f 'my copy/gpuenum.c' && test ! -e 'my copy/hip.json' && test ! -e tree/b/gen");
}
END_TEST

static const struct {
    const char *arguments, *message;
} misuses[] = {
    {"--vendor", "name a folder"},
    {"--vendor --docs", "name a folder"},
    {"--vendor copy --types", "--types needs a value"},
    {"--vendor copy --json", "no option '--json'"},
    {"--vendor copy --tables a --tables b", "one folder of tables"},
    {"--vendor \"$ROOT\"/generated", "holds generated tables"},
};

START_TEST(a_misuse_of_the_command_is_named)
{
    const Result result = run("\"$GPUENUM\" %s", misuses[_i].arguments);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, misuses[_i].message);
    must_run("test ! -e copy");
}
END_TEST

static const struct {
    const char *options, *message;
} mistakes[] = {
    {"API=opencl", "did you mean APIS?"},
    {"APIS='opencl metal'", "no API is called metal; there are: amdsmi cublas cuda "},
    {"APIS='*'", "must be lists of names"},
    {"TYPES=cl_nothing", "no type is called cl_nothing"},
    {"TYPES=curesult", "did you mean CUresult?"},
    {"APIS=hip TYPES=CUresult", "CUresult is a type of cuda, which is not among the APIs"},
    {"NOTES=0", "NOTES=0: the value must be yes or no"},
    {"DOCS=true", "DOCS=true: the value must be yes or no"},
    {"SNAPSHOTS=y", "SNAPSHOTS=y: the value must be yes or no"},
    {"NAMESPACE=my-lib", "must be a C identifier"},
    {"NAMESPACE=3d", "must be a C identifier"},
    {"GENERATED=\"$PWD\"/nowhere", "gpuenum-gen wrote no tables there"},
    {"DEST=\"$PWD\"/copy/gpuenum.h", "is not a folder"},
    {"DEST=", "name a folder"},
};

START_TEST(a_mistake_is_named_and_the_old_copy_stays)
{
    must_run(VENDOR SMALLEST " && cp -R copy before");
    const Result result = run(VENDOR "%s", mistakes[_i].options);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, mistakes[_i].message);
    must_run("diff -r before copy");
}
END_TEST

START_TEST(a_file_that_is_not_a_vendored_copy_is_not_replaced)
{
    write_file("copy/gpuenum.c", "mine\n");
    assert_contains(run(VENDOR).err, "gpuenum.c is no part of a vendored copy");
    ck_assert_str_eq(must_run("ls -A copy && cat copy/*"), "gpuenum.c\nmine\n");
}
END_TEST

START_TEST(a_users_json_file_is_neither_replaced_nor_removed)
{
    write_file("copy/opencl.json", "{\"mine\": 1}\n");
    assert_contains(run(VENDOR "SNAPSHOTS=yes").err, "opencl.json is no part of a vendored copy");
    ck_assert_str_eq(must_run("ls -A copy"), "opencl.json\n");
    must_run(VENDOR "APIS=hip SNAPSHOTS=yes && cp copy/opencl.json copy/hip.json && " VENDOR
                    "APIS=nvrtc");
    ck_assert_str_eq(must_run("cat copy/hip.json copy/opencl.json"),
                     "{\"mine\": 1}\n{\"mine\": 1}\n");
}
END_TEST

START_TEST(a_users_own_tables_can_be_vendored)
{
    generate_own_tables();
    must_run(VENDOR "GENERATED=\"$PWD/my tables\" TYPES=colour");
    ck_assert_str_eq(evaluate("gpuenum_name(GPUENUM(colour), 1), gpuenum_doc(GPUENUM(colour), 0)"),
                     "GREEN\nNULL\n");
    assert_lacks(must_run("cat copy/*"), "rust");
    assert_lacks(must_run("cat copy/*"), "my tables");
    assert_contains(run(VENDOR "GENERATED=\"$PWD/my tables\" TYPES=status").err, "matches no type");
}
END_TEST

START_TEST(a_users_tables_can_stand_beside_built_in_ones)
{
    generate_own_tables();
    must_run("\"$GPUENUM\" --vendor copy paint opencl --tables 'my tables' --types colour,status");
    ck_assert_str_eq(evaluate("gpuenum_name(GPUENUM(colour), 1), gpuenum_opencl_name(-5)"),
                     "GREEN\nCL_OUT_OF_RESOURCES\n");
}
END_TEST

static const char *const notes_options[] = {"NOTES=yes", "NOTES=no"};

START_TEST(comments_are_vendored_on_request_with_a_warning)
{
    generate_own_tables();
    assert_contains(
        run(VENDOR "GENERATED=\"$PWD/my tables\" TYPES=colour DOCS=yes %s", notes_options[_i]).err,
        "licences");
    ck_assert_str_eq(evaluate("gpuenum_doc(GPUENUM(colour), 0)"), "The colour of rust.\n");
    assert_lacks(read_file("copy/gpuenum.c"), "shine");
    must_run("clang" STRICT "-fsyntax-only copy/gpuenum.c");
}
END_TEST

START_TEST(comments_that_were_never_generated_are_an_error)
{
    copy_tree("tree");
    assert_contains(run("make -C tree vendor BUILD=b CFLAGS=-O0 DEST=../copy DOCS=yes").err,
                    "'make generate'");
    must_run("test ! -e copy");
}
END_TEST

START_TEST(a_whole_snapshot_is_unchanged_and_goes_when_its_api_does)
{
    must_run(VENDOR "SNAPSHOTS=yes && cmp copy/hip.json \"$ROOT\"/generated/hip.json");
    write_file("copy/mine.json", "{}");
    must_run(VENDOR "APIS=opencl SNAPSHOTS=yes");
    ck_assert_str_eq(must_run("cd copy && ls *.json"), "mine.json\nopencl.json\n");
}
END_TEST

/* At -O0, where inline functions are symbols too. */
static void build_library(const char *compiler, const char *name, const char *options)
{
    must_run(MAKE "vendor DEST=\"$PWD\"/%s TYPES=status %s", name, options);
    must_run("cd %s && $CC -fPIC -c gpuenum.c && %s" STRICT "-fPIC -I . -DENTRY=%s -c " CONSUMERS
             "/library.cpp && ar rcs static.a *.o && %s -shared -o shared.so *.o",
             name, compiler, name, compiler);
}

static const struct {
    const char *compiler, *library, *first, *second;
} pairs[] = {
    {"g++", "static.a", "NAMESPACE=first", "NAMESPACE=second"},
    {"g++", "shared.so", "", ""},
    {"clang++", "shared.so", "", ""},
};

START_TEST(two_libraries_in_one_process_each_use_their_own_copy)
{
    const char *compiler = pairs[_i].compiler;
    const char *library = pairs[_i].library;
    build_library(compiler, "first", keep(g_strconcat("APIS=cuda,opencl ", pairs[_i].first, NULL)));
    build_library(compiler, "second",
                  keep(g_strconcat("APIS=hip,opencl NOTES=no ", pairs[_i].second, NULL)));
    must_run(VENDOR "APIS=cudart TYPES=status && $CC -c copy/gpuenum.c");
    const Result result =
        run("%s -I copy " CONSUMERS "/host.cpp gpuenum.o first/%s second/%s && ./a.out", compiler,
            library, library);
    ck_assert_msg(result.status == 0, "%s%.2000s", result.out, result.err);
    assert_contains(result.out, "cuda: CL_OUT_OF_HOST_MEMORY (-6): ");
    assert_contains(result.out, "hip: CL_OUT_OF_HOST_MEMORY (-6)\n");
    assert_contains(result.err, "failed: CL_OUT_OF_HOST_MEMORY (-6): ");
    assert_contains(result.err, "failed: CL_OUT_OF_HOST_MEMORY (-6)\n");
}
END_TEST

START_TEST(a_shared_library_exports_nothing_of_its_copy)
{
    build_library("g++", "first", "APIS=opencl");
    const char *names = must_run("nm -DC --defined-only first/shared.so");
    assert_contains(names, "first()");
    assert_lacks(names, "gpuenum");
}
END_TEST

START_TEST(a_namespace_prefixes_every_linker_symbol)
{
    must_run(VENDOR "NAMESPACE=mylib && $CC -c copy/gpuenum.c && $CXX -I copy -c " CONSUMERS
                    "/everything.cpp");
    const char *names = must_run("nm -gC gpuenum.o everything.o");
    assert_contains(names, " mylib_gpuenum_table_cl_status\n");
    assert_contains(names, " mylib_gpuenum::");
    ck_assert_str_eq(
        run("nm -gC gpuenum.o everything.o | grep gpuenum | grep -v -e mylib_gpuenum -e :$").out,
        "");
    ck_assert_str_eq(run("nm -g --defined-only gpuenum.o | grep -v ' mylib_gpuenum_'").out, "");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside(&tests);
    ADD_CASES(tests, a_copy_compiles_alone_as_c99_and_cxx11_without_a_warning, selections);
    ADD_CASES(tests, a_whole_copy_has_the_whole_interface, whole_copies);
    tcase_add_test(tests, a_whole_copy_answers_as_the_library_does);
    ADD_CASES(tests, a_copy_holds_what_was_asked_for, contents);
    tcase_add_test(tests, only_the_notes_of_the_chosen_types_are_kept);
    tcase_add_test(tests, a_copy_without_notes_has_none_and_declares_none);
    tcase_add_test(tests, the_check_macros_work_without_notes);
    ADD_CASES(tests, an_ordinary_edit_gives_a_sound_copy, edits);
    tcase_add_test(tests, a_macro_for_a_type_that_was_left_out_does_not_compile);
    tcase_add_test(tests, the_stamp_has_the_licence_and_versions_and_no_path);
    tcase_add_test(tests, the_stamped_options_write_the_same_bytes_again);
    tcase_add_test(tests, variables_in_the_environment_change_nothing);
    tcase_add_test(tests, the_command_needs_no_other_program);
    tcase_add_test(tests, make_needs_only_a_compiler_and_takes_any_path);
    ADD_CASES(tests, a_misuse_of_the_command_is_named, misuses);
    ADD_CASES(tests, a_mistake_is_named_and_the_old_copy_stays, mistakes);
    tcase_add_test(tests, a_file_that_is_not_a_vendored_copy_is_not_replaced);
    tcase_add_test(tests, a_users_json_file_is_neither_replaced_nor_removed);
    tcase_add_test(tests, a_users_own_tables_can_be_vendored);
    tcase_add_test(tests, a_users_tables_can_stand_beside_built_in_ones);
    ADD_CASES(tests, comments_are_vendored_on_request_with_a_warning, notes_options);
    tcase_add_test(tests, comments_that_were_never_generated_are_an_error);
    tcase_add_test(tests, a_whole_snapshot_is_unchanged_and_goes_when_its_api_does);
    ADD_CASES(tests, two_libraries_in_one_process_each_use_their_own_copy, pairs);
    tcase_add_test(tests, a_shared_library_exports_nothing_of_its_copy);
    tcase_add_test(tests, a_namespace_prefixes_every_linker_symbol);
    return result;
}
