/* The enums and flags of cudart. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cudart_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cudaAccessProperty
#define GPUENUM_VALUES_cudaAccessProperty(X, T) \
    X(T, 0, cudaAccessPropertyNormal, VALUE, 0x85ee, 0) \
    X(T, 1, cudaAccessPropertyStreaming, VALUE, 0xf07d, 0) \
    X(T, 2, cudaAccessPropertyPersisting, VALUE, 0xf6a1, 0) \

#define GPUENUM_TEXTS_cudaAccessProperty(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaAccessProperty, "cudaAccessProperty", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaAccessProperty, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaAccessProperty);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaArrayFlags
#define GPUENUM_VALUES_cudaArrayFlags(X, T) \
    X(T, 0x0, cudaArrayDefault, VALUE, 0x2180, 0) \
    X(T, 0x1, cudaArrayLayered, VALUE, 0x1215, 0) \
    X(T, 0x2, cudaArraySurfaceLoadStore, VALUE, 0x3469, 0) \
    X(T, 0x4, cudaArrayCubemap, VALUE, 0x8632, 0) \
    X(T, 0x8, cudaArrayTextureGather, VALUE, 0x5d3f, 0) \
    X(T, 0x20, cudaArrayColorAttachment, VALUE, 0xfd1b, 0) \
    X(T, 0x40, cudaArraySparse, VALUE, 0xd46e, 0) \
    X(T, 0x80, cudaArrayDeferredMapping, VALUE, 0x3d5b, 0) \

#define GPUENUM_TEXTS_cudaArrayFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaArrayFlags, "cudaArrayFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaArrayFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaArrayFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaArraySparsePropertiesFlags
#define GPUENUM_VALUES_cudaArraySparsePropertiesFlags(X, T) \
    X(T, 0x1, cudaArraySparsePropertiesSingleMipTail, VALUE, 0x9f97, 0) \

#define GPUENUM_TEXTS_cudaArraySparsePropertiesFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaArraySparsePropertiesFlags, "cudaArraySparsePropertiesFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaArraySparsePropertiesFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaArraySparsePropertiesFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaAsyncNotificationType
#define GPUENUM_VALUES_cudaAsyncNotificationType(X, T) \
    X(T, 1, cudaAsyncNotificationTypeOverBudget, VALUE, 0xa703, 0) \

#define GPUENUM_TEXTS_cudaAsyncNotificationType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaAsyncNotificationType, "cudaAsyncNotificationType", "cudart", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_cudaAsyncNotificationType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaAsyncNotificationType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaAtomicOperation
#define GPUENUM_VALUES_cudaAtomicOperation(X, T) \
    X(T, 0, cudaAtomicOperationIntegerAdd, VALUE, 0xdf05, 0) \
    X(T, 1, cudaAtomicOperationIntegerMin, VALUE, 0x996a, 0) \
    X(T, 2, cudaAtomicOperationIntegerMax, VALUE, 0xff92, 0) \
    X(T, 3, cudaAtomicOperationIntegerIncrement, VALUE, 0x0001, 0) \
    X(T, 4, cudaAtomicOperationIntegerDecrement, VALUE, 0x5386, 0) \
    X(T, 5, cudaAtomicOperationAnd, VALUE, 0x1f3e, 0) \
    X(T, 6, cudaAtomicOperationOr, VALUE, 0x3cdc, 0) \
    X(T, 7, cudaAtomicOperationXOR, VALUE, 0xb3cf, 0) \
    X(T, 8, cudaAtomicOperationExchange, VALUE, 0x22ba, 0) \
    X(T, 9, cudaAtomicOperationCAS, VALUE, 0x9440, 0) \
    X(T, 10, cudaAtomicOperationFloatAdd, VALUE, 0x63c4, 0) \
    X(T, 11, cudaAtomicOperationFloatMin, VALUE, 0x0173, 0) \
    X(T, 12, cudaAtomicOperationFloatMax, VALUE, 0x4a6f, 0) \

#define GPUENUM_TEXTS_cudaAtomicOperation(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaAtomicOperation, "cudaAtomicOperation", "cudart", ENUM, int32_t, 0, 13,
    GPUENUM_VALUES_cudaAtomicOperation, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaAtomicOperation);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaAtomicOperationCapability
#define GPUENUM_VALUES_cudaAtomicOperationCapability(X, T) \
    X(T, 0x1, cudaAtomicCapabilitySigned, VALUE, 0xc7c1, 0) \
    X(T, 0x2, cudaAtomicCapabilityUnsigned, VALUE, 0xece1, 0) \
    X(T, 0x4, cudaAtomicCapabilityReduction, VALUE, 0xeeb9, 0) \
    X(T, 0x8, cudaAtomicCapabilityScalar32, VALUE, 0x8270, 0) \
    X(T, 0x10, cudaAtomicCapabilityScalar64, VALUE, 0x34df, 0) \
    X(T, 0x20, cudaAtomicCapabilityScalar128, VALUE, 0xb00c, 0) \
    X(T, 0x40, cudaAtomicCapabilityVector32x4, VALUE, 0xd2c4, 0) \

#define GPUENUM_TEXTS_cudaAtomicOperationCapability(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaAtomicOperationCapability, "cudaAtomicOperationCapability", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaAtomicOperationCapability, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaAtomicOperationCapability);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaCGScope
#define GPUENUM_VALUES_cudaCGScope(X, T) \
    X(T, 0, cudaCGScopeInvalid, VALUE, 0x7c3c, 0) \
    X(T, 1, cudaCGScopeGrid, VALUE, 0xeb0d, 0) \
    X(T, 2, cudaCGScopeMultiGrid, RETIRED_VALUE, 0x47c1, 0) \

#define GPUENUM_OTHERS_cudaCGScope(X, T) \
    X(T, 2, cudaCGScopeReserved, MARKER, 0x99dd, 0) \

#define GPUENUM_TEXTS_cudaCGScope(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaCGScope, "cudaCGScope", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaCGScope,
    GPUENUM_OTHERS_cudaCGScope, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaCGScope);

#define GPUENUM_CHANGES_cudaCGScope_until_12_9(X, T) \
    X(T, 2u, cudaCGScopeMultiGrid, VALUE) \
    X(T, 2u, cudaCGScopeReserved, LATER_MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaCGScope_until_12_9, gpuenum_table_cudaCGScope, gpuenum_table_cudaCGScope,
    GPUENUM_CHANGES_cudaCGScope_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaChannelFormatKind
#define GPUENUM_VALUES_cudaChannelFormatKind(X, T) \
    X(T, 0, cudaChannelFormatKindSigned, VALUE, 0x50c8, 0) \
    X(T, 1, cudaChannelFormatKindUnsigned, VALUE, 0x78fa, 0) \
    X(T, 2, cudaChannelFormatKindFloat, VALUE, 0xb356, 0) \
    X(T, 3, cudaChannelFormatKindNone, VALUE, 0xe263, 0) \
    X(T, 4, cudaChannelFormatKindNV12, VALUE, 0xa3d1, 0) \
    X(T, 5, cudaChannelFormatKindUnsignedNormalized8X1, VALUE, 0xfe4f, 0) \
    X(T, 6, cudaChannelFormatKindUnsignedNormalized8X2, VALUE, 0x59d0, 0) \
    X(T, 7, cudaChannelFormatKindUnsignedNormalized8X4, VALUE, 0x10d1, 0) \
    X(T, 8, cudaChannelFormatKindUnsignedNormalized16X1, VALUE, 0x0de9, 0) \
    X(T, 9, cudaChannelFormatKindUnsignedNormalized16X2, VALUE, 0xf66b, 0) \
    X(T, 10, cudaChannelFormatKindUnsignedNormalized16X4, VALUE, 0xad6d, 0) \
    X(T, 11, cudaChannelFormatKindSignedNormalized8X1, VALUE, 0x2b4c, 0) \
    X(T, 12, cudaChannelFormatKindSignedNormalized8X2, VALUE, 0x6cca, 0) \
    X(T, 13, cudaChannelFormatKindSignedNormalized8X4, VALUE, 0x3dce, 0) \
    X(T, 14, cudaChannelFormatKindSignedNormalized16X1, VALUE, 0x5ebe, 0) \
    X(T, 15, cudaChannelFormatKindSignedNormalized16X2, VALUE, 0x2d3d, 0) \
    X(T, 16, cudaChannelFormatKindSignedNormalized16X4, VALUE, 0xfe41, 0) \
    X(T, 17, cudaChannelFormatKindUnsignedBlockCompressed1, VALUE, 0x1c32, 0) \
    X(T, 18, cudaChannelFormatKindUnsignedBlockCompressed1SRGB, VALUE, 0xbec9, 0) \
    X(T, 19, cudaChannelFormatKindUnsignedBlockCompressed2, VALUE, 0xeab1, 0) \
    X(T, 20, cudaChannelFormatKindUnsignedBlockCompressed2SRGB, VALUE, 0x054a, 0) \
    X(T, 21, cudaChannelFormatKindUnsignedBlockCompressed3, VALUE, 0xb930, 0) \
    X(T, 22, cudaChannelFormatKindUnsignedBlockCompressed3SRGB, VALUE, 0x4bca, 0) \
    X(T, 23, cudaChannelFormatKindUnsignedBlockCompressed4, VALUE, 0x87b0, 0) \
    X(T, 24, cudaChannelFormatKindSignedBlockCompressed4, VALUE, 0x3730, 0) \
    X(T, 25, cudaChannelFormatKindUnsignedBlockCompressed5, VALUE, 0x562f, 0) \
    X(T, 26, cudaChannelFormatKindSignedBlockCompressed5, VALUE, 0x78ae, 0) \
    X(T, 27, cudaChannelFormatKindUnsignedBlockCompressed6H, VALUE, 0x3908, 0) \
    X(T, 28, cudaChannelFormatKindSignedBlockCompressed6H, VALUE, 0xaa41, 0) \
    X(T, 29, cudaChannelFormatKindUnsignedBlockCompressed7, VALUE, 0xf32e, 0) \
    X(T, 30, cudaChannelFormatKindUnsignedBlockCompressed7SRGB, VALUE, 0x31c7, 0) \
    X(T, 31, cudaChannelFormatKindUnsignedNormalized1010102, VALUE, 0x083a, 0) \
    X(T, 32, cudaChannelFormatKindUnsigned8Packed422, VALUE, 0xbfb6, 0) \
    X(T, 33, cudaChannelFormatKindUnsigned8Packed444, VALUE, 0xb13d, 0) \
    X(T, 34, cudaChannelFormatKindUnsigned8SemiPlanar420, VALUE, 0x3487, 0) \
    X(T, 35, cudaChannelFormatKindUnsigned16SemiPlanar420, VALUE, 0x782c, 0) \
    X(T, 36, cudaChannelFormatKindUnsigned8SemiPlanar422, VALUE, 0xeb89, 0) \
    X(T, 37, cudaChannelFormatKindUnsigned16SemiPlanar422, VALUE, 0x2f2e, 0) \
    X(T, 38, cudaChannelFormatKindUnsigned8SemiPlanar444, VALUE, 0xc22d, 0) \
    X(T, 39, cudaChannelFormatKindUnsigned16SemiPlanar444, VALUE, 0xb8b2, 0) \
    X(T, 40, cudaChannelFormatKindUnsigned8Planar420, VALUE, 0xcd43, 0) \
    X(T, 41, cudaChannelFormatKindUnsigned16Planar420, VALUE, 0x2c0e, 0) \
    X(T, 42, cudaChannelFormatKindUnsigned8Planar422, VALUE, 0x6a42, 0) \
    X(T, 43, cudaChannelFormatKindUnsigned16Planar422, VALUE, 0xc90c, 0) \
    X(T, 44, cudaChannelFormatKindUnsigned8Planar444, VALUE, 0x5d9a, 0) \
    X(T, 45, cudaChannelFormatKindUnsigned16Planar444, VALUE, 0x6ac2, 0) \

#define GPUENUM_TEXTS_cudaChannelFormatKind(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaChannelFormatKind, "cudaChannelFormatKind", "cudart", ENUM, int32_t, 0, 46,
    GPUENUM_VALUES_cudaChannelFormatKind, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaChannelFormatKind);

#define GPUENUM_CHANGES_cudaChannelFormatKind_until_13_2(X, T) \
    X(T, 32u, cudaChannelFormatKindUnsigned8Packed422, LATER_VALUE) \
    X(T, 33u, cudaChannelFormatKindUnsigned8Packed444, LATER_VALUE) \
    X(T, 34u, cudaChannelFormatKindUnsigned8SemiPlanar420, LATER_VALUE) \
    X(T, 35u, cudaChannelFormatKindUnsigned16SemiPlanar420, LATER_VALUE) \
    X(T, 36u, cudaChannelFormatKindUnsigned8SemiPlanar422, LATER_VALUE) \
    X(T, 37u, cudaChannelFormatKindUnsigned16SemiPlanar422, LATER_VALUE) \
    X(T, 38u, cudaChannelFormatKindUnsigned8SemiPlanar444, LATER_VALUE) \
    X(T, 39u, cudaChannelFormatKindUnsigned16SemiPlanar444, LATER_VALUE) \
    X(T, 40u, cudaChannelFormatKindUnsigned8Planar420, LATER_VALUE) \
    X(T, 41u, cudaChannelFormatKindUnsigned16Planar420, LATER_VALUE) \
    X(T, 42u, cudaChannelFormatKindUnsigned8Planar422, LATER_VALUE) \
    X(T, 43u, cudaChannelFormatKindUnsigned16Planar422, LATER_VALUE) \
    X(T, 44u, cudaChannelFormatKindUnsigned8Planar444, LATER_VALUE) \
    X(T, 45u, cudaChannelFormatKindUnsigned16Planar444, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaChannelFormatKind_until_13_2, gpuenum_table_cudaChannelFormatKind, gpuenum_table_cudaChannelFormatKind,
    GPUENUM_CHANGES_cudaChannelFormatKind_until_13_2);

#define GPUENUM_CHANGES_cudaChannelFormatKind_until_12_6(X, T) \
    X(T, 31u, cudaChannelFormatKindUnsignedNormalized1010102, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaChannelFormatKind_until_12_6, gpuenum_table_cudaChannelFormatKind, gpuenum_table_cudaChannelFormatKind_until_13_2,
    GPUENUM_CHANGES_cudaChannelFormatKind_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaClusterSchedulingPolicy
#define GPUENUM_VALUES_cudaClusterSchedulingPolicy(X, T) \
    X(T, 0, cudaClusterSchedulingPolicyDefault, VALUE, 0xbda4, 0) \
    X(T, 1, cudaClusterSchedulingPolicySpread, VALUE, 0x58d4, 0) \
    X(T, 2, cudaClusterSchedulingPolicyLoadBalancing, VALUE, 0x813c, 0) \
    X(T, 3, cudaClusterSchedulingPolicyRubinDsmemLocality, VALUE, 0x9866, 0) \

#define GPUENUM_TEXTS_cudaClusterSchedulingPolicy(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaClusterSchedulingPolicy, "cudaClusterSchedulingPolicy", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaClusterSchedulingPolicy, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaClusterSchedulingPolicy);

#define GPUENUM_CHANGES_cudaClusterSchedulingPolicy_until_13_3(X, T) \
    X(T, 3u, cudaClusterSchedulingPolicyRubinDsmemLocality, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaClusterSchedulingPolicy_until_13_3, gpuenum_table_cudaClusterSchedulingPolicy, gpuenum_table_cudaClusterSchedulingPolicy,
    GPUENUM_CHANGES_cudaClusterSchedulingPolicy_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaComputeMode
#define GPUENUM_VALUES_cudaComputeMode(X, T) \
    X(T, 0, cudaComputeModeDefault, VALUE, 0x88e1, 0) \
    X(T, 1, cudaComputeModeExclusive, VALUE, 0xc54c, 0) \
    X(T, 2, cudaComputeModeProhibited, VALUE, 0xbb3a, 0) \
    X(T, 3, cudaComputeModeExclusiveProcess, VALUE, 0x3c86, 0) \

#define GPUENUM_TEXTS_cudaComputeMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaComputeMode, "cudaComputeMode", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaComputeMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaComputeMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaCooperativeLaunchMultiDeviceFlags
#define GPUENUM_VALUES_cudaCooperativeLaunchMultiDeviceFlags(X, T) \
    X(T, 0x1, cudaCooperativeLaunchMultiDeviceNoPreSync, RETIRED_VALUE, 0x6d1a, 0) \
    X(T, 0x2, cudaCooperativeLaunchMultiDeviceNoPostSync, RETIRED_VALUE, 0x82f1, 0) \

#define GPUENUM_TEXTS_cudaCooperativeLaunchMultiDeviceFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags, "cudaCooperativeLaunchMultiDeviceFlags", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaCooperativeLaunchMultiDeviceFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaCooperativeLaunchMultiDeviceFlags);

#define GPUENUM_CHANGES_cudaCooperativeLaunchMultiDeviceFlags_until_12_9(X, T) \
    X(T, 1u, cudaCooperativeLaunchMultiDeviceNoPreSync, VALUE) \
    X(T, 2u, cudaCooperativeLaunchMultiDeviceNoPostSync, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags_until_12_9, gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags, gpuenum_table_cudaCooperativeLaunchMultiDeviceFlags,
    GPUENUM_CHANGES_cudaCooperativeLaunchMultiDeviceFlags_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDataType
#define GPUENUM_VALUES_cudaDataType(X, T) \
    X(T, 0, CUDA_R_32F, VALUE, 0xcca2, 0) \
    X(T, 1, CUDA_R_64F, VALUE, 0xf5be, 0) \
    X(T, 2, CUDA_R_16F, VALUE, 0x6af5, 0) \
    X(T, 3, CUDA_R_8I, VALUE, 0xca8c, 0) \
    X(T, 4, CUDA_C_32F, VALUE, 0x643a, 0) \
    X(T, 5, CUDA_C_64F, VALUE, 0x4e99, 0) \
    X(T, 6, CUDA_C_16F, VALUE, 0x82ca, 0) \
    X(T, 7, CUDA_C_8I, VALUE, 0x2868, 0) \
    X(T, 8, CUDA_R_8U, VALUE, 0x447e, 0) \
    X(T, 9, CUDA_C_8U, VALUE, 0xa25a, 0) \
    X(T, 10, CUDA_R_32I, VALUE, 0xab1e, 0) \
    X(T, 11, CUDA_C_32I, VALUE, 0x03be, 0) \
    X(T, 12, CUDA_R_32U, VALUE, 0x292c, 0) \
    X(T, 13, CUDA_C_32U, VALUE, 0x7db0, 0) \
    X(T, 14, CUDA_R_16BF, VALUE, 0xe3aa, 0) \
    X(T, 15, CUDA_C_16BF, VALUE, 0xa5db, 0) \
    X(T, 16, CUDA_R_4I, VALUE, 0x647d, 0) \
    X(T, 17, CUDA_C_4I, VALUE, 0x26c2, 0) \
    X(T, 18, CUDA_R_4U, VALUE, 0x7e9c, 0) \
    X(T, 19, CUDA_C_4U, VALUE, 0x40e1, 0) \
    X(T, 20, CUDA_R_16I, VALUE, 0xb17d, 0) \
    X(T, 21, CUDA_C_16I, VALUE, 0x224e, 0) \
    X(T, 22, CUDA_R_16U, VALUE, 0xc780, 0) \
    X(T, 23, CUDA_C_16U, VALUE, 0x9c40, 0) \
    X(T, 24, CUDA_R_64I, VALUE, 0x0840, 0) \
    X(T, 25, CUDA_C_64I, VALUE, 0xba17, 0) \
    X(T, 26, CUDA_R_64U, VALUE, 0x864f, 0) \
    X(T, 27, CUDA_C_64U, VALUE, 0x3409, 0) \
    X(T, 28, CUDA_R_8F_E4M3, VALUE, 0x2b1a, 0) \
    X(T, 29, CUDA_R_8F_E5M2, VALUE, 0x6f9d, 0) \
    X(T, 30, CUDA_R_8F_UE8M0, VALUE, 0xcaa8, 0) \
    X(T, 31, CUDA_R_6F_E2M3, VALUE, 0x51df, 0) \
    X(T, 32, CUDA_R_6F_E3M2, VALUE, 0x9662, 0) \
    X(T, 33, CUDA_R_4F_E2M1, VALUE, 0xd14c, 0) \
    X(T, 34, CUDA_R_8F_UE5M3, VALUE, 0x7557, 0) \

#define GPUENUM_OTHERS_cudaDataType(X, T) \
    X(T, 28, CUDA_R_8F_UE4M3, ALIAS, 0x6254, 0) \

#define GPUENUM_TEXTS_cudaDataType(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDataType, "cudaDataType", "cudart", ENUM, int32_t, 0, 35,
    GPUENUM_VALUES_cudaDataType,
    GPUENUM_OTHERS_cudaDataType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDataType);

#define GPUENUM_CHANGES_cudaDataType_until_13_3(X, T) \
    X(T, 34u, CUDA_R_8F_UE5M3, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDataType_until_13_3, gpuenum_table_cudaDataType, gpuenum_table_cudaDataType,
    GPUENUM_CHANGES_cudaDataType_until_13_3);

#define GPUENUM_CHANGES_cudaDataType_until_12_6(X, T) \
    X(T, 28u, CUDA_R_8F_UE4M3, LATER_ALIAS) \
    X(T, 30u, CUDA_R_8F_UE8M0, LATER_VALUE) \
    X(T, 31u, CUDA_R_6F_E2M3, LATER_VALUE) \
    X(T, 32u, CUDA_R_6F_E3M2, LATER_VALUE) \
    X(T, 33u, CUDA_R_4F_E2M1, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDataType_until_12_6, gpuenum_table_cudaDataType, gpuenum_table_cudaDataType_until_13_3,
    GPUENUM_CHANGES_cudaDataType_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevResourceType
#define GPUENUM_VALUES_cudaDevResourceType(X, T) \
    X(T, 0, cudaDevResourceTypeInvalid, VALUE, 0x6bbe, 0) \
    X(T, 1, cudaDevResourceTypeSm, VALUE, 0x3a2a, 0) \
    X(T, 1000, cudaDevResourceTypeWorkqueueConfig, VALUE, 0xc8ac, 0) \
    X(T, 10000, cudaDevResourceTypeWorkqueue, VALUE, 0x5d78, 0) \

#define GPUENUM_TEXTS_cudaDevResourceType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDevResourceType, "cudaDevResourceType", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaDevResourceType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDevResourceType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevSmLocalityDomainId
#define GPUENUM_VALUES_cudaDevSmLocalityDomainId(X, T) \
    X(T, 4294967295, cudaDevSmResourceGroupLocalityDomainIdAny, VALUE, 0xd58a, 0) \

#define GPUENUM_TEXTS_cudaDevSmLocalityDomainId(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDevSmLocalityDomainId, "cudaDevSmLocalityDomainId", "cudart", ENUM, uint32_t, 0, 0,
    GPUENUM_VALUES_cudaDevSmLocalityDomainId, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDevSmLocalityDomainId);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevSmResourceGroup_flags
#define GPUENUM_VALUES_cudaDevSmResourceGroup_flags(X, T) \
    X(T, 0x0, cudaDevSmResourceGroupDefault, VALUE, 0xbff3, 0) \
    X(T, 0x1, cudaDevSmResourceGroupBackfill, VALUE, 0x94b9, 0) \
    X(T, 0x2, cudaDevSmResourceGroupLocalityDomainId, VALUE, 0xad31, 0) \
    X(T, 0x4, cudaDevSmResourceGroupLocalityDomainSupplementalSms, VALUE, 0xcae2, 0) \

#define GPUENUM_TEXTS_cudaDevSmResourceGroup_flags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDevSmResourceGroup_flags, "cudaDevSmResourceGroup_flags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaDevSmResourceGroup_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDevSmResourceGroup_flags);

#define GPUENUM_CHANGES_cudaDevSmResourceGroup_flags_until_13_4(X, T) \
    X(T, 4u, cudaDevSmResourceGroupLocalityDomainSupplementalSms, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDevSmResourceGroup_flags_until_13_4, gpuenum_table_cudaDevSmResourceGroup_flags, gpuenum_table_cudaDevSmResourceGroup_flags,
    GPUENUM_CHANGES_cudaDevSmResourceGroup_flags_until_13_4);

#define GPUENUM_CHANGES_cudaDevSmResourceGroup_flags_until_13_3(X, T) \
    X(T, 2u, cudaDevSmResourceGroupLocalityDomainId, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDevSmResourceGroup_flags_until_13_3, gpuenum_table_cudaDevSmResourceGroup_flags, gpuenum_table_cudaDevSmResourceGroup_flags_until_13_4,
    GPUENUM_CHANGES_cudaDevSmResourceGroup_flags_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevSmResourceSplitByCount_flags
#define GPUENUM_VALUES_cudaDevSmResourceSplitByCount_flags(X, T) \
    X(T, 0x1, cudaDevSmResourceSplitIgnoreSmCoscheduling, VALUE, 0x35c4, 0) \
    X(T, 0x2, cudaDevSmResourceSplitMaxPotentialClusterSize, VALUE, 0x81bb, 0) \

#define GPUENUM_TEXTS_cudaDevSmResourceSplitByCount_flags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDevSmResourceSplitByCount_flags, "cudaDevSmResourceSplitByCount_flags", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaDevSmResourceSplitByCount_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDevSmResourceSplitByCount_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDevWorkqueueConfigScope
#define GPUENUM_VALUES_cudaDevWorkqueueConfigScope(X, T) \
    X(T, 0, cudaDevWorkqueueConfigScopeDeviceCtx, VALUE, 0xe278, 0) \
    X(T, 1, cudaDevWorkqueueConfigScopeGreenCtxBalanced, VALUE, 0x146e, 0) \

#define GPUENUM_TEXTS_cudaDevWorkqueueConfigScope(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDevWorkqueueConfigScope, "cudaDevWorkqueueConfigScope", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaDevWorkqueueConfigScope, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDevWorkqueueConfigScope);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceAttr
#define GPUENUM_VALUES_cudaDeviceAttr(X, T) \
    X(T, 1, cudaDevAttrMaxThreadsPerBlock, VALUE, 0xc744, 0) \
    X(T, 2, cudaDevAttrMaxBlockDimX, VALUE, 0x4728, 0) \
    X(T, 3, cudaDevAttrMaxBlockDimY, VALUE, 0xa2a9, 0) \
    X(T, 4, cudaDevAttrMaxBlockDimZ, VALUE, 0xfe29, 0) \
    X(T, 5, cudaDevAttrMaxGridDimX, VALUE, 0x9fe9, 0) \
    X(T, 6, cudaDevAttrMaxGridDimY, VALUE, 0x6e69, 0) \
    X(T, 7, cudaDevAttrMaxGridDimZ, VALUE, 0x3ce8, 0) \
    X(T, 8, cudaDevAttrMaxSharedMemoryPerBlock, VALUE, 0xb1b4, 0) \
    X(T, 9, cudaDevAttrTotalConstantMemory, VALUE, 0x5be9, 0) \
    X(T, 10, cudaDevAttrWarpSize, VALUE, 0x44a1, 0) \
    X(T, 11, cudaDevAttrMaxPitch, VALUE, 0x63c5, 0) \
    X(T, 12, cudaDevAttrMaxRegistersPerBlock, VALUE, 0x6dfb, 0) \
    X(T, 13, cudaDevAttrClockRate, VALUE, 0x2db4, 0) \
    X(T, 14, cudaDevAttrTextureAlignment, VALUE, 0x249e, 0) \
    X(T, 15, cudaDevAttrGpuOverlap, VALUE, 0x16fb, 0) \
    X(T, 16, cudaDevAttrMultiProcessorCount, VALUE, 0xc404, 0) \
    X(T, 17, cudaDevAttrKernelExecTimeout, VALUE, 0x1f6e, 0) \
    X(T, 18, cudaDevAttrIntegrated, VALUE, 0x2561, 0) \
    X(T, 19, cudaDevAttrCanMapHostMemory, VALUE, 0xaab6, 0) \
    X(T, 20, cudaDevAttrComputeMode, VALUE, 0x993e, 0) \
    X(T, 21, cudaDevAttrMaxTexture1DWidth, VALUE, 0xa779, 0) \
    X(T, 22, cudaDevAttrMaxTexture2DWidth, VALUE, 0x6fff, 0) \
    X(T, 23, cudaDevAttrMaxTexture2DHeight, VALUE, 0xa14c, 0) \
    X(T, 24, cudaDevAttrMaxTexture3DWidth, VALUE, 0xf453, 0) \
    X(T, 25, cudaDevAttrMaxTexture3DHeight, VALUE, 0xc6a6, 0) \
    X(T, 26, cudaDevAttrMaxTexture3DDepth, VALUE, 0xecc9, 0) \
    X(T, 27, cudaDevAttrMaxTexture2DLayeredWidth, VALUE, 0xcbf1, 0) \
    X(T, 28, cudaDevAttrMaxTexture2DLayeredHeight, VALUE, 0xc80d, 0) \
    X(T, 29, cudaDevAttrMaxTexture2DLayeredLayers, VALUE, 0xe983, 0) \
    X(T, 30, cudaDevAttrSurfaceAlignment, VALUE, 0x9e99, 0) \
    X(T, 31, cudaDevAttrConcurrentKernels, VALUE, 0xd920, 0) \
    X(T, 32, cudaDevAttrEccEnabled, VALUE, 0x531f, 0) \
    X(T, 33, cudaDevAttrPciBusId, VALUE, 0xb2ae, 0) \
    X(T, 34, cudaDevAttrPciDeviceId, VALUE, 0x0cb1, 0) \
    X(T, 35, cudaDevAttrTccDriver, VALUE, 0x3e0d, 0) \
    X(T, 36, cudaDevAttrMemoryClockRate, VALUE, 0xc49b, 0) \
    X(T, 37, cudaDevAttrGlobalMemoryBusWidth, VALUE, 0x185c, 0) \
    X(T, 38, cudaDevAttrL2CacheSize, VALUE, 0x1ffc, 0) \
    X(T, 39, cudaDevAttrMaxThreadsPerMultiProcessor, VALUE, 0xe5f9, 0) \
    X(T, 40, cudaDevAttrAsyncEngineCount, VALUE, 0x5121, 0) \
    X(T, 41, cudaDevAttrUnifiedAddressing, VALUE, 0xf5a7, 0) \
    X(T, 42, cudaDevAttrMaxTexture1DLayeredWidth, VALUE, 0xcbf1, 0) \
    X(T, 43, cudaDevAttrMaxTexture1DLayeredLayers, VALUE, 0xd700, 0) \
    X(T, 45, cudaDevAttrMaxTexture2DGatherWidth, VALUE, 0xd3b6, 0) \
    X(T, 46, cudaDevAttrMaxTexture2DGatherHeight, VALUE, 0xd73f, 0) \
    X(T, 47, cudaDevAttrMaxTexture3DWidthAlt, VALUE, 0x1017, 0) \
    X(T, 48, cudaDevAttrMaxTexture3DHeightAlt, VALUE, 0x7a7f, 0) \
    X(T, 49, cudaDevAttrMaxTexture3DDepthAlt, VALUE, 0x6dd0, 0) \
    X(T, 50, cudaDevAttrPciDomainId, VALUE, 0x586f, 0) \
    X(T, 51, cudaDevAttrTexturePitchAlignment, VALUE, 0xf06d, 0) \
    X(T, 52, cudaDevAttrMaxTextureCubemapWidth, VALUE, 0x9cdf, 0) \
    X(T, 53, cudaDevAttrMaxTextureCubemapLayeredWidth, VALUE, 0x996e, 0) \
    X(T, 54, cudaDevAttrMaxTextureCubemapLayeredLayers, VALUE, 0x20f5, 0) \
    X(T, 55, cudaDevAttrMaxSurface1DWidth, VALUE, 0xb04a, 0) \
    X(T, 56, cudaDevAttrMaxSurface2DWidth, VALUE, 0x78d0, 0) \
    X(T, 57, cudaDevAttrMaxSurface2DHeight, VALUE, 0x58c4, 0) \
    X(T, 58, cudaDevAttrMaxSurface3DWidth, VALUE, 0xfd24, 0) \
    X(T, 59, cudaDevAttrMaxSurface3DHeight, VALUE, 0xac48, 0) \
    X(T, 60, cudaDevAttrMaxSurface3DDepth, VALUE, 0x14dd, 0) \
    X(T, 61, cudaDevAttrMaxSurface1DLayeredWidth, VALUE, 0x238e, 0) \
    X(T, 62, cudaDevAttrMaxSurface1DLayeredLayers, VALUE, 0x4faf, 0) \
    X(T, 63, cudaDevAttrMaxSurface2DLayeredWidth, VALUE, 0x238e, 0) \
    X(T, 64, cudaDevAttrMaxSurface2DLayeredHeight, VALUE, 0x926a, 0) \
    X(T, 65, cudaDevAttrMaxSurface2DLayeredLayers, VALUE, 0x482e, 0) \
    X(T, 66, cudaDevAttrMaxSurfaceCubemapWidth, VALUE, 0x3745, 0) \
    X(T, 67, cudaDevAttrMaxSurfaceCubemapLayeredWidth, VALUE, 0x85f3, 0) \
    X(T, 68, cudaDevAttrMaxSurfaceCubemapLayeredLayers, VALUE, 0x7f66, 0) \
    X(T, 69, cudaDevAttrMaxTexture1DLinearWidth, VALUE, 0x2c25, 0) \
    X(T, 70, cudaDevAttrMaxTexture2DLinearWidth, VALUE, 0x2c25, 0) \
    X(T, 71, cudaDevAttrMaxTexture2DLinearHeight, VALUE, 0x501d, 0) \
    X(T, 72, cudaDevAttrMaxTexture2DLinearPitch, VALUE, 0x6a17, 0) \
    X(T, 73, cudaDevAttrMaxTexture2DMipmappedWidth, VALUE, 0x1e2f, 0) \
    X(T, 74, cudaDevAttrMaxTexture2DMipmappedHeight, VALUE, 0x078a, 0) \
    X(T, 75, cudaDevAttrComputeCapabilityMajor, VALUE, 0x946e, 0) \
    X(T, 76, cudaDevAttrComputeCapabilityMinor, VALUE, 0xcc87, 0) \
    X(T, 77, cudaDevAttrMaxTexture1DMipmappedWidth, VALUE, 0x3fb2, 0) \
    X(T, 78, cudaDevAttrStreamPrioritiesSupported, VALUE, 0x0c4f, 0) \
    X(T, 79, cudaDevAttrGlobalL1CacheSupported, VALUE, 0x943f, 0) \
    X(T, 80, cudaDevAttrLocalL1CacheSupported, VALUE, 0xd29a, 0) \
    X(T, 81, cudaDevAttrMaxSharedMemoryPerMultiprocessor, VALUE, 0x41bc, 0) \
    X(T, 82, cudaDevAttrMaxRegistersPerMultiprocessor, VALUE, 0x3091, 0) \
    X(T, 83, cudaDevAttrManagedMemory, VALUE, 0x3f15, 0) \
    X(T, 84, cudaDevAttrIsMultiGpuBoard, VALUE, 0xdf60, 0) \
    X(T, 85, cudaDevAttrMultiGpuBoardGroupID, VALUE, 0x632a, 0) \
    X(T, 86, cudaDevAttrHostNativeAtomicSupported, VALUE, 0x6108, 0) \
    X(T, 87, cudaDevAttrSingleToDoublePrecisionPerfRatio, VALUE, 0x5189, 0) \
    X(T, 88, cudaDevAttrPageableMemoryAccess, VALUE, 0xbc0b, 0) \
    X(T, 89, cudaDevAttrConcurrentManagedAccess, VALUE, 0x2843, 0) \
    X(T, 90, cudaDevAttrComputePreemptionSupported, VALUE, 0xfb33, 0) \
    X(T, 91, cudaDevAttrCanUseHostPointerForRegisteredMem, VALUE, 0xeecd, 0) \
    X(T, 95, cudaDevAttrCooperativeLaunch, VALUE, 0xf68a, 0) \
    X(T, 96, cudaDevAttrCooperativeMultiDeviceLaunch, RETIRED_VALUE, 0xc0f5, 0) \
    X(T, 97, cudaDevAttrMaxSharedMemoryPerBlockOptin, VALUE, 0x19de, 0) \
    X(T, 98, cudaDevAttrCanFlushRemoteWrites, VALUE, 0x76f6, 0) \
    X(T, 99, cudaDevAttrHostRegisterSupported, VALUE, 0x7dd9, 0) \
    X(T, 100, cudaDevAttrPageableMemoryAccessUsesHostPageTables, VALUE, 0xed4f, 0) \
    X(T, 101, cudaDevAttrDirectManagedMemAccessFromHost, VALUE, 0xf5b5, 0) \
    X(T, 106, cudaDevAttrMaxBlocksPerMultiprocessor, VALUE, 0x10c6, 0) \
    X(T, 108, cudaDevAttrMaxPersistingL2CacheSize, VALUE, 0xdbf5, 0) \
    X(T, 109, cudaDevAttrMaxAccessPolicyWindowSize, VALUE, 0x4d1f, 0) \
    X(T, 111, cudaDevAttrReservedSharedMemoryPerBlock, VALUE, 0x9d33, 0) \
    X(T, 112, cudaDevAttrSparseCudaArraySupported, VALUE, 0x33cf, 0) \
    X(T, 113, cudaDevAttrHostRegisterReadOnlySupported, VALUE, 0x2dae, 0) \
    X(T, 114, cudaDevAttrTimelineSemaphoreInteropSupported, VALUE, 0x5d8d, 0) \
    X(T, 115, cudaDevAttrMemoryPoolsSupported, VALUE, 0xfd52, 0) \
    X(T, 116, cudaDevAttrGPUDirectRDMASupported, VALUE, 0x7d56, 0) \
    X(T, 117, cudaDevAttrGPUDirectRDMAFlushWritesOptions, VALUE, 0x16dc, 0) \
    X(T, 118, cudaDevAttrGPUDirectRDMAWritesOrdering, VALUE, 0x3493, 0) \
    X(T, 119, cudaDevAttrMemoryPoolSupportedHandleTypes, VALUE, 0x1810, 0) \
    X(T, 120, cudaDevAttrClusterLaunch, VALUE, 0xa7c4, 0) \
    X(T, 121, cudaDevAttrDeferredMappingCudaArraySupported, VALUE, 0xaae1, 0) \
    X(T, 125, cudaDevAttrIpcEventSupport, VALUE, 0x1cc1, 0) \
    X(T, 126, cudaDevAttrMemSyncDomainCount, VALUE, 0xc8d4, 0) \
    X(T, 130, cudaDevAttrNumaConfig, VALUE, 0x0931, 0) \
    X(T, 131, cudaDevAttrNumaId, VALUE, 0x77b4, 0) \
    X(T, 133, cudaDevAttrMpsEnabled, VALUE, 0xf2bf, 0) \
    X(T, 134, cudaDevAttrHostNumaId, VALUE, 0x4eb6, 0) \
    X(T, 135, cudaDevAttrD3D12CigSupported, VALUE, 0x7fd5, 0) \
    X(T, 138, cudaDevAttrVulkanCigSupported, VALUE, 0xa08b, 0) \
    X(T, 139, cudaDevAttrGpuPciDeviceId, VALUE, 0x01e3, 0) \
    X(T, 140, cudaDevAttrGpuPciSubsystemId, VALUE, 0x5206, 0) \
    X(T, 142, cudaDevAttrHostNumaMemoryPoolsSupported, VALUE, 0x3161, 0) \
    X(T, 143, cudaDevAttrHostNumaMultinodeIpcSupported, VALUE, 0x1753, 0) \
    X(T, 144, cudaDevAttrHostMemoryPoolsSupported, VALUE, 0xeaf4, 0) \
    X(T, 147, cudaDevAttrOnlyPartialHostNativeAtomicSupported, VALUE, 0x669e, 0) \
    X(T, 148, cudaDevAttrAtomicReductionSupported, VALUE, 0xcdec, 0) \
    X(T, 149, cudaDevAttrLocalityDomainCount, VALUE, 0xe0e3, 0) \
    X(T, 150, cudaDevAttrOversizedSharedMemoryPerBlock, VALUE, 0xc4f4, 0) \
    X(T, 151, cudaDevAttrCigStreamsSupported, VALUE, 0x2355, 0) \
    X(T, 157, cudaDevAttrLocalityDomainMultiprocessorCount, VALUE, 0x0935, 0) \
    X(T, 160, cudaDevAttrTensorMapLargeTensorMinSize, VALUE, 0x1d5f, 0) \

#define GPUENUM_OTHERS_cudaDeviceAttr(X, T) \
    X(T, 92, cudaDevAttrReserved92, MARKER, 0xef6a, 0) \
    X(T, 93, cudaDevAttrReserved93, MARKER, 0xbdea, 0) \
    X(T, 94, cudaDevAttrReserved94, MARKER, 0x8c69, 0) \
    X(T, 96, cudaDevAttrReserved96, MARKER, 0x2968, 0) \
    X(T, 114, cudaDevAttrMaxTimelineSemaphoreInteropSupported, RETIRED_ALIAS, 0x17e3, 0) \
    X(T, 122, cudaDevAttrReserved122, MARKER, 0xc84e, 0) \
    X(T, 123, cudaDevAttrReserved123, MARKER, 0xa1c0, 0) \
    X(T, 124, cudaDevAttrReserved124, MARKER, 0xfd41, 0) \
    X(T, 127, cudaDevAttrReserved127, MARKER, 0xdbbd, 0) \
    X(T, 128, cudaDevAttrReserved128, MARKER, 0x373e, 0) \
    X(T, 129, cudaDevAttrReserved129, MARKER, 0x78bc, 0) \
    X(T, 132, cudaDevAttrReserved132, MARKER, 0xcaa9, 0) \
    X(T, 141, cudaDevAttrReserved141, MARKER, 0x7184, 0) \
    X(T, 145, cudaDevAttrReserved145, MARKER, 0x4376, 0) \
    X(T, 161, cudaDevAttrMax, MARKER, 0x8fce, 0) \

#define GPUENUM_TEXTS_cudaDeviceAttr(X, T) \
    X(T, 0x3000000, 33, "IsMultiGpu=MultiGpu Cuda= cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDeviceAttr, "cudaDeviceAttr", "cudart", ENUM, int32_t, 1, 43,
    GPUENUM_VALUES_cudaDeviceAttr,
    GPUENUM_OTHERS_cudaDeviceAttr, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDeviceAttr);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_13_4(X, T) \
    X(T, 160u, cudaDevAttrTensorMapLargeTensorMinSize, LATER_VALUE) \
    X(T, 158u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_13_4, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr,
    GPUENUM_CHANGES_cudaDeviceAttr_until_13_4);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_13_3(X, T) \
    X(T, 149u, cudaDevAttrLocalityDomainCount, LATER_VALUE) \
    X(T, 150u, cudaDevAttrOversizedSharedMemoryPerBlock, LATER_VALUE) \
    X(T, 157u, cudaDevAttrLocalityDomainMultiprocessorCount, LATER_VALUE) \
    X(T, 152u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_13_3, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_13_4,
    GPUENUM_CHANGES_cudaDeviceAttr_until_13_3);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_13_2(X, T) \
    X(T, 148u, cudaDevAttrAtomicReductionSupported, LATER_VALUE) \
    X(T, 151u, cudaDevAttrCigStreamsSupported, LATER_VALUE) \
    X(T, 148u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_13_2, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_13_3,
    GPUENUM_CHANGES_cudaDeviceAttr_until_13_2);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_9(X, T) \
    X(T, 96u, cudaDevAttrCooperativeMultiDeviceLaunch, DEPRECATED_VALUE) \
    X(T, 96u, cudaDevAttrReserved96, LATER_MARKER) \
    X(T, 114u, cudaDevAttrMaxTimelineSemaphoreInteropSupported, DEPRECATED_ALIAS) \
    X(T, 144u, cudaDevAttrHostMemoryPoolsSupported, LATER_VALUE) \
    X(T, 145u, cudaDevAttrReserved145, LATER_MARKER) \
    X(T, 147u, cudaDevAttrOnlyPartialHostNativeAtomicSupported, LATER_VALUE) \
    X(T, 144u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_9, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_13_2,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_9);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_8(X, T) \
    X(T, 138u, cudaDevAttrVulkanCigSupported, LATER_VALUE) \
    X(T, 141u, cudaDevAttrReserved141, LATER_MARKER) \
    X(T, 142u, cudaDevAttrHostNumaMemoryPoolsSupported, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_8, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_9,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_8);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_6(X, T) \
    X(T, 139u, cudaDevAttrGpuPciDeviceId, LATER_VALUE) \
    X(T, 140u, cudaDevAttrGpuPciSubsystemId, LATER_VALUE) \
    X(T, 143u, cudaDevAttrHostNumaMultinodeIpcSupported, LATER_VALUE) \
    X(T, 136u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_6, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_8,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_6);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_4(X, T) \
    X(T, 135u, cudaDevAttrD3D12CigSupported, LATER_VALUE) \
    X(T, 135u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_4, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_6,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_4);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_2(X, T) \
    X(T, 133u, cudaDevAttrMpsEnabled, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_2, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_4,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_2);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_1(X, T) \
    X(T, 130u, cudaDevAttrNumaConfig, LATER_VALUE) \
    X(T, 131u, cudaDevAttrNumaId, LATER_VALUE) \
    X(T, 134u, cudaDevAttrHostNumaId, LATER_VALUE) \
    X(T, 133u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_1, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_2,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_1);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_12_0(X, T) \
    X(T, 127u, cudaDevAttrReserved127, LATER_MARKER) \
    X(T, 128u, cudaDevAttrReserved128, LATER_MARKER) \
    X(T, 129u, cudaDevAttrReserved129, LATER_MARKER) \
    X(T, 132u, cudaDevAttrReserved132, LATER_MARKER) \
    X(T, 127u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_12_0, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_1,
    GPUENUM_CHANGES_cudaDeviceAttr_until_12_0);

#define GPUENUM_CHANGES_cudaDeviceAttr_until_11_8(X, T) \
    X(T, 122u, cudaDevAttrReserved122, LATER_MARKER) \
    X(T, 123u, cudaDevAttrReserved123, LATER_MARKER) \
    X(T, 124u, cudaDevAttrReserved124, LATER_MARKER) \
    X(T, 125u, cudaDevAttrIpcEventSupport, LATER_VALUE) \
    X(T, 126u, cudaDevAttrMemSyncDomainCount, LATER_VALUE) \
    X(T, 122u, cudaDevAttrMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceAttr_until_11_8, gpuenum_table_cudaDeviceAttr, gpuenum_table_cudaDeviceAttr_until_12_0,
    GPUENUM_CHANGES_cudaDeviceAttr_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceFlags
#define GPUENUM_VALUES_cudaDeviceFlags(X, T) \
    X(T, 0x0, cudaDeviceScheduleAuto, VALUE, 0xb697, 0) \
    X(T, 0x1, cudaDeviceScheduleSpin, VALUE, 0xef28, 0) \
    X(T, 0x2, cudaDeviceScheduleYield, VALUE, 0x189b, 0) \
    X(T, 0x4, cudaDeviceScheduleBlockingSync, VALUE, 0xd5c9, 0) \
    X(T, 0x8, cudaDeviceMapHost, VALUE, 0x3969, 0) \
    X(T, 0x10, cudaDeviceLmemResizeToMax, VALUE, 0xb89e, 0) \
    X(T, 0x80, cudaDeviceSyncMemops, VALUE, 0xc645, 0) \

#define GPUENUM_OTHERS_cudaDeviceFlags(X, T) \
    X(T, 0x4, cudaDeviceBlockingSync, DEPRECATED_ALIAS, 0x434c, 0) \
    X(T, 0x7, cudaDeviceScheduleMask, FIELD, 0x7a48, 0) \
    X(T, 0xff, cudaDeviceMask, MASK, 0x3d34, 0) \

#define GPUENUM_TEXTS_cudaDeviceFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDeviceFlags, "cudaDeviceFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaDeviceFlags,
    GPUENUM_OTHERS_cudaDeviceFlags, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDeviceFlags);

#define GPUENUM_CHANGES_cudaDeviceFlags_until_12_0(X, T) \
    X(T, 128u, cudaDeviceSyncMemops, LATER_VALUE) \
    X(T, 31u, cudaDeviceMask, MASK) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceFlags_until_12_0, gpuenum_table_cudaDeviceFlags, gpuenum_table_cudaDeviceFlags,
    GPUENUM_CHANGES_cudaDeviceFlags_until_12_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceId
#define GPUENUM_VALUES_cudaDeviceId(X, T) \
    X(T, -2, cudaInvalidDeviceId, VALUE, 0xab9e, 0) \
    X(T, -1, cudaCpuDeviceId, VALUE, 0x1dd9, 0) \

#define GPUENUM_TEXTS_cudaDeviceId(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDeviceId, "cudaDeviceId", "cudart", ENUM, int32_t, -2, 2,
    GPUENUM_VALUES_cudaDeviceId, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDeviceId);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceNumaConfig
#define GPUENUM_VALUES_cudaDeviceNumaConfig(X, T) \
    X(T, 0, cudaDeviceNumaConfigNone, VALUE, 0x7a88, 0) \
    X(T, 1, cudaDeviceNumaConfigNumaNode, VALUE, 0x0a02, 0) \

#define GPUENUM_TEXTS_cudaDeviceNumaConfig(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDeviceNumaConfig, "cudaDeviceNumaConfig", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaDeviceNumaConfig, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDeviceNumaConfig);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDeviceP2PAttr
#define GPUENUM_VALUES_cudaDeviceP2PAttr(X, T) \
    X(T, 1, cudaDevP2PAttrPerformanceRank, VALUE, 0xed33, 0) \
    X(T, 2, cudaDevP2PAttrAccessSupported, VALUE, 0x598a, 0) \
    X(T, 3, cudaDevP2PAttrNativeAtomicSupported, VALUE, 0x54d0, 0) \
    X(T, 4, cudaDevP2PAttrCudaArrayAccessSupported, VALUE, 0x4431, 0) \
    X(T, 5, cudaDevP2PAttrOnlyPartialNativeAtomicSupported, VALUE, 0x1f14, 0) \

#define GPUENUM_TEXTS_cudaDeviceP2PAttr(X, T) \
    X(T, 0x3000000, 13, "Cuda= cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDeviceP2PAttr, "cudaDeviceP2PAttr", "cudart", ENUM, int32_t, 1, 5,
    GPUENUM_VALUES_cudaDeviceP2PAttr, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDeviceP2PAttr);

#define GPUENUM_CHANGES_cudaDeviceP2PAttr_until_12_9(X, T) \
    X(T, 5u, cudaDevP2PAttrOnlyPartialNativeAtomicSupported, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaDeviceP2PAttr_until_12_9, gpuenum_table_cudaDeviceP2PAttr, gpuenum_table_cudaDeviceP2PAttr,
    GPUENUM_CHANGES_cudaDeviceP2PAttr_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaDriverEntryPointQueryResult
#define GPUENUM_VALUES_cudaDriverEntryPointQueryResult(X, T) \
    X(T, 0, cudaDriverEntryPointSuccess, VALUE, 0x8867, 0) \
    X(T, 1, cudaDriverEntryPointSymbolNotFound, VALUE, 0x1e30, 0) \
    X(T, 2, cudaDriverEntryPointVersionNotSufficent, VALUE, 0xe11f, 0) \

#define GPUENUM_TEXTS_cudaDriverEntryPointQueryResult(X, T) \
    X(T, 0x3000000, 64, "cudaDriverEntryPoint=GetProcAddress Sufficent=Sufficient cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaDriverEntryPointQueryResult, "cudaDriverEntryPointQueryResult", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaDriverEntryPointQueryResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaDriverEntryPointQueryResult);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEmulationMantissaControl
#define GPUENUM_VALUES_cudaEmulationMantissaControl(X, T) \
    X(T, 0, CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, VALUE, 0x8f8f, 0) \
    X(T, 1, CUDA_EMULATION_MANTISSA_CONTROL_FIXED, VALUE, 0x0cfc, 0) \

#define GPUENUM_TEXTS_cudaEmulationMantissaControl(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaEmulationMantissaControl, "cudaEmulationMantissaControl", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaEmulationMantissaControl, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaEmulationMantissaControl);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEmulationSpecialValuesSupport
#define GPUENUM_VALUES_cudaEmulationSpecialValuesSupport(X, T) \
    X(T, 0x0, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE, VALUE, 0x0c45, 0) \
    X(T, 0x1, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY, VALUE, 0x1293, 0) \
    X(T, 0x2, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN, VALUE, 0xbb8c, 0) \
    X(T, 0xffff, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, VALUE, 0x20f3, 0) \

#define GPUENUM_TEXTS_cudaEmulationSpecialValuesSupport(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaEmulationSpecialValuesSupport, "cudaEmulationSpecialValuesSupport", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaEmulationSpecialValuesSupport, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaEmulationSpecialValuesSupport);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEmulationStrategy
#define GPUENUM_VALUES_cudaEmulationStrategy(X, T) \
    X(T, 0, CUDA_EMULATION_STRATEGY_DEFAULT, VALUE, 0xaf8c, 0) \
    X(T, 1, CUDA_EMULATION_STRATEGY_PERFORMANT, VALUE, 0x4d00, 0) \
    X(T, 2, CUDA_EMULATION_STRATEGY_EAGER, VALUE, 0x61aa, 0) \

#define GPUENUM_TEXTS_cudaEmulationStrategy(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaEmulationStrategy, "cudaEmulationStrategy", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaEmulationStrategy, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaEmulationStrategy);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEventFlags
#define GPUENUM_VALUES_cudaEventFlags(X, T) \
    X(T, 0x0, cudaEventDefault, VALUE, 0x90c3, 0) \
    X(T, 0x1, cudaEventBlockingSync, VALUE, 0xf8c4, 0) \
    X(T, 0x2, cudaEventDisableTiming, VALUE, 0xa66f, 0) \
    X(T, 0x4, cudaEventInterprocess, VALUE, 0x4db6, 0) \

#define GPUENUM_TEXTS_cudaEventFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaEventFlags, "cudaEventFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaEventFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaEventFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEventRecordFlags
#define GPUENUM_VALUES_cudaEventRecordFlags(X, T) \
    X(T, 0x0, cudaEventRecordDefault, VALUE, 0x6b34, 0) \
    X(T, 0x1, cudaEventRecordExternal, VALUE, 0x10bd, 0) \

#define GPUENUM_TEXTS_cudaEventRecordFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaEventRecordFlags, "cudaEventRecordFlags", "cudart", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudaEventRecordFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaEventRecordFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaEventWaitFlags
#define GPUENUM_VALUES_cudaEventWaitFlags(X, T) \
    X(T, 0x0, cudaEventWaitDefault, VALUE, 0x8fee, 0) \
    X(T, 0x1, cudaEventWaitExternal, VALUE, 0x70c1, 0) \

#define GPUENUM_TEXTS_cudaEventWaitFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaEventWaitFlags, "cudaEventWaitFlags", "cudart", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudaEventWaitFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaEventWaitFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalMemoryFlags
#define GPUENUM_VALUES_cudaExternalMemoryFlags(X, T) \
    X(T, 0x1, cudaExternalMemoryDedicated, VALUE, 0xb92c, 0) \

#define GPUENUM_TEXTS_cudaExternalMemoryFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaExternalMemoryFlags, "cudaExternalMemoryFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaExternalMemoryFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaExternalMemoryFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalMemoryHandleType
#define GPUENUM_VALUES_cudaExternalMemoryHandleType(X, T) \
    X(T, 1, cudaExternalMemoryHandleTypeOpaqueFd, VALUE, 0x6950, 0) \
    X(T, 2, cudaExternalMemoryHandleTypeOpaqueWin32, VALUE, 0xb76c, 0) \
    X(T, 3, cudaExternalMemoryHandleTypeOpaqueWin32Kmt, VALUE, 0xc78b, 0) \
    X(T, 4, cudaExternalMemoryHandleTypeD3D12Heap, VALUE, 0xbb27, 0) \
    X(T, 5, cudaExternalMemoryHandleTypeD3D12Resource, VALUE, 0xf8ca, 0) \
    X(T, 6, cudaExternalMemoryHandleTypeD3D11Resource, VALUE, 0xf8ca, 0) \
    X(T, 7, cudaExternalMemoryHandleTypeD3D11ResourceKmt, VALUE, 0x2ab9, 0) \
    X(T, 8, cudaExternalMemoryHandleTypeNvSciBuf, VALUE, 0xccc5, 0) \

#define GPUENUM_TEXTS_cudaExternalMemoryHandleType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaExternalMemoryHandleType, "cudaExternalMemoryHandleType", "cudart", ENUM, int32_t, 1, 8,
    GPUENUM_VALUES_cudaExternalMemoryHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaExternalMemoryHandleType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalSemaphoreFlags
#define GPUENUM_VALUES_cudaExternalSemaphoreFlags(X, T) \
    X(T, 0x1, cudaExternalSemaphoreSignalSkipNvSciBufMemSync, VALUE, 0xb582, 0) \
    X(T, 0x2, cudaExternalSemaphoreWaitSkipNvSciBufMemSync, VALUE, 0x62be, 0) \

#define GPUENUM_TEXTS_cudaExternalSemaphoreFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaExternalSemaphoreFlags, "cudaExternalSemaphoreFlags", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaExternalSemaphoreFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaExternalSemaphoreFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaExternalSemaphoreHandleType
#define GPUENUM_VALUES_cudaExternalSemaphoreHandleType(X, T) \
    X(T, 1, cudaExternalSemaphoreHandleTypeOpaqueFd, VALUE, 0x3878, 0) \
    X(T, 2, cudaExternalSemaphoreHandleTypeOpaqueWin32, VALUE, 0x55c0, 0) \
    X(T, 3, cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt, VALUE, 0x2fb3, 0) \
    X(T, 4, cudaExternalSemaphoreHandleTypeD3D12Fence, VALUE, 0x339e, 0) \
    X(T, 5, cudaExternalSemaphoreHandleTypeD3D11Fence, VALUE, 0xad58, 0) \
    X(T, 6, cudaExternalSemaphoreHandleTypeNvSciSync, VALUE, 0x4cd8, 0) \
    X(T, 7, cudaExternalSemaphoreHandleTypeKeyedMutex, VALUE, 0x11f4, 0) \
    X(T, 8, cudaExternalSemaphoreHandleTypeKeyedMutexKmt, VALUE, 0xee3d, 0) \
    X(T, 9, cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd, VALUE, 0x7661, 0) \
    X(T, 10, cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32, VALUE, 0xf837, 0) \

#define GPUENUM_TEXTS_cudaExternalSemaphoreHandleType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaExternalSemaphoreHandleType, "cudaExternalSemaphoreHandleType", "cudart", ENUM, int32_t, 1, 10,
    GPUENUM_VALUES_cudaExternalSemaphoreHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaExternalSemaphoreHandleType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFabricOpStatusInfo
#define GPUENUM_VALUES_cudaFabricOpStatusInfo(X, T) \
    X(T, 0, cudaFabricOpStatusInfoSuccess, VALUE, 0x93f7, 0) \

#define GPUENUM_OTHERS_cudaFabricOpStatusInfo(X, T) \
    X(T, 0, cudaFabricOpStatusInfoLast, MARKER, 0x9d44, 0) \
    X(T, 2147483647, cudaFabricOpStatusInfoMax, MARKER, 0xef9e, 0) \

#define GPUENUM_TEXTS_cudaFabricOpStatusInfo(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFabricOpStatusInfo, "cudaFabricOpStatusInfo", "cudart", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cudaFabricOpStatusInfo,
    GPUENUM_OTHERS_cudaFabricOpStatusInfo, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFabricOpStatusInfo);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFabricOpStatusSource
#define GPUENUM_VALUES_cudaFabricOpStatusSource(X, T) \
    X(T, 0, cudaFabricOpStatusSourceMbarrierV1, VALUE, 0x2044, 0) \

#define GPUENUM_OTHERS_cudaFabricOpStatusSource(X, T) \
    X(T, 2147483647, cudaFabricOpStatusSourceMax, MARKER, 0xd033, 0) \

#define GPUENUM_TEXTS_cudaFabricOpStatusSource(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFabricOpStatusSource, "cudaFabricOpStatusSource", "cudart", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cudaFabricOpStatusSource,
    GPUENUM_OTHERS_cudaFabricOpStatusSource, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFabricOpStatusSource);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFlushGPUDirectRDMAWritesOptions
#define GPUENUM_VALUES_cudaFlushGPUDirectRDMAWritesOptions(X, T) \
    X(T, 0x1, cudaFlushGPUDirectRDMAWritesOptionHost, VALUE, 0xcfcb, 0) \
    X(T, 0x2, cudaFlushGPUDirectRDMAWritesOptionMemOps, VALUE, 0xc38e, 0) \

#define GPUENUM_TEXTS_cudaFlushGPUDirectRDMAWritesOptions(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFlushGPUDirectRDMAWritesOptions, "cudaFlushGPUDirectRDMAWritesOptions", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaFlushGPUDirectRDMAWritesOptions, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFlushGPUDirectRDMAWritesOptions);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFlushGPUDirectRDMAWritesScope
#define GPUENUM_VALUES_cudaFlushGPUDirectRDMAWritesScope(X, T) \
    X(T, 100, cudaFlushGPUDirectRDMAWritesToOwner, VALUE, 0x35bf, 0) \
    X(T, 200, cudaFlushGPUDirectRDMAWritesToAllDevices, VALUE, 0x8d17, 0) \

#define GPUENUM_TEXTS_cudaFlushGPUDirectRDMAWritesScope(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFlushGPUDirectRDMAWritesScope, "cudaFlushGPUDirectRDMAWritesScope", "cudart", ENUM, int32_t, 100, 1,
    GPUENUM_VALUES_cudaFlushGPUDirectRDMAWritesScope, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFlushGPUDirectRDMAWritesScope);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFlushGPUDirectRDMAWritesTarget
#define GPUENUM_VALUES_cudaFlushGPUDirectRDMAWritesTarget(X, T) \
    X(T, 0, cudaFlushGPUDirectRDMAWritesTargetCurrentDevice, VALUE, 0x16c1, 0) \

#define GPUENUM_TEXTS_cudaFlushGPUDirectRDMAWritesTarget(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFlushGPUDirectRDMAWritesTarget, "cudaFlushGPUDirectRDMAWritesTarget", "cudart", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cudaFlushGPUDirectRDMAWritesTarget, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFlushGPUDirectRDMAWritesTarget);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFuncAttribute
#define GPUENUM_VALUES_cudaFuncAttribute(X, T) \
    X(T, 8, cudaFuncAttributeMaxDynamicSharedMemorySize, VALUE, 0xdfe9, 0) \
    X(T, 9, cudaFuncAttributePreferredSharedMemoryCarveout, VALUE, 0x87c1, 0) \
    X(T, 10, cudaFuncAttributeClusterDimMustBeSet, VALUE, 0x8296, 0) \
    X(T, 11, cudaFuncAttributeRequiredClusterWidth, VALUE, 0xb57c, 0) \
    X(T, 12, cudaFuncAttributeRequiredClusterHeight, VALUE, 0xea16, 0) \
    X(T, 13, cudaFuncAttributeRequiredClusterDepth, VALUE, 0x37e1, 0) \
    X(T, 14, cudaFuncAttributeNonPortableClusterSizeAllowed, VALUE, 0x9387, 0) \
    X(T, 15, cudaFuncAttributeClusterSchedulingPolicyPreference, VALUE, 0x82b0, 0) \
    X(T, 16, cudaFuncAttributeSharedMemoryMode, VALUE, 0x9b5a, 0) \

#define GPUENUM_OTHERS_cudaFuncAttribute(X, T) \
    X(T, 17, cudaFuncAttributeMax, MARKER, 0xd21c, 0) \

#define GPUENUM_TEXTS_cudaFuncAttribute(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFuncAttribute, "cudaFuncAttribute", "cudart", ENUM, int32_t, 8, 9,
    GPUENUM_VALUES_cudaFuncAttribute,
    GPUENUM_OTHERS_cudaFuncAttribute, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFuncAttribute);

#define GPUENUM_CHANGES_cudaFuncAttribute_until_13_3(X, T) \
    X(T, 16u, cudaFuncAttributeSharedMemoryMode, LATER_VALUE) \
    X(T, 16u, cudaFuncAttributeMax, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaFuncAttribute_until_13_3, gpuenum_table_cudaFuncAttribute, gpuenum_table_cudaFuncAttribute,
    GPUENUM_CHANGES_cudaFuncAttribute_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaFuncCache
#define GPUENUM_VALUES_cudaFuncCache(X, T) \
    X(T, 0, cudaFuncCachePreferNone, VALUE, 0x6ae9, 0) \
    X(T, 1, cudaFuncCachePreferShared, VALUE, 0x7f1c, 0) \
    X(T, 2, cudaFuncCachePreferL1, VALUE, 0x1c76, 0) \
    X(T, 3, cudaFuncCachePreferEqual, VALUE, 0xcfd8, 0) \

#define GPUENUM_TEXTS_cudaFuncCache(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaFuncCache, "cudaFuncCache", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaFuncCache, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaFuncCache);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGPUDirectRDMAWritesOrdering
#define GPUENUM_VALUES_cudaGPUDirectRDMAWritesOrdering(X, T) \
    X(T, 0, cudaGPUDirectRDMAWritesOrderingNone, VALUE, 0x406e, 0) \
    X(T, 100, cudaGPUDirectRDMAWritesOrderingOwner, VALUE, 0xa3ad, 0) \
    X(T, 200, cudaGPUDirectRDMAWritesOrderingAllDevices, VALUE, 0x53e8, 0) \

#define GPUENUM_TEXTS_cudaGPUDirectRDMAWritesOrdering(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGPUDirectRDMAWritesOrdering, "cudaGPUDirectRDMAWritesOrdering", "cudart", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_cudaGPUDirectRDMAWritesOrdering, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGPUDirectRDMAWritesOrdering);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGetDriverEntryPointFlags
#define GPUENUM_VALUES_cudaGetDriverEntryPointFlags(X, T) \
    X(T, 0x0, cudaEnableDefault, VALUE, 0xa9b5, 0) \
    X(T, 0x1, cudaEnableLegacyStream, VALUE, 0x9718, 0) \
    X(T, 0x2, cudaEnablePerThreadDefaultStream, VALUE, 0x4e94, 0) \

#define GPUENUM_TEXTS_cudaGetDriverEntryPointFlags(X, T) \
    X(T, 0x3000000, 33, "cudaEnable=GetProcAddress cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGetDriverEntryPointFlags, "cudaGetDriverEntryPointFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaGetDriverEntryPointFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGetDriverEntryPointFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphChildGraphNodeOwnership
#define GPUENUM_VALUES_cudaGraphChildGraphNodeOwnership(X, T) \
    X(T, -1, cudaGraphChildGraphOwnershipInvalid, VALUE, 0x96de, 0) \
    X(T, 0, cudaGraphChildGraphOwnershipClone, VALUE, 0x468f, 0) \
    X(T, 1, cudaGraphChildGraphOwnershipMove, VALUE, 0xc8b3, 0) \

#define GPUENUM_TEXTS_cudaGraphChildGraphNodeOwnership(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphChildGraphNodeOwnership, "cudaGraphChildGraphNodeOwnership", "cudart", ENUM, int32_t, -1, 3,
    GPUENUM_VALUES_cudaGraphChildGraphNodeOwnership, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphChildGraphNodeOwnership);

#define GPUENUM_CHANGES_cudaGraphChildGraphNodeOwnership_until_13_1(X, T) \
    X(T, 4294967295u, cudaGraphChildGraphOwnershipInvalid, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphChildGraphNodeOwnership_until_13_1, gpuenum_table_cudaGraphChildGraphNodeOwnership, gpuenum_table_cudaGraphChildGraphNodeOwnership,
    GPUENUM_CHANGES_cudaGraphChildGraphNodeOwnership_until_13_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphConditionalHandleFlags
#define GPUENUM_VALUES_cudaGraphConditionalHandleFlags(X, T) \
    X(T, 0x1, cudaGraphCondAssignDefault, VALUE, 0x523d, 0) \

#define GPUENUM_TEXTS_cudaGraphConditionalHandleFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphConditionalHandleFlags, "cudaGraphConditionalHandleFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaGraphConditionalHandleFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphConditionalHandleFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphConditionalNodeType
#define GPUENUM_VALUES_cudaGraphConditionalNodeType(X, T) \
    X(T, 0, cudaGraphCondTypeIf, VALUE, 0x6dc9, 0) \
    X(T, 1, cudaGraphCondTypeWhile, VALUE, 0xd193, 0) \
    X(T, 2, cudaGraphCondTypeSwitch, VALUE, 0x156d, 0) \

#define GPUENUM_TEXTS_cudaGraphConditionalNodeType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphConditionalNodeType, "cudaGraphConditionalNodeType", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaGraphConditionalNodeType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphConditionalNodeType);

#define GPUENUM_CHANGES_cudaGraphConditionalNodeType_until_12_6(X, T) \
    X(T, 2u, cudaGraphCondTypeSwitch, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphConditionalNodeType_until_12_6, gpuenum_table_cudaGraphConditionalNodeType, gpuenum_table_cudaGraphConditionalNodeType,
    GPUENUM_CHANGES_cudaGraphConditionalNodeType_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphDebugDotFlags
#define GPUENUM_VALUES_cudaGraphDebugDotFlags(X, T) \
    X(T, 0x1, cudaGraphDebugDotFlagsVerbose, VALUE, 0x0f37, 0) \
    X(T, 0x4, cudaGraphDebugDotFlagsKernelNodeParams, VALUE, 0x50b7, 0) \
    X(T, 0x8, cudaGraphDebugDotFlagsMemcpyNodeParams, VALUE, 0x41b6, 0) \
    X(T, 0x10, cudaGraphDebugDotFlagsMemsetNodeParams, VALUE, 0x41b6, 0) \
    X(T, 0x20, cudaGraphDebugDotFlagsHostNodeParams, VALUE, 0x0116, 0) \
    X(T, 0x40, cudaGraphDebugDotFlagsEventNodeParams, VALUE, 0x9f4d, 0) \
    X(T, 0x80, cudaGraphDebugDotFlagsExtSemasSignalNodeParams, VALUE, 0xdc8a, 0) \
    X(T, 0x100, cudaGraphDebugDotFlagsExtSemasWaitNodeParams, VALUE, 0x8433, 0) \
    X(T, 0x200, cudaGraphDebugDotFlagsKernelNodeAttributes, VALUE, 0x634d, 0) \
    X(T, 0x400, cudaGraphDebugDotFlagsHandles, VALUE, 0x5163, 0) \
    X(T, 0x8000, cudaGraphDebugDotFlagsConditionalNodeParams, VALUE, 0x0663, 0) \
    X(T, 0x10000, cudaGraphDebugDotFlagsMemcpyBatchNodeParams, VALUE, 0xf082, 0) \

#define GPUENUM_TEXTS_cudaGraphDebugDotFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphDebugDotFlags, "cudaGraphDebugDotFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaGraphDebugDotFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphDebugDotFlags);

#define GPUENUM_CHANGES_cudaGraphDebugDotFlags_until_13_4(X, T) \
    X(T, 65536u, cudaGraphDebugDotFlagsMemcpyBatchNodeParams, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphDebugDotFlags_until_13_4, gpuenum_table_cudaGraphDebugDotFlags, gpuenum_table_cudaGraphDebugDotFlags,
    GPUENUM_CHANGES_cudaGraphDebugDotFlags_until_13_4);

#define GPUENUM_CHANGES_cudaGraphDebugDotFlags_until_12_2(X, T) \
    X(T, 32768u, cudaGraphDebugDotFlagsConditionalNodeParams, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphDebugDotFlags_until_12_2, gpuenum_table_cudaGraphDebugDotFlags, gpuenum_table_cudaGraphDebugDotFlags_until_13_4,
    GPUENUM_CHANGES_cudaGraphDebugDotFlags_until_12_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphDependencyType
#define GPUENUM_VALUES_cudaGraphDependencyType(X, T) \
    X(T, 0, cudaGraphDependencyTypeDefault, VALUE, 0xe70e, 0) \
    X(T, 1, cudaGraphDependencyTypeProgrammatic, VALUE, 0x059c, 0) \

#define GPUENUM_TEXTS_cudaGraphDependencyType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphDependencyType, "cudaGraphDependencyType", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaGraphDependencyType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphDependencyType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphExecUpdateResult
#define GPUENUM_VALUES_cudaGraphExecUpdateResult(X, T) \
    X(T, 0, cudaGraphExecUpdateSuccess, VALUE, 0xb064, 0) \
    X(T, 1, cudaGraphExecUpdateError, VALUE, 0xb056, 0) \
    X(T, 2, cudaGraphExecUpdateErrorTopologyChanged, VALUE, 0x4ba6, 0) \
    X(T, 3, cudaGraphExecUpdateErrorNodeTypeChanged, VALUE, 0xef51, 0) \
    X(T, 4, cudaGraphExecUpdateErrorFunctionChanged, VALUE, 0x7f44, 0) \
    X(T, 5, cudaGraphExecUpdateErrorParametersChanged, VALUE, 0x55a2, 0) \
    X(T, 6, cudaGraphExecUpdateErrorNotSupported, VALUE, 0xf3a2, 0) \
    X(T, 7, cudaGraphExecUpdateErrorUnsupportedFunctionChange, VALUE, 0x4f15, 0) \
    X(T, 8, cudaGraphExecUpdateErrorAttributesChanged, VALUE, 0x55a2, 0) \

#define GPUENUM_TEXTS_cudaGraphExecUpdateResult(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphExecUpdateResult, "cudaGraphExecUpdateResult", "cudart", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_cudaGraphExecUpdateResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphExecUpdateResult);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphInstantiateFlags
#define GPUENUM_VALUES_cudaGraphInstantiateFlags(X, T) \
    X(T, 0x1, cudaGraphInstantiateFlagAutoFreeOnLaunch, VALUE, 0x77da, 0) \
    X(T, 0x2, cudaGraphInstantiateFlagUpload, VALUE, 0x620d, 0) \
    X(T, 0x4, cudaGraphInstantiateFlagDeviceLaunch, VALUE, 0x9b65, 0) \
    X(T, 0x8, cudaGraphInstantiateFlagUseNodePriority, VALUE, 0xb747, 0) \

#define GPUENUM_TEXTS_cudaGraphInstantiateFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphInstantiateFlags, "cudaGraphInstantiateFlags", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaGraphInstantiateFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphInstantiateFlags);

#define GPUENUM_CHANGES_cudaGraphInstantiateFlags_until_11_8(X, T) \
    X(T, 2u, cudaGraphInstantiateFlagUpload, LATER_VALUE) \
    X(T, 4u, cudaGraphInstantiateFlagDeviceLaunch, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphInstantiateFlags_until_11_8, gpuenum_table_cudaGraphInstantiateFlags, gpuenum_table_cudaGraphInstantiateFlags,
    GPUENUM_CHANGES_cudaGraphInstantiateFlags_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphInstantiateResult
#define GPUENUM_VALUES_cudaGraphInstantiateResult(X, T) \
    X(T, 0, cudaGraphInstantiateSuccess, VALUE, 0x547e, 0) \
    X(T, 1, cudaGraphInstantiateError, VALUE, 0xec6c, 0) \
    X(T, 2, cudaGraphInstantiateInvalidStructure, VALUE, 0xdbe8, 0) \
    X(T, 3, cudaGraphInstantiateNodeOperationNotSupported, VALUE, 0x5e19, 0) \
    X(T, 4, cudaGraphInstantiateMultipleDevicesNotSupported, VALUE, 0xd4ef, 0) \
    X(T, 5, cudaGraphInstantiateConditionalHandleUnused, VALUE, 0x3b5d, 0) \

#define GPUENUM_TEXTS_cudaGraphInstantiateResult(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphInstantiateResult, "cudaGraphInstantiateResult", "cudart", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_cudaGraphInstantiateResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphInstantiateResult);

#define GPUENUM_CHANGES_cudaGraphInstantiateResult_until_12_6(X, T) \
    X(T, 5u, cudaGraphInstantiateConditionalHandleUnused, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphInstantiateResult_until_12_6, gpuenum_table_cudaGraphInstantiateResult, gpuenum_table_cudaGraphInstantiateResult,
    GPUENUM_CHANGES_cudaGraphInstantiateResult_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphKernelNodeField
#define GPUENUM_VALUES_cudaGraphKernelNodeField(X, T) \
    X(T, 0, cudaGraphKernelNodeFieldInvalid, VALUE, 0x660e, 0) \
    X(T, 1, cudaGraphKernelNodeFieldGridDim, VALUE, 0xd7bf, 0) \
    X(T, 2, cudaGraphKernelNodeFieldParam, VALUE, 0xde45, 0) \
    X(T, 3, cudaGraphKernelNodeFieldEnabled, VALUE, 0xbcd4, 0) \

#define GPUENUM_TEXTS_cudaGraphKernelNodeField(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphKernelNodeField, "cudaGraphKernelNodeField", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaGraphKernelNodeField, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphKernelNodeField);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphKernelNodePort
#define GPUENUM_VALUES_cudaGraphKernelNodePort(X, T) \
    X(T, 0, cudaGraphKernelNodePortDefault, VALUE, 0x685f, 0) \
    X(T, 1, cudaGraphKernelNodePortProgrammatic, VALUE, 0x8049, 0) \
    X(T, 2, cudaGraphKernelNodePortLaunchCompletion, VALUE, 0x7f63, 0) \

#define GPUENUM_TEXTS_cudaGraphKernelNodePort(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphKernelNodePort, "cudaGraphKernelNodePort", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaGraphKernelNodePort, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphKernelNodePort);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphMemAttributeType
#define GPUENUM_VALUES_cudaGraphMemAttributeType(X, T) \
    X(T, 0, cudaGraphMemAttrUsedMemCurrent, VALUE, 0x6e26, 0) \
    X(T, 1, cudaGraphMemAttrUsedMemHigh, VALUE, 0x0ff8, 0) \
    X(T, 2, cudaGraphMemAttrReservedMemCurrent, VALUE, 0x9bf8, 0) \
    X(T, 3, cudaGraphMemAttrReservedMemHigh, VALUE, 0x34c9, 0) \

#define GPUENUM_TEXTS_cudaGraphMemAttributeType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphMemAttributeType, "cudaGraphMemAttributeType", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaGraphMemAttributeType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphMemAttributeType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphNodeType
#define GPUENUM_VALUES_cudaGraphNodeType(X, T) \
    X(T, 0, cudaGraphNodeTypeKernel, VALUE, 0x64e2, 0) \
    X(T, 1, cudaGraphNodeTypeMemcpy, VALUE, 0xbc8b, 0) \
    X(T, 2, cudaGraphNodeTypeMemset, VALUE, 0x934e, 0) \
    X(T, 3, cudaGraphNodeTypeHost, VALUE, 0xdf90, 0) \
    X(T, 4, cudaGraphNodeTypeGraph, VALUE, 0x87ff, 0) \
    X(T, 5, cudaGraphNodeTypeEmpty, VALUE, 0x66b0, 0) \
    X(T, 6, cudaGraphNodeTypeWaitEvent, VALUE, 0x640e, 0) \
    X(T, 7, cudaGraphNodeTypeEventRecord, VALUE, 0x627b, 0) \
    X(T, 8, cudaGraphNodeTypeExtSemaphoreSignal, VALUE, 0x7326, 0) \
    X(T, 9, cudaGraphNodeTypeExtSemaphoreWait, VALUE, 0x1b5f, 0) \
    X(T, 10, cudaGraphNodeTypeMemAlloc, VALUE, 0xdec3, 0) \
    X(T, 11, cudaGraphNodeTypeMemFree, VALUE, 0xfdd8, 0) \
    X(T, 13, cudaGraphNodeTypeConditional, VALUE, 0xcf9a, 0) \
    X(T, 14, cudaGraphNodeTypeMemcpyBatch, VALUE, 0x48a6, 0) \
    X(T, 17, cudaGraphNodeTypeExternalEngine, VALUE, 0x3a99, 0) \

#define GPUENUM_OTHERS_cudaGraphNodeType(X, T) \
    X(T, 16, cudaGraphNodeTypeReserved16, MARKER, 0x501a, 0) \
    X(T, 18, cudaGraphNodeTypeCount, MARKER, 0xbca2, 0) \

#define GPUENUM_TEXTS_cudaGraphNodeType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphNodeType, "cudaGraphNodeType", "cudart", ENUM, int32_t, 0, 12,
    GPUENUM_VALUES_cudaGraphNodeType,
    GPUENUM_OTHERS_cudaGraphNodeType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphNodeType);

#define GPUENUM_CHANGES_cudaGraphNodeType_until_13_4(X, T) \
    X(T, 14u, cudaGraphNodeTypeMemcpyBatch, LATER_VALUE) \
    X(T, 17u, cudaGraphNodeTypeExternalEngine, LATER_VALUE) \
    X(T, 17u, cudaGraphNodeTypeCount, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphNodeType_until_13_4, gpuenum_table_cudaGraphNodeType, gpuenum_table_cudaGraphNodeType,
    GPUENUM_CHANGES_cudaGraphNodeType_until_13_4);

#define GPUENUM_CHANGES_cudaGraphNodeType_until_13_2(X, T) \
    X(T, 16u, cudaGraphNodeTypeReserved16, LATER_MARKER) \
    X(T, 14u, cudaGraphNodeTypeCount, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphNodeType_until_13_2, gpuenum_table_cudaGraphNodeType, gpuenum_table_cudaGraphNodeType_until_13_4,
    GPUENUM_CHANGES_cudaGraphNodeType_until_13_2);

#define GPUENUM_CHANGES_cudaGraphNodeType_until_12_2(X, T) \
    X(T, 13u, cudaGraphNodeTypeConditional, LATER_VALUE) \
    X(T, 12u, cudaGraphNodeTypeCount, MARKER) \

GPUENUM_EDITION_(gpuenum_table_cudaGraphNodeType_until_12_2, gpuenum_table_cudaGraphNodeType, gpuenum_table_cudaGraphNodeType_until_13_2,
    GPUENUM_CHANGES_cudaGraphNodeType_until_12_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphRecaptureStatus
#define GPUENUM_VALUES_cudaGraphRecaptureStatus(X, T) \
    X(T, 0, cudaGraphRecaptureEligibleForUpdate, VALUE, 0xa315, 0) \
    X(T, 1, cudaGraphRecaptureIneligibleForUpdate, VALUE, 0x1009, 0) \
    X(T, 2, cudaGraphRecaptureError, VALUE, 0x31d1, 0) \

#define GPUENUM_TEXTS_cudaGraphRecaptureStatus(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphRecaptureStatus, "cudaGraphRecaptureStatus", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaGraphRecaptureStatus, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphRecaptureStatus);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphicsCubeFace
#define GPUENUM_VALUES_cudaGraphicsCubeFace(X, T) \
    X(T, 0, cudaGraphicsCubeFacePositiveX, VALUE, 0x7a25, 0) \
    X(T, 1, cudaGraphicsCubeFaceNegativeX, VALUE, 0x9be2, 0) \
    X(T, 2, cudaGraphicsCubeFacePositiveY, VALUE, 0x48a4, 0) \
    X(T, 3, cudaGraphicsCubeFaceNegativeY, VALUE, 0x6a62, 0) \
    X(T, 4, cudaGraphicsCubeFacePositiveZ, VALUE, 0x1724, 0) \
    X(T, 5, cudaGraphicsCubeFaceNegativeZ, VALUE, 0x38e1, 0) \

#define GPUENUM_TEXTS_cudaGraphicsCubeFace(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphicsCubeFace, "cudaGraphicsCubeFace", "cudart", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_cudaGraphicsCubeFace, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphicsCubeFace);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphicsMapFlags
#define GPUENUM_VALUES_cudaGraphicsMapFlags(X, T) \
    X(T, 0, cudaGraphicsMapFlagsNone, VALUE, 0x4fa2, 0) \
    X(T, 1, cudaGraphicsMapFlagsReadOnly, VALUE, 0xcd40, 0) \
    X(T, 2, cudaGraphicsMapFlagsWriteDiscard, VALUE, 0x979c, 0) \

#define GPUENUM_TEXTS_cudaGraphicsMapFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphicsMapFlags, "cudaGraphicsMapFlags", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaGraphicsMapFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphicsMapFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaGraphicsRegisterFlags
#define GPUENUM_VALUES_cudaGraphicsRegisterFlags(X, T) \
    X(T, 0x0, cudaGraphicsRegisterFlagsNone, VALUE, 0x3a30, 0) \
    X(T, 0x1, cudaGraphicsRegisterFlagsReadOnly, VALUE, 0xef35, 0) \
    X(T, 0x2, cudaGraphicsRegisterFlagsWriteDiscard, VALUE, 0xd912, 0) \
    X(T, 0x4, cudaGraphicsRegisterFlagsSurfaceLoadStore, VALUE, 0x5eca, 0) \
    X(T, 0x8, cudaGraphicsRegisterFlagsTextureGather, VALUE, 0x0ff0, 0) \

#define GPUENUM_TEXTS_cudaGraphicsRegisterFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaGraphicsRegisterFlags, "cudaGraphicsRegisterFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaGraphicsRegisterFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaGraphicsRegisterFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaHostAllocFlags
#define GPUENUM_VALUES_cudaHostAllocFlags(X, T) \
    X(T, 0x0, cudaHostAllocDefault, VALUE, 0x0168, 0) \
    X(T, 0x1, cudaHostAllocPortable, VALUE, 0x367b, 0) \
    X(T, 0x2, cudaHostAllocMapped, VALUE, 0xe72c, 0) \
    X(T, 0x4, cudaHostAllocWriteCombined, VALUE, 0xc45c, 0) \

#define GPUENUM_TEXTS_cudaHostAllocFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaHostAllocFlags, "cudaHostAllocFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaHostAllocFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaHostAllocFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaHostRegisterFlags
#define GPUENUM_VALUES_cudaHostRegisterFlags(X, T) \
    X(T, 0x0, cudaHostRegisterDefault, VALUE, 0x52bc, 0) \
    X(T, 0x1, cudaHostRegisterPortable, VALUE, 0x828d, 0) \
    X(T, 0x2, cudaHostRegisterMapped, VALUE, 0xaaf2, 0) \
    X(T, 0x4, cudaHostRegisterIoMemory, VALUE, 0xedfe, 0) \
    X(T, 0x8, cudaHostRegisterReadOnly, VALUE, 0x51fb, 0) \

#define GPUENUM_TEXTS_cudaHostRegisterFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaHostRegisterFlags, "cudaHostRegisterFlags", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaHostRegisterFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaHostRegisterFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaHostTaskSyncMode
#define GPUENUM_VALUES_cudaHostTaskSyncMode(X, T) \
    X(T, 0, cudaHostTaskBlocking, VALUE, 0xd9d7, 0) \
    X(T, 1, cudaHostTaskSpinWait, VALUE, 0x47d9, 0) \

#define GPUENUM_TEXTS_cudaHostTaskSyncMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaHostTaskSyncMode, "cudaHostTaskSyncMode", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaHostTaskSyncMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaHostTaskSyncMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaInitDeviceFlags
#define GPUENUM_VALUES_cudaInitDeviceFlags(X, T) \
    X(T, 0x1, cudaInitDeviceFlagsAreValid, VALUE, 0xf512, 0) \

#define GPUENUM_TEXTS_cudaInitDeviceFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaInitDeviceFlags, "cudaInitDeviceFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaInitDeviceFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaInitDeviceFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaIpcMemFlags
#define GPUENUM_VALUES_cudaIpcMemFlags(X, T) \
    X(T, 0x1, cudaIpcMemLazyEnablePeerAccess, VALUE, 0x16d4, 0) \

#define GPUENUM_TEXTS_cudaIpcMemFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaIpcMemFlags, "cudaIpcMemFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaIpcMemFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaIpcMemFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaJitOption
#define GPUENUM_VALUES_cudaJitOption(X, T) \
    X(T, 0, cudaJitMaxRegisters, VALUE, 0x882e, 0) \
    X(T, 1, cudaJitThreadsPerBlock, VALUE, 0x0ebe, 0) \
    X(T, 2, cudaJitWallTime, VALUE, 0x2d4b, 0) \
    X(T, 3, cudaJitInfoLogBuffer, VALUE, 0x34de, 0) \
    X(T, 4, cudaJitInfoLogBufferSizeBytes, VALUE, 0x9007, 0) \
    X(T, 5, cudaJitErrorLogBuffer, VALUE, 0x0c92, 0) \
    X(T, 6, cudaJitErrorLogBufferSizeBytes, VALUE, 0xa11b, 0) \
    X(T, 7, cudaJitOptimizationLevel, VALUE, 0xa60a, 0) \
    X(T, 10, cudaJitFallbackStrategy, VALUE, 0xcdfa, 0) \
    X(T, 11, cudaJitGenerateDebugInfo, VALUE, 0x9dc5, 0) \
    X(T, 12, cudaJitLogVerbose, VALUE, 0xe955, 0) \
    X(T, 13, cudaJitGenerateLineInfo, VALUE, 0x23c5, 0) \
    X(T, 14, cudaJitCacheMode, VALUE, 0xf732, 0) \
    X(T, 30, cudaJitPositionIndependentCode, VALUE, 0x2f79, 0) \
    X(T, 31, cudaJitMinCtaPerSm, VALUE, 0xaae2, 0) \
    X(T, 32, cudaJitMaxThreadsPerBlock, VALUE, 0x171d, 0) \
    X(T, 33, cudaJitOverrideDirectiveValues, VALUE, 0xc92a, 0) \

#define GPUENUM_TEXTS_cudaJitOption(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaJitOption, "cudaJitOption", "cudart", ENUM, int32_t, 0, 8,
    GPUENUM_VALUES_cudaJitOption, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaJitOption);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaJit_CacheMode
#define GPUENUM_VALUES_cudaJit_CacheMode(X, T) \
    X(T, 0, cudaJitCacheOptionNone, VALUE, 0xda53, 0) \
    X(T, 1, cudaJitCacheOptionCG, VALUE, 0xda6a, 0) \
    X(T, 2, cudaJitCacheOptionCA, VALUE, 0x036e, 0) \

#define GPUENUM_TEXTS_cudaJit_CacheMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaJit_CacheMode, "cudaJit_CacheMode", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaJit_CacheMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaJit_CacheMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaJit_Fallback
#define GPUENUM_VALUES_cudaJit_Fallback(X, T) \
    X(T, 0, cudaPreferPtx, VALUE, 0xe983, 0) \
    X(T, 1, cudaPreferBinary, VALUE, 0xbd72, 0) \

#define GPUENUM_TEXTS_cudaJit_Fallback(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaJit_Fallback, "cudaJit_Fallback", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaJit_Fallback, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaJit_Fallback);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaKernelFunctionType
#define GPUENUM_VALUES_cudaKernelFunctionType(X, T) \
    X(T, 0, cudaKernelFunctionTypeUnspecified, VALUE, 0x72b7, 0) \
    X(T, 1, cudaKernelFunctionTypeDeviceEntry, VALUE, 0x890b, 0) \
    X(T, 2, cudaKernelFunctionTypeKernel, VALUE, 0x18ff, 0) \
    X(T, 3, cudaKernelFunctionTypeFunction, VALUE, 0x6cbd, 0) \

#define GPUENUM_TEXTS_cudaKernelFunctionType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaKernelFunctionType, "cudaKernelFunctionType", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaKernelFunctionType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaKernelFunctionType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLaunchAttributeID
#define GPUENUM_VALUES_cudaLaunchAttributeID(X, T) \
    X(T, 0, cudaLaunchAttributeIgnore, VALUE, 0x28de, 0) \
    X(T, 1, cudaLaunchAttributeAccessPolicyWindow, VALUE, 0x8f80, 0) \
    X(T, 2, cudaLaunchAttributeCooperative, VALUE, 0x1a18, 0) \
    X(T, 3, cudaLaunchAttributeSynchronizationPolicy, VALUE, 0xe978, 0) \
    X(T, 4, cudaLaunchAttributeClusterDimension, VALUE, 0x8e66, 0) \
    X(T, 5, cudaLaunchAttributeClusterSchedulingPolicyPreference, VALUE, 0x388a, 0) \
    X(T, 6, cudaLaunchAttributeProgrammaticStreamSerialization, VALUE, 0x1c6c, 0) \
    X(T, 7, cudaLaunchAttributeProgrammaticEvent, VALUE, 0x1a4c, 0) \
    X(T, 8, cudaLaunchAttributePriority, VALUE, 0x186e, 0) \
    X(T, 9, cudaLaunchAttributeMemSyncDomainMap, VALUE, 0x2686, 0) \
    X(T, 10, cudaLaunchAttributeMemSyncDomain, VALUE, 0x1ef6, 0) \
    X(T, 11, cudaLaunchAttributePreferredClusterDimension, VALUE, 0x4a86, 0) \
    X(T, 12, cudaLaunchAttributeLaunchCompletionEvent, VALUE, 0xc859, 0) \
    X(T, 13, cudaLaunchAttributeDeviceUpdatableKernelNode, VALUE, 0xd220, 0) \
    X(T, 14, cudaLaunchAttributePreferredSharedMemoryCarveout, VALUE, 0x9d0c, 0) \
    X(T, 16, cudaLaunchAttributeNvlinkUtilCentricScheduling, VALUE, 0x4211, 0) \
    X(T, 17, cudaLaunchAttributePortableClusterSizeMode, VALUE, 0xac11, 0) \
    X(T, 18, cudaLaunchAttributeSharedMemoryMode, VALUE, 0xbb60, 0) \

#define GPUENUM_OTHERS_cudaLaunchAttributeID(X, T) \
    X(T, 1, cudaKernelNodeAttributeAccessPolicyWindow, ALIAS, 0x7877, 0) \
    X(T, 1, cudaStreamAttributeAccessPolicyWindow, ALIAS, 0xc9e6, 0) \
    X(T, 2, cudaKernelNodeAttributeCooperative, ALIAS, 0x14ef, 0) \
    X(T, 3, cudaStreamAttributeSynchronizationPolicy, ALIAS, 0x7aa9, 0) \
    X(T, 4, cudaKernelNodeAttributeClusterDimension, ALIAS, 0x885a, 0) \
    X(T, 5, cudaKernelNodeAttributeClusterSchedulingPolicyPreference, ALIAS, 0xbf1f, 0) \
    X(T, 8, cudaKernelNodeAttributePriority, ALIAS, 0xe2c8, 0) \
    X(T, 8, cudaStreamAttributePriority, ALIAS, 0x61be, 0) \
    X(T, 9, cudaKernelNodeAttributeMemSyncDomainMap, ALIAS, 0x3afe, 0) \
    X(T, 9, cudaStreamAttributeMemSyncDomainMap, ALIAS, 0x9c1b, 0) \
    X(T, 10, cudaKernelNodeAttributeMemSyncDomain, ALIAS, 0xde70, 0) \
    X(T, 10, cudaStreamAttributeMemSyncDomain, ALIAS, 0x2d50, 0) \
    X(T, 13, cudaKernelNodeAttributeDeviceUpdatableKernelNode, ALIAS, 0x8f74, 0) \
    X(T, 14, cudaKernelNodeAttributePreferredSharedMemoryCarveout, ALIAS, 0x04ba, 0) \
    X(T, 16, cudaKernelNodeAttributeNvlinkUtilCentricScheduling, ALIAS, 0x8bb0, 0) \

#define GPUENUM_TEXTS_cudaLaunchAttributeID(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaLaunchAttributeID, "cudaLaunchAttributeID", "cudart", ENUM, int32_t, 0, 15,
    GPUENUM_VALUES_cudaLaunchAttributeID,
    GPUENUM_OTHERS_cudaLaunchAttributeID, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaLaunchAttributeID);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_13_1(X, T) \
    X(T, 17u, cudaLaunchAttributePortableClusterSizeMode, LATER_VALUE) \
    X(T, 18u, cudaLaunchAttributeSharedMemoryMode, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_13_1, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_13_1);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_9(X, T) \
    X(T, 16u, cudaLaunchAttributeNvlinkUtilCentricScheduling, LATER_VALUE) \
    X(T, 16u, cudaKernelNodeAttributeNvlinkUtilCentricScheduling, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_12_9, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID_until_13_1,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_9);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_6(X, T) \
    X(T, 11u, cudaLaunchAttributePreferredClusterDimension, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_12_6, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID_until_12_9,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_6);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_4(X, T) \
    X(T, 14u, cudaLaunchAttributePreferredSharedMemoryCarveout, LATER_VALUE) \
    X(T, 14u, cudaKernelNodeAttributePreferredSharedMemoryCarveout, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_12_4, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID_until_12_6,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_4);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_3(X, T) \
    X(T, 13u, cudaLaunchAttributeDeviceUpdatableKernelNode, LATER_VALUE) \
    X(T, 13u, cudaKernelNodeAttributeDeviceUpdatableKernelNode, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_12_3, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID_until_12_4,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_3);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_2(X, T) \
    X(T, 12u, cudaLaunchAttributeLaunchCompletionEvent, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_12_2, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID_until_12_3,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_12_2);

#define GPUENUM_CHANGES_cudaLaunchAttributeID_until_11_8(X, T) \
    X(T, 8u, cudaStreamAttributePriority, LATER_ALIAS) \
    X(T, 9u, cudaLaunchAttributeMemSyncDomainMap, LATER_VALUE) \
    X(T, 9u, cudaKernelNodeAttributeMemSyncDomainMap, LATER_ALIAS) \
    X(T, 9u, cudaStreamAttributeMemSyncDomainMap, LATER_ALIAS) \
    X(T, 10u, cudaLaunchAttributeMemSyncDomain, LATER_VALUE) \
    X(T, 10u, cudaKernelNodeAttributeMemSyncDomain, LATER_ALIAS) \
    X(T, 10u, cudaStreamAttributeMemSyncDomain, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cudaLaunchAttributeID_until_11_8, gpuenum_table_cudaLaunchAttributeID, gpuenum_table_cudaLaunchAttributeID_until_12_2,
    GPUENUM_CHANGES_cudaLaunchAttributeID_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLaunchAttributePortableClusterMode
#define GPUENUM_VALUES_cudaLaunchAttributePortableClusterMode(X, T) \
    X(T, 0, cudaLaunchPortableClusterModeDefault, VALUE, 0x12a6, 0) \
    X(T, 1, cudaLaunchPortableClusterModeRequirePortable, VALUE, 0xbd6a, 0) \
    X(T, 2, cudaLaunchPortableClusterModeAllowNonPortable, VALUE, 0x5ba1, 0) \

#define GPUENUM_TEXTS_cudaLaunchAttributePortableClusterMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaLaunchAttributePortableClusterMode, "cudaLaunchAttributePortableClusterMode", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaLaunchAttributePortableClusterMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaLaunchAttributePortableClusterMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLaunchMemSyncDomain
#define GPUENUM_VALUES_cudaLaunchMemSyncDomain(X, T) \
    X(T, 0, cudaLaunchMemSyncDomainDefault, VALUE, 0x042c, 0) \
    X(T, 1, cudaLaunchMemSyncDomainRemote, VALUE, 0x54e5, 0) \

#define GPUENUM_TEXTS_cudaLaunchMemSyncDomain(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaLaunchMemSyncDomain, "cudaLaunchMemSyncDomain", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaLaunchMemSyncDomain, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaLaunchMemSyncDomain);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLibraryOption
#define GPUENUM_VALUES_cudaLibraryOption(X, T) \
    X(T, 0, cudaLibraryHostUniversalFunctionAndDataTable, VALUE, 0x4bde, 0) \
    X(T, 1, cudaLibraryBinaryIsPreserved, VALUE, 0xbdb0, 0) \

#define GPUENUM_TEXTS_cudaLibraryOption(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaLibraryOption, "cudaLibraryOption", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaLibraryOption, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaLibraryOption);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLimit
#define GPUENUM_VALUES_cudaLimit(X, T) \
    X(T, 0, cudaLimitStackSize, VALUE, 0xf8c7, 0) \
    X(T, 1, cudaLimitPrintfFifoSize, VALUE, 0x8383, 0) \
    X(T, 2, cudaLimitMallocHeapSize, VALUE, 0xe3e8, 0) \
    X(T, 3, cudaLimitDevRuntimeSyncDepth, VALUE, 0x3eab, 0) \
    X(T, 4, cudaLimitDevRuntimePendingLaunchCount, VALUE, 0xc50f, 0) \
    X(T, 5, cudaLimitMaxL2FetchGranularity, VALUE, 0xacfc, 0) \
    X(T, 6, cudaLimitPersistingL2CacheSize, VALUE, 0xbc20, 0) \
    X(T, 10, cudaLimitPerBlockMemorySize, VALUE, 0x0399, 0) \

#define GPUENUM_TEXTS_cudaLimit(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaLimit, "cudaLimit", "cudart", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cudaLimit, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaLimit);

#define GPUENUM_CHANGES_cudaLimit_until_13_3(X, T) \
    X(T, 10u, cudaLimitPerBlockMemorySize, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaLimit_until_13_3, gpuenum_table_cudaLimit, gpuenum_table_cudaLimit,
    GPUENUM_CHANGES_cudaLimit_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaLogLevel
#define GPUENUM_VALUES_cudaLogLevel(X, T) \
    X(T, 0, cudaLogLevelError, VALUE, 0x21e4, 0) \
    X(T, 1, cudaLogLevelWarning, VALUE, 0xb868, 0) \

#define GPUENUM_TEXTS_cudaLogLevel(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaLogLevel, "cudaLogLevel", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaLogLevel, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaLogLevel);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAccessFlags
#define GPUENUM_VALUES_cudaMemAccessFlags(X, T) \
    X(T, 0, cudaMemAccessFlagsProtNone, VALUE, 0xb490, 0) \
    X(T, 1, cudaMemAccessFlagsProtRead, VALUE, 0x7145, 0) \
    X(T, 3, cudaMemAccessFlagsProtReadWrite, VALUE, 0x55b6, 0) \

#define GPUENUM_TEXTS_cudaMemAccessFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemAccessFlags, "cudaMemAccessFlags", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaMemAccessFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemAccessFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAllocationHandleType
#define GPUENUM_VALUES_cudaMemAllocationHandleType(X, T) \
    X(T, 0x0, cudaMemHandleTypeNone, VALUE, 0xb547, 0) \
    X(T, 0x1, cudaMemHandleTypePosixFileDescriptor, VALUE, 0x8a70, 0) \
    X(T, 0x2, cudaMemHandleTypeWin32, VALUE, 0xedf1, 0) \
    X(T, 0x4, cudaMemHandleTypeWin32Kmt, VALUE, 0xd1fc, 0) \
    X(T, 0x8, cudaMemHandleTypeFabric, VALUE, 0x01a0, 0) \

#define GPUENUM_TEXTS_cudaMemAllocationHandleType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemAllocationHandleType, "cudaMemAllocationHandleType", "cudart", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_cudaMemAllocationHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemAllocationHandleType);

#define GPUENUM_CHANGES_cudaMemAllocationHandleType_until_12_3(X, T) \
    X(T, 8u, cudaMemHandleTypeFabric, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemAllocationHandleType_until_12_3, gpuenum_table_cudaMemAllocationHandleType, gpuenum_table_cudaMemAllocationHandleType,
    GPUENUM_CHANGES_cudaMemAllocationHandleType_until_12_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAllocationType
#define GPUENUM_VALUES_cudaMemAllocationType(X, T) \
    X(T, 0, cudaMemAllocationTypeInvalid, VALUE, 0x977d, 0) \
    X(T, 1, cudaMemAllocationTypePinned, VALUE, 0xf8e0, 0) \
    X(T, 2, cudaMemAllocationTypeManaged, VALUE, 0x2ebd, 0) \

#define GPUENUM_OTHERS_cudaMemAllocationType(X, T) \
    X(T, 2147483647, cudaMemAllocationTypeMax, MARKER, 0x365b, 0) \

#define GPUENUM_TEXTS_cudaMemAllocationType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemAllocationType, "cudaMemAllocationType", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaMemAllocationType,
    GPUENUM_OTHERS_cudaMemAllocationType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemAllocationType);

#define GPUENUM_CHANGES_cudaMemAllocationType_until_12_9(X, T) \
    X(T, 2u, cudaMemAllocationTypeManaged, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemAllocationType_until_12_9, gpuenum_table_cudaMemAllocationType, gpuenum_table_cudaMemAllocationType,
    GPUENUM_CHANGES_cudaMemAllocationType_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemAttachFlags
#define GPUENUM_VALUES_cudaMemAttachFlags(X, T) \
    X(T, 0x1, cudaMemAttachGlobal, VALUE, 0x69b2, 0) \
    X(T, 0x2, cudaMemAttachHost, VALUE, 0xce91, 0) \
    X(T, 0x4, cudaMemAttachSingle, VALUE, 0x1c41, 0) \

#define GPUENUM_TEXTS_cudaMemAttachFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemAttachFlags, "cudaMemAttachFlags", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaMemAttachFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemAttachFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemLocationType
#define GPUENUM_VALUES_cudaMemLocationType(X, T) \
    X(T, 0, cudaMemLocationTypeInvalid, VALUE, 0x8b62, 0) \
    X(T, 1, cudaMemLocationTypeDevice, VALUE, 0x1a87, 0) \
    X(T, 2, cudaMemLocationTypeHost, VALUE, 0x7ddb, 0) \
    X(T, 3, cudaMemLocationTypeHostNuma, VALUE, 0xe22d, 0) \
    X(T, 4, cudaMemLocationTypeHostNumaCurrent, VALUE, 0xf7d9, 0) \
    X(T, 5, cudaMemLocationTypeInvisible, VALUE, 0x567b, 0) \
    X(T, 6, cudaMemLocationTypeDeviceLocalityDomain, VALUE, 0xae41, 0) \

#define GPUENUM_OTHERS_cudaMemLocationType(X, T) \
    X(T, 0, cudaMemLocationTypeNone, ALIAS, 0xa179, 0) \

#define GPUENUM_TEXTS_cudaMemLocationType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemLocationType, "cudaMemLocationType", "cudart", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cudaMemLocationType,
    GPUENUM_OTHERS_cudaMemLocationType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemLocationType);

#define GPUENUM_CHANGES_cudaMemLocationType_until_13_3(X, T) \
    X(T, 6u, cudaMemLocationTypeDeviceLocalityDomain, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemLocationType_until_13_3, gpuenum_table_cudaMemLocationType, gpuenum_table_cudaMemLocationType,
    GPUENUM_CHANGES_cudaMemLocationType_until_13_3);

#define GPUENUM_CHANGES_cudaMemLocationType_until_13_1(X, T) \
    X(T, 5u, cudaMemLocationTypeInvisible, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemLocationType_until_13_1, gpuenum_table_cudaMemLocationType, gpuenum_table_cudaMemLocationType_until_13_3,
    GPUENUM_CHANGES_cudaMemLocationType_until_13_1);

#define GPUENUM_CHANGES_cudaMemLocationType_until_12_9(X, T) \
    X(T, 0u, cudaMemLocationTypeNone, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_cudaMemLocationType_until_12_9, gpuenum_table_cudaMemLocationType, gpuenum_table_cudaMemLocationType_until_13_1,
    GPUENUM_CHANGES_cudaMemLocationType_until_12_9);

#define GPUENUM_CHANGES_cudaMemLocationType_until_12_1(X, T) \
    X(T, 2u, cudaMemLocationTypeHost, LATER_VALUE) \
    X(T, 3u, cudaMemLocationTypeHostNuma, LATER_VALUE) \
    X(T, 4u, cudaMemLocationTypeHostNumaCurrent, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemLocationType_until_12_1, gpuenum_table_cudaMemLocationType, gpuenum_table_cudaMemLocationType_until_12_9,
    GPUENUM_CHANGES_cudaMemLocationType_until_12_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemPoolAttr
#define GPUENUM_VALUES_cudaMemPoolAttr(X, T) \
    X(T, 1, cudaMemPoolReuseFollowEventDependencies, VALUE, 0x530f, 0) \
    X(T, 2, cudaMemPoolReuseAllowOpportunistic, VALUE, 0xa2e8, 0) \
    X(T, 3, cudaMemPoolReuseAllowInternalDependencies, VALUE, 0x6e45, 0) \
    X(T, 4, cudaMemPoolAttrReleaseThreshold, VALUE, 0x59a0, 0) \
    X(T, 5, cudaMemPoolAttrReservedMemCurrent, VALUE, 0xb411, 0) \
    X(T, 6, cudaMemPoolAttrReservedMemHigh, VALUE, 0xe199, 0) \
    X(T, 7, cudaMemPoolAttrUsedMemCurrent, VALUE, 0xd0bb, 0) \
    X(T, 8, cudaMemPoolAttrUsedMemHigh, VALUE, 0x95d5, 0) \
    X(T, 9, cudaMemPoolAttrAllocationType, VALUE, 0x077e, 0) \
    X(T, 10, cudaMemPoolAttrExportHandleTypes, VALUE, 0xbaab, 0) \
    X(T, 11, cudaMemPoolAttrLocationId, VALUE, 0x5093, 0) \
    X(T, 12, cudaMemPoolAttrLocationType, VALUE, 0x2552, 0) \
    X(T, 13, cudaMemPoolAttrMaxPoolSize, VALUE, 0xa8fc, 0) \
    X(T, 14, cudaMemPoolAttrHwDecompressEnabled, VALUE, 0x77ad, 0) \
    X(T, 15, cudaMemPoolAttrLocalityDomainId, VALUE, 0xf2a0, 0) \

#define GPUENUM_TEXTS_cudaMemPoolAttr(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemPoolAttr, "cudaMemPoolAttr", "cudart", ENUM, int32_t, 1, 15,
    GPUENUM_VALUES_cudaMemPoolAttr, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemPoolAttr);

#define GPUENUM_CHANGES_cudaMemPoolAttr_until_13_3(X, T) \
    X(T, 15u, cudaMemPoolAttrLocalityDomainId, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemPoolAttr_until_13_3, gpuenum_table_cudaMemPoolAttr, gpuenum_table_cudaMemPoolAttr,
    GPUENUM_CHANGES_cudaMemPoolAttr_until_13_3);

#define GPUENUM_CHANGES_cudaMemPoolAttr_until_13_1(X, T) \
    X(T, 9u, cudaMemPoolAttrAllocationType, LATER_VALUE) \
    X(T, 10u, cudaMemPoolAttrExportHandleTypes, LATER_VALUE) \
    X(T, 11u, cudaMemPoolAttrLocationId, LATER_VALUE) \
    X(T, 12u, cudaMemPoolAttrLocationType, LATER_VALUE) \
    X(T, 13u, cudaMemPoolAttrMaxPoolSize, LATER_VALUE) \
    X(T, 14u, cudaMemPoolAttrHwDecompressEnabled, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemPoolAttr_until_13_1, gpuenum_table_cudaMemPoolAttr, gpuenum_table_cudaMemPoolAttr_until_13_3,
    GPUENUM_CHANGES_cudaMemPoolAttr_until_13_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemPoolCreateUsageFlags
#define GPUENUM_VALUES_cudaMemPoolCreateUsageFlags(X, T) \
    X(T, 0x2, cudaMemPoolCreateUsageHwDecompress, VALUE, 0x1e43, 0) \

#define GPUENUM_TEXTS_cudaMemPoolCreateUsageFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemPoolCreateUsageFlags, "cudaMemPoolCreateUsageFlags", "cudart", FLAGS, uint32_t, 2, 1,
    GPUENUM_VALUES_cudaMemPoolCreateUsageFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemPoolCreateUsageFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemRangeAttribute
#define GPUENUM_VALUES_cudaMemRangeAttribute(X, T) \
    X(T, 1, cudaMemRangeAttributeReadMostly, VALUE, 0xba34, 0) \
    X(T, 2, cudaMemRangeAttributePreferredLocation, VALUE, 0x73d5, 0) \
    X(T, 3, cudaMemRangeAttributeAccessedBy, VALUE, 0x1eee, 0) \
    X(T, 4, cudaMemRangeAttributeLastPrefetchLocation, VALUE, 0x5d27, 0) \
    X(T, 5, cudaMemRangeAttributePreferredLocationType, VALUE, 0x83bf, 0) \
    X(T, 6, cudaMemRangeAttributePreferredLocationId, VALUE, 0x8ab6, 0) \
    X(T, 7, cudaMemRangeAttributeLastPrefetchLocationType, VALUE, 0x4729, 0) \
    X(T, 8, cudaMemRangeAttributeLastPrefetchLocationId, VALUE, 0x27dc, 0) \

#define GPUENUM_TEXTS_cudaMemRangeAttribute(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemRangeAttribute, "cudaMemRangeAttribute", "cudart", ENUM, int32_t, 1, 8,
    GPUENUM_VALUES_cudaMemRangeAttribute, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemRangeAttribute);

#define GPUENUM_CHANGES_cudaMemRangeAttribute_until_12_1(X, T) \
    X(T, 5u, cudaMemRangeAttributePreferredLocationType, LATER_VALUE) \
    X(T, 6u, cudaMemRangeAttributePreferredLocationId, LATER_VALUE) \
    X(T, 7u, cudaMemRangeAttributeLastPrefetchLocationType, LATER_VALUE) \
    X(T, 8u, cudaMemRangeAttributeLastPrefetchLocationId, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaMemRangeAttribute_until_12_1, gpuenum_table_cudaMemRangeAttribute, gpuenum_table_cudaMemRangeAttribute,
    GPUENUM_CHANGES_cudaMemRangeAttribute_until_12_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpy3DOperandType
#define GPUENUM_VALUES_cudaMemcpy3DOperandType(X, T) \
    X(T, 1, cudaMemcpyOperandTypePointer, VALUE, 0xfd8b, 0) \
    X(T, 2, cudaMemcpyOperandTypeArray, VALUE, 0x0c3a, 0) \

#define GPUENUM_OTHERS_cudaMemcpy3DOperandType(X, T) \
    X(T, 2147483647, cudaMemcpyOperandTypeMax, MARKER, 0x6b8e, 0) \

#define GPUENUM_TEXTS_cudaMemcpy3DOperandType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemcpy3DOperandType, "cudaMemcpy3DOperandType", "cudart", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_cudaMemcpy3DOperandType,
    GPUENUM_OTHERS_cudaMemcpy3DOperandType, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemcpy3DOperandType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpyFlags
#define GPUENUM_VALUES_cudaMemcpyFlags(X, T) \
    X(T, 0x0, cudaMemcpyFlagDefault, VALUE, 0xab1a, 0) \
    X(T, 0x1, cudaMemcpyFlagPreferOverlapWithCompute, VALUE, 0xedf7, 0) \

#define GPUENUM_TEXTS_cudaMemcpyFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemcpyFlags, "cudaMemcpyFlags", "cudart", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudaMemcpyFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemcpyFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpyKind
#define GPUENUM_VALUES_cudaMemcpyKind(X, T) \
    X(T, 0, cudaMemcpyHostToHost, VALUE, 0xbe34, 0) \
    X(T, 1, cudaMemcpyHostToDevice, VALUE, 0x8fcc, 0) \
    X(T, 2, cudaMemcpyDeviceToHost, VALUE, 0x35fe, 0) \
    X(T, 3, cudaMemcpyDeviceToDevice, VALUE, 0x1814, 0) \
    X(T, 4, cudaMemcpyDefault, VALUE, 0x1ba8, 0) \

#define GPUENUM_TEXTS_cudaMemcpyKind(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemcpyKind, "cudaMemcpyKind", "cudart", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cudaMemcpyKind, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemcpyKind);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemcpySrcAccessOrder
#define GPUENUM_VALUES_cudaMemcpySrcAccessOrder(X, T) \
    X(T, 0, cudaMemcpySrcAccessOrderInvalid, VALUE, 0x2988, 0) \
    X(T, 1, cudaMemcpySrcAccessOrderStream, VALUE, 0x78cb, 0) \
    X(T, 2, cudaMemcpySrcAccessOrderDuringApiCall, VALUE, 0x2b0d, 0) \
    X(T, 3, cudaMemcpySrcAccessOrderAny, VALUE, 0x55de, 0) \

#define GPUENUM_OTHERS_cudaMemcpySrcAccessOrder(X, T) \
    X(T, 2147483647, cudaMemcpySrcAccessOrderMax, MARKER, 0x24e9, 0) \

#define GPUENUM_TEXTS_cudaMemcpySrcAccessOrder(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemcpySrcAccessOrder, "cudaMemcpySrcAccessOrder", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaMemcpySrcAccessOrder,
    GPUENUM_OTHERS_cudaMemcpySrcAccessOrder, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemcpySrcAccessOrder);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemoryAdvise
#define GPUENUM_VALUES_cudaMemoryAdvise(X, T) \
    X(T, 1, cudaMemAdviseSetReadMostly, VALUE, 0x570e, 0) \
    X(T, 2, cudaMemAdviseUnsetReadMostly, VALUE, 0xd6dd, 0) \
    X(T, 3, cudaMemAdviseSetPreferredLocation, VALUE, 0x80a4, 0) \
    X(T, 4, cudaMemAdviseUnsetPreferredLocation, VALUE, 0x44e5, 0) \
    X(T, 5, cudaMemAdviseSetAccessedBy, VALUE, 0x2c85, 0) \
    X(T, 6, cudaMemAdviseUnsetAccessedBy, VALUE, 0x6c07, 0) \

#define GPUENUM_TEXTS_cudaMemoryAdvise(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemoryAdvise, "cudaMemoryAdvise", "cudart", ENUM, int32_t, 1, 6,
    GPUENUM_VALUES_cudaMemoryAdvise, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemoryAdvise);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaMemoryType
#define GPUENUM_VALUES_cudaMemoryType(X, T) \
    X(T, 0, cudaMemoryTypeUnregistered, VALUE, 0x8978, 0) \
    X(T, 1, cudaMemoryTypeHost, VALUE, 0x5f1e, 0) \
    X(T, 2, cudaMemoryTypeDevice, VALUE, 0xc5df, 0) \
    X(T, 3, cudaMemoryTypeManaged, VALUE, 0xf13a, 0) \

#define GPUENUM_TEXTS_cudaMemoryType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaMemoryType, "cudaMemoryType", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaMemoryType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaMemoryType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaNvSciSyncAttrFlags
#define GPUENUM_VALUES_cudaNvSciSyncAttrFlags(X, T) \
    X(T, 0x1, cudaNvSciSyncAttrSignal, VALUE, 0x76d0, 0) \
    X(T, 0x2, cudaNvSciSyncAttrWait, VALUE, 0xde53, 0) \

#define GPUENUM_TEXTS_cudaNvSciSyncAttrFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaNvSciSyncAttrFlags, "cudaNvSciSyncAttrFlags", "cudart", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudaNvSciSyncAttrFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaNvSciSyncAttrFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaOccupancyFlags
#define GPUENUM_VALUES_cudaOccupancyFlags(X, T) \
    X(T, 0x0, cudaOccupancyDefault, VALUE, 0x81ec, 0) \
    X(T, 0x1, cudaOccupancyDisableCachingOverride, VALUE, 0x9dea, 0) \

#define GPUENUM_TEXTS_cudaOccupancyFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaOccupancyFlags, "cudaOccupancyFlags", "cudart", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudaOccupancyFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaOccupancyFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaOutputMode_t
#define GPUENUM_VALUES_cudaOutputMode_t(X, T) \
    X(T, 0, cudaKeyValuePair, RETIRED_VALUE, 0x8c76, 0) \
    X(T, 1, cudaCSV, RETIRED_VALUE, 0xb6c3, 0) \

#define GPUENUM_TEXTS_cudaOutputMode_t(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaOutputMode_t, "cudaOutputMode_t", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaOutputMode_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaOutputMode_t);

#define GPUENUM_CHANGES_cudaOutputMode_t_until_11_8(X, T) \
    X(T, 0u, cudaKeyValuePair, VALUE) \
    X(T, 1u, cudaCSV, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaOutputMode_t_until_11_8, gpuenum_table_cudaOutputMode_t, gpuenum_table_cudaOutputMode_t,
    GPUENUM_CHANGES_cudaOutputMode_t_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaPeerAccessFlags
#define GPUENUM_VALUES_cudaPeerAccessFlags(X, T) \
    X(T, 0x0, cudaPeerAccessDefault, VALUE, 0x23ef, 0) \

#define GPUENUM_TEXTS_cudaPeerAccessFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaPeerAccessFlags, "cudaPeerAccessFlags", "cudart", FLAGS, uint32_t, 0, 1,
    GPUENUM_VALUES_cudaPeerAccessFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaPeerAccessFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaResourceType
#define GPUENUM_VALUES_cudaResourceType(X, T) \
    X(T, 0, cudaResourceTypeArray, VALUE, 0xe832, 0) \
    X(T, 1, cudaResourceTypeMipmappedArray, VALUE, 0x6e0b, 0) \
    X(T, 2, cudaResourceTypeLinear, VALUE, 0xc91b, 0) \
    X(T, 3, cudaResourceTypePitch2D, VALUE, 0x60b1, 0) \

#define GPUENUM_TEXTS_cudaResourceType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaResourceType, "cudaResourceType", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaResourceType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaResourceType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaResourceViewFormat
#define GPUENUM_VALUES_cudaResourceViewFormat(X, T) \
    X(T, 0, cudaResViewFormatNone, VALUE, 0xb854, 0) \
    X(T, 1, cudaResViewFormatUnsignedChar1, VALUE, 0x596a, 0) \
    X(T, 2, cudaResViewFormatUnsignedChar2, VALUE, 0x27e9, 0) \
    X(T, 3, cudaResViewFormatUnsignedChar4, VALUE, 0x2cf3, 0) \
    X(T, 4, cudaResViewFormatSignedChar1, VALUE, 0x8e1d, 0) \
    X(T, 5, cudaResViewFormatSignedChar2, VALUE, 0xe99e, 0) \
    X(T, 6, cudaResViewFormatSignedChar4, VALUE, 0x3894, 0) \
    X(T, 7, cudaResViewFormatUnsignedShort1, VALUE, 0xf112, 0) \
    X(T, 8, cudaResViewFormatUnsignedShort2, VALUE, 0x4c93, 0) \
    X(T, 9, cudaResViewFormatUnsignedShort4, VALUE, 0x1d97, 0) \
    X(T, 10, cudaResViewFormatSignedShort1, VALUE, 0x738d, 0) \
    X(T, 11, cudaResViewFormatSignedShort2, VALUE, 0x420c, 0) \
    X(T, 12, cudaResViewFormatSignedShort4, VALUE, 0x1310, 0) \
    X(T, 13, cudaResViewFormatUnsignedInt1, VALUE, 0xd4ba, 0) \
    X(T, 14, cudaResViewFormatUnsignedInt2, VALUE, 0xa33a, 0) \
    X(T, 15, cudaResViewFormatUnsignedInt4, VALUE, 0x4038, 0) \
    X(T, 16, cudaResViewFormatSignedInt1, VALUE, 0x4790, 0) \
    X(T, 17, cudaResViewFormatSignedInt2, VALUE, 0x160f, 0) \
    X(T, 18, cudaResViewFormatSignedInt4, VALUE, 0xcd10, 0) \
    X(T, 19, cudaResViewFormatHalf1, VALUE, 0x2e46, 0) \
    X(T, 20, cudaResViewFormatHalf2, VALUE, 0x55c1, 0) \
    X(T, 21, cudaResViewFormatHalf4, VALUE, 0x0cc3, 0) \
    X(T, 22, cudaResViewFormatFloat1, VALUE, 0xbd0d, 0) \
    X(T, 23, cudaResViewFormatFloat2, VALUE, 0xa58f, 0) \
    X(T, 24, cudaResViewFormatFloat4, VALUE, 0x5c91, 0) \
    X(T, 25, cudaResViewFormatUnsignedBlockCompressed1, VALUE, 0xe008, 0) \
    X(T, 26, cudaResViewFormatUnsignedBlockCompressed2, VALUE, 0x9485, 0) \
    X(T, 27, cudaResViewFormatUnsignedBlockCompressed3, VALUE, 0x6304, 0) \
    X(T, 28, cudaResViewFormatUnsignedBlockCompressed4, VALUE, 0x4b86, 0) \
    X(T, 29, cudaResViewFormatSignedBlockCompressed4, VALUE, 0xf70d, 0) \
    X(T, 30, cudaResViewFormatUnsignedBlockCompressed5, VALUE, 0x1a05, 0) \
    X(T, 31, cudaResViewFormatSignedBlockCompressed5, VALUE, 0x1e88, 0) \
    X(T, 32, cudaResViewFormatUnsignedBlockCompressed6H, VALUE, 0xaa71, 0) \
    X(T, 33, cudaResViewFormatSignedBlockCompressed6H, VALUE, 0x1fdf, 0) \
    X(T, 34, cudaResViewFormatUnsignedBlockCompressed7, VALUE, 0x050c, 0) \

#define GPUENUM_TEXTS_cudaResourceViewFormat(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaResourceViewFormat, "cudaResourceViewFormat", "cudart", ENUM, int32_t, 0, 35,
    GPUENUM_VALUES_cudaResourceViewFormat, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaResourceViewFormat);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaRoundMode
#define GPUENUM_VALUES_cudaRoundMode(X, T) \
    X(T, 0, cudaRoundNearest, VALUE, 0x42e6, 0) \
    X(T, 1, cudaRoundZero, VALUE, 0x72ad, 0) \
    X(T, 2, cudaRoundPosInf, VALUE, 0x1a87, 0) \
    X(T, 3, cudaRoundMinInf, VALUE, 0x9b58, 0) \

#define GPUENUM_TEXTS_cudaRoundMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaRoundMode, "cudaRoundMode", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaRoundMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaRoundMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSharedCarveout
#define GPUENUM_VALUES_cudaSharedCarveout(X, T) \
    X(T, -1, cudaSharedmemCarveoutDefault, VALUE, 0xe368, 0) \
    X(T, 0, cudaSharedmemCarveoutMaxL1, VALUE, 0x4854, 0) \
    X(T, 100, cudaSharedmemCarveoutMaxShared, VALUE, 0x1b72, 0) \

#define GPUENUM_TEXTS_cudaSharedCarveout(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSharedCarveout, "cudaSharedCarveout", "cudart", ENUM, int32_t, -1, 2,
    GPUENUM_VALUES_cudaSharedCarveout, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSharedCarveout);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSharedMemConfig
#define GPUENUM_VALUES_cudaSharedMemConfig(X, T) \
    X(T, 0, cudaSharedMemBankSizeDefault, VALUE, 0x0d88, 0) \
    X(T, 1, cudaSharedMemBankSizeFourByte, VALUE, 0xd9c6, 0) \
    X(T, 2, cudaSharedMemBankSizeEightByte, VALUE, 0x6b62, 0) \

#define GPUENUM_TEXTS_cudaSharedMemConfig(X, T) \
    X(T, 0x3000000, 127, "BankSizeEightByte=ConfigEightByteBankSize BankSizeFourByte=ConfigFourByteBankSize BankSizeDefault=ConfigDefaultBankSize cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSharedMemConfig, "cudaSharedMemConfig", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaSharedMemConfig, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSharedMemConfig);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSharedMemoryMode
#define GPUENUM_VALUES_cudaSharedMemoryMode(X, T) \
    X(T, 0, cudaSharedMemoryModeDefault, VALUE, 0xad4e, 0) \
    X(T, 1, cudaSharedMemoryModeRequirePortable, VALUE, 0xbf79, 0) \
    X(T, 2, cudaSharedMemoryModeAllowNonPortable, VALUE, 0x257c, 0) \
    X(T, 3, cudaSharedMemoryModeAllowOversizedSharedMemory, VALUE, 0x08b9, 0) \
    X(T, 4, cudaSharedMemoryModePreferOversizedSharedMemory, VALUE, 0xb363, 0) \

#define GPUENUM_TEXTS_cudaSharedMemoryMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSharedMemoryMode, "cudaSharedMemoryMode", "cudart", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cudaSharedMemoryMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSharedMemoryMode);

#define GPUENUM_CHANGES_cudaSharedMemoryMode_until_13_3(X, T) \
    X(T, 3u, cudaSharedMemoryModeAllowOversizedSharedMemory, LATER_VALUE) \
    X(T, 4u, cudaSharedMemoryModePreferOversizedSharedMemory, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudaSharedMemoryMode_until_13_3, gpuenum_table_cudaSharedMemoryMode, gpuenum_table_cudaSharedMemoryMode,
    GPUENUM_CHANGES_cudaSharedMemoryMode_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamCaptureMode
#define GPUENUM_VALUES_cudaStreamCaptureMode(X, T) \
    X(T, 0, cudaStreamCaptureModeGlobal, VALUE, 0xd1f8, 0) \
    X(T, 1, cudaStreamCaptureModeThreadLocal, VALUE, 0xe0e7, 0) \
    X(T, 2, cudaStreamCaptureModeRelaxed, VALUE, 0x738c, 0) \

#define GPUENUM_TEXTS_cudaStreamCaptureMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaStreamCaptureMode, "cudaStreamCaptureMode", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaStreamCaptureMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaStreamCaptureMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamCaptureStatus
#define GPUENUM_VALUES_cudaStreamCaptureStatus(X, T) \
    X(T, 0, cudaStreamCaptureStatusNone, VALUE, 0x0bd6, 0) \
    X(T, 1, cudaStreamCaptureStatusActive, VALUE, 0x5f30, 0) \
    X(T, 2, cudaStreamCaptureStatusInvalidated, VALUE, 0xa69f, 0) \

#define GPUENUM_TEXTS_cudaStreamCaptureStatus(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaStreamCaptureStatus, "cudaStreamCaptureStatus", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaStreamCaptureStatus, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaStreamCaptureStatus);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamFlags
#define GPUENUM_VALUES_cudaStreamFlags(X, T) \
    X(T, 0x0, cudaStreamDefault, VALUE, 0x009b, 0) \
    X(T, 0x1, cudaStreamNonBlocking, VALUE, 0x8754, 0) \

#define GPUENUM_TEXTS_cudaStreamFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaStreamFlags, "cudaStreamFlags", "cudart", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudaStreamFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaStreamFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaStreamUpdateCaptureDependenciesFlags
#define GPUENUM_VALUES_cudaStreamUpdateCaptureDependenciesFlags(X, T) \
    X(T, 0, cudaStreamAddCaptureDependencies, VALUE, 0xdbad, 0) \
    X(T, 1, cudaStreamSetCaptureDependencies, VALUE, 0x8614, 0) \

#define GPUENUM_TEXTS_cudaStreamUpdateCaptureDependenciesFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaStreamUpdateCaptureDependenciesFlags, "cudaStreamUpdateCaptureDependenciesFlags", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaStreamUpdateCaptureDependenciesFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaStreamUpdateCaptureDependenciesFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSurfaceBoundaryMode
#define GPUENUM_VALUES_cudaSurfaceBoundaryMode(X, T) \
    X(T, 0, cudaBoundaryModeZero, VALUE, 0x4ad3, 0) \
    X(T, 1, cudaBoundaryModeClamp, VALUE, 0x4360, 0) \
    X(T, 2, cudaBoundaryModeTrap, VALUE, 0x458b, 0) \

#define GPUENUM_TEXTS_cudaSurfaceBoundaryMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSurfaceBoundaryMode, "cudaSurfaceBoundaryMode", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudaSurfaceBoundaryMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSurfaceBoundaryMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSurfaceFormatMode
#define GPUENUM_VALUES_cudaSurfaceFormatMode(X, T) \
    X(T, 0, cudaFormatModeForced, VALUE, 0x72e6, 0) \
    X(T, 1, cudaFormatModeAuto, VALUE, 0x68a8, 0) \

#define GPUENUM_TEXTS_cudaSurfaceFormatMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSurfaceFormatMode, "cudaSurfaceFormatMode", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaSurfaceFormatMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSurfaceFormatMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSurfaceType
#define GPUENUM_VALUES_cudaSurfaceType(X, T) \
    X(T, 1, cudaSurfaceType1D, VALUE, 0xe9c9, 0) \
    X(T, 2, cudaSurfaceType2D, VALUE, 0xb9f1, 0) \
    X(T, 3, cudaSurfaceType3D, VALUE, 0xbc4c, 0) \
    X(T, 12, cudaSurfaceTypeCubemap, VALUE, 0x6406, 0) \
    X(T, 241, cudaSurfaceType1DLayered, VALUE, 0x7aaf, 0) \
    X(T, 242, cudaSurfaceType2DLayered, VALUE, 0x592b, 0) \
    X(T, 252, cudaSurfaceTypeCubemapLayered, VALUE, 0x4649, 0) \

#define GPUENUM_TEXTS_cudaSurfaceType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSurfaceType, "cudaSurfaceType", "cudart", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_cudaSurfaceType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSurfaceType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaSynchronizationPolicy
#define GPUENUM_VALUES_cudaSynchronizationPolicy(X, T) \
    X(T, 1, cudaSyncPolicyAuto, VALUE, 0x76bc, 0) \
    X(T, 2, cudaSyncPolicySpin, VALUE, 0xa957, 0) \
    X(T, 3, cudaSyncPolicyYield, VALUE, 0x1658, 0) \
    X(T, 4, cudaSyncPolicyBlockingSync, VALUE, 0x3a82, 0) \

#define GPUENUM_TEXTS_cudaSynchronizationPolicy(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaSynchronizationPolicy, "cudaSynchronizationPolicy", "cudart", ENUM, int32_t, 1, 4,
    GPUENUM_VALUES_cudaSynchronizationPolicy, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaSynchronizationPolicy);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureAddressMode
#define GPUENUM_VALUES_cudaTextureAddressMode(X, T) \
    X(T, 0, cudaAddressModeWrap, VALUE, 0x37ff, 0) \
    X(T, 1, cudaAddressModeClamp, VALUE, 0x01c0, 0) \
    X(T, 2, cudaAddressModeMirror, VALUE, 0x5e13, 0) \
    X(T, 3, cudaAddressModeBorder, VALUE, 0x3e22, 0) \

#define GPUENUM_TEXTS_cudaTextureAddressMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaTextureAddressMode, "cudaTextureAddressMode", "cudart", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_cudaTextureAddressMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaTextureAddressMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureFilterMode
#define GPUENUM_VALUES_cudaTextureFilterMode(X, T) \
    X(T, 0, cudaFilterModePoint, VALUE, 0x7ea7, 0) \
    X(T, 1, cudaFilterModeLinear, VALUE, 0x7e32, 0) \

#define GPUENUM_TEXTS_cudaTextureFilterMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaTextureFilterMode, "cudaTextureFilterMode", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaTextureFilterMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaTextureFilterMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureReadMode
#define GPUENUM_VALUES_cudaTextureReadMode(X, T) \
    X(T, 0, cudaReadModeElementType, VALUE, 0xc0a9, 0) \
    X(T, 1, cudaReadModeNormalizedFloat, VALUE, 0xb219, 0) \

#define GPUENUM_TEXTS_cudaTextureReadMode(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaTextureReadMode, "cudaTextureReadMode", "cudart", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudaTextureReadMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaTextureReadMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaTextureType
#define GPUENUM_VALUES_cudaTextureType(X, T) \
    X(T, 1, cudaTextureType1D, VALUE, 0x5c94, 0) \
    X(T, 2, cudaTextureType2D, VALUE, 0x45d5, 0) \
    X(T, 3, cudaTextureType3D, VALUE, 0x4831, 0) \
    X(T, 12, cudaTextureTypeCubemap, VALUE, 0xa64d, 0) \
    X(T, 241, cudaTextureType1DLayered, VALUE, 0x32af, 0) \
    X(T, 242, cudaTextureType2DLayered, VALUE, 0x4531, 0) \
    X(T, 252, cudaTextureTypeCubemapLayered, VALUE, 0x1185, 0) \

#define GPUENUM_TEXTS_cudaTextureType(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaTextureType, "cudaTextureType", "cudart", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_cudaTextureType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaTextureType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaUserObjectFlags
#define GPUENUM_VALUES_cudaUserObjectFlags(X, T) \
    X(T, 0x1, cudaUserObjectNoDestructorSync, VALUE, 0x0b87, 0) \

#define GPUENUM_TEXTS_cudaUserObjectFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaUserObjectFlags, "cudaUserObjectFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaUserObjectFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaUserObjectFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudaUserObjectRetainFlags
#define GPUENUM_VALUES_cudaUserObjectRetainFlags(X, T) \
    X(T, 0x1, cudaGraphUserObjectMove, VALUE, 0x777f, 0) \

#define GPUENUM_TEXTS_cudaUserObjectRetainFlags(X, T) \
    X(T, 0x3000000, 7, "cuda= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_cudaUserObjectRetainFlags, "cudaUserObjectRetainFlags", "cudart", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_cudaUserObjectRetainFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_cudaUserObjectRetainFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_libraryPropertyType
#define GPUENUM_VALUES_libraryPropertyType(X, T) \
    X(T, 0, MAJOR_VERSION, VALUE, 0x5223, 0) \
    X(T, 1, MINOR_VERSION, VALUE, 0x17b8, 0) \
    X(T, 2, PATCH_LEVEL, VALUE, 0xf3db, 0) \

#define GPUENUM_TEXTS_libraryPropertyType(X, T) \
    X(T, 0x3000000, 61, "MAJOR_=LibraryMajor MINOR_=LibraryMinor PATCH_=LibraryPatch ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_libraryPropertyType, "libraryPropertyType", "cudart", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_libraryPropertyType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_libraryPropertyType);
#endif
