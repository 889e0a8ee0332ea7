/* Ties the enums of hip to their tables, for C++. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_HPP_FOR_hip
#define GPUENUM_HPP_FOR_hip

#include "gpuenum.hpp"

#include "hip_tables.h"

namespace gpuenum {
namespace detail {

#ifndef GPUENUM_WITHOUT_TYPE_HIPaddress_mode
#if !defined(HIP_TR_ADDRESS_MODE_WRAP)
GPUENUM_BIND_BY_(second_tag, is_HIPaddress_mode, HIP_TR_ADDRESS_MODE_WRAP, HIP_TR_ADDRESS_MODE_WRAP,
    GPUENUM_AT_(gpuenum_table_HIPaddress_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_HIPfilter_mode
#if !defined(HIP_TR_FILTER_MODE_POINT)
GPUENUM_BIND_BY_(second_tag, is_HIPfilter_mode, HIP_TR_FILTER_MODE_POINT, HIP_TR_FILTER_MODE_POINT,
    GPUENUM_AT_(gpuenum_table_HIPfilter_mode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_HIPresourceViewFormat
#if !defined(HIP_RES_VIEW_FORMAT_NONE)
GPUENUM_BIND_BY_(second_tag, is_HIPresourceViewFormat, HIP_RES_VIEW_FORMAT_NONE, HIP_RES_VIEW_FORMAT_NONE,
    GPUENUM_AT_(gpuenum_table_HIPresourceViewFormat))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_HIPresourcetype
#if !defined(HIP_RESOURCE_TYPE_ARRAY)
GPUENUM_BIND_BY_(second_tag, is_HIPresourcetype, HIP_RESOURCE_TYPE_ARRAY, HIP_RESOURCE_TYPE_ARRAY,
    GPUENUM_AT_(gpuenum_table_HIPresourcetype))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipAccessProperty
#if !defined(hipAccessPropertyNormal)
GPUENUM_BIND_BY_(second_tag, is_hipAccessProperty, hipAccessPropertyNormal, hipAccessPropertyNormal,
    GPUENUM_AT_(gpuenum_table_hipAccessProperty))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipArraySparseSubresourceType
#if !defined(hipArraySparseSubresourceTypeSparseLevel)
GPUENUM_BIND_BY_(second_tag, is_hipArraySparseSubresourceType, hipArraySparseSubresourceTypeSparseLevel, hipArraySparseSubresourceTypeSparseLevel,
    GPUENUM_AT_(gpuenum_table_hipArraySparseSubresourceType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipArray_Format
#if !defined(HIP_AD_FORMAT_UNSIGNED_INT8)
GPUENUM_BIND_BY_(second_tag, is_hipArray_Format, HIP_AD_FORMAT_UNSIGNED_INT8, HIP_AD_FORMAT_UNSIGNED_INT8,
    GPUENUM_AT_(gpuenum_table_hipArray_Format))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipChannelFormatKind
#if !defined(hipChannelFormatKindSigned)
GPUENUM_BIND_BY_(second_tag, is_hipChannelFormatKind, hipChannelFormatKindSigned, hipChannelFormatKindSigned,
    GPUENUM_AT_(gpuenum_table_hipChannelFormatKind))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipComputeMode
#if !defined(hipComputeModeDefault)
GPUENUM_BIND_BY_(second_tag, is_hipComputeMode, hipComputeModeDefault, hipComputeModeDefault,
    GPUENUM_AT_(gpuenum_table_hipComputeMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipDataType
GPUENUM_PROBE_(in_hipDataType_HIP_R_8I)
#ifndef HIP_R_8I
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_R_8I, HIP_R_8I)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_C_16F)
#ifndef HIP_C_16F
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_C_16F, HIP_C_16F)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_R_8F_E4M3_FNUZ)
#ifndef HIP_R_8F_E4M3_FNUZ
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_R_8F_E4M3_FNUZ, HIP_R_8F_E4M3_FNUZ)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_C_64U)
#ifndef HIP_C_64U
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_C_64U, HIP_C_64U)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_R_8F_E4M3)
#ifndef HIP_R_8F_E4M3
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_R_8F_E4M3, HIP_R_8F_E4M3)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_R_8F_E5M2_FNUZ)
#ifndef HIP_R_8F_E5M2_FNUZ
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_R_8F_E5M2_FNUZ, HIP_R_8F_E5M2_FNUZ)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_R_8F_UE8M0)
#ifndef HIP_R_8F_UE8M0
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_R_8F_UE8M0, HIP_R_8F_UE8M0)
#endif
GPUENUM_PROBE_(in_hipDataType_HIP_R_8F_E5M2)
#ifndef HIP_R_8F_E5M2
GPUENUM_PROBE_FINDS_(in_hipDataType_HIP_R_8F_E5M2, HIP_R_8F_E5M2)
#endif
#if !defined(HIP_R_32F)
GPUENUM_BIND_BY_(second_tag, is_hipDataType, HIP_R_32F, HIP_R_32F,
    !GPUENUM_HAS_(in_hipDataType_HIP_R_8I, 3) && GPUENUM_HAS_(in_hipDataType_HIP_C_16F, 6) ? GPUENUM_AT_(gpuenum_table_hipDataType_until_5_2_21153) :
    !GPUENUM_HAS_(in_hipDataType_HIP_R_8F_E4M3_FNUZ, 1000) && GPUENUM_HAS_(in_hipDataType_HIP_C_64U, 27) ? GPUENUM_AT_(gpuenum_table_hipDataType_until_5_7_31921) :
    !GPUENUM_HAS_(in_hipDataType_HIP_R_8F_E4M3, 28) && GPUENUM_HAS_(in_hipDataType_HIP_R_8F_E5M2_FNUZ, 1001) ? GPUENUM_AT_(gpuenum_table_hipDataType_until_6_2_41134) :
    !GPUENUM_HAS_(in_hipDataType_HIP_R_8F_UE8M0, 30) && GPUENUM_HAS_(in_hipDataType_HIP_R_8F_E5M2, 29) ? GPUENUM_AT_(gpuenum_table_hipDataType_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipDataType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipDeviceAttribute_t
GPUENUM_PROBE_(in_hipDeviceAttribute_t_hipDeviceAttributeName)
#ifndef hipDeviceAttributeName
GPUENUM_PROBE_FINDS_(in_hipDeviceAttribute_t_hipDeviceAttributeName, hipDeviceAttributeName)
#endif
GPUENUM_PROBE_(in_hipDeviceAttribute_t_hipDeviceAttributeVirtualMemoryManagementSupported)
#ifndef hipDeviceAttributeVirtualMemoryManagementSupported
GPUENUM_PROBE_FINDS_(in_hipDeviceAttribute_t_hipDeviceAttributeVirtualMemoryManagementSupported, hipDeviceAttributeVirtualMemoryManagementSupported)
#endif
GPUENUM_PROBE_(in_hipDeviceAttribute_t_hipDeviceAttributePciDomainId)
#ifndef hipDeviceAttributePciDomainId
GPUENUM_PROBE_FINDS_(in_hipDeviceAttribute_t_hipDeviceAttributePciDomainId, hipDeviceAttributePciDomainId)
#endif
GPUENUM_PROBE_(in_hipDeviceAttribute_t_hipDeviceAttributeMemoryPoolSupportedHandleTypes)
#ifndef hipDeviceAttributeMemoryPoolSupportedHandleTypes
GPUENUM_PROBE_FINDS_(in_hipDeviceAttribute_t_hipDeviceAttributeMemoryPoolSupportedHandleTypes, hipDeviceAttributeMemoryPoolSupportedHandleTypes)
#endif
#if !defined(hipDeviceAttributeEccEnabled)
GPUENUM_BIND_BY_(second_tag, is_hipDeviceAttribute_t, hipDeviceAttributeEccEnabled, hipDeviceAttributeEccEnabled,
    GPUENUM_HAS_(in_hipDeviceAttribute_t_hipDeviceAttributeName, 64) && !GPUENUM_HAS_(in_hipDeviceAttribute_t_hipDeviceAttributeVirtualMemoryManagementSupported, 89) ? GPUENUM_AT_(gpuenum_table_hipDeviceAttribute_t_until_5_2_21153) :
    GPUENUM_HAS_(in_hipDeviceAttribute_t_hipDeviceAttributeName, 64) ? GPUENUM_AT_(gpuenum_table_hipDeviceAttribute_t_until_5_7_31921) :
    !GPUENUM_HAS_(in_hipDeviceAttribute_t_hipDeviceAttributePciDomainId, 69) && GPUENUM_HAS_(in_hipDeviceAttribute_t_hipDeviceAttributeMemoryPoolSupportedHandleTypes, 91) ? GPUENUM_AT_(gpuenum_table_hipDeviceAttribute_t_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipDeviceAttribute_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipDeviceP2PAttr
#if !defined(hipDevP2PAttrPerformanceRank)
GPUENUM_BIND_BY_(second_tag, is_hipDeviceP2PAttr, hipDevP2PAttrPerformanceRank, hipDevP2PAttrPerformanceRank,
    GPUENUM_AT_(gpuenum_table_hipDeviceP2PAttr))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipDriverEntryPointQueryResult
#if !defined(hipDriverEntryPointSuccess)
GPUENUM_BIND_BY_(second_tag, is_hipDriverEntryPointQueryResult, hipDriverEntryPointSuccess, hipDriverEntryPointSuccess,
    GPUENUM_AT_(gpuenum_table_hipDriverEntryPointQueryResult))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipDriverProcAddressQueryResult
#if !defined(HIP_GET_PROC_ADDRESS_SUCCESS)
GPUENUM_BIND_BY_(second_tag, is_hipDriverProcAddressQueryResult, HIP_GET_PROC_ADDRESS_SUCCESS, HIP_GET_PROC_ADDRESS_SUCCESS,
    GPUENUM_AT_(gpuenum_table_hipDriverProcAddressQueryResult))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipError_t
GPUENUM_PROBE_(in_hipError_t_hipErrorInvalidChannelDescriptor)
#ifndef hipErrorInvalidChannelDescriptor
GPUENUM_PROBE_FINDS_(in_hipError_t_hipErrorInvalidChannelDescriptor, hipErrorInvalidChannelDescriptor)
#endif
GPUENUM_PROBE_(in_hipError_t_hipErrorRuntimeOther)
#ifndef hipErrorRuntimeOther
GPUENUM_PROBE_FINDS_(in_hipError_t_hipErrorRuntimeOther, hipErrorRuntimeOther)
#endif
#if !defined(hipSuccess)
GPUENUM_BIND_BY_(second_tag, is_hipError_t, hipSuccess, hipSuccess,
    !GPUENUM_HAS_(in_hipError_t_hipErrorInvalidChannelDescriptor, 911) && GPUENUM_HAS_(in_hipError_t_hipErrorRuntimeOther, 1053) ? GPUENUM_AT_(gpuenum_table_hipError_t_until_6_2_41134) :
    GPUENUM_AT_(gpuenum_table_hipError_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipExternalMemoryHandleType
GPUENUM_PROBE_(in_hipExternalMemoryHandleType_hipExternalMemoryHandleTypeNvSciBuf)
#ifndef hipExternalMemoryHandleTypeNvSciBuf
GPUENUM_PROBE_FINDS_(in_hipExternalMemoryHandleType_hipExternalMemoryHandleTypeNvSciBuf, hipExternalMemoryHandleTypeNvSciBuf)
#endif
GPUENUM_PROBE_(in_hipExternalMemoryHandleType_hipExternalMemoryHandleTypeD3D11ResourceKmt)
#ifndef hipExternalMemoryHandleTypeD3D11ResourceKmt
GPUENUM_PROBE_FINDS_(in_hipExternalMemoryHandleType_hipExternalMemoryHandleTypeD3D11ResourceKmt, hipExternalMemoryHandleTypeD3D11ResourceKmt)
#endif
#if !defined(hipExternalMemoryHandleTypeOpaqueFd)
GPUENUM_BIND_BY_(second_tag, is_hipExternalMemoryHandleType, hipExternalMemoryHandleTypeOpaqueFd, hipExternalMemoryHandleTypeOpaqueFd,
    !GPUENUM_HAS_(in_hipExternalMemoryHandleType_hipExternalMemoryHandleTypeNvSciBuf, 8) && GPUENUM_HAS_(in_hipExternalMemoryHandleType_hipExternalMemoryHandleTypeD3D11ResourceKmt, 7) ? GPUENUM_AT_(gpuenum_table_hipExternalMemoryHandleType_until_5_7_31921) :
    GPUENUM_AT_(gpuenum_table_hipExternalMemoryHandleType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipExternalSemaphoreHandleType
GPUENUM_PROBE_(in_hipExternalSemaphoreHandleType_hipExternalSemaphoreHandleTypeD3D11Fence)
#ifndef hipExternalSemaphoreHandleTypeD3D11Fence
GPUENUM_PROBE_FINDS_(in_hipExternalSemaphoreHandleType_hipExternalSemaphoreHandleTypeD3D11Fence, hipExternalSemaphoreHandleTypeD3D11Fence)
#endif
GPUENUM_PROBE_(in_hipExternalSemaphoreHandleType_hipExternalSemaphoreHandleTypeD3D12Fence)
#ifndef hipExternalSemaphoreHandleTypeD3D12Fence
GPUENUM_PROBE_FINDS_(in_hipExternalSemaphoreHandleType_hipExternalSemaphoreHandleTypeD3D12Fence, hipExternalSemaphoreHandleTypeD3D12Fence)
#endif
#if !defined(hipExternalSemaphoreHandleTypeOpaqueFd)
GPUENUM_BIND_BY_(second_tag, is_hipExternalSemaphoreHandleType, hipExternalSemaphoreHandleTypeOpaqueFd, hipExternalSemaphoreHandleTypeOpaqueFd,
    !GPUENUM_HAS_(in_hipExternalSemaphoreHandleType_hipExternalSemaphoreHandleTypeD3D11Fence, 5) && GPUENUM_HAS_(in_hipExternalSemaphoreHandleType_hipExternalSemaphoreHandleTypeD3D12Fence, 4) ? GPUENUM_AT_(gpuenum_table_hipExternalSemaphoreHandleType_until_5_7_31921) :
    GPUENUM_AT_(gpuenum_table_hipExternalSemaphoreHandleType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipFlushGPUDirectRDMAWritesOptions
#if !defined(hipFlushGPUDirectRDMAWritesOptionHost)
GPUENUM_BIND_BY_(second_tag, is_hipFlushGPUDirectRDMAWritesOptions, hipFlushGPUDirectRDMAWritesOptionHost, hipFlushGPUDirectRDMAWritesOptionHost,
    GPUENUM_AT_(gpuenum_table_hipFlushGPUDirectRDMAWritesOptions))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipFuncAttribute
#if !defined(hipFuncAttributeMaxDynamicSharedMemorySize)
GPUENUM_BIND_BY_(second_tag, is_hipFuncAttribute, hipFuncAttributeMaxDynamicSharedMemorySize, hipFuncAttributeMaxDynamicSharedMemorySize,
    GPUENUM_AT_(gpuenum_table_hipFuncAttribute))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipFuncCache_t
#if !defined(hipFuncCachePreferNone)
GPUENUM_BIND_BY_(second_tag, is_hipFuncCache_t, hipFuncCachePreferNone, hipFuncCachePreferNone,
    GPUENUM_AT_(gpuenum_table_hipFuncCache_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipFunction_attribute
#if !defined(HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)
GPUENUM_BIND_BY_(second_tag, is_hipFunction_attribute, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
    GPUENUM_AT_(gpuenum_table_hipFunction_attribute))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGLDeviceList
#if !defined(hipGLDeviceListAll)
GPUENUM_BIND_BY_(second_tag, is_hipGLDeviceList, hipGLDeviceListAll, hipGLDeviceListAll,
    GPUENUM_AT_(gpuenum_table_hipGLDeviceList))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGPUDirectRDMAWritesOrdering
#if !defined(hipGPUDirectRDMAWritesOrderingNone)
GPUENUM_BIND_BY_(second_tag, is_hipGPUDirectRDMAWritesOrdering, hipGPUDirectRDMAWritesOrderingNone, hipGPUDirectRDMAWritesOrderingNone,
    GPUENUM_AT_(gpuenum_table_hipGPUDirectRDMAWritesOrdering))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphDebugDotFlags
#if !defined(hipGraphDebugDotFlagsVerbose)
GPUENUM_BIND_BY_(second_tag, is_hipGraphDebugDotFlags, hipGraphDebugDotFlagsVerbose, hipGraphDebugDotFlagsVerbose,
    GPUENUM_AT_(gpuenum_table_hipGraphDebugDotFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphDependencyType
#if !defined(hipGraphDependencyTypeDefault)
GPUENUM_BIND_BY_(second_tag, is_hipGraphDependencyType, hipGraphDependencyTypeDefault, hipGraphDependencyTypeDefault,
    GPUENUM_AT_(gpuenum_table_hipGraphDependencyType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphExecUpdateResult
#if !defined(hipGraphExecUpdateSuccess)
GPUENUM_BIND_BY_(second_tag, is_hipGraphExecUpdateResult, hipGraphExecUpdateSuccess, hipGraphExecUpdateSuccess,
    GPUENUM_AT_(gpuenum_table_hipGraphExecUpdateResult))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphInstantiateFlags
GPUENUM_PROBE_(in_hipGraphInstantiateFlags_hipGraphInstantiateFlagUpload)
#ifndef hipGraphInstantiateFlagUpload
GPUENUM_PROBE_FINDS_(in_hipGraphInstantiateFlags_hipGraphInstantiateFlagUpload, hipGraphInstantiateFlagUpload)
#endif
GPUENUM_PROBE_(in_hipGraphInstantiateFlags_hipGraphInstantiateFlagAutoFreeOnLaunch)
#ifndef hipGraphInstantiateFlagAutoFreeOnLaunch
GPUENUM_PROBE_FINDS_(in_hipGraphInstantiateFlags_hipGraphInstantiateFlagAutoFreeOnLaunch, hipGraphInstantiateFlagAutoFreeOnLaunch)
#endif
#if !defined(hipGraphInstantiateFlagAutoFreeOnLaunch)
GPUENUM_BIND_BY_(second_tag, is_hipGraphInstantiateFlags, hipGraphInstantiateFlagAutoFreeOnLaunch, hipGraphInstantiateFlagAutoFreeOnLaunch,
    !GPUENUM_HAS_(in_hipGraphInstantiateFlags_hipGraphInstantiateFlagUpload, 2) && GPUENUM_HAS_(in_hipGraphInstantiateFlags_hipGraphInstantiateFlagAutoFreeOnLaunch, 1) ? GPUENUM_AT_(gpuenum_table_hipGraphInstantiateFlags_until_5_2_21153) :
    GPUENUM_AT_(gpuenum_table_hipGraphInstantiateFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphInstantiateResult
#if !defined(hipGraphInstantiateSuccess)
GPUENUM_BIND_BY_(second_tag, is_hipGraphInstantiateResult, hipGraphInstantiateSuccess, hipGraphInstantiateSuccess,
    GPUENUM_AT_(gpuenum_table_hipGraphInstantiateResult))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphMemAttributeType
#if !defined(hipGraphMemAttrUsedMemCurrent)
GPUENUM_BIND_BY_(second_tag, is_hipGraphMemAttributeType, hipGraphMemAttrUsedMemCurrent, hipGraphMemAttrUsedMemCurrent,
    GPUENUM_AT_(gpuenum_table_hipGraphMemAttributeType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphNodeType
GPUENUM_PROBE_(in_hipGraphNodeType_hipGraphNodeTypeKernel)
#ifndef hipGraphNodeTypeKernel
GPUENUM_PROBE_FINDS_(in_hipGraphNodeType_hipGraphNodeTypeKernel, hipGraphNodeTypeKernel)
#endif
GPUENUM_PROBE_(in_hipGraphNodeType_hipGraphNodeTypeMemcpyFromSymbol)
#ifndef hipGraphNodeTypeMemcpyFromSymbol
GPUENUM_PROBE_FINDS_(in_hipGraphNodeType_hipGraphNodeTypeMemcpyFromSymbol, hipGraphNodeTypeMemcpyFromSymbol)
#endif
GPUENUM_PROBE_(in_hipGraphNodeType_hipGraphNodeTypeBatchMemOp)
#ifndef hipGraphNodeTypeBatchMemOp
GPUENUM_PROBE_FINDS_(in_hipGraphNodeType_hipGraphNodeTypeBatchMemOp, hipGraphNodeTypeBatchMemOp)
#endif
GPUENUM_PROBE_(in_hipGraphNodeType_hipGraphNodeTypeMemcpyToSymbol)
#ifndef hipGraphNodeTypeMemcpyToSymbol
GPUENUM_PROBE_FINDS_(in_hipGraphNodeType_hipGraphNodeTypeMemcpyToSymbol, hipGraphNodeTypeMemcpyToSymbol)
#endif
#if !defined(hipGraphNodeTypeKernel)
GPUENUM_BIND_BY_(second_tag, is_hipGraphNodeType, hipGraphNodeTypeKernel, hipGraphNodeTypeKernel,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeKernel, INT64_MIN) && !GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeKernel, 0) && !GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeKernel, 1)) ? nullptr :
    GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeKernel, 1) ? GPUENUM_AT_(gpuenum_table_hipGraphNodeType_until_5_2_21153) :
    GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeMemcpyFromSymbol, 10) ? GPUENUM_AT_(gpuenum_table_hipGraphNodeType_until_5_4) :
    !GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeBatchMemOp, 14) && GPUENUM_HAS_(in_hipGraphNodeType_hipGraphNodeTypeMemcpyToSymbol, 13) ? GPUENUM_AT_(gpuenum_table_hipGraphNodeType_until_6_2_41134) :
    GPUENUM_AT_(gpuenum_table_hipGraphNodeType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipGraphicsRegisterFlags
#if !defined(hipGraphicsRegisterFlagsNone)
GPUENUM_BIND_BY_(second_tag, is_hipGraphicsRegisterFlags, hipGraphicsRegisterFlagsNone, hipGraphicsRegisterFlagsNone,
    GPUENUM_AT_(gpuenum_table_hipGraphicsRegisterFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipJitCacheMode
#if !defined(hipJitCacheOptionNone)
GPUENUM_BIND_BY_(second_tag, is_hipJitCacheMode, hipJitCacheOptionNone, hipJitCacheOptionNone,
    GPUENUM_AT_(gpuenum_table_hipJitCacheMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipJitFallback
#if !defined(hipJitPreferPTX)
GPUENUM_BIND_BY_(second_tag, is_hipJitFallback, hipJitPreferPTX, hipJitPreferPTX,
    GPUENUM_AT_(gpuenum_table_hipJitFallback))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipJitInputType
#if !defined(hipJitInputCubin)
GPUENUM_BIND_BY_(second_tag, is_hipJitInputType, hipJitInputCubin, hipJitInputCubin,
    GPUENUM_AT_(gpuenum_table_hipJitInputType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipJitOption
GPUENUM_PROBE_(in_hipJitOption_hipJitOptionGlobalSymbolNames)
#ifndef hipJitOptionGlobalSymbolNames
GPUENUM_PROBE_FINDS_(in_hipJitOption_hipJitOptionGlobalSymbolNames, hipJitOptionGlobalSymbolNames)
#endif
GPUENUM_PROBE_(in_hipJitOption_hipJitOptionFastCompile)
#ifndef hipJitOptionFastCompile
GPUENUM_PROBE_FINDS_(in_hipJitOption_hipJitOptionFastCompile, hipJitOptionFastCompile)
#endif
#if !defined(hipJitOptionMaxRegisters)
GPUENUM_BIND_BY_(second_tag, is_hipJitOption, hipJitOptionMaxRegisters, hipJitOptionMaxRegisters,
    !GPUENUM_HAS_(in_hipJitOption_hipJitOptionGlobalSymbolNames, 17) && GPUENUM_HAS_(in_hipJitOption_hipJitOptionFastCompile, 16) ? GPUENUM_AT_(gpuenum_table_hipJitOption_until_6_2_41134) :
    GPUENUM_AT_(gpuenum_table_hipJitOption))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipLaunchAttributeID
GPUENUM_PROBE_(in_hipLaunchAttributeID_hipKernelNodeAttributeAccessPolicyWindow)
#ifndef hipKernelNodeAttributeAccessPolicyWindow
GPUENUM_PROBE_FINDS_(in_hipLaunchAttributeID_hipKernelNodeAttributeAccessPolicyWindow, hipKernelNodeAttributeAccessPolicyWindow)
#endif
GPUENUM_PROBE_(in_hipLaunchAttributeID_hipLaunchAttributeSynchronizationPolicy)
#ifndef hipLaunchAttributeSynchronizationPolicy
GPUENUM_PROBE_FINDS_(in_hipLaunchAttributeID_hipLaunchAttributeSynchronizationPolicy, hipLaunchAttributeSynchronizationPolicy)
#endif
GPUENUM_PROBE_(in_hipLaunchAttributeID_hipLaunchAttributePriority)
#ifndef hipLaunchAttributePriority
GPUENUM_PROBE_FINDS_(in_hipLaunchAttributeID_hipLaunchAttributePriority, hipLaunchAttributePriority)
#endif
#if !defined(hipLaunchAttributeAccessPolicyWindow)
GPUENUM_BIND_BY_(second_tag, is_hipLaunchAttributeID, hipLaunchAttributeAccessPolicyWindow, hipLaunchAttributeAccessPolicyWindow,
    GPUENUM_HAS_(in_hipLaunchAttributeID_hipKernelNodeAttributeAccessPolicyWindow, 1) ? GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID_until_6_1_40091) :
    !GPUENUM_HAS_(in_hipLaunchAttributeID_hipLaunchAttributeSynchronizationPolicy, 3) && GPUENUM_HAS_(in_hipLaunchAttributeID_hipLaunchAttributePriority, 8) ? GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID))
#endif
#if !defined(hipKernelNodeAttributeAccessPolicyWindow)
GPUENUM_BIND_BY_(second_tag, is_hipLaunchAttributeID, hipKernelNodeAttributeAccessPolicyWindow, hipKernelNodeAttributeAccessPolicyWindow,
    GPUENUM_HAS_(in_hipLaunchAttributeID_hipKernelNodeAttributeAccessPolicyWindow, 1) ? GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID_until_6_1_40091) :
    !GPUENUM_HAS_(in_hipLaunchAttributeID_hipLaunchAttributeSynchronizationPolicy, 3) && GPUENUM_HAS_(in_hipLaunchAttributeID_hipLaunchAttributePriority, 8) ? GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipLaunchAttributeID))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipLaunchMemSyncDomain
#if !defined(hipLaunchMemSyncDomainDefault)
GPUENUM_BIND_BY_(second_tag, is_hipLaunchMemSyncDomain, hipLaunchMemSyncDomainDefault, hipLaunchMemSyncDomainDefault,
    GPUENUM_AT_(gpuenum_table_hipLaunchMemSyncDomain))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipLibraryOption
#if !defined(hipLibraryHostUniversalFunctionAndDataTable)
GPUENUM_BIND_BY_(second_tag, is_hipLibraryOption, hipLibraryHostUniversalFunctionAndDataTable, hipLibraryHostUniversalFunctionAndDataTable,
    GPUENUM_AT_(gpuenum_table_hipLibraryOption))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipLibraryPropertyType
#if !defined(HIP_LIBRARY_MAJOR_VERSION)
GPUENUM_BIND_BY_(second_tag, is_hipLibraryPropertyType, HIP_LIBRARY_MAJOR_VERSION, HIP_LIBRARY_MAJOR_VERSION,
    GPUENUM_AT_(gpuenum_table_hipLibraryPropertyType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipLimit_t
GPUENUM_PROBE_(in_hipLimit_t_hipLimitStackSize)
#ifndef hipLimitStackSize
GPUENUM_PROBE_FINDS_(in_hipLimit_t_hipLimitStackSize, hipLimitStackSize)
#endif
GPUENUM_PROBE_(in_hipLimit_t_hipLimitMallocHeapSize)
#ifndef hipLimitMallocHeapSize
GPUENUM_PROBE_FINDS_(in_hipLimit_t_hipLimitMallocHeapSize, hipLimitMallocHeapSize)
#endif
GPUENUM_PROBE_(in_hipLimit_t_hipExtLimitScratchMin)
#ifndef hipExtLimitScratchMin
GPUENUM_PROBE_FINDS_(in_hipLimit_t_hipExtLimitScratchMin, hipExtLimitScratchMin)
#endif
#if !defined(hipLimitPrintfFifoSize)
GPUENUM_BIND_BY_(second_tag, is_hipLimit_t, hipLimitPrintfFifoSize, hipLimitPrintfFifoSize,
    !GPUENUM_HAS_(in_hipLimit_t_hipLimitStackSize, 0) && GPUENUM_HAS_(in_hipLimit_t_hipLimitMallocHeapSize, 2) ? GPUENUM_AT_(gpuenum_table_hipLimit_t_until_5_2_21153) :
    !GPUENUM_HAS_(in_hipLimit_t_hipExtLimitScratchMin, 4096) && GPUENUM_HAS_(in_hipLimit_t_hipLimitStackSize, 0) ? GPUENUM_AT_(gpuenum_table_hipLimit_t_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipLimit_t))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemAccessFlags
#if !defined(hipMemAccessFlagsProtNone)
GPUENUM_BIND_BY_(second_tag, is_hipMemAccessFlags, hipMemAccessFlagsProtNone, hipMemAccessFlagsProtNone,
    GPUENUM_AT_(gpuenum_table_hipMemAccessFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemAllocationGranularity_flags
#if !defined(hipMemAllocationGranularityMinimum)
GPUENUM_BIND_BY_(second_tag, is_hipMemAllocationGranularity_flags, hipMemAllocationGranularityMinimum, hipMemAllocationGranularityMinimum,
    GPUENUM_AT_(gpuenum_table_hipMemAllocationGranularity_flags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemAllocationHandleType
#if !defined(hipMemHandleTypeNone)
GPUENUM_BIND_BY_(second_tag, is_hipMemAllocationHandleType, hipMemHandleTypeNone, hipMemHandleTypeNone,
    GPUENUM_AT_(gpuenum_table_hipMemAllocationHandleType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemAllocationType
GPUENUM_PROBE_(in_hipMemAllocationType_hipMemAllocationTypeUncached)
#ifndef hipMemAllocationTypeUncached
GPUENUM_PROBE_FINDS_(in_hipMemAllocationType_hipMemAllocationTypeUncached, hipMemAllocationTypeUncached)
#endif
GPUENUM_PROBE_(in_hipMemAllocationType_hipMemAllocationTypePinned)
#ifndef hipMemAllocationTypePinned
GPUENUM_PROBE_FINDS_(in_hipMemAllocationType_hipMemAllocationTypePinned, hipMemAllocationTypePinned)
#endif
#if !defined(hipMemAllocationTypeInvalid)
GPUENUM_BIND_BY_(second_tag, is_hipMemAllocationType, hipMemAllocationTypeInvalid, hipMemAllocationTypeInvalid,
    !GPUENUM_HAS_(in_hipMemAllocationType_hipMemAllocationTypeUncached, 1073741824) && GPUENUM_HAS_(in_hipMemAllocationType_hipMemAllocationTypePinned, 1) ? GPUENUM_AT_(gpuenum_table_hipMemAllocationType_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipMemAllocationType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemHandleType
#if !defined(hipMemHandleTypeGeneric)
GPUENUM_BIND_BY_(second_tag, is_hipMemHandleType, hipMemHandleTypeGeneric, hipMemHandleTypeGeneric,
    GPUENUM_AT_(gpuenum_table_hipMemHandleType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemLocationType
GPUENUM_PROBE_(in_hipMemLocationType_hipMemLocationTypeNone)
#ifndef hipMemLocationTypeNone
GPUENUM_PROBE_FINDS_(in_hipMemLocationType_hipMemLocationTypeNone, hipMemLocationTypeNone)
#endif
GPUENUM_PROBE_(in_hipMemLocationType_hipMemLocationTypeDevice)
#ifndef hipMemLocationTypeDevice
GPUENUM_PROBE_FINDS_(in_hipMemLocationType_hipMemLocationTypeDevice, hipMemLocationTypeDevice)
#endif
#if !defined(hipMemLocationTypeInvalid)
GPUENUM_BIND_BY_(second_tag, is_hipMemLocationType, hipMemLocationTypeInvalid, hipMemLocationTypeInvalid,
    !GPUENUM_HAS_(in_hipMemLocationType_hipMemLocationTypeNone, 0) && GPUENUM_HAS_(in_hipMemLocationType_hipMemLocationTypeDevice, 1) ? GPUENUM_AT_(gpuenum_table_hipMemLocationType_until_6_4_43484) :
    GPUENUM_AT_(gpuenum_table_hipMemLocationType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemOperationType
#if !defined(hipMemOperationTypeMap)
GPUENUM_BIND_BY_(second_tag, is_hipMemOperationType, hipMemOperationTypeMap, hipMemOperationTypeMap,
    GPUENUM_AT_(gpuenum_table_hipMemOperationType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemPoolAttr
#if !defined(hipMemPoolReuseFollowEventDependencies)
GPUENUM_BIND_BY_(second_tag, is_hipMemPoolAttr, hipMemPoolReuseFollowEventDependencies, hipMemPoolReuseFollowEventDependencies,
    GPUENUM_AT_(gpuenum_table_hipMemPoolAttr))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemRangeAttribute
#if !defined(hipMemRangeAttributeReadMostly)
GPUENUM_BIND_BY_(second_tag, is_hipMemRangeAttribute, hipMemRangeAttributeReadMostly, hipMemRangeAttributeReadMostly,
    GPUENUM_AT_(gpuenum_table_hipMemRangeAttribute))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemRangeCoherencyMode
#if !defined(hipMemRangeCoherencyModeFineGrain)
GPUENUM_BIND_BY_(second_tag, is_hipMemRangeCoherencyMode, hipMemRangeCoherencyModeFineGrain, hipMemRangeCoherencyModeFineGrain,
    GPUENUM_AT_(gpuenum_table_hipMemRangeCoherencyMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemRangeFlags
#if !defined(hipMemRangeFlagDmaBufMappingTypePcie)
GPUENUM_BIND_BY_(second_tag, is_hipMemRangeFlags, hipMemRangeFlagDmaBufMappingTypePcie, hipMemRangeFlagDmaBufMappingTypePcie,
    GPUENUM_AT_(gpuenum_table_hipMemRangeFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemRangeHandleType
#if !defined(hipMemRangeHandleTypeDmaBufFd)
GPUENUM_BIND_BY_(second_tag, is_hipMemRangeHandleType, hipMemRangeHandleTypeDmaBufFd, hipMemRangeHandleTypeDmaBufFd,
    GPUENUM_AT_(gpuenum_table_hipMemRangeHandleType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemcpy3DOperandType
#if !defined(hipMemcpyOperandTypePointer)
GPUENUM_BIND_BY_(second_tag, is_hipMemcpy3DOperandType, hipMemcpyOperandTypePointer, hipMemcpyOperandTypePointer,
    GPUENUM_AT_(gpuenum_table_hipMemcpy3DOperandType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemcpyFlags
#if !defined(hipMemcpyFlagDefault)
GPUENUM_BIND_BY_(second_tag, is_hipMemcpyFlags, hipMemcpyFlagDefault, hipMemcpyFlagDefault,
    GPUENUM_AT_(gpuenum_table_hipMemcpyFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemcpyKind
GPUENUM_PROBE_(in_hipMemcpyKind_hipMemcpyDeviceToDeviceNoCU)
#ifndef hipMemcpyDeviceToDeviceNoCU
GPUENUM_PROBE_FINDS_(in_hipMemcpyKind_hipMemcpyDeviceToDeviceNoCU, hipMemcpyDeviceToDeviceNoCU)
#endif
GPUENUM_PROBE_(in_hipMemcpyKind_hipMemcpyDefault)
#ifndef hipMemcpyDefault
GPUENUM_PROBE_FINDS_(in_hipMemcpyKind_hipMemcpyDefault, hipMemcpyDefault)
#endif
#if !defined(hipMemcpyHostToHost)
GPUENUM_BIND_BY_(second_tag, is_hipMemcpyKind, hipMemcpyHostToHost, hipMemcpyHostToHost,
    !GPUENUM_HAS_(in_hipMemcpyKind_hipMemcpyDeviceToDeviceNoCU, 1024) && GPUENUM_HAS_(in_hipMemcpyKind_hipMemcpyDefault, 4) ? GPUENUM_AT_(gpuenum_table_hipMemcpyKind_until_5_7_31921) :
    GPUENUM_AT_(gpuenum_table_hipMemcpyKind))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemcpySrcAccessOrder
#if !defined(hipMemcpySrcAccessOrderInvalid)
GPUENUM_BIND_BY_(second_tag, is_hipMemcpySrcAccessOrder, hipMemcpySrcAccessOrderInvalid, hipMemcpySrcAccessOrderInvalid,
    GPUENUM_AT_(gpuenum_table_hipMemcpySrcAccessOrder))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemoryAdvise
#if !defined(hipMemAdviseSetReadMostly)
GPUENUM_BIND_BY_(second_tag, is_hipMemoryAdvise, hipMemAdviseSetReadMostly, hipMemAdviseSetReadMostly,
    GPUENUM_AT_(gpuenum_table_hipMemoryAdvise))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipMemoryType
GPUENUM_PROBE_(in_hipMemoryType_hipMemoryTypeHost)
#ifndef hipMemoryTypeHost
GPUENUM_PROBE_FINDS_(in_hipMemoryType_hipMemoryTypeHost, hipMemoryTypeHost)
#endif
GPUENUM_PROBE_(in_hipMemoryType_hipMemoryTypeManaged)
#ifndef hipMemoryTypeManaged
GPUENUM_PROBE_FINDS_(in_hipMemoryType_hipMemoryTypeManaged, hipMemoryTypeManaged)
#endif
#if !defined(hipMemoryTypeHost)
GPUENUM_BIND_BY_(second_tag, is_hipMemoryType, hipMemoryTypeHost, hipMemoryTypeHost,
    GPUENUM_WARN_IF_(!GPUENUM_HAS_(in_hipMemoryType_hipMemoryTypeHost, INT64_MIN) && !GPUENUM_HAS_(in_hipMemoryType_hipMemoryTypeHost, 1) && !GPUENUM_HAS_(in_hipMemoryType_hipMemoryTypeHost, 0)) ? nullptr :
    GPUENUM_HAS_(in_hipMemoryType_hipMemoryTypeHost, 0) && !GPUENUM_HAS_(in_hipMemoryType_hipMemoryTypeManaged, 4) ? GPUENUM_AT_(gpuenum_table_hipMemoryType_until_5_2_21153) :
    GPUENUM_HAS_(in_hipMemoryType_hipMemoryTypeHost, 0) ? GPUENUM_AT_(gpuenum_table_hipMemoryType_until_5_7_31921) :
    GPUENUM_AT_(gpuenum_table_hipMemoryType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipPointer_attribute
#if !defined(HIP_POINTER_ATTRIBUTE_CONTEXT)
GPUENUM_BIND_BY_(second_tag, is_hipPointer_attribute, HIP_POINTER_ATTRIBUTE_CONTEXT, HIP_POINTER_ATTRIBUTE_CONTEXT,
    GPUENUM_AT_(gpuenum_table_hipPointer_attribute))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipResourceType
#if !defined(hipResourceTypeArray)
GPUENUM_BIND_BY_(second_tag, is_hipResourceType, hipResourceTypeArray, hipResourceTypeArray,
    GPUENUM_AT_(gpuenum_table_hipResourceType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipResourceViewFormat
#if !defined(hipResViewFormatNone)
GPUENUM_BIND_BY_(second_tag, is_hipResourceViewFormat, hipResViewFormatNone, hipResViewFormatNone,
    GPUENUM_AT_(gpuenum_table_hipResourceViewFormat))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipSharedMemConfig
#if !defined(hipSharedMemBankSizeDefault)
GPUENUM_BIND_BY_(second_tag, is_hipSharedMemConfig, hipSharedMemBankSizeDefault, hipSharedMemBankSizeDefault,
    GPUENUM_AT_(gpuenum_table_hipSharedMemConfig))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipStreamBatchMemOpType
#if !defined(hipStreamMemOpWaitValue32)
GPUENUM_BIND_BY_(second_tag, is_hipStreamBatchMemOpType, hipStreamMemOpWaitValue32, hipStreamMemOpWaitValue32,
    GPUENUM_AT_(gpuenum_table_hipStreamBatchMemOpType))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipStreamCaptureMode
#if !defined(hipStreamCaptureModeGlobal)
GPUENUM_BIND_BY_(second_tag, is_hipStreamCaptureMode, hipStreamCaptureModeGlobal, hipStreamCaptureModeGlobal,
    GPUENUM_AT_(gpuenum_table_hipStreamCaptureMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipStreamCaptureStatus
#if !defined(hipStreamCaptureStatusNone)
GPUENUM_BIND_BY_(second_tag, is_hipStreamCaptureStatus, hipStreamCaptureStatusNone, hipStreamCaptureStatusNone,
    GPUENUM_AT_(gpuenum_table_hipStreamCaptureStatus))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipStreamUpdateCaptureDependenciesFlags
#if !defined(hipStreamAddCaptureDependencies)
GPUENUM_BIND_BY_(second_tag, is_hipStreamUpdateCaptureDependenciesFlags, hipStreamAddCaptureDependencies, hipStreamAddCaptureDependencies,
    GPUENUM_AT_(gpuenum_table_hipStreamUpdateCaptureDependenciesFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipSurfaceBoundaryMode
#if !defined(hipBoundaryModeZero)
GPUENUM_BIND_BY_(second_tag, is_hipSurfaceBoundaryMode, hipBoundaryModeZero, hipBoundaryModeZero,
    GPUENUM_AT_(gpuenum_table_hipSurfaceBoundaryMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipSynchronizationPolicy
#if !defined(hipSyncPolicyAuto)
GPUENUM_BIND_BY_(second_tag, is_hipSynchronizationPolicy, hipSyncPolicyAuto, hipSyncPolicyAuto,
    GPUENUM_AT_(gpuenum_table_hipSynchronizationPolicy))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipTextureAddressMode
#if !defined(hipAddressModeWrap)
GPUENUM_BIND_BY_(second_tag, is_hipTextureAddressMode, hipAddressModeWrap, hipAddressModeWrap,
    GPUENUM_AT_(gpuenum_table_hipTextureAddressMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipTextureFilterMode
#if !defined(hipFilterModePoint)
GPUENUM_BIND_BY_(second_tag, is_hipTextureFilterMode, hipFilterModePoint, hipFilterModePoint,
    GPUENUM_AT_(gpuenum_table_hipTextureFilterMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipTextureReadMode
#if !defined(hipReadModeElementType)
GPUENUM_BIND_BY_(second_tag, is_hipTextureReadMode, hipReadModeElementType, hipReadModeElementType,
    GPUENUM_AT_(gpuenum_table_hipTextureReadMode))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipUserObjectFlags
#if !defined(hipUserObjectNoDestructorSync)
GPUENUM_BIND_BY_(second_tag, is_hipUserObjectFlags, hipUserObjectNoDestructorSync, hipUserObjectNoDestructorSync,
    GPUENUM_AT_(gpuenum_table_hipUserObjectFlags))
#endif
#endif

#ifndef GPUENUM_WITHOUT_TYPE_hipUserObjectRetainFlags
#if !defined(hipGraphUserObjectMove)
GPUENUM_BIND_BY_(second_tag, is_hipUserObjectRetainFlags, hipGraphUserObjectMove, hipGraphUserObjectMove,
    GPUENUM_AT_(gpuenum_table_hipUserObjectRetainFlags))
#endif
#endif

}
}

#endif
