/* The status codes of npp. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "npp_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_NppStatus
#define GPUENUM_VALUES_NppStatus(X, T) \
    X(T, -9998, NPP_LIBRARY_VERSION_MISMATCH_ERROR, VALUE, 0x02ed, 0) \
    X(T, -1032, NPP_INVALID_HOST_POINTER_ERROR, VALUE, 0x82c4, 0) \
    X(T, -1031, NPP_INVALID_DEVICE_POINTER_ERROR, VALUE, 0x73af, 0) \
    X(T, -1030, NPP_LUT_PALETTE_BITSIZE_ERROR, VALUE, 0x03af, 0) \
    X(T, -1028, NPP_ZC_MODE_NOT_SUPPORTED_ERROR, VALUE, 0x382c, 0) \
    X(T, -1027, NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY, VALUE, 0x42f1, 0) \
    X(T, -1024, NPP_TEXTURE_BIND_ERROR, VALUE, 0x837c, 0) \
    X(T, -1020, NPP_WRONG_INTERSECTION_ROI_ERROR, VALUE, 0x3bdc, 0) \
    X(T, -1006, NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR, VALUE, 0x689d, 0) \
    X(T, -1005, NPP_MEMFREE_ERROR, VALUE, 0xd86a, 0) \
    X(T, -1004, NPP_MEMSET_ERROR, VALUE, 0xdee6, 0) \
    X(T, -1003, NPP_MEMCPY_ERROR, VALUE, 0x7a93, 0) \
    X(T, -1002, NPP_ALIGNMENT_ERROR, VALUE, 0xa2a8, 0) \
    X(T, -1000, NPP_CUDA_KERNEL_EXECUTION_ERROR, VALUE, 0xdaf1, 0) \
    X(T, -215, NPP_STREAM_CTX_ERROR, VALUE, 0x722b, 0) \
    X(T, -213, NPP_ROUND_MODE_NOT_SUPPORTED_ERROR, VALUE, 0x4b86, 0) \
    X(T, -210, NPP_QUALITY_INDEX_ERROR, VALUE, 0xc5a2, 0) \
    X(T, -201, NPP_RESIZE_NO_OPERATION_ERROR, VALUE, 0x7d7a, 0) \
    X(T, -109, NPP_OVERFLOW_ERROR, VALUE, 0xe781, 0) \
    X(T, -108, NPP_NOT_EVEN_STEP_ERROR, VALUE, 0x956c, 0) \
    X(T, -107, NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR, VALUE, 0x807c, 0) \
    X(T, -106, NPP_LUT_NUMBER_OF_LEVELS_ERROR, VALUE, 0x76ab, 0) \
    X(T, -62, NPP_ZERO_MASK_VALUE_ERROR, VALUE, 0x407e, 0) \
    X(T, -61, NPP_CORRUPTED_DATA_ERROR, VALUE, 0x8222, 0) \
    X(T, -60, NPP_CHANNEL_ORDER_ERROR, VALUE, 0x25be, 0) \
    X(T, -59, NPP_DATA_TYPE_ERROR, VALUE, 0xae24, 0) \
    X(T, -58, NPP_QUADRANGLE_ERROR, VALUE, 0x0504, 0) \
    X(T, -57, NPP_RECTANGLE_ERROR, VALUE, 0x6a0f, 0) \
    X(T, -56, NPP_COEFFICIENT_ERROR, VALUE, 0x9a62, 0) \
    X(T, -53, NPP_NUMBER_OF_CHANNELS_ERROR, VALUE, 0x7a2d, 0) \
    X(T, -52, NPP_COI_ERROR, VALUE, 0x0377, 0) \
    X(T, -51, NPP_DIVISOR_ERROR, VALUE, 0xc801, 0) \
    X(T, -47, NPP_CHANNEL_ERROR, VALUE, 0x45ac, 0) \
    X(T, -37, NPP_STRIDE_ERROR, VALUE, 0x2ea4, 0) \
    X(T, -34, NPP_ANCHOR_ERROR, VALUE, 0x9ec0, 0) \
    X(T, -33, NPP_MASK_SIZE_ERROR, VALUE, 0xf1c7, 0) \
    X(T, -24, NPP_RESIZE_FACTOR_ERROR, VALUE, 0x9e02, 0) \
    X(T, -23, NPP_INTERPOLATION_ERROR, VALUE, 0x4bac, 0) \
    X(T, -22, NPP_MIRROR_FLIP_ERROR, VALUE, 0x32c5, 0) \
    X(T, -21, NPP_MOMENT_00_ZERO_ERROR, VALUE, 0x3291, 0) \
    X(T, -20, NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR, VALUE, 0xeea1, 0) \
    X(T, -19, NPP_THRESHOLD_ERROR, VALUE, 0xf2e7, 0) \
    X(T, -18, NPP_FFT_FLAG_ERROR, VALUE, 0x7c47, 0) \
    X(T, -17, NPP_FFT_ORDER_ERROR, VALUE, 0x7bdd, 0) \
    X(T, -16, NPP_STEP_ERROR, VALUE, 0x9640, 0) \
    X(T, -14, NPP_NOT_SUPPORTED_MODE_ERROR, VALUE, 0xbdf2, 0) \
    X(T, -13, NPP_CONTEXT_MATCH_ERROR, VALUE, 0x58f5, 0) \
    X(T, -12, NPP_SCALE_RANGE_ERROR, VALUE, 0x7676, 0) \
    X(T, -11, NPP_OUT_OFF_RANGE_ERROR, VALUE, 0x8b8f, 0) \
    X(T, -10, NPP_DIVIDE_BY_ZERO_ERROR, VALUE, 0x2450, 0) \
    X(T, -9, NPP_MEMORY_ALLOCATION_ERR, VALUE, 0x36ea, 0) \
    X(T, -8, NPP_NULL_POINTER_ERROR, VALUE, 0xf460, 0) \
    X(T, -7, NPP_RANGE_ERROR, VALUE, 0xcf69, 0) \
    X(T, -6, NPP_SIZE_ERROR, VALUE, 0x7799, 0) \
    X(T, -5, NPP_BAD_ARGUMENT_ERROR, VALUE, 0x7108, 0) \
    X(T, -4, NPP_NO_MEMORY_ERROR, VALUE, 0x374e, 0) \
    X(T, -3, NPP_NOT_IMPLEMENTED_ERROR, VALUE, 0x435d, 0) \
    X(T, -2, NPP_ERROR, VALUE, 0x4402, 0) \
    X(T, 0, NPP_SUCCESS, VALUE, 0x990d, 0) \
    X(T, 1, NPP_NO_OPERATION_WARNING, VALUE, 0x71c8, 0) \
    X(T, 6, NPP_DIVIDE_BY_ZERO_WARNING, VALUE, 0xb206, 0) \
    X(T, 28, NPP_AFFINE_QUAD_INCORRECT_WARNING, VALUE, 0x1bab, 0) \
    X(T, 29, NPP_WRONG_INTERSECTION_ROI_WARNING, VALUE, 0xaada, 0) \
    X(T, 30, NPP_WRONG_INTERSECTION_QUAD_WARNING, VALUE, 0x4911, 0) \
    X(T, 35, NPP_DOUBLE_SIZE_WARNING, VALUE, 0x7d27, 0) \
    X(T, 10000, NPP_MISALIGNED_DST_ROI_WARNING, VALUE, 0x9941, 0) \

#define GPUENUM_OTHERS_NppStatus(X, T) \
    X(T, -1, NPP_ERROR_RESERVED, MARKER, 0x5334, 0) \
    X(T, 0, NPP_NO_ERROR, ALIAS, 0x9a17, 0) \

#define GPUENUM_MEANINGS_NppStatus(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INFORMATION, 0x318c8e, 0) /* nothing-done */ \
    X(T, -2, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, -3, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, -4, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, -5, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -6, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 6, INFORMATION, 0x75ba75, 0) /* divided-by-zero */ \
    X(T, -7, INVALID_ARGUMENT, 0x85feaf, 0) /* invalid-range */ \
    X(T, -8, INVALID_POINTER, 0xf68d69, 0) /* null-pointer */ \
    X(T, -9, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, -10, INVALID_ARGUMENT, 0x23aef8, 0) /* zero-divisor */ \
    X(T, -11, INVALID_ARGUMENT, 0xf3fb9b, 0) /* parameter-out-of-bounds */ \
    X(T, -12, INVALID_ARGUMENT, 0x4a7c55, 0) /* invalid-scale-range */ \
    X(T, -13, INVALID_ARGUMENT, 0xcb6998, 0) /* context-mismatch */ \
    X(T, -14, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, -16, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, -17, INVALID_ARGUMENT, 0x0b7c94, 0) /* invalid-fft-order */ \
    X(T, -18, INVALID_ARGUMENT, 0xf97b7a, 0) /* invalid-fft-flag */ \
    X(T, -19, INVALID_ARGUMENT, 0xa499d7, 0) /* invalid-threshold */ \
    X(T, -20, INVALID_ARGUMENT, 0x415da2, 0) /* negative-threshold */ \
    X(T, -21, INVALID_ARGUMENT, 0x96e38b, 0) /* zero-moment */ \
    X(T, -22, INVALID_ARGUMENT, 0xf9d76a, 0) /* invalid-mirror-axis */ \
    X(T, -23, INVALID_ARGUMENT, 0xbbdf17, 0) /* invalid-interpolation */ \
    X(T, -24, INVALID_ARGUMENT, 0x201201, 0) /* invalid-resize-factor */ \
    X(T, 28, INFORMATION, 0x6ab03e, 0) /* quadrangle-not-affine */ \
    X(T, 29, INFORMATION, 0xdbca74, 0) /* region-misses */ \
    X(T, 30, INFORMATION, 0xc4a20a, 0) /* quadrangle-misses */ \
    X(T, -33, INVALID_ARGUMENT, 0x6f3ed7, 0) /* invalid-mask-size */ \
    X(T, -34, INVALID_ARGUMENT, 0xfbb26d, 0) /* anchor-outside-mask */ \
    X(T, 35, INFORMATION, 0xa5200f, 0) /* odd-size-adjusted */ \
    X(T, -37, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, -47, INVALID_ARGUMENT, 0xfd8c86, 0) /* invalid-channel-index */ \
    X(T, -51, INVALID_ARGUMENT, 0x23aef8, 0) /* zero-divisor */ \
    X(T, -52, INVALID_ARGUMENT, 0x35bddb, 0) /* invalid-channel-of-interest */ \
    X(T, -53, INVALID_ARGUMENT, 0x09ef07, 0) /* invalid-channel-count */ \
    X(T, -56, INVALID_ARGUMENT, 0xff4f91, 0) /* invalid-coefficients */ \
    X(T, -57, INVALID_ARGUMENT, 0xa85133, 0) /* rectangle-too-small */ \
    X(T, -58, INVALID_ARGUMENT, 0xfdf7ce, 0) /* invalid-quadrangle */ \
    X(T, -59, INVALID_ARGUMENT, 0x6c727e, 0) /* invalid-data-type */ \
    X(T, -60, INVALID_ARGUMENT, 0x1ac634, 0) /* invalid-channel-order */ \
    X(T, -61, INVALID_ARGUMENT, 0x10d999, 0) /* corrupted-data */ \
    X(T, -62, INVALID_ARGUMENT, 0x3ff337, 0) /* empty-mask */ \
    X(T, -106, INVALID_ARGUMENT, 0x8c4745, 0) /* too-few-table-levels */ \
    X(T, -107, INVALID_ARGUMENT, 0x465bc2, 0) /* too-few-histogram-levels */ \
    X(T, -108, INVALID_ARGUMENT, 0x97ede5, 0) /* step-not-multiple */ \
    X(T, -109, INVALID_ARGUMENT, 0xd12fc2, 0) /* value-overflow */ \
    X(T, -201, INVALID_ARGUMENT, 0x721cd5, 0) /* resize-to-nothing */ \
    X(T, -210, INVALID_ARGUMENT, 0x572fc5, 0) /* constant-image */ \
    X(T, -213, UNSUPPORTED, 0x9cb3ab, 0) /* rounding-mode-unsupported */ \
    X(T, -215, INVALID_ARGUMENT, 0xaf61e3, 0) /* stream-context-required */ \
    X(T, -1000, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, -1002, INVALID_POINTER, 0x5a6ad7, 0) /* misaligned-pointer */ \
    X(T, -1003, INTERNAL, 0x01c5fb, 0) /* inner-copy-failed */ \
    X(T, -1004, INTERNAL, 0xe9edfb, 0) /* inner-fill-failed */ \
    X(T, -1005, INTERNAL, 0xfcd046, 0) /* inner-free-failed */ \
    X(T, -1006, INVALID_ARGUMENT, 0x3fd991, 0) /* haar-pixel-mismatch */ \
    X(T, -1020, INVALID_ARGUMENT, 0x779657, 0) /* region-outside-image */ \
    X(T, -1024, DEVICE_FAULT, 0xda6008, GPUENUM_NOT_IN_SDK_) /* texture-mapping-failed */ \
    X(T, -1024, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* texture-mapping-failed */ \
    X(T, -1027, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, -1028, UNSUPPORTED, 0x4b0798, 0) /* zero-crossing-mode-unsupported */ \
    X(T, -1030, INVALID_ARGUMENT, 0x189837, 0) /* invalid-palette-bits */ \
    X(T, -1031, INVALID_POINTER, 0xc56e6f, 0) /* invalid-device-pointer */ \
    X(T, -1032, INVALID_POINTER, 0x50dbd1, 0) /* invalid-host-pointer */ \
    X(T, -9998, INSTALLATION, 0x3225ad, 0) /* library-version-mismatch */ \
    X(T, 10000, INFORMATION, 0x09a325, 0) /* destination-misaligned */ \
    X(T, -5, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -5, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_NppStatus(X, T) \
    X(T, 0x1318c8e, 48, "The call had nothing to do, and wrote no output") /* nothing-done */ \
    X(T, 0x2e611e1, 139, "Check the status of cudaDeviceSynchronize just before the call, and that every field of the NppStreamContext describes the current device.") /* internal-error */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x2db783b, 95, "NULL pointers, steps and sizes mostly have codes of their own, so look at the other arguments.") /* invalid-value */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 114, "Look for a region whose width or height is negative or 0, as from an empty crop, or a length that has overflowed.") /* invalid-size */ \
    X(T, 0x175ba75, 46, "A divisor was zero, and the operation went on") /* divided-by-zero */ \
    X(T, 0x185feaf, 67, "A range is invalid, as when its lower bound is above its upper one") /* invalid-range */ \
    X(T, 0x1f68d69, 38, "A pointer that the call needs is NULL") /* null-pointer */ \
    X(T, 0x2f68d69, 110, "Check that each allocation succeeded, and that no required output, descriptor or scratch buffer was left out.") /* null-pointer */ \
    X(T, 0x123aef8, 18, "A divisor is zero") /* zero-divisor */ \
    X(T, 0x1f3fb9b, 48, "A value or index is outside its permitted range") /* parameter-out-of-bounds */ \
    X(T, 0x14a7c55, 41, "The range to scale to or from is invalid") /* invalid-scale-range */ \
    X(T, 0x24a7c55, 39, "Its maximum must be above its minimum.") /* invalid-scale-range */ \
    X(T, 0x1cb6998, 46, "The context given does not suit the operation") /* context-mismatch */ \
    X(T, 0x21a141e, 145, "This function does not offer the mode given, such as a border type: many filters take only NPP_BORDER_REPLICATE. Compare with its documentation.") /* not-supported */ \
    X(T, 0x271b89c, 166, "A step is the distance between rows in bytes, not pixels. It must be above 0 and cover the region's width; for memory from nppiMalloc, use the step that it returned.") /* invalid-pitch */ \
    X(T, 0x10b7c94, 41, "The Fourier transform's order is invalid") /* invalid-fft-order */ \
    X(T, 0x1f97b7a, 40, "The Fourier transform's flag is invalid") /* invalid-fft-flag */ \
    X(T, 0x1a499d7, 27, "The thresholds are invalid") /* invalid-threshold */ \
    X(T, 0x1415da2, 34, "The threshold may not be negative") /* negative-threshold */ \
    X(T, 0x196e38b, 38, "The image's moment of order zero is 0") /* zero-moment */ \
    X(T, 0x1f9d76a, 36, "The axis to mirror about is invalid") /* invalid-mirror-axis */ \
    X(T, 0x1bbdf17, 51, "The function does not take this interpolation mode") /* invalid-interpolation */ \
    X(T, 0x1201201, 32, "A resize factor is out of range") /* invalid-resize-factor */ \
    X(T, 0x2201201, 63, "Each must be above 0. Super-sampling can only shrink an image.") /* invalid-resize-factor */ \
    X(T, 0x16ab03e, 76, "No affine transform gives this quadrangle, so its fourth corner was ignored") /* quadrangle-not-affine */ \
    X(T, 0x26ab03e, 51, "Use a perspective warp if all four corners matter.") /* quadrangle-not-affine */ \
    X(T, 0x1dbca74, 74, "The region lies outside the source or destination, so nothing was written") /* region-misses */ \
    X(T, 0x1c4a20a, 78, "The quadrangle lies outside the source or destination, so nothing was written") /* quadrangle-misses */ \
    X(T, 0x16f3ed7, 27, "The mask's size is invalid") /* invalid-mask-size */ \
    X(T, 0x1fbb26d, 33, "The anchor lies outside the mask") /* anchor-outside-mask */ \
    X(T, 0x2fbb26d, 79, "It counts from the mask's corner, from 0: the center of a 3 by 3 mask is 1, 1.") /* anchor-outside-mask */ \
    X(T, 0x1a5200f, 62, "The region's size was adjusted to suit the chroma subsampling") /* odd-size-adjusted */ \
    X(T, 0x2a5200f, 101, "Pixels at its edge may not have been processed. Use a width and height that the subsampling divides.") /* odd-size-adjusted */ \
    X(T, 0x1fd8c86, 31, "The channel's index is invalid") /* invalid-channel-index */ \
    X(T, 0x135bddb, 40, "The channel of interest is out of range") /* invalid-channel-of-interest */ \
    X(T, 0x235bddb, 27, "It counts from 1, up to 3.") /* invalid-channel-of-interest */ \
    X(T, 0x109ef07, 49, "The number of channels is invalid or unsupported") /* invalid-channel-count */ \
    X(T, 0x1ff4f91, 41, "The transform's coefficients are invalid") /* invalid-coefficients */ \
    X(T, 0x2ff4f91, 39, "Check that the matrix can be inverted.") /* invalid-coefficients */ \
    X(T, 0x1a85133, 53, "The rectangle is no more than one pixel wide or high") /* rectangle-too-small */ \
    X(T, 0x1fdf7ce, 49, "The four corners do not make a convex quadrangle") /* invalid-quadrangle */ \
    X(T, 0x2fdf7ce, 64, "List them in order around the shape, with no three on one line.") /* invalid-quadrangle */ \
    X(T, 0x16c727e, 41, "The data type is wrong for this function") /* invalid-data-type */ \
    X(T, 0x11ac634, 53, "The order given for the output's channels is invalid") /* invalid-channel-order */ \
    X(T, 0x110d999, 36, "The data being processed is damaged") /* corrupted-data */ \
    X(T, 0x13ff337, 24, "The mask has only zeros") /* empty-mask */ \
    X(T, 0x18c4745, 42, "A look-up table needs at least two levels") /* too-few-table-levels */ \
    X(T, 0x1465bc2, 38, "A histogram needs at least two levels") /* too-few-histogram-levels */ \
    X(T, 0x2465bc2, 58, "The number of levels is one more than the number of bins.") /* too-few-histogram-levels */ \
    X(T, 0x197ede5, 43, "A row step is not a whole number of pixels") /* step-not-multiple */ \
    X(T, 0x297ede5, 124, "A step counts bytes, so multiply a width by the size of a pixel. For memory from nppiMalloc, use the step that it returned.") /* step-not-multiple */ \
    X(T, 0x1d12fc2, 39, "A number does not fit in its data type") /* value-overflow */ \
    X(T, 0x1721cd5, 58, "The resized image would be less than a pixel wide or high") /* resize-to-nothing */ \
    X(T, 0x1572fc5, 68, "The quality index is undefined, as the image's pixels are all alike") /* constant-image */ \
    X(T, 0x19cb3ab, 36, "This rounding mode is not supported") /* rounding-mode-unsupported */ \
    X(T, 0x1af61e3, 38, "The call needs a valid stream context") /* stream-context-required */ \
    X(T, 0x2af61e3, 119, "Use the function's _Ctx form, with an NppStreamContext that is filled in from the device's properties and your stream.") /* stream-context-required */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 225, "Usually the launch failed: check that the NppStreamContext is filled in for the current device, that this NPP supports the GPU, and that no earlier kernel has crashed (cudaDeviceSynchronize). Images must be in device memory.") /* execution-failed */ \
    X(T, 0x15a6ad7, 54, "A data pointer is not aligned as the library requires") /* misaligned-pointer */ \
    X(T, 0x25a6ad7, 87, "An offset into a larger allocation is the usual cause; pad it, or allocate separately.") /* misaligned-pointer */ \
    X(T, 0x101c5fb, 34, "The library could not copy memory") /* inner-copy-failed */ \
    X(T, 0x201c5fb, 113, "Check which arguments must be in host memory and which in device memory, and that no earlier kernel has crashed.") /* inner-copy-failed */ \
    X(T, 0x1e9edfb, 34, "The library could not fill memory") /* inner-fill-failed */ \
    X(T, 0x2e9edfb, 98, "Check the output and scratch buffers' pointers and sizes, and that no earlier kernel has crashed.") /* inner-fill-failed */ \
    X(T, 0x1fcd046, 34, "The library could not free memory") /* inner-free-failed */ \
    X(T, 0x2fcd046, 100, "Check the status of cudaDeviceSynchronize just before the call: an earlier kernel may have crashed.") /* inner-free-failed */ \
    X(T, 0x13fd991, 43, "The Haar classifier failed to match pixels") /* haar-pixel-mismatch */ \
    X(T, 0x1779657, 61, "The region of interest does not overlap the image as it must") /* region-outside-image */ \
    X(T, 0x2779657, 103, "Check its offset and size against the image's. A rectangle is x, y, width and height, not two corners.") /* region-outside-image */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 118, "Check the image's pointer, step and size against the device's texture limits, and that no earlier kernel has crashed.") /* texture-mapping-failed */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x14b0798, 53, "This way of counting zero crossings is not supported") /* zero-crossing-mode-unsupported */ \
    X(T, 0x1189837, 45, "The palette's number of bits is out of range") /* invalid-palette-bits */ \
    X(T, 0x2c56e6f, 96, "Images, signals and scratch buffers must be in device memory, as from nppiMalloc or cudaMalloc.") /* invalid-device-pointer */ \
    X(T, 0x250dbd1, 122, "Some arguments, such as certain tables and coefficients, must be in host memory. The function's documentation says which.") /* invalid-host-pointer */ \
    X(T, 0x13225ad, 65, "The library's parts, or its header, come from different releases") /* library-version-mismatch */ \
    X(T, 0x23225ad, 131, "More than one copy is probably installed, such as the system's and a Python package's. LD_DEBUG=libs shows which files are loaded.") /* library-version-mismatch */ \
    X(T, 0x109a325, 49, "The destination's alignment made the call slower") /* destination-misaligned */ \

