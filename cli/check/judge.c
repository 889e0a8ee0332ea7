/* Gathers a file's rows, and passes on the slips among them. */
#include "check/judge.h"

#include "check/gaps.h"
#include "check/tables.h"
#include "common/failure.h"

#include <stdlib.h>
#include <string.h>

/* A file with more rows is weighed in batches. */
enum { MOST_CLAIMS = 1 << 15 };

/* The first row of the longest run of a status type's rows, which is where its table is. */
typedef struct {
    Row best, current;
    uint64_t best_length, length, last_line;
} Whereabouts;

struct Judge {
    const Catalog *catalog;
    Listener *listener;
    void *context;
    bool has_mentions;
    uint8_t *uses;        /* by id */
    Whereabouts **tables; /* by the id of a status type */
    size_t count;
    Claim claims[MOST_CLAIMS];
};

Judge *judge_new(const Catalog *catalog, Listener *listener, void *context)
{
    Judge *judge = allocate_zeroes(sizeof *judge);
    judge->catalog = catalog;
    judge->listener = listener;
    judge->context = context;
    judge->uses = allocate_zeroes(catalog->count + 1);
    judge->tables = allocate_zeroes((catalog->count + 1) * sizeof(Whereabouts *));
    return judge;
}

void judge_free(Judge *judge)
{
    free(judge->tables);
    free(judge->uses);
    free(judge);
}

static void note_use(Judge *judge, const Entry *first, Use use)
{
    EACH_NAMESAKE (entry, first)
        if (use > judge->uses[entry->id])
            judge->uses[entry->id] = (uint8_t)use;
}

void judge_mention(Judge *judge, const Entry *entry)
{
    judge->has_mentions = true;
    note_use(judge, entry, USE_MENTIONED);
}

static void note_status_row(Judge *judge, const Row *row)
{
    enum { WIDEST_GAP = 30 };
    Whereabouts **slot = &judge->tables[row->entry->type_id];
    Whereabouts *table = *slot = *slot ? *slot : allocate_zeroes(sizeof **slot);
    if (table->length == 0 || row->line - table->last_line > WIDEST_GAP) {
        table->current = *row;
        table->length = 0;
    }
    table->last_line = row->line;
    if (++table->length > table->best_length) {
        table->best = table->current;
        table->best_length = table->length;
    }
    note_use(judge, row->entry, use_in(row));
}

static void settle(Judge *judge)
{
    weigh_claims(judge->claims, judge->count);
    for (const Claim *claim = judge->claims; claim < judge->claims + judge->count; claim++) {
        const Row *row = &claim->row;
        const Slip slip = {
            row->other ? SLIP_NAME : SLIP_NUMBER, row, claim->until, claim->since, {NULL, 0}};
        if (claim->is_reported)
            judge->listener(judge->context, &slip);
        if (claim->is_in_table && gpuenum_type_kind(row->entry->hit.type) == GPUENUM_KIND_STATUS)
            note_status_row(judge, row);
    }
    judge->count = 0;
}

void judge_row(Judge *judge, const Row *row)
{
    if (judge->count == MOST_CLAIMS)
        settle(judge);
    judge->claims[judge->count] = claim_of(row);
    judge->claims[judge->count].order = judge->count;
    judge->count++;
}

void judge_end_file(Judge *judge)
{
    const Catalog *catalog = judge->catalog;
    if (!judge->has_mentions)
        return;
    settle(judge);
    for (size_t id = 0; id < catalog->count; id += count_constants(catalog->entries[id].hit.type)) {
        if (!judge->tables[id])
            continue;
        Slip slip = {SLIP_MISSING, &judge->tables[id]->best, NULL, NULL, {NULL, 0}};
        find_gaps(catalog->entries + id, judge->uses + id, &slip.missing);
        if (slip.missing.count > 0)
            judge->listener(judge->context, &slip);
        free(slip.missing.items);
        free(judge->tables[id]);
        judge->tables[id] = NULL;
    }
    memset(judge->uses, USE_NONE, catalog->count);
    judge->has_mentions = false;
}
