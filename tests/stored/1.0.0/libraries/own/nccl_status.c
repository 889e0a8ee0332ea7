/* The status codes of nccl. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nccl_tables.h"
#ifdef __has_include
#if __has_include("nccl_docs.def")
#include "nccl_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type ncclResult_t */
#define GPUENUM_VALUES_ncclResult_t(X, T) \
    X(T, 0, ncclSuccess, VALUE, 0xd620, 1) \
    X(T, 2, ncclOwnError, VALUE, 0x5aff, 0) \

#ifndef GPUENUM_DOCS_ncclResult_t
#define GPUENUM_DOCS_ncclResult_t(X, T)
#endif
#define GPUENUM_MEANINGS_ncclResult_t(X, T) \
    X(T, 2, SYSTEM, 0x89e3c7, 0) /* own */ \

#define GPUENUM_TEXTS_ncclResult_t(X, T) \
    X(T, 0x189e3c7, 14, "Our own words") /* own */ \
    GPUENUM_DOCS_ncclResult_t(X, T) \

GPUENUM_TABLE_(ncclResult_t, "ncclResult_t", "nccl", STATUS, int32_t, 0, 3,
    GPUENUM_VALUES_ncclResult_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_ncclResult_t,
    GPUENUM_TEXTS_ncclResult_t);

const char *gpuenum_nccl_name(int status)
{
    return gpuenum_name_inline_(GPUENUM_AT_(gpuenum_table_ncclResult_t), status);
}
