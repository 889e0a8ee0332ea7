/* For the suites that use gpuenum as another project would, with no path into the source tree. */
#ifndef OUTSIDE_H
#define OUTSIDE_H

#include "support.h"

#define MAKE "make -s -C \"$ROOT\" BUILD=\"$BUILD\" "
#define CONSUMERS "\"$ROOT\"/tests/consumers"
#define STRICT " -Wall -Wextra -Wconversion -pedantic -Werror "

/* Like suite_with, but $CC and $CXX lose their options, which lead to gpuenum's headers. */
static inline Suite *suite_outside(TCase **tests)
{
    static const char *const compilers[] = {"CC", "CXX"};
    static const char *const settings[] = {"DESTDIR", "PREFIX", "GPUENUM_DATA", "LDFLAGS"};
    for (size_t i = 0; i < G_N_ELEMENTS(compilers); i++) {
        g_auto(GStrv) parts = g_strsplit(g_getenv(compilers[i]), " -", 2);
        g_setenv(compilers[i], g_strstrip(parts[0]), true);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_unsetenv(settings[i]);
    return suite_with(tests);
}

static inline void copy_tree(const char *folder)
{
    must_run(SHELL_SUPPORT "copy_tree '%s'", folder);
}

/* Makes `copy` a vendored copy with every API, to be read only. */
static inline void link_whole_copy(void)
{
    must_run(SHELL_SUPPORT "once vendor_all && ln -s \"$COMMON/vendor_all/copy\" copy");
}

static inline void assert_everything_works(const char *include, const char *library)
{
    must_run(SHELL_SUPPORT "everything_works '%s' %s", include, library);
}

#endif
