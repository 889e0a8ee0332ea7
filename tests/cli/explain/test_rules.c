/* The rules for logs do what their samples say, and each is needed. gen/notes/README.md has the
 * format.
 */
#include "support.h"

#include "common/show.h"
#include "explain/blame/advice.h"
#include "explain/input/reader.h"
#include "explain/report/text.h"

typedef struct {
    RuleKind kind;
    bool is_match;
    const char *rule, *text;
} Sample;

#define MATCH(kind, rule, text) {kind, true, rule, text},
#define SPARE(kind, rule, text) {kind, false, rule, text},
static const Sample samples[] = {
#include "gpuenum_rules.def"
};

static void add_members(GString *answer, const char *key, const Set *set, char *const *names)
{
    EACH_MEMBER (member, set) {
        if (names)
            g_string_append_printf(answer, "%s=%s ", key, names[member]);
        else
            g_string_append_printf(answer, "%s=%d ", key, member);
    }
}

/* "3* step #" stands for three lines, each with its number. */
static void feed_line(Reader *reader, const char *line)
{
    char *text = NULL;
    const long count = strtol(line, &text, 10);
    const bool is_repeated = count > 0 && g_str_has_prefix(text, "* ");
    for (long number = 1; number <= (is_repeated ? count : 1); number++) {
        g_autoptr(GString) copy = g_string_new(is_repeated ? text + strlen("* ") : line);
        g_autofree char *digits = g_strdup_printf("%ld", number);
        if (is_repeated)
            g_string_replace(copy, "#", digits, 0);
        g_string_append_c(copy, '\n');
        reader_feed(reader, copy->str, copy->len);
    }
}

/* "@@ PATH" starts a file, as if it were found in a folder. */
static void read_sample(Logs *logs, char *const *lines)
{
    g_autofree Shape *shapes = g_new0(Shape, SHAPE_COUNT);
    while (*lines) {
        const char *path = g_str_has_prefix(*lines, "@@ ") ? *lines++ + strlen("@@ ") : NULL;
        Reader *reader = reader_new(logs, shapes, path);
        for (; *lines && !g_str_has_prefix(*lines, "@@ "); lines++)
            if (!path || !is_no_log(logs->book, path))
                feed_line(reader, *lines);
        reader_finish(reader);
    }
}

static void describe_event(GString *answer, const Logs *logs, const Run *run, const Event *event)
{
    static const char *const actions[] = {EACH_ACTION(AS_WORD)};
    const Advice advice = advice_on(logs->book, run, event);
    g_string_append_printf(answer, "%s action=%s %s%s%s", full_name(hit_of(event)).text,
                           actions[shown_sighting(event)->action],
                           needs_attention(event) ? "attention " : "",
                           event->reasons ? "reason " : "", was_survived(event) ? "" : "lasting ");
    g_string_append_printf(answer, "readings=%zu ", event->finding.count);
    if (advice.count > 0)
        g_string_append_printf(answer, "%s%s ",
                               *advice.evidence ? "" : "advice=", advice.items[0]->name);
    add_members(answer, "rank", &event->ranks, NULL);
    add_members(answer, "host", &event->hosts, run->processes.names);
    add_members(answer, "gpu", &event->gpus, run->processes.names);
}

/* All that a sample may ask for, with a space on either side of each. */
static GString *answer_to(const Rulebook *book, const char *log)
{
    static const char *const faults[] = {EACH_FAULT(AS_WORD)};
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    Logs logs = {.book = book};
    read_sample(&logs, lines);
    blame(&logs, false);
    const Run *run = last_run(&logs);
    GString *answer = g_string_new(run->count > 0 ? " " : " - ");
    EACH_EVENT (event, run)
        describe_event(answer, &logs, run, event);
    if (run->cause)
        g_string_append_printf(answer, "cause=%s first=%d rule=%s fault=%s line=%d ",
                               full_name(hit_of(run->cause)).text, run->rank, run->rule,
                               faults[fault_of(run->cause)], (int)run->cause->decisive.moment.line);
    for (size_t i = 0; i < run->clue_count; i++)
        if (run->clues[i].pattern->rule->kind == RULE_RELEASE)
            g_string_append_printf(answer, "%s=%s ", run->clues[i].pattern->rule->name,
                                   run->clues[i].quote);
    if (logs.runs.items[0].cause)
        g_string_append_printf(answer, "run1=%s ",
                               full_name(hit_of(logs.runs.items[0].cause)).text);
    g_string_append_printf(answer, "ending=%s runs=%zu steps=%d %s", ending_names[run->ending],
                           logs.runs.count, (int)run->progress.steps,
                           has_error(&logs) ? "shown " : "");
    logs_free(&logs);

    Record record = {.body = log, .origin = NO_ORIGIN};
    take_prefixes(book, &record);
    g_string_append_printf(answer, "body=%.*s ", (int)strcspn(record.body, " \n"), record.body);
    return answer;
}

