/* Reads files and folders, and says on standard error what it cannot read. */
#include "explain/input/reading.h"

#include "common/bytes.h"
#include "common/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Reading *reading_new(void)
{
    Reading *reading = allocate_zeroes(sizeof *reading);
    reading->book = rulebook_new(NULL);
    reading->logs.book = reading->book;
    reading->shown_at = time(NULL);
    return reading;
}

void reading_free(Reading *reading)
{
    logs_free(&reading->logs);
    paths_free(&reading->found);
    rulebook_free(reading->book);
    free(reading);
}

/* A live program's log is slow but small, and its terminal is its own. */
static void show_progress(Reading *reading)
{
    enum { MEGABYTE = 1000000, LEAST = 20 * MEGABYTE };
    const time_t now = time(NULL);
    if (reading->bytes < LEAST || now == reading->shown_at || !isatty(ERRORS))
        return;
    fprintf(stderr, "\rgpuenum: %" PRIu64 " MB read", reading->bytes / MEGABYTE);
    reading->shown_at = now;
    reading->is_progress_shown = true;
}

void hide_progress(Reading *reading)
{
    if (reading->is_progress_shown)
        fprintf(stderr, "\r%40s\r", "");
    reading->is_progress_shown = false;
}

void cannot_read(Reading *reading, const char *file, const char *cause)
{
    hide_progress(reading);
    complain_of_reading(file ? file : "standard input", cause);
    reading->has_failed = true;
}

/* The command that unpacks a file which starts so, or NULL. */
static const char *unpacker_of(const char *bytes, size_t length)
{
    static const struct {
        const char *start, *command;
    } formats[] = {{"\x1f\x8b", "zcat"},
                   {"\xfd"
                    "7zXZ",
                    "xzcat"},
                   {"BZh", "bzcat"},
                   {"\x28\xb5\x2f\xfd", "zstdcat"},
                   {"PK\x03\x04", "unzip -p"},
                   {"\x04\x22\x4d\x18", "lz4cat"}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        const size_t size = strlen(formats[i].start);
        /* A line of text could start as bzip2's files do, but not go on so. */
        if (length >= size && memcmp(bytes, formats[i].start, size) == 0 &&
            (*bytes != 'B' || (length > 9 && memcmp(bytes + 4, "1AY&SY", 6) == 0)))
            return formats[i].command;
    }
    return NULL;
}

static bool is_log(Reading *reading, const char *file, size_t length, bool is_in_folder)
{
    const char *unpacker = unpacker_of(reading->block, length);
    char cause[100];
    if (unpacker) {
        snprintf(cause, sizeof cause, "it is compressed; unpack it, as in: %s FILE | gpuenum",
                 unpacker);
        cannot_read(reading, file, cause);
    } else if (is_in_folder && is_binary(reading->block, length)) {
        hide_progress(reading);
        complain("passing over ", file, ", which is not text");
        return false;
    }
    const bool is_script = is_in_folder && length > 2 && memcmp(reading->block, "#!/", 3) == 0;
    return !unpacker && !is_script;
}

static void read_log(Reading *reading, int descriptor, const char *file, bool is_in_folder)
{
    Reader *reader = reader_new(&reading->logs, reading->shapes, file);
    long length = 0;
    for (bool is_first = true;
         (length = read(descriptor, reading->block, sizeof reading->block)) > 0; is_first = false) {
        reading->bytes += (uint64_t)length;
        if (is_first && !is_log(reading, file, (size_t)length, is_in_folder))
            break;
        reader_feed(reader, reading->block, (size_t)length);
        show_progress(reading);
    }
    if (length < 0)
        cannot_read(reading, file, strerror(errno));
    reader_finish(reader);
}

static void read_file(Reading *reading, const char *file, bool is_in_folder)
{
    const int descriptor = open(file, O_RDONLY);
    if (descriptor < 0) {
        cannot_read(reading, file, strerror(errno));
        return;
    }
    read_log(reading, descriptor, file, is_in_folder);
    close(descriptor);
}

static void read_path(Reading *reading, const char *path)
{
    if (strcmp(path, "-") == 0) {
        read_log(reading, INPUT, NULL, false);
    } else if (!is_folder(path)) {
        read_file(reading, path, false);
    } else {
        const size_t first = reading->found.count;
        add_files_in(&reading->found, path);
        if (reading->found.count == first)
            cannot_read(reading, path, "this folder has no files");
        for (size_t i = first; i < reading->found.count; i++)
            if (!is_no_log(reading->book, reading->found.items[i]))
                read_file(reading, reading->found.items[i], true);
    }
}

/* They are read in order of name, so that the answer cannot depend on the order given. */
void read_paths(Reading *reading, char *const *paths)
{
    Paths sorted = {NULL, 0};
    for (; *paths; paths++) {
        sorted.items = room_for_one_more(sorted.items, sorted.count, sizeof *sorted.items);
        sorted.items[sorted.count++] = *paths;
    }
    sort_paths(&sorted);
    for (size_t i = 0; i < sorted.count; i++)
        read_path(reading, sorted.items[i]);
    free(sorted.items);
}
