/* From a release to its number, in a file of its own because a user's tables need it too. */
#include "gpuenum.h"
#include "release.h"

#include <string.h>

int64_t gpuenum_release_key_(const char *release)
{
    return release ? gpuenum_read_release_(release) : -1;
}

bool gpuenum_is_release_(const char *release, const char *name)
{
    return release && strcmp(release, name) == 0;
}
