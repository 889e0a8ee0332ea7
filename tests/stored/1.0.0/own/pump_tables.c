/* The enums and flags of pump. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "pump_tables.h"
#ifdef __has_include
#if __has_include("pump_docs.def")
#include "pump_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type pump_hose_flags */
#define GPUENUM_VALUES_pump_hose_flags(X, T) \
    X(T, 0x1, PUMP_HOSE_COLD, VALUE, 0x5b6c, 0) \
    X(T, 0x80000000, PUMP_HOSE_HOT, VALUE, 0xc23a, 0) \

#ifndef GPUENUM_DOCS_pump_hose_flags
#define GPUENUM_DOCS_pump_hose_flags(X, T)
#endif
#define GPUENUM_TEXTS_pump_hose_flags(X, T) \
    GPUENUM_DOCS_pump_hose_flags(X, T) \

GPUENUM_TABLE_(pump_hose_flags, "pump_hose_flags", "pump", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_pump_hose_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_pump_hose_flags);

/* type pump_open_flags */
#define GPUENUM_VALUES_pump_open_flags(X, T) \
    X(T, 0x1, PUMP_OPEN_LOW, VALUE, 0x1170, 0) \
    X(T, 0x2, PUMP_OPEN_HIGH, VALUE, 0xce04, 0) \
    X(T, 0x10000000000, PUMP_OPEN_HUGE, VALUE, 0xfd25, 0) \

#define GPUENUM_OTHERS_pump_open_flags(X, T) \
    X(T, 0x3, PUMP_OPEN_LEVEL_MASK, FIELD, 0xf178, 0) \

#ifndef GPUENUM_DOCS_pump_open_flags
#define GPUENUM_DOCS_pump_open_flags(X, T)
#endif
#define GPUENUM_TEXTS_pump_open_flags(X, T) \
    GPUENUM_DOCS_pump_open_flags(X, T) \

GPUENUM_TABLE_(pump_open_flags, "pump_open_flags", "pump", FLAGS, int64_t, 1, 2,
    GPUENUM_VALUES_pump_open_flags,
    GPUENUM_OTHERS_pump_open_flags, GPUENUM_NONE_,
    GPUENUM_TEXTS_pump_open_flags);

/* type pump_serial */
#define GPUENUM_VALUES_pump_serial(X, T) \
    X(T, 18446744073709551615u, PUMP_LAST, VALUE, 0xfa0b, 0) \
    X(T, 1u, PUMP_FIRST, VALUE, 0x87f8, 0) \

#ifndef GPUENUM_DOCS_pump_serial
#define GPUENUM_DOCS_pump_serial(X, T)
#endif
#define GPUENUM_TEXTS_pump_serial(X, T) \
    GPUENUM_DOCS_pump_serial(X, T) \

GPUENUM_TABLE_(pump_serial, "pump_serial", "pump", ENUM, uint64_t, -1, 1,
    GPUENUM_VALUES_pump_serial, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_pump_serial);

/* type pump_speed */
#define GPUENUM_VALUES_pump_speed(X, T) \
    X(T, 0, PUMP_SLOW, VALUE, 0x2520, 0) \
    X(T, 5, PUMP_FAST, VALUE, 0x3a2f, 0) \

#ifndef GPUENUM_DOCS_pump_speed
#define GPUENUM_DOCS_pump_speed(X, T)
#endif
#define GPUENUM_TEXTS_pump_speed(X, T) \
    GPUENUM_DOCS_pump_speed(X, T) \

GPUENUM_TABLE_(pump_speed, "pump_speed", "pump", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_pump_speed, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_pump_speed);
GPUENUM_TABLE_(pump_gear, "pump_gear", "pump", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_pump_speed, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_pump_speed);
