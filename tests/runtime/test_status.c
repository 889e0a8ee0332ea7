/* Notes, categories, stickiness and translation. */
#include "each_type.h"
#include "support.h"

#include <jansson.h>

static int64_t code(const gpuenum_type *type, const char *name)
{
    int64_t value = 0;
    ck_assert_msg(gpuenum_parse(type, name, &value), "%s", name);
    return value;
}

START_TEST(every_status_has_a_summary_and_a_category)
{
    size_t types = 0;
    gpuenum_constant constant;
    EACH_TYPE (type) {
        if (gpuenum_type_kind(type) != GPUENUM_KIND_STATUS)
            continue;
        types++;
        EACH_CONSTANT (constant, type) {
            if (constant.role != GPUENUM_ROLE_VALUE)
                continue;
            const char *summary = gpuenum_summary(type, constant.value);
            const gpuenum_category category = gpuenum_category_of(type, constant.value);
            ck_assert_msg(summary && *summary && strlen(summary) <= 80, "%s", constant.name);
            ck_assert_msg(category != GPUENUM_CATEGORY_UNKNOWN, "%s", constant.name);
            ck_assert_msg((category == GPUENUM_CATEGORY_SUCCESS) == (constant.value == 0), "%s",
                          constant.name);
            if (category == GPUENUM_CATEGORY_SUCCESS || category == GPUENUM_CATEGORY_NOT_READY ||
                category == GPUENUM_CATEGORY_OUT_OF_MEMORY)
                ck_assert_msg(!gpuenum_is_sticky(type, constant.value), "%s", constant.name);
        }
    }
    ck_assert_uint_eq(types, 40);
}
END_TEST

/* Both APIs say so: a negative code is an error, and a positive one is not. */
static const gpuenum_type *const signed_types[] = {GPUENUM(VkResult), GPUENUM(NppStatus)};

START_TEST(a_code_is_a_failure_exactly_if_it_is_negative)
{
    gpuenum_constant constant;
    EACH_CONSTANT (constant, signed_types[_i]) {
        const gpuenum_category category = gpuenum_category_of(signed_types[_i], constant.value);
        const bool is_benign =
            category == GPUENUM_CATEGORY_INFORMATION || category == GPUENUM_CATEGORY_NOT_READY;
        ck_assert_msg(constant.role != GPUENUM_ROLE_VALUE || is_benign == (constant.value > 0),
                      "%s", constant.name);
    }
}
END_TEST

START_TEST(a_code_without_a_note_gets_no_answers)
{
    ck_assert(!gpuenum_summary(GPUENUM(CUresult), 998) && !gpuenum_hint(GPUENUM(CUresult), 998));
    ck_assert(!gpuenum_summary(GPUENUM(CUresult), (INT64_C(1) << 32) + 700));
    ck_assert(!gpuenum_summary(GPUENUM(cudaMemcpyKind), 1));
    ck_assert_int_eq(gpuenum_category_of(GPUENUM(CUresult), 998), GPUENUM_CATEGORY_UNKNOWN);
}
END_TEST

START_TEST(one_condition_has_one_summary_and_a_hint_for_each_api)
{
    ck_assert_ptr_eq(gpuenum_summary(GPUENUM(CUresult), 700),
                     gpuenum_summary(GPUENUM(hipError_t), 700));
    ck_assert_ptr_eq(gpuenum_hint(GPUENUM(CUresult), 700), gpuenum_hint(GPUENUM(cudaError_t), 700));
    assert_contains(gpuenum_hint(GPUENUM(CUresult), 700), "compute-sanitizer");
    assert_contains(gpuenum_hint(GPUENUM(hipError_t), 700), "AMD_SERIALIZE_KERNEL");
    assert_contains(gpuenum_hint(GPUENUM(cudnnStatus_t), 2000), "cudnnGetLastErrorString");
    assert_contains(gpuenum_hint(GPUENUM(cl_status), 0xfffffff5), "CL_PROGRAM_BUILD_LOG");
}
END_TEST

