/* Keeps the vendors' comments out of a user's repository. */
#ifndef FOLDER_IGNORE_H
#define FOLDER_IGNORE_H

#include "folder/update.h"

/* Adds the folder's .gitignore to `files`, if it lacks a line for the comments of a built-in API
 * that are there or are about to be. What the user has in it stays. */
bool ignore_vendor_docs(const GPtrArray *updates, const GPtrArray *neighbours, const char *folder,
                        GPtrArray *files, GError **error);

#endif
