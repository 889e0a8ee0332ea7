/* For each run: how it ended, which event is the cause, and which are its echoes. */
#include "explain/blame/trial.h"

#include <stdlib.h>

/* A report that names no one worker is of several, such as "tasks 0-2". */
static bool names_several(const Run *run, const Event *report)
{
    EACH_MEMBER (place, &report->processes)
        if (run->processes.items[place].is_anonymous)
            return is_reported(report) && is_echo(report);
    return false;
}

/* An error with no prefix is that of the worker which the launcher saw fail first. That holds only
 * if no echo is without a prefix too, since the launcher may have seen one of those. */
static const Event *launchers_report(const Run *run)
{
    const Event *report = NULL;
    EACH_EVENT (event, run) {
        if (is_gpu_echo(event) && set_size(&event->ranks) == 0)
            return NULL;
        const bool is_kill = is_programs_own(event) && fault_of(event) == FAULT_HOST;
        if (is_firm(event) && (is_reported(event) || is_kill) && set_size(&event->ranks) > 0) {
            if (set_size(&event->ranks) > 1 || names_several(run, event) ||
                (report && !sets_meet(&report->ranks, &event->ranks)))
                return NULL;
            report = event;
        }
    }
    EACH_EVENT (event, run)
        if (report && is_gpu_echo(event) && sets_meet(&event->ranks, &report->ranks))
            return NULL;
    return report;
}

static void locate_cause(const Trial *trial)
{
    Run *run = trial->run;
    Event *cause = run->cause;
    const Event *witness = cause;
    if (set_size(&cause->ranks) == 0 && cause->condition->reach == REACH_PROCESS &&
        applies(trial->book, "rank-from-launcher") && (witness = launchers_report(run))) {
        set_add(&cause->ranks, first_rank(trial, witness));
        set_add(&cause->hosts,
                set_size(&cause->hosts) == 0 ? set_next(&witness->hosts, -1) : UNKNOWN);
    }
    if (!witness)
        return;
    const int32_t place = witness->decisive.process;
    run->rank = first_rank(trial, witness);
    run->is_local = place != UNKNOWN && run->processes.items[place].rank < 0 &&
                    run->processes.items[place].local >= 0;
}

static bool follows_from(const Run *run, const Event *event, const Event *cause)
{
    const Condition *condition = event->condition;
    if (condition->layer == LAYER_HARDWARE && cause->condition->layer != LAYER_HARDWARE)
        return false;
    if (condition->blame == BLAME_ECHO || condition->reach == REACH_JOB || !is_of_gpu(event) ||
        cause->condition->reach == REACH_JOB)
        return true;
    if (event->is_announced && are_days_apart(&event->decisive.moment, &cause->decisive.moment))
        return false;
    if (are_one_incident(event, cause) || is_refused_after(event, cause))
        return true;
    const bool is_reached = cause->condition->reach == REACH_NODE
                                ? may_share_host(run, cause, event)
                                : set_size(&cause->ranks) == 0 || set_size(&event->ranks) == 0 ||
                                      sets_meet(&cause->ranks, &event->ranks);
    return is_reached && (condition->blame == BLAME_WRAPPER || is_sticky(cause) ||
                          cause->condition->layer == LAYER_HARDWARE ||
                          hit_category(hit_of(event)) == hit_category(hit_of(cause)));
}

/* What is not the GPU's is shown only as the cause, or as a launcher's echo of it. Ranks that have
 * finished leave one by one, and the others may warn of that. */
static Verdict verdict_on(const Run *run, const Event *event)
{
    const Condition *condition = event->condition;
    const Event *cause = run->cause;
    if (event == cause)
        return VERDICT_CAUSE;
    if (condition->blame == BLAME_HARMLESS)
        return VERDICT_HARMLESS;
    if (is_stop(event) || (condition->layer == LAYER_PROGRAM && condition->blame != BLAME_ECHO))
        return VERDICT_HIDDEN;
    if (run->ending == ENDING_FINISHED && is_echo(event))
        return VERDICT_HIDDEN;
    /* The driver stops a program for a fault of the program's own, and asks for nothing more. */
    const bool is_programs_fault = event->is_announced && !was_survived(event) &&
                                   condition->layer == LAYER_GPU &&
                                   hit_category(hit_of(event)) == GPUENUM_CATEGORY_DEVICE_FAULT;
    const bool is_of_incident = cause && !was_survived(event) && are_one_incident(event, cause);
    if (run->ending == ENDING_FINISHED ||
        !(is_firm(event) || is_echo(event) || is_programs_fault || is_of_incident))
        return is_of_gpu(event) ? VERDICT_OTHER : VERDICT_HIDDEN;
    return (cause ? follows_from(run, event, cause)
                  : condition->blame != BLAME_CAUSE || !is_of_gpu(event))
               ? VERDICT_ECHO
               : VERDICT_OTHER;
}

static bool shows_error(const Run *run)
{
    EACH_EVENT (event, run)
        if (event->verdict != VERDICT_HIDDEN && event->verdict != VERDICT_HARMLESS)
            return true;
    return false;
}

static void blame_run(const Rulebook *book, Run *run, bool shows_all)
{
    Trial trial = {book, run, gather_ranks(run)};
    run->rank = UNKNOWN;
    run->ending = ending_of(&trial);
    choose_cause(&trial);
    if (run->cause)
        locate_cause(&trial);
    EACH_EVENT (event, run)
        event->verdict = verdict_on(run, event);
    const bool hides_harmless = !shows_all && !shows_error(run);
    EACH_EVENT (event, run)
        if (hides_harmless && !is_of_gpu(event))
            event->verdict = VERDICT_HIDDEN;
    free(trial.ranks.items);
}

void blame(Logs *logs, bool shows_all)
{
    logs_gather(logs);
    for (Run *run = logs->runs.items; run <= last_run(logs); run++)
        blame_run(logs->book, run, shows_all);
}

bool has_error(const Logs *logs)
{
    for (const Run *run = logs->runs.items; run <= last_run(logs); run++)
        if (shows_error(run))
            return true;
    return false;
}

Fault fault_of(const Event *event)
{
    static const Fault by_layer[] = {[LAYER_GPU] = FAULT_GPU,
                                     [LAYER_HARDWARE] = FAULT_HARDWARE,
                                     [LAYER_LAUNCHER] = FAULT_PROGRAM,
                                     [LAYER_PROGRAM] = FAULT_PROGRAM,
                                     [LAYER_OUTSIDE] = FAULT_SCHEDULER};
    const Condition *condition = event->condition;
    return condition->fault == FAULT_BY_LAYER ? by_layer[condition->layer] : condition->fault;
}

bool needs_attention(const Event *event)
{
    const Action action = shown_sighting(event)->action;
    return action >= ACTION_SERVICE ||
           (event->condition->layer == LAYER_HARDWARE && action != ACTION_NONE);
}
