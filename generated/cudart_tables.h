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
    X(gpuenum_table_cudaAccessProperty) /* type cudaAccessProperty */ \
    X(gpuenum_table_cudaArrayFlags) /* type cudaArrayFlags */ \
    X(gpuenum_table_cudaArraySparsePropertiesFlags) /* type cudaArraySparsePropertiesFlags */ \
    X(gpuenum_table_cudaAsyncNotificationType) /* type cudaAsyncNotificationType */ \
    X(gpuenum_table_cudaAtomicOperation) /* type cudaAtomicOperation */ \
    X(gpuenum_table_cudaAtomicOperationCapability) /* type cudaAtomicOperationCapability */ \
    X(gpuenum_table_cudaCGScope) /* type cudaCGScope */ \
    X(gpuenum_table_cudaChannelFormatKind) /* type cudaChannelFormatKind */ \
    X(gpuenum_table_cudaClusterSchedulingPolicy) /* type cudaClusterSchedulingPolicy */ \
    X(gpuenum_table_cudaComputeMode) /* type cudaComputeMode */ \
    X(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags) /* type cudaCooperativeLaunchMultiDeviceFlags */ \
    X(gpuenum_table_cudaDataType) /* type cudaDataType */ \
    X(gpuenum_table_cudaDevResourceType) /* type cudaDevResourceType */ \
    X(gpuenum_table_cudaDevSmLocalityDomainId) /* type cudaDevSmLocalityDomainId */ \
    X(gpuenum_table_cudaDevSmResourceGroup_flags) /* type cudaDevSmResourceGroup_flags */ \
    X(gpuenum_table_cudaDevSmResourceSplitByCount_flags) /* type cudaDevSmResourceSplitByCount_flags */ \
    X(gpuenum_table_cudaDevWorkqueueConfigScope) /* type cudaDevWorkqueueConfigScope */ \
    X(gpuenum_table_cudaDeviceAttr) /* type cudaDeviceAttr */ \
    X(gpuenum_table_cudaDeviceFlags) /* type cudaDeviceFlags */ \
    X(gpuenum_table_cudaDeviceId) /* type cudaDeviceId */ \
    X(gpuenum_table_cudaDeviceNumaConfig) /* type cudaDeviceNumaConfig */ \
    X(gpuenum_table_cudaDeviceP2PAttr) /* type cudaDeviceP2PAttr */ \
    X(gpuenum_table_cudaDriverEntryPointQueryResult) /* type cudaDriverEntryPointQueryResult */ \
    X(gpuenum_table_cudaEmulationMantissaControl) /* type cudaEmulationMantissaControl */ \
    X(gpuenum_table_cudaEmulationSpecialValuesSupport) /* type cudaEmulationSpecialValuesSupport */ \
    X(gpuenum_table_cudaEmulationStrategy) /* type cudaEmulationStrategy */ \
    X(gpuenum_table_cudaError_t) /* type cudaError_t */ \
    X(gpuenum_table_cudaEventFlags) /* type cudaEventFlags */ \
    X(gpuenum_table_cudaEventRecordFlags) /* type cudaEventRecordFlags */ \
    X(gpuenum_table_cudaEventWaitFlags) /* type cudaEventWaitFlags */ \
    X(gpuenum_table_cudaExternalMemoryFlags) /* type cudaExternalMemoryFlags */ \
    X(gpuenum_table_cudaExternalMemoryHandleType) /* type cudaExternalMemoryHandleType */ \
    X(gpuenum_table_cudaExternalSemaphoreFlags) /* type cudaExternalSemaphoreFlags */ \
    X(gpuenum_table_cudaExternalSemaphoreHandleType) /* type cudaExternalSemaphoreHandleType */ \
    X(gpuenum_table_cudaFabricOpStatusInfo) /* type cudaFabricOpStatusInfo */ \
    X(gpuenum_table_cudaFabricOpStatusSource) /* type cudaFabricOpStatusSource */ \
    X(gpuenum_table_cudaFlushGPUDirectRDMAWritesOptions) /* type cudaFlushGPUDirectRDMAWritesOptions */ \
    X(gpuenum_table_cudaFlushGPUDirectRDMAWritesScope) /* type cudaFlushGPUDirectRDMAWritesScope */ \
    X(gpuenum_table_cudaFlushGPUDirectRDMAWritesTarget) /* type cudaFlushGPUDirectRDMAWritesTarget */ \
    X(gpuenum_table_cudaFuncAttribute) /* type cudaFuncAttribute */ \
    X(gpuenum_table_cudaFuncCache) /* type cudaFuncCache */ \
    X(gpuenum_table_cudaGPUDirectRDMAWritesOrdering) /* type cudaGPUDirectRDMAWritesOrdering */ \
    X(gpuenum_table_cudaGetDriverEntryPointFlags) /* type cudaGetDriverEntryPointFlags */ \
    X(gpuenum_table_cudaGraphChildGraphNodeOwnership) /* type cudaGraphChildGraphNodeOwnership */ \
    X(gpuenum_table_cudaGraphConditionalHandleFlags) /* type cudaGraphConditionalHandleFlags */ \
    X(gpuenum_table_cudaGraphConditionalNodeType) /* type cudaGraphConditionalNodeType */ \
    X(gpuenum_table_cudaGraphDebugDotFlags) /* type cudaGraphDebugDotFlags */ \
    X(gpuenum_table_cudaGraphDependencyType) /* type cudaGraphDependencyType */ \
    X(gpuenum_table_cudaGraphExecUpdateResult) /* type cudaGraphExecUpdateResult */ \
    X(gpuenum_table_cudaGraphInstantiateFlags) /* type cudaGraphInstantiateFlags */ \
    X(gpuenum_table_cudaGraphInstantiateResult) /* type cudaGraphInstantiateResult */ \
    X(gpuenum_table_cudaGraphKernelNodeField) /* type cudaGraphKernelNodeField */ \
    X(gpuenum_table_cudaGraphKernelNodePort) /* type cudaGraphKernelNodePort */ \
    X(gpuenum_table_cudaGraphMemAttributeType) /* type cudaGraphMemAttributeType */ \
    X(gpuenum_table_cudaGraphNodeType) /* type cudaGraphNodeType */ \
    X(gpuenum_table_cudaGraphRecaptureStatus) /* type cudaGraphRecaptureStatus */ \
    X(gpuenum_table_cudaGraphicsCubeFace) /* type cudaGraphicsCubeFace */ \
    X(gpuenum_table_cudaGraphicsMapFlags) /* type cudaGraphicsMapFlags */ \
    X(gpuenum_table_cudaGraphicsRegisterFlags) /* type cudaGraphicsRegisterFlags */ \
    X(gpuenum_table_cudaHostAllocFlags) /* type cudaHostAllocFlags */ \
    X(gpuenum_table_cudaHostRegisterFlags) /* type cudaHostRegisterFlags */ \
    X(gpuenum_table_cudaHostTaskSyncMode) /* type cudaHostTaskSyncMode */ \
    X(gpuenum_table_cudaInitDeviceFlags) /* type cudaInitDeviceFlags */ \
    X(gpuenum_table_cudaIpcMemFlags) /* type cudaIpcMemFlags */ \
    X(gpuenum_table_cudaJitOption) /* type cudaJitOption */ \
    X(gpuenum_table_cudaJit_CacheMode) /* type cudaJit_CacheMode */ \
    X(gpuenum_table_cudaJit_Fallback) /* type cudaJit_Fallback */ \
    X(gpuenum_table_cudaKernelFunctionType) /* type cudaKernelFunctionType */ \
    X(gpuenum_table_cudaLaunchAttributeID) /* type cudaLaunchAttributeID */ \
    X(gpuenum_table_cudaLaunchAttributePortableClusterMode) /* type cudaLaunchAttributePortableClusterMode */ \
    X(gpuenum_table_cudaLaunchMemSyncDomain) /* type cudaLaunchMemSyncDomain */ \
    X(gpuenum_table_cudaLibraryOption) /* type cudaLibraryOption */ \
    X(gpuenum_table_cudaLimit) /* type cudaLimit */ \
    X(gpuenum_table_cudaLogLevel) /* type cudaLogLevel */ \
    X(gpuenum_table_cudaMemAccessFlags) /* type cudaMemAccessFlags */ \
    X(gpuenum_table_cudaMemAllocationHandleType) /* type cudaMemAllocationHandleType */ \
    X(gpuenum_table_cudaMemAllocationType) /* type cudaMemAllocationType */ \
    X(gpuenum_table_cudaMemAttachFlags) /* type cudaMemAttachFlags */ \
    X(gpuenum_table_cudaMemLocationType) /* type cudaMemLocationType */ \
    X(gpuenum_table_cudaMemPoolAttr) /* type cudaMemPoolAttr */ \
    X(gpuenum_table_cudaMemPoolCreateUsageFlags) /* type cudaMemPoolCreateUsageFlags */ \
    X(gpuenum_table_cudaMemRangeAttribute) /* type cudaMemRangeAttribute */ \
    X(gpuenum_table_cudaMemcpy3DOperandType) /* type cudaMemcpy3DOperandType */ \
    X(gpuenum_table_cudaMemcpyFlags) /* type cudaMemcpyFlags */ \
    X(gpuenum_table_cudaMemcpyKind) /* type cudaMemcpyKind */ \
    X(gpuenum_table_cudaMemcpySrcAccessOrder) /* type cudaMemcpySrcAccessOrder */ \
    X(gpuenum_table_cudaMemoryAdvise) /* type cudaMemoryAdvise */ \
    X(gpuenum_table_cudaMemoryType) /* type cudaMemoryType */ \
    X(gpuenum_table_cudaNvSciSyncAttrFlags) /* type cudaNvSciSyncAttrFlags */ \
    X(gpuenum_table_cudaOccupancyFlags) /* type cudaOccupancyFlags */ \
    X(gpuenum_table_cudaOutputMode_t) /* type cudaOutputMode_t */ \
    X(gpuenum_table_cudaPeerAccessFlags) /* type cudaPeerAccessFlags */ \
    X(gpuenum_table_cudaResourceType) /* type cudaResourceType */ \
    X(gpuenum_table_cudaResourceViewFormat) /* type cudaResourceViewFormat */ \
    X(gpuenum_table_cudaRoundMode) /* type cudaRoundMode */ \
    X(gpuenum_table_cudaSharedCarveout) /* type cudaSharedCarveout */ \
    X(gpuenum_table_cudaSharedMemConfig) /* type cudaSharedMemConfig */ \
    X(gpuenum_table_cudaSharedMemoryMode) /* type cudaSharedMemoryMode */ \
    X(gpuenum_table_cudaStreamCaptureMode) /* type cudaStreamCaptureMode */ \
    X(gpuenum_table_cudaStreamCaptureStatus) /* type cudaStreamCaptureStatus */ \
    X(gpuenum_table_cudaStreamFlags) /* type cudaStreamFlags */ \
    X(gpuenum_table_cudaStreamUpdateCaptureDependenciesFlags) /* type cudaStreamUpdateCaptureDependenciesFlags */ \
    X(gpuenum_table_cudaSurfaceBoundaryMode) /* type cudaSurfaceBoundaryMode */ \
    X(gpuenum_table_cudaSurfaceFormatMode) /* type cudaSurfaceFormatMode */ \
    X(gpuenum_table_cudaSurfaceType) /* type cudaSurfaceType */ \
    X(gpuenum_table_cudaSynchronizationPolicy) /* type cudaSynchronizationPolicy */ \
    X(gpuenum_table_cudaTextureAddressMode) /* type cudaTextureAddressMode */ \
    X(gpuenum_table_cudaTextureFilterMode) /* type cudaTextureFilterMode */ \
    X(gpuenum_table_cudaTextureReadMode) /* type cudaTextureReadMode */ \
    X(gpuenum_table_cudaTextureType) /* type cudaTextureType */ \
    X(gpuenum_table_cudaUserObjectFlags) /* type cudaUserObjectFlags */ \
    X(gpuenum_table_cudaUserObjectRetainFlags) /* type cudaUserObjectRetainFlags */ \
    X(gpuenum_table_libraryPropertyType) /* type libraryPropertyType */ \

