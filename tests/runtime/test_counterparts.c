/* Enums and flags translate between APIs exactly, or not at all. */
#include "each_type.h"
#include "support.h"

#include <inttypes.h>

/* clang-format off */
static const struct {
    const char *from, *value, *to, *result; /* NULL for none */
} cases[] = {
    {"cudaMemoryType", "cudaMemoryTypeUnregistered", "hipMemoryType", "hipMemoryTypeUnregistered"},
    {"hipMemoryType", "hipMemoryTypeArray", "CUmemorytype", "CU_MEMORYTYPE_ARRAY"},
    {"CUmemorytype", "CU_MEMORYTYPE_ARRAY", "cudaMemoryType", NULL},
    {"cudaMemoryType", "cudaMemoryTypeHost", "hipMemLocationType", NULL},
    {"cudaMemoryType", "77", "hipMemoryType", NULL},
    {"cudaDeviceAttr", "cudaDevAttrWarpSize", "hipDeviceAttribute_t", "hipDeviceAttributeWarpSize"},
    {"cudaDeviceAttr", "cudaDevAttrMaxSurface2DHeight", "hipDeviceAttribute_t", NULL},
    {"cudaDeviceAttr", "cudaDevAttrMaxTexture3DWidthAlt", "CUdevice_attribute", "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE"},
    {"cudaSurfaceBoundaryMode", "cudaBoundaryModeClamp", "hipSurfaceBoundaryMode", "hipBoundaryModeClamp"},
    {"cudaSurfaceBoundaryMode", "cudaBoundaryModeClamp", "hipTextureAddressMode", NULL},
    {"cudaMemAllocationType", "cudaMemAllocationTypeMax", "hipMemAllocationType", NULL},
    {"CUdevice", "0xffffffff", "hipDeviceId", "hipCpuDeviceId"},
    {"HIPlegacyResult", "HIP_SUCCESS", "CUresult", NULL},
    {"CUresult", "CUDA_SUCCESS", "HIPlegacyResult", NULL},
    {"cudaCooperativeLaunchMultiDeviceFlags", "1", "hipCooperativeLaunchMultiDeviceFlags", "1"},
    {"hipCooperativeLaunchMultiDeviceFlags", "1", "cudaCooperativeLaunchMultiDeviceFlags", NULL},
    {"CUctx_flags", "CU_CTX_SCHED_YIELD | CU_CTX_MAP_HOST", "hipDeviceFlags", "hipDeviceScheduleYield | hipDeviceMapHost"},
    {"CUctx_flags", "CU_CTX_SCHED_YIELD | CU_CTX_SCHED_SPIN", "hipDeviceFlags", NULL},
    {"CUctx_flags", "CU_CTX_SCHED_MASK", "hipDeviceFlags", NULL},
    {"hipEventFlags", "hipEventDisableTiming | hipEventReleaseToSystem", "cudaEventFlags", NULL},
    {"cudaEventFlags", "cudaEventDisableTiming | 0x100", "hipEventFlags", NULL},
    {"cudaEventFlags", "0x100000002", "hipEventFlags", NULL},
    {"cudaEventFlags", "0", "hipStreamFlags", NULL},
    {"cudaHostAllocFlags", "cudaHostAllocDefault", "CUmemHostAlloc_flags", "0"},
    {"cudaHostAllocFlags", "cudaHostAllocMapped", "hipHostMallocFlags", "hipHostMallocMapped"},
    {"cudaHostRegisterFlags", "cudaHostRegisterReadOnly", "hipHostRegisterFlags", NULL},
    {"hipHostRegisterFlags", "hipExtHostRegisterCoarseGrained", "cudaHostRegisterFlags", NULL},
    {"CUstreamWaitValue_flags", "CU_STREAM_WAIT_VALUE_NOR", "hipStreamWaitValueFlags", "hipStreamWaitValueNor"},
    {"CUstreamWaitValue_flags", "CU_STREAM_WAIT_VALUE_EQ | CU_STREAM_WAIT_VALUE_FLUSH", "hipStreamWaitValueFlags", NULL},
    {"cublasFillMode_t", "0", "hipblasFillMode_t", "122"},
    {"rocblas_fill", "121", "cublasFillMode_t", "1"},
    {"cublasFillMode_t", "CUBLAS_FILL_MODE_LOWER", "cusparseFillMode_t", NULL},
    {"cublasOperation_t", "CUBLAS_OP_CONJG", "rocblas_operation", NULL},
    {"cublasMath_t", "CUBLAS_TENSOR_OP_MATH", "hipblasMath_t", "5"},
    {"cublasMath_t", "CUBLAS_PEDANTIC_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION", "hipblasMath_t", NULL},
    {"cudaDataType", "CUDA_R_16BF", "rocblas_datatype", "rocblas_datatype_bf16_r"},
    {"cusparseOrder_t", "CUSPARSE_ORDER_ROW", "rocsparse_order", "rocsparse_order_row"},
    {"cusparseFormat_t", "CUSPARSE_FORMAT_SLICED_ELLPACK", "rocsparse_format", NULL},
    {"cusparseSpMMAlg_t", "CUSPARSE_SPMM_COO_ALG1", "rocsparse_spmm_alg", NULL},
    {"cufftDirection", "CUFFT_INVERSE", "hipfftDirection", "HIPFFT_BACKWARD"},
    {"curandRngType_t", "161", "hiprandRngType_t", "405"},
    {"cusolverEigRange_t", "CUSOLVER_EIG_RANGE_I", "hipsolverEigRange_t", "223"},
    {"cudnnConvolutionMode_t", "CUDNN_CROSS_CORRELATION", "miopenConvolutionMode_t", "miopenConvolution"},
    {"cudnnConvolutionMode_t", "CUDNN_CONVOLUTION", "miopenConvolutionMode_t", NULL},
    {"cudnnDataType_t", "CUDNN_DATA_FP8_E4M3", "miopenDataType_t", NULL},
};
/* clang-format on */

