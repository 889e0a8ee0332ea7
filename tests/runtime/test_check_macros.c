/* The macros of gpuenum_check.h. Each program is built as C and as C++, with gcc and clang. */
#include "support.h"

/* clang-format off */
static const char *const compilers[] = {
    "gcc -std=c99 -xc",
    "clang -std=c99 -xc",
    "g++ -std=c++11 -xc++",
    "clang++ -std=c++11 -xc++",
};
/* clang-format on */

static const char prelude[] =
    "#include <gpuenum_check.h>\n"
    "#include <stdlib.h>\n"
    "typedef enum { CUDA_SUCCESS, CUDA_ERROR_OUT_OF_MEMORY = 2, CUDA_ERROR_NOT_READY = 600,\n"
    "               ODD = 998 } CUresult;\n"
    "static int calls;\n"
    "static CUresult give_v2(int a, int b) { calls++; return (CUresult)(a + b); }\n"
    "#define give give_v2\n"
    "#line 1 \"use.c\"\n";

/* Compiles the text to use.o, with no warning. */
static void compile(int compiler, const char *options, const char *before, const char *text)
{
    write_file("use.c", keep(g_strconcat(before, prelude, text, NULL)));
    must_run("%s -I\"$ROOT/runtime\" -I\"$ROOT/generated\" -Wall -Wextra -Wconversion -Wshadow "
             "-pedantic -Werror %s -c use.c",
             compilers[compiler], options);
}

static Result build_and_run(int compiler, const char *before, const char *text)
{
    compile(compiler, "-O1", before, text);
    must_run("$CXX -o use use.o \"$LIB\"");
    return run("./use");
}

START_TEST(check_reports_and_yields_the_status)
{
    const Result result =
        build_and_run(_i, "",
                      "int main(void) {\n"
                      "    CUresult status = GPUENUM_CHECK(CUresult, give(0, 0));\n"
                      "    if (status != CUDA_SUCCESS) return 1;\n"
                      "    errno = 33;\n"
                      "    status = GPUENUM_CHECK(CUresult, give(1, 1));\n"
                      "    if (status != CUDA_ERROR_OUT_OF_MEMORY || errno != 33) return 2;\n"
                      "    GPUENUM_CHECK(CUresult, give(998, 0 % 5));\n"
                      "    return calls != 3;\n"
                      "}\n");
    ck_assert_int_eq(result.status, 0);
    ck_assert_msg(g_regex_match_simple(
                      "^use.c:5: give\\(1, 1\\) failed: CUDA_ERROR_OUT_OF_MEMORY \\(2\\): .+\n"
                      "use.c:7: give\\(998, 0 % 5\\) failed: unknown CUresult \\(998\\)\n$",
                      result.err, 0, 0),
                  "%s", result.err);
}
END_TEST

START_TEST(try_runs_the_action_and_keeps_the_status)
{
    const Result result = build_and_run(
        _i, "",
        "static int returns(void) {\n"
        "    int status;\n"
        "    GPUENUM_TRY(cl_status, status, return status, calls++, -5);\n"
        "    return 0;\n"
        "}\n"
        "int main(int count, char **words) {\n"
        "    CUresult status = ODD;\n"
        "    if (count > 5) GPUENUM_TRY(CUresult, status, abort(), give(1, 1)); else (void)words;\n"
        "    if (count) GPUENUM_TRY(CUresult, status, goto fail, give(0, 0)); else return 1;\n"
        "    if (status != CUDA_SUCCESS) return 2;\n"
        "    GPUENUM_TRY(CUresult, status, goto fail, give(1, 1));\n"
        "    return 3;\n"
        "fail:\n"
        "    if (status != CUDA_ERROR_OUT_OF_MEMORY || returns() != -5 || calls != 3) return 4;\n"
        "    GPUENUM_TRY(CUresult, status, abort(), give(600, 0));\n"
        "    return 5;\n"
        "}\n");
    ck_assert_int_eq(result.status, 128 + 6);
    assert_contains(result.err, "use.c:11: give(1, 1) failed");
    assert_contains(result.err, "use.c:3: calls++, -5 failed: CL_OUT_OF_RESOURCES (-5)");
}
END_TEST

