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
    X(gpuenum_table_NppCmpOp) /* type NppCmpOp */ \
    X(gpuenum_table_NppDataType) /* type NppDataType */ \
    X(gpuenum_table_NppHintAlgorithm) /* type NppHintAlgorithm */ \
    X(gpuenum_table_NppRoundMode) /* type NppRoundMode */ \
    X(gpuenum_table_NppStatus) /* type NppStatus */ \
    X(gpuenum_table_NppiAlphaOp) /* type NppiAlphaOp */ \
    X(gpuenum_table_NppiAxis) /* type NppiAxis */ \
    X(gpuenum_table_NppiBayerGridPosition) /* type NppiBayerGridPosition */ \
    X(gpuenum_table_NppiBorderType) /* type NppiBorderType */ \
    X(gpuenum_table_NppiChannels) /* type NppiChannels */ \
    X(gpuenum_table_NppiColorSpace) /* type NppiColorSpace */ \
    X(gpuenum_table_NppiContourDirection) /* type NppiContourDirection */ \
    X(gpuenum_table_NppiDifferentialKernel) /* type NppiDifferentialKernel */ \
    X(gpuenum_table_NppiHuffmanTableType) /* type NppiHuffmanTableType */ \
    X(gpuenum_table_NppiInterpolationMode) /* type NppiInterpolationMode */ \
    X(gpuenum_table_NppiMaskSize) /* type NppiMaskSize */ \
    X(gpuenum_table_NppiNorm) /* type NppiNorm */ \
    X(gpuenum_table_NppiWatershedSegmentBoundaryType) /* type NppiWatershedSegmentBoundaryType */ \
    X(gpuenum_table_NppsZCType) /* type NppsZCType */ \

#define GPUENUM_FORMER_TYPES_npp(X) \

#define GPUENUM_CHANGED_TYPES_npp(X) \
    X(gpuenum_table_NppStatus, GPUENUM_EDITIONS_NppStatus) /* type NppStatus */ \
    X(gpuenum_table_NppiBorderType, GPUENUM_EDITIONS_NppiBorderType) /* type NppiBorderType */ \
    X(gpuenum_table_NppiChannels, GPUENUM_EDITIONS_NppiChannels) /* type NppiChannels */ \

GPUENUM_TYPES_npp(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_npp(GPUENUM_DECLARE_)

/* type NppCmpOp */
#define GPUENUM_TYPE_NppCmpOp ~, GPUENUM_AT_(gpuenum_table_NppCmpOp)

/* type NppDataType */
#define GPUENUM_TYPE_NppDataType ~, GPUENUM_AT_(gpuenum_table_NppDataType)

/* type NppHintAlgorithm */
#define GPUENUM_TYPE_NppHintAlgorithm ~, GPUENUM_AT_(gpuenum_table_NppHintAlgorithm)

/* type NppRoundMode */
#define GPUENUM_TYPE_NppRoundMode ~, GPUENUM_AT_(gpuenum_table_NppRoundMode)

/* type NppStatus */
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
#define GPUENUM_NAMER_OF_npp (*( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_npp >= 0 && GPUENUM_VERSION_OF_npp < 11000007000000) ? gpuenum_table_NppStatus_namer_ : \
    GPUENUM_EDITIONS_NppStatus(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_npp) gpuenum_table_NppStatus_namer_))
#undef gpuenum_npp_name
#define gpuenum_npp_name GPUENUM_NAMER_OF_npp

/* type NppiAlphaOp */
#define GPUENUM_TYPE_NppiAlphaOp ~, GPUENUM_AT_(gpuenum_table_NppiAlphaOp)

/* type NppiAxis */
#define GPUENUM_TYPE_NppiAxis ~, GPUENUM_AT_(gpuenum_table_NppiAxis)

/* type NppiBayerGridPosition */
#define GPUENUM_TYPE_NppiBayerGridPosition ~, GPUENUM_AT_(gpuenum_table_NppiBayerGridPosition)

/* type NppiBorderType */
#define GPUENUM_EDITIONS_NppiBorderType(X_, key_) \
    X_(gpuenum_table_NppiBorderType_until_13_1_2, key_ < 13000002000000, (key_ < 0 ? 0 : key_ < 13000002000000)) \

GPUENUM_EDITIONS_NppiBorderType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_NppiBorderType ~, ( \
    GPUENUM_EDITIONS_NppiBorderType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_npp) GPUENUM_AT_(gpuenum_table_NppiBorderType))

/* type NppiChannels */
#define GPUENUM_EDITIONS_NppiChannels(X_, key_) \
    X_(gpuenum_table_NppiChannels_until_12_1_1, key_ < 12000002000000, (key_ < 0 ? 0 : key_ < 12000002000000)) \

GPUENUM_EDITIONS_NppiChannels(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_NppiChannels ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_npp >= 0 && GPUENUM_VERSION_OF_npp < 11000007000000) ? GPUENUM_AT_(gpuenum_table_NppiChannels) : \
    GPUENUM_EDITIONS_NppiChannels(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_npp) GPUENUM_AT_(gpuenum_table_NppiChannels))

/* type NppiColorSpace */
#define GPUENUM_TYPE_NppiColorSpace ~, GPUENUM_AT_(gpuenum_table_NppiColorSpace)

/* type NppiContourDirection */
#define GPUENUM_TYPE_NppiContourDirection ~, GPUENUM_AT_(gpuenum_table_NppiContourDirection)

/* type NppiDifferentialKernel */
#define GPUENUM_TYPE_NppiDifferentialKernel ~, GPUENUM_AT_(gpuenum_table_NppiDifferentialKernel)

/* type NppiHuffmanTableType */
#define GPUENUM_TYPE_NppiHuffmanTableType ~, GPUENUM_AT_(gpuenum_table_NppiHuffmanTableType)

/* type NppiInterpolationMode */
#define GPUENUM_TYPE_NppiInterpolationMode ~, GPUENUM_AT_(gpuenum_table_NppiInterpolationMode)

/* type NppiMaskSize */
#define GPUENUM_TYPE_NppiMaskSize ~, GPUENUM_AT_(gpuenum_table_NppiMaskSize)

/* type NppiNorm */
#define GPUENUM_TYPE_NppiNorm ~, GPUENUM_AT_(gpuenum_table_NppiNorm)

/* type NppiWatershedSegmentBoundaryType */
#define GPUENUM_TYPE_NppiWatershedSegmentBoundaryType ~, GPUENUM_AT_(gpuenum_table_NppiWatershedSegmentBoundaryType)

/* type NppsZCType */
#define GPUENUM_TYPE_NppsZCType ~, GPUENUM_AT_(gpuenum_table_NppsZCType)

/* all types */
#endif
