/* The inputs of one command, and what they must agree on. Writes nothing. */
#ifndef INPUT_SET_H
#define INPUT_SET_H

#include "input.h"
#include "vendor/recipe.h"

typedef struct {
    const Options *options;
    DataFolder *data;
    Notes *notes;          /* the built-in ones */
    GPtrArray *inputs;     /* Input */
    GPtrArray *updates;    /* the Update of each */
    GPtrArray *neighbours; /* Api: the folder's others, once it is settled */
    char *owner;           /* as the options or the folder give it; may be NULL */
    Recipe *recipe;        /* of the folder, if it is a vendored copy; or NULL */
} InputSet;

/* With no inputs: each built-in API whose SDK is found and that the folder has, if it has any. With
 * `must_have_all`, it is an error to pass over an API of a vendored copy. */
InputSet *input_set_read(const Options *options, bool must_have_all, GError **error);
void input_set_free(InputSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InputSet, input_set_free)

/* Settles each input beside what the folder has. `folder` may be NULL. */
bool input_set_settle(InputSet *set, const char *folder, GError **error);

#endif
