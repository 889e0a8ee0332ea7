/* Finds what a person asked for. */
#include "common/query.h"

#include "common/conditions.h"
#include "common/failure.h"
#include "common/history.h"
#include "common/sets.h"
#include "common/types.h"
#include "internal.h"
#include "words.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void add_hit(Hits *hits, Hit hit)
{
    hits->items = room_for_one_more(hits->items, hits->count, sizeof(Hit));
    hits->items[hits->count++] = hit;
}

static void add(Hits *hits, const gpuenum_type *type, gpuenum_constant constant)
{
    add_hit(hits, (Hit){type, constant});
}

static bool starts_with(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*start))
            return false;
    return true;
}

bool same_word(const char *left, const char *right)
{
    return strlen(left) == strlen(right) && starts_with(left, right);
}

bool contains(const char *text, const char *word)
{
    for (; text && *text; text++)
        if (starts_with(text, word))
            return true;
    return false;
}

const gpuenum_type *next_type(TypeCursor *cursor)
{
    for (; cursor->pass < 2; cursor->pass++, cursor->api = 0) {
        for (const char *api; (api = api_at(cursor->api)); cursor->api++, cursor->type = 0) {
            const gpuenum_type *type = type_at(api, cursor->type++);
            if (type && is_library(api) == (cursor->pass == 1))
                return type;
        }
    }
    return NULL;
}

static bool is_in(const char *api, const gpuenum_type *type)
{
    return !api || strcmp(api, gpuenum_type_api(type)) == 0;
}

const char *find_api(const char *name)
{
    for (size_t i = 0; api_at(i); i++)
        if (same_word(name, api_at(i)))
            return api_at(i);
    return NULL;
}

const gpuenum_type *find_type(const char *name)
{
    const gpuenum_type *type = type_named(name);
    if (type)
        return type;
    for (TypeCursor cursor = {0, 0, 0}; (type = next_type(&cursor));)
        if (same_word(name, gpuenum_type_name(type)))
            break;
    return type;
}

/* Flags are named only by a constant with the very same bits. */
static bool find_exactly(const gpuenum_type *type, int64_t value, gpuenum_constant *named)
{
    return gpuenum_find(type, value, named) &&
           (gpuenum_type_kind(type) != GPUENUM_KIND_FLAGS ||
            bits_of(type, named->value) == bits_of(type, value));
}

/* A value counts as known if it has a name, a note, or any named flag. */
static void add_value(Hits *hits, const gpuenum_type *type, int64_t value)
{
    Hit hit = {type, {.value = as_stored(type, value)}};
    gpuenum_constant named;
    const bool is_flags = gpuenum_type_kind(type) == GPUENUM_KIND_FLAGS;
    if (find_exactly(type, value, &named))
        hit.constant = named;
    Hits parts = {NULL, 0};
    find_parts(&hit, &parts);
    if (hit.constant.name || hit_has_note(&hit) || parts.count > 0 || (is_flags && value == 0))
        add(hits, type, hit.constant);
    free(parts.items);
}

void find_status(const char *api, int64_t status, Hits *hits)
{
    const gpuenum_type *type = NULL;
    for (TypeCursor cursor = {0, 0, 0}; (type = next_type(&cursor));)
        if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS && is_in(api, type))
            add_value(hits, type, status);
}

static bool has_name(const Hits *hits, size_t first, const char *name)
{
    for (size_t i = first; i < hits->count; i++)
        if (strcmp(hits->items[i].constant.name, name) == 0)
            return true;
    return false;
}

/* Adds the constant that had the hit's number in a release, unless it still stands for it. It is
 * given as it is today, if today it stands for any value. */
static void add_holder(const Hit *hit, const char *release, size_t first, Hits *hits)
{
    gpuenum_constant then;
    if (!gpuenum_find(edition_for(hit->type, release), hit->constant.value, &then) || then.later ||
        then.retired || has_name(hits, first, then.name))
        return;
    gpuenum_constant now;
    for (size_t i = 0; gpuenum_constant_at(hit->type, i, &now); i++) {
        if (now.role <= GPUENUM_ROLE_ALIAS && strcmp(now.name, then.name) == 0) {
            if (now.value != then.value)
                add(hits, hit->type, now);
            return;
        }
    }
    add(hits, table_for(hit->type, release), then);
}

static void add_holders_from(const Hit *hit, const Milestone *release, size_t first, Hits *hits)
{
    if (!release)
        return;
    add_holders_from(hit, next_of_api(release->owner, HISTORY_RELEASE, release), first, hits);
    add_holder(hit, release->release, first, hits);
}

void find_former_holders(const Hit *hit, Hits *hits)
{
    const char *api = gpuenum_type_api(hit->type);
    if (!chosen_release(api) && hit->constant.role <= GPUENUM_ROLE_ALIAS)
        add_holders_from(hit, next_of_api(api, HISTORY_RELEASE, NULL), hits->count, hits);
}

void find_former_status(const char *api, int64_t number, Hits *hits)
{
    const gpuenum_type *type = NULL;
    for (TypeCursor cursor = {0, 0, 0}; (type = next_type(&cursor));)
        if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS && is_in(api, type))
            find_former_holders(&(Hit){type, {.value = number}}, hits);
}

void find_number(const char *api, int64_t number, Hits *hits)
{
    const gpuenum_type *type = NULL;
    gpuenum_constant named;
    for (size_t i = 0; (type = type_at(api, i)); i++)
        if (find_exactly(type, number, &named))
            add(hits, type, named);
}

static void find_name_in(const gpuenum_type *type, const char *name, bool exactly, Hits *hits)
{
    gpuenum_constant constant;
    for (size_t i = 0; gpuenum_constant_at(type, i, &constant); i++)
        if (exactly ? strcmp(name, constant.name) == 0 : same_word(name, constant.name))
            add(hits, type, constant);
}

