/* The status codes of xid. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "xid_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_xid_event
#define GPUENUM_VALUES_xid_event(X, T) \
    X(T, 0, XID_NONE, VALUE, 0x31d1, 7) \
    X(T, 8, XID_STALLED, VALUE, 0x81da, 2) \
    X(T, 11, XID_BAD_COMMANDS, VALUE, 0x70ee, 1) \
    X(T, 13, XID_ENGINE_EXCEPTION, VALUE, 0xfd52, 0) \
    X(T, 14, XID_FAKE_ERROR, VALUE, 0x1646, 1) \
    X(T, 16, XID_VBLANK_TIMEOUT, VALUE, 0x4e04, 2) \
    X(T, 19, XID_DISPLAY_MISSED_NOTIFIER, VALUE, 0xc6c5, 0) \
    X(T, 20, XID_MPEG_METHOD, VALUE, 0x3f00, 0) \
    X(T, 21, XID_MOTION_ESTIMATION_METHOD, VALUE, 0x2461, 0) \
    X(T, 22, XID_VP_METHOD, VALUE, 0x519a, 0) \
    X(T, 23, XID_LOGGING_ENABLED, VALUE, 0x7b84, 1) \
    X(T, 25, XID_ILLEGAL_COMMANDS, VALUE, 0xf6cf, 1) \
    X(T, 27, XID_VP_ERROR, VALUE, 0x0fba, 0) \
    X(T, 28, XID_VP2_ERROR, VALUE, 0xe183, 0) \
    X(T, 29, XID_BSP_ERROR, VALUE, 0x69ed, 1) \
    X(T, 31, XID_PAGE_FAULT, VALUE, 0xdab8, 0) \
    X(T, 32, XID_BAD_COMMAND_STREAM, VALUE, 0xb9ed, 0) \
    X(T, 33, XID_SECURITY_ENGINE, VALUE, 0x3ea9, 0) \
    X(T, 34, XID_MSVLD_ERROR, VALUE, 0xdb74, 0) \
    X(T, 35, XID_MSPDEC_ERROR, VALUE, 0x5913, 0) \
    X(T, 36, XID_MSPPP_ERROR, VALUE, 0x4a5b, 0) \
    X(T, 37, XID_FIRMWARE_ERROR, VALUE, 0x988e, 0) \
    X(T, 38, XID_FIRMWARE_WATCHDOG, VALUE, 0x1437, 0) \
    X(T, 39, XID_COPY_ENGINE_0, VALUE, 0xe7fc, 0) \
    X(T, 40, XID_COPY_ENGINE_1, VALUE, 0xb67b, 0) \
    X(T, 41, XID_COPY_ENGINE_2, VALUE, 0x9efe, 0) \
    X(T, 42, XID_VIDEO_COMPOSITOR, VALUE, 0xba06, 0) \
    X(T, 43, XID_PROGRAM_STOPPED, VALUE, 0xdc41, 0) \
    X(T, 44, XID_CONTEXT_SWITCH_FAULT, VALUE, 0x304d, 0) \
    X(T, 45, XID_CLEANUP, VALUE, 0xcac1, 0) \
    X(T, 46, XID_STALLED_UNTIL_RESET, VALUE, 0xffe0, 0) \
    X(T, 47, XID_VIDEO_ENCODER_0, VALUE, 0xfd47, 0) \
    X(T, 48, XID_DOUBLE_BIT_ERROR, VALUE, 0xd955, 5) \
    X(T, 54, XID_NO_AUXILIARY_POWER, VALUE, 0x04b6, 1) \
    X(T, 56, XID_DISPLAY_ERROR, VALUE, 0x460e, 0) \
    X(T, 57, XID_MEMORY_SETUP, VALUE, 0x33a0, 0) \
    X(T, 58, XID_MEMORY_UNSTABLE, VALUE, 0xa9ec, 0) \
    X(T, 59, XID_CONTROLLER_ERROR, VALUE, 0x9d2b, 0) \
    X(T, 60, XID_VIDEO_PROCESSOR, VALUE, 0x1643, 0) \
    X(T, 61, XID_CONTROLLER_WARNING, VALUE, 0x62a8, 0) \
    X(T, 62, XID_CONTROLLER_HALT, VALUE, 0x5f32, 0) \
    X(T, 63, XID_MEMORY_RETIRED, VALUE, 0x1249, 0) \
    X(T, 64, XID_MEMORY_NOT_RETIRED, VALUE, 0x3b41, 0) \
    X(T, 65, XID_VIDEO_ENCODER_1, VALUE, 0x58c8, 0) \
    X(T, 66, XID_FIRMWARE_ACCESS_VIOLATION, VALUE, 0x6925, 0) \
    X(T, 67, XID_FIRMWARE_CHECK_VIOLATION, VALUE, 0x7332, 0) \
    X(T, 68, XID_VIDEO_DECODER_0, VALUE, 0x9fa1, 0) \
    X(T, 69, XID_CLASS_ERROR, VALUE, 0xc240, 0) \
    X(T, 70, XID_COPY_ENGINE_3, VALUE, 0x6d7d, 0) \
    X(T, 71, XID_COPY_ENGINE_4, VALUE, 0x55ff, 0) \
    X(T, 72, XID_COPY_ENGINE_5, VALUE, 0x247e, 0) \
    X(T, 73, XID_VIDEO_ENCODER_2, VALUE, 0xb449, 0) \
    X(T, 74, XID_NVLINK_ERROR, VALUE, 0x2553, 0) \
    X(T, 75, XID_COPY_ENGINE_6, VALUE, 0x3cea, 0) \
    X(T, 76, XID_COPY_ENGINE_7, VALUE, 0x0b69, 0) \
    X(T, 77, XID_COPY_ENGINE_8, VALUE, 0xf3eb, 0) \
    X(T, 78, XID_VGPU_START, VALUE, 0xea67, 0) \
    X(T, 79, XID_OFF_THE_BUS, VALUE, 0xf275, 0) \
    X(T, 80, XID_COMMAND_CHECKSUM, VALUE, 0x2188, 0) \
    X(T, 81, XID_VGA_ERROR, VALUE, 0xf95d, 0) \
    X(T, 82, XID_JPEG_DECODER, VALUE, 0xf34f, 0) \
    X(T, 83, XID_VIDEO_DECODER_1, VALUE, 0xfb22, 0) \
    X(T, 84, XID_VIDEO_DECODER_2, VALUE, 0x56a2, 0) \
    X(T, 85, XID_COPY_ENGINE_9, VALUE, 0xc26a, 0) \
    X(T, 86, XID_OPTICAL_FLOW, VALUE, 0x2c13, 1) \
    X(T, 88, XID_VIDEO_DECODER_3, VALUE, 0x7e1d, 0) \
    X(T, 89, XID_VIDEO_DECODER_4, VALUE, 0xd99e, 2) \
    X(T, 92, XID_MANY_SINGLE_BIT_ERRORS, VALUE, 0x791a, 0) \
    X(T, 93, XID_INFOROM_WEAR, VALUE, 0xdcb9, 0) \
    X(T, 94, XID_CONTAINED_ERROR, VALUE, 0xd984, 0) \
    X(T, 95, XID_UNCONTAINED_ERROR, VALUE, 0x2c06, 0) \
    X(T, 96, XID_VIDEO_DECODER_5, VALUE, 0x351f, 0) \
    X(T, 97, XID_VIDEO_DECODER_6, VALUE, 0x909f, 0) \
    X(T, 98, XID_VIDEO_DECODER_7, VALUE, 0x500f, 0) \
    X(T, 99, XID_JPEG_DECODER_1, VALUE, 0x312f, 0) \
    X(T, 100, XID_JPEG_DECODER_2, VALUE, 0x8cb0, 0) \
    X(T, 101, XID_JPEG_DECODER_3, VALUE, 0xe830, 0) \
    X(T, 102, XID_JPEG_DECODER_4, VALUE, 0x43b1, 0) \
    X(T, 103, XID_JPEG_DECODER_5, VALUE, 0x6b2c, 0) \
    X(T, 104, XID_JPEG_DECODER_6, VALUE, 0xc6ad, 0) \
    X(T, 105, XID_JPEG_DECODER_7, VALUE, 0x222d, 0) \
    X(T, 106, XID_TEST_MESSAGE, VALUE, 0x9acd, 0) \
    X(T, 107, XID_SILENT_TEST_MESSAGE, VALUE, 0x3723, 0) \
    X(T, 108, XID_NVLINK_REMOTE_FAULT, VALUE, 0x39cf, 0) \
    X(T, 109, XID_CONTEXT_SWITCH_TIMEOUT, VALUE, 0xab96, 0) \
    X(T, 110, XID_SECURITY_FAULT, VALUE, 0xb207, 8) \
    X(T, 119, XID_GSP_TIMEOUT, VALUE, 0x0a5d, 0) \
    X(T, 120, XID_GSP_ERROR, VALUE, 0x1d38, 0) \
    X(T, 121, XID_CHIP_LINK_ERROR, VALUE, 0xd090, 0) \
    X(T, 122, XID_FLASH_READ, VALUE, 0xcf24, 0) \
    X(T, 123, XID_FLASH_WRITE, VALUE, 0x0f6a, 0) \
    X(T, 124, XID_FLASH_ERASE, VALUE, 0xa244, 0) \
    X(T, 125, XID_INFOROM_FILES, VALUE, 0x6773, 0) \
    X(T, 126, XID_COPY_ENGINE_10, VALUE, 0x220e, 0) \
    X(T, 127, XID_COPY_ENGINE_11, VALUE, 0x2f87, 0) \
    X(T, 128, XID_COPY_ENGINE_12, VALUE, 0x8b07, 0) \
    X(T, 129, XID_COPY_ENGINE_13, VALUE, 0xcc85, 0) \
    X(T, 130, XID_COPY_ENGINE_14, VALUE, 0x2806, 0) \
    X(T, 131, XID_COPY_ENGINE_15, VALUE, 0x9d8a, 0) \
    X(T, 132, XID_COPY_ENGINE_16, VALUE, 0xf90a, 0) \
    X(T, 133, XID_COPY_ENGINE_17, VALUE, 0x3a88, 0) \
    X(T, 134, XID_COPY_ENGINE_18, VALUE, 0x9609, 0) \
    X(T, 135, XID_COPY_ENGINE_19, VALUE, 0xa381, 0) \
    X(T, 136, XID_LINK_TRAINING, VALUE, 0x0f0b, 0) \
    X(T, 137, XID_NVLINK_PRIVILEGE, VALUE, 0x22e9, 0) \
    X(T, 138, XID_DLA_ERROR, VALUE, 0x52b6, 0) \
    X(T, 139, XID_OPTICAL_FLOW_1, VALUE, 0x4a61, 0) \
    X(T, 140, XID_UNRECOVERED_ECC_ERROR, VALUE, 0xc2e6, 0) \
    X(T, 141, XID_FAST_PATH, VALUE, 0xc563, 0) \
    X(T, 142, XID_VIDEO_ENCODER_3, VALUE, 0xdbc4, 0) \
    X(T, 143, XID_START_FAILED, VALUE, 0x5cf5, 0) \
    X(T, 144, XID_NVLINK_SAW, VALUE, 0x4971, 0) \
    X(T, 145, XID_NVLINK_RLW, VALUE, 0x7d02, 0) \
    X(T, 146, XID_NVLINK_TLW, VALUE, 0x80ed, 0) \
    X(T, 147, XID_NVLINK_TREX, VALUE, 0x549f, 0) \
    X(T, 148, XID_NVLINK_NVLPW, VALUE, 0xf000, 0) \
    X(T, 149, XID_NVLINK_NETIR, VALUE, 0x8def, 0) \
    X(T, 150, XID_NVLINK_MSE, VALUE, 0x7b1f, 0) \
    X(T, 151, XID_KEY_ROTATION, VALUE, 0x2850, 0) \
    X(T, 152, XID_DLA_PAGE_FAULT, VALUE, 0x065d, 0) \
    X(T, 153, XID_DLA_TIMEOUT, VALUE, 0x1334, 0) \
    X(T, 154, XID_RECOVERY_ACTION, VALUE, 0x7845, 0) \
    X(T, 155, XID_NVLINK_SOFTWARE, VALUE, 0xf55e, 0) \
    X(T, 156, XID_UNIT_RETIRED, VALUE, 0x095b, 0) \
    X(T, 157, XID_UNIT_NOT_RETIRED, VALUE, 0x1ebd, 0) \
    X(T, 158, XID_FATAL_TIMEOUT, VALUE, 0x7790, 0) \
    X(T, 159, XID_COHERENT_LINK_ERROR, VALUE, 0x7892, 0) \
    X(T, 160, XID_MEMORY_CHANNEL_RETIRED, VALUE, 0x54da, 0) \
    X(T, 161, XID_MEMORY_CHANNEL_NOT_RETIRED, VALUE, 0x26f2, 0) \
    X(T, 162, XID_POWER_SMOOTHING_ON, VALUE, 0x44a6, 0) \
    X(T, 163, XID_POWER_SMOOTHING_OFF, VALUE, 0x5a1f, 0) \
    X(T, 164, XID_POWER_SMOOTHING_WEARING, VALUE, 0x662a, 0) \
    X(T, 165, XID_POWER_SMOOTHING_WORN_OUT, VALUE, 0x19fd, 0) \
    X(T, 166, XID_NVLINK_NOT_ENCRYPTED, VALUE, 0x52d0, 0) \
    X(T, 167, XID_PCIE_TIMEOUT, VALUE, 0x30c0, 0) \
    X(T, 168, XID_MEMORY_REDUCED, VALUE, 0x00d7, 0) \
    X(T, 169, XID_SECURITY_CONTROLLER_HALT, VALUE, 0x8ba4, 0) \
    X(T, 170, XID_NVLINK_SECURE_ERROR, VALUE, 0x78f1, 0) \
    X(T, 171, XID_DRAM_ERROR, VALUE, 0x4d59, 0) \
    X(T, 172, XID_SRAM_ERROR, VALUE, 0x3e0e, 0) \
    X(T, 173, XID_CHIP_LINK_FAILED, VALUE, 0x7f40, 0) \
    X(T, 174, XID_PROGRAM_KILLED, VALUE, 0x9616, 0) \
    X(T, 175, XID_MEMORY_SYSTEM_ERROR, VALUE, 0x19d7, 0) \
    X(T, 176, XID_MANY_PCIE_ERRORS, VALUE, 0x91e1, 0) \

#define GPUENUM_MEANINGS_xid_event(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 8, TIMEOUT, 0x1ddf03, 0) /* xid-stalled */ \
    X(T, 11, INTERNAL, 0xb7e1d4, 0) /* xid-bad-commands */ \
    X(T, 13, DEVICE_FAULT, 0x14cad8, 0) /* xid-engine-exception */ \
    X(T, 14, INFORMATION, 0xc78d22, 0) /* xid-test */ \
    X(T, 16, INTERNAL, 0x17546b, 0) /* xid-display */ \
    X(T, 19, INTERNAL, 0x17546b, 0) /* xid-display */ \
    X(T, 20, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 21, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 22, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 23, INFORMATION, 0xc78d22, 0) /* xid-test */ \
    X(T, 25, INTERNAL, 0xb7e1d4, 0) /* xid-bad-commands */ \
    X(T, 27, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 28, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 29, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 31, DEVICE_FAULT, 0xc7d67d, 0) /* xid-page-fault */ \
    X(T, 32, INTERNAL, 0xb7e1d4, 0) /* xid-bad-commands */ \
    X(T, 33, DEVICE_FAULT, 0xb14feb, 0) /* xid-security-engine */ \
    X(T, 34, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 35, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 36, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 37, INTERNAL, 0xe96650, 0) /* xid-firmware */ \
    X(T, 38, INTERNAL, 0xe96650, 0) /* xid-firmware */ \
    X(T, 39, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 40, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 41, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 42, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 43, DEVICE_FAULT, 0xcf7f0c, 0) /* xid-program-stopped */ \
    X(T, 44, DEVICE_FAULT, 0x3efc0b, 0) /* xid-context-switch-fault */ \
    X(T, 45, INFORMATION, 0x85c28b, 0) /* xid-cleanup */ \
    X(T, 46, TIMEOUT, 0x1ddf03, 0) /* xid-stalled */ \
    X(T, 47, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 48, DEVICE_FAULT, 0x936396, 0) /* xid-double-bit */ \
    X(T, 54, SYSTEM, 0xfa4535, 0) /* xid-no-power */ \
    X(T, 56, INTERNAL, 0x17546b, 0) /* xid-display */ \
    X(T, 57, DEVICE_FAULT, 0x38ca35, 0) /* xid-memory-interface */ \
    X(T, 58, DEVICE_FAULT, 0x38ca35, 0) /* xid-memory-interface */ \
    X(T, 59, INTERNAL, 0xe96650, 0) /* xid-firmware */ \
    X(T, 60, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 61, INTERNAL, 0x54d0b4, 0) /* xid-controller-warning */ \
    X(T, 62, DEVICE_FAULT, 0x3dca89, 0) /* xid-controller-halt */ \
    X(T, 63, INFORMATION, 0x8a919f, 0) /* xid-memory-retired */ \
    X(T, 64, DEVICE_FAULT, 0x8e006e, 0) /* xid-memory-not-retired */ \
    X(T, 65, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 66, INTERNAL, 0xe96650, 0) /* xid-firmware */ \
    X(T, 67, INTERNAL, 0xe96650, 0) /* xid-firmware */ \
    X(T, 68, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 69, DEVICE_FAULT, 0x7dfbb5, 0) /* xid-class-error */ \
    X(T, 70, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 71, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 72, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 73, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 74, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 75, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 76, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 77, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 78, INSTALLATION, 0x3a07ee, 0) /* xid-vgpu-start */ \
    X(T, 79, DEVICE_FAULT, 0xc200ac, 0) /* xid-off-bus */ \
    X(T, 80, INTERNAL, 0xb7e1d4, 0) /* xid-bad-commands */ \
    X(T, 81, DEVICE_FAULT, 0x1c59b9, 0) /* xid-vga */ \
    X(T, 82, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 83, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 84, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 85, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 86, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 88, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 89, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 92, INFORMATION, 0xdc7e93, 0) /* xid-single-bit */ \
    X(T, 93, INFORMATION, 0xdcd45d, 0) /* xid-inforom-wear */ \
    X(T, 94, DEVICE_FAULT, 0x90f7f8, 0) /* xid-contained */ \
    X(T, 95, DEVICE_FAULT, 0x3b0f2b, 0) /* xid-uncontained */ \
    X(T, 96, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 97, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 98, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 99, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 100, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 101, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 102, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 103, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 104, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 105, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 106, INFORMATION, 0xc78d22, 0) /* xid-test */ \
    X(T, 107, INFORMATION, 0xc78d22, 0) /* xid-test */ \
    X(T, 108, DEVICE_FAULT, 0x5776f1, 0) /* xid-nvlink-translation */ \
    X(T, 109, TIMEOUT, 0x5909c4, 0) /* xid-context-switch-timeout */ \
    X(T, 110, DEVICE_FAULT, 0xbbd640, 0) /* xid-security-fault */ \
    X(T, 119, TIMEOUT, 0x340e1e, 0) /* xid-gsp-timeout */ \
    X(T, 120, DEVICE_FAULT, 0x539fdc, 0) /* xid-gsp-error */ \
    X(T, 121, INFORMATION, 0x2a3b1f, 0) /* xid-chip-link */ \
    X(T, 122, SYSTEM, 0x5bd257, 0) /* xid-flash */ \
    X(T, 123, SYSTEM, 0x5bd257, 0) /* xid-flash */ \
    X(T, 124, SYSTEM, 0x5bd257, 0) /* xid-flash */ \
    X(T, 125, SYSTEM, 0x5bd257, 0) /* xid-flash */ \
    X(T, 126, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 127, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 128, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 129, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 130, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 131, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 132, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 133, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 134, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 135, DEVICE_FAULT, 0xbaa017, 0) /* xid-copy-engine */ \
    X(T, 136, SYSTEM, 0xe5cef6, 0) /* xid-link-training */ \
    X(T, 137, DEVICE_FAULT, 0x3a718c, 0) /* xid-nvlink-privilege */ \
    X(T, 138, DEVICE_FAULT, 0x90e4b5, 0) /* xid-accelerator */ \
    X(T, 139, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 140, DEVICE_FAULT, 0xc973ba, 0) /* xid-unrecovered-ecc */ \
    X(T, 141, INFORMATION, 0x298ae8, 0) /* xid-fast-path */ \
    X(T, 142, DEVICE_FAULT, 0x1e44ff, 0) /* xid-video-engine */ \
    X(T, 143, SYSTEM, 0xde8718, 0) /* xid-start-failed */ \
    X(T, 144, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 145, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 146, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 147, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 148, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 149, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 150, DEVICE_FAULT, 0x488857, 0) /* xid-nvlink */ \
    X(T, 151, INTERNAL, 0x3a6edc, 0) /* xid-key-rotation */ \
    X(T, 152, DEVICE_FAULT, 0x90e4b5, 0) /* xid-accelerator */ \
    X(T, 153, DEVICE_FAULT, 0x90e4b5, 0) /* xid-accelerator */ \
    X(T, 154, INFORMATION, 0xd86863, 0) /* xid-recovery-action */ \
    X(T, 155, SYSTEM, 0x70efb1, 0) /* xid-nvlink-software */ \
    X(T, 156, INFORMATION, 0x8c4cd8, 0) /* xid-unit-retired */ \
    X(T, 157, DEVICE_FAULT, 0xa48cb5, 0) /* xid-unit-not-retired */ \
    X(T, 158, TIMEOUT, 0xa259f2, 0) /* xid-fatal-timeout */ \
    X(T, 159, DEVICE_FAULT, 0xe25219, 0) /* xid-coherent-link */ \
    X(T, 160, INFORMATION, 0xe074ae, 0) /* xid-channel-retired */ \
    X(T, 161, DEVICE_FAULT, 0xd402f0, 0) /* xid-channel-not-retired */ \
    X(T, 162, INFORMATION, 0xc3d293, 0) /* xid-smoothing-on */ \
    X(T, 163, INFORMATION, 0x9c681f, 0) /* xid-smoothing-off */ \
    X(T, 164, INFORMATION, 0x716ff1, 0) /* xid-smoothing-worn */ \
    X(T, 165, INFORMATION, 0x716ff1, 0) /* xid-smoothing-worn */ \
    X(T, 166, SYSTEM, 0x272bda, 0) /* xid-nvlink-secure */ \
    X(T, 167, DEVICE_FAULT, 0x339c35, 0) /* xid-pcie-timeout */ \
    X(T, 168, DEVICE_FAULT, 0x3003ae, 0) /* xid-memory-reduced */ \
    X(T, 169, DEVICE_FAULT, 0x3dca89, 0) /* xid-controller-halt */ \
    X(T, 170, SYSTEM, 0x272bda, 0) /* xid-nvlink-secure */ \
    X(T, 171, DEVICE_FAULT, 0x27caa2, 0) /* xid-dram-error */ \
    X(T, 172, DEVICE_FAULT, 0xbc4563, 0) /* xid-sram-error */ \
    X(T, 173, DEVICE_FAULT, 0x0fab77, 0) /* xid-chip-link-failed */ \
    X(T, 174, INTERNAL, 0x5dd81c, 0) /* xid-process-killed */ \
    X(T, 175, DEVICE_FAULT, 0x724271, 0) /* xid-memory-hung */ \
    X(T, 176, INFORMATION, 0x1b9f61, 0) /* xid-pcie-corrected */ \

