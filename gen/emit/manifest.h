/* Lists what a folder holds, so that no script has to read the generated C or JSON. */
#ifndef EMIT_MANIFEST_H
#define EMIT_MANIFEST_H

#include "emit/files.h"
#include "vendor/choice.h"

/* The owner of the library's own tables, whose symbols have no ending. */
#define LIBRARY_OWNER "library"

/* Adds the manifest of these Apis, which must be sorted. `owner` is as in Api. gen/README.md gives
 * the format. */
void emit_manifest(const GPtrArray *apis, const char *owner, GPtrArray *files);

/* The owner that a manifest's text names, or NULL. */
char *manifest_owner(const char *text);

#endif
