/* What trips a simple generator when it parses headers and names constants, on headers of our own.
 */
#include "support.h"

#define PROFILE "[api]\nname = api\nheaders = api.h\n"

typedef struct {
    const char *what, *header;
    const char *profile; /* NULL: the header is given alone */
    const char *outline; /* see fixtures/outline.jq */
} Case;

static const char *outline_of(const char *arguments)
{
    return must_run("\"$GEN\" dump --strict %s >dump.json && "
                    "jq -rf \"$ROOT/tests/fixtures/outline.jq\" dump.json",
                    arguments);
}

static void check_case(const Case *test)
{
    write_file("api.h", test->header);
    if (test->profile)
        write_file("api.ini", test->profile);
    const char *outline = outline_of(test->profile ? "api.ini" : "api.h");
    ck_assert_msg(g_str_equal(outline, test->outline), "%s: expected\n%sbut got\n%s", test->what,
                  test->outline, outline);
}

/* clang-format off */
static const Case enums[] = {
    {"a typedef does not repeat its enum", "typedef enum tag { A, B } name;", NULL, "enum name: A=0 B=1\n"},
    {"a tagless enum has its typedef's name", "typedef enum { A } name;", NULL, "enum name: A=0\n"},
    {"a tag alone is the name", "enum tag { A };", NULL, "enum tag: A=0\n"},
    {"the first of three typedefs is the name", "enum tag { A }; typedef enum tag one; typedef enum tag two; typedef one three;", NULL,
     "enum one: A=0\n"},
    {"a pointer's typedef is not the name", "typedef enum { A } *pointer, name;", NULL, "enum name: A=0\n"},
    {"a typedef may come first", "typedef enum tag name; enum tag { A };", NULL, "enum name: A=0\n"},
    {"signedness follows the enum", "enum s { S = -1 }; enum u { U = 0xffffff00 }; enum w { W = ~0ull };", NULL,
     "enum s: S=-1\nenum u: U=4294967040\nenum w: W=18446744073709551615\n"},
    {"an anonymous enum is not taken for statuses", "enum { API_SUCCESS, API_ERROR }; enum result { OK };", PROFILE "status = result\n",
     "enum anonymous_API_SUCCESS: API_SUCCESS=0 API_ERROR=1\nstatus result: OK=0\n"},
    {"a profile names an anonymous enum", "enum { A, B };", PROFILE "[type name]\nconstants = A B\n", "enum name: A=0 B=1\n"},
    {"a profile renames a type", "enum ugly { A };", PROFILE "[type nice]\nfrom = ugly\n", "enum nice: A=0\n"},
    {"a tag is not another enum's typedef", "enum foo { A }; typedef enum bar { B } foo;", NULL, "enum enum_foo: A=0\nenum foo: B=0\n"},
    {"a made-up name gives way", "enum { A };\nenum anonymous_A { B };\nenum api_macros { C };\n#define D 0\n", NULL,
     "enum anonymous_A: B=0\nenum api_macros: C=0\nenum api_macros_: D=0\nenum enum_anonymous_A: A=0\n"},
    {"char8_t is unsigned", "enum class e : char8_t { A = 255 };\n#define B ((char8_t)200)\n", NULL, "enum api_macros: B=200\nenum e: A=255\n"},
    {"a .h file may parse only as C++", "struct s; s *get(int = 0); typedef enum tag { A } name;", NULL, "enum name: A=0\n"},
    {"a profile's defines choose the platform", "#ifdef PLATFORM\nenum e { A = LEVEL };\n#else\n#error no platform\n#endif\n",
     PROFILE "defines = PLATFORM LEVEL=3\n", "enum e: A=3\n"},
    {"the C library's constants stay out", "#include <errno.h>\n#include <stdio.h>\n#include <unistd.h>\nenum e { A = EOF };", NULL, "enum e: A=-1\n"},
    {"the C library is no stand-in for a vague pattern", "#include <stdio.h>\n#include <sys/types.h>\n#include <linux/posix_types.h>\nenum e { A };",
     PROFILE "files = *.h */*.h *_types.h\n", "enum e: A=0\n"},
};
/* clang-format on */

START_TEST(enums_go_by_the_name_that_programmers_write)
{
    check_case(&enums[_i]);
}
END_TEST

