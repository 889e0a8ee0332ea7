/* Cuts a log of any size into records, in fixed memory, and takes each through the stages up to its
 * run. */
#include "explain/input/reader.h"

#include "common/bytes.h"
#include "common/failure.h"
#include "explain/decode/decode.h"
#include "explain/input/rotation.h"
#include "explain/match/resolve.h"
#include "explain/runs/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The pieces of a long line overlap, and what starts within the margin of a cut is left to the
 * other piece. So no error is judged without the words on either side of it. Escapes shrink by up
 * to six. */
enum { MARGIN = 400, OVERLAP = 2 * 6 * MARGIN };

enum { MOST_LAYERS = 6 };

struct Reader {
    Shape *shapes;
    Resolver resolver;
    Before before;
    Observation seen;
    Parts parts;
    Record blank;      /* what each line of the file starts from */
    size_t length;     /* of the unfinished line */
    bool is_continued; /* it starts with the end of a piece that has been read */
    char unfinished[LONGEST_PIECE];
    char text[LONGEST_PIECE + 1];
};

Reader *reader_new(Logs *logs, Shape *shapes, const char *file)
{
    Reader *reader = reallocate(NULL, sizeof *reader);
    char name[4096];
    snprintf(name, sizeof name, "%.*s", file ? (int)unpacked_length(file) : 0, file ? file : "");
    Source source = source_of(logs->book, name);
    source.file = file;
    reader->shapes = shapes;
    reader->resolver.book = logs->book;
    reader->before.kind = BEFORE_NOTHING;
    parts_start(&reader->parts, logs, &source);
    reader->blank =
        (Record){.origin = source.origin, .moment = {file, 1, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN}};
    reader->length = 0;
    reader->is_continued = false;
    return reader;
}

typedef struct {
    bool start, end;
} Cuts;

static bool has_same_prefixes(const Record *left, const Record *right)
{
    return memcmp(left->digits, right->digits, sizeof left->digits) == 0 &&
           left->origin.host.text == right->origin.host.text &&
           left->origin.gpu.text == right->origin.gpu.text && left->stamp.text == right->stamp.text;
}

/* The record around some text, and the gist of the quiet strings that it carries. Those count as
 * the one line that they were. */
typedef struct {
    const Record *record;
    Gist gist;
    int layers;
} Carrier;

static bool take_gist(Carrier *carrier, const Observation *seen)
{
    const uint32_t kinds = seen->gist.kinds;
    if (!seen->is_quiet || !has_same_prefixes(&seen->record, carrier->record) ||
        (kinds & ~(BIT(RULE_PROGRESS) | BIT(RULE_FLUSHED))) ||
        (kinds & carrier->gist.kinds & BIT(RULE_PROGRESS)))
        return false;
    if (seen->gist.length > carrier->gist.length)
        carrier->gist = (Gist){carrier->gist.kinds, seen->gist.words, seen->gist.length, 0,
                               seen->gist.is_indented};
    carrier->gist.kinds |= kinds;
    return true;
}

static bool read_text(Reader *reader, Record *record, char *text, Cuts cuts, Carrier *carrier);

/* Reads the lines that one record has carried. True if its gist has taken in all of them. */
static bool read_unwrapped(Reader *reader, Carrier *carrier, char *text, Cuts cuts)
{
    bool is_quiet = true;
    for (char *line = text, *end = NULL; line; line = end, cuts.start = false) {
        if ((end = strchr(line, '\n')))
            *end++ = '\0';
        Record record = *carrier->record;
        if (*line)
            is_quiet &=
                read_text(reader, &record, line, (Cuts){cuts.start, cuts.end && !end}, carrier);
    }
    return is_quiet;
}

/* `record` has what the layers around this text have said, and takes in its prefixes. `carrier` is
 * NULL for a whole line. True if the text shows only a gist, whatever its digits are. */
