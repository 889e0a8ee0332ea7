/* gpuenum --explain, --annotate and the pasted line. */
#include "support.h"

#define BRIEFLY " | jq -r 'map(\"\\(.name)@\\(.line)x\\(.count)\") | join(\" \")'"
#define NO_DEVICE "cudaSetDevice returned 100"

START_TEST(each_line_of_the_table_gets_its_answer)
{
    g_auto(GStrv) rows = g_strsplit(read_file(source_path("tests/data/log-lines.tsv")), "\n", -1);
    g_autoptr(GString) faults = g_string_new(NULL);
    ck_assert_uint_gt(g_strv_length(rows), 100);
    for (char **row = rows + 1; **row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", 3);
        write_file("log", cells[2]);
        const Result result = run("\"$GPUENUM\" --explain log");
        const char *report = result.out;
        const bool is_right =
            g_str_equal(cells[0], "-")
                ? result.status == 1 && !*report
                : result.status == 0 &&
                      g_str_has_prefix(report, keep(g_strconcat(cells[0], " ", NULL)));
        if (!is_right || strstr(report, "\n\n"))
            g_string_append_printf(faults, "%s\n  gives %d: %.40s\n", *row, result.status, report);
    }
    ck_assert_msg(faults->len == 0, "%.3000s", faults->str);
}
END_TEST

/* A command that writes a log, and what is found in it. */
static const struct {
    const char *log, *errors;
} logs[] = {
    /* clang-format off */
    {"printf 'a\\r\\n" NO_DEVICE "\\r\\n'", "cudaErrorNoDevice@2x1"},
    {"printf '\\357\\273\\277" NO_DEVICE "'", "cudaErrorNoDevice@1x1"},
    {"printf 'CUDA error\\r2\\r" NO_DEVICE "\\r3 its\\n'", "cudaErrorNoDevice@1x1"},
    {"printf '\\033[1;31mcudaErrorNoDevice\\033[0m\\n'", "cudaErrorNoDevice@1x1"},
    {"printf 'caf\\351 \\377" NO_DEVICE "\\n'", "cudaErrorNoDevice@1x1"},
    {"printf 'a\\r\\n" NO_DEVICE "\\r\\n' | iconv -t UTF-16", "cudaErrorNoDevice@2x1"},
    {"printf 'a\\n" NO_DEVICE "\\n' | iconv -t UTF-16BE", "cudaErrorNoDevice@2x1"},
    {"printf 'a\\nncclSystemError\\n\\033[1mCL_MAP_FAILURE' | jq -Rsc '{log: .}'", "ncclSystemError@1x1 CL_MAP_FAILURE@1x1"},
    {"printf '%s' 'cuInit failed in C:\\new\\app.cpp with error 100'", "CUDA_ERROR_NO_DEVICE@1x1"},
    {"echo cudaErrorNoDevice cudaErrorNoDevice; echo '" NO_DEVICE "'", "cudaErrorNoDevice@1x2"},
    {"echo CUBLAS_STATUS_NOT_SUPPORTED after cudaErrorAssert", "CUBLAS_STATUS_NOT_SUPPORTED@1x1 cudaErrorAssert@1x1"},
    {"head -c 3000000 /dev/zero | tr '\\0' x; echo ' " NO_DEVICE "'", "cudaErrorNoDevice@1x1"},
    {"yes 'CUDA error: operation not permitted when stream is capturing;' | head -n 9000 | tr -d '\\n'", "cudaErrorStreamCaptureUnsupported@1x1"},
    {"yes 'cudaErrorInvalidDeviceFunction' | head -n 9000 | tr '\\n' ' '", "cudaErrorInvalidDeviceFunction@1x1"},
    {"echo 'CUDA error: invalid argument' | \"$GPUENUM\" --annotate", "cudaErrorInvalidValue@1x1"},
    /* clang-format on */
};

START_TEST(a_log_is_read_as_it_really_is)
{
    ck_assert_str_eq(must_run("{ %s; } | \"$GPUENUM\" --json" BRIEFLY, logs[_i].log),
                     keep(g_strconcat(logs[_i].errors, "\n", NULL)));
}
END_TEST

