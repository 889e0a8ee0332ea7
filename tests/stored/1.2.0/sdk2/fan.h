#define FAN_MAJOR 2
#define FAN_MINOR 0
typedef enum { FAN_OK, FAN_UNPLUGGED, FAN_STUCK, FAN_JAMMED = 9 } fan_status;
typedef enum { FAN_SLOW = 0x10, FAN_FAST = 0x20, FAN_GALE = 0x40 } fan_speed;
