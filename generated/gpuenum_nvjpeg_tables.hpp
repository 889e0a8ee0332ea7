/* Ties the enums of nvjpeg to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_BINDINGS_gpuenum_nvjpeg
#define GPUENUM_BINDINGS_gpuenum_nvjpeg

#include "gpuenum.hpp"

#include "gpuenum_nvjpeg_tables.h"

namespace gpuenum {
namespace detail {
#ifndef NVJPEG_BACKEND_DEFAULT /* type nvjpegBackend_t */
GPUENUM_OFFER_BY_(nvjpegBackend_t, NVJPEG_BACKEND_DEFAULT) /* type nvjpegBackend_t */
#endif /* type nvjpegBackend_t */
#ifndef NVJPEG_CSS_UNKNOWN /* type nvjpegChromaSubsampling_t */
GPUENUM_OFFER_BY_(nvjpegChromaSubsampling_t, NVJPEG_CSS_UNKNOWN) /* type nvjpegChromaSubsampling_t */
#endif /* type nvjpegChromaSubsampling_t */
#ifndef NVJPEG_ENC_BACKEND_DEFAULT /* type nvjpegEncBackend_t */
GPUENUM_OFFER_BY_(nvjpegEncBackend_t, NVJPEG_ENC_BACKEND_DEFAULT) /* type nvjpegEncBackend_t */
#endif /* type nvjpegEncBackend_t */
#ifndef NVJPEG_ORIENTATION_UNKNOWN /* type nvjpegExifOrientation_t */
GPUENUM_OFFER_BY_(nvjpegExifOrientation_t, NVJPEG_ORIENTATION_UNKNOWN) /* type nvjpegExifOrientation_t */
#endif /* type nvjpegExifOrientation_t */
#ifndef NVJPEG_INPUT_RGB /* type nvjpegInputFormat_t */
GPUENUM_OFFER_BY_(nvjpegInputFormat_t, NVJPEG_INPUT_RGB) /* type nvjpegInputFormat_t */
#endif /* type nvjpegInputFormat_t */
#ifndef NVJPEG_ENCODING_UNKNOWN /* type nvjpegJpegEncoding_t */
GPUENUM_OFFER_BY_(nvjpegJpegEncoding_t, NVJPEG_ENCODING_UNKNOWN) /* type nvjpegJpegEncoding_t */
#endif /* type nvjpegJpegEncoding_t */
#ifndef NVJPEG_OUTPUT_UNCHANGED /* type nvjpegOutputFormat_t */
GPUENUM_OFFER_BY_(nvjpegOutputFormat_t, NVJPEG_OUTPUT_UNCHANGED) /* type nvjpegOutputFormat_t */
#endif /* type nvjpegOutputFormat_t */
#ifndef NVJPEG_SCALE_NONE /* type nvjpegScaleFactor_t */
GPUENUM_OFFER_BY_(nvjpegScaleFactor_t, NVJPEG_SCALE_NONE) /* type nvjpegScaleFactor_t */
#endif /* type nvjpegScaleFactor_t */
#ifndef NVJPEG_STATUS_SUCCESS /* type nvjpegStatus_t */
GPUENUM_OFFER_BY_(nvjpegStatus_t, NVJPEG_STATUS_SUCCESS) /* type nvjpegStatus_t */
#endif /* type nvjpegStatus_t */
}
}

#endif
