/* From a type and a release to its table. It has code for each type that ever changed, so it is in
 * a file of its own. */
#include "gpuenum.h"

/* The brackets keep out the macro by which a user's tables put their own search first. */
const gpuenum_type *(gpuenum_for_release)(const gpuenum_type *type_, const char *release_)
{
    const int64_t usual_key_ = gpuenum_release_key_(release_);
    GPUENUM_APIS_(GPUENUM_TRY_RELEASE_)
    return release_ && usual_key_ < 0 ? NULL : type_;
}
