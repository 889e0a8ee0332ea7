/* The usual causes of a failure, each with a check and a fix. */
#include "common/causes.h"

#include "common/conditions.h"

#include <stdio.h>
#include <string.h>

#define CAUSE(note, apis, name, when, context, cause, check, fix) \
    {note, apis, name, when, context, cause, check, fix},
const Cause causes[] = {
#include "gpuenum_rules.def"
    CAUSE(NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)};

static bool is_for(const Cause *cause, const char *note, const Hit *hit)
{
    char api[128];
    if (strcmp(cause->note, note) != 0)
        return false;
    snprintf(api, sizeof api, " %s ", hit_api(hit));
    return !hit->type || strstr(cause->apis, api);
}

bool is_cause_of(const Cause *cause, const Hit *hit)
{
    const char *note = condition_of(hit)->note;
    return note && is_for(cause, note, hit);
}

bool needs_log(const Cause *cause)
{
    for (const char *at = cause->context; *at; at++)
        if (*at != '-' && (at == cause->context || at[-1] == ' '))
            return true;
    return false;
}

Advice usual_causes(const Hit *hit)
{
    Advice advice = {.count = 0};
    const char *note = hit_has_note(hit) ? condition_of(hit)->note : NULL;
    for (const Cause *cause = causes; note && cause->note && advice.count < MOST_CAUSES; cause++)
        if (is_for(cause, note, hit) && !needs_log(cause))
            advice.items[advice.count++] = cause;
    return advice;
}
