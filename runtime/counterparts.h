/* Translation of enums and flags. Two constants are counterparts if their whole names read the same
 * once each is respelt by its own table's rules, so no table needs to know of another. */
#ifndef GPUENUM_COUNTERPARTS_H
#define GPUENUM_COUNTERPARTS_H

#include "camel_case.h"
#include "hash.h"
#include "internal.h"

#ifndef GPUENUM_WITHOUT_NOTES_
/* A table with its rules: "OURS=COMMON " for each, the longest first. */
typedef struct spelt_table {
    const gpuenum_type *type; /* as the caller passed it */
    const gpuenum_type *table;
    const char *rules;
} spelt_table;

/* Gives out a respelt name, one character at a time. */
typedef struct name_reader {
    const char *rules;
    const char *name;
    size_t at;
    const char *pending; /* what is left of a replacement, up to a space */
} name_reader;

/* Takes the first rule that fits where the reader stands. */
static bool take_rule(name_reader *reader)
{
    for (const char *rule = reader->rules; *rule; rule++) {
        size_t length = 0;
        while (rule[length] == reader->name[reader->at + length])
            length++;
        if (rule[length] == '=') {
            reader->at += length;
            reader->pending = rule + length + 1;
            return true;
        }
        while (*rule != ' ')
            rule++;
    }
    return false;
}

/* The next character other than an underscore, in lower case; 0 at the end. */
static int next_letter(name_reader *reader)
{
    char c = '_';
    while (c == '_') {
        if (*reader->pending != ' ')
            c = *reader->pending++;
        else if (!reader->name[reader->at])
            return 0;
        else if ((reader->at > 0 && !starts_a_word(reader->name + reader->at)) ||
                 !take_rule(reader))
            c = reader->name[reader->at++];
    }
    return is_upper(c) ? c - 'A' + 'a' : c;
}

static bool read_alike(spelt_table from, size_t row, spelt_table to, size_t their_row)
{
    name_reader ours = {from.rules, name_at(from.table, row), 0, " "};
    name_reader theirs = {to.rules, name_at(to.table, their_row), 0, " "};
    for (int letter; (letter = next_letter(&ours)) == next_letter(&theirs);)
        if (!letter)
            return true;
    return false;
}

static bool stands_for_a_value(const gpuenum_type *table, size_t row)
{
    return (row_at(table, row) & GPUENUM_ROLE_BITS_) <= GPUENUM_ROLE_ALIAS;
}

static bool is_in_its_sdk(spelt_table spelt, size_t row)
{
    gpuenum_constant constant;
    return gpuenum_constant_at(spelt.type, row, &constant) && !constant.retired && !constant.later;
}

/* The one value that the names of `value` lead to. If they lead to two, there is none. */
static bool by_name(spelt_table from, int64_t value, spelt_table to, int64_t *out)
{
    bool found = false;
    for (size_t row = 0; row < from.table->count; row++) {
        if (value_at(from.table, row) != value || !stands_for_a_value(from.table, row))
            continue;
        for (size_t theirs = 0; theirs < to.table->count; theirs++) {
            if (!stands_for_a_value(to.table, theirs) || !read_alike(from, row, to, theirs) ||
                !is_in_its_sdk(to, theirs))
                continue;
            if (found && *out != value_at(to.table, theirs))
                return false;
            *out = value_at(to.table, theirs);
            found = true;
        }
    }
    return found;
}

/* Whether both are flags that have a counterpart, and a bit left clear says the same in each. It
 * may not if they name 0 differently, or if one's name for 0 is a bit in the other. */
static bool mix_alike(spelt_table from, spelt_table to)
{
    if (from.table->kind != GPUENUM_KIND_FLAGS || to.table->kind != GPUENUM_KIND_FLAGS)
        return false;
    int64_t theirs = 0;
    bool related = false;
    for (size_t row = 0; row < from.table->named; row++) {
        if (!by_name(from, value_at(from.table, row), to, &theirs))
            continue;
        if ((value_at(from.table, row) == 0) != (theirs == 0))
            return false;
        related = true;
    }
    return related && (by_name(from, 0, to, &theirs) || !gpuenum_find(from.table, 0, NULL) ||
                       !gpuenum_find(to.table, 0, NULL));
}

/* Translates each flag that gpuenum_format would write. Every bit must have a counterpart. */
static bool by_parts(spelt_table from, uint64_t rest, spelt_table to, uint64_t *out)
{
    *out = 0;
    for (uint32_t row; (row = highest_part(from.table, rest)) != 0;) {
        const int64_t part = value_at(from.table, row - 1);
        int64_t theirs = 0;
        if (!by_name(from, part, to, &theirs))
            return false;
        *out |= bits_of(to.table, theirs);
        rest &= ~bits_of(from.table, part);
    }
    return rest == 0;
}

static bool by_mix(spelt_table from, uint64_t bits, spelt_table to, int64_t *out)
{
    /* The way back shows whether the bits, once joined, mean something else. */
    uint64_t there = 0;
    uint64_t back = 0;
    if (!mix_alike(from, to) || !by_parts(from, bits, to, &there) ||
        !by_parts(to, there, from, &back) || back != bits)
        return false;
    *out = as_stored(to.table, (int64_t)there);
    return true;
}

static spelt_table with_rules(const gpuenum_type *type)
{
    const gpuenum_type *table = table_of(type);
    const spelt_table spelt = {type, table,
                               table ? text_in(table, table->texts, GPUENUM_SPELLINGS_KEY_) : NULL};
    return spelt;
}

static gpuenum_match find_counterpart(const gpuenum_type *ours, int64_t value,
                                      const gpuenum_type *theirs, int64_t *out)
{
    const spelt_table from = with_rules(ours);
    const spelt_table to = with_rules(theirs);
    if (!from.rules || !to.rules)
        return GPUENUM_MATCH_NONE;
    gpuenum_constant constant;
    const bool named = gpuenum_find(ours, value, &constant) &&
                       (from.table->kind != GPUENUM_KIND_FLAGS ||
                        bits_of(from.table, constant.value) == bits_of(from.table, value));
    int64_t result = 0;
    if (!(named && by_name(from, constant.value, to, &result)) &&
        !((!named || value == 0) && by_mix(from, bits_of(from.table, value), to, &result)))
        return GPUENUM_MATCH_NONE;
    if (out)
        *out = result;
    return GPUENUM_MATCH_EXACT;
}
#endif

#endif
