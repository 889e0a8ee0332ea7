/* Which comment belongs to which constant, and what it reads like as plain text. */
#include "support.h"

/* "A: its doc|B: -", for the constants of api.h. */
static const char *docs_of(const char *header)
{
    write_file("api.h", header);
    return must_run("\"$GEN\" dump api.h >dump.json && jq -j '[.types[].constants[] | "
                    "\"\\(.name): \\(.doc // \"-\")\"] | join(\"|\")' dump.json");
}

/* clang-format off */
static const struct {
    const char *what, *header, *docs;
} owners[] = {
    {"none after a documented constant", "enum e {\n  /** a */\n  A,\n  B, /**< b */\n  MAX\n};", "A: a|B: b|MAX: -"},
    {"trailing, without <", "enum e {\n  A, /** a */\n  B, /** b */\n  C\n};", "A: a|B: b|C: -"},
    {"< on the line above", "enum e {\n  A, /**< a */\n  /**< b */\n  B,\n  C /**< c */\n};", "A: a|B: b|C: c"},
    {"< on the line below", "enum e {\n  A,\n  /**< a */\n  B,\n  /**< b */\n};", "A: a|B: b"},
    {"< after a gap", "enum e {\n  A, /// < a\n  B, /** < b */\n  C, //! <c\n  D, // < d\n  E /*!\t< 8-bit */\n};", "A: a|B: b|C: c|D: d|E: 8-bit"},
    {"< after a gap, on the line below", "enum e {\n  A,\n  /// < a\n  B,\n  /// < b\n};", "A: a|B: b"},
    {"< on each line", "enum e {\n  A, /// < one\n     /// < two\n  B /**< three\n     *< four */\n};", "A: one two|B: three four"},
    {"a < that is text", "enum e {\n  A, /// < 0 fails\n  B, // < 4 GiB\n  C, /// <= 4\n  D, /// <b>d</b>\n  E ///< < 9\n};", "A: < 0 fails|B: < 4 GiB|C: <= 4|D: d|E: < 9"},
    {"after a value that wrapped", "enum e {\n  A =\n    1, ///< a\n  B =\n    2 ///< b\n};", "A: a|B: b"},
    {"before the comma", "enum e {\n  A /* a */,\n  B\n};", "A: a|B: -"},
    {"with commas in front", "enum e {\n    A // a\n  , B // b\n  , C\n};", "A: a|B: b|C: -"},
    {"plain, in either place", "enum e {\n  // a\n  A,\n  B, // b\n  /* c */\n  C,\n  D /* d */\n};", "A: a|B: b|C: c|D: d"},
    {"///< over several lines", "enum e {\n  A, ///< one\n     ///< two\n  /// three\n  /// four\n  B\n};", "A: one two|B: three four"},
    {"on one line", "enum e { /* a */ A, /* b */ B, C };", "A: a|B: b|C: -"},
    {"above and after", "enum e {\n  /** one */\n  A /**< two */\n};", "A: one\ntwo"},
    {"on macros", "#define A 1 /**< a */\n/** b */\n#define B 2\n#define C 3\n#  define D \\\n  4 // d\n", "A: a|B: b|C: -|D: d"},
    {"not the enum's", "/** type */\nenum e { // opening\n  A\n}; // closing\n", "A: -"},
    {"not a section's title", "enum e {\n  // Title\n  A, ///< a\n\n  // Title\n\n  B\n};", "A: a|B: -"},
    {"not the title of a run with comments", "/** Title */\n#define A 1 //!< a\n#define B 2 //!< b */\n", "A: a|B: b"},
    {"not the title of a paragraph without any", "enum e {\n  A,\n\n  /* Title */\n  B,\n  C,\n  D\n};", "A: -|B: -|C: -|D: -"},
    {"not a group's", "/** @name Limits\n * @{ */\n#define A 1\n/** @} */\n#define B 2\n", "A: -|B: -"},
    {"not a constant that was commented out", "enum e {\n  // OLD = 0,\n  A\n};", "A: -"},
    {"not from code that is switched off", "enum e {\n#if 0\n  X, // don't\n#endif // off\n  A\n};", "A: -"},
    {"not from a string", "#define TEXT \"/* no\"\n#define A 1 /* a */\n#define B '\"' // b\n", "A: a|B: b"},
    {"in a list of macro calls", "#define X(name) name,\nenum e {\n  X(A) // a\n  X(B)\n  /** c */\n  X(C)\n};", "A: a|B: -|C: c"},
    {"not for each constant of one macro", "#define LIST A, B\nenum e {\n  /** list */\n  LIST\n};", "A: -|B: -"},
    {"after a cast that wrapped", "enum e {\n  A,\n  B = (int)\n    A + 1 // b\n};", "A: -|B: b"},
};
/* clang-format on */

