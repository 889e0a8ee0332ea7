/* Ties the enums of nvshmem to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_nvshmem
#define GPUENUM_HPP_FOR_nvshmem

#include "gpuenum.hpp"

#include "nvshmem_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_nvshmemx_status
#if !defined(NVSHMEMX_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_nvshmemx_status, NVSHMEMX_SUCCESS, NVSHMEMX_SUCCESS,
    GPUENUM_AT_(gpuenum_table_nvshmemx_status))
#endif
#endif

}
}

#endif
