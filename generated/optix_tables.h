/* The types of optix. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_optix
#define GPUENUM_H_FOR_optix

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_optix "9.1.0"

#define GPUENUM_TYPES_optix(X) \
    X(gpuenum_table_OptixResult) \

#define GPUENUM_FORMER_TYPES_optix(X) \

#define GPUENUM_CHANGED_TYPES_optix(X) \

GPUENUM_TYPES_optix(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_optix(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_OptixResult
#define GPUENUM_TYPE_OptixResult ~, GPUENUM_AT_(gpuenum_table_OptixResult)
GPUENUM_EXTERN_ const char *gpuenum_optix_name(int status);
#endif

#endif
