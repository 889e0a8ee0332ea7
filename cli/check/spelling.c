/* Finds the constants that a name in another spelling may stand for. */
#include "check/spelling.h"

#include "common/digest.h"
#include "common/failure.h"

#include <stdlib.h>
#include <string.h>

struct Tails {
    Tail *items;
    const Tail **slots;
    size_t slot_mask;
};

static bool is_spelt(char c)
{
    return is_letter(c) || is_digit(c);
}

uint64_t digest_of_spelling(const char *text, size_t length)
{
    uint64_t digest = EMPTY_DIGEST;
    for (size_t i = 0; i < length; i++)
        digest = is_spelt(text[i]) ? digest_letter(digest, text[i]) : digest;
    return digest;
}

const char *next_part(const char *part)
{
    if (is_spelt(*part))
        part += part_length(part);
    while (*part && !is_spelt(*part))
        part++;
    return part;
}

bool is_distinct(const Entry *entry)
{
    return *next_part(next_part(entry->hit.constant.name)) != '\0';
}

static size_t count_parts(const char *name)
{
    size_t count = 0;
    for (; *name; name = next_part(name))
        count++;
    return count;
}

static const Tail **slot_for(const Tails *tails, uint64_t digest)
{
    size_t slot = key_of(digest);
    while (tails->slots[slot & tails->slot_mask] &&
           tails->slots[slot & tails->slot_mask]->digest != digest)
        slot++;
    return &tails->slots[slot & tails->slot_mask];
}

Tails *tails_new(const Catalog *catalog)
{
    Tails *tails = allocate_zeroes(sizeof *tails);
    size_t count = 1;
    for (size_t i = 0; i < catalog->count; i++)
        count += count_parts(catalog->entries[i].hit.constant.name);
    while (tails->slot_mask < 2 * count)
        tails->slot_mask = tails->slot_mask * 2 + 1;
    tails->slots = allocate_zeroes((tails->slot_mask + 1) * sizeof(Tail *));
    Tail *tail = tails->items = allocate_zeroes(count * sizeof(Tail));
    for (const Entry *entry = catalog->entries; entry < catalog->entries + catalog->count;
         entry++) {
        const char *const name = entry->hit.constant.name;
        size_t parts = count_parts(name);
        for (const char *part = name; *part; part = next_part(part), tail++) {
            const size_t head = (size_t)(part - name);
            const uint64_t digest = digest_of_spelling(part, entry->length - head);
            const Tail **slot = slot_for(tails, digest);
            *tail =
                (Tail){digest, digest_of_spelling(name, head), entry, parts--, head == 0, *slot};
            *slot = tail;
        }
    }
    return tails;
}

void tails_free(Tails *tails)
{
    free(tails->items);
    free(tails->slots);
    free(tails);
}

const Tail *tails_find(const Tails *tails, const char *text, size_t length)
{
    return *slot_for(tails, digest_of_spelling(text, length));
}

static bool has_spelling(const char *name, const char *wanted)
{
    for (; *name; name++) {
        if ((*name | 0x20) != (*wanted | 0x20))
            continue;
        const char *at = name;
        const char *rest = wanted;
        while (*at && *rest && ((*at | 0x20) == (*rest | 0x20) || *at == '_' || *rest == '_')) {
            const bool is_same = (*at | 0x20) == (*rest | 0x20);
            const bool is_ours = *at == '_';
            at += is_same || is_ours;
            rest += is_same || !is_ours;
        }
        if (!*rest || strcmp(rest, "s") == 0)
            return true;
    }
    return false;
}

bool is_redundant(const char *text, size_t length, const Entry *entry)
{
    for (const char *part = text; part < text + length; part = next_part(part)) {
        char word[32] = "";
        const size_t letters = part_length(part);
        for (size_t i = 0; i + 1 < sizeof word && i < letters && is_spelt(part[i]); i++)
            word[i] = part[i];
        if (strlen(word) > 1 && !has_spelling(entry->hit.constant.name, word) &&
            !has_spelling(gpuenum_type_name(entry->hit.type), word) &&
            !has_spelling(gpuenum_type_api(entry->hit.type), word) &&
            !has_spelling("error exception status result code flag bit", word))
            return false;
    }
    return true;
}

bool is_title_for(const char *title, const Entry *entry)
{
    enum { SHORTEST = 5 }; /* longer than "type" and "mode" */
    for (; strlen(title) >= SHORTEST; title = next_part(title))
        if (has_spelling(gpuenum_type_name(entry->hit.type), title) ||
            has_spelling(entry->hit.constant.name, title))
            return true;
    return false;
}
