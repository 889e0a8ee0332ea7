/* The layout of a type's table, and the macro that builds one from a generated list.
 *
 * A whole table is one constant struct that refers to its own parts by offset, so it needs no
 * relocations. The compiler works out every offset and row number, so a list has only one line for
 * each constant. Only generated code and the runtime use this header.
 */
#ifndef GPUENUM_TABLE_H
#define GPUENUM_TABLE_H

#include "gpuenum.h"

/* What the first byte behind a `gpuenum_type *` says that it is. If a layout changes, it gets a new
 * number here and the shared library a new soname, so that an old program is not loaded. */
enum { GPUENUM_HANDLE_, GPUENUM_WHOLE_TABLE_, GPUENUM_DIFFERENCES_ };

struct gpuenum_type {
    uint8_t layout;  /* GPUENUM_WHOLE_TABLE_ */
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
enum {
    GPUENUM_ROLE_BITS_ = 3,
    GPUENUM_FIELD_ = 4,
    GPUENUM_DEPRECATED_ = 8,
    GPUENUM_RETIRED_ = 16,
    GPUENUM_WIDE_ = 32,     /* it has 64 bits, though its value would fit in 32 */
    GPUENUM_UNSIGNED_ = 64, /* it is above INT64_MAX, in a table that has negative values too */
    GPUENUM_LATER_ = 128,
};

/* How the lists spell traits: VALUE, DEPRECATED_ALIAS, RETIRED_MARKER and so on. */
#define GPUENUM_TRAITS_(name, bits)                                                          \
    GPUENUM_IS_##name = (bits), GPUENUM_IS_DEPRECATED_##name = (bits) | GPUENUM_DEPRECATED_, \
    GPUENUM_IS_RETIRED_##name = (bits) | GPUENUM_RETIRED_,                                   \
    GPUENUM_IS_LATER_##name = (bits) | GPUENUM_LATER_
enum {
    GPUENUM_TRAITS_(VALUE, +GPUENUM_ROLE_VALUE),
    GPUENUM_TRAITS_(ALIAS, +GPUENUM_ROLE_ALIAS),
    GPUENUM_TRAITS_(MASK, +GPUENUM_ROLE_MASK),
    GPUENUM_TRAITS_(FIELD, +GPUENUM_ROLE_MASK | GPUENUM_FIELD_),
    GPUENUM_TRAITS_(MARKER, +GPUENUM_ROLE_MARKER)
};

/* An edition whose values have the same names as in a newer one holds only how its rows differ. */
typedef struct gpuenum_differences_ {
    uint8_t layout;            /* GPUENUM_DIFFERENCES_ */
    uint32_t count;            /* of the gpuenum_difference_ that follow this struct */
    const gpuenum_type *table; /* the whole table */
    const gpuenum_type *newer; /* that table, or the differences that these add to */
} gpuenum_differences_;

typedef struct gpuenum_difference_ {
    uint32_t row;   /* its number << 8 | its traits in this edition */
    uint32_t value; /* its low 32 bits, which differ only for a marker or a mask */
} gpuenum_difference_;

/* What a status code means. Codes with the same note are the same condition. A code may come
 * again at the end, to stand for another category or another note. */
typedef struct gpuenum_meaning_ {
    uint32_t status;
    uint32_t bits; /* the note's id << 8 | the flags below | a gpuenum_category */
} gpuenum_meaning_;

enum {
    GPUENUM_CATEGORY_BITS_ = 31,
    GPUENUM_STICKY_ = 32,
    GPUENUM_GENERAL_ = 64,     /* can stand for its whole category */
    GPUENUM_NOT_IN_SDK_ = 128, /* unofficial, retired, obsolete or narrow: never a translation */

