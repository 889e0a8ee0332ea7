/* The types of hiprtc. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hiprtc
#define GPUENUM_H_FOR_hiprtc

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hiprtc "7.2.53211"
#define GPUENUM_UNSET_HIP_VERSION_MAJOR ~, -1
#define GPUENUM_UNSET_HIP_VERSION_MINOR ~, -1
#define GPUENUM_VERSION_OF_hiprtc (GPUENUM_READ_(HIP_VERSION_MAJOR) * 1000000000000LL + GPUENUM_READ_(HIP_VERSION_MINOR) * 1000000LL)

#define GPUENUM_TYPES_hiprtc(X) \
    X(gpuenum_table_hiprtcJITInputType) \
    X(gpuenum_table_hiprtcJIT_option) \
    X(gpuenum_table_hiprtcResult) \

#define GPUENUM_FORMER_TYPES_hiprtc(X) \

#define GPUENUM_CHANGED_TYPES_hiprtc(X) \
    X(gpuenum_table_hiprtcJITInputType, GPUENUM_EDITIONS_hiprtcJITInputType, GPUENUM_VERSION_OF_hiprtc, 1) \
    X(gpuenum_table_hiprtcJIT_option, GPUENUM_EDITIONS_hiprtcJIT_option, GPUENUM_VERSION_OF_hiprtc, 1) \
    X(gpuenum_table_hiprtcResult, GPUENUM_EDITIONS_hiprtcResult, GPUENUM_VERSION_OF_hiprtc, 1) \

GPUENUM_TYPES_hiprtc(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hiprtc(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcJITInputType
#define GPUENUM_EDITIONS_hiprtcJITInputType(X_, key_) \
    X_(gpuenum_table_hiprtcJITInputType_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \

GPUENUM_EDITIONS_hiprtcJITInputType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hiprtcJITInputType ~, ( \
    GPUENUM_VERSION_OF_hiprtc < 0 ? GPUENUM_AT_(gpuenum_table_hiprtcJITInputType) : \
    GPUENUM_EDITIONS_hiprtcJITInputType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hiprtc) GPUENUM_AT_(gpuenum_table_hiprtcJITInputType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcJIT_option
#define GPUENUM_EDITIONS_hiprtcJIT_option(X_, key_) \
    X_(gpuenum_table_hiprtcJIT_option_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \
    X_(gpuenum_table_hiprtcJIT_option_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \

GPUENUM_EDITIONS_hiprtcJIT_option(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hiprtcJIT_option ~, ( \
    GPUENUM_VERSION_OF_hiprtc < 0 ? GPUENUM_AT_(gpuenum_table_hiprtcJIT_option) : \
    GPUENUM_EDITIONS_hiprtcJIT_option(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hiprtc) GPUENUM_AT_(gpuenum_table_hiprtcJIT_option))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcResult
#define GPUENUM_EDITIONS_hiprtcResult(X_, key_) \
    X_(gpuenum_table_hiprtcResult_until_5_2_21153, key_ < 5000005000000, key_ < 5000005000000) \

GPUENUM_EDITIONS_hiprtcResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hiprtcResult ~, ( \
    GPUENUM_VERSION_OF_hiprtc < 0 ? GPUENUM_AT_(gpuenum_table_hiprtcResult) : \
    GPUENUM_EDITIONS_hiprtcResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hiprtc) GPUENUM_AT_(gpuenum_table_hiprtcResult))
GPUENUM_EXTERN_ const char *gpuenum_hiprtc_name(int status);
#endif

#endif
