/* Ties the enums of cudnn to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_cudnn
#define GPUENUM_BINDINGS_cudnn

#include "gpuenum.hpp"

#include "cudnn_tables.h"

namespace gpuenum {
namespace detail {
#ifndef CUDNN_ACTIVATION_SIGMOID /* type cudnnActivationMode_t */
GPUENUM_BIND_BY_(cudnnActivationMode_t, CUDNN_ACTIVATION_SIGMOID) /* type cudnnActivationMode_t */
#endif /* type cudnnActivationMode_t */
#ifndef CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED /* type cudnnBackendAttributeName_t */
GPUENUM_BIND_GUARDED_(cudnnBackendAttributeName_t, CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED, 2401, "gpuenum: your SDK numbers cudnnBackendAttributeName_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnBackendAttributeName_t */
#endif /* type cudnnBackendAttributeName_t */
#ifndef CUDNN_TYPE_HANDLE /* type cudnnBackendAttributeType_t */
GPUENUM_BIND_BY_(cudnnBackendAttributeType_t, CUDNN_TYPE_HANDLE) /* type cudnnBackendAttributeType_t */
#endif /* type cudnnBackendAttributeType_t */
#ifndef CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION /* type cudnnBackendBehaviorNote_t */
GPUENUM_BIND_BY_(cudnnBackendBehaviorNote_t, CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION) /* type cudnnBackendBehaviorNote_t */
#endif /* type cudnnBackendBehaviorNote_t */
#ifndef CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR /* type cudnnBackendDescriptorType_t */
GPUENUM_BIND_GUARDED_(cudnnBackendDescriptorType_t, CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR, 36, "gpuenum: your SDK numbers cudnnBackendDescriptorType_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnBackendDescriptorType_t */
#endif /* type cudnnBackendDescriptorType_t */
#ifndef CUDNN_HEUR_MODE_INSTANT /* type cudnnBackendHeurMode_t */
GPUENUM_BIND_BY_(cudnnBackendHeurMode_t, CUDNN_HEUR_MODE_INSTANT) /* type cudnnBackendHeurMode_t */
#endif /* type cudnnBackendHeurMode_t */
#ifndef CUDNN_KNOB_TYPE_SPLIT_K /* type cudnnBackendKnobType_t */
GPUENUM_BIND_BY_(cudnnBackendKnobType_t, CUDNN_KNOB_TYPE_SPLIT_K) /* type cudnnBackendKnobType_t */
#endif /* type cudnnBackendKnobType_t */
#ifndef CUDNN_LAYOUT_TYPE_PREFERRED_NCHW /* type cudnnBackendLayoutType_t */
GPUENUM_BIND_BY_(cudnnBackendLayoutType_t, CUDNN_LAYOUT_TYPE_PREFERRED_NCHW) /* type cudnnBackendLayoutType_t */
#endif /* type cudnnBackendLayoutType_t */
#ifndef CUDNN_NORM_FWD_INFERENCE /* type cudnnBackendNormFwdPhase_t */
GPUENUM_BIND_BY_(cudnnBackendNormFwdPhase_t, CUDNN_NORM_FWD_INFERENCE) /* type cudnnBackendNormFwdPhase_t */
#endif /* type cudnnBackendNormFwdPhase_t */
#ifndef CUDNN_LAYER_NORM /* type cudnnBackendNormMode_t */
GPUENUM_BIND_BY_(cudnnBackendNormMode_t, CUDNN_LAYER_NORM) /* type cudnnBackendNormMode_t */
#endif /* type cudnnBackendNormMode_t */
#ifndef CUDNN_NUMERICAL_NOTE_TENSOR_CORE /* type cudnnBackendNumericalNote_t */
GPUENUM_BIND_BY_(cudnnBackendNumericalNote_t, CUDNN_NUMERICAL_NOTE_TENSOR_CORE) /* type cudnnBackendNumericalNote_t */
#endif /* type cudnnBackendNumericalNote_t */
#ifndef CUDNN_OPERATIONGRAPH_MODE_AUTO /* type cudnnBackendOperationGraphMode_t */
GPUENUM_BIND_BY_(cudnnBackendOperationGraphMode_t, CUDNN_OPERATIONGRAPH_MODE_AUTO) /* type cudnnBackendOperationGraphMode_t */
#endif /* type cudnnBackendOperationGraphMode_t */
#ifndef CUDNN_RESHAPE_VIEW_ONLY /* type cudnnBackendReshapeMode_t */
GPUENUM_BIND_BY_(cudnnBackendReshapeMode_t, CUDNN_RESHAPE_VIEW_ONLY) /* type cudnnBackendReshapeMode_t */
#endif /* type cudnnBackendReshapeMode_t */
#ifndef CUDNN_TENSOR_REORDERING_NONE /* type cudnnBackendTensorReordering_t */
GPUENUM_BIND_BY_(cudnnBackendTensorReordering_t, CUDNN_TENSOR_REORDERING_NONE) /* type cudnnBackendTensorReordering_t */
#endif /* type cudnnBackendTensorReordering_t */
#ifndef CUDNN_BATCHNORM_PER_ACTIVATION /* type cudnnBatchNormMode_t */
GPUENUM_BIND_BY_(cudnnBatchNormMode_t, CUDNN_BATCHNORM_PER_ACTIVATION) /* type cudnnBatchNormMode_t */
#endif /* type cudnnBatchNormMode_t */
#ifndef CUDNN_BATCHNORM_OPS_BN /* type cudnnBatchNormOps_t */
GPUENUM_BIND_BY_(cudnnBatchNormOps_t, CUDNN_BATCHNORM_OPS_BN) /* type cudnnBatchNormOps_t */
#endif /* type cudnnBatchNormOps_t */
#ifndef CUDNN_BN_FINALIZE_STATISTICS_TRAINING /* type cudnnBnFinalizeStatsMode_t */
GPUENUM_BIND_BY_(cudnnBnFinalizeStatsMode_t, CUDNN_BN_FINALIZE_STATISTICS_TRAINING) /* type cudnnBnFinalizeStatsMode_t */
#endif /* type cudnnBnFinalizeStatsMode_t */
#ifndef CUDNN_CTC_ZERO_OOB_GRADIENTS /* type cudnnCTCGradMode_t */
GPUENUM_BIND_BY_(cudnnCTCGradMode_t, CUDNN_CTC_ZERO_OOB_GRADIENTS) /* type cudnnCTCGradMode_t */
#endif /* type cudnnCTCGradMode_t */
#ifndef CUDNN_CTC_LOSS_ALGO_DETERMINISTIC /* type cudnnCTCLossAlgo_t */
GPUENUM_BIND_BY_(cudnnCTCLossAlgo_t, CUDNN_CTC_LOSS_ALGO_DETERMINISTIC) /* type cudnnCTCLossAlgo_t */
#endif /* type cudnnCTCLossAlgo_t */
#ifndef CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY /* type cudnnCausalConv1dActivation_t */
GPUENUM_BIND_BY_(cudnnCausalConv1dActivation_t, CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY) /* type cudnnCausalConv1dActivation_t */
#endif /* type cudnnCausalConv1dActivation_t */
#ifndef CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 /* type cudnnConvolutionBwdDataAlgo_t */
GPUENUM_BIND_BY_(cudnnConvolutionBwdDataAlgo_t, CUDNN_CONVOLUTION_BWD_DATA_ALGO_0) /* type cudnnConvolutionBwdDataAlgo_t */
#endif /* type cudnnConvolutionBwdDataAlgo_t */
#ifndef CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 /* type cudnnConvolutionBwdFilterAlgo_t */
GPUENUM_BIND_BY_(cudnnConvolutionBwdFilterAlgo_t, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0) /* type cudnnConvolutionBwdFilterAlgo_t */
#endif /* type cudnnConvolutionBwdFilterAlgo_t */
#ifndef CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM /* type cudnnConvolutionFwdAlgo_t */
GPUENUM_BIND_BY_(cudnnConvolutionFwdAlgo_t, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM) /* type cudnnConvolutionFwdAlgo_t */
#endif /* type cudnnConvolutionFwdAlgo_t */
#ifndef CUDNN_CONVOLUTION /* type cudnnConvolutionMode_t */
GPUENUM_BIND_BY_(cudnnConvolutionMode_t, CUDNN_CONVOLUTION) /* type cudnnConvolutionMode_t */
#endif /* type cudnnConvolutionMode_t */
#ifndef CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH /* type cudnnCudaGraphRetention_t */
GPUENUM_BIND_BY_(cudnnCudaGraphRetention_t, CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH) /* type cudnnCudaGraphRetention_t */
#endif /* type cudnnCudaGraphRetention_t */
#ifndef CUDNN_DATA_FLOAT /* type cudnnDataType_t */
GPUENUM_BIND_BY_(cudnnDataType_t, CUDNN_DATA_FLOAT) /* type cudnnDataType_t */
#endif /* type cudnnDataType_t */
#ifndef CUDNN_NON_DETERMINISTIC /* type cudnnDeterminism_t */
GPUENUM_BIND_BY_(cudnnDeterminism_t, CUDNN_NON_DETERMINISTIC) /* type cudnnDeterminism_t */
#endif /* type cudnnDeterminism_t */
#ifndef CUDNN_UNIDIRECTIONAL /* type cudnnDirectionMode_t */
GPUENUM_BIND_BY_(cudnnDirectionMode_t, CUDNN_UNIDIRECTIONAL) /* type cudnnDirectionMode_t */
#endif /* type cudnnDirectionMode_t */
#ifndef CUDNN_DIVNORM_PRECOMPUTED_MEANS /* type cudnnDivNormMode_t */
GPUENUM_BIND_BY_(cudnnDivNormMode_t, CUDNN_DIVNORM_PRECOMPUTED_MEANS) /* type cudnnDivNormMode_t */
#endif /* type cudnnDivNormMode_t */
#ifndef CUDNN_ERRQUERY_RAWCODE /* type cudnnErrQueryMode_t */
GPUENUM_BIND_BY_(cudnnErrQueryMode_t, CUDNN_ERRQUERY_RAWCODE) /* type cudnnErrQueryMode_t */
#endif /* type cudnnErrQueryMode_t */
#ifndef CUDNN_TRANSFORM_FOLD /* type cudnnFoldingDirection_t */
GPUENUM_BIND_BY_(cudnnFoldingDirection_t, CUDNN_TRANSFORM_FOLD) /* type cudnnFoldingDirection_t */
#endif /* type cudnnFoldingDirection_t */
#ifndef CUDNN_FWD_MODE_INFERENCE /* type cudnnForwardMode_t */
GPUENUM_BIND_BY_(cudnnForwardMode_t, CUDNN_FWD_MODE_INFERENCE) /* type cudnnForwardMode_t */
#endif /* type cudnnForwardMode_t */
#ifndef CUDNN_PARAM_XDESC /* type cudnnFusedOpsConstParamLabel_t */
GPUENUM_BIND_BY_(cudnnFusedOpsConstParamLabel_t, CUDNN_PARAM_XDESC) /* type cudnnFusedOpsConstParamLabel_t */
#endif /* type cudnnFusedOpsConstParamLabel_t */
#ifndef CUDNN_PTR_NULL /* type cudnnFusedOpsPointerPlaceHolder_t */
GPUENUM_BIND_BY_(cudnnFusedOpsPointerPlaceHolder_t, CUDNN_PTR_NULL) /* type cudnnFusedOpsPointerPlaceHolder_t */
#endif /* type cudnnFusedOpsPointerPlaceHolder_t */
#ifndef CUDNN_PTR_XDATA /* type cudnnFusedOpsVariantParamLabel_t */
GPUENUM_BIND_BY_(cudnnFusedOpsVariantParamLabel_t, CUDNN_PTR_XDATA) /* type cudnnFusedOpsVariantParamLabel_t */
#endif /* type cudnnFusedOpsVariantParamLabel_t */
#ifndef CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS /* type cudnnFusedOps_t */
GPUENUM_BIND_BY_(cudnnFusedOps_t, CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS) /* type cudnnFusedOps_t */
#endif /* type cudnnFusedOps_t */
#ifndef CUDNN_GENSTATS_SUM_SQSUM /* type cudnnGenStatsMode_t */
GPUENUM_BIND_BY_(cudnnGenStatsMode_t, CUDNN_GENSTATS_SUM_SQSUM) /* type cudnnGenStatsMode_t */
#endif /* type cudnnGenStatsMode_t */
#ifndef CUDNN_GNN_ACT_LINEAR /* type cudnnGnnActivationOp_t */
GPUENUM_BIND_BY_(cudnnGnnActivationOp_t, CUDNN_GNN_ACT_LINEAR) /* type cudnnGnnActivationOp_t */
#endif /* type cudnnGnnActivationOp_t */
#ifndef CUDNN_GNN_AGG_SUM /* type cudnnGnnAggOp_t */
GPUENUM_BIND_BY_(cudnnGnnAggOp_t, CUDNN_GNN_AGG_SUM) /* type cudnnGnnAggOp_t */
#endif /* type cudnnGnnAggOp_t */
#ifndef CUDNN_32BIT_INDICES /* type cudnnIndicesType_t */
GPUENUM_BIND_BY_(cudnnIndicesType_t, CUDNN_32BIT_INDICES) /* type cudnnIndicesType_t */
#endif /* type cudnnIndicesType_t */
#ifndef CUDNN_LRN_CROSS_CHANNEL_DIM1 /* type cudnnLRNMode_t */
GPUENUM_BIND_BY_(cudnnLRNMode_t, CUDNN_LRN_CROSS_CHANNEL_DIM1) /* type cudnnLRNMode_t */
#endif /* type cudnnLRNMode_t */
#ifndef CUDNN_LOSS_NORMALIZATION_NONE /* type cudnnLossNormalizationMode_t */
GPUENUM_BIND_BY_(cudnnLossNormalizationMode_t, CUDNN_LOSS_NORMALIZATION_NONE) /* type cudnnLossNormalizationMode_t */
#endif /* type cudnnLossNormalizationMode_t */
#ifndef CUDNN_DEFAULT_MATH /* type cudnnMathType_t */
GPUENUM_BIND_BY_(cudnnMathType_t, CUDNN_DEFAULT_MATH) /* type cudnnMathType_t */
#endif /* type cudnnMathType_t */
#ifndef CUDNN_MOE_GROUPED_MATMUL_MODE_NONE /* type cudnnMoeGroupedMatmulMode_t */
GPUENUM_BIND_BY_(cudnnMoeGroupedMatmulMode_t, CUDNN_MOE_GROUPED_MATMUL_MODE_NONE) /* type cudnnMoeGroupedMatmulMode_t */
#endif /* type cudnnMoeGroupedMatmulMode_t */
#ifndef CUDNN_MH_ATTN_Q_WEIGHTS /* type cudnnMultiHeadAttnWeightKind_t */
GPUENUM_BIND_BY_(cudnnMultiHeadAttnWeightKind_t, CUDNN_MH_ATTN_Q_WEIGHTS) /* type cudnnMultiHeadAttnWeightKind_t */
#endif /* type cudnnMultiHeadAttnWeightKind_t */
#ifndef CUDNN_NOT_PROPAGATE_NAN /* type cudnnNanPropagation_t */
GPUENUM_BIND_BY_(cudnnNanPropagation_t, CUDNN_NOT_PROPAGATE_NAN) /* type cudnnNanPropagation_t */
#endif /* type cudnnNanPropagation_t */
#ifndef CUDNN_NORM_ALGO_STANDARD /* type cudnnNormAlgo_t */
GPUENUM_BIND_BY_(cudnnNormAlgo_t, CUDNN_NORM_ALGO_STANDARD) /* type cudnnNormAlgo_t */
#endif /* type cudnnNormAlgo_t */
#ifndef CUDNN_NORM_PER_ACTIVATION /* type cudnnNormMode_t */
GPUENUM_BIND_BY_(cudnnNormMode_t, CUDNN_NORM_PER_ACTIVATION) /* type cudnnNormMode_t */
#endif /* type cudnnNormMode_t */
#ifndef CUDNN_NORM_OPS_NORM /* type cudnnNormOps_t */
GPUENUM_BIND_BY_(cudnnNormOps_t, CUDNN_NORM_OPS_NORM) /* type cudnnNormOps_t */
#endif /* type cudnnNormOps_t */
#ifndef CUDNN_OP_TENSOR_ADD /* type cudnnOpTensorOp_t */
GPUENUM_BIND_BY_(cudnnOpTensorOp_t, CUDNN_OP_TENSOR_ADD) /* type cudnnOpTensorOp_t */
#endif /* type cudnnOpTensorOp_t */
#ifndef CUDNN_ZERO_PAD /* type cudnnPaddingMode_t */
GPUENUM_BIND_BY_(cudnnPaddingMode_t, CUDNN_ZERO_PAD) /* type cudnnPaddingMode_t */
#endif /* type cudnnPaddingMode_t */
#ifndef CUDNN_POINTWISE_ADD /* type cudnnPointwiseMode_t */
GPUENUM_BIND_BY_(cudnnPointwiseMode_t, CUDNN_POINTWISE_ADD) /* type cudnnPointwiseMode_t */
#endif /* type cudnnPointwiseMode_t */
#ifndef CUDNN_POOLING_MAX /* type cudnnPoolingMode_t */
GPUENUM_BIND_BY_(cudnnPoolingMode_t, CUDNN_POOLING_MAX) /* type cudnnPoolingMode_t */
#endif /* type cudnnPoolingMode_t */
#ifndef CUDNN_RNN_ALGO_STANDARD /* type cudnnRNNAlgo_t */
GPUENUM_BIND_BY_(cudnnRNNAlgo_t, CUDNN_RNN_ALGO_STANDARD) /* type cudnnRNNAlgo_t */
#endif /* type cudnnRNNAlgo_t */
#ifndef CUDNN_RNN_NO_BIAS /* type cudnnRNNBiasMode_t */
GPUENUM_BIND_BY_(cudnnRNNBiasMode_t, CUDNN_RNN_NO_BIAS) /* type cudnnRNNBiasMode_t */
#endif /* type cudnnRNNBiasMode_t */
#ifndef CUDNN_RNN_CLIP_NONE /* type cudnnRNNClipMode_t */
GPUENUM_BIND_BY_(cudnnRNNClipMode_t, CUDNN_RNN_CLIP_NONE) /* type cudnnRNNClipMode_t */
#endif /* type cudnnRNNClipMode_t */
#ifndef CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED /* type cudnnRNNDataLayout_t */
GPUENUM_BIND_BY_(cudnnRNNDataLayout_t, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED) /* type cudnnRNNDataLayout_t */
#endif /* type cudnnRNNDataLayout_t */
#ifndef CUDNN_LINEAR_INPUT /* type cudnnRNNInputMode_t */
GPUENUM_BIND_BY_(cudnnRNNInputMode_t, CUDNN_LINEAR_INPUT) /* type cudnnRNNInputMode_t */
#endif /* type cudnnRNNInputMode_t */
#ifndef CUDNN_RNN_RELU /* type cudnnRNNMode_t */
GPUENUM_BIND_BY_(cudnnRNNMode_t, CUDNN_RNN_RELU) /* type cudnnRNNMode_t */
#endif /* type cudnnRNNMode_t */
#ifndef CUDNN_REDUCE_TENSOR_NO_INDICES /* type cudnnReduceTensorIndices_t */
GPUENUM_BIND_BY_(cudnnReduceTensorIndices_t, CUDNN_REDUCE_TENSOR_NO_INDICES) /* type cudnnReduceTensorIndices_t */
#endif /* type cudnnReduceTensorIndices_t */
#ifndef CUDNN_REDUCE_TENSOR_ADD /* type cudnnReduceTensorOp_t */
GPUENUM_BIND_BY_(cudnnReduceTensorOp_t, CUDNN_REDUCE_TENSOR_ADD) /* type cudnnReduceTensorOp_t */
#endif /* type cudnnReduceTensorOp_t */
#ifndef CUDNN_DEFAULT_REORDER /* type cudnnReorderType_t */
GPUENUM_BIND_BY_(cudnnReorderType_t, CUDNN_DEFAULT_REORDER) /* type cudnnReorderType_t */
#endif /* type cudnnReorderType_t */
#ifndef CUDNN_RESAMPLE_NEAREST /* type cudnnResampleMode_t */
GPUENUM_BIND_BY_(cudnnResampleMode_t, CUDNN_RESAMPLE_NEAREST) /* type cudnnResampleMode_t */
#endif /* type cudnnResampleMode_t */
#ifndef CUDNN_RNG_DISTRIBUTION_BERNOULLI /* type cudnnRngDistribution_t */
GPUENUM_BIND_BY_(cudnnRngDistribution_t, CUDNN_RNG_DISTRIBUTION_BERNOULLI) /* type cudnnRngDistribution_t */
#endif /* type cudnnRngDistribution_t */
#ifndef CUDNN_SAMPLER_BILINEAR /* type cudnnSamplerType_t */
GPUENUM_BIND_BY_(cudnnSamplerType_t, CUDNN_SAMPLER_BILINEAR) /* type cudnnSamplerType_t */
#endif /* type cudnnSamplerType_t */
#ifndef CUDNN_SEQDATA_TIME_DIM /* type cudnnSeqDataAxis_t */
GPUENUM_BIND_BY_(cudnnSeqDataAxis_t, CUDNN_SEQDATA_TIME_DIM) /* type cudnnSeqDataAxis_t */
#endif /* type cudnnSeqDataAxis_t */
#ifndef CUDNN_SEV_FATAL /* type cudnnSeverity_t */
GPUENUM_BIND_BY_(cudnnSeverity_t, CUDNN_SEV_FATAL) /* type cudnnSeverity_t */
#endif /* type cudnnSeverity_t */
#ifndef CUDNN_SIGNAL_SET /* type cudnnSignalMode_t */
GPUENUM_BIND_BY_(cudnnSignalMode_t, CUDNN_SIGNAL_SET) /* type cudnnSignalMode_t */
#endif /* type cudnnSignalMode_t */
#ifndef CUDNN_SOFTMAX_FAST /* type cudnnSoftmaxAlgorithm_t */
GPUENUM_BIND_BY_(cudnnSoftmaxAlgorithm_t, CUDNN_SOFTMAX_FAST) /* type cudnnSoftmaxAlgorithm_t */
#endif /* type cudnnSoftmaxAlgorithm_t */
#ifndef CUDNN_SOFTMAX_MODE_INSTANCE /* type cudnnSoftmaxMode_t */
GPUENUM_BIND_BY_(cudnnSoftmaxMode_t, CUDNN_SOFTMAX_MODE_INSTANCE) /* type cudnnSoftmaxMode_t */
#endif /* type cudnnSoftmaxMode_t */
#ifndef CUDNN_STATUS_NOT_INITIALIZED /* type cudnnStatus_t */
GPUENUM_BIND_GUARDED_(cudnnStatus_t, CUDNN_STATUS_NOT_INITIALIZED, 1001, "gpuenum: your SDK numbers cudnnStatus_t differently from these tables, which are for cudnn 9.29.0. Generate tables from your own SDK.") /* type cudnnStatus_t */
#endif /* type cudnnStatus_t */
#ifndef CUDNN_TENSOR_NCHW /* type cudnnTensorFormat_t */
GPUENUM_BIND_BY_(cudnnTensorFormat_t, CUDNN_TENSOR_NCHW) /* type cudnnTensorFormat_t */
#endif /* type cudnnTensorFormat_t */
#ifndef CUDNN_WGRAD_MODE_ADD /* type cudnnWgradMode_t */
GPUENUM_BIND_BY_(cudnnWgradMode_t, CUDNN_WGRAD_MODE_ADD) /* type cudnnWgradMode_t */
#endif /* type cudnnWgradMode_t */
}
}

#endif
