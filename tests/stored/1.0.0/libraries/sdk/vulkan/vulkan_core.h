/* Made up. */
#define VK_OWN_LIMIT 16
typedef enum VkResult { VK_SUCCESS = 0, VK_OWN_ERROR = -4 } VkResult;
typedef enum VkOwnFormat { VK_OWN_RED = 1 } VkOwnFormat;
