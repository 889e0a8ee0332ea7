/* The types of gfx. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_gfx
#define GPUENUM_TABLES_gfx

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_gfx "unknown"

#define GPUENUM_TYPES_gfx(X) \
    X(VkOwnFormat) /* type VkOwnFormat */ \
    X(VkResult) /* type VkResult */ \
    X(gfx_limit) /* type gfx_limit */ \

#define GPUENUM_FORMER_TYPES_gfx(X) \

GPUENUM_TYPES_gfx(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_gfx(GPUENUM_DECLARE_)

GPUENUM_EXTERN_ const char *gpuenum_gfx_name(int status); /* type VkResult */

#endif
