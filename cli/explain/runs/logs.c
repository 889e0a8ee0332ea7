/* Joins the files of each run, and puts the runs in order. Files are of one run unless something
 * parts them. gen/notes/logs/runs.ini has the samples of each rule. */
#include "explain/runs/logs.h"

#include "common/failure.h"
#include "explain/runs/launches.h"
#include "explain/runs/releases.h"

#include <stdlib.h>

static void push(Runs *runs, const Run *run)
{
    runs->items = room_for_one_more(runs->items, runs->count, sizeof *run);
    runs->items[runs->count++] = *run;
}

static void drop_first(Runs *runs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        run_free(&runs->items[i]);
    runs->count -= count;
    memmove(runs->items, runs->items + count, runs->count * sizeof(Run));
}

void logs_note(Logs *logs, const Event *event)
{
    if (event->count > 1 || !is_of_gpu(event) || logs->distinct_count == MOST_RUNS)
        return;
    for (size_t i = 0; i < logs->distinct_count; i++)
        if (is_same_error(logs->book->lexicon, logs->distinct[i].codes, event->finding.codes))
            return;
    logs->distinct = room_for_one_more(logs->distinct, logs->distinct_count, sizeof(Finding));
    logs->distinct[logs->distinct_count++] = event->finding;
}

void logs_add_incident(Logs *logs, Run *incident)
{
    Runs *incidents = &logs->incidents;
    if (incidents->count < MOST_RUNS) {
        push(incidents, incident);
        return;
    }
    /* The older ones are kept as one, so that their errors are still shown. */
    make_stale(&incidents->items[0]);
    make_stale(&incidents->items[1]);
    merge_run(&incidents->items[0], &incidents->items[1], logs->book->lexicon);
    memmove(incidents->items + 1, incidents->items + 2, (MOST_RUNS - 2) * sizeof(Run));
    incidents->items[MOST_RUNS - 1] = *incident;
}

void make_stale(Run *incident)
{
    EACH_EVENT (event, incident) {
        event->is_stale = true;
        event->decisive.moment.line = 0;
    }
}

static bool is_dated(const Run *run)
{
    return run->start.line > 0;
}

/* The seconds between two dated runs, which are 0 if they overlap. */
static int64_t gap_between(const Run *left, const Run *right)
{
    const int64_t after = seconds_between(&left->start, &right->end);
    const int64_t before = seconds_between(&right->start, &left->end);
    return after > 0 ? after : before > 0 ? before : 0;
}

static bool are_of_other_days(const Run *left, const Run *right)
{
    return is_dated(left) && is_dated(right) && gap_between(left, right) > 0 &&
           are_days_apart(&left->start, &right->end) && are_days_apart(&left->end, &right->start);
}

/* A run, with what is needed to compare it with many others. */
typedef struct {
    Run *run;
    Signs signs;
    bool has_ranks; /* some process has a number, as in a job of several */
    size_t company; /* the files, of all that were given, that could be of a run by themselves */
    Set ranks;      /* the global ones */
    int64_t time;   /* by which it is ordered */
} Candidate;

static Candidate candidate_of(Run *run)
{
    Candidate candidate = {run, signs_of(run), false, 0, {NULL, 0}, 0};
    for (size_t i = 0; i < run->processes.count; i++) {
        const Process *process = &run->processes.items[i];
        candidate.has_ranks |= process->rank >= 0 || process->local >= 0 || process->task >= 0;
        set_add(&candidate.ranks, process->rank);
    }
    return candidate;
}

static bool has_ending(const Candidate *candidate)
{
    return candidate->signs.has_death || candidate->run->farewell >= FAREWELL_CLOSING;
}

static bool is_alone(const Candidate *candidate)
{
    return !candidate->has_ranks && !candidate->signs.needs_peer;
}

