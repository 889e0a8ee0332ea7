/* gpuenum --emit: what it writes compiles cleanly, and agrees with the library. */
#include "each_type.h"
#include "support.h"

#define STRICT " -Wall -Wextra -Wconversion -Wshadow -pedantic -Werror "
#define AWKWARD "\"$ROOT\"/tests/fixtures/awkward"

static const char *const compilers[] = {
    "gcc -std=c99",
    "clang -std=c99",
    "g++ -x c++ -std=c++11",
    "clang++ -x c++ -std=c++11",
};

static void compile_with_each(const char *options, const char *source)
{
    write_file("unit.c", source);
    for (size_t i = 0; i < G_N_ELEMENTS(compilers); i++)
        must_run("%s" STRICT "%s -c unit.c", compilers[i], options);
}

/* Each of these leaves a command and its library in the scratch folder, and returns the options
 * that lead to their tables. */

static const char *use_shipped_tables(void)
{
    must_run("ln -s \"$GPUENUM\" gpuenum && ln -s \"$LIB\" library.a");
    return "";
}

static const char *use_awkward_tables(void)
{
    must_run("for n in 1 2; do \"$GEN\" generate " AWKWARD
             "/awkward.ini -D RELEASE=$n -o out || exit; done");
    must_run(
        "$CC -O0 -std=c99 -iquote out -c out/*.c \"$ROOT\"/runtime/*.c && rm shared.o && "
        "ar rcs library.a *.o && $CC -O0 -std=c99 -iquote out -I \"$ROOT\"/cli \"$ROOT\"/cli/*.c "
        "\"$ROOT\"/cli/*/*.c \"$ROOT\"/cli/*/*/*.c library.a -o gpuenum");
    return "-iquote out";
}

/* Writes all.h and all.rs, checks the first, and keeps the library's answers for the second. */
static void compare_c(const char *tables)
{
    write_file("types.c", "#include \"each_type.h\"\n#include <stdio.h>\n"
                          "int main(void) { EACH_TYPE (type) puts(gpuenum_type_name(type)); }\n");
    must_run("$CC %s -I \"$ROOT/tests\" types.c library.a -o types && ./gpuenum --emit c --notes "
             "$(./types) >all.h && ./gpuenum --emit rust --notes $(./types) >all.rs",
             tables);
    must_run("awk -f \"$ROOT/tests/fixtures/functions.awk\" all.h >functions.def && "
             "$CC -O0 %s -I . -I \"$ROOT/tests\" -DFUNCTIONS='\"functions.def\"' "
             "\"$ROOT/tests/programs/emitted.c\" library.a -o compare && ./compare >answers",
             tables);
}

/* `claims` are arguments for the shell: expressions that may use the emitted types. */
static void compare_python(const char *claims)
{
    ck_assert_str_eq(
        must_run("./gpuenum --emit python --notes $(./types) >names.py && PYTHONPATH=. "
                 "python3 -W error \"$ROOT/tests/programs/emitted.py\" %s <answers",
                 claims),
        must_run("grep -c . answers"));
}

/* `more` is Rust that may use the emitted types. */
static void compare_rust(const char *more)
{
    write_file(
        "cases.awk",
        "/^pub struct / { split($3, part, \"(\"); type[++n] = \"all::\" part[1] \"(v as _)\" }\n"
        "/ fn summary\\(/ { noted[n] = 1 }\n"
        "END { print \"const TYPES: &[fn(i64) -> (&'static str, String)] = &[\"\n"
        "  for (i = 1; i <= n; i++) print \"|v| show(\" type[i] \".name(), &\" type[i] \"),\"\n"
        "  print \"]; const SUMMARIES: &[fn(i64) -> Option<&'static str>] = &[\"\n"
        "  for (i = 1; i <= n; i++) print noted[i] ? \"|v| \" type[i] \".summary(),\" : \"none,\"\n"
        "  print \"];\" }\n");
    write_file("more.rs", keep(g_strdup_printf("fn more() {\n%s}\n", more)));
    must_run("awk -f cases.awk all.rs | cat - more.rs >cases.rs && cp "
             "\"$ROOT/tests/programs/emitted.rs\" .");
    if (run("/usr/bin/rustc --version && /usr/bin/rustfmt --version").status != 0)
        skip("the C agrees, but Debian's rustc and rustfmt are not installed");
    must_run("/usr/bin/rustc --edition 2021 -D warnings -C opt-level=0 emitted.rs");
    ck_assert_str_eq(must_run("./emitted <answers"), must_run("grep -c . answers"));

    /* Debian's tools, and any newer ones that come first on the PATH. */
    static const char *const rust_folders[] = {"/usr/bin/", ""};
    write_file("unused.rs", "#![forbid(unsafe_code)]\nmod all;\n");
    for (size_t i = 0; i < G_N_ELEMENTS(rust_folders); i++)
        must_run("%srustfmt --check all.rs && %srustc -D warnings --crate-type lib --emit metadata "
                 "unused.rs",
                 rust_folders[i], rust_folders[i]);
}

