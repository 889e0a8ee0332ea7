/* An API whose tables are read from the files that gpuenum-gen wrote for it. Names and conditions
 * end up in emitted code, so each field is held to what the generator can write. */
#include "common/own_api.h"

#include "common/failure.h"
#include "hash.h"
#include "internal.h"
#include "words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    OwnApi *api;
    const char *const *fields; /* of the line, after its first */
    OwnType *type;

    /* The edition that is being read: a table or differences, or neither before the first. */
    enum { NO_EDITION, IN_TABLE, IN_CHANGES } state;
    OwnEdition edition;
    bool is_default;
    Draft draft;
    gpuenum_difference_ *changes;
    size_t change_count;
} Reader;

static bool is_made_of(const char *text, const char *marks, bool takes_any_letter)
{
    enum { LONGEST = 1000 };
    const size_t length = strlen(text);
    for (; *text; text++)
        if (*text & 0x80 ? !takes_any_letter
                         : !isalnum((unsigned char)*text) && !strchr(marks, *text))
            return false;
    return length <= LONGEST || !takes_any_letter;
}

static bool is_name(const char *text)
{
    return *text && !isdigit((unsigned char)*text) && is_made_of(text, "_$:", true);
}

static bool is_release(const char *text)
{
    return strlen(text) <= 100 && is_made_of(text, ".+~_-", false);
}

/* The word's place in a list that ends with NULL, or -1. */
static int place_of(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}

/* The flags are spelt as in the generated C. */
static uint32_t bits_in(const char *text)
{
    static const struct {
        const char *word;
        uint32_t bits;
    } flags[] = {{"ALIAS", GPUENUM_IS_ALIAS},         {"MASK", GPUENUM_IS_MASK},
                 {"FIELD", GPUENUM_IS_FIELD},         {"MARKER", GPUENUM_IS_MARKER},
                 {"DEPRECATED", GPUENUM_DEPRECATED_}, {"RETIRED", GPUENUM_RETIRED_},
                 {"LATER", GPUENUM_LATER_},           {"WIDE", GPUENUM_WIDE_},
                 {"UNSIGNED", GPUENUM_UNSIGNED_},     {"STICKY", GPUENUM_STICKY_},
                 {"GENERAL", GPUENUM_GENERAL_},       {"NOT_IN_SDK", GPUENUM_NOT_IN_SDK_},
                 {"STANDS_IN", GPUENUM_STANDS_IN_},   {"NARROW", GPUENUM_NARROW_}};
    uint32_t bits = 0;
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        bits |= strstr(text, flags[i].word) ? flags[i].bits : 0;
    return bits;
}

static bool names_a_value(uint32_t traits)
{
    return (traits & GPUENUM_ROLE_BITS_) == GPUENUM_ROLE_VALUE;
}

static gpuenum_type *take_differences(Reader *reader)
{
    const gpuenum_type *newer = reader->type->editions[reader->type->edition_count - 1].type;
    const size_t size = reader->change_count * sizeof *reader->changes;
    gpuenum_differences_ *head = allocate_zeroes(sizeof *head + size);
    *head = (gpuenum_differences_){GPUENUM_DIFFERENCES_, (uint32_t)reader->change_count,
                                   table_of(newer), newer};
    if (size > 0)
        memcpy(head + 1, reader->changes, size);
    free(reader->changes);
    reader->changes = NULL;
    reader->change_count = 0;
    return (gpuenum_type *)(void *)head;
}

static bool end_edition(Reader *reader)
{
    if (reader->state == NO_EDITION)
        return true;
    const bool is_empty = reader->state == IN_TABLE && reader->draft.row_count == 0;
    reader->edition.type =
        reader->state == IN_TABLE ? table_from_draft(&reader->draft) : take_differences(reader);
    reader->state = NO_EDITION;
    OwnType *type = reader->type;
    type->editions = room_for_one_more(type->editions, type->edition_count, sizeof(OwnEdition));
    type->editions[type->edition_count++] = reader->edition;
    type->by_default = reader->is_default ? reader->edition.type : type->by_default;
    return reader->edition.type && !is_empty;
}

static bool end_type(Reader *reader)
{
    return end_edition(reader) && (!reader->type || reader->type->by_default);
}

static bool read_api(Reader *reader)
{
    const bool is_first = !reader->api->name;
    reader->api->name = reader->draft.api = reader->fields[0];
    reader->api->sdk = reader->fields[1];
    return is_first && is_name(reader->api->name) && is_made_of(reader->api->name, "_", false) &&
           strlen(reader->api->name) <= 100 && is_release(reader->api->sdk);
}

