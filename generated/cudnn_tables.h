/* The types of cudnn. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_cudnn
#define GPUENUM_TABLES_cudnn

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cudnn "9.29.0"

#define GPUENUM_TYPES_cudnn(X) \
    X(cudnnActivationMode_t) /* type cudnnActivationMode_t */ \
    X(cudnnAttnMode_t) /* type cudnnAttnMode_t */ \
    X(cudnnBackendAttributeName_t) /* type cudnnBackendAttributeName_t */ \
    X(cudnnBackendAttributeType_t) /* type cudnnBackendAttributeType_t */ \
    X(cudnnBackendBehaviorNote_t) /* type cudnnBackendBehaviorNote_t */ \
    X(cudnnBackendDescriptorType_t) /* type cudnnBackendDescriptorType_t */ \
    X(cudnnBackendHeurMode_t) /* type cudnnBackendHeurMode_t */ \
    X(cudnnBackendKnobType_t) /* type cudnnBackendKnobType_t */ \
    X(cudnnBackendLayoutType_t) /* type cudnnBackendLayoutType_t */ \
    X(cudnnBackendNormFwdPhase_t) /* type cudnnBackendNormFwdPhase_t */ \
    X(cudnnBackendNormMode_t) /* type cudnnBackendNormMode_t */ \
    X(cudnnBackendNumericalNote_t) /* type cudnnBackendNumericalNote_t */ \
    X(cudnnBackendOperationGraphMode_t) /* type cudnnBackendOperationGraphMode_t */ \
    X(cudnnBackendReshapeMode_t) /* type cudnnBackendReshapeMode_t */ \
    X(cudnnBackendTensorReordering_t) /* type cudnnBackendTensorReordering_t */ \
    X(cudnnBatchNormMode_t) /* type cudnnBatchNormMode_t */ \
    X(cudnnBatchNormOps_t) /* type cudnnBatchNormOps_t */ \
    X(cudnnBnFinalizeStatsMode_t) /* type cudnnBnFinalizeStatsMode_t */ \
    X(cudnnCTCGradMode_t) /* type cudnnCTCGradMode_t */ \
    X(cudnnCTCLossAlgo_t) /* type cudnnCTCLossAlgo_t */ \
    X(cudnnCausalConv1dActivation_t) /* type cudnnCausalConv1dActivation_t */ \
    X(cudnnConvolutionBwdDataAlgo_t) /* type cudnnConvolutionBwdDataAlgo_t */ \
    X(cudnnConvolutionBwdFilterAlgo_t) /* type cudnnConvolutionBwdFilterAlgo_t */ \
    X(cudnnConvolutionFwdAlgo_t) /* type cudnnConvolutionFwdAlgo_t */ \
    X(cudnnConvolutionMode_t) /* type cudnnConvolutionMode_t */ \
    X(cudnnCudaGraphRetention_t) /* type cudnnCudaGraphRetention_t */ \
    X(cudnnDataType_t) /* type cudnnDataType_t */ \
    X(cudnnDeterminism_t) /* type cudnnDeterminism_t */ \
    X(cudnnDirectionMode_t) /* type cudnnDirectionMode_t */ \
    X(cudnnDivNormMode_t) /* type cudnnDivNormMode_t */ \
    X(cudnnErrQueryMode_t) /* type cudnnErrQueryMode_t */ \
    X(cudnnFoldingDirection_t) /* type cudnnFoldingDirection_t */ \
    X(cudnnForwardMode_t) /* type cudnnForwardMode_t */ \
    X(cudnnFusedOpsConstParamLabel_t) /* type cudnnFusedOpsConstParamLabel_t */ \
    X(cudnnFusedOpsPointerPlaceHolder_t) /* type cudnnFusedOpsPointerPlaceHolder_t */ \
    X(cudnnFusedOpsVariantParamLabel_t) /* type cudnnFusedOpsVariantParamLabel_t */ \
    X(cudnnFusedOps_t) /* type cudnnFusedOps_t */ \
    X(cudnnGenStatsMode_t) /* type cudnnGenStatsMode_t */ \
    X(cudnnGnnActivationOp_t) /* type cudnnGnnActivationOp_t */ \
    X(cudnnGnnAggOp_t) /* type cudnnGnnAggOp_t */ \
    X(cudnnIndicesType_t) /* type cudnnIndicesType_t */ \
    X(cudnnLRNMode_t) /* type cudnnLRNMode_t */ \
    X(cudnnLossNormalizationMode_t) /* type cudnnLossNormalizationMode_t */ \
    X(cudnnMathType_t) /* type cudnnMathType_t */ \
    X(cudnnMoeGroupedMatmulMode_t) /* type cudnnMoeGroupedMatmulMode_t */ \
    X(cudnnMultiHeadAttnWeightKind_t) /* type cudnnMultiHeadAttnWeightKind_t */ \
    X(cudnnNanPropagation_t) /* type cudnnNanPropagation_t */ \
    X(cudnnNormAlgo_t) /* type cudnnNormAlgo_t */ \
    X(cudnnNormMode_t) /* type cudnnNormMode_t */ \
    X(cudnnNormOps_t) /* type cudnnNormOps_t */ \
    X(cudnnOpTensorOp_t) /* type cudnnOpTensorOp_t */ \
    X(cudnnPaddingMode_t) /* type cudnnPaddingMode_t */ \
    X(cudnnPointwiseMode_t) /* type cudnnPointwiseMode_t */ \
    X(cudnnPoolingMode_t) /* type cudnnPoolingMode_t */ \
    X(cudnnRNNAlgo_t) /* type cudnnRNNAlgo_t */ \
    X(cudnnRNNAuxFlags_t) /* type cudnnRNNAuxFlags_t */ \
    X(cudnnRNNBiasMode_t) /* type cudnnRNNBiasMode_t */ \
    X(cudnnRNNClipMode_t) /* type cudnnRNNClipMode_t */ \
    X(cudnnRNNDataLayout_t) /* type cudnnRNNDataLayout_t */ \
    X(cudnnRNNInputMode_t) /* type cudnnRNNInputMode_t */ \
    X(cudnnRNNMode_t) /* type cudnnRNNMode_t */ \
    X(cudnnReduceTensorIndices_t) /* type cudnnReduceTensorIndices_t */ \
    X(cudnnReduceTensorOp_t) /* type cudnnReduceTensorOp_t */ \
    X(cudnnReorderType_t) /* type cudnnReorderType_t */ \
    X(cudnnResampleMode_t) /* type cudnnResampleMode_t */ \
    X(cudnnRngDistribution_t) /* type cudnnRngDistribution_t */ \
    X(cudnnSamplerType_t) /* type cudnnSamplerType_t */ \
    X(cudnnSeqDataAxis_t) /* type cudnnSeqDataAxis_t */ \
    X(cudnnSeverityMask_t) /* type cudnnSeverityMask_t */ \
    X(cudnnSeverity_t) /* type cudnnSeverity_t */ \
    X(cudnnSignalMode_t) /* type cudnnSignalMode_t */ \
    X(cudnnSoftmaxAlgorithm_t) /* type cudnnSoftmaxAlgorithm_t */ \
    X(cudnnSoftmaxMode_t) /* type cudnnSoftmaxMode_t */ \
    X(cudnnStatus_t) /* type cudnnStatus_t */ \
    X(cudnnTensorFormat_t) /* type cudnnTensorFormat_t */ \
    X(cudnnWgradMode_t) /* type cudnnWgradMode_t */ \

