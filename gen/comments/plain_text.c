/* Turns comments, with or without Doxygen's markup, into plain text. */
#include "comments/plain_text.h"

#include "base/text.h"
#include "comments/lexer.h"

#include <string.h>

typedef struct {
    const char *markup;
    const char *plain;
} Replacement;

/* Doxygen's commands, after a backslash or an at sign. Any other stays as it is written. */
static const Replacement commands[] = {{"a", ""},
                                       {"b", ""},
                                       {"c", ""},
                                       {"e", ""},
                                       {"em", ""},
                                       {"p", ""},
                                       {"ref", ""},
                                       {"link", ""},
                                       {"endlink", ""},
                                       {"brief", ""},
                                       {"short", ""},
                                       {"hideinitializer", ""},
                                       {"n", "\n"},
                                       {"details", "\n"},
                                       {"par", "\n"},
                                       {"code", "\n"},
                                       {"endcode", "\n"},
                                       {"verbatim", "\n"},
                                       {"endverbatim", "\n"},
                                       {"li", "\n- "},
                                       {"arg", "\n- "},
                                       {"deprecated", "\nDeprecated: "},
                                       {"note", "\nNote: "},
                                       {"remark", "\nNote: "},
                                       {"remarks", "\nNote: "},
                                       {"warning", "\nWarning: "},
                                       {"attention", "\nWarning: "},
                                       {"see", "\nSee also: "},
                                       {"sa", "\nSee also: "},
                                       {"since", "\nSince: "},
                                       {NULL, NULL}};

/* Commands that take the rest of their line with them. */
static const char *const line_commands[] = {"ingroup", "anchor",  "def", "var",
                                            "cond",    "endcond", NULL};

/* Commands that make the whole comment one about a group or a file, and not about a constant. */
static const char *const group_commands[] = {"defgroup", "addtogroup", "name",
                                             "file",     "page",       NULL};

static const Replacement symbols[] = {
    {"<br>", "\n"}, {"<br/>", "\n"}, {"<br />", "\n"}, {"<p>", "\n"},   {"</p>", "\n"},
    {"<ul>", "\n"}, {"</ul>", "\n"}, {"<li>", "\n- "}, {"</li>", ""},   {"<b>", ""},
    {"</b>", ""},   {"<i>", ""},     {"</i>", ""},     {"<em>", ""},    {"</em>", ""},
    {"<tt>", ""},   {"</tt>", ""},   {"<code>", ""},   {"</code>", ""}, {"</a>", ""},
    {"&lt;", "<"},  {"&gt;", ">"},   {"&amp;", "&"},   {"&nbsp;", " "}, {"@{", ""},
    {"@}", ""},     {"\\{", ""},     {"\\}", ""},      {"\\<", "<"},    {"\\>", ">"},
    {NULL, NULL}};