START_TEST(every_shipped_type_agrees_with_the_library)
{
    compare_c(use_shipped_tables());
    compile_with_each("", "#include \"all.h\"\n#include \"all.h\"\n");
    compare_python("");

    GString *more = g_string_new("const CONSTANTS: &[(i64, i64)] = &[\n");
    gpuenum_constant constant;
    EACH_TYPE (type) {
        EACH_CONSTANT (constant, type)
            g_string_append_printf(more, "(all::%s::%s.0 as i64, %" G_GINT64_FORMAT "i64),\n",
                                   gpuenum_type_name(type), constant.name, constant.value);
    }
    g_string_append(
        more,
        "];\nlet wrong = CONSTANTS.iter().find(|(a, b)| a != b && *a - (1 << 32) != *b);\n"
        "assert_eq!(wrong, None);\n"
        "use all::cl_status;\n"
        "assert!(matches!(cl_status(-5), cl_status::CL_OUT_OF_RESOURCES));\n"
        "assert_eq!(cl_status::CL_SUCCESS.check(), Ok(()));\n"
        "let error: Box<dyn std::error::Error> = cl_status(-7777).check().unwrap_err().into();\n"
        "assert_eq!(format!(\"{:?}\", error), \"unknown cl_status (-7777)\");\n");
    compare_rust(keep(g_string_free(more, false)));
}
END_TEST

START_TEST(awkward_names_values_and_notes_agree_with_the_library)
{
    compare_c(use_awkward_tables());
    compile_with_each("-O2", "#include \"all.h\"\n");
    write_file("both.cpp", "#include \"awkward.hpp\"\n#include \"all.h\"\n"
                           "int main() { return *colour_name_(RED) + *ns_Type_name(1); }\n");
    must_run("g++ -Wall -Werror -I " AWKWARD " -c both.cpp");
    assert_contains(read_file("answers"), "\tPLAIN_RETIRED\t");
    assert_contains(read_file("answers"), "\tunknown Result (-77)\tNo header has this\n");
    assert_contains(
        read_file("all.rs"),
        "/// 1\\. \\*a\\* \\_b\\_ snake_case \\`c\\` \\[d\\](e) \\<f\\> \\&amp; \\`\\`\\` "
        "https\\://example.org\n");
    assert_contains(must_run("./gpuenum PLAIN_BAD"), "own words");
    assert_lacks(must_run("cat all.h all.rs"), "own words");
    must_run("sed -n 's|^//   gpuenum|./gpuenum|p' all.h | sh | cmp - all.h");

    compare_python("'Self.name__.name == \"name\" and Self.x5F.name == \"_\"' "
                   "'Result.None_.name == \"None\" and Result.Fine is Result.Ok' "
                   "'Result.Count == 7 and Result.Count not in list(Result)'");
    compare_rust(
        "use all::{Result as R, Self_ as S};\n"
        "let renamed = [S::Self__, S::Self_, S::__, S::match_, S::name__, S::name_, S::check_];\n"
        "assert_eq!(renamed.map(S::name), [\"Self\", \"Self_\", \"_\", \"match\", \"name\", "
        "\"name_\", \"check\"]);\n"
        "assert_eq!([0, 1, 2, 5].map(|v| R(v).check().is_ok()), [false, true, false, true]);\n"
        "assert_eq!([0, 2].map(|v| all::plain_status(v).check().is_ok()), [true, false]);\n"
        "assert_eq!((R::Fine, R::Count.0, all::field_flags::LoudMask.0), (R::Ok, 7, 0x3c));\n"
        "assert_eq!((all::huge::All.0, all::signed_flags::Top.0), (u64::MAX, 1u32 << 31));\n");
    must_run("./gpuenum --emit rust --notes --no-std $(./types) >all.rs");
    compare_rust("");
}
END_TEST

