/* Bad headers and profiles are refused in a few lines, and SDKs are found where people keep them.
 */
#include "support.h"

#define PROFILE "[api]\nname = api\nheaders = api.h\nstatus = result\n"

enum { MOST_LINES = 6 };

static void start_with_good_tables(void)
{
    write_file("api.h", "enum result { OK, BAD };\n");
    write_file("api.ini", PROFILE);
    must_run("\"$GEN\" generate api.ini -o out && cp -r out before");
}

static void check_refusal(const char *input, const char *place, const char *cause)
{
    const Result result = run("\"$GEN\" generate %s -o out", input);
    ck_assert_msg(result.status == 2, "status %d in place of '%s'\n%.1000s", result.status, cause,
                  result.err);
    assert_contains(result.err, place);
    assert_contains(result.err, cause);
    assert_lacks(result.err, "\033");
    g_auto(GStrv) lines = g_strsplit(result.err, "\n", -1);
    ck_assert_msg(g_strv_length(lines) <= MOST_LINES + 1, "too many lines:\n%.2000s", result.err);
    ck_assert_str_eq(result.out, "");
    ck_assert_str_eq(run("diff -r before out 2>&1").out, "");
}

/* clang-format off */
static const struct {
    const char *damage; /* a shell command */
    const char *cause;
} headers[] = {
    {"rm api.h", "cannot find api.h"},
    {": >api.h", "the header is empty"},
    {"printf '\\357\\273\\277\\r\\n' >api.h", "the header is empty"},
    {"rm api.h && mkdir api.h", "not a regular file"},
    {"rm api.h && mkfifo api.h", "not a regular file"},
    {"printf 'enum result { OK,' >api.h", "cut short"},
    {"printf '#ifndef API_H\\nenum result { OK };\\n' >api.h", "unterminated conditional"},
    {"printf 'enum result { OK }; /* and' >api.h", "unterminated /* comment"},
    {"cp \"$LIB\" api.h", "binary file"},
    {"printf '\\377\\376e\\0' >api.h", "UTF-16"},
    {"printf '<<<<<<< ours\\nint a;\\n=======\\nint b;\\n>>>>>>> theirs\\n' >>api.h", "conflict markers"},
    {"echo '#include <crt/gone.h>' >>api.h", "'crt/gone.h' file not found"},
    {"echo '#include \"api.h\"' >api.h", "nested too deeply"},
    {"printf '#error \\033[2Jno platform\\n' >>api.h", "no platform"},
    {"seq -f 'unknown_t v%g;' 500 >>api.h", "and 497 more"},
    {"seq -f '#define OTHER_%g 1' 500 >api.h", "not the header of api: it has no result"},
    {"echo 'enum big : __int128 { BIG = (__int128)1 << 64 };' >>api.h", "limit of 64 bits"},
    {"printf 'enum e { N%01000d };' 0 >>api.h", "limit of 1000 bytes"},
    {"{ printf '#define SUM 0'; seq -f '+%.0f' 200000 | tr -d '\\n'; } >>api.h", "SUM expands to more than the limit of 250000"},
    {"seq 40 | awk '{ print \"#define M\" $0 \" (M\" $0 - 1 \" + M\" $0 - 1 \")\" }' >>api.h", "limit of 250000 tokens"},
    {"{ echo '#define D(x) (x + x)'; seq 40 | awk '{ s = \"D(\" s \")\" } END { print \"#define M \" s }'; } >>api.h", "M expands to more"},
    {"seq 5000 | awk '{ print \"#define M\" $0 \" M\" $0 + 1 }' >>api.h", "M1 nests macros deeper than the limit of 4096"},
    {"seq 5000 | awk '{ s = \"(\" s \"1)\" } END { gsub(/\\)1/, \")\", s); print \"#define M \" s }' >>api.h", "M is past a limit: bracket nesting"},
    {"{ printf 'enum e { E = '; head -c 3000000 /dev/zero | tr '\\0' '~'; echo '1 };'; } >>api.h", "libclang crashed on it"},
    {"truncate -s 257M api.h", "limit of 256 MiB"},
    {"{ echo 'enum e {'; seq -f 'N%0900g,' 18000; echo '};'; } >>api.h", "limit of 16 MiB"},
    {"{ echo 'enum e {'; seq -f 'N%.0f,' 1000000; echo '};'; } >>api.h", "limit of 1000000"},
};
/* clang-format on */

START_TEST(a_bad_header_is_refused)
{
    start_with_good_tables();
    must_run("%s", headers[_i].damage);
    check_refusal("api.ini", "api.h", headers[_i].cause);
}
END_TEST

