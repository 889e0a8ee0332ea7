/* gpuenum: the names and meanings of CUDA, OpenCL and HIP constants, without a GPU or an SDK.
 *
 * Nothing here allocates or keeps state, so every call is safe in threads and signal handlers.
 * Strings that are returned last as long as the program. Any pointer argument may be NULL.
 * A 32-bit type's value may arrive signed or unsigned: -36 and 0xffffffdc are the same code.
 * Names that end in an underscore are private.
 */
#ifndef GPUENUM_H
#define GPUENUM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GPUENUM_VERSION "1.3.0"

/* A vendored copy defines GPUENUM_VENDORED_, and may be WITHOUT_NOTES_ or WITHOUT_DOCS_. It is
 * hidden, so that the copies in two shared libraries do not meet. */
#if defined(GPUENUM_BUILD_SHARED_)
#define GPUENUM_API_ __attribute__((visibility("default")))
#elif defined(GPUENUM_VENDORED_) && defined(__GNUC__) && !defined(_WIN32)
#define GPUENUM_API_ __attribute__((visibility("hidden")))
#define GPUENUM_HIDDEN_
#else
#define GPUENUM_API_
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Types and their constants */

typedef struct gpuenum_type gpuenum_type;

/* GPUENUM(CUresult) is a constant `const gpuenum_type *`. A misspelt type does not compile.
 * It is the table for the SDK release whose headers are in scope, or else for the newest.
 * A name that is a macro for another type with a table, as in a port to HIP, gives that type. */
#define GPUENUM(name) \
    GPUENUM_EXPANDED_(GPUENUM_OR_(GPUENUM_TYPE_##name, GPUENUM_AT_(gpuenum_table_##name)), name)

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
    bool later;   /* only newer SDKs define it, though a newer driver may return it */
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
GPUENUM_API_ const gpuenum_type *(gpuenum_type_at)(const char *api, size_t index);

/* The names of values come first, in rising order; then aliases, masks and markers. */
GPUENUM_API_ bool gpuenum_constant_at(const gpuenum_type *type, size_t index,
                                      gpuenum_constant *out);

/* The type's table for a release of its SDK, such as "5.7", or for the nearest that is known. It is
 * NULL if the text starts with no number, after any "v". A NULL release gives the type back. */
GPUENUM_API_ const gpuenum_type *gpuenum_for_release(const gpuenum_type *type, const char *release);

/* The SDK release that answers where no header is in scope, such as "13.5"; NULL for an unknown
 * API. */
GPUENUM_API_ const char *gpuenum_api_sdk(const char *api);

/* The type with exactly this name, or NULL. Like gpuenum_type_at, it follows the SDK in scope. */
GPUENUM_API_ const gpuenum_type *(gpuenum_type_named)(const char *name);

GPUENUM_API_ const char *gpuenum_type_name(const gpuenum_type *type);
GPUENUM_API_ const char *gpuenum_type_api(const gpuenum_type *type);
GPUENUM_API_ gpuenum_kind gpuenum_type_kind(const gpuenum_type *type);

/* Status codes */

/* One line on what the code means, or NULL if it has no note. */
GPUENUM_API_ const char *gpuenum_summary(const gpuenum_type *type, int64_t status);

#ifndef GPUENUM_WITHOUT_NOTES_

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
    GPUENUM_CATEGORY_SYSTEM, /* the machine, its files or another process */
    GPUENUM_CATEGORY_INTERNAL,
    GPUENUM_CATEGORY_INFORMATION, /* not a failure: a result or a warning */
} gpuenum_category;

typedef enum gpuenum_match {
    GPUENUM_MATCH_NONE,    /* no code of the other type can stand for it */
    GPUENUM_MATCH_NEAREST, /* a more general code, which can stand for it */
    GPUENUM_MATCH_EXACT,   /* the same condition, or the counterpart */
} gpuenum_match;

/* The usual causes and the next step in the type's API, or NULL if there is nothing to add. */
GPUENUM_API_ const char *gpuenum_hint(const gpuenum_type *type, int64_t status);

GPUENUM_API_ gpuenum_category gpuenum_category_of(const gpuenum_type *type, int64_t status);

/* "out-of-memory", for example. Never NULL. */
GPUENUM_API_ const char *gpuenum_category_name(gpuenum_category category);

/* Whether the context is known to be lost after this code, so that every later call fails. */
GPUENUM_API_ bool gpuenum_is_sticky(const gpuenum_type *type, int64_t status);

/* Finds the code of another status type with the same meaning, or the counterpart of an enum or of
 * flags, which is exact or none. *out is set only on a match. */
GPUENUM_API_ gpuenum_match gpuenum_translate(const gpuenum_type *from, int64_t status,
                                             const gpuenum_type *to, int64_t *out);

#endif

/* Private: the release as a number that orders releases, or -1. */
GPUENUM_API_ int64_t gpuenum_release_key_(const char *release);
GPUENUM_API_ bool gpuenum_is_release_(const char *release, const char *name);

/* Private: of `count` editions, which may be NULL, the one of this type; or else the type. */
GPUENUM_API_ const gpuenum_type *gpuenum_among_(const gpuenum_type *type, int count, ...);

#ifdef __cplusplus
}
#endif

