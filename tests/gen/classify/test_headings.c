/* Macros that are typed by the comment above them: the OpenCL profile, on headers of our own. */
#include "support.h"

static const char prelude[] =
    "typedef unsigned cl_uint;\ntypedef unsigned long cl_bitfield;\n"
    "typedef cl_uint cl_toy_info, cl_game_info;\ntypedef int cl_toy_state;\n"
    "typedef cl_bitfield cl_toy_flags;\ntypedef cl_toy_flags cl_game_flags;\n"
    "/* Error Codes */\n#define CL_FINE 0\n";

#define STATUS "status cl_status: CL_FINE=0\n"

/* clang-format off */
static const struct {
    const char *what, *header, *outline;
} cases[] = {
    {"a heading lasts until the next", "/* cl_game_info */\n#define CL_A 1\n\n#define CL_B 2\n/* cl_toy_info */\n#define CL_C 3\n",
     "enum cl_game_info: CL_A=1 CL_B=2\n" STATUS "enum cl_toy_info: CL_C=3\n"},
    {"remarks and trailing comments are not headings",
     "/* cl_toy_info */\n#define CL_A 1 /* cl_game_info */\n/* 0x2 reserved for later */\n/* Some prose. */\n#define CL_B 3\n",
     STATUS "enum cl_toy_info: CL_A=1 CL_B=3\n"},
    {"a heading may name no C type", "/* command execution status */\n#define CL_A 1\n", "enum cl_command_execution_status: CL_A=1\n" STATUS},
    {"flags come from the typedef",
     "/* cl_game_flags */\n#define CL_A (1 << 0)\n/* cl_toy_flags - bitfield */\n#define CL_B ((cl_toy_flags)1 << 36)\n"
     "/* cl_toy_info - bitfield */\n#define CL_C 1\n",
     "flags cl_game_flags: CL_A=1\n" STATUS "flags cl_toy_flags: CL_B=68719476736\nenum cl_toy_info: CL_C=1\n"},
    {"one heading names two types", "/* cl_toy_info and cl_game_info */\n#define CL_A 1\n",
     "enum cl_game_info: CL_A=1\n" STATUS "enum cl_toy_info: CL_A=1\n"},
    {"errors have several spellings",
     "/* Error codes */\n#define CL_A -5\n/* error code */\n#define CL_B -4\n/* Additional Error Codes */\n#define CL_C -3\n"
     "/* Error type for toys */\n#define CL_D -2\n// ERROR CODES\n#define CL_E -1\n",
     "status cl_status: CL_A=-5 CL_B=-4 CL_C=-3 CL_D=-2 CL_E=-1 CL_FINE=0\n"},
    {"the sign does not make a status", "#define CL_A 0x4000\n/* cl_toy_state */\n#define CL_B -2\n",
     "status cl_status: CL_FINE=0 CL_A=16384\nenum cl_toy_state: CL_B=-2\n"},
    {"the name that is not one vendor's wins", "#define CL_DX9_TOY_INTEL -9\n#define CL_DX9_MEDIA_TOY_KHR -9\n",
     "status cl_status: CL_DX9_MEDIA_TOY_KHR=-9 CL_DX9_TOY_INTEL=-9/alias CL_FINE=0\n"},
    {"a type does not carry past its extension",
     "/*****\n* cl_acme_one\n*****/\n/* cl_toy_info */\n#define CL_A 1\n/*****\n* cl_acme_two\n*****/\n#define CL_B 2\n",
     "enum cl_acme_two: CL_B=2\n" STATUS "enum cl_toy_info: CL_A=1\n"},
    {"prose in an extension ends a type", "/*****\n* cl_acme_one\n*****/\n/* cl_toy_info */\n#define CL_A 1\n/* Sizes of toy */\n#define CL_B 2\n",
     "enum cl_acme_one: CL_B=2\n" STATUS "enum cl_toy_info: CL_A=1\n"},
    {"a rule overrides a wrong heading", "/* cl_toy_info */\n#define CL_A 1\n#define CL_ME_TOY_INTEL 2\n",
     "enum cl_intel_advanced_motion_estimation: CL_ME_TOY_INTEL=2\n" STATUS "enum cl_toy_info: CL_A=1\n"},
    {"guards, names, versions and limits are not constants",
     "#define cl_acme_one 1\n#define CL_ACME_ONE_EXTENSION_NAME \"cl_acme_one\"\n#define CL_ACME_ONE_EXTENSION_VERSION 4096\n"
     "#include <CL/cl_platform.h>\n",
     STATUS},
    {"the headers' newest version and the betas are seen",
     "#include <CL/cl_version.h>\n#if CL_TARGET_OPENCL_VERSION >= 990 && defined(CL_ENABLE_BETA_EXTENSIONS)\n#define CL_A 1\n#endif\n",
     "status cl_status: CL_FINE=0 CL_A=1\n"},
    {"the slips of the headers of May 2026 are mended",
     "typedef cl_uint cl_version, cl_kernel_work_group_info;\ntypedef cl_bitfield cl_svm_capabilities_khr;\n/* cl_version */\n/* Sizes */\n"
     "#define CL_UUID_SIZE 16\n/* cl_kernel_workgroup_info */\n#define CL_A 1\n/* cl_svm_capabilities_khr */\n#define CL_B 1\n#define CL_C 2\n"
     "/* Some sets */\n#define CL_SVM_TYPE_MACRO_TOY_KHR (CL_B | CL_C)\n",
     "enum cl_kernel_work_group_info: CL_A=1\n" STATUS "flags cl_svm_capabilities_khr: CL_B=1 CL_C=2 CL_SVM_TYPE_MACRO_TOY_KHR=3\n"},
    {"stubs stand for Direct3D and VA-API", "#include <d3d11.h>\n#include <va/va.h>\nvoid share(ID3D11Buffer *, UINT, VASurfaceID);\n", STATUS},
};
/* clang-format on */