static bool read_text(Reader *reader, Record *record, char *text, Cuts cuts, Carrier *carrier)
{
    Observation *seen = &reader->seen;
    remove_colours(text);
    record->text = record->body = text;
    const RuleKind kind = cuts.start ? RULE_PREFIX : take_prefixes(reader->resolver.book, record);
    char *body = text + (record->body - text);
    if (*body == *ANNOTATION && strncmp(body, ANNOTATION, strlen(ANNOTATION)) == 0)
        return false;
    const bool has_escapes = strpbrk(body, "\\&") != NULL; /* whose digits may spell anything */
    Carrier inner = {record, {.kinds = 0}, carrier ? carrier->layers + 1 : 1};
    bool is_sure = true;
    if (kind != RULE_PREFIX) {
        pass_over(record, kind, seen);
    } else if (inner.layers <= MOST_LAYERS && unwrap(body)) {
        const bool is_whole = read_unwrapped(reader, &inner, body, cuts);
        if (!is_whole && !(inner.gist.kinds & BIT(RULE_PROGRESS)))
            return false;
        pass_over(record, kind, seen);
        seen->gist = inner.gist;
        is_sure = is_whole && !has_escapes;
    } else {
        const size_t length = strlen(body);
        const size_t margin = length < MARGIN ? length : MARGIN;
        record->from = body + (cuts.start ? margin : 0);
        record->to = body + length - (cuts.end ? margin : 0);
        resolve(&reader->resolver, record, &reader->before, seen);
    }
    const bool is_taken = carrier && take_gist(carrier, seen);
    if (!is_taken)
        observe(&reader->parts, seen);
    if (kind == RULE_PREFIX)
        remember(&reader->before, record, seen);
    return is_sure && (carrier ? is_taken : seen->is_quiet);
}

/* Whether decoding leaves a line's bytes in their places, whatever its digits are. */
static bool is_plain(const char *text, size_t length)
{
    for (const char *at = text; (at = strpbrk(at, "#\033")); at++)
        if (*at != '#' || is_digit(at[1]))
            return false;
    return strlen(text) == length;
}

static bool read_known_shape(Reader *reader, const Shape *shape, const char *bytes)
{
    Record record = reader->blank;
    if (!read_shape(shape, bytes, &record))
        return false;
    observe_gist(&reader->parts, &record, &shape->gist,
                 shape->step ? bytes + shape->step - 1 : NULL);
    if (!(shape->gist.kinds & BIT(RULE_SKIP)))
        reader->before.kind = BEFORE_NOTHING;
    return true;
}

static void read_piece(Reader *reader, const char *bytes, size_t length, bool is_last)
{
    const Cuts cuts = {reader->is_continued, !is_last};
    reader->parts.logs->passages += !cuts.start;
    reader->parts.logs->lines += !cuts.start && length > 0;
    reader->is_continued = cuts.end;

    const uint64_t digest = cuts.start || cuts.end ? 0 : digest_of_shape(bytes, length);
    Shape *shape = &reader->shapes[digest % SHAPE_COUNT];
    if (digest && shape->digest == digest && read_known_shape(reader, shape, bytes))
        return;
    char *text = reader->text;
    copy_without_nuls(text, bytes, length);
    text += byte_order_mark_length(text);
    if (!*text)
        return;
    const bool may_remember = digest && is_plain(text, length);
    Record record = reader->blank;
    if (read_text(reader, &record, text, cuts, NULL) && may_remember)
        *shape = shape_of(digest, text, &reader->seen);
}

static void keep(Reader *reader, const char *bytes, size_t length)
{
    while (length > 0) {
        if (reader->length == LONGEST_PIECE) {
            read_piece(reader, reader->unfinished, LONGEST_PIECE, false);
            reader->length = OVERLAP;
            memmove(reader->unfinished, reader->unfinished + LONGEST_PIECE - OVERLAP, OVERLAP);
        }
        const size_t room = LONGEST_PIECE - reader->length;
        const size_t taken = length < room ? length : room;
        memcpy(reader->unfinished + reader->length, bytes, taken);
        reader->length += taken;
        bytes += taken;
        length -= taken;
    }
}

static void end_line(Reader *reader, const char *bytes, size_t length)
{
    if (reader->length == 0 && length <= LONGEST_PIECE) {
        read_piece(reader, bytes, length, true);
    } else {
        keep(reader, bytes, length);
        read_piece(reader, reader->unfinished, reader->length, true);
        reader->length = 0;
    }
}

void reader_finish(Reader *reader)
{
    end_line(reader, "", 0);
    parts_finish(&reader->parts);
    free(reader);
}

/* A carriage return ends a line too, but as in an editor only line feeds are counted. */
void reader_feed(Reader *reader, const char *bytes, size_t length)
{
    const char *const end = bytes + length;
    const char *back = memchr(bytes, '\r', length);
    while (bytes < end) {
        const char *feed = memchr(bytes, '\n', (size_t)(end - bytes));
        for (; back && (!feed || back < feed); back = memchr(bytes, '\r', (size_t)(end - bytes))) {
            end_line(reader, bytes, (size_t)(back - bytes));
            bytes = back + 1;
        }
        if (!feed)
            break;
        end_line(reader, bytes, (size_t)(feed - bytes));
        reader->blank.moment.line++;
        bytes = feed + 1;
    }
    keep(reader, bytes, (size_t)(end - bytes));
}
