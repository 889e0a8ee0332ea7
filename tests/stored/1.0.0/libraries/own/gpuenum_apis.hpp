/* The APIs in this folder, for C++. Written by gpuenum-gen; do not edit. */
#include "gfx_tables.hpp"
#include "nccl_tables.hpp"
