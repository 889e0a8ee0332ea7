/* The types of vulkan. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_vulkan
#define GPUENUM_TABLES_vulkan

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_vulkan "unknown"

#define GPUENUM_TYPES_vulkan(X) \
    X(VkOwnFormat) /* type VkOwnFormat */ \
    X(VkResult) /* type VkResult */ \
    X(vulkan_macros) /* type vulkan_macros */ \

#define GPUENUM_FORMER_TYPES_vulkan(X) \

GPUENUM_TYPES_vulkan(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_vulkan(GPUENUM_DECLARE_)

#endif
