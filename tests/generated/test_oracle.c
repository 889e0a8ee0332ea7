/* gcc, which shares no code with the generator, holds the compiled tables to the real headers.
 *
 * Of a profile it reads only what to compile, which files are the API's, and what is excluded. */
#include "support.h"

#include <fnmatch.h>
#include <gpuenum.h>
#include <inttypes.h>
#include <stdlib.h>

static const char *const apis[] = {
    "cuda",      "cudart",   "hip",     "opencl",    "cublas",  "cudnn",   "cufft",     "curand",
    "cusolver",  "cusparse", "hiprtc",  "nvml",      "nvrtc",   "rocblas", "rocsparse", "nccl",
    "npp",       "nvjpeg",   "cudss",   "nvenc",     "hipblas", "hipfft",  "hiprand",   "hipsolver",
    "hipsparse", "miopen",   "hsa",     "levelzero", "vulkan",  "cufile",  "cupti",     "nvjitlink",
    "nvvm",      "cutensor", "nvshmem", "amdsmi",    "ur"};

typedef struct {
    const char *api;
    GKeyFile *profile;
    const char *gcc;    /* with the API's options */
    GHashTable *files;  /* each integer constant of the API's own headers -> its header */
    GHashTable *enums;  /* each enum constant -> the names of its enum, with spaces around each */
    GHashTable *values; /* each integer constant -> its value as an int64_t, in decimal */
} Oracle;

static GKeyFile *read_profile(const char *api)
{
    g_autoptr(GString) text =
        g_string_new(read_file(source_path(keep(g_strdup_printf("gen/profiles/%s.ini", api)))));
    g_string_replace(text, "\\\n", " ", 0);
    GKeyFile *profile = g_key_file_new();
    ck_assert(g_key_file_load_from_data(profile, text->str, text->len, G_KEY_FILE_NONE, NULL));
    return profile;
}

static GStrv words_of(const Oracle *oracle, const char *section, const char *key)
{
    g_autofree char *text = g_key_file_get_value(oracle->profile, section, key, NULL);
    return g_regex_split_simple("\\s+~?", text ? text + (*text == '~') : "", 0, 0);
}

static bool matches(const Oracle *oracle, const char *section, const char *key, const char *name)
{
    g_auto(GStrv) patterns = words_of(oracle, section, key);
    bool found = false;
    for (char **pattern = patterns; *pattern; pattern++) {
        if (**pattern == '!' && fnmatch(*pattern + 1, name, 0) == 0)
            return false;
        found |= fnmatch(*pattern, name, FNM_PATHNAME) == 0;
    }
    return found;
}

/* Whether the profile keeps only one type, which gets this constant from neither its enum nor a
 * rule. */
static bool is_of_another_type(const Oracle *oracle, const char *name)
{
    g_autofree char *only = g_key_file_get_value(oracle->profile, "api", "only", NULL);
    if (!only)
        return false;
    const char *enums = g_hash_table_lookup(oracle->enums, name);
    g_autofree char *word = g_strdup_printf(" %s ", only);
    g_autofree char *rule = g_strconcat("type ", only, NULL);
    return !(enums && strstr(enums, word)) && !matches(oracle, rule, "constants", name);
}

static bool is_excluded(const Oracle *oracle, const char *name, const char *file)
{
    g_auto(GStrv) sections = g_key_file_get_groups(oracle->profile, NULL);
    for (char **section = sections; *section; section++)
        if (g_str_has_prefix(*section, "exclude") &&
            (matches(oracle, *section, "constants", name) ||
             matches(oracle, *section, "files", file)))
            return true;
    return is_of_another_type(oracle, name);
}

/* Writes api.h, which includes the API's headers from the folder sdk/, and chooses gcc's options.
 */
static void set_up_headers(Oracle *oracle)
{
    const char *includes = include_options(oracle->api);
    const char *sdk =
        must_run("cd \"$ROOT\" && . gen/sdk/common.sh && printf %%s $(own_sdk %s)", oracle->api);
    must_run("ln -s %s/include sdk", keep(g_shell_quote(sdk_folder(sdk, NULL))));
    g_auto(GStrv) headers = words_of(oracle, "api", "headers");
    must_run("printf '#include <%%s>\\n' $(cd sdk && for h in %s; do test ! -f $h || echo $h; "
             "done) >api.h",
             keep(g_strjoinv(" ", headers)));

    g_autoptr(GString) gcc = g_string_new("gcc -w -I sdk");
    g_string_append_printf(gcc, "%s -isystem \"$ROOT/gen/stubs\" -x %s", includes,
                           keep(g_key_file_get_value(oracle->profile, "api", "language", NULL)));
    g_auto(GStrv) defines = words_of(oracle, "api", "defines");
    for (char **define = defines; *define; define++)
        g_string_append_printf(gcc, " -D%s", *define);
    oracle->gcc = keep(g_strdup(gcc->str));
}

