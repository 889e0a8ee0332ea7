/* Prints results for people. */
#include "common/conditions.h"
#include "common/history.h"
#include "common/screen.h"
#include "common/show.h"
#include "common/types.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 2 };

static size_t wider(size_t width, const char *text)
{
    return strlen(text) + GAP > width ? strlen(text) + GAP : width;
}

static Number number_of(const Hit *hit)
{
    Number number = hit->type ? hit_decimal(hit) : (Number){""};
    if (gpuenum_type_kind(hit->type) == GPUENUM_KIND_FLAGS)
        snprintf(number.text, sizeof number.text, "0x%" PRIx64, hit_bits(hit));
    return number;
}

static const char *owner_of(const Hit *hit)
{
    return hit->type ? gpuenum_type_name(hit->type) : JOB_API;
}

static void show_apis(void)
{
    const char *api = "";
    const gpuenum_type *type = NULL;
    for (TypeCursor cursor = {0, 0, 0}; (type = next_type(&cursor));) {
        if (strcmp(api, gpuenum_type_api(type)) == 0)
            continue;
        api = gpuenum_type_api(type);
        screen_cell(STYLE_NAME, api, wider(12, api));
        char range[256];
        const bool has_one = strcmp(oldest_release(api), newest_release(api)) == 0;
        snprintf(range, sizeof range, "%s%s%s", has_one ? "" : oldest_release(api),
                 has_one ? "" : " to ", has_one ? release_of(api) : newest_release(api));
        screen_cell(STYLE_PLAIN, range, wider(28, range));
        char count[64];
        snprintf(count, sizeof count, "%3zu type%s", count_types(api),
                 count_types(api) == 1 ? "" : "s");
        screen_cell(STYLE_PLAIN, count, 0);
        screen_end_line();
    }
}

static void show_types(const char *api)
{
    size_t width = 0;
    const gpuenum_type *type = NULL;
    for (size_t i = 0; (type = type_at(api, i)); i++)
        width = wider(width, gpuenum_type_name(type));
    for (size_t i = 0; (type = type_at(api, i)); i++) {
        char facts[64];
        snprintf(facts, sizeof facts, "%-6s %4zu", kind_name(type), count_constants(type));
        screen_cell(STYLE_NAME, gpuenum_type_name(type), width);
        screen_cell(STYLE_PLAIN, facts, 0);
        screen_end_line();
    }
}

static void show_remark(const Hit *hit)
{
    const gpuenum_constant *constant = &hit->constant;
    const char *state = constant->retired ? "retired" : constant->deprecated ? "deprecated" : "";
    const char *role = constant->role == GPUENUM_ROLE_VALUE ? "" : role_name(constant->role);
    char tag[32];
    snprintf(tag, sizeof tag, "(%s%s%s)", state, *state && *role ? " " : "", role);
    if (*state || *role)
        screen_cell(STYLE_LABEL, tag, strlen(tag) + 1);
    const char *remark = hit_has_note(hit) ? hit_summary(hit) : hit_doc(hit);
    screen_clip(remark ? remark : "");
}

/* A line for each hit, with its type if there are several. */
static void show_rows(const Hit *hits, size_t count, size_t margin, bool remarks)
{
    size_t names = 0;
    size_t numbers = 0;
    size_t types = 0;
    bool several = !remarks;
    for (const Hit *hit = hits; hit < hits + count; hit++) {
        names = wider(names, name_of(hit));
        numbers = wider(numbers, number_of(hit).text);
        types = wider(types, owner_of(hit));
        several |= hit->type != hits->type;
    }
    for (const Hit *hit = hits; hit < hits + count; hit++) {
        screen_cell(STYLE_PLAIN, "", margin);
        screen_cell(STYLE_NAME, name_of(hit), names);
        screen_cell(STYLE_PLAIN, number_of(hit).text, numbers);
        if (several)
            screen_cell(STYLE_LABEL, owner_of(hit), types);
        if (remarks)
            show_remark(hit);
        else
            screen_cell(STYLE_LABEL, gpuenum_type_api(hit->type), 0);
        screen_end_line();
    }
}