enum { UNTOUCHED = -77 };

START_TEST(a_value_has_its_counterpart_or_none)
{
    const gpuenum_type *from = gpuenum_type_named(cases[_i].from);
    const gpuenum_type *to = gpuenum_type_named(cases[_i].to);
    int64_t value = 0;
    int64_t wanted = UNTOUCHED;
    int64_t result = UNTOUCHED;
    ck_assert(from && to && gpuenum_parse(from, cases[_i].value, &value));
    ck_assert(!cases[_i].result || gpuenum_parse(to, cases[_i].result, &wanted));
    ck_assert_int_eq(gpuenum_translate(from, value, to, &result),
                     cases[_i].result ? GPUENUM_MATCH_EXACT : GPUENUM_MATCH_NONE);
    ck_assert_int_eq(result, wanted);
}
END_TEST

/* The round trip also shows that no two values have one result. Returns whether there is one. */
static bool check_pair(const gpuenum_type *from, const gpuenum_constant *constant,
                       const gpuenum_type *to)
{
    int64_t there = 0;
    int64_t back = 0;
    const gpuenum_match match = gpuenum_translate(from, constant->value, to, &there);
    if (match == GPUENUM_MATCH_NONE)
        return false;
    gpuenum_constant result;
    ck_assert_int_eq(match, GPUENUM_MATCH_EXACT);
    /* cuBLAS lets a flag be added to its math mode, and its twins do not. */
    if (from != GPUENUM(cublasMath_t) && to != GPUENUM(cublasMath_t))
        ck_assert_int_eq(gpuenum_type_kind(from), gpuenum_type_kind(to));
    ck_assert_msg(gpuenum_find(to, there, &result) ? !result.retired : there == 0,
                  "%s gives %" PRId64 " in %s", constant->name, there, gpuenum_type_name(to));
    ck_assert_msg(gpuenum_translate(to, there, from, &back) && back == constant->value,
                  "%s does not come back from %s", constant->name, gpuenum_type_name(to));
    return from != to;
}

START_TEST(every_counterpart_is_a_live_value_that_leads_back)
{
    size_t pairs = 0;
    gpuenum_constant constant;
    EACH_TYPE (from) {
        EACH_CONSTANT (constant, from) {
            if (gpuenum_type_kind(from) == GPUENUM_KIND_STATUS ||
                constant.role != GPUENUM_ROLE_VALUE || constant.retired)
                continue;
            ck_assert(!gpuenum_summary(from, constant.value) &&
                      !gpuenum_hint(from, constant.value) &&
                      gpuenum_category_of(from, constant.value) == GPUENUM_CATEGORY_UNKNOWN);
            if (!gpuenum_translate(from, constant.value, from, NULL))
                continue;
            for (size_t api = 0; gpuenum_api_at(api); api++) {
                const gpuenum_type *to = NULL;
                for (size_t i = 0; (to = gpuenum_type_at(gpuenum_api_at(api), i)); i++)
                    pairs += check_pair(from, &constant, to);
            }
        }
    }
    ck_assert_uint_gt(pairs, 2400);
}
END_TEST

