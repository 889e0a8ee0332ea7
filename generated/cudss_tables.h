/* The types of cudss. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cudss
#define GPUENUM_H_FOR_cudss

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cudss "1.0.0"
#define GPUENUM_UNSET_CUDSS_VERSION_MAJOR ~, -1
#define GPUENUM_UNSET_CUDSS_VERSION_MINOR ~, -1
#define GPUENUM_VERSION_OF_cudss (GPUENUM_READ_(CUDSS_VERSION_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUDSS_VERSION_MINOR) * 1000000LL)

#define GPUENUM_TYPES_cudss(X) \
    X(gpuenum_table_cudssAlgType_t) \
    X(gpuenum_table_cudssConfigParam_t) \
    X(gpuenum_table_cudssDataParam_t) \
    X(gpuenum_table_cudssDataType_t) \
    X(gpuenum_table_cudssDowncastFactorsMode_t) \
    X(gpuenum_table_cudssFactorizationAlg_t) \
    X(gpuenum_table_cudssIndexBase_t) \
    X(gpuenum_table_cudssLayout_t) \
    X(gpuenum_table_cudssMatchingAlg_t) \
    X(gpuenum_table_cudssMatrixFormat_t) \
    X(gpuenum_table_cudssMatrixType_t) \
    X(gpuenum_table_cudssMatrixViewType_t) \
    X(gpuenum_table_cudssMemoryEstimateState_t) \
    X(gpuenum_table_cudssMemoryOptimizationFlags_t) \
    X(gpuenum_table_cudssPhase_t) \
    X(gpuenum_table_cudssPivotEpsilonAlg_t) \
    X(gpuenum_table_cudssPivotType_t) \
    X(gpuenum_table_cudssReorderingAlg_t) \
    X(gpuenum_table_cudssSolveAlg_t) \
    X(gpuenum_table_cudssSolveMode_t) \
    X(gpuenum_table_cudssStatus_t) \

#define GPUENUM_FORMER_TYPES_cudss(X) \

#define GPUENUM_CHANGED_TYPES_cudss(X) \
    X(gpuenum_table_cudssAlgType_t, GPUENUM_EDITIONS_cudssAlgType_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssConfigParam_t, GPUENUM_EDITIONS_cudssConfigParam_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssDataParam_t, GPUENUM_EDITIONS_cudssDataParam_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssDataType_t, GPUENUM_EDITIONS_cudssDataType_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssMatrixFormat_t, GPUENUM_EDITIONS_cudssMatrixFormat_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssPhase_t, GPUENUM_EDITIONS_cudssPhase_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssPivotType_t, GPUENUM_EDITIONS_cudssPivotType_t, GPUENUM_VERSION_OF_cudss, 1) \
    X(gpuenum_table_cudssStatus_t, GPUENUM_EDITIONS_cudssStatus_t, GPUENUM_VERSION_OF_cudss, 1) \

GPUENUM_TYPES_cudss(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cudss(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cudssAlgType_t
#define GPUENUM_EDITIONS_cudssAlgType_t(X_, key_) \
    X_(gpuenum_table_cudssAlgType_t_until_0_5_0, key_ < 6000000, key_ < 6000000) \
    X_(gpuenum_table_cudssAlgType_t_until_0_7_1, key_ < 8000000, key_ < 8000000) \

GPUENUM_EDITIONS_cudssAlgType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssAlgType_t ~, ( \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssAlgType_t) : \
    GPUENUM_EDITIONS_cudssAlgType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssAlgType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssConfigParam_t
#define GPUENUM_EDITIONS_cudssConfigParam_t(X_, key_) \
    X_(gpuenum_table_cudssConfigParam_t_until_0_4_0, key_ < 5000000, key_ < 5000000) \
    X_(gpuenum_table_cudssConfigParam_t_until_0_5_0, key_ < 6000000, key_ < 6000000) \
    X_(gpuenum_table_cudssConfigParam_t_until_0_6_0, key_ < 7000000, key_ < 7000000) \
    X_(gpuenum_table_cudssConfigParam_t_until_0_7_1, key_ < 8000000, key_ < 8000000) \
    X_(gpuenum_table_cudssConfigParam_t_until_0_8_0, key_ < 1000000000000, key_ < 1000000000000) \

GPUENUM_EDITIONS_cudssConfigParam_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssConfigParam_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudss >= 0 && GPUENUM_VERSION_OF_cudss < 4000000) ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t) : \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssConfigParam_t) : \
    GPUENUM_EDITIONS_cudssConfigParam_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssConfigParam_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDataParam_t
#define GPUENUM_EDITIONS_cudssDataParam_t(X_, key_) \
    X_(gpuenum_table_cudssDataParam_t_until_0_5_0, key_ < 6000000, key_ < 6000000) \
    X_(gpuenum_table_cudssDataParam_t_until_0_6_0, key_ < 7000000, key_ < 7000000) \
    X_(gpuenum_table_cudssDataParam_t_until_0_7_1, key_ < 8000000, key_ < 8000000) \

GPUENUM_EDITIONS_cudssDataParam_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssDataParam_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudss >= 0 && GPUENUM_VERSION_OF_cudss < 4000000) ? GPUENUM_AT_(gpuenum_table_cudssDataParam_t) : \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssDataParam_t) : \
    GPUENUM_EDITIONS_cudssDataParam_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssDataParam_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDataType_t
#define GPUENUM_EDITIONS_cudssDataType_t(X_, key_) \
    X_(gpuenum_table_cudssDataType_t_until_0_8_0, key_ < 1000000000000, key_ < 1000000000000) \

GPUENUM_EDITIONS_cudssDataType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssDataType_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudss >= 0 && GPUENUM_VERSION_OF_cudss < 4000000) ? GPUENUM_AT_(gpuenum_table_cudssDataType_t) : \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssDataType_t) : \
    GPUENUM_EDITIONS_cudssDataType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssDataType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDowncastFactorsMode_t
#define GPUENUM_TYPE_cudssDowncastFactorsMode_t ~, GPUENUM_AT_(gpuenum_table_cudssDowncastFactorsMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssFactorizationAlg_t
#define GPUENUM_TYPE_cudssFactorizationAlg_t ~, GPUENUM_AT_(gpuenum_table_cudssFactorizationAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssIndexBase_t
#define GPUENUM_TYPE_cudssIndexBase_t ~, GPUENUM_AT_(gpuenum_table_cudssIndexBase_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssLayout_t
#define GPUENUM_TYPE_cudssLayout_t ~, GPUENUM_AT_(gpuenum_table_cudssLayout_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatchingAlg_t
#define GPUENUM_TYPE_cudssMatchingAlg_t ~, GPUENUM_AT_(gpuenum_table_cudssMatchingAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixFormat_t
#define GPUENUM_EDITIONS_cudssMatrixFormat_t(X_, key_) \
    X_(gpuenum_table_cudssMatrixFormat_t_until_0_4_0, key_ < 5000000, key_ < 5000000) \
    X_(gpuenum_table_cudssMatrixFormat_t_until_0_5_0, key_ < 6000000, key_ < 6000000) \

GPUENUM_EDITIONS_cudssMatrixFormat_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssMatrixFormat_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudss >= 0 && GPUENUM_VERSION_OF_cudss < 4000000) ? GPUENUM_AT_(gpuenum_table_cudssMatrixFormat_t) : \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssMatrixFormat_t) : \
    GPUENUM_EDITIONS_cudssMatrixFormat_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssMatrixFormat_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixType_t
#define GPUENUM_TYPE_cudssMatrixType_t ~, GPUENUM_AT_(gpuenum_table_cudssMatrixType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixViewType_t
#define GPUENUM_TYPE_cudssMatrixViewType_t ~, GPUENUM_AT_(gpuenum_table_cudssMatrixViewType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMemoryEstimateState_t
#define GPUENUM_TYPE_cudssMemoryEstimateState_t ~, GPUENUM_AT_(gpuenum_table_cudssMemoryEstimateState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMemoryOptimizationFlags_t
#define GPUENUM_TYPE_cudssMemoryOptimizationFlags_t ~, GPUENUM_AT_(gpuenum_table_cudssMemoryOptimizationFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPhase_t
#define GPUENUM_EDITIONS_cudssPhase_t(X_, key_) \
    X_(gpuenum_table_cudssPhase_t_until_0_5_0, key_ < 6000000, key_ < 6000000) \
    X_(gpuenum_table_cudssPhase_t_until_0_6_0, key_ < 7000000, key_ < 7000000) \

GPUENUM_EDITIONS_cudssPhase_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssPhase_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudss >= 0 && GPUENUM_VERSION_OF_cudss < 4000000) ? GPUENUM_AT_(gpuenum_table_cudssPhase_t) : \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssPhase_t) : \
    GPUENUM_EDITIONS_cudssPhase_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssPhase_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPivotEpsilonAlg_t
#define GPUENUM_TYPE_cudssPivotEpsilonAlg_t ~, GPUENUM_AT_(gpuenum_table_cudssPivotEpsilonAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPivotType_t
#define GPUENUM_EDITIONS_cudssPivotType_t(X_, key_) \
    X_(gpuenum_table_cudssPivotType_t_until_0_7_1, key_ < 8000000, key_ < 8000000) \

GPUENUM_EDITIONS_cudssPivotType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssPivotType_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudss >= 0 && GPUENUM_VERSION_OF_cudss < 4000000) ? GPUENUM_AT_(gpuenum_table_cudssPivotType_t) : \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssPivotType_t) : \
    GPUENUM_EDITIONS_cudssPivotType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssPivotType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssReorderingAlg_t
#define GPUENUM_TYPE_cudssReorderingAlg_t ~, GPUENUM_AT_(gpuenum_table_cudssReorderingAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssSolveAlg_t
#define GPUENUM_TYPE_cudssSolveAlg_t ~, GPUENUM_AT_(gpuenum_table_cudssSolveAlg_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssSolveMode_t
#define GPUENUM_TYPE_cudssSolveMode_t ~, GPUENUM_AT_(gpuenum_table_cudssSolveMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssStatus_t
#define GPUENUM_EDITIONS_cudssStatus_t(X_, key_) \
    X_(gpuenum_table_cudssStatus_t_until_0_7_1, key_ < 8000000, key_ < 8000000) \

GPUENUM_EDITIONS_cudssStatus_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudssStatus_t ~, ( \
    GPUENUM_VERSION_OF_cudss < 0 ? GPUENUM_AT_(gpuenum_table_cudssStatus_t) : \
    GPUENUM_EDITIONS_cudssStatus_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudss) GPUENUM_AT_(gpuenum_table_cudssStatus_t))
GPUENUM_EXTERN_ const char *gpuenum_cudss_name(int status);
#endif

#endif
