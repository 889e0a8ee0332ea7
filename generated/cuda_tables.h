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
    X(gpuenum_table_CUCoredumpGenerationFlags) \
    X(gpuenum_table_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS) \
    X(gpuenum_table_CUGPUDirectRDMAWritesOrdering) \
    X(gpuenum_table_CUaccessProperty) \
    X(gpuenum_table_CUaddress_mode) \
    X(gpuenum_table_CUarray3D_flags) \
    X(gpuenum_table_CUarraySparseProperties_flags) \
    X(gpuenum_table_CUarraySparseSubresourceType) \
    X(gpuenum_table_CUarray_cubemap_face) \
    X(gpuenum_table_CUarray_format) \
    X(gpuenum_table_CUasyncNotificationType) \
    X(gpuenum_table_CUatomicOperation) \
    X(gpuenum_table_CUatomicOperationCapability) \
    X(gpuenum_table_CUcigDataType) \
    X(gpuenum_table_CUcliqueType) \
    X(gpuenum_table_CUclusterSchedulingPolicy) \
    X(gpuenum_table_CUcomputemode) \
    X(gpuenum_table_CUcooperativeLaunchMultiDevice_flags) \
    X(gpuenum_table_CUcoredumpSettings) \
    X(gpuenum_table_CUctx_flags) \
    X(gpuenum_table_CUdevResourceType) \
    X(gpuenum_table_CUdevSmLocalityDomainId) \
    X(gpuenum_table_CUdevSmResourceGroup_flags) \
    X(gpuenum_table_CUdevSmResourceSplitByCount_flags) \
    X(gpuenum_table_CUdevWorkqueueConfigScope) \
    X(gpuenum_table_CUdevice) \
    X(gpuenum_table_CUdeviceNumaConfig) \
    X(gpuenum_table_CUdevice_P2PAttribute) \
    X(gpuenum_table_CUdevice_attribute) \
    X(gpuenum_table_CUdriverProcAddressQueryResult) \
    X(gpuenum_table_CUdriverProcAddress_flags) \
    X(gpuenum_table_CUevent_flags) \
    X(gpuenum_table_CUevent_record_flags) \
    X(gpuenum_table_CUevent_sched_flags) \
    X(gpuenum_table_CUevent_wait_flags) \
    X(gpuenum_table_CUexecAffinityType) \
    X(gpuenum_table_CUexternalMemoryHandleType) \
    X(gpuenum_table_CUexternalMemory_flags) \
    X(gpuenum_table_CUexternalSemaphoreHandleType) \
    X(gpuenum_table_CUexternalSemaphore_flags) \
    X(gpuenum_table_CUfabricCpyOperandType) \
    X(gpuenum_table_CUfilter_mode) \
    X(gpuenum_table_CUflushGPUDirectRDMAWritesOptions) \
    X(gpuenum_table_CUflushGPUDirectRDMAWritesScope) \
    X(gpuenum_table_CUflushGPUDirectRDMAWritesTarget) \
    X(gpuenum_table_CUfunc_cache) \
    X(gpuenum_table_CUfunctionLoadingState) \
    X(gpuenum_table_CUfunction_attribute) \
    X(gpuenum_table_CUgraphChildGraphNodeOwnership) \
    X(gpuenum_table_CUgraphConditionalHandle_flags) \
    X(gpuenum_table_CUgraphConditionalNodeType) \
    X(gpuenum_table_CUgraphDebugDot_flags) \
    X(gpuenum_table_CUgraphDependencyType) \
    X(gpuenum_table_CUgraphExecUpdateResult) \
    X(gpuenum_table_CUgraphInstantiateResult) \
    X(gpuenum_table_CUgraphInstantiate_flags) \
    X(gpuenum_table_CUgraphKernelNodePort) \
    X(gpuenum_table_CUgraphMem_attribute) \
    X(gpuenum_table_CUgraphNodeType) \
    X(gpuenum_table_CUgraphRecaptureStatus) \
    X(gpuenum_table_CUgraphicsMapResourceFlags) \
    X(gpuenum_table_CUgraphicsRegisterFlags) \
    X(gpuenum_table_CUgreenCtxCreate_flags) \
    X(gpuenum_table_CUhostTaskSyncMode) \
    X(gpuenum_table_CUipcMem_flags) \
    X(gpuenum_table_CUjitInputType) \
    X(gpuenum_table_CUjit_cacheMode) \
    X(gpuenum_table_CUjit_fallback) \
    X(gpuenum_table_CUjit_option) \
    X(gpuenum_table_CUjit_target) \
    X(gpuenum_table_CUlaunchAttributeID) \
    X(gpuenum_table_CUlaunchAttributePortableClusterMode) \
    X(gpuenum_table_CUlaunchKernel_flags) \
    X(gpuenum_table_CUlaunchMemSyncDomain) \
    X(gpuenum_table_CUlaunchParam) \
    X(gpuenum_table_CUlibraryOption) \
    X(gpuenum_table_CUlimit) \
    X(gpuenum_table_CUlogLevel) \
    X(gpuenum_table_CUlogicalEndpointFlag) \
    X(gpuenum_table_CUlogicalEndpointIpcHandleType) \
    X(gpuenum_table_CUlogicalEndpointType) \
    X(gpuenum_table_CUmemAccess_flags) \
    X(gpuenum_table_CUmemAllocationCompType) \
    X(gpuenum_table_CUmemAllocationGranularity_flags) \
    X(gpuenum_table_CUmemAllocationHandleType) \
    X(gpuenum_table_CUmemAllocationType) \
    X(gpuenum_table_CUmemAttach_flags) \
    X(gpuenum_table_CUmemCreateUsage_flags) \
    X(gpuenum_table_CUmemDecompressAlgorithm) \
    X(gpuenum_table_CUmemHandleType) \
    X(gpuenum_table_CUmemHostAlloc_flags) \
    X(gpuenum_table_CUmemHostRegister_flags) \
    X(gpuenum_table_CUmemLocationType) \
    X(gpuenum_table_CUmemOperationType) \
    X(gpuenum_table_CUmemPoolCreateUsage_flags) \
    X(gpuenum_table_CUmemPool_attribute) \
    X(gpuenum_table_CUmemRangeFlags) \
    X(gpuenum_table_CUmemRangeHandleType) \
    X(gpuenum_table_CUmem_advise) \
    X(gpuenum_table_CUmem_range_attribute) \
    X(gpuenum_table_CUmemcpy3DOperandType) \
    X(gpuenum_table_CUmemcpyFlags) \
    X(gpuenum_table_CUmemcpySrcAccessOrder) \
    X(gpuenum_table_CUmemorytype) \
    X(gpuenum_table_CUmoduleLoadingMode) \
    X(gpuenum_table_CUmulticastGranularity_flags) \
    X(gpuenum_table_CUnvSciSyncAttr_flags) \
    X(gpuenum_table_CUoccupancy_flags) \
    X(gpuenum_table_CUpointer_attribute) \
    X(gpuenum_table_CUprocessState) \
    X(gpuenum_table_CUresourceViewFormat) \
    X(gpuenum_table_CUresourcetype) \
    X(gpuenum_table_CUresult) \
    X(gpuenum_table_CUsharedMemoryMode) \
    X(gpuenum_table_CUshared_carveout) \
    X(gpuenum_table_CUsharedconfig) \
    X(gpuenum_table_CUstreamAtomicReductionDataType) \
    X(gpuenum_table_CUstreamAtomicReductionOpType) \
    X(gpuenum_table_CUstreamBatchMemOpType) \
    X(gpuenum_table_CUstreamCaptureMode) \
    X(gpuenum_table_CUstreamCaptureStatus) \
    X(gpuenum_table_CUstreamCigDataType) \
    X(gpuenum_table_CUstreamMemoryBarrier_flags) \
    X(gpuenum_table_CUstreamUpdateCaptureDependencies_flags) \
    X(gpuenum_table_CUstreamWaitValue_flags) \
    X(gpuenum_table_CUstreamWriteValue_flags) \
    X(gpuenum_table_CUstream_flags) \
    X(gpuenum_table_CUsynchronizationPolicy) \
    X(gpuenum_table_CUtensorMapAllocClass) \
    X(gpuenum_table_CUtensorMapDataType) \
    X(gpuenum_table_CUtensorMapFloatOOBfill) \
    X(gpuenum_table_CUtensorMapIm2ColWideMode) \
    X(gpuenum_table_CUtensorMapInterleave) \
    X(gpuenum_table_CUtensorMapL2promotion) \
    X(gpuenum_table_CUtensorMapSwizzle) \
    X(gpuenum_table_CUtexRefSetArray_flags) \
    X(gpuenum_table_CUtexRef_flags) \
    X(gpuenum_table_CUtexUnit) \
    X(gpuenum_table_CUuserObjectRetain_flags) \
    X(gpuenum_table_CUuserObject_flags) \
    X(gpuenum_table_cl_context_flags) \
    X(gpuenum_table_cl_event_flags) \

