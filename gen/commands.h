/* The commands. Each returns the exit status, and sets *error if that is EXIT_ERROR. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "options.h"

enum { EXIT_DONE, EXIT_DRIFT, EXIT_ERROR };

int command_generate(const Options *options, GError **error);
int command_update(const Options *options, GError **error);
int command_check(const Options *options, GError **error);
int command_dump(const Options *options, GError **error);
int command_diff(const Options *options, GError **error);

#endif