#define GPUENUM_FORMER_TYPES_cudart(X) \

#define GPUENUM_CHANGED_TYPES_cudart(X) \
    X(gpuenum_table_cudaCGScope, GPUENUM_EDITIONS_cudaCGScope) /* type cudaCGScope */ \
    X(gpuenum_table_cudaChannelFormatKind, GPUENUM_EDITIONS_cudaChannelFormatKind) /* type cudaChannelFormatKind */ \
    X(gpuenum_table_cudaClusterSchedulingPolicy, GPUENUM_EDITIONS_cudaClusterSchedulingPolicy) /* type cudaClusterSchedulingPolicy */ \
    X(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags, GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags) /* type cudaCooperativeLaunchMultiDeviceFlags */ \
    X(gpuenum_table_cudaDataType, GPUENUM_EDITIONS_cudaDataType) /* type cudaDataType */ \
    X(gpuenum_table_cudaDevSmResourceGroup_flags, GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags) /* type cudaDevSmResourceGroup_flags */ \
    X(gpuenum_table_cudaDeviceAttr, GPUENUM_EDITIONS_cudaDeviceAttr) /* type cudaDeviceAttr */ \
    X(gpuenum_table_cudaDeviceFlags, GPUENUM_EDITIONS_cudaDeviceFlags) /* type cudaDeviceFlags */ \
    X(gpuenum_table_cudaDeviceP2PAttr, GPUENUM_EDITIONS_cudaDeviceP2PAttr) /* type cudaDeviceP2PAttr */ \
    X(gpuenum_table_cudaError_t, GPUENUM_EDITIONS_cudaError_t) /* type cudaError_t */ \
    X(gpuenum_table_cudaFuncAttribute, GPUENUM_EDITIONS_cudaFuncAttribute) /* type cudaFuncAttribute */ \
    X(gpuenum_table_cudaGraphChildGraphNodeOwnership, GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership) /* type cudaGraphChildGraphNodeOwnership */ \
    X(gpuenum_table_cudaGraphConditionalNodeType, GPUENUM_EDITIONS_cudaGraphConditionalNodeType) /* type cudaGraphConditionalNodeType */ \
    X(gpuenum_table_cudaGraphDebugDotFlags, GPUENUM_EDITIONS_cudaGraphDebugDotFlags) /* type cudaGraphDebugDotFlags */ \
    X(gpuenum_table_cudaGraphInstantiateFlags, GPUENUM_EDITIONS_cudaGraphInstantiateFlags) /* type cudaGraphInstantiateFlags */ \
    X(gpuenum_table_cudaGraphInstantiateResult, GPUENUM_EDITIONS_cudaGraphInstantiateResult) /* type cudaGraphInstantiateResult */ \
    X(gpuenum_table_cudaGraphNodeType, GPUENUM_EDITIONS_cudaGraphNodeType) /* type cudaGraphNodeType */ \
    X(gpuenum_table_cudaLaunchAttributeID, GPUENUM_EDITIONS_cudaLaunchAttributeID) /* type cudaLaunchAttributeID */ \
    X(gpuenum_table_cudaLimit, GPUENUM_EDITIONS_cudaLimit) /* type cudaLimit */ \
    X(gpuenum_table_cudaMemAllocationHandleType, GPUENUM_EDITIONS_cudaMemAllocationHandleType) /* type cudaMemAllocationHandleType */ \
    X(gpuenum_table_cudaMemAllocationType, GPUENUM_EDITIONS_cudaMemAllocationType) /* type cudaMemAllocationType */ \
    X(gpuenum_table_cudaMemLocationType, GPUENUM_EDITIONS_cudaMemLocationType) /* type cudaMemLocationType */ \
    X(gpuenum_table_cudaMemPoolAttr, GPUENUM_EDITIONS_cudaMemPoolAttr) /* type cudaMemPoolAttr */ \
    X(gpuenum_table_cudaMemRangeAttribute, GPUENUM_EDITIONS_cudaMemRangeAttribute) /* type cudaMemRangeAttribute */ \
    X(gpuenum_table_cudaOutputMode_t, GPUENUM_EDITIONS_cudaOutputMode_t) /* type cudaOutputMode_t */ \
    X(gpuenum_table_cudaSharedMemoryMode, GPUENUM_EDITIONS_cudaSharedMemoryMode) /* type cudaSharedMemoryMode */ \