/* Says in `faults` how the sample fails, if it does. */
static bool holds(const Rulebook *book, const Sample *sample, GString *faults)
{
    g_autoptr(GString) log = g_string_new(sample->text);
    g_string_replace(log, "\\n @@", "\n@@", 0);
    g_string_replace(log, "\\n", "\n", 0);
    char *arrow = g_strrstr(log->str, " => ");
    g_autofree char *wanted = arrow ? g_strdup(arrow + strlen(" => "))
                              : sample->kind > RULE_CAUSE
                                  ? g_strdup("-")
                                  : g_strconcat(sample->is_match ? "" : "-", sample->rule, NULL);
    g_string_truncate(log, arrow ? (size_t)(arrow - log->str) : log->len);
    if (sample->kind == RULE_PATH)
        g_string_prepend(log, "@@ ");
    g_autoptr(GString) answer = answer_to(book, log->str);

    bool is_right = true;
    g_auto(GStrv) words = g_strsplit(wanted, " ", -1);
    for (char **word = words; *word; word++) {
        const bool is_unwanted = **word == '-' && (*word)[1];
        g_autofree char *spaced = g_strconcat(" ", *word + is_unwanted, " ", NULL);
        is_right = is_right && (strstr(answer->str, spaced) == NULL) == is_unwanted;
    }
    if (!is_right && faults)
        g_string_append_printf(faults, "[%s] %s\n  gives%s\n", sample->rule, sample->text,
                               answer->str);
    return is_right;
}

START_TEST(each_sample_gets_its_answer)
{
    Rulebook *book = rulebook_new(NULL);
    g_autoptr(GString) faults = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
        holds(book, &samples[i], faults);
    rulebook_free(book);
    ck_assert_msg(faults->len == 0, "\n%.7000s", faults->str);
}
END_TEST

START_TEST(a_sample_fails_without_any_one_wording_word_or_veto)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    ck_assert_ptr_nonnull(rules[0].name);
    for (const Rule *rule = rules; rule->name; rule++) {
        Rulebook *book = rulebook_new(rule);
        bool is_needed = false;
        for (const Sample *sample = samples; !is_needed && sample < samples + G_N_ELEMENTS(samples);
             sample++)
            is_needed = sample->kind == rule->kind && g_str_equal(sample->rule, rule->name) &&
                        !holds(book, sample, NULL);
        rulebook_free(book);
        if (!is_needed)
            g_string_append_printf(faults, "[%s] no sample needs: %s\n", rule->name, rule->text);
    }
    ck_assert_msg(faults->len == 0, "\n%.7000s", faults->str);
}
END_TEST

/* Commands that wrap each line of their input, as a logger or a test report would. */
static const char *const wrappers[] = {
    "sed 's/^/Apr  2 10:11:12 node7 python3[812]: /'",
    "sed 's/^/Apr  2 10:11:12 node7 python3[812]: #033[31mstarting#012/; s/$/#033[0m#012/'",
    "jq -Rc '{PRIORITY: \"3\", MESSAGE: ., _PID: \"812\", error: null, status: 200}'",
    "jq -Rc '{level: \"error\", msg: ., lineno: 35} | {log: (tojson + \"\\n\"), stream: "
    "\"stderr\"}'",
    "jq -Rr '\"<testcase name=\\\"a\\\"><failure message=\\\"\\(@html)&#10;see "
    "above\\\"/></testcase>\"'",
    "jq -Rr '\"    <system-err>\\(@html)</system-err>\"'",
    "sed 's/^/[pod\\/train-0\\/main] 2031-04-02T10:11:12.5Z [rank3]: /'",
};

