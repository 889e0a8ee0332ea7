/* What gpuenum_generate() needs of the generator: a compiler's flags, inputs that include each
 * other, and assertions for the target's compiler. */
#include "toy.h"

#define NAMES "| jq -j '.types[].constants[].name + \" \"'"

static const struct {
    const char *flags, *names;
} flags[] = {
    {"-DWIDE -UWIDE", "NARROW "},
    {"-U WIDE -D WIDE", "BROAD "},
    {"--include first.h", "BROAD SHARED "},
};

START_TEST(macros_and_preludes_are_as_a_compiler_takes_them)
{
    write_file(
        "first.h",
        "#define WIDE\n#define OF_THE_PRELUDE 1\nenum own { OWN };\n#include \"shared.h\"\n");
    write_file("shared.h", "#pragma once\nenum shared { SHARED };\n");
    write_file("toy.h", "#ifdef WIDE\nenum e { BROAD };\n#else\nenum e { NARROW };\n#endif\n"
                        "#ifdef OF_THE_PRELUDE\n#include \"shared.h\"\n#endif\n");
    ck_assert_str_eq(must_run("\"$GEN\" dump toy.h %s " NAMES, flags[_i].flags), flags[_i].names);
    must_run("eval \"$(\"$GEN\" check toy.h %s -o out | tail -n 1)\"", flags[_i].flags);
    ck_assert_str_eq(must_run("cat out/toy.json " NAMES), flags[_i].names);
}
END_TEST

/* clang-format off */
static const struct {
    const char *inputs, *owners;
} overlaps[] = {
    {"a.h b.h", "a a,b b,"},
    {"b.h a.h", "a a,b b,"},
    {"a.h c.h", "a a,a b,c c,"},
    {"all.h a.h b.h", "a a,b b,"},
    {"b.h a.ini", "a a,a b,"},
    {"b.h wide.ini", NULL},
    {"b.h other/d.h", NULL},
};
/* clang-format on */

START_TEST(a_type_that_several_inputs_include_goes_to_one_unless_they_differ)
{
    write_file("b.h", "#ifndef WIDE\n#define WIDE 0\n#endif\nenum b { B = WIDE };\n");
    write_file("a.h", "#include \"b.h\"\nenum a { A };\n");
    write_file("c.h", "#include \"b.h\"\nenum c { C };\n");
    write_file("all.h", "#include \"a.h\"\n");
    write_file("other/d.h", "enum b { B };\n");
    write_file("a.ini", "[api]\nname = a\nheaders = a.h\nflags = b\n");
    write_file("wide.ini", "[api]\nname = a\nheaders = a.h\ndefines = WIDE=1\n");
    const Result result = run("\"$GEN\" generate %s -o out", overlaps[_i].inputs);
    assert_status(result, overlaps[_i].owners ? 0 : 2);
    if (!overlaps[_i].owners) {
        assert_contains(result.err, "also has a type named b");
        return;
    }
    ck_assert_str_eq(
        must_run("jq -j '.api + \" \" + (.types[].name | select(length == 1)) + \",\"' out/*.json"),
        overlaps[_i].owners);
    must_run("\"$GEN\" check %s -o out && $CC -Wall -Wextra -pedantic -Werror -c out/*.c",
             overlaps[_i].inputs);
}
END_TEST

START_TEST(an_input_whose_types_all_went_to_others_is_still_an_api)
{
    write_file("b.h", "enum b { B };\n");
    write_file("all.h", "#include \"b.h\"\n");
    must_run("for command in generate generate check; do \"$GEN\" $command all.h b.h -o out || "
             "exit; done");
    must_run("$CC -pedantic -Werror -c out/*.c && make -s -C \"$ROOT\" vendor DEST=\"$PWD/copy\" "
             "GENERATED=\"$PWD/out\" SNAPSHOTS=yes");
}
END_TEST

