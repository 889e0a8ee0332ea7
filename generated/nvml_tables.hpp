/* Ties the enums of nvml to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_nvml
#define GPUENUM_HPP_FOR_nvml

#include "gpuenum.hpp"

#include "nvml_tables.h"

namespace gpuenum {
namespace detail {

/* type nvmlBrandType_t */
GPUENUM_PROBE_(in_nvmlBrandType_t_NVML_BRAND_NVIDIA_DLA)
#ifndef NVML_BRAND_NVIDIA_DLA
GPUENUM_PROBE_FINDS_(in_nvmlBrandType_t_NVML_BRAND_NVIDIA_DLA, NVML_BRAND_NVIDIA_DLA)
#endif
GPUENUM_PROBE_(in_nvmlBrandType_t_NVML_BRAND_COUNT)
#ifndef NVML_BRAND_COUNT
GPUENUM_PROBE_FINDS_(in_nvmlBrandType_t_NVML_BRAND_COUNT, NVML_BRAND_COUNT)
#endif
GPUENUM_PROBE_(in_nvmlBrandType_t_NVML_BRAND_TITAN_RTX)
#ifndef NVML_BRAND_TITAN_RTX
GPUENUM_PROBE_FINDS_(in_nvmlBrandType_t_NVML_BRAND_TITAN_RTX, NVML_BRAND_TITAN_RTX)
#endif
#if !defined(NVML_BRAND_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlBrandType_t, NVML_BRAND_UNKNOWN, NVML_BRAND_UNKNOWN,
    !GPUENUM_HAS_(in_nvmlBrandType_t_NVML_BRAND_NVIDIA_DLA, 17) && !GPUENUM_HAS_(in_nvmlBrandType_t_NVML_BRAND_COUNT, 18) && GPUENUM_HAS_(in_nvmlBrandType_t_NVML_BRAND_TITAN_RTX, 16) ? GPUENUM_AT_(gpuenum_table_nvmlBrandType_t_until_12_9_79) :
    !GPUENUM_HAS_(in_nvmlBrandType_t_NVML_BRAND_NVIDIA_DLA, 17) && GPUENUM_HAS_(in_nvmlBrandType_t_NVML_BRAND_TITAN_RTX, 16) ? GPUENUM_AT_(gpuenum_table_nvmlBrandType_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlBrandType_t))
#endif

/* type nvmlBridgeChipType_t */
#if !defined(NVML_BRIDGE_CHIP_PLX)
GPUENUM_BIND_BY_(second_tag, is_nvmlBridgeChipType_t, NVML_BRIDGE_CHIP_PLX, NVML_BRIDGE_CHIP_PLX,
    GPUENUM_AT_(gpuenum_table_nvmlBridgeChipType_t))
#endif

/* type nvmlCPERType_t */
#if !defined(NVML_CPER_ACCESS_TYPE_GPU)
GPUENUM_BIND_BY_(second_tag, is_nvmlCPERType_t, NVML_CPER_ACCESS_TYPE_GPU, NVML_CPER_ACCESS_TYPE_GPU,
    GPUENUM_AT_(gpuenum_table_nvmlCPERType_t))
#endif

/* type nvmlClockId_t */
#if !defined(NVML_CLOCK_ID_CURRENT)
GPUENUM_BIND_BY_(second_tag, is_nvmlClockId_t, NVML_CLOCK_ID_CURRENT, NVML_CLOCK_ID_CURRENT,
    GPUENUM_AT_(gpuenum_table_nvmlClockId_t))
#endif

/* type nvmlClockLimitId_t */
#if !defined(NVML_CLOCK_LIMIT_ID_RANGE_START)
GPUENUM_BIND_BY_(second_tag, is_nvmlClockLimitId_t, NVML_CLOCK_LIMIT_ID_RANGE_START, NVML_CLOCK_LIMIT_ID_RANGE_START,
    GPUENUM_AT_(gpuenum_table_nvmlClockLimitId_t))
#endif

/* type nvmlClockType_t */
#if !defined(NVML_CLOCK_GRAPHICS)
GPUENUM_BIND_BY_(second_tag, is_nvmlClockType_t, NVML_CLOCK_GRAPHICS, NVML_CLOCK_GRAPHICS,
    GPUENUM_AT_(gpuenum_table_nvmlClockType_t))
#endif

/* type nvmlComputeMode_t */
#if !defined(NVML_COMPUTEMODE_DEFAULT)
GPUENUM_BIND_BY_(second_tag, is_nvmlComputeMode_t, NVML_COMPUTEMODE_DEFAULT, NVML_COMPUTEMODE_DEFAULT,
    GPUENUM_AT_(gpuenum_table_nvmlComputeMode_t))
#endif

/* type nvmlCoolerControl_t */
#if !defined(NVML_THERMAL_COOLER_SIGNAL_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlCoolerControl_t, NVML_THERMAL_COOLER_SIGNAL_NONE, NVML_THERMAL_COOLER_SIGNAL_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlCoolerControl_t))
#endif

/* type nvmlCoolerTarget_t */
#if !defined(NVML_THERMAL_COOLER_TARGET_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlCoolerTarget_t, NVML_THERMAL_COOLER_TARGET_NONE, NVML_THERMAL_COOLER_TARGET_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlCoolerTarget_t))
#endif

/* type nvmlDetachGpuState_t */
#if !defined(NVML_DETACH_GPU_KEEP)
GPUENUM_BIND_BY_(second_tag, is_nvmlDetachGpuState_t, NVML_DETACH_GPU_KEEP, NVML_DETACH_GPU_KEEP,
    GPUENUM_AT_(gpuenum_table_nvmlDetachGpuState_t))
#endif

/* type nvmlDeviceAddressingModeType_t */
#if !defined(NVML_DEVICE_ADDRESSING_MODE_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlDeviceAddressingModeType_t, NVML_DEVICE_ADDRESSING_MODE_NONE, NVML_DEVICE_ADDRESSING_MODE_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlDeviceAddressingModeType_t))
#endif

