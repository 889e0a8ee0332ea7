/* The enums and flags of nccl. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nccl_tables.h"
#ifdef __has_include
#if __has_include("nccl_docs.def")
#include "nccl_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type ncclOwnShape_t */
#define GPUENUM_VALUES_ncclOwnShape_t(X, T) \
    X(T, 0, ncclRing, VALUE, 0xfd25, 0) \
    X(T, 1, ncclStar, VALUE, 0xf712, 0) \

#ifndef GPUENUM_DOCS_ncclOwnShape_t
#define GPUENUM_DOCS_ncclOwnShape_t(X, T)
#endif
#define GPUENUM_TEXTS_ncclOwnShape_t(X, T) \
    GPUENUM_DOCS_ncclOwnShape_t(X, T) \

GPUENUM_TABLE_(ncclOwnShape_t, "ncclOwnShape_t", "nccl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_ncclOwnShape_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_ncclOwnShape_t);

/* type ncclRedOp_t */
#define GPUENUM_VALUES_ncclRedOp_t(X, T) \
    X(T, 0, ncclSum, VALUE, 0x5ab9, 0) \
    X(T, 1, ncclOwnOp, VALUE, 0x1c00, 0) \

#ifndef GPUENUM_DOCS_ncclRedOp_t
#define GPUENUM_DOCS_ncclRedOp_t(X, T)
#endif
#define GPUENUM_TEXTS_ncclRedOp_t(X, T) \
    GPUENUM_DOCS_ncclRedOp_t(X, T) \

GPUENUM_TABLE_(ncclRedOp_t, "ncclRedOp_t", "nccl", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_ncclRedOp_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_ncclRedOp_t);
