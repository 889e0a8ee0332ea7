/* Ties the enums of nccl to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_nccl
#define GPUENUM_HPP_FOR_nccl

#include "gpuenum.hpp"

#include "nccl_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_ncclCommMemStat_t
#if !defined(ncclStatGpuMemSuspend)
GPUENUM_BIND_BY_(second_tag, is_ncclCommMemStat_t, ncclStatGpuMemSuspend, ncclStatGpuMemSuspend,
    GPUENUM_AT_(gpuenum_table_ncclCommMemStat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclDataType_t
GPUENUM_PROBE_(in_ncclDataType_t_ncclBfloat16)
#ifndef ncclBfloat16
GPUENUM_PROBE_FINDS_(in_ncclDataType_t_ncclBfloat16, ncclBfloat16)
#endif
GPUENUM_PROBE_(in_ncclDataType_t_ncclDouble)
#ifndef ncclDouble
GPUENUM_PROBE_FINDS_(in_ncclDataType_t_ncclDouble, ncclDouble)
#endif
#if !defined(ncclInt8)
GPUENUM_BIND_BY_(second_tag, is_ncclDataType_t, ncclInt8, ncclInt8,
    !GPUENUM_HAS_(in_ncclDataType_t_ncclBfloat16, 9) && GPUENUM_HAS_(in_ncclDataType_t_ncclDouble, 8) ? GPUENUM_AT_(gpuenum_table_ncclDataType_t_until_2_23_4) :
    GPUENUM_AT_(gpuenum_table_ncclDataType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclEncryptionMode_t
#if !defined(NCCL_ENCRYPTION_MODE_NONE)
GPUENUM_BIND_BY_(second_tag, is_ncclEncryptionMode_t, NCCL_ENCRYPTION_MODE_NONE, NCCL_ENCRYPTION_MODE_NONE,
    GPUENUM_AT_(gpuenum_table_ncclEncryptionMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclHostCftMode_t
#if !defined(ncclHostCftDefault)
GPUENUM_BIND_BY_(second_tag, is_ncclHostCftMode_t, ncclHostCftDefault, ncclHostCftDefault,
    GPUENUM_AT_(gpuenum_table_ncclHostCftMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclNvlsHostMode_t
#if !defined(ncclNvlsHostModeDefault)
GPUENUM_BIND_BY_(second_tag, is_ncclNvlsHostMode_t, ncclNvlsHostModeDefault, ncclNvlsHostModeDefault,
    GPUENUM_AT_(gpuenum_table_ncclNvlsHostMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclRedOp_t
#if !defined(ncclSum)
GPUENUM_BIND_BY_(second_tag, is_ncclRedOp_t, ncclSum, ncclSum,
    GPUENUM_AT_(gpuenum_table_ncclRedOp_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclResult_t
GPUENUM_PROBE_(in_ncclResult_t_ncclTimeout)
#ifndef ncclTimeout
GPUENUM_PROBE_FINDS_(in_ncclResult_t_ncclTimeout, ncclTimeout)
#endif
GPUENUM_PROBE_(in_ncclResult_t_ncclInProgress)
#ifndef ncclInProgress
GPUENUM_PROBE_FINDS_(in_ncclResult_t_ncclInProgress, ncclInProgress)
#endif
#if !defined(ncclSuccess)
GPUENUM_BIND_BY_(second_tag, is_ncclResult_t, ncclSuccess, ncclSuccess,
    !GPUENUM_HAS_(in_ncclResult_t_ncclTimeout, 8) && GPUENUM_HAS_(in_ncclResult_t_ncclInProgress, 7) ? GPUENUM_AT_(gpuenum_table_ncclResult_t_until_2_29_7) :
    GPUENUM_AT_(gpuenum_table_ncclResult_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_ncclScalarResidence_t
#if !defined(ncclScalarDevice)
GPUENUM_BIND_BY_(second_tag, is_ncclScalarResidence_t, ncclScalarDevice, ncclScalarDevice,
    GPUENUM_AT_(gpuenum_table_ncclScalarResidence_t))
#endif
#endif

}
}

#endif
