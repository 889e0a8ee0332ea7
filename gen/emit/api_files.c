/* Chooses the generated files, and writes those that hold text or list the others. */
#include "emit/api_files.h"

#include "emit/c_header.h"
#include "emit/c_text.h"
#include "emit/cxx_header.h"
#include "emit/milestones.h"
#include "emit/table_file.h"
#include "emit/tables.h"
#include "hash.h"
#include "model/snapshot.h"
#include "tsv_format.h"

#include <string.h>

/* The snapshot comes last, so that it is the last to be replaced. */
enum {
    STATUS,
    TABLES,
    C_HEADER,
    CXX_HEADER,
    HISTORY,
    DATA,
    DOCS,
    DOCS_DATA,
    SNAPSHOT,
    FILES_PER_API
};
static const char *const suffixes[FILES_PER_API + 1] = {
    "_status.c",       "_tables.c", "_tables.h",      "_tables.hpp", "_history.def",
    TABLE_FILE_SUFFIX, "_docs.def", DOCS_FILE_SUFFIX, ".json",       NULL};

bool is_file_of_api(const char *file, const char *api)
{
    return g_str_has_prefix(file, api) && g_strv_contains(suffixes, file + strlen(api));
}

static GString *emit_docs(const Api *api)
{
    GString *out =
        c_file("The header comments of %s. They are their authors' text: do not commit or\n"
               " * pass on this file unless their licence allows it.",
               api->name);
    g_autoptr(GString) all = g_string_new(NULL);
    EACH (Type, type, api->types) {
        g_autofree char *id = type_identifier(type->name);
        put(out, "\n#define GPUENUM_DOCS_%s(X, T) \\\n", id);
        EACH (Constant, constant, type->constants)
            if (constant->doc)
                c_text_line(out, gpuenum_doc_key_(type->name, constant->name), constant->doc,
                            constant->name);
        put(all, "    GPUENUM_DOCS_%s(X, T) \\\n", id);
    }
    if (api->tier != TIER_USER)
        put(out, "\n#define GPUENUM_API_DOCS_%s(X, T) \\\n%s", api->name, all->str);
    return g_string_append_c(out, '\n');
}

static GString *emit_docs_data(const Api *api)
{
    GString *file = table_file_new();
    EACH (Type, type, api->types)
        EACH (Constant, constant, type->constants)
            if (constant->doc)
                table_file_add_text(file, gpuenum_doc_key_(type->name, constant->name),
                                    constant->doc);
    return table_file_end(file);
}

void emit_api(const Api *api, const Notes *notes, Docs docs, GPtrArray *files)
{
    g_autoptr(Timeline) timeline = timeline_new(api);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)editions_free);
    EACH (Type, type, api->types)
        g_ptr_array_add(all, editions_new(api, timeline, type));

    /* The command has the library's own tables built in. */
    GString *data = api->owner || api->tier == TIER_USER ? table_file_new() : NULL;
    table_file_add(data, "api", api->name, header_sdk(api), NULL);
    GString *texts[FILES_PER_API] = {[C_HEADER] = emit_c_header(api, all),
                                     [CXX_HEADER] = emit_cxx_header(api, all),
                                     [DOCS] = docs == DOCS_WRITE ? emit_docs(api) : NULL,
                                     [DOCS_DATA] =
                                         docs == DOCS_WRITE && data ? emit_docs_data(api) : NULL,
                                     [SNAPSHOT] = snapshot_write(api, false)};
    texts[STATUS] = api_status_type(api) ? emit_tables(api, all, notes, true, data) : NULL;
    texts[TABLES] = emit_tables(api, all, notes, false, data);
    texts[HISTORY] = emit_milestones(api, all, data);
    texts[DATA] = data ? table_file_end(data) : NULL;
    for (size_t i = 0; i < FILES_PER_API; i++) {
        const bool is_docs = i == DOCS || i == DOCS_DATA;
        if (!is_docs || docs != DOCS_LEAVE)
            files_add(files, g_strconcat(api->name, suffixes[i], NULL), texts[i])->optional =
                is_docs;
    }
}

/* Writes the template once for each API, with its name in place of each "@". */
static void put_each(GString *out, const GPtrArray *apis, const char *template)
{
    EACH (char, api, apis) {
        g_autoptr(GString) text = g_string_new(template);
        g_string_replace(text, "@", api, 0);
        g_string_append(out, text->str);
    }
}

/* The library's headers look for this on the include path. It leads on to that of the next folder,
 * and the pragma keeps -pedantic quiet about that. */
static void emit_own_list(const GPtrArray *apis, const char *extension, GPtrArray *files)
{
    char *name = g_strconcat("gpuenum_own.", extension, NULL);
    g_autofree char *line = g_strconcat("#include \"@_tables.", extension, "\"\n", NULL);
    GString *out = c_file("Puts the tables in this folder before the library's.");
    put(out,
        "#ifdef __has_include_next\n#if __has_include_next(<%s>)\n#pragma GCC system_header\n"
        "#include_next <%s>\n#endif\n#endif\n",
        name, name);
    put_each(out, apis, line);
    files_add(files, name, out);
}

void emit_registry(const GPtrArray *models, const char *owner, GPtrArray *files)
{
    g_autoptr(GPtrArray) apis = g_ptr_array_new();
    EACH (Api, api, models)
        g_ptr_array_add(apis, api->name);
    if (owner) {
        emit_own_list(apis, "h", files);
        emit_own_list(apis, "hpp", files);
    }
    GString *out = c_file("The APIs in this folder.");
    put_each(out, apis, "#include \"@_tables.h\"\n");
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (char, api, apis)
        g_hash_table_add(names, api);
    g_autofree char *x = c_parameter("X", names);
    put(out, "\n#define GPUENUM_APIS_(%s) \\\n", x);
    EACH (char, api, apis)
        put(out, "    %s(%s) \\\n", x, api);
    files_add(files, g_strdup("gpuenum_apis.h"), g_string_append_c(out, '\n'));

    out = c_file("The APIs in this folder, for C++.");
    put_each(out, apis, "#include \"@_tables.hpp\"\n");
    files_add(files, g_strdup("gpuenum_apis.hpp"), out);

    out = c_file("The history of every API in this folder.");
    put_each(out, apis, "#include \"@_history.def\"\n");
    files_add(files, g_strdup("gpuenum_apis_history.def"), out);

    out = c_file("Takes in each API's docs table, if it has been generated.");
    put_each(out, apis,
             "\n#ifdef __has_include\n#if __has_include(\"@_docs.def\")\n"
             "#include \"@_docs.def\"\n#endif\n#endif\n"
             "#ifndef GPUENUM_API_DOCS_@\n#define GPUENUM_API_DOCS_@(X, T)\n#endif\n");
    g_string_append(out, "\n#define GPUENUM_ALL_DOCS_(X, T) \\\n");
    put_each(out, apis, "    GPUENUM_API_DOCS_@(X, T) \\\n");
    files_add(files, g_strdup("gpuenum_apis_text.def"), g_string_append_c(out, '\n'));
}
