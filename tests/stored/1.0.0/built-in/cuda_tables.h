/* The types of cuda. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_cuda
#define GPUENUM_TABLES_cuda

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cuda "13.5"

#define GPUENUM_TYPES_cuda(X) \
    X(CUresult) /* type CUresult */ \

#define GPUENUM_FORMER_TYPES_cuda(X) \

GPUENUM_TYPES_cuda(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cuda(GPUENUM_DECLARE_)

GPUENUM_EXTERN_ const char *gpuenum_cuda_name(int status); /* type CUresult */

#endif
