/* Prints the lines that --annotate adds to a log. */
#include "explain/report/report.h"

#include "common/show.h"
#include "explain/input/reader.h"
#include "explain/report/text.h"

#include <stdio.h>

static void annotate_field(const char *label, const char *const *texts)
{
    if (!texts[0])
        return;
    printf(ANNOTATION "  %-9s", label);
    for (; *texts; texts++)
        fputs(*texts, stdout);
    putchar('\n');
}

void annotate_finding(const Finding *finding)
{
    ShowField *show = annotate_field;
    const Hit *hit = &finding->codes[0].hit;
    printf(ANNOTATION "%s%s\n", full_name(hit).text, facts_of(hit).text);
    SHOW("blame", condition_of(hit)->blame == BLAME_HARMLESS ? HARMLESS : NULL);
    show_fields(finding, true, show);
}

bool has_verdict_to_annotate(const Logs *logs)
{
    const Run *run = last_run(logs);
    return run->cause && (count_shown(run) > 1 || logs->runs.count > 1 || !is_of_gpu(run->cause));
}

void annotate_verdict(const Logs *logs)
{
    const Event *cause = last_run(logs)->cause;
    const Text origin = origin_of(last_run(logs), cause, false);
    printf(ANNOTATION "The likely cause is %s (%s%s%s): %s\n", full_name(hit_of(cause)).text,
           origin.text, *origin.text ? "; " : "", place_of(&cause->decisive.moment).text,
           meaning_of(hit_of(cause)) ? meaning_of(hit_of(cause)) : "");
}
