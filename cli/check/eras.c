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

static bool find_constant(const gpuenum_type *edition, const char *name, gpuenum_constant *out)
{
    for (size_t i = 0; gpuenum_constant_at(edition, i, out); i++)
        if (strcmp(out->name, name) == 0)
            return true;
    return false;
}

static void read_eras(const Entry *entry)
{
    const Hit *hit = &entry->hit;
    Eras *eras = entry->eras;
    for (const Milestone *release = NULL;
         (release = next_of_api(gpuenum_type_api(hit->type), HISTORY_RELEASE, release));) {
        const gpuenum_type *edition = edition_for(hit->type, release->release);
        gpuenum_constant then;
        if (!gpuenum_parse(edition, hit->constant.name, &then.value) ||
            then.value == hit->constant.value ||
            !find_constant(edition, hit->constant.name, &then) || then.retired || then.later)
            continue;
        if (eras->count == 0 || eras->items[eras->count - 1].value != then.value) {
            eras->items = room_for_one_more(eras->items, eras->count, sizeof(Era));
            eras->items[eras->count++] = (Era){then.value, release->release, NULL};
        }
        eras->items[eras->count - 1].last = release->release;
    }
    eras->is_read = true;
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
