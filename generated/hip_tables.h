/* The types of hip. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_hip
#define GPUENUM_H_FOR_hip

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_hip "7.2.53211"
#define GPUENUM_UNSET_HIP_VERSION_MAJOR ~, -1
#define GPUENUM_UNSET_HIP_VERSION_MINOR ~, -1
#define GPUENUM_VERSION_OF_hip (GPUENUM_READ_(HIP_VERSION_MAJOR) * 1000000000000LL + GPUENUM_READ_(HIP_VERSION_MINOR) * 1000000LL)

#define GPUENUM_TYPES_hip(X) \
    X(gpuenum_table_HIPaddress_mode) /* type HIPaddress_mode */ \
    X(gpuenum_table_HIPfilter_mode) /* type HIPfilter_mode */ \
    X(gpuenum_table_HIPlegacyResult) /* type HIPlegacyResult */ \
    X(gpuenum_table_HIPresourceViewFormat) /* type HIPresourceViewFormat */ \
    X(gpuenum_table_HIPresourcetype) /* type HIPresourcetype */ \
    X(gpuenum_table_HIPtexRefSetArray_flags) /* type HIPtexRefSetArray_flags */ \
    X(gpuenum_table_HIPtexRef_flags) /* type HIPtexRef_flags */ \
    X(gpuenum_table_hipAccessProperty) /* type hipAccessProperty */ \
    X(gpuenum_table_hipArrayFlags) /* type hipArrayFlags */ \
    X(gpuenum_table_hipArraySparseSubresourceType) /* type hipArraySparseSubresourceType */ \
    X(gpuenum_table_hipArray_Format) /* type hipArray_Format */ \
    X(gpuenum_table_hipChannelFormatKind) /* type hipChannelFormatKind */ \
    X(gpuenum_table_hipComputeMode) /* type hipComputeMode */ \
    X(gpuenum_table_hipCooperativeLaunchMultiDeviceFlags) /* type hipCooperativeLaunchMultiDeviceFlags */ \
    X(gpuenum_table_hipDataType) /* type hipDataType */ \
    X(gpuenum_table_hipDeviceAttribute_t) /* type hipDeviceAttribute_t */ \
    X(gpuenum_table_hipDeviceFlags) /* type hipDeviceFlags */ \
    X(gpuenum_table_hipDeviceId) /* type hipDeviceId */ \
    X(gpuenum_table_hipDeviceMallocKind) /* type hipDeviceMallocKind */ \
    X(gpuenum_table_hipDeviceP2PAttr) /* type hipDeviceP2PAttr */ \
    X(gpuenum_table_hipDriverEntryPointQueryResult) /* type hipDriverEntryPointQueryResult */ \
    X(gpuenum_table_hipDriverProcAddressQueryResult) /* type hipDriverProcAddressQueryResult */ \
    X(gpuenum_table_hipError_t) /* type hipError_t */ \
    X(gpuenum_table_hipEventFlags) /* type hipEventFlags */ \
    X(gpuenum_table_hipEventRecordFlags) /* type hipEventRecordFlags */ \
    X(gpuenum_table_hipEventWaitFlags) /* type hipEventWaitFlags */ \
    X(gpuenum_table_hipExtLaunchFlags) /* type hipExtLaunchFlags */ \
    X(gpuenum_table_hipExternalMemoryFlags) /* type hipExternalMemoryFlags */ \
    X(gpuenum_table_hipExternalMemoryHandleType) /* type hipExternalMemoryHandleType */ \
    X(gpuenum_table_hipExternalSemaphoreHandleType) /* type hipExternalSemaphoreHandleType */ \
    X(gpuenum_table_hipFlushGPUDirectRDMAWritesOptions) /* type hipFlushGPUDirectRDMAWritesOptions */ \
    X(gpuenum_table_hipFuncAttribute) /* type hipFuncAttribute */ \
    X(gpuenum_table_hipFuncCache_t) /* type hipFuncCache_t */ \
    X(gpuenum_table_hipFunction_attribute) /* type hipFunction_attribute */ \
    X(gpuenum_table_hipGLDeviceList) /* type hipGLDeviceList */ \
    X(gpuenum_table_hipGPUDirectRDMAWritesOrdering) /* type hipGPUDirectRDMAWritesOrdering */ \
    X(gpuenum_table_hipGetDriverEntryPointFlags) /* type hipGetDriverEntryPointFlags */ \
    X(gpuenum_table_hipGraphDebugDotFlags) /* type hipGraphDebugDotFlags */ \
    X(gpuenum_table_hipGraphDependencyType) /* type hipGraphDependencyType */ \
    X(gpuenum_table_hipGraphExecUpdateResult) /* type hipGraphExecUpdateResult */ \
    X(gpuenum_table_hipGraphInstantiateFlags) /* type hipGraphInstantiateFlags */ \
    X(gpuenum_table_hipGraphInstantiateResult) /* type hipGraphInstantiateResult */ \
    X(gpuenum_table_hipGraphKernelNodePort) /* type hipGraphKernelNodePort */ \
    X(gpuenum_table_hipGraphMemAttributeType) /* type hipGraphMemAttributeType */ \
    X(gpuenum_table_hipGraphNodeType) /* type hipGraphNodeType */ \
    X(gpuenum_table_hipGraphicsRegisterFlags) /* type hipGraphicsRegisterFlags */ \
    X(gpuenum_table_hipHostMallocFlags) /* type hipHostMallocFlags */ \
    X(gpuenum_table_hipHostRegisterFlags) /* type hipHostRegisterFlags */ \
    X(gpuenum_table_hipIpcMemFlags) /* type hipIpcMemFlags */ \
    X(gpuenum_table_hipJitCacheMode) /* type hipJitCacheMode */ \
    X(gpuenum_table_hipJitFallback) /* type hipJitFallback */ \
    X(gpuenum_table_hipJitInputType) /* type hipJitInputType */ \
    X(gpuenum_table_hipJitOption) /* type hipJitOption */ \
    X(gpuenum_table_hipLaunchAttributeID) /* type hipLaunchAttributeID */ \
    X(gpuenum_table_hipLaunchMemSyncDomain) /* type hipLaunchMemSyncDomain */ \
    X(gpuenum_table_hipLibraryOption) /* type hipLibraryOption */ \
    X(gpuenum_table_hipLibraryPropertyType) /* type hipLibraryPropertyType */ \
    X(gpuenum_table_hipLimit_t) /* type hipLimit_t */ \
    X(gpuenum_table_hipMemAccessFlags) /* type hipMemAccessFlags */ \
    X(gpuenum_table_hipMemAllocationGranularity_flags) /* type hipMemAllocationGranularity_flags */ \
    X(gpuenum_table_hipMemAllocationHandleType) /* type hipMemAllocationHandleType */ \
    X(gpuenum_table_hipMemAllocationType) /* type hipMemAllocationType */ \
    X(gpuenum_table_hipMemAttachFlags) /* type hipMemAttachFlags */ \
    X(gpuenum_table_hipMemHandleType) /* type hipMemHandleType */ \
    X(gpuenum_table_hipMemLocationType) /* type hipMemLocationType */ \
    X(gpuenum_table_hipMemOperationType) /* type hipMemOperationType */ \
    X(gpuenum_table_hipMemPoolAttr) /* type hipMemPoolAttr */ \
    X(gpuenum_table_hipMemRangeAttribute) /* type hipMemRangeAttribute */ \
    X(gpuenum_table_hipMemRangeCoherencyMode) /* type hipMemRangeCoherencyMode */ \
    X(gpuenum_table_hipMemRangeFlags) /* type hipMemRangeFlags */ \
    X(gpuenum_table_hipMemRangeHandleType) /* type hipMemRangeHandleType */ \
    X(gpuenum_table_hipMemcpy3DOperandType) /* type hipMemcpy3DOperandType */ \
    X(gpuenum_table_hipMemcpyFlags) /* type hipMemcpyFlags */ \
    X(gpuenum_table_hipMemcpyKind) /* type hipMemcpyKind */ \
    X(gpuenum_table_hipMemcpySrcAccessOrder) /* type hipMemcpySrcAccessOrder */ \
    X(gpuenum_table_hipMemoryAdvise) /* type hipMemoryAdvise */ \
    X(gpuenum_table_hipMemoryType) /* type hipMemoryType */ \
    X(gpuenum_table_hipOccupancyFlags) /* type hipOccupancyFlags */ \
    X(gpuenum_table_hipPointer_attribute) /* type hipPointer_attribute */ \
    X(gpuenum_table_hipResourceType) /* type hipResourceType */ \
    X(gpuenum_table_hipResourceViewFormat) /* type hipResourceViewFormat */ \
    X(gpuenum_table_hipSharedMemConfig) /* type hipSharedMemConfig */ \
    X(gpuenum_table_hipStreamBatchMemOpType) /* type hipStreamBatchMemOpType */ \
    X(gpuenum_table_hipStreamCaptureMode) /* type hipStreamCaptureMode */ \
    X(gpuenum_table_hipStreamCaptureStatus) /* type hipStreamCaptureStatus */ \
    X(gpuenum_table_hipStreamFlags) /* type hipStreamFlags */ \
    X(gpuenum_table_hipStreamUpdateCaptureDependenciesFlags) /* type hipStreamUpdateCaptureDependenciesFlags */ \
    X(gpuenum_table_hipStreamWaitValueFlags) /* type hipStreamWaitValueFlags */ \
    X(gpuenum_table_hipSurfaceBoundaryMode) /* type hipSurfaceBoundaryMode */ \
    X(gpuenum_table_hipSynchronizationPolicy) /* type hipSynchronizationPolicy */ \
    X(gpuenum_table_hipTextureAddressMode) /* type hipTextureAddressMode */ \
    X(gpuenum_table_hipTextureFilterMode) /* type hipTextureFilterMode */ \
    X(gpuenum_table_hipTextureReadMode) /* type hipTextureReadMode */ \
    X(gpuenum_table_hipTextureType) /* type hipTextureType */ \
    X(gpuenum_table_hipUserObjectFlags) /* type hipUserObjectFlags */ \
    X(gpuenum_table_hipUserObjectRetainFlags) /* type hipUserObjectRetainFlags */ \

