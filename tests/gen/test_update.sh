#!/bin/sh
# `gpuenum-gen update`, on copies of a made-up SDK.
# shellcheck disable=SC2016,SC2086 # an inner shell's dollars, and lists of options
. tests/support.sh

# Release 1 and 3 number the modes otherwise than release 2, from which the copy is made.
vendor_lamp() {
    write lamp.ini '[api]' 'name = lamp' 'headers = lamp.h' 'version = LAMP_VERSION' \
        'version-macros = LAMP_VERSION' '[exclude version]' 'reason = The release.' 'constants = LAMP_VERSION'
    write v1/lamp.h '#define LAMP_VERSION 1' 'enum mode { LIT, DARK };' 'enum shade { PLAIN };'
    write v2/lamp.h '#define LAMP_VERSION 2' 'enum mode { DARK, /**< No light. */ LIT };' 'enum shade { PLAIN };'
    write v3/lamp.h '#define LAMP_VERSION 3' 'enum mode { DIM, /**< Some light. */ DARK, LIT };' \
        'enum shade { PLAIN, FRINGED };' 'enum socket { SCREW };'
    write plug.h 'enum plug { ROUND /**< It has no corners. */ };'
    "$GEN" generate lamp.ini plug.h -I v2 -o tables
    "$GPUENUM" --vendor copy --tables tables "$@"
    rm -r tables
    cp -R copy before
}

# says TEXT EXPRESSION [OPTION]...: a program that is built with the copy prints that.
says() {
    write main.c '#include "copy/gpuenum.h"' '#include <stdio.h>' "int main(void) { puts($2); }"
    text=$1
    shift 2
    $CC $STRICT "$@" main.c copy/gpuenum.c
    prints "$text" ./a.out
}
FIRST_MODE='gpuenum_name(GPUENUM(mode), 0)'

a_newer_and_an_older_sdk_join_the_history() {
    vendor_lamp lamp plug opencl --types mode,plug,status --no-notes --namespace mine
    exits 0 "$GEN" update copy lamp.ini -I v3
    has 'renumbered       lamp mode DARK: 0 -> 1'
    has 'copy: 5 files changed'
    lacks shade
    exits 0 "$GEN" update copy lamp.ini -I v1
    says DIM "$FIRST_MODE"
    says LIT "$FIRST_MODE" -include v1/lamp.h
    says DARK "$FIRST_MODE" -include v2/lamp.h
    says ROUND 'gpuenum_name(GPUENUM(plug), 0)'
    says CL_SUCCESS 'gpuenum_opencl_name(0)'
    for sdk in v1 v2 v3; do prints 'No drift.' "$GEN" check lamp.ini -I $sdk -o copy; done
    prints "$(grep -e --vendor before/gpuenum.h)" grep -e --vendor copy/gpuenum.h
    cmp before/opencl.json copy/opencl.json
    exits 1 grep -r FRINGED copy
}
check a_newer_and_an_older_sdk_join_the_history

a_copy_of_all_types_gains_a_new_one() {
    vendor_lamp
    exits 1 "$GEN" check lamp.ini -I v3 -o copy
    has 'lamp socket SCREW'
    "$GEN" update copy lamp.ini -I v3
    says SCREW 'gpuenum_name(GPUENUM(socket), 0)'
}
check a_copy_of_all_types_gains_a_new_one

headers_that_the_user_deleted_do_not_come_back() {
    vendor_lamp
    rm copy/gpuenum.hpp copy/gpuenum_check.h
    "$GEN" update copy lamp.ini -I v3
    prints "$(lines gpuenum.c gpuenum.h lamp.json plug.json)" ls -A copy
}
check headers_that_the_user_deleted_do_not_come_back

the_same_sdk_changes_nothing() {
    vendor_lamp "$@"
    prints 'copy: 0 files changed' sh -c '"$@" 2>log' sh "$GEN" update copy lamp.ini -I v2
    diff -r before copy
}
check the_same_sdk_changes_nothing
check the_same_sdk_changes_nothing --docs
check the_same_sdk_changes_nothing lamp cuda hip opencl nvml --types mode,status,cl_mem_flags,hipLaunchAttributeID

comments_that_were_asked_for_stay() {
    vendor_lamp --docs
    "$GEN" update copy lamp.ini -I v1
    says 'No light.' 'gpuenum_doc(GPUENUM(mode), 0)'
    "$GEN" update copy lamp.ini -I v3
    says 'Some light.' 'gpuenum_doc(GPUENUM(mode), 0)'
    says 'It has no corners.' 'gpuenum_doc(GPUENUM(plug), 0)'
}
check comments_that_were_asked_for_stay

comments_that_were_not_asked_for_stay_out() {
    vendor_lamp
    "$GEN" update copy lamp.ini -I v3
    exits 1 grep -r 'Some light' copy
}
check comments_that_were_not_asked_for_stay_out

# a_failure_leaves_the_copy_as_it_was MESSAGE DAMAGE
a_failure_leaves_the_copy_as_it_was() {
    vendor_lamp
    limit=unlimited
    eval "$2"
    rm -r before && cp -R copy before
    exits 2 sh -c 'ulimit -f "$0" && exec "$@"' $limit "$GEN" update copy lamp.ini -I v3
    has "$1"
    diff -r before copy
}
check a_failure_leaves_the_copy_as_it_was v3/lamp.h 'echo "enum {" >>v3/lamp.h'
check a_failure_leaves_the_copy_as_it_was 'no plug.json' 'rm copy/plug.json'
check a_failure_leaves_the_copy_as_it_was 'no lamp.json' 'rm copy/lamp.json'
check a_failure_leaves_the_copy_as_it_was plug.json 'echo "<<<<<<< ours" >>copy/plug.json'
check a_failure_leaves_the_copy_as_it_was 'no part of a vendored copy' 'echo mine >copy/gpuenum.hpp'
check a_failure_leaves_the_copy_as_it_was 'also has a type named plug' 'echo "enum plug { FLAT };" >>v3/lamp.h'
check a_failure_leaves_the_copy_as_it_was 'no file was changed' limit=40

vendoring_again_loses_no_release() {
    vendor_lamp
    "$GEN" update copy lamp.ini -I v3
    "$GEN" generate lamp.ini -I v2 -o tables
    exits 2 "$GPUENUM" --vendor copy --tables tables
    has 'the copy knows lamp 3'
    rm copy/lamp.json
    "$GPUENUM" --vendor copy --tables tables
}
check vendoring_again_loses_no_release

a_misuse_is_named() {
    vendor_lamp
    exits 2 "$GEN" update
    has 'write update DIR'
    exits 2 "$GEN" update nowhere lamp.ini -I v3
    has 'no vendored copy'
    test ! -e nowhere
    exits 2 "$GEN" check -o copy
    has 'this copy has lamp, which is not built in'
}
check a_misuse_is_named

finish
