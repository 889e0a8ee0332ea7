/* Ties the enums of cutensor to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_cutensor
#define GPUENUM_HPP_FOR_cutensor

#include "gpuenum.hpp"

#include "cutensor_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_cutensorStatus_t
#if !defined(CUTENSOR_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_cutensorStatus_t, CUTENSOR_STATUS_SUCCESS, CUTENSOR_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_cutensorStatus_t))
#endif
#endif

}
}

#endif
