/* Brings a file's bytes to lines, as the program printed them:
 *
 *   bytes -encoding-> text -cutter-> records -fields-> rows -order, wrapping-> lines
 *
 * The start of a file goes through twice. The first time is a preview, which only learns its form.
 */
#include "explain/input/reader.h"

#include "common/bytes.h"
#include "common/failure.h"
#include "explain/decode/decode.h"
#include "explain/decode/encoding.h"
#include "explain/input/order.h"
#include "explain/input/rotation.h"
#include "explain/input/wrapping.h"

#include <stdio.h>
#include <stdlib.h>

enum { PREVIEW = 1 << 15, MOST_NESTED = 3 };

struct Reader {
    const Rulebook *book;
    Lines *lines;
    const char *file;
    enum { WAITING, PREVIEWING, READING, TURNING, LIVE } state;
    bool has_fields, starts_record;
    Utf16 utf16;
    Order order;
    size_t length; /* of the start */
    Wrapping wrapping;
    Cutter cutter;
    char start[PREVIEW];
    char text[2 * PREVIEW + 4];
    struct {
        char lines[LONGEST_PIECE + 16], row[LONGEST_HEAD + LONGEST_PIECE + 16];
    } nested[MOST_NESTED];
};

void reader_go_on(Reader *reader, const char *file)
{
    reader->file = file;
    reader->state = WAITING;
    reader->has_fields = false;
    reader->order = (Order){.count = 0};
    reader->length = 0;
    memset(&reader->wrapping, 0, offsetof(Wrapping, text));
}

Reader *reader_new(Logs *logs, Shape *shapes, const char *file)
{
    char name[4096];
    snprintf(name, sizeof name, "%.*s", file ? (int)unpacked_length(file) : 0, file ? file : "");
    Source source = source_of(logs->book, name);
    source.file = file;
    Reader *reader = reallocate(NULL, sizeof *reader);
    reader->book = logs->book;
    reader->lines = lines_new(logs, shapes, &source);
    reader_go_on(reader, file);
    return reader;
}

static void take_line(void *context, const Piece *line)
{
    Reader *reader = context;
    if (reader->state == PREVIEWING)
        preview_line(reader->lines, line);
    else
        read_line(reader->lines, reader->file, line);
}

static void take_row(Reader *reader, const Piece *row)
{
    if (reader->state == PREVIEWING && reader->starts_record)
        weigh_order(&reader->order, reader->book, row);
    if (reader->state == TURNING)
        hold_line(&reader->order, reader->book, row, reader->starts_record);
    else if (reader->state == LIVE || reader->has_fields)
        take_line(reader, row);
    else
        unwrap_row(&reader->wrapping, reader->book, row, take_line, reader);
    reader->starts_record = false;
}

static void take_text(Reader *reader, const Piece *piece, size_t depth);

/* Takes each line of a record's text, after the `head` bytes that are in its row. */
static void take_lines_of(Reader *reader, const Piece *record, Span text, size_t head, size_t depth)
{
    char *row = reader->nested[depth].row;
    const char *const end = text.text + text.length;
    for (const char *at = text.text, *stop = NULL; stop != end; at = stop + (stop < end)) {
        stop = memchr(at, '\n', (size_t)(end - at));
        stop = stop ? stop : end;
        size_t length = (size_t)(stop - at) - (stop > at && stop[-1] == '\r');
        memcpy(row + head, at, length);
        length = head + length < LONGEST_PIECE ? head + length : LONGEST_PIECE;
        const Cuts cuts = {record->cuts.start && at == text.text, record->cuts.end && stop == end};
        take_text(reader, &(Piece){{row, length}, record->line, cuts}, depth + 1);
    }
}

static void take_fields(Reader *reader, const Piece *record, const Fields *fields, size_t depth)
{
    char *lines = reader->nested[depth].lines;
    if (!reader->has_fields)
        unwrap_row(&reader->wrapping, reader->book, NULL, take_line, reader);
    reader->has_fields = true;
    take_lines_of(reader, record, (Span){lines, write_lines(fields, lines)},
                  write_head(fields, reader->nested[depth].row), depth);
}