/* type nvmlDeviceGpuRecoveryAction_t */
GPUENUM_PROBE_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN)
#ifndef NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN
GPUENUM_PROBE_FINDS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN, NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN)
#endif
GPUENUM_PROBE_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET)
#ifndef NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET
GPUENUM_PROBE_FINDS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET, NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET)
#endif
GPUENUM_PROBE_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_BUS_RESET)
#ifndef NVML_GPU_RECOVERY_ACTION_BUS_RESET
GPUENUM_PROBE_FINDS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_BUS_RESET, NVML_GPU_RECOVERY_ACTION_BUS_RESET)
#endif
#if !defined(NVML_GPU_RECOVERY_ACTION_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlDeviceGpuRecoveryAction_t, NVML_GPU_RECOVERY_ACTION_NONE, NVML_GPU_RECOVERY_ACTION_NONE,
    !GPUENUM_HAS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN, 5) && GPUENUM_HAS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET, 4) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_2_86) :
    !GPUENUM_HAS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_BUS_RESET, 6) && GPUENUM_HAS_(in_nvmlDeviceGpuRecoveryAction_t_NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN, 5) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t))
#endif

/* type nvmlDeviceVgpuCapability_t */
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW)
#ifndef NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW, NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES)
#ifndef NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES, NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING)
#ifndef NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING, NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW)
#ifndef NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW, NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WARM_UPDATE)
#ifndef NVML_DEVICE_VGPU_CAP_WARM_UPDATE
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WARM_UPDATE, NVML_DEVICE_VGPU_CAP_WARM_UPDATE)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU)
#ifndef NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU, NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS)
#ifndef NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS, NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED)
#ifndef NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED, NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_UVM_STUN)
#ifndef NVML_DEVICE_VGPU_CAP_UVM_STUN
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_UVM_STUN, NVML_DEVICE_VGPU_CAP_UVM_STUN)
#endif
GPUENUM_PROBE_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED)
#ifndef NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED
GPUENUM_PROBE_FINDS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED, NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED)
#endif
#if !defined(NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU)
GPUENUM_BIND_BY_(second_tag, is_nvmlDeviceVgpuCapability_t, NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU, NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU,
    !GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW, 3) && GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES, 2) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_0_76) :
    !GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING, 5) && GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW, 4) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_3_101) :
    !GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WARM_UPDATE, 8) && GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU, 7) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_5_82) :
    !GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS, 9) && GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_WARM_UPDATE, 8) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_6_77) :
    !GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED, 10) && GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS, 9) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_8_90) :
    !GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_UVM_STUN, 12) && GPUENUM_HAS_(in_nvmlDeviceVgpuCapability_t_NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED, 11) ? GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_13_4_92) :
    GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t))
#endif

/* type nvmlDriverModel_t */
GPUENUM_PROBE_(in_nvmlDriverModel_t_NVML_DRIVER_MCDM)
#ifndef NVML_DRIVER_MCDM
GPUENUM_PROBE_FINDS_(in_nvmlDriverModel_t_NVML_DRIVER_MCDM, NVML_DRIVER_MCDM)
#endif
GPUENUM_PROBE_(in_nvmlDriverModel_t_NVML_DRIVER_WDM)
#ifndef NVML_DRIVER_WDM
GPUENUM_PROBE_FINDS_(in_nvmlDriverModel_t_NVML_DRIVER_WDM, NVML_DRIVER_WDM)
#endif
#if !defined(NVML_DRIVER_WDDM)
GPUENUM_BIND_BY_(second_tag, is_nvmlDriverModel_t, NVML_DRIVER_WDDM, NVML_DRIVER_WDDM,
    !GPUENUM_HAS_(in_nvmlDriverModel_t_NVML_DRIVER_MCDM, 2) && GPUENUM_HAS_(in_nvmlDriverModel_t_NVML_DRIVER_WDM, 1) ? GPUENUM_AT_(gpuenum_table_nvmlDriverModel_t_until_12_4_127) :
    GPUENUM_AT_(gpuenum_table_nvmlDriverModel_t))
#endif

/* type nvmlEccCounterType_t */
#if !defined(NVML_VOLATILE_ECC)
GPUENUM_BIND_BY_(second_tag, is_nvmlEccCounterType_t, NVML_VOLATILE_ECC, NVML_VOLATILE_ECC,
    GPUENUM_AT_(gpuenum_table_nvmlEccCounterType_t))
#endif

/* type nvmlEnableState_t */
#if !defined(NVML_FEATURE_DISABLED)
GPUENUM_BIND_BY_(second_tag, is_nvmlEnableState_t, NVML_FEATURE_DISABLED, NVML_FEATURE_DISABLED,
    GPUENUM_AT_(gpuenum_table_nvmlEnableState_t))
#endif

/* type nvmlEncoderType_t */
GPUENUM_PROBE_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_AV1)
#ifndef NVML_ENCODER_QUERY_AV1
GPUENUM_PROBE_FINDS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_AV1, NVML_ENCODER_QUERY_AV1)
#endif
GPUENUM_PROBE_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_HEVC)
#ifndef NVML_ENCODER_QUERY_HEVC
GPUENUM_PROBE_FINDS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_HEVC, NVML_ENCODER_QUERY_HEVC)
#endif
GPUENUM_PROBE_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_UNKNOWN)
#ifndef NVML_ENCODER_QUERY_UNKNOWN
GPUENUM_PROBE_FINDS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_UNKNOWN, NVML_ENCODER_QUERY_UNKNOWN)
#endif
#if !defined(NVML_ENCODER_QUERY_H264)
GPUENUM_BIND_BY_(second_tag, is_nvmlEncoderType_t, NVML_ENCODER_QUERY_H264, NVML_ENCODER_QUERY_H264,
    !GPUENUM_HAS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_AV1, 2) && GPUENUM_HAS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_HEVC, 1) ? GPUENUM_AT_(gpuenum_table_nvmlEncoderType_t_until_12_2_140) :
    !GPUENUM_HAS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_UNKNOWN, 255) && GPUENUM_HAS_(in_nvmlEncoderType_t_NVML_ENCODER_QUERY_AV1, 2) ? GPUENUM_AT_(gpuenum_table_nvmlEncoderType_t_until_12_3_101) :
    GPUENUM_AT_(gpuenum_table_nvmlEncoderType_t))
#endif

/* type nvmlEventDataType_t */
#if !defined(NVML_EVENT_DATA_TYPE_NVML_EVENT)
GPUENUM_BIND_BY_(second_tag, is_nvmlEventDataType_t, NVML_EVENT_DATA_TYPE_NVML_EVENT, NVML_EVENT_DATA_TYPE_NVML_EVENT,
    GPUENUM_AT_(gpuenum_table_nvmlEventDataType_t))
#endif

