/* The types of nvml. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_nvml
#define GPUENUM_TABLES_nvml

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_nvml "13.5"

#define GPUENUM_TYPES_nvml(X) \
    X(nvmlAdaptiveClockingStatus_t) /* type nvmlAdaptiveClockingStatus_t */ \
    X(nvmlAffinityScope_t) /* type nvmlAffinityScope_t */ \
    X(nvmlBehaviorFlags_t) /* type nvmlBehaviorFlags_t */ \
    X(nvmlBrandType_t) /* type nvmlBrandType_t */ \
    X(nvmlBridgeChipType_t) /* type nvmlBridgeChipType_t */ \
    X(nvmlBusType_t) /* type nvmlBusType_t */ \
    X(nvmlC2cPowerState_t) /* type nvmlC2cPowerState_t */ \
    X(nvmlCPERType_t) /* type nvmlCPERType_t */ \
    X(nvmlClockId_t) /* type nvmlClockId_t */ \
    X(nvmlClockLimitId_t) /* type nvmlClockLimitId_t */ \
    X(nvmlClockType_t) /* type nvmlClockType_t */ \
    X(nvmlClocksEventReasons_t) /* type nvmlClocksEventReasons_t */ \
    X(nvmlComputeInstanceEngineProfile_t) /* type nvmlComputeInstanceEngineProfile_t */ \
    X(nvmlComputeInstanceProfileCaps_t) /* type nvmlComputeInstanceProfileCaps_t */ \
    X(nvmlComputeInstanceProfile_t) /* type nvmlComputeInstanceProfile_t */ \
    X(nvmlComputeMode_t) /* type nvmlComputeMode_t */ \
    X(nvmlConfComputeAcceptingRequests_t) /* type nvmlConfComputeAcceptingRequests_t */ \
    X(nvmlConfComputeCecReportPresence_t) /* type nvmlConfComputeCecReportPresence_t */ \
    X(nvmlConfComputeCpuCaps_t) /* type nvmlConfComputeCpuCaps_t */ \
    X(nvmlConfComputeDevToolsMode_t) /* type nvmlConfComputeDevToolsMode_t */ \
    X(nvmlConfComputeEnvironment_t) /* type nvmlConfComputeEnvironment_t */ \
    X(nvmlConfComputeFeature_t) /* type nvmlConfComputeFeature_t */ \
    X(nvmlConfComputeGpusCaps_t) /* type nvmlConfComputeGpusCaps_t */ \
    X(nvmlConfComputeMultiGpuMode_t) /* type nvmlConfComputeMultiGpuMode_t */ \
    X(nvmlConfComputeTdispState_t) /* type nvmlConfComputeTdispState_t */ \
    X(nvmlCoolerControl_t) /* type nvmlCoolerControl_t */ \
    X(nvmlCoolerTarget_t) /* type nvmlCoolerTarget_t */ \
    X(nvmlCounterCollectionUnitStreamState_t) /* type nvmlCounterCollectionUnitStreamState_t */ \
    X(nvmlDetachGpuState_t) /* type nvmlDetachGpuState_t */ \
    X(nvmlDeviceAddressingModeType_t) /* type nvmlDeviceAddressingModeType_t */ \
    X(nvmlDeviceArchitecture_t) /* type nvmlDeviceArchitecture_t */ \
    X(nvmlDeviceCapsMask_t) /* type nvmlDeviceCapsMask_t */ \
    X(nvmlDeviceGpuRecoveryAction_t) /* type nvmlDeviceGpuRecoveryAction_t */ \
    X(nvmlDeviceVgpuCapability_t) /* type nvmlDeviceVgpuCapability_t */ \
    X(nvmlDriverModel_t) /* type nvmlDriverModel_t */ \
    X(nvmlEccCounterType_t) /* type nvmlEccCounterType_t */ \
    X(nvmlEnableState_t) /* type nvmlEnableState_t */ \
    X(nvmlEncoderType_t) /* type nvmlEncoderType_t */ \
    X(nvmlEventDataType_t) /* type nvmlEventDataType_t */ \
    X(nvmlEventTypes_t) /* type nvmlEventTypes_t */ \
    X(nvmlFBCSessionFlags_t) /* type nvmlFBCSessionFlags_t */ \
    X(nvmlFBCSessionType_t) /* type nvmlFBCSessionType_t */ \
    X(nvmlFanControlPolicy_t) /* type nvmlFanControlPolicy_t */ \
    X(nvmlFanState_t) /* type nvmlFanState_t */ \
    X(nvmlFieldId_t) /* type nvmlFieldId_t */ \
    X(nvmlGpmMetricId_t) /* type nvmlGpmMetricId_t */ \
    X(nvmlGpuFabricAccessCapacity_t) /* type nvmlGpuFabricAccessCapacity_t */ \
    X(nvmlGpuFabricAccessTimeoutRecovery_t) /* type nvmlGpuFabricAccessTimeoutRecovery_t */ \
    X(nvmlGpuFabricCaps_t) /* type nvmlGpuFabricCaps_t */ \
    X(nvmlGpuFabricCliqueType_t) /* type nvmlGpuFabricCliqueType_t */ \
    X(nvmlGpuFabricDegradedBw_t) /* type nvmlGpuFabricDegradedBw_t */ \
    X(nvmlGpuFabricGfmState_t) /* type nvmlGpuFabricGfmState_t */ \
    X(nvmlGpuFabricHealthSummary_t) /* type nvmlGpuFabricHealthSummary_t */ \
    X(nvmlGpuFabricIncorrectConfiguration_t) /* type nvmlGpuFabricIncorrectConfiguration_t */ \
    X(nvmlGpuFabricPartitionAssigned_t) /* type nvmlGpuFabricPartitionAssigned_t */ \
    X(nvmlGpuFabricRouteRecovery_t) /* type nvmlGpuFabricRouteRecovery_t */ \
    X(nvmlGpuFabricRouteUnhealthy_t) /* type nvmlGpuFabricRouteUnhealthy_t */ \
    X(nvmlGpuFabricState_t) /* type nvmlGpuFabricState_t */ \
    X(nvmlGpuInstanceProfileCaps_t) /* type nvmlGpuInstanceProfileCaps_t */ \
    X(nvmlGpuInstanceProfile_t) /* type nvmlGpuInstanceProfile_t */ \
    X(nvmlGpuOperationMode_t) /* type nvmlGpuOperationMode_t */ \
    X(nvmlGpuOperationalEventContextType_t) /* type nvmlGpuOperationalEventContextType_t */ \
    X(nvmlGpuOperationalEventLogLevel_t) /* type nvmlGpuOperationalEventLogLevel_t */ \
    X(nvmlGpuP2PCapsIndex_t) /* type nvmlGpuP2PCapsIndex_t */ \
    X(nvmlGpuP2PStatus_t) /* type nvmlGpuP2PStatus_t */ \
    X(nvmlGpuTopologyLevel_t) /* type nvmlGpuTopologyLevel_t */ \
    X(nvmlGpuUtilizationDomainId_t) /* type nvmlGpuUtilizationDomainId_t */ \
    X(nvmlGpuVirtualizationMode_t) /* type nvmlGpuVirtualizationMode_t */ \
    X(nvmlGridLicenseExpiryStatus_t) /* type nvmlGridLicenseExpiryStatus_t */ \
    X(nvmlGridLicenseFeatureCode_t) /* type nvmlGridLicenseFeatureCode_t */ \
    X(nvmlGridLicenseState_t) /* type nvmlGridLicenseState_t */ \
    X(nvmlHostVgpuMode_t) /* type nvmlHostVgpuMode_t */ \
    X(nvmlInforomObject_t) /* type nvmlInforomObject_t */ \
    X(nvmlInitFlags_t) /* type nvmlInitFlags_t */ \
    X(nvmlIntNvLinkDeviceType_t) /* type nvmlIntNvLinkDeviceType_t */ \
    X(nvmlLedColor_t) /* type nvmlLedColor_t */ \
    X(nvmlMclkSwitchType_t) /* type nvmlMclkSwitchType_t */ \
    X(nvmlMemoryErrorType_t) /* type nvmlMemoryErrorType_t */ \
    X(nvmlMemoryLocation_t) /* type nvmlMemoryLocation_t */ \
    X(nvmlMigMode_t) /* type nvmlMigMode_t */ \
    X(nvmlNvLinkCapability_t) /* type nvmlNvLinkCapability_t */ \
    X(nvmlNvLinkErrorCounter_t) /* type nvmlNvLinkErrorCounter_t */ \
    X(nvmlNvLinkUtilizationCountPktTypes_t) /* type nvmlNvLinkUtilizationCountPktTypes_t */ \
    X(nvmlNvLinkUtilizationCountUnits_t) /* type nvmlNvLinkUtilizationCountUnits_t */ \
    X(nvmlNvlinkAdminState_t) /* type nvmlNvlinkAdminState_t */ \
    X(nvmlNvlinkFirmwareUcodeType_t) /* type nvmlNvlinkFirmwareUcodeType_t */ \
    X(nvmlNvlinkLowPowerThresholdUnit_t) /* type nvmlNvlinkLowPowerThresholdUnit_t */ \
    X(nvmlNvlinkPowerState_t) /* type nvmlNvlinkPowerState_t */ \
    X(nvmlNvlinkState_t) /* type nvmlNvlinkState_t */ \
    X(nvmlNvlinkTelemetrySampleType_t) /* type nvmlNvlinkTelemetrySampleType_t */ \
    X(nvmlNvlinkVersion_t) /* type nvmlNvlinkVersion_t */ \
    X(nvmlOperationalEventAttributes_t) /* type nvmlOperationalEventAttributes_t */ \
    X(nvmlOperationalEventGroupAttributes_t) /* type nvmlOperationalEventGroupAttributes_t */ \
    X(nvmlOperationalEventSeverity_t) /* type nvmlOperationalEventSeverity_t */ \
    X(nvmlPRMCounterId_t) /* type nvmlPRMCounterId_t */ \
    X(nvmlPageRetirementCause_t) /* type nvmlPageRetirementCause_t */ \
    X(nvmlPcieAtomicsCaps_t) /* type nvmlPcieAtomicsCaps_t */ \
    X(nvmlPcieLinkMaxSpeed_t) /* type nvmlPcieLinkMaxSpeed_t */ \
    X(nvmlPcieLinkState_t) /* type nvmlPcieLinkState_t */ \
    X(nvmlPcieUtilCounter_t) /* type nvmlPcieUtilCounter_t */ \
    X(nvmlPerfMetricsControllerType_t) /* type nvmlPerfMetricsControllerType_t */ \
    X(nvmlPerfPolicyType_t) /* type nvmlPerfPolicyType_t */ \
    X(nvmlPowerMizerMode_t) /* type nvmlPowerMizerMode_t */ \
    X(nvmlPowerModeId_t) /* type nvmlPowerModeId_t */ \
    X(nvmlPowerProfileOperation_t) /* type nvmlPowerProfileOperation_t */ \
    X(nvmlPowerProfileType_t) /* type nvmlPowerProfileType_t */ \
    X(nvmlPowerScopeType_t) /* type nvmlPowerScopeType_t */ \
    X(nvmlPowerSmoothingProfileParam_t) /* type nvmlPowerSmoothingProfileParam_t */ \
    X(nvmlPowerSource_t) /* type nvmlPowerSource_t */ \
    X(nvmlProcessMode_t) /* type nvmlProcessMode_t */ \
    X(nvmlPstates_t) /* type nvmlPstates_t */ \
    X(nvmlRestrictedAPI_t) /* type nvmlRestrictedAPI_t */ \
    X(nvmlReturn_t) /* type nvmlReturn_t */ \
    X(nvmlRusdPollMask_t) /* type nvmlRusdPollMask_t */ \
    X(nvmlSamplingType_t) /* type nvmlSamplingType_t */ \
    X(nvmlSystemEventTypes_t) /* type nvmlSystemEventTypes_t */ \
    X(nvmlTemperatureSensors_t) /* type nvmlTemperatureSensors_t */ \
    X(nvmlTemperatureThresholds_t) /* type nvmlTemperatureThresholds_t */ \
    X(nvmlThermalController_t) /* type nvmlThermalController_t */ \
    X(nvmlThermalTarget_t) /* type nvmlThermalTarget_t */ \
    X(nvmlUUIDType_t) /* type nvmlUUIDType_t */ \
    X(nvmlValueType_t) /* type nvmlValueType_t */ \
    X(nvmlVgpuCapability_t) /* type nvmlVgpuCapability_t */ \
    X(nvmlVgpuDriverCapability_t) /* type nvmlVgpuDriverCapability_t */ \
    X(nvmlVgpuGuestInfoState_t) /* type nvmlVgpuGuestInfoState_t */ \
    X(nvmlVgpuPgpuCompatibilityLimitCode_t) /* type nvmlVgpuPgpuCompatibilityLimitCode_t */ \
    X(nvmlVgpuPgpuMode_t) /* type nvmlVgpuPgpuMode_t */ \
    X(nvmlVgpuPgpuVirtualizationCaps_t) /* type nvmlVgpuPgpuVirtualizationCaps_t */ \
    X(nvmlVgpuSchedulerArrMode_t) /* type nvmlVgpuSchedulerArrMode_t */ \
    X(nvmlVgpuSchedulerEngineType_t) /* type nvmlVgpuSchedulerEngineType_t */ \
    X(nvmlVgpuSchedulerPolicy_t) /* type nvmlVgpuSchedulerPolicy_t */ \
    X(nvmlVgpuVirtualizationCaps_t) /* type nvmlVgpuVirtualizationCaps_t */ \
    X(nvmlVgpuVmCompatibility_t) /* type nvmlVgpuVmCompatibility_t */ \
    X(nvmlVgpuVmIdType_t) /* type nvmlVgpuVmIdType_t */ \

