/* Writes the headers that declare an API's tables. A line about one type ends with a comment that
 * names it, by which `make vendor` keeps or drops the line. */
#include "emit/headers.h"

#include "base/text.h"
#include "c_syntax.h"
#include "classify/history.h"
#include "emit/c_text.h"

#include <string.h>

const char *header_sdk(const Api *api)
{
    return api->sdk ? api->sdk : "unknown";
}

char *header_stem(const char *api, bool yields)
{
    return g_strconcat(yields ? "gpuenum_" : "", api, NULL);
}

static void put_warning(GString *out, const Api *api, const Type *type, const char *other)
{
    put(out,
        "\"gpuenum: %s numbers %s differently from these tables, which are for %s %s. "
        "Generate tables from your own SDK.\"",
        other, type->name, api->name, header_sdk(api));
}

/* See GPUENUM_IF_SET_ in gpuenum.h. If the API yields, the include guard of a user's tables is
 * pasted in too, so that these silence the warning. */
static void put_guard(GString *out, const Api *api, const Type *type, const char *id)
{
    const char *own = api->yields ? "YIELDING_" : "";
    g_autofree char *rival = api->yields ? g_strconcat("GPUENUM_TABLES_", api->name, NULL) : NULL;
    g_autoptr(GPtrArray) differing = history_differing_releases(api, type);
    EACH (Release, release, differing) {
        g_autofree char *other = g_strjoin(" ", api->name, release->sdk, NULL);
        put(out, "#define GPUENUM_%sDIFFERS_%s_%s%s%s ~, GPUENUM_WARN_(", own, id, release->stamp,
            rival ? "_" : "", rival ? rival : "");
        put_warning(out, api, type, other);
        put(out, ") /* type %s */\n", id);
    }
    if (differing->len == 0)
        return;
    put(out, "#define GPUENUM_%sGUARD_%s ~, GPUENUM_IF_SET_(", own, id);
    for (size_t i = 0; i < api->version_macros->len + api->yields; i++)
        g_string_append(out, "GPUENUM_JOIN_(");
    put(out, "GPUENUM_%sDIFFERS_%s", own, id);
    EACH (char, macro, api->version_macros)
        put(out, ", %s)", macro);
    if (rival)
        put(out, ", %s)", rival);
    put(out, ") /* type %s */\n", id);
}

static void put_type_lists(GString *out, const Api *api)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (Type, type, api->types) {
        g_hash_table_add(names, type_identifier(type->name));
        EACH (char, name, type->former_names)
            g_hash_table_add(names, type_identifier(name));
    }
    g_autofree char *x = c_parameter("X", names);
    g_autoptr(GString) former = g_string_new(NULL);
    put(out, "#define GPUENUM_SDK_%s \"%s\"\n\n", api->name, header_sdk(api));
    put(out, "#define GPUENUM_TYPES_%s(%s) \\\n", api->name, x);
    EACH (Type, type, api->types) {
        g_autofree char *id = type_identifier(type->name);
        put(out, "    %s(%s) /* type %s */ \\\n", x, id, id);
        EACH (char, name, type->former_names) {
            g_autofree char *former_id = type_identifier(name);
            put(former, "    %s(%s) /* type %s */ \\\n", x, former_id, id);
        }
    }
    put(out, "\n#define GPUENUM_FORMER_TYPES_%s(%s) \\\n%s\n", api->name, x, former->str);
}

/* A line for each name of each type. */
static void put_each_name(GString *out, const Api *api, const char *before, const char *after)
{
    EACH (Type, type, api->types) {
        g_autofree char *id = type_identifier(type->name);
        put(out, "%s%s%s /* type %s */\n", before, id, after, id);
        EACH (char, name, type->former_names) {
            g_autofree char *former_id = type_identifier(name);
            put(out, "%s%s%s /* type %s */\n", before, former_id, after, id);
        }
    }
}

static void put_declarations(GString *out, const Api *api)
{
    if (api->yields) {
        put(out,
            "/* A user's tables may define these macros too, so only the runtime gets them. */\n"
            "#if (defined(GPUENUM_LISTS_) || defined(GPUENUM_VENDORED_)) && "
            "!defined(GPUENUM_TABLES_%s)\n",
            api->name);
        put_type_lists(out, api);
        g_string_append(out, "#endif\n\n");
        put_each_name(out, api, "GPUENUM_DECLARE_(", ")");
    } else {
        put_type_lists(out, api);
        put(out, "GPUENUM_TYPES_%s(GPUENUM_DECLARE_)\nGPUENUM_FORMER_TYPES_%s(GPUENUM_DECLARE_)\n",
            api->name, api->name);
    }
    g_string_append_c(out, '\n');
    put_each_name(out, api, "#define GPUENUM_TYPE_", " GPUENUM_KNOWN_");
}

