/* From a name to its type. It has code for each type, so it is in a file of its own. */
#include "gpuenum.h"

#include <string.h>

static bool is_named(const gpuenum_type *type, const char *name)
{
    const char *title = gpuenum_type_name(type);
    return *title == *name && strcmp(title, name) == 0;
}

#define RETURN_IF_NAMED(type)              \
    if (is_named(GPUENUM_AT_(type), name)) \
        return GPUENUM_AT_(type);
#define TRY_TYPES(api) GPUENUM_TYPES_##api(RETURN_IF_NAMED)
#define TRY_FORMER_TYPES(api) GPUENUM_FORMER_TYPES_##api(RETURN_IF_NAMED)

const gpuenum_type *(gpuenum_type_named)(const char *name)
{
    if (!name)
        return NULL;
    GPUENUM_APIS_(TRY_TYPES)
    GPUENUM_APIS_(TRY_FORMER_TYPES)
    return NULL;
}
