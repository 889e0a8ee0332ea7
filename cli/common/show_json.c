/* Prints results as a JSON array, with one object a line. docs/json.md lists the keys. */
#include "common/conditions.h"
#include "common/history.h"
#include "common/show.h"
#include "common/types.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void put_string(const char *text)
{
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            printf("\\%c", *text);
        else if (*text == '\n')
            fputs("\\n", stdout);
        else if ((unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    }
    putchar('"');
}

static void open_object(const char *before, const char *api)
{
    printf("%s{\"api\": ", before);
    put_string(api);
}

/* These write nothing for a NULL or a false. */

void put_member(const char *key, const char *text)
{
    if (text) {
        printf(", \"%s\": ", key);
        put_string(text);
    }
}

void put_flag(const char *key, bool flag)
{
    if (flag)
        printf(", \"%s\": true", key);
}

const char *before_line(size_t index)
{
    return index == 0 ? "[\n " : ",\n ";
}

void close_array(size_t count)
{
    puts(count == 0 ? "[]" : "\n]");
}

static void show_apis(void)
{
    size_t i = 0;
    for (const char *api; (api = api_at(i)); i++) {
        open_object(before_line(i), api);
        put_member("sdk", release_of(api));
        fputs(", \"releases\": [", stdout);
        for (const Milestone *first = next_of_api(api, HISTORY_RELEASE, NULL), *release = first;
             release; release = next_of_api(api, HISTORY_RELEASE, release)) {
            fputs(release == first ? "" : ", ", stdout);
            put_string(release->release);
        }
        putchar(']');
        put_flag("library", is_library(api));
        printf(", \"types\": %zu}", count_types(api));
    }
    close_array(i);
}

static void show_types(const char *api)
{
    size_t i = 0;
    for (const gpuenum_type *type; (type = type_at(api, i)); i++) {
        open_object(before_line(i), api);
        put_member("type", gpuenum_type_name(type));
        put_member("kind", kind_name(type));
        printf(", \"constants\": %zu}", count_constants(type));
    }
    close_array(i);
}

static void open_hit(const char *before, const Hit *hit)
{
    open_object(before, gpuenum_type_api(hit->type));
    put_member("type", gpuenum_type_name(hit->type));
    put_member("name", hit->constant.name);
    put_member("value", hit_decimal(hit).text);
}

static void put_related(const char *key, const Hit *hit, void (*find)(const Hit *, Hits *))
{
    Hits related = {NULL, 0};
    find(hit, &related);
    if (related.count > 0)
        printf(", \"%s\": ", key);
    for (size_t i = 0; i < related.count; i++) {
        open_hit(i == 0 ? "[" : ", ", &related.items[i]);
        put_related("parts", &related.items[i], find_parts);
        fputs(i + 1 == related.count ? "}]" : "}", stdout);
    }
    free(related.items);
}

static void put_note(const Hit *hit)
{
    put_member("summary", hit_summary(hit));
    put_member("hint", hit_hint(hit));
    put_member("category", gpuenum_category_name(hit_category(hit)));
    if (hit->type)
        printf(", \"sticky\": %s",
               gpuenum_is_sticky(hit->type, hit->constant.value) ? "true" : "false");
    put_flag("unofficial", !hit->constant.name);
}

static void put_history(const Hit *hit)
{
    const Milestone *since = next_milestone(hit, HISTORY_SINCE, NULL);
    const Milestone *removed = next_milestone(hit, HISTORY_REMOVED, NULL);
    const char *first = since ? since->release : oldest_release(gpuenum_type_api(hit->type));
    const Milestone *source = next_milestone(hit, HISTORY_SOURCE, NULL);
    put_member("source", source ? source->value : NULL);
    put_member("since", *first && !source ? first : NULL);
    put_member("removed", removed ? removed->release : NULL);
    size_t count = 0;
    for (const Milestone *milestone = NULL;
         (milestone = next_milestone(hit, HISTORY_FORMERLY, milestone));) {
        printf("%s{\"value\": \"%s\", \"until\": \"%s\"", count++ ? ", " : ", \"formerly\": [",
               milestone->value, milestone->release);
        put_member("source", source_of_former(milestone));
        putchar('}');
    }
    fputs(count > 0 ? "]" : "", stdout);
}

static void put_causes(const Advice *advice)
{
    for (size_t i = 0; i < advice->count; i++) {
        fputs(i == 0 ? ", \"causes\": [{\"cause\": " : ", {\"cause\": ", stdout);
        put_string(advice->items[i]->cause);
        put_member("check", advice->items[i]->check);
        put_member("fix", advice->items[i]->fix);
        put_member("evidence", i == 0 && *advice->evidence ? advice->evidence : NULL);
        fputs(i + 1 == advice->count ? "}]" : "}", stdout);
    }
}

void json_open_hit(const char *before, const Hit *hit, const Advice *advice)
{
    if (!hit->type) {
        open_object(before, JOB_API);
        put_member("name", full_name(hit).text);
        put_note(hit);
        put_causes(advice);
        return;
    }
    char *text = hit_text(hit);
    open_hit(before, hit);
    put_member("kind", kind_name(hit->type));
    put_member("text", text);
    put_related("parts", hit, find_parts);
    if (hit->constant.name) {
        put_member("role", role_name(hit->constant.role));
        put_flag("deprecated", hit->constant.deprecated);
        put_flag("retired", hit->constant.retired);
        put_history(hit);
    }
    if (hit_has_note(hit))
        put_note(hit);
    put_causes(advice);
    put_related("same_as", hit, find_equivalents);
    put_related("once", hit, find_former_holders);
    put_member("doc", hit_doc(hit));
    free(text);
}

static size_t put_hits(const Hits *hits, size_t count)
{
    for (size_t i = 0; i < hits->count; i++) {
        const Advice advice = usual_causes(&hits->items[i]);
        json_open_hit(before_line(count++), &hits->items[i], &advice);
        putchar('}');
    }
    return count;
}

static void show_hits(const Hits *hits)
{
    close_array(put_hits(hits, 0));
}

/* A former holder that does not lead is under "once" of its type's current one, or else last. */
static void show_holders(const Hits *current, const Hits *formers, int64_t number,
                         bool formers_lead)
{
    (void)number;
    size_t count = put_hits(current, formers_lead ? put_hits(formers, 0) : 0);
    for (size_t i = 0; !formers_lead && i < formers->count; i++)
        if (!is_among(&formers->items[i], current->items, current->count))
            count = put_hits(&(Hits){&formers->items[i], 1}, count);
    close_array(count);
}

const Printer json_printer = {show_apis, show_types, show_hits, show_hits, show_holders};
