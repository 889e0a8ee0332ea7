/* The types of miopen. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_miopen
#define GPUENUM_H_FOR_miopen

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_miopen "3.5.1"
#define GPUENUM_UNSET_MIOPEN_VERSION_MAJOR ~, -1
#define GPUENUM_UNSET_MIOPEN_VERSION_MINOR ~, -1
#define GPUENUM_VERSION_OF_miopen (GPUENUM_READ_(MIOPEN_VERSION_MAJOR) * 1000000000000LL + GPUENUM_READ_(MIOPEN_VERSION_MINOR) * 1000000LL)

#define GPUENUM_TYPES_miopen(X) \
    X(gpuenum_table_miopenActivationMode_t) /* type miopenActivationMode_t */ \
    X(gpuenum_table_miopenAlphaBetaCase_t) /* type miopenAlphaBetaCase_t */ \
    X(gpuenum_table_miopenBackendAttributeName_t) /* type miopenBackendAttributeName_t */ \
    X(gpuenum_table_miopenBackendAttributeType_t) /* type miopenBackendAttributeType_t */ \
    X(gpuenum_table_miopenBackendDescriptorType_t) /* type miopenBackendDescriptorType_t */ \
    X(gpuenum_table_miopenBackendHeurMode_t) /* type miopenBackendHeurMode_t */ \
    X(gpuenum_table_miopenBatchNormMode_t) /* type miopenBatchNormMode_t */ \
    X(gpuenum_table_miopenCTCLossAlgo_t) /* type miopenCTCLossAlgo_t */ \
    X(gpuenum_table_miopenConvAlgorithm_t) /* type miopenConvAlgorithm_t */ \
    X(gpuenum_table_miopenConvBwdDataAlgorithm_t) /* type miopenConvBwdDataAlgorithm_t */ \
    X(gpuenum_table_miopenConvBwdWeightsAlgorithm_t) /* type miopenConvBwdWeightsAlgorithm_t */ \
    X(gpuenum_table_miopenConvFwdAlgorithm_t) /* type miopenConvFwdAlgorithm_t */ \
    X(gpuenum_table_miopenConvolutionAttrib_t) /* type miopenConvolutionAttrib_t */ \
    X(gpuenum_table_miopenConvolutionFindMode_t) /* type miopenConvolutionFindMode_t */ \
    X(gpuenum_table_miopenConvolutionMode_t) /* type miopenConvolutionMode_t */ \
    X(gpuenum_table_miopenDataType_t) /* type miopenDataType_t */ \
    X(gpuenum_table_miopenF8RoundingMode_t) /* type miopenF8RoundingMode_t */ \
    X(gpuenum_table_miopenFindResultsOrder_t) /* type miopenFindResultsOrder_t */ \
    X(gpuenum_table_miopenFusionDirection_t) /* type miopenFusionDirection_t */ \
    X(gpuenum_table_miopenIndexType_t) /* type miopenIndexType_t */ \
    X(gpuenum_table_miopenIndicesType_t) /* type miopenIndicesType_t */ \
    X(gpuenum_table_miopenLRNMode_t) /* type miopenLRNMode_t */ \
    X(gpuenum_table_miopenLossReductionMode_t) /* type miopenLossReductionMode_t */ \
    X(gpuenum_table_miopenMhaMask_t) /* type miopenMhaMask_t */ \
    X(gpuenum_table_miopenNanPropagation_t) /* type miopenNanPropagation_t */ \
    X(gpuenum_table_miopenNormMode_t) /* type miopenNormMode_t */ \
    X(gpuenum_table_miopenPaddingMode_t) /* type miopenPaddingMode_t */ \
    X(gpuenum_table_miopenPointwiseMode_t) /* type miopenPointwiseMode_t */ \
    X(gpuenum_table_miopenPoolingMode_t) /* type miopenPoolingMode_t */ \
    X(gpuenum_table_miopenPoolingWorkspaceIndexMode_t) /* type miopenPoolingWorkspaceIndexMode_t */ \
    X(gpuenum_table_miopenProblemDirection_t) /* type miopenProblemDirection_t */ \
    X(gpuenum_table_miopenRNGType_t) /* type miopenRNGType_t */ \
    X(gpuenum_table_miopenRNNAlgo_t) /* type miopenRNNAlgo_t */ \
    X(gpuenum_table_miopenRNNBaseLayout_t) /* type miopenRNNBaseLayout_t */ \
    X(gpuenum_table_miopenRNNBiasMode_t) /* type miopenRNNBiasMode_t */ \
    X(gpuenum_table_miopenRNNDirectionMode_t) /* type miopenRNNDirectionMode_t */ \
    X(gpuenum_table_miopenRNNFWDMode_t) /* type miopenRNNFWDMode_t */ \
    X(gpuenum_table_miopenRNNGEMMalgoMode_t) /* type miopenRNNGEMMalgoMode_t */ \
    X(gpuenum_table_miopenRNNInputMode_t) /* type miopenRNNInputMode_t */ \
    X(gpuenum_table_miopenRNNMode_t) /* type miopenRNNMode_t */ \
    X(gpuenum_table_miopenRNNPaddingMode_t) /* type miopenRNNPaddingMode_t */ \
    X(gpuenum_table_miopenReduceCalculationNanPropagation_t) /* type miopenReduceCalculationNanPropagation_t */ \
    X(gpuenum_table_miopenReduceCalculationOp_t) /* type miopenReduceCalculationOp_t */ \
    X(gpuenum_table_miopenReduceExtremeOp_t) /* type miopenReduceExtremeOp_t */ \
    X(gpuenum_table_miopenReduceTensorIndices_t) /* type miopenReduceTensorIndices_t */ \
    X(gpuenum_table_miopenReduceTensorOp_t) /* type miopenReduceTensorOp_t */ \
    X(gpuenum_table_miopenRngDistribution_t) /* type miopenRngDistribution_t */ \
    X(gpuenum_table_miopenSoftmaxAlgorithm_t) /* type miopenSoftmaxAlgorithm_t */ \
    X(gpuenum_table_miopenSoftmaxMode_t) /* type miopenSoftmaxMode_t */ \
    X(gpuenum_table_miopenStatus_t) /* type miopenStatus_t */ \
    X(gpuenum_table_miopenTensorArgumentId_t) /* type miopenTensorArgumentId_t */ \
    X(gpuenum_table_miopenTensorLayout_t) /* type miopenTensorLayout_t */ \
    X(gpuenum_table_miopenTensorOp_t) /* type miopenTensorOp_t */ \
    X(gpuenum_table_miopenTuningPolicy_t) /* type miopenTuningPolicy_t */ \

