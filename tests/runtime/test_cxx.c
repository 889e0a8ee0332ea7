/* gpuenum.hpp. */
#include "support.h"

#include <jansson.h>

#include "gpuenum.h"

static const char *const compilers[] = {"g++ -std=c++11", "clang++ -std=c++11", "g++ -std=c++20"};

START_TEST(names_and_error_codes_follow_the_arguments_type)
{
    must_run(
        "%s -Wall -Wextra -Werror -I\"$ROOT/runtime\" -I\"$ROOT/generated\" -isystem '%s/include' "
        "-c \"$ROOT/tests/programs/by_type.cpp\" && $CXX by_type.o \"$LIB\"",
        compilers[_i], sdk_folder("cuda", NULL));
    const Result result = run("./a.out");
    assert_contains(result.out, "CUDA_ERROR_ILLEGAL_ADDRESS cudaErrorIllegalAddress "
                                "cudaMemcpyHostToDevice CL_OUT_OF_RESOURCES\n"
                                "CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING\n"
                                "CUresult:2 cudaError_t:2 011100 out-of-memory\n"
                                "cudaError_t:2 allocating: cudaErrorMemoryAllocation (2): ");
    assert_contains(result.err, "sum<1, 1>() failed");
}
END_TEST

/* clang-format off */
static const struct {
    const char *api, *header;
} sdks[] = {
    {"cuda", "cuda.h"},
    {"cudart", "cuda_runtime_api.h"},
    {"hip", "hip/hip_runtime_api.h"},
    {"cudnn", "cudnn.h"},
    {"nvml", "nvml.h"},
    {"hipblas", "hipblas/hipblas.h"},
    {"hsa", "hsa/hsa.h"},
    {"rocsparse", "rocsparse/rocsparse.h"},
};
/* clang-format on */

START_TEST(every_enum_of_an_sdk_finds_its_own_table)
{
    const char *options = include_options(sdks[_i].api);
    json_t *api = json_load_file(keep(g_strdup_printf("generated/%s.json", sdks[_i].api)), 0, NULL);
    const json_t *types = json_object_get(api, "types");
    g_autoptr(GString) program = g_string_new(NULL);
    g_string_printf(program,
                    "#include <%s>\n#include <gpuenum.hpp>\nint main() {\nint wrong = 0;\n",
                    sdks[_i].header);
    if (g_str_equal(sdks[_i].api, "hip"))
        g_string_prepend(program, "#include <hip/hip_runtime_api.h>\n#include "
                                  "<hip/hip_gl_interop.h>\n#include <hip/library_types.h>\n");
    if (g_str_equal(sdks[_i].api, "cudart"))
        g_string_prepend(program, "#include <library_types.h>\n");
    for (size_t i = 0; i < json_array_size(types); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(types, i), "name"));
        const json_t *first =
            json_array_get(json_object_get(json_array_get(types, i), "constants"), 0);
        if (json_object_get(json_array_get(types, i), "c_enum") &&
            !json_object_get(first, "removed") && !json_object_get(first, "macro"))
            g_string_append_printf(program, "wrong += gpuenum::type<%s>() != GPUENUM(%s);\n", name,
                                   name);
    }
    json_decref(api);
    assert_contains(program->str, "wrong += ");
    write_file("all.cpp", g_string_append(program, "return wrong != 0;\n}\n")->str);
    must_run("$CXX -O0 -w -D__HIP_PLATFORM_AMD__ %s all.cpp \"$LIB\" && ./a.out", options);
}
END_TEST

START_TEST(a_plain_integer_is_refused_with_advice)
{
    write_file("int.cpp", "#include <gpuenum.hpp>\nconst char *text = gpuenum::name(-5);\n");
    const Result result = run("$CXX -fsyntax-only int.cpp");
    ck_assert_int_ne(result.status, 0);
    assert_contains(result.err, "gpuenum::cl_status(err)");
    ck_assert_uint_lt(strlen(result.err), 3000);
}
END_TEST

/* clang-format off */
static const struct {
    const char *code, *value;
    bool has_table;
} lookalikes[] = {
    {"#include \"border.h\"", "Thin", true},
    {"namespace { enum Border { None, Thin }; }", "Thin", true},
    {"#include \"border.h\"\nenum class Filter { None, Blur };", "Filter::Blur", false},
    {"enum class Filter { Thin, None };", "Filter::None", false},
    {"namespace image { enum Filter { Thin, None }; }", "image::None", false},
    {"struct Image { enum Filter { Thin, None }; };", "Image::None", false},
    {"enum Filter { None, Blur };", "Blur", false},
    {"enum class Mine { CUDA_SUCCESS, Other };", "Mine::Other", false},
};
/* clang-format on */

START_TEST(an_enum_does_not_get_the_table_of_one_that_shares_a_name)
{
    write_file("border.h", "enum Border { None, Thin };\n");
    write_file(
        "use.cpp",
        keep(g_strdup_printf(
            "#include \"out/border_tables.hpp\"\n%s\nstd::string text = gpuenum::format(%s);\n",
            lookalikes[_i].code, lookalikes[_i].value)));
    must_run("\"$GEN\" generate border.h -o out");
    for (size_t i = 0; i < 2; i++) {
        const Result result =
            run("%s -fsyntax-only -I\"$ROOT/runtime\" -I\"$ROOT/generated\" use.cpp", compilers[i]);
        ck_assert_msg((result.status == 0) == lookalikes[_i].has_table, "%.2000s", result.err);
        assert_contains(result.err, result.status ? "gpuenum has no table for this type" : "");
    }
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, names_and_error_codes_follow_the_arguments_type, compilers);
    ADD_CASES(tests, every_enum_of_an_sdk_finds_its_own_table, sdks);
    tcase_add_test(tests, a_plain_integer_is_refused_with_advice);
    ADD_CASES(tests, an_enum_does_not_get_the_table_of_one_that_shares_a_name, lookalikes);
    return result;
}
