/* Writes assertions by which another compiler confirms the values that libclang found. */
#include "emit/asserts.h"

#include "base/message.h"
#include "emit/c_text.h"

#include <inttypes.h>
#include <string.h>

/* libclang folds some macros, and in C any variable, that are no constant expressions. */
static const char macros[] =
    "#ifdef __cplusplus\n"
    "#define GPUENUM_ASSERT_ static_assert\n"
    "#else\n"
    "#define GPUENUM_ASSERT_ _Static_assert\n"
    "#endif\n"
    "#ifdef __GNUC__\n"
    "#define GPUENUM_FOLDED_(test) (__builtin_constant_p(test) ? (test) : 1)\n"
    "#else\n"
    "#define GPUENUM_FOLDED_(test) (test)\n"
    "#endif\n";

GString *asserts_new(void)
{
    return g_string_append(
        c_file("Fails to compile if the headers have other values than the tables."), macros);
}

/* A table names a 32-bit value whichever sign it comes with. */
static char *test_of(const Found *found, Value value)
{
    const bool has_twin =
        !value.above_int64 && ((value.bits < 0 && value.bits >= INT32_MIN) ||
                               (value.bits > INT32_MAX && value.bits <= UINT32_MAX));
    const char *cast = has_twin ? "(unsigned)" : "(unsigned long long)";
    return g_strdup_printf("%s(%s%s) == %s%" PRIu64 "ull", cast, found->qualifier, found->name,
                           cast, (uint64_t)value.bits);
}

/* `found` is how this language sees the constant, and `value` what the tables say. */
static void put_assert(GString *out, const Found *found, Value value, bool is_cxx)
{
    g_autofree char *test = test_of(found, value);
    g_autofree char *why = g_strdup_printf(ASSERTS_CLAIM "%s as %s, but this compiler "
                                                         "does not; see gpuenum's docs/cmake.md",
                                           found->name, value_text(value).text);
    if (found->parent) /* a macro of its name is another constant */
        put(out, "#undef %s\nGPUENUM_ASSERT_(%s, \"%s\");\n", found->name, test, why);
    else if (!found->is_variable)
        put(out, "#ifdef %s\nGPUENUM_ASSERT_(GPUENUM_FOLDED_(%s), \"%s\");\n#endif\n", found->name,
            test, why);
    else if (is_cxx)
        put(out, "GPUENUM_ASSERT_(GPUENUM_FOLDED_(%s), \"%s\");\n", test, why);
    else
        put(out, "static const int gpuenum_%zu_ = 1 / (%s); /* %s */\n", out->len, test, why);
}

static char *key_of(const Found *found)
{
    return g_strdup_printf("%s %" PRIu32 " %s", found->name, found->offset, found->header->path);
}

/* Maps the key of each of the scan's constants to it. */
static GHashTable *index_of(const Scan *scan)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (Found, found, scan->constants)
        g_hash_table_insert(index, key_of(found), found);
    EACH (Found, found, scan->variables)
        g_hash_table_insert(index, key_of(found), found);
    return index;
}

static void put_language(GString *out, unsigned number, const Profile *profile, const Tally *tally,
                         const Scan *scan, bool is_own)
{
    put(out, "\n#if GPUENUM_INPUT_ == %u && %sdefined(__cplusplus)\n", number,
        scan->is_cxx ? "" : "!");
    for (char **define = profile->defines; *define; define++) {
        g_auto(GStrv) sides = g_strsplit(*define, "=", 2);
        put(out, "#ifndef %.*s\n#define %s %s\n#endif\n", (int)strcspn(sides[0], "("), sides[0],
            sides[0], sides[1] ? sides[1] : "1");
    }
    EACH (char, path, scan->roots)
        put(out, "#include \"%s\"\n", path);

    /* Macros come first, as an enum's assertions undefine some. */
    g_autoptr(GHashTable) index = is_own ? NULL : index_of(scan);
    g_autoptr(GString) enums = g_string_new(NULL);
    EACH (Placement, item, tally->placed) {
        g_autofree char *key = index ? key_of(item->found) : NULL;
        const Found *found = index ? g_hash_table_lookup(index, key) : item->found;
        if (found && found->qualifier && !g_str_equal(item->type, tally->catch_all))
            put_assert(found->parent ? enums : out, found, item->found->value, scan->is_cxx);
    }
    put(out, "%s#endif\n", enums->str);
}

void asserts_add(GString *out, unsigned number, const Profile *profile, const Tally *tally,
                 const Scan *scan, const Scan *as_cxx)
{
    if (profile->stubs[0]) {
        say("%s: no compiler will check its values, as its headers need stubs", profile->name);
        return;
    }
    put_language(out, number, profile, tally, scan, true);
    if (as_cxx)
        put_language(out, number, profile, tally, as_cxx, false);
}
