#!/bin/sh
# `make install`: the files, the programs that use them, and what must stay stable in them.
# shellcheck disable=SC2016,SC2086 # dollars that are text, and lists of options
. tests/support.sh

DATA='my prefix/share/gpuenum'

files_in() {
    (cd "$1" && shift && find . ! -type d "$@" | cut -c 3- | LC_ALL=C sort)
}

copy_install() {
    once install_once
    cp -RP "$INSTALLED" "$1"
}

a_staged_install_has_these_files_and_no_trace_of_destdir() {
    umask 077
    make_in_root install PREFIX='/opt/g$pu' DESTDIR="$PWD/the \$tage"
    prints "$(lines bin/gpuenum bin/gpuenum-gen \
        include/gpuenum.h include/gpuenum.hpp include/gpuenum_check.h include/gpuenum_table.h \
        lib/cmake/gpuenum/gpuenumConfig.cmake lib/cmake/gpuenum/gpuenumConfigVersion.cmake \
        lib/cmake/gpuenum/gpuenumGenerate.cmake lib/cmake/gpuenum/gpuenumTables.cmake \
        lib/cmake/gpuenum/registry.c lib/cmake/gpuenum/type_named.c \
        lib/gpuenum/libgpuenum.a lib/libgpuenum.a lib/libgpuenum.so lib/libgpuenum.so.1 \
        lib/pkgconfig/gpuenum-libdir.pc lib/pkgconfig/gpuenum.pc \
        share/bash-completion/completions/gpuenum share/bash-completion/completions/gpuenum-gen \
        share/doc/gpuenum/LICENSE \
        share/man/man1/gpuenum-gen.1 share/man/man1/gpuenum.1 share/man/man3/gpuenum.3)" \
        files_in 'the $tage/opt/g$pu' ! -path './share/gpuenum/*'
    exits 1 grep -rlF 'the $tage' 'the $tage'
    prints '' find 'the $tage' ! -perm -444
    grep -qxF 'prefix=/opt/g$pu' 'the $tage/opt/g$pu/lib/pkgconfig/gpuenum.pc'
}
check a_staged_install_has_these_files_and_no_trace_of_destdir

a_dollar_in_a_path_is_a_dollar() {
    make_in_root vendor DEST="$PWD/e\$f" APIS=nvrtc
    test -f 'e$f/gpuenum.c'
    make_in_root vendor HERE="$PWD" DEST='$(HERE)/g$$h' APIS=nvrtc
    test -f 'g$h/gpuenum.c'
}
check a_dollar_in_a_path_is_a_dollar

uninstall_removes_only_what_was_installed() {
    copy_install 'my prefix'
    write 'my prefix/include/other.h'
    make_in_root install PREFIX="$PWD/my prefix"
    make_in_root uninstall PREFIX="$PWD/my prefix"
    prints 'my prefix/include/other.h' find 'my prefix' ! -type d -o -name '*gpuenum*'
}
check uninstall_removes_only_what_was_installed

a_users_profile_outlives_installing_and_uninstalling() {
    copy_install 'my prefix'
    write "$DATA/profiles/mine.ini" mine
    # A file that an earlier release installed, and this one does not have.
    (cd "$DATA" && echo old >notes/old.ini && cksum notes/old.ini >>installed)
    make_in_root install PREFIX="$PWD/my prefix"
    test ! -e "$DATA/notes/old.ini"
    echo '# edited' >>"$DATA/profiles/hip.ini"
    exits 0 make_in_root uninstall PREFIX="$PWD/my prefix"
    has 'profiles/hip.ini, which is yours'
    has 'profiles/mine.ini, which is yours'
    prints "$(lines share/gpuenum/profiles/hip.ini share/gpuenum/profiles/mine.ini)" files_in 'my prefix'
}
check a_users_profile_outlives_installing_and_uninstalling

installing_over_a_users_file_names_it_and_changes_nothing() {
    write "$1" mine
    exits 2 make_in_root install PREFIX="$PWD/my prefix"
    has "$1"
    prints mine find . -type f -exec cat {} +
}
check installing_over_a_users_file_names_it_and_changes_nothing "$DATA/profiles/hip.ini"
check installing_over_a_users_file_names_it_and_changes_nothing 'my prefix/bin/gpuenum'

