/* The APIs in this folder, for C++. Written by gpuenum-gen; do not edit. */
#include "alarm_tables.hpp"
#include "gpuenum_gauge_tables.hpp"
