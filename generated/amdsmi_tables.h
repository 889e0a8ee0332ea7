/* The types of amdsmi. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_amdsmi
#define GPUENUM_H_FOR_amdsmi

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_amdsmi "10.1"

#define GPUENUM_TYPES_amdsmi(X) \
    X(gpuenum_table_amdsmi_status_t) \

#define GPUENUM_FORMER_TYPES_amdsmi(X) \

#define GPUENUM_CHANGED_TYPES_amdsmi(X) \

GPUENUM_TYPES_amdsmi(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_amdsmi(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_amdsmi_status_t
#define GPUENUM_TYPE_amdsmi_status_t ~, GPUENUM_AT_(gpuenum_table_amdsmi_status_t)
GPUENUM_EXTERN_ const char *gpuenum_amdsmi_name(int status);
#endif

#endif