#define GPUENUM_FORMER_TYPES_hip(X) \
    X(gpuenum_table_hipKernelNodeAttrID) /* type hipLaunchAttributeID */ \

#define GPUENUM_CHANGED_TYPES_hip(X) \
    X(gpuenum_table_hipDataType, GPUENUM_EDITIONS_hipDataType) /* type hipDataType */ \
    X(gpuenum_table_hipDeviceAttribute_t, GPUENUM_EDITIONS_hipDeviceAttribute_t) /* type hipDeviceAttribute_t */ \
    X(gpuenum_table_hipDeviceFlags, GPUENUM_EDITIONS_hipDeviceFlags) /* type hipDeviceFlags */ \
    X(gpuenum_table_hipDeviceMallocKind, GPUENUM_EDITIONS_hipDeviceMallocKind) /* type hipDeviceMallocKind */ \
    X(gpuenum_table_hipError_t, GPUENUM_EDITIONS_hipError_t) /* type hipError_t */ \
    X(gpuenum_table_hipEventFlags, GPUENUM_EDITIONS_hipEventFlags) /* type hipEventFlags */ \
    X(gpuenum_table_hipExternalMemoryHandleType, GPUENUM_EDITIONS_hipExternalMemoryHandleType) /* type hipExternalMemoryHandleType */ \
    X(gpuenum_table_hipExternalSemaphoreHandleType, GPUENUM_EDITIONS_hipExternalSemaphoreHandleType) /* type hipExternalSemaphoreHandleType */ \
    X(gpuenum_table_hipGraphInstantiateFlags, GPUENUM_EDITIONS_hipGraphInstantiateFlags) /* type hipGraphInstantiateFlags */ \
    X(gpuenum_table_hipGraphNodeType, GPUENUM_EDITIONS_hipGraphNodeType) /* type hipGraphNodeType */ \
    X(gpuenum_table_hipHostMallocFlags, GPUENUM_EDITIONS_hipHostMallocFlags) /* type hipHostMallocFlags */ \
    X(gpuenum_table_hipHostRegisterFlags, GPUENUM_EDITIONS_hipHostRegisterFlags) /* type hipHostRegisterFlags */ \
    X(gpuenum_table_hipIpcMemFlags, GPUENUM_EDITIONS_hipIpcMemFlags) /* type hipIpcMemFlags */ \
    X(gpuenum_table_hipJitOption, GPUENUM_EDITIONS_hipJitOption) /* type hipJitOption */ \
    X(gpuenum_table_hipLaunchAttributeID, GPUENUM_EDITIONS_hipLaunchAttributeID) /* type hipLaunchAttributeID */ \
    X(gpuenum_table_hipKernelNodeAttrID, GPUENUM_EDITIONS_hipKernelNodeAttrID) /* type hipLaunchAttributeID */ \
    X(gpuenum_table_hipLimit_t, GPUENUM_EDITIONS_hipLimit_t) /* type hipLimit_t */ \
    X(gpuenum_table_hipMemAllocationType, GPUENUM_EDITIONS_hipMemAllocationType) /* type hipMemAllocationType */ \
    X(gpuenum_table_hipMemLocationType, GPUENUM_EDITIONS_hipMemLocationType) /* type hipMemLocationType */ \
    X(gpuenum_table_hipMemcpyKind, GPUENUM_EDITIONS_hipMemcpyKind) /* type hipMemcpyKind */ \
    X(gpuenum_table_hipMemoryType, GPUENUM_EDITIONS_hipMemoryType) /* type hipMemoryType */ \
    X(gpuenum_table_hipOccupancyFlags, GPUENUM_EDITIONS_hipOccupancyFlags) /* type hipOccupancyFlags */ \