static void show_lines(const Hits *hits)
{
    show_rows(hits->items, hits->count, 0, true);
}

static bool has_hint(const Hit *hit, const char *hint)
{
    const char *own = gpuenum_hint(hit->type, hit->constant.value);
    return own && strcmp(own, hint) == 0;
}

/* Each distinct hint once, after the APIs that it is for unless that is all of them. */
static void show_hints(const Hit *group, size_t count)
{
    const char *label = "hint";
    for (size_t i = 0; i < count; i++) {
        const char *hint = gpuenum_hint(group[i].type, group[i].constant.value);
        char apis[256] = "";
        size_t users = 0;
        bool is_first = hint != NULL;
        for (size_t j = 0; is_first && j < count; j++) {
            if (!has_hint(&group[j], hint))
                continue;
            is_first = j >= i;
            snprintf(apis + strlen(apis), sizeof apis - strlen(apis), "%s%s", users++ ? ", " : "",
                     gpuenum_type_api(group[j].type));
        }
        if (is_first) {
            FIELD(label, users < count ? apis : "", users < count ? ": " : "", hint);
            label = "";
        }
    }
}

/* Those of the first hit, which are for its API and any that shares them. */
static void show_usual_causes(const Hit *group, size_t count, size_t in_full)
{
    const Advice advice = usual_causes(group);
    for (size_t i = 1; advice.count > 0 && i < count; i++) {
        if (!is_cause_of(advice.items[0], &group[i])) {
            FIELD("causes", "These are for ", hit_api(group),
                  ". Look up another name for its own.");
            break;
        }
    }
    show_causes(group, &advice, in_full);
}

static void show_note(const Hit *group, size_t count)
{
    const int64_t status = group->constant.value;
    const gpuenum_category category = gpuenum_category_of(group->type, status);
    FIELD("meaning", gpuenum_summary(group->type, status),
          group->constant.name ? NULL : " (unofficial: no header defines this code)");
    show_hints(group, count);
    FIELD("category", gpuenum_category_name(category),
          category == GPUENUM_CATEGORY_NOT_READY || category == GPUENUM_CATEGORY_INFORMATION
              ? " (not a failure)"
              : NULL);

    char sticky[256] = "";
    for (const Hit *hit = group; hit < group + count; hit++)
        if (gpuenum_is_sticky(hit->type, hit->constant.value))
            snprintf(sticky + strlen(sticky), sizeof sticky - strlen(sticky), "%s%s",
                     *sticky ? ", " : "", gpuenum_type_api(hit->type));
    if (*sticky)
        FIELD("sticky", "yes (", sticky, "): the context is lost, and later calls fail too");
}

/* A mix of flags, or none at all, has no name to tell its type by. */
static void show_equivalent(const char *label, const Hit *hit)
{
    if (gpuenum_type_kind(hit->type) != GPUENUM_KIND_FLAGS) {
        FIELD(label, name_of(hit), " (", hit_decimal(hit).text, ")");
        return;
    }
    char *text = hit_text(hit);
    Number bits;
    snprintf(bits.text, sizeof bits.text, "0x%" PRIx64, hit_bits(hit));
    FIELD(label, text, " (", bits.text, " in ", gpuenum_type_name(hit->type), ")");
    free(text);
}

/* The libraries' many status codes for one condition would drown the rest. */
static void show_equivalents(const Hit *group, size_t count)
{
    Hits others = {NULL, 0};
    find_equivalents(group, &others);
    const char *label = "same as";
    for (size_t i = 0; i < others.count; i++) {
        const Hit *other = &others.items[i];
        const bool is_crowd = gpuenum_type_kind(other->type) == GPUENUM_KIND_STATUS &&
                              is_library(gpuenum_type_api(other->type));
        if (!is_among(other, group, count) && !is_crowd) {
            show_equivalent(label, other);
            label = "";
        }
    }
    free(others.items);
}

