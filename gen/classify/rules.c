/* Applies a profile to what the scan found: which type each constant is in. */
#include "classify/rules.h"

#include "base/message.h"
#include "classify/built_in.h"
#include "classify/headings.h"
#include "classify/omissions.h"
#include "classify/roles.h"
#include "classify/supplements.h"
#include "comments/plain_text.h"

#include <string.h>

typedef struct {
    Profile *profile;
    const Scan *scan;
    Api *api;
    Headings *headings;    /* NULL if the profile has no rules for them */
    GHashTable *homes;     /* a global constant's name -> the first Type that it went to */
    GHashTable *seen;      /* the names of the macros and global constants already counted */
    GHashTable *names;     /* Enum -> its type's name, before any renaming by the profile */
    GHashTable *negative;  /* the Types that have a negative macro of 64 bits */
    GPtrArray *unclaimed;  /* Found */
    const Found *clash;    /* one that its type already has with another value, or NULL */
    const Found *too_wide; /* one whose value may have lost bits, or NULL */
    GPtrArray *excluded;   /* Placement: what an [exclude] took */
    GPtrArray *variables;  /* Found: those that no rule took */
    Tally *tally;
    GPtrArray *guesses; /* Guess */
} Rules;

void tally_clear(Tally *tally)
{
    g_strfreev(tally->left_out);
    g_clear_pointer(&tally->doubts, g_ptr_array_unref);
    g_clear_pointer(&tally->placed, g_ptr_array_unref);
    g_free(tally->catch_all);
}

/* A tag may be another enum's typedef too, and two unnamed namespaces hide each other's names. The
 * typedef keeps the name, or else the first. Names that we make up give way to both. */
static GHashTable *name_enums(const Profile *profile, const Scan *scan)
{
    GHashTable *names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (int rank = 0; rank < 3; rank++) {
        EACH (Enum, self, scan->enums) {
            if (!self->fallback || rank != (self->has_typedef ? 0 : self->name ? 1 : 2))
                continue;
            const char *usual = self->name ? self->name : self->fallback;
            GString *name = g_string_new(usual);
            while (g_hash_table_contains(taken, name->str))
                g_string_prepend(name, "enum_");
            if (!g_str_equal(name->str, usual))
                say("%s: two enums are called %s; the one with %s becomes %s", profile->name, usual,
                    g_strrstr(self->fallback, "anonymous_") + strlen("anonymous_"), name->str);
            g_hash_table_add(taken, name->str);
            g_hash_table_insert(names, self, g_string_free(name, false));
        }
    }
    return names;
}

static const char *renamed(const Profile *profile, const char *type)
{
    EACH (TypeRule, rule, profile->types)
        if (patterns_match(rule->from, type))
            return rule->name;
    return type;
}

static void place(Rules *rules, const Found *found, const char *type_name)
{
    Type *type = api_add_type(rules->api, type_name);
    const bool redefined = type_constant(type, found->name) != NULL;
    Constant *constant = type_add_constant(type, found->name);
    g_autofree char *doc = comments_doc(found->header->comments, found->offset, rules->headings);
    if (doc || !redefined)
        constant_set_doc(constant, doc);
    if (redefined && (found->parent || found->is_variable) &&
        !value_equal(constant->value, found->value))
        rules->clash = found;
    constant->value = found->value;
    constant->is_macro =
        !(found->parent && found->parent->name) && (!redefined || constant->is_macro);
    if (found->value.bits != 0 && !found->same_as)
        type->hex_lead += found->is_hex ? 1 : -1;
    placement_add(rules->tally->placed, found, type_name);
    constant->deprecated |= found->deprecated || (doc && doc_says_deprecated(doc));
    if (found->parent) {
        type->is_enum |= found->parent->name && found->parent->is_global;
        type->wide |= found->parent->is_wide;
        rules->too_wide = found->parent->is_too_wide ? found : rules->too_wide;
    }
    if (found->is_wide && found->value.bits < 0 && !found->value.above_int64)
        g_hash_table_add(rules->negative, type);
    if ((!found->parent || found->parent->is_global) &&
        !g_hash_table_contains(rules->homes, found->name))
        g_hash_table_insert(rules->homes, found->name, type);
}

static void place_by_guess(Rules *rules, const Found *found, const char *type_name, Basis basis)
{
    const bool is_new = !type_constant(api_type(rules->api, type_name), found->name);
    place(rules, found, type_name);
    const Guess guess = {found, api_type(rules->api, type_name), basis};
    if (is_new)
        g_ptr_array_add(rules->guesses, g_memdup2(&guess, sizeof guess));
}

static char *name_catch_all(const Profile *profile, GHashTable *names)
{
    g_autoptr(GList) list = g_hash_table_get_values(names);
    GString *name = g_string_append(g_string_new(profile->name), "_macros");
    while (g_list_find_custom(list, name->str, (GCompareFunc)g_strcmp0))
        g_string_append_c(name, '_');
    return g_string_free(name, false);
}

