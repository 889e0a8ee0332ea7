/* An API as plain data: what a snapshot stores and what the tables are made from. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "model/note.h"

/* Visits the elements of a GPtrArray: EACH (Type, type, api->types) { ... } */
#define EACH(Element, element, array)                                                \
    for (Element **element##_at = (Element **)(array)->pdata, *element = NULL;       \
         element##_at && element##_at < (Element **)(array)->pdata + (array)->len && \
         (element = *element##_at);                                                  \
         element##_at++)

typedef enum { KIND_ENUM, KIND_FLAGS, KIND_STATUS } Kind;
typedef enum { ROLE_VALUE, ROLE_ALIAS, ROLE_MASK, ROLE_MARKER } Role;
typedef enum { TIER_USER, TIER_CORE, TIER_LIBRARY } Tier;
extern const char *const kind_names[], *const role_names[], *const tier_names[];

/* Any integer from INT64_MIN to UINT64_MAX. */
typedef struct {
    int64_t bits;
    bool above_int64;
} Value;

typedef struct {
    char text[sizeof "-18446744073709551615"];
} Decimal;

/* A value that a constant had, up to and including a release. */
typedef struct {
    Value value;
    char *until;
    char *source; /* set if a supplement says so, and no header */
} Former;

/* What may differ between releases, beside a constant's value. Constant describes the members. */
typedef struct {
    Role role;
    bool field, deprecated, is_macro;
} Traits;

/* What a constant was like, up to and including a release. */
typedef struct {
    char *until;
    bool is_absent; /* the type lacked it, though that is after its `since` */
    Traits traits;
} Past;

typedef struct {
    char *name;
    Value value;
    Role role;
    bool field; /* a mask whose bits hold one choice */
    bool deprecated;
    bool is_macro;       /* its type is an enum, but it is a macro or from an unnamed one */
    bool later;          /* in an edition: only later releases have it */
    char *doc;           /* absent when read from a snapshot */
    char *digest;        /* of the doc */
    char *note;          /* the name of a status code's note */
    char *source;        /* set if a supplement gives it, and no header */
    char *since;         /* the first release seen with it */
    char *removed;       /* the first release without it; set only when it is retired */
    GPtrArray *formerly; /* Former, oldest first */
    GPtrArray *earlier;  /* Past, oldest first */
} Constant;

typedef struct {
    char *name;
    Kind kind;
    bool is_enum;            /* declared as a global, unscoped enum, and not made of macros */
    bool wide;               /* declared with 64 bits */
    int hex_lead;            /* how many more of its numbers are written in hex than are not */
    GPtrArray *constants;    /* Constant */
    GHashTable *by_name;     /* name -> Constant */
    GPtrArray *former_names; /* char */
} Type;

typedef struct {
    char *sdk;
    char *stamp; /* the values of the API's version macros, joined by underscores; may be NULL */
} Release;

typedef struct {
    char *name;
    char *sdk; /* NULL if the release is unknown */
    Tier tier;
    char *
        default_sdk; /* the release that answers where no header is in scope; NULL for the newest */
    bool has_vendor_docs; /* a user's API that has a built-in one's headers, and their comments */
    bool has_editions;    /* its C has tables for its older releases too */
    const char *owner;    /* what its symbols end with; NULL in the library */
    char *guard;          /* a macro which shows that its enums are declared; may be NULL */
    GPtrArray *version_macros; /* char */
    GPtrArray *spellings;      /* char: "OURS=COMMON", the rules that lead to counterparts */
    GPtrArray *releases;       /* Release, oldest first */
    GPtrArray *types;          /* Type */
    GHashTable *by_name;       /* name -> Type */
    GPtrArray *own_notes;      /* Note: those of its profile */
} Api;

Decimal value_text(Value value);
bool value_parse(const char *text, Value *value);
bool value_equal(Value left, Value right);

/* Whether an API may have this name, which goes into file names and C identifiers. */
bool is_api_name(const char *name);

/* Whether this is "OURS=COMMON": two parts of a name, of which the second may be empty. */
bool is_spelling(const char *rule);

Api *api_new(const char *name);
void api_free(Api *api);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Api, api_free)

/* These find the named element, adding it if it is new. */
Type *api_add_type(Api *api, const char *name);
Constant *type_add_constant(Type *type, const char *name);

/* A type of no API, with the name and form of another and no constants. */
Type *type_new_like(const Type *type);
void type_free(Type *type);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, type_free)

/* Takes over a type whose name is new. */
void api_take_type(Api *api, Type *type);
void api_remove_type(Api *api, Type *type);
void api_add_release(Api *api, const char *sdk, const char *stamp);
void constant_add_former(Constant *constant, Value value, const char *until, const char *source);
void constant_add_past(Constant *constant, Past past); /* copies `until` */

Traits constant_traits(const Constant *constant);
void constant_set_traits(Constant *constant, Traits traits);
bool traits_equal(Traits left, Traits right);

/* These give NULL if the API has no history. */
const char *api_oldest_release(const Api *api);
const char *api_default_release(const Api *api);

/* Replaces the doc and its digest. */
void constant_set_doc(Constant *constant, const char *doc);

/* These give NULL if there is none, or if their first argument is NULL. */
Type *api_type(const Api *api, const char *name);
Type *api_status_type(const Api *api); /* the first, if there are several */
Constant *type_constant(const Type *type, const char *name);
Constant *type_live_constant(const Type *type, const char *name);

/* Whether any of its constants is not retired. */
bool type_is_live(const Type *type);

/* Whether the headers write it in hex. That is not recorded of flags, which are always shown so. */
bool type_is_hex(const Type *type);

/* An empty hash table whose keys point to the `bits` of a Value. */
GHashTable *value_table_new(void);

/* Maps each value's `bits` to the constant that names it. */
GHashTable *type_names_by_value(const Type *type);

/* The type's name as a C identifier: "::" becomes "_". */
char *type_identifier(const char *name);

/* Sorts types by name and constants by value, so that order in the headers does not show. */
void api_sort(Api *api);
void type_sort(Type *type);

/* Refuses a sorted API that contradicts itself: two names for a value, or for a type. */
bool api_check(const Api *api, const char *where, GError **error);

#endif
