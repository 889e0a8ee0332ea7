/* The types of cuda. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_cuda
#define GPUENUM_H_FOR_cuda

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_cuda "13.5"
#define GPUENUM_UNSET_CUDA_VERSION ~, -1
#define GPUENUM_VERSION_OF_cuda (GPUENUM_READ_(CUDA_VERSION) * 1LL)

#define GPUENUM_TYPES_cuda(X) \
    X(gpuenum_table_CUCoredumpGenerationFlags) /* type CUCoredumpGenerationFlags */ \
    X(gpuenum_table_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS) /* type CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS */ \
    X(gpuenum_table_CUGPUDirectRDMAWritesOrdering) /* type CUGPUDirectRDMAWritesOrdering */ \
    X(gpuenum_table_CUaccessProperty) /* type CUaccessProperty */ \
    X(gpuenum_table_CUaddress_mode) /* type CUaddress_mode */ \
    X(gpuenum_table_CUarray3D_flags) /* type CUarray3D_flags */ \
    X(gpuenum_table_CUarraySparseProperties_flags) /* type CUarraySparseProperties_flags */ \
    X(gpuenum_table_CUarraySparseSubresourceType) /* type CUarraySparseSubresourceType */ \
    X(gpuenum_table_CUarray_cubemap_face) /* type CUarray_cubemap_face */ \
    X(gpuenum_table_CUarray_format) /* type CUarray_format */ \
    X(gpuenum_table_CUasyncNotificationType) /* type CUasyncNotificationType */ \
    X(gpuenum_table_CUatomicOperation) /* type CUatomicOperation */ \
    X(gpuenum_table_CUatomicOperationCapability) /* type CUatomicOperationCapability */ \
    X(gpuenum_table_CUcigDataType) /* type CUcigDataType */ \
    X(gpuenum_table_CUcliqueType) /* type CUcliqueType */ \
    X(gpuenum_table_CUclusterSchedulingPolicy) /* type CUclusterSchedulingPolicy */ \
    X(gpuenum_table_CUcomputemode) /* type CUcomputemode */ \
    X(gpuenum_table_CUcooperativeLaunchMultiDevice_flags) /* type CUcooperativeLaunchMultiDevice_flags */ \
    X(gpuenum_table_CUcoredumpSettings) /* type CUcoredumpSettings */ \
    X(gpuenum_table_CUctx_flags) /* type CUctx_flags */ \
    X(gpuenum_table_CUdevResourceType) /* type CUdevResourceType */ \
    X(gpuenum_table_CUdevSmLocalityDomainId) /* type CUdevSmLocalityDomainId */ \
    X(gpuenum_table_CUdevSmResourceGroup_flags) /* type CUdevSmResourceGroup_flags */ \
    X(gpuenum_table_CUdevSmResourceSplitByCount_flags) /* type CUdevSmResourceSplitByCount_flags */ \
    X(gpuenum_table_CUdevWorkqueueConfigScope) /* type CUdevWorkqueueConfigScope */ \
    X(gpuenum_table_CUdevice) /* type CUdevice */ \
    X(gpuenum_table_CUdeviceNumaConfig) /* type CUdeviceNumaConfig */ \
    X(gpuenum_table_CUdevice_P2PAttribute) /* type CUdevice_P2PAttribute */ \
    X(gpuenum_table_CUdevice_attribute) /* type CUdevice_attribute */ \
    X(gpuenum_table_CUdriverProcAddressQueryResult) /* type CUdriverProcAddressQueryResult */ \
    X(gpuenum_table_CUdriverProcAddress_flags) /* type CUdriverProcAddress_flags */ \
    X(gpuenum_table_CUevent_flags) /* type CUevent_flags */ \
    X(gpuenum_table_CUevent_record_flags) /* type CUevent_record_flags */ \
    X(gpuenum_table_CUevent_sched_flags) /* type CUevent_sched_flags */ \
    X(gpuenum_table_CUevent_wait_flags) /* type CUevent_wait_flags */ \
    X(gpuenum_table_CUexecAffinityType) /* type CUexecAffinityType */ \
    X(gpuenum_table_CUexternalMemoryHandleType) /* type CUexternalMemoryHandleType */ \
    X(gpuenum_table_CUexternalMemory_flags) /* type CUexternalMemory_flags */ \
    X(gpuenum_table_CUexternalSemaphoreHandleType) /* type CUexternalSemaphoreHandleType */ \
    X(gpuenum_table_CUexternalSemaphore_flags) /* type CUexternalSemaphore_flags */ \
    X(gpuenum_table_CUfabricCpyOperandType) /* type CUfabricCpyOperandType */ \
    X(gpuenum_table_CUfilter_mode) /* type CUfilter_mode */ \
    X(gpuenum_table_CUflushGPUDirectRDMAWritesOptions) /* type CUflushGPUDirectRDMAWritesOptions */ \
    X(gpuenum_table_CUflushGPUDirectRDMAWritesScope) /* type CUflushGPUDirectRDMAWritesScope */ \
    X(gpuenum_table_CUflushGPUDirectRDMAWritesTarget) /* type CUflushGPUDirectRDMAWritesTarget */ \
    X(gpuenum_table_CUfunc_cache) /* type CUfunc_cache */ \
    X(gpuenum_table_CUfunctionLoadingState) /* type CUfunctionLoadingState */ \
    X(gpuenum_table_CUfunction_attribute) /* type CUfunction_attribute */ \
    X(gpuenum_table_CUgraphChildGraphNodeOwnership) /* type CUgraphChildGraphNodeOwnership */ \
    X(gpuenum_table_CUgraphConditionalHandle_flags) /* type CUgraphConditionalHandle_flags */ \
    X(gpuenum_table_CUgraphConditionalNodeType) /* type CUgraphConditionalNodeType */ \
    X(gpuenum_table_CUgraphDebugDot_flags) /* type CUgraphDebugDot_flags */ \
    X(gpuenum_table_CUgraphDependencyType) /* type CUgraphDependencyType */ \
    X(gpuenum_table_CUgraphExecUpdateResult) /* type CUgraphExecUpdateResult */ \
    X(gpuenum_table_CUgraphInstantiateResult) /* type CUgraphInstantiateResult */ \
    X(gpuenum_table_CUgraphInstantiate_flags) /* type CUgraphInstantiate_flags */ \
    X(gpuenum_table_CUgraphKernelNodePort) /* type CUgraphKernelNodePort */ \
    X(gpuenum_table_CUgraphMem_attribute) /* type CUgraphMem_attribute */ \
    X(gpuenum_table_CUgraphNodeType) /* type CUgraphNodeType */ \
    X(gpuenum_table_CUgraphRecaptureStatus) /* type CUgraphRecaptureStatus */ \
    X(gpuenum_table_CUgraphicsMapResourceFlags) /* type CUgraphicsMapResourceFlags */ \
    X(gpuenum_table_CUgraphicsRegisterFlags) /* type CUgraphicsRegisterFlags */ \
    X(gpuenum_table_CUgreenCtxCreate_flags) /* type CUgreenCtxCreate_flags */ \
    X(gpuenum_table_CUhostTaskSyncMode) /* type CUhostTaskSyncMode */ \
    X(gpuenum_table_CUipcMem_flags) /* type CUipcMem_flags */ \
    X(gpuenum_table_CUjitInputType) /* type CUjitInputType */ \
    X(gpuenum_table_CUjit_cacheMode) /* type CUjit_cacheMode */ \
    X(gpuenum_table_CUjit_fallback) /* type CUjit_fallback */ \
    X(gpuenum_table_CUjit_option) /* type CUjit_option */ \
    X(gpuenum_table_CUjit_target) /* type CUjit_target */ \
    X(gpuenum_table_CUlaunchAttributeID) /* type CUlaunchAttributeID */ \
    X(gpuenum_table_CUlaunchAttributePortableClusterMode) /* type CUlaunchAttributePortableClusterMode */ \
    X(gpuenum_table_CUlaunchKernel_flags) /* type CUlaunchKernel_flags */ \
    X(gpuenum_table_CUlaunchMemSyncDomain) /* type CUlaunchMemSyncDomain */ \
    X(gpuenum_table_CUlaunchParam) /* type CUlaunchParam */ \
    X(gpuenum_table_CUlibraryOption) /* type CUlibraryOption */ \
    X(gpuenum_table_CUlimit) /* type CUlimit */ \
    X(gpuenum_table_CUlogLevel) /* type CUlogLevel */ \
    X(gpuenum_table_CUlogicalEndpointFlag) /* type CUlogicalEndpointFlag */ \
    X(gpuenum_table_CUlogicalEndpointIpcHandleType) /* type CUlogicalEndpointIpcHandleType */ \
    X(gpuenum_table_CUlogicalEndpointType) /* type CUlogicalEndpointType */ \
    X(gpuenum_table_CUmemAccess_flags) /* type CUmemAccess_flags */ \
    X(gpuenum_table_CUmemAllocationCompType) /* type CUmemAllocationCompType */ \
    X(gpuenum_table_CUmemAllocationGranularity_flags) /* type CUmemAllocationGranularity_flags */ \
    X(gpuenum_table_CUmemAllocationHandleType) /* type CUmemAllocationHandleType */ \
    X(gpuenum_table_CUmemAllocationType) /* type CUmemAllocationType */ \
    X(gpuenum_table_CUmemAttach_flags) /* type CUmemAttach_flags */ \
    X(gpuenum_table_CUmemCreateUsage_flags) /* type CUmemCreateUsage_flags */ \
    X(gpuenum_table_CUmemDecompressAlgorithm) /* type CUmemDecompressAlgorithm */ \
    X(gpuenum_table_CUmemHandleType) /* type CUmemHandleType */ \
    X(gpuenum_table_CUmemHostAlloc_flags) /* type CUmemHostAlloc_flags */ \
    X(gpuenum_table_CUmemHostRegister_flags) /* type CUmemHostRegister_flags */ \
    X(gpuenum_table_CUmemLocationType) /* type CUmemLocationType */ \
    X(gpuenum_table_CUmemOperationType) /* type CUmemOperationType */ \
    X(gpuenum_table_CUmemPoolCreateUsage_flags) /* type CUmemPoolCreateUsage_flags */ \
    X(gpuenum_table_CUmemPool_attribute) /* type CUmemPool_attribute */ \
    X(gpuenum_table_CUmemRangeFlags) /* type CUmemRangeFlags */ \
    X(gpuenum_table_CUmemRangeHandleType) /* type CUmemRangeHandleType */ \
    X(gpuenum_table_CUmem_advise) /* type CUmem_advise */ \
    X(gpuenum_table_CUmem_range_attribute) /* type CUmem_range_attribute */ \
    X(gpuenum_table_CUmemcpy3DOperandType) /* type CUmemcpy3DOperandType */ \
    X(gpuenum_table_CUmemcpyFlags) /* type CUmemcpyFlags */ \
    X(gpuenum_table_CUmemcpySrcAccessOrder) /* type CUmemcpySrcAccessOrder */ \
    X(gpuenum_table_CUmemorytype) /* type CUmemorytype */ \
    X(gpuenum_table_CUmoduleLoadingMode) /* type CUmoduleLoadingMode */ \
    X(gpuenum_table_CUmulticastGranularity_flags) /* type CUmulticastGranularity_flags */ \
    X(gpuenum_table_CUnvSciSyncAttr_flags) /* type CUnvSciSyncAttr_flags */ \
    X(gpuenum_table_CUoccupancy_flags) /* type CUoccupancy_flags */ \
    X(gpuenum_table_CUpointer_attribute) /* type CUpointer_attribute */ \
    X(gpuenum_table_CUprocessState) /* type CUprocessState */ \
    X(gpuenum_table_CUresourceViewFormat) /* type CUresourceViewFormat */ \
    X(gpuenum_table_CUresourcetype) /* type CUresourcetype */ \
    X(gpuenum_table_CUresult) /* type CUresult */ \
    X(gpuenum_table_CUsharedMemoryMode) /* type CUsharedMemoryMode */ \
    X(gpuenum_table_CUshared_carveout) /* type CUshared_carveout */ \
    X(gpuenum_table_CUsharedconfig) /* type CUsharedconfig */ \
    X(gpuenum_table_CUstreamAtomicReductionDataType) /* type CUstreamAtomicReductionDataType */ \
    X(gpuenum_table_CUstreamAtomicReductionOpType) /* type CUstreamAtomicReductionOpType */ \
    X(gpuenum_table_CUstreamBatchMemOpType) /* type CUstreamBatchMemOpType */ \
    X(gpuenum_table_CUstreamCaptureMode) /* type CUstreamCaptureMode */ \
    X(gpuenum_table_CUstreamCaptureStatus) /* type CUstreamCaptureStatus */ \
    X(gpuenum_table_CUstreamCigDataType) /* type CUstreamCigDataType */ \
    X(gpuenum_table_CUstreamMemoryBarrier_flags) /* type CUstreamMemoryBarrier_flags */ \
    X(gpuenum_table_CUstreamUpdateCaptureDependencies_flags) /* type CUstreamUpdateCaptureDependencies_flags */ \
    X(gpuenum_table_CUstreamWaitValue_flags) /* type CUstreamWaitValue_flags */ \
    X(gpuenum_table_CUstreamWriteValue_flags) /* type CUstreamWriteValue_flags */ \
    X(gpuenum_table_CUstream_flags) /* type CUstream_flags */ \
    X(gpuenum_table_CUsynchronizationPolicy) /* type CUsynchronizationPolicy */ \
    X(gpuenum_table_CUtensorMapAllocClass) /* type CUtensorMapAllocClass */ \
    X(gpuenum_table_CUtensorMapDataType) /* type CUtensorMapDataType */ \
    X(gpuenum_table_CUtensorMapFloatOOBfill) /* type CUtensorMapFloatOOBfill */ \
    X(gpuenum_table_CUtensorMapIm2ColWideMode) /* type CUtensorMapIm2ColWideMode */ \
    X(gpuenum_table_CUtensorMapInterleave) /* type CUtensorMapInterleave */ \
    X(gpuenum_table_CUtensorMapL2promotion) /* type CUtensorMapL2promotion */ \
    X(gpuenum_table_CUtensorMapSwizzle) /* type CUtensorMapSwizzle */ \
    X(gpuenum_table_CUtexRefSetArray_flags) /* type CUtexRefSetArray_flags */ \
    X(gpuenum_table_CUtexRef_flags) /* type CUtexRef_flags */ \
    X(gpuenum_table_CUtexUnit) /* type CUtexUnit */ \
    X(gpuenum_table_CUuserObjectRetain_flags) /* type CUuserObjectRetain_flags */ \
    X(gpuenum_table_CUuserObject_flags) /* type CUuserObject_flags */ \
    X(gpuenum_table_cl_context_flags) /* type cl_context_flags */ \
    X(gpuenum_table_cl_event_flags) /* type cl_event_flags */ \

