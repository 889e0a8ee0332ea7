/* Ties the enums of optix to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_optix
#define GPUENUM_HPP_FOR_optix

#include "gpuenum.hpp"

#include "optix_tables.h"

namespace gpuenum {
namespace detail {

}

#ifndef GPUENUM_WITHOUT_TYPE_OptixResult
#ifndef GPUENUM_CLASS_OptixResult
#define GPUENUM_CLASS_OptixResult
enum class OptixResult : int32_t {};
#endif
namespace detail { inline const gpuenum_type *type_of(second_tag<OptixResult>) { return GPUENUM(OptixResult); } }
#endif
}

#endif
