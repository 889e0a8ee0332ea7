/* The status codes of nvenc. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvenc_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_NVENCSTATUS
#define GPUENUM_VALUES_NVENCSTATUS(X, T) \
    X(T, 0, NV_ENC_SUCCESS, VALUE, 0xb134, 0) \
    X(T, 1, NV_ENC_ERR_NO_ENCODE_DEVICE, VALUE, 0x39c2, 0) \
    X(T, 2, NV_ENC_ERR_UNSUPPORTED_DEVICE, VALUE, 0xf7db, 0) \
    X(T, 3, NV_ENC_ERR_INVALID_ENCODERDEVICE, VALUE, 0xecdc, 0) \
    X(T, 4, NV_ENC_ERR_INVALID_DEVICE, VALUE, 0xead7, 0) \
    X(T, 5, NV_ENC_ERR_DEVICE_NOT_EXIST, VALUE, 0x925c, 0) \
    X(T, 6, NV_ENC_ERR_INVALID_PTR, VALUE, 0x3dec, 0) \
    X(T, 7, NV_ENC_ERR_INVALID_EVENT, VALUE, 0xb14b, 0) \
    X(T, 8, NV_ENC_ERR_INVALID_PARAM, VALUE, 0x9e3a, 0) \
    X(T, 9, NV_ENC_ERR_INVALID_CALL, VALUE, 0x6785, 0) \
    X(T, 10, NV_ENC_ERR_OUT_OF_MEMORY, VALUE, 0xec0d, 0) \
    X(T, 11, NV_ENC_ERR_ENCODER_NOT_INITIALIZED, VALUE, 0x207b, 0) \
    X(T, 12, NV_ENC_ERR_UNSUPPORTED_PARAM, VALUE, 0x3fac, 0) \
    X(T, 13, NV_ENC_ERR_LOCK_BUSY, VALUE, 0x6d7e, 0) \
    X(T, 14, NV_ENC_ERR_NOT_ENOUGH_BUFFER, VALUE, 0x9aec, 0) \
    X(T, 15, NV_ENC_ERR_INVALID_VERSION, VALUE, 0xcb9b, 0) \
    X(T, 16, NV_ENC_ERR_MAP_FAILED, VALUE, 0x0e20, 0) \
    X(T, 17, NV_ENC_ERR_NEED_MORE_INPUT, VALUE, 0x761e, 0) \
    X(T, 18, NV_ENC_ERR_ENCODER_BUSY, VALUE, 0xe3c8, 0) \
    X(T, 19, NV_ENC_ERR_EVENT_NOT_REGISTERD, VALUE, 0x1859, 0) \
    X(T, 20, NV_ENC_ERR_GENERIC, VALUE, 0xc9a7, 0) \
    X(T, 21, NV_ENC_ERR_INCOMPATIBLE_CLIENT_KEY, VALUE, 0xab87, 0) \
    X(T, 22, NV_ENC_ERR_UNIMPLEMENTED, VALUE, 0xd58a, 0) \
    X(T, 23, NV_ENC_ERR_RESOURCE_REGISTER_FAILED, VALUE, 0x4e6a, 0) \
    X(T, 24, NV_ENC_ERR_RESOURCE_NOT_REGISTERED, VALUE, 0x60d7, 0) \
    X(T, 25, NV_ENC_ERR_RESOURCE_NOT_MAPPED, VALUE, 0xbb95, 0) \
    X(T, 26, NV_ENC_ERR_NEED_MORE_OUTPUT, VALUE, 0xddb2, 0) \

#define GPUENUM_MEANINGS_NVENCSTATUS(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 2, NO_DEVICE, 0x8b9e4e, 0) /* encoder-device-unsupported */ \
    X(T, 3, INVALID_HANDLE, 0x11e83e, 0) /* invalid-encoder */ \
    X(T, 4, INVALID_HANDLE, 0x5bdaac, 0) /* invalid-device */ \
    X(T, 5, DEVICE_FAULT, 0x4294c5, 0) /* encoder-device-gone */ \
    X(T, 6, INVALID_POINTER, 0xa60f7a, GPUENUM_GENERAL_) /* null-or-invalid-pointer */ \
    X(T, 7, INVALID_HANDLE, 0x81cd09, 0) /* invalid-event */ \
    X(T, 8, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 9, INVALID_STATE, 0x319c1c, GPUENUM_GENERAL_) /* illegal-state */ \
    X(T, 10, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 11, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 12, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 13, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, 14, INVALID_ARGUMENT, 0xeaeff3, 0) /* buffer-too-small */ \
    X(T, 15, INVALID_ARGUMENT, 0xf34b9f, 0) /* struct-version-mismatch */ \
    X(T, 16, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, 17, NOT_READY, 0x6a2b74, 0) /* encoder-needs-input */ \
    X(T, 18, NOT_READY, 0x3b540b, 0) /* encoder-busy */ \
    X(T, 19, INVALID_STATE, 0x1ba05f, 0) /* encoder-event-not-registered */ \
    X(T, 20, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 21, NOT_PERMITTED, 0xec23d7, 0) /* encoder-session-limit */ \
    X(T, 22, UNSUPPORTED, 0xa62660, 0) /* not-implemented */ \
    X(T, 23, INVALID_ARGUMENT, 0x795958, 0) /* encoder-registration-failed */ \
    X(T, 24, INVALID_STATE, 0xa0d46b, 0) /* encoder-resource-not-registered */ \
    X(T, 25, INVALID_STATE, 0xddb22b, 0) /* not-mapped */ \
    X(T, 26, NOT_READY, 0xb773e1, 0) /* encoder-needs-output */ \
    X(T, 8, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 8, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_NVENCSTATUS(X, T) \
    X(T, 0x2fc6b36, 170, "Check that the GPU has a video encoder, which some laptop and compute models lack, and that nvidia-smi lists it. A container needs \"video\" in NVIDIA_DRIVER_CAPABILITIES.") /* no-device */ \
    X(T, 0x18b9e4e, 45, "The device given cannot be used for encoding") /* encoder-device-unsupported */ \
    X(T, 0x28b9e4e, 241, "Usually the GPU has no encoder, as with some laptop models, the A100 and the H100, or the device was made on another GPU. In a container, put \"video\" in NVIDIA_DRIVER_CAPABILITIES; if it works outside, try giving the container all the GPUs.") /* encoder-device-unsupported */ \
    X(T, 0x111e83e, 30, "The encoder handle is invalid") /* invalid-encoder */ \
    X(T, 0x25bdaac, 169, "The device must be a live CUDA context or Direct3D device on the NVIDIA GPU, and match deviceType. On a hybrid laptop, check that it was not made on the integrated GPU.") /* invalid-device */ \
    X(T, 0x14294c5, 44, "The session's device is no longer available") /* encoder-device-gone */ \
    X(T, 0x24294c5, 133, "The GPU was probably reset, or its driver replaced. Free the buffers, destroy the encoder and the device, and create them all again.") /* encoder-device-gone */ \
    X(T, 0x1a60f7a, 49, "A pointer argument is NULL or otherwise unusable") /* null-or-invalid-pointer */ \
    X(T, 0x2a60f7a, 93, "Check that each allocation succeeded, and that no required output or workspace was left out.") /* null-or-invalid-pointer */ \
    X(T, 0x281cd09, 126, "In asynchronous mode, which only Windows has, give each picture a live completionEvent. Elsewhere set enableEncodeAsync to 0.") /* invalid-event */ \
    X(T, 0x2db783b, 217, "NvEncGetLastErrorString often names the setting. Compare the frame size, bit depth, B-frames and level with what NvEncGetEncodeCaps gives for this GPU; drivers have also dropped the old presets in favour of P1 to P7.") /* invalid-value */ \
    X(T, 0x2319c1c, 178, "Keep the order: open the session, initialize the encoder, create or register buffers, encode, then lock the outputs in the order submitted. NvEncGetLastErrorString may say more.") /* illegal-state */ \
    X(T, 0x2819bf7, 236, "From opening a session on a GeForce card with an older driver, usually the limit on simultaneous sessions, which counts all programs: close some, or update the driver, which allows more. Otherwise device memory is full; see nvidia-smi.") /* out-of-memory */ \
    X(T, 0x283f9f8, 114, "Call NvEncInitializeEncoder after opening the session, and check its status, before creating buffers or encoding.") /* not-initialized */ \
    X(T, 0x21a141e, 243, "If it is about a preset, the program asks for it in an old way that recent drivers refuse, as FFmpeg 4.3 and earlier do: use a newer build. Otherwise this GPU's encoder lacks the codec, profile or setting; NvEncGetEncodeCaps says what it has.") /* not-supported */ \
    X(T, 0x266bb9c, 144, "Not a failure: the lock was asked not to wait, and the frame is still being encoded. Call NvEncLockBitstream again shortly, or clear doNotWait.") /* not-ready */ \
    X(T, 0x1eaeff3, 32, "A buffer passed in is too small") /* buffer-too-small */ \
    X(T, 0x2eaeff3, 58, "Query the size needed, allocate that much and call again.") /* buffer-too-small */ \
    X(T, 0x1f34b9f, 65, "The version field of a struct is not one that the driver accepts") /* struct-version-mismatch */ \
    X(T, 0x2f34b9f, 238, "Usually the driver is older than the header that the program was built with: update it, or use a build for an older NVENC API (see NvEncodeAPIGetMaxSupportedVersion). In your own code, set each struct's version field with its _VER macro.") /* struct-version-mismatch */ \
    X(T, 0x297d1da, 135, "Pass NvEncMapInputResource the handle that NvEncRegisterResource gave for this session, while the memory behind it is still allocated.") /* map-failed */ \
    X(T, 0x16a2b74, 62, "The frame was accepted, and its output waits for later frames") /* encoder-needs-input */ \
    X(T, 0x26a2b74, 185, "Not a failure: it is normal with B-frames. Do not send this frame again, or lock its output yet. Submit further frames until one succeeds, then lock the outputs in the order submitted.") /* encoder-needs-input */ \
    X(T, 0x13b540b, 48, "The encoder is busy, and did not take the frame") /* encoder-busy */ \
    X(T, 0x23b540b, 58, "Wait a few milliseconds, and submit the same frame again.") /* encoder-busy */ \
    X(T, 0x11ba05f, 45, "The completion event has not been registered") /* encoder-event-not-registered */ \
    X(T, 0x21ba05f, 43, "Call NvEncRegisterAsyncEvent for it first.") /* encoder-event-not-registered */ \
    X(T, 0x2e611e1, 171, "NvEncGetLastErrorString may say more. Rule out an earlier fault in the CUDA context or Direct3D device that the session uses, and on Linux look for Xid messages in dmesg.") /* internal-error */ \
    X(T, 0x1ec23d7, 75, "The GPU's license does not allow this feature, or another encoding session") /* encoder-session-limit */ \
    X(T, 0x2ec23d7, 239, "Usually a GeForce card's limit on simultaneous sessions, which counts all programs: close other recorders and streams, and destroy encoders that are no longer used. nvidia-smi encodersessions lists them, and a newer driver may allow more.") /* encoder-session-limit */ \
    X(T, 0x1795958, 50, "The encoder could not register the input resource") /* encoder-registration-failed */ \
    X(T, 0x2795958, 115, "Check that it belongs to the session's device or context, and that its type, size, pitch and format are as stated.") /* encoder-registration-failed */ \
    X(T, 0x1a0d46b, 48, "The resource is not registered with the encoder") /* encoder-resource-not-registered */ \
    X(T, 0x2a0d46b, 78, "Pass the handle that NvEncRegisterResource gave, and unregister it only once.") /* encoder-resource-not-registered */ \
    X(T, 0x2ddb22b, 123, "Pass NvEncUnmapInputResource the mappedResource that NvEncMapInputResource gave, not the registered handle, and only once.") /* not-mapped */ \
    X(T, 0x1b773e1, 40, "The encoder needs another output buffer") /* encoder-needs-output */ \
    X(T, 0x2b773e1, 144, "Not a failure from NvEncRestoreEncoderState: call it again with the same arguments and an outputBitstream, which receives an AV1 overlay frame.") /* encoder-needs-output */ \

GPUENUM_TABLE_(gpuenum_table_NVENCSTATUS, "NVENCSTATUS", "nvenc", STATUS, int32_t, 0, 27,
    GPUENUM_VALUES_NVENCSTATUS, GPUENUM_NONE_,
    GPUENUM_MEANINGS_NVENCSTATUS,
    GPUENUM_TEXTS_NVENCSTATUS);

#define GPUENUM_CHANGES_NVENCSTATUS_until_11_1(X, T) \
    X(T, 26u, NV_ENC_ERR_NEED_MORE_OUTPUT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_NVENCSTATUS_until_11_1, gpuenum_table_NVENCSTATUS, gpuenum_table_NVENCSTATUS,
    GPUENUM_CHANGES_NVENCSTATUS_until_11_1);

const char *gpuenum_nvenc_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_NVENCSTATUS), status);
}
#endif
