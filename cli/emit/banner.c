/* The comment that opens an emitted file. */
#include "emit/banner.h"
#include "common/types.h"

#include "common/history.h"
#include "emit/quote.h"

#include <stdio.h>
#include <string.h>

static bool is_first_of_its_api(const Request *request, size_t index)
{
    const char *api = gpuenum_type_api(request->types[index]);
    for (size_t i = 0; i < index; i++)
        if (strcmp(api, gpuenum_type_api(request->types[i])) == 0)
            return false;
    return true;
}

/* Only C can see which SDK it is used with, so the others say this in words. */
static void print_editions(const Language *language, const gpuenum_type *type)
{
    const char *api = gpuenum_type_api(type);
    const char *last = NULL;
    for (const Milestone *edition = NULL; (edition = next_of_type(type, HISTORY_EDITION, edition));)
        last = edition->name;
    if (!last || chosen_release(api) || language == &c_language)
        return;
    printf("%s ", language->comment);
    print_c_text(gpuenum_type_name(type));
    printf(" has other names in %s %s. For such an SDK, add --sdk %s=RELEASE.\n", api, last, api);
}

void print_banner(const Language *language, const Request *request)
{
    printf("%s SPDX-License-Identifier: MIT\n%s Names from", language->comment, language->comment);
    for (size_t i = 0; i < request->count; i++) {
        const char *api = gpuenum_type_api(request->types[i]);
        if (is_first_of_its_api(request, i)) {
            printf("%s %s ", i > 0 ? "," : "", api);
            print_c_text(release_of(api));
        }
    }
    printf(". Do not edit; write it again with:\n%s   gpuenum --emit %s", language->comment,
           language->name);
    for (size_t i = 0; i < request->count; i++)
        print_shell_argument(gpuenum_type_name(request->types[i]));
    for (size_t i = 0; i < request->count; i++) {
        const char *api = gpuenum_type_api(request->types[i]);
        if (chosen_release(api) && is_first_of_its_api(request, i))
            printf(" --sdk %s=%s", api, chosen_release(api));
    }
    if (request->name)
        printf(" --name %s", request->name);
    if (request->unknown) {
        fputs(" --unknown", stdout);
        print_shell_argument(request->unknown);
    }
    fputs(request->no_std ? " --no-std" : "", stdout);
    if (request->tables) {
        fputs(" --tables", stdout);
        print_shell_argument(request->tables);
    }
    fputs(request->docs ? " --docs" : "", stdout);
    puts(request->notes ? " --notes" : "");
    if (request->docs)
        printf("%s The comments on the constants are their authors' text, and not under that "
               "licence.\n",
               language->comment);
    for (size_t i = 0; i < request->count; i++)
        print_editions(language, request->types[i]);
}