/* type nvmlFBCSessionType_t */
#if !defined(NVML_FBC_SESSION_TYPE_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlFBCSessionType_t, NVML_FBC_SESSION_TYPE_UNKNOWN, NVML_FBC_SESSION_TYPE_UNKNOWN,
    GPUENUM_AT_(gpuenum_table_nvmlFBCSessionType_t))
#endif

/* type nvmlFanState_t */
#if !defined(NVML_FAN_NORMAL)
GPUENUM_BIND_BY_(second_tag, is_nvmlFanState_t, NVML_FAN_NORMAL, NVML_FAN_NORMAL,
    GPUENUM_AT_(gpuenum_table_nvmlFanState_t))
#endif

/* type nvmlGpmMetricId_t */
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVOFA_1_UTIL)
#ifndef NVML_GPM_METRIC_NVOFA_1_UTIL
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVOFA_1_UTIL, NVML_GPM_METRIC_NVOFA_1_UTIL)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC)
#ifndef NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC, NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC)
#ifndef NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC, NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_DMMA_TENSOR_UTIL)
#ifndef NVML_GPM_METRIC_DMMA_TENSOR_UTIL
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_DMMA_TENSOR_UTIL, NVML_GPM_METRIC_DMMA_TENSOR_UTIL)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT)
#ifndef NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT, NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC)
#ifndef NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC, NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L17_TX)
#ifndef NVML_GPM_METRIC_NVLINK_L17_TX
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L17_TX, NVML_GPM_METRIC_NVLINK_L17_TX)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L36_RX)
#ifndef NVML_GPM_METRIC_NVLINK_L36_RX
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L36_RX, NVML_GPM_METRIC_NVLINK_L36_RX)
#endif
GPUENUM_PROBE_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L35_TX)
#ifndef NVML_GPM_METRIC_NVLINK_L35_TX
GPUENUM_PROBE_FINDS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L35_TX, NVML_GPM_METRIC_NVLINK_L35_TX)
#endif
#if !defined(NVML_GPM_METRIC_GRAPHICS_UTIL)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpmMetricId_t, NVML_GPM_METRIC_GRAPHICS_UTIL, NVML_GPM_METRIC_GRAPHICS_UTIL,
    !GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVOFA_1_UTIL, 51) && GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L17_TX_PER_SEC, 97) ? GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t_until_12_5_82) :
    !GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_C2C_TOTAL_TX_PER_SEC, 100) && GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVOFA_1_UTIL, 51) ? GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t_until_12_8_90) :
    !GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_DMMA_TENSOR_UTIL, 8) && GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_GR7_CTXSW_ACTIVE_PCT, 209) ? GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t_until_13_1_115) :
    !GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L18_RX_PER_SEC, 212) && GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L17_TX, 296) ? GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t_until_13_2_86) :
    !GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L36_RX, 333) && GPUENUM_HAS_(in_nvmlGpmMetricId_t_NVML_GPM_METRIC_NVLINK_L35_TX, 332) ? GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t))
#endif

/* type nvmlGpuOperationMode_t */
#if !defined(NVML_GOM_ALL_ON)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuOperationMode_t, NVML_GOM_ALL_ON, NVML_GOM_ALL_ON,
    GPUENUM_AT_(gpuenum_table_nvmlGpuOperationMode_t))
#endif

/* type nvmlGpuOperationalEventContextType_t */
#if !defined(NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuOperationalEventContextType_t, NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN, NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN,
    GPUENUM_AT_(gpuenum_table_nvmlGpuOperationalEventContextType_t))
#endif

/* type nvmlGpuOperationalEventLogLevel_t */
#if !defined(NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuOperationalEventLogLevel_t, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL, NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL,
    GPUENUM_AT_(gpuenum_table_nvmlGpuOperationalEventLogLevel_t))
#endif

/* type nvmlGpuP2PCapsIndex_t */
GPUENUM_PROBE_(in_nvmlGpuP2PCapsIndex_t_NVML_P2P_CAPS_INDEX_PCI)
#ifndef NVML_P2P_CAPS_INDEX_PCI
GPUENUM_PROBE_FINDS_(in_nvmlGpuP2PCapsIndex_t_NVML_P2P_CAPS_INDEX_PCI, NVML_P2P_CAPS_INDEX_PCI)
#endif
GPUENUM_PROBE_(in_nvmlGpuP2PCapsIndex_t_NVML_P2P_CAPS_INDEX_UNKNOWN)
#ifndef NVML_P2P_CAPS_INDEX_UNKNOWN
GPUENUM_PROBE_FINDS_(in_nvmlGpuP2PCapsIndex_t_NVML_P2P_CAPS_INDEX_UNKNOWN, NVML_P2P_CAPS_INDEX_UNKNOWN)
#endif
#if !defined(NVML_P2P_CAPS_INDEX_READ)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuP2PCapsIndex_t, NVML_P2P_CAPS_INDEX_READ, NVML_P2P_CAPS_INDEX_READ,
    !GPUENUM_HAS_(in_nvmlGpuP2PCapsIndex_t_NVML_P2P_CAPS_INDEX_PCI, 4) && GPUENUM_HAS_(in_nvmlGpuP2PCapsIndex_t_NVML_P2P_CAPS_INDEX_UNKNOWN, 5) ? GPUENUM_AT_(gpuenum_table_nvmlGpuP2PCapsIndex_t_until_12_3_101) :
    GPUENUM_AT_(gpuenum_table_nvmlGpuP2PCapsIndex_t))
#endif

/* type nvmlGpuP2PStatus_t */
GPUENUM_PROBE_(in_nvmlGpuP2PStatus_t_NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED)
#ifndef NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED
GPUENUM_PROBE_FINDS_(in_nvmlGpuP2PStatus_t_NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED, NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED)
#endif
GPUENUM_PROBE_(in_nvmlGpuP2PStatus_t_NVML_P2P_STATUS_UNKNOWN)
#ifndef NVML_P2P_STATUS_UNKNOWN
GPUENUM_PROBE_FINDS_(in_nvmlGpuP2PStatus_t_NVML_P2P_STATUS_UNKNOWN, NVML_P2P_STATUS_UNKNOWN)
#endif
#if !defined(NVML_P2P_STATUS_OK)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuP2PStatus_t, NVML_P2P_STATUS_OK, NVML_P2P_STATUS_OK,
    !GPUENUM_HAS_(in_nvmlGpuP2PStatus_t_NVML_P2P_STATUS_CHIPSET_NOT_SUPPORTED, 1) && GPUENUM_HAS_(in_nvmlGpuP2PStatus_t_NVML_P2P_STATUS_UNKNOWN, 6) ? GPUENUM_AT_(gpuenum_table_nvmlGpuP2PStatus_t_until_12_0_140) :
    GPUENUM_AT_(gpuenum_table_nvmlGpuP2PStatus_t))
