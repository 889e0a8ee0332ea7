/* --explain, --runs and the pasted line: reads the logs, blames, reports, and gives the exit
 * status. */
#include "explain/command.h"

#include "common/bytes.h"
#include "common/failure.h"
#include "common/types.h"
#include "explain/input/reading.h"
#include "explain/report/report.h"
#include "explain/report/text.h"

#include <stdio.h>
#include <string.h>

static int say_nothing_found(void)
{
    fputs("gpuenum: found no GPU error\n", stderr);
    return EXIT_NOT_FOUND;
}

int explain_nothing(bool json)
{
    if (json)
        puts("[]");
    return say_nothing_found();
}

typedef void Report(const Logs *logs);

static Report *answer_in(bool json)
{
    return json ? show_answer_as_json : show_answer;
}

static void report(const Logs *logs, Report *show)
{
    show(logs);
    fflush(stdout);
    if (last_run(logs)->processes.has_passed_limit)
        fprintf(stderr, "gpuenum: ranks from %d on are not told apart\n", MOST_RANKS);
    if (logs->has_passed_limit)
        fprintf(stderr, "gpuenum: only the last %d runs are kept\n", MOST_RUNS);
}

/* Frees the reading. What was found is shown even if another file could not be read. */
static int conclude(Reading *reading, Report *show)
{
    hide_progress(reading);
    blame(&reading->logs, false);
    report(&reading->logs, show);
    const int status = reading->has_failed         ? EXIT_USAGE
                       : has_error(&reading->logs) ? EXIT_FOUND
                                                   : say_nothing_found();
    reading_free(reading);
    return status;
}

static Reading *read_all(char *const *paths)
{
    keep_later_codes();
    Reading *reading = reading_new();
    read_paths(reading, paths && *paths ? paths : (char *const[]){"-", NULL});
    return reading;
}

int explain_paths(char *const *paths, bool json)
{
    return conclude(read_all(paths), answer_in(json));
}

int list_runs(char *const *paths, bool json)
{
    return conclude(read_all(paths), json ? show_runs_as_json : show_runs);
}

bool explain_piped(bool json, int *status)
{
    if (isatty(INPUT))
        return false;
    Reading *reading = read_all(NULL);
    const bool has_read = reading->has_input || reading->has_failed;
    if (has_read)
        *status = conclude(reading, answer_in(json));
    else
        reading_free(reading);
    return has_read;
}

bool explain_pasted(char *const *words, bool json)
{
    if (words[1] || strchr(*words, ' ')) /* one word is a look-up, in the release as it was */
        keep_later_codes();
    Reading *reading = reading_new();
    Logs *logs = &reading->logs;
    Reader *reader = reader_new(logs, reading->shapes, NULL);
    for (; *words; words++) {
        reader_feed(reader, *words, strlen(*words));
        reader_feed(reader, " ", words[1] ? 1 : 0);
    }
    reader_finish(reader);
    blame(logs, true);
    const bool is_known = has_error(logs) || count_shown(last_run(logs)) > 0;
    if (is_known)
        report(logs, answer_in(json));
    reading_free(reading);
    return is_known;
}
