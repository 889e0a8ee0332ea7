/* Ties the enums of curand to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_curand
#define GPUENUM_HPP_FOR_curand

#include "gpuenum.hpp"

#include "curand_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_curandDirectionVectorSet_t
#if !defined(CURAND_DIRECTION_VECTORS_32_JOEKUO6)
GPUENUM_BIND_BY_(second_tag, is_curandDirectionVectorSet_t, CURAND_DIRECTION_VECTORS_32_JOEKUO6, CURAND_DIRECTION_VECTORS_32_JOEKUO6,
    GPUENUM_AT_(gpuenum_table_curandDirectionVectorSet_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandMethod_t
#if !defined(CURAND_CHOOSE_BEST)
GPUENUM_BIND_BY_(second_tag, is_curandMethod_t, CURAND_CHOOSE_BEST, CURAND_CHOOSE_BEST,
    GPUENUM_AT_(gpuenum_table_curandMethod_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandOrdering_t
#if !defined(CURAND_ORDERING_PSEUDO_BEST)
GPUENUM_BIND_BY_(second_tag, is_curandOrdering_t, CURAND_ORDERING_PSEUDO_BEST, CURAND_ORDERING_PSEUDO_BEST,
    GPUENUM_AT_(gpuenum_table_curandOrdering_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandRngType_t
#if !defined(CURAND_RNG_TEST)
GPUENUM_BIND_BY_(second_tag, is_curandRngType_t, CURAND_RNG_TEST, CURAND_RNG_TEST,
    GPUENUM_AT_(gpuenum_table_curandRngType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandStatus_t
#if !defined(CURAND_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_curandStatus_t, CURAND_STATUS_SUCCESS, CURAND_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_curandStatus_t))
#endif
#endif

}
}

#endif