START_TEST(a_second_line_can_mark_a_constant_as_deprecated)
{
    write_file("api.h", "enum e {\n  A, //!< Fast mode\n     //!< Deprecated, use B.\n  B\n};");
    ck_assert_str_eq(must_run("\"$GEN\" dump api.h | jq -c '[.types[].constants[].deprecated]'"),
                     "[true,null]\n");
}
END_TEST

START_TEST(a_comment_goes_to_its_own_constant)
{
    const char *docs = docs_of(owners[_i].header);
    ck_assert_msg(g_str_equal(docs, owners[_i].docs), "%s: expected\n%s\nbut got\n%s",
                  owners[_i].what, owners[_i].docs, docs);
}
END_TEST

/* clang-format off */
static const struct {
    const char *comment, *doc;
} markups[] = {
    {"/** See ::call(), #Other and std::vector. */", "See call(), Other and std::vector."},
    {"/** Set \\p size to \\c 0 (\\ref limits). */", "Set size to 0 (limits)."},
    {"/** One.\\n Two.<br>Three. */", "One.\nTwo.\nThree."},
    {"/** \\deprecated Use B. */", "Deprecated: Use B."},
    {"/** Slow. @warning Very. */", "Slow.\nWarning: Very."},
    {"/**\n * \\brief One\n * line.\n *\n * - first\n * - second\n */", "One line.\n- first\n- second"},
    {"/*! It\xe2\x80\x99s \"quoted\" */", "It\xe2\x80\x99s \"quoted\""},
    {"/** At https://example.org/a#b, or me@file.org */", "At https://example.org/a#b, or me@file.org"},
    {"/** In C:\\file\\var\\a or below */", "In C:\\file\\var\\a or below"},
    {"/** If a < b && *p > 0 */", "If a < b && *p > 0"},
    {"/**********\n * Framed *\n **********/", "Framed"},
    {"/**/", "-"},
};
/* clang-format on */

START_TEST(markup_becomes_plain_text)
{
    ck_assert_str_eq(docs_of(keep(g_strdup_printf("enum e {\n%s\nA };", markups[_i].comment))),
                     keep(g_strconcat("A: ", markups[_i].doc, NULL)));
}
END_TEST

/* clang-format off */
static const struct {
    const char *start, *line_end, *accent;
} encodings[] = {
    {"", "\n", "\xc3\xa9"},
    {"", "\r\n", "\xc3\xa9"},
    {"", "\r", "\xc3\xa9"},
    {"\xef\xbb\xbf", "\r\n", "\xc3\xa9"},
    {"", "\n", "\xe9"},
};
/* clang-format on */

START_TEST(line_ends_and_encodings_make_no_difference)
{
    g_autoptr(GString) header = g_string_new(
        "#define M \\\n 1 // caf%\nenum e {\n  /**\n   * one\n   * two\n   *\n   * three\n   */\n"
        "  A,\n  B, ///< four\n     ///< five\n  C\n};");
    g_string_replace(header, "\n", encodings[_i].line_end, 0);
    g_string_replace(header, "%", encodings[_i].accent, 0);
    g_string_prepend(header, encodings[_i].start);
    ck_assert_str_eq(docs_of(header->str), "M: caf\xc3\xa9|A: one two\nthree|B: four five|C: -");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_comment_goes_to_its_own_constant, owners);
    ADD_CASES(tests, markup_becomes_plain_text, markups);
    ADD_CASES(tests, line_ends_and_encodings_make_no_difference, encodings);
    tcase_add_test(tests, a_second_line_can_mark_a_constant_as_deprecated);
    return result;
}
