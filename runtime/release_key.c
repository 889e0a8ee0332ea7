/* From a release to its number, in a file of its own because a user's tables need it too. */
#include "gpuenum.h"
#include "release.h"

int64_t gpuenum_release_key_(const char *release)
{
    return release ? gpuenum_read_release_(release) : -1;
}
