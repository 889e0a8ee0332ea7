#!/bin/sh
# Who hears of a rule or note that matches nothing.
. tests/support.sh

# only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing FILE EDIT WARNING
only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing() {
    older=$(sdk_folder opencl 2024.10.24)
    pinned=$(pinned_folder opencl)
    once install_once
    cp -RP "$INSTALLED" prefix
    sed -i "$2" "prefix/share/gpuenum/$1"
    # shellcheck disable=SC2031 # for the script below
    export GEN="$PWD/prefix/bin/gpuenum-gen" GENERATED="$PWD/pinned" CACHE="$pinned/../.."
    "$GEN" generate opencl -I "$older/include" --strict -o old
    "$GEN" generate opencl -I "$older/include" --strict -o old
    exits 0 "$GEN" generate prefix/share/gpuenum/profiles/opencl.ini -I "$older/include" -o own
    has "$3"

    # What `make drift` runs, for this API alone.
    mkdir -p tree/gen
    cp -R "$ROOT"/gen/sdk tree/gen
    cd tree || exit
    echo opencl opencl >gen/sdk/apis
    gen/sdk/pinned.sh generate
    exits 2 gen/sdk/pinned.sh check --strict
    has "$3"
}
# shellcheck disable=SC2016 # sed's dollars
{
    check only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing profiles/opencl.ini \
        '$a [exclude x]\nreason = x\nconstants = CL_NONE_SUCH' "'CL_NONE_SUCH' matches nothing"
    check only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing profiles/opencl.ini \
        '$a [type cl_none_such]\nkind = flags' 'no type cl_none_such'
    check only_an_older_sdk_excuses_a_built_in_rule_that_matches_nothing notes/success.ini \
        's/^opencl *=.*/& CL_NONE_SUCH/' 'opencl lack: CL_NONE_SUCH'
}

finish