#define GPUENUM_FORMER_TYPES_cudnn(X) \

GPUENUM_TYPES_cudnn(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cudnn(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_cudnnActivationMode_t GPUENUM_KNOWN_ /* type cudnnActivationMode_t */
#define GPUENUM_TYPE_cudnnAttnMode_t GPUENUM_KNOWN_ /* type cudnnAttnMode_t */
#define GPUENUM_TYPE_cudnnBackendAttributeName_t GPUENUM_KNOWN_ /* type cudnnBackendAttributeName_t */
#define GPUENUM_TYPE_cudnnBackendAttributeType_t GPUENUM_KNOWN_ /* type cudnnBackendAttributeType_t */
#define GPUENUM_TYPE_cudnnBackendBehaviorNote_t GPUENUM_KNOWN_ /* type cudnnBackendBehaviorNote_t */
#define GPUENUM_TYPE_cudnnBackendDescriptorType_t GPUENUM_KNOWN_ /* type cudnnBackendDescriptorType_t */
#define GPUENUM_TYPE_cudnnBackendHeurMode_t GPUENUM_KNOWN_ /* type cudnnBackendHeurMode_t */
#define GPUENUM_TYPE_cudnnBackendKnobType_t GPUENUM_KNOWN_ /* type cudnnBackendKnobType_t */
#define GPUENUM_TYPE_cudnnBackendLayoutType_t GPUENUM_KNOWN_ /* type cudnnBackendLayoutType_t */
#define GPUENUM_TYPE_cudnnBackendNormFwdPhase_t GPUENUM_KNOWN_ /* type cudnnBackendNormFwdPhase_t */
#define GPUENUM_TYPE_cudnnBackendNormMode_t GPUENUM_KNOWN_ /* type cudnnBackendNormMode_t */
#define GPUENUM_TYPE_cudnnBackendNumericalNote_t GPUENUM_KNOWN_ /* type cudnnBackendNumericalNote_t */
#define GPUENUM_TYPE_cudnnBackendOperationGraphMode_t GPUENUM_KNOWN_ /* type cudnnBackendOperationGraphMode_t */
#define GPUENUM_TYPE_cudnnBackendReshapeMode_t GPUENUM_KNOWN_ /* type cudnnBackendReshapeMode_t */
#define GPUENUM_TYPE_cudnnBackendTensorReordering_t GPUENUM_KNOWN_ /* type cudnnBackendTensorReordering_t */
#define GPUENUM_TYPE_cudnnBatchNormMode_t GPUENUM_KNOWN_ /* type cudnnBatchNormMode_t */
#define GPUENUM_TYPE_cudnnBatchNormOps_t GPUENUM_KNOWN_ /* type cudnnBatchNormOps_t */
#define GPUENUM_TYPE_cudnnBnFinalizeStatsMode_t GPUENUM_KNOWN_ /* type cudnnBnFinalizeStatsMode_t */
#define GPUENUM_TYPE_cudnnCTCGradMode_t GPUENUM_KNOWN_ /* type cudnnCTCGradMode_t */
#define GPUENUM_TYPE_cudnnCTCLossAlgo_t GPUENUM_KNOWN_ /* type cudnnCTCLossAlgo_t */
#define GPUENUM_TYPE_cudnnCausalConv1dActivation_t GPUENUM_KNOWN_ /* type cudnnCausalConv1dActivation_t */
#define GPUENUM_TYPE_cudnnConvolutionBwdDataAlgo_t GPUENUM_KNOWN_ /* type cudnnConvolutionBwdDataAlgo_t */
#define GPUENUM_TYPE_cudnnConvolutionBwdFilterAlgo_t GPUENUM_KNOWN_ /* type cudnnConvolutionBwdFilterAlgo_t */
#define GPUENUM_TYPE_cudnnConvolutionFwdAlgo_t GPUENUM_KNOWN_ /* type cudnnConvolutionFwdAlgo_t */
#define GPUENUM_TYPE_cudnnConvolutionMode_t GPUENUM_KNOWN_ /* type cudnnConvolutionMode_t */
#define GPUENUM_TYPE_cudnnCudaGraphRetention_t GPUENUM_KNOWN_ /* type cudnnCudaGraphRetention_t */
#define GPUENUM_TYPE_cudnnDataType_t GPUENUM_KNOWN_ /* type cudnnDataType_t */
#define GPUENUM_TYPE_cudnnDeterminism_t GPUENUM_KNOWN_ /* type cudnnDeterminism_t */
#define GPUENUM_TYPE_cudnnDirectionMode_t GPUENUM_KNOWN_ /* type cudnnDirectionMode_t */
#define GPUENUM_TYPE_cudnnDivNormMode_t GPUENUM_KNOWN_ /* type cudnnDivNormMode_t */
#define GPUENUM_TYPE_cudnnErrQueryMode_t GPUENUM_KNOWN_ /* type cudnnErrQueryMode_t */
#define GPUENUM_TYPE_cudnnFoldingDirection_t GPUENUM_KNOWN_ /* type cudnnFoldingDirection_t */
#define GPUENUM_TYPE_cudnnForwardMode_t GPUENUM_KNOWN_ /* type cudnnForwardMode_t */
#define GPUENUM_TYPE_cudnnFusedOpsConstParamLabel_t GPUENUM_KNOWN_ /* type cudnnFusedOpsConstParamLabel_t */
#define GPUENUM_TYPE_cudnnFusedOpsPointerPlaceHolder_t GPUENUM_KNOWN_ /* type cudnnFusedOpsPointerPlaceHolder_t */
#define GPUENUM_TYPE_cudnnFusedOpsVariantParamLabel_t GPUENUM_KNOWN_ /* type cudnnFusedOpsVariantParamLabel_t */
#define GPUENUM_TYPE_cudnnFusedOps_t GPUENUM_KNOWN_ /* type cudnnFusedOps_t */
#define GPUENUM_TYPE_cudnnGenStatsMode_t GPUENUM_KNOWN_ /* type cudnnGenStatsMode_t */
#define GPUENUM_TYPE_cudnnGnnActivationOp_t GPUENUM_KNOWN_ /* type cudnnGnnActivationOp_t */
#define GPUENUM_TYPE_cudnnGnnAggOp_t GPUENUM_KNOWN_ /* type cudnnGnnAggOp_t */
#define GPUENUM_TYPE_cudnnIndicesType_t GPUENUM_KNOWN_ /* type cudnnIndicesType_t */
#define GPUENUM_TYPE_cudnnLRNMode_t GPUENUM_KNOWN_ /* type cudnnLRNMode_t */
#define GPUENUM_TYPE_cudnnLossNormalizationMode_t GPUENUM_KNOWN_ /* type cudnnLossNormalizationMode_t */
#define GPUENUM_TYPE_cudnnMathType_t GPUENUM_KNOWN_ /* type cudnnMathType_t */
#define GPUENUM_TYPE_cudnnMoeGroupedMatmulMode_t GPUENUM_KNOWN_ /* type cudnnMoeGroupedMatmulMode_t */
#define GPUENUM_TYPE_cudnnMultiHeadAttnWeightKind_t GPUENUM_KNOWN_ /* type cudnnMultiHeadAttnWeightKind_t */
#define GPUENUM_TYPE_cudnnNanPropagation_t GPUENUM_KNOWN_ /* type cudnnNanPropagation_t */
#define GPUENUM_TYPE_cudnnNormAlgo_t GPUENUM_KNOWN_ /* type cudnnNormAlgo_t */
#define GPUENUM_TYPE_cudnnNormMode_t GPUENUM_KNOWN_ /* type cudnnNormMode_t */
#define GPUENUM_TYPE_cudnnNormOps_t GPUENUM_KNOWN_ /* type cudnnNormOps_t */
#define GPUENUM_TYPE_cudnnOpTensorOp_t GPUENUM_KNOWN_ /* type cudnnOpTensorOp_t */
#define GPUENUM_TYPE_cudnnPaddingMode_t GPUENUM_KNOWN_ /* type cudnnPaddingMode_t */
#define GPUENUM_TYPE_cudnnPointwiseMode_t GPUENUM_KNOWN_ /* type cudnnPointwiseMode_t */
#define GPUENUM_TYPE_cudnnPoolingMode_t GPUENUM_KNOWN_ /* type cudnnPoolingMode_t */
#define GPUENUM_TYPE_cudnnRNNAlgo_t GPUENUM_KNOWN_ /* type cudnnRNNAlgo_t */
#define GPUENUM_TYPE_cudnnRNNAuxFlags_t GPUENUM_KNOWN_ /* type cudnnRNNAuxFlags_t */
#define GPUENUM_TYPE_cudnnRNNBiasMode_t GPUENUM_KNOWN_ /* type cudnnRNNBiasMode_t */
#define GPUENUM_TYPE_cudnnRNNClipMode_t GPUENUM_KNOWN_ /* type cudnnRNNClipMode_t */
#define GPUENUM_TYPE_cudnnRNNDataLayout_t GPUENUM_KNOWN_ /* type cudnnRNNDataLayout_t */
#define GPUENUM_TYPE_cudnnRNNInputMode_t GPUENUM_KNOWN_ /* type cudnnRNNInputMode_t */
#define GPUENUM_TYPE_cudnnRNNMode_t GPUENUM_KNOWN_ /* type cudnnRNNMode_t */
#define GPUENUM_TYPE_cudnnReduceTensorIndices_t GPUENUM_KNOWN_ /* type cudnnReduceTensorIndices_t */
#define GPUENUM_TYPE_cudnnReduceTensorOp_t GPUENUM_KNOWN_ /* type cudnnReduceTensorOp_t */
#define GPUENUM_TYPE_cudnnReorderType_t GPUENUM_KNOWN_ /* type cudnnReorderType_t */
#define GPUENUM_TYPE_cudnnResampleMode_t GPUENUM_KNOWN_ /* type cudnnResampleMode_t */
#define GPUENUM_TYPE_cudnnRngDistribution_t GPUENUM_KNOWN_ /* type cudnnRngDistribution_t */
#define GPUENUM_TYPE_cudnnSamplerType_t GPUENUM_KNOWN_ /* type cudnnSamplerType_t */
#define GPUENUM_TYPE_cudnnSeqDataAxis_t GPUENUM_KNOWN_ /* type cudnnSeqDataAxis_t */
#define GPUENUM_TYPE_cudnnSeverityMask_t GPUENUM_KNOWN_ /* type cudnnSeverityMask_t */
#define GPUENUM_TYPE_cudnnSeverity_t GPUENUM_KNOWN_ /* type cudnnSeverity_t */
#define GPUENUM_TYPE_cudnnSignalMode_t GPUENUM_KNOWN_ /* type cudnnSignalMode_t */
#define GPUENUM_TYPE_cudnnSoftmaxAlgorithm_t GPUENUM_KNOWN_ /* type cudnnSoftmaxAlgorithm_t */
#define GPUENUM_TYPE_cudnnSoftmaxMode_t GPUENUM_KNOWN_ /* type cudnnSoftmaxMode_t */
#define GPUENUM_TYPE_cudnnStatus_t GPUENUM_KNOWN_ /* type cudnnStatus_t */
#define GPUENUM_TYPE_cudnnTensorFormat_t GPUENUM_KNOWN_ /* type cudnnTensorFormat_t */
#define GPUENUM_TYPE_cudnnWgradMode_t GPUENUM_KNOWN_ /* type cudnnWgradMode_t */
#define GPUENUM_DIFFERS_cudnnBackendAttributeName_t_9_4_0 ~, GPUENUM_WARN_("gpuenum: cudnn 9.4.0 numbers cudnnBackendAttributeName_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnBackendAttributeName_t */
#define GPUENUM_GUARD_cudnnBackendAttributeName_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_DIFFERS_cudnnBackendAttributeName_t, CUDNN_MAJOR), CUDNN_MINOR), CUDNN_PATCHLEVEL)) /* type cudnnBackendAttributeName_t */
#define GPUENUM_DIFFERS_cudnnBackendDescriptorType_t_9_10_0 ~, GPUENUM_WARN_("gpuenum: cudnn 9.10.0 numbers cudnnBackendDescriptorType_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnBackendDescriptorType_t */
#define GPUENUM_GUARD_cudnnBackendDescriptorType_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_DIFFERS_cudnnBackendDescriptorType_t, CUDNN_MAJOR), CUDNN_MINOR), CUDNN_PATCHLEVEL)) /* type cudnnBackendDescriptorType_t */
#define GPUENUM_DIFFERS_cudnnStatus_t_8_9_7 ~, GPUENUM_WARN_("gpuenum: cudnn 8.9.7 numbers cudnnStatus_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnStatus_t */
#define GPUENUM_DIFFERS_cudnnStatus_t_8_9_6 ~, GPUENUM_WARN_("gpuenum: cudnn 8.9.6 numbers cudnnStatus_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnStatus_t */
#define GPUENUM_DIFFERS_cudnnStatus_t_8_9_5 ~, GPUENUM_WARN_("gpuenum: cudnn 8.9.5 numbers cudnnStatus_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnStatus_t */
#define GPUENUM_DIFFERS_cudnnStatus_t_8_9_4 ~, GPUENUM_WARN_("gpuenum: cudnn 8.9.4 numbers cudnnStatus_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnStatus_t */
#define GPUENUM_DIFFERS_cudnnStatus_t_8_9_0 ~, GPUENUM_WARN_("gpuenum: cudnn 8.9.0 numbers cudnnStatus_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnStatus_t */
#define GPUENUM_GUARD_cudnnStatus_t ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_DIFFERS_cudnnStatus_t, CUDNN_MAJOR), CUDNN_MINOR), CUDNN_PATCHLEVEL)) /* type cudnnStatus_t */

GPUENUM_EXTERN_ const char *gpuenum_cudnn_name(int status); /* type cudnnStatus_t */

#endif
