/* A record whose message, time and origin are fields: a line of JSON or logfmt, or a table's row.
 */
#ifndef FIELDS_H
#define FIELDS_H

#include "explain/rules/pattern.h"

/* The first few are written as prefixes. An event is the message of a record that has no other. */
typedef enum {
    ROLE_TIME,
    ROLE_LEVEL,
    ROLE_HOST,
    ROLE_LOCAL,
    ROLE_RANK,
    ROLE_MESSAGE,
    ROLE_EVENT,
    ROLE_CODE,
    ROLE_OTHER,
} Role;

enum { MOST_DETAILS = 32, MOST_COLUMNS = 128, LONGEST_HEAD = 512 };

/* It points into the record's text. */
typedef struct {
    Span before; /* the prefixes of a line that only ends in JSON */
    Span values[ROLE_OTHER];
    Span code_name;
    Span details[MOST_DETAILS]; /* other values that might tell of an error */
    size_t detail_count;
    bool is_row;
} Fields;

typedef struct {
    char separator;
    size_t count;
    Role roles[MOST_COLUMNS];
} Columns;

/* Reads the heading of a table. False unless it names a message and something else that is known.
 */
bool read_heading(Span line, Columns *columns);

/* These are false for a record with no message. */
bool read_cells(Span row, const Columns *columns, Fields *fields);
bool read_fields(Span line, Fields *fields);

/* Writes the prefixes that each of its lines gets, and gives their length, below LONGEST_HEAD. */
size_t write_head(const Fields *fields, char *out);

/* Writes its lines, and gives their length, which is at most 8 more than the record's. */
size_t write_lines(const Fields *fields, char *out);

#endif