#define GPUENUM_FORMER_TYPES_cuda(X) \
    X(gpuenum_table_CUdevSmResourceSplit_flags) /* type CUdevSmResourceSplitByCount_flags */ \

#define GPUENUM_CHANGED_TYPES_cuda(X) \
    X(gpuenum_table_CUCoredumpGenerationFlags, GPUENUM_EDITIONS_CUCoredumpGenerationFlags) /* type CUCoredumpGenerationFlags */ \
    X(gpuenum_table_CUarray3D_flags, GPUENUM_EDITIONS_CUarray3D_flags) /* type CUarray3D_flags */ \
    X(gpuenum_table_CUarray_format, GPUENUM_EDITIONS_CUarray_format) /* type CUarray_format */ \
    X(gpuenum_table_CUcigDataType, GPUENUM_EDITIONS_CUcigDataType) /* type CUcigDataType */ \
    X(gpuenum_table_CUclusterSchedulingPolicy, GPUENUM_EDITIONS_CUclusterSchedulingPolicy) /* type CUclusterSchedulingPolicy */ \
    X(gpuenum_table_CUcoredumpSettings, GPUENUM_EDITIONS_CUcoredumpSettings) /* type CUcoredumpSettings */ \
    X(gpuenum_table_CUctx_flags, GPUENUM_EDITIONS_CUctx_flags) /* type CUctx_flags */ \
    X(gpuenum_table_CUdevResourceType, GPUENUM_EDITIONS_CUdevResourceType) /* type CUdevResourceType */ \
    X(gpuenum_table_CUdevSmResourceGroup_flags, GPUENUM_EDITIONS_CUdevSmResourceGroup_flags) /* type CUdevSmResourceGroup_flags */ \
    X(gpuenum_table_CUdevice_P2PAttribute, GPUENUM_EDITIONS_CUdevice_P2PAttribute) /* type CUdevice_P2PAttribute */ \
    X(gpuenum_table_CUdevice_attribute, GPUENUM_EDITIONS_CUdevice_attribute) /* type CUdevice_attribute */ \
    X(gpuenum_table_CUexternalMemoryHandleType, GPUENUM_EDITIONS_CUexternalMemoryHandleType) /* type CUexternalMemoryHandleType */ \
    X(gpuenum_table_CUfunction_attribute, GPUENUM_EDITIONS_CUfunction_attribute) /* type CUfunction_attribute */ \
    X(gpuenum_table_CUgraphChildGraphNodeOwnership, GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership) /* type CUgraphChildGraphNodeOwnership */ \
    X(gpuenum_table_CUgraphConditionalNodeType, GPUENUM_EDITIONS_CUgraphConditionalNodeType) /* type CUgraphConditionalNodeType */ \
    X(gpuenum_table_CUgraphDebugDot_flags, GPUENUM_EDITIONS_CUgraphDebugDot_flags) /* type CUgraphDebugDot_flags */ \
    X(gpuenum_table_CUgraphInstantiateResult, GPUENUM_EDITIONS_CUgraphInstantiateResult) /* type CUgraphInstantiateResult */ \
    X(gpuenum_table_CUgraphInstantiate_flags, GPUENUM_EDITIONS_CUgraphInstantiate_flags) /* type CUgraphInstantiate_flags */ \
    X(gpuenum_table_CUgraphNodeType, GPUENUM_EDITIONS_CUgraphNodeType) /* type CUgraphNodeType */ \
    X(gpuenum_table_CUgreenCtxCreate_flags, GPUENUM_EDITIONS_CUgreenCtxCreate_flags) /* type CUgreenCtxCreate_flags */ \
    X(gpuenum_table_CUjitInputType, GPUENUM_EDITIONS_CUjitInputType) /* type CUjitInputType */ \
    X(gpuenum_table_CUjit_option, GPUENUM_EDITIONS_CUjit_option) /* type CUjit_option */ \
    X(gpuenum_table_CUjit_target, GPUENUM_EDITIONS_CUjit_target) /* type CUjit_target */ \
    X(gpuenum_table_CUlaunchAttributeID, GPUENUM_EDITIONS_CUlaunchAttributeID) /* type CUlaunchAttributeID */ \
    X(gpuenum_table_CUlimit, GPUENUM_EDITIONS_CUlimit) /* type CUlimit */ \
    X(gpuenum_table_CUmemAllocationHandleType, GPUENUM_EDITIONS_CUmemAllocationHandleType) /* type CUmemAllocationHandleType */ \
    X(gpuenum_table_CUmemAllocationType, GPUENUM_EDITIONS_CUmemAllocationType) /* type CUmemAllocationType */ \
    X(gpuenum_table_CUmemCreateUsage_flags, GPUENUM_EDITIONS_CUmemCreateUsage_flags) /* type CUmemCreateUsage_flags */ \
    X(gpuenum_table_CUmemDecompressAlgorithm, GPUENUM_EDITIONS_CUmemDecompressAlgorithm) /* type CUmemDecompressAlgorithm */ \
    X(gpuenum_table_CUmemLocationType, GPUENUM_EDITIONS_CUmemLocationType) /* type CUmemLocationType */ \
    X(gpuenum_table_CUmemPool_attribute, GPUENUM_EDITIONS_CUmemPool_attribute) /* type CUmemPool_attribute */ \
    X(gpuenum_table_CUmem_range_attribute, GPUENUM_EDITIONS_CUmem_range_attribute) /* type CUmem_range_attribute */ \
    X(gpuenum_table_CUpointer_attribute, GPUENUM_EDITIONS_CUpointer_attribute) /* type CUpointer_attribute */ \
    X(gpuenum_table_CUprocessState, GPUENUM_EDITIONS_CUprocessState) /* type CUprocessState */ \
    X(gpuenum_table_CUresult, GPUENUM_EDITIONS_CUresult) /* type CUresult */ \
    X(gpuenum_table_CUsharedMemoryMode, GPUENUM_EDITIONS_CUsharedMemoryMode) /* type CUsharedMemoryMode */ \
    X(gpuenum_table_CUstreamBatchMemOpType, GPUENUM_EDITIONS_CUstreamBatchMemOpType) /* type CUstreamBatchMemOpType */ \
    X(gpuenum_table_CUstreamCigDataType, GPUENUM_EDITIONS_CUstreamCigDataType) /* type CUstreamCigDataType */ \
    X(gpuenum_table_CUtensorMapDataType, GPUENUM_EDITIONS_CUtensorMapDataType) /* type CUtensorMapDataType */ \
    X(gpuenum_table_CUtensorMapSwizzle, GPUENUM_EDITIONS_CUtensorMapSwizzle) /* type CUtensorMapSwizzle */ \

