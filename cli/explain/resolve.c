/* Settles what a record says, with the help of the one before it, and tells the job. */
#include "explain/resolve.h"

#include <stdio.h>
#include <string.h>

void resolver_start(Resolver *resolver, const Rulebook *book, Job *job)
{
    resolver->book = book;
    resolver->job = job;
    resolver->last.kind = LAST_NOTHING;
}

/* The next wording of a kind that fits the record, from the candidate at *index on; or NULL. */
static const Pattern *next_fit(const Sifted *sifted, const Record *record, RuleKind kind,
                               size_t *index, Captures *captures)
{
    while ((sifted->kinds >> kind & 1) && *index < sifted->count) {
        const Pattern *pattern = sifted->candidates[(*index)++];
        if (pattern->rule->kind == kind && matches_in(pattern, record->body, captures))
            return pattern;
    }
    return NULL;
}

static bool fits(const Sifted *sifted, const Record *record, RuleKind kind)
{
    Captures captures;
    return next_fit(sifted, record, kind, &(size_t){0}, &captures) != NULL;
}

/* Another process may have printed in between, unless the next line has the same prefixes or none.
 */
static bool may_continue(const Resolver *resolver, const Origin *next)
{
    const Origin *last = &resolver->last.prefixed;
    return (next->rank == UNKNOWN || next->rank == last->rank) &&
           (next->local == UNKNOWN || next->local == last->local) &&
           (next->task == UNKNOWN || next->task == last->task) &&
           (next->pid == UNKNOWN || next->pid == last->pid);
}

/* A wording that names a process speaks of that one, and not of the launcher that printed it. */
static void take_subject(Origin *origin, const Captures *captures)
{
    const uint32_t identity = 1 << FIELD_RANK | 1 << FIELD_LOCAL | 1 << FIELD_TASK | 1 << FIELD_PID;
    if (captures->taken & identity) {
        const Origin printer = *origin;
        *origin = NO_ORIGIN;
        origin->task = has_field(captures, FIELD_LOCAL) ? printer.task : UNKNOWN;
    }
    take_origin(origin, captures);
}

static Finding finding_of_note(const Lexicon *lexicon, const Pattern *pattern,
                               const Captures *captures)
{
    Finding finding = no_finding(MATCHED_MESSAGE, captures->start);
    finding.rule = pattern->rule;
    Code code = {{NULL, {.name = pattern->rule->name}}, 0, NULL};
    code.hit.constant.value =
        has_field(captures, FIELD_CODE) ? number_in(captures->fields[FIELD_CODE].text) : 0;
    if (!*pattern->rule->codes)
        finding_add(&finding, code);
    for (const char *codes = pattern->rule->codes; *codes;)
        if ((code.api = read_code(lexicon, &codes, &code.hit)))
            finding_add(&finding, code);
    return finding;
}

/* A line that only passes a cause on may quote it. That it is the program's own failure is the last
 * thing to say of a line. */
static size_t weight_of(const Pattern *pattern)
{
    enum { MOST_WEIGHT = 1000 };
    const Condition *condition = pattern->condition;
    const bool passes_on = condition->blame == BLAME_WRAPPER || condition->blame == BLAME_ECHO;
    size_t tier = passes_on ? 1 : condition->layer == LAYER_PROGRAM ? 0 : 2;
    if (*pattern->rule->codes || condition->blame == BLAME_HARMLESS)
        tier = condition->blame == BLAME_HARMLESS ? 4 : 3;
    return tier * MOST_WEIGHT + pattern->weight;
}

/* Words of the note's own wording are no status, and a small number beside it is some other code.
 */
static bool is_explained_by(const Lexicon *lexicon, const Finding *status, const Pattern *note,
                            const Captures *captures)
{
    const Code *code = status->codes;
    if (*note->rule->codes) /* a status's own wording yields only to a name or an event */
        return status->matched != MATCHED_NAME && !(code->api & lexicon->announced);
    if (note->condition->blame != BLAME_CAUSE || note->condition->layer == LAYER_PROGRAM)
        return note->condition->blame == BLAME_HARMLESS;
    if (status->matched == MATCHED_NUMBER)
        return code->hit.constant.value > 0 && code->hit.constant.value < 10;
    return status->at >= captures->start && status->at < captures->end && !is_upper(*status->at) &&
           strncmp(status->at, code->hit.constant.name, strlen(code->hit.constant.name)) != 0;
}