GPUENUM_TYPES_hip(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_hip(GPUENUM_DECLARE_)

/* type HIPaddress_mode */
#define GPUENUM_TYPE_HIPaddress_mode ~, GPUENUM_AT_(gpuenum_table_HIPaddress_mode)

/* type HIPfilter_mode */
#define GPUENUM_TYPE_HIPfilter_mode ~, GPUENUM_AT_(gpuenum_table_HIPfilter_mode)

/* type HIPlegacyResult */
#define GPUENUM_TYPE_HIPlegacyResult ~, GPUENUM_AT_(gpuenum_table_HIPlegacyResult)

/* type HIPresourceViewFormat */
#define GPUENUM_TYPE_HIPresourceViewFormat ~, GPUENUM_AT_(gpuenum_table_HIPresourceViewFormat)

/* type HIPresourcetype */
#define GPUENUM_TYPE_HIPresourcetype ~, GPUENUM_AT_(gpuenum_table_HIPresourcetype)

/* type HIPtexRefSetArray_flags */
#define GPUENUM_TYPE_HIPtexRefSetArray_flags ~, GPUENUM_AT_(gpuenum_table_HIPtexRefSetArray_flags)

/* type HIPtexRef_flags */
#define GPUENUM_TYPE_HIPtexRef_flags ~, GPUENUM_AT_(gpuenum_table_HIPtexRef_flags)

/* type hipAccessProperty */
#define GPUENUM_TYPE_hipAccessProperty ~, GPUENUM_AT_(gpuenum_table_hipAccessProperty)

/* type hipArrayFlags */
#define GPUENUM_TYPE_hipArrayFlags ~, GPUENUM_AT_(gpuenum_table_hipArrayFlags)

/* type hipArraySparseSubresourceType */
#define GPUENUM_TYPE_hipArraySparseSubresourceType ~, GPUENUM_AT_(gpuenum_table_hipArraySparseSubresourceType)

/* type hipArray_Format */
#define GPUENUM_TYPE_hipArray_Format ~, GPUENUM_AT_(gpuenum_table_hipArray_Format)

/* type hipChannelFormatKind */
#define GPUENUM_TYPE_hipChannelFormatKind ~, GPUENUM_AT_(gpuenum_table_hipChannelFormatKind)

/* type hipComputeMode */
#define GPUENUM_TYPE_hipComputeMode ~, GPUENUM_AT_(gpuenum_table_hipComputeMode)

/* type hipCooperativeLaunchMultiDeviceFlags */
#define GPUENUM_TYPE_hipCooperativeLaunchMultiDeviceFlags ~, GPUENUM_AT_(gpuenum_table_hipCooperativeLaunchMultiDeviceFlags)

/* type hipDataType */
#define GPUENUM_EDITIONS_hipDataType(X_, key_) \
    X_(gpuenum_table_hipDataType_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipDataType_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \
    X_(gpuenum_table_hipDataType_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \
    X_(gpuenum_table_hipDataType_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipDataType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipDataType ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipDataType) : \
    GPUENUM_EDITIONS_hipDataType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipDataType))

/* type hipDeviceAttribute_t */
#define GPUENUM_EDITIONS_hipDeviceAttribute_t(X_, key_) \
    X_(gpuenum_table_hipDeviceAttribute_t_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipDeviceAttribute_t_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \
    X_(gpuenum_table_hipDeviceAttribute_t_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipDeviceAttribute_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipDeviceAttribute_t ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipDeviceAttribute_t) : \
    GPUENUM_EDITIONS_hipDeviceAttribute_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipDeviceAttribute_t))

