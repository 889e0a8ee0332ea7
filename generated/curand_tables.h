/* The types of curand. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_curand
#define GPUENUM_H_FOR_curand

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_curand "10.4.5"
#define GPUENUM_UNSET_CURAND_VER_MAJOR ~, -1
#define GPUENUM_UNSET_CURAND_VER_MINOR ~, -1
#define GPUENUM_UNSET_CURAND_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_curand (GPUENUM_READ_(CURAND_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(CURAND_VER_MINOR) * 1000000LL + GPUENUM_READ_(CURAND_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_curand(X) \
    X(gpuenum_table_curandDirectionVectorSet_t) \
    X(gpuenum_table_curandMethod_t) \
    X(gpuenum_table_curandOrdering_t) \
    X(gpuenum_table_curandRngType_t) \
    X(gpuenum_table_curandStatus_t) \

#define GPUENUM_FORMER_TYPES_curand(X) \

#define GPUENUM_CHANGED_TYPES_curand(X) \

GPUENUM_TYPES_curand(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_curand(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_curandDirectionVectorSet_t
#define GPUENUM_TYPE_curandDirectionVectorSet_t ~, GPUENUM_AT_(gpuenum_table_curandDirectionVectorSet_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandMethod_t
#define GPUENUM_TYPE_curandMethod_t ~, GPUENUM_AT_(gpuenum_table_curandMethod_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandOrdering_t
#define GPUENUM_TYPE_curandOrdering_t ~, GPUENUM_AT_(gpuenum_table_curandOrdering_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandRngType_t
#define GPUENUM_TYPE_curandRngType_t ~, GPUENUM_AT_(gpuenum_table_curandRngType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_curandStatus_t
#define GPUENUM_TYPE_curandStatus_t ~, GPUENUM_AT_(gpuenum_table_curandStatus_t)
GPUENUM_EXTERN_ const char *gpuenum_curand_name(int status);
#endif

#endif
