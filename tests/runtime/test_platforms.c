/* Other compilers, word sizes and byte orders. */
#include "outside.h"

#define INCLUDES " -I \"$ROOT\"/runtime -I \"$ROOT\"/generated "
#define SOURCES " $(ls runtime/*.c | grep -v shared.c) generated/*.c "
#define NVCC "nvcc -x cu -Werror all-warnings -Xcompiler -Wall,-Wextra,-Wconversion,-Werror "

typedef struct {
    const char *command;
    bool is_cxx;
} Compiler;

/* nvcc's own output is not pedantic C++. */
static const Compiler compilers[] = {
    {"gcc -x c -std=c99" STRICT, false},
    {"clang -x c -std=c99" STRICT, false},
    {"x86_64-w64-mingw32-gcc -x c -std=c99" STRICT, false},
    {"g++ -x c++ -std=c++11" STRICT, true},
    {"clang++ -x c++ -std=c++11" STRICT, true},
    {"x86_64-w64-mingw32-g++ -x c++ -std=c++11" STRICT, true},
    {NVCC, true},
};

static void need(const char *command)
{
    const char *program = keep(g_strndup(command, strcspn(command, " ")));
    if (run("command -v %s", program).status == 0)
        return;
    /* `make setup` cannot install nvcc, so its absence is no failure even in CI. */
    if (g_str_equal(program, "nvcc"))
        g_unsetenv("CI");
    skip(keep(g_strdup_printf("%s is not installed", program)));
}

/* Names the sources without the tree's path, which may have spaces. */
static void link_sources(void)
{
    must_run("ln -s \"$ROOT\"/runtime \"$ROOT\"/generated .");
}

START_TEST(the_runtime_and_tables_compile_without_a_warning)
{
    const Compiler *compiler = &compilers[_i];
    need(compiler->command);
    link_sources();
    link_whole_copy();
    /* nvcc takes seconds for each file, and the copy has the same code. */
    const Result result = run("%s -O2 -c copy/gpuenum.c %s", compiler->command,
                              strstr(compiler->command, "nvcc") ? "" : INCLUDES SOURCES);
    ck_assert_str_eq(keep(g_strndup(result.err, 2000)), "");
    ck_assert_int_eq(result.status, 0);
}
END_TEST

/* CUDA's and HIP's vector types clash, so each family is compiled apart. nvcc includes its own
 * release of CUDA before anything else, so it gets only that one, and no HIP. */
enum { CUDA };
/* clang-format off */
static const struct {
    const char *apis, *headers, *cxx_headers, *use;
} sdks[] = {
    {"cuda cublas cudnn cufft curand cusolver cusparse nvml nvrtc",
     "cuda.h cuda_runtime_api.h cublas_v2.h cublasLt.h cudnn.h cufft.h curand.h cusolverDn.h cusparse.h nvml.h nvrtc.h", "", "CUresult, cuInit(0)"},
    {"opencl", "CL/cl.h CL/cl_ext.h CL/cl_gl.h CL/cl_egl.h CL/cl_half.h", "", "cl_status, clFinish(0)"},
    {"hip rocblas rocsparse", "hip/hip_runtime_api.h hip/hiprtc.h rocblas/rocblas.h", "rocsparse/rocsparse.h", "hipError_t, hipInit(0)"},
};
/* clang-format on */

/* As system folders, since the vendors' own warnings are not at issue. */
static const char *sdk_options(const char *apis)
{
    g_auto(GStrv) names = g_strsplit(apis, " ", -1);
    g_autoptr(GString) options = g_string_new(
        "-isystem \"$ROOT/gen/stubs\" -D__HIP_PLATFORM_AMD__ -DCL_TARGET_OPENCL_VERSION=300");
    for (char **api = names; *api; api++)
        g_string_append(options, include_options(*api));
    g_string_replace(options, " -I ", " -isystem ", 0);
    return keep(g_strdup(options->str));
}

