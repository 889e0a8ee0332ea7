/* The two ways to print results: for people, and as JSON. */
#ifndef SHOW_H
#define SHOW_H

#include "common/causes.h"

typedef struct {
    void (*apis)(void);
    void (*types)(const char *api);
    void (*lines)(const Hits *hits);   /* briefly */
    void (*entries)(const Hits *hits); /* with all that is known */
    /* The codes that have a number, and those that once had it: first and in full if they lead. */
    void (*holders)(const Hits *current, const Hits *formers, int64_t number, bool formers_lead);
} Printer;

extern const Printer text_printer, json_printer;

/* For a command that adds to what these print. */

/* The hit's name, or words that say it has none. */
const char *name_of(const Hit *hit);

/* The same, with the number of a failure that has no status but has one: sxid-12028. */
typedef struct {
    char text[256];
} Name;
Name full_name(const Hit *hit);

/* Whether one of the group has the hit's type. */
bool is_among(const Hit *hit, const Hit *group, size_t count);

/* The columns of a field. */
enum { MARGIN = 2, LABEL = 10, INDENT = MARGIN + LABEL };

/* A labelled paragraph, made of the texts up to a NULL. If the first is NULL, nothing. */
void show_field(const char *label, const char *const *texts);
#define FIELD(label, ...) show_field(label, (const char *const[]){__VA_ARGS__, NULL})

/* The first `in_full` causes with their checks and fixes, and then the others in a line each. */
void show_causes(const Hit *hit, const Advice *advice, size_t in_full);

/* Prints `before`, and starts an object with all that is known of the hit. The caller closes it. */
void json_open_hit(const char *before, const Hit *hit, const Advice *advice);
void put_member(const char *key, const char *text);
void put_flag(const char *key, bool flag);
void put_string(const char *text);

/* A JSON array has one object a line: what comes before the one at `index`, and its end. */
const char *before_line(size_t index);
void close_array(size_t count);

#endif