static const struct {
    const char *text, *place, *cause;
} profiles[] = {
    {"", "api.ini", "needs 'name'"},
    {"[api]\nname = api\n", "api.ini:1", "needs 'headers'"},
    {"[api]\nname = my api\nheaders = api.h\n", "api.ini:2", "C identifier"},
    {"name = api\n", "api.ini:1", "under a [section]"},
    {PROFILE "marker = A\n", "api.ini:5", "did you mean 'markers'"},
    {PROFILE "[tpye t]\n", "api.ini:5", "did you mean 'type'"},
    {PROFILE "[type t]\nconstant = A\n", "api.ini:6", "did you mean 'constants'"},
    {PROFILE "[type t]\nkind = flag\n", "api.ini:6", "did you mean 'flags'"},
    {PROFILE "[type]\n", "api.ini:5", "[type NAME]"},
    {PROFILE "language = 11\n", "api.ini:5", "valid: either, c, c++"},
    {PROFILE "[note n]\ngeneral = 3\n", "api.ini:6", "valid: false, true"},
    {PROFILE "[note n]\napi = BAD\n", "api.ini:5", "needs a summary"},
    {PROFILE "[headings]\ntypes = (a\n", "api.ini:6", "regular expression"},
    {PROFILE "[type t]\nheading = [a\n", "api.ini:6", "regular expression"},
    {PROFILE "status = other\n", "api.ini:5", "given twice; first at api.ini:4"},
    {PROFILE "[api]\n", "api.ini:5", "given twice"},
    {PROFILE "[exclude some]\nconstants = A\n", "api.ini:5", "needs a 'reason'"},
    {PROFILE "flags = a\n    b\n", "api.ini:6", "backslash"},
    {PROFILE "flags = a # and not result\n", "api.ini:5", "comment on a line of its own"},
    {PROFILE "<<<<<<< ours\n", "api.ini", "conflict markers"},
    {PROFILE "version = API_VERSION / 10\n", "api.h", "no value to the version 'API_VERSION / 10'"},
};

START_TEST(a_bad_profile_is_refused)
{
    start_with_good_tables();
    write_file("api.ini", profiles[_i].text);
    check_refusal("api.ini", profiles[_i].place, profiles[_i].cause);
}
END_TEST

/* clang-format off */
static const struct {
    const char *header, *input, *cause;
} others[] = {
    {"", "gone.h", "no such file"},
    {"int function(void);", "other.hpp", "found no enum"},
    {"namespace a { enum b { X }; } enum a_b { Y };", "other.hpp", "the same name once '::' becomes '_'"},
    {"enum class a { X }; enum class b { X = 1 };", "other.ini", "give X different values"},
    {"enum e { A", "api.ini other.hpp", "does not compile"},
};
/* clang-format on */

START_TEST(a_failure_in_one_input_writes_nothing_for_any)
{
    start_with_good_tables();
    write_file("api.h", "enum result { OK, BAD, NEW };\n");
    write_file("other.hpp", others[_i].header);
    write_file("other.ini", "[api]\nname = other\nheaders = other.hpp\n[type t]\nfrom = a b\n");
    check_refusal(others[_i].input, *others[_i].header ? "other.hpp" : "gone.h", others[_i].cause);
}
END_TEST

/* clang-format off */
static const struct {
    const char *variable, *folder;
} places[] = {
    {"CUDA_PATH", "include"},
    {"CUDA_HOME", "include"},
    {"ROCM_PATH", "include"},
    {"CONDA_PREFIX", "include"},
    {"CONDA_PREFIX", "targets/x86_64-linux/include"},
};
/* clang-format on */

static void write_cuda_header(const char *folder, int version)
{
    write_file(keep(g_strconcat(folder, "/cuda.h", NULL)),
               keep(g_strdup_printf(
                   "#define CUDA_VERSION %d\ntypedef enum { CUDA_SUCCESS } CUresult;\n", version)));
}

START_TEST(an_sdk_is_found_without_options_and_named)
{
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        g_unsetenv(places[i].variable);
    const char *folder = scratch_path(keep(g_strconcat("my sdk/", places[_i].folder, NULL)));
    write_cuda_header(folder, 99010);
    g_setenv(places[_i].variable, scratch_path("my sdk"), true);
    const Result result = run("\"$GEN\" dump cuda");
    assert_contains(result.out, "\"sdk\": \"99.1\"");
    assert_contains(result.err, keep(g_strdup_printf("cuda: using the headers in %s\n", folder)));
}
END_TEST

START_TEST(a_named_folder_is_the_only_one_searched)
{
    write_cuda_header("usual/include", 99010);
    write_cuda_header("named", 98000);
    g_setenv("CUDA_PATH", scratch_path("usual"), true);
    assert_contains(must_run("\"$GEN\" dump cuda -I named"), "\"sdk\": \"98.0\"");

    const Result result = run("rm named/cuda.h && \"$GEN\" dump cuda -I named");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "cannot find cuda.h");
    assert_contains(result.err, scratch_path("named"));
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_bad_header_is_refused, headers);
    ADD_CASES(tests, a_bad_profile_is_refused, profiles);
    ADD_CASES(tests, a_failure_in_one_input_writes_nothing_for_any, others);
    ADD_CASES(tests, an_sdk_is_found_without_options_and_named, places);
    tcase_add_test(tests, a_named_folder_is_the_only_one_searched);
    return result;
}
