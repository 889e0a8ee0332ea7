/* A type's editions. An edition is the type as a run of releases has it. */
#ifndef RELEASES_EDITIONS_H
#define RELEASES_EDITIONS_H

#include "releases/timeline.h"

typedef struct Edition Edition;
struct Edition {
    size_t first, last; /* its moments */

    /* An edition shares the table of a newer one if that gives each of its constants the right
     * name. It then has the same rows in the same order, and differs only in their traits and in
     * the values of markers and masks. */
    const Edition *table;
    const Edition *newer; /* NULL for the newest */
    const Type *type;
};

typedef struct {
    const Api *api;
    const Timeline *timeline;
    const Type *type; /* with all its history */
    const Edition *by_default;

    /* Edition: all but the default, in the order in which code tries them. The older ones come
     * first from the oldest on, and then any newer ones from the newest on. */
    GPtrArray *others;
    GPtrArray *all;    /* Edition, newest first */
    const char *moved; /* a constant whose number differs between two releases' headers, or NULL */
} Editions;

/* The arguments must outlive the result. */
Editions *editions_new(const Api *api, const Timeline *timeline, const Type *type);
void editions_free(Editions *editions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editions, editions_free)

const Edition *edition_at(const Editions *editions, size_t moment);

/* Whether a row of an edition differs from that row of the newer one whose table it shares. */
bool edition_row_differs(const Edition *edition, size_t row);

#endif
