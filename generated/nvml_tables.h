/* The types of nvml. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_nvml
#define GPUENUM_H_FOR_nvml

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvml "13.5"

#define GPUENUM_TYPES_nvml(X) \
    X(gpuenum_table_nvmlAdaptiveClockingStatus_t) \
    X(gpuenum_table_nvmlAffinityScope_t) \
    X(gpuenum_table_nvmlBehaviorFlags_t) \
    X(gpuenum_table_nvmlBrandType_t) \
    X(gpuenum_table_nvmlBridgeChipType_t) \
    X(gpuenum_table_nvmlBusType_t) \
    X(gpuenum_table_nvmlC2cPowerState_t) \
    X(gpuenum_table_nvmlCPERType_t) \
    X(gpuenum_table_nvmlClockId_t) \
    X(gpuenum_table_nvmlClockLimitId_t) \
    X(gpuenum_table_nvmlClockType_t) \
    X(gpuenum_table_nvmlClocksEventReasons_t) \
    X(gpuenum_table_nvmlComputeInstanceEngineProfile_t) \
    X(gpuenum_table_nvmlComputeInstanceProfileCaps_t) \
    X(gpuenum_table_nvmlComputeInstanceProfile_t) \
    X(gpuenum_table_nvmlComputeMode_t) \
    X(gpuenum_table_nvmlConfComputeAcceptingRequests_t) \
    X(gpuenum_table_nvmlConfComputeCecReportPresence_t) \
    X(gpuenum_table_nvmlConfComputeCpuCaps_t) \
    X(gpuenum_table_nvmlConfComputeDevToolsMode_t) \
    X(gpuenum_table_nvmlConfComputeEnvironment_t) \
    X(gpuenum_table_nvmlConfComputeFeature_t) \
    X(gpuenum_table_nvmlConfComputeGpusCaps_t) \
    X(gpuenum_table_nvmlConfComputeMultiGpuMode_t) \
    X(gpuenum_table_nvmlConfComputeTdispState_t) \
    X(gpuenum_table_nvmlCoolerControl_t) \
    X(gpuenum_table_nvmlCoolerTarget_t) \
    X(gpuenum_table_nvmlCounterCollectionUnitStreamState_t) \
    X(gpuenum_table_nvmlDetachGpuState_t) \
    X(gpuenum_table_nvmlDeviceAddressingModeType_t) \
    X(gpuenum_table_nvmlDeviceArchitecture_t) \
    X(gpuenum_table_nvmlDeviceCapsMask_t) \
    X(gpuenum_table_nvmlDeviceGpuRecoveryAction_t) \
    X(gpuenum_table_nvmlDeviceVgpuCapability_t) \
    X(gpuenum_table_nvmlDriverModel_t) \
    X(gpuenum_table_nvmlEccCounterType_t) \
    X(gpuenum_table_nvmlEnableState_t) \
    X(gpuenum_table_nvmlEncoderType_t) \
    X(gpuenum_table_nvmlEventDataType_t) \
    X(gpuenum_table_nvmlEventTypes_t) \
    X(gpuenum_table_nvmlFBCSessionFlags_t) \
    X(gpuenum_table_nvmlFBCSessionType_t) \
    X(gpuenum_table_nvmlFanControlPolicy_t) \
    X(gpuenum_table_nvmlFanState_t) \
    X(gpuenum_table_nvmlFieldId_t) \
    X(gpuenum_table_nvmlGpmMetricId_t) \
    X(gpuenum_table_nvmlGpuFabricAccessCapacity_t) \
    X(gpuenum_table_nvmlGpuFabricAccessTimeoutRecovery_t) \
    X(gpuenum_table_nvmlGpuFabricCaps_t) \
    X(gpuenum_table_nvmlGpuFabricCliqueType_t) \
    X(gpuenum_table_nvmlGpuFabricDegradedBw_t) \
    X(gpuenum_table_nvmlGpuFabricGfmState_t) \
    X(gpuenum_table_nvmlGpuFabricHealthSummary_t) \
    X(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t) \
    X(gpuenum_table_nvmlGpuFabricPartitionAssigned_t) \
    X(gpuenum_table_nvmlGpuFabricRouteRecovery_t) \
    X(gpuenum_table_nvmlGpuFabricRouteUnhealthy_t) \
    X(gpuenum_table_nvmlGpuFabricState_t) \
    X(gpuenum_table_nvmlGpuInstanceProfileCaps_t) \
    X(gpuenum_table_nvmlGpuInstanceProfile_t) \
    X(gpuenum_table_nvmlGpuOperationMode_t) \
    X(gpuenum_table_nvmlGpuOperationalEventContextType_t) \
    X(gpuenum_table_nvmlGpuOperationalEventLogLevel_t) \
    X(gpuenum_table_nvmlGpuP2PCapsIndex_t) \
    X(gpuenum_table_nvmlGpuP2PStatus_t) \
    X(gpuenum_table_nvmlGpuTopologyLevel_t) \
    X(gpuenum_table_nvmlGpuUtilizationDomainId_t) \
    X(gpuenum_table_nvmlGpuVirtualizationMode_t) \
    X(gpuenum_table_nvmlGridLicenseExpiryStatus_t) \
    X(gpuenum_table_nvmlGridLicenseFeatureCode_t) \
    X(gpuenum_table_nvmlGridLicenseState_t) \
    X(gpuenum_table_nvmlHostVgpuMode_t) \
    X(gpuenum_table_nvmlInforomObject_t) \
    X(gpuenum_table_nvmlInitFlags_t) \
    X(gpuenum_table_nvmlIntNvLinkDeviceType_t) \
    X(gpuenum_table_nvmlLedColor_t) \
    X(gpuenum_table_nvmlMclkSwitchType_t) \
    X(gpuenum_table_nvmlMemoryErrorType_t) \
    X(gpuenum_table_nvmlMemoryLocation_t) \
    X(gpuenum_table_nvmlMigMode_t) \
    X(gpuenum_table_nvmlNvLinkCapability_t) \
    X(gpuenum_table_nvmlNvLinkErrorCounter_t) \
    X(gpuenum_table_nvmlNvLinkUtilizationCountPktTypes_t) \
    X(gpuenum_table_nvmlNvLinkUtilizationCountUnits_t) \
    X(gpuenum_table_nvmlNvlinkAdminState_t) \
    X(gpuenum_table_nvmlNvlinkFirmwareUcodeType_t) \
    X(gpuenum_table_nvmlNvlinkLowPowerThresholdUnit_t) \
    X(gpuenum_table_nvmlNvlinkPowerState_t) \
    X(gpuenum_table_nvmlNvlinkState_t) \
    X(gpuenum_table_nvmlNvlinkTelemetrySampleType_t) \
    X(gpuenum_table_nvmlNvlinkVersion_t) \
    X(gpuenum_table_nvmlOperationalEventAttributes_t) \
    X(gpuenum_table_nvmlOperationalEventGroupAttributes_t) \
    X(gpuenum_table_nvmlOperationalEventSeverity_t) \
    X(gpuenum_table_nvmlPRMCounterId_t) \
    X(gpuenum_table_nvmlPageRetirementCause_t) \
    X(gpuenum_table_nvmlPcieAtomicsCaps_t) \
    X(gpuenum_table_nvmlPcieLinkMaxSpeed_t) \
    X(gpuenum_table_nvmlPcieLinkState_t) \
    X(gpuenum_table_nvmlPcieUtilCounter_t) \
    X(gpuenum_table_nvmlPerfMetricsControllerType_t) \
    X(gpuenum_table_nvmlPerfPolicyType_t) \
    X(gpuenum_table_nvmlPowerMizerMode_t) \
    X(gpuenum_table_nvmlPowerModeId_t) \
    X(gpuenum_table_nvmlPowerProfileOperation_t) \
    X(gpuenum_table_nvmlPowerProfileType_t) \
    X(gpuenum_table_nvmlPowerScopeType_t) \
    X(gpuenum_table_nvmlPowerSmoothingProfileParam_t) \
    X(gpuenum_table_nvmlPowerSource_t) \
    X(gpuenum_table_nvmlProcessMode_t) \
    X(gpuenum_table_nvmlPstates_t) \
    X(gpuenum_table_nvmlRestrictedAPI_t) \
    X(gpuenum_table_nvmlReturn_t) \
    X(gpuenum_table_nvmlRusdPollMask_t) \
    X(gpuenum_table_nvmlSamplingType_t) \
    X(gpuenum_table_nvmlSystemEventTypes_t) \
    X(gpuenum_table_nvmlTemperatureSensors_t) \
    X(gpuenum_table_nvmlTemperatureThresholds_t) \
    X(gpuenum_table_nvmlThermalController_t) \
    X(gpuenum_table_nvmlThermalTarget_t) \
    X(gpuenum_table_nvmlUUIDType_t) \
    X(gpuenum_table_nvmlValueType_t) \
    X(gpuenum_table_nvmlVgpuCapability_t) \
    X(gpuenum_table_nvmlVgpuDriverCapability_t) \
    X(gpuenum_table_nvmlVgpuGuestInfoState_t) \
    X(gpuenum_table_nvmlVgpuPgpuCompatibilityLimitCode_t) \
    X(gpuenum_table_nvmlVgpuPgpuMode_t) \
    X(gpuenum_table_nvmlVgpuPgpuVirtualizationCaps_t) \
    X(gpuenum_table_nvmlVgpuSchedulerArrMode_t) \
    X(gpuenum_table_nvmlVgpuSchedulerEngineType_t) \
    X(gpuenum_table_nvmlVgpuSchedulerPolicy_t) \
    X(gpuenum_table_nvmlVgpuVirtualizationCaps_t) \
    X(gpuenum_table_nvmlVgpuVmCompatibility_t) \
    X(gpuenum_table_nvmlVgpuVmIdType_t) \

#define GPUENUM_FORMER_TYPES_nvml(X) \

#define GPUENUM_CHANGED_TYPES_nvml(X) \
    X(gpuenum_table_nvmlBrandType_t, GPUENUM_EDITIONS_nvmlBrandType_t, 0, 0) \
    X(gpuenum_table_nvmlClockId_t, GPUENUM_EDITIONS_nvmlClockId_t, 0, 0) \
    X(gpuenum_table_nvmlClocksEventReasons_t, GPUENUM_EDITIONS_nvmlClocksEventReasons_t, 0, 0) \
    X(gpuenum_table_nvmlComputeInstanceProfile_t, GPUENUM_EDITIONS_nvmlComputeInstanceProfile_t, 0, 0) \
    X(gpuenum_table_nvmlConfComputeCpuCaps_t, GPUENUM_EDITIONS_nvmlConfComputeCpuCaps_t, 0, 0) \
    X(gpuenum_table_nvmlConfComputeFeature_t, GPUENUM_EDITIONS_nvmlConfComputeFeature_t, 0, 0) \
    X(gpuenum_table_nvmlConfComputeGpusCaps_t, GPUENUM_EDITIONS_nvmlConfComputeGpusCaps_t, 0, 0) \
    X(gpuenum_table_nvmlConfComputeMultiGpuMode_t, GPUENUM_EDITIONS_nvmlConfComputeMultiGpuMode_t, 0, 0) \
    X(gpuenum_table_nvmlCounterCollectionUnitStreamState_t, GPUENUM_EDITIONS_nvmlCounterCollectionUnitStreamState_t, 0, 0) \
    X(gpuenum_table_nvmlDeviceArchitecture_t, GPUENUM_EDITIONS_nvmlDeviceArchitecture_t, 0, 0) \
    X(gpuenum_table_nvmlDeviceGpuRecoveryAction_t, GPUENUM_EDITIONS_nvmlDeviceGpuRecoveryAction_t, 0, 0) \
    X(gpuenum_table_nvmlDeviceVgpuCapability_t, GPUENUM_EDITIONS_nvmlDeviceVgpuCapability_t, 0, 0) \
    X(gpuenum_table_nvmlDriverModel_t, GPUENUM_EDITIONS_nvmlDriverModel_t, 0, 0) \
    X(gpuenum_table_nvmlEncoderType_t, GPUENUM_EDITIONS_nvmlEncoderType_t, 0, 0) \
    X(gpuenum_table_nvmlEventTypes_t, GPUENUM_EDITIONS_nvmlEventTypes_t, 0, 0) \
    X(gpuenum_table_nvmlFieldId_t, GPUENUM_EDITIONS_nvmlFieldId_t, 0, 0) \
    X(gpuenum_table_nvmlGpmMetricId_t, GPUENUM_EDITIONS_nvmlGpmMetricId_t, 0, 0) \
    X(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t, GPUENUM_EDITIONS_nvmlGpuFabricIncorrectConfiguration_t, 0, 0) \
    X(gpuenum_table_nvmlGpuInstanceProfileCaps_t, GPUENUM_EDITIONS_nvmlGpuInstanceProfileCaps_t, 0, 0) \
    X(gpuenum_table_nvmlGpuInstanceProfile_t, GPUENUM_EDITIONS_nvmlGpuInstanceProfile_t, 0, 0) \
    X(gpuenum_table_nvmlGpuP2PCapsIndex_t, GPUENUM_EDITIONS_nvmlGpuP2PCapsIndex_t, 0, 0) \
    X(gpuenum_table_nvmlGpuP2PStatus_t, GPUENUM_EDITIONS_nvmlGpuP2PStatus_t, 0, 0) \
    X(gpuenum_table_nvmlGridLicenseFeatureCode_t, GPUENUM_EDITIONS_nvmlGridLicenseFeatureCode_t, 0, 0) \
    X(gpuenum_table_nvmlInforomObject_t, GPUENUM_EDITIONS_nvmlInforomObject_t, 0, 0) \
    X(gpuenum_table_nvmlInitFlags_t, GPUENUM_EDITIONS_nvmlInitFlags_t, 0, 0) \
    X(gpuenum_table_nvmlNvlinkState_t, GPUENUM_EDITIONS_nvmlNvlinkState_t, 0, 0) \
    X(gpuenum_table_nvmlNvlinkVersion_t, GPUENUM_EDITIONS_nvmlNvlinkVersion_t, 0, 0) \
    X(gpuenum_table_nvmlPRMCounterId_t, GPUENUM_EDITIONS_nvmlPRMCounterId_t, 0, 0) \
    X(gpuenum_table_nvmlPcieLinkMaxSpeed_t, GPUENUM_EDITIONS_nvmlPcieLinkMaxSpeed_t, 0, 0) \
    X(gpuenum_table_nvmlPowerModeId_t, GPUENUM_EDITIONS_nvmlPowerModeId_t, 0, 0) \
    X(gpuenum_table_nvmlPowerProfileType_t, GPUENUM_EDITIONS_nvmlPowerProfileType_t, 0, 0) \
    X(gpuenum_table_nvmlPowerScopeType_t, GPUENUM_EDITIONS_nvmlPowerScopeType_t, 0, 0) \
    X(gpuenum_table_nvmlPowerSmoothingProfileParam_t, GPUENUM_EDITIONS_nvmlPowerSmoothingProfileParam_t, 0, 0) \
    X(gpuenum_table_nvmlPowerSource_t, GPUENUM_EDITIONS_nvmlPowerSource_t, 0, 0) \
    X(gpuenum_table_nvmlRestrictedAPI_t, GPUENUM_EDITIONS_nvmlRestrictedAPI_t, 0, 0) \
    X(gpuenum_table_nvmlReturn_t, GPUENUM_EDITIONS_nvmlReturn_t, 0, 0) \
    X(gpuenum_table_nvmlSamplingType_t, GPUENUM_EDITIONS_nvmlSamplingType_t, 0, 0) \
    X(gpuenum_table_nvmlTemperatureSensors_t, GPUENUM_EDITIONS_nvmlTemperatureSensors_t, 0, 0) \
    X(gpuenum_table_nvmlTemperatureThresholds_t, GPUENUM_EDITIONS_nvmlTemperatureThresholds_t, 0, 0) \
    X(gpuenum_table_nvmlValueType_t, GPUENUM_EDITIONS_nvmlValueType_t, 0, 0) \
    X(gpuenum_table_nvmlVgpuCapability_t, GPUENUM_EDITIONS_nvmlVgpuCapability_t, 0, 0) \
    X(gpuenum_table_nvmlVgpuDriverCapability_t, GPUENUM_EDITIONS_nvmlVgpuDriverCapability_t, 0, 0) \
    X(gpuenum_table_nvmlVgpuSchedulerArrMode_t, GPUENUM_EDITIONS_nvmlVgpuSchedulerArrMode_t, 0, 0) \
    X(gpuenum_table_nvmlVgpuSchedulerEngineType_t, GPUENUM_EDITIONS_nvmlVgpuSchedulerEngineType_t, 0, 0) \
    X(gpuenum_table_nvmlVgpuSchedulerPolicy_t, GPUENUM_EDITIONS_nvmlVgpuSchedulerPolicy_t, 0, 0) \

GPUENUM_TYPES_nvml(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvml(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_nvmlAdaptiveClockingStatus_t
#define GPUENUM_TYPE_nvmlAdaptiveClockingStatus_t ~, GPUENUM_AT_(gpuenum_table_nvmlAdaptiveClockingStatus_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlAffinityScope_t
#define GPUENUM_TYPE_nvmlAffinityScope_t ~, GPUENUM_AT_(gpuenum_table_nvmlAffinityScope_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBehaviorFlags_t
#define GPUENUM_TYPE_nvmlBehaviorFlags_t ~, GPUENUM_AT_(gpuenum_table_nvmlBehaviorFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBrandType_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NVLE ~, -1
#define GPUENUM_EDITIONS_nvmlBrandType_t(X_, key_) \
    X_(gpuenum_table_nvmlBrandType_t_until_12_9_79, key_ < 13000000000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NVLE) != 2) \
    X_(gpuenum_table_nvmlBrandType_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlBrandType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlBrandType_t ~, ( \
    GPUENUM_EDITIONS_nvmlBrandType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlBrandType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBridgeChipType_t
#define GPUENUM_TYPE_nvmlBridgeChipType_t ~, GPUENUM_AT_(gpuenum_table_nvmlBridgeChipType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlBusType_t
#define GPUENUM_TYPE_nvmlBusType_t ~, GPUENUM_AT_(gpuenum_table_nvmlBusType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlC2cPowerState_t
#define GPUENUM_TYPE_nvmlC2cPowerState_t ~, GPUENUM_AT_(gpuenum_table_nvmlC2cPowerState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCPERType_t
#define GPUENUM_TYPE_nvmlCPERType_t ~, GPUENUM_AT_(gpuenum_table_nvmlCPERType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClockId_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NVLE ~, -1
#define GPUENUM_EDITIONS_nvmlClockId_t(X_, key_) \
    X_(gpuenum_table_nvmlClockId_t_until_12_9_79, key_ < 13000000000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NVLE) != 2) \

GPUENUM_EDITIONS_nvmlClockId_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlClockId_t ~, ( \
    GPUENUM_EDITIONS_nvmlClockId_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlClockId_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClockLimitId_t
#define GPUENUM_TYPE_nvmlClockLimitId_t ~, GPUENUM_AT_(gpuenum_table_nvmlClockLimitId_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClockType_t
#define GPUENUM_TYPE_nvmlClockType_t ~, GPUENUM_AT_(gpuenum_table_nvmlClockType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlClocksEventReasons_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonNone ~, -1
#define GPUENUM_UNSET_nvmlClocksEventReasonNone ~, -1
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_EDITIONS_nvmlClocksEventReasons_t(X_, key_) \
    X_(gpuenum_table_nvmlClocksEventReasons_t_until_12_1_105, key_ < 12000002000000, GPUENUM_READ_(nvmlClocksThrottleReasonNone) == 0 && GPUENUM_READ_(nvmlClocksEventReasonNone) != 0) \
    X_(gpuenum_table_nvmlClocksEventReasons_t_until_12_9_79, key_ < 13000000000000, 0) \
    X_(gpuenum_table_nvmlClocksEventReasons_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlClocksEventReasons_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlClocksEventReasons_t ~, ( \
    GPUENUM_EDITIONS_nvmlClocksEventReasons_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlClocksEventReasons_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeInstanceEngineProfile_t
#define GPUENUM_TYPE_nvmlComputeInstanceEngineProfile_t ~, GPUENUM_AT_(gpuenum_table_nvmlComputeInstanceEngineProfile_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeInstanceProfileCaps_t
#define GPUENUM_TYPE_nvmlComputeInstanceProfileCaps_t ~, GPUENUM_AT_(gpuenum_table_nvmlComputeInstanceProfileCaps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeInstanceProfile_t
#define GPUENUM_UNSET_NVML_COMPUTE_INSTANCE_PROFILE_COUNT ~, -1
#define GPUENUM_EDITIONS_nvmlComputeInstanceProfile_t(X_, key_) \
    X_(gpuenum_table_nvmlComputeInstanceProfile_t_until_11_8_86, key_ < 12000000000000, GPUENUM_READ_(NVML_COMPUTE_INSTANCE_PROFILE_COUNT) == 7) \
    X_(gpuenum_table_nvmlComputeInstanceProfile_t_until_13_2_86, key_ < 13000003000000, GPUENUM_READ_(NVML_COMPUTE_INSTANCE_PROFILE_COUNT) == 8) \

GPUENUM_EDITIONS_nvmlComputeInstanceProfile_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlComputeInstanceProfile_t ~, ( \
    GPUENUM_EDITIONS_nvmlComputeInstanceProfile_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlComputeInstanceProfile_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlComputeMode_t
#define GPUENUM_TYPE_nvmlComputeMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlComputeMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeAcceptingRequests_t
#define GPUENUM_TYPE_nvmlConfComputeAcceptingRequests_t ~, GPUENUM_AT_(gpuenum_table_nvmlConfComputeAcceptingRequests_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeCecReportPresence_t
#define GPUENUM_TYPE_nvmlConfComputeCecReportPresence_t ~, GPUENUM_AT_(gpuenum_table_nvmlConfComputeCecReportPresence_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeCpuCaps_t
#define GPUENUM_EDITIONS_nvmlConfComputeCpuCaps_t(X_, key_) \
    X_(gpuenum_table_nvmlConfComputeCpuCaps_t_until_12_2_81, key_ < 12000002000105, 0) \
    X_(gpuenum_table_nvmlConfComputeCpuCaps_t_until_12_6_77, key_ < 12000008000000, 0) \
    X_(gpuenum_table_nvmlConfComputeCpuCaps_t_until_13_4_92, key_ < 13000005000000, 0) \

GPUENUM_EDITIONS_nvmlConfComputeCpuCaps_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlConfComputeCpuCaps_t ~, ( \
    GPUENUM_EDITIONS_nvmlConfComputeCpuCaps_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlConfComputeCpuCaps_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeDevToolsMode_t
#define GPUENUM_TYPE_nvmlConfComputeDevToolsMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlConfComputeDevToolsMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeEnvironment_t
#define GPUENUM_TYPE_nvmlConfComputeEnvironment_t ~, GPUENUM_AT_(gpuenum_table_nvmlConfComputeEnvironment_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeFeature_t
#define GPUENUM_EDITIONS_nvmlConfComputeFeature_t(X_, key_) \
    X_(gpuenum_table_nvmlConfComputeFeature_t_until_13_4_92, key_ < 13000005000000, 0) \

GPUENUM_EDITIONS_nvmlConfComputeFeature_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlConfComputeFeature_t ~, ( \
    GPUENUM_EDITIONS_nvmlConfComputeFeature_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlConfComputeFeature_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeGpusCaps_t
#define GPUENUM_EDITIONS_nvmlConfComputeGpusCaps_t(X_, key_) \
    X_(gpuenum_table_nvmlConfComputeGpusCaps_t_until_13_4_92, key_ < 13000005000000, 0) \

GPUENUM_EDITIONS_nvmlConfComputeGpusCaps_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlConfComputeGpusCaps_t ~, ( \
    GPUENUM_EDITIONS_nvmlConfComputeGpusCaps_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlConfComputeGpusCaps_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeMultiGpuMode_t
#define GPUENUM_EDITIONS_nvmlConfComputeMultiGpuMode_t(X_, key_) \
    X_(gpuenum_table_nvmlConfComputeMultiGpuMode_t_until_12_9_79, key_ < 13000000000000, 0) \

GPUENUM_EDITIONS_nvmlConfComputeMultiGpuMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlConfComputeMultiGpuMode_t ~, ( \
    GPUENUM_EDITIONS_nvmlConfComputeMultiGpuMode_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlConfComputeMultiGpuMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlConfComputeTdispState_t
#define GPUENUM_TYPE_nvmlConfComputeTdispState_t ~, GPUENUM_AT_(gpuenum_table_nvmlConfComputeTdispState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCoolerControl_t
#define GPUENUM_TYPE_nvmlCoolerControl_t ~, GPUENUM_AT_(gpuenum_table_nvmlCoolerControl_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCoolerTarget_t
#define GPUENUM_TYPE_nvmlCoolerTarget_t ~, GPUENUM_AT_(gpuenum_table_nvmlCoolerTarget_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlCounterCollectionUnitStreamState_t
#define GPUENUM_UNSET_NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE ~, -1
#define GPUENUM_EDITIONS_nvmlCounterCollectionUnitStreamState_t(X_, key_) \
    X_(gpuenum_table_nvmlCounterCollectionUnitStreamState_t_until_12_1_105, key_ < 12000002000000, GPUENUM_READ_(NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE) == 0) \

GPUENUM_EDITIONS_nvmlCounterCollectionUnitStreamState_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlCounterCollectionUnitStreamState_t ~, ( \
    GPUENUM_EDITIONS_nvmlCounterCollectionUnitStreamState_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlCounterCollectionUnitStreamState_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDetachGpuState_t
#define GPUENUM_TYPE_nvmlDetachGpuState_t ~, GPUENUM_AT_(gpuenum_table_nvmlDetachGpuState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceAddressingModeType_t
#define GPUENUM_TYPE_nvmlDeviceAddressingModeType_t ~, GPUENUM_AT_(gpuenum_table_nvmlDeviceAddressingModeType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceArchitecture_t
#define GPUENUM_UNSET_NVML_DEVICE_ARCH_T23X ~, -1
#define GPUENUM_EDITIONS_nvmlDeviceArchitecture_t(X_, key_) \
    X_(gpuenum_table_nvmlDeviceArchitecture_t_until_12_4_127, key_ < 12000005000000, 0) \
    X_(gpuenum_table_nvmlDeviceArchitecture_t_until_12_5_82, key_ < 12000006000000, 0) \
    X_(gpuenum_table_nvmlDeviceArchitecture_t_until_12_9_79, key_ < 13000000000000, GPUENUM_READ_(NVML_DEVICE_ARCH_T23X) == 11) \
    X_(gpuenum_table_nvmlDeviceArchitecture_t_until_13_2_86, key_ < 13000003000000, 0) \
    X_(gpuenum_table_nvmlDeviceArchitecture_t_until_13_3_29, key_ < 13000004000000, 0) \

GPUENUM_EDITIONS_nvmlDeviceArchitecture_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlDeviceArchitecture_t ~, ( \
    GPUENUM_EDITIONS_nvmlDeviceArchitecture_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlDeviceArchitecture_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceCapsMask_t
#define GPUENUM_TYPE_nvmlDeviceCapsMask_t ~, GPUENUM_AT_(gpuenum_table_nvmlDeviceCapsMask_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceGpuRecoveryAction_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL ~, -1
#define GPUENUM_EDITIONS_nvmlDeviceGpuRecoveryAction_t(X_, key_) \
    X_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_2_86, key_ < 13000003000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL) != 8) \
    X_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlDeviceGpuRecoveryAction_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlDeviceGpuRecoveryAction_t ~, ( \
    GPUENUM_EDITIONS_nvmlDeviceGpuRecoveryAction_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlDeviceGpuRecoveryAction_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDeviceVgpuCapability_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NONE ~, -1
#define GPUENUM_UNSET_NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE ~, -1
#define GPUENUM_UNSET_NVML_DEVICE_ARCH_T23X ~, -1
#define GPUENUM_UNSET_NVML_FI_PWR_SMOOTHING_ENABLED ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA ~, -1
#define GPUENUM_UNSET_NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS ~, -1
#define GPUENUM_EDITIONS_nvmlDeviceVgpuCapability_t(X_, key_) \
    X_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_0_76, key_ < 12000000000109, 0) \
    X_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_3_101, key_ < 12000004000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NONE) != 0) \
    X_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_5_82, key_ < 12000006000000, GPUENUM_READ_(nvmlEventTypeAll) == 415) \
    X_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_6_77, key_ < 12000008000000, GPUENUM_READ_(NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE) == 200) \
    X_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_12_8_90, key_ < 12000009000000, GPUENUM_READ_(NVML_DEVICE_ARCH_T23X) == 11 && GPUENUM_READ_(NVML_FI_PWR_SMOOTHING_ENABLED) == 251) \
    X_(gpuenum_table_nvmlDeviceVgpuCapability_t_until_13_4_92, key_ < 13000005000000, GPUENUM_READ_(NVML_CC_SYSTEM_CPU_CAPS_ARM_CCA) != 5 && GPUENUM_READ_(NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS) == 1) \

GPUENUM_EDITIONS_nvmlDeviceVgpuCapability_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlDeviceVgpuCapability_t ~, ( \
    GPUENUM_EDITIONS_nvmlDeviceVgpuCapability_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlDeviceVgpuCapability_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlDriverModel_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE ~, -1
#define GPUENUM_EDITIONS_nvmlDriverModel_t(X_, key_) \
    X_(gpuenum_table_nvmlDriverModel_t_until_12_4_127, key_ < 12000005000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE) != 200) \

GPUENUM_EDITIONS_nvmlDriverModel_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlDriverModel_t ~, ( \
    GPUENUM_EDITIONS_nvmlDriverModel_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlDriverModel_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEccCounterType_t
#define GPUENUM_TYPE_nvmlEccCounterType_t ~, GPUENUM_AT_(gpuenum_table_nvmlEccCounterType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEnableState_t
#define GPUENUM_TYPE_nvmlEnableState_t ~, GPUENUM_AT_(gpuenum_table_nvmlEnableState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEncoderType_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NONE ~, -1
#define GPUENUM_EDITIONS_nvmlEncoderType_t(X_, key_) \
    X_(gpuenum_table_nvmlEncoderType_t_until_12_2_140, key_ < 12000003000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P) != 1) \
    X_(gpuenum_table_nvmlEncoderType_t_until_12_3_101, key_ < 12000004000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NONE) != 0) \

GPUENUM_EDITIONS_nvmlEncoderType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlEncoderType_t ~, ( \
    GPUENUM_EDITIONS_nvmlEncoderType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlEncoderType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEventDataType_t
#define GPUENUM_TYPE_nvmlEventDataType_t ~, GPUENUM_AT_(gpuenum_table_nvmlEventDataType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlEventTypes_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_EDITIONS_nvmlEventTypes_t(X_, key_) \
    X_(gpuenum_table_nvmlEventTypes_t_until_12_5_82, key_ < 12000006000000, GPUENUM_READ_(nvmlEventTypeAll) == 415) \
    X_(gpuenum_table_nvmlEventTypes_t_until_12_6_77, key_ < 12000008000000, GPUENUM_READ_(nvmlEventTypeAll) == 16287) \

GPUENUM_EDITIONS_nvmlEventTypes_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlEventTypes_t ~, ( \
    GPUENUM_EDITIONS_nvmlEventTypes_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlEventTypes_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFBCSessionFlags_t
#define GPUENUM_TYPE_nvmlFBCSessionFlags_t ~, GPUENUM_AT_(gpuenum_table_nvmlFBCSessionFlags_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFBCSessionType_t
#define GPUENUM_TYPE_nvmlFBCSessionType_t ~, GPUENUM_AT_(gpuenum_table_nvmlFBCSessionType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFanControlPolicy_t
#define GPUENUM_TYPE_nvmlFanControlPolicy_t ~, GPUENUM_AT_(gpuenum_table_nvmlFanControlPolicy_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFanState_t
#define GPUENUM_TYPE_nvmlFanState_t ~, GPUENUM_AT_(gpuenum_table_nvmlFanState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlFieldId_t
#define GPUENUM_UNSET_NVML_FI_MAX ~, -1
#define GPUENUM_UNSET_NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE ~, -1
#define GPUENUM_UNSET_NVML_FI_PWR_SMOOTHING_ENABLED ~, -1
#define GPUENUM_EDITIONS_nvmlFieldId_t(X_, key_) \
    X_(gpuenum_table_nvmlFieldId_t_until_11_8_86, key_ < 12000000000000, GPUENUM_READ_(NVML_FI_MAX) == 167) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_0_140, key_ < 12000001000000, GPUENUM_READ_(NVML_FI_MAX) == 170) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_1_105, key_ < 12000002000000, GPUENUM_READ_(NVML_FI_MAX) == 173) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_3_101, key_ < 12000004000000, GPUENUM_READ_(NVML_FI_MAX) == 197) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_4_127, key_ < 12000005000000, GPUENUM_READ_(NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE) == 199 && GPUENUM_READ_(NVML_FI_MAX) == 200) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_5_82, key_ < 12000006000000, GPUENUM_READ_(NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE) == 200 && GPUENUM_READ_(NVML_FI_MAX) == 223) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_6_77, key_ < 12000008000000, GPUENUM_READ_(NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE) == 200) \
    X_(gpuenum_table_nvmlFieldId_t_until_12_8_90, key_ < 12000009000000, GPUENUM_READ_(NVML_FI_PWR_SMOOTHING_ENABLED) == 251 && GPUENUM_READ_(NVML_FI_MAX) == 269) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_0_39, key_ < 13000000000064, GPUENUM_READ_(NVML_FI_PWR_SMOOTHING_ENABLED) == 256) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_0_87, key_ < 13000001000000, GPUENUM_READ_(NVML_FI_MAX) == 274) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_1_115, key_ < 13000002000000, GPUENUM_READ_(NVML_FI_MAX) == 289) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_2_51, key_ < 13000002000067, GPUENUM_READ_(NVML_FI_MAX) == 296) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_2_86, key_ < 13000003000000, 0) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(NVML_FI_MAX) == 303) \
    X_(gpuenum_table_nvmlFieldId_t_until_13_4_92, key_ < 13000005000000, GPUENUM_READ_(NVML_FI_MAX) == 308) \

GPUENUM_EDITIONS_nvmlFieldId_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlFieldId_t ~, ( \
    GPUENUM_EDITIONS_nvmlFieldId_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlFieldId_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpmMetricId_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_DEVICE_ARCH_T23X ~, -1
#define GPUENUM_UNSET_NVML_FI_PWR_SMOOTHING_ENABLED ~, -1
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0 ~, -1
#define GPUENUM_UNSET_NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL ~, -1
#define GPUENUM_EDITIONS_nvmlGpmMetricId_t(X_, key_) \
    X_(gpuenum_table_nvmlGpmMetricId_t_until_12_5_82, key_ < 12000006000000, GPUENUM_READ_(nvmlEventTypeAll) == 415) \
    X_(gpuenum_table_nvmlGpmMetricId_t_until_12_8_90, key_ < 12000009000000, GPUENUM_READ_(NVML_DEVICE_ARCH_T23X) == 11 && GPUENUM_READ_(NVML_FI_PWR_SMOOTHING_ENABLED) != 256) \
    X_(gpuenum_table_nvmlGpmMetricId_t_until_13_1_115, key_ < 13000002000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_FI_DEV_NVLINK_COUNT_RAW_ERRORS_LANE0) != 289) \
    X_(gpuenum_table_nvmlGpmMetricId_t_until_13_2_86, key_ < 13000003000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL) != 8) \
    X_(gpuenum_table_nvmlGpmMetricId_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlGpmMetricId_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGpmMetricId_t ~, ( \
    GPUENUM_EDITIONS_nvmlGpmMetricId_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGpmMetricId_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricAccessCapacity_t
#define GPUENUM_TYPE_nvmlGpuFabricAccessCapacity_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricAccessCapacity_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricAccessTimeoutRecovery_t
#define GPUENUM_TYPE_nvmlGpuFabricAccessTimeoutRecovery_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricAccessTimeoutRecovery_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricCaps_t
#define GPUENUM_TYPE_nvmlGpuFabricCaps_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricCaps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricCliqueType_t
#define GPUENUM_TYPE_nvmlGpuFabricCliqueType_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricCliqueType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricDegradedBw_t
#define GPUENUM_TYPE_nvmlGpuFabricDegradedBw_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricDegradedBw_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricGfmState_t
#define GPUENUM_TYPE_nvmlGpuFabricGfmState_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricGfmState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricHealthSummary_t
#define GPUENUM_TYPE_nvmlGpuFabricHealthSummary_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricHealthSummary_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricIncorrectConfiguration_t
#define GPUENUM_EDITIONS_nvmlGpuFabricIncorrectConfiguration_t(X_, key_) \
    X_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_0_39, key_ < 13000000000064, 0) \
    X_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_1_115, key_ < 13000002000000, 0) \
    X_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t_until_13_4_92, key_ < 13000005000000, 0) \

GPUENUM_EDITIONS_nvmlGpuFabricIncorrectConfiguration_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGpuFabricIncorrectConfiguration_t ~, ( \
    GPUENUM_EDITIONS_nvmlGpuFabricIncorrectConfiguration_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGpuFabricIncorrectConfiguration_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricPartitionAssigned_t
#define GPUENUM_TYPE_nvmlGpuFabricPartitionAssigned_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricPartitionAssigned_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricRouteRecovery_t
#define GPUENUM_TYPE_nvmlGpuFabricRouteRecovery_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricRouteRecovery_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricRouteUnhealthy_t
#define GPUENUM_TYPE_nvmlGpuFabricRouteUnhealthy_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricRouteUnhealthy_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuFabricState_t
#define GPUENUM_TYPE_nvmlGpuFabricState_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuFabricState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuInstanceProfileCaps_t
#define GPUENUM_UNSET_NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P ~, -1
#define GPUENUM_UNSET_NVML_GPU_INSTANCE_PROFILE_CAPS_P2P ~, -1
#define GPUENUM_EDITIONS_nvmlGpuInstanceProfileCaps_t(X_, key_) \
    X_(gpuenum_table_nvmlGpuInstanceProfileCaps_t_until_12_6_77, key_ < 12000008000000, GPUENUM_READ_(NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P) == 1 && GPUENUM_READ_(NVML_GPU_INSTANCE_PROFILE_CAPS_P2P) != 1) \

GPUENUM_EDITIONS_nvmlGpuInstanceProfileCaps_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGpuInstanceProfileCaps_t ~, ( \
    GPUENUM_EDITIONS_nvmlGpuInstanceProfileCaps_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGpuInstanceProfileCaps_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuInstanceProfile_t
#define GPUENUM_UNSET_NVML_GPU_INSTANCE_PROFILE_COUNT ~, -1
#define GPUENUM_EDITIONS_nvmlGpuInstanceProfile_t(X_, key_) \
    X_(gpuenum_table_nvmlGpuInstanceProfile_t_until_11_8_86, key_ < 12000000000000, GPUENUM_READ_(NVML_GPU_INSTANCE_PROFILE_COUNT) == 8) \
    X_(gpuenum_table_nvmlGpuInstanceProfile_t_until_12_6_77, key_ < 12000008000000, GPUENUM_READ_(NVML_GPU_INSTANCE_PROFILE_COUNT) == 10) \
    X_(gpuenum_table_nvmlGpuInstanceProfile_t_until_12_8_90, key_ < 12000009000000, GPUENUM_READ_(NVML_GPU_INSTANCE_PROFILE_COUNT) == 13) \
    X_(gpuenum_table_nvmlGpuInstanceProfile_t_until_13_2_51, key_ < 13000002000067, GPUENUM_READ_(NVML_GPU_INSTANCE_PROFILE_COUNT) == 17) \

GPUENUM_EDITIONS_nvmlGpuInstanceProfile_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGpuInstanceProfile_t ~, ( \
    GPUENUM_EDITIONS_nvmlGpuInstanceProfile_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGpuInstanceProfile_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuOperationMode_t
#define GPUENUM_TYPE_nvmlGpuOperationMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuOperationMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuOperationalEventContextType_t
#define GPUENUM_TYPE_nvmlGpuOperationalEventContextType_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuOperationalEventContextType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuOperationalEventLogLevel_t
#define GPUENUM_TYPE_nvmlGpuOperationalEventLogLevel_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuOperationalEventLogLevel_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuP2PCapsIndex_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NONE ~, -1
#define GPUENUM_EDITIONS_nvmlGpuP2PCapsIndex_t(X_, key_) \
    X_(gpuenum_table_nvmlGpuP2PCapsIndex_t_until_12_3_101, key_ < 12000004000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NONE) != 0) \

GPUENUM_EDITIONS_nvmlGpuP2PCapsIndex_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGpuP2PCapsIndex_t ~, ( \
    GPUENUM_EDITIONS_nvmlGpuP2PCapsIndex_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGpuP2PCapsIndex_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuP2PStatus_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_nvmlClocksEventReasonAll ~, -1
#define GPUENUM_UNSET_NVML_FI_MAX ~, -1
#define GPUENUM_EDITIONS_nvmlGpuP2PStatus_t(X_, key_) \
    X_(gpuenum_table_nvmlGpuP2PStatus_t_until_12_0_140, key_ < 12000001000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(nvmlClocksEventReasonAll) != 511 && GPUENUM_READ_(NVML_FI_MAX) != 173) \

GPUENUM_EDITIONS_nvmlGpuP2PStatus_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGpuP2PStatus_t ~, ( \
    GPUENUM_EDITIONS_nvmlGpuP2PStatus_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGpuP2PStatus_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuTopologyLevel_t
#define GPUENUM_TYPE_nvmlGpuTopologyLevel_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuTopologyLevel_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuUtilizationDomainId_t
#define GPUENUM_TYPE_nvmlGpuUtilizationDomainId_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuUtilizationDomainId_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGpuVirtualizationMode_t
#define GPUENUM_TYPE_nvmlGpuVirtualizationMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlGpuVirtualizationMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGridLicenseExpiryStatus_t
#define GPUENUM_TYPE_nvmlGridLicenseExpiryStatus_t ~, GPUENUM_AT_(gpuenum_table_nvmlGridLicenseExpiryStatus_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGridLicenseFeatureCode_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_EDITIONS_nvmlGridLicenseFeatureCode_t(X_, key_) \
    X_(gpuenum_table_nvmlGridLicenseFeatureCode_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlGridLicenseFeatureCode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlGridLicenseFeatureCode_t ~, ( \
    GPUENUM_EDITIONS_nvmlGridLicenseFeatureCode_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlGridLicenseFeatureCode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlGridLicenseState_t
#define GPUENUM_TYPE_nvmlGridLicenseState_t ~, GPUENUM_AT_(gpuenum_table_nvmlGridLicenseState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlHostVgpuMode_t
#define GPUENUM_TYPE_nvmlHostVgpuMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlHostVgpuMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlInforomObject_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX ~, -1
#define GPUENUM_EDITIONS_nvmlInforomObject_t(X_, key_) \
    X_(gpuenum_table_nvmlInforomObject_t_until_12_6_77, key_ < 12000008000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_COMPUTE_INSTANCE_PROFILE_CAPS_GFX) != 1) \

GPUENUM_EDITIONS_nvmlInforomObject_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlInforomObject_t ~, ( \
    GPUENUM_EDITIONS_nvmlInforomObject_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlInforomObject_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlInitFlags_t
#define GPUENUM_EDITIONS_nvmlInitFlags_t(X_, key_) \
    X_(gpuenum_table_nvmlInitFlags_t_until_13_1_68, key_ < 13000001000092, 0) \

GPUENUM_EDITIONS_nvmlInitFlags_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlInitFlags_t ~, ( \
    GPUENUM_EDITIONS_nvmlInitFlags_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlInitFlags_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlIntNvLinkDeviceType_t
#define GPUENUM_TYPE_nvmlIntNvLinkDeviceType_t ~, GPUENUM_AT_(gpuenum_table_nvmlIntNvLinkDeviceType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlLedColor_t
#define GPUENUM_TYPE_nvmlLedColor_t ~, GPUENUM_AT_(gpuenum_table_nvmlLedColor_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMclkSwitchType_t
#define GPUENUM_TYPE_nvmlMclkSwitchType_t ~, GPUENUM_AT_(gpuenum_table_nvmlMclkSwitchType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMemoryErrorType_t
#define GPUENUM_TYPE_nvmlMemoryErrorType_t ~, GPUENUM_AT_(gpuenum_table_nvmlMemoryErrorType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMemoryLocation_t
#define GPUENUM_TYPE_nvmlMemoryLocation_t ~, GPUENUM_AT_(gpuenum_table_nvmlMemoryLocation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlMigMode_t
#define GPUENUM_TYPE_nvmlMigMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlMigMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkCapability_t
#define GPUENUM_TYPE_nvmlNvLinkCapability_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvLinkCapability_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkErrorCounter_t
#define GPUENUM_TYPE_nvmlNvLinkErrorCounter_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvLinkErrorCounter_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkUtilizationCountPktTypes_t
#define GPUENUM_TYPE_nvmlNvLinkUtilizationCountPktTypes_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvLinkUtilizationCountPktTypes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvLinkUtilizationCountUnits_t
#define GPUENUM_TYPE_nvmlNvLinkUtilizationCountUnits_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvLinkUtilizationCountUnits_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkAdminState_t
#define GPUENUM_TYPE_nvmlNvlinkAdminState_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvlinkAdminState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkFirmwareUcodeType_t
#define GPUENUM_TYPE_nvmlNvlinkFirmwareUcodeType_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvlinkFirmwareUcodeType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkLowPowerThresholdUnit_t
#define GPUENUM_TYPE_nvmlNvlinkLowPowerThresholdUnit_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvlinkLowPowerThresholdUnit_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkPowerState_t
#define GPUENUM_TYPE_nvmlNvlinkPowerState_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvlinkPowerState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkState_t
#define GPUENUM_EDITIONS_nvmlNvlinkState_t(X_, key_) \
    X_(gpuenum_table_nvmlNvlinkState_t_until_13_3_29, key_ < 13000004000000, 0) \

GPUENUM_EDITIONS_nvmlNvlinkState_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlNvlinkState_t ~, ( \
    GPUENUM_EDITIONS_nvmlNvlinkState_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlNvlinkState_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkTelemetrySampleType_t
#define GPUENUM_TYPE_nvmlNvlinkTelemetrySampleType_t ~, GPUENUM_AT_(gpuenum_table_nvmlNvlinkTelemetrySampleType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlNvlinkVersion_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL ~, -1
#define GPUENUM_EDITIONS_nvmlNvlinkVersion_t(X_, key_) \
    X_(gpuenum_table_nvmlNvlinkVersion_t_until_13_2_86, key_ < 13000003000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_COMPUTE_INSTANCE_PROFILE_7_SLICE_NVL) != 8) \

GPUENUM_EDITIONS_nvmlNvlinkVersion_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlNvlinkVersion_t ~, ( \
    GPUENUM_EDITIONS_nvmlNvlinkVersion_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlNvlinkVersion_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlOperationalEventAttributes_t
#define GPUENUM_TYPE_nvmlOperationalEventAttributes_t ~, GPUENUM_AT_(gpuenum_table_nvmlOperationalEventAttributes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlOperationalEventGroupAttributes_t
#define GPUENUM_TYPE_nvmlOperationalEventGroupAttributes_t ~, GPUENUM_AT_(gpuenum_table_nvmlOperationalEventGroupAttributes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlOperationalEventSeverity_t
#define GPUENUM_TYPE_nvmlOperationalEventSeverity_t ~, GPUENUM_AT_(gpuenum_table_nvmlOperationalEventSeverity_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPRMCounterId_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_EDITIONS_nvmlPRMCounterId_t(X_, key_) \
    X_(gpuenum_table_nvmlPRMCounterId_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlPRMCounterId_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPRMCounterId_t ~, ( \
    GPUENUM_EDITIONS_nvmlPRMCounterId_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPRMCounterId_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPageRetirementCause_t
#define GPUENUM_TYPE_nvmlPageRetirementCause_t ~, GPUENUM_AT_(gpuenum_table_nvmlPageRetirementCause_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieAtomicsCaps_t
#define GPUENUM_TYPE_nvmlPcieAtomicsCaps_t ~, GPUENUM_AT_(gpuenum_table_nvmlPcieAtomicsCaps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieLinkMaxSpeed_t
#define GPUENUM_EDITIONS_nvmlPcieLinkMaxSpeed_t(X_, key_) \
    X_(gpuenum_table_nvmlPcieLinkMaxSpeed_t_until_11_8_86, key_ < 12000000000000, 0) \

GPUENUM_EDITIONS_nvmlPcieLinkMaxSpeed_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPcieLinkMaxSpeed_t ~, ( \
    GPUENUM_EDITIONS_nvmlPcieLinkMaxSpeed_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPcieLinkMaxSpeed_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieLinkState_t
#define GPUENUM_TYPE_nvmlPcieLinkState_t ~, GPUENUM_AT_(gpuenum_table_nvmlPcieLinkState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPcieUtilCounter_t
#define GPUENUM_TYPE_nvmlPcieUtilCounter_t ~, GPUENUM_AT_(gpuenum_table_nvmlPcieUtilCounter_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPerfMetricsControllerType_t
#define GPUENUM_TYPE_nvmlPerfMetricsControllerType_t ~, GPUENUM_AT_(gpuenum_table_nvmlPerfMetricsControllerType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPerfPolicyType_t
#define GPUENUM_TYPE_nvmlPerfPolicyType_t ~, GPUENUM_AT_(gpuenum_table_nvmlPerfPolicyType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerMizerMode_t
#define GPUENUM_TYPE_nvmlPowerMizerMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlPowerMizerMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerModeId_t
#define GPUENUM_UNSET_NVML_POWER_MODE_ID_BALANCED ~, -1
#define GPUENUM_EDITIONS_nvmlPowerModeId_t(X_, key_) \
    X_(gpuenum_table_nvmlPowerModeId_t_until_11_8_86, key_ < 12000000000000, GPUENUM_READ_(NVML_POWER_MODE_ID_BALANCED) == 0) \

GPUENUM_EDITIONS_nvmlPowerModeId_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPowerModeId_t ~, ( \
    GPUENUM_EDITIONS_nvmlPowerModeId_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPowerModeId_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerProfileOperation_t
#define GPUENUM_TYPE_nvmlPowerProfileOperation_t ~, GPUENUM_AT_(gpuenum_table_nvmlPowerProfileOperation_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerProfileType_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_EDITIONS_nvmlPowerProfileType_t(X_, key_) \
    X_(gpuenum_table_nvmlPowerProfileType_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlPowerProfileType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPowerProfileType_t ~, ( \
    GPUENUM_EDITIONS_nvmlPowerProfileType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPowerProfileType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerScopeType_t
#define GPUENUM_EDITIONS_nvmlPowerScopeType_t(X_, key_) \
    X_(gpuenum_table_nvmlPowerScopeType_t_until_12_2_140, key_ < 12000003000000, 0) \
    X_(gpuenum_table_nvmlPowerScopeType_t_until_13_2_86, key_ < 13000003000000, 0) \

GPUENUM_EDITIONS_nvmlPowerScopeType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPowerScopeType_t ~, ( \
    GPUENUM_EDITIONS_nvmlPowerScopeType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPowerScopeType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerSmoothingProfileParam_t
#define GPUENUM_EDITIONS_nvmlPowerSmoothingProfileParam_t(X_, key_) \
    X_(gpuenum_table_nvmlPowerSmoothingProfileParam_t_until_13_0_87, key_ < 13000001000000, 0) \

GPUENUM_EDITIONS_nvmlPowerSmoothingProfileParam_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPowerSmoothingProfileParam_t ~, ( \
    GPUENUM_EDITIONS_nvmlPowerSmoothingProfileParam_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPowerSmoothingProfileParam_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPowerSource_t
#define GPUENUM_EDITIONS_nvmlPowerSource_t(X_, key_) \
    X_(gpuenum_table_nvmlPowerSource_t_until_12_1_105, key_ < 12000002000000, 0) \

GPUENUM_EDITIONS_nvmlPowerSource_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlPowerSource_t ~, ( \
    GPUENUM_EDITIONS_nvmlPowerSource_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlPowerSource_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlProcessMode_t
#define GPUENUM_TYPE_nvmlProcessMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlProcessMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlPstates_t
#define GPUENUM_TYPE_nvmlPstates_t ~, GPUENUM_AT_(gpuenum_table_nvmlPstates_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlRestrictedAPI_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NVLE ~, -1
#define GPUENUM_EDITIONS_nvmlRestrictedAPI_t(X_, key_) \
    X_(gpuenum_table_nvmlRestrictedAPI_t_until_12_9_79, key_ < 13000000000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NVLE) != 2) \

GPUENUM_EDITIONS_nvmlRestrictedAPI_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlRestrictedAPI_t ~, ( \
    GPUENUM_EDITIONS_nvmlRestrictedAPI_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlRestrictedAPI_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlReturn_t
#define GPUENUM_UNSET_NVML_POWER_MODE_ID_BALANCED ~, -1
#define GPUENUM_UNSET_NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE ~, -1
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NONE ~, -1
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NVLE ~, -1
#define GPUENUM_EDITIONS_nvmlReturn_t(X_, key_) \
    X_(gpuenum_table_nvmlReturn_t_until_11_8_86, key_ < 12000000000000, GPUENUM_READ_(NVML_POWER_MODE_ID_BALANCED) == 0) \
    X_(gpuenum_table_nvmlReturn_t_until_12_1_105, key_ < 12000002000000, GPUENUM_READ_(NVML_COUNTER_COLLECTION_UNIT_STREAM_STATE_DISABLE) == 0) \
    X_(gpuenum_table_nvmlReturn_t_until_12_2_140, key_ < 12000003000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_GPU_INTSTANCE_PROFILE_CAPS_P2P) != 1) \
    X_(gpuenum_table_nvmlReturn_t_until_12_3_101, key_ < 12000004000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NONE) != 0) \
    X_(gpuenum_table_nvmlReturn_t_until_12_9_79, key_ < 13000000000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NVLE) != 2) \

GPUENUM_EDITIONS_nvmlReturn_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlReturn_t ~, ( \
    GPUENUM_EDITIONS_nvmlReturn_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlReturn_t))
GPUENUM_EXTERN_ const char *gpuenum_nvml_name(int status);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlRusdPollMask_t
#define GPUENUM_TYPE_nvmlRusdPollMask_t ~, GPUENUM_AT_(gpuenum_table_nvmlRusdPollMask_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlSamplingType_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_nvmlClocksEventReasonAll ~, -1
#define GPUENUM_UNSET_NVML_CC_SYSTEM_MULTIGPU_NONE ~, -1
#define GPUENUM_EDITIONS_nvmlSamplingType_t(X_, key_) \
    X_(gpuenum_table_nvmlSamplingType_t_until_12_1_105, key_ < 12000002000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(nvmlClocksEventReasonAll) != 511) \
    X_(gpuenum_table_nvmlSamplingType_t_until_12_3_101, key_ < 12000004000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_CC_SYSTEM_MULTIGPU_NONE) != 0) \

GPUENUM_EDITIONS_nvmlSamplingType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlSamplingType_t ~, ( \
    GPUENUM_EDITIONS_nvmlSamplingType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlSamplingType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlSystemEventTypes_t
#define GPUENUM_TYPE_nvmlSystemEventTypes_t ~, GPUENUM_AT_(gpuenum_table_nvmlSystemEventTypes_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlTemperatureSensors_t
#define GPUENUM_UNSET_nvmlClocksThrottleReasonAll ~, -1
#define GPUENUM_EDITIONS_nvmlTemperatureSensors_t(X_, key_) \
    X_(gpuenum_table_nvmlTemperatureSensors_t_until_13_3_29, key_ < 13000004000000, GPUENUM_READ_(nvmlClocksThrottleReasonAll) == 511) \

GPUENUM_EDITIONS_nvmlTemperatureSensors_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlTemperatureSensors_t ~, ( \
    GPUENUM_EDITIONS_nvmlTemperatureSensors_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlTemperatureSensors_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlTemperatureThresholds_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE ~, -1
#define GPUENUM_EDITIONS_nvmlTemperatureThresholds_t(X_, key_) \
    X_(gpuenum_table_nvmlTemperatureThresholds_t_until_12_4_127, key_ < 12000005000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(NVML_FI_DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE) != 200) \

GPUENUM_EDITIONS_nvmlTemperatureThresholds_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlTemperatureThresholds_t ~, ( \
    GPUENUM_EDITIONS_nvmlTemperatureThresholds_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlTemperatureThresholds_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlThermalController_t
#define GPUENUM_TYPE_nvmlThermalController_t ~, GPUENUM_AT_(gpuenum_table_nvmlThermalController_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlThermalTarget_t
#define GPUENUM_TYPE_nvmlThermalTarget_t ~, GPUENUM_AT_(gpuenum_table_nvmlThermalTarget_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlUUIDType_t
#define GPUENUM_TYPE_nvmlUUIDType_t ~, GPUENUM_AT_(gpuenum_table_nvmlUUIDType_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlValueType_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_UNSET_nvmlClocksEventReasonAll ~, -1
#define GPUENUM_EDITIONS_nvmlValueType_t(X_, key_) \
    X_(gpuenum_table_nvmlValueType_t_until_12_1_105, key_ < 12000002000000, GPUENUM_READ_(nvmlEventTypeAll) == 415 && GPUENUM_READ_(nvmlClocksEventReasonAll) != 511) \
    X_(gpuenum_table_nvmlValueType_t_until_12_5_82, key_ < 12000006000000, GPUENUM_READ_(nvmlEventTypeAll) == 415) \

GPUENUM_EDITIONS_nvmlValueType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlValueType_t ~, ( \
    GPUENUM_EDITIONS_nvmlValueType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlValueType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuCapability_t
#define GPUENUM_UNSET_NVML_POWER_MODE_ID_BALANCED ~, -1
#define GPUENUM_EDITIONS_nvmlVgpuCapability_t(X_, key_) \
    X_(gpuenum_table_nvmlVgpuCapability_t_until_11_8_86, key_ < 12000000000000, GPUENUM_READ_(NVML_POWER_MODE_ID_BALANCED) == 0) \

GPUENUM_EDITIONS_nvmlVgpuCapability_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlVgpuCapability_t ~, ( \
    GPUENUM_EDITIONS_nvmlVgpuCapability_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlVgpuCapability_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuDriverCapability_t
#define GPUENUM_UNSET_nvmlEventTypeAll ~, -1
#define GPUENUM_EDITIONS_nvmlVgpuDriverCapability_t(X_, key_) \
    X_(gpuenum_table_nvmlVgpuDriverCapability_t_until_12_5_82, key_ < 12000006000000, GPUENUM_READ_(nvmlEventTypeAll) == 415) \

GPUENUM_EDITIONS_nvmlVgpuDriverCapability_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlVgpuDriverCapability_t ~, ( \
    GPUENUM_EDITIONS_nvmlVgpuDriverCapability_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlVgpuDriverCapability_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuGuestInfoState_t
#define GPUENUM_TYPE_nvmlVgpuGuestInfoState_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuGuestInfoState_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuPgpuCompatibilityLimitCode_t
#define GPUENUM_TYPE_nvmlVgpuPgpuCompatibilityLimitCode_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuPgpuCompatibilityLimitCode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuPgpuMode_t
#define GPUENUM_TYPE_nvmlVgpuPgpuMode_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuPgpuMode_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuPgpuVirtualizationCaps_t
#define GPUENUM_TYPE_nvmlVgpuPgpuVirtualizationCaps_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuPgpuVirtualizationCaps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuSchedulerArrMode_t
#define GPUENUM_UNSET_NVML_VGPU_SCHEDULER_ARR_UNDEFINED ~, -1
#define GPUENUM_EDITIONS_nvmlVgpuSchedulerArrMode_t(X_, key_) \
    X_(gpuenum_table_nvmlVgpuSchedulerArrMode_t_until_12_2_140, key_ < 12000003000000, 0) \
    X_(gpuenum_table_nvmlVgpuSchedulerArrMode_t_until_12_3_52, key_ < 12000003000077, GPUENUM_READ_(NVML_VGPU_SCHEDULER_ARR_UNDEFINED) == 0) \

GPUENUM_EDITIONS_nvmlVgpuSchedulerArrMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlVgpuSchedulerArrMode_t ~, ( \
    GPUENUM_EDITIONS_nvmlVgpuSchedulerArrMode_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlVgpuSchedulerArrMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuSchedulerEngineType_t
#define GPUENUM_EDITIONS_nvmlVgpuSchedulerEngineType_t(X_, key_) \
    X_(gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_0_87, key_ < 13000001000000, 0) \
    X_(gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_1_68, key_ < 13000001000092, 0) \
    X_(gpuenum_table_nvmlVgpuSchedulerEngineType_t_until_13_1_115, key_ < 13000002000000, 0) \

GPUENUM_EDITIONS_nvmlVgpuSchedulerEngineType_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlVgpuSchedulerEngineType_t ~, ( \
    GPUENUM_EDITIONS_nvmlVgpuSchedulerEngineType_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlVgpuSchedulerEngineType_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuSchedulerPolicy_t
#define GPUENUM_EDITIONS_nvmlVgpuSchedulerPolicy_t(X_, key_) \
    X_(gpuenum_table_nvmlVgpuSchedulerPolicy_t_until_12_0_140, key_ < 12000001000000, 0) \
    X_(gpuenum_table_nvmlVgpuSchedulerPolicy_t_until_12_1_105, key_ < 12000002000000, 0) \

GPUENUM_EDITIONS_nvmlVgpuSchedulerPolicy_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_nvmlVgpuSchedulerPolicy_t ~, ( \
    GPUENUM_EDITIONS_nvmlVgpuSchedulerPolicy_t(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_nvmlVgpuSchedulerPolicy_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuVirtualizationCaps_t
#define GPUENUM_TYPE_nvmlVgpuVirtualizationCaps_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuVirtualizationCaps_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuVmCompatibility_t
#define GPUENUM_TYPE_nvmlVgpuVmCompatibility_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuVmCompatibility_t)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_nvmlVgpuVmIdType_t
#define GPUENUM_TYPE_nvmlVgpuVmIdType_t ~, GPUENUM_AT_(gpuenum_table_nvmlVgpuVmIdType_t)
#endif

#endif
