/* From text to a value. The read_ functions move *at past what they accept.
 *
 *   text = term { "|" term }                    only flags may have several terms
 *   term = number | name [ "(" number ")" ] | "unknown" type "(" number ")"
 */
#include "hash.h"
#include "internal.h"

#include <string.h>

static bool read_literal(const char **at, const char *literal)
{
    const char *next = *at;
    while (*literal)
        if (*next++ != *literal++)
            return false;
    *at = next;
    return true;
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static const char no_break_space[] = "\xc2\xa0";

static void read_spaces(const char **at)
{
    do
        while (is_space(**at))
            ++*at;
    while (read_literal(at, no_break_space));
}

static unsigned digit_of(char c)
{
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0');
    const char lower = (char)(c | 0x20);
    return lower >= 'a' && lower <= 'f' ? (unsigned)(lower - 'a' + 10) : 16;
}

/* Decimal or hexadecimal, never octal. Takes the minus sign and en dash of web pages too. */
static bool read_number(const char **at, int64_t *value)
{
    const char *next = *at;
    const bool negative = read_literal(&next, "-") || read_literal(&next, "\xe2\x88\x92") ||
                          read_literal(&next, "\xe2\x80\x93");
    if (!negative)
        read_literal(&next, "+");
    const unsigned base = read_literal(&next, "0x") || read_literal(&next, "0X") ? 16 : 10;
    const uint64_t limit = negative ? UINT64_C(1) << 63 : UINT64_MAX;
    if (digit_of(*next) >= base)
        return false;
    uint64_t number = 0;
    for (; digit_of(*next) < base; next++) {
        if (number > (limit - digit_of(*next)) / base)
            return false;
        number = number * base + digit_of(*next);
    }
    *value = (int64_t)(negative ? 0 - number : number);
    *at = next;
    return true;
}

static bool read_bracketed(const char **at, int64_t *value)
{
    read_spaces(at);
    if (!read_literal(at, "("))
        return false;
    read_spaces(at);
    if (!read_number(at, value))
        return false;
    read_spaces(at);
    return read_literal(at, ")");
}

/* How many rows can be passed over, as they have other hashes. The loop has no early exit, a padded
 * length and 16-bit numbers, so compilers compare eight hashes at a time. */
static size_t rows_before(const uint16_t *hashes, size_t count, uint16_t hash)
{
    const size_t padded = GPUENUM_PADDED_(count < INT16_MAX / 2 ? count : INT16_MAX / 2);
    int16_t first = (int16_t)padded;
    int16_t row = 0;
    for (size_t i = 0; i < padded; i++, row++) {
        const int16_t candidate = (int16_t)(row | (hashes[i] == hash ? 0 : INT16_MAX));
        if (candidate < first)
            first = candidate;
    }
    return (size_t)first;
}

/* A marker or a mask may have another value in the type's edition than in its whole table. */
static int64_t value_in_edition(const gpuenum_type *type, const gpuenum_type *table, size_t row)
{
    gpuenum_constant constant;
    return row >= table->named && gpuenum_constant_at(type, row, &constant) ? constant.value
                                                                            : value_at(table, row);
}

static bool find_name(const gpuenum_type *type, const char *name, size_t length, int64_t *value)
{
    const gpuenum_type *table = table_of(type);
    if (!table)
        return false;
    const uint16_t *hashes = (const uint16_t *)part_at(table, table->hashes);
    const uint16_t hash = gpuenum_name_hash_(name, length);
    for (size_t row = rows_before(hashes, table->count, hash); row < table->count; row++) {
        if (hashes[row] == hash && strncmp(name_at(table, row), name, length) == 0 &&
            name_at(table, row)[length] == '\0') {
            *value = value_in_edition(type, table, row);
            return true;
        }
    }
    return false;
}

static bool read_name(const char **at, const gpuenum_type *type, int64_t *value)
{
    static const char stops[] = "|( \t\n\v\f\r\xc2";
    const char *name = *at;
    *at += strcspn(*at, stops);
    while (**at == no_break_space[0] && (*at)[1] != no_break_space[1])
        *at += 1 + strcspn(*at + 1, stops);
    return find_name(type, name, (size_t)(*at - name), value);
}

static bool read_term(const char **at, const gpuenum_type *type, int64_t *value)
{
    const gpuenum_type *table = table_of(type);
    if (read_number(at, value))
        return true;
    const char *next = *at;
    if (read_literal(&next, table ? (const char *)part_at(table, table->unknown) : "unknown") &&
        read_bracketed(&next, value)) {
        *at = next;
        return true;
    }
    if (!table || !read_name(at, type, value))
        return false;
    next = *at;
    int64_t stated = 0;
    if (!read_bracketed(&next, &stated))
        return true;
    *at = next;
    return as_stored(table, stated) == *value;
}

static bool read_text(const char *at, const gpuenum_type *type, int64_t *value)
{
    const gpuenum_type *table = table_of(type);
    const bool flags = table && table->kind == GPUENUM_KIND_FLAGS;
    uint64_t bits = 0;
    do {
        int64_t term = 0;
        read_spaces(&at);
        if (!read_term(&at, type, &term))
            return false;
        *value |= term;
        bits |= flags ? bits_of(table, term) : 0;
        read_spaces(&at);
    } while (flags && read_literal(&at, "|"));

    /* A 32-bit flag's sign is kept, unless it would hide the bits above. */
    if (bits > UINT32_MAX)
        *value = (int64_t)bits;

    /* 0xffffffdc gives -36, so that it compares equal to the SDK's constant. */
    gpuenum_constant named;
    if (!flags && gpuenum_find(table, *value, &named))
        *value = named.value;
    return *at == '\0';
}

bool gpuenum_parse(const gpuenum_type *type, const char *text, int64_t *value)
{
    int64_t result = 0;
    if (!text)
        return false;
    /* A bare name is the usual text, and needs no grammar. */
    if (!find_name(type, text, strlen(text), &result) && !read_text(text, type, &result))
        return false;
    if (value)
        *value = result;
    return true;
}
