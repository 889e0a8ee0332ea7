#include "hsa/hsa_ext_amd.h"
#include "vulkan/vulkan.h"
enum app_mode { APP_FAST };
