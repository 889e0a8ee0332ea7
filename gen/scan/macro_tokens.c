/* What a macro's tokens show before clang expands it: whether it can be an integer, and its size.
 */
#include "scan/macro_tokens.h"

#include "base/text.h"
#include "scan/limits.h"

#include <math.h>
#include <string.h>

typedef struct {
    CXCursor definition;
    bool is_measured;
    double size;    /* in tokens, without its arguments */
    double copies;  /* the most times that one argument is written out */
    unsigned depth; /* of the macros in it */
} Macro;

struct Macros {
    CXTranslationUnit tree;
    GHashTable *by_name; /* name -> Macro */
};

Macros *macros_new(const Unit *unit)
{
    Macros *macros = g_new(Macros, 1);
    *macros = (Macros){unit->tree, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return macros;
}

void macros_free(Macros *macros)
{
    g_hash_table_unref(macros->by_name);
    g_free(macros);
}

void macros_add(Macros *macros, CXCursor definition)
{
    g_hash_table_insert(macros->by_name, take_string(libclang.getCursorSpelling(definition)),
                        g_memdup2(&(Macro){.definition = definition}, sizeof(Macro)));
}

/* The tokens after the macro's name, without comments. */
static GStrv tokens_of(const Macros *macros, CXCursor definition)
{
    CXToken *tokens = NULL;
    unsigned count = 0;
    libclang.tokenize(macros->tree, libclang.getCursorExtent(definition), &tokens, &count);
    GStrv words = g_new0(char *, count + 1);
    for (unsigned i = 1, length = 0; i < count; i++) {
        if (libclang.getTokenKind(tokens[i]) == CXToken_Comment)
            continue;
        /* A sign at the start of a line is spelt with the backslash and line end before it. */
        g_autofree char *word = take_string(libclang.getTokenSpelling(macros->tree, tokens[i]));
        words[length++] = g_strdup(word + strspn(word, "\\\r\n\t "));
    }
    libclang.disposeTokens(macros->tree, tokens, count);
    return words;
}

bool macro_may_be_integer(const Macros *macros, CXCursor definition, char **same_as)
{
    if (libclang.Cursor_isMacroFunctionLike(definition))
        return false;
    g_auto(GStrv) words = tokens_of(macros, definition);
    int open = 0; /* brackets; each macro that left one open would cost another parse */
    bool is_template = false;
    for (char **word = words; *word; word++) {
        open += (**word == '(' || **word == '[') - (**word == ')' || **word == ']');
        is_template |= **word == '<';
        if (strchr("{};", **word) || (**word == ',' && open == 0 && !is_template) ||
            g_str_equal(*word, "__LINE__") || g_str_equal(*word, "__COUNTER__"))
            return false;
    }
    if (words[0] && !words[1] && text_is_name(words[0], false))
        *same_as = g_strdup(words[0]);
    return words[0] && open == 0;
}

bool macro_joins_names(const Macros *macros, CXCursor definition)
{
    g_auto(GStrv) words = tokens_of(macros, definition);
    for (char **word = words; word[0] && word[1]; word++)
        if ((g_str_equal(word[0], "|") && text_is_name(word[1], false)) ||
            (g_str_equal(word[1], "|") && text_is_name(word[0], false)))
            return true;
    return false;
}

/* Maps each parameter to a count that starts at 0, and returns where the body starts. */
static char **read_parameters(char **words, GHashTable *uses)
{
    char **word = words + 1;
    for (; *word && **word != ')'; word++)
        if (**word != ',')
            g_hash_table_insert(uses, **word == '.' ? "__VA_ARGS__" : *word, g_new0(double, 1));
    return *word ? word + 1 : word;
}

/* A token counts once for each time that the calls around it write their arguments out. A macro
 * that is met inside itself is not expanded again, and so counts as what is known of it so far. */
static const Macro *measure(Macros *macros, const char *name, unsigned depth)
{
    Macro *macro = g_hash_table_lookup(macros->by_name, name);
    if (!macro || macro->is_measured)
        return macro;
    macro->is_measured = true;
    if (depth > MAX_NESTING) {
        macro->size = HUGE_VAL;
        return macro;
    }
    g_auto(GStrv) words = tokens_of(macros, macro->definition);
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GArray) outer = g_array_new(false, false, sizeof(double));
    const bool is_call = words[0] && libclang.Cursor_isMacroFunctionLike(macro->definition);
    Macro found = {macro->definition, true, 0, 0, 0};
    double times = 1;
    double copies = 1; /* of the latest token, if it is a macro */
    for (char **word = is_call ? read_parameters(words, uses) : words; *word; word++) {
        double *use = g_hash_table_lookup(uses, *word);
        const Macro *inner = use ? NULL : measure(macros, *word, depth + 1);
        if (use)
            found.copies = (*use += times) > found.copies ? *use : found.copies;
        found.size += times * (inner ? MAX(inner->size, 1) : 1);
        found.depth = inner ? MAX(found.depth, inner->depth + 1) : found.depth;
        if (**word == '(') {
            g_array_append_val(outer, times);
            times *= copies;
        } else if (**word == ')' && outer->len > 0) {
            times = g_array_index(outer, double, outer->len - 1);
            g_array_set_size(outer, outer->len - 1);
        }
        copies = inner ? MAX(inner->copies, 1) : 1;
    }
    found.size = found.depth > MAX_NESTING ? HUGE_VAL : found.size;
    *macro = found;
    return macro;
}

double macro_size(Macros *macros, const char *name)
{
    const Macro *macro = measure(macros, name, 0);
    return macro ? macro->size : 0;
}
