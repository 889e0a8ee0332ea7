/* Ties the enums of hiprtc to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hiprtc
#define GPUENUM_HPP_FOR_hiprtc

#include "gpuenum.hpp"

#include "hiprtc_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcJITInputType
GPUENUM_PROBE_(in_hiprtcJITInputType_HIPRTC_JIT_INPUT_CUBIN)
#ifndef HIPRTC_JIT_INPUT_CUBIN
GPUENUM_PROBE_FINDS_(in_hiprtcJITInputType_HIPRTC_JIT_INPUT_CUBIN, HIPRTC_JIT_INPUT_CUBIN)
#endif
#if !defined(HIPRTC_JIT_INPUT_CUBIN)
GPUENUM_BIND_BY_(second_tag, is_hiprtcJITInputType, HIPRTC_JIT_INPUT_CUBIN, HIPRTC_JIT_INPUT_CUBIN,
    GPUENUM_HAS_(in_hiprtcJITInputType_HIPRTC_JIT_INPUT_CUBIN, 0) ? GPUENUM_AT_(gpuenum_table_hiprtcJITInputType_until_6_2_41134) :
    GPUENUM_AT_(gpuenum_table_hiprtcJITInputType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcJIT_option
GPUENUM_PROBE_(in_hiprtcJIT_option_HIPRTC_JIT_MAX_REGISTERS)
#ifndef HIPRTC_JIT_MAX_REGISTERS
GPUENUM_PROBE_FINDS_(in_hiprtcJIT_option_HIPRTC_JIT_MAX_REGISTERS, HIPRTC_JIT_MAX_REGISTERS)
#endif
#if !defined(HIPRTC_JIT_MAX_REGISTERS)
GPUENUM_BIND_BY_(second_tag, is_hiprtcJIT_option, HIPRTC_JIT_MAX_REGISTERS, HIPRTC_JIT_MAX_REGISTERS,
    GPUENUM_HAS_(in_hiprtcJIT_option_HIPRTC_JIT_MAX_REGISTERS, 0) ? GPUENUM_AT_(gpuenum_table_hiprtcJIT_option_until_6_2_41134) :
    GPUENUM_AT_(gpuenum_table_hiprtcJIT_option))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprtcResult
GPUENUM_PROBE_(in_hiprtcResult_HIPRTC_ERROR_LINKING)
#ifndef HIPRTC_ERROR_LINKING
GPUENUM_PROBE_FINDS_(in_hiprtcResult_HIPRTC_ERROR_LINKING, HIPRTC_ERROR_LINKING)
#endif
GPUENUM_PROBE_(in_hiprtcResult_HIPRTC_ERROR_INTERNAL_ERROR)
#ifndef HIPRTC_ERROR_INTERNAL_ERROR
GPUENUM_PROBE_FINDS_(in_hiprtcResult_HIPRTC_ERROR_INTERNAL_ERROR, HIPRTC_ERROR_INTERNAL_ERROR)
#endif
#if !defined(HIPRTC_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hiprtcResult, HIPRTC_SUCCESS, HIPRTC_SUCCESS,
    !GPUENUM_HAS_(in_hiprtcResult_HIPRTC_ERROR_LINKING, 100) && GPUENUM_HAS_(in_hiprtcResult_HIPRTC_ERROR_INTERNAL_ERROR, 11) ? GPUENUM_AT_(gpuenum_table_hiprtcResult_until_5_2_21153) :
    GPUENUM_AT_(gpuenum_table_hiprtcResult))
#endif
#endif

}
}

#endif
