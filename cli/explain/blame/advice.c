/* Lets a log choose among the usual causes of its error. */
#include "explain/blame/advice.h"

#include "explain/runs/survival.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* "1.5 GiB", "200MB" or "12 bytes" */
static double bytes_in(const char *text)
{
    char *unit = NULL;
    double bytes = strtod(text, &unit);
    unit += *unit == ' ';
    const char *const prefixes = "kmgt";
    for (const char *prefix = strchr(prefixes, *unit | 0x20); prefix && prefix >= prefixes;
         prefix--)
        bytes *= 1024;
    return bytes;
}

/* Adds up one side of a condition, and moves past it. Negative if a size is lacking. */
static double sum_of(const char **text, const Captures *captures)
{
    double sum = 0;
    bool is_whole = true;
    for (;; *text += strlen(" + ")) {
        const char *term = *text;
        *text += strcspn(term, " \n");
        const Field field = field_named(term, *text);
        if (field == FIELD_NONE || has_field(captures, field))
            sum += bytes_in(field == FIELD_NONE ? term : captures->fields[field].text);
        else
            is_whole = false;
        if (strncmp(*text, " + ", strlen(" + ")) != 0)
            return is_whole ? sum : -1;
    }
}

/* The generator has checked their form. A wording that takes no size is under no condition. */
static bool conditions_hold(const char *when, const Captures *captures)
{
    while (*when && (captures->taken & SIZE_FIELDS)) {
        const double left = sum_of(&when, captures);
        when += strlen(" > ");
        const double right = sum_of(&when, captures);
        if (right < 0 || left <= right)
            return false;
        when += *when == '\n';
    }
    return true;
}

static void add_evidence(Advice *advice, const char *text, size_t length)
{
    char piece[sizeof advice->evidence];
    const size_t used = strlen(advice->evidence);
    snprintf(piece, sizeof piece, "%s%.*s", used > 0 ? "\n" : "", (int)length, text);
    if (used + strlen(piece) < sizeof advice->evidence &&
        !strstr(advice->evidence, piece + (used > 0)))
        memcpy(advice->evidence + used, piece, strlen(piece) + 1);
}

static bool is_wording_of(const Pattern *pattern, const Cause *cause)
{
    return pattern->rule->kind == RULE_CAUSE && strcmp(pattern->rule->name, cause->name) == 0;
}

static void quote_own_line(const Rulebook *book, const char *line, const Cause *cause,
                           Advice *advice)
{
    Record record = {.text = line, .body = line, .origin = NO_ORIGIN};
    take_prefixes(book, &record);
    Captures captures;
    for (size_t i = 0; i < book->count; i++)
        if (is_wording_of(&book->patterns[i], cause) &&
            matches_in(&book->patterns[i], record.body, &captures) &&
            conditions_hold(cause->when, &captures))
            add_evidence(advice, captures.start, (size_t)(captures.end - captures.start));
}

static void quote_other_lines(const Run *run, const Cause *cause, Advice *advice)
{
    for (size_t i = 0; i < run->clue_count; i++)
        if (is_wording_of(run->clues[i].pattern, cause))
            add_evidence(advice, run->clues[i].quote, strlen(run->clues[i].quote));
}

static bool shows_context(const Run *run, const Event *event, const char *name)
{
    for (size_t i = 0; i < run->clue_count; i++) {
        const Rule *rule = run->clues[i].pattern->rule;
        if (rule->kind == RULE_CONTEXT && strcmp(rule->name, name) == 0)
            return true;
    }
    const Sighting *sighting = shown_sighting(event);
    return strcmp(name, CONTEXT_OF_WORK) == 0 &&
           (sighting->steps >= FEW_STEPS ||
            (run->file_count > 1 && run->progress.steps >= FEW_STEPS));
}

static bool fits_context(const Run *run, const Event *event, const Cause *cause)
{
    char name[64];
    int length = 0;
    for (const char *at = cause->context; sscanf(at, "%63s%n", name, &length) == 1; at += length)
        if (shows_context(run, event, name + (*name == '-')) == (*name == '-'))
            return false;
    return true;
}

/* A cause that is only for the run's context comes before those for any. */
static Advice fitting_causes(const Run *run, const Event *event)
{
    Advice advice = {.count = 0};
    const char *note = hit_has_note(hit_of(event)) ? event->condition->note : NULL;
    for (int pass = 0; note && pass < 2; pass++)
        for (const Cause *cause = causes; cause->note && advice.count < MOST_CAUSES; cause++)
            if (needs_log(cause) == (pass == 0) && strcmp(cause->note, note) == 0 &&
                is_cause_of(cause, hit_of(event)) && fits_context(run, event, cause))
                advice.items[advice.count++] = cause;
    return advice;
}

/* What the error's own line shows comes before what any other line does. */
Advice advice_on(const Rulebook *book, const Run *run, const Event *event)
{
    Advice advice = fitting_causes(run, event);
    for (size_t tried = 0; tried < 2 * advice.count && !*advice.evidence; tried++) {
        size_t place = tried % advice.count;
        const Cause *cause = advice.items[place];
        quote_own_line(book, shown_sighting(event)->quote, cause, &advice);
        if (*advice.evidence || tried >= advice.count)
            quote_other_lines(run, cause, &advice);
        for (; *advice.evidence && place > 0; place--)
            advice.items[place] = advice.items[place - 1];
        advice.items[place] = cause;
    }
    return advice;
}