/* clang-format off */
static const Case macros[] = {
    {"casts, shifts and references are evaluated",
     "typedef unsigned long bits;\n#define A ((bits)1 << 36)\n#define B (A | C)\n#define C 'a'\n#define D ((signed char)255)\n", NULL,
     "enum api_macros: D=-1 C=97 A=68719476736 B=68719476833\n"},
    {"the target is fixed", "#include <stdint.h>\n#define A SIZE_MAX\n#define B ((char)200)\n#define C sizeof(long)\n", NULL,
     "enum api_macros: B=-56 A=18446744073709551615 C=8\n"},
    {"what is not an integer is left out",
     "int call(void);\nextern int variable;\n#define EMPTY\n#define TEXT \"a\"\n#define REAL 1.0\n#define POINTER ((void *)1)\n"
     "#define CALL call()\n#define VARIABLE variable\n#define TYPE int\n#define TWO 1 2\n#define LIST 1, 2\n#define LINE __LINE__\n"
     "#define BRACES {1}\n#define FUNCTION(x) 1\n#define BY_ZERO (1 / 0)\n#define A 1\n",
     NULL, "enum api_macros: A=1\n"},
    {"an open bracket hides no later macro",
     "#define OPEN (\n#define A 1\n#define AGAIN OPEN 1\n#define B 2\n#define BLOCK {\n#define INNER BLOCK\n#define C 3\n#define CLOSE )\n"
     "#define SHUT 1 CLOSE\n#define D 4\n",
     NULL, "enum api_macros: A=1 B=2 C=3 D=4\n"},
    {"a bracket may start a continued line", "#define A (1 \\\n| 2 \\\n)\n", NULL, "enum api_macros: A=3\n"},
    {"the last definition counts", "enum e { E = 1 };\n#define A E\n#undef A\n#define A 2\n#define GONE 3\n#undef GONE\n", NULL,
     "enum api_macros: A=2\nenum e: E=1\n"},
    {"a macro for one constant is its alias", "enum e { A };\n#define A A\n#define OLD /* was 0 */ A\n", NULL, "enum e: A=0 OLD=0/alias\n"},
    {"a function-like macro may share a constant's name", "enum e { A };\n#define A(x) x\n", NULL, "enum e: A=0\n"},
    {"one prefix holds three families", "#define evDefault 0\n#define evSync 1\n#define evRecordDefault 0\n#define evWaitOutside 1\n",
     PROFILE "[type ev]\nkind = flags\nconstants = ev* !evRecord* !evWait*\n[type record]\nconstants = evRecord*\n[type wait]\n"
     "constants = evWait* ~evLater*\n",
     "flags ev: evDefault=0 evSync=1\nenum record: evRecordDefault=0\nenum wait: evWaitOutside=1\n"},
};
/* clang-format on */

START_TEST(integer_macros_get_the_compilers_value)
{
    check_case(&macros[_i]);
}
END_TEST

/* clang-format off */
static const Case roles[] = {
    {"the first name wins", "enum e { Z, A = Z };", NULL, "enum e: Z=0 A=0/alias\n"},
    {"a marker does not win", "enum e { BEGIN, REAL = BEGIN };", PROFILE "markers = BEGIN\n", "enum e: REAL=0 BEGIN=0/marker\n"},
    {"a deprecated name does not win", "enum e {\nOLD, // Deprecated\nNEW = OLD\n};", NULL, "enum e: NEW=0 OLD=0/alias/deprecated\n"},
    {"an attribute deprecates", "enum e { OLD __attribute__((deprecated)), NEW = 0 };", NULL, "enum e: NEW=0 OLD=0/alias/deprecated\n"},
    {"a profile deprecates", "enum e { OLD, NEW = 0, LONE };", PROFILE "deprecated = OLD LONE\n",
     "enum e: NEW=0 OLD=0/alias/deprecated LONE=1/deprecated\n"},
    {"speaking of another's deprecation does not", "enum e {\nNEW, // Replaces the deprecated OLD.\nOLD = NEW\n};", NULL,
     "enum e: NEW=0 OLD=0/alias\n"},
    {"a profile overrides the choice", "enum e { DFALT, DEFAULT = 0 };", PROFILE "prefer = DEFAULT\n", "enum e: DEFAULT=0 DFALT=0/alias\n"},
    {"a suffix makes no marker", "enum e { GROW_TO_MAX, CORE_COUNT };", NULL, "enum e: GROW_TO_MAX=0 CORE_COUNT=1\n"},
    {"markers have exceptions", "enum e { GROW_TO_MAX, Tbd, E_MAX };", PROFILE "markers = *_MAX !GROW_* Tbd\n",
     "enum e: GROW_TO_MAX=0 Tbd=1/marker E_MAX=2/marker\n"},
    {"neither name nor values make flags", "enum mapFlags { A = 1, B = 2, C = 4 };", NULL, "enum mapFlags: A=1 B=2 C=4\n"},
    {"flags may have a field, a zero, a composite and a mask", "enum e { AUTO, SPIN, YIELD, WAIT = 3, X = 4, Y = 8, XY = X | Y, ALL = 15 };",
     PROFILE "flags = e\nfields = WAIT\nmasks = ALL\n", "flags e: AUTO=0 SPIN=1 YIELD=2 WAIT=3/field X=4 Y=8 XY=12 ALL=15/mask\n"},
};
/* clang-format on */

