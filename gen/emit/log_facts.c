/* Writes what the gpuenum command knows of logs. */
#include "emit/log_facts.h"

#include "config/log_facts.h"
#include "emit/c_text.h"
#include "emit/files.h"

#include <string.h>

#define AS_NAME(constant, word) #constant,
static const char *const kinds[] = {EACH_FACT_KIND(AS_NAME)};

void emit_log_facts(const GPtrArray *facts, GPtrArray *files)
{
    if (facts->len == 0)
        return;
    GString *out = c_file("How logs speak of each built-in API, for the gpuenum command.");
    EACH (LogFact, fact, facts) {
        if (fact->kind == FACT_WORDING)
            put(out, "RULE(RULE_NOTE, \"\", \"%s\", \"%s %s \")\n", fact->text, fact->api,
                fact->code);
        else
            put(out, "FACT(%s, \"%s\", \"%s\", \"%s\")\n", kinds[fact->kind] + strlen("FACT_"),
                fact->api, fact->code, fact->text);
    }
    /* For a folder without it, the build takes the one in gpuenum's own generated/. */
    files_add(files, g_strdup("gpuenum_logs.def"), out)->optional = true;
}