static const char *first_name_in(const Rulebook *book, const char *line)
{
    g_autoptr(GString) answer = answer_to(book, line);
    return keep(g_strndup(answer->str, strcspn(answer->str + 1, " ") + 1));
}

START_TEST(a_wrapped_line_gives_the_same_answer_as_the_bare_one)
{
    g_auto(GStrv) bare =
        g_strsplit(must_run("cut -f 3 \"$ROOT/tests/data/log-lines.tsv\" | tee bare"), "\n", -1);
    g_auto(GStrv) wrapped = g_strsplit(must_run("%s <bare", wrappers[_i]), "\n", -1);
    ck_assert_uint_gt(g_strv_length(bare), 100);
    ck_assert_uint_eq(g_strv_length(wrapped), g_strv_length(bare));
    Rulebook *book = rulebook_new(NULL);
    for (size_t i = 0; bare[i]; i++)
        ck_assert_msg(g_str_equal(first_name_in(book, bare[i]), first_name_in(book, wrapped[i])),
                      "%s", wrapped[i]);
    rulebook_free(book);
}
END_TEST

/* The test above then shows that each of them is needed. */
START_TEST(each_rule_in_the_code_has_samples)
{
    must_run("cat \"$ROOT\"/cli/explain/*/*.c | grep -E '^    \\{\"[a-z-]+\", "
             "|applies\\(.*\"|cut_by\\(parts' | "
             "grep -oE '\"[a-z-]+\"' | tr -d '\"' | sort -u >code && "
             "sed -nE 's/^RULE\\(RULE_(LOGIC|VETO), \"([a-z-]+)\", \"\",.*/\\2/p' "
             "\"$ROOT\"/generated/gpuenum_rules.def | sort | diff code - && test -s code");
}
END_TEST

START_TEST(no_prefix_has_a_digit)
{
    Rulebook *book = rulebook_new(NULL);
    for (const Pattern *each = book->patterns; each < book->patterns + book->count; each++)
        ck_assert(!each->has_digits ||
                  (each->rule->kind != RULE_PREFIX && each->rule->kind != RULE_SKIP));
    rulebook_free(book);
}
END_TEST

START_TEST(each_code_that_has_a_part_in_the_blame_is_a_status)
{
    for (const Condition *row = conditions; row->note; row++) {
        Hits hits = {NULL, 0};
        find_name(row->api, row->api ? row->code : row->note, &hits);
        ck_assert_msg(hits.count > 0 && condition_of(hits.items)->blame == row->blame, "%s",
                      row->note);
        g_free(hits.items);
    }
}
END_TEST

START_TEST(a_failure_with_no_status_has_short_texts)
{
    for (const Condition *row = conditions; row->note; row++)
        ck_assert_msg(row->api ||
                          (strlen(row->summary) <= 80 && row->hint && strlen(row->hint) <= 260),
                      "%s", row->note);
}
END_TEST

static size_t lines_for(const char *text)
{
    enum { WIDTH = 80 - INDENT };
    size_t lines = 1;
    for (size_t used = 0, length = 0; *text;
         text += length + (text[length] != 0), used += length + 1) {
        length = strcspn(text, " ");
        lines += used > 0 && used + length > WIDTH;
        used = used + length > WIDTH ? 0 : used;
    }
    return lines;
}

START_TEST(the_causes_of_each_failure_fit_on_a_screen)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    ck_assert_ptr_nonnull(causes[0].note);
    for (const Cause *cause = causes; cause->note; cause++)
        if (strlen(cause->cause) > 68 || strlen(cause->check) > 125 || strlen(cause->fix) > 190)
            g_string_append_printf(faults, "%s has a text that is too long\n", cause->name);
    for (const Condition *row = conditions; row->note; row++) {
        Hits hits = {NULL, 0};
        find_name(row->api, row->api ? row->code : row->note, &hits);
        size_t count = 0;
        size_t lines = 0;
        for (const Cause *cause = causes; hits.count > 0 && cause->note; cause++) {
            if (g_str_equal(cause->note, row->note) && is_cause_of(cause, hits.items) &&
                !needs_log(cause)) {
                count++;
                lines += lines_for(cause->cause) + lines_for(cause->check) + lines_for(cause->fix);
            }
        }
        if (count > MOST_CAUSES || lines > 26)
            g_string_append_printf(faults, "%s has %zu causes in %zu lines\n",
                                   hits.items->constant.name, count, lines);
        g_free(hits.items);
    }
    ck_assert_msg(faults->len == 0, "\n%.7000s", faults->str);
}
END_TEST

