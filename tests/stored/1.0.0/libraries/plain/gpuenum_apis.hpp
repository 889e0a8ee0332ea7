/* The APIs in this folder, for C++. Written by gpuenum-gen; do not edit. */
#include "nccl_tables.hpp"
#include "vulkan_tables.hpp"
