/* Builds whole tables while the command runs. They have no index, so values are found by search. */
#include "common/whole_table.h"

#include "common/failure.h"
#include "hash.h"
#include "meanings.h"

#include <stdlib.h>
#include <string.h>

void draft_add_row(Draft *draft, DraftRow row)
{
    draft->rows = room_for_one_more(draft->rows, draft->row_count, sizeof row);
    draft->rows[draft->row_count++] = row;
}

void draft_add_meaning(Draft *draft, gpuenum_meaning_ meaning)
{
    draft->meanings = room_for_one_more(draft->meanings, draft->meaning_count, sizeof meaning);
    draft->meanings[draft->meaning_count++] = meaning;
}

void draft_add_text(Draft *draft, DraftText text)
{
    draft->texts = room_for_one_more(draft->texts, draft->text_count, sizeof text);
    draft->texts[draft->text_count++] = text;
}

/* A table is laid out twice: with no bytes to learn its size, and then with them. */
typedef struct {
    char *bytes;
    size_t size;
} Block;

/* Takes room for a part, and returns its offset. */
static uint32_t reserve(Block *block, size_t size)
{
    const size_t start = (block->size + 7) & ~(size_t)7;
    block->size = start + size;
    return (uint32_t)start;
}

static void store(const Block *block, size_t offset, const void *item, size_t size)
{
    if (block->bytes)
        memcpy(block->bytes + offset, item, size);
}

static uint32_t add_string(Block *block, const char *text)
{
    const size_t start = block->size;
    store(block, start, text, strlen(text) + 1);
    block->size += strlen(text) + 1;
    return (uint32_t)start;
}

static void lay_out_row(Block *block, const gpuenum_type *head, const DraftRow *row, size_t index)
{
    const uint32_t narrow = (uint32_t)row->value;
    const uint32_t bits = add_string(block, row->name) << GPUENUM_NAME_SHIFT_ | row->traits;
    const uint16_t hash = gpuenum_name_hash_(row->name, strlen(row->name));
    if (head->storage <= GPUENUM_uint32_t_)
        store(block, head->values + index * sizeof narrow, &narrow, sizeof narrow);
    else
        store(block, head->values + index * sizeof row->value, &row->value, sizeof row->value);
    store(block, head->rows + index * sizeof bits, &bits, sizeof bits);
    store(block, head->hashes + index * sizeof hash, &hash, sizeof hash);
}

/* Says whether every name's offset fits in a row. */
static bool lay_out(Block *block, const Draft *draft)
{
    gpuenum_type head = {.layout = GPUENUM_WHOLE_TABLE_,
                         .kind = draft->kind,
                         .storage = draft->storage,
                         .count = (uint32_t)draft->row_count};
    block->size = sizeof head;
    head.values = reserve(block, draft->row_count * (draft->storage <= GPUENUM_uint32_t_ ? 4 : 8));
    head.rows = reserve(block, draft->row_count * sizeof(uint32_t));
    head.hashes = reserve(block, GPUENUM_PADDED_(draft->row_count) * sizeof(uint16_t));
    head.meanings = reserve(block, (draft->meaning_count + 1) * sizeof(gpuenum_meaning_));
    head.texts = reserve(block, (draft->text_count + 1) * sizeof(gpuenum_text_));
    head.unknown = add_string(block, "unknown ");
    block->size--; /* the type's name goes on from there */
    add_string(block, draft->name);
    head.api = add_string(block, draft->api);
    for (size_t i = 0; i < draft->row_count; i++) {
        lay_out_row(block, &head, &draft->rows[i], i);
        head.named += (draft->rows[i].traits & GPUENUM_ROLE_BITS_) == GPUENUM_ROLE_VALUE;
    }
    const bool fits = block->size >> (32 - GPUENUM_NAME_SHIFT_) == 0;
    for (size_t i = 0; i < draft->meaning_count; i++)
        store(block, head.meanings + i * sizeof *draft->meanings, &draft->meanings[i],
              sizeof *draft->meanings);
    for (size_t i = 0; i < draft->text_count; i++) {
        const uint64_t key = draft->texts[i].key;
        const gpuenum_text_ text = {(uint32_t)(key >> 32), (uint32_t)key,
                                    add_string(block, draft->texts[i].text)};
        store(block, head.texts + i * sizeof text, &text, sizeof text);
    }
    store(block, 0, &head, sizeof head);
    return fits;
}

gpuenum_type *table_from_draft(Draft *draft)
{
    Block block = {NULL, 0};
    if (lay_out(&block, draft)) {
        block.bytes = allocate_zeroes(block.size);
        lay_out(&block, draft);
    }
    free(draft->rows);
    free(draft->meanings);
    free(draft->texts);
    *draft = (Draft){.name = draft->name, .api = draft->api, .kind = draft->kind};
    return (gpuenum_type *)(void *)block.bytes;
}

static uint32_t traits_of(const gpuenum_constant *constant, uint32_t row)
{
    return (row & (GPUENUM_FIELD_ | GPUENUM_WIDE_ | GPUENUM_UNSIGNED_)) | (uint32_t)constant->role |
           (constant->deprecated ? GPUENUM_DEPRECATED_ : 0u) |
           (constant->retired ? GPUENUM_RETIRED_ : 0u) | (constant->later ? GPUENUM_LATER_ : 0u);
}

static const gpuenum_type *make_table(const gpuenum_type *edition, bool keeps_later)
{
    const gpuenum_type *table = table_of(edition);
    Draft draft = {.name = gpuenum_type_name(table),
                   .api = gpuenum_type_api(table),
                   .kind = table->kind,
                   .storage = table->storage};
    gpuenum_constant found;
    for (size_t row = 0; gpuenum_constant_at(edition, row, &found); row++)
        if (keeps_later || !found.later)
            draft_add_row(
                &draft, (DraftRow){found.value, found.name, traits_of(&found, row_at(table, row))});
    for (const gpuenum_meaning_ *meaning = part_at(table, table->meanings); meaning->bits;
         meaning++)
        if (keeps_later || !gpuenum_find(edition, status_of(table, meaning), &found) ||
            !found.later)
            draft_add_meaning(&draft, *meaning);
    for (const gpuenum_text_ *text = part_at(table, table->texts); text->offset; text++)
        draft_add_text(&draft, (DraftText){(uint64_t)text->key_high << 32 | text->key_low,
                                           part_at(table, text->offset)});
    return table_from_draft(&draft);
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
