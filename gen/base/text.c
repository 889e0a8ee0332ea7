/* Strings: their encodings, and what counts as a name or a version. */
#include "base/text.h"

#include "distance.h"

#include <stdint.h>
#include <string.h>

/* Users' files in each of these encodings must go on opening. Add no others. */
char *text_to_utf8(const char *bytes, size_t length, bool is_file)
{
    g_autofree char *from_utf16 = NULL;
    if (is_file && length >= 2 &&
        (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2))) {
        from_utf16 = g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", NULL, &length, NULL);
        bytes = from_utf16;
    }
    if (is_file && (!bytes || memchr(bytes, '\0', length)))
        return NULL;
    for (; is_file && length >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0; length -= 3)
        bytes += 3;

    GString *text = g_string_sized_new(length);
    const char *const end = bytes + length;
    for (const char *bad = NULL; bytes < end; bytes = bad + 1) {
        const bool valid = g_utf8_validate_len(bytes, (size_t)(end - bytes), &bad);
        g_string_append_len(text, bytes, bad - bytes);
        if (valid)
            break;
        g_autofree char *converted = g_convert(bad, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
        g_string_append(text, converted && *converted ? converted : " ");
    }
    return g_string_free(text, false);
}

bool text_has_conflict_markers(const char *text)
{
    return g_str_has_prefix(text, "<<<<<<< ") || strstr(text, "\n<<<<<<< ");
}

char *text_printable(const char *text)
{
    const char *unusual = text;
    while (g_ascii_isprint(*unusual) || *unusual == '\n')
        unusual++;
    if (!*unusual)
        return g_strdup(text);

    g_autofree char *utf8 = text_to_utf8(text, strlen(text), false);
    GString *printable = g_string_sized_new(strlen(utf8));
    for (const char *at = utf8; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        /* "Format" characters include those that reorder text on screen. */
        const bool control = g_unichar_iscntrl(c) || g_unichar_type(c) == G_UNICODE_FORMAT;
        g_string_append_unichar(printable, control && c != '\n' ? ' ' : c);
    }
    return g_string_free(printable, false);
}

bool text_is_name(const char *text, bool scoped)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    bool at_start = true;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const bool separator = scoped && !at_start && c == ':' && at[1] == ':';
        if (separator)
            at++;
        else if (c != '_' && c != '$' && !(at_start ? g_unichar_isalpha(c) : g_unichar_isalnum(c)))
            return false;
        at_start = separator;
    }
    return !at_start;
}

const char *text_nearest(const char *word, const char *const *words, size_t most_edits)
{
    const char *nearest = NULL;
    size_t fewest = SIZE_MAX;
    for (; *words; words++) {
        const size_t edits = edit_distance(word, *words);
        if (edits < fewest) {
            nearest = *words;
            fewest = edits;
        }
    }
    return fewest <= most_edits ? nearest : NULL;
}

const GRegex *text_regex(GRegex **kept, const char *pattern, GRegexCompileFlags flags)
{
    if (!*kept)
        *kept = g_regex_new(pattern, flags, 0, NULL);
    return *kept;
}

int text_compare_versions(const char *left, const char *right)
{
    return strverscmp(left, right);
}

bool text_is_version(const char *text)
{
    const size_t length = strspn(text, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z ".+~_-");
    return length > 0 && length <= 100 && text[length] == '\0';
}

int text_compare_elements(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}