static bool have_other_ids(const Candidate *left, const Candidate *right)
{
    const Source *ours = &left->run->source;
    const Source *theirs = &right->run->source;
    return (ours->job && theirs->job && ours->job != theirs->job) ||
           (ours->attempt != UNKNOWN && theirs->attempt != UNKNOWN &&
            ours->attempt != theirs->attempt);
}

static bool are_other_tries(const Candidate *left, const Candidate *right)
{
    const Run *run = left->run;
    const Run *part = right->run;
    if (run->files[run->file_count - 1] == part->files[0] || run->source.file == part->source.file)
        return run->tries > 1 || part->tries > 1;
    return run->tries == part->tries && run->later_parts != part->later_parts;
}

static bool are_family(const Run *left, const Run *right)
{
    return left->source.family == right->source.family && !are_of_other_days(left, right);
}

/* The nodes of one job may keep different time zones, but a process alone has only one. */
static bool are_at_other_times(const Candidate *left, const Candidate *right)
{
    return are_of_other_days(left->run, right->run) ||
           (is_dated(left->run) && is_dated(right->run) && (is_alone(left) || is_alone(right)) &&
            !left->run->source.job && !right->run->source.job &&
            gap_between(left->run, right->run) > HOUR);
}

static bool have_same_id(const Candidate *left, const Candidate *right)
{
    return left->run->source.job && left->run->source.job == right->run->source.job;
}

static bool end_by_themselves(const Candidate *left, const Candidate *right)
{
    return has_ending(left) && has_ending(right) && !have_same_id(left, right) &&
           ((is_alone(left) && is_alone(right)) ||
            (left->signs.has_death && right->signs.has_death &&
             sets_meet(&left->ranks, &right->ranks)));
}

static bool have_one_name(const Candidate *left, const Candidate *right)
{
    return left->run->source.name == right->run->source.name && is_alone(left) && is_alone(right) &&
           !have_same_id(left, right);
}

static const char *extension_of(const char *file)
{
    const char *dot = file ? strrchr(file, '.') : NULL;
    return dot && !strchr(dot, '/') ? dot : "";
}

/* A run's first and last files stand for its streams. */
static bool has_kind_of(const Run *run, const char *file)
{
    return strcmp(extension_of(run->files[0]), extension_of(file)) == 0 ||
           strcmp(extension_of(run->files[run->file_count - 1]), extension_of(file)) == 0;
}

static bool are_of_one_kind(const Candidate *left, const Candidate *right)
{
    const Run *run = right->run;
    return (has_kind_of(left->run, run->files[0]) ||
            has_kind_of(left->run, run->files[run->file_count - 1])) &&
           !have_same_id(left, right);
}

static bool is_lasting(const Run *run)
{
    return is_dated(run) && seconds_between(&run->end, &run->start) > MINUTE;
}

/* The nodes of one job start together, by clocks that may be whole half hours apart. */
static bool follow_each_other(const Candidate *left, const Candidate *right)
{
    return is_lasting(left->run) && is_lasting(right->run) && are_of_one_kind(left, right) &&
           gap_between(left->run, right->run) > 0 &&
           (llabs(seconds_between(&left->run->start, &right->run->start)) + MINUTE) % (HOUR / 2) >
               2 * MINUTE;
}

/* A job may show its work in two files, but in two of one kind only at the same time. */
static bool work_by_themselves(const Candidate *left, const Candidate *right)
{
    const bool are_dated = is_dated(left->run) && is_dated(right->run);
    const bool are_retried_alike = left->run->tries > 1 && left->run->tries == right->run->tries;
    return left->signs.has_worked && right->signs.has_worked && are_of_one_kind(left, right) &&
           ((is_alone(left) && is_alone(right) && !are_retried_alike) ||
            sets_meet(&left->ranks, &right->ranks)) &&
           (!are_dated || gap_between(left->run, right->run) > 0);
}

/* A file with neither errors nor work is no run, unless its name says so. */
static bool is_run(const Run *run)
{
    return run->count > 0 || run->progress.steps > 0 || run->farewell != FAREWELL_NONE ||
           run->source.job;
}