/* type hipDeviceFlags */
#define GPUENUM_EDITIONS_hipDeviceFlags(X_, key_) \
    X_(gpuenum_table_hipDeviceFlags_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \

GPUENUM_EDITIONS_hipDeviceFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipDeviceFlags ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hip >= 0 && GPUENUM_VERSION_OF_hip < 5000002000000) ? GPUENUM_AT_(gpuenum_table_hipDeviceFlags) : \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipDeviceFlags) : \
    GPUENUM_EDITIONS_hipDeviceFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipDeviceFlags))

/* type hipDeviceId */
#define GPUENUM_TYPE_hipDeviceId ~, GPUENUM_AT_(gpuenum_table_hipDeviceId)

/* type hipDeviceMallocKind */
#define GPUENUM_EDITIONS_hipDeviceMallocKind(X_, key_) \
    X_(gpuenum_table_hipDeviceMallocKind_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipDeviceMallocKind_until_6_1_40091, key_ < 6000002000000, key_ < 6000002000000) \

GPUENUM_EDITIONS_hipDeviceMallocKind(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipDeviceMallocKind ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipDeviceMallocKind) : \
    GPUENUM_EDITIONS_hipDeviceMallocKind(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipDeviceMallocKind))

/* type hipDeviceP2PAttr */
#define GPUENUM_TYPE_hipDeviceP2PAttr ~, GPUENUM_AT_(gpuenum_table_hipDeviceP2PAttr)

/* type hipDriverEntryPointQueryResult */
#define GPUENUM_TYPE_hipDriverEntryPointQueryResult ~, GPUENUM_AT_(gpuenum_table_hipDriverEntryPointQueryResult)

/* type hipDriverProcAddressQueryResult */
#define GPUENUM_TYPE_hipDriverProcAddressQueryResult ~, GPUENUM_AT_(gpuenum_table_hipDriverProcAddressQueryResult)