#define GPUENUM_FORMER_TYPES_cuda(X) \
    X(gpuenum_table_CUdevSmResourceSplit_flags) \

#define GPUENUM_CHANGED_TYPES_cuda(X) \
    X(gpuenum_table_CUCoredumpGenerationFlags, GPUENUM_EDITIONS_CUCoredumpGenerationFlags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUarray3D_flags, GPUENUM_EDITIONS_CUarray3D_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUarray_format, GPUENUM_EDITIONS_CUarray_format, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUcigDataType, GPUENUM_EDITIONS_CUcigDataType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUclusterSchedulingPolicy, GPUENUM_EDITIONS_CUclusterSchedulingPolicy, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUcoredumpSettings, GPUENUM_EDITIONS_CUcoredumpSettings, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUctx_flags, GPUENUM_EDITIONS_CUctx_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUdevResourceType, GPUENUM_EDITIONS_CUdevResourceType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUdevSmResourceGroup_flags, GPUENUM_EDITIONS_CUdevSmResourceGroup_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUdevice_P2PAttribute, GPUENUM_EDITIONS_CUdevice_P2PAttribute, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUdevice_attribute, GPUENUM_EDITIONS_CUdevice_attribute, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUexternalMemoryHandleType, GPUENUM_EDITIONS_CUexternalMemoryHandleType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUfunction_attribute, GPUENUM_EDITIONS_CUfunction_attribute, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgraphChildGraphNodeOwnership, GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgraphConditionalNodeType, GPUENUM_EDITIONS_CUgraphConditionalNodeType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgraphDebugDot_flags, GPUENUM_EDITIONS_CUgraphDebugDot_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgraphInstantiateResult, GPUENUM_EDITIONS_CUgraphInstantiateResult, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgraphInstantiate_flags, GPUENUM_EDITIONS_CUgraphInstantiate_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgraphNodeType, GPUENUM_EDITIONS_CUgraphNodeType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUgreenCtxCreate_flags, GPUENUM_EDITIONS_CUgreenCtxCreate_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUjitInputType, GPUENUM_EDITIONS_CUjitInputType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUjit_option, GPUENUM_EDITIONS_CUjit_option, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUjit_target, GPUENUM_EDITIONS_CUjit_target, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUlaunchAttributeID, GPUENUM_EDITIONS_CUlaunchAttributeID, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUlimit, GPUENUM_EDITIONS_CUlimit, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmemAllocationHandleType, GPUENUM_EDITIONS_CUmemAllocationHandleType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmemAllocationType, GPUENUM_EDITIONS_CUmemAllocationType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmemCreateUsage_flags, GPUENUM_EDITIONS_CUmemCreateUsage_flags, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmemDecompressAlgorithm, GPUENUM_EDITIONS_CUmemDecompressAlgorithm, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmemLocationType, GPUENUM_EDITIONS_CUmemLocationType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmemPool_attribute, GPUENUM_EDITIONS_CUmemPool_attribute, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUmem_range_attribute, GPUENUM_EDITIONS_CUmem_range_attribute, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUpointer_attribute, GPUENUM_EDITIONS_CUpointer_attribute, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUprocessState, GPUENUM_EDITIONS_CUprocessState, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUresult, GPUENUM_EDITIONS_CUresult, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUsharedMemoryMode, GPUENUM_EDITIONS_CUsharedMemoryMode, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUstreamBatchMemOpType, GPUENUM_EDITIONS_CUstreamBatchMemOpType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUstreamCigDataType, GPUENUM_EDITIONS_CUstreamCigDataType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUtensorMapDataType, GPUENUM_EDITIONS_CUtensorMapDataType, GPUENUM_VERSION_OF_cuda, 1) \
    X(gpuenum_table_CUtensorMapSwizzle, GPUENUM_EDITIONS_CUtensorMapSwizzle, GPUENUM_VERSION_OF_cuda, 1) \

