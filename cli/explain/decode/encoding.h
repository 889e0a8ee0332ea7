/* Whether a file's bytes are text, and in which encoding. */
#ifndef ENCODING_H
#define ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* These judge a file by its first block. */
Encoding encoding_of(const char *bytes, size_t length);
bool is_text(const char *bytes, size_t length);

/* Writes a character in UTF-8, and gives its end. What is no character becomes a blank. */
char *put_character(char *out, unsigned long code);

/* Start with zeroes and an encoding. */
typedef struct {
    Encoding encoding;
    uint32_t bits; /* the last two units */
    bool is_in_unit;
} Utf16;

/* Turns the next bytes into UTF-8, and gives its length: at most twice theirs, and four more. */
size_t from_utf16(Utf16 *state, const char *bytes, size_t length, char *out);

#endif
