/* The pieces of text that the reports share. */
#include "explain/report/text.h"

#include "common/printable.h"
#include "common/screen.h"
#include "common/show.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

const char *const ending_names[] = {[ENDING_UNKNOWN] = "unknown",
                                    [ENDING_FINISHED] = "finished",
                                    [ENDING_FAILED] = "failed",
                                    [ENDING_STOPPED] = "stopped"};

void append(Text *text, const char *format, ...)
{
    const size_t length = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->text + length, sizeof text->text - length, format, arguments);
    va_end(arguments);
}

Text name_of_file(const char *file)
{
    Text name;
    copy_printable(name.text, LONGEST_PATH, file ? file : "-");
    return name;
}

Text place_of(const Moment *moment)
{
    Text place = moment->place.file ? name_of_file(moment->place.file) : (Text){"line"};
    append(&place, "%s%" PRIu64, moment->place.file ? ":" : " ", moment->place.line);
    return place;
}

void append_set(Text *text, const char *noun, const Set *set, char *const *names, int most)
{
    size_t left = set_size(set);
    if (left > 0)
        append(text, "%s%s%s", *text->text ? "; " : "", noun, left > 1 ? "s" : "");
    for (int32_t member = -1, shown = 0; left > 0 && shown < most; shown++) {
        const int32_t first = member = set_next(set, member);
        while (!names && set_has(set, member + 1))
            member++;
        append(text, shown > 0 ? ", " : " ");
        if (names)
            append(text, "%s", names[first]);
        else
            append(text, member > first ? "%" PRId32 "-%" PRId32 : "%" PRId32, first, member);
        left -= (size_t)(member - first + 1);
    }
    if (left > 0)
        append(text, " and %zu more", left);
}

Text origin_of(const Run *run, const Event *event, bool names_speaker)
{
    Text origin = {""};
    const bool is_cause = event == run->cause;
    append_set(&origin, is_cause && run->is_local ? "local rank" : "rank", &event->ranks, NULL, 6);
    if (names_speaker && is_cause && run->rank != UNKNOWN && set_size(&event->ranks) > 1 &&
        event->decisive.process != UNKNOWN)
        append(&origin, " (the line below is rank %" PRId32 "'s)", run->rank);
    append_set(&origin, "host", &event->hosts, run->processes.names, 4);
    append_set(&origin, "GPU", &event->gpus, run->processes.names, 8);
    return origin;
}

static Text numbering_of(const Code *code)
{
    Text numbering = {""};
    if (code->until)
        append(&numbering, " (by the numbers of %s up to %s)", hit_api(&code->hit), code->until);
    return numbering;
}

const char *meaning_of(const Hit *hit)
{
    return hit_summary(hit) || hit->constant.name
               ? hit_summary(hit)
               : "These tables lack this code, so look for its number in the vendor's own list";
}

void show_fields(const Finding *finding, bool with_hint, ShowField *show)
{
    const Hit *hit = &finding->codes[0].hit;
    SHOW("meaning", meaning_of(hit), numbering_of(finding->codes).text);
    SHOW("hint", with_hint ? hit_hint(hit) : NULL);
    for (size_t i = 1; i < finding->count; i++) {
        const Hit *other = &finding->codes[i].hit;
        const bool is_same = same_meaning(hit, other);
        SHOW("or", name_of(other), numbering_of(&finding->codes[i]).text,
             is_same              ? ", which means the same"
             : hit_summary(other) ? ": "
                                  : "",
             is_same ? NULL : hit_summary(other));
    }
}

Text facts_of(const Hit *hit)
{
    Text facts = {""};
    append(&facts, "%s%s  %s", hit->type ? "  " : "", hit->type ? hit_decimal(hit).text : "",
           hit_api(hit));
    return facts;
}

Text title_of(const Hit *hit)
{
    Text title = {""};
    append(&title, "%s", hit->constant.name ? full_name(hit).text : facts_of(hit).text + 2);
    return title;
}

size_t count_shown(const Run *run)
{
    size_t count = 0;
    EACH_EVENT (event, run)
        count += event->verdict != VERDICT_HIDDEN;
    return count;
}

void show_paragraph(const char *text)
{
    screen_wrap(STYLE_PLAIN, text, 0);
    screen_end_line();
}