#endif

/* type nvmlGpuTopologyLevel_t */
#if !defined(NVML_TOPOLOGY_INTERNAL)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuTopologyLevel_t, NVML_TOPOLOGY_INTERNAL, NVML_TOPOLOGY_INTERNAL,
    GPUENUM_AT_(gpuenum_table_nvmlGpuTopologyLevel_t))
#endif

/* type nvmlGpuUtilizationDomainId_t */
#if !defined(NVML_GPU_UTILIZATION_DOMAIN_GPU)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuUtilizationDomainId_t, NVML_GPU_UTILIZATION_DOMAIN_GPU, NVML_GPU_UTILIZATION_DOMAIN_GPU,
    GPUENUM_AT_(gpuenum_table_nvmlGpuUtilizationDomainId_t))
#endif

/* type nvmlGpuVirtualizationMode_t */
#if !defined(NVML_GPU_VIRTUALIZATION_MODE_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlGpuVirtualizationMode_t, NVML_GPU_VIRTUALIZATION_MODE_NONE, NVML_GPU_VIRTUALIZATION_MODE_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlGpuVirtualizationMode_t))
#endif

/* type nvmlGridLicenseFeatureCode_t */
GPUENUM_PROBE_(in_nvmlGridLicenseFeatureCode_t_NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV)
#ifndef NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV
GPUENUM_PROBE_FINDS_(in_nvmlGridLicenseFeatureCode_t_NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV, NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV)
#endif
GPUENUM_PROBE_(in_nvmlGridLicenseFeatureCode_t_NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE)
#ifndef NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE
GPUENUM_PROBE_FINDS_(in_nvmlGridLicenseFeatureCode_t_NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE, NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE)
#endif
#if !defined(NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlGridLicenseFeatureCode_t, NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN, NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN,
    !GPUENUM_HAS_(in_nvmlGridLicenseFeatureCode_t_NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV, 5) && GPUENUM_HAS_(in_nvmlGridLicenseFeatureCode_t_NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE, 4) ? GPUENUM_AT_(gpuenum_table_nvmlGridLicenseFeatureCode_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlGridLicenseFeatureCode_t))
#endif

/* type nvmlHostVgpuMode_t */
#if !defined(NVML_HOST_VGPU_MODE_NON_SRIOV)
GPUENUM_BIND_BY_(second_tag, is_nvmlHostVgpuMode_t, NVML_HOST_VGPU_MODE_NON_SRIOV, NVML_HOST_VGPU_MODE_NON_SRIOV,
    GPUENUM_AT_(gpuenum_table_nvmlHostVgpuMode_t))
#endif

/* type nvmlInforomObject_t */
GPUENUM_PROBE_(in_nvmlInforomObject_t_NVML_INFOROM_DEN)
#ifndef NVML_INFOROM_DEN
GPUENUM_PROBE_FINDS_(in_nvmlInforomObject_t_NVML_INFOROM_DEN, NVML_INFOROM_DEN)
#endif
GPUENUM_PROBE_(in_nvmlInforomObject_t_NVML_INFOROM_POWER)
#ifndef NVML_INFOROM_POWER
GPUENUM_PROBE_FINDS_(in_nvmlInforomObject_t_NVML_INFOROM_POWER, NVML_INFOROM_POWER)
#endif
#if !defined(NVML_INFOROM_OEM)
GPUENUM_BIND_BY_(second_tag, is_nvmlInforomObject_t, NVML_INFOROM_OEM, NVML_INFOROM_OEM,
    !GPUENUM_HAS_(in_nvmlInforomObject_t_NVML_INFOROM_DEN, 3) && GPUENUM_HAS_(in_nvmlInforomObject_t_NVML_INFOROM_POWER, 2) ? GPUENUM_AT_(gpuenum_table_nvmlInforomObject_t_until_12_6_77) :
    GPUENUM_AT_(gpuenum_table_nvmlInforomObject_t))
#endif

/* type nvmlIntNvLinkDeviceType_t */
#if !defined(NVML_NVLINK_DEVICE_TYPE_GPU)
GPUENUM_BIND_BY_(second_tag, is_nvmlIntNvLinkDeviceType_t, NVML_NVLINK_DEVICE_TYPE_GPU, NVML_NVLINK_DEVICE_TYPE_GPU,
    GPUENUM_AT_(gpuenum_table_nvmlIntNvLinkDeviceType_t))
#endif

/* type nvmlLedColor_t */
#if !defined(NVML_LED_COLOR_GREEN)
GPUENUM_BIND_BY_(second_tag, is_nvmlLedColor_t, NVML_LED_COLOR_GREEN, NVML_LED_COLOR_GREEN,
    GPUENUM_AT_(gpuenum_table_nvmlLedColor_t))
#endif

/* type nvmlMemoryErrorType_t */
#if !defined(NVML_MEMORY_ERROR_TYPE_CORRECTED)
GPUENUM_BIND_BY_(second_tag, is_nvmlMemoryErrorType_t, NVML_MEMORY_ERROR_TYPE_CORRECTED, NVML_MEMORY_ERROR_TYPE_CORRECTED,
    GPUENUM_AT_(gpuenum_table_nvmlMemoryErrorType_t))
#endif

/* type nvmlMemoryLocation_t */
#if !defined(NVML_MEMORY_LOCATION_L1_CACHE)
GPUENUM_BIND_BY_(second_tag, is_nvmlMemoryLocation_t, NVML_MEMORY_LOCATION_L1_CACHE, NVML_MEMORY_LOCATION_L1_CACHE,
    GPUENUM_AT_(gpuenum_table_nvmlMemoryLocation_t))
#endif

/* type nvmlNvLinkCapability_t */
#if !defined(NVML_NVLINK_CAP_P2P_SUPPORTED)
GPUENUM_BIND_BY_(second_tag, is_nvmlNvLinkCapability_t, NVML_NVLINK_CAP_P2P_SUPPORTED, NVML_NVLINK_CAP_P2P_SUPPORTED,
    GPUENUM_AT_(gpuenum_table_nvmlNvLinkCapability_t))
