/* Whether the generator wrote a file, and so may replace it. */
#ifndef FOLDER_OWNERSHIP_H
#define FOLDER_OWNERSHIP_H

#include <stdbool.h>

typedef enum { FILE_ABSENT, FILE_OURS, FILE_THEIRS } Ownership;

/* A file among the tables is ours if it has the banner or is a snapshot. An empty one has nothing
 * to lose. */
Ownership whose_table(const char *folder, const char *name);

/* Whether its first comment says that the generator wrote it. */
bool has_our_banner(const char *folder, const char *name);

/* A depfile can hold no comment. It is ours if it is nothing but a rule for itself, whose
 * prerequisites are absolute paths on lines of their own. */
Ownership whose_depfile(const char *path);

#endif
