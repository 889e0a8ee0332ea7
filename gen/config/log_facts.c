/* How logs speak of the built-in APIs: each profile's [log], and the digests in notes/messages/. */
#include "config/log_facts.h"

#include "base/message.h"
#include "base/read.h"
#include "base/text.h"

#include <string.h>

/* Each entry of a key's list is one fact, whose code and text the pattern picks out. */
static const struct {
    const char *key;
    LogFactKind kind;
    const char *pattern, *form;
} lists[] = {
    {"words", FACT_WORD, "^()([A-Za-z][\\w ]*)$", "a word"},
    {"calls", FACT_CALL, "^()([a-z]\\w*)$", "the start of a function's name"},
    {"extensions", FACT_EXTENSION, "^()([a-z]+)$", "an extension without its dot"},
    {"announcers", FACT_ANNOUNCER, "^()([A-Za-z]+)$", "a word"},
    {"wordings", FACT_WORDING, "^(\\w+): (\\w+ [\\w ]*\\w)$", "\"CODE: two or more words\""},
    {"own-messages", FACT_OWN_MESSAGE, "^(\\w+)()$", "a status's name"},
    {"own-stems", FACT_OWN_STEM, "^(\\w+)()$", "a status's name"},
};

static void fact_free(void *data)
{
    LogFact *fact = data;
    g_free(fact->api);
    g_free(fact->code);
    g_free(fact->text);
    g_free(fact);
}

GPtrArray *log_facts_new(void)
{
    return g_ptr_array_new_with_free_func(fact_free);
}

/* Spells a stored profile's wording as the notes do. It took any number for any other, and any
 * punctuation between its words. */
static char *wording_of(const char *words)
{
    static GRegex *number, *gap;
    g_autofree char *text =
        g_regex_replace_literal(text_regex(&number, "\\d+", 0), words, -1, 0, "{n}", 0, NULL);
    return g_regex_replace_literal(text_regex(&gap, " +", 0), text, -1, 0, "{marks}", 0, NULL);
}

static bool add_fact(GPtrArray *facts, LogFactKind kind, const char *api, const GRegex *regex,
                     const char *entry)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, entry, 0, &match))
        return false;
    g_autofree char *text = g_match_info_fetch(match, 2);
    const LogFact fact = {kind, g_strdup(api), g_match_info_fetch(match, 1),
                          kind == FACT_WORDING ? wording_of(text) : g_strdup(text)};
    g_ptr_array_add(facts, g_memdup2(&fact, sizeof fact));
    return true;
}

bool log_facts_from_profile(GPtrArray *facts, const Ini *ini, const char *api, GError **error)
{
    const char *keys[G_N_ELEMENTS(lists) + 2] = {"likeliest"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        keys[i + 1] = lists[i].key;
    int likeliest = 0;
    if (!ini_check_keys(ini, "log", keys, error) ||
        !ini_flag(ini, "log", "likeliest", &likeliest, error))
        return false;
    if (likeliest) {
        const LogFact fact = {FACT_LIKELIEST, g_strdup(api), g_strdup(""), g_strdup("")};
        g_ptr_array_add(facts, g_memdup2(&fact, sizeof fact));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_auto(GStrv) entries = ini_words(ini, "log", lists[i].key);
        if (!entries[0])
            continue;
        g_autoptr(GRegex) regex = g_regex_new(lists[i].pattern, G_REGEX_RAW, 0, NULL);
        for (char **entry = entries; *entry; entry++)
            if (!add_fact(facts, lists[i].kind, api, regex, *entry))
                return fail(error, ini_where(ini, "log", lists[i].key), "write %s, not '%s'",
                            lists[i].form, *entry);
    }
    return true;
}

bool log_facts_from_messages(GPtrArray *facts, const char *data, const char *api, GError **error)
{
    g_autofree char *path = g_strconcat(data, "/notes/messages/", api, ".txt", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *text = read_text(path, error);
    if (!text)
        return false;
    g_autoptr(GRegex) regex =
        g_regex_new("^(-?\\d+) ([\\da-f]{8}(?: [\\da-f]{8})*)$", G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (size_t i = 0; lines[i]; i++) {
        if (!*lines[i] || add_fact(facts, FACT_MESSAGE, api, regex, lines[i]))
            continue;
        g_autofree char *where = g_strdup_printf("%s:%zu", path, i + 1);
        return fail(error, where, "expected a status's number and the digests of its words");
    }
    return true;
}