static const struct {
    const char *api, *header, *use;
} sdks[] = {
    {"opencl", "CL/opencl.h", "cl_status_name(CL_SUCCESS)"},
    {"cuda", "cuda.h", "CUresult_name(CUDA_SUCCESS)"},
};

START_TEST(a_header_compiles_before_and_after_the_sdks)
{
    g_auto(GStrv) parts = g_strsplit(include_options(sdks[_i].api), " -I ", -1);
    const char *options = keep(g_strjoinv(" -isystem ", parts));
    must_run("\"$GPUENUM\" --emit c --notes $(\"$GPUENUM\" --list %s | cut -d ' ' -f 1) >names.h",
             sdks[_i].api);
    const char *sdk = keep(
        g_strdup_printf("#define CL_TARGET_OPENCL_VERSION 300\n#include <%s>\n", sdks[_i].header));
    const char *ours = "#include \"names.h\"\n";
    const char *use = keep(g_strdup_printf("int main(void) { return *%s; }\n", sdks[_i].use));
    compile_with_each(options, keep(g_strconcat(sdk, ours, use, NULL)));
    compile_with_each(options, keep(g_strconcat(ours, sdk, use, NULL)));
}
END_TEST

START_TEST(headers_that_share_types_meet_in_one_unit)
{
    must_run("\"$GPUENUM\" --emit c cl_status cl_mem_flags >a.h && "
             "\"$GPUENUM\" --emit c CUresult cl_status --notes >b.h && "
             "\"$GPUENUM\" --emit c cl_status --name error_name >c.h && "
             "\"$GPUENUM\" --name show_flags --emit c cl_mem_flags >d.h");
    compile_with_each(
        "-O2", "#include \"a.h\"\n#include \"b.h\"\n#include \"c.h\"\n#include \"d.h\"\n"
               "int main(void) {\n    char text[24];\n    show_flags(text, sizeof text, 0x21);\n"
               "    printf(\"%s %s %s\", error_name(-5), text, cl_status_summary(0));\n}\n");
    ck_assert_str_eq(must_run("$CC unit.c && ./a.out"),
                     "CL_OUT_OF_RESOURCES CL_MEM_READ_WRITE | CL_ No error");
}
END_TEST

START_TEST(two_types_under_one_name_do_not_compile)
{
    must_run("for type in cl_status CUresult; do \"$GPUENUM\" --emit c $type --name f; done >f.c");
    assert_contains(run("gcc -fsyntax-only f.c").err, "redefinition");
}
END_TEST

START_TEST(a_header_is_short_and_has_each_name_on_one_line)
{
    ck_assert_int_le(g_ascii_strtoll(must_run("\"$GPUENUM\" --emit c cl_status | wc -l"), NULL, 10),
                     130);
    ck_assert_str_eq(
        must_run("\"$GPUENUM\" --emit c cl_status cl_mem_flags --sdk opencl=2025 | grep -w -e "
                 "CL_INVALID_VALUE -e "
                 "CL_MEM_READ_ONLY"),
        "    case -30: return \"CL_INVALID_VALUE\";\n    case 0x4: return \"CL_MEM_READ_ONLY\";\n");
}
END_TEST

static const char *const requests[] = {
    "--emit c cl_status",
    "--emit rust hipMemoryType cl_status --sdk hip=5.7",
    "--notes CL_STATUS --emit C CUresult cl_status",
    "--emit rust cl_status --name Status --notes",
};

