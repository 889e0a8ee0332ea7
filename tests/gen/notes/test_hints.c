/* Each API gets advice that is for it, and a merged note keeps its old name. */
#include "each_type.h"
#include "toy.h"

/* Each vendor's functions, variables and tools. An API with no vendor stands for itself. */
/* clang-format off */
static const struct {
    const char *vendor, *words;
} vocabularies[] = {
    {"nvidia", "\\bcu[A-Z]\\w+|\\bcuda[A-Z-]|\\bCUDA|\\bCU_|\\b(?i:cublas|cudnn|cufft|curand|cusolver|cusparse|nvml|nvrtc)|"
               "nvidia[-_]|/dev/nvidia|libcu|libnv|\\bnvcc|ptxas|PTX|cubin|cuobjdump|compute-sanitizer|nvJitLink|\\bXid|NVRM|-lineinfo|-gencode|"
               "\\b(?i:npp|nvjpeg|cudss|nvenc|cufile|cupti)|NV_ENC|NVIDIA_"},
    {"amd", "\\bhip([A-Z]|rtc|cc)|\\bHIP|\\broc(blas|sparse|gdb|minfo|m-smi)|\\bROC|\\bAMD_|\\bHSA|amd-smi|amdgpu|/dev/kfd|offload-arch|\\bgfx|"
            "\\bhip(BLAS|blas|fft|rand|solver|sparse)|\\broc[A-Z]|\\b(?i:miopen)|\\bhsa_"},
    {"intel", "\\bze[st]?[A-Z]|\\bZE[ST]?_|Level Zero|Sysman|\\bi915|\\bIGC"},
    {"nccl", "\\bnccl|\\b[NR]CCL"},
    {"vulkan", "\\b[Vv]k[A-Z]|\\bVK_|Vulkan|vulkaninfo"},
    {"opencl", "\\bcl[A-Z]|\\bCL_|\\bcl_|clinfo|Oclgrind|OpenCL|PoCL|-cl-"},
};
/* clang-format on */

static void assert_is_for(const char *vendor, const char *text, const char *code)
{
    for (size_t i = 0; text && i < G_N_ELEMENTS(vocabularies); i++)
        if (!g_str_equal(vendor, vocabularies[i].vendor) &&
            g_regex_match_simple(vocabularies[i].words, text, 0, 0))
            ck_abort_msg("%s is told of something from %s: %s", code, vocabularies[i].vendor, text);
}

START_TEST(no_advice_names_another_vendors_function_variable_or_tool)
{
    size_t hints = 0;
    gpuenum_constant constant;
    EACH_TYPE (type) {
        if (gpuenum_type_kind(type) != GPUENUM_KIND_STATUS)
            continue;
        const char *api = gpuenum_type_api(type);
        const char *vendor =
            must_run("sed -n 's/^vendor = //p' \"$ROOT\"/gen/profiles/%s.ini | tr -d '\\n'", api);
        EACH_CONSTANT (constant, type) {
            const char *hint = gpuenum_hint(type, constant.value);
            assert_is_for(*vendor ? vendor : api, gpuenum_summary(type, constant.value),
                          constant.name);
            assert_is_for(*vendor ? vendor : api, hint, constant.name);
            ck_assert_msg(!hint || strlen(hint) <= 260, "the hint of %s is too long",
                          constant.name);
            hints += hint != NULL;
        }
    }
    ck_assert_uint_gt(hints, 800);
}
END_TEST

/* What the vendor's source or solved reports show of a code; NULL where its name says it all. */
/* clang-format off */
static const struct {
    const char *type, *code, *fact;
} facts[] = {
    {"hipfftResult", "HIPFFT_SETUP_FAILED", "only on NVIDIA GPUs"},
    {"hipfftResult", "HIPFFT_NO_WORKSPACE", "only on NVIDIA GPUs"},
    {"hipfftResult", "HIPFFT_INVALID_PLAN", "destroyed plan is not detected"},
    {"cufftResult", "CUFFT_INVALID_PLAN", "cufftDestroy"},
    {"hiprandStatus_t", "HIPRAND_STATUS_LENGTH_NOT_MULTIPLE", "Only on NVIDIA GPUs"},
    {"hiprandStatus_t", "HIPRAND_STATUS_PREEXISTING_FAILURE", "only on NVIDIA GPUs"},
    {"hipsolverStatus_t", "HIPSOLVER_STATUS_INTERNAL_ERROR", "does not fit in an int"},
    {"hipsparseStatus_t", "HIPSPARSE_STATUS_NOT_SUPPORTED", "general matrix type"},
    {"rocblas_status", "rocblas_status_invalid_handle", "stream or device"},
    {"hipError_t", "hipErrorUnsupportedLimit", "hipExtLimitScratch"},
    {"hsa_status_t", "HSA_STATUS_ERROR_INVALID_INDEX", "hsa_isa_get_info"},
    {"ncclResult_t", "ncclInvalidUsage", "NCCL_SOCKET_IFNAME"},
    {"cudaError_t", "cudaErrorIllegalInstruction", "synccheck"},
    {"cudnnStatus_t", "CUDNN_STATUS_NOT_SUPPORTED", "PyTorch 2.3.0"},
    {"NVENCSTATUS", "NV_ENC_ERR_UNSUPPORTED_PARAM", "FFmpeg"},
    {"cl_status", "CL_INVALID_DX9_MEDIA_ADAPTER_KHR", "clGetDeviceIDsFrom..."},
    {"cublasStatus_t", "CUBLAS_STATUS_LICENSE_ERROR", NULL},
    {"hiprtcResult", "HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION", NULL},
};
/* clang-format on */

