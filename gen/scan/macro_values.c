/* Has clang evaluate macros, by declaring a variable for each after the headers. */
#include "scan/macro_values.h"

#include "base/message.h"
#include "scan/limits.h"

#include <math.h>
#include <string.h>

#define PREFIX "gpuenum_probe_"

/* Probe n takes lines 5n + 1 to 5n + 5, counted from the round's first probe. */
enum { LINES_PER_PROBE = 5 };

typedef struct {
    const char *expression;
    bool is_macro; /* so the expression is a name, which may have been undefined again */
    bool is_integer;
    bool is_wide; /* its type has 64 bits */
    Value value;
    bool reached; /* by the parser */
} Probe;

static GString *write_probes(const Unit *unit, const GArray *probes, size_t first)
{
    GString *code = g_string_new(NULL);
    for (size_t i = first; i < probes->len; i++) {
        const Probe *probe = &g_array_index(probes, Probe, i);
        g_string_append_printf(code,
                               "#%s %s\nstatic const %s " PREFIX "%zu = %s;\n#else\n"
                               "static const float " PREFIX "%zu = 0;\n#endif\n",
                               probe->is_macro ? "ifdef" : "if",
                               probe->is_macro ? probe->expression : "1",
                               unit->is_cxx ? "auto" : "__auto_type", i, probe->expression, i);
    }
    return code;
}

/* libclang has no kind for char8_t. Anything else without one does not evaluate to an integer. */
static bool is_integer(CXType type)
{
    const enum CXTypeKind kind = libclang.getCanonicalType(type).kind;
    return ((kind >= CXType_Bool && kind <= CXType_LongLong) || kind == CXType_Enum ||
            kind == CXType_Unexposed) &&
           libclang.Type_getSizeOf(type) <= 8;
}

bool evaluate_variable(CXCursor variable, Value *value, bool *is_wide)
{
    if (libclang.isInvalidDeclaration(variable) || !is_integer(libclang.getCursorType(variable)))
        return false;
    CXEvalResult result = libclang.Cursor_Evaluate(variable);
    const bool is_known = result && libclang.EvalResult_getKind(result) == CXEval_Int;
    *is_wide = libclang.Type_getSizeOf(libclang.getCursorType(variable)) > 4;
    if (is_known && libclang.EvalResult_isUnsignedInt(result)) {
        const uint64_t bits = libclang.EvalResult_getAsUnsigned(result);
        *value = (Value){(int64_t)bits, bits > INT64_MAX};
    } else if (is_known) {
        *value = (Value){libclang.EvalResult_getAsLongLong(result), false};
    }
    libclang.EvalResult_dispose(result);
    return is_known;
}

static enum CXChildVisitResult read_probe(CXCursor cursor, CXCursor parent, CXClientData data)
{
    (void)parent;
    GArray *probes = data;
    if (cursor.kind != CXCursor_VarDecl)
        return CXChildVisit_Continue;
    g_autofree char *name = take_string(libclang.getCursorSpelling(cursor));
    guint64 index = 0;
    if (!g_str_has_prefix(name, PREFIX) ||
        !g_ascii_string_to_unsigned(name + strlen(PREFIX), 10, 0, probes->len - 1, &index, NULL))
        return CXChildVisit_Continue;

    Probe *probe = &g_array_index(probes, Probe, index);
    probe->reached = true;
    probe->is_integer = evaluate_variable(cursor, &probe->value, &probe->is_wide);
    return CXChildVisit_Continue;
}

/* clang recovers from `1 2` and gives the variable a value, so an error voids its probe. A fatal
 * one is a limit of clang's, after which it reports nothing more. */
static bool void_failed_probes(const Unit *unit, GArray *probes, size_t first, const char *header,
                               GError **error)
{
    const unsigned count = libclang.getNumDiagnostics(unit->tree);
    CXFile code = libclang.getFile(unit->tree, UNIT_CODE_FILE);
    CXDiagnosticSet set = libclang.getDiagnosticSetFromTU(unit->tree);
    for (unsigned i = 0; i < count; i++) {
        CXDiagnostic diagnostic = libclang.getDiagnosticInSet(set, i);
        CXFile file = NULL;
        unsigned line = 0;
        libclang.getExpansionLocation(libclang.getDiagnosticLocation(diagnostic), &file, &line,
                                      NULL, NULL);
        const size_t index = first + (line - 1) / LINES_PER_PROBE;
        const enum CXDiagnosticSeverity severity = libclang.getDiagnosticSeverity(diagnostic);
        if (severity < CXDiagnostic_Error || !libclang.File_isEqual(file, code) ||
            index >= probes->len)
            continue;
        Probe *probe = &g_array_index(probes, Probe, index);
        probe->is_integer = false;
        if (severity == CXDiagnostic_Fatal) {
            g_autofree char *what = take_string(libclang.getDiagnosticSpelling(diagnostic));
            return fail(error, header, "%s is past a limit: %s", probe->expression, what);
        }
    }
    return true;
}