START_TEST(the_banner_has_the_release_and_a_command_that_writes_the_same_file)
{
    const char *text = must_run("\"$GPUENUM\" %s | tee file", requests[_i]);
    ck_assert(g_str_has_prefix(text, "// SPDX-License-Identifier: MIT\n"));
    assert_contains(text, keep(g_strconcat("opencl ", gpuenum_api_sdk("opencl"), NULL)));
    ck_assert_str_eq(must_run("\"$GPUENUM\" $(sed -n 's|^//   gpuenum||p' file)"), text);
}
END_TEST

START_TEST(a_type_given_twice_counts_once)
{
    ck_assert_str_eq(must_run("\"$GPUENUM\" --emit rust cl_status CL_STATUS --name Status"),
                     must_run("\"$GPUENUM\" --emit rust cl_status --name Status"));
}
END_TEST

static const struct {
    const char *arguments, *complaint;
} mistakes[] = {
    {"--emit", "no language called ''"},
    {"--emit rs cl_status", "nearest names:\n  c\n  rust\n  python\n"},
    {"--emit c", "needs a type"},
    {"--emit c cl_status cl_mem_flag", "nearest names:\n  cl_mem_flags\n"},
    {"--emit c opencl", "nearest names:\n  cl_status\n"},
    {"--emit c CUDA_SUCCESS", "nearest names:\n  CUresult\n"},
    {"--emit c cl_status CUresult --name f", "needs exactly one type"},
    {"--emit c cl_status --name", "--name ''"},
    {"--emit c cl_status --name 9lives", "nearest names:\n  _9lives\n"},
    {"--emit c cl_status --name 'f(); //'", "no plain identifier"},
    {"--emit c cl_status --name class", "nearest names:\n  class_\n"},
    {"--emit c cl_status --name CL_SUCCESS", "in use"},
    {"--emit c cl_status --name cl_status_summary", "in use"},
    {"--emit c cl_mem_flags --name cl_mem_flags_name", "in use"},
    {"--emit c cl_status --name $(printf %05000d 0 | tr 0 a)", "no plain identifier"},
    {"--emit rust cl_status --name Self", "nearest names:\n  Self_\n"},
    {"--emit rust cl_status --name i32", "in use"},
    {"--emit c cl_status --name FILE", "nearest names:\n  FILE_\n"},
    {"--emit rust cl_status --no-std --name text", "in use"},
    {"--emit python cl_status --name lambda", "nearest names:\n  lambda_\n"},
    {"--emit python cl_status --name _Enum", "in use"},
    {"--emit c cl_status --no-std", "only for --emit rust"},
    {"--emit c cl_status --unknown", "needs a text"},
    {"--emit c cl_status --unknown 'two\nlines'", "one line of UTF-8"},
    {"--emit rust cl_status --unknown '\351t\351'", "one line of UTF-8"},
    {"cl_status --unknown x", "usage: "},
    {"--emit c cl_status --json", "usage: "},
    {"--emit c cl_status --list", "usage: "},
    {"cl_status --notes", "usage: "},
    {"--emit c cl_status >/dev/full", "cannot write"},
};

START_TEST(a_mistake_exits_with_2_and_writes_nothing)
{
    const Result result = run("\"$GPUENUM\" %s", mistakes[_i].arguments);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    assert_contains(result.err, mistakes[_i].complaint);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, every_shipped_type_agrees_with_the_library);
    tcase_add_test(tests, awkward_names_values_and_notes_agree_with_the_library);
    ADD_CASES(tests, a_header_compiles_before_and_after_the_sdks, sdks);
    tcase_add_test(tests, headers_that_share_types_meet_in_one_unit);
    tcase_add_test(tests, two_types_under_one_name_do_not_compile);
    tcase_add_test(tests, a_header_is_short_and_has_each_name_on_one_line);
    ADD_CASES(tests, the_banner_has_the_release_and_a_command_that_writes_the_same_file, requests);
    tcase_add_test(tests, a_type_given_twice_counts_once);
    ADD_CASES(tests, a_mistake_exits_with_2_and_writes_nothing, mistakes);
    return result;
}