GPUENUM_TYPES_cudart(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cudart(GPUENUM_DECLARE_)

/* type cudaAccessProperty */
#define GPUENUM_TYPE_cudaAccessProperty ~, GPUENUM_AT_(gpuenum_table_cudaAccessProperty)

/* type cudaArrayFlags */
#define GPUENUM_TYPE_cudaArrayFlags ~, GPUENUM_AT_(gpuenum_table_cudaArrayFlags)

/* type cudaArraySparsePropertiesFlags */
#define GPUENUM_TYPE_cudaArraySparsePropertiesFlags ~, GPUENUM_AT_(gpuenum_table_cudaArraySparsePropertiesFlags)

/* type cudaAsyncNotificationType */
#define GPUENUM_TYPE_cudaAsyncNotificationType ~, GPUENUM_AT_(gpuenum_table_cudaAsyncNotificationType)

/* type cudaAtomicOperation */
#define GPUENUM_TYPE_cudaAtomicOperation ~, GPUENUM_AT_(gpuenum_table_cudaAtomicOperation)

/* type cudaAtomicOperationCapability */
#define GPUENUM_TYPE_cudaAtomicOperationCapability ~, GPUENUM_AT_(gpuenum_table_cudaAtomicOperationCapability)

/* type cudaCGScope */
#define GPUENUM_EDITIONS_cudaCGScope(X_, key_) \
    X_(gpuenum_table_cudaCGScope_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaCGScope(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaCGScope ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaCGScope) : \
    GPUENUM_EDITIONS_cudaCGScope(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaCGScope))

/* type cudaChannelFormatKind */
#define GPUENUM_EDITIONS_cudaChannelFormatKind(X_, key_) \
    X_(gpuenum_table_cudaChannelFormatKind_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaChannelFormatKind_until_13_2, key_ < 13000003000000, key_ < 13030) \

GPUENUM_EDITIONS_cudaChannelFormatKind(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaChannelFormatKind ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaChannelFormatKind) : \
    GPUENUM_EDITIONS_cudaChannelFormatKind(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaChannelFormatKind))