/* A record's message may be a record itself. */
static void take_text(Reader *reader, const Piece *piece, size_t depth)
{
    Fields fields;
    if (depth < MOST_NESTED && !piece->cuts.start && !piece->cuts.end &&
        read_fields(piece->bytes, &fields))
        take_fields(reader, piece, &fields, depth);
    else
        take_row(reader, piece);
}

static void take_record(void *context, const Piece *record)
{
    Reader *reader = context;
    const Cutter *cutter = &reader->cutter;
    Span bytes = record->bytes;
    Fields fields;
    reader->starts_record = true;
    if (cutter->form == FORM_NOTEBOOK) {
        char *lines = reader->nested[0].lines;
        reader->has_fields = true;
        take_lines_of(reader, record,
                      (Span){lines, unescape_string(bytes.text, bytes.length, lines)}, 0, 0);
    } else if (cutter->form != FORM_TABLE) {
        take_text(reader, record, 0);
    } else if (record->line > 1) {
        bytes.length -= bytes.length > 0 && bytes.text[bytes.length - 1] == '\r';
        if (!record->cuts.start && !record->cuts.end &&
            read_cells(bytes, &cutter->columns, &fields))
            take_fields(reader, record, &fields, 0);
        else
            take_lines_of(reader, record, bytes, 0, 0);
    }
}

void reader_never_wait(Reader *reader)
{
    reader->state = LIVE;
    reader->utf16.encoding = ENCODING_BYTES;
    cutter_start(&reader->cutter, (Span){"", 0}, take_record, reader);
}

/* At most PREVIEW bytes. */
static Span text_of(Reader *reader, const char *bytes, size_t length)
{
    if (reader->utf16.encoding == ENCODING_BYTES)
        return (Span){bytes, length};
    return (Span){reader->text, from_utf16(&reader->utf16, bytes, length, reader->text)};
}

static void read_start(Reader *reader)
{
    reader->utf16 = (Utf16){encoding_of(reader->start, reader->length), 0, false};
    Span text = text_of(reader, reader->start, reader->length);
    const size_t mark = text.length >= 3 ? byte_order_mark_length(text.text) : 0;
    text = (Span){text.text + mark, text.length - mark};

    reader->state = PREVIEWING;
    cutter_start(&reader->cutter, text, take_record, reader);
    cutter_feed(&reader->cutter, text.text, text.length);
    if (reader->length < PREVIEW)
        cutter_finish(&reader->cutter);
    unwrap_row(&reader->wrapping, reader->book, NULL, take_line, reader);

    const bool is_notebook = reader->cutter.form == FORM_NOTEBOOK;
    reader->state =
        !is_notebook && is_newest_first(&reader->order, reader->has_fields) ? TURNING : READING;
    cutter_start(&reader->cutter, text, take_record, reader);
    cutter_feed(&reader->cutter, text.text, text.length);
}

void reader_feed(Reader *reader, const char *bytes, size_t length)
{
    for (size_t taken = 0; length > 0; bytes += taken, length -= taken) {
        if (reader->state == WAITING) {
            taken = length < PREVIEW - reader->length ? length : PREVIEW - reader->length;
            memcpy(reader->start + reader->length, bytes, taken);
            if ((reader->length += taken) == PREVIEW)
                read_start(reader);
        } else {
            taken = length < PREVIEW ? length : PREVIEW;
            const Span text = text_of(reader, bytes, taken);
            cutter_feed(&reader->cutter, text.text, text.length);
        }
    }
}

bool reader_end_file(Reader *reader)
{
    if (reader->state == WAITING)
        read_start(reader);
    cutter_finish(&reader->cutter);
    unwrap_row(&reader->wrapping, reader->book, NULL, take_line, reader);
    release_lines(&reader->order, take_line, reader);
    return !reader->order.has_passed_limit;
}

void reader_finish(Reader *reader)
{
    reader_end_file(reader);
    lines_finish(reader->lines);
    free(reader);
}
