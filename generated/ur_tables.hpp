/* Ties the enums of ur to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_ur
#define GPUENUM_HPP_FOR_ur

#include "gpuenum.hpp"

#include "ur_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_ur_result_t
GPUENUM_PROBE_(in_ur_result_t_UR_RESULT_ERROR_INVALID_SPEC_ID)
#ifndef UR_RESULT_ERROR_INVALID_SPEC_ID
GPUENUM_PROBE_FINDS_(in_ur_result_t_UR_RESULT_ERROR_INVALID_SPEC_ID, UR_RESULT_ERROR_INVALID_SPEC_ID)
#endif
GPUENUM_PROBE_(in_ur_result_t_UR_RESULT_ERROR_UNKNOWN)
#ifndef UR_RESULT_ERROR_UNKNOWN
GPUENUM_PROBE_FINDS_(in_ur_result_t_UR_RESULT_ERROR_UNKNOWN, UR_RESULT_ERROR_UNKNOWN)
#endif
GPUENUM_PROBE_(in_ur_result_t_UR_RESULT_ERROR_INVALID_GRAPH)
#ifndef UR_RESULT_ERROR_INVALID_GRAPH
GPUENUM_PROBE_FINDS_(in_ur_result_t_UR_RESULT_ERROR_INVALID_GRAPH, UR_RESULT_ERROR_INVALID_GRAPH)
#endif
GPUENUM_PROBE_(in_ur_result_t_UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED)
#ifndef UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED
GPUENUM_PROBE_FINDS_(in_ur_result_t_UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED)
#endif
#if !defined(UR_RESULT_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_ur_result_t, UR_RESULT_SUCCESS, UR_RESULT_SUCCESS,
    !GPUENUM_HAS_(in_ur_result_t_UR_RESULT_ERROR_INVALID_SPEC_ID, 70) && GPUENUM_HAS_(in_ur_result_t_UR_RESULT_ERROR_UNKNOWN, 2147483646) ? GPUENUM_AT_(gpuenum_table_ur_result_t_until_2025_0_5) :
    !GPUENUM_HAS_(in_ur_result_t_UR_RESULT_ERROR_INVALID_GRAPH, 71) && GPUENUM_HAS_(in_ur_result_t_UR_RESULT_ERROR_INVALID_SPEC_ID, 70) ? GPUENUM_AT_(gpuenum_table_ur_result_t_until_2025_3_3) :
    !GPUENUM_HAS_(in_ur_result_t_UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, 72) && GPUENUM_HAS_(in_ur_result_t_UR_RESULT_ERROR_INVALID_GRAPH, 71) ? GPUENUM_AT_(gpuenum_table_ur_result_t_until_2026_1_2) :
    GPUENUM_AT_(gpuenum_table_ur_result_t))
#endif
#endif

}
}

#endif
