/* From a type and a release to its table. It has code for each type that ever changed, so it is in
 * a file of its own. */
#include "gpuenum.h"

#define TRY_CHANGED_TYPES(api) GPUENUM_CHANGED_TYPES_##api(GPUENUM_RETURN_EDITION_)

/* The brackets keep out the macro by which a user's tables put their own search first. */
const gpuenum_type *(gpuenum_for_release)(const gpuenum_type *type_, const char *release)
{
    const int64_t key_ = gpuenum_release_key_(release);
    if (key_ < 0)
        return release ? NULL : type_;
    GPUENUM_APIS_(TRY_CHANGED_TYPES)
    return type_;
}
