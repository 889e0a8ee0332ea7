/* The types of rocblas. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_rocblas
#define GPUENUM_H_FOR_rocblas

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_rocblas "5.2.0"
#define GPUENUM_UNSET_ROCBLAS_VERSION_MAJOR ~, -1
#define GPUENUM_UNSET_ROCBLAS_VERSION_MINOR ~, -1
#define GPUENUM_VERSION_OF_rocblas (GPUENUM_READ_(ROCBLAS_VERSION_MAJOR) * 1000000000000LL + GPUENUM_READ_(ROCBLAS_VERSION_MINOR) * 1000000LL)

#define GPUENUM_TYPES_rocblas(X) \
    X(gpuenum_table_rocblas_atomics_mode) \
    X(gpuenum_table_rocblas_check_numerics_mode) \
    X(gpuenum_table_rocblas_computetype) \
    X(gpuenum_table_rocblas_datatype) \
    X(gpuenum_table_rocblas_diagonal) \
    X(gpuenum_table_rocblas_fill) \
    X(gpuenum_table_rocblas_geam_ex_operation) \
    X(gpuenum_table_rocblas_gemm_algo) \
    X(gpuenum_table_rocblas_gemm_flags) \
    X(gpuenum_table_rocblas_int8_type_for_hipblas) \
    X(gpuenum_table_rocblas_layer_mode) \
    X(gpuenum_table_rocblas_math_mode) \
    X(gpuenum_table_rocblas_operation) \
    X(gpuenum_table_rocblas_performance_metric) \
    X(gpuenum_table_rocblas_pointer_mode) \
    X(gpuenum_table_rocblas_side) \
    X(gpuenum_table_rocblas_status) \

#define GPUENUM_FORMER_TYPES_rocblas(X) \

#define GPUENUM_CHANGED_TYPES_rocblas(X) \
    X(gpuenum_table_rocblas_check_numerics_mode, GPUENUM_EDITIONS_rocblas_check_numerics_mode, GPUENUM_VERSION_OF_rocblas, 1) \
    X(gpuenum_table_rocblas_computetype, GPUENUM_EDITIONS_rocblas_computetype, GPUENUM_VERSION_OF_rocblas, 1) \
    X(gpuenum_table_rocblas_datatype, GPUENUM_EDITIONS_rocblas_datatype, GPUENUM_VERSION_OF_rocblas, 1) \
    X(gpuenum_table_rocblas_gemm_flags, GPUENUM_EDITIONS_rocblas_gemm_flags, GPUENUM_VERSION_OF_rocblas, 1) \
    X(gpuenum_table_rocblas_int8_type_for_hipblas, GPUENUM_EDITIONS_rocblas_int8_type_for_hipblas, GPUENUM_VERSION_OF_rocblas, 1) \
    X(gpuenum_table_rocblas_layer_mode, GPUENUM_EDITIONS_rocblas_layer_mode, GPUENUM_VERSION_OF_rocblas, 1) \
    X(gpuenum_table_rocblas_status, GPUENUM_EDITIONS_rocblas_status, GPUENUM_VERSION_OF_rocblas, 1) \

GPUENUM_TYPES_rocblas(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_rocblas(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_atomics_mode
#define GPUENUM_TYPE_rocblas_atomics_mode ~, GPUENUM_AT_(gpuenum_table_rocblas_atomics_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_check_numerics_mode
#define GPUENUM_EDITIONS_rocblas_check_numerics_mode(X_, key_) \
    X_(gpuenum_table_rocblas_check_numerics_mode_until_2_47_0, key_ < 4000000000000, key_ < 4000000000000) \

GPUENUM_EDITIONS_rocblas_check_numerics_mode(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_check_numerics_mode ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_check_numerics_mode) : \
    GPUENUM_EDITIONS_rocblas_check_numerics_mode(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_check_numerics_mode))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_computetype
#define GPUENUM_EDITIONS_rocblas_computetype(X_, key_) \
    X_(gpuenum_table_rocblas_computetype_until_4_4_1, key_ < 5000000000000, key_ < 5000000000000) \

GPUENUM_EDITIONS_rocblas_computetype(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_computetype ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_computetype) : \
    GPUENUM_EDITIONS_rocblas_computetype(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_computetype))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_datatype
#define GPUENUM_EDITIONS_rocblas_datatype(X_, key_) \
    X_(gpuenum_table_rocblas_datatype_until_2_47_0, key_ < 4000000000000, key_ < 4000000000000) \
    X_(gpuenum_table_rocblas_datatype_until_4_4_1, key_ < 5000000000000, key_ < 5000000000000) \

GPUENUM_EDITIONS_rocblas_datatype(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_datatype ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_datatype) : \
    GPUENUM_EDITIONS_rocblas_datatype(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_datatype))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_diagonal
#define GPUENUM_TYPE_rocblas_diagonal ~, GPUENUM_AT_(gpuenum_table_rocblas_diagonal)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_fill
#define GPUENUM_TYPE_rocblas_fill ~, GPUENUM_AT_(gpuenum_table_rocblas_fill)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_geam_ex_operation
#define GPUENUM_TYPE_rocblas_geam_ex_operation ~, GPUENUM_AT_(gpuenum_table_rocblas_geam_ex_operation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_gemm_algo
#define GPUENUM_TYPE_rocblas_gemm_algo ~, GPUENUM_AT_(gpuenum_table_rocblas_gemm_algo)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_gemm_flags
#define GPUENUM_EDITIONS_rocblas_gemm_flags(X_, key_) \
    X_(gpuenum_table_rocblas_gemm_flags_until_2_47_0, key_ < 4000000000000, key_ < 4000000000000) \

GPUENUM_EDITIONS_rocblas_gemm_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_gemm_flags ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_gemm_flags) : \
    GPUENUM_EDITIONS_rocblas_gemm_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_gemm_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_int8_type_for_hipblas
#define GPUENUM_EDITIONS_rocblas_int8_type_for_hipblas(X_, key_) \
    X_(gpuenum_table_rocblas_int8_type_for_hipblas_until_2_47_0, key_ < 4000000000000, key_ < 4000000000000) \

GPUENUM_EDITIONS_rocblas_int8_type_for_hipblas(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_int8_type_for_hipblas ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_int8_type_for_hipblas) : \
    GPUENUM_EDITIONS_rocblas_int8_type_for_hipblas(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_int8_type_for_hipblas))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_layer_mode
#define GPUENUM_EDITIONS_rocblas_layer_mode(X_, key_) \
    X_(gpuenum_table_rocblas_layer_mode_until_4_4_1, key_ < 5000000000000, key_ < 5000000000000) \

GPUENUM_EDITIONS_rocblas_layer_mode(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_layer_mode ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_layer_mode) : \
    GPUENUM_EDITIONS_rocblas_layer_mode(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_layer_mode))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_math_mode
#define GPUENUM_TYPE_rocblas_math_mode ~, GPUENUM_AT_(gpuenum_table_rocblas_math_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_operation
#define GPUENUM_TYPE_rocblas_operation ~, GPUENUM_AT_(gpuenum_table_rocblas_operation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_performance_metric
#define GPUENUM_TYPE_rocblas_performance_metric ~, GPUENUM_AT_(gpuenum_table_rocblas_performance_metric)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_pointer_mode
#define GPUENUM_TYPE_rocblas_pointer_mode ~, GPUENUM_AT_(gpuenum_table_rocblas_pointer_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_side
#define GPUENUM_TYPE_rocblas_side ~, GPUENUM_AT_(gpuenum_table_rocblas_side)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_rocblas_status
#define GPUENUM_EDITIONS_rocblas_status(X_, key_) \
    X_(gpuenum_table_rocblas_status_until_2_47_0, key_ < 4000000000000, key_ < 4000000000000) \

GPUENUM_EDITIONS_rocblas_status(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_rocblas_status ~, ( \
    GPUENUM_VERSION_OF_rocblas < 0 ? GPUENUM_AT_(gpuenum_table_rocblas_status) : \
    GPUENUM_EDITIONS_rocblas_status(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_rocblas) GPUENUM_AT_(gpuenum_table_rocblas_status))
GPUENUM_EXTERN_ const char *gpuenum_rocblas_name(int status);
#endif

#endif
