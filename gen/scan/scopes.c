/* The names of declarations, and of the scopes around them. */
#include "scan/scopes.h"

#include "base/text.h"

#include <string.h>

/* Only newer libclang gives a tagless type its typedef's name, but
 * every release spells the type with it. */
char *name_of(CXCursor cursor)
{
    g_autofree char *name = take_string(libclang.getCursorSpelling(cursor));
    g_autofree char *type = take_string(libclang.getTypeSpelling(libclang.getCursorType(cursor)));
    const char *last = strrchr(type, ':') ? strrchr(type, ':') + 1 : type;
    if (text_is_name(name, false))
        return g_steal_pointer(&name);
    return text_is_name(last, false) ? g_strdup(last) : NULL;
}

bool is_scope(CXCursor cursor)
{
    return cursor.kind == CXCursor_Namespace || cursor.kind == CXCursor_StructDecl ||
           cursor.kind == CXCursor_UnionDecl || cursor.kind == CXCursor_ClassDecl;
}

char *scope_of(const Unit *unit, CXCursor cursor)
{
    GString *scope = g_string_new(NULL);
    while (unit->is_cxx && libclang.isDeclaration(cursor.kind)) {
        cursor = libclang.getCursorSemanticParent(cursor);
        const bool counts = is_scope(cursor) && !libclang.Cursor_isInlineNamespace(cursor);
        g_autofree char *name = counts ? name_of(cursor) : NULL;
        if (name)
            g_string_prepend(g_string_prepend(scope, "::"), name);
    }
    return g_string_free(scope, false);
}

const char *qualifier_of(const Unit *unit, CXCursor cursor)
{
    for (CXCursor at = cursor; unit->is_cxx && libclang.isDeclaration(at.kind);
         at = libclang.getCursorSemanticParent(at)) {
        g_autofree char *name = name_of(at);
        if (libclang.getCXXAccessSpecifier(at) > CX_CXXPublic ||
            (!name && is_scope(at) && at.kind != CXCursor_Namespace))
            return NULL;
    }
    g_autofree char *scope = scope_of(unit, cursor);
    g_autofree char *own = libclang.EnumDecl_isScoped(cursor) ? name_of(cursor) : NULL;
    g_autofree char *qualifier = own ? g_strconcat(scope, own, "::", NULL) : g_strdup(scope);
    return g_intern_string(qualifier);
}
