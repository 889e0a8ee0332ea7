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

# NVML has no version macros, so C tells its statuses' releases apart by the macros of other types.
a_new_release_without_version_macros_leaves_each_release_its_names() {
    sdk=$(pinned_folder nvml)
    cp -RL "$sdk/include" later
    sed -i 's/NVML_ERROR_TIMEOUT = 10,/NVML_ERROR_LATE = 10,/; s/^#define NVML_FI_MAX .*/#define NVML_FI_BRAND_NEW 9999\n&/' later/nvml.h
    "$GPUENUM" --vendor copy nvml --types status
    exits 0 "$GEN" update copy -I later --sdk nvml=99.0
    has NVML_ERROR_LATE
    write main.c '#include "copy/gpuenum.h"' '#include <nvml.h>' '#include <stdio.h>' \
        'int main(void) { puts(gpuenum_nvml_name(10)); }'
    $CC -I later main.c copy/gpuenum.c
    prints NVML_ERROR_LATE ./a.out
    $CC -I "$sdk/include" main.c copy/gpuenum.c
    prints NVML_ERROR_TIMEOUT ./a.out
}
check a_new_release_without_version_macros_leaves_each_release_its_names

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
