/* The types of app. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_app
#define GPUENUM_TABLES_app

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_app "unknown"

#define GPUENUM_TYPES_app(X) \
    X(VkOwnFormat) /* type VkOwnFormat */ \
    X(VkResult) /* type VkResult */ \
    X(anonymous_HSA_OWN_SIZE) /* type anonymous_HSA_OWN_SIZE */ \
    X(anonymous_HSA_STATUS_OWN_FAULT) /* type anonymous_HSA_STATUS_OWN_FAULT */ \
    X(app_macros) /* type app_macros */ \
    X(app_mode) /* type app_mode */ \
    X(hsa_own_device_t) /* type hsa_own_device_t */ \
    X(hsa_status_t) /* type hsa_status_t */ \

#define GPUENUM_FORMER_TYPES_app(X) \

GPUENUM_TYPES_app(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_app(GPUENUM_DECLARE_)

#endif
