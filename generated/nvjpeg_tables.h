/* The types of nvjpeg. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvjpeg
#define GPUENUM_H_FOR_nvjpeg

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvjpeg "13.3.2"
#define GPUENUM_UNSET_NVJPEG_VER_MAJOR ~, -1
#define GPUENUM_UNSET_NVJPEG_VER_MINOR ~, -1
#define GPUENUM_UNSET_NVJPEG_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_nvjpeg (GPUENUM_READ_(NVJPEG_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(NVJPEG_VER_MINOR) * 1000000LL + GPUENUM_READ_(NVJPEG_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_nvjpeg(X) \
    X(gpuenum_table_nvjpegBackend_t) \
    X(gpuenum_table_nvjpegChromaSubsampling_t) \
    X(gpuenum_table_nvjpegEncBackend_t) \
    X(gpuenum_table_nvjpegExifOrientation_t) \
    X(gpuenum_table_nvjpegFlags) \
    X(gpuenum_table_nvjpegInputFormat_t) \
    X(gpuenum_table_nvjpegJpegEncoding_t) \
    X(gpuenum_table_nvjpegOutputFormat_t) \
    X(gpuenum_table_nvjpegScaleFactor_t) \
    X(gpuenum_table_nvjpegStatus_t) \

#define GPUENUM_FORMER_TYPES_nvjpeg(X) \

#define GPUENUM_CHANGED_TYPES_nvjpeg(X) \
    X(gpuenum_table_nvjpegBackend_t, GPUENUM_EDITIONS_nvjpegBackend_t, GPUENUM_VERSION_OF_nvjpeg, 1) \
    X(gpuenum_table_nvjpegFlags, GPUENUM_EDITIONS_nvjpegFlags, GPUENUM_VERSION_OF_nvjpeg, 1) \
    X(gpuenum_table_nvjpegInputFormat_t, GPUENUM_EDITIONS_nvjpegInputFormat_t, GPUENUM_VERSION_OF_nvjpeg, 1) \
    X(gpuenum_table_nvjpegJpegEncoding_t, GPUENUM_EDITIONS_nvjpegJpegEncoding_t, GPUENUM_VERSION_OF_nvjpeg, 1) \
    X(gpuenum_table_nvjpegOutputFormat_t, GPUENUM_EDITIONS_nvjpegOutputFormat_t, GPUENUM_VERSION_OF_nvjpeg, 1) \

GPUENUM_TYPES_nvjpeg(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvjpeg(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegBackend_t
#define GPUENUM_EDITIONS_nvjpegBackend_t(X_, key_) \
    X_(gpuenum_table_nvjpegBackend_t_until_12_1_0, key_ < 12000001000001, key_ < 12000001000001) \

GPUENUM_EDITIONS_nvjpegBackend_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvjpegBackend_t ~, ( \
    GPUENUM_VERSION_OF_nvjpeg < 0 ? GPUENUM_AT_(gpuenum_table_nvjpegBackend_t) : \
    GPUENUM_EDITIONS_nvjpegBackend_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nvjpeg) GPUENUM_AT_(gpuenum_table_nvjpegBackend_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegChromaSubsampling_t
#define GPUENUM_TYPE_nvjpegChromaSubsampling_t ~, GPUENUM_AT_(gpuenum_table_nvjpegChromaSubsampling_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegEncBackend_t
#define GPUENUM_TYPE_nvjpegEncBackend_t ~, GPUENUM_AT_(gpuenum_table_nvjpegEncBackend_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegExifOrientation_t
#define GPUENUM_TYPE_nvjpegExifOrientation_t ~, GPUENUM_AT_(gpuenum_table_nvjpegExifOrientation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegFlags
#define GPUENUM_EDITIONS_nvjpegFlags(X_, key_) \
    X_(gpuenum_table_nvjpegFlags_until_11_9_0, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_nvjpegFlags_until_12_0_1, key_ < 12000001000000, key_ < 12000001000000) \

GPUENUM_EDITIONS_nvjpegFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvjpegFlags ~, ( \
    GPUENUM_VERSION_OF_nvjpeg < 0 ? GPUENUM_AT_(gpuenum_table_nvjpegFlags) : \
    GPUENUM_EDITIONS_nvjpegFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nvjpeg) GPUENUM_AT_(gpuenum_table_nvjpegFlags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegInputFormat_t
#define GPUENUM_EDITIONS_nvjpegInputFormat_t(X_, key_) \
    X_(gpuenum_table_nvjpegInputFormat_t_until_12_3_5, key_ < 12000004000000, key_ < 12000004000000) \

GPUENUM_EDITIONS_nvjpegInputFormat_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvjpegInputFormat_t ~, ( \
    GPUENUM_VERSION_OF_nvjpeg < 0 ? GPUENUM_AT_(gpuenum_table_nvjpegInputFormat_t) : \
    GPUENUM_EDITIONS_nvjpegInputFormat_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nvjpeg) GPUENUM_AT_(gpuenum_table_nvjpegInputFormat_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegJpegEncoding_t
#define GPUENUM_EDITIONS_nvjpegJpegEncoding_t(X_, key_) \
    X_(gpuenum_table_nvjpegJpegEncoding_t_until_12_1_0, key_ < 12000001000001, key_ < 12000001000001) \

GPUENUM_EDITIONS_nvjpegJpegEncoding_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvjpegJpegEncoding_t ~, ( \
    GPUENUM_VERSION_OF_nvjpeg < 0 ? GPUENUM_AT_(gpuenum_table_nvjpegJpegEncoding_t) : \
    GPUENUM_EDITIONS_nvjpegJpegEncoding_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nvjpeg) GPUENUM_AT_(gpuenum_table_nvjpegJpegEncoding_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegOutputFormat_t
#define GPUENUM_EDITIONS_nvjpegOutputFormat_t(X_, key_) \
    X_(gpuenum_table_nvjpegOutputFormat_t_until_12_1_0, key_ < 12000001000001, key_ < 12000001000001) \
    X_(gpuenum_table_nvjpegOutputFormat_t_until_12_3_5, key_ < 12000004000000, key_ < 12000004000000) \
    X_(gpuenum_table_nvjpegOutputFormat_t_until_13_0_4, key_ < 13000001000000, key_ < 13000001000000) \

GPUENUM_EDITIONS_nvjpegOutputFormat_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvjpegOutputFormat_t ~, ( \
    GPUENUM_VERSION_OF_nvjpeg < 0 ? GPUENUM_AT_(gpuenum_table_nvjpegOutputFormat_t) : \
    GPUENUM_EDITIONS_nvjpegOutputFormat_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nvjpeg) GPUENUM_AT_(gpuenum_table_nvjpegOutputFormat_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegScaleFactor_t
#define GPUENUM_TYPE_nvjpegScaleFactor_t ~, GPUENUM_AT_(gpuenum_table_nvjpegScaleFactor_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegStatus_t
#define GPUENUM_TYPE_nvjpegStatus_t ~, GPUENUM_AT_(gpuenum_table_nvjpegStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_nvjpeg_name(int status);
#endif

#endif