/* Jobs may work side by side, but the nodes of one start together. */
static bool go_together(const Candidate *left, const Candidate *right)
{
    return is_dated(left->run) && is_dated(right->run) && gap_between(left->run, right->run) == 0 &&
           (!left->signs.has_worked || !right->signs.has_worked ||
            llabs(seconds_between(&left->run->start, &right->run->start)) <= HOUR / 4);
}

static bool are_tied(const Candidate *left, const Candidate *right)
{
    return left->signs.needs_peer || right->signs.needs_peer ||
           (left->has_ranks && right->has_ranks) || have_same_id(left, right) ||
           go_together(left, right);
}

static bool shows_own_course(const Candidate *candidate)
{
    return has_ending(candidate) || candidate->run->farewell != FAREWELL_NONE ||
           candidate->run->progress.steps > 0;
}

/* One process may have two streams, whatever their names, and a few more files of other kinds. */
static bool are_strangers(const Candidate *left, const Candidate *right)
{
    return is_run(left->run) && is_run(right->run) &&
           (shows_own_course(left) || shows_own_course(right)) && !are_tied(left, right) &&
           right->company > (are_of_one_kind(left, right) ? 2 : 4);
}

static const struct {
    const char *name;
    bool (*holds)(const Candidate *left, const Candidate *right);
} partings[] = {
    {"other-job", have_other_ids},
    {"other-try", are_other_tries},
    {"other-time", are_at_other_times},
    {"two-endings", end_by_themselves},
    {"same-name-elsewhere", have_one_name},
    {"two-works", work_by_themselves},
    {"one-after-another", follow_each_other},
    {"nothing-in-common", are_strangers},
};

static bool are_apart(const Rulebook *book, const Candidate *left, const Candidate *right)
{
    if (are_family(left->run, right->run) && !are_other_tries(left, right) &&
        applies(book, "same-family"))
        return false;
    for (size_t i = 0; i < sizeof partings / sizeof *partings; i++)
        if (partings[i].holds(left, right) && applies(book, partings[i].name))
            return true;
    return false;
}

/* How well a part fits a run that nothing parts it from. Each reason outweighs all that follow it.
 * A rank that has died was not of the try that finished, and else a file's last try is another's
 * last. */
static int fit_of(const Candidate *run, const Candidate *part)
{
    const bool reasons[] = {have_same_id(run, part),
                            are_family(run->run, part->run),
                            run->run->tries == 1 || !part->signs.has_failure ||
                                run->signs.has_failure || run->run->farewell == FAREWELL_NONE,
                            is_dated(run->run) && is_dated(part->run) &&
                                gap_between(run->run, part->run) <= MINUTE,
                            !run->run->source.job || are_family(run->run, part->run),
                            run->run->later_parts == part->run->later_parts};
    int fit = 1;
    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++)
        fit = 2 * fit + reasons[i];
    return fit;
}

/* The run that a part fits best, or NULL if there is no one such. */
static Candidate *run_of(const Rulebook *book, Candidate *runs, size_t count, const Candidate *part)
{
    Candidate *best = NULL;
    int best_fit = 0;
    bool is_tied = false;
    for (Candidate *run = runs; run < runs + count; run++) {
        if (are_apart(book, run, part))
            continue;
        const int fit = fit_of(run, part);
        is_tied = fit < best_fit ? is_tied : fit == best_fit;
        best = fit > best_fit ? run : best;
        best_fit = fit > best_fit ? fit : best_fit;
    }
    const bool is_guess = best && is_tied && !have_same_id(best, part);
    return is_guess && applies(book, "no-guess-between-runs") ? NULL : best;
}

static int compare_numbers(int64_t left, int64_t right)
{
    return (left > right) - (left < right);
}

