/* Runs libclang over a profile's headers. Only the scanning files include this. */
#ifndef SCAN_PARSE_H
#define SCAN_PARSE_H

#include "scan/clang_string.h"
#include "scan/locate.h"

typedef struct {
    CXIndex index;
    CXTranslationUnit tree;
    GPtrArray *arguments;
    GHashTable *redirects; /* a file's path -> that of the copy which is read in its place */
    GHashTable *copies;    /* those of the Sources */
    bool is_cxx;
    bool has_prelude; /* some file is included before the headers */
} Unit;

/* The file, never on disk, that is compiled after the headers. */
#define UNIT_CODE_FILE "/gpuenum/end-of-headers"

/* Parses the headers, macros included. Fails on any error. `flags` are as Options has them. */
Unit *unit_parse(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                 GError **error);

/* Replaces the tree with one of the same headers followed by `code`, which may have errors. */
bool unit_parse_with(Unit *unit, const GString *code, GError **error);

void unit_free(Unit *unit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unit, unit_free)

#endif
