/* The enums and flags of nccl. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nccl_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_ncclCTAPolicy
#define GPUENUM_VALUES_ncclCTAPolicy(X, T) \
    X(T, 0x0, NCCL_CTA_POLICY_DEFAULT, VALUE, 0xaf81, 0) \
    X(T, 0x1, NCCL_CTA_POLICY_EFFICIENCY, VALUE, 0x2aa5, 0) \
    X(T, 0x2, NCCL_CTA_POLICY_ZERO, VALUE, 0xa0d1, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclCTAPolicy, "ncclCTAPolicy", "nccl", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_ncclCTAPolicy, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_ncclCTAPolicy_until_2_27_7(X, T) \
    X(T, 2u, NCCL_CTA_POLICY_ZERO, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ncclCTAPolicy_until_2_27_7, gpuenum_table_ncclCTAPolicy, gpuenum_table_ncclCTAPolicy,
    GPUENUM_CHANGES_ncclCTAPolicy_until_2_27_7);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclCommMemStat_t
#define GPUENUM_VALUES_ncclCommMemStat_t(X, T) \
    X(T, 0, ncclStatGpuMemSuspend, VALUE, 0xaf8d, 0) \
    X(T, 1, ncclStatGpuMemSuspended, VALUE, 0xb589, 0) \
    X(T, 2, ncclStatGpuMemPersist, VALUE, 0x704f, 0) \
    X(T, 3, ncclStatGpuMemTotal, VALUE, 0x3577, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclCommMemStat_t, "ncclCommMemStat_t", "nccl", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_ncclCommMemStat_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclDataType_t
#define GPUENUM_VALUES_ncclDataType_t(X, T) \
    X(T, 0, ncclInt8, VALUE, 0x0a2f, 0) \
    X(T, 1, ncclUint8, VALUE, 0x74af, 0) \
    X(T, 2, ncclInt32, VALUE, 0x3baf, 0) \
    X(T, 3, ncclUint32, VALUE, 0x05c1, 0) \
    X(T, 4, ncclInt64, VALUE, 0xbec2, 0) \
    X(T, 5, ncclUint64, VALUE, 0xc83e, 0) \
    X(T, 6, ncclFloat16, VALUE, 0x5780, 0) \
    X(T, 7, ncclFloat32, VALUE, 0x719b, 0) \
    X(T, 8, ncclFloat64, VALUE, 0x2faf, 0) \
    X(T, 9, ncclBfloat16, VALUE, 0xf9ed, 0) \
    X(T, 10, ncclFloat8e4m3, VALUE, 0x5a3e, 0) \
    X(T, 11, ncclFloat8e5m2, VALUE, 0x1cb3, 0) \

#define GPUENUM_OTHERS_ncclDataType_t(X, T) \
    X(T, 0, ncclChar, ALIAS, 0x929f, 0) \
    X(T, 2, ncclInt, ALIAS, 0x8174, 0) \
    X(T, 6, ncclHalf, ALIAS, 0xa374, 0) \
    X(T, 7, ncclFloat, ALIAS, 0x3521, 0) \
    X(T, 8, ncclDouble, ALIAS, 0x02f6, 0) \
    X(T, 12, ncclNumTypes, MARKER, 0xbfdd, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclDataType_t, "ncclDataType_t", "nccl", ENUM, int32_t, 0, 12,
    GPUENUM_VALUES_ncclDataType_t,
    GPUENUM_OTHERS_ncclDataType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_ncclDataType_t_until_2_23_4(X, T) \
    X(T, 9u, ncclBfloat16, LATER_VALUE) \
    X(T, 10u, ncclFloat8e4m3, LATER_VALUE) \
    X(T, 11u, ncclFloat8e5m2, LATER_VALUE) \
    X(T, 9u, ncclNumTypes, MARKER) \

GPUENUM_EDITION_(gpuenum_table_ncclDataType_t_until_2_23_4, gpuenum_table_ncclDataType_t, gpuenum_table_ncclDataType_t,
    GPUENUM_CHANGES_ncclDataType_t_until_2_23_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclEncryptionMode_t
#define GPUENUM_VALUES_ncclEncryptionMode_t(X, T) \
    X(T, 0, NCCL_ENCRYPTION_MODE_NONE, VALUE, 0xb707, 0) \
    X(T, 1, NCCL_ENCRYPTION_MODE_PSK, VALUE, 0xf4c4, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclEncryptionMode_t, "ncclEncryptionMode_t", "nccl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_ncclEncryptionMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclHostCftMode_t
#define GPUENUM_VALUES_ncclHostCftMode_t(X, T) \
    X(T, -2147483647 - 1, ncclHostCftDefault, VALUE, 0x7e2f, 0) \
    X(T, 1, ncclHostCftEnable, VALUE, 0xb79b, 0) \
    X(T, 2, ncclHostCftDisable, VALUE, 0xf0ee, 0) \
    X(T, 3, ncclHostCftFallback, VALUE, 0x1909, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclHostCftMode_t, "ncclHostCftMode_t", "nccl", ENUM, int32_t, 0, 0,
    GPUENUM_VALUES_ncclHostCftMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclNvlsHostMode_t
#define GPUENUM_VALUES_ncclNvlsHostMode_t(X, T) \
    X(T, -2147483647 - 1, ncclNvlsHostModeDefault, VALUE, 0x3756, 0) \
    X(T, 0x0, ncclNvlsHostModeEnable, VALUE, 0x2086, 0) \
    X(T, 0x1, ncclNvlsHostModeDisableTransport, VALUE, 0x0957, 0) \
    X(T, 0x2, ncclNvlsHostModeDisableSymmetricMultimem, VALUE, 0xa6d6, 0) \
    X(T, 0x7fffffff, ncclNvlsHostModeDisable, VALUE, 0xce3a, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclNvlsHostMode_t, "ncclNvlsHostMode_t", "nccl", FLAGS, int32_t, 0, 0,
    GPUENUM_VALUES_ncclNvlsHostMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclRedOp_t
#define GPUENUM_VALUES_ncclRedOp_t(X, T) \
    X(T, 0, ncclSum, VALUE, 0x5ab9, 0) \
    X(T, 1, ncclProd, VALUE, 0xec84, 0) \
    X(T, 2, ncclMax, VALUE, 0xb131, 0) \
    X(T, 3, ncclMin, VALUE, 0xc5f6, 0) \
    X(T, 4, ncclAvg, VALUE, 0x4cf0, 0) \

#define GPUENUM_OTHERS_ncclRedOp_t(X, T) \
    X(T, 5, ncclNumOps, MARKER, 0x8b6b, 0) \
    X(T, 2147483647, ncclMaxRedOp, MARKER, 0x3769, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclRedOp_t, "ncclRedOp_t", "nccl", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_ncclRedOp_t,
    GPUENUM_OTHERS_ncclRedOp_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclRevokeFlags
#define GPUENUM_VALUES_ncclRevokeFlags(X, T) \
    X(T, 0x0, NCCL_REVOKE_DEFAULT, VALUE, 0x6bff, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclRevokeFlags, "ncclRevokeFlags", "nccl", FLAGS, uint32_t, 0, 1,
    GPUENUM_VALUES_ncclRevokeFlags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclScalarResidence_t
#define GPUENUM_VALUES_ncclScalarResidence_t(X, T) \
    X(T, 0, ncclScalarDevice, VALUE, 0xc807, 0) \
    X(T, 1, ncclScalarHostImmediate, VALUE, 0xaceb, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclScalarResidence_t, "ncclScalarResidence_t", "nccl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_ncclScalarResidence_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclShrinkFlags
#define GPUENUM_VALUES_ncclShrinkFlags(X, T) \
    X(T, 0x0, NCCL_SHRINK_DEFAULT, VALUE, 0xb690, 0) \
    X(T, 0x1, NCCL_SHRINK_ABORT, VALUE, 0xa9c5, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclShrinkFlags, "ncclShrinkFlags", "nccl", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_ncclShrinkFlags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclSuspendFlags
#define GPUENUM_VALUES_ncclSuspendFlags(X, T) \
    X(T, 0x1, NCCL_SUSPEND_MEM, VALUE, 0xcd15, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclSuspendFlags, "ncclSuspendFlags", "nccl", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_ncclSuspendFlags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclWindowFlags
#define GPUENUM_VALUES_ncclWindowFlags(X, T) \
    X(T, 0x0, NCCL_WIN_DEFAULT, VALUE, 0x711a, 0) \
    X(T, 0x1, NCCL_WIN_COLL_SYMMETRIC, VALUE, 0x55b1, 0) \
    X(T, 0x2, NCCL_WIN_STRICT_ORDERING, VALUE, 0xa737, 0) \
    X(T, 0x4, NCCL_WIN_GIN_ONLY, VALUE, 0x460c, 0) \
    X(T, 0x8, NCCL_WIN_CFT_COUNTED, VALUE, 0x3e40, 0) \

GPUENUM_TABLE_(gpuenum_table_ncclWindowFlags, "ncclWindowFlags", "nccl", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_ncclWindowFlags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_ncclWindowFlags_until_2_31_2(X, T) \
    X(T, 4u, NCCL_WIN_GIN_ONLY, LATER_VALUE) \
    X(T, 8u, NCCL_WIN_CFT_COUNTED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ncclWindowFlags_until_2_31_2, gpuenum_table_ncclWindowFlags, gpuenum_table_ncclWindowFlags,
    GPUENUM_CHANGES_ncclWindowFlags_until_2_31_2);

#define GPUENUM_CHANGES_ncclWindowFlags_until_2_29_3(X, T) \
    X(T, 2u, NCCL_WIN_STRICT_ORDERING, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_ncclWindowFlags_until_2_29_3, gpuenum_table_ncclWindowFlags, gpuenum_table_ncclWindowFlags_until_2_31_2,
    GPUENUM_CHANGES_ncclWindowFlags_until_2_29_3);
#endif
