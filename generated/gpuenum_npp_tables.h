/* The types of npp. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_gpuenum_npp
#define GPUENUM_TABLES_gpuenum_npp

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

/* A user's tables may define these macros too, so only the runtime gets them. */
#if (defined(GPUENUM_LISTS_) || defined(GPUENUM_VENDORED_)) && !defined(GPUENUM_TABLES_npp)
#define GPUENUM_SDK_npp "13.2.0"

#define GPUENUM_TYPES_npp(X) \
    X(NppCmpOp) /* type NppCmpOp */ \
    X(NppDataType) /* type NppDataType */ \
    X(NppHintAlgorithm) /* type NppHintAlgorithm */ \
    X(NppRoundMode) /* type NppRoundMode */ \
    X(NppStatus) /* type NppStatus */ \
    X(NppiAlphaOp) /* type NppiAlphaOp */ \
    X(NppiAxis) /* type NppiAxis */ \
    X(NppiBayerGridPosition) /* type NppiBayerGridPosition */ \
    X(NppiBorderType) /* type NppiBorderType */ \
    X(NppiChannels) /* type NppiChannels */ \
    X(NppiColorSpace) /* type NppiColorSpace */ \
    X(NppiContourDirection) /* type NppiContourDirection */ \
    X(NppiDifferentialKernel) /* type NppiDifferentialKernel */ \
    X(NppiHuffmanTableType) /* type NppiHuffmanTableType */ \
    X(NppiInterpolationMode) /* type NppiInterpolationMode */ \
    X(NppiMaskSize) /* type NppiMaskSize */ \
    X(NppiNorm) /* type NppiNorm */ \
    X(NppiWatershedSegmentBoundaryType) /* type NppiWatershedSegmentBoundaryType */ \
    X(NppsZCType) /* type NppsZCType */ \

#define GPUENUM_FORMER_TYPES_npp(X) \

#endif

GPUENUM_DECLARE_(NppCmpOp) /* type NppCmpOp */
GPUENUM_DECLARE_(NppDataType) /* type NppDataType */
GPUENUM_DECLARE_(NppHintAlgorithm) /* type NppHintAlgorithm */
GPUENUM_DECLARE_(NppRoundMode) /* type NppRoundMode */
GPUENUM_DECLARE_(NppStatus) /* type NppStatus */
GPUENUM_DECLARE_(NppiAlphaOp) /* type NppiAlphaOp */
GPUENUM_DECLARE_(NppiAxis) /* type NppiAxis */
GPUENUM_DECLARE_(NppiBayerGridPosition) /* type NppiBayerGridPosition */
GPUENUM_DECLARE_(NppiBorderType) /* type NppiBorderType */
GPUENUM_DECLARE_(NppiChannels) /* type NppiChannels */
GPUENUM_DECLARE_(NppiColorSpace) /* type NppiColorSpace */
GPUENUM_DECLARE_(NppiContourDirection) /* type NppiContourDirection */
GPUENUM_DECLARE_(NppiDifferentialKernel) /* type NppiDifferentialKernel */
GPUENUM_DECLARE_(NppiHuffmanTableType) /* type NppiHuffmanTableType */
GPUENUM_DECLARE_(NppiInterpolationMode) /* type NppiInterpolationMode */
GPUENUM_DECLARE_(NppiMaskSize) /* type NppiMaskSize */
GPUENUM_DECLARE_(NppiNorm) /* type NppiNorm */
GPUENUM_DECLARE_(NppiWatershedSegmentBoundaryType) /* type NppiWatershedSegmentBoundaryType */
GPUENUM_DECLARE_(NppsZCType) /* type NppsZCType */

