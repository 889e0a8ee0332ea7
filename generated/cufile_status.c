/* The status codes of cufile. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cufile_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_CUfileOpError
#define GPUENUM_VALUES_CUfileOpError(X, T) \
    X(T, 0, CU_FILE_SUCCESS, VALUE, 0xb960, 0) \
    X(T, 5001, CU_FILE_DRIVER_NOT_INITIALIZED, VALUE, 0x1b02, 0) \
    X(T, 5002, CU_FILE_DRIVER_INVALID_PROPS, VALUE, 0x7e26, 0) \
    X(T, 5003, CU_FILE_DRIVER_UNSUPPORTED_LIMIT, VALUE, 0x8f30, 0) \
    X(T, 5004, CU_FILE_DRIVER_VERSION_MISMATCH, VALUE, 0x06a0, 0) \
    X(T, 5005, CU_FILE_DRIVER_VERSION_READ_ERROR, VALUE, 0xa572, 0) \
    X(T, 5006, CU_FILE_DRIVER_CLOSING, VALUE, 0x2cf3, 0) \
    X(T, 5007, CU_FILE_PLATFORM_NOT_SUPPORTED, VALUE, 0x6d2f, 0) \
    X(T, 5008, CU_FILE_IO_NOT_SUPPORTED, VALUE, 0xfd78, 0) \
    X(T, 5009, CU_FILE_DEVICE_NOT_SUPPORTED, VALUE, 0x7bac, 0) \
    X(T, 5010, CU_FILE_NVFS_DRIVER_ERROR, VALUE, 0x7a86, 0) \
    X(T, 5011, CU_FILE_CUDA_DRIVER_ERROR, VALUE, 0x85ff, 0) \
    X(T, 5012, CU_FILE_CUDA_POINTER_INVALID, VALUE, 0x2cef, 0) \
    X(T, 5013, CU_FILE_CUDA_MEMORY_TYPE_INVALID, VALUE, 0x96c7, 0) \
    X(T, 5014, CU_FILE_CUDA_POINTER_RANGE_ERROR, VALUE, 0xf16f, 0) \
    X(T, 5015, CU_FILE_CUDA_CONTEXT_MISMATCH, VALUE, 0x41b8, 0) \
    X(T, 5016, CU_FILE_INVALID_MAPPING_SIZE, VALUE, 0x5e77, 0) \
    X(T, 5017, CU_FILE_INVALID_MAPPING_RANGE, VALUE, 0x843a, 0) \
    X(T, 5018, CU_FILE_INVALID_FILE_TYPE, VALUE, 0x0e98, 0) \
    X(T, 5019, CU_FILE_INVALID_FILE_OPEN_FLAG, VALUE, 0xba7d, 0) \
    X(T, 5020, CU_FILE_DIO_NOT_SET, VALUE, 0x48bc, 0) \
    X(T, 5022, CU_FILE_INVALID_VALUE, VALUE, 0x6b94, 0) \
    X(T, 5023, CU_FILE_MEMORY_ALREADY_REGISTERED, VALUE, 0xd4ca, 0) \
    X(T, 5024, CU_FILE_MEMORY_NOT_REGISTERED, VALUE, 0x8d51, 0) \
    X(T, 5025, CU_FILE_PERMISSION_DENIED, VALUE, 0x05f6, 0) \
    X(T, 5026, CU_FILE_DRIVER_ALREADY_OPEN, VALUE, 0x610e, 0) \
    X(T, 5027, CU_FILE_HANDLE_NOT_REGISTERED, VALUE, 0x1b86, 0) \
    X(T, 5028, CU_FILE_HANDLE_ALREADY_REGISTERED, VALUE, 0xe5b1, 0) \
    X(T, 5029, CU_FILE_DEVICE_NOT_FOUND, VALUE, 0x88eb, 0) \
    X(T, 5030, CU_FILE_INTERNAL_ERROR, VALUE, 0xc459, 0) \
    X(T, 5031, CU_FILE_GETNEWFD_FAILED, VALUE, 0x94cb, 0) \
    X(T, 5033, CU_FILE_NVFS_SETUP_ERROR, VALUE, 0xb04c, 0) \
    X(T, 5034, CU_FILE_IO_DISABLED, VALUE, 0x10c0, 0) \
    X(T, 5035, CU_FILE_BATCH_SUBMIT_FAILED, VALUE, 0xf1fa, 0) \
    X(T, 5036, CU_FILE_GPU_MEMORY_PINNING_FAILED, VALUE, 0x121d, 0) \
    X(T, 5037, CU_FILE_BATCH_FULL, VALUE, 0x58c3, 0) \
    X(T, 5038, CU_FILE_ASYNC_NOT_SUPPORTED, VALUE, 0xd11a, 0) \
    X(T, 5039, CU_FILE_INTERNAL_BATCH_SETUP_ERROR, VALUE, 0xd086, 0) \
    X(T, 5040, CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR, VALUE, 0x3481, 0) \
    X(T, 5041, CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR, VALUE, 0xd341, 0) \
    X(T, 5042, CU_FILE_INTERNAL_BATCH_CANCEL_ERROR, VALUE, 0xf191, 0) \
    X(T, 5043, CU_FILE_NOMEM_ERROR, VALUE, 0x08ce, 0) \
    X(T, 5044, CU_FILE_IO_ERROR, VALUE, 0x90e9, 0) \
    X(T, 5045, CU_FILE_INTERNAL_BUF_REGISTER_ERROR, VALUE, 0x5df6, 0) \
    X(T, 5046, CU_FILE_HASH_OPR_ERROR, VALUE, 0xa1b1, 0) \
    X(T, 5047, CU_FILE_INVALID_CONTEXT_ERROR, VALUE, 0x7fce, 0) \
    X(T, 5048, CU_FILE_NVFS_INTERNAL_DRIVER_ERROR, VALUE, 0xddf5, 0) \
    X(T, 5049, CU_FILE_BATCH_NOCOMPAT_ERROR, VALUE, 0xf664, 0) \

#define GPUENUM_OTHERS_CUfileOpError(X, T) \
    X(T, 5050, CU_FILE_IO_MAX_ERROR, MARKER, 0xd41d, 0) \

#define GPUENUM_MEANINGS_CUfileOpError(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, 5001, INSTALLATION, 0x0f8770, 0) /* storage-driver-not-loaded */ \
    X(T, 5002, INVALID_ARGUMENT, 0x714579, 0) /* storage-setting-invalid */ \
    X(T, 5003, INVALID_ARGUMENT, 0x714579, 0) /* storage-setting-invalid */ \
    X(T, 5004, INSTALLATION, 0x9e1387, 0) /* storage-driver-version */ \
    X(T, 5005, INSTALLATION, 0x9e1387, 0) /* storage-driver-version */ \
    X(T, 5006, INVALID_STATE, 0x2e1b78, 0) /* storage-driver-closing */ \
    X(T, 5007, UNSUPPORTED, 0xbe5579, 0) /* direct-storage-unsupported */ \
    X(T, 5008, UNSUPPORTED, 0x736975, 0) /* file-system-unsupported */ \
    X(T, 5009, UNSUPPORTED, 0xbe5579, 0) /* direct-storage-unsupported */ \
    X(T, 5010, SYSTEM, 0xed7a53, 0) /* storage-driver-failed */ \
    X(T, 5011, INTERNAL, 0xef0529, 0) /* storage-gpu-call-failed */ \
    X(T, 5012, INVALID_POINTER, 0xc56e6f, 0) /* invalid-device-pointer */ \
    X(T, 5013, INVALID_POINTER, 0xb259c7, 0) /* storage-memory-kind */ \
    X(T, 5014, INVALID_ARGUMENT, 0xcef813, 0) /* storage-range */ \
    X(T, 5015, INVALID_HANDLE, 0x8aee5e, GPUENUM_NOT_IN_SDK_) /* invalid-context */ \
    X(T, 5015, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* invalid-context */ \
    X(T, 5016, OUT_OF_RESOURCES, 0x3da2cf, 0) /* storage-pinning-failed */ \
    X(T, 5017, INVALID_ARGUMENT, 0xcef813, 0) /* storage-range */ \
    X(T, 5018, INVALID_ARGUMENT, 0xa3b713, 0) /* storage-file-kind */ \
    X(T, 5019, INVALID_ARGUMENT, 0xe84190, 0) /* storage-open-flags */ \
    X(T, 5020, INVALID_ARGUMENT, 0xe84190, 0) /* storage-open-flags */ \
    X(T, 5022, INVALID_ARGUMENT, 0xdb783b, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5023, INVALID_STATE, 0x427934, 0) /* storage-buffer-registered */ \
    X(T, 5024, INVALID_STATE, 0xc4cca1, 0) /* storage-buffer-not-registered */ \
    X(T, 5025, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, 5026, INVALID_STATE, 0x6db0fe, 0) /* storage-driver-open */ \
    X(T, 5027, INVALID_HANDLE, 0x93af6d, 0) /* storage-file-not-registered */ \
    X(T, 5028, INVALID_STATE, 0x5ef0c3, 0) /* storage-file-registered */ \
    X(T, 5029, NO_DEVICE, 0xfc6b36, GPUENUM_GENERAL_) /* no-device */ \
    X(T, 5030, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, 5031, SYSTEM, 0x622101, 0) /* storage-reopen-failed */ \
    X(T, 5033, SYSTEM, 0xed7a53, 0) /* storage-driver-failed */ \
    X(T, 5034, NOT_PERMITTED, 0x6afa56, 0) /* direct-storage-disabled */ \
    X(T, 5035, SYSTEM, 0x1c2bcc, 0) /* storage-io-failed */ \
    X(T, 5036, OUT_OF_RESOURCES, 0x3da2cf, 0) /* storage-pinning-failed */ \
    X(T, 5037, OUT_OF_RESOURCES, 0x2a9c18, 0) /* storage-batch-full */ \
    X(T, 5038, UNSUPPORTED, 0x9c69ac, 0) /* storage-stream-unsupported */ \
    X(T, 5039, INTERNAL, 0x135086, 0) /* storage-batch-failed */ \
    X(T, 5040, INTERNAL, 0x135086, 0) /* storage-batch-failed */ \
    X(T, 5041, INTERNAL, 0x135086, 0) /* storage-batch-failed */ \
    X(T, 5042, INTERNAL, 0x135086, 0) /* storage-batch-failed */ \
    X(T, 5043, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 5044, SYSTEM, 0x1c2bcc, 0) /* storage-io-failed */ \
    X(T, 5045, INTERNAL, 0xc2ef71, 0) /* storage-bookkeeping-failed */ \
    X(T, 5046, INTERNAL, 0xc2ef71, 0) /* storage-bookkeeping-failed */ \
    X(T, 5047, INVALID_HANDLE, 0x8aee5e, 0) /* invalid-context */ \
    X(T, 5048, SYSTEM, 0xed7a53, 0) /* storage-driver-failed */ \
    X(T, 5049, UNSUPPORTED, 0x338eba, 0) /* storage-fallback-disabled */ \
    X(T, 5022, INVALID_POINTER, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \
    X(T, 5022, INVALID_HANDLE, 0x000000, GPUENUM_GENERAL_) /* invalid-value */ \

#define GPUENUM_TEXTS_CUfileOpError(X, T) \
    X(T, 0x10f8770, 73, "The kernel driver for GPUDirect Storage is not loaded, or was not opened") /* storage-driver-not-loaded */ \
    X(T, 0x20f8770, 183, "Look for nvidia_fs in lsmod, and run gdscheck -p. To work without it, through host memory, set allow_compat_mode to true in cufile.json. A container needs the /dev/nvidia-fs devices.") /* storage-driver-not-loaded */ \
    X(T, 0x1714579, 59, "A setting of the storage driver is invalid or out of range") /* storage-setting-invalid */ \
    X(T, 0x2714579, 82, "Check the sizes in cufile.json, and those given to the cuFileDriverSet functions.") /* storage-setting-invalid */ \
    X(T, 0x19e1387, 77, "The storage driver's version does not suit the library, or could not be read") /* storage-driver-version */ \
    X(T, 0x29e1387, 88, "Install nvidia-fs and libcufile from the same release. gdscheck -p shows both versions.") /* storage-driver-version */ \
    X(T, 0x12e1b78, 35, "The storage driver is being closed") /* storage-driver-closing */ \
    X(T, 0x22e1b78, 83, "Let every read and write finish before cuFileDriverClose, and start none after it.") /* storage-driver-closing */ \
    X(T, 0x1be5579, 49, "This machine or GPU cannot use GPUDirect Storage") /* direct-storage-unsupported */ \
    X(T, 0x2be5579, 115, "gdscheck -p says what is lacking. To go through host memory instead, set allow_compat_mode to true in cufile.json.") /* direct-storage-unsupported */ \
    X(T, 0x1736975, 72, "The file is on a file system or drive that GPUDirect Storage cannot use") /* file-system-unsupported */ \
    X(T, 0x2736975, 160, "cufile.log gives the reason, and gdscheck -p lists what is supported. Move the file, or set allow_compat_mode to true in cufile.json to go through host memory.") /* file-system-unsupported */ \
    X(T, 0x1ed7a53, 77, "The kernel driver for GPUDirect Storage failed to start, or failed a request") /* storage-driver-failed */ \
    X(T, 0x2ed7a53, 67, "Look for nvidia-fs in dmesg, read cufile.log, and run gdscheck -p.") /* storage-driver-failed */ \
    X(T, 0x1ef0529, 41, "A CUDA driver call made by cuFile failed") /* storage-gpu-call-failed */ \
    X(T, 0x2ef0529, 87, "The cu_err field of the returned CUfileError_t holds that call's CUresult: look it up.") /* storage-gpu-call-failed */ \
    X(T, 0x1b259c7, 60, "The buffer is of a kind of memory that this call cannot use") /* storage-memory-kind */ \
    X(T, 0x2b259c7, 44, "Try a buffer from cudaMalloc or cuMemAlloc.") /* storage-memory-kind */ \
    X(T, 0x1cef813, 71, "The offset and size reach past the buffer, or past its registered part") /* storage-range */ \
    X(T, 0x2cef813, 185, "Give the address that was registered as the base, and the rest as the buffer offset. That offset plus the size must fit in the allocation, and in the length given to cuFileBufRegister.") /* storage-range */ \
    X(T, 0x13da2cf, 53, "That much GPU memory could not be pinned for storage") /* storage-pinning-failed */ \
    X(T, 0x23da2cf, 170, "Register smaller or fewer buffers, and deregister those not in use. nvidia-smi -q -d MEMORY shows how much of the BAR1 window is free; cufile.json may set a lower limit.") /* storage-pinning-failed */ \
    X(T, 0x1a3b713, 62, "The descriptor is not that of a kind of file that can be used") /* storage-file-kind */ \
    X(T, 0x2a3b713, 50, "Check that open succeeded, and on a regular file.") /* storage-file-kind */ \
    X(T, 0x1e84190, 65, "The file was opened with flags that GPUDirect Storage cannot use") /* storage-open-flags */ \
    X(T, 0x2e84190, 77, "Open it with O_DIRECT, and with no flags beyond the access mode and O_CREAT.") /* storage-open-flags */ \
    X(T, 0x1427934, 39, "The buffer has been registered already") /* storage-buffer-registered */ \
    X(T, 0x2427934, 93, "Call cuFileBufDeregister before freeing a buffer, as a later allocation may get its address.") /* storage-buffer-registered */ \
    X(T, 0x1c4cca1, 44, "No registered buffer starts at this address") /* storage-buffer-not-registered */ \
    X(T, 0x2c4cca1, 56, "Give the very address that cuFileBufRegister was given.") /* storage-buffer-not-registered */ \
    X(T, 0x224a924, 71, "Check that this user may open the file and the /dev/nvidia-fs devices.") /* not-permitted */ \
    X(T, 0x16db0fe, 43, "The storage driver has been opened already") /* storage-driver-open */ \
    X(T, 0x26db0fe, 89, "Set parameters before cuFileDriverOpen, and before any other call that opens it for you.") /* storage-driver-open */ \
    X(T, 0x193af6d, 42, "The file's handle is not a registered one") /* storage-file-not-registered */ \
    X(T, 0x15ef0c3, 48, "The file descriptor has been registered already") /* storage-file-registered */ \
    X(T, 0x25ef0c3, 87, "Call cuFileHandleDeregister before closing a file, as the next one may get its number.") /* storage-file-registered */ \
    X(T, 0x2e611e1, 228, "Read cufile.log, by default in the working folder. From cuFileHandleRegister it often means that the file's drive could not be identified: in a container, mount /run/udev, and keep the file on a mounted volume, not the overlay.") /* internal-error */ \
    X(T, 0x1622101, 58, "The library could not get another descriptor for the file") /* storage-reopen-failed */ \
    X(T, 0x2622101, 71, "Check the limit on open files (ulimit -n), and the file's permissions.") /* storage-reopen-failed */ \
    X(T, 0x16afa56, 58, "The configuration forbids GPUDirect Storage for this file") /* direct-storage-disabled */ \
    X(T, 0x26afa56, 82, "Look in cufile.json for a list that denies its drive, mount point or file system.") /* direct-storage-disabled */ \
    X(T, 0x11c2bcc, 66, "A read or write failed, or a batch of them could not be submitted") /* storage-io-failed */ \
    X(T, 0x21c2bcc, 85, "cufile.log has the cause. Look in dmesg too, for errors of the drive or file system.") /* storage-io-failed */ \
    X(T, 0x12a9c18, 40, "The batch has no room for more requests") /* storage-batch-full */ \
    X(T, 0x22a9c18, 87, "Collect finished requests with cuFileBatchIOGetStatus first, or set up a larger batch.") /* storage-batch-full */ \
    X(T, 0x19c69ac, 53, "Reading or writing on a stream is not available here") /* storage-stream-unsupported */ \
    X(T, 0x29c69ac, 40, "Use cuFileRead and cuFileWrite instead.") /* storage-stream-unsupported */ \
    X(T, 0x1135086, 55, "The library failed internally while working on a batch") /* storage-batch-failed */ \
    X(T, 0x2135086, 75, "The call may succeed if it is tried again later. cufile.log has the cause.") /* storage-batch-failed */ \
    X(T, 0x2819bf7, 100, "The call may succeed later, once other reads and writes have ended. Check free host and GPU memory.") /* out-of-memory */ \
    X(T, 0x1c2ef71, 79, "The library failed internally while registering or looking up a buffer or file") /* storage-bookkeeping-failed */ \
    X(T, 0x2c2ef71, 72, "cufile.log has the cause. CUFILE_LOGGING_LEVEL=DEBUG makes it say more.") /* storage-bookkeeping-failed */ \
    X(T, 0x1338eba, 70, "The batch would have to go through host memory, which is switched off") /* storage-fallback-disabled */ \
    X(T, 0x2338eba, 108, "Set allow_compat_mode to true in cufile.json, or run gdscheck -p to see why the direct path cannot be used.") /* storage-fallback-disabled */ \

GPUENUM_TABLE_(gpuenum_table_CUfileOpError, "CUfileOpError", "cufile", STATUS, int32_t, 0, 1,
    GPUENUM_VALUES_CUfileOpError,
    GPUENUM_OTHERS_CUfileOpError,
    GPUENUM_MEANINGS_CUfileOpError,
    GPUENUM_TEXTS_CUfileOpError);

#define GPUENUM_CHANGES_CUfileOpError_until_1_14(X, T) \
    X(T, 5039u, CU_FILE_INTERNAL_BATCH_SETUP_ERROR, LATER_VALUE) \
    X(T, 5040u, CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR, LATER_VALUE) \
    X(T, 5041u, CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR, LATER_VALUE) \
    X(T, 5042u, CU_FILE_INTERNAL_BATCH_CANCEL_ERROR, LATER_VALUE) \
    X(T, 5043u, CU_FILE_NOMEM_ERROR, LATER_VALUE) \
    X(T, 5044u, CU_FILE_IO_ERROR, LATER_VALUE) \
    X(T, 5045u, CU_FILE_INTERNAL_BUF_REGISTER_ERROR, LATER_VALUE) \
    X(T, 5046u, CU_FILE_HASH_OPR_ERROR, LATER_VALUE) \
    X(T, 5047u, CU_FILE_INVALID_CONTEXT_ERROR, LATER_VALUE) \
    X(T, 5048u, CU_FILE_NVFS_INTERNAL_DRIVER_ERROR, LATER_VALUE) \
    X(T, 5049u, CU_FILE_BATCH_NOCOMPAT_ERROR, LATER_VALUE) \
    X(T, 5039u, CU_FILE_IO_MAX_ERROR, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUfileOpError_until_1_14, gpuenum_table_CUfileOpError, gpuenum_table_CUfileOpError,
    GPUENUM_CHANGES_CUfileOpError_until_1_14);

#define GPUENUM_CHANGES_CUfileOpError_until_1_6(X, T) \
    X(T, 5038u, CU_FILE_ASYNC_NOT_SUPPORTED, LATER_VALUE) \
    X(T, 5038u, CU_FILE_IO_MAX_ERROR, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUfileOpError_until_1_6, gpuenum_table_CUfileOpError, gpuenum_table_CUfileOpError_until_1_14,
    GPUENUM_CHANGES_CUfileOpError_until_1_6);

const char *gpuenum_cufile_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_CUfileOpError), status);
}
#endif
