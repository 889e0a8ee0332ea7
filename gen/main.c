/* gpuenum-gen: reads the command line, runs one command, and prints the error if it fails. */
#include "base/message.h"
#include "commands.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static const char usage[] =
    "usage: gpuenum-gen generate [INPUT...] [OPTION]...   write tables and snapshots\n"
    "       gpuenum-gen update   DIR [INPUT...] [OPTION]...\n"
    "                                                     take an SDK into a vendored copy\n"
    "       gpuenum-gen check    [INPUT...] [OPTION]...   report drift, and write nothing\n"
    "       gpuenum-gen dump     INPUT      [OPTION]...   print JSON, with the comments\n"
    "       gpuenum-gen diff     OLD.json NEW.json        compare two snapshots or dumps\n"
    "\n"
    "INPUT is a built-in API (such as cuda or opencl), a profile (.ini), a C or C++ header, or\n"
    "a snapshot (.json), which needs no headers.\n"
    "\n"
    "  -I DIR             look for headers here, and not in the usual SDK folders\n"
    "  -D NAME[=VALUE]    define a macro\n"
    "  -U NAME            undefine a macro\n"
    "  --include FILE     read FILE before the headers, for its macros and types\n"
    "  -o DIR             the folder of tables, or a vendored copy to check (default: generated)\n"
    "  --no-docs          leave out the headers' comments\n"
    "  --sdk API=VERSION  the release of headers that do not state theirs\n"
    "  --strict           fail on any warning\n"
    "  --depfile FILE     generate: write a make rule for FILE, naming each file that was read\n"
    "  --asserts, --no-history, --owner NAME\n"
    "                     internal, for gpuenum's own build rules; they may change\n"
    "  --json             check, diff: print the report as JSON\n"
    "  --fail-on WHAT     check, diff: 'any' change (default), only 'wrong' answers, or those\n"
    "                     and status codes that are 'missing' from the tables\n"
    "  --mend COMMAND     check, diff: end the report with this command\n"
    "\n"
    "Exit status: 0 done or no drift, 1 drift, 2 error.\n";

static const char *const command_names[] = {"generate", "update", "check", "dump", "diff", NULL};
static const struct {
    int (*run)(const Options *options, GError **error);
    unsigned inputs; /* 0 for any number */
} commands[] = {{command_generate, 0},
                {command_update, 0},
                {command_check, 0},
                {command_dump, 1},
                {command_diff, 2}};

static int run_command_line(char **arguments, Options *options, GError **error)
{
    const char *const *words = (const char *const *)arguments;
    if (g_strv_contains(words, "--help") || g_strv_contains(words, "-h")) {
        fputs(usage, stdout);
        return EXIT_DONE;
    }
    if (g_strv_contains(words, "--version")) {
        puts("gpuenum-gen " VERSION);
        return EXIT_DONE;
    }
    if (!arguments[0]) {
        fputs(usage, stderr);
        return EXIT_ERROR;
    }
    if (!check_word(arguments[0], command_names, "command", NULL, error) ||
        !options_parse(arguments, options, error))
        return EXIT_ERROR;
    const int command = word_index(arguments[0], command_names);
    const unsigned wanted = commands[command].inputs;
    if (wanted && g_strv_length(options->inputs) != wanted) {
        fail(error, NULL, "%s takes %s; see --help", arguments[0],
             wanted == 1 ? "one input" : "two files");
        return EXIT_ERROR;
    }
    return commands[command].run(options, error);
}

int main(int argc, char **argv)
{
    if (argc < 1)
        return EXIT_ERROR;
    g_set_prgname(argv[0]);
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is reported like a full disk */

    Options options = {0};
    g_autoptr(GError) error = NULL;
    int status = run_command_line(argv + 1, &options, &error);
    options_clear(&options);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !error) {
        fail(&error, NULL, "cannot write to standard output: %s", g_strerror(errno));
        status = EXIT_ERROR;
    }
    if (error)
        say("%s", error->message);
    return status;
}
