/* The types of nvrtc. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvrtc
#define GPUENUM_H_FOR_nvrtc

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvrtc "13.5.79"

#define GPUENUM_TYPES_nvrtc(X) \
    X(gpuenum_table_nvrtcInstallHeadersFlags) \
    X(gpuenum_table_nvrtcResult) \

#define GPUENUM_FORMER_TYPES_nvrtc(X) \

#define GPUENUM_CHANGED_TYPES_nvrtc(X) \
    X(gpuenum_table_nvrtcResult, GPUENUM_EDITIONS_nvrtcResult, 0, 0) \

GPUENUM_TYPES_nvrtc(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvrtc(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_nvrtcInstallHeadersFlags
#define GPUENUM_TYPE_nvrtcInstallHeadersFlags ~, GPUENUM_AT_(gpuenum_table_nvrtcInstallHeadersFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvrtcResult
#define GPUENUM_EDITIONS_nvrtcResult(X_, key_) \
    X_(gpuenum_table_nvrtcResult_until_12_0_140, key_ < 12000001000000, 0) \
    X_(gpuenum_table_nvrtcResult_until_12_6_85, key_ < 12000008000000, 0) \
    X_(gpuenum_table_nvrtcResult_until_12_9_86, key_ < 13000000000000, 0) \
    X_(gpuenum_table_nvrtcResult_until_13_2_86, key_ < 13000003000000, 0) \

GPUENUM_EDITIONS_nvrtcResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvrtcResult ~, ( \
    GPUENUM_EDITIONS_nvrtcResult(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvrtcResult))
GPUENUM_EXTERN_ const char *gpuenum_nvrtc_name(int status);
#endif

#endif
