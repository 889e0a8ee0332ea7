/* The types of nvshmem. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvshmem
#define GPUENUM_H_FOR_nvshmem

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvshmem "3.9.1"
#define GPUENUM_UNSET_NVSHMEM_VENDOR_MAJOR_VERSION ~, -1
#define GPUENUM_UNSET_NVSHMEM_VENDOR_MINOR_VERSION ~, -1
#define GPUENUM_VERSION_OF_nvshmem (GPUENUM_READ_(NVSHMEM_VENDOR_MAJOR_VERSION) * 1000000000000LL + GPUENUM_READ_(NVSHMEM_VENDOR_MINOR_VERSION) * 1000000LL)

#define GPUENUM_TYPES_nvshmem(X) \
    X(gpuenum_table_nvshmemx_status) \

#define GPUENUM_FORMER_TYPES_nvshmem(X) \

#define GPUENUM_CHANGED_TYPES_nvshmem(X) \

GPUENUM_TYPES_nvshmem(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvshmem(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_nvshmemx_status
#define GPUENUM_TYPE_nvshmemx_status ~, GPUENUM_AT_(gpuenum_table_nvshmemx_status)
GPUENUM_EXTERN_ const char *gpuenum_nvshmem_name(int status);
#endif

#endif