START_TEST(nvidias_minus_9999_has_a_note_and_no_name)
{
    ck_assert(!gpuenum_find(GPUENUM(cl_status), -9999, NULL));
    assert_contains(gpuenum_summary(GPUENUM(cl_status), -9999), "NVIDIA");
    ck_assert_int_eq(gpuenum_category_of(GPUENUM(cl_status), -9999), GPUENUM_CATEGORY_DEVICE_FAULT);
}
END_TEST

/* The notes spell categories as gpuenum_category_name does, and the tables as the enum does. */
START_TEST(categories_are_named_after_their_constants)
{
    g_auto(GStrv) names =
        g_strsplit(must_run("sed -n 's/^    GPUENUM_CATEGORY_\\([A-Z_]*\\),.*/\\1/p' "
                            "\"$ROOT/runtime/gpuenum.h\" | tr A-Z_ a-z-"),
                   "\n", -1);
    ck_assert_uint_eq(g_strv_length(names), GPUENUM_CATEGORY_INFORMATION + 2);
    for (int i = 0; i <= GPUENUM_CATEGORY_INFORMATION; i++)
        ck_assert_str_eq(gpuenum_category_name((gpuenum_category)i), names[i]);
    ck_assert_str_eq(gpuenum_category_name((gpuenum_category)31), "unknown");
}
END_TEST

static json_t *dump(const char *api)
{
    return json_loads(must_run("\"$GEN\" dump %s %s", api, include_options(api)), 0, NULL);
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static const json_t *statuses_in(const json_t *api)
{
    const json_t *types = json_object_get(api, "types");
    for (size_t i = 0; i < json_array_size(types); i++)
        if (g_str_equal(text_of(json_array_get(types, i), "kind"), "status"))
            return json_array_get(types, i);
    return NULL;
}

static const char *const cuda_apis[] = {"cuda", "cudart"};

START_TEST(a_code_is_sticky_exactly_if_cudas_comment_says_so)
{
    json_t *api = dump(cuda_apis[_i]);
    const gpuenum_type *type = gpuenum_type_named(text_of(statuses_in(api), "name"));
    const json_t *constants = json_object_get(statuses_in(api), "constants");
    size_t sticky = 0;
    for (size_t i = 0; i < json_array_size(constants); i++) {
        const char *name = text_of(json_array_get(constants, i), "name");
        const bool said = g_regex_match_simple("relaunched|context cannot be used",
                                               text_of(json_array_get(constants, i), "doc"), 0, 0);
        /* Of 911, the comment says so only when it comes from queued work. */
        ck_assert_msg(gpuenum_is_sticky(type, code(type, name)) ==
                          (said && code(type, name) != 911),
                      "%s", name);
        sticky += said;
    }
    ck_assert_uint_ge(sticky, 10);
    json_decref(api);
}
END_TEST

/* Every run of `length` words in the text, in lower case. */
static void add_phrases(GHashTable *phrases, const char *text, unsigned length)
{
    g_auto(GStrv) words = g_regex_split_simple("\\W+", keep(g_ascii_strdown(text, -1)), 0, 0);
    for (unsigned i = 0; i + length <= g_strv_length(words); i++) {
        char *after = g_steal_pointer(&words[i + length]);
        g_hash_table_add(phrases, g_strjoinv(" ", words + i));
        words[i + length] = after;
    }
}

static const char *const commented_apis[] = {
    "cuda",    "cudart",    "hip",       "nvml",      "rocblas", "rocsparse",
    "npp",     "nvenc",     "hsa",       "levelzero", "hipblas", "hipfft",
    "hiprand", "hipsolver", "hipsparse", "miopen",    "cudnn",   "cupti"};

START_TEST(no_note_borrows_a_phrase_from_the_headers)
{
    json_t *api = dump(commented_apis[_i]);
    const gpuenum_type *type = gpuenum_type_named(text_of(statuses_in(api), "name"));
    const json_t *constants = json_object_get(statuses_in(api), "constants");
    g_autoptr(GHashTable) theirs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) ours = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < json_array_size(constants); i++) {
        const int64_t value = code(type, text_of(json_array_get(constants, i), "name"));
        add_phrases(theirs, text_of(json_array_get(constants, i), "doc"), 7);
        add_phrases(
            ours,
            keep(g_strjoin(" ", "", gpuenum_summary(type, value), gpuenum_hint(type, value), NULL)),
            7);
    }
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, ours);
    for (void *phrase = NULL; g_hash_table_iter_next(&iterator, &phrase, NULL);)
        ck_assert_msg(!g_hash_table_contains(theirs, phrase), "%s", (const char *)phrase);
    ck_assert_uint_gt(g_hash_table_size(ours), 0);
    json_decref(api);
}
END_TEST