static const char *key_of(const gpuenum_type *type, int64_t value)
{
    return keep(g_strdup_printf("%s=%" PRId64, gpuenum_type_name(type), value));
}

/* "ONE OTHER", as key_of writes them, for every two names that share a row of the vendors' data. */
static GHashTable *read_vendors_pairs(void)
{
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    gpuenum_constant constant;
    EACH_TYPE (type)
        EACH_CONSTANT (constant, type)
            g_hash_table_insert(keys, (void *)constant.name, (void *)key_of(type, constant.value));
    GHashTable *pairs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) rows = g_strsplit(
        must_run("sed 1d \"$ROOT\"/tests/data/library-mapping.tsv | cut -f 2"), "\n", -1);
    for (char **row = rows; *row; row++) {
        g_auto(GStrv) names = g_strsplit(*row, " ", -1);
        for (char **one = names; *one; one++)
            for (char **other = names; *other; other++)
                g_hash_table_add(pairs, g_strjoin(" ", g_hash_table_lookup(keys, *one),
                                                  g_hash_table_lookup(keys, *other), NULL));
    }
    return pairs;
}

static bool is_a_runtimes(const gpuenum_type *type)
{
    return g_strv_contains((const char *[]){"cuda", "cudart", "hip", NULL}, gpuenum_type_api(type));
}

static size_t count_confirmed(GHashTable *pairs, const gpuenum_type *from,
                              const gpuenum_constant *constant)
{
    size_t count = 0;
    int64_t result = 0;
    EACH_TYPE (to) {
        if (to == from || !gpuenum_translate(from, constant->value, to, &result))
            continue;
        g_autofree char *pair =
            g_strjoin(" ", key_of(from, constant->value), key_of(to, result), NULL);
        ck_assert_msg(g_hash_table_contains(pairs, pair),
                      "%s gives %s: part them, or check the pair and add it to library-mapping.tsv",
                      constant->name, gpuenum_name(to, result));
        count++;
    }
    return count;
}

START_TEST(every_pair_of_the_libraries_is_confirmed_by_the_vendors_data)
{
    g_autoptr(GHashTable) pairs = read_vendors_pairs();
    size_t confirmed = 0;
    gpuenum_constant constant;
    EACH_TYPE (from)
        EACH_CONSTANT (constant, from)
            if (gpuenum_type_kind(from) != GPUENUM_KIND_STATUS && !is_a_runtimes(from) &&
                constant.role == GPUENUM_ROLE_VALUE && !constant.retired)
                confirmed += count_confirmed(pairs, from, &constant);
    ck_assert_uint_gt(confirmed, 1350);
}
END_TEST

/* A false pair between unrelated types would show as a second type. */
START_TEST(a_type_translates_to_at_most_one_type_of_the_runtime)
{
    gpuenum_constant constant;
    EACH_TYPE (from) {
        const gpuenum_type *found = NULL;
        const gpuenum_type *to = NULL;
        for (size_t i = 0; (to = gpuenum_type_at("cudart", i)); i++) {
            EACH_CONSTANT (constant, from) {
                if (!gpuenum_translate(from, constant.value, to, NULL))
                    continue;
                ck_assert_msg(!found || found == to, "%s leads to %s and %s",
                              gpuenum_type_name(from), gpuenum_type_name(found),
                              gpuenum_type_name(to));
                found = to;
            }
        }
    }
}
END_TEST

START_TEST(the_command_shows_counterparts)
{
    assert_contains(must_run("\"$GPUENUM\" cudaMemoryTypeUnregistered"),
                    "same as   hipMemoryTypeUnregistered (0)\n");
    assert_contains(must_run("\"$GPUENUM\" cudaEventFlags 3"),
                    "hipEventBlockingSync | hipEventDisableTiming (0x3 in hipEventFlags)\n");
    ck_assert_str_eq(must_run("\"$GPUENUM\" --json cudaMemoryTypeUnregistered | jq -c "
                              "'.[0] | [.same_as[].name, .summary, .category]'"),
                     "[\"hipMemoryTypeUnregistered\",null,null]\n");
    assert_lacks(must_run("\"$GPUENUM\" hipDeviceAttributeCudaCompatibleBegin"), "same as");
}
END_TEST

