/* The traits that a Rust struct implements: formatting, Error, and the operators of flags. */
#include "emit/rust_traits.h"

#include "emit/quote.h"
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_no_std_helpers(void)
{
    puts("\n/// Text on the stack, so that it can be padded as a whole.\n"
         "struct GpuenumText<const N: usize> {\n"
         "    bytes: [u8; N],\n"
         "    length: usize,\n"
         "}\n\n"
         "impl<const N: usize> GpuenumText<N> {\n"
         "    const EMPTY: Self = Self {\n"
         "        bytes: [0; N],\n"
         "        length: 0,\n"
         "    };\n\n"
         "    fn write_fmt(&mut self, parts: core::fmt::Arguments<'_>) -> core::fmt::Result {\n"
         "        core::fmt::write(self, parts)\n"
         "    }\n\n"
         "    fn pad(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {\n"
         "        let text = self.bytes.get(..self.length).ok_or(core::fmt::Error)?;\n"
         "        f.pad(core::str::from_utf8(text).or(Err(core::fmt::Error))?)\n"
         "    }\n"
         "}\n\n"
         "impl<const N: usize> core::fmt::Write for GpuenumText<N> {\n"
         "    fn write_str(&mut self, text: &str) -> core::fmt::Result {\n"
         "        let end = self.length + text.len();\n"
         "        let room = self.bytes.get_mut(self.length..end);\n"
         "        let room = room.ok_or(core::fmt::Error)?;\n"
         "        room.copy_from_slice(text.as_bytes());\n"
         "        self.length = end;\n"
         "        Ok(())\n"
         "    }\n"
         "}");
}

/* No value's text is longer than this. A set has at most one flag for each bit. */
static size_t longest_text(const Struct *self)
{
    const char *unknown = self->request->unknown;
    size_t longest =
        sizeof "unknown " + strlen(gpuenum_type_name(self->type)) + (unknown ? strlen(unknown) : 0);
    size_t all = 0;
    for (size_t i = 0; i < self->names.count; i++) {
        const size_t length = strlen(self->names.items[i].text) + strlen(" | ");
        longest = length > longest ? length : longest;
        all += length;
    }
    if (gpuenum_type_kind(self->type) == GPUENUM_KIND_FLAGS)
        longest = all < 64 * longest ? all : 64 * longest;
    return longest + sizeof " (-9223372036854775808)";
}

static void open_text(const Struct *self)
{
    printf("        let mut text = GpuenumText::<%zu>::EMPTY;\n", longest_text(self));
}

/* For a value that the general code would not print as gpuenum_format does. */
static void print_exception(const gpuenum_type *type, int64_t value)
{
    char *text = hit_text(&(Hit){type, {.value = value}});
    fputs("        if self.0 == ", stdout);
    print_rust_literal(type, value);
    fputs(" {\n            return f.pad(\"", stdout);
    print_rust_text(text);
    puts("\");\n        }");
    free(text);
}

/* In a type that mixes signs, a constant's number can differ from the one that the struct holds. */
static bool prints_as_held(const gpuenum_type *type, int64_t value)
{
    Hit hit = {type, {.value = value}};
    gpuenum_find(type, value, &hit.constant);
    return hit.constant.value == value &&
           hit_is_negative(&hit) == (value < 0 && integer_of(type) != INTEGER_U64);
}

static void print_enum_display(const Struct *self)
{
    for (size_t i = 0; i < self->names.count; i++)
        if (!prints_as_held(self->type, self->names.items[i].value))
            print_exception(self->type, self->names.items[i].value);
    const char *parts = "self.name(), self.0";
    if (unknown_is_null(self->request)) {
        fputs("        let parts = (self.name().unwrap_or(", stdout);
        print_unknown_text(self->type, NULL, print_rust_text);
        puts("), self.0);");
        parts = "parts.0, parts.1";
    }
    if (!self->request->no_std) {
        printf("        f.pad(&format!(\"{} ({})\", %s))\n", parts);
        return;
    }
    open_text(self);
    printf("        write!(text, \"{} ({})\", %s)?;\n        text.pad(f)\n", parts);
}

