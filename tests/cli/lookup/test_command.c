/* The gpuenum command. */
#include "gpuenum.h"
#include "support.h"

/* clang-format off */
static const struct {
    const char *arguments;
    int status;
    const char *pattern; /* for standard output, or for standard error on failure */
} cases[] = {
    {"700", 0, "^CUDA_ERROR_ILLEGAL_ADDRESS  700 .*\ncudaErrorIllegalAddress     700 .*\nhipErrorIllegalAddress      700 .*\n  meaning "},
    {"700", 0, "  hint .*\n(            .*\n)+  category  device-fault\n  sticky    yes \\(cuda, cudart, hip\\)"},
    {"700", 0, "  hint      cuda, cudart: (.|\n)*\n            hip: "},
    {"hip 700", 0, "^(?!(.|\n)*compute-sanitizer)(.|\n)*  hint      (?!hip:)"},
    {"rocblas_status_size_increased", 0, "information \\(not a failure\\)"},
    {"0X2BC", 0, "^CUDA_ERROR_ILLEGAL_ADDRESS"},
    {"' +700 '", 0, "^CUDA_ERROR_ILLEGAL_ADDRESS"},
    {"-36", 0, "^CL_INVALID_COMMAND_QUEUE  -36"},
    {"-- -36", 0, "^CL_INVALID_COMMAND_QUEUE  -36"},
    {"-0x24", 0, "^CL_INVALID_COMMAND_QUEUE  -36"},
    {"0xffffffdc", 0, "^CL_INVALID_COMMAND_QUEUE  -36"},
    {"\xe2\x88\x92" "36", 0, "^CL_INVALID_COMMAND_QUEUE  -36"},
    {"010", 0, "^\\w+ +10 "},
    {"-9999", 0, "^\\(no name\\)  -9999(.|\n)*unofficial"},
    {"600", 0, "not-ready \\(not a failure\\)"},
    {"hip 911", 0, "^hipErrorInvalidChannelDescriptor(.|\n)*same as   cudaErrorInvalidChannelDescriptor \\(20\\)"},
    {"13", 0, "^cudaErrorInvalidSymbol(.|\n)*\nCUBLAS_STATUS_EXECUTION_FAILED  .*\n(.+\n){5,20}\nUp to cudnn 8.9.7, .*\n.*\n$"},
    {"2", 0, "\nCUDSS_STATUS_ALLOC_FAILED +(.+)\n  also CUFFT_ALLOC_FAILED, (?!(.|\n)*\\1)"},
    {"1", 0, "\nZE_RESULT_NOT_READY +Queued.*\n  also VK_NOT_READY\n"},
    {"cl_out_of_resources", 0, "^CL_OUT_OF_RESOURCES  -5"},
    {"hipErrorMemoryAllocation", 0, "alias of  hipErrorOutOfMemory\n  status    deprecated"},
    {"hipErrorTbd", 0, "^.*\n  role      marker"},
    {"hipMemoryTypeHost", 0, "\\)\n  formerly  0, up to hip 5.7"},
    {"77", 0, "^Up to cudart 10.0, 77 was the number of:\ncudaErrorIllegalAddress (.|\n)*\nXID_COPY_ENGINE_8 "},
    {"CU_TARGET_COMPUTE_101", 0, "since     cuda 12.8\n  removed   cuda 13.0"},
    {"cl_mem_flags 0x21", 0, "^CL_MEM_READ_WRITE \\| CL_MEM_COPY_HOST_PTR\n"},
    {"CL_MEM_FLAGS 'cl_mem_read_write|0x400000'", 0, "^CL_MEM_READ_WRITE \\| 0x400000\n"},
    {"NVML_RUSD_POLL_ALL", 0, "^NVML_RUSD_POLL_ALL  0xffffffffffffffff "},
    {"--list CUCoredumpGenerationFlags", 0, "\nCU_COREDUMP_LOG_ONLY +0x80000000.*\n$"},
    {"cl_mem_flags 0", 0, "^0\n"},
    {"cl_device_info 0x102B", 0, "^CL_DEVICE_NAME  4139"},
    {"opencl 0x1030", 0, "^CL_DEVICE_EXTENSIONS  4144  cl_device_info  opencl\n"},
    {"opencl 0x10000", 0, "^(\\w+ +(0x10000|65536) +cl_\\w+.*\n){2,}$"},
    {"nvmlClocksEventReasons_t 0x7ff", 0, "^\\w+All .*\n  bits .*:\n( +nvml\\w+ +0x.*\n){11}"},
    {"nvmlClocksEventReasons_t 0x10007ff", 0, "^\\w+All \\| 0x1000000\n(.*\n)+ +\\w+GpuIdle +0x1"},
    {"CL_DEVICE_TYPE_ALL", 0, "of these, and 0xffffffe0:\n +CL_DEVICE_TYPE_DEFAULT +0x1"},
    {"HIPresourcetype 0", 0, "^HIP_RESOURCE_TYPE_ARRAY"},
    {"hipResourceType 0", 0, "^hipResourceTypeArray"},
    {"cl_status 'CL_INVALID_VALUE (-30)'", 0, "^CL_INVALID_VALUE  -30"},
    {"--list", 0, "^cuda .*\ncudart .*\nhip .*\nopencl .*\namdsmi .* 1 type\ncublas "},
    {"--list opencl", 0, "\ncl_mem_flags +flags "},
    {"--list hipError_t", 0, "\nhipErrorOutOfMemory +2 .*\nhipErrorMemoryAllocation +2 +\\(deprecated alias\\)"},
    {"cudaMemcpyKind", 0, "^cudaMemcpyHostToHost +0"},
    {"--search SANITIZER pointer", 0, "CUDA_ERROR_ILLEGAL_ADDRESS"},
    {"--help", 0, "^usage: "},
    {"--version", 0, "^gpuenum " GPUENUM_VERSION "\n$"},
    {"123456", 1, "no status code has the value '123456'\n$"},
    {"CL_INVALID_VALEU", 1, "nearest names:\n  CL_INVALID_VALUE\n"},
    {"cl_mem_flag 1", 1, "nearest names:\n(.*\n)?  cl_mem_flags\n"},
    {"cudaMemcpyKind 99", 1, "no name for '99'"},
    {"--list metal", 1, "no API or type"},
    {"cuda 35", 1, "but these do:\n  cudart +cudaErrorInsufficientDriver\n"},
    {"cuda 35", 1, "it may be:\n(.*\n)*  CUdevice_attribute +CU_DEVICE_ATTRIBUTE_TCC_DRIVER\n"},
    {"opencl 0x7654321", 1, "no status code has the value '0x7654321'\n$"},
    {"cl -5", 1, "nearest names:\n  opencl\n"},
    {"cl_mem_flags", 0, "^CL_MEM_READ_WRITE "},
    {"--search 'ILLEGAL address'", 0, "CUDA_ERROR_ILLEGAL_ADDRESS"},
    {"--search my kernel hit some illegal address zzz", 1, "  CUDA_ERROR_ILLEGAL_ADDRESS\n"},
    {"--search zzzzqqqq", 1, "nothing mentions"},
    {"job 79", 1, "no failure of a job is called '79'"},
    {"--search 99999", 1, "nothing mentions"},
    {"\"$(printf 'x\\033[2J')\"", 1, "^[^\033]*$"},
    {"", 2, "^usage: "},
    {"''", 2, "^usage: "},
    {"a b c", 2, "^usage: "},
    {"--search", 2, "^usage: "},
    {"--lst", 2, "unknown option '--lst'"},
    {"700x", 2, "is not a decimal or hexadecimal number"},
    {"99999999999999999999", 2, "fits in 64 bits"},
    {"700 >/dev/full", 2, "cannot write to standard output"},
};
/* clang-format on */

