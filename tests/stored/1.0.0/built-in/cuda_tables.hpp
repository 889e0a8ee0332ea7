/* Ties the enums of cuda to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_cuda
#define GPUENUM_BINDINGS_cuda

#include "gpuenum.hpp"

#include "cuda_tables.h"

namespace gpuenum {
namespace detail {
#ifndef CUDA_SUCCESS /* type CUresult */
GPUENUM_BIND_BY_(CUresult, CUDA_SUCCESS) /* type CUresult */
#endif /* type CUresult */
}
}

#endif