START_TEST(it_compiles_before_and_after_an_sdks_headers)
{
    const Compiler *compiler = &compilers[_i / G_N_ELEMENTS(sdks)];
    const size_t sdk = _i % G_N_ELEMENTS(sdks);
    const bool is_nvcc = strstr(compiler->command, "nvcc") != NULL;
    need(compiler->command);
    link_whole_copy();

    const char *options = is_nvcc && sdk == CUDA ? "" : sdk_options(sdks[sdk].apis);
    const char *theirs = must_run("printf '#include <%%s>\\n' %s %s",
                                  is_nvcc && sdk == CUDA ? "cuda.h" : sdks[sdk].headers,
                                  compiler->is_cxx ? sdks[sdk].cxx_headers : "");
    const char *ours = compiler->is_cxx ? "#include <gpuenum.hpp>\n#include <gpuenum_check.h>\n"
                                        : "#include <gpuenum_check.h>\n";
    const char *use =
        keep(g_strdup_printf("int use(void) { return (int)GPUENUM_CHECK(%s); }\n", sdks[sdk].use));
    write_file("before.c", keep(g_strconcat(ours, theirs, use, NULL)));
    write_file("after.c", keep(g_strconcat(theirs, ours, use, NULL)));
    write_file("tables.c", keep(g_strconcat(theirs, "#include \"copy/gpuenum.c\"\n", NULL)));
    const char *shadow = is_nvcc ? "-Xcompiler -Wshadow" : "-Wshadow";
    ck_assert_str_eq(must_run("%s %s %s" INCLUDES "-c before.c after.c 2>&1", compiler->command,
                              shadow, options),
                     "");
    ck_assert_str_eq(must_run("%s %s -c tables.c 2>&1", compiler->command, options), "");
}
END_TEST

static const struct {
    const char *compiler, *emulator;
} targets[] = {{"i686-linux-gnu-gcc", "qemu-i386"}, {"s390x-linux-gnu-gcc", "qemu-s390x"}};

START_TEST(another_word_size_or_byte_order_gives_the_same_answers)
{
    const char *compiler = targets[_i].compiler;
    const char *emulator = targets[_i].emulator;
    need(compiler);
    need(emulator);
    must_run("make -s -j2 -C \"$ROOT\" BUILD=\"$PWD/build\" CC=%s LDFLAGS=-static WARNINGS='" STRICT
             "' "
             "\"$PWD/build/libgpuenum.a\" && %s -O2 -static" INCLUDES CONSUMERS
             "/selftest.c build/libgpuenum.a -o selftest",
             compiler, compiler);
    const char *native = must_run("$CC" INCLUDES CONSUMERS "/selftest.c \"$LIB\" && ./a.out");
    assert_contains(native, "\nok\n");
    ck_assert_str_eq(must_run("%s ./selftest", emulator), native);
    must_run("%s -static" STRICT INCLUDES CONSUMERS
             "/everything.c build/libgpuenum.a -o everything",
             compiler);
    ck_assert_str_eq(must_run("%s ./everything", emulator), "ok\n");
}
END_TEST

/* Clang then copies some of the habits of MSVC's preprocessor, and does not claim to be GCC. */
START_TEST(the_branches_for_compilers_other_than_gcc_work)
{
    link_whole_copy();
    ck_assert_str_eq(
        must_run("clang -fms-compatibility -fms-extensions -U__GNUC__ -I copy " CONSUMERS
                 "/everything.c copy/gpuenum.c && ./a.out"),
        "ok\n");
}
END_TEST

START_TEST(a_compiler_for_macos_gets_apples_linker_options)
{
    const char *commands = must_run(
        "make -n -C \"$ROOT\" BUILD=\"$PWD/build\" CC='clang --target=arm64-apple-macos11'");
    assert_contains(commands, "-dynamiclib -install_name @rpath/libgpuenum.1.dylib");
    assert_lacks(commands, "-soname");
    assert_lacks(commands, "-Bsymbolic");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside(&tests);
    ADD_CASES(tests, the_runtime_and_tables_compile_without_a_warning, compilers);
    tcase_add_loop_test(tests, it_compiles_before_and_after_an_sdks_headers, 0,
                        G_N_ELEMENTS(compilers) * G_N_ELEMENTS(sdks) - 1 /* nvcc with HIP */);
    ADD_CASES(tests, another_word_size_or_byte_order_gives_the_same_answers, targets);
    tcase_add_test(tests, the_branches_for_compilers_other_than_gcc_work);
    tcase_add_test(tests, a_compiler_for_macos_gets_apples_linker_options);
    return result;
}
