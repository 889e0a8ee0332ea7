#!/bin/sh
# CMake's gpuenum_generate(), in folders whose names have spaces.
# shellcheck disable=SC2016 # CMake's and make's dollars
. tests/support.sh

FIND_PACKAGE='find_package(gpuenum REQUIRED)'
SUBPROJECT="set(GPUENUM_GENERATED \"$SMALL_TABLES\")
add_subdirectory(\"$ROOT\" gpuenum)"

# write_project LANGUAGES WAY LINE...: the lines may use add_program(NAME SOURCE INPUT...).
write_project() {
    once install_once
    once generate_small_tables
    write 'my app/CMakeLists.txt' 'cmake_minimum_required(VERSION 3.18)' "project(app $1)" "$2" \
        "add_compile_options($STRICT)" \
        'function(add_program name source)' \
        '  add_executable(${name} ${source})' \
        '  target_link_libraries(${name} gpuenum::gpuenum)' \
        '  gpuenum_generate(${name} ${ARGN})' \
        'endfunction()'
    shift 2
    lines "$@" >>'my app/CMakeLists.txt'
}

# write_main FILE BEFORE ARGUMENTS. The include guard of no header may matter, so the check macros'
# comes first.
write_main() {
    write "my app/$1" '#include <gpuenum_check.h>' '#include <stdio.h>' "$2" \
        "int main(void) { printf($3); return 0; }"
}

configure() {
    cmake -S 'my app' -B 'my build' -DCMAKE_PREFIX_PATH="$INSTALLED" "$@"
}

build() {
    cmake --build 'my build' "$@"
}

# after CHANGE STEPS OUTPUT: so many steps run, and the two programs then print that.
after() {
    (cd 'my app' && eval "$1")
    exits 0 build
    steps=$(echo "$output" | grep -c 'Generating the gpuenum tables') || true
    [ "$steps" -eq "$2" ] || fail "$steps steps, not $2, after: $1"
    prints "$3" sh -c "'my build'/main && 'my build'/other"
}

it_runs_again_when_what_it_read_changes_and_not_otherwise() {
    write_project C "$FIND_PACKAGE" 'include_directories("../else where" absent)' \
        'add_program(main main.c shapes.h)' 'gpuenum_generate(main pump.ini)' \
        'add_program(other other.c shapes.h)'
    write 'else where/first.h' '#define FIRST 0'
    write 'my app/shapes.h' '#include <first.h>' 'enum shape { CIRCLE = FIRST, SQUARE };'
    write 'my app/pump.ini' '[api]' 'name = pump' 'headers = pump.h'
    write 'my app/pump.h' '#ifdef WET' 'enum pump { PUMP_WET };' '#else' 'enum pump { PUMP_DRY };' '#endif'
    write_main main.c '' '"%s %s %d ", gpuenum_name(GPUENUM(shape), 1), gpuenum_name(GPUENUM(pump), 0),
        (int)gpuenum_type_kind(GPUENUM(pump))'
    write_main other.c '' '"%s", gpuenum_name(GPUENUM(shape), 1)'
    configure -G "$1"
    after true 2 'SQUARE PUMP_DRY 0 SQUARE'
    after true 0 'SQUARE PUMP_DRY 0 SQUARE'
    after 'touch main.c unused.h CMakeLists.txt' 0 'SQUARE PUMP_DRY 0 SQUARE'
    after 'sed -i s/SQUARE/STAR/ shapes.h' 2 'STAR PUMP_DRY 0 STAR'
    after "echo '#define FIRST 1' >'../else where/first.h'" 2 'CIRCLE PUMP_DRY 0 CIRCLE'
    after "echo 'status = pump' >>pump.ini" 1 'CIRCLE PUMP_DRY 2 CIRCLE'
    after 'sed -i /status/d pump.ini' 1 'CIRCLE PUMP_DRY 0 CIRCLE'
    after "echo 'target_compile_definitions(main PRIVATE WET)' >>CMakeLists.txt" 1 'CIRCLE PUMP_WET 0 CIRCLE'
    after "echo 'enum shape { OVAL = 1 };' >shapes.h && rm '../else where/first.h'" 2 'OVAL PUMP_WET 0 OVAL'
    after true 0 'OVAL PUMP_WET 0 OVAL'
}
check it_runs_again_when_what_it_read_changes_and_not_otherwise 'Unix Makefiles'
check it_runs_again_when_what_it_read_changes_and_not_otherwise Ninja

# with_hip RELEASE GENERATOR OUTPUT
with_hip() {
    sdk=$(sdk_folder hip "$1")
    configure -G "$2" -DGPUENUM_GEN="$GEN" -DSDK="$sdk"
    exits 0 build
    lacks warning
    prints "$3" 'my build'/main
}

a_targets_own_sdk_wins_whatever_the_order_of_linking() {
    write_project C "$2" 'add_library(old STATIC old.c)' 'gpuenum_generate(old hip)' \
        'target_include_directories(old SYSTEM PRIVATE ${SDK}/include)' \
        'target_link_libraries(old PRIVATE gpuenum::gpuenum)' \
        'add_executable(main main.c)' 'target_link_libraries(main PRIVATE gpuenum::gpuenum old)'
    # With the library's tables, this SDK would give the renumbering warning.
    write 'my app/old.c' '#include <hip/hip_version.h>' '#include <gpuenum.h>' '#include <stdio.h>' \
        'void old(void) { printf("%.3s %s %s %s ", gpuenum_api_sdk("hip"),' \
        '    gpuenum_name(GPUENUM(hipMemoryType), 1),' \
        '    gpuenum_name(gpuenum_type_named("hipMemoryType"), 1), gpuenum_cuda_name(0)); }'
    write_main main.c 'void old(void);' '"%s", (old(), gpuenum_name(gpuenum_type_named("hipMemoryType"), 1))'
    with_hip 6.4.3 "$1" '6.4 hipMemoryTypeHost hipMemoryTypeHost CUDA_SUCCESS hipMemoryTypeHost'
    with_hip 5.7.1 "$1" '5.7 hipMemoryTypeDevice hipMemoryTypeDevice CUDA_SUCCESS hipMemoryTypeHost'
}
check a_targets_own_sdk_wins_whatever_the_order_of_linking 'Unix Makefiles' "$FIND_PACKAGE"
check a_targets_own_sdk_wins_whatever_the_order_of_linking Ninja "$SUBPROJECT"

# The fetched tree has no generator built, and is fetched outside the folder that uses it.
a_fetched_copy_serves_a_sibling_folder_with_the_generator_on_the_path() {
    copy_small_tree origin
    commit_tree origin
    write_project C 'add_subdirectory(deps)' 'add_subdirectory(src)'
    write 'my app/deps/CMakeLists.txt' 'include(FetchContent)' \
        'FetchContent_Declare(gpuenum GIT_REPOSITORY "${FROM}" GIT_TAG main)' \
        'FetchContent_MakeAvailable(gpuenum)'
    write 'my app/src/CMakeLists.txt' 'add_program(main main.c shapes.h)'
    write 'my app/src/shapes.h' 'enum shape { CIRCLE, SQUARE };'
    write_main src/main.c '' '"%s %s", gpuenum_name(GPUENUM(shape), 1), gpuenum_cuda_name(0)'
    PATH=$BUILD:$PATH configure -DFROM="file://$PWD/origin"
    build
    prints 'SQUARE CUDA_SUCCESS' 'my build'/src/main
}
check a_fetched_copy_serves_a_sibling_folder_with_the_generator_on_the_path

it_serves_cxx_alone_and_each_configuration() {
    sdk=$(sdk_folder opencl 2023.02.06)
    write_project CXX "$FIND_PACKAGE" 'add_program(main main.cpp mode.h opencl)'
    write 'my app/mode.h' '#ifdef NDEBUG' 'enum mode { FAST };' '#else' 'enum mode { SLOW };' '#endif'
    write_main main.cpp '#include "mode.h"' \
        '"%s %s", gpuenum::name(mode()), gpuenum::name(gpuenum::cl_status(-5))'
    configure -G 'Ninja Multi-Config' -DCMAKE_CXX_FLAGS="-isystem '$sdk/include'"
    build --config Debug
    build --config Release
    prints 'SLOW CL_OUT_OF_RESOURCES' 'my build'/Debug/main
    prints 'FAST CL_OUT_OF_RESOURCES' 'my build'/Release/main
    exits 0 nm 'my build'/Release/main
    lacks gpuenum_table_cl_mem_flags
}
check it_serves_cxx_alone_and_each_configuration

# write_level CONDITION: in an enum whose numbers depend on the condition, main.c names HIGH.
write_level() {
    write 'my app/level.h' '#pragma once' 'enum level { LOW,' "#if $1" 'MIDDLE,' '#endif' 'HIGH };'
    write_main "${2:-main.c}" '#include "level.h"' '"%s", gpuenum_name(GPUENUM(level), HIGH)'
}

# Each is a target, as configuring takes longer than building one.
it_reads_a_header_with_the_targets_macros() {
    write_project 'C CXX' "$FIND_PACKAGE" 'add_compile_options(-Wredundant-decls)' \
        'add_program(undefines main.c level.h)' 'target_compile_options(undefines PRIVATE -UNDEBUG)' \
        'add_program(redefines main.c level.h)' 'target_compile_options(redefines PRIVATE -UNDEBUG -DNDEBUG=2)' \
        'add_program(shell main.c level.h)' 'target_compile_options(shell PRIVATE "SHELL:-D WIDE")' \
        'add_program(flags main.c level.h)' 'set_target_properties(flags PROPERTIES COMPILE_FLAGS -Wp,-DWIDE)' \
        'add_program(forced main.c level.h)' 'target_include_directories(forced PRIVATE .)' \
        'target_compile_options(forced PRIVATE "SHELL:-include first.h")' \
        'add_program(precompiled main.cpp level.h)' \
        'target_precompile_headers(precompiled PRIVATE <cstddef> first.h)' \
        'add_program(reused main.cpp level.h)' 'target_precompile_headers(reused REUSE_FROM precompiled)' \
        'add_program(unreadable main.c level.h)' 'target_precompile_headers(unreadable PRIVATE gcc.h)' \
        'add_program(cxx main.cpp level.h)' 'target_compile_definitions(cxx PRIVATE $<$<COMPILE_LANGUAGE:CXX>:WIDE>)'
    write_level '!defined(NDEBUG) || defined(WIDE)' main.cpp
    write_level '!defined(NDEBUG) || defined(WIDE)' main.c
    write 'my app/first.h' '#define WIDE' 'enum not_an_input { NOT_AN_INPUT };' '#include "level.h"'
    write 'my app/gcc.h' '#ifdef __clang__' '#error' '#endif' 'typedef int not_empty;'
    CC=gcc CXX=g++ configure -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-DNDEBUG -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG
    build
    for program in undefines redefines shell flags forced precompiled reused unreadable cxx; do
        prints HIGH "my build/$program"
    done
    exits 1 grep -r NOT_AN_INPUT 'my build'/forced.gpuenum
}
check it_reads_a_header_with_the_targets_macros

# the_compiler_finds_what_libclang_could_not_see CONDITION SOURCES CMAKE_OPTION...
the_compiler_finds_what_libclang_could_not_see() {
    write_project 'C CXX' "$FIND_PACKAGE" "add_library(main STATIC $2)" \
        'target_link_libraries(main gpuenum::gpuenum)' 'gpuenum_generate(main level.h)' \
        'target_compile_definitions(main PRIVATE ${WAY_OUT})'
    write_level "$1" main.c
    write_level "$1" main.cpp
    shift 2
    configure -G Ninja "$@"
    exits 1 build
    has 'gpuenum: the tables have HIGH as 1, but this compiler does not'
    configure -DWAY_OUT=GPUENUM_UNCHECKED
    build
}
check the_compiler_finds_what_libclang_could_not_see 'defined(__OPTIMIZE__)' main.c -DCMAKE_C_FLAGS=-O1
check the_compiler_finds_what_libclang_could_not_see 'defined(__cplusplus)' 'main.c main.cpp'

a_cross_compiler_checks_the_values() {
    command -v i686-linux-gnu-gcc || skip 'there is no i686-linux-gnu-gcc'
    the_compiler_finds_what_libclang_could_not_see '__SIZEOF_POINTER__ == 4' main.c \
        -DCMAKE_C_COMPILER=i686-linux-gnu-gcc
}
check a_cross_compiler_checks_the_values

inputs_may_include_each_other_in_a_folder_with_brackets() {
    mkdir 'proj[1]' && cd 'proj[1]'
    copy_small_tree gpuenum
    write_project C 'add_subdirectory(../gpuenum gpuenum)' 'add_program(main main.c all.h a.h b.h)'
    write 'my app/all.h' '#include "a.h"'
    write 'my app/a.h' '#include "b.h"' 'enum a { A };'
    write 'my app/b.h' 'enum b { B };'
    write_main main.c '' '"%s %s %s", gpuenum_name(GPUENUM(a), 0), gpuenum_type_api(GPUENUM(b)), gpuenum_cuda_name(0)'
    configure -G "$1" -DGPUENUM_GEN="$GEN"
    build
    prints 'A b CUDA_SUCCESS' 'my build'/main
    sed -i 's/{ A }/{ OTHER }/' 'my app/a.h'
    build
    prints 'OTHER b CUDA_SUCCESS' 'my build'/main
}
check inputs_may_include_each_other_in_a_folder_with_brackets 'Unix Makefiles'
check inputs_may_include_each_other_in_a_folder_with_brackets Ninja

# a_mistake_is_named MESSAGE LINE...
a_mistake_is_named() {
    message=$1
    shift
    write_project C "$FIND_PACKAGE" "$@"
    write_main main.c '' '"x"'
    write 'my app/a.h' 'enum a { A };'
    write 'my app/more/a.h' 'enum b { B };'
    if (configure && build) >log 2>&1; then fail 'it was built'; fi
    output=$(tr -s ' \n' ' ' <log)
    has "$message"
}
check a_mistake_is_named 'cannot find gpuenum-gen' 'set(GPUENUM_GEN /nowhere)' 'add_program(main main.c a.h)'
check a_mistake_is_named 'after TARGET is added' 'gpuenum_generate(main a.h)'
check a_mistake_is_named 'main is not a target that' 'add_library(main INTERFACE)' 'gpuenum_generate(main a.h)'
check a_mistake_is_named "did you mean 'opencl'" 'add_program(main main.c opencll)'
check a_mistake_is_named 'a profile with its own name' 'add_program(main main.c a.h more/a.h)'

make_reads_the_depfile() {
    write 'a $b#/c.h' 'enum c { C };'
    "$GEN" generate 'a $b#/c.h' -o tables --depfile tables.d
    write Makefile 'include tables.d' 'tables.d: ; @echo again; touch $@' 'all: ; @:'
    prints '' make -s all
    touch -d 2000-01-01 tables.d
    prints again make -s all
    exits 2 "$GEN" check cuda --depfile x
    has '--depfile is for generate'
}
check make_reads_the_depfile

finish
