/* Makes a file's text safe to quote. */
#include "common/printable.h"

#include <stdbool.h>
#include <string.h>

/* Unicode's bidirectional controls, and its line and paragraph separators. */
static bool moves_text(unsigned long code)
{
    return code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

/* The length of the printable character at `text`, or 0. */
static size_t printable_length(const unsigned char *text)
{
    static const unsigned long least[] = {0, ' ', 0xa0, 0x800, 0x10000};
    const size_t length = *text < 0x80 ? 1 : *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    unsigned long code = length == 1 ? *text : *text & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    const bool starts_well = *text < 0x7f || (*text >= 0xc0 && *text < 0xf8);
    const bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return starts_well && code >= least[length] && code <= 0x10ffff && !is_surrogate &&
                   !moves_text(code)
               ? length
               : 0;
}

void copy_printable(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        const size_t length = printable_length((const unsigned char *)text);
        const size_t taken = length > 0 ? length : 1;
        if (used + taken >= size)
            break;
        memmove(out + used, length > 0 ? text : *text == '\t' ? " " : "?", taken);
        used += taken;
        text += taken;
    }
    out[used] = '\0';
}
