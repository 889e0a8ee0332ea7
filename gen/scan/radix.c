/* Whether a header writes a constant's number in hexadecimal. */
#include "scan/radix.h"

/* The extent of such a definition may reach from the macro's call to its body, however far. */
static bool is_macro_argument(CXSourceLocation location)
{
    unsigned written = 0;
    unsigned expanded = 0;
    libclang.getFileLocation(location, NULL, NULL, NULL, &written);
    libclang.getExpansionLocation(location, NULL, NULL, NULL, &expanded);
    return written != expanded;
}

bool is_written_in_hex(const Unit *unit, CXCursor definition, bool otherwise)
{
    if (is_macro_argument(libclang.getCursorLocation(definition)))
        return otherwise;
    CXToken *tokens = NULL;
    unsigned count = 0;
    libclang.tokenize(unit->tree, libclang.getCursorExtent(definition), &tokens, &count);
    g_autofree char *number = NULL;
    for (unsigned i = 0; i < count && !number; i++)
        if (libclang.getTokenKind(tokens[i]) == CXToken_Literal)
            number = take_string(libclang.getTokenSpelling(unit->tree, tokens[i]));
    libclang.disposeTokens(unit->tree, tokens, count);
    return number ? g_ascii_strncasecmp(number, "0x", 2) == 0 : otherwise;
}
