/* Makes a C header follow the SDK in hand, for a type whose names differ between releases.
 *
 * Each table has its own functions. A macro chooses among them where it is used, as GPUENUM() does,
 * so the SDK's header may come before or after this one. */
#include "emit/c_editions.h"

#include "common/types.h"

#include <stdio.h>
#include <string.h>

/* runtime/gpuenum.h explains these. The header has to stand alone, and may meet that one. */
static const char reader[] =
    "\n// Reads an SDK's macro where a function is used. One that is not defined gives -1.\n"
    "#ifndef GPUENUM_READ_\n"
    "#define GPUENUM_READ_(macro) (GPUENUM_OR_(GPUENUM_BRACKETED_ macro, GPUENUM_PASTED_)(macro, "
    "macro))\n"
    "#define GPUENUM_READ_IF_(guard, constant) (GPUENUM_PASTED_(constant, guard))\n"
    "#define GPUENUM_BRACKETED_(...) ~, GPUENUM_AS_IT_IS_,\n"
    "#define GPUENUM_AS_IT_IS_(value, ...) value\n"
    "#define GPUENUM_PASTED_(value, ...) GPUENUM_OR_(GPUENUM_UNSET_##__VA_ARGS__, value)\n"
    "#define GPUENUM_OR_(...) GPUENUM_CALL_(GPUENUM_SECOND_OF_, (__VA_ARGS__, ~))\n"
    "#define GPUENUM_CALL_(macro, arguments) macro arguments\n"
    "#define GPUENUM_SECOND_OF_(first, second, ...) second\n"
    "#if defined(__cplusplus) && __cplusplus >= 201103L\n"
    "extern \"C++\" template <class F> constexpr F &gpuenum_emitted_(F &chosen) { return chosen; "
    "}\n"
    "#define GPUENUM_FUNCTION_(choice) gpuenum_emitted_(*(choice))\n"
    "#else\n"
    "#define GPUENUM_FUNCTION_(choice) (*(choice))\n"
    "#endif\n"
    "#endif\n";

static const char warner[] =
    "\n#ifndef GPUENUM_WARN_IF_\n"
    "#define GPUENUM_OLD_ __attribute__((deprecated(\"gpuenum: this type has been renumbered, \" "
    "\\\n"
    "    \"and these names know no SDK as old as yours. Run gpuenum-gen on your SDK's "
    "headers.\")))\n"
    "#if defined(__GNUC__) && defined(__cplusplus)\n"
    "extern \"C++\" {\n"
    "template <bool> struct gpuenum_emitted_sdk_ { static const char release = 0; };\n"
    "template <> struct gpuenum_emitted_sdk_<true> { GPUENUM_OLD_ static const char release = 0; "
    "};\n"
    "}\n"
    "#define GPUENUM_WARN_IF_(is_old) (gpuenum_emitted_sdk_<(is_old)>::release != 0)\n"
    "#elif defined(__GNUC__)\n"
    "struct gpuenum_emitted_sdk_ { char release; };\n"
    "struct gpuenum_emitted_old_ { char release GPUENUM_OLD_; };\n"
    "#define GPUENUM_WARN_IF_(is_old) (!sizeof(__builtin_choose_expr(is_old, \\\n"
    "    (struct gpuenum_emitted_old_ *)0, (struct gpuenum_emitted_sdk_ *)0)->release))\n"
    "#else\n"
    "#define GPUENUM_WARN_IF_(is_old) 0\n"
    "#endif\n"
    "#endif\n";

/* Gives each of the library's macros in the text the prefix of an emitted header's. */
static void print_macros(const char *text)
{
    static const char prefix[] = "GPUENUM_";
    for (const char *at; (at = strstr(text, prefix)); text = at + strlen(prefix))
        printf("%.*sGPUENUM_EMITTED_", (int)(at - text), text);
    fputs(text, stdout);
}

static void print_defaults(const char *condition)
{
    size_t length = 0;
    for (const char *at = condition; (at = next_macro_read(at, &length));)
        printf("#define GPUENUM_EMITTED_UNSET_%.*s ~, -1\n", (int)length, at);
}

const Milestone *next_edition(const gpuenum_type *type, const Milestone *previous)
{
    return chosen_release(gpuenum_type_api(type)) ? NULL
                                                  : next_of_type(type, HISTORY_EDITION, previous);
}

static Identifier ending_of(const gpuenum_type *type, const Milestone *edition)
{
    Identifier ending;
    snprintf(ending.text, sizeof ending.text, "_in_%s",
             edition ? edition->name : release_of(gpuenum_type_api(type)));
    for (char *at = ending.text; *(at += strcspn(at, ".+~-"));)
        *at = '_';
    return ending;
}

Names edition_names(const Names *names, const Milestone *edition)
{
    Names result = *names;
    const Identifier ending = ending_of(names->type, edition);
    Identifier *const functions[] = {&result.name, &result.format, &result.summary};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        append_text(functions[i], ending.text);
    result.type = edition ? table_for(names->type, edition->name) : names->type;
    result.is_default = !edition;
    return result;
}

static Identifier chooser_of(const gpuenum_type *type)
{
    return usual_names(type, NULL).name;
}

static void print_option(const gpuenum_type *type, const char *condition, const Milestone *edition)
{
    fputs(" \\\n    ", stdout);
    print_macros(condition);
    printf(" ? f_##%s :", ending_of(type, edition).text);
}

void print_choice_helpers(const Request *request)
{
    bool reads = false;
    bool warns = false;
    for (size_t i = 0; i < request->count; i++) {
        const gpuenum_type *type = request->types[i];
        reads = reads || next_edition(type, NULL);
        warns =
            warns || (next_edition(type, NULL) && next_of_type(type, HISTORY_UNKNOWN_SDK, NULL));
    }
    print_macros(reads ? reader : "");
    print_macros(warns ? warner : "");
}

void print_chooser(const gpuenum_type *type)
{
    const char *api = gpuenum_type_api(type);
    const Milestone *unseen = next_of_type(type, HISTORY_UNSEEN, NULL);
    printf("\n#ifndef GPUENUM_EMITTED_CHOOSE_%s\n", chooser_of(type).text);
    const Milestone *about = next_of_api(api, HISTORY_API, NULL);
    const char *version = about ? about->value : "";
    if (*version) {
        print_defaults(version);
        printf("#define GPUENUM_EMITTED_VERSION_OF_%s ", api);
        print_macros(version);
        putchar('\n');
    }
    for (const Milestone *edition = NULL; (edition = next_edition(type, edition));)
        print_defaults(edition->value);
    printf("#define GPUENUM_EMITTED_CHOOSE_%s(f_)", chooser_of(type).text);
    if (unseen)
        print_option(type, unseen->value, NULL);
    for (const Milestone *edition = NULL; (edition = next_edition(type, edition));)
        print_option(type, edition->value, edition);
    printf(" f_##%s\n#endif\n", ending_of(type, NULL).text);
}

void print_choice(const gpuenum_type *type, const Identifier *function, bool may_warn)
{
    const Milestone *unknown = may_warn ? next_of_type(type, HISTORY_UNKNOWN_SDK, NULL) : NULL;
    fputs("GPUENUM_EMITTED_FUNCTION_(", stdout);
    if (unknown) {
        fputs("GPUENUM_EMITTED_WARN_IF_(", stdout);
        print_macros(unknown->value);
        printf(") ? %s%s : ", function->text, ending_of(type, NULL).text);
    }
    printf("GPUENUM_EMITTED_CHOOSE_%s(%s))", chooser_of(type).text, function->text);
}