START_TEST(a_hint_says_what_is_known_of_its_own_code)
{
    const gpuenum_type *type = gpuenum_type_named(facts[_i].type);
    int64_t status = 0;
    ck_assert(gpuenum_parse(type, facts[_i].code, &status));
    if (facts[_i].fact)
        assert_contains(gpuenum_hint(type, status), facts[_i].fact);
    else
        ck_assert_ptr_null(gpuenum_hint(type, status));
}
END_TEST

#define FULL "[full]\ncategory = out-of-memory\nsummary = Full\ntoy = TOY_FULL\n"
#define FINE "[fine]\ncategory = success\nsummary = Fine\ntoy = TOY_OK\n"

/* Prints an expression from a program that is built with the toy's tables and notes. */
static const char *evaluate(const char *expression)
{
    write_file(
        "main.c",
        keep(g_strdup_printf(
            "#include <gpuenum.h>\n#include <stdio.h>\nint main(void) { fputs(%s, stdout); }\n",
            expression)));
    return must_run("make -s -C \"$ROOT\" vendor GENERATED=\"$PWD/out\" DEST=\"$PWD/copy\" >&2 && "
                    "cc -I copy main.c copy/gpuenum.c && ./a.out");
}

/* clang-format off */
static const struct {
    const char *keys, *hint;
} scopes[] = {
    {"hint = Neutral\n", "Neutral"},
    {"hint = Neutral\nhint for acme = Vendor\n", "Vendor"},
    {"hint for toy = Own\n", "Own"},
};
/* clang-format on */

START_TEST(the_narrowest_hint_wins_in_either_tier)
{
    write_toy(1, "");
    write_file("data/notes/toy.ini", keep(g_strconcat(FINE FULL, scopes[_i].keys, NULL)));
    for (const char *const *tier = (const char *[]){"core", "library", NULL}; *tier; tier++) {
        must_run("sed -i '/^vendor/d; s/^tier.*/tier = %s\\nvendor = acme/' data/profiles/toy.ini "
                 "&& " GENERATE,
                 *tier);
        ck_assert_str_eq(evaluate("gpuenum_hint(GPUENUM(toy_status), 1)"), scopes[_i].hint);
    }
}
END_TEST

/* clang-format off */
static const struct {
    const char *keys, *cause;
} mistakes[] = {
    {"hint for tyo = Own\n", "no code of this note would get the hint for 'tyo'"},
    {"hint for toy = One\nhint for toy  toy = Two\n", "toy has two hints"},
    {"stands-for = unsuported\n", "did you mean 'unsupported'?"},
    {"obsolete = TOY_OK\n", "TOY_OK is not a code of this note"},
    {"narrow = TOY_OK\n", "TOY_OK is not a code of this note"},
    {"nearest = TOY_FULL\n", "nearest takes codes of other notes, and TOY_FULL is not one"},
    {"formerly = fine\n", "'fine' has the same id"},
};
/* clang-format on */

START_TEST(a_mistake_in_a_note_is_named)
{
    write_toy(1, "");
    write_file("data/notes/toy.ini", keep(g_strconcat(FINE FULL, mistakes[_i].keys, NULL)));
    const Result result = run(GENERATE);
    assert_status(result, 2);
    assert_contains(result.err, mistakes[_i].cause);
}
END_TEST

/* The profile has a code for each of 1.0.0's shared notes, some of which have since been merged. */
START_TEST(every_released_name_still_has_its_text_and_translates)
{
    must_run("cp \"$ROOT\"/tests/stored/1.0.0/shared-note-names names && { echo 'enum all {'; "
             "sed 's/-/_/g; s/.*/N_&,/' names; echo '};'; } >all.h && "
             "{ printf '[api]\\nname = all\\nheaders = all.h\\nstatus = all\\n'; "
             "awk '{ print \"[note \" $0 \"]\"; gsub(/-/, \"_\"); print \"all = N_\" $0 }' names; "
             "} >all.ini");
    must_run("\"$GEN\" generate --strict all.ini -o out && ! grep 'X(T, 0x[12]' out/all_status.c");
    write_file("main.c", "#include \"all.h\"\n#include \"all_tables.h\"\n#include <stdio.h>\n"
                         "int main(void) {\n"
                         "    int64_t code = 0, count = 0;\n"
                         "    while (gpuenum_summary(GPUENUM(all), count)) count++;\n"
                         "    int match = gpuenum_translate(GPUENUM(all), N_kernel_name_not_found, "
                         "GPUENUM(cl_status), &code);\n"
                         "    printf(\"%d %d %d\", (int)count, match, (int)code);\n}\n");
    ck_assert_str_eq(must_run("$CC -I out main.c out/*.c \"$LIB\" && ./a.out"), "211 2 -46");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, no_advice_names_another_vendors_function_variable_or_tool);
    ADD_CASES(tests, a_hint_says_what_is_known_of_its_own_code, facts);
    ADD_CASES(tests, the_narrowest_hint_wins_in_either_tier, scopes);
    ADD_CASES(tests, a_mistake_in_a_note_is_named, mistakes);
    tcase_add_test(tests, every_released_name_still_has_its_text_and_translates);
    return result;
}
