/* Names, iteration and the drop-in functions. */
#include "each_type.h"
#include "support.h"

static const struct {
    const gpuenum_type *type;
    int64_t value;
    const char *name;
} names[] = {
    {GPUENUM(CUresult), 0, "CUDA_SUCCESS"},
    {GPUENUM(CUresult), 999, "CUDA_ERROR_UNKNOWN"},
    {GPUENUM(CUresult), 998, "unknown CUresult"},
    {GPUENUM(CUresult), -1, "unknown CUresult"},
    {GPUENUM(CUresult), (INT64_C(1) << 32) + 700, "unknown CUresult"},
    {GPUENUM(CUresult), INT64_MIN, "unknown CUresult"},
    {GPUENUM(cudaError_t), 10000, "cudaErrorApiFailureBase"},
    {GPUENUM(cl_status), -36, "CL_INVALID_COMMAND_QUEUE"},
    {GPUENUM(cl_status), 0xffffffdc, "CL_INVALID_COMMAND_QUEUE"},
    {GPUENUM(cl_status), -1001, "CL_PLATFORM_NOT_FOUND_KHR"},
    {GPUENUM(cl_status), -1010, "CL_INVALID_DX9_MEDIA_ADAPTER_KHR"},
    {GPUENUM(cl_status), 0x40d5, "CL_INVALID_GRALLOC_OBJECT_IMG"},
    {GPUENUM(cl_status), -9999, "unknown cl_status"},
    {GPUENUM(cl_status), INT64_MAX, "unknown cl_status"},
    {GPUENUM(hipError_t), 2, "hipErrorOutOfMemory"},
    {GPUENUM(hipError_t), 1055, "unknown hipError_t"},
    {GPUENUM(hipGraphNodeType), 15,
     "unknown hipGraphNodeType"}, /* the marker hipGraphNodeTypeCount */
    {GPUENUM(hipDeviceAttribute_t), 0, "hipDeviceAttributeEccEnabled"},
    {GPUENUM(hipEventFlags), INT32_MIN, "hipEventReleaseToSystem"},
    {GPUENUM(CUshared_carveout), UINT32_MAX, "CU_SHAREDMEM_CARVEOUT_DEFAULT"},
    {GPUENUM(CUctx_flags), 7, "unknown CUctx_flags"}, /* a mask */
    {GPUENUM(CUjit_target), 101, "CU_TARGET_COMPUTE_101"},
    {GPUENUM(cublasGemmAlgo_t), -1, "CUBLAS_GEMM_DEFAULT"},
    {GPUENUM(cl_device_type), -1, "unknown cl_device_type"}, /* ALL is 32 of its 64 bits */
    {NULL, 1, "unknown"},
};

START_TEST(a_value_gives_its_name)
{
    ck_assert_str_eq(gpuenum_name(names[_i].type, names[_i].value), names[_i].name);
    ck_assert(gpuenum_find(names[_i].type, names[_i].value, NULL) ==
              !g_str_has_prefix(names[_i].name, "unknown"));
}
END_TEST

START_TEST(drop_in_functions_name_their_own_statuses)
{
    ck_assert_str_eq(gpuenum_cuda_name(700), "CUDA_ERROR_ILLEGAL_ADDRESS");
    ck_assert_str_eq(gpuenum_cudart_name(700), "cudaErrorIllegalAddress");
    ck_assert_str_eq(gpuenum_hip_name(700), "hipErrorIllegalAddress");
    ck_assert_str_eq(gpuenum_opencl_name(-5), "CL_OUT_OF_RESOURCES");
    ck_assert_str_eq(gpuenum_cublas_name(13), "CUBLAS_STATUS_EXECUTION_FAILED");
    ck_assert_str_eq(gpuenum_opencl_name(700), "unknown cl_status");
}
END_TEST

START_TEST(every_constant_round_trips)
{
    size_t count = 0;
    gpuenum_constant constant;
    EACH_TYPE (type) {
        EACH_CONSTANT (constant, type) {
            int64_t value = 0;
            ck_assert_msg(gpuenum_parse(type, constant.name, &value) && value == constant.value,
                          "%s", constant.name);
            gpuenum_constant found = {"", 0, GPUENUM_ROLE_VALUE, false, false, false};
            const bool named = gpuenum_find(type, value, &found);
            ck_assert_msg((found.name == constant.name) == (constant.role == GPUENUM_ROLE_VALUE),
                          "%s", constant.name);
            ck_assert_msg(constant.role > GPUENUM_ROLE_ALIAS || (named && found.value == value),
                          "%s", constant.name);
            count++;
        }
    }
    ck_assert_uint_gt(count, 7000);
}
END_TEST

