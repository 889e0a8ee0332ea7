/* Ties the enums of cufile to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_cufile
#define GPUENUM_HPP_FOR_cufile

#include "gpuenum.hpp"

#include "cufile_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_CUfileOpError
GPUENUM_PROBE_(in_CUfileOpError_CU_FILE_ASYNC_NOT_SUPPORTED)
#ifndef CU_FILE_ASYNC_NOT_SUPPORTED
GPUENUM_PROBE_FINDS_(in_CUfileOpError_CU_FILE_ASYNC_NOT_SUPPORTED, CU_FILE_ASYNC_NOT_SUPPORTED)
#endif
GPUENUM_PROBE_(in_CUfileOpError_CU_FILE_BATCH_FULL)
#ifndef CU_FILE_BATCH_FULL
GPUENUM_PROBE_FINDS_(in_CUfileOpError_CU_FILE_BATCH_FULL, CU_FILE_BATCH_FULL)
#endif
GPUENUM_PROBE_(in_CUfileOpError_CU_FILE_INTERNAL_BATCH_SETUP_ERROR)
#ifndef CU_FILE_INTERNAL_BATCH_SETUP_ERROR
GPUENUM_PROBE_FINDS_(in_CUfileOpError_CU_FILE_INTERNAL_BATCH_SETUP_ERROR, CU_FILE_INTERNAL_BATCH_SETUP_ERROR)
#endif
#if !defined(CU_FILE_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_CUfileOpError, CU_FILE_SUCCESS, CU_FILE_SUCCESS,
    !GPUENUM_HAS_(in_CUfileOpError_CU_FILE_ASYNC_NOT_SUPPORTED, 5038) && GPUENUM_HAS_(in_CUfileOpError_CU_FILE_BATCH_FULL, 5037) ? GPUENUM_AT_(gpuenum_table_CUfileOpError_until_1_6) :
    !GPUENUM_HAS_(in_CUfileOpError_CU_FILE_INTERNAL_BATCH_SETUP_ERROR, 5039) && GPUENUM_HAS_(in_CUfileOpError_CU_FILE_ASYNC_NOT_SUPPORTED, 5038) ? GPUENUM_AT_(gpuenum_table_CUfileOpError_until_1_14) :
    GPUENUM_AT_(gpuenum_table_CUfileOpError))
#endif
#endif

}
}

#endif
