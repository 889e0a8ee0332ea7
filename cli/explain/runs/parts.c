/* Cuts a file into the launches that it holds. A line that hints at a new launch begins a part, and
 * once the file is read, each part that does not bear this out rejoins the one before it.
 * gen/notes/logs/runs.ini has the samples of each rule. */
#include "explain/runs/parts.h"

#include "common/failure.h"
#include "common/printable.h"
#include "explain/runs/releases.h"
#include "explain/runs/survival.h"

#include <stdlib.h>

static Part *last_part(const Parts *parts)
{
    return &parts->items[parts->count - 1];
}

static Run *current(const Parts *parts)
{
    return &last_part(parts)->run;
}

static Run new_run(const Parts *parts)
{
    Run run = {.source = parts->source, .file_count = 1};
    run.files = room_for_one_more(NULL, 0, sizeof *run.files);
    run.files[0] = parts->source.file;
    run.processes.file = parts->logs->files;
    return run;
}

static void begin_part(Parts *parts, Cut cut)
{
    if (parts->count == 2 * MOST_RUNS) { /* the older half makes room */
        for (size_t i = 0; i < MOST_RUNS; i++)
            run_free(&parts->items[i].run);
        parts->count = MOST_RUNS;
        memmove(parts->items, parts->items + MOST_RUNS, MOST_RUNS * sizeof(Part));
        parts->logs->has_passed_limit = true;
    }
    parts->items = room_for_one_more(parts->items, parts->count, sizeof(Part));
    parts->items[parts->count++] = (Part){.run = new_run(parts), .cut = cut};
    memset(&parts->now, 0, sizeof parts->now);
}

void parts_start(Parts *parts, Logs *logs, const Source *source)
{
    logs->files++;
    *parts = (Parts){.logs = logs, .source = *source, .first_incident = logs->incidents.count};
    begin_part(parts, CUT_PROOF);
}

static Process *speaker(const Parts *parts, const Record *record)
{
    current(parts)->processes.passages = parts->logs->passages;
    return process_of(&current(parts)->processes, &record->origin);
}

static bool is_under_way(const Parts *parts)
{
    return has_more_to_do(last_part(parts)->counters) &&
           applies(parts->logs->book, "rounds-to-come");
}

static bool has_failed(Parts *parts)
{
    const Run *part = current(parts);
    if (parts->now.has_failure)
        EACH_EVENT (event, part)
            if (is_open_failure(part, parts->logs->book, event))
                return true;
    return false;
}

static bool has_made_last_round(const Parts *parts)
{
    const Progress *progress = &current(parts)->progress;
    return has_run_out(last_part(parts)->counters, progress->steps) && !is_under_way(parts) &&
           progress->output - parts->now.output_at_step <= LAST_WORDS &&
           applies(parts->logs->book, "last-round");
}

/* That says as much as a summary. */
static void end_part(Parts *parts)
{
    if (current(parts)->farewell == FAREWELL_NONE && has_made_last_round(parts))
        current(parts)->farewell = FAREWELL_SUMMARY;
}

/* A loop with no other inside it may be the first round of an outer one. */
static bool may_have_ended(Parts *parts)
{
    return current(parts)->farewell != FAREWELL_NONE || has_failed(parts) ||
           (has_inner_loop(last_part(parts)->counters) && has_made_last_round(parts));
}

/* Begins a new part, if the rule of this name applies. A traceback may go on in it. */
static void cut_by(Parts *parts, const char *rule, Cut cut, const Record *record)
{
    if (!applies(parts->logs->book, rule))
        return;
    const Traceback traceback = speaker(parts, record)->traceback;
    for (size_t i = 0; i < OPENING_LINES && parts->count == 1; i++)
        parts->first_lines[i] = parts->now.is_repeated[i] ? 0 : parts->items[0].opening[i];
    end_part(parts);
    if (current(parts)->farewell != FAREWELL_NONE && !has_failed(parts))
        settle(current(parts), parts->logs->book); /* it has got over its errors */
    begin_part(parts, cut);
    if (traceback.is_open)
        speaker(parts, record)->traceback = traceback;
}

