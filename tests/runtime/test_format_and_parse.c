/* gpuenum_format and gpuenum_parse. */
#include "each_type.h"
#include "hash.h"
#include "support.h"

#include <stdio.h>

/* clang-format off */
static const struct {
    const gpuenum_type *type;
    int64_t value;
    const char *text;
} formats[] = {
    {GPUENUM(cl_status), -30, "CL_INVALID_VALUE (-30)"},
    {GPUENUM(cl_status), -7777, "unknown cl_status (-7777)"},
    {GPUENUM(cl_status), INT64_MIN, "unknown cl_status (-9223372036854775808)"},
    {GPUENUM(cl_mem_flags), 0x400021, "CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR | 0x400000"},
    {GPUENUM(cl_mem_flags), 0x400000, "0x400000"},
    {GPUENUM(cl_mem_flags), 0, "0"},
    {GPUENUM(cl_device_type), 0xffffffff, "CL_DEVICE_TYPE_ALL"},
    {GPUENUM(cl_device_type), -1, "CL_DEVICE_TYPE_ALL | 0xffffffff00000000"},
    {GPUENUM(CUctx_flags), 0, "CU_CTX_SCHED_AUTO"},
    {GPUENUM(CUctx_flags), 0x14, "CU_CTX_SCHED_BLOCKING_SYNC | CU_CTX_LMEM_RESIZE_TO_MAX"},
    {GPUENUM(CUctx_flags), 0x13, "CU_CTX_LMEM_RESIZE_TO_MAX | 0x3"}, /* no choice in the field is 3 */
    {GPUENUM(CUstreamWaitValue_flags), 0x40000003, "CU_STREAM_WAIT_VALUE_NOR | CU_STREAM_WAIT_VALUE_FLUSH"},
    {GPUENUM(CUCoredumpGenerationFlags), 303 | 16, "CU_COREDUMP_SKIP_ABORT | CU_COREDUMP_LIGHTWEIGHT_FLAGS"},
    {GPUENUM(CUCoredumpGenerationFlags), INT32_MIN | 16, "CU_COREDUMP_SKIP_ABORT | CU_COREDUMP_LOG_ONLY"},
    {GPUENUM(CUCoredumpGenerationFlags), INT32_MIN | 0x1000000, "CU_COREDUMP_LOG_ONLY | 0x1000000"},
    {GPUENUM(CUCoredumpGenerationFlags), 0x180000000, "CU_COREDUMP_LOG_ONLY | 0x100000000"},
    {GPUENUM(hipHostRegisterFlags), 9, "hipHostRegisterPortable | hipExtHostRegisterCoarseGrained"},
    {GPUENUM(hipEventFlags), 0x80000002, "hipEventDisableTiming | hipEventReleaseToSystem"},
    {GPUENUM(CUgraphicsMapResourceFlags), 3, "unknown CUgraphicsMapResourceFlags (3)"},
    {NULL, -5, "unknown (-5)"},
};
/* clang-format on */

START_TEST(format_writes_text_that_parse_reads_back)
{
    char text[200];
    int64_t value = 0;
    ck_assert_uint_eq(gpuenum_format(text, sizeof text, formats[_i].type, formats[_i].value),
                      strlen(formats[_i].text));
    ck_assert_str_eq(text, formats[_i].text);
    ck_assert(gpuenum_parse(formats[_i].type, text, &value));
    ck_assert_int_eq(value, formats[_i].value);
}
END_TEST

START_TEST(format_truncates_like_snprintf_at_every_size)
{
    const size_t length = strlen(formats[_i].text);
    for (size_t size = 0; size <= length + 2; size++) {
        char text[200];
        char expected[200];
        memset(text, '#', sizeof text);
        memset(expected, '#', sizeof expected);
        snprintf(expected, size, "%s", formats[_i].text);
        ck_assert_uint_eq(gpuenum_format(text, size, formats[_i].type, formats[_i].value), length);
        ck_assert_mem_eq(text, expected, sizeof text);
    }
}
END_TEST

START_TEST(format_takes_a_32_bit_value_with_either_sign)
{
    char text[200];
    gpuenum_format(text, sizeof text, GPUENUM(cl_status), 0xffffffdc);
    ck_assert_str_eq(text, "CL_INVALID_COMMAND_QUEUE (-36)");
    gpuenum_format(text, sizeof text, GPUENUM(hipEventFlags), (int32_t)0x80000002);
    ck_assert_str_eq(text, "hipEventDisableTiming | hipEventReleaseToSystem");
}
END_TEST

