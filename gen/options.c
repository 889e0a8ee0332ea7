/* The command line. */
#include "options.h"

#include "base/message.h"
#include "base/text.h"
#include "folder/update.h"

#include <string.h>

/* GLib knows -I DIR but not -IDIR, which is how compilers and pkg-config spell it. */
static GStrv split_joined_options(char **arguments)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **word = arguments; *word; word++) {
        const bool joined = strlen(*word) > 2 && **word == '-' && strchr("IDUo", (*word)[1]);
        if (joined)
            g_strv_builder_add(words, (char[]){'-', (*word)[1], '\0'});
        g_strv_builder_add(words, *word + (joined ? 2 : 0));
    }
    return g_strv_builder_end(words);
}

static gboolean add_flag(const char *name, const char *value, void *options, GError **error)
{
    /* Joined to nothing, the flag would take clang's next argument for its value. */
    if (!*value) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s needs a name", name);
        return false;
    }
    g_ptr_array_add(((Options *)options)->flags,
                    g_strconcat("-", name + strspn(name, "-"), value, NULL));
    return true;
}

static bool parse_options(char **arguments, Options *options, GError **error)
{
    const GOptionEntry entries[] = {
        {"I", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, &options->includes, NULL, NULL},
        {"D", 'D', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, add_flag, NULL, NULL},
        {"U", 'U', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, add_flag, NULL, NULL},
        {"include", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, add_flag, NULL, NULL},
        {"asserts", 0, 0, G_OPTION_ARG_NONE, &options->asserts, NULL, NULL},
        {"no-history", 0, 0, G_OPTION_ARG_NONE, &options->no_history, NULL, NULL},
        {"owner", 0, 0, G_OPTION_ARG_FILENAME, &options->owner, NULL, NULL},
        {"o", 'o', 0, G_OPTION_ARG_FILENAME, &options->folder, NULL, NULL},
        {"sdk", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->releases, NULL, NULL},
        {"no-docs", 0, 0, G_OPTION_ARG_NONE, &options->no_docs, NULL, NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &options->strict, NULL, NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, NULL, NULL},
        {"fail-on", 0, 0, G_OPTION_ARG_FILENAME, &options->fail_on, NULL, NULL},
        {"mend", 0, 0, G_OPTION_ARG_FILENAME, &options->mend, NULL, NULL},
        {"depfile", 0, 0, G_OPTION_ARG_FILENAME, &options->depfile, NULL, NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->inputs, NULL, NULL},
        {NULL, 0, 0, 0, NULL, NULL, NULL}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, false);
    options->flags = g_ptr_array_new_with_free_func(g_free);
    g_option_context_set_main_group(context, g_option_group_new(NULL, NULL, NULL, options, NULL));
    g_option_context_add_main_entries(context, entries, NULL);
    g_auto(GStrv) words = split_joined_options(arguments);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, &words, &cause))
        return fail(error, NULL, "%s; see --help", cause->message);
    options->inputs = options->inputs ? options->inputs : g_new0(char *, 1);
    if (g_str_equal(arguments[0], "update")) {
        if (options->folder || !options->inputs[0] || options->no_docs)
            return fail(error, NULL,
                        "write update DIR [INPUT...], with no -o or --no-docs; see --help");
        options->folder = options->inputs[0];
        memmove(options->inputs, options->inputs + 1,
                g_strv_length(options->inputs) * sizeof(char *));
    }
    options->folder = options->folder ? options->folder : g_strdup("generated");
    return true;
}

static bool check_options(const char *command, const Options *options, GError **error)
{
    if (!*options->folder)
        return fail(error, NULL, "-o needs a folder's name");
    if ((options->depfile || options->asserts) && !g_str_equal(command, "generate"))
        return fail(error, NULL, "--%s is for generate; see --help",
                    options->depfile ? "depfile" : "asserts");
    if ((options->json || options->fail_on || options->mend) &&
        (g_str_equal(command, "generate") || g_str_equal(command, "update")))
        return fail(error, NULL, "--json, --fail-on and --mend are for check and diff; see --help");
    if (options->owner && !is_api_name(options->owner))
        return fail(error, NULL, "--owner needs a C identifier, not '%s'", options->owner);
    for (char **folder = options->includes; folder && *folder; folder++)
        if (!g_file_test(*folder, G_FILE_TEST_IS_DIR))
            return fail(error, *folder, "-I names a folder that does not exist");
    for (char **release = options->releases; release && *release; release++)
        if (!strchr(*release, '=') || !text_is_version(strchr(*release, '=') + 1))
            return fail(error, NULL, "write --sdk API=VERSION, such as opencl=2025.07.22, not '%s'",
                        *release);
    return !options->fail_on ||
           check_word(options->fail_on, (const char *[]){"any", "missing", "wrong", NULL},
                      "value of --fail-on", NULL, error);
}

bool options_parse(char **arguments, Options *options, GError **error)
{
    return parse_options(arguments, options, error) && check_options(arguments[0], options, error);
}

void options_clear(Options *options)
{
    g_strfreev(options->inputs);
    g_strfreev(options->includes);
    g_clear_pointer(&options->flags, g_ptr_array_unref);
    g_strfreev(options->releases);
    g_free(options->folder);
    g_free(options->owner);
    g_free(options->fail_on);
    g_free(options->mend);
    g_free(options->depfile);
}

static void append_word(GString *command, const char *flag, const char *word)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=./";
    g_autofree char *quoted = word[strspn(word, plain)] ? g_shell_quote(word) : g_strdup(word);
    g_string_append_printf(command, "%s%s%s", command->len > 0 ? " " : "", flag, quoted);
}

char *options_as_command(const Options *options, const GPtrArray *updates, const char *folder)
{
    GString *command = g_string_new(NULL);
    append_word(command, "", g_get_prgname());
    append_word(command, folder ? "" : "update ", folder ? "generate" : options->folder);
    EACH (Update, update, updates)
        append_word(command, "", update->input);
    for (char **word = options->includes; word && *word; word++)
        append_word(command, "-I ", *word);
    EACH (char, flag, options->flags) {
        if (g_str_has_prefix(flag, "-include"))
            append_word(command, "--include ", flag + strlen("-include"));
        else
            append_word(command, flag[1] == 'D' ? "-D " : "-U ", flag + strlen("-D"));
    }
    for (char **word = options->releases; word && *word; word++)
        append_word(command, "--sdk ", *word);
    if (options->no_docs && folder)
        append_word(command, "", "--no-docs");
    if (folder)
        append_word(command, "-o ", folder);
    return g_string_free(command, false);
}
