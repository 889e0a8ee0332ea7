/* What a vendored copy holds. */
#include "folder/copy.h"

#include <string.h>

static bool wants_name(const Recipe *recipe, const Type *type, const char *name)
{
    g_autofree char *id = type_identifier(name);
    return recipe_wants(recipe, id, type->kind == KIND_STATUS);
}

bool copy_has_type(const Recipe *recipe, const Type *type)
{
    EACH (char, name, type->former_names)
        if (wants_name(recipe, type, name))
            return true;
    return wants_name(recipe, type, type->name);
}

const char *copy_owner(const char *folder, const char *api)
{
    const char *header = text_of_file(folder, "gpuenum.h");
    const char *guard = formatted("#define GPUENUM_H_FOR_%s_of_", api);
    const char *found = header ? strstr(header, guard) : NULL;
    const char *owner = found ? past(found, guard) : NULL;
    return owner ? part_of(owner, strspn(owner, NAME_LETTERS)) : NULL;
}