/* type cudaClusterSchedulingPolicy */
#define GPUENUM_EDITIONS_cudaClusterSchedulingPolicy(X_, key_) \
    X_(gpuenum_table_cudaClusterSchedulingPolicy_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaClusterSchedulingPolicy(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaClusterSchedulingPolicy ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaClusterSchedulingPolicy) : \
    GPUENUM_EDITIONS_cudaClusterSchedulingPolicy(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaClusterSchedulingPolicy))

/* type cudaComputeMode */
#define GPUENUM_TYPE_cudaComputeMode ~, GPUENUM_AT_(gpuenum_table_cudaComputeMode)

/* type cudaCooperativeLaunchMultiDeviceFlags */
#define GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags(X_, key_) \
    X_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaCooperativeLaunchMultiDeviceFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags) : \
    GPUENUM_EDITIONS_cudaCooperativeLaunchMultiDeviceFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags))

/* type cudaDataType */
#define GPUENUM_EDITIONS_cudaDataType(X_, key_) \
    X_(gpuenum_table_cudaDataType_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_cudaDataType_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDataType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDataType) : \
    GPUENUM_EDITIONS_cudaDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDataType))

/* type cudaDevResourceType */
#define GPUENUM_TYPE_cudaDevResourceType ~, GPUENUM_AT_(gpuenum_table_cudaDevResourceType)

/* type cudaDevSmLocalityDomainId */
#define GPUENUM_TYPE_cudaDevSmLocalityDomainId ~, GPUENUM_AT_(gpuenum_table_cudaDevSmLocalityDomainId)

/* type cudaDevSmResourceGroup_flags */
#define GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags(X_, key_) \
    X_(gpuenum_table_cudaDevSmResourceGroup_flags_until_13_3, key_ < 13000004000000, key_ < 13040) \
    X_(gpuenum_table_cudaDevSmResourceGroup_flags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDevSmResourceGroup_flags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDevSmResourceGroup_flags) : \
    GPUENUM_EDITIONS_cudaDevSmResourceGroup_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDevSmResourceGroup_flags))

/* type cudaDevSmResourceSplitByCount_flags */
#define GPUENUM_TYPE_cudaDevSmResourceSplitByCount_flags ~, GPUENUM_AT_(gpuenum_table_cudaDevSmResourceSplitByCount_flags)

/* type cudaDevWorkqueueConfigScope */
#define GPUENUM_TYPE_cudaDevWorkqueueConfigScope ~, GPUENUM_AT_(gpuenum_table_cudaDevWorkqueueConfigScope)

/* type cudaDeviceAttr */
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

/* type cudaDeviceFlags */
#define GPUENUM_EDITIONS_cudaDeviceFlags(X_, key_) \
    X_(gpuenum_table_cudaDeviceFlags_until_12_0, key_ < 12000001000000, key_ < 12010) \

GPUENUM_EDITIONS_cudaDeviceFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDeviceFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDeviceFlags) : \
    GPUENUM_EDITIONS_cudaDeviceFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDeviceFlags))

/* type cudaDeviceId */
#define GPUENUM_TYPE_cudaDeviceId ~, GPUENUM_AT_(gpuenum_table_cudaDeviceId)

/* type cudaDeviceNumaConfig */
#define GPUENUM_TYPE_cudaDeviceNumaConfig ~, GPUENUM_AT_(gpuenum_table_cudaDeviceNumaConfig)

