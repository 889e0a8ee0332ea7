/* Ties the enums of npp to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_npp
#define GPUENUM_HPP_FOR_npp

#include "gpuenum.hpp"

#include "npp_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_NppCmpOp
#if !defined(NPP_CMP_LESS)
GPUENUM_BIND_BY_(second_tag, is_NppCmpOp, NPP_CMP_LESS, NPP_CMP_LESS,
    GPUENUM_AT_(gpuenum_table_NppCmpOp))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppDataType
#if !defined(NPP_8U)
GPUENUM_BIND_BY_(second_tag, is_NppDataType, NPP_8U, NPP_8U,
    GPUENUM_AT_(gpuenum_table_NppDataType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppHintAlgorithm
#if !defined(NPP_ALG_HINT_NONE)
GPUENUM_BIND_BY_(second_tag, is_NppHintAlgorithm, NPP_ALG_HINT_NONE, NPP_ALG_HINT_NONE,
    GPUENUM_AT_(gpuenum_table_NppHintAlgorithm))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppRoundMode
#if !defined(NPP_RND_NEAR)
GPUENUM_BIND_BY_(second_tag, is_NppRoundMode, NPP_RND_NEAR, NPP_RND_NEAR,
    GPUENUM_AT_(gpuenum_table_NppRoundMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppStatus
GPUENUM_PROBE_(in_NppStatus_NPP_NOT_SUPPORTED_MODE_ERROR)
#ifndef NPP_NOT_SUPPORTED_MODE_ERROR
GPUENUM_PROBE_FINDS_(in_NppStatus_NPP_NOT_SUPPORTED_MODE_ERROR, NPP_NOT_SUPPORTED_MODE_ERROR)
#endif
GPUENUM_PROBE_(in_NppStatus_NPP_ZERO_MASK_VALUE_ERROR)
#ifndef NPP_ZERO_MASK_VALUE_ERROR
GPUENUM_PROBE_FINDS_(in_NppStatus_NPP_ZERO_MASK_VALUE_ERROR, NPP_ZERO_MASK_VALUE_ERROR)
#endif
GPUENUM_PROBE_(in_NppStatus_NPP_STREAM_CTX_ERROR)
#ifndef NPP_STREAM_CTX_ERROR
GPUENUM_PROBE_FINDS_(in_NppStatus_NPP_STREAM_CTX_ERROR, NPP_STREAM_CTX_ERROR)
#endif
GPUENUM_PROBE_(in_NppStatus_NPP_LIBRARY_VERSION_MISMATCH_ERROR)
#ifndef NPP_LIBRARY_VERSION_MISMATCH_ERROR
GPUENUM_PROBE_FINDS_(in_NppStatus_NPP_LIBRARY_VERSION_MISMATCH_ERROR, NPP_LIBRARY_VERSION_MISMATCH_ERROR)
#endif
#if !defined(NPP_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_NppStatus, NPP_SUCCESS, NPP_SUCCESS,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_NppStatus_NPP_NOT_SUPPORTED_MODE_ERROR, INT64_MIN) && !GPUENUM_HAS_(in_NppStatus_NPP_NOT_SUPPORTED_MODE_ERROR, -14) && !GPUENUM_HAS_(in_NppStatus_NPP_NOT_SUPPORTED_MODE_ERROR, -9999)) ? nullptr :
    GPUENUM_HAS_(in_NppStatus_NPP_ZERO_MASK_VALUE_ERROR, -59) && !GPUENUM_HAS_(in_NppStatus_NPP_STREAM_CTX_ERROR, -215) ? GPUENUM_AT_(gpuenum_table_NppStatus_until_12_3_3) :
    GPUENUM_HAS_(in_NppStatus_NPP_ZERO_MASK_VALUE_ERROR, -59) && !GPUENUM_HAS_(in_NppStatus_NPP_LIBRARY_VERSION_MISMATCH_ERROR, -9998) ? GPUENUM_AT_(gpuenum_table_NppStatus_until_13_0_2) :
    GPUENUM_HAS_(in_NppStatus_NPP_ZERO_MASK_VALUE_ERROR, -59) ? GPUENUM_AT_(gpuenum_table_NppStatus_until_13_1_2) :
    GPUENUM_AT_(gpuenum_table_NppStatus))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiAlphaOp
#if !defined(NPPI_OP_ALPHA_OVER)
GPUENUM_BIND_BY_(second_tag, is_NppiAlphaOp, NPPI_OP_ALPHA_OVER, NPPI_OP_ALPHA_OVER,
    GPUENUM_AT_(gpuenum_table_NppiAlphaOp))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiAxis
#if !defined(NPP_HORIZONTAL_AXIS)
GPUENUM_BIND_BY_(second_tag, is_NppiAxis, NPP_HORIZONTAL_AXIS, NPP_HORIZONTAL_AXIS,
    GPUENUM_AT_(gpuenum_table_NppiAxis))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiBayerGridPosition
#if !defined(NPPI_BAYER_BGGR)
GPUENUM_BIND_BY_(second_tag, is_NppiBayerGridPosition, NPPI_BAYER_BGGR, NPPI_BAYER_BGGR,
    GPUENUM_AT_(gpuenum_table_NppiBayerGridPosition))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiBorderType
GPUENUM_PROBE_(in_NppiBorderType_NPP_BORDER_MIRROR_REFL)
#ifndef NPP_BORDER_MIRROR_REFL
GPUENUM_PROBE_FINDS_(in_NppiBorderType_NPP_BORDER_MIRROR_REFL, NPP_BORDER_MIRROR_REFL)
#endif
GPUENUM_PROBE_(in_NppiBorderType_NPP_BORDER_MIRROR)
#ifndef NPP_BORDER_MIRROR
GPUENUM_PROBE_FINDS_(in_NppiBorderType_NPP_BORDER_MIRROR, NPP_BORDER_MIRROR)
#endif
#if !defined(NPP_BORDER_NONE)
GPUENUM_BIND_BY_(second_tag, is_NppiBorderType, NPP_BORDER_NONE, NPP_BORDER_NONE,
    !GPUENUM_HAS_(in_NppiBorderType_NPP_BORDER_MIRROR_REFL, 5) && GPUENUM_HAS_(in_NppiBorderType_NPP_BORDER_MIRROR, 4) ? GPUENUM_AT_(gpuenum_table_NppiBorderType_until_13_1_2) :
    GPUENUM_AT_(gpuenum_table_NppiBorderType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiChannels
GPUENUM_PROBE_(in_NppiChannels_NPP_CH_P3)
#ifndef NPP_CH_P3
GPUENUM_PROBE_FINDS_(in_NppiChannels_NPP_CH_P3, NPP_CH_P3)
#endif
#if !defined(NPP_CH_1)
GPUENUM_BIND_BY_(second_tag, is_NppiChannels, NPP_CH_1, NPP_CH_1,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_NppiChannels_NPP_CH_P3, INT64_MIN) && !GPUENUM_HAS_(in_NppiChannels_NPP_CH_P3, 6) && !GPUENUM_HAS_(in_NppiChannels_NPP_CH_P3, 5)) ? nullptr :
    GPUENUM_HAS_(in_NppiChannels_NPP_CH_P3, 5) ? GPUENUM_AT_(gpuenum_table_NppiChannels_until_12_1_1) :
    GPUENUM_AT_(gpuenum_table_NppiChannels))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiColorSpace
#if !defined(NPP_TRANSCODE_ONLY)
GPUENUM_BIND_BY_(second_tag, is_NppiColorSpace, NPP_TRANSCODE_ONLY, NPP_TRANSCODE_ONLY,
    GPUENUM_AT_(gpuenum_table_NppiColorSpace))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiDifferentialKernel
#if !defined(NPP_FILTER_SOBEL)
GPUENUM_BIND_BY_(second_tag, is_NppiDifferentialKernel, NPP_FILTER_SOBEL, NPP_FILTER_SOBEL,
    GPUENUM_AT_(gpuenum_table_NppiDifferentialKernel))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiHuffmanTableType
#if !defined(nppiDCTable)
GPUENUM_BIND_BY_(second_tag, is_NppiHuffmanTableType, nppiDCTable, nppiDCTable,
    GPUENUM_AT_(gpuenum_table_NppiHuffmanTableType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiInterpolationMode
#if !defined(NPPI_INTER_UNDEFINED)
GPUENUM_BIND_BY_(second_tag, is_NppiInterpolationMode, NPPI_INTER_UNDEFINED, NPPI_INTER_UNDEFINED,
    GPUENUM_AT_(gpuenum_table_NppiInterpolationMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiMaskSize
#if !defined(NPP_MASK_SIZE_1_X_3)
GPUENUM_BIND_BY_(second_tag, is_NppiMaskSize, NPP_MASK_SIZE_1_X_3, NPP_MASK_SIZE_1_X_3,
    GPUENUM_AT_(gpuenum_table_NppiMaskSize))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiNorm
#if !defined(nppiNormInf)
GPUENUM_BIND_BY_(second_tag, is_NppiNorm, nppiNormInf, nppiNormInf,
    GPUENUM_AT_(gpuenum_table_NppiNorm))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppiWatershedSegmentBoundaryType
#if !defined(NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE)
GPUENUM_BIND_BY_(second_tag, is_NppiWatershedSegmentBoundaryType, NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE, NPP_WATERSHED_SEGMENT_BOUNDARIES_NONE,
    GPUENUM_AT_(gpuenum_table_NppiWatershedSegmentBoundaryType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_NppsZCType
#if !defined(nppZCR)
GPUENUM_BIND_BY_(second_tag, is_NppsZCType, nppZCR, nppZCR,
    GPUENUM_AT_(gpuenum_table_NppsZCType))
#endif
#endif

}
}

#endif
