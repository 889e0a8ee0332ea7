/* Ties the enums of gfx to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_gfx
#define GPUENUM_BINDINGS_gfx

#include "gpuenum.hpp"

#include "gfx_tables.h"

namespace gpuenum {
namespace detail {
#ifndef VK_OWN_RED /* type VkOwnFormat */
GPUENUM_BIND_BY_(VkOwnFormat, VK_OWN_RED) /* type VkOwnFormat */
#endif /* type VkOwnFormat */
#ifndef VK_OWN_ERROR /* type VkResult */
GPUENUM_BIND_BY_(VkResult, VK_OWN_ERROR) /* type VkResult */
#endif /* type VkResult */
}
}

#endif
