/* The tables against real drivers, as far as that can be done without a GPU. */
#include "gpuenum.h"
#include "support.h"

#include <dlfcn.h>
#include <stdlib.h>

/* The rows of a file in tests/data, each split into its columns. */
static GPtrArray *read_rows(const char *name)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(GStrv) lines = g_strsplit(read_file(source_path(name)), "\n", -1);
    for (char **line = lines + 1; *line && **line; line++)
        g_ptr_array_add(rows, g_strsplit(*line, "\t", -1));
    return rows;
}

START_TEST(every_name_that_nvidias_driver_gave_matches)
{
    g_autoptr(GPtrArray) rows = read_rows("tests/data/nvidia-names.tsv");
    ck_assert_uint_gt(rows->len, 200);
    for (unsigned i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        ck_assert_str_eq(gpuenum_name(gpuenum_type_named(row[0]), strtol(row[1], NULL, 10)),
                         row[2]);
    }
}
END_TEST

START_TEST(stickiness_matches_the_faults_that_were_measured)
{
    g_autoptr(GPtrArray) rows = read_rows("tests/data/nvidia-faults.tsv");
    ck_assert_uint_eq(rows->len, 9);
    for (unsigned i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        const int64_t status = strtol(row[1], NULL, 10);
        ck_assert_str_eq(gpuenum_name(GPUENUM(cudaError_t), status), row[2]);
        ck_assert_msg(gpuenum_is_sticky(GPUENUM(cudaError_t), status) == g_str_equal(row[3], "yes"),
                      "%s", row[0]);
    }
}
END_TEST

START_TEST(the_pinned_cuda_runtime_agrees_on_every_code)
{
    if (!g_str_has_prefix(must_run("uname -m"), "x86_64"))
        skip("the pinned CUDA runtime library is for x86-64");
    const char *path = must_run("printf %%s '%s'/lib/libcudart.so.*", sdk_folder("cuda", NULL));
    void *library = dlopen(path, RTLD_NOW);
    ck_assert_msg(library, "%s", dlerror());
    const char *(*their_name)(int) = (const char *(*)(int))dlsym(library, "cudaGetErrorName");
    size_t named = 0;
    for (int status = 0; status <= 20000; status++) {
        const bool known = g_str_has_prefix(their_name(status), "cuda");
        if (!g_str_equal(gpuenum_cudart_name(status),
                         known ? their_name(status) : "unknown cudaError_t"))
            ck_abort_msg("%d is %s, not %s", status, their_name(status),
                         gpuenum_cudart_name(status));
        named += known;
    }
    ck_assert_uint_gt(named, 130);
}
END_TEST

static void build_opencl_program(void)
{
    if (run("pkg-config --exists OpenCL && cp /etc/OpenCL/vendors/pocl.icd .").status != 0)
        skip("needs the packages pocl-opencl-icd and ocl-icd-opencl-dev");
    must_run("$CC -o failures \"$ROOT/tests/programs/opencl_failures.c\" \"$LIB\" $(pkg-config "
             "--cflags --libs OpenCL)");
}

START_TEST(failures_provoked_in_pocl_get_their_names)
{
    build_opencl_program();
    /* The driver keeps its memory to the end. */
    const Result result =
        run("ASAN_OPTIONS=detect_leaks=0 POCL_CACHE_DIR=$PWD OCL_ICD_VENDORS=$PWD ./failures");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "CL_DEVICE_TYPE_CPU");
    assert_contains(result.out, "bad source: CL_BUILD_PROGRAM_FAILURE, build\n"
                                "good source: CL_SUCCESS, success\n"
                                "kernel name: CL_INVALID_KERNEL_NAME, not-found\n"
                                "argument index: CL_INVALID_ARG_INDEX, invalid-argument\n"
                                "unset argument: CL_INVALID_KERNEL_ARGS, invalid-");
    assert_contains(result.err, "clCreateBuffer(context, 0, 0, NULL, &status), status failed: "
                                "CL_INVALID_BUFFER_SIZE (-61): ");
}
END_TEST

START_TEST(a_loader_with_no_platform_gives_minus_1001)
{
    build_opencl_program();
    ck_assert_str_eq(
        must_run("mkdir none && ASAN_OPTIONS=detect_leaks=0 OCL_ICD_VENDORS=$PWD/none ./failures"),
        "platform: CL_PLATFORM_NOT_FOUND_KHR, installation\n");
}
END_TEST

START_TEST(exact_matches_agree_with_hips_own_mapping)
{
    const gpuenum_type *const types[] = {GPUENUM(CUresult), GPUENUM(cudaError_t),
                                         GPUENUM(hipError_t)};
    g_autoptr(GPtrArray) rows = read_rows("tests/data/hip-mapping.tsv");
    unsigned agreed = 0;
    for (unsigned i = 0; i < rows->len * 9; i++) {
        char **row = rows->pdata[i / 9];
        const gpuenum_type *from = types[i / 3 % 3];
        const gpuenum_type *to = types[i % 3];
        int64_t status = 0, theirs = 0, ours = 0;
        if (!gpuenum_parse(from, row[0], &status) || !gpuenum_parse(to, row[1], &theirs) ||
            gpuenum_translate(from, status, to, &ours) != GPUENUM_MATCH_EXACT)
            continue;
        ck_assert_msg(ours == theirs, "%s is %s, not %s", row[0], row[1], gpuenum_name(to, ours));
        agreed++;
    }
    ck_assert_uint_gt(agreed, 180);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, every_name_that_nvidias_driver_gave_matches);
    tcase_add_test(tests, stickiness_matches_the_faults_that_were_measured);
    tcase_add_test(tests, the_pinned_cuda_runtime_agrees_on_every_code);
    tcase_add_test(tests, failures_provoked_in_pocl_get_their_names);
    tcase_add_test(tests, a_loader_with_no_platform_gives_minus_1001);
    tcase_add_test(tests, exact_matches_agree_with_hips_own_mapping);
    return result;
}