/* The rest serves the generated headers, which declare each type's table and, for each API, a
 * drop-in function such as `const char *gpuenum_cuda_name(int status)`. */

/* Generated C from another format stops the build, and says so. */
#define GPUENUM_TABLE_FORMAT_ 2

#ifdef __cplusplus
#define GPUENUM_EXTERN_ extern "C" GPUENUM_API_
#define GPUENUM_AT_(table) (reinterpret_cast<const gpuenum_type *>(&table))
#else
#define GPUENUM_EXTERN_ extern GPUENUM_API_
#define GPUENUM_AT_(table) ((const gpuenum_type *)(const void *)&table)
#endif
#define GPUENUM_DECLARE_(table) \
    struct table;               \
    GPUENUM_EXTERN_ const struct table table;

/* GPUENUM_OR_(macro, otherwise) gives x if the macro is defined as `~, x`. The generated headers
 * define GPUENUM_TYPE_name so. The name is tried expanded and then as it was written, because
 * OpenCL defines the name of each extension as 1. */
#define GPUENUM_OR_(...) GPUENUM_APPLY_(GPUENUM_SECOND_, (__VA_ARGS__, ~))
#define GPUENUM_APPLY_(macro, arguments) macro arguments
#define GPUENUM_SECOND_(first, second, ...) second
#define GPUENUM_EXPANDED_(as_written, ...) GPUENUM_OR_(GPUENUM_TYPE_##__VA_ARGS__, as_written)

/* The value of an SDK's macro where this is expanded, so the order of includes does not matter. An
 * undefined macro stays as its name, and GPUENUM_UNSET_name then makes it -1. Text that starts with
 * a bracket cannot be pasted, but shows that the macro is defined. */
#define GPUENUM_READ_(macro) (GPUENUM_OR_(GPUENUM_BRACKETED_ macro, GPUENUM_PASTED_)(macro, macro))
#define GPUENUM_BRACKETED_(...) ~, GPUENUM_AS_IT_IS_,
#define GPUENUM_AS_IT_IS_(value, ...) value
#define GPUENUM_PASTED_(value, ...) GPUENUM_OR_(GPUENUM_UNSET_##__VA_ARGS__, value)

/* An enum's constant if its header's include guard is defined, or else -1. */
#define GPUENUM_READ_IF_(guard, constant) (GPUENUM_PASTED_(constant, guard))

/* An edition is a type as some releases have it. A type that ever changed has a list of all but its
 * default one, with lines X(table, by_release, by_sdk). Both are conditions on the list's `key_`,
 * which is a gpuenum_release_key_ for the first and the SDK's version for the second. */
#define GPUENUM_DECLARE_EDITION_(table, by_release, by_sdk) GPUENUM_DECLARE_(table)
#define GPUENUM_BY_SDK_(table, by_release, by_sdk) (by_sdk) ? GPUENUM_AT_(table):
#define GPUENUM_BY_RELEASE_(table, by_release, by_sdk) (by_release) ? GPUENUM_AT_(table):
#define GPUENUM_OR_IS_(table, by_release, by_sdk) || type_ == GPUENUM_AT_(table)

/* An API lists such types with lines X(table, EDITIONS, the SDK's version, whether a negative
 * version means the default). This returns the edition of `type_` for `release_`, if it has one.
 * `usual_key_` is the gpuenum_release_key_ of that. */
