/* The enums and flags of cuda. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cuda_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_CUCoredumpGenerationFlags
#define GPUENUM_VALUES_CUCoredumpGenerationFlags(X, T) \
    X(T, -2147483647 - 1, CU_COREDUMP_LOG_ONLY, VALUE, 0xf41a, 0) \
    X(T, 0x0, CU_COREDUMP_DEFAULT_FLAGS, VALUE, 0x792e, 0) \
    X(T, 0x1, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES, VALUE, 0xf944, 0) \
    X(T, 0x2, CU_COREDUMP_SKIP_GLOBAL_MEMORY, VALUE, 0x75f9, 0) \
    X(T, 0x4, CU_COREDUMP_SKIP_SHARED_MEMORY, VALUE, 0xcb3f, 0) \
    X(T, 0x8, CU_COREDUMP_SKIP_LOCAL_MEMORY, VALUE, 0x0fc1, 0) \
    X(T, 0x10, CU_COREDUMP_SKIP_ABORT, VALUE, 0xe975, 0) \
    X(T, 0x20, CU_COREDUMP_SKIP_CONSTBANK_MEMORY, VALUE, 0x9fdb, 0) \
    X(T, 0x40, CU_COREDUMP_GZIP_COMPRESS, VALUE, 0x9b92, 0) \
    X(T, 0x80, CU_COREDUMP_FAULTED_CONTEXTS_ONLY, VALUE, 0xb6e6, 0) \
    X(T, 0x100, CU_COREDUMP_SKIP_TENSOR_MEMORY, VALUE, 0xa197, 0) \
    X(T, 0x12f, CU_COREDUMP_LIGHTWEIGHT_FLAGS, VALUE, 0x4d62, 0) \
    X(T, 0x40000000, CU_COREDUMP_NO_ERRBAR_AT_EXIT, VALUE, 0x8bf6, 0) \

#define GPUENUM_TEXTS_CUCoredumpGenerationFlags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUCoredumpGenerationFlags, "CUCoredumpGenerationFlags", "cuda", FLAGS, int32_t, 0, 0,
    GPUENUM_VALUES_CUCoredumpGenerationFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUCoredumpGenerationFlags);

#define GPUENUM_VALUES_CUCoredumpGenerationFlags_until_13_4(X, T) \
    X(T, -2147483647 - 1, CU_COREDUMP_LOG_ONLY, VALUE, 0xf41a, 0) \
    X(T, 0x0, CU_COREDUMP_DEFAULT_FLAGS, VALUE, 0x792e, 0) \
    X(T, 0x1, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES, VALUE, 0xf944, 0) \
    X(T, 0x2, CU_COREDUMP_SKIP_GLOBAL_MEMORY, VALUE, 0x75f9, 0) \
    X(T, 0x4, CU_COREDUMP_SKIP_SHARED_MEMORY, VALUE, 0xcb3f, 0) \
    X(T, 0x8, CU_COREDUMP_SKIP_LOCAL_MEMORY, VALUE, 0x0fc1, 0) \
    X(T, 0x10, CU_COREDUMP_SKIP_ABORT, VALUE, 0xe975, 0) \
    X(T, 0x20, CU_COREDUMP_SKIP_CONSTBANK_MEMORY, VALUE, 0x9fdb, 0) \
    X(T, 0x2f, CU_COREDUMP_LIGHTWEIGHT_FLAGS, VALUE, 0x4d62, 0) \
    X(T, 0x40, CU_COREDUMP_GZIP_COMPRESS, VALUE, 0x9b92, 0) \
    X(T, 0x80, CU_COREDUMP_FAULTED_CONTEXTS_ONLY, VALUE, 0xb6e6, 0) \
    X(T, 0x40000000, CU_COREDUMP_NO_ERRBAR_AT_EXIT, VALUE, 0x8bf6, 0) \

#define GPUENUM_TEXTS_CUCoredumpGenerationFlags_until_13_4(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUCoredumpGenerationFlags_until_13_4, "CUCoredumpGenerationFlags", "cuda", FLAGS, int32_t, 0, 0,
    GPUENUM_VALUES_CUCoredumpGenerationFlags_until_13_4, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUCoredumpGenerationFlags_until_13_4);

#define GPUENUM_CHANGES_CUCoredumpGenerationFlags_until_13_2(X, T) \
    X(T, 2147483648u, CU_COREDUMP_LOG_ONLY, LATER_VALUE) \
    X(T, 128u, CU_COREDUMP_FAULTED_CONTEXTS_ONLY, LATER_VALUE) \
    X(T, 1073741824u, CU_COREDUMP_NO_ERRBAR_AT_EXIT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUCoredumpGenerationFlags_until_13_2, gpuenum_table_CUCoredumpGenerationFlags_until_13_4, gpuenum_table_CUCoredumpGenerationFlags_until_13_4,
    GPUENUM_CHANGES_CUCoredumpGenerationFlags_until_13_2);

#define GPUENUM_CHANGES_CUCoredumpGenerationFlags_until_13_0(X, T) \
    X(T, 64u, CU_COREDUMP_GZIP_COMPRESS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUCoredumpGenerationFlags_until_13_0, gpuenum_table_CUCoredumpGenerationFlags_until_13_4, gpuenum_table_CUCoredumpGenerationFlags_until_13_2,
    GPUENUM_CHANGES_CUCoredumpGenerationFlags_until_13_0);

#define GPUENUM_VALUES_CUCoredumpGenerationFlags_until_12_5(X, T) \
    X(T, 0x0, CU_COREDUMP_DEFAULT_FLAGS, VALUE, 0x792e, 0) \
    X(T, 0x1, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES, VALUE, 0xf944, 0) \
    X(T, 0x2, CU_COREDUMP_SKIP_GLOBAL_MEMORY, VALUE, 0x75f9, 0) \
    X(T, 0x4, CU_COREDUMP_SKIP_SHARED_MEMORY, VALUE, 0xcb3f, 0) \
    X(T, 0x8, CU_COREDUMP_SKIP_LOCAL_MEMORY, VALUE, 0x0fc1, 0) \
    X(T, 0xf, CU_COREDUMP_LIGHTWEIGHT_FLAGS, VALUE, 0x4d62, 0) \
    X(T, 0x10, CU_COREDUMP_SKIP_ABORT, VALUE, 0xe975, 0) \

#define GPUENUM_TEXTS_CUCoredumpGenerationFlags_until_12_5(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUCoredumpGenerationFlags_until_12_5, "CUCoredumpGenerationFlags", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUCoredumpGenerationFlags_until_12_5, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUCoredumpGenerationFlags_until_12_5);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS
#define GPUENUM_VALUES_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS(X, T) \
    X(T, 0, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE, VALUE, 0x4150, 0) \
    X(T, 1, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ, VALUE, 0x5793, 0) \
    X(T, 3, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE, VALUE, 0x7402, 0) \

#define GPUENUM_TEXTS_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUGPUDirectRDMAWritesOrdering
#define GPUENUM_VALUES_CUGPUDirectRDMAWritesOrdering(X, T) \
    X(T, 0, CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE, VALUE, 0x9460, 0) \
    X(T, 100, CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER, VALUE, 0x2f92, 0) \
    X(T, 200, CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES, VALUE, 0x0f9b, 0) \

#define GPUENUM_TEXTS_CUGPUDirectRDMAWritesOrdering(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUGPUDirectRDMAWritesOrdering, "CUGPUDirectRDMAWritesOrdering", "cuda", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_CUGPUDirectRDMAWritesOrdering, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUGPUDirectRDMAWritesOrdering);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUaccessProperty
#define GPUENUM_VALUES_CUaccessProperty(X, T) \
    X(T, 0, CU_ACCESS_PROPERTY_NORMAL, VALUE, 0x96a1, 0) \
    X(T, 1, CU_ACCESS_PROPERTY_STREAMING, VALUE, 0xd080, 0) \
    X(T, 2, CU_ACCESS_PROPERTY_PERSISTING, VALUE, 0x8ea0, 0) \

#define GPUENUM_TEXTS_CUaccessProperty(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUaccessProperty, "CUaccessProperty", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUaccessProperty, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUaccessProperty);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUaddress_mode
#define GPUENUM_VALUES_CUaddress_mode(X, T) \
    X(T, 0, CU_TR_ADDRESS_MODE_WRAP, VALUE, 0x8847, 0) \
    X(T, 1, CU_TR_ADDRESS_MODE_CLAMP, VALUE, 0xe40a, 0) \
    X(T, 2, CU_TR_ADDRESS_MODE_MIRROR, VALUE, 0xb074, 0) \
    X(T, 3, CU_TR_ADDRESS_MODE_BORDER, VALUE, 0x643e, 0) \

#define GPUENUM_TEXTS_CUaddress_mode(X, T) \
    X(T, 0x3000000, 14, "CU_TR_= CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUaddress_mode, "CUaddress_mode", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUaddress_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUaddress_mode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarray3D_flags
#define GPUENUM_VALUES_CUarray3D_flags(X, T) \
    X(T, 0x1, CUDA_ARRAY3D_LAYERED, VALUE, 0xf4e9, 0) \
    X(T, 0x2, CUDA_ARRAY3D_SURFACE_LDST, VALUE, 0x38bc, 0) \
    X(T, 0x4, CUDA_ARRAY3D_CUBEMAP, VALUE, 0x8b38, 0) \
    X(T, 0x8, CUDA_ARRAY3D_TEXTURE_GATHER, VALUE, 0xf502, 0) \
    X(T, 0x10, CUDA_ARRAY3D_DEPTH_TEXTURE, VALUE, 0x63dd, 0) \
    X(T, 0x20, CUDA_ARRAY3D_COLOR_ATTACHMENT, VALUE, 0x35a1, 0) \
    X(T, 0x40, CUDA_ARRAY3D_SPARSE, VALUE, 0xe7c6, 0) \
    X(T, 0x80, CUDA_ARRAY3D_DEFERRED_MAPPING, VALUE, 0x2c35, 0) \
    X(T, 0x100, CUDA_ARRAY3D_VIDEO_ENCODE_DECODE, VALUE, 0xfefd, 0) \

#define GPUENUM_OTHERS_CUarray3D_flags(X, T) \
    X(T, 0x1, CUDA_ARRAY3D_2DARRAY, DEPRECATED_ALIAS, 0x66e3, 0) \

#define GPUENUM_TEXTS_CUarray3D_flags(X, T) \
    X(T, 0x3000000, 43, "CUDA_ARRAY3D_=Array CUDA_= LDST=LoadStore ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUarray3D_flags, "CUarray3D_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUarray3D_flags,
    GPUENUM_OTHERS_CUarray3D_flags, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUarray3D_flags);

#define GPUENUM_CHANGES_CUarray3D_flags_until_12_4(X, T) \
    X(T, 256u, CUDA_ARRAY3D_VIDEO_ENCODE_DECODE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUarray3D_flags_until_12_4, gpuenum_table_CUarray3D_flags, gpuenum_table_CUarray3D_flags,
    GPUENUM_CHANGES_CUarray3D_flags_until_12_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarraySparseProperties_flags
#define GPUENUM_VALUES_CUarraySparseProperties_flags(X, T) \
    X(T, 0x1, CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL, VALUE, 0x0fab, 0) \

#define GPUENUM_TEXTS_CUarraySparseProperties_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUarraySparseProperties_flags, "CUarraySparseProperties_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUarraySparseProperties_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUarraySparseProperties_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarraySparseSubresourceType
#define GPUENUM_VALUES_CUarraySparseSubresourceType(X, T) \
    X(T, 0, CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL, VALUE, 0x9366, 0) \
    X(T, 1, CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL, VALUE, 0xf942, 0) \

#define GPUENUM_TEXTS_CUarraySparseSubresourceType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUarraySparseSubresourceType, "CUarraySparseSubresourceType", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUarraySparseSubresourceType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUarraySparseSubresourceType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarray_cubemap_face
#define GPUENUM_VALUES_CUarray_cubemap_face(X, T) \
    X(T, 0, CU_CUBEMAP_FACE_POSITIVE_X, VALUE, 0x663c, 0) \
    X(T, 1, CU_CUBEMAP_FACE_NEGATIVE_X, VALUE, 0x86c0, 0) \
    X(T, 2, CU_CUBEMAP_FACE_POSITIVE_Y, VALUE, 0xc1bd, 0) \
    X(T, 3, CU_CUBEMAP_FACE_NEGATIVE_Y, VALUE, 0xe240, 0) \
    X(T, 4, CU_CUBEMAP_FACE_POSITIVE_Z, VALUE, 0x1d3d, 0) \
    X(T, 5, CU_CUBEMAP_FACE_NEGATIVE_Z, VALUE, 0x09bb, 0) \

#define GPUENUM_TEXTS_CUarray_cubemap_face(X, T) \
    X(T, 0x3000000, 31, "CU_CUBEMAP_=GraphicsCube CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUarray_cubemap_face, "CUarray_cubemap_face", "cuda", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_CUarray_cubemap_face, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUarray_cubemap_face);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUarray_format
#define GPUENUM_VALUES_CUarray_format(X, T) \
    X(T, 1, CU_AD_FORMAT_UNSIGNED_INT8, VALUE, 0xb120, 0) \
    X(T, 2, CU_AD_FORMAT_UNSIGNED_INT16, VALUE, 0xc2c2, 0) \
    X(T, 3, CU_AD_FORMAT_UNSIGNED_INT32, VALUE, 0x8d7c, 0) \
    X(T, 8, CU_AD_FORMAT_SIGNED_INT8, VALUE, 0xf0cd, 0) \
    X(T, 9, CU_AD_FORMAT_SIGNED_INT16, VALUE, 0x09ef, 0) \
    X(T, 10, CU_AD_FORMAT_SIGNED_INT32, VALUE, 0xedc3, 0) \
    X(T, 16, CU_AD_FORMAT_HALF, VALUE, 0x5fb8, 0) \
    X(T, 32, CU_AD_FORMAT_FLOAT, VALUE, 0xe9f0, 0) \
    X(T, 80, CU_AD_FORMAT_UNORM_INT_101010_2, VALUE, 0x107e, 0) \
    X(T, 81, CU_AD_FORMAT_UINT8_PACKED_422, VALUE, 0xc0b5, 0) \
    X(T, 82, CU_AD_FORMAT_UINT8_PACKED_444, VALUE, 0x4950, 0) \
    X(T, 83, CU_AD_FORMAT_UINT8_SEMIPLANAR_420, VALUE, 0x57bb, 0) \
    X(T, 84, CU_AD_FORMAT_UINT16_SEMIPLANAR_420, VALUE, 0xd3e6, 0) \
    X(T, 85, CU_AD_FORMAT_UINT8_SEMIPLANAR_422, VALUE, 0xf4ba, 0) \
    X(T, 86, CU_AD_FORMAT_UINT16_SEMIPLANAR_422, VALUE, 0x56e1, 0) \
    X(T, 87, CU_AD_FORMAT_UINT8_SEMIPLANAR_444, VALUE, 0x966f, 0) \
    X(T, 88, CU_AD_FORMAT_UINT16_SEMIPLANAR_444, VALUE, 0x129a, 0) \
    X(T, 89, CU_AD_FORMAT_UINT8_PLANAR_420, VALUE, 0xfc0a, 0) \
    X(T, 90, CU_AD_FORMAT_UINT16_PLANAR_420, VALUE, 0xa79d, 0) \
    X(T, 91, CU_AD_FORMAT_UINT8_PLANAR_422, VALUE, 0xb30c, 0) \
    X(T, 92, CU_AD_FORMAT_UINT16_PLANAR_422, VALUE, 0x5e9e, 0) \
    X(T, 93, CU_AD_FORMAT_UINT8_PLANAR_444, VALUE, 0x55aa, 0) \
    X(T, 94, CU_AD_FORMAT_UINT16_PLANAR_444, VALUE, 0xeef0, 0) \
    X(T, 145, CU_AD_FORMAT_BC1_UNORM, VALUE, 0x94da, 0) \
    X(T, 146, CU_AD_FORMAT_BC1_UNORM_SRGB, VALUE, 0x304e, 0) \
    X(T, 147, CU_AD_FORMAT_BC2_UNORM, VALUE, 0x6608, 0) \
    X(T, 148, CU_AD_FORMAT_BC2_UNORM_SRGB, VALUE, 0x11ba, 0) \
    X(T, 149, CU_AD_FORMAT_BC3_UNORM, VALUE, 0x9d82, 0) \
    X(T, 150, CU_AD_FORMAT_BC3_UNORM_SRGB, VALUE, 0xc0f1, 0) \
    X(T, 151, CU_AD_FORMAT_BC4_UNORM, VALUE, 0xf715, 0) \
    X(T, 152, CU_AD_FORMAT_BC4_SNORM, VALUE, 0x8416, 0) \
    X(T, 153, CU_AD_FORMAT_BC5_UNORM, VALUE, 0x2e8e, 0) \
    X(T, 154, CU_AD_FORMAT_BC5_SNORM, VALUE, 0xbb90, 0) \
    X(T, 155, CU_AD_FORMAT_BC6H_UF16, VALUE, 0xe897, 0) \
    X(T, 156, CU_AD_FORMAT_BC6H_SF16, VALUE, 0x182d, 0) \
    X(T, 157, CU_AD_FORMAT_BC7_UNORM, VALUE, 0xbf9b, 0) \
    X(T, 158, CU_AD_FORMAT_BC7_UNORM_SRGB, VALUE, 0x0a73, 0) \
    X(T, 159, CU_AD_FORMAT_P010, VALUE, 0x458e, 0) \
    X(T, 161, CU_AD_FORMAT_P016, VALUE, 0x8495, 0) \
    X(T, 162, CU_AD_FORMAT_NV16, VALUE, 0xa8f2, 0) \
    X(T, 163, CU_AD_FORMAT_P210, VALUE, 0x6b93, 0) \
    X(T, 164, CU_AD_FORMAT_P216, VALUE, 0xaa9a, 0) \
    X(T, 165, CU_AD_FORMAT_YUY2, VALUE, 0x27ae, 0) \
    X(T, 166, CU_AD_FORMAT_Y210, VALUE, 0xae35, 0) \
    X(T, 167, CU_AD_FORMAT_Y216, VALUE, 0xed3c, 0) \
    X(T, 168, CU_AD_FORMAT_AYUV, VALUE, 0x7013, 0) \
    X(T, 169, CU_AD_FORMAT_Y410, VALUE, 0xd43a, 0) \
    X(T, 176, CU_AD_FORMAT_NV12, VALUE, 0x6ef5, 0) \
    X(T, 177, CU_AD_FORMAT_Y416, VALUE, 0x1341, 0) \
    X(T, 178, CU_AD_FORMAT_Y444_PLANAR8, VALUE, 0xf815, 0) \
    X(T, 179, CU_AD_FORMAT_Y444_PLANAR10, VALUE, 0xe2ce, 0) \
    X(T, 180, CU_AD_FORMAT_YUV444_8bit_SemiPlanar, VALUE, 0xba74, 0) \
    X(T, 181, CU_AD_FORMAT_YUV444_16bit_SemiPlanar, VALUE, 0xda94, 0) \
    X(T, 192, CU_AD_FORMAT_UNORM_INT8X1, VALUE, 0x3433, 0) \
    X(T, 193, CU_AD_FORMAT_UNORM_INT8X2, VALUE, 0x8fb4, 0) \
    X(T, 194, CU_AD_FORMAT_UNORM_INT8X4, VALUE, 0x46b5, 0) \
    X(T, 195, CU_AD_FORMAT_UNORM_INT16X1, VALUE, 0x8b4c, 0) \
    X(T, 196, CU_AD_FORMAT_UNORM_INT16X2, VALUE, 0x73ce, 0) \
    X(T, 197, CU_AD_FORMAT_UNORM_INT16X4, VALUE, 0x2ad0, 0) \
    X(T, 198, CU_AD_FORMAT_SNORM_INT8X1, VALUE, 0x4a89, 0) \
    X(T, 199, CU_AD_FORMAT_SNORM_INT8X2, VALUE, 0xa60a, 0) \
    X(T, 200, CU_AD_FORMAT_SNORM_INT8X4, VALUE, 0x5d0b, 0) \
    X(T, 201, CU_AD_FORMAT_SNORM_INT16X1, VALUE, 0xda40, 0) \
    X(T, 202, CU_AD_FORMAT_SNORM_INT16X2, VALUE, 0xc2c3, 0) \
    X(T, 203, CU_AD_FORMAT_SNORM_INT16X4, VALUE, 0x79c4, 0) \

#define GPUENUM_OTHERS_CUarray_format(X, T) \
    X(T, 2147483647, CU_AD_FORMAT_MAX, MARKER, 0x53a0, 0) \

#define GPUENUM_TEXTS_CUarray_format(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUarray_format, "CUarray_format", "cuda", ENUM, int32_t, 1, 3,
    GPUENUM_VALUES_CUarray_format,
    GPUENUM_OTHERS_CUarray_format, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUarray_format);

#define GPUENUM_CHANGES_CUarray_format_until_13_0(X, T) \
    X(T, 81u, CU_AD_FORMAT_UINT8_PACKED_422, LATER_VALUE) \
    X(T, 82u, CU_AD_FORMAT_UINT8_PACKED_444, LATER_VALUE) \
    X(T, 83u, CU_AD_FORMAT_UINT8_SEMIPLANAR_420, LATER_VALUE) \
    X(T, 84u, CU_AD_FORMAT_UINT16_SEMIPLANAR_420, LATER_VALUE) \
    X(T, 85u, CU_AD_FORMAT_UINT8_SEMIPLANAR_422, LATER_VALUE) \
    X(T, 86u, CU_AD_FORMAT_UINT16_SEMIPLANAR_422, LATER_VALUE) \
    X(T, 87u, CU_AD_FORMAT_UINT8_SEMIPLANAR_444, LATER_VALUE) \
    X(T, 88u, CU_AD_FORMAT_UINT16_SEMIPLANAR_444, LATER_VALUE) \
    X(T, 89u, CU_AD_FORMAT_UINT8_PLANAR_420, LATER_VALUE) \
    X(T, 90u, CU_AD_FORMAT_UINT16_PLANAR_420, LATER_VALUE) \
    X(T, 91u, CU_AD_FORMAT_UINT8_PLANAR_422, LATER_VALUE) \
    X(T, 92u, CU_AD_FORMAT_UINT16_PLANAR_422, LATER_VALUE) \
    X(T, 93u, CU_AD_FORMAT_UINT8_PLANAR_444, LATER_VALUE) \
    X(T, 94u, CU_AD_FORMAT_UINT16_PLANAR_444, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUarray_format_until_13_0, gpuenum_table_CUarray_format, gpuenum_table_CUarray_format,
    GPUENUM_CHANGES_CUarray_format_until_13_0);

#define GPUENUM_CHANGES_CUarray_format_until_12_6(X, T) \
    X(T, 80u, CU_AD_FORMAT_UNORM_INT_101010_2, LATER_VALUE) \
    X(T, 180u, CU_AD_FORMAT_YUV444_8bit_SemiPlanar, LATER_VALUE) \
    X(T, 181u, CU_AD_FORMAT_YUV444_16bit_SemiPlanar, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUarray_format_until_12_6, gpuenum_table_CUarray_format, gpuenum_table_CUarray_format_until_13_0,
    GPUENUM_CHANGES_CUarray_format_until_12_6);

#define GPUENUM_CHANGES_CUarray_format_until_12_4(X, T) \
    X(T, 159u, CU_AD_FORMAT_P010, LATER_VALUE) \
    X(T, 161u, CU_AD_FORMAT_P016, LATER_VALUE) \
    X(T, 162u, CU_AD_FORMAT_NV16, LATER_VALUE) \
    X(T, 163u, CU_AD_FORMAT_P210, LATER_VALUE) \
    X(T, 164u, CU_AD_FORMAT_P216, LATER_VALUE) \
    X(T, 165u, CU_AD_FORMAT_YUY2, LATER_VALUE) \
    X(T, 166u, CU_AD_FORMAT_Y210, LATER_VALUE) \
    X(T, 167u, CU_AD_FORMAT_Y216, LATER_VALUE) \
    X(T, 168u, CU_AD_FORMAT_AYUV, LATER_VALUE) \
    X(T, 169u, CU_AD_FORMAT_Y410, LATER_VALUE) \
    X(T, 177u, CU_AD_FORMAT_Y416, LATER_VALUE) \
    X(T, 178u, CU_AD_FORMAT_Y444_PLANAR8, LATER_VALUE) \
    X(T, 179u, CU_AD_FORMAT_Y444_PLANAR10, LATER_VALUE) \
    X(T, 2147483647u, CU_AD_FORMAT_MAX, LATER_MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUarray_format_until_12_4, gpuenum_table_CUarray_format, gpuenum_table_CUarray_format_until_12_6,
    GPUENUM_CHANGES_CUarray_format_until_12_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUasyncNotificationType
#define GPUENUM_VALUES_CUasyncNotificationType(X, T) \
    X(T, 1, CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET, VALUE, 0xca2b, 0) \

#define GPUENUM_TEXTS_CUasyncNotificationType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUasyncNotificationType, "CUasyncNotificationType", "cuda", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_CUasyncNotificationType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUasyncNotificationType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUatomicOperation
#define GPUENUM_VALUES_CUatomicOperation(X, T) \
    X(T, 0, CU_ATOMIC_OPERATION_INTEGER_ADD, VALUE, 0x6fde, 0) \
    X(T, 1, CU_ATOMIC_OPERATION_INTEGER_MIN, VALUE, 0x6346, 0) \
    X(T, 2, CU_ATOMIC_OPERATION_INTEGER_MAX, VALUE, 0xdfce, 0) \
    X(T, 3, CU_ATOMIC_OPERATION_INTEGER_INCREMENT, VALUE, 0x0c71, 0) \
    X(T, 4, CU_ATOMIC_OPERATION_INTEGER_DECREMENT, VALUE, 0xd8d3, 0) \
    X(T, 5, CU_ATOMIC_OPERATION_AND, VALUE, 0x0e26, 0) \
    X(T, 6, CU_ATOMIC_OPERATION_OR, VALUE, 0xcdbb, 0) \
    X(T, 7, CU_ATOMIC_OPERATION_XOR, VALUE, 0x088d, 0) \
    X(T, 8, CU_ATOMIC_OPERATION_EXCHANGE, VALUE, 0x843c, 0) \
    X(T, 9, CU_ATOMIC_OPERATION_CAS, VALUE, 0xb398, 0) \
    X(T, 10, CU_ATOMIC_OPERATION_FLOAT_ADD, VALUE, 0x2056, 0) \
    X(T, 11, CU_ATOMIC_OPERATION_FLOAT_MIN, VALUE, 0x0903, 0) \
    X(T, 12, CU_ATOMIC_OPERATION_FLOAT_MAX, VALUE, 0x892e, 0) \

#define GPUENUM_OTHERS_CUatomicOperation(X, T) \
    X(T, 13, CU_ATOMIC_OPERATION_MAX, MARKER, 0xe0ff, 0) \

#define GPUENUM_TEXTS_CUatomicOperation(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUatomicOperation, "CUatomicOperation", "cuda", ENUM, int32_t, 0, 13,
    GPUENUM_VALUES_CUatomicOperation,
    GPUENUM_OTHERS_CUatomicOperation, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUatomicOperation);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUatomicOperationCapability
#define GPUENUM_VALUES_CUatomicOperationCapability(X, T) \
    X(T, 0x1, CU_ATOMIC_CAPABILITY_SIGNED, VALUE, 0xa4c3, 0) \
    X(T, 0x2, CU_ATOMIC_CAPABILITY_UNSIGNED, VALUE, 0x7785, 0) \
    X(T, 0x4, CU_ATOMIC_CAPABILITY_REDUCTION, VALUE, 0xaff1, 0) \
    X(T, 0x8, CU_ATOMIC_CAPABILITY_SCALAR_32, VALUE, 0x20ee, 0) \
    X(T, 0x10, CU_ATOMIC_CAPABILITY_SCALAR_64, VALUE, 0x37c6, 0) \
    X(T, 0x20, CU_ATOMIC_CAPABILITY_SCALAR_128, VALUE, 0xd3c2, 0) \
    X(T, 0x40, CU_ATOMIC_CAPABILITY_VECTOR_32x4, VALUE, 0x00e3, 0) \

#define GPUENUM_TEXTS_CUatomicOperationCapability(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUatomicOperationCapability, "CUatomicOperationCapability", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUatomicOperationCapability, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUatomicOperationCapability);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcigDataType
#define GPUENUM_VALUES_CUcigDataType(X, T) \
    X(T, 1, CIG_DATA_TYPE_D3D12_COMMAND_QUEUE, VALUE, 0x2932, 0) \
    X(T, 2, CIG_DATA_TYPE_NV_BLOB, VALUE, 0x10a4, 0) \

GPUENUM_TABLE_(gpuenum_table_CUcigDataType, "CUcigDataType", "cuda", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_CUcigDataType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_CUcigDataType_until_12_8(X, T) \
    X(T, 2u, CIG_DATA_TYPE_NV_BLOB, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUcigDataType_until_12_8, gpuenum_table_CUcigDataType, gpuenum_table_CUcigDataType,
    GPUENUM_CHANGES_CUcigDataType_until_12_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcliqueType
#define GPUENUM_VALUES_CUcliqueType(X, T) \
    X(T, 0, CU_CLIQUE_TYPE_UNICAST_POINTER, VALUE, 0x44cf, 0) \
    X(T, 1, CU_CLIQUE_TYPE_MULTICAST_POINTER, VALUE, 0x747e, 0) \
    X(T, 2, CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT, VALUE, 0xc39e, 0) \
    X(T, 3, CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT, VALUE, 0xa6ea, 0) \

#define GPUENUM_TEXTS_CUcliqueType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUcliqueType, "CUcliqueType", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUcliqueType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUcliqueType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUclusterSchedulingPolicy
#define GPUENUM_VALUES_CUclusterSchedulingPolicy(X, T) \
    X(T, 0, CU_CLUSTER_SCHEDULING_POLICY_DEFAULT, VALUE, 0x2a5c, 0) \
    X(T, 1, CU_CLUSTER_SCHEDULING_POLICY_SPREAD, VALUE, 0xc6cc, 0) \
    X(T, 2, CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING, VALUE, 0x3eb3, 0) \
    X(T, 3, CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY, VALUE, 0x999c, 0) \

#define GPUENUM_TEXTS_CUclusterSchedulingPolicy(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUclusterSchedulingPolicy, "CUclusterSchedulingPolicy", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUclusterSchedulingPolicy, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUclusterSchedulingPolicy);

#define GPUENUM_CHANGES_CUclusterSchedulingPolicy_until_13_3(X, T) \
    X(T, 3u, CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUclusterSchedulingPolicy_until_13_3, gpuenum_table_CUclusterSchedulingPolicy, gpuenum_table_CUclusterSchedulingPolicy,
    GPUENUM_CHANGES_CUclusterSchedulingPolicy_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcomputemode
#define GPUENUM_VALUES_CUcomputemode(X, T) \
    X(T, 0, CU_COMPUTEMODE_DEFAULT, VALUE, 0xa9bb, 0) \
    X(T, 2, CU_COMPUTEMODE_PROHIBITED, VALUE, 0xebac, 0) \
    X(T, 3, CU_COMPUTEMODE_EXCLUSIVE_PROCESS, VALUE, 0x0edf, 0) \

#define GPUENUM_TEXTS_CUcomputemode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUcomputemode, "CUcomputemode", "cuda", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_CUcomputemode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUcomputemode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcooperativeLaunchMultiDevice_flags
#define GPUENUM_VALUES_CUcooperativeLaunchMultiDevice_flags(X, T) \
    X(T, 0x1, CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC, VALUE, 0xdf8f, 0) \
    X(T, 0x2, CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC, VALUE, 0xb2f6, 0) \

#define GPUENUM_TEXTS_CUcooperativeLaunchMultiDevice_flags(X, T) \
    X(T, 0x3000000, 25, "LAUNCH_SYNC=Sync CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUcooperativeLaunchMultiDevice_flags, "CUcooperativeLaunchMultiDevice_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUcooperativeLaunchMultiDevice_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUcooperativeLaunchMultiDevice_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUcoredumpSettings
#define GPUENUM_VALUES_CUcoredumpSettings(X, T) \
    X(T, 1, CU_COREDUMP_ENABLE_ON_EXCEPTION, VALUE, 0xc0f5, 0) \
    X(T, 2, CU_COREDUMP_TRIGGER_HOST, VALUE, 0x2726, 0) \
    X(T, 3, CU_COREDUMP_LIGHTWEIGHT, VALUE, 0xabb5, 0) \
    X(T, 4, CU_COREDUMP_ENABLE_USER_TRIGGER, VALUE, 0x4c35, 0) \
    X(T, 5, CU_COREDUMP_FILE, VALUE, 0x84d8, 0) \
    X(T, 6, CU_COREDUMP_PIPE, VALUE, 0x125a, 0) \
    X(T, 7, CU_COREDUMP_GENERATION_FLAGS, VALUE, 0xdfa1, 0) \

#define GPUENUM_OTHERS_CUcoredumpSettings(X, T) \
    X(T, 8, CU_COREDUMP_MAX, MARKER, 0x9588, 0) \

#define GPUENUM_TEXTS_CUcoredumpSettings(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUcoredumpSettings, "CUcoredumpSettings", "cuda", ENUM, int32_t, 1, 7,
    GPUENUM_VALUES_CUcoredumpSettings,
    GPUENUM_OTHERS_CUcoredumpSettings, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUcoredumpSettings);

#define GPUENUM_CHANGES_CUcoredumpSettings_until_12_4(X, T) \
    X(T, 7u, CU_COREDUMP_GENERATION_FLAGS, LATER_VALUE) \
    X(T, 7u, CU_COREDUMP_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUcoredumpSettings_until_12_4, gpuenum_table_CUcoredumpSettings, gpuenum_table_CUcoredumpSettings,
    GPUENUM_CHANGES_CUcoredumpSettings_until_12_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUctx_flags
#define GPUENUM_VALUES_CUctx_flags(X, T) \
    X(T, 0x0, CU_CTX_SCHED_AUTO, VALUE, 0xd862, 0) \
    X(T, 0x1, CU_CTX_SCHED_SPIN, VALUE, 0xcab0, 0) \
    X(T, 0x2, CU_CTX_SCHED_YIELD, VALUE, 0x6347, 0) \
    X(T, 0x4, CU_CTX_SCHED_BLOCKING_SYNC, VALUE, 0xce14, 0) \
    X(T, 0x8, CU_CTX_MAP_HOST, DEPRECATED_VALUE, 0x7ce3, 0) \
    X(T, 0x10, CU_CTX_LMEM_RESIZE_TO_MAX, VALUE, 0x0368, 0) \
    X(T, 0x20, CU_CTX_COREDUMP_ENABLE, VALUE, 0x08c2, 0) \
    X(T, 0x40, CU_CTX_USER_COREDUMP_ENABLE, VALUE, 0x1be3, 0) \
    X(T, 0x80, CU_CTX_SYNC_MEMOPS, VALUE, 0x1b50, 0) \

#define GPUENUM_OTHERS_CUctx_flags(X, T) \
    X(T, 0x4, CU_CTX_BLOCKING_SYNC, DEPRECATED_ALIAS, 0x949a, 0) \
    X(T, 0x7, CU_CTX_SCHED_MASK, FIELD, 0xbaf6, 0) \
    X(T, 0xff, CU_CTX_FLAGS_MASK, MASK, 0x2e8a, 0) \

#define GPUENUM_TEXTS_CUctx_flags(X, T) \
    X(T, 0x3000000, 50, "CU_CTX_SCHED_=DeviceSchedule CU_CTX_=Device CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUctx_flags, "CUctx_flags", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUctx_flags,
    GPUENUM_OTHERS_CUctx_flags, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUctx_flags);

#define GPUENUM_CHANGES_CUctx_flags_until_12_0(X, T) \
    X(T, 32u, CU_CTX_COREDUMP_ENABLE, LATER_VALUE) \
    X(T, 64u, CU_CTX_USER_COREDUMP_ENABLE, LATER_VALUE) \
    X(T, 128u, CU_CTX_SYNC_MEMOPS, LATER_VALUE) \
    X(T, 31u, CU_CTX_FLAGS_MASK, MASK) \

GPUENUM_EDITION_(gpuenum_table_CUctx_flags_until_12_0, gpuenum_table_CUctx_flags, gpuenum_table_CUctx_flags,
    GPUENUM_CHANGES_CUctx_flags_until_12_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevResourceType
#define GPUENUM_VALUES_CUdevResourceType(X, T) \
    X(T, 0, CU_DEV_RESOURCE_TYPE_INVALID, VALUE, 0x9fe0, 0) \
    X(T, 1, CU_DEV_RESOURCE_TYPE_SM, VALUE, 0x21fb, 0) \
    X(T, 1000, CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG, VALUE, 0x73b6, 0) \
    X(T, 10000, CU_DEV_RESOURCE_TYPE_WORKQUEUE, VALUE, 0x6760, 0) \

#define GPUENUM_TEXTS_CUdevResourceType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevResourceType, "CUdevResourceType", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUdevResourceType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevResourceType);

#define GPUENUM_CHANGES_CUdevResourceType_until_13_0(X, T) \
    X(T, 1000u, CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG, LATER_VALUE) \
    X(T, 10000u, CU_DEV_RESOURCE_TYPE_WORKQUEUE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevResourceType_until_13_0, gpuenum_table_CUdevResourceType, gpuenum_table_CUdevResourceType,
    GPUENUM_CHANGES_CUdevResourceType_until_13_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevSmLocalityDomainId
#define GPUENUM_VALUES_CUdevSmLocalityDomainId(X, T) \
    X(T, 4294967295, CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY, VALUE, 0x97b2, 0) \

#define GPUENUM_TEXTS_CUdevSmLocalityDomainId(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevSmLocalityDomainId, "CUdevSmLocalityDomainId", "cuda", ENUM, uint32_t, 0, 0,
    GPUENUM_VALUES_CUdevSmLocalityDomainId, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevSmLocalityDomainId);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevSmResourceGroup_flags
#define GPUENUM_VALUES_CUdevSmResourceGroup_flags(X, T) \
    X(T, 0x0, CU_DEV_SM_RESOURCE_GROUP_DEFAULT, VALUE, 0x499b, 0) \
    X(T, 0x1, CU_DEV_SM_RESOURCE_GROUP_BACKFILL, VALUE, 0x1446, 0) \
    X(T, 0x2, CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID, VALUE, 0x5592, 0) \
    X(T, 0x4, CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS, VALUE, 0x3f6b, 0) \

#define GPUENUM_TEXTS_CUdevSmResourceGroup_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevSmResourceGroup_flags, "CUdevSmResourceGroup_flags", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUdevSmResourceGroup_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevSmResourceGroup_flags);

#define GPUENUM_CHANGES_CUdevSmResourceGroup_flags_until_13_4(X, T) \
    X(T, 4u, CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevSmResourceGroup_flags_until_13_4, gpuenum_table_CUdevSmResourceGroup_flags, gpuenum_table_CUdevSmResourceGroup_flags,
    GPUENUM_CHANGES_CUdevSmResourceGroup_flags_until_13_4);

#define GPUENUM_CHANGES_CUdevSmResourceGroup_flags_until_13_3(X, T) \
    X(T, 2u, CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevSmResourceGroup_flags_until_13_3, gpuenum_table_CUdevSmResourceGroup_flags, gpuenum_table_CUdevSmResourceGroup_flags_until_13_4,
    GPUENUM_CHANGES_CUdevSmResourceGroup_flags_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevSmResourceSplitByCount_flags
#define GPUENUM_VALUES_CUdevSmResourceSplitByCount_flags(X, T) \
    X(T, 0x1, CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, VALUE, 0x501c, 0) \
    X(T, 0x2, CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, VALUE, 0xc93d, 0) \

#define GPUENUM_TEXTS_CUdevSmResourceSplitByCount_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevSmResourceSplitByCount_flags, "CUdevSmResourceSplitByCount_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUdevSmResourceSplitByCount_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevSmResourceSplitByCount_flags);
GPUENUM_TABLE_(gpuenum_table_CUdevSmResourceSplit_flags, "CUdevSmResourceSplit_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUdevSmResourceSplitByCount_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevSmResourceSplitByCount_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevWorkqueueConfigScope
#define GPUENUM_VALUES_CUdevWorkqueueConfigScope(X, T) \
    X(T, 0, CU_WORKQUEUE_SCOPE_DEVICE_CTX, VALUE, 0xb0e2, 0) \
    X(T, 1, CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED, VALUE, 0xb979, 0) \

#define GPUENUM_TEXTS_CUdevWorkqueueConfigScope(X, T) \
    X(T, 0x3000000, 47, "WORKQUEUE_SCOPE_=DevWorkqueueConfigScope CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevWorkqueueConfigScope, "CUdevWorkqueueConfigScope", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUdevWorkqueueConfigScope, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevWorkqueueConfigScope);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevice
#define GPUENUM_VALUES_CUdevice(X, T) \
    X(T, -2, CU_DEVICE_INVALID, VALUE, 0x5d14, 0) \
    X(T, -1, CU_DEVICE_CPU, VALUE, 0xfd47, 0) \

#define GPUENUM_TEXTS_CUdevice(X, T) \
    X(T, 0x3000000, 66, "CU_DEVICE_INVALID=InvalidDeviceId CU_DEVICE_CPU=CpuDeviceId CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevice, "CUdevice", "cuda", ENUM, int32_t, -2, 2,
    GPUENUM_VALUES_CUdevice, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevice);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdeviceNumaConfig
#define GPUENUM_VALUES_CUdeviceNumaConfig(X, T) \
    X(T, 0, CU_DEVICE_NUMA_CONFIG_NONE, VALUE, 0xa52b, 0) \
    X(T, 1, CU_DEVICE_NUMA_CONFIG_NUMA_NODE, VALUE, 0xecf8, 0) \

#define GPUENUM_TEXTS_CUdeviceNumaConfig(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdeviceNumaConfig, "CUdeviceNumaConfig", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUdeviceNumaConfig, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdeviceNumaConfig);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevice_P2PAttribute
#define GPUENUM_VALUES_CUdevice_P2PAttribute(X, T) \
    X(T, 1, CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK, VALUE, 0xd058, 0) \
    X(T, 2, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, VALUE, 0x2ab3, 0) \
    X(T, 3, CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED, VALUE, 0xcbbf, 0) \
    X(T, 4, CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED, VALUE, 0x502b, 0) \
    X(T, 5, CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, VALUE, 0xcf1b, 0) \

#define GPUENUM_OTHERS_CUdevice_P2PAttribute(X, T) \
    X(T, 4, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED, DEPRECATED_ALIAS, 0x2817, 0) \

#define GPUENUM_TEXTS_CUdevice_P2PAttribute(X, T) \
    X(T, 0x3000000, 49, "CU_DEVICE_P2P_ATTRIBUTE_=DevP2PAttr CUDA_= CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevice_P2PAttribute, "CUdevice_P2PAttribute", "cuda", ENUM, int32_t, 1, 5,
    GPUENUM_VALUES_CUdevice_P2PAttribute,
    GPUENUM_OTHERS_CUdevice_P2PAttribute, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevice_P2PAttribute);

#define GPUENUM_CHANGES_CUdevice_P2PAttribute_until_12_9(X, T) \
    X(T, 5u, CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_P2PAttribute_until_12_9, gpuenum_table_CUdevice_P2PAttribute, gpuenum_table_CUdevice_P2PAttribute,
    GPUENUM_CHANGES_CUdevice_P2PAttribute_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdevice_attribute
#define GPUENUM_VALUES_CUdevice_attribute(X, T) \
    X(T, 1, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, VALUE, 0x35c5, 0) \
    X(T, 2, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, VALUE, 0xfd92, 0) \
    X(T, 3, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, VALUE, 0x5913, 0) \
    X(T, 4, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, VALUE, 0xb8b0, 0) \
    X(T, 5, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, VALUE, 0xf18a, 0) \
    X(T, 6, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y, VALUE, 0x4d0b, 0) \
    X(T, 7, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, VALUE, 0xaca8, 0) \
    X(T, 8, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK, VALUE, 0x5b11, 0) \
    X(T, 9, CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY, VALUE, 0x0dc7, 0) \
    X(T, 10, CU_DEVICE_ATTRIBUTE_WARP_SIZE, VALUE, 0x21ed, 0) \
    X(T, 11, CU_DEVICE_ATTRIBUTE_MAX_PITCH, VALUE, 0x42c5, 0) \
    X(T, 12, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK, VALUE, 0x2397, 0) \
    X(T, 13, CU_DEVICE_ATTRIBUTE_CLOCK_RATE, VALUE, 0x006a, 0) \
    X(T, 14, CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT, VALUE, 0x7825, 0) \
    X(T, 15, CU_DEVICE_ATTRIBUTE_GPU_OVERLAP, DEPRECATED_VALUE, 0x7500, 0) \
    X(T, 16, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, VALUE, 0x6ee3, 0) \
    X(T, 17, CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT, VALUE, 0xf985, 0) \
    X(T, 18, CU_DEVICE_ATTRIBUTE_INTEGRATED, VALUE, 0x059f, 0) \
    X(T, 19, CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY, VALUE, 0x2d29, 0) \
    X(T, 20, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, VALUE, 0x6309, 0) \
    X(T, 21, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH, VALUE, 0xb0fb, 0) \
    X(T, 22, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH, VALUE, 0x4f32, 0) \
    X(T, 23, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 24, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH, VALUE, 0xed6a, 0) \
    X(T, 25, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 26, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH, VALUE, 0x12a8, 0) \
    X(T, 27, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH, VALUE, 0x4acd, 0) \
    X(T, 28, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT, VALUE, 0x6bda, 0) \
    X(T, 29, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS, VALUE, 0xe354, 0) \
    X(T, 30, CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT, VALUE, 0xb24f, 0) \
    X(T, 31, CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS, VALUE, 0x0f4e, 0) \
    X(T, 32, CU_DEVICE_ATTRIBUTE_ECC_ENABLED, VALUE, 0x5d3e, 0) \
    X(T, 33, CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, VALUE, 0x7255, 0) \
    X(T, 34, CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID, VALUE, 0x0577, 0) \
    X(T, 35, CU_DEVICE_ATTRIBUTE_TCC_DRIVER, VALUE, 0x3578, 0) \
    X(T, 36, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, VALUE, 0x2f9e, 0) \
    X(T, 37, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, VALUE, 0xd13f, 0) \
    X(T, 38, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, VALUE, 0x8458, 0) \
    X(T, 39, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, VALUE, 0x1cdb, 0) \
    X(T, 40, CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT, VALUE, 0xb9db, 0) \
    X(T, 41, CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING, VALUE, 0x40f8, 0) \
    X(T, 42, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH, VALUE, 0x4acd, 0) \
    X(T, 43, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS, VALUE, 0xe354, 0) \
    X(T, 44, CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER, DEPRECATED_VALUE, 0x0e44, 0) \
    X(T, 45, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH, VALUE, 0x81d4, 0) \
    X(T, 46, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT, VALUE, 0x319e, 0) \
    X(T, 47, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE, VALUE, 0x968d, 0) \
    X(T, 48, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE, VALUE, 0xba65, 0) \
    X(T, 49, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE, VALUE, 0x968d, 0) \
    X(T, 50, CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, VALUE, 0xb39b, 0) \
    X(T, 51, CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT, VALUE, 0x965a, 0) \
    X(T, 52, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH, VALUE, 0x69e7, 0) \
    X(T, 53, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH, VALUE, 0xaec3, 0) \
    X(T, 54, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS, VALUE, 0x3c32, 0) \
    X(T, 55, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH, VALUE, 0xb0fb, 0) \
    X(T, 56, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH, VALUE, 0x4f32, 0) \
    X(T, 57, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 58, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH, VALUE, 0xed6a, 0) \
    X(T, 59, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 60, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH, VALUE, 0x12a8, 0) \
    X(T, 61, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH, VALUE, 0xc54c, 0) \
    X(T, 62, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS, VALUE, 0x40da, 0) \
    X(T, 63, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH, VALUE, 0xc54c, 0) \
    X(T, 64, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT, VALUE, 0x972c, 0) \
    X(T, 65, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS, VALUE, 0x40da, 0) \
    X(T, 66, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH, VALUE, 0x69e7, 0) \
    X(T, 67, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH, VALUE, 0xe984, 0) \
    X(T, 68, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS, VALUE, 0x9077, 0) \
    X(T, 69, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH, DEPRECATED_VALUE, 0xec6e, 0) \
    X(T, 70, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH, VALUE, 0xec6e, 0) \
    X(T, 71, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT, VALUE, 0x319e, 0) \
    X(T, 72, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH, VALUE, 0x54a4, 0) \
    X(T, 73, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH, VALUE, 0x78c6, 0) \
    X(T, 74, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT, VALUE, 0xf9f5, 0) \
    X(T, 75, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, VALUE, 0xd36b, 0) \
    X(T, 76, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, VALUE, 0x280d, 0) \
    X(T, 77, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH, VALUE, 0x78c6, 0) \
    X(T, 78, CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED, VALUE, 0xd370, 0) \
    X(T, 79, CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED, VALUE, 0x5b1b, 0) \
    X(T, 80, CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED, VALUE, 0xba7d, 0) \
    X(T, 81, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, VALUE, 0x9562, 0) \
    X(T, 82, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR, VALUE, 0xe79f, 0) \
    X(T, 83, CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, VALUE, 0x29ea, 0) \
    X(T, 84, CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD, VALUE, 0x399e, 0) \
    X(T, 85, CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID, VALUE, 0x63c2, 0) \
    X(T, 86, CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED, VALUE, 0x2e1d, 0) \
    X(T, 87, CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO, VALUE, 0xf5e2, 0) \
    X(T, 88, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, VALUE, 0x0d7b, 0) \
    X(T, 89, CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, VALUE, 0x1096, 0) \
    X(T, 90, CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED, VALUE, 0xf0a9, 0) \
    X(T, 91, CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM, VALUE, 0xb5f9, 0) \
    X(T, 92, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1, DEPRECATED_VALUE, 0x9f13, 0) \
    X(T, 93, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1, DEPRECATED_VALUE, 0xf6d5, 0) \
    X(T, 94, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1, DEPRECATED_VALUE, 0x6147, 0) \
    X(T, 95, CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH, VALUE, 0x60ef, 0) \
    X(T, 96, CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH, DEPRECATED_VALUE, 0xb267, 0) \
    X(T, 97, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, VALUE, 0xa1a5, 0) \
    X(T, 98, CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES, VALUE, 0x2d1d, 0) \
    X(T, 99, CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED, VALUE, 0xb970, 0) \
    X(T, 100, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES, VALUE, 0xf8de, 0) \
    X(T, 101, CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST, VALUE, 0x68b6, 0) \
    X(T, 102, CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, VALUE, 0xeeeb, 0) \
    X(T, 103, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED, VALUE, 0xfda5, 0) \
    X(T, 104, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED, VALUE, 0x5d51, 0) \
    X(T, 105, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED, VALUE, 0x9477, 0) \
    X(T, 106, CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR, VALUE, 0x3b26, 0) \
    X(T, 107, CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED, VALUE, 0xdee6, 0) \
    X(T, 108, CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE, VALUE, 0x1a65, 0) \
    X(T, 109, CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE, VALUE, 0xe519, 0) \
    X(T, 110, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED, VALUE, 0x51cc, 0) \
    X(T, 111, CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK, VALUE, 0xed7e, 0) \
    X(T, 112, CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED, VALUE, 0xb08b, 0) \
    X(T, 113, CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED, VALUE, 0xca65, 0) \
    X(T, 114, CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED, VALUE, 0x8130, 0) \
    X(T, 115, CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, VALUE, 0xa9e9, 0) \
    X(T, 116, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED, VALUE, 0x6db2, 0) \
    X(T, 117, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS, VALUE, 0x2983, 0) \
    X(T, 118, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING, VALUE, 0xe637, 0) \
    X(T, 119, CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES, VALUE, 0x8d2f, 0) \
    X(T, 120, CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, VALUE, 0xfead, 0) \
    X(T, 121, CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED, VALUE, 0x5714, 0) \
    X(T, 122, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, VALUE, 0xde05, 0) \
    X(T, 123, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR, VALUE, 0x676e, 0) \
    X(T, 124, CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED, VALUE, 0x5d7a, 0) \
    X(T, 125, CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED, VALUE, 0xc213, 0) \
    X(T, 126, CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT, VALUE, 0x33a7, 0) \
    X(T, 127, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED, VALUE, 0xd80b, 0) \
    X(T, 128, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED, VALUE, 0x61a4, 0) \
    X(T, 129, CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS, VALUE, 0x0565, 0) \
    X(T, 130, CU_DEVICE_ATTRIBUTE_NUMA_CONFIG, VALUE, 0x44bf, 0) \
    X(T, 131, CU_DEVICE_ATTRIBUTE_NUMA_ID, VALUE, 0x4d61, 0) \
    X(T, 132, CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED, VALUE, 0xaf3f, 0) \
    X(T, 133, CU_DEVICE_ATTRIBUTE_MPS_ENABLED, VALUE, 0x5d3e, 0) \
    X(T, 134, CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID, VALUE, 0xa34f, 0) \
    X(T, 135, CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED, VALUE, 0x23bc, 0) \
    X(T, 136, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK, VALUE, 0x0d19, 0) \
    X(T, 137, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH, VALUE, 0xfb82, 0) \
    X(T, 138, CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED, VALUE, 0x9df2, 0) \
    X(T, 139, CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID, VALUE, 0xb386, 0) \
    X(T, 140, CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID, VALUE, 0x5e4d, 0) \
    X(T, 141, CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, VALUE, 0xe225, 0) \
    X(T, 142, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED, VALUE, 0xd11c, 0) \
    X(T, 143, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED, VALUE, 0x6f53, 0) \
    X(T, 144, CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED, VALUE, 0xd7cb, 0) \
    X(T, 145, CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, VALUE, 0xf11f, 0) \
    X(T, 146, CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED, VALUE, 0xc337, 0) \
    X(T, 147, CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED, VALUE, 0x2ba5, 0) \
    X(T, 148, CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED, VALUE, 0x0417, 0) \
    X(T, 149, CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT, VALUE, 0xef08, 0) \
    X(T, 150, CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK, VALUE, 0x9c8b, 0) \
    X(T, 151, CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED, VALUE, 0x80ca, 0) \
    X(T, 152, CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED, VALUE, 0x8795, 0) \
    X(T, 153, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED, VALUE, 0xd765, 0) \
    X(T, 154, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED, VALUE, 0x9b15, 0) \
    X(T, 155, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED, VALUE, 0x8417, 0) \
    X(T, 156, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED, VALUE, 0xf98c, 0) \
    X(T, 157, CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT, VALUE, 0x56f1, 0) \
    X(T, 158, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES, VALUE, 0xd28e, 0) \
    X(T, 159, CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED, VALUE, 0xd046, 0) \
    X(T, 160, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE, VALUE, 0xfed1, 0) \
    X(T, 161, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED, VALUE, 0xec5f, 0) \

#define GPUENUM_OTHERS_CUdevice_attribute(X, T) \
    X(T, 8, CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK, DEPRECATED_ALIAS, 0xccaf, 0) \
    X(T, 12, CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK, DEPRECATED_ALIAS, 0xe505, 0) \
    X(T, 27, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH, DEPRECATED_ALIAS, 0xc7fd, 0) \
    X(T, 28, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT, DEPRECATED_ALIAS, 0xe6eb, 0) \
    X(T, 29, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES, DEPRECATED_ALIAS, 0xd180, 0) \
    X(T, 92, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS, RETIRED_MARKER, 0xac8e, 0) \
    X(T, 102, CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED, DEPRECATED_ALIAS, 0xb07f, 0) \
    X(T, 122, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2, RETIRED_MARKER, 0x3853, 0) \
    X(T, 123, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2, RETIRED_MARKER, 0x2fc6, 0) \
    X(T, 162, CU_DEVICE_ATTRIBUTE_MAX, MARKER, 0x4f00, 0) \

#define GPUENUM_TEXTS_CUdevice_attribute(X, T) \
    X(T, 0x3000000, 108, "CU_DEVICE_ATTRIBUTE_=DevAttr MEMPOOL_SUPPORTED_=MemoryPoolSupported ALTERNATE=Alt MAXIMUM_=Max CUDA_= CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevice_attribute, "CUdevice_attribute", "cuda", ENUM, int32_t, 1, 161,
    GPUENUM_VALUES_CUdevice_attribute,
    GPUENUM_OTHERS_CUdevice_attribute, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevice_attribute);

#define GPUENUM_CHANGES_CUdevice_attribute_until_13_4(X, T) \
    X(T, 159u, CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED, LATER_VALUE) \
    X(T, 160u, CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_13_4, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute,
    GPUENUM_CHANGES_CUdevice_attribute_until_13_4);

#define GPUENUM_CHANGES_CUdevice_attribute_until_13_3(X, T) \
    X(T, 149u, CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT, LATER_VALUE) \
    X(T, 150u, CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK, LATER_VALUE) \
    X(T, 157u, CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT, LATER_VALUE) \
    X(T, 158u, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES, LATER_VALUE) \
    X(T, 161u, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED, LATER_VALUE) \
    X(T, 157u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_13_3, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_13_4,
    GPUENUM_CHANGES_CUdevice_attribute_until_13_3);

#define GPUENUM_CHANGES_CUdevice_attribute_until_13_2(X, T) \
    X(T, 151u, CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED, LATER_VALUE) \
    X(T, 152u, CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED, LATER_VALUE) \
    X(T, 153u, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED, LATER_VALUE) \
    X(T, 154u, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED, LATER_VALUE) \
    X(T, 155u, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED, LATER_VALUE) \
    X(T, 156u, CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED, LATER_VALUE) \
    X(T, 149u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_13_2, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_13_3,
    GPUENUM_CHANGES_CUdevice_attribute_until_13_2);

#define GPUENUM_CHANGES_CUdevice_attribute_until_13_0(X, T) \
    X(T, 148u, CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED, LATER_VALUE) \
    X(T, 148u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_13_0, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_13_2,
    GPUENUM_CHANGES_CUdevice_attribute_until_13_0);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_9(X, T) \
    X(T, 144u, CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED, LATER_VALUE) \
    X(T, 145u, CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, LATER_VALUE) \
    X(T, 146u, CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED, LATER_VALUE) \
    X(T, 147u, CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED, LATER_VALUE) \
    X(T, 144u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_9, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_13_0,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_9);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_8(X, T) \
    X(T, 138u, CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED, LATER_VALUE) \
    X(T, 141u, CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, LATER_VALUE) \
    X(T, 142u, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_8, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_12_9,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_8);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_6(X, T) \
    X(T, 136u, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK, LATER_VALUE) \
    X(T, 137u, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH, LATER_VALUE) \
    X(T, 139u, CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID, LATER_VALUE) \
    X(T, 140u, CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID, LATER_VALUE) \
    X(T, 143u, CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED, LATER_VALUE) \
    X(T, 136u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_6, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_12_8,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_6);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_4(X, T) \
    X(T, 135u, CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED, LATER_VALUE) \
    X(T, 135u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_4, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_12_6,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_4);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_2(X, T) \
    X(T, 128u, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED, LATER_VALUE) \
    X(T, 133u, CU_DEVICE_ATTRIBUTE_MPS_ENABLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_2, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_12_4,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_2);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_1(X, T) \
    X(T, 130u, CU_DEVICE_ATTRIBUTE_NUMA_CONFIG, LATER_VALUE) \
    X(T, 131u, CU_DEVICE_ATTRIBUTE_NUMA_ID, LATER_VALUE) \
    X(T, 134u, CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID, LATER_VALUE) \
    X(T, 133u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_1, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_12_2,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_1);

#define GPUENUM_CHANGES_CUdevice_attribute_until_12_0(X, T) \
    X(T, 132u, CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED, LATER_VALUE) \
    X(T, 130u, CU_DEVICE_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUdevice_attribute_until_12_0, gpuenum_table_CUdevice_attribute, gpuenum_table_CUdevice_attribute_until_12_1,
    GPUENUM_CHANGES_CUdevice_attribute_until_12_0);

#define GPUENUM_VALUES_CUdevice_attribute_until_11_8(X, T) \
    X(T, 1, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, VALUE, 0x35c5, 0) \
    X(T, 2, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, VALUE, 0xfd92, 0) \
    X(T, 3, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, VALUE, 0x5913, 0) \
    X(T, 4, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, VALUE, 0xb8b0, 0) \
    X(T, 5, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, VALUE, 0xf18a, 0) \
    X(T, 6, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y, VALUE, 0x4d0b, 0) \
    X(T, 7, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, VALUE, 0xaca8, 0) \
    X(T, 8, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK, VALUE, 0x5b11, 0) \
    X(T, 9, CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY, VALUE, 0x0dc7, 0) \
    X(T, 10, CU_DEVICE_ATTRIBUTE_WARP_SIZE, VALUE, 0x21ed, 0) \
    X(T, 11, CU_DEVICE_ATTRIBUTE_MAX_PITCH, VALUE, 0x42c5, 0) \
    X(T, 12, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK, VALUE, 0x2397, 0) \
    X(T, 13, CU_DEVICE_ATTRIBUTE_CLOCK_RATE, VALUE, 0x006a, 0) \
    X(T, 14, CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT, VALUE, 0x7825, 0) \
    X(T, 15, CU_DEVICE_ATTRIBUTE_GPU_OVERLAP, DEPRECATED_VALUE, 0x7500, 0) \
    X(T, 16, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, VALUE, 0x6ee3, 0) \
    X(T, 17, CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT, VALUE, 0xf985, 0) \
    X(T, 18, CU_DEVICE_ATTRIBUTE_INTEGRATED, VALUE, 0x059f, 0) \
    X(T, 19, CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY, VALUE, 0x2d29, 0) \
    X(T, 20, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, VALUE, 0x6309, 0) \
    X(T, 21, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH, VALUE, 0xb0fb, 0) \
    X(T, 22, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH, VALUE, 0x4f32, 0) \
    X(T, 23, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 24, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH, VALUE, 0xed6a, 0) \
    X(T, 25, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 26, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH, VALUE, 0x12a8, 0) \
    X(T, 27, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH, VALUE, 0x4acd, 0) \
    X(T, 28, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT, VALUE, 0x6bda, 0) \
    X(T, 29, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS, VALUE, 0xe354, 0) \
    X(T, 30, CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT, VALUE, 0xb24f, 0) \
    X(T, 31, CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS, VALUE, 0x0f4e, 0) \
    X(T, 32, CU_DEVICE_ATTRIBUTE_ECC_ENABLED, VALUE, 0x5d3e, 0) \
    X(T, 33, CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, VALUE, 0x7255, 0) \
    X(T, 34, CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID, VALUE, 0x0577, 0) \
    X(T, 35, CU_DEVICE_ATTRIBUTE_TCC_DRIVER, VALUE, 0x3578, 0) \
    X(T, 36, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE, VALUE, 0x2f9e, 0) \
    X(T, 37, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, VALUE, 0xd13f, 0) \
    X(T, 38, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, VALUE, 0x8458, 0) \
    X(T, 39, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, VALUE, 0x1cdb, 0) \
    X(T, 40, CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT, VALUE, 0xb9db, 0) \
    X(T, 41, CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING, VALUE, 0x40f8, 0) \
    X(T, 42, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH, VALUE, 0x4acd, 0) \
    X(T, 43, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS, VALUE, 0xe354, 0) \
    X(T, 44, CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER, DEPRECATED_VALUE, 0x0e44, 0) \
    X(T, 45, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH, VALUE, 0x81d4, 0) \
    X(T, 46, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT, VALUE, 0x319e, 0) \
    X(T, 47, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE, VALUE, 0x968d, 0) \
    X(T, 48, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE, VALUE, 0xba65, 0) \
    X(T, 49, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE, VALUE, 0x968d, 0) \
    X(T, 50, CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, VALUE, 0xb39b, 0) \
    X(T, 51, CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT, VALUE, 0x965a, 0) \
    X(T, 52, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH, VALUE, 0x69e7, 0) \
    X(T, 53, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH, VALUE, 0xaec3, 0) \
    X(T, 54, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS, VALUE, 0x3c32, 0) \
    X(T, 55, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH, VALUE, 0xb0fb, 0) \
    X(T, 56, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH, VALUE, 0x4f32, 0) \
    X(T, 57, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 58, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH, VALUE, 0xed6a, 0) \
    X(T, 59, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT, VALUE, 0x2262, 0) \
    X(T, 60, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH, VALUE, 0x12a8, 0) \
    X(T, 61, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH, VALUE, 0xc54c, 0) \
    X(T, 62, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS, VALUE, 0x40da, 0) \
    X(T, 63, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH, VALUE, 0xc54c, 0) \
    X(T, 64, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT, VALUE, 0x972c, 0) \
    X(T, 65, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS, VALUE, 0x40da, 0) \
    X(T, 66, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH, VALUE, 0x69e7, 0) \
    X(T, 67, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH, VALUE, 0xe984, 0) \
    X(T, 68, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS, VALUE, 0x9077, 0) \
    X(T, 69, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH, DEPRECATED_VALUE, 0xec6e, 0) \
    X(T, 70, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH, VALUE, 0xec6e, 0) \
    X(T, 71, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT, VALUE, 0x319e, 0) \
    X(T, 72, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH, VALUE, 0x54a4, 0) \
    X(T, 73, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH, VALUE, 0x78c6, 0) \
    X(T, 74, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT, VALUE, 0xf9f5, 0) \
    X(T, 75, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, VALUE, 0xd36b, 0) \
    X(T, 76, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, VALUE, 0x280d, 0) \
    X(T, 77, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH, VALUE, 0x78c6, 0) \
    X(T, 78, CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED, VALUE, 0xd370, 0) \
    X(T, 79, CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED, VALUE, 0x5b1b, 0) \
    X(T, 80, CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED, VALUE, 0xba7d, 0) \
    X(T, 81, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR, VALUE, 0x9562, 0) \
    X(T, 82, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR, VALUE, 0xe79f, 0) \
    X(T, 83, CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY, VALUE, 0x29ea, 0) \
    X(T, 84, CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD, VALUE, 0x399e, 0) \
    X(T, 85, CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID, VALUE, 0x63c2, 0) \
    X(T, 86, CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED, VALUE, 0x2e1d, 0) \
    X(T, 87, CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO, VALUE, 0xf5e2, 0) \
    X(T, 88, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, VALUE, 0x0d7b, 0) \
    X(T, 89, CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS, VALUE, 0x1096, 0) \
    X(T, 90, CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED, VALUE, 0xf0a9, 0) \
    X(T, 91, CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM, VALUE, 0xb5f9, 0) \
    X(T, 92, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS, VALUE, 0xac8e, 0) \
    X(T, 93, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, VALUE, 0xde05, 0) \
    X(T, 94, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR, VALUE, 0x676e, 0) \
    X(T, 95, CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH, VALUE, 0x60ef, 0) \
    X(T, 96, CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH, DEPRECATED_VALUE, 0xb267, 0) \
    X(T, 97, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, VALUE, 0xa1a5, 0) \
    X(T, 98, CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES, VALUE, 0x2d1d, 0) \
    X(T, 99, CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED, VALUE, 0xb970, 0) \
    X(T, 100, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES, VALUE, 0xf8de, 0) \
    X(T, 101, CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST, VALUE, 0x68b6, 0) \
    X(T, 102, CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, VALUE, 0xeeeb, 0) \
    X(T, 103, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED, VALUE, 0xfda5, 0) \
    X(T, 104, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED, VALUE, 0x5d51, 0) \
    X(T, 105, CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED, VALUE, 0x9477, 0) \
    X(T, 106, CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR, VALUE, 0x3b26, 0) \
    X(T, 107, CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED, VALUE, 0xdee6, 0) \
    X(T, 108, CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE, VALUE, 0x1a65, 0) \
    X(T, 109, CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE, VALUE, 0xe519, 0) \
    X(T, 110, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED, VALUE, 0x51cc, 0) \
    X(T, 111, CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK, VALUE, 0xed7e, 0) \
    X(T, 112, CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED, VALUE, 0xb08b, 0) \
    X(T, 113, CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED, VALUE, 0xca65, 0) \
    X(T, 114, CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED, VALUE, 0x8130, 0) \
    X(T, 115, CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED, VALUE, 0xa9e9, 0) \
    X(T, 116, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED, VALUE, 0x6db2, 0) \
    X(T, 117, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS, VALUE, 0x2983, 0) \
    X(T, 118, CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING, VALUE, 0xe637, 0) \
    X(T, 119, CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES, VALUE, 0x8d2f, 0) \
    X(T, 120, CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH, VALUE, 0xfead, 0) \
    X(T, 121, CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED, VALUE, 0x5714, 0) \
    X(T, 122, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2, VALUE, 0x3853, 0) \
    X(T, 123, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2, VALUE, 0x2fc6, 0) \
    X(T, 124, CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED, VALUE, 0x5d7a, 0) \

#define GPUENUM_OTHERS_CUdevice_attribute_until_11_8(X, T) \
    X(T, 8, CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK, DEPRECATED_ALIAS, 0xccaf, 0) \
    X(T, 12, CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK, DEPRECATED_ALIAS, 0xe505, 0) \
    X(T, 27, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH, DEPRECATED_ALIAS, 0xc7fd, 0) \
    X(T, 28, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT, DEPRECATED_ALIAS, 0xe6eb, 0) \
    X(T, 29, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES, DEPRECATED_ALIAS, 0xd180, 0) \
    X(T, 102, CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED, DEPRECATED_ALIAS, 0xb07f, 0) \
    X(T, 125, CU_DEVICE_ATTRIBUTE_MAX, MARKER, 0x4f00, 0) \

#define GPUENUM_TEXTS_CUdevice_attribute_until_11_8(X, T) \
    X(T, 0x3000000, 108, "CU_DEVICE_ATTRIBUTE_=DevAttr MEMPOOL_SUPPORTED_=MemoryPoolSupported ALTERNATE=Alt MAXIMUM_=Max CUDA_= CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdevice_attribute_until_11_8, "CUdevice_attribute", "cuda", ENUM, int32_t, 1, 124,
    GPUENUM_VALUES_CUdevice_attribute_until_11_8,
    GPUENUM_OTHERS_CUdevice_attribute_until_11_8, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdevice_attribute_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdriverProcAddressQueryResult
#define GPUENUM_VALUES_CUdriverProcAddressQueryResult(X, T) \
    X(T, 0, CU_GET_PROC_ADDRESS_SUCCESS, VALUE, 0x9cae, 0) \
    X(T, 1, CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND, VALUE, 0x0fd6, 0) \
    X(T, 2, CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT, VALUE, 0x00f3, 0) \

#define GPUENUM_TEXTS_CUdriverProcAddressQueryResult(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdriverProcAddressQueryResult, "CUdriverProcAddressQueryResult", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUdriverProcAddressQueryResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdriverProcAddressQueryResult);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUdriverProcAddress_flags
#define GPUENUM_VALUES_CUdriverProcAddress_flags(X, T) \
    X(T, 0x0, CU_GET_PROC_ADDRESS_DEFAULT, VALUE, 0xce4d, 0) \
    X(T, 0x1, CU_GET_PROC_ADDRESS_LEGACY_STREAM, VALUE, 0x965c, 0) \
    X(T, 0x2, CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, VALUE, 0xe489, 0) \

#define GPUENUM_TEXTS_CUdriverProcAddress_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUdriverProcAddress_flags, "CUdriverProcAddress_flags", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUdriverProcAddress_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUdriverProcAddress_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_flags
#define GPUENUM_VALUES_CUevent_flags(X, T) \
    X(T, 0x0, CU_EVENT_DEFAULT, VALUE, 0xdee0, 0) \
    X(T, 0x1, CU_EVENT_BLOCKING_SYNC, VALUE, 0x648c, 0) \
    X(T, 0x2, CU_EVENT_DISABLE_TIMING, VALUE, 0xda4d, 0) \
    X(T, 0x4, CU_EVENT_INTERPROCESS, VALUE, 0x9f6c, 0) \

#define GPUENUM_TEXTS_CUevent_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUevent_flags, "CUevent_flags", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUevent_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUevent_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_record_flags
#define GPUENUM_VALUES_CUevent_record_flags(X, T) \
    X(T, 0x0, CU_EVENT_RECORD_DEFAULT, VALUE, 0xfba7, 0) \
    X(T, 0x1, CU_EVENT_RECORD_EXTERNAL, VALUE, 0xfa29, 0) \

#define GPUENUM_TEXTS_CUevent_record_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUevent_record_flags, "CUevent_record_flags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUevent_record_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUevent_record_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_sched_flags
#define GPUENUM_VALUES_CUevent_sched_flags(X, T) \
    X(T, 0, CU_EVENT_SCHED_AUTO, VALUE, 0x05e0, 0) \
    X(T, 1, CU_EVENT_SCHED_SPIN, VALUE, 0x28ab, 0) \
    X(T, 2, CU_EVENT_SCHED_YIELD, VALUE, 0xd0dc, 0) \
    X(T, 4, CU_EVENT_SCHED_BLOCKING_SYNC, VALUE, 0x760e, 0) \

#define GPUENUM_TEXTS_CUevent_sched_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUevent_sched_flags, "CUevent_sched_flags", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUevent_sched_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUevent_sched_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUevent_wait_flags
#define GPUENUM_VALUES_CUevent_wait_flags(X, T) \
    X(T, 0x0, CU_EVENT_WAIT_DEFAULT, VALUE, 0x650d, 0) \
    X(T, 0x1, CU_EVENT_WAIT_EXTERNAL, VALUE, 0x430f, 0) \

#define GPUENUM_TEXTS_CUevent_wait_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUevent_wait_flags, "CUevent_wait_flags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUevent_wait_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUevent_wait_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexecAffinityType
#define GPUENUM_VALUES_CUexecAffinityType(X, T) \
    X(T, 0, CU_EXEC_AFFINITY_TYPE_SM_COUNT, VALUE, 0x946f, 0) \

#define GPUENUM_OTHERS_CUexecAffinityType(X, T) \
    X(T, 1, CU_EXEC_AFFINITY_TYPE_MAX, MARKER, 0xbc53, 0) \

#define GPUENUM_TEXTS_CUexecAffinityType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUexecAffinityType, "CUexecAffinityType", "cuda", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_CUexecAffinityType,
    GPUENUM_OTHERS_CUexecAffinityType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUexecAffinityType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalMemoryHandleType
#define GPUENUM_VALUES_CUexternalMemoryHandleType(X, T) \
    X(T, 1, CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD, VALUE, 0x762b, 0) \
    X(T, 2, CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32, VALUE, 0x6a47, 0) \
    X(T, 3, CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT, VALUE, 0xe6e0, 0) \
    X(T, 4, CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP, VALUE, 0x3d6e, 0) \
    X(T, 5, CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE, VALUE, 0x3c01, 0) \
    X(T, 6, CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE, VALUE, 0x3c01, 0) \
    X(T, 7, CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT, VALUE, 0xca0f, 0) \
    X(T, 8, CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF, VALUE, 0x0cba, 0) \
    X(T, 9, CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD, VALUE, 0x7c46, 0) \

#define GPUENUM_TEXTS_CUexternalMemoryHandleType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUexternalMemoryHandleType, "CUexternalMemoryHandleType", "cuda", ENUM, int32_t, 1, 9,
    GPUENUM_VALUES_CUexternalMemoryHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUexternalMemoryHandleType);

#define GPUENUM_CHANGES_CUexternalMemoryHandleType_until_12_9(X, T) \
    X(T, 9u, CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUexternalMemoryHandleType_until_12_9, gpuenum_table_CUexternalMemoryHandleType, gpuenum_table_CUexternalMemoryHandleType,
    GPUENUM_CHANGES_CUexternalMemoryHandleType_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalMemory_flags
#define GPUENUM_VALUES_CUexternalMemory_flags(X, T) \
    X(T, 0x1, CUDA_EXTERNAL_MEMORY_DEDICATED, VALUE, 0x7179, 0) \

#define GPUENUM_TEXTS_CUexternalMemory_flags(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUexternalMemory_flags, "CUexternalMemory_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUexternalMemory_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUexternalMemory_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalSemaphoreHandleType
#define GPUENUM_VALUES_CUexternalSemaphoreHandleType(X, T) \
    X(T, 1, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD, VALUE, 0x1822, 0) \
    X(T, 2, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32, VALUE, 0x8918, 0) \
    X(T, 3, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT, VALUE, 0x65b4, 0) \
    X(T, 4, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE, VALUE, 0xeeb7, 0) \
    X(T, 5, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE, VALUE, 0xbfe5, 0) \
    X(T, 6, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC, VALUE, 0xdeab, 0) \
    X(T, 7, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX, VALUE, 0xb397, 0) \
    X(T, 8, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT, VALUE, 0xc121, 0) \
    X(T, 9, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD, VALUE, 0xaab5, 0) \
    X(T, 10, CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32, VALUE, 0x2ae1, 0) \

#define GPUENUM_TEXTS_CUexternalSemaphoreHandleType(X, T) \
    X(T, 0x3000000, 25, "D3D11_KEYED_=Keyed CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUexternalSemaphoreHandleType, "CUexternalSemaphoreHandleType", "cuda", ENUM, int32_t, 1, 10,
    GPUENUM_VALUES_CUexternalSemaphoreHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUexternalSemaphoreHandleType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUexternalSemaphore_flags
#define GPUENUM_VALUES_CUexternalSemaphore_flags(X, T) \
    X(T, 0x1, CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC, VALUE, 0x1316, 0) \
    X(T, 0x2, CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, VALUE, 0x3482, 0) \

#define GPUENUM_TEXTS_CUexternalSemaphore_flags(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUexternalSemaphore_flags, "CUexternalSemaphore_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUexternalSemaphore_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUexternalSemaphore_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfabricCpyOperandType
#define GPUENUM_VALUES_CUfabricCpyOperandType(X, T) \
    X(T, 1, CU_FABRIC_COPY_OPERAND_TYPE_POINTER, VALUE, 0x869c, 0) \
    X(T, 2, CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT, VALUE, 0x26be, 0) \

#define GPUENUM_OTHERS_CUfabricCpyOperandType(X, T) \
    X(T, 2147483647, CU_FABRIC_COPY_OPERAND_TYPE_MAX, MARKER, 0x382e, 0) \

#define GPUENUM_TEXTS_CUfabricCpyOperandType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUfabricCpyOperandType, "CUfabricCpyOperandType", "cuda", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_CUfabricCpyOperandType,
    GPUENUM_OTHERS_CUfabricCpyOperandType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUfabricCpyOperandType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfilter_mode
#define GPUENUM_VALUES_CUfilter_mode(X, T) \
    X(T, 0, CU_TR_FILTER_MODE_POINT, VALUE, 0xd6d7, 0) \
    X(T, 1, CU_TR_FILTER_MODE_LINEAR, VALUE, 0xa9bd, 0) \

#define GPUENUM_TEXTS_CUfilter_mode(X, T) \
    X(T, 0x3000000, 14, "CU_TR_= CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUfilter_mode, "CUfilter_mode", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUfilter_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUfilter_mode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUflushGPUDirectRDMAWritesOptions
#define GPUENUM_VALUES_CUflushGPUDirectRDMAWritesOptions(X, T) \
    X(T, 0x1, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST, VALUE, 0xfff0, 0) \
    X(T, 0x2, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS, VALUE, 0xfd4e, 0) \

#define GPUENUM_TEXTS_CUflushGPUDirectRDMAWritesOptions(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUflushGPUDirectRDMAWritesOptions, "CUflushGPUDirectRDMAWritesOptions", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUflushGPUDirectRDMAWritesOptions, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUflushGPUDirectRDMAWritesOptions);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUflushGPUDirectRDMAWritesScope
#define GPUENUM_VALUES_CUflushGPUDirectRDMAWritesScope(X, T) \
    X(T, 100, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER, VALUE, 0x5d96, 0) \
    X(T, 200, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES, VALUE, 0x1f19, 0) \

#define GPUENUM_TEXTS_CUflushGPUDirectRDMAWritesScope(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUflushGPUDirectRDMAWritesScope, "CUflushGPUDirectRDMAWritesScope", "cuda", ENUM, int32_t, 100, 1,
    GPUENUM_VALUES_CUflushGPUDirectRDMAWritesScope, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUflushGPUDirectRDMAWritesScope);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUflushGPUDirectRDMAWritesTarget
#define GPUENUM_VALUES_CUflushGPUDirectRDMAWritesTarget(X, T) \
    X(T, 0, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX, VALUE, 0x9870, 0) \

#define GPUENUM_TEXTS_CUflushGPUDirectRDMAWritesTarget(X, T) \
    X(T, 0x3000000, 32, "CURRENT_CTX=CurrentDevice CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUflushGPUDirectRDMAWritesTarget, "CUflushGPUDirectRDMAWritesTarget", "cuda", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_CUflushGPUDirectRDMAWritesTarget, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUflushGPUDirectRDMAWritesTarget);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfunc_cache
#define GPUENUM_VALUES_CUfunc_cache(X, T) \
    X(T, 0, CU_FUNC_CACHE_PREFER_NONE, VALUE, 0x2e11, 0) \
    X(T, 1, CU_FUNC_CACHE_PREFER_SHARED, VALUE, 0x0d40, 0) \
    X(T, 2, CU_FUNC_CACHE_PREFER_L1, VALUE, 0x891b, 0) \
    X(T, 3, CU_FUNC_CACHE_PREFER_EQUAL, VALUE, 0xfb2b, 0) \

#define GPUENUM_TEXTS_CUfunc_cache(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUfunc_cache, "CUfunc_cache", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUfunc_cache, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUfunc_cache);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfunctionLoadingState
#define GPUENUM_VALUES_CUfunctionLoadingState(X, T) \
    X(T, 0, CU_FUNCTION_LOADING_STATE_UNLOADED, VALUE, 0x2691, 0) \
    X(T, 1, CU_FUNCTION_LOADING_STATE_LOADED, VALUE, 0xb18e, 0) \

#define GPUENUM_OTHERS_CUfunctionLoadingState(X, T) \
    X(T, 2, CU_FUNCTION_LOADING_STATE_MAX, MARKER, 0x8103, 0) \

#define GPUENUM_TEXTS_CUfunctionLoadingState(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUfunctionLoadingState, "CUfunctionLoadingState", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUfunctionLoadingState,
    GPUENUM_OTHERS_CUfunctionLoadingState, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUfunctionLoadingState);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUfunction_attribute
#define GPUENUM_VALUES_CUfunction_attribute(X, T) \
    X(T, 0, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, VALUE, 0x816f, 0) \
    X(T, 1, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, VALUE, 0x2b03, 0) \
    X(T, 2, CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, VALUE, 0xbb93, 0) \
    X(T, 3, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, VALUE, 0x802e, 0) \
    X(T, 4, CU_FUNC_ATTRIBUTE_NUM_REGS, VALUE, 0x8d0f, 0) \
    X(T, 5, CU_FUNC_ATTRIBUTE_PTX_VERSION, VALUE, 0x8977, 0) \
    X(T, 6, CU_FUNC_ATTRIBUTE_BINARY_VERSION, VALUE, 0xbeaf, 0) \
    X(T, 7, CU_FUNC_ATTRIBUTE_CACHE_MODE_CA, VALUE, 0x8ba3, 0) \
    X(T, 8, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, VALUE, 0xccdc, 0) \
    X(T, 9, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, VALUE, 0xdb8a, 0) \
    X(T, 10, CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET, VALUE, 0x94d5, 0) \
    X(T, 11, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, VALUE, 0xa15a, 0) \
    X(T, 12, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, VALUE, 0xed5b, 0) \
    X(T, 13, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH, VALUE, 0x93fb, 0) \
    X(T, 14, CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, VALUE, 0x5fc4, 0) \
    X(T, 15, CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, VALUE, 0x584b, 0) \
    X(T, 16, CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED, VALUE, 0xf0a8, 0) \
    X(T, 17, CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE, VALUE, 0x0577, 0) \

#define GPUENUM_OTHERS_CUfunction_attribute(X, T) \
    X(T, 18, CU_FUNC_ATTRIBUTE_MAX, MARKER, 0x34d2, 0) \

#define GPUENUM_TEXTS_CUfunction_attribute(X, T) \
    X(T, 0x3000000, 56, "DYNAMIC_SHARED_SIZE_BYTES=DynamicSharedMemorySize CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUfunction_attribute, "CUfunction_attribute", "cuda", ENUM, int32_t, 0, 18,
    GPUENUM_VALUES_CUfunction_attribute,
    GPUENUM_OTHERS_CUfunction_attribute, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUfunction_attribute);

#define GPUENUM_CHANGES_CUfunction_attribute_until_13_3(X, T) \
    X(T, 17u, CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE, LATER_VALUE) \
    X(T, 17u, CU_FUNC_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUfunction_attribute_until_13_3, gpuenum_table_CUfunction_attribute, gpuenum_table_CUfunction_attribute,
    GPUENUM_CHANGES_CUfunction_attribute_until_13_3);

#define GPUENUM_CHANGES_CUfunction_attribute_until_13_2(X, T) \
    X(T, 16u, CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED, LATER_VALUE) \
    X(T, 16u, CU_FUNC_ATTRIBUTE_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUfunction_attribute_until_13_2, gpuenum_table_CUfunction_attribute, gpuenum_table_CUfunction_attribute_until_13_3,
    GPUENUM_CHANGES_CUfunction_attribute_until_13_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphChildGraphNodeOwnership
#define GPUENUM_VALUES_CUgraphChildGraphNodeOwnership(X, T) \
    X(T, -1, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID, VALUE, 0x55d1, 0) \
    X(T, 0, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE, VALUE, 0x6902, 0) \
    X(T, 1, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE, VALUE, 0xe7b5, 0) \

#define GPUENUM_TEXTS_CUgraphChildGraphNodeOwnership(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphChildGraphNodeOwnership, "CUgraphChildGraphNodeOwnership", "cuda", ENUM, int32_t, -1, 3,
    GPUENUM_VALUES_CUgraphChildGraphNodeOwnership, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphChildGraphNodeOwnership);

#define GPUENUM_CHANGES_CUgraphChildGraphNodeOwnership_until_13_1(X, T) \
    X(T, 4294967295u, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphChildGraphNodeOwnership_until_13_1, gpuenum_table_CUgraphChildGraphNodeOwnership, gpuenum_table_CUgraphChildGraphNodeOwnership,
    GPUENUM_CHANGES_CUgraphChildGraphNodeOwnership_until_13_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphConditionalHandle_flags
#define GPUENUM_VALUES_CUgraphConditionalHandle_flags(X, T) \
    X(T, 0x1, CU_GRAPH_COND_ASSIGN_DEFAULT, VALUE, 0xb242, 0) \

#define GPUENUM_TEXTS_CUgraphConditionalHandle_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphConditionalHandle_flags, "CUgraphConditionalHandle_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUgraphConditionalHandle_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphConditionalHandle_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphConditionalNodeType
#define GPUENUM_VALUES_CUgraphConditionalNodeType(X, T) \
    X(T, 0, CU_GRAPH_COND_TYPE_IF, VALUE, 0xda5c, 0) \
    X(T, 1, CU_GRAPH_COND_TYPE_WHILE, VALUE, 0x5f4e, 0) \
    X(T, 2, CU_GRAPH_COND_TYPE_SWITCH, VALUE, 0xa42b, 0) \

#define GPUENUM_TEXTS_CUgraphConditionalNodeType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphConditionalNodeType, "CUgraphConditionalNodeType", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUgraphConditionalNodeType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphConditionalNodeType);

#define GPUENUM_CHANGES_CUgraphConditionalNodeType_until_12_6(X, T) \
    X(T, 2u, CU_GRAPH_COND_TYPE_SWITCH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphConditionalNodeType_until_12_6, gpuenum_table_CUgraphConditionalNodeType, gpuenum_table_CUgraphConditionalNodeType,
    GPUENUM_CHANGES_CUgraphConditionalNodeType_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphDebugDot_flags
#define GPUENUM_VALUES_CUgraphDebugDot_flags(X, T) \
    X(T, 0x1, CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE, VALUE, 0xb991, 0) \
    X(T, 0x2, CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES, VALUE, 0xac72, 0) \
    X(T, 0x4, CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS, VALUE, 0x2434, 0) \
    X(T, 0x8, CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS, VALUE, 0x2434, 0) \
    X(T, 0x10, CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS, VALUE, 0x2434, 0) \
    X(T, 0x20, CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS, VALUE, 0xb1e1, 0) \
    X(T, 0x40, CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS, VALUE, 0x85fc, 0) \
    X(T, 0x80, CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS, VALUE, 0x996a, 0) \
    X(T, 0x100, CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS, VALUE, 0x6b75, 0) \
    X(T, 0x200, CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES, VALUE, 0x079d, 0) \
    X(T, 0x400, CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES, VALUE, 0x5ad0, 0) \
    X(T, 0x800, CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS, VALUE, 0x8f6f, 0) \
    X(T, 0x1000, CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS, VALUE, 0x6edf, 0) \
    X(T, 0x2000, CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS, VALUE, 0x3a86, 0) \
    X(T, 0x4000, CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO, VALUE, 0xea4b, 0) \
    X(T, 0x8000, CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS, VALUE, 0x89a1, 0) \
    X(T, 0x10000, CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS, VALUE, 0x3ae9, 0) \
    X(T, 0x20000, CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS, VALUE, 0x5637, 0) \

#define GPUENUM_TEXTS_CUgraphDebugDot_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphDebugDot_flags, "CUgraphDebugDot_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUgraphDebugDot_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphDebugDot_flags);

#define GPUENUM_CHANGES_CUgraphDebugDot_flags_until_13_4(X, T) \
    X(T, 65536u, CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS, LATER_VALUE) \
    X(T, 131072u, CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphDebugDot_flags_until_13_4, gpuenum_table_CUgraphDebugDot_flags, gpuenum_table_CUgraphDebugDot_flags,
    GPUENUM_CHANGES_CUgraphDebugDot_flags_until_13_4);

#define GPUENUM_CHANGES_CUgraphDebugDot_flags_until_12_2(X, T) \
    X(T, 32768u, CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphDebugDot_flags_until_12_2, gpuenum_table_CUgraphDebugDot_flags, gpuenum_table_CUgraphDebugDot_flags_until_13_4,
    GPUENUM_CHANGES_CUgraphDebugDot_flags_until_12_2);

#define GPUENUM_CHANGES_CUgraphDebugDot_flags_until_11_8(X, T) \
    X(T, 16384u, CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphDebugDot_flags_until_11_8, gpuenum_table_CUgraphDebugDot_flags, gpuenum_table_CUgraphDebugDot_flags_until_12_2,
    GPUENUM_CHANGES_CUgraphDebugDot_flags_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphDependencyType
#define GPUENUM_VALUES_CUgraphDependencyType(X, T) \
    X(T, 0, CU_GRAPH_DEPENDENCY_TYPE_DEFAULT, VALUE, 0xf4cd, 0) \
    X(T, 1, CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC, VALUE, 0x65fb, 0) \

#define GPUENUM_TEXTS_CUgraphDependencyType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphDependencyType, "CUgraphDependencyType", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUgraphDependencyType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphDependencyType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphExecUpdateResult
#define GPUENUM_VALUES_CUgraphExecUpdateResult(X, T) \
    X(T, 0, CU_GRAPH_EXEC_UPDATE_SUCCESS, VALUE, 0x2484, 0) \
    X(T, 1, CU_GRAPH_EXEC_UPDATE_ERROR, VALUE, 0x9c36, 0) \
    X(T, 2, CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, VALUE, 0x591d, 0) \
    X(T, 3, CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED, VALUE, 0xdd80, 0) \
    X(T, 4, CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED, VALUE, 0x591d, 0) \
    X(T, 5, CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED, VALUE, 0x7bb8, 0) \
    X(T, 6, CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED, VALUE, 0x44f4, 0) \
    X(T, 7, CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE, VALUE, 0x0509, 0) \
    X(T, 8, CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED, VALUE, 0x7bb8, 0) \

#define GPUENUM_TEXTS_CUgraphExecUpdateResult(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphExecUpdateResult, "CUgraphExecUpdateResult", "cuda", ENUM, int32_t, 0, 9,
    GPUENUM_VALUES_CUgraphExecUpdateResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphExecUpdateResult);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphInstantiateResult
#define GPUENUM_VALUES_CUgraphInstantiateResult(X, T) \
    X(T, 0, CUDA_GRAPH_INSTANTIATE_SUCCESS, VALUE, 0x7b97, 0) \
    X(T, 1, CUDA_GRAPH_INSTANTIATE_ERROR, VALUE, 0x8680, 0) \
    X(T, 2, CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE, VALUE, 0x27f2, 0) \
    X(T, 3, CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED, VALUE, 0xb08a, 0) \
    X(T, 4, CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED, VALUE, 0x928f, 0) \
    X(T, 5, CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED, VALUE, 0x670e, 0) \

#define GPUENUM_TEXTS_CUgraphInstantiateResult(X, T) \
    X(T, 0x3000000, 21, "CUDA_= CTXS=Devices ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphInstantiateResult, "CUgraphInstantiateResult", "cuda", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_CUgraphInstantiateResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphInstantiateResult);

#define GPUENUM_CHANGES_CUgraphInstantiateResult_until_12_6(X, T) \
    X(T, 5u, CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphInstantiateResult_until_12_6, gpuenum_table_CUgraphInstantiateResult, gpuenum_table_CUgraphInstantiateResult,
    GPUENUM_CHANGES_CUgraphInstantiateResult_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphInstantiate_flags
#define GPUENUM_VALUES_CUgraphInstantiate_flags(X, T) \
    X(T, 0x1, CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH, VALUE, 0x2a91, 0) \
    X(T, 0x2, CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD, VALUE, 0x06d8, 0) \
    X(T, 0x4, CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH, VALUE, 0x8010, 0) \
    X(T, 0x8, CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY, VALUE, 0x336d, 0) \

#define GPUENUM_TEXTS_CUgraphInstantiate_flags(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphInstantiate_flags, "CUgraphInstantiate_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUgraphInstantiate_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphInstantiate_flags);

#define GPUENUM_CHANGES_CUgraphInstantiate_flags_until_11_8(X, T) \
    X(T, 2u, CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD, LATER_VALUE) \
    X(T, 4u, CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphInstantiate_flags_until_11_8, gpuenum_table_CUgraphInstantiate_flags, gpuenum_table_CUgraphInstantiate_flags,
    GPUENUM_CHANGES_CUgraphInstantiate_flags_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphKernelNodePort
#define GPUENUM_VALUES_CUgraphKernelNodePort(X, T) \
    X(T, 0, CU_GRAPH_KERNEL_NODE_PORT_DEFAULT, VALUE, 0x22ce, 0) \
    X(T, 1, CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, VALUE, 0xe9dc, 0) \
    X(T, 2, CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER, VALUE, 0x0a2c, 0) \

#define GPUENUM_TEXTS_CUgraphKernelNodePort(X, T) \
    X(T, 0x3000000, 36, "LAUNCH_ORDER=LaunchCompletion CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphKernelNodePort, "CUgraphKernelNodePort", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUgraphKernelNodePort, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphKernelNodePort);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphMem_attribute
#define GPUENUM_VALUES_CUgraphMem_attribute(X, T) \
    X(T, 0, CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT, VALUE, 0xf870, 0) \
    X(T, 1, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH, VALUE, 0x9448, 0) \
    X(T, 2, CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT, VALUE, 0xccef, 0) \
    X(T, 3, CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, VALUE, 0xc073, 0) \

#define GPUENUM_TEXTS_CUgraphMem_attribute(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphMem_attribute, "CUgraphMem_attribute", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUgraphMem_attribute, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphMem_attribute);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphNodeType
#define GPUENUM_VALUES_CUgraphNodeType(X, T) \
    X(T, 0, CU_GRAPH_NODE_TYPE_KERNEL, VALUE, 0x8018, 0) \
    X(T, 1, CU_GRAPH_NODE_TYPE_MEMCPY, VALUE, 0xabf8, 0) \
    X(T, 2, CU_GRAPH_NODE_TYPE_MEMSET, VALUE, 0x5656, 0) \
    X(T, 3, CU_GRAPH_NODE_TYPE_HOST, VALUE, 0x8e14, 0) \
    X(T, 4, CU_GRAPH_NODE_TYPE_GRAPH, VALUE, 0x3166, 0) \
    X(T, 5, CU_GRAPH_NODE_TYPE_EMPTY, VALUE, 0xd64a, 0) \
    X(T, 6, CU_GRAPH_NODE_TYPE_WAIT_EVENT, VALUE, 0xfd8d, 0) \
    X(T, 7, CU_GRAPH_NODE_TYPE_EVENT_RECORD, VALUE, 0xf1e0, 0) \
    X(T, 8, CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL, VALUE, 0x55fd, 0) \
    X(T, 9, CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, VALUE, 0xed2f, 0) \
    X(T, 10, CU_GRAPH_NODE_TYPE_MEM_ALLOC, VALUE, 0xa620, 0) \
    X(T, 11, CU_GRAPH_NODE_TYPE_MEM_FREE, VALUE, 0x4220, 0) \
    X(T, 12, CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, VALUE, 0x7cc4, 0) \
    X(T, 13, CU_GRAPH_NODE_TYPE_CONDITIONAL, VALUE, 0xf1d0, 0) \
    X(T, 14, CU_GRAPH_NODE_TYPE_MEMCPY_BATCH, VALUE, 0x06c4, 0) \
    X(T, 17, CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE, VALUE, 0x772b, 0) \
    X(T, 18, CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH, VALUE, 0xee0c, 0) \

#define GPUENUM_OTHERS_CUgraphNodeType(X, T) \
    X(T, 16, CU_GRAPH_NODE_TYPE_RESERVED_16, MARKER, 0x3d6e, 0) \

#define GPUENUM_TEXTS_CUgraphNodeType(X, T) \
    X(T, 0x3000000, 39, "TYPE_EXT_SEMAS_=TypeExtSemaphore CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphNodeType, "CUgraphNodeType", "cuda", ENUM, int32_t, 0, 15,
    GPUENUM_VALUES_CUgraphNodeType,
    GPUENUM_OTHERS_CUgraphNodeType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphNodeType);

#define GPUENUM_CHANGES_CUgraphNodeType_until_13_4(X, T) \
    X(T, 14u, CU_GRAPH_NODE_TYPE_MEMCPY_BATCH, LATER_VALUE) \
    X(T, 17u, CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE, LATER_VALUE) \
    X(T, 18u, CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphNodeType_until_13_4, gpuenum_table_CUgraphNodeType, gpuenum_table_CUgraphNodeType,
    GPUENUM_CHANGES_CUgraphNodeType_until_13_4);

#define GPUENUM_CHANGES_CUgraphNodeType_until_13_2(X, T) \
    X(T, 16u, CU_GRAPH_NODE_TYPE_RESERVED_16, LATER_MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUgraphNodeType_until_13_2, gpuenum_table_CUgraphNodeType, gpuenum_table_CUgraphNodeType_until_13_4,
    GPUENUM_CHANGES_CUgraphNodeType_until_13_2);

#define GPUENUM_CHANGES_CUgraphNodeType_until_12_2(X, T) \
    X(T, 13u, CU_GRAPH_NODE_TYPE_CONDITIONAL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgraphNodeType_until_12_2, gpuenum_table_CUgraphNodeType, gpuenum_table_CUgraphNodeType_until_13_2,
    GPUENUM_CHANGES_CUgraphNodeType_until_12_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphRecaptureStatus
#define GPUENUM_VALUES_CUgraphRecaptureStatus(X, T) \
    X(T, 0, CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE, VALUE, 0xbafb, 0) \
    X(T, 1, CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE, VALUE, 0xf575, 0) \
    X(T, 2, CU_GRAPH_RECAPTURE_ERROR, VALUE, 0xe1e5, 0) \

#define GPUENUM_TEXTS_CUgraphRecaptureStatus(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphRecaptureStatus, "CUgraphRecaptureStatus", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUgraphRecaptureStatus, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphRecaptureStatus);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphicsMapResourceFlags
#define GPUENUM_VALUES_CUgraphicsMapResourceFlags(X, T) \
    X(T, 0, CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE, VALUE, 0xe070, 0) \
    X(T, 1, CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY, VALUE, 0x6fb9, 0) \
    X(T, 2, CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD, VALUE, 0x2c85, 0) \

#define GPUENUM_TEXTS_CUgraphicsMapResourceFlags(X, T) \
    X(T, 0x3000000, 24, "MAP_RESOURCE_=Map CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphicsMapResourceFlags, "CUgraphicsMapResourceFlags", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUgraphicsMapResourceFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphicsMapResourceFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgraphicsRegisterFlags
#define GPUENUM_VALUES_CUgraphicsRegisterFlags(X, T) \
    X(T, 0x0, CU_GRAPHICS_REGISTER_FLAGS_NONE, VALUE, 0x78ec, 0) \
    X(T, 0x1, CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY, VALUE, 0x9188, 0) \
    X(T, 0x2, CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD, VALUE, 0x332c, 0) \
    X(T, 0x4, CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST, VALUE, 0x8e61, 0) \
    X(T, 0x8, CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER, VALUE, 0x27fc, 0) \

#define GPUENUM_TEXTS_CUgraphicsRegisterFlags(X, T) \
    X(T, 0x3000000, 21, "LDST=LoadStore CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgraphicsRegisterFlags, "CUgraphicsRegisterFlags", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUgraphicsRegisterFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgraphicsRegisterFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUgreenCtxCreate_flags
#define GPUENUM_VALUES_CUgreenCtxCreate_flags(X, T) \
    X(T, 0x0, CU_GREEN_CTX_NONE, VALUE, 0x9ef7, 0) \
    X(T, 0x1, CU_GREEN_CTX_DEFAULT_STREAM, VALUE, 0xa6f2, 0) \

#define GPUENUM_TEXTS_CUgreenCtxCreate_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUgreenCtxCreate_flags, "CUgreenCtxCreate_flags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUgreenCtxCreate_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUgreenCtxCreate_flags);

#define GPUENUM_CHANGES_CUgreenCtxCreate_flags_until_13_2(X, T) \
    X(T, 0u, CU_GREEN_CTX_NONE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUgreenCtxCreate_flags_until_13_2, gpuenum_table_CUgreenCtxCreate_flags, gpuenum_table_CUgreenCtxCreate_flags,
    GPUENUM_CHANGES_CUgreenCtxCreate_flags_until_13_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUhostTaskSyncMode
#define GPUENUM_VALUES_CUhostTaskSyncMode(X, T) \
    X(T, 0, CU_HOST_TASK_BLOCKING, VALUE, 0x24e4, 0) \
    X(T, 1, CU_HOST_TASK_SPINWAIT, VALUE, 0x0491, 0) \

#define GPUENUM_TEXTS_CUhostTaskSyncMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUhostTaskSyncMode, "CUhostTaskSyncMode", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUhostTaskSyncMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUhostTaskSyncMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUipcMem_flags
#define GPUENUM_VALUES_CUipcMem_flags(X, T) \
    X(T, 0x1, CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS, VALUE, 0xe30e, 0) \

#define GPUENUM_TEXTS_CUipcMem_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUipcMem_flags, "CUipcMem_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUipcMem_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUipcMem_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjitInputType
#define GPUENUM_VALUES_CUjitInputType(X, T) \
    X(T, 0, CU_JIT_INPUT_CUBIN, VALUE, 0x4ab6, 0) \
    X(T, 1, CU_JIT_INPUT_PTX, VALUE, 0x0c1b, 0) \
    X(T, 2, CU_JIT_INPUT_FATBINARY, VALUE, 0x8816, 0) \
    X(T, 3, CU_JIT_INPUT_OBJECT, VALUE, 0xd6d3, 0) \
    X(T, 4, CU_JIT_INPUT_LIBRARY, VALUE, 0x4adf, 0) \
    X(T, 5, CU_JIT_INPUT_NVVM, DEPRECATED_VALUE, 0xa743, 0) \

#define GPUENUM_OTHERS_CUjitInputType(X, T) \
    X(T, 6, CU_JIT_NUM_INPUT_TYPES, MARKER, 0xa153, 0) \

#define GPUENUM_TEXTS_CUjitInputType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUjitInputType, "CUjitInputType", "cuda", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_CUjitInputType,
    GPUENUM_OTHERS_CUjitInputType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUjitInputType);

#define GPUENUM_CHANGES_CUjitInputType_until_11_8(X, T) \
    X(T, 5u, CU_JIT_INPUT_NVVM, VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjitInputType_until_11_8, gpuenum_table_CUjitInputType, gpuenum_table_CUjitInputType,
    GPUENUM_CHANGES_CUjitInputType_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_cacheMode
#define GPUENUM_VALUES_CUjit_cacheMode(X, T) \
    X(T, 0, CU_JIT_CACHE_OPTION_NONE, VALUE, 0xad23, 0) \
    X(T, 1, CU_JIT_CACHE_OPTION_CG, VALUE, 0xab93, 0) \
    X(T, 2, CU_JIT_CACHE_OPTION_CA, VALUE, 0xa091, 0) \

#define GPUENUM_TEXTS_CUjit_cacheMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUjit_cacheMode, "CUjit_cacheMode", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUjit_cacheMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUjit_cacheMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_fallback
#define GPUENUM_VALUES_CUjit_fallback(X, T) \
    X(T, 0, CU_PREFER_PTX, VALUE, 0xd68b, 0) \
    X(T, 1, CU_PREFER_BINARY, VALUE, 0x3a5c, 0) \

#define GPUENUM_TEXTS_CUjit_fallback(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUjit_fallback, "CUjit_fallback", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUjit_fallback, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUjit_fallback);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_option
#define GPUENUM_VALUES_CUjit_option(X, T) \
    X(T, 0, CU_JIT_MAX_REGISTERS, VALUE, 0x79d7, 0) \
    X(T, 1, CU_JIT_THREADS_PER_BLOCK, VALUE, 0x6f79, 0) \
    X(T, 2, CU_JIT_WALL_TIME, VALUE, 0x8e98, 0) \
    X(T, 3, CU_JIT_INFO_LOG_BUFFER, VALUE, 0xba0e, 0) \
    X(T, 4, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, VALUE, 0x263c, 0) \
    X(T, 5, CU_JIT_ERROR_LOG_BUFFER, VALUE, 0xe66b, 0) \
    X(T, 6, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, VALUE, 0xe65a, 0) \
    X(T, 7, CU_JIT_OPTIMIZATION_LEVEL, VALUE, 0xa0c8, 0) \
    X(T, 8, CU_JIT_TARGET_FROM_CUCONTEXT, VALUE, 0xb3ac, 0) \
    X(T, 9, CU_JIT_TARGET, VALUE, 0xfa06, 0) \
    X(T, 10, CU_JIT_FALLBACK_STRATEGY, VALUE, 0x98ad, 0) \
    X(T, 11, CU_JIT_GENERATE_DEBUG_INFO, VALUE, 0x8484, 0) \
    X(T, 12, CU_JIT_LOG_VERBOSE, VALUE, 0x9214, 0) \
    X(T, 13, CU_JIT_GENERATE_LINE_INFO, VALUE, 0x774e, 0) \
    X(T, 14, CU_JIT_CACHE_MODE, VALUE, 0x915a, 0) \
    X(T, 15, CU_JIT_NEW_SM3X_OPT, DEPRECATED_VALUE, 0xeb04, 0) \
    X(T, 16, CU_JIT_FAST_COMPILE, VALUE, 0x55bb, 0) \
    X(T, 17, CU_JIT_GLOBAL_SYMBOL_NAMES, VALUE, 0xe022, 0) \
    X(T, 18, CU_JIT_GLOBAL_SYMBOL_ADDRESSES, VALUE, 0x392a, 0) \
    X(T, 19, CU_JIT_GLOBAL_SYMBOL_COUNT, VALUE, 0x7dcb, 0) \
    X(T, 20, CU_JIT_LTO, DEPRECATED_VALUE, 0xab6d, 0) \
    X(T, 21, CU_JIT_FTZ, DEPRECATED_VALUE, 0x9a25, 0) \
    X(T, 22, CU_JIT_PREC_DIV, DEPRECATED_VALUE, 0xb668, 0) \
    X(T, 23, CU_JIT_PREC_SQRT, DEPRECATED_VALUE, 0xb2fc, 0) \
    X(T, 24, CU_JIT_FMA, DEPRECATED_VALUE, 0x58de, 0) \
    X(T, 25, CU_JIT_REFERENCED_KERNEL_NAMES, DEPRECATED_VALUE, 0x75ac, 0) \
    X(T, 26, CU_JIT_REFERENCED_KERNEL_COUNT, DEPRECATED_VALUE, 0xf76a, 0) \
    X(T, 27, CU_JIT_REFERENCED_VARIABLE_NAMES, DEPRECATED_VALUE, 0x29fa, 0) \
    X(T, 28, CU_JIT_REFERENCED_VARIABLE_COUNT, DEPRECATED_VALUE, 0x1359, 0) \
    X(T, 29, CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, DEPRECATED_VALUE, 0x4b51, 0) \
    X(T, 30, CU_JIT_POSITION_INDEPENDENT_CODE, DEPRECATED_VALUE, 0x0d4f, 0) \
    X(T, 31, CU_JIT_MIN_CTA_PER_SM, VALUE, 0x8b8e, 0) \
    X(T, 32, CU_JIT_MAX_THREADS_PER_BLOCK, VALUE, 0xa8c8, 0) \
    X(T, 33, CU_JIT_OVERRIDE_DIRECTIVE_VALUES, VALUE, 0x0ce0, 0) \
    X(T, 34, CU_JIT_SPLIT_COMPILE, VALUE, 0xbe93, 0) \
    X(T, 35, CU_JIT_BINARY_LOADER_THREAD_COUNT, VALUE, 0x1d07, 0) \

#define GPUENUM_OTHERS_CUjit_option(X, T) \
    X(T, 36, CU_JIT_NUM_OPTIONS, MARKER, 0x6f8d, 0) \

#define GPUENUM_TEXTS_CUjit_option(X, T) \
    X(T, 0x3000000, 24, "CUCONTEXT=Context CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUjit_option, "CUjit_option", "cuda", ENUM, int32_t, 0, 36,
    GPUENUM_VALUES_CUjit_option,
    GPUENUM_OTHERS_CUjit_option, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUjit_option);

#define GPUENUM_CHANGES_CUjit_option_until_13_4(X, T) \
    X(T, 30u, CU_JIT_POSITION_INDEPENDENT_CODE, VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjit_option_until_13_4, gpuenum_table_CUjit_option, gpuenum_table_CUjit_option,
    GPUENUM_CHANGES_CUjit_option_until_13_4);

#define GPUENUM_CHANGES_CUjit_option_until_13_0(X, T) \
    X(T, 35u, CU_JIT_BINARY_LOADER_THREAD_COUNT, LATER_VALUE) \
    X(T, 35u, CU_JIT_NUM_OPTIONS, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUjit_option_until_13_0, gpuenum_table_CUjit_option, gpuenum_table_CUjit_option_until_13_4,
    GPUENUM_CHANGES_CUjit_option_until_13_0);

#define GPUENUM_CHANGES_CUjit_option_until_12_9(X, T) \
    X(T, 34u, CU_JIT_SPLIT_COMPILE, LATER_VALUE) \
    X(T, 34u, CU_JIT_NUM_OPTIONS, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUjit_option_until_12_9, gpuenum_table_CUjit_option, gpuenum_table_CUjit_option_until_13_0,
    GPUENUM_CHANGES_CUjit_option_until_12_9);

#define GPUENUM_CHANGES_CUjit_option_until_12_3(X, T) \
    X(T, 32u, CU_JIT_MAX_THREADS_PER_BLOCK, LATER_VALUE) \
    X(T, 33u, CU_JIT_OVERRIDE_DIRECTIVE_VALUES, LATER_VALUE) \
    X(T, 32u, CU_JIT_NUM_OPTIONS, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUjit_option_until_12_3, gpuenum_table_CUjit_option, gpuenum_table_CUjit_option_until_12_9,
    GPUENUM_CHANGES_CUjit_option_until_12_3);

#define GPUENUM_CHANGES_CUjit_option_until_12_2(X, T) \
    X(T, 31u, CU_JIT_MIN_CTA_PER_SM, LATER_VALUE) \
    X(T, 31u, CU_JIT_NUM_OPTIONS, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUjit_option_until_12_2, gpuenum_table_CUjit_option, gpuenum_table_CUjit_option_until_12_3,
    GPUENUM_CHANGES_CUjit_option_until_12_2);

#define GPUENUM_CHANGES_CUjit_option_until_11_8(X, T) \
    X(T, 20u, CU_JIT_LTO, VALUE) \
    X(T, 21u, CU_JIT_FTZ, VALUE) \
    X(T, 22u, CU_JIT_PREC_DIV, VALUE) \
    X(T, 23u, CU_JIT_PREC_SQRT, VALUE) \
    X(T, 24u, CU_JIT_FMA, VALUE) \
    X(T, 25u, CU_JIT_REFERENCED_KERNEL_NAMES, VALUE) \
    X(T, 26u, CU_JIT_REFERENCED_KERNEL_COUNT, VALUE) \
    X(T, 27u, CU_JIT_REFERENCED_VARIABLE_NAMES, VALUE) \
    X(T, 28u, CU_JIT_REFERENCED_VARIABLE_COUNT, VALUE) \
    X(T, 29u, CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, VALUE) \
    X(T, 30u, CU_JIT_POSITION_INDEPENDENT_CODE, LATER_VALUE) \
    X(T, 30u, CU_JIT_NUM_OPTIONS, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUjit_option_until_11_8, gpuenum_table_CUjit_option, gpuenum_table_CUjit_option_until_12_2,
    GPUENUM_CHANGES_CUjit_option_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUjit_target
#define GPUENUM_VALUES_CUjit_target(X, T) \
    X(T, 20, CU_TARGET_COMPUTE_20, RETIRED_VALUE, 0xfe0e, 0) \
    X(T, 21, CU_TARGET_COMPUTE_21, RETIRED_VALUE, 0x598f, 0) \
    X(T, 30, CU_TARGET_COMPUTE_30, VALUE, 0xf3dc, 0) \
    X(T, 32, CU_TARGET_COMPUTE_32, VALUE, 0x90db, 0) \
    X(T, 35, CU_TARGET_COMPUTE_35, VALUE, 0x895a, 0) \
    X(T, 37, CU_TARGET_COMPUTE_37, VALUE, 0x2659, 0) \
    X(T, 50, CU_TARGET_COMPUTE_50, VALUE, 0xdf79, 0) \
    X(T, 52, CU_TARGET_COMPUTE_52, VALUE, 0x7c78, 0) \
    X(T, 53, CU_TARGET_COMPUTE_53, VALUE, 0xd7f9, 0) \
    X(T, 60, CU_TARGET_COMPUTE_60, VALUE, 0xd04c, 0) \
    X(T, 61, CU_TARGET_COMPUTE_61, VALUE, 0x2bcd, 0) \
    X(T, 62, CU_TARGET_COMPUTE_62, VALUE, 0x6d4b, 0) \
    X(T, 70, CU_TARGET_COMPUTE_70, VALUE, 0xc61a, 0) \
    X(T, 72, CU_TARGET_COMPUTE_72, VALUE, 0x6319, 0) \
    X(T, 75, CU_TARGET_COMPUTE_75, VALUE, 0x5b98, 0) \
    X(T, 80, CU_TARGET_COMPUTE_80, VALUE, 0xbbe9, 0) \
    X(T, 86, CU_TARGET_COMPUTE_86, VALUE, 0x92e5, 0) \
    X(T, 87, CU_TARGET_COMPUTE_87, VALUE, 0xee65, 0) \
    X(T, 89, CU_TARGET_COMPUTE_89, VALUE, 0xf36f, 0) \
    X(T, 90, CU_TARGET_COMPUTE_90, VALUE, 0xb1b7, 0) \
    X(T, 100, CU_TARGET_COMPUTE_100, VALUE, 0x0542, 0) \
    X(T, 101, CU_TARGET_COMPUTE_101, RETIRED_VALUE, 0xd3c2, 0) \
    X(T, 103, CU_TARGET_COMPUTE_103, VALUE, 0x8ac3, 0) \
    X(T, 107, CU_TARGET_COMPUTE_107, VALUE, 0xc4c0, 0) \
    X(T, 110, CU_TARGET_COMPUTE_110, VALUE, 0x079e, 0) \
    X(T, 120, CU_TARGET_COMPUTE_120, VALUE, 0xd7c5, 0) \
    X(T, 121, CU_TARGET_COMPUTE_121, VALUE, 0xa645, 0) \
    X(T, 65626, CU_TARGET_COMPUTE_90A, VALUE, 0xfb4e, 0) \
    X(T, 65636, CU_TARGET_COMPUTE_100A, VALUE, 0xcb83, 0) \
    X(T, 65637, CU_TARGET_COMPUTE_101A, RETIRED_VALUE, 0xcdde, 0) \
    X(T, 65639, CU_TARGET_COMPUTE_103A, VALUE, 0xebaf, 0) \
    X(T, 65643, CU_TARGET_COMPUTE_107A, VALUE, 0xf51d, 0) \
    X(T, 65646, CU_TARGET_COMPUTE_110A, VALUE, 0x4d79, 0) \
    X(T, 65656, CU_TARGET_COMPUTE_120A, VALUE, 0xcf6f, 0) \
    X(T, 65657, CU_TARGET_COMPUTE_121A, VALUE, 0xd1ca, 0) \
    X(T, 131172, CU_TARGET_COMPUTE_100F, VALUE, 0xd3ff, 0) \
    X(T, 131173, CU_TARGET_COMPUTE_101F, RETIRED_VALUE, 0xd65b, 0) \
    X(T, 131175, CU_TARGET_COMPUTE_103F, VALUE, 0xf42c, 0) \
    X(T, 131179, CU_TARGET_COMPUTE_107F, VALUE, 0xfd9a, 0) \
    X(T, 131182, CU_TARGET_COMPUTE_110F, VALUE, 0x55f5, 0) \
    X(T, 131192, CU_TARGET_COMPUTE_120F, VALUE, 0xd7eb, 0) \
    X(T, 131193, CU_TARGET_COMPUTE_121F, VALUE, 0xda47, 0) \

#define GPUENUM_TEXTS_CUjit_target(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUjit_target, "CUjit_target", "cuda", ENUM, int32_t, 20, 2,
    GPUENUM_VALUES_CUjit_target, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUjit_target);

#define GPUENUM_CHANGES_CUjit_target_until_13_3(X, T) \
    X(T, 107u, CU_TARGET_COMPUTE_107, LATER_VALUE) \
    X(T, 65643u, CU_TARGET_COMPUTE_107A, LATER_VALUE) \
    X(T, 131179u, CU_TARGET_COMPUTE_107F, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjit_target_until_13_3, gpuenum_table_CUjit_target, gpuenum_table_CUjit_target,
    GPUENUM_CHANGES_CUjit_target_until_13_3);

#define GPUENUM_CHANGES_CUjit_target_until_12_9(X, T) \
    X(T, 101u, CU_TARGET_COMPUTE_101, VALUE) \
    X(T, 110u, CU_TARGET_COMPUTE_110, LATER_VALUE) \
    X(T, 65637u, CU_TARGET_COMPUTE_101A, VALUE) \
    X(T, 65646u, CU_TARGET_COMPUTE_110A, LATER_VALUE) \
    X(T, 131173u, CU_TARGET_COMPUTE_101F, VALUE) \
    X(T, 131182u, CU_TARGET_COMPUTE_110F, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjit_target_until_12_9, gpuenum_table_CUjit_target, gpuenum_table_CUjit_target_until_13_3,
    GPUENUM_CHANGES_CUjit_target_until_12_9);

#define GPUENUM_CHANGES_CUjit_target_until_12_8(X, T) \
    X(T, 103u, CU_TARGET_COMPUTE_103, LATER_VALUE) \
    X(T, 121u, CU_TARGET_COMPUTE_121, LATER_VALUE) \
    X(T, 65639u, CU_TARGET_COMPUTE_103A, LATER_VALUE) \
    X(T, 65657u, CU_TARGET_COMPUTE_121A, LATER_VALUE) \
    X(T, 131172u, CU_TARGET_COMPUTE_100F, LATER_VALUE) \
    X(T, 131173u, CU_TARGET_COMPUTE_101F, LATER_VALUE) \
    X(T, 131175u, CU_TARGET_COMPUTE_103F, LATER_VALUE) \
    X(T, 131192u, CU_TARGET_COMPUTE_120F, LATER_VALUE) \
    X(T, 131193u, CU_TARGET_COMPUTE_121F, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjit_target_until_12_8, gpuenum_table_CUjit_target, gpuenum_table_CUjit_target_until_12_9,
    GPUENUM_CHANGES_CUjit_target_until_12_8);

#define GPUENUM_CHANGES_CUjit_target_until_12_6(X, T) \
    X(T, 100u, CU_TARGET_COMPUTE_100, LATER_VALUE) \
    X(T, 101u, CU_TARGET_COMPUTE_101, LATER_VALUE) \
    X(T, 120u, CU_TARGET_COMPUTE_120, LATER_VALUE) \
    X(T, 65636u, CU_TARGET_COMPUTE_100A, LATER_VALUE) \
    X(T, 65637u, CU_TARGET_COMPUTE_101A, LATER_VALUE) \
    X(T, 65656u, CU_TARGET_COMPUTE_120A, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjit_target_until_12_6, gpuenum_table_CUjit_target, gpuenum_table_CUjit_target_until_12_8,
    GPUENUM_CHANGES_CUjit_target_until_12_6);

#define GPUENUM_CHANGES_CUjit_target_until_11_8(X, T) \
    X(T, 20u, CU_TARGET_COMPUTE_20, VALUE) \
    X(T, 21u, CU_TARGET_COMPUTE_21, VALUE) \
    X(T, 65626u, CU_TARGET_COMPUTE_90A, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUjit_target_until_11_8, gpuenum_table_CUjit_target, gpuenum_table_CUjit_target_until_12_6,
    GPUENUM_CHANGES_CUjit_target_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchAttributeID
#define GPUENUM_VALUES_CUlaunchAttributeID(X, T) \
    X(T, 0, CU_LAUNCH_ATTRIBUTE_IGNORE, VALUE, 0x1701, 0) \
    X(T, 1, CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW, VALUE, 0xe7fc, 0) \
    X(T, 2, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, VALUE, 0x989b, 0) \
    X(T, 3, CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY, VALUE, 0x7ec0, 0) \
    X(T, 4, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, VALUE, 0x315d, 0) \
    X(T, 5, CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, VALUE, 0x2d55, 0) \
    X(T, 6, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, VALUE, 0xc55b, 0) \
    X(T, 7, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT, VALUE, 0x7bfb, 0) \
    X(T, 8, CU_LAUNCH_ATTRIBUTE_PRIORITY, VALUE, 0x3da1, 0) \
    X(T, 9, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, VALUE, 0x6390, 0) \
    X(T, 10, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN, VALUE, 0x0aa9, 0) \
    X(T, 11, CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, VALUE, 0x6cc3, 0) \
    X(T, 12, CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT, VALUE, 0x6de7, 0) \
    X(T, 13, CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, VALUE, 0x3b6e, 0) \
    X(T, 14, CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, VALUE, 0xfe2b, 0) \
    X(T, 16, CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING, VALUE, 0xd103, 0) \
    X(T, 17, CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE, VALUE, 0x2581, 0) \
    X(T, 18, CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE, VALUE, 0x5149, 0) \

#define GPUENUM_OTHERS_CUlaunchAttributeID(X, T) \
    X(T, 1, CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW, ALIAS, 0x78ca, 0) \
    X(T, 1, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, ALIAS, 0x1153, 0) \
    X(T, 2, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, ALIAS, 0xf1ad, 0) \
    X(T, 3, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, ALIAS, 0x9343, 0) \
    X(T, 4, CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION, ALIAS, 0xc27d, 0) \
    X(T, 5, CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE, ALIAS, 0xa1e3, 0) \
    X(T, 8, CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, ALIAS, 0xd006, 0) \
    X(T, 8, CU_STREAM_ATTRIBUTE_PRIORITY, ALIAS, 0x9f92, 0) \
    X(T, 9, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, ALIAS, 0x6148, 0) \
    X(T, 9, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, ALIAS, 0x7fd4, 0) \
    X(T, 10, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN, ALIAS, 0xada5, 0) \
    X(T, 10, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN, ALIAS, 0x04a0, 0) \
    X(T, 11, CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, ALIAS, 0x9536, 0) \
    X(T, 13, CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, ALIAS, 0x484f, 0) \
    X(T, 14, CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, ALIAS, 0xbf2d, 0) \

#define GPUENUM_TEXTS_CUlaunchAttributeID(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlaunchAttributeID, "CUlaunchAttributeID", "cuda", ENUM, int32_t, 0, 15,
    GPUENUM_VALUES_CUlaunchAttributeID,
    GPUENUM_OTHERS_CUlaunchAttributeID, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlaunchAttributeID);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_13_1(X, T) \
    X(T, 17u, CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE, LATER_VALUE) \
    X(T, 18u, CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_13_1, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_13_1);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_12_9(X, T) \
    X(T, 16u, CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_12_9, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID_until_13_1,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_12_9);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_12_6(X, T) \
    X(T, 11u, CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, LATER_VALUE) \
    X(T, 11u, CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_12_6, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID_until_12_9,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_12_6);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_12_4(X, T) \
    X(T, 14u, CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, LATER_VALUE) \
    X(T, 14u, CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_12_4, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID_until_12_6,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_12_4);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_12_3(X, T) \
    X(T, 13u, CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, LATER_VALUE) \
    X(T, 13u, CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_12_3, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID_until_12_4,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_12_3);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_12_2(X, T) \
    X(T, 12u, CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_12_2, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID_until_12_3,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_12_2);

#define GPUENUM_CHANGES_CUlaunchAttributeID_until_11_8(X, T) \
    X(T, 8u, CU_STREAM_ATTRIBUTE_PRIORITY, LATER_ALIAS) \
    X(T, 9u, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, LATER_VALUE) \
    X(T, 9u, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, LATER_ALIAS) \
    X(T, 9u, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, LATER_ALIAS) \
    X(T, 10u, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN, LATER_VALUE) \
    X(T, 10u, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN, LATER_ALIAS) \
    X(T, 10u, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_CUlaunchAttributeID_until_11_8, gpuenum_table_CUlaunchAttributeID, gpuenum_table_CUlaunchAttributeID_until_12_2,
    GPUENUM_CHANGES_CUlaunchAttributeID_until_11_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchAttributePortableClusterMode
#define GPUENUM_VALUES_CUlaunchAttributePortableClusterMode(X, T) \
    X(T, 0, CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT, VALUE, 0xea1d, 0) \
    X(T, 1, CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE, VALUE, 0x9107, 0) \
    X(T, 2, CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE, VALUE, 0xdbe4, 0) \

#define GPUENUM_TEXTS_CUlaunchAttributePortableClusterMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlaunchAttributePortableClusterMode, "CUlaunchAttributePortableClusterMode", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUlaunchAttributePortableClusterMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlaunchAttributePortableClusterMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchKernel_flags
#define GPUENUM_VALUES_CUlaunchKernel_flags(X, T) \
    X(T, 0x1, CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM, VALUE, 0x0b5a, 0) \

#define GPUENUM_TEXTS_CUlaunchKernel_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlaunchKernel_flags, "CUlaunchKernel_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUlaunchKernel_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlaunchKernel_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchMemSyncDomain
#define GPUENUM_VALUES_CUlaunchMemSyncDomain(X, T) \
    X(T, 0, CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT, VALUE, 0x9f2c, 0) \
    X(T, 1, CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE, VALUE, 0x55b1, 0) \

#define GPUENUM_TEXTS_CUlaunchMemSyncDomain(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlaunchMemSyncDomain, "CUlaunchMemSyncDomain", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUlaunchMemSyncDomain, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlaunchMemSyncDomain);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlaunchParam
#define GPUENUM_VALUES_CUlaunchParam(X, T) \
    X(T, 0, CU_LAUNCH_PARAM_END_AS_INT, VALUE, 0xd840, 0) \
    X(T, 1, CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT, VALUE, 0x3b38, 0) \
    X(T, 2, CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT, VALUE, 0x56f8, 0) \

#define GPUENUM_TEXTS_CUlaunchParam(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlaunchParam, "CUlaunchParam", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUlaunchParam, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlaunchParam);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlibraryOption
#define GPUENUM_VALUES_CUlibraryOption(X, T) \
    X(T, 0, CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE, VALUE, 0x5ea3, 0) \
    X(T, 1, CU_LIBRARY_BINARY_IS_PRESERVED, VALUE, 0x77cb, 0) \

#define GPUENUM_OTHERS_CUlibraryOption(X, T) \
    X(T, 2, CU_LIBRARY_NUM_OPTIONS, MARKER, 0x19e1, 0) \

#define GPUENUM_TEXTS_CUlibraryOption(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlibraryOption, "CUlibraryOption", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUlibraryOption,
    GPUENUM_OTHERS_CUlibraryOption, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlibraryOption);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlimit
#define GPUENUM_VALUES_CUlimit(X, T) \
    X(T, 0, CU_LIMIT_STACK_SIZE, VALUE, 0xef0e, 0) \
    X(T, 1, CU_LIMIT_PRINTF_FIFO_SIZE, VALUE, 0x9329, 0) \
    X(T, 2, CU_LIMIT_MALLOC_HEAP_SIZE, VALUE, 0xd555, 0) \
    X(T, 3, CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH, VALUE, 0xd785, 0) \
    X(T, 4, CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT, VALUE, 0x0861, 0) \
    X(T, 5, CU_LIMIT_MAX_L2_FETCH_GRANULARITY, VALUE, 0x4a7b, 0) \
    X(T, 6, CU_LIMIT_PERSISTING_L2_CACHE_SIZE, VALUE, 0x0312, 0) \
    X(T, 7, CU_LIMIT_SHMEM_SIZE, VALUE, 0xd4bd, 0) \
    X(T, 8, CU_LIMIT_CIG_ENABLED, VALUE, 0x1a8f, 0) \
    X(T, 9, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, VALUE, 0x858b, 0) \
    X(T, 10, CU_LIMIT_PER_BLOCK_MEMORY_SIZE, VALUE, 0x0d58, 0) \

#define GPUENUM_OTHERS_CUlimit(X, T) \
    X(T, 11, CU_LIMIT_MAX, MARKER, 0xb95c, 0) \

#define GPUENUM_TEXTS_CUlimit(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlimit, "CUlimit", "cuda", ENUM, int32_t, 0, 11,
    GPUENUM_VALUES_CUlimit,
    GPUENUM_OTHERS_CUlimit, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlimit);

#define GPUENUM_CHANGES_CUlimit_until_13_3(X, T) \
    X(T, 10u, CU_LIMIT_PER_BLOCK_MEMORY_SIZE, LATER_VALUE) \
    X(T, 10u, CU_LIMIT_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUlimit_until_13_3, gpuenum_table_CUlimit, gpuenum_table_CUlimit,
    GPUENUM_CHANGES_CUlimit_until_13_3);

#define GPUENUM_CHANGES_CUlimit_until_12_4(X, T) \
    X(T, 7u, CU_LIMIT_SHMEM_SIZE, LATER_VALUE) \
    X(T, 8u, CU_LIMIT_CIG_ENABLED, LATER_VALUE) \
    X(T, 9u, CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, LATER_VALUE) \
    X(T, 7u, CU_LIMIT_MAX, MARKER) \

GPUENUM_EDITION_(gpuenum_table_CUlimit_until_12_4, gpuenum_table_CUlimit, gpuenum_table_CUlimit_until_13_3,
    GPUENUM_CHANGES_CUlimit_until_12_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogLevel
#define GPUENUM_VALUES_CUlogLevel(X, T) \
    X(T, 0, CU_LOG_LEVEL_ERROR, VALUE, 0xeb02, 0) \
    X(T, 1, CU_LOG_LEVEL_WARNING, VALUE, 0x3c3c, 0) \

#define GPUENUM_TEXTS_CUlogLevel(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlogLevel, "CUlogLevel", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUlogLevel, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlogLevel);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogicalEndpointFlag
#define GPUENUM_VALUES_CUlogicalEndpointFlag(X, T) \
    X(T, 0x0, CU_LOGICAL_ENDPOINT_FLAG_NONE, VALUE, 0x4360, 0) \
    X(T, 0x1, CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS, VALUE, 0x56a5, 0) \

#define GPUENUM_TEXTS_CUlogicalEndpointFlag(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlogicalEndpointFlag, "CUlogicalEndpointFlag", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUlogicalEndpointFlag, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlogicalEndpointFlag);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogicalEndpointIpcHandleType
#define GPUENUM_VALUES_CUlogicalEndpointIpcHandleType(X, T) \
    X(T, 0x0, CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE, VALUE, 0x666f, 0) \
    X(T, 0x1, CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC, VALUE, 0x5c04, 0) \

#define GPUENUM_TEXTS_CUlogicalEndpointIpcHandleType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlogicalEndpointIpcHandleType, "CUlogicalEndpointIpcHandleType", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUlogicalEndpointIpcHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlogicalEndpointIpcHandleType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUlogicalEndpointType
#define GPUENUM_VALUES_CUlogicalEndpointType(X, T) \
    X(T, 0, CU_LOGICAL_ENDPOINT_TYPE_INVALID, VALUE, 0x4d90, 0) \
    X(T, 1, CU_LOGICAL_ENDPOINT_TYPE_UNICAST, VALUE, 0x80bc, 0) \
    X(T, 2, CU_LOGICAL_ENDPOINT_TYPE_MULTICAST, VALUE, 0x63d8, 0) \

#define GPUENUM_TEXTS_CUlogicalEndpointType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUlogicalEndpointType, "CUlogicalEndpointType", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUlogicalEndpointType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUlogicalEndpointType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAccess_flags
#define GPUENUM_VALUES_CUmemAccess_flags(X, T) \
    X(T, 0, CU_MEM_ACCESS_FLAGS_PROT_NONE, VALUE, 0xa415, 0) \
    X(T, 1, CU_MEM_ACCESS_FLAGS_PROT_READ, VALUE, 0x23c6, 0) \
    X(T, 3, CU_MEM_ACCESS_FLAGS_PROT_READWRITE, VALUE, 0x4477, 0) \

#define GPUENUM_OTHERS_CUmemAccess_flags(X, T) \
    X(T, 2147483647, CU_MEM_ACCESS_FLAGS_PROT_MAX, MARKER, 0x15c9, 0) \

#define GPUENUM_TEXTS_CUmemAccess_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemAccess_flags, "CUmemAccess_flags", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUmemAccess_flags,
    GPUENUM_OTHERS_CUmemAccess_flags, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemAccess_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationCompType
#define GPUENUM_VALUES_CUmemAllocationCompType(X, T) \
    X(T, 0, CU_MEM_ALLOCATION_COMP_NONE, VALUE, 0x41c7, 0) \
    X(T, 1, CU_MEM_ALLOCATION_COMP_GENERIC, VALUE, 0x2138, 0) \

#define GPUENUM_TEXTS_CUmemAllocationCompType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemAllocationCompType, "CUmemAllocationCompType", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUmemAllocationCompType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemAllocationCompType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationGranularity_flags
#define GPUENUM_VALUES_CUmemAllocationGranularity_flags(X, T) \
    X(T, 0, CU_MEM_ALLOC_GRANULARITY_MINIMUM, VALUE, 0x59df, 0) \
    X(T, 1, CU_MEM_ALLOC_GRANULARITY_RECOMMENDED, VALUE, 0x018c, 0) \

#define GPUENUM_TEXTS_CUmemAllocationGranularity_flags(X, T) \
    X(T, 0x3000000, 47, "ALLOC_GRANULARITY_=AllocationGranularity CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemAllocationGranularity_flags, "CUmemAllocationGranularity_flags", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUmemAllocationGranularity_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemAllocationGranularity_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationHandleType
#define GPUENUM_VALUES_CUmemAllocationHandleType(X, T) \
    X(T, 0x0, CU_MEM_HANDLE_TYPE_NONE, VALUE, 0xb945, 0) \
    X(T, 0x1, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, VALUE, 0x1683, 0) \
    X(T, 0x2, CU_MEM_HANDLE_TYPE_WIN32, VALUE, 0xaba0, 0) \
    X(T, 0x4, CU_MEM_HANDLE_TYPE_WIN32_KMT, VALUE, 0xb6ba, 0) \
    X(T, 0x8, CU_MEM_HANDLE_TYPE_FABRIC, VALUE, 0x42c9, 0) \

#define GPUENUM_OTHERS_CUmemAllocationHandleType(X, T) \
    X(T, 0x7fffffff, CU_MEM_HANDLE_TYPE_MAX, MARKER, 0x268d, 0) \

#define GPUENUM_TEXTS_CUmemAllocationHandleType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemAllocationHandleType, "CUmemAllocationHandleType", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUmemAllocationHandleType,
    GPUENUM_OTHERS_CUmemAllocationHandleType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemAllocationHandleType);

#define GPUENUM_CHANGES_CUmemAllocationHandleType_until_12_2(X, T) \
    X(T, 8u, CU_MEM_HANDLE_TYPE_FABRIC, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemAllocationHandleType_until_12_2, gpuenum_table_CUmemAllocationHandleType, gpuenum_table_CUmemAllocationHandleType,
    GPUENUM_CHANGES_CUmemAllocationHandleType_until_12_2);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAllocationType
#define GPUENUM_VALUES_CUmemAllocationType(X, T) \
    X(T, 0, CU_MEM_ALLOCATION_TYPE_INVALID, VALUE, 0x88b9, 0) \
    X(T, 1, CU_MEM_ALLOCATION_TYPE_PINNED, VALUE, 0x0072, 0) \
    X(T, 2, CU_MEM_ALLOCATION_TYPE_MANAGED, VALUE, 0x03c9, 0) \

#define GPUENUM_OTHERS_CUmemAllocationType(X, T) \
    X(T, 2147483647, CU_MEM_ALLOCATION_TYPE_MAX, MARKER, 0x87cf, 0) \

#define GPUENUM_TEXTS_CUmemAllocationType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemAllocationType, "CUmemAllocationType", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUmemAllocationType,
    GPUENUM_OTHERS_CUmemAllocationType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemAllocationType);

#define GPUENUM_CHANGES_CUmemAllocationType_until_12_9(X, T) \
    X(T, 2u, CU_MEM_ALLOCATION_TYPE_MANAGED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemAllocationType_until_12_9, gpuenum_table_CUmemAllocationType, gpuenum_table_CUmemAllocationType,
    GPUENUM_CHANGES_CUmemAllocationType_until_12_9);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemAttach_flags
#define GPUENUM_VALUES_CUmemAttach_flags(X, T) \
    X(T, 0x1, CU_MEM_ATTACH_GLOBAL, VALUE, 0x5c9f, 0) \
    X(T, 0x2, CU_MEM_ATTACH_HOST, VALUE, 0xd17a, 0) \
    X(T, 0x4, CU_MEM_ATTACH_SINGLE, VALUE, 0x7f61, 0) \

#define GPUENUM_TEXTS_CUmemAttach_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemAttach_flags, "CUmemAttach_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUmemAttach_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemAttach_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemCreateUsage_flags
#define GPUENUM_VALUES_CUmemCreateUsage_flags(X, T) \
    X(T, 0x1, CU_MEM_CREATE_USAGE_TILE_POOL, VALUE, 0xa3f6, 0) \
    X(T, 0x2, CU_MEM_CREATE_USAGE_HW_DECOMPRESS, VALUE, 0x4afb, 0) \
    X(T, 0x4, CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE, VALUE, 0x40d6, 0) \

#define GPUENUM_TEXTS_CUmemCreateUsage_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemCreateUsage_flags, "CUmemCreateUsage_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUmemCreateUsage_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemCreateUsage_flags);

#define GPUENUM_CHANGES_CUmemCreateUsage_flags_until_13_3(X, T) \
    X(T, 4u, CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemCreateUsage_flags_until_13_3, gpuenum_table_CUmemCreateUsage_flags, gpuenum_table_CUmemCreateUsage_flags,
    GPUENUM_CHANGES_CUmemCreateUsage_flags_until_13_3);

#define GPUENUM_CHANGES_CUmemCreateUsage_flags_until_12_6(X, T) \
    X(T, 2u, CU_MEM_CREATE_USAGE_HW_DECOMPRESS, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemCreateUsage_flags_until_12_6, gpuenum_table_CUmemCreateUsage_flags, gpuenum_table_CUmemCreateUsage_flags_until_13_3,
    GPUENUM_CHANGES_CUmemCreateUsage_flags_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemDecompressAlgorithm
#define GPUENUM_VALUES_CUmemDecompressAlgorithm(X, T) \
    X(T, 0x0, CU_MEM_DECOMPRESS_UNSUPPORTED, VALUE, 0x2d9e, 0) \
    X(T, 0x1, CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE, VALUE, 0x1b6a, 0) \
    X(T, 0x2, CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY, VALUE, 0x015e, 0) \
    X(T, 0x4, CU_MEM_DECOMPRESS_ALGORITHM_LZ4, VALUE, 0x09f4, 0) \

#define GPUENUM_TEXTS_CUmemDecompressAlgorithm(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemDecompressAlgorithm, "CUmemDecompressAlgorithm", "cuda", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_CUmemDecompressAlgorithm, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemDecompressAlgorithm);

#define GPUENUM_CHANGES_CUmemDecompressAlgorithm_until_12_8(X, T) \
    X(T, 4u, CU_MEM_DECOMPRESS_ALGORITHM_LZ4, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemDecompressAlgorithm_until_12_8, gpuenum_table_CUmemDecompressAlgorithm, gpuenum_table_CUmemDecompressAlgorithm,
    GPUENUM_CHANGES_CUmemDecompressAlgorithm_until_12_8);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemHandleType
#define GPUENUM_VALUES_CUmemHandleType(X, T) \
    X(T, 0, CU_MEM_HANDLE_TYPE_GENERIC, VALUE, 0xbaeb, 0) \

#define GPUENUM_TEXTS_CUmemHandleType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemHandleType, "CUmemHandleType", "cuda", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_CUmemHandleType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemHandleType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemHostAlloc_flags
#define GPUENUM_VALUES_CUmemHostAlloc_flags(X, T) \
    X(T, 0x1, CU_MEMHOSTALLOC_PORTABLE, VALUE, 0xe2a6, 0) \
    X(T, 0x2, CU_MEMHOSTALLOC_DEVICEMAP, VALUE, 0x32c9, 0) \
    X(T, 0x4, CU_MEMHOSTALLOC_WRITECOMBINED, VALUE, 0x5bfc, 0) \

#define GPUENUM_TEXTS_CUmemHostAlloc_flags(X, T) \
    X(T, 0x3000000, 39, "CU_MEMHOST=Host DEVICEMAP=Mapped CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemHostAlloc_flags, "CUmemHostAlloc_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUmemHostAlloc_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemHostAlloc_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemHostRegister_flags
#define GPUENUM_VALUES_CUmemHostRegister_flags(X, T) \
    X(T, 0x1, CU_MEMHOSTREGISTER_PORTABLE, VALUE, 0x2f2b, 0) \
    X(T, 0x2, CU_MEMHOSTREGISTER_DEVICEMAP, VALUE, 0x881c, 0) \
    X(T, 0x4, CU_MEMHOSTREGISTER_IOMEMORY, VALUE, 0x83aa, 0) \
    X(T, 0x8, CU_MEMHOSTREGISTER_READ_ONLY, VALUE, 0x960a, 0) \

#define GPUENUM_TEXTS_CUmemHostRegister_flags(X, T) \
    X(T, 0x3000000, 39, "CU_MEMHOST=Host DEVICEMAP=Mapped CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemHostRegister_flags, "CUmemHostRegister_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUmemHostRegister_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemHostRegister_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemLocationType
#define GPUENUM_VALUES_CUmemLocationType(X, T) \
    X(T, 0, CU_MEM_LOCATION_TYPE_INVALID, VALUE, 0x8e40, 0) \
    X(T, 1, CU_MEM_LOCATION_TYPE_DEVICE, VALUE, 0xf3b5, 0) \
    X(T, 2, CU_MEM_LOCATION_TYPE_HOST, VALUE, 0x7776, 0) \
    X(T, 3, CU_MEM_LOCATION_TYPE_HOST_NUMA, VALUE, 0x7377, 0) \
    X(T, 4, CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT, VALUE, 0x8c5e, 0) \
    X(T, 5, CU_MEM_LOCATION_TYPE_INVISIBLE, VALUE, 0x47b2, 0) \
    X(T, 6, CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN, VALUE, 0x4b04, 0) \

#define GPUENUM_OTHERS_CUmemLocationType(X, T) \
    X(T, 0, CU_MEM_LOCATION_TYPE_NONE, ALIAS, 0x058d, 0) \
    X(T, 2147483647, CU_MEM_LOCATION_TYPE_MAX, MARKER, 0x0ba2, 0) \

#define GPUENUM_TEXTS_CUmemLocationType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemLocationType, "CUmemLocationType", "cuda", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_CUmemLocationType,
    GPUENUM_OTHERS_CUmemLocationType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemLocationType);

#define GPUENUM_CHANGES_CUmemLocationType_until_13_3(X, T) \
    X(T, 6u, CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemLocationType_until_13_3, gpuenum_table_CUmemLocationType, gpuenum_table_CUmemLocationType,
    GPUENUM_CHANGES_CUmemLocationType_until_13_3);

#define GPUENUM_CHANGES_CUmemLocationType_until_13_1(X, T) \
    X(T, 5u, CU_MEM_LOCATION_TYPE_INVISIBLE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemLocationType_until_13_1, gpuenum_table_CUmemLocationType, gpuenum_table_CUmemLocationType_until_13_3,
    GPUENUM_CHANGES_CUmemLocationType_until_13_1);

#define GPUENUM_CHANGES_CUmemLocationType_until_12_9(X, T) \
    X(T, 0u, CU_MEM_LOCATION_TYPE_NONE, LATER_ALIAS) \

GPUENUM_EDITION_(gpuenum_table_CUmemLocationType_until_12_9, gpuenum_table_CUmemLocationType, gpuenum_table_CUmemLocationType_until_13_1,
    GPUENUM_CHANGES_CUmemLocationType_until_12_9);

#define GPUENUM_CHANGES_CUmemLocationType_until_12_1(X, T) \
    X(T, 2u, CU_MEM_LOCATION_TYPE_HOST, LATER_VALUE) \
    X(T, 3u, CU_MEM_LOCATION_TYPE_HOST_NUMA, LATER_VALUE) \
    X(T, 4u, CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemLocationType_until_12_1, gpuenum_table_CUmemLocationType, gpuenum_table_CUmemLocationType_until_12_9,
    GPUENUM_CHANGES_CUmemLocationType_until_12_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemOperationType
#define GPUENUM_VALUES_CUmemOperationType(X, T) \
    X(T, 1, CU_MEM_OPERATION_TYPE_MAP, VALUE, 0xa9ac, 0) \
    X(T, 2, CU_MEM_OPERATION_TYPE_UNMAP, VALUE, 0xe08a, 0) \

#define GPUENUM_TEXTS_CUmemOperationType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemOperationType, "CUmemOperationType", "cuda", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_CUmemOperationType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemOperationType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemPoolCreateUsage_flags
#define GPUENUM_VALUES_CUmemPoolCreateUsage_flags(X, T) \
    X(T, 0x2, CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS, VALUE, 0x77c2, 0) \

#define GPUENUM_TEXTS_CUmemPoolCreateUsage_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemPoolCreateUsage_flags, "CUmemPoolCreateUsage_flags", "cuda", FLAGS, uint32_t, 2, 1,
    GPUENUM_VALUES_CUmemPoolCreateUsage_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemPoolCreateUsage_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemPool_attribute
#define GPUENUM_VALUES_CUmemPool_attribute(X, T) \
    X(T, 1, CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES, VALUE, 0x89d2, 0) \
    X(T, 2, CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC, VALUE, 0x7eda, 0) \
    X(T, 3, CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES, VALUE, 0xd5cc, 0) \
    X(T, 4, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, VALUE, 0xc47e, 0) \
    X(T, 5, CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, VALUE, 0x8c33, 0) \
    X(T, 6, CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH, VALUE, 0xbad8, 0) \
    X(T, 7, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, VALUE, 0x0cca, 0) \
    X(T, 8, CU_MEMPOOL_ATTR_USED_MEM_HIGH, VALUE, 0x43e9, 0) \
    X(T, 9, CU_MEMPOOL_ATTR_ALLOCATION_TYPE, VALUE, 0x74eb, 0) \
    X(T, 10, CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES, VALUE, 0x420b, 0) \
    X(T, 11, CU_MEMPOOL_ATTR_LOCATION_ID, VALUE, 0x0744, 0) \
    X(T, 12, CU_MEMPOOL_ATTR_LOCATION_TYPE, VALUE, 0x69d2, 0) \
    X(T, 13, CU_MEMPOOL_ATTR_MAX_POOL_SIZE, VALUE, 0x3648, 0) \
    X(T, 14, CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED, VALUE, 0x75f7, 0) \
    X(T, 15, CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID, VALUE, 0x8029, 0) \

#define GPUENUM_TEXTS_CUmemPool_attribute(X, T) \
    X(T, 0x3000000, 24, "ATTR_REUSE_=Reuse CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemPool_attribute, "CUmemPool_attribute", "cuda", ENUM, int32_t, 1, 15,
    GPUENUM_VALUES_CUmemPool_attribute, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemPool_attribute);

#define GPUENUM_CHANGES_CUmemPool_attribute_until_13_3(X, T) \
    X(T, 15u, CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemPool_attribute_until_13_3, gpuenum_table_CUmemPool_attribute, gpuenum_table_CUmemPool_attribute,
    GPUENUM_CHANGES_CUmemPool_attribute_until_13_3);

#define GPUENUM_CHANGES_CUmemPool_attribute_until_13_1(X, T) \
    X(T, 9u, CU_MEMPOOL_ATTR_ALLOCATION_TYPE, LATER_VALUE) \
    X(T, 10u, CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES, LATER_VALUE) \
    X(T, 11u, CU_MEMPOOL_ATTR_LOCATION_ID, LATER_VALUE) \
    X(T, 12u, CU_MEMPOOL_ATTR_LOCATION_TYPE, LATER_VALUE) \
    X(T, 13u, CU_MEMPOOL_ATTR_MAX_POOL_SIZE, LATER_VALUE) \
    X(T, 14u, CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmemPool_attribute_until_13_1, gpuenum_table_CUmemPool_attribute, gpuenum_table_CUmemPool_attribute_until_13_3,
    GPUENUM_CHANGES_CUmemPool_attribute_until_13_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemRangeFlags
#define GPUENUM_VALUES_CUmemRangeFlags(X, T) \
    X(T, 0x1, CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE, VALUE, 0x53d7, 0) \

#define GPUENUM_TEXTS_CUmemRangeFlags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemRangeFlags, "CUmemRangeFlags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUmemRangeFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemRangeFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemRangeHandleType
#define GPUENUM_VALUES_CUmemRangeHandleType(X, T) \
    X(T, 1, CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD, VALUE, 0x9779, 0) \

#define GPUENUM_OTHERS_CUmemRangeHandleType(X, T) \
    X(T, 2147483647, CU_MEM_RANGE_HANDLE_TYPE_MAX, MARKER, 0xe25b, 0) \

#define GPUENUM_TEXTS_CUmemRangeHandleType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemRangeHandleType, "CUmemRangeHandleType", "cuda", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_CUmemRangeHandleType,
    GPUENUM_OTHERS_CUmemRangeHandleType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemRangeHandleType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmem_advise
#define GPUENUM_VALUES_CUmem_advise(X, T) \
    X(T, 1, CU_MEM_ADVISE_SET_READ_MOSTLY, VALUE, 0x72d3, 0) \
    X(T, 2, CU_MEM_ADVISE_UNSET_READ_MOSTLY, VALUE, 0xfa57, 0) \
    X(T, 3, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, VALUE, 0x8cc9, 0) \
    X(T, 4, CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION, VALUE, 0xa8b5, 0) \
    X(T, 5, CU_MEM_ADVISE_SET_ACCESSED_BY, VALUE, 0xe92f, 0) \
    X(T, 6, CU_MEM_ADVISE_UNSET_ACCESSED_BY, VALUE, 0x6ad6, 0) \

#define GPUENUM_TEXTS_CUmem_advise(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmem_advise, "CUmem_advise", "cuda", ENUM, int32_t, 1, 6,
    GPUENUM_VALUES_CUmem_advise, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmem_advise);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmem_range_attribute
#define GPUENUM_VALUES_CUmem_range_attribute(X, T) \
    X(T, 1, CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, VALUE, 0x2516, 0) \
    X(T, 2, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, VALUE, 0x111a, 0) \
    X(T, 3, CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY, VALUE, 0x2bcd, 0) \
    X(T, 4, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION, VALUE, 0x1d56, 0) \
    X(T, 5, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE, VALUE, 0x49d4, 0) \
    X(T, 6, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID, VALUE, 0xa435, 0) \
    X(T, 7, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE, VALUE, 0x14c2, 0) \
    X(T, 8, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID, VALUE, 0x5ecb, 0) \

#define GPUENUM_TEXTS_CUmem_range_attribute(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmem_range_attribute, "CUmem_range_attribute", "cuda", ENUM, int32_t, 1, 8,
    GPUENUM_VALUES_CUmem_range_attribute, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmem_range_attribute);

#define GPUENUM_CHANGES_CUmem_range_attribute_until_12_1(X, T) \
    X(T, 5u, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE, LATER_VALUE) \
    X(T, 6u, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID, LATER_VALUE) \
    X(T, 7u, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE, LATER_VALUE) \
    X(T, 8u, CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUmem_range_attribute_until_12_1, gpuenum_table_CUmem_range_attribute, gpuenum_table_CUmem_range_attribute,
    GPUENUM_CHANGES_CUmem_range_attribute_until_12_1);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemcpy3DOperandType
#define GPUENUM_VALUES_CUmemcpy3DOperandType(X, T) \
    X(T, 1, CU_MEMCPY_OPERAND_TYPE_POINTER, VALUE, 0xe7cf, 0) \
    X(T, 2, CU_MEMCPY_OPERAND_TYPE_ARRAY, VALUE, 0x899b, 0) \

#define GPUENUM_OTHERS_CUmemcpy3DOperandType(X, T) \
    X(T, 2147483647, CU_MEMCPY_OPERAND_TYPE_MAX, MARKER, 0xcc7b, 0) \

#define GPUENUM_TEXTS_CUmemcpy3DOperandType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemcpy3DOperandType, "CUmemcpy3DOperandType", "cuda", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_CUmemcpy3DOperandType,
    GPUENUM_OTHERS_CUmemcpy3DOperandType, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemcpy3DOperandType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemcpyFlags
#define GPUENUM_VALUES_CUmemcpyFlags(X, T) \
    X(T, 0x0, CU_MEMCPY_FLAG_DEFAULT, VALUE, 0xf044, 0) \
    X(T, 0x1, CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE, VALUE, 0x8627, 0) \

#define GPUENUM_TEXTS_CUmemcpyFlags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemcpyFlags, "CUmemcpyFlags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUmemcpyFlags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemcpyFlags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemcpySrcAccessOrder
#define GPUENUM_VALUES_CUmemcpySrcAccessOrder(X, T) \
    X(T, 0, CU_MEMCPY_SRC_ACCESS_ORDER_INVALID, VALUE, 0xf052, 0) \
    X(T, 1, CU_MEMCPY_SRC_ACCESS_ORDER_STREAM, VALUE, 0xdf35, 0) \
    X(T, 2, CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL, VALUE, 0x8258, 0) \
    X(T, 3, CU_MEMCPY_SRC_ACCESS_ORDER_ANY, VALUE, 0xf760, 0) \

#define GPUENUM_OTHERS_CUmemcpySrcAccessOrder(X, T) \
    X(T, 2147483647, CU_MEMCPY_SRC_ACCESS_ORDER_MAX, MARKER, 0xee58, 0) \

#define GPUENUM_TEXTS_CUmemcpySrcAccessOrder(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemcpySrcAccessOrder, "CUmemcpySrcAccessOrder", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUmemcpySrcAccessOrder,
    GPUENUM_OTHERS_CUmemcpySrcAccessOrder, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemcpySrcAccessOrder);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmemorytype
#define GPUENUM_VALUES_CUmemorytype(X, T) \
    X(T, 1, CU_MEMORYTYPE_HOST, VALUE, 0x34c6, 0) \
    X(T, 2, CU_MEMORYTYPE_DEVICE, VALUE, 0x5065, 0) \
    X(T, 3, CU_MEMORYTYPE_ARRAY, VALUE, 0x3ae2, 0) \
    X(T, 4, CU_MEMORYTYPE_UNIFIED, VALUE, 0x7b91, 0) \

#define GPUENUM_TEXTS_CUmemorytype(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmemorytype, "CUmemorytype", "cuda", ENUM, int32_t, 1, 4,
    GPUENUM_VALUES_CUmemorytype, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmemorytype);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmoduleLoadingMode
#define GPUENUM_VALUES_CUmoduleLoadingMode(X, T) \
    X(T, 1, CU_MODULE_EAGER_LOADING, VALUE, 0x22bf, 0) \
    X(T, 2, CU_MODULE_LAZY_LOADING, VALUE, 0xa778, 0) \

#define GPUENUM_TEXTS_CUmoduleLoadingMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmoduleLoadingMode, "CUmoduleLoadingMode", "cuda", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_CUmoduleLoadingMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmoduleLoadingMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUmulticastGranularity_flags
#define GPUENUM_VALUES_CUmulticastGranularity_flags(X, T) \
    X(T, 0, CU_MULTICAST_GRANULARITY_MINIMUM, VALUE, 0x8a31, 0) \
    X(T, 1, CU_MULTICAST_GRANULARITY_RECOMMENDED, VALUE, 0xc06d, 0) \

#define GPUENUM_TEXTS_CUmulticastGranularity_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUmulticastGranularity_flags, "CUmulticastGranularity_flags", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUmulticastGranularity_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUmulticastGranularity_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUnvSciSyncAttr_flags
#define GPUENUM_VALUES_CUnvSciSyncAttr_flags(X, T) \
    X(T, 0x1, CUDA_NVSCISYNC_ATTR_SIGNAL, VALUE, 0x76c3, 0) \
    X(T, 0x2, CUDA_NVSCISYNC_ATTR_WAIT, VALUE, 0x2c55, 0) \

#define GPUENUM_TEXTS_CUnvSciSyncAttr_flags(X, T) \
    X(T, 0x3000000, 8, "CUDA_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUnvSciSyncAttr_flags, "CUnvSciSyncAttr_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUnvSciSyncAttr_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUnvSciSyncAttr_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUoccupancy_flags
#define GPUENUM_VALUES_CUoccupancy_flags(X, T) \
    X(T, 0x0, CU_OCCUPANCY_DEFAULT, VALUE, 0xf5e9, 0) \
    X(T, 0x1, CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE, VALUE, 0xe0f6, 0) \

#define GPUENUM_TEXTS_CUoccupancy_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUoccupancy_flags, "CUoccupancy_flags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUoccupancy_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUoccupancy_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUpointer_attribute
#define GPUENUM_VALUES_CUpointer_attribute(X, T) \
    X(T, 1, CU_POINTER_ATTRIBUTE_CONTEXT, VALUE, 0xa7cb, 0) \
    X(T, 2, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, VALUE, 0xf691, 0) \
    X(T, 3, CU_POINTER_ATTRIBUTE_DEVICE_POINTER, VALUE, 0x8a3c, 0) \
    X(T, 4, CU_POINTER_ATTRIBUTE_HOST_POINTER, VALUE, 0x67fa, 0) \
    X(T, 5, CU_POINTER_ATTRIBUTE_P2P_TOKENS, VALUE, 0x2c00, 0) \
    X(T, 6, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, VALUE, 0x2d0d, 0) \
    X(T, 7, CU_POINTER_ATTRIBUTE_BUFFER_ID, VALUE, 0x291f, 0) \
    X(T, 8, CU_POINTER_ATTRIBUTE_IS_MANAGED, VALUE, 0x2bbb, 0) \
    X(T, 9, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, VALUE, 0x5cc7, 0) \
    X(T, 10, CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE, VALUE, 0x3779, 0) \
    X(T, 11, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, VALUE, 0x6ce6, 0) \
    X(T, 12, CU_POINTER_ATTRIBUTE_RANGE_SIZE, VALUE, 0x9c27, 0) \
    X(T, 13, CU_POINTER_ATTRIBUTE_MAPPED, VALUE, 0x1b75, 0) \
    X(T, 14, CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES, VALUE, 0x2ba8, 0) \
    X(T, 15, CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE, VALUE, 0x30cb, 0) \
    X(T, 16, CU_POINTER_ATTRIBUTE_ACCESS_FLAGS, VALUE, 0xd2c8, 0) \
    X(T, 17, CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, VALUE, 0x2f74, 0) \
    X(T, 18, CU_POINTER_ATTRIBUTE_MAPPING_SIZE, VALUE, 0xe1ad, 0) \
    X(T, 19, CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, VALUE, 0x8548, 0) \
    X(T, 20, CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID, VALUE, 0x9d83, 0) \
    X(T, 21, CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE, VALUE, 0x6409, 0) \
    X(T, 22, CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL, VALUE, 0xcbe6, 0) \

#define GPUENUM_TEXTS_CUpointer_attribute(X, T) \
    X(T, 0x3000000, 13, "CUDA_= CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUpointer_attribute, "CUpointer_attribute", "cuda", ENUM, int32_t, 1, 22,
    GPUENUM_VALUES_CUpointer_attribute, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUpointer_attribute);

#define GPUENUM_CHANGES_CUpointer_attribute_until_13_3(X, T) \
    X(T, 22u, CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUpointer_attribute_until_13_3, gpuenum_table_CUpointer_attribute, gpuenum_table_CUpointer_attribute,
    GPUENUM_CHANGES_CUpointer_attribute_until_13_3);

#define GPUENUM_CHANGES_CUpointer_attribute_until_12_6(X, T) \
    X(T, 21u, CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUpointer_attribute_until_12_6, gpuenum_table_CUpointer_attribute, gpuenum_table_CUpointer_attribute_until_13_3,
    GPUENUM_CHANGES_CUpointer_attribute_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUprocessState
#define GPUENUM_VALUES_CUprocessState(X, T) \
    X(T, 0, CU_PROCESS_STATE_RUNNING, VALUE, 0x3af8, 0) \
    X(T, 1, CU_PROCESS_STATE_LOCKED, VALUE, 0xde73, 0) \
    X(T, 2, CU_PROCESS_STATE_CHECKPOINTED, VALUE, 0x2996, 0) \
    X(T, 3, CU_PROCESS_STATE_FAILED, VALUE, 0x9f4a, 0) \
    X(T, 4, CU_PROCESS_STATE_CHECKPOINTING, VALUE, 0xb476, 0) \
    X(T, 5, CU_PROCESS_STATE_RESTORING, VALUE, 0xb748, 0) \

#define GPUENUM_TEXTS_CUprocessState(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUprocessState, "CUprocessState", "cuda", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_CUprocessState, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUprocessState);

#define GPUENUM_CHANGES_CUprocessState_until_13_3(X, T) \
    X(T, 4u, CU_PROCESS_STATE_CHECKPOINTING, LATER_VALUE) \
    X(T, 5u, CU_PROCESS_STATE_RESTORING, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUprocessState_until_13_3, gpuenum_table_CUprocessState, gpuenum_table_CUprocessState,
    GPUENUM_CHANGES_CUprocessState_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUresourceViewFormat
#define GPUENUM_VALUES_CUresourceViewFormat(X, T) \
    X(T, 0, CU_RES_VIEW_FORMAT_NONE, VALUE, 0x8fbd, 0) \
    X(T, 1, CU_RES_VIEW_FORMAT_UINT_1X8, VALUE, 0xb619, 0) \
    X(T, 2, CU_RES_VIEW_FORMAT_UINT_2X8, VALUE, 0x5a28, 0) \
    X(T, 3, CU_RES_VIEW_FORMAT_UINT_4X8, VALUE, 0x802d, 0) \
    X(T, 4, CU_RES_VIEW_FORMAT_SINT_1X8, VALUE, 0x79aa, 0) \
    X(T, 5, CU_RES_VIEW_FORMAT_SINT_2X8, VALUE, 0x1db9, 0) \
    X(T, 6, CU_RES_VIEW_FORMAT_SINT_4X8, VALUE, 0x43be, 0) \
    X(T, 7, CU_RES_VIEW_FORMAT_UINT_1X16, VALUE, 0xbcb7, 0) \
    X(T, 8, CU_RES_VIEW_FORMAT_UINT_2X16, VALUE, 0x9dca, 0) \
    X(T, 9, CU_RES_VIEW_FORMAT_UINT_4X16, VALUE, 0xd8ce, 0) \
    X(T, 10, CU_RES_VIEW_FORMAT_SINT_1X16, VALUE, 0xbcb7, 0) \
    X(T, 11, CU_RES_VIEW_FORMAT_SINT_2X16, VALUE, 0x9dca, 0) \
    X(T, 12, CU_RES_VIEW_FORMAT_SINT_4X16, VALUE, 0xd8ce, 0) \
    X(T, 13, CU_RES_VIEW_FORMAT_UINT_1X32, VALUE, 0x6e57, 0) \
    X(T, 14, CU_RES_VIEW_FORMAT_UINT_2X32, VALUE, 0x4f6a, 0) \
    X(T, 15, CU_RES_VIEW_FORMAT_UINT_4X32, VALUE, 0x8a6d, 0) \
    X(T, 16, CU_RES_VIEW_FORMAT_SINT_1X32, VALUE, 0x6e57, 0) \
    X(T, 17, CU_RES_VIEW_FORMAT_SINT_2X32, VALUE, 0x4f6a, 0) \
    X(T, 18, CU_RES_VIEW_FORMAT_SINT_4X32, VALUE, 0x8a6d, 0) \
    X(T, 19, CU_RES_VIEW_FORMAT_FLOAT_1X16, VALUE, 0xd0a1, 0) \
    X(T, 20, CU_RES_VIEW_FORMAT_FLOAT_2X16, VALUE, 0xb1b4, 0) \
    X(T, 21, CU_RES_VIEW_FORMAT_FLOAT_4X16, VALUE, 0x73da, 0) \
    X(T, 22, CU_RES_VIEW_FORMAT_FLOAT_1X32, VALUE, 0x8240, 0) \
    X(T, 23, CU_RES_VIEW_FORMAT_FLOAT_2X32, VALUE, 0x6353, 0) \
    X(T, 24, CU_RES_VIEW_FORMAT_FLOAT_4X32, VALUE, 0x2579, 0) \
    X(T, 25, CU_RES_VIEW_FORMAT_UNSIGNED_BC1, VALUE, 0x5c83, 0) \
    X(T, 26, CU_RES_VIEW_FORMAT_UNSIGNED_BC2, VALUE, 0x2b03, 0) \
    X(T, 27, CU_RES_VIEW_FORMAT_UNSIGNED_BC3, VALUE, 0xf982, 0) \
    X(T, 28, CU_RES_VIEW_FORMAT_UNSIGNED_BC4, VALUE, 0xc801, 0) \
    X(T, 29, CU_RES_VIEW_FORMAT_SIGNED_BC4, VALUE, 0x4d1f, 0) \
    X(T, 30, CU_RES_VIEW_FORMAT_UNSIGNED_BC5, VALUE, 0x9681, 0) \
    X(T, 31, CU_RES_VIEW_FORMAT_SIGNED_BC5, VALUE, 0xa89f, 0) \
    X(T, 32, CU_RES_VIEW_FORMAT_UNSIGNED_BC6H, VALUE, 0xe7d0, 0) \
    X(T, 33, CU_RES_VIEW_FORMAT_SIGNED_BC6H, VALUE, 0xfcb2, 0) \
    X(T, 34, CU_RES_VIEW_FORMAT_UNSIGNED_BC7, VALUE, 0x337f, 0) \

#define GPUENUM_TEXTS_CUresourceViewFormat(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUresourceViewFormat, "CUresourceViewFormat", "cuda", ENUM, int32_t, 0, 35,
    GPUENUM_VALUES_CUresourceViewFormat, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUresourceViewFormat);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUresourcetype
#define GPUENUM_VALUES_CUresourcetype(X, T) \
    X(T, 0, CU_RESOURCE_TYPE_ARRAY, VALUE, 0x9405, 0) \
    X(T, 1, CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, VALUE, 0xea67, 0) \
    X(T, 2, CU_RESOURCE_TYPE_LINEAR, VALUE, 0xd0b9, 0) \
    X(T, 3, CU_RESOURCE_TYPE_PITCH2D, VALUE, 0x287f, 0) \

#define GPUENUM_TEXTS_CUresourcetype(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUresourcetype, "CUresourcetype", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUresourcetype, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUresourcetype);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUsharedMemoryMode
#define GPUENUM_VALUES_CUsharedMemoryMode(X, T) \
    X(T, 0, CU_SHARED_MEMORY_MODE_DEFAULT, VALUE, 0x4417, 0) \
    X(T, 1, CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE, VALUE, 0xe53d, 0) \
    X(T, 2, CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE, VALUE, 0xca19, 0) \
    X(T, 3, CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY, VALUE, 0x54e1, 0) \
    X(T, 4, CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY, VALUE, 0x0f56, 0) \

#define GPUENUM_TEXTS_CUsharedMemoryMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUsharedMemoryMode, "CUsharedMemoryMode", "cuda", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_CUsharedMemoryMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUsharedMemoryMode);

#define GPUENUM_CHANGES_CUsharedMemoryMode_until_13_3(X, T) \
    X(T, 3u, CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY, LATER_VALUE) \
    X(T, 4u, CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUsharedMemoryMode_until_13_3, gpuenum_table_CUsharedMemoryMode, gpuenum_table_CUsharedMemoryMode,
    GPUENUM_CHANGES_CUsharedMemoryMode_until_13_3);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUshared_carveout
#define GPUENUM_VALUES_CUshared_carveout(X, T) \
    X(T, -1, CU_SHAREDMEM_CARVEOUT_DEFAULT, VALUE, 0x988e, 0) \
    X(T, 0, CU_SHAREDMEM_CARVEOUT_MAX_L1, VALUE, 0xbf1a, 0) \
    X(T, 100, CU_SHAREDMEM_CARVEOUT_MAX_SHARED, VALUE, 0xce64, 0) \

#define GPUENUM_TEXTS_CUshared_carveout(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUshared_carveout, "CUshared_carveout", "cuda", ENUM, int32_t, -1, 2,
    GPUENUM_VALUES_CUshared_carveout, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUshared_carveout);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUsharedconfig
#define GPUENUM_VALUES_CUsharedconfig(X, T) \
    X(T, 0, CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE, VALUE, 0xef79, 0) \
    X(T, 1, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE, VALUE, 0xe6a8, 0) \
    X(T, 2, CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE, VALUE, 0x4f6d, 0) \

#define GPUENUM_TEXTS_CUsharedconfig(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUsharedconfig, "CUsharedconfig", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUsharedconfig, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUsharedconfig);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamAtomicReductionDataType
#define GPUENUM_VALUES_CUstreamAtomicReductionDataType(X, T) \
    X(T, 14, CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32, VALUE, 0x3015, 0) \
    X(T, 22, CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64, VALUE, 0xba23, 0) \

#define GPUENUM_TEXTS_CUstreamAtomicReductionDataType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamAtomicReductionDataType, "CUstreamAtomicReductionDataType", "cuda", ENUM, int32_t, 14, 1,
    GPUENUM_VALUES_CUstreamAtomicReductionDataType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamAtomicReductionDataType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamAtomicReductionOpType
#define GPUENUM_VALUES_CUstreamAtomicReductionOpType(X, T) \
    X(T, 0, CU_STREAM_ATOMIC_REDUCTION_OP_ADD, VALUE, 0xc685, 0) \
    X(T, 5, CU_STREAM_ATOMIC_REDUCTION_OP_AND, VALUE, 0x6096, 0) \
    X(T, 6, CU_STREAM_ATOMIC_REDUCTION_OP_OR, VALUE, 0x1cc8, 0) \

#define GPUENUM_TEXTS_CUstreamAtomicReductionOpType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamAtomicReductionOpType, "CUstreamAtomicReductionOpType", "cuda", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_CUstreamAtomicReductionOpType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamAtomicReductionOpType);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamBatchMemOpType
#define GPUENUM_VALUES_CUstreamBatchMemOpType(X, T) \
    X(T, 1, CU_STREAM_MEM_OP_WAIT_VALUE_32, VALUE, 0x9d4d, 0) \
    X(T, 2, CU_STREAM_MEM_OP_WRITE_VALUE_32, VALUE, 0x4223, 0) \
    X(T, 3, CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES, VALUE, 0x5258, 0) \
    X(T, 4, CU_STREAM_MEM_OP_WAIT_VALUE_64, VALUE, 0x4deb, 0) \
    X(T, 5, CU_STREAM_MEM_OP_WRITE_VALUE_64, VALUE, 0xf2c1, 0) \
    X(T, 6, CU_STREAM_MEM_OP_BARRIER, VALUE, 0xc7a7, 0) \
    X(T, 8, CU_STREAM_MEM_OP_ATOMIC_REDUCTION, VALUE, 0x4d63, 0) \

#define GPUENUM_TEXTS_CUstreamBatchMemOpType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamBatchMemOpType, "CUstreamBatchMemOpType", "cuda", ENUM, int32_t, 1, 6,
    GPUENUM_VALUES_CUstreamBatchMemOpType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamBatchMemOpType);

#define GPUENUM_CHANGES_CUstreamBatchMemOpType_until_13_0(X, T) \
    X(T, 8u, CU_STREAM_MEM_OP_ATOMIC_REDUCTION, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUstreamBatchMemOpType_until_13_0, gpuenum_table_CUstreamBatchMemOpType, gpuenum_table_CUstreamBatchMemOpType,
    GPUENUM_CHANGES_CUstreamBatchMemOpType_until_13_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamCaptureMode
#define GPUENUM_VALUES_CUstreamCaptureMode(X, T) \
    X(T, 0, CU_STREAM_CAPTURE_MODE_GLOBAL, VALUE, 0x1ce5, 0) \
    X(T, 1, CU_STREAM_CAPTURE_MODE_THREAD_LOCAL, VALUE, 0x104d, 0) \
    X(T, 2, CU_STREAM_CAPTURE_MODE_RELAXED, VALUE, 0xe1a6, 0) \

#define GPUENUM_TEXTS_CUstreamCaptureMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamCaptureMode, "CUstreamCaptureMode", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUstreamCaptureMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamCaptureMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamCaptureStatus
#define GPUENUM_VALUES_CUstreamCaptureStatus(X, T) \
    X(T, 0, CU_STREAM_CAPTURE_STATUS_NONE, VALUE, 0x6948, 0) \
    X(T, 1, CU_STREAM_CAPTURE_STATUS_ACTIVE, VALUE, 0x15f9, 0) \
    X(T, 2, CU_STREAM_CAPTURE_STATUS_INVALIDATED, VALUE, 0xb4dd, 0) \

#define GPUENUM_TEXTS_CUstreamCaptureStatus(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamCaptureStatus, "CUstreamCaptureStatus", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUstreamCaptureStatus, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamCaptureStatus);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamCigDataType
#define GPUENUM_VALUES_CUstreamCigDataType(X, T) \
    X(T, 1, STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST, VALUE, 0xc989, 0) \
    X(T, 2, STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV, VALUE, 0x15cb, 0) \

GPUENUM_TABLE_(gpuenum_table_CUstreamCigDataType, "CUstreamCigDataType", "cuda", ENUM, int32_t, 1, 2,
    GPUENUM_VALUES_CUstreamCigDataType, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_CUstreamCigDataType_until_13_4(X, T) \
    X(T, 2u, STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUstreamCigDataType_until_13_4, gpuenum_table_CUstreamCigDataType, gpuenum_table_CUstreamCigDataType,
    GPUENUM_CHANGES_CUstreamCigDataType_until_13_4);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamMemoryBarrier_flags
#define GPUENUM_VALUES_CUstreamMemoryBarrier_flags(X, T) \
    X(T, 0, CU_STREAM_MEMORY_BARRIER_TYPE_SYS, VALUE, 0xb10f, 0) \
    X(T, 1, CU_STREAM_MEMORY_BARRIER_TYPE_GPU, VALUE, 0x74a3, 0) \

#define GPUENUM_TEXTS_CUstreamMemoryBarrier_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamMemoryBarrier_flags, "CUstreamMemoryBarrier_flags", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUstreamMemoryBarrier_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamMemoryBarrier_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamUpdateCaptureDependencies_flags
#define GPUENUM_VALUES_CUstreamUpdateCaptureDependencies_flags(X, T) \
    X(T, 0, CU_STREAM_ADD_CAPTURE_DEPENDENCIES, VALUE, 0xa3f2, 0) \
    X(T, 1, CU_STREAM_SET_CAPTURE_DEPENDENCIES, VALUE, 0xa3f2, 0) \

#define GPUENUM_TEXTS_CUstreamUpdateCaptureDependencies_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamUpdateCaptureDependencies_flags, "CUstreamUpdateCaptureDependencies_flags", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUstreamUpdateCaptureDependencies_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamUpdateCaptureDependencies_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamWaitValue_flags
#define GPUENUM_VALUES_CUstreamWaitValue_flags(X, T) \
    X(T, 0x0, CU_STREAM_WAIT_VALUE_GEQ, VALUE, 0x2d43, 0) \
    X(T, 0x1, CU_STREAM_WAIT_VALUE_EQ, VALUE, 0xab5d, 0) \
    X(T, 0x2, CU_STREAM_WAIT_VALUE_AND, VALUE, 0x2587, 0) \
    X(T, 0x3, CU_STREAM_WAIT_VALUE_NOR, VALUE, 0x315c, 0) \
    X(T, 0x40000000, CU_STREAM_WAIT_VALUE_FLUSH, VALUE, 0x0211, 0) \

#define GPUENUM_TEXTS_CUstreamWaitValue_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamWaitValue_flags, "CUstreamWaitValue_flags", "cuda", FLAGS, uint32_t, 0, 4,
    GPUENUM_VALUES_CUstreamWaitValue_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamWaitValue_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstreamWriteValue_flags
#define GPUENUM_VALUES_CUstreamWriteValue_flags(X, T) \
    X(T, 0x0, CU_STREAM_WRITE_VALUE_DEFAULT, VALUE, 0x26fb, 0) \
    X(T, 0x1, CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER, VALUE, 0x99e6, 0) \

#define GPUENUM_TEXTS_CUstreamWriteValue_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstreamWriteValue_flags, "CUstreamWriteValue_flags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUstreamWriteValue_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstreamWriteValue_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUstream_flags
#define GPUENUM_VALUES_CUstream_flags(X, T) \
    X(T, 0x0, CU_STREAM_DEFAULT, VALUE, 0x7e8d, 0) \
    X(T, 0x1, CU_STREAM_NON_BLOCKING, VALUE, 0x0d13, 0) \

#define GPUENUM_TEXTS_CUstream_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUstream_flags, "CUstream_flags", "cuda", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_CUstream_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUstream_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUsynchronizationPolicy
#define GPUENUM_VALUES_CUsynchronizationPolicy(X, T) \
    X(T, 1, CU_SYNC_POLICY_AUTO, VALUE, 0xa947, 0) \
    X(T, 2, CU_SYNC_POLICY_SPIN, VALUE, 0xf09f, 0) \
    X(T, 3, CU_SYNC_POLICY_YIELD, VALUE, 0x89d4, 0) \
    X(T, 4, CU_SYNC_POLICY_BLOCKING_SYNC, VALUE, 0x7975, 0) \

#define GPUENUM_TEXTS_CUsynchronizationPolicy(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUsynchronizationPolicy, "CUsynchronizationPolicy", "cuda", ENUM, int32_t, 1, 4,
    GPUENUM_VALUES_CUsynchronizationPolicy, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUsynchronizationPolicy);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapAllocClass
#define GPUENUM_VALUES_CUtensorMapAllocClass(X, T) \
    X(T, 0, CU_TENSOR_MAP_ALLOC_CLASS_AUTO, VALUE, 0x6ab6, 0) \
    X(T, 1, CU_TENSOR_MAP_ALLOC_CLASS_SMALL, VALUE, 0xa3f4, 0) \
    X(T, 2, CU_TENSOR_MAP_ALLOC_CLASS_LARGE, VALUE, 0x046d, 0) \

#define GPUENUM_TEXTS_CUtensorMapAllocClass(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapAllocClass, "CUtensorMapAllocClass", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUtensorMapAllocClass, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapAllocClass);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapDataType
#define GPUENUM_VALUES_CUtensorMapDataType(X, T) \
    X(T, 0, CU_TENSOR_MAP_DATA_TYPE_UINT8, VALUE, 0x8ce6, 0) \
    X(T, 1, CU_TENSOR_MAP_DATA_TYPE_UINT16, VALUE, 0x6ced, 0) \
    X(T, 2, CU_TENSOR_MAP_DATA_TYPE_UINT32, VALUE, 0x1cbb, 0) \
    X(T, 3, CU_TENSOR_MAP_DATA_TYPE_INT32, VALUE, 0xb748, 0) \
    X(T, 4, CU_TENSOR_MAP_DATA_TYPE_UINT64, VALUE, 0xc0cc, 0) \
    X(T, 5, CU_TENSOR_MAP_DATA_TYPE_INT64, VALUE, 0x7ced, 0) \
    X(T, 6, CU_TENSOR_MAP_DATA_TYPE_FLOAT16, VALUE, 0xc51e, 0) \
    X(T, 7, CU_TENSOR_MAP_DATA_TYPE_FLOAT32, VALUE, 0xa8f2, 0) \
    X(T, 8, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, VALUE, 0x0f2b, 0) \
    X(T, 9, CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, VALUE, 0xabbc, 0) \
    X(T, 10, CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ, VALUE, 0xbd9e, 0) \
    X(T, 11, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32, VALUE, 0x1d7f, 0) \
    X(T, 12, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ, VALUE, 0xcec4, 0) \
    X(T, 13, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B, VALUE, 0x4434, 0) \
    X(T, 14, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, VALUE, 0xcfa4, 0) \
    X(T, 15, CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B, VALUE, 0xcfa4, 0) \

#define GPUENUM_TEXTS_CUtensorMapDataType(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapDataType, "CUtensorMapDataType", "cuda", ENUM, int32_t, 0, 16,
    GPUENUM_VALUES_CUtensorMapDataType, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapDataType);

#define GPUENUM_CHANGES_CUtensorMapDataType_until_12_6(X, T) \
    X(T, 13u, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B, LATER_VALUE) \
    X(T, 14u, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, LATER_VALUE) \
    X(T, 15u, CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUtensorMapDataType_until_12_6, gpuenum_table_CUtensorMapDataType, gpuenum_table_CUtensorMapDataType,
    GPUENUM_CHANGES_CUtensorMapDataType_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapFloatOOBfill
#define GPUENUM_VALUES_CUtensorMapFloatOOBfill(X, T) \
    X(T, 0, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE, VALUE, 0xe8ac, 0) \
    X(T, 1, CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, VALUE, 0xf895, 0) \

#define GPUENUM_TEXTS_CUtensorMapFloatOOBfill(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapFloatOOBfill, "CUtensorMapFloatOOBfill", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUtensorMapFloatOOBfill, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapFloatOOBfill);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapIm2ColWideMode
#define GPUENUM_VALUES_CUtensorMapIm2ColWideMode(X, T) \
    X(T, 0, CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, VALUE, 0xfd5b, 0) \
    X(T, 1, CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128, VALUE, 0xe2e6, 0) \

#define GPUENUM_TEXTS_CUtensorMapIm2ColWideMode(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapIm2ColWideMode, "CUtensorMapIm2ColWideMode", "cuda", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_CUtensorMapIm2ColWideMode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapIm2ColWideMode);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapInterleave
#define GPUENUM_VALUES_CUtensorMapInterleave(X, T) \
    X(T, 0, CU_TENSOR_MAP_INTERLEAVE_NONE, VALUE, 0x19f8, 0) \
    X(T, 1, CU_TENSOR_MAP_INTERLEAVE_16B, VALUE, 0x556b, 0) \
    X(T, 2, CU_TENSOR_MAP_INTERLEAVE_32B, VALUE, 0xf07d, 0) \

#define GPUENUM_TEXTS_CUtensorMapInterleave(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapInterleave, "CUtensorMapInterleave", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_CUtensorMapInterleave, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapInterleave);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapL2promotion
#define GPUENUM_VALUES_CUtensorMapL2promotion(X, T) \
    X(T, 0, CU_TENSOR_MAP_L2_PROMOTION_NONE, VALUE, 0x8ff5, 0) \
    X(T, 1, CU_TENSOR_MAP_L2_PROMOTION_L2_64B, VALUE, 0xea28, 0) \
    X(T, 2, CU_TENSOR_MAP_L2_PROMOTION_L2_128B, VALUE, 0xdde6, 0) \
    X(T, 3, CU_TENSOR_MAP_L2_PROMOTION_L2_256B, VALUE, 0x4023, 0) \

#define GPUENUM_TEXTS_CUtensorMapL2promotion(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapL2promotion, "CUtensorMapL2promotion", "cuda", ENUM, int32_t, 0, 4,
    GPUENUM_VALUES_CUtensorMapL2promotion, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapL2promotion);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtensorMapSwizzle
#define GPUENUM_VALUES_CUtensorMapSwizzle(X, T) \
    X(T, 0, CU_TENSOR_MAP_SWIZZLE_NONE, VALUE, 0xe377, 0) \
    X(T, 1, CU_TENSOR_MAP_SWIZZLE_32B, VALUE, 0x9787, 0) \
    X(T, 2, CU_TENSOR_MAP_SWIZZLE_64B, VALUE, 0xd546, 0) \
    X(T, 3, CU_TENSOR_MAP_SWIZZLE_128B, VALUE, 0x4ef6, 0) \
    X(T, 4, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B, VALUE, 0x46ec, 0) \
    X(T, 5, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, VALUE, 0x9218, 0) \
    X(T, 6, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B, VALUE, 0xa6c3, 0) \

#define GPUENUM_TEXTS_CUtensorMapSwizzle(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtensorMapSwizzle, "CUtensorMapSwizzle", "cuda", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_CUtensorMapSwizzle, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtensorMapSwizzle);

#define GPUENUM_CHANGES_CUtensorMapSwizzle_until_12_6(X, T) \
    X(T, 4u, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B, LATER_VALUE) \
    X(T, 5u, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, LATER_VALUE) \
    X(T, 6u, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_CUtensorMapSwizzle_until_12_6, gpuenum_table_CUtensorMapSwizzle, gpuenum_table_CUtensorMapSwizzle,
    GPUENUM_CHANGES_CUtensorMapSwizzle_until_12_6);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtexRefSetArray_flags
#define GPUENUM_VALUES_CUtexRefSetArray_flags(X, T) \
    X(T, 0x1, CU_TRSA_OVERRIDE_FORMAT, VALUE, 0xff0d, 0) \

#define GPUENUM_TEXTS_CUtexRefSetArray_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtexRefSetArray_flags, "CUtexRefSetArray_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUtexRefSetArray_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtexRefSetArray_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtexRef_flags
#define GPUENUM_VALUES_CUtexRef_flags(X, T) \
    X(T, 0x1, CU_TRSF_READ_AS_INTEGER, VALUE, 0xe2b3, 0) \
    X(T, 0x2, CU_TRSF_NORMALIZED_COORDINATES, VALUE, 0xd5f2, 0) \
    X(T, 0x10, CU_TRSF_SRGB, VALUE, 0x4c98, 0) \
    X(T, 0x20, CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION, VALUE, 0x95d2, 0) \
    X(T, 0x40, CU_TRSF_SEAMLESS_CUBEMAP, VALUE, 0x891f, 0) \

#define GPUENUM_TEXTS_CUtexRef_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtexRef_flags, "CUtexRef_flags", "cuda", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_CUtexRef_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtexRef_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUtexUnit
#define GPUENUM_VALUES_CUtexUnit(X, T) \
    X(T, -1, CU_PARAM_TR_DEFAULT, VALUE, 0x8087, 0) \

#define GPUENUM_TEXTS_CUtexUnit(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUtexUnit, "CUtexUnit", "cuda", ENUM, int32_t, -1, 1,
    GPUENUM_VALUES_CUtexUnit, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUtexUnit);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUuserObjectRetain_flags
#define GPUENUM_VALUES_CUuserObjectRetain_flags(X, T) \
    X(T, 0x1, CU_GRAPH_USER_OBJECT_MOVE, VALUE, 0x92bb, 0) \

#define GPUENUM_TEXTS_CUuserObjectRetain_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUuserObjectRetain_flags, "CUuserObjectRetain_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUuserObjectRetain_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUuserObjectRetain_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_CUuserObject_flags
#define GPUENUM_VALUES_CUuserObject_flags(X, T) \
    X(T, 0x1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC, VALUE, 0x35a4, 0) \

#define GPUENUM_TEXTS_CUuserObject_flags(X, T) \
    X(T, 0x3000000, 6, "CU_= ") /* spellings */ \

