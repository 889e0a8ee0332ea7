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

/* type ncclResult_t */
#define GPUENUM_VALUES_ncclResult_t(X, T) \
    X(T, 0, ncclSuccess, VALUE, 0xd620, 0) \
    X(T, 2, ncclOwnError, VALUE, 0x5aff, 0) \

#ifndef GPUENUM_DOCS_ncclResult_t
#define GPUENUM_DOCS_ncclResult_t(X, T)
#endif
#define GPUENUM_TEXTS_ncclResult_t(X, T) \
    GPUENUM_DOCS_ncclResult_t(X, T) \

GPUENUM_TABLE_(ncclResult_t, "ncclResult_t", "nccl", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_ncclResult_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_ncclResult_t);

/* type nccl_macros */
#define GPUENUM_VALUES_nccl_macros(X, T) \
    X(T, 1, NCCL_MAJOR, VALUE, 0x6987, 0) \

#ifndef GPUENUM_DOCS_nccl_macros
#define GPUENUM_DOCS_nccl_macros(X, T)
#endif
#define GPUENUM_TEXTS_nccl_macros(X, T) \
    GPUENUM_DOCS_nccl_macros(X, T) \

GPUENUM_TABLE_(nccl_macros, "nccl_macros", "nccl", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_nccl_macros, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_nccl_macros);
