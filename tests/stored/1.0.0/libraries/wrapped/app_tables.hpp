/* Ties the enums of app to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_app
#define GPUENUM_BINDINGS_app

#include "gpuenum.hpp"

#include "app_tables.h"

namespace gpuenum {
namespace detail {
#ifndef VK_OWN_RED /* type VkOwnFormat */
GPUENUM_BIND_BY_(VkOwnFormat, VK_OWN_RED) /* type VkOwnFormat */
#endif /* type VkOwnFormat */
#ifndef VK_OWN_ERROR /* type VkResult */
GPUENUM_BIND_BY_(VkResult, VK_OWN_ERROR) /* type VkResult */
#endif /* type VkResult */
#ifndef APP_FAST /* type app_mode */
GPUENUM_BIND_BY_(app_mode, APP_FAST) /* type app_mode */
#endif /* type app_mode */
#ifndef HSA_OWN_CPU /* type hsa_own_device_t */
GPUENUM_BIND_BY_(hsa_own_device_t, HSA_OWN_CPU) /* type hsa_own_device_t */
#endif /* type hsa_own_device_t */
#ifndef HSA_STATUS_SUCCESS /* type hsa_status_t */
GPUENUM_BIND_BY_(hsa_status_t, HSA_STATUS_SUCCESS) /* type hsa_status_t */
#endif /* type hsa_status_t */
}
}

#endif