START_TEST(listed_codes_are_tolerated_but_still_seen)
{
    const Result result = build_and_run(
        _i, "",
        "int main(void) {\n"
        "    CUresult status = GPUENUM_CHECK_EXCEPT(CUresult, (ODD, CUDA_ERROR_NOT_READY), "
        "give(600, 0));\n"
        "    if (status != CUDA_ERROR_NOT_READY) return 1;\n"
        "    GPUENUM_TRY_EXCEPT(CUresult, (ODD), status, return 2, give(998, 0));\n"
        "    if (status != ODD) return 3;\n"
        "    GPUENUM_TRY_EXCEPT(CUresult, (ODD), status, return calls != 3, give(2, 0));\n"
        "    return 4;\n"
        "}\n");
    ck_assert_int_eq(result.status, 0);
    ck_assert_msg(g_regex_match_simple("^use.c:6: [^\n]*\n$", result.err, 0, 0), "%s", result.err);
}
END_TEST

START_TEST(a_logger_gets_the_report_and_a_local_context)
{
    const Result result = build_and_run(
        _i, "#define GPUENUM_LOGGER note\n#define GPUENUM_CONTEXT &tag\n",
        "static void note(void *context, const gpuenum_report *r) {\n"
        "    printf(\"%c %s:%d %s %s %s %d %d\\n\", *(char *)context, r->file, r->line, r->call,\n"
        "           gpuenum_type_name(r->type), r->name, (int)r->status, r->summary[0] != 0);\n"
        "}\n"
        "int main(void) {\n"
        "    char tag = 'x';\n"
        "    int status = 0, report = 0, type = 0, call = 0, codes = 0, line = 0, context = 2;\n"
        "    GPUENUM_CHECK(CUresult, give(context, status + report + type + call + codes + "
        "line));\n"
        "    return 0;\n"
        "}\n");
    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(result.out,
                     "x use.c:8 give(context, status + report + type + call + codes + line) "
                     "CUresult CUDA_ERROR_OUT_OF_MEMORY 2 1\n");
}
END_TEST

START_TEST(silent_checks_need_no_library_and_hold_no_strings)
{
    compile(_i, "-O0", "#define GPUENUM_SILENT\n",
            "int main(void) {\n"
            "    CUresult status = GPUENUM_CHECK(CUresult, give(1, 1));\n"
            "    GPUENUM_TRY_EXCEPT(CUresult, (ODD), status, return 1, give(998, 0));\n"
            "    GPUENUM_TRY(CUresult, status, return 0, give(1, 1));\n"
            "    return 2;\n"
            "}\n");
    ck_assert_str_eq(must_run("c++ -o use use.o && ./use 2>&1"), "");
    ck_assert_int_eq(run("grep -c -e 'give(' -e failed: use").status, 1);
    ck_assert_int_ne(run("sed -i 's/CHECK(CUresult/CHECK(CUresutl/' use.c && $CC -c use.c").status,
                     0);
}
END_TEST

START_TEST(success_costs_a_compare_and_a_branch)
{
    if (!g_str_has_prefix(must_run("uname -m"), "x86_64"))
        skip("the test reads x86-64 code");
    compile(_i, "-O2 -Wno-unused-function -fno-stack-protector -fcf-protection=none", "",
            "CUresult work(void);\n"
            "void next(void);\n"
            "void use(void) {\n"
            "    CUresult status;\n"
            "    GPUENUM_TRY_EXCEPT(CUresult, (ODD), status, abort(), work());\n"
            "    GPUENUM_CHECK(CUresult, work());\n"
            "    next();\n"
            "}\n");
    const char *code = must_run("objdump -d -j .text --no-show-raw-insn use.o | awk -F '[\\t ]+' "
                                "'$2 ~ /:$/ && NF > 2 { printf \"%%s \", $3 }'");
    ck_assert_msg(
        g_regex_match_simple("call (mov )?test jn?e (cmp jne )?call (mov )?test jn?e ", code, 0, 0),
        "%s", code);
}
END_TEST