#define GPUENUM_FORMER_TYPES_nvml(X) \

GPUENUM_TYPES_nvml(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_nvml(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_nvmlAdaptiveClockingStatus_t GPUENUM_KNOWN_ /* type nvmlAdaptiveClockingStatus_t */
#define GPUENUM_TYPE_nvmlAffinityScope_t GPUENUM_KNOWN_ /* type nvmlAffinityScope_t */
#define GPUENUM_TYPE_nvmlBehaviorFlags_t GPUENUM_KNOWN_ /* type nvmlBehaviorFlags_t */
#define GPUENUM_TYPE_nvmlBrandType_t GPUENUM_KNOWN_ /* type nvmlBrandType_t */
#define GPUENUM_TYPE_nvmlBridgeChipType_t GPUENUM_KNOWN_ /* type nvmlBridgeChipType_t */
#define GPUENUM_TYPE_nvmlBusType_t GPUENUM_KNOWN_ /* type nvmlBusType_t */
#define GPUENUM_TYPE_nvmlC2cPowerState_t GPUENUM_KNOWN_ /* type nvmlC2cPowerState_t */
#define GPUENUM_TYPE_nvmlCPERType_t GPUENUM_KNOWN_ /* type nvmlCPERType_t */
#define GPUENUM_TYPE_nvmlClockId_t GPUENUM_KNOWN_ /* type nvmlClockId_t */
#define GPUENUM_TYPE_nvmlClockLimitId_t GPUENUM_KNOWN_ /* type nvmlClockLimitId_t */
#define GPUENUM_TYPE_nvmlClockType_t GPUENUM_KNOWN_ /* type nvmlClockType_t */
#define GPUENUM_TYPE_nvmlClocksEventReasons_t GPUENUM_KNOWN_ /* type nvmlClocksEventReasons_t */
#define GPUENUM_TYPE_nvmlComputeInstanceEngineProfile_t GPUENUM_KNOWN_ /* type nvmlComputeInstanceEngineProfile_t */
#define GPUENUM_TYPE_nvmlComputeInstanceProfileCaps_t GPUENUM_KNOWN_ /* type nvmlComputeInstanceProfileCaps_t */
#define GPUENUM_TYPE_nvmlComputeInstanceProfile_t GPUENUM_KNOWN_ /* type nvmlComputeInstanceProfile_t */
#define GPUENUM_TYPE_nvmlComputeMode_t GPUENUM_KNOWN_ /* type nvmlComputeMode_t */
#define GPUENUM_TYPE_nvmlConfComputeAcceptingRequests_t GPUENUM_KNOWN_ /* type nvmlConfComputeAcceptingRequests_t */
#define GPUENUM_TYPE_nvmlConfComputeCecReportPresence_t GPUENUM_KNOWN_ /* type nvmlConfComputeCecReportPresence_t */
#define GPUENUM_TYPE_nvmlConfComputeCpuCaps_t GPUENUM_KNOWN_ /* type nvmlConfComputeCpuCaps_t */
#define GPUENUM_TYPE_nvmlConfComputeDevToolsMode_t GPUENUM_KNOWN_ /* type nvmlConfComputeDevToolsMode_t */
#define GPUENUM_TYPE_nvmlConfComputeEnvironment_t GPUENUM_KNOWN_ /* type nvmlConfComputeEnvironment_t */
#define GPUENUM_TYPE_nvmlConfComputeFeature_t GPUENUM_KNOWN_ /* type nvmlConfComputeFeature_t */
#define GPUENUM_TYPE_nvmlConfComputeGpusCaps_t GPUENUM_KNOWN_ /* type nvmlConfComputeGpusCaps_t */
#define GPUENUM_TYPE_nvmlConfComputeMultiGpuMode_t GPUENUM_KNOWN_ /* type nvmlConfComputeMultiGpuMode_t */
#define GPUENUM_TYPE_nvmlConfComputeTdispState_t GPUENUM_KNOWN_ /* type nvmlConfComputeTdispState_t */
#define GPUENUM_TYPE_nvmlCoolerControl_t GPUENUM_KNOWN_ /* type nvmlCoolerControl_t */
#define GPUENUM_TYPE_nvmlCoolerTarget_t GPUENUM_KNOWN_ /* type nvmlCoolerTarget_t */
#define GPUENUM_TYPE_nvmlCounterCollectionUnitStreamState_t GPUENUM_KNOWN_ /* type nvmlCounterCollectionUnitStreamState_t */
#define GPUENUM_TYPE_nvmlDetachGpuState_t GPUENUM_KNOWN_ /* type nvmlDetachGpuState_t */
#define GPUENUM_TYPE_nvmlDeviceAddressingModeType_t GPUENUM_KNOWN_ /* type nvmlDeviceAddressingModeType_t */
#define GPUENUM_TYPE_nvmlDeviceArchitecture_t GPUENUM_KNOWN_ /* type nvmlDeviceArchitecture_t */
#define GPUENUM_TYPE_nvmlDeviceCapsMask_t GPUENUM_KNOWN_ /* type nvmlDeviceCapsMask_t */
#define GPUENUM_TYPE_nvmlDeviceGpuRecoveryAction_t GPUENUM_KNOWN_ /* type nvmlDeviceGpuRecoveryAction_t */
#define GPUENUM_TYPE_nvmlDeviceVgpuCapability_t GPUENUM_KNOWN_ /* type nvmlDeviceVgpuCapability_t */
#define GPUENUM_TYPE_nvmlDriverModel_t GPUENUM_KNOWN_ /* type nvmlDriverModel_t */
#define GPUENUM_TYPE_nvmlEccCounterType_t GPUENUM_KNOWN_ /* type nvmlEccCounterType_t */
#define GPUENUM_TYPE_nvmlEnableState_t GPUENUM_KNOWN_ /* type nvmlEnableState_t */
#define GPUENUM_TYPE_nvmlEncoderType_t GPUENUM_KNOWN_ /* type nvmlEncoderType_t */
#define GPUENUM_TYPE_nvmlEventDataType_t GPUENUM_KNOWN_ /* type nvmlEventDataType_t */
#define GPUENUM_TYPE_nvmlEventTypes_t GPUENUM_KNOWN_ /* type nvmlEventTypes_t */
#define GPUENUM_TYPE_nvmlFBCSessionFlags_t GPUENUM_KNOWN_ /* type nvmlFBCSessionFlags_t */
#define GPUENUM_TYPE_nvmlFBCSessionType_t GPUENUM_KNOWN_ /* type nvmlFBCSessionType_t */
#define GPUENUM_TYPE_nvmlFanControlPolicy_t GPUENUM_KNOWN_ /* type nvmlFanControlPolicy_t */
#define GPUENUM_TYPE_nvmlFanState_t GPUENUM_KNOWN_ /* type nvmlFanState_t */
#define GPUENUM_TYPE_nvmlFieldId_t GPUENUM_KNOWN_ /* type nvmlFieldId_t */
#define GPUENUM_TYPE_nvmlGpmMetricId_t GPUENUM_KNOWN_ /* type nvmlGpmMetricId_t */
#define GPUENUM_TYPE_nvmlGpuFabricAccessCapacity_t GPUENUM_KNOWN_ /* type nvmlGpuFabricAccessCapacity_t */
#define GPUENUM_TYPE_nvmlGpuFabricAccessTimeoutRecovery_t GPUENUM_KNOWN_ /* type nvmlGpuFabricAccessTimeoutRecovery_t */
#define GPUENUM_TYPE_nvmlGpuFabricCaps_t GPUENUM_KNOWN_ /* type nvmlGpuFabricCaps_t */
#define GPUENUM_TYPE_nvmlGpuFabricCliqueType_t GPUENUM_KNOWN_ /* type nvmlGpuFabricCliqueType_t */
#define GPUENUM_TYPE_nvmlGpuFabricDegradedBw_t GPUENUM_KNOWN_ /* type nvmlGpuFabricDegradedBw_t */
#define GPUENUM_TYPE_nvmlGpuFabricGfmState_t GPUENUM_KNOWN_ /* type nvmlGpuFabricGfmState_t */
#define GPUENUM_TYPE_nvmlGpuFabricHealthSummary_t GPUENUM_KNOWN_ /* type nvmlGpuFabricHealthSummary_t */
#define GPUENUM_TYPE_nvmlGpuFabricIncorrectConfiguration_t GPUENUM_KNOWN_ /* type nvmlGpuFabricIncorrectConfiguration_t */
#define GPUENUM_TYPE_nvmlGpuFabricPartitionAssigned_t GPUENUM_KNOWN_ /* type nvmlGpuFabricPartitionAssigned_t */
#define GPUENUM_TYPE_nvmlGpuFabricRouteRecovery_t GPUENUM_KNOWN_ /* type nvmlGpuFabricRouteRecovery_t */
#define GPUENUM_TYPE_nvmlGpuFabricRouteUnhealthy_t GPUENUM_KNOWN_ /* type nvmlGpuFabricRouteUnhealthy_t */
#define GPUENUM_TYPE_nvmlGpuFabricState_t GPUENUM_KNOWN_ /* type nvmlGpuFabricState_t */
#define GPUENUM_TYPE_nvmlGpuInstanceProfileCaps_t GPUENUM_KNOWN_ /* type nvmlGpuInstanceProfileCaps_t */
#define GPUENUM_TYPE_nvmlGpuInstanceProfile_t GPUENUM_KNOWN_ /* type nvmlGpuInstanceProfile_t */
#define GPUENUM_TYPE_nvmlGpuOperationMode_t GPUENUM_KNOWN_ /* type nvmlGpuOperationMode_t */
#define GPUENUM_TYPE_nvmlGpuOperationalEventContextType_t GPUENUM_KNOWN_ /* type nvmlGpuOperationalEventContextType_t */
#define GPUENUM_TYPE_nvmlGpuOperationalEventLogLevel_t GPUENUM_KNOWN_ /* type nvmlGpuOperationalEventLogLevel_t */
#define GPUENUM_TYPE_nvmlGpuP2PCapsIndex_t GPUENUM_KNOWN_ /* type nvmlGpuP2PCapsIndex_t */
#define GPUENUM_TYPE_nvmlGpuP2PStatus_t GPUENUM_KNOWN_ /* type nvmlGpuP2PStatus_t */
#define GPUENUM_TYPE_nvmlGpuTopologyLevel_t GPUENUM_KNOWN_ /* type nvmlGpuTopologyLevel_t */
#define GPUENUM_TYPE_nvmlGpuUtilizationDomainId_t GPUENUM_KNOWN_ /* type nvmlGpuUtilizationDomainId_t */
#define GPUENUM_TYPE_nvmlGpuVirtualizationMode_t GPUENUM_KNOWN_ /* type nvmlGpuVirtualizationMode_t */
#define GPUENUM_TYPE_nvmlGridLicenseExpiryStatus_t GPUENUM_KNOWN_ /* type nvmlGridLicenseExpiryStatus_t */
#define GPUENUM_TYPE_nvmlGridLicenseFeatureCode_t GPUENUM_KNOWN_ /* type nvmlGridLicenseFeatureCode_t */
#define GPUENUM_TYPE_nvmlGridLicenseState_t GPUENUM_KNOWN_ /* type nvmlGridLicenseState_t */
#define GPUENUM_TYPE_nvmlHostVgpuMode_t GPUENUM_KNOWN_ /* type nvmlHostVgpuMode_t */
#define GPUENUM_TYPE_nvmlInforomObject_t GPUENUM_KNOWN_ /* type nvmlInforomObject_t */
#define GPUENUM_TYPE_nvmlInitFlags_t GPUENUM_KNOWN_ /* type nvmlInitFlags_t */
#define GPUENUM_TYPE_nvmlIntNvLinkDeviceType_t GPUENUM_KNOWN_ /* type nvmlIntNvLinkDeviceType_t */
#define GPUENUM_TYPE_nvmlLedColor_t GPUENUM_KNOWN_ /* type nvmlLedColor_t */
#define GPUENUM_TYPE_nvmlMclkSwitchType_t GPUENUM_KNOWN_ /* type nvmlMclkSwitchType_t */
#define GPUENUM_TYPE_nvmlMemoryErrorType_t GPUENUM_KNOWN_ /* type nvmlMemoryErrorType_t */
#define GPUENUM_TYPE_nvmlMemoryLocation_t GPUENUM_KNOWN_ /* type nvmlMemoryLocation_t */
#define GPUENUM_TYPE_nvmlMigMode_t GPUENUM_KNOWN_ /* type nvmlMigMode_t */
#define GPUENUM_TYPE_nvmlNvLinkCapability_t GPUENUM_KNOWN_ /* type nvmlNvLinkCapability_t */
#define GPUENUM_TYPE_nvmlNvLinkErrorCounter_t GPUENUM_KNOWN_ /* type nvmlNvLinkErrorCounter_t */
#define GPUENUM_TYPE_nvmlNvLinkUtilizationCountPktTypes_t GPUENUM_KNOWN_ /* type nvmlNvLinkUtilizationCountPktTypes_t */
#define GPUENUM_TYPE_nvmlNvLinkUtilizationCountUnits_t GPUENUM_KNOWN_ /* type nvmlNvLinkUtilizationCountUnits_t */
#define GPUENUM_TYPE_nvmlNvlinkAdminState_t GPUENUM_KNOWN_ /* type nvmlNvlinkAdminState_t */
#define GPUENUM_TYPE_nvmlNvlinkFirmwareUcodeType_t GPUENUM_KNOWN_ /* type nvmlNvlinkFirmwareUcodeType_t */
#define GPUENUM_TYPE_nvmlNvlinkLowPowerThresholdUnit_t GPUENUM_KNOWN_ /* type nvmlNvlinkLowPowerThresholdUnit_t */
#define GPUENUM_TYPE_nvmlNvlinkPowerState_t GPUENUM_KNOWN_ /* type nvmlNvlinkPowerState_t */
#define GPUENUM_TYPE_nvmlNvlinkState_t GPUENUM_KNOWN_ /* type nvmlNvlinkState_t */
#define GPUENUM_TYPE_nvmlNvlinkTelemetrySampleType_t GPUENUM_KNOWN_ /* type nvmlNvlinkTelemetrySampleType_t */
#define GPUENUM_TYPE_nvmlNvlinkVersion_t GPUENUM_KNOWN_ /* type nvmlNvlinkVersion_t */
#define GPUENUM_TYPE_nvmlOperationalEventAttributes_t GPUENUM_KNOWN_ /* type nvmlOperationalEventAttributes_t */
#define GPUENUM_TYPE_nvmlOperationalEventGroupAttributes_t GPUENUM_KNOWN_ /* type nvmlOperationalEventGroupAttributes_t */
#define GPUENUM_TYPE_nvmlOperationalEventSeverity_t GPUENUM_KNOWN_ /* type nvmlOperationalEventSeverity_t */
#define GPUENUM_TYPE_nvmlPRMCounterId_t GPUENUM_KNOWN_ /* type nvmlPRMCounterId_t */
#define GPUENUM_TYPE_nvmlPageRetirementCause_t GPUENUM_KNOWN_ /* type nvmlPageRetirementCause_t */
#define GPUENUM_TYPE_nvmlPcieAtomicsCaps_t GPUENUM_KNOWN_ /* type nvmlPcieAtomicsCaps_t */
#define GPUENUM_TYPE_nvmlPcieLinkMaxSpeed_t GPUENUM_KNOWN_ /* type nvmlPcieLinkMaxSpeed_t */
#define GPUENUM_TYPE_nvmlPcieLinkState_t GPUENUM_KNOWN_ /* type nvmlPcieLinkState_t */
#define GPUENUM_TYPE_nvmlPcieUtilCounter_t GPUENUM_KNOWN_ /* type nvmlPcieUtilCounter_t */
#define GPUENUM_TYPE_nvmlPerfMetricsControllerType_t GPUENUM_KNOWN_ /* type nvmlPerfMetricsControllerType_t */
#define GPUENUM_TYPE_nvmlPerfPolicyType_t GPUENUM_KNOWN_ /* type nvmlPerfPolicyType_t */
#define GPUENUM_TYPE_nvmlPowerMizerMode_t GPUENUM_KNOWN_ /* type nvmlPowerMizerMode_t */
#define GPUENUM_TYPE_nvmlPowerModeId_t GPUENUM_KNOWN_ /* type nvmlPowerModeId_t */
#define GPUENUM_TYPE_nvmlPowerProfileOperation_t GPUENUM_KNOWN_ /* type nvmlPowerProfileOperation_t */
#define GPUENUM_TYPE_nvmlPowerProfileType_t GPUENUM_KNOWN_ /* type nvmlPowerProfileType_t */
#define GPUENUM_TYPE_nvmlPowerScopeType_t GPUENUM_KNOWN_ /* type nvmlPowerScopeType_t */
#define GPUENUM_TYPE_nvmlPowerSmoothingProfileParam_t GPUENUM_KNOWN_ /* type nvmlPowerSmoothingProfileParam_t */
#define GPUENUM_TYPE_nvmlPowerSource_t GPUENUM_KNOWN_ /* type nvmlPowerSource_t */
#define GPUENUM_TYPE_nvmlProcessMode_t GPUENUM_KNOWN_ /* type nvmlProcessMode_t */
#define GPUENUM_TYPE_nvmlPstates_t GPUENUM_KNOWN_ /* type nvmlPstates_t */
#define GPUENUM_TYPE_nvmlRestrictedAPI_t GPUENUM_KNOWN_ /* type nvmlRestrictedAPI_t */
#define GPUENUM_TYPE_nvmlReturn_t GPUENUM_KNOWN_ /* type nvmlReturn_t */
#define GPUENUM_TYPE_nvmlRusdPollMask_t GPUENUM_KNOWN_ /* type nvmlRusdPollMask_t */
#define GPUENUM_TYPE_nvmlSamplingType_t GPUENUM_KNOWN_ /* type nvmlSamplingType_t */
#define GPUENUM_TYPE_nvmlSystemEventTypes_t GPUENUM_KNOWN_ /* type nvmlSystemEventTypes_t */
#define GPUENUM_TYPE_nvmlTemperatureSensors_t GPUENUM_KNOWN_ /* type nvmlTemperatureSensors_t */
#define GPUENUM_TYPE_nvmlTemperatureThresholds_t GPUENUM_KNOWN_ /* type nvmlTemperatureThresholds_t */
#define GPUENUM_TYPE_nvmlThermalController_t GPUENUM_KNOWN_ /* type nvmlThermalController_t */
#define GPUENUM_TYPE_nvmlThermalTarget_t GPUENUM_KNOWN_ /* type nvmlThermalTarget_t */
#define GPUENUM_TYPE_nvmlUUIDType_t GPUENUM_KNOWN_ /* type nvmlUUIDType_t */
#define GPUENUM_TYPE_nvmlValueType_t GPUENUM_KNOWN_ /* type nvmlValueType_t */
#define GPUENUM_TYPE_nvmlVgpuCapability_t GPUENUM_KNOWN_ /* type nvmlVgpuCapability_t */
#define GPUENUM_TYPE_nvmlVgpuDriverCapability_t GPUENUM_KNOWN_ /* type nvmlVgpuDriverCapability_t */
#define GPUENUM_TYPE_nvmlVgpuGuestInfoState_t GPUENUM_KNOWN_ /* type nvmlVgpuGuestInfoState_t */
#define GPUENUM_TYPE_nvmlVgpuPgpuCompatibilityLimitCode_t GPUENUM_KNOWN_ /* type nvmlVgpuPgpuCompatibilityLimitCode_t */
#define GPUENUM_TYPE_nvmlVgpuPgpuMode_t GPUENUM_KNOWN_ /* type nvmlVgpuPgpuMode_t */
#define GPUENUM_TYPE_nvmlVgpuPgpuVirtualizationCaps_t GPUENUM_KNOWN_ /* type nvmlVgpuPgpuVirtualizationCaps_t */
#define GPUENUM_TYPE_nvmlVgpuSchedulerArrMode_t GPUENUM_KNOWN_ /* type nvmlVgpuSchedulerArrMode_t */
#define GPUENUM_TYPE_nvmlVgpuSchedulerEngineType_t GPUENUM_KNOWN_ /* type nvmlVgpuSchedulerEngineType_t */
#define GPUENUM_TYPE_nvmlVgpuSchedulerPolicy_t GPUENUM_KNOWN_ /* type nvmlVgpuSchedulerPolicy_t */
#define GPUENUM_TYPE_nvmlVgpuVirtualizationCaps_t GPUENUM_KNOWN_ /* type nvmlVgpuVirtualizationCaps_t */
#define GPUENUM_TYPE_nvmlVgpuVmCompatibility_t GPUENUM_KNOWN_ /* type nvmlVgpuVmCompatibility_t */
#define GPUENUM_TYPE_nvmlVgpuVmIdType_t GPUENUM_KNOWN_ /* type nvmlVgpuVmIdType_t */

GPUENUM_EXTERN_ const char *gpuenum_nvml_name(int status); /* type nvmlReturn_t */

#endif