/* The index and the binary search must agree with a plain walk over the rows. */
START_TEST(values_near_a_constant_are_named_only_if_they_have_a_row)
{
    gpuenum_constant constant;
    EACH_TYPE (type) {
        g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
        EACH_CONSTANT (constant, type)
            if (constant.role == GPUENUM_ROLE_VALUE)
                g_hash_table_add(
                    named,
                    (void *)(intptr_t)constant.value); /* NOLINT(performance-no-int-to-ptr) */
        const int64_t reach = gpuenum_type_kind(type) == GPUENUM_KIND_STATUS ? 1100 : 3;
        bool agree = true;
        EACH_CONSTANT (constant, type) {
            if (constant.value < -100000 || constant.value > 100000)
                continue;
            for (int64_t value = constant.value - reach; value <= constant.value + reach; value++) {
                gpuenum_constant found;
                const bool exact = gpuenum_find(type, value, &found) && found.value == value;
                agree &=
                    exact ==
                    g_hash_table_contains(
                        named, (void *)(intptr_t)value); /* NOLINT(performance-no-int-to-ptr) */
            }
        }
        ck_assert_msg(agree, "%s", gpuenum_type_name(type));
    }
}
END_TEST

START_TEST(every_type_is_found_by_its_name)
{
    EACH_TYPE (type) {
        ck_assert_ptr_eq(gpuenum_type_named(gpuenum_type_name(type)), type);
        ck_assert_str_eq(gpuenum_type_api(type), gpuenum_api_at(api_));
    }
    ck_assert_ptr_eq(gpuenum_type_named("cl_mem_flags"), GPUENUM(cl_mem_flags));
    ck_assert_ptr_eq(gpuenum_type_named("hipKernelNodeAttrID"), GPUENUM(hipKernelNodeAttrID));
    ck_assert_ptr_null(gpuenum_type_named("curesult"));
    ck_assert_int_eq(gpuenum_type_kind(GPUENUM(cl_mem_flags)), GPUENUM_KIND_FLAGS);
    ck_assert_int_eq(gpuenum_type_kind(GPUENUM(cl_device_info)), GPUENUM_KIND_ENUM);
    ck_assert_int_eq(gpuenum_type_kind(GPUENUM(cl_status)), GPUENUM_KIND_STATUS);
}
END_TEST

START_TEST(each_api_gives_the_release_in_its_snapshot)
{
    for (size_t i = 0; gpuenum_api_at(i); i++) {
        const char *api = gpuenum_api_at(i);
        assert_contains(must_run("head -n 1 \"$ROOT/generated/%s.json\"", api),
                        keep(g_strdup_printf("\"sdk\": \"%s\"", gpuenum_api_sdk(api))));
    }
    ck_assert_ptr_null(gpuenum_api_sdk("metal"));
}
END_TEST

START_TEST(find_describes_the_constant)
{
    gpuenum_constant found;
    ck_assert(gpuenum_find(GPUENUM(CUresult), 6, &found));
    ck_assert(found.deprecated && !found.retired && found.value == 6);
    ck_assert(gpuenum_find(GPUENUM(CUjit_target), 101, &found));
    ck_assert(found.retired && found.role == GPUENUM_ROLE_VALUE);
    ck_assert(gpuenum_find(GPUENUM(cl_status), 0xffffffdc, &found));
    ck_assert_int_eq(found.value, -36);
}
END_TEST

START_TEST(docs_are_there_exactly_when_they_were_generated)
{
    const bool generated = g_file_test(source_path("generated/cuda_docs.def"), G_FILE_TEST_EXISTS);
    const char *doc = gpuenum_doc(GPUENUM(CUresult), 700);
    ck_assert((doc != NULL) == generated);
    if (doc)
        assert_contains(read_file(source_path("generated/cuda_docs.def")),
                        keep(g_strdup_printf("\"%s\") /* CUDA_ERROR_ILLEGAL_ADDRESS */", doc)));
    ck_assert_ptr_null(gpuenum_doc(GPUENUM(CUresult), 998));
    ck_assert_ptr_null(gpuenum_doc(GPUENUM(cl_status), -5));
}
END_TEST

