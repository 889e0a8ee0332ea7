/* Uses every public name of gpuenum.h and gpuenum_check.h, as a program written for release 1.0
 * would. Add to it, but do not change it to suit the library: that would hide a break. */
#ifdef QUIET
#define GPUENUM_SILENT
#else
#define GPUENUM_LOGGER remember
#define GPUENUM_CONTEXT &last
#endif

#include <gpuenum.h>
#include <gpuenum_check.h>

#include "expect.h"

/* A changed signature is an error here, even where a call would still compile. */
static const struct {
    const char *(*name)(const gpuenum_type *, int64_t);
    bool (*find)(const gpuenum_type *, int64_t, gpuenum_constant *);
    size_t (*format)(char *, size_t, const gpuenum_type *, int64_t);
    bool (*parse)(const gpuenum_type *, const char *, int64_t *);
    const char *(*doc)(const gpuenum_type *, int64_t);
    const char *(*api_at)(size_t);
    const gpuenum_type *(*type_at)(const char *, size_t);
    bool (*constant_at)(const gpuenum_type *, size_t, gpuenum_constant *);
    const char *(*api_sdk)(const char *);
    const gpuenum_type *(*type_named)(const char *);
    const char *(*type_name)(const gpuenum_type *);
    const char *(*type_api)(const gpuenum_type *);
    gpuenum_kind (*type_kind)(const gpuenum_type *);
    const char *(*summary)(const gpuenum_type *, int64_t);
    const char *(*hint)(const gpuenum_type *, int64_t);
    gpuenum_category (*category_of)(const gpuenum_type *, int64_t);
    const char *(*category_name)(gpuenum_category);
    bool (*is_sticky)(const gpuenum_type *, int64_t);
    gpuenum_match (*translate)(const gpuenum_type *, int64_t, const gpuenum_type *, int64_t *);
} call = {gpuenum_name,          gpuenum_find,       gpuenum_format,    gpuenum_parse,
          gpuenum_doc,           gpuenum_api_at,     gpuenum_type_at,   gpuenum_constant_at,
          gpuenum_api_sdk,       gpuenum_type_named, gpuenum_type_name, gpuenum_type_api,
          gpuenum_type_kind,     gpuenum_summary,    gpuenum_hint,      gpuenum_category_of,
          gpuenum_category_name, gpuenum_is_sticky,  gpuenum_translate};

static const gpuenum_type *const status_type = GPUENUM(cl_status);

static void use_constants(void)
{
    char text[64];
    int64_t value = 0;
    gpuenum_constant constant;
    EXPECT(same(call.name(status_type, -30), "CL_INVALID_VALUE"));
    EXPECT(call.find(status_type, -30, &constant) && constant.value == -30);
    EXPECT(same(constant.name, "CL_INVALID_VALUE") && constant.role == GPUENUM_ROLE_VALUE);
    EXPECT(!constant.deprecated && !constant.retired);
    EXPECT(call.format(text, sizeof text, GPUENUM(cl_mem_flags), 0x21) == strlen(text));
    EXPECT(same(text, "CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR"));
    EXPECT(call.parse(GPUENUM(cl_mem_flags), text, &value) && value == 0x21);
    EXPECT(call.doc(status_type, -7777) == NULL);
}

static void use_iteration(void)
{
    gpuenum_constant constant;
    EXPECT(call.api_sdk(call.api_at(0)) != NULL);
    EXPECT(same(call.type_api(call.type_at("hip", 0)), "hip"));
    EXPECT(call.constant_at(GPUENUM(CUresult), 0, &constant) && constant.value == 0);
    EXPECT(call.type_named("cl_status") == status_type);
    EXPECT(same(gpuenum_name(gpuenum_for_release(GPUENUM(hipMemoryType), "5.7"), 1),
                "hipMemoryTypeDevice"));
    EXPECT(same(call.type_name(status_type), "cl_status"));
    EXPECT(call.type_kind(status_type) == GPUENUM_KIND_STATUS);
}

static void use_statuses(void)
{
    int64_t code = 0;
    EXPECT(call.summary(GPUENUM(CUresult), 700) && call.hint(GPUENUM(CUresult), 700));
    EXPECT(same(call.category_name(call.category_of(GPUENUM(CUresult), 2)), "out-of-memory"));
    EXPECT(call.is_sticky(GPUENUM(cudaError_t), 700));
    EXPECT(call.translate(GPUENUM(CUresult), 1, status_type, &code) == GPUENUM_MATCH_EXACT);
    EXPECT(code == -30);
}

