/* The enums and flags of nvjpeg. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvjpeg_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegBackend_t
#define GPUENUM_VALUES_nvjpegBackend_t(X, T) \
    X(T, 0, NVJPEG_BACKEND_DEFAULT, VALUE, 0x35ed, 0) \
    X(T, 1, NVJPEG_BACKEND_HYBRID, VALUE, 0xb3fa, 0) \
    X(T, 2, NVJPEG_BACKEND_GPU_HYBRID, VALUE, 0x76c0, 0) \
    X(T, 3, NVJPEG_BACKEND_HARDWARE, VALUE, 0xd493, 0) \
    X(T, 4, NVJPEG_BACKEND_GPU_HYBRID_DEVICE, VALUE, 0x97e4, 0) \
    X(T, 5, NVJPEG_BACKEND_HARDWARE_DEVICE, VALUE, 0x4cea, 0) \
    X(T, 6, NVJPEG_BACKEND_LOSSLESS_JPEG, VALUE, 0x97c6, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegBackend_t, "nvjpegBackend_t", "nvjpeg", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_nvjpegBackend_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvjpegBackend_t_until_12_1_0(X, T) \
    X(T, 6u, NVJPEG_BACKEND_LOSSLESS_JPEG, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvjpegBackend_t_until_12_1_0, gpuenum_table_nvjpegBackend_t, gpuenum_table_nvjpegBackend_t,
    GPUENUM_CHANGES_nvjpegBackend_t_until_12_1_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegChromaSubsampling_t
#define GPUENUM_VALUES_nvjpegChromaSubsampling_t(X, T) \
    X(T, -1, NVJPEG_CSS_UNKNOWN, VALUE, 0xb462, 0) \
    X(T, 0, NVJPEG_CSS_444, VALUE, 0xc28e, 0) \
    X(T, 1, NVJPEG_CSS_422, VALUE, 0x3adb, 0) \
    X(T, 2, NVJPEG_CSS_420, VALUE, 0x83da, 0) \
    X(T, 3, NVJPEG_CSS_440, VALUE, 0x8891, 0) \
    X(T, 4, NVJPEG_CSS_411, VALUE, 0xe98c, 0) \
    X(T, 5, NVJPEG_CSS_410, VALUE, 0x8e0b, 0) \
    X(T, 6, NVJPEG_CSS_GRAY, VALUE, 0xe7e8, 0) \
    X(T, 7, NVJPEG_CSS_410V, VALUE, 0xd313, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegChromaSubsampling_t, "nvjpegChromaSubsampling_t", "nvjpeg", ENUM, int32_t, -1, 9,
    GPUENUM_VALUES_nvjpegChromaSubsampling_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegEncBackend_t
#define GPUENUM_VALUES_nvjpegEncBackend_t(X, T) \
    X(T, 0, NVJPEG_ENC_BACKEND_DEFAULT, VALUE, 0x3029, 0) \
    X(T, 1, NVJPEG_ENC_BACKEND_GPU, VALUE, 0x3ac1, 0) \
    X(T, 2, NVJPEG_ENC_BACKEND_HARDWARE, VALUE, 0x97d6, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegEncBackend_t, "nvjpegEncBackend_t", "nvjpeg", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvjpegEncBackend_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegExifOrientation_t
#define GPUENUM_VALUES_nvjpegExifOrientation_t(X, T) \
    X(T, 0, NVJPEG_ORIENTATION_UNKNOWN, VALUE, 0xba63, 0) \
    X(T, 1, NVJPEG_ORIENTATION_NORMAL, VALUE, 0x1808, 0) \
    X(T, 2, NVJPEG_ORIENTATION_FLIP_HORIZONTAL, VALUE, 0xab90, 0) \
    X(T, 3, NVJPEG_ORIENTATION_ROTATE_180, VALUE, 0xa707, 0) \
    X(T, 4, NVJPEG_ORIENTATION_FLIP_VERTICAL, VALUE, 0x4ead, 0) \
    X(T, 5, NVJPEG_ORIENTATION_TRANSPOSE, VALUE, 0x138b, 0) \
    X(T, 6, NVJPEG_ORIENTATION_ROTATE_90, VALUE, 0xbc8d, 0) \
    X(T, 7, NVJPEG_ORIENTATION_TRANSVERSE, VALUE, 0x9717, 0) \
    X(T, 8, NVJPEG_ORIENTATION_ROTATE_270, VALUE, 0x332f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegExifOrientation_t, "nvjpegExifOrientation_t", "nvjpeg", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_nvjpegExifOrientation_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegFlags
#define GPUENUM_VALUES_nvjpegFlags(X, T) \
    X(T, 0x0, NVJPEG_FLAGS_DEFAULT, VALUE, 0x7ab2, 0) \
    X(T, 0x1, NVJPEG_FLAGS_HW_DECODE_NO_PIPELINE, VALUE, 0x444a, 0) \
    X(T, 0x2, NVJPEG_FLAGS_ENABLE_MEMORY_POOLS, VALUE, 0xad50, 0) \
    X(T, 0x4, NVJPEG_FLAGS_BITSTREAM_STRICT, VALUE, 0xbfc7, 0) \
    X(T, 0x8, NVJPEG_FLAGS_REDUCED_MEMORY_DECODE, VALUE, 0x977c, 0) \
    X(T, 0x10, NVJPEG_FLAGS_REDUCED_MEMORY_DECODE_ZERO_COPY, VALUE, 0x9a0d, 0) \
    X(T, 0x20, NVJPEG_FLAGS_UPSAMPLING_WITH_INTERPOLATION, VALUE, 0xc541, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegFlags, "nvjpegFlags", "nvjpeg", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvjpegFlags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvjpegFlags_until_12_0_1(X, T) \
    X(T, 32u, NVJPEG_FLAGS_UPSAMPLING_WITH_INTERPOLATION, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvjpegFlags_until_12_0_1, gpuenum_table_nvjpegFlags, gpuenum_table_nvjpegFlags,
    GPUENUM_CHANGES_nvjpegFlags_until_12_0_1);

#define GPUENUM_CHANGES_nvjpegFlags_until_11_9_0(X, T) \
    X(T, 8u, NVJPEG_FLAGS_REDUCED_MEMORY_DECODE, LATER_VALUE) \
    X(T, 16u, NVJPEG_FLAGS_REDUCED_MEMORY_DECODE_ZERO_COPY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvjpegFlags_until_11_9_0, gpuenum_table_nvjpegFlags, gpuenum_table_nvjpegFlags_until_12_0_1,
    GPUENUM_CHANGES_nvjpegFlags_until_11_9_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegInputFormat_t
#define GPUENUM_VALUES_nvjpegInputFormat_t(X, T) \
    X(T, 1, NVJPEG_INPUT_YUV, VALUE, 0xd933, 0) \
    X(T, 3, NVJPEG_INPUT_RGB, VALUE, 0x51f2, 0) \
    X(T, 4, NVJPEG_INPUT_BGR, VALUE, 0x3c1b, 0) \
    X(T, 5, NVJPEG_INPUT_RGBI, VALUE, 0x79f1, 0) \
    X(T, 6, NVJPEG_INPUT_BGRI, VALUE, 0x37cb, 0) \
    X(T, 8, NVJPEG_INPUT_NV12, VALUE, 0x7ae7, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegInputFormat_t, "nvjpegInputFormat_t", "nvjpeg", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_nvjpegInputFormat_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvjpegInputFormat_t_until_12_3_5(X, T) \
    X(T, 1u, NVJPEG_INPUT_YUV, LATER_VALUE) \
    X(T, 8u, NVJPEG_INPUT_NV12, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvjpegInputFormat_t_until_12_3_5, gpuenum_table_nvjpegInputFormat_t, gpuenum_table_nvjpegInputFormat_t,
    GPUENUM_CHANGES_nvjpegInputFormat_t_until_12_3_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegJpegEncoding_t
#define GPUENUM_VALUES_nvjpegJpegEncoding_t(X, T) \
    X(T, 0, NVJPEG_ENCODING_UNKNOWN, VALUE, 0xcaa1, 0) \
    X(T, 192, NVJPEG_ENCODING_BASELINE_DCT, VALUE, 0x03bd, 0) \
    X(T, 193, NVJPEG_ENCODING_EXTENDED_SEQUENTIAL_DCT_HUFFMAN, VALUE, 0xaa7a, 0) \
    X(T, 194, NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN, VALUE, 0x3464, 0) \
    X(T, 195, NVJPEG_ENCODING_LOSSLESS_HUFFMAN, VALUE, 0x7435, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegJpegEncoding_t, "nvjpegJpegEncoding_t", "nvjpeg", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_nvjpegJpegEncoding_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvjpegJpegEncoding_t_until_12_1_0(X, T) \
    X(T, 195u, NVJPEG_ENCODING_LOSSLESS_HUFFMAN, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvjpegJpegEncoding_t_until_12_1_0, gpuenum_table_nvjpegJpegEncoding_t, gpuenum_table_nvjpegJpegEncoding_t,
    GPUENUM_CHANGES_nvjpegJpegEncoding_t_until_12_1_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegOutputFormat_t
#define GPUENUM_VALUES_nvjpegOutputFormat_t(X, T) \
    X(T, 0, NVJPEG_OUTPUT_UNCHANGED, VALUE, 0xdf29, 0) \
    X(T, 1, NVJPEG_OUTPUT_YUV, VALUE, 0x777f, 0) \
    X(T, 2, NVJPEG_OUTPUT_Y, VALUE, 0xa39d, 0) \
    X(T, 3, NVJPEG_OUTPUT_RGB, VALUE, 0x2444, 0) \
    X(T, 4, NVJPEG_OUTPUT_BGR, VALUE, 0xbcf3, 0) \
    X(T, 5, NVJPEG_OUTPUT_RGBI, VALUE, 0x81b8, 0) \
    X(T, 6, NVJPEG_OUTPUT_BGRI, VALUE, 0x3db0, 0) \
    X(T, 7, NVJPEG_OUTPUT_UNCHANGEDI_U16, VALUE, 0x033e, 0) \
    X(T, 8, NVJPEG_OUTPUT_NV12, VALUE, 0x1fc9, 0) \
    X(T, 9, NVJPEG_OUTPUT_YUY2, VALUE, 0x8867, 0) \
    X(T, 10, NVJPEG_OUTPUT_UNCHANGEDI, VALUE, 0x8a9a, 0) \

#define GPUENUM_OTHERS_nvjpegOutputFormat_t(X, T) \
    X(T, 10, NVJPEG_OUTPUT_FORMAT_MAX, MARKER, 0x2432, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegOutputFormat_t, "nvjpegOutputFormat_t", "nvjpeg", ENUM, int32_t, 0, 11,
    GPUENUM_VALUES_nvjpegOutputFormat_t,
    GPUENUM_OTHERS_nvjpegOutputFormat_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvjpegOutputFormat_t_until_13_0_4(X, T) \
    X(T, 10u, NVJPEG_OUTPUT_UNCHANGEDI, LATER_VALUE) \
    X(T, 9u, NVJPEG_OUTPUT_FORMAT_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvjpegOutputFormat_t_until_13_0_4, gpuenum_table_nvjpegOutputFormat_t, gpuenum_table_nvjpegOutputFormat_t,
    GPUENUM_CHANGES_nvjpegOutputFormat_t_until_13_0_4);

#define GPUENUM_CHANGES_nvjpegOutputFormat_t_until_12_3_5(X, T) \
    X(T, 8u, NVJPEG_OUTPUT_NV12, LATER_VALUE) \
    X(T, 9u, NVJPEG_OUTPUT_YUY2, LATER_VALUE) \
    X(T, 7u, NVJPEG_OUTPUT_FORMAT_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvjpegOutputFormat_t_until_12_3_5, gpuenum_table_nvjpegOutputFormat_t, gpuenum_table_nvjpegOutputFormat_t_until_13_0_4,
    GPUENUM_CHANGES_nvjpegOutputFormat_t_until_12_3_5);

#define GPUENUM_CHANGES_nvjpegOutputFormat_t_until_12_1_0(X, T) \
    X(T, 7u, NVJPEG_OUTPUT_UNCHANGEDI_U16, LATER_VALUE) \
    X(T, 6u, NVJPEG_OUTPUT_FORMAT_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvjpegOutputFormat_t_until_12_1_0, gpuenum_table_nvjpegOutputFormat_t, gpuenum_table_nvjpegOutputFormat_t_until_12_3_5,
    GPUENUM_CHANGES_nvjpegOutputFormat_t_until_12_1_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvjpegScaleFactor_t
#define GPUENUM_VALUES_nvjpegScaleFactor_t(X, T) \
    X(T, 0, NVJPEG_SCALE_NONE, VALUE, 0x5acc, 0) \
    X(T, 1, NVJPEG_SCALE_1_BY_2, VALUE, 0x2949, 0) \
    X(T, 2, NVJPEG_SCALE_1_BY_4, VALUE, 0x1450, 0) \
    X(T, 3, NVJPEG_SCALE_1_BY_8, VALUE, 0x4e4e, 0) \

GPUENUM_TABLE_(gpuenum_table_nvjpegScaleFactor_t, "nvjpegScaleFactor_t", "nvjpeg", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvjpegScaleFactor_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
