/* The types of nvenc. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvenc
#define GPUENUM_H_FOR_nvenc

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvenc "13.0"
#define GPUENUM_UNSET_NVENCAPI_MAJOR_VERSION ~, -1
#define GPUENUM_UNSET_NVENCAPI_MINOR_VERSION ~, -1
#define GPUENUM_VERSION_OF_nvenc (GPUENUM_READ_(NVENCAPI_MAJOR_VERSION) * 1000000000000LL + GPUENUM_READ_(NVENCAPI_MINOR_VERSION) * 1000000LL)

#define GPUENUM_TYPES_nvenc(X) \
    X(gpuenum_table_NVENCSTATUS) \

#define GPUENUM_FORMER_TYPES_nvenc(X) \

#define GPUENUM_CHANGED_TYPES_nvenc(X) \
    X(gpuenum_table_NVENCSTATUS, GPUENUM_EDITIONS_NVENCSTATUS, GPUENUM_VERSION_OF_nvenc, 1) \

GPUENUM_TYPES_nvenc(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvenc(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_NVENCSTATUS
#define GPUENUM_EDITIONS_NVENCSTATUS(X_, key_) \
    X_(gpuenum_table_NVENCSTATUS_until_11_1, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_NVENCSTATUS(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_NVENCSTATUS ~, ( \
    GPUENUM_VERSION_OF_nvenc < 0 ? GPUENUM_AT_(gpuenum_table_NVENCSTATUS) : \
    GPUENUM_EDITIONS_NVENCSTATUS(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nvenc) GPUENUM_AT_(gpuenum_table_NVENCSTATUS))
GPUENUM_EXTERN_ const char *gpuenum_nvenc_name(int status);
#endif

#endif