/* Whether the line is one of the first of the part or of the file, and comes again now that the
 * part may have ended. */
static bool opens_again(Parts *parts, const Gist *gist)
{
    uint32_t *opening = last_part(parts)->opening;
    for (size_t i = 0; i < parts->now.opened; i++) {
        if (opening[i] == gist->words) {
            parts->now.is_repeated[i] = parts->now.is_repeated[i] || !may_have_ended(parts);
            return !parts->now.is_repeated[i];
        }
    }
    for (size_t i = 0; i < OPENING_LINES; i++)
        if (parts->first_lines[i] == gist->words && may_have_ended(parts))
            return true;
    if (parts->now.opened < OPENING_LINES && !parts->now.has_failure)
        opening[parts->now.opened++] = gist->words;
    return false;
}

/* Whether a counter has gone back since a failure, come to the same step again, and passed it. A
 * buffer, or that of another rank, would have ended there. */
static bool counts_again(Parts *parts, Peak *peak, int32_t last, int32_t step)
{
    if (step < last) {
        *peak = (Peak){last, has_failed(parts) ? GONE_BACK : COUNTING};
        parts->now.at_restart = current(parts)->progress;
    } else if (peak->state == GONE_BACK && step == peak->value) {
        peak->state = AT_PEAK;
    }
    if (peak->state != AT_PEAK || step - 1 <= peak->value)
        return false;
    current(parts)->progress =
        parts->now.at_restart; /* the steps since then are the new launch's */
    return true;
}

/* Of the whole job, and not just as one process has died of it. */
static bool has_stop(const Run *part)
{
    EACH_EVENT (event, part)
        if (is_stop(event) && event->condition->reach == REACH_JOB && !event->open.is_fatal)
            return true;
    return false;
}

/* Python writes out its buffer before a traceback that ends it, and a process that is killed loses
 * its own, so no older step can follow. */
static bool has_died(Parts *parts, const Record *record)
{
    const Traceback *traceback = &speaker(parts, record)->traceback;
    return ((traceback->entry && !traceback->is_open && !traceback->is_aside) ||
            parts->now.has_death || has_stop(current(parts))) &&
           has_failed(parts);
}

/* A process can die at the top of its program only once. A launcher that has ended dies so too. */
static void follow_frame(Parts *parts, const Record *record, const Gist *gist)
{
    Traceback *traceback = &speaker(parts, record)->traceback;
    const bool is_entry =
        traceback->is_open && !traceback->has_frame && (gist->kinds & BIT(RULE_ENTRY));
    const bool is_again = is_entry && traceback->entry == gist->words && !traceback->is_chained;
    if (!traceback->has_frame)
        traceback->is_caught = !is_entry;
    /* What runs a module has an entry of its own, and does not write out the buffer. */
    if (!traceback->has_frame || (gist->kinds & BIT(RULE_ENTRY)))
        traceback->has_flushed = is_entry;
    traceback->has_frame = true;
    traceback->frame = parts->logs->passages;
    traceback->entry = is_entry ? gist->words : traceback->entry;
    if (is_again && current(parts)->launcher_ends == 0 && has_failed(parts) &&
        !has_stop(current(parts)))
        cut_by(parts, "dies-again", CUT_HINT, record);
}

/* Whether a process that has not died has printed errors since the last words, and none before. */
static bool has_errors_after_farewell(Parts *parts, const Record *record)
{
    const Run *part = current(parts);
    if (part->farewell == FAREWELL_NONE || part->progress.steps > parts->now.at_farewell.steps ||
        part->launcher_ends > 0 || has_died(parts, record))
        return false;
    EACH_EVENT (event, part)
        if (event->condition->blame != BLAME_HARMLESS && !event->first.is_mild &&
            (event->first.output < parts->now.at_farewell.output || !is_of_gpu(event)))
            return false;
    return has_failed(parts) && applies(parts->logs->book, "error-before-its-steps");
}