/* Runs with no id keep the order in which they were read. */
static int by_id(const void *ours, const void *theirs)
{
    const Run *left = ((const Candidate *)ours)->run;
    const Run *right = ((const Candidate *)theirs)->run;
    const int order = compare_numbers((int64_t)left->highest_job, (int64_t)right->highest_job);
    return order ? order : compare_numbers(left - right, 0);
}

static int by_time(const void *ours, const void *theirs)
{
    const int order =
        compare_numbers(((const Candidate *)ours)->time, ((const Candidate *)theirs)->time);
    return order ? order : by_id(ours, theirs);
}

/* Runs are ordered by their times. One with none stays after the run before it in its file, or with
 * the job before it by id. */
static void order_runs(Candidate *runs, size_t count)
{
    const Moment *origin = NULL;
    for (size_t i = 0; i < count; i++)
        if (is_dated(runs[i].run) && (!origin || origin->year == UNKNOWN))
            origin = &runs[i].run->end;
    qsort(runs, count, sizeof *runs, by_id);
    for (size_t i = 0; i < count; i++) {
        const Run *run = runs[i].run;
        const Run *before = i > 0 ? runs[i - 1].run : NULL;
        const bool is_in_file = before && before->source.file == run->source.file;
        runs[i].time =
            is_dated(run) ? seconds_between(&run->start, origin) : INT64_MIN + has_ending(&runs[i]);
        if ((is_in_file || (before && before->source.job && run->source.job)) &&
            runs[i].time < runs[i - 1].time)
            runs[i].time = runs[i - 1].time;
    }
    qsort(runs, count, sizeof *runs, by_time);
}

/* The order in which parts find their runs: the more one says of itself, the sooner. */
typedef enum { HAS_TRIES, HAS_ID, HAS_ENDING, HAS_WORK, HAS_NOTHING } Standing;

static Standing standing_of(const Run *run)
{
    const bool has_ended = signs_of(run).has_death || run->farewell >= FAREWELL_CLOSING;
    return run->tries > 1    ? HAS_TRIES
           : run->source.job ? HAS_ID
           : has_ended       ? HAS_ENDING
           : is_run(run)     ? HAS_WORK
                             : HAS_NOTHING;
}

/* Merges a part into its run, or drops it if it has none or nothing to add. */
static void absorb(const Rulebook *book, Candidate *whole, Candidate *part)
{
    Run *run = part->run;
    if (whole && (is_run(run) || part->has_ranks || run->clue_count > 0 || run->processes.world)) {
        whole->signs.has_death |= part->signs.has_death;
        whole->signs.has_failure |= part->signs.has_failure;
        whole->signs.has_worked |= part->signs.has_worked;
        whole->signs.needs_peer |= part->signs.needs_peer;
        whole->has_ranks |= part->has_ranks;
        EACH_MEMBER (rank, &part->ranks)
            set_add(&whole->ranks, rank);
        merge_run(whole->run, run, book->lexicon);
    } else {
        run_free(run);
    }
    free(part->ranks.words);
}

/* A file of some ranks counts only if it has a cause, and an earlier file had one of those ranks.
 */
static size_t count_company(const Runs *parts)
{
    Set ranks = {NULL, 0};
    size_t count = 0;
    for (size_t i = 0; i < parts->count; i++) {
        const Candidate part = candidate_of(&parts->items[i]);
        if (is_run(part.run) && part.run->later_parts == 0)
            count += is_alone(&part) ? part.run->file_count
                                     : part.signs.has_cause && sets_meet(&ranks, &part.ranks);
        EACH_MEMBER (rank, &part.ranks)
            set_add(&ranks, rank);
        free(part.ranks.words);
    }
    free(ranks.words);
    return count;
}