#define GPUENUM_TRY_RELEASE_(api)                                           \
    {                                                                       \
        const int64_t key_ = GPUENUM_OR_(GPUENUM_KEY_IN_##api, usual_key_); \
        if (key_ >= 0) {                                                    \
            GPUENUM_CHANGED_TYPES_##api(GPUENUM_RETURN_EDITION_)            \
        }                                                                   \
    }
#define GPUENUM_RETURN_EDITION_(table, EDITIONS, version, may_be_unseen) \
    if (type_ == GPUENUM_AT_(table) EDITIONS(GPUENUM_OR_IS_, key_))      \
        return EDITIONS(GPUENUM_BY_RELEASE_, key_) GPUENUM_AT_(table);

/* A type that is found at run time gets its edition from among those of the SDKs in scope. Whoever
 * renames these two functions defines such macros for the new names. */
#ifndef gpuenum_type_named
#define gpuenum_type_named(...) GPUENUM_IN_SCOPE_(gpuenum_type_named(__VA_ARGS__))
#define gpuenum_type_at(...) GPUENUM_IN_SCOPE_(gpuenum_type_at(__VA_ARGS__))
#endif
#define GPUENUM_IN_SCOPE_(type) \
    gpuenum_among_(type,        \
                   0 GPUENUM_APIS_(GPUENUM_COUNT_CHANGED_) GPUENUM_APIS_(GPUENUM_LIST_CHANGED_))
#define GPUENUM_COUNT_CHANGED_(api) GPUENUM_CHANGED_TYPES_##api(GPUENUM_ONE_MORE_)
#define GPUENUM_ONE_MORE_(...) +1
#define GPUENUM_LIST_CHANGED_(api) GPUENUM_CHANGED_TYPES_##api(GPUENUM_AND_EDITION_)
#define GPUENUM_AND_EDITION_(table, EDITIONS, version, may_be_unseen) \
    , ((may_be_unseen & (version < 0)) ? NULL : EDITIONS(GPUENUM_BY_SDK_, version) NULL)

/* A drop-in function that has to follow the SDK is a macro, which chooses among these. */
#define GPUENUM_NAMER_(table, by_release, by_sdk)         \
    static inline const char *table##_namer_(int status_) \
    {                                                     \
        return gpuenum_name(GPUENUM_AT_(table), status_); \
    }
#define GPUENUM_NAMER_BY_SDK_(table, by_release, by_sdk) (by_sdk) ? table##_namer_:

/* In C++ that macro starts with a name, so that "::" may come before it. */
#if defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" template <class Function>
constexpr Function &gpuenum_function_(Function &chosen)
{
    return chosen;
}
#define GPUENUM_FUNCTION_(choice) gpuenum_function_(*(choice))
#else
#define GPUENUM_FUNCTION_(choice) (*(choice))
#endif

/* A constant that is false, with a compiler's warning if the constant `is_unknown` is true. */
#define GPUENUM_UNKNOWN_SDK_                                                                   \
    "gpuenum: this type has been renumbered, and the tables know no SDK as old as yours. Run " \
    "gpuenum-gen on your SDK's headers."
#if defined(__GNUC__) && defined(__cplusplus)
extern "C++" {
template <bool>
struct gpuenum_sdk_ {
    static const char release = 0;
};
template <>
struct gpuenum_sdk_<true> {
    __attribute__((deprecated(GPUENUM_UNKNOWN_SDK_))) static const char release = 0;
};
}
#define GPUENUM_WARN_IF_(is_unknown) (gpuenum_sdk_<(is_unknown)>::release != 0)
#elif defined(__GNUC__)
struct gpuenum_known_sdk_ {
    char release;
};
struct gpuenum_unknown_sdk_ {
    char release __attribute__((deprecated(GPUENUM_UNKNOWN_SDK_)));
};
#define GPUENUM_WARN_IF_(is_unknown)                                             \
    (!sizeof(__builtin_choose_expr(is_unknown, (struct gpuenum_unknown_sdk_ *)0, \
                                   (struct gpuenum_known_sdk_ *)0)               \
                 ->release))
#else
#define GPUENUM_WARN_IF_(is_unknown) 0
#endif

#include "gpuenum_apis.h"

/* A user's own tables take the place of the library's, if their folder is on the include path. */
#if defined(__has_include) && !defined(GPUENUM_VENDORED_)
#if __has_include(<gpuenum_own.h>)
#include <gpuenum_own.h>
#endif
#endif

#endif
