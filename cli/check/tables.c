/* Decides which of a file's rows make up tables, and so which wrong ones to report. A row is
 * believed as far as the rows around it agree with the headers. cli/README.md names the rules.
 */
#include "check/tables.h"

#include "common/digest.h"
#include "common/failure.h"

#include <stdlib.h>
#include <string.h>

/* A table is a run of rows of one type and form, with at most this many lines between two. */
enum { WIDEST_GAP = 100 };

/* Success is 0 in any numbering, so a right 0 is no vote. */
typedef struct {
    size_t right, wrong;
    size_t counting;         /* wrong rows that count on by one from the row before */
    bool has_distinct_right; /* a right row whose name is no everyday one */
} Votes;

/* What the rest of the file says of a constant. */
typedef struct {
    bool is_right_elsewhere;
    bool is_api_defined; /* another constant of its API is rightly defined */
} Company;

static int compare(size_t left, size_t right)
{
    return (left > right) - (left < right);
}

static int by_order(const void *left, const void *right)
{
    return compare(((const Claim *)left)->order, ((const Claim *)right)->order);
}

static int by_kind(const Claim *left, const Claim *right)
{
    const int types = compare(left->row.entry->type_id, right->row.entry->type_id);
    return types ? types : compare(left->row.form, right->row.form);
}

static int by_kind_and_order(const void *left, const void *right)
{
    const int kinds = by_kind(left, right);
    return kinds ? kinds : by_order(left, right);
}

/* A name of one or two parts, such as CL_DEPTH or MAJOR_VERSION, may be anyone's. */
static bool is_distinct(const Entry *entry)
{
    const char *name = entry->hit.constant.name;
    for (int parts = 0; parts < 2 && is_in_word(*name); parts++)
        name += part_length(name);
    return *name != '\0';
}

static bool is_agreed(const Claim *claim)
{
    return claim->truth == TRUTH_RIGHT || claim->truth == TRUTH_FORMER;
}

static bool is_vote(const Claim *claim)
{
    return is_agreed(claim) && claim->row.entry->hit.constant.value != 0;
}

static Votes votes_of(const Claim *claims, size_t count)
{
    Votes votes = {0, 0, 0, false};
    for (const Claim *claim = claims; claim < claims + count; claim++) {
        votes.right += is_vote(claim);
        votes.wrong += claim->truth == TRUTH_WRONG;
        const uint64_t step =
            claim > claims ? (uint64_t)claim->row.number - (uint64_t)claim[-1].row.number : 0;
        votes.counting += claim->truth == TRUTH_WRONG && (step == 1 || step == UINT64_MAX);
        votes.has_distinct_right |= is_vote(claim) && is_distinct(claim->row.entry);
    }
    return votes;
}

/* The rule "own codes": the more a form serves for other things, the more rows must be right. */
static bool is_table(const Row *first, Votes votes)
{
    const bool is_outvoted = votes.wrong >= 3 && votes.right < votes.wrong && votes.right < 5;
    const bool is_status = gpuenum_type_kind(first->entry->hit.type) == GPUENUM_KIND_STATUS;
    switch (first->form) {
    case FORM_DEFINITION: return !is_outvoted || (is_status && 2 * votes.counting < votes.wrong);
    case FORM_NUMBER_TO_TEXT:
    case FORM_NAME_TO_TEXT: return !is_outvoted;
    case FORM_WRAPPED:
    case FORM_TEXT_BY_NUMBER:
    case FORM_TEXT_BY_NAME: return votes.right >= 2 && votes.right > votes.wrong;
    case FORM_NAME_BY_NUMBER: return votes.right >= 5 && votes.right >= 3 * votes.wrong;
    default: return true;
    }
}

/* A slip lands near the right number. Among small ones, only a definition is known to be off by
 * one. */
static bool is_near(const Row *row)
{
    const int64_t value = row->entry->hit.constant.value;
    return value >= 0 && row->number > 0 &&
           llabs(value - row->number) <= value / 8 + (row->form == FORM_DEFINITION);
}

/* The rule "lone row". An enum's name may be the key of a query, beside its answer, and a small
 * number beside a name may be an index. */
static bool stands_alone(const Claim *claim, Company company)
{
    const Row *row = &claim->row;
    const gpuenum_kind kind = gpuenum_type_kind(row->entry->hit.type);
    if (row->other)
        return row->other->type_id == row->entry->type_id;
    if (!is_distinct(row->entry))
        return false;
    if (claim->truth == TRUTH_FORMER || kind == GPUENUM_KIND_STATUS || is_near(row))
        return true;
    return row->form == FORM_DEFINITION &&
           (row->is_macro || kind == GPUENUM_KIND_FLAGS || company.is_api_defined);
}

