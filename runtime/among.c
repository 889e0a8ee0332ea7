/* From a type that was found at run time to its edition for the SDK in the caller's scope. */
#include "gpuenum.h"

#include <stdarg.h>
#include <string.h>

const gpuenum_type *gpuenum_among_(const gpuenum_type *type, int count, ...)
{
    const gpuenum_type *found = type;
    va_list editions;
    va_start(editions, count);
    while (type && found == type && count-- > 0) {
        const gpuenum_type *edition = va_arg(editions, const gpuenum_type *);
        if (edition && strcmp(gpuenum_type_name(edition), gpuenum_type_name(type)) == 0)
            found = edition;
    }
    va_end(editions);
    return found;
}
