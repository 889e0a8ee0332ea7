/* The types of nvstatus. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvstatus
#define GPUENUM_H_FOR_nvstatus

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvstatus "595.45.04"

#define GPUENUM_TYPES_nvstatus(X) \
    X(gpuenum_table_NV_STATUS) \

#define GPUENUM_FORMER_TYPES_nvstatus(X) \

#define GPUENUM_CHANGED_TYPES_nvstatus(X) \

GPUENUM_TYPES_nvstatus(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvstatus(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_NV_STATUS
#define GPUENUM_TYPE_NV_STATUS ~, GPUENUM_AT_(gpuenum_table_NV_STATUS)
GPUENUM_EXTERN_ const char *gpuenum_nvstatus_name(int status);
#endif

#endif