GPUENUM_TYPES_cuda(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cuda(GPUENUM_DECLARE_)

/* type CUCoredumpGenerationFlags */
#define GPUENUM_EDITIONS_CUCoredumpGenerationFlags(X_, key_) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_12_5, key_ < 12000006000000, key_ < 12060) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_13_0, key_ < 13000001000000, key_ < 13010) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUCoredumpGenerationFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUCoredumpGenerationFlags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUCoredumpGenerationFlags) : \
    GPUENUM_EDITIONS_CUCoredumpGenerationFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUCoredumpGenerationFlags))

/* type CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS */
#define GPUENUM_TYPE_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS ~, GPUENUM_AT_(gpuenum_table_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS)

/* type CUGPUDirectRDMAWritesOrdering */
#define GPUENUM_TYPE_CUGPUDirectRDMAWritesOrdering ~, GPUENUM_AT_(gpuenum_table_CUGPUDirectRDMAWritesOrdering)

/* type CUaccessProperty */
#define GPUENUM_TYPE_CUaccessProperty ~, GPUENUM_AT_(gpuenum_table_CUaccessProperty)

/* type CUaddress_mode */
#define GPUENUM_TYPE_CUaddress_mode ~, GPUENUM_AT_(gpuenum_table_CUaddress_mode)

