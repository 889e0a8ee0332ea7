/* The enums and flags of hiprand. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "hiprand_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_hiprandDirectionVectorSet_t
#define GPUENUM_VALUES_hiprandDirectionVectorSet_t(X, T) \
    X(T, 101, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6, VALUE, 0x8cbf, 0) \
    X(T, 102, HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, VALUE, 0xfe9a, 0) \
    X(T, 103, HIPRAND_DIRECTION_VECTORS_64_JOEKUO6, VALUE, 0x8cbf, 0) \
    X(T, 104, HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, VALUE, 0xfe9a, 0) \

#define GPUENUM_TEXTS_hiprandDirectionVectorSet_t(X, T) \
    X(T, 0x3000000, 15, "HIPRAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hiprandDirectionVectorSet_t, "hiprandDirectionVectorSet_t", "hiprand", ENUM, int32_t, 101, 4,
    GPUENUM_VALUES_hiprandDirectionVectorSet_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hiprandDirectionVectorSet_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandOrdering_t
#define GPUENUM_VALUES_hiprandOrdering_t(X, T) \
    X(T, 100, HIPRAND_ORDERING_PSEUDO_BEST, VALUE, 0xe18e, 0) \
    X(T, 101, HIPRAND_ORDERING_PSEUDO_DEFAULT, VALUE, 0x39b2, 0) \
    X(T, 102, HIPRAND_ORDERING_PSEUDO_SEEDED, VALUE, 0xc6da, 0) \
    X(T, 103, HIPRAND_ORDERING_PSEUDO_LEGACY, VALUE, 0xb265, 0) \
    X(T, 104, HIPRAND_ORDERING_PSEUDO_DYNAMIC, VALUE, 0xfa85, 0) \
    X(T, 201, HIPRAND_ORDERING_QUASI_DEFAULT, VALUE, 0x7989, 0) \

#define GPUENUM_TEXTS_hiprandOrdering_t(X, T) \
    X(T, 0x3000000, 15, "HIPRAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hiprandOrdering_t, "hiprandOrdering_t", "hiprand", ENUM, int32_t, 100, 5,
    GPUENUM_VALUES_hiprandOrdering_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hiprandOrdering_t);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandRngType_t
#define GPUENUM_VALUES_hiprandRngType_t(X, T) \
    X(T, 0, HIPRAND_RNG_TEST, VALUE, 0x0dc4, 0) \
    X(T, 400, HIPRAND_RNG_PSEUDO_DEFAULT, VALUE, 0xf5eb, 0) \
    X(T, 401, HIPRAND_RNG_PSEUDO_XORWOW, VALUE, 0x5c07, 0) \
    X(T, 402, HIPRAND_RNG_PSEUDO_MRG32K3A, VALUE, 0xea02, 0) \
    X(T, 403, HIPRAND_RNG_PSEUDO_MTGP32, VALUE, 0x3883, 0) \
    X(T, 404, HIPRAND_RNG_PSEUDO_MT19937, VALUE, 0xd78a, 0) \
    X(T, 405, HIPRAND_RNG_PSEUDO_PHILOX4_32_10, VALUE, 0x19e7, 0) \
    X(T, 500, HIPRAND_RNG_QUASI_DEFAULT, VALUE, 0xef7b, 0) \
    X(T, 501, HIPRAND_RNG_QUASI_SOBOL32, VALUE, 0x4ad3, 0) \
    X(T, 502, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32, VALUE, 0x580f, 0) \
    X(T, 503, HIPRAND_RNG_QUASI_SOBOL64, VALUE, 0x534c, 0) \
    X(T, 504, HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64, VALUE, 0xe21d, 0) \

#define GPUENUM_TEXTS_hiprandRngType_t(X, T) \
    X(T, 0x3000000, 15, "HIPRAND_=Rand ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_hiprandRngType_t, "hiprandRngType_t", "hiprand", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hiprandRngType_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hiprandRngType_t);
#endif
