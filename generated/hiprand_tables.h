/* The types of hiprand. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hiprand
#define GPUENUM_H_FOR_hiprand

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hiprand "3.1.0"
#define GPUENUM_UNSET_HIPRAND_VERSION ~, -1
#define GPUENUM_VERSION_OF_hiprand (GPUENUM_READ_(HIPRAND_VERSION) * 1LL)

#define GPUENUM_TYPES_hiprand(X) \
    X(gpuenum_table_hiprandDirectionVectorSet_t) \
    X(gpuenum_table_hiprandOrdering_t) \
    X(gpuenum_table_hiprandRngType_t) \
    X(gpuenum_table_hiprandStatus_t) \

#define GPUENUM_FORMER_TYPES_hiprand(X) \

#define GPUENUM_CHANGED_TYPES_hiprand(X) \

GPUENUM_TYPES_hiprand(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hiprand(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hiprandDirectionVectorSet_t
#define GPUENUM_TYPE_hiprandDirectionVectorSet_t ~, GPUENUM_AT_(gpuenum_table_hiprandDirectionVectorSet_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandOrdering_t
#define GPUENUM_TYPE_hiprandOrdering_t ~, GPUENUM_AT_(gpuenum_table_hiprandOrdering_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandRngType_t
#define GPUENUM_TYPE_hiprandRngType_t ~, GPUENUM_AT_(gpuenum_table_hiprandRngType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiprandStatus_t
#define GPUENUM_TYPE_hiprandStatus_t ~, GPUENUM_AT_(gpuenum_table_hiprandStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_hiprand_name(int status);
#endif

#endif