#endif

/* type nvmlNvLinkErrorCounter_t */
#if !defined(NVML_NVLINK_ERROR_DL_REPLAY)
GPUENUM_BIND_BY_(second_tag, is_nvmlNvLinkErrorCounter_t, NVML_NVLINK_ERROR_DL_REPLAY, NVML_NVLINK_ERROR_DL_REPLAY,
    GPUENUM_AT_(gpuenum_table_nvmlNvLinkErrorCounter_t))
#endif

/* type nvmlNvLinkUtilizationCountPktTypes_t */
#if !defined(NVML_NVLINK_COUNTER_PKTFILTER_NOP)
GPUENUM_BIND_BY_(second_tag, is_nvmlNvLinkUtilizationCountPktTypes_t, NVML_NVLINK_COUNTER_PKTFILTER_NOP, NVML_NVLINK_COUNTER_PKTFILTER_NOP,
    GPUENUM_AT_(gpuenum_table_nvmlNvLinkUtilizationCountPktTypes_t))
#endif

/* type nvmlNvLinkUtilizationCountUnits_t */
#if !defined(NVML_NVLINK_COUNTER_UNIT_CYCLES)
GPUENUM_BIND_BY_(second_tag, is_nvmlNvLinkUtilizationCountUnits_t, NVML_NVLINK_COUNTER_UNIT_CYCLES, NVML_NVLINK_COUNTER_UNIT_CYCLES,
    GPUENUM_AT_(gpuenum_table_nvmlNvLinkUtilizationCountUnits_t))
#endif

/* type nvmlNvlinkTelemetrySampleType_t */
#if !defined(NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX)
GPUENUM_BIND_BY_(second_tag, is_nvmlNvlinkTelemetrySampleType_t, NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX, NVML_NVLINK_TELEMETRY_SAMPLE_TYPE_THROUGHPUT_RAW_TX,
    GPUENUM_AT_(gpuenum_table_nvmlNvlinkTelemetrySampleType_t))
#endif

/* type nvmlNvlinkVersion_t */
GPUENUM_PROBE_(in_nvmlNvlinkVersion_t_NVML_NVLINK_VERSION_6_0)
#ifndef NVML_NVLINK_VERSION_6_0
GPUENUM_PROBE_FINDS_(in_nvmlNvlinkVersion_t_NVML_NVLINK_VERSION_6_0, NVML_NVLINK_VERSION_6_0)
#endif
GPUENUM_PROBE_(in_nvmlNvlinkVersion_t_NVML_NVLINK_VERSION_5_0)
#ifndef NVML_NVLINK_VERSION_5_0
GPUENUM_PROBE_FINDS_(in_nvmlNvlinkVersion_t_NVML_NVLINK_VERSION_5_0, NVML_NVLINK_VERSION_5_0)
#endif
#if !defined(NVML_NVLINK_VERSION_INVALID)
GPUENUM_BIND_BY_(second_tag, is_nvmlNvlinkVersion_t, NVML_NVLINK_VERSION_INVALID, NVML_NVLINK_VERSION_INVALID,
    !GPUENUM_HAS_(in_nvmlNvlinkVersion_t_NVML_NVLINK_VERSION_6_0, 8) && GPUENUM_HAS_(in_nvmlNvlinkVersion_t_NVML_NVLINK_VERSION_5_0, 7) ? GPUENUM_AT_(gpuenum_table_nvmlNvlinkVersion_t_until_13_2_86) :
    GPUENUM_AT_(gpuenum_table_nvmlNvlinkVersion_t))
#endif

/* type nvmlOperationalEventSeverity_t */
#if !defined(NVML_OPERATIONAL_EVENT_SEVERITY_ALL)
GPUENUM_BIND_BY_(second_tag, is_nvmlOperationalEventSeverity_t, NVML_OPERATIONAL_EVENT_SEVERITY_ALL, NVML_OPERATIONAL_EVENT_SEVERITY_ALL,
    GPUENUM_AT_(gpuenum_table_nvmlOperationalEventSeverity_t))
#endif

/* type nvmlPRMCounterId_t */
GPUENUM_PROBE_(in_nvmlPRMCounterId_t_NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY)
#ifndef NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY
GPUENUM_PROBE_FINDS_(in_nvmlPRMCounterId_t_NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY, NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY)
#endif
GPUENUM_PROBE_(in_nvmlPRMCounterId_t_NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY)
#ifndef NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY
GPUENUM_PROBE_FINDS_(in_nvmlPRMCounterId_t_NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY, NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY)
#endif
#if !defined(NVML_PRM_COUNTER_ID_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlPRMCounterId_t, NVML_PRM_COUNTER_ID_NONE, NVML_PRM_COUNTER_ID_NONE,
    !GPUENUM_HAS_(in_nvmlPRMCounterId_t_NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY, 104) && GPUENUM_HAS_(in_nvmlPRMCounterId_t_NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY, 1001) ? GPUENUM_AT_(gpuenum_table_nvmlPRMCounterId_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlPRMCounterId_t))
#endif

/* type nvmlPageRetirementCause_t */
#if !defined(NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS)
GPUENUM_BIND_BY_(second_tag, is_nvmlPageRetirementCause_t, NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS, NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS,
    GPUENUM_AT_(gpuenum_table_nvmlPageRetirementCause_t))
#endif

/* type nvmlPcieLinkState_t */
#if !defined(NVML_PCIE_LINK_KEEP)
GPUENUM_BIND_BY_(second_tag, is_nvmlPcieLinkState_t, NVML_PCIE_LINK_KEEP, NVML_PCIE_LINK_KEEP,
    GPUENUM_AT_(gpuenum_table_nvmlPcieLinkState_t))
#endif

/* type nvmlPcieUtilCounter_t */
#if !defined(NVML_PCIE_UTIL_TX_BYTES)
GPUENUM_BIND_BY_(second_tag, is_nvmlPcieUtilCounter_t, NVML_PCIE_UTIL_TX_BYTES, NVML_PCIE_UTIL_TX_BYTES,
    GPUENUM_AT_(gpuenum_table_nvmlPcieUtilCounter_t))
#endif

/* type nvmlPerfPolicyType_t */
#if !defined(NVML_PERF_POLICY_POWER)
GPUENUM_BIND_BY_(second_tag, is_nvmlPerfPolicyType_t, NVML_PERF_POLICY_POWER, NVML_PERF_POLICY_POWER,
    GPUENUM_AT_(gpuenum_table_nvmlPerfPolicyType_t))
