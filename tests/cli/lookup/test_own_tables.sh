#!/bin/sh
# gpuenum --tables, and the headers' comments that it brings.
# shellcheck disable=SC2016,SC2086 # jq's dollars, backticks that are text, and lists of options
. tests/support.sh

generate_fan() {
    write fan.h 'typedef enum { FAN_STATUS_SUCCESS, FAN_STATUS_JAMMED = 7, /**< A blade is "stuck". */' \
        '    FAN_STATUS_DUSTY } fanStatus_t;' 'enum fan_speed { FAN_SLOW, FAN_FAST };'
    "$GEN" generate fan.h -o tables
}

own_tables_serve_every_job() {
    generate_fan
    exits 0 "$GPUENUM" --tables tables 7
    has FAN_STATUS_JAMMED
    has CUDA_ERROR_
    exits 0 env GPUENUM_TABLES=tables "$GPUENUM" fan_status_jammed
    has 'A blade is "stuck".'
    exits 0 "$GPUENUM" --emit c fan_speed CUresult --tables tables
    has 'case 1: return "FAN_FAST"'
    write rows.py 'FAN_STATUS_JAMMED = 8'
    exits 1 "$GPUENUM" --tables tables --check rows.py
    has 'is 7, not 8'
    write job.log 'fanStart failed: FAN_STATUS_DUSTY'
    exits 0 sh -c '"$0" --tables tables <job.log' "$GPUENUM"
    has 'FAN_STATUS_DUSTY  8'
}
check own_tables_serve_every_job

# The built-in APIs, read from files, give what the compiled tables give.
loaded_tables_answer_as_compiled_ones_do() {
    "$GEN" generate "$ROOT/generated/$1.json" -o tables
    types=$("$GPUENUM" --json --list "$1" | jq -r '.[].type')
    for request in "--emit c --notes $types" "--emit rust --sdk $1=$2 $types" "--json --list $3" \
        "--json --sdk $1=$2 --list $3" "--json $1 1"; do
        "$GPUENUM" $request | sed '3d; s/, "doc": .*}/}/' >compiled
        "$GPUENUM" --tables tables $request | sed 3d >loaded
        diff compiled loaded
    done
}
check loaded_tables_answer_as_compiled_ones_do hip 5.7 hipMemoryType
check loaded_tables_answer_as_compiled_ones_do cudart 10.0 cudaError_t
check loaded_tables_answer_as_compiled_ones_do opencl 2023 cl_mem_flags
check loaded_tables_answer_as_compiled_ones_do nvml 12.4 nvmlReturn_t

a_newer_sdk_takes_the_place_of_the_built_in_one() {
    write sdk/cuda.h '#define CUDA_VERSION 99000' \
        'typedef enum { CUDA_SUCCESS, CUDA_ERROR_FROM_THE_FUTURE = 5555 /**< Not yet. */ } CUresult;'
    "$GEN" generate cuda -I sdk -o tables
    exits 0 "$GPUENUM" --tables tables 'cuInit returned 5555'
    has CUDA_ERROR_FROM_THE_FUTURE
    exits 0 "$GPUENUM" --sdk cuda=12.4 --tables tables cuda 700
    has CUDA_ERROR_ILLEGAL_ADDRESS
    prints 1 sh -c '"$0" --tables tables --list | grep -c "^cuda .* to 99"' "$GPUENUM"
    exits 0 "$GPUENUM" --tables tables --emit rust --docs CUresult
    has "NVIDIA's does not"
}
check a_newer_sdk_takes_the_place_of_the_built_in_one

a_file_as_windows_saves_it_reads_the_same() {
    generate_fan
    clean=$("$GPUENUM" --tables tables fan 7)
    sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' tables/*.tsv
    prints "$clean" "$GPUENUM" --tables tables fan 7
}
check a_file_as_windows_saves_it_reads_the_same

