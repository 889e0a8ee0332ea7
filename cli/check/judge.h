/* Gathers a file's rows, and passes on the slips among them. */
#ifndef JUDGE_H
#define JUDGE_H

#include "check/slip.h"
#include "check/tables.h"

typedef struct Judge Judge;

/* Is given a file's wrong rows in order, and then its tables that lack codes. */
typedef void Listener(void *context, const Slip *slip);

Judge *judge_new(const Catalog *catalog, Listener *listener, void *context);
void judge_free(Judge *judge);

/* Of the file in hand, and of all so far. */
Stated *judge_stated(Judge *judge);
Coverage judge_coverage(const Judge *judge);

/* The file has this name in no row, if only in a comment. */
void judge_mention(Judge *judge, const Entry *entry);
void judge_row(Judge *judge, const Row *row);
void judge_end_file(Judge *judge);

#endif
