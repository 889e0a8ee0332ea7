/* The layout of a type's table, and the macro that builds one from a generated list.
 *
 * A table is one constant struct that refers to its own parts by offset, so it needs no
 * relocations. The compiler works out every offset and row number, so a list has only one line for
 * each constant. Only generated code and the runtime use this header.
 */
#ifndef GPUENUM_TABLE_H
#define GPUENUM_TABLE_H

#include "gpuenum.h"

struct gpuenum_type {
    uint8_t format;  /* GPUENUM_TABLE_FORMAT_, or 0 in a handle of the shared library */
    uint8_t kind;    /* a gpuenum_kind */
    uint8_t storage; /* how values are stored */
    uint32_t named;  /* the rows that name a value, which come first and are sorted by it */
    uint32_t count;  /* all rows */

    /* Values from `first` up to `first + span - 1` are found through the index. */
    int32_t first;
    uint32_t span;

    /* Offsets from the start of this struct. */
    uint32_t index;    /* uint8_t[span]: the value's row + 1, or 0 */
    uint32_t values;   /* [count], as `storage` says */
    uint32_t rows;     /* uint32_t[count]: the offset of the name << 8 | traits */
    uint32_t hashes;   /* uint16_t[count], padded: gpuenum_name_hash_ of the name */
    uint32_t meanings; /* gpuenum_meaning_[], up to an entry with no note */
    uint32_t texts;    /* gpuenum_text_[]: notes and docs that the runtime does not hold */
    uint32_t unknown;  /* "unknown " and the type's name */
    uint32_t api;
};

#define GPUENUM_PADDED_(count) (((count) + 7u) & ~7u)

/* In a row and in a meaning, the low byte holds flags. */
enum { GPUENUM_NAME_SHIFT_ = 8, GPUENUM_NOTE_SHIFT_ = 8 };

enum { GPUENUM_int32_t_, GPUENUM_uint32_t_, GPUENUM_int64_t_, GPUENUM_uint64_t_ };

/* A row's traits: a gpuenum_role in the low two bits, and these. */
enum { GPUENUM_ROLE_BITS_ = 3, GPUENUM_FIELD_ = 4, GPUENUM_DEPRECATED_ = 8, GPUENUM_RETIRED_ = 16 };

/* How the lists spell traits: VALUE, DEPRECATED_ALIAS, RETIRED_MARKER and so on. */
#define GPUENUM_TRAITS_(name, bits)                                                          \
    GPUENUM_IS_##name = (bits), GPUENUM_IS_DEPRECATED_##name = (bits) | GPUENUM_DEPRECATED_, \
    GPUENUM_IS_RETIRED_##name = (bits) | GPUENUM_RETIRED_
enum {
    GPUENUM_TRAITS_(VALUE, +GPUENUM_ROLE_VALUE),
    GPUENUM_TRAITS_(ALIAS, +GPUENUM_ROLE_ALIAS),
    GPUENUM_TRAITS_(MASK, +GPUENUM_ROLE_MASK),
    GPUENUM_TRAITS_(FIELD, +GPUENUM_ROLE_MASK | GPUENUM_FIELD_),
    GPUENUM_TRAITS_(MARKER, +GPUENUM_ROLE_MARKER)
};

/* What a status code means. Codes with the same note are the same condition. */
typedef struct gpuenum_meaning_ {
    uint32_t status;
    uint32_t bits; /* the note's id << 8 | the flags below | a gpuenum_category */
} gpuenum_meaning_;

enum {
    GPUENUM_CATEGORY_BITS_ = 31,
    GPUENUM_STICKY_ = 32,
    GPUENUM_GENERAL_ = 64,     /* can stand for its whole category */
    GPUENUM_NOT_IN_SDK_ = 128, /* unofficial or retired, so never the result of a translation */
};

/* An entry in a list of texts, which ends with an offset of 0. The key is a note's id plus one of
 * the two constants below, or a gpuenum_doc_key_. */
typedef struct gpuenum_text_ {
    uint32_t key_high, key_low, offset;
} gpuenum_text_;

enum { GPUENUM_SUMMARY_KEY_ = 0x1000000, GPUENUM_HINT_KEY_ = 0x2000000 };

/* clang-format off */
/* gpuenum_name for the drop-in functions, where the compiler knows the table's offsets. */
#if defined(__GNUC__) || defined(__clang__)
__attribute__((unused))
#endif
static inline const char *gpuenum_name_inline_(const gpuenum_type *type, int status)
{
#ifdef GPUENUM_BUILD_SHARED_
    /* Here the type is only a handle. */
#else
    const uint8_t *bytes = (const uint8_t *)type;
    const uint32_t *rows = (const uint32_t *)(const void *)(bytes + type->rows);
    const uint32_t slot = (uint32_t)status - (uint32_t)type->first;
    if (slot < type->span && bytes[type->index + slot] != 0)
        return (const char *)bytes + (rows[bytes[type->index + slot] - 1] >> GPUENUM_NAME_SHIFT_);
#endif
    return gpuenum_name(type, status);
}

/* Each list is expanded several times, once for each part of the table. T is the struct's tag.
 * A vendor's name may be a macro, so `name` is only ever pasted or quoted.
 *
 *   constants  X(T, value, name, traits, hash, gap)   gap: empty index slots after this value
 *   meanings   X(status, category, note, flags)
 *   texts      X(T, key, size, initialiser)
 */
#define GPUENUM_NONE_(X, T)
#define GPUENUM_ONE_(...) +1
#define GPUENUM_OFFSET_(T, member) offsetof(struct T, member)