static const struct {
    const char *line, *filter, *expected;
} objects[] = {
    /* clang-format off */
    {NO_DEVICE, "[.file, .line, .count, .matched, .or, .category]", "[\"-\",1,1,\"number\",[],\"no-device\"]"},
    {"CUDA error: out of memory", "[.matched, .or]", "[\"message\",[\"CUDA_ERROR_OUT_OF_MEMORY\"]]"},
    {"cuModuleLoad: device kernel image is invalid", ".or", "[\"CUDA_ERROR_INVALID_SOURCE\"]"},
    {"cudaMalloc failed with 4", "[.name] + .or", "[\"cudaErrorCudartUnloading\",\"cudaErrorLaunchFailure\"]"},
    {"cudaMalloc failed with 8", ".name", "\"cudaErrorInvalidDeviceFunction\""},
    {"CUDA error 13 in cublasSgemm", ".or", "[\"CUBLAS_STATUS_EXECUTION_FAILED\"]"},
    {"clFinish: INVALID_VALUE", ".matched", "\"name\""},
    {"clFinish failed: -9999", "[.value, .unofficial]", "[\"-9999\",true]"},
    /* clang-format on */
};

START_TEST(json_says_how_a_line_matched_and_what_else_it_could_mean)
{
    ck_assert_str_eq(must_run("\"$GPUENUM\" --json '%s' | jq -c '.[0] | %s'", objects[_i].line,
                              objects[_i].filter),
                     keep(g_strconcat(objects[_i].expected, "\n", NULL)));
}
END_TEST

static const struct {
    const char *command;
    int status;
    const char *part; /* of standard output, or of standard error on failure */
} commands[] = {
    /* clang-format off */
    {"\"$GPUENUM\" 700,", 0, "hipErrorIllegalAddress"},
    {"\"$GPUENUM\" '(-36)'", 0, "CL_INVALID_COMMAND_QUEUE"},
    {"\"$GPUENUM\" opencl '[-36].'", 0, "CL_INVALID_COMMAND_QUEUE"},
    {"\"$GPUENUM\" xid 79", 0, "XID_OFF_THE_BUS  79"},
    {"\"$GPUENUM\" '2031-04-02 " NO_DEVICE "'", 0, "cudaErrorNoDevice"},
    {"\"$GPUENUM\" '--> " NO_DEVICE "'", 0, "cudaErrorNoDevice"},
    {"\"$GPUENUM\" " NO_DEVICE, 0, "cudaErrorNoDevice"},
    {"\"$GPUENUM\" NVMLError_DriverNotLoaded", 0, "NVML_ERROR_DRIVER_NOT_LOADED"},
    {"\"$GPUENUM\" 'cuda runtime error (77)' | tr -s ' \\n' ' '", 0, "numbers of cudart up to 10.0"},
    {"\"$GPUENUM\" 'hipMalloc returned 2'", 0, "rocm-smi"},
    {"\"$GPUENUM\" --search device not ready | head -n 1", 0, "CUDA_ERROR_NOT_READY"},
    {"\"$GPUENUM\" --search was encountered illegal | head -n 1", 0, "CUDA_ERROR_ILLEGAL_ADDRESS"},
    {"\"$GPUENUM\" --search ready | head -n 1", 0, "NOT_READY"},
    {"echo '" NO_DEVICE "' >'a b'; echo | \"$GPUENUM\" --explain - 'a b' 'a b'", 0, "2 times, first at a b:1"},
    {"\"$GPUENUM\" cudaErrorIllegalAdress", 1, "nearest names:\n  cudaErrorIllegalAddress"},
    {"\"$GPUENUM\" '3 ranks are up'", 1, "found no GPU error"},
    {"echo fine | \"$GPUENUM\"", 1, "found no GPU error"},
    {"\"$GPUENUM\" --explain </dev/null", 1, "found no GPU error"},
    {"\"$GPUENUM\" </dev/null", 2, "usage: "},
    {"script -qec '\"$GPUENUM\"' /dev/null </dev/null >&2", 2, "usage: "},
    {"\"$GPUENUM\" --annotate log", 2, "usage: "},
    {"\"$GPUENUM\" --explain absent", 2, "cannot read 'absent': No such file"},
    {"echo '" NO_DEVICE "' >log; \"$GPUENUM\" --explain absent log", 2, "cannot read 'absent'"},
    {"for n in $(seq 40); do echo '" NO_DEVICE "' >$n; done; ulimit -n 20; \"$GPUENUM\" --explain *", 0, "40 times"},
    {"\"$GPUENUM\" --explain .", 2, "cannot read '.': this folder has no files"},
    {"echo '" NO_DEVICE "' >job.log; \"$GPUENUM\" job.log", 0, "once, at job.log:1"},
    {"echo '" NO_DEVICE "' | tee a.log >b.log; \"$GPUENUM\" *.log", 0, "2 times"},
    {"echo '" NO_DEVICE "' | tee 700 >hip; \"$GPUENUM\" 700; \"$GPUENUM\" hip", 0, "hipErrorIllegalAddress"},
    {"echo '" NO_DEVICE "' >--json; \"$GPUENUM\" --explain -- --json", 0, "once, at --json:1"},
    {"\"$GPUENUM\" -- --version", 1, "no constant is called '--version'"},
    {"\"$GPUENUM\" 'Xid 79'", 0, "XID_OFF_THE_BUS  79"},
    {"\"$GPUENUM\" 'NVRM: Xid (PCI:0000:3b:00): 250, pid=77'", 0, "(no name)  250  xid"},
    {"\"$GPUENUM\" Collective-Timeout", 0, "collective-timeout  job\n  meaning "},
    {"\"$GPUENUM\" job peer-lost", 0, "(it follows from another failure)"},
    {"\"$GPUENUM\" colective-timeout", 1, "nearest names:\n  collective-timeout"},
    {"\"$GPUENUM\" --search watchdog got stuck", 0, "collective-timeout "},
    {"\"$GPUENUM\" --list job", 0, "\nrank-silent "},
    {"\"$GPUENUM\" 'NCCL INFO transport/net_ib.cc:852 -> 3'", 0, "Harmless"},
    {"\"$GPUENUM\" 'ValueError: bad shape'", 1, "found no GPU error"},
    {"echo 'BZh is a name: " NO_DEVICE "' | \"$GPUENUM\"", 0, "cudaErrorNoDevice"},
    {"yes | \"$GPUENUM\" --annotate >/dev/full", 2, "cannot write"},
    /* clang-format on */
};