a_relative_prefix_is_refused() {
    exits 2 make_in_root install DESTDIR="$PWD/" PREFIX=local
    has 'must be absolute'
    prints '' ls
}
check a_relative_prefix_is_refused

a_c_compiler_is_enough_and_the_users_flags_are_used() {
    once generate_small_tables
    write my-cc '#!/bin/sh' 'echo "$*" >>"$0.log"' "exec $CC \"\$@\""
    chmod +x my-cc
    exits 0 make -s -C "$ROOT" install BUILD="$PWD/build" GENERATED="$SMALL_TABLES" LLVM=/nowhere \
        PREFIX="$PWD/p" CC="$PWD/my-cc" CFLAGS='-O0 -DMINE' LDFLAGS=-Wl,-z,now
    has 'gpuenum-gen is left out'
    prints gpuenum ls p/bin
    exits 0 p/bin/gpuenum -36
    has CL_INVALID_COMMAND_QUEUE
    grep -e ' -o ' my-cc.log >commands
    exits 1 grep -v -e -DMINE commands
    prints 4 grep -c -e -z,now my-cc.log # the command and the shared library, as built and as shipped
}
check a_c_compiler_is_enough_and_the_users_flags_are_used

the_build_prints_a_short_line_for_each_file() {
    set -- make -B --no-print-directory -C "$ROOT" BUILD="$PWD/b" "$PWD/b/static/format.o"
    prints "  CC   $PWD/b/static/format.o" "$@"
    prints '' "$@" -s
    exits 0 "$@" V=1
    has ' -c -o '
}
check the_build_prints_a_short_line_for_each_file

# check_each_library TEST: gives it the options for the static library, and then for the shared one.
check_each_library() {
    check "$1" "$INSTALLED/lib/libgpuenum.a"
    check "$1" -L "$INSTALLED/lib" -lgpuenum -Wl,-rpath,"$INSTALLED/lib"
}

each_library_has_the_whole_interface() {
    once install_once
    everything_works "$INSTALLED/include" "$@"
}
check_each_library each_library_has_the_whole_interface

without_comments() {
    cat "$@" | gcc -w -x c++ -fpreprocessed -dD -E -P - | grep -v '^#include\|__has_include'
}

# Include guards are not for users.
public_names() {
    cd "$ROOT" || exit
    { without_comments runtime/gpuenum.h runtime/gpuenum_check.h runtime/gpuenum.hpp &&
        grep -v ^gpuenum_table_ packaging/exports.txt; } |
        grep -Eiow 'gpuenum(_\w*)?' | grep -Ev '_$|_H(PP)?$' | sort -u
    sed -n '/^} .. namespace detail/,/^} .. namespace gpuenum/s/^[a-z].*[ *&]\([a-z_]*\)(.*/gpuenum::\1/p' \
        runtime/gpuenum.hpp
}

# has_every_word FILE: of $output, which has at least one.
has_every_word() {
    test -n "$output"
    for word in $output; do grep -qwe "$word" "$1" || fail "$1 lacks $word"; done
}

the_consumers_mention_every_public_name() {
    exits 0 public_names
    has GPUENUM_TRY_EXCEPT
    has gpuenum::error_category
    without_comments "$CONSUMERS"/everything.c* >code
    has_every_word code
}
check the_consumers_mention_every_public_name

the_shared_library_exports_exactly_the_listed_names() {
    export LC_ALL=C
    nm -D --defined-only "$BUILD"/libgpuenum.so | awk '{ print $3 }' | sort >exported
    sort "$ROOT"/packaging/exports.txt >listed
    diff listed exported ||
        fail "programs may use the names after <, which are gone; 'make exports' lists the tables after >"
    exits 0 readelf -d "$BUILD"/libgpuenum.so
    has '[libgpuenum.so.1]'
}
check the_shared_library_exports_exactly_the_listed_names

