/* Ties the enums of hiprand to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hiprand
#define GPUENUM_HPP_FOR_hiprand

#include "gpuenum.hpp"

#include "hiprand_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hiprandDirectionVectorSet_t
#if !defined(HIPRAND_DIRECTION_VECTORS_32_JOEKUO6)
GPUENUM_BIND_BY_(second_tag, is_hiprandDirectionVectorSet_t, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6,
    GPUENUM_AT_(gpuenum_table_hiprandDirectionVectorSet_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandOrdering_t
#if !defined(HIPRAND_ORDERING_PSEUDO_BEST)
GPUENUM_BIND_BY_(second_tag, is_hiprandOrdering_t, HIPRAND_ORDERING_PSEUDO_BEST, HIPRAND_ORDERING_PSEUDO_BEST,
    GPUENUM_AT_(gpuenum_table_hiprandOrdering_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandRngType_t
#if !defined(HIPRAND_RNG_TEST)
GPUENUM_BIND_BY_(second_tag, is_hiprandRngType_t, HIPRAND_RNG_TEST, HIPRAND_RNG_TEST,
    GPUENUM_AT_(gpuenum_table_hiprandRngType_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandStatus_t
#if !defined(HIPRAND_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hiprandStatus_t, HIPRAND_STATUS_SUCCESS, HIPRAND_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_hiprandStatus_t))
#endif
#endif

}
}

#endif
