/* The types of hipfft. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hipfft
#define GPUENUM_H_FOR_hipfft

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hipfft "1.0.22"
#define GPUENUM_UNSET_hipfftVersionMajor ~, -1
#define GPUENUM_UNSET_hipfftVersionMinor ~, -1
#define GPUENUM_UNSET_hipfftVersionPatch ~, -1
#define GPUENUM_VERSION_OF_hipfft (GPUENUM_READ_(hipfftVersionMajor) * 1000000000000LL + GPUENUM_READ_(hipfftVersionMinor) * 1000000LL + GPUENUM_READ_(hipfftVersionPatch) * 1LL)

#define GPUENUM_TYPES_hipfft(X) \
    X(gpuenum_table_hipfftDirection) \
    X(gpuenum_table_hipfftLibraryPropertyType) \
    X(gpuenum_table_hipfftResult) \
    X(gpuenum_table_hipfftType) \
    X(gpuenum_table_hipfftXtCallbackType) \
    X(gpuenum_table_hipfftXtCopyType) \
    X(gpuenum_table_hipfftXtSubFormat) \
    X(gpuenum_table_hiplibFormat) \

#define GPUENUM_FORMER_TYPES_hipfft(X) \

#define GPUENUM_CHANGED_TYPES_hipfft(X) \

GPUENUM_TYPES_hipfft(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hipfft(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_hipfftDirection
#define GPUENUM_TYPE_hipfftDirection ~, GPUENUM_AT_(gpuenum_table_hipfftDirection)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftLibraryPropertyType
#define GPUENUM_TYPE_hipfftLibraryPropertyType ~, GPUENUM_AT_(gpuenum_table_hipfftLibraryPropertyType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftResult
#define GPUENUM_TYPE_hipfftResult ~, GPUENUM_AT_(gpuenum_table_hipfftResult)
GPUENUM_EXTERN_ const char *gpuenum_hipfft_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftType
#define GPUENUM_TYPE_hipfftType ~, GPUENUM_AT_(gpuenum_table_hipfftType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtCallbackType
#define GPUENUM_TYPE_hipfftXtCallbackType ~, GPUENUM_AT_(gpuenum_table_hipfftXtCallbackType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtCopyType
#define GPUENUM_TYPE_hipfftXtCopyType ~, GPUENUM_AT_(gpuenum_table_hipfftXtCopyType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipfftXtSubFormat
#define GPUENUM_TYPE_hipfftXtSubFormat ~, GPUENUM_AT_(gpuenum_table_hipfftXtSubFormat)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hiplibFormat
#define GPUENUM_TYPE_hiplibFormat ~, GPUENUM_AT_(gpuenum_table_hiplibFormat)
#endif

#endif
