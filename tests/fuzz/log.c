/* Fuzzes the reader of logs, whose result must not depend on how the bytes arrive
 * or on what it has read before, and whose quotes must be safe to print. The first byte
 * chooses the check, and the size of the blocks. */
#include "fuzz.h"

#include "explain/input/reader.h"
#include "explain/report/report.h"

#include <string.h>

static Rulebook *book;
static Shape shapes[SHAPE_COUNT];

static Logs new_logs(void)
{
    memset(shapes, 0, sizeof shapes);
    return (Logs){.book = book};
}

/* Blanks before the text put it across the end of a long line's first piece. */
static void read_file(Logs *logs, const char *file, const char *text, size_t size, size_t blanks,
                      size_t block)
{
    Reader *reader = reader_new(logs, shapes, file);
    g_autofree char *lead = g_strnfill(blanks, ' ');
    reader_feed(reader, lead, blanks);
    for (size_t at = 0; at < size; at += block)
        reader_feed(reader, text + at, MIN(block, size - at));
    reader_finish(reader);
}

static void check_quote(const char *quote)
{
    g_assert(g_utf8_validate(quote, -1, NULL));
    for (; *quote; quote = g_utf8_next_char(quote))
        g_assert(!g_unichar_iscntrl(g_utf8_get_char(quote)) && g_utf8_get_char(quote) != 0x202e);
}

/* Frees both. */
static void check_same(Logs *ours, Logs *theirs)
{
    blame(ours, false);
    blame(theirs, false);
    g_assert(ours->runs.count == theirs->runs.count);
    for (size_t place = 0; place < ours->runs.count; place++) {
        const Run *run = &ours->runs.items[place];
        const Run *other = &theirs->runs.items[place];
        g_assert(run->count == other->count && run->ending == other->ending &&
                 run->progress.steps == other->progress.steps);
        for (size_t i = 0; i < run->count; i++) {
            const Event *left = &run->events[i];
            const Event *right = &other->events[i];
            g_assert(same_status(hit_of(left), hit_of(right)) &&
                     (!hit_of(left)->type || hit_of(left)->constant.value != 0));
            g_assert(left->first.moment.line == right->first.moment.line &&
                     left->count == right->count && left->verdict == right->verdict);
            check_quote(left->first.quote);
        }
    }
    logs_free(ours);
    logs_free(theirs);
}

static void check_blocks(const char *text, size_t size, size_t blanks, size_t block)
{
    Logs whole = new_logs();
    read_file(&whole, NULL, text, size, blanks, size);
    Logs cut = new_logs();
    read_file(&cut, NULL, text, size, blanks, block);
    check_same(&whole, &cut);
}

/* Its second half is repeated, so that the file outlasts the preview and its records grow long. */
static void check_long(const char *text, size_t size, size_t block)
{
    g_autoptr(GString) longer = g_string_new_len(text, (gssize)size);
    while (size > 0 && longer->len < 40000)
        g_string_append_len(longer, text + size / 2, (gssize)(size - size / 2));
    check_blocks(longer->str, longer->len, 0, block);
}

/* What a file says must not depend on the shapes of the lines that were read before it. */
static void check_shapes(const char *text, size_t size)
{
    g_autofree char *other = g_memdup2(text, size);
    for (size_t i = 0; i < size; i++)
        other[i] = (char)(g_ascii_isdigit(other[i]) ? '0' + (other[i] + i) % 10 : other[i]);
    Logs fresh = new_logs();
    read_file(&fresh, NULL, text, size, 0, size);
    Logs before = new_logs();
    Logs after = before;
    read_file(&before, NULL, other, size, 0, size);
    read_file(&after, NULL, text, size, 0, size);
    logs_free(&before);
    check_same(&fresh, &after);
}

/* Three files are joined or parted, and every report is printed. */
static void check_reports(const char *text, size_t size, size_t choice)
{
    static const char *const names[] = {"a.err", "a.out", "rank1.log", "rank2.log", "slurm-7.out"};
    Logs logs = new_logs();
    for (size_t i = 0; i < 3; i++)
        read_file(&logs, names[(choice + i) % G_N_ELEMENTS(names)], text + i * (size / 3), size / 3,
                  0, size);
    blame(&logs, choice % 2);
    show_answer(&logs);
    show_answer_as_json(&logs);
    show_runs(&logs);
    show_runs_as_json(&logs);
    logs_free(&logs);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    book = book ? book : rulebook_new(NULL);
    const size_t blanks = *data % 8 == 0 ? LONGEST_PIECE - size / 2 % LONGEST_PIECE : 0;
    const char *text = (const char *)data + 1;
    if (*data % 3 == 0)
        check_shapes(text, size - 1);
    else if (*data % 3 == 1)
        check_reports(text, size - 1, *data);
    else if (*data % 4 == 1)
        check_long(text, size - 1, *data + 1U);
    else
        check_blocks(text, size - 1, blanks, *data + 1U);
    return 0;
}