START_TEST(a_command_gives_its_answer_and_status)
{
    const Result result = run("%s", commands[_i].command);
    ck_assert_msg(result.status == commands[_i].status, "%s: %d", commands[_i].command,
                  result.status);
    assert_contains(result.status == 0 ? result.out : result.err, commands[_i].part);
}
END_TEST

START_TEST(quoted_text_cannot_drive_the_terminal_or_break_json)
{
    must_run("printf '\\033]0;title\\007 \\342\\200\\256 \\342\\201\\246 \\302\\233 \\233 "
             "caf\\303\\251 cudaErrorNoDevice' "
             ">\"$(printf 'a\\033[2J\\377\"')\"");
    const char *report = must_run("\"$GPUENUM\" --explain a*");
    ck_assert(g_utf8_validate(report, -1, NULL) && !strpbrk(report, "\033\007\233"));
    assert_contains(report, "caf\303\251");
    assert_lacks(report, "\342");
    assert_contains(must_run("\"$GPUENUM\" --explain --json a*"), "\"file\": \"a?[2J?\\\"\"");
}
END_TEST

START_TEST(annotating_keeps_every_byte_and_explains_each_error_once)
{
    must_run("printf 'a\\0\\377\\r\\n" NO_DEVICE "\\rb\\r\\n" NO_DEVICE "\\nc\\n' >log && "
             "\"$GPUENUM\" --annotate <log >out && grep -av '^gpuenum: ' out | cmp - log");
    ck_assert_str_eq(must_run("grep -an '^gpuenum: [^ ]' out"),
                     "3:gpuenum: cudaErrorNoDevice  100  cudart\n");
    assert_contains(must_run("printf '" NO_DEVICE "' | \"$GPUENUM\" --annotate"), "100\ngpuenum: ");
    const Result clean = run("printf 'no end' | \"$GPUENUM\" --annotate");
    ck_assert_int_eq(clean.status, 0);
    ck_assert_str_eq(clean.out, "no end");
}
END_TEST

/* The writer does not end until the reader has seen the explanation. */
START_TEST(annotating_keeps_up_with_a_live_program)
{
    assert_contains(must_run("mkfifo seen && { echo '" NO_DEVICE "'; cat seen; } | "
                             "\"$GPUENUM\" --annotate | { head -n 2; : >seen; cat >/dev/null; }"),
                    "gpuenum: cudaErrorNoDevice");
}
END_TEST

START_TEST(every_code_that_a_profile_names_for_logs_is_a_status)
{
    must_run(
        "awk -F '\"' '$4 ~ /^[A-Za-z]/ { print $2, $4 }' \"$ROOT/generated/gpuenum_logs.def\" | "
        "sort -u >codes && grep -x 'vulkan VK_ERROR_DEVICE_LOST' codes && "
        "while read -r api code; do \"$GPUENUM\" $api $code || exit; done <codes");
}
END_TEST

