/* The types of levelzero. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_levelzero
#define GPUENUM_H_FOR_levelzero

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_levelzero "1.32.0"

#define GPUENUM_TYPES_levelzero(X) \
    X(gpuenum_table_ze_result_t) \

#define GPUENUM_FORMER_TYPES_levelzero(X) \

#define GPUENUM_CHANGED_TYPES_levelzero(X) \
    X(gpuenum_table_ze_result_t, GPUENUM_EDITIONS_ze_result_t, 0, 0) \

GPUENUM_TYPES_levelzero(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_levelzero(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_ze_result_t
#define GPUENUM_EDITIONS_ze_result_t(X_, key_) \
    X_(gpuenum_table_ze_result_t_until_1_8_12, key_ < 1000015000000, 0) \
    X_(gpuenum_table_ze_result_t_until_1_20_6, key_ < 1000027000000, 0) \

GPUENUM_EDITIONS_ze_result_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_ze_result_t ~, ( \
    GPUENUM_EDITIONS_ze_result_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_ze_result_t))
GPUENUM_EXTERN_ const char *gpuenum_levelzero_name(int status);
#endif

#endif
