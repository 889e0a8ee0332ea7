/* The APIs in this folder, for C++. Written by gpuenum-gen; do not edit. */
#include "valve_tables.hpp"
