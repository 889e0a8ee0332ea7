/* Ties the enums of cudss to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_cudss
#define GPUENUM_HPP_FOR_cudss

#include "gpuenum.hpp"

#include "cudss_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_cudssAlgType_t
GPUENUM_PROBE_(in_cudssAlgType_t_CUDSS_ALG_DEFAULT)
#ifndef CUDSS_ALG_DEFAULT
GPUENUM_PROBE_FINDS_(in_cudssAlgType_t_CUDSS_ALG_DEFAULT, CUDSS_ALG_DEFAULT)
#endif
GPUENUM_PROBE_(in_cudssAlgType_t_CUDSS_ALG_4)
#ifndef CUDSS_ALG_4
GPUENUM_PROBE_FINDS_(in_cudssAlgType_t_CUDSS_ALG_4, CUDSS_ALG_4)
#endif
#if !defined(CUDSS_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cudssAlgType_t, CUDSS_ALG_DEFAULT, CUDSS_ALG_DEFAULT,
    GPUENUM_HAS_(in_cudssAlgType_t_CUDSS_ALG_DEFAULT, 0) && !GPUENUM_HAS_(in_cudssAlgType_t_CUDSS_ALG_4, 4) ? GPUENUM_AT_(gpuenum_table_cudssAlgType_t_until_0_5_0) :
    GPUENUM_HAS_(in_cudssAlgType_t_CUDSS_ALG_DEFAULT, 0) ? GPUENUM_AT_(gpuenum_table_cudssAlgType_t_until_0_7_1) :
    GPUENUM_AT_(gpuenum_table_cudssAlgType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssConfigParam_t
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_SOLVE_MODE)
#ifndef CUDSS_CONFIG_SOLVE_MODE
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_SOLVE_MODE, CUDSS_CONFIG_SOLVE_MODE)
#endif
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_TYPE)
#ifndef CUDSS_CONFIG_MATCHING_TYPE
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_TYPE, CUDSS_CONFIG_MATCHING_TYPE)
#endif
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_HOST_NTHREADS)
#ifndef CUDSS_CONFIG_HOST_NTHREADS
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_HOST_NTHREADS, CUDSS_CONFIG_HOST_NTHREADS)
#endif
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_ALG)
#ifndef CUDSS_CONFIG_MATCHING_ALG
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_ALG, CUDSS_CONFIG_MATCHING_ALG)
#endif
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_USE_SUPERPANELS)
#ifndef CUDSS_CONFIG_USE_SUPERPANELS
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_USE_SUPERPANELS, CUDSS_CONFIG_USE_SUPERPANELS)
#endif
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT)
#ifndef CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT, CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT)
#endif
GPUENUM_PROBE_(in_cudssConfigParam_t_CUDSS_CONFIG_ND_UBFACTOR)
#ifndef CUDSS_CONFIG_ND_UBFACTOR
GPUENUM_PROBE_FINDS_(in_cudssConfigParam_t_CUDSS_CONFIG_ND_UBFACTOR, CUDSS_CONFIG_ND_UBFACTOR)
#endif
#if !defined(CUDSS_CONFIG_REORDERING_ALG)
GPUENUM_BIND_BY_(second_tag, is_cudssConfigParam_t, CUDSS_CONFIG_REORDERING_ALG, CUDSS_CONFIG_REORDERING_ALG,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_SOLVE_MODE, INT64_MIN) && !GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_SOLVE_MODE, 4) && !GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_SOLVE_MODE, 4) && !GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_SOLVE_MODE, 5)) ? nullptr :
    GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_TYPE, 3) && !GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_HOST_NTHREADS, 14) ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t_until_0_4_0) :
    GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_TYPE, 3) ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t_until_0_5_0) :
    GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_ALG, 4) && !GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_USE_SUPERPANELS, 21) ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t_until_0_6_0) :
    GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_MATCHING_ALG, 4) ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t_until_0_7_1) :
    !GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT, 26) && GPUENUM_HAS_(in_cudssConfigParam_t_CUDSS_CONFIG_ND_UBFACTOR, 25) ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t_until_0_8_0) :
    GPUENUM_AT_(gpuenum_table_cudssConfigParam_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDataParam_t
GPUENUM_PROBE_(in_cudssDataParam_t_CUDSS_DATA_MEMORY_ESTIMATES)
#ifndef CUDSS_DATA_MEMORY_ESTIMATES
GPUENUM_PROBE_FINDS_(in_cudssDataParam_t_CUDSS_DATA_MEMORY_ESTIMATES, CUDSS_DATA_MEMORY_ESTIMATES)
#endif
GPUENUM_PROBE_(in_cudssDataParam_t_CUDSS_DATA_COMM)
#ifndef CUDSS_DATA_COMM
GPUENUM_PROBE_FINDS_(in_cudssDataParam_t_CUDSS_DATA_COMM, CUDSS_DATA_COMM)
#endif
GPUENUM_PROBE_(in_cudssDataParam_t_CUDSS_DATA_PERM_MATCHING)
#ifndef CUDSS_DATA_PERM_MATCHING
GPUENUM_PROBE_FINDS_(in_cudssDataParam_t_CUDSS_DATA_PERM_MATCHING, CUDSS_DATA_PERM_MATCHING)
#endif
GPUENUM_PROBE_(in_cudssDataParam_t_CUDSS_DATA_NSUPERPANELS)
#ifndef CUDSS_DATA_NSUPERPANELS
GPUENUM_PROBE_FINDS_(in_cudssDataParam_t_CUDSS_DATA_NSUPERPANELS, CUDSS_DATA_NSUPERPANELS)
#endif
#if !defined(CUDSS_DATA_INFO)
GPUENUM_BIND_BY_(second_tag, is_cudssDataParam_t, CUDSS_DATA_INFO, CUDSS_DATA_INFO,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_MEMORY_ESTIMATES, INT64_MIN) && !GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_MEMORY_ESTIMATES, 13) && !GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_MEMORY_ESTIMATES, 12)) ? nullptr :
    GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_COMM, 11) && !GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_PERM_MATCHING, 13) ? GPUENUM_AT_(gpuenum_table_cudssDataParam_t_until_0_5_0) :
    GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_COMM, 11) && !GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_NSUPERPANELS, 16) ? GPUENUM_AT_(gpuenum_table_cudssDataParam_t_until_0_6_0) :
    GPUENUM_HAS_(in_cudssDataParam_t_CUDSS_DATA_COMM, 11) ? GPUENUM_AT_(gpuenum_table_cudssDataParam_t_until_0_7_1) :
    GPUENUM_AT_(gpuenum_table_cudssDataParam_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDataType_t
GPUENUM_PROBE_(in_cudssDataType_t_CUDSS_DATA_TYPE_UNSET)
#ifndef CUDSS_DATA_TYPE_UNSET
GPUENUM_PROBE_FINDS_(in_cudssDataType_t_CUDSS_DATA_TYPE_UNSET, CUDSS_DATA_TYPE_UNSET)
#endif
GPUENUM_PROBE_(in_cudssDataType_t_CUDSS_R_32F)
#ifndef CUDSS_R_32F
GPUENUM_PROBE_FINDS_(in_cudssDataType_t_CUDSS_R_32F, CUDSS_R_32F)
#endif
#if !defined(CUDSS_R_32F)
GPUENUM_BIND_BY_(second_tag, is_cudssDataType_t, CUDSS_R_32F, CUDSS_R_32F,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_cudssDataType_t_CUDSS_DATA_TYPE_UNSET, INT64_MIN) && !GPUENUM_HAS_(in_cudssDataType_t_CUDSS_DATA_TYPE_UNSET, 63) && !GPUENUM_HAS_(in_cudssDataType_t_CUDSS_DATA_TYPE_UNSET, 1024)) ? nullptr :
    GPUENUM_HAS_(in_cudssDataType_t_CUDSS_R_32F, 0) ? GPUENUM_AT_(gpuenum_table_cudssDataType_t_until_0_8_0) :
    GPUENUM_AT_(gpuenum_table_cudssDataType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDowncastFactorsMode_t
#if !defined(CUDSS_DOWNCAST_FACTORS_MODE_DISABLED)
GPUENUM_BIND_BY_(second_tag, is_cudssDowncastFactorsMode_t, CUDSS_DOWNCAST_FACTORS_MODE_DISABLED, CUDSS_DOWNCAST_FACTORS_MODE_DISABLED,
    GPUENUM_AT_(gpuenum_table_cudssDowncastFactorsMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssFactorizationAlg_t
#if !defined(CUDSS_FACTORIZATION_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cudssFactorizationAlg_t, CUDSS_FACTORIZATION_ALG_DEFAULT, CUDSS_FACTORIZATION_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cudssFactorizationAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssIndexBase_t
#if !defined(CUDSS_BASE_ZERO)
GPUENUM_BIND_BY_(second_tag, is_cudssIndexBase_t, CUDSS_BASE_ZERO, CUDSS_BASE_ZERO,
    GPUENUM_AT_(gpuenum_table_cudssIndexBase_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssLayout_t
#if !defined(CUDSS_LAYOUT_COL_MAJOR)
GPUENUM_BIND_BY_(second_tag, is_cudssLayout_t, CUDSS_LAYOUT_COL_MAJOR, CUDSS_LAYOUT_COL_MAJOR,
    GPUENUM_AT_(gpuenum_table_cudssLayout_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatchingAlg_t
#if !defined(CUDSS_MATCHING_ALG_NONE)
GPUENUM_BIND_BY_(second_tag, is_cudssMatchingAlg_t, CUDSS_MATCHING_ALG_NONE, CUDSS_MATCHING_ALG_NONE,
    GPUENUM_AT_(gpuenum_table_cudssMatchingAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixFormat_t
GPUENUM_PROBE_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DENSE)
#ifndef CUDSS_MFORMAT_DENSE
GPUENUM_PROBE_FINDS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DENSE, CUDSS_MFORMAT_DENSE)
#endif
GPUENUM_PROBE_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DISTRIBUTED)
#ifndef CUDSS_MFORMAT_DISTRIBUTED
GPUENUM_PROBE_FINDS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DISTRIBUTED, CUDSS_MFORMAT_DISTRIBUTED)
#endif
GPUENUM_PROBE_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_BATCH)
#ifndef CUDSS_MFORMAT_BATCH
GPUENUM_PROBE_FINDS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_BATCH, CUDSS_MFORMAT_BATCH)
#endif
#if !defined(CUDSS_MFORMAT_DENSE)
GPUENUM_BIND_BY_(second_tag, is_cudssMatrixFormat_t, CUDSS_MFORMAT_DENSE, CUDSS_MFORMAT_DENSE,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DENSE, INT64_MIN) && !GPUENUM_HAS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DENSE, 1) && !GPUENUM_HAS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DENSE, 0)) ? nullptr :
    GPUENUM_HAS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DENSE, 0) ? GPUENUM_AT_(gpuenum_table_cudssMatrixFormat_t_until_0_4_0) :
    !GPUENUM_HAS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_DISTRIBUTED, 8) && GPUENUM_HAS_(in_cudssMatrixFormat_t_CUDSS_MFORMAT_BATCH, 4) ? GPUENUM_AT_(gpuenum_table_cudssMatrixFormat_t_until_0_5_0) :
    GPUENUM_AT_(gpuenum_table_cudssMatrixFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixType_t
#if !defined(CUDSS_MTYPE_GENERAL)
GPUENUM_BIND_BY_(second_tag, is_cudssMatrixType_t, CUDSS_MTYPE_GENERAL, CUDSS_MTYPE_GENERAL,
    GPUENUM_AT_(gpuenum_table_cudssMatrixType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixViewType_t
#if !defined(CUDSS_MVIEW_FULL)
GPUENUM_BIND_BY_(second_tag, is_cudssMatrixViewType_t, CUDSS_MVIEW_FULL, CUDSS_MVIEW_FULL,
    GPUENUM_AT_(gpuenum_table_cudssMatrixViewType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMemoryEstimateState_t
#if !defined(CUDSS_MEMORY_ESTIMATE_STATE_NONE)
GPUENUM_BIND_BY_(second_tag, is_cudssMemoryEstimateState_t, CUDSS_MEMORY_ESTIMATE_STATE_NONE, CUDSS_MEMORY_ESTIMATE_STATE_NONE,
    GPUENUM_AT_(gpuenum_table_cudssMemoryEstimateState_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMemoryOptimizationFlags_t
#if !defined(CUDSS_MEMORY_OPTIMIZATION_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cudssMemoryOptimizationFlags_t, CUDSS_MEMORY_OPTIMIZATION_DEFAULT, CUDSS_MEMORY_OPTIMIZATION_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cudssMemoryOptimizationFlags_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPhase_t
GPUENUM_PROBE_(in_cudssPhase_t_CUDSS_PHASE_FACTORIZATION)
#ifndef CUDSS_PHASE_FACTORIZATION
GPUENUM_PROBE_FINDS_(in_cudssPhase_t_CUDSS_PHASE_FACTORIZATION, CUDSS_PHASE_FACTORIZATION)
#endif
GPUENUM_PROBE_(in_cudssPhase_t_CUDSS_PHASE_ANALYSIS)
#ifndef CUDSS_PHASE_ANALYSIS
GPUENUM_PROBE_FINDS_(in_cudssPhase_t_CUDSS_PHASE_ANALYSIS, CUDSS_PHASE_ANALYSIS)
#endif
GPUENUM_PROBE_(in_cudssPhase_t_CUDSS_PHASE_SOLVE_FWD)
#ifndef CUDSS_PHASE_SOLVE_FWD
GPUENUM_PROBE_FINDS_(in_cudssPhase_t_CUDSS_PHASE_SOLVE_FWD, CUDSS_PHASE_SOLVE_FWD)
#endif
#if !defined(CUDSS_PHASE_ANALYSIS)
GPUENUM_BIND_BY_(second_tag, is_cudssPhase_t, CUDSS_PHASE_ANALYSIS, CUDSS_PHASE_ANALYSIS,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_cudssPhase_t_CUDSS_PHASE_FACTORIZATION, INT64_MIN) && !GPUENUM_HAS_(in_cudssPhase_t_CUDSS_PHASE_FACTORIZATION, 4) && !GPUENUM_HAS_(in_cudssPhase_t_CUDSS_PHASE_FACTORIZATION, 2)) ? nullptr :
    GPUENUM_HAS_(in_cudssPhase_t_CUDSS_PHASE_ANALYSIS, 1) ? GPUENUM_AT_(gpuenum_table_cudssPhase_t_until_0_5_0) :
    GPUENUM_HAS_(in_cudssPhase_t_CUDSS_PHASE_SOLVE_FWD, 16) ? GPUENUM_AT_(gpuenum_table_cudssPhase_t_until_0_6_0) :
    GPUENUM_AT_(gpuenum_table_cudssPhase_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPivotEpsilonAlg_t
#if !defined(CUDSS_PIVOT_EPSILON_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cudssPivotEpsilonAlg_t, CUDSS_PIVOT_EPSILON_ALG_DEFAULT, CUDSS_PIVOT_EPSILON_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cudssPivotEpsilonAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPivotType_t
GPUENUM_PROBE_(in_cudssPivotType_t_CUDSS_PIVOT_NONE)
#ifndef CUDSS_PIVOT_NONE
GPUENUM_PROBE_FINDS_(in_cudssPivotType_t_CUDSS_PIVOT_NONE, CUDSS_PIVOT_NONE)
#endif
GPUENUM_PROBE_(in_cudssPivotType_t_CUDSS_PIVOT_COL)
#ifndef CUDSS_PIVOT_COL
GPUENUM_PROBE_FINDS_(in_cudssPivotType_t_CUDSS_PIVOT_COL, CUDSS_PIVOT_COL)
#endif
#if !defined(CUDSS_PIVOT_NONE)
GPUENUM_BIND_BY_(second_tag, is_cudssPivotType_t, CUDSS_PIVOT_NONE, CUDSS_PIVOT_NONE,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_cudssPivotType_t_CUDSS_PIVOT_NONE, INT64_MIN) && !GPUENUM_HAS_(in_cudssPivotType_t_CUDSS_PIVOT_NONE, 1) && !GPUENUM_HAS_(in_cudssPivotType_t_CUDSS_PIVOT_NONE, 2)) ? nullptr :
    GPUENUM_HAS_(in_cudssPivotType_t_CUDSS_PIVOT_COL, 0) ? GPUENUM_AT_(gpuenum_table_cudssPivotType_t_until_0_7_1) :
    GPUENUM_AT_(gpuenum_table_cudssPivotType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssReorderingAlg_t
#if !defined(CUDSS_REORDERING_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cudssReorderingAlg_t, CUDSS_REORDERING_ALG_DEFAULT, CUDSS_REORDERING_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cudssReorderingAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssSolveAlg_t
#if !defined(CUDSS_SOLVE_ALG_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_cudssSolveAlg_t, CUDSS_SOLVE_ALG_DEFAULT, CUDSS_SOLVE_ALG_DEFAULT,
    GPUENUM_AT_(gpuenum_table_cudssSolveAlg_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssSolveMode_t
#if !defined(CUDSS_SOLVE_MODE_NORMAL)
GPUENUM_BIND_BY_(second_tag, is_cudssSolveMode_t, CUDSS_SOLVE_MODE_NORMAL, CUDSS_SOLVE_MODE_NORMAL,
    GPUENUM_AT_(gpuenum_table_cudssSolveMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssStatus_t
GPUENUM_PROBE_(in_cudssStatus_t_CUDSS_STATUS_IR_FAILED)
#ifndef CUDSS_STATUS_IR_FAILED
GPUENUM_PROBE_FINDS_(in_cudssStatus_t_CUDSS_STATUS_IR_FAILED, CUDSS_STATUS_IR_FAILED)
#endif
GPUENUM_PROBE_(in_cudssStatus_t_CUDSS_STATUS_INTERNAL_ERROR)
#ifndef CUDSS_STATUS_INTERNAL_ERROR
GPUENUM_PROBE_FINDS_(in_cudssStatus_t_CUDSS_STATUS_INTERNAL_ERROR, CUDSS_STATUS_INTERNAL_ERROR)
#endif
#if !defined(CUDSS_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_cudssStatus_t, CUDSS_STATUS_SUCCESS, CUDSS_STATUS_SUCCESS,
    !GPUENUM_HAS_(in_cudssStatus_t_CUDSS_STATUS_IR_FAILED, 7) && GPUENUM_HAS_(in_cudssStatus_t_CUDSS_STATUS_INTERNAL_ERROR, 6) ? GPUENUM_AT_(gpuenum_table_cudssStatus_t_until_0_7_1) :
    GPUENUM_AT_(gpuenum_table_cudssStatus_t))
#endif
#endif

}
}

#endif
