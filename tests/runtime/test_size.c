/* A program pays only for what it calls, and the library has no state, heap or relocations. */
#include "support.h"

/* clang-format off */
static const struct {
    const char *call;
    const char *has;
    const char *lacks; /* grep patterns */
} uses[] = {
    {"gpuenum_cuda_name(n)", "CUDA_ERROR_ILLEGAL_ADDRESS", "CU_JIT_ cudaError CL_ hipError CUBLAS kernel"},
    {"gpuenum_name(GPUENUM(cl_mem_flags), n)", "CL_MEM_READ_ONLY", "CL_DEVICE_ CL_INVALID CUDA_ kernel"},
    {"gpuenum_summary(GPUENUM(CUresult), n)", "A.kernel.read", "compute-sanitizer CL_INVALID CUBLAS cuDNN NVML refinement"},
    {"gpuenum_hint(GPUENUM(CUresult), n)", "compute-sanitizer", "A.kernel.read.or.wrote.memory.that CUBLAS_STATUS refinement"},
    {"gpuenum_category_name(gpuenum_category_of(GPUENUM(hipError_t), n))", "out-of-memory", "kernel CUDA_"},
};
/* clang-format on */

START_TEST(a_call_links_only_what_it_needs)
{
    write_file("use.c",
               keep(g_strdup_printf("#include <gpuenum.h>\n#include <stdio.h>\n"
                                    "int main(int n, char **v) { (void)v; return puts(%s); }\n",
                                    uses[_i].call)));
    must_run("$CC use.c \"$LIB\" -Wl,--gc-sections -s -o use && grep -q '%s' use", uses[_i].has);
    ck_assert_str_eq(
        must_run("for p in %s; do if grep -q $p use; then echo $p; fi; done", uses[_i].lacks), "");
}
END_TEST

START_TEST(a_drop_in_function_is_small_even_without_gc_sections)
{
    write_file("use.c", "#include <gpuenum.h>\nint main(int n, char **v) { (void)v; return "
                        "*gpuenum_cuda_name(n); }\n");
    must_run("$CC use.c \"$LIB\" -s -o use && grep -q CUDA_SUCCESS use && ! grep -q -e CU_JIT_ -e "
             "cudaError use");
}
END_TEST

static const char *const compilers[] = {"gcc", "clang"};

START_TEST(the_library_has_no_writable_data_start_up_code_or_relocated_tables)
{
    must_run("make -s -C \"$ROOT\" BUILD=\"$PWD/b\" CC=%s \"$PWD/b/libgpuenum.a\"", compilers[_i]);
    /* An older release's differences point to their table, and are read-only once relocated. */
    const char *sections = must_run("size -A b/libgpuenum.a | awk '$2 > 0 { print $1 }' | "
                                    "grep -v '^.data.rel.ro.*gpuenum_table_.*_until_'");
    assert_contains(sections, ".rodata.gpuenum_table_CUresult\n");
    ck_assert_msg(!g_regex_match_simple("^\\.(data|bss|tbss|tdata|init|ctors)", sections,
                                        G_REGEX_MULTILINE, 0),
                  "%s", sections);
    assert_lacks(must_run("readelf -rW b/libgpuenum.a | grep '^Relocation section'"),
                 "rodata.gpuenum_table");
}
END_TEST

START_TEST(the_library_calls_only_signal_safe_string_functions)
{
    ck_assert_str_eq(must_run("nm -u \"$LIB\" | awk 'NF == 2 && $2 !~ "
                              "/^(gpuenum_|_|(mem|str)(chr|n?cmp|len|cpy|set|cspn)$)/'"),
                     "");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, a_call_links_only_what_it_needs, uses);
    ADD_CASES(tests, the_library_has_no_writable_data_start_up_code_or_relocated_tables, compilers);
    tcase_add_test(tests, a_drop_in_function_is_small_even_without_gc_sections);
    tcase_add_test(tests, the_library_calls_only_signal_safe_string_functions);
    return result;
}
