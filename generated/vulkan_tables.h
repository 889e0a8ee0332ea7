/* The types of vulkan. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_vulkan
#define GPUENUM_H_FOR_vulkan

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_vulkan "1.4.363"
#define GPUENUM_UNSET_VK_HEADER_VERSION ~, -1
#define GPUENUM_VERSION_OF_vulkan (GPUENUM_READ_(VK_HEADER_VERSION) * 1LL)

#define GPUENUM_TYPES_vulkan(X) \
    X(gpuenum_table_VkResult) \

#define GPUENUM_FORMER_TYPES_vulkan(X) \

#define GPUENUM_CHANGED_TYPES_vulkan(X) \
    X(gpuenum_table_VkResult, GPUENUM_EDITIONS_VkResult, GPUENUM_VERSION_OF_vulkan, 1) \

GPUENUM_TYPES_vulkan(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_vulkan(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_VkResult
#define GPUENUM_EDITIONS_VkResult(X_, key_) \
    X_(gpuenum_table_VkResult_until_1_3_239, key_ < 1000003000268, key_ < 268) \
    X_(gpuenum_table_VkResult_until_1_3_296, key_ < 1000004000000, key_ < 303) \
    X_(gpuenum_table_VkResult_until_1_4_309, key_ < 1000004000319, key_ < 319) \
    X_(gpuenum_table_VkResult_until_1_4_328, key_ < 1000004000335, key_ < 335) \

GPUENUM_EDITIONS_VkResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_VkResult ~, ( \
    GPUENUM_VERSION_OF_vulkan < 0 ? GPUENUM_AT_(gpuenum_table_VkResult) : \
    GPUENUM_EDITIONS_VkResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_vulkan) GPUENUM_AT_(gpuenum_table_VkResult))
GPUENUM_EXTERN_ const char *gpuenum_vulkan_name(int status);
GPUENUM_NAMER_(gpuenum_table_VkResult, 0, 0)
GPUENUM_EDITIONS_VkResult(GPUENUM_NAMER_, 0)
#define GPUENUM_NAMER_OF_vulkan GPUENUM_FUNCTION_( \
    GPUENUM_VERSION_OF_vulkan < 0 ? gpuenum_table_VkResult_namer_ : \
    GPUENUM_EDITIONS_VkResult(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_vulkan) gpuenum_table_VkResult_namer_)
#undef gpuenum_vulkan_name
#define gpuenum_vulkan_name GPUENUM_NAMER_OF_vulkan
#endif

#endif