START_TEST(digests_are_added_from_text_and_kept_when_a_library_cannot_be_loaded)
{
    must_run("mkdir out && export MESSAGES=\"$PWD/out\" && cd \"$ROOT\" && "
             "printf '0\\tfine\\n2\\tOut of memory (try less)\\n' | gen/sdk/messages.sh cudart");
    const char *digests = read_file("out/cudart.txt");
    ck_assert(g_regex_match_simple("^(2( \\w{8}){3})\n\\1( \\w{8}){2}\n$", digests, 0, 0));
    assert_contains(read_file(source_path("gen/notes/messages/cudart.txt")),
                    keep(g_strndup(digests, strcspn(digests, "\n") + 1)));

    const Result result =
        run("export MESSAGES=\"$PWD/out\" CACHE=\"$PWD/cache\" && cd \"$ROOT\" && "
            ". gen/sdk/common.sh && mkdir -p \"$(folder_of cuda)/lib\" && "
            "pins_of cuda \"$(pinned_release cuda)\" >\"$(folder_of cuda)/pins\" && "
            "echo junk >\"$(folder_of cuda)/lib/libcudart.so.13\" && gen/sdk/messages.sh");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.err, "stay as they are");
    ck_assert_str_eq(read_file("out/cudart.txt"), digests);
}
END_TEST

START_TEST(the_pinned_runtimes_messages_are_all_committed)
{
    sdk_folder("cuda", NULL);
    must_run("mkdir out && export MESSAGES=\"$PWD/out\" && cd \"$ROOT\" && gen/sdk/messages.sh");
    if (!g_file_test(scratch_path("out/cudart.txt"), G_FILE_TEST_EXISTS))
        skip("this machine cannot load the pinned CUDA runtime");
    ck_assert_str_eq(run("grep -vxFf \"$ROOT/gen/notes/messages/cudart.txt\" out/cudart.txt").out,
                     "");
}
END_TEST

static const struct {
    const char *profile, *message;
} bad_profiles[] = {
    {"[log]\nwords = toy\n", "only the profile of a built-in API takes [log]"},
    {"tier = library\n[log]\nword = toy\n", "did you mean 'words'"},
    {"tier = library\n[log]\nwords = a\\b\n", "toy.ini:6: error: write a word, not 'a\\b'"},
    {"tier = library\n[log]\nwordings = \"TOY_FULL: full\"\n", "two or more words"},
};

START_TEST(a_bad_log_section_is_refused_with_its_cause)
{
    write_file("toy.ini", keep(g_strconcat("[api]\nname = toy\nheaders = toy.h\n",
                                           bad_profiles[_i].profile, NULL)));
    const Result result = run("\"$GEN\" dump toy.ini");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, bad_profiles[_i].message);
}
END_TEST

START_TEST(a_folder_without_the_facts_about_logs_has_not_drifted)
{
    must_run("\"$GEN\" generate xid -o out && rm out/gpuenum_logs.def out/gpuenum_rules.def && "
             "\"$GEN\" check xid -o out");
}
END_TEST

START_TEST(the_library_carries_nothing_about_logs)
{
    ck_assert_str_eq(must_run("grep -l 'No CUDA GPUs are' \"$GPUENUM\" \"$LIB\" | wc -l"), "1\n");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, each_line_of_the_table_gets_its_answer);
    ADD_CASES(tests, a_log_is_read_as_it_really_is, logs);
    ADD_CASES(tests, json_says_how_a_line_matched_and_what_else_it_could_mean, objects);
    ADD_CASES(tests, a_command_gives_its_answer_and_status, commands);
    tcase_add_test(tests, quoted_text_cannot_drive_the_terminal_or_break_json);
    tcase_add_test(tests, annotating_keeps_every_byte_and_explains_each_error_once);
    tcase_add_test(tests, annotating_keeps_up_with_a_live_program);
    tcase_add_test(tests, every_code_that_a_profile_names_for_logs_is_a_status);
    tcase_add_test(tests, digests_are_added_from_text_and_kept_when_a_library_cannot_be_loaded);
    tcase_add_test(tests, the_pinned_runtimes_messages_are_all_committed);
    ADD_CASES(tests, a_bad_log_section_is_refused_with_its_cause, bad_profiles);
    tcase_add_test(tests, a_folder_without_the_facts_about_logs_has_not_drifted);
    tcase_add_test(tests, the_library_carries_nothing_about_logs);
    return result;
}
