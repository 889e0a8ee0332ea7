/* The list of APIs and their types. Using it links every table.
 *
 * The lists are expanded into code, since an array of pointers would need relocations. */
#include "gpuenum.h"

#include <string.h>

#define RETURN_TYPE_AT(table) \
    if (index-- == 0)         \
        return GPUENUM_AT_(table);

#define DEFINE_TYPE_AT(api)                                \
    static const gpuenum_type *type_in_##api(size_t index) \
    {                                                      \
        GPUENUM_TYPES_##api(RETURN_TYPE_AT) return NULL;   \
    }
GPUENUM_APIS_(DEFINE_TYPE_AT)

#define RETURN_API_AT(api) \
    if (index-- == 0)      \
        return #api;

const char *gpuenum_api_at(size_t index)
{
    GPUENUM_APIS_(RETURN_API_AT)
    return NULL;
}

#define RETURN_SDK(name)                \
    if (api && strcmp(api, #name) == 0) \
        return GPUENUM_SDK_##name;

const char *gpuenum_api_sdk(const char *api)
{
    GPUENUM_APIS_(RETURN_SDK)
    return NULL;
}

#define RETURN_TYPE_IN(name)            \
    if (api && strcmp(api, #name) == 0) \
        return type_in_##name(index);

const gpuenum_type *(gpuenum_type_at)(const char *api, size_t index)
{
    GPUENUM_APIS_(RETURN_TYPE_IN)
    return NULL;
}