#define GPUENUM_FORMER_TYPES_miopen(X) \

#define GPUENUM_CHANGED_TYPES_miopen(X) \
    X(gpuenum_table_miopenActivationMode_t, GPUENUM_EDITIONS_miopenActivationMode_t) /* type miopenActivationMode_t */ \
    X(gpuenum_table_miopenConvolutionFindMode_t, GPUENUM_EDITIONS_miopenConvolutionFindMode_t) /* type miopenConvolutionFindMode_t */ \
    X(gpuenum_table_miopenDataType_t, GPUENUM_EDITIONS_miopenDataType_t) /* type miopenDataType_t */ \

GPUENUM_TYPES_miopen(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_miopen(GPUENUM_DECLARE_)

/* type miopenActivationMode_t */
#define GPUENUM_EDITIONS_miopenActivationMode_t(X_, key_) \
    X_(gpuenum_table_miopenActivationMode_t_until_3_4_0, key_ < 3000005000000, key_ < 3000005000000) \

GPUENUM_EDITIONS_miopenActivationMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_miopenActivationMode_t ~, ( \
    GPUENUM_VERSION_OF_miopen < 0 ? GPUENUM_AT_(gpuenum_table_miopenActivationMode_t) : \
    GPUENUM_EDITIONS_miopenActivationMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_miopen) GPUENUM_AT_(gpuenum_table_miopenActivationMode_t))