static void use_drop_ins(void)
{
    static const struct {
        const char *(*name)(int);
        const char *success;
    } apis[] = {
        {gpuenum_cuda_name, "CUDA_SUCCESS"},
        {gpuenum_cudart_name, "cudaSuccess"},
        {gpuenum_hip_name, "hipSuccess"},
        {gpuenum_opencl_name, "CL_SUCCESS"},
        {gpuenum_cublas_name, "CUBLAS_STATUS_SUCCESS"},
        {gpuenum_cudnn_name, "CUDNN_STATUS_SUCCESS"},
        {gpuenum_cufft_name, "CUFFT_SUCCESS"},
        {gpuenum_curand_name, "CURAND_STATUS_SUCCESS"},
        {gpuenum_cusolver_name, "CUSOLVER_STATUS_SUCCESS"},
        {gpuenum_cusparse_name, "CUSPARSE_STATUS_SUCCESS"},
        {gpuenum_hiprtc_name, "HIPRTC_SUCCESS"},
        {gpuenum_nvml_name, "NVML_SUCCESS"},
        {gpuenum_nvrtc_name, "NVRTC_SUCCESS"},
        {gpuenum_rocblas_name, "rocblas_status_success"},
        {gpuenum_rocsparse_name, "rocsparse_status_success"},
        {gpuenum_nccl_name, "ncclSuccess"},
        {gpuenum_npp_name, "NPP_SUCCESS"},
        {gpuenum_nvjpeg_name, "NVJPEG_STATUS_SUCCESS"},
        {gpuenum_cudss_name, "CUDSS_STATUS_SUCCESS"},
        {gpuenum_cufile_name, "CU_FILE_SUCCESS"},
        {gpuenum_cupti_name, "CUPTI_SUCCESS"},
        {gpuenum_nvenc_name, "NV_ENC_SUCCESS"},
        {gpuenum_hipblas_name, "HIPBLAS_STATUS_SUCCESS"},
        {gpuenum_hipfft_name, "HIPFFT_SUCCESS"},
        {gpuenum_hiprand_name, "HIPRAND_STATUS_SUCCESS"},
        {gpuenum_hipsolver_name, "HIPSOLVER_STATUS_SUCCESS"},
        {gpuenum_hipsparse_name, "HIPSPARSE_STATUS_SUCCESS"},
        {gpuenum_miopen_name, "miopenStatusSuccess"},
        {gpuenum_hsa_name, "HSA_STATUS_SUCCESS"},
        {gpuenum_levelzero_name, "ZE_RESULT_SUCCESS"},
        {gpuenum_vulkan_name, "VK_SUCCESS"},
        {gpuenum_xid_name, "XID_NONE"},
        {gpuenum_amdsmi_name, "AMDSMI_STATUS_SUCCESS"},
        {gpuenum_cutensor_name, "CUTENSOR_STATUS_SUCCESS"},
        {gpuenum_nvjitlink_name, "NVJITLINK_SUCCESS"},
        {gpuenum_nvshmem_name, "NVSHMEMX_SUCCESS"},
        {gpuenum_nvstatus_name, "NV_OK"},
        {gpuenum_nvvm_name, "NVVM_SUCCESS"},
        {gpuenum_optix_name, "OPTIX_SUCCESS"},
        {gpuenum_ur_name, "UR_RESULT_SUCCESS"},
    };
    for (size_t i = 0; i < sizeof apis / sizeof *apis; i++)
        EXPECT(same(apis[i].name(0), apis[i].success));
}

