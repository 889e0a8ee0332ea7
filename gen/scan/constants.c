/* Walks libclang's tree for enums, typedefs, macros and const variables. */
#include "scan/constants.h"

#include "base/message.h"
#include "scan/guard.h"
#include "scan/limits.h"
#include "scan/macro_values.h"
#include "scan/own_headers.h"
#include "scan/radix.h"
#include "scan/scopes.h"

#define NO_OFFSET UINT32_MAX /* no comment belongs to it */

typedef struct {
    const Unit *unit;
    Scan *scan;
    GHashTable *own;   /* CXFile -> Header */
    GHashTable *enums; /* a definition's CXCursor -> Enum */
    GPtrArray *macros; /* Found, not yet evaluated */
    Macros *definitions;

    /* The enum that is being visited. */
    Enum *current;
    const char *scope, *qualifier;
    bool is_unsigned;
    Found *previous;
    unsigned previous_offset;
} Walk;

static guint cursor_hash(const void *cursor)
{
    return libclang.hashCursor(*(const CXCursor *)cursor);
}

static gboolean cursor_equal(const void *left, const void *right)
{
    return libclang.equalCursors(*(const CXCursor *)left, *(const CXCursor *)right) != 0;
}

static Header *header_of(const Walk *walk, CXCursor cursor, unsigned *offset)
{
    CXFile file = NULL;
    libclang.getExpansionLocation(libclang.getCursorLocation(cursor), &file, NULL, NULL, offset);
    return g_hash_table_lookup(walk->own, file);
}

static Found *found_new(CXCursor cursor, const Header *header, unsigned offset)
{
    Found *found = g_new0(Found, 1);
    found->name = take_string(libclang.getCursorSpelling(cursor));
    found->header = header;
    found->offset = offset;
    return found;
}

static enum CXChildVisitResult visit_constant(CXCursor cursor, CXCursor parent, CXClientData data)
{
    Walk *walk = data;
    if (cursor.kind != CXCursor_EnumConstantDecl)
        return CXChildVisit_Continue;
    /* The list may be included from a file that is not the API's; it then has no comments. */
    unsigned offset = 0;
    const Header *header = header_of(walk, cursor, &offset);
    Found *found = header ? found_new(cursor, header, offset)
                          : found_new(cursor, header_of(walk, parent, NULL), NO_OFFSET);
    /* A comment on a macro that expands to several constants is about none of them. */
    if (walk->previous && walk->previous->header == header && walk->previous_offset == offset)
        walk->previous->offset = found->offset = NO_OFFSET;
    const bool follows = walk->previous && walk->previous->parent == walk->current;
    found->is_hex = is_written_in_hex(walk->unit, cursor, follows && walk->previous->is_hex);
    walk->previous = found;
    walk->previous_offset = offset;

    found->parent = walk->current;
    found->qualifier = walk->qualifier;
    found->deprecated = libclang.getCursorAvailability(cursor) == CXAvailability_Deprecated;
    found->value.bits = walk->is_unsigned
                            ? (int64_t)libclang.getEnumConstantDeclUnsignedValue(cursor)
                            : libclang.getEnumConstantDeclValue(cursor);
    found->value.above_int64 = walk->is_unsigned && found->value.bits < 0;
    g_ptr_array_add(walk->scan->constants, found);
    if (!walk->current->fallback)
        walk->current->fallback = g_strconcat(walk->scope, "anonymous_", found->name, NULL);
    return CXChildVisit_Continue;
}

/* Takes in an enum's definition, once. */
static Enum *visit_enum(Walk *walk, CXCursor cursor)
{
    Enum *self = g_hash_table_lookup(walk->enums, &cursor);
    if (self || !libclang.isCursorDefinition(cursor))
        return self;
    const CXType integer = libclang.getCanonicalType(libclang.getEnumDeclIntegerType(cursor));
    g_autofree char *scope = scope_of(walk->unit, cursor);
    g_autofree char *name = name_of(cursor);
    self = g_new0(Enum, 1);
    self->name = name ? g_strconcat(scope, name, NULL) : NULL;
    self->is_global = !*scope && !libclang.EnumDecl_isScoped(cursor);
    self->is_wide = libclang.Type_getSizeOf(integer) > 4;
    self->is_too_wide = libclang.Type_getSizeOf(integer) > 8;
    g_ptr_array_add(walk->scan->enums, self);
    g_hash_table_insert(walk->enums, g_memdup2(&cursor, sizeof cursor), self);
    walk->current = self;
    walk->scope = scope;
    walk->qualifier = qualifier_of(walk->unit, cursor);
    /* libclang has no kind for char8_t, so it is the signed kinds that are listed. */
    walk->is_unsigned = integer.kind < CXType_Char_S || integer.kind > CXType_Int128;
    libclang.visitChildren(cursor, visit_constant, walk);
    walk->scope = NULL;
    return self;
}

