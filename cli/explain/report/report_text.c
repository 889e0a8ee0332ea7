/* Prints the answer for people: how the last run ended, its cause in full, and its other errors in
 * a line each. */
#include "explain/report/report.h"

#include "common/printable.h"
#include "common/screen.h"
#include "common/show.h"
#include "explain/report/text.h"

#include <inttypes.h>
#include <stdio.h>

/* An error that stands alone is plainly the one to look at. */
static const char *words_on_blame(const Event *event, size_t shown)
{
    switch (event->verdict) {
    case VERDICT_CAUSE: return shown > 1 ? "The likely cause" : NULL;
    case VERDICT_ECHO: return "An echo: it follows from a failure that this log does not show";
    case VERDICT_HARMLESS: return HARMLESS;
    default:
        return event->is_stale       ? "No cause: it is not of this run's time"
               : was_survived(event) ? "No cause of a failure: the run went on after it"
                                     : NULL;
    }
}

/* The start of a long line is enough if its evidence is quoted apart. */
static Text shortened(const char *quote, const Advice *advice)
{
    const size_t size = *advice->evidence ? 130 : 460;
    Text text;
    copy_printable(text.text, size, quote);
    append(&text, strlen(quote) >= size ? "..." : "");
    return text;
}

/* Causes replace a status's hint, which is for the call's author. Any other hint is for the log's
 * reader, so it stays unless the log shows which cause applies. */
static bool needs_hint(const Hit *hit, const Advice *advice)
{
    return advice->count == 0 || (!hit->type && !*advice->evidence);
}

static const char *words_on_action(Action action)
{
    static const char *const words[] = {
        [ACTION_UNKNOWN] = NULL,
        [ACTION_NONE] = "None is needed for this alone: it is not fatal",
        [ACTION_RESTART_JOB] = "Start the job again; the GPU needs no reset",
        [ACTION_SERVICE] = "Have the machine checked",
        [ACTION_RESET_GPU] = "Reset the GPU",
        [ACTION_REBOOT] = "Reboot the machine"};
    return words[action];
}

/* To stay on one screen beside other errors or runs, only the first cause is given in full. */
static void show_entry(const Run *run, const Event *event, const Advice *advice, bool has_earlier)
{
    const size_t shown = count_shown(run);
    ShowField *show = show_field;
    const Sighting *sighting = shown_sighting(event);
    const Text origin = origin_of(run, event, true);
    Text seen = {""};
    if (sighting->process == UNKNOWN)
        append(&seen, "in the others' waiting, at ");
    else if (event->count == 1)
        append(&seen, "once, at ");
    else
        append(&seen, "%" PRIu64 " times, %s at ", event->count,
               order_of(&event->first.moment, &sighting->moment) == 0 ? "first" : "fatally");
    screen_cell(STYLE_NAME, full_name(hit_of(event)).text, 0);
    screen_cell(STYLE_PLAIN, facts_of(hit_of(event)).text, 0);
    screen_end_line();
    SHOW("blame", words_on_blame(event, shown));
    SHOW("where", *origin.text ? origin.text : NULL);
    SHOW("machine", needs_attention(event) ? "The machine needs attention, and not the job" : NULL);
    SHOW("action", words_on_action(sighting->action));
    SHOW("seen", seen.text, place_of(&sighting->moment).text);
    SHOW("log", shortened(sighting->quote, advice).text);
    SHOW("reason", event->reasons);
    show_fields(&event->finding, needs_hint(hit_of(event), advice), show);
    show_causes(hit_of(event), advice,
                shown > 1 || has_earlier || *advice->evidence ? 1 : MOST_CAUSES);
}

static void show_line(const Run *run, const Event *event, size_t width)
{
    const Hit *hit = hit_of(event);
    Text where = {""};
    append_set(&where, "rank", &event->ranks, NULL, 2);
    if (!*where.text)
        append_set(&where, "GPU", &event->gpus, run->processes.names, 2);
    append(&where, "%s%s%s", *where.text ? " at " : "", place_of(&event->first.moment).text,
           event->is_stale                                          ? ", at another time"
           : was_survived(event) && event->verdict == VERDICT_OTHER ? ", survived"
                                                                    : "");
    if (needs_attention(event))
        append(&where, ", hardware");
    screen_cell(STYLE_PLAIN, "", 2);
    screen_cell(STYLE_NAME, title_of(hit).text, width);
    screen_cell(STYLE_LABEL, where.text, strlen(where.text) + 2);
    screen_clip(event->verdict != VERDICT_ECHO && meaning_of(hit) ? meaning_of(hit) : "");
    screen_end_line();
}

