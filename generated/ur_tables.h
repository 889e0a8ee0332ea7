/* The types of ur. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_ur
#define GPUENUM_H_FOR_ur

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_ur "2026.2.1"

#define GPUENUM_TYPES_ur(X) \
    X(gpuenum_table_ur_result_t) \

#define GPUENUM_FORMER_TYPES_ur(X) \

#define GPUENUM_CHANGED_TYPES_ur(X) \
    X(gpuenum_table_ur_result_t, GPUENUM_EDITIONS_ur_result_t, 0, 0) \

GPUENUM_TYPES_ur(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_ur(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_ur_result_t
#define GPUENUM_EDITIONS_ur_result_t(X_, key_) \
    X_(gpuenum_table_ur_result_t_until_2025_0_5, key_ < 2025000001000000, 0) \
    X_(gpuenum_table_ur_result_t_until_2025_1_0, key_ < 2025000003000000, 0) \
    X_(gpuenum_table_ur_result_t_until_2025_3_3, key_ < 2026000000000000, 0) \
    X_(gpuenum_table_ur_result_t_until_2026_1_2, key_ < 2026000002000000, 0) \

GPUENUM_EDITIONS_ur_result_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_ur_result_t ~, ( \
    GPUENUM_EDITIONS_ur_result_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_ur_result_t))
GPUENUM_EXTERN_ const char *gpuenum_ur_name(int status);
#endif

#endif
