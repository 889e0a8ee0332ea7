/* The handles that the shared library exports in place of its tables.
 *
 * A program that refers to a library's data gets a copy of it, with the size that it had when the
 * program was linked. Tables grow with each SDK, so a copy would be cut short. A handle keeps its
 * size, and holds only a number that leads back to the table.
 */
#include "internal.h"

#define ONE_EDITION(table, by_release, by_sdk) ONE_TYPE(table)
#define ALL_EDITIONS(table, EDITIONS, version, may_be_unseen) EDITIONS(ONE_EDITION, 0)
#define ALL_TYPES(api)                                                 \
    GPUENUM_TYPES_##api(ONE_TYPE) GPUENUM_FORMER_TYPES_##api(ONE_TYPE) \
        GPUENUM_CHANGED_TYPES_##api(ALL_EDITIONS)

#define ONE_TYPE(table) id_##table,
enum { GPUENUM_APIS_(ALL_TYPES) };
#undef ONE_TYPE

#define ONE_TYPE(table)                                                                    \
    extern const struct table##_body_ table##_body_ __attribute__((visibility("hidden"))); \
    const struct table {                                                                   \
        uint8_t layout;                                                                    \
        uint32_t id;                                                                       \
    } table = {GPUENUM_HANDLE_, id_##table};
GPUENUM_APIS_(ALL_TYPES)
#undef ONE_TYPE

#define ONE_TYPE(table) \
    case id_##table: return GPUENUM_AT_(table##_body_);

const gpuenum_type *gpuenum_body_of_(const gpuenum_type *handle)
{
    switch (*(const uint32_t *)part_at(handle, sizeof(uint32_t))) {
        GPUENUM_APIS_(ALL_TYPES)
    default: return NULL;
    }
}
