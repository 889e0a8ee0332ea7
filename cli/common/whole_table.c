/* Makes a table of its own for an edition that shares one. */
#include "common/whole_table.h"

#include "common/failure.h"
#include "meanings.h"

#include <string.h>

static size_t end_of(const gpuenum_type *table, size_t end, uint32_t string)
{
    const size_t after = string + strlen(part_at(table, string)) + 1;
    return after > end ? after : end;
}

/* The strings come last. */
static size_t size_of(const gpuenum_type *table)
{
    size_t end = end_of(table, 0, table->api);
    for (size_t row = 0; row < table->count; row++)
        end = end_of(table, end, row_at(table, row) >> GPUENUM_NAME_SHIFT_);
    for (const gpuenum_text_ *text = part_at(table, table->texts); text->offset; text++)
        end = end_of(table, end, text->offset);
    return end;
}

static void *part_of(gpuenum_type *copy, uint32_t offset)
{
    return (char *)copy + offset;
}

static void add_row(gpuenum_type *copy, const gpuenum_type *table, size_t row,
                    const gpuenum_constant *constant)
{
    const uint32_t changing =
        GPUENUM_ROLE_BITS_ | GPUENUM_DEPRECATED_ | GPUENUM_RETIRED_ | GPUENUM_LATER_;
    ((uint32_t *)part_of(copy, copy->rows))[copy->count] =
        (row_at(table, row) & ~changing) | (uint32_t)constant->role |
        (constant->deprecated ? GPUENUM_DEPRECATED_ : 0u) |
        (constant->retired ? GPUENUM_RETIRED_ : 0u) | (constant->later ? GPUENUM_LATER_ : 0u);
    ((uint16_t *)part_of(copy, copy->hashes))[copy->count] =
        ((const uint16_t *)part_at(table, table->hashes))[row];
    if (copy->storage <= GPUENUM_uint32_t_)
        ((uint32_t *)part_of(copy, copy->values))[copy->count] = (uint32_t)constant->value;
    else
        ((int64_t *)part_of(copy, copy->values))[copy->count] = constant->value;
    copy->named += row < table->named;
    copy->count++;
}

static void drop_later_meanings(gpuenum_type *copy, const gpuenum_type *edition)
{
    gpuenum_meaning_ *kept = part_of(copy, copy->meanings);
    for (const gpuenum_meaning_ *meaning = kept; (*kept = *meaning).bits; meaning++) {
        gpuenum_constant named;
        kept +=
            !gpuenum_find(edition, status_of(table_of(edition), meaning), &named) || !named.later;
    }
}

static const gpuenum_type *make_table(const gpuenum_type *edition, bool keeps_later)
{
    const gpuenum_type *table = table_of(edition);
    gpuenum_type *copy = memcpy(reallocate(NULL, size_of(table)), table, size_of(table));
    copy->named = copy->count = 0;
    gpuenum_constant constant;
    for (size_t row = 0; gpuenum_constant_at(edition, row, &constant); row++)
        if (keeps_later || !constant.later)
            add_row(copy, table, row, &constant);
    if (!keeps_later) {
        copy->span = 0; /* the index has the rows' old numbers */
        drop_later_meanings(copy, edition);
    }
    return copy;
}

const gpuenum_type *whole_table(const gpuenum_type *edition, bool keeps_later)
{
    typedef struct {
        const gpuenum_type *edition, *table;
        bool keeps_later;
    } Made;
    static Made *made;
    static size_t count;
    if (!edition || (keeps_later && edition == table_of(edition)))
        return edition;
    for (size_t i = 0; i < count; i++)
        if (made[i].edition == edition && made[i].keeps_later == keeps_later)
            return made[i].table;
    made = room_for_one_more(made, count, sizeof *made);
    made[count] = (Made){edition, make_table(edition, keeps_later), keeps_later};
    return made[count++].table;
}
