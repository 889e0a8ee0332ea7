/* Writes the rules by which the runtime finds a type's counterparts. A table gets only those that
 * its own names can use, and nothing for each constant. */
#include "emit/spellings.h"

#include "emit/c_text.h"

#include <string.h>

static bool touches(const char *rule, const GString *names)
{
    g_autofree char *ours = g_strndup(rule, strcspn(rule, "="));
    return strstr(names->str, ours) != NULL;
}

static int longest_first(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    const int longer = (int)strcspn(b, "=") - (int)strcspn(a, "=");
    return longer ? longer : strcmp(a, b);
}

char *spellings_of(const Api *api, const Type *type)
{
    if (type->kind == KIND_STATUS || api->spellings->len == 0)
        return g_strdup("");
    g_autoptr(GString) names = g_string_new(NULL);
    EACH (Constant, constant, type->constants)
        g_string_append_c(g_string_append(names, constant->name), ' ');
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    EACH (char, rule, api->spellings)
        if (touches(rule, names))
            g_ptr_array_add(rules, rule);
    g_ptr_array_sort(rules, longest_first);
    GString *text = g_string_new(NULL);
    EACH (char, rule, rules)
        put(text, "%s ", rule);
    return g_string_free(text, false);
}
