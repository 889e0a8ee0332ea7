/* Release 2: it renames a type, renumbers and retires constants, and has each kind of storage. */
#define PUMP_VERSION 2
typedef enum {
    PUMP_OK,
    PUMP_NO_MEMORY,
    PUMP_DRY, /**< There is no "water" at the inlet. */
    PUMP_FULL = PUMP_NO_MEMORY, /**< Deprecated. */
    PUMP_BAD_CALL = -1,
    PUMP_STATUS_MAX = 0x7fffffff
} pump_status;
enum pump_speed { PUMP_SLOW, PUMP_FAST = 5 };
enum pump_serial { PUMP_FIRST = 1, PUMP_LAST = 0xffffffffffffffff };

typedef unsigned long long pump_open_flags;
#define PUMP_OPEN_LOW 0x1
#define PUMP_OPEN_HIGH 0x2
#define PUMP_OPEN_LEVEL_MASK 0x3
#define PUMP_OPEN_HUGE ((pump_open_flags)1 << 40)

#define PUMP_HOSE_COLD 0x1u
#define PUMP_HOSE_HOT 0x80000000u