/* Begins a part, which takes over the errors of the one before it. */
static void cut_before_errors(Parts *parts)
{
    begin_part(parts, CUT_PROOF);
    Run *part = current(parts);
    Run *before = &last_part(parts)[-1].run;
    const Processes none = part->processes;
    part->processes = before->processes;
    part->events = before->events;
    part->count = before->count;
    before->processes = none;
    before->events = NULL;
    before->count = 0;
    parts->now.has_failure = true;
    EACH_EVENT (event, part) {
        event->progress = part->progress;
        event->open.steps = event->open.output = 0;
        event->open.follows_finish = false;
    }
}

/* Every progress bar has the same counter, and a logger's line looks like a bar's. */
static void follow_counter(Parts *parts, const Record *record, const Gist *gist, const char *digits)
{
    const size_t place = gist->counter - 1U;
    const Counter *counter = &last_part(parts)->counters[place];
    const int32_t step = number_in(digits);
    if (counts_again(parts, &parts->now.peaks[place], counter->last, step)) {
        cut_by(parts, "counts-again", CUT_PROOF, record);
    } else if (step < counter->last) {
        const bool is_plain = !counter->has_gone_back && !(gist->kinds & BIT(RULE_FLUSHED));
        if (is_plain && has_errors_after_farewell(parts, record))
            cut_before_errors(parts);
        else if (current(parts)->farewell == FAREWELL_FINISH ||
                 (is_plain && current(parts)->farewell != FAREWELL_NONE && !has_failed(parts)))
            cut_by(parts, "restarts-after-result", CUT_HINT, record);
        else if (parts->now.has_failure && has_died(parts, record))
            cut_by(parts, "restarts-after-death", CUT_HINT, record);
    }
}

static void look_for_launch(Parts *parts, const Record *record, const Gist *gist, const char *step)
{
    const Run *part = current(parts);
    const uint32_t of_work = BIT(RULE_PROGRESS) | BIT(RULE_IDLE) | BIT(RULE_CLOSING) |
                             BIT(RULE_FINISH) | BIT(RULE_SUMMARY);
    const bool is_step = gist->kinds & BIT(RULE_PROGRESS);
    const bool is_dated = record->moment.day != UNKNOWN && part->end.line > 0;
    if (gist->kinds & BIT(RULE_START)) {
        if (part->progress.steps >= FEW_STEPS || may_have_ended(parts))
            cut_by(parts, "launcher-starts", CUT_START, record);
    } else if (is_dated && record->moment.day != part->end.day &&
               are_days_apart(&record->moment, &part->end) && may_have_ended(parts)) {
        cut_by(parts, "days-later", CUT_START, record);
    } else if (is_step && part->launcher_ends > 0) {
        cut_by(parts, "work-after-launcher", CUT_HINT, record);
    } else if (is_step && parts->now.has_death && part->progress.steps == 0) {
        cut_by(parts, "first-work-after-death", CUT_HINT, record);
    } else if (is_step && step) {
        follow_counter(parts, record, gist, step);
    } else if (!(gist->kinds & of_work) && gist->words && !gist->is_indented &&
               opens_again(parts, gist)) {
        cut_by(parts, "opens-again", CUT_HINT, record);
        opens_again(parts, gist);
    }
}