#endif

/* type nvmlPowerProfileOperation_t */
#if !defined(NVML_POWER_PROFILE_OPERATION_CLEAR)
GPUENUM_BIND_BY_(second_tag, is_nvmlPowerProfileOperation_t, NVML_POWER_PROFILE_OPERATION_CLEAR, NVML_POWER_PROFILE_OPERATION_CLEAR,
    GPUENUM_AT_(gpuenum_table_nvmlPowerProfileOperation_t))
#endif

/* type nvmlPowerProfileType_t */
GPUENUM_PROBE_(in_nvmlPowerProfileType_t_NVML_POWER_PROFILE_MAX_Q_1)
#ifndef NVML_POWER_PROFILE_MAX_Q_1
GPUENUM_PROBE_FINDS_(in_nvmlPowerProfileType_t_NVML_POWER_PROFILE_MAX_Q_1, NVML_POWER_PROFILE_MAX_Q_1)
#endif
GPUENUM_PROBE_(in_nvmlPowerProfileType_t_NVML_POWER_PROFILE_MIG)
#ifndef NVML_POWER_PROFILE_MIG
GPUENUM_PROBE_FINDS_(in_nvmlPowerProfileType_t_NVML_POWER_PROFILE_MIG, NVML_POWER_PROFILE_MIG)
#endif
#if !defined(NVML_POWER_PROFILE_MAX_P)
GPUENUM_BIND_BY_(second_tag, is_nvmlPowerProfileType_t, NVML_POWER_PROFILE_MAX_P, NVML_POWER_PROFILE_MAX_P,
    !GPUENUM_HAS_(in_nvmlPowerProfileType_t_NVML_POWER_PROFILE_MAX_Q_1, 15) && GPUENUM_HAS_(in_nvmlPowerProfileType_t_NVML_POWER_PROFILE_MIG, 14) ? GPUENUM_AT_(gpuenum_table_nvmlPowerProfileType_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlPowerProfileType_t))
#endif

/* type nvmlProcessMode_t */
#if !defined(NVML_PROCESS_MODE_COMPUTE)
GPUENUM_BIND_BY_(second_tag, is_nvmlProcessMode_t, NVML_PROCESS_MODE_COMPUTE, NVML_PROCESS_MODE_COMPUTE,
    GPUENUM_AT_(gpuenum_table_nvmlProcessMode_t))
#endif

/* type nvmlPstates_t */
#if !defined(NVML_PSTATE_0)
GPUENUM_BIND_BY_(second_tag, is_nvmlPstates_t, NVML_PSTATE_0, NVML_PSTATE_0,
    GPUENUM_AT_(gpuenum_table_nvmlPstates_t))
#endif

/* type nvmlRestrictedAPI_t */
#if !defined(NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS)
GPUENUM_BIND_BY_(second_tag, is_nvmlRestrictedAPI_t, NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS, NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS,
    GPUENUM_AT_(gpuenum_table_nvmlRestrictedAPI_t))
#endif

/* type nvmlReturn_t */
GPUENUM_PROBE_(in_nvmlReturn_t_NVML_ERROR_DEPRECATED)
#ifndef NVML_ERROR_DEPRECATED
GPUENUM_PROBE_FINDS_(in_nvmlReturn_t_NVML_ERROR_DEPRECATED, NVML_ERROR_DEPRECATED)
#endif
GPUENUM_PROBE_(in_nvmlReturn_t_NVML_ERROR_UNKNOWN)
#ifndef NVML_ERROR_UNKNOWN
GPUENUM_PROBE_FINDS_(in_nvmlReturn_t_NVML_ERROR_UNKNOWN, NVML_ERROR_UNKNOWN)
#endif
GPUENUM_PROBE_(in_nvmlReturn_t_NVML_ERROR_NOT_READY)
#ifndef NVML_ERROR_NOT_READY
GPUENUM_PROBE_FINDS_(in_nvmlReturn_t_NVML_ERROR_NOT_READY, NVML_ERROR_NOT_READY)
#endif
GPUENUM_PROBE_(in_nvmlReturn_t_NVML_ERROR_GPU_NOT_FOUND)
#ifndef NVML_ERROR_GPU_NOT_FOUND
GPUENUM_PROBE_FINDS_(in_nvmlReturn_t_NVML_ERROR_GPU_NOT_FOUND, NVML_ERROR_GPU_NOT_FOUND)
#endif
GPUENUM_PROBE_(in_nvmlReturn_t_NVML_ERROR_INVALID_STATE)
#ifndef NVML_ERROR_INVALID_STATE
GPUENUM_PROBE_FINDS_(in_nvmlReturn_t_NVML_ERROR_INVALID_STATE, NVML_ERROR_INVALID_STATE)
#endif
GPUENUM_PROBE_(in_nvmlReturn_t_NVML_ERROR_RESET_TYPE_NOT_SUPPORTED)
#ifndef NVML_ERROR_RESET_TYPE_NOT_SUPPORTED
GPUENUM_PROBE_FINDS_(in_nvmlReturn_t_NVML_ERROR_RESET_TYPE_NOT_SUPPORTED, NVML_ERROR_RESET_TYPE_NOT_SUPPORTED)
#endif
#if !defined(NVML_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_nvmlReturn_t, NVML_SUCCESS, NVML_SUCCESS,
    !GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_DEPRECATED, 26) && GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_UNKNOWN, 999) ? GPUENUM_AT_(gpuenum_table_nvmlReturn_t_until_11_8_86) :
    !GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_NOT_READY, 27) && GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_DEPRECATED, 26) ? GPUENUM_AT_(gpuenum_table_nvmlReturn_t_until_12_1_105) :
    !GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_GPU_NOT_FOUND, 28) && GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_NOT_READY, 27) ? GPUENUM_AT_(gpuenum_table_nvmlReturn_t_until_12_2_140) :
    !GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_INVALID_STATE, 29) && GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_GPU_NOT_FOUND, 28) ? GPUENUM_AT_(gpuenum_table_nvmlReturn_t_until_12_3_101) :
    !GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_RESET_TYPE_NOT_SUPPORTED, 30) && GPUENUM_HAS_(in_nvmlReturn_t_NVML_ERROR_INVALID_STATE, 29) ? GPUENUM_AT_(gpuenum_table_nvmlReturn_t_until_12_9_79) :
    GPUENUM_AT_(gpuenum_table_nvmlReturn_t))