/* Adds the note whose wording fits best. It stands beside a status only if it says more. */
static void find_note(Resolver *resolver, Record *record)
{
    const Pattern *best = NULL;
    Captures captures;
    Captures taken;
    size_t index = 0;
    for (const Pattern *pattern;
         (pattern = next_fit(&resolver->sifted, record, RULE_NOTE, &index, &captures));) {
        if (captures.start >= record->from && captures.start < record->to &&
            (!best || weight_of(pattern) > weight_of(best))) {
            best = pattern;
            taken = captures;
        }
    }
    Findings *findings = &resolver->findings;
    if (!best)
        return;
    if (findings->count > 0 &&
        is_explained_by(resolver->book->lexicon, findings->items, best, &taken))
        findings->count = 0;
    if (findings->count > 0 && (*best->rule->codes || best->condition->layer == LAYER_PROGRAM))
        return;
    const Finding finding = finding_of_note(resolver->book->lexicon, best, &taken);
    if (*best->rule->codes && is_wording_vetoed(resolver->book, record, &resolver->line, &finding))
        return;
    findings_add(findings, &finding);
    take_subject(&record->origin, &taken);
}

/* "Error code: -5", after a line that names the call which failed. */
static void find_in_sequel(Resolver *resolver, const Record *record)
{
    char text[2 * sizeof resolver->last.text];
    snprintf(text, sizeof text, "%s %.200s", resolver->last.text, record->body);
    Record joined = {
        .body = text, .from = text + strlen(resolver->last.text), .to = text + strlen(text)};
    find_statuses(resolver->book, &joined, SIGN_WORD, &resolver->line, &resolver->findings);
    for (size_t i = 0; i < resolver->findings.count; i++)
        resolver->findings.items[i].at = record->body;
}

static void find_all(Resolver *resolver, Record *record, bool continues)
{
    const Sifted *sifted = &resolver->sifted;
    resolver->findings.count = 0;
    if (sifted->signs)
        find_statuses(resolver->book, record, sifted->signs, &resolver->line, &resolver->findings);
    if (resolver->findings.count == 0 && continues && resolver->last.kind == LAST_CALL &&
        fits(sifted, record, RULE_SEQUEL))
        find_in_sequel(resolver, record);
    find_note(resolver, record);
    if (resolver->findings.count > 0 && fits(sifted, record, RULE_VETO))
        resolver->findings.count = 0;
}

static void report_findings(Resolver *resolver, Record *record, bool continues)
{
    const Findings *findings = &resolver->findings;
    const Hit *hit = &findings->items[0].codes[0].hit;
    if (continues && resolver->last.kind == LAST_FINDING && same_status(hit, &resolver->last.hit))
        fill_origin(&record->origin, &resolver->last.origin);
    Captures captures;
    for (size_t index = 0; next_fit(&resolver->sifted, record, RULE_PLACE, &index, &captures);) {
        Origin place = NO_ORIGIN;
        take_origin(&place, &captures);
        fill_origin(&record->origin, &place);
    }
    record->is_mild = record->is_mild || fits(&resolver->sifted, record, RULE_MILD);
    for (size_t i = 0; i < findings->count; i++)
        job_add(resolver->job, resolver->book->lexicon, &findings->items[i], record);
    resolver->last.hit = *hit;
}

/* A line that names a call and a failure, but no status. */
static bool may_have_sequel(const Resolver *resolver, const Record *record)
{
    return resolver->sifted.signs && resolver->line.called && (resolver->line.classes & FAILURE) &&
           (size_t)(record->to - record->body) < sizeof resolver->last.text;
}

/* The line's text will be gone, so the host's name is copied. */
static void remember(Resolver *resolver, const Record *record, const Origin *prefixed)
{
    Origin origin = record->origin;
    origin.gpu.length = 0;
    origin.host.length = origin.host.length < sizeof resolver->last.host ? origin.host.length : 0;
    origin.host.text = memmove(resolver->last.host, origin.host.text, origin.host.length);
    resolver->last.origin = origin;
    resolver->last.prefixed = *prefixed;
}

static void count_progress(Job *job, Showing showing)
{
    job->progress.steps += showing == SHOWS_STEP;
    job->progress.finishes += showing == SHOWS_FINISH;
}

