/* The inputs of one command, and what they must agree on. Writes nothing. */
#ifndef INPUT_SET_H
#define INPUT_SET_H

#include "input.h"

typedef struct {
    const Options *options;
    DataFolder *data;
    Notes *notes;          /* the built-in ones */
    GPtrArray *inputs;     /* Input */
    GPtrArray *updates;    /* the Update of each */
    GPtrArray *neighbours; /* Api: the folder's others, once it is settled */
    char *owner;           /* as the options or the folder give it; may be NULL */
} InputSet;

/* With no inputs: each built-in API whose SDK is found and that the folder has, if it has any. */
InputSet *input_set_read(const Options *options, GError **error);
void input_set_free(InputSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InputSet, input_set_free)

/* Settles each input beside what the folder has. `folder` may be NULL. */
bool input_set_settle(InputSet *set, const char *folder, GError **error);

#endif