the_list_of_exports_gains_new_tables_and_loses_none() {
    copy_tree tree
    rm -r tree/generated
    write paint.h 'enum colour { RED };'
    "$GEN" generate paint.h --owner library -o tree/generated
    make -s -C tree exports
    grep -qx gpuenum_table_colour tree/packaging/exports.txt
    grep -qx gpuenum_table_cl_mem_flags tree/packaging/exports.txt
    exits 0 make_in_root -n generate
    has packaging/exports.sh
}
check the_list_of_exports_gains_new_tables_and_loses_none

build_shared_library_from() {
    write paint.h "$1"
    "$GEN" generate paint.h -o tables
    rm -rf build
    make -s -C "$ROOT" CFLAGS=-O0 BUILD="$PWD/build" GENERATED="$PWD/tables" "$PWD/build/libgpuenum.so"
}

# A program that is not position-independent holds copies of the data that it refers to.
a_linked_program_still_works_after_the_tables_have_grown() {
    build_shared_library_from 'enum colour { RED, GREEN };'
    write main.c '#include <gpuenum.h>' '#include <stdio.h>' 'int main(void) {' \
        'printf("%s %s %d", gpuenum_name(GPUENUM(colour), 1), gpuenum_name(GPUENUM(colour), 200),' \
        '       gpuenum_type_named("colour") == GPUENUM(colour)); }'
    $CC -fno-pie -no-pie -I "$ROOT"/runtime -I tables main.c -L build -lgpuenum
    prints 'GREEN unknown colour 1' env LD_LIBRARY_PATH=build ./a.out
    build_shared_library_from "enum brush { FLAT }; enum colour { RED, GREEN, $(seq -f SHADE_%g, 2 200) };"
    prints 'GREEN SHADE_200 1' env LD_LIBRARY_PATH=build ./a.out
}
check a_linked_program_still_works_after_the_tables_have_grown

# build_with_pkg_config SOURCE OPTION...
build_with_pkg_config() {
    once install_once
    export PKG_CONFIG_PATH="$INSTALLED/lib/pkgconfig"
    source=$1
    shift
    eval "set -- $(pkg-config "$@" --cflags --libs gpuenum)"
    $CC "$source" "$@"
}

pkg_config_gives_flags_that_build_a_program() {
    build_with_pkg_config "$CONSUMERS"/hello.c
    prints "$HELLO" env LD_LIBRARY_PATH="$INSTALLED/lib" ./a.out
    prints "gpuenum $(pkg-config --modversion gpuenum)" "$GPUENUM" --version
}
check pkg_config_gives_flags_that_build_a_program

the_static_flags_of_pkg_config_leave_out_unused_tables() {
    write main.c '#include <gpuenum.h>' \
        "int main(void) { return *gpuenum_name(GPUENUM(cl_mem_flags), 1) != 'C'; }"
    build_with_pkg_config main.c --static
    ./a.out
    nm a.out >symbols
    prints gpuenum_table_cl_mem_flags grep -o 'gpuenum_table_.*' symbols
}
check the_static_flags_of_pkg_config_leave_out_unused_tables

the_installed_generator_runs_anywhere_without_the_source_tree() {
    sdk=$(sdk_folder opencl)
    copy_install moved
    mkdir elsewhere
    (cd elsewhere && ../moved/bin/gpuenum-gen generate opencl -I "$sdk/include")
    grep -q GPUENUM_MEANINGS_cl_status elsewhere/generated/opencl_status.c
    grep -q CL_D3D11_DEVICE_KHR elsewhere/generated/opencl_tables.c
    # So it was the installed data that it read.
    rm -r moved/share/gpuenum
    exits 2 moved/bin/gpuenum-gen generate opencl -I "$sdk/include"
    has 'cannot find my profiles'
}
check the_installed_generator_runs_anywhere_without_the_source_tree

an_install_vendors_and_updates_without_the_source_tree() {
    copy_install moved
    mkdir bin
    ln -s ../moved/bin/gpuenum ../moved/bin/gpuenum-gen bin
    vendors_and_updates bin
    rm -r moved/share/gpuenum/runtime
    exits 2 bin/gpuenum --vendor other
    has "cannot find gpuenum's sources"
}
check an_install_vendors_and_updates_without_the_source_tree

