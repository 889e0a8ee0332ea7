/* libclang, which is found and loaded when the generator first reads a header. */
#ifndef SCAN_LIBCLANG_H
#define SCAN_LIBCLANG_H

#include <clang-c/Index.h>
#include <glib.h>
#include <stdbool.h>

/* The functions that are used, without their "clang_". */
/* clang-format off */
#define LIBCLANG_FUNCTIONS(X) \
    X(Cursor_Evaluate) X(Cursor_isInlineNamespace) X(Cursor_isMacroFunctionLike) \
    X(Cursor_isNull) X(EnumDecl_isScoped) X(EvalResult_dispose) X(EvalResult_getAsLongLong) \
    X(EvalResult_getAsUnsigned) X(EvalResult_getKind) X(EvalResult_isUnsignedInt) \
    X(File_isEqual) X(File_tryGetRealPathName) X(Location_isFromMainFile) \
    X(Location_isInSystemHeader) X(Type_getSizeOf) X(createIndex) X(disposeDiagnostic) \
    X(disposeIndex) X(disposeString) X(disposeTokens) X(disposeTranslationUnit) X(equalCursors) \
    X(findIncludesInFile) X(getCString) X(getCXXAccessSpecifier) X(getCanonicalType) \
    X(getClangVersion) X(getCursor) X(getCursorAvailability) X(getCursorDefinition) \
    X(getCursorExtent) X(getCursorLocation) X(getCursorSemanticParent) X(getCursorSpelling) \
    X(getCursorType) X(getDiagnostic) X(getDiagnosticInSet) X(getDiagnosticLocation) \
    X(getDiagnosticSetFromTU) X(getDiagnosticSeverity) X(getDiagnosticSpelling) \
    X(getEnumConstantDeclUnsignedValue) X(getEnumConstantDeclValue) X(getEnumDeclIntegerType) \
    X(getExpansionLocation) X(getFile) X(getFileContents) X(getFileLocation) X(getFileName) \
    X(getIncludedFile) X(getInclusions) X(getLocationForOffset) X(getNumDiagnostics) \
    X(getSpecializedCursorTemplate) X(getTokenKind) X(getTokenSpelling) \
    X(getTranslationUnitCursor) X(getTypeDeclaration) X(getTypeSpelling) \
    X(getTypedefDeclUnderlyingType) X(hashCursor) X(isConstQualifiedType) X(isCursorDefinition) \
    X(isDeclaration) X(isInvalidDeclaration) X(parseTranslationUnit2) X(tokenize) \
    X(visitChildren)
/* clang-format on */

#define LIBCLANG_POINTER(name) __typeof__(clang_##name) *(name);

typedef struct {
    LIBCLANG_FUNCTIONS(LIBCLANG_POINTER)
    char *resource_folder; /* has its own include/stddef.h */
} Libclang;

extern Libclang libclang;

/* Fills `libclang`, unless that is done. The error says what to install. */
bool libclang_load(GError **error);

#endif