START_TEST(the_default_report_is_one_write)
{
    /* An unbuffered stream that counts its writes stands in for stderr. */
    const Result result = build_and_run(
        0, "#define _GNU_SOURCE\n",
        "static int writes;\n"
        "static ssize_t count(void *cookie, const char *bytes, size_t size) {\n"
        "    (void)cookie;\n"
        "    writes += bytes[size - 1] == '\\n' ? 1 : 10;\n"
        "    return (ssize_t)size;\n"
        "}\n"
        "int main(void) {\n"
        "    stderr = fopencookie(NULL, \"w\", (cookie_io_functions_t){NULL, count, NULL, NULL});\n"
        "    setbuf(stderr, NULL);\n"
        "    GPUENUM_CHECK(CUresult, give(1, 1));\n"
        "    return writes;\n"
        "}\n");
    ck_assert_int_eq(result.status, 1);
}
END_TEST

START_TEST(the_status_is_evaluated_once_and_all_its_bits_count)
{
    const Result result = build_and_run(
        _i, "",
        "int main(void) {\n"
        "    int results[3] = {0, 0, 0}, n = 0, failures = 0;\n"
        "    long long wide = 0;\n"
        "    GPUENUM_TRY(cl_status, results[n++], failures++, -5);\n"
        "    if (n != 1 || results[0] != -5 || failures != 1) return 1;\n"
        "    GPUENUM_TRY(cl_status, wide, GPUENUM_TRY(cl_status, n, failures++, -6), 1LL << 32);\n"
        "    GPUENUM_TRY_EXCEPT(cl_status, (5), wide, failures++, (1LL << 32) + 5);\n"
        "    GPUENUM_TRY_EXCEPT(cl_status, (-36), wide, return 2, 0xffffffdcu);\n"
        "    GPUENUM_CHECK(CUresult, give(0, 0));\n"
        "    return failures != 3 || GPUENUM_CHECK(cl_status, 1LL << 33) == 0;\n"
        "}\n");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.err, "1LL << 32 failed: unknown cl_status (4294967296)");
    assert_contains(result.err, "1LL << 33 failed");
}
END_TEST

START_TEST(a_port_to_hip_is_reported_as_hip)
{
    const Result result =
        build_and_run(_i, "#define cudaError_t hipError_t\n",
                      "int main(void) {\n"
                      "    GPUENUM_CHECK(CUresult, give(0, 0));\n"
                      "    GPUENUM_CHECK(cudaError_t, 911);\n"
                      "    return puts(gpuenum_name(GPUENUM(cudaError_t), 911)) < 0;\n"
                      "}\n");
    assert_contains(result.err, "failed: hipErrorInvalidChannelDescriptor (911)");
    ck_assert_str_eq(result.out, "hipErrorInvalidChannelDescriptor\n");
}
END_TEST

START_TEST(cxx_reports_a_call_by_its_own_type)
{
    static const char program[] =
        "int main() {\n"
        "    int status;\n"
        "    GPUENUM_CHECK(cublasStatus_t, give(1, 1));\n"
        "    GPUENUM_TRY(cl_status, status, (void)status, give(600, 0));\n"
        "}\n";
    const Result result = build_and_run(_i, "", program);
    assert_contains(result.err, "give(1, 1) failed: CUDA_ERROR_OUT_OF_MEMORY (2)");
    assert_contains(result.err, "give(600, 0) failed: CUDA_ERROR_NOT_READY (600)");
    compile(_i, "-fno-exceptions -fno-rtti", "", program);
}
END_TEST

START_TEST(information_is_reported_but_not_as_a_failure)
{
    const Result result = build_and_run(_i, "",
                                        "int main(void) {\n    GPUENUM_CHECK(CUresult, give(0, "
                                        "0));\n    GPUENUM_CHECK(rocblas_status, 9);\n}\n");
    assert_contains(result.err, "use.c:3: 9 returned rocblas_status_size_increased (9): ");
    assert_lacks(result.err, "failed");
}
END_TEST

