/* Tells editions apart by the SDK's constants, for code that cannot go by version macros. */
#include "releases/clues.h"

#include "c_syntax.h"
#include "releases/past.h"

/* A constant with one of its values. */
typedef struct {
    const char *name;
    int64_t value;
    bool is_steady; /* it is no count, which an unrecorded release may have moved */
    bool is_had[];  /* at each moment */
} Fact;

static bool is_macro(const Type *type, Standing standing)
{
    return standing.is_defined && (!type->is_enum || standing.traits.is_macro);
}

/* GPUENUM_READ_ cannot take a macro that starts with - or ~, as one with such a value may. Behind a
 * guard, -1 stands for no header. */
static bool is_readable(const Editions *editions, const Constant *constant, ClueUse use)
{
    if (constant->source || is_c_keyword(constant->name))
        return false;
    for (size_t i = 0; i < editions->timeline->count; i++) {
        const Standing then =
            standing_at(editions->api, constant, editions->timeline->moments[i].release);
        const int64_t value = then.value.bits;
        if (then.value.above_int64 || value == INT64_MIN ||
            (use == CLUES_FOR_C && (value < 0 || value >= INT32_MAX)) ||
            (use == CLUES_BEHIND_GUARD && (value == -1 || !then.is_defined)))
            return false;
    }
    return true;
}

static void add_facts(GHashTable *facts, GPtrArray *order, const Editions *editions,
                      const Type *type, const Constant *constant, ClueUse use)
{
    const Timeline *timeline = editions->timeline;
    for (size_t i = 0; i < timeline->count; i++) {
        const Standing then = standing_at(editions->api, constant, timeline->moments[i].release);
        if (!then.is_defined || is_macro(type, then) != (use == CLUES_FOR_C))
            continue;
        g_autofree char *key = g_strjoin("=", constant->name, value_text(then.value).text, NULL);
        Fact *fact = g_hash_table_lookup(facts, key);
        if (!fact) {
            fact = g_malloc0(sizeof(Fact) + timeline->count * sizeof(bool));
            fact->name = constant->name;
            fact->value = then.value.bits;
            fact->is_steady = then.traits.role <= ROLE_ALIAS;
            g_hash_table_insert(facts, g_steal_pointer(&key), fact);
            if (order)
                g_ptr_array_add(order, fact);
        }
        fact->is_had[i] = true;
    }
}

/* A type that is made of macros has only its own as clues, since a program may not include the
 * headers that have the others. An enum in C has to go by all the API's macros. */
static void find_facts(GHashTable *facts, GPtrArray *order, const Editions *editions, ClueUse use)
{
    EACH (Type, type, editions->api->types) {
        const bool is_own = type == editions->type;
        const bool is_asked = is_own || (use == CLUES_FOR_C && editions->type->is_enum);
        EACH (Constant, constant, type->constants)
            if (is_asked && is_readable(editions, constant, use))
                add_facts(facts, order, editions, type, constant, use);
    }
    /* A macro that went to another type is still defined. */
    EACH (Type, type, editions->api->types)
        EACH (Constant, own, editions->type->constants)
            if (use == CLUES_FOR_C && type_constant(type, own->name))
                add_facts(facts, NULL, editions, type, type_constant(type, own->name), use);
}

/* How good a clue is: 0 if it is false in a release of the edition or rules out no rival. What is
 * defined is surer than what is not, and a count is least sure. Then it is better to rule out more
 * rivals, and to hold in more releases. */
static size_t worth(const Fact *fact, bool holds, const Edition *edition, const bool *rivals,
                    size_t count)
{
    size_t ruled_out = 0;
    size_t true_in = 0;
    for (size_t i = 0; i < count; i++) {
        if (fact->is_had[i] != holds && i >= edition->first && i <= edition->last)
            return 0;
        ruled_out += rivals[i] && fact->is_had[i] != holds;
        true_in += fact->is_had[i] == holds;
    }
    const size_t sureness = !fact->is_steady ? 0 : holds ? 2 : 1;
    return ruled_out == 0 ? 0 : (sureness * (count + 1) + ruled_out) * (count + 1) + true_in;
}