/* type hipError_t */
#define GPUENUM_EDITIONS_hipError_t(X_, key_) \
    X_(gpuenum_table_hipError_t_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \

GPUENUM_EDITIONS_hipError_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipError_t ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipError_t) : \
    GPUENUM_EDITIONS_hipError_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipError_t))
GPUENUM_EXTERN_ const char *gpuenum_hip_name(int status);

/* type hipEventFlags */
#define GPUENUM_EDITIONS_hipEventFlags(X_, key_) \
    X_(gpuenum_table_hipEventFlags_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \

GPUENUM_EDITIONS_hipEventFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipEventFlags ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipEventFlags) : \
    GPUENUM_EDITIONS_hipEventFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipEventFlags))

/* type hipEventRecordFlags */
#define GPUENUM_TYPE_hipEventRecordFlags ~, GPUENUM_AT_(gpuenum_table_hipEventRecordFlags)

/* type hipEventWaitFlags */
#define GPUENUM_TYPE_hipEventWaitFlags ~, GPUENUM_AT_(gpuenum_table_hipEventWaitFlags)

/* type hipExtLaunchFlags */
#define GPUENUM_TYPE_hipExtLaunchFlags ~, GPUENUM_AT_(gpuenum_table_hipExtLaunchFlags)

/* type hipExternalMemoryFlags */
#define GPUENUM_TYPE_hipExternalMemoryFlags ~, GPUENUM_AT_(gpuenum_table_hipExternalMemoryFlags)

/* type hipExternalMemoryHandleType */
#define GPUENUM_EDITIONS_hipExternalMemoryHandleType(X_, key_) \
    X_(gpuenum_table_hipExternalMemoryHandleType_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \

GPUENUM_EDITIONS_hipExternalMemoryHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipExternalMemoryHandleType ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipExternalMemoryHandleType) : \
    GPUENUM_EDITIONS_hipExternalMemoryHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipExternalMemoryHandleType))

/* type hipExternalSemaphoreHandleType */
#define GPUENUM_EDITIONS_hipExternalSemaphoreHandleType(X_, key_) \
    X_(gpuenum_table_hipExternalSemaphoreHandleType_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \

GPUENUM_EDITIONS_hipExternalSemaphoreHandleType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipExternalSemaphoreHandleType ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipExternalSemaphoreHandleType) : \
    GPUENUM_EDITIONS_hipExternalSemaphoreHandleType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipExternalSemaphoreHandleType))

/* type hipFlushGPUDirectRDMAWritesOptions */
#define GPUENUM_TYPE_hipFlushGPUDirectRDMAWritesOptions ~, GPUENUM_AT_(gpuenum_table_hipFlushGPUDirectRDMAWritesOptions)

/* type hipFuncAttribute */
#define GPUENUM_TYPE_hipFuncAttribute ~, GPUENUM_AT_(gpuenum_table_hipFuncAttribute)

/* type hipFuncCache_t */
#define GPUENUM_TYPE_hipFuncCache_t ~, GPUENUM_AT_(gpuenum_table_hipFuncCache_t)

/* type hipFunction_attribute */
#define GPUENUM_TYPE_hipFunction_attribute ~, GPUENUM_AT_(gpuenum_table_hipFunction_attribute)

/* type hipGLDeviceList */
#define GPUENUM_TYPE_hipGLDeviceList ~, GPUENUM_AT_(gpuenum_table_hipGLDeviceList)

/* type hipGPUDirectRDMAWritesOrdering */
#define GPUENUM_TYPE_hipGPUDirectRDMAWritesOrdering ~, GPUENUM_AT_(gpuenum_table_hipGPUDirectRDMAWritesOrdering)

/* type hipGetDriverEntryPointFlags */
#define GPUENUM_TYPE_hipGetDriverEntryPointFlags ~, GPUENUM_AT_(gpuenum_table_hipGetDriverEntryPointFlags)

/* type hipGraphDebugDotFlags */
#define GPUENUM_TYPE_hipGraphDebugDotFlags ~, GPUENUM_AT_(gpuenum_table_hipGraphDebugDotFlags)

/* type hipGraphDependencyType */
#define GPUENUM_TYPE_hipGraphDependencyType ~, GPUENUM_AT_(gpuenum_table_hipGraphDependencyType)

/* type hipGraphExecUpdateResult */
#define GPUENUM_TYPE_hipGraphExecUpdateResult ~, GPUENUM_AT_(gpuenum_table_hipGraphExecUpdateResult)

/* type hipGraphInstantiateFlags */
#define GPUENUM_EDITIONS_hipGraphInstantiateFlags(X_, key_) \
    X_(gpuenum_table_hipGraphInstantiateFlags_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \

GPUENUM_EDITIONS_hipGraphInstantiateFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipGraphInstantiateFlags ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipGraphInstantiateFlags) : \
    GPUENUM_EDITIONS_hipGraphInstantiateFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipGraphInstantiateFlags))

