/* The types that the command knows, as the releases that --sdk chose have them. Each is a whole
 * table, so the runtime's internal functions can read it. */
#ifndef TYPES_H
#define TYPES_H

#include "common/apis.h"

/* Takes the API=RELEASE of one --sdk, or says what is wrong with it. This comes before any use. */
bool choose_release(char *argument);

/* Keeps the codes that came after a chosen release, since a log may be from a newer driver. */
void keep_later_codes(void);

/* The release that --sdk gave for an API, or NULL. */
const char *chosen_release(const char *api);

/* The API whose chosen release lacks a constant that its newest has by this name; or NULL. */
const char *api_lacking(const char *constant);

/* The chosen release, or else the one that the API's tables are for. */
const char *release_of(const char *api);

/* Like gpuenum_type_at and gpuenum_type_named. A chosen release lacks the types that came later. */
const gpuenum_type *type_at(const char *api, size_t index);
const gpuenum_type *type_named(const char *name);

/* The type as any release has it, with the later codes that the library would name. It lasts as
 * long as the program, and releases that agree on a type give the same pointer. */
const gpuenum_type *table_for(const gpuenum_type *type, const char *release);

#endif
