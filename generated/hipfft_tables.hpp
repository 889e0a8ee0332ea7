/* Ties the enums of hipfft to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hipfft
#define GPUENUM_HPP_FOR_hipfft

#include "gpuenum.hpp"

#include "hipfft_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hipfftLibraryPropertyType
#if !defined(HIPFFT_MAJOR_VERSION)
GPUENUM_BIND_BY_(second_tag, is_hipfftLibraryPropertyType, HIPFFT_MAJOR_VERSION, HIPFFT_MAJOR_VERSION,
    GPUENUM_AT_(gpuenum_table_hipfftLibraryPropertyType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftResult
#if !defined(HIPFFT_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hipfftResult, HIPFFT_SUCCESS, HIPFFT_SUCCESS,
    GPUENUM_AT_(gpuenum_table_hipfftResult))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftType
#if !defined(HIPFFT_C2C)
GPUENUM_BIND_BY_(second_tag, is_hipfftType, HIPFFT_C2C, HIPFFT_C2C,
    GPUENUM_AT_(gpuenum_table_hipfftType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtCallbackType
#if !defined(HIPFFT_CB_LD_COMPLEX)
GPUENUM_BIND_BY_(second_tag, is_hipfftXtCallbackType, HIPFFT_CB_LD_COMPLEX, HIPFFT_CB_LD_COMPLEX,
    GPUENUM_AT_(gpuenum_table_hipfftXtCallbackType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtCopyType
#if !defined(HIPFFT_COPY_HOST_TO_DEVICE)
GPUENUM_BIND_BY_(second_tag, is_hipfftXtCopyType, HIPFFT_COPY_HOST_TO_DEVICE, HIPFFT_COPY_HOST_TO_DEVICE,
    GPUENUM_AT_(gpuenum_table_hipfftXtCopyType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtSubFormat
#if !defined(HIPFFT_XT_FORMAT_INPUT)
GPUENUM_BIND_BY_(second_tag, is_hipfftXtSubFormat, HIPFFT_XT_FORMAT_INPUT, HIPFFT_XT_FORMAT_INPUT,
    GPUENUM_AT_(gpuenum_table_hipfftXtSubFormat))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiplibFormat
#if !defined(HIPLIB_FORMAT_HIPFFT)
GPUENUM_BIND_BY_(second_tag, is_hiplibFormat, HIPLIB_FORMAT_HIPFFT, HIPLIB_FORMAT_HIPFFT,
    GPUENUM_AT_(gpuenum_table_hiplibFormat))
#endif
#endif

}
}

#endif