/* The rule "two releases": code that serves several may give each its own number. */
static bool serves_releases(const Claim *claim, Company company)
{
    const bool is_definition = claim->row.form <= FORM_WRAPPED;
    return claim->truth == TRUTH_FORMER ? company.is_right_elsewhere || claim->row.is_guarded
                                        : company.is_right_elsewhere && is_definition;
}

/* What a file has right, by the ids of constants, and the APIs that it defines rightly. */
typedef struct {
    uint8_t *forms; /* a bit for each form in which the constant is right */
    const char **apis;
    size_t api_count;
} Rights;

static bool defines_api(const Rights *rights, const Claim *claim)
{
    for (size_t i = 0; i < rights->api_count; i++)
        if (strcmp(rights->apis[i], gpuenum_type_api(claim->row.entry->hit.type)) == 0)
            return true;
    return false;
}

static void note_right(Rights *rights, const Claim *claim)
{
    rights->forms[claim->row.entry->id] |= (uint8_t)(1U << claim->row.form);
    if (claim->row.form != FORM_DEFINITION || !is_vote(claim) || !is_distinct(claim->row.entry) ||
        defines_api(rights, claim))
        return;
    rights->apis = room_for_one_more(rights->apis, rights->api_count, sizeof *rights->apis);
    rights->apis[rights->api_count++] = gpuenum_type_api(claim->row.entry->hit.type);
}

/* An old name may live on only as an alias, for which today's table has another name. */
static bool is_right_elsewhere(const Rights *rights, const Claim *claim)
{
    const Entry *own = claim->row.entry;
    const Entry *first = own - (own->id - own->type_id);
    unsigned forms = rights->forms[own->id];
    for (size_t i = 0; claim->truth == TRUTH_FORMER && i < count_constants(own->hit.type); i++)
        if (first[i].hit.constant.value == own->hit.constant.value)
            forms |= rights->forms[first[i].id];
    return forms >> claim->row.form & 1;
}

/* Says whether the rows are a table. */
static bool weigh_table(Claim *claims, size_t count, const Rights *rights)
{
    const Votes votes = votes_of(claims, count);
    if (!is_table(&claims->row, votes))
        return false;
    for (Claim *claim = claims; claim < claims + count; claim++) {
        claim->is_in_table = claim->truth != TRUTH_NONE || claim->row.form == FORM_ITEM;
        if (claim->truth < TRUTH_FORMER)
            continue;
        const Company company = {is_right_elsewhere(rights, claim), defines_api(rights, claim)};
        claim->is_alone = !votes.has_distinct_right && votes.right < 3;
        claim->is_reported =
            !serves_releases(claim, company) && (!claim->is_alone || stands_alone(claim, company));
    }
    return true;
}

/* A name that comes again, right where it was wrong or the reverse, starts another table. `last`
 * has the latest claim on each constant. */
static size_t table_length(const Claim *claims, size_t count, const Claim **last)
{
    size_t length = 0;
    for (; length < count; length++) {
        const Claim *claim = claims + length;
        const Claim *earlier = last[claim->row.entry->id];
        if (length > 0 &&
            (by_kind(claims, claim) != 0 || claim->row.line - claim[-1].row.line > WIDEST_GAP ||
             (earlier && earlier >= claims && !claim->row.other &&
              is_agreed(earlier) != is_agreed(claim))))
            break;
        last[claim->row.entry->id] = claim;
    }
    return length;
}

void weigh_claims(Claim *claims, size_t count)
{
    size_t ids = 1;
    for (size_t i = 0; i < count; i++)
        ids = claims[i].row.entry->id < ids ? ids : claims[i].row.entry->id + 1;
    Rights rights = {allocate_zeroes(ids), NULL, 0};
    const Claim **last = allocate_zeroes(ids * sizeof(Claim *));
    for (size_t i = 0; i < count; i++)
        if (claims[i].truth == TRUTH_RIGHT)
            note_right(&rights, &claims[i]);
    qsort(claims, count, sizeof *claims, by_kind_and_order);
    bool has_stubs = false;
    for (size_t at = 0, length = 0; at < count; at += length) {
        length = table_length(claims + at, count - at, last);
        has_stubs |=
            !weigh_table(claims + at, length, &rights) && claims[at].row.form == FORM_DEFINITION;
    }
    /* The rule "stubs": where one type has made-up numbers, a type with too few rows to tell has
     * too. */
    for (Claim *claim = claims; has_stubs && claim < claims + count; claim++)
        claim->is_reported &= !claim->is_alone || claim->row.form != FORM_DEFINITION;
    qsort(claims, count, sizeof *claims, by_order);
    free(last);
    free(rights.apis);
    free(rights.forms);
}
