/* The types of cutensor. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cutensor
#define GPUENUM_H_FOR_cutensor

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cutensor "2.9.0"
#define GPUENUM_UNSET_CUTENSOR_MAJOR ~, -1
#define GPUENUM_UNSET_CUTENSOR_MINOR ~, -1
#define GPUENUM_VERSION_OF_cutensor (GPUENUM_READ_(CUTENSOR_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUTENSOR_MINOR) * 1000000LL)

#define GPUENUM_TYPES_cutensor(X) \
    X(gpuenum_table_cutensorStatus_t) \

#define GPUENUM_FORMER_TYPES_cutensor(X) \

#define GPUENUM_CHANGED_TYPES_cutensor(X) \

GPUENUM_TYPES_cutensor(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cutensor(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cutensorStatus_t
#define GPUENUM_TYPE_cutensorStatus_t ~, GPUENUM_AT_(gpuenum_table_cutensorStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_cutensor_name(int status);
#endif

#endif
