/* A run's ranks, once its logs are read, and which of them the others were waiting for. */
#include "explain/blame/ranks.h"

#include "common/failure.h"

#include <stdlib.h>

/* "12: " starts each line of a task, but also each line of a numbered listing. */
static bool are_labels_ranks(const Processes *processes)
{
    size_t labels = 0;
    bool is_repeated = false;
    for (size_t i = 0; i < processes->count; i++) {
        const Process *process = &processes->items[i];
        labels += process->task >= 0;
        is_repeated |= process->task >= 0 &&
                       (process->has_spoken_twice || process->task == 0 || process->host >= 0);
    }
    /* So many ranks may well have had a launcher on each node. */
    const bool may_be_nodes = !processes->tasks_are_ranks && processes->counts[0] >= 8;
    return !processes->tasks_are_nodes && !may_be_nodes && (is_repeated || labels < 3);
}

int32_t rank_of(const Ranks *ranks, const Process *process)
{
    return process->rank >= 0                        ? process->rank
           : process->local >= 0                     ? process->local
           : process->task >= 0 && ranks->has_labels ? process->task
                                                     : UNKNOWN;
}

/* Each node has a process with this number, so it says nothing of where a rank is. */
static bool is_only_local(const Process *process)
{
    return process->rank < 0 && process->local >= 0;
}

static void merge(Process *rank, const Process *process)
{
    rank->host = rank->host < 0 && !is_only_local(process) ? process->host : rank->host;
    rank->gpu = rank->gpu < 0 && !is_only_local(process) ? process->gpu : rank->gpu;
    take_state(rank, process);
}

/* Where some processes got over an event and others did not, only the others count. */
static void locate(Event *event, const Processes *processes, const Ranks *ranks)
{
    const size_t lasting = set_size(&event->lasting);
    if (lasting > 0 && lasting < set_size(&event->processes)) {
        event->hosts.count = event->gpus.count = 0;
        set_add(&event->hosts, event->decisive.host);
        set_add(&event->gpus, event->decisive.gpu);
    }
    const Set *places = lasting > 0 ? &event->lasting : &event->processes;
    EACH_MEMBER (place, places) {
        const Process *process = &processes->items[place];
        const int32_t rank = rank_of(ranks, process);
        const bool is_global = ranks->items && rank != UNKNOWN && !is_only_local(process);
        const Process *whole = is_global ? &ranks->items[rank] : process;
        set_add(&event->ranks, rank);
        set_add(&event->hosts, process->host >= 0 ? process->host : whole->host);
        set_add(&event->gpus, process->gpu >= 0 ? process->gpu : whole->gpu);
    }
}

Ranks gather_ranks(Run *run)
{
    const Processes *processes = &run->processes;
    Ranks ranks = {NULL, 0, are_labels_ranks(processes)};
    for (size_t i = 0; i < processes->count; i++) {
        const Process *process = &processes->items[i];
        const int32_t rank = rank_of(&ranks, process);
        for (; ranks.count <= rank; ranks.count++) {
            ranks.items = room_for_one_more(ranks.items, (size_t)ranks.count, sizeof(Process));
            ranks.items[ranks.count] = (Process){.rank = UNKNOWN, .host = UNKNOWN, .gpu = UNKNOWN};
        }
        if (rank != UNKNOWN) {
            ranks.items[rank].rank = rank;
            merge(&ranks.items[rank], process);
        }
    }
    EACH_EVENT (event, run)
        locate(event, processes, &ranks);
    return ranks;
}

static bool is_in_collective(const Process *rank)
{
    return rank->group && rank->enqueued > rank->completed;
}

/* A rank with work still to complete is itself waiting. One that is idle, with less enqueued than a
 * waiting rank of its group, never made the call. */
void find_ranks_behind(const Ranks *ranks, Set *found)
{
    const Process *ahead = NULL;
    for (int32_t i = 0; i < ranks->count; i++) {
        const Process *rank = &ranks->items[i];
        if (is_in_collective(rank) && (!ahead || rank->enqueued > ahead->enqueued))
            ahead = rank;
    }
    size_t members = 0;
    for (int32_t i = 0; ahead && i < ranks->count; i++) {
        const Process *rank = &ranks->items[i];
        members += rank->group == ahead->group;
        if (rank->group == ahead->group && !is_in_collective(rank) &&
            rank->enqueued < ahead->enqueued)
            set_add(found, i);
    }
    /* If most are idle, it is the few others that made a call too many. */
    if (2 * set_size(found) > members)
        found->count = 0;
}

/* A log may be an excerpt, so a gap in the numbers counts only if it is one rank or one block of
 * them among three times as many that wait, or a few among very many. A first block that never
 * spoke is more likely a node whose log is not here. */
void find_silent_ranks(const Run *run, const Ranks *ranks, const Set *waiting, Set *found)
{
    const int32_t count = run->processes.world > ranks->count ? run->processes.world : ranks->count;
    int32_t last = UNKNOWN;
    bool has_spoken = false;
    for (int32_t i = 0; i < count; i++) {
        if (set_has(waiting, i) || (i < ranks->count && is_in_collective(&ranks->items[i])))
            continue;
        set_add(found, last = i);
        has_spoken |= i < ranks->count && ranks->items[i].rank != UNKNOWN;
    }
    const int32_t silent = (int32_t)set_size(found);
    const int32_t first = set_next(found, -1);
    const int32_t needed = last - first + 1 != silent  ? 50 * silent
                           : silent == 1 && has_spoken ? 1
                                                       : 3 * silent;
    if (run->processes.has_passed_limit || count - silent < needed ||
        (first == 0 && silent > 1 && !has_spoken))
        found->count = 0;
}
