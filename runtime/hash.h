/* The hashes and keys that the generator writes into tables and the runtime looks up. Changing one
 * changes the table format. */
#ifndef GPUENUM_HASH_H
#define GPUENUM_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Eight bytes as a number, the same on every machine. Compilers make it one load. */
static inline uint64_t gpuenum_load_(const unsigned char *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* Samples the name's start, middle and end, which takes no loop and tells nearly all apart. */
static inline uint16_t gpuenum_name_hash_(const char *name, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)name;
    uint64_t sample = 0;
    if (length >= 8)
        sample = gpuenum_load_(bytes) * 9 + gpuenum_load_(bytes + (length - 8) / 2) * 3 +
                 gpuenum_load_(bytes + length - 8);
    else
        for (size_t i = 0; i < length; i++)
            sample = sample << 8 | bytes[i];
    return (uint16_t)(((sample ^ sample >> 32) + length) * UINT64_C(0x9e3779b97f4a7c15) >> 48);
}

#if !defined(GPUENUM_WITHOUT_NOTES_) || !defined(GPUENUM_WITHOUT_DOCS_)
static inline uint64_t gpuenum_doc_key_(const char *type, const char *constant)
{
    /* FNV-1a over both names and their NULs. */
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (int part = 0; part < 2; part++) {
        const char *at = part == 0 ? type : constant;
        do
            hash = (hash ^ (unsigned char)*at) * UINT64_C(0x100000001b3);
        while (*at++);
    }
    return hash;
}
#endif

#ifndef GPUENUM_WITHOUT_NOTES_
/* The key of a note's text is its id plus one of the first two. The third is the key of the rules
 * by which an enum's names are respelt; see counterparts.h. */
enum {
    GPUENUM_SUMMARY_KEY_ = 0x1000000,
    GPUENUM_HINT_KEY_ = 0x2000000,
    GPUENUM_SPELLINGS_KEY_ = 0x3000000
};

/* The high half of the key of a hint that is for one API. */
static inline uint64_t gpuenum_api_key_(const char *api)
{
    return (gpuenum_doc_key_("api", api) | 1) << 32;
}
#endif

#endif
