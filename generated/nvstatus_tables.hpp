/* Ties the enums of nvstatus to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_nvstatus
#define GPUENUM_HPP_FOR_nvstatus

#include "gpuenum.hpp"

#include "nvstatus_tables.h"

namespace gpuenum {
namespace detail {

}

#ifndef GPUENUM_WITHOUT_TYPE_NV_STATUS
#ifndef GPUENUM_CLASS_NV_STATUS
#define GPUENUM_CLASS_NV_STATUS
enum class NV_STATUS : int32_t {};
#endif
namespace detail { inline const gpuenum_type *type_of(second_tag<NV_STATUS>) { return GPUENUM(NV_STATUS); } }
#endif
}

#endif
