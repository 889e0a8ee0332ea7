/* The types of cublas. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_cublas
#define GPUENUM_TABLES_cublas

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cublas "13.11.0"

#define GPUENUM_TYPES_cublas(X) \
    X(cublasAtomicsMode_t) /* type cublasAtomicsMode_t */ \
    X(cublasComputeType_t) /* type cublasComputeType_t */ \
    X(cublasDiagType_t) /* type cublasDiagType_t */ \
    X(cublasEmulationStrategy_t) /* type cublasEmulationStrategy_t */ \
    X(cublasFillMode_t) /* type cublasFillMode_t */ \
    X(cublasGemmAlgo_t) /* type cublasGemmAlgo_t */ \
    X(cublasLt3mMode_t) /* type cublasLt3mMode_t */ \
    X(cublasLtBatchMode_t) /* type cublasLtBatchMode_t */ \
    X(cublasLtClusterShape_t) /* type cublasLtClusterShape_t */ \
    X(cublasLtEmulationDescAttributes_t) /* type cublasLtEmulationDescAttributes_t */ \
    X(cublasLtEpilogue_t) /* type cublasLtEpilogue_t */ \
    X(cublasLtIntegerWidth_t) /* type cublasLtIntegerWidth_t */ \
    X(cublasLtMatmulAlgoCapAttributes_t) /* type cublasLtMatmulAlgoCapAttributes_t */ \
    X(cublasLtMatmulAlgoConfigAttributes_t) /* type cublasLtMatmulAlgoConfigAttributes_t */ \
    X(cublasLtMatmulBatchInvarianceFlags_t) /* type cublasLtMatmulBatchInvarianceFlags_t */ \
    X(cublasLtMatmulDescAttributes_t) /* type cublasLtMatmulDescAttributes_t */ \
    X(cublasLtMatmulInnerShape_t) /* type cublasLtMatmulInnerShape_t */ \
    X(cublasLtMatmulMatrixScale_t) /* type cublasLtMatmulMatrixScale_t */ \
    X(cublasLtMatmulPreferenceAttributes_t) /* type cublasLtMatmulPreferenceAttributes_t */ \
    X(cublasLtMatmulSearch_t) /* type cublasLtMatmulSearch_t */ \
    X(cublasLtMatmulStages_t) /* type cublasLtMatmulStages_t */ \
    X(cublasLtMatmulTile_t) /* type cublasLtMatmulTile_t */ \
    X(cublasLtMatrixLayoutAttribute_t) /* type cublasLtMatrixLayoutAttribute_t */ \
    X(cublasLtMatrixTransformDescAttributes_t) /* type cublasLtMatrixTransformDescAttributes_t */ \
    X(cublasLtNumericalImplFlags_t) /* type cublasLtNumericalImplFlags_t */ \
    X(cublasLtOrder_t) /* type cublasLtOrder_t */ \
    X(cublasLtPointerModeMask_t) /* type cublasLtPointerModeMask_t */ \
    X(cublasLtPointerMode_t) /* type cublasLtPointerMode_t */ \
    X(cublasLtReductionScheme_t) /* type cublasLtReductionScheme_t */ \
    X(cublasMath_t) /* type cublasMath_t */ \
    X(cublasOperation_t) /* type cublasOperation_t */ \
    X(cublasPointerMode_t) /* type cublasPointerMode_t */ \
    X(cublasSideMode_t) /* type cublasSideMode_t */ \
    X(cublasStatus_t) /* type cublasStatus_t */ \
    X(cublasXtBlasOp_t) /* type cublasXtBlasOp_t */ \
    X(cublasXtOpType_t) /* type cublasXtOpType_t */ \
    X(cublasXtPinnedMemMode_t) /* type cublasXtPinnedMemMode_t */ \

#define GPUENUM_FORMER_TYPES_cublas(X) \