static const char *type_of_enum(const Rules *rules, const Enum *parent)
{
    return renamed(rules->profile, g_hash_table_lookup(rules->names, parent));
}

static bool claim_by_pattern(Rules *rules, const Found *found)
{
    bool claimed = false;
    EACH (TypeRule, rule, rules->profile->types) {
        if (!patterns_match(rule->constants, found->name))
            continue;
        claimed = true;
        if (patterns_spell_out(rule->constants, found->name))
            place(rules, found, rule->name);
        else
            place_by_guess(rules, found, rule->name, BASIS_WILDCARD);
    }
    return claimed;
}

/* A typedef may be as general as u32, so it makes a type only if the profile speaks of it. */
static bool claim_by_typedef(Rules *rules, const Found *variable)
{
    const Profile *profile = rules->profile;
    const char *declared = variable->declared_as;
    if (!declared)
        return false;
    const char *type = renamed(profile, declared);
    bool is_wanted = patterns_find(profile->flags, type) || patterns_find(profile->status, type) ||
                     patterns_find(profile->only, type);
    EACH (TypeRule, rule, profile->types)
        is_wanted |= g_str_equal(rule->name, type);
    if (is_wanted)
        place(rules, variable, type);
    return is_wanted;
}

/* Puts a constant in its types, by the first of these rules that gives any. */
static bool claim(Rules *rules, const Found *found)
{
    const Profile *profile = rules->profile;
    const Enum *parent = found->parent;
    if (!(parent && parent->name) && claim_by_pattern(rules, found))
        return true;
    if (parent) {
        place(rules, found, type_of_enum(rules, parent));
        return true;
    }

    Basis basis = BASIS_HEADING;
    const GPtrArray *headed =
        rules->headings ? headings_over(rules->headings, found, &basis) : NULL;
    if (headed && headed->len > 0) {
        EACH (char, type, headed)
            place_by_guess(rules, found, renamed(profile, type), basis);
        return true;
    }
    const Type *home = found->same_as ? g_hash_table_lookup(rules->homes, found->same_as) : NULL;
    /* The macro may have been defined again since. */
    if (home && !value_equal(type_constant(home, found->same_as)->value, found->value))
        home = NULL;
    if (home) {
        place(rules, found, home->name);
    } else if (profile->is_plain) {
        place(rules, found, rules->tally->catch_all);
    }
    return home || profile->is_plain;
}

/* The first type that claim() would put it in, short of a macro's body; or NULL. */
static const char *likely_type(const Rules *rules, const Found *found)
{
    const Enum *parent = found->parent;
    EACH (TypeRule, rule, rules->profile->types)
        if (!(parent && parent->name) && patterns_find(rule->constants, found->name))
            return rule->name;
    if (parent || found->is_variable)
        return parent ? type_of_enum(rules, parent) : found->declared_as;
    Basis basis = BASIS_HEADING;
    const GPtrArray *headed =
        rules->headings ? headings_over(rules->headings, found, &basis) : NULL;
    return headed && headed->len > 0 ? renamed(rules->profile, headed->pdata[0]) : NULL;
}

static bool is_excluded(const Rules *rules, const Found *found)
{
    const bool excluded = profile_excludes(rules->profile, found->name, found->header->name);
    if (excluded)
        placement_add(rules->excluded, found, likely_type(rules, found));
    return excluded;
}

/* `owners` is from find_built_in. */
static const char *built_in_owner(GHashTable *owners, const Found *found)
{
    const char *owner = g_hash_table_lookup(owners, found->header);
    owner = owner ? owner : g_hash_table_lookup(owners, found->parent);
    return owner ? owner : g_hash_table_lookup(owners, found);
}

static void say_what_is_left_out(const Rules *rules, GHashTable *owners, const GPtrArray *built_in)
{
    g_autoptr(GStrvBuilder) types = g_strv_builder_new();
    EACH (Profile, api, built_in) {
        const Enum *previous = NULL;
        unsigned count = 0;
        EACH (Found, found, rules->scan->constants) {
            if (built_in_owner(owners, found) != api->name)
                continue;
            count++;
            if (found->parent && found->parent != previous)
                g_strv_builder_add(types, g_hash_table_lookup(rules->names, found->parent));
            previous = found->parent;
        }
        if (count > 0)
            say("%s: left out %u constant%s of the built-in %s, whose headers it only includes",
                rules->profile->name, count, count == 1 ? "" : "s", api->name);
    }
    rules->tally->left_out = g_strv_builder_end(types);
}