/* type CUarray3D_flags */
#define GPUENUM_EDITIONS_CUarray3D_flags(X_, key_) \
    X_(gpuenum_table_CUarray3D_flags_until_12_4, key_ < 12000005000000, key_ < 12050) \

GPUENUM_EDITIONS_CUarray3D_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUarray3D_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUarray3D_flags) : \
    GPUENUM_EDITIONS_CUarray3D_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUarray3D_flags))

/* type CUarraySparseProperties_flags */
#define GPUENUM_TYPE_CUarraySparseProperties_flags ~, GPUENUM_AT_(gpuenum_table_CUarraySparseProperties_flags)

/* type CUarraySparseSubresourceType */
#define GPUENUM_TYPE_CUarraySparseSubresourceType ~, GPUENUM_AT_(gpuenum_table_CUarraySparseSubresourceType)

/* type CUarray_cubemap_face */
#define GPUENUM_TYPE_CUarray_cubemap_face ~, GPUENUM_AT_(gpuenum_table_CUarray_cubemap_face)

/* type CUarray_format */
#define GPUENUM_EDITIONS_CUarray_format(X_, key_) \
    X_(gpuenum_table_CUarray_format_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_CUarray_format_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUarray_format_until_13_0, key_ < 13000001000000, key_ < 13010) \

GPUENUM_EDITIONS_CUarray_format(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUarray_format ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUarray_format) : \
    GPUENUM_EDITIONS_CUarray_format(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUarray_format))

/* type CUasyncNotificationType */
#define GPUENUM_TYPE_CUasyncNotificationType ~, GPUENUM_AT_(gpuenum_table_CUasyncNotificationType)

/* type CUatomicOperation */
#define GPUENUM_TYPE_CUatomicOperation ~, GPUENUM_AT_(gpuenum_table_CUatomicOperation)

/* type CUatomicOperationCapability */
#define GPUENUM_TYPE_CUatomicOperationCapability ~, GPUENUM_AT_(gpuenum_table_CUatomicOperationCapability)

/* type CUcigDataType */
#define GPUENUM_EDITIONS_CUcigDataType(X_, key_) \
    X_(gpuenum_table_CUcigDataType_until_12_8, key_ < 12000009000000, key_ < 12090) \

GPUENUM_EDITIONS_CUcigDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUcigDataType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUcigDataType) : \
    GPUENUM_EDITIONS_CUcigDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUcigDataType))

/* type CUcliqueType */
#define GPUENUM_TYPE_CUcliqueType ~, GPUENUM_AT_(gpuenum_table_CUcliqueType)

/* type CUclusterSchedulingPolicy */
#define GPUENUM_EDITIONS_CUclusterSchedulingPolicy(X_, key_) \
    X_(gpuenum_table_CUclusterSchedulingPolicy_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUclusterSchedulingPolicy(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUclusterSchedulingPolicy ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUclusterSchedulingPolicy) : \
    GPUENUM_EDITIONS_CUclusterSchedulingPolicy(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUclusterSchedulingPolicy))

/* type CUcomputemode */
#define GPUENUM_TYPE_CUcomputemode ~, GPUENUM_AT_(gpuenum_table_CUcomputemode)

/* type CUcooperativeLaunchMultiDevice_flags */
#define GPUENUM_TYPE_CUcooperativeLaunchMultiDevice_flags ~, GPUENUM_AT_(gpuenum_table_CUcooperativeLaunchMultiDevice_flags)

/* type CUcoredumpSettings */
#define GPUENUM_EDITIONS_CUcoredumpSettings(X_, key_) \
    X_(gpuenum_table_CUcoredumpSettings_until_12_4, key_ < 12000005000000, key_ < 12050) \

GPUENUM_EDITIONS_CUcoredumpSettings(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUcoredumpSettings ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUcoredumpSettings) : \
    GPUENUM_EDITIONS_CUcoredumpSettings(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUcoredumpSettings))

/* type CUctx_flags */
#define GPUENUM_EDITIONS_CUctx_flags(X_, key_) \
    X_(gpuenum_table_CUctx_flags_until_12_0, key_ < 12000001000000, key_ < 12010) \

GPUENUM_EDITIONS_CUctx_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUctx_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUctx_flags) : \
    GPUENUM_EDITIONS_CUctx_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUctx_flags))

/* type CUdevResourceType */
#define GPUENUM_EDITIONS_CUdevResourceType(X_, key_) \
    X_(gpuenum_table_CUdevResourceType_until_13_0, key_ < 13000001000000, key_ < 13010) \

GPUENUM_EDITIONS_CUdevResourceType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevResourceType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevResourceType) : \
    GPUENUM_EDITIONS_CUdevResourceType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevResourceType))

/* type CUdevSmLocalityDomainId */
#define GPUENUM_TYPE_CUdevSmLocalityDomainId ~, GPUENUM_AT_(gpuenum_table_CUdevSmLocalityDomainId)

/* type CUdevSmResourceGroup_flags */
#define GPUENUM_EDITIONS_CUdevSmResourceGroup_flags(X_, key_) \
    X_(gpuenum_table_CUdevSmResourceGroup_flags_until_13_3, key_ < 13000004000000, key_ < 13040) \
    X_(gpuenum_table_CUdevSmResourceGroup_flags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUdevSmResourceGroup_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevSmResourceGroup_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevSmResourceGroup_flags) : \
    GPUENUM_EDITIONS_CUdevSmResourceGroup_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevSmResourceGroup_flags))

/* type CUdevSmResourceSplitByCount_flags */
#define GPUENUM_TYPE_CUdevSmResourceSplitByCount_flags ~, GPUENUM_AT_(gpuenum_table_CUdevSmResourceSplitByCount_flags)
#define GPUENUM_TYPE_CUdevSmResourceSplit_flags ~, GPUENUM_AT_(gpuenum_table_CUdevSmResourceSplit_flags)

/* type CUdevWorkqueueConfigScope */
#define GPUENUM_TYPE_CUdevWorkqueueConfigScope ~, GPUENUM_AT_(gpuenum_table_CUdevWorkqueueConfigScope)

/* type CUdevice */
#define GPUENUM_TYPE_CUdevice ~, GPUENUM_AT_(gpuenum_table_CUdevice)

/* type CUdeviceNumaConfig */
#define GPUENUM_TYPE_CUdeviceNumaConfig ~, GPUENUM_AT_(gpuenum_table_CUdeviceNumaConfig)

