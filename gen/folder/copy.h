/* What a vendored copy holds. */
#ifndef FOLDER_COPY_H
#define FOLDER_COPY_H

#include "model/model.h"
#include "vendor/recipe.h"

/* Whether the recipe asks for the type, by any name that it has had. */
bool copy_has_type(const Recipe *recipe, const Type *type);

/* What the API's symbols end with in the copy, or NULL. The text is never freed. */
const char *copy_owner(const char *folder, const char *api);

#endif
