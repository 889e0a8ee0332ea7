/* What a scan finds, as plain data. */
#ifndef SCAN_FOUND_H
#define SCAN_FOUND_H

#include "comments/ownership.h"
#include "model/model.h"

/* One of the API's own headers. */
typedef struct {
    char *path;
    const char *name; /* as it would be included; points into path */
    bool is_named;    /* by the command line or the profile, and not merely included */
    Comments *comments;
    GPtrArray *includes; /* Header: the own headers that it includes */
} Header;

typedef struct {
    char *name;     /* its first typedef, or else its tag; NULL if it has neither */
    char *fallback; /* a name made from its first constant */
    bool has_typedef;
    bool is_global; /* unscoped, and in no namespace or class */
    bool is_wide;
    bool is_too_wide; /* for a Value */
} Enum;

/* Why a constant may have another value in the user's program. */
typedef enum { DOUBT_NONE, DOUBT_COMPILER, DOUBT_LANGUAGE } ValueDoubt;

typedef struct {
    char *name;
    Value value;
    ValueDoubt doubt;
    const Header *header;
    uint32_t offset;    /* of the name */
    const Enum *parent; /* NULL for a macro or a variable */
    char *same_as;      /* a macro's body, if that is one identifier */
    bool joins_names;   /* a macro whose body has a "|" beside an identifier */
    bool deprecated;    /* by an attribute */
    bool is_wide;       /* a macro or variable whose type has 64 bits */
    bool is_hex;        /* as it is written, or else as the one before it in its enum is */
    bool is_variable;
    const char *declared_as; /* a variable's typedef, if one of the API's headers has it; or NULL */
    const char *qualifier;   /* what code writes before the name; NULL if no code can reach it */
} Found;

typedef struct {
    char *underlying; /* as it is spelt */
    bool is_wide;
} Typedef;

typedef struct {
    GPtrArray *headers;   /* Header */
    GPtrArray *roots;     /* the paths of the headers that were parsed, in order */
    GPtrArray *files;     /* the path of every file that was included, own or not */
    GPtrArray *enums;     /* Enum */
    GPtrArray *constants; /* Found: enum constants and then macros, each in order of declaration */
    GPtrArray *variables; /* Found: integers that are const or constexpr */
    GHashTable *typedefs; /* name -> Typedef, for integer types */
    char *sdk;            /* from the profile's `version`; may be NULL */
    char *stamp;          /* from its `version-macros`; may be NULL */
    bool is_cxx;
    GPtrArray *project;    /* the paths of the files that are own, or at least not the system's */
    GHashTable *outside;   /* each reserved macro of any other file -> whether it is predefined */
    GStrv compiler;        /* the command that should confirm the values, or NULL */
    bool follows_compiler; /* libclang by itself finds other constants */
    bool took_siblings;    /* some file was read from beside the header, not from the system */
} Scan;

Scan *scan_new(void);
void scan_free(Scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)

bool scan_has_same_constants(const Scan *scan, const Scan *other);

/* Marks each constant to which `other` gives another value, or whose value it gives a new name. */
void scan_mark_doubts(Scan *scan, const Scan *other, ValueDoubt doubt);

/* An empty array of Found, whose elements may be stolen. */
GPtrArray *found_array_new(void);

#endif
