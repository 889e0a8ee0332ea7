/* Ties the enums of nvvm to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_nvvm
#define GPUENUM_HPP_FOR_nvvm

#include "gpuenum.hpp"

#include "nvvm_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_nvvmResult
GPUENUM_PROBE_(in_nvvmResult_NVVM_ERROR_CANCELLED)
#ifndef NVVM_ERROR_CANCELLED
GPUENUM_PROBE_FINDS_(in_nvvmResult_NVVM_ERROR_CANCELLED, NVVM_ERROR_CANCELLED)
#endif
GPUENUM_PROBE_(in_nvvmResult_NVVM_ERROR_COMPILATION)
#ifndef NVVM_ERROR_COMPILATION
GPUENUM_PROBE_FINDS_(in_nvvmResult_NVVM_ERROR_COMPILATION, NVVM_ERROR_COMPILATION)
#endif
#if !defined(NVVM_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_nvvmResult, NVVM_SUCCESS, NVVM_SUCCESS,
    !GPUENUM_HAS_(in_nvvmResult_NVVM_ERROR_CANCELLED, 10) && GPUENUM_HAS_(in_nvvmResult_NVVM_ERROR_COMPILATION, 9) ? GPUENUM_AT_(gpuenum_table_nvvmResult_until_12_6_85) :
    GPUENUM_AT_(gpuenum_table_nvvmResult))
#endif
#endif

}
}

#endif
