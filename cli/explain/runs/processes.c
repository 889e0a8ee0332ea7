/* The processes of a job. A line may name its process in several ways, and each way learns from the
 * others: a launcher's report by process id thus finds its rank. */
#include "explain/runs/processes.h"

#include "common/failure.h"
#include "common/printable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { BY_RANK, BY_TASK, BY_PID, BY_FILE, BY_NAME } KeyKind;

enum { DISPUTED = UNKNOWN - 1 };

static uint64_t key_for(KeyKind kind, uint64_t number)
{
    return number << 3 | (kind + 1);
}

static Slot *slot_in(Slot *slots, size_t count, uint64_t key)
{
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (count - 1);
    while (slots[at].key && slots[at].key != key)
        at = (at + 1) & (count - 1);
    return &slots[at];
}

/* The key's slot, which is empty if the key is new. */
static Slot *slot_of(Processes *processes, uint64_t key)
{
    if (2 * (processes->count + processes->name_count) >= processes->slot_count) {
        const size_t count = processes->slot_count ? 2 * processes->slot_count : 8;
        Slot *slots = allocate_zeroes(count * sizeof *slots);
        for (size_t i = 0; i < processes->slot_count; i++)
            if (processes->slots[i].key)
                *slot_in(slots, count, processes->slots[i].key) = processes->slots[i];
        free(processes->slots);
        processes->slots = slots;
        processes->slot_count = count;
    }
    return slot_in(processes->slots, processes->slot_count, key);
}

/* A host's domain is left off, and so is the function of a PCI address. */
int32_t place_of_name(Processes *processes, Span name)
{
    char text[64];
    if (name.length == 0)
        return UNKNOWN;
    const char *dot = memchr(name.text, '.', name.length);
    if (dot && (!is_digit(*name.text) || memchr(name.text, ':', name.length)))
        name.length = (size_t)(dot - name.text);
    const uint64_t key = key_for(BY_NAME, digest_of_bytes(name.text, name.length));
    Slot *slot = slot_of(processes, key);
    if (slot->key || processes->name_count == MOST_RANKS)
        return slot->key ? slot->place : UNKNOWN;
    snprintf(text, sizeof text, "%.*s", (int)name.length, name.text);
    char *copy = reallocate(NULL, strlen(text) + 1);
    copy_printable(copy, strlen(text) + 1, text);
    processes->names = room_for_one_more(processes->names, processes->name_count, sizeof copy);
    processes->names[processes->name_count] = copy;
    *slot = (Slot){key, (int32_t)processes->name_count++};
    return slot->place;
}

static void agree(int32_t *known, int32_t told)
{
    if (told >= 0)
        *known = *known == UNKNOWN || *known == told ? told : DISPUTED;
}

/* Finds or adds a process, and tells it the facts. UNKNOWN past the limit. */
static int32_t tell(Processes *processes, uint64_t key, const Process *facts)
{
    const KeyKind kind = (KeyKind)((key & 7) - 1);
    Slot *slot = slot_of(processes, key);
    const bool is_new = !slot->key;
    if (is_new && kind != BY_FILE && processes->counts[kind]++ >= MOST_RANKS)
        return UNKNOWN;
    if (is_new) {
        processes->items = room_for_one_more(processes->items, processes->count, sizeof(Process));
        processes->items[processes->count] = *facts;
        processes->items[processes->count].key = key;
        *slot = (Slot){key, (int32_t)processes->count++};
    }
    Process *process = &processes->items[slot->place];
    process->has_spoken_twice |= !is_new && process->passage != processes->passages;
    process->passage = processes->passages;
    agree(&process->rank, facts->rank);
    agree(&process->local, facts->local);
    agree(&process->task, facts->task);
    agree(&process->host, facts->host);
    agree(&process->gpu, facts->gpu);
    return slot->place;
}

static int32_t within_limit(Processes *processes, int32_t number)
{
    processes->has_passed_limit |= number >= MOST_RANKS;
    return number < MOST_RANKS ? number : UNKNOWN;
}