GPUENUM_TYPES_cuda(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_cuda(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_CUCoredumpGenerationFlags
#define GPUENUM_EDITIONS_CUCoredumpGenerationFlags(X_, key_) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_12_5, key_ < 12000006000000, key_ < 12060) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_13_0, key_ < 13000001000000, key_ < 13010) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUCoredumpGenerationFlags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUCoredumpGenerationFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUCoredumpGenerationFlags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUCoredumpGenerationFlags) : \
    GPUENUM_EDITIONS_CUCoredumpGenerationFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUCoredumpGenerationFlags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS
#define GPUENUM_TYPE_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS ~, GPUENUM_AT_(gpuenum_table_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUGPUDirectRDMAWritesOrdering
#define GPUENUM_TYPE_CUGPUDirectRDMAWritesOrdering ~, GPUENUM_AT_(gpuenum_table_CUGPUDirectRDMAWritesOrdering)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUaccessProperty
#define GPUENUM_TYPE_CUaccessProperty ~, GPUENUM_AT_(gpuenum_table_CUaccessProperty)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUaddress_mode
#define GPUENUM_TYPE_CUaddress_mode ~, GPUENUM_AT_(gpuenum_table_CUaddress_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarray3D_flags
#define GPUENUM_EDITIONS_CUarray3D_flags(X_, key_) \
    X_(gpuenum_table_CUarray3D_flags_until_12_4, key_ < 12000005000000, key_ < 12050) \

GPUENUM_EDITIONS_CUarray3D_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUarray3D_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUarray3D_flags) : \
    GPUENUM_EDITIONS_CUarray3D_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUarray3D_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarraySparseProperties_flags
#define GPUENUM_TYPE_CUarraySparseProperties_flags ~, GPUENUM_AT_(gpuenum_table_CUarraySparseProperties_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarraySparseSubresourceType
#define GPUENUM_TYPE_CUarraySparseSubresourceType ~, GPUENUM_AT_(gpuenum_table_CUarraySparseSubresourceType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarray_cubemap_face
#define GPUENUM_TYPE_CUarray_cubemap_face ~, GPUENUM_AT_(gpuenum_table_CUarray_cubemap_face)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarray_format
#define GPUENUM_EDITIONS_CUarray_format(X_, key_) \
    X_(gpuenum_table_CUarray_format_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_CUarray_format_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUarray_format_until_13_0, key_ < 13000001000000, key_ < 13010) \

GPUENUM_EDITIONS_CUarray_format(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUarray_format ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUarray_format) : \
    GPUENUM_EDITIONS_CUarray_format(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUarray_format))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUasyncNotificationType
#define GPUENUM_TYPE_CUasyncNotificationType ~, GPUENUM_AT_(gpuenum_table_CUasyncNotificationType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUatomicOperation
#define GPUENUM_TYPE_CUatomicOperation ~, GPUENUM_AT_(gpuenum_table_CUatomicOperation)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUatomicOperationCapability
#define GPUENUM_TYPE_CUatomicOperationCapability ~, GPUENUM_AT_(gpuenum_table_CUatomicOperationCapability)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcigDataType
#define GPUENUM_EDITIONS_CUcigDataType(X_, key_) \
    X_(gpuenum_table_CUcigDataType_until_12_8, key_ < 12000009000000, key_ < 12090) \

GPUENUM_EDITIONS_CUcigDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUcigDataType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUcigDataType) : \
    GPUENUM_EDITIONS_CUcigDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUcigDataType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcliqueType
#define GPUENUM_TYPE_CUcliqueType ~, GPUENUM_AT_(gpuenum_table_CUcliqueType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUclusterSchedulingPolicy
#define GPUENUM_EDITIONS_CUclusterSchedulingPolicy(X_, key_) \
    X_(gpuenum_table_CUclusterSchedulingPolicy_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUclusterSchedulingPolicy(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUclusterSchedulingPolicy ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUclusterSchedulingPolicy) : \
    GPUENUM_EDITIONS_CUclusterSchedulingPolicy(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUclusterSchedulingPolicy))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcomputemode
