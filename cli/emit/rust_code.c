/* The names and numbers in a Rust module, and the pieces of code that use them. */
#include "emit/rust_code.h"
#include "common/types.h"

#include "emit/identifier.h"

#include <stdio.h>
#include <string.h>

static const char keywords[] =
    "_ Self abstract as async await become box break const continue crate do dyn else enum extern "
    "false final fn for gen if impl in let loop macro match mod move mut override priv pub ref "
    "return self static struct super trait true try type typeof unsafe unsized use virtual where "
    "while yield";

/* A tuple struct would hide any of these from the module's code, or from what it derives. */
static const char words_in_use[] =
    "Err None Ok Option Some Vec bool core f flag flags i32 i64 mask "
    "other parts rest rustfmt state std str u32 u64";

/* The same, in a module without std. */
static const char words_without_std[] = "GpuenumText N end gap room text u8 usize";

static const char methods[] = "check name summary";

bool is_taken_in_rust(const gpuenum_type *type, const char *word)
{
    const gpuenum_type *namesake = type_named(word);
    return is_listed(word, keywords) || is_listed(word, words_in_use) ||
           (namesake && namesake != type);
}

static bool is_reserved_in_impl(const gpuenum_type *type, const char *word)
{
    return is_listed(word, keywords) || is_listed(word, methods) ||
           (gpuenum_type_kind(type) == GPUENUM_KIND_FLAGS && strcmp(word, "contains") == 0);
}

static bool is_taken_in_impl(const gpuenum_type *type, const char *word)
{
    return is_reserved_in_impl(type, word) || has_constant(type, word);
}

/* A constant that can keep its name does. The others then make way for it. */
void print_rust_constant(const gpuenum_type *type, const char *name)
{
    Identifier result = identifier(name, "", is_reserved_in_impl, type);
    if (strcmp(result.text, name) != 0)
        result = identifier(name, "", is_taken_in_impl, type);
    fputs(result.text, stdout);
}

bool is_taken_without_std(const gpuenum_type *type, const char *word)
{
    return is_taken_in_rust(type, word) || is_listed(word, words_without_std);
}

void print_rust(const Struct *self, const char *code)
{
    static const char *const integers[] = {"i32", "u32", "i64", "u64"};
    const char *library = self->request->no_std ? "core" : "std";
    for (const char *at; (at = strchr(code, '@')); code = at + 2)
        printf("%.*s%s", (int)(at - code), code,
               at[1] == 'S'   ? self->name
               : at[1] == 'T' ? integers[integer_of(self->type)]
                              : library);
    fputs(code, stdout);
}

void print_rust_literal(const gpuenum_type *type, int64_t value)
{
    const Number number = digits_of(type, value);
    const bool is_hex = number.text[1] == 'x';
    const int start = is_hex ? 2 : number.text[0] == '-';
    const size_t count = strlen(number.text + start);
    printf("%.*s", start, number.text);
    for (size_t i = 0; i < count; i++)
        printf(count > 5 && i > 0 && (count - i) % (is_hex ? 4 : 3) == 0 ? "_%c" : "%c",
               number.text[(size_t)start + i]);
}

void open_item(const Struct *self, bool has_list)
{
    enum { LONGEST_NAME = 100 - (sizeof "impl core::ops::BitAndAssign for  {" - 1) };
    puts(has_list || strlen(self->name) > LONGEST_NAME ? "\n#[rustfmt::skip]" : "");
}
