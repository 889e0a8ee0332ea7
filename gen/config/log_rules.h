/* The rules by which the command reads a job's log. gen/notes/README.md describes their files. */
#ifndef CONFIG_LOG_RULES_H
#define CONFIG_LOG_RULES_H

#include "config/ini.h"
#include "model/note.h"

typedef struct {
    char *kind, *name;
    GStrv texts; /* its wordings or words; none for a rule that is code */
    GStrv codes; /* for each text, the statuses that it shows, as cli/common/rules.h has them */
    GStrv matches, spares;
} LogRule;

/* The part that a note's condition plays in a failed job, for one of its codes or for none. */
typedef struct {
    const Note *note;
    const char *api, *code; /* NULL for a failure with no status */
    const char *blame, *layer, *reach, *fault, *action;
} LogCondition;

/* One of a note's usual causes. cli/common/causes.h says what the texts are. */
typedef struct {
    const Note *note;
    char *apis, *name, *when, *context, *cause, *check, *fix;
} LogCause;

typedef struct {
    GPtrArray *causes;     /* LogCause, the likeliest of each note first */
    GPtrArray *rules;      /* LogRule, in the order of their files */
    GPtrArray *conditions; /* LogCondition */
} LogRules;

LogRules *log_rules_new(void);
void log_rules_free(LogRules *rules);

/* Whether a built-in note may have this key for the sake of logs. */
bool log_rules_has_key(const char *key);

/* Adds what a built-in note's section says about logs. The note must outlive the rules. */
bool log_rules_add_note(LogRules *rules, const Ini *ini, const Note *note, GError **error);

/* Adds the rule of a note, or with no note that of a cause, if its section has a wording or a
 * sample. */
bool log_rules_add_wordings(LogRules *rules, const char *name, const Note *note, const Ini *ini,
                            const char *section, GError **error);

/* Takes over the cause's texts. */
void log_rules_add_cause(LogRules *rules, const LogCause *cause);

/* Adds every section of a file of notes/logs/. */
bool log_rules_add_file(LogRules *rules, const Ini *ini, GError **error);

#endif
