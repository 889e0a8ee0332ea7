#!/bin/sh
# gpuenum --emit: its options, and what a program can do with the file.
# shellcheck disable=SC2086 # lists of options
. tests/support.sh

AWKWARD_TEXT="it's \"??/\" \\ {} %s \$HOME été @S 大\\"

run_rust() {
    [ -x /usr/bin/rustc ] || skip "Debian's rustc is not installed"
    write main.rs 'mod names;' 'use names::*;' 'fn main() {' "$@" '}'
    /usr/bin/rustc --edition 2021 -D warnings main.rs && ./main
}

run_python() {
    python3 -X utf8 -c "$(lines 'from names import *' "$@")"
}

run_c() {
    write main.c '#include "names.h"' 'int puts(const char *);' "int main(void) { $1 }"
    $CC -std=c99 $STRICT main.c && ./a.out
}

# emit LANGUAGE FILE ARGUMENT...: also checks that the banner's command writes the same file.
emit() {
    language=$1 file=$2
    shift 2
    "$GPUENUM" --emit "$language" "$@" >"$file"
    sed -n '3s|^[/#]*   ||p' "$file" | PATH=$BUILD:$PATH sh | cmp - "$file"
}

the_text_for_an_unknown_value_stays_text() {
    set -- cl_status cl_mem_flags --unknown "$AWKWARD_TEXT"
    emit c names.h "$@"
    prints "$(lines "$AWKWARD_TEXT" "$AWKWARD_TEXT")" \
        run_c 'puts(cl_status_name(-777)); puts(cl_mem_flags_name(3));'
    emit python names.py "$@"
    prints "$AWKWARD_TEXT (-777) $AWKWARD_TEXT" run_python 'print(cl_status(-777), cl_mem_flags(3).name)'
    emit rust names.rs "$@" --no-std
    prints "$AWKWARD_TEXT (-777) $AWKWARD_TEXT" \
        run_rust 'println!("{} {}", cl_status(-777), cl_mem_flags(3).name());'
}
check the_text_for_an_unknown_value_stays_text

the_word_null_gives_nothing_for_an_unknown_value() {
    emit c names.h cl_status --unknown NULL
    prints CL_SUCCESS run_c 'puts(cl_status_name(0)); return cl_status_name(-777) != NULL;'
    emit python names.py cl_status --unknown NULL
    prints 'None unknown cl_status (-777)' run_python 'print(cl_status(-777).name, cl_status(-777))'
    emit rust names.rs cl_status cl_map_flags --unknown NULL
    prints 'Some("CL_SUCCESS") None unknown cl_status (-777) CL_MAP_READ | 0x100' run_rust \
        'let lost = cl_status(-777);' \
        'println!("{:?} {:?} {} {}", cl_status(0).name(), lost.name(), lost, cl_map_flags(0x101));'
}
check the_word_null_gives_nothing_for_an_unknown_value

a_function_that_may_give_null_never_stands_in_for_one_that_cannot() {
    "$GPUENUM" --emit c cl_status --unknown NULL >both.c
    "$GPUENUM" --emit c cl_status >>both.c
    exits 1 gcc -fsyntax-only both.c
    has redefinition
}
check a_function_that_may_give_null_never_stands_in_for_one_that_cannot

one_word_for_an_unknown_value_never_stands_in_for_another() {
    "$GPUENUM" --emit c cl_status --unknown 'error 1' >first.h
    cat first.h first.h >same.c
    gcc -fsyntax-only same.c
    { cat first.h && "$GPUENUM" --emit c cl_status "$@"; } >both.c
    exits 1 gcc -fsyntax-only both.c
    has redefinition
}
check one_word_for_an_unknown_value_never_stands_in_for_another
check one_word_for_an_unknown_value_never_stands_in_for_another --unknown NULL
check one_word_for_an_unknown_value_never_stands_in_for_another --unknown 'error 2'

rust_flags_combine_and_a_status_must_be_used() {
    emit rust names.rs CUctx_flags cl_status --no-std
    write lib.rs '#![no_std]' 'pub mod names;'
    prints "$(lines 'CU_CTX_SCHED_SPIN | CU_CTX_MAP_HOST' '[true, true, false, false]' '..CL_SUCCESS (0)')" run_rust \
        'const SPIN: CUctx_flags = CUctx_flags::CU_CTX_SCHED_SPIN;' \
        'const MAP: CUctx_flags = CUctx_flags::CU_CTX_MAP_HOST;' \
        'let mut set = (SPIN | MAP) & !SPIN ^ SPIN;' 'println!("{}", set);' \
        'let before = [set.contains(SPIN), set.contains(SPIN | MAP)];' \
        'set |= CUctx_flags(6); set ^= CUctx_flags(4); set &= !MAP;' 'assert_eq!(set.0, 3);' \
        'println!("{:?}", [before[0], before[1], set.contains(SPIN), set.contains(MAP)]);' \
        'println!("{:.>16}", cl_status(0));'
    /usr/bin/rustc -D warnings --crate-type lib --emit metadata lib.rs
    exits 1 run_rust 'fn call() -> cl_status { cl_status(0) }' 'call();'
    has 'must be used'
}
check rust_flags_combine_and_a_status_must_be_used

