/* What the generator and the command both need in order to write C. */
#ifndef GPUENUM_C_SYNTAX_H
#define GPUENUM_C_SYNTAX_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Whether the word is in a list that has a space between its words. */
static inline bool is_listed(const char *word, const char *list)
{
    for (; *list; list += strspn(list, " ")) {
        const size_t length = strcspn(list, " ");
        if (strncmp(list, word, length) == 0 && word[length] == '\0')
            return true;
        list += length;
    }
    return false;
}

/* Whether it is a keyword of C or of C++. */
static inline bool is_c_keyword(const char *word)
{
    return is_listed(
        word,
        "_Alignas _Alignof _Atomic _BitInt _Bool _Complex _Generic _Imaginary _Noreturn _Pragma "
        "_Static_assert _Thread_local alignas alignof and and_eq asm auto bitand bitor bool break "
        "case catch char char16_t char32_t char8_t class co_await co_return co_yield compl concept "
        "const const_cast consteval constexpr constinit continue decltype default delete do double "
        "dynamic_cast else enum explicit export extern false float for friend goto if inline int "
        "long mutable namespace new noexcept not not_eq nullptr operator or or_eq private "
        "protected public register reinterpret_cast requires restrict return short signed sizeof "
        "static static_assert static_cast struct switch template this thread_local throw true try "
        "typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile "
        "wchar_t while xor xor_eq");
}

/* The next macro that a condition gives to GPUENUM_READ_ or GPUENUM_READ_IF_, and its length; or
 * NULL. */
static inline const char *next_macro_read(const char *condition, size_t *length)
{
    const char *call = strstr(condition, "GPUENUM_READ_");
    const char *bracket = call ? strchr(call, '(') : NULL;
    *length = bracket ? strcspn(bracket + 1, ",)") : 0;
    return bracket ? bracket + 1 : NULL;
}

typedef struct {
    char text[sizeof "\\377"];
} EscapedByte;

/* The byte at `index` of a text, in ASCII, as it is written between two `quote`s. */
static inline EscapedByte escape_for_c(const char *text, size_t index, char quote)
{
    EscapedByte escaped;
    const char byte = text[index];
    const bool could_be_trigraph = byte == '?' && index > 0 && text[index - 1] == '?';
    if (byte == '\n')
        snprintf(escaped.text, sizeof escaped.text, "\\n");
    else if (byte < ' ' || byte > '~')
        snprintf(escaped.text, sizeof escaped.text, "\\%03o", (unsigned char)byte);
    else if (byte == quote || byte == '\\' || could_be_trigraph)
        escaped = (EscapedByte){{'\\', byte}};
    else
        escaped = (EscapedByte){{byte}};
    return escaped;
}

#endif
