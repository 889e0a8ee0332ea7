/* Random headers, from fixed seeds. gcc compiles each with its tables, and programs/judge.cpp holds
 * the tables to gcc's own values. */
#include "support.h"

enum { SEEDS = 8, TYPES = 40 };

/* Names that gpuenum's own macros and templates use, keywords of other languages, and oddities. */
static const char awkward[] =
    "X T X_ T_ name value traits hash gap first span storage kind title type table guard Enum "
    "found constant VALUE ALIAS MARKER unknown api rows values texts end none others key size "
    "status note a$b caf\xc3\xa9 _ self fn x0 e1 V O M defined_ detail tag is_sticky rows_ named_";

/* clang-format off */
static const struct {
    const char *name;
    int bits;
    bool is_signed;
} integers[] = {
    {"bool", 1, false},
    {"signed char", 8, true},
    {"unsigned char", 8, false},
    {"char8_t", 8, false},
    {"short", 16, true},
    {"char16_t", 16, false},
    {"int", 32, true},
    {"unsigned", 32, false},
    {"wchar_t", 32, true},
    {"char32_t", 32, false},
    {"long long", 64, true},
    {"unsigned long", 64, false},
};
/* clang-format on */

typedef struct {
    GRand *random;
    GPtrArray *words; /* the awkward names that are still free at global scope */
    unsigned count;
    GString *header, *profile, *facts;
} Writer;

static int below(const Writer *writer, size_t limit)
{
    return g_rand_int_range(writer->random, 0, (int)limit);
}

static const char *new_name(Writer *writer, bool may_be_awkward)
{
    if (may_be_awkward && writer->words->len > 0 && below(writer, 3) == 0)
        return g_ptr_array_remove_index(writer->words, below(writer, writer->words->len));
    return keep(
        g_strdup_printf("N%u_%.*s", writer->count++, below(writer, 20), "abcdefghijklmnopqrst"));
}

/* Bits that favour the edges of each width. The header casts them to the type. */
static const char *new_value(const Writer *writer, int bits, bool is_flags)
{
    static const uint64_t edges[] = {0,
                                     1,
                                     0x7f,
                                     0x80,
                                     0xff,
                                     0x7fffffff,
                                     0x80000000,
                                     0xffffffff,
                                     0x100000000,
                                     INT64_MAX,
                                     (uint64_t)INT64_MIN,
                                     UINT64_MAX,
                                     UINT64_MAX - 4};
    uint64_t value =
        below(writer, 2) ? edges[below(writer, G_N_ELEMENTS(edges))] : (uint64_t)below(writer, 12);
    if (is_flags && below(writer, 4) > 0)
        value = UINT64_C(1) << (below(writer, 3) ? below(writer, bits) : bits - 1);
    return keep(g_strdup_printf("0x%" G_GINT64_MODIFIER "xull", value));
}

/* A type is an enum, a scoped enum, or a family of macros, each with a type of its own. */
static void write_type(Writer *writer)
{
    enum { PLAIN, SCOPED, MACROS };
    const int shape = below(writer, 3);
    const bool is_flags = below(writer, 3) == 0;
    const char *type = new_name(writer, true);
    int integer = below(writer, G_N_ELEMENTS(integers));
    g_string_append_printf(writer->profile, "[type %s]\nkind = %s\n%s", type,
                           is_flags           ? "flags"
                           : below(writer, 4) ? "enum"
                                              : "status",
                           shape == MACROS ? "constants =" : "");
    if (shape != MACROS)
        g_string_append_printf(writer->header, "enum %s%s : %s {\n",
                               shape == SCOPED ? "class " : "", type, integers[integer].name);
    g_string_append_printf(writer->facts, "TYPE(GPUENUM(%s), %d)\n", type,
                           shape == MACROS ? 0 : integers[integer].bits);

    const char *previous = NULL;
    for (int i = below(writer, 9); i >= 0; i--) {
        const char *name = new_name(writer, shape != MACROS);
        integer = shape == MACROS && below(writer, 3) == 0 ? below(writer, G_N_ELEMENTS(integers))
                                                           : integer;
        const char *value =
            previous && below(writer, 6) == 0
                ? previous
                : keep(g_strdup_printf("((%s)%s)", integers[integer].name,
                                       new_value(writer, integers[integer].bits, is_flags)));
        g_string_append_printf(writer->header,
                               shape == MACROS ? "#define %s %s\n" : "    %s = %s,\n", name, value);
        g_string_append_printf(writer->facts, "CONSTANT(\"%s\", %s%s%s)\n", name,
                               shape == MACROS ? "" : "::",
                               shape == SCOPED ? keep(g_strconcat(type, "::", NULL)) : "", name);
        if (shape == MACROS)
            g_string_append_printf(writer->profile, " %s", name);
        if (shape == PLAIN && !previous)
            g_string_append_printf(writer->facts, "BOUND(::%s)\n", name);
        previous = name;
    }
    g_string_append(writer->header, shape == MACROS ? "" : "};\n");
    g_string_append_c(writer->profile, '\n');
}

START_TEST(every_name_parse_and_format_agrees_with_gcc)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_auto(GStrv) words = g_strsplit(awkward, " ", -1);
    g_autoptr(GPtrArray) free_words = g_ptr_array_new();
    for (char **word = words; *word; word++)
        g_ptr_array_add(free_words, *word);
    g_autoptr(GString) header = g_string_new(NULL);
    g_autoptr(GString) profile = g_string_new("[api]\nname = X\nheaders = random.hpp\n");
    g_autoptr(GString) facts = g_string_new(NULL);
    Writer writer = {random, free_words, 0, header, profile, facts};
    for (int i = 0; i < TYPES; i++)
        write_type(&writer);
    write_file("random.hpp", header->str);
    write_file("random.ini", profile->str);
    write_file("facts.def", facts->str);

    must_run("\"$GEN\" generate --strict random.ini -o out && \"$GEN\" check random.ini -o out");
    must_run("clang++ -std=c++11 -Wall -Wextra -Wconversion -Werror -fsyntax-only -I "
             "\"$ROOT\"/runtime -I out -x c++ out/*.c");
    const Result result =
        run("$CC -O0 -Wall -Wextra -Wconversion -Werror -c out/*.c && "
            "$CXX -O0 -std=c++20 -I . \"$ROOT\"/tests/programs/judge.cpp *.o \"$LIB\" && ./a.out");
    ck_assert_msg(g_str_equal(result.out, "ok\n"), "seed %d:\n%.2000s%.2000s", _i, result.out,
                  result.err);
}
END_TEST

START_TEST(a_c_header_may_use_the_keywords_of_cxx)
{
    write_file("api.h", "enum class { new, and, plain };\nenum this { delete };\n");
    must_run(
        "\"$GEN\" generate api.h -o out && $CXX -fsyntax-only -x c++ out/*.c out/api_tables.hpp");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    const char *seeds = g_getenv("SEEDS");
    tcase_add_loop_test(tests, every_name_parse_and_format_agrees_with_gcc, 0,
                        seeds ? (int)g_ascii_strtoll(seeds, NULL, 10) : SEEDS);
    tcase_add_test(tests, a_c_header_may_use_the_keywords_of_cxx);
    return result;
}
