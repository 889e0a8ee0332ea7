/* Finds what a person asked for. */
#ifndef QUERY_H
#define QUERY_H

#include "gpuenum.h"

/* A constant, or just a value of a type: then the name is NULL. conditions.h has a third kind. */
typedef struct {
    const gpuenum_type *type;
    gpuenum_constant constant;
} Hit;

typedef struct {
    Hit *items;
    size_t count;
} Hits;

void add_hit(Hits *hits, Hit hit);

/* Walks every type, those of the core APIs first. Start with a zeroed cursor. */
typedef struct {
    size_t pass, api, type;
} TypeCursor;
const gpuenum_type *next_type(TypeCursor *cursor);

/* These ignore letter case, and give NULL if there is none. */
const char *find_api(const char *name);
const gpuenum_type *find_type(const char *name);

/* Each of these appends its hits. `api` may be NULL, for all. */
void find_status(const char *api, int64_t status, Hits *hits);
void find_name(const char *api, const char *name, Hits *hits);
void find_value(const gpuenum_type *type, const char *text, Hits *hits);
void list_constants(const gpuenum_type *type, Hits *hits);

/* The status codes that had this number in some earlier release, and have another now. */
void find_former_status(const char *api, int64_t number, Hits *hits);

/* The other constants of its type that once had its number, the latest first. */
void find_former_holders(const Hit *hit, Hits *hits);

/* The constant that names this number, in each type of one API. */
void find_number(const char *api, int64_t number, Hits *hits);

/* The named flags that make up a flags value, or that lie within a named set. */
void find_parts(const Hit *hit, Hits *hits);

/* The same condition in each other status type, or an enum's counterparts. */
void find_equivalents(const Hit *hit, Hits *hits);

/* Whether two words are the same but for letter case. */
bool same_word(const char *left, const char *right);

/* Whether the word is in the text, or in the hit's name, note or comment, in any letter case. */
bool contains(const char *text, const char *word);
bool hit_mentions(const Hit *hit, const char *word);

/* The hit's own comment, or NULL. */
const char *hit_doc(const Hit *hit);

/* Whether the notes on its value apply: they do not to a marker that happens to share it. */
bool hit_has_note(const Hit *hit);

/* What gpuenum_format writes for the value. The caller frees it. */
char *hit_text(const Hit *hit);

/* A value above INT64_MAX is not negative. A negative value of a 32-bit type has 32 bits. */
bool hit_is_negative(const Hit *hit);
uint64_t hit_bits(const Hit *hit);

typedef struct {
    char text[sizeof "-18446744073709551615"];
} Number;
Number hit_decimal(const Hit *hit);

size_t count_types(const char *api);
size_t count_constants(const gpuenum_type *type);
const char *kind_name(const gpuenum_type *type);
const char *role_name(gpuenum_role role);

#endif
