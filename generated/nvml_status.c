/* The status codes of nvml. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvml_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvmlReturn_t
#define GPUENUM_VALUES_nvmlReturn_t(X, T) \
    X(T, 0, NVML_SUCCESS, VALUE, 0x904b, 0) \
    X(T, 1, NVML_ERROR_UNINITIALIZED, VALUE, 0xd9aa, 0) \
    X(T, 2, NVML_ERROR_INVALID_ARGUMENT, VALUE, 0xbe97, 0) \
    X(T, 3, NVML_ERROR_NOT_SUPPORTED, VALUE, 0xd1ea, 0) \
    X(T, 4, NVML_ERROR_NO_PERMISSION, VALUE, 0x6948, 0) \
    X(T, 5, NVML_ERROR_ALREADY_INITIALIZED, DEPRECATED_VALUE, 0x0fe9, 0) \
    X(T, 6, NVML_ERROR_NOT_FOUND, VALUE, 0xc539, 0) \
    X(T, 7, NVML_ERROR_INSUFFICIENT_SIZE, VALUE, 0x692e, 0) \
    X(T, 8, NVML_ERROR_INSUFFICIENT_POWER, VALUE, 0xfcd5, 0) \
    X(T, 9, NVML_ERROR_DRIVER_NOT_LOADED, VALUE, 0x1855, 0) \
    X(T, 10, NVML_ERROR_TIMEOUT, VALUE, 0x831c, 0) \
    X(T, 11, NVML_ERROR_IRQ_ISSUE, VALUE, 0x5681, 0) \
    X(T, 12, NVML_ERROR_LIBRARY_NOT_FOUND, VALUE, 0xd969, 0) \
    X(T, 13, NVML_ERROR_FUNCTION_NOT_FOUND, VALUE, 0x6ab3, 0) \
    X(T, 14, NVML_ERROR_CORRUPTED_INFOROM, VALUE, 0x1ecd, 0) \
    X(T, 15, NVML_ERROR_GPU_IS_LOST, VALUE, 0x3165, 0) \
    X(T, 16, NVML_ERROR_RESET_REQUIRED, VALUE, 0x194a, 0) \
    X(T, 17, NVML_ERROR_OPERATING_SYSTEM, VALUE, 0xd7a4, 0) \
    X(T, 18, NVML_ERROR_LIB_RM_VERSION_MISMATCH, VALUE, 0xfbbb, 0) \
    X(T, 19, NVML_ERROR_IN_USE, VALUE, 0xbc24, 0) \
    X(T, 20, NVML_ERROR_MEMORY, VALUE, 0xb0a0, 0) \
    X(T, 21, NVML_ERROR_NO_DATA, VALUE, 0x24f4, 0) \
    X(T, 22, NVML_ERROR_VGPU_ECC_NOT_SUPPORTED, VALUE, 0x0b4e, 0) \
    X(T, 23, NVML_ERROR_INSUFFICIENT_RESOURCES, VALUE, 0x1fd3, 0) \
    X(T, 24, NVML_ERROR_FREQ_NOT_SUPPORTED, VALUE, 0xd147, 0) \
    X(T, 25, NVML_ERROR_ARGUMENT_VERSION_MISMATCH, VALUE, 0x3180, 0) \
    X(T, 26, NVML_ERROR_DEPRECATED, VALUE, 0x0820, 0) \
    X(T, 27, NVML_ERROR_NOT_READY, VALUE, 0x72aa, 0) \
    X(T, 28, NVML_ERROR_GPU_NOT_FOUND, VALUE, 0xf19b, 0) \
    X(T, 29, NVML_ERROR_INVALID_STATE, VALUE, 0xa342, 0) \
    X(T, 30, NVML_ERROR_RESET_TYPE_NOT_SUPPORTED, VALUE, 0xd12f, 968) \
    X(T, 999, NVML_ERROR_UNKNOWN, VALUE, 0xc2f4, 0) \

#define GPUENUM_MEANINGS_nvmlReturn_t(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 1, INVALID_STATE, 0x83f9f8, 0) /* not-initialized */ \
    X(T, 2, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 3, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, 4, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, 6, NOT_FOUND, 0x3b5c83, GPUENUM_GENERAL_) /* item-not-found */ \
    X(T, 7, INVALID_ARGUMENT, 0xeaeff3, 0) /* buffer-too-small */ \
    X(T, 8, SYSTEM, 0x97ceff, 0) /* insufficient-power */ \
    X(T, 9, INSTALLATION, 0xa7dbe7, 0) /* driver-not-loaded */ \
    X(T, 10, TIMEOUT, 0xc3b5c5, GPUENUM_GENERAL_) /* wait-timed-out */ \
    X(T, 11, SYSTEM, 0x5487aa, 0) /* interrupt-problem */ \
    X(T, 12, INSTALLATION, 0x82962a, 0) /* management-library-missing */ \
    X(T, 13, INSTALLATION, 0x884332, 0) /* call-needs-newer-driver */ \
    X(T, 14, SYSTEM, 0x979f93, 0) /* corrupted-inforom */ \
    X(T, 15, DEVICE_FAULT, 0x6289ad, 0) /* gpu-lost */ \
    X(T, 16, DEVICE_FAULT, 0x8cee14, 0) /* reset-required */ \
    X(T, 17, NOT_PERMITTED, 0xd92029, 0) /* device-access-blocked */ \
    X(T, 18, INSTALLATION, 0xd07628, 0) /* driver-version-mismatch */ \
    X(T, 19, INVALID_STATE, 0x3de3d0, 0) /* gpu-in-use */ \
    X(T, 20, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 21, NOT_FOUND, 0x42c0f4, 0) /* no-data */ \
    X(T, 22, UNSUPPORTED, 0x9b840e, 0) /* vgpu-ecc-conflict */ \
    X(T, 23, OUT_OF_RESOURCES, 0x839b5d, GPUENUM_GENERAL_) /* insufficient-resources */ \
    X(T, 24, UNSUPPORTED, 0x308d86, 0) /* frequency-unsupported */ \
    X(T, 25, INVALID_ARGUMENT, 0xf34b9f, 0) /* struct-version-mismatch */ \
    X(T, 26, UNSUPPORTED, 0x8a6a23, 0) /* deprecated-feature */ \
    X(T, 27, SYSTEM, 0x613016, 0) /* system-not-ready */ \
    X(T, 28, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 29, INVALID_STATE, 0x319c1c, GPUENUM_GENERAL_) /* illegal-state */ \
    X(T, 30, UNSUPPORTED, 0x05a68a, 0) /* reset-type-unsupported */ \
    X(T, 999, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 5, INVALID_STATE, 0xb448d9, GPUENUM_NOT_IN_SDK_) /* already-initialized */ \
    X(T, 2, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 2, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 20, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \

#define GPUENUM_TEXTS_nvmlReturn_t(X, T) \
    X(T, 0x283f9f8, 132, "Call nvmlInit first, and check its status. Calls are counted, so one nvmlShutdown too many, perhaps in a library, also causes this.") /* not-initialized */ \
    X(T, 0x2db783b, 112, "Look for a NULL output pointer, an index not below nvmlDeviceGetCount, or a device handle whose look-up failed.") /* invalid-value */ \
    X(T, 0x21a141e, 160, "Many queries and settings are missing on GeForce and laptop GPUs, under MIG or in virtual machines. Treat the value as unavailable, and do not read the output.") /* not-supported */ \
    X(T, 0x224a924, 154, "Changing a device's settings usually needs root or administrator rights, and so do a few queries. In a container, check access to the /dev/nvidia* files.") /* not-permitted */ \
    X(T, 0x13b5c83, 26, "Nothing matches the query") /* item-not-found */ \
    X(T, 0x23b5c83, 121, "Check the UUID, bus ID or process ID. For sample and process queries it can simply mean that there is nothing to report.") /* item-not-found */ \
    X(T, 0x1eaeff3, 32, "A buffer passed in is too small") /* buffer-too-small */ \
    X(T, 0x2eaeff3, 156, "Many calls write the number of entries needed to their count argument. Allocate at least that many and call again; a list of processes can grow in between.") /* buffer-too-small */ \
    X(T, 0x197ceff, 42, "The GPU is not getting its external power") /* insufficient-power */ \
    X(T, 0x297ceff, 56, "Check the card's power connectors and the power supply.") /* insufficient-power */ \
    X(T, 0x1a7dbe7, 40, "The NVIDIA kernel driver is not running") /* driver-not-loaded */ \
    X(T, 0x2a7dbe7, 133, "Look for nvidia in lsmod, and for errors in dmesg. After a kernel update the module may need rebuilding, or signing for Secure Boot.") /* driver-not-loaded */ \
    X(T, 0x15487aa, 49, "The driver has trouble with the GPU's interrupts") /* interrupt-problem */ \
    X(T, 0x25487aa, 33, "Look for NVRM messages in dmesg.") /* interrupt-problem */ \
    X(T, 0x182962a, 37, "The NVML library could not be loaded") /* management-library-missing */ \
    X(T, 0x282962a, 108, "libnvidia-ml comes with the driver, not the toolkit. A container must be started with GPU access to get it.") /* management-library-missing */ \
    X(T, 0x2884332, 128, "NVML comes with the driver. Update that, or fall back on an earlier version of the function, with the struct that goes with it.") /* call-needs-newer-driver */ \
    X(T, 0x1979f93, 37, "The GPU's infoROM storage is damaged") /* corrupted-inforom */ \
    X(T, 0x2979f93, 65, "Software cannot normally repair this; contact the card's vendor.") /* corrupted-inforom */ \
    X(T, 0x16289ad, 27, "The GPU no longer responds") /* gpu-lost */ \
    X(T, 0x26289ad, 113, "Look for Xid 79 in dmesg. A reboot is usually needed; if it recurs, check power, cooling and the card's seating.") /* gpu-lost */ \
    X(T, 0x18cee14, 38, "The GPU is unusable until it is reset") /* reset-required */ \
    X(T, 0x28cee14, 85, "Stop every process that uses it, then run nvidia-smi --gpu-reset as root, or reboot.") /* reset-required */ \
    X(T, 0x1d92029, 46, "The operating system denies access to the GPU") /* device-access-blocked */ \
    X(T, 0x2d92029, 88, "Check the device cgroup of the container or job, and the permissions on /dev/nvidiactl.") /* device-access-blocked */ \
    X(T, 0x13de3d0, 55, "The change cannot be made while something uses the GPU") /* gpu-in-use */ \
    X(T, 0x23de3d0, 77, "Stop its clients first, including monitoring daemons and the display server.") /* gpu-in-use */ \
    X(T, 0x142c0f4, 27, "There is nothing to report") /* no-data */ \
    X(T, 0x19b840e, 47, "This virtual GPU operation needs ECC to be off") /* vgpu-ecc-conflict */ \
    X(T, 0x1839b5d, 49, "There are not enough resources for the operation") /* insufficient-resources */ \
    X(T, 0x2839b5d, 132, "When creating MIG instances, the profile does not fit in what is free. Choose a smaller one, or destroy instances that nobody uses.") /* insufficient-resources */ \
    X(T, 0x1308d86, 44, "The GPU does not offer this clock frequency") /* frequency-unsupported */ \
    X(T, 0x2308d86, 60, "nvidia-smi -q -d SUPPORTED_CLOCKS lists those that it does.") /* frequency-unsupported */ \
    X(T, 0x1f34b9f, 65, "The version field of a struct is not one that the driver accepts") /* struct-version-mismatch */ \
    X(T, 0x2f34b9f, 126, "Set it before the call with the header's macro, such as nvmlMemory_v2. If it is set, the driver may be older than the header.") /* struct-version-mismatch */ \
    X(T, 0x18a6a23, 38, "The function or feature is deprecated") /* deprecated-feature */ \
    X(T, 0x2613016, 114, "The request was not served. It may succeed later, but a driver setting can also cause this, so limit any retries.") /* system-not-ready */ \
    X(T, 0x2fc6b36, 143, "The driver sees no GPU. Look for the card in lspci and for NVRM messages in dmesg, and check that a container or virtual machine was given it.") /* no-device */ \
    X(T, 0x105a68a, 36, "The GPU cannot be reset in this way") /* reset-type-unsupported */ \
    X(T, 0x2e611e1, 240, "In a container that worked before, access to the GPU was probably lost at a systemctl daemon-reload on the host: recreate the container, and pass the /dev/nvidia* files with --device to prevent it. Otherwise look for Xid messages in dmesg.") /* internal-error */ \
    X(T, 0x1b448d9, 38, "NVML was initialized twice (obsolete)") /* already-initialized */ \

GPUENUM_TABLE_(gpuenum_table_nvmlReturn_t, "nvmlReturn_t", "nvml", STATUS, int32_t, 0, 1000,
    GPUENUM_VALUES_nvmlReturn_t, GPUENUM_NONE_,
    GPUENUM_MEANINGS_nvmlReturn_t,
    GPUENUM_TEXTS_nvmlReturn_t);

#define GPUENUM_CHANGES_nvmlReturn_t_until_12_9_79(X, T) \
    X(T, 30u, NVML_ERROR_RESET_TYPE_NOT_SUPPORTED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlReturn_t_until_12_9_79, gpuenum_table_nvmlReturn_t, gpuenum_table_nvmlReturn_t,
    GPUENUM_CHANGES_nvmlReturn_t_until_12_9_79);

#define GPUENUM_CHANGES_nvmlReturn_t_until_12_3_101(X, T) \
    X(T, 29u, NVML_ERROR_INVALID_STATE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlReturn_t_until_12_3_101, gpuenum_table_nvmlReturn_t, gpuenum_table_nvmlReturn_t_until_12_9_79,
    GPUENUM_CHANGES_nvmlReturn_t_until_12_3_101);

#define GPUENUM_CHANGES_nvmlReturn_t_until_12_2_140(X, T) \
    X(T, 28u, NVML_ERROR_GPU_NOT_FOUND, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlReturn_t_until_12_2_140, gpuenum_table_nvmlReturn_t, gpuenum_table_nvmlReturn_t_until_12_3_101,
    GPUENUM_CHANGES_nvmlReturn_t_until_12_2_140);

#define GPUENUM_CHANGES_nvmlReturn_t_until_12_1_105(X, T) \
    X(T, 27u, NVML_ERROR_NOT_READY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlReturn_t_until_12_1_105, gpuenum_table_nvmlReturn_t, gpuenum_table_nvmlReturn_t_until_12_2_140,
    GPUENUM_CHANGES_nvmlReturn_t_until_12_1_105);

#define GPUENUM_CHANGES_nvmlReturn_t_until_11_8_86(X, T) \
    X(T, 26u, NVML_ERROR_DEPRECATED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlReturn_t_until_11_8_86, gpuenum_table_nvmlReturn_t, gpuenum_table_nvmlReturn_t_until_12_1_105,
    GPUENUM_CHANGES_nvmlReturn_t_until_11_8_86);

const char *gpuenum_nvml_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_nvmlReturn_t), status);
}
#endif
