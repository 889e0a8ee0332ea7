typedef enum { DIAL_OK, DIAL_STUCK = 20, DIAL_NO_MEMORY } dial_status;
typedef enum { DIAL_TURN_LEFT = 1, DIAL_TURN_RIGHT = 2 } dial_turn;
typedef enum { knobTurnRight = 5, knobTurnLeft } knob_turn;
typedef enum { DIAL_UNWANTED } dial_other;
