/* The constants in the vendors' headers that a simple generator gets wrong.
 * The vendors' text may not be committed, so docs are only counted and compared with each other. */
#include "support.h"

/* Defines jq functions for a dump. `is` gives "type kind value role" for each use of a name. */
#define FUNCTIONS                                                                               \
    "def named(n): .types[] as $t | $t.constants[] | select(.name == n) | .t = $t;"             \
    "def doc(n): [named(n)] | if length == 0 then error(\"no \" + n) else .[0].doc end;"        \
    "def is(n; what): [named(n) | \"\\(.t.name) \\(.t.kind) \\(.value) \\(.role)\"] == [what];" \
    "def role(n; what): [named(n).role] == [what];"                                             \
    "def kind(n; what): [.types[] | select(.name == n).kind] == [what];"                        \
    "def own(a; b): doc(a) != null and doc(b) != null and doc(a) != doc(b);"

/* clang-format off */
static const struct {
    const char *api;
    const char *facts[16];
} sdks[] = {
    {"cuda",
     {"is(\"CU_SHAREDMEM_CARVEOUT_DEFAULT\"; \"CUshared_carveout enum -1 value\")",
      "kind(\"CUresult\"; \"status\")",
      "doc(\"CU_FUNC_ATTRIBUTE_MAX\") == null",
      "own(\"CU_TARGET_COMPUTE_90\"; \"CU_TARGET_COMPUTE_90A\")",
      "role(\"CU_CTX_LMEM_RESIZE_TO_MAX\"; \"value\")",
      "role(\"CU_ATOMIC_OPERATION_INTEGER_MAX\"; \"value\")",
      "role(\"CU_JIT_NUM_OPTIONS\"; \"marker\")",
      "kind(\"CUgraphicsMapResourceFlags\"; \"enum\")",
      "kind(\"CUstreamWaitValue_flags\"; \"flags\")",
      "is(\"CU_CTX_SCHED_MASK\"; \"CUctx_flags flags 7 mask\")",
      "is(\"CU_CTX_BLOCKING_SYNC\"; \"CUctx_flags flags 4 alias\")",
      "role(\"CU_COREDUMP_LIGHTWEIGHT_FLAGS\"; \"value\")",
      "is(\"CU_MEMHOSTALLOC_PORTABLE\"; \"CUmemHostAlloc_flags flags 1 value\")"}},
    {"cudart",
     {"own(\"cudaHostAllocPortable\"; \"cudaHostAllocMapped\")",
      "role(\"cudaDevAttrMultiProcessorCount\"; \"value\")",
      "is(\"cudaEventDefault\"; \"cudaEventFlags flags 0 value\")",
      "is(\"cudaEventRecordDefault\"; \"cudaEventRecordFlags flags 0 value\")",
      "is(\"cudaEventWaitDefault\"; \"cudaEventWaitFlags flags 0 value\")"}},
    {"hip",
     {"doc(\"hipMemAllocationTypeMax\") == null",
      "own(\"hipGraphInstantiateFlagUpload\"; \"hipGraphInstantiateFlagDeviceLaunch\")",
      "own(\"hipStreamDefault\"; \"hipStreamNonBlocking\")",
      "named(\"hipErrorMemoryAllocation\") | .deprecated and .role == \"alias\"",
      "doc(\"hipErrorNotReady\") | length > 100 and (test(\"[/<\\n]\") | not)",
      "role(\"hipDeviceAttributeEccEnabled\"; \"value\")",
      "role(\"hipDeviceAttributeCudaCompatibleBegin\"; \"marker\")",
      "role(\"hipDeviceAttributeUnused1\"; \"marker\")",
      "role(\"hipErrorTbd\"; \"marker\")",
      "role(\"hipJitNumLegacyInputTypes\"; \"marker\")",
      "kind(\"hipLaunchAttributeID\"; \"enum\")",
      "named(\"HIP_SUCCESS\").t.kind == \"enum\"",
      "kind(\"hipMemcpyFlags\"; \"flags\")",
      "role(\"hipExtLimitScratchMax\"; \"value\")"}},
    {"opencl",
     {"[named(\"CL_SUCCESS\").t.constants[].value] | length == 109 and (unique | length) == 105",
      "is(\"CL_PLATFORM_NOT_FOUND_KHR\"; \"cl_status status -1001 value\")",
      "is(\"CL_BUILD_ERROR\"; \"cl_build_status enum -2 value\")",
      "is(\"CL_INVALID_GRALLOC_OBJECT_IMG\"; \"cl_status status 16597 value\")",
      "is(\"CL_INVALID_DX9_MEDIA_ADAPTER_KHR\"; \"cl_status status -1010 value\")",
      "is(\"CL_INVALID_DX9_DEVICE_INTEL\"; \"cl_status status -1010 alias\")",
      "is(\"CL_INVALID_D3D11_DEVICE_KHR\"; \"cl_status status -1006 value\")",
      "is(\"CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL\"; \"cl_status status -1098 value\")",
      "is(\"CL_COMPLETE\"; \"cl_command_execution_status enum 0 value\")",
      "[named(\"CL_MEM_READ_WRITE\").t.name] == [\"cl_mem_flags\", \"cl_svm_mem_flags\"]",
      "kind(\"cl_mem_flags\"; \"flags\")",
      "named(\"CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM\").value == \"18446744073709551615\"",
      "all(named(\"CL_DEVICE_TYPE\").t.constants[]; .name | startswith(\"CL_ME_\") | not)"}},
    {"cublas", {"role(\"CUBLAS_GEMM_DEFAULT\"; \"value\")", "role(\"CUBLAS_GEMM_DFALT\"; \"alias\")"}},
    {"cudss",
     {"is(\"CUDSS_CONFIG_IR_TOL\"; \"cudssConfigParam_t enum 6 value\")",
      "is(\"CUDSS_R_64F_MP2\"; \"cudssDataType_t enum 62 value\")"}},
    {"nvml",
     {"named(\"NVML_CLOCK_LIMIT_ID_RANGE_START\").value == \"4294967040\"",
      "role(\"NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT\"; \"value\")"}},
};
/* clang-format on */

START_TEST(the_known_traps_come_out_right)
{
    const char *api = sdks[_i].api;
    must_run("\"$GEN\" dump %s %s >dump.json", api, include_options(api));
    for (const char *const *fact = sdks[_i].facts; *fact; fact++) {
        write_file("fact.jq", keep(g_strconcat(FUNCTIONS, *fact, NULL)));
        const Result result = run("jq -f fact.jq dump.json");
        ck_assert_msg(g_str_equal(result.out, "true\n"), "%s: not true: %s\n%s", api, *fact,
                      result.err);
    }
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, the_known_traps_come_out_right, sdks);
    return result;
}
