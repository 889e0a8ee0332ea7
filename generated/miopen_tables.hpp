/* Ties the enums of miopen to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_miopen
#define GPUENUM_HPP_FOR_miopen

#include "gpuenum.hpp"

#include "miopen_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_miopenActivationMode_t
GPUENUM_PROBE_(in_miopenActivationMode_t_miopenActivationCLAMP)
#ifndef miopenActivationCLAMP
GPUENUM_PROBE_FINDS_(in_miopenActivationMode_t_miopenActivationCLAMP, miopenActivationCLAMP)
#endif
GPUENUM_PROBE_(in_miopenActivationMode_t_miopenActivationELU)
#ifndef miopenActivationELU
GPUENUM_PROBE_FINDS_(in_miopenActivationMode_t_miopenActivationELU, miopenActivationELU)
#endif
#if !defined(miopenActivationPASTHRU)
GPUENUM_BIND_BY_(second_tag, is_miopenActivationMode_t, miopenActivationPASTHRU, miopenActivationPASTHRU,
    !GPUENUM_HAS_(in_miopenActivationMode_t_miopenActivationCLAMP, 10) && GPUENUM_HAS_(in_miopenActivationMode_t_miopenActivationELU, 9) ? GPUENUM_AT_(gpuenum_table_miopenActivationMode_t_until_3_4_0) :
    GPUENUM_AT_(gpuenum_table_miopenActivationMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenAlphaBetaCase_t
#if !defined(DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_miopenAlphaBetaCase_t, DEFAULT, DEFAULT,
    GPUENUM_AT_(gpuenum_table_miopenAlphaBetaCase_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenBackendAttributeName_t
#if !defined(MIOPEN_ATTR_POINTWISE_MODE)
GPUENUM_BIND_BY_(second_tag, is_miopenBackendAttributeName_t, MIOPEN_ATTR_POINTWISE_MODE, MIOPEN_ATTR_POINTWISE_MODE,
    GPUENUM_AT_(gpuenum_table_miopenBackendAttributeName_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenBackendAttributeType_t
#if !defined(MIOPEN_TYPE_HANDLE)
GPUENUM_BIND_BY_(second_tag, is_miopenBackendAttributeType_t, MIOPEN_TYPE_HANDLE, MIOPEN_TYPE_HANDLE,
    GPUENUM_AT_(gpuenum_table_miopenBackendAttributeType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenBackendDescriptorType_t
#if !defined(MIOPEN_BACKEND_CONVOLUTION_DESCRIPTOR)
GPUENUM_BIND_BY_(second_tag, is_miopenBackendDescriptorType_t, MIOPEN_BACKEND_CONVOLUTION_DESCRIPTOR, MIOPEN_BACKEND_CONVOLUTION_DESCRIPTOR,
    GPUENUM_AT_(gpuenum_table_miopenBackendDescriptorType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenBackendHeurMode_t
#if !defined(MIOPEN_HEUR_MODE_INSTANT)
GPUENUM_BIND_BY_(second_tag, is_miopenBackendHeurMode_t, MIOPEN_HEUR_MODE_INSTANT, MIOPEN_HEUR_MODE_INSTANT,
    GPUENUM_AT_(gpuenum_table_miopenBackendHeurMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenBatchNormMode_t
#if !defined(miopenBNPerActivation)
GPUENUM_BIND_BY_(second_tag, is_miopenBatchNormMode_t, miopenBNPerActivation, miopenBNPerActivation,
    GPUENUM_AT_(gpuenum_table_miopenBatchNormMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenCTCLossAlgo_t
#if !defined(MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC)
GPUENUM_BIND_BY_(second_tag, is_miopenCTCLossAlgo_t, MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC,
    GPUENUM_AT_(gpuenum_table_miopenCTCLossAlgo_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvAlgorithm_t
#if !defined(miopenConvolutionAlgoGEMM)
GPUENUM_BIND_BY_(second_tag, is_miopenConvAlgorithm_t, miopenConvolutionAlgoGEMM, miopenConvolutionAlgoGEMM,
    GPUENUM_AT_(gpuenum_table_miopenConvAlgorithm_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvBwdDataAlgorithm_t
#if !defined(miopenConvolutionBwdDataAlgoGEMM)
GPUENUM_BIND_BY_(second_tag, is_miopenConvBwdDataAlgorithm_t, miopenConvolutionBwdDataAlgoGEMM, miopenConvolutionBwdDataAlgoGEMM,
    GPUENUM_AT_(gpuenum_table_miopenConvBwdDataAlgorithm_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvBwdWeightsAlgorithm_t
#if !defined(miopenConvolutionBwdWeightsAlgoGEMM)
GPUENUM_BIND_BY_(second_tag, is_miopenConvBwdWeightsAlgorithm_t, miopenConvolutionBwdWeightsAlgoGEMM, miopenConvolutionBwdWeightsAlgoGEMM,
    GPUENUM_AT_(gpuenum_table_miopenConvBwdWeightsAlgorithm_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvFwdAlgorithm_t
#if !defined(miopenConvolutionFwdAlgoGEMM)
GPUENUM_BIND_BY_(second_tag, is_miopenConvFwdAlgorithm_t, miopenConvolutionFwdAlgoGEMM, miopenConvolutionFwdAlgoGEMM,
    GPUENUM_AT_(gpuenum_table_miopenConvFwdAlgorithm_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvolutionAttrib_t
#if !defined(MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL)
GPUENUM_BIND_BY_(second_tag, is_miopenConvolutionAttrib_t, MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL, MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL,
    GPUENUM_AT_(gpuenum_table_miopenConvolutionAttrib_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvolutionFindMode_t
GPUENUM_PROBE_(in_miopenConvolutionFindMode_t_miopenConvolutionFindModeTrustVerify)
#ifndef miopenConvolutionFindModeTrustVerify
GPUENUM_PROBE_FINDS_(in_miopenConvolutionFindMode_t_miopenConvolutionFindModeTrustVerify, miopenConvolutionFindModeTrustVerify)
#endif
GPUENUM_PROBE_(in_miopenConvolutionFindMode_t_miopenConvolutionFindModeDefault)
#ifndef miopenConvolutionFindModeDefault
GPUENUM_PROBE_FINDS_(in_miopenConvolutionFindMode_t_miopenConvolutionFindModeDefault, miopenConvolutionFindModeDefault)
#endif
#if !defined(miopenConvolutionFindModeNormal)
GPUENUM_BIND_BY_(second_tag, is_miopenConvolutionFindMode_t, miopenConvolutionFindModeNormal, miopenConvolutionFindModeNormal,
    !GPUENUM_HAS_(in_miopenConvolutionFindMode_t_miopenConvolutionFindModeTrustVerify, 6) && GPUENUM_HAS_(in_miopenConvolutionFindMode_t_miopenConvolutionFindModeDefault, 5) ? GPUENUM_AT_(gpuenum_table_miopenConvolutionFindMode_t_until_3_4_0) :
    GPUENUM_AT_(gpuenum_table_miopenConvolutionFindMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenConvolutionMode_t
#if !defined(miopenConvolution)
GPUENUM_BIND_BY_(second_tag, is_miopenConvolutionMode_t, miopenConvolution, miopenConvolution,
    GPUENUM_AT_(gpuenum_table_miopenConvolutionMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenDataType_t
GPUENUM_PROBE_(in_miopenDataType_t_miopenFloat8)
#ifndef miopenFloat8
GPUENUM_PROBE_FINDS_(in_miopenDataType_t_miopenFloat8, miopenFloat8)
#endif
#if !defined(miopenHalf)
GPUENUM_BIND_BY_(second_tag, is_miopenDataType_t, miopenHalf, miopenHalf,
    GPUENUM_HAS_(in_miopenDataType_t_miopenFloat8, 7) ? GPUENUM_AT_(gpuenum_table_miopenDataType_t_until_3_4_0) :
    GPUENUM_AT_(gpuenum_table_miopenDataType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenF8RoundingMode_t
#if !defined(miopenF8RoundingModeStandard)
GPUENUM_BIND_BY_(second_tag, is_miopenF8RoundingMode_t, miopenF8RoundingModeStandard, miopenF8RoundingModeStandard,
    GPUENUM_AT_(gpuenum_table_miopenF8RoundingMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenFindResultsOrder_t
#if !defined(miopenFindResultsOrderByTime)
GPUENUM_BIND_BY_(second_tag, is_miopenFindResultsOrder_t, miopenFindResultsOrderByTime, miopenFindResultsOrderByTime,
    GPUENUM_AT_(gpuenum_table_miopenFindResultsOrder_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenFusionDirection_t
#if !defined(miopenVerticalFusion)
GPUENUM_BIND_BY_(second_tag, is_miopenFusionDirection_t, miopenVerticalFusion, miopenVerticalFusion,
    GPUENUM_AT_(gpuenum_table_miopenFusionDirection_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenIndexType_t
#if !defined(miopenIndexUint8)
GPUENUM_BIND_BY_(second_tag, is_miopenIndexType_t, miopenIndexUint8, miopenIndexUint8,
    GPUENUM_AT_(gpuenum_table_miopenIndexType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenIndicesType_t
#if !defined(MIOPEN_32BIT_INDICES)
GPUENUM_BIND_BY_(second_tag, is_miopenIndicesType_t, MIOPEN_32BIT_INDICES, MIOPEN_32BIT_INDICES,
    GPUENUM_AT_(gpuenum_table_miopenIndicesType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenLRNMode_t
#if !defined(miopenLRNWithinChannel)
GPUENUM_BIND_BY_(second_tag, is_miopenLRNMode_t, miopenLRNWithinChannel, miopenLRNWithinChannel,
    GPUENUM_AT_(gpuenum_table_miopenLRNMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenLossReductionMode_t
#if !defined(MIOPEN_LOSS_REDUCTION_NONE)
GPUENUM_BIND_BY_(second_tag, is_miopenLossReductionMode_t, MIOPEN_LOSS_REDUCTION_NONE, MIOPEN_LOSS_REDUCTION_NONE,
    GPUENUM_AT_(gpuenum_table_miopenLossReductionMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenMhaMask_t
#if !defined(miopenMhaMaskNone)
GPUENUM_BIND_BY_(second_tag, is_miopenMhaMask_t, miopenMhaMaskNone, miopenMhaMaskNone,
    GPUENUM_AT_(gpuenum_table_miopenMhaMask_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenNanPropagation_t
#if !defined(MIOPEN_NOT_PROPAGATE_NAN)
GPUENUM_BIND_BY_(second_tag, is_miopenNanPropagation_t, MIOPEN_NOT_PROPAGATE_NAN, MIOPEN_NOT_PROPAGATE_NAN,
    GPUENUM_AT_(gpuenum_table_miopenNanPropagation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenNormMode_t
#if !defined(MIOPEN_ELEMENTWISE_AFFINE)
GPUENUM_BIND_BY_(second_tag, is_miopenNormMode_t, MIOPEN_ELEMENTWISE_AFFINE, MIOPEN_ELEMENTWISE_AFFINE,
    GPUENUM_AT_(gpuenum_table_miopenNormMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenPaddingMode_t
#if !defined(miopenPaddingDefault)
GPUENUM_BIND_BY_(second_tag, is_miopenPaddingMode_t, miopenPaddingDefault, miopenPaddingDefault,
    GPUENUM_AT_(gpuenum_table_miopenPaddingMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenPointwiseMode_t
#if !defined(MIOPEN_POINTWISE_ADD)
GPUENUM_BIND_BY_(second_tag, is_miopenPointwiseMode_t, MIOPEN_POINTWISE_ADD, MIOPEN_POINTWISE_ADD,
    GPUENUM_AT_(gpuenum_table_miopenPointwiseMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenPoolingMode_t
#if !defined(miopenPoolingMax)
GPUENUM_BIND_BY_(second_tag, is_miopenPoolingMode_t, miopenPoolingMax, miopenPoolingMax,
    GPUENUM_AT_(gpuenum_table_miopenPoolingMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenPoolingWorkspaceIndexMode_t
#if !defined(miopenPoolingWorkspaceIndexMask)
GPUENUM_BIND_BY_(second_tag, is_miopenPoolingWorkspaceIndexMode_t, miopenPoolingWorkspaceIndexMask, miopenPoolingWorkspaceIndexMask,
    GPUENUM_AT_(gpuenum_table_miopenPoolingWorkspaceIndexMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenProblemDirection_t
#if !defined(miopenProblemDirectionForward)
GPUENUM_BIND_BY_(second_tag, is_miopenProblemDirection_t, miopenProblemDirectionForward, miopenProblemDirectionForward,
    GPUENUM_AT_(gpuenum_table_miopenProblemDirection_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNGType_t
#if !defined(MIOPEN_RNG_PSEUDO_XORWOW)
GPUENUM_BIND_BY_(second_tag, is_miopenRNGType_t, MIOPEN_RNG_PSEUDO_XORWOW, MIOPEN_RNG_PSEUDO_XORWOW,
    GPUENUM_AT_(gpuenum_table_miopenRNGType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNAlgo_t
#if !defined(miopenRNNdefault)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNAlgo_t, miopenRNNdefault, miopenRNNdefault,
    GPUENUM_AT_(gpuenum_table_miopenRNNAlgo_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNBaseLayout_t
#if !defined(miopenRNNDataUnknownLayout)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNBaseLayout_t, miopenRNNDataUnknownLayout, miopenRNNDataUnknownLayout,
    GPUENUM_AT_(gpuenum_table_miopenRNNBaseLayout_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNBiasMode_t
#if !defined(miopenRNNNoBias)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNBiasMode_t, miopenRNNNoBias, miopenRNNNoBias,
    GPUENUM_AT_(gpuenum_table_miopenRNNBiasMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNDirectionMode_t
#if !defined(miopenRNNunidirection)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNDirectionMode_t, miopenRNNunidirection, miopenRNNunidirection,
    GPUENUM_AT_(gpuenum_table_miopenRNNDirectionMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNFWDMode_t
#if !defined(miopenRNNTraining)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNFWDMode_t, miopenRNNTraining, miopenRNNTraining,
    GPUENUM_AT_(gpuenum_table_miopenRNNFWDMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNGEMMalgoMode_t
#if !defined(miopenRNNAlgoGEMM)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNGEMMalgoMode_t, miopenRNNAlgoGEMM, miopenRNNAlgoGEMM,
    GPUENUM_AT_(gpuenum_table_miopenRNNGEMMalgoMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNInputMode_t
#if !defined(miopenRNNlinear)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNInputMode_t, miopenRNNlinear, miopenRNNlinear,
    GPUENUM_AT_(gpuenum_table_miopenRNNInputMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNMode_t
#if !defined(miopenRNNRELU)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNMode_t, miopenRNNRELU, miopenRNNRELU,
    GPUENUM_AT_(gpuenum_table_miopenRNNMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRNNPaddingMode_t
#if !defined(miopenRNNIONotPadded)
GPUENUM_BIND_BY_(second_tag, is_miopenRNNPaddingMode_t, miopenRNNIONotPadded, miopenRNNIONotPadded,
    GPUENUM_AT_(gpuenum_table_miopenRNNPaddingMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenReduceCalculationNanPropagation_t
#if !defined(MIOPEN_REDUCE_CALCULATION_NOT_PROPAGATE_NAN)
GPUENUM_BIND_BY_(second_tag, is_miopenReduceCalculationNanPropagation_t, MIOPEN_REDUCE_CALCULATION_NOT_PROPAGATE_NAN, MIOPEN_REDUCE_CALCULATION_NOT_PROPAGATE_NAN,
    GPUENUM_AT_(gpuenum_table_miopenReduceCalculationNanPropagation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenReduceCalculationOp_t
#if !defined(MIOPEN_REDUCE_CALCULATION_PROD)
GPUENUM_BIND_BY_(second_tag, is_miopenReduceCalculationOp_t, MIOPEN_REDUCE_CALCULATION_PROD, MIOPEN_REDUCE_CALCULATION_PROD,
    GPUENUM_AT_(gpuenum_table_miopenReduceCalculationOp_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenReduceExtremeOp_t
#if !defined(MIOPEN_REDUCE_EXTREME_ARGMIN)
GPUENUM_BIND_BY_(second_tag, is_miopenReduceExtremeOp_t, MIOPEN_REDUCE_EXTREME_ARGMIN, MIOPEN_REDUCE_EXTREME_ARGMIN,
    GPUENUM_AT_(gpuenum_table_miopenReduceExtremeOp_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenReduceTensorIndices_t
#if !defined(MIOPEN_REDUCE_TENSOR_NO_INDICES)
GPUENUM_BIND_BY_(second_tag, is_miopenReduceTensorIndices_t, MIOPEN_REDUCE_TENSOR_NO_INDICES, MIOPEN_REDUCE_TENSOR_NO_INDICES,
    GPUENUM_AT_(gpuenum_table_miopenReduceTensorIndices_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenReduceTensorOp_t
#if !defined(MIOPEN_REDUCE_TENSOR_ADD)
GPUENUM_BIND_BY_(second_tag, is_miopenReduceTensorOp_t, MIOPEN_REDUCE_TENSOR_ADD, MIOPEN_REDUCE_TENSOR_ADD,
    GPUENUM_AT_(gpuenum_table_miopenReduceTensorOp_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenRngDistribution_t
#if !defined(MIOPEN_RNG_DISTRIBUTION_BERNOULLI)
GPUENUM_BIND_BY_(second_tag, is_miopenRngDistribution_t, MIOPEN_RNG_DISTRIBUTION_BERNOULLI, MIOPEN_RNG_DISTRIBUTION_BERNOULLI,
    GPUENUM_AT_(gpuenum_table_miopenRngDistribution_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenSoftmaxAlgorithm_t
#if !defined(MIOPEN_SOFTMAX_FAST)
GPUENUM_BIND_BY_(second_tag, is_miopenSoftmaxAlgorithm_t, MIOPEN_SOFTMAX_FAST, MIOPEN_SOFTMAX_FAST,
    GPUENUM_AT_(gpuenum_table_miopenSoftmaxAlgorithm_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenSoftmaxMode_t
#if !defined(MIOPEN_SOFTMAX_MODE_INSTANCE)
GPUENUM_BIND_BY_(second_tag, is_miopenSoftmaxMode_t, MIOPEN_SOFTMAX_MODE_INSTANCE, MIOPEN_SOFTMAX_MODE_INSTANCE,
    GPUENUM_AT_(gpuenum_table_miopenSoftmaxMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenStatus_t
#if !defined(miopenStatusSuccess)
GPUENUM_BIND_BY_(second_tag, is_miopenStatus_t, miopenStatusSuccess, miopenStatusSuccess,
    GPUENUM_AT_(gpuenum_table_miopenStatus_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenTensorArgumentId_t
#if !defined(miopenTensorArgumentIdInvalid)
GPUENUM_BIND_BY_(second_tag, is_miopenTensorArgumentId_t, miopenTensorArgumentIdInvalid, miopenTensorArgumentIdInvalid,
    GPUENUM_AT_(gpuenum_table_miopenTensorArgumentId_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenTensorLayout_t
#if !defined(miopenTensorNCHW)
GPUENUM_BIND_BY_(second_tag, is_miopenTensorLayout_t, miopenTensorNCHW, miopenTensorNCHW,
    GPUENUM_AT_(gpuenum_table_miopenTensorLayout_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenTensorOp_t
#if !defined(miopenTensorOpAdd)
GPUENUM_BIND_BY_(second_tag, is_miopenTensorOp_t, miopenTensorOpAdd, miopenTensorOpAdd,
    GPUENUM_AT_(gpuenum_table_miopenTensorOp_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_miopenTuningPolicy_t
#if !defined(miopenTuningPolicyNone)
GPUENUM_BIND_BY_(second_tag, is_miopenTuningPolicy_t, miopenTuningPolicyNone, miopenTuningPolicyNone,
    GPUENUM_AT_(gpuenum_table_miopenTuningPolicy_t))
#endif
#endif

}
}

#endif