static void show_group(const Run *run, const Event *lead, Verdict verdict, const char *heading)
{
    enum { MOST_LINES = 6 };
    size_t count = 0;
    size_t width = 0;
    EACH_EVENT (event, run) {
        const size_t length = strlen(full_name(hit_of(event)).text) + 2;
        if (event != lead && event->verdict == verdict && count++ < MOST_LINES)
            width = length > width ? length : width;
    }
    if (count == 0)
        return;
    screen_end_line();
    show_paragraph(heading);
    size_t shown = 0;
    EACH_EVENT (event, run)
        if (event != lead && event->verdict == verdict && shown++ < MOST_LINES)
            show_line(run, event, width);
    if (count > MOST_LINES)
        printf("  and %zu more, which --json lists\n", count - MOST_LINES);
}

/* With no cause, the event to show in full: the GPU's before another's, and an echo first. */
static int interest_of(const Event *event)
{
    return (is_of_gpu(event) && event->verdict != VERDICT_HARMLESS ? 2 : 0) +
           (event->verdict == VERDICT_ECHO);
}

/* The ranks from 0 up that all report an echo. */
static int32_t count_waiting(const Run *run)
{
    for (int32_t rank = 0;; rank++) {
        bool is_waiting = false;
        EACH_EVENT (event, run)
            is_waiting |= event->verdict == VERDICT_ECHO && event->condition->layer == LAYER_GPU &&
                          set_has(&event->ranks, rank);
        if (!is_waiting)
            return rank;
    }
}

static void append_where_to_look(Text *words, const Run *run, const Event *lead)
{
    const int32_t waiting = count_waiting(run);
    if (!is_of_gpu(lead)) {
        append(words, " Look in the failed process's own output.");
        return;
    }
    append(words, " Look in the output of any process that does not report this");
    if (waiting > 1 && (run->processes.world == 0 || waiting < run->processes.world))
        append(words, " (rank %" PRId32 " first, if the job has one)", waiting);
    append(words,
           ", and in each node's kernel log (dmesg) for an Xid or a process killed for memory. "
           "Give gpuenum all of those files at once.");
}

static Text words_on_ending(const Logs *logs, const Event *lead)
{
    static const char *const endings[] = {
        [ENDING_UNKNOWN] = "has no word on how it ended, so it may have been cut off",
        [ENDING_FINISHED] = "finished",
        [ENDING_FAILED] = "failed",
        [ENDING_STOPPED] = "was stopped from outside"};
    static const char *const faults[] = {
        [FAULT_HARDWARE] = "the hardware's",   [FAULT_GPU] = "in the GPU's software or its use",
        [FAULT_NETWORK] = "the network's",     [FAULT_HOST] = "the host's",
        [FAULT_SCHEDULER] = "the scheduler's", [FAULT_PROGRAM] = "the program's own"};
    const Run *run = last_run(logs);
    Text words = {""};
    if (logs->runs.count > 1)
        append(&words, "The last of %zu runs", logs->runs.count);
    else
        append(&words, "The run");
    append(&words, " %s.", endings[run->ending]);
    /* The log does not say why a rank is missing, nor that a notice is a fault. */
    if (run->ending == ENDING_FAILED && run->cause && run->cause->decisive.process != UNKNOWN &&
        !run->cause->decisive.is_mild)
        append(&words, " The fault is %s.", faults[fault_of(run->cause)]);
    if (!run->cause && (run->ending == ENDING_FAILED || (lead && lead->verdict == VERDICT_ECHO)))
        append(&words, " The log does not show the cause.");
    if (!run->cause && lead && lead->verdict == VERDICT_ECHO)
        append_where_to_look(&words, run, lead);
    return words;
}

/* One line, or a kernel's log alone, is not the log of a run. */
void show_answer(const Logs *logs)
{
    const Run *run = last_run(logs);
    const Event *lead = run->cause;
    EACH_EVENT (event, run)
        if (!run->cause && event->verdict != VERDICT_HIDDEN &&
            (!lead || interest_of(event) > interest_of(lead)))
            lead = event;
    if (logs->lines > 1 && !run->is_kernels)
        show_paragraph(words_on_ending(logs, lead).text);
    /* In a run that finished, no error needs its advice. */
    const bool is_brief = run->ending == ENDING_FINISHED && lead && !needs_attention(lead);
    if (lead && !is_brief) {
        const Advice advice = advice_on(logs->book, run, lead);
        show_entry(run, lead, &advice, logs->runs.count > 1);
    }
    lead = is_brief ? NULL : lead;
    show_group(run, lead, VERDICT_ECHO, run->cause ? "Its echoes:" : "More echoes:");
    show_group(run, lead, VERDICT_OTHER,
               is_brief ? "Errors that did not end it:" : "Other errors:");
    show_group(run, lead, VERDICT_HARMLESS, "Harmless:");
    show_earlier_runs(logs);
}