START_TEST(a_command_line_gives_its_answer_and_status)
{
    const Result result = run("\"$GPUENUM\" %s", cases[_i].arguments);
    const char *text = result.status == 0 ? result.out : result.err;
    ck_assert_msg(result.status == cases[_i].status &&
                      g_regex_match_simple(cases[_i].pattern, text, 0, 0),
                  "gpuenum %s: status %d\n%.2000s", cases[_i].arguments, result.status, text);
    ck_assert_str_eq(result.status == 0 ? result.err : result.out, "");
}
END_TEST

/* clang-format off */
static const struct {
    const char *arguments, *filter, *expected;
} json_cases[] = {
    {"700", "[.[] | .name, .value, .sticky]",
     "[\"CUDA_ERROR_ILLEGAL_ADDRESS\",\"700\",true,\"cudaErrorIllegalAddress\",\"700\",true,\"hipErrorIllegalAddress\",\"700\",true]"},
    {"hip 911", ".[0].same_as[0] | [.type, .value]", "[\"cudaError_t\",\"20\"]"},
    {"-9999", ".[0] | [.name, .unofficial]", "[null,true]"},
    {"cl_mem_flags 0x21", "[.[0].parts[].value]", "[\"1\",\"32\"]"},
    {"opencl 0x1030", "[.[].name]", "[\"CL_DEVICE_EXTENSIONS\"]"},
    {"nvmlClocksEventReasons_t 0x1ff", "[.[0].parts[].value | tonumber] | add", "511"},
    {"nvmlClocksEventReasons_t 0x10007ff", ".[0].parts | map(.parts | length)", "[11]"},
    {"CL_MEM_READ_ONLY", "map(.parts) | unique", "[null]"},
    {"CU_CTX_SCHED_MASK", "map(.parts)", "[null]"},
    {"hipMemoryTypeHost", ".[0].formerly[0].value", "\"0\""},
    {"CU_TARGET_COMPUTE_101", ".[0] | [.since, .removed, .retired]", "[\"12.8\",\"13.0\",true]"},
    {"--list", "length", "40"},
    {"--list opencl", ".[] | select(.type == \"cl_status\") | .kind", "\"status\""},
    {"--search e", "length > 5000", "true"}, /* nearly every comment passes through the quoting */
    {"123456", ".", "[]"},
};
/* clang-format on */