static enum CXChildVisitResult stop_at_enum(CXCursor cursor, CXCursor parent, CXClientData data)
{
    (void)parent;
    (void)data;
    return cursor.kind == CXCursor_EnumDecl ? CXChildVisit_Break : CXChildVisit_Continue;
}

static void visit_typedef(Walk *walk, CXCursor cursor)
{
    const CXType spelt = libclang.getTypedefDeclUnderlyingType(cursor);
    const CXType type = libclang.getCanonicalType(spelt);
    g_autofree char *scope = scope_of(walk->unit, cursor);
    g_autofree char *name = take_string(libclang.getCursorSpelling(cursor));
    if (type.kind >= CXType_Bool && type.kind <= CXType_LongLong) {
        Typedef *self = g_new(Typedef, 1);
        *self = (Typedef){take_string(libclang.getTypeSpelling(spelt)),
                          libclang.Type_getSizeOf(type) > 4};
        g_hash_table_insert(walk->scan->typedefs, g_strconcat(scope, name, NULL), self);
    }
    const CXCursor definition = libclang.getCursorDefinition(libclang.getTypeDeclaration(type));
    if (definition.kind != CXCursor_EnumDecl || !header_of(walk, definition, NULL) ||
        cursor.kind != CXCursor_TypedefDecl)
        return;
    /* C programmers write an enum's first typedef, which may even come before the enum. Within a
     * scope, only the typedef that holds the definition is more than an alias. */
    Enum *self = visit_enum(walk, definition);
    if (self && !self->has_typedef &&
        ((self->is_global && !*scope) || libclang.visitChildren(cursor, stop_at_enum, NULL))) {
        g_free(self->name);
        self->name = g_strconcat(scope, name, NULL);
        self->has_typedef = true;
    }
}

static void visit_macro(Walk *walk, CXCursor cursor, const Header *header, unsigned offset)
{
    char *same_as = NULL;
    if (!macro_may_be_integer(walk->definitions, cursor, &same_as))
        return;
    Found *found = found_new(cursor, header, offset);
    found->same_as = same_as;
    found->qualifier = "";
    found->is_hex = is_written_in_hex(walk->unit, cursor, false);
    found->joins_names = macro_joins_names(walk->definitions, cursor);
    g_ptr_array_add(walk->macros, found);
}

static void visit_variable(const Walk *walk, CXCursor cursor, const Header *header, unsigned offset)
{
    const CXType type = libclang.getCursorType(cursor);
    const CXType canonical = libclang.getCanonicalType(type);
    Value value;
    bool is_wide = false;
    if (!libclang.isConstQualifiedType(canonical) || canonical.kind == CXType_Bool ||
        !evaluate_variable(cursor, &value, &is_wide))
        return;
    Found *found = found_new(cursor, header, offset);
    found->value = value;
    found->is_wide = is_wide;
    found->is_variable = true;
    found->is_hex = is_written_in_hex(walk->unit, cursor, false);
    found->qualifier = qualifier_of(walk->unit, cursor);
    found->deprecated = libclang.getCursorAvailability(cursor) == CXAvailability_Deprecated;
    g_ptr_array_add(walk->scan->variables, found);

    const CXCursor declaration = libclang.getTypeDeclaration(type);
    g_autofree char *scope = scope_of(walk->unit, declaration);
    g_autofree char *name = take_string(libclang.getCursorSpelling(declaration));
    g_autofree char *whole = g_strconcat(scope, name, NULL);
    if (g_hash_table_contains(walk->scan->typedefs, whole))
        found->declared_as = g_intern_string(whole);
}

static void visit_inclusion(const Walk *walk, CXCursor cursor, Header *header)
{
    Header *included = g_hash_table_lookup(walk->own, libclang.getIncludedFile(cursor));
    if (included)
        g_ptr_array_add(header->includes, included);
}

