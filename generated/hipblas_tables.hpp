/* Ties the enums of hipblas to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hipblas
#define GPUENUM_HPP_FOR_hipblas

#include "gpuenum.hpp"

#include "hipblas_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hipblasAtomicsMode_t
#if !defined(HIPBLAS_ATOMICS_NOT_ALLOWED)
GPUENUM_BIND_BY_(second_tag, is_hipblasAtomicsMode_t, HIPBLAS_ATOMICS_NOT_ALLOWED, HIPBLAS_ATOMICS_NOT_ALLOWED,
    GPUENUM_AT_(gpuenum_table_hipblasAtomicsMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasComputeType_t
#if !defined(HIPBLAS_COMPUTE_16F)
GPUENUM_BIND_BY_(second_tag, is_hipblasComputeType_t, HIPBLAS_COMPUTE_16F, HIPBLAS_COMPUTE_16F,
    GPUENUM_AT_(gpuenum_table_hipblasComputeType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasDatatype_t
GPUENUM_PROBE_(in_hipblasDatatype_t_HIPBLAS_R_16F)
#ifndef HIPBLAS_R_16F
GPUENUM_PROBE_FINDS_(in_hipblasDatatype_t_HIPBLAS_R_16F, HIPBLAS_R_16F)
#endif
GPUENUM_PROBE_(in_hipblasDatatype_t_HIPBLAS_R_32F)
#ifndef HIPBLAS_R_32F
GPUENUM_PROBE_FINDS_(in_hipblasDatatype_t_HIPBLAS_R_32F, HIPBLAS_R_32F)
#endif
#if !defined(HIPBLAS_R_32F)
GPUENUM_BIND_BY_(second_tag, is_hipblasDatatype_t, HIPBLAS_R_32F, HIPBLAS_R_32F,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipblasDatatype_t_HIPBLAS_R_16F, INT64_MIN) && !GPUENUM_HAS_(in_hipblasDatatype_t_HIPBLAS_R_16F, 2) && !GPUENUM_HAS_(in_hipblasDatatype_t_HIPBLAS_R_16F, 150)) ? nullptr :
    GPUENUM_HAS_(in_hipblasDatatype_t_HIPBLAS_R_32F, 151) ? GPUENUM_AT_(gpuenum_table_hipblasDatatype_t_until_2_4_0) :
    GPUENUM_AT_(gpuenum_table_hipblasDatatype_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasDiagType_t
#if !defined(HIPBLAS_DIAG_NON_UNIT)
GPUENUM_BIND_BY_(second_tag, is_hipblasDiagType_t, HIPBLAS_DIAG_NON_UNIT, HIPBLAS_DIAG_NON_UNIT,
    GPUENUM_AT_(gpuenum_table_hipblasDiagType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasFillMode_t
#if !defined(HIPBLAS_FILL_MODE_UPPER)
GPUENUM_BIND_BY_(second_tag, is_hipblasFillMode_t, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_FILL_MODE_UPPER,
    GPUENUM_AT_(gpuenum_table_hipblasFillMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasGemmAlgo_t
#if !defined(HIPBLAS_GEMM_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipblasGemmAlgo_t, HIPBLAS_GEMM_DEFAULT, HIPBLAS_GEMM_DEFAULT,
    GPUENUM_AT_(gpuenum_table_hipblasGemmAlgo_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasGemmFlags_t
#if !defined(HIPBLAS_GEMM_FLAGS_NONE)
GPUENUM_BIND_BY_(second_tag, is_hipblasGemmFlags_t, HIPBLAS_GEMM_FLAGS_NONE, HIPBLAS_GEMM_FLAGS_NONE,
    GPUENUM_AT_(gpuenum_table_hipblasGemmFlags_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasInt8Datatype_t
GPUENUM_PROBE_(in_hipblasInt8Datatype_t_HIPBLAS_INT8_DATATYPE_DEFAULT)
#ifndef HIPBLAS_INT8_DATATYPE_DEFAULT
GPUENUM_PROBE_FINDS_(in_hipblasInt8Datatype_t_HIPBLAS_INT8_DATATYPE_DEFAULT, HIPBLAS_INT8_DATATYPE_DEFAULT)
#endif
#if !defined(HIPBLAS_INT8_DATATYPE_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_hipblasInt8Datatype_t, HIPBLAS_INT8_DATATYPE_DEFAULT, HIPBLAS_INT8_DATATYPE_DEFAULT,
    GPUENUM_HAS_(in_hipblasInt8Datatype_t_HIPBLAS_INT8_DATATYPE_DEFAULT, 0) ? GPUENUM_AT_(gpuenum_table_hipblasInt8Datatype_t_until_0_54_0) :
    GPUENUM_AT_(gpuenum_table_hipblasInt8Datatype_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasMath_t
#if !defined(HIPBLAS_DEFAULT_MATH)
GPUENUM_BIND_BY_(second_tag, is_hipblasMath_t, HIPBLAS_DEFAULT_MATH, HIPBLAS_DEFAULT_MATH,
    GPUENUM_AT_(gpuenum_table_hipblasMath_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasOperation_t
#if !defined(HIPBLAS_OP_N)
GPUENUM_BIND_BY_(second_tag, is_hipblasOperation_t, HIPBLAS_OP_N, HIPBLAS_OP_N,
    GPUENUM_AT_(gpuenum_table_hipblasOperation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasPointerMode_t
#if !defined(HIPBLAS_POINTER_MODE_HOST)
GPUENUM_BIND_BY_(second_tag, is_hipblasPointerMode_t, HIPBLAS_POINTER_MODE_HOST, HIPBLAS_POINTER_MODE_HOST,
    GPUENUM_AT_(gpuenum_table_hipblasPointerMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasSideMode_t
#if !defined(HIPBLAS_SIDE_LEFT)
GPUENUM_BIND_BY_(second_tag, is_hipblasSideMode_t, HIPBLAS_SIDE_LEFT, HIPBLAS_SIDE_LEFT,
    GPUENUM_AT_(gpuenum_table_hipblasSideMode_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipblasStatus_t
#if !defined(HIPBLAS_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hipblasStatus_t, HIPBLAS_STATUS_SUCCESS, HIPBLAS_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_hipblasStatus_t))
#endif
#endif

}
}

#endif