static bool probe_all(Unit *unit, GArray *probes, const char *header, GError **error)
{
    /* A macro that opens a bracket swallows the probes after it. Start again from the first. */
    for (size_t first = 0; first < probes->len;) {
        for (size_t i = first; i < probes->len; i++)
            g_array_index(probes, Probe, i).reached = g_array_index(probes, Probe, i).is_integer =
                false;
        g_autoptr(GString) code = write_probes(unit, probes, first);
        if (!unit_parse_with(unit, code, error))
            return false;
        libclang.visitChildren(libclang.getTranslationUnitCursor(unit->tree), read_probe, probes);
        if (!void_failed_probes(unit, probes, first, header, error))
            return false;
        do
            first++;
        while (first < probes->len && g_array_index(probes, Probe, first).reached);
    }
    return true;
}

static void add_probes(GArray *probes, char **expressions)
{
    for (char **expression = expressions; *expression; expression++)
        g_array_append_vals(probes, &(Probe){.expression = *expression}, 1);
}

/* Joins the values of the probes for `expressions`, which start at *at. */
static bool join_values(const GArray *probes, size_t *at, char **expressions, char separator,
                        char **joined)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **expression = expressions; *expression; expression++, ++*at) {
        const Probe *probe = &g_array_index(probes, Probe, *at);
        if (!probe->is_integer || probe->value.bits < 0)
            return false;
        if (text->len > 0)
            g_string_append_c(text, separator);
        g_string_append(text, value_text(probe->value).text);
    }
    *joined = text->len > 0 ? g_strdup(text->str) : NULL;
    return true;
}

#define WAY_OUT "\n  exclude it in a profile"

/* Takes out the macros that are too large to evaluate, if the profile excludes them. */
static bool check_sizes(const Profile *profile, Macros *definitions, GPtrArray *macros,
                        GError **error)
{
    double total = 0;
    for (unsigned i = 0; i < macros->len; i++) {
        const Found *macro = macros->pdata[i];
        const char *path = macro->header->path;
        const double size = macro_size(definitions, macro->name);
        if (size <= MAX_MACRO_TOKENS && total + size <= MAX_TOKENS)
            total += size;
        else if (profile_excludes(profile, macro->name, macro->header->name))
            g_ptr_array_remove_index(macros, i--);
        else if (isinf(size))
            return fail(error, path, "%s nests macros deeper than the limit of %d" WAY_OUT,
                        macro->name, MAX_NESTING);
        else if (size > MAX_MACRO_TOKENS)
            return fail(error, path, "%s expands to more than the limit of %d tokens" WAY_OUT,
                        macro->name, MAX_MACRO_TOKENS);
        else
            return fail(error, path,
                        "with %s, the macros expand to more than the limit of %d tokens in all",
                        macro->name, MAX_TOKENS);
    }
    return true;
}

bool evaluate_macros(Unit *unit, const Profile *profile, Macros *definitions, GPtrArray *macros,
                     Scan *scan, GError **error)
{
    const char *header = ((const Header *)scan->headers->pdata[0])->path;
    if (!check_sizes(profile, definitions, macros, error))
        return false;
    g_autoptr(GArray) probes = g_array_new(false, false, sizeof(Probe));
    EACH (Found, macro, macros)
        g_array_append_vals(probes, &(Probe){.expression = macro->name, .is_macro = true}, 1);
    add_probes(probes, profile->version);
    add_probes(probes, profile->version_macros);
    if (!probe_all(unit, probes, header, error))
        return false;

    size_t at = 0;
    for (; at < macros->len; at++) {
        const Probe *probe = &g_array_index(probes, Probe, at);
        Found *macro = macros->pdata[at];
        macro->value = probe->value;
        macro->is_wide = probe->is_wide;
        if (probe->is_integer)
            g_ptr_array_add(scan->constants, g_steal_pointer(&macros->pdata[at]));
    }
    if (join_values(probes, &at, profile->version, '.', &scan->sdk) &&
        join_values(probes, &at, profile->version_macros, '_', &scan->stamp))
        return true;
    return fail(error, header,
                "this is not the header of %s: it gives no value to the version '%s'",
                profile->name, g_array_index(probes, Probe, at).expression);
}