/* type cudaDeviceP2PAttr */
#define GPUENUM_EDITIONS_cudaDeviceP2PAttr(X_, key_) \
    X_(gpuenum_table_cudaDeviceP2PAttr_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaDeviceP2PAttr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaDeviceP2PAttr ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaDeviceP2PAttr) : \
    GPUENUM_EDITIONS_cudaDeviceP2PAttr(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaDeviceP2PAttr))

/* type cudaDriverEntryPointQueryResult */
#define GPUENUM_TYPE_cudaDriverEntryPointQueryResult ~, GPUENUM_AT_(gpuenum_table_cudaDriverEntryPointQueryResult)

/* type cudaEmulationMantissaControl */
#define GPUENUM_TYPE_cudaEmulationMantissaControl ~, GPUENUM_AT_(gpuenum_table_cudaEmulationMantissaControl)

/* type cudaEmulationSpecialValuesSupport */
#define GPUENUM_TYPE_cudaEmulationSpecialValuesSupport ~, GPUENUM_AT_(gpuenum_table_cudaEmulationSpecialValuesSupport)

/* type cudaEmulationStrategy */
#define GPUENUM_TYPE_cudaEmulationStrategy ~, GPUENUM_AT_(gpuenum_table_cudaEmulationStrategy)

/* type cudaError_t */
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
#define GPUENUM_NAMER_OF_cudart (*( \
    GPUENUM_VERSION_OF_cudart < 0 ? gpuenum_table_cudaError_t_namer_ : \
    GPUENUM_EDITIONS_cudaError_t(GPUENUM_NAMER_BY_SDK_, GPUENUM_VERSION_OF_cudart) gpuenum_table_cudaError_t_namer_))
#undef gpuenum_cudart_name
#define gpuenum_cudart_name GPUENUM_NAMER_OF_cudart

/* type cudaEventFlags */
#define GPUENUM_TYPE_cudaEventFlags ~, GPUENUM_AT_(gpuenum_table_cudaEventFlags)

/* type cudaEventRecordFlags */
#define GPUENUM_TYPE_cudaEventRecordFlags ~, GPUENUM_AT_(gpuenum_table_cudaEventRecordFlags)

/* type cudaEventWaitFlags */
#define GPUENUM_TYPE_cudaEventWaitFlags ~, GPUENUM_AT_(gpuenum_table_cudaEventWaitFlags)

/* type cudaExternalMemoryFlags */
#define GPUENUM_TYPE_cudaExternalMemoryFlags ~, GPUENUM_AT_(gpuenum_table_cudaExternalMemoryFlags)

/* type cudaExternalMemoryHandleType */
#define GPUENUM_TYPE_cudaExternalMemoryHandleType ~, GPUENUM_AT_(gpuenum_table_cudaExternalMemoryHandleType)

/* type cudaExternalSemaphoreFlags */
#define GPUENUM_TYPE_cudaExternalSemaphoreFlags ~, GPUENUM_AT_(gpuenum_table_cudaExternalSemaphoreFlags)

/* type cudaExternalSemaphoreHandleType */
#define GPUENUM_TYPE_cudaExternalSemaphoreHandleType ~, GPUENUM_AT_(gpuenum_table_cudaExternalSemaphoreHandleType)

/* type cudaFabricOpStatusInfo */
#define GPUENUM_TYPE_cudaFabricOpStatusInfo ~, GPUENUM_AT_(gpuenum_table_cudaFabricOpStatusInfo)

/* type cudaFabricOpStatusSource */
#define GPUENUM_TYPE_cudaFabricOpStatusSource ~, GPUENUM_AT_(gpuenum_table_cudaFabricOpStatusSource)

/* type cudaFlushGPUDirectRDMAWritesOptions */
#define GPUENUM_TYPE_cudaFlushGPUDirectRDMAWritesOptions ~, GPUENUM_AT_(gpuenum_table_cudaFlushGPUDirectRDMAWritesOptions)

/* type cudaFlushGPUDirectRDMAWritesScope */
#define GPUENUM_TYPE_cudaFlushGPUDirectRDMAWritesScope ~, GPUENUM_AT_(gpuenum_table_cudaFlushGPUDirectRDMAWritesScope)

/* type cudaFlushGPUDirectRDMAWritesTarget */
#define GPUENUM_TYPE_cudaFlushGPUDirectRDMAWritesTarget ~, GPUENUM_AT_(gpuenum_table_cudaFlushGPUDirectRDMAWritesTarget)

/* type cudaFuncAttribute */
#define GPUENUM_EDITIONS_cudaFuncAttribute(X_, key_) \
    X_(gpuenum_table_cudaFuncAttribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaFuncAttribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaFuncAttribute ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaFuncAttribute) : \
    GPUENUM_EDITIONS_cudaFuncAttribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaFuncAttribute))

/* type cudaFuncCache */
#define GPUENUM_TYPE_cudaFuncCache ~, GPUENUM_AT_(gpuenum_table_cudaFuncCache)

/* type cudaGPUDirectRDMAWritesOrdering */
#define GPUENUM_TYPE_cudaGPUDirectRDMAWritesOrdering ~, GPUENUM_AT_(gpuenum_table_cudaGPUDirectRDMAWritesOrdering)

/* type cudaGetDriverEntryPointFlags */
#define GPUENUM_TYPE_cudaGetDriverEntryPointFlags ~, GPUENUM_AT_(gpuenum_table_cudaGetDriverEntryPointFlags)

