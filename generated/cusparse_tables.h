/* The types of cusparse. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_cusparse
#define GPUENUM_TABLES_cusparse

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cusparse "12.9.8"

#define GPUENUM_TYPES_cusparse(X) \
    X(cusparseAction_t) /* type cusparseAction_t */ \
    X(cusparseAlgMode_t) /* type cusparseAlgMode_t */ \
    X(cusparseColorAlg_t) /* type cusparseColorAlg_t */ \
    X(cusparseCsr2CscAlg_t) /* type cusparseCsr2CscAlg_t */ \
    X(cusparseDenseToSparseAlg_t) /* type cusparseDenseToSparseAlg_t */ \
    X(cusparseDiagType_t) /* type cusparseDiagType_t */ \
    X(cusparseDirection_t) /* type cusparseDirection_t */ \
    X(cusparseFillMode_t) /* type cusparseFillMode_t */ \
    X(cusparseFormat_t) /* type cusparseFormat_t */ \
    X(cusparseIndexBase_t) /* type cusparseIndexBase_t */ \
    X(cusparseIndexType_t) /* type cusparseIndexType_t */ \
    X(cusparseMatrixType_t) /* type cusparseMatrixType_t */ \
    X(cusparseOperation_t) /* type cusparseOperation_t */ \
    X(cusparseOrder_t) /* type cusparseOrder_t */ \
    X(cusparsePointerMode_t) /* type cusparsePointerMode_t */ \
    X(cusparseSDDMMAlg_t) /* type cusparseSDDMMAlg_t */ \
    X(cusparseSolvePolicy_t) /* type cusparseSolvePolicy_t */ \
    X(cusparseSpGEAMAlg_t) /* type cusparseSpGEAMAlg_t */ \
    X(cusparseSpGEMMAlg_t) /* type cusparseSpGEMMAlg_t */ \
    X(cusparseSpMMAlg_t) /* type cusparseSpMMAlg_t */ \
    X(cusparseSpMMOpAlg_t) /* type cusparseSpMMOpAlg_t */ \
    X(cusparseSpMVAlg_t) /* type cusparseSpMVAlg_t */ \
    X(cusparseSpMatAttribute_t) /* type cusparseSpMatAttribute_t */ \
    X(cusparseSpMatStorage_t) /* type cusparseSpMatStorage_t */ \
    X(cusparseSpSMAlg_t) /* type cusparseSpSMAlg_t */ \
    X(cusparseSpSMUpdate_t) /* type cusparseSpSMUpdate_t */ \
    X(cusparseSpSVAlg_t) /* type cusparseSpSVAlg_t */ \
    X(cusparseSpSVUpdate_t) /* type cusparseSpSVUpdate_t */ \
    X(cusparseSparseToDenseAlg_t) /* type cusparseSparseToDenseAlg_t */ \
    X(cusparseStatus_t) /* type cusparseStatus_t */ \
    X(cusparseSymmetryType_t) /* type cusparseSymmetryType_t */ \

#define GPUENUM_FORMER_TYPES_cusparse(X) \

GPUENUM_TYPES_cusparse(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cusparse(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_cusparseAction_t GPUENUM_KNOWN_ /* type cusparseAction_t */
#define GPUENUM_TYPE_cusparseAlgMode_t GPUENUM_KNOWN_ /* type cusparseAlgMode_t */
#define GPUENUM_TYPE_cusparseColorAlg_t GPUENUM_KNOWN_ /* type cusparseColorAlg_t */
#define GPUENUM_TYPE_cusparseCsr2CscAlg_t GPUENUM_KNOWN_ /* type cusparseCsr2CscAlg_t */
#define GPUENUM_TYPE_cusparseDenseToSparseAlg_t GPUENUM_KNOWN_ /* type cusparseDenseToSparseAlg_t */
#define GPUENUM_TYPE_cusparseDiagType_t GPUENUM_KNOWN_ /* type cusparseDiagType_t */
#define GPUENUM_TYPE_cusparseDirection_t GPUENUM_KNOWN_ /* type cusparseDirection_t */
#define GPUENUM_TYPE_cusparseFillMode_t GPUENUM_KNOWN_ /* type cusparseFillMode_t */
#define GPUENUM_TYPE_cusparseFormat_t GPUENUM_KNOWN_ /* type cusparseFormat_t */
#define GPUENUM_TYPE_cusparseIndexBase_t GPUENUM_KNOWN_ /* type cusparseIndexBase_t */
#define GPUENUM_TYPE_cusparseIndexType_t GPUENUM_KNOWN_ /* type cusparseIndexType_t */
#define GPUENUM_TYPE_cusparseMatrixType_t GPUENUM_KNOWN_ /* type cusparseMatrixType_t */
#define GPUENUM_TYPE_cusparseOperation_t GPUENUM_KNOWN_ /* type cusparseOperation_t */
#define GPUENUM_TYPE_cusparseOrder_t GPUENUM_KNOWN_ /* type cusparseOrder_t */
#define GPUENUM_TYPE_cusparsePointerMode_t GPUENUM_KNOWN_ /* type cusparsePointerMode_t */
#define GPUENUM_TYPE_cusparseSDDMMAlg_t GPUENUM_KNOWN_ /* type cusparseSDDMMAlg_t */
#define GPUENUM_TYPE_cusparseSolvePolicy_t GPUENUM_KNOWN_ /* type cusparseSolvePolicy_t */
#define GPUENUM_TYPE_cusparseSpGEAMAlg_t GPUENUM_KNOWN_ /* type cusparseSpGEAMAlg_t */
#define GPUENUM_TYPE_cusparseSpGEMMAlg_t GPUENUM_KNOWN_ /* type cusparseSpGEMMAlg_t */
#define GPUENUM_TYPE_cusparseSpMMAlg_t GPUENUM_KNOWN_ /* type cusparseSpMMAlg_t */
#define GPUENUM_TYPE_cusparseSpMMOpAlg_t GPUENUM_KNOWN_ /* type cusparseSpMMOpAlg_t */
#define GPUENUM_TYPE_cusparseSpMVAlg_t GPUENUM_KNOWN_ /* type cusparseSpMVAlg_t */
#define GPUENUM_TYPE_cusparseSpMatAttribute_t GPUENUM_KNOWN_ /* type cusparseSpMatAttribute_t */
#define GPUENUM_TYPE_cusparseSpMatStorage_t GPUENUM_KNOWN_ /* type cusparseSpMatStorage_t */
#define GPUENUM_TYPE_cusparseSpSMAlg_t GPUENUM_KNOWN_ /* type cusparseSpSMAlg_t */
#define GPUENUM_TYPE_cusparseSpSMUpdate_t GPUENUM_KNOWN_ /* type cusparseSpSMUpdate_t */
#define GPUENUM_TYPE_cusparseSpSVAlg_t GPUENUM_KNOWN_ /* type cusparseSpSVAlg_t */
#define GPUENUM_TYPE_cusparseSpSVUpdate_t GPUENUM_KNOWN_ /* type cusparseSpSVUpdate_t */
#define GPUENUM_TYPE_cusparseSparseToDenseAlg_t GPUENUM_KNOWN_ /* type cusparseSparseToDenseAlg_t */
#define GPUENUM_TYPE_cusparseStatus_t GPUENUM_KNOWN_ /* type cusparseStatus_t */
#define GPUENUM_TYPE_cusparseSymmetryType_t GPUENUM_KNOWN_ /* type cusparseSymmetryType_t */

GPUENUM_EXTERN_ const char *gpuenum_cusparse_name(int status); /* type cusparseStatus_t */

#endif