    /* In place of a category, in a code's further entries. */
    GPUENUM_STANDS_IN_ = 31, /* it is the nearest match for this other note */
    GPUENUM_NARROW_ = 30,    /* follows its first entry: it covers only a part of that note */
};

/* An entry in a list of texts, which ends with an offset of 0. hash.h has the keys. */
typedef struct gpuenum_text_ {
    uint32_t key_high, key_low, offset;
} gpuenum_text_;

/* clang-format off */
/* Each list is expanded several times, once for each part of the table. T is the struct's tag.
 * A vendor's name may be a macro, so `name` is only ever pasted or quoted. Lists are counted by
 * structs with a byte for each line, since a long sum would overflow a compiler's stack.
 *
 *   constants  X(T, value, name, traits, hash, gap)   gap: empty index slots after this value
 *   meanings   X(T, status, category, note, flags)
 *   texts      X(T, key, size, initialiser)
 *   changes    X(T, value, name, traits)
 */
#define GPUENUM_NONE_(X, T)
#define GPUENUM_BYTE_(...) " "
#define GPUENUM_OFFSET_(T, member) offsetof(struct T, member)

#define GPUENUM_VALUE_(T, value, name, traits, hash, gap) value,
#define GPUENUM_HASH_(T, value, name, traits, hash, gap) hash,
#define GPUENUM_NAME_MEMBER_(T, value, name, traits, hash, gap) char name_##name[sizeof #name];
#define GPUENUM_NAME_(T, value, name, traits, hash, gap) #name,
#define GPUENUM_ROW_(T, value, name, traits, hash, gap) \
    GPUENUM_OFFSET_(T, name_##name) << GPUENUM_NAME_SHIFT_ | +GPUENUM_IS_##traits,

/* A struct with one byte for each row numbers the rows. A slot is an array that reaches to the
 * next value, with only its first element set: C++ has no designated array initialisers. */
#define GPUENUM_ROW_MEMBER_(T, value, name, traits, hash, gap) char row_##name;
#define GPUENUM_SLOT_MEMBER_(T, value, name, traits, hash, gap) uint8_t slot_##name[1 + gap];
#define GPUENUM_SLOT_(T, value, name, traits, hash, gap) \
    {GPUENUM_OFFSET_(rows_##T, row_##name) & 0xff},

#define GPUENUM_MEANING_(T, status, category, note, flags) \
    {(uint32_t)(status), note##u << GPUENUM_NOTE_SHIFT_ | flags | +GPUENUM_CATEGORY_##category},

#define GPUENUM_TEXT_BYTE_(T, key, size, ...) char text_##key;
#define GPUENUM_TEXT_MEMBER_(T, key, size, ...) char text_##key[size];
#define GPUENUM_TEXT_(T, key, size, ...) __VA_ARGS__,
#define GPUENUM_TEXT_ENTRY_(T, key, size, ...) \
    {key##ull >> 32, key##ull & 0xffffffffu, GPUENUM_OFFSET_(T, text_##key)},

/* A table of texts alone. */
#define GPUENUM_TEXT_TABLE_(T, TEXTS) \
    struct texts_##T { char end; TEXTS(GPUENUM_TEXT_BYTE_, T) }; \
    static const struct T { \
        gpuenum_text_ texts[sizeof(struct texts_##T)]; \
        TEXTS(GPUENUM_TEXT_MEMBER_, T) \
    } T = {{TEXTS(GPUENUM_TEXT_ENTRY_, T) {0, 0, 0}}, TEXTS(GPUENUM_TEXT_, T)}

#define GPUENUM_LAYOUT_(T, title, api_name, kind, storage, first, span, \
                        VALUES, OTHERS, MEANINGS, TEXTS) \
    struct rows_##T { char none; VALUES(GPUENUM_ROW_MEMBER_, T) \
                      char others; OTHERS(GPUENUM_ROW_MEMBER_, T) char end; }; \
    struct texts_##T { char end; TEXTS(GPUENUM_TEXT_BYTE_, T) }; \
    enum { named_##T = GPUENUM_OFFSET_(rows_##T, others) - 1, \
           count_##T = GPUENUM_OFFSET_(rows_##T, end) - 2 }; \
    struct T { \
        gpuenum_type type; \
        storage values[count_##T]; \
        uint32_t rows[count_##T]; \
        gpuenum_meaning_ meanings[sizeof "" MEANINGS(GPUENUM_BYTE_, T)]; \
        gpuenum_text_ texts[sizeof(struct texts_##T)]; \
        uint16_t hashes[GPUENUM_PADDED_(count_##T)]; \
        VALUES(GPUENUM_SLOT_MEMBER_, T) \
        char unknown[sizeof "unknown " title]; \
        char api[sizeof api_name]; \
        VALUES(GPUENUM_NAME_MEMBER_, T) OTHERS(GPUENUM_NAME_MEMBER_, T) \
        TEXTS(GPUENUM_TEXT_MEMBER_, T) \
    }; \
    GPUENUM_DEFINITION_(T) = { \
        {GPUENUM_WHOLE_TABLE_, GPUENUM_KIND_##kind, GPUENUM_##storage##_, \
         named_##T, count_##T, first, span, \
         GPUENUM_OFFSET_(T, hashes) + 2 * GPUENUM_PADDED_(count_##T), \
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

/* Here T is the whole table. */
#define GPUENUM_DIFFERENCE_(T, value, name, traits) \
    {GPUENUM_ROW_NUMBER_(T, row_##name) << GPUENUM_NAME_SHIFT_ | +GPUENUM_IS_##traits, value},
#define GPUENUM_ROW_NUMBER_(T, member) \
    (GPUENUM_OFFSET_(rows_##T, member) - 1 - \
     (GPUENUM_OFFSET_(rows_##T, member) > GPUENUM_OFFSET_(rows_##T, others)))

#define GPUENUM_DIFFERENCES_LAYOUT_(T, table, newer, CHANGES) \
    struct T { \
        gpuenum_differences_ head; \
        gpuenum_difference_ rows[sizeof "" CHANGES(GPUENUM_BYTE_, table) - 1]; \
    }; \
    GPUENUM_DEFINITION_(T) = { \
        {GPUENUM_DIFFERENCES_, sizeof "" CHANGES(GPUENUM_BYTE_, table) - 1, \
         GPUENUM_AT_(table), GPUENUM_AT_(newer)}, \
        {CHANGES(GPUENUM_DIFFERENCE_, table)} \
    }

/* The shared library exports a handle under each table's name, and keeps the table under another;
 * see shared.c. */
#ifdef GPUENUM_BUILD_SHARED_
#define GPUENUM_BODY_(table) table##_body_
#define GPUENUM_DEFINITION_(T) extern const struct T T; const struct T T
#else
#define GPUENUM_BODY_(table) table
#define GPUENUM_DEFINITION_(T) const struct T T
#endif

/* These define what GPUENUM(name) points to. */
#define GPUENUM_TABLE_(name, ...) GPUENUM_APPLY_(GPUENUM_LAYOUT_, (GPUENUM_BODY_(name), __VA_ARGS__))
#define GPUENUM_EDITION_(name, table, newer, CHANGES) \
    GPUENUM_APPLY_(GPUENUM_DIFFERENCES_LAYOUT_, \
                   (GPUENUM_BODY_(name), GPUENUM_BODY_(table), GPUENUM_BODY_(newer), CHANGES))
/* clang-format on */

#endif