/* type CUdevice_P2PAttribute */
#define GPUENUM_EDITIONS_CUdevice_P2PAttribute(X_, key_) \
    X_(gpuenum_table_CUdevice_P2PAttribute_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_CUdevice_P2PAttribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevice_P2PAttribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevice_P2PAttribute) : \
    GPUENUM_EDITIONS_CUdevice_P2PAttribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevice_P2PAttribute))

/* type CUdevice_attribute */
#define GPUENUM_EDITIONS_CUdevice_attribute(X_, key_) \
    X_(gpuenum_table_CUdevice_attribute_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUdevice_attribute_until_12_0, key_ < 12000001000000, key_ < 12010) \
    X_(gpuenum_table_CUdevice_attribute_until_12_1, key_ < 12000002000000, key_ < 12020) \
    X_(gpuenum_table_CUdevice_attribute_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUdevice_attribute_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_CUdevice_attribute_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUdevice_attribute_until_12_8, key_ < 12000009000000, key_ < 12090) \
    X_(gpuenum_table_CUdevice_attribute_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUdevice_attribute_until_13_0, key_ < 13000001000000, key_ < 13010) \
    X_(gpuenum_table_CUdevice_attribute_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUdevice_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \
    X_(gpuenum_table_CUdevice_attribute_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUdevice_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevice_attribute ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_cuda >= 0 && GPUENUM_VERSION_OF_cuda < 11080) ? GPUENUM_AT_(gpuenum_table_CUdevice_attribute) : \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevice_attribute) : \
    GPUENUM_EDITIONS_CUdevice_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevice_attribute))

/* type CUdriverProcAddressQueryResult */
#define GPUENUM_TYPE_CUdriverProcAddressQueryResult ~, GPUENUM_AT_(gpuenum_table_CUdriverProcAddressQueryResult)

/* type CUdriverProcAddress_flags */
#define GPUENUM_TYPE_CUdriverProcAddress_flags ~, GPUENUM_AT_(gpuenum_table_CUdriverProcAddress_flags)

/* type CUevent_flags */
#define GPUENUM_TYPE_CUevent_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_flags)

/* type CUevent_record_flags */
#define GPUENUM_TYPE_CUevent_record_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_record_flags)

/* type CUevent_sched_flags */
#define GPUENUM_TYPE_CUevent_sched_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_sched_flags)

/* type CUevent_wait_flags */
#define GPUENUM_TYPE_CUevent_wait_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_wait_flags)

/* type CUexecAffinityType */
#define GPUENUM_TYPE_CUexecAffinityType ~, GPUENUM_AT_(gpuenum_table_CUexecAffinityType)

/* type CUexternalMemoryHandleType */
#define GPUENUM_EDITIONS_CUexternalMemoryHandleType(X_, key_) \
    X_(gpuenum_table_CUexternalMemoryHandleType_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_CUexternalMemoryHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUexternalMemoryHandleType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUexternalMemoryHandleType) : \
    GPUENUM_EDITIONS_CUexternalMemoryHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUexternalMemoryHandleType))

/* type CUexternalMemory_flags */
#define GPUENUM_TYPE_CUexternalMemory_flags ~, GPUENUM_AT_(gpuenum_table_CUexternalMemory_flags)

/* type CUexternalSemaphoreHandleType */
#define GPUENUM_TYPE_CUexternalSemaphoreHandleType ~, GPUENUM_AT_(gpuenum_table_CUexternalSemaphoreHandleType)

/* type CUexternalSemaphore_flags */
#define GPUENUM_TYPE_CUexternalSemaphore_flags ~, GPUENUM_AT_(gpuenum_table_CUexternalSemaphore_flags)

/* type CUfabricCpyOperandType */
#define GPUENUM_TYPE_CUfabricCpyOperandType ~, GPUENUM_AT_(gpuenum_table_CUfabricCpyOperandType)

/* type CUfilter_mode */
#define GPUENUM_TYPE_CUfilter_mode ~, GPUENUM_AT_(gpuenum_table_CUfilter_mode)

/* type CUflushGPUDirectRDMAWritesOptions */
#define GPUENUM_TYPE_CUflushGPUDirectRDMAWritesOptions ~, GPUENUM_AT_(gpuenum_table_CUflushGPUDirectRDMAWritesOptions)

/* type CUflushGPUDirectRDMAWritesScope */
#define GPUENUM_TYPE_CUflushGPUDirectRDMAWritesScope ~, GPUENUM_AT_(gpuenum_table_CUflushGPUDirectRDMAWritesScope)

/* type CUflushGPUDirectRDMAWritesTarget */
#define GPUENUM_TYPE_CUflushGPUDirectRDMAWritesTarget ~, GPUENUM_AT_(gpuenum_table_CUflushGPUDirectRDMAWritesTarget)

/* type CUfunc_cache */
#define GPUENUM_TYPE_CUfunc_cache ~, GPUENUM_AT_(gpuenum_table_CUfunc_cache)

/* type CUfunctionLoadingState */
#define GPUENUM_TYPE_CUfunctionLoadingState ~, GPUENUM_AT_(gpuenum_table_CUfunctionLoadingState)

/* type CUfunction_attribute */
#define GPUENUM_EDITIONS_CUfunction_attribute(X_, key_) \
    X_(gpuenum_table_CUfunction_attribute_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUfunction_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUfunction_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUfunction_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUfunction_attribute) : \
    GPUENUM_EDITIONS_CUfunction_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUfunction_attribute))

/* type CUgraphChildGraphNodeOwnership */
#define GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership(X_, key_) \
    X_(gpuenum_table_CUgraphChildGraphNodeOwnership_until_13_1, key_ < 13000002000000, key_ < 13020) \

GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphChildGraphNodeOwnership ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphChildGraphNodeOwnership) : \
    GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphChildGraphNodeOwnership))

/* type CUgraphConditionalHandle_flags */
#define GPUENUM_TYPE_CUgraphConditionalHandle_flags ~, GPUENUM_AT_(gpuenum_table_CUgraphConditionalHandle_flags)

/* type CUgraphConditionalNodeType */
#define GPUENUM_EDITIONS_CUgraphConditionalNodeType(X_, key_) \
    X_(gpuenum_table_CUgraphConditionalNodeType_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUgraphConditionalNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphConditionalNodeType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphConditionalNodeType) : \
    GPUENUM_EDITIONS_CUgraphConditionalNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphConditionalNodeType))

/* type CUgraphDebugDot_flags */
#define GPUENUM_EDITIONS_CUgraphDebugDot_flags(X_, key_) \
    X_(gpuenum_table_CUgraphDebugDot_flags_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUgraphDebugDot_flags_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUgraphDebugDot_flags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUgraphDebugDot_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphDebugDot_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphDebugDot_flags) : \
    GPUENUM_EDITIONS_CUgraphDebugDot_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphDebugDot_flags))

/* type CUgraphDependencyType */
#define GPUENUM_TYPE_CUgraphDependencyType ~, GPUENUM_AT_(gpuenum_table_CUgraphDependencyType)

/* type CUgraphExecUpdateResult */
#define GPUENUM_TYPE_CUgraphExecUpdateResult ~, GPUENUM_AT_(gpuenum_table_CUgraphExecUpdateResult)

/* type CUgraphInstantiateResult */
#define GPUENUM_EDITIONS_CUgraphInstantiateResult(X_, key_) \
    X_(gpuenum_table_CUgraphInstantiateResult_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUgraphInstantiateResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphInstantiateResult ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphInstantiateResult) : \
    GPUENUM_EDITIONS_CUgraphInstantiateResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphInstantiateResult))

