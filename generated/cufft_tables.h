/* The types of cufft. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cufft
#define GPUENUM_H_FOR_cufft

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cufft "12.5.0"
#define GPUENUM_UNSET_CUFFT_VER_MAJOR ~, -1
#define GPUENUM_UNSET_CUFFT_VER_MINOR ~, -1
#define GPUENUM_UNSET_CUFFT_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_cufft (GPUENUM_READ_(CUFFT_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(CUFFT_VER_MINOR) * 1000000LL + GPUENUM_READ_(CUFFT_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_cufft(X) \
    X(gpuenum_table_cudaLibXtCopyType) \
    X(gpuenum_table_cufftCompatibility) \
    X(gpuenum_table_cufftDirection) \
    X(gpuenum_table_cufftHandle) \
    X(gpuenum_table_cufftProperty) \
    X(gpuenum_table_cufftResult) \
    X(gpuenum_table_cufftType) \
    X(gpuenum_table_cufftXtCallbackType) \
    X(gpuenum_table_cufftXtCopyType) \
    X(gpuenum_table_cufftXtQueryType) \
    X(gpuenum_table_cufftXtSubFormat) \
    X(gpuenum_table_cufftXtWorkAreaPolicy) \
    X(gpuenum_table_libFormat) \

#define GPUENUM_FORMER_TYPES_cufft(X) \

#define GPUENUM_CHANGED_TYPES_cufft(X) \
    X(gpuenum_table_cufftProperty, GPUENUM_EDITIONS_cufftProperty, GPUENUM_VERSION_OF_cufft, 1) \
    X(gpuenum_table_cufftResult, GPUENUM_EDITIONS_cufftResult, GPUENUM_VERSION_OF_cufft, 1) \

GPUENUM_TYPES_cufft(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cufft(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cudaLibXtCopyType
#define GPUENUM_TYPE_cudaLibXtCopyType ~, GPUENUM_AT_(gpuenum_table_cudaLibXtCopyType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftCompatibility
#define GPUENUM_TYPE_cufftCompatibility ~, GPUENUM_AT_(gpuenum_table_cufftCompatibility)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftDirection
#define GPUENUM_TYPE_cufftDirection ~, GPUENUM_AT_(gpuenum_table_cufftDirection)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftHandle
#define GPUENUM_TYPE_cufftHandle ~, GPUENUM_AT_(gpuenum_table_cufftHandle)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftProperty
#define GPUENUM_EDITIONS_cufftProperty(X_, key_) \
    X_(gpuenum_table_cufftProperty_until_11_2_1, key_ < 11000002000003, key_ < 11000002000003) \
    X_(gpuenum_table_cufftProperty_until_12_3_0, key_ < 12000004000000, key_ < 12000004000000) \

GPUENUM_EDITIONS_cufftProperty(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cufftProperty ~, ( \
    GPUENUM_VERSION_OF_cufft < 0 ? GPUENUM_AT_(gpuenum_table_cufftProperty) : \
    GPUENUM_EDITIONS_cufftProperty(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cufft) GPUENUM_AT_(gpuenum_table_cufftProperty))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftResult
#define GPUENUM_EDITIONS_cufftResult(X_, key_) \
    X_(gpuenum_table_cufftResult_until_11_4_1, key_ < 12000000000000, key_ < 12000000000000) \

GPUENUM_EDITIONS_cufftResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cufftResult ~, ( \
    GPUENUM_VERSION_OF_cufft < 0 ? GPUENUM_AT_(gpuenum_table_cufftResult) : \
    GPUENUM_EDITIONS_cufftResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cufft) GPUENUM_AT_(gpuenum_table_cufftResult))
GPUENUM_EXTERN_ const char *gpuenum_cufft_name(int status);
GPUENUM_NAMER_(gpuenum_table_cufftResult, 0, 0)
GPUENUM_EDITIONS_cufftResult(GPUENUM_NAMER_, 0)
#define GPUENUM_NAMER_OF_cufft GPUENUM_FUNCTION_( \
    GPUENUM_VERSION_OF_cufft < 0 ? gpuenum_table_cufftResult_namer_ : \
    GPUENUM_EDITIONS_cufftResult(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_cufft) gpuenum_table_cufftResult_namer_)
#undef gpuenum_cufft_name
#define gpuenum_cufft_name GPUENUM_NAMER_OF_cufft
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftType
#define GPUENUM_TYPE_cufftType ~, GPUENUM_AT_(gpuenum_table_cufftType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtCallbackType
#define GPUENUM_TYPE_cufftXtCallbackType ~, GPUENUM_AT_(gpuenum_table_cufftXtCallbackType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtCopyType
#define GPUENUM_TYPE_cufftXtCopyType ~, GPUENUM_AT_(gpuenum_table_cufftXtCopyType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtQueryType
#define GPUENUM_TYPE_cufftXtQueryType ~, GPUENUM_AT_(gpuenum_table_cufftXtQueryType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtSubFormat
#define GPUENUM_TYPE_cufftXtSubFormat ~, GPUENUM_AT_(gpuenum_table_cufftXtSubFormat)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtWorkAreaPolicy
#define GPUENUM_TYPE_cufftXtWorkAreaPolicy ~, GPUENUM_AT_(gpuenum_table_cufftXtWorkAreaPolicy)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_libFormat
#define GPUENUM_TYPE_libFormat ~, GPUENUM_AT_(gpuenum_table_libFormat)
#endif

#endif