static void sort_into_types(Rules *rules, const GPtrArray *built_in)
{
    g_autoptr(GHashTable) owners = find_built_in(rules->profile, rules->scan, built_in);
    say_what_is_left_out(rules, owners, built_in);
    EACH (Found, found, rules->scan->constants) {
        const bool scoped = found->parent && !found->parent->is_global;
        const bool first = scoped || g_hash_table_add(rules->seen, found->name);
        if (is_excluded(rules, found) ||
            !profile_keeps(rules->profile, found->name,
                           found->parent ? found->parent->name : NULL) ||
            built_in_owner(owners, found)) {
            rules->tally->excluded += first;
        } else if (claim(rules, found)) {
            rules->tally->kept += first;
        } else if (first) {
            rules->tally->unclaimed++;
            g_ptr_array_add(rules->unclaimed, found);
        }
    }
    EACH (Found, found, rules->scan->variables) {
        if (is_excluded(rules, found) || built_in_owner(owners, found) ||
            !(profile_keeps(rules->profile, found->name, NULL) ||
              profile_keeps(rules->profile, found->name, found->declared_as)))
            continue;
        if (claim_by_pattern(rules, found) || claim_by_typedef(rules, found))
            rules->tally->kept++;
        else
            g_ptr_array_add(rules->variables, found);
    }
}

/* A status type that is missing shows that these are not the headers that the profile is for. */
static bool check_identity(const Rules *rules, GError **error)
{
    const Profile *profile = rules->profile;
    const GPtrArray *headers = rules->scan->headers;
    const char *header =
        headers->len > 0 ? ((const Header *)headers->pdata[0])->path : ini_path(profile->ini);
    const char *missing = patterns_first_unused(profile->status);
    if (missing)
        return fail(error, header, "this is not the header of %s: it has no %s", profile->name,
                    missing);
    if (rules->api->types->len == 0)
        return fail(error, header, "found no enum, and no integer macro that a rule claims");
    return true;
}

static bool check_values(const Rules *rules, GError **error)
{
    if (rules->clash)
        return fail(error, rules->clash->header->path,
                    "two %s that go into one type give %s different values\n"
                    "  keep them apart, or exclude the constant in a profile",
                    rules->clash->is_variable ? "declarations" : "enums", rules->clash->name);
    return !rules->too_wide || fail(error, rules->too_wide->header->path,
                                    "the enum of %s is wider than the limit of 64 bits; exclude "
                                    "its constants in a profile",
                                    rules->too_wide->name);
}

static void warn_of_gaps(const Rules *rules)
{
    const Profile *profile = rules->profile;
    EACH (Found, found, rules->unclaimed)
        warn(found->header->path,
             "no rule claims %s = %s; add it to a [type] or an [exclude] in %s", found->name,
             value_text(found->value).text, ini_path(profile->ini));
}

void rules_list_unused(const Profile *profile, const Api *api, GPtrArray *warnings)
{
    profile_list_unused(profile, warnings);
    supplements_list_unused(profile->supplements, api, warnings);
    EACH (TypeRule, rule, profile->types)
        if (!api_type(api, rule->name) && !rule->heading && patterns_empty(rule->constants) &&
            patterns_empty(rule->from))
            warning_hold(warnings, rule->where, "there is no type %s in these headers", rule->name);
}

Api *rules_apply(Profile *profile, const Scan *scan, const GPtrArray *built_in, Tally *tally,
                 GError **error)
{
    g_autoptr(Api) api = api_new(profile->name);
    api->tier = profile->tier;
    api->guard = g_strdup(profile->guard);
    api->sdk = g_strdup(scan->sdk);
    for (char **macro = profile->version_macros; *macro; macro++)
        g_ptr_array_add(api->version_macros, g_strdup(*macro));
    for (char **rule = profile->spellings; *rule; rule++)
        g_ptr_array_add(api->spellings, g_strdup(*rule));
    g_ptr_array_extend_and_steal(api->own_notes, g_steal_pointer(&profile->notes));

    g_autoptr(Headings) headings = headings_apply(profile) ? headings_new(profile, scan) : NULL;
    g_autoptr(GHashTable) homes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) unclaimed = g_ptr_array_new();
    g_autoptr(GHashTable) names = name_enums(profile, scan);
    g_autoptr(GHashTable) negative = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) variables = g_ptr_array_new();
    tally->catch_all = name_catch_all(profile, names);
    tally->placed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) guesses = g_ptr_array_new_with_free_func(g_free);
    Rules rules = {profile,   scan, api,  headings, homes,     seen,  names,  negative,
                   unclaimed, NULL, NULL, excluded, variables, tally, guesses};
    sort_into_types(&rules, built_in);
    omissions_tell_variables(profile, variables);
    tally->kept += supplements_apply(profile, api);
    if (profile->is_plain)
        guess_status(api);
    EACH (Type, type, api->types) {
        choose_kind(profile, scan, type);
        /* A status such as -5L comes from systems where a long has 32 bits. */
        type->wide |= type->kind != KIND_STATUS && g_hash_table_contains(negative, type);
        choose_roles(profile, type);
        EACH (Constant, constant, type->constants)
            constant->is_macro &= type->is_enum;
    }
    if (!check_identity(&rules, error) || !check_values(&rules, error))
        return NULL;
    warn_of_gaps(&rules);
    omissions_tell_wildcards(profile, api, excluded, tally->placed);
    tally->doubts = doubts_find(profile, scan, api, guesses);
    api_sort(api);
    return g_steal_pointer(&api);
}
