#!/bin/sh
# `gpuenum-gen update`, on the vendors' own headers.
. tests/support.sh

# a_known_release_changes_nothing API RELEASE [OPTION]...
a_known_release_changes_nothing() {
    sdk=$(sdk_folder "$1" "$2")
    api=$1
    shift 2
    "$GPUENUM" --vendor copy "$api" xid "$@"
    cp -R copy before
    "$GEN" update copy -I "$sdk/include"
    diff -r before copy
    prints 'No drift.' "$GEN" check -o copy -I "$sdk/include"
}
check a_known_release_changes_nothing hip 5.7.1
check a_known_release_changes_nothing hip 6.4.3 --types status,hipMemoryType
check a_known_release_changes_nothing opencl 2023.02.06
check a_known_release_changes_nothing opencl 2024.10.24 --types status --no-notes

# OpenCL's headers state no release, so the copy has to know them again by its few types.
a_release_that_was_named_once_is_known_afterwards() {
    vendors_and_updates "$(dirname "$GEN")"
    exits 0 "$GEN" check -o copy -I later
    has 'No drift.'
    exits 0 "$GEN" update copy -I later
    has '0 files changed'
}
check a_release_that_was_named_once_is_known_afterwards

a_copy_without_snapshots_gains_them_and_still_answers_for_the_newest() {
    sdk=$(sdk_folder hip 5.7.1)
    "$GPUENUM" --vendor copy --no-snapshots
    exits 1 "$GEN" check hip -o copy -I "$sdk/include"
    has 'update copy hip'
    exits 0 "$GEN" update copy -I "$sdk/include"
    has 'cuda: passed over'
    "$GPUENUM" --vendor whole
    diff -r whole copy
}
check a_copy_without_snapshots_gains_them_and_still_answers_for_the_newest

finish
