/* Ties the enums of nccl to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_nccl
#define GPUENUM_BINDINGS_nccl

#include "gpuenum.hpp"

#include "nccl_tables.h"

namespace gpuenum {
namespace detail {
#ifndef ncclRing /* type ncclOwnShape_t */
GPUENUM_BIND_BY_(ncclOwnShape_t, ncclRing) /* type ncclOwnShape_t */
#endif /* type ncclOwnShape_t */
#ifndef ncclSum /* type ncclRedOp_t */
GPUENUM_BIND_BY_(ncclRedOp_t, ncclSum) /* type ncclRedOp_t */
#endif /* type ncclRedOp_t */
#ifndef ncclSuccess /* type ncclResult_t */
GPUENUM_BIND_BY_(ncclResult_t, ncclSuccess) /* type ncclResult_t */
#endif /* type ncclResult_t */
}
}

#endif