void find_name(const char *api, const char *name, Hits *hits)
{
    const gpuenum_type *type = NULL;
    for (TypeCursor cursor = {0, 0, 0}; (type = next_type(&cursor));)
        if (is_in(api, type))
            find_name_in(type, name, false, hits);
    if (!api)
        find_conditions(name, hits);
}

void find_value(const gpuenum_type *type, const char *text, Hits *hits)
{
    find_name_in(type, text, true, hits);
    if (hits->count == 0)
        find_name_in(type, text, false, hits);
    if (hits->count > 0)
        return;

    /* Gives each name in the text its right letter case, which gpuenum_parse insists on. */
    char *cased = memcpy(reallocate(NULL, strlen(text) + 1), text, strlen(text) + 1);
    for (char *word = cased; *(word += strspn(word, " |()")); word += strcspn(word, " |()")) {
        const size_t length = strcspn(word, " |()");
        gpuenum_constant constant;
        for (size_t i = 0; gpuenum_constant_at(type, i, &constant); i++)
            if (strlen(constant.name) == length && starts_with(word, constant.name))
                memcpy(word, constant.name, length);
    }
    int64_t value = 0;
    if (gpuenum_parse(type, text, &value) || gpuenum_parse(type, cased, &value))
        add_value(hits, type, value);
    free(cased);
}

bool hit_mentions(const Hit *hit, const char *word)
{
    return contains(hit->constant.name, word) ||
           (hit_has_note(hit) &&
            (contains(hit_summary(hit), word) || contains(hit_hint(hit), word))) ||
           contains(hit_doc(hit), word);
}

/* Flags go by their bits, and others by their numbers. */
static int compare_hits(const void *left, const void *right)
{
    const Hit *a = left;
    const Hit *b = right;
    const bool is_flags = gpuenum_type_kind(a->type) == GPUENUM_KIND_FLAGS;
    if (!is_flags && hit_is_negative(a) != hit_is_negative(b))
        return hit_is_negative(a) ? -1 : 1;
    if (hit_bits(a) != hit_bits(b))
        return hit_bits(a) < hit_bits(b) ? -1 : 1;
    return a->constant.role != b->constant.role ? (int)a->constant.role - (int)b->constant.role
                                                : strcmp(a->constant.name, b->constant.name);
}

void list_constants(const gpuenum_type *type, Hits *hits)
{
    gpuenum_constant constant;
    for (size_t i = 0; gpuenum_constant_at(type, i, &constant); i++)
        add(hits, type, constant);
    if (hits->count > 0)
        qsort(hits->items, hits->count, sizeof(Hit), compare_hits);
}

void find_parts(const Hit *hit, Hits *hits)
{
    if (gpuenum_type_kind(hit->type) != GPUENUM_KIND_FLAGS ||
        hit->constant.role > GPUENUM_ROLE_ALIAS)
        return;
    if (hit->constant.name) {
        gpuenum_constant constant;
        for (size_t i = 0; gpuenum_constant_at(hit->type, i, &constant); i++)
            if (is_member(hit->type, &constant, hit_bits(hit)))
                add(hits, hit->type, constant);
        return;
    }
    char *text = hit_text(hit);
    for (const char *name = strtok(text, " |"); name; name = strtok(NULL, " |"))
        find_name_in(hit->type, name, true, hits);
    free(text);
}

void find_equivalents(const Hit *hit, Hits *hits)
{
    const gpuenum_type *type = NULL;
    int64_t value = 0;
    const bool is_value = hit->constant.role <= GPUENUM_ROLE_ALIAS;
    for (TypeCursor cursor = {0, 0, 0}; is_value && (type = next_type(&cursor));)
        if (type != hit->type &&
            gpuenum_translate(hit->type, hit->constant.value, type, &value) == GPUENUM_MATCH_EXACT)
            add_value(hits, type, value);
}

const char *hit_doc(const Hit *hit)
{
    return hit->type && hit->constant.name ? constant_doc(hit->type, hit->constant.name) : NULL;
}

bool hit_has_note(const Hit *hit)
{
    return hit->constant.role <= GPUENUM_ROLE_ALIAS &&
           hit_category(hit) != GPUENUM_CATEGORY_UNKNOWN;
}

char *hit_text(const Hit *hit)
{
    const size_t size = gpuenum_format(NULL, 0, hit->type, hit->constant.value) + 1;
    char *text = reallocate(NULL, size);
    gpuenum_format(text, size, hit->type, hit->constant.value);
    return text;
}

bool hit_is_negative(const Hit *hit)
{
    return is_negative(hit->type, hit->constant.value, hit->constant.name);
}

uint64_t hit_bits(const Hit *hit)
{
    return bits_of(hit->type, hit->constant.value);
}

Number hit_decimal(const Hit *hit)
{
    Number number;
    if (!hit_is_negative(hit))
        snprintf(number.text, sizeof number.text, "%" PRIu64, (uint64_t)hit->constant.value);
    else
        snprintf(number.text, sizeof number.text, "%" PRId64, hit->constant.value);
    return number;
}

size_t count_types(const char *api)
{
    size_t count = 0;
    while (type_at(api, count))
        count++;
    return count;
}

size_t count_constants(const gpuenum_type *type)
{
    return type->count;
}

const char *kind_name(const gpuenum_type *type)
{
    static const char *const names[] = {GPUENUM_KIND_WORDS_};
    return names[gpuenum_type_kind(type)];
}

const char *role_name(gpuenum_role role)
{
    static const char *const names[] = {GPUENUM_ROLE_WORDS_};
    return names[role];
}
