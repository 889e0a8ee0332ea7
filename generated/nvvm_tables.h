/* The types of nvvm. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvvm
#define GPUENUM_H_FOR_nvvm

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvvm "13.5.79"

#define GPUENUM_TYPES_nvvm(X) \
    X(gpuenum_table_nvvmResult) \

#define GPUENUM_FORMER_TYPES_nvvm(X) \

#define GPUENUM_CHANGED_TYPES_nvvm(X) \
    X(gpuenum_table_nvvmResult, GPUENUM_EDITIONS_nvvmResult, 0, 0) \

GPUENUM_TYPES_nvvm(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvvm(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_nvvmResult
#define GPUENUM_EDITIONS_nvvmResult(X_, key_) \
    X_(gpuenum_table_nvvmResult_until_12_6_85, key_ < 12000008000000, 0) \

GPUENUM_EDITIONS_nvvmResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvvmResult ~, ( \
    GPUENUM_EDITIONS_nvvmResult(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvvmResult))
GPUENUM_EXTERN_ const char *gpuenum_nvvm_name(int status);
#endif

#endif