/* Compiled programs hold these numbers and offsets. */
static void use_binary_interface(void)
{
    static const gpuenum_kind kinds[] = {GPUENUM_KIND_ENUM, GPUENUM_KIND_FLAGS,
                                         GPUENUM_KIND_STATUS};
    static const gpuenum_role roles[] = {GPUENUM_ROLE_VALUE, GPUENUM_ROLE_ALIAS, GPUENUM_ROLE_MASK,
                                         GPUENUM_ROLE_MARKER};
    static const gpuenum_match matches[] = {GPUENUM_MATCH_NONE, GPUENUM_MATCH_NEAREST,
                                            GPUENUM_MATCH_EXACT};
    static const gpuenum_category categories[] = {GPUENUM_CATEGORY_UNKNOWN,
                                                  GPUENUM_CATEGORY_SUCCESS,
                                                  GPUENUM_CATEGORY_NOT_READY,
                                                  GPUENUM_CATEGORY_INVALID_ARGUMENT,
                                                  GPUENUM_CATEGORY_INVALID_POINTER,
                                                  GPUENUM_CATEGORY_INVALID_HANDLE,
                                                  GPUENUM_CATEGORY_INVALID_STATE,
                                                  GPUENUM_CATEGORY_OUT_OF_MEMORY,
                                                  GPUENUM_CATEGORY_OUT_OF_RESOURCES,
                                                  GPUENUM_CATEGORY_NO_DEVICE,
                                                  GPUENUM_CATEGORY_INSTALLATION,
                                                  GPUENUM_CATEGORY_UNSUPPORTED,
                                                  GPUENUM_CATEGORY_BUILD,
                                                  GPUENUM_CATEGORY_DEVICE_FAULT,
                                                  GPUENUM_CATEGORY_NOT_FOUND,
                                                  GPUENUM_CATEGORY_NOT_PERMITTED,
                                                  GPUENUM_CATEGORY_TIMEOUT,
                                                  GPUENUM_CATEGORY_SYSTEM,
                                                  GPUENUM_CATEGORY_INTERNAL,
                                                  GPUENUM_CATEGORY_INFORMATION};
#define EXPECT_COUNTING_UP(list)                            \
    for (size_t i = 0; i < sizeof list / sizeof *list; i++) \
    EXPECT((size_t)list[i] == i)
    EXPECT_COUNTING_UP(kinds);
    EXPECT_COUNTING_UP(roles);
    EXPECT_COUNTING_UP(matches);
    EXPECT_COUNTING_UP(categories);

    typedef struct {
        const char *name;
        int64_t value;
        int role;
        bool deprecated, retired;
    } released;
#define SAME_PLACE(member) (offsetof(gpuenum_constant, member) == offsetof(released, member))
    EXPECT(sizeof(gpuenum_constant) == sizeof(released) && SAME_PLACE(name) && SAME_PLACE(value));
    EXPECT(SAME_PLACE(role) && SAME_PLACE(deprecated) && SAME_PLACE(retired));
    EXPECT(strncmp(GPUENUM_VERSION, "1.", 2) == 0);
}

#ifndef QUIET
static gpuenum_report last;

static void remember(void *context, const gpuenum_report *report)
{
    EXPECT(report->doc != NULL);
    *(gpuenum_report *)context = *report;
}
#endif

static int gives(int status)
{
    return status;
}

static void use_checks(void)
{
    int status = 0;
    int actions = 0;
    GPUENUM_TRY(cl_status, status, actions++, gives(-5));
    GPUENUM_TRY_EXCEPT(cl_status, (-1, -2), status, actions++, gives(-2));
    EXPECT(actions == 1 && status == -2);
    status = GPUENUM_CHECK(cl_status, gives(-30));
    EXPECT(status == -30);
    status = GPUENUM_CHECK_EXCEPT(cl_status, (-1), gives(-1));
    EXPECT(status == -1);
#ifndef QUIET
    EXPECT(same(last.file, __FILE__) && last.line > 0 && same(last.call, "gives(-30)"));
    EXPECT(last.type == status_type && last.status == -30);
    EXPECT(same(last.name, "CL_INVALID_VALUE") && *last.summary);
#endif
    GPUENUM_TRY_AS(cl_status, "first", status, actions++, gives(-5));
    GPUENUM_TRY_EXCEPT_AS(cl_status, "second", (-2), status, actions++, gives(-2));
    EXPECT(actions == 2 && status == -2);
    status = GPUENUM_CHECK_AS(cl_status, "third", gives(-30));
    status += GPUENUM_CHECK_EXCEPT_AS(cl_status, "fourth", (-1), gives(-1));
    EXPECT(status == -31);
#ifndef QUIET
    EXPECT(same(last.call, "third"));
#endif
}

int main(void)
{
    use_constants();
    use_iteration();
    use_statuses();
    use_drop_ins();
    use_binary_interface();
    use_checks();
    return verdict();
}