/* type CUgraphInstantiate_flags */
#define GPUENUM_EDITIONS_CUgraphInstantiate_flags(X_, key_) \
    X_(gpuenum_table_CUgraphInstantiate_flags_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_CUgraphInstantiate_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphInstantiate_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphInstantiate_flags) : \
    GPUENUM_EDITIONS_CUgraphInstantiate_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphInstantiate_flags))

/* type CUgraphKernelNodePort */
#define GPUENUM_TYPE_CUgraphKernelNodePort ~, GPUENUM_AT_(gpuenum_table_CUgraphKernelNodePort)

/* type CUgraphMem_attribute */
#define GPUENUM_TYPE_CUgraphMem_attribute ~, GPUENUM_AT_(gpuenum_table_CUgraphMem_attribute)

/* type CUgraphNodeType */
#define GPUENUM_EDITIONS_CUgraphNodeType(X_, key_) \
    X_(gpuenum_table_CUgraphNodeType_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUgraphNodeType_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUgraphNodeType_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUgraphNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphNodeType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphNodeType) : \
    GPUENUM_EDITIONS_CUgraphNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphNodeType))

/* type CUgraphRecaptureStatus */
#define GPUENUM_TYPE_CUgraphRecaptureStatus ~, GPUENUM_AT_(gpuenum_table_CUgraphRecaptureStatus)

/* type CUgraphicsMapResourceFlags */
#define GPUENUM_TYPE_CUgraphicsMapResourceFlags ~, GPUENUM_AT_(gpuenum_table_CUgraphicsMapResourceFlags)

/* type CUgraphicsRegisterFlags */
#define GPUENUM_TYPE_CUgraphicsRegisterFlags ~, GPUENUM_AT_(gpuenum_table_CUgraphicsRegisterFlags)

/* type CUgreenCtxCreate_flags */
#define GPUENUM_EDITIONS_CUgreenCtxCreate_flags(X_, key_) \
    X_(gpuenum_table_CUgreenCtxCreate_flags_until_13_2, key_ < 13000003000000, key_ < 13030) \

GPUENUM_EDITIONS_CUgreenCtxCreate_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgreenCtxCreate_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgreenCtxCreate_flags) : \
    GPUENUM_EDITIONS_CUgreenCtxCreate_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgreenCtxCreate_flags))

/* type CUhostTaskSyncMode */
#define GPUENUM_TYPE_CUhostTaskSyncMode ~, GPUENUM_AT_(gpuenum_table_CUhostTaskSyncMode)

/* type CUipcMem_flags */
#define GPUENUM_TYPE_CUipcMem_flags ~, GPUENUM_AT_(gpuenum_table_CUipcMem_flags)

/* type CUjitInputType */
#define GPUENUM_EDITIONS_CUjitInputType(X_, key_) \
    X_(gpuenum_table_CUjitInputType_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_CUjitInputType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUjitInputType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUjitInputType) : \
    GPUENUM_EDITIONS_CUjitInputType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUjitInputType))

/* type CUjit_cacheMode */
#define GPUENUM_TYPE_CUjit_cacheMode ~, GPUENUM_AT_(gpuenum_table_CUjit_cacheMode)

/* type CUjit_fallback */
#define GPUENUM_TYPE_CUjit_fallback ~, GPUENUM_AT_(gpuenum_table_CUjit_fallback)

/* type CUjit_option */
#define GPUENUM_EDITIONS_CUjit_option(X_, key_) \
    X_(gpuenum_table_CUjit_option_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUjit_option_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUjit_option_until_12_3, key_ < 12000004000000, key_ < 12040) \
    X_(gpuenum_table_CUjit_option_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUjit_option_until_13_0, key_ < 13000001000000, key_ < 13010) \
    X_(gpuenum_table_CUjit_option_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUjit_option(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUjit_option ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUjit_option) : \
    GPUENUM_EDITIONS_CUjit_option(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUjit_option))

/* type CUjit_target */
#define GPUENUM_EDITIONS_CUjit_target(X_, key_) \
    X_(gpuenum_table_CUjit_target_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUjit_target_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUjit_target_until_12_8, key_ < 12000009000000, key_ < 12090) \
    X_(gpuenum_table_CUjit_target_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUjit_target_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUjit_target(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUjit_target ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUjit_target) : \
    GPUENUM_EDITIONS_CUjit_target(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUjit_target))

/* type CUlaunchAttributeID */
#define GPUENUM_EDITIONS_CUlaunchAttributeID(X_, key_) \
    X_(gpuenum_table_CUlaunchAttributeID_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUlaunchAttributeID_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUlaunchAttributeID_until_12_3, key_ < 12000004000000, key_ < 12040) \
    X_(gpuenum_table_CUlaunchAttributeID_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_CUlaunchAttributeID_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUlaunchAttributeID_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUlaunchAttributeID_until_13_1, key_ < 13000002000000, key_ < 13020) \

GPUENUM_EDITIONS_CUlaunchAttributeID(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUlaunchAttributeID ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUlaunchAttributeID) : \
    GPUENUM_EDITIONS_CUlaunchAttributeID(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUlaunchAttributeID))

/* type CUlaunchAttributePortableClusterMode */
#define GPUENUM_TYPE_CUlaunchAttributePortableClusterMode ~, GPUENUM_AT_(gpuenum_table_CUlaunchAttributePortableClusterMode)

/* type CUlaunchKernel_flags */
#define GPUENUM_TYPE_CUlaunchKernel_flags ~, GPUENUM_AT_(gpuenum_table_CUlaunchKernel_flags)

/* type CUlaunchMemSyncDomain */
#define GPUENUM_TYPE_CUlaunchMemSyncDomain ~, GPUENUM_AT_(gpuenum_table_CUlaunchMemSyncDomain)

/* type CUlaunchParam */
#define GPUENUM_TYPE_CUlaunchParam ~, GPUENUM_AT_(gpuenum_table_CUlaunchParam)

/* type CUlibraryOption */
#define GPUENUM_TYPE_CUlibraryOption ~, GPUENUM_AT_(gpuenum_table_CUlibraryOption)

/* type CUlimit */
#define GPUENUM_EDITIONS_CUlimit(X_, key_) \
    X_(gpuenum_table_CUlimit_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_CUlimit_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUlimit(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUlimit ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUlimit) : \
    GPUENUM_EDITIONS_CUlimit(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUlimit))

/* type CUlogLevel */
#define GPUENUM_TYPE_CUlogLevel ~, GPUENUM_AT_(gpuenum_table_CUlogLevel)

/* type CUlogicalEndpointFlag */
#define GPUENUM_TYPE_CUlogicalEndpointFlag ~, GPUENUM_AT_(gpuenum_table_CUlogicalEndpointFlag)

/* type CUlogicalEndpointIpcHandleType */
#define GPUENUM_TYPE_CUlogicalEndpointIpcHandleType ~, GPUENUM_AT_(gpuenum_table_CUlogicalEndpointIpcHandleType)

/* type CUlogicalEndpointType */
#define GPUENUM_TYPE_CUlogicalEndpointType ~, GPUENUM_AT_(gpuenum_table_CUlogicalEndpointType)

/* type CUmemAccess_flags */
#define GPUENUM_TYPE_CUmemAccess_flags ~, GPUENUM_AT_(gpuenum_table_CUmemAccess_flags)