#define GPUENUM_TYPE_NppCmpOp GPUENUM_KNOWN_ /* type NppCmpOp */
#define GPUENUM_TYPE_NppDataType GPUENUM_KNOWN_ /* type NppDataType */
#define GPUENUM_TYPE_NppHintAlgorithm GPUENUM_KNOWN_ /* type NppHintAlgorithm */
#define GPUENUM_TYPE_NppRoundMode GPUENUM_KNOWN_ /* type NppRoundMode */
#define GPUENUM_TYPE_NppStatus GPUENUM_KNOWN_ /* type NppStatus */
#define GPUENUM_TYPE_NppiAlphaOp GPUENUM_KNOWN_ /* type NppiAlphaOp */
#define GPUENUM_TYPE_NppiAxis GPUENUM_KNOWN_ /* type NppiAxis */
#define GPUENUM_TYPE_NppiBayerGridPosition GPUENUM_KNOWN_ /* type NppiBayerGridPosition */
#define GPUENUM_TYPE_NppiBorderType GPUENUM_KNOWN_ /* type NppiBorderType */
#define GPUENUM_TYPE_NppiChannels GPUENUM_KNOWN_ /* type NppiChannels */
#define GPUENUM_TYPE_NppiColorSpace GPUENUM_KNOWN_ /* type NppiColorSpace */
#define GPUENUM_TYPE_NppiContourDirection GPUENUM_KNOWN_ /* type NppiContourDirection */
#define GPUENUM_TYPE_NppiDifferentialKernel GPUENUM_KNOWN_ /* type NppiDifferentialKernel */
#define GPUENUM_TYPE_NppiHuffmanTableType GPUENUM_KNOWN_ /* type NppiHuffmanTableType */
#define GPUENUM_TYPE_NppiInterpolationMode GPUENUM_KNOWN_ /* type NppiInterpolationMode */
#define GPUENUM_TYPE_NppiMaskSize GPUENUM_KNOWN_ /* type NppiMaskSize */
#define GPUENUM_TYPE_NppiNorm GPUENUM_KNOWN_ /* type NppiNorm */
#define GPUENUM_TYPE_NppiWatershedSegmentBoundaryType GPUENUM_KNOWN_ /* type NppiWatershedSegmentBoundaryType */
#define GPUENUM_TYPE_NppsZCType GPUENUM_KNOWN_ /* type NppsZCType */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_13_1_2_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 13.1.2 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_13_1_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 13.1.0 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_13_0_3_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 13.0.3 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_13_0_2_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 13.0.2 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_13_0_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 13.0.0 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_4_1_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.4.1 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_4_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.4.0 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_3_3_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.3.3 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_2_5_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.2.5 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_2_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.2.0 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_1_1_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.1.1 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_0_2_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.0.2 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_12_0_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.0.0 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_11_8_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 11.8.0 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppStatus_11_7_4_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 11.7.4 numbers NppStatus differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppStatus */
#define GPUENUM_YIELDING_GUARD_NppStatus ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_NppStatus, NPP_VER_MAJOR), NPP_VER_MINOR), NPP_VER_PATCH), GPUENUM_TABLES_npp)) /* type NppStatus */
#define GPUENUM_YIELDING_DIFFERS_NppiChannels_12_1_1_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.1.1 numbers NppiChannels differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppiChannels */
#define GPUENUM_YIELDING_DIFFERS_NppiChannels_12_0_2_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.0.2 numbers NppiChannels differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppiChannels */
#define GPUENUM_YIELDING_DIFFERS_NppiChannels_12_0_0_GPUENUM_TABLES_npp ~, GPUENUM_WARN_("gpuenum: npp 12.0.0 numbers NppiChannels differently from these tables, which are for npp 13.2.0. Generate tables from your own SDK.") /* type NppiChannels */
#define GPUENUM_YIELDING_GUARD_NppiChannels ~, GPUENUM_IF_SET_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_JOIN_(GPUENUM_YIELDING_DIFFERS_NppiChannels, NPP_VER_MAJOR), NPP_VER_MINOR), NPP_VER_PATCH), GPUENUM_TABLES_npp)) /* type NppiChannels */

GPUENUM_EXTERN_ const char *gpuenum_npp_name(int status); /* type NppStatus */

#endif
