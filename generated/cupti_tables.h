/* The types of cupti. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cupti
#define GPUENUM_H_FOR_cupti

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cupti "13.5"
#define GPUENUM_UNSET_CUPTI_API_VERSION ~, -1
#define GPUENUM_VERSION_OF_cupti (GPUENUM_READ_(CUPTI_API_VERSION) * 1LL)

#define GPUENUM_TYPES_cupti(X) \
    X(gpuenum_table_CUptiResult) \

#define GPUENUM_FORMER_TYPES_cupti(X) \

#define GPUENUM_CHANGED_TYPES_cupti(X) \
    X(gpuenum_table_CUptiResult, GPUENUM_EDITIONS_CUptiResult, GPUENUM_VERSION_OF_cupti, 1) \

GPUENUM_TYPES_cupti(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cupti(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_CUptiResult
#define GPUENUM_EDITIONS_CUptiResult(X_, key_) \
    X_(gpuenum_table_CUptiResult_until_12_6, key_ < 12000008000000, key_ < 26) \
    X_(gpuenum_table_CUptiResult_until_12_9, key_ < 13000000000000, key_ < 65015) \
    X_(gpuenum_table_CUptiResult_until_13_0, key_ < 13000001000000, key_ < 130052) \

GPUENUM_EDITIONS_CUptiResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUptiResult ~, ( \
    GPUENUM_VERSION_OF_cupti < 0 ? GPUENUM_AT_(gpuenum_table_CUptiResult) : \
    GPUENUM_EDITIONS_CUptiResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cupti) GPUENUM_AT_(gpuenum_table_CUptiResult))
GPUENUM_EXTERN_ const char *gpuenum_cupti_name(int status);
#endif

#endif
