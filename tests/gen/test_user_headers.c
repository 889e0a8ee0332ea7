/* Tables from a user's own header compile cleanly and work with the prebuilt runtime. */
#include "support.h"

#include <jansson.h>

#define STRICT "-Wall -Wextra -Wconversion -pedantic -Werror "
#define FOLDERS "-I \"$ROOT/runtime\" -I \"$ROOT/generated\" -I out "

/* Starts each program. EXPECT prints what does not hold. */
static const char prelude[] =
    "#include <stdio.h>\n#include <string.h>\n"
    "#define EXPECT(fact) (void)((fact) || puts(#fact))\n"
    "#define SAME(text, wanted) EXPECT((text) && strcmp(text, wanted) == 0)\n"
    "#define FORMATS(type, value, text) do { char buf[200]; int64_t back = 0; \\\n"
    "    gpuenum_format(buf, sizeof buf, GPUENUM(type), value); EXPECT(!strcmp(buf, text)); \\\n"
    "    EXPECT(gpuenum_parse(GPUENUM(type), text, &back) && back == (value)); } while (0)\n";

static const struct {
    const char *input, *source, *program;
} users[] = {
    {"numbers.h", "main.c",
     "#include \"numbers_tables.h\"\n"
     "int main(void) {\n"
     "    FORMATS(small, INT32_MIN, \"SMALL_LEAST (-2147483648)\");\n"
     "    FORMATS(wide, INT64_MIN, \"WIDE_LEAST (-9223372036854775808)\");\n"
     "    FORMATS(wide, INT64_MAX, \"WIDE_MOST (9223372036854775807)\");\n"
     "    FORMATS(huge, -1, \"HUGE_ALL (18446744073709551615)\");\n"
     "    FORMATS(huge, INT64_MIN, \"HUGE_HALF (9223372036854775808)\");\n"
     "    FORMATS(high, 0x80000000, \"HIGH_BIT (2147483648)\");\n"
     "    FORMATS(anonymous_LOOSE_ONE, 2, \"LOOSE_TWO (2)\");\n"
     "    FORMATS(late_t, 5, \"LATE_ARRIVAL (5)\");\n"
     "    FORMATS(fruit, 1, \"FRUIT_PEAR (1)\");\n"
     "    FORMATS(fruit, 9, \"unknown fruit (9)\");\n"
     "    FORMATS(numbers_macros, INT64_MIN, \"NUMBER_LEAST (-9223372036854775808)\");\n"
     "    SAME(gpuenum_name(GPUENUM(high), -1), \"HIGH_ALL\");\n"
     "    SAME(gpuenum_doc(GPUENUM(gear), 1), \"For the open road.\");\n"
     "    EXPECT(!gpuenum_doc(GPUENUM(gear), 0));\n"},
    {"widget/widget.ini", "main.c",
     "#include \"widget/widget.h\"\n#include \"widget_tables.h\"\n"
     "int main(void) {\n"
     "    const gpuenum_type *type = GPUENUM(widget_status);\n"
     "    int64_t code = 0;\n"
     "    SAME(gpuenum_widget_name(WIDGET_OUT_OF_RAM), \"WIDGET_NO_MEMORY\");\n"
     "    FORMATS(widget_shape, WIDGET_SHAPE_MAX, \"unknown widget_shape (2)\");\n"
     "    FORMATS(widget_open_flags, 0x10000000102, \"WIDGET_OPEN_FAST | WIDGET_OPEN_HUGE | "
     "0x100\");\n"
     "    SAME(gpuenum_doc(type, WIDGET_JAMMED), \"A gear is stuck.\\nNote: Oil helps.\");\n"
     "    SAME(gpuenum_hint(type, WIDGET_JAMMED), \"Switch it off, and then on again.\");\n"
     "    SAME(gpuenum_summary(type, WIDGET_NO_MEMORY), gpuenum_summary(GPUENUM(CUresult), 2));\n"
     "    EXPECT(gpuenum_is_sticky(type, WIDGET_JAMMED) && !gpuenum_summary(type, -1));\n"
     "    EXPECT(gpuenum_translate(type, 2, GPUENUM(cl_status), &code) == GPUENUM_MATCH_EXACT);\n"
     "    EXPECT(code == -4);\n"
     "    EXPECT(gpuenum_translate(GPUENUM(CUresult), 700, type, &code) == "
     "GPUENUM_MATCH_NEAREST);\n"
     "    EXPECT(code == WIDGET_JAMMED);\n"},
    {"scopes.hpp", "main.cpp",
     "#include \"scopes.hpp\"\n#include \"scopes_tables.hpp\"\n"
     "GPUENUM_BIND(Light, Light)\nGPUENUM_BIND(paint::Colour, paint_Colour)\n"
     "GPUENUM_BIND(paint::Brush::Hair, paint_Brush_Hair)\n"
     "int main() {\n"
     "    EXPECT(gpuenum::format(Light::Green) == \"Green (255)\");\n"
     "    EXPECT(gpuenum::format(paint::Colour::Red) == \"Red (-1)\");\n"
     "    EXPECT(gpuenum::format(paint::Brush::Hair::Hog) == \"Hog (-2)\");\n"
     "    EXPECT(gpuenum::format(PLAIN_ONE) == \"PLAIN_ONE (1)\");\n"
     "    EXPECT(gpuenum::format(LINKED_ONE) == \"LINKED_ONE (1)\");\n"
     "    FORMATS(Switch, 1, \"On (1)\");\n"
     "    FORMATS(paint_Finish, 1, \"Gloss (1)\");\n"
     "    FORMATS(paint_Tin_Lid, 7, \"unknown paint::Tin::Lid (7)\");\n"
     "    FORMATS(paint_Brush_anonymous_Bristles, 300, \"Bristles (300)\");\n"
     "    SAME(gpuenum_doc(gpuenum::type<paint::Colour>(), INT64_MAX), \"Like grass.\");\n"
     "    EXPECT(!gpuenum_doc(GPUENUM(Light), 255));\n"},
};

