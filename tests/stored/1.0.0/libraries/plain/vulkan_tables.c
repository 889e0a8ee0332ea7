/* The enums and flags of vulkan. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "vulkan_tables.h"
#ifdef __has_include
#if __has_include("vulkan_docs.def")
#include "vulkan_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type VkOwnFormat */
#define GPUENUM_VALUES_VkOwnFormat(X, T) \
    X(T, 1, VK_OWN_RED, VALUE, 0x692c, 0) \

#ifndef GPUENUM_DOCS_VkOwnFormat
#define GPUENUM_DOCS_VkOwnFormat(X, T)
#endif
#define GPUENUM_TEXTS_VkOwnFormat(X, T) \
    GPUENUM_DOCS_VkOwnFormat(X, T) \

GPUENUM_TABLE_(VkOwnFormat, "VkOwnFormat", "vulkan", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_VkOwnFormat, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_VkOwnFormat);

/* type VkResult */
#define GPUENUM_VALUES_VkResult(X, T) \
    X(T, -4, VK_OWN_ERROR, VALUE, 0x6e4b, 0) \
    X(T, 0, VK_SUCCESS, VALUE, 0x465c, 0) \

#ifndef GPUENUM_DOCS_VkResult
#define GPUENUM_DOCS_VkResult(X, T)
#endif
#define GPUENUM_TEXTS_VkResult(X, T) \
    GPUENUM_DOCS_VkResult(X, T) \

GPUENUM_TABLE_(VkResult, "VkResult", "vulkan", ENUM, int32_t, -4, 1,
    GPUENUM_VALUES_VkResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_VkResult);

/* type vulkan_macros */
#define GPUENUM_VALUES_vulkan_macros(X, T) \
    X(T, 16, VK_OWN_LIMIT, VALUE, 0x0521, 0) \

#ifndef GPUENUM_DOCS_vulkan_macros
#define GPUENUM_DOCS_vulkan_macros(X, T)
#endif
#define GPUENUM_TEXTS_vulkan_macros(X, T) \
    GPUENUM_DOCS_vulkan_macros(X, T) \

GPUENUM_TABLE_(vulkan_macros, "vulkan_macros", "vulkan", ENUM, int32_t, 16, 1,
    GPUENUM_VALUES_vulkan_macros, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_vulkan_macros);
