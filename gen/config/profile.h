/* What is particular to one API, read from its .ini file. docs/profiles.md describes each key. */
#ifndef CONFIG_PROFILE_H
#define CONFIG_PROFILE_H

#include "config/log_facts.h"
#include "config/patterns.h"
#include "config/supplement.h"
#include "model/model.h"

typedef enum { LANGUAGE_EITHER, LANGUAGE_C, LANGUAGE_CXX } Language;

typedef struct {
    char *name;
    const char *where;
    int kind;            /* a Kind, or -1 to leave it as found */
    Patterns *constants; /* macros and constants of anonymous enums that it claims */
    Patterns *from;      /* types that it renames */
    GRegex *heading;     /* may be NULL */
    bool heading_used;
} TypeRule;

typedef struct {
    Patterns *constants;
    Patterns *files;
} Exclusion;

/* How comments above macros name their type. Every member may be NULL. */
typedef struct {
    GRegex *types;
    GRegex *group;
    GRegex *remark;
    char *flags_typedef;
} HeadingRules;

typedef struct {
    Ini *ini;
    char *name;
    Tier tier;
    char *vendor;  /* of a built-in API, for the hints in the notes; may be NULL */
    char *guard;   /* see Api */
    bool is_plain; /* stands in for a header that was given without a profile */
    Language language;
    GStrv headers; /* empty if supplements give every constant */
    GStrv files;   /* NULL: whatever the headers include from their own folder */
    GStrv stubs;
    GStrv defines;
    GStrv version; /* C expressions */
    GStrv version_macros;
    GStrv spellings;
    Patterns *status, *flags;
    Patterns *only; /* the types to keep; empty keeps all */
    Patterns *markers, *masks, *fields, *prefer, *deprecated;
    HeadingRules headings;
    GPtrArray *types;       /* TypeRule */
    GPtrArray *exclusions;  /* Exclusion */
    GPtrArray *supplements; /* Supplement */
    GPtrArray *notes;       /* Note; the API takes these over */
    GPtrArray *log_facts;   /* LogFact */
    GPtrArray *patterns;    /* owns every Patterns above */
} Profile;

/* Takes over the Ini. */
Profile *profile_from_ini(Ini *ini, GError **error);
Profile *profile_read(const char *path, GError **error);
Profile *profile_for_header(const char *path, GError **error);
void profile_free(Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, profile_free)

/* `header` is the constant's file, as it would be included. */
bool profile_excludes(const Profile *profile, const char *constant, const char *header);

/* Whether `only` lets a constant through. `enum_name` is NULL unless it is in a named enum. */
bool profile_keeps(const Profile *profile, const char *constant, const char *enum_name);

/* Holds a warning for each pattern and heading that matched nothing. */
void profile_list_unused(const Profile *profile, GPtrArray *warnings);

#endif