/* The name of an API's own header, or NULL. */
static const char *own_file(const Oracle *oracle, const char *path)
{
    if (!g_str_has_prefix(path, "sdk/"))
        return NULL;
    const char *name = keep(g_canonicalize_filename(path + strlen("sdk/"), "/")) + 1;
    return matches(oracle, "api", "headers", name) || matches(oracle, "api", "files", name) ? name
                                                                                            : NULL;
}

/* Runs a command whose lines are "constant path [enum...]", and keeps those of the API's own. */
static void list_constants(Oracle *oracle, const char *command, bool are_enums)
{
    g_auto(GStrv) lines = g_strsplit(must_run("%s", command), "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 3);
        const char *file = own_file(oracle, words[1]);
        if (file)
            g_hash_table_insert(oracle->files, g_strdup(words[0]), g_strdup(file));
        if (file && are_enums)
            g_hash_table_insert(oracle->enums, g_strdup(words[0]),
                                g_strdup_printf(" %s ", words[2]));
    }
}

/* Has gcc evaluate each candidate as an enum constant, and drops those that it refuses. */
static void evaluate(Oracle *oracle)
{
    g_autoptr(GString) probes = g_string_new(NULL);
    g_autofree const char **names =
        (const char **)g_hash_table_get_keys_as_array(oracle->files, NULL);
    for (const char **name = names; *name; name++)
        g_string_append_printf(
            probes, "{ enum { e = (%s) | 0 }; printf(\"%s %%lld\\n\", (long long)e); }\n", *name,
            *name);
    write_file("probes", probes->str);
    write_file(
        "probe.c",
        "#include \"api.h\"\n#include <stdio.h>\nint main(void) {\n#include \"probes\"\n}\n");
    must_run("LC_ALL=C %s -fsyntax-only -ftrack-macro-expansion=0 probe.c 2>&1 | "
             "sed -n 's/^probes:\\([0-9]*\\):[0-9]*: error.*/\\1d/p' >refused && sed -i -f refused "
             "probes",
             oracle->gcc);
    g_auto(GStrv) lines =
        g_strsplit(must_run("%s probe.c -o probe && ./probe", oracle->gcc), "\n", -1);
    for (char **line = lines; *line && **line; line++)
        g_hash_table_insert(oracle->values, g_strndup(*line, strcspn(*line, " ")),
                            g_strdup(strchr(*line, ' ') + 1));
}

static GHashTable *new_map(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static Oracle ask_gcc(const char *api)
{
    if (run("gcc --version | grep -q 'Free Software' && readelf --version").status != 0)
        skip("gcc or readelf is not installed");
    Oracle oracle = {api, read_profile(api), NULL, new_map(), new_map(), new_map()};
    set_up_headers(&oracle);
    must_run("%s -E -dD api.h -o api.i && %s -c -gdwarf-5 -fno-eliminate-unused-debug-types api.h "
             "-o api.o",
             oracle.gcc, oracle.gcc);
    list_constants(&oracle, "awk -f \"$ROOT/tests/fixtures/macros.awk\" api.i", false);
    list_constants(&oracle,
                   "LC_ALL=C readelf -W --debug-dump=rawline,info api.o | awk -f "
                   "\"$ROOT/tests/fixtures/enums.awk\"",
                   true);
    evaluate(&oracle);
    return oracle;
}

static void oracle_clear(Oracle *oracle)
{
    g_key_file_unref(oracle->profile);
    g_hash_table_unref(oracle->files);
    g_hash_table_unref(oracle->enums);
    g_hash_table_unref(oracle->values);
}

typedef struct {
    const char *type;
    gpuenum_constant constant;
} Row;

/* The constants that come from a supplement, each as <NAME>. If a header had one, gcc would find it
 * missing. */
static const char *supplied_names(const char *api)
{
    return must_run("jq -r '[.types[].constants[] | select(.source) | \"<\\(.name)>\"] | unique[]' "
                    "\"$ROOT/generated/%s.json\"",
                    api);
}

static GArray *live_rows(const char *api)
{
    GArray *rows = g_array_new(false, false, sizeof(Row));
    const char *supplied = supplied_names(api);
    const gpuenum_type *type = NULL;
    for (size_t i = 0; (type = gpuenum_type_at(api, i)); i++) {
        Row row = {.type = gpuenum_type_name(type)};
        for (size_t j = 0; gpuenum_constant_at(type, j, &row.constant); j++)
            if (!row.constant.retired &&
                !strstr(supplied, keep(g_strdup_printf("<%s>", row.constant.name))))
                g_array_append_val(rows, row);
    }
    return rows;
}

/* One line for each disagreement. Counts the headers' constants that are kept and excluded. */
static const char *judge(const Oracle *oracle, const GArray *rows, unsigned *kept,
                         unsigned *excluded)
{
    GString *faults = g_string_new(NULL);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        const char *name = row->constant.name;
        const char *value = g_hash_table_lookup(oracle->values, name);
        const char *names = g_hash_table_lookup(oracle->enums, name);
        g_hash_table_add(listed, (char *)name);
        if (!value || strtoll(value, NULL, 10) != row->constant.value)
            g_string_append_printf(faults, "%s is %s, not %" PRId64 "\n", name,
                                   value ? value : "undefined", row->constant.value);
        if (names && names[strspn(names, " ")] &&
            !strstr(names, keep(g_strdup_printf(" %s ", row->type))))
            g_string_append_printf(faults, "%s belongs to%sand not to %s\n", name, names,
                                   row->type);
    }
    *kept = g_hash_table_size(listed);
    *excluded = 0;
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(oracle->values, NULL);
    for (char **name = names; *name; name++) {
        if (g_hash_table_contains(listed, *name))
            continue;
        if (is_excluded(oracle, *name, g_hash_table_lookup(oracle->files, *name)))
            ++*excluded;
        else
            g_string_append_printf(faults, "%s is missing\n", *name);
    }
    return keep(g_string_free(faults, false));
}

