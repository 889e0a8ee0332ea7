/* gpuenum: the names and meanings of CUDA, OpenCL and HIP constants, without a GPU or an SDK.
 *
 * Nothing here allocates or keeps state, so every call is safe in threads and signal handlers.
 * Strings that are returned last as long as the program. Any pointer argument may be NULL.
 * A 32-bit value may arrive signed or unsigned: -36 and 0xffffffdc are the same code.
 * Names that end in an underscore are private.
 */
#ifndef GPUENUM_H
#define GPUENUM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GPUENUM_VERSION "1.0.0"

#if defined(GPUENUM_BUILD_SHARED_)
#define GPUENUM_API_ __attribute__((visibility("default")))
#elif defined(GPUENUM_VENDORED_) && defined(__GNUC__) && !defined(_WIN32)
#define GPUENUM_API_ __attribute__((visibility("hidden")))
#else
#define GPUENUM_API_
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Types and their constants */

typedef struct gpuenum_type gpuenum_type;

/* GPUENUM(CUresult) is a constant `const gpuenum_type *`. A misspelt type does not compile. */
#define GPUENUM(name) GPUENUM_AT_(GPUENUM_IF_SET_(GPUENUM_GUARD_##name) gpuenum_table_##name)

typedef enum gpuenum_kind {
    GPUENUM_KIND_ENUM,
    GPUENUM_KIND_FLAGS,
    GPUENUM_KIND_STATUS
} gpuenum_kind;

typedef enum gpuenum_role {
    GPUENUM_ROLE_VALUE,  /* the name of its value */
    GPUENUM_ROLE_ALIAS,  /* another name for a value */
    GPUENUM_ROLE_MASK,   /* selects bits of a flags value */
    GPUENUM_ROLE_MARKER, /* a count, the end of a range or a placeholder */
} gpuenum_role;

typedef struct gpuenum_constant {
    const char *name;
    int64_t value;
    gpuenum_role role;
    bool deprecated;
    bool retired; /* only older SDKs define it */
} gpuenum_constant;

/* The value's name, or a text such as "unknown cl_status". Never NULL. A mix of flags has no one
 * name: use gpuenum_format. */
GPUENUM_API_ const char *gpuenum_name(const gpuenum_type *type, int64_t value);

/* Whether the value has a name. If so, *out describes it. */
GPUENUM_API_ bool gpuenum_find(const gpuenum_type *type, int64_t value, gpuenum_constant *out);

/* Writes "CL_INVALID_VALUE (-30)", "unknown cl_status (-7777)" or, for flags, "A | B | 0x400".
 * Like snprintf, it ends the text with a NUL if size > 0 and returns the full length. */
GPUENUM_API_ size_t gpuenum_format(char *buf, size_t size, const gpuenum_type *type, int64_t value);

/* Reads a name, a number or whatever gpuenum_format wrote. On failure *value is left alone. */
GPUENUM_API_ bool gpuenum_parse(const gpuenum_type *type, const char *text, int64_t *value);

/* The vendor's comment on the value, or NULL if it has none or the docs were not generated. */
GPUENUM_API_ const char *gpuenum_doc(const gpuenum_type *type, int64_t value);

/* Iteration: count index up from 0 until the result is NULL or false. */

GPUENUM_API_ const char *gpuenum_api_at(size_t index);
GPUENUM_API_ const gpuenum_type *gpuenum_type_at(const char *api, size_t index);

/* The names of values come first, in rising order; then aliases, masks and markers. */
GPUENUM_API_ bool gpuenum_constant_at(const gpuenum_type *type, size_t index,
                                      gpuenum_constant *out);

/* The SDK release that an API's tables came from, such as "13.5"; NULL for an unknown API. */
GPUENUM_API_ const char *gpuenum_api_sdk(const char *api);

/* The type with exactly this name, or NULL. */
GPUENUM_API_ const gpuenum_type *gpuenum_type_named(const char *name);

GPUENUM_API_ const char *gpuenum_type_name(const gpuenum_type *type);
GPUENUM_API_ const char *gpuenum_type_api(const gpuenum_type *type);
GPUENUM_API_ gpuenum_kind gpuenum_type_kind(const gpuenum_type *type);

/* Status codes */