START_TEST(roles_come_from_comments_and_the_profile)
{
    check_case(&roles[_i]);
}
END_TEST

/* clang-format off */
/* Each lays out a library whose main header includes types.h, and gives the generator's input. */
static const struct {
    const char *what, *folder, *include, *arguments;
} layouts[] = {
    {"beside it", "lib", "\"types.h\"", "lib/api.h"},
    {"with spaces in the path", "my lib's (v2)", "\"types.h\"", "\"my lib's (v2)/api.h\""},
    {"by a detour, twice", "lib", "\"../lib/types.h\"\n#include \"types.h\"", "lib/api.h"},
    {"through -I of its own folder", "lib", "<types.h>", "lib/api.h -I lib"},
    {"through -I of the folder above", "include/lib", "<lib/types.h>", "include/lib/api.h -I include"},
    {"as a system header", "system/lib", "<lib/types.h>", "system/lib/api.h"},
};
/* clang-format on */

START_TEST(an_included_header_keeps_its_constants_and_comments)
{
    const char *folder = layouts[_i].folder;
    write_file(keep(g_strconcat(folder, "/api.h", NULL)),
               keep(g_strdup_printf("#include %s\nenum a { A };\n", layouts[_i].include)));
    write_file(keep(g_strconcat(folder, "/types.h", NULL)),
               "#pragma once\n#pragma GCC system_header\nenum b { B /**< Kept. */ };\n");
    g_setenv("C_INCLUDE_PATH", scratch_path("system"), true);
    const char *outline = outline_of(layouts[_i].arguments);
    ck_assert_msg(g_str_equal(outline, "enum a: A=0\nenum b: B=0\n"), "%s:\n%s", layouts[_i].what,
                  outline);
    assert_contains(read_file("dump.json"), "\"doc\": \"Kept.\"");
}
END_TEST

START_TEST(neighbours_in_a_shared_folder_stay_out)
{
    write_file("prefix/include/api.h", "#include <other.h>\n#include \"api_types.h\"\n");
    write_file("prefix/include/api_types.h", "enum own { OWN };\n");
    write_file("prefix/include/other.h", "enum other { OTHER };\n");
    g_setenv("CONDA_PREFIX", scratch_path("prefix"), true);
    ck_assert_str_eq(outline_of("prefix/include/api.h"), "enum own: OWN=0\n");
}
END_TEST

START_TEST(a_header_beside_the_input_hides_no_system_header)
{
    write_file("api.h", "#include <string.h>\nenum e { A = sizeof(size_t) };\n");
    write_file("string.h", "#error not the C library's\n");
    ck_assert_str_eq(outline_of("api.h"), "enum e: A=8\n");
}
END_TEST

START_TEST(an_installed_copy_does_not_stand_in)
{
    write_file("new/api.ini", "[api]\nname = api\nheaders = lib/api.h\nfiles = lib/*.h\n");
    write_file("new/lib/api.h", "#include <lib/types.h>\n");
    write_file("new/lib/types.h", "enum e { NEW };\n");
    write_file("installed/lib/types.h", "enum e { OLD };\n");
    g_setenv("C_INCLUDE_PATH", scratch_path("installed"), true); /* searched as /usr/include is */
    ck_assert_str_eq(outline_of("new/api.ini"), "enum e: NEW=0\n");

    const Result result = run("rm new/lib/types.h && \"$GEN\" dump new/api.ini");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "it includes lib/types.h, which is missing");
    assert_contains(result.err, "installed/lib/types.h is not taken");
}
END_TEST

