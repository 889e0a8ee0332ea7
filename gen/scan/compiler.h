/* Reads a user's headers as their own compiler does, where that is not as libclang does. */
#ifndef SCAN_COMPILER_H
#define SCAN_COMPILER_H

#include "scan/found.h"
#include "scan/locate.h"

/* As scan_headers. It also sets the scan's `compiler`, and the `doubt` of its constants. */
Scan *scan_as_compiler(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                       GError **error);

/* Runs a scan's `compiler` on `code`, with the NULL-ended `options`. Gives what it printed on
 * standard output if it succeeds, and otherwise on standard error. */
bool compiler_run(char **compiler, const char *const *options, const char *code, char **printed);

#endif