START_TEST(random_values_round_trip)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(700);
    EACH_TYPE (type) {
        for (int i = 0; i < (gpuenum_type_kind(type) == GPUENUM_KIND_FLAGS ? 400 : 20); i++) {
            uint64_t bits = (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
            bits >>= g_rand_int_range(random, 0, 64);
            const int64_t value = (int64_t)(i % 8 == 0 ? ~bits : bits);
            char text[8192];
            int64_t back = 0;
            gpuenum_format(text, sizeof text, type, value);
            const bool fits = value >= INT32_MIN && value <= UINT32_MAX;
            const bool parsed = gpuenum_parse(type, text, &back);
            const bool twin = fits && back >= INT32_MIN && back <= UINT32_MAX &&
                              (uint32_t)back == (uint32_t)value;
            if (!parsed || (back != value && !twin))
                ck_abort_msg("%s: %" G_GINT64_FORMAT " gave %s", gpuenum_type_name(type), value,
                             text);
        }
    }
}
END_TEST

/* clang-format off */
static const struct {
    const char *text;
    int64_t value;
} accepted[] = {
    {"+5", 5},
    {"0X2BC", 700},
    {"-0x24", -36},
    {"0xffffffdc", -36},
    {" \t700\r\n", 700},
    {"\xe2\x88\x92" "36", -36},
    {"\xc2\xa0-36\xc2\xa0", -36},
    {"010", 10},
    {"-0", 0},
    {"0xffffffffffffffff", -1},
    {"18446744073709551615", -1},
    {"-9223372036854775808", INT64_MIN},
    {" CL_INVALID_VALUE ", -30},
    {"CL_INVALID_VALUE(-30)", -30},
    {"CL_INVALID_VALUE ( 0xffffffe2 )", -30},
};
/* clang-format on */

START_TEST(parse_takes_numbers_as_people_type_them)
{
    int64_t value = 1;
    ck_assert(gpuenum_parse(GPUENUM(cl_status), accepted[_i].text, &value));
    ck_assert_int_eq(value, accepted[_i].value);
}
END_TEST

/* clang-format off */
static const char *const refused[] = {
    "",
    " ",
    "-",
    "+",
    "0x",
    "--5",
    "+-5",
    "- 5",
    "5x",
    "5 5",
    "1.0",
    "1e3",
    "0x1g",
    "700u",
    "18446744073709551616",
    "0x10000000000000000",
    "-9223372036854775809",
    "CL_INVALID",
    "cl_invalid_value",
    "CL_INVALID_VALUE_",
    "CL_INVALID_VALUE (-31)",
    "CL_INVALID_VALUE (-30",
    "CL_INVALID_VALUE | CL_SUCCESS",
    "CUDA_SUCCESS",
    "unknown cl_status",
    "unknown CUresult (5)",
    "\xe2\x88",
    "(5)",
};
/* clang-format on */

START_TEST(parse_refuses_junk_and_leaves_the_value_alone)
{
    int64_t value = 42;
    ck_assert_msg(!gpuenum_parse(GPUENUM(cl_status), refused[_i], &value), "%s", refused[_i]);
    ck_assert_int_eq(value, 42);
}
END_TEST

START_TEST(parse_joins_flags_and_knows_masks_and_markers)
{
    int64_t value = 0;
    ck_assert(gpuenum_parse(GPUENUM(cl_mem_flags), "CL_MEM_READ_ONLY|0x100 | 1", &value) &&
              value == 0x105);
    ck_assert(gpuenum_parse(GPUENUM(CUctx_flags), "CU_CTX_SCHED_MASK", &value) && value == 7);
    ck_assert(gpuenum_parse(GPUENUM(hipError_t), "hipErrorTbd", &value) && value == 1054);
    ck_assert(!gpuenum_parse(GPUENUM(cl_mem_flags), "CL_MEM_READ_ONLY |", &value));
    ck_assert(!gpuenum_parse(GPUENUM(cl_mem_flags), "| CL_MEM_READ_ONLY", &value));
}
END_TEST

/* Among so many names, some have the hash of one of their own prefixes. */
START_TEST(a_prefix_with_the_same_hash_is_not_the_name)
{
    unsigned collisions = 0;
    gpuenum_constant constant;
    EACH_TYPE (type) {
        EACH_CONSTANT (constant, type) {
            const uint16_t hash = gpuenum_name_hash_(constant.name, strlen(constant.name));
            for (size_t length = 1; length < strlen(constant.name); length++) {
                if (gpuenum_name_hash_(constant.name, length) != hash)
                    continue;
                const char *prefix = keep(g_strndup(constant.name, length));
                ck_assert_msg(!gpuenum_parse(type, prefix, NULL), "%s", prefix);
                collisions++;
            }
        }
    }
    ck_assert_uint_gt(collisions, 0);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, format_writes_text_that_parse_reads_back, formats);
    ADD_CASES(tests, format_truncates_like_snprintf_at_every_size, formats);
    ADD_CASES(tests, parse_takes_numbers_as_people_type_them, accepted);
    ADD_CASES(tests, parse_refuses_junk_and_leaves_the_value_alone, refused);
    tcase_add_test(tests, format_takes_a_32_bit_value_with_either_sign);
    tcase_add_test(tests, random_values_round_trip);
    tcase_add_test(tests, parse_joins_flags_and_knows_masks_and_markers);
    tcase_add_test(tests, a_prefix_with_the_same_hash_is_not_the_name);
    return result;
}
