/* Holds the library and an emitted header to one release of an SDK, as C or as C++.
 * generated/test_editions.sh writes the headers that it includes. */
#ifdef SDK_FIRST
#include "sdk.h"
#endif

#include "emitted.h"
#ifdef __cplusplus
#include "gpuenum.hpp"
#endif
#include "gpuenum.h"

#include <stdio.h>
#include <string.h>

#ifndef SDK_FIRST
#include "sdk.h"
#endif

typedef struct {
    int64_t value; /* as the compiler has it */
    const char *name;
    const char *name_of_value; /* empty for a marker or mask whose value has none */
    gpuenum_role role;
    bool deprecated;
} Row;

static int failures;

static void expect(bool holds, const Row *row, const char *what)
{
    if (!holds && failures++ < 20)
        printf("%s: %s\n", row->name, what);
}

static bool is_same(int64_t left, int64_t right)
{
    return left == right || (uint32_t)left == right || left == (uint32_t)right;
}

static void check_name(const char *given, const Row *row, const char *what)
{
    expect(row->role > GPUENUM_ROLE_ALIAS || strcmp(given, row->name_of_value) == 0, row, what);
}

static gpuenum_constant constant_named(const gpuenum_type *type, const char *name)
{
    gpuenum_constant constant = {"", 0, GPUENUM_ROLE_VALUE, false, false, false};
    for (size_t i = 0; gpuenum_constant_at(type, i, &constant); i++)
        if (strcmp(constant.name, name) == 0)
            break;
    return constant;
}

/* An SDK may define a type's name as another API's type, and GPUENUM() then gives that one. */
static const gpuenum_type *own_table(const gpuenum_type *type, const char *name)
{
    const gpuenum_type *named = gpuenum_type_named(name);
    const bool is_own = strcmp(gpuenum_type_api(type), gpuenum_type_api(named)) == 0;
    return is_own ? type : gpuenum_for_release(named, RELEASE);
}

/* COUNTS is 0 if a count's value cannot be compared: the SDK has no version macros, or its headers
 * count otherwise in this language than in the profile's. */
static void check_row(const gpuenum_type *type, const Row *row)
{
    const gpuenum_type *asked = gpuenum_for_release(type, RELEASE);
    const gpuenum_constant constant = constant_named(asked, row->name);
    int64_t parsed = 0;
    check_name(gpuenum_name(type, row->value), row, "gpuenum_name gives another name");
    check_name(gpuenum_name(asked, row->value), row, "gpuenum_for_release gives another name");
    const bool is_free = !COUNTS && row->role == GPUENUM_ROLE_MARKER;
    expect(gpuenum_parse(type, row->name, &parsed) && (is_free || is_same(parsed, row->value)), row,
           "gpuenum_parse gives another value");
    expect((is_free || is_same(constant.value, row->value)) && constant.role == row->role &&
               constant.deprecated == row->deprecated && !constant.retired && !constant.later,
           row, "gpuenum_constant_at describes another constant");
    if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS && row->role == GPUENUM_ROLE_VALUE)
        expect(gpuenum_summary(type, row->value) != NULL, row, "it has no meaning");
}

/* Whatever another API's code translates to is a constant of this release. */
static void check_translations(const gpuenum_type *type, const Row *rows)
{
    const gpuenum_type *asked = gpuenum_for_release(type, RELEASE);
    const gpuenum_type *from = gpuenum_type_named("cudaError_t");
    gpuenum_constant code;
    for (size_t i = 0; gpuenum_constant_at(from, i, &code); i++) {
        int64_t result = 0;
        const Row *row = rows;
        if (strcmp(gpuenum_type_api(type), "cudart") == 0 ||
            !gpuenum_translate(from, code.value, asked, &result))
            continue;
        while (row->name && !is_same(row->value, result))
            row++;
        expect(row->name != NULL, rows, "a translation gives a code that this release lacks");
    }
}

#define TYPE(type, table) static const Row rows_of_##type[] = {
#define CONSTANT(value, name, name_of_value, role, deprecated) \
    {(int64_t)(value), name, name_of_value, GPUENUM_ROLE_##role, deprecated},
#define END                                      \
    {                                            \
        0, NULL, NULL, GPUENUM_ROLE_VALUE, false \
    }                                            \
    }                                            \
    ;
#define ENUM(type, constant)
#define STATUS(type, table)
#include "rows.h"

#undef TYPE
#undef CONSTANT
#undef END
#undef ENUM
#undef STATUS

#define TYPE(type, table)                                                                  \
    for (const Row *row = rows_of_##type; row->name; row++) {                              \
        check_row(own_table(table, #type), row);                                           \
        check_name(type##_name(row->value), row, "the emitted header gives another name"); \
    }
#define CONSTANT(...)
#define END
#define STATUS(type, table)                                 \
    check_translations(table, rows_of_##type);              \
    for (const Row *row = rows_of_##type; row->name; row++) \
        check_name(DROP_IN((int)row->value), row, "the drop-in function gives another name");
#ifdef __cplusplus
#define ENUM(name_, constant)                                                          \
    for (const Row *row = rows_of_##name_; row->name; row++)                           \
        check_name(gpuenum_name(gpuenum::type<decltype(constant)>(), row->value), row, \
                   "C++ gives another name");
#else
#define ENUM(type, constant)
#endif

int main(void)
{
#include "rows.h"
    return failures > 0;
}