GPUENUM_TABLE_(gpuenum_table_CUuserObject_flags, "CUuserObject_flags", "cuda", FLAGS, uint32_t, 1, 1,
    GPUENUM_VALUES_CUuserObject_flags, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_CUuserObject_flags);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_context_flags
#define GPUENUM_VALUES_cl_context_flags(X, T) \
    X(T, 0, NVCL_CTX_SCHED_AUTO, VALUE, 0x7294, 0) \
    X(T, 1, NVCL_CTX_SCHED_SPIN, VALUE, 0x44cd, 0) \
    X(T, 2, NVCL_CTX_SCHED_YIELD, VALUE, 0x44c7, 0) \
    X(T, 4, NVCL_CTX_SCHED_BLOCKING_SYNC, VALUE, 0x91ac, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_context_flags, "cl_context_flags", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cl_context_flags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cl_event_flags
#define GPUENUM_VALUES_cl_event_flags(X, T) \
    X(T, 0, NVCL_EVENT_SCHED_AUTO, VALUE, 0xce7b, 0) \
    X(T, 1, NVCL_EVENT_SCHED_SPIN, VALUE, 0xa5f9, 0) \
    X(T, 2, NVCL_EVENT_SCHED_YIELD, VALUE, 0x2384, 0) \
    X(T, 4, NVCL_EVENT_SCHED_BLOCKING_SYNC, VALUE, 0x3376, 0) \

GPUENUM_TABLE_(gpuenum_table_cl_event_flags, "cl_event_flags", "cuda", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cl_event_flags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