/* Words that other lines have followed before are said in each round, and are no farewell. */
static void take_farewell(Parts *parts, const Gist *gist)
{
    Run *part = current(parts);
    Progress *progress = &part->progress;
    const uint64_t bit = UINT64_C(1) << gist->words % 64;
    Farewell farewell = FAREWELL_FINISH;
    if (gist->kinds & BIT(RULE_FINISH)) {
        progress->finishes++;
    } else if ((parts->now.outlived & bit) && applies(parts->logs->book, "said-in-each-round")) {
        part->farewell = part->farewell == FAREWELL_SUMMARY ? FAREWELL_NONE : part->farewell;
        return;
    } else if (gist->kinds & BIT(RULE_CLOSING)) {
        farewell = FAREWELL_CLOSING;
        progress->closings++;
    } else if (is_under_way(parts)) {
        return;
    } else {
        farewell = FAREWELL_SUMMARY;
        progress->summaries++;
    }
    parts->now.farewells |= bit;
    part->farewell = farewell > part->farewell ? farewell : part->farewell;
    parts->now.at_farewell = *progress;
}

static void count_line(Parts *parts, const Gist *gist, const char *step)
{
    Run *part = current(parts);
    Progress *progress = &part->progress;
    if ((gist->kinds & (BIT(RULE_IDLE) | BIT(RULE_CLOSING))) == BIT(RULE_IDLE) ||
        (gist->is_indented && !gist->kinds))
        return;
    progress->output += gist->length;
    const bool ends_work = gist->kinds & (BIT(RULE_FINISH) | BIT(RULE_CLOSING));
    if (!ends_work && (gist->kinds & BIT(RULE_PROGRESS))) {
        if (step)
            advance(&last_part(parts)->counters[gist->counter - 1], step, progress->steps);
        progress->steps++;
        progress->step_bytes += gist->length;
        progress->flushed_steps += (gist->kinds & BIT(RULE_FLUSHED)) != 0;
        parts->now.output_at_step = progress->output;
        parts->now.reason_line = 0;
    }
    if (ends_work || ((gist->kinds & BIT(RULE_SUMMARY)) && !step))
        take_farewell(parts, gist);
    else
        parts->now.outlived = parts->now.farewells;
    if (part->farewell != FAREWELL_NONE)
        weigh_farewell(part, progress->steps - parts->now.at_farewell.steps,
                       progress->output - parts->now.at_farewell.output);
}

static void follow_traceback(Traceback *traceback, const Record *record, const Gist *gist)
{
    traceback->is_chained |= (gist->kinds & BIT(RULE_CHAIN)) != 0;
    traceback->passes_on |= (gist->kinds & BIT(RULE_WRAP)) != 0;
    traceback->is_of_thread |= (gist->kinds & BIT(RULE_THREAD)) != 0;
    if (gist->kinds & BIT(RULE_FATAL)) {
        traceback->is_aside =
            (traceback->is_aside && (traceback->is_chained || traceback->is_next_aside)) ||
            record->is_mild;
        traceback->is_open = true;
        traceback->has_frame = traceback->is_next_aside = traceback->is_caught = false;
    }
    if (gist->kinds & BIT(RULE_ASIDE))
        traceback->is_aside = traceback->is_next_aside = true;
}

static void take_line(Parts *parts, const Record *record, const Gist *gist, const char *step,
                      bool is_error)
{
    parts->uptime = record->moment.uptime != UNKNOWN ? record->moment : parts->uptime;
    if (gist->kinds & BIT(RULE_SKIP)) {
        follow_frame(parts, record, gist);
        return;
    }
    const uint32_t of_tracebacks =
        BIT(RULE_FATAL) | BIT(RULE_CHAIN) | BIT(RULE_WRAP) | BIT(RULE_ASIDE) | BIT(RULE_THREAD);
    const bool is_ordinary = !is_error && !(gist->kinds & of_tracebacks);
    if (record->is_kernels && !gist->kinds && is_ordinary)
        return;
    const Gist bare = {.kinds = 0};
    look_for_launch(parts, record, is_ordinary ? gist : &bare, step);
    Process *process = speaker(parts, record);
    if (gist->kinds & of_tracebacks)
        follow_traceback(&process->traceback, record, gist);
    if (record->moment.time != current(parts)->end.time ||
        record->moment.day != current(parts)->end.day)
        add_date(current(parts), &record->moment);
    current(parts)->launcher_ends += (gist->kinds & BIT(RULE_END)) != 0;
    parts->now.has_death |= (gist->kinds & BIT(RULE_DEATH)) != 0;
    if (is_ordinary)
        count_line(parts, gist, step);
}

