/* Ties the enums of cufft to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_cufft
#define GPUENUM_HPP_FOR_cufft

#include "gpuenum.hpp"

#include "cufft_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_cudaLibXtCopyType
#if !defined(LIB_XT_COPY_HOST_TO_DEVICE)
GPUENUM_BIND_BY_(second_tag, is_cudaLibXtCopyType, LIB_XT_COPY_HOST_TO_DEVICE, LIB_XT_COPY_HOST_TO_DEVICE,
    GPUENUM_AT_(gpuenum_table_cudaLibXtCopyType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftCompatibility
#if !defined(CUFFT_COMPATIBILITY_FFTW_PADDING)
GPUENUM_BIND_BY_(second_tag, is_cufftCompatibility, CUFFT_COMPATIBILITY_FFTW_PADDING, CUFFT_COMPATIBILITY_FFTW_PADDING,
    GPUENUM_AT_(gpuenum_table_cufftCompatibility))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftProperty
GPUENUM_PROBE_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS)
#ifndef NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS
GPUENUM_PROBE_FINDS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS)
#endif
GPUENUM_PROBE_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT)
#ifndef NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT
GPUENUM_PROBE_FINDS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT)
#endif
GPUENUM_PROBE_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY)
#ifndef NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY
GPUENUM_PROBE_FINDS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY, NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY)
#endif
#if !defined(NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT)
GPUENUM_BIND_BY_(second_tag, is_cufftProperty, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT,
    !GPUENUM_HAS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, 2) && GPUENUM_HAS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, 1) ? GPUENUM_AT_(gpuenum_table_cufftProperty_until_11_2_1) :
    !GPUENUM_HAS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY, 3) && GPUENUM_HAS_(in_cufftProperty_NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, 2) ? GPUENUM_AT_(gpuenum_table_cufftProperty_until_12_3_0) :
    GPUENUM_AT_(gpuenum_table_cufftProperty))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftResult
GPUENUM_PROBE_(in_cufftResult_CUFFT_INCOMPLETE_PARAMETER_LIST)
#ifndef CUFFT_INCOMPLETE_PARAMETER_LIST
GPUENUM_PROBE_FINDS_(in_cufftResult_CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_INCOMPLETE_PARAMETER_LIST)
#endif
#if !defined(CUFFT_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_cufftResult, CUFFT_SUCCESS, CUFFT_SUCCESS,
    GPUENUM_HAS_(in_cufftResult_CUFFT_INCOMPLETE_PARAMETER_LIST, 10) ? GPUENUM_AT_(gpuenum_table_cufftResult_until_11_4_1) :
    GPUENUM_AT_(gpuenum_table_cufftResult))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftType
#if !defined(CUFFT_C2C)
GPUENUM_BIND_BY_(second_tag, is_cufftType, CUFFT_C2C, CUFFT_C2C,
    GPUENUM_AT_(gpuenum_table_cufftType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtCallbackType
#if !defined(CUFFT_CB_LD_COMPLEX)
GPUENUM_BIND_BY_(second_tag, is_cufftXtCallbackType, CUFFT_CB_LD_COMPLEX, CUFFT_CB_LD_COMPLEX,
    GPUENUM_AT_(gpuenum_table_cufftXtCallbackType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtCopyType
#if !defined(CUFFT_COPY_HOST_TO_DEVICE)
GPUENUM_BIND_BY_(second_tag, is_cufftXtCopyType, CUFFT_COPY_HOST_TO_DEVICE, CUFFT_COPY_HOST_TO_DEVICE,
    GPUENUM_AT_(gpuenum_table_cufftXtCopyType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtQueryType
#if !defined(CUFFT_QUERY_1D_FACTORS)
GPUENUM_BIND_BY_(second_tag, is_cufftXtQueryType, CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_1D_FACTORS,
    GPUENUM_AT_(gpuenum_table_cufftXtQueryType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtSubFormat
#if !defined(CUFFT_XT_FORMAT_INPUT)
GPUENUM_BIND_BY_(second_tag, is_cufftXtSubFormat, CUFFT_XT_FORMAT_INPUT, CUFFT_XT_FORMAT_INPUT,
    GPUENUM_AT_(gpuenum_table_cufftXtSubFormat))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtWorkAreaPolicy
#if !defined(CUFFT_WORKAREA_MINIMAL)
GPUENUM_BIND_BY_(second_tag, is_cufftXtWorkAreaPolicy, CUFFT_WORKAREA_MINIMAL, CUFFT_WORKAREA_MINIMAL,
    GPUENUM_AT_(gpuenum_table_cufftXtWorkAreaPolicy))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_libFormat
#if !defined(LIB_FORMAT_CUFFT)
GPUENUM_BIND_BY_(second_tag, is_libFormat, LIB_FORMAT_CUFFT, LIB_FORMAT_CUFFT,
    GPUENUM_AT_(gpuenum_table_libFormat))
#endif
#endif

}
}

#endif
