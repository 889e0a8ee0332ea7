/* The pieces of text that the reports share. */
#ifndef REPORT_TEXT_H
#define REPORT_TEXT_H

#include "explain/blame/blame.h"

#define HARMLESS "Harmless: healthy jobs print it too"

enum { LONGEST_PATH = 4096 };

typedef struct {
    char text[LONGEST_PATH + 64];
} Text;

void append(Text *text, const char *format, ...);

/* Printable, and "-" for standard input. */
Text name_of_file(const char *file);

/* "train.log:3", or "line 3" */
Text place_of(const Moment *moment);

/* "ranks 0-5, 9 and 70 more", or such a list of names. Nothing for an empty set. */
void append_set(Text *text, const char *noun, const Set *set, char *const *names, int most);

/* Its ranks, hosts and GPUs. With `names_speaker`, also whose line is quoted, if several have it.
 */
Text origin_of(const Run *run, const Event *event, bool names_speaker);

/* May be NULL. */
const char *meaning_of(const Hit *hit);

/* What follows the name: "  700  cudart". */
Text facts_of(const Hit *hit);

/* Its name, or else its number and API. */
Text title_of(const Hit *hit);

typedef void ShowField(const char *label, const char *const *texts);
#define SHOW(label, ...) show(label, (const char *const[]){__VA_ARGS__, NULL})

/* Its meaning, its hint, and the other codes that it could be. */
void show_fields(const Finding *finding, bool with_hint, ShowField *show);

size_t count_shown(const Run *run);

void show_paragraph(const char *text);

/* The runs before the last, in a few lines. */
void show_earlier_runs(const Logs *logs);

/* As JSON spells them. */
extern const char *const ending_names[];

#endif
