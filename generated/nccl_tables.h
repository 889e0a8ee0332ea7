/* The types of nccl. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nccl
#define GPUENUM_H_FOR_nccl

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nccl "2.32.7"
#define GPUENUM_UNSET_NCCL_MAJOR ~, -1
#define GPUENUM_UNSET_NCCL_MINOR ~, -1
#define GPUENUM_UNSET_NCCL_PATCH ~, -1
#define GPUENUM_VERSION_OF_nccl (GPUENUM_READ_(NCCL_MAJOR) * 1000000000000LL + GPUENUM_READ_(NCCL_MINOR) * 1000000LL + GPUENUM_READ_(NCCL_PATCH) * 1LL)

#define GPUENUM_TYPES_nccl(X) \
    X(gpuenum_table_ncclCTAPolicy) \
    X(gpuenum_table_ncclCommMemStat_t) \
    X(gpuenum_table_ncclDataType_t) \
    X(gpuenum_table_ncclEncryptionMode_t) \
    X(gpuenum_table_ncclHostCftMode_t) \
    X(gpuenum_table_ncclNvlsHostMode_t) \
    X(gpuenum_table_ncclRedOp_t) \
    X(gpuenum_table_ncclResult_t) \
    X(gpuenum_table_ncclRevokeFlags) \
    X(gpuenum_table_ncclScalarResidence_t) \
    X(gpuenum_table_ncclShrinkFlags) \
    X(gpuenum_table_ncclSuspendFlags) \
    X(gpuenum_table_ncclWindowFlags) \

#define GPUENUM_FORMER_TYPES_nccl(X) \

#define GPUENUM_CHANGED_TYPES_nccl(X) \
    X(gpuenum_table_ncclCTAPolicy, GPUENUM_EDITIONS_ncclCTAPolicy, GPUENUM_VERSION_OF_nccl, 1) \
    X(gpuenum_table_ncclDataType_t, GPUENUM_EDITIONS_ncclDataType_t, GPUENUM_VERSION_OF_nccl, 1) \
    X(gpuenum_table_ncclResult_t, GPUENUM_EDITIONS_ncclResult_t, GPUENUM_VERSION_OF_nccl, 1) \
    X(gpuenum_table_ncclWindowFlags, GPUENUM_EDITIONS_ncclWindowFlags, GPUENUM_VERSION_OF_nccl, 1) \

GPUENUM_TYPES_nccl(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nccl(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_ncclCTAPolicy
#define GPUENUM_EDITIONS_ncclCTAPolicy(X_, key_) \
    X_(gpuenum_table_ncclCTAPolicy_until_2_27_7, key_ < 2000028000000, key_ < 2000028000000) \

GPUENUM_EDITIONS_ncclCTAPolicy(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_ncclCTAPolicy ~, ( \
    GPUENUM_VERSION_OF_nccl < 0 ? GPUENUM_AT_(gpuenum_table_ncclCTAPolicy) : \
    GPUENUM_EDITIONS_ncclCTAPolicy(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nccl) GPUENUM_AT_(gpuenum_table_ncclCTAPolicy))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclCommMemStat_t
#define GPUENUM_TYPE_ncclCommMemStat_t ~, GPUENUM_AT_(gpuenum_table_ncclCommMemStat_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclDataType_t
#define GPUENUM_EDITIONS_ncclDataType_t(X_, key_) \
    X_(gpuenum_table_ncclDataType_t_until_2_23_4, key_ < 2000024000000, key_ < 2000024000000) \

GPUENUM_EDITIONS_ncclDataType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_ncclDataType_t ~, ( \
    GPUENUM_VERSION_OF_nccl < 0 ? GPUENUM_AT_(gpuenum_table_ncclDataType_t) : \
    GPUENUM_EDITIONS_ncclDataType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nccl) GPUENUM_AT_(gpuenum_table_ncclDataType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclEncryptionMode_t
#define GPUENUM_TYPE_ncclEncryptionMode_t ~, GPUENUM_AT_(gpuenum_table_ncclEncryptionMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclHostCftMode_t
#define GPUENUM_TYPE_ncclHostCftMode_t ~, GPUENUM_AT_(gpuenum_table_ncclHostCftMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclNvlsHostMode_t
#define GPUENUM_TYPE_ncclNvlsHostMode_t ~, GPUENUM_AT_(gpuenum_table_ncclNvlsHostMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclRedOp_t
#define GPUENUM_TYPE_ncclRedOp_t ~, GPUENUM_AT_(gpuenum_table_ncclRedOp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclResult_t
#define GPUENUM_EDITIONS_ncclResult_t(X_, key_) \
    X_(gpuenum_table_ncclResult_t_until_2_29_7, key_ < 2000030000000, key_ < 2000030000000) \

GPUENUM_EDITIONS_ncclResult_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_ncclResult_t ~, ( \
    GPUENUM_VERSION_OF_nccl < 0 ? GPUENUM_AT_(gpuenum_table_ncclResult_t) : \
    GPUENUM_EDITIONS_ncclResult_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nccl) GPUENUM_AT_(gpuenum_table_ncclResult_t))
GPUENUM_EXTERN_ const char *gpuenum_nccl_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclRevokeFlags
#define GPUENUM_TYPE_ncclRevokeFlags ~, GPUENUM_AT_(gpuenum_table_ncclRevokeFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclScalarResidence_t
#define GPUENUM_TYPE_ncclScalarResidence_t ~, GPUENUM_AT_(gpuenum_table_ncclScalarResidence_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclShrinkFlags
#define GPUENUM_TYPE_ncclShrinkFlags ~, GPUENUM_AT_(gpuenum_table_ncclShrinkFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclSuspendFlags
#define GPUENUM_TYPE_ncclSuspendFlags ~, GPUENUM_AT_(gpuenum_table_ncclSuspendFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclWindowFlags
#define GPUENUM_EDITIONS_ncclWindowFlags(X_, key_) \
    X_(gpuenum_table_ncclWindowFlags_until_2_29_3, key_ < 2000029000006, key_ < 2000029000006) \
    X_(gpuenum_table_ncclWindowFlags_until_2_31_2, key_ < 2000032000000, key_ < 2000032000000) \

GPUENUM_EDITIONS_ncclWindowFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_ncclWindowFlags ~, ( \
    GPUENUM_VERSION_OF_nccl < 0 ? GPUENUM_AT_(gpuenum_table_ncclWindowFlags) : \
    GPUENUM_EDITIONS_ncclWindowFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_nccl) GPUENUM_AT_(gpuenum_table_ncclWindowFlags))
#endif

#endif
