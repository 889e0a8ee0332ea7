/* Facts that no header has, from a profile's [supplement] sections. */
#ifndef CONFIG_SUPPLEMENT_H
#define CONFIG_SUPPLEMENT_H

#include "config/ini.h"
#include "model/model.h"

/* A constant that the headers lack or, with `until`, the value that one of theirs once had. */
typedef struct {
    char *type;
    char *name;
    Value value;
    char *until; /* the last release with that value, or NULL */
    char *after; /* it came after this release, and older headers do not get it; or NULL */
    char *source;
    const char *where;
} Supplement;

GPtrArray *supplements_new(void);

/* Adds a Supplement for each constant of the section. */
bool supplements_read(GPtrArray *supplements, const Ini *ini, const char *section, GError **error);

#endif