#define GPUENUM_VALUE_(T, value, name, traits, hash, gap) value,
#define GPUENUM_HASH_(T, value, name, traits, hash, gap) hash,
#define GPUENUM_NAME_MEMBER_(T, value, name, traits, hash, gap) char name_##name[sizeof #name];
#define GPUENUM_NAME_(T, value, name, traits, hash, gap) #name,
#define GPUENUM_ROW_(T, value, name, traits, hash, gap) \
    GPUENUM_OFFSET_(T, name_##name) << GPUENUM_NAME_SHIFT_ | GPUENUM_IS_##traits,

/* A struct with one byte for each row numbers the rows. A slot is an array that reaches to the
 * next value, with only its first element set: C++ has no designated array initialisers. */
#define GPUENUM_ROW_MEMBER_(T, value, name, traits, hash, gap) char row_##name;
#define GPUENUM_SLOT_MEMBER_(T, value, name, traits, hash, gap) uint8_t slot_##name[1 + gap];
#define GPUENUM_SLOT_(T, value, name, traits, hash, gap) \
    {GPUENUM_OFFSET_(T##_rows_, row_##name) & 0xff},

#define GPUENUM_MEANING_(T, status, category, note, flags) \
    {(uint32_t)(status), note##u << GPUENUM_NOTE_SHIFT_ | flags | +GPUENUM_CATEGORY_##category},

#define GPUENUM_TEXT_MEMBER_(T, key, size, ...) char text_##key[size];
#define GPUENUM_TEXT_(T, key, size, ...) __VA_ARGS__,
#define GPUENUM_TEXT_ENTRY_(T, key, size, ...) \
    {key##ull >> 32, key##ull & 0xffffffffu, GPUENUM_OFFSET_(T, text_##key)},

/* A table of texts alone. */
#define GPUENUM_TEXT_TABLE_(T, TEXTS) \
    static const struct T { \
        gpuenum_text_ texts[1 TEXTS(GPUENUM_ONE_, T)]; \
        TEXTS(GPUENUM_TEXT_MEMBER_, T) \
    } T = {{TEXTS(GPUENUM_TEXT_ENTRY_, T) {0, 0, 0}}, TEXTS(GPUENUM_TEXT_, T)}

#define GPUENUM_LAYOUT_(T, title, api_name, kind, storage, first, span, \
                        VALUES, OTHERS, MEANINGS, TEXTS) \
    struct T##_rows_ { char none; VALUES(GPUENUM_ROW_MEMBER_, T) }; \
    enum { T##_named_ = 0 VALUES(GPUENUM_ONE_, T), \
           T##_count_ = T##_named_ OTHERS(GPUENUM_ONE_, T) }; \
    struct T { \
        gpuenum_type type; \
        storage values[T##_count_]; \
        uint32_t rows[T##_count_]; \
        gpuenum_meaning_ meanings[1 MEANINGS(GPUENUM_ONE_, T)]; \
        gpuenum_text_ texts[1 TEXTS(GPUENUM_ONE_, T)]; \
        uint16_t hashes[GPUENUM_PADDED_(T##_count_)]; \
        VALUES(GPUENUM_SLOT_MEMBER_, T) \
        char unknown[sizeof "unknown " title]; \
        char api[sizeof api_name]; \
        VALUES(GPUENUM_NAME_MEMBER_, T) OTHERS(GPUENUM_NAME_MEMBER_, T) \
        TEXTS(GPUENUM_TEXT_MEMBER_, T) \
    }; \
    extern const struct T T; \
    const struct T T = { \
        {GPUENUM_TABLE_FORMAT_, kind, GPUENUM_##storage##_, T##_named_, T##_count_, first, span, \
         GPUENUM_OFFSET_(T, hashes) + 2 * GPUENUM_PADDED_(T##_count_), \
         GPUENUM_OFFSET_(T, values), \
         GPUENUM_OFFSET_(T, rows), GPUENUM_OFFSET_(T, hashes), GPUENUM_OFFSET_(T, meanings), \
         GPUENUM_OFFSET_(T, texts), GPUENUM_OFFSET_(T, unknown), GPUENUM_OFFSET_(T, api)}, \
        {VALUES(GPUENUM_VALUE_, T) OTHERS(GPUENUM_VALUE_, T)}, \
        {VALUES(GPUENUM_ROW_, T) OTHERS(GPUENUM_ROW_, T)}, \
        {MEANINGS(GPUENUM_MEANING_, T) {0, 0}}, \
        {TEXTS(GPUENUM_TEXT_ENTRY_, T) {0, 0, 0}}, \
        {VALUES(GPUENUM_HASH_, T) OTHERS(GPUENUM_HASH_, T)}, \
        VALUES(GPUENUM_SLOT_, T) \
        "unknown " title, api_name, \
        VALUES(GPUENUM_NAME_, T) OTHERS(GPUENUM_NAME_, T) \
        TEXTS(GPUENUM_TEXT_, T) \
    }

/* Defines the table that GPUENUM(name) points to. The shared library exports a handle under that
 * name instead; see shared.c. */
#ifdef GPUENUM_BUILD_SHARED_
#define GPUENUM_TABLE_(name, title, api, kind, storage, first, span, V, O, M, T) \
    GPUENUM_LAYOUT_(gpuenum_body_##name, title, api, GPUENUM_KIND_##kind, storage, first, span, \
                    V, O, M, T)
#else
#define GPUENUM_TABLE_(name, title, api, kind, storage, first, span, V, O, M, T) \
    GPUENUM_LAYOUT_(gpuenum_table_##name, title, api, GPUENUM_KIND_##kind, storage, first, span, \
                    V, O, M, T)
#endif
/* clang-format on */

#endif
