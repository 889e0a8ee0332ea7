/* Prints the findings or the runs as a JSON array. docs/json.md lists the keys. */
#include "explain/report/report.h"

#include "common/show.h"
#include "explain/report/text.h"

#include <inttypes.h>
#include <stdio.h>

/* The members are numbers, or else places among `names`. An empty set is left out. */
static void put_set(const char *key, const Set *set, char *const *names)
{
    size_t count = 0;
    EACH_MEMBER (member, set) {
        printf(count++ == 0 ? ", \"%s\": [" : ", ", key);
        if (names)
            put_string(names[member]);
        else
            printf("%" PRId32, member);
    }
    fputs(count > 0 ? "]" : "", stdout);
}

static void put_event(const Logs *logs, const Run *run, const Event *event, Verdict verdict)
{
    static const char *const faults[] = {EACH_FAULT(AS_WORD)};
    static const char *const actions[] = {EACH_ACTION(AS_WORD)};
    static const char *const matched_names[] = {"name", "message", "number"};
    static const char *const verdict_names[] = {NULL, "cause", "echo", "other", "harmless"};
    const Finding *finding = &event->finding;
    put_member("file", name_of_file(event->first.moment.place.file).text);
    printf(", \"line\": %" PRIu64 ", \"count\": %" PRIu64, event->first.moment.place.line,
           event->count);
    put_member("matched", matched_names[finding->matched]);
    put_member("until", finding->codes[0].until);
    fputs(", \"or\": [", stdout);
    for (size_t i = 1; i < finding->count; i++)
        printf("%s\"%s\"", i > 1 ? ", " : "", name_of(&finding->codes[i].hit));
    putchar(']');
    put_member("blame", verdict_names[verdict]);
    put_set("ranks", &event->ranks, NULL);
    put_set("hosts", &event->hosts, run->processes.names);
    put_set("gpus", &event->gpus, run->processes.names);
    put_member("log", event->first.quote);
    const Moment *fatal = &event->decisive.moment;
    if (verdict == VERDICT_CAUSE && order_of(&event->first.moment, fatal) != 0) {
        put_member("fatal_file", name_of_file(fatal->place.file).text);
        printf(", \"fatal_line\": %" PRIu64, fatal->place.line);
    }
    put_flag("hardware", needs_attention(event));
    const Action action = shown_sighting(event)->action;
    put_member("action", action != ACTION_UNKNOWN ? actions[action] : NULL);
    put_member("reason", event->reasons);
    put_member("rule", verdict == VERDICT_CAUSE ? run->rule : NULL);
    put_member("fault", faults[fault_of(event)]);
    printf(", \"run\": %zu}", (size_t)(run - logs->runs.items) + 1);
}

static void put_finding(const char *before, const Logs *logs, const Run *run, const Event *event,
                        Verdict verdict)
{
    const Advice advice = advice_on(logs->book, run, event);
    json_open_hit(before, hit_of(event), &advice);
    put_event(logs, run, event, verdict);
}

void show_answer_as_json(const Logs *logs)
{
    size_t count = 0;
    for (const Run *run = logs->runs.items; run <= last_run(logs); run++) {
        const bool is_last = run == last_run(logs);
        EACH_EVENT (event, run)
            if (event->verdict != VERDICT_HIDDEN && (is_last || event->verdict != VERDICT_HARMLESS))
                put_finding(before_line(count++), logs, run, event,
                            is_last ? event->verdict : VERDICT_OTHER);
    }
    close_array(count);
}

static void put_run(const Logs *logs, const Run *run)
{
    const size_t index = (size_t)(run - logs->runs.items);
    printf("%s{\"run\": %zu, \"files\": [", before_line(index), index + 1);
    for (size_t i = 0; i < run->file_count; i++) {
        fputs(i > 0 ? ", " : "", stdout);
        put_string(name_of_file(run->files[i]).text);
    }
    putchar(']');
    put_member("ending", ending_names[run->ending]);
    if (run->cause)
        put_finding(", \"cause\": ", logs, run, run->cause, VERDICT_CAUSE);
    else
        fputs(", \"cause\": null", stdout);
    size_t count = 0;
    fputs(", \"findings\": [", stdout);
    EACH_EVENT (event, run)
        if (event->verdict != VERDICT_HIDDEN)
            put_finding(count++ > 0 ? ", " : "", logs, run, event, event->verdict);
    fputs("]}", stdout);
}

void show_runs_as_json(const Logs *logs)
{
    for (const Run *run = logs->runs.items; run <= last_run(logs); run++)
        put_run(logs, run);
    close_array(logs->runs.count);
}
