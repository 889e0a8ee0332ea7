/* Reads one log, in whatever form it was kept. */
#ifndef READER_H
#define READER_H

#include "explain/input/lines.h"

typedef struct Reader Reader;

/* The file's name is NULL for standard input, and must outlive the logs. `shapes` are SHAPE_COUNT
 * that start as zeroes, and may serve every file. */
Reader *reader_new(Logs *logs, Shape *shapes, const char *file);

/* Call it first, to have each line read as soon as it ends. The log must then be one of lines. */
void reader_never_wait(Reader *reader);

/* The bytes may end anywhere. */
void reader_feed(Reader *reader, const char *bytes, size_t length);

/* Reads all that was fed. False if the file had its newest line first, and was too long for its
 * oldest to be read. */
bool reader_end_file(Reader *reader);

/* After that: the log goes on in this file. */
void reader_go_on(Reader *reader, const char *file);

/* Reads all that was fed, and frees the reader. */
void reader_finish(Reader *reader);

#endif