static void show_standing(const Hit *hit)
{
    const gpuenum_constant *constant = &hit->constant;
    const char *api = gpuenum_type_api(hit->type);
    if (constant->role == GPUENUM_ROLE_ALIAS)
        FIELD("alias of", gpuenum_name(hit->type, constant->value));
    else if (constant->role != GPUENUM_ROLE_VALUE)
        FIELD("role", role_name(constant->role), ": never given as the name of a value");
    if (constant->deprecated && !constant->retired)
        FIELD("status", "deprecated in ", api);

    const Milestone *milestone = next_milestone(hit, HISTORY_SOURCE, NULL);
    if (milestone)
        FIELD("source", "not a header, but ", milestone->value);
    else if ((milestone = next_milestone(hit, HISTORY_SINCE, NULL)))
        FIELD("since", api, " ", milestone->release);
    const char *label = "formerly";
    for (milestone = NULL; (milestone = next_milestone(hit, HISTORY_FORMERLY, milestone));
         label = "")
        FIELD(label, milestone->value, ", up to ", api, " ", milestone->release,
              source_of_former(milestone) ? " (by " : NULL, source_of_former(milestone), ")");
    if ((milestone = next_milestone(hit, HISTORY_REMOVED, NULL)))
        FIELD("removed", api, " ", milestone->release,
              constant->retired ? "; the name is retired" : "");
}

/* A set's name alone would hide which flags are on. */
static void show_members(const Hit *set)
{
    Hits members = {NULL, 0};
    find_parts(set, &members);
    if (members.count > 0) {
        uint64_t rest = hit_bits(set);
        for (size_t i = 0; i < members.count; i++)
            rest &= ~hit_bits(&members.items[i]);
        Number unnamed;
        snprintf(unnamed.text, sizeof unnamed.text, "0x%" PRIx64, rest);
        FIELD("bits", set->constant.name, " has the bits of these", rest ? ", and " : "",
              rest ? unnamed.text : "", ":");
        show_rows(members.items, members.count, INDENT, true);
    }
    free(members.items);
}

static void show_flags(const Hit *hit)
{
    Hits parts = {NULL, 0};
    find_parts(hit, &parts);
    char *text = hit_text(hit);
    screen_wrap(STYLE_NAME, text, MARGIN);
    screen_end_line();
    if (parts.count > 0)
        show_rows(parts.items, parts.count, MARGIN, true);
    for (size_t i = 0; i < parts.count; i++)
        show_members(&parts.items[i]);
    free(text);
    free(parts.items);
}

static void show_condition(const Hit *hit)
{
    static const char *const remarks[] = {"", " (something inside it failed)",
                                          " (it follows from another failure)", " (harmless)"};
    screen_cell(STYLE_NAME, hit->constant.name, strlen(hit->constant.name) + GAP);
    screen_cell(STYLE_LABEL, JOB_API, 0);
    screen_end_line();
    FIELD("meaning", hit_summary(hit));
    FIELD("hint", hit_hint(hit));
    FIELD("category", gpuenum_category_name(hit_category(hit)), remarks[condition_of(hit)->blame]);
}

/* Hits that are one condition in several APIs share their note. */
static void show_group(const Hit *group, size_t count, size_t full_causes)
{
    if (!group->type) {
        show_condition(group);
        show_usual_causes(group, 1, full_causes);
        return;
    }
    if (!group->constant.name && gpuenum_type_kind(group->type) == GPUENUM_KIND_FLAGS) {
        show_flags(group);
        show_equivalents(group, count);
        return;
    }
    show_rows(group, count, 0, false);
    show_members(group);
    if (hit_has_note(group))
        show_note(group, count);
    show_equivalents(group, count);
    for (const Hit *hit = group; hit < group + count; hit++)
        show_standing(hit);
    show_usual_causes(group, count, full_causes);
    const char *last = "";
    for (const Hit *hit = group; hit < group + count; hit++) {
        const char *doc = hit_doc(hit);
        if (doc && strcmp(doc, last) != 0)
            FIELD("header", gpuenum_type_api(hit->type), ": ", last = doc);
    }
}

