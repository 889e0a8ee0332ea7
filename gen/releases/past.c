/* An API as it was at a release. All that answers for an older SDK takes its facts from here. */
#include "releases/past.h"

#include "base/text.h"

static bool is_before(const char *left, const char *right)
{
    return text_compare_versions(left, right) < 0;
}

/* A constant is retired as a marker if another has taken its value. Older snapshots do not record
 * that it was something else before. As an alias, it names the value in releases where none does.
 */
Traits traits_by_default(const Constant *constant)
{
    Traits traits = constant_traits(constant);
    traits.role = constant->removed && traits.role == ROLE_MARKER ? ROLE_ALIAS : traits.role;
    return traits;
}

/* The first value that lasted until the release or later. A supplement's counts only if it ended
 * before `recorded`, the next release that was read; without that, only a header's counts. */
static const Former *former_at(const Constant *constant, const char *release, const char *recorded)
{
    const Former *first = NULL;
    EACH (Former, former, constant->formerly)
        if (!former->source == !recorded && !is_before(former->until, release) &&
            (!recorded || is_before(former->until, recorded)) &&
            (!first || is_before(former->until, first->until)))
            first = former;
    return first;
}

/* The first release that was read, from this one on; or this one if there is none. */
static const char *recorded_from(const Api *api, const char *release)
{
    /* Callers mostly pass a release's own string, and this is far quicker than comparing each. */
    EACH (Release, recorded, api->releases)
        if (recorded->sdk == release)
            return release;
    EACH (Release, recorded, api->releases)
        if (!is_before(recorded->sdk, release))
            return recorded->sdk;
    return release;
}

static const Former *told_at(const Api *api, const Constant *constant, const char *release)
{
    return constant->formerly->len > 0 ? former_at(constant, release, recorded_from(api, release))
                                       : NULL;
}

static Standing standing_in_headers(const Constant *constant, const char *release)
{
    const Former *former = former_at(constant, release, NULL);
    Standing standing = {!(constant->since && is_before(release, constant->since)) &&
                             !(constant->removed && !is_before(release, constant->removed)),
                         former ? former->value : constant->value, traits_by_default(constant)};
    EACH (Past, past, constant->earlier) {
        if (!is_before(past->until, release)) {
            standing.is_defined &= !past->is_absent;
            standing.traits = past->traits;
            break;
        }
    }
    return standing;
}

Standing standing_at(const Api *api, const Constant *constant, const char *release)
{
    Standing standing = standing_in_headers(constant, recorded_from(api, release));
    const Former *told = told_at(api, constant, release);
    standing.is_defined |= told != NULL;
    standing.value = told ? told->value : standing.value;
    return standing;
}

bool type_is_defined_at(const Api *api, const Type *type, const char *release)
{
    EACH (Constant, constant, type->constants)
        if (standing_at(api, constant, release).is_defined)
            return true;
    return false;
}

static Constant *add_as(Type *type, const Constant *constant, Standing standing)
{
    Constant *copy = type_add_constant(type, constant->name);
    copy->value = standing.value;
    constant_set_traits(copy, standing.traits);
    copy->source = g_strdup(constant->source);
    copy->later = constant->later;
    return copy;
}

/* Makes it the name of its value if that has none yet. Says whether it did. */
static bool claim_value(Constant *constant, GHashTable *names)
{
    const bool is_free = !g_hash_table_contains(names, &constant->value.bits);
    if (is_free)
        g_hash_table_insert(names, &constant->value.bits, constant);
    constant->role = is_free ? ROLE_VALUE : ROLE_ALIAS;
    return is_free;
}

/* A supplement lists only the constants that moved. One that it leaves out cannot have had a number
 * that it gives to another. */
static GHashTable *values_told(const Api *api, const Type *type, const char *release)
{
    GHashTable *values = value_table_new();
    EACH (Constant, constant, type->constants) {
        const Former *told = told_at(api, constant, release);
        if (told)
            g_hash_table_add(values, (void *)&told->value.bits);
    }
    return values;
}

/* Adds the constants that the release defines, with one name for each value. */
static void add_defined(Type *then, const Api *api, const Type *type, const char *release,
                        GHashTable *names)
{
    g_autoptr(GHashTable) told = values_told(api, type, release);
    EACH (Constant, constant, type->constants) {
        const Standing standing = standing_at(api, constant, release);
        if (standing.is_defined &&
            (!g_hash_table_contains(told, &standing.value.bits) || told_at(api, constant, release)))
            add_as(then, constant, standing);
    }
    for (Role role = ROLE_VALUE; role <= ROLE_ALIAS; role++)
        EACH (Constant, constant, then->constants)
            if (constant->role == role)
                claim_value(constant, names);
}

/* As in the newest release, these go on naming the values that no other constant has taken. */
static void add_retired(Type *then, const Api *api, const Type *type, const char *release,
                        GHashTable *names)
{
    for (size_t i = api->releases->len; i-- > 1;) {
        const char *last = ((const Release *)api->releases->pdata[i - 1])->sdk;
        const char *next = ((const Release *)api->releases->pdata[i])->sdk;
        EACH (Constant, constant, type->constants) {
            if ((!constant->removed && constant->earlier->len == 0) || is_before(release, next) ||
                type_constant(then, constant->name))
                continue;
            const Standing standing = standing_at(api, constant, last);
            if (!standing.is_defined)
                continue;
            Constant *retired = add_as(then, constant, standing);
            retired->removed = g_strdup(next);
            retired->field = false;
            if (retired->role <= ROLE_ALIAS && !claim_value(retired, names) &&
                constant->role != ROLE_ALIAS)
                retired->role = ROLE_MARKER;
        }
    }
}

Type *type_at_release(const Api *api, const Type *type, const char *release)
{
    Type *then = type_new_like(type);
    g_autoptr(GHashTable) names = value_table_new();
    add_defined(then, api, type, release, names);
    add_retired(then, api, type, release, names);
    type_sort(then);
    return then;
}

Api *api_at_release(const Api *api, const Release *release)
{
    Api *then = api_new(api->name);
    then->sdk = g_strdup(release->sdk);
    const bool is_newest = g_str_equal(release->sdk, api->sdk);
    EACH (Type, type, api->types) {
        g_autoptr(Type) copy = type_new_like(type);
        g_autoptr(GHashTable) names = value_table_new();
        add_defined(copy, api, type, release->sdk, names);
        EACH (Constant, constant, copy->constants) {
            const Constant *now = type_constant(type, constant->name);
            constant->digest = is_newest ? g_strdup(now->digest) : NULL;
            EACH (Former, former, now->formerly)
                if (former->source)
                    constant_add_former(constant, former->value, former->until, former->source);
        }
        if (copy->constants->len > 0)
            api_take_type(then, g_steal_pointer(&copy));
    }
    api_sort(then);
    return then;
}
