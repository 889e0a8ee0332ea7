/* The enums and flags of gfx. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "gfx_tables.h"
#ifdef __has_include
#if __has_include("gfx_docs.def")
#include "gfx_docs.def"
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

GPUENUM_TABLE_(VkOwnFormat, "VkOwnFormat", "gfx", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_VkOwnFormat, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_VkOwnFormat);

/* type gfx_limit */
#define GPUENUM_VALUES_gfx_limit(X, T) \
    X(T, 16, VK_OWN_LIMIT, VALUE, 0x0521, 0) \

#ifndef GPUENUM_DOCS_gfx_limit
#define GPUENUM_DOCS_gfx_limit(X, T)
#endif
#define GPUENUM_TEXTS_gfx_limit(X, T) \
    GPUENUM_DOCS_gfx_limit(X, T) \

GPUENUM_TABLE_(gfx_limit, "gfx_limit", "gfx", ENUM, int32_t, 16, 1,
    GPUENUM_VALUES_gfx_limit, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_gfx_limit);