generate_own_tables() {
    once install_once
    write paint.h 'enum colour { RED, GREEN };'
    write main.c '#include "tables/paint_tables.h"' '#include <stdio.h>' \
        'int main(void) { printf("%s %s", gpuenum_name(GPUENUM(colour), 1), gpuenum_hip_name(0)); }'
    "$INSTALLED/bin/gpuenum-gen" generate paint.h -o tables
}

a_users_own_tables_build_against_the_install() {
    generate_own_tables
    $CC $STRICT -I "$INSTALLED/include" main.c tables/*.c "$@"
    prints 'GREEN hipSuccess' ./a.out
}
check_each_library a_users_own_tables_build_against_the_install

tables_of_another_format_do_not_compile_and_say_what_to_do() {
    generate_own_tables
    sed -i 's/^\(#if GPUENUM_TABLE_FORMAT_ != \)/\19/' tables/paint_tables.h
    exits 1 $CC -I "$INSTALLED/include" -c "$1"
    has "Regenerate the tables with this runtime's gpuenum-gen"
}
check tables_of_another_format_do_not_compile_and_say_what_to_do main.c
check tables_of_another_format_do_not_compile_and_say_what_to_do tables/paint_tables.c

options_of() {
    "$1" --help | grep -o -e '--[a-z][a-z-]*'
}

the_man_page_names_every_option_or_function() {
    sed 's/Fl /-/g; s/, -/, --/' "$ROOT/packaging/man/$1" >page
    shift
    exits 0 "$@"
    has_every_word page
}
check the_man_page_names_every_option_or_function gpuenum.1 options_of "$GPUENUM"
check the_man_page_names_every_option_or_function gpuenum-gen.1 options_of "$GEN"
check the_man_page_names_every_option_or_function gpuenum.3 \
    sed -n 's/^GPUENUM_API_ .*\(gpuenum_[a-z_]*[a-z]\)(.*/\1/p' "$ROOT"/runtime/gpuenum.h

# bash_completes LINE OFFERED
bash_completes() {
    once install_once
    mkdir 'my folder'
    write complete '. "$0/share/bash-completion/completions/$1"' \
        'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))' \
        '_${1/-/_} "$1" "${@: -1}" "${@: -2:1}"' 'printf %s "${COMPREPLY[*]}"'
    prints "$2" env PATH="$INSTALLED/bin:$PATH" bash -c '. ./complete' "$INSTALLED" $1
}
check bash_completes 'gpuenum --l' --list
check bash_completes 'gpuenum --ex' --explain
check bash_completes 'gpuenum --explain cud' ''
check bash_completes 'gpuenum --ch' --check
check bash_completes 'gpuenum --check cud' ''
check bash_completes 'gpuenum --check . --fail-on w' wrong
check bash_completes 'gpuenum levelz' levelzero
check bash_completes 'gpuenum cl_mem_fl' cl_mem_flags
check bash_completes 'gpuenum CL_OUT_OF_R' CL_OUT_OF_RESOURCES
check bash_completes 'gpuenum opencl CL_OUT_OF_R' CL_OUT_OF_RESOURCES
check bash_completes 'gpuenum cl_mem_flags CL_MEM_READ_' 'CL_MEM_READ_WRITE CL_MEM_READ_ONLY'
check bash_completes 'gpuenum --list hipErr' hipError_t
check bash_completes 'gpuenum --list jo' job
check bash_completes 'gpuenum --search hip' ''
check bash_completes 'gpuenum --emit r' rust
check bash_completes 'gpuenum --emit c CUresult cl_stat' cl_status
check bash_completes 'gpuenum --emit c cl_status --name cl' ''
check bash_completes 'gpuenum-gen d' 'dump diff'
check bash_completes 'gpuenum-gen check cuda' 'cuda cudart'
check bash_completes 'gpuenum-gen check --fail-on w' wrong
check bash_completes 'gpuenum-gen check --fail-on m' missing
check bash_completes 'gpuenum-gen generate --no-d' --no-docs
check bash_completes 'gpuenum-gen generate -o my' 'my folder'

finish
