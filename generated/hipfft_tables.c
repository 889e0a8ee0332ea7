/* The enums and flags of hipfft. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hipfft_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hipfftDirection
#define GPUENUM_VALUES_hipfftDirection(X, T) \
    X(T, -1, HIPFFT_FORWARD, VALUE, 0xa54c, 0) \
    X(T, 1, HIPFFT_BACKWARD, VALUE, 0xa3c5, 0) \

#define GPUENUM_TEXTS_hipfftDirection(X, T) \
    X(T, 0x3000000, 30, "BACKWARD=Inverse HIPFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipfftDirection, "hipfftDirection", "hipfft", ENUM, int32_t, -1, 1,
    GPUENUM_VALUES_hipfftDirection, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipfftDirection);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftLibraryPropertyType
#define GPUENUM_VALUES_hipfftLibraryPropertyType(X, T) \
    X(T, 0, HIPFFT_MAJOR_VERSION, VALUE, 0xb7df, 0) \
    X(T, 1, HIPFFT_MINOR_VERSION, VALUE, 0x6b2f, 0) \
    X(T, 2, HIPFFT_PATCH_LEVEL, VALUE, 0x71f8, 0) \

#define GPUENUM_TEXTS_hipfftLibraryPropertyType(X, T) \
    X(T, 0x3000000, 13, "HIPFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipfftLibraryPropertyType, "hipfftLibraryPropertyType", "hipfft", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipfftLibraryPropertyType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipfftLibraryPropertyType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftType
#define GPUENUM_VALUES_hipfftType(X, T) \
    X(T, 41, HIPFFT_C2C, VALUE, 0xbd07, 0) \
    X(T, 42, HIPFFT_R2C, VALUE, 0x0068, 0) \
    X(T, 44, HIPFFT_C2R, VALUE, 0x7965, 0) \
    X(T, 105, HIPFFT_Z2Z, VALUE, 0x1c7a, 0) \
    X(T, 106, HIPFFT_D2Z, VALUE, 0xae78, 0) \
    X(T, 108, HIPFFT_Z2D, VALUE, 0x3f6a, 0) \

#define GPUENUM_TEXTS_hipfftType(X, T) \
    X(T, 0x3000000, 13, "HIPFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipfftType, "hipfftType", "hipfft", ENUM, int32_t, 41, 2,
    GPUENUM_VALUES_hipfftType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipfftType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtCallbackType
#define GPUENUM_VALUES_hipfftXtCallbackType(X, T) \
    X(T, 0, HIPFFT_CB_LD_COMPLEX, VALUE, 0x289e, 0) \
    X(T, 1, HIPFFT_CB_LD_COMPLEX_DOUBLE, VALUE, 0x3c95, 0) \
    X(T, 2, HIPFFT_CB_LD_REAL, VALUE, 0xc5c1, 0) \
    X(T, 3, HIPFFT_CB_LD_REAL_DOUBLE, VALUE, 0x2f4c, 0) \
    X(T, 4, HIPFFT_CB_ST_COMPLEX, VALUE, 0x05ab, 0) \
    X(T, 5, HIPFFT_CB_ST_COMPLEX_DOUBLE, VALUE, 0x5551, 0) \
    X(T, 6, HIPFFT_CB_ST_REAL, VALUE, 0x7244, 0) \
    X(T, 7, HIPFFT_CB_ST_REAL_DOUBLE, VALUE, 0xd9a9, 0) \

#define GPUENUM_OTHERS_hipfftXtCallbackType(X, T) \
    X(T, 8, HIPFFT_CB_UNDEFINED, MARKER, 0x3a24, 0) \

#define GPUENUM_TEXTS_hipfftXtCallbackType(X, T) \
    X(T, 0x3000000, 13, "HIPFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipfftXtCallbackType, "hipfftXtCallbackType", "hipfft", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_hipfftXtCallbackType,
    GPUENUM_OTHERS_hipfftXtCallbackType, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipfftXtCallbackType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtCopyType
#define GPUENUM_VALUES_hipfftXtCopyType(X, T) \
    X(T, 0, HIPFFT_COPY_HOST_TO_DEVICE, VALUE, 0xccb6, 0) \
    X(T, 1, HIPFFT_COPY_DEVICE_TO_HOST, VALUE, 0x5fbe, 0) \
    X(T, 2, HIPFFT_COPY_DEVICE_TO_DEVICE, VALUE, 0xadea, 0) \

#define GPUENUM_OTHERS_hipfftXtCopyType(X, T) \
    X(T, 3, HIPFFT_COPY_UNDEFINED, MARKER, 0x0ed0, 0) \

#define GPUENUM_TEXTS_hipfftXtCopyType(X, T) \
    X(T, 0x3000000, 13, "HIPFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipfftXtCopyType, "hipfftXtCopyType", "hipfft", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_hipfftXtCopyType,
    GPUENUM_OTHERS_hipfftXtCopyType, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipfftXtCopyType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtSubFormat
#define GPUENUM_VALUES_hipfftXtSubFormat(X, T) \
    X(T, 0, HIPFFT_XT_FORMAT_INPUT, VALUE, 0xa736, 0) \
    X(T, 1, HIPFFT_XT_FORMAT_OUTPUT, VALUE, 0x189a, 0) \
    X(T, 2, HIPFFT_XT_FORMAT_INPLACE, VALUE, 0x3130, 0) \
    X(T, 3, HIPFFT_XT_FORMAT_INPLACE_SHUFFLED, VALUE, 0x4b0e, 0) \
    X(T, 4, HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED, VALUE, 0x34e6, 0) \

#define GPUENUM_OTHERS_hipfftXtSubFormat(X, T) \
    X(T, 5, HIPFFT_FORMAT_UNDEFINED, MARKER, 0xbcd6, 0) \

#define GPUENUM_TEXTS_hipfftXtSubFormat(X, T) \
    X(T, 0x3000000, 13, "HIPFFT_=Fft ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hipfftXtSubFormat, "hipfftXtSubFormat", "hipfft", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_hipfftXtSubFormat,
    GPUENUM_OTHERS_hipfftXtSubFormat, GPUENUM_NONE_,
    GPUENUM_TEXTS_hipfftXtSubFormat);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiplibFormat
#define GPUENUM_VALUES_hiplibFormat(X, T) \
    X(T, 0, HIPLIB_FORMAT_HIPFFT, VALUE, 0x4c85, 0) \

#define GPUENUM_OTHERS_hiplibFormat(X, T) \
    X(T, 1, HIPLIB_FORMAT_UNDEFINED, MARKER, 0x4e43, 0) \

GPUENUM_TABLE_(gpuenum_table_hiplibFormat, "hiplibFormat", "hipfft", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hiplibFormat,
    GPUENUM_OTHERS_hiplibFormat, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