/* type miopenAlphaBetaCase_t */
#define GPUENUM_TYPE_miopenAlphaBetaCase_t ~, GPUENUM_AT_(gpuenum_table_miopenAlphaBetaCase_t)

/* type miopenBackendAttributeName_t */
#define GPUENUM_TYPE_miopenBackendAttributeName_t ~, GPUENUM_AT_(gpuenum_table_miopenBackendAttributeName_t)

/* type miopenBackendAttributeType_t */
#define GPUENUM_TYPE_miopenBackendAttributeType_t ~, GPUENUM_AT_(gpuenum_table_miopenBackendAttributeType_t)

/* type miopenBackendDescriptorType_t */
#define GPUENUM_TYPE_miopenBackendDescriptorType_t ~, GPUENUM_AT_(gpuenum_table_miopenBackendDescriptorType_t)

/* type miopenBackendHeurMode_t */
#define GPUENUM_TYPE_miopenBackendHeurMode_t ~, GPUENUM_AT_(gpuenum_table_miopenBackendHeurMode_t)

/* type miopenBatchNormMode_t */
#define GPUENUM_TYPE_miopenBatchNormMode_t ~, GPUENUM_AT_(gpuenum_table_miopenBatchNormMode_t)

/* type miopenCTCLossAlgo_t */
#define GPUENUM_TYPE_miopenCTCLossAlgo_t ~, GPUENUM_AT_(gpuenum_table_miopenCTCLossAlgo_t)

/* type miopenConvAlgorithm_t */
#define GPUENUM_TYPE_miopenConvAlgorithm_t ~, GPUENUM_AT_(gpuenum_table_miopenConvAlgorithm_t)

/* type miopenConvBwdDataAlgorithm_t */
#define GPUENUM_TYPE_miopenConvBwdDataAlgorithm_t ~, GPUENUM_AT_(gpuenum_table_miopenConvBwdDataAlgorithm_t)

/* type miopenConvBwdWeightsAlgorithm_t */
#define GPUENUM_TYPE_miopenConvBwdWeightsAlgorithm_t ~, GPUENUM_AT_(gpuenum_table_miopenConvBwdWeightsAlgorithm_t)

/* type miopenConvFwdAlgorithm_t */
#define GPUENUM_TYPE_miopenConvFwdAlgorithm_t ~, GPUENUM_AT_(gpuenum_table_miopenConvFwdAlgorithm_t)

/* type miopenConvolutionAttrib_t */
#define GPUENUM_TYPE_miopenConvolutionAttrib_t ~, GPUENUM_AT_(gpuenum_table_miopenConvolutionAttrib_t)

/* type miopenConvolutionFindMode_t */
#define GPUENUM_EDITIONS_miopenConvolutionFindMode_t(X_, key_) \
    X_(gpuenum_table_miopenConvolutionFindMode_t_until_3_4_0, key_ < 3000005000000, key_ < 3000005000000) \

GPUENUM_EDITIONS_miopenConvolutionFindMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_miopenConvolutionFindMode_t ~, ( \
    GPUENUM_VERSION_OF_miopen < 0 ? GPUENUM_AT_(gpuenum_table_miopenConvolutionFindMode_t) : \
    GPUENUM_EDITIONS_miopenConvolutionFindMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_miopen) GPUENUM_AT_(gpuenum_table_miopenConvolutionFindMode_t))

/* type miopenConvolutionMode_t */
#define GPUENUM_TYPE_miopenConvolutionMode_t ~, GPUENUM_AT_(gpuenum_table_miopenConvolutionMode_t)

