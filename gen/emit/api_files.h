/* Turns an API and its notes into generated files. gen/README.md lists them. */
#ifndef EMIT_API_FILES_H
#define EMIT_API_FILES_H

#include "config/notes.h"
#include "emit/files.h"

/* A snapshot has no comments, so it can neither write the docs table nor stand against one. */
typedef enum { DOCS_WRITE, DOCS_REMOVE, DOCS_LEAVE } Docs;

/* Adds every file of one API. */
void emit_api(const Api *api, const Notes *notes, Docs docs, GPtrArray *files);

/* Adds the files that list a folder's Apis, which must be sorted. `owner` is as in Api. */
void emit_registry(const GPtrArray *models, const char *owner, GPtrArray *files);

/* Whether emit_api could give a file this name, for the named API. */
bool is_file_of_api(const char *file, const char *api);

#endif