static Result dump(const char *header, const char *extension)
{
    write_file("sdk/CL/cl.h", keep(g_strconcat(prelude, header, NULL)));
    write_file("sdk/CL/cl_ext.h", extension);
    write_file("sdk/CL/cl_version.h",
               "#ifndef CL_TARGET_OPENCL_VERSION\n#define CL_TARGET_OPENCL_VERSION 990\n#endif\n");
    write_file("sdk/CL/cl_platform.h", "#pragma once\n#define CL_TOY_MAX 127\n");
    /* The profile's supplements would be in every outline. */
    return run(
        "\"$GEN\" dump opencl -I sdk >whole.json && jq 'del(.types[].constants[] | "
        "select(.source)) | del(.types[] | select(.constants == []))' whole.json >dump.json && "
        "jq -rf \"$ROOT/tests/fixtures/outline.jq\" dump.json");
}

START_TEST(a_macro_takes_the_type_of_its_heading)
{
    const Result result = dump(cases[_i].header, "#pragma once\n");
    ck_assert_msg(g_str_equal(result.out, cases[_i].outline), "%s: expected\n%sbut got\n%s%.300s",
                  cases[_i].what, cases[_i].outline, result.out, result.err);
    assert_lacks(result.err, "no rule claims");
}
END_TEST

START_TEST(a_heading_is_not_a_doc)
{
    dump("#define CL_A -1 /* Its own. */\n", "#pragma once\n");
    ck_assert_str_eq(must_run("jq -c '[.types[].constants[].doc]' dump.json"),
                     "[\"Its own.\",null]\n");
}
END_TEST

START_TEST(statuses_gather_from_every_header_but_a_heading_ends_with_its_file)
{
    const Result result = dump("", "#define CL_STRAY 7\n/* Error codes */\n#define CL_A -1001\n");
    ck_assert_str_eq(result.out, "status cl_status: CL_A=-1001 CL_FINE=0\n");
    assert_contains(result.err, "no rule claims CL_STRAY");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_macro_takes_the_type_of_its_heading, cases);
    tcase_add_test(tests, a_heading_is_not_a_doc);
    tcase_add_test(tests, statuses_gather_from_every_header_but_a_heading_ends_with_its_file);
    return result;
}
