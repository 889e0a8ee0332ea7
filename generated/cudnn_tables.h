/* The types of cudnn. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cudnn
#define GPUENUM_H_FOR_cudnn

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cudnn "9.29.0"
#define GPUENUM_UNSET_CUDNN_MAJOR ~, -1
#define GPUENUM_UNSET_CUDNN_MINOR ~, -1
#define GPUENUM_UNSET_CUDNN_PATCHLEVEL ~, -1
#define GPUENUM_VERSION_OF_cudnn (GPUENUM_READ_(CUDNN_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUDNN_MINOR) * 1000000LL + GPUENUM_READ_(CUDNN_PATCHLEVEL) * 1LL)

#define GPUENUM_TYPES_cudnn(X) \
    X(gpuenum_table_cudnnActivationMode_t) \
    X(gpuenum_table_cudnnAttnMode_t) \
    X(gpuenum_table_cudnnBackendAttributeName_t) \
    X(gpuenum_table_cudnnBackendAttributeType_t) \
    X(gpuenum_table_cudnnBackendBehaviorNote_t) \
    X(gpuenum_table_cudnnBackendDescriptorType_t) \
    X(gpuenum_table_cudnnBackendHeurMode_t) \
    X(gpuenum_table_cudnnBackendKnobType_t) \
    X(gpuenum_table_cudnnBackendLayoutType_t) \
    X(gpuenum_table_cudnnBackendNormFwdPhase_t) \
    X(gpuenum_table_cudnnBackendNormMode_t) \
    X(gpuenum_table_cudnnBackendNumericalNote_t) \
    X(gpuenum_table_cudnnBackendOperationGraphMode_t) \
    X(gpuenum_table_cudnnBackendReshapeMode_t) \
    X(gpuenum_table_cudnnBackendTensorReordering_t) \
    X(gpuenum_table_cudnnBatchNormMode_t) \
    X(gpuenum_table_cudnnBatchNormOps_t) \
    X(gpuenum_table_cudnnBnFinalizeStatsMode_t) \
    X(gpuenum_table_cudnnCTCGradMode_t) \
    X(gpuenum_table_cudnnCTCLossAlgo_t) \
    X(gpuenum_table_cudnnCausalConv1dActivation_t) \
    X(gpuenum_table_cudnnConvolutionBwdDataAlgo_t) \
    X(gpuenum_table_cudnnConvolutionBwdFilterAlgo_t) \
    X(gpuenum_table_cudnnConvolutionFwdAlgo_t) \
    X(gpuenum_table_cudnnConvolutionMode_t) \
    X(gpuenum_table_cudnnCudaGraphRetention_t) \
    X(gpuenum_table_cudnnDataType_t) \
    X(gpuenum_table_cudnnDeterminism_t) \
    X(gpuenum_table_cudnnDirectionMode_t) \
    X(gpuenum_table_cudnnDivNormMode_t) \
    X(gpuenum_table_cudnnErrQueryMode_t) \
    X(gpuenum_table_cudnnFoldingDirection_t) \
    X(gpuenum_table_cudnnForwardMode_t) \
    X(gpuenum_table_cudnnFusedOpsConstParamLabel_t) \
    X(gpuenum_table_cudnnFusedOpsPointerPlaceHolder_t) \
    X(gpuenum_table_cudnnFusedOpsVariantParamLabel_t) \
    X(gpuenum_table_cudnnFusedOps_t) \
    X(gpuenum_table_cudnnGenStatsMode_t) \
    X(gpuenum_table_cudnnGnnActivationOp_t) \
    X(gpuenum_table_cudnnGnnAggOp_t) \
    X(gpuenum_table_cudnnIndicesType_t) \
    X(gpuenum_table_cudnnLRNMode_t) \
    X(gpuenum_table_cudnnLossNormalizationMode_t) \
    X(gpuenum_table_cudnnMathType_t) \
    X(gpuenum_table_cudnnMoeGroupedMatmulMode_t) \
    X(gpuenum_table_cudnnMultiHeadAttnWeightKind_t) \
    X(gpuenum_table_cudnnNanPropagation_t) \
    X(gpuenum_table_cudnnNormAlgo_t) \
    X(gpuenum_table_cudnnNormMode_t) \
    X(gpuenum_table_cudnnNormOps_t) \
    X(gpuenum_table_cudnnOpTensorOp_t) \
    X(gpuenum_table_cudnnPaddingMode_t) \
    X(gpuenum_table_cudnnPointwiseMode_t) \
    X(gpuenum_table_cudnnPoolingMode_t) \
    X(gpuenum_table_cudnnRNNAlgo_t) \
    X(gpuenum_table_cudnnRNNAuxFlags_t) \
    X(gpuenum_table_cudnnRNNBiasMode_t) \
    X(gpuenum_table_cudnnRNNClipMode_t) \
    X(gpuenum_table_cudnnRNNDataLayout_t) \
    X(gpuenum_table_cudnnRNNInputMode_t) \
    X(gpuenum_table_cudnnRNNMode_t) \
    X(gpuenum_table_cudnnReduceTensorIndices_t) \
    X(gpuenum_table_cudnnReduceTensorOp_t) \
    X(gpuenum_table_cudnnReorderType_t) \
    X(gpuenum_table_cudnnResampleMode_t) \
    X(gpuenum_table_cudnnRngDistribution_t) \
    X(gpuenum_table_cudnnSamplerType_t) \
    X(gpuenum_table_cudnnSeqDataAxis_t) \
    X(gpuenum_table_cudnnSeverityMask_t) \
    X(gpuenum_table_cudnnSeverity_t) \
    X(gpuenum_table_cudnnSignalMode_t) \
    X(gpuenum_table_cudnnSoftmaxAlgorithm_t) \
    X(gpuenum_table_cudnnSoftmaxMode_t) \
    X(gpuenum_table_cudnnStatus_t) \
    X(gpuenum_table_cudnnTensorFormat_t) \
    X(gpuenum_table_cudnnWgradMode_t) \

#define GPUENUM_FORMER_TYPES_cudnn(X) \

#define GPUENUM_CHANGED_TYPES_cudnn(X) \
    X(gpuenum_table_cudnnActivationMode_t, GPUENUM_EDITIONS_cudnnActivationMode_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendAttributeName_t, GPUENUM_EDITIONS_cudnnBackendAttributeName_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendAttributeType_t, GPUENUM_EDITIONS_cudnnBackendAttributeType_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendBehaviorNote_t, GPUENUM_EDITIONS_cudnnBackendBehaviorNote_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendDescriptorType_t, GPUENUM_EDITIONS_cudnnBackendDescriptorType_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendKnobType_t, GPUENUM_EDITIONS_cudnnBackendKnobType_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendNormMode_t, GPUENUM_EDITIONS_cudnnBackendNormMode_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendNumericalNote_t, GPUENUM_EDITIONS_cudnnBackendNumericalNote_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnBackendTensorReordering_t, GPUENUM_EDITIONS_cudnnBackendTensorReordering_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnDataType_t, GPUENUM_EDITIONS_cudnnDataType_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnNanPropagation_t, GPUENUM_EDITIONS_cudnnNanPropagation_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnPointwiseMode_t, GPUENUM_EDITIONS_cudnnPointwiseMode_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnReorderType_t, GPUENUM_EDITIONS_cudnnReorderType_t, GPUENUM_VERSION_OF_cudnn, 1) \
    X(gpuenum_table_cudnnStatus_t, GPUENUM_EDITIONS_cudnnStatus_t, GPUENUM_VERSION_OF_cudnn, 1) \

GPUENUM_TYPES_cudnn(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cudnn(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cudnnActivationMode_t
#define GPUENUM_EDITIONS_cudnnActivationMode_t(X_, key_) \
    X_(gpuenum_table_cudnnActivationMode_t_until_9_21_1, key_ < 9000022000000, key_ < 9000022000000) \

GPUENUM_EDITIONS_cudnnActivationMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnActivationMode_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnActivationMode_t) : \
    GPUENUM_EDITIONS_cudnnActivationMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnActivationMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnAttnMode_t
#define GPUENUM_TYPE_cudnnAttnMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnAttnMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendAttributeName_t
#define GPUENUM_EDITIONS_cudnnBackendAttributeName_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_8_9_4, key_ < 8000009000005, key_ < 8000009000005) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_8_9_7, key_ < 9000000000000, key_ < 9000000000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_1_1, key_ < 9000002000000, key_ < 9000002000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_3_0, key_ < 9000004000000, key_ < 9000004000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_4_0, key_ < 9000005000000, key_ < 9000005000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_5_1, key_ < 9000006000000, key_ < 9000006000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_6_0, key_ < 9000007000000, key_ < 9000007000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_7_1, key_ < 9000008000000, key_ < 9000008000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_8_0, key_ < 9000009000000, key_ < 9000009000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_9_0, key_ < 9000010000000, key_ < 9000010000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_10_2, key_ < 9000011000000, key_ < 9000011000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_12_0, key_ < 9000013000000, key_ < 9000013000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_13_1, key_ < 9000014000000, key_ < 9000014000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_14_0, key_ < 9000015000000, key_ < 9000015000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_16_0, key_ < 9000017000000, key_ < 9000017000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_17_1, key_ < 9000018000000, key_ < 9000018000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_19_1, key_ < 9000020000000, key_ < 9000020000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_20_0, key_ < 9000021000000, key_ < 9000021000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_21_1, key_ < 9000022000000, key_ < 9000022000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_22_0, key_ < 9000023000000, key_ < 9000023000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_23_2, key_ < 9000024000000, key_ < 9000024000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_24_1, key_ < 9000025000000, key_ < 9000025000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_26_1, key_ < 9000027000000, key_ < 9000027000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_27_0, key_ < 9000028000000, key_ < 9000028000000) \
    X_(gpuenum_table_cudnnBackendAttributeName_t_until_9_28_1, key_ < 9000029000000, key_ < 9000029000000) \

GPUENUM_EDITIONS_cudnnBackendAttributeName_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendAttributeName_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudnn >= 0 && GPUENUM_VERSION_OF_cudnn < 8000009000000) ? GPUENUM_AT_(gpuenum_table_cudnnBackendAttributeName_t) : \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendAttributeName_t) : \
    GPUENUM_EDITIONS_cudnnBackendAttributeName_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendAttributeName_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendAttributeType_t
#define GPUENUM_EDITIONS_cudnnBackendAttributeType_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendAttributeType_t_until_8_9_7, key_ < 9000000000000, key_ < 9000000000000) \
    X_(gpuenum_table_cudnnBackendAttributeType_t_until_9_14_0, key_ < 9000015000000, key_ < 9000015000000) \
    X_(gpuenum_table_cudnnBackendAttributeType_t_until_9_21_1, key_ < 9000022000000, key_ < 9000022000000) \
    X_(gpuenum_table_cudnnBackendAttributeType_t_until_9_22_0, key_ < 9000023000000, key_ < 9000023000000) \
    X_(gpuenum_table_cudnnBackendAttributeType_t_until_9_27_0, key_ < 9000028000000, key_ < 9000028000000) \

GPUENUM_EDITIONS_cudnnBackendAttributeType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendAttributeType_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendAttributeType_t) : \
    GPUENUM_EDITIONS_cudnnBackendAttributeType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendAttributeType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendBehaviorNote_t
#define GPUENUM_EDITIONS_cudnnBackendBehaviorNote_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendBehaviorNote_t_until_9_4_0, key_ < 9000005000000, key_ < 9000005000000) \
    X_(gpuenum_table_cudnnBackendBehaviorNote_t_until_9_14_0, key_ < 9000015000000, key_ < 9000015000000) \

GPUENUM_EDITIONS_cudnnBackendBehaviorNote_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendBehaviorNote_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendBehaviorNote_t) : \
    GPUENUM_EDITIONS_cudnnBackendBehaviorNote_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendBehaviorNote_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendDescriptorType_t
#define GPUENUM_EDITIONS_cudnnBackendDescriptorType_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_3_0, key_ < 9000004000000, key_ < 9000004000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_6_0, key_ < 9000007000000, key_ < 9000007000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_7_1, key_ < 9000008000000, key_ < 9000008000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_9_0, key_ < 9000010000000, key_ < 9000010000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_10_0, key_ < 9000010000001, key_ < 9000010000001) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_12_0, key_ < 9000013000000, key_ < 9000013000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_14_0, key_ < 9000015000000, key_ < 9000015000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_16_0, key_ < 9000017000000, key_ < 9000017000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_19_1, key_ < 9000020000000, key_ < 9000020000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_21_1, key_ < 9000022000000, key_ < 9000022000000) \
    X_(gpuenum_table_cudnnBackendDescriptorType_t_until_9_23_2, key_ < 9000024000000, key_ < 9000024000000) \

GPUENUM_EDITIONS_cudnnBackendDescriptorType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendDescriptorType_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudnn >= 0 && GPUENUM_VERSION_OF_cudnn < 8000009000000) ? GPUENUM_AT_(gpuenum_table_cudnnBackendDescriptorType_t) : \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendDescriptorType_t) : \
    GPUENUM_EDITIONS_cudnnBackendDescriptorType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendDescriptorType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendHeurMode_t
#define GPUENUM_TYPE_cudnnBackendHeurMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnBackendHeurMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendKnobType_t
#define GPUENUM_EDITIONS_cudnnBackendKnobType_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendKnobType_t_until_8_9_4, key_ < 8000009000005, key_ < 8000009000005) \
    X_(gpuenum_table_cudnnBackendKnobType_t_until_8_9_7, key_ < 9000000000000, key_ < 9000000000000) \
    X_(gpuenum_table_cudnnBackendKnobType_t_until_9_6_0, key_ < 9000007000000, key_ < 9000007000000) \
    X_(gpuenum_table_cudnnBackendKnobType_t_until_9_17_1, key_ < 9000018000000, key_ < 9000018000000) \
    X_(gpuenum_table_cudnnBackendKnobType_t_until_9_21_1, key_ < 9000022000000, key_ < 9000022000000) \
    X_(gpuenum_table_cudnnBackendKnobType_t_until_9_28_1, key_ < 9000029000000, key_ < 9000029000000) \

GPUENUM_EDITIONS_cudnnBackendKnobType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendKnobType_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendKnobType_t) : \
    GPUENUM_EDITIONS_cudnnBackendKnobType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendKnobType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendLayoutType_t
#define GPUENUM_TYPE_cudnnBackendLayoutType_t ~, GPUENUM_AT_(gpuenum_table_cudnnBackendLayoutType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendNormFwdPhase_t
#define GPUENUM_TYPE_cudnnBackendNormFwdPhase_t ~, GPUENUM_AT_(gpuenum_table_cudnnBackendNormFwdPhase_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendNormMode_t
#define GPUENUM_EDITIONS_cudnnBackendNormMode_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendNormMode_t_until_8_9_5, key_ < 8000009000006, key_ < 8000009000006) \
    X_(gpuenum_table_cudnnBackendNormMode_t_until_9_6_0, key_ < 9000007000000, key_ < 9000007000000) \

GPUENUM_EDITIONS_cudnnBackendNormMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendNormMode_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendNormMode_t) : \
    GPUENUM_EDITIONS_cudnnBackendNormMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendNormMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendNumericalNote_t
#define GPUENUM_EDITIONS_cudnnBackendNumericalNote_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendNumericalNote_t_until_9_0_0, key_ < 9000001000000, key_ < 9000001000000) \
    X_(gpuenum_table_cudnnBackendNumericalNote_t_until_9_28_1, key_ < 9000029000000, key_ < 9000029000000) \

GPUENUM_EDITIONS_cudnnBackendNumericalNote_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendNumericalNote_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendNumericalNote_t) : \
    GPUENUM_EDITIONS_cudnnBackendNumericalNote_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendNumericalNote_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendOperationGraphMode_t
#define GPUENUM_TYPE_cudnnBackendOperationGraphMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnBackendOperationGraphMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendReshapeMode_t
#define GPUENUM_TYPE_cudnnBackendReshapeMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnBackendReshapeMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBackendTensorReordering_t
#define GPUENUM_EDITIONS_cudnnBackendTensorReordering_t(X_, key_) \
    X_(gpuenum_table_cudnnBackendTensorReordering_t_until_9_6_0, key_ < 9000007000000, key_ < 9000007000000) \

GPUENUM_EDITIONS_cudnnBackendTensorReordering_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnBackendTensorReordering_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnBackendTensorReordering_t) : \
    GPUENUM_EDITIONS_cudnnBackendTensorReordering_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnBackendTensorReordering_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBatchNormMode_t
#define GPUENUM_TYPE_cudnnBatchNormMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnBatchNormMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBatchNormOps_t
#define GPUENUM_TYPE_cudnnBatchNormOps_t ~, GPUENUM_AT_(gpuenum_table_cudnnBatchNormOps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnBnFinalizeStatsMode_t
#define GPUENUM_TYPE_cudnnBnFinalizeStatsMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnBnFinalizeStatsMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnCTCGradMode_t
#define GPUENUM_TYPE_cudnnCTCGradMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnCTCGradMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnCTCLossAlgo_t
#define GPUENUM_TYPE_cudnnCTCLossAlgo_t ~, GPUENUM_AT_(gpuenum_table_cudnnCTCLossAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnCausalConv1dActivation_t
#define GPUENUM_TYPE_cudnnCausalConv1dActivation_t ~, GPUENUM_AT_(gpuenum_table_cudnnCausalConv1dActivation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnConvolutionBwdDataAlgo_t
#define GPUENUM_TYPE_cudnnConvolutionBwdDataAlgo_t ~, GPUENUM_AT_(gpuenum_table_cudnnConvolutionBwdDataAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnConvolutionBwdFilterAlgo_t
#define GPUENUM_TYPE_cudnnConvolutionBwdFilterAlgo_t ~, GPUENUM_AT_(gpuenum_table_cudnnConvolutionBwdFilterAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnConvolutionFwdAlgo_t
#define GPUENUM_TYPE_cudnnConvolutionFwdAlgo_t ~, GPUENUM_AT_(gpuenum_table_cudnnConvolutionFwdAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnConvolutionMode_t
#define GPUENUM_TYPE_cudnnConvolutionMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnConvolutionMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnCudaGraphRetention_t
#define GPUENUM_TYPE_cudnnCudaGraphRetention_t ~, GPUENUM_AT_(gpuenum_table_cudnnCudaGraphRetention_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnDataType_t
#define GPUENUM_EDITIONS_cudnnDataType_t(X_, key_) \
    X_(gpuenum_table_cudnnDataType_t_until_8_9_7, key_ < 9000000000000, key_ < 9000000000000) \
    X_(gpuenum_table_cudnnDataType_t_until_9_6_0, key_ < 9000007000000, key_ < 9000007000000) \
    X_(gpuenum_table_cudnnDataType_t_until_9_10_2, key_ < 9000011000000, key_ < 9000011000000) \
    X_(gpuenum_table_cudnnDataType_t_until_9_13_1, key_ < 9000014000000, key_ < 9000014000000) \
    X_(gpuenum_table_cudnnDataType_t_until_9_24_1, key_ < 9000025000000, key_ < 9000025000000) \
    X_(gpuenum_table_cudnnDataType_t_until_9_25_1, key_ < 9000026000000, key_ < 9000026000000) \

GPUENUM_EDITIONS_cudnnDataType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnDataType_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnDataType_t) : \
    GPUENUM_EDITIONS_cudnnDataType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnDataType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnDeterminism_t
#define GPUENUM_TYPE_cudnnDeterminism_t ~, GPUENUM_AT_(gpuenum_table_cudnnDeterminism_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnDirectionMode_t
#define GPUENUM_TYPE_cudnnDirectionMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnDirectionMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnDivNormMode_t
#define GPUENUM_TYPE_cudnnDivNormMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnDivNormMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnErrQueryMode_t
#define GPUENUM_TYPE_cudnnErrQueryMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnErrQueryMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnFoldingDirection_t
#define GPUENUM_TYPE_cudnnFoldingDirection_t ~, GPUENUM_AT_(gpuenum_table_cudnnFoldingDirection_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnForwardMode_t
#define GPUENUM_TYPE_cudnnForwardMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnForwardMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnFusedOpsConstParamLabel_t
#define GPUENUM_TYPE_cudnnFusedOpsConstParamLabel_t ~, GPUENUM_AT_(gpuenum_table_cudnnFusedOpsConstParamLabel_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnFusedOpsPointerPlaceHolder_t
#define GPUENUM_TYPE_cudnnFusedOpsPointerPlaceHolder_t ~, GPUENUM_AT_(gpuenum_table_cudnnFusedOpsPointerPlaceHolder_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnFusedOpsVariantParamLabel_t
#define GPUENUM_TYPE_cudnnFusedOpsVariantParamLabel_t ~, GPUENUM_AT_(gpuenum_table_cudnnFusedOpsVariantParamLabel_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnFusedOps_t
#define GPUENUM_TYPE_cudnnFusedOps_t ~, GPUENUM_AT_(gpuenum_table_cudnnFusedOps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnGenStatsMode_t
#define GPUENUM_TYPE_cudnnGenStatsMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnGenStatsMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnGnnActivationOp_t
#define GPUENUM_TYPE_cudnnGnnActivationOp_t ~, GPUENUM_AT_(gpuenum_table_cudnnGnnActivationOp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnGnnAggOp_t
#define GPUENUM_TYPE_cudnnGnnAggOp_t ~, GPUENUM_AT_(gpuenum_table_cudnnGnnAggOp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnIndicesType_t
#define GPUENUM_TYPE_cudnnIndicesType_t ~, GPUENUM_AT_(gpuenum_table_cudnnIndicesType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnLRNMode_t
#define GPUENUM_TYPE_cudnnLRNMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnLRNMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnLossNormalizationMode_t
#define GPUENUM_TYPE_cudnnLossNormalizationMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnLossNormalizationMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnMathType_t
#define GPUENUM_TYPE_cudnnMathType_t ~, GPUENUM_AT_(gpuenum_table_cudnnMathType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnMoeGroupedMatmulMode_t
#define GPUENUM_TYPE_cudnnMoeGroupedMatmulMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnMoeGroupedMatmulMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnMultiHeadAttnWeightKind_t
#define GPUENUM_TYPE_cudnnMultiHeadAttnWeightKind_t ~, GPUENUM_AT_(gpuenum_table_cudnnMultiHeadAttnWeightKind_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnNanPropagation_t
#define GPUENUM_EDITIONS_cudnnNanPropagation_t(X_, key_) \
    X_(gpuenum_table_cudnnNanPropagation_t_until_8_9_7, key_ < 9000000000000, key_ < 9000000000000) \

GPUENUM_EDITIONS_cudnnNanPropagation_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnNanPropagation_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnNanPropagation_t) : \
    GPUENUM_EDITIONS_cudnnNanPropagation_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnNanPropagation_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnNormAlgo_t
#define GPUENUM_TYPE_cudnnNormAlgo_t ~, GPUENUM_AT_(gpuenum_table_cudnnNormAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnNormMode_t
#define GPUENUM_TYPE_cudnnNormMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnNormMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnNormOps_t
#define GPUENUM_TYPE_cudnnNormOps_t ~, GPUENUM_AT_(gpuenum_table_cudnnNormOps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnOpTensorOp_t
#define GPUENUM_TYPE_cudnnOpTensorOp_t ~, GPUENUM_AT_(gpuenum_table_cudnnOpTensorOp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnPaddingMode_t
#define GPUENUM_TYPE_cudnnPaddingMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnPaddingMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnPointwiseMode_t
#define GPUENUM_EDITIONS_cudnnPointwiseMode_t(X_, key_) \
    X_(gpuenum_table_cudnnPointwiseMode_t_until_9_0_0, key_ < 9000001000000, key_ < 9000001000000) \
    X_(gpuenum_table_cudnnPointwiseMode_t_until_9_26_1, key_ < 9000027000000, key_ < 9000027000000) \

GPUENUM_EDITIONS_cudnnPointwiseMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnPointwiseMode_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnPointwiseMode_t) : \
    GPUENUM_EDITIONS_cudnnPointwiseMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnPointwiseMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnPoolingMode_t
#define GPUENUM_TYPE_cudnnPoolingMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnPoolingMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNAlgo_t
#define GPUENUM_TYPE_cudnnRNNAlgo_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNAlgo_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNAuxFlags_t
#define GPUENUM_TYPE_cudnnRNNAuxFlags_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNAuxFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNBiasMode_t
#define GPUENUM_TYPE_cudnnRNNBiasMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNBiasMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNClipMode_t
#define GPUENUM_TYPE_cudnnRNNClipMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNClipMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNDataLayout_t
#define GPUENUM_TYPE_cudnnRNNDataLayout_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNDataLayout_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNInputMode_t
#define GPUENUM_TYPE_cudnnRNNInputMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNInputMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRNNMode_t
#define GPUENUM_TYPE_cudnnRNNMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnRNNMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnReduceTensorIndices_t
#define GPUENUM_TYPE_cudnnReduceTensorIndices_t ~, GPUENUM_AT_(gpuenum_table_cudnnReduceTensorIndices_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnReduceTensorOp_t
#define GPUENUM_TYPE_cudnnReduceTensorOp_t ~, GPUENUM_AT_(gpuenum_table_cudnnReduceTensorOp_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnReorderType_t
#define GPUENUM_EDITIONS_cudnnReorderType_t(X_, key_) \
    X_(gpuenum_table_cudnnReorderType_t_until_9_21_1, key_ < 9000022000000, key_ < 9000022000000) \

GPUENUM_EDITIONS_cudnnReorderType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnReorderType_t ~, ( \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnReorderType_t) : \
    GPUENUM_EDITIONS_cudnnReorderType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnReorderType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnResampleMode_t
#define GPUENUM_TYPE_cudnnResampleMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnResampleMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnRngDistribution_t
#define GPUENUM_TYPE_cudnnRngDistribution_t ~, GPUENUM_AT_(gpuenum_table_cudnnRngDistribution_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSamplerType_t
#define GPUENUM_TYPE_cudnnSamplerType_t ~, GPUENUM_AT_(gpuenum_table_cudnnSamplerType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSeqDataAxis_t
#define GPUENUM_TYPE_cudnnSeqDataAxis_t ~, GPUENUM_AT_(gpuenum_table_cudnnSeqDataAxis_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSeverityMask_t
#define GPUENUM_TYPE_cudnnSeverityMask_t ~, GPUENUM_AT_(gpuenum_table_cudnnSeverityMask_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSeverity_t
#define GPUENUM_TYPE_cudnnSeverity_t ~, GPUENUM_AT_(gpuenum_table_cudnnSeverity_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSignalMode_t
#define GPUENUM_TYPE_cudnnSignalMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnSignalMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSoftmaxAlgorithm_t
#define GPUENUM_TYPE_cudnnSoftmaxAlgorithm_t ~, GPUENUM_AT_(gpuenum_table_cudnnSoftmaxAlgorithm_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnSoftmaxMode_t
#define GPUENUM_TYPE_cudnnSoftmaxMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnSoftmaxMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnStatus_t
#define GPUENUM_EDITIONS_cudnnStatus_t(X_, key_) \
    X_(gpuenum_table_cudnnStatus_t_until_8_9_7, key_ < 9000000000000, key_ < 9000000000000) \
    X_(gpuenum_table_cudnnStatus_t_until_9_1_1, key_ < 9000002000000, key_ < 9000002000000) \
    X_(gpuenum_table_cudnnStatus_t_until_9_4_0, key_ < 9000005000000, key_ < 9000005000000) \
    X_(gpuenum_table_cudnnStatus_t_until_9_5_1, key_ < 9000006000000, key_ < 9000006000000) \
    X_(gpuenum_table_cudnnStatus_t_until_9_17_1, key_ < 9000018000000, key_ < 9000018000000) \

GPUENUM_EDITIONS_cudnnStatus_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudnnStatus_t ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudnn >= 0 && GPUENUM_VERSION_OF_cudnn < 8000009000000) ? GPUENUM_AT_(gpuenum_table_cudnnStatus_t) : \
    GPUENUM_VERSION_OF_cudnn < 0 ? GPUENUM_AT_(gpuenum_table_cudnnStatus_t) : \
    GPUENUM_EDITIONS_cudnnStatus_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudnn) GPUENUM_AT_(gpuenum_table_cudnnStatus_t))
GPUENUM_EXTERN_ const char *gpuenum_cudnn_name(int status);
GPUENUM_NAMER_(gpuenum_table_cudnnStatus_t, 0, 0)
GPUENUM_EDITIONS_cudnnStatus_t(GPUENUM_NAMER_, 0)
#define GPUENUM_NAMER_OF_cudnn GPUENUM_FUNCTION_( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cudnn >= 0 && GPUENUM_VERSION_OF_cudnn < 8000009000000) ? gpuenum_table_cudnnStatus_t_namer_ : \
    GPUENUM_VERSION_OF_cudnn < 0 ? gpuenum_table_cudnnStatus_t_namer_ : \
    GPUENUM_EDITIONS_cudnnStatus_t(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_cudnn) gpuenum_table_cudnnStatus_t_namer_)
#undef gpuenum_cudnn_name
#define gpuenum_cudnn_name GPUENUM_NAMER_OF_cudnn
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnTensorFormat_t
#define GPUENUM_TYPE_cudnnTensorFormat_t ~, GPUENUM_AT_(gpuenum_table_cudnnTensorFormat_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudnnWgradMode_t
#define GPUENUM_TYPE_cudnnWgradMode_t ~, GPUENUM_AT_(gpuenum_table_cudnnWgradMode_t)
#endif

#endif