static void check_tables_compile(void)
{
    static const char *const compilers[] = {"gcc -std=c99", "clang -std=c99",
                                            "g++ -x c++ -std=c++11", "clang++ -x c++ -std=c++11"};
    for (size_t i = 0; i < G_N_ELEMENTS(compilers); i++)
        must_run("%s " STRICT FOLDERS "-fsyntax-only out/*.c", compilers[i]);
}

START_TEST(tables_work_with_the_static_and_the_shared_runtime)
{
    must_run("\"$GEN\" generate --strict \"$ROOT/tests/fixtures/%s\" -o out", users[_i].input);
    check_tables_compile();
    const char *source = users[_i].source;
    const char *compiler = g_str_has_suffix(source, ".c") ? "$CC -std=c99" : "$CXX -std=c++11";
    write_file(source,
               keep(g_strconcat(prelude, users[_i].program, "    puts(\"done\");\n}\n", NULL)));
    must_run("$CC -c out/*.c && %s " STRICT "-I out -I \"$ROOT/tests/fixtures\" -c %s", compiler,
             source);
    ck_assert_str_eq(must_run("%s *.o \"$LIB\" -o static && ./static", compiler), "done\n");
    ck_assert_str_eq(
        must_run("%s *.o \"$BUILD/libgpuenum.so\" -o shared && LD_LIBRARY_PATH=\"$BUILD\" ./shared",
                 compiler),
        "done\n");
}
END_TEST

START_TEST(a_template_gives_no_table)
{
    assert_lacks(must_run("\"$GEN\" dump \"$ROOT/tests/fixtures/scopes.hpp\""), "Traits");
}
END_TEST

static const struct {
    const char *comment, *doc;
    size_t times;
} texts[] = {
    {"\"double\" 'single' \\\\ \\x41 \\\" end.", NULL, 1},
    {"ends */ and /* starts", NULL, 1},
    {"what?\?/ ?\?= ?\?) ?\?\?! %s %n %", NULL, 1},
    {"a\033[31mb\033]0;c\a\bd\177e\xc2\x9b"
     "f\xe2\x80\xae"
     "g",
     "a [31mb ]0;c d e f g", 1},
    {"\xff\xc3(\x81z\xf0\x9f\x99\x82", "\xc3\xbf\xc3\x83( z\xf0\x9f\x99\x82", 1},
    {"a", NULL, 4095},
    {"a", NULL, 4096},
    {"'\"?\?/\\\xc3\xa9 z", NULL, 10000},
};

static const char *repeated(const char *text, size_t times)
{
    GString *all = g_string_new(NULL);
    for (size_t i = 0; i < times; i++)
        g_string_append(all, text);
    return keep(g_string_free(all, false));
}

