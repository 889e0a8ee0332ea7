/* What changed between two snapshots of an API. */
#include "check/diff.h"

#include "classify/meanings.h"
#include "releases/history.h"

static void change_free(void *data)
{
    Change *change = data;
    g_free(change->api);
    g_free(change->type);
    g_free(change->name);
    g_free(change->before);
    g_free(change->after);
    g_free(change);
}

GPtrArray *changes_new(void)
{
    return g_ptr_array_new_with_free_func(change_free);
}

void changes_add(GPtrArray *changes, Change change)
{
    Change *copy = g_new(Change, 1);
    *copy = (Change){change.kind,
                     change.wrong,
                     g_strdup(change.api),
                     g_strdup(change.type),
                     g_strdup(change.name),
                     g_strdup(change.before),
                     g_strdup(change.after),
                     change.unnamed};
    g_ptr_array_add(changes, copy);
}

typedef struct {
    GPtrArray *changes;
    const Api *api;
    const char *type;
    bool is_past;
} Diff;

static void add(const Diff *diff, ChangeKind kind, bool wrong, const char *name, const char *before,
                const char *after)
{
    changes_add(diff->changes, (Change){kind, wrong, diff->api->name, (char *)diff->type,
                                        (char *)name, (char *)before, (char *)after, false});
}

static void diff_value(const Diff *diff, const Type *type, const Constant *before,
                       const Constant *now)
{
    if (!before || value_equal(before->value, now->value))
        return;
    /* A marker never names a value, and counts move with every release. */
    const bool names =
        before->role <= ROLE_ALIAS && history_misleads(type, now->value, before->value);
    add(diff, CHANGE_RENUMBERED, names || before->field, now->name, value_text(before->value).text,
        value_text(now->value).text);
}

static void diff_traits(const Diff *diff, const Constant *before, const Constant *now)
{
    if (before->deprecated != now->deprecated)
        add(diff, now->deprecated ? CHANGE_DEPRECATED : CHANGE_UNDEPRECATED, false, now->name, NULL,
            NULL);
    if (before->role != now->role && !(diff->is_past && now->source))
        add(diff, CHANGE_ROLE, false, now->name, role_names[before->role], role_names[now->role]);
    if (!diff->is_past && g_strcmp0(before->digest, now->digest) != 0)
        add(diff, CHANGE_COMMENT, false, now->name, NULL, NULL);
    if (now->note && g_strcmp0(before->note, now->note) != 0)
        add(diff, CHANGE_NOTE, false, now->name, before->note, now->note);
}

/* The constant by which the old tables name this new one's value, if the SDK no longer has it. */
static const Constant *displaced_by(const Constant *added, GHashTable *old_names, const Type *now)
{
    const Constant *holder = old_names ? g_hash_table_lookup(old_names, &added->value.bits) : NULL;
    return added->role == ROLE_VALUE && holder && !type_live_constant(now, holder->name) ? holder
                                                                                         : NULL;
}

/* Either type may be NULL. */
static void diff_type(const Diff *diff, const Type *before, const Type *now)
{
    g_autoptr(GHashTable) old_names = before ? type_names_by_value(before) : NULL;
    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; now && i < now->constants->len; i++) {
        const Constant *constant = now->constants->pdata[i];
        const Constant *earlier = constant->later ? type_constant(before, constant->name)
                                                  : type_live_constant(before, constant->name);
        if (constant->removed)
            continue;
        const Constant *displaced = earlier ? NULL : displaced_by(constant, old_names, now);
        const Decimal value = value_text(constant->value);
        const unsigned first = diff->changes->len;
        /* The old tables answer for a retired constant too, so its value counts if it is back. */
        diff_value(diff, now, type_constant(before, constant->name), constant);
        if (earlier) {
            diff_traits(diff, earlier, constant);
        } else if (displaced) {
            add(diff, displaced->removed ? CHANGE_REUSED : CHANGE_RENAMED, true, constant->name,
                displaced->name, value.text);
            g_hash_table_add(renamed, (void *)displaced);
        } else {
            add(diff, CHANGE_ADDED, false, constant->name, NULL, value.text);
        }
        const bool is_named = old_names && g_hash_table_contains(old_names, &constant->value.bits);
        if (now->kind == KIND_STATUS && constant->role == ROLE_VALUE && !is_named &&
            first < diff->changes->len)
            ((Change *)diff->changes->pdata[first])->unnamed = true;
        if (!diff->is_past && meanings_lack(diff->api, now, constant))
            add(diff, CHANGE_NO_NOTE, false, constant->name, NULL, value.text);
    }
    for (size_t i = 0; before && !diff->is_past && i < before->constants->len; i++) {
        const Constant *constant = before->constants->pdata[i];
        if (!constant->removed && !constant->later && !type_live_constant(now, constant->name) &&
            !g_hash_table_contains(renamed, constant))
            add(diff, CHANGE_REMOVED, false, constant->name, value_text(constant->value).text,
                NULL);
    }
}

void diff_apis(const Api *old, const Api *api, DiffOptions options, GPtrArray *changes)
{
    Diff diff = {changes, api, NULL, options.is_past};
    if (old->sdk && api->sdk && !g_str_equal(old->sdk, api->sdk))
        add(&diff, CHANGE_RELEASE, false, NULL, old->sdk, api->sdk);

    g_autoptr(GHashTable) matches = history_match_types(old, api);
    g_autoptr(GHashTable) matched = g_hash_table_new(NULL, NULL);
    EACH (Type, type, api->types) {
        Type *before = g_hash_table_lookup(matches, type->name);
        diff.type = type->name;
        g_hash_table_add(matched, before);
        if (before && !options.is_past && !g_str_equal(before->name, type->name))
            add(&diff, CHANGE_TYPE_RENAMED, false, NULL, before->name, type->name);
        /* An enum that becomes a status keeps every name. */
        if (before && before->kind != type->kind)
            add(&diff, CHANGE_KIND, before->kind != KIND_ENUM || type->kind != KIND_STATUS, NULL,
                kind_names[before->kind], kind_names[type->kind]);
        diff_type(&diff, before, type);
    }
    EACH (Type, before, old->types) {
        diff.type = before->name;
        if (!g_hash_table_contains(matched, before))
            diff_type(&diff, before, NULL);
    }
}
