/* The enums and flags of cudss. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "cudss_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_cudssAlgType_t
#define GPUENUM_VALUES_cudssAlgType_t(X, T) \
    X(T, 0, CUDSS_ALG_DEFAULT, RETIRED_VALUE, 0xedaa, 0) \
    X(T, 1, CUDSS_ALG_1, RETIRED_VALUE, 0x3de3, 0) \
    X(T, 2, CUDSS_ALG_2, RETIRED_VALUE, 0x0c62, 0) \
    X(T, 3, CUDSS_ALG_3, RETIRED_VALUE, 0xdae2, 0) \
    X(T, 4, CUDSS_ALG_4, RETIRED_VALUE, 0x116c, 0) \
    X(T, 5, CUDSS_ALG_5, RETIRED_VALUE, 0xdfec, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssAlgType_t, "cudssAlgType_t", "cudss", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_cudssAlgType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudssAlgType_t_until_0_7_1(X, T) \
    X(T, 0u, CUDSS_ALG_DEFAULT, VALUE) \
    X(T, 1u, CUDSS_ALG_1, VALUE) \
    X(T, 2u, CUDSS_ALG_2, VALUE) \
    X(T, 3u, CUDSS_ALG_3, VALUE) \
    X(T, 4u, CUDSS_ALG_4, VALUE) \
    X(T, 5u, CUDSS_ALG_5, VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssAlgType_t_until_0_7_1, gpuenum_table_cudssAlgType_t, gpuenum_table_cudssAlgType_t,
    GPUENUM_CHANGES_cudssAlgType_t_until_0_7_1);

#define GPUENUM_CHANGES_cudssAlgType_t_until_0_5_0(X, T) \
    X(T, 4u, CUDSS_ALG_4, LATER_VALUE) \
    X(T, 5u, CUDSS_ALG_5, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssAlgType_t_until_0_5_0, gpuenum_table_cudssAlgType_t, gpuenum_table_cudssAlgType_t_until_0_7_1,
    GPUENUM_CHANGES_cudssAlgType_t_until_0_5_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssConfigParam_t
#define GPUENUM_VALUES_cudssConfigParam_t(X, T) \
    X(T, 0, CUDSS_CONFIG_REORDERING_ALG, VALUE, 0x1659, 0) \
    X(T, 1, CUDSS_CONFIG_FACTORIZATION_ALG, VALUE, 0x0316, 0) \
    X(T, 2, CUDSS_CONFIG_SOLVE_ALG, VALUE, 0x0416, 0) \
    X(T, 3, CUDSS_CONFIG_MATCHING_ALG, VALUE, 0x8f6f, 0) \
    X(T, 4, CUDSS_CONFIG_SOLVE_MODE, VALUE, 0xdb17, 0) \
    X(T, 5, CUDSS_CONFIG_IR_N_STEPS, VALUE, 0x5ac0, 0) \
    X(T, 6, CUDSS_CONFIG_IR_TOL, VALUE, 0xc2fd, 0) \
    X(T, 7, CUDSS_CONFIG_PIVOT_TYPE, VALUE, 0xf771, 0) \
    X(T, 8, CUDSS_CONFIG_PIVOT_THRESHOLD, VALUE, 0x6764, 0) \
    X(T, 9, CUDSS_CONFIG_PIVOT_EPSILON, VALUE, 0xe7bc, 0) \
    X(T, 10, CUDSS_CONFIG_MAX_LU_NNZ, VALUE, 0xd883, 0) \
    X(T, 11, CUDSS_CONFIG_HYBRID_MEMORY_MODE, VALUE, 0x9d38, 0) \
    X(T, 12, CUDSS_CONFIG_HYBRID_DEVICE_MEMORY_LIMIT, VALUE, 0x81b1, 0) \
    X(T, 13, CUDSS_CONFIG_USE_CUDA_REGISTER_MEMORY, VALUE, 0x2703, 0) \
    X(T, 14, CUDSS_CONFIG_HOST_NTHREADS, VALUE, 0x3cf8, 0) \
    X(T, 15, CUDSS_CONFIG_HYBRID_EXECUTE_MODE, VALUE, 0xd8c8, 0) \
    X(T, 16, CUDSS_CONFIG_PIVOT_EPSILON_ALG, VALUE, 0x149d, 0) \
    X(T, 17, CUDSS_CONFIG_ND_NLEVELS, VALUE, 0x8333, 0) \
    X(T, 18, CUDSS_CONFIG_UBATCH_SIZE, VALUE, 0x02d9, 0) \
    X(T, 19, CUDSS_CONFIG_UBATCH_INDEX, VALUE, 0xa7ed, 0) \
    X(T, 20, CUDSS_CONFIG_USE_SUPERPANELS, VALUE, 0xc0c4, 0) \
    X(T, 21, CUDSS_CONFIG_DEVICE_COUNT, VALUE, 0x3086, 0) \
    X(T, 22, CUDSS_CONFIG_DEVICE_INDICES, VALUE, 0x103e, 0) \
    X(T, 23, CUDSS_CONFIG_SCHUR_MODE, VALUE, 0xe0fc, 0) \
    X(T, 24, CUDSS_CONFIG_DETERMINISTIC_MODE, VALUE, 0x2d7f, 0) \
    X(T, 25, CUDSS_CONFIG_ND_UBFACTOR, VALUE, 0x60f6, 0) \
    X(T, 26, CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT, VALUE, 0xf0f8, 0) \
    X(T, 27, CUDSS_CONFIG_FORCE_NONSYMMETRIC_MATCHING, VALUE, 0xeca3, 0) \
    X(T, 28, CUDSS_CONFIG_DOWNCAST_FACTORS, VALUE, 0xf333, 0) \
    X(T, 29, CUDSS_CONFIG_MEMORY_OPTIMIZATION_SETTING, VALUE, 0xec5b, 0) \

#define GPUENUM_OTHERS_cudssConfigParam_t(X, T) \
    X(T, 3, CUDSS_CONFIG_MATCHING_TYPE, RETIRED_MARKER, 0xbbc1, 0) \
    X(T, 3, CUDSS_CONFIG_USE_MATCHING, RETIRED_MARKER, 0xf1f0, 0) \
    X(T, 12, CUDSS_CONFIG_HYBRID_MODE, RETIRED_MARKER, 0xa94b, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssConfigParam_t, "cudssConfigParam_t", "cudss", ENUM, int32_t, 0, 30,
    GPUENUM_VALUES_cudssConfigParam_t,
    GPUENUM_OTHERS_cudssConfigParam_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudssConfigParam_t_until_0_8_0(X, T) \
    X(T, 26u, CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT, LATER_VALUE) \
    X(T, 27u, CUDSS_CONFIG_FORCE_NONSYMMETRIC_MATCHING, LATER_VALUE) \
    X(T, 28u, CUDSS_CONFIG_DOWNCAST_FACTORS, LATER_VALUE) \
    X(T, 29u, CUDSS_CONFIG_MEMORY_OPTIMIZATION_SETTING, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssConfigParam_t_until_0_8_0, gpuenum_table_cudssConfigParam_t, gpuenum_table_cudssConfigParam_t,
    GPUENUM_CHANGES_cudssConfigParam_t_until_0_8_0);

#define GPUENUM_VALUES_cudssConfigParam_t_until_0_7_1(X, T) \
    X(T, 0, CUDSS_CONFIG_REORDERING_ALG, VALUE, 0x1659, 0) \
    X(T, 1, CUDSS_CONFIG_FACTORIZATION_ALG, VALUE, 0x0316, 0) \
    X(T, 2, CUDSS_CONFIG_SOLVE_ALG, VALUE, 0x0416, 0) \
    X(T, 3, CUDSS_CONFIG_USE_MATCHING, VALUE, 0xf1f0, 0) \
    X(T, 4, CUDSS_CONFIG_MATCHING_ALG, VALUE, 0x8f6f, 0) \
    X(T, 5, CUDSS_CONFIG_SOLVE_MODE, VALUE, 0xdb17, 0) \
    X(T, 6, CUDSS_CONFIG_IR_N_STEPS, VALUE, 0x5ac0, 0) \
    X(T, 7, CUDSS_CONFIG_IR_TOL, VALUE, 0xc2fd, 0) \
    X(T, 8, CUDSS_CONFIG_PIVOT_TYPE, VALUE, 0xf771, 0) \
    X(T, 9, CUDSS_CONFIG_PIVOT_THRESHOLD, VALUE, 0x6764, 0) \
    X(T, 10, CUDSS_CONFIG_PIVOT_EPSILON, VALUE, 0xe7bc, 0) \
    X(T, 11, CUDSS_CONFIG_MAX_LU_NNZ, VALUE, 0xd883, 0) \
    X(T, 12, CUDSS_CONFIG_HYBRID_MODE, VALUE, 0xa94b, 0) \
    X(T, 13, CUDSS_CONFIG_HYBRID_DEVICE_MEMORY_LIMIT, VALUE, 0x81b1, 0) \
    X(T, 14, CUDSS_CONFIG_USE_CUDA_REGISTER_MEMORY, VALUE, 0x2703, 0) \
    X(T, 15, CUDSS_CONFIG_HOST_NTHREADS, VALUE, 0x3cf8, 0) \
    X(T, 16, CUDSS_CONFIG_HYBRID_EXECUTE_MODE, VALUE, 0xd8c8, 0) \
    X(T, 17, CUDSS_CONFIG_PIVOT_EPSILON_ALG, VALUE, 0x149d, 0) \
    X(T, 18, CUDSS_CONFIG_ND_NLEVELS, VALUE, 0x8333, 0) \
    X(T, 19, CUDSS_CONFIG_UBATCH_SIZE, VALUE, 0x02d9, 0) \
    X(T, 20, CUDSS_CONFIG_UBATCH_INDEX, VALUE, 0xa7ed, 0) \
    X(T, 21, CUDSS_CONFIG_USE_SUPERPANELS, VALUE, 0xc0c4, 0) \
    X(T, 22, CUDSS_CONFIG_DEVICE_COUNT, VALUE, 0x3086, 0) \
    X(T, 23, CUDSS_CONFIG_DEVICE_INDICES, VALUE, 0x103e, 0) \
    X(T, 24, CUDSS_CONFIG_SCHUR_MODE, VALUE, 0xe0fc, 0) \
    X(T, 25, CUDSS_CONFIG_DETERMINISTIC_MODE, VALUE, 0x2d7f, 0) \

#define GPUENUM_OTHERS_cudssConfigParam_t_until_0_7_1(X, T) \
    X(T, 3, CUDSS_CONFIG_MATCHING_TYPE, RETIRED_MARKER, 0xbbc1, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssConfigParam_t_until_0_7_1, "cudssConfigParam_t", "cudss", ENUM, int32_t, 0, 26,
    GPUENUM_VALUES_cudssConfigParam_t_until_0_7_1,
    GPUENUM_OTHERS_cudssConfigParam_t_until_0_7_1, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudssConfigParam_t_until_0_6_0(X, T) \
    X(T, 21u, CUDSS_CONFIG_USE_SUPERPANELS, LATER_VALUE) \
    X(T, 22u, CUDSS_CONFIG_DEVICE_COUNT, LATER_VALUE) \
    X(T, 23u, CUDSS_CONFIG_DEVICE_INDICES, LATER_VALUE) \
    X(T, 24u, CUDSS_CONFIG_SCHUR_MODE, LATER_VALUE) \
    X(T, 25u, CUDSS_CONFIG_DETERMINISTIC_MODE, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssConfigParam_t_until_0_6_0, gpuenum_table_cudssConfigParam_t_until_0_7_1, gpuenum_table_cudssConfigParam_t_until_0_7_1,
    GPUENUM_CHANGES_cudssConfigParam_t_until_0_6_0);

#define GPUENUM_VALUES_cudssConfigParam_t_until_0_5_0(X, T) \
    X(T, 0, CUDSS_CONFIG_REORDERING_ALG, VALUE, 0x1659, 0) \
    X(T, 1, CUDSS_CONFIG_FACTORIZATION_ALG, VALUE, 0x0316, 0) \
    X(T, 2, CUDSS_CONFIG_SOLVE_ALG, VALUE, 0x0416, 0) \
    X(T, 3, CUDSS_CONFIG_MATCHING_TYPE, VALUE, 0xbbc1, 0) \
    X(T, 4, CUDSS_CONFIG_SOLVE_MODE, VALUE, 0xdb17, 0) \
    X(T, 5, CUDSS_CONFIG_IR_N_STEPS, VALUE, 0x5ac0, 0) \
    X(T, 6, CUDSS_CONFIG_IR_TOL, VALUE, 0xc2fd, 0) \
    X(T, 7, CUDSS_CONFIG_PIVOT_TYPE, VALUE, 0xf771, 0) \
    X(T, 8, CUDSS_CONFIG_PIVOT_THRESHOLD, VALUE, 0x6764, 0) \
    X(T, 9, CUDSS_CONFIG_PIVOT_EPSILON, VALUE, 0xe7bc, 0) \
    X(T, 10, CUDSS_CONFIG_MAX_LU_NNZ, VALUE, 0xd883, 0) \
    X(T, 11, CUDSS_CONFIG_HYBRID_MODE, VALUE, 0xa94b, 0) \
    X(T, 12, CUDSS_CONFIG_HYBRID_DEVICE_MEMORY_LIMIT, VALUE, 0x81b1, 0) \
    X(T, 13, CUDSS_CONFIG_USE_CUDA_REGISTER_MEMORY, VALUE, 0x2703, 0) \
    X(T, 14, CUDSS_CONFIG_HOST_NTHREADS, VALUE, 0x3cf8, 0) \
    X(T, 15, CUDSS_CONFIG_HYBRID_EXECUTE_MODE, VALUE, 0xd8c8, 0) \
    X(T, 16, CUDSS_CONFIG_PIVOT_EPSILON_ALG, VALUE, 0x149d, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssConfigParam_t_until_0_5_0, "cudssConfigParam_t", "cudss", ENUM, int32_t, 0, 17,
    GPUENUM_VALUES_cudssConfigParam_t_until_0_5_0, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudssConfigParam_t_until_0_4_0(X, T) \
    X(T, 14u, CUDSS_CONFIG_HOST_NTHREADS, LATER_VALUE) \
    X(T, 15u, CUDSS_CONFIG_HYBRID_EXECUTE_MODE, LATER_VALUE) \
    X(T, 16u, CUDSS_CONFIG_PIVOT_EPSILON_ALG, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssConfigParam_t_until_0_4_0, gpuenum_table_cudssConfigParam_t_until_0_5_0, gpuenum_table_cudssConfigParam_t_until_0_5_0,
    GPUENUM_CHANGES_cudssConfigParam_t_until_0_4_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDataParam_t
#define GPUENUM_VALUES_cudssDataParam_t(X, T) \
    X(T, 0, CUDSS_DATA_INFO, VALUE, 0xce52, 0) \
    X(T, 1, CUDSS_DATA_LU_NNZ, VALUE, 0x838e, 0) \
    X(T, 2, CUDSS_DATA_NPIVOTS, VALUE, 0x3652, 0) \
    X(T, 3, CUDSS_DATA_INERTIA, VALUE, 0xc69d, 0) \
    X(T, 4, CUDSS_DATA_PERM_REORDER_ROW, VALUE, 0x7f01, 0) \
    X(T, 5, CUDSS_DATA_PERM_REORDER_COL, VALUE, 0x5435, 0) \
    X(T, 6, CUDSS_DATA_PERM_ROW, VALUE, 0x7d19, 0) \
    X(T, 7, CUDSS_DATA_PERM_COL, VALUE, 0x92ff, 0) \
    X(T, 8, CUDSS_DATA_DIAG, VALUE, 0x9e45, 0) \
    X(T, 9, CUDSS_DATA_USER_PERM, VALUE, 0x322d, 0) \
    X(T, 10, CUDSS_DATA_HYBRID_DEVICE_MEMORY_MIN, VALUE, 0xbc24, 0) \
    X(T, 11, CUDSS_DATA_COMM_DEVICE, VALUE, 0xd53e, 0) \
    X(T, 12, CUDSS_DATA_COMM_HOST, VALUE, 0xdbee, 0) \
    X(T, 13, CUDSS_DATA_MEMORY_ESTIMATES, VALUE, 0xd9a0, 0) \
    X(T, 14, CUDSS_DATA_PERM_MATCHING, VALUE, 0xeb12, 0) \
    X(T, 15, CUDSS_DATA_SCALE_ROW, VALUE, 0x0b8b, 0) \
    X(T, 16, CUDSS_DATA_SCALE_COL, VALUE, 0x8a8f, 0) \
    X(T, 17, CUDSS_DATA_NSUPERPANELS, VALUE, 0xa004, 0) \
    X(T, 18, CUDSS_DATA_USER_SCHUR_INDICES, VALUE, 0x1b27, 0) \
    X(T, 19, CUDSS_DATA_SCHUR_SHAPE, VALUE, 0xd0bb, 0) \
    X(T, 20, CUDSS_DATA_SCHUR_MATRIX, VALUE, 0xa634, 0) \
    X(T, 21, CUDSS_DATA_USER_ND_PARTITION_TREE, VALUE, 0x5755, 0) \
    X(T, 22, CUDSS_DATA_ND_PARTITION_TREE, VALUE, 0x477c, 0) \
    X(T, 23, CUDSS_DATA_USER_HOST_INTERRUPT, VALUE, 0x1689, 0) \
    X(T, 24, CUDSS_DATA_IR_N_STEPS, VALUE, 0x8816, 0) \
    X(T, 25, CUDSS_DATA_UBATCH_MASK, VALUE, 0x740a, 0) \
    X(T, 26, CUDSS_DATA_FLOPS, VALUE, 0x0b52, 0) \

#define GPUENUM_OTHERS_cudssDataParam_t(X, T) \
    X(T, 11, CUDSS_DATA_COMM, RETIRED_MARKER, 0xf228, 0) \
    X(T, 20, CUDSS_DATA_USER_ELIMINATION_TREE, RETIRED_MARKER, 0x34a0, 0) \
    X(T, 21, CUDSS_DATA_ELIMINATION_TREE, RETIRED_MARKER, 0xffd3, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssDataParam_t, "cudssDataParam_t", "cudss", ENUM, int32_t, 0, 27,
    GPUENUM_VALUES_cudssDataParam_t,
    GPUENUM_OTHERS_cudssDataParam_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cudssDataParam_t_until_0_7_1(X, T) \
    X(T, 0, CUDSS_DATA_INFO, VALUE, 0xce52, 0) \
    X(T, 1, CUDSS_DATA_LU_NNZ, VALUE, 0x838e, 0) \
    X(T, 2, CUDSS_DATA_NPIVOTS, VALUE, 0x3652, 0) \
    X(T, 3, CUDSS_DATA_INERTIA, VALUE, 0xc69d, 0) \
    X(T, 4, CUDSS_DATA_PERM_REORDER_ROW, VALUE, 0x7f01, 0) \
    X(T, 5, CUDSS_DATA_PERM_REORDER_COL, VALUE, 0x5435, 0) \
    X(T, 6, CUDSS_DATA_PERM_ROW, VALUE, 0x7d19, 0) \
    X(T, 7, CUDSS_DATA_PERM_COL, VALUE, 0x92ff, 0) \
    X(T, 8, CUDSS_DATA_DIAG, VALUE, 0x9e45, 0) \
    X(T, 9, CUDSS_DATA_USER_PERM, VALUE, 0x322d, 0) \
    X(T, 10, CUDSS_DATA_HYBRID_DEVICE_MEMORY_MIN, VALUE, 0xbc24, 0) \
    X(T, 11, CUDSS_DATA_COMM, VALUE, 0xf228, 0) \
    X(T, 12, CUDSS_DATA_MEMORY_ESTIMATES, VALUE, 0xd9a0, 0) \
    X(T, 13, CUDSS_DATA_PERM_MATCHING, VALUE, 0xeb12, 0) \
    X(T, 14, CUDSS_DATA_SCALE_ROW, VALUE, 0x0b8b, 0) \
    X(T, 15, CUDSS_DATA_SCALE_COL, VALUE, 0x8a8f, 0) \
    X(T, 16, CUDSS_DATA_NSUPERPANELS, VALUE, 0xa004, 0) \
    X(T, 17, CUDSS_DATA_USER_SCHUR_INDICES, VALUE, 0x1b27, 0) \
    X(T, 18, CUDSS_DATA_SCHUR_SHAPE, VALUE, 0xd0bb, 0) \
    X(T, 19, CUDSS_DATA_SCHUR_MATRIX, VALUE, 0xa634, 0) \
    X(T, 20, CUDSS_DATA_USER_ELIMINATION_TREE, VALUE, 0x34a0, 0) \
    X(T, 21, CUDSS_DATA_ELIMINATION_TREE, VALUE, 0xffd3, 0) \
    X(T, 22, CUDSS_DATA_USER_HOST_INTERRUPT, VALUE, 0x1689, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssDataParam_t_until_0_7_1, "cudssDataParam_t", "cudss", ENUM, int32_t, 0, 23,
    GPUENUM_VALUES_cudssDataParam_t_until_0_7_1, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudssDataParam_t_until_0_6_0(X, T) \
    X(T, 16u, CUDSS_DATA_NSUPERPANELS, LATER_VALUE) \
    X(T, 17u, CUDSS_DATA_USER_SCHUR_INDICES, LATER_VALUE) \
    X(T, 18u, CUDSS_DATA_SCHUR_SHAPE, LATER_VALUE) \
    X(T, 19u, CUDSS_DATA_SCHUR_MATRIX, LATER_VALUE) \
    X(T, 20u, CUDSS_DATA_USER_ELIMINATION_TREE, LATER_VALUE) \
    X(T, 21u, CUDSS_DATA_ELIMINATION_TREE, LATER_VALUE) \
    X(T, 22u, CUDSS_DATA_USER_HOST_INTERRUPT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssDataParam_t_until_0_6_0, gpuenum_table_cudssDataParam_t_until_0_7_1, gpuenum_table_cudssDataParam_t_until_0_7_1,
    GPUENUM_CHANGES_cudssDataParam_t_until_0_6_0);

#define GPUENUM_CHANGES_cudssDataParam_t_until_0_5_0(X, T) \
    X(T, 13u, CUDSS_DATA_PERM_MATCHING, LATER_VALUE) \
    X(T, 14u, CUDSS_DATA_SCALE_ROW, LATER_VALUE) \
    X(T, 15u, CUDSS_DATA_SCALE_COL, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssDataParam_t_until_0_5_0, gpuenum_table_cudssDataParam_t_until_0_7_1, gpuenum_table_cudssDataParam_t_until_0_6_0,
    GPUENUM_CHANGES_cudssDataParam_t_until_0_5_0);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDataType_t
#define GPUENUM_VALUES_cudssDataType_t(X, T) \
    X(T, 0, CUDSS_R_32F, VALUE, 0x7b78, 0) \
    X(T, 1, CUDSS_R_64F, VALUE, 0x9747, 0) \
    X(T, 4, CUDSS_C_32F, VALUE, 0x5f40, 0) \
    X(T, 5, CUDSS_C_64F, VALUE, 0xd828, 0) \
    X(T, 10, CUDSS_R_32I, VALUE, 0x73f7, 0) \
    X(T, 24, CUDSS_R_64I, VALUE, 0x75c4, 0) \
    X(T, 62, CUDSS_R_64F_MP2, VALUE, 0xd084, 0) \
    X(T, 63, CUDSS_DATA_TYPE_UNSET, VALUE, 0x47b8, 0) \

#define GPUENUM_OTHERS_cudssDataType_t(X, T) \
    X(T, 62, CUDSS_R_64F_64F, DEPRECATED_ALIAS, 0x56c7, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssDataType_t, "cudssDataType_t", "cudss", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudssDataType_t,
    GPUENUM_OTHERS_cudssDataType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cudssDataType_t_until_0_8_0(X, T) \
    X(T, 0, CUDSS_R_32F, VALUE, 0x7b78, 0) \
    X(T, 1, CUDSS_R_64F, VALUE, 0x9747, 0) \
    X(T, 4, CUDSS_C_32F, VALUE, 0x5f40, 0) \
    X(T, 5, CUDSS_C_64F, VALUE, 0xd828, 0) \
    X(T, 10, CUDSS_R_32I, VALUE, 0x73f7, 0) \
    X(T, 24, CUDSS_R_64I, VALUE, 0x75c4, 0) \
    X(T, 1024, CUDSS_DATA_TYPE_UNSET, VALUE, 0x47b8, 0) \
    X(T, 1026, CUDSS_R_64F_64F, VALUE, 0x56c7, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssDataType_t_until_0_8_0, "cudssDataType_t", "cudss", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudssDataType_t_until_0_8_0, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssDowncastFactorsMode_t
#define GPUENUM_VALUES_cudssDowncastFactorsMode_t(X, T) \
    X(T, 0, CUDSS_DOWNCAST_FACTORS_MODE_DISABLED, VALUE, 0x9bd6, 0) \
    X(T, 1, CUDSS_DOWNCAST_FACTORS_MODE_KEEP_BLOCK_DIAGONAL, VALUE, 0x7c03, 0) \
    X(T, 2, CUDSS_DOWNCAST_FACTORS_MODE_KEEP_STRICT_DIAGONAL, VALUE, 0x2dd5, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssDowncastFactorsMode_t, "cudssDowncastFactorsMode_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssDowncastFactorsMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssFactorizationAlg_t
#define GPUENUM_VALUES_cudssFactorizationAlg_t(X, T) \
    X(T, 0, CUDSS_FACTORIZATION_ALG_DEFAULT, VALUE, 0x4f32, 0) \
    X(T, 1, CUDSS_FACTORIZATION_ALG_MULTIBLOCK, VALUE, 0xb470, 0) \
    X(T, 2, CUDSS_FACTORIZATION_ALG_GENERAL, VALUE, 0xe84d, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssFactorizationAlg_t, "cudssFactorizationAlg_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssFactorizationAlg_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssIndexBase_t
#define GPUENUM_VALUES_cudssIndexBase_t(X, T) \
    X(T, 0, CUDSS_BASE_ZERO, VALUE, 0x0412, 0) \
    X(T, 1, CUDSS_BASE_ONE, VALUE, 0x5e14, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssIndexBase_t, "cudssIndexBase_t", "cudss", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudssIndexBase_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssLayout_t
#define GPUENUM_VALUES_cudssLayout_t(X, T) \
    X(T, 0, CUDSS_LAYOUT_COL_MAJOR, VALUE, 0xefcc, 0) \
    X(T, 1, CUDSS_LAYOUT_ROW_MAJOR, VALUE, 0x13f8, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssLayout_t, "cudssLayout_t", "cudss", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudssLayout_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatchingAlg_t
#define GPUENUM_VALUES_cudssMatchingAlg_t(X, T) \
    X(T, 0, CUDSS_MATCHING_ALG_NONE, VALUE, 0x5eb0, 0) \
    X(T, 1, CUDSS_MATCHING_ALG_MAX_DIAG_COUNT, VALUE, 0x9de3, 0) \
    X(T, 2, CUDSS_MATCHING_ALG_MAX_MIN_DIAG, VALUE, 0x2351, 0) \
    X(T, 3, CUDSS_MATCHING_ALG_MAX_MIN_DIAG_ALT, VALUE, 0xba17, 0) \
    X(T, 4, CUDSS_MATCHING_ALG_MAX_DIAG_SUM, VALUE, 0xeceb, 0) \
    X(T, 5, CUDSS_MATCHING_ALG_MAX_DIAG_PRODUCT, VALUE, 0x7588, 0) \
    X(T, 6, CUDSS_MATCHING_ALG_AUTO, VALUE, 0x8913, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMatchingAlg_t, "cudssMatchingAlg_t", "cudss", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cudssMatchingAlg_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixFormat_t
#define GPUENUM_VALUES_cudssMatrixFormat_t(X, T) \
    X(T, 0x1, CUDSS_MFORMAT_DENSE, VALUE, 0x78a2, 0) \
    X(T, 0x2, CUDSS_MFORMAT_CSR, VALUE, 0x119f, 0) \
    X(T, 0x4, CUDSS_MFORMAT_BATCH, VALUE, 0x1f5a, 0) \
    X(T, 0x8, CUDSS_MFORMAT_DISTRIBUTED, VALUE, 0x5fe7, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMatrixFormat_t, "cudssMatrixFormat_t", "cudss", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudssMatrixFormat_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_CHANGES_cudssMatrixFormat_t_until_0_5_0(X, T) \
    X(T, 8u, CUDSS_MFORMAT_DISTRIBUTED, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_cudssMatrixFormat_t_until_0_5_0, gpuenum_table_cudssMatrixFormat_t, gpuenum_table_cudssMatrixFormat_t,
    GPUENUM_CHANGES_cudssMatrixFormat_t_until_0_5_0);

#define GPUENUM_VALUES_cudssMatrixFormat_t_until_0_4_0(X, T) \
    X(T, 0x0, CUDSS_MFORMAT_DENSE, VALUE, 0x78a2, 0) \
    X(T, 0x1, CUDSS_MFORMAT_CSR, VALUE, 0x119f, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMatrixFormat_t_until_0_4_0, "cudssMatrixFormat_t", "cudss", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudssMatrixFormat_t_until_0_4_0, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixType_t
#define GPUENUM_VALUES_cudssMatrixType_t(X, T) \
    X(T, 0, CUDSS_MTYPE_GENERAL, VALUE, 0x53a4, 0) \
    X(T, 1, CUDSS_MTYPE_SYMMETRIC, VALUE, 0x0abb, 0) \
    X(T, 2, CUDSS_MTYPE_HERMITIAN, VALUE, 0x193e, 0) \
    X(T, 3, CUDSS_MTYPE_SPD, VALUE, 0x846d, 0) \
    X(T, 4, CUDSS_MTYPE_HPD, VALUE, 0x002d, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMatrixType_t, "cudssMatrixType_t", "cudss", ENUM, int32_t, 0, 5,
    GPUENUM_VALUES_cudssMatrixType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMatrixViewType_t
#define GPUENUM_VALUES_cudssMatrixViewType_t(X, T) \
    X(T, 0, CUDSS_MVIEW_FULL, VALUE, 0xc34e, 0) \
    X(T, 1, CUDSS_MVIEW_LOWER, VALUE, 0x4ea0, 0) \
    X(T, 2, CUDSS_MVIEW_UPPER, VALUE, 0x0adc, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMatrixViewType_t, "cudssMatrixViewType_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssMatrixViewType_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMemoryEstimateState_t
#define GPUENUM_VALUES_cudssMemoryEstimateState_t(X, T) \
    X(T, 0, CUDSS_MEMORY_ESTIMATE_STATE_NONE, VALUE, 0x74dd, 0) \
    X(T, 1, CUDSS_MEMORY_ESTIMATE_STATE_FILL_KNOWN, VALUE, 0x2ae2, 0) \
    X(T, 2, CUDSS_MEMORY_ESTIMATE_STATE_FINAL, VALUE, 0xd944, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMemoryEstimateState_t, "cudssMemoryEstimateState_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssMemoryEstimateState_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssMemoryOptimizationFlags_t
#define GPUENUM_VALUES_cudssMemoryOptimizationFlags_t(X, T) \
    X(T, 0x0, CUDSS_MEMORY_OPTIMIZATION_DEFAULT, VALUE, 0xbb78, 0) \
    X(T, 0x1, CUDSS_MEMORY_OPTIMIZATION_SOLVE_ONLY, VALUE, 0x780b, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssMemoryOptimizationFlags_t, "cudssMemoryOptimizationFlags_t", "cudss", FLAGS, uint32_t, 0, 2,
    GPUENUM_VALUES_cudssMemoryOptimizationFlags_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPhase_t
#define GPUENUM_VALUES_cudssPhase_t(X, T) \
    X(T, 0x1, CUDSS_PHASE_REORDERING, VALUE, 0x780a, 0) \
    X(T, 0x2, CUDSS_PHASE_SYMBOLIC_FACTORIZATION, VALUE, 0x6a76, 0) \
    X(T, 0x3, CUDSS_PHASE_ANALYSIS, VALUE, 0x6f52, 0) \
    X(T, 0x4, CUDSS_PHASE_FACTORIZATION, VALUE, 0x75f1, 0) \
    X(T, 0x8, CUDSS_PHASE_REFACTORIZATION, VALUE, 0xbee3, 0) \
    X(T, 0x10, CUDSS_PHASE_SOLVE_FWD_PERM, VALUE, 0x8c8a, 0) \
    X(T, 0x20, CUDSS_PHASE_SOLVE_FWD, VALUE, 0xf62b, 0) \
    X(T, 0x40, CUDSS_PHASE_SOLVE_DIAG, VALUE, 0x931d, 0) \
    X(T, 0x80, CUDSS_PHASE_SOLVE_BWD, VALUE, 0xaa22, 0) \
    X(T, 0x100, CUDSS_PHASE_SOLVE_BWD_PERM, VALUE, 0x0568, 0) \
    X(T, 0x200, CUDSS_PHASE_SOLVE_REFINEMENT, VALUE, 0xdbb3, 0) \
    X(T, 0x3f0, CUDSS_PHASE_SOLVE, VALUE, 0x3602, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssPhase_t, "cudssPhase_t", "cudss", FLAGS, uint32_t, 1, 4,
    GPUENUM_VALUES_cudssPhase_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cudssPhase_t_until_0_6_0(X, T) \
    X(T, 0x1, CUDSS_PHASE_REORDERING, VALUE, 0x780a, 0) \
    X(T, 0x2, CUDSS_PHASE_SYMBOLIC_FACTORIZATION, VALUE, 0x6a76, 0) \
    X(T, 0x3, CUDSS_PHASE_ANALYSIS, VALUE, 0x6f52, 0) \
    X(T, 0x4, CUDSS_PHASE_FACTORIZATION, VALUE, 0x75f1, 0) \
    X(T, 0x8, CUDSS_PHASE_REFACTORIZATION, VALUE, 0xbee3, 0) \
    X(T, 0x10, CUDSS_PHASE_SOLVE_FWD, VALUE, 0xf62b, 0) \
    X(T, 0x20, CUDSS_PHASE_SOLVE_DIAG, VALUE, 0x931d, 0) \
    X(T, 0x40, CUDSS_PHASE_SOLVE_BWD, VALUE, 0xaa22, 0) \
    X(T, 0x70, CUDSS_PHASE_SOLVE, VALUE, 0x3602, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssPhase_t_until_0_6_0, "cudssPhase_t", "cudss", FLAGS, uint32_t, 1, 4,
    GPUENUM_VALUES_cudssPhase_t_until_0_6_0, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cudssPhase_t_until_0_5_0(X, T) \
    X(T, 0x1, CUDSS_PHASE_ANALYSIS, VALUE, 0x6f52, 0) \
    X(T, 0x2, CUDSS_PHASE_FACTORIZATION, VALUE, 0x75f1, 0) \
    X(T, 0x4, CUDSS_PHASE_REFACTORIZATION, VALUE, 0xbee3, 0) \
    X(T, 0x8, CUDSS_PHASE_SOLVE, VALUE, 0x3602, 0) \
    X(T, 0x10, CUDSS_PHASE_SOLVE_FWD, VALUE, 0xf62b, 0) \
    X(T, 0x20, CUDSS_PHASE_SOLVE_DIAG, VALUE, 0x931d, 0) \
    X(T, 0x40, CUDSS_PHASE_SOLVE_BWD, VALUE, 0xaa22, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssPhase_t_until_0_5_0, "cudssPhase_t", "cudss", FLAGS, uint32_t, 1, 2,
    GPUENUM_VALUES_cudssPhase_t_until_0_5_0, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPivotEpsilonAlg_t
#define GPUENUM_VALUES_cudssPivotEpsilonAlg_t(X, T) \
    X(T, 0, CUDSS_PIVOT_EPSILON_ALG_DEFAULT, VALUE, 0x0a39, 0) \
    X(T, 1, CUDSS_PIVOT_EPSILON_ALG_SCALED, VALUE, 0x733c, 0) \
    X(T, 2, CUDSS_PIVOT_EPSILON_ALG_STATIC, VALUE, 0xb91d, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssPivotEpsilonAlg_t, "cudssPivotEpsilonAlg_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssPivotEpsilonAlg_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssPivotType_t
#define GPUENUM_VALUES_cudssPivotType_t(X, T) \
    X(T, 0, CUDSS_PIVOT_AUTO, VALUE, 0x8087, 0) \
    X(T, 1, CUDSS_PIVOT_NONE, VALUE, 0xa6f1, 0) \
    X(T, 2, CUDSS_PIVOT_GLOBAL_COL, VALUE, 0x3552, 0) \
    X(T, 3, CUDSS_PIVOT_GLOBAL_ROW, VALUE, 0xf11c, 0) \
    X(T, 4, CUDSS_PIVOT_DIAGONAL, VALUE, 0x1803, 0) \
    X(T, 5, CUDSS_PIVOT_LOCAL_BLOCK, VALUE, 0xcce1, 0) \
    X(T, 6, CUDSS_PIVOT_BUNCH_KAUFMAN, VALUE, 0x2f7d, 0) \

#define GPUENUM_OTHERS_cudssPivotType_t(X, T) \
    X(T, 0, CUDSS_PIVOT_COL, RETIRED_MARKER, 0x818c, 0) \
    X(T, 1, CUDSS_PIVOT_ROW, RETIRED_MARKER, 0x4e3f, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssPivotType_t, "cudssPivotType_t", "cudss", ENUM, int32_t, 0, 7,
    GPUENUM_VALUES_cudssPivotType_t,
    GPUENUM_OTHERS_cudssPivotType_t, GPUENUM_NONE_, GPUENUM_NONE_);

#define GPUENUM_VALUES_cudssPivotType_t_until_0_7_1(X, T) \
    X(T, 0, CUDSS_PIVOT_COL, VALUE, 0x818c, 0) \
    X(T, 1, CUDSS_PIVOT_ROW, VALUE, 0x4e3f, 0) \
    X(T, 2, CUDSS_PIVOT_NONE, VALUE, 0xa6f1, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssPivotType_t_until_0_7_1, "cudssPivotType_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssPivotType_t_until_0_7_1, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssReorderingAlg_t
#define GPUENUM_VALUES_cudssReorderingAlg_t(X, T) \
    X(T, 0, CUDSS_REORDERING_ALG_DEFAULT, VALUE, 0x54d6, 0) \
    X(T, 1, CUDSS_REORDERING_ALG_BTF_COLAMD, VALUE, 0xc55d, 0) \
    X(T, 2, CUDSS_REORDERING_ALG_COLAMD, VALUE, 0x355e, 0) \
    X(T, 3, CUDSS_REORDERING_ALG_AMD, VALUE, 0x5a08, 0) \
    X(T, 4, CUDSS_REORDERING_ALG_NESTED_DISSECTION, VALUE, 0x7d8e, 0) \
    X(T, 5, CUDSS_REORDERING_ALG_NONE, VALUE, 0xf760, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssReorderingAlg_t, "cudssReorderingAlg_t", "cudss", ENUM, int32_t, 0, 6,
    GPUENUM_VALUES_cudssReorderingAlg_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssSolveAlg_t
#define GPUENUM_VALUES_cudssSolveAlg_t(X, T) \
    X(T, 0, CUDSS_SOLVE_ALG_DEFAULT, VALUE, 0x00fe, 0) \
    X(T, 1, CUDSS_SOLVE_ALG_GENERAL, VALUE, 0x2f6a, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssSolveAlg_t, "cudssSolveAlg_t", "cudss", ENUM, int32_t, 0, 2,
    GPUENUM_VALUES_cudssSolveAlg_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif

#ifndef GPUENUM_WITHOUT_TYPE_cudssSolveMode_t
#define GPUENUM_VALUES_cudssSolveMode_t(X, T) \
    X(T, 0, CUDSS_SOLVE_MODE_NORMAL, VALUE, 0x7c24, 0) \
    X(T, 1, CUDSS_SOLVE_MODE_TRANSPOSE, VALUE, 0x24f8, 0) \
    X(T, 2, CUDSS_SOLVE_MODE_CONJUGATE_TRANSPOSE, VALUE, 0x3bb5, 0) \

GPUENUM_TABLE_(gpuenum_table_cudssSolveMode_t, "cudssSolveMode_t", "cudss", ENUM, int32_t, 0, 3,
    GPUENUM_VALUES_cudssSolveMode_t, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
