/* Prints UTF-8 text so that it stays text in the string or comment that carries it. */
#include "emit/quote.h"

#include "c_syntax.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool is_plain(unsigned long character)
{
    return character >= ' ' && character <= '~';
}

/* Reads a character, and moves past it. */
static unsigned long next_character(const char **text)
{
    unsigned long character = (unsigned char)*(*text)++;
    if (character < 0xc0)
        return character;
    character &= character < 0xe0 ? 0x1f : character < 0xf0 ? 0x0f : 0x07;
    while ((**text & 0xc0) == 0x80)
        character = character << 6 | (unsigned long)(*(*text)++ & 0x3f);
    return character;
}

void print_c_text(const char *text)
{
    for (size_t i = 0; text[i]; i++)
        fputs(escape_for_c(text, i, '"').text, stdout);
}

void print_rust_text(const char *text)
{
    while (*text) {
        const unsigned long character = next_character(&text);
        if (!is_plain(character))
            printf("\\u{%lx}", character);
        else
            printf(character == '"' || character == '\\' ? "\\%c" : "%c", (int)character);
    }
}

static void print_python_character(unsigned long character)
{
    if (!is_plain(character))
        printf(character > 0xffff ? "\\U%08lx" : "\\u%04lx", character);
    else
        printf(character == '"' || character == '\\' ? "\\%c" : "%c", (int)character);
}

void print_python_text(const char *text)
{
    while (*text)
        print_python_character(next_character(&text));
}

void print_python_doc(const char *text)
{
    while (*text) {
        const unsigned long character = next_character(&text);
        print_python_character(character == '\n' ? ' ' : character);
    }
}

void print_shell_argument(const char *word)
{
    bool is_bare = *word != '\0';
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        is_bare = is_bare && (*at > 0x7f || isalnum(*at) || strchr("_:-./", *at));
    fputs(is_bare ? " " : " '", stdout);
    for (; *word; word++)
        printf(*word == '\'' ? "'\\%c'" : "%c", *word);
    fputs(is_bare ? "" : "'", stdout);
}

/* Escapes no more than it must, since most people read the comment in the source. */
static bool is_markup(const char *text, const char *at)
{
    const bool in_word =
        at > text && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
    const bool starts_list = at == text + strspn(text, "0123456789") && strchr("-+.)", *at);
    const bool in_link = strncmp(at, "://", 3) == 0;
    return strchr("\\`*[]<>#&~|", *at) || (*at == '_' && !in_word) || starts_list || in_link;
}

void print_markdown(const char *text)
{
    text += strspn(text, " \n"); /* an indented line would be code */
    for (const char *at = text; *at;) {
        if (*at == '\n') {
            putchar(' ');
            at++;
        } else if (is_plain((unsigned char)*at)) {
            printf(is_markup(text, at) ? "\\%c" : "%c", *at);
            at++;
        } else {
            printf("&#x%lx;", next_character(&at));
        }
    }
}

void print_doxygen(const char *text)
{
    for (const char *at = text; *at;) {
        /* A slash could open or close a comment, or end a trigraph. */
        const bool is_risky = *at == '/' && (at[1] == '*' || (at > text && strchr("*?", at[-1])));
        if (is_risky || (*at != '\n' && !is_plain((unsigned char)*at))) {
            printf("&#x%lx;", next_character(&at));
            continue;
        }
        printf(strchr("\\@<>&#%", *at) ? "\\%c" : "%c", *at == '\n' ? ' ' : *at);
        at++;
    }
}