/* clang-format off */
static const struct {
    const gpuenum_type *from;
    const char *status;
    const gpuenum_type *to;
    const char *result;
    gpuenum_match match;
} translations[] = {
    {GPUENUM(hipError_t), "911", GPUENUM(cudaError_t), "20", GPUENUM_MATCH_EXACT},
    {GPUENUM(hipError_t), "912", GPUENUM(cudaError_t), "18", GPUENUM_MATCH_EXACT},
    {GPUENUM(cudaError_t), "cudaErrorCudartUnloading", GPUENUM(CUresult), "CUDA_ERROR_DEINITIALIZED", GPUENUM_MATCH_EXACT},
    {GPUENUM(cudaError_t), "cudaErrorDeviceUninitialized", GPUENUM(hipError_t), "hipErrorInvalidContext", GPUENUM_MATCH_EXACT},
    {GPUENUM(CUresult), "CUDA_ERROR_NOT_FOUND", GPUENUM(cudaError_t), "cudaErrorSymbolNotFound", GPUENUM_MATCH_EXACT},
    {GPUENUM(CUresult), "CUDA_ERROR_OUT_OF_MEMORY", GPUENUM(cl_status), "CL_MEM_OBJECT_ALLOCATION_FAILURE", GPUENUM_MATCH_EXACT},
    {GPUENUM(cl_status), "0xffffffe2", GPUENUM(hipError_t), "hipErrorInvalidValue", GPUENUM_MATCH_EXACT},
    {GPUENUM(hipError_t), "hipErrorOutOfMemory", GPUENUM(rocsparse_status), "rocsparse_status_memory_error", GPUENUM_MATCH_EXACT},
    {GPUENUM(hipError_t), "hipErrorInvalidDevice", GPUENUM(rocsparse_status), "rocsparse_status_invalid_handle", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cl_status), "CL_INVALID_WORK_DIMENSION", GPUENUM(CUresult), "CUDA_ERROR_INVALID_VALUE", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cl_status), "-9999", GPUENUM(cudaError_t), "cudaErrorLaunchFailure", GPUENUM_MATCH_NEAREST},
    {GPUENUM(CUresult), "CUDA_ERROR_NOT_READY", GPUENUM(cl_status), "12345", GPUENUM_MATCH_NONE},
    {GPUENUM(cudaError_t), "cudaErrorNotSupported", GPUENUM(cl_status), "CL_INVALID_OPERATION", GPUENUM_MATCH_NEAREST},
    {GPUENUM(rocblas_status), "rocblas_status_size_increased", GPUENUM(hipError_t), "hipSuccess", GPUENUM_MATCH_NEAREST},
    {GPUENUM(rocblas_status), "rocblas_status_not_implemented", GPUENUM(cudaError_t), "cudaErrorNotSupported", GPUENUM_MATCH_EXACT},
    {GPUENUM(cudaError_t), "cudaErrorInsufficientDriver", GPUENUM(cl_status), "12345", GPUENUM_MATCH_NONE},
    {GPUENUM(hipblasStatus_t), "2", GPUENUM(cublasStatus_t), "3", GPUENUM_MATCH_EXACT},
    {GPUENUM(hsa_status_t), "43", GPUENUM(hipError_t), "700", GPUENUM_MATCH_EXACT},
    {GPUENUM(CUresult), "700", GPUENUM(VkResult), "-4", GPUENUM_MATCH_NEAREST},
    {GPUENUM(VkResult), "VK_SUBOPTIMAL_KHR", GPUENUM(CUresult), "0", GPUENUM_MATCH_NEAREST},
    {GPUENUM(CUresult), "CUDA_ERROR_ALREADY_MAPPED", GPUENUM(cl_status), "CL_INVALID_OPERATION", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cl_status), "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR", GPUENUM(CUresult), "CUDA_ERROR_ALREADY_MAPPED", GPUENUM_MATCH_NEAREST},
    {GPUENUM(hipError_t), "hipErrorIllegalAddress", GPUENUM(hsa_status_t), "HSA_STATUS_ERROR_MEMORY_FAULT", GPUENUM_MATCH_EXACT},
    {GPUENUM(CUresult), "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES", GPUENUM(hsa_status_t), "HSA_STATUS_ERROR_OUT_OF_RESOURCES", GPUENUM_MATCH_NEAREST},
    {GPUENUM(CUresult), "CUDA_ERROR_INVALID_CONTEXT", GPUENUM(CUfileOpError), "CU_FILE_INVALID_CONTEXT_ERROR", GPUENUM_MATCH_EXACT},
    {GPUENUM(cl_status), "CL_BUILD_PROGRAM_FAILURE", GPUENUM(VkResult), "12345", GPUENUM_MATCH_NONE},
    {GPUENUM(cudnnStatus_t), "CUDNN_STATUS_BAD_PARAM_NULL_POINTER", GPUENUM(hipblasStatus_t), "HIPBLAS_STATUS_INVALID_VALUE", GPUENUM_MATCH_NEAREST},
    {GPUENUM(CUresult), "CUDA_ERROR_STUB_LIBRARY", GPUENUM(hipError_t), "hipErrorInsufficientDriver", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cudaError_t), "cudaErrorSystemDriverMismatch", GPUENUM(hipError_t), "hipErrorInsufficientDriver", GPUENUM_MATCH_NEAREST},
    {GPUENUM(hipError_t), "hipErrorInsufficientDriver", GPUENUM(CUresult), "12345", GPUENUM_MATCH_NONE},
    {GPUENUM(cudaError_t), "cudaErrorInvalidSymbol", GPUENUM(CUresult), "CUDA_ERROR_NOT_FOUND", GPUENUM_MATCH_NEAREST},
    {GPUENUM(hipError_t), "hipErrorNoBinaryForGpu", GPUENUM(rocblas_status), "rocblas_status_arch_mismatch", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cublasStatus_t), "CUBLAS_STATUS_NOT_INITIALIZED", GPUENUM(rocblas_status), "rocblas_status_invalid_handle", GPUENUM_MATCH_NEAREST},
    {GPUENUM(rocblas_status), "rocblas_status_invalid_handle", GPUENUM(hipblasStatus_t), "HIPBLAS_STATUS_NOT_INITIALIZED", GPUENUM_MATCH_NEAREST},
    {GPUENUM(rocsparse_status), "rocsparse_status_invalid_handle", GPUENUM(hipsparseStatus_t), "HIPSPARSE_STATUS_INVALID_VALUE", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cublasStatus_t), "CUBLAS_STATUS_EXECUTION_FAILED", GPUENUM(rocblas_status), "rocblas_status_internal_error", GPUENUM_MATCH_NEAREST},
    {GPUENUM(cufftResult), "CUFFT_INVALID_PLAN", GPUENUM(cudaError_t), "cudaErrorInvalidResourceHandle", GPUENUM_MATCH_EXACT},
    {GPUENUM(cufftResult), "CUFFT_INVALID_TYPE", GPUENUM(hipfftResult), "HIPFFT_INVALID_TYPE", GPUENUM_MATCH_EXACT},
    {GPUENUM(CUresult), "998", GPUENUM(cudaError_t), "12345", GPUENUM_MATCH_NONE},
    {GPUENUM(CUresult), "1", GPUENUM(cudaMemcpyKind), "12345", GPUENUM_MATCH_NONE},
};
/* clang-format on */

