/* Prints the runs for people, in a line each or in groups. */
#include "explain/report/report.h"

#include "common/failure.h"
#include "common/screen.h"
#include "explain/report/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_LINES = 5 };

static Text cause_of(const Run *run)
{
    return run->cause ? title_of(hit_of(run->cause)) : (Text){""};
}

static void show_row(const char *first, const Run *run, size_t width, const char *rest)
{
    screen_cell(STYLE_LABEL, first, strlen(first) + 2);
    screen_cell(STYLE_PLAIN, ending_names[run->ending], sizeof "finished" + 1);
    screen_cell(STYLE_NAME, cause_of(run).text, width > 0 ? width + 2 : 0);
    screen_cell(STYLE_PLAIN, rest, 0);
    screen_end_line();
}

static size_t width_of_causes(const Run *runs, size_t count)
{
    size_t width = 0;
    for (size_t i = 0; i < count; i++)
        width = strlen(cause_of(&runs[i]).text) > width ? strlen(cause_of(&runs[i]).text) : width;
    return width;
}

static void show_each(const Run *runs, size_t count, int indent)
{
    const size_t width = width_of_causes(runs, count);
    const int digits = snprintf(NULL, 0, "%zu", count);
    for (const Run *run = runs; run < runs + count; run++) {
        Text number = {""};
        Text where = {""};
        append(&number, "%*zu", indent + digits, (size_t)(run - runs) + 1);
        if (run->cause) {
            append_set(&where, "rank", &run->cause->ranks, NULL, 2);
            append_set(&where, "host", &run->cause->hosts, run->processes.names, 1);
            append(&where, "%s%s", *where.text ? " at " : "",
                   place_of(&run->cause->decisive.moment).text);
        } else if (run->file_count > 0 && run->files[0]) {
            append(&where, "%s", name_of_file(run->files[0]).text);
        }
        show_row(number.text, run, width, where.text);
    }
}

void show_runs(const Logs *logs)
{
    show_each(logs->runs.items, logs->runs.count, 0);
}

/* The runs of one ending and cause, or among those the runs of one host. */
typedef struct {
    const Run *run; /* the first */
    size_t count;
} Group;

typedef bool Likeness(const Run *left, const Run *right);

static bool end_alike(const Run *left, const Run *right)
{
    return left->ending == right->ending && !left->cause == !right->cause &&
           (!left->cause || same_status(hit_of(left->cause), hit_of(right->cause)));
}

static const char *host_of(const Run *run)
{
    const int32_t host = run->cause ? set_next(&run->cause->hosts, -1) : UNKNOWN;
    return host < 0 ? NULL : run->processes.names[host];
}

static bool share_host(const Run *left, const Run *right)
{
    return strcmp(host_of(left), host_of(right)) == 0;
}

static int by_size(const void *ours, const void *theirs)
{
    const Group *left = ours;
    const Group *right = theirs;
    return left->count != right->count ? (left->count < right->count ? 1 : -1)
                                       : (int)(left->run - right->run);
}

/* Groups the earlier runs, the largest group first. With `like`, only those that end like it and
 * name a host count. */
static size_t group_runs(const Logs *logs, const Run *like, Group *groups)
{
    Likeness *are_alike = like ? share_host : end_alike;
    size_t count = 0;
    for (const Run *run = logs->runs.items; run < last_run(logs); run++) {
        if (like && !(end_alike(run, like) && host_of(run)))
            continue;
        size_t place = 0;
        while (place < count && !are_alike(groups[place].run, run))
            place++;
        if (place == count)
            groups[count++] = (Group){run, 0};
        groups[place].count++;
    }
    qsort(groups, count, sizeof *groups, by_size);
    return count;
}

static void show_groups(const Logs *logs)
{
    enum { MOST_HOSTS = 2 };
    Group *groups = allocate_zeroes(2 * logs->runs.count * sizeof *groups);
    Group *hosts = groups + logs->runs.count;
    const size_t count = group_runs(logs, NULL, groups);
    size_t width = 0;
    size_t left = logs->runs.count - 1;
    for (size_t i = 0; i < count && i < MOST_LINES; i++)
        width =
            width_of_causes(groups[i].run, 1) > width ? width_of_causes(groups[i].run, 1) : width;
    for (size_t i = 0; i < count && i < MOST_LINES; i++) {
        Text size = {""};
        Text where = {""};
        append(&size, "%5zu", groups[i].count);
        const size_t host_count = group_runs(logs, groups[i].run, hosts);
        for (size_t host = 0; host < host_count && host < MOST_HOSTS; host++)
            append(&where, "%s%zu on %s", host > 0 ? ", " : "", hosts[host].count,
                   host_of(hosts[host].run));
        if (host_count > MOST_HOSTS)
            append(&where, ", %zu more hosts", host_count - MOST_HOSTS);
        show_row(size.text, groups[i].run, width, where.text);
        left -= groups[i].count;
    }
    if (left > 0)
        printf("%5zu  ended in other ways\n", left);
    free(groups);
}

void show_earlier_runs(const Logs *logs)
{
    const size_t count = logs->runs.count - 1;
    if (count == 0)
        return;
    screen_end_line();
    show_paragraph(count <= MOST_LINES
                       ? "Earlier runs:"
                       : "How many earlier runs ended in each way (--runs lists them):");
    if (count <= MOST_LINES)
        show_each(logs->runs.items, count, 2);
    else
        show_groups(logs);
}