static void note_outside_macro(Scan *scan, CXCursor cursor)
{
    CXFile file = NULL;
    libclang.getExpansionLocation(libclang.getCursorLocation(cursor), &file, NULL, NULL, NULL);
    g_autofree char *name = take_string(libclang.getCursorSpelling(cursor));
    if (*name == '_' && !g_hash_table_contains(scan->outside, name))
        g_hash_table_insert(scan->outside, g_steal_pointer(&name), file ? NULL : scan);
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data)
{
    (void)parent;
    Walk *walk = data;
    if (cursor.kind == CXCursor_UnexposedDecl || cursor.kind == CXCursor_LinkageSpec)
        return CXChildVisit_Recurse;
    if (cursor.kind == CXCursor_MacroDefinition)
        macros_add(walk->definitions, cursor);
    unsigned offset = 0;
    Header *header = header_of(walk, cursor, &offset);
    if (!header && cursor.kind == CXCursor_MacroDefinition)
        note_outside_macro(walk->scan, cursor);
    if (!header)
        return CXChildVisit_Continue;
    if (cursor.kind == CXCursor_EnumDecl)
        visit_enum(walk, cursor);
    else if (cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_TypeAliasDecl)
        visit_typedef(walk, cursor);
    else if (cursor.kind == CXCursor_MacroDefinition)
        visit_macro(walk, cursor, header, offset);
    else if (cursor.kind == CXCursor_VarDecl)
        visit_variable(walk, cursor, header, offset);
    else if (cursor.kind == CXCursor_InclusionDirective)
        visit_inclusion(walk, cursor, header);
    /* A template's specialisations share one name, so their enums could not be told apart. */
    return is_scope(cursor) && libclang.Cursor_isNull(libclang.getSpecializedCursorTemplate(cursor))
               ? CXChildVisit_Recurse
               : CXChildVisit_Continue;
}

static void add_file(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data)
{
    (void)stack;
    const Walk *walk = data;
    if (depth == 0)
        return;
    g_ptr_array_add(walk->scan->files, path_of(file));
    if (g_hash_table_contains(walk->own, file) ||
        !libclang.Location_isInSystemHeader(
            libclang.getLocationForOffset(walk->unit->tree, file, 0)))
        g_ptr_array_add(walk->scan->project, path_of(file));
}

typedef struct {
    const Profile *profile;
    const Sources *sources;
    const GPtrArray *flags;
    GError **error;
} Request;

static void *scan_under_guard(void *data)
{
    const Request *request = data;
    const Profile *profile = request->profile;
    GError **error = request->error;
    g_autoptr(Unit) unit = unit_parse(profile, request->sources, request->flags, error);
    if (!unit)
        return NULL;
    g_autoptr(Scan) scan = scan_new();
    g_autoptr(GHashTable) own =
        find_own_headers(unit, profile, request->sources, scan->headers, error);
    if (!own)
        return NULL;
    EACH (char, path, request->sources->headers)
        g_ptr_array_add(scan->roots, g_strdup(path));
    scan->is_cxx = unit->is_cxx;
    scan->took_siblings = g_hash_table_size(unit->redirects) > 0;

    g_autoptr(GHashTable) enums = g_hash_table_new_full(cursor_hash, cursor_equal, g_free, NULL);
    g_autoptr(GPtrArray) macros = found_array_new();
    g_autoptr(Macros) definitions = macros_new(unit);
    Walk walk = {.unit = unit,
                 .scan = scan,
                 .own = own,
                 .enums = enums,
                 .macros = macros,
                 .definitions = definitions};
    libclang.getInclusions(unit->tree, add_file, &walk);
    libclang.visitChildren(libclang.getTranslationUnitCursor(unit->tree), visit, &walk);

    const char *header = request->sources->headers->pdata[0];
    if (scan->constants->len + scan->variables->len + macros->len > MAX_CONSTANTS) {
        fail(error, header, "there are more constants than the limit of %d", MAX_CONSTANTS);
        return NULL;
    }
    return evaluate_macros(unit, profile, definitions, macros, scan, error) ? g_steal_pointer(&scan)
                                                                            : NULL;
}

Scan *scan_headers(const Profile *profile, const Sources *sources, const GPtrArray *flags,
                   GError **error)
{
    Request request = {profile, sources, flags, error};
    return libclang_load(error) ? guard_run(scan_under_guard, &request, sources) : NULL;
}
