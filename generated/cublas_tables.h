/* The types of cublas. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cublas
#define GPUENUM_H_FOR_cublas

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cublas "13.11.0"
#define GPUENUM_UNSET_CUBLAS_VER_MAJOR ~, -1
#define GPUENUM_UNSET_CUBLAS_VER_MINOR ~, -1
#define GPUENUM_UNSET_CUBLAS_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_cublas (GPUENUM_READ_(CUBLAS_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUBLAS_VER_MINOR) * 1000000LL + GPUENUM_READ_(CUBLAS_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_cublas(X) \
    X(gpuenum_table_cublasAtomicsMode_t) \
    X(gpuenum_table_cublasComputeType_t) \
    X(gpuenum_table_cublasDiagType_t) \
    X(gpuenum_table_cublasEmulationStrategy_t) \
    X(gpuenum_table_cublasFillMode_t) \
    X(gpuenum_table_cublasGemmAlgo_t) \
    X(gpuenum_table_cublasLt3mMode_t) \
    X(gpuenum_table_cublasLtBatchMode_t) \
    X(gpuenum_table_cublasLtClusterShape_t) \
    X(gpuenum_table_cublasLtEmulationDescAttributes_t) \
    X(gpuenum_table_cublasLtEpilogue_t) \
    X(gpuenum_table_cublasLtIntegerWidth_t) \
    X(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t) \
    X(gpuenum_table_cublasLtMatmulAlgoConfigAttributes_t) \
    X(gpuenum_table_cublasLtMatmulBatchInvarianceFlags_t) \
    X(gpuenum_table_cublasLtMatmulDescAttributes_t) \
    X(gpuenum_table_cublasLtMatmulInnerShape_t) \
    X(gpuenum_table_cublasLtMatmulMatrixScale_t) \
    X(gpuenum_table_cublasLtMatmulPreferenceAttributes_t) \
    X(gpuenum_table_cublasLtMatmulSearch_t) \
    X(gpuenum_table_cublasLtMatmulStages_t) \
    X(gpuenum_table_cublasLtMatmulTile_t) \
    X(gpuenum_table_cublasLtMatrixLayoutAttribute_t) \
    X(gpuenum_table_cublasLtMatrixTransformDescAttributes_t) \
    X(gpuenum_table_cublasLtNumericalImplFlags_t) \
    X(gpuenum_table_cublasLtOrder_t) \
    X(gpuenum_table_cublasLtPointerModeMask_t) \
    X(gpuenum_table_cublasLtPointerMode_t) \
    X(gpuenum_table_cublasLtReductionScheme_t) \
    X(gpuenum_table_cublasMath_t) \
    X(gpuenum_table_cublasOperation_t) \
    X(gpuenum_table_cublasPointerMode_t) \
    X(gpuenum_table_cublasSideMode_t) \
    X(gpuenum_table_cublasStatus_t) \
    X(gpuenum_table_cublasXtBlasOp_t) \
    X(gpuenum_table_cublasXtOpType_t) \
    X(gpuenum_table_cublasXtPinnedMemMode_t) \

#define GPUENUM_FORMER_TYPES_cublas(X) \

#define GPUENUM_CHANGED_TYPES_cublas(X) \
    X(gpuenum_table_cublasComputeType_t, GPUENUM_EDITIONS_cublasComputeType_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasGemmAlgo_t, GPUENUM_EDITIONS_cublasGemmAlgo_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLt3mMode_t, GPUENUM_EDITIONS_cublasLt3mMode_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtBatchMode_t, GPUENUM_EDITIONS_cublasLtBatchMode_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t, GPUENUM_EDITIONS_cublasLtMatmulAlgoCapAttributes_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulDescAttributes_t, GPUENUM_EDITIONS_cublasLtMatmulDescAttributes_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulMatrixScale_t, GPUENUM_EDITIONS_cublasLtMatmulMatrixScale_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulPreferenceAttributes_t, GPUENUM_EDITIONS_cublasLtMatmulPreferenceAttributes_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulSearch_t, GPUENUM_EDITIONS_cublasLtMatmulSearch_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulStages_t, GPUENUM_EDITIONS_cublasLtMatmulStages_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatmulTile_t, GPUENUM_EDITIONS_cublasLtMatmulTile_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtMatrixLayoutAttribute_t, GPUENUM_EDITIONS_cublasLtMatrixLayoutAttribute_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasLtPointerModeMask_t, GPUENUM_EDITIONS_cublasLtPointerModeMask_t, GPUENUM_VERSION_OF_cublas, 1) \
    X(gpuenum_table_cublasMath_t, GPUENUM_EDITIONS_cublasMath_t, GPUENUM_VERSION_OF_cublas, 1) \

GPUENUM_TYPES_cublas(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cublas(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cublasAtomicsMode_t
#define GPUENUM_TYPE_cublasAtomicsMode_t ~, GPUENUM_AT_(gpuenum_table_cublasAtomicsMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasComputeType_t
#define GPUENUM_EDITIONS_cublasComputeType_t(X_, key_) \
    X_(gpuenum_table_cublasComputeType_t_until_12_8_5, key_ < 12000009000000, key_ < 12000009000000) \
    X_(gpuenum_table_cublasComputeType_t_until_13_0_2, key_ < 13000001000000, key_ < 13000001000000) \

GPUENUM_EDITIONS_cublasComputeType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasComputeType_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasComputeType_t) : \
    GPUENUM_EDITIONS_cublasComputeType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasComputeType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasDiagType_t
#define GPUENUM_TYPE_cublasDiagType_t ~, GPUENUM_AT_(gpuenum_table_cublasDiagType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasEmulationStrategy_t
#define GPUENUM_TYPE_cublasEmulationStrategy_t ~, GPUENUM_AT_(gpuenum_table_cublasEmulationStrategy_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasFillMode_t
#define GPUENUM_TYPE_cublasFillMode_t ~, GPUENUM_AT_(gpuenum_table_cublasFillMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasGemmAlgo_t
#define GPUENUM_EDITIONS_cublasGemmAlgo_t(X_, key_) \
    X_(gpuenum_table_cublasGemmAlgo_t_until_12_9_3, key_ < 13000000000000, key_ < 13000000000000) \

GPUENUM_EDITIONS_cublasGemmAlgo_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasGemmAlgo_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasGemmAlgo_t) : \
    GPUENUM_EDITIONS_cublasGemmAlgo_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasGemmAlgo_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLt3mMode_t
#define GPUENUM_EDITIONS_cublasLt3mMode_t(X_, key_) \
    X_(gpuenum_table_cublasLt3mMode_t_until_11_11_3, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_cublasLt3mMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLt3mMode_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLt3mMode_t) : \
    GPUENUM_EDITIONS_cublasLt3mMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLt3mMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtBatchMode_t
#define GPUENUM_EDITIONS_cublasLtBatchMode_t(X_, key_) \
    X_(gpuenum_table_cublasLtBatchMode_t_until_13_1_2, key_ < 13000002000000, key_ < 13000002000000) \

GPUENUM_EDITIONS_cublasLtBatchMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtBatchMode_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtBatchMode_t) : \
    GPUENUM_EDITIONS_cublasLtBatchMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtBatchMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtClusterShape_t
#define GPUENUM_TYPE_cublasLtClusterShape_t ~, GPUENUM_AT_(gpuenum_table_cublasLtClusterShape_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtEmulationDescAttributes_t
#define GPUENUM_TYPE_cublasLtEmulationDescAttributes_t ~, GPUENUM_AT_(gpuenum_table_cublasLtEmulationDescAttributes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtEpilogue_t
#define GPUENUM_TYPE_cublasLtEpilogue_t ~, GPUENUM_AT_(gpuenum_table_cublasLtEpilogue_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtIntegerWidth_t
#define GPUENUM_TYPE_cublasLtIntegerWidth_t ~, GPUENUM_AT_(gpuenum_table_cublasLtIntegerWidth_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulAlgoCapAttributes_t
#define GPUENUM_EDITIONS_cublasLtMatmulAlgoCapAttributes_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_11_11_3, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_2_4, key_ < 12000002000005, key_ < 12000002000005) \
    X_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_8_5, key_ < 12000009000000, key_ < 12000009000000) \
    X_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_12_9_3, key_ < 13000000000000, key_ < 13000000000000) \
    X_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t_until_13_1_2, key_ < 13000002000000, key_ < 13000002000000) \

GPUENUM_EDITIONS_cublasLtMatmulAlgoCapAttributes_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulAlgoCapAttributes_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulAlgoCapAttributes_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulAlgoCapAttributes_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulAlgoConfigAttributes_t
#define GPUENUM_TYPE_cublasLtMatmulAlgoConfigAttributes_t ~, GPUENUM_AT_(gpuenum_table_cublasLtMatmulAlgoConfigAttributes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulBatchInvarianceFlags_t
#define GPUENUM_TYPE_cublasLtMatmulBatchInvarianceFlags_t ~, GPUENUM_AT_(gpuenum_table_cublasLtMatmulBatchInvarianceFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulDescAttributes_t
#define GPUENUM_EDITIONS_cublasLtMatmulDescAttributes_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_2_4, key_ < 12000002000005, key_ < 12000002000005) \
    X_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_6_4, key_ < 12000008000000, key_ < 12000008000000) \
    X_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_12_9_3, key_ < 13000000000000, key_ < 13000000000000) \
    X_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_0_2, key_ < 13000001000000, key_ < 13000001000000) \
    X_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_1_2, key_ < 13000002000000, key_ < 13000002000000) \
    X_(gpuenum_table_cublasLtMatmulDescAttributes_t_until_13_7_0, key_ < 13000008000000, key_ < 13000008000000) \

GPUENUM_EDITIONS_cublasLtMatmulDescAttributes_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulDescAttributes_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulDescAttributes_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulDescAttributes_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulDescAttributes_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulInnerShape_t
#define GPUENUM_TYPE_cublasLtMatmulInnerShape_t ~, GPUENUM_AT_(gpuenum_table_cublasLtMatmulInnerShape_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulMatrixScale_t
#define GPUENUM_EDITIONS_cublasLtMatmulMatrixScale_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_12_8_5, key_ < 12000009000000, key_ < 12000009000000) \
    X_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_1_2, key_ < 13000002000000, key_ < 13000002000000) \
    X_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_6_2, key_ < 13000007000000, key_ < 13000007000000) \
    X_(gpuenum_table_cublasLtMatmulMatrixScale_t_until_13_10_1, key_ < 13000011000000, key_ < 13000011000000) \

GPUENUM_EDITIONS_cublasLtMatmulMatrixScale_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulMatrixScale_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulMatrixScale_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulMatrixScale_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulMatrixScale_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulPreferenceAttributes_t
#define GPUENUM_EDITIONS_cublasLtMatmulPreferenceAttributes_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_11_11_3, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_13_1_2, key_ < 13000002000000, key_ < 13000002000000) \
    X_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t_until_13_10_1, key_ < 13000011000000, key_ < 13000011000000) \

GPUENUM_EDITIONS_cublasLtMatmulPreferenceAttributes_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulPreferenceAttributes_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulPreferenceAttributes_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulPreferenceAttributes_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulSearch_t
#define GPUENUM_EDITIONS_cublasLtMatmulSearch_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulSearch_t_until_12_6_1, key_ < 12000006000003, key_ < 12000006000003) \

GPUENUM_EDITIONS_cublasLtMatmulSearch_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulSearch_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulSearch_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulSearch_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulSearch_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulStages_t
#define GPUENUM_EDITIONS_cublasLtMatmulStages_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulStages_t_until_11_11_3, key_ < 12000000000000, key_ < 12000000000000) \
    X_(gpuenum_table_cublasLtMatmulStages_t_until_12_6_4, key_ < 12000008000000, key_ < 12000008000000) \
    X_(gpuenum_table_cublasLtMatmulStages_t_until_13_0_0, key_ < 13000000000002, key_ < 13000000000002) \

GPUENUM_EDITIONS_cublasLtMatmulStages_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulStages_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulStages_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulStages_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulStages_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatmulTile_t
#define GPUENUM_EDITIONS_cublasLtMatmulTile_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatmulTile_t_until_12_1_0, key_ < 12000001000002, key_ < 12000001000002) \
    X_(gpuenum_table_cublasLtMatmulTile_t_until_12_6_1, key_ < 12000006000003, key_ < 12000006000003) \
    X_(gpuenum_table_cublasLtMatmulTile_t_until_12_6_4, key_ < 12000008000000, key_ < 12000008000000) \
    X_(gpuenum_table_cublasLtMatmulTile_t_until_13_5_1, key_ < 13000006000000, key_ < 13000006000000) \

GPUENUM_EDITIONS_cublasLtMatmulTile_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatmulTile_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatmulTile_t) : \
    GPUENUM_EDITIONS_cublasLtMatmulTile_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatmulTile_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatrixLayoutAttribute_t
#define GPUENUM_EDITIONS_cublasLtMatrixLayoutAttribute_t(X_, key_) \
    X_(gpuenum_table_cublasLtMatrixLayoutAttribute_t_until_12_8_5, key_ < 12000009000000, key_ < 12000009000000) \
    X_(gpuenum_table_cublasLtMatrixLayoutAttribute_t_until_13_1_2, key_ < 13000002000000, key_ < 13000002000000) \

GPUENUM_EDITIONS_cublasLtMatrixLayoutAttribute_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtMatrixLayoutAttribute_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtMatrixLayoutAttribute_t) : \
    GPUENUM_EDITIONS_cublasLtMatrixLayoutAttribute_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtMatrixLayoutAttribute_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtMatrixTransformDescAttributes_t
#define GPUENUM_TYPE_cublasLtMatrixTransformDescAttributes_t ~, GPUENUM_AT_(gpuenum_table_cublasLtMatrixTransformDescAttributes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtNumericalImplFlags_t
#define GPUENUM_TYPE_cublasLtNumericalImplFlags_t ~, GPUENUM_AT_(gpuenum_table_cublasLtNumericalImplFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtOrder_t
#define GPUENUM_TYPE_cublasLtOrder_t ~, GPUENUM_AT_(gpuenum_table_cublasLtOrder_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtPointerModeMask_t
#define GPUENUM_EDITIONS_cublasLtPointerModeMask_t(X_, key_) \
    X_(gpuenum_table_cublasLtPointerModeMask_t_until_11_11_3, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_cublasLtPointerModeMask_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasLtPointerModeMask_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasLtPointerModeMask_t) : \
    GPUENUM_EDITIONS_cublasLtPointerModeMask_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasLtPointerModeMask_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtPointerMode_t
#define GPUENUM_TYPE_cublasLtPointerMode_t ~, GPUENUM_AT_(gpuenum_table_cublasLtPointerMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasLtReductionScheme_t
#define GPUENUM_TYPE_cublasLtReductionScheme_t ~, GPUENUM_AT_(gpuenum_table_cublasLtReductionScheme_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasMath_t
#define GPUENUM_EDITIONS_cublasMath_t(X_, key_) \
    X_(gpuenum_table_cublasMath_t_until_12_8_5, key_ < 12000009000000, key_ < 12000009000000) \
    X_(gpuenum_table_cublasMath_t_until_13_0_2, key_ < 13000001000000, key_ < 13000001000000) \

GPUENUM_EDITIONS_cublasMath_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cublasMath_t ~, ( \
    GPUENUM_VERSION_OF_cublas < 0 ? GPUENUM_AT_(gpuenum_table_cublasMath_t) : \
    GPUENUM_EDITIONS_cublasMath_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cublas) GPUENUM_AT_(gpuenum_table_cublasMath_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasOperation_t
#define GPUENUM_TYPE_cublasOperation_t ~, GPUENUM_AT_(gpuenum_table_cublasOperation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasPointerMode_t
#define GPUENUM_TYPE_cublasPointerMode_t ~, GPUENUM_AT_(gpuenum_table_cublasPointerMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasSideMode_t
#define GPUENUM_TYPE_cublasSideMode_t ~, GPUENUM_AT_(gpuenum_table_cublasSideMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasStatus_t
#define GPUENUM_TYPE_cublasStatus_t ~, GPUENUM_AT_(gpuenum_table_cublasStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_cublas_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasXtBlasOp_t
#define GPUENUM_TYPE_cublasXtBlasOp_t ~, GPUENUM_AT_(gpuenum_table_cublasXtBlasOp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasXtOpType_t
#define GPUENUM_TYPE_cublasXtOpType_t ~, GPUENUM_AT_(gpuenum_table_cublasXtOpType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cublasXtPinnedMemMode_t
#define GPUENUM_TYPE_cublasXtPinnedMemMode_t ~, GPUENUM_AT_(gpuenum_table_cublasXtPinnedMemMode_t)
#endif

#endif