/* type miopenDataType_t */
#define GPUENUM_EDITIONS_miopenDataType_t(X_, key_) \
    X_(gpuenum_table_miopenDataType_t_until_3_4_0, key_ < 3000005000000, key_ < 3000005000000) \

GPUENUM_EDITIONS_miopenDataType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_miopenDataType_t ~, ( \
    GPUENUM_VERSION_OF_miopen < 0 ? GPUENUM_AT_(gpuenum_table_miopenDataType_t) : \
    GPUENUM_EDITIONS_miopenDataType_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_miopen) GPUENUM_AT_(gpuenum_table_miopenDataType_t))

/* type miopenF8RoundingMode_t */
#define GPUENUM_TYPE_miopenF8RoundingMode_t ~, GPUENUM_AT_(gpuenum_table_miopenF8RoundingMode_t)

/* type miopenFindResultsOrder_t */
#define GPUENUM_TYPE_miopenFindResultsOrder_t ~, GPUENUM_AT_(gpuenum_table_miopenFindResultsOrder_t)

/* type miopenFusionDirection_t */
#define GPUENUM_TYPE_miopenFusionDirection_t ~, GPUENUM_AT_(gpuenum_table_miopenFusionDirection_t)

/* type miopenIndexType_t */
#define GPUENUM_TYPE_miopenIndexType_t ~, GPUENUM_AT_(gpuenum_table_miopenIndexType_t)

/* type miopenIndicesType_t */
#define GPUENUM_TYPE_miopenIndicesType_t ~, GPUENUM_AT_(gpuenum_table_miopenIndicesType_t)

/* type miopenLRNMode_t */
#define GPUENUM_TYPE_miopenLRNMode_t ~, GPUENUM_AT_(gpuenum_table_miopenLRNMode_t)

/* type miopenLossReductionMode_t */
#define GPUENUM_TYPE_miopenLossReductionMode_t ~, GPUENUM_AT_(gpuenum_table_miopenLossReductionMode_t)

/* type miopenMhaMask_t */
#define GPUENUM_TYPE_miopenMhaMask_t ~, GPUENUM_AT_(gpuenum_table_miopenMhaMask_t)

/* type miopenNanPropagation_t */
#define GPUENUM_TYPE_miopenNanPropagation_t ~, GPUENUM_AT_(gpuenum_table_miopenNanPropagation_t)

/* type miopenNormMode_t */
#define GPUENUM_TYPE_miopenNormMode_t ~, GPUENUM_AT_(gpuenum_table_miopenNormMode_t)

/* type miopenPaddingMode_t */
#define GPUENUM_TYPE_miopenPaddingMode_t ~, GPUENUM_AT_(gpuenum_table_miopenPaddingMode_t)

/* type miopenPointwiseMode_t */
#define GPUENUM_TYPE_miopenPointwiseMode_t ~, GPUENUM_AT_(gpuenum_table_miopenPointwiseMode_t)

/* type miopenPoolingMode_t */
#define GPUENUM_TYPE_miopenPoolingMode_t ~, GPUENUM_AT_(gpuenum_table_miopenPoolingMode_t)

/* type miopenPoolingWorkspaceIndexMode_t */
#define GPUENUM_TYPE_miopenPoolingWorkspaceIndexMode_t ~, GPUENUM_AT_(gpuenum_table_miopenPoolingWorkspaceIndexMode_t)

/* type miopenProblemDirection_t */
#define GPUENUM_TYPE_miopenProblemDirection_t ~, GPUENUM_AT_(gpuenum_table_miopenProblemDirection_t)

/* type miopenRNGType_t */
#define GPUENUM_TYPE_miopenRNGType_t ~, GPUENUM_AT_(gpuenum_table_miopenRNGType_t)

/* type miopenRNNAlgo_t */
#define GPUENUM_TYPE_miopenRNNAlgo_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNAlgo_t)

