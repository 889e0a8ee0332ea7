/* Prints a Rust module that needs only std, or only core. It has no inner attribute or comment, so
 * that include! can take it too. */
#include "emit/identifier.h"
#include "emit/quote.h"
#include "emit/rust_traits.h"
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

static void print_constants(const gpuenum_type *type, const Request *request)
{
    Hits hits = {NULL, 0};
    list_constants(type, &hits);
    for (size_t i = 0; i < hits.count; i++) {
        const Hit hit = hits.items[i];
        const char *summary = hit_has_note(&hit) ? gpuenum_summary(type, hit.constant.value) : NULL;
        const char *doc = request->docs ? hit_doc(&hit) : NULL;
        fputs("    /// ", stdout);
        if (!summary && !doc)
            printf("The %s ", role_name(hit.constant.role));
        print_markdown(summary ? summary : doc ? doc : hit.constant.name);
        if (summary && doc) {
            fputs("\n    ///\n    /// ", stdout);
            print_markdown(doc);
        }
        fputs("\n    pub const ", stdout);
        print_rust_constant(type, hit.constant.name);
        fputs(": Self = Self(", stdout);
        print_rust_literal(type, held_value(type, hit.constant.value));
        puts(");");
    }
    free(hits.items);
}

/* Prints a method from its name on. With `optional` it gives None for any other value. */
static void print_lookup(const Struct *self, const char *method, const Cases *cases, bool optional)
{
    printf("    #[must_use]\n    pub const fn %s(self) -> %s {\n        match self.0 {\n", method,
           optional ? "Option<&'static str>" : "&'static str");
    for (const Case *item = cases->items; item < cases->items + cases->count; item++) {
        fputs("            ", stdout);
        print_rust_literal(self->type, item->value);
        fputs(optional ? " => Some(\"" : " => \"", stdout);
        print_rust_text(item->text);
        puts(optional ? "\")," : "\",");
    }
    fputs("            _ => ", stdout);
    if (optional)
        fputs("None", stdout);
    else
        print_unknown_text(self->type, self->request->unknown, print_rust_text);
    puts(",\n        }\n    }");
}

/* Success is 0, unless the notes say otherwise. */
static void print_status_methods(const Struct *self)
{
    const Cases summaries = summary_cases(self->type);
    if (self->request->notes) {
        puts("\n    /// One line on what the code means.\n    #[allow(clippy::match_same_arms)]");
        print_lookup(self, "summary", &summaries, true);
    }
    print_rust(self, "\n    /// `Ok` for success.\n"
                     "    ///\n"
                     "    /// # Errors\n"
                     "    /// Any other code is the error.\n"
                     "    pub const fn check(self) -> @C::result::Result<(), Self> {\n"
                     "        if ");
    size_t successes = 0;
    for (const Case *item = summaries.items; item < summaries.items + summaries.count; item++) {
        if (gpuenum_category_of(self->type, item->value) != GPUENUM_CATEGORY_SUCCESS)
            continue;
        fputs(successes++ > 0 ? " || self.0 == " : "self.0 == ", stdout);
        print_rust_literal(self->type, item->value);
    }
    printf("%s { Ok(()) } else { Err(self) }\n    }\n", successes > 0 ? "" : "self.0 == 0");
    free(summaries.items);
}

static void print_contains(const Struct *self)
{
    puts("\n    /// Whether all of `other` is set. A choice from a field of several bits has to be "
         "the one made.\n"
         "    #[must_use]\n"
         "    pub const fn contains(self, other: Self) -> bool {");
    bool has_field = false;
    for (size_t row = 0; row < self->type->count; row++) {
        if (!is_field(self->type, row))
            continue;
        const int64_t field = held_value(self->type, value_at(self->type, row));
        fputs(has_field ? "        if mask & "
                        : "        let mut mask = other.0;\n        if mask & ",
              stdout);
        print_rust_literal(self->type, field);
        fputs(" != 0 { mask |= ", stdout);
        print_rust_literal(self->type, field);
        puts("; }");
        has_field = true;
    }
    printf("        self.0 & %s == other.0\n    }\n", has_field ? "mask" : "other.0");
}

static void print_struct(const Struct *self)
{
    const gpuenum_kind kind = gpuenum_type_kind(self->type);
    open_item(self, false);
    fputs(kind == GPUENUM_KIND_FLAGS ? "/// A set of " : "/// A value of ", stdout);
    print_markdown(gpuenum_type_name(self->type));
    puts(", which may be one that has no name.\n"
         "#[allow(dead_code, non_camel_case_types)]\n"
         "#[allow(clippy::doc_markdown, clippy::module_name_repetitions)]\n"
         "#[derive(Clone, Copy, PartialEq, Eq, Hash)]");
    print_rust(self, kind == GPUENUM_KIND_STATUS ? "#[must_use]\n" : "");
    print_rust(self, "#[repr(transparent)]\npub struct @S(pub @T);\n");

    open_item(self, true);
    printf("#[allow(dead_code, non_upper_case_globals)]\n"
           "#[allow(clippy::doc_markdown, clippy::too_many_lines%s)]\nimpl %s {\n",
           self->names.count == 0 ? ", clippy::match_single_binding" : "", self->name);
    print_constants(self->type, self->request);
    const bool optional = unknown_is_null(self->request);
    printf("\n    /// The value's name, or %s if it has none.\n",
           optional ? "`None`" : "a fixed text");
    for (size_t i = 0; i < self->names.count; i++) {
        if (!is_own_value(self->type, self->names.items[i].value)) {
            puts("    #[allow(clippy::match_same_arms)]");
            break;
        }
    }
    print_lookup(self, "name", &self->names, optional);
    if (kind == GPUENUM_KIND_STATUS)
        print_status_methods(self);
    if (kind == GPUENUM_KIND_FLAGS)
        print_contains(self);
    puts("}");
}

static void print_module(const Request *request)
{
    for (size_t i = 0; i < request->count; i++) {
        const gpuenum_type *type = request->types[i];
        const Identifier usual =
            identifier(gpuenum_type_name(type), "",
                       request->no_std ? is_taken_without_std : is_taken_in_rust, type);
        const Struct self = {type, request, request->name ? request->name : usual.text,
                             name_cases(type)};
        print_struct(&self);
        print_traits(&self);
        free(self.names.items);
    }
    if (request->no_std)
        print_no_std_helpers();
}

const Language rust_language = {"rust", "//", is_taken_in_rust, print_module};
const Language rust_without_std = {"rust", "//", is_taken_without_std, print_module};