START_TEST(a_wrapper_reports_the_call_as_typed)
{
    const Result result = build_and_run(
        _i, "",
        "#define TWO 2\n"
        "#define A(...) GPUENUM_CHECK_AS(CUresult, #__VA_ARGS__, __VA_ARGS__)\n"
        "#define B(...) GPUENUM_CHECK_EXCEPT_AS(CUresult, #__VA_ARGS__, (600), __VA_ARGS__)\n"
        "#define C(...) GPUENUM_TRY_AS(CUresult, #__VA_ARGS__, status, calls += 10, __VA_ARGS__)\n"
        "#define D(...) GPUENUM_TRY_EXCEPT_AS(CUresult, #__VA_ARGS__, (600), status, calls += 10, "
        "__VA_ARGS__)\n"
        "int main(void) {\n"
        "    CUresult status = A(give(TWO, 0));\n"
        "    B(give(0, TWO)); B(give(600, 0));\n"
        "    C(give(TWO, 00));\n"
        "    D(give(00, TWO)); D(give(600, 0));\n"
        "    return calls != 26 || status != CUDA_ERROR_NOT_READY;\n"
        "}\n");
    ck_assert_int_eq(result.status, 0);
    write_file("reports", result.err);
    ck_assert_str_eq(must_run("sed 's/ failed: CUDA_ERROR_OUT_OF_MEMORY.*//' reports"),
                     "use.c:7: give(TWO, 0)\nuse.c:8: give(0, TWO)\nuse.c:9: give(TWO, "
                     "00)\nuse.c:10: give(00, TWO)\n");
}
END_TEST

START_TEST(a_checked_status_may_be_dropped_though_its_type_is_nodiscard)
{
    static const char program[] =
        "#include <type_traits>\n"
        "enum [[nodiscard]] hipError_t { hipSuccess };\n"
        "hipError_t wait_for_gpu();\n"
        "#define CHECK(...) GPUENUM_CHECK_AS(hipError_t, #__VA_ARGS__, __VA_ARGS__)\n"
        "hipError_t use() {\n"
        "    GPUENUM_CHECK(hipError_t, wait_for_gpu());\n"
        "    GPUENUM_CHECK_EXCEPT(hipError_t, (600), wait_for_gpu());\n"
        "    if (give(0, 0)) CHECK(wait_for_gpu());\n"
        "    decltype(auto) copy = CHECK(wait_for_gpu());\n"
        "    static_assert(std::is_same<decltype(copy), hipError_t>::value);\n"
        "    const auto &kept = CHECK(wait_for_gpu());\n"
        "    return copy ? copy : kept;\n"
        "}\n";
    compile(_i, "-std=c++17 -O1", "", program);
    compile(_i, "-std=c++17 -DGPUENUM_SILENT", "", program);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, check_reports_and_yields_the_status, compilers);
    ADD_CASES(tests, try_runs_the_action_and_keeps_the_status, compilers);
    ADD_CASES(tests, listed_codes_are_tolerated_but_still_seen, compilers);
    ADD_CASES(tests, a_logger_gets_the_report_and_a_local_context, compilers);
    ADD_CASES(tests, silent_checks_need_no_library_and_hold_no_strings, compilers);
    ADD_CASES(tests, success_costs_a_compare_and_a_branch, compilers);
    tcase_add_test(tests, the_default_report_is_one_write);
    ADD_CASES(tests, the_status_is_evaluated_once_and_all_its_bits_count, compilers);
    ADD_CASES(tests, a_port_to_hip_is_reported_as_hip, compilers);
    tcase_add_loop_test(tests, cxx_reports_a_call_by_its_own_type, 2, G_N_ELEMENTS(compilers));
    ADD_CASES(tests, information_is_reported_but_not_as_a_failure, compilers);
    ADD_CASES(tests, a_wrapper_reports_the_call_as_typed, compilers);
    tcase_add_loop_test(tests, a_checked_status_may_be_dropped_though_its_type_is_nodiscard, 2,
                        G_N_ELEMENTS(compilers));
    return result;
}
