/* The types of npp. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_npp
#define GPUENUM_H_FOR_npp

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_npp "13.2.0"
#define GPUENUM_UNSET_NPP_VER_MAJOR ~, -1
#define GPUENUM_UNSET_NPP_VER_MINOR ~, -1
#define GPUENUM_UNSET_NPP_VER_PATCH ~, -1
#define GPUENUM_VERSION_OF_npp (GPUENUM_READ_(NPP_VER_MAJOR) * 1000000000000LL + GPUENUM_READ_(NPP_VER_MINOR) * 1000000LL + GPUENUM_READ_(NPP_VER_PATCH) * 1LL)

#define GPUENUM_TYPES_npp(X) \
    X(gpuenum_table_NppCmpOp) \
    X(gpuenum_table_NppDataType) \
    X(gpuenum_table_NppHintAlgorithm) \
    X(gpuenum_table_NppRoundMode) \
    X(gpuenum_table_NppStatus) \
    X(gpuenum_table_NppiAlphaOp) \
    X(gpuenum_table_NppiAxis) \
    X(gpuenum_table_NppiBayerGridPosition) \
    X(gpuenum_table_NppiBorderType) \
    X(gpuenum_table_NppiChannels) \
    X(gpuenum_table_NppiColorSpace) \
    X(gpuenum_table_NppiContourDirection) \
    X(gpuenum_table_NppiDifferentialKernel) \
    X(gpuenum_table_NppiHuffmanTableType) \
    X(gpuenum_table_NppiInterpolationMode) \
    X(gpuenum_table_NppiMaskSize) \
    X(gpuenum_table_NppiNorm) \
    X(gpuenum_table_NppiWatershedSegmentBoundaryType) \
    X(gpuenum_table_NppsZCType) \

#define GPUENUM_FORMER_TYPES_npp(X) \

#define GPUENUM_CHANGED_TYPES_npp(X) \
    X(gpuenum_table_NppStatus, GPUENUM_EDITIONS_NppStatus, GPUENUM_VERSION_OF_npp, 0) \
    X(gpuenum_table_NppiBorderType, GPUENUM_EDITIONS_NppiBorderType, GPUENUM_VERSION_OF_npp, 0) \
    X(gpuenum_table_NppiChannels, GPUENUM_EDITIONS_NppiChannels, GPUENUM_VERSION_OF_npp, 0) \

GPUENUM_TYPES_npp(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_npp(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_NppCmpOp
#define GPUENUM_TYPE_NppCmpOp ~, GPUENUM_AT_(gpuenum_table_NppCmpOp)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppDataType
#define GPUENUM_TYPE_NppDataType ~, GPUENUM_AT_(gpuenum_table_NppDataType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppHintAlgorithm
#define GPUENUM_TYPE_NppHintAlgorithm ~, GPUENUM_AT_(gpuenum_table_NppHintAlgorithm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppRoundMode
#define GPUENUM_TYPE_NppRoundMode ~, GPUENUM_AT_(gpuenum_table_NppRoundMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppStatus
#define GPUENUM_UNSET_NV_NPPIDEFS_H ~, -1
#define GPUENUM_EDITIONS_NppStatus(X_, key_) \
    X_(gpuenum_table_NppStatus_until_12_3_3, key_ < 12000004000000, (key_ < 0 ? 0 : key_ < 12000004000000)) \
    X_(gpuenum_table_NppStatus_until_13_0_2, key_ < 13000000000003, (key_ < 0 ? 0 : key_ < 13000000000003)) \
    X_(gpuenum_table_NppStatus_until_13_1_2, key_ < 13000002000000, (key_ < 0 ? GPUENUM_READ_IF_(NV_NPPIDEFS_H, NPP_ZERO_MASK_VALUE_ERROR) == -59 : key_ < 13000002000000)) \

GPUENUM_EDITIONS_NppStatus(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_NppStatus ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_npp >= 0 && GPUENUM_VERSION_OF_npp < 11000007000000) ? GPUENUM_AT_(gpuenum_table_NppStatus) : \
    GPUENUM_EDITIONS_NppStatus(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_npp) GPUENUM_AT_(gpuenum_table_NppStatus))
GPUENUM_EXTERN_ const char *gpuenum_npp_name(int status);
GPUENUM_NAMER_(gpuenum_table_NppStatus, 0, 0)
GPUENUM_EDITIONS_NppStatus(GPUENUM_NAMER_, 0)
#define GPUENUM_NAMER_OF_npp GPUENUM_FUNCTION_( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_npp >= 0 && GPUENUM_VERSION_OF_npp < 11000007000000) ? gpuenum_table_NppStatus_namer_ : \
    GPUENUM_EDITIONS_NppStatus(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_npp) gpuenum_table_NppStatus_namer_)
#undef gpuenum_npp_name
#define gpuenum_npp_name GPUENUM_NAMER_OF_npp
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiAlphaOp
#define GPUENUM_TYPE_NppiAlphaOp ~, GPUENUM_AT_(gpuenum_table_NppiAlphaOp)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiAxis
#define GPUENUM_TYPE_NppiAxis ~, GPUENUM_AT_(gpuenum_table_NppiAxis)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiBayerGridPosition
#define GPUENUM_TYPE_NppiBayerGridPosition ~, GPUENUM_AT_(gpuenum_table_NppiBayerGridPosition)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiBorderType
#define GPUENUM_EDITIONS_NppiBorderType(X_, key_) \
    X_(gpuenum_table_NppiBorderType_until_13_1_2, key_ < 13000002000000, (key_ < 0 ? 0 : key_ < 13000002000000)) \

GPUENUM_EDITIONS_NppiBorderType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_NppiBorderType ~, ( \
    GPUENUM_EDITIONS_NppiBorderType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_npp) GPUENUM_AT_(gpuenum_table_NppiBorderType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiChannels
#define GPUENUM_EDITIONS_NppiChannels(X_, key_) \
    X_(gpuenum_table_NppiChannels_until_12_1_1, key_ < 12000002000000, (key_ < 0 ? 0 : key_ < 12000002000000)) \

GPUENUM_EDITIONS_NppiChannels(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_NppiChannels ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_npp >= 0 && GPUENUM_VERSION_OF_npp < 11000007000000) ? GPUENUM_AT_(gpuenum_table_NppiChannels) : \
    GPUENUM_EDITIONS_NppiChannels(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_npp) GPUENUM_AT_(gpuenum_table_NppiChannels))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiColorSpace
#define GPUENUM_TYPE_NppiColorSpace ~, GPUENUM_AT_(gpuenum_table_NppiColorSpace)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiContourDirection
#define GPUENUM_TYPE_NppiContourDirection ~, GPUENUM_AT_(gpuenum_table_NppiContourDirection)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiDifferentialKernel
#define GPUENUM_TYPE_NppiDifferentialKernel ~, GPUENUM_AT_(gpuenum_table_NppiDifferentialKernel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiHuffmanTableType
#define GPUENUM_TYPE_NppiHuffmanTableType ~, GPUENUM_AT_(gpuenum_table_NppiHuffmanTableType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiInterpolationMode
#define GPUENUM_TYPE_NppiInterpolationMode ~, GPUENUM_AT_(gpuenum_table_NppiInterpolationMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiMaskSize
#define GPUENUM_TYPE_NppiMaskSize ~, GPUENUM_AT_(gpuenum_table_NppiMaskSize)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiNorm
#define GPUENUM_TYPE_NppiNorm ~, GPUENUM_AT_(gpuenum_table_NppiNorm)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiWatershedSegmentBoundaryType
#define GPUENUM_TYPE_NppiWatershedSegmentBoundaryType ~, GPUENUM_AT_(gpuenum_table_NppiWatershedSegmentBoundaryType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppsZCType
#define GPUENUM_TYPE_NppsZCType ~, GPUENUM_AT_(gpuenum_table_NppsZCType)
#endif

#endif
