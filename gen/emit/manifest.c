/* Lists what a folder holds, so that no script has to read the generated C or JSON. */
#include "emit/manifest.h"

#include "emit/c_header.h"
#include "emit/c_text.h"
#include "releases/clues.h"

#include <string.h>

static void put_type(GString *out, const Api *api, const Type *type)
{
    g_autofree char *id = type_identifier(type->name);
    put(out, "type %s %s %s %s", api->name, kind_names[type->kind],
        clues_need_other_types(api, type) ? "tied" : "alone", id);
    EACH (char, name, type->former_names) {
        g_autofree char *former_id = type_identifier(name);
        put(out, " %s", former_id);
    }
    g_string_append_c(out, '\n');
}

void emit_manifest(const GPtrArray *apis, const char *owner, GPtrArray *files)
{
    GString *out = g_string_new("# What this folder holds, for scripts. " FILE_BANNER "\n"
                                "# owner NAME\n# api NAME TIER SDK\n"
                                "# type API KIND alone|tied NAME [FORMER_NAME...]\n");
    put(out, "owner %s\n", owner ? owner : LIBRARY_OWNER);
    EACH (Api, api, apis) {
        put(out, "api %s %s %s\n", api->name, tier_names[api->tier], header_sdk(api));
        EACH (Type, type, api->types)
            put_type(out, api, type);
    }
    files_add(files, g_strdup(MANIFEST_NAME), out);
}

char *manifest_owner(const char *text)
{
    const char *line = strstr(text, "\nowner ");
    const char *name = line ? line + strlen("\nowner ") : NULL;
    return name ? g_strndup(name, strcspn(name, "\n")) : NULL;
}