#define GPUENUM_TYPE_CUcomputemode ~, GPUENUM_AT_(gpuenum_table_CUcomputemode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcooperativeLaunchMultiDevice_flags
#define GPUENUM_TYPE_CUcooperativeLaunchMultiDevice_flags ~, GPUENUM_AT_(gpuenum_table_CUcooperativeLaunchMultiDevice_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcoredumpSettings
#define GPUENUM_EDITIONS_CUcoredumpSettings(X_, key_) \
    X_(gpuenum_table_CUcoredumpSettings_until_12_4, key_ < 12000005000000, key_ < 12050) \

GPUENUM_EDITIONS_CUcoredumpSettings(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUcoredumpSettings ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUcoredumpSettings) : \
    GPUENUM_EDITIONS_CUcoredumpSettings(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUcoredumpSettings))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUctx_flags
#define GPUENUM_EDITIONS_CUctx_flags(X_, key_) \
    X_(gpuenum_table_CUctx_flags_until_12_0, key_ < 12000001000000, key_ < 12010) \

GPUENUM_EDITIONS_CUctx_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUctx_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUctx_flags) : \
    GPUENUM_EDITIONS_CUctx_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUctx_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevResourceType
#define GPUENUM_EDITIONS_CUdevResourceType(X_, key_) \
    X_(gpuenum_table_CUdevResourceType_until_13_0, key_ < 13000001000000, key_ < 13010) \

GPUENUM_EDITIONS_CUdevResourceType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevResourceType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevResourceType) : \
    GPUENUM_EDITIONS_CUdevResourceType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevResourceType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevSmLocalityDomainId
#define GPUENUM_TYPE_CUdevSmLocalityDomainId ~, GPUENUM_AT_(gpuenum_table_CUdevSmLocalityDomainId)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevSmResourceGroup_flags
#define GPUENUM_EDITIONS_CUdevSmResourceGroup_flags(X_, key_) \
    X_(gpuenum_table_CUdevSmResourceGroup_flags_until_13_3, key_ < 13000004000000, key_ < 13040) \
    X_(gpuenum_table_CUdevSmResourceGroup_flags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUdevSmResourceGroup_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevSmResourceGroup_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevSmResourceGroup_flags) : \
    GPUENUM_EDITIONS_CUdevSmResourceGroup_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevSmResourceGroup_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevSmResourceSplitByCount_flags
#define GPUENUM_TYPE_CUdevSmResourceSplitByCount_flags ~, GPUENUM_AT_(gpuenum_table_CUdevSmResourceSplitByCount_flags)
#define GPUENUM_TYPE_CUdevSmResourceSplit_flags ~, GPUENUM_AT_(gpuenum_table_CUdevSmResourceSplit_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevWorkqueueConfigScope
#define GPUENUM_TYPE_CUdevWorkqueueConfigScope ~, GPUENUM_AT_(gpuenum_table_CUdevWorkqueueConfigScope)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevice
#define GPUENUM_TYPE_CUdevice ~, GPUENUM_AT_(gpuenum_table_CUdevice)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdeviceNumaConfig
#define GPUENUM_TYPE_CUdeviceNumaConfig ~, GPUENUM_AT_(gpuenum_table_CUdeviceNumaConfig)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevice_P2PAttribute
#define GPUENUM_EDITIONS_CUdevice_P2PAttribute(X_, key_) \
    X_(gpuenum_table_CUdevice_P2PAttribute_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_CUdevice_P2PAttribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUdevice_P2PAttribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUdevice_P2PAttribute) : \
    GPUENUM_EDITIONS_CUdevice_P2PAttribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUdevice_P2PAttribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevice_attribute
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
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdriverProcAddressQueryResult
#define GPUENUM_TYPE_CUdriverProcAddressQueryResult ~, GPUENUM_AT_(gpuenum_table_CUdriverProcAddressQueryResult)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdriverProcAddress_flags
#define GPUENUM_TYPE_CUdriverProcAddress_flags ~, GPUENUM_AT_(gpuenum_table_CUdriverProcAddress_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_flags
#define GPUENUM_TYPE_CUevent_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_record_flags
#define GPUENUM_TYPE_CUevent_record_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_record_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_sched_flags
#define GPUENUM_TYPE_CUevent_sched_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_sched_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_wait_flags
#define GPUENUM_TYPE_CUevent_wait_flags ~, GPUENUM_AT_(gpuenum_table_CUevent_wait_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexecAffinityType
#define GPUENUM_TYPE_CUexecAffinityType ~, GPUENUM_AT_(gpuenum_table_CUexecAffinityType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalMemoryHandleType
#define GPUENUM_EDITIONS_CUexternalMemoryHandleType(X_, key_) \
    X_(gpuenum_table_CUexternalMemoryHandleType_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_CUexternalMemoryHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUexternalMemoryHandleType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUexternalMemoryHandleType) : \
    GPUENUM_EDITIONS_CUexternalMemoryHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUexternalMemoryHandleType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalMemory_flags