static bool read_history(Reader *reader)
{
    const char *const *fields = reader->fields;
    const Milestone milestone = {history_kind_named(fields[0]), fields[1], fields[2], fields[3],
                                 fields[4]};
    OwnApi *api = reader->api;
    api->milestones = room_for_one_more(api->milestones, api->milestone_count, sizeof milestone);
    api->milestones[api->milestone_count++] = milestone;
    const bool is_prose = milestone.kind == HISTORY_SOURCE || milestone.kind == HISTORY_TOLD_BY;
    const bool has_name =
        milestone.kind != HISTORY_EDITION && milestone.kind != HISTORY_RELEASE && *milestone.name;
    return milestone.kind != HISTORY_KINDS && is_name(milestone.owner) &&
           (has_name ? is_name(milestone.name) : is_release(milestone.name)) &&
           is_release(milestone.release) &&
           (is_prose ? !strchr(milestone.value, '\n')
                     : is_made_of(milestone.value, "_$ <>=!&?:()*+,-", false));
}

static bool read_type(Reader *reader)
{
    const int kind = place_of(reader->fields[1], (const char *const[]){GPUENUM_KIND_WORDS_, NULL});
    OwnApi *api = reader->api;
    if (!end_type(reader) || kind < 0 || !is_name(reader->fields[0]))
        return false;
    api->types = room_for_one_more(api->types, api->type_count, sizeof(OwnType));
    *(reader->type = &api->types[api->type_count++]) = (OwnType){.name = reader->fields[0]};
    reader->draft.name = reader->fields[0];
    reader->draft.kind = (uint8_t)kind;
    return true;
}

static bool read_former(Reader *reader)
{
    OwnType *type = reader->type;
    if (!type)
        return false;
    type->former_names = room_for_one_more(type->former_names, type->former_count, sizeof(char *));
    return is_name(type->former_names[type->former_count++] = reader->fields[0]);
}

/* With no storage, it has only changes to the edition before it. */
static bool read_edition(Reader *reader)
{
    static const char *const storages[] = {"int32_t", "uint32_t", "int64_t", "uint64_t", NULL};
    const int storage = place_of(reader->fields[2], storages);
    if (!reader->type || !end_edition(reader) ||
        (storage < 0 && (*reader->fields[2] || reader->type->edition_count == 0)))
        return false;
    reader->state = storage < 0 ? IN_CHANGES : IN_TABLE;
    reader->is_default = strcmp(reader->fields[1], "default") == 0;
    reader->draft.storage = (uint8_t)storage;
    return gpuenum_parse(NULL, reader->fields[0], &reader->edition.from);
}

static bool read_row(Reader *reader)
{
    DraftRow row = {0, reader->fields[1], bits_in(reader->fields[2])};
    Draft *draft = &reader->draft;
    if (reader->state != IN_TABLE || !gpuenum_parse(NULL, reader->fields[0], &row.value) ||
        !is_name(row.name))
        return false;
    const gpuenum_type head = {.storage = draft->storage};
    const DraftRow *last = draft->row_count > 0 ? &draft->rows[draft->row_count - 1] : NULL;
    const bool is_in_order = !last || !names_a_value(row.traits) ||
                             (names_a_value(last->traits) && last->value < row.value);
    const bool fits = draft->storage > GPUENUM_uint32_t_ ||
                      (fits_32_bits(row.value) && as_stored(&head, row.value) == row.value);
    draft_add_row(draft, row);
    return is_in_order && fits;
}

static bool read_meaning(Reader *reader)
{
    static const char *const categories[] = {"unknown", GPUENUM_CATEGORY_WORDS_, NULL};
    const int category = place_of(reader->fields[1], categories);
    int64_t status = 0;
    int64_t note = 0;
    if (reader->state != IN_TABLE || category < 0 ||
        !gpuenum_parse(NULL, reader->fields[0], &status) ||
        !gpuenum_parse(NULL, reader->fields[2], &note))
        return false;
    const uint32_t bits =
        (uint32_t)note << GPUENUM_NOTE_SHIFT_ | bits_in(reader->fields[3]) | (uint32_t)category;
    draft_add_meaning(&reader->draft, (gpuenum_meaning_){(uint32_t)status, bits});
    return bits != 0;
}

/* The runtime takes it for granted that each rule is "OURS=COMMON ". */
static bool are_spellings(const char *rules)
{
    for (size_t length = 0; *rules; rules += length + 1) {
        length = strcspn(rules, " ");
        const size_t ours = strcspn(rules, "=");
        if (ours == 0 || ours >= length || rules[length] != ' ' ||
            memchr(rules + ours + 1, '=', length - ours - 1))
            return false;
    }
    return true;
}

static bool read_key(const char *field, DraftText *text)
{
    int64_t key = 0;
    const bool is_number = gpuenum_parse(NULL, field, &key);
    text->key = (uint64_t)key;
    return is_number;
}

