/* The types of rocblas. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_rocblas
#define GPUENUM_TABLES_rocblas

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_rocblas "5.2.0"

#define GPUENUM_TYPES_rocblas(X) \
    X(rocblas_atomics_mode) /* type rocblas_atomics_mode */ \
    X(rocblas_check_numerics_mode) /* type rocblas_check_numerics_mode */ \
    X(rocblas_computetype) /* type rocblas_computetype */ \
    X(rocblas_datatype) /* type rocblas_datatype */ \
    X(rocblas_diagonal) /* type rocblas_diagonal */ \
    X(rocblas_fill) /* type rocblas_fill */ \
    X(rocblas_geam_ex_operation) /* type rocblas_geam_ex_operation */ \
    X(rocblas_gemm_algo) /* type rocblas_gemm_algo */ \
    X(rocblas_gemm_flags) /* type rocblas_gemm_flags */ \
    X(rocblas_int8_type_for_hipblas) /* type rocblas_int8_type_for_hipblas */ \
    X(rocblas_layer_mode) /* type rocblas_layer_mode */ \
    X(rocblas_math_mode) /* type rocblas_math_mode */ \
    X(rocblas_operation) /* type rocblas_operation */ \
    X(rocblas_performance_metric) /* type rocblas_performance_metric */ \
    X(rocblas_pointer_mode) /* type rocblas_pointer_mode */ \
    X(rocblas_side) /* type rocblas_side */ \
    X(rocblas_status) /* type rocblas_status */ \

#define GPUENUM_FORMER_TYPES_rocblas(X) \

GPUENUM_TYPES_rocblas(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_rocblas(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_rocblas_atomics_mode GPUENUM_KNOWN_ /* type rocblas_atomics_mode */
#define GPUENUM_TYPE_rocblas_check_numerics_mode GPUENUM_KNOWN_ /* type rocblas_check_numerics_mode */
#define GPUENUM_TYPE_rocblas_computetype GPUENUM_KNOWN_ /* type rocblas_computetype */
#define GPUENUM_TYPE_rocblas_datatype GPUENUM_KNOWN_ /* type rocblas_datatype */
#define GPUENUM_TYPE_rocblas_diagonal GPUENUM_KNOWN_ /* type rocblas_diagonal */
#define GPUENUM_TYPE_rocblas_fill GPUENUM_KNOWN_ /* type rocblas_fill */
#define GPUENUM_TYPE_rocblas_geam_ex_operation GPUENUM_KNOWN_ /* type rocblas_geam_ex_operation */
#define GPUENUM_TYPE_rocblas_gemm_algo GPUENUM_KNOWN_ /* type rocblas_gemm_algo */
#define GPUENUM_TYPE_rocblas_gemm_flags GPUENUM_KNOWN_ /* type rocblas_gemm_flags */
#define GPUENUM_TYPE_rocblas_int8_type_for_hipblas GPUENUM_KNOWN_ /* type rocblas_int8_type_for_hipblas */
#define GPUENUM_TYPE_rocblas_layer_mode GPUENUM_KNOWN_ /* type rocblas_layer_mode */
#define GPUENUM_TYPE_rocblas_math_mode GPUENUM_KNOWN_ /* type rocblas_math_mode */
#define GPUENUM_TYPE_rocblas_operation GPUENUM_KNOWN_ /* type rocblas_operation */
#define GPUENUM_TYPE_rocblas_performance_metric GPUENUM_KNOWN_ /* type rocblas_performance_metric */
#define GPUENUM_TYPE_rocblas_pointer_mode GPUENUM_KNOWN_ /* type rocblas_pointer_mode */
#define GPUENUM_TYPE_rocblas_side GPUENUM_KNOWN_ /* type rocblas_side */
#define GPUENUM_TYPE_rocblas_status GPUENUM_KNOWN_ /* type rocblas_status */

GPUENUM_EXTERN_ const char *gpuenum_rocblas_name(int status); /* type rocblas_status */

#endif
