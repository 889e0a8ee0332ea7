/* Finds the headers that a profile names. */
#ifndef SCAN_LOCATE_H
#define SCAN_LOCATE_H

#include "config/profile.h"

/* Every path is absolute. */
typedef struct {
    GPtrArray *headers;
    GPtrArray *folders;   /* where the API's own headers may come from */
    GPtrArray *fallbacks; /* where other SDKs' headers may come from; searched last */
    GPtrArray *shared;    /* where many libraries' headers lie side by side */
    GPtrArray *stubs;
    const char *searched_last; /* one of `folders` that must not hide system headers, or NULL */
    const char *guessed;       /* the folder that was taken because no -I was given, or NULL */
    GHashTable *copies; /* path -> a text of the same length to read in its place; or NULL. Errors
                           are then passed over, as it may be meant for another compiler. */
} Sources;

/* Adds the compiler options that name the folders. */
void sources_add_folders(const Sources *sources, GPtrArray *options);

/* Whether the headers are somewhere that locate_sources would look. */
bool locate_has_sdk(const Profile *profile, const char *data, char **includes);

Sources *locate_sources(const Profile *profile, const char *data, char **includes, GError **error);
void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

#endif
