/* The types of nvjitlink. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvjitlink
#define GPUENUM_H_FOR_nvjitlink

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvjitlink "13.5.79"

#define GPUENUM_TYPES_nvjitlink(X) \
    X(gpuenum_table_nvJitLinkResult) \

#define GPUENUM_FORMER_TYPES_nvjitlink(X) \

#define GPUENUM_CHANGED_TYPES_nvjitlink(X) \
    X(gpuenum_table_nvJitLinkResult, GPUENUM_EDITIONS_nvJitLinkResult, 0, 0) \

GPUENUM_TYPES_nvjitlink(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvjitlink(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_nvJitLinkResult
#define GPUENUM_EDITIONS_nvJitLinkResult(X_, key_) \
    X_(gpuenum_table_nvJitLinkResult_until_12_2_140, key_ < 12000003000000, 0) \
    X_(gpuenum_table_nvJitLinkResult_until_12_3_101, key_ < 12000004000000, 0) \
    X_(gpuenum_table_nvJitLinkResult_until_12_5_82, key_ < 12000006000000, 0) \
    X_(gpuenum_table_nvJitLinkResult_until_12_9_86, key_ < 13000000000000, 0) \

GPUENUM_EDITIONS_nvJitLinkResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvJitLinkResult ~, ( \
    GPUENUM_EDITIONS_nvJitLinkResult(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvJitLinkResult))
GPUENUM_EXTERN_ const char *gpuenum_nvjitlink_name(int status);
#endif

#endif
