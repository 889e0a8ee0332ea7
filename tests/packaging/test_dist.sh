#!/bin/sh
# `make dist`, and that nothing which is passed on holds the vendors' text.
# shellcheck disable=SC2016 # a script's text
. tests/support.sh

unpack_tarball() {
    make -s -C tree dist
    name=$("$GPUENUM" --version | tr ' ' -)
    tar -xzf "tree/$name.tar.gz"
    mv "$name" unpacked
}

the_tarball_builds_and_installs_without_git() {
    copy_small_tree tree
    commit_tree tree
    unpack_tarball
    write bin/git '#!/bin/sh' 'touch "$0.ran"' 'exit 1'
    chmod +x bin/git
    PATH=$PWD/bin:$PATH make -s -C unpacked install BUILD=build CFLAGS=-O0 PREFIX="$PWD/prefix"
    rm -r tree unpacked
    test ! -e bin/git.ran
    $CC -I prefix/include "$CONSUMERS"/hello.c prefix/lib/libgpuenum.a
    prints "$HELLO" ./a.out
    write paint.h 'enum colour { RED };'
    exits 0 prefix/bin/gpuenum-gen dump paint.h
    has RED
}
check the_tarball_builds_and_installs_without_git

the_tarball_holds_what_git_tracks() {
    copy_tree tree
    commit_tree tree
    write tree/runtime/stray.c
    unpack_tarball
    prints "$(cd unpacked && find . ! -type d | cut -c 3- | LC_ALL=C sort)" git -C tree ls-files
}
check the_tarball_holds_what_git_tracks

an_unpacked_tarball_makes_the_same_one_again() {
    copy_tree tree
    # Every name at the top of this tree is there, to show up one that dist.sh does not list.
    [ ! -e "$ROOT/.git" ] || git -C "$ROOT" ls-files | cut -d / -f 1 | sort -u | while read -r name; do
        [ ! -d "$ROOT/$name" ] || name=$name/file
        [ -e "tree/$name" ] || write "tree/$name"
    done
    cp -R tree expected
    write tree/build/gpuenum
    write tree/.cache/sdk/cuda.h
    unpack_tarball
    diff -r expected unpacked
}
check an_unpacked_tarball_makes_the_same_one_again

no_vendor_text_is_in_the_tarball_or_a_vendored_copy() {
    cuda=$(sdk_folder cuda)
    hip=$(sdk_folder hip)
    opencl=$(sdk_folder opencl)
    copy_tree tree
    cp -R "$ROOT"/tests "$ROOT"/docs tree
    "$GEN" generate cuda cudart hip opencl -I "$cuda/include" -I "$hip/include" -I "$opencl/include" -o tables
    cp tables/*_docs.def tree/generated
    vendors_sentences 500 tables/*_docs.def
    if [ "$1" = committed ]; then
        rm tree/.gitignore # as if someone had committed them by mistake
        commit_tree tree
    fi
    unpack_tarball
    make -s -C tree vendor DEST=../copy SNAPSHOTS=yes
    make -s -C tree vendor DEST=../asked DOCS=yes
    prints '' find unpacked -name '*_docs.*'
    prints asked/gpuenum.c grep -rlFf sentences unpacked copy asked
}
check no_vendor_text_is_in_the_tarball_or_a_vendored_copy 'without git'
check no_vendor_text_is_in_the_tarball_or_a_vendored_copy committed

lint_refuses_an_include_that_points_up_or_across_the_stages() {
    cp -R "$ROOT"/gen "$ROOT"/cli .
    "$ROOT"/tests/stages.sh
    echo '#include "emit/files.h"' >>gen/model/model.c
    echo '#include "options.h"' >>gen/check/diff.h
    echo '#include "lookup/search.h"' >>cli/emit/cases.c
    exits 1 "$ROOT"/tests/stages.sh
    has 'emit/files.h is of a stage above'
    has 'options.h is of a stage above'
    has 'lookup/search.h is of a stage beside'
}
check lint_refuses_an_include_that_points_up_or_across_the_stages

finish
