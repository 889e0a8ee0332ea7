/* What is particular to one API, read from its .ini file. */
#include "config/profile.h"

#include "base/message.h"
#include "base/text.h"
#include "config/note_section.h"

#include <string.h>

/* Stored profiles may have "yields", which has no effect. */
static const char *const api_keys[] = {
    "name",     "tier",      "headers",        "files",      "stubs",  "defines",
    "language", "version",   "version-macros", "status",     "flags",  "markers",
    "masks",    "fields",    "prefer",         "deprecated", "vendor", "only",
    "yields",   "spellings", "guard",          NULL};
static const char *const type_keys[] = {"kind", "constants", "from", "heading", NULL};
static const char *const exclude_keys[] = {"reason", "constants", "files", NULL};
static const char *const heading_keys[] = {"types", "group", "remark", "flags-typedef", NULL};
static const char *const free_text_keys[] = {"reason", "heading", NULL};
static const char *const section_names[] = {"api",  "headings", "type",       "exclude",
                                            "note", "log",      "supplement", NULL};
static const char *const language_names[] = {"either", "c", "c++", NULL};

static void type_rule_free(void *data)
{
    TypeRule *rule = data;
    g_free(rule->name);
    g_clear_pointer(&rule->heading, g_regex_unref);
    g_free(rule);
}

void profile_free(Profile *profile)
{
    ini_free(profile->ini);
    g_free(profile->name);
    g_free(profile->vendor);
    g_free(profile->guard);
    g_strfreev(profile->headers);
    g_strfreev(profile->files);
    g_strfreev(profile->stubs);
    g_strfreev(profile->defines);
    g_strfreev(profile->version);
    g_strfreev(profile->version_macros);
    g_strfreev(profile->spellings);
    g_clear_pointer(&profile->headings.types, g_regex_unref);
    g_clear_pointer(&profile->headings.group, g_regex_unref);
    g_clear_pointer(&profile->headings.remark, g_regex_unref);
    g_free(profile->headings.flags_typedef);
    g_ptr_array_unref(profile->types);
    g_ptr_array_unref(profile->exclusions);
    g_ptr_array_unref(profile->supplements);
    g_clear_pointer(&profile->notes, g_ptr_array_unref);
    g_clear_pointer(&profile->log_facts, g_ptr_array_unref);
    g_ptr_array_unref(profile->patterns);
    g_free(profile);
}

/* Also refuses a comment after a list, whose words would be taken for more entries. */
static bool check_keys(const Ini *ini, const char *section, const char *const *keys, GError **error)
{
    for (const char *const *key = keys; *key; key++) {
        g_autofree char *text = ini_text(ini, section, *key);
        if (text && !g_strv_contains(free_text_keys, *key) &&
            (strpbrk(text, "#;") || strstr(text, " //")))
            return fail(
                error, ini_where(ini, section, *key),
                "'%s' takes no '#', ';' or '//'; put a comment on a line of its own, after a '#'",
                *key);
    }
    return ini_check_keys(ini, section, keys, error);
}

static Patterns *read_patterns(Profile *profile, const char *section, const char *key)
{
    Patterns *patterns = patterns_read(profile->ini, section, key);
    g_ptr_array_add(profile->patterns, patterns);
    return patterns;
}

static bool read_regex(const Ini *ini, const char *section, const char *key, GRegex **regex,
                       GError **error)
{
    g_autofree char *text = ini_text(ini, section, key);
    g_autoptr(GError) cause = NULL;
    *regex = text ? g_regex_new(text, 0, 0, &cause) : NULL;
    return !cause || fail(error, ini_where(ini, section, key), "%s", cause->message);
}

