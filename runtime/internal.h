/* What the runtime's files share: reading a table's parts. */
#ifndef GPUENUM_INTERNAL_H
#define GPUENUM_INTERNAL_H

#include "gpuenum_table.h"

#ifdef GPUENUM_BUILD_SHARED_
const gpuenum_type *gpuenum_body_of_(const gpuenum_type *handle);
#endif

/* The whole table or the differences behind a pointer that a caller passed; or NULL. */
static inline const gpuenum_type *edition_of(const gpuenum_type *type)
{
#ifdef GPUENUM_BUILD_SHARED_
    if (type && *(const uint8_t *)type == GPUENUM_HANDLE_)
        return gpuenum_body_of_(type);
#endif
    return type;
}

/* NULL unless the edition holds only differences. */
static inline const gpuenum_differences_ *differences_in(const gpuenum_type *edition)
{
    return edition && *(const uint8_t *)edition == GPUENUM_DIFFERENCES_
               ? (const gpuenum_differences_ *)(const void *)edition
               : NULL;
}

/* The whole table behind a pointer that a caller passed, or NULL if this library cannot read it.
 * The functions below take its result. */
static inline const gpuenum_type *table_of(const gpuenum_type *type)
{
    if (!type || *(const uint8_t *)type == GPUENUM_WHOLE_TABLE_)
        return type;
    const gpuenum_type *edition = edition_of(type);
    if (differences_in(edition))
        return differences_in(edition)->table;
    return edition != type ? edition : NULL;
}

static inline const void *part_at(const void *table, uint32_t offset)
{
    return (const char *)table + offset;
}

static inline int64_t value_at(const gpuenum_type *table, size_t row)
{
    const void *values = part_at(table, table->values);
    switch (table->storage) {
    case GPUENUM_int32_t_: return ((const int32_t *)values)[row];
    case GPUENUM_uint32_t_: return ((const uint32_t *)values)[row];
    default: return ((const int64_t *)values)[row];
    }
}

static inline uint32_t row_at(const gpuenum_type *table, size_t row)
{
    return ((const uint32_t *)part_at(table, table->rows))[row];
}

static inline const char *name_at(const gpuenum_type *table, size_t row)
{
    return (const char *)part_at(table, row_at(table, row) >> GPUENUM_NAME_SHIFT_);
}

static inline bool fits_32_bits(int64_t value)
{
    return value >= INT32_MIN && value <= (int64_t)UINT32_MAX;
}

/* A 32-bit value with the signedness that the table uses. Any other value is unchanged. */
static inline int64_t as_stored(const gpuenum_type *table, int64_t value)
{
    if (!fits_32_bits(value) || table->storage > GPUENUM_uint32_t_)
        return value;
    return table->storage == GPUENUM_int32_t_ ? (int64_t)(int32_t)(uint32_t)value
                                              : (int64_t)(uint32_t)value;
}

/* Whether the table's values have 32 bits. If they mix signs, they are stored in 64. */
static inline bool is_narrow(const gpuenum_type *table)
{
    if (table->storage != GPUENUM_int64_t_ || table->named == 0)
        return table->storage <= GPUENUM_uint32_t_;
    const int64_t lowest = value_at(table, 0);
    const int64_t highest = value_at(table, table->named - 1);
    return lowest < 0 && highest > INT32_MAX && fits_32_bits(lowest) && fits_32_bits(highest) &&
           !(row_at(table, 0) & GPUENUM_WIDE_);
}

/* The bits that a flags value has set. A negative value of a 32-bit type has only 32. */
static inline uint64_t bits_of(const gpuenum_type *table, int64_t value)
{
    return value < 0 && value >= INT32_MIN && is_narrow(table) ? (uint32_t)value : (uint64_t)value;
}

/* A field holds one choice, not separate bits. Widens `bits` to every field that it touches. */
static inline uint64_t whole_fields(const gpuenum_type *table, uint64_t bits)
{
    for (size_t row = table->named; row < table->count; row++)
        if ((row_at(table, row) & GPUENUM_FIELD_) && (bits & bits_of(table, value_at(table, row))))
            bits |= bits_of(table, value_at(table, row));
    return bits;
}

/* The row of the highest named value that `rest` holds, plus one; or 0. Rows are sorted with
 * their sign, so one with the top bit may come first. */
static inline uint32_t highest_part(const gpuenum_type *table, uint64_t rest)
{
    uint32_t found = 0;
    uint64_t highest = 0;
    for (uint32_t row = table->named; row > 0; row--) {
        const uint64_t bits = bits_of(table, value_at(table, row - 1));
        if (bits > highest && (rest & bits) == bits && (rest & whole_fields(table, bits)) == bits) {
            found = row;
            highest = bits;
        }
    }
    return found;
}

/* Whether a value stands for a negative number, and not for one above INT64_MAX. `name` is its
 * constant's own string in the table, or NULL. */
static inline bool is_negative(const gpuenum_type *table, int64_t value, const char *name)
{
    if (value >= 0 || !table || table->storage != GPUENUM_int64_t_)
        return value < 0 && !(table && table->storage == GPUENUM_uint64_t_);
    for (size_t row = 0; row < table->count; row++)
        if (name_at(table, row) == name)
            return !(row_at(table, row) & GPUENUM_UNSIGNED_);
    return true;
}

#if !defined(GPUENUM_WITHOUT_NOTES_) || !defined(GPUENUM_WITHOUT_DOCS_)
/* The text with this key in a list whose offsets count from base, or NULL. */
static inline const char *text_in(const void *base, uint32_t list, uint64_t key)
{
    for (const gpuenum_text_ *text = (const gpuenum_text_ *)part_at(base, list); text->offset;
         text++)
        if (text->key_low == (uint32_t)key && text->key_high == key >> 32)
            return (const char *)part_at(base, text->offset);
    return NULL;
}
#endif

#ifndef GPUENUM_VENDORED_
/* The vendor's comment on any constant, an alias included, for the gpuenum command. */
const char *gpuenum_doc_of_(const gpuenum_type *type, const char *constant);
#endif

#endif
