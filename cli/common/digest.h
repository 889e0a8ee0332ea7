/* What a word of a log is, and its digest. gen/notes/messages/ holds such digests, so a change here
 * means making those again. */
#ifndef DIGEST_H
#define DIGEST_H

#include "camel_case.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EMPTY_DIGEST UINT64_C(0xcbf29ce484222325)

/* Unlike <ctype.h>, these take any char and cost no call. */

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_letter(char c)
{
    return is_lower((char)(c | 0x20));
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_in_word(char c)
{
    return is_letter(c) || is_digit(c) || c == '_';
}

static inline uint64_t digest_letter(uint64_t digest, char letter)
{
    return (digest ^ (unsigned char)(letter | 0x20)) * UINT64_C(0x100000001b3);
}

/* FNV-1a over the letters alone, in lower case. So OUT_OF_MEMORY, OutOfMemory and "out of memory"
 * are alike, and so are all decimal numbers. */
static inline uint64_t digest_more(uint64_t digest, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (is_letter(text[i]))
            digest = digest_letter(digest, text[i]);
    return digest;
}

/* Unlike a word's digest, this tells node1 from node2. */
static inline uint64_t digest_of_bytes(const char *bytes, size_t length)
{
    uint64_t digest = EMPTY_DIGEST;
    for (size_t i = 0; i < length; i++)
        digest = digest_letter(digest, bytes[i]);
    return digest;
}

/* How a message holds a word. */
static inline uint32_t key_of(uint64_t digest)
{
    return (uint32_t)(digest >> 32 ^ digest);
}

/* Moves *text to the start of its next word, and gives that word's length: 0 at the end. */
static inline size_t find_word(const char **text)
{
    while (**text && !is_in_word(**text))
        ++*text;
    size_t length = 0;
    while (is_in_word((*text)[length]))
        length++;
    return length;
}

/* Like starts_a_word(), but an abbreviation is a part of its own: CUDARuntime has two. */
static inline bool starts_a_part(const char *at)
{
    return starts_a_word(at) || (is_upper(*at) && is_lower(at[1]));
}

/* The length of a word's first part: "CUDA" of CUDARuntimeError, "cu" of cuInit, "hsa_" of
 * hsa_init. */
static inline size_t part_length(const char *word)
{
    size_t length = 1;
    while (is_in_word(word[length]) && !starts_a_part(word + length))
        length++;
    return length;
}

#endif
