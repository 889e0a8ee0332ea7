#define FAN_MAJOR 1
#define FAN_MINOR 4
typedef enum { FAN_OK, FAN_JAMMED, FAN_DUSTY } fan_status;
typedef enum { FAN_SLOW = 0x10, FAN_FAST = 0x20 } fan_speed;