GPUENUM_TYPES_cublas(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cublas(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_cublasAtomicsMode_t GPUENUM_KNOWN_ /* type cublasAtomicsMode_t */
#define GPUENUM_TYPE_cublasComputeType_t GPUENUM_KNOWN_ /* type cublasComputeType_t */
#define GPUENUM_TYPE_cublasDiagType_t GPUENUM_KNOWN_ /* type cublasDiagType_t */
#define GPUENUM_TYPE_cublasEmulationStrategy_t GPUENUM_KNOWN_ /* type cublasEmulationStrategy_t */
#define GPUENUM_TYPE_cublasFillMode_t GPUENUM_KNOWN_ /* type cublasFillMode_t */
#define GPUENUM_TYPE_cublasGemmAlgo_t GPUENUM_KNOWN_ /* type cublasGemmAlgo_t */
#define GPUENUM_TYPE_cublasLt3mMode_t GPUENUM_KNOWN_ /* type cublasLt3mMode_t */
#define GPUENUM_TYPE_cublasLtBatchMode_t GPUENUM_KNOWN_ /* type cublasLtBatchMode_t */
#define GPUENUM_TYPE_cublasLtClusterShape_t GPUENUM_KNOWN_ /* type cublasLtClusterShape_t */
#define GPUENUM_TYPE_cublasLtEmulationDescAttributes_t GPUENUM_KNOWN_ /* type cublasLtEmulationDescAttributes_t */
#define GPUENUM_TYPE_cublasLtEpilogue_t GPUENUM_KNOWN_ /* type cublasLtEpilogue_t */
#define GPUENUM_TYPE_cublasLtIntegerWidth_t GPUENUM_KNOWN_ /* type cublasLtIntegerWidth_t */
#define GPUENUM_TYPE_cublasLtMatmulAlgoCapAttributes_t GPUENUM_KNOWN_ /* type cublasLtMatmulAlgoCapAttributes_t */
#define GPUENUM_TYPE_cublasLtMatmulAlgoConfigAttributes_t GPUENUM_KNOWN_ /* type cublasLtMatmulAlgoConfigAttributes_t */
#define GPUENUM_TYPE_cublasLtMatmulBatchInvarianceFlags_t GPUENUM_KNOWN_ /* type cublasLtMatmulBatchInvarianceFlags_t */
#define GPUENUM_TYPE_cublasLtMatmulDescAttributes_t GPUENUM_KNOWN_ /* type cublasLtMatmulDescAttributes_t */
#define GPUENUM_TYPE_cublasLtMatmulInnerShape_t GPUENUM_KNOWN_ /* type cublasLtMatmulInnerShape_t */
#define GPUENUM_TYPE_cublasLtMatmulMatrixScale_t GPUENUM_KNOWN_ /* type cublasLtMatmulMatrixScale_t */
#define GPUENUM_TYPE_cublasLtMatmulPreferenceAttributes_t GPUENUM_KNOWN_ /* type cublasLtMatmulPreferenceAttributes_t */
#define GPUENUM_TYPE_cublasLtMatmulSearch_t GPUENUM_KNOWN_ /* type cublasLtMatmulSearch_t */
#define GPUENUM_TYPE_cublasLtMatmulStages_t GPUENUM_KNOWN_ /* type cublasLtMatmulStages_t */
#define GPUENUM_TYPE_cublasLtMatmulTile_t GPUENUM_KNOWN_ /* type cublasLtMatmulTile_t */
#define GPUENUM_TYPE_cublasLtMatrixLayoutAttribute_t GPUENUM_KNOWN_ /* type cublasLtMatrixLayoutAttribute_t */
#define GPUENUM_TYPE_cublasLtMatrixTransformDescAttributes_t GPUENUM_KNOWN_ /* type cublasLtMatrixTransformDescAttributes_t */
#define GPUENUM_TYPE_cublasLtNumericalImplFlags_t GPUENUM_KNOWN_ /* type cublasLtNumericalImplFlags_t */
#define GPUENUM_TYPE_cublasLtOrder_t GPUENUM_KNOWN_ /* type cublasLtOrder_t */
#define GPUENUM_TYPE_cublasLtPointerModeMask_t GPUENUM_KNOWN_ /* type cublasLtPointerModeMask_t */
#define GPUENUM_TYPE_cublasLtPointerMode_t GPUENUM_KNOWN_ /* type cublasLtPointerMode_t */
#define GPUENUM_TYPE_cublasLtReductionScheme_t GPUENUM_KNOWN_ /* type cublasLtReductionScheme_t */
#define GPUENUM_TYPE_cublasMath_t GPUENUM_KNOWN_ /* type cublasMath_t */
#define GPUENUM_TYPE_cublasOperation_t GPUENUM_KNOWN_ /* type cublasOperation_t */
#define GPUENUM_TYPE_cublasPointerMode_t GPUENUM_KNOWN_ /* type cublasPointerMode_t */
#define GPUENUM_TYPE_cublasSideMode_t GPUENUM_KNOWN_ /* type cublasSideMode_t */
#define GPUENUM_TYPE_cublasStatus_t GPUENUM_KNOWN_ /* type cublasStatus_t */
#define GPUENUM_TYPE_cublasXtBlasOp_t GPUENUM_KNOWN_ /* type cublasXtBlasOp_t */
#define GPUENUM_TYPE_cublasXtOpType_t GPUENUM_KNOWN_ /* type cublasXtOpType_t */
#define GPUENUM_TYPE_cublasXtPinnedMemMode_t GPUENUM_KNOWN_ /* type cublasXtPinnedMemMode_t */

GPUENUM_EXTERN_ const char *gpuenum_cublas_name(int status); /* type cublasStatus_t */

#endif