START_TEST(gcc_confirms_every_value_and_finds_none_missing)
{
    Oracle oracle = ask_gcc(apis[_i]);
    g_autoptr(GArray) rows = live_rows(oracle.api);
    unsigned kept = 0;
    unsigned excluded = 0;
    const char *faults = judge(&oracle, rows, &kept, &excluded);
    ck_assert_msg(!*faults, "%s:\n%.3000s", oracle.api, faults);

    /* HIP defines one build setting, __HIP_USE_NATIVE_VECTOR__, for clang alone. */
    excluded += g_str_equal(oracle.api, "hip");
    for (const char *at = supplied_names(oracle.api); *at; at++)
        kept += *at == '<';
    const char *summary =
        must_run("\"$GEN\" generate %s %s", oracle.api, include_options(oracle.api));
    assert_contains(summary, keep(g_strdup_printf(" %u constants in", kept)));
    assert_contains(summary, keep(g_strdup_printf(" %u excluded, 0 unclaimed", excluded)));
    oracle_clear(&oracle);
}
END_TEST

START_TEST(every_api_with_headers_is_put_to_gcc)
{
    size_t count = 0;
    for (size_t i = 0; gpuenum_api_at(i); i++) {
        g_autoptr(GKeyFile) profile = read_profile(gpuenum_api_at(i));
        count += g_key_file_has_key(profile, "api", "headers", NULL) != 0;
    }
    ck_assert_uint_eq(count, G_N_ELEMENTS(apis));
}
END_TEST

START_TEST(gcc_notices_a_wrong_value_a_wrong_type_and_a_missing_constant)
{
    Oracle oracle = ask_gcc("cuda");
    g_autoptr(GArray) rows = live_rows("cuda");
    for (unsigned i = rows->len; i-- > 0;) {
        Row *row = &g_array_index(rows, Row, i);
        const char *name = row->constant.name;
        row->constant.value += g_str_equal(name, "CUDA_ERROR_NOT_READY");
        row->type = g_str_equal(name, "CUDA_SUCCESS") ? "CUlimit" : row->type;
        if (g_str_equal(name, "CUDA_ERROR_UNKNOWN") ||
            g_str_equal(name, "CU_MEMHOSTALLOC_PORTABLE"))
            g_array_remove_index(rows, i);
    }
    unsigned count = 0;
    const char *faults = judge(&oracle, rows, &count, &count);
    assert_contains(faults, "CUDA_ERROR_NOT_READY is 600, not 601");
    assert_contains(faults, "CUDA_SUCCESS belongs to cudaError_enum CUresult and not to CUlimit");
    assert_contains(faults, "CUDA_ERROR_UNKNOWN is missing");
    assert_contains(faults, "CU_MEMHOSTALLOC_PORTABLE is missing");
    oracle_clear(&oracle);
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, gcc_confirms_every_value_and_finds_none_missing, apis);
    tcase_add_test(tests, every_api_with_headers_is_put_to_gcc);
    tcase_add_test(tests, gcc_notices_a_wrong_value_a_wrong_type_and_a_missing_constant);
    return result;
}