START_TEST(any_comment_comes_back_from_c_and_from_json)
{
    const char *comment = repeated(texts[_i].comment, texts[_i].times);
    const char *doc = texts[_i].doc ? texts[_i].doc : comment;
    write_file("api.h", keep(g_strconcat("enum e {\n  A ///< ", comment, "\n};\n", NULL)));
    must_run("\"$GEN\" generate api.h -o out >said 2>&1 && \"$GEN\" dump api.h >dump.json");
    ck_assert_str_eq(run("LC_ALL=C grep -lP '(?!\\t)[[:cntrl:]]' said dump.json out/*").out, "");

    json_t *dump = json_load_file(scratch_path("dump.json"), 0, NULL);
    const char *dumped = NULL;
    ck_assert_int_eq(json_unpack(dump, "{s[{s[{ss}]}]}", "types", "constants", "doc", &dumped), 0);
    ck_assert_msg(g_str_equal(dumped, doc), "the dump has: %.200s", dumped);
    json_decref(dump);

    check_tables_compile();
    write_file("main.c", "#include \"api_tables.h\"\n#include <stdio.h>\n"
                         "int main(void) { fputs(gpuenum_doc(GPUENUM(e), 0), stdout); }\n");
    const char *printed = must_run("$CC -std=c99 -I out main.c out/*.c \"$LIB\" -o main && ./main");
    ck_assert_msg(g_str_equal(printed, doc), "the table has: %.200s", printed);
}
END_TEST

START_TEST(no_break_spaces_in_a_profile_are_spaces)
{
    write_file("api.h", "enum e { A };\n");
    write_file("plain.ini", "[api]\nname = api\nheaders = api.h\nflags = e\n");
    write_file("pasted.ini", "[api]\u00a0\nname\u00a0= api\nheaders = api.h\nflags =\u00a0e\n");
    ck_assert_str_eq(must_run("\"$GEN\" dump pasted.ini"), must_run("\"$GEN\" dump plain.ini"));
}
END_TEST

START_TEST(a_retired_or_unofficial_code_is_never_a_translation)
{
    write_file("api.ini", "[api]\nname = api\nheaders = api.h\nstatus = e\n"
                          "[note out-of-memory]\napi = FULL\n"
                          "[note invalid-value]\nunofficial = true\napi = 77\n");
    write_file(
        "main.c",
        "#include \"api_tables.h\"\n#include <stdio.h>\nint main(void) {\n"
        "    for (int code = 1; code <= 2; code++)\n"
        "        printf(\"%d\", gpuenum_translate(GPUENUM(CUresult), code, GPUENUM(e), NULL));\n"
        "    printf(\"%d\", gpuenum_translate(GPUENUM(e), 1, GPUENUM(CUresult), NULL));\n}\n");
    static const char answer[] =
        "echo 'enum e { %s };' >api.h && \"$GEN\" generate api.ini --sdk api=%d -o out >&2 && "
        "$CC -I out main.c out/*.c \"$LIB\" && ./a.out";
    ck_assert_str_eq(must_run(answer, "OK, FULL", 1), "022");
    ck_assert_str_eq(must_run(answer, "OK", 2), "002");
}
END_TEST

START_TEST(a_table_of_70000_constants_compiles)
{
    must_run("{ echo 'enum e {'; seq -f 'N%%.0f, /**< A number. */' 0 69999; echo '};'; } >api.h");
    write_file("main.c", "#include \"api_tables.c\"\n#include <stdio.h>\n"
                         "int main(void) { printf(\"%s %s\", gpuenum_name(GPUENUM(e), 69999), "
                         "gpuenum_doc(GPUENUM(e), 69999));\n"
                         "for (int64_t n = 0, got = -1; n < 70000; n += n < 16400 ? 1 : 97)\n"
                         "    if (!gpuenum_parse(GPUENUM(e), gpuenum_name(GPUENUM(e), n), &got) || "
                         "got != n) return 1; }\n");
    ck_assert_str_eq(must_run("\"$GEN\" generate api.h -o out >&2 && clang " FOLDERS
                              "-c main.c && $CC main.o \"$LIB\" && ./a.out"),
                     "N69999 A number.");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, tables_work_with_the_static_and_the_shared_runtime, users);
    tcase_add_test(tests, a_template_gives_no_table);
    ADD_CASES(tests, any_comment_comes_back_from_c_and_from_json, texts);
    tcase_add_test(tests, no_break_spaces_in_a_profile_are_spaces);
    tcase_add_test(tests, a_retired_or_unofficial_code_is_never_a_translation);
    tcase_add_test(tests, a_table_of_70000_constants_compiles);
    return result;
}
