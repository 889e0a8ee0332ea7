/* Ties the enums of opencl to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_opencl
#define GPUENUM_HPP_FOR_opencl

#include "gpuenum.hpp"

#include "opencl_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_cl_half_rounding_mode
#if !defined(CL_HALF_RTE)
GPUENUM_BIND_BY_(second_tag, is_cl_half_rounding_mode, CL_HALF_RTE, CL_HALF_RTE,
    GPUENUM_AT_(gpuenum_table_cl_half_rounding_mode))
#endif
#endif

}

#ifndef GPUENUM_WITHOUT_TYPE_cl_status
#ifndef GPUENUM_CLASS_cl_status
#define GPUENUM_CLASS_cl_status
enum class cl_status : int32_t {};
#endif
namespace detail { inline const gpuenum_type *type_of(second_tag<cl_status>) { return GPUENUM(cl_status); } }
#endif
}

#endif