#endif

/* type nvmlSamplingType_t */
GPUENUM_PROBE_(in_nvmlSamplingType_t_NVML_MODULE_POWER_SAMPLES)
#ifndef NVML_MODULE_POWER_SAMPLES
GPUENUM_PROBE_FINDS_(in_nvmlSamplingType_t_NVML_MODULE_POWER_SAMPLES, NVML_MODULE_POWER_SAMPLES)
#endif
GPUENUM_PROBE_(in_nvmlSamplingType_t_NVML_MEMORY_CLK_SAMPLES)
#ifndef NVML_MEMORY_CLK_SAMPLES
GPUENUM_PROBE_FINDS_(in_nvmlSamplingType_t_NVML_MEMORY_CLK_SAMPLES, NVML_MEMORY_CLK_SAMPLES)
#endif
GPUENUM_PROBE_(in_nvmlSamplingType_t_NVML_JPG_UTILIZATION_SAMPLES)
#ifndef NVML_JPG_UTILIZATION_SAMPLES
GPUENUM_PROBE_FINDS_(in_nvmlSamplingType_t_NVML_JPG_UTILIZATION_SAMPLES, NVML_JPG_UTILIZATION_SAMPLES)
#endif
#if !defined(NVML_TOTAL_POWER_SAMPLES)
GPUENUM_BIND_BY_(second_tag, is_nvmlSamplingType_t, NVML_TOTAL_POWER_SAMPLES, NVML_TOTAL_POWER_SAMPLES,
    !GPUENUM_HAS_(in_nvmlSamplingType_t_NVML_MODULE_POWER_SAMPLES, 7) && GPUENUM_HAS_(in_nvmlSamplingType_t_NVML_MEMORY_CLK_SAMPLES, 6) ? GPUENUM_AT_(gpuenum_table_nvmlSamplingType_t_until_12_1_105) :
    !GPUENUM_HAS_(in_nvmlSamplingType_t_NVML_JPG_UTILIZATION_SAMPLES, 8) && GPUENUM_HAS_(in_nvmlSamplingType_t_NVML_MODULE_POWER_SAMPLES, 7) ? GPUENUM_AT_(gpuenum_table_nvmlSamplingType_t_until_12_3_101) :
    GPUENUM_AT_(gpuenum_table_nvmlSamplingType_t))
#endif

/* type nvmlTemperatureSensors_t */
GPUENUM_PROBE_(in_nvmlTemperatureSensors_t_NVML_TEMPERATURE_GPU_MAX)
#ifndef NVML_TEMPERATURE_GPU_MAX
GPUENUM_PROBE_FINDS_(in_nvmlTemperatureSensors_t_NVML_TEMPERATURE_GPU_MAX, NVML_TEMPERATURE_GPU_MAX)
#endif
GPUENUM_PROBE_(in_nvmlTemperatureSensors_t_NVML_TEMPERATURE_GPU)
#ifndef NVML_TEMPERATURE_GPU
GPUENUM_PROBE_FINDS_(in_nvmlTemperatureSensors_t_NVML_TEMPERATURE_GPU, NVML_TEMPERATURE_GPU)
#endif
#if !defined(NVML_TEMPERATURE_GPU)
GPUENUM_BIND_BY_(second_tag, is_nvmlTemperatureSensors_t, NVML_TEMPERATURE_GPU, NVML_TEMPERATURE_GPU,
    !GPUENUM_HAS_(in_nvmlTemperatureSensors_t_NVML_TEMPERATURE_GPU_MAX, 1) && GPUENUM_HAS_(in_nvmlTemperatureSensors_t_NVML_TEMPERATURE_GPU, 0) ? GPUENUM_AT_(gpuenum_table_nvmlTemperatureSensors_t_until_13_3_29) :
    GPUENUM_AT_(gpuenum_table_nvmlTemperatureSensors_t))
#endif

/* type nvmlTemperatureThresholds_t */
GPUENUM_PROBE_(in_nvmlTemperatureThresholds_t_NVML_TEMPERATURE_THRESHOLD_GPS_CURR)
#ifndef NVML_TEMPERATURE_THRESHOLD_GPS_CURR
GPUENUM_PROBE_FINDS_(in_nvmlTemperatureThresholds_t_NVML_TEMPERATURE_THRESHOLD_GPS_CURR, NVML_TEMPERATURE_THRESHOLD_GPS_CURR)
#endif
GPUENUM_PROBE_(in_nvmlTemperatureThresholds_t_NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX)
#ifndef NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX
GPUENUM_PROBE_FINDS_(in_nvmlTemperatureThresholds_t_NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX, NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX)
#endif
#if !defined(NVML_TEMPERATURE_THRESHOLD_SHUTDOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlTemperatureThresholds_t, NVML_TEMPERATURE_THRESHOLD_SHUTDOWN, NVML_TEMPERATURE_THRESHOLD_SHUTDOWN,
    !GPUENUM_HAS_(in_nvmlTemperatureThresholds_t_NVML_TEMPERATURE_THRESHOLD_GPS_CURR, 7) && GPUENUM_HAS_(in_nvmlTemperatureThresholds_t_NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX, 6) ? GPUENUM_AT_(gpuenum_table_nvmlTemperatureThresholds_t_until_12_4_127) :
    GPUENUM_AT_(gpuenum_table_nvmlTemperatureThresholds_t))
#endif

/* type nvmlThermalController_t */
#if !defined(NVML_THERMAL_CONTROLLER_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlThermalController_t, NVML_THERMAL_CONTROLLER_UNKNOWN, NVML_THERMAL_CONTROLLER_UNKNOWN,
    GPUENUM_AT_(gpuenum_table_nvmlThermalController_t))
#endif

/* type nvmlThermalTarget_t */
#if !defined(NVML_THERMAL_TARGET_UNKNOWN)
GPUENUM_BIND_BY_(second_tag, is_nvmlThermalTarget_t, NVML_THERMAL_TARGET_UNKNOWN, NVML_THERMAL_TARGET_UNKNOWN,
    GPUENUM_AT_(gpuenum_table_nvmlThermalTarget_t))
#endif

/* type nvmlUUIDType_t */
#if !defined(NVML_UUID_TYPE_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlUUIDType_t, NVML_UUID_TYPE_NONE, NVML_UUID_TYPE_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlUUIDType_t))
#endif

