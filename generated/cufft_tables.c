/* The enums and flags of cufft. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cufft_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cudaLibXtCopyType
#define GPUENUM_VALUES_cudaLibXtCopyType(X, T) \
    X(T, 0, LIB_XT_COPY_HOST_TO_DEVICE, VALUE, 0x2c99, 0) \
    X(T, 1, LIB_XT_COPY_DEVICE_TO_HOST, VALUE, 0xd0db, 0) \
    X(T, 2, LIB_XT_COPY_DEVICE_TO_DEVICE, VALUE, 0x3fde, 0) \

GPUENUM_TABLE_(gpuenum_table_cudaLibXtCopyType, "cudaLibXtCopyType", "cufft", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaLibXtCopyType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftCompatibility
#define GPUENUM_VALUES_cufftCompatibility(X, T) \
    X(T, 1, CUFFT_COMPATIBILITY_FFTW_PADDING, VALUE, 0x1e57, 0) \

#define GPUENUM_OTHERS_cufftCompatibility(X, T) \
    X(T, 1, CUFFT_COMPATIBILITY_DEFAULT, ALIAS, 0xcd86, 0) \

#define GPUENUM_TEXTS_cufftCompatibility(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftCompatibility, "cufftCompatibility", "cufft", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_cufftCompatibility,
    GPUENUM_OTHERS_cufftCompatibility, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftCompatibility);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftDirection
#define GPUENUM_VALUES_cufftDirection(X, T) \
    X(T, -1, CUFFT_FORWARD, VALUE, 0x528a, 0) \
    X(T, 1, CUFFT_INVERSE, VALUE, 0x9ab9, 0) \

#define GPUENUM_TEXTS_cufftDirection(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftDirection, "cufftDirection", "cufft", ENUM, int32_t, -1, 1,
    GPUENUM_VALUES_cufftDirection, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftDirection);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftHandle
#define GPUENUM_VALUES_cufftHandle(X, T) \
    X(T, -1, CUFFT_PLAN_NULL, VALUE, 0x7143, 0) \

#define GPUENUM_TEXTS_cufftHandle(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftHandle, "cufftHandle", "cufft", ENUM, int32_t, -1, 1,
    GPUENUM_VALUES_cufftHandle, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftHandle);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftProperty
#define GPUENUM_VALUES_cufftProperty(X, T) \
    X(T, 1, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, VALUE, 0x96c6, 0) \
    X(T, 2, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, VALUE, 0x00de, 0) \
    X(T, 3, NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY, VALUE, 0x6c70, 0) \
    X(T, 4, NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA, VALUE, 0xb2dd, 0) \

GPUENUM_TABLE_(gpuenum_table_cufftProperty, "cufftProperty", "cufft", ENUM, int32_t, 1, 4,
    GPUENUM_VALUES_cufftProperty, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cufftProperty_until_12_3_0(X, T) \
    X(T, 3u, NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY, LATER_VALUE) \
    X(T, 4u, NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cufftProperty_until_12_3_0, gpuenum_table_cufftProperty, gpuenum_table_cufftProperty,
    GPUENUM_CHANGES_cufftProperty_until_12_3_0);

#define GPUENUM_CHANGES_cufftProperty_until_11_2_1(X, T) \
    X(T, 2u, NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cufftProperty_until_11_2_1, gpuenum_table_cufftProperty, gpuenum_table_cufftProperty_until_12_3_0,
    GPUENUM_CHANGES_cufftProperty_until_11_2_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftType
#define GPUENUM_VALUES_cufftType(X, T) \
    X(T, 41, CUFFT_C2C, VALUE, 0xc456, 0) \
    X(T, 42, CUFFT_R2C, VALUE, 0xad37, 0) \
    X(T, 44, CUFFT_C2R, VALUE, 0x80b3, 0) \
    X(T, 105, CUFFT_Z2Z, VALUE, 0x82b8, 0) \
    X(T, 106, CUFFT_D2Z, VALUE, 0x4eb2, 0) \
    X(T, 108, CUFFT_Z2D, VALUE, 0xa5a8, 0) \

#define GPUENUM_TEXTS_cufftType(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftType, "cufftType", "cufft", ENUM, int32_t, 41, 2,
    GPUENUM_VALUES_cufftType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtCallbackType
#define GPUENUM_VALUES_cufftXtCallbackType(X, T) \
    X(T, 0, CUFFT_CB_LD_COMPLEX, VALUE, 0x20cd, 0) \
    X(T, 1, CUFFT_CB_LD_COMPLEX_DOUBLE, VALUE, 0x5a0a, 0) \
    X(T, 2, CUFFT_CB_LD_REAL, VALUE, 0xc7f0, 0) \
    X(T, 3, CUFFT_CB_LD_REAL_DOUBLE, VALUE, 0x91c1, 0) \
    X(T, 4, CUFFT_CB_ST_COMPLEX, VALUE, 0x841d, 0) \
    X(T, 5, CUFFT_CB_ST_COMPLEX_DOUBLE, VALUE, 0x4d72, 0) \
    X(T, 6, CUFFT_CB_ST_REAL, VALUE, 0xc7d8, 0) \
    X(T, 7, CUFFT_CB_ST_REAL_DOUBLE, VALUE, 0x8eeb, 0) \

#define GPUENUM_OTHERS_cufftXtCallbackType(X, T) \
    X(T, 8, CUFFT_CB_UNDEFINED, MARKER, 0x16c8, 0) \

#define GPUENUM_TEXTS_cufftXtCallbackType(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftXtCallbackType, "cufftXtCallbackType", "cufft", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_cufftXtCallbackType,
    GPUENUM_OTHERS_cufftXtCallbackType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftXtCallbackType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtCopyType
#define GPUENUM_VALUES_cufftXtCopyType(X, T) \
    X(T, 0, CUFFT_COPY_HOST_TO_DEVICE, VALUE, 0x27f3, 0) \
    X(T, 1, CUFFT_COPY_DEVICE_TO_HOST, VALUE, 0x305a, 0) \
    X(T, 2, CUFFT_COPY_DEVICE_TO_DEVICE, VALUE, 0x4713, 0) \

#define GPUENUM_OTHERS_cufftXtCopyType(X, T) \
    X(T, 3, CUFFT_COPY_UNDEFINED, MARKER, 0xae45, 0) \

#define GPUENUM_TEXTS_cufftXtCopyType(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftXtCopyType, "cufftXtCopyType", "cufft", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cufftXtCopyType,
    GPUENUM_OTHERS_cufftXtCopyType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftXtCopyType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtQueryType
#define GPUENUM_VALUES_cufftXtQueryType(X, T) \
    X(T, 0, CUFFT_QUERY_1D_FACTORS, VALUE, 0x871b, 0) \

#define GPUENUM_OTHERS_cufftXtQueryType(X, T) \
    X(T, 1, CUFFT_QUERY_UNDEFINED, MARKER, 0x3a42, 0) \

#define GPUENUM_TEXTS_cufftXtQueryType(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftXtQueryType, "cufftXtQueryType", "cufft", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cufftXtQueryType,
    GPUENUM_OTHERS_cufftXtQueryType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftXtQueryType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtSubFormat
#define GPUENUM_VALUES_cufftXtSubFormat(X, T) \
    X(T, 0, CUFFT_XT_FORMAT_INPUT, VALUE, 0x8b99, 0) \
    X(T, 1, CUFFT_XT_FORMAT_OUTPUT, VALUE, 0xfd37, 0) \
    X(T, 2, CUFFT_XT_FORMAT_INPLACE, VALUE, 0xf028, 0) \
    X(T, 3, CUFFT_XT_FORMAT_INPLACE_SHUFFLED, VALUE, 0x1f83, 0) \
    X(T, 4, CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, VALUE, 0xf7d6, 0) \
    X(T, 5, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT, VALUE, 0x0310, 0) \
    X(T, 6, CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT, VALUE, 0xc2f6, 0) \

#define GPUENUM_OTHERS_cufftXtSubFormat(X, T) \
    X(T, 7, CUFFT_FORMAT_UNDEFINED, MARKER, 0xf67e, 0) \

#define GPUENUM_TEXTS_cufftXtSubFormat(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftXtSubFormat, "cufftXtSubFormat", "cufft", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cufftXtSubFormat,
    GPUENUM_OTHERS_cufftXtSubFormat, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftXtSubFormat);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cufftXtWorkAreaPolicy
#define GPUENUM_VALUES_cufftXtWorkAreaPolicy(X, T) \
    X(T, 0, CUFFT_WORKAREA_MINIMAL, VALUE, 0x275e, 0) \
    X(T, 1, CUFFT_WORKAREA_USER, VALUE, 0xb60d, 0) \
    X(T, 2, CUFFT_WORKAREA_PERFORMANCE, VALUE, 0x2bc8, 0) \

#define GPUENUM_TEXTS_cufftXtWorkAreaPolicy(X, T) \
    X(T, 0x3000000, 12, "CUFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cufftXtWorkAreaPolicy, "cufftXtWorkAreaPolicy", "cufft", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cufftXtWorkAreaPolicy, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cufftXtWorkAreaPolicy);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_libFormat
#define GPUENUM_VALUES_libFormat(X, T) \
    X(T, 0, LIB_FORMAT_CUFFT, VALUE, 0x19f0, 0) \

#define GPUENUM_OTHERS_libFormat(X, T) \
    X(T, 1, LIB_FORMAT_UNDEFINED, MARKER, 0x3829, 0) \

GPUENUM_TABLE_(gpuenum_table_libFormat, "libFormat", "cufft", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_libFormat,
    GPUENUM_OTHERS_libFormat, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