void observe_gist(Parts *parts, const Record *record, const Gist *gist, const char *step)
{
    take_line(parts, record, gist, step, false);
}

static void end_incident(Parts *parts)
{
    if (!parts->kernel.is_kernels)
        return;
    settle(&parts->kernel, parts->logs->book);
    logs_add_incident(parts->logs, &parts->kernel);
    parts->kernel = (Run){.count = 0};
}

/* A kernel's log goes back for weeks, so its errors are kept apart until the runs' times are known.
 * One with no time, in the midst of a job's own log, is that job's. */
static bool is_of_incident(const Parts *parts, const Observation *seen)
{
    const Code *code = seen->findings.items[0].codes;
    const Run *part = current(parts);
    const bool is_kernels = (code->api & parts->logs->book->lexicon->announced) ||
                            (seen->record.is_kernels && !code->hit.type &&
                             strcmp(code->hit.constant.name, PLAIN_EXCEPTION) != 0);
    const bool has_time =
        seen->record.moment.day != UNKNOWN || seen->record.moment.uptime != UNKNOWN;
    return is_kernels && (has_time || !(part->source.job || part->count > 0));
}

static void add_to_incident(Parts *parts, const Observation *seen)
{
    Run *kernel = &parts->kernel;
    const Moment *moment = &seen->record.moment;
    if (kernel->is_kernels &&
        llabs(seconds_between(moment, &kernel->events[0].first.moment)) > 10 * MINUTE)
        end_incident(parts);
    if (!kernel->is_kernels) {
        *kernel = new_run(parts);
        kernel->is_kernels = true;
    }
    parts->uptime = moment->uptime != UNKNOWN ? *moment : parts->uptime;
    kernel->processes.passages = parts->logs->passages;
    add_date(kernel, moment);
    for (size_t i = 0; i < seen->findings.count; i++)
        logs_note(parts->logs,
                  add_sighting(kernel, parts->logs->book, &seen->findings.items[i], seen));
}

/* What a launcher says as it ends a run is of that run. */
static bool is_workers(const Finding *finding)
{
    const Condition *condition = condition_of(&finding->codes[0].hit);
    return condition->blame != BLAME_HARMLESS &&
           (condition->layer == LAYER_GPU ||
            (condition->layer == LAYER_PROGRAM && condition->blame == BLAME_CAUSE));
}

static void add_errors(Parts *parts, const Observation *seen)
{
    enum { NEAR = 60 };
    const Record *record = &seen->record;
    for (size_t i = 0; i < seen->findings.count; i++) {
        Event *event =
            add_sighting(current(parts), parts->logs->book, &seen->findings.items[i], seen);
        logs_note(parts->logs, event);
        if (event->condition->blame == BLAME_HARMLESS)
            continue;
        parts->now.has_failure |= !event->open.is_mild;
        if (parts->now.reason_line && record->moment.line - parts->now.reason_line < NEAR &&
            is_of_gpu(event)) {
            add_reason(event, parts->now.reason);
            parts->now.reason_line = 0;
        }
    }
    Traceback *traceback = &speaker(parts, record)->traceback;
    if (!seen->gist.is_indented || !traceback->has_frame) {
        traceback->is_open = traceback->is_chained = false;
        traceback->passes_on = traceback->is_of_thread = traceback->is_caught = false;
        traceback->has_flushed = false;
        traceback->frame = 0;
    }
}