#define GPUENUM_TYPE_CUexternalMemory_flags ~, GPUENUM_AT_(gpuenum_table_CUexternalMemory_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalSemaphoreHandleType
#define GPUENUM_TYPE_CUexternalSemaphoreHandleType ~, GPUENUM_AT_(gpuenum_table_CUexternalSemaphoreHandleType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalSemaphore_flags
#define GPUENUM_TYPE_CUexternalSemaphore_flags ~, GPUENUM_AT_(gpuenum_table_CUexternalSemaphore_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfabricCpyOperandType
#define GPUENUM_TYPE_CUfabricCpyOperandType ~, GPUENUM_AT_(gpuenum_table_CUfabricCpyOperandType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfilter_mode
#define GPUENUM_TYPE_CUfilter_mode ~, GPUENUM_AT_(gpuenum_table_CUfilter_mode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUflushGPUDirectRDMAWritesOptions
#define GPUENUM_TYPE_CUflushGPUDirectRDMAWritesOptions ~, GPUENUM_AT_(gpuenum_table_CUflushGPUDirectRDMAWritesOptions)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUflushGPUDirectRDMAWritesScope
#define GPUENUM_TYPE_CUflushGPUDirectRDMAWritesScope ~, GPUENUM_AT_(gpuenum_table_CUflushGPUDirectRDMAWritesScope)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUflushGPUDirectRDMAWritesTarget
#define GPUENUM_TYPE_CUflushGPUDirectRDMAWritesTarget ~, GPUENUM_AT_(gpuenum_table_CUflushGPUDirectRDMAWritesTarget)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfunc_cache
#define GPUENUM_TYPE_CUfunc_cache ~, GPUENUM_AT_(gpuenum_table_CUfunc_cache)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfunctionLoadingState
#define GPUENUM_TYPE_CUfunctionLoadingState ~, GPUENUM_AT_(gpuenum_table_CUfunctionLoadingState)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfunction_attribute
#define GPUENUM_EDITIONS_CUfunction_attribute(X_, key_) \
    X_(gpuenum_table_CUfunction_attribute_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUfunction_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUfunction_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUfunction_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUfunction_attribute) : \
    GPUENUM_EDITIONS_CUfunction_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUfunction_attribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphChildGraphNodeOwnership
#define GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership(X_, key_) \
    X_(gpuenum_table_CUgraphChildGraphNodeOwnership_until_13_1, key_ < 13000002000000, key_ < 13020) \

GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphChildGraphNodeOwnership ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphChildGraphNodeOwnership) : \
    GPUENUM_EDITIONS_CUgraphChildGraphNodeOwnership(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphChildGraphNodeOwnership))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphConditionalHandle_flags
#define GPUENUM_TYPE_CUgraphConditionalHandle_flags ~, GPUENUM_AT_(gpuenum_table_CUgraphConditionalHandle_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphConditionalNodeType
#define GPUENUM_EDITIONS_CUgraphConditionalNodeType(X_, key_) \
    X_(gpuenum_table_CUgraphConditionalNodeType_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUgraphConditionalNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphConditionalNodeType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphConditionalNodeType) : \
    GPUENUM_EDITIONS_CUgraphConditionalNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphConditionalNodeType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphDebugDot_flags
#define GPUENUM_EDITIONS_CUgraphDebugDot_flags(X_, key_) \
    X_(gpuenum_table_CUgraphDebugDot_flags_until_11_8, key_ < 12000000000000, key_ < 12000) \
    X_(gpuenum_table_CUgraphDebugDot_flags_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUgraphDebugDot_flags_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUgraphDebugDot_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphDebugDot_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphDebugDot_flags) : \
    GPUENUM_EDITIONS_CUgraphDebugDot_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphDebugDot_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphDependencyType
#define GPUENUM_TYPE_CUgraphDependencyType ~, GPUENUM_AT_(gpuenum_table_CUgraphDependencyType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphExecUpdateResult
#define GPUENUM_TYPE_CUgraphExecUpdateResult ~, GPUENUM_AT_(gpuenum_table_CUgraphExecUpdateResult)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphInstantiateResult
#define GPUENUM_EDITIONS_CUgraphInstantiateResult(X_, key_) \
    X_(gpuenum_table_CUgraphInstantiateResult_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUgraphInstantiateResult(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphInstantiateResult ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphInstantiateResult) : \
    GPUENUM_EDITIONS_CUgraphInstantiateResult(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphInstantiateResult))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphInstantiate_flags
#define GPUENUM_EDITIONS_CUgraphInstantiate_flags(X_, key_) \
    X_(gpuenum_table_CUgraphInstantiate_flags_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_CUgraphInstantiate_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphInstantiate_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphInstantiate_flags) : \
    GPUENUM_EDITIONS_CUgraphInstantiate_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphInstantiate_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphKernelNodePort
#define GPUENUM_TYPE_CUgraphKernelNodePort ~, GPUENUM_AT_(gpuenum_table_CUgraphKernelNodePort)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphMem_attribute
#define GPUENUM_TYPE_CUgraphMem_attribute ~, GPUENUM_AT_(gpuenum_table_CUgraphMem_attribute)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphNodeType
#define GPUENUM_EDITIONS_CUgraphNodeType(X_, key_) \
    X_(gpuenum_table_CUgraphNodeType_until_12_2, key_ < 12000003000000, key_ < 12030) \
    X_(gpuenum_table_CUgraphNodeType_until_13_2, key_ < 13000003000000, key_ < 13030) \
    X_(gpuenum_table_CUgraphNodeType_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUgraphNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgraphNodeType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgraphNodeType) : \
    GPUENUM_EDITIONS_CUgraphNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgraphNodeType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphRecaptureStatus
#define GPUENUM_TYPE_CUgraphRecaptureStatus ~, GPUENUM_AT_(gpuenum_table_CUgraphRecaptureStatus)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphicsMapResourceFlags
#define GPUENUM_TYPE_CUgraphicsMapResourceFlags ~, GPUENUM_AT_(gpuenum_table_CUgraphicsMapResourceFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphicsRegisterFlags
#define GPUENUM_TYPE_CUgraphicsRegisterFlags ~, GPUENUM_AT_(gpuenum_table_CUgraphicsRegisterFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgreenCtxCreate_flags
#define GPUENUM_EDITIONS_CUgreenCtxCreate_flags(X_, key_) \
    X_(gpuenum_table_CUgreenCtxCreate_flags_until_13_2, key_ < 13000003000000, key_ < 13030) \