#define CAUSE_TEXTS "cause = a\ncheck = b\nfix = c\n"
#define NOTE "[toy]\ncategory = system\nsummary = Toy\n"
#define SAMPLES "match += a\nspare += b\n"

/* clang-format off */
static const struct {
    const char *folder, *text, *message;
} mistakes[] = {
    {"jobs", NOTE "wording += a\nmatch += a\n", "toy.ini:1: error: 'toy' needs a line to match and a line to spare"},
    {"jobs", NOTE "wording += a\nspare += b\n", "needs a line to match"},
    {"jobs", NOTE SAMPLES, "'toy' needs a wording"},
    {"jobs", NOTE "wording += a {n\n" SAMPLES, "the braces do not pair up"},
    {"jobs", NOTE "wording += a\nchecked += toy\n" SAMPLES, "toy.ini:5: error: write 'toy' as a program's name and its release"},
    {"jobs", NOTE "blame = couse\n", "did you mean 'cause'"},
    {"jobs", NOTE "blame for hip = echo\n", "toy.ini:4: error: this note has no code of hip"},
    {"jobs", NOTE "wording for hip += a\n" SAMPLES, "toy.ini:4: error: this note has no code of hip"},
    {"jobs", "[toy]\ncategory = system\n", "needs a summary"},
    {"jobs", "[out-of-memory]\ncategory = system\nsummary = Toy\n", "'out-of-memory' is also a note at"},
    {"causes", "[toy a]\n" CAUSE_TEXTS, "no note is called 'toy'"},
    {"causes", "[out-of-memory]\n" CAUSE_TEXTS, "[NOTE label]"},
    {"causes", "[out-of-memory a]\ncause = a\nfix = c\n", "needs the keys cause, check and fix"},
    {"causes", "[out-of-memory a]\n" CAUSE_TEXTS "for = hip nvida\n", "no API or vendor is called 'nvida'"},
    {"causes", "[out-of-memory a]\n" CAUSE_TEXTS "for = xid\n", "no code of 'out-of-memory' would get this cause"},
    {"causes", "[out-of-memory a]\n" CAUSE_TEXTS "when += asked < total\n", "write a condition as"},
    {"causes", "[out-of-memory a]\n" CAUSE_TEXTS "wording += a\n", "needs a line to match"},
    {"causes", "[out-of-memory a]\n" CAUSE_TEXTS "context = -gml\n", "no context is called '-gml'"},
    {"logs", "[action shrug]\nwording += a\n" SAMPLES, "unknown action 'shrug'"},
    {"logs", "[prefix toy]\nwording += a\n", "needs a line to match"},
    {"logs", "[prefx toy]\nwording += a\n" SAMPLES, "did you mean 'prefix'"},
    {"logs", "[prefix]\nwording += a\n" SAMPLES, "[KIND name]"},
    {"logs", "[words toy]\nwording += a\n" SAMPLES, "wording +"},
};
/* clang-format on */

START_TEST(a_bad_rule_is_refused_with_its_cause)
{
    must_run("mkdir data && cp -R \"$ROOT\"/gen/notes \"$ROOT\"/gen/profiles data");
    write_file(keep(g_strconcat("data/notes/", mistakes[_i].folder, "/toy.ini", NULL)),
               mistakes[_i].text);
    const Result result = run("GPUENUM_DATA=data \"$GEN\" generate xid -o out");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, mistakes[_i].message);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    tcase_add_test(tests, each_sample_gets_its_answer);
    tcase_add_test(tests, a_sample_fails_without_any_one_wording_word_or_veto);
    ADD_CASES(tests, a_wrapped_line_gives_the_same_answer_as_the_bare_one, wrappers);
    tcase_add_test(tests, each_rule_in_the_code_has_samples);
    tcase_add_test(tests, no_prefix_has_a_digit);
    tcase_add_test(tests, each_code_that_has_a_part_in_the_blame_is_a_status);
    tcase_add_test(tests, a_failure_with_no_status_has_short_texts);
    tcase_add_test(tests, the_causes_of_each_failure_fit_on_a_screen);
    ADD_CASES(tests, a_bad_rule_is_refused_with_its_cause, mistakes);
    return result;
}