/* type nvmlValueType_t */
GPUENUM_PROBE_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_INT)
#ifndef NVML_VALUE_TYPE_SIGNED_INT
GPUENUM_PROBE_FINDS_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_INT, NVML_VALUE_TYPE_SIGNED_INT)
#endif
GPUENUM_PROBE_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_LONG_LONG)
#ifndef NVML_VALUE_TYPE_SIGNED_LONG_LONG
GPUENUM_PROBE_FINDS_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_LONG_LONG, NVML_VALUE_TYPE_SIGNED_LONG_LONG)
#endif
GPUENUM_PROBE_(in_nvmlValueType_t_NVML_VALUE_TYPE_UNSIGNED_SHORT)
#ifndef NVML_VALUE_TYPE_UNSIGNED_SHORT
GPUENUM_PROBE_FINDS_(in_nvmlValueType_t_NVML_VALUE_TYPE_UNSIGNED_SHORT, NVML_VALUE_TYPE_UNSIGNED_SHORT)
#endif
#if !defined(NVML_VALUE_TYPE_DOUBLE)
GPUENUM_BIND_BY_(second_tag, is_nvmlValueType_t, NVML_VALUE_TYPE_DOUBLE, NVML_VALUE_TYPE_DOUBLE,
    !GPUENUM_HAS_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_INT, 5) && GPUENUM_HAS_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_LONG_LONG, 4) ? GPUENUM_AT_(gpuenum_table_nvmlValueType_t_until_12_1_105) :
    !GPUENUM_HAS_(in_nvmlValueType_t_NVML_VALUE_TYPE_UNSIGNED_SHORT, 6) && GPUENUM_HAS_(in_nvmlValueType_t_NVML_VALUE_TYPE_SIGNED_INT, 5) ? GPUENUM_AT_(gpuenum_table_nvmlValueType_t_until_12_5_82) :
    GPUENUM_AT_(gpuenum_table_nvmlValueType_t))
#endif

/* type nvmlVgpuCapability_t */
GPUENUM_PROBE_(in_nvmlVgpuCapability_t_NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE)
#ifndef NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE
GPUENUM_PROBE_FINDS_(in_nvmlVgpuCapability_t_NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE, NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE)
#endif
GPUENUM_PROBE_(in_nvmlVgpuCapability_t_NVML_VGPU_CAP_GPUDIRECT)
#ifndef NVML_VGPU_CAP_GPUDIRECT
GPUENUM_PROBE_FINDS_(in_nvmlVgpuCapability_t_NVML_VGPU_CAP_GPUDIRECT, NVML_VGPU_CAP_GPUDIRECT)
#endif
#if !defined(NVML_VGPU_CAP_NVLINK_P2P)
GPUENUM_BIND_BY_(second_tag, is_nvmlVgpuCapability_t, NVML_VGPU_CAP_NVLINK_P2P, NVML_VGPU_CAP_NVLINK_P2P,
    !GPUENUM_HAS_(in_nvmlVgpuCapability_t_NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE, 2) && GPUENUM_HAS_(in_nvmlVgpuCapability_t_NVML_VGPU_CAP_GPUDIRECT, 1) ? GPUENUM_AT_(gpuenum_table_nvmlVgpuCapability_t_until_11_8_86) :
    GPUENUM_AT_(gpuenum_table_nvmlVgpuCapability_t))
#endif

/* type nvmlVgpuDriverCapability_t */
GPUENUM_PROBE_(in_nvmlVgpuDriverCapability_t_NVML_VGPU_DRIVER_CAP_WARM_UPDATE)
#ifndef NVML_VGPU_DRIVER_CAP_WARM_UPDATE
GPUENUM_PROBE_FINDS_(in_nvmlVgpuDriverCapability_t_NVML_VGPU_DRIVER_CAP_WARM_UPDATE, NVML_VGPU_DRIVER_CAP_WARM_UPDATE)
#endif
GPUENUM_PROBE_(in_nvmlVgpuDriverCapability_t_NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU)
#ifndef NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU
GPUENUM_PROBE_FINDS_(in_nvmlVgpuDriverCapability_t_NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU, NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU)
#endif
#if !defined(NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU)
GPUENUM_BIND_BY_(second_tag, is_nvmlVgpuDriverCapability_t, NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU, NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU,
    !GPUENUM_HAS_(in_nvmlVgpuDriverCapability_t_NVML_VGPU_DRIVER_CAP_WARM_UPDATE, 1) && GPUENUM_HAS_(in_nvmlVgpuDriverCapability_t_NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU, 0) ? GPUENUM_AT_(gpuenum_table_nvmlVgpuDriverCapability_t_until_12_5_82) :
    GPUENUM_AT_(gpuenum_table_nvmlVgpuDriverCapability_t))
#endif

/* type nvmlVgpuGuestInfoState_t */
#if !defined(NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED)
GPUENUM_BIND_BY_(second_tag, is_nvmlVgpuGuestInfoState_t, NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED, NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED,
    GPUENUM_AT_(gpuenum_table_nvmlVgpuGuestInfoState_t))
#endif

/* type nvmlVgpuPgpuCompatibilityLimitCode_t */
#if !defined(NVML_VGPU_COMPATIBILITY_LIMIT_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlVgpuPgpuCompatibilityLimitCode_t, NVML_VGPU_COMPATIBILITY_LIMIT_NONE, NVML_VGPU_COMPATIBILITY_LIMIT_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlVgpuPgpuCompatibilityLimitCode_t))
#endif

/* type nvmlVgpuVmCompatibility_t */
#if !defined(NVML_VGPU_VM_COMPATIBILITY_NONE)
GPUENUM_BIND_BY_(second_tag, is_nvmlVgpuVmCompatibility_t, NVML_VGPU_VM_COMPATIBILITY_NONE, NVML_VGPU_VM_COMPATIBILITY_NONE,
    GPUENUM_AT_(gpuenum_table_nvmlVgpuVmCompatibility_t))
#endif

/* type nvmlVgpuVmIdType_t */
#if !defined(NVML_VGPU_VM_ID_DOMAIN_ID)
GPUENUM_BIND_BY_(second_tag, is_nvmlVgpuVmIdType_t, NVML_VGPU_VM_ID_DOMAIN_ID, NVML_VGPU_VM_ID_DOMAIN_ID,
    GPUENUM_AT_(gpuenum_table_nvmlVgpuVmIdType_t))
#endif

/* all types */
}
}

#endif
