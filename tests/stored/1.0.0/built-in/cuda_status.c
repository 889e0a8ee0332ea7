/* The status codes of cuda. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cuda_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type CUresult */
#define GPUENUM_VALUES_CUresult(X, T) \
    X(T, 0, CUDA_SUCCESS, VALUE, 0x693b, 1) \
    X(T, 2, CUDA_ERROR_OUT_OF_MEMORY, VALUE, 0xbdd6, 697) \
    X(T, 700, CUDA_ERROR_ILLEGAL_ADDRESS, VALUE, 0xbcbf, 0) \

#define GPUENUM_MEANINGS_CUresult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 700, DEVICE_FAULT, 0xae0306, GPUENUM_STICKY_) /* illegal-address */ \

GPUENUM_TABLE_(CUresult, "CUresult", "cuda", STATUS, int32_t, 0, 701,
    GPUENUM_VALUES_CUresult, GPUENUM_NONE_,
    GPUENUM_MEANINGS_CUresult, GPUENUM_NONE_);

const char *gpuenum_cuda_name(int status)
{
    return gpuenum_name_inline_(GPUENUM_AT_(gpuenum_table_CUresult), status);
}
