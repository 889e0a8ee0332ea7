/* How logs speak of the built-in APIs: each profile's [log], and the digests in notes/messages/. */
#ifndef CONFIG_LOG_FACTS_H
#define CONFIG_LOG_FACTS_H

#include "common/vocabulary.h"
#include "config/ini.h"

/* A profile of release 1.1 or 1.2 may have wordings, which are now rules of the notes. */
typedef enum { EACH_FACT_KIND(AS_CONSTANT) FACT_WORDING } LogFactKind;

/* Every member is plain text that may stand in a C string as it is. */
typedef struct {
    LogFactKind kind;
    char *api;
    char *code; /* a status's name or number; may be empty */
    char *text; /* may be empty */
} LogFact;

/* An array of LogFact. */
GPtrArray *log_facts_new(void);

/* Adds those of a profile's [log] section. */
bool log_facts_from_profile(GPtrArray *facts, const Ini *ini, const char *api, GError **error);

/* Adds an API's messages, if the data folder has any. */
bool log_facts_from_messages(GPtrArray *facts, const char *data, const char *api, GError **error);

#endif
