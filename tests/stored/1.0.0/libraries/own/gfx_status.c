/* The status codes of gfx. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "gfx_tables.h"
#ifdef __has_include
#if __has_include("gfx_docs.def")
#include "gfx_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type VkResult */
#define GPUENUM_VALUES_VkResult(X, T) \
    X(T, -4, VK_OWN_ERROR, VALUE, 0x6e4b, 3) \
    X(T, 0, VK_SUCCESS, VALUE, 0x465c, 0) \

#ifndef GPUENUM_DOCS_VkResult
#define GPUENUM_DOCS_VkResult(X, T)
#endif
#define GPUENUM_TEXTS_VkResult(X, T) \
    GPUENUM_DOCS_VkResult(X, T) \

GPUENUM_TABLE_(VkResult, "VkResult", "gfx", STATUS, int32_t, -4, 5,
    GPUENUM_VALUES_VkResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_VkResult);

const char *gpuenum_gfx_name(int status)
{
    return gpuenum_name_inline_(GPUENUM_AT_(gpuenum_table_VkResult), status);
}