/* N is 1 for libclang. `differs` is a constant that depends on it. */
/* clang-format off */
static const struct {
    const char *header, *body, *differs;
} headers[] = {
    {"toy.h", "enum e { A = N, LOW = -1 }; enum u { HIGH = 0x80000000u };", "A"},
    {"toy.h", "struct s { enum inner { A = N } member; };", "A"},
    {"toy.h", "enum e { A = N, B = 7 };\n#define B A", "A"},
    {"toy.h", "#define TOY_A (N << 4)\n#define TOY_ALL 0xffffffffffffffffull\n#define TOY_AT ((long)&((char *)0)[3])", "TOY_A"},
    {"toy.h", "static const unsigned TOY_A = N;\n#define TOY_B (TOY_A * 0)", "TOY_A"},
    {"toy.h", "#ifdef __cplusplus\nenum class k { X };\n#else\nenum k { K_X };\n#endif\nenum e { A = N };", "A"},
    {"toy.hpp", "namespace a { inline namespace v1 { struct s { enum class e { A = N }; enum { B }; }; } }", "A"},
    {"toy.hpp", "class c { enum hidden { H }; struct in { enum deep { D }; }; public: enum e { A = N }; };", "A"},
    {"toy.hpp", "struct { enum lost { L } m; } v; namespace { constexpr int TOY_A = N; }", "TOY_A"},
};
/* clang-format on */

START_TEST(the_assertions_hold_for_the_same_values_and_name_one_that_differs)
{
    write_file(headers[_i].header, keep(g_strconcat(headers[_i].body, "\n", NULL)));
    write_file("toy.ini", keep(g_strdup_printf(
                              "[api]\nname = toy\nheaders = %s\n[type toy]\nconstants = ~TOY_*\n",
                              headers[_i].header)));
    must_run("\"$GEN\" generate toy.ini -DN=1 --asserts -o out");
    static const char *const compilers[] = {"g++ -std=c++11 -xc++", "clang++ -std=c++11 -xc++",
                                            "gcc -std=c99 -xc", "clang -std=c99 -xc"};
    for (size_t i = 0; i < (g_str_has_suffix(headers[_i].header, ".h") ? 4U : 2U); i++) {
        const char *compile = keep(g_strconcat(
            compilers[i],
            " -w -pedantic-errors -fsyntax-only -DGPUENUM_INPUT_=1 out/gpuenum_asserts.inc", NULL));
        must_run("%s -DN=1", compile);
        const Result result = run("%s -DN=2", compile);
        assert_status(result, 1);
        assert_contains(result.err,
                        keep(g_strdup_printf("the tables have %s as", headers[_i].differs)));
    }
}
END_TEST

START_TEST(a_plain_headers_macros_and_a_header_that_is_only_c_fail_no_build)
{
    write_file("toy.h", "#define COMPILER N\nenum e { new };\n");
    must_run("\"$GEN\" generate toy.h -DN=1 --asserts -o out && for language in c c++; do "
             "gcc -x$language -fsyntax-only -DN=2 -DGPUENUM_INPUT_=1 out/gpuenum_asserts.inc || "
             "exit; done");
}
END_TEST

START_TEST(a_depfile_names_only_files_that_exist)
{
    must_run("mkdir -p deep/lib deep/include && ln -s deep/lib lib && touch deep/include/far.h");
    write_file("toy.hpp", "#include <cstddef>\n#include \"lib/../include/far.h\"\nenum e { A };\n");
    assert_contains(must_run("\"$GEN\" generate toy.hpp -o out --depfile toy.d && sed '1d; s/ "
                             "\\\\$//' toy.d | xargs ls"),
                    "deep/include/far.h");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, macros_and_preludes_are_as_a_compiler_takes_them, flags);
    ADD_CASES(tests, a_type_that_several_inputs_include_goes_to_one_unless_they_differ, overlaps);
    tcase_add_test(tests, an_input_whose_types_all_went_to_others_is_still_an_api);
    ADD_CASES(tests, the_assertions_hold_for_the_same_values_and_name_one_that_differs, headers);
    tcase_add_test(tests, a_plain_headers_macros_and_a_header_that_is_only_c_fail_no_build);
    tcase_add_test(tests, a_depfile_names_only_files_that_exist);
    return result;
}