START_TEST(null_is_accepted_everywhere)
{
    int64_t value = 7;
    ck_assert(!gpuenum_parse(GPUENUM(CUresult), NULL, &value) && value == 7);
    ck_assert(gpuenum_parse(GPUENUM(CUresult), "CUDA_SUCCESS", NULL));
    ck_assert(!gpuenum_parse(NULL, "CUDA_SUCCESS", &value));
    ck_assert_uint_eq(gpuenum_format(NULL, 99, NULL, 5), strlen("unknown (5)"));
    ck_assert(!gpuenum_constant_at(NULL, 0, NULL) &&
              gpuenum_constant_at(GPUENUM(CUresult), 0, NULL));
    ck_assert(!gpuenum_doc(NULL, 0) && !gpuenum_summary(NULL, 0) && !gpuenum_hint(NULL, 0));
    ck_assert(!gpuenum_type_at(NULL, 0) && !gpuenum_type_named(NULL) && !gpuenum_api_sdk(NULL));
    ck_assert(!*gpuenum_type_name(NULL) && !*gpuenum_type_api(NULL));
    ck_assert_int_eq(gpuenum_type_kind(NULL), GPUENUM_KIND_ENUM);
    ck_assert(!gpuenum_is_sticky(NULL, 700) &&
              gpuenum_category_of(NULL, 0) == GPUENUM_CATEGORY_UNKNOWN);
    ck_assert(!gpuenum_translate(NULL, 0, GPUENUM(CUresult), &value) &&
              !gpuenum_translate(GPUENUM(CUresult), 0, NULL, &value));
    ck_assert(gpuenum_translate(GPUENUM(CUresult), 0, GPUENUM(cl_status), NULL));
}
END_TEST

START_TEST(a_misspelt_type_does_not_compile)
{
    write_file("use.c",
               "#include <gpuenum.h>\nconst gpuenum_type *const type = GPUENUM(CUresult);\n");
    must_run("$CC -std=c99 -pedantic-errors -fsyntax-only use.c");
    const Result result = run("sed s/CUresult/CUresutl/ use.c | $CC -fsyntax-only -xc -");
    ck_assert_int_ne(result.status, 0);
    assert_contains(result.err, "CUresutl");
}
END_TEST

START_TEST(a_table_of_an_unknown_format_gives_unknown)
{
    /* The first byte is all that formats have in common. */
    static const union {
        uint8_t bytes[64];
        uint64_t alignment;
    } future = {{GPUENUM_TABLE_FORMAT_ + 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}};
    const gpuenum_type *type = (const gpuenum_type *)&future;
    char text[32];
    gpuenum_format(text, sizeof text, type, 5);
    ck_assert_str_eq(text, "unknown (5)");
    ck_assert_str_eq(gpuenum_name(type, 0), "unknown");
    ck_assert(!gpuenum_find(type, 0, NULL) && !gpuenum_constant_at(type, 0, NULL));
    ck_assert(!gpuenum_parse(type, "A", NULL) && !gpuenum_doc(type, 0));
    ck_assert(!gpuenum_summary(type, 0) && !gpuenum_hint(type, 0) && !gpuenum_is_sticky(type, 0));
    ck_assert(!*gpuenum_type_name(type) && gpuenum_type_kind(type) == GPUENUM_KIND_ENUM);
    ck_assert(!gpuenum_translate(GPUENUM(CUresult), 0, type, NULL));
}
END_TEST

/* clang-format off */
static const struct {
    const char *macro, *written, *meant;
} renames[] = {
    {"cudaError_t hipError_t", "cudaError_t", "hipError_t"},
    {"gpuError_t cudaError_t\n#define cudaError_t hipError_t", "gpuError_t", "hipError_t"},
    {"CUresult CUresult", "CUresult", "CUresult"},
    {"cl_arm_import_memory 1", "cl_arm_import_memory", "cl_arm_import_memory"},
    {"cl_mem_flags unsigned long", "cl_mem_flags", "cl_mem_flags"},
    {"cl_status", "cl_status", "cl_status"},
};
/* clang-format on */

START_TEST(a_macro_for_another_type_gives_that_type)
{
    write_file("use.c", keep(g_strdup_printf(
                            "#include <gpuenum.h>\n#include <stdio.h>\n#define %s\n"
                            "int main(void) { fputs(gpuenum_type_name(GPUENUM(%s)), stdout); }\n",
                            renames[_i].macro, renames[_i].written)));
    ck_assert_str_eq(must_run("$CC -std=c99 -pedantic-errors use.c \"$LIB\" && ./a.out"),
                     renames[_i].meant);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_value_gives_its_name, names);
    tcase_add_test(tests, drop_in_functions_name_their_own_statuses);
    tcase_add_test(tests, every_constant_round_trips);
    tcase_add_test(tests, values_near_a_constant_are_named_only_if_they_have_a_row);
    tcase_add_test(tests, every_type_is_found_by_its_name);
    tcase_add_test(tests, each_api_gives_the_release_in_its_snapshot);
    tcase_add_test(tests, find_describes_the_constant);
    tcase_add_test(tests, docs_are_there_exactly_when_they_were_generated);
    tcase_add_test(tests, null_is_accepted_everywhere);
    tcase_add_test(tests, a_misspelt_type_does_not_compile);
    tcase_add_test(tests, a_table_of_an_unknown_format_gives_unknown);
    ADD_CASES(tests, a_macro_for_another_type_gives_that_type, renames);
    return result;
}
