/* Refuses tables that would give a user's program the wrong names. */
#include "agreement.h"

#include "base/message.h"
#include "emit/asserts.h"
#include "scan/compiler.h"

#include <string.h>

#define OR_EXCLUDE ", or leave it out with an [exclude] in a profile"

static bool check_doubt(const Found *found, const Scan *scan, GError **error)
{
    if (found->doubt == DOUBT_LANGUAGE)
        return fail(error, found->header->path,
                    "%s is %s in C, but not in C++\n"
                    "  choose one with 'language = c' or 'language = c++' in a profile",
                    found->name, value_text(found->value).text);
    return !found->doubt || fail(error, found->header->path,
                                 "%s depends on the compiler, and none could be run\n"
                                 "  set %s to yours" OR_EXCLUDE,
                                 found->name, scan->is_cxx ? "CXX" : "CC");
}

bool agreement_check(const Profile *profile, const Tally *tally, const Scan *scan, GError **error)
{
    EACH (Placement, item, tally->placed)
        if (!check_doubt(item->found, scan, error))
            return false;
    if (!scan->compiler || profile->stubs[0])
        return true;
    g_autoptr(GString) code = asserts_new();
    asserts_add(code, 1, profile, tally, scan, NULL);
    g_autofree char *said = NULL;
    if (compiler_run(scan->compiler, (const char *[]){"-fsyntax-only", "-DGPUENUM_INPUT_=1", NULL},
                     code->str, &said))
        return true;
    const char *header = scan->roots->pdata[0];
    const char *claim = strstr(said, ASSERTS_CLAIM);
    if (claim) {
        claim += strlen(ASSERTS_CLAIM);
        return fail(error, header,
                    "libclang reads %.*s, but '%s' does not\n"
                    "  give a -D or -U that makes the two agree" OR_EXCLUDE,
                    (int)strcspn(claim, ","), claim, scan->compiler[0]);
    }
    /* A header that only clang compiles is no cause for doubt, unless it was read for another. */
    return !scan->follows_compiler ||
           fail(error, header,
                "its constants depend on the compiler, and '%s' rejects it:\n%.1000s",
                scan->compiler[0], g_strchomp(said));
}