GPUENUM_EDITIONS_CUgreenCtxCreate_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUgreenCtxCreate_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUgreenCtxCreate_flags) : \
    GPUENUM_EDITIONS_CUgreenCtxCreate_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUgreenCtxCreate_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUhostTaskSyncMode
#define GPUENUM_TYPE_CUhostTaskSyncMode ~, GPUENUM_AT_(gpuenum_table_CUhostTaskSyncMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUipcMem_flags
#define GPUENUM_TYPE_CUipcMem_flags ~, GPUENUM_AT_(gpuenum_table_CUipcMem_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjitInputType
#define GPUENUM_EDITIONS_CUjitInputType(X_, key_) \
    X_(gpuenum_table_CUjitInputType_until_11_8, key_ < 12000000000000, key_ < 12000) \

GPUENUM_EDITIONS_CUjitInputType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUjitInputType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUjitInputType) : \
    GPUENUM_EDITIONS_CUjitInputType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUjitInputType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_cacheMode
#define GPUENUM_TYPE_CUjit_cacheMode ~, GPUENUM_AT_(gpuenum_table_CUjit_cacheMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_fallback
#define GPUENUM_TYPE_CUjit_fallback ~, GPUENUM_AT_(gpuenum_table_CUjit_fallback)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_option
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
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_target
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
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchAttributeID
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
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchAttributePortableClusterMode
#define GPUENUM_TYPE_CUlaunchAttributePortableClusterMode ~, GPUENUM_AT_(gpuenum_table_CUlaunchAttributePortableClusterMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchKernel_flags
#define GPUENUM_TYPE_CUlaunchKernel_flags ~, GPUENUM_AT_(gpuenum_table_CUlaunchKernel_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchMemSyncDomain
#define GPUENUM_TYPE_CUlaunchMemSyncDomain ~, GPUENUM_AT_(gpuenum_table_CUlaunchMemSyncDomain)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchParam
#define GPUENUM_TYPE_CUlaunchParam ~, GPUENUM_AT_(gpuenum_table_CUlaunchParam)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlibraryOption
#define GPUENUM_TYPE_CUlibraryOption ~, GPUENUM_AT_(gpuenum_table_CUlibraryOption)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlimit
#define GPUENUM_EDITIONS_CUlimit(X_, key_) \
    X_(gpuenum_table_CUlimit_until_12_4, key_ < 12000005000000, key_ < 12050) \
    X_(gpuenum_table_CUlimit_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUlimit(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUlimit ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUlimit) : \
    GPUENUM_EDITIONS_CUlimit(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUlimit))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogLevel
#define GPUENUM_TYPE_CUlogLevel ~, GPUENUM_AT_(gpuenum_table_CUlogLevel)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogicalEndpointFlag
#define GPUENUM_TYPE_CUlogicalEndpointFlag ~, GPUENUM_AT_(gpuenum_table_CUlogicalEndpointFlag)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogicalEndpointIpcHandleType
#define GPUENUM_TYPE_CUlogicalEndpointIpcHandleType ~, GPUENUM_AT_(gpuenum_table_CUlogicalEndpointIpcHandleType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogicalEndpointType
#define GPUENUM_TYPE_CUlogicalEndpointType ~, GPUENUM_AT_(gpuenum_table_CUlogicalEndpointType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAccess_flags
#define GPUENUM_TYPE_CUmemAccess_flags ~, GPUENUM_AT_(gpuenum_table_CUmemAccess_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationCompType
#define GPUENUM_TYPE_CUmemAllocationCompType ~, GPUENUM_AT_(gpuenum_table_CUmemAllocationCompType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationGranularity_flags
#define GPUENUM_TYPE_CUmemAllocationGranularity_flags ~, GPUENUM_AT_(gpuenum_table_CUmemAllocationGranularity_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationHandleType
#define GPUENUM_EDITIONS_CUmemAllocationHandleType(X_, key_) \
    X_(gpuenum_table_CUmemAllocationHandleType_until_12_2, key_ < 12000003000000, key_ < 12030) \

GPUENUM_EDITIONS_CUmemAllocationHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemAllocationHandleType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemAllocationHandleType) : \
    GPUENUM_EDITIONS_CUmemAllocationHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemAllocationHandleType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationType
#define GPUENUM_EDITIONS_CUmemAllocationType(X_, key_) \
    X_(gpuenum_table_CUmemAllocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \

GPUENUM_EDITIONS_CUmemAllocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemAllocationType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemAllocationType) : \
    GPUENUM_EDITIONS_CUmemAllocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemAllocationType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAttach_flags
#define GPUENUM_TYPE_CUmemAttach_flags ~, GPUENUM_AT_(gpuenum_table_CUmemAttach_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemCreateUsage_flags
#define GPUENUM_EDITIONS_CUmemCreateUsage_flags(X_, key_) \
    X_(gpuenum_table_CUmemCreateUsage_flags_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUmemCreateUsage_flags_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUmemCreateUsage_flags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemCreateUsage_flags ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemCreateUsage_flags) : \
    GPUENUM_EDITIONS_CUmemCreateUsage_flags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemCreateUsage_flags))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemDecompressAlgorithm
#define GPUENUM_EDITIONS_CUmemDecompressAlgorithm(X_, key_) \
    X_(gpuenum_table_CUmemDecompressAlgorithm_until_12_8, key_ < 12000009000000, key_ < 12090) \

GPUENUM_EDITIONS_CUmemDecompressAlgorithm(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemDecompressAlgorithm ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemDecompressAlgorithm) : \
    GPUENUM_EDITIONS_CUmemDecompressAlgorithm(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemDecompressAlgorithm))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemHandleType
