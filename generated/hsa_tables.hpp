/* Ties the enums of hsa to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hsa
#define GPUENUM_HPP_FOR_hsa

#include "gpuenum.hpp"

#include "hsa_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hsa_status_t
#if !defined(HSA_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hsa_status_t, HSA_STATUS_SUCCESS, HSA_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_hsa_status_t))
#endif
#endif

}
}

#endif
