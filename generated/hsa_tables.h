/* The types of hsa. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hsa
#define GPUENUM_H_FOR_hsa

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hsa "7.2.4"

#define GPUENUM_TYPES_hsa(X) \
    X(gpuenum_table_hsa_status_t) \

#define GPUENUM_FORMER_TYPES_hsa(X) \

#define GPUENUM_CHANGED_TYPES_hsa(X) \
    X(gpuenum_table_hsa_status_t, GPUENUM_EDITIONS_hsa_status_t, 0, 0) \

GPUENUM_TYPES_hsa(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hsa(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hsa_status_t
#define GPUENUM_UNSET_HSA_STATUS_ERROR_OUT_OF_REGISTERS ~, -1
#define GPUENUM_UNSET_HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED ~, -1
#define GPUENUM_UNSET_HSA_STATUS_ERROR_RESOURCE_BUSY ~, -1
#define GPUENUM_UNSET_HSA_STATUS_ERROR_NOT_SUPPORTED ~, -1
#define GPUENUM_EDITIONS_hsa_status_t(X_, key_) \
    X_(gpuenum_table_hsa_status_t_until_5_2_3, key_ < 6000000000000, GPUENUM_READ_(HSA_STATUS_ERROR_OUT_OF_REGISTERS) != 45 && GPUENUM_READ_(HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED) == 12291) \
    X_(gpuenum_table_hsa_status_t_until_6_1_2, key_ < 6000003000000, GPUENUM_READ_(HSA_STATUS_ERROR_RESOURCE_BUSY) != 46 && GPUENUM_READ_(HSA_STATUS_ERROR_OUT_OF_REGISTERS) == 45) \
    X_(gpuenum_table_hsa_status_t_until_6_4_3, key_ < 7000000000000, GPUENUM_READ_(HSA_STATUS_ERROR_NOT_SUPPORTED) != 47 && GPUENUM_READ_(HSA_STATUS_ERROR_RESOURCE_BUSY) == 46) \

GPUENUM_EDITIONS_hsa_status_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hsa_status_t ~, ( \
    GPUENUM_EDITIONS_hsa_status_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_hsa_status_t))
GPUENUM_EXTERN_ const char *gpuenum_hsa_name(int status);
#endif

#endif
