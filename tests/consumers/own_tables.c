/* A program with its own tables of NCCL and of VkResult, made before these were built in. */
#ifdef LIBRARY_FIRST
#ifdef __cplusplus
#include <gpuenum.hpp>
#endif
#include <gpuenum_check.h>
#endif

#ifdef __cplusplus
#ifndef LIBRARY_ALONE
#include "gfx_tables.hpp"
#include "nccl_tables.hpp"
#endif
#include <nccl.h>
#include <vulkan/vulkan.h>
#elif !defined(LIBRARY_ALONE)
#include "gfx_tables.h"
#include "nccl_tables.h"
#endif

#include "expect.h"

#include <gpuenum_check.h>

int main(void)
{
    EXPECT(same(gpuenum_nccl_name(2), "ncclOwnError"));
    EXPECT(same(gpuenum_summary(GPUENUM(ncclResult_t), 2), "Our own words"));
    EXPECT(same(gpuenum_name(GPUENUM(ncclRedOp_t), 1), "ncclOwnOp"));
    EXPECT(same(gpuenum_name(GPUENUM(ncclOwnShape_t), 1), "ncclStar"));
    EXPECT(same(gpuenum_gfx_name(-4), "VK_OWN_ERROR"));
    EXPECT(same(gpuenum_type_api(GPUENUM(VkResult)), "gfx"));
    EXPECT(same(GPUENUM_SDK_nccl, "1"));

    /* What the user's tables lack still comes from the library. */
    EXPECT(same(gpuenum_name(GPUENUM(ncclDataType_t), 7), "ncclFloat32"));
    EXPECT(same(gpuenum_hsa_name(43), "HSA_STATUS_ERROR_MEMORY_FAULT"));
#ifdef __cplusplus
    EXPECT(same(gpuenum::name(ncclOwnError), "ncclOwnError"));
    EXPECT(same(gpuenum::name(ncclStar), "ncclStar"));
    EXPECT(same(gpuenum::name(VK_OWN_ERROR), "VK_OWN_ERROR"));
#endif
    return verdict();
}