#define GPUENUM_TYPE_CUmemHandleType ~, GPUENUM_AT_(gpuenum_table_CUmemHandleType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemHostAlloc_flags
#define GPUENUM_TYPE_CUmemHostAlloc_flags ~, GPUENUM_AT_(gpuenum_table_CUmemHostAlloc_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemHostRegister_flags
#define GPUENUM_TYPE_CUmemHostRegister_flags ~, GPUENUM_AT_(gpuenum_table_CUmemHostRegister_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemLocationType
#define GPUENUM_EDITIONS_CUmemLocationType(X_, key_) \
    X_(gpuenum_table_CUmemLocationType_until_12_1, key_ < 12000002000000, key_ < 12020) \
    X_(gpuenum_table_CUmemLocationType_until_12_9, key_ < 13000000000000, key_ < 13000) \
    X_(gpuenum_table_CUmemLocationType_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_CUmemLocationType_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUmemLocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemLocationType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemLocationType) : \
    GPUENUM_EDITIONS_CUmemLocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemLocationType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemOperationType
#define GPUENUM_TYPE_CUmemOperationType ~, GPUENUM_AT_(gpuenum_table_CUmemOperationType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemPoolCreateUsage_flags
#define GPUENUM_TYPE_CUmemPoolCreateUsage_flags ~, GPUENUM_AT_(gpuenum_table_CUmemPoolCreateUsage_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemPool_attribute
#define GPUENUM_EDITIONS_CUmemPool_attribute(X_, key_) \
    X_(gpuenum_table_CUmemPool_attribute_until_13_1, key_ < 13000002000000, key_ < 13020) \
    X_(gpuenum_table_CUmemPool_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUmemPool_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmemPool_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmemPool_attribute) : \
    GPUENUM_EDITIONS_CUmemPool_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmemPool_attribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemRangeFlags
#define GPUENUM_TYPE_CUmemRangeFlags ~, GPUENUM_AT_(gpuenum_table_CUmemRangeFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemRangeHandleType
#define GPUENUM_TYPE_CUmemRangeHandleType ~, GPUENUM_AT_(gpuenum_table_CUmemRangeHandleType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmem_advise
#define GPUENUM_TYPE_CUmem_advise ~, GPUENUM_AT_(gpuenum_table_CUmem_advise)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmem_range_attribute
#define GPUENUM_EDITIONS_CUmem_range_attribute(X_, key_) \
    X_(gpuenum_table_CUmem_range_attribute_until_12_1, key_ < 12000002000000, key_ < 12020) \

GPUENUM_EDITIONS_CUmem_range_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUmem_range_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUmem_range_attribute) : \
    GPUENUM_EDITIONS_CUmem_range_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUmem_range_attribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemcpy3DOperandType
#define GPUENUM_TYPE_CUmemcpy3DOperandType ~, GPUENUM_AT_(gpuenum_table_CUmemcpy3DOperandType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemcpyFlags
#define GPUENUM_TYPE_CUmemcpyFlags ~, GPUENUM_AT_(gpuenum_table_CUmemcpyFlags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemcpySrcAccessOrder
#define GPUENUM_TYPE_CUmemcpySrcAccessOrder ~, GPUENUM_AT_(gpuenum_table_CUmemcpySrcAccessOrder)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemorytype
#define GPUENUM_TYPE_CUmemorytype ~, GPUENUM_AT_(gpuenum_table_CUmemorytype)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmoduleLoadingMode
#define GPUENUM_TYPE_CUmoduleLoadingMode ~, GPUENUM_AT_(gpuenum_table_CUmoduleLoadingMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmulticastGranularity_flags
#define GPUENUM_TYPE_CUmulticastGranularity_flags ~, GPUENUM_AT_(gpuenum_table_CUmulticastGranularity_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUnvSciSyncAttr_flags
#define GPUENUM_TYPE_CUnvSciSyncAttr_flags ~, GPUENUM_AT_(gpuenum_table_CUnvSciSyncAttr_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUoccupancy_flags
#define GPUENUM_TYPE_CUoccupancy_flags ~, GPUENUM_AT_(gpuenum_table_CUoccupancy_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUpointer_attribute
#define GPUENUM_EDITIONS_CUpointer_attribute(X_, key_) \
    X_(gpuenum_table_CUpointer_attribute_until_12_6, key_ < 12000008000000, key_ < 12080) \
    X_(gpuenum_table_CUpointer_attribute_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUpointer_attribute(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUpointer_attribute ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUpointer_attribute) : \
    GPUENUM_EDITIONS_CUpointer_attribute(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUpointer_attribute))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUprocessState
#define GPUENUM_EDITIONS_CUprocessState(X_, key_) \
    X_(gpuenum_table_CUprocessState_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUprocessState(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUprocessState ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUprocessState) : \
    GPUENUM_EDITIONS_CUprocessState(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUprocessState))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUresourceViewFormat
#define GPUENUM_TYPE_CUresourceViewFormat ~, GPUENUM_AT_(gpuenum_table_CUresourceViewFormat)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUresourcetype
#define GPUENUM_TYPE_CUresourcetype ~, GPUENUM_AT_(gpuenum_table_CUresourcetype)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUresult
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
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUsharedMemoryMode
#define GPUENUM_EDITIONS_CUsharedMemoryMode(X_, key_) \
    X_(gpuenum_table_CUsharedMemoryMode_until_13_3, key_ < 13000004000000, key_ < 13040) \

GPUENUM_EDITIONS_CUsharedMemoryMode(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUsharedMemoryMode ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUsharedMemoryMode) : \
    GPUENUM_EDITIONS_CUsharedMemoryMode(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUsharedMemoryMode))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUshared_carveout
