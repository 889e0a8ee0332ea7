/* Prints a typed Python module that needs only the standard library. */
#include "common/types.h"
#include "emit/cases.h"
#include "emit/identifier.h"
#include "emit/python_bases.h"
#include "emit/quote.h"
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

static const char keywords[] = "False None True and as assert async await break class continue def "
                               "del elif else except finally for from global if import in is "
                               "lambda nonlocal not or pass raise return try while with yield";

/* A class would hide any of these from the module's code. */
static const char words_in_use[] =
    "Any ClassVar Iterator TYPE_CHECKING abs annotations bool classmethod dict enum filter format "
    "hex int "
    "isinstance iter list min next object property sorted str sum tuple type vars";

/* A member would hide what an enum or an int has, or what its class's body uses. */
static const char attributes[] =
    "ClassVar as_integer_ratio bit_count bit_length conjugate denominator dict from_bytes imag int "
    "is_integer mro name numerator real str summary to_bytes value";

static bool is_taken(const gpuenum_type *type, const char *word)
{
    const gpuenum_type *namesake = type_named(word);
    return *word == '_' || is_listed(word, keywords) || is_listed(word, words_in_use) ||
           (namesake && namesake != type);
}

static bool is_reserved_in_class(const gpuenum_type *type, const char *word)
{
    return is_listed(word, keywords) || is_listed(word, attributes) ||
           strcmp(word, gpuenum_type_name(type)) == 0;
}

static bool is_taken_in_class(const gpuenum_type *type, const char *word)
{
    return is_reserved_in_class(type, word) || has_constant(type, word);
}

/* A leading underscore would make a name private, or special to an enum. */
static Identifier public_identifier(const gpuenum_type *type, const char *name,
                                    bool (*is_used)(const gpuenum_type *, const char *))
{
    Identifier word;
    snprintf(word.text, sizeof word.text, *name == '_' ? "x5F%s" : "%s", name + (*name == '_'));
    return identifier(word.text, "", is_used, type);
}

/* A constant that can keep its name does. The others then make way for it. */
static Identifier member_name(const gpuenum_type *type, const char *name)
{
    const Identifier plain = public_identifier(type, name, is_reserved_in_class);
    return strcmp(plain.text, name) == 0 ? plain : public_identifier(type, name, is_taken_in_class);
}

/* A Python integer has no width, so a constant keeps the sign that its header gives it. */
static Number number_of(const Hit *hit)
{
    const int64_t held = held_value(hit->type, hit->constant.value);
    const Number digits = digits_of(hit->type, held);
    const bool is_flags = gpuenum_type_kind(hit->type) == GPUENUM_KIND_FLAGS;
    return is_flags || (digits.text[1] == 'x' && !hit_is_negative(hit)) ? digits : hit_decimal(hit);
}

/* A mask or a marker names no value, so it is only an attribute. But an enum needs one member. */
static bool is_member(const Hit *hit)
{
    return hit->constant.role <= GPUENUM_ROLE_ALIAS || hit->type->named == 0;
}

static bool names_its_value(const Hit *hit)
{
    gpuenum_constant first;
    return gpuenum_find(hit->type, hit->constant.value, &first) &&
           strcmp(first.name, hit->constant.name) == 0;
}

/* A string after an attribute is what editors show for it. */
static void print_doc(const Hit *hit, const Request *request)
{
    if (!request->docs || !hit_doc(hit))
        return;
    fputs("    \"\"\"", stdout);
    print_python_doc(hit_doc(hit));
    puts("\"\"\"");
}

static void print_member(const Hit *hit, const Request *request)
{
    const Identifier name = member_name(hit->type, hit->constant.name);
    const Number number = number_of(hit);
    printf("    %s = %s\n", name.text, number.text);
    print_doc(hit, request);
}

/* Of two members with one value, the first gives the name. */
static void print_members(const gpuenum_type *type, const Hits *hits, const char *class_name,
                          const Request *request)
{
    const Cases names = name_cases(type);
    for (const Case *item = names.items; item < names.items + names.count; item++) {
        Hit hit = {type, {.value = 0}};
        if (is_own_value(type, item->value) && gpuenum_find(type, item->value, &hit.constant))
            print_member(&hit, request);
    }
    free(names.items);
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        const Identifier name = member_name(type, hit->constant.name);
        if (!is_member(hit)) {
            printf("    %s: ClassVar[%s]\n", name.text, class_name);
            print_doc(hit, request);
        } else if (!names_its_value(hit)) {
            print_member(hit, request);
        }
    }
}

