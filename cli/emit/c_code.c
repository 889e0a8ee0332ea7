/* The names that a C header declares for a type, and the pieces of code that use them. */
#include "emit/c_code.h"
#include "common/types.h"

#include "emit/quote.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char reserved[] =
    "main std "
    /* macros of compilers */
    "linux unix "
    /* <stddef.h> and <stdio.h>, which nearly every unit has */
    "BUFSIZ EOF FILE FILENAME_MAX FOPEN_MAX L_tmpnam NULL SEEK_CUR SEEK_END SEEK_SET TMP_MAX "
    "clearerr fclose feof ferror fflush fgetc fgetpos fgets fopen fpos_t fprintf fputc fputs fread "
    "freopen fscanf fseek fsetpos ftell fwrite getc getchar gets max_align_t nullptr_t offsetof "
    "perror printf ptrdiff_t putc putchar puts remove rename rewind scanf setbuf setvbuf size_t "
    "snprintf sprintf sscanf stderr stdin stdout tmpfile tmpnam ungetc unreachable vfprintf "
    "vfscanf vprintf vscanf vsnprintf vsprintf vsscanf";

/* What POSIX and GNU add to <stdio.h>, which the header itself includes for flags. */
static const char stdio_extensions[] =
    "L_ctermid L_cuserid P_tmpdir RENAME_EXCHANGE RENAME_NOREPLACE RENAME_WHITEOUT SEEK_DATA "
    "SEEK_HOLE asprintf clearerr_unlocked cookie_close_function_t cookie_io_functions_t "
    "cookie_read_function_t cookie_seek_function_t cookie_write_function_t ctermid cuserid dprintf "
    "fcloseall fdopen feof_unlocked ferror_unlocked fflush_unlocked fgetc_unlocked fgetpos64 "
    "fgets_unlocked fileno fileno_unlocked flockfile fmemopen fopen64 fopencookie fpos64_t "
    "fputc_unlocked fputs_unlocked fread_unlocked freopen64 fseeko fseeko64 fsetpos64 ftello "
    "ftello64 ftrylockfile funlockfile fwrite_unlocked getc_unlocked getchar_unlocked getdelim "
    "getline getw obstack obstack_printf obstack_vprintf off64_t off_t open_memstream pclose popen "
    "putc_unlocked putchar_unlocked putw renameat renameat2 setbuffer setlinebuf ssize_t tempnam "
    "tmpfile64 tmpnam_r va_list vasprintf vdprintf";

static bool starts_with(const char *word, const char *start)
{
    return strncmp(word, start, strlen(start)) == 0;
}

/* The C library and this header each keep some beginnings for themselves. */
static bool has_reserved_start(const char *word)
{
    return (*word == '_' && (word[1] == '_' || isupper((unsigned char)word[1]))) ||
           starts_with(word, "GPUENUM_EMITTED_") || starts_with(word, "gpuenum_emitted_");
}

/* The SDK's own header may come first, and any of its constants may be a macro. */
static bool is_in_sdk(const gpuenum_type *type, const char *word)
{
    const gpuenum_type *other = NULL;
    for (size_t i = 0; (other = type_at(gpuenum_type_api(type), i)); i++)
        if (strcmp(gpuenum_type_name(other), word) == 0 || has_constant(other, word))
            return true;
    return false;
}

static bool is_in_any_sdk(const gpuenum_type *type, const char *word)
{
    for (TypeCursor cursor = {0, 0, 0}; (type = next_type(&cursor));)
        if (strcmp(gpuenum_type_name(type), word) == 0 || has_constant(type, word))
            return true;
    return false;
}

Names usual_names(const gpuenum_type *type, const Request *request)
{
    const char *stem = gpuenum_type_name(type);
    return (Names){type,
                   request,
                   integer_of(type),
                   true,
                   identifier(stem, "_name", is_in_sdk, type),
                   identifier(stem, "_format", is_in_sdk, type),
                   identifier(stem, "_summary", is_in_sdk, type)};
}

bool is_taken_in_c(const gpuenum_type *type, const char *word)
{
    const Names names = usual_names(type, NULL);
    const bool is_declared_beside =
        gpuenum_type_kind(type) == GPUENUM_KIND_FLAGS
            ? strcmp(word, names.name.text) == 0 || is_listed(word, stdio_extensions)
            : strcmp(word, names.summary.text) == 0;
    return is_declared_beside || has_reserved_start(word) || is_c_keyword(word) ||
           is_listed(word, reserved) || is_in_sdk(type, word);
}

void print_code(const Names *names, const char *code)
{
    static const char *const integers[] = {"int", "unsigned", "long long", "unsigned long long"};
    for (const char *at; (at = strchr(code, '@'));) {
        printf("%.*s", (int)(at - code), code);
        const size_t length = strspn(at + 1, "STabcdefghijklmnopqrstuvwxyz");
        char word[16];
        snprintf(word, sizeof word, "%.*s", (int)length, at + 1);
        if (*word == 'T' || *word == 'S') {
            fputs(integers[*word == 'T' ? names->integer : integer_of(names->type)], stdout);
        } else {
            const Identifier local =
                identifier(word, "", names->type ? is_in_sdk : is_in_any_sdk, names->type);
            fputs(local.text, stdout);
        }
        code = at + 1 + length;
    }
    fputs(code, stdout);
}

void print_literal(const gpuenum_type *type, int64_t value)
{
    const Integer integer = integer_of(type);
    const Number digits = digits_of(type, value);
    if (integer == INTEGER_I64 && value == INT64_MIN)
        fputs("-9223372036854775807 - 1", stdout); /* the digits would overflow before the sign */
    else
        printf("%s%s", digits.text, integer == INTEGER_U64 && value < 0 ? "u" : "");
}

void open_lookup(const Names *names, const Identifier *function)
{
    printf("static inline const char *%s(", function->text);
    print_code(names, "@T @value)\n{\n");
}

void print_unknown(const Names *names)
{
    if (unknown_is_null(names->request))
        fputs("NULL", stdout);
    else
        print_unknown_text(names->type, names->request->unknown, print_c_text);
}
