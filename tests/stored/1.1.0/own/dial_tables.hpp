/* Ties the enums of dial to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_dial
#define GPUENUM_BINDINGS_dial

#include "gpuenum.hpp"

#include "dial_tables.h"

namespace gpuenum {
namespace detail {
#if !defined(DIAL_OK) && !defined(DIAL_STUCK) /* type dial_status */
GPUENUM_BIND_BY_TWO_(dial_status, DIAL_OK, DIAL_STUCK) /* type dial_status */
#endif /* type dial_status */
#if !defined(DIAL_TURN_LEFT) && !defined(DIAL_TURN_RIGHT) /* type dial_turn */
GPUENUM_BIND_BY_TWO_(dial_turn, DIAL_TURN_LEFT, DIAL_TURN_RIGHT) /* type dial_turn */
#endif /* type dial_turn */
#if !defined(knobTurnRight) && !defined(knobTurnLeft) /* type knob_turn */
GPUENUM_BIND_BY_TWO_(knob_turn, knobTurnRight, knobTurnLeft) /* type knob_turn */
#endif /* type knob_turn */
}
}

#endif