/* type miopenRNNBaseLayout_t */
#define GPUENUM_TYPE_miopenRNNBaseLayout_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNBaseLayout_t)

/* type miopenRNNBiasMode_t */
#define GPUENUM_TYPE_miopenRNNBiasMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNBiasMode_t)

/* type miopenRNNDirectionMode_t */
#define GPUENUM_TYPE_miopenRNNDirectionMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNDirectionMode_t)

/* type miopenRNNFWDMode_t */
#define GPUENUM_TYPE_miopenRNNFWDMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNFWDMode_t)

/* type miopenRNNGEMMalgoMode_t */
#define GPUENUM_TYPE_miopenRNNGEMMalgoMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNGEMMalgoMode_t)

/* type miopenRNNInputMode_t */
#define GPUENUM_TYPE_miopenRNNInputMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNInputMode_t)

/* type miopenRNNMode_t */
#define GPUENUM_TYPE_miopenRNNMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNMode_t)

/* type miopenRNNPaddingMode_t */
#define GPUENUM_TYPE_miopenRNNPaddingMode_t ~, GPUENUM_AT_(gpuenum_table_miopenRNNPaddingMode_t)

/* type miopenReduceCalculationNanPropagation_t */
#define GPUENUM_TYPE_miopenReduceCalculationNanPropagation_t ~, GPUENUM_AT_(gpuenum_table_miopenReduceCalculationNanPropagation_t)

/* type miopenReduceCalculationOp_t */
#define GPUENUM_TYPE_miopenReduceCalculationOp_t ~, GPUENUM_AT_(gpuenum_table_miopenReduceCalculationOp_t)

/* type miopenReduceExtremeOp_t */
#define GPUENUM_TYPE_miopenReduceExtremeOp_t ~, GPUENUM_AT_(gpuenum_table_miopenReduceExtremeOp_t)

/* type miopenReduceTensorIndices_t */
#define GPUENUM_TYPE_miopenReduceTensorIndices_t ~, GPUENUM_AT_(gpuenum_table_miopenReduceTensorIndices_t)

/* type miopenReduceTensorOp_t */
#define GPUENUM_TYPE_miopenReduceTensorOp_t ~, GPUENUM_AT_(gpuenum_table_miopenReduceTensorOp_t)

/* type miopenRngDistribution_t */
#define GPUENUM_TYPE_miopenRngDistribution_t ~, GPUENUM_AT_(gpuenum_table_miopenRngDistribution_t)

/* type miopenSoftmaxAlgorithm_t */
#define GPUENUM_TYPE_miopenSoftmaxAlgorithm_t ~, GPUENUM_AT_(gpuenum_table_miopenSoftmaxAlgorithm_t)

/* type miopenSoftmaxMode_t */
#define GPUENUM_TYPE_miopenSoftmaxMode_t ~, GPUENUM_AT_(gpuenum_table_miopenSoftmaxMode_t)

/* type miopenStatus_t */
#define GPUENUM_TYPE_miopenStatus_t ~, GPUENUM_AT_(gpuenum_table_miopenStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_miopen_name(int status);

/* type miopenTensorArgumentId_t */
#define GPUENUM_TYPE_miopenTensorArgumentId_t ~, GPUENUM_AT_(gpuenum_table_miopenTensorArgumentId_t)

/* type miopenTensorLayout_t */
#define GPUENUM_TYPE_miopenTensorLayout_t ~, GPUENUM_AT_(gpuenum_table_miopenTensorLayout_t)

/* type miopenTensorOp_t */
#define GPUENUM_TYPE_miopenTensorOp_t ~, GPUENUM_AT_(gpuenum_table_miopenTensorOp_t)

/* type miopenTuningPolicy_t */
#define GPUENUM_TYPE_miopenTuningPolicy_t ~, GPUENUM_AT_(gpuenum_table_miopenTuningPolicy_t)

/* all types */
#endif