bool resolve_quiet(Resolver *resolver, const Origin *origin, Showing showing)
{
    if (process_of(&resolver->job->processes, origin)->is_dying && showing == SHOWS_NOTHING)
        return false;
    count_progress(resolver->job, showing);
    resolver->last.kind = LAST_NOTHING;
    return true;
}

static Showing progress_in(const Sifted *sifted, const Record *record)
{
    return fits(sifted, record, RULE_FINISH)     ? SHOWS_FINISH
           : fits(sifted, record, RULE_PROGRESS) ? SHOWS_STEP
                                                 : SHOWS_NOTHING;
}

/* A traceback's last line is not indented, and starts with the name of any class at all. */
static void find_exception(Resolver *resolver, const Record *record)
{
    const char *body = record->body;
    const char *end = body;
    bool has_small_letter = false;
    for (; is_in_word(*end) || (*end == '.' && is_letter(end[1])); end++)
        has_small_letter |= is_lower(*end);
    if (!has_small_letter || (*end && *end != ':') ||
        (!is_upper(*body) && !memchr(body, '.', (size_t)(end - body))) ||
        (body - record->text >= 2 && body[-1] == ' ' && body[-2] == ' ') ||
        !process_of(&resolver->job->processes, &record->origin)->is_dying)
        return;
    Finding finding = no_finding(MATCHED_MESSAGE, body);
    finding_add(&finding, (Code){{NULL, {.name = "program-exception"}}, 0, NULL});
    findings_add(&resolver->findings, &finding);
}

/* Takes in what the record says of its process and the job. Returns whether it says anything. */
static bool take_context(Resolver *resolver, Record *record)
{
    const Sifted *sifted = &resolver->sifted;
    Job *job = resolver->job;
    Captures captures;
    bool says_any = false;
    for (size_t index = 0; next_fit(sifted, record, RULE_FACT, &index, &captures); says_any = true)
        learn_facts(&job->processes, &record->origin, &captures);
    size_t index = 0;
    for (const Pattern *clue; (clue = next_fit(sifted, record, RULE_CAUSE, &index, &captures));
         says_any = true)
        job_add_clue(job, clue, &captures);
    const bool is_dying = fits(sifted, record, RULE_FATAL);
    process_of(&job->processes, &record->origin)->is_dying |= is_dying;
    return says_any || is_dying;
}

/* Whether other digits could have given the record an error that it does not have. */
static bool depends_on_digits(const Resolver *resolver, const Record *record)
{
    const Sifted *sifted = &resolver->sifted;
    return sifted->needs_digits || (sifted->signs && strpbrk(record->body, "0123456789"));
}

Showing resolve(Resolver *resolver, Record *record)
{
    const Sifted *sifted = &resolver->sifted;
    const Origin prefixed = record->origin;
    const bool continues = resolver->last.kind != LAST_NOTHING && may_continue(resolver, &prefixed);
    sift(resolver->book->sieve, record->body, &resolver->sifted);

    Captures captures;
    const bool is_lead = next_fit(sifted, record, RULE_LEAD, &(size_t){0}, &captures) != NULL;
    if (is_lead)
        take_origin(&record->origin, &captures);
    const bool is_led = continues && (resolver->last.kind == LAST_LEAD ||
                                      (is_lead && resolver->last.kind == LAST_FINDING));
    if (is_led)
        fill_origin(&record->origin, &resolver->last.origin);
    const bool has_context = take_context(resolver, record);

    find_all(resolver, record, continues);
    const Showing showing = resolver->findings.count > 0 ? SHOWS_MORE : progress_in(sifted, record);
    if (showing == SHOWS_NOTHING && !is_lead)
        find_exception(resolver, record);
    const bool is_found = resolver->findings.count > 0;
    if (is_found)
        report_findings(resolver, record, continues);
    count_progress(resolver->job, showing);

    resolver->last.kind = is_lead                             ? LAST_LEAD
                          : is_found                          ? LAST_FINDING
                          : may_have_sequel(resolver, record) ? LAST_CALL
                                                              : LAST_NOTHING;
    if (resolver->last.kind == LAST_CALL)
        snprintf(resolver->last.text, sizeof resolver->last.text, "%s", record->body);
    if (resolver->last.kind != LAST_NOTHING)
        remember(resolver, record, &prefixed);
    return resolver->last.kind != LAST_NOTHING || is_led || has_context ||
                   depends_on_digits(resolver, record)
               ? SHOWS_MORE
               : showing;
}