START_TEST(json_is_valid_and_has_the_facts)
{
    const Result result =
        run("\"$GPUENUM\" %s --json | jq -c '%s'", json_cases[_i].arguments, json_cases[_i].filter);
    ck_assert_str_eq(result.out, keep(g_strconcat(json_cases[_i].expected, "\n", NULL)));
}
END_TEST

START_TEST(the_vendors_text_is_shown_where_it_was_generated)
{
    const char *doc = gpuenum_doc(GPUENUM(CUresult), 700);
    const char *shown = must_run("\"$GPUENUM\" 700 | tr -s ' \\n' ' '");
    if (doc)
        assert_contains(shown, doc);
    else
        assert_lacks(shown, " header ");
}
END_TEST

static const int widths[] = {70, 80, 100};

START_TEST(output_fits_the_terminal)
{
    g_auto(GStrv) lines = g_strsplit(
        must_run("export COLUMNS=%d; \"$GPUENUM\" 1; \"$GPUENUM\" --list cl_status", widths[_i]),
        "\n", -1);
    long widest = 0;
    for (char **line = lines; *line; line++) {
        widest = MAX(widest, g_utf8_strlen(*line, -1));
        ck_assert_msg(!g_str_has_suffix(*line, " "), "%s", *line);
    }
    ck_assert_int_eq(widest, widths[_i]);
}
END_TEST

START_TEST(colour_is_for_terminals_without_no_color)
{
    static const char on_terminal[] =
        "TERM=xterm NO_COLOR=%s script -qec '\"$GPUENUM\" 700' /dev/null </dev/null";
    assert_contains(must_run(on_terminal, ""), "\033[1mCUDA_ERROR_ILLEGAL_ADDRESS\033[0m");
    assert_lacks(must_run(on_terminal, "1"), "\033");
    assert_lacks(must_run("TERM=xterm NO_COLOR= \"$GPUENUM\" 700"), "\033");
}
END_TEST

START_TEST(the_command_needs_neither_libclang_nor_glib)
{
    const char *needed = must_run("readelf -d \"$GPUENUM\" | grep NEEDED");
    assert_lacks(needed, "clang.so");
    assert_lacks(needed, "glib");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_command_line_gives_its_answer_and_status, cases);
    ADD_CASES(tests, json_is_valid_and_has_the_facts, json_cases);
    ADD_CASES(tests, output_fits_the_terminal, widths);
    tcase_add_test(tests, the_vendors_text_is_shown_where_it_was_generated);
    tcase_add_test(tests, colour_is_for_terminals_without_no_color);
    tcase_add_test(tests, the_command_needs_neither_libclang_nor_glib);
    return result;
}