static bool read_api(Profile *profile, GError **error)
{
    const Ini *ini = profile->ini;
    int tier = TIER_USER;
    int language = LANGUAGE_EITHER;
    if (!check_keys(ini, "api", api_keys, error) ||
        !ini_choice(ini, "api", "tier", tier_names, &tier, error) ||
        !ini_choice(ini, "api", "language", language_names, &language, error))
        return false;
    g_autofree char *version = ini_text(ini, "api", "version");
    profile->name = ini_text(ini, "api", "name");
    profile->vendor = ini_text(ini, "api", "vendor");
    profile->guard = ini_text(ini, "api", "guard");
    profile->tier = (Tier)tier;
    profile->language = (Language)language;
    profile->headers = ini_words(ini, "api", "headers");
    profile->files = ini_has(ini, "api", "files") ? ini_words(ini, "api", "files") : NULL;
    profile->stubs = ini_words(ini, "api", "stubs");
    profile->defines = ini_words(ini, "api", "defines");
    profile->version = g_strsplit(version ? version : "", ",", -1);
    profile->version_macros = ini_words(ini, "api", "version-macros");
    profile->spellings = ini_words(ini, "api", "spellings");
    profile->status = read_patterns(profile, "api", "status");
    profile->only = read_patterns(profile, "api", "only");
    profile->flags = read_patterns(profile, "api", "flags");
    profile->markers = read_patterns(profile, "api", "markers");
    profile->masks = read_patterns(profile, "api", "masks");
    profile->fields = read_patterns(profile, "api", "fields");
    profile->prefer = read_patterns(profile, "api", "prefer");
    profile->deprecated = read_patterns(profile, "api", "deprecated");

    if (!profile->name || (!profile->headers[0] && profile->supplements->len == 0))
        return fail(error, ini_where(ini, "api", NULL), "a profile needs '%s' in an [api] section",
                    profile->name ? "headers" : "name");
    if (!profile->headers[0] && version && !text_is_version(version))
        return fail(error, ini_where(ini, "api", "version"),
                    "with no headers, 'version' is the release itself, not '%s'", version);
    if (!is_api_name(profile->name))
        return fail(error, ini_where(ini, "api", "name"),
                    "an API's name is a C identifier other than 'type' and 'category', not '%s'",
                    profile->name);
    for (char **macro = profile->version_macros; *macro; macro++)
        if (!text_is_name(*macro, false))
            return fail(error, ini_where(ini, "api", "version-macros"),
                        "'%s' is not a macro's name", *macro);
    if (profile->guard && !text_is_name(profile->guard, false))
        return fail(error, ini_where(ini, "api", "guard"), "'%s' is not a macro's name",
                    profile->guard);
    for (char **rule = profile->spellings; *rule; rule++)
        if (!is_spelling(*rule))
            return fail(error, ini_where(ini, "api", "spellings"),
                        "write a spelling as OURS=COMMON, with no spaces, not '%s'", *rule);
    return true;
}

static bool read_headings(Profile *profile, GError **error)
{
    const Ini *ini = profile->ini;
    HeadingRules *rules = &profile->headings;
    rules->flags_typedef = ini_text(ini, "headings", "flags-typedef");
    return ini_check_keys(ini, "headings", heading_keys, error) &&
           read_regex(ini, "headings", "types", &rules->types, error) &&
           read_regex(ini, "headings", "group", &rules->group, error) &&
           read_regex(ini, "headings", "remark", &rules->remark, error);
}

static bool read_type(Profile *profile, const char *section, const char *name, GError **error)
{
    const Ini *ini = profile->ini;
    TypeRule *rule = g_new0(TypeRule, 1);
    g_ptr_array_add(profile->types, rule);
    rule->name = g_strdup(name);
    rule->where = ini_where(ini, section, NULL);
    rule->kind = -1;
    rule->constants = read_patterns(profile, section, "constants");
    rule->from = read_patterns(profile, section, "from");
    if (!text_is_name(name, true))
        return fail(error, rule->where, "write [type NAME] with a C identifier, not '%s'", name);
    return check_keys(ini, section, type_keys, error) &&
           ini_choice(ini, section, "kind", kind_names, &rule->kind, error) &&
           read_regex(ini, section, "heading", &rule->heading, error);
}

static bool read_exclusion(Profile *profile, const char *section, GError **error)
{
    const Ini *ini = profile->ini;
    Exclusion *exclusion = g_new(Exclusion, 1);
    g_ptr_array_add(profile->exclusions, exclusion);
    exclusion->constants = read_patterns(profile, section, "constants");
    exclusion->files = read_patterns(profile, section, "files");
    g_autofree char *reason = ini_text(ini, section, "reason");
    if (!check_keys(ini, section, exclude_keys, error))
        return false;
    if (!reason || (patterns_empty(exclusion->constants) && patterns_empty(exclusion->files)))
        return fail(error, ini_where(ini, section, NULL),
                    "an exclusion needs a 'reason', and 'constants' or 'files'");
    return true;
}