static bool same_condition(const Hit *left, const Hit *right)
{
    /* Not by translation, which never leads to an obsolete code. */
    return hit_has_note(left) && hit_has_note(right) && same_meaning(left, right);
}

/* Moves the hits with the same condition as the first up behind it, and counts them with it. */
static size_t gather(Hit *hits, size_t count)
{
    size_t end = 1;
    for (size_t i = end; i < count; i++) {
        if (same_condition(hits, &hits[i])) {
            const Hit member = hits[i];
            memmove(&hits[end + 1], &hits[end], (i - end) * sizeof(Hit));
            hits[end++] = member;
        }
    }
    return end;
}

static void show_groups(Hit *hits, size_t count)
{
    for (size_t first = 0, size = 0; first < count; first += size) {
        size = gather(hits + first, count - first);
        if (first > 0)
            screen_end_line();
        show_group(hits + first, size, first == 0 ? MOST_CAUSES : 0);
    }
}

static void show_entries(const Hits *hits)
{
    show_groups(hits->items, hits->count);
}

/* A line for each condition, and below it the other names that it has. */
static void show_briefly(Hit *hits, size_t count)
{
    size_t width = 0;
    for (size_t first = 0; first < count; first += gather(hits + first, count - first))
        width = wider(width, name_of(&hits[first]));
    for (size_t first = 0, size = 0; first < count; first += size) {
        size = gather(hits + first, count - first);
        screen_cell(STYLE_NAME, name_of(&hits[first]), width);
        show_remark(&hits[first]);
        screen_end_line();
        if (size == 1)
            continue;
        screen_cell(STYLE_PLAIN, "", MARGIN);
        screen_cell(STYLE_LABEL, "also", sizeof "also");
        for (const Hit *hit = hits + first + 1; hit < hits + first + size; hit++) {
            char name[256];
            snprintf(name, sizeof name, "%s%s%s", name_of(hit),
                     hit->constant.retired      ? " (retired)"
                     : hit->constant.deprecated ? " (deprecated)"
                                                : "",
                     hit + 1 < hits + first + size ? ", " : "");
            screen_wrap(STYLE_NAME, name, MARGIN + sizeof "also");
        }
        screen_end_line();
    }
}

/* The core APIs in full, and the libraries briefly. */
static void show_statuses(const Hits *hits)
{
    size_t full = 0;
    while (full < hits->count &&
           (hits->count == 1 || !is_library(gpuenum_type_api(hits->items[full].type))))
        full++;
    show_groups(hits->items, full);
    if (full > 0 && full < hits->count)
        screen_end_line();
    show_briefly(hits->items + full, hits->count - full);
}

static void show_holders(const Hits *current, const Hits *formers, int64_t number,
                         bool formers_lead)
{
    if (!formers_lead)
        show_statuses(current);
    for (size_t i = 0; i < formers->count; i++) {
        const Hit *hit = &formers->items[i];
        char heading[256];
        snprintf(heading, sizeof heading,
                 "Up to %s %s, %" PRId64 " was the number of:", gpuenum_type_api(hit->type),
                 last_release_as(hit, number), number);
        if (!formers_lead || i > 0)
            screen_end_line();
        screen_wrap(STYLE_PLAIN, heading, 0);
        screen_end_line();
        if (formers_lead)
            show_group(hit, 1, i == 0 ? MOST_CAUSES : 0);
        else
            show_rows(hit, 1, 0, true);
    }
    if (formers_lead && current->count > 0) {
        screen_wrap(STYLE_PLAIN, "\nNow it is the number of:\n", 0);
        show_briefly(current->items, current->count);
    }
}

const Printer text_printer = {show_apis, show_types, show_lines, show_entries, show_holders};