static void print_summaries(const gpuenum_type *type)
{
    const Cases cases = summary_cases(type);
    puts("    __summaries__: ClassVar[dict[int, str]] = {");
    for (const Case *item = cases.items; item < cases.items + cases.count; item++) {
        Hit hit = {type, {.value = item->value}};
        if (gpuenum_find(type, item->value, &hit.constant) && !is_own_value(type, item->value))
            continue;
        const Number number = number_of(&hit);
        printf("        %s: \"", number.text);
        print_python_text(item->text);
        puts("\",");
    }
    puts("    }");
    free(cases.items);
}

static void print_settings(const gpuenum_type *type, const Request *request)
{
    const bool is_flags = gpuenum_type_kind(type) == GPUENUM_KIND_FLAGS;
    const bool has_32_bits = is_flags ? integer_of(type) == INTEGER_U32 : is_narrow(type);
    printf("    __bits__ = %d\n    __unknown__ = ", has_32_bits ? 32 : 64);
    if (unknown_is_null(request))
        fputs("None", stdout);
    else
        print_unknown_text(type, request->unknown, print_python_text);
    size_t fields = 0;
    for (size_t row = 0; is_flags && row < type->count; row++) {
        const Number field = digits_of(type, held_value(type, value_at(type, row)));
        if (is_field(type, row))
            printf("%s%s,", fields++ > 0 ? " " : "\n    __choices__ = (", field.text);
    }
    puts(fields > 0 ? ")" : "");
    if (gpuenum_type_kind(type) == GPUENUM_KIND_STATUS && request->notes)
        print_summaries(type);
}

/* What a class's body cannot say: the attributes, and the true names of respelt members. */
static void print_amendments(const Hits *hits, const char *class_name)
{
    const char *gap = "\n\n";
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        const Identifier name = member_name(hit->type, hit->constant.name);
        const Number number = number_of(hit);
        if (!is_member(hit)) {
            printf("%s%s.%s = %s(%s)\n", gap, class_name, name.text, class_name, number.text);
        } else if (hit->type->named == 0) {
            printf("%svars(%s.%s)[\"_name_\"] = %s.__unknown__\n", gap, class_name, name.text,
                   class_name);
        } else if (names_its_value(hit) && strcmp(name.text, hit->constant.name) != 0) {
            printf("%svars(%s.%s)[\"_name_\"] = \"", gap, class_name, name.text);
            print_python_text(hit->constant.name);
            puts("\"");
        } else {
            continue;
        }
        gap = "";
    }
}

static void print_class(const gpuenum_type *type, const char *name, const Request *request)
{
    Hits hits = {NULL, 0};
    list_constants(type, &hits);
    printf("\n\nclass %s(%s):\n    \"\"\"The constants of ", name, python_base(type, request));
    print_python_text(gpuenum_type_name(type));
    putchar('.');
    /* help() does not show a member's own string. */
    bool has_docs = false;
    for (size_t i = 0; request->docs && i < hits.count; i++) {
        const Hit *hit = &hits.items[i];
        if (!hit_doc(hit))
            continue;
        printf("%s\n    %s: ", has_docs ? "" : "\n", member_name(type, hit->constant.name).text);
        print_python_doc(hit_doc(hit));
        has_docs = true;
    }
    puts(has_docs ? "\n    \"\"\"\n" : "\"\"\"\n");
    print_members(type, &hits, name, request);
    putchar('\n');
    print_settings(type, request);
    print_amendments(&hits, name);
    free(hits.items);
}

static void print_module(const Request *request)
{
    print_python_bases(request);
    fputs("\n\n# A formatter would spread a long name over several lines.\n# fmt: off\n", stdout);
    for (size_t i = 0; i < request->count; i++) {
        const gpuenum_type *type = request->types[i];
        const Identifier usual = public_identifier(type, gpuenum_type_name(type), is_taken);
        print_class(type, request->name ? request->name : usual.text, request);
    }
}

const Language python_language = {"python", "#", is_taken, print_module};
