/* Ties the enums of nvjpeg to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_nvjpeg
#define GPUENUM_HPP_FOR_nvjpeg

#include "gpuenum.hpp"

#include "nvjpeg_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegBackend_t
GPUENUM_PROBE_(in_nvjpegBackend_t_NVJPEG_BACKEND_LOSSLESS_JPEG)
#ifndef NVJPEG_BACKEND_LOSSLESS_JPEG
GPUENUM_PROBE_FINDS_(in_nvjpegBackend_t_NVJPEG_BACKEND_LOSSLESS_JPEG, NVJPEG_BACKEND_LOSSLESS_JPEG)
#endif
GPUENUM_PROBE_(in_nvjpegBackend_t_NVJPEG_BACKEND_HARDWARE_DEVICE)
#ifndef NVJPEG_BACKEND_HARDWARE_DEVICE
GPUENUM_PROBE_FINDS_(in_nvjpegBackend_t_NVJPEG_BACKEND_HARDWARE_DEVICE, NVJPEG_BACKEND_HARDWARE_DEVICE)
#endif
#if !defined(NVJPEG_BACKEND_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_nvjpegBackend_t, NVJPEG_BACKEND_DEFAULT, NVJPEG_BACKEND_DEFAULT,
    !GPUENUM_HAS_(in_nvjpegBackend_t_NVJPEG_BACKEND_LOSSLESS_JPEG, 6) && GPUENUM_HAS_(in_nvjpegBackend_t_NVJPEG_BACKEND_HARDWARE_DEVICE, 5) ? GPUENUM_AT_(gpuenum_table_nvjpegBackend_t_until_12_1_0) :
    GPUENUM_AT_(gpuenum_table_nvjpegBackend_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegChromaSubsampling_t
#if !defined(NVJPEG_CSS_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvjpegChromaSubsampling_t, NVJPEG_CSS_UNKNOWN, NVJPEG_CSS_UNKNOWN,
    GPUENUM_AT_(gpuenum_table_nvjpegChromaSubsampling_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegEncBackend_t
#if !defined(NVJPEG_ENC_BACKEND_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_nvjpegEncBackend_t, NVJPEG_ENC_BACKEND_DEFAULT, NVJPEG_ENC_BACKEND_DEFAULT,
    GPUENUM_AT_(gpuenum_table_nvjpegEncBackend_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegExifOrientation_t
#if !defined(NVJPEG_ORIENTATION_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvjpegExifOrientation_t, NVJPEG_ORIENTATION_UNKNOWN, NVJPEG_ORIENTATION_UNKNOWN,
    GPUENUM_AT_(gpuenum_table_nvjpegExifOrientation_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegInputFormat_t
GPUENUM_PROBE_(in_nvjpegInputFormat_t_NVJPEG_INPUT_YUV)
#ifndef NVJPEG_INPUT_YUV
GPUENUM_PROBE_FINDS_(in_nvjpegInputFormat_t_NVJPEG_INPUT_YUV, NVJPEG_INPUT_YUV)
#endif
GPUENUM_PROBE_(in_nvjpegInputFormat_t_NVJPEG_INPUT_BGRI)
#ifndef NVJPEG_INPUT_BGRI
GPUENUM_PROBE_FINDS_(in_nvjpegInputFormat_t_NVJPEG_INPUT_BGRI, NVJPEG_INPUT_BGRI)
#endif
#if !defined(NVJPEG_INPUT_RGB)
GPUENUM_BIND_BY_(second_tag, is_nvjpegInputFormat_t, NVJPEG_INPUT_RGB, NVJPEG_INPUT_RGB,
    !GPUENUM_HAS_(in_nvjpegInputFormat_t_NVJPEG_INPUT_YUV, 1) && GPUENUM_HAS_(in_nvjpegInputFormat_t_NVJPEG_INPUT_BGRI, 6) ? GPUENUM_AT_(gpuenum_table_nvjpegInputFormat_t_until_12_3_5) :
    GPUENUM_AT_(gpuenum_table_nvjpegInputFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegJpegEncoding_t
GPUENUM_PROBE_(in_nvjpegJpegEncoding_t_NVJPEG_ENCODING_LOSSLESS_HUFFMAN)
#ifndef NVJPEG_ENCODING_LOSSLESS_HUFFMAN
GPUENUM_PROBE_FINDS_(in_nvjpegJpegEncoding_t_NVJPEG_ENCODING_LOSSLESS_HUFFMAN, NVJPEG_ENCODING_LOSSLESS_HUFFMAN)
#endif
GPUENUM_PROBE_(in_nvjpegJpegEncoding_t_NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN)
#ifndef NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN
GPUENUM_PROBE_FINDS_(in_nvjpegJpegEncoding_t_NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN, NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN)
#endif
#if !defined(NVJPEG_ENCODING_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvjpegJpegEncoding_t, NVJPEG_ENCODING_UNKNOWN, NVJPEG_ENCODING_UNKNOWN,
    !GPUENUM_HAS_(in_nvjpegJpegEncoding_t_NVJPEG_ENCODING_LOSSLESS_HUFFMAN, 195) && GPUENUM_HAS_(in_nvjpegJpegEncoding_t_NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN, 194) ? GPUENUM_AT_(gpuenum_table_nvjpegJpegEncoding_t_until_12_1_0) :
    GPUENUM_AT_(gpuenum_table_nvjpegJpegEncoding_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegOutputFormat_t
GPUENUM_PROBE_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI_U16)
#ifndef NVJPEG_OUTPUT_UNCHANGEDI_U16
GPUENUM_PROBE_FINDS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI_U16, NVJPEG_OUTPUT_UNCHANGEDI_U16)
#endif
GPUENUM_PROBE_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_BGRI)
#ifndef NVJPEG_OUTPUT_BGRI
GPUENUM_PROBE_FINDS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_BGRI, NVJPEG_OUTPUT_BGRI)
#endif
GPUENUM_PROBE_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_NV12)
#ifndef NVJPEG_OUTPUT_NV12
GPUENUM_PROBE_FINDS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_NV12, NVJPEG_OUTPUT_NV12)
#endif
GPUENUM_PROBE_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI)
#ifndef NVJPEG_OUTPUT_UNCHANGEDI
GPUENUM_PROBE_FINDS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI, NVJPEG_OUTPUT_UNCHANGEDI)
#endif
GPUENUM_PROBE_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_YUY2)
#ifndef NVJPEG_OUTPUT_YUY2
GPUENUM_PROBE_FINDS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_YUY2, NVJPEG_OUTPUT_YUY2)
#endif
#if !defined(NVJPEG_OUTPUT_UNCHANGED)
GPUENUM_BIND_BY_(second_tag, is_nvjpegOutputFormat_t, NVJPEG_OUTPUT_UNCHANGED, NVJPEG_OUTPUT_UNCHANGED,
    !GPUENUM_HAS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI_U16, 7) && GPUENUM_HAS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_BGRI, 6) ? GPUENUM_AT_(gpuenum_table_nvjpegOutputFormat_t_until_12_1_0) :
    !GPUENUM_HAS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_NV12, 8) && GPUENUM_HAS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI_U16, 7) ? GPUENUM_AT_(gpuenum_table_nvjpegOutputFormat_t_until_12_3_5) :
    !GPUENUM_HAS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_UNCHANGEDI, 10) && GPUENUM_HAS_(in_nvjpegOutputFormat_t_NVJPEG_OUTPUT_YUY2, 9) ? GPUENUM_AT_(gpuenum_table_nvjpegOutputFormat_t_until_13_0_4) :
    GPUENUM_AT_(gpuenum_table_nvjpegOutputFormat_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegScaleFactor_t
#if !defined(NVJPEG_SCALE_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvjpegScaleFactor_t, NVJPEG_SCALE_NONE, NVJPEG_SCALE_NONE,
    GPUENUM_AT_(gpuenum_table_nvjpegScaleFactor_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegStatus_t
#if !defined(NVJPEG_STATUS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_nvjpegStatus_t, NVJPEG_STATUS_SUCCESS, NVJPEG_STATUS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_nvjpegStatus_t))
#endif
#endif

}
}

#endif