/* Containers on several hosts often have the same ids, but a launcher's report names no host. */
static uint64_t number_of_pid(Processes *processes, int32_t pid, int32_t host)
{
    const uint64_t number = (uint64_t)processes->file << 32 | (uint32_t)pid;
    const Slot *slot = slot_of(processes, key_for(BY_PID, number));
    const int32_t known = slot->key ? processes->items[slot->place].host : UNKNOWN;
    return known >= 0 && host >= 0 && known != host ? number ^ (uint64_t)(host + 1) << 44 : number;
}

Process *process_of(Processes *processes, const Origin *origin)
{
    const uint64_t file = processes->file;
    const Process facts = {.rank = within_limit(processes, origin->rank),
                           .local = within_limit(processes, origin->local),
                           .task = within_limit(processes, origin->task),
                           .host = place_of_name(processes, origin->host),
                           .gpu = place_of_name(processes, origin->gpu)};
    processes->tasks_are_nodes |=
        facts.task >= 0 && (facts.rank >= 0 ? facts.rank != facts.task : facts.local >= 0);
    processes->tasks_are_ranks |= facts.task > 0 && facts.rank == facts.task;

    /* From the weakest name to the firmest. A local rank is the same on every node. */
    int32_t place = UNKNOWN;
    if (origin->pid >= 0)
        place = tell(processes, key_for(BY_PID, number_of_pid(processes, origin->pid, facts.host)),
                     &facts);
    if (facts.task >= 0 || facts.local >= 0) {
        const uint64_t node = facts.task >= 0 ? (uint64_t)facts.task : MOST_RANKS + file;
        const int32_t task =
            tell(processes, key_for(BY_TASK, node << 24 | (uint32_t)(facts.local + 1)), &facts);
        place = place == UNKNOWN || facts.local == UNKNOWN ? task : place;
    }
    if (facts.rank >= 0)
        place = tell(processes, key_for(BY_RANK, (uint64_t)facts.rank), &facts);
    if (place == UNKNOWN)
        place =
            tell(processes, key_for(BY_FILE, file),
                 &(Process){0, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, .is_anonymous = true});
    return &processes->items[place];
}

void learn_facts(Processes *processes, Origin *origin, const Facts *facts)
{
    const int32_t world = facts->world;
    if (world == 0 || world >= processes->world) /* a smaller group counts its ranks anew */
        fill_origin(origin, &facts->origin);
    processes->world = world > processes->world && world <= MOST_RANKS ? world : processes->world;
    if (facts->group) {
        Process *process = process_of(processes, origin);
        process->group = facts->group;
        process->enqueued = facts->enqueued;
        process->completed = facts->completed;
    }
}

int32_t moved_name(Processes *into, const Processes *from, int32_t place)
{
    return place < 0 ? UNKNOWN
                     : place_of_name(into, (Span){from->names[place], strlen(from->names[place])});
}

void take_state(Process *into, const Process *from)
{
    if (from->group) {
        into->group = from->group;
        into->enqueued = from->enqueued;
        into->completed = from->completed;
    }
    if (from->trouble.line > 0 &&
        (into->trouble.line == 0 || order_of(&from->trouble, &into->trouble) < 0))
        into->trouble = from->trouble;
}

int32_t *merge_processes(Processes *into, const Processes *from)
{
    int32_t *places = allocate_zeroes((from->count + 1) * sizeof *places);
    for (size_t i = 0; i < from->count; i++) {
        Process process = from->items[i];
        process.host = moved_name(into, from, process.host);
        process.gpu = moved_name(into, from, process.gpu);
        into->passages = process.passage;
        places[i] = tell(into, process.key, &process);
        if (places[i] == UNKNOWN)
            places[i] = (int32_t)(process_of(into, &NO_ORIGIN) - into->items);
        take_state(&into->items[places[i]], &process);
    }
    into->world = from->world > into->world ? from->world : into->world;
    into->tasks_are_nodes |= from->tasks_are_nodes;
    into->tasks_are_ranks |= from->tasks_are_ranks;
    into->has_passed_limit |= from->has_passed_limit;
    return places;
}

void processes_free(Processes *processes)
{
    for (size_t i = 0; i < processes->name_count; i++)
        free(processes->names[i]);
    free(processes->names);
    free(processes->items);
    free(processes->slots);
}
