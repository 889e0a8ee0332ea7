/* Takes one input to a finished model: first by itself, and then beside what a folder has. */
#ifndef INPUT_H
#define INPUT_H

#include "classify/rules.h"
#include "config/data_folder.h"
#include "folder/update.h"
#include "options.h"

typedef struct {
    Update update;
    const DataFolder *data;
    Profile *profile; /* NULL if it is a snapshot */
    bool has_pin;     /* its rules and notes are a built-in API's */
    bool is_pin_read;
    Api *pin;        /* that API's built-in snapshot, if it was read */
    bool is_shipped; /* its profile came with the generator */
    Scan *scan;      /* kept only for a user's headers */
    Scan *as_cxx; /* with --asserts, those headers as C++, if they are C and can be read as both */
    Tally tally;
    bool is_for_copy; /* its folder is a vendored copy */
    Api *history;     /* what it is added to, if that has more types than the stored snapshot */
} Input;

/* `name` is that of a built-in API, or the path of a profile, header or snapshot. `data`
 * must outlive the result. */
Input *input_read(const char *name, const Options *options, const DataFolder *data, GError **error);
void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

/* Gives it its release, the history in `folder` and its notes. `folder` may be NULL. */
bool input_settle(Input *input, const Options *options, const Notes *built_in, const char *folder,
                  GError **error);

#endif