/* type hipGraphInstantiateResult */
#define GPUENUM_TYPE_hipGraphInstantiateResult ~, GPUENUM_AT_(gpuenum_table_hipGraphInstantiateResult)

/* type hipGraphKernelNodePort */
#define GPUENUM_TYPE_hipGraphKernelNodePort ~, GPUENUM_AT_(gpuenum_table_hipGraphKernelNodePort)

/* type hipGraphMemAttributeType */
#define GPUENUM_TYPE_hipGraphMemAttributeType ~, GPUENUM_AT_(gpuenum_table_hipGraphMemAttributeType)

/* type hipGraphNodeType */
#define GPUENUM_EDITIONS_hipGraphNodeType(X_, key_) \
    X_(gpuenum_table_hipGraphNodeType_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipGraphNodeType_until_5_4, key_ < 5000005000000, key_ < 5000005000000) \
    X_(gpuenum_table_hipGraphNodeType_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \

GPUENUM_EDITIONS_hipGraphNodeType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipGraphNodeType ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hip >= 0 && GPUENUM_VERSION_OF_hip < 5000002000000) ? GPUENUM_AT_(gpuenum_table_hipGraphNodeType) : \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipGraphNodeType) : \
    GPUENUM_EDITIONS_hipGraphNodeType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipGraphNodeType))

/* type hipGraphicsRegisterFlags */
#define GPUENUM_TYPE_hipGraphicsRegisterFlags ~, GPUENUM_AT_(gpuenum_table_hipGraphicsRegisterFlags)

/* type hipHostMallocFlags */
#define GPUENUM_EDITIONS_hipHostMallocFlags(X_, key_) \
    X_(gpuenum_table_hipHostMallocFlags_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \
    X_(gpuenum_table_hipHostMallocFlags_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipHostMallocFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipHostMallocFlags ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipHostMallocFlags) : \
    GPUENUM_EDITIONS_hipHostMallocFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipHostMallocFlags))

/* type hipHostRegisterFlags */
#define GPUENUM_EDITIONS_hipHostRegisterFlags(X_, key_) \
    X_(gpuenum_table_hipHostRegisterFlags_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipHostRegisterFlags_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipHostRegisterFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipHostRegisterFlags ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipHostRegisterFlags) : \
    GPUENUM_EDITIONS_hipHostRegisterFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipHostRegisterFlags))

/* type hipIpcMemFlags */
#define GPUENUM_EDITIONS_hipIpcMemFlags(X_, key_) \
    X_(gpuenum_table_hipIpcMemFlags_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \

GPUENUM_EDITIONS_hipIpcMemFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipIpcMemFlags ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hip >= 0 && GPUENUM_VERSION_OF_hip < 5000002000000) ? GPUENUM_AT_(gpuenum_table_hipIpcMemFlags) : \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipIpcMemFlags) : \
    GPUENUM_EDITIONS_hipIpcMemFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipIpcMemFlags))

/* type hipJitCacheMode */
#define GPUENUM_TYPE_hipJitCacheMode ~, GPUENUM_AT_(gpuenum_table_hipJitCacheMode)

/* type hipJitFallback */
#define GPUENUM_TYPE_hipJitFallback ~, GPUENUM_AT_(gpuenum_table_hipJitFallback)

/* type hipJitInputType */
#define GPUENUM_TYPE_hipJitInputType ~, GPUENUM_AT_(gpuenum_table_hipJitInputType)

/* type hipJitOption */
#define GPUENUM_EDITIONS_hipJitOption(X_, key_) \
    X_(gpuenum_table_hipJitOption_until_6_2_41134, key_ < 6000004000000, key_ < 6000004000000) \

GPUENUM_EDITIONS_hipJitOption(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipJitOption ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipJitOption) : \
    GPUENUM_EDITIONS_hipJitOption(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipJitOption))

/* type hipLaunchAttributeID */
#define GPUENUM_EDITIONS_hipLaunchAttributeID(X_, key_) \
    X_(gpuenum_table_hipLaunchAttributeID_until_6_1_40091, key_ < 6000002000000, key_ < 6000002000000) \
    X_(gpuenum_table_hipLaunchAttributeID_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipLaunchAttributeID(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipLaunchAttributeID ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID) : \
    GPUENUM_EDITIONS_hipLaunchAttributeID(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID))
#define GPUENUM_EDITIONS_hipKernelNodeAttrID(X_, key_) \
    X_(gpuenum_table_hipKernelNodeAttrID_until_6_1_40091, key_ < 6000002000000, key_ < 6000002000000) \
    X_(gpuenum_table_hipKernelNodeAttrID_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipKernelNodeAttrID(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipKernelNodeAttrID ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipKernelNodeAttrID) : \
    GPUENUM_EDITIONS_hipKernelNodeAttrID(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipKernelNodeAttrID))

