/* The other numbers that a constant has had, in any release of its SDK. */
#include "check/eras.h"

#include "common/apis.h"
#include "common/failure.h"
#include "internal.h"

#include <string.h>

bool is_same_number(int64_t left, int64_t right)
{
    return left == right ||
           (fits_32_bits(left) && fits_32_bits(right) && (uint32_t)left == (uint32_t)right);
}

bool constant_in(const Entry *entry, const char *release, gpuenum_constant *out)
{
    const gpuenum_type *edition = edition_for(entry->hit.type, release);
    for (size_t i = 0; gpuenum_constant_at(edition, i, out); i++)
        if (strcmp(out->name, entry->hit.constant.name) == 0)
            return !out->retired && !out->later;
    return false;
}

/* Most types have never moved a constant, and the first entry of each remembers that. */
static bool has_moved(const Entry *entry)
{
    Eras *first = first_of_type(entry)->eras;
    if (!first->is_type_read)
        first->has_type_moved = next_of_type(entry->hit.type, HISTORY_FORMERLY, NULL) != NULL;
    first->is_type_read = true;
    return first->has_type_moved && next_milestone(&entry->hit, HISTORY_FORMERLY, NULL);
}

static void read_eras(const Entry *entry)
{
    Eras *eras = entry->eras;
    eras->is_read = true;
    if (!has_moved(entry))
        return;
    for (const Milestone *release = NULL;
         (release = next_of_api(gpuenum_type_api(entry->hit.type), HISTORY_RELEASE, release));) {
        gpuenum_constant then;
        if (!constant_in(entry, release->release, &then))
            continue;
        if (eras->count == 0 || eras->items[eras->count - 1].value != then.value) {
            eras->items = room_for_one_more(eras->items, eras->count, sizeof(Era));
            eras->items[eras->count++] = (Era){then.value, release->release, NULL};
        }
        eras->items[eras->count - 1].last = release->release;
    }
}

const Era *era_of(const Entry *entry, int64_t number)
{
    if (!entry->eras->is_read)
        read_eras(entry);
    for (size_t i = entry->eras->count; i-- > 0;)
        if (is_same_number(entry->eras->items[i].value, number))
            return &entry->eras->items[i];
    return NULL;
}
