#!/bin/sh
# The releases of a user's own headers: each is told from the others, or is refused.
# shellcheck disable=SC2086 # lists of options
. tests/support.sh

GPUENUM_HEADERS="-I $COMMON/root/runtime -I $COMMON/root/generated"

# lamp RELEASE BODY [OPTION...]
lamp() {
    write lamp.h "$2"
    release=$1
    shift 2
    "$GEN" generate lamp.h --sdk "lamp=$release" -o own "$@"
}

# releases_with_the_same_first_numbers_keep_their_names RELEASE RELEASE RELEASE
releases_with_the_same_first_numbers_keep_their_names() {
    lamp "$1" 'enum lamp { A, B, C };'
    lamp "$2" 'enum lamp { B, C, A };'
    lamp "$3" 'enum lamp { C, A, B };'
    "$GPUENUM" --vendor copy lamp --tables own
    write main.c '#include <gpuenum.h>' '#include <stdio.h>' 'int main(int count, char **words) {' \
        'while (--count) printf("%s", gpuenum_name(gpuenum_for_release(GPUENUM(lamp), *++words), 0)); }'
    for build in "$GPUENUM_HEADERS -I own own/lamp_tables.c $LIB" '-I copy copy/gpuenum.c'; do
        $CC $STRICT main.c $build
        prints ABC ./a.out "$@"
    done
    for name in A B C; do
        exits 0 "$GPUENUM" --tables own --sdk "lamp=$1" lamp 0
        has "$name  0"
        shift
    done
}
check releases_with_the_same_first_numbers_keep_their_names 2024a 2024b 2024c
check releases_with_the_same_first_numbers_keep_their_names 1.2.3.4 1.2.3.5 1.2.4
check releases_with_the_same_first_numbers_keep_their_names 20240101 20250101 20260101
check releases_with_the_same_first_numbers_keep_their_names v1 v2-RC1 v3

# an_earlier_release_that_c_cannot_tell_is_refused LATER EARLIER
an_earlier_release_that_c_cannot_tell_is_refused() {
    lamp "$1" 'enum lamp { A, B };'
    "$GPUENUM" --vendor copy lamp --tables own
    cp -R own own.before
    cp -R copy copy.before
    exits 2 lamp "$2" 'enum lamp { B, A };'
    has "could not tell release $2 from the later $1"
    exits 2 "$GEN" update copy lamp.h --sdk "lamp=$2"
    has 'could not tell'
    diff -r own own.before
    diff -r copy copy.before

    exits 1 "$GEN" check lamp.h --sdk "lamp=$2" -o own
    has '-o my-tables'

    # One that gets the right names as it is takes its place.
    lamp "$2" 'enum lamp { A };'
}
check an_earlier_release_that_c_cannot_tell_is_refused 2 1
check an_earlier_release_that_c_cannot_tell_is_refused 1.0-rc1 1.0

# each_folder_on_the_include_path_comes_before_the_library COMPILER HEADER
each_folder_on_the_include_path_comes_before_the_library() {
    write lamp.h 'enum lamp { LIT };'
    write nccl.h 'typedef enum { ncclSuccess, ncclOwnError } ncclResult_t;'
    "$GEN" generate lamp.h -o first
    "$GEN" generate nccl.h -o second
    write main.c "#include <$2>" '#include "nccl.h"' '#include <stdio.h>' \
        'int main(void) { printf("%s %s", gpuenum_name(GPUENUM(lamp), 0), NAME(ncclOwnError)); }'
    name='gpuenum_name(GPUENUM(ncclResult_t), x)'
    [ "$2" = gpuenum.h ] || name='gpuenum::name(x)'
    $1 $STRICT "-DNAME(x)=$name" $GPUENUM_HEADERS -I first -I second main.c first/*.c second/*.c -x none "$LIB"
    prints 'LIT ncclOwnError' ./a.out
}
check each_folder_on_the_include_path_comes_before_the_library gcc gpuenum.h
check each_folder_on_the_include_path_comes_before_the_library clang gpuenum.h
check each_folder_on_the_include_path_comes_before_the_library 'g++ -x c++' gpuenum.hpp
check each_folder_on_the_include_path_comes_before_the_library 'clang++ -x c++' gpuenum.hpp

finish