static void print_flags_display(const Struct *self)
{
    const gpuenum_type *type = self->type;
    print_exception(type, 0);
    print_rust(
        self,
        "        // Each flag, highest first, with the bits that decide whether a value has it.\n"
        "        let flags: &[(Self, @T)] = &[\n");
    for (size_t i = self->names.count; i-- > 0;) {
        const Case *item = &self->names.items[i];
        if (item->value == 0 || !is_own_value(type, item->value))
            continue;
        fputs("            (Self::", stdout);
        print_rust_constant(type, item->text);
        fputs(", ", stdout);
        print_rust_literal(type, (int64_t)whole_fields(type, (uint64_t)item->value));
        puts("),");
    }
    const bool no_std = self->request->no_std;
    const char *name = unknown_is_null(self->request) ? "name().unwrap_or_default()" : "name()";
    printf("        ];\n"
           "        let mut parts = %s;\n"
           "        let mut rest = self.0;\n"
           "        while let Some((flag, _)) = flags.iter().find(|(flag, mask)| rest & mask == "
           "flag.0) {\n",
           no_std ? "[\"\"; 64]" : "Vec::new()");
    printf(no_std ? "            parts.rotate_right(1);\n            parts[0] = flag.%s;\n"
                  : "            parts.insert(0, flag.%s.to_string());\n",
           name);
    puts("            rest -= flag.0;\n        }");
    if (!no_std) {
        puts("        if rest != 0 {\n"
             "            parts.push(format!(\"{rest:#x}\"));\n"
             "        }\n"
             "        f.pad(&parts.join(\" | \"))");
        return;
    }
    open_text(self);
    puts("        let mut gap = \"\";\n"
         "        for flag in parts.iter().take_while(|flag| !flag.is_empty()) {\n"
         "            write!(text, \"{gap}{flag}\")?;\n"
         "            gap = \" | \";\n"
         "        }\n"
         "        if rest != 0 {\n"
         "            write!(text, \"{gap}{rest:#x}\")?;\n"
         "        }\n"
         "        text.pad(f)");
}

static void print_formatters(const Struct *self)
{
    static const char method[] =
        "    fn fmt(&self, f: &mut @C::fmt::Formatter<'_>) -> @C::fmt::Result {\n";
    const bool is_flags = gpuenum_type_kind(self->type) == GPUENUM_KIND_FLAGS;
    bool has_list = is_flags || unknown_is_null(self->request);
    for (size_t i = 0; i < self->names.count; i++)
        has_list = has_list || !prints_as_held(self->type, self->names.items[i].value);
    open_item(self, has_list);
    print_rust(self, "impl @C::fmt::Display for @S {\n");
    print_rust(self, method);
    (is_flags ? print_flags_display : print_enum_display)(self);
    puts("    }\n}");

    /* This is what unwrap() prints, so it has the name too. */
    open_item(self, false);
    print_rust(self, "impl @C::fmt::Debug for @S {\n");
    print_rust(self, method);
    print_rust(self, "        @C::fmt::Display::fmt(self, f)\n    }\n}\n");
}

static void open_operator(const Struct *self, const char *trait, const char *suffix)
{
    open_item(self, false);
    print_rust(self, "impl @C::ops::");
    printf("%s%s for %s {\n", trait, suffix, self->name);
}

static void print_operators(const Struct *self)
{
    static const struct {
        const char *trait, *method, *sign;
    } operators[] = {{"BitOr", "bitor", "|"}, {"BitAnd", "bitand", "&"}, {"BitXor", "bitxor", "^"}};
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++) {
        open_operator(self, operators[i].trait, "");
        printf(
            "    type Output = Self;\n"
            "    fn %s(self, other: Self) -> Self {\n        Self(self.0 %s other.0)\n    }\n}\n",
            operators[i].method, operators[i].sign);
        open_operator(self, operators[i].trait, "Assign");
        printf(
            "    fn %s_assign(&mut self, other: Self) {\n        self.0 %s= other.0;\n    }\n}\n",
            operators[i].method, operators[i].sign);
    }
    open_operator(self, "Not", "");
    puts("    type Output = Self;\n    fn not(self) -> Self {\n        Self(!self.0)\n    }\n}");
}

void print_traits(const Struct *self)
{
    print_formatters(self);
    if (gpuenum_type_kind(self->type) == GPUENUM_KIND_FLAGS)
        print_operators(self);
    /* core has had Error only since Rust 1.81. */
    if (gpuenum_type_kind(self->type) == GPUENUM_KIND_STATUS && !self->request->no_std) {
        open_item(self, false);
        print_rust(self, "impl std::error::Error for @S {}\n");
    }
}