GPUENUM_TABLE_(gpuenum_table_NppStatus, "NppStatus", "npp", STATUS, int32_t, -9998, 1,
    GPUENUM_VALUES_NppStatus,
    GPUENUM_OTHERS_NppStatus,
    GPUENUM_MEANINGS_NppStatus,
    GPUENUM_TEXTS_NppStatus);

#define GPUENUM_VALUES_NppStatus_until_13_1_2(X, T) \
    X(T, -9999, NPP_NOT_SUPPORTED_MODE_ERROR, VALUE, 0xbdf2, 0) \
    X(T, -9998, NPP_LIBRARY_VERSION_MISMATCH_ERROR, VALUE, 0x02ed, 0) \
    X(T, -1032, NPP_INVALID_HOST_POINTER_ERROR, VALUE, 0x82c4, 0) \
    X(T, -1031, NPP_INVALID_DEVICE_POINTER_ERROR, VALUE, 0x73af, 0) \
    X(T, -1030, NPP_LUT_PALETTE_BITSIZE_ERROR, VALUE, 0x03af, 0) \
    X(T, -1028, NPP_ZC_MODE_NOT_SUPPORTED_ERROR, VALUE, 0x382c, 0) \
    X(T, -1027, NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY, VALUE, 0x42f1, 0) \
    X(T, -1024, NPP_TEXTURE_BIND_ERROR, VALUE, 0x837c, 0) \
    X(T, -1020, NPP_WRONG_INTERSECTION_ROI_ERROR, VALUE, 0x3bdc, 0) \
    X(T, -1006, NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR, VALUE, 0x689d, 0) \
    X(T, -1005, NPP_MEMFREE_ERROR, VALUE, 0xd86a, 0) \
    X(T, -1004, NPP_MEMSET_ERROR, VALUE, 0xdee6, 0) \
    X(T, -1003, NPP_MEMCPY_ERROR, VALUE, 0x7a93, 0) \
    X(T, -1002, NPP_ALIGNMENT_ERROR, VALUE, 0xa2a8, 0) \
    X(T, -1000, NPP_CUDA_KERNEL_EXECUTION_ERROR, VALUE, 0xdaf1, 0) \
    X(T, -215, NPP_STREAM_CTX_ERROR, VALUE, 0x722b, 0) \
    X(T, -213, NPP_ROUND_MODE_NOT_SUPPORTED_ERROR, VALUE, 0x4b86, 0) \
    X(T, -210, NPP_QUALITY_INDEX_ERROR, VALUE, 0xc5a2, 0) \
    X(T, -201, NPP_RESIZE_NO_OPERATION_ERROR, VALUE, 0x7d7a, 0) \
    X(T, -109, NPP_OVERFLOW_ERROR, VALUE, 0xe781, 0) \
    X(T, -108, NPP_NOT_EVEN_STEP_ERROR, VALUE, 0x956c, 0) \
    X(T, -107, NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR, VALUE, 0x807c, 0) \
    X(T, -106, NPP_LUT_NUMBER_OF_LEVELS_ERROR, VALUE, 0x76ab, 0) \
    X(T, -61, NPP_CORRUPTED_DATA_ERROR, VALUE, 0x8222, 0) \
    X(T, -60, NPP_CHANNEL_ORDER_ERROR, VALUE, 0x25be, 0) \
    X(T, -59, NPP_ZERO_MASK_VALUE_ERROR, VALUE, 0x407e, 0) \
    X(T, -58, NPP_QUADRANGLE_ERROR, VALUE, 0x0504, 0) \
    X(T, -57, NPP_RECTANGLE_ERROR, VALUE, 0x6a0f, 0) \
    X(T, -56, NPP_COEFFICIENT_ERROR, VALUE, 0x9a62, 0) \
    X(T, -53, NPP_NUMBER_OF_CHANNELS_ERROR, VALUE, 0x7a2d, 0) \
    X(T, -52, NPP_COI_ERROR, VALUE, 0x0377, 0) \
    X(T, -51, NPP_DIVISOR_ERROR, VALUE, 0xc801, 0) \
    X(T, -47, NPP_CHANNEL_ERROR, VALUE, 0x45ac, 0) \
    X(T, -37, NPP_STRIDE_ERROR, VALUE, 0x2ea4, 0) \
    X(T, -34, NPP_ANCHOR_ERROR, VALUE, 0x9ec0, 0) \
    X(T, -33, NPP_MASK_SIZE_ERROR, VALUE, 0xf1c7, 0) \
    X(T, -23, NPP_RESIZE_FACTOR_ERROR, VALUE, 0x9e02, 0) \
    X(T, -22, NPP_INTERPOLATION_ERROR, VALUE, 0x4bac, 0) \
    X(T, -21, NPP_MIRROR_FLIP_ERROR, VALUE, 0x32c5, 0) \
    X(T, -20, NPP_MOMENT_00_ZERO_ERROR, VALUE, 0x3291, 0) \
    X(T, -19, NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR, VALUE, 0xeea1, 0) \
    X(T, -18, NPP_THRESHOLD_ERROR, VALUE, 0xf2e7, 0) \
    X(T, -17, NPP_CONTEXT_MATCH_ERROR, VALUE, 0x58f5, 0) \
    X(T, -16, NPP_FFT_FLAG_ERROR, VALUE, 0x7c47, 0) \
    X(T, -15, NPP_FFT_ORDER_ERROR, VALUE, 0x7bdd, 0) \
    X(T, -14, NPP_STEP_ERROR, VALUE, 0x9640, 0) \
    X(T, -13, NPP_SCALE_RANGE_ERROR, VALUE, 0x7676, 0) \
    X(T, -12, NPP_DATA_TYPE_ERROR, VALUE, 0xae24, 0) \
    X(T, -11, NPP_OUT_OFF_RANGE_ERROR, VALUE, 0x8b8f, 0) \
    X(T, -10, NPP_DIVIDE_BY_ZERO_ERROR, VALUE, 0x2450, 0) \
    X(T, -9, NPP_MEMORY_ALLOCATION_ERR, VALUE, 0x36ea, 0) \
    X(T, -8, NPP_NULL_POINTER_ERROR, VALUE, 0xf460, 0) \
    X(T, -7, NPP_RANGE_ERROR, VALUE, 0xcf69, 0) \
    X(T, -6, NPP_SIZE_ERROR, VALUE, 0x7799, 0) \
    X(T, -5, NPP_BAD_ARGUMENT_ERROR, VALUE, 0x7108, 0) \
    X(T, -4, NPP_NO_MEMORY_ERROR, VALUE, 0x374e, 0) \
    X(T, -3, NPP_NOT_IMPLEMENTED_ERROR, VALUE, 0x435d, 0) \
    X(T, -2, NPP_ERROR, VALUE, 0x4402, 0) \
    X(T, 0, NPP_SUCCESS, VALUE, 0x990d, 0) \
    X(T, 1, NPP_NO_OPERATION_WARNING, VALUE, 0x71c8, 0) \
    X(T, 6, NPP_DIVIDE_BY_ZERO_WARNING, VALUE, 0xb206, 0) \
    X(T, 28, NPP_AFFINE_QUAD_INCORRECT_WARNING, VALUE, 0x1bab, 0) \
    X(T, 29, NPP_WRONG_INTERSECTION_ROI_WARNING, VALUE, 0xaada, 0) \
    X(T, 30, NPP_WRONG_INTERSECTION_QUAD_WARNING, VALUE, 0x4911, 0) \
    X(T, 35, NPP_DOUBLE_SIZE_WARNING, VALUE, 0x7d27, 0) \
    X(T, 10000, NPP_MISALIGNED_DST_ROI_WARNING, VALUE, 0x9941, 0) \

