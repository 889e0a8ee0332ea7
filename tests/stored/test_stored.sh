#!/bin/sh
# What users made with a released version works with this one. See stored/README.md.
# shellcheck disable=SC2016,SC2086 # jq's dollars, and lists of options
. tests/support.sh

unpack() {
    cp -R "$ROOT/tests/stored/$1/." .
    chmod -R u+w .
    [ ! -f own/pump_docs-def ] || mv own/pump_docs-def own/pump_docs.def
}

# build_consumer COMPILER OPTION...
build_consumer() {
    compiler=$1
    shift
    $compiler "$CONSUMERS/released.c" "$@" -I own -isystem sdk2
}

# old_tables_give_the_same_answers COMPILER LIBRARY
old_tables_give_the_same_answers() {
    unpack 1.0.0
    build_consumer "$1" $STRICT -I "$ROOT"/runtime -I "$ROOT"/generated own/*.c -x none "$2" -Wl,-rpath,"$BUILD"
    prints ok ./a.out
}
check old_tables_give_the_same_answers "$CC -std=c99" "$LIB"
check old_tables_give_the_same_answers "$CC -std=c99" "$BUILD/libgpuenum.so"
check old_tables_give_the_same_answers "$CXX -std=c++11 -x c++" "$LIB"
check old_tables_give_the_same_answers 'clang++ -std=c++11 -x c++' "$BUILD/libgpuenum.so"

objects_compiled_with_the_old_headers_link_today() {
    unpack 1.0.0
    build_consumer "$CC" -I include -iquote built-in -c own/*.c
    $CC ./*.o "$LIB"
    prints ok ./a.out
}
check objects_compiled_with_the_old_headers_link_today

# The program is linked with a stand-in for the old library, which has only its names and sizes.
# It is not position-independent, so it holds its own copy of each handle.
an_old_binary_runs_on_the_new_shared_library() {
    unpack 1.0.0
    mkdir old
    sed -n 's/^GPUENUM_API_ .*\(gpuenum_[a-z_]*\)(.*/void \1(void) {}/p' include/gpuenum.h >old.c
    echo 'const int gpuenum_table_CUresult[2] = {0, 1};' >>old.c
    $CC -shared -fPIC -Wl,-soname,libgpuenum.so.1 old.c -o old/libgpuenum.so
    build_consumer "$CC" -fno-pie -no-pie -I include -iquote built-in own/*.c -L old -lgpuenum
    prints ok env LD_LIBRARY_PATH="$BUILD" ./a.out
}
check an_old_binary_runs_on_the_new_shared_library

build_from() {
    make -s -C "$ROOT" BUILD="$PWD/b" GENERATED="$PWD/$1" CFLAGS=-O0 "$PWD/b/gpuenum"
}

the_library_builds_from_an_old_folder() {
    unpack 1.0.0
    build_from own
    b/gpuenum pump 2
    build_consumer "$CC" -DALONE -I "$ROOT"/runtime b/libgpuenum.a
    prints ok ./a.out
}
check the_library_builds_from_an_old_folder

an_old_folder_can_be_vendored() {
    unpack 1.0.0
    make_in_root vendor DEST="$PWD/vendored" GENERATED="$PWD/own" DOCS=yes NAMESPACE=old
    write pump_tables.hpp '#include <gpuenum.hpp>'
    build_consumer "$CXX -x c++ -I ." -DALONE -I vendored vendored/gpuenum.c
    prints ok ./a.out
}
check an_old_folder_can_be_vendored

an_old_folder_of_a_built_in_api_builds_with_its_own_notes() {
    unpack 1.0.0
    build_from built-in
    exits 0 b/gpuenum 700
    has 'A kernel read or wrote memory'
}
check an_old_folder_of_a_built_in_api_builds_with_its_own_notes

# an_old_folder_is_not_wrong_and_regenerating_loses_nothing RELEASE FOLDER DATA ARGUMENT...
an_old_folder_is_not_wrong_and_regenerating_loses_nothing() {
    unpack "$1"
    folder=$2 facts=.
    [ "$1" != 1.0.0 ] || facts='del(.notes, .spellings, .types[].wide, .types[].constants[].note)'
    [ -z "$3" ] || export GPUENUM_DATA="$3"
    shift 3
    before=$(jq -S "$facts" "$folder"/*.json)
    "$GEN" check "$@" -o "$folder" --fail-on wrong
    "$GEN" generate "$@" -o "$folder"
    "$GEN" check "$@" -o "$folder"
    prints "$before" jq -S "$facts" "$folder"/*.json
}
check an_old_folder_is_not_wrong_and_regenerating_loses_nothing 1.0.0 own '' pump.ini -I sdk2
check an_old_folder_is_not_wrong_and_regenerating_loses_nothing 1.0.0 built-in '' cuda -I sdk2
check an_old_folder_is_not_wrong_and_regenerating_loses_nothing 1.0.0 added data valve -I sdk2
check an_old_folder_is_not_wrong_and_regenerating_loses_nothing 1.1.0 own '' dial.ini -I sdk --sdk dial=2.0 --strict
check an_old_folder_is_not_wrong_and_regenerating_loses_nothing 1.1.0 own '' own/dial.json --strict
check an_old_folder_is_not_wrong_and_regenerating_loses_nothing 1.1.0 added data gauge alarm -I sdk --strict

# an_old_vendored_copy_is_checked_and_replaced RELEASE PROFILE SDK NAME
an_old_vendored_copy_is_checked_and_replaced() {
    unpack "$1"
    exits 0 "$GEN" check "$2" -I "$3" -o vendored
    has 'No drift.'
    sed -i "s/$4/& = 77/" "$3"/*.h
    exits 1 "$GEN" check "$2" -I "$3" -o vendored --fail-on wrong
    make_in_root vendor DEST="$PWD/vendored" APIS=opencl TYPES=status
    prints '' find vendored -type f ! -name 'gpuenum*'
}
check an_old_vendored_copy_is_checked_and_replaced 1.0.0 pump.ini sdk2 PUMP_OK
check an_old_vendored_copy_is_checked_and_replaced 1.1.0 dial.ini sdk DIAL_OK

an_old_vendored_copy_is_wrong_for_an_older_sdk() {
    unpack 1.0.0
    exits 1 "$GEN" check pump.ini -I sdk1 -o vendored --fail-on wrong
}
check an_old_vendored_copy_is_wrong_for_an_older_sdk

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
    GPUENUM_DATA=data "$GEN" generate gauge alarm -I sdk -o "$1" --strict
    build_from "$1"
    reads 'Manometer failed with error 1' GAUGE_ERROR_NEEDLE_BENT
    reads 'ggRead returned 2' GAUGE_ERROR_GLASS_BROKEN
    reads 'oh: the needle is not straight' GAUGE_ERROR_NEEDLE_BENT
    reads 'oh: The needle: is (not) straight' GAUGE_ERROR_NEEDLE_BENT
    reads 'oh: ERROR_NEEDLE_BENT' GAUGE_ERROR_NEEDLE_BENT
    reads 'oh: shattered pane' GAUGE_ERROR_GLASS_BROKEN
    reads 'PANEL: Alarm 7' ALARM_SMOKE
}
check an_old_log_section_still_teaches_the_command regenerated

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