static void join_runs(Logs *logs)
{
    Runs *parts = &logs->runs;
    Candidate *runs = allocate_zeroes((parts->count + 1) * sizeof *runs);
    Set placed = {NULL, 0};
    size_t count = 0;
    const size_t company = count_company(parts);
    for (Standing standing = HAS_TRIES; standing <= HAS_NOTHING; standing++) {
        for (int32_t i = 0; i < (int32_t)parts->count; i++) {
            if (set_has(&placed, i) || standing_of(&parts->items[i]) != standing)
                continue;
            set_add(&placed, i);
            Candidate part = candidate_of(&parts->items[i]);
            part.company = company;
            Candidate *whole = run_of(logs->book, runs, count, &part);
            if (whole || (standing == HAS_NOTHING && count > 0))
                absorb(logs->book, whole, &part);
            else
                runs[count++] = part;
        }
    }
    free(placed.words);
    order_runs(runs, count);
    Runs ordered = {NULL, 0};
    for (size_t i = 0; i < count; i++) {
        push(&ordered, runs[i].run);
        free(runs[i].ranks.words);
    }
    free(runs);
    free(parts->items);
    *parts = ordered;
    if (count > MOST_RUNS) {
        drop_first(parts, count - MOST_RUNS);
        logs->has_passed_limit = true;
    }
}

/* The streams and the ranks of one launch have nearly the same name, and are merged at once. */
void logs_add(Logs *logs, Run *part)
{
    enum { RECENT = 64 };
    Runs *runs = &logs->runs;
    for (size_t i = runs->count; i-- > 0 && runs->count - i <= RECENT;) {
        Run *run = &runs->items[i];
        if (run->tries == part->tries && run->later_parts == part->later_parts &&
            are_family(run, part) && applies(logs->book, "same-family")) {
            merge_run(run, part, logs->book->lexicon);
            return;
        }
    }
    if (runs->count == 2 * MOST_RUNS)
        join_runs(logs);
    push(runs, part);
}

/* The run whose time an incident fits best, or NULL if it fits none. */
static Run *run_at(const Logs *logs, const Run *incident)
{
    Run *best = NULL;
    for (Run *run = logs->runs.items; is_dated(incident) && run <= last_run(logs); run++)
        if (is_dated(run) && !are_of_other_days(run, incident) &&
            (!best || gap_between(run, incident) <= gap_between(best, incident)))
            best = run;
    if (!applies(logs->book, "kernel-log-by-time") ||
        (!best && !(is_dated(incident) && is_dated(last_run(logs)))))
        return last_run(logs);
    return best;
}

static int by_appearance(const void *left, const void *right)
{
    const Event *ours = left;
    const Event *theirs = right;
    const int order = compare_numbers((int64_t)ours->first_passage, (int64_t)theirs->first_passage);
    return order ? order : compare_numbers(ours->place, theirs->place);
}

void logs_gather(Logs *logs)
{
    join_runs(logs);
    if (logs->runs.count == 0)
        push(&logs->runs, &(Run){.source.attempt = UNKNOWN});
    const bool has_job = is_run(last_run(logs));
    if (!has_job)
        last_run(logs)->start.line = last_run(logs)->end.line = 0;
    for (size_t i = 0; i < logs->incidents.count; i++) {
        Run *incident = &logs->incidents.items[i];
        Run *run = run_at(logs, incident);
        if (!run)
            make_stale(incident);
        merge_run(run ? run : last_run(logs), incident, logs->book->lexicon);
    }
    last_run(logs)->is_kernels = !has_job && logs->incidents.count > 0;
    logs->incidents.count = 0;
    for (Run *run = logs->runs.items; run <= last_run(logs); run++) {
        EACH_EVENT (event, run) { /* its release may have been stated later, or in another file */
            read_by_release(run, &event->finding);
            event->condition = condition_of(hit_of(event));
            event->place = (uint32_t)(event - run->events);
        }
        if (run->count > 0)
            qsort(run->events, run->count, sizeof(Event), by_appearance);
    }
}

static void free_runs(Runs *runs)
{
    for (size_t i = 0; i < runs->count; i++)
        run_free(&runs->items[i]);
    free(runs->items);
}

void logs_free(Logs *logs)
{
    free_runs(&logs->runs);
    free_runs(&logs->incidents);
    free(logs->distinct);
}