START_TEST(a_list_may_be_included_from_a_foreign_file)
{
    write_file("lib/api.h", "enum e {\n#include \"../list.def\"\n};\n");
    write_file("list.def", "A,\nB,\n");
    ck_assert_str_eq(outline_of("lib/api.h"), "enum e: A=0 B=1\n");
}
END_TEST

START_TEST(the_summary_counts_every_constant_and_gaps_are_warnings)
{
    write_file("api.h", "enum e { A, B };\n#define SIZE 4\n#define STRAY 5\n");
    write_file("api.ini", PROFILE
               "markers = GONE ~LATER\n[exclude sizes]\nreason = A length.\nconstants = SIZE\n");
    const Result result = run("\"$GEN\" generate api.ini");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, " 2 constants in   1 type,");
    assert_contains(result.out, "1 excluded, 1 unclaimed");
    assert_contains(result.err, "no rule claims STRAY = 5");
    assert_contains(result.err, "api.ini:4: warning: 'GONE' matches nothing");
    assert_lacks(result.err, "LATER");
}
END_TEST

START_TEST(a_deep_or_long_macro_within_the_limits_has_its_value)
{
    must_run("{ echo '#define M0 0'; seq 600 | awk '{ print \"#define M\" $0 \" (M\" $0 - 1 \" + "
             "1)\" }'; "
             "printf '#define SUM 0'; yes +1 | head -n 50000 | tr -d '\\n'; } >api.h");
    assert_contains(outline_of("api.h"), " M600=600 SUM=50000\n");
}
END_TEST

START_TEST(a_macro_past_the_limits_can_be_excluded)
{
    must_run("{ echo 'enum e { A };'; seq 40 | awk '{ print \"#define M\" $0 \" (M\" $0 - 1 \" + "
             "M\" $0 - 1 \")\" }'; } >api.h");
    write_file("api.ini", PROFILE "[exclude large]\nreason = Not constants.\nconstants = M*\n");
    ck_assert_str_eq(outline_of("api.ini"), "enum e: A=0\n");
}
END_TEST

START_TEST(the_default_tier_may_be_written_out)
{
    write_file("api.h", "enum e { CUDA_SUCCESS };\n");
    write_file("plain.ini", "[api]\nname = cuda\nheaders = api.h\nstatus = e\n");
    must_run("{ cat plain.ini; echo 'tier = user'; } >written.ini");
    ck_assert_str_eq(must_run("\"$GEN\" dump written.ini 2>&1"),
                     must_run("\"$GEN\" dump plain.ini 2>&1"));
}
END_TEST

/* arm64's bits/math-vector.h uses these types, which x86-64 lacks. */
START_TEST(the_c_library_of_an_arm_machine_compiles)
{
    write_file("api.h", "typedef __attribute__((__neon_vector_type__(4))) float four;\n"
                        "void f(__SVFloat32_t, __SVFloat64_t, __SVBool_t);\nenum e { A };\n");
    ck_assert_str_eq(outline_of("api.h"), "enum e: A=0\n");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, enums_go_by_the_name_that_programmers_write, enums);
    ADD_CASES(tests, integer_macros_get_the_compilers_value, macros);
    ADD_CASES(tests, roles_come_from_comments_and_the_profile, roles);
    ADD_CASES(tests, an_included_header_keeps_its_constants_and_comments, layouts);
    tcase_add_test(tests, neighbours_in_a_shared_folder_stay_out);
    tcase_add_test(tests, a_header_beside_the_input_hides_no_system_header);
    tcase_add_test(tests, an_installed_copy_does_not_stand_in);
    tcase_add_test(tests, a_list_may_be_included_from_a_foreign_file);
    tcase_add_test(tests, the_summary_counts_every_constant_and_gaps_are_warnings);
    tcase_add_test(tests, a_deep_or_long_macro_within_the_limits_has_its_value);
    tcase_add_test(tests, a_macro_past_the_limits_can_be_excluded);
    tcase_add_test(tests, the_default_tier_may_be_written_out);
    tcase_add_test(tests, the_c_library_of_an_arm_machine_compiles);
    return result;
}
