/* The types of nccl. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_nccl
#define GPUENUM_TABLES_nccl

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nccl "unknown"

#define GPUENUM_TYPES_nccl(X) \
    X(ncclOwnShape_t) /* type ncclOwnShape_t */ \
    X(ncclRedOp_t) /* type ncclRedOp_t */ \
    X(ncclResult_t) /* type ncclResult_t */ \
    X(nccl_macros) /* type nccl_macros */ \

#define GPUENUM_FORMER_TYPES_nccl(X) \

GPUENUM_TYPES_nccl(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nccl(GPUENUM_DECLARE_)

#endif