/* type CUmemAllocationCompType */
#define GPUENUM_TYPE_CUmemAllocationCompType ~, GPUENUM_AT_(gpuenum_table_CUmemAllocationCompType)

/* type CUmemAllocationGranularity_flags */
#define GPUENUM_TYPE_CUmemAllocationGranularity_flags ~, GPUENUM_AT_(gpuenum_table_CUmemAllocationGranularity_flags)

/* type CUmemAllocationHandleType */
#define GPUENUM_EDITIONS_CUmemAllocationHandleType(X_, key_) \
    X_(gpuenum_table_CUmemAllocationHandleType_until_12_2, key_ < 12000003000000, key_ < 12030) \

GPUENUM_EDITIONS_CUmemAllocationHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemAllocationHandleType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemAllocationHandleType) : \
    GPUENUM_EDITIONS_CUmemAllocationHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemAllocationHandleType))

/* type CUmemAllocationType */
#define GPUENUM_EDITIONS_CUmemAllocationType(X_, key_) \
    X_(gpuenum_table_CUmemAllocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_CUmemAllocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemAllocationType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemAllocationType) : \
    GPUENUM_EDITIONS_CUmemAllocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemAllocationType))

/* type CUmemAttach_flags */
#define GPUENUM_TYPE_CUmemAttach_flags ~, GPUENUM_AT_(gpuenum_table_CUmemAttach_flags)

/* type CUmemCreateUsage_flags */
#define GPUENUM_EDITIONS_CUmemCreateUsage_flags(X_, key_) \
    X_(gpuenum_table_CUmemCreateUsage_flags_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUmemCreateUsage_flags_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUmemCreateUsage_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemCreateUsage_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemCreateUsage_flags) : \
    GPUENUM_EDITIONS_CUmemCreateUsage_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemCreateUsage_flags))

/* type CUmemDecompressAlgorithm */
#define GPUENUM_EDITIONS_CUmemDecompressAlgorithm(X_, key_) \
    X_(gpuenum_table_CUmemDecompressAlgorithm_until_12_8, key_ < 12000009000000, key_ < 12090) \

GPUENUM_EDITIONS_CUmemDecompressAlgorithm(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemDecompressAlgorithm ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemDecompressAlgorithm) : \
    GPUENUM_EDITIONS_CUmemDecompressAlgorithm(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemDecompressAlgorithm))

/* type CUmemHandleType */
#define GPUENUM_TYPE_CUmemHandleType ~, GPUENUM_AT_(gpuenum_table_CUmemHandleType)

/* type CUmemHostAlloc_flags */
#define GPUENUM_TYPE_CUmemHostAlloc_flags ~, GPUENUM_AT_(gpuenum_table_CUmemHostAlloc_flags)

/* type CUmemHostRegister_flags */
#define GPUENUM_TYPE_CUmemHostRegister_flags ~, GPUENUM_AT_(gpuenum_table_CUmemHostRegister_flags)

/* type CUmemLocationType */
#define GPUENUM_EDITIONS_CUmemLocationType(X_, key_) \
    X_(gpuenum_table_CUmemLocationType_until_12_1, key_ < 12000002000000, key_ < 12020) \
    X_(gpuenum_table_CUmemLocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUmemLocationType_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_CUmemLocationType_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUmemLocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemLocationType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemLocationType) : \
    GPUENUM_EDITIONS_CUmemLocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemLocationType))

/* type CUmemOperationType */
#define GPUENUM_TYPE_CUmemOperationType ~, GPUENUM_AT_(gpuenum_table_CUmemOperationType)

/* type CUmemPoolCreateUsage_flags */
#define GPUENUM_TYPE_CUmemPoolCreateUsage_flags ~, GPUENUM_AT_(gpuenum_table_CUmemPoolCreateUsage_flags)

/* type CUmemPool_attribute */
#define GPUENUM_EDITIONS_CUmemPool_attribute(X_, key_) \
    X_(gpuenum_table_CUmemPool_attribute_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_CUmemPool_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUmemPool_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemPool_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemPool_attribute) : \
    GPUENUM_EDITIONS_CUmemPool_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemPool_attribute))

/* type CUmemRangeFlags */
#define GPUENUM_TYPE_CUmemRangeFlags ~, GPUENUM_AT_(gpuenum_table_CUmemRangeFlags)

/* type CUmemRangeHandleType */
#define GPUENUM_TYPE_CUmemRangeHandleType ~, GPUENUM_AT_(gpuenum_table_CUmemRangeHandleType)

/* type CUmem_advise */
#define GPUENUM_TYPE_CUmem_advise ~, GPUENUM_AT_(gpuenum_table_CUmem_advise)

/* type CUmem_range_attribute */
#define GPUENUM_EDITIONS_CUmem_range_attribute(X_, key_) \
    X_(gpuenum_table_CUmem_range_attribute_until_12_1, key_ < 12000002000000, key_ < 12020) \

GPUENUM_EDITIONS_CUmem_range_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmem_range_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmem_range_attribute) : \
    GPUENUM_EDITIONS_CUmem_range_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmem_range_attribute))

/* type CUmemcpy3DOperandType */
#define GPUENUM_TYPE_CUmemcpy3DOperandType ~, GPUENUM_AT_(gpuenum_table_CUmemcpy3DOperandType)

/* type CUmemcpyFlags */
#define GPUENUM_TYPE_CUmemcpyFlags ~, GPUENUM_AT_(gpuenum_table_CUmemcpyFlags)

/* type CUmemcpySrcAccessOrder */
#define GPUENUM_TYPE_CUmemcpySrcAccessOrder ~, GPUENUM_AT_(gpuenum_table_CUmemcpySrcAccessOrder)

/* type CUmemorytype */
#define GPUENUM_TYPE_CUmemorytype ~, GPUENUM_AT_(gpuenum_table_CUmemorytype)

/* type CUmoduleLoadingMode */
#define GPUENUM_TYPE_CUmoduleLoadingMode ~, GPUENUM_AT_(gpuenum_table_CUmoduleLoadingMode)

/* type CUmulticastGranularity_flags */
#define GPUENUM_TYPE_CUmulticastGranularity_flags ~, GPUENUM_AT_(gpuenum_table_CUmulticastGranularity_flags)

/* type CUnvSciSyncAttr_flags */
#define GPUENUM_TYPE_CUnvSciSyncAttr_flags ~, GPUENUM_AT_(gpuenum_table_CUnvSciSyncAttr_flags)

/* type CUoccupancy_flags */
#define GPUENUM_TYPE_CUoccupancy_flags ~, GPUENUM_AT_(gpuenum_table_CUoccupancy_flags)

/* type CUpointer_attribute */
#define GPUENUM_EDITIONS_CUpointer_attribute(X_, key_) \
    X_(gpuenum_table_CUpointer_attribute_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUpointer_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUpointer_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUpointer_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUpointer_attribute) : \
    GPUENUM_EDITIONS_CUpointer_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUpointer_attribute))

/* type CUprocessState */
#define GPUENUM_EDITIONS_CUprocessState(X_, key_) \
    X_(gpuenum_table_CUprocessState_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUprocessState(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUprocessState ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUprocessState) : \
    GPUENUM_EDITIONS_CUprocessState(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUprocessState))

/* type CUresourceViewFormat */
#define GPUENUM_TYPE_CUresourceViewFormat ~, GPUENUM_AT_(gpuenum_table_CUresourceViewFormat)