/* type cudaGraphChildGraphNodeOwnership */
#define GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership(X_, key_) \
    X_(gpuenum_table_cudaGraphChildGraphNodeOwnership_until_13_1, key_ < 13000002000000, key_ < 13020) \

GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphChildGraphNodeOwnership ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphChildGraphNodeOwnership) : \
    GPUENUM_EDITIONS_cudaGraphChildGraphNodeOwnership(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphChildGraphNodeOwnership))

/* type cudaGraphConditionalHandleFlags */
#define GPUENUM_TYPE_cudaGraphConditionalHandleFlags ~, GPUENUM_AT_(gpuenum_table_cudaGraphConditionalHandleFlags)

/* type cudaGraphConditionalNodeType */
#define GPUENUM_EDITIONS_cudaGraphConditionalNodeType(X_, key_) \
    X_(gpuenum_table_cudaGraphConditionalNodeType_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_cudaGraphConditionalNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphConditionalNodeType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphConditionalNodeType) : \
    GPUENUM_EDITIONS_cudaGraphConditionalNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphConditionalNodeType))

/* type cudaGraphDebugDotFlags */
#define GPUENUM_EDITIONS_cudaGraphDebugDotFlags(X_, key_) \
    X_(gpuenum_table_cudaGraphDebugDotFlags_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaGraphDebugDotFlags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaGraphDebugDotFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphDebugDotFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphDebugDotFlags) : \
    GPUENUM_EDITIONS_cudaGraphDebugDotFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphDebugDotFlags))

/* type cudaGraphDependencyType */
#define GPUENUM_TYPE_cudaGraphDependencyType ~, GPUENUM_AT_(gpuenum_table_cudaGraphDependencyType)

/* type cudaGraphExecUpdateResult */
#define GPUENUM_TYPE_cudaGraphExecUpdateResult ~, GPUENUM_AT_(gpuenum_table_cudaGraphExecUpdateResult)

/* type cudaGraphInstantiateFlags */
#define GPUENUM_EDITIONS_cudaGraphInstantiateFlags(X_, key_) \
    X_(gpuenum_table_cudaGraphInstantiateFlags_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_cudaGraphInstantiateFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphInstantiateFlags ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateFlags) : \
    GPUENUM_EDITIONS_cudaGraphInstantiateFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateFlags))

/* type cudaGraphInstantiateResult */
#define GPUENUM_EDITIONS_cudaGraphInstantiateResult(X_, key_) \
    X_(gpuenum_table_cudaGraphInstantiateResult_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_cudaGraphInstantiateResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphInstantiateResult ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateResult) : \
    GPUENUM_EDITIONS_cudaGraphInstantiateResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphInstantiateResult))

/* type cudaGraphKernelNodeField */
#define GPUENUM_TYPE_cudaGraphKernelNodeField ~, GPUENUM_AT_(gpuenum_table_cudaGraphKernelNodeField)

/* type cudaGraphKernelNodePort */
#define GPUENUM_TYPE_cudaGraphKernelNodePort ~, GPUENUM_AT_(gpuenum_table_cudaGraphKernelNodePort)

/* type cudaGraphMemAttributeType */
#define GPUENUM_TYPE_cudaGraphMemAttributeType ~, GPUENUM_AT_(gpuenum_table_cudaGraphMemAttributeType)

/* type cudaGraphNodeType */
#define GPUENUM_EDITIONS_cudaGraphNodeType(X_, key_) \
    X_(gpuenum_table_cudaGraphNodeType_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_cudaGraphNodeType_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_cudaGraphNodeType_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_cudaGraphNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaGraphNodeType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaGraphNodeType) : \
    GPUENUM_EDITIONS_cudaGraphNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaGraphNodeType))

/* type cudaGraphRecaptureStatus */
#define GPUENUM_TYPE_cudaGraphRecaptureStatus ~, GPUENUM_AT_(gpuenum_table_cudaGraphRecaptureStatus)

/* type cudaGraphicsCubeFace */
#define GPUENUM_TYPE_cudaGraphicsCubeFace ~, GPUENUM_AT_(gpuenum_table_cudaGraphicsCubeFace)

/* type cudaGraphicsMapFlags */
#define GPUENUM_TYPE_cudaGraphicsMapFlags ~, GPUENUM_AT_(gpuenum_table_cudaGraphicsMapFlags)

/* type cudaGraphicsRegisterFlags */
#define GPUENUM_TYPE_cudaGraphicsRegisterFlags ~, GPUENUM_AT_(gpuenum_table_cudaGraphicsRegisterFlags)

/* type cudaHostAllocFlags */
#define GPUENUM_TYPE_cudaHostAllocFlags ~, GPUENUM_AT_(gpuenum_table_cudaHostAllocFlags)

/* type cudaHostRegisterFlags */
#define GPUENUM_TYPE_cudaHostRegisterFlags ~, GPUENUM_AT_(gpuenum_table_cudaHostRegisterFlags)

/* type cudaHostTaskSyncMode */
#define GPUENUM_TYPE_cudaHostTaskSyncMode ~, GPUENUM_AT_(gpuenum_table_cudaHostTaskSyncMode)

/* type cudaInitDeviceFlags */
#define GPUENUM_TYPE_cudaInitDeviceFlags ~, GPUENUM_AT_(gpuenum_table_cudaInitDeviceFlags)

/* type cudaIpcMemFlags */
#define GPUENUM_TYPE_cudaIpcMemFlags ~, GPUENUM_AT_(gpuenum_table_cudaIpcMemFlags)

