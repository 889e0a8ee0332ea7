/* The header of an API that a user added to a data folder. */
enum valve_status { VALVE_OK, VALVE_STUCK };
