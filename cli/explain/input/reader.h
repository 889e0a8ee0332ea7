/* Cuts a log of any size into records, in fixed memory, and takes each through the stages up to its
 * run. */
#ifndef READER_H
#define READER_H

#include "explain/match/shapes.h"
#include "explain/runs/logs.h"

/* Starts each line that --annotate adds. Such lines are not read again. */
#define ANNOTATION "gpuenum: "

typedef struct Reader Reader;

/* A reader is for one file. Its name is NULL for standard input, and must outlive the logs.
 * `shapes` are SHAPE_COUNT that start as zeroes, and may serve every file. */
Reader *reader_new(Logs *logs, Shape *shapes, const char *file);

/* The bytes may end anywhere. */
void reader_feed(Reader *reader, const char *bytes, size_t length);

/* Reads a last line that has no end, and frees the reader. */
void reader_finish(Reader *reader);

#endif