/* type cudaJitOption */
#define GPUENUM_TYPE_cudaJitOption ~, GPUENUM_AT_(gpuenum_table_cudaJitOption)

/* type cudaJit_CacheMode */
#define GPUENUM_TYPE_cudaJit_CacheMode ~, GPUENUM_AT_(gpuenum_table_cudaJit_CacheMode)

/* type cudaJit_Fallback */
#define GPUENUM_TYPE_cudaJit_Fallback ~, GPUENUM_AT_(gpuenum_table_cudaJit_Fallback)

/* type cudaKernelFunctionType */
#define GPUENUM_TYPE_cudaKernelFunctionType ~, GPUENUM_AT_(gpuenum_table_cudaKernelFunctionType)

/* type cudaLaunchAttributeID */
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

/* type cudaLaunchAttributePortableClusterMode */
#define GPUENUM_TYPE_cudaLaunchAttributePortableClusterMode ~, GPUENUM_AT_(gpuenum_table_cudaLaunchAttributePortableClusterMode)

/* type cudaLaunchMemSyncDomain */
#define GPUENUM_TYPE_cudaLaunchMemSyncDomain ~, GPUENUM_AT_(gpuenum_table_cudaLaunchMemSyncDomain)

/* type cudaLibraryOption */
#define GPUENUM_TYPE_cudaLibraryOption ~, GPUENUM_AT_(gpuenum_table_cudaLibraryOption)

/* type cudaLimit */
#define GPUENUM_EDITIONS_cudaLimit(X_, key_) \
    X_(gpuenum_table_cudaLimit_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaLimit(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaLimit ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaLimit) : \
    GPUENUM_EDITIONS_cudaLimit(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaLimit))

/* type cudaLogLevel */
#define GPUENUM_TYPE_cudaLogLevel ~, GPUENUM_AT_(gpuenum_table_cudaLogLevel)

/* type cudaMemAccessFlags */
#define GPUENUM_TYPE_cudaMemAccessFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemAccessFlags)

/* type cudaMemAllocationHandleType */
#define GPUENUM_EDITIONS_cudaMemAllocationHandleType(X_, key_) \
    X_(gpuenum_table_cudaMemAllocationHandleType_until_12_3, key_ < 12000004000000, key_ < 12040) \

GPUENUM_EDITIONS_cudaMemAllocationHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemAllocationHandleType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemAllocationHandleType) : \
    GPUENUM_EDITIONS_cudaMemAllocationHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemAllocationHandleType))

/* type cudaMemAllocationType */
#define GPUENUM_EDITIONS_cudaMemAllocationType(X_, key_) \
    X_(gpuenum_table_cudaMemAllocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_cudaMemAllocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemAllocationType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemAllocationType) : \
    GPUENUM_EDITIONS_cudaMemAllocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemAllocationType))

/* type cudaMemAttachFlags */
#define GPUENUM_TYPE_cudaMemAttachFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemAttachFlags)

/* type cudaMemLocationType */
#define GPUENUM_EDITIONS_cudaMemLocationType(X_, key_) \
    X_(gpuenum_table_cudaMemLocationType_until_12_1, key_ < 12000002000000, key_ < 12020) \
    X_(gpuenum_table_cudaMemLocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_cudaMemLocationType_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_cudaMemLocationType_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaMemLocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemLocationType ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemLocationType) : \
    GPUENUM_EDITIONS_cudaMemLocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemLocationType))

/* type cudaMemPoolAttr */
#define GPUENUM_EDITIONS_cudaMemPoolAttr(X_, key_) \
    X_(gpuenum_table_cudaMemPoolAttr_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_cudaMemPoolAttr_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaMemPoolAttr(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemPoolAttr ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemPoolAttr) : \
    GPUENUM_EDITIONS_cudaMemPoolAttr(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemPoolAttr))

/* type cudaMemPoolCreateUsageFlags */
#define GPUENUM_TYPE_cudaMemPoolCreateUsageFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemPoolCreateUsageFlags)

/* type cudaMemRangeAttribute */
#define GPUENUM_EDITIONS_cudaMemRangeAttribute(X_, key_) \
    X_(gpuenum_table_cudaMemRangeAttribute_until_12_1, key_ < 12000002000000, key_ < 12020) \

GPUENUM_EDITIONS_cudaMemRangeAttribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaMemRangeAttribute ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaMemRangeAttribute) : \
    GPUENUM_EDITIONS_cudaMemRangeAttribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaMemRangeAttribute))

/* type cudaMemcpy3DOperandType */
#define GPUENUM_TYPE_cudaMemcpy3DOperandType ~, GPUENUM_AT_(gpuenum_table_cudaMemcpy3DOperandType)

/* type cudaMemcpyFlags */
#define GPUENUM_TYPE_cudaMemcpyFlags ~, GPUENUM_AT_(gpuenum_table_cudaMemcpyFlags)

/* type cudaMemcpyKind */
#define GPUENUM_TYPE_cudaMemcpyKind ~, GPUENUM_AT_(gpuenum_table_cudaMemcpyKind)

/* type cudaMemcpySrcAccessOrder */
#define GPUENUM_TYPE_cudaMemcpySrcAccessOrder ~, GPUENUM_AT_(gpuenum_table_cudaMemcpySrcAccessOrder)

/* type cudaMemoryAdvise */
#define GPUENUM_TYPE_cudaMemoryAdvise ~, GPUENUM_AT_(gpuenum_table_cudaMemoryAdvise)