START_TEST(translation_goes_by_meaning)
{
    int64_t result = 12345;
    const gpuenum_type *from = translations[_i].from;
    ck_assert_int_eq(
        gpuenum_translate(from, code(from, translations[_i].status), translations[_i].to, &result),
        translations[_i].match);
    ck_assert_int_eq(result, code(translations[_i].to, translations[_i].result));
}
END_TEST

/* Whether the code's note is marked as one that can stand for others, or is that of success. */
static bool is_general(const gpuenum_type *type, int64_t status)
{
    static const char *listed;
    if (!listed)
        listed = must_run("find \"$ROOT\"/gen/notes -name '*.ini' -exec awk '/^\\[/ { general = $0 "
                          "== \"[success]\" } "
                          "/^(general = true|stands-for)/ { general = 1 } general { printf \" %%s "
                          "\", $0 }' {} +");
    return strstr(listed, keep(g_strdup_printf(" %s ", gpuenum_name(type, status)))) != NULL;
}

/* Whether some note lists the code under the key. */
static bool is_listed(const char *key, const gpuenum_type *type, int64_t status)
{
    static const char *listed;
    if (!listed)
        listed = must_run("cat \"$ROOT\"/gen/notes/*.ini \"$ROOT\"/gen/notes/libraries/*.ini | awk "
                          "'/^[^ ]/ { key = $1 } key ~ /^(narrow|nearest)$/ { for (i = 1; i <= NF; "
                          "i++) printf \" %%s:%%s \", key, $i }'");
    g_autofree char *entry = g_strdup_printf(" %s:%s ", key, gpuenum_name(type, status));
    return strstr(listed, entry) != NULL;
}