static bool is_word(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

/* Trims a line's frame: the star before it, and any rule of stars or dashes around it. */
static const char *unframed(char *line, bool in_block)
{
    g_strstrip(line);
    size_t end = strlen(line);
    if (strspn(line, "*/-=_ ") == end)
        return "";
    while (line[end - 1] == '*')
        end--;
    if (line[end - 1] == ' ')
        line[end - 1] = '\0';
    const size_t stars = in_block ? strspn(line, "*") : 0;
    return g_strchug(line + (stars == 1 || line[stars] == ' ' ? stars : 0));
}

void doc_append_comment(GString *markup, const char *comment, size_t length)
{
    const bool in_block = comment[1] == '*';
    if (length >= 4 && memcmp(comment + length - 2, "*/", 2) == 0) /* also a stray one */
        length -= 2;
    g_autofree char *utf8 = text_to_utf8(comment + 2, length - 2, false);
    const char *start = utf8 + strspn(utf8, in_block ? "*!" : "/!");
    const size_t sign = back_sign_length(start, start > utf8);
    g_autoptr(GString) body = g_string_new(start + sign);
    g_string_replace(body, "\r\n", "\n", 0);

    /* An empty first or last line of a block only holds its slash. */
    g_auto(GStrv) lines = g_strsplit_set(body->str, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        const char *text = unframed(*line, in_block && line != lines);
        if (sign > 0 && line != lines && g_str_has_prefix(text, "< ")) /* repeated on each line */
            text += 2;
        if (*text || !in_block || (line != lines && line[1]))
            g_string_append_c(g_string_append(markup, text), '\n');
    }
    if (!lines[0])
        g_string_append_c(markup, '\n');
}

/* Adds text with no doubled space, no blank line and no space at either end of a line. */
static void put(GString *plain, const char *text, size_t length)
{
    for (const char *at = text; at < text + length; at++) {
        const int last = plain->len > 0 ? plain->str[plain->len - 1] : '\n';
        if (*at == '\n' && last == ' ')
            plain->str[plain->len - 1] = '\n';
        else if ((*at != ' ' && *at != '\n') || (last != ' ' && last != '\n'))
            g_string_append_c(plain, *at);
    }
}

static bool starts_list_item(const char *line)
{
    const size_t digits = strspn(line, G_CSET_DIGITS);
    if (digits > 0)
        return digits < 3 && (line[digits] == '.' || line[digits] == ')') &&
               line[digits + 1] == ' ';
    return (line[0] == '-' || line[0] == '*') && line[1] == ' ';
}

/* Each of these converts the markup at `at`, and returns its length or 0 if there is none. */

static size_t put_command(GString *plain, const char *at, bool *about_group)
{
    const size_t length = 1 + strspn(at + 1, G_CSET_a_2_z);
    if (length > 20 || is_word(at[length]))
        return 0;
    g_autofree char *word = g_strndup(at + 1, length - 1);
    *about_group = *about_group || g_strv_contains(group_commands, word);
    if (g_strv_contains(line_commands, word))
        return strcspn(at, "\n");
    for (const Replacement *command = commands; command->markup; command++) {
        if (g_str_equal(word, command->markup)) {
            put(plain, command->plain, strlen(command->plain));
            const bool label = g_str_has_suffix(command->plain, ": ");
            return length + strspn(at + length, label ? " :" : " ");
        }
    }
    return 0;
}

static size_t put_symbol(GString *plain, const char *at)
{
    for (const Replacement *symbol = symbols; symbol->markup; symbol++) {
        if (g_ascii_strncasecmp(at, symbol->markup, strlen(symbol->markup)) == 0) {
            put(plain, symbol->plain, strlen(symbol->plain));
            return strlen(symbol->markup);
        }
    }
    if (strncmp(at, "<a href", strlen("<a href")) != 0)
        return 0;
    const size_t length = 1 + strcspn(at + 1, "<>");
    return at[length] == '>' ? length + 1 : 0;
}

/* "::name" and "#Name" ask Doxygen for a link. "#define" does not. */
static size_t skip_link_sign(const char *at)
{
    if (at[0] == ':')
        return at[1] == ':' && is_word(at[2]) ? 2 : 0;
    const char next = at[1 + strspn(at + 1, G_CSET_a_2_z)];
    return g_ascii_isalpha(at[1]) && (g_ascii_isupper(next) || next == '_') ? 1 : 0;
}

char *doc_to_plain(const char *markup)
{
    g_autofree char *text = text_printable(markup);
    GString *plain = g_string_new(NULL);
    bool about_group = false;
    for (const char *at = text; *at;) {
        const size_t ordinary = strcspn(at, "\\@<&:# \n");
        g_string_append_len(plain, at, (gssize)ordinary);
        at += ordinary;
        if (!*at)
            break;
        const bool in_word = at > text && is_word(at[-1]);
        size_t length = 0;
        /* Only a line break is written hard against a word. Anything else is a path or an address.
         */
        const bool joined = in_word || (at > text && strchr(":\\", at[-1]));
        if ((*at == '\\' || *at == '@') &&
            (!joined || (at[0] == '\\' && at[1] == 'n' && !is_word(at[2]))))
            length = put_command(plain, at, &about_group);
        if (!length && strchr("<&@\\", *at))
            length = put_symbol(plain, at);
        if (!length && !in_word && (*at == ':' || *at == '#'))
            length = skip_link_sign(at);
        if (!length) {
            const bool wraps = *at == '\n' && at[1] != '\n' && !starts_list_item(at + 1);
            put(plain, wraps ? " " : at, 1);
        }
        at += MAX(length, 1);
    }
    g_string_replace(plain, "Deprecated:\n", "Deprecated: ", 0);
    char *doc = g_strchomp(g_string_free(plain, false));
    if (about_group)
        doc[0] = '\0';
    else if (g_str_has_suffix(doc, "Deprecated:"))
        doc[strlen(doc) - 1] = '.';
    return doc;
}

static bool matches(GRegex **regex, const char *pattern, const char *text)
{
    return g_regex_match(text_regex(regex, pattern, G_REGEX_MULTILINE), text, 0, NULL);
}

bool doc_says_deprecated(const char *doc)
{
    /* The word must be about the constant itself: "replaces the deprecated X" does not count. */
    static GRegex *regex;
    return (strstr(doc, "eprecated") || strstr(doc, "EPRECATED")) &&
           matches(
               &regex,
               "(?i)(^|[.;,(\\[-] ?)(deprecated(?! (?!in|since|as|use|and|from|by|alias|name)[a-z])"
               "|(this|it)( \\w+){0,3} (is|was|has been)( now)? deprecated)"
               "|(?-i) Deprecated[,.:]",
               doc);
}

bool doc_is_code(const char *doc)
{
    static GRegex *regex;
    return matches(&regex, "\\A(# ?(define|if|endif)|\\w+ ?=[^,]{1,60},( ?/[/*].*)?$|\\w+,$)", doc);
}