#define GPUENUM_TEXTS_xid_event(X, T) \
    X(T, 0x11ddf03, 44, "The GPU stopped making progress on its work") /* xid-stalled */ \
    X(T, 0x21ddf03, 222, "Restart the program, and reset the GPU if it stays stuck. On a GPU that drives a display, look for a kernel or shader that runs for seconds. If different programs cause it, check cooling and power, and try another driver.") /* xid-stalled */ \
    X(T, 0x1b7e1d4, 61, "The GPU was sent commands that are invalid or were corrupted") /* xid-bad-commands */ \
    X(T, 0x2b7e1d4, 183, "Restart the program. If only one program causes it, look there for stray writes to mapped memory. If many do, suspect the PCIe link (riser, slot), unstable host memory or the driver.") /* xid-bad-commands */ \
    X(T, 0x114cad8, 63, "A kernel or shader faulted, as by a bad address or instruction") /* xid-engine-exception */ \
    X(T, 0x214cad8, 260, "In a compute program, usually an index out of range: run it under compute-sanitizer. In a game, browser or desktop, try another driver release, free video memory, and undo any overclock. Suspect the GPU only if different programs fail, always on the same one.") /* xid-engine-exception */ \
    X(T, 0x1c78d22, 49, "A test or a notice from the driver, and no fault") /* xid-test */ \
    X(T, 0x117546b, 37, "The display engine reported an error") /* xid-display */ \
    X(T, 0x217546b, 126, "Try another driver release, and undo any overclock. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-display */ \
    X(T, 0x11e44ff, 46, "A video, image or optical flow engine faulted") /* xid-video-engine */ \
    X(T, 0x21e44ff, 139, "Restart the program, and see whether one input always causes it. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-video-engine */ \
    X(T, 0x1c7d67d, 53, "The GPU touched an address that is not mapped for it") /* xid-page-fault */ \
    X(T, 0x2c7d67d, 217, "In a compute program, usually a bad pointer or index: run the process that the line names under compute-sanitizer. In a game, browser or desktop, try another driver release, free video memory, and undo any overclock.") /* xid-page-fault */ \
    X(T, 0x1b14feb, 44, "The security engine of an older GPU faulted") /* xid-security-engine */ \
    X(T, 0x2b14feb, 95, "Restart the program. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-security-engine */ \
    X(T, 0x1e96650, 37, "The GPU's firmware reported an error") /* xid-firmware */ \
    X(T, 0x2e96650, 134, "It needs no action by itself; look for another Xid near it. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-firmware */ \
    X(T, 0x1baa017, 22, "A copy engine faulted") /* xid-copy-engine */ \
    X(T, 0x2baa017, 95, "Restart the program. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-copy-engine */ \
    X(T, 0x1cf7f0c, 54, "A program's work was stopped after a fault of its own") /* xid-program-stopped */ \
    X(T, 0x2cf7f0c, 139, "The GPU is still healthy and needs no reset. Read the log of the process that the line names; a failed assertion in a kernel is one cause.") /* xid-program-stopped */ \
    X(T, 0x13efc0b, 49, "The GPU faulted while switching between contexts") /* xid-context-switch-fault */ \
    X(T, 0x23efc0b, 129, "Restart the program, and look for another Xid near it. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-context-switch-fault */ \
    X(T, 0x185c28b, 55, "The driver cancelled a program's work as it cleaned up") /* xid-cleanup */ \
    X(T, 0x285c28b, 126, "It follows a kill, Ctrl-C or GPU reset, and then needs no action. If another Xid comes just before it, that one is the cause.") /* xid-cleanup */ \
    X(T, 0x1936396, 51, "GPU memory had an error that ECC could not correct") /* xid-double-bit */ \
    X(T, 0x2936396, 202, "Results since then are suspect. Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. An Xid 63 or 64 after it says whether the bad memory was taken out of use. If it recurs, have the GPU tested.") /* xid-double-bit */ \
    X(T, 0x1fa4535, 41, "The board's extra power is not connected") /* xid-no-power */ \
    X(T, 0x2fa4535, 64, "Switch the machine off, and check the power cables of the card.") /* xid-no-power */ \
    X(T, 0x138ca35, 70, "The interface to the GPU's memory is unstable, or could not be set up") /* xid-memory-interface */ \
    X(T, 0x238ca35, 81, "Undo any overclock of the memory, and reboot. If it recurs, have the GPU tested.") /* xid-memory-interface */ \
    X(T, 0x154d0b4, 64, "A microcontroller in the GPU hit a breakpoint or gave a warning") /* xid-controller-warning */ \
    X(T, 0x254d0b4, 131, "If the GPU has become slow or stuck, reset it or reboot. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-controller-warning */ \
    X(T, 0x13dca89, 36, "A microcontroller in the GPU halted") /* xid-controller-halt */ \
    X(T, 0x23dca89, 134, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-controller-halt */ \
    X(T, 0x18a919f, 57, "Faulty GPU memory has been marked to be taken out of use") /* xid-memory-retired */ \
    X(T, 0x28a919f, 145, "The change takes effect at the next GPU reset. nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT shows what is pending. After an Xid 48, reset soon.") /* xid-memory-retired */ \
    X(T, 0x18e006e, 48, "Faulty GPU memory could not be taken out of use") /* xid-memory-not-retired */ \
    X(T, 0x28e006e, 170, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. Keep work off it until nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT shows no failure; it may need replacing.") /* xid-memory-not-retired */ \
    X(T, 0x17dfbb5, 49, "The graphics or compute engine refused a command") /* xid-class-error */ \
    X(T, 0x27dfbb5, 148, "Restart the program. If one program causes it, run that with its API's validation or under compute-sanitizer; otherwise try another driver release.") /* xid-class-error */ \
    X(T, 0x1488857, 34, "An NVLink connection had an error") /* xid-nvlink */ \
    X(T, 0x2488857, 190, "The GPU or switch at the other end may be the one that failed, so look for its errors, and at nvidia-smi nvlink -e. A fatal one needs a reset or reboot. If it recurs, have the link checked.") /* xid-nvlink */ \
    X(T, 0x13a07ee, 30, "A virtual GPU could not start") /* xid-vgpu-start */ \
    X(T, 0x23a07ee, 82, "Check that the guest's driver is a release that the host's vGPU manager supports.") /* xid-vgpu-start */ \
    X(T, 0x1c200ac, 49, "The driver can no longer reach the GPU over PCIe") /* xid-off-bus */ \
    X(T, 0x2c200ac, 181, "Only a reboot, or a power cycle, brings it back. Then check the power supply and cables, cooling, and the seating of the card and any riser. Look for PCIe errors in the system log.") /* xid-off-bus */ \
    X(T, 0x11c59b9, 41, "The GPU's VGA hardware reported an error") /* xid-vga */ \
    X(T, 0x21c59b9, 43, "Reboot. If it recurs, have the GPU tested.") /* xid-vga */ \
    X(T, 0x1dc7e93, 54, "ECC is correcting errors in GPU memory at a high rate") /* xid-single-bit */ \
    X(T, 0x2dc7e93, 92, "Results are still right. Watch nvidia-smi -q -d ECC, and have the GPU tested if it goes on.") /* xid-single-bit */ \
    X(T, 0x1dcd45d, 59, "The GPU's InfoROM has been written more often than planned") /* xid-inforom-wear */ \
    X(T, 0x2dcd45d, 107, "It does not affect running work. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-inforom-wear */ \
    X(T, 0x190f7f8, 58, "An uncorrectable memory error was confined to one program") /* xid-contained */ \
    X(T, 0x290f7f8, 129, "Restart that program; others on the GPU are unharmed. Reset the GPU when convenient, so that the bad memory is taken out of use.") /* xid-contained */ \
    X(T, 0x13b0f2b, 64, "An uncorrectable memory error affected every program on the GPU") /* xid-uncontained */ \
    X(T, 0x23b0f2b, 127, "Results since then are suspect. Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, have the GPU tested.") /* xid-uncontained */ \
    X(T, 0x15776f1, 59, "An address used over NVLink is not mapped on the other GPU") /* xid-nvlink-translation */ \
    X(T, 0x25776f1, 122, "Look for a program that uses peer memory after its owner has freed it or exited, and for an earlier Xid on the other GPU.") /* xid-nvlink-translation */ \
    X(T, 0x15909c4, 49, "The GPU took too long to switch between contexts") /* xid-context-switch-timeout */ \
    X(T, 0x25909c4, 147, "Reset the GPU or reboot if it stays stuck. If one program or game causes it, suspect a shader that never ends, or the driver: try another release.") /* xid-context-switch-timeout */ \
    X(T, 0x1bbd640, 45, "The GPU's security hardware detected a fault") /* xid-security-fault */ \
    X(T, 0x2bbd640, 161, "Undo any recent change to the hardware or firmware, and switch the machine off and on. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-security-fault */ \
    X(T, 0x1340e1e, 67, "The GPU's system processor (GSP) did not answer the driver in time") /* xid-gsp-timeout */ \
    X(T, 0x2340e1e, 122, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. A power cycle may be needed. If it recurs, update the driver.") /* xid-gsp-timeout */ \
    X(T, 0x1539fdc, 56, "The firmware on the GPU's system processor (GSP) failed") /* xid-gsp-error */ \
    X(T, 0x2539fdc, 122, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. A power cycle may be needed. If it recurs, update the driver.") /* xid-gsp-error */ \
    X(T, 0x12a3b1f, 58, "Errors on the link between the CPU and GPU were corrected") /* xid-chip-link */ \
    X(T, 0x22a3b1f, 104, "Running work is not affected. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-chip-link */ \
    X(T, 0x15bd257, 63, "The GPU's flash memory or InfoROM could not be read or written") /* xid-flash */ \
    X(T, 0x25bd257, 95, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, have the GPU tested.") /* xid-flash */ \
    X(T, 0x1e5cef6, 45, "An NVLink connection could not be brought up") /* xid-link-training */ \
    X(T, 0x2e5cef6, 97, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, have the link checked.") /* xid-link-training */ \
    X(T, 0x13a718c, 42, "Another GPU refused an access over NVLink") /* xid-nvlink-privilege */ \
    X(T, 0x23a718c, 110, "Usually a bad access to peer memory by the program, and no fault of the link: run it under compute-sanitizer.") /* xid-nvlink-privilege */ \
    X(T, 0x190e4b5, 57, "The deep learning accelerator (DLA) faulted or timed out") /* xid-accelerator */ \
    X(T, 0x290e4b5, 74, "If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-accelerator */ \
    X(T, 0x1c973ba, 64, "The driver could not recover from an uncorrectable memory error") /* xid-unrecovered-ecc */ \
    X(T, 0x2c973ba, 95, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, have the GPU tested.") /* xid-unrecovered-ecc */ \
    X(T, 0x1298ae8, 63, "The driver passed on word of another error to running programs") /* xid-fast-path */ \
    X(T, 0x2298ae8, 60, "It needs no action by itself; look for another Xid near it.") /* xid-fast-path */ \
    X(T, 0x1de8718, 27, "The GPU failed to start up") /* xid-start-failed */ \
    X(T, 0x2de8718, 134, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-start-failed */ \
    X(T, 0x13a6edc, 64, "The encryption keys of a confidential GPU could not be replaced") /* xid-key-rotation */ \
    X(T, 0x23a6edc, 103, "Restart the virtual machine. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-key-rotation */ \
    X(T, 0x1d86863, 49, "The action needed to recover the GPU has changed") /* xid-recovery-action */ \
    X(T, 0x2d86863, 92, "The line names the action, such as a GPU reset or a reboot. The Xid before it is the cause.") /* xid-recovery-action */ \
    X(T, 0x170efb1, 48, "An NVLink connection was taken down by software") /* xid-nvlink-software */ \
    X(T, 0x270efb1, 156, "Look for what did it: a reset of the GPU or switch at the other end, or a change to the fabric. Then reset this GPU (nvidia-smi -r) to bring the link back.") /* xid-nvlink-software */ \
    X(T, 0x18c4cd8, 67, "A faulty unit of the GPU has been marked to be replaced by a spare") /* xid-unit-retired */ \
    X(T, 0x28c4cd8, 133, "The repair takes effect at the next GPU reset, so stop its jobs and reset it (nvidia-smi -r). The Xid before it is the fault itself.") /* xid-unit-retired */ \
    X(T, 0x1a48cb5, 58, "A faulty unit of the GPU could not be replaced by a spare") /* xid-unit-not-retired */ \
    X(T, 0x2a48cb5, 130, "The Xid before it is the fault itself. Run nvidia-bug-report.sh and send the result to the vendor, as the GPU may need replacing.") /* xid-unit-not-retired */ \
    X(T, 0x1a259f2, 36, "The GPU timed out, and cannot go on") /* xid-fatal-timeout */ \
    X(T, 0x2a259f2, 134, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-fatal-timeout */ \
    X(T, 0x1e25219, 80, "A request over the coherent link between CPU and GPU was answered with an error") /* xid-coherent-link */ \
    X(T, 0x2e25219, 115, "It often follows another fault, so look for another Xid near it, and for errors from nvidia-uvm in the system log.") /* xid-coherent-link */ \
    X(T, 0x1e074ae, 66, "A faulty memory channel has been marked to be replaced by a spare") /* xid-channel-retired */ \
    X(T, 0x2e074ae, 96, "The repair takes effect at the next GPU reset or reboot. The Xid before it is the fault itself.") /* xid-channel-retired */ \
    X(T, 0x1d402f0, 57, "A faulty memory channel could not be replaced by a spare") /* xid-channel-not-retired */ \
    X(T, 0x2d402f0, 130, "The Xid before it is the fault itself. Run nvidia-bug-report.sh and send the result to the vendor, as the GPU may need replacing.") /* xid-channel-not-retired */ \
    X(T, 0x1c3d293, 43, "The GPU's power smoothing is working again") /* xid-smoothing-on */ \
    X(T, 0x19c681f, 50, "The GPU's power smoothing has switched itself off") /* xid-smoothing-off */ \
    X(T, 0x29c681f, 132, "Jobs go on, with larger swings in power. To get it back, mend any overheating; after a timeout, reload the driver or reset the GPU.") /* xid-smoothing-off */ \
    X(T, 0x1716ff1, 67, "The circuit that smooths the GPU's power is worn out, or nearly so") /* xid-smoothing-worn */ \
    X(T, 0x2716ff1, 96, "Jobs go on without it. Replace the GPU only if your power supply cannot take the larger swings.") /* xid-smoothing-worn */ \
    X(T, 0x1272bda, 77, "An encrypted NVLink connection had an error, or was used before it was ready") /* xid-nvlink-secure */ \
    X(T, 0x2272bda, 189, "It happens only in confidential computing mode. Check that the links were set up for encryption before work began. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-nvlink-secure */ \
    X(T, 0x1339c35, 69, "A request timed out in the GPU's PCIe interface, and it cannot go on") /* xid-pcie-timeout */ \
    X(T, 0x2339c35, 148, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. Look for PCIe errors in the system log. If it recurs, have the GPU and its slot tested.") /* xid-pcie-timeout */ \
    X(T, 0x13003ae, 67, "The GPU's protected memory has errors, so less memory is available") /* xid-memory-reduced */ \
    X(T, 0x23003ae, 128, "Expect it only with ECC off. Switch ECC on (nvidia-smi -e 1) and reset the GPU, so that the bad memory can be taken out of use.") /* xid-memory-reduced */ \
    X(T, 0x127caa2, 69, "The GPU's main memory (DRAM) had an error that ECC could not correct") /* xid-dram-error */ \
    X(T, 0x227caa2, 190, "It adds the place to an Xid 48. Results since then are suspect. Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. An Xid 63 or 64 says whether the bad memory was taken out of use.") /* xid-dram-error */ \
    X(T, 0x1bc4563, 72, "Memory on the GPU's chip (SRAM) had an error that ECC could not correct") /* xid-sram-error */ \
    X(T, 0x2bc4563, 213, "It adds the place to an Xid 48. Results since then are suspect. Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If nvidia-smi -q -d ECC says that the SRAM threshold is exceeded, have the GPU replaced.") /* xid-sram-error */ \
    X(T, 0x10fab77, 44, "The link between the CPU and GPU has failed") /* xid-chip-link-failed */ \
    X(T, 0x20fab77, 65, "Stop its jobs and reboot. If it recurs, have the machine tested.") /* xid-chip-link-failed */ \
    X(T, 0x15dd81c, 60, "The driver reset a program's channel, and ended the program") /* xid-process-killed */ \
    X(T, 0x25dd81c, 104, "Look for another Xid near it. If it recurs, run nvidia-bug-report.sh and send the result to the vendor.") /* xid-process-killed */ \
    X(T, 0x1724271, 46, "The GPU's memory system has stopped answering") /* xid-memory-hung */ \
    X(T, 0x2724271, 95, "Stop its jobs and reset the GPU (nvidia-smi -r), or reboot. If it recurs, have the GPU tested.") /* xid-memory-hung */ \
    X(T, 0x11b9f61, 65, "Errors on the GPU's PCIe link are being corrected at a high rate") /* xid-pcie-corrected */ \
    X(T, 0x21b9f61, 141, "Results are still right, but transfers may be slow. Check the seating of the card and any riser, and look for PCIe errors in the system log.") /* xid-pcie-corrected */ \

GPUENUM_TABLE_(gpuenum_table_xid_event, "xid_event", "xid", STATUS, int32_t, 0, 177,
    GPUENUM_VALUES_xid_event, GPUENUM_NONE_,
    GPUENUM_MEANINGS_xid_event,
    GPUENUM_TEXTS_xid_event);

#define GPUENUM_CHANGES_xid_event_until_1(X, T) \
    X(T, 14u, XID_FAKE_ERROR, LATER_VALUE) \
    X(T, 16u, XID_VBLANK_TIMEOUT, LATER_VALUE) \
    X(T, 19u, XID_DISPLAY_MISSED_NOTIFIER, LATER_VALUE) \
    X(T, 20u, XID_MPEG_METHOD, LATER_VALUE) \
    X(T, 21u, XID_MOTION_ESTIMATION_METHOD, LATER_VALUE) \
    X(T, 22u, XID_VP_METHOD, LATER_VALUE) \
    X(T, 23u, XID_LOGGING_ENABLED, LATER_VALUE) \
    X(T, 27u, XID_VP_ERROR, LATER_VALUE) \
    X(T, 28u, XID_VP2_ERROR, LATER_VALUE) \
    X(T, 29u, XID_BSP_ERROR, LATER_VALUE) \
    X(T, 33u, XID_SECURITY_ENGINE, LATER_VALUE) \
    X(T, 34u, XID_MSVLD_ERROR, LATER_VALUE) \
    X(T, 35u, XID_MSPDEC_ERROR, LATER_VALUE) \
    X(T, 36u, XID_MSPPP_ERROR, LATER_VALUE) \
    X(T, 42u, XID_VIDEO_COMPOSITOR, LATER_VALUE) \
    X(T, 47u, XID_VIDEO_ENCODER_0, LATER_VALUE) \
    X(T, 57u, XID_MEMORY_SETUP, LATER_VALUE) \
    X(T, 58u, XID_MEMORY_UNSTABLE, LATER_VALUE) \
    X(T, 59u, XID_CONTROLLER_ERROR, LATER_VALUE) \
    X(T, 65u, XID_VIDEO_ENCODER_1, LATER_VALUE) \
    X(T, 66u, XID_FIRMWARE_ACCESS_VIOLATION, LATER_VALUE) \
    X(T, 67u, XID_FIRMWARE_CHECK_VIOLATION, LATER_VALUE) \
    X(T, 73u, XID_VIDEO_ENCODER_2, LATER_VALUE) \
    X(T, 81u, XID_VGA_ERROR, LATER_VALUE) \
    X(T, 96u, XID_VIDEO_DECODER_5, LATER_VALUE) \
    X(T, 97u, XID_VIDEO_DECODER_6, LATER_VALUE) \
    X(T, 98u, XID_VIDEO_DECODER_7, LATER_VALUE) \
    X(T, 99u, XID_JPEG_DECODER_1, LATER_VALUE) \
    X(T, 100u, XID_JPEG_DECODER_2, LATER_VALUE) \
    X(T, 101u, XID_JPEG_DECODER_3, LATER_VALUE) \
    X(T, 102u, XID_JPEG_DECODER_4, LATER_VALUE) \
    X(T, 103u, XID_JPEG_DECODER_5, LATER_VALUE) \
    X(T, 104u, XID_JPEG_DECODER_6, LATER_VALUE) \
    X(T, 105u, XID_JPEG_DECODER_7, LATER_VALUE) \
    X(T, 106u, XID_TEST_MESSAGE, LATER_VALUE) \
    X(T, 107u, XID_SILENT_TEST_MESSAGE, LATER_VALUE) \
    X(T, 108u, XID_NVLINK_REMOTE_FAULT, LATER_VALUE) \
    X(T, 122u, XID_FLASH_READ, LATER_VALUE) \
    X(T, 123u, XID_FLASH_WRITE, LATER_VALUE) \
    X(T, 124u, XID_FLASH_ERASE, LATER_VALUE) \
    X(T, 125u, XID_INFOROM_FILES, LATER_VALUE) \
    X(T, 126u, XID_COPY_ENGINE_10, LATER_VALUE) \
    X(T, 127u, XID_COPY_ENGINE_11, LATER_VALUE) \
    X(T, 128u, XID_COPY_ENGINE_12, LATER_VALUE) \
    X(T, 129u, XID_COPY_ENGINE_13, LATER_VALUE) \
    X(T, 130u, XID_COPY_ENGINE_14, LATER_VALUE) \
    X(T, 131u, XID_COPY_ENGINE_15, LATER_VALUE) \
    X(T, 132u, XID_COPY_ENGINE_16, LATER_VALUE) \
    X(T, 133u, XID_COPY_ENGINE_17, LATER_VALUE) \
    X(T, 134u, XID_COPY_ENGINE_18, LATER_VALUE) \
    X(T, 135u, XID_COPY_ENGINE_19, LATER_VALUE) \
    X(T, 138u, XID_DLA_ERROR, LATER_VALUE) \
    X(T, 139u, XID_OPTICAL_FLOW_1, LATER_VALUE) \
    X(T, 141u, XID_FAST_PATH, LATER_VALUE) \
    X(T, 142u, XID_VIDEO_ENCODER_3, LATER_VALUE) \
    X(T, 151u, XID_KEY_ROTATION, LATER_VALUE) \
    X(T, 152u, XID_DLA_PAGE_FAULT, LATER_VALUE) \
    X(T, 153u, XID_DLA_TIMEOUT, LATER_VALUE) \
    X(T, 155u, XID_NVLINK_SOFTWARE, LATER_VALUE) \
    X(T, 156u, XID_UNIT_RETIRED, LATER_VALUE) \
    X(T, 157u, XID_UNIT_NOT_RETIRED, LATER_VALUE) \
    X(T, 159u, XID_COHERENT_LINK_ERROR, LATER_VALUE) \
    X(T, 160u, XID_MEMORY_CHANNEL_RETIRED, LATER_VALUE) \
    X(T, 161u, XID_MEMORY_CHANNEL_NOT_RETIRED, LATER_VALUE) \
    X(T, 162u, XID_POWER_SMOOTHING_ON, LATER_VALUE) \
    X(T, 163u, XID_POWER_SMOOTHING_OFF, LATER_VALUE) \
    X(T, 164u, XID_POWER_SMOOTHING_WEARING, LATER_VALUE) \
    X(T, 165u, XID_POWER_SMOOTHING_WORN_OUT, LATER_VALUE) \
    X(T, 166u, XID_NVLINK_NOT_ENCRYPTED, LATER_VALUE) \
    X(T, 167u, XID_PCIE_TIMEOUT, LATER_VALUE) \
    X(T, 168u, XID_MEMORY_REDUCED, LATER_VALUE) \
    X(T, 169u, XID_SECURITY_CONTROLLER_HALT, LATER_VALUE) \
    X(T, 170u, XID_NVLINK_SECURE_ERROR, LATER_VALUE) \
    X(T, 171u, XID_DRAM_ERROR, LATER_VALUE) \
    X(T, 172u, XID_SRAM_ERROR, LATER_VALUE) \
    X(T, 173u, XID_CHIP_LINK_FAILED, LATER_VALUE) \
    X(T, 174u, XID_PROGRAM_KILLED, LATER_VALUE) \
    X(T, 175u, XID_MEMORY_SYSTEM_ERROR, LATER_VALUE) \
    X(T, 176u, XID_MANY_PCIE_ERRORS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_xid_event_until_1, gpuenum_table_xid_event, gpuenum_table_xid_event,
    GPUENUM_CHANGES_xid_event_until_1);

const char *gpuenum_xid_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_xid_event), status);
}
#endif