/* type hipLaunchMemSyncDomain */
#define GPUENUM_TYPE_hipLaunchMemSyncDomain ~, GPUENUM_AT_(gpuenum_table_hipLaunchMemSyncDomain)

/* type hipLibraryOption */
#define GPUENUM_TYPE_hipLibraryOption ~, GPUENUM_AT_(gpuenum_table_hipLibraryOption)

/* type hipLibraryPropertyType */
#define GPUENUM_TYPE_hipLibraryPropertyType ~, GPUENUM_AT_(gpuenum_table_hipLibraryPropertyType)

/* type hipLimit_t */
#define GPUENUM_EDITIONS_hipLimit_t(X_, key_) \
    X_(gpuenum_table_hipLimit_t_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipLimit_t_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipLimit_t(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipLimit_t ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipLimit_t) : \
    GPUENUM_EDITIONS_hipLimit_t(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipLimit_t))

/* type hipMemAccessFlags */
#define GPUENUM_TYPE_hipMemAccessFlags ~, GPUENUM_AT_(gpuenum_table_hipMemAccessFlags)

/* type hipMemAllocationGranularity_flags */
#define GPUENUM_TYPE_hipMemAllocationGranularity_flags ~, GPUENUM_AT_(gpuenum_table_hipMemAllocationGranularity_flags)

/* type hipMemAllocationHandleType */
#define GPUENUM_TYPE_hipMemAllocationHandleType ~, GPUENUM_AT_(gpuenum_table_hipMemAllocationHandleType)

/* type hipMemAllocationType */
#define GPUENUM_EDITIONS_hipMemAllocationType(X_, key_) \
    X_(gpuenum_table_hipMemAllocationType_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipMemAllocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipMemAllocationType ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipMemAllocationType) : \
    GPUENUM_EDITIONS_hipMemAllocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipMemAllocationType))

/* type hipMemAttachFlags */
#define GPUENUM_TYPE_hipMemAttachFlags ~, GPUENUM_AT_(gpuenum_table_hipMemAttachFlags)

/* type hipMemHandleType */
#define GPUENUM_TYPE_hipMemHandleType ~, GPUENUM_AT_(gpuenum_table_hipMemHandleType)

/* type hipMemLocationType */
#define GPUENUM_EDITIONS_hipMemLocationType(X_, key_) \
    X_(gpuenum_table_hipMemLocationType_until_6_4_43484, key_ < 7000000000000, key_ < 7000000000000) \

GPUENUM_EDITIONS_hipMemLocationType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipMemLocationType ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipMemLocationType) : \
    GPUENUM_EDITIONS_hipMemLocationType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipMemLocationType))

/* type hipMemOperationType */
#define GPUENUM_TYPE_hipMemOperationType ~, GPUENUM_AT_(gpuenum_table_hipMemOperationType)

/* type hipMemPoolAttr */
#define GPUENUM_TYPE_hipMemPoolAttr ~, GPUENUM_AT_(gpuenum_table_hipMemPoolAttr)

/* type hipMemRangeAttribute */
#define GPUENUM_TYPE_hipMemRangeAttribute ~, GPUENUM_AT_(gpuenum_table_hipMemRangeAttribute)

/* type hipMemRangeCoherencyMode */
#define GPUENUM_TYPE_hipMemRangeCoherencyMode ~, GPUENUM_AT_(gpuenum_table_hipMemRangeCoherencyMode)

/* type hipMemRangeFlags */
#define GPUENUM_TYPE_hipMemRangeFlags ~, GPUENUM_AT_(gpuenum_table_hipMemRangeFlags)

/* type hipMemRangeHandleType */
#define GPUENUM_TYPE_hipMemRangeHandleType ~, GPUENUM_AT_(gpuenum_table_hipMemRangeHandleType)

/* type hipMemcpy3DOperandType */
#define GPUENUM_TYPE_hipMemcpy3DOperandType ~, GPUENUM_AT_(gpuenum_table_hipMemcpy3DOperandType)

/* type hipMemcpyFlags */
#define GPUENUM_TYPE_hipMemcpyFlags ~, GPUENUM_AT_(gpuenum_table_hipMemcpyFlags)

/* type hipMemcpyKind */
#define GPUENUM_EDITIONS_hipMemcpyKind(X_, key_) \
    X_(gpuenum_table_hipMemcpyKind_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \

GPUENUM_EDITIONS_hipMemcpyKind(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipMemcpyKind ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipMemcpyKind) : \
    GPUENUM_EDITIONS_hipMemcpyKind(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipMemcpyKind))

/* type hipMemcpySrcAccessOrder */
#define GPUENUM_TYPE_hipMemcpySrcAccessOrder ~, GPUENUM_AT_(gpuenum_table_hipMemcpySrcAccessOrder)

/* type hipMemoryAdvise */
#define GPUENUM_TYPE_hipMemoryAdvise ~, GPUENUM_AT_(gpuenum_table_hipMemoryAdvise)