# a_bad_folder_is_refused COMPLAINT COMMAND
a_bad_folder_is_refused() {
    generate_fan
    sh -c "$2"
    exits 2 "$GPUENUM" --tables tables 7
    has "$1"
    lacks CUDA_ERROR_
}
check a_bad_folder_is_refused 'no folder of tables' 'rm -r tables'
check a_bad_folder_is_refused 'has no tables' 'rm tables/*.tsv'
check a_bad_folder_is_refused 'did not write it' 'echo a,b >tables/other_rows.tsv'
check a_bad_folder_is_refused 'did not write it' ': >tables/fan_rows.tsv'
check a_bad_folder_is_refused 'another release' "sed -i '1s/\t1\t/\t99\t/' tables/fan_rows.tsv"
check a_bad_folder_is_refused 'cut short or changed' 'truncate -s 300 tables/fan_rows.tsv'
check a_bad_folder_is_refused 'cut short or changed' 'sed -i s/^row.7/row\\t6/ tables/fan_rows.tsv'
check a_bad_folder_is_refused fan_docs.tsv 'sed -i s/blade/wing/ tables/fan_docs.tsv'

# Each of these would be markup, code or the end of a comment somewhere.
generate_awkward_comments() {
    write odd.h 'enum odd {' '    /// >>> 1 + 1' '    ///' '    /// >>> raise SystemExit(9)' '    ODD_A,' \
        '    /// ```rust assert!(false) ``` [link] [a](b) <div> http://x.test/ *b* # 1. - x' '    ODD_B,' \
        '    /// Ends */ a /* comment ??/ """ été \x \N{x} @param %s &amp;' '    ODD_C,' \
        '    ///     indented, with a lone " quote"' '    ODD_D, ODD_NONE };'
    "$GEN" generate odd.h -o tables
    "$GPUENUM" --tables tables --emit "$1" --docs odd >"$2"
}

comments_stay_text_in_c() {
    generate_awkward_comments c names.h
    write main.c '#include "names.h"' 'int main(void) { return *odd_name(2) != 79; }'
    $CC -std=c99 $STRICT main.c && ./a.out
    clang -Weverything -Wno-reserved-macro-identifier -Wno-unused-macros -Wno-disabled-macro-expansion -Werror main.c
    grep -q ' \* - ODD_C: Ends' names.h
}
check comments_stay_text_in_c

comments_stay_text_in_python() {
    generate_awkward_comments python names.py
    python3 -B -W error -m doctest names.py
    exits 0 env PYTHONIOENCODING=utf-8 python3 -B -W error -c 'import names; help(names.odd)'
    has 'ODD_C: Ends */ a /* comment ??/ """ été'
    has 'ODD_A: >>> 1 + 1'
}
check comments_stay_text_in_python

comments_stay_text_in_rust() {
    [ -x /usr/bin/rustdoc ] || skip "Debian's rustc is not installed"
    generate_awkward_comments rust names.rs
    /usr/bin/rustdoc --edition 2021 -D warnings names.rs
    grep -qF '[link] [a](b) &lt;div&gt;' doc/names/struct.odd.html
    exits 0 /usr/bin/rustdoc --edition 2021 --test names.rs
    has 'running 0 tests'
}
check comments_stay_text_in_rust

docs_without_comments_are_refused() {
    generate_fan
    "$GEN" generate fan.h -o tables --no-docs
    exits 2 "$GPUENUM" --tables tables --emit c --docs fan_speed
    has 'have no comments for'
}
check docs_without_comments_are_refused

a_check_macro_reports_the_comment() {
    generate_fan
    write main.c '#include "fan.h"' '#include "gpuenum_check.h"' \
        'int main(void) { GPUENUM_CHECK(fanStatus_t, FAN_STATUS_JAMMED); return 0; }'
    $CC -I "$ROOT/runtime" -I "$ROOT/generated" -I tables main.c tables/*.c "$ROOT"/runtime/docs.c \
        "$ROOT"/runtime/format.c "$ROOT"/runtime/lookup.c "$ROOT"/runtime/status.c "$ROOT"/runtime/summaries.c
    prints 'main.c:3: FAN_STATUS_JAMMED failed: FAN_STATUS_JAMMED (7): A blade is "stuck".' ./a.out
}
check a_check_macro_reports_the_comment

finish