GString *emit_c_header(const Api *api)
{
    GString *out = c_file("The types of %s.", api->name);
    g_autofree char *stem = header_stem(api->name, api->yields);
    put(out, "#ifndef GPUENUM_TABLES_%s\n#define GPUENUM_TABLES_%s\n\n#include \"gpuenum.h\"\n\n",
        stem, stem);
    c_format_check(out);
    g_string_append_c(out, '\n');
    put_declarations(out, api);
    EACH (Type, type, api->types) {
        g_autofree char *id = type_identifier(type->name);
        put_guard(out, api, type, id);
    }
    if (api_status_type(api)) {
        g_autofree char *id = type_identifier(api_status_type(api)->name);
        put(out, "\nGPUENUM_EXTERN_ const char *gpuenum_%s_name(int status); /* type %s */\n",
            api->name, id);
    }
    return g_string_append(out, "\n#endif\n");
}

/* A constant by which C++ recognises the enum: of all but `taken`, the one that the most releases
 * have. Where history cannot tell, that is a status type's success. */
static const Constant *witness_of(const Type *type, const Constant *taken)
{
    const Constant *witness = NULL;
    EACH (Constant, constant, type->constants) {
        if (constant->removed || constant->source || constant->role == ROLE_ALIAS ||
            constant == taken)
            continue;
        const bool older = !witness || (constant->since && witness->since &&
                                        text_compare_versions(constant->since, witness->since) < 0);
        const bool is_success = witness && type->kind == KIND_STATUS && constant->value.bits == 0 &&
                                g_strcmp0(constant->since, witness->since) == 0;
        if ((older || is_success) && !is_c_keyword(constant->name))
            witness = constant;
    }
    return witness;
}

static void put_binding(GString *out, const Api *api, const Type *type)
{
    g_autofree char *id = type_identifier(type->name);
    const Constant *renumbered = NULL;
    EACH (Release, release, api->releases) {
        const Constant *found = history_renumbered_in(type, release->sdk);
        renumbered = found ? found : renumbered;
    }
    const Constant *witness = renumbered ? renumbered : witness_of(type, NULL);
    if (!witness)
        return;
    /* A vendor's names have its prefix, but a user's may be as common as None. */
    const Constant *second =
        api->tier == TIER_USER && !renumbered ? witness_of(type, witness) : NULL;
    const char *bind = api->yields ? "OFFER" : "BIND";

    /* Some SDKs and porting layers define these names as macros. */
    if (second)
        put(out, "#if !defined(%s) && !defined(%s) /* type %s */\n", witness->name, second->name,
            id);
    else
        put(out, "#ifndef %s /* type %s */\n", witness->name, id);
    if (renumbered) {
        put(out, "GPUENUM_%s_GUARDED_(%s, %s, %s, ", bind, id, witness->name,
            value_text(witness->value).text);
        put_warning(out, api, type, "your SDK");
        put(out, ") /* type %s */\n", id);
    } else if (second) {
        put(out, "GPUENUM_BIND_BY_TWO_(%s, %s, %s) /* type %s */\n", id, witness->name,
            second->name, id);
    } else {
        put(out, "GPUENUM_%s_BY_(%s, %s) /* type %s */\n", bind, id, witness->name, id);
    }
    put(out, "#endif /* type %s */\n", id);
}

GString *emit_cxx_header(const Api *api)
{
    GString *out = c_file("Ties the enums of %s to their tables, for C++.", api->name);
    g_autofree char *stem = header_stem(api->name, api->yields);
    put(out,
        "#ifndef GPUENUM_BINDINGS_%s\n#define GPUENUM_BINDINGS_%s\n\n"
        "#include \"gpuenum.hpp\"\n\n#include \"%s_tables.h\"\n\n"
        "namespace gpuenum {\nnamespace detail {\n",
        stem, stem, stem);
    EACH (Type, type, api->types)
        if (type->is_enum)
            put_binding(out, api, type);
    g_string_append(out, "}\n}\n");

    /* A status type that is made of macros has no C++ type, so it is given one. */
    EACH (Type, type, api->types) {
        g_autofree char *id = type_identifier(type->name);
        if (type->kind == KIND_STATUS && !type->is_enum && api->tier != TIER_USER)
            put(out,
                "\nnamespace gpuenum { enum class %s : int32_t {}; } /* type %s */\n"
                "GPUENUM_BIND(%s, %s) /* type %s */\n",
                id, id, id, id, id);
    }
    return g_string_append(out, "\n#endif\n");
}
