/* Release 1 of a made-up library. */
#define PUMP_VERSION 1
typedef enum { PUMP_OK, PUMP_NO_MEMORY, PUMP_DRY, PUMP_LEAKS } pump_status;
enum pump_gear { PUMP_SLOW, PUMP_FAST };
