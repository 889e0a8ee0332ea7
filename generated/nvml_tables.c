/* The enums and flags of nvml. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvml_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvmlAdaptiveClockingStatus_t
#define GPUENUM_VALUES_nvmlAdaptiveClockingStatus_t(X, T) \
    X(T, 0, NVML_ADAPTIVE_CLOCKING_INFO_STATUS_DISABLED, VALUE, 0x8426, 0) \
    X(T, 1, NVML_ADAPTIVE_CLOCKING_INFO_STATUS_ENABLED, VALUE, 0xfa7b, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlAdaptiveClockingStatus_t, "nvmlAdaptiveClockingStatus_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlAdaptiveClockingStatus_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlAffinityScope_t
#define GPUENUM_VALUES_nvmlAffinityScope_t(X, T) \
    X(T, 0, NVML_AFFINITY_SCOPE_NODE, VALUE, 0x6e84, 0) \
    X(T, 1, NVML_AFFINITY_SCOPE_SOCKET, VALUE, 0x1d04, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlAffinityScope_t, "nvmlAffinityScope_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlAffinityScope_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBehaviorFlags_t
#define GPUENUM_VALUES_nvmlBehaviorFlags_t(X, T) \
    X(T, 0x0, nvmlFlagDefault, VALUE, 0x971a, 0) \
    X(T, 0x1, nvmlFlagForce, VALUE, 0x885a, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlBehaviorFlags_t, "nvmlBehaviorFlags_t", "nvml", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_nvmlBehaviorFlags_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBrandType_t
#define GPUENUM_VALUES_nvmlBrandType_t(X, T) \
    X(T, 0, NVML_BRAND_UNKNOWN, VALUE, 0x766d, 0) \
    X(T, 1, NVML_BRAND_QUADRO, VALUE, 0x24f6, 0) \
    X(T, 2, NVML_BRAND_TESLA, VALUE, 0x4ee4, 0) \
    X(T, 3, NVML_BRAND_NVS, VALUE, 0xfae8, 0) \
    X(T, 4, NVML_BRAND_GRID, DEPRECATED_VALUE, 0x8da4, 0) \
    X(T, 5, NVML_BRAND_GEFORCE, VALUE, 0x246c, 0) \
    X(T, 6, NVML_BRAND_TITAN, VALUE, 0x5de4, 0) \
    X(T, 7, NVML_BRAND_NVIDIA_VAPPS, VALUE, 0xa6f1, 0) \
    X(T, 8, NVML_BRAND_NVIDIA_VPC, VALUE, 0xffa8, 0) \
    X(T, 9, NVML_BRAND_NVIDIA_VCS, VALUE, 0x6e6a, 0) \
    X(T, 10, NVML_BRAND_NVIDIA_VWS, VALUE, 0xd4c0, 0) \
    X(T, 11, NVML_BRAND_NVIDIA_CLOUD_GAMING, VALUE, 0xf19f, 0) \
    X(T, 12, NVML_BRAND_QUADRO_RTX, VALUE, 0xc54e, 0) \
    X(T, 13, NVML_BRAND_NVIDIA_RTX, VALUE, 0x6a2c, 0) \
    X(T, 14, NVML_BRAND_NVIDIA, VALUE, 0x9c09, 0) \
    X(T, 15, NVML_BRAND_GEFORCE_RTX, VALUE, 0xd2c0, 0) \
    X(T, 16, NVML_BRAND_TITAN_RTX, VALUE, 0x0a6d, 0) \
    X(T, 17, NVML_BRAND_NVIDIA_DLA, VALUE, 0x252a, 0) \
    X(T, 18, NVML_BRAND_NVIDIA_VGAMEDEV, VALUE, 0xe232, 0) \
    X(T, 19, NVML_BRAND_NVIDIA_NPU, VALUE, 0x6840, 0) \

#define GPUENUM_OTHERS_nvmlBrandType_t(X, T) \
    X(T, 11, NVML_BRAND_NVIDIA_VGAMING, DEPRECATED_ALIAS, 0x62fe, 0) \
    X(T, 20, NVML_BRAND_COUNT, MARKER, 0x975c, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlBrandType_t, "nvmlBrandType_t", "nvml", ENUM, int32_t, 0, 20,
    GPUENUM_VALUES_nvmlBrandType_t,
    GPUENUM_OTHERS_nvmlBrandType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlBrandType_t_until_13_3_29(X, T) \
    X(T, 17u, NVML_BRAND_NVIDIA_DLA, LATER_VALUE) \
    X(T, 18u, NVML_BRAND_NVIDIA_VGAMEDEV, LATER_VALUE) \
    X(T, 19u, NVML_BRAND_NVIDIA_NPU, LATER_VALUE) \
    X(T, 18u, NVML_BRAND_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlBrandType_t_until_13_3_29, gpuenum_table_nvmlBrandType_t, gpuenum_table_nvmlBrandType_t,
    GPUENUM_CHANGES_nvmlBrandType_t_until_13_3_29);

#define GPUENUM_CHANGES_nvmlBrandType_t_until_12_9_79(X, T) \
    X(T, 17u, NVML_BRAND_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlBrandType_t_until_12_9_79, gpuenum_table_nvmlBrandType_t, gpuenum_table_nvmlBrandType_t_until_13_3_29,
    GPUENUM_CHANGES_nvmlBrandType_t_until_12_9_79);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBridgeChipType_t
#define GPUENUM_VALUES_nvmlBridgeChipType_t(X, T) \
    X(T, 0, NVML_BRIDGE_CHIP_PLX, VALUE, 0x92b9, 0) \
    X(T, 1, NVML_BRIDGE_CHIP_BRO4, VALUE, 0x6b41, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlBridgeChipType_t, "nvmlBridgeChipType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlBridgeChipType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBusType_t
#define GPUENUM_VALUES_nvmlBusType_t(X, T) \
    X(T, 0, NVML_BUS_TYPE_UNKNOWN, VALUE, 0x05d6, 0) \
    X(T, 1, NVML_BUS_TYPE_PCI, VALUE, 0xe717, 0) \
    X(T, 2, NVML_BUS_TYPE_PCIE, VALUE, 0xb212, 0) \
    X(T, 3, NVML_BUS_TYPE_FPCI, VALUE, 0x1b1c, 0) \
    X(T, 4, NVML_BUS_TYPE_AGP, VALUE, 0x1f80, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlBusType_t, "nvmlBusType_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlBusType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlC2cPowerState_t
#define GPUENUM_VALUES_nvmlC2cPowerState_t(X, T) \
    X(T, 0, NVML_C2C_POWER_STATE_FULL_POWER, VALUE, 0x0219, 0) \
    X(T, 1, NVML_C2C_POWER_STATE_LOW_POWER, VALUE, 0xedfb, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlC2cPowerState_t, "nvmlC2cPowerState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlC2cPowerState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCPERType_t
#define GPUENUM_VALUES_nvmlCPERType_t(X, T) \
    X(T, 0x1, NVML_CPER_ACCESS_TYPE_GPU, VALUE, 0x1a5b, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlCPERType_t, "nvmlCPERType_t", "nvml", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_nvmlCPERType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClockId_t
#define GPUENUM_VALUES_nvmlClockId_t(X, T) \
    X(T, 0, NVML_CLOCK_ID_CURRENT, VALUE, 0x32dc, 0) \
    X(T, 1, NVML_CLOCK_ID_APP_CLOCK_TARGET, DEPRECATED_VALUE, 0x0284, 0) \
    X(T, 2, NVML_CLOCK_ID_APP_CLOCK_DEFAULT, DEPRECATED_VALUE, 0xcddb, 0) \
    X(T, 3, NVML_CLOCK_ID_CUSTOMER_BOOST_MAX, VALUE, 0xb1e4, 0) \

#define GPUENUM_OTHERS_nvmlClockId_t(X, T) \
    X(T, 4, NVML_CLOCK_ID_COUNT, MARKER, 0x9f33, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlClockId_t, "nvmlClockId_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlClockId_t,
    GPUENUM_OTHERS_nvmlClockId_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlClockId_t_until_12_9_79(X, T) \
    X(T, 1u, NVML_CLOCK_ID_APP_CLOCK_TARGET, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlClockId_t_until_12_9_79, gpuenum_table_nvmlClockId_t, gpuenum_table_nvmlClockId_t,
    GPUENUM_CHANGES_nvmlClockId_t_until_12_9_79);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClockLimitId_t
#define GPUENUM_VALUES_nvmlClockLimitId_t(X, T) \
    X(T, 4294967041, NVML_CLOCK_LIMIT_ID_TDP, VALUE, 0x3aab, 0) \
    X(T, 4294967042, NVML_CLOCK_LIMIT_ID_UNLIMITED, VALUE, 0x8127, 0) \

#define GPUENUM_OTHERS_nvmlClockLimitId_t(X, T) \
    X(T, 4294967040, NVML_CLOCK_LIMIT_ID_RANGE_START, MARKER, 0x7b6f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlClockLimitId_t, "nvmlClockLimitId_t", "nvml", ENUM, uint32_t, 0, 0,
    GPUENUM_VALUES_nvmlClockLimitId_t,
    GPUENUM_OTHERS_nvmlClockLimitId_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClockType_t
#define GPUENUM_VALUES_nvmlClockType_t(X, T) \
    X(T, 0, NVML_CLOCK_GRAPHICS, VALUE, 0xe0ae, 0) \
    X(T, 1, NVML_CLOCK_SM, VALUE, 0xabeb, 0) \
    X(T, 2, NVML_CLOCK_MEM, VALUE, 0x670f, 0) \
    X(T, 3, NVML_CLOCK_VIDEO, VALUE, 0x8143, 0) \

#define GPUENUM_OTHERS_nvmlClockType_t(X, T) \
    X(T, 4, NVML_CLOCK_COUNT, MARKER, 0xa47d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlClockType_t, "nvmlClockType_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlClockType_t,
    GPUENUM_OTHERS_nvmlClockType_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClocksEventReasons_t
#define GPUENUM_VALUES_nvmlClocksEventReasons_t(X, T) \
    X(T, 0x0, nvmlClocksEventReasonNone, VALUE, 0x38d9, 0) \
    X(T, 0x1, nvmlClocksEventReasonGpuIdle, VALUE, 0x98db, 0) \
    X(T, 0x2, nvmlClocksEventReasonApplicationsClocksSetting, DEPRECATED_VALUE, 0x942a, 0) \
    X(T, 0x4, nvmlClocksEventReasonSwPowerCap, VALUE, 0x1382, 0) \
    X(T, 0x8, nvmlClocksThrottleReasonHwSlowdown, VALUE, 0x4f58, 0) \
    X(T, 0x10, nvmlClocksEventReasonSyncBoost, VALUE, 0xf12b, 0) \
    X(T, 0x20, nvmlClocksEventReasonSwThermalSlowdown, VALUE, 0xde81, 0) \
    X(T, 0x40, nvmlClocksThrottleReasonHwThermalSlowdown, VALUE, 0x0ec6, 0) \
    X(T, 0x80, nvmlClocksThrottleReasonHwPowerBrakeSlowdown, VALUE, 0x205b, 0) \
    X(T, 0x100, nvmlClocksEventReasonDisplayClockSetting, VALUE, 0x7cf6, 0) \
    X(T, 0x200, nvmlClocksEventReasonBoardLimit, VALUE, 0x44a9, 0) \
    X(T, 0x400, nvmlClocksEventReasonReliability, VALUE, 0x5c6e, 0) \
    X(T, 0x7ff, nvmlClocksEventReasonAll, VALUE, 0x07cb, 0) \

#define GPUENUM_OTHERS_nvmlClocksEventReasons_t(X, T) \
    X(T, 0x0, nvmlClocksThrottleReasonNone, DEPRECATED_ALIAS, 0x2e99, 0) \
    X(T, 0x1, nvmlClocksThrottleReasonGpuIdle, DEPRECATED_ALIAS, 0x1bcf, 0) \
    X(T, 0x2, nvmlClocksThrottleReasonApplicationsClocksSetting, DEPRECATED_ALIAS, 0xa4dc, 0) \
    X(T, 0x2, nvmlClocksThrottleReasonUserDefinedClocks, DEPRECATED_ALIAS, 0x1b8d, 0) \
    X(T, 0x4, nvmlClocksThrottleReasonSwPowerCap, DEPRECATED_ALIAS, 0xe887, 0) \
    X(T, 0x10, nvmlClocksThrottleReasonSyncBoost, DEPRECATED_ALIAS, 0xe26a, 0) \
    X(T, 0x20, nvmlClocksThrottleReasonSwThermalSlowdown, DEPRECATED_ALIAS, 0x0ec6, 0) \
    X(T, 0x100, nvmlClocksThrottleReasonDisplayClockSetting, DEPRECATED_ALIAS, 0xd290, 0) \
    X(T, 0x7ff, nvmlClocksThrottleReasonAll, DEPRECATED_ALIAS, 0xa67d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlClocksEventReasons_t, "nvmlClocksEventReasons_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlClocksEventReasons_t,
    GPUENUM_OTHERS_nvmlClocksEventReasons_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlClocksEventReasons_t_until_13_3_29(X, T) \
    X(T, 0x0, nvmlClocksEventReasonNone, VALUE, 0x38d9, 0) \
    X(T, 0x1, nvmlClocksEventReasonGpuIdle, VALUE, 0x98db, 0) \
    X(T, 0x2, nvmlClocksEventReasonApplicationsClocksSetting, DEPRECATED_VALUE, 0x942a, 0) \
    X(T, 0x4, nvmlClocksEventReasonSwPowerCap, VALUE, 0x1382, 0) \
    X(T, 0x8, nvmlClocksThrottleReasonHwSlowdown, VALUE, 0x4f58, 0) \
    X(T, 0x10, nvmlClocksEventReasonSyncBoost, VALUE, 0xf12b, 0) \
    X(T, 0x20, nvmlClocksEventReasonSwThermalSlowdown, VALUE, 0xde81, 0) \
    X(T, 0x40, nvmlClocksThrottleReasonHwThermalSlowdown, VALUE, 0x0ec6, 0) \
    X(T, 0x80, nvmlClocksThrottleReasonHwPowerBrakeSlowdown, VALUE, 0x205b, 0) \
    X(T, 0x100, nvmlClocksEventReasonDisplayClockSetting, VALUE, 0x7cf6, 0) \
    X(T, 0x1ff, nvmlClocksEventReasonAll, VALUE, 0x07cb, 0) \

#define GPUENUM_OTHERS_nvmlClocksEventReasons_t_until_13_3_29(X, T) \
    X(T, 0x0, nvmlClocksThrottleReasonNone, DEPRECATED_ALIAS, 0x2e99, 0) \
    X(T, 0x1, nvmlClocksThrottleReasonGpuIdle, DEPRECATED_ALIAS, 0x1bcf, 0) \
    X(T, 0x2, nvmlClocksThrottleReasonApplicationsClocksSetting, DEPRECATED_ALIAS, 0xa4dc, 0) \
    X(T, 0x2, nvmlClocksThrottleReasonUserDefinedClocks, DEPRECATED_ALIAS, 0x1b8d, 0) \
    X(T, 0x4, nvmlClocksThrottleReasonSwPowerCap, DEPRECATED_ALIAS, 0xe887, 0) \
    X(T, 0x10, nvmlClocksThrottleReasonSyncBoost, DEPRECATED_ALIAS, 0xe26a, 0) \
    X(T, 0x20, nvmlClocksThrottleReasonSwThermalSlowdown, DEPRECATED_ALIAS, 0x0ec6, 0) \
    X(T, 0x100, nvmlClocksThrottleReasonDisplayClockSetting, DEPRECATED_ALIAS, 0xd290, 0) \
    X(T, 0x1ff, nvmlClocksThrottleReasonAll, DEPRECATED_ALIAS, 0xa67d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlClocksEventReasons_t_until_13_3_29, "nvmlClocksEventReasons_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlClocksEventReasons_t_until_13_3_29,
    GPUENUM_OTHERS_nvmlClocksEventReasons_t_until_13_3_29, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlClocksEventReasons_t_until_12_9_79(X, T) \
    X(T, 2u, nvmlClocksEventReasonApplicationsClocksSetting, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlClocksEventReasons_t_until_12_9_79, gpuenum_table_nvmlClocksEventReasons_t_until_13_3_29, gpuenum_table_nvmlClocksEventReasons_t_until_13_3_29,
    GPUENUM_CHANGES_nvmlClocksEventReasons_t_until_12_9_79);

#define GPUENUM_VALUES_nvmlClocksEventReasons_t_until_12_1_105(X, T) \
    X(T, 0x0, nvmlClocksThrottleReasonNone, VALUE, 0x2e99, 0) \
    X(T, 0x1, nvmlClocksThrottleReasonGpuIdle, VALUE, 0x1bcf, 0) \
    X(T, 0x2, nvmlClocksThrottleReasonApplicationsClocksSetting, VALUE, 0xa4dc, 0) \
    X(T, 0x4, nvmlClocksThrottleReasonSwPowerCap, VALUE, 0xe887, 0) \
    X(T, 0x8, nvmlClocksThrottleReasonHwSlowdown, VALUE, 0x4f58, 0) \
    X(T, 0x10, nvmlClocksThrottleReasonSyncBoost, VALUE, 0xe26a, 0) \
    X(T, 0x20, nvmlClocksThrottleReasonSwThermalSlowdown, VALUE, 0x0ec6, 0) \
    X(T, 0x40, nvmlClocksThrottleReasonHwThermalSlowdown, VALUE, 0x0ec6, 0) \
    X(T, 0x80, nvmlClocksThrottleReasonHwPowerBrakeSlowdown, VALUE, 0x205b, 0) \
    X(T, 0x100, nvmlClocksThrottleReasonDisplayClockSetting, VALUE, 0xd290, 0) \
    X(T, 0x1ff, nvmlClocksThrottleReasonAll, VALUE, 0xa67d, 0) \

#define GPUENUM_OTHERS_nvmlClocksEventReasons_t_until_12_1_105(X, T) \
    X(T, 0x2, nvmlClocksThrottleReasonUserDefinedClocks, DEPRECATED_ALIAS, 0x1b8d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlClocksEventReasons_t_until_12_1_105, "nvmlClocksEventReasons_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlClocksEventReasons_t_until_12_1_105,
    GPUENUM_OTHERS_nvmlClocksEventReasons_t_until_12_1_105, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeInstanceEngineProfile_t
#define GPUENUM_VALUES_nvmlComputeInstanceEngineProfile_t(X, T) \
    X(T, 0, NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_SHARED, VALUE, 0x1bcb, 0) \

#define GPUENUM_OTHERS_nvmlComputeInstanceEngineProfile_t(X, T) \
    X(T, 1, NVML_COMPUTE_INSTANCE_ENGINE_PROFILE_COUNT, MARKER, 0xa68e, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlComputeInstanceEngineProfile_t, "nvmlComputeInstanceEngineProfile_t", "nvml", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_nvmlComputeInstanceEngineProfile_t,
    GPUENUM_OTHERS_nvmlComputeInstanceEngineProfile_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeInstanceProfileCaps_t
#define GPUENUM_VALUES_nvmlComputeInstanceProfileCaps_t(X, T) \
    X(T, 0x1, NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX, VALUE, 0xfd97, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlComputeInstanceProfileCaps_t, "nvmlComputeInstanceProfileCaps_t", "nvml", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_nvmlComputeInstanceProfileCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeInstanceProfile_t
#define GPUENUM_VALUES_nvmlComputeInstanceProfile_t(X, T) \
    X(T, 0, NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE, VALUE, 0xe592, 0) \
    X(T, 1, NVML_COMPUTE_INSTANCE_PROFILE_2_SLICE, VALUE, 0xae19, 0) \
    X(T, 2, NVML_COMPUTE_INSTANCE_PROFILE_3_SLICE, VALUE, 0x5486, 0) \
    X(T, 3, NVML_COMPUTE_INSTANCE_PROFILE_4_SLICE, VALUE, 0x1d0c, 0) \
    X(T, 4, NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE, VALUE, 0x326d, 0) \
    X(T, 5, NVML_COMPUTE_INSTANCE_PROFILE_8_SLICE, VALUE, 0xfaf3, 0) \
    X(T, 6, NVML_COMPUTE_INSTANCE_PROFILE_6_SLICE, VALUE, 0x8c00, 0) \
    X(T, 7, NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1, VALUE, 0xd837, 0) \
    X(T, 8, NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL, VALUE, 0x351c, 0) \

#define GPUENUM_OTHERS_nvmlComputeInstanceProfile_t(X, T) \
    X(T, 9, NVML_COMPUTE_INSTANCE_PROFILE_COUNT, MARKER, 0xc36c, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlComputeInstanceProfile_t, "nvmlComputeInstanceProfile_t", "nvml", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_nvmlComputeInstanceProfile_t,
    GPUENUM_OTHERS_nvmlComputeInstanceProfile_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlComputeInstanceProfile_t_until_13_2_86(X, T) \
    X(T, 8u, NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL, LATER_VALUE) \
    X(T, 8u, NVML_COMPUTE_INSTANCE_PROFILE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlComputeInstanceProfile_t_until_13_2_86, gpuenum_table_nvmlComputeInstanceProfile_t, gpuenum_table_nvmlComputeInstanceProfile_t,
    GPUENUM_CHANGES_nvmlComputeInstanceProfile_t_until_13_2_86);

#define GPUENUM_CHANGES_nvmlComputeInstanceProfile_t_until_11_8_86(X, T) \
    X(T, 7u, NVML_COMPUTE_INSTANCE_PROFILE_1_SLICE_REV1, LATER_VALUE) \
    X(T, 7u, NVML_COMPUTE_INSTANCE_PROFILE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlComputeInstanceProfile_t_until_11_8_86, gpuenum_table_nvmlComputeInstanceProfile_t, gpuenum_table_nvmlComputeInstanceProfile_t_until_13_2_86,
    GPUENUM_CHANGES_nvmlComputeInstanceProfile_t_until_11_8_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeMode_t
#define GPUENUM_VALUES_nvmlComputeMode_t(X, T) \
    X(T, 0, NVML_COMPUTEMODE_DEFAULT, VALUE, 0x379b, 0) \
    X(T, 1, NVML_COMPUTEMODE_EXCLUSIVE_THREAD, VALUE, 0x29f4, 0) \
    X(T, 2, NVML_COMPUTEMODE_PROHIBITED, VALUE, 0xe774, 0) \
    X(T, 3, NVML_COMPUTEMODE_EXCLUSIVE_PROCESS, VALUE, 0x3c0d, 0) \

#define GPUENUM_OTHERS_nvmlComputeMode_t(X, T) \
    X(T, 4, NVML_COMPUTEMODE_COUNT, MARKER, 0xa4fd, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlComputeMode_t, "nvmlComputeMode_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlComputeMode_t,
    GPUENUM_OTHERS_nvmlComputeMode_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeAcceptingRequests_t
#define GPUENUM_VALUES_nvmlConfComputeAcceptingRequests_t(X, T) \
    X(T, 0, NVML_CC_ACCEPTING_CLIENT_REQUESTS_FALSE, VALUE, 0x5441, 0) \
    X(T, 1, NVML_CC_ACCEPTING_CLIENT_REQUESTS_TRUE, VALUE, 0x2183, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeAcceptingRequests_t, "nvmlConfComputeAcceptingRequests_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlConfComputeAcceptingRequests_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeCecReportPresence_t
#define GPUENUM_VALUES_nvmlConfComputeCecReportPresence_t(X, T) \
    X(T, 0, NVML_CC_CEC_ATTESTATION_REPORT_NOT_PRESENT, VALUE, 0x8b74, 0) \
    X(T, 1, NVML_CC_CEC_ATTESTATION_REPORT_PRESENT, VALUE, 0xce42, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeCecReportPresence_t, "nvmlConfComputeCecReportPresence_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlConfComputeCecReportPresence_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeCpuCaps_t
#define GPUENUM_VALUES_nvmlConfComputeCpuCaps_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_CPU_CAPS_NONE, VALUE, 0xd0e5, 0) \
    X(T, 1, NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV, VALUE, 0x84a2, 0) \
    X(T, 2, NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX, VALUE, 0x4d3f, 0) \
    X(T, 3, NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP, VALUE, 0x3069, 0) \
    X(T, 4, NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM, VALUE, 0xc0a1, 0) \
    X(T, 5, NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA, VALUE, 0xb83b, 0) \
    X(T, 6, NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT, VALUE, 0x428e, 0) \
    X(T, 7, NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO, VALUE, 0xb15f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeCpuCaps_t, "nvmlConfComputeCpuCaps_t", "nvml", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_nvmlConfComputeCpuCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlConfComputeCpuCaps_t_until_13_4_92(X, T) \
    X(T, 5u, NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA, LATER_VALUE) \
    X(T, 6u, NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX_CONNECT, LATER_VALUE) \
    X(T, 7u, NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_TIO, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlConfComputeCpuCaps_t_until_13_4_92, gpuenum_table_nvmlConfComputeCpuCaps_t, gpuenum_table_nvmlConfComputeCpuCaps_t,
    GPUENUM_CHANGES_nvmlConfComputeCpuCaps_t_until_13_4_92);

#define GPUENUM_CHANGES_nvmlConfComputeCpuCaps_t_until_12_6_77(X, T) \
    X(T, 3u, NVML_CC_SYSTEM_CPU_CAPS_AMD_SEV_SNP, LATER_VALUE) \
    X(T, 4u, NVML_CC_SYSTEM_CPU_CAPS_AMD_SNP_VTOM, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlConfComputeCpuCaps_t_until_12_6_77, gpuenum_table_nvmlConfComputeCpuCaps_t, gpuenum_table_nvmlConfComputeCpuCaps_t_until_13_4_92,
    GPUENUM_CHANGES_nvmlConfComputeCpuCaps_t_until_12_6_77);

#define GPUENUM_CHANGES_nvmlConfComputeCpuCaps_t_until_12_2_81(X, T) \
    X(T, 2u, NVML_CC_SYSTEM_CPU_CAPS_INTEL_TDX, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlConfComputeCpuCaps_t_until_12_2_81, gpuenum_table_nvmlConfComputeCpuCaps_t, gpuenum_table_nvmlConfComputeCpuCaps_t_until_12_6_77,
    GPUENUM_CHANGES_nvmlConfComputeCpuCaps_t_until_12_2_81);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeDevToolsMode_t
#define GPUENUM_VALUES_nvmlConfComputeDevToolsMode_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_DEVTOOLS_MODE_OFF, VALUE, 0xe743, 0) \
    X(T, 1, NVML_CC_SYSTEM_DEVTOOLS_MODE_ON, VALUE, 0x6260, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeDevToolsMode_t, "nvmlConfComputeDevToolsMode_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlConfComputeDevToolsMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeEnvironment_t
#define GPUENUM_VALUES_nvmlConfComputeEnvironment_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_ENVIRONMENT_UNAVAILABLE, VALUE, 0x8d27, 0) \
    X(T, 1, NVML_CC_SYSTEM_ENVIRONMENT_SIM, VALUE, 0xb46b, 0) \
    X(T, 2, NVML_CC_SYSTEM_ENVIRONMENT_PROD, VALUE, 0x8218, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeEnvironment_t, "nvmlConfComputeEnvironment_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlConfComputeEnvironment_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeFeature_t
#define GPUENUM_VALUES_nvmlConfComputeFeature_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_FEATURE_DISABLED, VALUE, 0x8440, 0) \
    X(T, 1, NVML_CC_SYSTEM_FEATURE_ENABLED, VALUE, 0xfb0b, 0) \
    X(T, 2, NVML_CC_SYSTEM_FEATURE_BMSAI_ENABLED, VALUE, 0x0ecd, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeFeature_t, "nvmlConfComputeFeature_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlConfComputeFeature_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlConfComputeFeature_t_until_13_4_92(X, T) \
    X(T, 2u, NVML_CC_SYSTEM_FEATURE_BMSAI_ENABLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlConfComputeFeature_t_until_13_4_92, gpuenum_table_nvmlConfComputeFeature_t, gpuenum_table_nvmlConfComputeFeature_t,
    GPUENUM_CHANGES_nvmlConfComputeFeature_t_until_13_4_92);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeGpusCaps_t
#define GPUENUM_VALUES_nvmlConfComputeGpusCaps_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_GPUS_CC_NOT_CAPABLE, VALUE, 0xa96b, 0) \
    X(T, 1, NVML_CC_SYSTEM_GPUS_CC_CAPABLE, VALUE, 0x02e8, 0) \
    X(T, 2, NVML_CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE, VALUE, 0x2cb7, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeGpusCaps_t, "nvmlConfComputeGpusCaps_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlConfComputeGpusCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlConfComputeGpusCaps_t_until_13_4_92(X, T) \
    X(T, 2u, NVML_CC_SYSTEM_GPUS_CC_BMSAI_CAPABLE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlConfComputeGpusCaps_t_until_13_4_92, gpuenum_table_nvmlConfComputeGpusCaps_t, gpuenum_table_nvmlConfComputeGpusCaps_t,
    GPUENUM_CHANGES_nvmlConfComputeGpusCaps_t_until_13_4_92);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeMultiGpuMode_t
#define GPUENUM_VALUES_nvmlConfComputeMultiGpuMode_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_MULTIGPU_NONE, VALUE, 0xebe3, 0) \
    X(T, 1, NVML_CC_SYSTEM_MULTIGPU_PROTECTED_PCIE, VALUE, 0x4b7a, 0) \
    X(T, 2, NVML_CC_SYSTEM_MULTIGPU_NVLE, VALUE, 0xfcf2, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeMultiGpuMode_t, "nvmlConfComputeMultiGpuMode_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlConfComputeMultiGpuMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlConfComputeMultiGpuMode_t_until_12_9_79(X, T) \
    X(T, 2u, NVML_CC_SYSTEM_MULTIGPU_NVLE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlConfComputeMultiGpuMode_t_until_12_9_79, gpuenum_table_nvmlConfComputeMultiGpuMode_t, gpuenum_table_nvmlConfComputeMultiGpuMode_t,
    GPUENUM_CHANGES_nvmlConfComputeMultiGpuMode_t_until_12_9_79);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeTdispState_t
#define GPUENUM_VALUES_nvmlConfComputeTdispState_t(X, T) \
    X(T, 0, NVML_CC_SYSTEM_TDISP_STATE_DISABLED, VALUE, 0xcbd0, 0) \
    X(T, 1, NVML_CC_SYSTEM_TDISP_STATE_NOT_READY, VALUE, 0x9ebd, 0) \
    X(T, 2, NVML_CC_SYSTEM_TDISP_STATE_READY, VALUE, 0x94b6, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlConfComputeTdispState_t, "nvmlConfComputeTdispState_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlConfComputeTdispState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCoolerControl_t
#define GPUENUM_VALUES_nvmlCoolerControl_t(X, T) \
    X(T, 0, NVML_THERMAL_COOLER_SIGNAL_NONE, VALUE, 0x8836, 0) \
    X(T, 1, NVML_THERMAL_COOLER_SIGNAL_TOGGLE, VALUE, 0xd330, 0) \
    X(T, 2, NVML_THERMAL_COOLER_SIGNAL_VARIABLE, VALUE, 0xbae0, 0) \

#define GPUENUM_OTHERS_nvmlCoolerControl_t(X, T) \
    X(T, 3, NVML_THERMAL_COOLER_SIGNAL_COUNT, MARKER, 0x9347, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlCoolerControl_t, "nvmlCoolerControl_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlCoolerControl_t,
    GPUENUM_OTHERS_nvmlCoolerControl_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCoolerTarget_t
#define GPUENUM_VALUES_nvmlCoolerTarget_t(X, T) \
    X(T, 0x1, NVML_THERMAL_COOLER_TARGET_NONE, VALUE, 0x8ee1, 0) \
    X(T, 0x2, NVML_THERMAL_COOLER_TARGET_GPU, VALUE, 0xc432, 0) \
    X(T, 0x4, NVML_THERMAL_COOLER_TARGET_MEMORY, VALUE, 0x4f0b, 0) \
    X(T, 0x8, NVML_THERMAL_COOLER_TARGET_POWER_SUPPLY, VALUE, 0xa414, 0) \
    X(T, 0xe, NVML_THERMAL_COOLER_TARGET_GPU_RELATED, VALUE, 0x9aec, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlCoolerTarget_t, "nvmlCoolerTarget_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlCoolerTarget_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCounterCollectionUnitStreamState_t
#define GPUENUM_VALUES_nvmlCounterCollectionUnitStreamState_t(X, T) \
    X(T, 0, NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE, RETIRED_VALUE, 0x6239, 0) \
    X(T, 1, NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_ENABLE, RETIRED_VALUE, 0xe683, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlCounterCollectionUnitStreamState_t, "nvmlCounterCollectionUnitStreamState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlCounterCollectionUnitStreamState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlCounterCollectionUnitStreamState_t_until_12_1_105(X, T) \
    X(T, 0u, NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE, VALUE) \
    X(T, 1u, NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_ENABLE, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlCounterCollectionUnitStreamState_t_until_12_1_105, gpuenum_table_nvmlCounterCollectionUnitStreamState_t, gpuenum_table_nvmlCounterCollectionUnitStreamState_t,
    GPUENUM_CHANGES_nvmlCounterCollectionUnitStreamState_t_until_12_1_105);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDetachGpuState_t
#define GPUENUM_VALUES_nvmlDetachGpuState_t(X, T) \
    X(T, 0, NVML_DETACH_GPU_KEEP, VALUE, 0x2b79, 0) \
    X(T, 1, NVML_DETACH_GPU_REMOVE, VALUE, 0x8c79, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDetachGpuState_t, "nvmlDetachGpuState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlDetachGpuState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceAddressingModeType_t
#define GPUENUM_VALUES_nvmlDeviceAddressingModeType_t(X, T) \
    X(T, 0, NVML_DEVICE_ADDRESSING_MODE_NONE, VALUE, 0x35e1, 0) \
    X(T, 1, NVML_DEVICE_ADDRESSING_MODE_HMM, VALUE, 0xb693, 0) \
    X(T, 2, NVML_DEVICE_ADDRESSING_MODE_ATS, VALUE, 0xe53f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDeviceAddressingModeType_t, "nvmlDeviceAddressingModeType_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlDeviceAddressingModeType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceArchitecture_t
#define GPUENUM_VALUES_nvmlDeviceArchitecture_t(X, T) \
    X(T, 2, NVML_DEVICE_ARCH_KEPLER, VALUE, 0x7d77, 0) \
    X(T, 3, NVML_DEVICE_ARCH_MAXWELL, VALUE, 0x21a6, 0) \
    X(T, 4, NVML_DEVICE_ARCH_PASCAL, VALUE, 0x5b9d, 0) \
    X(T, 5, NVML_DEVICE_ARCH_VOLTA, VALUE, 0x1aaf, 0) \
    X(T, 6, NVML_DEVICE_ARCH_TURING, VALUE, 0xda8d, 0) \
    X(T, 7, NVML_DEVICE_ARCH_AMPERE, VALUE, 0xeb5c, 0) \
    X(T, 8, NVML_DEVICE_ARCH_ADA, VALUE, 0x3316, 0) \
    X(T, 9, NVML_DEVICE_ARCH_HOPPER, VALUE, 0x537b, 0) \
    X(T, 10, NVML_DEVICE_ARCH_BLACKWELL, VALUE, 0x2214, 0) \
    X(T, 11, NVML_DEVICE_ARCH_DLA, VALUE, 0x3caa, 0) \
    X(T, 12, NVML_DEVICE_ARCH_DLA2, VALUE, 0x3c5a, 0) \
    X(T, 13, NVML_DEVICE_ARCH_RUBIN, VALUE, 0xfc73, 0) \
    X(T, 15, NVML_DEVICE_ARCH_NPU3, VALUE, 0x6f68, 0) \
    X(T, 4294967295, NVML_DEVICE_ARCH_UNKNOWN, VALUE, 0xc18b, 0) \

#define GPUENUM_OTHERS_nvmlDeviceArchitecture_t(X, T) \
    X(T, 11, NVML_DEVICE_ARCH_T23X, RETIRED_MARKER, 0x38e8, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDeviceArchitecture_t, "nvmlDeviceArchitecture_t", "nvml", ENUM, uint32_t, 2, 12,
    GPUENUM_VALUES_nvmlDeviceArchitecture_t,
    GPUENUM_OTHERS_nvmlDeviceArchitecture_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_13_3_29(X, T) \
    X(T, 11u, NVML_DEVICE_ARCH_DLA, LATER_VALUE) \
    X(T, 12u, NVML_DEVICE_ARCH_DLA2, LATER_VALUE) \
    X(T, 15u, NVML_DEVICE_ARCH_NPU3, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceArchitecture_t_until_13_3_29, gpuenum_table_nvmlDeviceArchitecture_t, gpuenum_table_nvmlDeviceArchitecture_t,
    GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_13_3_29);

#define GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_13_2_86(X, T) \
    X(T, 13u, NVML_DEVICE_ARCH_RUBIN, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceArchitecture_t_until_13_2_86, gpuenum_table_nvmlDeviceArchitecture_t, gpuenum_table_nvmlDeviceArchitecture_t_until_13_3_29,
    GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_13_2_86);

#define GPUENUM_VALUES_nvmlDeviceArchitecture_t_until_12_9_79(X, T) \
    X(T, 2, NVML_DEVICE_ARCH_KEPLER, VALUE, 0x7d77, 0) \
    X(T, 3, NVML_DEVICE_ARCH_MAXWELL, VALUE, 0x21a6, 0) \
    X(T, 4, NVML_DEVICE_ARCH_PASCAL, VALUE, 0x5b9d, 0) \
    X(T, 5, NVML_DEVICE_ARCH_VOLTA, VALUE, 0x1aaf, 0) \
    X(T, 6, NVML_DEVICE_ARCH_TURING, VALUE, 0xda8d, 0) \
    X(T, 7, NVML_DEVICE_ARCH_AMPERE, VALUE, 0xeb5c, 0) \
    X(T, 8, NVML_DEVICE_ARCH_ADA, VALUE, 0x3316, 0) \
    X(T, 9, NVML_DEVICE_ARCH_HOPPER, VALUE, 0x537b, 0) \
    X(T, 10, NVML_DEVICE_ARCH_BLACKWELL, VALUE, 0x2214, 0) \
    X(T, 11, NVML_DEVICE_ARCH_T23X, VALUE, 0x38e8, 0) \
    X(T, 4294967295, NVML_DEVICE_ARCH_UNKNOWN, VALUE, 0xc18b, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDeviceArchitecture_t_until_12_9_79, "nvmlDeviceArchitecture_t", "nvml", ENUM, uint32_t, 2, 10,
    GPUENUM_VALUES_nvmlDeviceArchitecture_t_until_12_9_79, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_12_5_82(X, T) \
    X(T, 10u, NVML_DEVICE_ARCH_BLACKWELL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceArchitecture_t_until_12_5_82, gpuenum_table_nvmlDeviceArchitecture_t_until_12_9_79, gpuenum_table_nvmlDeviceArchitecture_t_until_12_9_79,
    GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_12_5_82);

#define GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_12_4_127(X, T) \
    X(T, 11u, NVML_DEVICE_ARCH_T23X, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceArchitecture_t_until_12_4_127, gpuenum_table_nvmlDeviceArchitecture_t_until_12_9_79, gpuenum_table_nvmlDeviceArchitecture_t_until_12_5_82,
    GPUENUM_CHANGES_nvmlDeviceArchitecture_t_until_12_4_127);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceCapsMask_t
#define GPUENUM_VALUES_nvmlDeviceCapsMask_t(X, T) \
    X(T, 0x1, NVML_DEV_CAP_EGM, VALUE, 0x165e, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDeviceCapsMask_t, "nvmlDeviceCapsMask_t", "nvml", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_nvmlDeviceCapsMask_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceGpuRecoveryAction_t
#define GPUENUM_VALUES_nvmlDeviceGpuRecoveryAction_t(X, T) \
    X(T, 0, NVML_GPU_RECOVERY_ACTION_NONE, VALUE, 0x4aef, 0) \
    X(T, 1, NVML_GPU_RECOVERY_ACTION_GPU_RESET, VALUE, 0xbae6, 0) \
    X(T, 2, NVML_GPU_RECOVERY_ACTION_NODE_REBOOT, VALUE, 0xb344, 0) \
    X(T, 3, NVML_GPU_RECOVERY_ACTION_DRAIN_P2P, VALUE, 0xaeb9, 0) \
    X(T, 4, NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET, VALUE, 0xbba4, 0) \
    X(T, 5, NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN, VALUE, 0x1296, 0) \
    X(T, 6, NVML_GPU_RECOVERY_ACTION_BUS_RESET, VALUE, 0x34dd, 0) \
    X(T, 7, NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT, VALUE, 0x6a7b, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t, "nvmlDeviceGpuRecoveryAction_t", "nvml", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_nvmlDeviceGpuRecoveryAction_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlDeviceGpuRecoveryAction_t_until_13_3_29(X, T) \
    X(T, 6u, NVML_GPU_RECOVERY_ACTION_BUS_RESET, LATER_VALUE) \
    X(T, 7u, NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_3_29, gpuenum_table_nvmlDeviceGpuRecoveryAction_t, gpuenum_table_nvmlDeviceGpuRecoveryAction_t,
    GPUENUM_CHANGES_nvmlDeviceGpuRecoveryAction_t_until_13_3_29);

#define GPUENUM_CHANGES_nvmlDeviceGpuRecoveryAction_t_until_13_2_86(X, T) \
    X(T, 5u, NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_2_86, gpuenum_table_nvmlDeviceGpuRecoveryAction_t, gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_3_29,
    GPUENUM_CHANGES_nvmlDeviceGpuRecoveryAction_t_until_13_2_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceVgpuCapability_t
#define GPUENUM_VALUES_nvmlDeviceVgpuCapability_t(X, T) \
    X(T, 0, NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU, VALUE, 0x7c5c, 0) \
    X(T, 1, NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES, VALUE, 0x7505, 0) \
    X(T, 2, NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES, VALUE, 0xfd4b, 0) \
    X(T, 3, NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW, VALUE, 0x7d08, 0) \
    X(T, 4, NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW, VALUE, 0x42a0, 0) \
    X(T, 5, NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING, VALUE, 0xe3ee, 0) \
    X(T, 6, NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU, VALUE, 0x477c, 0) \
    X(T, 7, NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU, VALUE, 0xb5f1, 0) \
    X(T, 8, NVML_DEVICE_VGPU_CAP_WARM_UPDATE, VALUE, 0x0e64, 0) \
    X(T, 9, NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS, VALUE, 0x5cf6, 0) \
    X(T, 10, NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED, VALUE, 0x5e09, 0) \
    X(T, 11, NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED, VALUE, 0x03df, 0) \
    X(T, 12, NVML_DEVICE_VGPU_CAP_UVM_STUN, VALUE, 0x764c, 0) \

#define GPUENUM_OTHERS_nvmlDeviceVgpuCapability_t(X, T) \
    X(T, 13, NVML_DEVICE_VGPU_CAP_COUNT, MARKER, 0x41fa, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDeviceVgpuCapability_t, "nvmlDeviceVgpuCapability_t", "nvml", ENUM, int32_t, 0, 13,
    GPUENUM_VALUES_nvmlDeviceVgpuCapability_t,
    GPUENUM_OTHERS_nvmlDeviceVgpuCapability_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_13_4_92(X, T) \
    X(T, 12u, NVML_DEVICE_VGPU_CAP_UVM_STUN, LATER_VALUE) \
    X(T, 12u, NVML_DEVICE_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_13_4_92, gpuenum_table_nvmlDeviceVgpuCapability_t, gpuenum_table_nvmlDeviceVgpuCapability_t,
    GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_13_4_92);

#define GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_8_90(X, T) \
    X(T, 10u, NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED, LATER_VALUE) \
    X(T, 11u, NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED, LATER_VALUE) \
    X(T, 10u, NVML_DEVICE_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_8_90, gpuenum_table_nvmlDeviceVgpuCapability_t, gpuenum_table_nvmlDeviceVgpuCapability_t_until_13_4_92,
    GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_8_90);

#define GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_6_77(X, T) \
    X(T, 9u, NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS, LATER_VALUE) \
    X(T, 9u, NVML_DEVICE_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_6_77, gpuenum_table_nvmlDeviceVgpuCapability_t, gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_8_90,
    GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_6_77);

#define GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_5_82(X, T) \
    X(T, 8u, NVML_DEVICE_VGPU_CAP_WARM_UPDATE, LATER_VALUE) \
    X(T, 8u, NVML_DEVICE_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_5_82, gpuenum_table_nvmlDeviceVgpuCapability_t, gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_6_77,
    GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_5_82);

#define GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_3_101(X, T) \
    X(T, 5u, NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING, LATER_VALUE) \
    X(T, 6u, NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU, LATER_VALUE) \
    X(T, 7u, NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU, LATER_VALUE) \
    X(T, 5u, NVML_DEVICE_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_3_101, gpuenum_table_nvmlDeviceVgpuCapability_t, gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_5_82,
    GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_3_101);

#define GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_0_76(X, T) \
    X(T, 3u, NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW, LATER_VALUE) \
    X(T, 4u, NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW, LATER_VALUE) \
    X(T, 3u, NVML_DEVICE_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_0_76, gpuenum_table_nvmlDeviceVgpuCapability_t, gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_3_101,
    GPUENUM_CHANGES_nvmlDeviceVgpuCapability_t_until_12_0_76);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDriverModel_t
#define GPUENUM_VALUES_nvmlDriverModel_t(X, T) \
    X(T, 0, NVML_DRIVER_WDDM, VALUE, 0x40b4, 0) \
    X(T, 1, NVML_DRIVER_WDM, DEPRECATED_VALUE, 0x43bb, 0) \
    X(T, 2, NVML_DRIVER_MCDM, VALUE, 0xcd8e, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlDriverModel_t, "nvmlDriverModel_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlDriverModel_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlDriverModel_t_until_12_4_127(X, T) \
    X(T, 1u, NVML_DRIVER_WDM, VALUE) \
    X(T, 2u, NVML_DRIVER_MCDM, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlDriverModel_t_until_12_4_127, gpuenum_table_nvmlDriverModel_t, gpuenum_table_nvmlDriverModel_t,
    GPUENUM_CHANGES_nvmlDriverModel_t_until_12_4_127);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEccCounterType_t
#define GPUENUM_VALUES_nvmlEccCounterType_t(X, T) \
    X(T, 0, NVML_VOLATILE_ECC, VALUE, 0x4101, 0) \
    X(T, 1, NVML_AGGREGATE_ECC, VALUE, 0x95aa, 0) \

#define GPUENUM_OTHERS_nvmlEccCounterType_t(X, T) \
    X(T, 2, NVML_ECC_COUNTER_TYPE_COUNT, MARKER, 0xd9e8, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEccCounterType_t, "nvmlEccCounterType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlEccCounterType_t,
    GPUENUM_OTHERS_nvmlEccCounterType_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEnableState_t
#define GPUENUM_VALUES_nvmlEnableState_t(X, T) \
    X(T, 0, NVML_FEATURE_DISABLED, VALUE, 0xb158, 0) \
    X(T, 1, NVML_FEATURE_ENABLED, VALUE, 0x8bc8, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEnableState_t, "nvmlEnableState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlEnableState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEncoderType_t
#define GPUENUM_VALUES_nvmlEncoderType_t(X, T) \
    X(T, 0, NVML_ENCODER_QUERY_H264, VALUE, 0x26cd, 0) \
    X(T, 1, NVML_ENCODER_QUERY_HEVC, VALUE, 0x6579, 0) \
    X(T, 2, NVML_ENCODER_QUERY_AV1, VALUE, 0x36ab, 0) \
    X(T, 255, NVML_ENCODER_QUERY_UNKNOWN, VALUE, 0xed29, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEncoderType_t, "nvmlEncoderType_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlEncoderType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlEncoderType_t_until_12_3_101(X, T) \
    X(T, 255u, NVML_ENCODER_QUERY_UNKNOWN, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlEncoderType_t_until_12_3_101, gpuenum_table_nvmlEncoderType_t, gpuenum_table_nvmlEncoderType_t,
    GPUENUM_CHANGES_nvmlEncoderType_t_until_12_3_101);

#define GPUENUM_CHANGES_nvmlEncoderType_t_until_12_2_140(X, T) \
    X(T, 2u, NVML_ENCODER_QUERY_AV1, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlEncoderType_t_until_12_2_140, gpuenum_table_nvmlEncoderType_t, gpuenum_table_nvmlEncoderType_t_until_12_3_101,
    GPUENUM_CHANGES_nvmlEncoderType_t_until_12_2_140);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEventDataType_t
#define GPUENUM_VALUES_nvmlEventDataType_t(X, T) \
    X(T, 0, NVML_EVENT_DATA_TYPE_NVML_EVENT, VALUE, 0xaa1c, 0) \
    X(T, 1, NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT, VALUE, 0x6988, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEventDataType_t, "nvmlEventDataType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlEventDataType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEventTypes_t
#define GPUENUM_VALUES_nvmlEventTypes_t(X, T) \
    X(T, 0x0, nvmlEventTypeNone, VALUE, 0x5d42, 0) \
    X(T, 0x1, nvmlEventTypeSingleBitEccError, VALUE, 0x6597, 0) \
    X(T, 0x2, nvmlEventTypeDoubleBitEccError, VALUE, 0x4767, 0) \
    X(T, 0x4, nvmlEventTypePState, VALUE, 0xb416, 0) \
    X(T, 0x8, nvmlEventTypeXidCriticalError, VALUE, 0x9703, 0) \
    X(T, 0x10, nvmlEventTypeClock, VALUE, 0x2a01, 0) \
    X(T, 0x80, nvmlEventTypePowerSourceChange, VALUE, 0xf02e, 0) \
    X(T, 0x100, nvmlEventMigConfigChange, VALUE, 0x8268, 0) \
    X(T, 0x200, nvmlEventTypeSingleBitEccErrorStorm, VALUE, 0x0a22, 0) \
    X(T, 0x400, nvmlEventTypeDramRetirementEvent, VALUE, 0x69ed, 0) \
    X(T, 0x800, nvmlEventTypeDramRetirementFailure, VALUE, 0x49bc, 0) \
    X(T, 0x1000, nvmlEventTypeNonFatalPoisonError, VALUE, 0xe7be, 0) \
    X(T, 0x2000, nvmlEventTypeFatalPoisonError, VALUE, 0x4361, 0) \
    X(T, 0x4000, nvmlEventTypeGpuUnavailableError, VALUE, 0xd4c7, 0) \
    X(T, 0x8000, nvmlEventTypeGpuRecoveryAction, VALUE, 0xbc44, 0) \
    X(T, 0xff9f, nvmlEventTypeAll, VALUE, 0x8baf, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEventTypes_t, "nvmlEventTypes_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlEventTypes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlEventTypes_t_until_12_6_77(X, T) \
    X(T, 0x0, nvmlEventTypeNone, VALUE, 0x5d42, 0) \
    X(T, 0x1, nvmlEventTypeSingleBitEccError, VALUE, 0x6597, 0) \
    X(T, 0x2, nvmlEventTypeDoubleBitEccError, VALUE, 0x4767, 0) \
    X(T, 0x4, nvmlEventTypePState, VALUE, 0xb416, 0) \
    X(T, 0x8, nvmlEventTypeXidCriticalError, VALUE, 0x9703, 0) \
    X(T, 0x10, nvmlEventTypeClock, VALUE, 0x2a01, 0) \
    X(T, 0x80, nvmlEventTypePowerSourceChange, VALUE, 0xf02e, 0) \
    X(T, 0x100, nvmlEventMigConfigChange, VALUE, 0x8268, 0) \
    X(T, 0x200, nvmlEventTypeSingleBitEccErrorStorm, VALUE, 0x0a22, 0) \
    X(T, 0x400, nvmlEventTypeDramRetirementEvent, VALUE, 0x69ed, 0) \
    X(T, 0x800, nvmlEventTypeDramRetirementFailure, VALUE, 0x49bc, 0) \
    X(T, 0x1000, nvmlEventTypeNonFatalPoisonError, VALUE, 0xe7be, 0) \
    X(T, 0x2000, nvmlEventTypeFatalPoisonError, VALUE, 0x4361, 0) \
    X(T, 0x3f9f, nvmlEventTypeAll, VALUE, 0x8baf, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEventTypes_t_until_12_6_77, "nvmlEventTypes_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlEventTypes_t_until_12_6_77, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlEventTypes_t_until_12_5_82(X, T) \
    X(T, 0x0, nvmlEventTypeNone, VALUE, 0x5d42, 0) \
    X(T, 0x1, nvmlEventTypeSingleBitEccError, VALUE, 0x6597, 0) \
    X(T, 0x2, nvmlEventTypeDoubleBitEccError, VALUE, 0x4767, 0) \
    X(T, 0x4, nvmlEventTypePState, VALUE, 0xb416, 0) \
    X(T, 0x8, nvmlEventTypeXidCriticalError, VALUE, 0x9703, 0) \
    X(T, 0x10, nvmlEventTypeClock, VALUE, 0x2a01, 0) \
    X(T, 0x80, nvmlEventTypePowerSourceChange, VALUE, 0xf02e, 0) \
    X(T, 0x100, nvmlEventMigConfigChange, VALUE, 0x8268, 0) \
    X(T, 0x19f, nvmlEventTypeAll, VALUE, 0x8baf, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlEventTypes_t_until_12_5_82, "nvmlEventTypes_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlEventTypes_t_until_12_5_82, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFBCSessionFlags_t
#define GPUENUM_VALUES_nvmlFBCSessionFlags_t(X, T) \
    X(T, 0x1, NVML_NVFBC_SESSION_FLAG_DIFFMAP_ENABLED, VALUE, 0xe19a, 0) \
    X(T, 0x2, NVML_NVFBC_SESSION_FLAG_CLASSIFICATIONMAP_ENABLED, VALUE, 0x1cd7, 0) \
    X(T, 0x4, NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_NO_WAIT, VALUE, 0x8a65, 0) \
    X(T, 0x8, NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_INFINITE, VALUE, 0x9cb2, 0) \
    X(T, 0x10, NVML_NVFBC_SESSION_FLAG_CAPTURE_WITH_WAIT_TIMEOUT, VALUE, 0x8f22, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFBCSessionFlags_t, "nvmlFBCSessionFlags_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlFBCSessionFlags_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFBCSessionType_t
#define GPUENUM_VALUES_nvmlFBCSessionType_t(X, T) \
    X(T, 0, NVML_FBC_SESSION_TYPE_UNKNOWN, VALUE, 0x5bd0, 0) \
    X(T, 1, NVML_FBC_SESSION_TYPE_TOSYS, VALUE, 0x9be0, 0) \
    X(T, 2, NVML_FBC_SESSION_TYPE_CUDA, VALUE, 0xb058, 0) \
    X(T, 3, NVML_FBC_SESSION_TYPE_VID, VALUE, 0xe055, 0) \
    X(T, 4, NVML_FBC_SESSION_TYPE_HWENC, VALUE, 0x2b98, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFBCSessionType_t, "nvmlFBCSessionType_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlFBCSessionType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFanControlPolicy_t
#define GPUENUM_VALUES_nvmlFanControlPolicy_t(X, T) \
    X(T, 0, NVML_FAN_POLICY_TEMPERATURE_CONTINOUS_SW, VALUE, 0xdd7f, 0) \
    X(T, 1, NVML_FAN_POLICY_MANUAL, VALUE, 0xd352, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFanControlPolicy_t, "nvmlFanControlPolicy_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlFanControlPolicy_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFanState_t
#define GPUENUM_VALUES_nvmlFanState_t(X, T) \
    X(T, 0, NVML_FAN_NORMAL, VALUE, 0xeccf, 0) \
    X(T, 1, NVML_FAN_FAILED, VALUE, 0xf025, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFanState_t, "nvmlFanState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlFanState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFieldId_t
#define GPUENUM_VALUES_nvmlFieldId_t(X, T) \
    X(T, 1, NVML_FI_DEV_ECC_CURRENT, VALUE, 0xd399, 0) \
    X(T, 2, NVML_FI_DEV_ECC_PENDING, VALUE, 0x73b9, 0) \
    X(T, 3, NVML_FI_DEV_ECC_SBE_VOL_TOTAL, VALUE, 0x4fe1, 0) \
    X(T, 4, NVML_FI_DEV_ECC_DBE_VOL_TOTAL, VALUE, 0x4a34, 0) \
    X(T, 5, NVML_FI_DEV_ECC_SBE_AGG_TOTAL, VALUE, 0x401d, 0) \
    X(T, 6, NVML_FI_DEV_ECC_DBE_AGG_TOTAL, VALUE, 0x3a6f, 0) \
    X(T, 7, NVML_FI_DEV_ECC_SBE_VOL_L1, VALUE, 0xff7e, 0) \
    X(T, 8, NVML_FI_DEV_ECC_DBE_VOL_L1, VALUE, 0x8cc6, 0) \
    X(T, 9, NVML_FI_DEV_ECC_SBE_VOL_L2, VALUE, 0xcdfd, 0) \
    X(T, 10, NVML_FI_DEV_ECC_DBE_VOL_L2, VALUE, 0x7548, 0) \
    X(T, 11, NVML_FI_DEV_ECC_SBE_VOL_DEV, VALUE, 0xde1b, 0) \
    X(T, 12, NVML_FI_DEV_ECC_DBE_VOL_DEV, VALUE, 0xc45f, 0) \
    X(T, 13, NVML_FI_DEV_ECC_SBE_VOL_REG, VALUE, 0x6d18, 0) \
    X(T, 14, NVML_FI_DEV_ECC_DBE_VOL_REG, VALUE, 0x535c, 0) \
    X(T, 15, NVML_FI_DEV_ECC_SBE_VOL_TEX, VALUE, 0xb479, 0) \
    X(T, 16, NVML_FI_DEV_ECC_DBE_VOL_TEX, VALUE, 0x9abd, 0) \
    X(T, 17, NVML_FI_DEV_ECC_DBE_VOL_CBU, VALUE, 0x82cf, 0) \
    X(T, 18, NVML_FI_DEV_ECC_SBE_AGG_L1, VALUE, 0x8317, 0) \
    X(T, 19, NVML_FI_DEV_ECC_DBE_AGG_L1, VALUE, 0x105f, 0) \
    X(T, 20, NVML_FI_DEV_ECC_SBE_AGG_L2, VALUE, 0x5197, 0) \
    X(T, 21, NVML_FI_DEV_ECC_DBE_AGG_L2, VALUE, 0x90d6, 0) \
    X(T, 22, NVML_FI_DEV_ECC_SBE_AGG_DEV, VALUE, 0xd91f, 0) \
    X(T, 23, NVML_FI_DEV_ECC_DBE_AGG_DEV, VALUE, 0x806a, 0) \
    X(T, 24, NVML_FI_DEV_ECC_SBE_AGG_REG, VALUE, 0xf51e, 0) \
    X(T, 25, NVML_FI_DEV_ECC_DBE_AGG_REG, VALUE, 0x8266, 0) \
    X(T, 26, NVML_FI_DEV_ECC_SBE_AGG_TEX, VALUE, 0xaf7d, 0) \
    X(T, 27, NVML_FI_DEV_ECC_DBE_AGG_TEX, VALUE, 0x56c8, 0) \
    X(T, 28, NVML_FI_DEV_ECC_DBE_AGG_CBU, VALUE, 0x0edf, 0) \
    X(T, 29, NVML_FI_DEV_RETIRED_SBE, VALUE, 0xb188, 0) \
    X(T, 30, NVML_FI_DEV_RETIRED_DBE, VALUE, 0x35b3, 0) \
    X(T, 31, NVML_FI_DEV_RETIRED_PENDING, VALUE, 0x4085, 0) \
    X(T, 32, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0, VALUE, 0x4363, 0) \
    X(T, 33, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1, VALUE, 0x9ee4, 0) \
    X(T, 34, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2, VALUE, 0x9675, 0) \
    X(T, 35, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3, VALUE, 0xf1f6, 0) \
    X(T, 36, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4, VALUE, 0x4d77, 0) \
    X(T, 37, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5, VALUE, 0xa8f8, 0) \
    X(T, 38, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL, VALUE, 0x1d76, 0) \
    X(T, 39, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0, VALUE, 0x053f, 0) \
    X(T, 40, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1, VALUE, 0x60bf, 0) \
    X(T, 41, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2, VALUE, 0xbc40, 0) \
    X(T, 42, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3, VALUE, 0xb3d2, 0) \
    X(T, 43, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4, VALUE, 0x0f52, 0) \
    X(T, 44, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5, VALUE, 0x6ad3, 0) \
    X(T, 45, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL, VALUE, 0x7403, 0) \
    X(T, 46, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0, VALUE, 0x1453, 0) \
    X(T, 47, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1, VALUE, 0xe2d3, 0) \
    X(T, 48, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2, VALUE, 0xb152, 0) \
    X(T, 49, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3, VALUE, 0x1be2, 0) \
    X(T, 50, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4, VALUE, 0xea62, 0) \
    X(T, 51, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5, VALUE, 0xb8e1, 0) \
    X(T, 52, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL, VALUE, 0x003b, 0) \
    X(T, 53, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0, VALUE, 0x0ee1, 0) \
    X(T, 54, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1, VALUE, 0x505f, 0) \
    X(T, 55, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2, VALUE, 0xabe0, 0) \
    X(T, 56, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3, VALUE, 0x2163, 0) \
    X(T, 57, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4, VALUE, 0x7ce4, 0) \
    X(T, 58, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5, VALUE, 0xbe62, 0) \
    X(T, 59, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL, VALUE, 0xad25, 0) \
    X(T, 60, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0, VALUE, 0x25db, 0) \
    X(T, 61, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1, VALUE, 0xf45a, 0) \
    X(T, 62, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2, VALUE, 0xc2d9, 0) \
    X(T, 63, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3, VALUE, 0xc55e, 0) \
    X(T, 64, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4, VALUE, 0x93de, 0) \
    X(T, 65, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5, VALUE, 0x625d, 0) \
    X(T, 66, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL, VALUE, 0x3d0a, 0) \
    X(T, 67, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0, VALUE, 0x51a1, 0) \
    X(T, 68, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1, VALUE, 0x2020, 0) \
    X(T, 69, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2, VALUE, 0xee9f, 0) \
    X(T, 70, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3, VALUE, 0xf124, 0) \
    X(T, 71, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4, VALUE, 0xbfa4, 0) \
    X(T, 72, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5, VALUE, 0x8e23, 0) \
    X(T, 73, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL, VALUE, 0x7484, 0) \
    X(T, 74, NVML_FI_DEV_PERF_POLICY_POWER, VALUE, 0x5a7f, 0) \
    X(T, 75, NVML_FI_DEV_PERF_POLICY_THERMAL, VALUE, 0x37ff, 0) \
    X(T, 76, NVML_FI_DEV_PERF_POLICY_SYNC_BOOST, VALUE, 0xbb2f, 0) \
    X(T, 77, NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT, VALUE, 0xc4ad, 0) \
    X(T, 78, NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION, VALUE, 0x581e, 0) \
    X(T, 79, NVML_FI_DEV_PERF_POLICY_RELIABILITY, VALUE, 0x6a8e, 0) \
    X(T, 80, NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS, VALUE, 0x74ca, 0) \
    X(T, 81, NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS, VALUE, 0x469f, 0) \
    X(T, 82, NVML_FI_DEV_MEMORY_TEMP, VALUE, 0x0e6e, 0) \
    X(T, 83, NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION, VALUE, 0x933c, 0) \
    X(T, 84, NVML_FI_DEV_NVLINK_SPEED_MBPS_L0, VALUE, 0x31ce, 0) \
    X(T, 85, NVML_FI_DEV_NVLINK_SPEED_MBPS_L1, VALUE, 0xe64a, 0) \
    X(T, 86, NVML_FI_DEV_NVLINK_SPEED_MBPS_L2, VALUE, 0xb4ca, 0) \
    X(T, 87, NVML_FI_DEV_NVLINK_SPEED_MBPS_L3, VALUE, 0x9d4c, 0) \
    X(T, 88, NVML_FI_DEV_NVLINK_SPEED_MBPS_L4, VALUE, 0x6bcb, 0) \
    X(T, 89, NVML_FI_DEV_NVLINK_SPEED_MBPS_L5, VALUE, 0x8853, 0) \
    X(T, 90, NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON, VALUE, 0x350b, 0) \
    X(T, 91, NVML_FI_DEV_NVLINK_LINK_COUNT, VALUE, 0x3976, 0) \
    X(T, 92, NVML_FI_DEV_RETIRED_PENDING_SBE, VALUE, 0x97f9, 0) \
    X(T, 93, NVML_FI_DEV_RETIRED_PENDING_DBE, VALUE, 0x2662, 0) \
    X(T, 94, NVML_FI_DEV_PCIE_REPLAY_COUNTER, VALUE, 0x2ff3, 0) \
    X(T, 95, NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER, VALUE, 0xf5f6, 0) \
    X(T, 96, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6, VALUE, 0xd073, 0) \
    X(T, 97, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7, VALUE, 0x2bf3, 0) \
    X(T, 98, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8, VALUE, 0x8774, 0) \
    X(T, 99, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9, VALUE, 0xe2f5, 0) \
    X(T, 100, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10, VALUE, 0x55c2, 0) \
    X(T, 101, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11, VALUE, 0xb143, 0) \
    X(T, 102, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6, VALUE, 0xc654, 0) \
    X(T, 103, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7, VALUE, 0xedcf, 0) \
    X(T, 104, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8, VALUE, 0x4950, 0) \
    X(T, 105, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9, VALUE, 0xa4d0, 0) \
    X(T, 106, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10, VALUE, 0xe157, 0) \
    X(T, 107, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11, VALUE, 0x22d5, 0) \
    X(T, 108, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6, VALUE, 0x8760, 0) \
    X(T, 109, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7, VALUE, 0x89e5, 0) \
    X(T, 110, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8, VALUE, 0x5865, 0) \
    X(T, 111, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9, VALUE, 0x26e4, 0) \
    X(T, 112, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10, VALUE, 0xf85b, 0) \
    X(T, 113, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11, VALUE, 0xe0dd, 0) \
    X(T, 114, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6, VALUE, 0x19e3, 0) \
    X(T, 115, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7, VALUE, 0xbf50, 0) \
    X(T, 116, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8, VALUE, 0x1ad0, 0) \
    X(T, 117, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9, VALUE, 0x5c4e, 0) \
    X(T, 118, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10, VALUE, 0x6fde, 0) \
    X(T, 119, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11, VALUE, 0x5860, 0) \
    X(T, 120, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6, VALUE, 0x30dc, 0) \
    X(T, 121, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7, VALUE, 0x3361, 0) \
    X(T, 122, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8, VALUE, 0x01e0, 0) \
    X(T, 123, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9, VALUE, 0xd060, 0) \
    X(T, 124, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10, VALUE, 0x457d, 0) \
    X(T, 125, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11, VALUE, 0x86fb, 0) \
    X(T, 126, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6, VALUE, 0x5ca2, 0) \
    X(T, 127, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7, VALUE, 0x5f27, 0) \
    X(T, 128, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8, VALUE, 0x2da7, 0) \
    X(T, 129, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9, VALUE, 0xfc26, 0) \
    X(T, 130, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10, VALUE, 0x71fb, 0) \
    X(T, 131, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11, VALUE, 0x5a7d, 0) \
    X(T, 132, NVML_FI_DEV_NVLINK_SPEED_MBPS_L6, VALUE, 0x56d2, 0) \
    X(T, 133, NVML_FI_DEV_NVLINK_SPEED_MBPS_L7, VALUE, 0x3f54, 0) \
    X(T, 134, NVML_FI_DEV_NVLINK_SPEED_MBPS_L8, VALUE, 0x0dd4, 0) \
    X(T, 135, NVML_FI_DEV_NVLINK_SPEED_MBPS_L9, VALUE, 0xc250, 0) \
    X(T, 136, NVML_FI_DEV_NVLINK_SPEED_MBPS_L10, VALUE, 0x6c91, 0) \
    X(T, 137, NVML_FI_DEV_NVLINK_SPEED_MBPS_L11, VALUE, 0xe215, 0) \
    X(T, 138, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX, VALUE, 0x4e54, 0) \
    X(T, 139, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX, VALUE, 0x034b, 0) \
    X(T, 140, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX, VALUE, 0x7cc1, 0) \
    X(T, 141, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX, VALUE, 0xfa88, 0) \
    X(T, 142, NVML_FI_DEV_REMAPPED_COR, VALUE, 0x7dce, 0) \
    X(T, 143, NVML_FI_DEV_REMAPPED_UNC, VALUE, 0x04d1, 0) \
    X(T, 144, NVML_FI_DEV_REMAPPED_PENDING, VALUE, 0xf6ae, 0) \
    X(T, 145, NVML_FI_DEV_REMAPPED_FAILURE, VALUE, 0x14a2, 0) \
    X(T, 146, NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID, VALUE, 0xe715, 0) \
    X(T, 147, NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT, VALUE, 0xd780, 0) \
    X(T, 148, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0, VALUE, 0x4fa4, 0) \
    X(T, 149, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1, VALUE, 0x3826, 0) \
    X(T, 150, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2, VALUE, 0x06a5, 0) \
    X(T, 151, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3, VALUE, 0x871c, 0) \
    X(T, 152, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4, VALUE, 0x559b, 0) \
    X(T, 153, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5, VALUE, 0x3e1d, 0) \
    X(T, 154, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6, VALUE, 0x0c9d, 0) \
    X(T, 155, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7, VALUE, 0xf51f, 0) \
    X(T, 156, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8, VALUE, 0xc39e, 0) \
    X(T, 157, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9, VALUE, 0xac20, 0) \
    X(T, 158, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10, VALUE, 0xc754, 0) \
    X(T, 159, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11, VALUE, 0x95d3, 0) \
    X(T, 160, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL, VALUE, 0xa3a6, 0) \
    X(T, 161, NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY, VALUE, 0x4745, 0) \
    X(T, 162, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY, VALUE, 0x7dc7, 0) \
    X(T, 163, NVML_FI_DEV_NVLINK_ERROR_DL_CRC, VALUE, 0x12f4, 0) \
    X(T, 164, NVML_FI_DEV_NVLINK_GET_SPEED, VALUE, 0x5db6, 0) \
    X(T, 165, NVML_FI_DEV_NVLINK_GET_STATE, VALUE, 0xa9d0, 0) \
    X(T, 166, NVML_FI_DEV_NVLINK_GET_VERSION, VALUE, 0x48d6, 0) \
    X(T, 167, NVML_FI_DEV_NVLINK_GET_POWER_STATE, VALUE, 0x1b82, 0) \
    X(T, 168, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD, VALUE, 0x0fd3, 0) \
    X(T, 169, NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, VALUE, 0x4efc, 0) \
    X(T, 170, NVML_FI_DEV_C2C_LINK_COUNT, VALUE, 0x2027, 0) \
    X(T, 171, NVML_FI_DEV_C2C_LINK_GET_STATUS, VALUE, 0x5359, 0) \
    X(T, 172, NVML_FI_DEV_C2C_LINK_GET_MAX_BW, VALUE, 0x0b1e, 0) \
    X(T, 173, NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, VALUE, 0x1eed, 0) \
    X(T, 174, NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED, VALUE, 0x7e65, 0) \
    X(T, 175, NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR, VALUE, 0xa6c0, 0) \
    X(T, 176, NVML_FI_DEV_PCIE_COUNT_BAD_TLP, VALUE, 0x54b3, 0) \
    X(T, 177, NVML_FI_DEV_PCIE_COUNT_NAKS_SENT, VALUE, 0xa425, 0) \
    X(T, 178, NVML_FI_DEV_PCIE_COUNT_BAD_DLLP, VALUE, 0xcf60, 0) \
    X(T, 179, NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, VALUE, 0x6664, 0) \
    X(T, 180, NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR, VALUE, 0xabf8, 0) \
    X(T, 181, NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, VALUE, 0xfbb5, 0) \
    X(T, 182, NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR, VALUE, 0x25d5, 0) \
    X(T, 183, NVML_FI_DEV_PCIE_COUNT_LANE_ERROR, VALUE, 0x7649, 0) \
    X(T, 184, NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED, VALUE, 0x0a32, 0) \
    X(T, 185, NVML_FI_DEV_POWER_AVERAGE, VALUE, 0x7b7c, 0) \
    X(T, 186, NVML_FI_DEV_POWER_INSTANT, VALUE, 0xc777, 0) \
    X(T, 187, NVML_FI_DEV_POWER_MIN_LIMIT, VALUE, 0xef6a, 0) \
    X(T, 188, NVML_FI_DEV_POWER_MAX_LIMIT, VALUE, 0x66fa, 0) \
    X(T, 189, NVML_FI_DEV_POWER_DEFAULT_LIMIT, VALUE, 0x75f8, 0) \
    X(T, 190, NVML_FI_DEV_POWER_CURRENT_LIMIT, VALUE, 0x4cc8, 0) \
    X(T, 191, NVML_FI_DEV_ENERGY, VALUE, 0x56e5, 0) \
    X(T, 192, NVML_FI_DEV_POWER_REQUESTED_LIMIT, VALUE, 0xc7c7, 0) \
    X(T, 193, NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 194, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 195, NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 196, NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 197, NVML_FI_DEV_PCIE_COUNT_TX_BYTES, VALUE, 0x827f, 0) \
    X(T, 198, NVML_FI_DEV_PCIE_COUNT_RX_BYTES, VALUE, 0xbeee, 0) \
    X(T, 199, NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, VALUE, 0x5538, 0) \
    X(T, 200, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX, VALUE, 0x0cda, 0) \
    X(T, 201, NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS, VALUE, 0x0ba1, 0) \
    X(T, 202, NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES, VALUE, 0x043a, 0) \
    X(T, 203, NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS, VALUE, 0x6d6a, 0) \
    X(T, 204, NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES, VALUE, 0xfd90, 0) \
    X(T, 205, NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED, DEPRECATED_VALUE, 0x2f87, 0) \
    X(T, 206, NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS, VALUE, 0xc0c8, 0) \
    X(T, 207, NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS, VALUE, 0x5da2, 0) \
    X(T, 208, NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS, VALUE, 0xf408, 0) \
    X(T, 209, NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS, VALUE, 0x61a9, 0) \
    X(T, 210, NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS, VALUE, 0xbaa0, 0) \
    X(T, 211, NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS, VALUE, 0xd4f2, 0) \
    X(T, 212, NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS, VALUE, 0x62a5, 0) \
    X(T, 213, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS, VALUE, 0x1ed1, 0) \
    X(T, 214, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS, VALUE, 0xb3dd, 0) \
    X(T, 215, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS, VALUE, 0x727e, 0) \
    X(T, 216, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0, DEPRECATED_VALUE, 0x1b52, 0) \
    X(T, 217, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1, DEPRECATED_VALUE, 0xe9d1, 0) \
    X(T, 218, NVML_FI_DEV_NVLINK_COUNT_RAW_BER, DEPRECATED_VALUE, 0x3678, 0) \
    X(T, 219, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS, VALUE, 0x77b3, 0) \
    X(T, 220, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER, VALUE, 0xe7c6, 0) \
    X(T, 221, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS, VALUE, 0x99fa, 0) \
    X(T, 222, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER, VALUE, 0xfc20, 0) \
    X(T, 223, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN, VALUE, 0xf4bb, 0) \
    X(T, 224, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS, VALUE, 0x9557, 0) \
    X(T, 225, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED, VALUE, 0x6764, 0) \
    X(T, 226, NVML_FI_DEV_RESET_STATUS, VALUE, 0x3bdd, 0) \
    X(T, 227, NVML_FI_DEV_DRAIN_AND_RESET_STATUS, DEPRECATED_VALUE, 0x95c4, 0) \
    X(T, 228, NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK, VALUE, 0x5b85, 0) \
    X(T, 229, NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK, VALUE, 0xf860, 0) \
    X(T, 230, NVML_FI_DEV_GET_GPU_RECOVERY_ACTION, VALUE, 0xcb72, 0) \
    X(T, 231, NVML_FI_DEV_C2C_LINK_ERROR_INTR, VALUE, 0x6f27, 0) \
    X(T, 232, NVML_FI_DEV_C2C_LINK_ERROR_REPLAY, VALUE, 0x85a8, 0) \
    X(T, 233, NVML_FI_DEV_C2C_LINK_ERROR_REPLAY_B2B, VALUE, 0x6ec3, 0) \
    X(T, 234, NVML_FI_DEV_C2C_LINK_POWER_STATE, VALUE, 0xd17c, 0) \
    X(T, 235, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0, VALUE, 0x15bf, 0) \
    X(T, 236, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1, VALUE, 0x7140, 0) \
    X(T, 237, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2, VALUE, 0xccc1, 0) \
    X(T, 238, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3, VALUE, 0x2841, 0) \
    X(T, 239, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4, VALUE, 0xb7c8, 0) \
    X(T, 240, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5, VALUE, 0x1348, 0) \
    X(T, 241, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6, VALUE, 0x6ec9, 0) \
    X(T, 242, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7, VALUE, 0xca4a, 0) \
    X(T, 243, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8, VALUE, 0xf1c5, 0) \
    X(T, 244, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9, VALUE, 0x4d46, 0) \
    X(T, 245, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10, VALUE, 0x27f1, 0) \
    X(T, 246, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11, VALUE, 0xf670, 0) \
    X(T, 247, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12, VALUE, 0xdef2, 0) \
    X(T, 248, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13, VALUE, 0xad71, 0) \
    X(T, 249, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14, VALUE, 0x95f3, 0) \
    X(T, 250, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15, VALUE, 0x6473, 0) \
    X(T, 251, NVML_FI_PWR_SMOOTHING_ENABLED, VALUE, 0xe7a4, 0) \
    X(T, 252, NVML_FI_PWR_SMOOTHING_PRIV_LVL, VALUE, 0xc76f, 0) \
    X(T, 253, NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED, VALUE, 0x7e64, 0) \
    X(T, 254, NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL, VALUE, 0x1e1d, 0) \
    X(T, 255, NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR, VALUE, 0x2e73, 0) \
    X(T, 256, NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING, VALUE, 0x1129, 0) \
    X(T, 257, NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING, VALUE, 0x0a16, 0) \
    X(T, 258, NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING, VALUE, 0x2023, 0) \
    X(T, 259, NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES, VALUE, 0x3b2b, 0) \
    X(T, 260, NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR, VALUE, 0x5aa4, 0) \
    X(T, 261, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE, VALUE, 0x49e6, 0) \
    X(T, 262, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE, VALUE, 0x7673, 0) \
    X(T, 263, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL, VALUE, 0x9414, 0) \
    X(T, 264, NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE, VALUE, 0x27d2, 0) \
    X(T, 265, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR, VALUE, 0x563a, 0) \
    X(T, 266, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE, VALUE, 0xb57c, 0) \
    X(T, 267, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE, VALUE, 0x3946, 0) \
    X(T, 268, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL, VALUE, 0x81ac, 0) \
    X(T, 269, NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN, VALUE, 0x1cae, 0) \
    X(T, 270, NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN, VALUE, 0x1cae, 0) \
    X(T, 271, NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN, VALUE, 0xf54b, 0) \
    X(T, 272, NVML_FI_DEV_POWER_SYNC_BALANCING_FREQ, VALUE, 0xc74b, 0) \
    X(T, 273, NVML_FI_DEV_POWER_SYNC_BALANCING_AF, VALUE, 0x575f, 0) \
    X(T, 274, NVML_FI_DEV_EDPP_MULTIPLIER, VALUE, 0x4a96, 0) \
    X(T, 275, NVML_FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR, VALUE, 0x81af, 0) \
    X(T, 276, NVML_FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR, VALUE, 0xebe8, 0) \
    X(T, 277, NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET, VALUE, 0x4462, 0) \
    X(T, 278, NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT, VALUE, 0x809f, 0) \
    X(T, 279, NVML_FI_PWR_SMOOTHING_WINDOW_MULTIPLIER, VALUE, 0x9e60, 0) \
    X(T, 280, NVML_FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED, VALUE, 0xe0cb, 0) \
    X(T, 281, NVML_FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR, VALUE, 0xd262, 0) \
    X(T, 282, NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT, VALUE, 0x8e9e, 0) \
    X(T, 283, NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT, VALUE, 0x8e9e, 0) \
    X(T, 284, NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET, VALUE, 0x54f3, 0) \
    X(T, 285, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR, VALUE, 0x34e6, 0) \
    X(T, 286, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT, VALUE, 0x69d8, 0) \
    X(T, 287, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT, VALUE, 0x69d8, 0) \
    X(T, 288, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET, VALUE, 0x18d3, 0) \
    X(T, 289, NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0, VALUE, 0x850b, 0) \
    X(T, 290, NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1, VALUE, 0xe08c, 0) \
    X(T, 291, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2, VALUE, 0x2247, 0) \
    X(T, 292, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2, VALUE, 0x3185, 0) \
    X(T, 293, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_V2, VALUE, 0xbc09, 0) \
    X(T, 294, NVML_FI_DEV_NVLINK_PLR_XMIT_BLOCKS, VALUE, 0x98fe, 0) \
    X(T, 295, NVML_FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS, VALUE, 0x4952, 0) \
    X(T, 296, NVML_FI_DEV_NVLINK_GET_DATA_RATE, VALUE, 0xb018, 0) \
    X(T, 297, NVML_FI_DEV_MMA_STALL_PERCENT, VALUE, 0x9c62, 0) \
    X(T, 298, NVML_FI_DEV_MCLK_SWITCH_TYPE, VALUE, 0x8a15, 0) \
    X(T, 299, NVML_FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS, VALUE, 0x409c, 0) \
    X(T, 300, NVML_FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED, VALUE, 0x55d0, 0) \
    X(T, 301, NVML_FI_DEV_REMAPPED_ROWS_COR_INACTIVE, VALUE, 0xe3c1, 0) \
    X(T, 302, NVML_FI_DEV_REMAPPED_ROWS_UNC_INACTIVE, VALUE, 0xe3c1, 0) \
    X(T, 303, NVML_FI_DEV_ACTIVE_BANK_REMAPPINGS, VALUE, 0x44e8, 0) \
    X(T, 304, NVML_FI_DEV_INACTIVE_BANK_REMAPPINGS, VALUE, 0xa126, 0) \
    X(T, 305, NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX, VALUE, 0x92e6, 0) \
    X(T, 306, NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE, VALUE, 0x34ed, 0) \
    X(T, 307, NVML_FI_DEV_PENDING_BANK_REMAPPING, VALUE, 0xff2c, 0) \
    X(T, 308, NVML_FI_DEV_GPU_TEMP, VALUE, 0xcfd5, 0) \
    X(T, 309, NVML_FI_PWR_SMOOTHING_LIMITED_TIME, VALUE, 0xa334, 0) \
    X(T, 310, NVML_FI_DEV_NVLINK_GET_ADMIN_STATE, VALUE, 0x1ac7, 0) \

#define GPUENUM_OTHERS_nvmlFieldId_t(X, T) \
    X(T, 74, NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP, ALIAS, 0xcbd9, 0) \
    X(T, 76, NVML_FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST, ALIAS, 0x2468, 0) \
    X(T, 311, NVML_FI_MAX, MARKER, 0x7839, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFieldId_t, "nvmlFieldId_t", "nvml", ENUM, int32_t, 1, 255,
    GPUENUM_VALUES_nvmlFieldId_t,
    GPUENUM_OTHERS_nvmlFieldId_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_13_4_92(X, T) \
    X(T, 308u, NVML_FI_DEV_GPU_TEMP, LATER_VALUE) \
    X(T, 309u, NVML_FI_PWR_SMOOTHING_LIMITED_TIME, LATER_VALUE) \
    X(T, 310u, NVML_FI_DEV_NVLINK_GET_ADMIN_STATE, LATER_VALUE) \
    X(T, 308u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_13_4_92, gpuenum_table_nvmlFieldId_t, gpuenum_table_nvmlFieldId_t,
    GPUENUM_CHANGES_nvmlFieldId_t_until_13_4_92);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_13_3_29(X, T) \
    X(T, 303u, NVML_FI_DEV_ACTIVE_BANK_REMAPPINGS, LATER_VALUE) \
    X(T, 304u, NVML_FI_DEV_INACTIVE_BANK_REMAPPINGS, LATER_VALUE) \
    X(T, 305u, NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_MAX, LATER_VALUE) \
    X(T, 306u, NVML_FI_DEV_BANK_REMAPPER_HISTOGRAM_NONE, LATER_VALUE) \
    X(T, 307u, NVML_FI_DEV_PENDING_BANK_REMAPPING, LATER_VALUE) \
    X(T, 303u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_13_3_29, gpuenum_table_nvmlFieldId_t, gpuenum_table_nvmlFieldId_t_until_13_4_92,
    GPUENUM_CHANGES_nvmlFieldId_t_until_13_3_29);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_13_2_86(X, T) \
    X(T, 296u, NVML_FI_DEV_NVLINK_GET_DATA_RATE, LATER_VALUE) \
    X(T, 297u, NVML_FI_DEV_MMA_STALL_PERCENT, LATER_VALUE) \
    X(T, 298u, NVML_FI_DEV_MCLK_SWITCH_TYPE, LATER_VALUE) \
    X(T, 299u, NVML_FI_DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS, LATER_VALUE) \
    X(T, 300u, NVML_FI_PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_13_2_86, gpuenum_table_nvmlFieldId_t, gpuenum_table_nvmlFieldId_t_until_13_3_29,
    GPUENUM_CHANGES_nvmlFieldId_t_until_13_2_86);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_13_2_51(X, T) \
    X(T, 301u, NVML_FI_DEV_REMAPPED_ROWS_COR_INACTIVE, LATER_VALUE) \
    X(T, 302u, NVML_FI_DEV_REMAPPED_ROWS_UNC_INACTIVE, LATER_VALUE) \
    X(T, 296u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_13_2_51, gpuenum_table_nvmlFieldId_t, gpuenum_table_nvmlFieldId_t_until_13_2_86,
    GPUENUM_CHANGES_nvmlFieldId_t_until_13_2_51);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_13_1_115(X, T) \
    X(T, 289u, NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0, LATER_VALUE) \
    X(T, 290u, NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE1, LATER_VALUE) \
    X(T, 291u, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0_V2, LATER_VALUE) \
    X(T, 292u, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1_V2, LATER_VALUE) \
    X(T, 293u, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_V2, LATER_VALUE) \
    X(T, 294u, NVML_FI_DEV_NVLINK_PLR_XMIT_BLOCKS, LATER_VALUE) \
    X(T, 295u, NVML_FI_DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS, LATER_VALUE) \
    X(T, 289u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_13_1_115, gpuenum_table_nvmlFieldId_t, gpuenum_table_nvmlFieldId_t_until_13_2_51,
    GPUENUM_CHANGES_nvmlFieldId_t_until_13_1_115);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_13_0_87(X, T) \
    X(T, 274u, NVML_FI_DEV_EDPP_MULTIPLIER, LATER_VALUE) \
    X(T, 275u, NVML_FI_PWR_SMOOTHING_PRIMARY_POWER_FLOOR, LATER_VALUE) \
    X(T, 276u, NVML_FI_PWR_SMOOTHING_SECONDARY_POWER_FLOOR, LATER_VALUE) \
    X(T, 277u, NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET, LATER_VALUE) \
    X(T, 278u, NVML_FI_PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT, LATER_VALUE) \
    X(T, 279u, NVML_FI_PWR_SMOOTHING_WINDOW_MULTIPLIER, LATER_VALUE) \
    X(T, 280u, NVML_FI_PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED, LATER_VALUE) \
    X(T, 281u, NVML_FI_PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR, LATER_VALUE) \
    X(T, 282u, NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT, LATER_VALUE) \
    X(T, 283u, NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT, LATER_VALUE) \
    X(T, 284u, NVML_FI_PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET, LATER_VALUE) \
    X(T, 285u, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR, LATER_VALUE) \
    X(T, 286u, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT, LATER_VALUE) \
    X(T, 287u, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT, LATER_VALUE) \
    X(T, 288u, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET, LATER_VALUE) \
    X(T, 274u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_13_0_87, gpuenum_table_nvmlFieldId_t, gpuenum_table_nvmlFieldId_t_until_13_1_115,
    GPUENUM_CHANGES_nvmlFieldId_t_until_13_0_87);

#define GPUENUM_VALUES_nvmlFieldId_t_until_13_0_39(X, T) \
    X(T, 1, NVML_FI_DEV_ECC_CURRENT, VALUE, 0xd399, 0) \
    X(T, 2, NVML_FI_DEV_ECC_PENDING, VALUE, 0x73b9, 0) \
    X(T, 3, NVML_FI_DEV_ECC_SBE_VOL_TOTAL, VALUE, 0x4fe1, 0) \
    X(T, 4, NVML_FI_DEV_ECC_DBE_VOL_TOTAL, VALUE, 0x4a34, 0) \
    X(T, 5, NVML_FI_DEV_ECC_SBE_AGG_TOTAL, VALUE, 0x401d, 0) \
    X(T, 6, NVML_FI_DEV_ECC_DBE_AGG_TOTAL, VALUE, 0x3a6f, 0) \
    X(T, 7, NVML_FI_DEV_ECC_SBE_VOL_L1, VALUE, 0xff7e, 0) \
    X(T, 8, NVML_FI_DEV_ECC_DBE_VOL_L1, VALUE, 0x8cc6, 0) \
    X(T, 9, NVML_FI_DEV_ECC_SBE_VOL_L2, VALUE, 0xcdfd, 0) \
    X(T, 10, NVML_FI_DEV_ECC_DBE_VOL_L2, VALUE, 0x7548, 0) \
    X(T, 11, NVML_FI_DEV_ECC_SBE_VOL_DEV, VALUE, 0xde1b, 0) \
    X(T, 12, NVML_FI_DEV_ECC_DBE_VOL_DEV, VALUE, 0xc45f, 0) \
    X(T, 13, NVML_FI_DEV_ECC_SBE_VOL_REG, VALUE, 0x6d18, 0) \
    X(T, 14, NVML_FI_DEV_ECC_DBE_VOL_REG, VALUE, 0x535c, 0) \
    X(T, 15, NVML_FI_DEV_ECC_SBE_VOL_TEX, VALUE, 0xb479, 0) \
    X(T, 16, NVML_FI_DEV_ECC_DBE_VOL_TEX, VALUE, 0x9abd, 0) \
    X(T, 17, NVML_FI_DEV_ECC_DBE_VOL_CBU, VALUE, 0x82cf, 0) \
    X(T, 18, NVML_FI_DEV_ECC_SBE_AGG_L1, VALUE, 0x8317, 0) \
    X(T, 19, NVML_FI_DEV_ECC_DBE_AGG_L1, VALUE, 0x105f, 0) \
    X(T, 20, NVML_FI_DEV_ECC_SBE_AGG_L2, VALUE, 0x5197, 0) \
    X(T, 21, NVML_FI_DEV_ECC_DBE_AGG_L2, VALUE, 0x90d6, 0) \
    X(T, 22, NVML_FI_DEV_ECC_SBE_AGG_DEV, VALUE, 0xd91f, 0) \
    X(T, 23, NVML_FI_DEV_ECC_DBE_AGG_DEV, VALUE, 0x806a, 0) \
    X(T, 24, NVML_FI_DEV_ECC_SBE_AGG_REG, VALUE, 0xf51e, 0) \
    X(T, 25, NVML_FI_DEV_ECC_DBE_AGG_REG, VALUE, 0x8266, 0) \
    X(T, 26, NVML_FI_DEV_ECC_SBE_AGG_TEX, VALUE, 0xaf7d, 0) \
    X(T, 27, NVML_FI_DEV_ECC_DBE_AGG_TEX, VALUE, 0x56c8, 0) \
    X(T, 28, NVML_FI_DEV_ECC_DBE_AGG_CBU, VALUE, 0x0edf, 0) \
    X(T, 29, NVML_FI_DEV_RETIRED_SBE, VALUE, 0xb188, 0) \
    X(T, 30, NVML_FI_DEV_RETIRED_DBE, VALUE, 0x35b3, 0) \
    X(T, 31, NVML_FI_DEV_RETIRED_PENDING, VALUE, 0x4085, 0) \
    X(T, 32, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0, VALUE, 0x4363, 0) \
    X(T, 33, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1, VALUE, 0x9ee4, 0) \
    X(T, 34, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2, VALUE, 0x9675, 0) \
    X(T, 35, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3, VALUE, 0xf1f6, 0) \
    X(T, 36, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4, VALUE, 0x4d77, 0) \
    X(T, 37, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5, VALUE, 0xa8f8, 0) \
    X(T, 38, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL, VALUE, 0x1d76, 0) \
    X(T, 39, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0, VALUE, 0x053f, 0) \
    X(T, 40, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1, VALUE, 0x60bf, 0) \
    X(T, 41, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2, VALUE, 0xbc40, 0) \
    X(T, 42, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3, VALUE, 0xb3d2, 0) \
    X(T, 43, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4, VALUE, 0x0f52, 0) \
    X(T, 44, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5, VALUE, 0x6ad3, 0) \
    X(T, 45, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL, VALUE, 0x7403, 0) \
    X(T, 46, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0, VALUE, 0x1453, 0) \
    X(T, 47, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1, VALUE, 0xe2d3, 0) \
    X(T, 48, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2, VALUE, 0xb152, 0) \
    X(T, 49, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3, VALUE, 0x1be2, 0) \
    X(T, 50, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4, VALUE, 0xea62, 0) \
    X(T, 51, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5, VALUE, 0xb8e1, 0) \
    X(T, 52, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL, VALUE, 0x003b, 0) \
    X(T, 53, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0, VALUE, 0x0ee1, 0) \
    X(T, 54, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1, VALUE, 0x505f, 0) \
    X(T, 55, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2, VALUE, 0xabe0, 0) \
    X(T, 56, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3, VALUE, 0x2163, 0) \
    X(T, 57, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4, VALUE, 0x7ce4, 0) \
    X(T, 58, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5, VALUE, 0xbe62, 0) \
    X(T, 59, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL, VALUE, 0xad25, 0) \
    X(T, 60, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0, VALUE, 0x25db, 0) \
    X(T, 61, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1, VALUE, 0xf45a, 0) \
    X(T, 62, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2, VALUE, 0xc2d9, 0) \
    X(T, 63, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3, VALUE, 0xc55e, 0) \
    X(T, 64, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4, VALUE, 0x93de, 0) \
    X(T, 65, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5, VALUE, 0x625d, 0) \
    X(T, 66, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL, VALUE, 0x3d0a, 0) \
    X(T, 67, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0, VALUE, 0x51a1, 0) \
    X(T, 68, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1, VALUE, 0x2020, 0) \
    X(T, 69, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2, VALUE, 0xee9f, 0) \
    X(T, 70, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3, VALUE, 0xf124, 0) \
    X(T, 71, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4, VALUE, 0xbfa4, 0) \
    X(T, 72, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5, VALUE, 0x8e23, 0) \
    X(T, 73, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL, VALUE, 0x7484, 0) \
    X(T, 74, NVML_FI_DEV_PERF_POLICY_POWER, VALUE, 0x5a7f, 0) \
    X(T, 75, NVML_FI_DEV_PERF_POLICY_THERMAL, VALUE, 0x37ff, 0) \
    X(T, 76, NVML_FI_DEV_PERF_POLICY_SYNC_BOOST, VALUE, 0xbb2f, 0) \
    X(T, 77, NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT, VALUE, 0xc4ad, 0) \
    X(T, 78, NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION, VALUE, 0x581e, 0) \
    X(T, 79, NVML_FI_DEV_PERF_POLICY_RELIABILITY, VALUE, 0x6a8e, 0) \
    X(T, 80, NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS, VALUE, 0x74ca, 0) \
    X(T, 81, NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS, VALUE, 0x469f, 0) \
    X(T, 82, NVML_FI_DEV_MEMORY_TEMP, VALUE, 0x0e6e, 0) \
    X(T, 83, NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION, VALUE, 0x933c, 0) \
    X(T, 84, NVML_FI_DEV_NVLINK_SPEED_MBPS_L0, VALUE, 0x31ce, 0) \
    X(T, 85, NVML_FI_DEV_NVLINK_SPEED_MBPS_L1, VALUE, 0xe64a, 0) \
    X(T, 86, NVML_FI_DEV_NVLINK_SPEED_MBPS_L2, VALUE, 0xb4ca, 0) \
    X(T, 87, NVML_FI_DEV_NVLINK_SPEED_MBPS_L3, VALUE, 0x9d4c, 0) \
    X(T, 88, NVML_FI_DEV_NVLINK_SPEED_MBPS_L4, VALUE, 0x6bcb, 0) \
    X(T, 89, NVML_FI_DEV_NVLINK_SPEED_MBPS_L5, VALUE, 0x8853, 0) \
    X(T, 90, NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON, VALUE, 0x350b, 0) \
    X(T, 91, NVML_FI_DEV_NVLINK_LINK_COUNT, VALUE, 0x3976, 0) \
    X(T, 92, NVML_FI_DEV_RETIRED_PENDING_SBE, VALUE, 0x97f9, 0) \
    X(T, 93, NVML_FI_DEV_RETIRED_PENDING_DBE, VALUE, 0x2662, 0) \
    X(T, 94, NVML_FI_DEV_PCIE_REPLAY_COUNTER, VALUE, 0x2ff3, 0) \
    X(T, 95, NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER, VALUE, 0xf5f6, 0) \
    X(T, 96, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6, VALUE, 0xd073, 0) \
    X(T, 97, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7, VALUE, 0x2bf3, 0) \
    X(T, 98, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8, VALUE, 0x8774, 0) \
    X(T, 99, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9, VALUE, 0xe2f5, 0) \
    X(T, 100, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10, VALUE, 0x55c2, 0) \
    X(T, 101, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11, VALUE, 0xb143, 0) \
    X(T, 102, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6, VALUE, 0xc654, 0) \
    X(T, 103, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7, VALUE, 0xedcf, 0) \
    X(T, 104, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8, VALUE, 0x4950, 0) \
    X(T, 105, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9, VALUE, 0xa4d0, 0) \
    X(T, 106, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10, VALUE, 0xe157, 0) \
    X(T, 107, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11, VALUE, 0x22d5, 0) \
    X(T, 108, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6, VALUE, 0x8760, 0) \
    X(T, 109, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7, VALUE, 0x89e5, 0) \
    X(T, 110, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8, VALUE, 0x5865, 0) \
    X(T, 111, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9, VALUE, 0x26e4, 0) \
    X(T, 112, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10, VALUE, 0xf85b, 0) \
    X(T, 113, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11, VALUE, 0xe0dd, 0) \
    X(T, 114, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6, VALUE, 0x19e3, 0) \
    X(T, 115, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7, VALUE, 0xbf50, 0) \
    X(T, 116, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8, VALUE, 0x1ad0, 0) \
    X(T, 117, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9, VALUE, 0x5c4e, 0) \
    X(T, 118, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10, VALUE, 0x6fde, 0) \
    X(T, 119, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11, VALUE, 0x5860, 0) \
    X(T, 120, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6, VALUE, 0x30dc, 0) \
    X(T, 121, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7, VALUE, 0x3361, 0) \
    X(T, 122, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8, VALUE, 0x01e0, 0) \
    X(T, 123, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9, VALUE, 0xd060, 0) \
    X(T, 124, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10, VALUE, 0x457d, 0) \
    X(T, 125, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11, VALUE, 0x86fb, 0) \
    X(T, 126, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6, VALUE, 0x5ca2, 0) \
    X(T, 127, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7, VALUE, 0x5f27, 0) \
    X(T, 128, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8, VALUE, 0x2da7, 0) \
    X(T, 129, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9, VALUE, 0xfc26, 0) \
    X(T, 130, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10, VALUE, 0x71fb, 0) \
    X(T, 131, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11, VALUE, 0x5a7d, 0) \
    X(T, 132, NVML_FI_DEV_NVLINK_SPEED_MBPS_L6, VALUE, 0x56d2, 0) \
    X(T, 133, NVML_FI_DEV_NVLINK_SPEED_MBPS_L7, VALUE, 0x3f54, 0) \
    X(T, 134, NVML_FI_DEV_NVLINK_SPEED_MBPS_L8, VALUE, 0x0dd4, 0) \
    X(T, 135, NVML_FI_DEV_NVLINK_SPEED_MBPS_L9, VALUE, 0xc250, 0) \
    X(T, 136, NVML_FI_DEV_NVLINK_SPEED_MBPS_L10, VALUE, 0x6c91, 0) \
    X(T, 137, NVML_FI_DEV_NVLINK_SPEED_MBPS_L11, VALUE, 0xe215, 0) \
    X(T, 138, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX, VALUE, 0x4e54, 0) \
    X(T, 139, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX, VALUE, 0x034b, 0) \
    X(T, 140, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX, VALUE, 0x7cc1, 0) \
    X(T, 141, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX, VALUE, 0xfa88, 0) \
    X(T, 142, NVML_FI_DEV_REMAPPED_COR, VALUE, 0x7dce, 0) \
    X(T, 143, NVML_FI_DEV_REMAPPED_UNC, VALUE, 0x04d1, 0) \
    X(T, 144, NVML_FI_DEV_REMAPPED_PENDING, VALUE, 0xf6ae, 0) \
    X(T, 145, NVML_FI_DEV_REMAPPED_FAILURE, VALUE, 0x14a2, 0) \
    X(T, 146, NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID, VALUE, 0xe715, 0) \
    X(T, 147, NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT, VALUE, 0xd780, 0) \
    X(T, 148, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0, VALUE, 0x4fa4, 0) \
    X(T, 149, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1, VALUE, 0x3826, 0) \
    X(T, 150, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2, VALUE, 0x06a5, 0) \
    X(T, 151, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3, VALUE, 0x871c, 0) \
    X(T, 152, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4, VALUE, 0x559b, 0) \
    X(T, 153, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5, VALUE, 0x3e1d, 0) \
    X(T, 154, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6, VALUE, 0x0c9d, 0) \
    X(T, 155, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7, VALUE, 0xf51f, 0) \
    X(T, 156, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8, VALUE, 0xc39e, 0) \
    X(T, 157, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9, VALUE, 0xac20, 0) \
    X(T, 158, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10, VALUE, 0xc754, 0) \
    X(T, 159, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11, VALUE, 0x95d3, 0) \
    X(T, 160, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL, VALUE, 0xa3a6, 0) \
    X(T, 161, NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY, VALUE, 0x4745, 0) \
    X(T, 162, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY, VALUE, 0x7dc7, 0) \
    X(T, 163, NVML_FI_DEV_NVLINK_ERROR_DL_CRC, VALUE, 0x12f4, 0) \
    X(T, 164, NVML_FI_DEV_NVLINK_GET_SPEED, VALUE, 0x5db6, 0) \
    X(T, 165, NVML_FI_DEV_NVLINK_GET_STATE, VALUE, 0xa9d0, 0) \
    X(T, 166, NVML_FI_DEV_NVLINK_GET_VERSION, VALUE, 0x48d6, 0) \
    X(T, 167, NVML_FI_DEV_NVLINK_GET_POWER_STATE, VALUE, 0x1b82, 0) \
    X(T, 168, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD, VALUE, 0x0fd3, 0) \
    X(T, 169, NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, VALUE, 0x4efc, 0) \
    X(T, 170, NVML_FI_DEV_C2C_LINK_COUNT, VALUE, 0x2027, 0) \
    X(T, 171, NVML_FI_DEV_C2C_LINK_GET_STATUS, VALUE, 0x5359, 0) \
    X(T, 172, NVML_FI_DEV_C2C_LINK_GET_MAX_BW, VALUE, 0x0b1e, 0) \
    X(T, 173, NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, VALUE, 0x1eed, 0) \
    X(T, 174, NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED, VALUE, 0x7e65, 0) \
    X(T, 175, NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR, VALUE, 0xa6c0, 0) \
    X(T, 176, NVML_FI_DEV_PCIE_COUNT_BAD_TLP, VALUE, 0x54b3, 0) \
    X(T, 177, NVML_FI_DEV_PCIE_COUNT_NAKS_SENT, VALUE, 0xa425, 0) \
    X(T, 178, NVML_FI_DEV_PCIE_COUNT_BAD_DLLP, VALUE, 0xcf60, 0) \
    X(T, 179, NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, VALUE, 0x6664, 0) \
    X(T, 180, NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR, VALUE, 0xabf8, 0) \
    X(T, 181, NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, VALUE, 0xfbb5, 0) \
    X(T, 182, NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR, VALUE, 0x25d5, 0) \
    X(T, 183, NVML_FI_DEV_PCIE_COUNT_LANE_ERROR, VALUE, 0x7649, 0) \
    X(T, 184, NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED, VALUE, 0x0a32, 0) \
    X(T, 185, NVML_FI_DEV_POWER_AVERAGE, VALUE, 0x7b7c, 0) \
    X(T, 186, NVML_FI_DEV_POWER_INSTANT, VALUE, 0xc777, 0) \
    X(T, 187, NVML_FI_DEV_POWER_MIN_LIMIT, VALUE, 0xef6a, 0) \
    X(T, 188, NVML_FI_DEV_POWER_MAX_LIMIT, VALUE, 0x66fa, 0) \
    X(T, 189, NVML_FI_DEV_POWER_DEFAULT_LIMIT, VALUE, 0x75f8, 0) \
    X(T, 190, NVML_FI_DEV_POWER_CURRENT_LIMIT, VALUE, 0x4cc8, 0) \
    X(T, 191, NVML_FI_DEV_ENERGY, VALUE, 0x56e5, 0) \
    X(T, 192, NVML_FI_DEV_POWER_REQUESTED_LIMIT, VALUE, 0xc7c7, 0) \
    X(T, 193, NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 194, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 195, NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 196, NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 197, NVML_FI_DEV_PCIE_COUNT_TX_BYTES, VALUE, 0x827f, 0) \
    X(T, 198, NVML_FI_DEV_PCIE_COUNT_RX_BYTES, VALUE, 0xbeee, 0) \
    X(T, 199, NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, VALUE, 0x5538, 0) \
    X(T, 200, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX, VALUE, 0x0cda, 0) \
    X(T, 201, NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS, VALUE, 0x0ba1, 0) \
    X(T, 202, NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES, VALUE, 0x043a, 0) \
    X(T, 203, NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS, VALUE, 0x6d6a, 0) \
    X(T, 204, NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES, VALUE, 0xfd90, 0) \
    X(T, 205, NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED, DEPRECATED_VALUE, 0x2f87, 0) \
    X(T, 206, NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS, VALUE, 0xc0c8, 0) \
    X(T, 207, NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS, VALUE, 0x5da2, 0) \
    X(T, 208, NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS, VALUE, 0xf408, 0) \
    X(T, 209, NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS, VALUE, 0x61a9, 0) \
    X(T, 210, NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS, VALUE, 0xbaa0, 0) \
    X(T, 211, NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS, VALUE, 0xd4f2, 0) \
    X(T, 212, NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS, VALUE, 0x62a5, 0) \
    X(T, 213, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS, VALUE, 0x1ed1, 0) \
    X(T, 214, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS, VALUE, 0xb3dd, 0) \
    X(T, 215, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS, VALUE, 0x727e, 0) \
    X(T, 216, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0, DEPRECATED_VALUE, 0x1b52, 0) \
    X(T, 217, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1, DEPRECATED_VALUE, 0xe9d1, 0) \
    X(T, 218, NVML_FI_DEV_NVLINK_COUNT_RAW_BER, DEPRECATED_VALUE, 0x3678, 0) \
    X(T, 219, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS, VALUE, 0x77b3, 0) \
    X(T, 220, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER, VALUE, 0xe7c6, 0) \
    X(T, 221, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS, VALUE, 0x99fa, 0) \
    X(T, 222, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER, VALUE, 0xfc20, 0) \
    X(T, 223, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN, VALUE, 0xf4bb, 0) \
    X(T, 224, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS, VALUE, 0x9557, 0) \
    X(T, 225, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED, VALUE, 0x6764, 0) \
    X(T, 226, NVML_FI_DEV_RESET_STATUS, VALUE, 0x3bdd, 0) \
    X(T, 227, NVML_FI_DEV_DRAIN_AND_RESET_STATUS, DEPRECATED_VALUE, 0x95c4, 0) \
    X(T, 228, NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK, VALUE, 0x5b85, 0) \
    X(T, 229, NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK, VALUE, 0xf860, 0) \
    X(T, 230, NVML_FI_DEV_GET_GPU_RECOVERY_ACTION, VALUE, 0xcb72, 0) \
    X(T, 231, NVML_FI_DEV_C2C_LINK_ERROR_INTR, VALUE, 0x6f27, 0) \
    X(T, 232, NVML_FI_DEV_C2C_LINK_ERROR_REPLAY, VALUE, 0x85a8, 0) \
    X(T, 233, NVML_FI_DEV_C2C_LINK_ERROR_REPLAY_B2B, VALUE, 0x6ec3, 0) \
    X(T, 234, NVML_FI_DEV_C2C_LINK_POWER_STATE, VALUE, 0xd17c, 0) \
    X(T, 235, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0, VALUE, 0x15bf, 0) \
    X(T, 236, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1, VALUE, 0x7140, 0) \
    X(T, 237, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2, VALUE, 0xccc1, 0) \
    X(T, 238, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3, VALUE, 0x2841, 0) \
    X(T, 239, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4, VALUE, 0xb7c8, 0) \
    X(T, 240, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5, VALUE, 0x1348, 0) \
    X(T, 241, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6, VALUE, 0x6ec9, 0) \
    X(T, 242, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7, VALUE, 0xca4a, 0) \
    X(T, 243, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8, VALUE, 0xf1c5, 0) \
    X(T, 244, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9, VALUE, 0x4d46, 0) \
    X(T, 245, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10, VALUE, 0x27f1, 0) \
    X(T, 246, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11, VALUE, 0xf670, 0) \
    X(T, 247, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12, VALUE, 0xdef2, 0) \
    X(T, 248, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13, VALUE, 0xad71, 0) \
    X(T, 249, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14, VALUE, 0x95f3, 0) \
    X(T, 250, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15, VALUE, 0x6473, 0) \
    X(T, 251, NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN, VALUE, 0x1cae, 0) \
    X(T, 252, NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN, VALUE, 0x1cae, 0) \
    X(T, 253, NVML_FI_DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN, VALUE, 0xf54b, 0) \
    X(T, 254, NVML_FI_DEV_POWER_SYNC_BALANCING_FREQ, VALUE, 0xc74b, 0) \
    X(T, 255, NVML_FI_DEV_POWER_SYNC_BALANCING_AF, VALUE, 0x575f, 0) \
    X(T, 256, NVML_FI_PWR_SMOOTHING_ENABLED, VALUE, 0xe7a4, 0) \
    X(T, 257, NVML_FI_PWR_SMOOTHING_PRIV_LVL, VALUE, 0xc76f, 0) \
    X(T, 258, NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED, VALUE, 0x7e64, 0) \
    X(T, 259, NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL, VALUE, 0x1e1d, 0) \
    X(T, 260, NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR, VALUE, 0x2e73, 0) \
    X(T, 261, NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING, VALUE, 0x1129, 0) \
    X(T, 262, NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING, VALUE, 0x0a16, 0) \
    X(T, 263, NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING, VALUE, 0x2023, 0) \
    X(T, 264, NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES, VALUE, 0x3b2b, 0) \
    X(T, 265, NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR, VALUE, 0x5aa4, 0) \
    X(T, 266, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE, VALUE, 0x49e6, 0) \
    X(T, 267, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE, VALUE, 0x7673, 0) \
    X(T, 268, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL, VALUE, 0x9414, 0) \
    X(T, 269, NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE, VALUE, 0x27d2, 0) \
    X(T, 270, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR, VALUE, 0x563a, 0) \
    X(T, 271, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE, VALUE, 0xb57c, 0) \
    X(T, 272, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE, VALUE, 0x3946, 0) \
    X(T, 273, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL, VALUE, 0x81ac, 0) \

#define GPUENUM_OTHERS_nvmlFieldId_t_until_13_0_39(X, T) \
    X(T, 74, NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP, ALIAS, 0xcbd9, 0) \
    X(T, 76, NVML_FI_DEV_CLOCKS_EVENT_REASON_SYNC_BOOST, ALIAS, 0x2468, 0) \
    X(T, 274, NVML_FI_MAX, MARKER, 0x7839, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFieldId_t_until_13_0_39, "nvmlFieldId_t", "nvml", ENUM, int32_t, 1, 255,
    GPUENUM_VALUES_nvmlFieldId_t_until_13_0_39,
    GPUENUM_OTHERS_nvmlFieldId_t_until_13_0_39, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlFieldId_t_until_12_8_90(X, T) \
    X(T, 1, NVML_FI_DEV_ECC_CURRENT, VALUE, 0xd399, 0) \
    X(T, 2, NVML_FI_DEV_ECC_PENDING, VALUE, 0x73b9, 0) \
    X(T, 3, NVML_FI_DEV_ECC_SBE_VOL_TOTAL, VALUE, 0x4fe1, 0) \
    X(T, 4, NVML_FI_DEV_ECC_DBE_VOL_TOTAL, VALUE, 0x4a34, 0) \
    X(T, 5, NVML_FI_DEV_ECC_SBE_AGG_TOTAL, VALUE, 0x401d, 0) \
    X(T, 6, NVML_FI_DEV_ECC_DBE_AGG_TOTAL, VALUE, 0x3a6f, 0) \
    X(T, 7, NVML_FI_DEV_ECC_SBE_VOL_L1, VALUE, 0xff7e, 0) \
    X(T, 8, NVML_FI_DEV_ECC_DBE_VOL_L1, VALUE, 0x8cc6, 0) \
    X(T, 9, NVML_FI_DEV_ECC_SBE_VOL_L2, VALUE, 0xcdfd, 0) \
    X(T, 10, NVML_FI_DEV_ECC_DBE_VOL_L2, VALUE, 0x7548, 0) \
    X(T, 11, NVML_FI_DEV_ECC_SBE_VOL_DEV, VALUE, 0xde1b, 0) \
    X(T, 12, NVML_FI_DEV_ECC_DBE_VOL_DEV, VALUE, 0xc45f, 0) \
    X(T, 13, NVML_FI_DEV_ECC_SBE_VOL_REG, VALUE, 0x6d18, 0) \
    X(T, 14, NVML_FI_DEV_ECC_DBE_VOL_REG, VALUE, 0x535c, 0) \
    X(T, 15, NVML_FI_DEV_ECC_SBE_VOL_TEX, VALUE, 0xb479, 0) \
    X(T, 16, NVML_FI_DEV_ECC_DBE_VOL_TEX, VALUE, 0x9abd, 0) \
    X(T, 17, NVML_FI_DEV_ECC_DBE_VOL_CBU, VALUE, 0x82cf, 0) \
    X(T, 18, NVML_FI_DEV_ECC_SBE_AGG_L1, VALUE, 0x8317, 0) \
    X(T, 19, NVML_FI_DEV_ECC_DBE_AGG_L1, VALUE, 0x105f, 0) \
    X(T, 20, NVML_FI_DEV_ECC_SBE_AGG_L2, VALUE, 0x5197, 0) \
    X(T, 21, NVML_FI_DEV_ECC_DBE_AGG_L2, VALUE, 0x90d6, 0) \
    X(T, 22, NVML_FI_DEV_ECC_SBE_AGG_DEV, VALUE, 0xd91f, 0) \
    X(T, 23, NVML_FI_DEV_ECC_DBE_AGG_DEV, VALUE, 0x806a, 0) \
    X(T, 24, NVML_FI_DEV_ECC_SBE_AGG_REG, VALUE, 0xf51e, 0) \
    X(T, 25, NVML_FI_DEV_ECC_DBE_AGG_REG, VALUE, 0x8266, 0) \
    X(T, 26, NVML_FI_DEV_ECC_SBE_AGG_TEX, VALUE, 0xaf7d, 0) \
    X(T, 27, NVML_FI_DEV_ECC_DBE_AGG_TEX, VALUE, 0x56c8, 0) \
    X(T, 28, NVML_FI_DEV_ECC_DBE_AGG_CBU, VALUE, 0x0edf, 0) \
    X(T, 29, NVML_FI_DEV_RETIRED_SBE, VALUE, 0xb188, 0) \
    X(T, 30, NVML_FI_DEV_RETIRED_DBE, VALUE, 0x35b3, 0) \
    X(T, 31, NVML_FI_DEV_RETIRED_PENDING, VALUE, 0x4085, 0) \
    X(T, 32, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0, VALUE, 0x4363, 0) \
    X(T, 33, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1, VALUE, 0x9ee4, 0) \
    X(T, 34, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2, VALUE, 0x9675, 0) \
    X(T, 35, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3, VALUE, 0xf1f6, 0) \
    X(T, 36, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4, VALUE, 0x4d77, 0) \
    X(T, 37, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5, VALUE, 0xa8f8, 0) \
    X(T, 38, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL, VALUE, 0x1d76, 0) \
    X(T, 39, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0, VALUE, 0x053f, 0) \
    X(T, 40, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1, VALUE, 0x60bf, 0) \
    X(T, 41, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2, VALUE, 0xbc40, 0) \
    X(T, 42, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3, VALUE, 0xb3d2, 0) \
    X(T, 43, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4, VALUE, 0x0f52, 0) \
    X(T, 44, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5, VALUE, 0x6ad3, 0) \
    X(T, 45, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL, VALUE, 0x7403, 0) \
    X(T, 46, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0, VALUE, 0x1453, 0) \
    X(T, 47, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1, VALUE, 0xe2d3, 0) \
    X(T, 48, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2, VALUE, 0xb152, 0) \
    X(T, 49, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3, VALUE, 0x1be2, 0) \
    X(T, 50, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4, VALUE, 0xea62, 0) \
    X(T, 51, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5, VALUE, 0xb8e1, 0) \
    X(T, 52, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL, VALUE, 0x003b, 0) \
    X(T, 53, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0, VALUE, 0x0ee1, 0) \
    X(T, 54, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1, VALUE, 0x505f, 0) \
    X(T, 55, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2, VALUE, 0xabe0, 0) \
    X(T, 56, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3, VALUE, 0x2163, 0) \
    X(T, 57, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4, VALUE, 0x7ce4, 0) \
    X(T, 58, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5, VALUE, 0xbe62, 0) \
    X(T, 59, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL, VALUE, 0xad25, 0) \
    X(T, 60, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0, VALUE, 0x25db, 0) \
    X(T, 61, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1, VALUE, 0xf45a, 0) \
    X(T, 62, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2, VALUE, 0xc2d9, 0) \
    X(T, 63, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3, VALUE, 0xc55e, 0) \
    X(T, 64, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4, VALUE, 0x93de, 0) \
    X(T, 65, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5, VALUE, 0x625d, 0) \
    X(T, 66, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL, VALUE, 0x3d0a, 0) \
    X(T, 67, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0, VALUE, 0x51a1, 0) \
    X(T, 68, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1, VALUE, 0x2020, 0) \
    X(T, 69, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2, VALUE, 0xee9f, 0) \
    X(T, 70, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3, VALUE, 0xf124, 0) \
    X(T, 71, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4, VALUE, 0xbfa4, 0) \
    X(T, 72, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5, VALUE, 0x8e23, 0) \
    X(T, 73, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL, VALUE, 0x7484, 0) \
    X(T, 74, NVML_FI_DEV_PERF_POLICY_POWER, VALUE, 0x5a7f, 0) \
    X(T, 75, NVML_FI_DEV_PERF_POLICY_THERMAL, VALUE, 0x37ff, 0) \
    X(T, 76, NVML_FI_DEV_PERF_POLICY_SYNC_BOOST, VALUE, 0xbb2f, 0) \
    X(T, 77, NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT, VALUE, 0xc4ad, 0) \
    X(T, 78, NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION, VALUE, 0x581e, 0) \
    X(T, 79, NVML_FI_DEV_PERF_POLICY_RELIABILITY, VALUE, 0x6a8e, 0) \
    X(T, 80, NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS, VALUE, 0x74ca, 0) \
    X(T, 81, NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS, VALUE, 0x469f, 0) \
    X(T, 82, NVML_FI_DEV_MEMORY_TEMP, VALUE, 0x0e6e, 0) \
    X(T, 83, NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION, VALUE, 0x933c, 0) \
    X(T, 84, NVML_FI_DEV_NVLINK_SPEED_MBPS_L0, VALUE, 0x31ce, 0) \
    X(T, 85, NVML_FI_DEV_NVLINK_SPEED_MBPS_L1, VALUE, 0xe64a, 0) \
    X(T, 86, NVML_FI_DEV_NVLINK_SPEED_MBPS_L2, VALUE, 0xb4ca, 0) \
    X(T, 87, NVML_FI_DEV_NVLINK_SPEED_MBPS_L3, VALUE, 0x9d4c, 0) \
    X(T, 88, NVML_FI_DEV_NVLINK_SPEED_MBPS_L4, VALUE, 0x6bcb, 0) \
    X(T, 89, NVML_FI_DEV_NVLINK_SPEED_MBPS_L5, VALUE, 0x8853, 0) \
    X(T, 90, NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON, VALUE, 0x350b, 0) \
    X(T, 91, NVML_FI_DEV_NVLINK_LINK_COUNT, VALUE, 0x3976, 0) \
    X(T, 92, NVML_FI_DEV_RETIRED_PENDING_SBE, VALUE, 0x97f9, 0) \
    X(T, 93, NVML_FI_DEV_RETIRED_PENDING_DBE, VALUE, 0x2662, 0) \
    X(T, 94, NVML_FI_DEV_PCIE_REPLAY_COUNTER, VALUE, 0x2ff3, 0) \
    X(T, 95, NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER, VALUE, 0xf5f6, 0) \
    X(T, 96, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6, VALUE, 0xd073, 0) \
    X(T, 97, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7, VALUE, 0x2bf3, 0) \
    X(T, 98, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8, VALUE, 0x8774, 0) \
    X(T, 99, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9, VALUE, 0xe2f5, 0) \
    X(T, 100, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10, VALUE, 0x55c2, 0) \
    X(T, 101, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11, VALUE, 0xb143, 0) \
    X(T, 102, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6, VALUE, 0xc654, 0) \
    X(T, 103, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7, VALUE, 0xedcf, 0) \
    X(T, 104, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8, VALUE, 0x4950, 0) \
    X(T, 105, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9, VALUE, 0xa4d0, 0) \
    X(T, 106, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10, VALUE, 0xe157, 0) \
    X(T, 107, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11, VALUE, 0x22d5, 0) \
    X(T, 108, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6, VALUE, 0x8760, 0) \
    X(T, 109, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7, VALUE, 0x89e5, 0) \
    X(T, 110, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8, VALUE, 0x5865, 0) \
    X(T, 111, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9, VALUE, 0x26e4, 0) \
    X(T, 112, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10, VALUE, 0xf85b, 0) \
    X(T, 113, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11, VALUE, 0xe0dd, 0) \
    X(T, 114, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6, VALUE, 0x19e3, 0) \
    X(T, 115, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7, VALUE, 0xbf50, 0) \
    X(T, 116, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8, VALUE, 0x1ad0, 0) \
    X(T, 117, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9, VALUE, 0x5c4e, 0) \
    X(T, 118, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10, VALUE, 0x6fde, 0) \
    X(T, 119, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11, VALUE, 0x5860, 0) \
    X(T, 120, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6, VALUE, 0x30dc, 0) \
    X(T, 121, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7, VALUE, 0x3361, 0) \
    X(T, 122, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8, VALUE, 0x01e0, 0) \
    X(T, 123, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9, VALUE, 0xd060, 0) \
    X(T, 124, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10, VALUE, 0x457d, 0) \
    X(T, 125, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11, VALUE, 0x86fb, 0) \
    X(T, 126, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6, VALUE, 0x5ca2, 0) \
    X(T, 127, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7, VALUE, 0x5f27, 0) \
    X(T, 128, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8, VALUE, 0x2da7, 0) \
    X(T, 129, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9, VALUE, 0xfc26, 0) \
    X(T, 130, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10, VALUE, 0x71fb, 0) \
    X(T, 131, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11, VALUE, 0x5a7d, 0) \
    X(T, 132, NVML_FI_DEV_NVLINK_SPEED_MBPS_L6, VALUE, 0x56d2, 0) \
    X(T, 133, NVML_FI_DEV_NVLINK_SPEED_MBPS_L7, VALUE, 0x3f54, 0) \
    X(T, 134, NVML_FI_DEV_NVLINK_SPEED_MBPS_L8, VALUE, 0x0dd4, 0) \
    X(T, 135, NVML_FI_DEV_NVLINK_SPEED_MBPS_L9, VALUE, 0xc250, 0) \
    X(T, 136, NVML_FI_DEV_NVLINK_SPEED_MBPS_L10, VALUE, 0x6c91, 0) \
    X(T, 137, NVML_FI_DEV_NVLINK_SPEED_MBPS_L11, VALUE, 0xe215, 0) \
    X(T, 138, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX, VALUE, 0x4e54, 0) \
    X(T, 139, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX, VALUE, 0x034b, 0) \
    X(T, 140, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX, VALUE, 0x7cc1, 0) \
    X(T, 141, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX, VALUE, 0xfa88, 0) \
    X(T, 142, NVML_FI_DEV_REMAPPED_COR, VALUE, 0x7dce, 0) \
    X(T, 143, NVML_FI_DEV_REMAPPED_UNC, VALUE, 0x04d1, 0) \
    X(T, 144, NVML_FI_DEV_REMAPPED_PENDING, VALUE, 0xf6ae, 0) \
    X(T, 145, NVML_FI_DEV_REMAPPED_FAILURE, VALUE, 0x14a2, 0) \
    X(T, 146, NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID, VALUE, 0xe715, 0) \
    X(T, 147, NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT, VALUE, 0xd780, 0) \
    X(T, 148, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0, VALUE, 0x4fa4, 0) \
    X(T, 149, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1, VALUE, 0x3826, 0) \
    X(T, 150, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2, VALUE, 0x06a5, 0) \
    X(T, 151, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3, VALUE, 0x871c, 0) \
    X(T, 152, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4, VALUE, 0x559b, 0) \
    X(T, 153, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5, VALUE, 0x3e1d, 0) \
    X(T, 154, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6, VALUE, 0x0c9d, 0) \
    X(T, 155, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7, VALUE, 0xf51f, 0) \
    X(T, 156, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8, VALUE, 0xc39e, 0) \
    X(T, 157, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9, VALUE, 0xac20, 0) \
    X(T, 158, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10, VALUE, 0xc754, 0) \
    X(T, 159, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11, VALUE, 0x95d3, 0) \
    X(T, 160, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL, VALUE, 0xa3a6, 0) \
    X(T, 161, NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY, VALUE, 0x4745, 0) \
    X(T, 162, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY, VALUE, 0x7dc7, 0) \
    X(T, 163, NVML_FI_DEV_NVLINK_ERROR_DL_CRC, VALUE, 0x12f4, 0) \
    X(T, 164, NVML_FI_DEV_NVLINK_GET_SPEED, VALUE, 0x5db6, 0) \
    X(T, 165, NVML_FI_DEV_NVLINK_GET_STATE, VALUE, 0xa9d0, 0) \
    X(T, 166, NVML_FI_DEV_NVLINK_GET_VERSION, VALUE, 0x48d6, 0) \
    X(T, 167, NVML_FI_DEV_NVLINK_GET_POWER_STATE, VALUE, 0x1b82, 0) \
    X(T, 168, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD, VALUE, 0x0fd3, 0) \
    X(T, 169, NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, VALUE, 0x4efc, 0) \
    X(T, 170, NVML_FI_DEV_C2C_LINK_COUNT, VALUE, 0x2027, 0) \
    X(T, 171, NVML_FI_DEV_C2C_LINK_GET_STATUS, VALUE, 0x5359, 0) \
    X(T, 172, NVML_FI_DEV_C2C_LINK_GET_MAX_BW, VALUE, 0x0b1e, 0) \
    X(T, 173, NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, VALUE, 0x1eed, 0) \
    X(T, 174, NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED, VALUE, 0x7e65, 0) \
    X(T, 175, NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR, VALUE, 0xa6c0, 0) \
    X(T, 176, NVML_FI_DEV_PCIE_COUNT_BAD_TLP, VALUE, 0x54b3, 0) \
    X(T, 177, NVML_FI_DEV_PCIE_COUNT_NAKS_SENT, VALUE, 0xa425, 0) \
    X(T, 178, NVML_FI_DEV_PCIE_COUNT_BAD_DLLP, VALUE, 0xcf60, 0) \
    X(T, 179, NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, VALUE, 0x6664, 0) \
    X(T, 180, NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR, VALUE, 0xabf8, 0) \
    X(T, 181, NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, VALUE, 0xfbb5, 0) \
    X(T, 182, NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR, VALUE, 0x25d5, 0) \
    X(T, 183, NVML_FI_DEV_PCIE_COUNT_LANE_ERROR, VALUE, 0x7649, 0) \
    X(T, 184, NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED, VALUE, 0x0a32, 0) \
    X(T, 185, NVML_FI_DEV_POWER_AVERAGE, VALUE, 0x7b7c, 0) \
    X(T, 186, NVML_FI_DEV_POWER_INSTANT, VALUE, 0xc777, 0) \
    X(T, 187, NVML_FI_DEV_POWER_MIN_LIMIT, VALUE, 0xef6a, 0) \
    X(T, 188, NVML_FI_DEV_POWER_MAX_LIMIT, VALUE, 0x66fa, 0) \
    X(T, 189, NVML_FI_DEV_POWER_DEFAULT_LIMIT, VALUE, 0x75f8, 0) \
    X(T, 190, NVML_FI_DEV_POWER_CURRENT_LIMIT, VALUE, 0x4cc8, 0) \
    X(T, 191, NVML_FI_DEV_ENERGY, VALUE, 0x56e5, 0) \
    X(T, 192, NVML_FI_DEV_POWER_REQUESTED_LIMIT, VALUE, 0xc7c7, 0) \
    X(T, 193, NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 194, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 195, NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 196, NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 197, NVML_FI_DEV_PCIE_COUNT_TX_BYTES, VALUE, 0x827f, 0) \
    X(T, 198, NVML_FI_DEV_PCIE_COUNT_RX_BYTES, VALUE, 0xbeee, 0) \
    X(T, 199, NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, VALUE, 0x5538, 0) \
    X(T, 200, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX, VALUE, 0x0cda, 0) \
    X(T, 201, NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS, VALUE, 0x0ba1, 0) \
    X(T, 202, NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES, VALUE, 0x043a, 0) \
    X(T, 203, NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS, VALUE, 0x6d6a, 0) \
    X(T, 204, NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES, VALUE, 0xfd90, 0) \
    X(T, 205, NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED, DEPRECATED_VALUE, 0x2f87, 0) \
    X(T, 206, NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS, VALUE, 0xc0c8, 0) \
    X(T, 207, NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS, VALUE, 0x5da2, 0) \
    X(T, 208, NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS, VALUE, 0xf408, 0) \
    X(T, 209, NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS, VALUE, 0x61a9, 0) \
    X(T, 210, NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS, VALUE, 0xbaa0, 0) \
    X(T, 211, NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS, VALUE, 0xd4f2, 0) \
    X(T, 212, NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS, VALUE, 0x62a5, 0) \
    X(T, 213, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS, VALUE, 0x1ed1, 0) \
    X(T, 214, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS, VALUE, 0xb3dd, 0) \
    X(T, 215, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS, VALUE, 0x727e, 0) \
    X(T, 216, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0, DEPRECATED_VALUE, 0x1b52, 0) \
    X(T, 217, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1, DEPRECATED_VALUE, 0xe9d1, 0) \
    X(T, 218, NVML_FI_DEV_NVLINK_COUNT_RAW_BER, DEPRECATED_VALUE, 0x3678, 0) \
    X(T, 219, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS, VALUE, 0x77b3, 0) \
    X(T, 220, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER, VALUE, 0xe7c6, 0) \
    X(T, 221, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS, VALUE, 0x99fa, 0) \
    X(T, 222, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER, VALUE, 0xfc20, 0) \
    X(T, 223, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN, VALUE, 0xf4bb, 0) \
    X(T, 224, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS, VALUE, 0x9557, 0) \
    X(T, 225, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED, VALUE, 0x6764, 0) \
    X(T, 226, NVML_FI_DEV_RESET_STATUS, VALUE, 0x3bdd, 0) \
    X(T, 227, NVML_FI_DEV_DRAIN_AND_RESET_STATUS, DEPRECATED_VALUE, 0x95c4, 0) \
    X(T, 228, NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK, VALUE, 0x5b85, 0) \
    X(T, 229, NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK, VALUE, 0xf860, 0) \
    X(T, 230, NVML_FI_DEV_GET_GPU_RECOVERY_ACTION, VALUE, 0xcb72, 0) \
    X(T, 235, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_0, VALUE, 0x15bf, 0) \
    X(T, 236, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_1, VALUE, 0x7140, 0) \
    X(T, 237, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_2, VALUE, 0xccc1, 0) \
    X(T, 238, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_3, VALUE, 0x2841, 0) \
    X(T, 239, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_4, VALUE, 0xb7c8, 0) \
    X(T, 240, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_5, VALUE, 0x1348, 0) \
    X(T, 241, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_6, VALUE, 0x6ec9, 0) \
    X(T, 242, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_7, VALUE, 0xca4a, 0) \
    X(T, 243, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_8, VALUE, 0xf1c5, 0) \
    X(T, 244, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_9, VALUE, 0x4d46, 0) \
    X(T, 245, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_10, VALUE, 0x27f1, 0) \
    X(T, 246, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_11, VALUE, 0xf670, 0) \
    X(T, 247, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_12, VALUE, 0xdef2, 0) \
    X(T, 248, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_13, VALUE, 0xad71, 0) \
    X(T, 249, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_14, VALUE, 0x95f3, 0) \
    X(T, 250, NVML_FI_DEV_NVLINK_COUNT_FEC_HISTORY_15, VALUE, 0x6473, 0) \
    X(T, 251, NVML_FI_PWR_SMOOTHING_ENABLED, VALUE, 0xe7a4, 0) \
    X(T, 252, NVML_FI_PWR_SMOOTHING_PRIV_LVL, VALUE, 0xc76f, 0) \
    X(T, 253, NVML_FI_PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED, VALUE, 0x7e64, 0) \
    X(T, 254, NVML_FI_PWR_SMOOTHING_APPLIED_TMP_CEIL, VALUE, 0x1e1d, 0) \
    X(T, 255, NVML_FI_PWR_SMOOTHING_APPLIED_TMP_FLOOR, VALUE, 0x2e73, 0) \
    X(T, 256, NVML_FI_PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING, VALUE, 0x1129, 0) \
    X(T, 257, NVML_FI_PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING, VALUE, 0x0a16, 0) \
    X(T, 258, NVML_FI_PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING, VALUE, 0x2023, 0) \
    X(T, 259, NVML_FI_PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES, VALUE, 0x3b2b, 0) \
    X(T, 260, NVML_FI_PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR, VALUE, 0x5aa4, 0) \
    X(T, 261, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_UP_RATE, VALUE, 0x49e6, 0) \
    X(T, 262, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE, VALUE, 0x7673, 0) \
    X(T, 263, NVML_FI_PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL, VALUE, 0x9414, 0) \
    X(T, 264, NVML_FI_PWR_SMOOTHING_ACTIVE_PRESET_PROFILE, VALUE, 0x27d2, 0) \
    X(T, 265, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR, VALUE, 0x563a, 0) \
    X(T, 266, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE, VALUE, 0xb57c, 0) \
    X(T, 267, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE, VALUE, 0x3946, 0) \
    X(T, 268, NVML_FI_PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL, VALUE, 0x81ac, 0) \

#define GPUENUM_OTHERS_nvmlFieldId_t_until_12_8_90(X, T) \
    X(T, 269, NVML_FI_MAX, MARKER, 0x7839, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFieldId_t_until_12_8_90, "nvmlFieldId_t", "nvml", ENUM, int32_t, 1, 230,
    GPUENUM_VALUES_nvmlFieldId_t_until_12_8_90,
    GPUENUM_OTHERS_nvmlFieldId_t_until_12_8_90, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlFieldId_t_until_12_6_77(X, T) \
    X(T, 1, NVML_FI_DEV_ECC_CURRENT, VALUE, 0xd399, 0) \
    X(T, 2, NVML_FI_DEV_ECC_PENDING, VALUE, 0x73b9, 0) \
    X(T, 3, NVML_FI_DEV_ECC_SBE_VOL_TOTAL, VALUE, 0x4fe1, 0) \
    X(T, 4, NVML_FI_DEV_ECC_DBE_VOL_TOTAL, VALUE, 0x4a34, 0) \
    X(T, 5, NVML_FI_DEV_ECC_SBE_AGG_TOTAL, VALUE, 0x401d, 0) \
    X(T, 6, NVML_FI_DEV_ECC_DBE_AGG_TOTAL, VALUE, 0x3a6f, 0) \
    X(T, 7, NVML_FI_DEV_ECC_SBE_VOL_L1, VALUE, 0xff7e, 0) \
    X(T, 8, NVML_FI_DEV_ECC_DBE_VOL_L1, VALUE, 0x8cc6, 0) \
    X(T, 9, NVML_FI_DEV_ECC_SBE_VOL_L2, VALUE, 0xcdfd, 0) \
    X(T, 10, NVML_FI_DEV_ECC_DBE_VOL_L2, VALUE, 0x7548, 0) \
    X(T, 11, NVML_FI_DEV_ECC_SBE_VOL_DEV, VALUE, 0xde1b, 0) \
    X(T, 12, NVML_FI_DEV_ECC_DBE_VOL_DEV, VALUE, 0xc45f, 0) \
    X(T, 13, NVML_FI_DEV_ECC_SBE_VOL_REG, VALUE, 0x6d18, 0) \
    X(T, 14, NVML_FI_DEV_ECC_DBE_VOL_REG, VALUE, 0x535c, 0) \
    X(T, 15, NVML_FI_DEV_ECC_SBE_VOL_TEX, VALUE, 0xb479, 0) \
    X(T, 16, NVML_FI_DEV_ECC_DBE_VOL_TEX, VALUE, 0x9abd, 0) \
    X(T, 17, NVML_FI_DEV_ECC_DBE_VOL_CBU, VALUE, 0x82cf, 0) \
    X(T, 18, NVML_FI_DEV_ECC_SBE_AGG_L1, VALUE, 0x8317, 0) \
    X(T, 19, NVML_FI_DEV_ECC_DBE_AGG_L1, VALUE, 0x105f, 0) \
    X(T, 20, NVML_FI_DEV_ECC_SBE_AGG_L2, VALUE, 0x5197, 0) \
    X(T, 21, NVML_FI_DEV_ECC_DBE_AGG_L2, VALUE, 0x90d6, 0) \
    X(T, 22, NVML_FI_DEV_ECC_SBE_AGG_DEV, VALUE, 0xd91f, 0) \
    X(T, 23, NVML_FI_DEV_ECC_DBE_AGG_DEV, VALUE, 0x806a, 0) \
    X(T, 24, NVML_FI_DEV_ECC_SBE_AGG_REG, VALUE, 0xf51e, 0) \
    X(T, 25, NVML_FI_DEV_ECC_DBE_AGG_REG, VALUE, 0x8266, 0) \
    X(T, 26, NVML_FI_DEV_ECC_SBE_AGG_TEX, VALUE, 0xaf7d, 0) \
    X(T, 27, NVML_FI_DEV_ECC_DBE_AGG_TEX, VALUE, 0x56c8, 0) \
    X(T, 28, NVML_FI_DEV_ECC_DBE_AGG_CBU, VALUE, 0x0edf, 0) \
    X(T, 29, NVML_FI_DEV_RETIRED_SBE, VALUE, 0xb188, 0) \
    X(T, 30, NVML_FI_DEV_RETIRED_DBE, VALUE, 0x35b3, 0) \
    X(T, 31, NVML_FI_DEV_RETIRED_PENDING, VALUE, 0x4085, 0) \
    X(T, 32, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0, VALUE, 0x4363, 0) \
    X(T, 33, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1, VALUE, 0x9ee4, 0) \
    X(T, 34, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2, VALUE, 0x9675, 0) \
    X(T, 35, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3, VALUE, 0xf1f6, 0) \
    X(T, 36, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4, VALUE, 0x4d77, 0) \
    X(T, 37, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5, VALUE, 0xa8f8, 0) \
    X(T, 38, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL, VALUE, 0x1d76, 0) \
    X(T, 39, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0, VALUE, 0x053f, 0) \
    X(T, 40, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1, VALUE, 0x60bf, 0) \
    X(T, 41, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2, VALUE, 0xbc40, 0) \
    X(T, 42, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3, VALUE, 0xb3d2, 0) \
    X(T, 43, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4, VALUE, 0x0f52, 0) \
    X(T, 44, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5, VALUE, 0x6ad3, 0) \
    X(T, 45, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL, VALUE, 0x7403, 0) \
    X(T, 46, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0, VALUE, 0x1453, 0) \
    X(T, 47, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1, VALUE, 0xe2d3, 0) \
    X(T, 48, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2, VALUE, 0xb152, 0) \
    X(T, 49, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3, VALUE, 0x1be2, 0) \
    X(T, 50, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4, VALUE, 0xea62, 0) \
    X(T, 51, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5, VALUE, 0xb8e1, 0) \
    X(T, 52, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL, VALUE, 0x003b, 0) \
    X(T, 53, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0, VALUE, 0x0ee1, 0) \
    X(T, 54, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1, VALUE, 0x505f, 0) \
    X(T, 55, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2, VALUE, 0xabe0, 0) \
    X(T, 56, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3, VALUE, 0x2163, 0) \
    X(T, 57, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4, VALUE, 0x7ce4, 0) \
    X(T, 58, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5, VALUE, 0xbe62, 0) \
    X(T, 59, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL, VALUE, 0xad25, 0) \
    X(T, 60, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0, VALUE, 0x25db, 0) \
    X(T, 61, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1, VALUE, 0xf45a, 0) \
    X(T, 62, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2, VALUE, 0xc2d9, 0) \
    X(T, 63, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3, VALUE, 0xc55e, 0) \
    X(T, 64, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4, VALUE, 0x93de, 0) \
    X(T, 65, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5, VALUE, 0x625d, 0) \
    X(T, 66, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL, VALUE, 0x3d0a, 0) \
    X(T, 67, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0, VALUE, 0x51a1, 0) \
    X(T, 68, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1, VALUE, 0x2020, 0) \
    X(T, 69, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2, VALUE, 0xee9f, 0) \
    X(T, 70, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3, VALUE, 0xf124, 0) \
    X(T, 71, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4, VALUE, 0xbfa4, 0) \
    X(T, 72, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5, VALUE, 0x8e23, 0) \
    X(T, 73, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL, VALUE, 0x7484, 0) \
    X(T, 74, NVML_FI_DEV_PERF_POLICY_POWER, VALUE, 0x5a7f, 0) \
    X(T, 75, NVML_FI_DEV_PERF_POLICY_THERMAL, VALUE, 0x37ff, 0) \
    X(T, 76, NVML_FI_DEV_PERF_POLICY_SYNC_BOOST, VALUE, 0xbb2f, 0) \
    X(T, 77, NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT, VALUE, 0xc4ad, 0) \
    X(T, 78, NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION, VALUE, 0x581e, 0) \
    X(T, 79, NVML_FI_DEV_PERF_POLICY_RELIABILITY, VALUE, 0x6a8e, 0) \
    X(T, 80, NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS, VALUE, 0x74ca, 0) \
    X(T, 81, NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS, VALUE, 0x469f, 0) \
    X(T, 82, NVML_FI_DEV_MEMORY_TEMP, VALUE, 0x0e6e, 0) \
    X(T, 83, NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION, VALUE, 0x933c, 0) \
    X(T, 84, NVML_FI_DEV_NVLINK_SPEED_MBPS_L0, VALUE, 0x31ce, 0) \
    X(T, 85, NVML_FI_DEV_NVLINK_SPEED_MBPS_L1, VALUE, 0xe64a, 0) \
    X(T, 86, NVML_FI_DEV_NVLINK_SPEED_MBPS_L2, VALUE, 0xb4ca, 0) \
    X(T, 87, NVML_FI_DEV_NVLINK_SPEED_MBPS_L3, VALUE, 0x9d4c, 0) \
    X(T, 88, NVML_FI_DEV_NVLINK_SPEED_MBPS_L4, VALUE, 0x6bcb, 0) \
    X(T, 89, NVML_FI_DEV_NVLINK_SPEED_MBPS_L5, VALUE, 0x8853, 0) \
    X(T, 90, NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON, VALUE, 0x350b, 0) \
    X(T, 91, NVML_FI_DEV_NVLINK_LINK_COUNT, VALUE, 0x3976, 0) \
    X(T, 92, NVML_FI_DEV_RETIRED_PENDING_SBE, VALUE, 0x97f9, 0) \
    X(T, 93, NVML_FI_DEV_RETIRED_PENDING_DBE, VALUE, 0x2662, 0) \
    X(T, 94, NVML_FI_DEV_PCIE_REPLAY_COUNTER, VALUE, 0x2ff3, 0) \
    X(T, 95, NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER, VALUE, 0xf5f6, 0) \
    X(T, 96, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6, VALUE, 0xd073, 0) \
    X(T, 97, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7, VALUE, 0x2bf3, 0) \
    X(T, 98, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8, VALUE, 0x8774, 0) \
    X(T, 99, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9, VALUE, 0xe2f5, 0) \
    X(T, 100, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10, VALUE, 0x55c2, 0) \
    X(T, 101, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11, VALUE, 0xb143, 0) \
    X(T, 102, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6, VALUE, 0xc654, 0) \
    X(T, 103, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7, VALUE, 0xedcf, 0) \
    X(T, 104, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8, VALUE, 0x4950, 0) \
    X(T, 105, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9, VALUE, 0xa4d0, 0) \
    X(T, 106, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10, VALUE, 0xe157, 0) \
    X(T, 107, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11, VALUE, 0x22d5, 0) \
    X(T, 108, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6, VALUE, 0x8760, 0) \
    X(T, 109, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7, VALUE, 0x89e5, 0) \
    X(T, 110, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8, VALUE, 0x5865, 0) \
    X(T, 111, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9, VALUE, 0x26e4, 0) \
    X(T, 112, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10, VALUE, 0xf85b, 0) \
    X(T, 113, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11, VALUE, 0xe0dd, 0) \
    X(T, 114, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6, VALUE, 0x19e3, 0) \
    X(T, 115, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7, VALUE, 0xbf50, 0) \
    X(T, 116, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8, VALUE, 0x1ad0, 0) \
    X(T, 117, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9, VALUE, 0x5c4e, 0) \
    X(T, 118, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10, VALUE, 0x6fde, 0) \
    X(T, 119, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11, VALUE, 0x5860, 0) \
    X(T, 120, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6, VALUE, 0x30dc, 0) \
    X(T, 121, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7, VALUE, 0x3361, 0) \
    X(T, 122, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8, VALUE, 0x01e0, 0) \
    X(T, 123, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9, VALUE, 0xd060, 0) \
    X(T, 124, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10, VALUE, 0x457d, 0) \
    X(T, 125, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11, VALUE, 0x86fb, 0) \
    X(T, 126, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6, VALUE, 0x5ca2, 0) \
    X(T, 127, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7, VALUE, 0x5f27, 0) \
    X(T, 128, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8, VALUE, 0x2da7, 0) \
    X(T, 129, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9, VALUE, 0xfc26, 0) \
    X(T, 130, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10, VALUE, 0x71fb, 0) \
    X(T, 131, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11, VALUE, 0x5a7d, 0) \
    X(T, 132, NVML_FI_DEV_NVLINK_SPEED_MBPS_L6, VALUE, 0x56d2, 0) \
    X(T, 133, NVML_FI_DEV_NVLINK_SPEED_MBPS_L7, VALUE, 0x3f54, 0) \
    X(T, 134, NVML_FI_DEV_NVLINK_SPEED_MBPS_L8, VALUE, 0x0dd4, 0) \
    X(T, 135, NVML_FI_DEV_NVLINK_SPEED_MBPS_L9, VALUE, 0xc250, 0) \
    X(T, 136, NVML_FI_DEV_NVLINK_SPEED_MBPS_L10, VALUE, 0x6c91, 0) \
    X(T, 137, NVML_FI_DEV_NVLINK_SPEED_MBPS_L11, VALUE, 0xe215, 0) \
    X(T, 138, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX, VALUE, 0x4e54, 0) \
    X(T, 139, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX, VALUE, 0x034b, 0) \
    X(T, 140, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX, VALUE, 0x7cc1, 0) \
    X(T, 141, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX, VALUE, 0xfa88, 0) \
    X(T, 142, NVML_FI_DEV_REMAPPED_COR, VALUE, 0x7dce, 0) \
    X(T, 143, NVML_FI_DEV_REMAPPED_UNC, VALUE, 0x04d1, 0) \
    X(T, 144, NVML_FI_DEV_REMAPPED_PENDING, VALUE, 0xf6ae, 0) \
    X(T, 145, NVML_FI_DEV_REMAPPED_FAILURE, VALUE, 0x14a2, 0) \
    X(T, 146, NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID, VALUE, 0xe715, 0) \
    X(T, 147, NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT, VALUE, 0xd780, 0) \
    X(T, 148, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0, VALUE, 0x4fa4, 0) \
    X(T, 149, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1, VALUE, 0x3826, 0) \
    X(T, 150, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2, VALUE, 0x06a5, 0) \
    X(T, 151, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3, VALUE, 0x871c, 0) \
    X(T, 152, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4, VALUE, 0x559b, 0) \
    X(T, 153, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5, VALUE, 0x3e1d, 0) \
    X(T, 154, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6, VALUE, 0x0c9d, 0) \
    X(T, 155, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7, VALUE, 0xf51f, 0) \
    X(T, 156, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8, VALUE, 0xc39e, 0) \
    X(T, 157, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9, VALUE, 0xac20, 0) \
    X(T, 158, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10, VALUE, 0xc754, 0) \
    X(T, 159, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11, VALUE, 0x95d3, 0) \
    X(T, 160, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL, VALUE, 0xa3a6, 0) \
    X(T, 161, NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY, VALUE, 0x4745, 0) \
    X(T, 162, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY, VALUE, 0x7dc7, 0) \
    X(T, 163, NVML_FI_DEV_NVLINK_ERROR_DL_CRC, VALUE, 0x12f4, 0) \
    X(T, 164, NVML_FI_DEV_NVLINK_GET_SPEED, VALUE, 0x5db6, 0) \
    X(T, 165, NVML_FI_DEV_NVLINK_GET_STATE, VALUE, 0xa9d0, 0) \
    X(T, 166, NVML_FI_DEV_NVLINK_GET_VERSION, VALUE, 0x48d6, 0) \
    X(T, 167, NVML_FI_DEV_NVLINK_GET_POWER_STATE, VALUE, 0x1b82, 0) \
    X(T, 168, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD, VALUE, 0x0fd3, 0) \
    X(T, 169, NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, VALUE, 0x4efc, 0) \
    X(T, 170, NVML_FI_DEV_C2C_LINK_COUNT, VALUE, 0x2027, 0) \
    X(T, 171, NVML_FI_DEV_C2C_LINK_GET_STATUS, VALUE, 0x5359, 0) \
    X(T, 172, NVML_FI_DEV_C2C_LINK_GET_MAX_BW, VALUE, 0x0b1e, 0) \
    X(T, 173, NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, VALUE, 0x1eed, 0) \
    X(T, 174, NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED, VALUE, 0x7e65, 0) \
    X(T, 175, NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR, VALUE, 0xa6c0, 0) \
    X(T, 176, NVML_FI_DEV_PCIE_COUNT_BAD_TLP, VALUE, 0x54b3, 0) \
    X(T, 177, NVML_FI_DEV_PCIE_COUNT_NAKS_SENT, VALUE, 0xa425, 0) \
    X(T, 178, NVML_FI_DEV_PCIE_COUNT_BAD_DLLP, VALUE, 0xcf60, 0) \
    X(T, 179, NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, VALUE, 0x6664, 0) \
    X(T, 180, NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR, VALUE, 0xabf8, 0) \
    X(T, 181, NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, VALUE, 0xfbb5, 0) \
    X(T, 182, NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR, VALUE, 0x25d5, 0) \
    X(T, 183, NVML_FI_DEV_PCIE_COUNT_LANE_ERROR, VALUE, 0x7649, 0) \
    X(T, 184, NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED, VALUE, 0x0a32, 0) \
    X(T, 185, NVML_FI_DEV_POWER_AVERAGE, VALUE, 0x7b7c, 0) \
    X(T, 186, NVML_FI_DEV_POWER_INSTANT, VALUE, 0xc777, 0) \
    X(T, 187, NVML_FI_DEV_POWER_MIN_LIMIT, VALUE, 0xef6a, 0) \
    X(T, 188, NVML_FI_DEV_POWER_MAX_LIMIT, VALUE, 0x66fa, 0) \
    X(T, 189, NVML_FI_DEV_POWER_DEFAULT_LIMIT, VALUE, 0x75f8, 0) \
    X(T, 190, NVML_FI_DEV_POWER_CURRENT_LIMIT, VALUE, 0x4cc8, 0) \
    X(T, 191, NVML_FI_DEV_ENERGY, VALUE, 0x56e5, 0) \
    X(T, 192, NVML_FI_DEV_POWER_REQUESTED_LIMIT, VALUE, 0xc7c7, 0) \
    X(T, 193, NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 194, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 195, NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 196, NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 197, NVML_FI_DEV_PCIE_COUNT_TX_BYTES, VALUE, 0x827f, 0) \
    X(T, 198, NVML_FI_DEV_PCIE_COUNT_RX_BYTES, VALUE, 0xbeee, 0) \
    X(T, 199, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MAX, VALUE, 0x0cda, 0) \
    X(T, 200, NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, VALUE, 0x5538, 0) \
    X(T, 201, NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS, VALUE, 0x0ba1, 0) \
    X(T, 202, NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES, VALUE, 0x043a, 0) \
    X(T, 203, NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS, VALUE, 0x6d6a, 0) \
    X(T, 204, NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES, VALUE, 0xfd90, 0) \
    X(T, 205, NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED, VALUE, 0x2f87, 0) \
    X(T, 206, NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS, VALUE, 0xc0c8, 0) \
    X(T, 207, NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS, VALUE, 0x5da2, 0) \
    X(T, 208, NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS, VALUE, 0xf408, 0) \
    X(T, 209, NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS, VALUE, 0x61a9, 0) \
    X(T, 210, NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS, VALUE, 0xbaa0, 0) \
    X(T, 211, NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS, VALUE, 0xd4f2, 0) \
    X(T, 212, NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS, VALUE, 0x62a5, 0) \
    X(T, 213, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS, VALUE, 0x1ed1, 0) \
    X(T, 214, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS, VALUE, 0xb3dd, 0) \
    X(T, 215, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS, VALUE, 0x727e, 0) \
    X(T, 216, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0, VALUE, 0x1b52, 0) \
    X(T, 217, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1, VALUE, 0xe9d1, 0) \
    X(T, 218, NVML_FI_DEV_NVLINK_COUNT_RAW_BER, VALUE, 0x3678, 0) \
    X(T, 219, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS, VALUE, 0x77b3, 0) \
    X(T, 220, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER, VALUE, 0xe7c6, 0) \
    X(T, 221, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS, VALUE, 0x99fa, 0) \
    X(T, 222, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER, VALUE, 0xfc20, 0) \
    X(T, 223, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN, VALUE, 0xf4bb, 0) \
    X(T, 224, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS, VALUE, 0x9557, 0) \
    X(T, 225, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED, VALUE, 0x6764, 0) \
    X(T, 226, NVML_FI_DEV_RESET_STATUS, VALUE, 0x3bdd, 0) \
    X(T, 227, NVML_FI_DEV_DRAIN_AND_RESET_STATUS, VALUE, 0x95c4, 0) \
    X(T, 228, NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK, VALUE, 0x5b85, 0) \
    X(T, 229, NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK, VALUE, 0xf860, 0) \

#define GPUENUM_OTHERS_nvmlFieldId_t_until_12_6_77(X, T) \
    X(T, 230, NVML_FI_MAX, MARKER, 0x7839, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFieldId_t_until_12_6_77, "nvmlFieldId_t", "nvml", ENUM, int32_t, 1, 229,
    GPUENUM_VALUES_nvmlFieldId_t_until_12_6_77,
    GPUENUM_OTHERS_nvmlFieldId_t_until_12_6_77, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_12_5_82(X, T) \
    X(T, 201u, NVML_FI_DEV_NVLINK_COUNT_XMIT_PACKETS, LATER_VALUE) \
    X(T, 202u, NVML_FI_DEV_NVLINK_COUNT_XMIT_BYTES, LATER_VALUE) \
    X(T, 203u, NVML_FI_DEV_NVLINK_COUNT_RCV_PACKETS, LATER_VALUE) \
    X(T, 204u, NVML_FI_DEV_NVLINK_COUNT_RCV_BYTES, LATER_VALUE) \
    X(T, 205u, NVML_FI_DEV_NVLINK_COUNT_VL15_DROPPED, LATER_VALUE) \
    X(T, 206u, NVML_FI_DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS, LATER_VALUE) \
    X(T, 207u, NVML_FI_DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS, LATER_VALUE) \
    X(T, 208u, NVML_FI_DEV_NVLINK_COUNT_RCV_ERRORS, LATER_VALUE) \
    X(T, 209u, NVML_FI_DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS, LATER_VALUE) \
    X(T, 210u, NVML_FI_DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS, LATER_VALUE) \
    X(T, 211u, NVML_FI_DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS, LATER_VALUE) \
    X(T, 212u, NVML_FI_DEV_NVLINK_COUNT_XMIT_DISCARDS, LATER_VALUE) \
    X(T, 213u, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS, LATER_VALUE) \
    X(T, 214u, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS, LATER_VALUE) \
    X(T, 215u, NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS, LATER_VALUE) \
    X(T, 216u, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE0, LATER_VALUE) \
    X(T, 217u, NVML_FI_DEV_NVLINK_COUNT_RAW_BER_LANE1, LATER_VALUE) \
    X(T, 218u, NVML_FI_DEV_NVLINK_COUNT_RAW_BER, LATER_VALUE) \
    X(T, 219u, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_ERRORS, LATER_VALUE) \
    X(T, 220u, NVML_FI_DEV_NVLINK_COUNT_EFFECTIVE_BER, LATER_VALUE) \
    X(T, 221u, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_ERRORS, LATER_VALUE) \
    X(T, 222u, NVML_FI_DEV_NVLINK_COUNT_SYMBOL_BER, LATER_VALUE) \
    X(T, 223u, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_MIN, LATER_VALUE) \
    X(T, 224u, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_UNITS, LATER_VALUE) \
    X(T, 225u, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED, LATER_VALUE) \
    X(T, 226u, NVML_FI_DEV_RESET_STATUS, LATER_VALUE) \
    X(T, 227u, NVML_FI_DEV_DRAIN_AND_RESET_STATUS, LATER_VALUE) \
    X(T, 228u, NVML_FI_DEV_PCIE_OUTBOUND_ATOMICS_MASK, LATER_VALUE) \
    X(T, 229u, NVML_FI_DEV_PCIE_INBOUND_ATOMICS_MASK, LATER_VALUE) \
    X(T, 223u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_12_5_82, gpuenum_table_nvmlFieldId_t_until_12_6_77, gpuenum_table_nvmlFieldId_t_until_12_6_77,
    GPUENUM_CHANGES_nvmlFieldId_t_until_12_5_82);

#define GPUENUM_VALUES_nvmlFieldId_t_until_12_4_127(X, T) \
    X(T, 1, NVML_FI_DEV_ECC_CURRENT, VALUE, 0xd399, 0) \
    X(T, 2, NVML_FI_DEV_ECC_PENDING, VALUE, 0x73b9, 0) \
    X(T, 3, NVML_FI_DEV_ECC_SBE_VOL_TOTAL, VALUE, 0x4fe1, 0) \
    X(T, 4, NVML_FI_DEV_ECC_DBE_VOL_TOTAL, VALUE, 0x4a34, 0) \
    X(T, 5, NVML_FI_DEV_ECC_SBE_AGG_TOTAL, VALUE, 0x401d, 0) \
    X(T, 6, NVML_FI_DEV_ECC_DBE_AGG_TOTAL, VALUE, 0x3a6f, 0) \
    X(T, 7, NVML_FI_DEV_ECC_SBE_VOL_L1, VALUE, 0xff7e, 0) \
    X(T, 8, NVML_FI_DEV_ECC_DBE_VOL_L1, VALUE, 0x8cc6, 0) \
    X(T, 9, NVML_FI_DEV_ECC_SBE_VOL_L2, VALUE, 0xcdfd, 0) \
    X(T, 10, NVML_FI_DEV_ECC_DBE_VOL_L2, VALUE, 0x7548, 0) \
    X(T, 11, NVML_FI_DEV_ECC_SBE_VOL_DEV, VALUE, 0xde1b, 0) \
    X(T, 12, NVML_FI_DEV_ECC_DBE_VOL_DEV, VALUE, 0xc45f, 0) \
    X(T, 13, NVML_FI_DEV_ECC_SBE_VOL_REG, VALUE, 0x6d18, 0) \
    X(T, 14, NVML_FI_DEV_ECC_DBE_VOL_REG, VALUE, 0x535c, 0) \
    X(T, 15, NVML_FI_DEV_ECC_SBE_VOL_TEX, VALUE, 0xb479, 0) \
    X(T, 16, NVML_FI_DEV_ECC_DBE_VOL_TEX, VALUE, 0x9abd, 0) \
    X(T, 17, NVML_FI_DEV_ECC_DBE_VOL_CBU, VALUE, 0x82cf, 0) \
    X(T, 18, NVML_FI_DEV_ECC_SBE_AGG_L1, VALUE, 0x8317, 0) \
    X(T, 19, NVML_FI_DEV_ECC_DBE_AGG_L1, VALUE, 0x105f, 0) \
    X(T, 20, NVML_FI_DEV_ECC_SBE_AGG_L2, VALUE, 0x5197, 0) \
    X(T, 21, NVML_FI_DEV_ECC_DBE_AGG_L2, VALUE, 0x90d6, 0) \
    X(T, 22, NVML_FI_DEV_ECC_SBE_AGG_DEV, VALUE, 0xd91f, 0) \
    X(T, 23, NVML_FI_DEV_ECC_DBE_AGG_DEV, VALUE, 0x806a, 0) \
    X(T, 24, NVML_FI_DEV_ECC_SBE_AGG_REG, VALUE, 0xf51e, 0) \
    X(T, 25, NVML_FI_DEV_ECC_DBE_AGG_REG, VALUE, 0x8266, 0) \
    X(T, 26, NVML_FI_DEV_ECC_SBE_AGG_TEX, VALUE, 0xaf7d, 0) \
    X(T, 27, NVML_FI_DEV_ECC_DBE_AGG_TEX, VALUE, 0x56c8, 0) \
    X(T, 28, NVML_FI_DEV_ECC_DBE_AGG_CBU, VALUE, 0x0edf, 0) \
    X(T, 29, NVML_FI_DEV_RETIRED_SBE, VALUE, 0xb188, 0) \
    X(T, 30, NVML_FI_DEV_RETIRED_DBE, VALUE, 0x35b3, 0) \
    X(T, 31, NVML_FI_DEV_RETIRED_PENDING, VALUE, 0x4085, 0) \
    X(T, 32, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0, VALUE, 0x4363, 0) \
    X(T, 33, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1, VALUE, 0x9ee4, 0) \
    X(T, 34, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2, VALUE, 0x9675, 0) \
    X(T, 35, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3, VALUE, 0xf1f6, 0) \
    X(T, 36, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4, VALUE, 0x4d77, 0) \
    X(T, 37, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5, VALUE, 0xa8f8, 0) \
    X(T, 38, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL, VALUE, 0x1d76, 0) \
    X(T, 39, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0, VALUE, 0x053f, 0) \
    X(T, 40, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1, VALUE, 0x60bf, 0) \
    X(T, 41, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2, VALUE, 0xbc40, 0) \
    X(T, 42, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3, VALUE, 0xb3d2, 0) \
    X(T, 43, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4, VALUE, 0x0f52, 0) \
    X(T, 44, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5, VALUE, 0x6ad3, 0) \
    X(T, 45, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL, VALUE, 0x7403, 0) \
    X(T, 46, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L0, VALUE, 0x1453, 0) \
    X(T, 47, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L1, VALUE, 0xe2d3, 0) \
    X(T, 48, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L2, VALUE, 0xb152, 0) \
    X(T, 49, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L3, VALUE, 0x1be2, 0) \
    X(T, 50, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L4, VALUE, 0xea62, 0) \
    X(T, 51, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L5, VALUE, 0xb8e1, 0) \
    X(T, 52, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL, VALUE, 0x003b, 0) \
    X(T, 53, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L0, VALUE, 0x0ee1, 0) \
    X(T, 54, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L1, VALUE, 0x505f, 0) \
    X(T, 55, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L2, VALUE, 0xabe0, 0) \
    X(T, 56, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L3, VALUE, 0x2163, 0) \
    X(T, 57, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L4, VALUE, 0x7ce4, 0) \
    X(T, 58, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L5, VALUE, 0xbe62, 0) \
    X(T, 59, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL, VALUE, 0xad25, 0) \
    X(T, 60, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L0, VALUE, 0x25db, 0) \
    X(T, 61, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L1, VALUE, 0xf45a, 0) \
    X(T, 62, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L2, VALUE, 0xc2d9, 0) \
    X(T, 63, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L3, VALUE, 0xc55e, 0) \
    X(T, 64, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L4, VALUE, 0x93de, 0) \
    X(T, 65, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L5, VALUE, 0x625d, 0) \
    X(T, 66, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_TOTAL, VALUE, 0x3d0a, 0) \
    X(T, 67, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L0, VALUE, 0x51a1, 0) \
    X(T, 68, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L1, VALUE, 0x2020, 0) \
    X(T, 69, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L2, VALUE, 0xee9f, 0) \
    X(T, 70, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L3, VALUE, 0xf124, 0) \
    X(T, 71, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L4, VALUE, 0xbfa4, 0) \
    X(T, 72, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L5, VALUE, 0x8e23, 0) \
    X(T, 73, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_TOTAL, VALUE, 0x7484, 0) \
    X(T, 74, NVML_FI_DEV_PERF_POLICY_POWER, VALUE, 0x5a7f, 0) \
    X(T, 75, NVML_FI_DEV_PERF_POLICY_THERMAL, VALUE, 0x37ff, 0) \
    X(T, 76, NVML_FI_DEV_PERF_POLICY_SYNC_BOOST, VALUE, 0xbb2f, 0) \
    X(T, 77, NVML_FI_DEV_PERF_POLICY_BOARD_LIMIT, VALUE, 0xc4ad, 0) \
    X(T, 78, NVML_FI_DEV_PERF_POLICY_LOW_UTILIZATION, VALUE, 0x581e, 0) \
    X(T, 79, NVML_FI_DEV_PERF_POLICY_RELIABILITY, VALUE, 0x6a8e, 0) \
    X(T, 80, NVML_FI_DEV_PERF_POLICY_TOTAL_APP_CLOCKS, VALUE, 0x74ca, 0) \
    X(T, 81, NVML_FI_DEV_PERF_POLICY_TOTAL_BASE_CLOCKS, VALUE, 0x469f, 0) \
    X(T, 82, NVML_FI_DEV_MEMORY_TEMP, VALUE, 0x0e6e, 0) \
    X(T, 83, NVML_FI_DEV_TOTAL_ENERGY_CONSUMPTION, VALUE, 0x933c, 0) \
    X(T, 84, NVML_FI_DEV_NVLINK_SPEED_MBPS_L0, VALUE, 0x31ce, 0) \
    X(T, 85, NVML_FI_DEV_NVLINK_SPEED_MBPS_L1, VALUE, 0xe64a, 0) \
    X(T, 86, NVML_FI_DEV_NVLINK_SPEED_MBPS_L2, VALUE, 0xb4ca, 0) \
    X(T, 87, NVML_FI_DEV_NVLINK_SPEED_MBPS_L3, VALUE, 0x9d4c, 0) \
    X(T, 88, NVML_FI_DEV_NVLINK_SPEED_MBPS_L4, VALUE, 0x6bcb, 0) \
    X(T, 89, NVML_FI_DEV_NVLINK_SPEED_MBPS_L5, VALUE, 0x8853, 0) \
    X(T, 90, NVML_FI_DEV_NVLINK_SPEED_MBPS_COMMON, VALUE, 0x350b, 0) \
    X(T, 91, NVML_FI_DEV_NVLINK_LINK_COUNT, VALUE, 0x3976, 0) \
    X(T, 92, NVML_FI_DEV_RETIRED_PENDING_SBE, VALUE, 0x97f9, 0) \
    X(T, 93, NVML_FI_DEV_RETIRED_PENDING_DBE, VALUE, 0x2662, 0) \
    X(T, 94, NVML_FI_DEV_PCIE_REPLAY_COUNTER, VALUE, 0x2ff3, 0) \
    X(T, 95, NVML_FI_DEV_PCIE_REPLAY_ROLLOVER_COUNTER, VALUE, 0xf5f6, 0) \
    X(T, 96, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6, VALUE, 0xd073, 0) \
    X(T, 97, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7, VALUE, 0x2bf3, 0) \
    X(T, 98, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8, VALUE, 0x8774, 0) \
    X(T, 99, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9, VALUE, 0xe2f5, 0) \
    X(T, 100, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10, VALUE, 0x55c2, 0) \
    X(T, 101, NVML_FI_DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11, VALUE, 0xb143, 0) \
    X(T, 102, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6, VALUE, 0xc654, 0) \
    X(T, 103, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7, VALUE, 0xedcf, 0) \
    X(T, 104, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8, VALUE, 0x4950, 0) \
    X(T, 105, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9, VALUE, 0xa4d0, 0) \
    X(T, 106, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10, VALUE, 0xe157, 0) \
    X(T, 107, NVML_FI_DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11, VALUE, 0x22d5, 0) \
    X(T, 108, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L6, VALUE, 0x8760, 0) \
    X(T, 109, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L7, VALUE, 0x89e5, 0) \
    X(T, 110, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L8, VALUE, 0x5865, 0) \
    X(T, 111, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L9, VALUE, 0x26e4, 0) \
    X(T, 112, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L10, VALUE, 0xf85b, 0) \
    X(T, 113, NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11, VALUE, 0xe0dd, 0) \
    X(T, 114, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L6, VALUE, 0x19e3, 0) \
    X(T, 115, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L7, VALUE, 0xbf50, 0) \
    X(T, 116, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L8, VALUE, 0x1ad0, 0) \
    X(T, 117, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L9, VALUE, 0x5c4e, 0) \
    X(T, 118, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L10, VALUE, 0x6fde, 0) \
    X(T, 119, NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_L11, VALUE, 0x5860, 0) \
    X(T, 120, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L6, VALUE, 0x30dc, 0) \
    X(T, 121, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L7, VALUE, 0x3361, 0) \
    X(T, 122, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L8, VALUE, 0x01e0, 0) \
    X(T, 123, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L9, VALUE, 0xd060, 0) \
    X(T, 124, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L10, VALUE, 0x457d, 0) \
    X(T, 125, NVML_FI_DEV_NVLINK_BANDWIDTH_C0_L11, VALUE, 0x86fb, 0) \
    X(T, 126, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L6, VALUE, 0x5ca2, 0) \
    X(T, 127, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L7, VALUE, 0x5f27, 0) \
    X(T, 128, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L8, VALUE, 0x2da7, 0) \
    X(T, 129, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L9, VALUE, 0xfc26, 0) \
    X(T, 130, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L10, VALUE, 0x71fb, 0) \
    X(T, 131, NVML_FI_DEV_NVLINK_BANDWIDTH_C1_L11, VALUE, 0x5a7d, 0) \
    X(T, 132, NVML_FI_DEV_NVLINK_SPEED_MBPS_L6, VALUE, 0x56d2, 0) \
    X(T, 133, NVML_FI_DEV_NVLINK_SPEED_MBPS_L7, VALUE, 0x3f54, 0) \
    X(T, 134, NVML_FI_DEV_NVLINK_SPEED_MBPS_L8, VALUE, 0x0dd4, 0) \
    X(T, 135, NVML_FI_DEV_NVLINK_SPEED_MBPS_L9, VALUE, 0xc250, 0) \
    X(T, 136, NVML_FI_DEV_NVLINK_SPEED_MBPS_L10, VALUE, 0x6c91, 0) \
    X(T, 137, NVML_FI_DEV_NVLINK_SPEED_MBPS_L11, VALUE, 0xe215, 0) \
    X(T, 138, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX, VALUE, 0x4e54, 0) \
    X(T, 139, NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX, VALUE, 0x034b, 0) \
    X(T, 140, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_TX, VALUE, 0x7cc1, 0) \
    X(T, 141, NVML_FI_DEV_NVLINK_THROUGHPUT_RAW_RX, VALUE, 0xfa88, 0) \
    X(T, 142, NVML_FI_DEV_REMAPPED_COR, VALUE, 0x7dce, 0) \
    X(T, 143, NVML_FI_DEV_REMAPPED_UNC, VALUE, 0x04d1, 0) \
    X(T, 144, NVML_FI_DEV_REMAPPED_PENDING, VALUE, 0xf6ae, 0) \
    X(T, 145, NVML_FI_DEV_REMAPPED_FAILURE, VALUE, 0x14a2, 0) \
    X(T, 146, NVML_FI_DEV_NVLINK_REMOTE_NVLINK_ID, VALUE, 0xe715, 0) \
    X(T, 147, NVML_FI_DEV_NVSWITCH_CONNECTED_LINK_COUNT, VALUE, 0xd780, 0) \
    X(T, 148, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0, VALUE, 0x4fa4, 0) \
    X(T, 149, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1, VALUE, 0x3826, 0) \
    X(T, 150, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2, VALUE, 0x06a5, 0) \
    X(T, 151, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3, VALUE, 0x871c, 0) \
    X(T, 152, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4, VALUE, 0x559b, 0) \
    X(T, 153, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5, VALUE, 0x3e1d, 0) \
    X(T, 154, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6, VALUE, 0x0c9d, 0) \
    X(T, 155, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7, VALUE, 0xf51f, 0) \
    X(T, 156, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8, VALUE, 0xc39e, 0) \
    X(T, 157, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9, VALUE, 0xac20, 0) \
    X(T, 158, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10, VALUE, 0xc754, 0) \
    X(T, 159, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11, VALUE, 0x95d3, 0) \
    X(T, 160, NVML_FI_DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL, VALUE, 0xa3a6, 0) \
    X(T, 161, NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY, VALUE, 0x4745, 0) \
    X(T, 162, NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY, VALUE, 0x7dc7, 0) \
    X(T, 163, NVML_FI_DEV_NVLINK_ERROR_DL_CRC, VALUE, 0x12f4, 0) \
    X(T, 164, NVML_FI_DEV_NVLINK_GET_SPEED, VALUE, 0x5db6, 0) \
    X(T, 165, NVML_FI_DEV_NVLINK_GET_STATE, VALUE, 0xa9d0, 0) \
    X(T, 166, NVML_FI_DEV_NVLINK_GET_VERSION, VALUE, 0x48d6, 0) \
    X(T, 167, NVML_FI_DEV_NVLINK_GET_POWER_STATE, VALUE, 0x1b82, 0) \
    X(T, 168, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD, VALUE, 0x0fd3, 0) \
    X(T, 169, NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, VALUE, 0x4efc, 0) \
    X(T, 170, NVML_FI_DEV_C2C_LINK_COUNT, VALUE, 0x2027, 0) \
    X(T, 171, NVML_FI_DEV_C2C_LINK_GET_STATUS, VALUE, 0x5359, 0) \
    X(T, 172, NVML_FI_DEV_C2C_LINK_GET_MAX_BW, VALUE, 0x0b1e, 0) \
    X(T, 173, NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, VALUE, 0x1eed, 0) \
    X(T, 174, NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED, VALUE, 0x7e65, 0) \
    X(T, 175, NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR, VALUE, 0xa6c0, 0) \
    X(T, 176, NVML_FI_DEV_PCIE_COUNT_BAD_TLP, VALUE, 0x54b3, 0) \
    X(T, 177, NVML_FI_DEV_PCIE_COUNT_NAKS_SENT, VALUE, 0xa425, 0) \
    X(T, 178, NVML_FI_DEV_PCIE_COUNT_BAD_DLLP, VALUE, 0xcf60, 0) \
    X(T, 179, NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, VALUE, 0x6664, 0) \
    X(T, 180, NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR, VALUE, 0xabf8, 0) \
    X(T, 181, NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, VALUE, 0xfbb5, 0) \
    X(T, 182, NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR, VALUE, 0x25d5, 0) \
    X(T, 183, NVML_FI_DEV_PCIE_COUNT_LANE_ERROR, VALUE, 0x7649, 0) \
    X(T, 184, NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED, VALUE, 0x0a32, 0) \
    X(T, 185, NVML_FI_DEV_POWER_AVERAGE, VALUE, 0x7b7c, 0) \
    X(T, 186, NVML_FI_DEV_POWER_INSTANT, VALUE, 0xc777, 0) \
    X(T, 187, NVML_FI_DEV_POWER_MIN_LIMIT, VALUE, 0xef6a, 0) \
    X(T, 188, NVML_FI_DEV_POWER_MAX_LIMIT, VALUE, 0x66fa, 0) \
    X(T, 189, NVML_FI_DEV_POWER_DEFAULT_LIMIT, VALUE, 0x75f8, 0) \
    X(T, 190, NVML_FI_DEV_POWER_CURRENT_LIMIT, VALUE, 0x4cc8, 0) \
    X(T, 191, NVML_FI_DEV_ENERGY, VALUE, 0x56e5, 0) \
    X(T, 192, NVML_FI_DEV_POWER_REQUESTED_LIMIT, VALUE, 0xc7c7, 0) \
    X(T, 193, NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 194, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, VALUE, 0x2e37, 0) \
    X(T, 195, NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 196, NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, VALUE, 0xc0e2, 0) \
    X(T, 199, NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, VALUE, 0x5538, 0) \

#define GPUENUM_OTHERS_nvmlFieldId_t_until_12_4_127(X, T) \
    X(T, 200, NVML_FI_MAX, MARKER, 0x7839, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlFieldId_t_until_12_4_127, "nvmlFieldId_t", "nvml", ENUM, int32_t, 1, 196,
    GPUENUM_VALUES_nvmlFieldId_t_until_12_4_127,
    GPUENUM_OTHERS_nvmlFieldId_t_until_12_4_127, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_12_3_101(X, T) \
    X(T, 199u, NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE, LATER_VALUE) \
    X(T, 197u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_12_3_101, gpuenum_table_nvmlFieldId_t_until_12_4_127, gpuenum_table_nvmlFieldId_t_until_12_4_127,
    GPUENUM_CHANGES_nvmlFieldId_t_until_12_3_101);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_12_1_105(X, T) \
    X(T, 170u, NVML_FI_DEV_C2C_LINK_COUNT, LATER_VALUE) \
    X(T, 171u, NVML_FI_DEV_C2C_LINK_GET_STATUS, LATER_VALUE) \
    X(T, 172u, NVML_FI_DEV_C2C_LINK_GET_MAX_BW, LATER_VALUE) \
    X(T, 173u, NVML_FI_DEV_PCIE_COUNT_CORRECTABLE_ERRORS, LATER_VALUE) \
    X(T, 174u, NVML_FI_DEV_PCIE_COUNT_NAKS_RECEIVED, LATER_VALUE) \
    X(T, 175u, NVML_FI_DEV_PCIE_COUNT_RECEIVER_ERROR, LATER_VALUE) \
    X(T, 176u, NVML_FI_DEV_PCIE_COUNT_BAD_TLP, LATER_VALUE) \
    X(T, 177u, NVML_FI_DEV_PCIE_COUNT_NAKS_SENT, LATER_VALUE) \
    X(T, 178u, NVML_FI_DEV_PCIE_COUNT_BAD_DLLP, LATER_VALUE) \
    X(T, 179u, NVML_FI_DEV_PCIE_COUNT_NON_FATAL_ERROR, LATER_VALUE) \
    X(T, 180u, NVML_FI_DEV_PCIE_COUNT_FATAL_ERROR, LATER_VALUE) \
    X(T, 181u, NVML_FI_DEV_PCIE_COUNT_UNSUPPORTED_REQ, LATER_VALUE) \
    X(T, 182u, NVML_FI_DEV_PCIE_COUNT_LCRC_ERROR, LATER_VALUE) \
    X(T, 183u, NVML_FI_DEV_PCIE_COUNT_LANE_ERROR, LATER_VALUE) \
    X(T, 184u, NVML_FI_DEV_IS_RESETLESS_MIG_SUPPORTED, LATER_VALUE) \
    X(T, 185u, NVML_FI_DEV_POWER_AVERAGE, LATER_VALUE) \
    X(T, 186u, NVML_FI_DEV_POWER_INSTANT, LATER_VALUE) \
    X(T, 187u, NVML_FI_DEV_POWER_MIN_LIMIT, LATER_VALUE) \
    X(T, 188u, NVML_FI_DEV_POWER_MAX_LIMIT, LATER_VALUE) \
    X(T, 189u, NVML_FI_DEV_POWER_DEFAULT_LIMIT, LATER_VALUE) \
    X(T, 190u, NVML_FI_DEV_POWER_CURRENT_LIMIT, LATER_VALUE) \
    X(T, 191u, NVML_FI_DEV_ENERGY, LATER_VALUE) \
    X(T, 192u, NVML_FI_DEV_POWER_REQUESTED_LIMIT, LATER_VALUE) \
    X(T, 193u, NVML_FI_DEV_TEMPERATURE_SHUTDOWN_TLIMIT, LATER_VALUE) \
    X(T, 194u, NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT, LATER_VALUE) \
    X(T, 195u, NVML_FI_DEV_TEMPERATURE_MEM_MAX_TLIMIT, LATER_VALUE) \
    X(T, 196u, NVML_FI_DEV_TEMPERATURE_GPU_MAX_TLIMIT, LATER_VALUE) \
    X(T, 173u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_12_1_105, gpuenum_table_nvmlFieldId_t_until_12_4_127, gpuenum_table_nvmlFieldId_t_until_12_3_101,
    GPUENUM_CHANGES_nvmlFieldId_t_until_12_1_105);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_12_0_140(X, T) \
    X(T, 170u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_12_0_140, gpuenum_table_nvmlFieldId_t_until_12_4_127, gpuenum_table_nvmlFieldId_t_until_12_1_105,
    GPUENUM_CHANGES_nvmlFieldId_t_until_12_0_140);

#define GPUENUM_CHANGES_nvmlFieldId_t_until_11_8_86(X, T) \
    X(T, 167u, NVML_FI_DEV_NVLINK_GET_POWER_STATE, LATER_VALUE) \
    X(T, 168u, NVML_FI_DEV_NVLINK_GET_POWER_THRESHOLD, LATER_VALUE) \
    X(T, 169u, NVML_FI_DEV_PCIE_L0_TO_RECOVERY_COUNTER, LATER_VALUE) \
    X(T, 167u, NVML_FI_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlFieldId_t_until_11_8_86, gpuenum_table_nvmlFieldId_t_until_12_4_127, gpuenum_table_nvmlFieldId_t_until_12_0_140,
    GPUENUM_CHANGES_nvmlFieldId_t_until_11_8_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpmMetricId_t
#define GPUENUM_VALUES_nvmlGpmMetricId_t(X, T) \
    X(T, 1, NVML_GPM_METRIC_GRAPHICS_UTIL, VALUE, 0x515d, 0) \
    X(T, 2, NVML_GPM_METRIC_SM_UTIL, VALUE, 0x3118, 0) \
    X(T, 3, NVML_GPM_METRIC_SM_OCCUPANCY, VALUE, 0x0e90, 0) \
    X(T, 4, NVML_GPM_METRIC_INTEGER_UTIL, VALUE, 0x8d5d, 0) \
    X(T, 5, NVML_GPM_METRIC_ANY_TENSOR_UTIL, VALUE, 0xc391, 0) \
    X(T, 6, NVML_GPM_METRIC_DFMA_TENSOR_UTIL, VALUE, 0x3823, 0) \
    X(T, 7, NVML_GPM_METRIC_HMMA_TENSOR_UTIL, VALUE, 0x8a1b, 0) \
    X(T, 8, NVML_GPM_METRIC_DMMA_TENSOR_UTIL, VALUE, 0x3648, 0) \
    X(T, 9, NVML_GPM_METRIC_IMMA_TENSOR_UTIL, VALUE, 0x2d54, 0) \
    X(T, 10, NVML_GPM_METRIC_DRAM_BW_UTIL, VALUE, 0xf0df, 0) \
    X(T, 11, NVML_GPM_METRIC_FP64_UTIL, VALUE, 0x640c, 0) \
    X(T, 12, NVML_GPM_METRIC_FP32_UTIL, VALUE, 0x75df, 0) \
    X(T, 13, NVML_GPM_METRIC_FP16_UTIL, VALUE, 0x421f, 0) \
    X(T, 20, NVML_GPM_METRIC_PCIE_TX_PER_SEC, VALUE, 0x2416, 0) \
    X(T, 21, NVML_GPM_METRIC_PCIE_RX_PER_SEC, VALUE, 0x2416, 0) \
    X(T, 30, NVML_GPM_METRIC_NVDEC_0_UTIL, VALUE, 0x1e31, 0) \
    X(T, 31, NVML_GPM_METRIC_NVDEC_1_UTIL, VALUE, 0x4c9d, 0) \
    X(T, 32, NVML_GPM_METRIC_NVDEC_2_UTIL, VALUE, 0xc656, 0) \
    X(T, 33, NVML_GPM_METRIC_NVDEC_3_UTIL, VALUE, 0x592a, 0) \
    X(T, 34, NVML_GPM_METRIC_NVDEC_4_UTIL, VALUE, 0xd2e3, 0) \
    X(T, 35, NVML_GPM_METRIC_NVDEC_5_UTIL, VALUE, 0x65b7, 0) \
    X(T, 36, NVML_GPM_METRIC_NVDEC_6_UTIL, VALUE, 0xdf70, 0) \
    X(T, 37, NVML_GPM_METRIC_NVDEC_7_UTIL, VALUE, 0x7244, 0) \
    X(T, 40, NVML_GPM_METRIC_NVJPG_0_UTIL, VALUE, 0x970f, 0) \
    X(T, 41, NVML_GPM_METRIC_NVJPG_1_UTIL, VALUE, 0xc57b, 0) \
    X(T, 42, NVML_GPM_METRIC_NVJPG_2_UTIL, VALUE, 0x3f34, 0) \
    X(T, 43, NVML_GPM_METRIC_NVJPG_3_UTIL, VALUE, 0xd208, 0) \
    X(T, 44, NVML_GPM_METRIC_NVJPG_4_UTIL, VALUE, 0x4bc1, 0) \
    X(T, 45, NVML_GPM_METRIC_NVJPG_5_UTIL, VALUE, 0xde95, 0) \
    X(T, 46, NVML_GPM_METRIC_NVJPG_6_UTIL, VALUE, 0x584e, 0) \
    X(T, 47, NVML_GPM_METRIC_NVJPG_7_UTIL, VALUE, 0xeb22, 0) \
    X(T, 50, NVML_GPM_METRIC_NVOFA_0_UTIL, VALUE, 0xc53a, 0) \
    X(T, 51, NVML_GPM_METRIC_NVOFA_1_UTIL, VALUE, 0xf3a5, 0) \
    X(T, 60, NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC, VALUE, 0xcd31, 0) \
    X(T, 61, NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC, VALUE, 0xcd31, 0) \
    X(T, 62, NVML_GPM_METRIC_NVLINK_L0_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 63, NVML_GPM_METRIC_NVLINK_L0_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 64, NVML_GPM_METRIC_NVLINK_L1_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 65, NVML_GPM_METRIC_NVLINK_L1_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 66, NVML_GPM_METRIC_NVLINK_L2_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 67, NVML_GPM_METRIC_NVLINK_L2_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 68, NVML_GPM_METRIC_NVLINK_L3_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 69, NVML_GPM_METRIC_NVLINK_L3_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 70, NVML_GPM_METRIC_NVLINK_L4_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 71, NVML_GPM_METRIC_NVLINK_L4_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 72, NVML_GPM_METRIC_NVLINK_L5_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 73, NVML_GPM_METRIC_NVLINK_L5_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 74, NVML_GPM_METRIC_NVLINK_L6_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 75, NVML_GPM_METRIC_NVLINK_L6_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 76, NVML_GPM_METRIC_NVLINK_L7_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 77, NVML_GPM_METRIC_NVLINK_L7_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 78, NVML_GPM_METRIC_NVLINK_L8_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 79, NVML_GPM_METRIC_NVLINK_L8_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 80, NVML_GPM_METRIC_NVLINK_L9_RX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 81, NVML_GPM_METRIC_NVLINK_L9_TX_PER_SEC, VALUE, 0xd24b, 0) \
    X(T, 82, NVML_GPM_METRIC_NVLINK_L10_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 83, NVML_GPM_METRIC_NVLINK_L10_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 84, NVML_GPM_METRIC_NVLINK_L11_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 85, NVML_GPM_METRIC_NVLINK_L11_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 86, NVML_GPM_METRIC_NVLINK_L12_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 87, NVML_GPM_METRIC_NVLINK_L12_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 88, NVML_GPM_METRIC_NVLINK_L13_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 89, NVML_GPM_METRIC_NVLINK_L13_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 90, NVML_GPM_METRIC_NVLINK_L14_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 91, NVML_GPM_METRIC_NVLINK_L14_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 92, NVML_GPM_METRIC_NVLINK_L15_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 93, NVML_GPM_METRIC_NVLINK_L15_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 94, NVML_GPM_METRIC_NVLINK_L16_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 95, NVML_GPM_METRIC_NVLINK_L16_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 96, NVML_GPM_METRIC_NVLINK_L17_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 97, NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 100, NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC, VALUE, 0xa67f, 0) \
    X(T, 101, NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC, VALUE, 0xa67f, 0) \
    X(T, 102, NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC, VALUE, 0x5f54, 0) \
    X(T, 103, NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC, VALUE, 0x5f54, 0) \
    X(T, 104, NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC, VALUE, 0x0584, 0) \
    X(T, 105, NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC, VALUE, 0x0584, 0) \
    X(T, 106, NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 107, NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 108, NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 109, NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 110, NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 111, NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 112, NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC, VALUE, 0xc27d, 0) \
    X(T, 113, NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC, VALUE, 0xc27d, 0) \
    X(T, 114, NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 115, NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 116, NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC, VALUE, 0x6201, 0) \
    X(T, 117, NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC, VALUE, 0x6201, 0) \
    X(T, 118, NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 119, NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 120, NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC, VALUE, 0xe782, 0) \
    X(T, 121, NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC, VALUE, 0xe782, 0) \
    X(T, 122, NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 123, NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 124, NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC, VALUE, 0x1efa, 0) \
    X(T, 125, NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC, VALUE, 0x1efa, 0) \
    X(T, 126, NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 127, NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 128, NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC, VALUE, 0xa47a, 0) \
    X(T, 129, NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC, VALUE, 0xa47a, 0) \
    X(T, 130, NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 131, NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 132, NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC, VALUE, 0x7c20, 0) \
    X(T, 133, NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC, VALUE, 0x7c20, 0) \
    X(T, 134, NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 135, NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 136, NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC, VALUE, 0x01a1, 0) \
    X(T, 137, NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC, VALUE, 0x01a1, 0) \
    X(T, 138, NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 139, NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 140, NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC, VALUE, 0xa124, 0) \
    X(T, 141, NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC, VALUE, 0xa124, 0) \
    X(T, 142, NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 143, NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC, VALUE, 0x867d, 0) \
    X(T, 144, NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 145, NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 146, NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 147, NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 148, NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 149, NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 150, NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 151, NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 152, NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 153, NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 154, NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 155, NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 156, NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 157, NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC, VALUE, 0x433f, 0) \
    X(T, 158, NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 159, NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC, VALUE, 0xa508, 0) \
    X(T, 160, NVML_GPM_METRIC_HOSTMEM_CACHE_HIT, VALUE, 0xfafa, 0) \
    X(T, 161, NVML_GPM_METRIC_HOSTMEM_CACHE_MISS, VALUE, 0xc096, 0) \
    X(T, 162, NVML_GPM_METRIC_PEERMEM_CACHE_HIT, VALUE, 0xed58, 0) \
    X(T, 163, NVML_GPM_METRIC_PEERMEM_CACHE_MISS, VALUE, 0x5557, 0) \
    X(T, 164, NVML_GPM_METRIC_DRAM_CACHE_HIT, VALUE, 0x91ed, 0) \
    X(T, 165, NVML_GPM_METRIC_DRAM_CACHE_MISS, VALUE, 0x01c7, 0) \
    X(T, 166, NVML_GPM_METRIC_NVENC_0_UTIL, VALUE, 0x1e31, 0) \
    X(T, 167, NVML_GPM_METRIC_NVENC_1_UTIL, VALUE, 0x4c9d, 0) \
    X(T, 168, NVML_GPM_METRIC_NVENC_2_UTIL, VALUE, 0xc656, 0) \
    X(T, 169, NVML_GPM_METRIC_NVENC_3_UTIL, VALUE, 0x592a, 0) \
    X(T, 170, NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED, VALUE, 0x7325, 0) \
    X(T, 171, NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE, VALUE, 0x54ad, 0) \
    X(T, 172, NVML_GPM_METRIC_GR0_CTXSW_REQUESTS, VALUE, 0x82f7, 0) \
    X(T, 173, NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ, VALUE, 0x3fd2, 0) \
    X(T, 174, NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT, VALUE, 0x9f06, 0) \
    X(T, 175, NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED, VALUE, 0xe052, 0) \
    X(T, 176, NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE, VALUE, 0x9b2d, 0) \
    X(T, 177, NVML_GPM_METRIC_GR1_CTXSW_REQUESTS, VALUE, 0x3399, 0) \
    X(T, 178, NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ, VALUE, 0xacff, 0) \
    X(T, 179, NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT, VALUE, 0x33fb, 0) \
    X(T, 180, NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED, VALUE, 0x4d7e, 0) \
    X(T, 181, NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE, VALUE, 0x93a6, 0) \
    X(T, 182, NVML_GPM_METRIC_GR2_CTXSW_REQUESTS, VALUE, 0x6ca0, 0) \
    X(T, 183, NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ, VALUE, 0x1a2b, 0) \
    X(T, 184, NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT, VALUE, 0xd734, 0) \
    X(T, 185, NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED, VALUE, 0xbaab, 0) \
    X(T, 186, NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE, VALUE, 0xda26, 0) \
    X(T, 187, NVML_GPM_METRIC_GR3_CTXSW_REQUESTS, VALUE, 0xa5a7, 0) \
    X(T, 188, NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ, VALUE, 0x8758, 0) \
    X(T, 189, NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT, VALUE, 0x88b1, 0) \
    X(T, 190, NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED, VALUE, 0xb978, 0) \
    X(T, 191, NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE, VALUE, 0x3aaa, 0) \
    X(T, 192, NVML_GPM_METRIC_GR4_CTXSW_REQUESTS, VALUE, 0x6713, 0) \
    X(T, 193, NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ, VALUE, 0xf484, 0) \
    X(T, 194, NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT, VALUE, 0x1da6, 0) \
    X(T, 195, NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED, VALUE, 0x26a4, 0) \
    X(T, 196, NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE, VALUE, 0x191f, 0) \
    X(T, 197, NVML_GPM_METRIC_GR5_CTXSW_REQUESTS, VALUE, 0xa01a, 0) \
    X(T, 198, NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ, VALUE, 0x61b1, 0) \
    X(T, 199, NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT, VALUE, 0xcf24, 0) \
    X(T, 200, NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED, VALUE, 0x93d1, 0) \
    X(T, 201, NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE, VALUE, 0x79a3, 0) \
    X(T, 202, NVML_GPM_METRIC_GR6_CTXSW_REQUESTS, VALUE, 0x50bd, 0) \
    X(T, 203, NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ, VALUE, 0x607d, 0) \
    X(T, 204, NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT, VALUE, 0x725d, 0) \
    X(T, 205, NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED, VALUE, 0x00fd, 0) \
    X(T, 206, NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE, VALUE, 0xc024, 0) \
    X(T, 207, NVML_GPM_METRIC_GR7_CTXSW_REQUESTS, VALUE, 0x89c4, 0) \
    X(T, 208, NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ, VALUE, 0xcdaa, 0) \
    X(T, 209, NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT, VALUE, 0x0751, 0) \
    X(T, 212, NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 213, NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 214, NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 215, NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 216, NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 217, NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 218, NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 219, NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 220, NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 221, NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 222, NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 223, NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 224, NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 225, NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 226, NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 227, NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 228, NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 229, NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 230, NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 231, NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 232, NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 233, NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 234, NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 235, NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 236, NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 237, NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 238, NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 239, NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 240, NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 241, NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 242, NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 243, NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 244, NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 245, NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 246, NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 247, NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 248, NVML_GPM_METRIC_SM_CYCLES_ELAPSED, VALUE, 0x2016, 0) \
    X(T, 249, NVML_GPM_METRIC_SM_CYCLES_ACTIVE, VALUE, 0x7c80, 0) \
    X(T, 250, NVML_GPM_METRIC_MMA_CYCLES_ACTIVE, VALUE, 0x4947, 0) \
    X(T, 251, NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE, VALUE, 0x8fca, 0) \
    X(T, 252, NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE, VALUE, 0x71ab, 0) \
    X(T, 253, NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE, VALUE, 0x9e29, 0) \
    X(T, 254, NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE, VALUE, 0x15dd, 0) \
    X(T, 255, NVML_GPM_METRIC_PCIE_TX, VALUE, 0x2c0f, 0) \
    X(T, 256, NVML_GPM_METRIC_PCIE_RX, VALUE, 0x2758, 0) \
    X(T, 257, NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE, VALUE, 0x1a17, 0) \
    X(T, 258, NVML_GPM_METRIC_FP64_CYCLES_ACTIVE, VALUE, 0xadbd, 0) \
    X(T, 259, NVML_GPM_METRIC_FP32_CYCLES_ACTIVE, VALUE, 0xcc38, 0) \
    X(T, 260, NVML_GPM_METRIC_FP16_CYCLES_ACTIVE, VALUE, 0x3a56, 0) \
    X(T, 261, NVML_GPM_METRIC_NVLINK_L0_RX, VALUE, 0x11e8, 0) \
    X(T, 262, NVML_GPM_METRIC_NVLINK_L0_TX, VALUE, 0x4dcf, 0) \
    X(T, 263, NVML_GPM_METRIC_NVLINK_L1_RX, VALUE, 0xe4b7, 0) \
    X(T, 264, NVML_GPM_METRIC_NVLINK_L1_TX, VALUE, 0x209e, 0) \
    X(T, 265, NVML_GPM_METRIC_NVLINK_L2_RX, VALUE, 0xc5ca, 0) \
    X(T, 266, NVML_GPM_METRIC_NVLINK_L2_TX, VALUE, 0x01b1, 0) \
    X(T, 267, NVML_GPM_METRIC_NVLINK_L3_RX, VALUE, 0xa6dd, 0) \
    X(T, 268, NVML_GPM_METRIC_NVLINK_L3_TX, VALUE, 0xe2c4, 0) \
    X(T, 269, NVML_GPM_METRIC_NVLINK_L4_RX, VALUE, 0x87f0, 0) \
    X(T, 270, NVML_GPM_METRIC_NVLINK_L4_TX, VALUE, 0xc3d7, 0) \
    X(T, 271, NVML_GPM_METRIC_NVLINK_L5_RX, VALUE, 0x7747, 0) \
    X(T, 272, NVML_GPM_METRIC_NVLINK_L5_TX, VALUE, 0xb32e, 0) \
    X(T, 273, NVML_GPM_METRIC_NVLINK_L6_RX, VALUE, 0x585a, 0) \
    X(T, 274, NVML_GPM_METRIC_NVLINK_L6_TX, VALUE, 0x9441, 0) \
    X(T, 275, NVML_GPM_METRIC_NVLINK_L7_RX, VALUE, 0x396d, 0) \
    X(T, 276, NVML_GPM_METRIC_NVLINK_L7_TX, VALUE, 0x7554, 0) \
    X(T, 277, NVML_GPM_METRIC_NVLINK_L8_RX, VALUE, 0x1a80, 0) \
    X(T, 278, NVML_GPM_METRIC_NVLINK_L8_TX, VALUE, 0x5667, 0) \
    X(T, 279, NVML_GPM_METRIC_NVLINK_L9_RX, VALUE, 0xed4f, 0) \
    X(T, 280, NVML_GPM_METRIC_NVLINK_L9_TX, VALUE, 0x2936, 0) \
    X(T, 281, NVML_GPM_METRIC_NVLINK_L10_RX, VALUE, 0x766b, 0) \
    X(T, 282, NVML_GPM_METRIC_NVLINK_L10_TX, VALUE, 0xad56, 0) \
    X(T, 283, NVML_GPM_METRIC_NVLINK_L11_RX, VALUE, 0x93ed, 0) \
    X(T, 284, NVML_GPM_METRIC_NVLINK_L11_TX, VALUE, 0xcad8, 0) \
    X(T, 285, NVML_GPM_METRIC_NVLINK_L12_RX, VALUE, 0xb16f, 0) \
    X(T, 286, NVML_GPM_METRIC_NVLINK_L12_TX, VALUE, 0xe85a, 0) \
    X(T, 287, NVML_GPM_METRIC_NVLINK_L13_RX, VALUE, 0xcef1, 0) \
    X(T, 288, NVML_GPM_METRIC_NVLINK_L13_TX, VALUE, 0x05dc, 0) \
    X(T, 289, NVML_GPM_METRIC_NVLINK_L14_RX, VALUE, 0xec73, 0) \
    X(T, 290, NVML_GPM_METRIC_NVLINK_L14_TX, VALUE, 0x235e, 0) \
    X(T, 291, NVML_GPM_METRIC_NVLINK_L15_RX, VALUE, 0x267d, 0) \
    X(T, 292, NVML_GPM_METRIC_NVLINK_L15_TX, VALUE, 0x5d68, 0) \
    X(T, 293, NVML_GPM_METRIC_NVLINK_L16_RX, VALUE, 0x43ff, 0) \
    X(T, 294, NVML_GPM_METRIC_NVLINK_L16_TX, VALUE, 0x7aea, 0) \
    X(T, 295, NVML_GPM_METRIC_NVLINK_L17_RX, VALUE, 0x6181, 0) \
    X(T, 296, NVML_GPM_METRIC_NVLINK_L17_TX, VALUE, 0x986c, 0) \
    X(T, 297, NVML_GPM_METRIC_NVLINK_L18_RX, VALUE, 0x7f03, 0) \
    X(T, 298, NVML_GPM_METRIC_NVLINK_L18_TX, VALUE, 0xb5ee, 0) \
    X(T, 299, NVML_GPM_METRIC_NVLINK_L19_RX, VALUE, 0x9c85, 0) \
    X(T, 300, NVML_GPM_METRIC_NVLINK_L19_TX, VALUE, 0xd370, 0) \
    X(T, 301, NVML_GPM_METRIC_NVLINK_L20_RX, VALUE, 0x88e6, 0) \
    X(T, 302, NVML_GPM_METRIC_NVLINK_L20_TX, VALUE, 0xbfd1, 0) \
    X(T, 303, NVML_GPM_METRIC_NVLINK_L21_RX, VALUE, 0xa668, 0) \
    X(T, 304, NVML_GPM_METRIC_NVLINK_L21_TX, VALUE, 0xdd53, 0) \
    X(T, 305, NVML_GPM_METRIC_NVLINK_L22_RX, VALUE, 0xc3ea, 0) \
    X(T, 306, NVML_GPM_METRIC_NVLINK_L22_TX, VALUE, 0xfad5, 0) \
    X(T, 307, NVML_GPM_METRIC_NVLINK_L23_RX, VALUE, 0xe16c, 0) \
    X(T, 308, NVML_GPM_METRIC_NVLINK_L23_TX, VALUE, 0x1857, 0) \
    X(T, 309, NVML_GPM_METRIC_NVLINK_L24_RX, VALUE, 0xfeee, 0) \
    X(T, 310, NVML_GPM_METRIC_NVLINK_L24_TX, VALUE, 0x35d9, 0) \
    X(T, 311, NVML_GPM_METRIC_NVLINK_L25_RX, VALUE, 0x38f8, 0) \
    X(T, 312, NVML_GPM_METRIC_NVLINK_L25_TX, VALUE, 0x6fe3, 0) \
    X(T, 313, NVML_GPM_METRIC_NVLINK_L26_RX, VALUE, 0x567a, 0) \
    X(T, 314, NVML_GPM_METRIC_NVLINK_L26_TX, VALUE, 0x8d65, 0) \
    X(T, 315, NVML_GPM_METRIC_NVLINK_L27_RX, VALUE, 0x73fc, 0) \
    X(T, 316, NVML_GPM_METRIC_NVLINK_L27_TX, VALUE, 0xaae7, 0) \
    X(T, 317, NVML_GPM_METRIC_NVLINK_L28_RX, VALUE, 0x917e, 0) \
    X(T, 318, NVML_GPM_METRIC_NVLINK_L28_TX, VALUE, 0xc869, 0) \
    X(T, 319, NVML_GPM_METRIC_NVLINK_L29_RX, VALUE, 0xaf00, 0) \
    X(T, 320, NVML_GPM_METRIC_NVLINK_L29_TX, VALUE, 0xe5eb, 0) \
    X(T, 321, NVML_GPM_METRIC_NVLINK_L30_RX, VALUE, 0xcf67, 0) \
    X(T, 322, NVML_GPM_METRIC_NVLINK_L30_TX, VALUE, 0x0652, 0) \
    X(T, 323, NVML_GPM_METRIC_NVLINK_L31_RX, VALUE, 0xece9, 0) \
    X(T, 324, NVML_GPM_METRIC_NVLINK_L31_TX, VALUE, 0x23d4, 0) \
    X(T, 325, NVML_GPM_METRIC_NVLINK_L32_RX, VALUE, 0x0a6b, 0) \
    X(T, 326, NVML_GPM_METRIC_NVLINK_L32_TX, VALUE, 0x4156, 0) \
    X(T, 327, NVML_GPM_METRIC_NVLINK_L33_RX, VALUE, 0x27ed, 0) \
    X(T, 328, NVML_GPM_METRIC_NVLINK_L33_TX, VALUE, 0x5ed8, 0) \
    X(T, 329, NVML_GPM_METRIC_NVLINK_L34_RX, VALUE, 0x456f, 0) \
    X(T, 330, NVML_GPM_METRIC_NVLINK_L34_TX, VALUE, 0x7c5a, 0) \
    X(T, 331, NVML_GPM_METRIC_NVLINK_L35_RX, VALUE, 0x7f79, 0) \
    X(T, 332, NVML_GPM_METRIC_NVLINK_L35_TX, VALUE, 0xb664, 0) \
    X(T, 333, NVML_GPM_METRIC_NVLINK_L36_RX, VALUE, 0x9cfb, 0) \
    X(T, 334, NVML_GPM_METRIC_NVLINK_L36_TX, VALUE, 0xd3e6, 0) \
    X(T, 335, NVML_GPM_METRIC_NVLINK_L37_RX, VALUE, 0xba7d, 0) \
    X(T, 336, NVML_GPM_METRIC_NVLINK_L37_TX, VALUE, 0xf168, 0) \
    X(T, 337, NVML_GPM_METRIC_NVLINK_L38_RX, VALUE, 0xd7ff, 0) \
    X(T, 338, NVML_GPM_METRIC_NVLINK_L38_TX, VALUE, 0x0eea, 0) \
    X(T, 339, NVML_GPM_METRIC_NVLINK_L39_RX, VALUE, 0xf581, 0) \
    X(T, 340, NVML_GPM_METRIC_NVLINK_L39_TX, VALUE, 0x2c6c, 0) \
    X(T, 341, NVML_GPM_METRIC_NVLINK_L40_RX, VALUE, 0x15e8, 0) \
    X(T, 342, NVML_GPM_METRIC_NVLINK_L40_TX, VALUE, 0x4cd3, 0) \
    X(T, 343, NVML_GPM_METRIC_NVLINK_L41_RX, VALUE, 0x3369, 0) \
    X(T, 344, NVML_GPM_METRIC_NVLINK_L41_TX, VALUE, 0x6a54, 0) \
    X(T, 345, NVML_GPM_METRIC_NVLINK_L42_RX, VALUE, 0x50eb, 0) \
    X(T, 346, NVML_GPM_METRIC_NVLINK_L42_TX, VALUE, 0x87d6, 0) \
    X(T, 347, NVML_GPM_METRIC_NVLINK_L43_RX, VALUE, 0x6e6d, 0) \
    X(T, 348, NVML_GPM_METRIC_NVLINK_L43_TX, VALUE, 0xa558, 0) \
    X(T, 349, NVML_GPM_METRIC_NVLINK_L44_RX, VALUE, 0x8bef, 0) \
    X(T, 350, NVML_GPM_METRIC_NVLINK_L44_TX, VALUE, 0xc2da, 0) \
    X(T, 351, NVML_GPM_METRIC_NVLINK_L45_RX, VALUE, 0xc5fa, 0) \
    X(T, 352, NVML_GPM_METRIC_NVLINK_L45_TX, VALUE, 0xfce5, 0) \
    X(T, 353, NVML_GPM_METRIC_NVLINK_L46_RX, VALUE, 0xe37c, 0) \
    X(T, 354, NVML_GPM_METRIC_NVLINK_L46_TX, VALUE, 0x1a67, 0) \
    X(T, 355, NVML_GPM_METRIC_NVLINK_L47_RX, VALUE, 0x00fe, 0) \
    X(T, 356, NVML_GPM_METRIC_NVLINK_L47_TX, VALUE, 0x37e9, 0) \
    X(T, 357, NVML_GPM_METRIC_NVLINK_L48_RX, VALUE, 0x1e80, 0) \
    X(T, 358, NVML_GPM_METRIC_NVLINK_L48_TX, VALUE, 0x556b, 0) \
    X(T, 359, NVML_GPM_METRIC_NVLINK_L49_RX, VALUE, 0x3c02, 0) \
    X(T, 360, NVML_GPM_METRIC_NVLINK_L49_TX, VALUE, 0x72ed, 0) \
    X(T, 361, NVML_GPM_METRIC_NVLINK_L50_RX, VALUE, 0x5c68, 0) \
    X(T, 362, NVML_GPM_METRIC_NVLINK_L50_TX, VALUE, 0x9353, 0) \
    X(T, 363, NVML_GPM_METRIC_NVLINK_L51_RX, VALUE, 0x79ea, 0) \
    X(T, 364, NVML_GPM_METRIC_NVLINK_L51_TX, VALUE, 0xb0d5, 0) \
    X(T, 365, NVML_GPM_METRIC_NVLINK_L52_RX, VALUE, 0x976c, 0) \
    X(T, 366, NVML_GPM_METRIC_NVLINK_L52_TX, VALUE, 0xce57, 0) \
    X(T, 367, NVML_GPM_METRIC_NVLINK_L53_RX, VALUE, 0xb4ee, 0) \
    X(T, 368, NVML_GPM_METRIC_NVLINK_L53_TX, VALUE, 0xebd9, 0) \
    X(T, 369, NVML_GPM_METRIC_NVLINK_L54_RX, VALUE, 0xd270, 0) \
    X(T, 370, NVML_GPM_METRIC_NVLINK_L54_TX, VALUE, 0x095b, 0) \
    X(T, 371, NVML_GPM_METRIC_NVLINK_L55_RX, VALUE, 0x0c7a, 0) \
    X(T, 372, NVML_GPM_METRIC_NVLINK_L55_TX, VALUE, 0x4365, 0) \
    X(T, 373, NVML_GPM_METRIC_NVLINK_L56_RX, VALUE, 0x29fc, 0) \
    X(T, 374, NVML_GPM_METRIC_NVLINK_L56_TX, VALUE, 0x60e7, 0) \
    X(T, 375, NVML_GPM_METRIC_NVLINK_L57_RX, VALUE, 0x477e, 0) \
    X(T, 376, NVML_GPM_METRIC_NVLINK_L57_TX, VALUE, 0x7e69, 0) \
    X(T, 377, NVML_GPM_METRIC_NVLINK_L58_RX, VALUE, 0x6500, 0) \
    X(T, 378, NVML_GPM_METRIC_NVLINK_L58_TX, VALUE, 0x9beb, 0) \
    X(T, 379, NVML_GPM_METRIC_NVLINK_L59_RX, VALUE, 0x8282, 0) \
    X(T, 380, NVML_GPM_METRIC_NVLINK_L59_TX, VALUE, 0xb96d, 0) \
    X(T, 381, NVML_GPM_METRIC_NVLINK_L60_RX, VALUE, 0x9ecd, 0) \
    X(T, 382, NVML_GPM_METRIC_NVLINK_L60_TX, VALUE, 0xd5b8, 0) \
    X(T, 383, NVML_GPM_METRIC_NVLINK_L61_RX, VALUE, 0xbc4f, 0) \
    X(T, 384, NVML_GPM_METRIC_NVLINK_L61_TX, VALUE, 0xf33a, 0) \
    X(T, 385, NVML_GPM_METRIC_NVLINK_L62_RX, VALUE, 0xd9d0, 0) \
    X(T, 386, NVML_GPM_METRIC_NVLINK_L62_TX, VALUE, 0x10bc, 0) \
    X(T, 387, NVML_GPM_METRIC_NVLINK_L63_RX, VALUE, 0xf752, 0) \
    X(T, 388, NVML_GPM_METRIC_NVLINK_L63_TX, VALUE, 0x2e3d, 0) \
    X(T, 389, NVML_GPM_METRIC_NVLINK_L64_RX, VALUE, 0x14d4, 0) \
    X(T, 390, NVML_GPM_METRIC_NVLINK_L64_TX, VALUE, 0x4bbf, 0) \
    X(T, 391, NVML_GPM_METRIC_NVLINK_L65_RX, VALUE, 0x4edf, 0) \
    X(T, 392, NVML_GPM_METRIC_NVLINK_L65_TX, VALUE, 0x85ca, 0) \
    X(T, 393, NVML_GPM_METRIC_NVLINK_L66_RX, VALUE, 0x6c61, 0) \
    X(T, 394, NVML_GPM_METRIC_NVLINK_L66_TX, VALUE, 0xa34c, 0) \
    X(T, 395, NVML_GPM_METRIC_NVLINK_L67_RX, VALUE, 0x89e3, 0) \
    X(T, 396, NVML_GPM_METRIC_NVLINK_L67_TX, VALUE, 0xc0ce, 0) \
    X(T, 397, NVML_GPM_METRIC_NVLINK_L68_RX, VALUE, 0xa765, 0) \
    X(T, 398, NVML_GPM_METRIC_NVLINK_L68_TX, VALUE, 0xde50, 0) \
    X(T, 399, NVML_GPM_METRIC_NVLINK_L69_RX, VALUE, 0xc4e7, 0) \
    X(T, 400, NVML_GPM_METRIC_NVLINK_L69_TX, VALUE, 0xfbd2, 0) \
    X(T, 401, NVML_GPM_METRIC_NVLINK_L70_RX, VALUE, 0xe54d, 0) \
    X(T, 402, NVML_GPM_METRIC_NVLINK_L70_TX, VALUE, 0x1c38, 0) \
    X(T, 403, NVML_GPM_METRIC_NVLINK_L71_RX, VALUE, 0x02cf, 0) \
    X(T, 404, NVML_GPM_METRIC_NVLINK_L71_TX, VALUE, 0x39ba, 0) \
    X(T, 405, NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 406, NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 407, NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 408, NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 409, NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 410, NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 411, NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 412, NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 413, NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 414, NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 415, NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 416, NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 417, NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 418, NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 419, NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 420, NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 421, NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 422, NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 423, NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 424, NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 425, NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 426, NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 427, NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 428, NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 429, NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 430, NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 431, NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 432, NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 433, NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 434, NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 435, NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 436, NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 437, NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 438, NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 439, NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 440, NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 441, NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 442, NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 443, NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 444, NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 445, NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 446, NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 447, NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 448, NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 449, NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 450, NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 451, NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 452, NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 453, NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 454, NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 455, NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 456, NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 457, NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 458, NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 459, NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 460, NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 461, NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 462, NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 463, NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 464, NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 465, NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 466, NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 467, NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 468, NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 469, NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 470, NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 471, NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 472, NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 473, NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 474, NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 475, NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC, VALUE, 0x7082, 0) \
    X(T, 476, NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC, VALUE, 0x7082, 0) \

#define GPUENUM_OTHERS_nvmlGpmMetricId_t(X, T) \
    X(T, 477, NVML_GPM_METRIC_MAX, MARKER, 0xc8b7, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpmMetricId_t, "nvmlGpmMetricId_t", "nvml", ENUM, int32_t, 1, 13,
    GPUENUM_VALUES_nvmlGpmMetricId_t,
    GPUENUM_OTHERS_nvmlGpmMetricId_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlGpmMetricId_t_until_13_3_29(X, T) \
    X(T, 333u, NVML_GPM_METRIC_NVLINK_L36_RX, LATER_VALUE) \
    X(T, 334u, NVML_GPM_METRIC_NVLINK_L36_TX, LATER_VALUE) \
    X(T, 335u, NVML_GPM_METRIC_NVLINK_L37_RX, LATER_VALUE) \
    X(T, 336u, NVML_GPM_METRIC_NVLINK_L37_TX, LATER_VALUE) \
    X(T, 337u, NVML_GPM_METRIC_NVLINK_L38_RX, LATER_VALUE) \
    X(T, 338u, NVML_GPM_METRIC_NVLINK_L38_TX, LATER_VALUE) \
    X(T, 339u, NVML_GPM_METRIC_NVLINK_L39_RX, LATER_VALUE) \
    X(T, 340u, NVML_GPM_METRIC_NVLINK_L39_TX, LATER_VALUE) \
    X(T, 341u, NVML_GPM_METRIC_NVLINK_L40_RX, LATER_VALUE) \
    X(T, 342u, NVML_GPM_METRIC_NVLINK_L40_TX, LATER_VALUE) \
    X(T, 343u, NVML_GPM_METRIC_NVLINK_L41_RX, LATER_VALUE) \
    X(T, 344u, NVML_GPM_METRIC_NVLINK_L41_TX, LATER_VALUE) \
    X(T, 345u, NVML_GPM_METRIC_NVLINK_L42_RX, LATER_VALUE) \
    X(T, 346u, NVML_GPM_METRIC_NVLINK_L42_TX, LATER_VALUE) \
    X(T, 347u, NVML_GPM_METRIC_NVLINK_L43_RX, LATER_VALUE) \
    X(T, 348u, NVML_GPM_METRIC_NVLINK_L43_TX, LATER_VALUE) \
    X(T, 349u, NVML_GPM_METRIC_NVLINK_L44_RX, LATER_VALUE) \
    X(T, 350u, NVML_GPM_METRIC_NVLINK_L44_TX, LATER_VALUE) \
    X(T, 351u, NVML_GPM_METRIC_NVLINK_L45_RX, LATER_VALUE) \
    X(T, 352u, NVML_GPM_METRIC_NVLINK_L45_TX, LATER_VALUE) \
    X(T, 353u, NVML_GPM_METRIC_NVLINK_L46_RX, LATER_VALUE) \
    X(T, 354u, NVML_GPM_METRIC_NVLINK_L46_TX, LATER_VALUE) \
    X(T, 355u, NVML_GPM_METRIC_NVLINK_L47_RX, LATER_VALUE) \
    X(T, 356u, NVML_GPM_METRIC_NVLINK_L47_TX, LATER_VALUE) \
    X(T, 357u, NVML_GPM_METRIC_NVLINK_L48_RX, LATER_VALUE) \
    X(T, 358u, NVML_GPM_METRIC_NVLINK_L48_TX, LATER_VALUE) \
    X(T, 359u, NVML_GPM_METRIC_NVLINK_L49_RX, LATER_VALUE) \
    X(T, 360u, NVML_GPM_METRIC_NVLINK_L49_TX, LATER_VALUE) \
    X(T, 361u, NVML_GPM_METRIC_NVLINK_L50_RX, LATER_VALUE) \
    X(T, 362u, NVML_GPM_METRIC_NVLINK_L50_TX, LATER_VALUE) \
    X(T, 363u, NVML_GPM_METRIC_NVLINK_L51_RX, LATER_VALUE) \
    X(T, 364u, NVML_GPM_METRIC_NVLINK_L51_TX, LATER_VALUE) \
    X(T, 365u, NVML_GPM_METRIC_NVLINK_L52_RX, LATER_VALUE) \
    X(T, 366u, NVML_GPM_METRIC_NVLINK_L52_TX, LATER_VALUE) \
    X(T, 367u, NVML_GPM_METRIC_NVLINK_L53_RX, LATER_VALUE) \
    X(T, 368u, NVML_GPM_METRIC_NVLINK_L53_TX, LATER_VALUE) \
    X(T, 369u, NVML_GPM_METRIC_NVLINK_L54_RX, LATER_VALUE) \
    X(T, 370u, NVML_GPM_METRIC_NVLINK_L54_TX, LATER_VALUE) \
    X(T, 371u, NVML_GPM_METRIC_NVLINK_L55_RX, LATER_VALUE) \
    X(T, 372u, NVML_GPM_METRIC_NVLINK_L55_TX, LATER_VALUE) \
    X(T, 373u, NVML_GPM_METRIC_NVLINK_L56_RX, LATER_VALUE) \
    X(T, 374u, NVML_GPM_METRIC_NVLINK_L56_TX, LATER_VALUE) \
    X(T, 375u, NVML_GPM_METRIC_NVLINK_L57_RX, LATER_VALUE) \
    X(T, 376u, NVML_GPM_METRIC_NVLINK_L57_TX, LATER_VALUE) \
    X(T, 377u, NVML_GPM_METRIC_NVLINK_L58_RX, LATER_VALUE) \
    X(T, 378u, NVML_GPM_METRIC_NVLINK_L58_TX, LATER_VALUE) \
    X(T, 379u, NVML_GPM_METRIC_NVLINK_L59_RX, LATER_VALUE) \
    X(T, 380u, NVML_GPM_METRIC_NVLINK_L59_TX, LATER_VALUE) \
    X(T, 381u, NVML_GPM_METRIC_NVLINK_L60_RX, LATER_VALUE) \
    X(T, 382u, NVML_GPM_METRIC_NVLINK_L60_TX, LATER_VALUE) \
    X(T, 383u, NVML_GPM_METRIC_NVLINK_L61_RX, LATER_VALUE) \
    X(T, 384u, NVML_GPM_METRIC_NVLINK_L61_TX, LATER_VALUE) \
    X(T, 385u, NVML_GPM_METRIC_NVLINK_L62_RX, LATER_VALUE) \
    X(T, 386u, NVML_GPM_METRIC_NVLINK_L62_TX, LATER_VALUE) \
    X(T, 387u, NVML_GPM_METRIC_NVLINK_L63_RX, LATER_VALUE) \
    X(T, 388u, NVML_GPM_METRIC_NVLINK_L63_TX, LATER_VALUE) \
    X(T, 389u, NVML_GPM_METRIC_NVLINK_L64_RX, LATER_VALUE) \
    X(T, 390u, NVML_GPM_METRIC_NVLINK_L64_TX, LATER_VALUE) \
    X(T, 391u, NVML_GPM_METRIC_NVLINK_L65_RX, LATER_VALUE) \
    X(T, 392u, NVML_GPM_METRIC_NVLINK_L65_TX, LATER_VALUE) \
    X(T, 393u, NVML_GPM_METRIC_NVLINK_L66_RX, LATER_VALUE) \
    X(T, 394u, NVML_GPM_METRIC_NVLINK_L66_TX, LATER_VALUE) \
    X(T, 395u, NVML_GPM_METRIC_NVLINK_L67_RX, LATER_VALUE) \
    X(T, 396u, NVML_GPM_METRIC_NVLINK_L67_TX, LATER_VALUE) \
    X(T, 397u, NVML_GPM_METRIC_NVLINK_L68_RX, LATER_VALUE) \
    X(T, 398u, NVML_GPM_METRIC_NVLINK_L68_TX, LATER_VALUE) \
    X(T, 399u, NVML_GPM_METRIC_NVLINK_L69_RX, LATER_VALUE) \
    X(T, 400u, NVML_GPM_METRIC_NVLINK_L69_TX, LATER_VALUE) \
    X(T, 401u, NVML_GPM_METRIC_NVLINK_L70_RX, LATER_VALUE) \
    X(T, 402u, NVML_GPM_METRIC_NVLINK_L70_TX, LATER_VALUE) \
    X(T, 403u, NVML_GPM_METRIC_NVLINK_L71_RX, LATER_VALUE) \
    X(T, 404u, NVML_GPM_METRIC_NVLINK_L71_TX, LATER_VALUE) \
    X(T, 405u, NVML_GPM_METRIC_NVLINK_L36_RX_PER_SEC, LATER_VALUE) \
    X(T, 406u, NVML_GPM_METRIC_NVLINK_L36_TX_PER_SEC, LATER_VALUE) \
    X(T, 407u, NVML_GPM_METRIC_NVLINK_L37_RX_PER_SEC, LATER_VALUE) \
    X(T, 408u, NVML_GPM_METRIC_NVLINK_L37_TX_PER_SEC, LATER_VALUE) \
    X(T, 409u, NVML_GPM_METRIC_NVLINK_L38_RX_PER_SEC, LATER_VALUE) \
    X(T, 410u, NVML_GPM_METRIC_NVLINK_L38_TX_PER_SEC, LATER_VALUE) \
    X(T, 411u, NVML_GPM_METRIC_NVLINK_L39_RX_PER_SEC, LATER_VALUE) \
    X(T, 412u, NVML_GPM_METRIC_NVLINK_L39_TX_PER_SEC, LATER_VALUE) \
    X(T, 413u, NVML_GPM_METRIC_NVLINK_L40_RX_PER_SEC, LATER_VALUE) \
    X(T, 414u, NVML_GPM_METRIC_NVLINK_L40_TX_PER_SEC, LATER_VALUE) \
    X(T, 415u, NVML_GPM_METRIC_NVLINK_L41_RX_PER_SEC, LATER_VALUE) \
    X(T, 416u, NVML_GPM_METRIC_NVLINK_L41_TX_PER_SEC, LATER_VALUE) \
    X(T, 417u, NVML_GPM_METRIC_NVLINK_L42_RX_PER_SEC, LATER_VALUE) \
    X(T, 418u, NVML_GPM_METRIC_NVLINK_L42_TX_PER_SEC, LATER_VALUE) \
    X(T, 419u, NVML_GPM_METRIC_NVLINK_L43_RX_PER_SEC, LATER_VALUE) \
    X(T, 420u, NVML_GPM_METRIC_NVLINK_L43_TX_PER_SEC, LATER_VALUE) \
    X(T, 421u, NVML_GPM_METRIC_NVLINK_L44_RX_PER_SEC, LATER_VALUE) \
    X(T, 422u, NVML_GPM_METRIC_NVLINK_L44_TX_PER_SEC, LATER_VALUE) \
    X(T, 423u, NVML_GPM_METRIC_NVLINK_L45_RX_PER_SEC, LATER_VALUE) \
    X(T, 424u, NVML_GPM_METRIC_NVLINK_L45_TX_PER_SEC, LATER_VALUE) \
    X(T, 425u, NVML_GPM_METRIC_NVLINK_L46_RX_PER_SEC, LATER_VALUE) \
    X(T, 426u, NVML_GPM_METRIC_NVLINK_L46_TX_PER_SEC, LATER_VALUE) \
    X(T, 427u, NVML_GPM_METRIC_NVLINK_L47_RX_PER_SEC, LATER_VALUE) \
    X(T, 428u, NVML_GPM_METRIC_NVLINK_L47_TX_PER_SEC, LATER_VALUE) \
    X(T, 429u, NVML_GPM_METRIC_NVLINK_L48_RX_PER_SEC, LATER_VALUE) \
    X(T, 430u, NVML_GPM_METRIC_NVLINK_L48_TX_PER_SEC, LATER_VALUE) \
    X(T, 431u, NVML_GPM_METRIC_NVLINK_L49_RX_PER_SEC, LATER_VALUE) \
    X(T, 432u, NVML_GPM_METRIC_NVLINK_L49_TX_PER_SEC, LATER_VALUE) \
    X(T, 433u, NVML_GPM_METRIC_NVLINK_L50_RX_PER_SEC, LATER_VALUE) \
    X(T, 434u, NVML_GPM_METRIC_NVLINK_L50_TX_PER_SEC, LATER_VALUE) \
    X(T, 435u, NVML_GPM_METRIC_NVLINK_L51_RX_PER_SEC, LATER_VALUE) \
    X(T, 436u, NVML_GPM_METRIC_NVLINK_L51_TX_PER_SEC, LATER_VALUE) \
    X(T, 437u, NVML_GPM_METRIC_NVLINK_L52_RX_PER_SEC, LATER_VALUE) \
    X(T, 438u, NVML_GPM_METRIC_NVLINK_L52_TX_PER_SEC, LATER_VALUE) \
    X(T, 439u, NVML_GPM_METRIC_NVLINK_L53_RX_PER_SEC, LATER_VALUE) \
    X(T, 440u, NVML_GPM_METRIC_NVLINK_L53_TX_PER_SEC, LATER_VALUE) \
    X(T, 441u, NVML_GPM_METRIC_NVLINK_L54_RX_PER_SEC, LATER_VALUE) \
    X(T, 442u, NVML_GPM_METRIC_NVLINK_L54_TX_PER_SEC, LATER_VALUE) \
    X(T, 443u, NVML_GPM_METRIC_NVLINK_L55_RX_PER_SEC, LATER_VALUE) \
    X(T, 444u, NVML_GPM_METRIC_NVLINK_L55_TX_PER_SEC, LATER_VALUE) \
    X(T, 445u, NVML_GPM_METRIC_NVLINK_L56_RX_PER_SEC, LATER_VALUE) \
    X(T, 446u, NVML_GPM_METRIC_NVLINK_L56_TX_PER_SEC, LATER_VALUE) \
    X(T, 447u, NVML_GPM_METRIC_NVLINK_L57_RX_PER_SEC, LATER_VALUE) \
    X(T, 448u, NVML_GPM_METRIC_NVLINK_L57_TX_PER_SEC, LATER_VALUE) \
    X(T, 449u, NVML_GPM_METRIC_NVLINK_L58_RX_PER_SEC, LATER_VALUE) \
    X(T, 450u, NVML_GPM_METRIC_NVLINK_L58_TX_PER_SEC, LATER_VALUE) \
    X(T, 451u, NVML_GPM_METRIC_NVLINK_L59_RX_PER_SEC, LATER_VALUE) \
    X(T, 452u, NVML_GPM_METRIC_NVLINK_L59_TX_PER_SEC, LATER_VALUE) \
    X(T, 453u, NVML_GPM_METRIC_NVLINK_L60_RX_PER_SEC, LATER_VALUE) \
    X(T, 454u, NVML_GPM_METRIC_NVLINK_L60_TX_PER_SEC, LATER_VALUE) \
    X(T, 455u, NVML_GPM_METRIC_NVLINK_L61_RX_PER_SEC, LATER_VALUE) \
    X(T, 456u, NVML_GPM_METRIC_NVLINK_L61_TX_PER_SEC, LATER_VALUE) \
    X(T, 457u, NVML_GPM_METRIC_NVLINK_L62_RX_PER_SEC, LATER_VALUE) \
    X(T, 458u, NVML_GPM_METRIC_NVLINK_L62_TX_PER_SEC, LATER_VALUE) \
    X(T, 459u, NVML_GPM_METRIC_NVLINK_L63_RX_PER_SEC, LATER_VALUE) \
    X(T, 460u, NVML_GPM_METRIC_NVLINK_L63_TX_PER_SEC, LATER_VALUE) \
    X(T, 461u, NVML_GPM_METRIC_NVLINK_L64_RX_PER_SEC, LATER_VALUE) \
    X(T, 462u, NVML_GPM_METRIC_NVLINK_L64_TX_PER_SEC, LATER_VALUE) \
    X(T, 463u, NVML_GPM_METRIC_NVLINK_L65_RX_PER_SEC, LATER_VALUE) \
    X(T, 464u, NVML_GPM_METRIC_NVLINK_L65_TX_PER_SEC, LATER_VALUE) \
    X(T, 465u, NVML_GPM_METRIC_NVLINK_L66_RX_PER_SEC, LATER_VALUE) \
    X(T, 466u, NVML_GPM_METRIC_NVLINK_L66_TX_PER_SEC, LATER_VALUE) \
    X(T, 467u, NVML_GPM_METRIC_NVLINK_L67_RX_PER_SEC, LATER_VALUE) \
    X(T, 468u, NVML_GPM_METRIC_NVLINK_L67_TX_PER_SEC, LATER_VALUE) \
    X(T, 469u, NVML_GPM_METRIC_NVLINK_L68_RX_PER_SEC, LATER_VALUE) \
    X(T, 470u, NVML_GPM_METRIC_NVLINK_L68_TX_PER_SEC, LATER_VALUE) \
    X(T, 471u, NVML_GPM_METRIC_NVLINK_L69_RX_PER_SEC, LATER_VALUE) \
    X(T, 472u, NVML_GPM_METRIC_NVLINK_L69_TX_PER_SEC, LATER_VALUE) \
    X(T, 473u, NVML_GPM_METRIC_NVLINK_L70_RX_PER_SEC, LATER_VALUE) \
    X(T, 474u, NVML_GPM_METRIC_NVLINK_L70_TX_PER_SEC, LATER_VALUE) \
    X(T, 475u, NVML_GPM_METRIC_NVLINK_L71_RX_PER_SEC, LATER_VALUE) \
    X(T, 476u, NVML_GPM_METRIC_NVLINK_L71_TX_PER_SEC, LATER_VALUE) \
    X(T, 333u, NVML_GPM_METRIC_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpmMetricId_t_until_13_3_29, gpuenum_table_nvmlGpmMetricId_t, gpuenum_table_nvmlGpmMetricId_t,
    GPUENUM_CHANGES_nvmlGpmMetricId_t_until_13_3_29);

#define GPUENUM_CHANGES_nvmlGpmMetricId_t_until_13_2_86(X, T) \
    X(T, 212u, NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC, LATER_VALUE) \
    X(T, 213u, NVML_GPM_METRIC_NVLINK_L18_TX_PER_SEC, LATER_VALUE) \
    X(T, 214u, NVML_GPM_METRIC_NVLINK_L19_RX_PER_SEC, LATER_VALUE) \
    X(T, 215u, NVML_GPM_METRIC_NVLINK_L19_TX_PER_SEC, LATER_VALUE) \
    X(T, 216u, NVML_GPM_METRIC_NVLINK_L20_RX_PER_SEC, LATER_VALUE) \
    X(T, 217u, NVML_GPM_METRIC_NVLINK_L20_TX_PER_SEC, LATER_VALUE) \
    X(T, 218u, NVML_GPM_METRIC_NVLINK_L21_RX_PER_SEC, LATER_VALUE) \
    X(T, 219u, NVML_GPM_METRIC_NVLINK_L21_TX_PER_SEC, LATER_VALUE) \
    X(T, 220u, NVML_GPM_METRIC_NVLINK_L22_RX_PER_SEC, LATER_VALUE) \
    X(T, 221u, NVML_GPM_METRIC_NVLINK_L22_TX_PER_SEC, LATER_VALUE) \
    X(T, 222u, NVML_GPM_METRIC_NVLINK_L23_RX_PER_SEC, LATER_VALUE) \
    X(T, 223u, NVML_GPM_METRIC_NVLINK_L23_TX_PER_SEC, LATER_VALUE) \
    X(T, 224u, NVML_GPM_METRIC_NVLINK_L24_RX_PER_SEC, LATER_VALUE) \
    X(T, 225u, NVML_GPM_METRIC_NVLINK_L24_TX_PER_SEC, LATER_VALUE) \
    X(T, 226u, NVML_GPM_METRIC_NVLINK_L25_RX_PER_SEC, LATER_VALUE) \
    X(T, 227u, NVML_GPM_METRIC_NVLINK_L25_TX_PER_SEC, LATER_VALUE) \
    X(T, 228u, NVML_GPM_METRIC_NVLINK_L26_RX_PER_SEC, LATER_VALUE) \
    X(T, 229u, NVML_GPM_METRIC_NVLINK_L26_TX_PER_SEC, LATER_VALUE) \
    X(T, 230u, NVML_GPM_METRIC_NVLINK_L27_RX_PER_SEC, LATER_VALUE) \
    X(T, 231u, NVML_GPM_METRIC_NVLINK_L27_TX_PER_SEC, LATER_VALUE) \
    X(T, 232u, NVML_GPM_METRIC_NVLINK_L28_RX_PER_SEC, LATER_VALUE) \
    X(T, 233u, NVML_GPM_METRIC_NVLINK_L28_TX_PER_SEC, LATER_VALUE) \
    X(T, 234u, NVML_GPM_METRIC_NVLINK_L29_RX_PER_SEC, LATER_VALUE) \
    X(T, 235u, NVML_GPM_METRIC_NVLINK_L29_TX_PER_SEC, LATER_VALUE) \
    X(T, 236u, NVML_GPM_METRIC_NVLINK_L30_RX_PER_SEC, LATER_VALUE) \
    X(T, 237u, NVML_GPM_METRIC_NVLINK_L30_TX_PER_SEC, LATER_VALUE) \
    X(T, 238u, NVML_GPM_METRIC_NVLINK_L31_RX_PER_SEC, LATER_VALUE) \
    X(T, 239u, NVML_GPM_METRIC_NVLINK_L31_TX_PER_SEC, LATER_VALUE) \
    X(T, 240u, NVML_GPM_METRIC_NVLINK_L32_RX_PER_SEC, LATER_VALUE) \
    X(T, 241u, NVML_GPM_METRIC_NVLINK_L32_TX_PER_SEC, LATER_VALUE) \
    X(T, 242u, NVML_GPM_METRIC_NVLINK_L33_RX_PER_SEC, LATER_VALUE) \
    X(T, 243u, NVML_GPM_METRIC_NVLINK_L33_TX_PER_SEC, LATER_VALUE) \
    X(T, 244u, NVML_GPM_METRIC_NVLINK_L34_RX_PER_SEC, LATER_VALUE) \
    X(T, 245u, NVML_GPM_METRIC_NVLINK_L34_TX_PER_SEC, LATER_VALUE) \
    X(T, 246u, NVML_GPM_METRIC_NVLINK_L35_RX_PER_SEC, LATER_VALUE) \
    X(T, 247u, NVML_GPM_METRIC_NVLINK_L35_TX_PER_SEC, LATER_VALUE) \
    X(T, 297u, NVML_GPM_METRIC_NVLINK_L18_RX, LATER_VALUE) \
    X(T, 298u, NVML_GPM_METRIC_NVLINK_L18_TX, LATER_VALUE) \
    X(T, 299u, NVML_GPM_METRIC_NVLINK_L19_RX, LATER_VALUE) \
    X(T, 300u, NVML_GPM_METRIC_NVLINK_L19_TX, LATER_VALUE) \
    X(T, 301u, NVML_GPM_METRIC_NVLINK_L20_RX, LATER_VALUE) \
    X(T, 302u, NVML_GPM_METRIC_NVLINK_L20_TX, LATER_VALUE) \
    X(T, 303u, NVML_GPM_METRIC_NVLINK_L21_RX, LATER_VALUE) \
    X(T, 304u, NVML_GPM_METRIC_NVLINK_L21_TX, LATER_VALUE) \
    X(T, 305u, NVML_GPM_METRIC_NVLINK_L22_RX, LATER_VALUE) \
    X(T, 306u, NVML_GPM_METRIC_NVLINK_L22_TX, LATER_VALUE) \
    X(T, 307u, NVML_GPM_METRIC_NVLINK_L23_RX, LATER_VALUE) \
    X(T, 308u, NVML_GPM_METRIC_NVLINK_L23_TX, LATER_VALUE) \
    X(T, 309u, NVML_GPM_METRIC_NVLINK_L24_RX, LATER_VALUE) \
    X(T, 310u, NVML_GPM_METRIC_NVLINK_L24_TX, LATER_VALUE) \
    X(T, 311u, NVML_GPM_METRIC_NVLINK_L25_RX, LATER_VALUE) \
    X(T, 312u, NVML_GPM_METRIC_NVLINK_L25_TX, LATER_VALUE) \
    X(T, 313u, NVML_GPM_METRIC_NVLINK_L26_RX, LATER_VALUE) \
    X(T, 314u, NVML_GPM_METRIC_NVLINK_L26_TX, LATER_VALUE) \
    X(T, 315u, NVML_GPM_METRIC_NVLINK_L27_RX, LATER_VALUE) \
    X(T, 316u, NVML_GPM_METRIC_NVLINK_L27_TX, LATER_VALUE) \
    X(T, 317u, NVML_GPM_METRIC_NVLINK_L28_RX, LATER_VALUE) \
    X(T, 318u, NVML_GPM_METRIC_NVLINK_L28_TX, LATER_VALUE) \
    X(T, 319u, NVML_GPM_METRIC_NVLINK_L29_RX, LATER_VALUE) \
    X(T, 320u, NVML_GPM_METRIC_NVLINK_L29_TX, LATER_VALUE) \
    X(T, 321u, NVML_GPM_METRIC_NVLINK_L30_RX, LATER_VALUE) \
    X(T, 322u, NVML_GPM_METRIC_NVLINK_L30_TX, LATER_VALUE) \
    X(T, 323u, NVML_GPM_METRIC_NVLINK_L31_RX, LATER_VALUE) \
    X(T, 324u, NVML_GPM_METRIC_NVLINK_L31_TX, LATER_VALUE) \
    X(T, 325u, NVML_GPM_METRIC_NVLINK_L32_RX, LATER_VALUE) \
    X(T, 326u, NVML_GPM_METRIC_NVLINK_L32_TX, LATER_VALUE) \
    X(T, 327u, NVML_GPM_METRIC_NVLINK_L33_RX, LATER_VALUE) \
    X(T, 328u, NVML_GPM_METRIC_NVLINK_L33_TX, LATER_VALUE) \
    X(T, 329u, NVML_GPM_METRIC_NVLINK_L34_RX, LATER_VALUE) \
    X(T, 330u, NVML_GPM_METRIC_NVLINK_L34_TX, LATER_VALUE) \
    X(T, 331u, NVML_GPM_METRIC_NVLINK_L35_RX, LATER_VALUE) \
    X(T, 332u, NVML_GPM_METRIC_NVLINK_L35_TX, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpmMetricId_t_until_13_2_86, gpuenum_table_nvmlGpmMetricId_t, gpuenum_table_nvmlGpmMetricId_t_until_13_3_29,
    GPUENUM_CHANGES_nvmlGpmMetricId_t_until_13_2_86);

#define GPUENUM_CHANGES_nvmlGpmMetricId_t_until_13_1_115(X, T) \
    X(T, 8u, NVML_GPM_METRIC_DMMA_TENSOR_UTIL, LATER_VALUE) \
    X(T, 248u, NVML_GPM_METRIC_SM_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 249u, NVML_GPM_METRIC_SM_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 250u, NVML_GPM_METRIC_MMA_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 251u, NVML_GPM_METRIC_DMMA_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 252u, NVML_GPM_METRIC_HMMA_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 253u, NVML_GPM_METRIC_IMMA_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 254u, NVML_GPM_METRIC_DFMA_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 255u, NVML_GPM_METRIC_PCIE_TX, LATER_VALUE) \
    X(T, 256u, NVML_GPM_METRIC_PCIE_RX, LATER_VALUE) \
    X(T, 257u, NVML_GPM_METRIC_INTEGER_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 258u, NVML_GPM_METRIC_FP64_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 259u, NVML_GPM_METRIC_FP32_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 260u, NVML_GPM_METRIC_FP16_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 261u, NVML_GPM_METRIC_NVLINK_L0_RX, LATER_VALUE) \
    X(T, 262u, NVML_GPM_METRIC_NVLINK_L0_TX, LATER_VALUE) \
    X(T, 263u, NVML_GPM_METRIC_NVLINK_L1_RX, LATER_VALUE) \
    X(T, 264u, NVML_GPM_METRIC_NVLINK_L1_TX, LATER_VALUE) \
    X(T, 265u, NVML_GPM_METRIC_NVLINK_L2_RX, LATER_VALUE) \
    X(T, 266u, NVML_GPM_METRIC_NVLINK_L2_TX, LATER_VALUE) \
    X(T, 267u, NVML_GPM_METRIC_NVLINK_L3_RX, LATER_VALUE) \
    X(T, 268u, NVML_GPM_METRIC_NVLINK_L3_TX, LATER_VALUE) \
    X(T, 269u, NVML_GPM_METRIC_NVLINK_L4_RX, LATER_VALUE) \
    X(T, 270u, NVML_GPM_METRIC_NVLINK_L4_TX, LATER_VALUE) \
    X(T, 271u, NVML_GPM_METRIC_NVLINK_L5_RX, LATER_VALUE) \
    X(T, 272u, NVML_GPM_METRIC_NVLINK_L5_TX, LATER_VALUE) \
    X(T, 273u, NVML_GPM_METRIC_NVLINK_L6_RX, LATER_VALUE) \
    X(T, 274u, NVML_GPM_METRIC_NVLINK_L6_TX, LATER_VALUE) \
    X(T, 275u, NVML_GPM_METRIC_NVLINK_L7_RX, LATER_VALUE) \
    X(T, 276u, NVML_GPM_METRIC_NVLINK_L7_TX, LATER_VALUE) \
    X(T, 277u, NVML_GPM_METRIC_NVLINK_L8_RX, LATER_VALUE) \
    X(T, 278u, NVML_GPM_METRIC_NVLINK_L8_TX, LATER_VALUE) \
    X(T, 279u, NVML_GPM_METRIC_NVLINK_L9_RX, LATER_VALUE) \
    X(T, 280u, NVML_GPM_METRIC_NVLINK_L9_TX, LATER_VALUE) \
    X(T, 281u, NVML_GPM_METRIC_NVLINK_L10_RX, LATER_VALUE) \
    X(T, 282u, NVML_GPM_METRIC_NVLINK_L10_TX, LATER_VALUE) \
    X(T, 283u, NVML_GPM_METRIC_NVLINK_L11_RX, LATER_VALUE) \
    X(T, 284u, NVML_GPM_METRIC_NVLINK_L11_TX, LATER_VALUE) \
    X(T, 285u, NVML_GPM_METRIC_NVLINK_L12_RX, LATER_VALUE) \
    X(T, 286u, NVML_GPM_METRIC_NVLINK_L12_TX, LATER_VALUE) \
    X(T, 287u, NVML_GPM_METRIC_NVLINK_L13_RX, LATER_VALUE) \
    X(T, 288u, NVML_GPM_METRIC_NVLINK_L13_TX, LATER_VALUE) \
    X(T, 289u, NVML_GPM_METRIC_NVLINK_L14_RX, LATER_VALUE) \
    X(T, 290u, NVML_GPM_METRIC_NVLINK_L14_TX, LATER_VALUE) \
    X(T, 291u, NVML_GPM_METRIC_NVLINK_L15_RX, LATER_VALUE) \
    X(T, 292u, NVML_GPM_METRIC_NVLINK_L15_TX, LATER_VALUE) \
    X(T, 293u, NVML_GPM_METRIC_NVLINK_L16_RX, LATER_VALUE) \
    X(T, 294u, NVML_GPM_METRIC_NVLINK_L16_TX, LATER_VALUE) \
    X(T, 295u, NVML_GPM_METRIC_NVLINK_L17_RX, LATER_VALUE) \
    X(T, 296u, NVML_GPM_METRIC_NVLINK_L17_TX, LATER_VALUE) \
    X(T, 210u, NVML_GPM_METRIC_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpmMetricId_t_until_13_1_115, gpuenum_table_nvmlGpmMetricId_t, gpuenum_table_nvmlGpmMetricId_t_until_13_2_86,
    GPUENUM_CHANGES_nvmlGpmMetricId_t_until_13_1_115);

#define GPUENUM_CHANGES_nvmlGpmMetricId_t_until_12_8_90(X, T) \
    X(T, 100u, NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 101u, NVML_GPM_METRIC_C2C_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 102u, NVML_GPM_METRIC_C2C_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 103u, NVML_GPM_METRIC_C2C_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 104u, NVML_GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 105u, NVML_GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 106u, NVML_GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 107u, NVML_GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 108u, NVML_GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 109u, NVML_GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 110u, NVML_GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 111u, NVML_GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 112u, NVML_GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 113u, NVML_GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 114u, NVML_GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 115u, NVML_GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 116u, NVML_GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 117u, NVML_GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 118u, NVML_GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 119u, NVML_GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 120u, NVML_GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 121u, NVML_GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 122u, NVML_GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 123u, NVML_GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 124u, NVML_GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 125u, NVML_GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 126u, NVML_GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 127u, NVML_GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 128u, NVML_GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 129u, NVML_GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 130u, NVML_GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 131u, NVML_GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 132u, NVML_GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 133u, NVML_GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 134u, NVML_GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 135u, NVML_GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 136u, NVML_GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 137u, NVML_GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 138u, NVML_GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 139u, NVML_GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 140u, NVML_GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 141u, NVML_GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 142u, NVML_GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 143u, NVML_GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 144u, NVML_GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 145u, NVML_GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 146u, NVML_GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 147u, NVML_GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 148u, NVML_GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 149u, NVML_GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 150u, NVML_GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 151u, NVML_GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 152u, NVML_GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 153u, NVML_GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 154u, NVML_GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 155u, NVML_GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 156u, NVML_GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC, LATER_VALUE) \
    X(T, 157u, NVML_GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC, LATER_VALUE) \
    X(T, 158u, NVML_GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC, LATER_VALUE) \
    X(T, 159u, NVML_GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC, LATER_VALUE) \
    X(T, 160u, NVML_GPM_METRIC_HOSTMEM_CACHE_HIT, LATER_VALUE) \
    X(T, 161u, NVML_GPM_METRIC_HOSTMEM_CACHE_MISS, LATER_VALUE) \
    X(T, 162u, NVML_GPM_METRIC_PEERMEM_CACHE_HIT, LATER_VALUE) \
    X(T, 163u, NVML_GPM_METRIC_PEERMEM_CACHE_MISS, LATER_VALUE) \
    X(T, 164u, NVML_GPM_METRIC_DRAM_CACHE_HIT, LATER_VALUE) \
    X(T, 165u, NVML_GPM_METRIC_DRAM_CACHE_MISS, LATER_VALUE) \
    X(T, 166u, NVML_GPM_METRIC_NVENC_0_UTIL, LATER_VALUE) \
    X(T, 167u, NVML_GPM_METRIC_NVENC_1_UTIL, LATER_VALUE) \
    X(T, 168u, NVML_GPM_METRIC_NVENC_2_UTIL, LATER_VALUE) \
    X(T, 169u, NVML_GPM_METRIC_NVENC_3_UTIL, LATER_VALUE) \
    X(T, 170u, NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 171u, NVML_GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 172u, NVML_GPM_METRIC_GR0_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 173u, NVML_GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 174u, NVML_GPM_METRIC_GR0_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 175u, NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 176u, NVML_GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 177u, NVML_GPM_METRIC_GR1_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 178u, NVML_GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 179u, NVML_GPM_METRIC_GR1_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 180u, NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 181u, NVML_GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 182u, NVML_GPM_METRIC_GR2_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 183u, NVML_GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 184u, NVML_GPM_METRIC_GR2_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 185u, NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 186u, NVML_GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 187u, NVML_GPM_METRIC_GR3_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 188u, NVML_GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 189u, NVML_GPM_METRIC_GR3_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 190u, NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 191u, NVML_GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 192u, NVML_GPM_METRIC_GR4_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 193u, NVML_GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 194u, NVML_GPM_METRIC_GR4_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 195u, NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 196u, NVML_GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 197u, NVML_GPM_METRIC_GR5_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 198u, NVML_GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 199u, NVML_GPM_METRIC_GR5_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 200u, NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 201u, NVML_GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 202u, NVML_GPM_METRIC_GR6_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 203u, NVML_GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 204u, NVML_GPM_METRIC_GR6_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 205u, NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED, LATER_VALUE) \
    X(T, 206u, NVML_GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE, LATER_VALUE) \
    X(T, 207u, NVML_GPM_METRIC_GR7_CTXSW_REQUESTS, LATER_VALUE) \
    X(T, 208u, NVML_GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ, LATER_VALUE) \
    X(T, 209u, NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT, LATER_VALUE) \
    X(T, 98u, NVML_GPM_METRIC_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpmMetricId_t_until_12_8_90, gpuenum_table_nvmlGpmMetricId_t, gpuenum_table_nvmlGpmMetricId_t_until_13_1_115,
    GPUENUM_CHANGES_nvmlGpmMetricId_t_until_12_8_90);

#define GPUENUM_CHANGES_nvmlGpmMetricId_t_until_12_5_82(X, T) \
    X(T, 51u, NVML_GPM_METRIC_NVOFA_1_UTIL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpmMetricId_t_until_12_5_82, gpuenum_table_nvmlGpmMetricId_t, gpuenum_table_nvmlGpmMetricId_t_until_12_8_90,
    GPUENUM_CHANGES_nvmlGpmMetricId_t_until_12_5_82);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricAccessCapacity_t
#define GPUENUM_VALUES_nvmlGpuFabricAccessCapacity_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_NOT_SUPPORTED, VALUE, 0x25ef, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_FULL, VALUE, 0x2bc5, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED, VALUE, 0xd82d, 0) \
    X(T, 3, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_CAPACITY_LIMITED_ADMIN_DISABLED_LINKS, VALUE, 0x325c, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricAccessCapacity_t, "nvmlGpuFabricAccessCapacity_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlGpuFabricAccessCapacity_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricAccessTimeoutRecovery_t
#define GPUENUM_VALUES_nvmlGpuFabricAccessTimeoutRecovery_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_NOT_SUPPORTED, VALUE, 0x8d3d, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_TRUE, VALUE, 0x567c, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_ACCESS_TIMEOUT_RECOVERY_FALSE, VALUE, 0xc341, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricAccessTimeoutRecovery_t, "nvmlGpuFabricAccessTimeoutRecovery_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuFabricAccessTimeoutRecovery_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricCaps_t
#define GPUENUM_VALUES_nvmlGpuFabricCaps_t(X, T) \
    X(T, 0x4, NVML_GPU_FABRIC_CAP_UC_LOOPBACK_ENABLED, VALUE, 0x4c06, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricCaps_t, "nvmlGpuFabricCaps_t", "nvml", FLAGS, uint32_t, 4, 1,
    GPUENUM_VALUES_nvmlGpuFabricCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricCliqueType_t
#define GPUENUM_VALUES_nvmlGpuFabricCliqueType_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_POINTER, VALUE, 0xfe66, 0) \
    X(T, 1, NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_POINTER, VALUE, 0x9c3b, 0) \
    X(T, 2, NVML_GPU_FABRIC_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT, VALUE, 0xa196, 0) \
    X(T, 3, NVML_GPU_FABRIC_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT, VALUE, 0x0fc8, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricCliqueType_t, "nvmlGpuFabricCliqueType_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlGpuFabricCliqueType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricDegradedBw_t
#define GPUENUM_VALUES_nvmlGpuFabricDegradedBw_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_NOT_SUPPORTED, VALUE, 0x2fd9, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_TRUE, VALUE, 0x537e, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_DEGRADED_BW_FALSE, VALUE, 0xeffe, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricDegradedBw_t, "nvmlGpuFabricDegradedBw_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuFabricDegradedBw_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricGfmState_t
#define GPUENUM_VALUES_nvmlGpuFabricGfmState_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_NOT_SUPPORTED, VALUE, 0x2015, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_CONNECTED, VALUE, 0x653e, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_GFM_STATE_DISCONNECTED, VALUE, 0x9ca3, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricGfmState_t, "nvmlGpuFabricGfmState_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuFabricGfmState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricHealthSummary_t
#define GPUENUM_VALUES_nvmlGpuFabricHealthSummary_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_SUMMARY_NOT_SUPPORTED, VALUE, 0x5cf9, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_SUMMARY_HEALTHY, VALUE, 0xea01, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY, VALUE, 0x9bee, 0) \
    X(T, 3, NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY, VALUE, 0x0860, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricHealthSummary_t, "nvmlGpuFabricHealthSummary_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlGpuFabricHealthSummary_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricIncorrectConfiguration_t
#define GPUENUM_VALUES_nvmlGpuFabricIncorrectConfiguration_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NOT_SUPPORTED, VALUE, 0x0049, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NONE, VALUE, 0x1855, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_SYSGUID, VALUE, 0xc006, 0) \
    X(T, 3, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCORRECT_CHASSIS_SN, VALUE, 0xa128, 0) \
    X(T, 4, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_NO_PARTITION, VALUE, 0x4478, 0) \
    X(T, 5, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INSUFFICIENT_NVLINKS, VALUE, 0xf786, 0) \
    X(T, 6, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW, VALUE, 0x48a0, 0) \
    X(T, 7, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION, VALUE, 0xc104, 0) \
    X(T, 8, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID, VALUE, 0xb630, 0) \
    X(T, 9, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC, VALUE, 0x7f78, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t, "nvmlGpuFabricIncorrectConfiguration_t", "nvml", ENUM, int32_t, 0, 10,
    GPUENUM_VALUES_nvmlGpuFabricIncorrectConfiguration_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlGpuFabricIncorrectConfiguration_t_until_13_4_92(X, T) \
    X(T, 9u, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_FABRIC_OUT_OF_SYNC, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_4_92, gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t, gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t,
    GPUENUM_CHANGES_nvmlGpuFabricIncorrectConfiguration_t_until_13_4_92);

#define GPUENUM_CHANGES_nvmlGpuFabricIncorrectConfiguration_t_until_13_1_115(X, T) \
    X(T, 8u, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_GPU_STATE_INVALID, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_1_115, gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t, gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_4_92,
    GPUENUM_CHANGES_nvmlGpuFabricIncorrectConfiguration_t_until_13_1_115);

#define GPUENUM_CHANGES_nvmlGpuFabricIncorrectConfiguration_t_until_13_0_39(X, T) \
    X(T, 6u, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INCOMPATIBLE_GPU_FW, LATER_VALUE) \
    X(T, 7u, NVML_GPU_FABRIC_HEALTH_MASK_INCORRECT_CONFIGURATION_INVALID_LOCATION, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_0_39, gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t, gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_1_115,
    GPUENUM_CHANGES_nvmlGpuFabricIncorrectConfiguration_t_until_13_0_39);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricPartitionAssigned_t
#define GPUENUM_VALUES_nvmlGpuFabricPartitionAssigned_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_NOT_SUPPORTED, VALUE, 0x30d2, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_TRUE, VALUE, 0x9ea3, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_PARTITION_ASSIGNED_FALSE, VALUE, 0x9a0f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricPartitionAssigned_t, "nvmlGpuFabricPartitionAssigned_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuFabricPartitionAssigned_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricRouteRecovery_t
#define GPUENUM_VALUES_nvmlGpuFabricRouteRecovery_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_NOT_SUPPORTED, VALUE, 0x7e33, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_TRUE, VALUE, 0xf72e, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_RECOVERY_FALSE, VALUE, 0xe548, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricRouteRecovery_t, "nvmlGpuFabricRouteRecovery_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuFabricRouteRecovery_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricRouteUnhealthy_t
#define GPUENUM_VALUES_nvmlGpuFabricRouteUnhealthy_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_NOT_SUPPORTED, VALUE, 0x1c6a, 0) \
    X(T, 1, NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_TRUE, VALUE, 0x346b, 0) \
    X(T, 2, NVML_GPU_FABRIC_HEALTH_MASK_ROUTE_UNHEALTHY_FALSE, VALUE, 0xb1aa, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricRouteUnhealthy_t, "nvmlGpuFabricRouteUnhealthy_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuFabricRouteUnhealthy_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricState_t
#define GPUENUM_VALUES_nvmlGpuFabricState_t(X, T) \
    X(T, 0, NVML_GPU_FABRIC_STATE_NOT_SUPPORTED, VALUE, 0x38fb, 0) \
    X(T, 1, NVML_GPU_FABRIC_STATE_NOT_STARTED, VALUE, 0x7d5a, 0) \
    X(T, 2, NVML_GPU_FABRIC_STATE_IN_PROGRESS, VALUE, 0x7288, 0) \
    X(T, 3, NVML_GPU_FABRIC_STATE_COMPLETED, VALUE, 0xd971, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuFabricState_t, "nvmlGpuFabricState_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlGpuFabricState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuInstanceProfileCaps_t
#define GPUENUM_VALUES_nvmlGpuInstanceProfileCaps_t(X, T) \
    X(T, 0x1, NVML_GPU_INSTANCE_PROFILE_CAPS_P2P, VALUE, 0xf823, 0) \
    X(T, 0x2, NVML_GPU_INSTANCE_PROFILE_CAPS_GFX, VALUE, 0xf1a7, 0) \

#define GPUENUM_OTHERS_nvmlGpuInstanceProfileCaps_t(X, T) \
    X(T, 0x1, NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P, DEPRECATED_ALIAS, 0xbbb0, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuInstanceProfileCaps_t, "nvmlGpuInstanceProfileCaps_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlGpuInstanceProfileCaps_t,
    GPUENUM_OTHERS_nvmlGpuInstanceProfileCaps_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlGpuInstanceProfileCaps_t_until_12_6_77(X, T) \
    X(T, 0x1, NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P, VALUE, 0xbbb0, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuInstanceProfileCaps_t_until_12_6_77, "nvmlGpuInstanceProfileCaps_t", "nvml", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_nvmlGpuInstanceProfileCaps_t_until_12_6_77, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuInstanceProfile_t
#define GPUENUM_VALUES_nvmlGpuInstanceProfile_t(X, T) \
    X(T, 0, NVML_GPU_INSTANCE_PROFILE_1_SLICE, VALUE, 0x285d, 0) \
    X(T, 1, NVML_GPU_INSTANCE_PROFILE_2_SLICE, VALUE, 0xf0e4, 0) \
    X(T, 2, NVML_GPU_INSTANCE_PROFILE_3_SLICE, VALUE, 0x3d0b, 0) \
    X(T, 3, NVML_GPU_INSTANCE_PROFILE_4_SLICE, VALUE, 0x0591, 0) \
    X(T, 4, NVML_GPU_INSTANCE_PROFILE_7_SLICE, VALUE, 0x1af2, 0) \
    X(T, 5, NVML_GPU_INSTANCE_PROFILE_8_SLICE, VALUE, 0xe378, 0) \
    X(T, 6, NVML_GPU_INSTANCE_PROFILE_6_SLICE, VALUE, 0x7485, 0) \
    X(T, 7, NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV1, VALUE, 0x1743, 0) \
    X(T, 8, NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1, VALUE, 0x1743, 0) \
    X(T, 9, NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2, VALUE, 0x72c4, 0) \
    X(T, 10, NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX, VALUE, 0xbfea, 0) \
    X(T, 11, NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX, VALUE, 0xbfea, 0) \
    X(T, 12, NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX, VALUE, 0xbfea, 0) \
    X(T, 13, NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME, VALUE, 0x3dcb, 0) \
    X(T, 14, NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME, VALUE, 0x3dcb, 0) \
    X(T, 15, NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME, VALUE, 0x9860, 0) \
    X(T, 16, NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME, VALUE, 0x9860, 0) \
    X(T, 17, NVML_GPU_INSTANCE_PROFILE_3_SLICE_GFX, VALUE, 0xbfea, 0) \

#define GPUENUM_OTHERS_nvmlGpuInstanceProfile_t(X, T) \
    X(T, 18, NVML_GPU_INSTANCE_PROFILE_COUNT, MARKER, 0xdfa0, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuInstanceProfile_t, "nvmlGpuInstanceProfile_t", "nvml", ENUM, int32_t, 0, 18,
    GPUENUM_VALUES_nvmlGpuInstanceProfile_t,
    GPUENUM_OTHERS_nvmlGpuInstanceProfile_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_13_2_51(X, T) \
    X(T, 17u, NVML_GPU_INSTANCE_PROFILE_3_SLICE_GFX, LATER_VALUE) \
    X(T, 17u, NVML_GPU_INSTANCE_PROFILE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuInstanceProfile_t_until_13_2_51, gpuenum_table_nvmlGpuInstanceProfile_t, gpuenum_table_nvmlGpuInstanceProfile_t,
    GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_13_2_51);

#define GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_12_8_90(X, T) \
    X(T, 13u, NVML_GPU_INSTANCE_PROFILE_1_SLICE_NO_ME, LATER_VALUE) \
    X(T, 14u, NVML_GPU_INSTANCE_PROFILE_2_SLICE_NO_ME, LATER_VALUE) \
    X(T, 15u, NVML_GPU_INSTANCE_PROFILE_1_SLICE_ALL_ME, LATER_VALUE) \
    X(T, 16u, NVML_GPU_INSTANCE_PROFILE_2_SLICE_ALL_ME, LATER_VALUE) \
    X(T, 13u, NVML_GPU_INSTANCE_PROFILE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuInstanceProfile_t_until_12_8_90, gpuenum_table_nvmlGpuInstanceProfile_t, gpuenum_table_nvmlGpuInstanceProfile_t_until_13_2_51,
    GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_12_8_90);

#define GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_12_6_77(X, T) \
    X(T, 10u, NVML_GPU_INSTANCE_PROFILE_1_SLICE_GFX, LATER_VALUE) \
    X(T, 11u, NVML_GPU_INSTANCE_PROFILE_2_SLICE_GFX, LATER_VALUE) \
    X(T, 12u, NVML_GPU_INSTANCE_PROFILE_4_SLICE_GFX, LATER_VALUE) \
    X(T, 10u, NVML_GPU_INSTANCE_PROFILE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuInstanceProfile_t_until_12_6_77, gpuenum_table_nvmlGpuInstanceProfile_t, gpuenum_table_nvmlGpuInstanceProfile_t_until_12_8_90,
    GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_12_6_77);

#define GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_11_8_86(X, T) \
    X(T, 8u, NVML_GPU_INSTANCE_PROFILE_2_SLICE_REV1, LATER_VALUE) \
    X(T, 9u, NVML_GPU_INSTANCE_PROFILE_1_SLICE_REV2, LATER_VALUE) \
    X(T, 8u, NVML_GPU_INSTANCE_PROFILE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlGpuInstanceProfile_t_until_11_8_86, gpuenum_table_nvmlGpuInstanceProfile_t, gpuenum_table_nvmlGpuInstanceProfile_t_until_12_6_77,
    GPUENUM_CHANGES_nvmlGpuInstanceProfile_t_until_11_8_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuOperationMode_t
#define GPUENUM_VALUES_nvmlGpuOperationMode_t(X, T) \
    X(T, 0, NVML_GOM_ALL_ON, VALUE, 0xe3ed, 0) \
    X(T, 1, NVML_GOM_COMPUTE, VALUE, 0xab73, 0) \
    X(T, 2, NVML_GOM_LOW_DP, VALUE, 0x2d9f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuOperationMode_t, "nvmlGpuOperationMode_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlGpuOperationMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuOperationalEventContextType_t
#define GPUENUM_VALUES_nvmlGpuOperationalEventContextType_t(X, T) \
    X(T, 0, NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN, VALUE, 0x306a, 0) \
    X(T, 1, NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID, VALUE, 0x3263, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuOperationalEventContextType_t, "nvmlGpuOperationalEventContextType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlGpuOperationalEventContextType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuOperationalEventLogLevel_t
#define GPUENUM_VALUES_nvmlGpuOperationalEventLogLevel_t(X, T) \
    X(T, 0, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL, VALUE, 0xb90c, 0) \
    X(T, 10, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY, VALUE, 0xfb27, 0) \
    X(T, 20, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG, VALUE, 0x8549, 0) \
    X(T, 30, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE, VALUE, 0x4367, 0) \
    X(T, 40, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING, VALUE, 0x1179, 0) \
    X(T, 50, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR, VALUE, 0x29cd, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuOperationalEventLogLevel_t, "nvmlGpuOperationalEventLogLevel_t", "nvml", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_nvmlGpuOperationalEventLogLevel_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuP2PCapsIndex_t
#define GPUENUM_VALUES_nvmlGpuP2PCapsIndex_t(X, T) \
    X(T, 0, NVML_P2P_CAPS_INDEX_READ, VALUE, 0xc686, 0) \
    X(T, 1, NVML_P2P_CAPS_INDEX_WRITE, VALUE, 0xeeaf, 0) \
    X(T, 2, NVML_P2P_CAPS_INDEX_NVLINK, VALUE, 0x6068, 0) \
    X(T, 3, NVML_P2P_CAPS_INDEX_ATOMICS, VALUE, 0xf3a6, 0) \
    X(T, 4, NVML_P2P_CAPS_INDEX_PCI, VALUE, 0xdeb2, 0) \
    X(T, 5, NVML_P2P_CAPS_INDEX_UNKNOWN, VALUE, 0x2def, 0) \

#define GPUENUM_OTHERS_nvmlGpuP2PCapsIndex_t(X, T) \
    X(T, 4, NVML_P2P_CAPS_INDEX_PROP, DEPRECATED_ALIAS, 0x1136, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuP2PCapsIndex_t, "nvmlGpuP2PCapsIndex_t", "nvml", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_nvmlGpuP2PCapsIndex_t,
    GPUENUM_OTHERS_nvmlGpuP2PCapsIndex_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlGpuP2PCapsIndex_t_until_12_3_101(X, T) \
    X(T, 0, NVML_P2P_CAPS_INDEX_READ, VALUE, 0xc686, 0) \
    X(T, 1, NVML_P2P_CAPS_INDEX_WRITE, VALUE, 0xeeaf, 0) \
    X(T, 2, NVML_P2P_CAPS_INDEX_NVLINK, VALUE, 0x6068, 0) \
    X(T, 3, NVML_P2P_CAPS_INDEX_ATOMICS, VALUE, 0xf3a6, 0) \
    X(T, 4, NVML_P2P_CAPS_INDEX_PROP, DEPRECATED_VALUE, 0x1136, 0) \
    X(T, 5, NVML_P2P_CAPS_INDEX_UNKNOWN, VALUE, 0x2def, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuP2PCapsIndex_t_until_12_3_101, "nvmlGpuP2PCapsIndex_t", "nvml", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_nvmlGpuP2PCapsIndex_t_until_12_3_101, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuP2PStatus_t
#define GPUENUM_VALUES_nvmlGpuP2PStatus_t(X, T) \
    X(T, 0, NVML_P2P_STATUS_OK, VALUE, 0xe4a0, 0) \
    X(T, 1, NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED, VALUE, 0x4716, 0) \
    X(T, 2, NVML_P2P_STATUS_GPU_NOT_SUPPORTED, VALUE, 0x2593, 0) \
    X(T, 3, NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED, VALUE, 0xac13, 0) \
    X(T, 4, NVML_P2P_STATUS_DISABLED_BY_REGKEY, VALUE, 0x5c7b, 0) \
    X(T, 5, NVML_P2P_STATUS_NOT_SUPPORTED, VALUE, 0x9d37, 0) \
    X(T, 6, NVML_P2P_STATUS_UNKNOWN, VALUE, 0xadbf, 0) \

#define GPUENUM_OTHERS_nvmlGpuP2PStatus_t(X, T) \
    X(T, 1, NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED, ALIAS, 0x14cc, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuP2PStatus_t, "nvmlGpuP2PStatus_t", "nvml", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_nvmlGpuP2PStatus_t,
    GPUENUM_OTHERS_nvmlGpuP2PStatus_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlGpuP2PStatus_t_until_12_0_140(X, T) \
    X(T, 0, NVML_P2P_STATUS_OK, VALUE, 0xe4a0, 0) \
    X(T, 1, NVML_P2P_STATUS_CHIPSET_NOT_SUPPORED, VALUE, 0x14cc, 0) \
    X(T, 2, NVML_P2P_STATUS_GPU_NOT_SUPPORTED, VALUE, 0x2593, 0) \
    X(T, 3, NVML_P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED, VALUE, 0xac13, 0) \
    X(T, 4, NVML_P2P_STATUS_DISABLED_BY_REGKEY, VALUE, 0x5c7b, 0) \
    X(T, 5, NVML_P2P_STATUS_NOT_SUPPORTED, VALUE, 0x9d37, 0) \
    X(T, 6, NVML_P2P_STATUS_UNKNOWN, VALUE, 0xadbf, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuP2PStatus_t_until_12_0_140, "nvmlGpuP2PStatus_t", "nvml", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_nvmlGpuP2PStatus_t_until_12_0_140, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuTopologyLevel_t
#define GPUENUM_VALUES_nvmlGpuTopologyLevel_t(X, T) \
    X(T, 0, NVML_TOPOLOGY_INTERNAL, VALUE, 0xcaeb, 0) \
    X(T, 10, NVML_TOPOLOGY_SINGLE, VALUE, 0x2a3e, 0) \
    X(T, 20, NVML_TOPOLOGY_MULTIPLE, VALUE, 0xc472, 0) \
    X(T, 30, NVML_TOPOLOGY_HOSTBRIDGE, VALUE, 0x8f45, 0) \
    X(T, 40, NVML_TOPOLOGY_NODE, VALUE, 0x8fa8, 0) \
    X(T, 50, NVML_TOPOLOGY_SYSTEM, VALUE, 0xfcd3, 0) \

#define GPUENUM_OTHERS_nvmlGpuTopologyLevel_t(X, T) \
    X(T, 40, NVML_TOPOLOGY_CPU, ALIAS, 0xc6b8, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuTopologyLevel_t, "nvmlGpuTopologyLevel_t", "nvml", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_nvmlGpuTopologyLevel_t,
    GPUENUM_OTHERS_nvmlGpuTopologyLevel_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuUtilizationDomainId_t
#define GPUENUM_VALUES_nvmlGpuUtilizationDomainId_t(X, T) \
    X(T, 0, NVML_GPU_UTILIZATION_DOMAIN_GPU, VALUE, 0x0e74, 0) \
    X(T, 1, NVML_GPU_UTILIZATION_DOMAIN_FB, VALUE, 0x57db, 0) \
    X(T, 2, NVML_GPU_UTILIZATION_DOMAIN_VID, VALUE, 0x35cc, 0) \
    X(T, 3, NVML_GPU_UTILIZATION_DOMAIN_BUS, VALUE, 0x04c3, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuUtilizationDomainId_t, "nvmlGpuUtilizationDomainId_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlGpuUtilizationDomainId_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuVirtualizationMode_t
#define GPUENUM_VALUES_nvmlGpuVirtualizationMode_t(X, T) \
    X(T, 0, NVML_GPU_VIRTUALIZATION_MODE_NONE, VALUE, 0x9f85, 0) \
    X(T, 1, NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH, VALUE, 0x915a, 0) \
    X(T, 2, NVML_GPU_VIRTUALIZATION_MODE_VGPU, VALUE, 0xc47b, 0) \
    X(T, 3, NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU, VALUE, 0x28b4, 0) \
    X(T, 4, NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA, VALUE, 0x6319, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGpuVirtualizationMode_t, "nvmlGpuVirtualizationMode_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlGpuVirtualizationMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGridLicenseExpiryStatus_t
#define GPUENUM_VALUES_nvmlGridLicenseExpiryStatus_t(X, T) \
    X(T, 0, NVML_GRID_LICENSE_EXPIRY_NOT_AVAILABLE, VALUE, 0x227b, 0) \
    X(T, 1, NVML_GRID_LICENSE_EXPIRY_INVALID, VALUE, 0x8b57, 0) \
    X(T, 2, NVML_GRID_LICENSE_EXPIRY_VALID, VALUE, 0x2dd0, 0) \
    X(T, 3, NVML_GRID_LICENSE_EXPIRY_NOT_APPLICABLE, VALUE, 0x5551, 0) \
    X(T, 4, NVML_GRID_LICENSE_EXPIRY_PERMANENT, VALUE, 0x204a, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGridLicenseExpiryStatus_t, "nvmlGridLicenseExpiryStatus_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlGridLicenseExpiryStatus_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGridLicenseFeatureCode_t
#define GPUENUM_VALUES_nvmlGridLicenseFeatureCode_t(X, T) \
    X(T, 0, NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN, VALUE, 0x8844, 0) \
    X(T, 1, NVML_GRID_LICENSE_FEATURE_CODE_VGPU, VALUE, 0x57ee, 0) \
    X(T, 2, NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX, VALUE, 0x095d, 0) \
    X(T, 3, NVML_GRID_LICENSE_FEATURE_CODE_GAMING, VALUE, 0x101d, 0) \
    X(T, 4, NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE, VALUE, 0xa4b1, 0) \
    X(T, 5, NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV, VALUE, 0xb2a6, 0) \

#define GPUENUM_OTHERS_nvmlGridLicenseFeatureCode_t(X, T) \
    X(T, 2, NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION, DEPRECATED_ALIAS, 0xc11d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGridLicenseFeatureCode_t, "nvmlGridLicenseFeatureCode_t", "nvml", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_nvmlGridLicenseFeatureCode_t,
    GPUENUM_OTHERS_nvmlGridLicenseFeatureCode_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlGridLicenseFeatureCode_t_until_13_3_29(X, T) \
    X(T, 5u, NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlGridLicenseFeatureCode_t_until_13_3_29, gpuenum_table_nvmlGridLicenseFeatureCode_t, gpuenum_table_nvmlGridLicenseFeatureCode_t,
    GPUENUM_CHANGES_nvmlGridLicenseFeatureCode_t_until_13_3_29);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGridLicenseState_t
#define GPUENUM_VALUES_nvmlGridLicenseState_t(X, T) \
    X(T, 0, NVML_GRID_LICENSE_STATE_UNKNOWN, VALUE, 0xdb5c, 0) \
    X(T, 1, NVML_GRID_LICENSE_STATE_UNINITIALIZED, VALUE, 0xdb47, 0) \
    X(T, 2, NVML_GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED, VALUE, 0x6eb6, 0) \
    X(T, 3, NVML_GRID_LICENSE_STATE_UNLICENSED_RESTRICTED, VALUE, 0xcf5f, 0) \
    X(T, 4, NVML_GRID_LICENSE_STATE_UNLICENSED, VALUE, 0x89df, 0) \
    X(T, 5, NVML_GRID_LICENSE_STATE_LICENSED, VALUE, 0x3331, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlGridLicenseState_t, "nvmlGridLicenseState_t", "nvml", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_nvmlGridLicenseState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlHostVgpuMode_t
#define GPUENUM_VALUES_nvmlHostVgpuMode_t(X, T) \
    X(T, 0, NVML_HOST_VGPU_MODE_NON_SRIOV, VALUE, 0xf6e6, 0) \
    X(T, 1, NVML_HOST_VGPU_MODE_SRIOV, VALUE, 0x2a40, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlHostVgpuMode_t, "nvmlHostVgpuMode_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlHostVgpuMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlInforomObject_t
#define GPUENUM_VALUES_nvmlInforomObject_t(X, T) \
    X(T, 0, NVML_INFOROM_OEM, VALUE, 0xec57, 0) \
    X(T, 1, NVML_INFOROM_ECC, VALUE, 0x1ee6, 0) \
    X(T, 2, NVML_INFOROM_POWER, VALUE, 0x2761, 0) \
    X(T, 3, NVML_INFOROM_DEN, VALUE, 0x03bf, 0) \

#define GPUENUM_OTHERS_nvmlInforomObject_t(X, T) \
    X(T, 4, NVML_INFOROM_COUNT, MARKER, 0x27c7, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlInforomObject_t, "nvmlInforomObject_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlInforomObject_t,
    GPUENUM_OTHERS_nvmlInforomObject_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlInforomObject_t_until_12_6_77(X, T) \
    X(T, 3u, NVML_INFOROM_DEN, LATER_VALUE) \
    X(T, 3u, NVML_INFOROM_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlInforomObject_t_until_12_6_77, gpuenum_table_nvmlInforomObject_t, gpuenum_table_nvmlInforomObject_t,
    GPUENUM_CHANGES_nvmlInforomObject_t_until_12_6_77);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlInitFlags_t
#define GPUENUM_VALUES_nvmlInitFlags_t(X, T) \
    X(T, 0x1, NVML_INIT_FLAG_NO_GPUS, VALUE, 0x5ebd, 0) \
    X(T, 0x2, NVML_INIT_FLAG_NO_ATTACH, VALUE, 0xe2b6, 0) \
    X(T, 0x4, NVML_INIT_FLAG_FORCE_INIT, VALUE, 0x4e93, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlInitFlags_t, "nvmlInitFlags_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlInitFlags_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlInitFlags_t_until_13_1_68(X, T) \
    X(T, 4u, NVML_INIT_FLAG_FORCE_INIT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlInitFlags_t_until_13_1_68, gpuenum_table_nvmlInitFlags_t, gpuenum_table_nvmlInitFlags_t,
    GPUENUM_CHANGES_nvmlInitFlags_t_until_13_1_68);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlIntNvLinkDeviceType_t
#define GPUENUM_VALUES_nvmlIntNvLinkDeviceType_t(X, T) \
    X(T, 0, NVML_NVLINK_DEVICE_TYPE_GPU, VALUE, 0x4bb2, 0) \
    X(T, 1, NVML_NVLINK_DEVICE_TYPE_IBMNPU, VALUE, 0x9873, 0) \
    X(T, 2, NVML_NVLINK_DEVICE_TYPE_SWITCH, VALUE, 0x1c25, 0) \
    X(T, 255, NVML_NVLINK_DEVICE_TYPE_UNKNOWN, VALUE, 0x0f51, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlIntNvLinkDeviceType_t, "nvmlIntNvLinkDeviceType_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlIntNvLinkDeviceType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlLedColor_t
#define GPUENUM_VALUES_nvmlLedColor_t(X, T) \
    X(T, 0, NVML_LED_COLOR_GREEN, VALUE, 0x23a9, 0) \
    X(T, 1, NVML_LED_COLOR_AMBER, VALUE, 0xd475, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlLedColor_t, "nvmlLedColor_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlLedColor_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMclkSwitchType_t
#define GPUENUM_VALUES_nvmlMclkSwitchType_t(X, T) \
    X(T, 0, NVML_MCLK_SWITCH_TYPE_NOT_SUPPORTED, VALUE, 0x8b3b, 0) \
    X(T, 1, NVML_MCLK_SWITCH_TYPE_DEFERRED, VALUE, 0x6a03, 0) \
    X(T, 2, NVML_MCLK_SWITCH_TYPE_RUNTIME, VALUE, 0xd54d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlMclkSwitchType_t, "nvmlMclkSwitchType_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlMclkSwitchType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMemoryErrorType_t
#define GPUENUM_VALUES_nvmlMemoryErrorType_t(X, T) \
    X(T, 0, NVML_MEMORY_ERROR_TYPE_CORRECTED, VALUE, 0x76d6, 0) \
    X(T, 1, NVML_MEMORY_ERROR_TYPE_UNCORRECTED, VALUE, 0x8753, 0) \

#define GPUENUM_OTHERS_nvmlMemoryErrorType_t(X, T) \
    X(T, 0, NVML_SINGLE_BIT_ECC, DEPRECATED_ALIAS, 0xa3a7, 0) \
    X(T, 1, NVML_DOUBLE_BIT_ECC, DEPRECATED_ALIAS, 0x0f70, 0) \
    X(T, 2, NVML_MEMORY_ERROR_TYPE_COUNT, MARKER, 0xdab2, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlMemoryErrorType_t, "nvmlMemoryErrorType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlMemoryErrorType_t,
    GPUENUM_OTHERS_nvmlMemoryErrorType_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMemoryLocation_t
#define GPUENUM_VALUES_nvmlMemoryLocation_t(X, T) \
    X(T, 0, NVML_MEMORY_LOCATION_L1_CACHE, VALUE, 0x62b2, 0) \
    X(T, 1, NVML_MEMORY_LOCATION_L2_CACHE, VALUE, 0x2b39, 0) \
    X(T, 2, NVML_MEMORY_LOCATION_DRAM, VALUE, 0xedcc, 0) \
    X(T, 3, NVML_MEMORY_LOCATION_REGISTER_FILE, VALUE, 0x8c87, 0) \
    X(T, 4, NVML_MEMORY_LOCATION_TEXTURE_MEMORY, VALUE, 0x82bc, 0) \
    X(T, 5, NVML_MEMORY_LOCATION_TEXTURE_SHM, VALUE, 0xbe09, 0) \
    X(T, 6, NVML_MEMORY_LOCATION_CBU, VALUE, 0x4010, 0) \
    X(T, 7, NVML_MEMORY_LOCATION_SRAM, VALUE, 0xe17a, 0) \

#define GPUENUM_OTHERS_nvmlMemoryLocation_t(X, T) \
    X(T, 2, NVML_MEMORY_LOCATION_DEVICE_MEMORY, ALIAS, 0xe485, 0) \
    X(T, 8, NVML_MEMORY_LOCATION_COUNT, MARKER, 0xa841, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlMemoryLocation_t, "nvmlMemoryLocation_t", "nvml", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_nvmlMemoryLocation_t,
    GPUENUM_OTHERS_nvmlMemoryLocation_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMigMode_t
#define GPUENUM_VALUES_nvmlMigMode_t(X, T) \
    X(T, 0, NVML_DEVICE_MIG_DISABLE, VALUE, 0x22db, 0) \
    X(T, 1, NVML_DEVICE_MIG_ENABLE, VALUE, 0xc172, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlMigMode_t, "nvmlMigMode_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlMigMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkCapability_t
#define GPUENUM_VALUES_nvmlNvLinkCapability_t(X, T) \
    X(T, 0, NVML_NVLINK_CAP_P2P_SUPPORTED, VALUE, 0x72ed, 0) \
    X(T, 1, NVML_NVLINK_CAP_SYSMEM_ACCESS, VALUE, 0x8655, 0) \
    X(T, 2, NVML_NVLINK_CAP_P2P_ATOMICS, VALUE, 0xd0b2, 0) \
    X(T, 3, NVML_NVLINK_CAP_SYSMEM_ATOMICS, VALUE, 0xa4d4, 0) \
    X(T, 4, NVML_NVLINK_CAP_SLI_BRIDGE, VALUE, 0xdf34, 0) \
    X(T, 5, NVML_NVLINK_CAP_VALID, VALUE, 0xf0c6, 0) \

#define GPUENUM_OTHERS_nvmlNvLinkCapability_t(X, T) \
    X(T, 6, NVML_NVLINK_CAP_COUNT, MARKER, 0x8914, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvLinkCapability_t, "nvmlNvLinkCapability_t", "nvml", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_nvmlNvLinkCapability_t,
    GPUENUM_OTHERS_nvmlNvLinkCapability_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkErrorCounter_t
#define GPUENUM_VALUES_nvmlNvLinkErrorCounter_t(X, T) \
    X(T, 0, NVML_NVLINK_ERROR_DL_REPLAY, VALUE, 0x6dae, 0) \
    X(T, 1, NVML_NVLINK_ERROR_DL_RECOVERY, VALUE, 0x72f4, 0) \
    X(T, 2, NVML_NVLINK_ERROR_DL_CRC_FLIT, VALUE, 0x6fbf, 0) \
    X(T, 3, NVML_NVLINK_ERROR_DL_CRC_DATA, VALUE, 0xc156, 0) \
    X(T, 4, NVML_NVLINK_ERROR_DL_ECC_DATA, VALUE, 0xbb1e, 0) \

#define GPUENUM_OTHERS_nvmlNvLinkErrorCounter_t(X, T) \
    X(T, 5, NVML_NVLINK_ERROR_COUNT, MARKER, 0x6053, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvLinkErrorCounter_t, "nvmlNvLinkErrorCounter_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlNvLinkErrorCounter_t,
    GPUENUM_OTHERS_nvmlNvLinkErrorCounter_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkUtilizationCountPktTypes_t
#define GPUENUM_VALUES_nvmlNvLinkUtilizationCountPktTypes_t(X, T) \
    X(T, 0x1, NVML_NVLINK_COUNTER_PKTFILTER_NOP, VALUE, 0x2745, 0) \
    X(T, 0x2, NVML_NVLINK_COUNTER_PKTFILTER_READ, VALUE, 0xe2ba, 0) \
    X(T, 0x4, NVML_NVLINK_COUNTER_PKTFILTER_WRITE, VALUE, 0x6ae2, 0) \
    X(T, 0x8, NVML_NVLINK_COUNTER_PKTFILTER_RATOM, VALUE, 0x33af, 0) \
    X(T, 0x10, NVML_NVLINK_COUNTER_PKTFILTER_NRATOM, VALUE, 0x49a9, 0) \
    X(T, 0x20, NVML_NVLINK_COUNTER_PKTFILTER_FLUSH, VALUE, 0xb400, 0) \
    X(T, 0x40, NVML_NVLINK_COUNTER_PKTFILTER_RESPDATA, VALUE, 0x336d, 0) \
    X(T, 0x80, NVML_NVLINK_COUNTER_PKTFILTER_RESPNODATA, VALUE, 0x8ef7, 0) \
    X(T, 0xff, NVML_NVLINK_COUNTER_PKTFILTER_ALL, VALUE, 0xc456, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvLinkUtilizationCountPktTypes_t, "nvmlNvLinkUtilizationCountPktTypes_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlNvLinkUtilizationCountPktTypes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkUtilizationCountUnits_t
#define GPUENUM_VALUES_nvmlNvLinkUtilizationCountUnits_t(X, T) \
    X(T, 0, NVML_NVLINK_COUNTER_UNIT_CYCLES, VALUE, 0x7faf, 0) \
    X(T, 1, NVML_NVLINK_COUNTER_UNIT_PACKETS, VALUE, 0x77a6, 0) \
    X(T, 2, NVML_NVLINK_COUNTER_UNIT_BYTES, VALUE, 0x4432, 0) \

#define GPUENUM_OTHERS_nvmlNvLinkUtilizationCountUnits_t(X, T) \
    X(T, 3, NVML_NVLINK_COUNTER_UNIT_RESERVED, MARKER, 0xd657, 0) \
    X(T, 4, NVML_NVLINK_COUNTER_UNIT_COUNT, MARKER, 0xe7ad, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvLinkUtilizationCountUnits_t, "nvmlNvLinkUtilizationCountUnits_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlNvLinkUtilizationCountUnits_t,
    GPUENUM_OTHERS_nvmlNvLinkUtilizationCountUnits_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkAdminState_t
#define GPUENUM_VALUES_nvmlNvlinkAdminState_t(X, T) \
    X(T, 0, NVML_NVLINK_ADMIN_STATE_NOT_SUPPORTED, VALUE, 0x6a68, 0) \
    X(T, 1, NVML_NVLINK_ADMIN_STATE_INVALID, VALUE, 0xe4b7, 0) \
    X(T, 2, NVML_NVLINK_ADMIN_STATE_UP, VALUE, 0x9c43, 0) \
    X(T, 3, NVML_NVLINK_ADMIN_STATE_DOWN, VALUE, 0x0d1e, 0) \
    X(T, 4, NVML_NVLINK_ADMIN_STATE_DIAG, VALUE, 0x3087, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkAdminState_t, "nvmlNvlinkAdminState_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlNvlinkAdminState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkFirmwareUcodeType_t
#define GPUENUM_VALUES_nvmlNvlinkFirmwareUcodeType_t(X, T) \
    X(T, 1, NVML_NVLINK_FIRMWARE_UCODE_TYPE_MSE, VALUE, 0x3399, 0) \
    X(T, 2, NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR, VALUE, 0x224a, 0) \
    X(T, 3, NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_UPHY, VALUE, 0xee17, 0) \
    X(T, 4, NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_CLN, VALUE, 0x060c, 0) \
    X(T, 5, NVML_NVLINK_FIRMWARE_UCODE_TYPE_NETIR_DLN, VALUE, 0x190f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkFirmwareUcodeType_t, "nvmlNvlinkFirmwareUcodeType_t", "nvml", ENUM, int32_t, 1, 5,
    GPUENUM_VALUES_nvmlNvlinkFirmwareUcodeType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkLowPowerThresholdUnit_t
#define GPUENUM_VALUES_nvmlNvlinkLowPowerThresholdUnit_t(X, T) \
    X(T, 0, NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_100US, VALUE, 0xe8d7, 0) \
    X(T, 1, NVML_NVLINK_LOW_POWER_THRESHOLD_UNIT_50US, VALUE, 0x6cbe, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkLowPowerThresholdUnit_t, "nvmlNvlinkLowPowerThresholdUnit_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlNvlinkLowPowerThresholdUnit_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkPowerState_t
#define GPUENUM_VALUES_nvmlNvlinkPowerState_t(X, T) \
    X(T, 0, NVML_NVLINK_POWER_STATE_HIGH_SPEED, VALUE, 0xbeb5, 0) \
    X(T, 1, NVML_NVLINK_POWER_STATE_LOW, VALUE, 0xff27, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkPowerState_t, "nvmlNvlinkPowerState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlNvlinkPowerState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkState_t
#define GPUENUM_VALUES_nvmlNvlinkState_t(X, T) \
    X(T, 0, NVML_NVLINK_STATE_INACTIVE, VALUE, 0x640e, 0) \
    X(T, 1, NVML_NVLINK_STATE_ACTIVE, VALUE, 0x7454, 0) \
    X(T, 2, NVML_NVLINK_STATE_SLEEP, VALUE, 0x2224, 0) \
    X(T, 3, NVML_NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED, VALUE, 0xa403, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkState_t, "nvmlNvlinkState_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlNvlinkState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlNvlinkState_t_until_13_3_29(X, T) \
    X(T, 3u, NVML_NVLINK_STATE_ACTIVE_TRAFFIC_DISABLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlNvlinkState_t_until_13_3_29, gpuenum_table_nvmlNvlinkState_t, gpuenum_table_nvmlNvlinkState_t,
    GPUENUM_CHANGES_nvmlNvlinkState_t_until_13_3_29);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkTelemetrySampleType_t
#define GPUENUM_VALUES_nvmlNvlinkTelemetrySampleType_t(X, T) \
    X(T, 0, NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX, VALUE, 0x3e92, 0) \
    X(T, 1, NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_RX, VALUE, 0x39db, 0) \

#define GPUENUM_OTHERS_nvmlNvlinkTelemetrySampleType_t(X, T) \
    X(T, 2, NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_COUNT, MARKER, 0x7b44, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkTelemetrySampleType_t, "nvmlNvlinkTelemetrySampleType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlNvlinkTelemetrySampleType_t,
    GPUENUM_OTHERS_nvmlNvlinkTelemetrySampleType_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkVersion_t
#define GPUENUM_VALUES_nvmlNvlinkVersion_t(X, T) \
    X(T, 0, NVML_NVLINK_VERSION_INVALID, VALUE, 0xaab0, 0) \
    X(T, 1, NVML_NVLINK_VERSION_1_0, VALUE, 0x0686, 0) \
    X(T, 2, NVML_NVLINK_VERSION_2_0, VALUE, 0xf76f, 0) \
    X(T, 3, NVML_NVLINK_VERSION_2_2, VALUE, 0xae70, 0) \
    X(T, 4, NVML_NVLINK_VERSION_3_0, VALUE, 0x0a71, 0) \
    X(T, 5, NVML_NVLINK_VERSION_3_1, VALUE, 0xd8f1, 0) \
    X(T, 6, NVML_NVLINK_VERSION_4_0, VALUE, 0x3f8d, 0) \
    X(T, 7, NVML_NVLINK_VERSION_5_0, VALUE, 0x528f, 0) \
    X(T, 8, NVML_NVLINK_VERSION_6_0, VALUE, 0x4378, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlNvlinkVersion_t, "nvmlNvlinkVersion_t", "nvml", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_nvmlNvlinkVersion_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlNvlinkVersion_t_until_13_2_86(X, T) \
    X(T, 8u, NVML_NVLINK_VERSION_6_0, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlNvlinkVersion_t_until_13_2_86, gpuenum_table_nvmlNvlinkVersion_t, gpuenum_table_nvmlNvlinkVersion_t,
    GPUENUM_CHANGES_nvmlNvlinkVersion_t_until_13_2_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlOperationalEventAttributes_t
#define GPUENUM_VALUES_nvmlOperationalEventAttributes_t(X, T) \
    X(T, 0x1, NVML_OPERATIONAL_EVENT_ATTR_UNCONTAINED, VALUE, 0x9352, 0) \
    X(T, 0x2, NVML_OPERATIONAL_EVENT_ATTR_LATENT, VALUE, 0x70ab, 0) \
    X(T, 0x4, NVML_OPERATIONAL_EVENT_ATTR_PROPAGATED, VALUE, 0x926e, 0) \
    X(T, 0x8, NVML_OPERATIONAL_EVENT_ATTR_COMPONENT_RESET, VALUE, 0xa19c, 0) \
    X(T, 0x10, NVML_OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED, VALUE, 0xc9d4, 0) \
    X(T, 0x20, NVML_OPERATIONAL_EVENT_ATTR_PRIMARY, VALUE, 0x4ac6, 0) \
    X(T, 0x40, NVML_OPERATIONAL_EVENT_ATTR_OVERFLOW, VALUE, 0xfaaa, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlOperationalEventAttributes_t, "nvmlOperationalEventAttributes_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlOperationalEventAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlOperationalEventGroupAttributes_t
#define GPUENUM_VALUES_nvmlOperationalEventGroupAttributes_t(X, T) \
    X(T, 0x1, NVML_OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED, VALUE, 0x2da3, 0) \
    X(T, 0x2, NVML_OPERATIONAL_EVENT_GROUP_ATTR_PREVERR, VALUE, 0x0088, 0) \
    X(T, 0x4, NVML_OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED, VALUE, 0xc0ba, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlOperationalEventGroupAttributes_t, "nvmlOperationalEventGroupAttributes_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlOperationalEventGroupAttributes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlOperationalEventSeverity_t
#define GPUENUM_VALUES_nvmlOperationalEventSeverity_t(X, T) \
    X(T, 0, NVML_OPERATIONAL_EVENT_SEVERITY_ALL, VALUE, 0x6578, 0) \
    X(T, 10, NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL, VALUE, 0x7225, 0) \
    X(T, 20, NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED, VALUE, 0xf373, 0) \
    X(T, 30, NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE, VALUE, 0x04e2, 0) \
    X(T, 40, NVML_OPERATIONAL_EVENT_SEVERITY_FATAL, VALUE, 0x639f, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlOperationalEventSeverity_t, "nvmlOperationalEventSeverity_t", "nvml", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_nvmlOperationalEventSeverity_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPRMCounterId_t
#define GPUENUM_VALUES_nvmlPRMCounterId_t(X, T) \
    X(T, 0, NVML_PRM_COUNTER_ID_NONE, VALUE, 0xb9ef, 0) \
    X(T, 1, NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS, VALUE, 0x043a, 0) \
    X(T, 2, NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS, VALUE, 0x400f, 0) \
    X(T, 101, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS, VALUE, 0x6bb8, 0) \
    X(T, 102, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY, VALUE, 0x30b2, 0) \
    X(T, 103, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES, VALUE, 0x935d, 0) \
    X(T, 104, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY, VALUE, 0xa405, 0) \
    X(T, 105, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY, VALUE, 0xeedd, 0) \
    X(T, 106, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT, VALUE, 0xe564, 0) \
    X(T, 107, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT, VALUE, 0x6d22, 0) \
    X(T, 108, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT, VALUE, 0xe598, 0) \
    X(T, 109, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS, VALUE, 0x3f13, 0) \
    X(T, 110, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME, VALUE, 0x7b77, 0) \
    X(T, 111, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME, VALUE, 0x6b36, 0) \
    X(T, 201, NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT, VALUE, 0xa7f4, 0) \
    X(T, 301, NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES, VALUE, 0xb53d, 0) \
    X(T, 302, NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR, VALUE, 0x5825, 0) \
    X(T, 303, NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE, VALUE, 0xf571, 0) \
    X(T, 304, NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES, VALUE, 0xc9bd, 0) \
    X(T, 305, NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES, VALUE, 0x8777, 0) \
    X(T, 306, NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS, VALUE, 0x205a, 0) \
    X(T, 307, NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS, VALUE, 0x6579, 0) \
    X(T, 1001, NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY, VALUE, 0x3fc6, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPRMCounterId_t, "nvmlPRMCounterId_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlPRMCounterId_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPRMCounterId_t_until_13_3_29(X, T) \
    X(T, 104u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY, LATER_VALUE) \
    X(T, 105u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY, LATER_VALUE) \
    X(T, 106u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT, LATER_VALUE) \
    X(T, 107u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT, LATER_VALUE) \
    X(T, 108u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT, LATER_VALUE) \
    X(T, 109u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS, LATER_VALUE) \
    X(T, 110u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME, LATER_VALUE) \
    X(T, 111u, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlPRMCounterId_t_until_13_3_29, gpuenum_table_nvmlPRMCounterId_t, gpuenum_table_nvmlPRMCounterId_t,
    GPUENUM_CHANGES_nvmlPRMCounterId_t_until_13_3_29);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPageRetirementCause_t
#define GPUENUM_VALUES_nvmlPageRetirementCause_t(X, T) \
    X(T, 0, NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS, VALUE, 0xab97, 0) \
    X(T, 1, NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR, VALUE, 0xc949, 0) \

#define GPUENUM_OTHERS_nvmlPageRetirementCause_t(X, T) \
    X(T, 2, NVML_PAGE_RETIREMENT_CAUSE_COUNT, MARKER, 0x7db0, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPageRetirementCause_t, "nvmlPageRetirementCause_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlPageRetirementCause_t,
    GPUENUM_OTHERS_nvmlPageRetirementCause_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieAtomicsCaps_t
#define GPUENUM_VALUES_nvmlPcieAtomicsCaps_t(X, T) \
    X(T, 0x1, NVML_PCIE_ATOMICS_CAP_FETCHADD32, VALUE, 0x2c19, 0) \
    X(T, 0x2, NVML_PCIE_ATOMICS_CAP_FETCHADD64, VALUE, 0xdcb7, 0) \
    X(T, 0x4, NVML_PCIE_ATOMICS_CAP_SWAP32, VALUE, 0x2b36, 0) \
    X(T, 0x8, NVML_PCIE_ATOMICS_CAP_SWAP64, VALUE, 0xea33, 0) \
    X(T, 0x10, NVML_PCIE_ATOMICS_CAP_CAS32, VALUE, 0x7391, 0) \
    X(T, 0x20, NVML_PCIE_ATOMICS_CAP_CAS64, VALUE, 0xc45c, 0) \
    X(T, 0x40, NVML_PCIE_ATOMICS_CAP_CAS128, VALUE, 0xcc3b, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPcieAtomicsCaps_t, "nvmlPcieAtomicsCaps_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlPcieAtomicsCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieLinkMaxSpeed_t
#define GPUENUM_VALUES_nvmlPcieLinkMaxSpeed_t(X, T) \
    X(T, 0, NVML_PCIE_LINK_MAX_SPEED_INVALID, VALUE, 0x514c, 0) \
    X(T, 1, NVML_PCIE_LINK_MAX_SPEED_2500MBPS, VALUE, 0x61a4, 0) \
    X(T, 2, NVML_PCIE_LINK_MAX_SPEED_5000MBPS, VALUE, 0x5b96, 0) \
    X(T, 3, NVML_PCIE_LINK_MAX_SPEED_8000MBPS, VALUE, 0x8bd5, 0) \
    X(T, 4, NVML_PCIE_LINK_MAX_SPEED_16000MBPS, VALUE, 0x0e60, 0) \
    X(T, 5, NVML_PCIE_LINK_MAX_SPEED_32000MBPS, VALUE, 0x873d, 0) \
    X(T, 6, NVML_PCIE_LINK_MAX_SPEED_64000MBPS, VALUE, 0x4acf, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPcieLinkMaxSpeed_t, "nvmlPcieLinkMaxSpeed_t", "nvml", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_nvmlPcieLinkMaxSpeed_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPcieLinkMaxSpeed_t_until_11_8_86(X, T) \
    X(T, 6u, NVML_PCIE_LINK_MAX_SPEED_64000MBPS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlPcieLinkMaxSpeed_t_until_11_8_86, gpuenum_table_nvmlPcieLinkMaxSpeed_t, gpuenum_table_nvmlPcieLinkMaxSpeed_t,
    GPUENUM_CHANGES_nvmlPcieLinkMaxSpeed_t_until_11_8_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieLinkState_t
#define GPUENUM_VALUES_nvmlPcieLinkState_t(X, T) \
    X(T, 0, NVML_PCIE_LINK_KEEP, VALUE, 0xc133, 0) \
    X(T, 1, NVML_PCIE_LINK_SHUT_DOWN, VALUE, 0x400e, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPcieLinkState_t, "nvmlPcieLinkState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlPcieLinkState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieUtilCounter_t
#define GPUENUM_VALUES_nvmlPcieUtilCounter_t(X, T) \
    X(T, 0, NVML_PCIE_UTIL_TX_BYTES, VALUE, 0x95d5, 0) \
    X(T, 1, NVML_PCIE_UTIL_RX_BYTES, VALUE, 0xd244, 0) \

#define GPUENUM_OTHERS_nvmlPcieUtilCounter_t(X, T) \
    X(T, 2, NVML_PCIE_UTIL_COUNT, MARKER, 0x3831, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPcieUtilCounter_t, "nvmlPcieUtilCounter_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlPcieUtilCounter_t,
    GPUENUM_OTHERS_nvmlPcieUtilCounter_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPerfMetricsControllerType_t
#define GPUENUM_VALUES_nvmlPerfMetricsControllerType_t(X, T) \
    X(T, 0, NVML_PERF_METRICS_CONTROLLER_TYPE_DLPPC_2X, VALUE, 0x675f, 0) \
    X(T, 1, NVML_PERF_METRICS_CONTROLLER_TYPE_PFPP_1X, VALUE, 0xa5a1, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPerfMetricsControllerType_t, "nvmlPerfMetricsControllerType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlPerfMetricsControllerType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPerfPolicyType_t
#define GPUENUM_VALUES_nvmlPerfPolicyType_t(X, T) \
    X(T, 0, NVML_PERF_POLICY_POWER, VALUE, 0x71d1, 0) \
    X(T, 1, NVML_PERF_POLICY_THERMAL, VALUE, 0x9117, 0) \
    X(T, 2, NVML_PERF_POLICY_SYNC_BOOST, VALUE, 0x5f26, 0) \
    X(T, 3, NVML_PERF_POLICY_BOARD_LIMIT, VALUE, 0xd256, 0) \
    X(T, 4, NVML_PERF_POLICY_LOW_UTILIZATION, VALUE, 0xe174, 0) \
    X(T, 5, NVML_PERF_POLICY_RELIABILITY, VALUE, 0xfd07, 0) \
    X(T, 10, NVML_PERF_POLICY_TOTAL_APP_CLOCKS, VALUE, 0xb9c4, 0) \
    X(T, 11, NVML_PERF_POLICY_TOTAL_BASE_CLOCKS, VALUE, 0xb7ad, 0) \

#define GPUENUM_OTHERS_nvmlPerfPolicyType_t(X, T) \
    X(T, 12, NVML_PERF_POLICY_COUNT, MARKER, 0x5126, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPerfPolicyType_t, "nvmlPerfPolicyType_t", "nvml", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_nvmlPerfPolicyType_t,
    GPUENUM_OTHERS_nvmlPerfPolicyType_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerMizerMode_t
#define GPUENUM_VALUES_nvmlPowerMizerMode_t(X, T) \
    X(T, 0, NVML_POWER_MIZER_MODE_ADAPTIVE, VALUE, 0x2f77, 0) \
    X(T, 1, NVML_POWER_MIZER_MODE_PREFER_MAXIMUM_PERFORMANCE, VALUE, 0x8c36, 0) \
    X(T, 2, NVML_POWER_MIZER_MODE_AUTO, VALUE, 0x9299, 0) \
    X(T, 3, NVML_POWER_MIZER_MODE_PREFER_CONSISTENT_PERFORMANCE, VALUE, 0xbc38, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerMizerMode_t, "nvmlPowerMizerMode_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlPowerMizerMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerModeId_t
#define GPUENUM_VALUES_nvmlPowerModeId_t(X, T) \
    X(T, 0, NVML_POWER_MODE_ID_BALANCED, RETIRED_VALUE, 0x7c29, 0) \
    X(T, 1, NVML_POWER_MODE_ID_MAX, RETIRED_VALUE, 0x2afc, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerModeId_t, "nvmlPowerModeId_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlPowerModeId_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPowerModeId_t_until_11_8_86(X, T) \
    X(T, 0u, NVML_POWER_MODE_ID_BALANCED, VALUE) \
    X(T, 1u, NVML_POWER_MODE_ID_MAX, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlPowerModeId_t_until_11_8_86, gpuenum_table_nvmlPowerModeId_t, gpuenum_table_nvmlPowerModeId_t,
    GPUENUM_CHANGES_nvmlPowerModeId_t_until_11_8_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerProfileOperation_t
#define GPUENUM_VALUES_nvmlPowerProfileOperation_t(X, T) \
    X(T, 0, NVML_POWER_PROFILE_OPERATION_CLEAR, VALUE, 0x879f, 0) \
    X(T, 1, NVML_POWER_PROFILE_OPERATION_SET, VALUE, 0x9326, 0) \
    X(T, 2, NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE, VALUE, 0x6879, 0) \

#define GPUENUM_OTHERS_nvmlPowerProfileOperation_t(X, T) \
    X(T, 3, NVML_POWER_PROFILE_OPERATION_MAX, MARKER, 0x5231, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerProfileOperation_t, "nvmlPowerProfileOperation_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlPowerProfileOperation_t,
    GPUENUM_OTHERS_nvmlPowerProfileOperation_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerProfileType_t
#define GPUENUM_VALUES_nvmlPowerProfileType_t(X, T) \
    X(T, 0, NVML_POWER_PROFILE_MAX_P, VALUE, 0x4b11, 0) \
    X(T, 1, NVML_POWER_PROFILE_MAX_Q, VALUE, 0x8c8f, 0) \
    X(T, 2, NVML_POWER_PROFILE_COMPUTE, VALUE, 0xd4de, 0) \
    X(T, 3, NVML_POWER_PROFILE_MEMORY_BOUND, VALUE, 0x88b9, 0) \
    X(T, 4, NVML_POWER_PROFILE_NETWORK, VALUE, 0x0fa3, 0) \
    X(T, 5, NVML_POWER_PROFILE_BALANCED, VALUE, 0xda28, 0) \
    X(T, 6, NVML_POWER_PROFILE_LLM_INFERENCE, VALUE, 0x6dca, 0) \
    X(T, 7, NVML_POWER_PROFILE_LLM_TRAINING, VALUE, 0xc91d, 0) \
    X(T, 8, NVML_POWER_PROFILE_RBM, VALUE, 0x4dbf, 0) \
    X(T, 9, NVML_POWER_PROFILE_DCPCIE, VALUE, 0xf9cb, 0) \
    X(T, 10, NVML_POWER_PROFILE_HMMA_SPARSE, VALUE, 0x57c0, 0) \
    X(T, 11, NVML_POWER_PROFILE_HMMA_DENSE, VALUE, 0xeba0, 0) \
    X(T, 12, NVML_POWER_PROFILE_SYNC_BALANCED, VALUE, 0x8c84, 0) \
    X(T, 13, NVML_POWER_PROFILE_HPC, VALUE, 0x822d, 0) \
    X(T, 14, NVML_POWER_PROFILE_MIG, VALUE, 0x3576, 0) \
    X(T, 15, NVML_POWER_PROFILE_MAX_Q_1, VALUE, 0x73db, 0) \
    X(T, 16, NVML_POWER_PROFILE_NETWORK_BOUND, VALUE, 0x7ac4, 0) \
    X(T, 17, NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE, VALUE, 0x8b12, 0) \
    X(T, 18, NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE, VALUE, 0x390b, 0) \
    X(T, 19, NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE, VALUE, 0x37fb, 0) \
    X(T, 20, NVML_POWER_PROFILE_TRAINING, VALUE, 0x695a, 0) \
    X(T, 21, NVML_POWER_PROFILE_INFERENCE, VALUE, 0xac59, 0) \
    X(T, 22, NVML_POWER_PROFILE_MAX_Q_2, VALUE, 0xcf5c, 0) \
    X(T, 23, NVML_POWER_PROFILE_MAX_Q_3, VALUE, 0x10d9, 0) \
    X(T, 24, NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND, VALUE, 0x1ca1, 0) \

#define GPUENUM_OTHERS_nvmlPowerProfileType_t(X, T) \
    X(T, 25, NVML_POWER_PROFILE_MAX, MARKER, 0x3626, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerProfileType_t, "nvmlPowerProfileType_t", "nvml", ENUM, int32_t, 0, 25,
    GPUENUM_VALUES_nvmlPowerProfileType_t,
    GPUENUM_OTHERS_nvmlPowerProfileType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPowerProfileType_t_until_13_3_29(X, T) \
    X(T, 15u, NVML_POWER_PROFILE_MAX_Q_1, LATER_VALUE) \
    X(T, 16u, NVML_POWER_PROFILE_NETWORK_BOUND, LATER_VALUE) \
    X(T, 17u, NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE, LATER_VALUE) \
    X(T, 18u, NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE, LATER_VALUE) \
    X(T, 19u, NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE, LATER_VALUE) \
    X(T, 20u, NVML_POWER_PROFILE_TRAINING, LATER_VALUE) \
    X(T, 21u, NVML_POWER_PROFILE_INFERENCE, LATER_VALUE) \
    X(T, 22u, NVML_POWER_PROFILE_MAX_Q_2, LATER_VALUE) \
    X(T, 23u, NVML_POWER_PROFILE_MAX_Q_3, LATER_VALUE) \
    X(T, 24u, NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND, LATER_VALUE) \
    X(T, 15u, NVML_POWER_PROFILE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlPowerProfileType_t_until_13_3_29, gpuenum_table_nvmlPowerProfileType_t, gpuenum_table_nvmlPowerProfileType_t,
    GPUENUM_CHANGES_nvmlPowerProfileType_t_until_13_3_29);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerScopeType_t
#define GPUENUM_VALUES_nvmlPowerScopeType_t(X, T) \
    X(T, 0, NVML_POWER_SCOPE_GPU, VALUE, 0x9eca, 0) \
    X(T, 1, NVML_POWER_SCOPE_MODULE, VALUE, 0xba0c, 0) \
    X(T, 2, NVML_POWER_SCOPE_MEMORY, VALUE, 0x8531, 0) \
    X(T, 3, NVML_POWER_SCOPE_GPU_BASE, VALUE, 0x1493, 0) \

#define GPUENUM_OTHERS_nvmlPowerScopeType_t(X, T) \
    X(T, 4, NVML_POWER_SCOPE_COUNT, MARKER, 0x3587, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerScopeType_t, "nvmlPowerScopeType_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlPowerScopeType_t,
    GPUENUM_OTHERS_nvmlPowerScopeType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPowerScopeType_t_until_13_2_86(X, T) \
    X(T, 3u, NVML_POWER_SCOPE_GPU_BASE, LATER_VALUE) \
    X(T, 4u, NVML_POWER_SCOPE_COUNT, LATER_MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlPowerScopeType_t_until_13_2_86, gpuenum_table_nvmlPowerScopeType_t, gpuenum_table_nvmlPowerScopeType_t,
    GPUENUM_CHANGES_nvmlPowerScopeType_t_until_13_2_86);

#define GPUENUM_CHANGES_nvmlPowerScopeType_t_until_12_2_140(X, T) \
    X(T, 2u, NVML_POWER_SCOPE_MEMORY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlPowerScopeType_t_until_12_2_140, gpuenum_table_nvmlPowerScopeType_t, gpuenum_table_nvmlPowerScopeType_t_until_13_2_86,
    GPUENUM_CHANGES_nvmlPowerScopeType_t_until_12_2_140);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerSmoothingProfileParam_t
#define GPUENUM_VALUES_nvmlPowerSmoothingProfileParam_t(X, T) \
    X(T, 0, NVML_POWER_SMOOTHING_PROFILE_PARAM_PERCENT_TMP_FLOOR, VALUE, 0x6bdf, 0) \
    X(T, 1, NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_UP_RATE, VALUE, 0x176b, 0) \
    X(T, 2, NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_RATE, VALUE, 0x65b0, 0) \
    X(T, 3, NVML_POWER_SMOOTHING_PROFILE_PARAM_RAMP_DOWN_HYSTERESIS, VALUE, 0xdbdd, 0) \
    X(T, 4, NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR, VALUE, 0x640b, 0) \
    X(T, 5, NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT, VALUE, 0x71db, 0) \
    X(T, 6, NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT, VALUE, 0x71db, 0) \
    X(T, 7, NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET, VALUE, 0x8d9d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerSmoothingProfileParam_t, "nvmlPowerSmoothingProfileParam_t", "nvml", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_nvmlPowerSmoothingProfileParam_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPowerSmoothingProfileParam_t_until_13_0_87(X, T) \
    X(T, 4u, NVML_POWER_SMOOTHING_PROFILE_PARAM_SECONDARY_POWER_FLOOR, LATER_VALUE) \
    X(T, 5u, NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_WIN_MULT, LATER_VALUE) \
    X(T, 6u, NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_TAR_WIN_MULT, LATER_VALUE) \
    X(T, 7u, NVML_POWER_SMOOTHING_PROFILE_PARAM_PRIMARY_FLOOR_ACT_OFFSET, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlPowerSmoothingProfileParam_t_until_13_0_87, gpuenum_table_nvmlPowerSmoothingProfileParam_t, gpuenum_table_nvmlPowerSmoothingProfileParam_t,
    GPUENUM_CHANGES_nvmlPowerSmoothingProfileParam_t_until_13_0_87);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerSource_t
#define GPUENUM_VALUES_nvmlPowerSource_t(X, T) \
    X(T, 0, NVML_POWER_SOURCE_AC, VALUE, 0x785b, 0) \
    X(T, 1, NVML_POWER_SOURCE_BATTERY, VALUE, 0xb728, 0) \
    X(T, 2, NVML_POWER_SOURCE_UNDERSIZED, VALUE, 0x0aa9, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPowerSource_t, "nvmlPowerSource_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlPowerSource_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlPowerSource_t_until_12_1_105(X, T) \
    X(T, 2u, NVML_POWER_SOURCE_UNDERSIZED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlPowerSource_t_until_12_1_105, gpuenum_table_nvmlPowerSource_t, gpuenum_table_nvmlPowerSource_t,
    GPUENUM_CHANGES_nvmlPowerSource_t_until_12_1_105);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlProcessMode_t
#define GPUENUM_VALUES_nvmlProcessMode_t(X, T) \
    X(T, 0, NVML_PROCESS_MODE_COMPUTE, VALUE, 0x4912, 0) \
    X(T, 1, NVML_PROCESS_MODE_GRAPHICS, VALUE, 0xed7a, 0) \
    X(T, 2, NVML_PROCESS_MODE_MPS, VALUE, 0x92b3, 0) \
    X(T, 3, NVML_PROCESS_MODE_ALL, VALUE, 0x423b, 0) \

#define GPUENUM_OTHERS_nvmlProcessMode_t(X, T) \
    X(T, 4, NVML_PROCESS_MODE_MAX, MARKER, 0xda32, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlProcessMode_t, "nvmlProcessMode_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlProcessMode_t,
    GPUENUM_OTHERS_nvmlProcessMode_t, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPstates_t
#define GPUENUM_VALUES_nvmlPstates_t(X, T) \
    X(T, 0, NVML_PSTATE_0, VALUE, 0x45df, 0) \
    X(T, 1, NVML_PSTATE_1, VALUE, 0xa15f, 0) \
    X(T, 2, NVML_PSTATE_2, VALUE, 0xe2dd, 0) \
    X(T, 3, NVML_PSTATE_3, VALUE, 0x3e5e, 0) \
    X(T, 4, NVML_PSTATE_4, VALUE, 0x7fdc, 0) \
    X(T, 5, NVML_PSTATE_5, VALUE, 0xdb5c, 0) \
    X(T, 6, NVML_PSTATE_6, VALUE, 0x1cda, 0) \
    X(T, 7, NVML_PSTATE_7, VALUE, 0x785b, 0) \
    X(T, 8, NVML_PSTATE_8, VALUE, 0xb9d9, 0) \
    X(T, 9, NVML_PSTATE_9, VALUE, 0x155a, 0) \
    X(T, 10, NVML_PSTATE_10, VALUE, 0x8815, 0) \
    X(T, 11, NVML_PSTATE_11, VALUE, 0x8a9a, 0) \
    X(T, 12, NVML_PSTATE_12, VALUE, 0x5919, 0) \
    X(T, 13, NVML_PSTATE_13, VALUE, 0x2799, 0) \
    X(T, 14, NVML_PSTATE_14, VALUE, 0xf618, 0) \
    X(T, 15, NVML_PSTATE_15, VALUE, 0xf89d, 0) \
    X(T, 32, NVML_PSTATE_UNKNOWN, VALUE, 0x24b7, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlPstates_t, "nvmlPstates_t", "nvml", ENUM, int32_t, 0, 16,
    GPUENUM_VALUES_nvmlPstates_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlRestrictedAPI_t
#define GPUENUM_VALUES_nvmlRestrictedAPI_t(X, T) \
    X(T, 0, NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS, DEPRECATED_VALUE, 0x80cf, 0) \
    X(T, 1, NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS, VALUE, 0xd453, 0) \

#define GPUENUM_OTHERS_nvmlRestrictedAPI_t(X, T) \
    X(T, 2, NVML_RESTRICTED_API_COUNT, MARKER, 0x82c6, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlRestrictedAPI_t, "nvmlRestrictedAPI_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlRestrictedAPI_t,
    GPUENUM_OTHERS_nvmlRestrictedAPI_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlRestrictedAPI_t_until_12_9_79(X, T) \
    X(T, 0u, NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlRestrictedAPI_t_until_12_9_79, gpuenum_table_nvmlRestrictedAPI_t, gpuenum_table_nvmlRestrictedAPI_t,
    GPUENUM_CHANGES_nvmlRestrictedAPI_t_until_12_9_79);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlRusdPollMask_t
#define GPUENUM_VALUES_nvmlRusdPollMask_t(X, T) \
    X(T, 0xffffffffffffffff, NVML_RUSD_POLL_ALL, VALUE, 0x7e90, 0) \
    X(T, 0x0, NVML_RUSD_POLL_NONE, VALUE, 0xf87c, 0) \
    X(T, 0x1, NVML_RUSD_POLL_CLOCK, VALUE, 0xc55d, 0) \
    X(T, 0x2, NVML_RUSD_POLL_PERF, VALUE, 0x4b8c, 0) \
    X(T, 0x4, NVML_RUSD_POLL_MEMORY, VALUE, 0x49e2, 0) \
    X(T, 0x8, NVML_RUSD_POLL_POWER, VALUE, 0x896e, 0) \
    X(T, 0x10, NVML_RUSD_POLL_THERMAL, VALUE, 0x2d18, 0) \
    X(T, 0x20, NVML_RUSD_POLL_PCI, VALUE, 0xd6e8, 0) \
    X(T, 0x40, NVML_RUSD_POLL_FAN, VALUE, 0xb93c, 0) \
    X(T, 0x80, NVML_RUSD_POLL_PROC_UTIL, VALUE, 0xed19, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlRusdPollMask_t, "nvmlRusdPollMask_t", "nvml", FLAGS, uint64_t, -1, 4,
    GPUENUM_VALUES_nvmlRusdPollMask_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlSamplingType_t
#define GPUENUM_VALUES_nvmlSamplingType_t(X, T) \
    X(T, 0, NVML_TOTAL_POWER_SAMPLES, VALUE, 0x70d1, 0) \
    X(T, 1, NVML_GPU_UTILIZATION_SAMPLES, VALUE, 0xea69, 0) \
    X(T, 2, NVML_MEMORY_UTILIZATION_SAMPLES, VALUE, 0xa7d5, 0) \
    X(T, 3, NVML_ENC_UTILIZATION_SAMPLES, VALUE, 0xc559, 0) \
    X(T, 4, NVML_DEC_UTILIZATION_SAMPLES, VALUE, 0x08ee, 0) \
    X(T, 5, NVML_PROCESSOR_CLK_SAMPLES, VALUE, 0xaa1e, 0) \
    X(T, 6, NVML_MEMORY_CLK_SAMPLES, VALUE, 0x017a, 0) \
    X(T, 7, NVML_MODULE_POWER_SAMPLES, VALUE, 0xc50c, 0) \
    X(T, 8, NVML_JPG_UTILIZATION_SAMPLES, VALUE, 0x17eb, 0) \
    X(T, 9, NVML_OFA_UTILIZATION_SAMPLES, VALUE, 0xc45a, 0) \

#define GPUENUM_OTHERS_nvmlSamplingType_t(X, T) \
    X(T, 10, NVML_SAMPLINGTYPE_COUNT, MARKER, 0xfcd5, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlSamplingType_t, "nvmlSamplingType_t", "nvml", ENUM, int32_t, 0, 10,
    GPUENUM_VALUES_nvmlSamplingType_t,
    GPUENUM_OTHERS_nvmlSamplingType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlSamplingType_t_until_12_3_101(X, T) \
    X(T, 8u, NVML_JPG_UTILIZATION_SAMPLES, LATER_VALUE) \
    X(T, 9u, NVML_OFA_UTILIZATION_SAMPLES, LATER_VALUE) \
    X(T, 8u, NVML_SAMPLINGTYPE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlSamplingType_t_until_12_3_101, gpuenum_table_nvmlSamplingType_t, gpuenum_table_nvmlSamplingType_t,
    GPUENUM_CHANGES_nvmlSamplingType_t_until_12_3_101);

#define GPUENUM_CHANGES_nvmlSamplingType_t_until_12_1_105(X, T) \
    X(T, 7u, NVML_MODULE_POWER_SAMPLES, LATER_VALUE) \
    X(T, 7u, NVML_SAMPLINGTYPE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlSamplingType_t_until_12_1_105, gpuenum_table_nvmlSamplingType_t, gpuenum_table_nvmlSamplingType_t_until_12_3_101,
    GPUENUM_CHANGES_nvmlSamplingType_t_until_12_1_105);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlSystemEventTypes_t
#define GPUENUM_VALUES_nvmlSystemEventTypes_t(X, T) \
    X(T, 0x1, nvmlSystemEventTypeGpuDriverUnbind, VALUE, 0x73e5, 0) \
    X(T, 0x2, nvmlSystemEventTypeGpuDriverBind, VALUE, 0xc527, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlSystemEventTypes_t, "nvmlSystemEventTypes_t", "nvml", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_nvmlSystemEventTypes_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlTemperatureSensors_t
#define GPUENUM_VALUES_nvmlTemperatureSensors_t(X, T) \
    X(T, 0, NVML_TEMPERATURE_GPU, VALUE, 0x6b09, 0) \
    X(T, 1, NVML_TEMPERATURE_GPU_MAX, VALUE, 0x7bff, 0) \

#define GPUENUM_OTHERS_nvmlTemperatureSensors_t(X, T) \
    X(T, 2, NVML_TEMPERATURE_COUNT, MARKER, 0x402c, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlTemperatureSensors_t, "nvmlTemperatureSensors_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlTemperatureSensors_t,
    GPUENUM_OTHERS_nvmlTemperatureSensors_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlTemperatureSensors_t_until_13_3_29(X, T) \
    X(T, 1u, NVML_TEMPERATURE_GPU_MAX, LATER_VALUE) \
    X(T, 1u, NVML_TEMPERATURE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlTemperatureSensors_t_until_13_3_29, gpuenum_table_nvmlTemperatureSensors_t, gpuenum_table_nvmlTemperatureSensors_t,
    GPUENUM_CHANGES_nvmlTemperatureSensors_t_until_13_3_29);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlTemperatureThresholds_t
#define GPUENUM_VALUES_nvmlTemperatureThresholds_t(X, T) \
    X(T, 0, NVML_TEMPERATURE_THRESHOLD_SHUTDOWN, VALUE, 0xa556, 0) \
    X(T, 1, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN, VALUE, 0x5b48, 0) \
    X(T, 2, NVML_TEMPERATURE_THRESHOLD_MEM_MAX, VALUE, 0x90ac, 0) \
    X(T, 3, NVML_TEMPERATURE_THRESHOLD_GPU_MAX, VALUE, 0x8a3e, 0) \
    X(T, 4, NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN, VALUE, 0xace8, 0) \
    X(T, 5, NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR, VALUE, 0x0ead, 0) \
    X(T, 6, NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX, VALUE, 0x9102, 0) \
    X(T, 7, NVML_TEMPERATURE_THRESHOLD_GPS_CURR, VALUE, 0x64b6, 0) \

#define GPUENUM_OTHERS_nvmlTemperatureThresholds_t(X, T) \
    X(T, 8, NVML_TEMPERATURE_THRESHOLD_COUNT, MARKER, 0x3927, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlTemperatureThresholds_t, "nvmlTemperatureThresholds_t", "nvml", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_nvmlTemperatureThresholds_t,
    GPUENUM_OTHERS_nvmlTemperatureThresholds_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlTemperatureThresholds_t_until_12_4_127(X, T) \
    X(T, 7u, NVML_TEMPERATURE_THRESHOLD_GPS_CURR, LATER_VALUE) \
    X(T, 7u, NVML_TEMPERATURE_THRESHOLD_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlTemperatureThresholds_t_until_12_4_127, gpuenum_table_nvmlTemperatureThresholds_t, gpuenum_table_nvmlTemperatureThresholds_t,
    GPUENUM_CHANGES_nvmlTemperatureThresholds_t_until_12_4_127);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlThermalController_t
#define GPUENUM_VALUES_nvmlThermalController_t(X, T) \
    X(T, -1, NVML_THERMAL_CONTROLLER_UNKNOWN, VALUE, 0x4e98, 0) \
    X(T, 0, NVML_THERMAL_CONTROLLER_NONE, VALUE, 0x8a73, 0) \
    X(T, 1, NVML_THERMAL_CONTROLLER_GPU_INTERNAL, VALUE, 0x57c0, 0) \
    X(T, 2, NVML_THERMAL_CONTROLLER_ADM1032, VALUE, 0x0560, 0) \
    X(T, 3, NVML_THERMAL_CONTROLLER_ADT7461, VALUE, 0x44ce, 0) \
    X(T, 4, NVML_THERMAL_CONTROLLER_MAX6649, VALUE, 0x975b, 0) \
    X(T, 5, NVML_THERMAL_CONTROLLER_MAX1617, VALUE, 0x5585, 0) \
    X(T, 6, NVML_THERMAL_CONTROLLER_LM99, VALUE, 0x46be, 0) \
    X(T, 7, NVML_THERMAL_CONTROLLER_LM89, VALUE, 0x50f0, 0) \
    X(T, 8, NVML_THERMAL_CONTROLLER_LM64, VALUE, 0x52de, 0) \
    X(T, 9, NVML_THERMAL_CONTROLLER_G781, VALUE, 0xea9a, 0) \
    X(T, 10, NVML_THERMAL_CONTROLLER_ADT7473, VALUE, 0xa7b2, 0) \
    X(T, 11, NVML_THERMAL_CONTROLLER_SBMAX6649, VALUE, 0x6b20, 0) \
    X(T, 12, NVML_THERMAL_CONTROLLER_VBIOSEVT, VALUE, 0x86d2, 0) \
    X(T, 13, NVML_THERMAL_CONTROLLER_OS, VALUE, 0xf667, 0) \
    X(T, 14, NVML_THERMAL_CONTROLLER_NVSYSCON_CANOAS, VALUE, 0x4c40, 0) \
    X(T, 15, NVML_THERMAL_CONTROLLER_NVSYSCON_E551, VALUE, 0xf732, 0) \
    X(T, 16, NVML_THERMAL_CONTROLLER_MAX6649R, VALUE, 0x743e, 0) \
    X(T, 17, NVML_THERMAL_CONTROLLER_ADT7473S, VALUE, 0xe2e5, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlThermalController_t, "nvmlThermalController_t", "nvml", ENUM, int32_t, -1, 19,
    GPUENUM_VALUES_nvmlThermalController_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlThermalTarget_t
#define GPUENUM_VALUES_nvmlThermalTarget_t(X, T) \
    X(T, -1, NVML_THERMAL_TARGET_UNKNOWN, VALUE, 0x7847, 0) \
    X(T, 0, NVML_THERMAL_TARGET_NONE, VALUE, 0x6576, 0) \
    X(T, 1, NVML_THERMAL_TARGET_GPU, VALUE, 0xd89f, 0) \
    X(T, 2, NVML_THERMAL_TARGET_MEMORY, VALUE, 0xf776, 0) \
    X(T, 4, NVML_THERMAL_TARGET_POWER_SUPPLY, VALUE, 0xbfe2, 0) \
    X(T, 8, NVML_THERMAL_TARGET_BOARD, VALUE, 0xc2da, 0) \
    X(T, 9, NVML_THERMAL_TARGET_VCD_BOARD, VALUE, 0xd522, 0) \
    X(T, 10, NVML_THERMAL_TARGET_VCD_INLET, VALUE, 0xdd88, 0) \
    X(T, 11, NVML_THERMAL_TARGET_VCD_OUTLET, VALUE, 0x08c0, 0) \
    X(T, 15, NVML_THERMAL_TARGET_ALL, VALUE, 0x1524, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlThermalTarget_t, "nvmlThermalTarget_t", "nvml", ENUM, int32_t, -1, 4,
    GPUENUM_VALUES_nvmlThermalTarget_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlUUIDType_t
#define GPUENUM_VALUES_nvmlUUIDType_t(X, T) \
    X(T, 0, NVML_UUID_TYPE_NONE, VALUE, 0xd73e, 0) \
    X(T, 1, NVML_UUID_TYPE_ASCII, VALUE, 0xc579, 0) \
    X(T, 2, NVML_UUID_TYPE_BINARY, VALUE, 0x1006, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlUUIDType_t, "nvmlUUIDType_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlUUIDType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlValueType_t
#define GPUENUM_VALUES_nvmlValueType_t(X, T) \
    X(T, 0, NVML_VALUE_TYPE_DOUBLE, VALUE, 0xe8b1, 0) \
    X(T, 1, NVML_VALUE_TYPE_UNSIGNED_INT, VALUE, 0xe281, 0) \
    X(T, 2, NVML_VALUE_TYPE_UNSIGNED_LONG, VALUE, 0x694c, 0) \
    X(T, 3, NVML_VALUE_TYPE_UNSIGNED_LONG_LONG, VALUE, 0x5307, 0) \
    X(T, 4, NVML_VALUE_TYPE_SIGNED_LONG_LONG, VALUE, 0xa00c, 0) \
    X(T, 5, NVML_VALUE_TYPE_SIGNED_INT, VALUE, 0x922d, 0) \
    X(T, 6, NVML_VALUE_TYPE_UNSIGNED_SHORT, VALUE, 0x6a2e, 0) \

#define GPUENUM_OTHERS_nvmlValueType_t(X, T) \
    X(T, 7, NVML_VALUE_TYPE_COUNT, MARKER, 0xef69, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlValueType_t, "nvmlValueType_t", "nvml", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_nvmlValueType_t,
    GPUENUM_OTHERS_nvmlValueType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlValueType_t_until_12_5_82(X, T) \
    X(T, 6u, NVML_VALUE_TYPE_UNSIGNED_SHORT, LATER_VALUE) \
    X(T, 6u, NVML_VALUE_TYPE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlValueType_t_until_12_5_82, gpuenum_table_nvmlValueType_t, gpuenum_table_nvmlValueType_t,
    GPUENUM_CHANGES_nvmlValueType_t_until_12_5_82);

#define GPUENUM_CHANGES_nvmlValueType_t_until_12_1_105(X, T) \
    X(T, 5u, NVML_VALUE_TYPE_SIGNED_INT, LATER_VALUE) \
    X(T, 5u, NVML_VALUE_TYPE_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlValueType_t_until_12_1_105, gpuenum_table_nvmlValueType_t, gpuenum_table_nvmlValueType_t_until_12_5_82,
    GPUENUM_CHANGES_nvmlValueType_t_until_12_1_105);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuCapability_t
#define GPUENUM_VALUES_nvmlVgpuCapability_t(X, T) \
    X(T, 0, NVML_VGPU_CAP_NVLINK_P2P, VALUE, 0xb1ea, 0) \
    X(T, 1, NVML_VGPU_CAP_GPUDIRECT, VALUE, 0x9bb5, 0) \
    X(T, 2, NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE, VALUE, 0xc0ed, 0) \
    X(T, 3, NVML_VGPU_CAP_EXCLUSIVE_TYPE, VALUE, 0xb950, 0) \
    X(T, 4, NVML_VGPU_CAP_EXCLUSIVE_SIZE, VALUE, 0x3b42, 0) \

#define GPUENUM_OTHERS_nvmlVgpuCapability_t(X, T) \
    X(T, 5, NVML_VGPU_CAP_COUNT, MARKER, 0x119c, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuCapability_t, "nvmlVgpuCapability_t", "nvml", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_nvmlVgpuCapability_t,
    GPUENUM_OTHERS_nvmlVgpuCapability_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlVgpuCapability_t_until_11_8_86(X, T) \
    X(T, 2u, NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE, LATER_VALUE) \
    X(T, 3u, NVML_VGPU_CAP_EXCLUSIVE_TYPE, LATER_VALUE) \
    X(T, 4u, NVML_VGPU_CAP_EXCLUSIVE_SIZE, LATER_VALUE) \
    X(T, 2u, NVML_VGPU_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuCapability_t_until_11_8_86, gpuenum_table_nvmlVgpuCapability_t, gpuenum_table_nvmlVgpuCapability_t,
    GPUENUM_CHANGES_nvmlVgpuCapability_t_until_11_8_86);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuDriverCapability_t
#define GPUENUM_VALUES_nvmlVgpuDriverCapability_t(X, T) \
    X(T, 0, NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU, VALUE, 0xa5a5, 0) \
    X(T, 1, NVML_VGPU_DRIVER_CAP_WARM_UPDATE, VALUE, 0xbdfa, 0) \

#define GPUENUM_OTHERS_nvmlVgpuDriverCapability_t(X, T) \
    X(T, 2, NVML_VGPU_DRIVER_CAP_COUNT, MARKER, 0xe9ba, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuDriverCapability_t, "nvmlVgpuDriverCapability_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlVgpuDriverCapability_t,
    GPUENUM_OTHERS_nvmlVgpuDriverCapability_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlVgpuDriverCapability_t_until_12_5_82(X, T) \
    X(T, 1u, NVML_VGPU_DRIVER_CAP_WARM_UPDATE, LATER_VALUE) \
    X(T, 1u, NVML_VGPU_DRIVER_CAP_COUNT, MARKER) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuDriverCapability_t_until_12_5_82, gpuenum_table_nvmlVgpuDriverCapability_t, gpuenum_table_nvmlVgpuDriverCapability_t,
    GPUENUM_CHANGES_nvmlVgpuDriverCapability_t_until_12_5_82);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuGuestInfoState_t
#define GPUENUM_VALUES_nvmlVgpuGuestInfoState_t(X, T) \
    X(T, 0, NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED, VALUE, 0x91b6, 0) \
    X(T, 1, NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED, VALUE, 0xe4e0, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuGuestInfoState_t, "nvmlVgpuGuestInfoState_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlVgpuGuestInfoState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuPgpuCompatibilityLimitCode_t
#define GPUENUM_VALUES_nvmlVgpuPgpuCompatibilityLimitCode_t(X, T) \
    X(T, 0x0, NVML_VGPU_COMPATIBILITY_LIMIT_NONE, VALUE, 0x3f0f, 0) \
    X(T, 0x1, NVML_VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER, VALUE, 0x3c83, 0) \
    X(T, 0x2, NVML_VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER, VALUE, 0xac39, 0) \
    X(T, 0x4, NVML_VGPU_COMPATIBILITY_LIMIT_GPU, VALUE, 0xe7f1, 0) \
    X(T, 0x80000000, NVML_VGPU_COMPATIBILITY_LIMIT_OTHER, VALUE, 0x008c, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuPgpuCompatibilityLimitCode_t, "nvmlVgpuPgpuCompatibilityLimitCode_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlVgpuPgpuCompatibilityLimitCode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuPgpuMode_t
#define GPUENUM_VALUES_nvmlVgpuPgpuMode_t(X, T) \
    X(T, 0, NVML_VGPU_PGPU_HETEROGENEOUS_MODE, VALUE, 0xf12a, 0) \
    X(T, 1, NVML_VGPU_PGPU_HOMOGENEOUS_MODE, VALUE, 0x6225, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuPgpuMode_t, "nvmlVgpuPgpuMode_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlVgpuPgpuMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuPgpuVirtualizationCaps_t
#define GPUENUM_VALUES_nvmlVgpuPgpuVirtualizationCaps_t(X, T) \
    X(T, 0x0, NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_NO, VALUE, 0x796e, 0) \
    X(T, 0x1, NVML_VGPU_PGPU_VIRTUALIZATION_CAP_MIGRATION_YES, VALUE, 0x0da9, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuPgpuVirtualizationCaps_t, "nvmlVgpuPgpuVirtualizationCaps_t", "nvml", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_nvmlVgpuPgpuVirtualizationCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuSchedulerArrMode_t
#define GPUENUM_VALUES_nvmlVgpuSchedulerArrMode_t(X, T) \
    X(T, 0, NVML_VGPU_SCHEDULER_ARR_DEFAULT, DEPRECATED_VALUE, 0xcddd, 0) \
    X(T, 1, NVML_VGPU_SCHEDULER_ARR_DISABLE, DEPRECATED_VALUE, 0x4d51, 0) \
    X(T, 2, NVML_VGPU_SCHEDULER_ARR_ENABLE, DEPRECATED_VALUE, 0x2666, 0) \

#define GPUENUM_OTHERS_nvmlVgpuSchedulerArrMode_t(X, T) \
    X(T, 0, NVML_VGPU_SCHEDULER_ARR_UNDEFINED, RETIRED_MARKER, 0x79f2, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuSchedulerArrMode_t, "nvmlVgpuSchedulerArrMode_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlVgpuSchedulerArrMode_t,
    GPUENUM_OTHERS_nvmlVgpuSchedulerArrMode_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlVgpuSchedulerArrMode_t_until_12_3_52(X, T) \
    X(T, 0, NVML_VGPU_SCHEDULER_ARR_UNDEFINED, DEPRECATED_VALUE, 0x79f2, 0) \
    X(T, 1, NVML_VGPU_SCHEDULER_ARR_DISABLE, DEPRECATED_VALUE, 0x4d51, 0) \
    X(T, 2, NVML_VGPU_SCHEDULER_ARR_ENABLE, DEPRECATED_VALUE, 0x2666, 0) \

#define GPUENUM_OTHERS_nvmlVgpuSchedulerArrMode_t_until_12_3_52(X, T) \
    X(T, 0, NVML_VGPU_SCHEDULER_ARR_DEFAULT, RETIRED_MARKER, 0xcddd, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuSchedulerArrMode_t_until_12_3_52, "nvmlVgpuSchedulerArrMode_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlVgpuSchedulerArrMode_t_until_12_3_52,
    GPUENUM_OTHERS_nvmlVgpuSchedulerArrMode_t_until_12_3_52, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_nvmlVgpuSchedulerArrMode_t_until_12_2_140(X, T) \
    X(T, 0, NVML_VGPU_SCHEDULER_ARR_DEFAULT, DEPRECATED_VALUE, 0xcddd, 0) \
    X(T, 1, NVML_VGPU_SCHEDULER_ARR_DISABLE, DEPRECATED_VALUE, 0x4d51, 0) \
    X(T, 2, NVML_VGPU_SCHEDULER_ARR_ENABLE, DEPRECATED_VALUE, 0x2666, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuSchedulerArrMode_t_until_12_2_140, "nvmlVgpuSchedulerArrMode_t", "nvml", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_nvmlVgpuSchedulerArrMode_t_until_12_2_140, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuSchedulerEngineType_t
#define GPUENUM_VALUES_nvmlVgpuSchedulerEngineType_t(X, T) \
    X(T, 1, NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS, VALUE, 0x0898, 0) \
    X(T, 2, NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1, VALUE, 0xf3aa, 0) \
    X(T, 3, NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC0, VALUE, 0x9829, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuSchedulerEngineType_t, "nvmlVgpuSchedulerEngineType_t", "nvml", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_nvmlVgpuSchedulerEngineType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlVgpuSchedulerEngineType_t_until_13_1_115(X, T) \
    X(T, 2u, NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1, RETIRED_VALUE) \
    X(T, 3u, NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC0, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_1_115, gpuenum_table_nvmlVgpuSchedulerEngineType_t, gpuenum_table_nvmlVgpuSchedulerEngineType_t,
    GPUENUM_CHANGES_nvmlVgpuSchedulerEngineType_t_until_13_1_115);

#define GPUENUM_CHANGES_nvmlVgpuSchedulerEngineType_t_until_13_1_68(X, T) \
    X(T, 2u, NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_1_68, gpuenum_table_nvmlVgpuSchedulerEngineType_t, gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_1_115,
    GPUENUM_CHANGES_nvmlVgpuSchedulerEngineType_t_until_13_1_68);

#define GPUENUM_CHANGES_nvmlVgpuSchedulerEngineType_t_until_13_0_87(X, T) \
    X(T, 2u, NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_0_87, gpuenum_table_nvmlVgpuSchedulerEngineType_t, gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_1_68,
    GPUENUM_CHANGES_nvmlVgpuSchedulerEngineType_t_until_13_0_87);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuSchedulerPolicy_t
#define GPUENUM_VALUES_nvmlVgpuSchedulerPolicy_t(X, T) \
    X(T, 0, NVML_VGPU_SCHEDULER_POLICY_UNKNOWN, VALUE, 0xd336, 0) \
    X(T, 1, NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT, VALUE, 0x3ef1, 0) \
    X(T, 2, NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE, VALUE, 0x6c27, 0) \
    X(T, 3, NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE, VALUE, 0x935a, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuSchedulerPolicy_t, "nvmlVgpuSchedulerPolicy_t", "nvml", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_nvmlVgpuSchedulerPolicy_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_nvmlVgpuSchedulerPolicy_t_until_12_1_105(X, T) \
    X(T, 0u, NVML_VGPU_SCHEDULER_POLICY_UNKNOWN, RETIRED_VALUE) \
    X(T, 1u, NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT, RETIRED_VALUE) \
    X(T, 2u, NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE, RETIRED_VALUE) \
    X(T, 3u, NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE, RETIRED_VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuSchedulerPolicy_t_until_12_1_105, gpuenum_table_nvmlVgpuSchedulerPolicy_t, gpuenum_table_nvmlVgpuSchedulerPolicy_t,
    GPUENUM_CHANGES_nvmlVgpuSchedulerPolicy_t_until_12_1_105);

#define GPUENUM_CHANGES_nvmlVgpuSchedulerPolicy_t_until_12_0_140(X, T) \
    X(T, 0u, NVML_VGPU_SCHEDULER_POLICY_UNKNOWN, VALUE) \
    X(T, 1u, NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT, VALUE) \
    X(T, 2u, NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE, VALUE) \
    X(T, 3u, NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE, VALUE) \

GPUENUM_EDITION_(gpuenum_table_nvmlVgpuSchedulerPolicy_t_until_12_0_140, gpuenum_table_nvmlVgpuSchedulerPolicy_t, gpuenum_table_nvmlVgpuSchedulerPolicy_t_until_12_1_105,
    GPUENUM_CHANGES_nvmlVgpuSchedulerPolicy_t_until_12_0_140);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuVirtualizationCaps_t
#define GPUENUM_VALUES_nvmlVgpuVirtualizationCaps_t(X, T) \
    X(T, 0x0, NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_NO, VALUE, 0x8000, 0) \
    X(T, 0x1, NVML_VGPU_VIRTUALIZATION_CAP_MIGRATION_YES, VALUE, 0x16be, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuVirtualizationCaps_t, "nvmlVgpuVirtualizationCaps_t", "nvml", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_nvmlVgpuVirtualizationCaps_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuVmCompatibility_t
#define GPUENUM_VALUES_nvmlVgpuVmCompatibility_t(X, T) \
    X(T, 0x0, NVML_VGPU_VM_COMPATIBILITY_NONE, VALUE, 0x9f32, 0) \
    X(T, 0x1, NVML_VGPU_VM_COMPATIBILITY_COLD, VALUE, 0xbcf4, 0) \
    X(T, 0x2, NVML_VGPU_VM_COMPATIBILITY_HIBERNATE, VALUE, 0x3156, 0) \
    X(T, 0x4, NVML_VGPU_VM_COMPATIBILITY_SLEEP, VALUE, 0x77be, 0) \
    X(T, 0x8, NVML_VGPU_VM_COMPATIBILITY_LIVE, VALUE, 0x7dda, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuVmCompatibility_t, "nvmlVgpuVmCompatibility_t", "nvml", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvmlVgpuVmCompatibility_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuVmIdType_t
#define GPUENUM_VALUES_nvmlVgpuVmIdType_t(X, T) \
    X(T, 0, NVML_VGPU_VM_ID_DOMAIN_ID, VALUE, 0x95da, 0) \
    X(T, 1, NVML_VGPU_VM_ID_UUID, VALUE, 0xaa0d, 0) \

GPUENUM_TABLE_(gpuenum_table_nvmlVgpuVmIdType_t, "nvmlVgpuVmIdType_t", "nvml", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_nvmlVgpuVmIdType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
