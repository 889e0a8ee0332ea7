/* Ties the enums of xid to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_xid
#define GPUENUM_HPP_FOR_xid

#include "gpuenum.hpp"

#include "xid_tables.h"

namespace gpuenum {
namespace detail {

}

#ifndef GPUENUM_WITHOUT_TYPE_xid_event
#ifndef GPUENUM_CLASS_xid_event
#define GPUENUM_CLASS_xid_event
enum class xid_event : int32_t {};
#endif
namespace detail { inline const gpuenum_type *type_of(second_tag<xid_event>) { return GPUENUM(xid_event); } }
#endif
}

#endif
