/* Ties the enums of hipsparse to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_gpuenum_hipsparse
#define GPUENUM_BINDINGS_gpuenum_hipsparse

#include "gpuenum.hpp"

#include "gpuenum_hipsparse_tables.h"

namespace gpuenum {
namespace detail {
#ifndef HIPSPARSE_ACTION_SYMBOLIC /* type hipsparseAction_t */
GPUENUM_OFFER_BY_(hipsparseAction_t, HIPSPARSE_ACTION_SYMBOLIC) /* type hipsparseAction_t */
#endif /* type hipsparseAction_t */
#ifndef HIPSPARSE_CSR2CSC_ALG_DEFAULT /* type hipsparseCsr2CscAlg_t */
GPUENUM_OFFER_BY_(hipsparseCsr2CscAlg_t, HIPSPARSE_CSR2CSC_ALG_DEFAULT) /* type hipsparseCsr2CscAlg_t */
#endif /* type hipsparseCsr2CscAlg_t */
#ifndef HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT /* type hipsparseDenseToSparseAlg_t */
GPUENUM_OFFER_BY_(hipsparseDenseToSparseAlg_t, HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT) /* type hipsparseDenseToSparseAlg_t */
#endif /* type hipsparseDenseToSparseAlg_t */
#ifndef HIPSPARSE_DIAG_TYPE_NON_UNIT /* type hipsparseDiagType_t */
GPUENUM_OFFER_BY_(hipsparseDiagType_t, HIPSPARSE_DIAG_TYPE_NON_UNIT) /* type hipsparseDiagType_t */
#endif /* type hipsparseDiagType_t */
#ifndef HIPSPARSE_DIRECTION_ROW /* type hipsparseDirection_t */
GPUENUM_OFFER_BY_(hipsparseDirection_t, HIPSPARSE_DIRECTION_ROW) /* type hipsparseDirection_t */
#endif /* type hipsparseDirection_t */
#ifndef HIPSPARSE_FILL_MODE_LOWER /* type hipsparseFillMode_t */
GPUENUM_OFFER_BY_(hipsparseFillMode_t, HIPSPARSE_FILL_MODE_LOWER) /* type hipsparseFillMode_t */
#endif /* type hipsparseFillMode_t */
#ifndef HIPSPARSE_FORMAT_CSR /* type hipsparseFormat_t */
GPUENUM_OFFER_BY_(hipsparseFormat_t, HIPSPARSE_FORMAT_CSR) /* type hipsparseFormat_t */
#endif /* type hipsparseFormat_t */
#ifndef HIPSPARSE_HYB_PARTITION_AUTO /* type hipsparseHybPartition_t */
GPUENUM_OFFER_BY_(hipsparseHybPartition_t, HIPSPARSE_HYB_PARTITION_AUTO) /* type hipsparseHybPartition_t */
#endif /* type hipsparseHybPartition_t */
#ifndef HIPSPARSE_INDEX_BASE_ZERO /* type hipsparseIndexBase_t */
GPUENUM_OFFER_BY_(hipsparseIndexBase_t, HIPSPARSE_INDEX_BASE_ZERO) /* type hipsparseIndexBase_t */
#endif /* type hipsparseIndexBase_t */
#ifndef HIPSPARSE_INDEX_16U /* type hipsparseIndexType_t */
GPUENUM_OFFER_BY_(hipsparseIndexType_t, HIPSPARSE_INDEX_16U) /* type hipsparseIndexType_t */
#endif /* type hipsparseIndexType_t */
#ifndef HIPSPARSE_MATRIX_TYPE_GENERAL /* type hipsparseMatrixType_t */
GPUENUM_OFFER_BY_(hipsparseMatrixType_t, HIPSPARSE_MATRIX_TYPE_GENERAL) /* type hipsparseMatrixType_t */
#endif /* type hipsparseMatrixType_t */
#ifndef HIPSPARSE_OPERATION_NON_TRANSPOSE /* type hipsparseOperation_t */
GPUENUM_OFFER_BY_(hipsparseOperation_t, HIPSPARSE_OPERATION_NON_TRANSPOSE) /* type hipsparseOperation_t */
#endif /* type hipsparseOperation_t */
#ifndef HIPSPARSE_ORDER_ROW /* type hipsparseOrder_t */
GPUENUM_OFFER_GUARDED_(hipsparseOrder_t, HIPSPARSE_ORDER_ROW, 2, "gpuenum: your SDK numbers hipsparseOrder_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseOrder_t */
#endif /* type hipsparseOrder_t */
#ifndef HIPSPARSE_POINTER_MODE_HOST /* type hipsparsePointerMode_t */
GPUENUM_OFFER_BY_(hipsparsePointerMode_t, HIPSPARSE_POINTER_MODE_HOST) /* type hipsparsePointerMode_t */
#endif /* type hipsparsePointerMode_t */
#ifndef HIPSPARSE_SDDMM_ALG_DEFAULT /* type hipsparseSDDMMAlg_t */
GPUENUM_OFFER_BY_(hipsparseSDDMMAlg_t, HIPSPARSE_SDDMM_ALG_DEFAULT) /* type hipsparseSDDMMAlg_t */
#endif /* type hipsparseSDDMMAlg_t */
#ifndef HIPSPARSE_SIDE_LEFT /* type hipsparseSideMode_t */
GPUENUM_OFFER_BY_(hipsparseSideMode_t, HIPSPARSE_SIDE_LEFT) /* type hipsparseSideMode_t */
#endif /* type hipsparseSideMode_t */
#ifndef HIPSPARSE_SOLVE_POLICY_NO_LEVEL /* type hipsparseSolvePolicy_t */
GPUENUM_OFFER_BY_(hipsparseSolvePolicy_t, HIPSPARSE_SOLVE_POLICY_NO_LEVEL) /* type hipsparseSolvePolicy_t */
#endif /* type hipsparseSolvePolicy_t */
#ifndef HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC /* type hipsparseSpGEMMAlg_t */
GPUENUM_OFFER_GUARDED_(hipsparseSpGEMMAlg_t, HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC, 1, "gpuenum: your SDK numbers hipsparseSpGEMMAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpGEMMAlg_t */
#endif /* type hipsparseSpGEMMAlg_t */
#ifndef HIPSPARSE_SPMM_ALG_DEFAULT /* type hipsparseSpMMAlg_t */
GPUENUM_OFFER_GUARDED_(hipsparseSpMMAlg_t, HIPSPARSE_SPMM_ALG_DEFAULT, 0, "gpuenum: your SDK numbers hipsparseSpMMAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpMMAlg_t */
#endif /* type hipsparseSpMMAlg_t */
#ifndef HIPSPARSE_SPMV_ALG_DEFAULT /* type hipsparseSpMVAlg_t */
GPUENUM_OFFER_GUARDED_(hipsparseSpMVAlg_t, HIPSPARSE_SPMV_ALG_DEFAULT, 0, "gpuenum: your SDK numbers hipsparseSpMVAlg_t differently from these tables, which are for hipsparse 4.2.0. Generate tables from your own SDK.") /* type hipsparseSpMVAlg_t */
#endif /* type hipsparseSpMVAlg_t */
#ifndef HIPSPARSE_SPMAT_FILL_MODE /* type hipsparseSpMatAttribute_t */
GPUENUM_OFFER_BY_(hipsparseSpMatAttribute_t, HIPSPARSE_SPMAT_FILL_MODE) /* type hipsparseSpMatAttribute_t */
#endif /* type hipsparseSpMatAttribute_t */
#ifndef HIPSPARSE_SPSM_ALG_DEFAULT /* type hipsparseSpSMAlg_t */
GPUENUM_OFFER_BY_(hipsparseSpSMAlg_t, HIPSPARSE_SPSM_ALG_DEFAULT) /* type hipsparseSpSMAlg_t */
#endif /* type hipsparseSpSMAlg_t */
#ifndef HIPSPARSE_SPSV_ALG_DEFAULT /* type hipsparseSpSVAlg_t */
GPUENUM_OFFER_BY_(hipsparseSpSVAlg_t, HIPSPARSE_SPSV_ALG_DEFAULT) /* type hipsparseSpSVAlg_t */
#endif /* type hipsparseSpSVAlg_t */
#ifndef HIPSPARSE_SPARSETODENSE_ALG_DEFAULT /* type hipsparseSparseToDenseAlg_t */
GPUENUM_OFFER_BY_(hipsparseSparseToDenseAlg_t, HIPSPARSE_SPARSETODENSE_ALG_DEFAULT) /* type hipsparseSparseToDenseAlg_t */
#endif /* type hipsparseSparseToDenseAlg_t */
#ifndef HIPSPARSE_STATUS_SUCCESS /* type hipsparseStatus_t */
GPUENUM_OFFER_BY_(hipsparseStatus_t, HIPSPARSE_STATUS_SUCCESS) /* type hipsparseStatus_t */
#endif /* type hipsparseStatus_t */
}
}

#endif