typedef enum gpuenum_category {
    GPUENUM_CATEGORY_UNKNOWN, /* a code with no note */
    GPUENUM_CATEGORY_SUCCESS,
    GPUENUM_CATEGORY_NOT_READY, /* not a failure: ask again */
    GPUENUM_CATEGORY_INVALID_ARGUMENT,
    GPUENUM_CATEGORY_INVALID_POINTER,
    GPUENUM_CATEGORY_INVALID_HANDLE,
    GPUENUM_CATEGORY_INVALID_STATE, /* the wrong moment or order for this call */
    GPUENUM_CATEGORY_OUT_OF_MEMORY,
    GPUENUM_CATEGORY_OUT_OF_RESOURCES,
    GPUENUM_CATEGORY_NO_DEVICE,
    GPUENUM_CATEGORY_INSTALLATION, /* a missing or mismatched driver or library */
    GPUENUM_CATEGORY_UNSUPPORTED,
    GPUENUM_CATEGORY_BUILD,        /* compiling, linking or loading device code */
    GPUENUM_CATEGORY_DEVICE_FAULT, /* a kernel crashed or the hardware failed */
    GPUENUM_CATEGORY_NOT_FOUND,
    GPUENUM_CATEGORY_NOT_PERMITTED,
    GPUENUM_CATEGORY_TIMEOUT,
    GPUENUM_CATEGORY_SYSTEM, /* the operating system, a file or another process */
    GPUENUM_CATEGORY_INTERNAL,
} gpuenum_category;

typedef enum gpuenum_match {
    GPUENUM_MATCH_NONE,    /* the other type has no code in this category */
    GPUENUM_MATCH_NEAREST, /* a different condition in the same category */
    GPUENUM_MATCH_EXACT,   /* the same condition */
} gpuenum_match;

/* One line on what the code means, or NULL if it has no note. */
GPUENUM_API_ const char *gpuenum_summary(const gpuenum_type *type, int64_t status);

/* The usual causes and the next step, or NULL if there is nothing to add to the summary. */
GPUENUM_API_ const char *gpuenum_hint(const gpuenum_type *type, int64_t status);

GPUENUM_API_ gpuenum_category gpuenum_category_of(const gpuenum_type *type, int64_t status);

/* "out-of-memory", for example. Never NULL. */
GPUENUM_API_ const char *gpuenum_category_name(gpuenum_category category);

/* Whether the context is known to be lost after this code, so that every later call fails. */
GPUENUM_API_ bool gpuenum_is_sticky(const gpuenum_type *type, int64_t status);

/* Finds the code of another status type with the same meaning. *out is set only on a match. */
GPUENUM_API_ gpuenum_match gpuenum_translate(const gpuenum_type *from, int64_t status,
                                             const gpuenum_type *to, int64_t *out);

#ifdef __cplusplus
}
#endif

/* The rest serves the generated headers, which declare each type's table and, for each API, a
 * drop-in function such as `const char *gpuenum_cuda_name(int status)`. */

#define GPUENUM_TABLE_FORMAT_ 1

#ifdef __cplusplus
#define GPUENUM_EXTERN_ extern "C" GPUENUM_API_
#define GPUENUM_AT_(table) (reinterpret_cast<const gpuenum_type *>(&table))
#else
#define GPUENUM_EXTERN_ extern GPUENUM_API_
#define GPUENUM_AT_(table) ((const gpuenum_type *)(const void *)&table)
#endif
#define GPUENUM_DECLARE_(name)   \
    struct gpuenum_table_##name; \
    GPUENUM_EXTERN_ const struct gpuenum_table_##name gpuenum_table_##name;

/* A type that some SDK release numbers differently has a guard, which pastes that SDK's version
 * macros into a name and warns if the name is defined. It is expanded where the type is used, so
 * the order of includes does not matter. IF_SET gives x for a macro defined as `~, x`. */
#define GPUENUM_IF_SET_(macro) GPUENUM_APPLY_(GPUENUM_SECOND_, (macro, , ~))
#define GPUENUM_APPLY_(macro, arguments) macro arguments
#define GPUENUM_SECOND_(first, second, ...) second
#define GPUENUM_JOIN_(left, right) GPUENUM_PASTE_(left, right)
#define GPUENUM_PASTE_(left, right) left##_##right
#ifdef __GNUC__
#define GPUENUM_PRAGMA_(text) _Pragma(#text)
#define GPUENUM_WARN_(text) GPUENUM_PRAGMA_(GCC warning text)
#elif defined(_MSC_VER)
#define GPUENUM_WARN_(text) __pragma(message("warning: " text))
#else
#define GPUENUM_WARN_(text)
#endif

#include "gpuenum_apis.h"

#endif