/* A note's keys depend on the API's name, so these are read last. */
static bool read_notes(Profile *profile, char **sections, GError **error)
{
    for (char **section = sections; *section; section++) {
        if (!g_str_has_prefix(*section, "note "))
            continue;
        g_autofree char *name = g_strstrip(g_strdup(*section + strlen("note ")));
        Note *note = note_from_section(profile->ini, *section, name,
                                       (char *[]){profile->name, NULL}, NULL, error);
        if (!note)
            return false;
        g_ptr_array_add(profile->notes, note);
    }
    return true;
}

static bool read_log(Profile *profile, char **sections, GError **error)
{
    profile->log_facts = log_facts_new();
    if (profile->tier == TIER_USER && g_strv_contains((const char *const *)sections, "log"))
        return fail(error, ini_where(profile->ini, "log", NULL),
                    "only the profile of a built-in API takes [log]");
    return log_facts_from_profile(profile->log_facts, profile->ini, profile->name, error);
}

static bool read_section(Profile *profile, const char *section, GError **error)
{
    const char *where = ini_where(profile->ini, section, NULL);
    g_autofree char *word = g_strndup(section, strcspn(section, " "));
    g_autofree char *label = g_strstrip(g_strdup(section + strlen(word)));
    if (!check_word(word, section_names, "section", where, error))
        return false;
    if (g_str_equal(word, "type"))
        return read_type(profile, section, label, error);
    if (g_str_equal(word, "exclude"))
        return read_exclusion(profile, section, error);
    if (g_str_equal(word, "supplement"))
        return supplements_read(profile->supplements, profile->ini, section, error);
    if (g_str_equal(word, "note"))
        return *label || fail(error, where, "a note needs a name: [note NAME]");
    return g_str_equal(word, section) || fail(error, where, "write [%s] with nothing more", word);
}

Profile *profile_from_ini(Ini *ini, GError **error)
{
    g_autoptr(Profile) profile = g_new0(Profile, 1);
    profile->ini = ini;
    profile->types = g_ptr_array_new_with_free_func(type_rule_free);
    profile->exclusions = g_ptr_array_new_with_free_func(g_free);
    profile->supplements = supplements_new();
    profile->notes = g_ptr_array_new_with_free_func((GDestroyNotify)note_free);
    profile->patterns = g_ptr_array_new_with_free_func((GDestroyNotify)patterns_free);

    g_auto(GStrv) sections = ini_sections(ini);
    for (char **section = sections; *section; section++)
        if (!read_section(profile, *section, error))
            return NULL;
    if (!read_api(profile, error) || !read_headings(profile, error) ||
        !read_notes(profile, sections, error) || !read_log(profile, sections, error))
        return NULL;
    return g_steal_pointer(&profile);
}

Profile *profile_read(const char *path, GError **error)
{
    Ini *ini = ini_read(path, error);
    return ini ? profile_from_ini(ini, error) : NULL;
}

Profile *profile_for_header(const char *path, GError **error)
{
    g_autofree char *header = g_path_get_basename(path);
    g_autofree char *stem = g_strndup(header, MIN(strcspn(header, "."), 80));
    g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    g_autofree char *text =
        g_strdup_printf("[api]\nname = %s%s\nheaders = -\n", is_api_name(stem) ? "" : "api_", stem);
    Ini *ini = ini_parse(path, text, error);
    Profile *profile = ini ? profile_from_ini(ini, error) : NULL;
    if (profile) {
        profile->is_plain = true;
        g_free(profile->headers[0]);
        profile->headers[0] = g_steal_pointer(&header);
    }
    return profile;
}

bool profile_excludes(const Profile *profile, const char *constant, const char *header)
{
    bool excluded = false;
    EACH (Exclusion, exclusion, profile->exclusions) {
        excluded |= patterns_match(exclusion->constants, constant);
        excluded |= patterns_match(exclusion->files, header);
    }
    return excluded;
}

bool profile_keeps(const Profile *profile, const char *constant, const char *enum_name)
{
    bool kept =
        patterns_empty(profile->only) || (enum_name && patterns_match(profile->only, enum_name));
    EACH (TypeRule, rule, profile->types)
        if (!kept && patterns_match(profile->only, rule->name))
            kept = enum_name ? patterns_match(rule->from, enum_name)
                             : patterns_match(rule->constants, constant);
    return kept;
}

void profile_list_unused(const Profile *profile, GPtrArray *warnings)
{
    EACH (Patterns, patterns, profile->patterns)
        patterns_list_unused(patterns, warnings);
    EACH (TypeRule, rule, profile->types)
        if (rule->heading && !rule->heading_used)
            warning_hold(warnings, rule->where,
                         "the heading of %s matches nothing in these headers", rule->name);
}