static bool read_text(Reader *reader)
{
    DraftText text = {0, reader->fields[1]};
    if (reader->state != IN_TABLE || !read_key(reader->fields[0], &text))
        return false;
    draft_add_text(&reader->draft, text);
    return !strchr(text.text, '\n') &&
           (text.key != GPUENUM_SPELLINGS_KEY_ || are_spellings(text.text));
}

static bool read_change(Reader *reader)
{
    int64_t row = 0;
    int64_t value = 0;
    if (reader->state != IN_CHANGES || !gpuenum_parse(NULL, reader->fields[0], &row) ||
        !gpuenum_parse(NULL, reader->fields[1], &value))
        return false;
    const OwnType *type = reader->type;
    const gpuenum_type *table = table_of(type->editions[type->edition_count - 1].type);
    const uint32_t traits = bits_in(reader->fields[2]);
    reader->changes =
        room_for_one_more(reader->changes, reader->change_count, sizeof *reader->changes);
    reader->changes[reader->change_count++] =
        (gpuenum_difference_){(uint32_t)row << GPUENUM_NAME_SHIFT_ | traits, (uint32_t)value};
    return row >= 0 && row < table->count && names_a_value(traits) == (row < table->named) &&
           (row >= table->named || (uint32_t)value == (uint32_t)value_at(table, (size_t)row));
}

static bool read_line(Reader *reader, const char *word)
{
    static const char *const words[] = {"api", "history", "type", "former", "edition",
                                        "row", "meaning", "text", "change", NULL};
    static bool (*const readers[])(Reader *) = {read_api,     read_history, read_type,
                                                read_former,  read_edition, read_row,
                                                read_meaning, read_text,    read_change};
    const int place = place_of(word, words);
    return place >= 0 && (place == 0 || reader->api->name) && readers[place](reader);
}

static int compare_types(const void *left, const void *right)
{
    return strcmp(((const OwnType *)left)->name, ((const OwnType *)right)->name);
}

bool own_api_read(OwnApi *api, Tsv *tsv)
{
    Reader reader = {.api = api, .fields = tsv->fields + 1};
    bool is_sound = true;
    while (is_sound && tsv_next(tsv))
        is_sound = read_line(&reader, tsv->fields[0]);
    is_sound = end_type(&reader) && is_sound && api->type_count > 0;
    api->milestones = room_for_one_more(api->milestones, api->milestone_count, sizeof(Milestone));
    api->milestones[api->milestone_count] = (Milestone){HISTORY_API, NULL, "", "", ""};
    if (is_sound)
        qsort(api->types, api->type_count, sizeof(OwnType), compare_types);
    return is_sound;
}

static int compare_docs(const void *left, const void *right)
{
    const uint64_t a = ((const DraftText *)left)->key;
    const uint64_t b = ((const DraftText *)right)->key;
    return (a > b) - (a < b);
}

bool own_api_read_docs(OwnApi *api, Tsv *tsv)
{
    while (tsv_next(tsv)) {
        DraftText doc = {0, tsv->fields[2]};
        if (strcmp(tsv->fields[0], "text") != 0 || !read_key(tsv->fields[1], &doc))
            return false;
        api->docs = room_for_one_more(api->docs, api->doc_count, sizeof doc);
        api->docs[api->doc_count++] = doc;
    }
    if (api->docs)
        qsort(api->docs, api->doc_count, sizeof *api->docs, compare_docs);
    return true;
}

void own_api_free(OwnApi *api)
{
    for (size_t i = 0; i < api->type_count; i++) {
        for (size_t j = 0; j < api->types[i].edition_count; j++)
            free(api->types[i].editions[j].type);
        free(api->types[i].editions);
        free(api->types[i].former_names);
    }
    free(api->types);
    free(api->milestones);
    free(api->docs);
}

const OwnType *own_type_named(const OwnApi *api, const char *name)
{
    const OwnType *found = bsearch(&(OwnType){.name = name}, api->types, api->type_count,
                                   sizeof(OwnType), compare_types);
    for (size_t i = 0; !found && i < api->type_count; i++)
        for (size_t j = 0; j < api->types[i].former_count; j++)
            found = strcmp(api->types[i].former_names[j], name) == 0 ? &api->types[i] : found;
    return found;
}

const char *own_doc(const OwnApi *api, const char *type, const char *constant)
{
    const DraftText wanted = {gpuenum_doc_key_(type, constant), NULL};
    const DraftText *found =
        api->docs ? bsearch(&wanted, api->docs, api->doc_count, sizeof wanted, compare_docs) : NULL;
    return found ? found->text : NULL;
}
