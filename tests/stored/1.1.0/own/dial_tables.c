/* The enums and flags of dial. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "dial_tables.h"
#ifdef __has_include
#if __has_include("dial_docs.def")
#include "dial_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type dial_turn */
#define GPUENUM_VALUES_dial_turn(X, T) \
    X(T, 1, DIAL_TURN_LEFT, VALUE, 0x1b76, 0) \
    X(T, 2, DIAL_TURN_RIGHT, VALUE, 0x12c4, 0) \

#ifndef GPUENUM_DOCS_dial_turn
#define GPUENUM_DOCS_dial_turn(X, T)
#endif
#define GPUENUM_TEXTS_dial_turn(X, T) \
    X(T, 0x3000000, 8, "DIAL_= ") /* spellings */ \
    GPUENUM_DOCS_dial_turn(X, T) \

GPUENUM_TABLE_(dial_turn, "dial_turn", "dial", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_dial_turn, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_dial_turn);

/* type knob_turn */
#define GPUENUM_VALUES_knob_turn(X, T) \
    X(T, 5, knobTurnRight, VALUE, 0xe770, 0) \
    X(T, 6, knobTurnLeft, VALUE, 0x5d96, 0) \

#ifndef GPUENUM_DOCS_knob_turn
#define GPUENUM_DOCS_knob_turn(X, T)
#endif
#define GPUENUM_TEXTS_knob_turn(X, T) \
    X(T, 0x3000000, 7, "knob= ") /* spellings */ \
    GPUENUM_DOCS_knob_turn(X, T) \

GPUENUM_TABLE_(knob_turn, "knob_turn", "dial", ENUM, int32_t, 5, 2,
    GPUENUM_VALUES_knob_turn, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_knob_turn);
