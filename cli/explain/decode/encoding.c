/* Tells text from other bytes, and reads UTF-16. No library that does so is on every system. */
#include "explain/decode/encoding.h"

#include <string.h>

enum { ENOUGH = 4096 };

/* With no mark, it is UTF-16 if most of its units are ASCII. */
Encoding encoding_of(const char *bytes, size_t length)
{
    if (length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
        return *bytes == '\xff' ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    size_t counts[2] = {0, 0};
    length = length < ENOUGH / 16 ? length : ENOUGH / 16;
    for (size_t i = 0; i + 1 < length; i += 2)
        counts[!bytes[i]] += !bytes[i] != !bytes[i + 1] && (bytes[i] | bytes[i + 1]) >= ' ';
    return counts[0] > length / 3   ? ENCODING_UTF16_LE
           : counts[1] > length / 3 ? ENCODING_UTF16_BE
                                    : ENCODING_BYTES;
}

/* Text has few control characters. A long run of NULs is the hole that a crash or a rotation has
 * left, and says nothing. */
bool is_text(const char *bytes, size_t length)
{
    enum { HOLE = 16, TEXT_FOR_EACH_ODDITY = 32 };
    size_t text = 0;
    size_t odd = 0;
    size_t nuls = 0;
    for (size_t i = 0; i < length && text < ENOUGH; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        odd += byte && nuls > 0 && nuls < HOLE;
        odd += byte && byte < ' ' && !(byte >= '\a' && byte <= '\r') && byte != '\033';
        nuls = byte ? 0 : nuls + 1;
        text += byte != 0;
    }
    return odd * TEXT_FOR_EACH_ODDITY <= text || encoding_of(bytes, length) != ENCODING_BYTES;
}

char *put_character(char *out, unsigned long code)
{
    if (code == 0 || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        code = ' ';
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(more > 0 ? (0xff80UL >> more | code >> 6 * more) & 0xff : code);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    return out;
}

size_t from_utf16(Utf16 *state, const char *bytes, size_t length, char *out)
{
    char *end = out;
    for (size_t i = 0; i < length; i++) {
        const bool is_high = state->is_in_unit == (state->encoding == ENCODING_UTF16_LE);
        state->bits = state->is_in_unit ? state->bits : state->bits << 16;
        state->bits |= (uint32_t)(unsigned char)bytes[i] << (is_high ? 8 : 0);
        state->is_in_unit = !state->is_in_unit;
        const uint32_t unit = state->bits & 0xffff;
        if (state->is_in_unit || unit == 0 || unit >> 10 == 0xd800 >> 10)
            continue;
        const bool is_pair = (state->bits & 0xfc00fc00) == 0xd800dc00;
        end = put_character(end, is_pair ? 0x10000 + (state->bits >> 6 & 0xffc00) + (unit & 0x3ff)
                                         : unit);
    }
    return (size_t)(end - out);
}
