/* Ties the enums of vulkan to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_vulkan
#define GPUENUM_BINDINGS_vulkan

#include "gpuenum.hpp"

#include "vulkan_tables.h"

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