/* A class's name ends a traceback as an exception. Frames just before an exception are a traceback
 * too, though it has no heading, as a syntax error's has not. */
static void end_traceback(Parts *parts, Observation *seen)
{
    enum { NEAR = 4 };
    Traceback *traceback = &speaker(parts, &seen->record)->traceback;
    if (!traceback->is_open && seen->findings.count > 0 && traceback->frame > 0 &&
        parts->logs->passages - traceback->frame <= NEAR &&
        applies(parts->logs->book, "frames-with-no-heading")) {
        traceback->is_open = true;
        traceback->is_aside = seen->record.is_mild;
    }
    if (traceback->is_open && seen->findings.count == 0) {
        Finding finding = no_finding(MATCHED_MESSAGE, seen->record.body);
        finding_add(&finding, (Code){{NULL, {.name = PLAIN_EXCEPTION}}, 0, NULL});
        findings_add(&seen->findings, &finding);
    }
}

void observe(Parts *parts, Observation *seen)
{
    if (seen->is_quiet) {
        take_line(parts, &seen->record, &seen->gist, seen->step, false);
        return;
    }
    if (seen->findings.count > 0 && is_of_incident(parts, seen)) {
        add_to_incident(parts, seen);
        return;
    }
    const Record *record = &seen->record;
    if (seen->names_class)
        end_traceback(parts, seen);
    const size_t count = seen->findings.count;
    if (count > 0 && current(parts)->launcher_ends > 0 && !seen->gist.is_indented &&
        !record->is_mild && is_workers(seen->findings.items))
        cut_by(parts, "error-after-launcher", CUT_HINT, record);
    const uint64_t job = seen->facts.job;
    if (job && parts->now.job && job != parts->now.job && may_have_ended(parts))
        cut_by(parts, "names-another-job", CUT_PROOF, record);
    if (seen->gist.kinds & BIT(RULE_FACT))
        learn_facts(&current(parts)->processes, &seen->record.origin, &seen->facts);
    take_line(parts, record, &seen->gist, seen->step, count > 0);

    Run *part = current(parts);
    part->source.job = part->source.job ? part->source.job : job;
    parts->now.job = job ? job : parts->now.job;
    for (size_t i = 0; i < seen->clue_count; i++)
        add_clue(part, seen->clues[i].pattern, seen->clues[i].text);
    for (size_t i = 0; i < count; i++)
        read_by_release(part, &seen->findings.items[i]);
    if (count > 0) {
        add_errors(parts, seen);
    } else if ((seen->gist.kinds & BIT(RULE_REASON)) && !parts->now.reason_line) {
        copy_printable(parts->now.reason, sizeof parts->now.reason, record->body);
        parts->now.reason_line = record->moment.line;
    }
}

/* dmesg may give only the time since boot. What is a week older than its last line is not news. */
static void date_incidents(const Parts *parts)
{
    const Runs *incidents = &parts->logs->incidents;
    for (size_t i = parts->first_incident; i < incidents->count; i++) {
        const Moment *moment = &incidents->items[i].events[0].first.moment;
        if (moment->day == UNKNOWN && moment->uptime != UNKNOWN &&
            moment->file == parts->source.file &&
            seconds_between(&parts->uptime, moment) > 7 * DAY &&
            applies(parts->logs->book, "long-before-the-last-line"))
            make_stale(&incidents->items[i]);
    }
}

void parts_finish(Parts *parts)
{
    end_part(parts);
    end_incident(parts);
    date_incidents(parts);
    const size_t count = join_parts(parts->items, parts->count, parts->logs->book);
    uint64_t highest_job = 0;
    for (size_t i = 0; i < count; i++) {
        Run *run = &parts->items[i].run;
        run->later_parts = count - 1 - i;
        run->tries = count;
        run->highest_job = highest_job =
            run->source.job > highest_job ? run->source.job : highest_job;
        logs_add(parts->logs, run);
    }
    free(parts->items);
}