/* Prints the result of each translation, or "none". */
static const char *translate_with(const char *build, const char *from, const char *to,
                                  const char *values)
{
    write_file("use.c", keep(g_strdup_printf(
                            "#include <gpuenum.h>\n#include <stdio.h>\nint main(void) {\n"
                            "  int64_t in[] = {%s}, out;\n"
                            "  for (size_t i = 0; i < sizeof in / sizeof *in; i++)\n"
                            "    if (gpuenum_translate(GPUENUM(%s), in[i], GPUENUM(%s), &out))\n"
                            "      printf(\"%%d \", (int)out);\n"
                            "    else printf(\"none \");\n}\n",
                            values, from, to)));
    return must_run("%s use.c -o use && ./use", build);
}

/* clang-format off */
static const struct {
    const char *one, *other, *values, *results;
} own[] = {
    {"A_X = 1, A_Y = 2, A_Z = 4", "bY = 1, bX = 8", "0, 1, 3, 7, 16", "0 8 9 none none "},
    {"A_X = 1, A_TOP = 0x80000000", "bTop = 2, bX = 1", "0x80000001, INT32_MIN + 1", "3 3 "},
    {"A_X = 1, A_Y = 1", "bX = 1, bY = 2", "1", "none "},
    {"A_X = 1, A_Y = 2", "bX = 1, bY = 2, bOther = 3", "1, 3", "1 none "},
    {"A_X = 1, A_Y = 2, A_Z = 4", "bX = 1, bY = 2, bZ = 3", "4, 3, 5", "3 none none "},
    {"A_X = 1, A_Y = 2, A_OTHER = 3", "bX = 1, bY = 2", "1, 3", "1 none "},
    {"A_X = 0, A_Y = 1, A_Z = 2", "bX = 4, bY = 1, bZ = 2", "0, 3", "4 none "},
    {"A_READ = 0, A_X = 1", "bWrite = 0, bX = 1", "0", "none "},
    {"A_X = 1, A_COUNT = 2", "bX = 1, bCount = 2", "1, 2", "1 none "},
    {"A_X = 1, A_XY = 2", "bXyz = 2", "0, 1, 2", "none none none "},
    {"A_TA_X = 1, A_LONG_X = 2", "bTaX = 4, bTX = 8, bShortX = 16", "1, 2", "4 16 "},
};
/* clang-format on */

START_TEST(a_users_flags_translate_only_where_it_is_certain)
{
    write_file("own.h", keep(g_strdup_printf("enum one {%s};\nenum other {%s};\n", own[_i].one,
                                             own[_i].other)));
    write_file("own.ini", "[api]\nname = own\nheaders = own.h\nflags = *\nmarkers = ~*Count\n"
                          "spellings = A_= A_LONG=Short b=\n");
    must_run("\"$GEN\" generate own.ini -o first && \"$GEN\" generate first/own.json -o out");
    ck_assert_str_eq(translate_with("f() { $CC -include gpuenum.h -include out/own_tables.h "
                                    "out/own_tables.c \"$@\" \"$LIB\"; }; f",
                                    "one", "other", own[_i].values),
                     own[_i].results);
}
END_TEST

START_TEST(a_malformed_spelling_is_refused)
{
    write_file("own.h", "enum one { A_X };\n");
    write_file("own.ini", "[api]\nname = own\nheaders = own.h\nspellings = A_ = B\n");
    assert_contains(run("\"$GEN\" dump own.ini").err, "own.ini:4: error: write a spelling as");
    write_file("own.json", "{\"format\": 1, \"api\": \"own\", \"sdk\": \"\", \"types\": [], "
                           "\"spellings\": [\"=B\"]}");
    assert_contains(run("\"$GEN\" generate own.json -o out").err, "\"spellings\" must be a rule");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_value_has_its_counterpart_or_none, cases);
    tcase_add_test(tests, every_counterpart_is_a_live_value_that_leads_back);
    tcase_add_test(tests, every_pair_of_the_libraries_is_confirmed_by_the_vendors_data);
    tcase_add_test(tests, a_type_translates_to_at_most_one_type_of_the_runtime);
    tcase_add_test(tests, the_command_shows_counterparts);
    ADD_CASES(tests, a_users_flags_translate_only_where_it_is_certain, own);
    tcase_add_test(tests, a_malformed_spelling_is_refused);
    return result;
}
