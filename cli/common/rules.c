/* The rules for reading a log, as gen/notes/ has them. */
#include "common/rules.h"

#include <stddef.h>

#define FACT(kind, api, code, text)
#define RULE(kind, name, text, codes) {kind, name, text, codes},
const Rule rules[] = {
#include "gpuenum_logs.def"
#include "gpuenum_rules.def"
    {RULE_NOTE, NULL, NULL, NULL}};
