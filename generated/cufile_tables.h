/* The types of cufile. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cufile
#define GPUENUM_H_FOR_cufile

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cufile "1.20"

#define GPUENUM_TYPES_cufile(X) \
    X(gpuenum_table_CUfileOpError) \

#define GPUENUM_FORMER_TYPES_cufile(X) \

#define GPUENUM_CHANGED_TYPES_cufile(X) \
    X(gpuenum_table_CUfileOpError, GPUENUM_EDITIONS_CUfileOpError, 0, 0) \

GPUENUM_TYPES_cufile(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cufile(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_CUfileOpError
#define GPUENUM_EDITIONS_CUfileOpError(X_, key_) \
    X_(gpuenum_table_CUfileOpError_until_1_6, key_ < 1000007000000, 0) \
    X_(gpuenum_table_CUfileOpError_until_1_14, key_ < 1000015000000, 0) \

GPUENUM_EDITIONS_CUfileOpError(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUfileOpError ~, ( \
    GPUENUM_EDITIONS_CUfileOpError(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_CUfileOpError))
GPUENUM_EXTERN_ const char *gpuenum_cufile_name(int status);
#endif

#endif
