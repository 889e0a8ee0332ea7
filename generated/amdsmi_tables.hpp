/* Ties the enums of amdsmi to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_amdsmi
#define GPUENUM_HPP_FOR_amdsmi

#include "gpuenum.hpp"

#include "amdsmi_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_amdsmi_status_t
#if !defined(AMDSMI_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_amdsmi_status_t, AMDSMI_STATUS_SUCCESS, AMDSMI_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_amdsmi_status_t))
#endif
#endif

}
}

#endif
