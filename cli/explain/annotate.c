/* --annotate: copies a log as it comes, and explains each new error after its line. */
#include "explain/command.h"

#include "common/bytes.h"
#include "common/failure.h"
#include "common/types.h"
#include "explain/input/reading.h"
#include "explain/report/report.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* `*shown` counts the distinct errors that have been explained. */
static void annotate_new(const Logs *logs, size_t *shown)
{
    while (*shown < logs->distinct_count)
        annotate_finding(&logs->distinct[(*shown)++]);
}

/* Copies the bytes, with the new errors after the line feed that ends their line. */
static void annotate_block(Reading *reading, Reader *reader, Span block, size_t *shown)
{
    for (const char *at = block.text, *end = at + block.length; at < end;) {
        const char *feed = memchr(at, '\n', (size_t)(end - at));
        const size_t size = (size_t)((feed ? feed + 1 : end) - at);
        fwrite(at, 1, size, stdout);
        reader_feed(reader, at, size);
        at += size;
        if (feed)
            annotate_new(&reading->logs, shown);
    }
}

int annotate(void)
{
    keep_later_codes();
    Reading *reading = reading_new();
    Reader *reader = reader_new(&reading->logs, reading->shapes, NULL);
    reader_never_wait(reader);
    char block[1 << 16];
    size_t shown = 0;
    long length = 0;
    bool is_in_line = false;
    while (fflush(stdout) == 0 && !ferror(stdout) &&
           (length = read(INPUT, block, sizeof block)) > 0) {
        annotate_block(reading, reader, (Span){block, (size_t)length}, &shown);
        is_in_line = block[length - 1] != '\n';
    }
    if (length < 0)
        cannot_read(reading, NULL, strerror(errno));
    reader_finish(reader);
    Logs *logs = &reading->logs;
    blame(logs, false);
    if (is_in_line && (shown < logs->distinct_count || has_verdict_to_annotate(logs)))
        putchar('\n');
    annotate_new(logs, &shown);
    if (has_verdict_to_annotate(logs))
        annotate_verdict(logs);
    reading_free(reading);
    return length < 0 ? EXIT_USAGE : EXIT_FOUND; /* a filter must not fail a healthy pipeline */
}
