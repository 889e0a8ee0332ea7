/* The enums and flags of curand. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "curand_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_curandDirectionVectorSet_t
#define GPUENUM_VALUES_curandDirectionVectorSet_t(X, T) \
    X(T, 101, CURAND_DIRECTION_VECTORS_32_JOEKUO6, VALUE, 0xc3b4, 0) \
    X(T, 102, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, VALUE, 0x1357, 0) \
    X(T, 103, CURAND_DIRECTION_VECTORS_64_JOEKUO6, VALUE, 0xc3b4, 0) \
    X(T, 104, CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, VALUE, 0x1357, 0) \

#define GPUENUM_TEXTS_curandDirectionVectorSet_t(X, T) \
    X(T, 0x3000000, 14, "CURAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_curandDirectionVectorSet_t, "curandDirectionVectorSet_t", "curand", ENUM, int32_t, 101, 4,
    GPUENUM_VALUES_curandDirectionVectorSet_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_curandDirectionVectorSet_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandMethod_t
#define GPUENUM_VALUES_curandMethod_t(X, T) \
    X(T, 0, CURAND_CHOOSE_BEST, VALUE, 0x1f3f, 0) \
    X(T, 1, CURAND_ITR, VALUE, 0xb38c, 0) \
    X(T, 2, CURAND_KNUTH, VALUE, 0x4136, 0) \
    X(T, 3, CURAND_HITR, VALUE, 0x222a, 0) \
    X(T, 4, CURAND_M1, VALUE, 0xc8e6, 0) \
    X(T, 5, CURAND_M2, VALUE, 0xb168, 0) \
    X(T, 6, CURAND_BINARY_SEARCH, VALUE, 0xda61, 0) \
    X(T, 7, CURAND_DISCRETE_GAUSS, VALUE, 0x3d96, 0) \
    X(T, 8, CURAND_REJECTION, VALUE, 0x5c86, 0) \
    X(T, 9, CURAND_DEVICE_API, VALUE, 0x2aae, 0) \
    X(T, 10, CURAND_FAST_REJECTION, VALUE, 0xd2ce, 0) \
    X(T, 11, CURAND_3RD, VALUE, 0x3615, 0) \
    X(T, 12, CURAND_DEFINITION, VALUE, 0xfa83, 0) \
    X(T, 13, CURAND_POISSON, VALUE, 0x1c00, 0) \

#define GPUENUM_TEXTS_curandMethod_t(X, T) \
    X(T, 0x3000000, 14, "CURAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_curandMethod_t, "curandMethod_t", "curand", ENUM, int32_t, 0, 14,
    GPUENUM_VALUES_curandMethod_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_curandMethod_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandOrdering_t
#define GPUENUM_VALUES_curandOrdering_t(X, T) \
    X(T, 100, CURAND_ORDERING_PSEUDO_BEST, VALUE, 0xfc67, 0) \
    X(T, 101, CURAND_ORDERING_PSEUDO_DEFAULT, VALUE, 0x5299, 0) \
    X(T, 102, CURAND_ORDERING_PSEUDO_SEEDED, VALUE, 0xdf6b, 0) \
    X(T, 103, CURAND_ORDERING_PSEUDO_LEGACY, VALUE, 0x8fa0, 0) \
    X(T, 104, CURAND_ORDERING_PSEUDO_DYNAMIC, VALUE, 0x95d4, 0) \
    X(T, 201, CURAND_ORDERING_QUASI_DEFAULT, VALUE, 0x354f, 0) \

#define GPUENUM_TEXTS_curandOrdering_t(X, T) \
    X(T, 0x3000000, 14, "CURAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_curandOrdering_t, "curandOrdering_t", "curand", ENUM, int32_t, 100, 5,
    GPUENUM_VALUES_curandOrdering_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_curandOrdering_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandRngType_t
#define GPUENUM_VALUES_curandRngType_t(X, T) \
    X(T, 0, CURAND_RNG_TEST, VALUE, 0x755a, 0) \
    X(T, 100, CURAND_RNG_PSEUDO_DEFAULT, VALUE, 0x9439, 0) \
    X(T, 101, CURAND_RNG_PSEUDO_XORWOW, VALUE, 0x71e3, 0) \
    X(T, 121, CURAND_RNG_PSEUDO_MRG32K3A, VALUE, 0x4697, 0) \
    X(T, 141, CURAND_RNG_PSEUDO_MTGP32, VALUE, 0x6e65, 0) \
    X(T, 142, CURAND_RNG_PSEUDO_MT19937, VALUE, 0xf3af, 0) \
    X(T, 161, CURAND_RNG_PSEUDO_PHILOX4_32_10, VALUE, 0xbe6a, 0) \
    X(T, 200, CURAND_RNG_QUASI_DEFAULT, VALUE, 0x3cf6, 0) \
    X(T, 201, CURAND_RNG_QUASI_SOBOL32, VALUE, 0xc043, 0) \
    X(T, 202, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, VALUE, 0xc071, 0) \
    X(T, 203, CURAND_RNG_QUASI_SOBOL64, VALUE, 0x0b91, 0) \
    X(T, 204, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, VALUE, 0x72e0, 0) \

#define GPUENUM_TEXTS_curandRngType_t(X, T) \
    X(T, 0x3000000, 14, "CURAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_curandRngType_t, "curandRngType_t", "curand", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_curandRngType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_curandRngType_t);
#endif
