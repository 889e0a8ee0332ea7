/* From a value to its constant. */
#include "internal.h"

/* The row that names exactly this value, plus one; or 0. */
static size_t search_rows(const gpuenum_type *table, int64_t value)
{
    size_t low = 0;
    size_t high = table->named;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int64_t found = value_at(table, middle);
        if (found == value)
            return middle + 1;
        if (found < value)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

static size_t search_either_sign(const gpuenum_type *table, int64_t value)
{
    const size_t row = search_rows(table, value);
    if (row || !fits_32_bits(value) || table->storage == GPUENUM_uint64_t_)
        return row;
    const size_t twin =
        search_rows(table, value < 0 ? (int64_t)(uint32_t)value : (int32_t)(uint32_t)value);
    return twin && !(row_at(table, twin - 1) & GPUENUM_WIDE_) ? twin : 0;
}

static inline size_t find_row(const gpuenum_type *table, int64_t value)
{
    const uint64_t slot = (uint64_t)value - (uint64_t)table->first;
    if (slot < table->span)
        return ((const uint8_t *)part_at(table, table->index))[slot];
    return search_either_sign(table, value);
}

const char *gpuenum_name(const gpuenum_type *type, int64_t value)
{
    const gpuenum_type *table = table_of(type);
    if (!table)
        return "unknown";
    const size_t row = find_row(table, value);
    return row ? name_at(table, row - 1) : (const char *)part_at(table, table->unknown);
}

bool gpuenum_find(const gpuenum_type *type, int64_t value, gpuenum_constant *out)
{
    const gpuenum_type *table = table_of(type);
    const size_t row = table ? find_row(table, value) : 0;
    return row && gpuenum_constant_at(type, row - 1, out);
}

/* How the type's edition changes a row of its whole table, or NULL if it does not. */
static const gpuenum_difference_ *difference_for(const gpuenum_type *type, size_t row)
{
    for (const gpuenum_differences_ *edition = differences_in(edition_of(type)); edition;
         edition = differences_in(edition->newer)) {
        const gpuenum_difference_ *all = (const gpuenum_difference_ *)(const void *)(edition + 1);
        for (size_t i = 0; i < edition->count; i++)
            if (all[i].row >> GPUENUM_NAME_SHIFT_ == row)
                return &all[i];
    }
    return NULL;
}

bool gpuenum_constant_at(const gpuenum_type *type, size_t index, gpuenum_constant *out)
{
    const gpuenum_type *table = table_of(type);
    if (!table || index >= table->count)
        return false;
    if (out) {
        const gpuenum_difference_ *difference = difference_for(type, index);
        const uint32_t traits = difference ? difference->row : row_at(table, index);
        out->name = name_at(table, index);
        out->value = difference && table->storage <= GPUENUM_uint32_t_
                         ? as_stored(table, difference->value)
                         : value_at(table, index);
        out->role = (gpuenum_role)(traits & GPUENUM_ROLE_BITS_);
        out->deprecated = (traits & GPUENUM_DEPRECATED_) != 0;
        out->retired = (traits & GPUENUM_RETIRED_) != 0;
        out->later = (traits & GPUENUM_LATER_) != 0;
    }
    return true;
}

const char *gpuenum_type_name(const gpuenum_type *type)
{
    const gpuenum_type *table = table_of(type);
    return table ? (const char *)part_at(table, table->unknown) + (sizeof "unknown " - 1) : "";
}

const char *gpuenum_type_api(const gpuenum_type *type)
{
    const gpuenum_type *table = table_of(type);
    return table ? (const char *)part_at(table, table->api) : "";
}

gpuenum_kind gpuenum_type_kind(const gpuenum_type *type)
{
    const gpuenum_type *table = table_of(type);
    return table ? (gpuenum_kind)table->kind : GPUENUM_KIND_ENUM;
}