#define GPUENUM_TYPE_CUshared_carveout ~, GPUENUM_AT_(gpuenum_table_CUshared_carveout)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUsharedconfig
#define GPUENUM_TYPE_CUsharedconfig ~, GPUENUM_AT_(gpuenum_table_CUsharedconfig)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamAtomicReductionDataType
#define GPUENUM_TYPE_CUstreamAtomicReductionDataType ~, GPUENUM_AT_(gpuenum_table_CUstreamAtomicReductionDataType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamAtomicReductionOpType
#define GPUENUM_TYPE_CUstreamAtomicReductionOpType ~, GPUENUM_AT_(gpuenum_table_CUstreamAtomicReductionOpType)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamBatchMemOpType
#define GPUENUM_EDITIONS_CUstreamBatchMemOpType(X_, key_) \
    X_(gpuenum_table_CUstreamBatchMemOpType_until_13_0, key_ < 13000001000000, key_ < 13010) \

GPUENUM_EDITIONS_CUstreamBatchMemOpType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUstreamBatchMemOpType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUstreamBatchMemOpType) : \
    GPUENUM_EDITIONS_CUstreamBatchMemOpType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUstreamBatchMemOpType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamCaptureMode
#define GPUENUM_TYPE_CUstreamCaptureMode ~, GPUENUM_AT_(gpuenum_table_CUstreamCaptureMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamCaptureStatus
#define GPUENUM_TYPE_CUstreamCaptureStatus ~, GPUENUM_AT_(gpuenum_table_CUstreamCaptureStatus)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamCigDataType
#define GPUENUM_EDITIONS_CUstreamCigDataType(X_, key_) \
    X_(gpuenum_table_CUstreamCigDataType_until_13_4, key_ < 13000005000000, key_ < 13050) \

GPUENUM_EDITIONS_CUstreamCigDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUstreamCigDataType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUstreamCigDataType) : \
    GPUENUM_EDITIONS_CUstreamCigDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUstreamCigDataType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamMemoryBarrier_flags
#define GPUENUM_TYPE_CUstreamMemoryBarrier_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamMemoryBarrier_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamUpdateCaptureDependencies_flags
#define GPUENUM_TYPE_CUstreamUpdateCaptureDependencies_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamUpdateCaptureDependencies_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamWaitValue_flags
#define GPUENUM_TYPE_CUstreamWaitValue_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamWaitValue_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamWriteValue_flags
#define GPUENUM_TYPE_CUstreamWriteValue_flags ~, GPUENUM_AT_(gpuenum_table_CUstreamWriteValue_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstream_flags
#define GPUENUM_TYPE_CUstream_flags ~, GPUENUM_AT_(gpuenum_table_CUstream_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUsynchronizationPolicy
#define GPUENUM_TYPE_CUsynchronizationPolicy ~, GPUENUM_AT_(gpuenum_table_CUsynchronizationPolicy)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapAllocClass
#define GPUENUM_TYPE_CUtensorMapAllocClass ~, GPUENUM_AT_(gpuenum_table_CUtensorMapAllocClass)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapDataType
#define GPUENUM_EDITIONS_CUtensorMapDataType(X_, key_) \
    X_(gpuenum_table_CUtensorMapDataType_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUtensorMapDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUtensorMapDataType ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUtensorMapDataType) : \
    GPUENUM_EDITIONS_CUtensorMapDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUtensorMapDataType))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapFloatOOBfill
#define GPUENUM_TYPE_CUtensorMapFloatOOBfill ~, GPUENUM_AT_(gpuenum_table_CUtensorMapFloatOOBfill)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapIm2ColWideMode
#define GPUENUM_TYPE_CUtensorMapIm2ColWideMode ~, GPUENUM_AT_(gpuenum_table_CUtensorMapIm2ColWideMode)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapInterleave
#define GPUENUM_TYPE_CUtensorMapInterleave ~, GPUENUM_AT_(gpuenum_table_CUtensorMapInterleave)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapL2promotion
#define GPUENUM_TYPE_CUtensorMapL2promotion ~, GPUENUM_AT_(gpuenum_table_CUtensorMapL2promotion)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapSwizzle
#define GPUENUM_EDITIONS_CUtensorMapSwizzle(X_, key_) \
    X_(gpuenum_table_CUtensorMapSwizzle_until_12_6, key_ < 12000008000000, key_ < 12080) \

GPUENUM_EDITIONS_CUtensorMapSwizzle(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_CUtensorMapSwizzle ~, ( \
    GPUENUM_VERSION_OF_cuda < 0 ? GPUENUM_AT_(gpuenum_table_CUtensorMapSwizzle) : \
    GPUENUM_EDITIONS_CUtensorMapSwizzle(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_cuda) GPUENUM_AT_(gpuenum_table_CUtensorMapSwizzle))
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtexRefSetArray_flags
#define GPUENUM_TYPE_CUtexRefSetArray_flags ~, GPUENUM_AT_(gpuenum_table_CUtexRefSetArray_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtexRef_flags
#define GPUENUM_TYPE_CUtexRef_flags ~, GPUENUM_AT_(gpuenum_table_CUtexRef_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtexUnit
#define GPUENUM_TYPE_CUtexUnit ~, GPUENUM_AT_(gpuenum_table_CUtexUnit)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUuserObjectRetain_flags
#define GPUENUM_TYPE_CUuserObjectRetain_flags ~, GPUENUM_AT_(gpuenum_table_CUuserObjectRetain_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUuserObject_flags
#define GPUENUM_TYPE_CUuserObject_flags ~, GPUENUM_AT_(gpuenum_table_CUuserObject_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_flags
#define GPUENUM_TYPE_cl_context_flags ~, GPUENUM_AT_(gpuenum_table_cl_context_flags)
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_event_flags
#define GPUENUM_TYPE_cl_event_flags ~, GPUENUM_AT_(gpuenum_table_cl_event_flags)
#endif

#endif