/* type CUresourcetype */
#define GPUENUM_TYPE_CUresourcetype ~, GPUENUM_AT_(gpuenum_table_CUresourcetype)

/* type CUresult */
#define GPUENUM_EDITIONS_CUresult(X_, key_) \
    X_(gpuenum_table_CUresult_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUresult_until_12_0, key_ < 12000001000000, key_ < 12010) \
    X_(gpuenum_table_CUresult_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUresult_until_12_3, key_ < 12000004000000, key_ < 12040) \
    X_(gpuenum_table_CUresult_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUresult_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUresult_until_13_0, key_ < 13000001000000, key_ < 13010) \
    X_(gpuenum_table_CUresult_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUresult_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUresult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUresult ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUresult) : \
    GPUENUM_EDITIONS_CUresult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUresult))
GPUENUM_EXTERN_ const char *gpuenum_cuda_name(int status);

/* type CUsharedMemoryMode */
#define GPUENUM_EDITIONS_CUsharedMemoryMode(X_, key_) \
    X_(gpuenum_table_CUsharedMemoryMode_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUsharedMemoryMode(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUsharedMemoryMode ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUsharedMemoryMode) : \
    GPUENUM_EDITIONS_CUsharedMemoryMode(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUsharedMemoryMode))

/* type CUshared_carveout */
#define GPUENUM_TYPE_CUshared_carveout ~, GPUENUM_AT_(gpuenum_table_CUshared_carveout)

/* type CUsharedconfig */
#define GPUENUM_TYPE_CUsharedconfig ~, GPUENUM_AT_(gpuenum_table_CUsharedconfig)

/* type CUstreamAtomicReductionDataType */
#define GPUENUM_TYPE_CUstreamAtomicReductionDataType ~, GPUENUM_AT_(gpuenum_table_CUstreamAtomicReductionDataType)

/* type CUstreamAtomicReductionOpType */
#define GPUENUM_TYPE_CUstreamAtomicReductionOpType ~, GPUENUM_AT_(gpuenum_table_CUstreamAtomicReductionOpType)

/* type CUstreamBatchMemOpType */
#define GPUENUM_EDITIONS_CUstreamBatchMemOpType(X_, key_) \
    X_(gpuenum_table_CUstreamBatchMemOpType_until_13_0, key_ < 13000001000000, key_ < 13010) \

GPUENUM_EDITIONS_CUstreamBatchMemOpType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUstreamBatchMemOpType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUstreamBatchMemOpType) : \
    GPUENUM_EDITIONS_CUstreamBatchMemOpType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUstreamBatchMemOpType))

/* type CUstreamCaptureMode */
#define GPUENUM_TYPE_CUstreamCaptureMode ~, GPUENUM_AT_(gpuenum_table_CUstreamCaptureMode)

/* type CUstreamCaptureStatus */
#define GPUENUM_TYPE_CUstreamCaptureStatus ~, GPUENUM_AT_(gpuenum_table_CUstreamCaptureStatus)

/* type CUstreamCigDataType */
#define GPUENUM_EDITIONS_CUstreamCigDataType(X_, key_) \
    X_(gpuenum_table_CUstreamCigDataType_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUstreamCigDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUstreamCigDataType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUstreamCigDataType) : \
    GPUENUM_EDITIONS_CUstreamCigDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUstreamCigDataType))

/* type CUstreamMemoryBarrier_flags */
#define GPUENUM_TYPE_CUstreamMemoryBarrier_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamMemoryBarrier_flags)

/* type CUstreamUpdateCaptureDependencies_flags */
#define GPUENUM_TYPE_CUstreamUpdateCaptureDependencies_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamUpdateCaptureDependencies_flags)

/* type CUstreamWaitValue_flags */
#define GPUENUM_TYPE_CUstreamWaitValue_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamWaitValue_flags)

/* type CUstreamWriteValue_flags */
#define GPUENUM_TYPE_CUstreamWriteValue_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamWriteValue_flags)

/* type CUstream_flags */
#define GPUENUM_TYPE_CUstream_flags ~, GPUENUM_AT_(gpuenum_table_CUstream_flags)

/* type CUsynchronizationPolicy */
#define GPUENUM_TYPE_CUsynchronizationPolicy ~, GPUENUM_AT_(gpuenum_table_CUsynchronizationPolicy)

/* type CUtensorMapAllocClass */
#define GPUENUM_TYPE_CUtensorMapAllocClass ~, GPUENUM_AT_(gpuenum_table_CUtensorMapAllocClass)

/* type CUtensorMapDataType */
#define GPUENUM_EDITIONS_CUtensorMapDataType(X_, key_) \
    X_(gpuenum_table_CUtensorMapDataType_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUtensorMapDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUtensorMapDataType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUtensorMapDataType) : \
    GPUENUM_EDITIONS_CUtensorMapDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUtensorMapDataType))

/* type CUtensorMapFloatOOBfill */
#define GPUENUM_TYPE_CUtensorMapFloatOOBfill ~, GPUENUM_AT_(gpuenum_table_CUtensorMapFloatOOBfill)

/* type CUtensorMapIm2ColWideMode */
#define GPUENUM_TYPE_CUtensorMapIm2ColWideMode ~, GPUENUM_AT_(gpuenum_table_CUtensorMapIm2ColWideMode)

/* type CUtensorMapInterleave */
#define GPUENUM_TYPE_CUtensorMapInterleave ~, GPUENUM_AT_(gpuenum_table_CUtensorMapInterleave)

/* type CUtensorMapL2promotion */
#define GPUENUM_TYPE_CUtensorMapL2promotion ~, GPUENUM_AT_(gpuenum_table_CUtensorMapL2promotion)

/* type CUtensorMapSwizzle */
#define GPUENUM_EDITIONS_CUtensorMapSwizzle(X_, key_) \
    X_(gpuenum_table_CUtensorMapSwizzle_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUtensorMapSwizzle(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUtensorMapSwizzle ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUtensorMapSwizzle) : \
    GPUENUM_EDITIONS_CUtensorMapSwizzle(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUtensorMapSwizzle))

/* type CUtexRefSetArray_flags */
#define GPUENUM_TYPE_CUtexRefSetArray_flags ~, GPUENUM_AT_(gpuenum_table_CUtexRefSetArray_flags)

/* type CUtexRef_flags */
#define GPUENUM_TYPE_CUtexRef_flags ~, GPUENUM_AT_(gpuenum_table_CUtexRef_flags)

/* type CUtexUnit */
#define GPUENUM_TYPE_CUtexUnit ~, GPUENUM_AT_(gpuenum_table_CUtexUnit)

/* type CUuserObjectRetain_flags */
#define GPUENUM_TYPE_CUuserObjectRetain_flags ~, GPUENUM_AT_(gpuenum_table_CUuserObjectRetain_flags)

/* type CUuserObject_flags */
#define GPUENUM_TYPE_CUuserObject_flags ~, GPUENUM_AT_(gpuenum_table_CUuserObject_flags)

/* type cl_context_flags */
#define GPUENUM_TYPE_cl_context_flags ~, GPUENUM_AT_(gpuenum_table_cl_context_flags)

/* type cl_event_flags */
#define GPUENUM_TYPE_cl_event_flags ~, GPUENUM_AT_(gpuenum_table_cl_event_flags)

/* all types */
#endif
