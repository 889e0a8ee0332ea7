/* Fuzzes the reading of a file: its packing, its encoding and the form of its log. */
#include "fuzz.h"

#include "explain/input/reading.h"

#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Reading *reading; /* its rules take longer to make than an input does to read */
    reading = reading ? reading : reading_new();
    const int descriptor = memfd_create("log", 0);
    const ssize_t written = write(descriptor, data, size);
    g_assert(written == (ssize_t)size);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", descriptor);
    read_paths(reading, (char *const[]){path, NULL});
    g_assert(!reading->reader && g_utf8_validate(reading->first_passed, -1, NULL));
    close(descriptor);
    logs_free(&reading->logs);
    paths_free(&reading->found);
    reading->logs = (Logs){.book = reading->book};
    reading->found = (Paths){NULL, 0};
    return 0;
}
