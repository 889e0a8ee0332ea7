/* The enums and flags of npp. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "npp_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_NppCmpOp
#define GPUENUM_VALUES_NppCmpOp(X, T) \
    X(T, 0, NPP_CMP_LESS, VALUE, 0x1943, 0) \
    X(T, 1, NPP_CMP_LESS_EQ, VALUE, 0xad78, 0) \
    X(T, 2, NPP_CMP_EQ, VALUE, 0x8e2f, 0) \
    X(T, 3, NPP_CMP_GREATER_EQ, VALUE, 0xc8fc, 0) \
    X(T, 4, NPP_CMP_GREATER, VALUE, 0x24df, 0) \

GPUENUM_TABLE_(gpuenum_table_NppCmpOp, "NppCmpOp", "npp", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_NppCmpOp, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppDataType
#define GPUENUM_VALUES_NppDataType(X, T) \
    X(T, 0, NPP_8U, VALUE, 0xfb30, 0) \
    X(T, 1, NPP_8S, VALUE, 0xbec1, 0) \
    X(T, 2, NPP_16U, VALUE, 0x9acf, 0) \
    X(T, 3, NPP_16S, VALUE, 0x5e60, 0) \
    X(T, 4, NPP_32U, VALUE, 0xc975, 0) \
    X(T, 5, NPP_32S, VALUE, 0x8d06, 0) \
    X(T, 6, NPP_64U, VALUE, 0xd7c9, 0) \
    X(T, 7, NPP_64S, VALUE, 0x9b5a, 0) \
    X(T, 8, NPP_16F, VALUE, 0x1c7e, 0) \
    X(T, 9, NPP_32F, VALUE, 0x4b24, 0) \
    X(T, 10, NPP_64F, VALUE, 0x5978, 0) \

GPUENUM_TABLE_(gpuenum_table_NppDataType, "NppDataType", "npp", ENUM, int32_t, 0, 11,
    GPUENUM_VALUES_NppDataType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppHintAlgorithm
#define GPUENUM_VALUES_NppHintAlgorithm(X, T) \
    X(T, 0, NPP_ALG_HINT_NONE, VALUE, 0x4202, 0) \
    X(T, 1, NPP_ALG_HINT_FAST, VALUE, 0xac32, 0) \
    X(T, 2, NPP_ALG_HINT_ACCURATE, VALUE, 0xce90, 0) \

GPUENUM_TABLE_(gpuenum_table_NppHintAlgorithm, "NppHintAlgorithm", "npp", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_NppHintAlgorithm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppRoundMode
#define GPUENUM_VALUES_NppRoundMode(X, T) \
    X(T, 0, NPP_RND_NEAR, VALUE, 0x5197, 0) \
    X(T, 1, NPP_RND_FINANCIAL, VALUE, 0xea01, 0) \
    X(T, 2, NPP_RND_ZERO, VALUE, 0x773f, 0) \

#define GPUENUM_OTHERS_NppRoundMode(X, T) \
    X(T, 0, NPP_ROUND_NEAREST_TIES_TO_EVEN, ALIAS, 0xd632, 0) \
    X(T, 1, NPP_ROUND_NEAREST_TIES_AWAY_FROM_ZERO, ALIAS, 0xdbc1, 0) \
    X(T, 2, NPP_ROUND_TOWARD_ZERO, ALIAS, 0xe294, 0) \

GPUENUM_TABLE_(gpuenum_table_NppRoundMode, "NppRoundMode", "npp", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_NppRoundMode,
    GPUENUM_OTHERS_NppRoundMode, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiAlphaOp
#define GPUENUM_VALUES_NppiAlphaOp(X, T) \
    X(T, 0, NPPI_OP_ALPHA_OVER, VALUE, 0xe491, 0) \
    X(T, 1, NPPI_OP_ALPHA_IN, VALUE, 0x09ac, 0) \
    X(T, 2, NPPI_OP_ALPHA_OUT, VALUE, 0x5e60, 0) \
    X(T, 3, NPPI_OP_ALPHA_ATOP, VALUE, 0x3842, 0) \
    X(T, 4, NPPI_OP_ALPHA_XOR, VALUE, 0x9207, 0) \
    X(T, 5, NPPI_OP_ALPHA_PLUS, VALUE, 0x2728, 0) \
    X(T, 6, NPPI_OP_ALPHA_OVER_PREMUL, VALUE, 0xfecf, 0) \
    X(T, 7, NPPI_OP_ALPHA_IN_PREMUL, VALUE, 0x0845, 0) \
    X(T, 8, NPPI_OP_ALPHA_OUT_PREMUL, VALUE, 0x0362, 0) \
    X(T, 9, NPPI_OP_ALPHA_ATOP_PREMUL, VALUE, 0x6c87, 0) \
    X(T, 10, NPPI_OP_ALPHA_XOR_PREMUL, VALUE, 0x999c, 0) \
    X(T, 11, NPPI_OP_ALPHA_PLUS_PREMUL, VALUE, 0x0c07, 0) \
    X(T, 12, NPPI_OP_ALPHA_PREMUL, VALUE, 0x2456, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiAlphaOp, "NppiAlphaOp", "npp", ENUM, int32_t, 0, 13,
    GPUENUM_VALUES_NppiAlphaOp, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiAxis
#define GPUENUM_VALUES_NppiAxis(X, T) \
    X(T, 0, NPP_HORIZONTAL_AXIS, VALUE, 0xb0cd, 0) \
    X(T, 1, NPP_VERTICAL_AXIS, VALUE, 0x7430, 0) \
    X(T, 2, NPP_BOTH_AXIS, VALUE, 0x1af5, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiAxis, "NppiAxis", "npp", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_NppiAxis, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiBayerGridPosition
#define GPUENUM_VALUES_NppiBayerGridPosition(X, T) \
    X(T, 0, NPPI_BAYER_BGGR, VALUE, 0xd8be, 0) \
    X(T, 1, NPPI_BAYER_RGGB, VALUE, 0x31e3, 0) \
    X(T, 2, NPPI_BAYER_GBRG, VALUE, 0x807f, 0) \
    X(T, 3, NPPI_BAYER_GRBG, VALUE, 0x53bd, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiBayerGridPosition, "NppiBayerGridPosition", "npp", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_NppiBayerGridPosition, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiBorderType
#define GPUENUM_VALUES_NppiBorderType(X, T) \
    X(T, 0, NPP_BORDER_NONE, VALUE, 0xe144, 0) \
    X(T, 1, NPP_BORDER_CONSTANT, VALUE, 0x9ab7, 0) \
    X(T, 2, NPP_BORDER_REPLICATE, VALUE, 0x862a, 0) \
    X(T, 3, NPP_BORDER_WRAP, VALUE, 0x00d9, 0) \
    X(T, 4, NPP_BORDER_MIRROR, VALUE, 0x6fbf, 0) \
    X(T, 5, NPP_BORDER_MIRROR_REFL, VALUE, 0x0681, 0) \

#define GPUENUM_OTHERS_NppiBorderType(X, T) \
    X(T, 0, NPP_BORDER_UNDEFINED, ALIAS, 0x2950, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiBorderType, "NppiBorderType", "npp", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_NppiBorderType,
    GPUENUM_OTHERS_NppiBorderType, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_NppiBorderType_until_13_1_2(X, T) \
    X(T, 5u, NPP_BORDER_MIRROR_REFL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_NppiBorderType_until_13_1_2, gpuenum_table_NppiBorderType, gpuenum_table_NppiBorderType,
    GPUENUM_CHANGES_NppiBorderType_until_13_1_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiChannels
#define GPUENUM_VALUES_NppiChannels(X, T) \
    X(T, 0, NPP_CH_1, VALUE, 0xac26, 0) \
    X(T, 1, NPP_CH_2, VALUE, 0xe9a4, 0) \
    X(T, 2, NPP_CH_3, VALUE, 0x8f2d, 0) \
    X(T, 3, NPP_CH_4, VALUE, 0x9489, 0) \
    X(T, 4, NPP_CH_A4, VALUE, 0x469d, 0) \
    X(T, 5, NPP_CH_P2, VALUE, 0xe13c, 0) \
    X(T, 6, NPP_CH_P3, VALUE, 0x3cbd, 0) \
    X(T, 7, NPP_CH_P4, VALUE, 0xcc43, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiChannels, "NppiChannels", "npp", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_NppiChannels, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_NppiChannels_until_12_1_1(X, T) \
    X(T, 0, NPP_CH_1, VALUE, 0xac26, 0) \
    X(T, 1, NPP_CH_2, VALUE, 0xe9a4, 0) \
    X(T, 2, NPP_CH_3, VALUE, 0x8f2d, 0) \
    X(T, 3, NPP_CH_4, VALUE, 0x9489, 0) \
    X(T, 4, NPP_CH_A4, VALUE, 0x469d, 0) \
    X(T, 5, NPP_CH_P3, VALUE, 0x3cbd, 0) \
    X(T, 6, NPP_CH_P4, VALUE, 0xcc43, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiChannels_until_12_1_1, "NppiChannels", "npp", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_NppiChannels_until_12_1_1, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiColorSpace
#define GPUENUM_VALUES_NppiColorSpace(X, T) \
    X(T, 0, NPP_TRANSCODE_ONLY, VALUE, 0xdb35, 0) \
    X(T, 1, NPP_BT601JPEG, VALUE, 0x59cb, 0) \
    X(T, 2, NPP_BT709HDTV, VALUE, 0x7270, 0) \
    X(T, 3, NPP_BT2020HDTV, VALUE, 0xd5b3, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiColorSpace, "NppiColorSpace", "npp", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_NppiColorSpace, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiContourDirection
#define GPUENUM_VALUES_NppiContourDirection(X, T) \
    X(T, 0x1, NPP_CONTOUR_DIRECTION_SOUTH_EAST, VALUE, 0xbd72, 0) \
    X(T, 0x2, NPP_CONTOUR_DIRECTION_SOUTH, VALUE, 0x4083, 0) \
    X(T, 0x4, NPP_CONTOUR_DIRECTION_SOUTH_WEST, VALUE, 0x98a0, 0) \
    X(T, 0x7, NPP_CONTOUR_DIRECTION_ANY_SOUTH, VALUE, 0x947a, 0) \
    X(T, 0x8, NPP_CONTOUR_DIRECTION_WEST, VALUE, 0x1644, 0) \
    X(T, 0x10, NPP_CONTOUR_DIRECTION_EAST, VALUE, 0x90b0, 0) \
    X(T, 0x20, NPP_CONTOUR_DIRECTION_NORTH_EAST, VALUE, 0x1f3b, 0) \
    X(T, 0x31, NPP_CONTOUR_DIRECTION_ANY_EAST, VALUE, 0xe168, 0) \
    X(T, 0x40, NPP_CONTOUR_DIRECTION_NORTH, VALUE, 0xb31a, 0) \
    X(T, 0x80, NPP_CONTOUR_DIRECTION_NORTH_WEST, VALUE, 0x7346, 0) \
    X(T, 0x8c, NPP_CONTOUR_DIRECTION_ANY_WEST, VALUE, 0x15c8, 0) \
    X(T, 0xe0, NPP_CONTOUR_DIRECTION_ANY_NORTH, VALUE, 0x56ea, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiContourDirection, "NppiContourDirection", "npp", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_NppiContourDirection, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiDifferentialKernel
#define GPUENUM_VALUES_NppiDifferentialKernel(X, T) \
    X(T, 0, NPP_FILTER_SOBEL, VALUE, 0x2114, 0) \
    X(T, 1, NPP_FILTER_SCHARR, VALUE, 0xe8e8, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiDifferentialKernel, "NppiDifferentialKernel", "npp", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_NppiDifferentialKernel, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiHuffmanTableType
#define GPUENUM_VALUES_NppiHuffmanTableType(X, T) \
    X(T, 0, nppiDCTable, VALUE, 0xc9a9, 0) \
    X(T, 1, nppiACTable, VALUE, 0xde1f, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiHuffmanTableType, "NppiHuffmanTableType", "npp", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_NppiHuffmanTableType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiInterpolationMode
#define GPUENUM_VALUES_NppiInterpolationMode(X, T) \
    X(T, 0, NPPI_INTER_UNDEFINED, VALUE, 0x4903, 0) \
    X(T, 1, NPPI_INTER_NN, VALUE, 0x8eeb, 0) \
    X(T, 2, NPPI_INTER_LINEAR, VALUE, 0x8344, 0) \
    X(T, 4, NPPI_INTER_CUBIC, VALUE, 0x0382, 0) \
    X(T, 5, NPPI_INTER_CUBIC2P_BSPLINE, VALUE, 0x6fee, 0) \
    X(T, 6, NPPI_INTER_CUBIC2P_CATMULLROM, VALUE, 0xe4ce, 0) \
    X(T, 7, NPPI_INTER_CUBIC2P_B05C03, VALUE, 0x6680, 0) \
    X(T, 8, NPPI_INTER_SUPER, VALUE, 0x8b22, 0) \
    X(T, 16, NPPI_INTER_LANCZOS, VALUE, 0x8c54, 0) \
    X(T, 17, NPPI_INTER_LANCZOS3_ADVANCED, VALUE, 0xeaeb, 0) \
    X(T, 134217728, NPPI_SMOOTH_EDGE, VALUE, 0xc7f2, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiInterpolationMode, "NppiInterpolationMode", "npp", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_NppiInterpolationMode, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiMaskSize
#define GPUENUM_VALUES_NppiMaskSize(X, T) \
    X(T, 0, NPP_MASK_SIZE_1_X_3, VALUE, 0x3c88, 0) \
    X(T, 1, NPP_MASK_SIZE_1_X_5, VALUE, 0xd986, 0) \
    X(T, 100, NPP_MASK_SIZE_3_X_1, VALUE, 0xc47f, 0) \
    X(T, 101, NPP_MASK_SIZE_5_X_1, VALUE, 0x5181, 0) \
    X(T, 200, NPP_MASK_SIZE_3_X_3, VALUE, 0xaf86, 0) \
    X(T, 201, NPP_MASK_SIZE_5_X_5, VALUE, 0xbf83, 0) \
    X(T, 400, NPP_MASK_SIZE_7_X_7, VALUE, 0x0386, 0) \
    X(T, 500, NPP_MASK_SIZE_9_X_9, VALUE, 0x7772, 0) \
    X(T, 600, NPP_MASK_SIZE_11_X_11, VALUE, 0x7e0c, 0) \
    X(T, 700, NPP_MASK_SIZE_13_X_13, VALUE, 0x419b, 0) \
    X(T, 800, NPP_MASK_SIZE_15_X_15, VALUE, 0xd124, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiMaskSize, "NppiMaskSize", "npp", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_NppiMaskSize, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiNorm
#define GPUENUM_VALUES_NppiNorm(X, T) \
    X(T, 0, nppiNormInf, VALUE, 0xa47e, 0) \
    X(T, 1, nppiNormL1, VALUE, 0xb89d, 0) \
    X(T, 2, nppiNormL2, VALUE, 0x4407, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiNorm, "NppiNorm", "npp", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_NppiNorm, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiWatershedSegmentBoundaryType
#define GPUENUM_VALUES_NppiWatershedSegmentBoundaryType(X, T) \
    X(T, 0, NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE, VALUE, 0xceed, 0) \
    X(T, 1, NPP_WATERSHED_SEGMENT_BOUNDARIES_BLACK, VALUE, 0x97ad, 0) \
    X(T, 2, NPP_WATERSHED_SEGMENT_BOUNDARIES_WHITE, VALUE, 0xfbef, 0) \
    X(T, 3, NPP_WATERSHED_SEGMENT_BOUNDARIES_CONTRAST, VALUE, 0x4de8, 0) \
    X(T, 4, NPP_WATERSHED_SEGMENT_BOUNDARIES_ONLY, VALUE, 0xf5ad, 0) \

GPUENUM_TABLE_(gpuenum_table_NppiWatershedSegmentBoundaryType, "NppiWatershedSegmentBoundaryType", "npp", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_NppiWatershedSegmentBoundaryType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppsZCType
#define GPUENUM_VALUES_NppsZCType(X, T) \
    X(T, 0, nppZCR, VALUE, 0x1ddf, 0) \
    X(T, 1, nppZCXor, VALUE, 0x2fc1, 0) \
    X(T, 2, nppZCC, VALUE, 0x9f8e, 0) \

GPUENUM_TABLE_(gpuenum_table_NppsZCType, "NppsZCType", "npp", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_NppsZCType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
