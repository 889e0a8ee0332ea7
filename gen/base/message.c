/* Errors and warnings: how they are worded, and how they reach a terminal safely. */
#include "base/message.h"

#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

#define WARNING "%s: warning: %s"

enum { LONGEST_LINE = 600 };

static unsigned warnings;

bool fail(GError **error, const char *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, g_quark_from_static_string("gpuenum"), 0, "%s: error: %s",
                where ? where : "gpuenum-gen", what);
    return false;
}

void warn(const char *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    say(WARNING, where, what);
    warnings++;
}

void warning_hold(GPtrArray *held, const char *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(held, g_strdup_printf(WARNING, where, what));
}

void warnings_release(const GPtrArray *held)
{
    for (unsigned i = 0; i < held->len; i++)
        say("%s", (const char *)held->pdata[i]);
    warnings += held->len;
}

unsigned warning_count(void)
{
    return warnings;
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = text_printable(raw);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        const bool cut = g_utf8_strlen(*line, -1) > LONGEST_LINE;
        if (cut)
            *g_utf8_offset_to_pointer(*line, LONGEST_LINE) = '\0';
        fprintf(stderr, "%s%s\n", *line, cut ? "..." : "");
    }
}

int word_index(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (g_str_equal(word, words[i]))
            return i;
    return -1;
}

bool check_word(const char *word, const char *const *valid, const char *what, const char *where,
                GError **error)
{
    if (word_index(word, valid) >= 0)
        return true;
    g_autofree char *all = g_strjoinv(", ", (char **)valid);
    return fail(error, where, "unknown %s '%.100s'; did you mean '%s'?\n  valid: %s", what, word,
                text_nearest(word, valid, SIZE_MAX), all);
}
