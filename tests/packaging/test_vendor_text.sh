#!/bin/sh
# What is made to be committed or shipped holds the vendors' comments only on request.
. tests/support.sh

staged_files_with() {
    git init -q .
    git add -A -- src
    git grep --cached -lF "$@"
}

# git_does_not_stage_the_vendors_comments INPUT
git_does_not_stage_the_vendors_comments() {
    cuda=$(sdk_folder cuda)
    ln -s "$cuda/include" sdk
    write lamp.h 'enum lamp { LIT /**< It shines. */ };'
    mkdir src && printf '*.o' >src/.gitignore
    "$GEN" generate "$1" lamp.h -I sdk -o src
    vendors_sentences 100 src/cuda_docs.def
    exits 1 staged_files_with -f sentences
    exits 0 staged_files_with 'It shines.'
    has src/lamp_docs.def
    git check-ignore -q src/main.o
    exits 0 "$GEN" generate "$1" lamp.h -I sdk -o src
    has '0 files changed'
}
check git_does_not_stage_the_vendors_comments cuda
check git_does_not_stage_the_vendors_comments sdk/cuda.h

a_program_has_those_of_a_header_that_it_names_only_on_request() {
    cuda=$(sdk_folder cuda)
    for input in "$cuda/include/cuda.h" src/cuda.json; do
        "$GEN" generate "$input" -o src
        vendors_sentences 100 src/cuda_docs.def
        $CC -I "$ROOT/runtime" -I "$ROOT/generated" -c src/*.c
        exits 1 grep -lFf sentences ./*.o
    done
    $CC -I "$ROOT/runtime" -I "$ROOT/generated" -DGPUENUM_VENDOR_DOCS -c src/*.c
    grep -qFf sentences ./*.o
}
check a_program_has_those_of_a_header_that_it_names_only_on_request

a_users_own_tables_get_no_gitignore() {
    write lamp.h 'enum lamp { LIT /**< It shines. */ };'
    "$GEN" generate lamp.h -o src
    test ! -e src/.gitignore
}
check a_users_own_tables_get_no_gitignore

an_install_has_them_only_on_request() {
    cuda=$(sdk_folder cuda)
    copy_small_tree tree
    "$GEN" generate cuda -I "$cuda/include" -o tree/generated
    vendors_sentences 100 tree/generated/cuda_docs.def
    set -- make -s -C tree BUILD=build CFLAGS=-O0 LLVM=/nowhere PREFIX=/usr install
    "$@" DESTDIR="$PWD/plain"
    "$@" DESTDIR="$PWD/asked" DOCS=yes
    exits 1 grep -rlFf sentences plain
    for file in tree/build/gpuenum asked/usr/bin/gpuenum asked/usr/lib/libgpuenum.a asked/usr/lib/libgpuenum.so.1; do
        grep -qFf sentences $file
    done
    exits 0 plain/usr/bin/gpuenum --vendor copy cuda

    # As CMake, or a project's own build, compiles it.
    $CC -I tree/runtime -I tree/generated -c tree/runtime/docs.c
    exits 1 grep -qFf sentences docs.o
}
check an_install_has_them_only_on_request

finish