/* type hipMemoryType */
#define GPUENUM_EDITIONS_hipMemoryType(X_, key_) \
    X_(gpuenum_table_hipMemoryType_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \
    X_(gpuenum_table_hipMemoryType_until_5_7_31921, key_ < 6000000000000, key_ < 6000000000000) \

GPUENUM_EDITIONS_hipMemoryType(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipMemoryType ~, ( \
    GPUENUM_WARN_IF_(GPUENUM_VERSION_OF_hip >= 0 && GPUENUM_VERSION_OF_hip < 5000002000000) ? GPUENUM_AT_(gpuenum_table_hipMemoryType) : \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipMemoryType) : \
    GPUENUM_EDITIONS_hipMemoryType(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipMemoryType))

/* type hipOccupancyFlags */
#define GPUENUM_EDITIONS_hipOccupancyFlags(X_, key_) \
    X_(gpuenum_table_hipOccupancyFlags_until_5_2_21153, key_ < 5000003000000, key_ < 5000003000000) \

GPUENUM_EDITIONS_hipOccupancyFlags(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_hipOccupancyFlags ~, ( \
    GPUENUM_VERSION_OF_hip < 0 ? GPUENUM_AT_(gpuenum_table_hipOccupancyFlags) : \
    GPUENUM_EDITIONS_hipOccupancyFlags(GPUENUM_BY_SDK_, GPUENUM_VERSION_OF_hip) GPUENUM_AT_(gpuenum_table_hipOccupancyFlags))

/* type hipPointer_attribute */
#define GPUENUM_TYPE_hipPointer_attribute ~, GPUENUM_AT_(gpuenum_table_hipPointer_attribute)

/* type hipResourceType */
#define GPUENUM_TYPE_hipResourceType ~, GPUENUM_AT_(gpuenum_table_hipResourceType)

/* type hipResourceViewFormat */
#define GPUENUM_TYPE_hipResourceViewFormat ~, GPUENUM_AT_(gpuenum_table_hipResourceViewFormat)

/* type hipSharedMemConfig */
#define GPUENUM_TYPE_hipSharedMemConfig ~, GPUENUM_AT_(gpuenum_table_hipSharedMemConfig)

/* type hipStreamBatchMemOpType */
#define GPUENUM_TYPE_hipStreamBatchMemOpType ~, GPUENUM_AT_(gpuenum_table_hipStreamBatchMemOpType)

/* type hipStreamCaptureMode */
#define GPUENUM_TYPE_hipStreamCaptureMode ~, GPUENUM_AT_(gpuenum_table_hipStreamCaptureMode)

/* type hipStreamCaptureStatus */
#define GPUENUM_TYPE_hipStreamCaptureStatus ~, GPUENUM_AT_(gpuenum_table_hipStreamCaptureStatus)

/* type hipStreamFlags */
#define GPUENUM_TYPE_hipStreamFlags ~, GPUENUM_AT_(gpuenum_table_hipStreamFlags)

/* type hipStreamUpdateCaptureDependenciesFlags */
#define GPUENUM_TYPE_hipStreamUpdateCaptureDependenciesFlags ~, GPUENUM_AT_(gpuenum_table_hipStreamUpdateCaptureDependenciesFlags)

/* type hipStreamWaitValueFlags */
#define GPUENUM_TYPE_hipStreamWaitValueFlags ~, GPUENUM_AT_(gpuenum_table_hipStreamWaitValueFlags)

/* type hipSurfaceBoundaryMode */
#define GPUENUM_TYPE_hipSurfaceBoundaryMode ~, GPUENUM_AT_(gpuenum_table_hipSurfaceBoundaryMode)

/* type hipSynchronizationPolicy */
#define GPUENUM_TYPE_hipSynchronizationPolicy ~, GPUENUM_AT_(gpuenum_table_hipSynchronizationPolicy)

/* type hipTextureAddressMode */
#define GPUENUM_TYPE_hipTextureAddressMode ~, GPUENUM_AT_(gpuenum_table_hipTextureAddressMode)

/* type hipTextureFilterMode */
#define GPUENUM_TYPE_hipTextureFilterMode ~, GPUENUM_AT_(gpuenum_table_hipTextureFilterMode)

/* type hipTextureReadMode */
#define GPUENUM_TYPE_hipTextureReadMode ~, GPUENUM_AT_(gpuenum_table_hipTextureReadMode)

/* type hipTextureType */
#define GPUENUM_TYPE_hipTextureType ~, GPUENUM_AT_(gpuenum_table_hipTextureType)

/* type hipUserObjectFlags */
#define GPUENUM_TYPE_hipUserObjectFlags ~, GPUENUM_AT_(gpuenum_table_hipUserObjectFlags)

/* type hipUserObjectRetainFlags */
#define GPUENUM_TYPE_hipUserObjectRetainFlags ~, GPUENUM_AT_(gpuenum_table_hipUserObjectRetainFlags)

/* all types */
#endif