python_keeps_what_it_does_not_know() {
    emit python names.py CUctx_flags cl_status cudaLimit
    run_python 'import enum' 'F = CUctx_flags' \
        'assert isinstance(F(1), enum.IntFlag) and isinstance(cl_status(1234), enum.IntEnum)' \
        'assert cl_status(-5) is cl_status(2**32 - 5) is cl_status["CL_OUT_OF_RESOURCES"]' \
        'assert cl_status(1234).value == 1234 and cl_status(2**32).name == "unknown cl_status"' \
        'assert F(0x40000009) & ~F.CU_CTX_MAP_HOST == 0x40000001' \
        'assert F.CU_CTX_SCHED_SPIN in F(9) and F.CU_CTX_SCHED_SPIN not in F(3)' \
        'assert list(F(0x40000009)) == [1, 8, 0x40000000] and F.CU_CTX_SCHED_MASK == 7' \
        'assert f"{F(8):#x} {cl_status(0):.>16}" == "0x8 ..CL_SUCCESS (0)"'
    exits 1 run_python 'cl_status("text")'
    has ValueError
}
check python_keeps_what_it_does_not_know

a_call_takes_either_sign_and_the_function_keeps_its_type() {
    "$GPUENUM" --emit c cl_device_info CUresult cl_queue_properties --notes >names.h
    write use.c '#include "names.h"' 'enum result { FINE, BAD };' \
        'const char *(*const function)(int) = cl_device_info_name;' \
        'int use(unsigned query, int number, enum result status, unsigned long long wide) {' \
        '    return *cl_device_info_name(query) + *cl_device_info_name(number) + *function(number) +' \
        '           *CUresult_name(status) + *CUresult_summary(status) + *cl_queue_properties_name(wide);' '}'
    for compiler in gcc clang 'g++ -x c++ -Wold-style-cast -Wuseless-cast' 'clang++ -x c++'; do
        $compiler $STRICT -Wsign-conversion -fsyntax-only use.c
    done
}
check a_call_takes_either_sign_and_the_function_keeps_its_type

a_chosen_name_may_have_overloads() {
    "$GPUENUM" --emit c CUresult --name text >names.h
    write use.cpp '#include "names.h"' 'const char *text(double, int) { return text(1); }'
    $CXX $STRICT -fsyntax-only use.cpp
}
check a_chosen_name_may_have_overloads

errors_come_first_and_numbers_are_written_as_the_headers_write_them() {
    "$GPUENUM" --emit c cl_status | sed -n 's/^ *case \([-0-9]*\):.*/\1/p' >numbers
    prints "$(lines 0 "$(grep '^-' numbers | sort -rn)" "$(grep '^[1-9]' numbers)")" cat numbers
    for language in c rust python; do
        exits 0 "$GPUENUM" --emit $language cl_device_info CUresult
        has 0x102b
        has ' 700'
        lacks 0x2bc
    done
}
check errors_come_first_and_numbers_are_written_as_the_headers_write_them

the_generator_records_which_types_are_written_in_hex() {
    write toy.h 'enum run { R0 = 0x10, R1, R2 };' 'enum count { C0, C1, C2, C_END = 0x7fffffff };' \
        'enum few { F0 = 0, F1 = (0X20u) };' 'enum after { A0 = 10, A1 };' \
        '#define KEY_A 0x1001' '#define KEY_B 0x1002' '#define KEY_C KEY_B' '#define KEY_D KEY_A'
    write toy.ini '[api]' 'name = toy' 'headers = toy.h' '[type key]' 'constants = KEY_*'
    "$GEN" generate toy.ini -o out
    prints 'few key run' jq -r '[.types[] | select(.hex).name] | join(" ")' out/toy.json
    "$GEN" generate out/toy.json -o again
    cmp out/toy_history.def again/toy_history.def
}
check the_generator_records_which_types_are_written_in_hex

flags_types_share_one_formatter() {
    "$GPUENUM" --emit c cl_mem_flags cl_map_flags CUctx_flags >names.h
    prints 1 grep -c -F '%#llx' names.h
}
check flags_types_share_one_formatter

finish