/* An extension's code means nothing to a program that does not use the extension. */
static bool is_narrow(const gpuenum_type *type, int64_t status)
{
    return (type == GPUENUM(cl_status) && status <= -1000) || is_listed("narrow", type, status);
}

static bool is_same_note(const gpuenum_type *from, int64_t status, const gpuenum_type *to,
                         int64_t there)
{
    return g_str_equal(gpuenum_summary(to, there), gpuenum_summary(from, status));
}

static void check_translation(const gpuenum_type *from, int64_t status, const gpuenum_type *to)
{
    int64_t there = 0;
    gpuenum_constant named;
    const gpuenum_match match = gpuenum_translate(from, status, to, &there);
    const gpuenum_category category = gpuenum_category_of(from, status);
    bool sound =
        match == GPUENUM_MATCH_NONE || (gpuenum_find(to, there, &named) && !named.retired &&
                                        !named.deprecated && !is_narrow(to, there));
    if (from == to)
        sound = match == GPUENUM_MATCH_EXACT && there == status;
    else if (match == GPUENUM_MATCH_EXACT)
        sound &= is_same_note(from, status, to, there) && !is_narrow(from, status);
    else if (category == GPUENUM_CATEGORY_INFORMATION)
        sound &= match == GPUENUM_MATCH_NEAREST && there == 0;
    else if (match == GPUENUM_MATCH_NEAREST)
        sound &= there != 0 && (is_general(to, there) || is_listed("nearest", to, there) ||
                                (is_narrow(from, status) && is_same_note(from, status, to, there)));
    if (!sound)
        ck_abort_msg("%s to %s", gpuenum_name(from, status), gpuenum_type_name(to));
}

START_TEST(every_translation_gives_a_live_code_that_can_stand_for_the_condition)
{
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    EACH_TYPE (type)
        if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS)
            g_ptr_array_add(types, (void *)type);
    gpuenum_constant constant;
    for (unsigned from = 0; from < types->len; from++)
        EACH_CONSTANT (constant, types->pdata[from])
            for (unsigned to = 0;
                 to < types->len && constant.role == GPUENUM_ROLE_VALUE && !constant.retired; to++)
                check_translation(types->pdata[from], constant.value, types->pdata[to]);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_code_is_sticky_exactly_if_cudas_comment_says_so, cuda_apis);
    ADD_CASES(tests, no_note_borrows_a_phrase_from_the_headers, commented_apis);
    ADD_CASES(tests, translation_goes_by_meaning, translations);
    tcase_add_test(tests, every_status_has_a_summary_and_a_category);
    ADD_CASES(tests, a_code_is_a_failure_exactly_if_it_is_negative, signed_types);
    tcase_add_test(tests, a_code_without_a_note_gets_no_answers);
    tcase_add_test(tests, one_condition_has_one_summary_and_a_hint_for_each_api);
    tcase_add_test(tests, nvidias_minus_9999_has_a_note_and_no_name);
    tcase_add_test(tests, categories_are_named_after_their_constants);
    tcase_add_test(tests, every_translation_gives_a_live_code_that_can_stand_for_the_condition);
    return result;
}
