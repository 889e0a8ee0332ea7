/* The types of cudart. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cudart
#define GPUENUM_H_FOR_cudart

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cudart "13.5"
#define GPUENUM_UNSET_CUDART_VERSION ~, -1
#define GPUENUM_VERSION_OF_cudart (GPUENUM_READ_(CUDART_VERSION) * 1LL)

#define GPUENUM_TYPES_cudart(X) \
    X(gpuenum_table_cudaAccessProperty) \
    X(gpuenum_table_cudaArrayFlags) \
    X(gpuenum_table_cudaArraySparsePropertiesFlags) \
    X(gpuenum_table_cudaAsyncNotificationType) \
    X(gpuenum_table_cudaAtomicOperation) \
    X(gpuenum_table_cudaAtomicOperationCapability) \
    X(gpuenum_table_cudaCGScope) \
    X(gpuenum_table_cudaChannelFormatKind) \
    X(gpuenum_table_cudaClusterSchedulingPolicy) \
    X(gpuenum_table_cudaComputeMode) \
    X(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags) \
    X(gpuenum_table_cudaDataType) \
    X(gpuenum_table_cudaDevResourceType) \
    X(gpuenum_table_cudaDevSmLocalityDomainId) \
    X(gpuenum_table_cudaDevSmResourceGroup_flags) \
    X(gpuenum_table_cudaDevSmResourceSplitByCount_flags) \
    X(gpuenum_table_cudaDevWorkqueueConfigScope) \
    X(gpuenum_table_cudaDeviceAttr) \
    X(gpuenum_table_cudaDeviceFlags) \
    X(gpuenum_table_cudaDeviceId) \
    X(gpuenum_table_cudaDeviceNumaConfig) \
    X(gpuenum_table_cudaDeviceP2PAttr) \
    X(gpuenum_table_cudaDriverEntryPointQueryResult) \
    X(gpuenum_table_cudaEmulationMantissaControl) \
    X(gpuenum_table_cudaEmulationSpecialValuesSupport) \
    X(gpuenum_table_cudaEmulationStrategy) \
    X(gpuenum_table_cudaError_t) \
    X(gpuenum_table_cudaEventFlags) \
    X(gpuenum_table_cudaEventRecordFlags) \
    X(gpuenum_table_cudaEventWaitFlags) \
    X(gpuenum_table_cudaExternalMemoryFlags) \
    X(gpuenum_table_cudaExternalMemoryHandleType) \
    X(gpuenum_table_cudaExternalSemaphoreFlags) \
    X(gpuenum_table_cudaExternalSemaphoreHandleType) \
    X(gpuenum_table_cudaFabricOpStatusInfo) \
    X(gpuenum_table_cudaFabricOpStatusSource) \
    X(gpuenum_table_cudaFlushGPUDirectRDMAWritesOptions) \
    X(gpuenum_table_cudaFlushGPUDirectRDMAWritesScope) \
    X(gpuenum_table_cudaFlushGPUDirectRDMAWritesTarget) \
    X(gpuenum_table_cudaFuncAttribute) \
    X(gpuenum_table_cudaFuncCache) \
    X(gpuenum_table_cudaGPUDirectRDMAWritesOrdering) \
    X(gpuenum_table_cudaGetDriverEntryPointFlags) \
    X(gpuenum_table_cudaGraphChildGraphNodeOwnership) \
    X(gpuenum_table_cudaGraphConditionalHandleFlags) \
    X(gpuenum_table_cudaGraphConditionalNodeType) \
    X(gpuenum_table_cudaGraphDebugDotFlags) \
    X(gpuenum_table_cudaGraphDependencyType) \
    X(gpuenum_table_cudaGraphExecUpdateResult) \
    X(gpuenum_table_cudaGraphInstantiateFlags) \
    X(gpuenum_table_cudaGraphInstantiateResult) \
    X(gpuenum_table_cudaGraphKernelNodeField) \
    X(gpuenum_table_cudaGraphKernelNodePort) \
    X(gpuenum_table_cudaGraphMemAttributeType) \
    X(gpuenum_table_cudaGraphNodeType) \
    X(gpuenum_table_cudaGraphRecaptureStatus) \
    X(gpuenum_table_cudaGraphicsCubeFace) \
    X(gpuenum_table_cudaGraphicsMapFlags) \
    X(gpuenum_table_cudaGraphicsRegisterFlags) \
    X(gpuenum_table_cudaHostAllocFlags) \
    X(gpuenum_table_cudaHostRegisterFlags) \
    X(gpuenum_table_cudaHostTaskSyncMode) \
    X(gpuenum_table_cudaInitDeviceFlags) \
    X(gpuenum_table_cudaIpcMemFlags) \
    X(gpuenum_table_cudaJitOption) \
    X(gpuenum_table_cudaJit_CacheMode) \
    X(gpuenum_table_cudaJit_Fallback) \
    X(gpuenum_table_cudaKernelFunctionType) \
    X(gpuenum_table_cudaLaunchAttributeID) \
    X(gpuenum_table_cudaLaunchAttributePortableClusterMode) \
    X(gpuenum_table_cudaLaunchMemSyncDomain) \
    X(gpuenum_table_cudaLibraryOption) \
    X(gpuenum_table_cudaLimit) \
    X(gpuenum_table_cudaLogLevel) \
    X(gpuenum_table_cudaMemAccessFlags) \
    X(gpuenum_table_cudaMemAllocationHandleType) \
    X(gpuenum_table_cudaMemAllocationType) \
    X(gpuenum_table_cudaMemAttachFlags) \
    X(gpuenum_table_cudaMemLocationType) \
    X(gpuenum_table_cudaMemPoolAttr) \
    X(gpuenum_table_cudaMemPoolCreateUsageFlags) \
    X(gpuenum_table_cudaMemRangeAttribute) \
    X(gpuenum_table_cudaMemcpy3DOperandType) \
    X(gpuenum_table_cudaMemcpyFlags) \
    X(gpuenum_table_cudaMemcpyKind) \
    X(gpuenum_table_cudaMemcpySrcAccessOrder) \
    X(gpuenum_table_cudaMemoryAdvise) \
    X(gpuenum_table_cudaMemoryType) \
    X(gpuenum_table_cudaNvSciSyncAttrFlags) \
    X(gpuenum_table_cudaOccupancyFlags) \
    X(gpuenum_table_cudaOutputMode_t) \
    X(gpuenum_table_cudaPeerAccessFlags) \
    X(gpuenum_table_cudaResourceType) \
    X(gpuenum_table_cudaResourceViewFormat) \
    X(gpuenum_table_cudaRoundMode) \
    X(gpuenum_table_cudaSharedCarveout) \
    X(gpuenum_table_cudaSharedMemConfig) \
    X(gpuenum_table_cudaSharedMemoryMode) \
    X(gpuenum_table_cudaStreamCaptureMode) \
    X(gpuenum_table_cudaStreamCaptureStatus) \
    X(gpuenum_table_cudaStreamFlags) \
    X(gpuenum_table_cudaStreamUpdateCaptureDependenciesFlags) \
    X(gpuenum_table_cudaSurfaceBoundaryMode) \
    X(gpuenum_table_cudaSurfaceFormatMode) \
    X(gpuenum_table_cudaSurfaceType) \
    X(gpuenum_table_cudaSynchronizationPolicy) \
    X(gpuenum_table_cudaTextureAddressMode) \
    X(gpuenum_table_cudaTextureFilterMode) \
    X(gpuenum_table_cudaTextureReadMode) \
    X(gpuenum_table_cudaTextureType) \
    X(gpuenum_table_cudaUserObjectFlags) \
    X(gpuenum_table_cudaUserObjectRetainFlags) \
    X(gpuenum_table_libraryPropertyType) \

#define GPUENUM_FORMER_TYPES_cudart(X) \

#define GPUENUM_CHANGED_TYPES_cudart(X) \
    X(gpuenum_table_cudaCGScope, GPUENUM_EDITIONS_cudaCGScope, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaChannelFormatKind, GPUENUM_EDITIONS_cudaChannelFormatKind, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaClusterSchedulingPolicy, GPUENUM_EDITIONS_cudaClusterSchedulingPolicy, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags, GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaDataType, GPUENUM_EDITIONS_cudaDataType, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaDevSmResourceGroup_flags, GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaDeviceAttr, GPUENUM_EDITIONS_cudaDeviceAttr, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaDeviceFlags, GPUENUM_EDITIONS_cudaDeviceFlags, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaDeviceP2PAttr, GPUENUM_EDITIONS_cudaDeviceP2PAttr, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaError_t, GPUENUM_EDITIONS_cudaError_t, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaFuncAttribute, GPUENUM_EDITIONS_cudaFuncAttribute, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaGraphChildGraphNodeOwnership, GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaGraphConditionalNodeType, GPUENUM_EDITIONS_cudaGraphConditionalNodeType, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaGraphDebugDotFlags, GPUENUM_EDITIONS_cudaGraphDebugDotFlags, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaGraphInstantiateFlags, GPUENUM_EDITIONS_cudaGraphInstantiateFlags, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaGraphInstantiateResult, GPUENUM_EDITIONS_cudaGraphInstantiateResult, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaGraphNodeType, GPUENUM_EDITIONS_cudaGraphNodeType, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaLaunchAttributeID, GPUENUM_EDITIONS_cudaLaunchAttributeID, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaLimit, GPUENUM_EDITIONS_cudaLimit, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaMemAllocationHandleType, GPUENUM_EDITIONS_cudaMemAllocationHandleType, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaMemAllocationType, GPUENUM_EDITIONS_cudaMemAllocationType, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaMemLocationType, GPUENUM_EDITIONS_cudaMemLocationType, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaMemPoolAttr, GPUENUM_EDITIONS_cudaMemPoolAttr, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaMemRangeAttribute, GPUENUM_EDITIONS_cudaMemRangeAttribute, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaOutputMode_t, GPUENUM_EDITIONS_cudaOutputMode_t, GPUENUM_VERSION_OF_cudart, 1) \
    X(gpuenum_table_cudaSharedMemoryMode, GPUENUM_EDITIONS_cudaSharedMemoryMode, GPUENUM_VERSION_OF_cudart, 1) \

GPUENUM_TYPES_cudart(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cudart(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_cudaAccessProperty
#define GPUENUM_TYPE_cudaAccessProperty ~, GPUENUM_AT_(gpuenum_table_cudaAccessProperty)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaArrayFlags
#define GPUENUM_TYPE_cudaArrayFlags ~, GPUENUM_AT_(gpuenum_table_cudaArrayFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaArraySparsePropertiesFlags
#define GPUENUM_TYPE_cudaArraySparsePropertiesFlags ~, GPUENUM_AT_(gpuenum_table_cudaArraySparsePropertiesFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaAsyncNotificationType
#define GPUENUM_TYPE_cudaAsyncNotificationType ~, GPUENUM_AT_(gpuenum_table_cudaAsyncNotificationType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaAtomicOperation
#define GPUENUM_TYPE_cudaAtomicOperation ~, GPUENUM_AT_(gpuenum_table_cudaAtomicOperation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaAtomicOperationCapability
#define GPUENUM_TYPE_cudaAtomicOperationCapability ~, GPUENUM_AT_(gpuenum_table_cudaAtomicOperationCapability)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaCGScope
#define GPUENUM_EDITIONS_cudaCGScope(X_, key_) \
    X_(gpuenum_table_cudaCGScope_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaCGScope(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaCGScope ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaCGScope) : \
    GPUENUM_EDITIONS_cudaCGScope(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaCGScope))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaChannelFormatKind
#define GPUENUM_EDITIONS_cudaChannelFormatKind(X_, key_) \
    X_(gpuenum_table_cudaChannelFormatKind_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaChannelFormatKind_until_13_2, key_ < 13000003000000, key_ < 13030) \

GPUENUM_EDITIONS_cudaChannelFormatKind(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaChannelFormatKind ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaChannelFormatKind) : \
    GPUENUM_EDITIONS_cudaChannelFormatKind(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaChannelFormatKind))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaClusterSchedulingPolicy
#define GPUENUM_EDITIONS_cudaClusterSchedulingPolicy(X_, key_) \
    X_(gpuenum_table_cudaClusterSchedulingPolicy_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaClusterSchedulingPolicy(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaClusterSchedulingPolicy ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaClusterSchedulingPolicy) : \
    GPUENUM_EDITIONS_cudaClusterSchedulingPolicy(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaClusterSchedulingPolicy))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaComputeMode
#define GPUENUM_TYPE_cudaComputeMode ~, GPUENUM_AT_(gpuenum_table_cudaComputeMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaCooperativeLaunchMultiDeviceFlags
#define GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags(X_, key_) \
    X_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaCooperativeLaunchMultiDeviceFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags) : \
    GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDataType
#define GPUENUM_EDITIONS_cudaDataType(X_, key_) \
    X_(gpuenum_table_cudaDataType_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaDataType_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDataType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDataType) : \
    GPUENUM_EDITIONS_cudaDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDataType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevResourceType
#define GPUENUM_TYPE_cudaDevResourceType ~, GPUENUM_AT_(gpuenum_table_cudaDevResourceType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevSmLocalityDomainId
#define GPUENUM_TYPE_cudaDevSmLocalityDomainId ~, GPUENUM_AT_(gpuenum_table_cudaDevSmLocalityDomainId)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevSmResourceGroup_flags
#define GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags(X_, key_) \
    X_(gpuenum_table_cudaDevSmResourceGroup_flags_until_13_3, key_ < 13000004000000, key_ < 13040) \
    X_(gpuenum_table_cudaDevSmResourceGroup_flags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDevSmResourceGroup_flags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDevSmResourceGroup_flags) : \
    GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDevSmResourceGroup_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevSmResourceSplitByCount_flags
#define GPUENUM_TYPE_cudaDevSmResourceSplitByCount_flags ~, GPUENUM_AT_(gpuenum_table_cudaDevSmResourceSplitByCount_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevWorkqueueConfigScope
#define GPUENUM_TYPE_cudaDevWorkqueueConfigScope ~, GPUENUM_AT_(gpuenum_table_cudaDevWorkqueueConfigScope)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceAttr
#define GPUENUM_EDITIONS_cudaDeviceAttr(X_, key_) \
    X_(gpuenum_table_cudaDeviceAttr_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_0, key_ < 12000001000000, key_ < 12010) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_1, key_ < 12000002000000, key_ < 12020) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_8, key_ < 12000009000000, key_ < 12090) \
    X_(gpuenum_table_cudaDeviceAttr_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_cudaDeviceAttr_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_cudaDeviceAttr_until_13_3, key_ < 13000004000000, key_ < 13040) \
    X_(gpuenum_table_cudaDeviceAttr_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaDeviceAttr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDeviceAttr ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDeviceAttr) : \
    GPUENUM_EDITIONS_cudaDeviceAttr(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDeviceAttr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceFlags
#define GPUENUM_EDITIONS_cudaDeviceFlags(X_, key_) \
    X_(gpuenum_table_cudaDeviceFlags_until_12_0, key_ < 12000001000000, key_ < 12010) \

GPUENUM_EDITIONS_cudaDeviceFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDeviceFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDeviceFlags) : \
    GPUENUM_EDITIONS_cudaDeviceFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDeviceFlags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceId
#define GPUENUM_TYPE_cudaDeviceId ~, GPUENUM_AT_(gpuenum_table_cudaDeviceId)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceNumaConfig
#define GPUENUM_TYPE_cudaDeviceNumaConfig ~, GPUENUM_AT_(gpuenum_table_cudaDeviceNumaConfig)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceP2PAttr
#define GPUENUM_EDITIONS_cudaDeviceP2PAttr(X_, key_) \
    X_(gpuenum_table_cudaDeviceP2PAttr_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaDeviceP2PAttr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDeviceP2PAttr ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDeviceP2PAttr) : \
    GPUENUM_EDITIONS_cudaDeviceP2PAttr(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDeviceP2PAttr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDriverEntryPointQueryResult
#define GPUENUM_TYPE_cudaDriverEntryPointQueryResult ~, GPUENUM_AT_(gpuenum_table_cudaDriverEntryPointQueryResult)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEmulationMantissaControl
#define GPUENUM_TYPE_cudaEmulationMantissaControl ~, GPUENUM_AT_(gpuenum_table_cudaEmulationMantissaControl)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEmulationSpecialValuesSupport
#define GPUENUM_TYPE_cudaEmulationSpecialValuesSupport ~, GPUENUM_AT_(gpuenum_table_cudaEmulationSpecialValuesSupport)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEmulationStrategy
#define GPUENUM_TYPE_cudaEmulationStrategy ~, GPUENUM_AT_(gpuenum_table_cudaEmulationStrategy)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaError_t
#define GPUENUM_EDITIONS_cudaError_t(X_, key_) \
    X_(gpuenum_table_cudaError_t_until_10_0, key_ < 10000001000000, key_ < 10010) \
    X_(gpuenum_table_cudaError_t_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_cudaError_t_until_12_0, key_ < 12000001000000, key_ < 12010) \
    X_(gpuenum_table_cudaError_t_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaError_t_until_12_5, key_ < 12000006000000, key_ < 12060) \
    X_(gpuenum_table_cudaError_t_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaError_t_until_13_0, key_ < 13000001000000, key_ < 13010) \
    X_(gpuenum_table_cudaError_t_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_cudaError_t_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_cudaError_t_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaError_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaError_t ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaError_t) : \
    GPUENUM_EDITIONS_cudaError_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaError_t))
GPUENUM_EXTERN_ const char *gpuenum_cudart_name(int status);
GPUENUM_NAMER_(gpuenum_table_cudaError_t, 0, 0)
GPUENUM_EDITIONS_cudaError_t(GPUENUM_NAMER_, 0)
#define GPUENUM_NAMER_OF_cudart GPUENUM_FUNCTION_( \
    GPUENUM_VERSION_OF_cudart < 0 ? gpuenum_table_cudaError_t_namer_ : \
    GPUENUM_EDITIONS_cudaError_t(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_cudart) gpuenum_table_cudaError_t_namer_)
#undef gpuenum_cudart_name
#define gpuenum_cudart_name GPUENUM_NAMER_OF_cudart
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEventFlags
#define GPUENUM_TYPE_cudaEventFlags ~, GPUENUM_AT_(gpuenum_table_cudaEventFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEventRecordFlags
#define GPUENUM_TYPE_cudaEventRecordFlags ~, GPUENUM_AT_(gpuenum_table_cudaEventRecordFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEventWaitFlags
#define GPUENUM_TYPE_cudaEventWaitFlags ~, GPUENUM_AT_(gpuenum_table_cudaEventWaitFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalMemoryFlags
#define GPUENUM_TYPE_cudaExternalMemoryFlags ~, GPUENUM_AT_(gpuenum_table_cudaExternalMemoryFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalMemoryHandleType
#define GPUENUM_TYPE_cudaExternalMemoryHandleType ~, GPUENUM_AT_(gpuenum_table_cudaExternalMemoryHandleType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalSemaphoreFlags
#define GPUENUM_TYPE_cudaExternalSemaphoreFlags ~, GPUENUM_AT_(gpuenum_table_cudaExternalSemaphoreFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalSemaphoreHandleType
#define GPUENUM_TYPE_cudaExternalSemaphoreHandleType ~, GPUENUM_AT_(gpuenum_table_cudaExternalSemaphoreHandleType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFabricOpStatusInfo
#define GPUENUM_TYPE_cudaFabricOpStatusInfo ~, GPUENUM_AT_(gpuenum_table_cudaFabricOpStatusInfo)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFabricOpStatusSource
#define GPUENUM_TYPE_cudaFabricOpStatusSource ~, GPUENUM_AT_(gpuenum_table_cudaFabricOpStatusSource)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFlushGPUDirectRDMAWritesOptions
#define GPUENUM_TYPE_cudaFlushGPUDirectRDMAWritesOptions ~, GPUENUM_AT_(gpuenum_table_cudaFlushGPUDirectRDMAWritesOptions)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFlushGPUDirectRDMAWritesScope
#define GPUENUM_TYPE_cudaFlushGPUDirectRDMAWritesScope ~, GPUENUM_AT_(gpuenum_table_cudaFlushGPUDirectRDMAWritesScope)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFlushGPUDirectRDMAWritesTarget
#define GPUENUM_TYPE_cudaFlushGPUDirectRDMAWritesTarget ~, GPUENUM_AT_(gpuenum_table_cudaFlushGPUDirectRDMAWritesTarget)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFuncAttribute
#define GPUENUM_EDITIONS_cudaFuncAttribute(X_, key_) \
    X_(gpuenum_table_cudaFuncAttribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaFuncAttribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaFuncAttribute ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaFuncAttribute) : \
    GPUENUM_EDITIONS_cudaFuncAttribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaFuncAttribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFuncCache
#define GPUENUM_TYPE_cudaFuncCache ~, GPUENUM_AT_(gpuenum_table_cudaFuncCache)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGPUDirectRDMAWritesOrdering
#define GPUENUM_TYPE_cudaGPUDirectRDMAWritesOrdering ~, GPUENUM_AT_(gpuenum_table_cudaGPUDirectRDMAWritesOrdering)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGetDriverEntryPointFlags
#define GPUENUM_TYPE_cudaGetDriverEntryPointFlags ~, GPUENUM_AT_(gpuenum_table_cudaGetDriverEntryPointFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphChildGraphNodeOwnership
#define GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership(X_, key_) \
    X_(gpuenum_table_cudaGraphChildGraphNodeOwnership_until_13_1, key_ < 13000002000000, key_ < 13020) \

GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphChildGraphNodeOwnership ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphChildGraphNodeOwnership) : \
    GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphChildGraphNodeOwnership))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphConditionalHandleFlags
#define GPUENUM_TYPE_cudaGraphConditionalHandleFlags ~, GPUENUM_AT_(gpuenum_table_cudaGraphConditionalHandleFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphConditionalNodeType
#define GPUENUM_EDITIONS_cudaGraphConditionalNodeType(X_, key_) \
    X_(gpuenum_table_cudaGraphConditionalNodeType_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_cudaGraphConditionalNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphConditionalNodeType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphConditionalNodeType) : \
    GPUENUM_EDITIONS_cudaGraphConditionalNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphConditionalNodeType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphDebugDotFlags
#define GPUENUM_EDITIONS_cudaGraphDebugDotFlags(X_, key_) \
    X_(gpuenum_table_cudaGraphDebugDotFlags_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaGraphDebugDotFlags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaGraphDebugDotFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphDebugDotFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphDebugDotFlags) : \
    GPUENUM_EDITIONS_cudaGraphDebugDotFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphDebugDotFlags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphDependencyType
#define GPUENUM_TYPE_cudaGraphDependencyType ~, GPUENUM_AT_(gpuenum_table_cudaGraphDependencyType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphExecUpdateResult
#define GPUENUM_TYPE_cudaGraphExecUpdateResult ~, GPUENUM_AT_(gpuenum_table_cudaGraphExecUpdateResult)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphInstantiateFlags
#define GPUENUM_EDITIONS_cudaGraphInstantiateFlags(X_, key_) \
    X_(gpuenum_table_cudaGraphInstantiateFlags_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_cudaGraphInstantiateFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphInstantiateFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateFlags) : \
    GPUENUM_EDITIONS_cudaGraphInstantiateFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateFlags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphInstantiateResult
#define GPUENUM_EDITIONS_cudaGraphInstantiateResult(X_, key_) \
    X_(gpuenum_table_cudaGraphInstantiateResult_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_cudaGraphInstantiateResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphInstantiateResult ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateResult) : \
    GPUENUM_EDITIONS_cudaGraphInstantiateResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateResult))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphKernelNodeField
#define GPUENUM_TYPE_cudaGraphKernelNodeField ~, GPUENUM_AT_(gpuenum_table_cudaGraphKernelNodeField)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphKernelNodePort
#define GPUENUM_TYPE_cudaGraphKernelNodePort ~, GPUENUM_AT_(gpuenum_table_cudaGraphKernelNodePort)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphMemAttributeType
#define GPUENUM_TYPE_cudaGraphMemAttributeType ~, GPUENUM_AT_(gpuenum_table_cudaGraphMemAttributeType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphNodeType
#define GPUENUM_EDITIONS_cudaGraphNodeType(X_, key_) \
    X_(gpuenum_table_cudaGraphNodeType_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaGraphNodeType_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_cudaGraphNodeType_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaGraphNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphNodeType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphNodeType) : \
    GPUENUM_EDITIONS_cudaGraphNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphNodeType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphRecaptureStatus
#define GPUENUM_TYPE_cudaGraphRecaptureStatus ~, GPUENUM_AT_(gpuenum_table_cudaGraphRecaptureStatus)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphicsCubeFace
#define GPUENUM_TYPE_cudaGraphicsCubeFace ~, GPUENUM_AT_(gpuenum_table_cudaGraphicsCubeFace)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphicsMapFlags
#define GPUENUM_TYPE_cudaGraphicsMapFlags ~, GPUENUM_AT_(gpuenum_table_cudaGraphicsMapFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphicsRegisterFlags
#define GPUENUM_TYPE_cudaGraphicsRegisterFlags ~, GPUENUM_AT_(gpuenum_table_cudaGraphicsRegisterFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaHostAllocFlags
#define GPUENUM_TYPE_cudaHostAllocFlags ~, GPUENUM_AT_(gpuenum_table_cudaHostAllocFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaHostRegisterFlags
#define GPUENUM_TYPE_cudaHostRegisterFlags ~, GPUENUM_AT_(gpuenum_table_cudaHostRegisterFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaHostTaskSyncMode
#define GPUENUM_TYPE_cudaHostTaskSyncMode ~, GPUENUM_AT_(gpuenum_table_cudaHostTaskSyncMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaInitDeviceFlags
#define GPUENUM_TYPE_cudaInitDeviceFlags ~, GPUENUM_AT_(gpuenum_table_cudaInitDeviceFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaIpcMemFlags
#define GPUENUM_TYPE_cudaIpcMemFlags ~, GPUENUM_AT_(gpuenum_table_cudaIpcMemFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaJitOption
#define GPUENUM_TYPE_cudaJitOption ~, GPUENUM_AT_(gpuenum_table_cudaJitOption)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaJit_CacheMode
#define GPUENUM_TYPE_cudaJit_CacheMode ~, GPUENUM_AT_(gpuenum_table_cudaJit_CacheMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaJit_Fallback
#define GPUENUM_TYPE_cudaJit_Fallback ~, GPUENUM_AT_(gpuenum_table_cudaJit_Fallback)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaKernelFunctionType
#define GPUENUM_TYPE_cudaKernelFunctionType ~, GPUENUM_AT_(gpuenum_table_cudaKernelFunctionType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLaunchAttributeID
#define GPUENUM_EDITIONS_cudaLaunchAttributeID(X_, key_) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_12_3, key_ < 12000004000000, key_ < 12040) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_cudaLaunchAttributeID_until_13_1, key_ < 13000002000000, key_ < 13020) \

GPUENUM_EDITIONS_cudaLaunchAttributeID(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaLaunchAttributeID ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaLaunchAttributeID) : \
    GPUENUM_EDITIONS_cudaLaunchAttributeID(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaLaunchAttributeID))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLaunchAttributePortableClusterMode
#define GPUENUM_TYPE_cudaLaunchAttributePortableClusterMode ~, GPUENUM_AT_(gpuenum_table_cudaLaunchAttributePortableClusterMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLaunchMemSyncDomain
#define GPUENUM_TYPE_cudaLaunchMemSyncDomain ~, GPUENUM_AT_(gpuenum_table_cudaLaunchMemSyncDomain)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLibraryOption
#define GPUENUM_TYPE_cudaLibraryOption ~, GPUENUM_AT_(gpuenum_table_cudaLibraryOption)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLimit
#define GPUENUM_EDITIONS_cudaLimit(X_, key_) \
    X_(gpuenum_table_cudaLimit_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaLimit(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaLimit ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaLimit) : \
    GPUENUM_EDITIONS_cudaLimit(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaLimit))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLogLevel
#define GPUENUM_TYPE_cudaLogLevel ~, GPUENUM_AT_(gpuenum_table_cudaLogLevel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAccessFlags
#define GPUENUM_TYPE_cudaMemAccessFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemAccessFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAllocationHandleType
#define GPUENUM_EDITIONS_cudaMemAllocationHandleType(X_, key_) \
    X_(gpuenum_table_cudaMemAllocationHandleType_until_12_3, key_ < 12000004000000, key_ < 12040) \

GPUENUM_EDITIONS_cudaMemAllocationHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemAllocationHandleType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemAllocationHandleType) : \
    GPUENUM_EDITIONS_cudaMemAllocationHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemAllocationHandleType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAllocationType
#define GPUENUM_EDITIONS_cudaMemAllocationType(X_, key_) \
    X_(gpuenum_table_cudaMemAllocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaMemAllocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemAllocationType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemAllocationType) : \
    GPUENUM_EDITIONS_cudaMemAllocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemAllocationType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAttachFlags
#define GPUENUM_TYPE_cudaMemAttachFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemAttachFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemLocationType
#define GPUENUM_EDITIONS_cudaMemLocationType(X_, key_) \
    X_(gpuenum_table_cudaMemLocationType_until_12_1, key_ < 12000002000000, key_ < 12020) \
    X_(gpuenum_table_cudaMemLocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_cudaMemLocationType_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_cudaMemLocationType_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaMemLocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemLocationType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemLocationType) : \
    GPUENUM_EDITIONS_cudaMemLocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemLocationType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemPoolAttr
#define GPUENUM_EDITIONS_cudaMemPoolAttr(X_, key_) \
    X_(gpuenum_table_cudaMemPoolAttr_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_cudaMemPoolAttr_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaMemPoolAttr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemPoolAttr ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemPoolAttr) : \
    GPUENUM_EDITIONS_cudaMemPoolAttr(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemPoolAttr))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemPoolCreateUsageFlags
#define GPUENUM_TYPE_cudaMemPoolCreateUsageFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemPoolCreateUsageFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemRangeAttribute
#define GPUENUM_EDITIONS_cudaMemRangeAttribute(X_, key_) \
    X_(gpuenum_table_cudaMemRangeAttribute_until_12_1, key_ < 12000002000000, key_ < 12020) \

GPUENUM_EDITIONS_cudaMemRangeAttribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemRangeAttribute ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemRangeAttribute) : \
    GPUENUM_EDITIONS_cudaMemRangeAttribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemRangeAttribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpy3DOperandType
#define GPUENUM_TYPE_cudaMemcpy3DOperandType ~, GPUENUM_AT_(gpuenum_table_cudaMemcpy3DOperandType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpyFlags
#define GPUENUM_TYPE_cudaMemcpyFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemcpyFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpyKind
#define GPUENUM_TYPE_cudaMemcpyKind ~, GPUENUM_AT_(gpuenum_table_cudaMemcpyKind)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpySrcAccessOrder
#define GPUENUM_TYPE_cudaMemcpySrcAccessOrder ~, GPUENUM_AT_(gpuenum_table_cudaMemcpySrcAccessOrder)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemoryAdvise
#define GPUENUM_TYPE_cudaMemoryAdvise ~, GPUENUM_AT_(gpuenum_table_cudaMemoryAdvise)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemoryType
#define GPUENUM_TYPE_cudaMemoryType ~, GPUENUM_AT_(gpuenum_table_cudaMemoryType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaNvSciSyncAttrFlags
#define GPUENUM_TYPE_cudaNvSciSyncAttrFlags ~, GPUENUM_AT_(gpuenum_table_cudaNvSciSyncAttrFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaOccupancyFlags
#define GPUENUM_TYPE_cudaOccupancyFlags ~, GPUENUM_AT_(gpuenum_table_cudaOccupancyFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaOutputMode_t
#define GPUENUM_EDITIONS_cudaOutputMode_t(X_, key_) \
    X_(gpuenum_table_cudaOutputMode_t_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_cudaOutputMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaOutputMode_t ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaOutputMode_t) : \
    GPUENUM_EDITIONS_cudaOutputMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaOutputMode_t))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaPeerAccessFlags
#define GPUENUM_TYPE_cudaPeerAccessFlags ~, GPUENUM_AT_(gpuenum_table_cudaPeerAccessFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaResourceType
#define GPUENUM_TYPE_cudaResourceType ~, GPUENUM_AT_(gpuenum_table_cudaResourceType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaResourceViewFormat
#define GPUENUM_TYPE_cudaResourceViewFormat ~, GPUENUM_AT_(gpuenum_table_cudaResourceViewFormat)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaRoundMode
#define GPUENUM_TYPE_cudaRoundMode ~, GPUENUM_AT_(gpuenum_table_cudaRoundMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSharedCarveout
#define GPUENUM_TYPE_cudaSharedCarveout ~, GPUENUM_AT_(gpuenum_table_cudaSharedCarveout)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSharedMemConfig
#define GPUENUM_TYPE_cudaSharedMemConfig ~, GPUENUM_AT_(gpuenum_table_cudaSharedMemConfig)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSharedMemoryMode
#define GPUENUM_EDITIONS_cudaSharedMemoryMode(X_, key_) \
    X_(gpuenum_table_cudaSharedMemoryMode_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaSharedMemoryMode(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaSharedMemoryMode ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaSharedMemoryMode) : \
    GPUENUM_EDITIONS_cudaSharedMemoryMode(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaSharedMemoryMode))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamCaptureMode
#define GPUENUM_TYPE_cudaStreamCaptureMode ~, GPUENUM_AT_(gpuenum_table_cudaStreamCaptureMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamCaptureStatus
#define GPUENUM_TYPE_cudaStreamCaptureStatus ~, GPUENUM_AT_(gpuenum_table_cudaStreamCaptureStatus)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamFlags
#define GPUENUM_TYPE_cudaStreamFlags ~, GPUENUM_AT_(gpuenum_table_cudaStreamFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamUpdateCaptureDependenciesFlags
#define GPUENUM_TYPE_cudaStreamUpdateCaptureDependenciesFlags ~, GPUENUM_AT_(gpuenum_table_cudaStreamUpdateCaptureDependenciesFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSurfaceBoundaryMode
#define GPUENUM_TYPE_cudaSurfaceBoundaryMode ~, GPUENUM_AT_(gpuenum_table_cudaSurfaceBoundaryMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSurfaceFormatMode
#define GPUENUM_TYPE_cudaSurfaceFormatMode ~, GPUENUM_AT_(gpuenum_table_cudaSurfaceFormatMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSurfaceType
#define GPUENUM_TYPE_cudaSurfaceType ~, GPUENUM_AT_(gpuenum_table_cudaSurfaceType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSynchronizationPolicy
#define GPUENUM_TYPE_cudaSynchronizationPolicy ~, GPUENUM_AT_(gpuenum_table_cudaSynchronizationPolicy)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureAddressMode
#define GPUENUM_TYPE_cudaTextureAddressMode ~, GPUENUM_AT_(gpuenum_table_cudaTextureAddressMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureFilterMode
#define GPUENUM_TYPE_cudaTextureFilterMode ~, GPUENUM_AT_(gpuenum_table_cudaTextureFilterMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureReadMode
#define GPUENUM_TYPE_cudaTextureReadMode ~, GPUENUM_AT_(gpuenum_table_cudaTextureReadMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureType
#define GPUENUM_TYPE_cudaTextureType ~, GPUENUM_AT_(gpuenum_table_cudaTextureType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaUserObjectFlags
#define GPUENUM_TYPE_cudaUserObjectFlags ~, GPUENUM_AT_(gpuenum_table_cudaUserObjectFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaUserObjectRetainFlags
#define GPUENUM_TYPE_cudaUserObjectRetainFlags ~, GPUENUM_AT_(gpuenum_table_cudaUserObjectRetainFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_libraryPropertyType
#define GPUENUM_TYPE_libraryPropertyType ~, GPUENUM_AT_(gpuenum_table_libraryPropertyType)
#endif

#endif