#define GPUENUM_OTHERS_NppStatus_until_13_1_2(X, T) \
    X(T, -1, NPP_ERROR_RESERVED, MARKER, 0x5334, 0) \
    X(T, 0, NPP_NO_ERROR, ALIAS, 0x9a17, 0) \

#define GPUENUM_MEANINGS_NppStatus_until_13_1_2(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INFORMATION, 0x318c8e, 0) /* nothing-done */ \
    X(T, -2, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, -3, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, -4, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, -5, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -6, INVALID_ARGUMENT, 0x5ab423, 0) /* invalid-size */ \
    X(T, 6, INFORMATION, 0x75ba75, 0) /* divided-by-zero */ \
    X(T, -7, INVALID_ARGUMENT, 0x85feaf, 0) /* invalid-range */ \
    X(T, -8, INVALID_POINTER, 0xf68d69, 0) /* null-pointer */ \
    X(T, -9, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, -10, INVALID_ARGUMENT, 0x23aef8, 0) /* zero-divisor */ \
    X(T, -11, INVALID_ARGUMENT, 0xf3fb9b, 0) /* parameter-out-of-bounds */ \
    X(T, -12, INVALID_ARGUMENT, 0x6c727e, 0) /* invalid-data-type */ \
    X(T, -13, INVALID_ARGUMENT, 0x4a7c55, 0) /* invalid-scale-range */ \
    X(T, -14, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, -15, INVALID_ARGUMENT, 0x0b7c94, 0) /* invalid-fft-order */ \
    X(T, -16, INVALID_ARGUMENT, 0xf97b7a, 0) /* invalid-fft-flag */ \
    X(T, -17, INVALID_ARGUMENT, 0xcb6998, 0) /* context-mismatch */ \
    X(T, -18, INVALID_ARGUMENT, 0xa499d7, 0) /* invalid-threshold */ \
    X(T, -19, INVALID_ARGUMENT, 0x415da2, 0) /* negative-threshold */ \
    X(T, -20, INVALID_ARGUMENT, 0x96e38b, 0) /* zero-moment */ \
    X(T, -21, INVALID_ARGUMENT, 0xf9d76a, 0) /* invalid-mirror-axis */ \
    X(T, -22, INVALID_ARGUMENT, 0xbbdf17, 0) /* invalid-interpolation */ \
    X(T, -23, INVALID_ARGUMENT, 0x201201, 0) /* invalid-resize-factor */ \
    X(T, 28, INFORMATION, 0x6ab03e, 0) /* quadrangle-not-affine */ \
    X(T, 29, INFORMATION, 0xdbca74, 0) /* region-misses */ \
    X(T, 30, INFORMATION, 0xc4a20a, 0) /* quadrangle-misses */ \
    X(T, -33, INVALID_ARGUMENT, 0x6f3ed7, 0) /* invalid-mask-size */ \
    X(T, -34, INVALID_ARGUMENT, 0xfbb26d, 0) /* anchor-outside-mask */ \
    X(T, 35, INFORMATION, 0xa5200f, 0) /* odd-size-adjusted */ \
    X(T, -37, INVALID_ARGUMENT, 0x71b89c, 0) /* invalid-pitch */ \
    X(T, -47, INVALID_ARGUMENT, 0xfd8c86, 0) /* invalid-channel-index */ \
    X(T, -51, INVALID_ARGUMENT, 0x23aef8, 0) /* zero-divisor */ \
    X(T, -52, INVALID_ARGUMENT, 0x35bddb, 0) /* invalid-channel-of-interest */ \
    X(T, -53, INVALID_ARGUMENT, 0x09ef07, 0) /* invalid-channel-count */ \
    X(T, -56, INVALID_ARGUMENT, 0xff4f91, 0) /* invalid-coefficients */ \
    X(T, -57, INVALID_ARGUMENT, 0xa85133, 0) /* rectangle-too-small */ \
    X(T, -58, INVALID_ARGUMENT, 0xfdf7ce, 0) /* invalid-quadrangle */ \
    X(T, -59, INVALID_ARGUMENT, 0x3ff337, 0) /* empty-mask */ \
    X(T, -60, INVALID_ARGUMENT, 0x1ac634, 0) /* invalid-channel-order */ \
    X(T, -61, INVALID_ARGUMENT, 0x10d999, 0) /* corrupted-data */ \
    X(T, -106, INVALID_ARGUMENT, 0x8c4745, 0) /* too-few-table-levels */ \
    X(T, -107, INVALID_ARGUMENT, 0x465bc2, 0) /* too-few-histogram-levels */ \
    X(T, -108, INVALID_ARGUMENT, 0x97ede5, 0) /* step-not-multiple */ \
    X(T, -109, INVALID_ARGUMENT, 0xd12fc2, 0) /* value-overflow */ \
    X(T, -201, INVALID_ARGUMENT, 0x721cd5, 0) /* resize-to-nothing */ \
    X(T, -210, INVALID_ARGUMENT, 0x572fc5, 0) /* constant-image */ \
    X(T, -213, UNSUPPORTED, 0x9cb3ab, 0) /* rounding-mode-unsupported */ \
    X(T, -215, INVALID_ARGUMENT, 0xaf61e3, 0) /* stream-context-required */ \
    X(T, -1000, DEVICE_FAULT, 0x6a5cb6, GPUENUM_GENERAL_) /* execution-failed */ \
    X(T, -1002, INVALID_POINTER, 0x5a6ad7, 0) /* misaligned-pointer */ \
    X(T, -1003, INTERNAL, 0x01c5fb, 0) /* inner-copy-failed */ \
    X(T, -1004, INTERNAL, 0xe9edfb, 0) /* inner-fill-failed */ \
    X(T, -1005, INTERNAL, 0xfcd046, 0) /* inner-free-failed */ \
    X(T, -1006, INVALID_ARGUMENT, 0x3fd991, 0) /* haar-pixel-mismatch */ \
    X(T, -1020, INVALID_ARGUMENT, 0x779657, 0) /* region-outside-image */ \
    X(T, -1024, DEVICE_FAULT, 0xda6008, GPUENUM_NOT_IN_SDK_) /* texture-mapping-failed */ \
    X(T, -1024, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* texture-mapping-failed */ \
    X(T, -1027, UNSUPPORTED, 0x48e523, 0) /* architecture-mismatch */ \
    X(T, -1028, UNSUPPORTED, 0x4b0798, 0) /* zero-crossing-mode-unsupported */ \
    X(T, -1030, INVALID_ARGUMENT, 0x189837, 0) /* invalid-palette-bits */ \
    X(T, -1031, INVALID_POINTER, 0xc56e6f, 0) /* invalid-device-pointer */ \
    X(T, -1032, INVALID_POINTER, 0x50dbd1, 0) /* invalid-host-pointer */ \
    X(T, -9998, INSTALLATION, 0x3225ad, 0) /* library-version-mismatch */ \
    X(T, -9999, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 10000, INFORMATION, 0x09a325, 0) /* destination-misaligned */ \
    X(T, -5, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, -5, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_NppStatus_until_13_1_2(X, T) \
    X(T, 0x1318c8e, 48, "The call had nothing to do, and wrote no output") /* nothing-done */ \
    X(T, 0x2e611e1, 139, "Check the status of cudaDeviceSynchronize just before the call, and that every field of the NppStreamContext describes the current device.") /* internal-error */ \
    X(T, 0x2819bf7, 236, "Usually device memory is nearly full, perhaps held by a framework's cache or another process (see nvidia-smi): leave some free, or use a smaller batch. An earlier kernel's crash can show this way too; rerun with CUDA_LAUNCH_BLOCKING=1.") /* out-of-memory */ \
    X(T, 0x2db783b, 95, "NULL pointers, steps and sizes mostly have codes of their own, so look at the other arguments.") /* invalid-value */ \
    X(T, 0x15ab423, 36, "A size or dimension is out of range") /* invalid-size */ \
    X(T, 0x25ab423, 114, "Look for a region whose width or height is negative or 0, as from an empty crop, or a length that has overflowed.") /* invalid-size */ \
    X(T, 0x175ba75, 46, "A divisor was zero, and the operation went on") /* divided-by-zero */ \
    X(T, 0x185feaf, 67, "A range is invalid, as when its lower bound is above its upper one") /* invalid-range */ \
    X(T, 0x1f68d69, 38, "A pointer that the call needs is NULL") /* null-pointer */ \
    X(T, 0x2f68d69, 110, "Check that each allocation succeeded, and that no required output, descriptor or scratch buffer was left out.") /* null-pointer */ \
    X(T, 0x123aef8, 18, "A divisor is zero") /* zero-divisor */ \
    X(T, 0x1f3fb9b, 48, "A value or index is outside its permitted range") /* parameter-out-of-bounds */ \
    X(T, 0x16c727e, 41, "The data type is wrong for this function") /* invalid-data-type */ \
    X(T, 0x14a7c55, 41, "The range to scale to or from is invalid") /* invalid-scale-range */ \
    X(T, 0x24a7c55, 39, "Its maximum must be above its minimum.") /* invalid-scale-range */ \
    X(T, 0x271b89c, 166, "A step is the distance between rows in bytes, not pixels. It must be above 0 and cover the region's width; for memory from nppiMalloc, use the step that it returned.") /* invalid-pitch */ \
    X(T, 0x10b7c94, 41, "The Fourier transform's order is invalid") /* invalid-fft-order */ \
    X(T, 0x1f97b7a, 40, "The Fourier transform's flag is invalid") /* invalid-fft-flag */ \
    X(T, 0x1cb6998, 46, "The context given does not suit the operation") /* context-mismatch */ \
    X(T, 0x1a499d7, 27, "The thresholds are invalid") /* invalid-threshold */ \
    X(T, 0x1415da2, 34, "The threshold may not be negative") /* negative-threshold */ \
    X(T, 0x196e38b, 38, "The image's moment of order zero is 0") /* zero-moment */ \
    X(T, 0x1f9d76a, 36, "The axis to mirror about is invalid") /* invalid-mirror-axis */ \
    X(T, 0x1bbdf17, 51, "The function does not take this interpolation mode") /* invalid-interpolation */ \
    X(T, 0x1201201, 32, "A resize factor is out of range") /* invalid-resize-factor */ \
    X(T, 0x2201201, 63, "Each must be above 0. Super-sampling can only shrink an image.") /* invalid-resize-factor */ \
    X(T, 0x16ab03e, 76, "No affine transform gives this quadrangle, so its fourth corner was ignored") /* quadrangle-not-affine */ \
    X(T, 0x26ab03e, 51, "Use a perspective warp if all four corners matter.") /* quadrangle-not-affine */ \
    X(T, 0x1dbca74, 74, "The region lies outside the source or destination, so nothing was written") /* region-misses */ \
    X(T, 0x1c4a20a, 78, "The quadrangle lies outside the source or destination, so nothing was written") /* quadrangle-misses */ \
    X(T, 0x16f3ed7, 27, "The mask's size is invalid") /* invalid-mask-size */ \
    X(T, 0x1fbb26d, 33, "The anchor lies outside the mask") /* anchor-outside-mask */ \
    X(T, 0x2fbb26d, 79, "It counts from the mask's corner, from 0: the center of a 3 by 3 mask is 1, 1.") /* anchor-outside-mask */ \
    X(T, 0x1a5200f, 62, "The region's size was adjusted to suit the chroma subsampling") /* odd-size-adjusted */ \
    X(T, 0x2a5200f, 101, "Pixels at its edge may not have been processed. Use a width and height that the subsampling divides.") /* odd-size-adjusted */ \
    X(T, 0x1fd8c86, 31, "The channel's index is invalid") /* invalid-channel-index */ \
    X(T, 0x135bddb, 40, "The channel of interest is out of range") /* invalid-channel-of-interest */ \
    X(T, 0x235bddb, 27, "It counts from 1, up to 3.") /* invalid-channel-of-interest */ \
    X(T, 0x109ef07, 49, "The number of channels is invalid or unsupported") /* invalid-channel-count */ \
    X(T, 0x1ff4f91, 41, "The transform's coefficients are invalid") /* invalid-coefficients */ \
    X(T, 0x2ff4f91, 39, "Check that the matrix can be inverted.") /* invalid-coefficients */ \
    X(T, 0x1a85133, 53, "The rectangle is no more than one pixel wide or high") /* rectangle-too-small */ \
    X(T, 0x1fdf7ce, 49, "The four corners do not make a convex quadrangle") /* invalid-quadrangle */ \
    X(T, 0x2fdf7ce, 64, "List them in order around the shape, with no three on one line.") /* invalid-quadrangle */ \
    X(T, 0x13ff337, 24, "The mask has only zeros") /* empty-mask */ \
    X(T, 0x11ac634, 53, "The order given for the output's channels is invalid") /* invalid-channel-order */ \
    X(T, 0x110d999, 36, "The data being processed is damaged") /* corrupted-data */ \
    X(T, 0x18c4745, 42, "A look-up table needs at least two levels") /* too-few-table-levels */ \
    X(T, 0x1465bc2, 38, "A histogram needs at least two levels") /* too-few-histogram-levels */ \
    X(T, 0x2465bc2, 58, "The number of levels is one more than the number of bins.") /* too-few-histogram-levels */ \
    X(T, 0x197ede5, 43, "A row step is not a whole number of pixels") /* step-not-multiple */ \
    X(T, 0x297ede5, 124, "A step counts bytes, so multiply a width by the size of a pixel. For memory from nppiMalloc, use the step that it returned.") /* step-not-multiple */ \
    X(T, 0x1d12fc2, 39, "A number does not fit in its data type") /* value-overflow */ \
    X(T, 0x1721cd5, 58, "The resized image would be less than a pixel wide or high") /* resize-to-nothing */ \
    X(T, 0x1572fc5, 68, "The quality index is undefined, as the image's pixels are all alike") /* constant-image */ \
    X(T, 0x19cb3ab, 36, "This rounding mode is not supported") /* rounding-mode-unsupported */ \
    X(T, 0x1af61e3, 38, "The call needs a valid stream context") /* stream-context-required */ \
    X(T, 0x2af61e3, 119, "Use the function's _Ctx form, with an NppStreamContext that is filled in from the device's properties and your stream.") /* stream-context-required */ \
    X(T, 0x16a5cb6, 50, "The library's GPU work failed to launch or to run") /* execution-failed */ \
    X(T, 0x26a5cb6, 225, "Usually the launch failed: check that the NppStreamContext is filled in for the current device, that this NPP supports the GPU, and that no earlier kernel has crashed (cudaDeviceSynchronize). Images must be in device memory.") /* execution-failed */ \
    X(T, 0x15a6ad7, 54, "A data pointer is not aligned as the library requires") /* misaligned-pointer */ \
    X(T, 0x25a6ad7, 87, "An offset into a larger allocation is the usual cause; pad it, or allocate separately.") /* misaligned-pointer */ \
    X(T, 0x101c5fb, 34, "The library could not copy memory") /* inner-copy-failed */ \
    X(T, 0x201c5fb, 113, "Check which arguments must be in host memory and which in device memory, and that no earlier kernel has crashed.") /* inner-copy-failed */ \
    X(T, 0x1e9edfb, 34, "The library could not fill memory") /* inner-fill-failed */ \
    X(T, 0x2e9edfb, 98, "Check the output and scratch buffers' pointers and sizes, and that no earlier kernel has crashed.") /* inner-fill-failed */ \
    X(T, 0x1fcd046, 34, "The library could not free memory") /* inner-free-failed */ \
    X(T, 0x2fcd046, 100, "Check the status of cudaDeviceSynchronize just before the call: an earlier kernel may have crashed.") /* inner-free-failed */ \
    X(T, 0x13fd991, 43, "The Haar classifier failed to match pixels") /* haar-pixel-mismatch */ \
    X(T, 0x1779657, 61, "The region of interest does not overlap the image as it must") /* region-outside-image */ \
    X(T, 0x2779657, 103, "Check its offset and size against the image's. A rectangle is x, y, width and height, not two corners.") /* region-outside-image */ \
    X(T, 0x1da6008, 60, "The library could not access GPU memory or set up a texture") /* texture-mapping-failed */ \
    X(T, 0x2da6008, 118, "Check the image's pointer, step and size against the device's texture limits, and that no earlier kernel has crashed.") /* texture-mapping-failed */ \
    X(T, 0x148e523, 59, "The GPU's architecture lacks something that the call needs") /* architecture-mismatch */ \
    X(T, 0x248e523, 100, "Check that this release of the library supports the GPU, and that the GPU has the data type in use.") /* architecture-mismatch */ \
    X(T, 0x14b0798, 53, "This way of counting zero crossings is not supported") /* zero-crossing-mode-unsupported */ \
    X(T, 0x1189837, 45, "The palette's number of bits is out of range") /* invalid-palette-bits */ \
    X(T, 0x2c56e6f, 96, "Images, signals and scratch buffers must be in device memory, as from nppiMalloc or cudaMalloc.") /* invalid-device-pointer */ \
    X(T, 0x250dbd1, 122, "Some arguments, such as certain tables and coefficients, must be in host memory. The function's documentation says which.") /* invalid-host-pointer */ \
    X(T, 0x13225ad, 65, "The library's parts, or its header, come from different releases") /* library-version-mismatch */ \
    X(T, 0x23225ad, 131, "More than one copy is probably installed, such as the system's and a Python package's. LD_DEBUG=libs shows which files are loaded.") /* library-version-mismatch */ \
    X(T, 0x21a141e, 145, "This function does not offer the mode given, such as a border type: many filters take only NPP_BORDER_REPLICATE. Compare with its documentation.") /* not-supported */ \
    X(T, 0x109a325, 49, "The destination's alignment made the call slower") /* destination-misaligned */ \

GPUENUM_TABLE_(gpuenum_table_NppStatus_until_13_1_2, "NppStatus", "npp", STATUS, int32_t, -9999, 2,
    GPUENUM_VALUES_NppStatus_until_13_1_2,
    GPUENUM_OTHERS_NppStatus_until_13_1_2,
    GPUENUM_MEANINGS_NppStatus_until_13_1_2,
    GPUENUM_TEXTS_NppStatus_until_13_1_2);

#define GPUENUM_CHANGES_NppStatus_until_13_0_2(X, T) \
    X(T, 4294957298u, NPP_LIBRARY_VERSION_MISMATCH_ERROR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_NppStatus_until_13_0_2, gpuenum_table_NppStatus_until_13_1_2, gpuenum_table_NppStatus_until_13_1_2,
    GPUENUM_CHANGES_NppStatus_until_13_0_2);

#define GPUENUM_CHANGES_NppStatus_until_12_3_3(X, T) \
    X(T, 4294967081u, NPP_STREAM_CTX_ERROR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_NppStatus_until_12_3_3, gpuenum_table_NppStatus_until_13_1_2, gpuenum_table_NppStatus_until_13_0_2,
    GPUENUM_CHANGES_NppStatus_until_12_3_3);

#ifndef GPUENUM_NAMESPACED_
#undef gpuenum_npp_name
const char *gpuenum_npp_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_NppStatus), status);
}
#define gpuenum_npp_name GPUENUM_NAMER_OF_npp
#endif
#endif