/* Adds the best clue, and strikes out the rivals that it rules out. False if there is none. */
static bool add_clue(GArray *clues, const GPtrArray *facts, bool may_deny, const Edition *edition,
                     bool *rivals, size_t count)
{
    const Fact *best = NULL;
    bool best_holds = true;
    size_t most = 0;
    EACH (Fact, fact, facts) {
        for (int holds = !may_deny; holds <= 1; holds++) {
            const size_t found = worth(fact, holds, edition, rivals, count);
            best = found > most ? fact : best;
            best_holds = found > most ? holds : best_holds;
            most = MAX(found, most);
        }
    }
    for (size_t i = 0; best && i < count; i++)
        rivals[i] &= best->is_had[i] == best_holds;
    if (best)
        g_array_append_val(clues, ((Clue){best->name, best->value, best_holds}));
    return best != NULL;
}

/* What is undefined shows nothing by itself: no header may be in scope, or a program may declare a
 * few constants of its own. So this adds one of the last to have come by then. */
static bool add_sign_of_sdk(GArray *clues, const GPtrArray *facts, const Edition *edition)
{
    for (size_t i = 0; i < clues->len; i++)
        if (g_array_index(clues, Clue, i).holds)
            return true;
    const Fact *latest = NULL;
    for (size_t since = edition->first + 1; !latest && since-- > 0;)
        EACH (Fact, fact, facts)
            if (fact->is_steady && (since == 0 || !fact->is_had[since - 1]) &&
                !memchr(fact->is_had + since, false, edition->last - since + 1))
                latest = fact;
    if (latest)
        g_array_append_val(clues, ((Clue){latest->name, latest->value, true}));
    return latest != NULL;
}

static const Fact *fact_about(const GPtrArray *facts, const Constant *constant)
{
    EACH (Fact, fact, facts)
        if (constant && fact->value == constant->value.bits &&
            g_str_equal(fact->name, constant->name))
            return fact;
    return NULL;
}

/* A macro may be undefined only because its header was not included, so that is no clue to the
 * release. But if a value's old name is defined and the one that took its place is not, then the
 * old name is the right one for that program. */
static void add_displaced_name(GArray *clues, const GPtrArray *facts, const Editions *editions,
                               const Edition *edition)
{
    g_autoptr(GHashTable) names = type_names_by_value(editions->by_default->type);
    EACH (Constant, constant, edition->type->constants) {
        const Fact *old = constant->role == ROLE_VALUE ? fact_about(facts, constant) : NULL;
        const Fact *usual = fact_about(facts, g_hash_table_lookup(names, &constant->value.bits));
        if (old && usual && old->is_had[edition->last] && !usual->is_had[edition->last]) {
            const Clue both[] = {{old->name, old->value, true}, {usual->name, usual->value, false}};
            g_array_append_vals(clues, both, G_N_ELEMENTS(both));
            return;
        }
    }
}

GPtrArray *clues_find(const Editions *editions, ClueUse use)
{
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) facts = g_ptr_array_new();
    if (editions->others->len > 0 && (use != CLUES_FOR_C || editions->api->tier != TIER_USER))
        find_facts(by_key, facts, editions, use);
    const size_t count = editions->timeline->count;
    g_autofree bool *untried = memset(g_new(bool, count), true, count);
    EACH (Edition, edition, editions->others) {
        memset(untried + edition->first, false, edition->last - edition->first + 1);
        g_autofree bool *rivals = g_memdup2(untried, count);
        GArray *clues = g_array_new(false, false, sizeof(Clue));
        /* The first edition also stands for the releases that lack the type. */
        Edition own = *edition;
        while (own.first < own.last &&
               !type_is_defined_at(editions->api, editions->type,
                                   editions->timeline->moments[own.first].release))
            own.first++;
        while (add_clue(clues, facts, editions->type->is_enum && use != CLUES_BEHIND_GUARD, &own,
                        rivals, count))
            continue;
        if (memchr(rivals, true, count) || !add_sign_of_sdk(clues, facts, &own))
            g_array_set_size(clues, 0);
        if (clues->len == 0 && use == CLUES_FOR_C && edition->table == edition)
            add_displaced_name(clues, facts, editions, edition);
        g_ptr_array_add(all, clues);
    }
    return all;
}

bool clues_need_other_types(const Api *api, const Type *type)
{
    return type->is_enum && api->tier != TIER_USER && api->version_macros->len == 0 && !api->guard;
}

bool clues_hold(const GArray *clues, const Api *api)
{
    for (size_t i = 0; i < clues->len; i++) {
        const Clue *clue = &g_array_index(clues, Clue, i);
        bool is_had = false;
        EACH (Type, type, api->types) {
            const Constant *constant = type_live_constant(type, clue->name);
            is_had |= constant && !constant->source && constant->value.bits == clue->value;
        }
        if (is_had != clue->holds)
            return false;
    }
    return clues->len > 0;
}
