/* The status codes of vulkan. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "vulkan_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_VkResult
#define GPUENUM_VALUES_VkResult(X, T) \
    X(T, -1000483000, VK_ERROR_NOT_ENOUGH_SPACE_KHR, VALUE, 0x4888, 0) \
    X(T, -1000338000, VK_ERROR_COMPRESSION_EXHAUSTED_EXT, VALUE, 0x120c, 0) \
    X(T, -1000299000, VK_ERROR_INVALID_VIDEO_STD_PARAMETERS_KHR, VALUE, 0x4955, 0) \
    X(T, -1000257000, VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS, VALUE, 0x861d, 0) \
    X(T, -1000255000, VK_ERROR_FULL_SCREEN_EXCLUSIVE_MODE_LOST_EXT, VALUE, 0x9d5f, 0) \
    X(T, -1000208000, VK_ERROR_PRESENT_TIMING_QUEUE_FULL_EXT, VALUE, 0x3213, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED, VALUE, 0xffee, 0) \
    X(T, -1000161000, VK_ERROR_FRAGMENTATION, VALUE, 0xc370, 0) \
    X(T, -1000158000, VK_ERROR_INVALID_DRM_FORMAT_MODIFIER_PLANE_LAYOUT_EXT, VALUE, 0x8275, 0) \
    X(T, -1000072003, VK_ERROR_INVALID_EXTERNAL_HANDLE, VALUE, 0x1156, 0) \
    X(T, -1000069000, VK_ERROR_OUT_OF_POOL_MEMORY, VALUE, 0x0ab1, 0) \
    X(T, -1000023005, VK_ERROR_VIDEO_STD_VERSION_NOT_SUPPORTED_KHR, VALUE, 0x1a1e, 0) \
    X(T, -1000023004, VK_ERROR_VIDEO_PROFILE_CODEC_NOT_SUPPORTED_KHR, VALUE, 0x1e74, 0) \
    X(T, -1000023003, VK_ERROR_VIDEO_PROFILE_FORMAT_NOT_SUPPORTED_KHR, VALUE, 0xd437, 0) \
    X(T, -1000023002, VK_ERROR_VIDEO_PROFILE_OPERATION_NOT_SUPPORTED_KHR, VALUE, 0x5a91, 0) \
    X(T, -1000023001, VK_ERROR_VIDEO_PICTURE_LAYOUT_NOT_SUPPORTED_KHR, VALUE, 0x4082, 0) \
    X(T, -1000023000, VK_ERROR_IMAGE_USAGE_NOT_SUPPORTED_KHR, VALUE, 0x393a, 0) \
    X(T, -1000012000, VK_ERROR_INVALID_SHADER_NV, VALUE, 0x1518, 0) \
    X(T, -1000011001, VK_ERROR_VALIDATION_FAILED, VALUE, 0x2c0f, 0) \
    X(T, -1000003001, VK_ERROR_INCOMPATIBLE_DISPLAY_KHR, VALUE, 0x02cb, 0) \
    X(T, -1000001004, VK_ERROR_OUT_OF_DATE_KHR, VALUE, 0x451b, 0) \
    X(T, -1000000001, VK_ERROR_NATIVE_WINDOW_IN_USE_KHR, VALUE, 0x1de0, 0) \
    X(T, -1000000000, VK_ERROR_SURFACE_LOST_KHR, VALUE, 0x304f, 0) \
    X(T, -13, VK_ERROR_UNKNOWN, VALUE, 0xcc5d, 0) \
    X(T, -12, VK_ERROR_FRAGMENTED_POOL, VALUE, 0x711c, 0) \
    X(T, -11, VK_ERROR_FORMAT_NOT_SUPPORTED, VALUE, 0xbd83, 0) \
    X(T, -10, VK_ERROR_TOO_MANY_OBJECTS, VALUE, 0x56ab, 0) \
    X(T, -9, VK_ERROR_INCOMPATIBLE_DRIVER, VALUE, 0x322c, 0) \
    X(T, -8, VK_ERROR_FEATURE_NOT_PRESENT, VALUE, 0x36e6, 0) \
    X(T, -7, VK_ERROR_EXTENSION_NOT_PRESENT, VALUE, 0xac72, 0) \
    X(T, -6, VK_ERROR_LAYER_NOT_PRESENT, VALUE, 0x9d87, 0) \
    X(T, -5, VK_ERROR_MEMORY_MAP_FAILED, VALUE, 0x5fe2, 0) \
    X(T, -4, VK_ERROR_DEVICE_LOST, VALUE, 0x2f35, 0) \
    X(T, -3, VK_ERROR_INITIALIZATION_FAILED, VALUE, 0xf170, 0) \
    X(T, -2, VK_ERROR_OUT_OF_DEVICE_MEMORY, VALUE, 0x50a6, 0) \
    X(T, -1, VK_ERROR_OUT_OF_HOST_MEMORY, VALUE, 0x1afc, 0) \
    X(T, 0, VK_SUCCESS, VALUE, 0x465c, 0) \
    X(T, 1, VK_NOT_READY, VALUE, 0x9300, 0) \
    X(T, 2, VK_TIMEOUT, VALUE, 0xe63a, 0) \
    X(T, 3, VK_EVENT_SET, VALUE, 0x7d62, 0) \
    X(T, 4, VK_EVENT_RESET, VALUE, 0xe868, 0) \
    X(T, 5, VK_INCOMPLETE, VALUE, 0x9faa, 0) \
    X(T, 1000001003, VK_SUBOPTIMAL_KHR, VALUE, 0x1bdd, 0) \
    X(T, 1000268000, VK_THREAD_IDLE_KHR, VALUE, 0xaf4c, 0) \
    X(T, 1000268001, VK_THREAD_DONE_KHR, VALUE, 0xe707, 0) \
    X(T, 1000268002, VK_OPERATION_DEFERRED_KHR, VALUE, 0xc7dd, 0) \
    X(T, 1000268003, VK_OPERATION_NOT_DEFERRED_KHR, VALUE, 0x9f2d, 0) \
    X(T, 1000297000, VK_PIPELINE_COMPILE_REQUIRED, VALUE, 0x49eb, 0) \
    X(T, 1000482000, VK_INCOMPATIBLE_SHADER_BINARY_EXT, VALUE, 0x45b0, 0) \
    X(T, 1000483000, VK_PIPELINE_BINARY_MISSING_KHR, VALUE, 0x863d, 0) \

#define GPUENUM_OTHERS_VkResult(X, T) \
    X(T, -1000257000, VK_ERROR_INVALID_DEVICE_ADDRESS_EXT, ALIAS, 0xee9e, 0) \
    X(T, -1000257000, VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS_KHR, ALIAS, 0xed86, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED_EXT, ALIAS, 0x7d7c, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED_KHR, ALIAS, 0x49cf, 0) \
    X(T, -1000161000, VK_ERROR_FRAGMENTATION_EXT, ALIAS, 0xdc3f, 0) \
    X(T, -1000072003, VK_ERROR_INVALID_EXTERNAL_HANDLE_KHR, ALIAS, 0x5863, 0) \
    X(T, -1000069000, VK_ERROR_OUT_OF_POOL_MEMORY_KHR, ALIAS, 0x9140, 0) \
    X(T, -1000011001, VK_ERROR_VALIDATION_FAILED_EXT, ALIAS, 0x613b, 0) \
    X(T, 1000297000, VK_ERROR_PIPELINE_COMPILE_REQUIRED_EXT, ALIAS, 0xf22c, 0) \
    X(T, 1000297000, VK_PIPELINE_COMPILE_REQUIRED_EXT, ALIAS, 0x6ada, 0) \
    X(T, 1000482000, VK_ERROR_INCOMPATIBLE_SHADER_BINARY_EXT, ALIAS, 0x7cb9, 0) \
    X(T, 2147483647, VK_RESULT_MAX_ENUM, MARKER, 0xc263, 0) \

#define GPUENUM_MEANINGS_VkResult(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, -1, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 1, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, -2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 2, NOT_READY, 0x5c2c69, 0) /* wait-expired */ \
    X(T, -3, SYSTEM, 0xbf82f5, 0) /* object-initialization-failed */ \
    X(T, 3, INFORMATION, 0xe389c7, 0) /* event-signaled */ \
    X(T, -4, DEVICE_FAULT, 0x6c3f23, GPUENUM_GENERAL_) /* device-lost */ \
    X(T, 4, NOT_READY, 0xfd0643, 0) /* event-unsignaled */ \
    X(T, -5, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, 5, INFORMATION, 0x8a43d1, 0) /* result-incomplete */ \
    X(T, -6, INSTALLATION, 0x9ceaf3, 0) /* layer-missing */ \
    X(T, -7, UNSUPPORTED, 0xc235f1, 0) /* extension-missing */ \
    X(T, -8, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, -9, INSTALLATION, 0xc8c861, 0) /* no-compatible-driver */ \
    X(T, -10, OUT_OF_RESOURCES, 0x442768, 0) /* too-many-objects */ \
    X(T, -11, UNSUPPORTED, 0x505aaf, 0) /* image-format-unsupported */ \
    X(T, -12, OUT_OF_RESOURCES, 0x472861, 0) /* pool-fragmented */ \
    X(T, -13, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, -1000000000, SYSTEM, 0x2639d6, 0) /* surface-lost */ \
    X(T, -1000000001, INVALID_STATE, 0xab74ed, 0) /* window-in-use */ \
    X(T, 1000001003, INFORMATION, 0xde3b21, 0) /* swapchain-suboptimal */ \
    X(T, -1000001004, INVALID_STATE, 0x166b4f, 0) /* swapchain-out-of-date */ \
    X(T, -1000003001, UNSUPPORTED, 0x048bcd, 0) /* display-incompatible */ \
    X(T, -1000011001, INVALID_ARGUMENT, 0x59a58b, 0) /* validation-failed */ \
    X(T, -1000012000, BUILD, 0xdd1bf1, GPUENUM_NOT_IN_SDK_) /* compilation-failed */ \
    X(T, -1000012000, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* compilation-failed */ \
    X(T, -1000023000, UNSUPPORTED, 0x58fdfb, 0) /* video-image-usage-unsupported */ \
    X(T, -1000023001, UNSUPPORTED, 0x79f385, 0) /* video-picture-layout-unsupported */ \
    X(T, -1000023002, UNSUPPORTED, 0x5ea19d, 0) /* video-operation-unsupported */ \
    X(T, -1000023003, UNSUPPORTED, 0xc12e24, 0) /* video-format-unsupported */ \
    X(T, -1000023004, UNSUPPORTED, 0x839944, 0) /* video-codec-parameters-unsupported */ \
    X(T, -1000023005, UNSUPPORTED, 0x54de49, 0) /* video-header-version-unsupported */ \
    X(T, -1000069000, OUT_OF_RESOURCES, 0xb4436f, 0) /* pool-exhausted */ \
    X(T, -1000072003, INVALID_HANDLE, 0x3b2de5, 0) /* invalid-external-handle */ \
    X(T, -1000158000, INVALID_ARGUMENT, 0xa8e7bf, 0) /* invalid-plane-layout */ \
    X(T, -1000161000, OUT_OF_RESOURCES, 0x1c3b7f, 0) /* pool-creation-fragmented */ \
    X(T, -1000174001, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, -1000208000, OUT_OF_RESOURCES, 0xca8ce0, 0) /* present-timing-queue-full */ \
    X(T, -1000255000, INVALID_STATE, 0x13f3ab, 0) /* full-screen-lost */ \
    X(T, -1000257000, INVALID_ARGUMENT, 0x7393c5, 0) /* capture-address-unavailable */ \
    X(T, 1000268000, NOT_READY, 0xc7eb8f, 0) /* deferred-thread-idle */ \
    X(T, 1000268001, NOT_READY, 0xf01730, 0) /* deferred-thread-done */ \
    X(T, 1000268002, NOT_READY, 0x3703f3, 0) /* operation-deferred */ \
    X(T, 1000268003, INFORMATION, 0x4a5a97, 0) /* operation-not-deferred */ \
    X(T, 1000297000, INFORMATION, 0x7658c3, 0) /* pipeline-compile-required */ \
    X(T, -1000299000, INVALID_ARGUMENT, 0x2db253, 0) /* invalid-video-parameters */ \
    X(T, -1000338000, OUT_OF_RESOURCES, 0x4a852f, 0) /* compression-exhausted */ \
    X(T, 1000482000, INFORMATION, 0xd23a58, 0) /* shader-binary-incompatible */ \
    X(T, -1000483000, INVALID_ARGUMENT, 0xeaeff3, 0) /* buffer-too-small */ \
    X(T, 1000483000, INFORMATION, 0xf02a55, 0) /* pipeline-binary-missing */ \
    X(T, -1, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \

#define GPUENUM_TEXTS_VkResult(X, T) \
    X(T, 0x2819bf7, 198, "Use a smaller model, batch or image, or free what other programs hold; VK_EXT_memory_budget gives what is left. One allocation above maxMemoryAllocationSize can fail with memory to spare: split it.") /* out-of-memory */ \
    X(T, 0x15c2c69, 54, "The wait's time limit passed before the work was done") /* wait-expired */ \
    X(T, 0x25c2c69, 166, "Not a failure, but the work may still be using its resources: wait again. The limit is in nanoseconds. If it never ends, check that what should signal was submitted.") /* wait-expired */ \
    X(T, 0x1bf82f5, 39, "The driver could not set up the object") /* object-initialization-failed */ \
    X(T, 0x2bf82f5, 248, "At start-up, usually no driver can reach a GPU: see whether vulkaninfo works, and run with VK_LOADER_DEBUG=error,warn. A container needs the GPU's device files and its Vulkan driver. For a swapchain, check that this GPU can present to the display.") /* object-initialization-failed */ \
    X(T, 0x1e389c7, 22, "The event is signaled") /* event-signaled */ \
    X(T, 0x16c3f23, 50, "The device was lost to a fault, a hang or a reset") /* device-lost */ \
    X(T, 0x26c3f23, 254, "Usually a shader went out of bounds, a resource was destroyed while in use, or one submission ran for seconds and the driver reset the GPU: submit less at a time, and run with VK_LAYER_KHRONOS_validation. The VkDevice and its objects must be made again.") /* device-lost */ \
    X(T, 0x1fd0643, 26, "The event is not signaled") /* event-unsignaled */ \
    X(T, 0x297d1da, 171, "Check that the memory type is host-visible and that the memory is not mapped already. If so, address space ran out: map a smaller range, and unmap what is no longer used.") /* map-failed */ \
    X(T, 0x18a43d1, 70, "The array given was too small, so only part of the result was written") /* result-incomplete */ \
    X(T, 0x28a43d1, 129, "Call with a NULL array to get the count, allocate that many, and repeat while this is returned: the count can change in between.") /* result-incomplete */ \
    X(T, 0x19ceaf3, 68, "A layer that was asked for is not installed, or could not be loaded") /* layer-missing */ \
    X(T, 0x29ceaf3, 182, "Usually VK_LAYER_KHRONOS_validation, which is not part of the driver: install the validation layers or the Vulkan SDK, or ask only for what vkEnumerateInstanceLayerProperties lists.") /* layer-missing */ \
    X(T, 0x1c235f1, 49, "An extension that was asked for is not available") /* extension-missing */ \
    X(T, 0x2c235f1, 200, "Ask only for those that vulkaninfo lists, and give instance extensions to vkCreateInstance and device extensions to vkCreateDevice. Check that the intended GPU was chosen; a newer driver may have it.") /* extension-missing */ \
    X(T, 0x21a141e, 176, "Usually vkCreateDevice was asked for a feature that this device lacks. Enable only those that vkGetPhysicalDeviceFeatures2 reports, and check that the intended GPU was chosen.") /* not-supported */ \
    X(T, 0x1c8c861, 65, "No driver was found that suits the version or settings asked for") /* no-compatible-driver */ \
    X(T, 0x2c8c861, 211, "Install or update the GPU's Vulkan driver: the loader alone is not one. VK_LOADER_DEBUG=driver shows what it finds. With MoltenVK, enable VK_KHR_portability_enumeration and set its flag in VkInstanceCreateInfo.") /* no-compatible-driver */ \
    X(T, 0x1442768, 51, "The limit on objects of this type has been reached") /* too-many-objects */ \
    X(T, 0x2442768, 133, "Look for objects that are never destroyed. maxMemoryAllocationCount can be as low as 4096, so place many buffers in each allocation.") /* too-many-objects */ \
    X(T, 0x2505aaf, 187, "Ask vkGetPhysicalDeviceImageFormatProperties about this format with the same tiling, usage and flags, and fall back on another. Three-channel formats and linear tiling are often missing.") /* image-format-unsupported */ \
    X(T, 0x1472861, 60, "The pool's free space is too fragmented for this allocation") /* pool-fragmented */ \
    X(T, 0x2472861, 88, "Allocate from a new descriptor pool, or reset this one once none of its sets is in use.") /* pool-fragmented */ \
    X(T, 0x2e611e1, 186, "Either the program broke a rule of the API or the driver failed. Run with VK_LAYER_KHRONOS_validation; from creating a pipeline, check the shader with spirv-val, and try a newer driver.") /* internal-error */ \
    X(T, 0x12639d6, 44, "The window's surface is no longer available") /* surface-lost */ \
    X(T, 0x22639d6, 148, "The window was destroyed, or the display server went away. Destroy the swapchain and the surface, and create both again if there is still a window.") /* surface-lost */ \
    X(T, 0x1ab74ed, 64, "The window already belongs to another surface, swapchain or API") /* window-in-use */ \
    X(T, 0x2ab74ed, 155, "Pass the existing swapchain as oldSwapchain, or destroy it first. Do not give the window an OpenGL context; with GLFW, set GLFW_CLIENT_API to GLFW_NO_API.") /* window-in-use */ \
    X(T, 0x1de3b21, 69, "The swapchain still works, but no longer matches the surface exactly") /* swapchain-suboptimal */ \
    X(T, 0x2de3b21, 100, "The image was acquired or presented. Finish this frame, and recreate the swapchain when convenient.") /* swapchain-suboptimal */ \
    X(T, 0x1166b4f, 71, "The surface has changed, and the swapchain can no longer present to it") /* swapchain-out-of-date */ \
    X(T, 0x2166b4f, 151, "Normal after the window is resized. Query the surface's capabilities again and recreate the swapchain; while its extent is 0, as when minimized, wait.") /* swapchain-out-of-date */ \
    X(T, 0x1048bcd, 47, "The swapchains' displays cannot share an image") /* display-incompatible */ \
    X(T, 0x2048bcd, 46, "Create a separate swapchain for each display.") /* display-incompatible */ \
    X(T, 0x159a58b, 62, "A validation layer or the driver found invalid use of the API") /* validation-failed */ \
    X(T, 0x259a58b, 167, "Read the layer's message, whose VUID names the rule; the call may not have been carried out. A debug callback should return VK_FALSE, or it makes calls fail this way.") /* validation-failed */ \
    X(T, 0x2dd1bf1, 90, "Turn on a debug callback to get the compiler's messages, and check SPIR-V with spirv-val.") /* compilation-failed */ \
    X(T, 0x158fdfb, 52, "The video profile does not support this image usage") /* video-image-usage-unsupported */ \
    X(T, 0x179f385, 73, "The video profile's picture layout, such as interlaced, is not supported") /* video-picture-layout-unsupported */ \
    X(T, 0x15ea19d, 51, "The device cannot decode or encode with this codec") /* video-operation-unsupported */ \
    X(T, 0x25ea19d, 81, "VkQueueFamilyVideoPropertiesKHR lists the operations that each queue family has.") /* video-operation-unsupported */ \
    X(T, 0x1c12e24, 69, "The video profile's chroma subsampling or bit depth is not supported") /* video-format-unsupported */ \
    X(T, 0x1839944, 62, "The video profile's codec-specific settings are not supported") /* video-codec-parameters-unsupported */ \
    X(T, 0x154de49, 63, "The driver does not support this version of the codec's header") /* video-header-version-unsupported */ \
    X(T, 0x254de49, 78, "Ask for no later version than the stdHeaderVersion in VkVideoCapabilitiesKHR.") /* video-header-version-unsupported */ \
    X(T, 0x1b4436f, 41, "The pool has no room for this allocation") /* pool-exhausted */ \
    X(T, 0x2b4436f, 143, "A descriptor pool's maxSets, or its count for one descriptor type, is used up. Allocate from a new pool, or size it for all the sets together.") /* pool-exhausted */ \
    X(T, 0x13b2de5, 59, "The handle to import is not a valid one of the stated type") /* invalid-external-handle */ \
    X(T, 0x23b2de5, 158, "Check the handle type, and that both sides use the same GPU and driver. A successful import takes over a file descriptor, so duplicate it to import it twice.") /* invalid-external-handle */ \
    X(T, 0x1a8e7bf, 65, "The planes' layout does not suit the image's DRM format modifier") /* invalid-plane-layout */ \
    X(T, 0x2a8e7bf, 93, "Pass the modifier, and each plane's offset and row pitch, exactly as the exporter gave them.") /* invalid-plane-layout */ \
    X(T, 0x11c3b7f, 64, "A descriptor pool could not be created because of fragmentation") /* pool-creation-fragmented */ \
    X(T, 0x21c3b7f, 126, "Destroy update-after-bind pools that are no longer used, and keep their total within maxUpdateAfterBindDescriptorsInAllPools.") /* pool-creation-fragmented */ \
    X(T, 0x224a924, 138, "A queue asked for a global priority above medium. Ask for the default priority instead; on Linux a higher one usually needs CAP_SYS_NICE.") /* not-permitted */ \
    X(T, 0x1ca8ce0, 56, "The swapchain has no room to keep this present's timing") /* present-timing-queue-full */ \
    X(T, 0x2ca8ce0, 156, "Collect earlier results with vkGetPastPresentationTimingEXT, or make room with vkSetSwapchainPresentTimingQueueSizeEXT, which must be called at least once.") /* present-timing-queue-full */ \
    X(T, 0x113f3ab, 56, "The swapchain does not have exclusive use of the screen") /* full-screen-lost */ \
    X(T, 0x213f3ab, 163, "It can happen at any time, as when the window loses focus. Call vkAcquireFullScreenExclusiveModeEXT again later, or recreate the swapchain without exclusive mode.") /* full-screen-lost */ \
    X(T, 0x17393c5, 65, "The address or handle recorded for replay is no longer available") /* capture-address-unavailable */ \
    X(T, 0x27393c5, 114, "Replay on the same device and driver, and create the objects that have recorded addresses before any that do not.") /* capture-address-unavailable */ \
    X(T, 0x1c7eb8f, 76, "The deferred operation is unfinished, with no work for this thread just now") /* deferred-thread-idle */ \
    X(T, 0x2c7eb8f, 45, "Call vkDeferredOperationJoinKHR again later.") /* deferred-thread-idle */ \
    X(T, 0x1f01730, 64, "The deferred operation is unfinished, and needs no more threads") /* deferred-thread-done */ \
    X(T, 0x2f01730, 109, "Do not join it again. vkGetDeferredOperationResultKHR gives the result once the other threads have finished.") /* deferred-thread-done */ \
    X(T, 0x13703f3, 63, "The work was deferred, and is done by the threads that join it") /* operation-deferred */ \
    X(T, 0x23703f3, 160, "Call vkDeferredOperationJoinKHR from one or more threads, then get the result with vkGetDeferredOperationResultKHR. Keep the call's arguments alive until then.") /* operation-deferred */ \
    X(T, 0x14a5a97, 59, "The work was done at once, though deferring it was allowed") /* operation-not-deferred */ \
    X(T, 0x17658c3, 78, "The pipeline was not created, as that needs compiling and the call forbade it") /* pipeline-compile-required */ \
    X(T, 0x27658c3, 129, "Its handle is null. Create it again without VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT, perhaps on another thread.") /* pipeline-compile-required */ \
    X(T, 0x12db253, 76, "The codec parameters break the codec's rules, or exceed the device's limits") /* invalid-video-parameters */ \
    X(T, 0x14a852f, 68, "No resources are left for another image with fixed-rate compression") /* compression-exhausted */ \
    X(T, 0x24a852f, 60, "Create the image without it, or destroy others that use it.") /* compression-exhausted */ \
    X(T, 0x1d23a58, 54, "The shader binary does not suit this device or driver") /* shader-binary-incompatible */ \
    X(T, 0x2d23a58, 82, "The shader was not created. Discard the cached binary, and create it from SPIR-V.") /* shader-binary-incompatible */ \
    X(T, 0x1eaeff3, 32, "A buffer passed in is too small") /* buffer-too-small */ \
    X(T, 0x2eaeff3, 58, "Query the size needed, allocate that much and call again.") /* buffer-too-small */ \
    X(T, 0x1f02a55, 51, "The driver's cache has no binary for this pipeline") /* pipeline-binary-missing */ \
    X(T, 0x2f02a55, 62, "No binary was created. Compile the pipeline in the usual way.") /* pipeline-binary-missing */ \

GPUENUM_TABLE_(gpuenum_table_VkResult, "VkResult", "vulkan", STATUS, int32_t, -1000483000, 1,
    GPUENUM_VALUES_VkResult,
    GPUENUM_OTHERS_VkResult,
    GPUENUM_MEANINGS_VkResult,
    GPUENUM_TEXTS_VkResult);

#define GPUENUM_CHANGES_VkResult_until_1_4_328(X, T) \
    X(T, 3294759296u, VK_ERROR_PRESENT_TIMING_QUEUE_FULL_EXT, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_VkResult_until_1_4_328, gpuenum_table_VkResult, gpuenum_table_VkResult,
    GPUENUM_CHANGES_VkResult_until_1_4_328);

#define GPUENUM_VALUES_VkResult_until_1_4_309(X, T) \
    X(T, -1000483000, VK_ERROR_NOT_ENOUGH_SPACE_KHR, VALUE, 0x4888, 0) \
    X(T, -1000338000, VK_ERROR_COMPRESSION_EXHAUSTED_EXT, VALUE, 0x120c, 0) \
    X(T, -1000299000, VK_ERROR_INVALID_VIDEO_STD_PARAMETERS_KHR, VALUE, 0x4955, 0) \
    X(T, -1000257000, VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS, VALUE, 0x861d, 0) \
    X(T, -1000255000, VK_ERROR_FULL_SCREEN_EXCLUSIVE_MODE_LOST_EXT, VALUE, 0x9d5f, 0) \
    X(T, -1000208000, VK_ERROR_PRESENT_TIMING_QUEUE_FULL_EXT, LATER_VALUE, 0x3213, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED, VALUE, 0xffee, 0) \
    X(T, -1000161000, VK_ERROR_FRAGMENTATION, VALUE, 0xc370, 0) \
    X(T, -1000158000, VK_ERROR_INVALID_DRM_FORMAT_MODIFIER_PLANE_LAYOUT_EXT, VALUE, 0x8275, 0) \
    X(T, -1000072003, VK_ERROR_INVALID_EXTERNAL_HANDLE, VALUE, 0x1156, 0) \
    X(T, -1000069000, VK_ERROR_OUT_OF_POOL_MEMORY, VALUE, 0x0ab1, 0) \
    X(T, -1000023005, VK_ERROR_VIDEO_STD_VERSION_NOT_SUPPORTED_KHR, VALUE, 0x1a1e, 0) \
    X(T, -1000023004, VK_ERROR_VIDEO_PROFILE_CODEC_NOT_SUPPORTED_KHR, VALUE, 0x1e74, 0) \
    X(T, -1000023003, VK_ERROR_VIDEO_PROFILE_FORMAT_NOT_SUPPORTED_KHR, VALUE, 0xd437, 0) \
    X(T, -1000023002, VK_ERROR_VIDEO_PROFILE_OPERATION_NOT_SUPPORTED_KHR, VALUE, 0x5a91, 0) \
    X(T, -1000023001, VK_ERROR_VIDEO_PICTURE_LAYOUT_NOT_SUPPORTED_KHR, VALUE, 0x4082, 0) \
    X(T, -1000023000, VK_ERROR_IMAGE_USAGE_NOT_SUPPORTED_KHR, VALUE, 0x393a, 0) \
    X(T, -1000012000, VK_ERROR_INVALID_SHADER_NV, VALUE, 0x1518, 0) \
    X(T, -1000011001, VK_ERROR_VALIDATION_FAILED_EXT, VALUE, 0x613b, 0) \
    X(T, -1000003001, VK_ERROR_INCOMPATIBLE_DISPLAY_KHR, VALUE, 0x02cb, 0) \
    X(T, -1000001004, VK_ERROR_OUT_OF_DATE_KHR, VALUE, 0x451b, 0) \
    X(T, -1000000001, VK_ERROR_NATIVE_WINDOW_IN_USE_KHR, VALUE, 0x1de0, 0) \
    X(T, -1000000000, VK_ERROR_SURFACE_LOST_KHR, VALUE, 0x304f, 0) \
    X(T, -13, VK_ERROR_UNKNOWN, VALUE, 0xcc5d, 0) \
    X(T, -12, VK_ERROR_FRAGMENTED_POOL, VALUE, 0x711c, 0) \
    X(T, -11, VK_ERROR_FORMAT_NOT_SUPPORTED, VALUE, 0xbd83, 0) \
    X(T, -10, VK_ERROR_TOO_MANY_OBJECTS, VALUE, 0x56ab, 0) \
    X(T, -9, VK_ERROR_INCOMPATIBLE_DRIVER, VALUE, 0x322c, 0) \
    X(T, -8, VK_ERROR_FEATURE_NOT_PRESENT, VALUE, 0x36e6, 0) \
    X(T, -7, VK_ERROR_EXTENSION_NOT_PRESENT, VALUE, 0xac72, 0) \
    X(T, -6, VK_ERROR_LAYER_NOT_PRESENT, VALUE, 0x9d87, 0) \
    X(T, -5, VK_ERROR_MEMORY_MAP_FAILED, VALUE, 0x5fe2, 0) \
    X(T, -4, VK_ERROR_DEVICE_LOST, VALUE, 0x2f35, 0) \
    X(T, -3, VK_ERROR_INITIALIZATION_FAILED, VALUE, 0xf170, 0) \
    X(T, -2, VK_ERROR_OUT_OF_DEVICE_MEMORY, VALUE, 0x50a6, 0) \
    X(T, -1, VK_ERROR_OUT_OF_HOST_MEMORY, VALUE, 0x1afc, 0) \
    X(T, 0, VK_SUCCESS, VALUE, 0x465c, 0) \
    X(T, 1, VK_NOT_READY, VALUE, 0x9300, 0) \
    X(T, 2, VK_TIMEOUT, VALUE, 0xe63a, 0) \
    X(T, 3, VK_EVENT_SET, VALUE, 0x7d62, 0) \
    X(T, 4, VK_EVENT_RESET, VALUE, 0xe868, 0) \
    X(T, 5, VK_INCOMPLETE, VALUE, 0x9faa, 0) \
    X(T, 1000001003, VK_SUBOPTIMAL_KHR, VALUE, 0x1bdd, 0) \
    X(T, 1000268000, VK_THREAD_IDLE_KHR, VALUE, 0xaf4c, 0) \
    X(T, 1000268001, VK_THREAD_DONE_KHR, VALUE, 0xe707, 0) \
    X(T, 1000268002, VK_OPERATION_DEFERRED_KHR, VALUE, 0xc7dd, 0) \
    X(T, 1000268003, VK_OPERATION_NOT_DEFERRED_KHR, VALUE, 0x9f2d, 0) \
    X(T, 1000297000, VK_PIPELINE_COMPILE_REQUIRED, VALUE, 0x49eb, 0) \
    X(T, 1000482000, VK_INCOMPATIBLE_SHADER_BINARY_EXT, VALUE, 0x45b0, 0) \
    X(T, 1000483000, VK_PIPELINE_BINARY_MISSING_KHR, VALUE, 0x863d, 0) \

#define GPUENUM_OTHERS_VkResult_until_1_4_309(X, T) \
    X(T, -1000257000, VK_ERROR_INVALID_DEVICE_ADDRESS_EXT, ALIAS, 0xee9e, 0) \
    X(T, -1000257000, VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS_KHR, ALIAS, 0xed86, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED_EXT, ALIAS, 0x7d7c, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED_KHR, ALIAS, 0x49cf, 0) \
    X(T, -1000161000, VK_ERROR_FRAGMENTATION_EXT, ALIAS, 0xdc3f, 0) \
    X(T, -1000072003, VK_ERROR_INVALID_EXTERNAL_HANDLE_KHR, ALIAS, 0x5863, 0) \
    X(T, -1000069000, VK_ERROR_OUT_OF_POOL_MEMORY_KHR, ALIAS, 0x9140, 0) \
    X(T, 1000297000, VK_ERROR_PIPELINE_COMPILE_REQUIRED_EXT, ALIAS, 0xf22c, 0) \
    X(T, 1000297000, VK_PIPELINE_COMPILE_REQUIRED_EXT, ALIAS, 0x6ada, 0) \
    X(T, 1000482000, VK_ERROR_INCOMPATIBLE_SHADER_BINARY_EXT, ALIAS, 0x7cb9, 0) \
    X(T, 2147483647, VK_RESULT_MAX_ENUM, MARKER, 0xc263, 0) \

#define GPUENUM_MEANINGS_VkResult_until_1_4_309(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, -1, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 1, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, -2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 2, NOT_READY, 0x5c2c69, 0) /* wait-expired */ \
    X(T, -3, SYSTEM, 0xbf82f5, 0) /* object-initialization-failed */ \
    X(T, 3, INFORMATION, 0xe389c7, 0) /* event-signaled */ \
    X(T, -4, DEVICE_FAULT, 0x6c3f23, GPUENUM_GENERAL_) /* device-lost */ \
    X(T, 4, NOT_READY, 0xfd0643, 0) /* event-unsignaled */ \
    X(T, -5, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, 5, INFORMATION, 0x8a43d1, 0) /* result-incomplete */ \
    X(T, -6, INSTALLATION, 0x9ceaf3, 0) /* layer-missing */ \
    X(T, -7, UNSUPPORTED, 0xc235f1, 0) /* extension-missing */ \
    X(T, -8, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, -9, INSTALLATION, 0xc8c861, 0) /* no-compatible-driver */ \
    X(T, -10, OUT_OF_RESOURCES, 0x442768, 0) /* too-many-objects */ \
    X(T, -11, UNSUPPORTED, 0x505aaf, 0) /* image-format-unsupported */ \
    X(T, -12, OUT_OF_RESOURCES, 0x472861, 0) /* pool-fragmented */ \
    X(T, -13, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, -1000000000, SYSTEM, 0x2639d6, 0) /* surface-lost */ \
    X(T, -1000000001, INVALID_STATE, 0xab74ed, 0) /* window-in-use */ \
    X(T, 1000001003, INFORMATION, 0xde3b21, 0) /* swapchain-suboptimal */ \
    X(T, -1000001004, INVALID_STATE, 0x166b4f, 0) /* swapchain-out-of-date */ \
    X(T, -1000003001, UNSUPPORTED, 0x048bcd, 0) /* display-incompatible */ \
    X(T, -1000011001, INVALID_ARGUMENT, 0x59a58b, 0) /* validation-failed */ \
    X(T, -1000012000, BUILD, 0xdd1bf1, GPUENUM_NOT_IN_SDK_) /* compilation-failed */ \
    X(T, -1000012000, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* compilation-failed */ \
    X(T, -1000023000, UNSUPPORTED, 0x58fdfb, 0) /* video-image-usage-unsupported */ \
    X(T, -1000023001, UNSUPPORTED, 0x79f385, 0) /* video-picture-layout-unsupported */ \
    X(T, -1000023002, UNSUPPORTED, 0x5ea19d, 0) /* video-operation-unsupported */ \
    X(T, -1000023003, UNSUPPORTED, 0xc12e24, 0) /* video-format-unsupported */ \
    X(T, -1000023004, UNSUPPORTED, 0x839944, 0) /* video-codec-parameters-unsupported */ \
    X(T, -1000023005, UNSUPPORTED, 0x54de49, 0) /* video-header-version-unsupported */ \
    X(T, -1000069000, OUT_OF_RESOURCES, 0xb4436f, 0) /* pool-exhausted */ \
    X(T, -1000072003, INVALID_HANDLE, 0x3b2de5, 0) /* invalid-external-handle */ \
    X(T, -1000158000, INVALID_ARGUMENT, 0xa8e7bf, 0) /* invalid-plane-layout */ \
    X(T, -1000161000, OUT_OF_RESOURCES, 0x1c3b7f, 0) /* pool-creation-fragmented */ \
    X(T, -1000174001, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, -1000208000, OUT_OF_RESOURCES, 0xca8ce0, 0) /* present-timing-queue-full */ \
    X(T, -1000255000, INVALID_STATE, 0x13f3ab, 0) /* full-screen-lost */ \
    X(T, -1000257000, INVALID_ARGUMENT, 0x7393c5, 0) /* capture-address-unavailable */ \
    X(T, 1000268000, NOT_READY, 0xc7eb8f, 0) /* deferred-thread-idle */ \
    X(T, 1000268001, NOT_READY, 0xf01730, 0) /* deferred-thread-done */ \
    X(T, 1000268002, NOT_READY, 0x3703f3, 0) /* operation-deferred */ \
    X(T, 1000268003, INFORMATION, 0x4a5a97, 0) /* operation-not-deferred */ \
    X(T, 1000297000, INFORMATION, 0x7658c3, 0) /* pipeline-compile-required */ \
    X(T, -1000299000, INVALID_ARGUMENT, 0x2db253, 0) /* invalid-video-parameters */ \
    X(T, -1000338000, OUT_OF_RESOURCES, 0x4a852f, 0) /* compression-exhausted */ \
    X(T, 1000482000, INFORMATION, 0xd23a58, 0) /* shader-binary-incompatible */ \
    X(T, -1000483000, INVALID_ARGUMENT, 0xeaeff3, 0) /* buffer-too-small */ \
    X(T, 1000483000, INFORMATION, 0xf02a55, 0) /* pipeline-binary-missing */ \
    X(T, -1, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \

#define GPUENUM_TEXTS_VkResult_until_1_4_309(X, T) \
    X(T, 0x2819bf7, 198, "Use a smaller model, batch or image, or free what other programs hold; VK_EXT_memory_budget gives what is left. One allocation above maxMemoryAllocationSize can fail with memory to spare: split it.") /* out-of-memory */ \
    X(T, 0x15c2c69, 54, "The wait's time limit passed before the work was done") /* wait-expired */ \
    X(T, 0x25c2c69, 166, "Not a failure, but the work may still be using its resources: wait again. The limit is in nanoseconds. If it never ends, check that what should signal was submitted.") /* wait-expired */ \
    X(T, 0x1bf82f5, 39, "The driver could not set up the object") /* object-initialization-failed */ \
    X(T, 0x2bf82f5, 248, "At start-up, usually no driver can reach a GPU: see whether vulkaninfo works, and run with VK_LOADER_DEBUG=error,warn. A container needs the GPU's device files and its Vulkan driver. For a swapchain, check that this GPU can present to the display.") /* object-initialization-failed */ \
    X(T, 0x1e389c7, 22, "The event is signaled") /* event-signaled */ \
    X(T, 0x16c3f23, 50, "The device was lost to a fault, a hang or a reset") /* device-lost */ \
    X(T, 0x26c3f23, 254, "Usually a shader went out of bounds, a resource was destroyed while in use, or one submission ran for seconds and the driver reset the GPU: submit less at a time, and run with VK_LAYER_KHRONOS_validation. The VkDevice and its objects must be made again.") /* device-lost */ \
    X(T, 0x1fd0643, 26, "The event is not signaled") /* event-unsignaled */ \
    X(T, 0x297d1da, 171, "Check that the memory type is host-visible and that the memory is not mapped already. If so, address space ran out: map a smaller range, and unmap what is no longer used.") /* map-failed */ \
    X(T, 0x18a43d1, 70, "The array given was too small, so only part of the result was written") /* result-incomplete */ \
    X(T, 0x28a43d1, 129, "Call with a NULL array to get the count, allocate that many, and repeat while this is returned: the count can change in between.") /* result-incomplete */ \
    X(T, 0x19ceaf3, 68, "A layer that was asked for is not installed, or could not be loaded") /* layer-missing */ \
    X(T, 0x29ceaf3, 182, "Usually VK_LAYER_KHRONOS_validation, which is not part of the driver: install the validation layers or the Vulkan SDK, or ask only for what vkEnumerateInstanceLayerProperties lists.") /* layer-missing */ \
    X(T, 0x1c235f1, 49, "An extension that was asked for is not available") /* extension-missing */ \
    X(T, 0x2c235f1, 200, "Ask only for those that vulkaninfo lists, and give instance extensions to vkCreateInstance and device extensions to vkCreateDevice. Check that the intended GPU was chosen; a newer driver may have it.") /* extension-missing */ \
    X(T, 0x21a141e, 176, "Usually vkCreateDevice was asked for a feature that this device lacks. Enable only those that vkGetPhysicalDeviceFeatures2 reports, and check that the intended GPU was chosen.") /* not-supported */ \
    X(T, 0x1c8c861, 65, "No driver was found that suits the version or settings asked for") /* no-compatible-driver */ \
    X(T, 0x2c8c861, 211, "Install or update the GPU's Vulkan driver: the loader alone is not one. VK_LOADER_DEBUG=driver shows what it finds. With MoltenVK, enable VK_KHR_portability_enumeration and set its flag in VkInstanceCreateInfo.") /* no-compatible-driver */ \
    X(T, 0x1442768, 51, "The limit on objects of this type has been reached") /* too-many-objects */ \
    X(T, 0x2442768, 133, "Look for objects that are never destroyed. maxMemoryAllocationCount can be as low as 4096, so place many buffers in each allocation.") /* too-many-objects */ \
    X(T, 0x2505aaf, 187, "Ask vkGetPhysicalDeviceImageFormatProperties about this format with the same tiling, usage and flags, and fall back on another. Three-channel formats and linear tiling are often missing.") /* image-format-unsupported */ \
    X(T, 0x1472861, 60, "The pool's free space is too fragmented for this allocation") /* pool-fragmented */ \
    X(T, 0x2472861, 88, "Allocate from a new descriptor pool, or reset this one once none of its sets is in use.") /* pool-fragmented */ \
    X(T, 0x2e611e1, 186, "Either the program broke a rule of the API or the driver failed. Run with VK_LAYER_KHRONOS_validation; from creating a pipeline, check the shader with spirv-val, and try a newer driver.") /* internal-error */ \
    X(T, 0x12639d6, 44, "The window's surface is no longer available") /* surface-lost */ \
    X(T, 0x22639d6, 148, "The window was destroyed, or the display server went away. Destroy the swapchain and the surface, and create both again if there is still a window.") /* surface-lost */ \
    X(T, 0x1ab74ed, 64, "The window already belongs to another surface, swapchain or API") /* window-in-use */ \
    X(T, 0x2ab74ed, 155, "Pass the existing swapchain as oldSwapchain, or destroy it first. Do not give the window an OpenGL context; with GLFW, set GLFW_CLIENT_API to GLFW_NO_API.") /* window-in-use */ \
    X(T, 0x1de3b21, 69, "The swapchain still works, but no longer matches the surface exactly") /* swapchain-suboptimal */ \
    X(T, 0x2de3b21, 100, "The image was acquired or presented. Finish this frame, and recreate the swapchain when convenient.") /* swapchain-suboptimal */ \
    X(T, 0x1166b4f, 71, "The surface has changed, and the swapchain can no longer present to it") /* swapchain-out-of-date */ \
    X(T, 0x2166b4f, 151, "Normal after the window is resized. Query the surface's capabilities again and recreate the swapchain; while its extent is 0, as when minimized, wait.") /* swapchain-out-of-date */ \
    X(T, 0x1048bcd, 47, "The swapchains' displays cannot share an image") /* display-incompatible */ \
    X(T, 0x2048bcd, 46, "Create a separate swapchain for each display.") /* display-incompatible */ \
    X(T, 0x159a58b, 62, "A validation layer or the driver found invalid use of the API") /* validation-failed */ \
    X(T, 0x259a58b, 167, "Read the layer's message, whose VUID names the rule; the call may not have been carried out. A debug callback should return VK_FALSE, or it makes calls fail this way.") /* validation-failed */ \
    X(T, 0x2dd1bf1, 90, "Turn on a debug callback to get the compiler's messages, and check SPIR-V with spirv-val.") /* compilation-failed */ \
    X(T, 0x158fdfb, 52, "The video profile does not support this image usage") /* video-image-usage-unsupported */ \
    X(T, 0x179f385, 73, "The video profile's picture layout, such as interlaced, is not supported") /* video-picture-layout-unsupported */ \
    X(T, 0x15ea19d, 51, "The device cannot decode or encode with this codec") /* video-operation-unsupported */ \
    X(T, 0x25ea19d, 81, "VkQueueFamilyVideoPropertiesKHR lists the operations that each queue family has.") /* video-operation-unsupported */ \
    X(T, 0x1c12e24, 69, "The video profile's chroma subsampling or bit depth is not supported") /* video-format-unsupported */ \
    X(T, 0x1839944, 62, "The video profile's codec-specific settings are not supported") /* video-codec-parameters-unsupported */ \
    X(T, 0x154de49, 63, "The driver does not support this version of the codec's header") /* video-header-version-unsupported */ \
    X(T, 0x254de49, 78, "Ask for no later version than the stdHeaderVersion in VkVideoCapabilitiesKHR.") /* video-header-version-unsupported */ \
    X(T, 0x1b4436f, 41, "The pool has no room for this allocation") /* pool-exhausted */ \
    X(T, 0x2b4436f, 143, "A descriptor pool's maxSets, or its count for one descriptor type, is used up. Allocate from a new pool, or size it for all the sets together.") /* pool-exhausted */ \
    X(T, 0x13b2de5, 59, "The handle to import is not a valid one of the stated type") /* invalid-external-handle */ \
    X(T, 0x23b2de5, 158, "Check the handle type, and that both sides use the same GPU and driver. A successful import takes over a file descriptor, so duplicate it to import it twice.") /* invalid-external-handle */ \
    X(T, 0x1a8e7bf, 65, "The planes' layout does not suit the image's DRM format modifier") /* invalid-plane-layout */ \
    X(T, 0x2a8e7bf, 93, "Pass the modifier, and each plane's offset and row pitch, exactly as the exporter gave them.") /* invalid-plane-layout */ \
    X(T, 0x11c3b7f, 64, "A descriptor pool could not be created because of fragmentation") /* pool-creation-fragmented */ \
    X(T, 0x21c3b7f, 126, "Destroy update-after-bind pools that are no longer used, and keep their total within maxUpdateAfterBindDescriptorsInAllPools.") /* pool-creation-fragmented */ \
    X(T, 0x224a924, 138, "A queue asked for a global priority above medium. Ask for the default priority instead; on Linux a higher one usually needs CAP_SYS_NICE.") /* not-permitted */ \
    X(T, 0x1ca8ce0, 56, "The swapchain has no room to keep this present's timing") /* present-timing-queue-full */ \
    X(T, 0x2ca8ce0, 156, "Collect earlier results with vkGetPastPresentationTimingEXT, or make room with vkSetSwapchainPresentTimingQueueSizeEXT, which must be called at least once.") /* present-timing-queue-full */ \
    X(T, 0x113f3ab, 56, "The swapchain does not have exclusive use of the screen") /* full-screen-lost */ \
    X(T, 0x213f3ab, 163, "It can happen at any time, as when the window loses focus. Call vkAcquireFullScreenExclusiveModeEXT again later, or recreate the swapchain without exclusive mode.") /* full-screen-lost */ \
    X(T, 0x17393c5, 65, "The address or handle recorded for replay is no longer available") /* capture-address-unavailable */ \
    X(T, 0x27393c5, 114, "Replay on the same device and driver, and create the objects that have recorded addresses before any that do not.") /* capture-address-unavailable */ \
    X(T, 0x1c7eb8f, 76, "The deferred operation is unfinished, with no work for this thread just now") /* deferred-thread-idle */ \
    X(T, 0x2c7eb8f, 45, "Call vkDeferredOperationJoinKHR again later.") /* deferred-thread-idle */ \
    X(T, 0x1f01730, 64, "The deferred operation is unfinished, and needs no more threads") /* deferred-thread-done */ \
    X(T, 0x2f01730, 109, "Do not join it again. vkGetDeferredOperationResultKHR gives the result once the other threads have finished.") /* deferred-thread-done */ \
    X(T, 0x13703f3, 63, "The work was deferred, and is done by the threads that join it") /* operation-deferred */ \
    X(T, 0x23703f3, 160, "Call vkDeferredOperationJoinKHR from one or more threads, then get the result with vkGetDeferredOperationResultKHR. Keep the call's arguments alive until then.") /* operation-deferred */ \
    X(T, 0x14a5a97, 59, "The work was done at once, though deferring it was allowed") /* operation-not-deferred */ \
    X(T, 0x17658c3, 78, "The pipeline was not created, as that needs compiling and the call forbade it") /* pipeline-compile-required */ \
    X(T, 0x27658c3, 129, "Its handle is null. Create it again without VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT, perhaps on another thread.") /* pipeline-compile-required */ \
    X(T, 0x12db253, 76, "The codec parameters break the codec's rules, or exceed the device's limits") /* invalid-video-parameters */ \
    X(T, 0x14a852f, 68, "No resources are left for another image with fixed-rate compression") /* compression-exhausted */ \
    X(T, 0x24a852f, 60, "Create the image without it, or destroy others that use it.") /* compression-exhausted */ \
    X(T, 0x1d23a58, 54, "The shader binary does not suit this device or driver") /* shader-binary-incompatible */ \
    X(T, 0x2d23a58, 82, "The shader was not created. Discard the cached binary, and create it from SPIR-V.") /* shader-binary-incompatible */ \
    X(T, 0x1eaeff3, 32, "A buffer passed in is too small") /* buffer-too-small */ \
    X(T, 0x2eaeff3, 58, "Query the size needed, allocate that much and call again.") /* buffer-too-small */ \
    X(T, 0x1f02a55, 51, "The driver's cache has no binary for this pipeline") /* pipeline-binary-missing */ \
    X(T, 0x2f02a55, 62, "No binary was created. Compile the pipeline in the usual way.") /* pipeline-binary-missing */ \

GPUENUM_TABLE_(gpuenum_table_VkResult_until_1_4_309, "VkResult", "vulkan", STATUS, int32_t, -1000483000, 1,
    GPUENUM_VALUES_VkResult_until_1_4_309,
    GPUENUM_OTHERS_VkResult_until_1_4_309,
    GPUENUM_MEANINGS_VkResult_until_1_4_309,
    GPUENUM_TEXTS_VkResult_until_1_4_309);

#define GPUENUM_VALUES_VkResult_until_1_3_296(X, T) \
    X(T, -1000483000, VK_ERROR_NOT_ENOUGH_SPACE_KHR, VALUE, 0x4888, 0) \
    X(T, -1000338000, VK_ERROR_COMPRESSION_EXHAUSTED_EXT, VALUE, 0x120c, 0) \
    X(T, -1000299000, VK_ERROR_INVALID_VIDEO_STD_PARAMETERS_KHR, VALUE, 0x4955, 0) \
    X(T, -1000257000, VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS, VALUE, 0x861d, 0) \
    X(T, -1000255000, VK_ERROR_FULL_SCREEN_EXCLUSIVE_MODE_LOST_EXT, VALUE, 0x9d5f, 0) \
    X(T, -1000208000, VK_ERROR_PRESENT_TIMING_QUEUE_FULL_EXT, LATER_VALUE, 0x3213, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED_KHR, VALUE, 0x49cf, 0) \
    X(T, -1000161000, VK_ERROR_FRAGMENTATION, VALUE, 0xc370, 0) \
    X(T, -1000158000, VK_ERROR_INVALID_DRM_FORMAT_MODIFIER_PLANE_LAYOUT_EXT, VALUE, 0x8275, 0) \
    X(T, -1000072003, VK_ERROR_INVALID_EXTERNAL_HANDLE, VALUE, 0x1156, 0) \
    X(T, -1000069000, VK_ERROR_OUT_OF_POOL_MEMORY, VALUE, 0x0ab1, 0) \
    X(T, -1000023005, VK_ERROR_VIDEO_STD_VERSION_NOT_SUPPORTED_KHR, VALUE, 0x1a1e, 0) \
    X(T, -1000023004, VK_ERROR_VIDEO_PROFILE_CODEC_NOT_SUPPORTED_KHR, VALUE, 0x1e74, 0) \
    X(T, -1000023003, VK_ERROR_VIDEO_PROFILE_FORMAT_NOT_SUPPORTED_KHR, VALUE, 0xd437, 0) \
    X(T, -1000023002, VK_ERROR_VIDEO_PROFILE_OPERATION_NOT_SUPPORTED_KHR, VALUE, 0x5a91, 0) \
    X(T, -1000023001, VK_ERROR_VIDEO_PICTURE_LAYOUT_NOT_SUPPORTED_KHR, VALUE, 0x4082, 0) \
    X(T, -1000023000, VK_ERROR_IMAGE_USAGE_NOT_SUPPORTED_KHR, VALUE, 0x393a, 0) \
    X(T, -1000012000, VK_ERROR_INVALID_SHADER_NV, VALUE, 0x1518, 0) \
    X(T, -1000011001, VK_ERROR_VALIDATION_FAILED_EXT, VALUE, 0x613b, 0) \
    X(T, -1000003001, VK_ERROR_INCOMPATIBLE_DISPLAY_KHR, VALUE, 0x02cb, 0) \
    X(T, -1000001004, VK_ERROR_OUT_OF_DATE_KHR, VALUE, 0x451b, 0) \
    X(T, -1000000001, VK_ERROR_NATIVE_WINDOW_IN_USE_KHR, VALUE, 0x1de0, 0) \
    X(T, -1000000000, VK_ERROR_SURFACE_LOST_KHR, VALUE, 0x304f, 0) \
    X(T, -13, VK_ERROR_UNKNOWN, VALUE, 0xcc5d, 0) \
    X(T, -12, VK_ERROR_FRAGMENTED_POOL, VALUE, 0x711c, 0) \
    X(T, -11, VK_ERROR_FORMAT_NOT_SUPPORTED, VALUE, 0xbd83, 0) \
    X(T, -10, VK_ERROR_TOO_MANY_OBJECTS, VALUE, 0x56ab, 0) \
    X(T, -9, VK_ERROR_INCOMPATIBLE_DRIVER, VALUE, 0x322c, 0) \
    X(T, -8, VK_ERROR_FEATURE_NOT_PRESENT, VALUE, 0x36e6, 0) \
    X(T, -7, VK_ERROR_EXTENSION_NOT_PRESENT, VALUE, 0xac72, 0) \
    X(T, -6, VK_ERROR_LAYER_NOT_PRESENT, VALUE, 0x9d87, 0) \
    X(T, -5, VK_ERROR_MEMORY_MAP_FAILED, VALUE, 0x5fe2, 0) \
    X(T, -4, VK_ERROR_DEVICE_LOST, VALUE, 0x2f35, 0) \
    X(T, -3, VK_ERROR_INITIALIZATION_FAILED, VALUE, 0xf170, 0) \
    X(T, -2, VK_ERROR_OUT_OF_DEVICE_MEMORY, VALUE, 0x50a6, 0) \
    X(T, -1, VK_ERROR_OUT_OF_HOST_MEMORY, VALUE, 0x1afc, 0) \
    X(T, 0, VK_SUCCESS, VALUE, 0x465c, 0) \
    X(T, 1, VK_NOT_READY, VALUE, 0x9300, 0) \
    X(T, 2, VK_TIMEOUT, VALUE, 0xe63a, 0) \
    X(T, 3, VK_EVENT_SET, VALUE, 0x7d62, 0) \
    X(T, 4, VK_EVENT_RESET, VALUE, 0xe868, 0) \
    X(T, 5, VK_INCOMPLETE, VALUE, 0x9faa, 0) \
    X(T, 1000001003, VK_SUBOPTIMAL_KHR, VALUE, 0x1bdd, 0) \
    X(T, 1000268000, VK_THREAD_IDLE_KHR, VALUE, 0xaf4c, 0) \
    X(T, 1000268001, VK_THREAD_DONE_KHR, VALUE, 0xe707, 0) \
    X(T, 1000268002, VK_OPERATION_DEFERRED_KHR, VALUE, 0xc7dd, 0) \
    X(T, 1000268003, VK_OPERATION_NOT_DEFERRED_KHR, VALUE, 0x9f2d, 0) \
    X(T, 1000297000, VK_PIPELINE_COMPILE_REQUIRED, VALUE, 0x49eb, 0) \
    X(T, 1000482000, VK_INCOMPATIBLE_SHADER_BINARY_EXT, VALUE, 0x45b0, 0) \
    X(T, 1000483000, VK_PIPELINE_BINARY_MISSING_KHR, VALUE, 0x863d, 0) \

#define GPUENUM_OTHERS_VkResult_until_1_3_296(X, T) \
    X(T, -1000257000, VK_ERROR_INVALID_DEVICE_ADDRESS_EXT, ALIAS, 0xee9e, 0) \
    X(T, -1000257000, VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS_KHR, ALIAS, 0xed86, 0) \
    X(T, -1000174001, VK_ERROR_NOT_PERMITTED_EXT, ALIAS, 0x7d7c, 0) \
    X(T, -1000161000, VK_ERROR_FRAGMENTATION_EXT, ALIAS, 0xdc3f, 0) \
    X(T, -1000072003, VK_ERROR_INVALID_EXTERNAL_HANDLE_KHR, ALIAS, 0x5863, 0) \
    X(T, -1000069000, VK_ERROR_OUT_OF_POOL_MEMORY_KHR, ALIAS, 0x9140, 0) \
    X(T, 1000297000, VK_ERROR_PIPELINE_COMPILE_REQUIRED_EXT, ALIAS, 0xf22c, 0) \
    X(T, 1000297000, VK_PIPELINE_COMPILE_REQUIRED_EXT, ALIAS, 0x6ada, 0) \
    X(T, 1000482000, VK_ERROR_INCOMPATIBLE_SHADER_BINARY_EXT, ALIAS, 0x7cb9, 0) \
    X(T, 2147483647, VK_RESULT_MAX_ENUM, MARKER, 0xc263, 0) \

#define GPUENUM_MEANINGS_VkResult_until_1_3_296(X, T) \
    X(T, 0, SUCCESS, 0xf5a2a6, 0) /* success */ \
    X(T, -1, OUT_OF_MEMORY, 0x8f620c, 0) /* out-of-host-memory */ \
    X(T, 1, NOT_READY, 0x66bb9c, GPUENUM_GENERAL_) /* not-ready */ \
    X(T, -2, OUT_OF_MEMORY, 0x819bf7, GPUENUM_GENERAL_) /* out-of-memory */ \
    X(T, 2, NOT_READY, 0x5c2c69, 0) /* wait-expired */ \
    X(T, -3, SYSTEM, 0xbf82f5, 0) /* object-initialization-failed */ \
    X(T, 3, INFORMATION, 0xe389c7, 0) /* event-signaled */ \
    X(T, -4, DEVICE_FAULT, 0x6c3f23, GPUENUM_GENERAL_) /* device-lost */ \
    X(T, 4, NOT_READY, 0xfd0643, 0) /* event-unsignaled */ \
    X(T, -5, SYSTEM, 0x97d1da, 0) /* map-failed */ \
    X(T, 5, INFORMATION, 0x8a43d1, 0) /* result-incomplete */ \
    X(T, -6, INSTALLATION, 0x9ceaf3, 0) /* layer-missing */ \
    X(T, -7, UNSUPPORTED, 0xc235f1, 0) /* extension-missing */ \
    X(T, -8, UNSUPPORTED, 0x1a141e, GPUENUM_GENERAL_) /* not-supported */ \
    X(T, -9, INSTALLATION, 0xc8c861, 0) /* no-compatible-driver */ \
    X(T, -10, OUT_OF_RESOURCES, 0x442768, 0) /* too-many-objects */ \
    X(T, -11, UNSUPPORTED, 0x505aaf, 0) /* image-format-unsupported */ \
    X(T, -12, OUT_OF_RESOURCES, 0x472861, 0) /* pool-fragmented */ \
    X(T, -13, INTERNAL, 0xe611e1, GPUENUM_GENERAL_) /* internal-error */ \
    X(T, -1000000000, SYSTEM, 0x2639d6, 0) /* surface-lost */ \
    X(T, -1000000001, INVALID_STATE, 0xab74ed, 0) /* window-in-use */ \
    X(T, 1000001003, INFORMATION, 0xde3b21, 0) /* swapchain-suboptimal */ \
    X(T, -1000001004, INVALID_STATE, 0x166b4f, 0) /* swapchain-out-of-date */ \
    X(T, -1000003001, UNSUPPORTED, 0x048bcd, 0) /* display-incompatible */ \
    X(T, -1000011001, INVALID_ARGUMENT, 0x59a58b, 0) /* validation-failed */ \
    X(T, -1000012000, BUILD, 0xdd1bf1, GPUENUM_NOT_IN_SDK_) /* compilation-failed */ \
    X(T, -1000012000, UNKNOWN, 0x000000, GPUENUM_NARROW_) /* compilation-failed */ \
    X(T, -1000023000, UNSUPPORTED, 0x58fdfb, 0) /* video-image-usage-unsupported */ \
    X(T, -1000023001, UNSUPPORTED, 0x79f385, 0) /* video-picture-layout-unsupported */ \
    X(T, -1000023002, UNSUPPORTED, 0x5ea19d, 0) /* video-operation-unsupported */ \
    X(T, -1000023003, UNSUPPORTED, 0xc12e24, 0) /* video-format-unsupported */ \
    X(T, -1000023004, UNSUPPORTED, 0x839944, 0) /* video-codec-parameters-unsupported */ \
    X(T, -1000023005, UNSUPPORTED, 0x54de49, 0) /* video-header-version-unsupported */ \
    X(T, -1000069000, OUT_OF_RESOURCES, 0xb4436f, 0) /* pool-exhausted */ \
    X(T, -1000072003, INVALID_HANDLE, 0x3b2de5, 0) /* invalid-external-handle */ \
    X(T, -1000158000, INVALID_ARGUMENT, 0xa8e7bf, 0) /* invalid-plane-layout */ \
    X(T, -1000161000, OUT_OF_RESOURCES, 0x1c3b7f, 0) /* pool-creation-fragmented */ \
    X(T, -1000174001, NOT_PERMITTED, 0x24a924, GPUENUM_GENERAL_) /* not-permitted */ \
    X(T, -1000208000, OUT_OF_RESOURCES, 0xca8ce0, 0) /* present-timing-queue-full */ \
    X(T, -1000255000, INVALID_STATE, 0x13f3ab, 0) /* full-screen-lost */ \
    X(T, -1000257000, INVALID_ARGUMENT, 0x7393c5, 0) /* capture-address-unavailable */ \
    X(T, 1000268000, NOT_READY, 0xc7eb8f, 0) /* deferred-thread-idle */ \
    X(T, 1000268001, NOT_READY, 0xf01730, 0) /* deferred-thread-done */ \
    X(T, 1000268002, NOT_READY, 0x3703f3, 0) /* operation-deferred */ \
    X(T, 1000268003, INFORMATION, 0x4a5a97, 0) /* operation-not-deferred */ \
    X(T, 1000297000, INFORMATION, 0x7658c3, 0) /* pipeline-compile-required */ \
    X(T, -1000299000, INVALID_ARGUMENT, 0x2db253, 0) /* invalid-video-parameters */ \
    X(T, -1000338000, OUT_OF_RESOURCES, 0x4a852f, 0) /* compression-exhausted */ \
    X(T, 1000482000, INFORMATION, 0xd23a58, 0) /* shader-binary-incompatible */ \
    X(T, -1000483000, INVALID_ARGUMENT, 0xeaeff3, 0) /* buffer-too-small */ \
    X(T, 1000483000, INFORMATION, 0xf02a55, 0) /* pipeline-binary-missing */ \
    X(T, -1, OUT_OF_MEMORY, 0x000000, GPUENUM_GENERAL_) /* out-of-host-memory */ \

#define GPUENUM_TEXTS_VkResult_until_1_3_296(X, T) \
    X(T, 0x2819bf7, 198, "Use a smaller model, batch or image, or free what other programs hold; VK_EXT_memory_budget gives what is left. One allocation above maxMemoryAllocationSize can fail with memory to spare: split it.") /* out-of-memory */ \
    X(T, 0x15c2c69, 54, "The wait's time limit passed before the work was done") /* wait-expired */ \
    X(T, 0x25c2c69, 166, "Not a failure, but the work may still be using its resources: wait again. The limit is in nanoseconds. If it never ends, check that what should signal was submitted.") /* wait-expired */ \
    X(T, 0x1bf82f5, 39, "The driver could not set up the object") /* object-initialization-failed */ \
    X(T, 0x2bf82f5, 248, "At start-up, usually no driver can reach a GPU: see whether vulkaninfo works, and run with VK_LOADER_DEBUG=error,warn. A container needs the GPU's device files and its Vulkan driver. For a swapchain, check that this GPU can present to the display.") /* object-initialization-failed */ \
    X(T, 0x1e389c7, 22, "The event is signaled") /* event-signaled */ \
    X(T, 0x16c3f23, 50, "The device was lost to a fault, a hang or a reset") /* device-lost */ \
    X(T, 0x26c3f23, 254, "Usually a shader went out of bounds, a resource was destroyed while in use, or one submission ran for seconds and the driver reset the GPU: submit less at a time, and run with VK_LAYER_KHRONOS_validation. The VkDevice and its objects must be made again.") /* device-lost */ \
    X(T, 0x1fd0643, 26, "The event is not signaled") /* event-unsignaled */ \
    X(T, 0x297d1da, 171, "Check that the memory type is host-visible and that the memory is not mapped already. If so, address space ran out: map a smaller range, and unmap what is no longer used.") /* map-failed */ \
    X(T, 0x18a43d1, 70, "The array given was too small, so only part of the result was written") /* result-incomplete */ \
    X(T, 0x28a43d1, 129, "Call with a NULL array to get the count, allocate that many, and repeat while this is returned: the count can change in between.") /* result-incomplete */ \
    X(T, 0x19ceaf3, 68, "A layer that was asked for is not installed, or could not be loaded") /* layer-missing */ \
    X(T, 0x29ceaf3, 182, "Usually VK_LAYER_KHRONOS_validation, which is not part of the driver: install the validation layers or the Vulkan SDK, or ask only for what vkEnumerateInstanceLayerProperties lists.") /* layer-missing */ \
    X(T, 0x1c235f1, 49, "An extension that was asked for is not available") /* extension-missing */ \
    X(T, 0x2c235f1, 200, "Ask only for those that vulkaninfo lists, and give instance extensions to vkCreateInstance and device extensions to vkCreateDevice. Check that the intended GPU was chosen; a newer driver may have it.") /* extension-missing */ \
    X(T, 0x21a141e, 176, "Usually vkCreateDevice was asked for a feature that this device lacks. Enable only those that vkGetPhysicalDeviceFeatures2 reports, and check that the intended GPU was chosen.") /* not-supported */ \
    X(T, 0x1c8c861, 65, "No driver was found that suits the version or settings asked for") /* no-compatible-driver */ \
    X(T, 0x2c8c861, 211, "Install or update the GPU's Vulkan driver: the loader alone is not one. VK_LOADER_DEBUG=driver shows what it finds. With MoltenVK, enable VK_KHR_portability_enumeration and set its flag in VkInstanceCreateInfo.") /* no-compatible-driver */ \
    X(T, 0x1442768, 51, "The limit on objects of this type has been reached") /* too-many-objects */ \
    X(T, 0x2442768, 133, "Look for objects that are never destroyed. maxMemoryAllocationCount can be as low as 4096, so place many buffers in each allocation.") /* too-many-objects */ \
    X(T, 0x2505aaf, 187, "Ask vkGetPhysicalDeviceImageFormatProperties about this format with the same tiling, usage and flags, and fall back on another. Three-channel formats and linear tiling are often missing.") /* image-format-unsupported */ \
    X(T, 0x1472861, 60, "The pool's free space is too fragmented for this allocation") /* pool-fragmented */ \
    X(T, 0x2472861, 88, "Allocate from a new descriptor pool, or reset this one once none of its sets is in use.") /* pool-fragmented */ \
    X(T, 0x2e611e1, 186, "Either the program broke a rule of the API or the driver failed. Run with VK_LAYER_KHRONOS_validation; from creating a pipeline, check the shader with spirv-val, and try a newer driver.") /* internal-error */ \
    X(T, 0x12639d6, 44, "The window's surface is no longer available") /* surface-lost */ \
    X(T, 0x22639d6, 148, "The window was destroyed, or the display server went away. Destroy the swapchain and the surface, and create both again if there is still a window.") /* surface-lost */ \
    X(T, 0x1ab74ed, 64, "The window already belongs to another surface, swapchain or API") /* window-in-use */ \
    X(T, 0x2ab74ed, 155, "Pass the existing swapchain as oldSwapchain, or destroy it first. Do not give the window an OpenGL context; with GLFW, set GLFW_CLIENT_API to GLFW_NO_API.") /* window-in-use */ \
    X(T, 0x1de3b21, 69, "The swapchain still works, but no longer matches the surface exactly") /* swapchain-suboptimal */ \
    X(T, 0x2de3b21, 100, "The image was acquired or presented. Finish this frame, and recreate the swapchain when convenient.") /* swapchain-suboptimal */ \
    X(T, 0x1166b4f, 71, "The surface has changed, and the swapchain can no longer present to it") /* swapchain-out-of-date */ \
    X(T, 0x2166b4f, 151, "Normal after the window is resized. Query the surface's capabilities again and recreate the swapchain; while its extent is 0, as when minimized, wait.") /* swapchain-out-of-date */ \
    X(T, 0x1048bcd, 47, "The swapchains' displays cannot share an image") /* display-incompatible */ \
    X(T, 0x2048bcd, 46, "Create a separate swapchain for each display.") /* display-incompatible */ \
    X(T, 0x159a58b, 62, "A validation layer or the driver found invalid use of the API") /* validation-failed */ \
    X(T, 0x259a58b, 167, "Read the layer's message, whose VUID names the rule; the call may not have been carried out. A debug callback should return VK_FALSE, or it makes calls fail this way.") /* validation-failed */ \
    X(T, 0x2dd1bf1, 90, "Turn on a debug callback to get the compiler's messages, and check SPIR-V with spirv-val.") /* compilation-failed */ \
    X(T, 0x158fdfb, 52, "The video profile does not support this image usage") /* video-image-usage-unsupported */ \
    X(T, 0x179f385, 73, "The video profile's picture layout, such as interlaced, is not supported") /* video-picture-layout-unsupported */ \
    X(T, 0x15ea19d, 51, "The device cannot decode or encode with this codec") /* video-operation-unsupported */ \
    X(T, 0x25ea19d, 81, "VkQueueFamilyVideoPropertiesKHR lists the operations that each queue family has.") /* video-operation-unsupported */ \
    X(T, 0x1c12e24, 69, "The video profile's chroma subsampling or bit depth is not supported") /* video-format-unsupported */ \
    X(T, 0x1839944, 62, "The video profile's codec-specific settings are not supported") /* video-codec-parameters-unsupported */ \
    X(T, 0x154de49, 63, "The driver does not support this version of the codec's header") /* video-header-version-unsupported */ \
    X(T, 0x254de49, 78, "Ask for no later version than the stdHeaderVersion in VkVideoCapabilitiesKHR.") /* video-header-version-unsupported */ \
    X(T, 0x1b4436f, 41, "The pool has no room for this allocation") /* pool-exhausted */ \
    X(T, 0x2b4436f, 143, "A descriptor pool's maxSets, or its count for one descriptor type, is used up. Allocate from a new pool, or size it for all the sets together.") /* pool-exhausted */ \
    X(T, 0x13b2de5, 59, "The handle to import is not a valid one of the stated type") /* invalid-external-handle */ \
    X(T, 0x23b2de5, 158, "Check the handle type, and that both sides use the same GPU and driver. A successful import takes over a file descriptor, so duplicate it to import it twice.") /* invalid-external-handle */ \
    X(T, 0x1a8e7bf, 65, "The planes' layout does not suit the image's DRM format modifier") /* invalid-plane-layout */ \
    X(T, 0x2a8e7bf, 93, "Pass the modifier, and each plane's offset and row pitch, exactly as the exporter gave them.") /* invalid-plane-layout */ \
    X(T, 0x11c3b7f, 64, "A descriptor pool could not be created because of fragmentation") /* pool-creation-fragmented */ \
    X(T, 0x21c3b7f, 126, "Destroy update-after-bind pools that are no longer used, and keep their total within maxUpdateAfterBindDescriptorsInAllPools.") /* pool-creation-fragmented */ \
    X(T, 0x224a924, 138, "A queue asked for a global priority above medium. Ask for the default priority instead; on Linux a higher one usually needs CAP_SYS_NICE.") /* not-permitted */ \
    X(T, 0x1ca8ce0, 56, "The swapchain has no room to keep this present's timing") /* present-timing-queue-full */ \
    X(T, 0x2ca8ce0, 156, "Collect earlier results with vkGetPastPresentationTimingEXT, or make room with vkSetSwapchainPresentTimingQueueSizeEXT, which must be called at least once.") /* present-timing-queue-full */ \
    X(T, 0x113f3ab, 56, "The swapchain does not have exclusive use of the screen") /* full-screen-lost */ \
    X(T, 0x213f3ab, 163, "It can happen at any time, as when the window loses focus. Call vkAcquireFullScreenExclusiveModeEXT again later, or recreate the swapchain without exclusive mode.") /* full-screen-lost */ \
    X(T, 0x17393c5, 65, "The address or handle recorded for replay is no longer available") /* capture-address-unavailable */ \
    X(T, 0x27393c5, 114, "Replay on the same device and driver, and create the objects that have recorded addresses before any that do not.") /* capture-address-unavailable */ \
    X(T, 0x1c7eb8f, 76, "The deferred operation is unfinished, with no work for this thread just now") /* deferred-thread-idle */ \
    X(T, 0x2c7eb8f, 45, "Call vkDeferredOperationJoinKHR again later.") /* deferred-thread-idle */ \
    X(T, 0x1f01730, 64, "The deferred operation is unfinished, and needs no more threads") /* deferred-thread-done */ \
    X(T, 0x2f01730, 109, "Do not join it again. vkGetDeferredOperationResultKHR gives the result once the other threads have finished.") /* deferred-thread-done */ \
    X(T, 0x13703f3, 63, "The work was deferred, and is done by the threads that join it") /* operation-deferred */ \
    X(T, 0x23703f3, 160, "Call vkDeferredOperationJoinKHR from one or more threads, then get the result with vkGetDeferredOperationResultKHR. Keep the call's arguments alive until then.") /* operation-deferred */ \
    X(T, 0x14a5a97, 59, "The work was done at once, though deferring it was allowed") /* operation-not-deferred */ \
    X(T, 0x17658c3, 78, "The pipeline was not created, as that needs compiling and the call forbade it") /* pipeline-compile-required */ \
    X(T, 0x27658c3, 129, "Its handle is null. Create it again without VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT, perhaps on another thread.") /* pipeline-compile-required */ \
    X(T, 0x12db253, 76, "The codec parameters break the codec's rules, or exceed the device's limits") /* invalid-video-parameters */ \
    X(T, 0x14a852f, 68, "No resources are left for another image with fixed-rate compression") /* compression-exhausted */ \
    X(T, 0x24a852f, 60, "Create the image without it, or destroy others that use it.") /* compression-exhausted */ \
    X(T, 0x1d23a58, 54, "The shader binary does not suit this device or driver") /* shader-binary-incompatible */ \
    X(T, 0x2d23a58, 82, "The shader was not created. Discard the cached binary, and create it from SPIR-V.") /* shader-binary-incompatible */ \
    X(T, 0x1eaeff3, 32, "A buffer passed in is too small") /* buffer-too-small */ \
    X(T, 0x2eaeff3, 58, "Query the size needed, allocate that much and call again.") /* buffer-too-small */ \
    X(T, 0x1f02a55, 51, "The driver's cache has no binary for this pipeline") /* pipeline-binary-missing */ \
    X(T, 0x2f02a55, 62, "No binary was created. Compile the pipeline in the usual way.") /* pipeline-binary-missing */ \

GPUENUM_TABLE_(gpuenum_table_VkResult_until_1_3_296, "VkResult", "vulkan", STATUS, int32_t, -1000483000, 1,
    GPUENUM_VALUES_VkResult_until_1_3_296,
    GPUENUM_OTHERS_VkResult_until_1_3_296,
    GPUENUM_MEANINGS_VkResult_until_1_3_296,
    GPUENUM_TEXTS_VkResult_until_1_3_296);

#define GPUENUM_CHANGES_VkResult_until_1_3_239(X, T) \
    X(T, 3294484296u, VK_ERROR_NOT_ENOUGH_SPACE_KHR, LATER_VALUE) \
    X(T, 3294668296u, VK_ERROR_INVALID_VIDEO_STD_PARAMETERS_KHR, LATER_VALUE) \
    X(T, 1000482000u, VK_INCOMPATIBLE_SHADER_BINARY_EXT, LATER_VALUE) \
    X(T, 1000482000u, VK_ERROR_INCOMPATIBLE_SHADER_BINARY_EXT, LATER_ALIAS) \
    X(T, 1000483000u, VK_PIPELINE_BINARY_MISSING_KHR, LATER_VALUE) \

GPUENUM_EDITION_(gpuenum_table_VkResult_until_1_3_239, gpuenum_table_VkResult_until_1_3_296, gpuenum_table_VkResult_until_1_3_296,
    GPUENUM_CHANGES_VkResult_until_1_3_239);

#ifndef GPUENUM_NAMESPACED_
#undef gpuenum_vulkan_name
const char *gpuenum_vulkan_name(int status)
{
    return gpuenum_name(GPUENUM_AT_(gpuenum_table_VkResult), status);
}
#define gpuenum_vulkan_name GPUENUM_NAMER_OF_vulkan
#endif
#endif