/* type cudaMemoryType */
#define GPUENUM_TYPE_cudaMemoryType ~, GPUENUM_AT_(gpuenum_table_cudaMemoryType)

/* type cudaNvSciSyncAttrFlags */
#define GPUENUM_TYPE_cudaNvSciSyncAttrFlags ~, GPUENUM_AT_(gpuenum_table_cudaNvSciSyncAttrFlags)

/* type cudaOccupancyFlags */
#define GPUENUM_TYPE_cudaOccupancyFlags ~, GPUENUM_AT_(gpuenum_table_cudaOccupancyFlags)

/* type cudaOutputMode_t */
#define GPUENUM_EDITIONS_cudaOutputMode_t(X_, key_) \
    X_(gpuenum_table_cudaOutputMode_t_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_cudaOutputMode_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaOutputMode_t ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaOutputMode_t) : \
    GPUENUM_EDITIONS_cudaOutputMode_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaOutputMode_t))

/* type cudaPeerAccessFlags */
#define GPUENUM_TYPE_cudaPeerAccessFlags ~, GPUENUM_AT_(gpuenum_table_cudaPeerAccessFlags)

/* type cudaResourceType */
#define GPUENUM_TYPE_cudaResourceType ~, GPUENUM_AT_(gpuenum_table_cudaResourceType)

/* type cudaResourceViewFormat */
#define GPUENUM_TYPE_cudaResourceViewFormat ~, GPUENUM_AT_(gpuenum_table_cudaResourceViewFormat)

/* type cudaRoundMode */
#define GPUENUM_TYPE_cudaRoundMode ~, GPUENUM_AT_(gpuenum_table_cudaRoundMode)

/* type cudaSharedCarveout */
#define GPUENUM_TYPE_cudaSharedCarveout ~, GPUENUM_AT_(gpuenum_table_cudaSharedCarveout)

/* type cudaSharedMemConfig */
#define GPUENUM_TYPE_cudaSharedMemConfig ~, GPUENUM_AT_(gpuenum_table_cudaSharedMemConfig)

/* type cudaSharedMemoryMode */
#define GPUENUM_EDITIONS_cudaSharedMemoryMode(X_, key_) \
    X_(gpuenum_table_cudaSharedMemoryMode_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_cudaSharedMemoryMode(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_cudaSharedMemoryMode ~, ( \
    GPUENUM_VERSION_OF_cudart < 0 ? GPUENUM_AT_(gpuenum_table_cudaSharedMemoryMode) : \
    GPUENUM_EDITIONS_cudaSharedMemoryMode(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cudart) GPUENUM_AT_(gpuenum_table_cudaSharedMemoryMode))

/* type cudaStreamCaptureMode */
#define GPUENUM_TYPE_cudaStreamCaptureMode ~, GPUENUM_AT_(gpuenum_table_cudaStreamCaptureMode)

/* type cudaStreamCaptureStatus */
#define GPUENUM_TYPE_cudaStreamCaptureStatus ~, GPUENUM_AT_(gpuenum_table_cudaStreamCaptureStatus)

/* type cudaStreamFlags */
#define GPUENUM_TYPE_cudaStreamFlags ~, GPUENUM_AT_(gpuenum_table_cudaStreamFlags)

/* type cudaStreamUpdateCaptureDependenciesFlags */
#define GPUENUM_TYPE_cudaStreamUpdateCaptureDependenciesFlags ~, GPUENUM_AT_(gpuenum_table_cudaStreamUpdateCaptureDependenciesFlags)

/* type cudaSurfaceBoundaryMode */
#define GPUENUM_TYPE_cudaSurfaceBoundaryMode ~, GPUENUM_AT_(gpuenum_table_cudaSurfaceBoundaryMode)

/* type cudaSurfaceFormatMode */
#define GPUENUM_TYPE_cudaSurfaceFormatMode ~, GPUENUM_AT_(gpuenum_table_cudaSurfaceFormatMode)

/* type cudaSurfaceType */
#define GPUENUM_TYPE_cudaSurfaceType ~, GPUENUM_AT_(gpuenum_table_cudaSurfaceType)

/* type cudaSynchronizationPolicy */
#define GPUENUM_TYPE_cudaSynchronizationPolicy ~, GPUENUM_AT_(gpuenum_table_cudaSynchronizationPolicy)

/* type cudaTextureAddressMode */
#define GPUENUM_TYPE_cudaTextureAddressMode ~, GPUENUM_AT_(gpuenum_table_cudaTextureAddressMode)

/* type cudaTextureFilterMode */
#define GPUENUM_TYPE_cudaTextureFilterMode ~, GPUENUM_AT_(gpuenum_table_cudaTextureFilterMode)

/* type cudaTextureReadMode */
#define GPUENUM_TYPE_cudaTextureReadMode ~, GPUENUM_AT_(gpuenum_table_cudaTextureReadMode)

/* type cudaTextureType */
#define GPUENUM_TYPE_cudaTextureType ~, GPUENUM_AT_(gpuenum_table_cudaTextureType)

/* type cudaUserObjectFlags */
#define GPUENUM_TYPE_cudaUserObjectFlags ~, GPUENUM_AT_(gpuenum_table_cudaUserObjectFlags)

/* type cudaUserObjectRetainFlags */
#define GPUENUM_TYPE_cudaUserObjectRetainFlags ~, GPUENUM_AT_(gpuenum_table_cudaUserObjectRetainFlags)

/* type libraryPropertyType */
#define GPUENUM_TYPE_libraryPropertyType ~, GPUENUM_AT_(gpuenum_table_libraryPropertyType)

/* all types */
#endif
