#!/bin/sh
# What users stored with a released version opens with this one. README.md describes the data.
# shellcheck disable=SC2016,SC2086 # jq's dollars, and lists of options
. tests/support.sh

unpack() {
    cp -R "$ROOT/tests/stored/$1/." .
    chmod -R u+w .
}

# a_program_written_for_1_0_0_gives_the_same_answers COMPILER LIBRARY
a_program_written_for_1_0_0_gives_the_same_answers() {
    unpack 1.0.0
    "$GEN" generate pump.ini -I sdk2 -o own
    $1 "$CONSUMERS/pump.c" $STRICT -I "$ROOT"/runtime -I "$ROOT"/generated -I own -isystem sdk2 own/*.c \
        -x none "$2" -Wl,-rpath,"$BUILD"
    prints ok ./a.out
}
check a_program_written_for_1_0_0_gives_the_same_answers "$CC -std=c99" "$LIB"
check a_program_written_for_1_0_0_gives_the_same_answers 'clang++ -std=c++11 -x c++' "$BUILD/libgpuenum.so"

# The program is linked with a stand-in for the old library, which has only its names and sizes.
# It is not position-independent, so it holds its own copy of each handle.
an_old_binary_runs_on_the_new_shared_library() {
    mkdir old
    write old.c 'void gpuenum_name(void) {}' 'const int gpuenum_table_CUresult[2] = {0, 1};'
    write main.c 'extern const int gpuenum_table_CUresult[2];' 'int puts(const char *);' \
        'const char *gpuenum_name(const void *, long long);' \
        'int main(void) { puts(gpuenum_name(gpuenum_table_CUresult, 700)); }'
    $CC -shared -fPIC -Wl,-soname,libgpuenum.so.1 old.c -o old/libgpuenum.so
    $CC -fno-pie -no-pie main.c -L old -lgpuenum
    prints CUDA_ERROR_ILLEGAL_ADDRESS env LD_LIBRARY_PATH="$BUILD" ./a.out
}
check an_old_binary_runs_on_the_new_shared_library

build_from() {
    make -s -C "$ROOT" BUILD="$PWD/b" GENERATED="$PWD/$1" CFLAGS=-O0 "$PWD/b/gpuenum"
}

old_generated_c_says_that_it_must_be_made_again() {
    unpack 1.2.0
    cp own/fan.json output
    exits 1 $CC -I "$ROOT"/runtime -I "$ROOT"/generated -c output/fan_status.c
    has 'Regenerate the tables'
    touch output/gpuenum_apis.h
    exits 2 make_in_root vendor DEST="$PWD/copy" GENERATED="$PWD/output"
    has 'generate the tables again'
    exits 1 "$GEN" check fan.ini -I sdk2 -o output
    has 'stale            output/fan_status.c'
    "$GEN" generate output/fan.json -o output
    $CC -I "$ROOT"/runtime -I "$ROOT"/generated -c output/fan_status.c
}
check old_generated_c_says_that_it_must_be_made_again

# regenerating_loses_nothing RELEASE FOLDER DATA ARGUMENT...: keys may be added, but each fact stays.
regenerating_loses_nothing() {
    unpack "$1"
    folder=$2 facts='del(.yields, .editions, .types[].constants[].macro)'
    [ "$1" != 1.0.0 ] || facts="$facts | del(.notes, .spellings, .types[].wide, .types[].constants[].note)"
    [ -z "$3" ] || export GPUENUM_DATA="$3"
    shift 3
    before=$(jq -S "$facts" "$folder"/*.json)
    "$GEN" generate "$@" -o "$folder"
    "$GEN" check "$@" -o "$folder"
    prints "$before" jq -S "$facts" "$folder"/*.json
}
check regenerating_loses_nothing 1.0.0 own '' pump.ini -I sdk2
check regenerating_loses_nothing 1.0.0 built-in '' cuda -I sdk2
check regenerating_loses_nothing 1.0.0 added data valve -I sdk2
check regenerating_loses_nothing 1.1.0 own '' dial.ini -I sdk --sdk dial=2.0 --strict
check regenerating_loses_nothing 1.1.0 own '' own/dial.json --strict
check regenerating_loses_nothing 1.1.0 added data gauge alarm -I sdk --strict
check regenerating_loses_nothing 1.2.0 own '' fan.ini -I sdk2 --strict
check regenerating_loses_nothing 1.2.0 own '' own/fan.json --strict
check regenerating_loses_nothing 1.2.0 added data fan -I sdk2 --no-docs
check regenerating_loses_nothing 1.2.0 built-in '' built-in/npp.json

# A snapshot from 1.2.0 does not say what role a retired constant had.
an_old_snapshot_gives_tables_for_each_of_its_releases() {
    unpack 1.2.0
    "$GEN" generate own/fan.json -o own
    write main.c '#include "fan_tables.h"' '#include <fan.h>' '#include <stdio.h>' \
        'int main(void) { printf("%s %s", gpuenum_fan_name(1), gpuenum_fan_name(2)); }'
    set -- main.c own/*.c -I own -I "$ROOT"/runtime -I "$ROOT"/generated "$LIB"
    $CC -I sdk1 "$@" && prints 'FAN_JAMMED FAN_DUSTY' ./a.out
    $CC -I sdk2 "$@" && prints 'FAN_UNPLUGGED FAN_STUCK' ./a.out
}
check an_old_snapshot_gives_tables_for_each_of_its_releases

# Of a vendored copy, only the snapshots and the comment that opens each file are kept here.
unpack_vendored() {
    unpack "$1"
    cp vendored/stamp vendored/gpuenum.c
    mv vendored/stamp vendored/gpuenum.h
}

# an_old_vendored_copy_is_checked_and_replaced RELEASE PROFILE SDK NAME
an_old_vendored_copy_is_checked_and_replaced() {
    unpack_vendored "$1"
    exits 0 "$GEN" check "$2" -I "$3" -o vendored
    has 'No drift.'
    sed -i "s/$4/& = 77/" "$3"/*.h
    exits 1 "$GEN" check "$2" -I "$3" -o vendored --fail-on wrong
    make_in_root vendor DEST="$PWD/vendored" APIS=opencl TYPES=status
    prints vendored/opencl.json find vendored -type f ! -name 'gpuenum*'
}
check an_old_vendored_copy_is_checked_and_replaced 1.0.0 pump.ini sdk2 PUMP_OK
check an_old_vendored_copy_is_checked_and_replaced 1.1.0 dial.ini sdk DIAL_OK
check an_old_vendored_copy_is_checked_and_replaced 1.2.0 fan.ini sdk2 FAN_OK

an_old_vendored_copy_is_updated() {
    unpack_vendored "$1"
    "$GEN" update vendored "$2" -I sdk2
    for sdk in sdk1 sdk2; do exits 0 "$GEN" check "$2" -I $sdk -o vendored --fail-on wrong; done
    $CC -c vendored/gpuenum.c
}
check an_old_vendored_copy_is_updated 1.0.0 pump.ini
check an_old_vendored_copy_is_updated 1.2.0 fan.ini

# Its snapshot knows the older release, but its C has tables only for the newest.
an_old_vendored_copy_is_wrong_for_an_older_sdk() {
    unpack_vendored "$1"
    exits 1 "$GEN" check "$2" -I sdk1 -o vendored --fail-on wrong
}
check an_old_vendored_copy_is_wrong_for_an_older_sdk 1.0.0 pump.ini
check an_old_vendored_copy_is_wrong_for_an_older_sdk 1.2.0 fan.ini

# One status code for each released note, in a profile that names them all.
a_profile_can_name_every_released_note() {
    cat "$ROOT/tests/stored/$1"/*-note-names >names
    write all.h 'enum all {' "$(seq -f CODE_%g, "$2")" '};'
    write all.ini '[api]' 'name = all' 'headers = all.h' 'status = all' \
        "$(awk '{ print "[note " $0 "]\nall = CODE_" NR }' names)"
    "$GEN" dump all.ini --strict >all.json
    prints "$2" jq '[.types[].constants[].note | strings] | length' all.json
}
check a_profile_can_name_every_released_note 1.0.0 313
check a_profile_can_name_every_released_note 1.1.0 204
check a_profile_can_name_every_released_note 1.2.0 80

supplements_in_an_old_snapshot_still_answer() {
    unpack 1.1.0
    "$GEN" generate own/dial.json -o again
    build_from again
    b/gpuenum --json dial 99 >answers
    b/gpuenum --json DIAL_STUCK >>answers
    b/gpuenum --json DIAL_TURN_LEFT >>answers
    prints "$(lines "DIAL_UNLISTED the maker's leaflet" 'DIAL_STUCK 3 1.0' 'DIAL_TURN_LEFT knobTurnLeft')" \
        jq -r '.[0] | [.name, .source, .formerly[0].value, .formerly[0].until, .same_as[0].name] |
            map(strings) | join(" ")' answers
}
check supplements_in_an_old_snapshot_still_answer

# reads LINE NAME
reads() {
    exits 0 b/gpuenum --json "$1"
    has "\"name\": \"$2\""
}

an_old_log_section_still_teaches_the_command() {
    unpack 1.1.0
    GPUENUM_DATA=data "$GEN" generate gauge alarm -I sdk -o added --strict
    build_from added
    reads 'Manometer failed with error 1' GAUGE_ERROR_NEEDLE_BENT
    reads 'ggRead returned 2' GAUGE_ERROR_GLASS_BROKEN
    reads 'oh: the needle is not straight' GAUGE_ERROR_NEEDLE_BENT
    reads 'oh: The needle: is (not) straight' GAUGE_ERROR_NEEDLE_BENT
    reads 'oh: ERROR_NEEDLE_BENT' GAUGE_ERROR_NEEDLE_BENT
    reads 'oh: shattered pane' GAUGE_ERROR_GLASS_BROKEN
    reads 'PANEL: Alarm 7' ALARM_SMOKE
}
check an_old_log_section_still_teaches_the_command

an_old_cmake_project_generates_its_tables() {
    once install_once
    cmake -S "$ROOT"/tests/stored/1.1.0/cmake -B build -DCMAKE_PREFIX_PATH="$INSTALLED"
    cmake --build build
    prints 'DIAL_UNLISTED CIRCLE dial CUDA_SUCCESS' build/main
    prints 'DIAL_UNLISTED SQUARE dial CUDA_SUCCESS' build/other
}
check an_old_cmake_project_generates_its_tables

old_programs_build_with_the_files_that_are_emitted_today() {
    unpack 1.1.0/emitted
    PATH=$BUILD:$PATH sh -e commands
    $CC -std=c99 $STRICT main.c -o c
    $CXX -std=c++11 -x c++ $STRICT main.c -o cxx
    prints "$(./c)" ./cxx
    [ -x /usr/bin/rustc ] || skip "Debian's rustc is not installed"
    /usr/bin/rustc --edition 2021 -D warnings main.rs -o rust
    prints "$(cat output)" sh -c './c && ./rust'
}
check old_programs_build_with_the_files_that_are_emitted_today

# Wording may change, and so may the related codes. Each key keeps its type, and each fact its value.
an_explanation_keeps_its_json_keys() {
    unpack 1.1.0/explain
    "$GPUENUM" --explain --json job.log >today.json
    set -- '.[] | {api, type, name, value, kind, text, file, line, count, matched, until, "or"}'
    prints "$(jq -c "$1" job.json)" jq -c "$1" today.json
    prints '[]' jq -c --slurpfile today today.json \
        '[paths as $path | select((getpath($path) | type) != ($today[0] | getpath($path) | type)) | $path]' job.json
}
check an_explanation_keeps_its_json_keys

finish
