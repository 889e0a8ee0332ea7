/* Ties the enums of levelzero to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_levelzero
#define GPUENUM_HPP_FOR_levelzero

#include "gpuenum.hpp"

#include "levelzero_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_ze_result_t
GPUENUM_PROBE_(in_ze_result_t_ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE)
#ifndef ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE
GPUENUM_PROBE_FINDS_(in_ze_result_t_ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE, ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE)
#endif
GPUENUM_PROBE_(in_ze_result_t_ZE_RESULT_ERROR_UNKNOWN)
#ifndef ZE_RESULT_ERROR_UNKNOWN
GPUENUM_PROBE_FINDS_(in_ze_result_t_ZE_RESULT_ERROR_UNKNOWN, ZE_RESULT_ERROR_UNKNOWN)
#endif
GPUENUM_PROBE_(in_ze_result_t_ZE_RESULT_EXT_RTAS_BUILD_RETRY)
#ifndef ZE_RESULT_EXT_RTAS_BUILD_RETRY
GPUENUM_PROBE_FINDS_(in_ze_result_t_ZE_RESULT_EXT_RTAS_BUILD_RETRY, ZE_RESULT_EXT_RTAS_BUILD_RETRY)
#endif
GPUENUM_PROBE_(in_ze_result_t_ZE_RESULT_EXP_RTAS_BUILD_DEFERRED)
#ifndef ZE_RESULT_EXP_RTAS_BUILD_DEFERRED
GPUENUM_PROBE_FINDS_(in_ze_result_t_ZE_RESULT_EXP_RTAS_BUILD_DEFERRED, ZE_RESULT_EXP_RTAS_BUILD_DEFERRED)
#endif
#if !defined(ZE_RESULT_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_ze_result_t, ZE_RESULT_SUCCESS, ZE_RESULT_SUCCESS,
    !GPUENUM_HAS_(in_ze_result_t_ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE, 2013265948) && GPUENUM_HAS_(in_ze_result_t_ZE_RESULT_ERROR_UNKNOWN, 2147483646) ? GPUENUM_AT_(gpuenum_table_ze_result_t_until_1_8_12) :
    !GPUENUM_HAS_(in_ze_result_t_ZE_RESULT_EXT_RTAS_BUILD_RETRY, 2013265949) && GPUENUM_HAS_(in_ze_result_t_ZE_RESULT_EXP_RTAS_BUILD_DEFERRED, 2146435078) ? GPUENUM_AT_(gpuenum_table_ze_result_t_until_1_20_6) :
    GPUENUM_AT_(gpuenum_table_ze_result_t))
#endif
#endif

}
}

#endif
