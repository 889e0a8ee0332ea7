/* Made up. */
#include "hsa.h"
enum { HSA_STATUS_OWN_FAULT = 43 };
enum { HSA_OWN_SIZE = 8 };
